; Integer intrinsics at odd widths, on the ends of their ranges.
; Written by tools/builtin_cases.
target triple = "spir64-unknown-unknown"

define spir_kernel void @i1(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %c.in, ptr addrspace(1) %sadd.overflows, ptr addrspace(1) %ssub.overflows, ptr addrspace(1) %smul.overflows, ptr addrspace(1) %sadd.sat, ptr addrspace(1) %ssub.sat, ptr addrspace(1) %smin, ptr addrspace(1) %smax, ptr addrspace(1) %smul.fix.sat, ptr addrspace(1) %scmp, ptr addrspace(1) %sshl.sat, ptr addrspace(1) %uadd.overflows, ptr addrspace(1) %usub.overflows, ptr addrspace(1) %umul.overflows, ptr addrspace(1) %uadd.sat, ptr addrspace(1) %usub.sat, ptr addrspace(1) %umin, ptr addrspace(1) %umax, ptr addrspace(1) %umul.fix.sat, ptr addrspace(1) %ucmp, ptr addrspace(1) %ushl.sat, ptr addrspace(1) %abs, ptr addrspace(1) %ctlz, ptr addrspace(1) %cttz, ptr addrspace(1) %ctpop, ptr addrspace(1) %bitreverse, ptr addrspace(1) %fshl, ptr addrspace(1) %fshr, ptr addrspace(1) %rotate) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %first = mul i64 %id, 1
  %a.at = getelementptr i8, ptr addrspace(1) %a.in, i64 %first
  %a.cell = load i8, ptr addrspace(1) %a.at, align 1
  %a = trunc i8 %a.cell to i1
  %b.at = getelementptr i8, ptr addrspace(1) %b.in, i64 %first
  %b.cell = load i8, ptr addrspace(1) %b.at, align 1
  %b = trunc i8 %b.cell to i1
  %c.at = getelementptr i8, ptr addrspace(1) %c.in, i64 %first
  %c.cell = load i8, ptr addrspace(1) %c.at, align 1
  %c = trunc i8 %c.cell to i1
  %sadd.overflows.p = call { i1, i1 } @llvm.sadd.with.overflow.i1(i1 %a, i1 %b)
  %sadd.overflows.r = extractvalue { i1, i1 } %sadd.overflows.p, 1
  %sadd.overflows.r.at = getelementptr i8, ptr addrspace(1) %sadd.overflows, i64 %first
  %sadd.overflows.r.cell = zext i1 %sadd.overflows.r to i8
  store i8 %sadd.overflows.r.cell, ptr addrspace(1) %sadd.overflows.r.at, align 1
  %ssub.overflows.p = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %a, i1 %b)
  %ssub.overflows.r = extractvalue { i1, i1 } %ssub.overflows.p, 1
  %ssub.overflows.r.at = getelementptr i8, ptr addrspace(1) %ssub.overflows, i64 %first
  %ssub.overflows.r.cell = zext i1 %ssub.overflows.r to i8
  store i8 %ssub.overflows.r.cell, ptr addrspace(1) %ssub.overflows.r.at, align 1
  %smul.overflows.p = call { i1, i1 } @llvm.smul.with.overflow.i1(i1 %a, i1 %b)
  %smul.overflows.r = extractvalue { i1, i1 } %smul.overflows.p, 1
  %smul.overflows.r.at = getelementptr i8, ptr addrspace(1) %smul.overflows, i64 %first
  %smul.overflows.r.cell = zext i1 %smul.overflows.r to i8
  store i8 %smul.overflows.r.cell, ptr addrspace(1) %smul.overflows.r.at, align 1
  %sadd.sat.r = call i1 @llvm.sadd.sat.i1(i1 %a, i1 %b)
  %sadd.sat.r.at = getelementptr i8, ptr addrspace(1) %sadd.sat, i64 %first
  %sadd.sat.r.cell = zext i1 %sadd.sat.r to i8
  store i8 %sadd.sat.r.cell, ptr addrspace(1) %sadd.sat.r.at, align 1
  %ssub.sat.r = call i1 @llvm.ssub.sat.i1(i1 %a, i1 %b)
  %ssub.sat.r.at = getelementptr i8, ptr addrspace(1) %ssub.sat, i64 %first
  %ssub.sat.r.cell = zext i1 %ssub.sat.r to i8
  store i8 %ssub.sat.r.cell, ptr addrspace(1) %ssub.sat.r.at, align 1
  %smin.r = call i1 @llvm.smin.i1(i1 %a, i1 %b)
  %smin.r.at = getelementptr i8, ptr addrspace(1) %smin, i64 %first
  %smin.r.cell = zext i1 %smin.r to i8
  store i8 %smin.r.cell, ptr addrspace(1) %smin.r.at, align 1
  %smax.r = call i1 @llvm.smax.i1(i1 %a, i1 %b)
  %smax.r.at = getelementptr i8, ptr addrspace(1) %smax, i64 %first
  %smax.r.cell = zext i1 %smax.r to i8
  store i8 %smax.r.cell, ptr addrspace(1) %smax.r.at, align 1
  %smul.fix.sat.r = call i1 @llvm.smul.fix.sat.i1(i1 %a, i1 %b, i32 0)
  %smul.fix.sat.r.at = getelementptr i8, ptr addrspace(1) %smul.fix.sat, i64 %first
  %smul.fix.sat.r.cell = zext i1 %smul.fix.sat.r to i8
  store i8 %smul.fix.sat.r.cell, ptr addrspace(1) %smul.fix.sat.r.at, align 1
  %scmp.r = call i8 @llvm.scmp.i8.i1(i1 %a, i1 %b)
  %scmp.r.at = getelementptr i8, ptr addrspace(1) %scmp, i64 %first
  store i8 %scmp.r, ptr addrspace(1) %scmp.r.at, align 1
  %sshl.sat.r = call i1 @llvm.sshl.sat.i1(i1 %a, i1 %c)
  %sshl.sat.r.at = getelementptr i8, ptr addrspace(1) %sshl.sat, i64 %first
  %sshl.sat.r.cell = zext i1 %sshl.sat.r to i8
  store i8 %sshl.sat.r.cell, ptr addrspace(1) %sshl.sat.r.at, align 1
  %uadd.overflows.p = call { i1, i1 } @llvm.uadd.with.overflow.i1(i1 %a, i1 %b)
  %uadd.overflows.r = extractvalue { i1, i1 } %uadd.overflows.p, 1
  %uadd.overflows.r.at = getelementptr i8, ptr addrspace(1) %uadd.overflows, i64 %first
  %uadd.overflows.r.cell = zext i1 %uadd.overflows.r to i8
  store i8 %uadd.overflows.r.cell, ptr addrspace(1) %uadd.overflows.r.at, align 1
  %usub.overflows.p = call { i1, i1 } @llvm.usub.with.overflow.i1(i1 %a, i1 %b)
  %usub.overflows.r = extractvalue { i1, i1 } %usub.overflows.p, 1
  %usub.overflows.r.at = getelementptr i8, ptr addrspace(1) %usub.overflows, i64 %first
  %usub.overflows.r.cell = zext i1 %usub.overflows.r to i8
  store i8 %usub.overflows.r.cell, ptr addrspace(1) %usub.overflows.r.at, align 1
  %umul.overflows.p = call { i1, i1 } @llvm.umul.with.overflow.i1(i1 %a, i1 %b)
  %umul.overflows.r = extractvalue { i1, i1 } %umul.overflows.p, 1
  %umul.overflows.r.at = getelementptr i8, ptr addrspace(1) %umul.overflows, i64 %first
  %umul.overflows.r.cell = zext i1 %umul.overflows.r to i8
  store i8 %umul.overflows.r.cell, ptr addrspace(1) %umul.overflows.r.at, align 1
  %uadd.sat.r = call i1 @llvm.uadd.sat.i1(i1 %a, i1 %b)
  %uadd.sat.r.at = getelementptr i8, ptr addrspace(1) %uadd.sat, i64 %first
  %uadd.sat.r.cell = zext i1 %uadd.sat.r to i8
  store i8 %uadd.sat.r.cell, ptr addrspace(1) %uadd.sat.r.at, align 1
  %usub.sat.r = call i1 @llvm.usub.sat.i1(i1 %a, i1 %b)
  %usub.sat.r.at = getelementptr i8, ptr addrspace(1) %usub.sat, i64 %first
  %usub.sat.r.cell = zext i1 %usub.sat.r to i8
  store i8 %usub.sat.r.cell, ptr addrspace(1) %usub.sat.r.at, align 1
  %umin.r = call i1 @llvm.umin.i1(i1 %a, i1 %b)
  %umin.r.at = getelementptr i8, ptr addrspace(1) %umin, i64 %first
  %umin.r.cell = zext i1 %umin.r to i8
  store i8 %umin.r.cell, ptr addrspace(1) %umin.r.at, align 1
  %umax.r = call i1 @llvm.umax.i1(i1 %a, i1 %b)
  %umax.r.at = getelementptr i8, ptr addrspace(1) %umax, i64 %first
  %umax.r.cell = zext i1 %umax.r to i8
  store i8 %umax.r.cell, ptr addrspace(1) %umax.r.at, align 1
  %umul.fix.sat.r = call i1 @llvm.umul.fix.sat.i1(i1 %a, i1 %b, i32 0)
  %umul.fix.sat.r.at = getelementptr i8, ptr addrspace(1) %umul.fix.sat, i64 %first
  %umul.fix.sat.r.cell = zext i1 %umul.fix.sat.r to i8
  store i8 %umul.fix.sat.r.cell, ptr addrspace(1) %umul.fix.sat.r.at, align 1
  %ucmp.r = call i8 @llvm.ucmp.i8.i1(i1 %a, i1 %b)
  %ucmp.r.at = getelementptr i8, ptr addrspace(1) %ucmp, i64 %first
  store i8 %ucmp.r, ptr addrspace(1) %ucmp.r.at, align 1
  %ushl.sat.r = call i1 @llvm.ushl.sat.i1(i1 %a, i1 %c)
  %ushl.sat.r.at = getelementptr i8, ptr addrspace(1) %ushl.sat, i64 %first
  %ushl.sat.r.cell = zext i1 %ushl.sat.r to i8
  store i8 %ushl.sat.r.cell, ptr addrspace(1) %ushl.sat.r.at, align 1
  %abs.r = call i1 @llvm.abs.i1(i1 %a, i1 false)
  %abs.r.at = getelementptr i8, ptr addrspace(1) %abs, i64 %first
  %abs.r.cell = zext i1 %abs.r to i8
  store i8 %abs.r.cell, ptr addrspace(1) %abs.r.at, align 1
  %ctlz.r = call i1 @llvm.ctlz.i1(i1 %a, i1 false)
  %ctlz.r.at = getelementptr i8, ptr addrspace(1) %ctlz, i64 %first
  %ctlz.r.cell = zext i1 %ctlz.r to i8
  store i8 %ctlz.r.cell, ptr addrspace(1) %ctlz.r.at, align 1
  %cttz.r = call i1 @llvm.cttz.i1(i1 %a, i1 false)
  %cttz.r.at = getelementptr i8, ptr addrspace(1) %cttz, i64 %first
  %cttz.r.cell = zext i1 %cttz.r to i8
  store i8 %cttz.r.cell, ptr addrspace(1) %cttz.r.at, align 1
  %ctpop.r = call i1 @llvm.ctpop.i1(i1 %a)
  %ctpop.r.at = getelementptr i8, ptr addrspace(1) %ctpop, i64 %first
  %ctpop.r.cell = zext i1 %ctpop.r to i8
  store i8 %ctpop.r.cell, ptr addrspace(1) %ctpop.r.at, align 1
  %bitreverse.r = call i1 @llvm.bitreverse.i1(i1 %a)
  %bitreverse.r.at = getelementptr i8, ptr addrspace(1) %bitreverse, i64 %first
  %bitreverse.r.cell = zext i1 %bitreverse.r to i8
  store i8 %bitreverse.r.cell, ptr addrspace(1) %bitreverse.r.at, align 1
  %fshl.r = call i1 @llvm.fshl.i1(i1 %a, i1 %c, i1 %b)
  %fshl.r.at = getelementptr i8, ptr addrspace(1) %fshl, i64 %first
  %fshl.r.cell = zext i1 %fshl.r to i8
  store i8 %fshl.r.cell, ptr addrspace(1) %fshl.r.at, align 1
  %fshr.r = call i1 @llvm.fshr.i1(i1 %a, i1 %c, i1 %b)
  %fshr.r.at = getelementptr i8, ptr addrspace(1) %fshr, i64 %first
  %fshr.r.cell = zext i1 %fshr.r to i8
  store i8 %fshr.r.cell, ptr addrspace(1) %fshr.r.at, align 1
  %rotate.r = call i1 @llvm.fshr.i1(i1 %a, i1 %a, i1 %b)
  %rotate.r.at = getelementptr i8, ptr addrspace(1) %rotate, i64 %first
  %rotate.r.cell = zext i1 %rotate.r to i8
  store i8 %rotate.r.cell, ptr addrspace(1) %rotate.r.at, align 1
  ret void
}

define spir_kernel void @i5(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %c.in, ptr addrspace(1) %sadd.overflows, ptr addrspace(1) %ssub.overflows, ptr addrspace(1) %smul.overflows, ptr addrspace(1) %sadd.sat, ptr addrspace(1) %ssub.sat, ptr addrspace(1) %smin, ptr addrspace(1) %smax, ptr addrspace(1) %smul.fix.sat, ptr addrspace(1) %scmp, ptr addrspace(1) %sshl.sat, ptr addrspace(1) %uadd.overflows, ptr addrspace(1) %usub.overflows, ptr addrspace(1) %umul.overflows, ptr addrspace(1) %uadd.sat, ptr addrspace(1) %usub.sat, ptr addrspace(1) %umin, ptr addrspace(1) %umax, ptr addrspace(1) %umul.fix.sat, ptr addrspace(1) %ucmp, ptr addrspace(1) %ushl.sat, ptr addrspace(1) %abs, ptr addrspace(1) %ctlz, ptr addrspace(1) %cttz, ptr addrspace(1) %ctpop, ptr addrspace(1) %bitreverse, ptr addrspace(1) %fshl, ptr addrspace(1) %fshr, ptr addrspace(1) %rotate) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %first = mul i64 %id, 1
  %a.at = getelementptr i8, ptr addrspace(1) %a.in, i64 %first
  %a.cell = load i8, ptr addrspace(1) %a.at, align 1
  %a = trunc i8 %a.cell to i5
  %b.at = getelementptr i8, ptr addrspace(1) %b.in, i64 %first
  %b.cell = load i8, ptr addrspace(1) %b.at, align 1
  %b = trunc i8 %b.cell to i5
  %c.at = getelementptr i8, ptr addrspace(1) %c.in, i64 %first
  %c.cell = load i8, ptr addrspace(1) %c.at, align 1
  %c = trunc i8 %c.cell to i5
  %sadd.overflows.p = call { i5, i1 } @llvm.sadd.with.overflow.i5(i5 %a, i5 %b)
  %sadd.overflows.r = extractvalue { i5, i1 } %sadd.overflows.p, 1
  %sadd.overflows.r.at = getelementptr i8, ptr addrspace(1) %sadd.overflows, i64 %first
  %sadd.overflows.r.cell = zext i1 %sadd.overflows.r to i8
  store i8 %sadd.overflows.r.cell, ptr addrspace(1) %sadd.overflows.r.at, align 1
  %ssub.overflows.p = call { i5, i1 } @llvm.ssub.with.overflow.i5(i5 %a, i5 %b)
  %ssub.overflows.r = extractvalue { i5, i1 } %ssub.overflows.p, 1
  %ssub.overflows.r.at = getelementptr i8, ptr addrspace(1) %ssub.overflows, i64 %first
  %ssub.overflows.r.cell = zext i1 %ssub.overflows.r to i8
  store i8 %ssub.overflows.r.cell, ptr addrspace(1) %ssub.overflows.r.at, align 1
  %smul.overflows.p = call { i5, i1 } @llvm.smul.with.overflow.i5(i5 %a, i5 %b)
  %smul.overflows.r = extractvalue { i5, i1 } %smul.overflows.p, 1
  %smul.overflows.r.at = getelementptr i8, ptr addrspace(1) %smul.overflows, i64 %first
  %smul.overflows.r.cell = zext i1 %smul.overflows.r to i8
  store i8 %smul.overflows.r.cell, ptr addrspace(1) %smul.overflows.r.at, align 1
  %sadd.sat.r = call i5 @llvm.sadd.sat.i5(i5 %a, i5 %b)
  %sadd.sat.r.at = getelementptr i8, ptr addrspace(1) %sadd.sat, i64 %first
  %sadd.sat.r.cell = zext i5 %sadd.sat.r to i8
  store i8 %sadd.sat.r.cell, ptr addrspace(1) %sadd.sat.r.at, align 1
  %ssub.sat.r = call i5 @llvm.ssub.sat.i5(i5 %a, i5 %b)
  %ssub.sat.r.at = getelementptr i8, ptr addrspace(1) %ssub.sat, i64 %first
  %ssub.sat.r.cell = zext i5 %ssub.sat.r to i8
  store i8 %ssub.sat.r.cell, ptr addrspace(1) %ssub.sat.r.at, align 1
  %smin.r = call i5 @llvm.smin.i5(i5 %a, i5 %b)
  %smin.r.at = getelementptr i8, ptr addrspace(1) %smin, i64 %first
  %smin.r.cell = zext i5 %smin.r to i8
  store i8 %smin.r.cell, ptr addrspace(1) %smin.r.at, align 1
  %smax.r = call i5 @llvm.smax.i5(i5 %a, i5 %b)
  %smax.r.at = getelementptr i8, ptr addrspace(1) %smax, i64 %first
  %smax.r.cell = zext i5 %smax.r to i8
  store i8 %smax.r.cell, ptr addrspace(1) %smax.r.at, align 1
  %smul.fix.sat.r = call i5 @llvm.smul.fix.sat.i5(i5 %a, i5 %b, i32 2)
  %smul.fix.sat.r.at = getelementptr i8, ptr addrspace(1) %smul.fix.sat, i64 %first
  %smul.fix.sat.r.cell = zext i5 %smul.fix.sat.r to i8
  store i8 %smul.fix.sat.r.cell, ptr addrspace(1) %smul.fix.sat.r.at, align 1
  %scmp.r = call i8 @llvm.scmp.i8.i5(i5 %a, i5 %b)
  %scmp.r.at = getelementptr i8, ptr addrspace(1) %scmp, i64 %first
  store i8 %scmp.r, ptr addrspace(1) %scmp.r.at, align 1
  %sshl.sat.r = call i5 @llvm.sshl.sat.i5(i5 %a, i5 %c)
  %sshl.sat.r.at = getelementptr i8, ptr addrspace(1) %sshl.sat, i64 %first
  %sshl.sat.r.cell = zext i5 %sshl.sat.r to i8
  store i8 %sshl.sat.r.cell, ptr addrspace(1) %sshl.sat.r.at, align 1
  %uadd.overflows.p = call { i5, i1 } @llvm.uadd.with.overflow.i5(i5 %a, i5 %b)
  %uadd.overflows.r = extractvalue { i5, i1 } %uadd.overflows.p, 1
  %uadd.overflows.r.at = getelementptr i8, ptr addrspace(1) %uadd.overflows, i64 %first
  %uadd.overflows.r.cell = zext i1 %uadd.overflows.r to i8
  store i8 %uadd.overflows.r.cell, ptr addrspace(1) %uadd.overflows.r.at, align 1
  %usub.overflows.p = call { i5, i1 } @llvm.usub.with.overflow.i5(i5 %a, i5 %b)
  %usub.overflows.r = extractvalue { i5, i1 } %usub.overflows.p, 1
  %usub.overflows.r.at = getelementptr i8, ptr addrspace(1) %usub.overflows, i64 %first
  %usub.overflows.r.cell = zext i1 %usub.overflows.r to i8
  store i8 %usub.overflows.r.cell, ptr addrspace(1) %usub.overflows.r.at, align 1
  %umul.overflows.p = call { i5, i1 } @llvm.umul.with.overflow.i5(i5 %a, i5 %b)
  %umul.overflows.r = extractvalue { i5, i1 } %umul.overflows.p, 1
  %umul.overflows.r.at = getelementptr i8, ptr addrspace(1) %umul.overflows, i64 %first
  %umul.overflows.r.cell = zext i1 %umul.overflows.r to i8
  store i8 %umul.overflows.r.cell, ptr addrspace(1) %umul.overflows.r.at, align 1
  %uadd.sat.r = call i5 @llvm.uadd.sat.i5(i5 %a, i5 %b)
  %uadd.sat.r.at = getelementptr i8, ptr addrspace(1) %uadd.sat, i64 %first
  %uadd.sat.r.cell = zext i5 %uadd.sat.r to i8
  store i8 %uadd.sat.r.cell, ptr addrspace(1) %uadd.sat.r.at, align 1
  %usub.sat.r = call i5 @llvm.usub.sat.i5(i5 %a, i5 %b)
  %usub.sat.r.at = getelementptr i8, ptr addrspace(1) %usub.sat, i64 %first
  %usub.sat.r.cell = zext i5 %usub.sat.r to i8
  store i8 %usub.sat.r.cell, ptr addrspace(1) %usub.sat.r.at, align 1
  %umin.r = call i5 @llvm.umin.i5(i5 %a, i5 %b)
  %umin.r.at = getelementptr i8, ptr addrspace(1) %umin, i64 %first
  %umin.r.cell = zext i5 %umin.r to i8
  store i8 %umin.r.cell, ptr addrspace(1) %umin.r.at, align 1
  %umax.r = call i5 @llvm.umax.i5(i5 %a, i5 %b)
  %umax.r.at = getelementptr i8, ptr addrspace(1) %umax, i64 %first
  %umax.r.cell = zext i5 %umax.r to i8
  store i8 %umax.r.cell, ptr addrspace(1) %umax.r.at, align 1
  %umul.fix.sat.r = call i5 @llvm.umul.fix.sat.i5(i5 %a, i5 %b, i32 2)
  %umul.fix.sat.r.at = getelementptr i8, ptr addrspace(1) %umul.fix.sat, i64 %first
  %umul.fix.sat.r.cell = zext i5 %umul.fix.sat.r to i8
  store i8 %umul.fix.sat.r.cell, ptr addrspace(1) %umul.fix.sat.r.at, align 1
  %ucmp.r = call i8 @llvm.ucmp.i8.i5(i5 %a, i5 %b)
  %ucmp.r.at = getelementptr i8, ptr addrspace(1) %ucmp, i64 %first
  store i8 %ucmp.r, ptr addrspace(1) %ucmp.r.at, align 1
  %ushl.sat.r = call i5 @llvm.ushl.sat.i5(i5 %a, i5 %c)
  %ushl.sat.r.at = getelementptr i8, ptr addrspace(1) %ushl.sat, i64 %first
  %ushl.sat.r.cell = zext i5 %ushl.sat.r to i8
  store i8 %ushl.sat.r.cell, ptr addrspace(1) %ushl.sat.r.at, align 1
  %abs.r = call i5 @llvm.abs.i5(i5 %a, i1 false)
  %abs.r.at = getelementptr i8, ptr addrspace(1) %abs, i64 %first
  %abs.r.cell = zext i5 %abs.r to i8
  store i8 %abs.r.cell, ptr addrspace(1) %abs.r.at, align 1
  %ctlz.r = call i5 @llvm.ctlz.i5(i5 %a, i1 false)
  %ctlz.r.at = getelementptr i8, ptr addrspace(1) %ctlz, i64 %first
  %ctlz.r.cell = zext i5 %ctlz.r to i8
  store i8 %ctlz.r.cell, ptr addrspace(1) %ctlz.r.at, align 1
  %cttz.r = call i5 @llvm.cttz.i5(i5 %a, i1 false)
  %cttz.r.at = getelementptr i8, ptr addrspace(1) %cttz, i64 %first
  %cttz.r.cell = zext i5 %cttz.r to i8
  store i8 %cttz.r.cell, ptr addrspace(1) %cttz.r.at, align 1
  %ctpop.r = call i5 @llvm.ctpop.i5(i5 %a)
  %ctpop.r.at = getelementptr i8, ptr addrspace(1) %ctpop, i64 %first
  %ctpop.r.cell = zext i5 %ctpop.r to i8
  store i8 %ctpop.r.cell, ptr addrspace(1) %ctpop.r.at, align 1
  %bitreverse.r = call i5 @llvm.bitreverse.i5(i5 %a)
  %bitreverse.r.at = getelementptr i8, ptr addrspace(1) %bitreverse, i64 %first
  %bitreverse.r.cell = zext i5 %bitreverse.r to i8
  store i8 %bitreverse.r.cell, ptr addrspace(1) %bitreverse.r.at, align 1
  %fshl.r = call i5 @llvm.fshl.i5(i5 %a, i5 %c, i5 %b)
  %fshl.r.at = getelementptr i8, ptr addrspace(1) %fshl, i64 %first
  %fshl.r.cell = zext i5 %fshl.r to i8
  store i8 %fshl.r.cell, ptr addrspace(1) %fshl.r.at, align 1
  %fshr.r = call i5 @llvm.fshr.i5(i5 %a, i5 %c, i5 %b)
  %fshr.r.at = getelementptr i8, ptr addrspace(1) %fshr, i64 %first
  %fshr.r.cell = zext i5 %fshr.r to i8
  store i8 %fshr.r.cell, ptr addrspace(1) %fshr.r.at, align 1
  %rotate.r = call i5 @llvm.fshr.i5(i5 %a, i5 %a, i5 %b)
  %rotate.r.at = getelementptr i8, ptr addrspace(1) %rotate, i64 %first
  %rotate.r.cell = zext i5 %rotate.r to i8
  store i8 %rotate.r.cell, ptr addrspace(1) %rotate.r.at, align 1
  ret void
}

define spir_kernel void @i48(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %c.in, ptr addrspace(1) %sadd.overflows, ptr addrspace(1) %ssub.overflows, ptr addrspace(1) %smul.overflows, ptr addrspace(1) %sadd.sat, ptr addrspace(1) %ssub.sat, ptr addrspace(1) %smin, ptr addrspace(1) %smax, ptr addrspace(1) %smul.fix.sat, ptr addrspace(1) %scmp, ptr addrspace(1) %sshl.sat, ptr addrspace(1) %uadd.overflows, ptr addrspace(1) %usub.overflows, ptr addrspace(1) %umul.overflows, ptr addrspace(1) %uadd.sat, ptr addrspace(1) %usub.sat, ptr addrspace(1) %umin, ptr addrspace(1) %umax, ptr addrspace(1) %umul.fix.sat, ptr addrspace(1) %ucmp, ptr addrspace(1) %ushl.sat, ptr addrspace(1) %abs, ptr addrspace(1) %ctlz, ptr addrspace(1) %cttz, ptr addrspace(1) %ctpop, ptr addrspace(1) %bitreverse, ptr addrspace(1) %bswap, ptr addrspace(1) %fshl, ptr addrspace(1) %fshr, ptr addrspace(1) %rotate) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %first = mul i64 %id, 1
  %a.at = getelementptr i64, ptr addrspace(1) %a.in, i64 %first
  %a.cell = load i64, ptr addrspace(1) %a.at, align 8
  %a = trunc i64 %a.cell to i48
  %b.at = getelementptr i64, ptr addrspace(1) %b.in, i64 %first
  %b.cell = load i64, ptr addrspace(1) %b.at, align 8
  %b = trunc i64 %b.cell to i48
  %c.at = getelementptr i64, ptr addrspace(1) %c.in, i64 %first
  %c.cell = load i64, ptr addrspace(1) %c.at, align 8
  %c = trunc i64 %c.cell to i48
  %sadd.overflows.p = call { i48, i1 } @llvm.sadd.with.overflow.i48(i48 %a, i48 %b)
  %sadd.overflows.r = extractvalue { i48, i1 } %sadd.overflows.p, 1
  %sadd.overflows.r.at = getelementptr i8, ptr addrspace(1) %sadd.overflows, i64 %first
  %sadd.overflows.r.cell = zext i1 %sadd.overflows.r to i8
  store i8 %sadd.overflows.r.cell, ptr addrspace(1) %sadd.overflows.r.at, align 1
  %ssub.overflows.p = call { i48, i1 } @llvm.ssub.with.overflow.i48(i48 %a, i48 %b)
  %ssub.overflows.r = extractvalue { i48, i1 } %ssub.overflows.p, 1
  %ssub.overflows.r.at = getelementptr i8, ptr addrspace(1) %ssub.overflows, i64 %first
  %ssub.overflows.r.cell = zext i1 %ssub.overflows.r to i8
  store i8 %ssub.overflows.r.cell, ptr addrspace(1) %ssub.overflows.r.at, align 1
  %smul.overflows.p = call { i48, i1 } @llvm.smul.with.overflow.i48(i48 %a, i48 %b)
  %smul.overflows.r = extractvalue { i48, i1 } %smul.overflows.p, 1
  %smul.overflows.r.at = getelementptr i8, ptr addrspace(1) %smul.overflows, i64 %first
  %smul.overflows.r.cell = zext i1 %smul.overflows.r to i8
  store i8 %smul.overflows.r.cell, ptr addrspace(1) %smul.overflows.r.at, align 1
  %sadd.sat.r = call i48 @llvm.sadd.sat.i48(i48 %a, i48 %b)
  %sadd.sat.r.at = getelementptr i64, ptr addrspace(1) %sadd.sat, i64 %first
  %sadd.sat.r.cell = zext i48 %sadd.sat.r to i64
  store i64 %sadd.sat.r.cell, ptr addrspace(1) %sadd.sat.r.at, align 8
  %ssub.sat.r = call i48 @llvm.ssub.sat.i48(i48 %a, i48 %b)
  %ssub.sat.r.at = getelementptr i64, ptr addrspace(1) %ssub.sat, i64 %first
  %ssub.sat.r.cell = zext i48 %ssub.sat.r to i64
  store i64 %ssub.sat.r.cell, ptr addrspace(1) %ssub.sat.r.at, align 8
  %smin.r = call i48 @llvm.smin.i48(i48 %a, i48 %b)
  %smin.r.at = getelementptr i64, ptr addrspace(1) %smin, i64 %first
  %smin.r.cell = zext i48 %smin.r to i64
  store i64 %smin.r.cell, ptr addrspace(1) %smin.r.at, align 8
  %smax.r = call i48 @llvm.smax.i48(i48 %a, i48 %b)
  %smax.r.at = getelementptr i64, ptr addrspace(1) %smax, i64 %first
  %smax.r.cell = zext i48 %smax.r to i64
  store i64 %smax.r.cell, ptr addrspace(1) %smax.r.at, align 8
  %smul.fix.sat.r = call i48 @llvm.smul.fix.sat.i48(i48 %a, i48 %b, i32 24)
  %smul.fix.sat.r.at = getelementptr i64, ptr addrspace(1) %smul.fix.sat, i64 %first
  %smul.fix.sat.r.cell = zext i48 %smul.fix.sat.r to i64
  store i64 %smul.fix.sat.r.cell, ptr addrspace(1) %smul.fix.sat.r.at, align 8
  %scmp.r = call i8 @llvm.scmp.i8.i48(i48 %a, i48 %b)
  %scmp.r.at = getelementptr i8, ptr addrspace(1) %scmp, i64 %first
  store i8 %scmp.r, ptr addrspace(1) %scmp.r.at, align 1
  %sshl.sat.r = call i48 @llvm.sshl.sat.i48(i48 %a, i48 %c)
  %sshl.sat.r.at = getelementptr i64, ptr addrspace(1) %sshl.sat, i64 %first
  %sshl.sat.r.cell = zext i48 %sshl.sat.r to i64
  store i64 %sshl.sat.r.cell, ptr addrspace(1) %sshl.sat.r.at, align 8
  %uadd.overflows.p = call { i48, i1 } @llvm.uadd.with.overflow.i48(i48 %a, i48 %b)
  %uadd.overflows.r = extractvalue { i48, i1 } %uadd.overflows.p, 1
  %uadd.overflows.r.at = getelementptr i8, ptr addrspace(1) %uadd.overflows, i64 %first
  %uadd.overflows.r.cell = zext i1 %uadd.overflows.r to i8
  store i8 %uadd.overflows.r.cell, ptr addrspace(1) %uadd.overflows.r.at, align 1
  %usub.overflows.p = call { i48, i1 } @llvm.usub.with.overflow.i48(i48 %a, i48 %b)
  %usub.overflows.r = extractvalue { i48, i1 } %usub.overflows.p, 1
  %usub.overflows.r.at = getelementptr i8, ptr addrspace(1) %usub.overflows, i64 %first
  %usub.overflows.r.cell = zext i1 %usub.overflows.r to i8
  store i8 %usub.overflows.r.cell, ptr addrspace(1) %usub.overflows.r.at, align 1
  %umul.overflows.p = call { i48, i1 } @llvm.umul.with.overflow.i48(i48 %a, i48 %b)
  %umul.overflows.r = extractvalue { i48, i1 } %umul.overflows.p, 1
  %umul.overflows.r.at = getelementptr i8, ptr addrspace(1) %umul.overflows, i64 %first
  %umul.overflows.r.cell = zext i1 %umul.overflows.r to i8
  store i8 %umul.overflows.r.cell, ptr addrspace(1) %umul.overflows.r.at, align 1
  %uadd.sat.r = call i48 @llvm.uadd.sat.i48(i48 %a, i48 %b)
  %uadd.sat.r.at = getelementptr i64, ptr addrspace(1) %uadd.sat, i64 %first
  %uadd.sat.r.cell = zext i48 %uadd.sat.r to i64
  store i64 %uadd.sat.r.cell, ptr addrspace(1) %uadd.sat.r.at, align 8
  %usub.sat.r = call i48 @llvm.usub.sat.i48(i48 %a, i48 %b)
  %usub.sat.r.at = getelementptr i64, ptr addrspace(1) %usub.sat, i64 %first
  %usub.sat.r.cell = zext i48 %usub.sat.r to i64
  store i64 %usub.sat.r.cell, ptr addrspace(1) %usub.sat.r.at, align 8
  %umin.r = call i48 @llvm.umin.i48(i48 %a, i48 %b)
  %umin.r.at = getelementptr i64, ptr addrspace(1) %umin, i64 %first
  %umin.r.cell = zext i48 %umin.r to i64
  store i64 %umin.r.cell, ptr addrspace(1) %umin.r.at, align 8
  %umax.r = call i48 @llvm.umax.i48(i48 %a, i48 %b)
  %umax.r.at = getelementptr i64, ptr addrspace(1) %umax, i64 %first
  %umax.r.cell = zext i48 %umax.r to i64
  store i64 %umax.r.cell, ptr addrspace(1) %umax.r.at, align 8
  %umul.fix.sat.r = call i48 @llvm.umul.fix.sat.i48(i48 %a, i48 %b, i32 24)
  %umul.fix.sat.r.at = getelementptr i64, ptr addrspace(1) %umul.fix.sat, i64 %first
  %umul.fix.sat.r.cell = zext i48 %umul.fix.sat.r to i64
  store i64 %umul.fix.sat.r.cell, ptr addrspace(1) %umul.fix.sat.r.at, align 8
  %ucmp.r = call i8 @llvm.ucmp.i8.i48(i48 %a, i48 %b)
  %ucmp.r.at = getelementptr i8, ptr addrspace(1) %ucmp, i64 %first
  store i8 %ucmp.r, ptr addrspace(1) %ucmp.r.at, align 1
  %ushl.sat.r = call i48 @llvm.ushl.sat.i48(i48 %a, i48 %c)
  %ushl.sat.r.at = getelementptr i64, ptr addrspace(1) %ushl.sat, i64 %first
  %ushl.sat.r.cell = zext i48 %ushl.sat.r to i64
  store i64 %ushl.sat.r.cell, ptr addrspace(1) %ushl.sat.r.at, align 8
  %abs.r = call i48 @llvm.abs.i48(i48 %a, i1 false)
  %abs.r.at = getelementptr i64, ptr addrspace(1) %abs, i64 %first
  %abs.r.cell = zext i48 %abs.r to i64
  store i64 %abs.r.cell, ptr addrspace(1) %abs.r.at, align 8
  %ctlz.r = call i48 @llvm.ctlz.i48(i48 %a, i1 false)
  %ctlz.r.at = getelementptr i64, ptr addrspace(1) %ctlz, i64 %first
  %ctlz.r.cell = zext i48 %ctlz.r to i64
  store i64 %ctlz.r.cell, ptr addrspace(1) %ctlz.r.at, align 8
  %cttz.r = call i48 @llvm.cttz.i48(i48 %a, i1 false)
  %cttz.r.at = getelementptr i64, ptr addrspace(1) %cttz, i64 %first
  %cttz.r.cell = zext i48 %cttz.r to i64
  store i64 %cttz.r.cell, ptr addrspace(1) %cttz.r.at, align 8
  %ctpop.r = call i48 @llvm.ctpop.i48(i48 %a)
  %ctpop.r.at = getelementptr i64, ptr addrspace(1) %ctpop, i64 %first
  %ctpop.r.cell = zext i48 %ctpop.r to i64
  store i64 %ctpop.r.cell, ptr addrspace(1) %ctpop.r.at, align 8
  %bitreverse.r = call i48 @llvm.bitreverse.i48(i48 %a)
  %bitreverse.r.at = getelementptr i64, ptr addrspace(1) %bitreverse, i64 %first
  %bitreverse.r.cell = zext i48 %bitreverse.r to i64
  store i64 %bitreverse.r.cell, ptr addrspace(1) %bitreverse.r.at, align 8
  %bswap.r = call i48 @llvm.bswap.i48(i48 %a)
  %bswap.r.at = getelementptr i64, ptr addrspace(1) %bswap, i64 %first
  %bswap.r.cell = zext i48 %bswap.r to i64
  store i64 %bswap.r.cell, ptr addrspace(1) %bswap.r.at, align 8
  %fshl.r = call i48 @llvm.fshl.i48(i48 %a, i48 %c, i48 %b)
  %fshl.r.at = getelementptr i64, ptr addrspace(1) %fshl, i64 %first
  %fshl.r.cell = zext i48 %fshl.r to i64
  store i64 %fshl.r.cell, ptr addrspace(1) %fshl.r.at, align 8
  %fshr.r = call i48 @llvm.fshr.i48(i48 %a, i48 %c, i48 %b)
  %fshr.r.at = getelementptr i64, ptr addrspace(1) %fshr, i64 %first
  %fshr.r.cell = zext i48 %fshr.r to i64
  store i64 %fshr.r.cell, ptr addrspace(1) %fshr.r.at, align 8
  %rotate.r = call i48 @llvm.fshr.i48(i48 %a, i48 %a, i48 %b)
  %rotate.r.at = getelementptr i64, ptr addrspace(1) %rotate, i64 %first
  %rotate.r.cell = zext i48 %rotate.r to i64
  store i64 %rotate.r.cell, ptr addrspace(1) %rotate.r.at, align 8
  ret void
}

define spir_kernel void @i128(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %c.in, ptr addrspace(1) %sadd.overflows, ptr addrspace(1) %ssub.overflows, ptr addrspace(1) %smul.overflows, ptr addrspace(1) %sadd.sat, ptr addrspace(1) %ssub.sat, ptr addrspace(1) %smin, ptr addrspace(1) %smax, ptr addrspace(1) %smul.fix.sat, ptr addrspace(1) %scmp, ptr addrspace(1) %sshl.sat, ptr addrspace(1) %uadd.overflows, ptr addrspace(1) %usub.overflows, ptr addrspace(1) %umul.overflows, ptr addrspace(1) %uadd.sat, ptr addrspace(1) %usub.sat, ptr addrspace(1) %umin, ptr addrspace(1) %umax, ptr addrspace(1) %umul.fix.sat, ptr addrspace(1) %ucmp, ptr addrspace(1) %ushl.sat, ptr addrspace(1) %abs, ptr addrspace(1) %ctlz, ptr addrspace(1) %cttz, ptr addrspace(1) %ctpop, ptr addrspace(1) %bitreverse, ptr addrspace(1) %bswap, ptr addrspace(1) %fshl, ptr addrspace(1) %fshr, ptr addrspace(1) %rotate) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %first = mul i64 %id, 1
  %a.at = getelementptr i128, ptr addrspace(1) %a.in, i64 %first
  %a = load i128, ptr addrspace(1) %a.at, align 8
  %b.at = getelementptr i128, ptr addrspace(1) %b.in, i64 %first
  %b = load i128, ptr addrspace(1) %b.at, align 8
  %c.at = getelementptr i128, ptr addrspace(1) %c.in, i64 %first
  %c = load i128, ptr addrspace(1) %c.at, align 8
  %sadd.overflows.p = call { i128, i1 } @llvm.sadd.with.overflow.i128(i128 %a, i128 %b)
  %sadd.overflows.r = extractvalue { i128, i1 } %sadd.overflows.p, 1
  %sadd.overflows.r.at = getelementptr i8, ptr addrspace(1) %sadd.overflows, i64 %first
  %sadd.overflows.r.cell = zext i1 %sadd.overflows.r to i8
  store i8 %sadd.overflows.r.cell, ptr addrspace(1) %sadd.overflows.r.at, align 1
  %ssub.overflows.p = call { i128, i1 } @llvm.ssub.with.overflow.i128(i128 %a, i128 %b)
  %ssub.overflows.r = extractvalue { i128, i1 } %ssub.overflows.p, 1
  %ssub.overflows.r.at = getelementptr i8, ptr addrspace(1) %ssub.overflows, i64 %first
  %ssub.overflows.r.cell = zext i1 %ssub.overflows.r to i8
  store i8 %ssub.overflows.r.cell, ptr addrspace(1) %ssub.overflows.r.at, align 1
  %smul.overflows.p = call { i128, i1 } @llvm.smul.with.overflow.i128(i128 %a, i128 %b)
  %smul.overflows.r = extractvalue { i128, i1 } %smul.overflows.p, 1
  %smul.overflows.r.at = getelementptr i8, ptr addrspace(1) %smul.overflows, i64 %first
  %smul.overflows.r.cell = zext i1 %smul.overflows.r to i8
  store i8 %smul.overflows.r.cell, ptr addrspace(1) %smul.overflows.r.at, align 1
  %sadd.sat.r = call i128 @llvm.sadd.sat.i128(i128 %a, i128 %b)
  %sadd.sat.r.at = getelementptr i128, ptr addrspace(1) %sadd.sat, i64 %first
  store i128 %sadd.sat.r, ptr addrspace(1) %sadd.sat.r.at, align 8
  %ssub.sat.r = call i128 @llvm.ssub.sat.i128(i128 %a, i128 %b)
  %ssub.sat.r.at = getelementptr i128, ptr addrspace(1) %ssub.sat, i64 %first
  store i128 %ssub.sat.r, ptr addrspace(1) %ssub.sat.r.at, align 8
  %smin.r = call i128 @llvm.smin.i128(i128 %a, i128 %b)
  %smin.r.at = getelementptr i128, ptr addrspace(1) %smin, i64 %first
  store i128 %smin.r, ptr addrspace(1) %smin.r.at, align 8
  %smax.r = call i128 @llvm.smax.i128(i128 %a, i128 %b)
  %smax.r.at = getelementptr i128, ptr addrspace(1) %smax, i64 %first
  store i128 %smax.r, ptr addrspace(1) %smax.r.at, align 8
  %smul.fix.sat.r = call i128 @llvm.smul.fix.sat.i128(i128 %a, i128 %b, i32 64)
  %smul.fix.sat.r.at = getelementptr i128, ptr addrspace(1) %smul.fix.sat, i64 %first
  store i128 %smul.fix.sat.r, ptr addrspace(1) %smul.fix.sat.r.at, align 8
  %scmp.r = call i8 @llvm.scmp.i8.i128(i128 %a, i128 %b)
  %scmp.r.at = getelementptr i8, ptr addrspace(1) %scmp, i64 %first
  store i8 %scmp.r, ptr addrspace(1) %scmp.r.at, align 1
  %sshl.sat.r = call i128 @llvm.sshl.sat.i128(i128 %a, i128 %c)
  %sshl.sat.r.at = getelementptr i128, ptr addrspace(1) %sshl.sat, i64 %first
  store i128 %sshl.sat.r, ptr addrspace(1) %sshl.sat.r.at, align 8
  %uadd.overflows.p = call { i128, i1 } @llvm.uadd.with.overflow.i128(i128 %a, i128 %b)
  %uadd.overflows.r = extractvalue { i128, i1 } %uadd.overflows.p, 1
  %uadd.overflows.r.at = getelementptr i8, ptr addrspace(1) %uadd.overflows, i64 %first
  %uadd.overflows.r.cell = zext i1 %uadd.overflows.r to i8
  store i8 %uadd.overflows.r.cell, ptr addrspace(1) %uadd.overflows.r.at, align 1
  %usub.overflows.p = call { i128, i1 } @llvm.usub.with.overflow.i128(i128 %a, i128 %b)
  %usub.overflows.r = extractvalue { i128, i1 } %usub.overflows.p, 1
  %usub.overflows.r.at = getelementptr i8, ptr addrspace(1) %usub.overflows, i64 %first
  %usub.overflows.r.cell = zext i1 %usub.overflows.r to i8
  store i8 %usub.overflows.r.cell, ptr addrspace(1) %usub.overflows.r.at, align 1
  %umul.overflows.p = call { i128, i1 } @llvm.umul.with.overflow.i128(i128 %a, i128 %b)
  %umul.overflows.r = extractvalue { i128, i1 } %umul.overflows.p, 1
  %umul.overflows.r.at = getelementptr i8, ptr addrspace(1) %umul.overflows, i64 %first
  %umul.overflows.r.cell = zext i1 %umul.overflows.r to i8
  store i8 %umul.overflows.r.cell, ptr addrspace(1) %umul.overflows.r.at, align 1
  %uadd.sat.r = call i128 @llvm.uadd.sat.i128(i128 %a, i128 %b)
  %uadd.sat.r.at = getelementptr i128, ptr addrspace(1) %uadd.sat, i64 %first
  store i128 %uadd.sat.r, ptr addrspace(1) %uadd.sat.r.at, align 8
  %usub.sat.r = call i128 @llvm.usub.sat.i128(i128 %a, i128 %b)
  %usub.sat.r.at = getelementptr i128, ptr addrspace(1) %usub.sat, i64 %first
  store i128 %usub.sat.r, ptr addrspace(1) %usub.sat.r.at, align 8
  %umin.r = call i128 @llvm.umin.i128(i128 %a, i128 %b)
  %umin.r.at = getelementptr i128, ptr addrspace(1) %umin, i64 %first
  store i128 %umin.r, ptr addrspace(1) %umin.r.at, align 8
  %umax.r = call i128 @llvm.umax.i128(i128 %a, i128 %b)
  %umax.r.at = getelementptr i128, ptr addrspace(1) %umax, i64 %first
  store i128 %umax.r, ptr addrspace(1) %umax.r.at, align 8
  %umul.fix.sat.r = call i128 @llvm.umul.fix.sat.i128(i128 %a, i128 %b, i32 64)
  %umul.fix.sat.r.at = getelementptr i128, ptr addrspace(1) %umul.fix.sat, i64 %first
  store i128 %umul.fix.sat.r, ptr addrspace(1) %umul.fix.sat.r.at, align 8
  %ucmp.r = call i8 @llvm.ucmp.i8.i128(i128 %a, i128 %b)
  %ucmp.r.at = getelementptr i8, ptr addrspace(1) %ucmp, i64 %first
  store i8 %ucmp.r, ptr addrspace(1) %ucmp.r.at, align 1
  %ushl.sat.r = call i128 @llvm.ushl.sat.i128(i128 %a, i128 %c)
  %ushl.sat.r.at = getelementptr i128, ptr addrspace(1) %ushl.sat, i64 %first
  store i128 %ushl.sat.r, ptr addrspace(1) %ushl.sat.r.at, align 8
  %abs.r = call i128 @llvm.abs.i128(i128 %a, i1 false)
  %abs.r.at = getelementptr i128, ptr addrspace(1) %abs, i64 %first
  store i128 %abs.r, ptr addrspace(1) %abs.r.at, align 8
  %ctlz.r = call i128 @llvm.ctlz.i128(i128 %a, i1 false)
  %ctlz.r.at = getelementptr i128, ptr addrspace(1) %ctlz, i64 %first
  store i128 %ctlz.r, ptr addrspace(1) %ctlz.r.at, align 8
  %cttz.r = call i128 @llvm.cttz.i128(i128 %a, i1 false)
  %cttz.r.at = getelementptr i128, ptr addrspace(1) %cttz, i64 %first
  store i128 %cttz.r, ptr addrspace(1) %cttz.r.at, align 8
  %ctpop.r = call i128 @llvm.ctpop.i128(i128 %a)
  %ctpop.r.at = getelementptr i128, ptr addrspace(1) %ctpop, i64 %first
  store i128 %ctpop.r, ptr addrspace(1) %ctpop.r.at, align 8
  %bitreverse.r = call i128 @llvm.bitreverse.i128(i128 %a)
  %bitreverse.r.at = getelementptr i128, ptr addrspace(1) %bitreverse, i64 %first
  store i128 %bitreverse.r, ptr addrspace(1) %bitreverse.r.at, align 8
  %bswap.r = call i128 @llvm.bswap.i128(i128 %a)
  %bswap.r.at = getelementptr i128, ptr addrspace(1) %bswap, i64 %first
  store i128 %bswap.r, ptr addrspace(1) %bswap.r.at, align 8
  %fshl.r = call i128 @llvm.fshl.i128(i128 %a, i128 %c, i128 %b)
  %fshl.r.at = getelementptr i128, ptr addrspace(1) %fshl, i64 %first
  store i128 %fshl.r, ptr addrspace(1) %fshl.r.at, align 8
  %fshr.r = call i128 @llvm.fshr.i128(i128 %a, i128 %c, i128 %b)
  %fshr.r.at = getelementptr i128, ptr addrspace(1) %fshr, i64 %first
  store i128 %fshr.r, ptr addrspace(1) %fshr.r.at, align 8
  %rotate.r = call i128 @llvm.fshr.i128(i128 %a, i128 %a, i128 %b)
  %rotate.r.at = getelementptr i128, ptr addrspace(1) %rotate, i64 %first
  store i128 %rotate.r, ptr addrspace(1) %rotate.r.at, align 8
  ret void
}

define spir_kernel void @v5i7(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %c.in, ptr addrspace(1) %sadd.overflows, ptr addrspace(1) %ssub.overflows, ptr addrspace(1) %smul.overflows, ptr addrspace(1) %sadd.sat, ptr addrspace(1) %ssub.sat, ptr addrspace(1) %smin, ptr addrspace(1) %smax, ptr addrspace(1) %smul.fix.sat, ptr addrspace(1) %scmp, ptr addrspace(1) %sshl.sat, ptr addrspace(1) %uadd.overflows, ptr addrspace(1) %usub.overflows, ptr addrspace(1) %umul.overflows, ptr addrspace(1) %uadd.sat, ptr addrspace(1) %usub.sat, ptr addrspace(1) %umin, ptr addrspace(1) %umax, ptr addrspace(1) %umul.fix.sat, ptr addrspace(1) %ucmp, ptr addrspace(1) %ushl.sat, ptr addrspace(1) %abs, ptr addrspace(1) %ctlz, ptr addrspace(1) %cttz, ptr addrspace(1) %ctpop, ptr addrspace(1) %bitreverse, ptr addrspace(1) %fshl, ptr addrspace(1) %fshr, ptr addrspace(1) %rotate) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %first = mul i64 %id, 5
  %a.at = getelementptr i8, ptr addrspace(1) %a.in, i64 %first
  %a.cell = load <5 x i8>, ptr addrspace(1) %a.at, align 1
  %a = trunc <5 x i8> %a.cell to <5 x i7>
  %b.at = getelementptr i8, ptr addrspace(1) %b.in, i64 %first
  %b.cell = load <5 x i8>, ptr addrspace(1) %b.at, align 1
  %b = trunc <5 x i8> %b.cell to <5 x i7>
  %c.at = getelementptr i8, ptr addrspace(1) %c.in, i64 %first
  %c.cell = load <5 x i8>, ptr addrspace(1) %c.at, align 1
  %c = trunc <5 x i8> %c.cell to <5 x i7>
  %sadd.overflows.p = call { <5 x i7>, <5 x i1> } @llvm.sadd.with.overflow.v5i7(<5 x i7> %a, <5 x i7> %b)
  %sadd.overflows.r = extractvalue { <5 x i7>, <5 x i1> } %sadd.overflows.p, 1
  %sadd.overflows.r.at = getelementptr i8, ptr addrspace(1) %sadd.overflows, i64 %first
  %sadd.overflows.r.cell = zext <5 x i1> %sadd.overflows.r to <5 x i8>
  store <5 x i8> %sadd.overflows.r.cell, ptr addrspace(1) %sadd.overflows.r.at, align 1
  %ssub.overflows.p = call { <5 x i7>, <5 x i1> } @llvm.ssub.with.overflow.v5i7(<5 x i7> %a, <5 x i7> %b)
  %ssub.overflows.r = extractvalue { <5 x i7>, <5 x i1> } %ssub.overflows.p, 1
  %ssub.overflows.r.at = getelementptr i8, ptr addrspace(1) %ssub.overflows, i64 %first
  %ssub.overflows.r.cell = zext <5 x i1> %ssub.overflows.r to <5 x i8>
  store <5 x i8> %ssub.overflows.r.cell, ptr addrspace(1) %ssub.overflows.r.at, align 1
  %smul.overflows.p = call { <5 x i7>, <5 x i1> } @llvm.smul.with.overflow.v5i7(<5 x i7> %a, <5 x i7> %b)
  %smul.overflows.r = extractvalue { <5 x i7>, <5 x i1> } %smul.overflows.p, 1
  %smul.overflows.r.at = getelementptr i8, ptr addrspace(1) %smul.overflows, i64 %first
  %smul.overflows.r.cell = zext <5 x i1> %smul.overflows.r to <5 x i8>
  store <5 x i8> %smul.overflows.r.cell, ptr addrspace(1) %smul.overflows.r.at, align 1
  %sadd.sat.r = call <5 x i7> @llvm.sadd.sat.v5i7(<5 x i7> %a, <5 x i7> %b)
  %sadd.sat.r.at = getelementptr i8, ptr addrspace(1) %sadd.sat, i64 %first
  %sadd.sat.r.cell = zext <5 x i7> %sadd.sat.r to <5 x i8>
  store <5 x i8> %sadd.sat.r.cell, ptr addrspace(1) %sadd.sat.r.at, align 1
  %ssub.sat.r = call <5 x i7> @llvm.ssub.sat.v5i7(<5 x i7> %a, <5 x i7> %b)
  %ssub.sat.r.at = getelementptr i8, ptr addrspace(1) %ssub.sat, i64 %first
  %ssub.sat.r.cell = zext <5 x i7> %ssub.sat.r to <5 x i8>
  store <5 x i8> %ssub.sat.r.cell, ptr addrspace(1) %ssub.sat.r.at, align 1
  %smin.r = call <5 x i7> @llvm.smin.v5i7(<5 x i7> %a, <5 x i7> %b)
  %smin.r.at = getelementptr i8, ptr addrspace(1) %smin, i64 %first
  %smin.r.cell = zext <5 x i7> %smin.r to <5 x i8>
  store <5 x i8> %smin.r.cell, ptr addrspace(1) %smin.r.at, align 1
  %smax.r = call <5 x i7> @llvm.smax.v5i7(<5 x i7> %a, <5 x i7> %b)
  %smax.r.at = getelementptr i8, ptr addrspace(1) %smax, i64 %first
  %smax.r.cell = zext <5 x i7> %smax.r to <5 x i8>
  store <5 x i8> %smax.r.cell, ptr addrspace(1) %smax.r.at, align 1
  %smul.fix.sat.r = call <5 x i7> @llvm.smul.fix.sat.v5i7(<5 x i7> %a, <5 x i7> %b, i32 3)
  %smul.fix.sat.r.at = getelementptr i8, ptr addrspace(1) %smul.fix.sat, i64 %first
  %smul.fix.sat.r.cell = zext <5 x i7> %smul.fix.sat.r to <5 x i8>
  store <5 x i8> %smul.fix.sat.r.cell, ptr addrspace(1) %smul.fix.sat.r.at, align 1
  %scmp.r = call <5 x i8> @llvm.scmp.v5i8.v5i7(<5 x i7> %a, <5 x i7> %b)
  %scmp.r.at = getelementptr i8, ptr addrspace(1) %scmp, i64 %first
  store <5 x i8> %scmp.r, ptr addrspace(1) %scmp.r.at, align 1
  %sshl.sat.r = call <5 x i7> @llvm.sshl.sat.v5i7(<5 x i7> %a, <5 x i7> %c)
  %sshl.sat.r.at = getelementptr i8, ptr addrspace(1) %sshl.sat, i64 %first
  %sshl.sat.r.cell = zext <5 x i7> %sshl.sat.r to <5 x i8>
  store <5 x i8> %sshl.sat.r.cell, ptr addrspace(1) %sshl.sat.r.at, align 1
  %uadd.overflows.p = call { <5 x i7>, <5 x i1> } @llvm.uadd.with.overflow.v5i7(<5 x i7> %a, <5 x i7> %b)
  %uadd.overflows.r = extractvalue { <5 x i7>, <5 x i1> } %uadd.overflows.p, 1
  %uadd.overflows.r.at = getelementptr i8, ptr addrspace(1) %uadd.overflows, i64 %first
  %uadd.overflows.r.cell = zext <5 x i1> %uadd.overflows.r to <5 x i8>
  store <5 x i8> %uadd.overflows.r.cell, ptr addrspace(1) %uadd.overflows.r.at, align 1
  %usub.overflows.p = call { <5 x i7>, <5 x i1> } @llvm.usub.with.overflow.v5i7(<5 x i7> %a, <5 x i7> %b)
  %usub.overflows.r = extractvalue { <5 x i7>, <5 x i1> } %usub.overflows.p, 1
  %usub.overflows.r.at = getelementptr i8, ptr addrspace(1) %usub.overflows, i64 %first
  %usub.overflows.r.cell = zext <5 x i1> %usub.overflows.r to <5 x i8>
  store <5 x i8> %usub.overflows.r.cell, ptr addrspace(1) %usub.overflows.r.at, align 1
  %umul.overflows.p = call { <5 x i7>, <5 x i1> } @llvm.umul.with.overflow.v5i7(<5 x i7> %a, <5 x i7> %b)
  %umul.overflows.r = extractvalue { <5 x i7>, <5 x i1> } %umul.overflows.p, 1
  %umul.overflows.r.at = getelementptr i8, ptr addrspace(1) %umul.overflows, i64 %first
  %umul.overflows.r.cell = zext <5 x i1> %umul.overflows.r to <5 x i8>
  store <5 x i8> %umul.overflows.r.cell, ptr addrspace(1) %umul.overflows.r.at, align 1
  %uadd.sat.r = call <5 x i7> @llvm.uadd.sat.v5i7(<5 x i7> %a, <5 x i7> %b)
  %uadd.sat.r.at = getelementptr i8, ptr addrspace(1) %uadd.sat, i64 %first
  %uadd.sat.r.cell = zext <5 x i7> %uadd.sat.r to <5 x i8>
  store <5 x i8> %uadd.sat.r.cell, ptr addrspace(1) %uadd.sat.r.at, align 1
  %usub.sat.r = call <5 x i7> @llvm.usub.sat.v5i7(<5 x i7> %a, <5 x i7> %b)
  %usub.sat.r.at = getelementptr i8, ptr addrspace(1) %usub.sat, i64 %first
  %usub.sat.r.cell = zext <5 x i7> %usub.sat.r to <5 x i8>
  store <5 x i8> %usub.sat.r.cell, ptr addrspace(1) %usub.sat.r.at, align 1
  %umin.r = call <5 x i7> @llvm.umin.v5i7(<5 x i7> %a, <5 x i7> %b)
  %umin.r.at = getelementptr i8, ptr addrspace(1) %umin, i64 %first
  %umin.r.cell = zext <5 x i7> %umin.r to <5 x i8>
  store <5 x i8> %umin.r.cell, ptr addrspace(1) %umin.r.at, align 1
  %umax.r = call <5 x i7> @llvm.umax.v5i7(<5 x i7> %a, <5 x i7> %b)
  %umax.r.at = getelementptr i8, ptr addrspace(1) %umax, i64 %first
  %umax.r.cell = zext <5 x i7> %umax.r to <5 x i8>
  store <5 x i8> %umax.r.cell, ptr addrspace(1) %umax.r.at, align 1
  %umul.fix.sat.r = call <5 x i7> @llvm.umul.fix.sat.v5i7(<5 x i7> %a, <5 x i7> %b, i32 3)
  %umul.fix.sat.r.at = getelementptr i8, ptr addrspace(1) %umul.fix.sat, i64 %first
  %umul.fix.sat.r.cell = zext <5 x i7> %umul.fix.sat.r to <5 x i8>
  store <5 x i8> %umul.fix.sat.r.cell, ptr addrspace(1) %umul.fix.sat.r.at, align 1
  %ucmp.r = call <5 x i8> @llvm.ucmp.v5i8.v5i7(<5 x i7> %a, <5 x i7> %b)
  %ucmp.r.at = getelementptr i8, ptr addrspace(1) %ucmp, i64 %first
  store <5 x i8> %ucmp.r, ptr addrspace(1) %ucmp.r.at, align 1
  %ushl.sat.r = call <5 x i7> @llvm.ushl.sat.v5i7(<5 x i7> %a, <5 x i7> %c)
  %ushl.sat.r.at = getelementptr i8, ptr addrspace(1) %ushl.sat, i64 %first
  %ushl.sat.r.cell = zext <5 x i7> %ushl.sat.r to <5 x i8>
  store <5 x i8> %ushl.sat.r.cell, ptr addrspace(1) %ushl.sat.r.at, align 1
  %abs.r = call <5 x i7> @llvm.abs.v5i7(<5 x i7> %a, i1 false)
  %abs.r.at = getelementptr i8, ptr addrspace(1) %abs, i64 %first
  %abs.r.cell = zext <5 x i7> %abs.r to <5 x i8>
  store <5 x i8> %abs.r.cell, ptr addrspace(1) %abs.r.at, align 1
  %ctlz.r = call <5 x i7> @llvm.ctlz.v5i7(<5 x i7> %a, i1 false)
  %ctlz.r.at = getelementptr i8, ptr addrspace(1) %ctlz, i64 %first
  %ctlz.r.cell = zext <5 x i7> %ctlz.r to <5 x i8>
  store <5 x i8> %ctlz.r.cell, ptr addrspace(1) %ctlz.r.at, align 1
  %cttz.r = call <5 x i7> @llvm.cttz.v5i7(<5 x i7> %a, i1 false)
  %cttz.r.at = getelementptr i8, ptr addrspace(1) %cttz, i64 %first
  %cttz.r.cell = zext <5 x i7> %cttz.r to <5 x i8>
  store <5 x i8> %cttz.r.cell, ptr addrspace(1) %cttz.r.at, align 1
  %ctpop.r = call <5 x i7> @llvm.ctpop.v5i7(<5 x i7> %a)
  %ctpop.r.at = getelementptr i8, ptr addrspace(1) %ctpop, i64 %first
  %ctpop.r.cell = zext <5 x i7> %ctpop.r to <5 x i8>
  store <5 x i8> %ctpop.r.cell, ptr addrspace(1) %ctpop.r.at, align 1
  %bitreverse.r = call <5 x i7> @llvm.bitreverse.v5i7(<5 x i7> %a)
  %bitreverse.r.at = getelementptr i8, ptr addrspace(1) %bitreverse, i64 %first
  %bitreverse.r.cell = zext <5 x i7> %bitreverse.r to <5 x i8>
  store <5 x i8> %bitreverse.r.cell, ptr addrspace(1) %bitreverse.r.at, align 1
  %fshl.r = call <5 x i7> @llvm.fshl.v5i7(<5 x i7> %a, <5 x i7> %c, <5 x i7> %b)
  %fshl.r.at = getelementptr i8, ptr addrspace(1) %fshl, i64 %first
  %fshl.r.cell = zext <5 x i7> %fshl.r to <5 x i8>
  store <5 x i8> %fshl.r.cell, ptr addrspace(1) %fshl.r.at, align 1
  %fshr.r = call <5 x i7> @llvm.fshr.v5i7(<5 x i7> %a, <5 x i7> %c, <5 x i7> %b)
  %fshr.r.at = getelementptr i8, ptr addrspace(1) %fshr, i64 %first
  %fshr.r.cell = zext <5 x i7> %fshr.r to <5 x i8>
  store <5 x i8> %fshr.r.cell, ptr addrspace(1) %fshr.r.at, align 1
  %rotate.r = call <5 x i7> @llvm.fshr.v5i7(<5 x i7> %a, <5 x i7> %a, <5 x i7> %b)
  %rotate.r.at = getelementptr i8, ptr addrspace(1) %rotate, i64 %first
  %rotate.r.cell = zext <5 x i7> %rotate.r to <5 x i8>
  store <5 x i8> %rotate.r.cell, ptr addrspace(1) %rotate.r.at, align 1
  ret void
}

declare spir_func i64 @_Z13get_global_idj(i32)
declare { i1, i1 } @llvm.sadd.with.overflow.i1(i1, i1)
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
declare { i1, i1 } @llvm.smul.with.overflow.i1(i1, i1)
declare i1 @llvm.sadd.sat.i1(i1, i1)
declare i1 @llvm.ssub.sat.i1(i1, i1)
declare i1 @llvm.smin.i1(i1, i1)
declare i1 @llvm.smax.i1(i1, i1)
declare i1 @llvm.smul.fix.sat.i1(i1, i1, i32)
declare i8 @llvm.scmp.i8.i1(i1, i1)
declare i1 @llvm.sshl.sat.i1(i1, i1)
declare { i1, i1 } @llvm.uadd.with.overflow.i1(i1, i1)
declare { i1, i1 } @llvm.usub.with.overflow.i1(i1, i1)
declare { i1, i1 } @llvm.umul.with.overflow.i1(i1, i1)
declare i1 @llvm.uadd.sat.i1(i1, i1)
declare i1 @llvm.usub.sat.i1(i1, i1)
declare i1 @llvm.umin.i1(i1, i1)
declare i1 @llvm.umax.i1(i1, i1)
declare i1 @llvm.umul.fix.sat.i1(i1, i1, i32)
declare i8 @llvm.ucmp.i8.i1(i1, i1)
declare i1 @llvm.ushl.sat.i1(i1, i1)
declare i1 @llvm.abs.i1(i1, i1)
declare i1 @llvm.ctlz.i1(i1, i1)
declare i1 @llvm.cttz.i1(i1, i1)
declare i1 @llvm.ctpop.i1(i1)
declare i1 @llvm.bitreverse.i1(i1)
declare i1 @llvm.fshl.i1(i1, i1, i1)
declare i1 @llvm.fshr.i1(i1, i1, i1)
declare { i5, i1 } @llvm.sadd.with.overflow.i5(i5, i5)
declare { i5, i1 } @llvm.ssub.with.overflow.i5(i5, i5)
declare { i5, i1 } @llvm.smul.with.overflow.i5(i5, i5)
declare i5 @llvm.sadd.sat.i5(i5, i5)
declare i5 @llvm.ssub.sat.i5(i5, i5)
declare i5 @llvm.smin.i5(i5, i5)
declare i5 @llvm.smax.i5(i5, i5)
declare i5 @llvm.smul.fix.sat.i5(i5, i5, i32)
declare i8 @llvm.scmp.i8.i5(i5, i5)
declare i5 @llvm.sshl.sat.i5(i5, i5)
declare { i5, i1 } @llvm.uadd.with.overflow.i5(i5, i5)
declare { i5, i1 } @llvm.usub.with.overflow.i5(i5, i5)
declare { i5, i1 } @llvm.umul.with.overflow.i5(i5, i5)
declare i5 @llvm.uadd.sat.i5(i5, i5)
declare i5 @llvm.usub.sat.i5(i5, i5)
declare i5 @llvm.umin.i5(i5, i5)
declare i5 @llvm.umax.i5(i5, i5)
declare i5 @llvm.umul.fix.sat.i5(i5, i5, i32)
declare i8 @llvm.ucmp.i8.i5(i5, i5)
declare i5 @llvm.ushl.sat.i5(i5, i5)
declare i5 @llvm.abs.i5(i5, i1)
declare i5 @llvm.ctlz.i5(i5, i1)
declare i5 @llvm.cttz.i5(i5, i1)
declare i5 @llvm.ctpop.i5(i5)
declare i5 @llvm.bitreverse.i5(i5)
declare i5 @llvm.fshl.i5(i5, i5, i5)
declare i5 @llvm.fshr.i5(i5, i5, i5)
declare { i48, i1 } @llvm.sadd.with.overflow.i48(i48, i48)
declare { i48, i1 } @llvm.ssub.with.overflow.i48(i48, i48)
declare { i48, i1 } @llvm.smul.with.overflow.i48(i48, i48)
declare i48 @llvm.sadd.sat.i48(i48, i48)
declare i48 @llvm.ssub.sat.i48(i48, i48)
declare i48 @llvm.smin.i48(i48, i48)
declare i48 @llvm.smax.i48(i48, i48)
declare i48 @llvm.smul.fix.sat.i48(i48, i48, i32)
declare i8 @llvm.scmp.i8.i48(i48, i48)
declare i48 @llvm.sshl.sat.i48(i48, i48)
declare { i48, i1 } @llvm.uadd.with.overflow.i48(i48, i48)
declare { i48, i1 } @llvm.usub.with.overflow.i48(i48, i48)
declare { i48, i1 } @llvm.umul.with.overflow.i48(i48, i48)
declare i48 @llvm.uadd.sat.i48(i48, i48)
declare i48 @llvm.usub.sat.i48(i48, i48)
declare i48 @llvm.umin.i48(i48, i48)
declare i48 @llvm.umax.i48(i48, i48)
declare i48 @llvm.umul.fix.sat.i48(i48, i48, i32)
declare i8 @llvm.ucmp.i8.i48(i48, i48)
declare i48 @llvm.ushl.sat.i48(i48, i48)
declare i48 @llvm.abs.i48(i48, i1)
declare i48 @llvm.ctlz.i48(i48, i1)
declare i48 @llvm.cttz.i48(i48, i1)
declare i48 @llvm.ctpop.i48(i48)
declare i48 @llvm.bitreverse.i48(i48)
declare i48 @llvm.bswap.i48(i48)
declare i48 @llvm.fshl.i48(i48, i48, i48)
declare i48 @llvm.fshr.i48(i48, i48, i48)
declare { i128, i1 } @llvm.sadd.with.overflow.i128(i128, i128)
declare { i128, i1 } @llvm.ssub.with.overflow.i128(i128, i128)
declare { i128, i1 } @llvm.smul.with.overflow.i128(i128, i128)
declare i128 @llvm.sadd.sat.i128(i128, i128)
declare i128 @llvm.ssub.sat.i128(i128, i128)
declare i128 @llvm.smin.i128(i128, i128)
declare i128 @llvm.smax.i128(i128, i128)
declare i128 @llvm.smul.fix.sat.i128(i128, i128, i32)
declare i8 @llvm.scmp.i8.i128(i128, i128)
declare i128 @llvm.sshl.sat.i128(i128, i128)
declare { i128, i1 } @llvm.uadd.with.overflow.i128(i128, i128)
declare { i128, i1 } @llvm.usub.with.overflow.i128(i128, i128)
declare { i128, i1 } @llvm.umul.with.overflow.i128(i128, i128)
declare i128 @llvm.uadd.sat.i128(i128, i128)
declare i128 @llvm.usub.sat.i128(i128, i128)
declare i128 @llvm.umin.i128(i128, i128)
declare i128 @llvm.umax.i128(i128, i128)
declare i128 @llvm.umul.fix.sat.i128(i128, i128, i32)
declare i8 @llvm.ucmp.i8.i128(i128, i128)
declare i128 @llvm.ushl.sat.i128(i128, i128)
declare i128 @llvm.abs.i128(i128, i1)
declare i128 @llvm.ctlz.i128(i128, i1)
declare i128 @llvm.cttz.i128(i128, i1)
declare i128 @llvm.ctpop.i128(i128)
declare i128 @llvm.bitreverse.i128(i128)
declare i128 @llvm.bswap.i128(i128)
declare i128 @llvm.fshl.i128(i128, i128, i128)
declare i128 @llvm.fshr.i128(i128, i128, i128)
declare { <5 x i7>, <5 x i1> } @llvm.sadd.with.overflow.v5i7(<5 x i7>, <5 x i7>)
declare { <5 x i7>, <5 x i1> } @llvm.ssub.with.overflow.v5i7(<5 x i7>, <5 x i7>)
declare { <5 x i7>, <5 x i1> } @llvm.smul.with.overflow.v5i7(<5 x i7>, <5 x i7>)
declare <5 x i7> @llvm.sadd.sat.v5i7(<5 x i7>, <5 x i7>)
declare <5 x i7> @llvm.ssub.sat.v5i7(<5 x i7>, <5 x i7>)
declare <5 x i7> @llvm.smin.v5i7(<5 x i7>, <5 x i7>)
declare <5 x i7> @llvm.smax.v5i7(<5 x i7>, <5 x i7>)
declare <5 x i7> @llvm.smul.fix.sat.v5i7(<5 x i7>, <5 x i7>, i32)
declare <5 x i8> @llvm.scmp.v5i8.v5i7(<5 x i7>, <5 x i7>)
declare <5 x i7> @llvm.sshl.sat.v5i7(<5 x i7>, <5 x i7>)
declare { <5 x i7>, <5 x i1> } @llvm.uadd.with.overflow.v5i7(<5 x i7>, <5 x i7>)
declare { <5 x i7>, <5 x i1> } @llvm.usub.with.overflow.v5i7(<5 x i7>, <5 x i7>)
declare { <5 x i7>, <5 x i1> } @llvm.umul.with.overflow.v5i7(<5 x i7>, <5 x i7>)
declare <5 x i7> @llvm.uadd.sat.v5i7(<5 x i7>, <5 x i7>)
declare <5 x i7> @llvm.usub.sat.v5i7(<5 x i7>, <5 x i7>)
declare <5 x i7> @llvm.umin.v5i7(<5 x i7>, <5 x i7>)
declare <5 x i7> @llvm.umax.v5i7(<5 x i7>, <5 x i7>)
declare <5 x i7> @llvm.umul.fix.sat.v5i7(<5 x i7>, <5 x i7>, i32)
declare <5 x i8> @llvm.ucmp.v5i8.v5i7(<5 x i7>, <5 x i7>)
declare <5 x i7> @llvm.ushl.sat.v5i7(<5 x i7>, <5 x i7>)
declare <5 x i7> @llvm.abs.v5i7(<5 x i7>, i1)
declare <5 x i7> @llvm.ctlz.v5i7(<5 x i7>, i1)
declare <5 x i7> @llvm.cttz.v5i7(<5 x i7>, i1)
declare <5 x i7> @llvm.ctpop.v5i7(<5 x i7>)
declare <5 x i7> @llvm.bitreverse.v5i7(<5 x i7>)
declare <5 x i7> @llvm.fshl.v5i7(<5 x i7>, <5 x i7>, <5 x i7>)
declare <5 x i7> @llvm.fshr.v5i7(<5 x i7>, <5 x i7>, <5 x i7>)
