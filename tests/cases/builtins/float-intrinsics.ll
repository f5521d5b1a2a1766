; Float intrinsics on NaN, infinities, signed zeros and the ends of integers' ranges.
; Written by tools/builtin_cases.
target triple = "spir64-unknown-unknown"

define spir_kernel void @f16(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %c.in, ptr addrspace(1) %minimum, ptr addrspace(1) %maximum, ptr addrspace(1) %minnum, ptr addrspace(1) %maximumnum, ptr addrspace(1) %class.341, ptr addrspace(1) %class.682, ptr addrspace(1) %class.267, ptr addrspace(1) %to.s5, ptr addrspace(1) %to.u5, ptr addrspace(1) %to.s8, ptr addrspace(1) %to.u8, ptr addrspace(1) %to.s32, ptr addrspace(1) %to.u32, ptr addrspace(1) %to.s64, ptr addrspace(1) %to.u64, ptr addrspace(1) %to.s128, ptr addrspace(1) %to.u128, ptr addrspace(1) %modf, ptr addrspace(1) %frexp) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %first = mul i64 %id, 1
  %a.at = getelementptr half, ptr addrspace(1) %a.in, i64 %first
  %a = load half, ptr addrspace(1) %a.at, align 2
  %b.at = getelementptr half, ptr addrspace(1) %b.in, i64 %first
  %b = load half, ptr addrspace(1) %b.at, align 2
  %c.at = getelementptr half, ptr addrspace(1) %c.in, i64 %first
  %c = load half, ptr addrspace(1) %c.at, align 2
  %minimum.r = call half @llvm.minimum.f16(half %a, half %b)
  %minimum.r.at = getelementptr half, ptr addrspace(1) %minimum, i64 %first
  store half %minimum.r, ptr addrspace(1) %minimum.r.at, align 2
  %maximum.r = call half @llvm.maximum.f16(half %a, half %b)
  %maximum.r.at = getelementptr half, ptr addrspace(1) %maximum, i64 %first
  store half %maximum.r, ptr addrspace(1) %maximum.r.at, align 2
  %minnum.r = call half @llvm.minnum.f16(half %a, half %b)
  %minnum.r.at = getelementptr half, ptr addrspace(1) %minnum, i64 %first
  store half %minnum.r, ptr addrspace(1) %minnum.r.at, align 2
  %maximumnum.r = call half @llvm.maximumnum.f16(half %a, half %b)
  %maximumnum.r.at = getelementptr half, ptr addrspace(1) %maximumnum, i64 %first
  store half %maximumnum.r, ptr addrspace(1) %maximumnum.r.at, align 2
  %class.341.r = call i1 @llvm.is.fpclass.f16(half %a, i32 341)
  %class.341.r.at = getelementptr i8, ptr addrspace(1) %class.341, i64 %first
  %class.341.r.cell = zext i1 %class.341.r to i8
  store i8 %class.341.r.cell, ptr addrspace(1) %class.341.r.at, align 1
  %class.682.r = call i1 @llvm.is.fpclass.f16(half %a, i32 682)
  %class.682.r.at = getelementptr i8, ptr addrspace(1) %class.682, i64 %first
  %class.682.r.cell = zext i1 %class.682.r to i8
  store i8 %class.682.r.cell, ptr addrspace(1) %class.682.r.at, align 1
  %class.267.r = call i1 @llvm.is.fpclass.f16(half %a, i32 267)
  %class.267.r.at = getelementptr i8, ptr addrspace(1) %class.267, i64 %first
  %class.267.r.cell = zext i1 %class.267.r to i8
  store i8 %class.267.r.cell, ptr addrspace(1) %class.267.r.at, align 1
  %to.s5.r = call i5 @llvm.fptosi.sat.i5.f16(half %a)
  %to.s5.r.at = getelementptr i8, ptr addrspace(1) %to.s5, i64 %first
  %to.s5.r.cell = zext i5 %to.s5.r to i8
  store i8 %to.s5.r.cell, ptr addrspace(1) %to.s5.r.at, align 1
  %to.u5.r = call i5 @llvm.fptoui.sat.i5.f16(half %a)
  %to.u5.r.at = getelementptr i8, ptr addrspace(1) %to.u5, i64 %first
  %to.u5.r.cell = zext i5 %to.u5.r to i8
  store i8 %to.u5.r.cell, ptr addrspace(1) %to.u5.r.at, align 1
  %to.s8.r = call i8 @llvm.fptosi.sat.i8.f16(half %a)
  %to.s8.r.at = getelementptr i8, ptr addrspace(1) %to.s8, i64 %first
  store i8 %to.s8.r, ptr addrspace(1) %to.s8.r.at, align 1
  %to.u8.r = call i8 @llvm.fptoui.sat.i8.f16(half %a)
  %to.u8.r.at = getelementptr i8, ptr addrspace(1) %to.u8, i64 %first
  store i8 %to.u8.r, ptr addrspace(1) %to.u8.r.at, align 1
  %to.s32.r = call i32 @llvm.fptosi.sat.i32.f16(half %a)
  %to.s32.r.at = getelementptr i32, ptr addrspace(1) %to.s32, i64 %first
  store i32 %to.s32.r, ptr addrspace(1) %to.s32.r.at, align 4
  %to.u32.r = call i32 @llvm.fptoui.sat.i32.f16(half %a)
  %to.u32.r.at = getelementptr i32, ptr addrspace(1) %to.u32, i64 %first
  store i32 %to.u32.r, ptr addrspace(1) %to.u32.r.at, align 4
  %to.s64.r = call i64 @llvm.fptosi.sat.i64.f16(half %a)
  %to.s64.r.at = getelementptr i64, ptr addrspace(1) %to.s64, i64 %first
  store i64 %to.s64.r, ptr addrspace(1) %to.s64.r.at, align 8
  %to.u64.r = call i64 @llvm.fptoui.sat.i64.f16(half %a)
  %to.u64.r.at = getelementptr i64, ptr addrspace(1) %to.u64, i64 %first
  store i64 %to.u64.r, ptr addrspace(1) %to.u64.r.at, align 8
  %to.s128.r = call i128 @llvm.fptosi.sat.i128.f16(half %a)
  %to.s128.r.at = getelementptr i128, ptr addrspace(1) %to.s128, i64 %first
  store i128 %to.s128.r, ptr addrspace(1) %to.s128.r.at, align 8
  %to.u128.r = call i128 @llvm.fptoui.sat.i128.f16(half %a)
  %to.u128.r.at = getelementptr i128, ptr addrspace(1) %to.u128, i64 %first
  store i128 %to.u128.r, ptr addrspace(1) %to.u128.r.at, align 8
  %modf.p = call { half, half } @llvm.modf.f16(half %a)
  %modf.r = extractvalue { half, half } %modf.p, 0
  %modf.r.at = getelementptr half, ptr addrspace(1) %modf, i64 %first
  store half %modf.r, ptr addrspace(1) %modf.r.at, align 2
  %frexp.p = call { half, i32 } @llvm.frexp.f16.i32(half %a)
  %frexp.r = extractvalue { half, i32 } %frexp.p, 0
  %frexp.r.at = getelementptr half, ptr addrspace(1) %frexp, i64 %first
  store half %frexp.r, ptr addrspace(1) %frexp.r.at, align 2
  ret void
}

define spir_kernel void @f32(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %c.in, ptr addrspace(1) %minimum, ptr addrspace(1) %maximum, ptr addrspace(1) %minnum, ptr addrspace(1) %maximumnum, ptr addrspace(1) %class.341, ptr addrspace(1) %class.682, ptr addrspace(1) %class.267, ptr addrspace(1) %to.s5, ptr addrspace(1) %to.u5, ptr addrspace(1) %to.s8, ptr addrspace(1) %to.u8, ptr addrspace(1) %to.s32, ptr addrspace(1) %to.u32, ptr addrspace(1) %to.s64, ptr addrspace(1) %to.u64, ptr addrspace(1) %to.s128, ptr addrspace(1) %to.u128, ptr addrspace(1) %modf, ptr addrspace(1) %frexp) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %first = mul i64 %id, 1
  %a.at = getelementptr float, ptr addrspace(1) %a.in, i64 %first
  %a = load float, ptr addrspace(1) %a.at, align 4
  %b.at = getelementptr float, ptr addrspace(1) %b.in, i64 %first
  %b = load float, ptr addrspace(1) %b.at, align 4
  %c.at = getelementptr float, ptr addrspace(1) %c.in, i64 %first
  %c = load float, ptr addrspace(1) %c.at, align 4
  %minimum.r = call float @llvm.minimum.f32(float %a, float %b)
  %minimum.r.at = getelementptr float, ptr addrspace(1) %minimum, i64 %first
  store float %minimum.r, ptr addrspace(1) %minimum.r.at, align 4
  %maximum.r = call float @llvm.maximum.f32(float %a, float %b)
  %maximum.r.at = getelementptr float, ptr addrspace(1) %maximum, i64 %first
  store float %maximum.r, ptr addrspace(1) %maximum.r.at, align 4
  %minnum.r = call float @llvm.minnum.f32(float %a, float %b)
  %minnum.r.at = getelementptr float, ptr addrspace(1) %minnum, i64 %first
  store float %minnum.r, ptr addrspace(1) %minnum.r.at, align 4
  %maximumnum.r = call float @llvm.maximumnum.f32(float %a, float %b)
  %maximumnum.r.at = getelementptr float, ptr addrspace(1) %maximumnum, i64 %first
  store float %maximumnum.r, ptr addrspace(1) %maximumnum.r.at, align 4
  %class.341.r = call i1 @llvm.is.fpclass.f32(float %a, i32 341)
  %class.341.r.at = getelementptr i8, ptr addrspace(1) %class.341, i64 %first
  %class.341.r.cell = zext i1 %class.341.r to i8
  store i8 %class.341.r.cell, ptr addrspace(1) %class.341.r.at, align 1
  %class.682.r = call i1 @llvm.is.fpclass.f32(float %a, i32 682)
  %class.682.r.at = getelementptr i8, ptr addrspace(1) %class.682, i64 %first
  %class.682.r.cell = zext i1 %class.682.r to i8
  store i8 %class.682.r.cell, ptr addrspace(1) %class.682.r.at, align 1
  %class.267.r = call i1 @llvm.is.fpclass.f32(float %a, i32 267)
  %class.267.r.at = getelementptr i8, ptr addrspace(1) %class.267, i64 %first
  %class.267.r.cell = zext i1 %class.267.r to i8
  store i8 %class.267.r.cell, ptr addrspace(1) %class.267.r.at, align 1
  %to.s5.r = call i5 @llvm.fptosi.sat.i5.f32(float %a)
  %to.s5.r.at = getelementptr i8, ptr addrspace(1) %to.s5, i64 %first
  %to.s5.r.cell = zext i5 %to.s5.r to i8
  store i8 %to.s5.r.cell, ptr addrspace(1) %to.s5.r.at, align 1
  %to.u5.r = call i5 @llvm.fptoui.sat.i5.f32(float %a)
  %to.u5.r.at = getelementptr i8, ptr addrspace(1) %to.u5, i64 %first
  %to.u5.r.cell = zext i5 %to.u5.r to i8
  store i8 %to.u5.r.cell, ptr addrspace(1) %to.u5.r.at, align 1
  %to.s8.r = call i8 @llvm.fptosi.sat.i8.f32(float %a)
  %to.s8.r.at = getelementptr i8, ptr addrspace(1) %to.s8, i64 %first
  store i8 %to.s8.r, ptr addrspace(1) %to.s8.r.at, align 1
  %to.u8.r = call i8 @llvm.fptoui.sat.i8.f32(float %a)
  %to.u8.r.at = getelementptr i8, ptr addrspace(1) %to.u8, i64 %first
  store i8 %to.u8.r, ptr addrspace(1) %to.u8.r.at, align 1
  %to.s32.r = call i32 @llvm.fptosi.sat.i32.f32(float %a)
  %to.s32.r.at = getelementptr i32, ptr addrspace(1) %to.s32, i64 %first
  store i32 %to.s32.r, ptr addrspace(1) %to.s32.r.at, align 4
  %to.u32.r = call i32 @llvm.fptoui.sat.i32.f32(float %a)
  %to.u32.r.at = getelementptr i32, ptr addrspace(1) %to.u32, i64 %first
  store i32 %to.u32.r, ptr addrspace(1) %to.u32.r.at, align 4
  %to.s64.r = call i64 @llvm.fptosi.sat.i64.f32(float %a)
  %to.s64.r.at = getelementptr i64, ptr addrspace(1) %to.s64, i64 %first
  store i64 %to.s64.r, ptr addrspace(1) %to.s64.r.at, align 8
  %to.u64.r = call i64 @llvm.fptoui.sat.i64.f32(float %a)
  %to.u64.r.at = getelementptr i64, ptr addrspace(1) %to.u64, i64 %first
  store i64 %to.u64.r, ptr addrspace(1) %to.u64.r.at, align 8
  %to.s128.r = call i128 @llvm.fptosi.sat.i128.f32(float %a)
  %to.s128.r.at = getelementptr i128, ptr addrspace(1) %to.s128, i64 %first
  store i128 %to.s128.r, ptr addrspace(1) %to.s128.r.at, align 8
  %to.u128.r = call i128 @llvm.fptoui.sat.i128.f32(float %a)
  %to.u128.r.at = getelementptr i128, ptr addrspace(1) %to.u128, i64 %first
  store i128 %to.u128.r, ptr addrspace(1) %to.u128.r.at, align 8
  %modf.p = call { float, float } @llvm.modf.f32(float %a)
  %modf.r = extractvalue { float, float } %modf.p, 0
  %modf.r.at = getelementptr float, ptr addrspace(1) %modf, i64 %first
  store float %modf.r, ptr addrspace(1) %modf.r.at, align 4
  %frexp.p = call { float, i32 } @llvm.frexp.f32.i32(float %a)
  %frexp.r = extractvalue { float, i32 } %frexp.p, 0
  %frexp.r.at = getelementptr float, ptr addrspace(1) %frexp, i64 %first
  store float %frexp.r, ptr addrspace(1) %frexp.r.at, align 4
  ret void
}

define spir_kernel void @f64(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %c.in, ptr addrspace(1) %minimum, ptr addrspace(1) %maximum, ptr addrspace(1) %minnum, ptr addrspace(1) %maximumnum, ptr addrspace(1) %class.341, ptr addrspace(1) %class.682, ptr addrspace(1) %class.267, ptr addrspace(1) %to.s5, ptr addrspace(1) %to.u5, ptr addrspace(1) %to.s8, ptr addrspace(1) %to.u8, ptr addrspace(1) %to.s32, ptr addrspace(1) %to.u32, ptr addrspace(1) %to.s64, ptr addrspace(1) %to.u64, ptr addrspace(1) %to.s128, ptr addrspace(1) %to.u128, ptr addrspace(1) %modf, ptr addrspace(1) %frexp) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %first = mul i64 %id, 1
  %a.at = getelementptr double, ptr addrspace(1) %a.in, i64 %first
  %a = load double, ptr addrspace(1) %a.at, align 8
  %b.at = getelementptr double, ptr addrspace(1) %b.in, i64 %first
  %b = load double, ptr addrspace(1) %b.at, align 8
  %c.at = getelementptr double, ptr addrspace(1) %c.in, i64 %first
  %c = load double, ptr addrspace(1) %c.at, align 8
  %minimum.r = call double @llvm.minimum.f64(double %a, double %b)
  %minimum.r.at = getelementptr double, ptr addrspace(1) %minimum, i64 %first
  store double %minimum.r, ptr addrspace(1) %minimum.r.at, align 8
  %maximum.r = call double @llvm.maximum.f64(double %a, double %b)
  %maximum.r.at = getelementptr double, ptr addrspace(1) %maximum, i64 %first
  store double %maximum.r, ptr addrspace(1) %maximum.r.at, align 8
  %minnum.r = call double @llvm.minnum.f64(double %a, double %b)
  %minnum.r.at = getelementptr double, ptr addrspace(1) %minnum, i64 %first
  store double %minnum.r, ptr addrspace(1) %minnum.r.at, align 8
  %maximumnum.r = call double @llvm.maximumnum.f64(double %a, double %b)
  %maximumnum.r.at = getelementptr double, ptr addrspace(1) %maximumnum, i64 %first
  store double %maximumnum.r, ptr addrspace(1) %maximumnum.r.at, align 8
  %class.341.r = call i1 @llvm.is.fpclass.f64(double %a, i32 341)
  %class.341.r.at = getelementptr i8, ptr addrspace(1) %class.341, i64 %first
  %class.341.r.cell = zext i1 %class.341.r to i8
  store i8 %class.341.r.cell, ptr addrspace(1) %class.341.r.at, align 1
  %class.682.r = call i1 @llvm.is.fpclass.f64(double %a, i32 682)
  %class.682.r.at = getelementptr i8, ptr addrspace(1) %class.682, i64 %first
  %class.682.r.cell = zext i1 %class.682.r to i8
  store i8 %class.682.r.cell, ptr addrspace(1) %class.682.r.at, align 1
  %class.267.r = call i1 @llvm.is.fpclass.f64(double %a, i32 267)
  %class.267.r.at = getelementptr i8, ptr addrspace(1) %class.267, i64 %first
  %class.267.r.cell = zext i1 %class.267.r to i8
  store i8 %class.267.r.cell, ptr addrspace(1) %class.267.r.at, align 1
  %to.s5.r = call i5 @llvm.fptosi.sat.i5.f64(double %a)
  %to.s5.r.at = getelementptr i8, ptr addrspace(1) %to.s5, i64 %first
  %to.s5.r.cell = zext i5 %to.s5.r to i8
  store i8 %to.s5.r.cell, ptr addrspace(1) %to.s5.r.at, align 1
  %to.u5.r = call i5 @llvm.fptoui.sat.i5.f64(double %a)
  %to.u5.r.at = getelementptr i8, ptr addrspace(1) %to.u5, i64 %first
  %to.u5.r.cell = zext i5 %to.u5.r to i8
  store i8 %to.u5.r.cell, ptr addrspace(1) %to.u5.r.at, align 1
  %to.s8.r = call i8 @llvm.fptosi.sat.i8.f64(double %a)
  %to.s8.r.at = getelementptr i8, ptr addrspace(1) %to.s8, i64 %first
  store i8 %to.s8.r, ptr addrspace(1) %to.s8.r.at, align 1
  %to.u8.r = call i8 @llvm.fptoui.sat.i8.f64(double %a)
  %to.u8.r.at = getelementptr i8, ptr addrspace(1) %to.u8, i64 %first
  store i8 %to.u8.r, ptr addrspace(1) %to.u8.r.at, align 1
  %to.s32.r = call i32 @llvm.fptosi.sat.i32.f64(double %a)
  %to.s32.r.at = getelementptr i32, ptr addrspace(1) %to.s32, i64 %first
  store i32 %to.s32.r, ptr addrspace(1) %to.s32.r.at, align 4
  %to.u32.r = call i32 @llvm.fptoui.sat.i32.f64(double %a)
  %to.u32.r.at = getelementptr i32, ptr addrspace(1) %to.u32, i64 %first
  store i32 %to.u32.r, ptr addrspace(1) %to.u32.r.at, align 4
  %to.s64.r = call i64 @llvm.fptosi.sat.i64.f64(double %a)
  %to.s64.r.at = getelementptr i64, ptr addrspace(1) %to.s64, i64 %first
  store i64 %to.s64.r, ptr addrspace(1) %to.s64.r.at, align 8
  %to.u64.r = call i64 @llvm.fptoui.sat.i64.f64(double %a)
  %to.u64.r.at = getelementptr i64, ptr addrspace(1) %to.u64, i64 %first
  store i64 %to.u64.r, ptr addrspace(1) %to.u64.r.at, align 8
  %to.s128.r = call i128 @llvm.fptosi.sat.i128.f64(double %a)
  %to.s128.r.at = getelementptr i128, ptr addrspace(1) %to.s128, i64 %first
  store i128 %to.s128.r, ptr addrspace(1) %to.s128.r.at, align 8
  %to.u128.r = call i128 @llvm.fptoui.sat.i128.f64(double %a)
  %to.u128.r.at = getelementptr i128, ptr addrspace(1) %to.u128, i64 %first
  store i128 %to.u128.r, ptr addrspace(1) %to.u128.r.at, align 8
  %modf.p = call { double, double } @llvm.modf.f64(double %a)
  %modf.r = extractvalue { double, double } %modf.p, 0
  %modf.r.at = getelementptr double, ptr addrspace(1) %modf, i64 %first
  store double %modf.r, ptr addrspace(1) %modf.r.at, align 8
  %frexp.p = call { double, i32 } @llvm.frexp.f64.i32(double %a)
  %frexp.r = extractvalue { double, i32 } %frexp.p, 0
  %frexp.r.at = getelementptr double, ptr addrspace(1) %frexp, i64 %first
  store double %frexp.r, ptr addrspace(1) %frexp.r.at, align 8
  ret void
}

define spir_kernel void @v3f32(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %c.in, ptr addrspace(1) %minimum, ptr addrspace(1) %maximum, ptr addrspace(1) %minnum, ptr addrspace(1) %maximumnum, ptr addrspace(1) %class.341, ptr addrspace(1) %class.682, ptr addrspace(1) %class.267, ptr addrspace(1) %to.s5, ptr addrspace(1) %to.u5, ptr addrspace(1) %to.s8, ptr addrspace(1) %to.u8, ptr addrspace(1) %to.s32, ptr addrspace(1) %to.u32, ptr addrspace(1) %to.s64, ptr addrspace(1) %to.u64, ptr addrspace(1) %to.s128, ptr addrspace(1) %to.u128, ptr addrspace(1) %modf) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %first = mul i64 %id, 3
  %a.at = getelementptr float, ptr addrspace(1) %a.in, i64 %first
  %a = load <3 x float>, ptr addrspace(1) %a.at, align 4
  %b.at = getelementptr float, ptr addrspace(1) %b.in, i64 %first
  %b = load <3 x float>, ptr addrspace(1) %b.at, align 4
  %c.at = getelementptr float, ptr addrspace(1) %c.in, i64 %first
  %c = load <3 x float>, ptr addrspace(1) %c.at, align 4
  %minimum.r = call <3 x float> @llvm.minimum.v3f32(<3 x float> %a, <3 x float> %b)
  %minimum.r.at = getelementptr float, ptr addrspace(1) %minimum, i64 %first
  store <3 x float> %minimum.r, ptr addrspace(1) %minimum.r.at, align 4
  %maximum.r = call <3 x float> @llvm.maximum.v3f32(<3 x float> %a, <3 x float> %b)
  %maximum.r.at = getelementptr float, ptr addrspace(1) %maximum, i64 %first
  store <3 x float> %maximum.r, ptr addrspace(1) %maximum.r.at, align 4
  %minnum.r = call <3 x float> @llvm.minnum.v3f32(<3 x float> %a, <3 x float> %b)
  %minnum.r.at = getelementptr float, ptr addrspace(1) %minnum, i64 %first
  store <3 x float> %minnum.r, ptr addrspace(1) %minnum.r.at, align 4
  %maximumnum.r = call <3 x float> @llvm.maximumnum.v3f32(<3 x float> %a, <3 x float> %b)
  %maximumnum.r.at = getelementptr float, ptr addrspace(1) %maximumnum, i64 %first
  store <3 x float> %maximumnum.r, ptr addrspace(1) %maximumnum.r.at, align 4
  %class.341.r = call <3 x i1> @llvm.is.fpclass.v3f32(<3 x float> %a, i32 341)
  %class.341.r.at = getelementptr i8, ptr addrspace(1) %class.341, i64 %first
  %class.341.r.cell = zext <3 x i1> %class.341.r to <3 x i8>
  store <3 x i8> %class.341.r.cell, ptr addrspace(1) %class.341.r.at, align 1
  %class.682.r = call <3 x i1> @llvm.is.fpclass.v3f32(<3 x float> %a, i32 682)
  %class.682.r.at = getelementptr i8, ptr addrspace(1) %class.682, i64 %first
  %class.682.r.cell = zext <3 x i1> %class.682.r to <3 x i8>
  store <3 x i8> %class.682.r.cell, ptr addrspace(1) %class.682.r.at, align 1
  %class.267.r = call <3 x i1> @llvm.is.fpclass.v3f32(<3 x float> %a, i32 267)
  %class.267.r.at = getelementptr i8, ptr addrspace(1) %class.267, i64 %first
  %class.267.r.cell = zext <3 x i1> %class.267.r to <3 x i8>
  store <3 x i8> %class.267.r.cell, ptr addrspace(1) %class.267.r.at, align 1
  %to.s5.r = call <3 x i5> @llvm.fptosi.sat.v3i5.v3f32(<3 x float> %a)
  %to.s5.r.at = getelementptr i8, ptr addrspace(1) %to.s5, i64 %first
  %to.s5.r.cell = zext <3 x i5> %to.s5.r to <3 x i8>
  store <3 x i8> %to.s5.r.cell, ptr addrspace(1) %to.s5.r.at, align 1
  %to.u5.r = call <3 x i5> @llvm.fptoui.sat.v3i5.v3f32(<3 x float> %a)
  %to.u5.r.at = getelementptr i8, ptr addrspace(1) %to.u5, i64 %first
  %to.u5.r.cell = zext <3 x i5> %to.u5.r to <3 x i8>
  store <3 x i8> %to.u5.r.cell, ptr addrspace(1) %to.u5.r.at, align 1
  %to.s8.r = call <3 x i8> @llvm.fptosi.sat.v3i8.v3f32(<3 x float> %a)
  %to.s8.r.at = getelementptr i8, ptr addrspace(1) %to.s8, i64 %first
  store <3 x i8> %to.s8.r, ptr addrspace(1) %to.s8.r.at, align 1
  %to.u8.r = call <3 x i8> @llvm.fptoui.sat.v3i8.v3f32(<3 x float> %a)
  %to.u8.r.at = getelementptr i8, ptr addrspace(1) %to.u8, i64 %first
  store <3 x i8> %to.u8.r, ptr addrspace(1) %to.u8.r.at, align 1
  %to.s32.r = call <3 x i32> @llvm.fptosi.sat.v3i32.v3f32(<3 x float> %a)
  %to.s32.r.at = getelementptr i32, ptr addrspace(1) %to.s32, i64 %first
  store <3 x i32> %to.s32.r, ptr addrspace(1) %to.s32.r.at, align 4
  %to.u32.r = call <3 x i32> @llvm.fptoui.sat.v3i32.v3f32(<3 x float> %a)
  %to.u32.r.at = getelementptr i32, ptr addrspace(1) %to.u32, i64 %first
  store <3 x i32> %to.u32.r, ptr addrspace(1) %to.u32.r.at, align 4
  %to.s64.r = call <3 x i64> @llvm.fptosi.sat.v3i64.v3f32(<3 x float> %a)
  %to.s64.r.at = getelementptr i64, ptr addrspace(1) %to.s64, i64 %first
  store <3 x i64> %to.s64.r, ptr addrspace(1) %to.s64.r.at, align 8
  %to.u64.r = call <3 x i64> @llvm.fptoui.sat.v3i64.v3f32(<3 x float> %a)
  %to.u64.r.at = getelementptr i64, ptr addrspace(1) %to.u64, i64 %first
  store <3 x i64> %to.u64.r, ptr addrspace(1) %to.u64.r.at, align 8
  %to.s128.r = call <3 x i128> @llvm.fptosi.sat.v3i128.v3f32(<3 x float> %a)
  %to.s128.r.at = getelementptr i128, ptr addrspace(1) %to.s128, i64 %first
  store <3 x i128> %to.s128.r, ptr addrspace(1) %to.s128.r.at, align 8
  %to.u128.r = call <3 x i128> @llvm.fptoui.sat.v3i128.v3f32(<3 x float> %a)
  %to.u128.r.at = getelementptr i128, ptr addrspace(1) %to.u128, i64 %first
  store <3 x i128> %to.u128.r, ptr addrspace(1) %to.u128.r.at, align 8
  %modf.p = call { <3 x float>, <3 x float> } @llvm.modf.v3f32(<3 x float> %a)
  %modf.r = extractvalue { <3 x float>, <3 x float> } %modf.p, 0
  %modf.r.at = getelementptr float, ptr addrspace(1) %modf, i64 %first
  store <3 x float> %modf.r, ptr addrspace(1) %modf.r.at, align 4
  ret void
}

declare spir_func i64 @_Z13get_global_idj(i32)
declare half @llvm.minimum.f16(half, half)
declare half @llvm.maximum.f16(half, half)
declare half @llvm.minnum.f16(half, half)
declare half @llvm.maximumnum.f16(half, half)
declare i1 @llvm.is.fpclass.f16(half, i32)
declare i5 @llvm.fptosi.sat.i5.f16(half)
declare i5 @llvm.fptoui.sat.i5.f16(half)
declare i8 @llvm.fptosi.sat.i8.f16(half)
declare i8 @llvm.fptoui.sat.i8.f16(half)
declare i32 @llvm.fptosi.sat.i32.f16(half)
declare i32 @llvm.fptoui.sat.i32.f16(half)
declare i64 @llvm.fptosi.sat.i64.f16(half)
declare i64 @llvm.fptoui.sat.i64.f16(half)
declare i128 @llvm.fptosi.sat.i128.f16(half)
declare i128 @llvm.fptoui.sat.i128.f16(half)
declare { half, half } @llvm.modf.f16(half)
declare { half, i32 } @llvm.frexp.f16.i32(half)
declare float @llvm.minimum.f32(float, float)
declare float @llvm.maximum.f32(float, float)
declare float @llvm.minnum.f32(float, float)
declare float @llvm.maximumnum.f32(float, float)
declare i1 @llvm.is.fpclass.f32(float, i32)
declare i5 @llvm.fptosi.sat.i5.f32(float)
declare i5 @llvm.fptoui.sat.i5.f32(float)
declare i8 @llvm.fptosi.sat.i8.f32(float)
declare i8 @llvm.fptoui.sat.i8.f32(float)
declare i32 @llvm.fptosi.sat.i32.f32(float)
declare i32 @llvm.fptoui.sat.i32.f32(float)
declare i64 @llvm.fptosi.sat.i64.f32(float)
declare i64 @llvm.fptoui.sat.i64.f32(float)
declare i128 @llvm.fptosi.sat.i128.f32(float)
declare i128 @llvm.fptoui.sat.i128.f32(float)
declare { float, float } @llvm.modf.f32(float)
declare { float, i32 } @llvm.frexp.f32.i32(float)
declare double @llvm.minimum.f64(double, double)
declare double @llvm.maximum.f64(double, double)
declare double @llvm.minnum.f64(double, double)
declare double @llvm.maximumnum.f64(double, double)
declare i1 @llvm.is.fpclass.f64(double, i32)
declare i5 @llvm.fptosi.sat.i5.f64(double)
declare i5 @llvm.fptoui.sat.i5.f64(double)
declare i8 @llvm.fptosi.sat.i8.f64(double)
declare i8 @llvm.fptoui.sat.i8.f64(double)
declare i32 @llvm.fptosi.sat.i32.f64(double)
declare i32 @llvm.fptoui.sat.i32.f64(double)
declare i64 @llvm.fptosi.sat.i64.f64(double)
declare i64 @llvm.fptoui.sat.i64.f64(double)
declare i128 @llvm.fptosi.sat.i128.f64(double)
declare i128 @llvm.fptoui.sat.i128.f64(double)
declare { double, double } @llvm.modf.f64(double)
declare { double, i32 } @llvm.frexp.f64.i32(double)
declare <3 x float> @llvm.minimum.v3f32(<3 x float>, <3 x float>)
declare <3 x float> @llvm.maximum.v3f32(<3 x float>, <3 x float>)
declare <3 x float> @llvm.minnum.v3f32(<3 x float>, <3 x float>)
declare <3 x float> @llvm.maximumnum.v3f32(<3 x float>, <3 x float>)
declare <3 x i1> @llvm.is.fpclass.v3f32(<3 x float>, i32)
declare <3 x i5> @llvm.fptosi.sat.v3i5.v3f32(<3 x float>)
declare <3 x i5> @llvm.fptoui.sat.v3i5.v3f32(<3 x float>)
declare <3 x i8> @llvm.fptosi.sat.v3i8.v3f32(<3 x float>)
declare <3 x i8> @llvm.fptoui.sat.v3i8.v3f32(<3 x float>)
declare <3 x i32> @llvm.fptosi.sat.v3i32.v3f32(<3 x float>)
declare <3 x i32> @llvm.fptoui.sat.v3i32.v3f32(<3 x float>)
declare <3 x i64> @llvm.fptosi.sat.v3i64.v3f32(<3 x float>)
declare <3 x i64> @llvm.fptoui.sat.v3i64.v3f32(<3 x float>)
declare <3 x i128> @llvm.fptosi.sat.v3i128.v3f32(<3 x float>)
declare <3 x i128> @llvm.fptoui.sat.v3i128.v3f32(<3 x float>)
declare { <3 x float>, <3 x float> } @llvm.modf.v3f32(<3 x float>)
