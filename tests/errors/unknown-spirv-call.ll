; error: 4: @__spirv_FPGARegINTEL
declare float @__spirv_FPGARegINTEL(float)
define spir_kernel void @k(ptr addrspace(1) %p, float %x) {
  %y = call float @__spirv_FPGARegINTEL(float %x)
  ret void
}
