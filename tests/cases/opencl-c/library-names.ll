; Kernels bear the names of built-ins that drivers define as macros, and call those built-ins.
target triple = "spir64-unknown-unknown"

declare spir_func float @_Z3dotDv2_fS_(<2 x float>, <2 x float>)
declare spir_func i32 @_Z3minii(i32, i32)

define spir_kernel void @dot(ptr addrspace(1) %sqrt, float %max) {
  %M_PI = insertelement <2 x float> <float 0.0, float 4.0>, float %max, i32 0
  %kernel = call spir_func float @_Z3dotDv2_fS_(<2 x float> %M_PI, <2 x float> %M_PI)
  store float %kernel, ptr addrspace(1) %sqrt
  ret void
}

define spir_kernel void @min(ptr addrspace(1) %global, i32 %int) {
  %least = call spir_func i32 @_Z3minii(i32 %int, i32 2)
  store i32 %least, ptr addrspace(1) %global
  ret void
}
