; Built-ins that give a second result through a pointer into local memory.
target triple = "spir64-unknown-unknown"

@frexp.seconds = internal addrspace(3) global [4 x i32] undef
@modf.seconds = internal addrspace(3) global [4 x float] undef

define spir_kernel void @by_frexp(ptr addrspace(1) %numbers, ptr addrspace(1) %seconds) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %number.at = getelementptr float, ptr addrspace(1) %numbers, i64 %id
  %number = load float, ptr addrspace(1) %number.at
  %slot = getelementptr i32, ptr addrspace(3) @frexp.seconds, i64 %id
  %first = call spir_func float @_Z5frexpfPU3AS3i(float %number, ptr addrspace(3) %slot)
  store float %first, ptr addrspace(1) %number.at
  %second = load i32, ptr addrspace(3) %slot
  %second.at = getelementptr i32, ptr addrspace(1) %seconds, i64 %id
  store i32 %second, ptr addrspace(1) %second.at
  ret void
}

define spir_kernel void @by_modf(ptr addrspace(1) %numbers, ptr addrspace(1) %seconds) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %number.at = getelementptr float, ptr addrspace(1) %numbers, i64 %id
  %number = load float, ptr addrspace(1) %number.at
  %slot = getelementptr float, ptr addrspace(3) @modf.seconds, i64 %id
  %first = call spir_func float @_Z4modffPU3AS3f(float %number, ptr addrspace(3) %slot)
  store float %first, ptr addrspace(1) %number.at
  %second = load float, ptr addrspace(3) %slot
  %second.at = getelementptr float, ptr addrspace(1) %seconds, i64 %id
  store float %second, ptr addrspace(1) %second.at
  ret void
}

declare spir_func i64 @_Z13get_global_idj(i32)
declare spir_func float @_Z5frexpfPU3AS3i(float, ptr addrspace(3))
declare spir_func float @_Z4modffPU3AS3f(float, ptr addrspace(3))
