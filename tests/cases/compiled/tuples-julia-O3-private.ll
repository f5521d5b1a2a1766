; Made by sources/build from tuples.jl.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "spir64"

@"_j_const#11" = private unnamed_addr constant { float, [1 x [3 x i64]] } { float 0x7FF0000000000000, [1 x [3 x i64]] zeroinitializer }, align 8

declare void @llvm.trap() #0

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

define internal fastcc void @least(ptr noalias noundef nonnull writeonly align 8 captures(none) dereferenceable(32) initializes((0, 32)) %sret_return, ptr noundef nonnull readonly align 8 captures(none) dereferenceable(32) %"a::Tuple", ptr noundef nonnull readonly align 8 captures(none) dereferenceable(32) %"b::Tuple") unnamed_addr #3 !dbg !12 {
top:
  %"b::Tuple.unbox" = load float, ptr %"b::Tuple", align 8, !dbg !16, !tbaa !17, !invariant.load !15, !alias.scope !21, !noalias !24
  %0 = fcmp ord float %"b::Tuple.unbox", 0.000000e+00, !dbg !16
  %"a::Tuple.unbox.pre" = load float, ptr %"a::Tuple", align 8, !dbg !16, !tbaa !17, !invariant.load !15, !alias.scope !21, !noalias !24
  br i1 %0, label %L8, label %top.L27_crit_edge, !dbg !16

top.L27_crit_edge:
  %1 = insertelement <2 x float> poison, float %"b::Tuple.unbox", i64 0, !dbg !16
  %2 = insertelement <2 x float> %1, float %"a::Tuple.unbox.pre", i64 1, !dbg !16
  br label %L27, !dbg !16

L8:
  %3 = fcmp ord float %"a::Tuple.unbox.pre", 0.000000e+00, !dbg !16
  br i1 %3, label %L24, label %common.ret, !dbg !16

L24:
  %4 = insertelement <2 x float> poison, float %"b::Tuple.unbox", i64 0, !dbg !16
  %5 = insertelement <2 x float> %4, float %"a::Tuple.unbox.pre", i64 1, !dbg !16
  %6 = bitcast float %"b::Tuple.unbox" to i32, !dbg !16
  %7 = xor i32 %6, 2147483647, !dbg !16
  %8 = icmp slt i32 %6, 0, !dbg !16
  %9 = select i1 %8, i32 %7, i32 %6, !dbg !16
  %10 = bitcast float %"a::Tuple.unbox.pre" to i32, !dbg !16
  %11 = xor i32 %10, 2147483647, !dbg !16
  %12 = icmp slt i32 %10, 0, !dbg !16
  %13 = select i1 %12, i32 %11, i32 %10, !dbg !16
  %14 = icmp slt i32 %9, %13, !dbg !16
  br i1 %14, label %common.ret, label %L27, !dbg !16

L27:
  %.in = phi <2 x float> [ %2, %top.L27_crit_edge ], [ %5, %L24 ]
  %15 = bitcast <2 x float> %.in to <2 x i32>, !dbg !16
  %16 = extractelement <2 x i32> %15, i64 0, !dbg !16
  %17 = extractelement <2 x i32> %15, i64 1, !dbg !16
  %18 = icmp ne i32 %16, %17, !dbg !16
  %19 = fcmp ord float %"a::Tuple.unbox.pre", 0.000000e+00, !dbg !16
  %.not5 = or i1 %0, %19, !dbg !16
  %.not2 = and i1 %.not5, %18, !dbg !16
  br i1 %.not2, label %L101, label %L29, !dbg !16

L29:
  %"b::Tuple[2]_ptr" = getelementptr inbounds nuw i8, ptr %"b::Tuple", i64 8, !dbg !16
  %"a::Tuple[2]_ptr" = getelementptr inbounds nuw i8, ptr %"a::Tuple", i64 8, !dbg !16
  %"b::Tuple[2]_ptr[3]_ptr" = getelementptr inbounds nuw i8, ptr %"b::Tuple", i64 24, !dbg !16
  %"b::Tuple[2]_ptr[2]_ptr" = getelementptr inbounds nuw i8, ptr %"b::Tuple", i64 16, !dbg !16
  %"a::Tuple[2]_ptr[3]_ptr" = getelementptr inbounds nuw i8, ptr %"a::Tuple", i64 24, !dbg !16
  %"a::Tuple[2]_ptr[2]_ptr" = getelementptr inbounds nuw i8, ptr %"a::Tuple", i64 16, !dbg !16
  %"b::Tuple[2]_ptr[3]_ptr.unbox" = load i64, ptr %"b::Tuple[2]_ptr[3]_ptr", align 8, !dbg !16, !tbaa !17, !invariant.load !15, !alias.scope !21, !noalias !24
  %"a::Tuple[2]_ptr[3]_ptr.unbox" = load i64, ptr %"a::Tuple[2]_ptr[3]_ptr", align 8, !dbg !16, !tbaa !17, !invariant.load !15, !alias.scope !21, !noalias !24
  %20 = icmp slt i64 %"b::Tuple[2]_ptr[3]_ptr.unbox", %"a::Tuple[2]_ptr[3]_ptr.unbox", !dbg !16
  br i1 %20, label %common.ret, label %L48, !dbg !16

L48:
  %.not = icmp eq i64 %"b::Tuple[2]_ptr[3]_ptr.unbox", %"a::Tuple[2]_ptr[3]_ptr.unbox", !dbg !16
  br i1 %.not, label %L98, label %L101, !dbg !16

L98:
  %"b::Tuple[2]_ptr[2]_ptr.unbox" = load i64, ptr %"b::Tuple[2]_ptr[2]_ptr", align 8, !dbg !16, !tbaa !17, !invariant.load !15, !alias.scope !21, !noalias !24
  %"a::Tuple[2]_ptr[2]_ptr.unbox" = load i64, ptr %"a::Tuple[2]_ptr[2]_ptr", align 8, !dbg !16, !tbaa !17, !invariant.load !15, !alias.scope !21, !noalias !24
  %21 = icmp slt i64 %"b::Tuple[2]_ptr[2]_ptr.unbox", %"a::Tuple[2]_ptr[2]_ptr.unbox", !dbg !16
  %22 = icmp eq i64 %"b::Tuple[2]_ptr[2]_ptr.unbox", %"a::Tuple[2]_ptr[2]_ptr.unbox", !dbg !16
  %"b::Tuple[2]_ptr.unbox19" = load i64, ptr %"b::Tuple[2]_ptr", align 8, !dbg !16, !tbaa !17, !invariant.load !15, !alias.scope !21, !noalias !24
  %"a::Tuple[2]_ptr.unbox20" = load i64, ptr %"a::Tuple[2]_ptr", align 8, !dbg !16, !tbaa !17, !invariant.load !15, !alias.scope !21, !noalias !24
  %23 = icmp slt i64 %"b::Tuple[2]_ptr.unbox19", %"a::Tuple[2]_ptr.unbox20", !dbg !16
  %24 = and i1 %22, %23, !dbg !16
  %25 = or i1 %21, %24, !dbg !16
  br i1 %25, label %common.ret, label %L101, !dbg !16

common.ret:
  %"a::Tuple.sink" = phi ptr [ %"a::Tuple", %L101 ], [ %"b::Tuple", %L8 ], [ %"b::Tuple", %L24 ], [ %"b::Tuple", %L29 ], [ %"b::Tuple", %L98 ]
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) %sret_return, ptr noundef nonnull align 8 dereferenceable(32) %"a::Tuple.sink", i64 32, i1 false), !dbg !16
  ret void, !dbg !16

L101:
  br label %common.ret, !dbg !16
}

declare double @llvm.rint.f64(double) #4

declare float @llvm.maximum.f32(float, float) #4

define internal fastcc void @particle(ptr noalias noundef nonnull writeonly align 8 captures(none) dereferenceable(32) initializes((0, 1), (2, 13), (16, 32)) %sret_return, i32 zeroext %"word::UInt32") unnamed_addr #5 !dbg !29 {
top:
  %0 = urem i32 %"word::UInt32", 3, !dbg !30
  switch i32 %0, label %1 [
    i32 0, label %5
    i32 1, label %union_move22
  ], !dbg !30

1:
  %2 = lshr i32 %"word::UInt32", 24, !dbg !30
  %3 = uitofp nneg i32 %2 to float, !dbg !30
  %4 = bitcast float %3 to i32, !dbg !30
  br label %5, !dbg !30

5:
  %.sroa.16.sroa.8.sroa.0.0 = phi i32 [ %4, %1 ], [ %0, %top ], [ %unionalloca.0.insert.ext, %union_move22 ]
  %.sroa.19.0 = phi i8 [ 1, %1 ], [ 0, %top ], [ 2, %union_move22 ]
  %6 = ashr i32 %"word::UInt32", 20, !dbg !30
  %7 = sext i32 %6 to i64, !dbg !30
  %8 = lshr i32 %"word::UInt32", 15, !dbg !30
  %9 = trunc i32 %8 to i16, !dbg !30
  %10 = lshr i32 %"word::UInt32", 10, !dbg !30
  %11 = trunc i32 %10 to i16, !dbg !30
  %12 = lshr i32 %"word::UInt32", 5, !dbg !30
  %13 = trunc i32 %12 to i16, !dbg !30
  %14 = urem i32 %"word::UInt32", 7, !dbg !30
  %.lhs.trunc51 = trunc nuw nsw i32 %14 to i8, !dbg !30
  %15 = urem i8 %.lhs.trunc51, 3, !dbg !30
  store i8 %15, ptr %sret_return, align 8, !dbg !30
  %.sroa.3.0.sret_return.sroa_idx = getelementptr inbounds nuw i8, ptr %sret_return, i64 2, !dbg !30
  store i16 %13, ptr %.sroa.3.0.sret_return.sroa_idx, align 2, !dbg !30
  %.sroa.4.0.sret_return.sroa_idx = getelementptr inbounds nuw i8, ptr %sret_return, i64 4, !dbg !30
  store i16 %11, ptr %.sroa.4.0.sret_return.sroa_idx, align 4, !dbg !30
  %.sroa.5.0.sret_return.sroa_idx = getelementptr inbounds nuw i8, ptr %sret_return, i64 6, !dbg !30
  store i16 %9, ptr %.sroa.5.0.sret_return.sroa_idx, align 2, !dbg !30
  %.sroa.6.0.sret_return.sroa_idx = getelementptr inbounds nuw i8, ptr %sret_return, i64 8, !dbg !30
  store i32 %.sroa.16.sroa.8.sroa.0.0, ptr %.sroa.6.0.sret_return.sroa_idx, align 8, !dbg !30
  %.sroa.7.0.sret_return.sroa_idx = getelementptr inbounds nuw i8, ptr %sret_return, i64 12, !dbg !30
  store i8 %.sroa.19.0, ptr %.sroa.7.0.sret_return.sroa_idx, align 4, !dbg !30
  %.sroa.9.0.sret_return.sroa_idx = getelementptr inbounds nuw i8, ptr %sret_return, i64 16, !dbg !30
  store i64 %7, ptr %.sroa.9.0.sret_return.sroa_idx, align 8, !dbg !30
  %.sroa.1043.0.sret_return.sroa_idx = getelementptr inbounds nuw i8, ptr %sret_return, i64 24, !dbg !30
  store i64 3, ptr %.sroa.1043.0.sret_return.sroa_idx, align 8, !dbg !30
  ret void, !dbg !30

union_move22:
  %unionalloca.0.insert.ext = and i32 %"word::UInt32", 255, !dbg !31
  br label %5
}

define internal fastcc i8 @strength(ptr noalias noundef nonnull writeonly align 8 captures(none) dereferenceable(8) %union_bytes_return, ptr noundef nonnull readonly align 8 captures(none) dereferenceable(32) %"p::Particle") unnamed_addr #6 !dbg !32 {
top:
  %"p::Particle.unbox" = load i8, ptr %"p::Particle", align 8, !dbg !34, !tbaa !17, !invariant.load !15, !alias.scope !21, !noalias !24
  %.not = icmp eq i8 %"p::Particle.unbox", 2, !dbg !34
  br i1 %.not, label %L4, label %L8, !dbg !34

L4:
  %"p::Particle.position_ptr" = getelementptr inbounds nuw i8, ptr %"p::Particle", i64 2, !dbg !34
  %0 = load i16, ptr %"p::Particle.position_ptr", align 2, !dbg !34
  store i16 %0, ptr %union_bytes_return, align 8, !dbg !34
  br label %common.ret, !dbg !34

L8:
  %1 = getelementptr inbounds nuw i8, ptr %"p::Particle", i64 12, !dbg !34
  %2 = load i8, ptr %1, align 4, !dbg !34, !tbaa !17, !range !35, !invariant.load !15, !alias.scope !21, !noalias !24
  %exactly_isa.not = icmp eq i8 %2, 0, !dbg !34
  br i1 %exactly_isa.not, label %L11, label %L21, !dbg !34

L11:
  %"p::Particle.position_ptr5" = getelementptr inbounds nuw i8, ptr %"p::Particle", i64 2, !dbg !34
  %"p::Particle.position_ptr5[2]_ptr" = getelementptr inbounds nuw i8, ptr %"p::Particle", i64 4, !dbg !34
  %"p::Particle.position_ptr5[3]_ptr" = getelementptr inbounds nuw i8, ptr %"p::Particle", i64 6, !dbg !34
  %"p::Particle.position_ptr5.unbox" = load i16, ptr %"p::Particle.position_ptr5", align 2, !dbg !34, !tbaa !17, !invariant.load !15, !alias.scope !21, !noalias !24
  %3 = sext i16 %"p::Particle.position_ptr5.unbox" to i64, !dbg !34
  %"p::Particle.position_ptr5[2]_ptr.unbox" = load i16, ptr %"p::Particle.position_ptr5[2]_ptr", align 4, !dbg !34, !tbaa !17, !invariant.load !15, !alias.scope !21, !noalias !24
  %4 = sext i16 %"p::Particle.position_ptr5[2]_ptr.unbox" to i64, !dbg !34
  %5 = add nsw i64 %4, %3, !dbg !34
  %"p::Particle.position_ptr5[3]_ptr.unbox" = load i16, ptr %"p::Particle.position_ptr5[3]_ptr", align 2, !dbg !34, !tbaa !17, !invariant.load !15, !alias.scope !21, !noalias !24
  %6 = sext i16 %"p::Particle.position_ptr5[3]_ptr.unbox" to i64, !dbg !34
  %7 = add nsw i64 %5, %6, !dbg !34
  store i64 %7, ptr %union_bytes_return, align 8, !dbg !34
  br label %common.ret, !dbg !34

L21:
  %8 = add nuw nsw i8 %2, 1, !dbg !34
  %"p::Particle.charge_ptr13" = getelementptr inbounds nuw i8, ptr %"p::Particle", i64 8, !dbg !34
  %9 = icmp eq i8 %8, 2, !dbg !34
  %10 = select i1 %9, i8 2, i8 -128, !dbg !34
  %11 = icmp eq i8 %8, 3, !dbg !34
  %tindex = select i1 %11, i8 5, i8 %10, !dbg !34
  %12 = and i8 %tindex, 7, !dbg !34
  switch i8 %12, label %common.ret [
    i8 5, label %union_move20
    i8 2, label %union_move17
    i8 3, label %union_move18
    i8 4, label %union_move19
  ], !dbg !34

common.ret:
  %common.ret.op = phi i8 [ 3, %L4 ], [ 4, %L11 ], [ %tindex, %L21 ], [ %tindex, %union_move20 ], [ %tindex, %union_move19 ], [ %tindex, %union_move18 ], [ %tindex, %union_move17 ]
  ret i8 %common.ret.op, !dbg !34

union_move17:
  %13 = load i32, ptr %"p::Particle.charge_ptr13", align 8, !dbg !34
  store i32 %13, ptr %union_bytes_return, align 8, !dbg !34
  br label %common.ret, !dbg !34

union_move18:
  %14 = load i16, ptr %"p::Particle.charge_ptr13", align 8, !dbg !34
  store i16 %14, ptr %union_bytes_return, align 8, !dbg !34
  br label %common.ret, !dbg !34

union_move19:
  %15 = load i64, ptr %"p::Particle.charge_ptr13", align 8, !dbg !34
  store i64 %15, ptr %union_bytes_return, align 8, !dbg !34
  br label %common.ret, !dbg !34

union_move20:
  %16 = load i8, ptr %"p::Particle.charge_ptr13", align 8, !dbg !34
  store i8 %16, ptr %union_bytes_return, align 8, !dbg !34
  br label %common.ret, !dbg !34
}

declare spir_func i64 @_Z13get_global_idj(i32) local_unnamed_addr

define spir_kernel void @grids(ptr addrspace(1) writeonly captures(none) %results, ptr addrspace(1) readonly captures(none) %inputs) local_unnamed_addr {
  %"new::Tuple.i" = alloca [24 x float], align 4
  %1 = alloca [4 x i64], align 8
  %"new::Tuple93.i" = alloca { float, [1 x [3 x i64]] }, align 8
  %sret_box.i = alloca [4 x i64], align 8
  %id = tail call spir_func i64 @_Z13get_global_idj(i32 0)
  %from = getelementptr inbounds i32, ptr addrspace(1) %inputs, i64 %id
  %in.sroa.0.0.copyload = load i32, ptr addrspace(1) %from, align 4
  %in.sroa.2.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 4
  %in.sroa.2.0.copyload = load i32, ptr addrspace(1) %in.sroa.2.0.from.sroa_idx, align 4
  %in.sroa.3.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 8
  %in.sroa.3.0.copyload = load i32, ptr addrspace(1) %in.sroa.3.0.from.sroa_idx, align 4
  %in.sroa.4.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 12
  %in.sroa.4.0.copyload = load i32, ptr addrspace(1) %in.sroa.4.0.from.sroa_idx, align 4
  %in.sroa.5.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 16
  %in.sroa.5.0.copyload = load i32, ptr addrspace(1) %in.sroa.5.0.from.sroa_idx, align 4
  %in.sroa.6.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 20
  %in.sroa.6.0.copyload = load i32, ptr addrspace(1) %in.sroa.6.0.from.sroa_idx, align 4
  %in.sroa.7.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 24
  %in.sroa.7.0.copyload = load i32, ptr addrspace(1) %in.sroa.7.0.from.sroa_idx, align 4
  %in.sroa.8.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 28
  %in.sroa.8.0.copyload = load i32, ptr addrspace(1) %in.sroa.8.0.from.sroa_idx, align 4
  %in.sroa.9.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 32
  %in.sroa.9.0.copyload = load i32, ptr addrspace(1) %in.sroa.9.0.from.sroa_idx, align 4
  %in.sroa.10.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 36
  %in.sroa.10.0.copyload = load i32, ptr addrspace(1) %in.sroa.10.0.from.sroa_idx, align 4
  %in.sroa.11.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 40
  %in.sroa.11.0.copyload = load i32, ptr addrspace(1) %in.sroa.11.0.from.sroa_idx, align 4
  %in.sroa.12.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 44
  %in.sroa.12.0.copyload = load i32, ptr addrspace(1) %in.sroa.12.0.from.sroa_idx, align 4
  %in.sroa.13.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 48
  %in.sroa.13.0.copyload = load i32, ptr addrspace(1) %in.sroa.13.0.from.sroa_idx, align 4
  %in.sroa.14.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 52
  %in.sroa.14.0.copyload = load i32, ptr addrspace(1) %in.sroa.14.0.from.sroa_idx, align 4
  %in.sroa.15.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 56
  %in.sroa.15.0.copyload = load i32, ptr addrspace(1) %in.sroa.15.0.from.sroa_idx, align 4
  %in.sroa.16.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 60
  %in.sroa.16.0.copyload = load i32, ptr addrspace(1) %in.sroa.16.0.from.sroa_idx, align 4
  %in.sroa.17.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 64
  %in.sroa.17.0.copyload = load i32, ptr addrspace(1) %in.sroa.17.0.from.sroa_idx, align 4
  %in.sroa.18.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 68
  %in.sroa.18.0.copyload = load i32, ptr addrspace(1) %in.sroa.18.0.from.sroa_idx, align 4
  %in.sroa.19.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 72
  %in.sroa.19.0.copyload = load i32, ptr addrspace(1) %in.sroa.19.0.from.sroa_idx, align 4
  %in.sroa.20.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 76
  %in.sroa.20.0.copyload = load i32, ptr addrspace(1) %in.sroa.20.0.from.sroa_idx, align 4
  %in.sroa.21.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 80
  %in.sroa.21.0.copyload = load i32, ptr addrspace(1) %in.sroa.21.0.from.sroa_idx, align 4
  %in.sroa.22.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 84
  %in.sroa.22.0.copyload = load i32, ptr addrspace(1) %in.sroa.22.0.from.sroa_idx, align 4
  %in.sroa.23.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 88
  %in.sroa.23.0.copyload = load i32, ptr addrspace(1) %in.sroa.23.0.from.sroa_idx, align 4
  %in.sroa.24.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 92
  %in.sroa.24.0.copyload = load i32, ptr addrspace(1) %in.sroa.24.0.from.sroa_idx, align 4
  %in.sroa.251.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 116
  %in.sroa.251.0.copyload = load i32, ptr addrspace(1) %in.sroa.251.0.from.sroa_idx, align 4
  %in.sroa.26.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 120
  %in.sroa.26.0.copyload = load i32, ptr addrspace(1) %in.sroa.26.0.from.sroa_idx, align 4
  %in.sroa.27.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 124
  %in.sroa.27.0.copyload = load i32, ptr addrspace(1) %in.sroa.27.0.from.sroa_idx, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %"new::Tuple.i"), !dbg !36
  call void @llvm.lifetime.start.p0(ptr nonnull %1), !dbg !36
  call void @llvm.lifetime.start.p0(ptr nonnull %"new::Tuple93.i"), !dbg !36
  call void @llvm.lifetime.start.p0(ptr nonnull %sret_box.i), !dbg !36
  %2 = urem i32 %in.sroa.0.0.copyload, 97, !dbg !36
  %3 = uitofp nneg i32 %2 to float, !dbg !36
  %4 = urem i32 %in.sroa.2.0.copyload, 97, !dbg !36
  %5 = uitofp nneg i32 %4 to float, !dbg !36
  %6 = urem i32 %in.sroa.3.0.copyload, 97, !dbg !36
  %7 = uitofp nneg i32 %6 to float, !dbg !36
  %8 = urem i32 %in.sroa.4.0.copyload, 97, !dbg !36
  %9 = uitofp nneg i32 %8 to float, !dbg !36
  %10 = urem i32 %in.sroa.5.0.copyload, 97, !dbg !36
  %11 = uitofp nneg i32 %10 to float, !dbg !36
  %12 = urem i32 %in.sroa.6.0.copyload, 97, !dbg !36
  %13 = uitofp nneg i32 %12 to float, !dbg !36
  %14 = urem i32 %in.sroa.7.0.copyload, 97, !dbg !36
  %15 = uitofp nneg i32 %14 to float, !dbg !36
  %16 = urem i32 %in.sroa.8.0.copyload, 97, !dbg !36
  %17 = uitofp nneg i32 %16 to float, !dbg !36
  %18 = urem i32 %in.sroa.9.0.copyload, 97, !dbg !36
  %19 = uitofp nneg i32 %18 to float, !dbg !36
  %20 = urem i32 %in.sroa.10.0.copyload, 97, !dbg !36
  %21 = uitofp nneg i32 %20 to float, !dbg !36
  %22 = urem i32 %in.sroa.11.0.copyload, 97, !dbg !36
  %23 = uitofp nneg i32 %22 to float, !dbg !36
  %24 = urem i32 %in.sroa.12.0.copyload, 97, !dbg !36
  %25 = uitofp nneg i32 %24 to float, !dbg !36
  %26 = urem i32 %in.sroa.13.0.copyload, 97, !dbg !36
  %27 = uitofp nneg i32 %26 to float, !dbg !36
  %28 = urem i32 %in.sroa.14.0.copyload, 97, !dbg !36
  %29 = uitofp nneg i32 %28 to float, !dbg !36
  %30 = urem i32 %in.sroa.15.0.copyload, 97, !dbg !36
  %31 = uitofp nneg i32 %30 to float, !dbg !36
  %32 = urem i32 %in.sroa.16.0.copyload, 97, !dbg !36
  %33 = uitofp nneg i32 %32 to float, !dbg !36
  %34 = urem i32 %in.sroa.17.0.copyload, 97, !dbg !36
  %35 = uitofp nneg i32 %34 to float, !dbg !36
  %36 = urem i32 %in.sroa.18.0.copyload, 97, !dbg !36
  %37 = uitofp nneg i32 %36 to float, !dbg !36
  %38 = urem i32 %in.sroa.19.0.copyload, 97, !dbg !36
  %39 = uitofp nneg i32 %38 to float, !dbg !36
  %40 = urem i32 %in.sroa.20.0.copyload, 97, !dbg !36
  %41 = uitofp nneg i32 %40 to float, !dbg !36
  %42 = urem i32 %in.sroa.21.0.copyload, 97, !dbg !36
  %43 = uitofp nneg i32 %42 to float, !dbg !36
  %44 = urem i32 %in.sroa.22.0.copyload, 97, !dbg !36
  %45 = uitofp nneg i32 %44 to float, !dbg !36
  %46 = urem i32 %in.sroa.23.0.copyload, 97, !dbg !36
  %47 = uitofp nneg i32 %46 to float, !dbg !36
  %48 = urem i32 %in.sroa.24.0.copyload, 97, !dbg !36
  %49 = uitofp nneg i32 %48 to float, !dbg !36
  store float %3, ptr %"new::Tuple.i", align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %50 = getelementptr inbounds nuw i8, ptr %"new::Tuple.i", i64 4, !dbg !36
  store float %5, ptr %50, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %51 = getelementptr inbounds nuw i8, ptr %"new::Tuple.i", i64 8, !dbg !36
  store float %7, ptr %51, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %52 = getelementptr inbounds nuw i8, ptr %"new::Tuple.i", i64 12, !dbg !36
  store float %9, ptr %52, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %53 = getelementptr inbounds nuw i8, ptr %"new::Tuple.i", i64 16, !dbg !36
  store float %11, ptr %53, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %54 = getelementptr inbounds nuw i8, ptr %"new::Tuple.i", i64 20, !dbg !36
  store float %13, ptr %54, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %55 = getelementptr inbounds nuw i8, ptr %"new::Tuple.i", i64 24, !dbg !36
  store float %15, ptr %55, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %56 = getelementptr inbounds nuw i8, ptr %"new::Tuple.i", i64 28, !dbg !36
  store float %17, ptr %56, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %57 = getelementptr inbounds nuw i8, ptr %"new::Tuple.i", i64 32, !dbg !36
  store float %19, ptr %57, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %58 = getelementptr inbounds nuw i8, ptr %"new::Tuple.i", i64 36, !dbg !36
  store float %21, ptr %58, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %59 = getelementptr inbounds nuw i8, ptr %"new::Tuple.i", i64 40, !dbg !36
  store float %23, ptr %59, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %60 = getelementptr inbounds nuw i8, ptr %"new::Tuple.i", i64 44, !dbg !36
  store float %25, ptr %60, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %61 = getelementptr inbounds nuw i8, ptr %"new::Tuple.i", i64 48, !dbg !36
  store float %27, ptr %61, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %62 = getelementptr inbounds nuw i8, ptr %"new::Tuple.i", i64 52, !dbg !36
  store float %29, ptr %62, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %63 = getelementptr inbounds nuw i8, ptr %"new::Tuple.i", i64 56, !dbg !36
  store float %31, ptr %63, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %64 = getelementptr inbounds nuw i8, ptr %"new::Tuple.i", i64 60, !dbg !36
  store float %33, ptr %64, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %65 = getelementptr inbounds nuw i8, ptr %"new::Tuple.i", i64 64, !dbg !36
  store float %35, ptr %65, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %66 = getelementptr inbounds nuw i8, ptr %"new::Tuple.i", i64 68, !dbg !36
  store float %37, ptr %66, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %67 = getelementptr inbounds nuw i8, ptr %"new::Tuple.i", i64 72, !dbg !36
  store float %39, ptr %67, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %68 = getelementptr inbounds nuw i8, ptr %"new::Tuple.i", i64 76, !dbg !36
  store float %41, ptr %68, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %69 = getelementptr inbounds nuw i8, ptr %"new::Tuple.i", i64 80, !dbg !36
  store float %43, ptr %69, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %70 = getelementptr inbounds nuw i8, ptr %"new::Tuple.i", i64 84, !dbg !36
  store float %45, ptr %70, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %71 = getelementptr inbounds nuw i8, ptr %"new::Tuple.i", i64 88, !dbg !36
  store float %47, ptr %71, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %72 = getelementptr inbounds nuw i8, ptr %"new::Tuple.i", i64 92, !dbg !36
  store float %49, ptr %72, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %73 = and i32 %in.sroa.251.0.copyload, 1, !dbg !36
  %74 = or disjoint i32 %73, 2, !dbg !36
  %75 = zext nneg i32 %74 to i64, !dbg !36
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) %1, ptr noundef nonnull align 8 dereferenceable(32) @"_j_const#11", i64 32, i1 false), !dbg !36, !noalias !44
  %76 = shl nuw nsw i64 %75, 1
  %77 = getelementptr inbounds nuw i8, ptr %"new::Tuple93.i", i64 8
  %.sroa.2134.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %"new::Tuple93.i", i64 16
  %.sroa.3135.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %"new::Tuple93.i", i64 24
  br label %L199.i, !dbg !36

L196.i:
  tail call void @llvm.trap()
  unreachable

L199.i:
  %78 = phi i64 [ 0, %0 ], [ %94, %L259.i ]
  %.sroa.7.0188.i = phi i64 [ 1, %0 ], [ %value_phi97150.ph.i, %L259.i ]
  %.sroa.6128.0187.i = phi i64 [ 1, %0 ], [ %value_phi96148.ph.i, %L259.i ]
  %.sroa.0126.0186.i = phi i64 [ 1, %0 ], [ %value_phi95146.ph.i, %L259.i ]
  %79 = add nsw i64 %.sroa.6128.0187.i, -1, !dbg !36
  %80 = mul nuw nsw i64 %79, %75, !dbg !36
  %81 = mul nuw nsw i64 %78, %76, !dbg !36
  %82 = getelementptr float, ptr %"new::Tuple.i", i64 %.sroa.0126.0186.i, !dbg !36
  %83 = getelementptr float, ptr %82, i64 %80, !dbg !36
  %84 = getelementptr float, ptr %83, i64 %81, !dbg !36
  %85 = getelementptr i8, ptr %84, i64 -4, !dbg !36
  %86 = load i32, ptr %85, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  store i32 %86, ptr %"new::Tuple93.i", align 8, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  store i64 %.sroa.0126.0186.i, ptr %77, align 8, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  store i64 %.sroa.6128.0187.i, ptr %.sroa.2134.0..sroa_idx.i, align 8, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  store i64 %.sroa.7.0188.i, ptr %.sroa.3135.0..sroa_idx.i, align 8, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  call fastcc void @least(ptr noalias noundef captures(none) %sret_box.i, ptr readonly captures(none) %1, ptr readonly captures(none) %"new::Tuple93.i"), !dbg !36, !noalias !44
  %87 = icmp eq i64 %.sroa.0126.0186.i, %75, !dbg !36
  br i1 %87, label %L221.i, label %L219.i, !dbg !36

L219.i:
  %88 = add i64 %.sroa.0126.0186.i, 1, !dbg !36
  br label %L259.i, !dbg !36

L221.i:
  %89 = icmp eq i64 %.sroa.6128.0187.i, 2, !dbg !36
  br i1 %89, label %L234.i, label %L259.i, !dbg !36

L234.i:
  %90 = add nuw nsw i64 %.sroa.7.0188.i, 1, !dbg !36
  %91 = icmp eq i64 %.sroa.7.0188.i, 4, !dbg !36
  br i1 %91, label %guard_pass232.i, label %L259.i, !dbg !36

L259.i:
  %value_phi97150.ph.i = phi i64 [ %90, %L234.i ], [ %.sroa.7.0188.i, %L219.i ], [ %.sroa.7.0188.i, %L221.i ]
  %value_phi96148.ph.i = phi i64 [ 1, %L234.i ], [ %.sroa.6128.0187.i, %L219.i ], [ 2, %L221.i ]
  %value_phi95146.ph.i = phi i64 [ 1, %L234.i ], [ %88, %L219.i ], [ 1, %L221.i ]
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) %1, ptr noundef nonnull align 8 dereferenceable(32) %sret_box.i, i64 32, i1 false), !dbg !36, !noalias !44
  %92 = add i64 %value_phi95146.ph.i, -1, !dbg !36
  %93 = icmp uge i64 %92, %75, !dbg !36
  %94 = add i64 %value_phi97150.ph.i, -1, !dbg !36
  %95 = icmp ugt i64 %94, 3, !dbg !36
  %.not43.i = or i1 %95, %93, !dbg !36
  br i1 %.not43.i, label %L196.i, label %L199.i, !dbg !36

length.exit69.i:
  %value_phi137191.i = phi i64 [ 1, %guard_pass232.i ], [ %value_phi137.i, %guard_pass259.i ]
  %value_phi136190.i = phi i64 [ 2, %guard_pass232.i ], [ %value_phi136.i, %guard_pass259.i ]
  %96 = phi float [ %105, %guard_pass232.i ], [ %110, %guard_pass259.i ]
  %97 = add i64 %value_phi136190.i, -1, !dbg !36
  %98 = icmp uge i64 %97, %75, !dbg !36
  %99 = icmp samesign ugt i64 %value_phi137191.i, 2, !dbg !36
  %.not47.i = or i1 %99, %98, !dbg !36
  br i1 %.not47.i, label %L530.i, label %guard_pass259.i, !dbg !36

L530.i:
  tail call void @llvm.trap()
  unreachable

guard_pass232.i:
  %.sroa.026.0.copyload2744.i = load i32, ptr %sret_box.i, align 8, !dbg !36, !tbaa !45, !alias.scope !46, !noalias !47
  %.sroa.7.0.sret_box.sroa_idx.i = getelementptr inbounds nuw i8, ptr %sret_box.i, i64 8, !dbg !36
  %.sroa.7.0.copyload30.i = load i64, ptr %.sroa.7.0.sret_box.sroa_idx.i, align 8, !dbg !36, !tbaa !45, !alias.scope !46, !noalias !47
  %.sroa.8.0.sret_box.sroa_idx.i = getelementptr inbounds nuw i8, ptr %sret_box.i, i64 16, !dbg !36
  %.sroa.8.0.copyload31.i = load i64, ptr %.sroa.8.0.sret_box.sroa_idx.i, align 8, !dbg !36, !tbaa !45, !alias.scope !46, !noalias !47
  %.sroa.9.0.sret_box.sroa_idx.i = getelementptr inbounds nuw i8, ptr %sret_box.i, i64 24, !dbg !36
  %.sroa.9.0.copyload32.i = load i64, ptr %.sroa.9.0.sret_box.sroa_idx.i, align 8, !dbg !36, !tbaa !45, !alias.scope !46, !noalias !47
  %100 = and i32 %in.sroa.26.0.copyload, 1, !dbg !36
  %101 = zext nneg i32 %100 to i64, !dbg !36
  %102 = mul nuw nsw i64 %76, %101, !dbg !36
  %103 = getelementptr inbounds nuw float, ptr %"new::Tuple.i", i64 %102, !dbg !36
  %104 = getelementptr inbounds nuw float, ptr %103, i64 %75, !dbg !36
  %invariant.gep.i = getelementptr float, ptr %"new::Tuple.i", i64 %75, !dbg !36
  %value_phi129189.i = load float, ptr %104, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %105 = fadd float %value_phi129189.i, 0.000000e+00, !dbg !36
  %invariant.op = or disjoint i64 %101, -2, !dbg !36
  br label %length.exit69.i, !dbg !36

guard_pass259.i:
  %106 = shl nuw nsw i64 %value_phi137191.i, 1, !dbg !36
  %.reass = add nsw i64 %106, %invariant.op
  %107 = mul nuw nsw i64 %.reass, %76, !dbg !36
  %gep.i = getelementptr float, ptr %invariant.gep.i, i64 %value_phi136190.i, !dbg !36
  %108 = getelementptr float, ptr %gep.i, i64 %107, !dbg !36
  %109 = getelementptr i8, ptr %108, i64 -4, !dbg !36
  %value_phi129.i = load float, ptr %109, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %110 = fadd float %96, %value_phi129.i, !dbg !36
  %111 = icmp eq i64 %value_phi136190.i, %75, !dbg !36
  %112 = add i64 %value_phi136190.i, 1, !dbg !36
  %113 = icmp eq i64 %value_phi137191.i, 2, !dbg !36
  %value_phi135.i = and i1 %113, %111, !dbg !36
  %value_phi136.i = select i1 %111, i64 1, i64 %112, !dbg !36
  %114 = zext i1 %111 to i64, !dbg !36
  %value_phi137.i = add nuw nsw i64 %value_phi137191.i, %114, !dbg !36
  br i1 %value_phi135.i, label %body_grids.exit, label %length.exit69.i, !dbg !36

body_grids.exit:
  %to = getelementptr inbounds [8 x i32], ptr addrspace(1) %results, i64 %id
  %115 = and i32 %in.sroa.27.0.copyload, 3, !dbg !36
  %116 = zext nneg i32 %115 to i64, !dbg !36
  %117 = mul nuw nsw i64 %76, %116, !dbg !36
  %118 = getelementptr inbounds nuw float, ptr %"new::Tuple.i", i64 %117, !dbg !36
  %119 = getelementptr inbounds nuw i8, ptr %118, i64 4, !dbg !36
  %.unbox170.i = load float, ptr %119, align 4, !dbg !36, !tbaa !38, !alias.scope !40, !noalias !41
  %120 = fmul float %.unbox170.i, %.unbox170.i, !dbg !36
  %121 = fmul contract float %.unbox170.i, 2.000000e+00, !dbg !36
  %122 = fadd contract float %121, %120, !dbg !36
  %123 = trunc i64 %.sroa.7.0.copyload30.i to i32, !dbg !36
  %124 = trunc i64 %.sroa.8.0.copyload31.i to i32, !dbg !36
  %125 = trunc i64 %.sroa.9.0.copyload32.i to i32, !dbg !36
  call void @llvm.lifetime.end.p0(ptr nonnull %"new::Tuple.i"), !dbg !36
  call void @llvm.lifetime.end.p0(ptr nonnull %1), !dbg !36
  call void @llvm.lifetime.end.p0(ptr nonnull %"new::Tuple93.i"), !dbg !36
  call void @llvm.lifetime.end.p0(ptr nonnull %sret_box.i), !dbg !36
  store i32 %.sroa.026.0.copyload2744.i, ptr addrspace(1) %to, align 4
  %out.sroa.3.0.to.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %to, i64 4
  store i32 %123, ptr addrspace(1) %out.sroa.3.0.to.sroa_idx, align 4
  %out.sroa.4.0.to.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %to, i64 8
  store i32 %124, ptr addrspace(1) %out.sroa.4.0.to.sroa_idx, align 4
  %out.sroa.5.0.to.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %to, i64 12
  store i32 %125, ptr addrspace(1) %out.sroa.5.0.to.sroa_idx, align 4
  %out.sroa.6.0.to.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %to, i64 16
  store float %110, ptr addrspace(1) %out.sroa.6.0.to.sroa_idx, align 4
  %out.sroa.7.0.to.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %to, i64 20
  store float %122, ptr addrspace(1) %out.sroa.7.0.to.sroa_idx, align 4
  %out.sroa.8.0.to.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %to, i64 24
  store i32 0, ptr addrspace(1) %out.sroa.8.0.to.sroa_idx, align 4
  %out.sroa.9.0.to.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %to, i64 28
  store i32 0, ptr addrspace(1) %out.sroa.9.0.to.sroa_idx, align 4
  ret void
}

define spir_kernel void @numbers(ptr addrspace(1) writeonly captures(none) %results, ptr addrspace(1) readonly captures(none) %inputs) local_unnamed_addr {
  %id = tail call spir_func i64 @_Z13get_global_idj(i32 0)
  %from = getelementptr inbounds i32, ptr addrspace(1) %inputs, i64 %id
  %in.sroa.0.0.copyload = load i32, ptr addrspace(1) %from, align 4
  %in.sroa.2.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 4
  %in.sroa.2.0.copyload = load i32, ptr addrspace(1) %in.sroa.2.0.from.sroa_idx, align 4
  %in.sroa.3.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 8
  %in.sroa.3.0.copyload = load i32, ptr addrspace(1) %in.sroa.3.0.from.sroa_idx, align 4
  %in.sroa.4.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 12
  %in.sroa.4.0.copyload = load i32, ptr addrspace(1) %in.sroa.4.0.from.sroa_idx, align 4
  %in.sroa.5.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 16
  %in.sroa.5.0.copyload = load i32, ptr addrspace(1) %in.sroa.5.0.from.sroa_idx, align 4
  %in.sroa.6.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 20
  %in.sroa.6.0.copyload = load i32, ptr addrspace(1) %in.sroa.6.0.from.sroa_idx, align 4
  %in.sroa.7.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 24
  %in.sroa.7.0.copyload = load i32, ptr addrspace(1) %in.sroa.7.0.from.sroa_idx, align 4
  %in.sroa.8.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 28
  %in.sroa.8.0.copyload = load i32, ptr addrspace(1) %in.sroa.8.0.from.sroa_idx, align 4
  %in.sroa.9.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 32
  %in.sroa.9.0.copyload = load i32, ptr addrspace(1) %in.sroa.9.0.from.sroa_idx, align 4
  %in.sroa.10.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 36
  %in.sroa.10.0.copyload = load i32, ptr addrspace(1) %in.sroa.10.0.from.sroa_idx, align 4
  %in.sroa.11.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 40
  %in.sroa.11.0.copyload = load i32, ptr addrspace(1) %in.sroa.11.0.from.sroa_idx, align 4
  %in.sroa.12.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 44
  %in.sroa.12.0.copyload = load i32, ptr addrspace(1) %in.sroa.12.0.from.sroa_idx, align 4
  %in.sroa.13.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 48
  %in.sroa.13.0.copyload = load i32, ptr addrspace(1) %in.sroa.13.0.from.sroa_idx, align 4
  %in.sroa.14.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 52
  %in.sroa.14.0.copyload = load i32, ptr addrspace(1) %in.sroa.14.0.from.sroa_idx, align 4
  %1 = zext i32 %in.sroa.0.0.copyload to i128, !dbg !48
  %2 = shl nuw i128 %1, 96, !dbg !48
  %3 = zext i32 %in.sroa.2.0.copyload to i128, !dbg !48
  %4 = shl nuw nsw i128 %3, 50, !dbg !48
  %5 = zext i32 %in.sroa.3.0.copyload to i128, !dbg !48
  %6 = or disjoint i128 %4, %5, !dbg !48
  %7 = or disjoint i128 %6, %2, !dbg !48
  %in.sroa.8.0.copyload.frozen = freeze i32 %in.sroa.8.0.copyload, !dbg !48
  %8 = udiv i32 %in.sroa.8.0.copyload.frozen, 50, !dbg !48
  %9 = mul i32 %8, 50, !dbg !48
  %.decomposed = sub i32 %in.sroa.8.0.copyload.frozen, %9, !dbg !48
  %10 = zext nneg i32 %.decomposed to i64, !dbg !48
  %11 = urem i32 %in.sroa.9.0.copyload, 7, !dbg !48
  %12 = zext nneg i32 %11 to i64, !dbg !48
  %.not.i = icmp eq i32 %11, %.decomposed, !dbg !48
  br i1 %.not.i, label %L121.i, label %L88.i, !dbg !48

L88.i:
  %.not2.i = icmp samesign ult i32 %.decomposed, %11, !dbg !48
  br i1 %.not2.i, label %L151.i, label %L96.i, !dbg !48

L96.i:
  %13 = sub nsw i64 %10, %12, !dbg !48
  %.lhs.trunc.i = trunc nsw i64 %13 to i8, !dbg !48
  %14 = urem i8 %.lhs.trunc.i, 3, !dbg !48
  %.zext.i = zext nneg i8 %14 to i64, !dbg !48
  %15 = add nuw nsw i64 %.zext.i, %12, !dbg !48
  br label %L121.i, !dbg !48

L121.i:
  %value_phi.i = phi i64 [ %15, %L96.i ], [ %12, %0 ]
  %.not3.not.i = icmp samesign ugt i64 %value_phi.i, %10, !dbg !48
  br i1 %.not3.not.i, label %L151.i, label %L135.preheader.i, !dbg !48

L135.preheader.i:
  %16 = mul nuw nsw i64 %10, %10, !dbg !48
  %17 = zext i32 %in.sroa.8.0.copyload to i64, !dbg !48
  %.zext13.i = zext nneg i32 %8 to i64, !dbg !48
  %18 = mul nuw nsw i64 %.zext13.i, 300, !dbg !48
  %.neg = mul nsw i64 %17, -6, !dbg !48
  %19 = add nsw i64 %.neg, 9, !dbg !48
  %20 = add nsw i64 %19, %18, !dbg !48
  %21 = add nsw i64 %20, %16, !dbg !48
  %22 = mul nuw nsw i64 %.zext13.i, 50, !dbg !48
  %23 = sub nsw i64 %22, %17, !dbg !48
  %24 = add nsw i64 %23, %value_phi.i, !dbg !48
  %25 = mul i64 %21, 1431655765, !dbg !48
  %26 = mul i64 %25, %24, !dbg !48
  %27 = add i64 %26, %16, !dbg !48
  %28 = add nsw i64 %.neg, 27, !dbg !48
  %29 = add nsw i64 %28, %18, !dbg !48
  %30 = mul i64 %24, 6148914691236517205, !dbg !48
  %31 = add i64 %30, -1, !dbg !48
  %32 = mul i64 %31, %30, !dbg !48
  %33 = lshr i64 %32, 1, !dbg !48
  %34 = mul i64 %33, %29, !dbg !48
  %35 = add i64 %27, %34, !dbg !48
  %36 = add i64 %30, 8589934590, !dbg !48
  %37 = mul i64 %32, %36, !dbg !48
  %38 = lshr i64 %37, 1, !dbg !48
  %39 = mul i64 %38, 6, !dbg !48
  %40 = add i64 %35, %39, !dbg !48
  %41 = trunc i64 %40 to i32, !dbg !48
  br label %L151.i, !dbg !48

L151.i:
  %value_phi24.i = phi i32 [ 0, %L121.i ], [ 0, %L88.i ], [ %41, %L135.preheader.i ]
  %42 = urem i32 %in.sroa.10.0.copyload, 9999, !dbg !48
  %43 = uitofp nneg i32 %42 to double, !dbg !48
  %44 = fmul double %43, 2.500000e-01, !dbg !48
  %45 = tail call double @llvm.rint.f64(double %44), !dbg !48
  %46 = fcmp ult double %45, 0xC1E0000000000000, !dbg !48
  %47 = fcmp uge double %45, 0x41E0000000000000, !dbg !48
  %value_phi28.i = or i1 %46, %47, !dbg !48
  %48 = fsub double %45, %45, !dbg !48
  %49 = fcmp une double %48, 0.000000e+00, !dbg !48
  %or.cond.i = or i1 %value_phi28.i, %49, !dbg !48
  br i1 %or.cond.i, label %L172.i, label %L170.i, !dbg !48

L170.i:
  %50 = ashr i128 %2, 127, !dbg !48
  %51 = add i128 %7, %50, !dbg !48
  %52 = xor i128 %51, %50, !dbg !48
  %53 = icmp ugt i128 %52, 20282409603651670423947251286015, !dbg !48
  br i1 %53, label %L220.i, label %L205.i, !dbg !48

L172.i:
  tail call void @llvm.trap()
  unreachable

L205.i:
  %54 = trunc i128 %52 to i64, !dbg !48
  %55 = and i64 %54, 4503599627370495, !dbg !48
  %56 = or disjoint i64 %55, 4841369599423283200, !dbg !48
  %bitcast_coercion.i = bitcast i64 %56 to double, !dbg !48
  %57 = fadd double %bitcast_coercion.i, 0xC330000000000000, !dbg !48
  %58 = lshr i128 %52, 52, !dbg !48
  %59 = trunc nuw nsw i128 %58 to i64, !dbg !48
  %60 = or disjoint i64 %59, 5075556780046548992, !dbg !48
  %bitcast_coercion36.i = bitcast i64 %60 to double, !dbg !48
  %61 = fadd double %bitcast_coercion36.i, 0xC670000000000000, !dbg !48
  %62 = fadd double %57, %61, !dbg !48
  br label %body_numbers.exit, !dbg !48

L220.i:
  %sum.shift.i = lshr i128 %52, 24, !dbg !48
  %63 = trunc i128 %sum.shift.i to i64, !dbg !48
  %64 = and i64 %63, 4503599627370495, !dbg !48
  %65 = trunc i128 %52 to i64, !dbg !48
  %66 = and i64 %65, 16777215, !dbg !48
  %67 = or i64 %66, %64, !dbg !48
  %68 = or disjoint i64 %67, 4949455990480175104, !dbg !48
  %bitcast_coercion46.i = bitcast i64 %68 to double, !dbg !48
  %69 = fadd double %bitcast_coercion46.i, 0xC4B0000000000000, !dbg !48
  %70 = lshr i128 %52, 76, !dbg !48
  %71 = trunc nuw nsw i128 %70 to i64, !dbg !48
  %72 = or disjoint i64 %71, 5183643171103440896, !dbg !48
  %bitcast_coercion47.i = bitcast i64 %72 to double, !dbg !48
  %73 = fadd double %bitcast_coercion47.i, 0xC7F0000000000000, !dbg !48
  %74 = fadd double %73, %69, !dbg !48
  br label %body_numbers.exit, !dbg !48

body_numbers.exit:
  %bitcast_coercion37.pn.in.i = phi double [ %62, %L205.i ], [ %74, %L220.i ]
  %to = getelementptr inbounds [8 x i32], ptr addrspace(1) %results, i64 %id
  %bitcast_coercion37.pn.i = bitcast double %bitcast_coercion37.pn.in.i to i64, !dbg !48
  %75 = tail call i32 @llvm.fshl.i32(i32 %in.sroa.12.0.copyload, i32 %in.sroa.12.0.copyload, i32 %in.sroa.13.0.copyload), !dbg !48
  %76 = urem i32 %in.sroa.11.0.copyload, 200, !dbg !48
  %77 = icmp samesign ugt i32 %76, 127, !dbg !48
  %78 = zext nneg i32 %76 to i128, !dbg !48
  %79 = ashr i128 %7, %78, !dbg !48
  %80 = select i1 %77, i128 %50, i128 %79, !dbg !48
  %81 = sext i32 %in.sroa.4.0.copyload to i64, !dbg !48
  %82 = shl nsw i64 %81, 20, !dbg !48
  %83 = sext i64 %82 to i128, !dbg !48
  %84 = zext i32 %in.sroa.5.0.copyload to i128, !dbg !48
  %85 = mul nsw i128 %83, %84, !dbg !48
  %86 = or disjoint i128 %85, 1, !dbg !48
  %87 = sdiv i128 %7, %86, !dbg !48
  %88 = xor i128 %85, %2, !dbg !48
  %89 = icmp slt i128 %88, 0, !dbg !48
  %90 = mul i128 %87, %86, !dbg !48
  %91 = icmp ne i128 %90, %7, !dbg !48
  %92 = and i1 %89, %91, !dbg !48
  %.neg.i = sext i1 %92 to i128, !dbg !48
  %93 = add i128 %87, %.neg.i, !dbg !48
  %94 = mul i128 %93, %86, !dbg !48
  %95 = sub i128 %6, %94, !dbg !48
  %96 = lshr i128 %95, 40, !dbg !48
  %97 = xor i128 %96, %93, !dbg !48
  %98 = fptosi double %45 to i32, !dbg !48
  %99 = freeze i32 %98, !dbg !48
  %100 = urem i32 %in.sroa.6.0.copyload, 200, !dbg !48
  %101 = uitofp nneg i32 %100 to half, !dbg !48
  %102 = fmul half %101, 0xH35EC, !dbg !48
  %103 = urem i32 %in.sroa.7.0.copyload, 9, !dbg !48
  %104 = uitofp nneg i32 %103 to half, !dbg !48
  %105 = fadd half %102, %104, !dbg !48
  %106 = urem i32 %in.sroa.14.0.copyload, 5, !dbg !48
  %107 = add nsw i32 %106, -2, !dbg !48
  %108 = sitofp i32 %107 to float, !dbg !48
  %109 = tail call float @llvm.maximum.f32(float %108, float -0.000000e+00), !dbg !48
  %110 = trunc i128 %97 to i32, !dbg !48
  %111 = trunc i128 %80 to i32, !dbg !48
  %bitcast_coercion43.i = bitcast half %105 to i16, !dbg !48
  %112 = zext i16 %bitcast_coercion43.i to i32, !dbg !48
  %113 = lshr i64 %bitcast_coercion37.pn.i, 29, !dbg !48
  %114 = trunc i64 %113 to i32, !dbg !48
  store i32 %110, ptr addrspace(1) %to, align 4
  %out.sroa.3.0.to.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %to, i64 4
  store i32 %111, ptr addrspace(1) %out.sroa.3.0.to.sroa_idx, align 4
  %out.sroa.4.0.to.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %to, i64 8
  store i32 %75, ptr addrspace(1) %out.sroa.4.0.to.sroa_idx, align 4
  %out.sroa.5.0.to.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %to, i64 12
  store i32 %112, ptr addrspace(1) %out.sroa.5.0.to.sroa_idx, align 4
  %out.sroa.6.0.to.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %to, i64 16
  store i32 %value_phi24.i, ptr addrspace(1) %out.sroa.6.0.to.sroa_idx, align 4
  %out.sroa.7.0.to.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %to, i64 20
  store i32 %99, ptr addrspace(1) %out.sroa.7.0.to.sroa_idx, align 4
  %out.sroa.8.0.to.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %to, i64 24
  store i32 %114, ptr addrspace(1) %out.sroa.8.0.to.sroa_idx, align 4
  %out.sroa.9.0.to.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %to, i64 28
  store float %109, ptr addrspace(1) %out.sroa.9.0.to.sroa_idx, align 4
  ret void
}

define spir_kernel void @particles(ptr addrspace(1) writeonly captures(none) %results, ptr addrspace(1) readonly captures(none) %inputs) local_unnamed_addr {
  %sret_box.i = alloca [4 x i64], align 8
  %sret_box1.i = alloca [4 x i64], align 8
  %sret_box2.i = alloca [4 x i64], align 8
  %"new::Tuple.i" = alloca [3 x { i8, [3 x i16], i32, i8, [2 x i64] }], align 8
  %sret_box5.i = alloca i64, align 8
  %"new::Tuple13.i" = alloca [3 x i16], align 2
  %id = tail call spir_func i64 @_Z13get_global_idj(i32 0)
  %from = getelementptr inbounds i32, ptr addrspace(1) %inputs, i64 %id
  %in.sroa.0.0.copyload = load i32, ptr addrspace(1) %from, align 4
  %in.sroa.2.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 4
  %in.sroa.2.0.copyload = load i32, ptr addrspace(1) %in.sroa.2.0.from.sroa_idx, align 4
  %in.sroa.3.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 8
  %in.sroa.3.0.copyload = load i32, ptr addrspace(1) %in.sroa.3.0.from.sroa_idx, align 4
  %in.sroa.4.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 12
  %in.sroa.4.0.copyload = load i32, ptr addrspace(1) %in.sroa.4.0.from.sroa_idx, align 4
  %in.sroa.5.0.from.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 16
  %in.sroa.5.0.copyload = load i32, ptr addrspace(1) %in.sroa.5.0.from.sroa_idx, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %sret_box.i), !dbg !50
  call void @llvm.lifetime.start.p0(ptr nonnull %sret_box1.i), !dbg !50
  call void @llvm.lifetime.start.p0(ptr nonnull %sret_box2.i), !dbg !50
  call void @llvm.lifetime.start.p0(ptr nonnull %"new::Tuple.i"), !dbg !50
  call void @llvm.lifetime.start.p0(ptr nonnull %sret_box5.i), !dbg !50
  call void @llvm.lifetime.start.p0(ptr nonnull %"new::Tuple13.i"), !dbg !50
  call fastcc void @particle(ptr noalias noundef captures(none) %sret_box.i, i32 zeroext %in.sroa.0.0.copyload), !dbg !50, !noalias !52
  call fastcc void @particle(ptr noalias noundef captures(none) %sret_box1.i, i32 zeroext %in.sroa.2.0.copyload), !dbg !50, !noalias !52
  call fastcc void @particle(ptr noalias noundef captures(none) %sret_box2.i, i32 zeroext %in.sroa.3.0.copyload), !dbg !50, !noalias !52
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) %"new::Tuple.i", ptr noundef nonnull align 8 dereferenceable(32) %sret_box.i, i64 32, i1 false), !dbg !50, !tbaa !45, !alias.scope !46, !noalias !55
  %1 = getelementptr inbounds nuw i8, ptr %"new::Tuple.i", i64 32, !dbg !50
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) %1, ptr noundef nonnull align 8 dereferenceable(32) %sret_box1.i, i64 32, i1 false), !dbg !50, !tbaa !45, !alias.scope !46, !noalias !55
  %2 = getelementptr inbounds nuw i8, ptr %"new::Tuple.i", i64 64, !dbg !50
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) %2, ptr noundef nonnull align 8 dereferenceable(32) %sret_box2.i, i64 32, i1 false), !dbg !50, !tbaa !45, !alias.scope !46, !noalias !55
  %3 = urem i32 %in.sroa.4.0.copyload, 3, !dbg !50
  %4 = zext nneg i32 %3 to i64, !dbg !50
  %5 = getelementptr inbounds nuw { i8, [3 x i16], i32, i8, [2 x i64] }, ptr %"new::Tuple.i", i64 %4, !dbg !50
  %6 = call fastcc i8 @strength(ptr noalias noundef captures(none) %sret_box5.i, ptr readonly captures(none) %5), !dbg !50
  %.spin_ptr.i = getelementptr inbounds nuw i8, ptr %5, i64 16, !dbg !50
  %.spin_ptr.unbox.i = load i64, ptr %.spin_ptr.i, align 8, !dbg !50, !tbaa !38, !alias.scope !40, !noalias !56
  %.spin_ptr.im_ptr.i = getelementptr inbounds nuw i8, ptr %5, i64 24, !dbg !50
  %.spin_ptr.im_ptr.unbox.i = load i64, ptr %.spin_ptr.im_ptr.i, align 8, !dbg !50, !tbaa !38, !alias.scope !40, !noalias !56
  %sret_box1.spin_ptr.i = getelementptr inbounds nuw i8, ptr %sret_box1.i, i64 16, !dbg !50
  %sret_box1.spin_ptr.unbox.i = load i64, ptr %sret_box1.spin_ptr.i, align 8, !dbg !50, !tbaa !57, !alias.scope !59, !noalias !60
  %.position_ptr.i = getelementptr inbounds nuw i8, ptr %5, i64 2, !dbg !50
  %".position_ptr[3]_ptr.i" = getelementptr inbounds nuw i8, ptr %5, i64 6, !dbg !50
  %".position_ptr[2]_ptr.i" = getelementptr inbounds nuw i8, ptr %5, i64 4, !dbg !50
  %".position_ptr[3]_ptr.unbox.i" = load i16, ptr %".position_ptr[3]_ptr.i", align 2, !dbg !50, !tbaa !38, !alias.scope !40, !noalias !56
  %7 = add i16 %".position_ptr[3]_ptr.unbox.i", 1, !dbg !50
  %".position_ptr[2]_ptr.unbox.i" = load i16, ptr %".position_ptr[2]_ptr.i", align 4, !dbg !50, !tbaa !38, !alias.scope !40, !noalias !56
  %8 = add i16 %".position_ptr[2]_ptr.unbox.i", 1, !dbg !50
  %.position_ptr.unbox.i = load i16, ptr %.position_ptr.i, align 2, !dbg !50, !tbaa !38, !alias.scope !40, !noalias !56
  %9 = add i16 %.position_ptr.unbox.i, 1, !dbg !50
  store i16 %7, ptr %"new::Tuple13.i", align 2, !dbg !50, !tbaa !38, !alias.scope !40, !noalias !56
  %10 = getelementptr inbounds nuw i8, ptr %"new::Tuple13.i", i64 2, !dbg !50
  store i16 %8, ptr %10, align 2, !dbg !50, !tbaa !38, !alias.scope !40, !noalias !56
  %11 = getelementptr inbounds nuw i8, ptr %"new::Tuple13.i", i64 4, !dbg !50
  store i16 %9, ptr %11, align 2, !dbg !50, !tbaa !38, !alias.scope !40, !noalias !56
  %sret_box.unbox.i = load i8, ptr %sret_box.i, align 8, !dbg !50, !tbaa !57, !alias.scope !59, !noalias !60
  %.not.i = icmp eq i8 %sret_box.unbox.i, 1, !dbg !50
  br i1 %.not.i, label %L114.i, label %L96.i, !dbg !50

L96.i:
  %sret_box1.unbox.i = load i8, ptr %sret_box1.i, align 8, !dbg !50, !tbaa !57, !alias.scope !59, !noalias !60
  %.not4.i = icmp eq i8 %sret_box1.unbox.i, 1, !dbg !50
  %sret_box2.unbox.i = load i8, ptr %sret_box2.i, align 8, !dbg !50, !noalias !52
  %.not5.not.i = icmp eq i8 %sret_box2.unbox.i, 1, !dbg !50
  %value_phi41.i = select i1 %.not5.not.i, i32 3, i32 9
  %spec.select.i = select i1 %.not4.i, i32 2, i32 %value_phi41.i
  br label %L114.i

L114.i:
  %value_phi.i = phi i32 [ 1, %0 ], [ %spec.select.i, %L96.i ]
  %12 = and i8 %6, 127, !dbg !50
  switch i8 %12, label %post_box_union.i [
    i8 2, label %L116.i
    i8 3, label %L121.i
    i8 4, label %L126.i
    i8 5, label %L131.i
  ], !dbg !50

L116.i:
  %bitcast6.i = load i32, ptr %sret_box5.i, align 8, !dbg !50, !tbaa !38, !alias.scope !40, !noalias !56
  br label %body_particles.exit, !dbg !50

L121.i:
  %.unbox27.i = load i16, ptr %sret_box5.i, align 8, !dbg !50, !tbaa !38, !alias.scope !40, !noalias !56
  %13 = sext i16 %.unbox27.i to i32, !dbg !50
  br label %body_particles.exit, !dbg !50

L126.i:
  %.unbox29.i = load i64, ptr %sret_box5.i, align 8, !dbg !50, !tbaa !38, !alias.scope !40, !noalias !56
  %14 = trunc i64 %.unbox29.i to i32, !dbg !50
  br label %body_particles.exit, !dbg !50

L131.i:
  %.unbox31.i = load i8, ptr %sret_box5.i, align 8, !dbg !50, !tbaa !38, !alias.scope !40, !noalias !56
  %15 = sext i8 %.unbox31.i to i32, !dbg !50
  br label %body_particles.exit, !dbg !50

post_box_union.i:
  tail call void @llvm.trap()
  unreachable

body_particles.exit:
  %value_phi15.i = phi i32 [ %bitcast6.i, %L116.i ], [ %13, %L121.i ], [ %14, %L126.i ], [ %15, %L131.i ]
  %to = getelementptr inbounds [8 x i32], ptr addrspace(1) %results, i64 %id
  %16 = urem i32 %in.sroa.5.0.copyload, 3, !dbg !50
  %17 = zext nneg i32 %16 to i64, !dbg !50
  %add.i = add i64 %.spin_ptr.im_ptr.unbox.i, %.spin_ptr.unbox.i, !dbg !50
  %sub.i = sub i64 %.spin_ptr.unbox.i, %.spin_ptr.im_ptr.unbox.i, !dbg !50
  %18 = mul i64 %add.i, %sub.i, !dbg !50
  %19 = mul i64 %18, 4294967293, !dbg !50
  %20 = mul i64 %.spin_ptr.im_ptr.unbox.i, %.spin_ptr.unbox.i, !dbg !50
  %21 = shl i64 %20, 1, !dbg !50
  %22 = mul i64 %21, %sret_box1.spin_ptr.unbox.i, !dbg !50
  %23 = add i64 %19, %22, !dbg !50
  %24 = mul i64 %18, %sret_box1.spin_ptr.unbox.i, !dbg !50
  %.neg.i = mul i64 %20, 6, !dbg !50
  %25 = add i64 %24, %.neg.i, !dbg !50
  %26 = getelementptr inbounds nuw i16, ptr %"new::Tuple13.i", i64 %17, !dbg !50
  %27 = trunc i64 %25 to i32, !dbg !50
  %28 = trunc i64 %23 to i32, !dbg !50
  %.unbox.i = load i16, ptr %26, align 2, !dbg !50, !tbaa !38, !alias.scope !40, !noalias !56
  %29 = sext i16 %.unbox.i to i32, !dbg !50
  call void @llvm.lifetime.end.p0(ptr nonnull %sret_box.i), !dbg !50
  call void @llvm.lifetime.end.p0(ptr nonnull %sret_box1.i), !dbg !50
  call void @llvm.lifetime.end.p0(ptr nonnull %sret_box2.i), !dbg !50
  call void @llvm.lifetime.end.p0(ptr nonnull %"new::Tuple.i"), !dbg !50
  call void @llvm.lifetime.end.p0(ptr nonnull %sret_box5.i), !dbg !50
  call void @llvm.lifetime.end.p0(ptr nonnull %"new::Tuple13.i"), !dbg !50
  store i32 %value_phi15.i, ptr addrspace(1) %to, align 4
  %out.sroa.3.0.to.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %to, i64 4
  store i32 %27, ptr addrspace(1) %out.sroa.3.0.to.sroa_idx, align 4
  %out.sroa.4.0.to.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %to, i64 8
  store i32 %28, ptr addrspace(1) %out.sroa.4.0.to.sroa_idx, align 4
  %out.sroa.5.0.to.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %to, i64 12
  store i32 %29, ptr addrspace(1) %out.sroa.5.0.to.sroa_idx, align 4
  %out.sroa.6.0.to.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %to, i64 16
  store i32 %value_phi.i, ptr addrspace(1) %out.sroa.6.0.to.sroa_idx, align 4
  %out.sroa.7.0.to.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %to, i64 20
  store i32 0, ptr addrspace(1) %out.sroa.7.0.to.sroa_idx, align 4
  %out.sroa.8.0.to.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %to, i64 24
  store i32 0, ptr addrspace(1) %out.sroa.8.0.to.sroa_idx, align 4
  %out.sroa.9.0.to.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(1) %to, i64 28
  store i32 0, ptr addrspace(1) %out.sroa.9.0.to.sroa_idx, align 4
  ret void
}

declare i32 @llvm.fshl.i32(i32, i32, i32) #7

attributes #0 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #1 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "frame-pointer"="all" }
attributes #4 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write) "frame-pointer"="all" }
attributes #6 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" }
attributes #7 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0, !2, !3, !4, !5, !6, !7, !8, !9}
!llvm.module.flags = !{!10, !11}

!0 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !1, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!1 = !DIFile(filename: "julia", directory: ".")
!2 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !1, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!3 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !1, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!4 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !1, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!5 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !1, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!6 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !1, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!7 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !1, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!8 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !1, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!9 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !1, producer: "julia", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, nameTableKind: GNU)
!10 = !{i32 2, !"Dwarf Version", i32 4}
!11 = !{i32 2, !"Debug Info Version", i32 3}
!12 = distinct !DISubprogram(name: "least", linkageName: "julia_least_711", scope: null, file: !13, line: 17, type: !14, scopeLine: 17, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!13 = !DIFile(filename: "./tuples.jl", directory: ".")
!14 = !DISubroutineType(types: !15)
!15 = !{}
!16 = !DILocation(line: 4294967295, scope: !12)
!17 = !{!18, !18, i64 0, i64 1}
!18 = !{!"jtbaa_const", !19, i64 0}
!19 = !{!"jtbaa", !20, i64 0}
!20 = !{!"jtbaa"}
!21 = !{!22}
!22 = !{!"jnoalias_const", !23}
!23 = !{!"jnoalias"}
!24 = !{!25, !26, !27, !28}
!25 = !{!"jnoalias_gcframe", !23}
!26 = !{!"jnoalias_stack", !23}
!27 = !{!"jnoalias_data", !23}
!28 = !{!"jnoalias_typemd", !23}
!29 = distinct !DISubprogram(name: "particle", linkageName: "julia_particle_742", scope: null, file: !13, line: 42, type: !14, scopeLine: 42, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8)
!30 = !DILocation(line: 4294967295, scope: !29)
!31 = !DILocation(line: 42, scope: !29)
!32 = distinct !DISubprogram(name: "strength", linkageName: "julia_strength_753", scope: null, file: !13, line: 47, type: !33, scopeLine: 47, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !9)
!33 = !DISubroutineType(cc: DW_CC_nocall, types: !15)
!34 = !DILocation(line: 4294967295, scope: !32)
!35 = !{i8 0, i8 3}
!36 = !DILocation(line: 4294967295, scope: !37)
!37 = distinct !DISubprogram(name: "body_grids", linkageName: "julia_body_grids_681", scope: null, file: !13, line: 19, type: !14, scopeLine: 19, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!38 = !{!39, !39, i64 0}
!39 = !{!"jtbaa_stack", !19, i64 0}
!40 = !{!26}
!41 = !{!25, !27, !28, !22, !42}
!42 = distinct !{!42, !43, !"body_grids: %sret_return"}
!43 = distinct !{!43, !"body_grids"}
!44 = !{!42}
!45 = !{!19, !19, i64 0}
!46 = !{!25, !26}
!47 = !{!27, !28, !22, !42}
!48 = !DILocation(line: 4294967295, scope: !49)
!49 = distinct !DISubprogram(name: "body_numbers", linkageName: "julia_body_numbers_720", scope: null, file: !13, line: 58, type: !14, scopeLine: 58, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !5)
!50 = !DILocation(line: 4294967295, scope: !51)
!51 = distinct !DISubprogram(name: "body_particles", linkageName: "julia_body_particles_732", scope: null, file: !13, line: 49, type: !14, scopeLine: 49, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !7)
!52 = !{!53}
!53 = distinct !{!53, !54, !"body_particles: %sret_return"}
!54 = distinct !{!54, !"body_particles"}
!55 = !{!27, !28, !22, !53}
!56 = !{!25, !27, !28, !22, !53}
!57 = !{!58, !58, i64 0}
!58 = !{!"jtbaa_gcframe", !19, i64 0}
!59 = !{!25}
!60 = !{!26, !27, !28, !22, !53}
