; error: 4: cannot point to constant memory

define spir_kernel void @k(ptr addrspace(2) %constant, ptr addrspace(1) %global) {
  call void @_Z11vstore_halffmPU3AS2Dh(float 1.0, i64 0, ptr addrspace(2) %constant)
  ret void
}

declare void @_Z11vstore_halffmPU3AS2Dh(float, i64, ptr addrspace(2))
