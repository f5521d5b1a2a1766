; Constrained arithmetic in the rounding modes that OpenCL lacks.
; Written by tools/builtin_cases.
target triple = "spir64-unknown-unknown"

define spir_kernel void @f32(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %c.in, ptr addrspace(1) %add.towardzero, ptr addrspace(1) %add.upward, ptr addrspace(1) %add.downward, ptr addrspace(1) %sub.towardzero, ptr addrspace(1) %sub.upward, ptr addrspace(1) %sub.downward, ptr addrspace(1) %mul.towardzero, ptr addrspace(1) %mul.upward, ptr addrspace(1) %mul.downward) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %first = mul i64 %id, 1
  %a.at = getelementptr float, ptr addrspace(1) %a.in, i64 %first
  %a = load float, ptr addrspace(1) %a.at, align 4
  %b.at = getelementptr float, ptr addrspace(1) %b.in, i64 %first
  %b = load float, ptr addrspace(1) %b.at, align 4
  %c.at = getelementptr float, ptr addrspace(1) %c.in, i64 %first
  %c = load float, ptr addrspace(1) %c.at, align 4
  %add.towardzero.r = call float @llvm.experimental.constrained.fadd.f32(float %a, float %b, metadata !"round.towardzero", metadata !"fpexcept.ignore")
  %add.towardzero.r.at = getelementptr float, ptr addrspace(1) %add.towardzero, i64 %first
  store float %add.towardzero.r, ptr addrspace(1) %add.towardzero.r.at, align 4
  %add.upward.r = call float @llvm.experimental.constrained.fadd.f32(float %a, float %b, metadata !"round.upward", metadata !"fpexcept.ignore")
  %add.upward.r.at = getelementptr float, ptr addrspace(1) %add.upward, i64 %first
  store float %add.upward.r, ptr addrspace(1) %add.upward.r.at, align 4
  %add.downward.r = call float @llvm.experimental.constrained.fadd.f32(float %a, float %b, metadata !"round.downward", metadata !"fpexcept.ignore")
  %add.downward.r.at = getelementptr float, ptr addrspace(1) %add.downward, i64 %first
  store float %add.downward.r, ptr addrspace(1) %add.downward.r.at, align 4
  %sub.towardzero.r = call float @llvm.experimental.constrained.fsub.f32(float %a, float %b, metadata !"round.towardzero", metadata !"fpexcept.ignore")
  %sub.towardzero.r.at = getelementptr float, ptr addrspace(1) %sub.towardzero, i64 %first
  store float %sub.towardzero.r, ptr addrspace(1) %sub.towardzero.r.at, align 4
  %sub.upward.r = call float @llvm.experimental.constrained.fsub.f32(float %a, float %b, metadata !"round.upward", metadata !"fpexcept.ignore")
  %sub.upward.r.at = getelementptr float, ptr addrspace(1) %sub.upward, i64 %first
  store float %sub.upward.r, ptr addrspace(1) %sub.upward.r.at, align 4
  %sub.downward.r = call float @llvm.experimental.constrained.fsub.f32(float %a, float %b, metadata !"round.downward", metadata !"fpexcept.ignore")
  %sub.downward.r.at = getelementptr float, ptr addrspace(1) %sub.downward, i64 %first
  store float %sub.downward.r, ptr addrspace(1) %sub.downward.r.at, align 4
  %mul.towardzero.r = call float @llvm.experimental.constrained.fmul.f32(float %a, float %b, metadata !"round.towardzero", metadata !"fpexcept.ignore")
  %mul.towardzero.r.at = getelementptr float, ptr addrspace(1) %mul.towardzero, i64 %first
  store float %mul.towardzero.r, ptr addrspace(1) %mul.towardzero.r.at, align 4
  %mul.upward.r = call float @llvm.experimental.constrained.fmul.f32(float %a, float %b, metadata !"round.upward", metadata !"fpexcept.ignore")
  %mul.upward.r.at = getelementptr float, ptr addrspace(1) %mul.upward, i64 %first
  store float %mul.upward.r, ptr addrspace(1) %mul.upward.r.at, align 4
  %mul.downward.r = call float @llvm.experimental.constrained.fmul.f32(float %a, float %b, metadata !"round.downward", metadata !"fpexcept.ignore")
  %mul.downward.r.at = getelementptr float, ptr addrspace(1) %mul.downward, i64 %first
  store float %mul.downward.r, ptr addrspace(1) %mul.downward.r.at, align 4
  ret void
}

define spir_kernel void @f64(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %c.in, ptr addrspace(1) %add.towardzero, ptr addrspace(1) %add.upward, ptr addrspace(1) %add.downward, ptr addrspace(1) %sub.towardzero, ptr addrspace(1) %sub.upward, ptr addrspace(1) %sub.downward, ptr addrspace(1) %mul.towardzero, ptr addrspace(1) %mul.upward, ptr addrspace(1) %mul.downward) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %first = mul i64 %id, 1
  %a.at = getelementptr double, ptr addrspace(1) %a.in, i64 %first
  %a = load double, ptr addrspace(1) %a.at, align 8
  %b.at = getelementptr double, ptr addrspace(1) %b.in, i64 %first
  %b = load double, ptr addrspace(1) %b.at, align 8
  %c.at = getelementptr double, ptr addrspace(1) %c.in, i64 %first
  %c = load double, ptr addrspace(1) %c.at, align 8
  %add.towardzero.r = call double @llvm.experimental.constrained.fadd.f64(double %a, double %b, metadata !"round.towardzero", metadata !"fpexcept.ignore")
  %add.towardzero.r.at = getelementptr double, ptr addrspace(1) %add.towardzero, i64 %first
  store double %add.towardzero.r, ptr addrspace(1) %add.towardzero.r.at, align 8
  %add.upward.r = call double @llvm.experimental.constrained.fadd.f64(double %a, double %b, metadata !"round.upward", metadata !"fpexcept.ignore")
  %add.upward.r.at = getelementptr double, ptr addrspace(1) %add.upward, i64 %first
  store double %add.upward.r, ptr addrspace(1) %add.upward.r.at, align 8
  %add.downward.r = call double @llvm.experimental.constrained.fadd.f64(double %a, double %b, metadata !"round.downward", metadata !"fpexcept.ignore")
  %add.downward.r.at = getelementptr double, ptr addrspace(1) %add.downward, i64 %first
  store double %add.downward.r, ptr addrspace(1) %add.downward.r.at, align 8
  %sub.towardzero.r = call double @llvm.experimental.constrained.fsub.f64(double %a, double %b, metadata !"round.towardzero", metadata !"fpexcept.ignore")
  %sub.towardzero.r.at = getelementptr double, ptr addrspace(1) %sub.towardzero, i64 %first
  store double %sub.towardzero.r, ptr addrspace(1) %sub.towardzero.r.at, align 8
  %sub.upward.r = call double @llvm.experimental.constrained.fsub.f64(double %a, double %b, metadata !"round.upward", metadata !"fpexcept.ignore")
  %sub.upward.r.at = getelementptr double, ptr addrspace(1) %sub.upward, i64 %first
  store double %sub.upward.r, ptr addrspace(1) %sub.upward.r.at, align 8
  %sub.downward.r = call double @llvm.experimental.constrained.fsub.f64(double %a, double %b, metadata !"round.downward", metadata !"fpexcept.ignore")
  %sub.downward.r.at = getelementptr double, ptr addrspace(1) %sub.downward, i64 %first
  store double %sub.downward.r, ptr addrspace(1) %sub.downward.r.at, align 8
  %mul.towardzero.r = call double @llvm.experimental.constrained.fmul.f64(double %a, double %b, metadata !"round.towardzero", metadata !"fpexcept.ignore")
  %mul.towardzero.r.at = getelementptr double, ptr addrspace(1) %mul.towardzero, i64 %first
  store double %mul.towardzero.r, ptr addrspace(1) %mul.towardzero.r.at, align 8
  %mul.upward.r = call double @llvm.experimental.constrained.fmul.f64(double %a, double %b, metadata !"round.upward", metadata !"fpexcept.ignore")
  %mul.upward.r.at = getelementptr double, ptr addrspace(1) %mul.upward, i64 %first
  store double %mul.upward.r, ptr addrspace(1) %mul.upward.r.at, align 8
  %mul.downward.r = call double @llvm.experimental.constrained.fmul.f64(double %a, double %b, metadata !"round.downward", metadata !"fpexcept.ignore")
  %mul.downward.r.at = getelementptr double, ptr addrspace(1) %mul.downward, i64 %first
  store double %mul.downward.r, ptr addrspace(1) %mul.downward.r.at, align 8
  ret void
}

declare spir_func i64 @_Z13get_global_idj(i32)
declare float @llvm.experimental.constrained.fadd.f32(float, float, metadata, metadata)
declare float @llvm.experimental.constrained.fsub.f32(float, float, metadata, metadata)
declare float @llvm.experimental.constrained.fmul.f32(float, float, metadata, metadata)
declare double @llvm.experimental.constrained.fadd.f64(double, double, metadata, metadata)
declare double @llvm.experimental.constrained.fsub.f64(double, double, metadata, metadata)
declare double @llvm.experimental.constrained.fmul.f64(double, double, metadata, metadata)
