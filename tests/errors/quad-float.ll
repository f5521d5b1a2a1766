; error: 3: a value of type fp128
define spir_kernel void @k(ptr addrspace(1) %p, double %x) {
  %wide = fpext double %x to fp128
  store fp128 %wide, ptr addrspace(1) %p
  ret void
}
