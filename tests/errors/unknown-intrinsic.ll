; error: 4: @llvm.nvvm.barrier0
declare void @llvm.nvvm.barrier0()
define spir_kernel void @k(ptr addrspace(1) %p, float %x) {
  call void @llvm.nvvm.barrier0()
  ret void
}
