; Built-ins that one driver computes wrongly.
target triple = "spir64-unknown-unknown"

define spir_kernel void @mad_sat32(ptr addrspace(1) %in, ptr addrspace(1) %signed, ptr addrspace(1) %unsigned) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %a.at = getelementptr [3 x i32], ptr addrspace(1) %in, i64 %id, i64 0
  %a = load i32, ptr addrspace(1) %a.at
  %b.at = getelementptr [3 x i32], ptr addrspace(1) %in, i64 %id, i64 1
  %b = load i32, ptr addrspace(1) %b.at
  %c.at = getelementptr [3 x i32], ptr addrspace(1) %in, i64 %id, i64 2
  %c = load i32, ptr addrspace(1) %c.at
  %signed.sum = call spir_func i32 @_Z7mad_satiii(i32 %a, i32 %b, i32 %c)
  %signed.at = getelementptr i32, ptr addrspace(1) %signed, i64 %id
  store i32 %signed.sum, ptr addrspace(1) %signed.at
  %unsigned.sum = call spir_func i32 @_Z7mad_satjjj(i32 %a, i32 %b, i32 %c)
  %unsigned.at = getelementptr i32, ptr addrspace(1) %unsigned, i64 %id
  store i32 %unsigned.sum, ptr addrspace(1) %unsigned.at
  ret void
}

define spir_kernel void @mad_sat64(ptr addrspace(1) %in, ptr addrspace(1) %signed, ptr addrspace(1) %unsigned) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %a.at = getelementptr [3 x i64], ptr addrspace(1) %in, i64 %id, i64 0
  %a = load i64, ptr addrspace(1) %a.at
  %b.at = getelementptr [3 x i64], ptr addrspace(1) %in, i64 %id, i64 1
  %b = load i64, ptr addrspace(1) %b.at
  %c.at = getelementptr [3 x i64], ptr addrspace(1) %in, i64 %id, i64 2
  %c = load i64, ptr addrspace(1) %c.at
  %signed.sum = call spir_func i64 @_Z7mad_satlll(i64 %a, i64 %b, i64 %c)
  %signed.at = getelementptr i64, ptr addrspace(1) %signed, i64 %id
  store i64 %signed.sum, ptr addrspace(1) %signed.at
  %unsigned.sum = call spir_func i64 @_Z7mad_satmmm(i64 %a, i64 %b, i64 %c)
  %unsigned.at = getelementptr i64, ptr addrspace(1) %unsigned, i64 %id
  store i64 %unsigned.sum, ptr addrspace(1) %unsigned.at
  ret void
}

define spir_kernel void @floats(ptr addrspace(1) %floats, ptr addrspace(1) %whole) {
  %x = load <4 x float>, ptr addrspace(1) %floats
  %steps = call spir_func <4 x float> @_Z4stepDv4_fS_(<4 x float> splat (float 1.0), <4 x float> %x)
  store <4 x float> %steps, ptr addrspace(1) %floats
  %clamped = call spir_func <4 x i32> @_Z17convert_uint4_satDv4_f(<4 x float> %x)
  store <4 x i32> %clamped, ptr addrspace(1) %whole
  ret void
}

declare spir_func i64 @_Z13get_global_idj(i32)
declare spir_func i32 @_Z7mad_satiii(i32, i32, i32)
declare spir_func i32 @_Z7mad_satjjj(i32, i32, i32)
declare spir_func i64 @_Z7mad_satlll(i64, i64, i64)
declare spir_func i64 @_Z7mad_satmmm(i64, i64, i64)
declare spir_func <4 x float> @_Z4stepDv4_fS_(<4 x float>, <4 x float>)
declare spir_func <4 x i32> @_Z17convert_uint4_satDv4_f(<4 x float>)
