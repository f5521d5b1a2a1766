; error: 2: local memory of no stated size
@shared = external addrspace(3) global [0 x float]
define spir_kernel void @k() {
  store float 1.0, ptr addrspace(3) @shared
  ret void
}
