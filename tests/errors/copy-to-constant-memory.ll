; error: 4: operand 0 of `memcpy` cannot point to constant memory

define spir_kernel void @k(ptr addrspace(2) %constant, ptr addrspace(1) %global) {
  call void @llvm.memcpy.p2.p1.i64(ptr addrspace(2) %constant, ptr addrspace(1) %global, i64 400, i1 false)
  ret void
}
