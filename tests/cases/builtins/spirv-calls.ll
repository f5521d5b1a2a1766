; Built-ins as `__spirv_*` calls and `llvm.spv.*` intrinsics, with results of other types than OpenCL's.
target triple = "spir64-unknown-unknown"

define spir_kernel void @calls(ptr addrspace(1) %in, ptr addrspace(1) %counters, ptr addrspace(1) %rows) {
  %id = call spir_func i32 @_Z33__spirv_BuiltInGlobalInvocationIdi(i32 0)
  %x.at = getelementptr float, ptr addrspace(1) %in, i32 %id
  %x = load float, ptr addrspace(1) %x.at
  %is_nan = call spir_func i1 @_Z13__spirv_IsNanf(float %x)
  %size = call spir_func i32 @_Z25__spirv_BuiltInGlobalSizei(i32 %id)
  %beyond = call i32 @llvm.spv.thread.id.i32(i32 3)
  %local = call spir_func i32 @_Z27__spirv_LocalInvocationId_xv()
  %rounded = call spir_func i32 @_Z32__spirv_ConvertFToS_Rint_sat_rtpf(float %x)
  %clamped = call spir_func i32 @_Z28__spirv_SatConvertSToU_Ruinti(i32 %rounded)
  %least = call spir_func i32 @_Z17__spirv_ocl_u_minii(i32 %rounded, i32 5)
  %nan = zext i1 %is_nan to i32
  %field = call spir_func i32 @_Z24__spirv_BitFieldSExtractiii(i32 26, i32 1, i32 %id)
  %merged = call spir_func i32 @_Z22__spirv_BitFieldInsertiiii(i32 -1, i32 4, i32 4, i32 %id)
  %dot = call spir_func i32 @_Z18__spirv_SUDot_Rintiii(i32 %rounded, i32 513, i32 0)
  %chosen = call spir_func i32 @_Z20__spirv_SpecConstantii(i32 7, i32 42)
  %out = getelementptr [11 x i32], ptr addrspace(1) %rows, i32 %id
  %size.at = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %size, ptr addrspace(1) %size.at, align 4
  %beyond.at = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %beyond, ptr addrspace(1) %beyond.at, align 4
  %local.at = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %local, ptr addrspace(1) %local.at, align 4
  %rounded.at = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i32 %rounded, ptr addrspace(1) %rounded.at, align 4
  %clamped.at = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i32 %clamped, ptr addrspace(1) %clamped.at, align 4
  %least.at = getelementptr i32, ptr addrspace(1) %out, i64 5
  store i32 %least, ptr addrspace(1) %least.at, align 4
  %nan.at = getelementptr i32, ptr addrspace(1) %out, i64 6
  store i32 %nan, ptr addrspace(1) %nan.at, align 4
  %field.at = getelementptr i32, ptr addrspace(1) %out, i64 7
  store i32 %field, ptr addrspace(1) %field.at, align 4
  %merged.at = getelementptr i32, ptr addrspace(1) %out, i64 8
  store i32 %merged, ptr addrspace(1) %merged.at, align 4
  %dot.at = getelementptr i32, ptr addrspace(1) %out, i64 9
  store i32 %dot, ptr addrspace(1) %dot.at, align 4
  %chosen.at = getelementptr i32, ptr addrspace(1) %out, i64 10
  store i32 %chosen, ptr addrspace(1) %chosen.at, align 4
  %added = call spir_func i32 @_Z18__spirv_AtomicIAddPU3AS1iiii(ptr addrspace(1) %counters, i32 1, i32 0, i32 %id)
  call spir_func void @_Z22__spirv_ControlBarrieriii(i32 2, i32 2, i32 528)
  %second = getelementptr i32, ptr addrspace(1) %counters, i64 1
  %swapped = call spir_func i32 @_Z29__spirv_AtomicCompareExchangePU3AS1iiiiii(ptr addrspace(1) %second, i32 1, i32 0, i32 0, i32 9, i32 %id)
  ret void
}

declare spir_func i32 @_Z33__spirv_BuiltInGlobalInvocationIdi(i32)
declare spir_func i1 @_Z13__spirv_IsNanf(float)
declare spir_func i32 @_Z25__spirv_BuiltInGlobalSizei(i32)
declare i32 @llvm.spv.thread.id.i32(i32)
declare spir_func i32 @_Z27__spirv_LocalInvocationId_xv()
declare spir_func i32 @_Z32__spirv_ConvertFToS_Rint_sat_rtpf(float)
declare spir_func i32 @_Z28__spirv_SatConvertSToU_Ruinti(i32)
declare spir_func i32 @_Z17__spirv_ocl_u_minii(i32, i32)
declare spir_func i32 @_Z24__spirv_BitFieldSExtractiii(i32, i32, i32)
declare spir_func i32 @_Z22__spirv_BitFieldInsertiiii(i32, i32, i32, i32)
declare spir_func i32 @_Z18__spirv_SUDot_Rintiii(i32, i32, i32)
declare spir_func i32 @_Z20__spirv_SpecConstantii(i32, i32)
declare spir_func i32 @_Z18__spirv_AtomicIAddPU3AS1iiii(ptr addrspace(1), i32, i32, i32)
declare spir_func void @_Z22__spirv_ControlBarrieriii(i32, i32, i32)
declare spir_func i32 @_Z29__spirv_AtomicCompareExchangePU3AS1iiiiii(ptr addrspace(1), i32, i32, i32, i32, i32)
