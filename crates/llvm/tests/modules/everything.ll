; What LLVM 15 already had, in the forms that compilers rarely write.
source_filename = "every\22thing.c"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
target triple = "spir64-unknown-unknown"
module asm "nop"

%Outer = type { %Inner, [2x[2 x i32]], ptr addrspace(1) }
%Inner = type <{ i8, i33 }>
%"with space" = type {}
%Hidden = type opaque

$shared = comdat any
$table = comdat largest

@early = global ptr addrspace(2) getelementptr inbounds ([3 x i16], ptr addrspace(2) @table, i64 0, i64 1)
@table = weak_odr hidden unnamed_addr addrspace(2) constant [3 x i16] [i16 1, i16 -2, i16 u0x7FFF], comdat, align 8
@text = private constant [6 x i8] c"a\22\\}\0A\00", section "strings;", !note !0
@imported = external thread_local(localexec) externally_initialized global %Hidden
@maybe = extern_weak global i32
@0 = internal global %Outer { %Inner <{ i8 1, i33 -4294967296 }>, [2 x [2 x i32]] [[2 x i32] undef, [2 x i32] [i32 0, i32 7]], ptr addrspace(1) null }
@nothing = global %"with space" zeroinitializer
@floats = global { half, bfloat, float, float, float, double, double, x86_fp80, fp128, ppc_fp128 } { half 0xH3C01, bfloat 0xR3F81, float 0x3FB99999A0000000, float 0x7FF0000020000000, float -0.0, double 1.0e+300, double 4.940660e-324, x86_fp80 0xK3FFF8000000000000001, fp128 0xL00000000000000013FFF000000000000, ppc_fp128 0xM3FF00000000000003C90000000000000 }
@wide = global { i65, i128, i200 } { i65 -18446744073709551616, i128 170141183460469231731687303715884105727, i200 -1267650600228229401496703205376 }
@lanes = global { <3 x float>, <2 x i1>, <2 x ptr>, [2 x double] } { <3 x float> <float 1.0, float 2.5, float poison>, <2 x i1> <i1 true, i1 false>, <2 x ptr> <ptr @0, ptr @callee>, [2 x double] [double 0.5, double 0x7FF8000000000001] }
@distance = global i32 trunc (i64 sub (i64 ptrtoint (ptr @wide to i64), i64 ptrtoint (ptr @lanes to i64)) to i32)
@generic = global ptr addrspace(4) addrspacecast (ptr @wide to ptr addrspace(4))

define linkonce_odr dso_local fastcc noundef signext i8 @shared(ptr noalias align 4 %out, ptr byval(%Outer) %in, ptr byref(%Inner) dereferenceable(9) %0, i16 zeroext) unnamed_addr #0 section "code" comdat align 16 {
  %3 = alloca %Outer, i32 2, align 32
  %"a b" = alloca i32, align 4, addrspace(5)
  ret i8 0
}

define spir_kernel void @kernel(ptr addrspace(1) %p, <4 x float> %v, i32 %n) !reqd_work_group_size !1 {
entry:
  %slot = alloca [4 x i32], align 4 ; a comment with } and "
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %slot)
  call void @llvm.memset.p0.i64(ptr align 4 %slot, i8 1, i64 16, i1 false)
  call void @llvm.memcpy.p1.p0.i32(ptr addrspace(1) noundef align 8 %p, ptr align 1 %slot, i32 %n, i1 true), !note !0
  call void @llvm.memcpy.inline.p0.p1.i64(ptr %slot, ptr addrspace(1) %p, i64 4, i1 false)
  tail call void @llvm.memmove.p1.p1.i64(ptr addrspace(1) %p, ptr addrspace(1) %p, i64 4, i1 false)
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  switch i32 %n, label %join [
    i32 1, label %later
    i32 -1, label %join
  ]

join:
  %merged = phi nnan float [ 1.0, %entry ], [ %forward, %later ], [ 1.0, %entry ]
  %old = atomicrmw volatile umax ptr addrspace(1) %p, i32 %n syncscope("agent") acq_rel, align 4
  %sum = atomicrmw fadd ptr addrspace(1) %p, float %merged syncscope("workgroup") monotonic, align 4
  %pair = cmpxchg weak ptr addrspace(1) %p, i32 %old, i32 0 seq_cst acquire, align 8
  %won = extractvalue { i32, i1 } %pair, 1
  fence syncscope("singlethread") release
  %seen = load atomic volatile i32, ptr addrspace(1) %p unordered, align 4, !range !2
  store atomic i32 %seen, ptr addrspace(1) %p release, align 4
  %places = getelementptr %Outer, ptr addrspace(1) %p, <2 x i64> <i64 0, i64 1>, i32 1
  %printed = call i32 (ptr, ...) @variadic(ptr @text, double 1.0, i32 %n) #1
  %callee = select i1 %won, ptr @variadic, ptr null
  %indirect = notail call i32 (ptr, ...) %callee(ptr byval(%Inner) @0, i32 inreg %n)
  %mismatched = call float @callee(i64 1)
  %exact = call float @llvm.experimental.constrained.fadd.f32(float %sum, float %merged, metadata !"round.upward", metadata !"fpexcept.strict")
  call void @llvm.lifetime.end.p0(i64 16, ptr %slot)
  ret void

later:
  %lane = extractelement <4 x float> %v, i8 2
  %moved = insertelement <4 x float> %v, float %lane, i32 %n
  %mixed = shufflevector <4 x float> %v, <4 x float> %moved, <3 x i32> <i32 7, i32 undef, i32 0>
  %less = fcmp fast ult <3 x float> %mixed, zeroinitializer
  %bits = bitcast <3 x i1> %less to i3
  %shifted = ashr exact i3 %bits, 1
  %wrapped = shl nuw nsw i3 %shifted, 1
  %frozen = freeze i3 %wrapped
  %whole = insertvalue %Outer poison, i32 %n, 1, 1, 0
  %float = sitofp i3 %frozen to float
  %forward = fneg reassoc ninf nsz arcp contract afn float %float
  br label %join, !llvm.loop !3

"1dead":
  unreachable
}

declare void @fill(ptr sret(%Inner))
declare i32 @variadic(ptr nocapture, ...) nounwind "quoted"="a \22value\22"
declare !note !0 extern_weak void @callee()
declare void @llvm.lifetime.start.p0(i64, ptr)
declare void @llvm.lifetime.end.p0(i64, ptr)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @llvm.memcpy.p1.p0.i32(ptr addrspace(1), ptr, i32, i1)
declare void @llvm.memcpy.inline.p0.p1.i64(ptr, ptr addrspace(1), i64, i1)
declare void @llvm.memmove.p1.p1.i64(ptr addrspace(1), ptr addrspace(1), i64, i1)
declare void @llvm.experimental.noalias.scope.decl(metadata)
declare float @llvm.experimental.constrained.fadd.f32(float, float, metadata, metadata)
declare noalias ptr @allocate(i64, i64 allocalign) allocsize(0) allockind("alloc,uninitialized") uwtable(sync)

attributes #0 = { alignstack=8 argmemonly convergent noinline "flag" }
attributes #1 = { cold }

!named = !{!0, !7}
!0 = !{}
!1 = !{i32 4, i32 2, i32 1}
!2 = !{i32 0, i32 10}
!3 = distinct !{!3, !{!"llvm.loop.unroll.disable"}}
!4 = !{!5}
!5 = distinct !{!5, !6}
!6 = distinct !{!6}
!7 = !{ptr @kernel, ptr @last, !{}, null, !"a\00b", float 1.0}

declare void @last()
