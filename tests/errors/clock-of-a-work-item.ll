; error: 4: for this scope
declare spir_func i64 @_Z27__spirv_ReadClockKHR_Rulongi(i32)
define spir_kernel void @k(ptr addrspace(1) %p) {
  %ticks = call spir_func i64 @_Z27__spirv_ReadClockKHR_Rulongi(i32 4)
  store i64 %ticks, ptr addrspace(1) %p
  ret void
}
