; error: 4: for this scope
declare spir_func void @_Z22__spirv_ControlBarrieriii(i32, i32, i32)
define spir_kernel void @k() {
  call spir_func void @_Z22__spirv_ControlBarrieriii(i32 1, i32 1, i32 528)
  ret void
}
