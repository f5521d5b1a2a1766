; error: 4: no atomic operation on i128

define spir_kernel void @k(ptr addrspace(1) %p, float %x) {
  %old = atomicrmw add ptr addrspace(1) %p, i128 1 seq_cst, align 16
  ret void
}
