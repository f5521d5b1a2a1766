; error: 3: more than 65536 parts
define spir_kernel void @k(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %all = load [100000000 x i24], ptr addrspace(1) %p
  store [100000000 x i24] %all, ptr addrspace(1) %q
  ret void
}
