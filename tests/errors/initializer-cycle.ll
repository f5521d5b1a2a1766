; error: 2: the initializer of `ring` leads back to its own address
@ring = addrspace(1) global { ptr addrspace(1), i32 } { ptr addrspace(1) @ring, i32 1 }
