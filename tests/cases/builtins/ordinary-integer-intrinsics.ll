; Integer intrinsics at ordinary widths, on the ends of their ranges.
; Written by tools/builtin_cases.
target triple = "spir64-unknown-unknown"

define spir_kernel void @i8(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %c.in, ptr addrspace(1) %sadd.overflows, ptr addrspace(1) %ssub.overflows, ptr addrspace(1) %smul.overflows, ptr addrspace(1) %sadd.sat, ptr addrspace(1) %ssub.sat, ptr addrspace(1) %smin, ptr addrspace(1) %smax, ptr addrspace(1) %smul.fix.sat, ptr addrspace(1) %scmp, ptr addrspace(1) %sshl.sat, ptr addrspace(1) %uadd.overflows, ptr addrspace(1) %usub.overflows, ptr addrspace(1) %umul.overflows, ptr addrspace(1) %uadd.sat, ptr addrspace(1) %usub.sat, ptr addrspace(1) %umin, ptr addrspace(1) %umax, ptr addrspace(1) %umul.fix.sat, ptr addrspace(1) %ucmp, ptr addrspace(1) %ushl.sat, ptr addrspace(1) %abs, ptr addrspace(1) %ctlz, ptr addrspace(1) %cttz, ptr addrspace(1) %ctpop, ptr addrspace(1) %bitreverse, ptr addrspace(1) %fshl, ptr addrspace(1) %fshr, ptr addrspace(1) %rotate) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %first = mul i64 %id, 1
  %a.at = getelementptr i8, ptr addrspace(1) %a.in, i64 %first
  %a = load i8, ptr addrspace(1) %a.at, align 1
  %b.at = getelementptr i8, ptr addrspace(1) %b.in, i64 %first
  %b = load i8, ptr addrspace(1) %b.at, align 1
  %c.at = getelementptr i8, ptr addrspace(1) %c.in, i64 %first
  %c = load i8, ptr addrspace(1) %c.at, align 1
  %sadd.overflows.p = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %a, i8 %b)
  %sadd.overflows.r = extractvalue { i8, i1 } %sadd.overflows.p, 1
  %sadd.overflows.r.at = getelementptr i8, ptr addrspace(1) %sadd.overflows, i64 %first
  %sadd.overflows.r.cell = zext i1 %sadd.overflows.r to i8
  store i8 %sadd.overflows.r.cell, ptr addrspace(1) %sadd.overflows.r.at, align 1
  %ssub.overflows.p = call { i8, i1 } @llvm.ssub.with.overflow.i8(i8 %a, i8 %b)
  %ssub.overflows.r = extractvalue { i8, i1 } %ssub.overflows.p, 1
  %ssub.overflows.r.at = getelementptr i8, ptr addrspace(1) %ssub.overflows, i64 %first
  %ssub.overflows.r.cell = zext i1 %ssub.overflows.r to i8
  store i8 %ssub.overflows.r.cell, ptr addrspace(1) %ssub.overflows.r.at, align 1
  %smul.overflows.p = call { i8, i1 } @llvm.smul.with.overflow.i8(i8 %a, i8 %b)
  %smul.overflows.r = extractvalue { i8, i1 } %smul.overflows.p, 1
  %smul.overflows.r.at = getelementptr i8, ptr addrspace(1) %smul.overflows, i64 %first
  %smul.overflows.r.cell = zext i1 %smul.overflows.r to i8
  store i8 %smul.overflows.r.cell, ptr addrspace(1) %smul.overflows.r.at, align 1
  %sadd.sat.r = call i8 @llvm.sadd.sat.i8(i8 %a, i8 %b)
  %sadd.sat.r.at = getelementptr i8, ptr addrspace(1) %sadd.sat, i64 %first
  store i8 %sadd.sat.r, ptr addrspace(1) %sadd.sat.r.at, align 1
  %ssub.sat.r = call i8 @llvm.ssub.sat.i8(i8 %a, i8 %b)
  %ssub.sat.r.at = getelementptr i8, ptr addrspace(1) %ssub.sat, i64 %first
  store i8 %ssub.sat.r, ptr addrspace(1) %ssub.sat.r.at, align 1
  %smin.r = call i8 @llvm.smin.i8(i8 %a, i8 %b)
  %smin.r.at = getelementptr i8, ptr addrspace(1) %smin, i64 %first
  store i8 %smin.r, ptr addrspace(1) %smin.r.at, align 1
  %smax.r = call i8 @llvm.smax.i8(i8 %a, i8 %b)
  %smax.r.at = getelementptr i8, ptr addrspace(1) %smax, i64 %first
  store i8 %smax.r, ptr addrspace(1) %smax.r.at, align 1
  %smul.fix.sat.r = call i8 @llvm.smul.fix.sat.i8(i8 %a, i8 %b, i32 4)
  %smul.fix.sat.r.at = getelementptr i8, ptr addrspace(1) %smul.fix.sat, i64 %first
  store i8 %smul.fix.sat.r, ptr addrspace(1) %smul.fix.sat.r.at, align 1
  %scmp.r = call i8 @llvm.scmp.i8.i8(i8 %a, i8 %b)
  %scmp.r.at = getelementptr i8, ptr addrspace(1) %scmp, i64 %first
  store i8 %scmp.r, ptr addrspace(1) %scmp.r.at, align 1
  %sshl.sat.r = call i8 @llvm.sshl.sat.i8(i8 %a, i8 %c)
  %sshl.sat.r.at = getelementptr i8, ptr addrspace(1) %sshl.sat, i64 %first
  store i8 %sshl.sat.r, ptr addrspace(1) %sshl.sat.r.at, align 1
  %uadd.overflows.p = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %a, i8 %b)
  %uadd.overflows.r = extractvalue { i8, i1 } %uadd.overflows.p, 1
  %uadd.overflows.r.at = getelementptr i8, ptr addrspace(1) %uadd.overflows, i64 %first
  %uadd.overflows.r.cell = zext i1 %uadd.overflows.r to i8
  store i8 %uadd.overflows.r.cell, ptr addrspace(1) %uadd.overflows.r.at, align 1
  %usub.overflows.p = call { i8, i1 } @llvm.usub.with.overflow.i8(i8 %a, i8 %b)
  %usub.overflows.r = extractvalue { i8, i1 } %usub.overflows.p, 1
  %usub.overflows.r.at = getelementptr i8, ptr addrspace(1) %usub.overflows, i64 %first
  %usub.overflows.r.cell = zext i1 %usub.overflows.r to i8
  store i8 %usub.overflows.r.cell, ptr addrspace(1) %usub.overflows.r.at, align 1
  %umul.overflows.p = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %a, i8 %b)
  %umul.overflows.r = extractvalue { i8, i1 } %umul.overflows.p, 1
  %umul.overflows.r.at = getelementptr i8, ptr addrspace(1) %umul.overflows, i64 %first
  %umul.overflows.r.cell = zext i1 %umul.overflows.r to i8
  store i8 %umul.overflows.r.cell, ptr addrspace(1) %umul.overflows.r.at, align 1
  %uadd.sat.r = call i8 @llvm.uadd.sat.i8(i8 %a, i8 %b)
  %uadd.sat.r.at = getelementptr i8, ptr addrspace(1) %uadd.sat, i64 %first
  store i8 %uadd.sat.r, ptr addrspace(1) %uadd.sat.r.at, align 1
  %usub.sat.r = call i8 @llvm.usub.sat.i8(i8 %a, i8 %b)
  %usub.sat.r.at = getelementptr i8, ptr addrspace(1) %usub.sat, i64 %first
  store i8 %usub.sat.r, ptr addrspace(1) %usub.sat.r.at, align 1
  %umin.r = call i8 @llvm.umin.i8(i8 %a, i8 %b)
  %umin.r.at = getelementptr i8, ptr addrspace(1) %umin, i64 %first
  store i8 %umin.r, ptr addrspace(1) %umin.r.at, align 1
  %umax.r = call i8 @llvm.umax.i8(i8 %a, i8 %b)
  %umax.r.at = getelementptr i8, ptr addrspace(1) %umax, i64 %first
  store i8 %umax.r, ptr addrspace(1) %umax.r.at, align 1
  %umul.fix.sat.r = call i8 @llvm.umul.fix.sat.i8(i8 %a, i8 %b, i32 4)
  %umul.fix.sat.r.at = getelementptr i8, ptr addrspace(1) %umul.fix.sat, i64 %first
  store i8 %umul.fix.sat.r, ptr addrspace(1) %umul.fix.sat.r.at, align 1
  %ucmp.r = call i8 @llvm.ucmp.i8.i8(i8 %a, i8 %b)
  %ucmp.r.at = getelementptr i8, ptr addrspace(1) %ucmp, i64 %first
  store i8 %ucmp.r, ptr addrspace(1) %ucmp.r.at, align 1
  %ushl.sat.r = call i8 @llvm.ushl.sat.i8(i8 %a, i8 %c)
  %ushl.sat.r.at = getelementptr i8, ptr addrspace(1) %ushl.sat, i64 %first
  store i8 %ushl.sat.r, ptr addrspace(1) %ushl.sat.r.at, align 1
  %abs.r = call i8 @llvm.abs.i8(i8 %a, i1 false)
  %abs.r.at = getelementptr i8, ptr addrspace(1) %abs, i64 %first
  store i8 %abs.r, ptr addrspace(1) %abs.r.at, align 1
  %ctlz.r = call i8 @llvm.ctlz.i8(i8 %a, i1 false)
  %ctlz.r.at = getelementptr i8, ptr addrspace(1) %ctlz, i64 %first
  store i8 %ctlz.r, ptr addrspace(1) %ctlz.r.at, align 1
  %cttz.r = call i8 @llvm.cttz.i8(i8 %a, i1 false)
  %cttz.r.at = getelementptr i8, ptr addrspace(1) %cttz, i64 %first
  store i8 %cttz.r, ptr addrspace(1) %cttz.r.at, align 1
  %ctpop.r = call i8 @llvm.ctpop.i8(i8 %a)
  %ctpop.r.at = getelementptr i8, ptr addrspace(1) %ctpop, i64 %first
  store i8 %ctpop.r, ptr addrspace(1) %ctpop.r.at, align 1
  %bitreverse.r = call i8 @llvm.bitreverse.i8(i8 %a)
  %bitreverse.r.at = getelementptr i8, ptr addrspace(1) %bitreverse, i64 %first
  store i8 %bitreverse.r, ptr addrspace(1) %bitreverse.r.at, align 1
  %fshl.r = call i8 @llvm.fshl.i8(i8 %a, i8 %c, i8 %b)
  %fshl.r.at = getelementptr i8, ptr addrspace(1) %fshl, i64 %first
  store i8 %fshl.r, ptr addrspace(1) %fshl.r.at, align 1
  %fshr.r = call i8 @llvm.fshr.i8(i8 %a, i8 %c, i8 %b)
  %fshr.r.at = getelementptr i8, ptr addrspace(1) %fshr, i64 %first
  store i8 %fshr.r, ptr addrspace(1) %fshr.r.at, align 1
  %rotate.r = call i8 @llvm.fshr.i8(i8 %a, i8 %a, i8 %b)
  %rotate.r.at = getelementptr i8, ptr addrspace(1) %rotate, i64 %first
  store i8 %rotate.r, ptr addrspace(1) %rotate.r.at, align 1
  ret void
}

define spir_kernel void @i32(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %c.in, ptr addrspace(1) %sadd.overflows, ptr addrspace(1) %ssub.overflows, ptr addrspace(1) %smul.overflows, ptr addrspace(1) %sadd.sat, ptr addrspace(1) %ssub.sat, ptr addrspace(1) %smin, ptr addrspace(1) %smax, ptr addrspace(1) %smul.fix.sat, ptr addrspace(1) %scmp, ptr addrspace(1) %sshl.sat, ptr addrspace(1) %uadd.overflows, ptr addrspace(1) %usub.overflows, ptr addrspace(1) %umul.overflows, ptr addrspace(1) %uadd.sat, ptr addrspace(1) %usub.sat, ptr addrspace(1) %umin, ptr addrspace(1) %umax, ptr addrspace(1) %umul.fix.sat, ptr addrspace(1) %ucmp, ptr addrspace(1) %ushl.sat, ptr addrspace(1) %abs, ptr addrspace(1) %ctlz, ptr addrspace(1) %cttz, ptr addrspace(1) %ctpop, ptr addrspace(1) %bitreverse, ptr addrspace(1) %bswap, ptr addrspace(1) %fshl, ptr addrspace(1) %fshr, ptr addrspace(1) %rotate) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %first = mul i64 %id, 1
  %a.at = getelementptr i32, ptr addrspace(1) %a.in, i64 %first
  %a = load i32, ptr addrspace(1) %a.at, align 4
  %b.at = getelementptr i32, ptr addrspace(1) %b.in, i64 %first
  %b = load i32, ptr addrspace(1) %b.at, align 4
  %c.at = getelementptr i32, ptr addrspace(1) %c.in, i64 %first
  %c = load i32, ptr addrspace(1) %c.at, align 4
  %sadd.overflows.p = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %a, i32 %b)
  %sadd.overflows.r = extractvalue { i32, i1 } %sadd.overflows.p, 1
  %sadd.overflows.r.at = getelementptr i8, ptr addrspace(1) %sadd.overflows, i64 %first
  %sadd.overflows.r.cell = zext i1 %sadd.overflows.r to i8
  store i8 %sadd.overflows.r.cell, ptr addrspace(1) %sadd.overflows.r.at, align 1
  %ssub.overflows.p = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %a, i32 %b)
  %ssub.overflows.r = extractvalue { i32, i1 } %ssub.overflows.p, 1
  %ssub.overflows.r.at = getelementptr i8, ptr addrspace(1) %ssub.overflows, i64 %first
  %ssub.overflows.r.cell = zext i1 %ssub.overflows.r to i8
  store i8 %ssub.overflows.r.cell, ptr addrspace(1) %ssub.overflows.r.at, align 1
  %smul.overflows.p = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %a, i32 %b)
  %smul.overflows.r = extractvalue { i32, i1 } %smul.overflows.p, 1
  %smul.overflows.r.at = getelementptr i8, ptr addrspace(1) %smul.overflows, i64 %first
  %smul.overflows.r.cell = zext i1 %smul.overflows.r to i8
  store i8 %smul.overflows.r.cell, ptr addrspace(1) %smul.overflows.r.at, align 1
  %sadd.sat.r = call i32 @llvm.sadd.sat.i32(i32 %a, i32 %b)
  %sadd.sat.r.at = getelementptr i32, ptr addrspace(1) %sadd.sat, i64 %first
  store i32 %sadd.sat.r, ptr addrspace(1) %sadd.sat.r.at, align 4
  %ssub.sat.r = call i32 @llvm.ssub.sat.i32(i32 %a, i32 %b)
  %ssub.sat.r.at = getelementptr i32, ptr addrspace(1) %ssub.sat, i64 %first
  store i32 %ssub.sat.r, ptr addrspace(1) %ssub.sat.r.at, align 4
  %smin.r = call i32 @llvm.smin.i32(i32 %a, i32 %b)
  %smin.r.at = getelementptr i32, ptr addrspace(1) %smin, i64 %first
  store i32 %smin.r, ptr addrspace(1) %smin.r.at, align 4
  %smax.r = call i32 @llvm.smax.i32(i32 %a, i32 %b)
  %smax.r.at = getelementptr i32, ptr addrspace(1) %smax, i64 %first
  store i32 %smax.r, ptr addrspace(1) %smax.r.at, align 4
  %smul.fix.sat.r = call i32 @llvm.smul.fix.sat.i32(i32 %a, i32 %b, i32 16)
  %smul.fix.sat.r.at = getelementptr i32, ptr addrspace(1) %smul.fix.sat, i64 %first
  store i32 %smul.fix.sat.r, ptr addrspace(1) %smul.fix.sat.r.at, align 4
  %scmp.r = call i8 @llvm.scmp.i8.i32(i32 %a, i32 %b)
  %scmp.r.at = getelementptr i8, ptr addrspace(1) %scmp, i64 %first
  store i8 %scmp.r, ptr addrspace(1) %scmp.r.at, align 1
  %sshl.sat.r = call i32 @llvm.sshl.sat.i32(i32 %a, i32 %c)
  %sshl.sat.r.at = getelementptr i32, ptr addrspace(1) %sshl.sat, i64 %first
  store i32 %sshl.sat.r, ptr addrspace(1) %sshl.sat.r.at, align 4
  %uadd.overflows.p = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %a, i32 %b)
  %uadd.overflows.r = extractvalue { i32, i1 } %uadd.overflows.p, 1
  %uadd.overflows.r.at = getelementptr i8, ptr addrspace(1) %uadd.overflows, i64 %first
  %uadd.overflows.r.cell = zext i1 %uadd.overflows.r to i8
  store i8 %uadd.overflows.r.cell, ptr addrspace(1) %uadd.overflows.r.at, align 1
  %usub.overflows.p = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %a, i32 %b)
  %usub.overflows.r = extractvalue { i32, i1 } %usub.overflows.p, 1
  %usub.overflows.r.at = getelementptr i8, ptr addrspace(1) %usub.overflows, i64 %first
  %usub.overflows.r.cell = zext i1 %usub.overflows.r to i8
  store i8 %usub.overflows.r.cell, ptr addrspace(1) %usub.overflows.r.at, align 1
  %umul.overflows.p = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %a, i32 %b)
  %umul.overflows.r = extractvalue { i32, i1 } %umul.overflows.p, 1
  %umul.overflows.r.at = getelementptr i8, ptr addrspace(1) %umul.overflows, i64 %first
  %umul.overflows.r.cell = zext i1 %umul.overflows.r to i8
  store i8 %umul.overflows.r.cell, ptr addrspace(1) %umul.overflows.r.at, align 1
  %uadd.sat.r = call i32 @llvm.uadd.sat.i32(i32 %a, i32 %b)
  %uadd.sat.r.at = getelementptr i32, ptr addrspace(1) %uadd.sat, i64 %first
  store i32 %uadd.sat.r, ptr addrspace(1) %uadd.sat.r.at, align 4
  %usub.sat.r = call i32 @llvm.usub.sat.i32(i32 %a, i32 %b)
  %usub.sat.r.at = getelementptr i32, ptr addrspace(1) %usub.sat, i64 %first
  store i32 %usub.sat.r, ptr addrspace(1) %usub.sat.r.at, align 4
  %umin.r = call i32 @llvm.umin.i32(i32 %a, i32 %b)
  %umin.r.at = getelementptr i32, ptr addrspace(1) %umin, i64 %first
  store i32 %umin.r, ptr addrspace(1) %umin.r.at, align 4
  %umax.r = call i32 @llvm.umax.i32(i32 %a, i32 %b)
  %umax.r.at = getelementptr i32, ptr addrspace(1) %umax, i64 %first
  store i32 %umax.r, ptr addrspace(1) %umax.r.at, align 4
  %umul.fix.sat.r = call i32 @llvm.umul.fix.sat.i32(i32 %a, i32 %b, i32 16)
  %umul.fix.sat.r.at = getelementptr i32, ptr addrspace(1) %umul.fix.sat, i64 %first
  store i32 %umul.fix.sat.r, ptr addrspace(1) %umul.fix.sat.r.at, align 4
  %ucmp.r = call i8 @llvm.ucmp.i8.i32(i32 %a, i32 %b)
  %ucmp.r.at = getelementptr i8, ptr addrspace(1) %ucmp, i64 %first
  store i8 %ucmp.r, ptr addrspace(1) %ucmp.r.at, align 1
  %ushl.sat.r = call i32 @llvm.ushl.sat.i32(i32 %a, i32 %c)
  %ushl.sat.r.at = getelementptr i32, ptr addrspace(1) %ushl.sat, i64 %first
  store i32 %ushl.sat.r, ptr addrspace(1) %ushl.sat.r.at, align 4
  %abs.r = call i32 @llvm.abs.i32(i32 %a, i1 false)
  %abs.r.at = getelementptr i32, ptr addrspace(1) %abs, i64 %first
  store i32 %abs.r, ptr addrspace(1) %abs.r.at, align 4
  %ctlz.r = call i32 @llvm.ctlz.i32(i32 %a, i1 false)
  %ctlz.r.at = getelementptr i32, ptr addrspace(1) %ctlz, i64 %first
  store i32 %ctlz.r, ptr addrspace(1) %ctlz.r.at, align 4
  %cttz.r = call i32 @llvm.cttz.i32(i32 %a, i1 false)
  %cttz.r.at = getelementptr i32, ptr addrspace(1) %cttz, i64 %first
  store i32 %cttz.r, ptr addrspace(1) %cttz.r.at, align 4
  %ctpop.r = call i32 @llvm.ctpop.i32(i32 %a)
  %ctpop.r.at = getelementptr i32, ptr addrspace(1) %ctpop, i64 %first
  store i32 %ctpop.r, ptr addrspace(1) %ctpop.r.at, align 4
  %bitreverse.r = call i32 @llvm.bitreverse.i32(i32 %a)
  %bitreverse.r.at = getelementptr i32, ptr addrspace(1) %bitreverse, i64 %first
  store i32 %bitreverse.r, ptr addrspace(1) %bitreverse.r.at, align 4
  %bswap.r = call i32 @llvm.bswap.i32(i32 %a)
  %bswap.r.at = getelementptr i32, ptr addrspace(1) %bswap, i64 %first
  store i32 %bswap.r, ptr addrspace(1) %bswap.r.at, align 4
  %fshl.r = call i32 @llvm.fshl.i32(i32 %a, i32 %c, i32 %b)
  %fshl.r.at = getelementptr i32, ptr addrspace(1) %fshl, i64 %first
  store i32 %fshl.r, ptr addrspace(1) %fshl.r.at, align 4
  %fshr.r = call i32 @llvm.fshr.i32(i32 %a, i32 %c, i32 %b)
  %fshr.r.at = getelementptr i32, ptr addrspace(1) %fshr, i64 %first
  store i32 %fshr.r, ptr addrspace(1) %fshr.r.at, align 4
  %rotate.r = call i32 @llvm.fshr.i32(i32 %a, i32 %a, i32 %b)
  %rotate.r.at = getelementptr i32, ptr addrspace(1) %rotate, i64 %first
  store i32 %rotate.r, ptr addrspace(1) %rotate.r.at, align 4
  ret void
}

define spir_kernel void @i64(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %c.in, ptr addrspace(1) %sadd.overflows, ptr addrspace(1) %ssub.overflows, ptr addrspace(1) %smul.overflows, ptr addrspace(1) %sadd.sat, ptr addrspace(1) %ssub.sat, ptr addrspace(1) %smin, ptr addrspace(1) %smax, ptr addrspace(1) %smul.fix.sat, ptr addrspace(1) %scmp, ptr addrspace(1) %sshl.sat, ptr addrspace(1) %uadd.overflows, ptr addrspace(1) %usub.overflows, ptr addrspace(1) %umul.overflows, ptr addrspace(1) %uadd.sat, ptr addrspace(1) %usub.sat, ptr addrspace(1) %umin, ptr addrspace(1) %umax, ptr addrspace(1) %umul.fix.sat, ptr addrspace(1) %ucmp, ptr addrspace(1) %ushl.sat, ptr addrspace(1) %abs, ptr addrspace(1) %ctlz, ptr addrspace(1) %cttz, ptr addrspace(1) %ctpop, ptr addrspace(1) %bitreverse, ptr addrspace(1) %bswap, ptr addrspace(1) %fshl, ptr addrspace(1) %fshr, ptr addrspace(1) %rotate) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %first = mul i64 %id, 1
  %a.at = getelementptr i64, ptr addrspace(1) %a.in, i64 %first
  %a = load i64, ptr addrspace(1) %a.at, align 8
  %b.at = getelementptr i64, ptr addrspace(1) %b.in, i64 %first
  %b = load i64, ptr addrspace(1) %b.at, align 8
  %c.at = getelementptr i64, ptr addrspace(1) %c.in, i64 %first
  %c = load i64, ptr addrspace(1) %c.at, align 8
  %sadd.overflows.p = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %a, i64 %b)
  %sadd.overflows.r = extractvalue { i64, i1 } %sadd.overflows.p, 1
  %sadd.overflows.r.at = getelementptr i8, ptr addrspace(1) %sadd.overflows, i64 %first
  %sadd.overflows.r.cell = zext i1 %sadd.overflows.r to i8
  store i8 %sadd.overflows.r.cell, ptr addrspace(1) %sadd.overflows.r.at, align 1
  %ssub.overflows.p = call { i64, i1 } @llvm.ssub.with.overflow.i64(i64 %a, i64 %b)
  %ssub.overflows.r = extractvalue { i64, i1 } %ssub.overflows.p, 1
  %ssub.overflows.r.at = getelementptr i8, ptr addrspace(1) %ssub.overflows, i64 %first
  %ssub.overflows.r.cell = zext i1 %ssub.overflows.r to i8
  store i8 %ssub.overflows.r.cell, ptr addrspace(1) %ssub.overflows.r.at, align 1
  %smul.overflows.p = call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %a, i64 %b)
  %smul.overflows.r = extractvalue { i64, i1 } %smul.overflows.p, 1
  %smul.overflows.r.at = getelementptr i8, ptr addrspace(1) %smul.overflows, i64 %first
  %smul.overflows.r.cell = zext i1 %smul.overflows.r to i8
  store i8 %smul.overflows.r.cell, ptr addrspace(1) %smul.overflows.r.at, align 1
  %sadd.sat.r = call i64 @llvm.sadd.sat.i64(i64 %a, i64 %b)
  %sadd.sat.r.at = getelementptr i64, ptr addrspace(1) %sadd.sat, i64 %first
  store i64 %sadd.sat.r, ptr addrspace(1) %sadd.sat.r.at, align 8
  %ssub.sat.r = call i64 @llvm.ssub.sat.i64(i64 %a, i64 %b)
  %ssub.sat.r.at = getelementptr i64, ptr addrspace(1) %ssub.sat, i64 %first
  store i64 %ssub.sat.r, ptr addrspace(1) %ssub.sat.r.at, align 8
  %smin.r = call i64 @llvm.smin.i64(i64 %a, i64 %b)
  %smin.r.at = getelementptr i64, ptr addrspace(1) %smin, i64 %first
  store i64 %smin.r, ptr addrspace(1) %smin.r.at, align 8
  %smax.r = call i64 @llvm.smax.i64(i64 %a, i64 %b)
  %smax.r.at = getelementptr i64, ptr addrspace(1) %smax, i64 %first
  store i64 %smax.r, ptr addrspace(1) %smax.r.at, align 8
  %smul.fix.sat.r = call i64 @llvm.smul.fix.sat.i64(i64 %a, i64 %b, i32 32)
  %smul.fix.sat.r.at = getelementptr i64, ptr addrspace(1) %smul.fix.sat, i64 %first
  store i64 %smul.fix.sat.r, ptr addrspace(1) %smul.fix.sat.r.at, align 8
  %scmp.r = call i8 @llvm.scmp.i8.i64(i64 %a, i64 %b)
  %scmp.r.at = getelementptr i8, ptr addrspace(1) %scmp, i64 %first
  store i8 %scmp.r, ptr addrspace(1) %scmp.r.at, align 1
  %sshl.sat.r = call i64 @llvm.sshl.sat.i64(i64 %a, i64 %c)
  %sshl.sat.r.at = getelementptr i64, ptr addrspace(1) %sshl.sat, i64 %first
  store i64 %sshl.sat.r, ptr addrspace(1) %sshl.sat.r.at, align 8
  %uadd.overflows.p = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %a, i64 %b)
  %uadd.overflows.r = extractvalue { i64, i1 } %uadd.overflows.p, 1
  %uadd.overflows.r.at = getelementptr i8, ptr addrspace(1) %uadd.overflows, i64 %first
  %uadd.overflows.r.cell = zext i1 %uadd.overflows.r to i8
  store i8 %uadd.overflows.r.cell, ptr addrspace(1) %uadd.overflows.r.at, align 1
  %usub.overflows.p = call { i64, i1 } @llvm.usub.with.overflow.i64(i64 %a, i64 %b)
  %usub.overflows.r = extractvalue { i64, i1 } %usub.overflows.p, 1
  %usub.overflows.r.at = getelementptr i8, ptr addrspace(1) %usub.overflows, i64 %first
  %usub.overflows.r.cell = zext i1 %usub.overflows.r to i8
  store i8 %usub.overflows.r.cell, ptr addrspace(1) %usub.overflows.r.at, align 1
  %umul.overflows.p = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %a, i64 %b)
  %umul.overflows.r = extractvalue { i64, i1 } %umul.overflows.p, 1
  %umul.overflows.r.at = getelementptr i8, ptr addrspace(1) %umul.overflows, i64 %first
  %umul.overflows.r.cell = zext i1 %umul.overflows.r to i8
  store i8 %umul.overflows.r.cell, ptr addrspace(1) %umul.overflows.r.at, align 1
  %uadd.sat.r = call i64 @llvm.uadd.sat.i64(i64 %a, i64 %b)
  %uadd.sat.r.at = getelementptr i64, ptr addrspace(1) %uadd.sat, i64 %first
  store i64 %uadd.sat.r, ptr addrspace(1) %uadd.sat.r.at, align 8
  %usub.sat.r = call i64 @llvm.usub.sat.i64(i64 %a, i64 %b)
  %usub.sat.r.at = getelementptr i64, ptr addrspace(1) %usub.sat, i64 %first
  store i64 %usub.sat.r, ptr addrspace(1) %usub.sat.r.at, align 8
  %umin.r = call i64 @llvm.umin.i64(i64 %a, i64 %b)
  %umin.r.at = getelementptr i64, ptr addrspace(1) %umin, i64 %first
  store i64 %umin.r, ptr addrspace(1) %umin.r.at, align 8
  %umax.r = call i64 @llvm.umax.i64(i64 %a, i64 %b)
  %umax.r.at = getelementptr i64, ptr addrspace(1) %umax, i64 %first
  store i64 %umax.r, ptr addrspace(1) %umax.r.at, align 8
  %umul.fix.sat.r = call i64 @llvm.umul.fix.sat.i64(i64 %a, i64 %b, i32 32)
  %umul.fix.sat.r.at = getelementptr i64, ptr addrspace(1) %umul.fix.sat, i64 %first
  store i64 %umul.fix.sat.r, ptr addrspace(1) %umul.fix.sat.r.at, align 8
  %ucmp.r = call i8 @llvm.ucmp.i8.i64(i64 %a, i64 %b)
  %ucmp.r.at = getelementptr i8, ptr addrspace(1) %ucmp, i64 %first
  store i8 %ucmp.r, ptr addrspace(1) %ucmp.r.at, align 1
  %ushl.sat.r = call i64 @llvm.ushl.sat.i64(i64 %a, i64 %c)
  %ushl.sat.r.at = getelementptr i64, ptr addrspace(1) %ushl.sat, i64 %first
  store i64 %ushl.sat.r, ptr addrspace(1) %ushl.sat.r.at, align 8
  %abs.r = call i64 @llvm.abs.i64(i64 %a, i1 false)
  %abs.r.at = getelementptr i64, ptr addrspace(1) %abs, i64 %first
  store i64 %abs.r, ptr addrspace(1) %abs.r.at, align 8
  %ctlz.r = call i64 @llvm.ctlz.i64(i64 %a, i1 false)
  %ctlz.r.at = getelementptr i64, ptr addrspace(1) %ctlz, i64 %first
  store i64 %ctlz.r, ptr addrspace(1) %ctlz.r.at, align 8
  %cttz.r = call i64 @llvm.cttz.i64(i64 %a, i1 false)
  %cttz.r.at = getelementptr i64, ptr addrspace(1) %cttz, i64 %first
  store i64 %cttz.r, ptr addrspace(1) %cttz.r.at, align 8
  %ctpop.r = call i64 @llvm.ctpop.i64(i64 %a)
  %ctpop.r.at = getelementptr i64, ptr addrspace(1) %ctpop, i64 %first
  store i64 %ctpop.r, ptr addrspace(1) %ctpop.r.at, align 8
  %bitreverse.r = call i64 @llvm.bitreverse.i64(i64 %a)
  %bitreverse.r.at = getelementptr i64, ptr addrspace(1) %bitreverse, i64 %first
  store i64 %bitreverse.r, ptr addrspace(1) %bitreverse.r.at, align 8
  %bswap.r = call i64 @llvm.bswap.i64(i64 %a)
  %bswap.r.at = getelementptr i64, ptr addrspace(1) %bswap, i64 %first
  store i64 %bswap.r, ptr addrspace(1) %bswap.r.at, align 8
  %fshl.r = call i64 @llvm.fshl.i64(i64 %a, i64 %c, i64 %b)
  %fshl.r.at = getelementptr i64, ptr addrspace(1) %fshl, i64 %first
  store i64 %fshl.r, ptr addrspace(1) %fshl.r.at, align 8
  %fshr.r = call i64 @llvm.fshr.i64(i64 %a, i64 %c, i64 %b)
  %fshr.r.at = getelementptr i64, ptr addrspace(1) %fshr, i64 %first
  store i64 %fshr.r, ptr addrspace(1) %fshr.r.at, align 8
  %rotate.r = call i64 @llvm.fshr.i64(i64 %a, i64 %a, i64 %b)
  %rotate.r.at = getelementptr i64, ptr addrspace(1) %rotate, i64 %first
  store i64 %rotate.r, ptr addrspace(1) %rotate.r.at, align 8
  ret void
}

define spir_kernel void @v4i16(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %c.in, ptr addrspace(1) %sadd.overflows, ptr addrspace(1) %ssub.overflows, ptr addrspace(1) %smul.overflows, ptr addrspace(1) %sadd.sat, ptr addrspace(1) %ssub.sat, ptr addrspace(1) %smin, ptr addrspace(1) %smax, ptr addrspace(1) %smul.fix.sat, ptr addrspace(1) %scmp, ptr addrspace(1) %sshl.sat, ptr addrspace(1) %uadd.overflows, ptr addrspace(1) %usub.overflows, ptr addrspace(1) %umul.overflows, ptr addrspace(1) %uadd.sat, ptr addrspace(1) %usub.sat, ptr addrspace(1) %umin, ptr addrspace(1) %umax, ptr addrspace(1) %umul.fix.sat, ptr addrspace(1) %ucmp, ptr addrspace(1) %ushl.sat, ptr addrspace(1) %abs, ptr addrspace(1) %ctlz, ptr addrspace(1) %cttz, ptr addrspace(1) %ctpop, ptr addrspace(1) %bitreverse, ptr addrspace(1) %bswap, ptr addrspace(1) %fshl, ptr addrspace(1) %fshr, ptr addrspace(1) %rotate) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %first = mul i64 %id, 4
  %a.at = getelementptr i16, ptr addrspace(1) %a.in, i64 %first
  %a = load <4 x i16>, ptr addrspace(1) %a.at, align 2
  %b.at = getelementptr i16, ptr addrspace(1) %b.in, i64 %first
  %b = load <4 x i16>, ptr addrspace(1) %b.at, align 2
  %c.at = getelementptr i16, ptr addrspace(1) %c.in, i64 %first
  %c = load <4 x i16>, ptr addrspace(1) %c.at, align 2
  %sadd.overflows.p = call { <4 x i16>, <4 x i1> } @llvm.sadd.with.overflow.v4i16(<4 x i16> %a, <4 x i16> %b)
  %sadd.overflows.r = extractvalue { <4 x i16>, <4 x i1> } %sadd.overflows.p, 1
  %sadd.overflows.r.at = getelementptr i8, ptr addrspace(1) %sadd.overflows, i64 %first
  %sadd.overflows.r.cell = zext <4 x i1> %sadd.overflows.r to <4 x i8>
  store <4 x i8> %sadd.overflows.r.cell, ptr addrspace(1) %sadd.overflows.r.at, align 1
  %ssub.overflows.p = call { <4 x i16>, <4 x i1> } @llvm.ssub.with.overflow.v4i16(<4 x i16> %a, <4 x i16> %b)
  %ssub.overflows.r = extractvalue { <4 x i16>, <4 x i1> } %ssub.overflows.p, 1
  %ssub.overflows.r.at = getelementptr i8, ptr addrspace(1) %ssub.overflows, i64 %first
  %ssub.overflows.r.cell = zext <4 x i1> %ssub.overflows.r to <4 x i8>
  store <4 x i8> %ssub.overflows.r.cell, ptr addrspace(1) %ssub.overflows.r.at, align 1
  %smul.overflows.p = call { <4 x i16>, <4 x i1> } @llvm.smul.with.overflow.v4i16(<4 x i16> %a, <4 x i16> %b)
  %smul.overflows.r = extractvalue { <4 x i16>, <4 x i1> } %smul.overflows.p, 1
  %smul.overflows.r.at = getelementptr i8, ptr addrspace(1) %smul.overflows, i64 %first
  %smul.overflows.r.cell = zext <4 x i1> %smul.overflows.r to <4 x i8>
  store <4 x i8> %smul.overflows.r.cell, ptr addrspace(1) %smul.overflows.r.at, align 1
  %sadd.sat.r = call <4 x i16> @llvm.sadd.sat.v4i16(<4 x i16> %a, <4 x i16> %b)
  %sadd.sat.r.at = getelementptr i16, ptr addrspace(1) %sadd.sat, i64 %first
  store <4 x i16> %sadd.sat.r, ptr addrspace(1) %sadd.sat.r.at, align 2
  %ssub.sat.r = call <4 x i16> @llvm.ssub.sat.v4i16(<4 x i16> %a, <4 x i16> %b)
  %ssub.sat.r.at = getelementptr i16, ptr addrspace(1) %ssub.sat, i64 %first
  store <4 x i16> %ssub.sat.r, ptr addrspace(1) %ssub.sat.r.at, align 2
  %smin.r = call <4 x i16> @llvm.smin.v4i16(<4 x i16> %a, <4 x i16> %b)
  %smin.r.at = getelementptr i16, ptr addrspace(1) %smin, i64 %first
  store <4 x i16> %smin.r, ptr addrspace(1) %smin.r.at, align 2
  %smax.r = call <4 x i16> @llvm.smax.v4i16(<4 x i16> %a, <4 x i16> %b)
  %smax.r.at = getelementptr i16, ptr addrspace(1) %smax, i64 %first
  store <4 x i16> %smax.r, ptr addrspace(1) %smax.r.at, align 2
  %smul.fix.sat.r = call <4 x i16> @llvm.smul.fix.sat.v4i16(<4 x i16> %a, <4 x i16> %b, i32 8)
  %smul.fix.sat.r.at = getelementptr i16, ptr addrspace(1) %smul.fix.sat, i64 %first
  store <4 x i16> %smul.fix.sat.r, ptr addrspace(1) %smul.fix.sat.r.at, align 2
  %scmp.r = call <4 x i8> @llvm.scmp.v4i8.v4i16(<4 x i16> %a, <4 x i16> %b)
  %scmp.r.at = getelementptr i8, ptr addrspace(1) %scmp, i64 %first
  store <4 x i8> %scmp.r, ptr addrspace(1) %scmp.r.at, align 1
  %sshl.sat.r = call <4 x i16> @llvm.sshl.sat.v4i16(<4 x i16> %a, <4 x i16> %c)
  %sshl.sat.r.at = getelementptr i16, ptr addrspace(1) %sshl.sat, i64 %first
  store <4 x i16> %sshl.sat.r, ptr addrspace(1) %sshl.sat.r.at, align 2
  %uadd.overflows.p = call { <4 x i16>, <4 x i1> } @llvm.uadd.with.overflow.v4i16(<4 x i16> %a, <4 x i16> %b)
  %uadd.overflows.r = extractvalue { <4 x i16>, <4 x i1> } %uadd.overflows.p, 1
  %uadd.overflows.r.at = getelementptr i8, ptr addrspace(1) %uadd.overflows, i64 %first
  %uadd.overflows.r.cell = zext <4 x i1> %uadd.overflows.r to <4 x i8>
  store <4 x i8> %uadd.overflows.r.cell, ptr addrspace(1) %uadd.overflows.r.at, align 1
  %usub.overflows.p = call { <4 x i16>, <4 x i1> } @llvm.usub.with.overflow.v4i16(<4 x i16> %a, <4 x i16> %b)
  %usub.overflows.r = extractvalue { <4 x i16>, <4 x i1> } %usub.overflows.p, 1
  %usub.overflows.r.at = getelementptr i8, ptr addrspace(1) %usub.overflows, i64 %first
  %usub.overflows.r.cell = zext <4 x i1> %usub.overflows.r to <4 x i8>
  store <4 x i8> %usub.overflows.r.cell, ptr addrspace(1) %usub.overflows.r.at, align 1
  %umul.overflows.p = call { <4 x i16>, <4 x i1> } @llvm.umul.with.overflow.v4i16(<4 x i16> %a, <4 x i16> %b)
  %umul.overflows.r = extractvalue { <4 x i16>, <4 x i1> } %umul.overflows.p, 1
  %umul.overflows.r.at = getelementptr i8, ptr addrspace(1) %umul.overflows, i64 %first
  %umul.overflows.r.cell = zext <4 x i1> %umul.overflows.r to <4 x i8>
  store <4 x i8> %umul.overflows.r.cell, ptr addrspace(1) %umul.overflows.r.at, align 1
  %uadd.sat.r = call <4 x i16> @llvm.uadd.sat.v4i16(<4 x i16> %a, <4 x i16> %b)
  %uadd.sat.r.at = getelementptr i16, ptr addrspace(1) %uadd.sat, i64 %first
  store <4 x i16> %uadd.sat.r, ptr addrspace(1) %uadd.sat.r.at, align 2
  %usub.sat.r = call <4 x i16> @llvm.usub.sat.v4i16(<4 x i16> %a, <4 x i16> %b)
  %usub.sat.r.at = getelementptr i16, ptr addrspace(1) %usub.sat, i64 %first
  store <4 x i16> %usub.sat.r, ptr addrspace(1) %usub.sat.r.at, align 2
  %umin.r = call <4 x i16> @llvm.umin.v4i16(<4 x i16> %a, <4 x i16> %b)
  %umin.r.at = getelementptr i16, ptr addrspace(1) %umin, i64 %first
  store <4 x i16> %umin.r, ptr addrspace(1) %umin.r.at, align 2
  %umax.r = call <4 x i16> @llvm.umax.v4i16(<4 x i16> %a, <4 x i16> %b)
  %umax.r.at = getelementptr i16, ptr addrspace(1) %umax, i64 %first
  store <4 x i16> %umax.r, ptr addrspace(1) %umax.r.at, align 2
  %umul.fix.sat.r = call <4 x i16> @llvm.umul.fix.sat.v4i16(<4 x i16> %a, <4 x i16> %b, i32 8)
  %umul.fix.sat.r.at = getelementptr i16, ptr addrspace(1) %umul.fix.sat, i64 %first
  store <4 x i16> %umul.fix.sat.r, ptr addrspace(1) %umul.fix.sat.r.at, align 2
  %ucmp.r = call <4 x i8> @llvm.ucmp.v4i8.v4i16(<4 x i16> %a, <4 x i16> %b)
  %ucmp.r.at = getelementptr i8, ptr addrspace(1) %ucmp, i64 %first
  store <4 x i8> %ucmp.r, ptr addrspace(1) %ucmp.r.at, align 1
  %ushl.sat.r = call <4 x i16> @llvm.ushl.sat.v4i16(<4 x i16> %a, <4 x i16> %c)
  %ushl.sat.r.at = getelementptr i16, ptr addrspace(1) %ushl.sat, i64 %first
  store <4 x i16> %ushl.sat.r, ptr addrspace(1) %ushl.sat.r.at, align 2
  %abs.r = call <4 x i16> @llvm.abs.v4i16(<4 x i16> %a, i1 false)
  %abs.r.at = getelementptr i16, ptr addrspace(1) %abs, i64 %first
  store <4 x i16> %abs.r, ptr addrspace(1) %abs.r.at, align 2
  %ctlz.r = call <4 x i16> @llvm.ctlz.v4i16(<4 x i16> %a, i1 false)
  %ctlz.r.at = getelementptr i16, ptr addrspace(1) %ctlz, i64 %first
  store <4 x i16> %ctlz.r, ptr addrspace(1) %ctlz.r.at, align 2
  %cttz.r = call <4 x i16> @llvm.cttz.v4i16(<4 x i16> %a, i1 false)
  %cttz.r.at = getelementptr i16, ptr addrspace(1) %cttz, i64 %first
  store <4 x i16> %cttz.r, ptr addrspace(1) %cttz.r.at, align 2
  %ctpop.r = call <4 x i16> @llvm.ctpop.v4i16(<4 x i16> %a)
  %ctpop.r.at = getelementptr i16, ptr addrspace(1) %ctpop, i64 %first
  store <4 x i16> %ctpop.r, ptr addrspace(1) %ctpop.r.at, align 2
  %bitreverse.r = call <4 x i16> @llvm.bitreverse.v4i16(<4 x i16> %a)
  %bitreverse.r.at = getelementptr i16, ptr addrspace(1) %bitreverse, i64 %first
  store <4 x i16> %bitreverse.r, ptr addrspace(1) %bitreverse.r.at, align 2
  %bswap.r = call <4 x i16> @llvm.bswap.v4i16(<4 x i16> %a)
  %bswap.r.at = getelementptr i16, ptr addrspace(1) %bswap, i64 %first
  store <4 x i16> %bswap.r, ptr addrspace(1) %bswap.r.at, align 2
  %fshl.r = call <4 x i16> @llvm.fshl.v4i16(<4 x i16> %a, <4 x i16> %c, <4 x i16> %b)
  %fshl.r.at = getelementptr i16, ptr addrspace(1) %fshl, i64 %first
  store <4 x i16> %fshl.r, ptr addrspace(1) %fshl.r.at, align 2
  %fshr.r = call <4 x i16> @llvm.fshr.v4i16(<4 x i16> %a, <4 x i16> %c, <4 x i16> %b)
  %fshr.r.at = getelementptr i16, ptr addrspace(1) %fshr, i64 %first
  store <4 x i16> %fshr.r, ptr addrspace(1) %fshr.r.at, align 2
  %rotate.r = call <4 x i16> @llvm.fshr.v4i16(<4 x i16> %a, <4 x i16> %a, <4 x i16> %b)
  %rotate.r.at = getelementptr i16, ptr addrspace(1) %rotate, i64 %first
  store <4 x i16> %rotate.r, ptr addrspace(1) %rotate.r.at, align 2
  ret void
}

declare spir_func i64 @_Z13get_global_idj(i32)
declare { i8, i1 } @llvm.sadd.with.overflow.i8(i8, i8)
declare { i8, i1 } @llvm.ssub.with.overflow.i8(i8, i8)
declare { i8, i1 } @llvm.smul.with.overflow.i8(i8, i8)
declare i8 @llvm.sadd.sat.i8(i8, i8)
declare i8 @llvm.ssub.sat.i8(i8, i8)
declare i8 @llvm.smin.i8(i8, i8)
declare i8 @llvm.smax.i8(i8, i8)
declare i8 @llvm.smul.fix.sat.i8(i8, i8, i32)
declare i8 @llvm.scmp.i8.i8(i8, i8)
declare i8 @llvm.sshl.sat.i8(i8, i8)
declare { i8, i1 } @llvm.uadd.with.overflow.i8(i8, i8)
declare { i8, i1 } @llvm.usub.with.overflow.i8(i8, i8)
declare { i8, i1 } @llvm.umul.with.overflow.i8(i8, i8)
declare i8 @llvm.uadd.sat.i8(i8, i8)
declare i8 @llvm.usub.sat.i8(i8, i8)
declare i8 @llvm.umin.i8(i8, i8)
declare i8 @llvm.umax.i8(i8, i8)
declare i8 @llvm.umul.fix.sat.i8(i8, i8, i32)
declare i8 @llvm.ucmp.i8.i8(i8, i8)
declare i8 @llvm.ushl.sat.i8(i8, i8)
declare i8 @llvm.abs.i8(i8, i1)
declare i8 @llvm.ctlz.i8(i8, i1)
declare i8 @llvm.cttz.i8(i8, i1)
declare i8 @llvm.ctpop.i8(i8)
declare i8 @llvm.bitreverse.i8(i8)
declare i8 @llvm.fshl.i8(i8, i8, i8)
declare i8 @llvm.fshr.i8(i8, i8, i8)
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.ssub.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.smul.with.overflow.i32(i32, i32)
declare i32 @llvm.sadd.sat.i32(i32, i32)
declare i32 @llvm.ssub.sat.i32(i32, i32)
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.smul.fix.sat.i32(i32, i32, i32)
declare i8 @llvm.scmp.i8.i32(i32, i32)
declare i32 @llvm.sshl.sat.i32(i32, i32)
declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.usub.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.umul.with.overflow.i32(i32, i32)
declare i32 @llvm.uadd.sat.i32(i32, i32)
declare i32 @llvm.usub.sat.i32(i32, i32)
declare i32 @llvm.umin.i32(i32, i32)
declare i32 @llvm.umax.i32(i32, i32)
declare i32 @llvm.umul.fix.sat.i32(i32, i32, i32)
declare i8 @llvm.ucmp.i8.i32(i32, i32)
declare i32 @llvm.ushl.sat.i32(i32, i32)
declare i32 @llvm.abs.i32(i32, i1)
declare i32 @llvm.ctlz.i32(i32, i1)
declare i32 @llvm.cttz.i32(i32, i1)
declare i32 @llvm.ctpop.i32(i32)
declare i32 @llvm.bitreverse.i32(i32)
declare i32 @llvm.bswap.i32(i32)
declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @llvm.fshr.i32(i32, i32, i32)
declare { i64, i1 } @llvm.sadd.with.overflow.i64(i64, i64)
declare { i64, i1 } @llvm.ssub.with.overflow.i64(i64, i64)
declare { i64, i1 } @llvm.smul.with.overflow.i64(i64, i64)
declare i64 @llvm.sadd.sat.i64(i64, i64)
declare i64 @llvm.ssub.sat.i64(i64, i64)
declare i64 @llvm.smin.i64(i64, i64)
declare i64 @llvm.smax.i64(i64, i64)
declare i64 @llvm.smul.fix.sat.i64(i64, i64, i32)
declare i8 @llvm.scmp.i8.i64(i64, i64)
declare i64 @llvm.sshl.sat.i64(i64, i64)
declare { i64, i1 } @llvm.uadd.with.overflow.i64(i64, i64)
declare { i64, i1 } @llvm.usub.with.overflow.i64(i64, i64)
declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64)
declare i64 @llvm.uadd.sat.i64(i64, i64)
declare i64 @llvm.usub.sat.i64(i64, i64)
declare i64 @llvm.umin.i64(i64, i64)
declare i64 @llvm.umax.i64(i64, i64)
declare i64 @llvm.umul.fix.sat.i64(i64, i64, i32)
declare i8 @llvm.ucmp.i8.i64(i64, i64)
declare i64 @llvm.ushl.sat.i64(i64, i64)
declare i64 @llvm.abs.i64(i64, i1)
declare i64 @llvm.ctlz.i64(i64, i1)
declare i64 @llvm.cttz.i64(i64, i1)
declare i64 @llvm.ctpop.i64(i64)
declare i64 @llvm.bitreverse.i64(i64)
declare i64 @llvm.bswap.i64(i64)
declare i64 @llvm.fshl.i64(i64, i64, i64)
declare i64 @llvm.fshr.i64(i64, i64, i64)
declare { <4 x i16>, <4 x i1> } @llvm.sadd.with.overflow.v4i16(<4 x i16>, <4 x i16>)
declare { <4 x i16>, <4 x i1> } @llvm.ssub.with.overflow.v4i16(<4 x i16>, <4 x i16>)
declare { <4 x i16>, <4 x i1> } @llvm.smul.with.overflow.v4i16(<4 x i16>, <4 x i16>)
declare <4 x i16> @llvm.sadd.sat.v4i16(<4 x i16>, <4 x i16>)
declare <4 x i16> @llvm.ssub.sat.v4i16(<4 x i16>, <4 x i16>)
declare <4 x i16> @llvm.smin.v4i16(<4 x i16>, <4 x i16>)
declare <4 x i16> @llvm.smax.v4i16(<4 x i16>, <4 x i16>)
declare <4 x i16> @llvm.smul.fix.sat.v4i16(<4 x i16>, <4 x i16>, i32)
declare <4 x i8> @llvm.scmp.v4i8.v4i16(<4 x i16>, <4 x i16>)
declare <4 x i16> @llvm.sshl.sat.v4i16(<4 x i16>, <4 x i16>)
declare { <4 x i16>, <4 x i1> } @llvm.uadd.with.overflow.v4i16(<4 x i16>, <4 x i16>)
declare { <4 x i16>, <4 x i1> } @llvm.usub.with.overflow.v4i16(<4 x i16>, <4 x i16>)
declare { <4 x i16>, <4 x i1> } @llvm.umul.with.overflow.v4i16(<4 x i16>, <4 x i16>)
declare <4 x i16> @llvm.uadd.sat.v4i16(<4 x i16>, <4 x i16>)
declare <4 x i16> @llvm.usub.sat.v4i16(<4 x i16>, <4 x i16>)
declare <4 x i16> @llvm.umin.v4i16(<4 x i16>, <4 x i16>)
declare <4 x i16> @llvm.umax.v4i16(<4 x i16>, <4 x i16>)
declare <4 x i16> @llvm.umul.fix.sat.v4i16(<4 x i16>, <4 x i16>, i32)
declare <4 x i8> @llvm.ucmp.v4i8.v4i16(<4 x i16>, <4 x i16>)
declare <4 x i16> @llvm.ushl.sat.v4i16(<4 x i16>, <4 x i16>)
declare <4 x i16> @llvm.abs.v4i16(<4 x i16>, i1)
declare <4 x i16> @llvm.ctlz.v4i16(<4 x i16>, i1)
declare <4 x i16> @llvm.cttz.v4i16(<4 x i16>, i1)
declare <4 x i16> @llvm.ctpop.v4i16(<4 x i16>)
declare <4 x i16> @llvm.bitreverse.v4i16(<4 x i16>)
declare <4 x i16> @llvm.bswap.v4i16(<4 x i16>)
declare <4 x i16> @llvm.fshl.v4i16(<4 x i16>, <4 x i16>, <4 x i16>)
declare <4 x i16> @llvm.fshr.v4i16(<4 x i16>, <4 x i16>, <4 x i16>)
