; Floats keep every bit, in tables and in code: NaN payloads, signalling NaNs, denormals, infinities and -0.
target triple = "spir64-unknown-unknown"

@floats = internal addrspace(2) constant [8 x float] [float 0x7FF8000240000000, float 0xFFF0000020000000,
  float 0x36A0000000000000, float -0.0, float 0xFFF0000000000000, float 0x47EFFFFFE0000000, float 0x3FB99999A0000000, float 0.0]
@doubles = internal addrspace(2) constant [4 x double] [double 0x7FF0000000000123, double 0x0000000000000001,
  double 0x7FF0000000000000, double 0x3FB999999999999A]

define spir_kernel void @exact(ptr addrspace(1) %narrow, ptr addrspace(1) %wide, i64 %zero) {
  %floats.at = getelementptr [8 x float], ptr addrspace(2) @floats, i64 %zero
  %floats = load <8 x i32>, ptr addrspace(2) %floats.at, align 4
  store <8 x i32> %floats, ptr addrspace(1) %narrow, align 4
  %pair = getelementptr float, ptr addrspace(1) %narrow, i64 8
  store <2 x float> <float 0x7FF4000020000000, float 0xFFF8000020000000>, ptr addrspace(1) %pair, align 4
  %doubles.at = getelementptr [4 x double], ptr addrspace(2) @doubles, i64 %zero
  %doubles = load <4 x i64>, ptr addrspace(2) %doubles.at, align 8
  store <4 x i64> %doubles, ptr addrspace(1) %wide, align 8
  %last = getelementptr double, ptr addrspace(1) %wide, i64 4
  store double 0xFFF8000000000456, ptr addrspace(1) %last
  ret void
}
