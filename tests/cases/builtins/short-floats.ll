; Half and bfloat: each step is rounded once.
; Written by tools/builtin_cases.
target triple = "spir64-unknown-unknown"

define spir_kernel void @f16(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %c.in, ptr addrspace(1) %add, ptr addrspace(1) %sub, ptr addrspace(1) %mul, ptr addrspace(1) %negate, ptr addrspace(1) %less, ptr addrspace(1) %widen, ptr addrspace(1) %divide, ptr addrspace(1) %fma) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %first = mul i64 %id, 1
  %a.at = getelementptr half, ptr addrspace(1) %a.in, i64 %first
  %a = load half, ptr addrspace(1) %a.at, align 2
  %b.at = getelementptr half, ptr addrspace(1) %b.in, i64 %first
  %b = load half, ptr addrspace(1) %b.at, align 2
  %c.at = getelementptr half, ptr addrspace(1) %c.in, i64 %first
  %c = load half, ptr addrspace(1) %c.at, align 2
  %add.r = fadd half %a, %b
  %add.r.at = getelementptr half, ptr addrspace(1) %add, i64 %first
  store half %add.r, ptr addrspace(1) %add.r.at, align 2
  %sub.r = fsub half %a, %b
  %sub.r.at = getelementptr half, ptr addrspace(1) %sub, i64 %first
  store half %sub.r, ptr addrspace(1) %sub.r.at, align 2
  %mul.r = fmul half %a, %b
  %mul.r.at = getelementptr half, ptr addrspace(1) %mul, i64 %first
  store half %mul.r, ptr addrspace(1) %mul.r.at, align 2
  %negate.r = fneg half %a
  %negate.r.at = getelementptr half, ptr addrspace(1) %negate, i64 %first
  store half %negate.r, ptr addrspace(1) %negate.r.at, align 2
  %less.r = fcmp olt half %a, %b
  %less.r.at = getelementptr i8, ptr addrspace(1) %less, i64 %first
  %less.r.cell = zext i1 %less.r to i8
  store i8 %less.r.cell, ptr addrspace(1) %less.r.at, align 1
  %widen.r = fpext half %a to double
  %widen.r.at = getelementptr double, ptr addrspace(1) %widen, i64 %first
  store double %widen.r, ptr addrspace(1) %widen.r.at, align 8
  %divide.r = fdiv half %a, %b
  %divide.r.at = getelementptr half, ptr addrspace(1) %divide, i64 %first
  store half %divide.r, ptr addrspace(1) %divide.r.at, align 2
  %fma.r = call half @llvm.fma.f16(half %a, half %b, half %c)
  %fma.r.at = getelementptr half, ptr addrspace(1) %fma, i64 %first
  store half %fma.r, ptr addrspace(1) %fma.r.at, align 2
  ret void
}

define spir_kernel void @bf16(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %c.in, ptr addrspace(1) %add, ptr addrspace(1) %sub, ptr addrspace(1) %mul, ptr addrspace(1) %negate, ptr addrspace(1) %less, ptr addrspace(1) %widen) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %first = mul i64 %id, 1
  %a.at = getelementptr bfloat, ptr addrspace(1) %a.in, i64 %first
  %a = load bfloat, ptr addrspace(1) %a.at, align 2
  %b.at = getelementptr bfloat, ptr addrspace(1) %b.in, i64 %first
  %b = load bfloat, ptr addrspace(1) %b.at, align 2
  %c.at = getelementptr bfloat, ptr addrspace(1) %c.in, i64 %first
  %c = load bfloat, ptr addrspace(1) %c.at, align 2
  %add.r = fadd bfloat %a, %b
  %add.r.at = getelementptr float, ptr addrspace(1) %add, i64 %first
  %add.r.cell = fpext bfloat %add.r to float
  store float %add.r.cell, ptr addrspace(1) %add.r.at, align 2
  %sub.r = fsub bfloat %a, %b
  %sub.r.at = getelementptr float, ptr addrspace(1) %sub, i64 %first
  %sub.r.cell = fpext bfloat %sub.r to float
  store float %sub.r.cell, ptr addrspace(1) %sub.r.at, align 2
  %mul.r = fmul bfloat %a, %b
  %mul.r.at = getelementptr float, ptr addrspace(1) %mul, i64 %first
  %mul.r.cell = fpext bfloat %mul.r to float
  store float %mul.r.cell, ptr addrspace(1) %mul.r.at, align 2
  %negate.r = fneg bfloat %a
  %negate.r.at = getelementptr float, ptr addrspace(1) %negate, i64 %first
  %negate.r.cell = fpext bfloat %negate.r to float
  store float %negate.r.cell, ptr addrspace(1) %negate.r.at, align 2
  %less.r = fcmp olt bfloat %a, %b
  %less.r.at = getelementptr i8, ptr addrspace(1) %less, i64 %first
  %less.r.cell = zext i1 %less.r to i8
  store i8 %less.r.cell, ptr addrspace(1) %less.r.at, align 1
  %widen.r = fpext bfloat %a to double
  %widen.r.at = getelementptr double, ptr addrspace(1) %widen, i64 %first
  store double %widen.r, ptr addrspace(1) %widen.r.at, align 8
  ret void
}

define spir_kernel void @v4f16(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %c.in, ptr addrspace(1) %add, ptr addrspace(1) %sub, ptr addrspace(1) %mul, ptr addrspace(1) %negate, ptr addrspace(1) %less, ptr addrspace(1) %widen, ptr addrspace(1) %divide, ptr addrspace(1) %fma) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %first = mul i64 %id, 4
  %a.at = getelementptr half, ptr addrspace(1) %a.in, i64 %first
  %a = load <4 x half>, ptr addrspace(1) %a.at, align 2
  %b.at = getelementptr half, ptr addrspace(1) %b.in, i64 %first
  %b = load <4 x half>, ptr addrspace(1) %b.at, align 2
  %c.at = getelementptr half, ptr addrspace(1) %c.in, i64 %first
  %c = load <4 x half>, ptr addrspace(1) %c.at, align 2
  %add.r = fadd <4 x half> %a, %b
  %add.r.at = getelementptr half, ptr addrspace(1) %add, i64 %first
  store <4 x half> %add.r, ptr addrspace(1) %add.r.at, align 2
  %sub.r = fsub <4 x half> %a, %b
  %sub.r.at = getelementptr half, ptr addrspace(1) %sub, i64 %first
  store <4 x half> %sub.r, ptr addrspace(1) %sub.r.at, align 2
  %mul.r = fmul <4 x half> %a, %b
  %mul.r.at = getelementptr half, ptr addrspace(1) %mul, i64 %first
  store <4 x half> %mul.r, ptr addrspace(1) %mul.r.at, align 2
  %negate.r = fneg <4 x half> %a
  %negate.r.at = getelementptr half, ptr addrspace(1) %negate, i64 %first
  store <4 x half> %negate.r, ptr addrspace(1) %negate.r.at, align 2
  %less.r = fcmp olt <4 x half> %a, %b
  %less.r.at = getelementptr i8, ptr addrspace(1) %less, i64 %first
  %less.r.cell = zext <4 x i1> %less.r to <4 x i8>
  store <4 x i8> %less.r.cell, ptr addrspace(1) %less.r.at, align 1
  %widen.r = fpext <4 x half> %a to <4 x double>
  %widen.r.at = getelementptr double, ptr addrspace(1) %widen, i64 %first
  store <4 x double> %widen.r, ptr addrspace(1) %widen.r.at, align 8
  %divide.r = fdiv <4 x half> %a, %b
  %divide.r.at = getelementptr half, ptr addrspace(1) %divide, i64 %first
  store <4 x half> %divide.r, ptr addrspace(1) %divide.r.at, align 2
  %fma.r = call <4 x half> @llvm.fma.v4f16(<4 x half> %a, <4 x half> %b, <4 x half> %c)
  %fma.r.at = getelementptr half, ptr addrspace(1) %fma, i64 %first
  store <4 x half> %fma.r, ptr addrspace(1) %fma.r.at, align 2
  ret void
}

define spir_kernel void @v5bf16(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %c.in, ptr addrspace(1) %add, ptr addrspace(1) %sub, ptr addrspace(1) %mul, ptr addrspace(1) %negate, ptr addrspace(1) %less, ptr addrspace(1) %widen) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %first = mul i64 %id, 5
  %a.at = getelementptr bfloat, ptr addrspace(1) %a.in, i64 %first
  %a = load <5 x bfloat>, ptr addrspace(1) %a.at, align 2
  %b.at = getelementptr bfloat, ptr addrspace(1) %b.in, i64 %first
  %b = load <5 x bfloat>, ptr addrspace(1) %b.at, align 2
  %c.at = getelementptr bfloat, ptr addrspace(1) %c.in, i64 %first
  %c = load <5 x bfloat>, ptr addrspace(1) %c.at, align 2
  %add.r = fadd <5 x bfloat> %a, %b
  %add.r.at = getelementptr float, ptr addrspace(1) %add, i64 %first
  %add.r.cell = fpext <5 x bfloat> %add.r to <5 x float>
  store <5 x float> %add.r.cell, ptr addrspace(1) %add.r.at, align 2
  %sub.r = fsub <5 x bfloat> %a, %b
  %sub.r.at = getelementptr float, ptr addrspace(1) %sub, i64 %first
  %sub.r.cell = fpext <5 x bfloat> %sub.r to <5 x float>
  store <5 x float> %sub.r.cell, ptr addrspace(1) %sub.r.at, align 2
  %mul.r = fmul <5 x bfloat> %a, %b
  %mul.r.at = getelementptr float, ptr addrspace(1) %mul, i64 %first
  %mul.r.cell = fpext <5 x bfloat> %mul.r to <5 x float>
  store <5 x float> %mul.r.cell, ptr addrspace(1) %mul.r.at, align 2
  %negate.r = fneg <5 x bfloat> %a
  %negate.r.at = getelementptr float, ptr addrspace(1) %negate, i64 %first
  %negate.r.cell = fpext <5 x bfloat> %negate.r to <5 x float>
  store <5 x float> %negate.r.cell, ptr addrspace(1) %negate.r.at, align 2
  %less.r = fcmp olt <5 x bfloat> %a, %b
  %less.r.at = getelementptr i8, ptr addrspace(1) %less, i64 %first
  %less.r.cell = zext <5 x i1> %less.r to <5 x i8>
  store <5 x i8> %less.r.cell, ptr addrspace(1) %less.r.at, align 1
  %widen.r = fpext <5 x bfloat> %a to <5 x double>
  %widen.r.at = getelementptr double, ptr addrspace(1) %widen, i64 %first
  store <5 x double> %widen.r, ptr addrspace(1) %widen.r.at, align 8
  ret void
}

define spir_kernel void @f32(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %c.in, ptr addrspace(1) %half.tonearest, ptr addrspace(1) %half.towardzero, ptr addrspace(1) %half.upward, ptr addrspace(1) %half.downward, ptr addrspace(1) %bfloat.tonearest, ptr addrspace(1) %bfloat.towardzero, ptr addrspace(1) %bfloat.upward, ptr addrspace(1) %bfloat.downward) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %first = mul i64 %id, 1
  %a.at = getelementptr float, ptr addrspace(1) %a.in, i64 %first
  %a = load float, ptr addrspace(1) %a.at, align 4
  %b.at = getelementptr float, ptr addrspace(1) %b.in, i64 %first
  %b = load float, ptr addrspace(1) %b.at, align 4
  %c.at = getelementptr float, ptr addrspace(1) %c.in, i64 %first
  %c = load float, ptr addrspace(1) %c.at, align 4
  %half.tonearest.r = call half @llvm.fptrunc.round.f16.f32(float %a, metadata !"round.tonearest")
  %half.tonearest.r.at = getelementptr half, ptr addrspace(1) %half.tonearest, i64 %first
  store half %half.tonearest.r, ptr addrspace(1) %half.tonearest.r.at, align 2
  %half.towardzero.r = call half @llvm.fptrunc.round.f16.f32(float %a, metadata !"round.towardzero")
  %half.towardzero.r.at = getelementptr half, ptr addrspace(1) %half.towardzero, i64 %first
  store half %half.towardzero.r, ptr addrspace(1) %half.towardzero.r.at, align 2
  %half.upward.r = call half @llvm.fptrunc.round.f16.f32(float %a, metadata !"round.upward")
  %half.upward.r.at = getelementptr half, ptr addrspace(1) %half.upward, i64 %first
  store half %half.upward.r, ptr addrspace(1) %half.upward.r.at, align 2
  %half.downward.r = call half @llvm.fptrunc.round.f16.f32(float %a, metadata !"round.downward")
  %half.downward.r.at = getelementptr half, ptr addrspace(1) %half.downward, i64 %first
  store half %half.downward.r, ptr addrspace(1) %half.downward.r.at, align 2
  %bfloat.tonearest.r = call bfloat @llvm.fptrunc.round.bf16.f32(float %a, metadata !"round.tonearest")
  %bfloat.tonearest.r.at = getelementptr float, ptr addrspace(1) %bfloat.tonearest, i64 %first
  %bfloat.tonearest.r.cell = fpext bfloat %bfloat.tonearest.r to float
  store float %bfloat.tonearest.r.cell, ptr addrspace(1) %bfloat.tonearest.r.at, align 2
  %bfloat.towardzero.r = call bfloat @llvm.fptrunc.round.bf16.f32(float %a, metadata !"round.towardzero")
  %bfloat.towardzero.r.at = getelementptr float, ptr addrspace(1) %bfloat.towardzero, i64 %first
  %bfloat.towardzero.r.cell = fpext bfloat %bfloat.towardzero.r to float
  store float %bfloat.towardzero.r.cell, ptr addrspace(1) %bfloat.towardzero.r.at, align 2
  %bfloat.upward.r = call bfloat @llvm.fptrunc.round.bf16.f32(float %a, metadata !"round.upward")
  %bfloat.upward.r.at = getelementptr float, ptr addrspace(1) %bfloat.upward, i64 %first
  %bfloat.upward.r.cell = fpext bfloat %bfloat.upward.r to float
  store float %bfloat.upward.r.cell, ptr addrspace(1) %bfloat.upward.r.at, align 2
  %bfloat.downward.r = call bfloat @llvm.fptrunc.round.bf16.f32(float %a, metadata !"round.downward")
  %bfloat.downward.r.at = getelementptr float, ptr addrspace(1) %bfloat.downward, i64 %first
  %bfloat.downward.r.cell = fpext bfloat %bfloat.downward.r to float
  store float %bfloat.downward.r.cell, ptr addrspace(1) %bfloat.downward.r.at, align 2
  ret void
}

define spir_kernel void @f64(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %c.in, ptr addrspace(1) %half.tonearest, ptr addrspace(1) %half.towardzero, ptr addrspace(1) %half.upward, ptr addrspace(1) %half.downward, ptr addrspace(1) %bfloat.tonearest, ptr addrspace(1) %bfloat.towardzero, ptr addrspace(1) %bfloat.upward, ptr addrspace(1) %bfloat.downward) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %first = mul i64 %id, 1
  %a.at = getelementptr double, ptr addrspace(1) %a.in, i64 %first
  %a = load double, ptr addrspace(1) %a.at, align 8
  %b.at = getelementptr double, ptr addrspace(1) %b.in, i64 %first
  %b = load double, ptr addrspace(1) %b.at, align 8
  %c.at = getelementptr double, ptr addrspace(1) %c.in, i64 %first
  %c = load double, ptr addrspace(1) %c.at, align 8
  %half.tonearest.r = call half @llvm.fptrunc.round.f16.f64(double %a, metadata !"round.tonearest")
  %half.tonearest.r.at = getelementptr half, ptr addrspace(1) %half.tonearest, i64 %first
  store half %half.tonearest.r, ptr addrspace(1) %half.tonearest.r.at, align 2
  %half.towardzero.r = call half @llvm.fptrunc.round.f16.f64(double %a, metadata !"round.towardzero")
  %half.towardzero.r.at = getelementptr half, ptr addrspace(1) %half.towardzero, i64 %first
  store half %half.towardzero.r, ptr addrspace(1) %half.towardzero.r.at, align 2
  %half.upward.r = call half @llvm.fptrunc.round.f16.f64(double %a, metadata !"round.upward")
  %half.upward.r.at = getelementptr half, ptr addrspace(1) %half.upward, i64 %first
  store half %half.upward.r, ptr addrspace(1) %half.upward.r.at, align 2
  %half.downward.r = call half @llvm.fptrunc.round.f16.f64(double %a, metadata !"round.downward")
  %half.downward.r.at = getelementptr half, ptr addrspace(1) %half.downward, i64 %first
  store half %half.downward.r, ptr addrspace(1) %half.downward.r.at, align 2
  %bfloat.tonearest.r = call bfloat @llvm.fptrunc.round.bf16.f64(double %a, metadata !"round.tonearest")
  %bfloat.tonearest.r.at = getelementptr float, ptr addrspace(1) %bfloat.tonearest, i64 %first
  %bfloat.tonearest.r.cell = fpext bfloat %bfloat.tonearest.r to float
  store float %bfloat.tonearest.r.cell, ptr addrspace(1) %bfloat.tonearest.r.at, align 2
  %bfloat.towardzero.r = call bfloat @llvm.fptrunc.round.bf16.f64(double %a, metadata !"round.towardzero")
  %bfloat.towardzero.r.at = getelementptr float, ptr addrspace(1) %bfloat.towardzero, i64 %first
  %bfloat.towardzero.r.cell = fpext bfloat %bfloat.towardzero.r to float
  store float %bfloat.towardzero.r.cell, ptr addrspace(1) %bfloat.towardzero.r.at, align 2
  %bfloat.upward.r = call bfloat @llvm.fptrunc.round.bf16.f64(double %a, metadata !"round.upward")
  %bfloat.upward.r.at = getelementptr float, ptr addrspace(1) %bfloat.upward, i64 %first
  %bfloat.upward.r.cell = fpext bfloat %bfloat.upward.r to float
  store float %bfloat.upward.r.cell, ptr addrspace(1) %bfloat.upward.r.at, align 2
  %bfloat.downward.r = call bfloat @llvm.fptrunc.round.bf16.f64(double %a, metadata !"round.downward")
  %bfloat.downward.r.at = getelementptr float, ptr addrspace(1) %bfloat.downward, i64 %first
  %bfloat.downward.r.cell = fpext bfloat %bfloat.downward.r to float
  store float %bfloat.downward.r.cell, ptr addrspace(1) %bfloat.downward.r.at, align 2
  ret void
}

define spir_kernel void @i64(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %c.in, ptr addrspace(1) %s.half, ptr addrspace(1) %u.half, ptr addrspace(1) %s.bfloat, ptr addrspace(1) %u.bfloat) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %first = mul i64 %id, 1
  %a.at = getelementptr i64, ptr addrspace(1) %a.in, i64 %first
  %a = load i64, ptr addrspace(1) %a.at, align 8
  %b.at = getelementptr i64, ptr addrspace(1) %b.in, i64 %first
  %b = load i64, ptr addrspace(1) %b.at, align 8
  %c.at = getelementptr i64, ptr addrspace(1) %c.in, i64 %first
  %c = load i64, ptr addrspace(1) %c.at, align 8
  %s.half.r = sitofp i64 %a to half
  %s.half.r.at = getelementptr half, ptr addrspace(1) %s.half, i64 %first
  store half %s.half.r, ptr addrspace(1) %s.half.r.at, align 2
  %u.half.r = uitofp i64 %a to half
  %u.half.r.at = getelementptr half, ptr addrspace(1) %u.half, i64 %first
  store half %u.half.r, ptr addrspace(1) %u.half.r.at, align 2
  %s.bfloat.r = sitofp i64 %a to bfloat
  %s.bfloat.r.at = getelementptr float, ptr addrspace(1) %s.bfloat, i64 %first
  %s.bfloat.r.cell = fpext bfloat %s.bfloat.r to float
  store float %s.bfloat.r.cell, ptr addrspace(1) %s.bfloat.r.at, align 2
  %u.bfloat.r = uitofp i64 %a to bfloat
  %u.bfloat.r.at = getelementptr float, ptr addrspace(1) %u.bfloat, i64 %first
  %u.bfloat.r.cell = fpext bfloat %u.bfloat.r to float
  store float %u.bfloat.r.cell, ptr addrspace(1) %u.bfloat.r.at, align 2
  ret void
}

declare spir_func i64 @_Z13get_global_idj(i32)
declare half @llvm.fma.f16(half, half, half)
declare <4 x half> @llvm.fma.v4f16(<4 x half>, <4 x half>, <4 x half>)
declare half @llvm.fptrunc.round.f16.f32(float, metadata)
declare bfloat @llvm.fptrunc.round.bf16.f32(float, metadata)
declare half @llvm.fptrunc.round.f16.f64(double, metadata)
declare bfloat @llvm.fptrunc.round.bf16.f64(double, metadata)
