; Made by sources/build from unions.zig.
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1-i128:128"
target triple = "spir64"

%unions.Token = type { { ptr addrspace(4), i64 }, i2, [7 x i8] }
%"bit_set.ArrayBitSet(usize,77)" = type { [2 x i64] }

@0 = private unnamed_addr addrspace(1) constant { i32, i16, [2 x i8] } { i32 1, i16 0, [2 x i8] undef }, align 4
@1 = private unnamed_addr addrspace(1) constant { { %unions.Token, i8, [7 x i8] }, i16, [6 x i8] } { { %unions.Token, i8, [7 x i8] } undef, i16 1, [6 x i8] undef }, align 8
@2 = private unnamed_addr addrspace(1) constant { { %unions.Token, i8, [7 x i8] }, i16, [6 x i8] } { { %unions.Token, i8, [7 x i8] } undef, i16 2, [6 x i8] undef }, align 8
@3 = private unnamed_addr addrspace(1) constant { { %unions.Token, i8, [7 x i8] }, i16, [6 x i8] } { { %unions.Token, i8, [7 x i8] } { %unions.Token undef, i8 0, [7 x i8] undef }, i16 0, [6 x i8] undef }, align 8
@4 = private unnamed_addr addrspace(1) constant { float, i8, [3 x i8] } { float undef, i8 0, [3 x i8] undef }, align 4
@__anon_734 = internal unnamed_addr addrspace(1) constant [3 x i8] c"if\00", align 1
@__anon_738 = internal unnamed_addr addrspace(1) constant [6 x i8] c"while\00", align 1
@__anon_742 = internal unnamed_addr addrspace(1) constant [1 x i8] zeroinitializer, align 1
@__anon_745 = internal unnamed_addr addrspace(1) constant [5 x i8] c"0x1f\00", align 1
@__anon_747 = internal unnamed_addr addrspace(1) constant [5 x i8] c"-512\00", align 1
@5 = private unnamed_addr addrspace(1) constant [5 x { ptr addrspace(4), i64 }] [{ ptr addrspace(4), i64 } { ptr addrspace(4) addrspacecast (ptr addrspace(1) @__anon_734 to ptr addrspace(4)), i64 2 }, { ptr addrspace(4), i64 } { ptr addrspace(4) addrspacecast (ptr addrspace(1) @__anon_738 to ptr addrspace(4)), i64 5 }, { ptr addrspace(4), i64 } { ptr addrspace(4) addrspacecast (ptr addrspace(1) @__anon_742 to ptr addrspace(4)), i64 0 }, { ptr addrspace(4), i64 } { ptr addrspace(4) addrspacecast (ptr addrspace(1) @__anon_745 to ptr addrspace(4)), i64 4 }, { ptr addrspace(4), i64 } { ptr addrspace(4) addrspacecast (ptr addrspace(1) @__anon_747 to ptr addrspace(4)), i64 4 }], align 8
@6 = private unnamed_addr addrspace(1) constant { { { [16 x i8], i2, [7 x i8] }, i8, [7 x i8] }, i16, [6 x i8] } { { { [16 x i8], i2, [7 x i8] }, i8, [7 x i8] } { { [16 x i8], i2, [7 x i8] } { [16 x i8] undef, i2 -1, [7 x i8] undef }, i8 1, [7 x i8] undef }, i16 0, [6 x i8] undef }, align 8

define internal fastcc i90 @unions.advance(i90 %0, i7 %1) unnamed_addr #0 {
  %room3 = alloca i96, align 16
  store i90 %0, ptr %room3, align 16
  %room3.0.room3.0.room3.0.room3.0..sroa.0.0..sroa.0.0..sroa.0.0..sroa.0.0..sroa.0.0. = load i96, ptr %room3, align 16
  %3 = lshr i96 %room3.0.room3.0.room3.0.room3.0..sroa.0.0..sroa.0.0..sroa.0.0..sroa.0.0..sroa.0.0., 24
  %4 = trunc i96 %3 to i47
  %5 = zext i7 %1 to i47
  %6 = add i47 %4, %5
  %7 = and i96 %room3.0.room3.0.room3.0.room3.0..sroa.0.0..sroa.0.0..sroa.0.0..sroa.0.0..sroa.0.0., 16777087
  %8 = zext i47 %6 to i96
  %9 = shl nuw nsw i96 %8, 24
  %10 = or disjoint i96 %9, %7
  %11 = lshr i96 %room3.0.room3.0.room3.0.room3.0..sroa.0.0..sroa.0.0..sroa.0.0..sroa.0.0..sroa.0.0., 71
  %12 = trunc i96 %11 to i19
  %13 = lshr i90 %0, 2
  %14 = trunc i90 %13 to i5
  %15 = sext i5 %14 to i19
  %16 = mul nsw i19 %15, 9000
  %17 = tail call i19 @llvm.ssub.sat.i19(i19 %12, i19 %16)
  %18 = zext i19 %17 to i96
  %19 = shl nuw nsw i96 %18, 71
  %20 = or disjoint i96 %10, %19
  %21 = and i90 %0, 128
  %.not = icmp eq i90 %21, 0
  %22 = trunc i90 %0 to i2
  %.not6 = icmp eq i2 %22, 1
  %23 = select i1 %.not6, i96 0, i96 128
  %24 = select i1 %.not, i96 %23, i96 0
  %25 = or disjoint i96 %20, %24
  %26 = trunc nuw i96 %25 to i90
  ret i90 %26
}

declare i48 @llvm.bswap.i48(i48) #1

declare i47 @llvm.ctlz.i47(i47, i1 immarg) #2

declare i19 @llvm.ctpop.i19(i19) #1

declare i11 @llvm.bitreverse.i11(i11) #1

declare { i5, i1 } @llvm.smul.with.overflow.i5(i5, i5) #1

declare i3 @llvm.umul.fix.sat.i3(i3, i3, i32 immarg) #2

declare i19 @llvm.ssub.sat.i19(i19, i19) #1

define internal fastcc void @unions.scan(ptr addrspace(4) noalias nonnull writeonly captures(none) initializes((0, 5), (16, 17), (24, 25), (32, 34)) %0, i32 %1) unnamed_addr #3 {
  %room4 = alloca { float, i8, [3 x i8] }, align 4
  %room4.0.room4.0.room4.0.room4.0..sroa_cast = addrspacecast ptr %room4 to ptr addrspace(4)
  %3 = urem i32 %1, 9
  switch i32 %3, label %32 [
    i32 0, label %5
    i32 1, label %6
    i32 7, label %8
    i32 2, label %17
    i32 3, label %17
  ]

4:
  ret void

5:
  tail call void @llvm.memcpy.p4.p1.i64(ptr addrspace(4) noundef nonnull align 8 dereferenceable(40) %0, ptr addrspace(1) noundef align 8 dereferenceable(40) @1, i64 40, i1 false)
  br label %4

6:
  %7 = icmp ugt i32 %1, -2147483648
  %. = select i1 %7, ptr addrspace(1) @2, ptr addrspace(1) @3
  tail call void @llvm.memcpy.p4.p1.i64(ptr addrspace(4) noundef nonnull align 8 dereferenceable(40) %0, ptr addrspace(1) noundef align 8 dereferenceable(40) %., i64 40, i1 false)
  br label %4

8:
  %9 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 32
  store i16 0, ptr addrspace(4) %9, align 2
  %10 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 24
  store i8 1, ptr addrspace(4) %10, align 2
  %11 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 16
  store i2 -2, ptr addrspace(4) %11, align 2
  %12 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 8
  %13 = lshr i32 %1, 4
  %14 = trunc i32 %13 to i8
  store i8 %14, ptr addrspace(4) %12, align 2
  %15 = and i32 %1, 64
  %16 = icmp eq i32 %15, 0
  br i1 %16, label %34, label %37

17:
  %18 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 32
  store i16 0, ptr addrspace(4) %18, align 2
  %19 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 24
  store i8 1, ptr addrspace(4) %19, align 2
  %20 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 16
  store i2 0, ptr addrspace(4) %20, align 2
  %21 = sext i32 %1 to i40
  %22 = mul nsw i40 %21, 100
  store i40 %22, ptr addrspace(4) %0, align 8
  br label %4

23:
  %24 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 32
  store i16 0, ptr addrspace(4) %24, align 2
  %25 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 24
  store i8 1, ptr addrspace(4) %25, align 2
  %26 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 16
  store i2 1, ptr addrspace(4) %26, align 2
  %27 = lshr i32 %1, 8
  %28 = urem i32 %27, 5
  %29 = zext nneg i32 %28 to i64
  %30 = getelementptr inbounds nuw { ptr addrspace(4), i64 }, ptr addrspace(1) @5, i64 %29
  %.unpack = load ptr addrspace(4), ptr addrspace(1) %30, align 8
  %.elt1 = getelementptr inbounds nuw i8, ptr addrspace(1) %30, i64 8
  %.unpack2 = load i64, ptr addrspace(1) %.elt1, align 8
  store ptr addrspace(4) %.unpack, ptr addrspace(4) %0, align 8
  %.repack3 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 8
  store i64 %.unpack2, ptr addrspace(4) %.repack3, align 8
  br label %4

31:
  tail call void @llvm.memcpy.p4.p1.i64(ptr addrspace(4) noundef nonnull align 8 dereferenceable(40) %0, ptr addrspace(1) noundef align 8 dereferenceable(40) @6, i64 40, i1 false)
  br label %4

32:
  %33 = icmp samesign ult i32 %3, 7
  br i1 %33, label %23, label %31

34:
  %35 = phi ptr addrspace(4) [ %room4.0.room4.0.room4.0.room4.0..sroa_cast, %37 ], [ addrspacecast (ptr addrspace(1) @4 to ptr addrspace(4)), %8 ]
  %36 = load i64, ptr addrspace(4) %35, align 4
  store i64 %36, ptr addrspace(4) %0, align 8
  br label %4

37:
  %38 = lshr i32 %1, 20
  %39 = uitofp nneg i32 %38 to float
  store float %39, ptr %room4, align 4
  %room4.4.room4.4.room4.4.room4.4..4.sroa_idx = getelementptr inbounds nuw i8, ptr %room4, i64 4
  store i8 1, ptr %room4.4.room4.4.room4.4.room4.4..4.sroa_idx, align 4
  br label %34
}

declare i40 @llvm.abs.i40(i40, i1 immarg) #2

declare i11 @llvm.abs.i11(i11, i1 immarg) #2

define internal fastcc void @fmt.parseIntWithSign__anon_803(ptr addrspace(4) noalias nonnull writeonly captures(none) %0, ptr addrspace(4) nonnull readonly align 1 captures(none) %1, i64 %2) unnamed_addr #4 {
  %room21 = alloca i16, align 2
  %room22 = alloca i8, align 2
  %room23 = alloca i16, align 2
  %room24 = alloca i8, align 2
  %room25 = alloca i16, align 2
  %room26 = alloca i16, align 2
  %room27 = alloca i16, align 2
  %4 = icmp eq i64 %2, 0
  br i1 %4, label %5, label %8

common.ret:
  ret void

5:
  store i32 262144, ptr addrspace(4) %0, align 2
  br label %common.ret

.critedgethread-pre-split:
  %.sroa.056.0.ph = phi ptr addrspace(4) [ %1, %8 ], [ %21, %20 ], [ %24, %23 ], [ %27, %26 ], [ %1, %13 ]
  %.065.ph = phi i8 [ 10, %8 ], [ 2, %20 ], [ 8, %23 ], [ 16, %26 ], [ 10, %13 ]
  %.sroa.8.0.ph = phi i64 [ %2, %8 ], [ %22, %20 ], [ %25, %23 ], [ %28, %26 ], [ %2, %13 ]
  %.pr = load i8, ptr addrspace(4) %.sroa.056.0.ph, align 1
  br label %.critedge

.critedge:
  %6 = phi i8 [ %.pr, %.critedgethread-pre-split ], [ %11, %10 ]
  %.sroa.056.0 = phi ptr addrspace(4) [ %.sroa.056.0.ph, %.critedgethread-pre-split ], [ %1, %10 ]
  %.065 = phi i8 [ %.065.ph, %.critedgethread-pre-split ], [ 10, %10 ]
  %.sroa.8.0 = phi i64 [ %.sroa.8.0.ph, %.critedgethread-pre-split ], [ %2, %10 ]
  store i11 0, ptr %room27, align 2
  %7 = icmp eq i8 %6, 95
  br i1 %7, label %.critedge2, label %29

8:
  %9 = icmp ugt i64 %2, 2
  br i1 %9, label %10, label %.critedgethread-pre-split

10:
  %11 = load i8, ptr addrspace(4) %1, align 1
  %12 = icmp eq i8 %11, 48
  br i1 %12, label %13, label %.critedge

13:
  %14 = getelementptr inbounds nuw i8, ptr addrspace(4) %1, i64 1
  %15 = load i8, ptr addrspace(4) %14, align 1
  %16 = add i8 %15, -65
  %17 = icmp ult i8 %16, 26
  %18 = select i1 %17, i8 32, i8 0
  %19 = or i8 %18, %15
  switch i8 %19, label %.critedgethread-pre-split [
    i8 98, label %20
    i8 111, label %23
    i8 120, label %26
  ]

20:
  %21 = getelementptr inbounds nuw i8, ptr addrspace(4) %1, i64 2
  %22 = add i64 %2, -2
  br label %.critedgethread-pre-split

23:
  %24 = getelementptr inbounds nuw i8, ptr addrspace(4) %1, i64 2
  %25 = add i64 %2, -2
  br label %.critedgethread-pre-split

26:
  %27 = getelementptr inbounds nuw i8, ptr addrspace(4) %1, i64 2
  %28 = add i64 %2, -2
  br label %.critedgethread-pre-split

29:
  %30 = getelementptr i8, ptr addrspace(4) %.sroa.056.0, i64 %.sroa.8.0
  %31 = getelementptr i8, ptr addrspace(4) %30, i64 -1
  %32 = load i8, ptr addrspace(4) %31, align 1
  %33 = icmp eq i8 %32, 95
  br i1 %33, label %.critedge2, label %.lr.ph

.lr.ph:
  %34 = zext nneg i8 %.065 to i11
  br label %37

.critedge2:
  store i32 262144, ptr addrspace(4) %0, align 2
  br label %common.ret

35:
  %36 = add nuw i64 %.0102, 1
  %exitcond.not = icmp eq i64 %36, %.sroa.8.0
  br i1 %exitcond.not, label %._crit_edge, label %37

37:
  %.0102 = phi i64 [ 0, %.lr.ph ], [ %36, %35 ]
  %38 = getelementptr inbounds i8, ptr addrspace(4) %.sroa.056.0, i64 %.0102
  %39 = load i8, ptr addrspace(4) %38, align 1
  %40 = icmp eq i8 %39, 95
  br i1 %40, label %35, label %43

._crit_edge:
  %room27.0.room27.0.room27.0.room27.0..sroa.060.0..sroa.060.0..sroa.060.0..sroa.060.0..sroa.060.0. = load i16, ptr %room27, align 2
  %41 = trunc i16 %room27.0.room27.0.room27.0.room27.0..sroa.060.0..sroa.060.0..sroa.060.0..sroa.060.0..sroa.060.0. to i11
  %42 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 2
  store i16 0, ptr addrspace(4) %42, align 2
  store i11 %41, ptr addrspace(4) %0, align 2
  br label %common.ret

43:
  %44 = add i8 %39, -48
  %45 = icmp ult i8 %44, 10
  br i1 %45, label %46, label %52

46:
  %47 = phi i8 [ %49, %48 ], [ %51, %50 ], [ %44, %43 ]
  %.not.i = icmp samesign ult i8 %47, %.065
  br i1 %.not.i, label %fmt.charToDigit.exit, label %58

48:
  %49 = add nsw i8 %39, -55
  br label %46

50:
  %51 = add nsw i8 %39, -87
  br label %46

52:
  %53 = add i8 %39, -65
  %54 = icmp ult i8 %53, 26
  br i1 %54, label %48, label %55

55:
  %56 = add i8 %39, -97
  %57 = icmp ult i8 %56, 26
  br i1 %57, label %50, label %58

58:
  %59 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 2
  store i16 4, ptr addrspace(4) %59, align 2
  br label %common.ret

fmt.charToDigit.exit:
  %room27.0.room27.0.room27.0.room27.0..sroa.060.0..sroa.060.0..sroa.060.0..sroa.060.0..sroa.060.0.61 = load i16, ptr %room27, align 2
  %60 = trunc i16 %room27.0.room27.0.room27.0.room27.0..sroa.060.0..sroa.060.0..sroa.060.0..sroa.060.0..sroa.060.0.61 to i11
  %.not75 = icmp eq i11 %60, 0
  br i1 %.not75, label %71, label %61

61:
  store i11 %34, ptr %room26, align 2, !alias.scope !0
  %room26.0.room26.0.room26.0.room26.0..sroa.087.0..sroa.087.0..sroa.087.0..sroa.087.0. = load i16, ptr %room26, align 2
  %62 = trunc i16 %room26.0.room26.0.room26.0.room26.0..sroa.087.0..sroa.087.0..sroa.087.0..sroa.087.0. to i11
  %63 = tail call { i11, i1 } @llvm.smul.with.overflow.i11(i11 range(i11 1, 0) %60, i11 %62)
  %64 = extractvalue { i11, i1 } %63, 0
  %65 = extractvalue { i11, i1 } %63, 1
  store i11 %64, ptr %room23, align 2, !noalias !3
  store i1 %65, ptr %room24, align 2, !noalias !3
  %room24.0.room24.0.room24.0.room24.0..sroa.2.i.0..sroa.2.i.0..sroa.2.i.0..sroa.2.0..sroa.2.0..sroa.2.0..sroa.2.2..i = load i8, ptr %room24, align 2, !noalias !3
  %66 = trunc i8 %room24.0.room24.0.room24.0.room24.0..sroa.2.i.0..sroa.2.i.0..sroa.2.i.0..sroa.2.0..sroa.2.0..sroa.2.0..sroa.2.2..i to i1
  br i1 %66, label %67, label %69

67:
  %68 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 2
  store i16 3, ptr addrspace(4) %68, align 2
  br label %common.ret

69:
  %room23.0.room23.0.room23.0.room23.0..sroa.0.i.0..sroa.0.i.0..sroa.0.i.0..sroa.0.0..sroa.0.0..sroa.0.0..sroa.0.0..i = load i16, ptr %room23, align 2, !noalias !3
  %70 = trunc i16 %room23.0.room23.0.room23.0.room23.0..sroa.0.i.0..sroa.0.i.0..sroa.0.i.0..sroa.0.0..sroa.0.0..sroa.0.0..sroa.0.0..i to i11
  store i11 %70, ptr %room27, align 2
  %room27.0.room27.0.room27.0.room27.0..sroa.060.0..sroa.060.0..sroa.060.0..sroa.060.0..sroa.060.0.62.pre = load i16, ptr %room27, align 2
  %.pre = trunc i16 %room27.0.room27.0.room27.0.room27.0..sroa.060.0..sroa.060.0..sroa.060.0..sroa.060.0..sroa.060.0.62.pre to i11
  br label %71

71:
  %.pre-phi = phi i11 [ %.pre, %69 ], [ 0, %fmt.charToDigit.exit ]
  %72 = zext nneg i8 %47 to i11
  store i11 %72, ptr %room25, align 2, !alias.scope !6
  %room25.0.room25.0.room25.0.room25.0..sroa.090.0..sroa.090.0..sroa.090.0..sroa.090.0. = load i16, ptr %room25, align 2
  %73 = trunc i16 %room25.0.room25.0.room25.0.room25.0..sroa.090.0..sroa.090.0..sroa.090.0..sroa.090.0. to i11
  %74 = tail call { i11, i1 } @llvm.sadd.with.overflow.i11(i11 %.pre-phi, i11 %73)
  %75 = extractvalue { i11, i1 } %74, 0
  %76 = extractvalue { i11, i1 } %74, 1
  store i11 %75, ptr %room21, align 2, !noalias !9
  store i1 %76, ptr %room22, align 2, !noalias !9
  %room22.0.room22.0.room22.0.room22.0..sroa.2.i81.0..sroa.2.i81.0..sroa.2.i81.0..sroa.2.0..sroa.2.0..sroa.2.0..sroa.2.2..i82 = load i8, ptr %room22, align 2, !noalias !9
  %77 = trunc i8 %room22.0.room22.0.room22.0.room22.0..sroa.2.i81.0..sroa.2.i81.0..sroa.2.i81.0..sroa.2.0..sroa.2.0..sroa.2.0..sroa.2.2..i82 to i1
  br i1 %77, label %78, label %80

78:
  %79 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 2
  store i16 3, ptr addrspace(4) %79, align 2
  br label %common.ret

80:
  %room21.0.room21.0.room21.0.room21.0..sroa.0.i80.0..sroa.0.i80.0..sroa.0.i80.0..sroa.0.0..sroa.0.0..sroa.0.0..sroa.0.0..i83 = load i16, ptr %room21, align 2, !noalias !9
  %81 = trunc i16 %room21.0.room21.0.room21.0.room21.0..sroa.0.i80.0..sroa.0.i80.0..sroa.0.i80.0..sroa.0.0..sroa.0.0..sroa.0.0..sroa.0.0..i83 to i11
  store i11 %81, ptr %room27, align 2
  br label %35
}

declare { i11, i1 } @llvm.smul.with.overflow.i11(i11, i11) #1

declare { i11, i1 } @llvm.sadd.with.overflow.i11(i11, i11) #1

declare { i11, i1 } @llvm.ssub.with.overflow.i11(i11, i11) #1

declare <5 x i6> @llvm.uadd.sat.v5i6(<5 x i6>, <5 x i6>) #1

declare i6 @llvm.vector.reduce.umax.v7i6(<7 x i6>) #2

declare i6 @llvm.vector.reduce.xor.v5i6(<5 x i6>) #2

declare <6 x float> @llvm.maxnum.v6f32(<6 x float>, <6 x float>) #1

declare i64 @llvm.cttz.i64(i64, i1 immarg) #2

declare <5 x i32> @llvm.umin.v5i32(<5 x i32>, <5 x i32>) #1

declare void @llvm.experimental.noalias.scope.decl(metadata) #5

declare <2 x i64> @llvm.ctpop.v2i64(<2 x i64>) #1

declare spir_func i64 @_Z13get_global_idj(i32) local_unnamed_addr

define spir_kernel void @packed(ptr addrspace(1) writeonly captures(none) %results, ptr addrspace(1) readonly captures(none) %inputs) local_unnamed_addr {
  %room0.i = alloca i8, align 1
  %room1.i = alloca i8, align 1
  %room2.i = alloca [3 x i90], align 16
  %id = tail call spir_func i64 @_Z13get_global_idj(i32 0)
  %from = getelementptr inbounds i32, ptr addrspace(1) %inputs, i64 %id
  %to = getelementptr inbounds [8 x i32], ptr addrspace(1) %results, i64 %id
  call void @llvm.lifetime.start.p0(ptr nonnull %room0.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %room1.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %room2.i)
  %1 = load i32, ptr addrspace(1) %from, align 4
  %2 = zext i32 %1 to i90
  %3 = shl nuw i90 %2, 58
  %4 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 12
  %5 = load i32, ptr addrspace(1) %4, align 4
  %6 = zext i32 %5 to i90
  %7 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 24
  %8 = load i32, ptr addrspace(1) %7, align 4
  %9 = zext i32 %8 to i90
  %10 = mul nuw nsw i90 %9, %6
  %11 = or i90 %10, %3
  store i90 %11, ptr %room2.i, align 16
  %12 = getelementptr inbounds nuw i8, ptr %room2.i, i64 16
  %13 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 4
  %14 = load i32, ptr addrspace(1) %13, align 4
  %15 = zext i32 %14 to i90
  %16 = shl nuw i90 %15, 58
  %17 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 16
  %18 = load i32, ptr addrspace(1) %17, align 4
  %19 = zext i32 %18 to i90
  %20 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 28
  %21 = load i32, ptr addrspace(1) %20, align 4
  %22 = zext i32 %21 to i90
  %23 = mul nuw nsw i90 %22, %19
  %24 = or i90 %23, %16
  store i90 %24, ptr %12, align 16
  %25 = getelementptr inbounds nuw i8, ptr %room2.i, i64 32
  %26 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 8
  %27 = load i32, ptr addrspace(1) %26, align 4
  %28 = zext i32 %27 to i90
  %29 = shl nuw i90 %28, 58
  %30 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 20
  %31 = load i32, ptr addrspace(1) %30, align 4
  %32 = zext i32 %31 to i90
  %33 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 32
  %34 = load i32, ptr addrspace(1) %33, align 4
  %35 = zext i32 %34 to i90
  %36 = mul nuw nsw i90 %35, %32
  %37 = or i90 %36, %29
  store i90 %37, ptr %25, align 16
  %38 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 36
  %39 = load i32, ptr addrspace(1) %38, align 4
  %40 = urem i32 %39, 3
  %41 = zext nneg i32 %40 to i64
  %42 = getelementptr inbounds nuw i90, ptr %room2.i, i64 %41
  %43 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 40
  %44 = load i32, ptr addrspace(1) %43, align 4
  %45 = urem i32 %44, 3
  %46 = zext nneg i32 %45 to i64
  %47 = getelementptr inbounds nuw i90, ptr %room2.i, i64 %46
  %48 = load i128, ptr %47, align 16
  %49 = trunc i128 %48 to i90
  %50 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 44
  %51 = load i32, ptr addrspace(1) %50, align 4
  %52 = trunc i32 %51 to i7
  %53 = tail call fastcc i90 @unions.advance(i90 %49, i7 %52)
  store i90 %53, ptr %42, align 16
  %54 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 48
  %55 = load i32, ptr addrspace(1) %54, align 4
  %56 = urem i32 %55, 3
  %57 = zext nneg i32 %56 to i64
  %58 = getelementptr inbounds nuw i90, ptr %room2.i, i64 %57
  %59 = load i128, ptr %58, align 16
  %.fr1.i = freeze i128 %59
  %60 = trunc i128 %.fr1.i to i32
  %61 = and i32 %60, 16777215
  store i32 %61, ptr addrspace(1) %to, align 4
  %62 = getelementptr inbounds i8, ptr addrspace(1) %to, i64 4
  %63 = lshr i128 %.fr1.i, 24
  %64 = trunc i128 %63 to i47
  %65 = trunc i128 %63 to i48
  %66 = tail call i48 @llvm.bswap.i48(i48 %65)
  %67 = lshr i48 %66, 9
  %68 = trunc i48 %67 to i32
  store i32 %68, ptr addrspace(1) %62, align 4
  %69 = getelementptr inbounds i8, ptr addrspace(1) %to, i64 8
  %70 = lshr i128 %.fr1.i, 71
  %71 = trunc i128 %70 to i19
  %72 = sdiv i19 %71, 7
  %.neg.i = mul nsw i19 %72, -7
  %.decomposed.i = add i19 %.neg.i, %71
  %.lobit.i = ashr i19 %.decomposed.i, 18
  %73 = add nsw i19 %.lobit.i, %72
  %74 = sext i19 %73 to i32
  store i32 %74, ptr addrspace(1) %69, align 4
  %75 = getelementptr inbounds i8, ptr addrspace(1) %to, i64 12
  %76 = tail call range(i47 0, 48) i47 @llvm.ctlz.i47(i47 %64, i1 false)
  %77 = trunc nuw nsw i47 %76 to i32
  %78 = tail call range(i19 0, 20) i19 @llvm.ctpop.i19(i19 %71)
  %79 = shl nuw nsw i19 %78, 6
  %80 = zext nneg i19 %79 to i32
  %81 = or disjoint i32 %77, %80
  %82 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 52
  %83 = load i32, ptr addrspace(1) %82, align 4
  %84 = trunc i32 %83 to i11
  %85 = tail call i11 @llvm.bitreverse.i11(i11 %84)
  %86 = zext i11 %85 to i32
  %87 = shl nuw nsw i32 %86, 12
  %88 = or disjoint i32 %87, %81
  store i32 %88, ptr addrspace(1) %75, align 4
  %89 = lshr i128 %.fr1.i, 2
  %90 = trunc i128 %89 to i5
  %91 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 56
  %92 = load i32, ptr addrspace(1) %91, align 4
  %93 = trunc i32 %92 to i5
  %94 = tail call { i5, i1 } @llvm.smul.with.overflow.i5(i5 %90, i5 %93)
  %95 = extractvalue { i5, i1 } %94, 0
  %96 = extractvalue { i5, i1 } %94, 1
  store i5 %95, ptr %room0.i, align 1
  store i1 %96, ptr %room1.i, align 1
  %97 = getelementptr inbounds i8, ptr addrspace(1) %to, i64 16
  %room0.i.0.room0.i.0.room0.i.0.room0.0.room0.0.room0.0..sroa.0.0..sroa.0.0..sroa.0.0..sroa.0.0..sroa.0.0..i = load i8, ptr %room0.i, align 1
  %98 = and i8 %room0.i.0.room0.i.0.room0.i.0.room0.0.room0.0.room0.0..sroa.0.0..sroa.0.0..sroa.0.0..sroa.0.0..sroa.0.0..i, 31
  %room1.i.0.room1.i.0.room1.i.0.room1.0.room1.0.room1.0..sroa.2.0..sroa.2.0..sroa.2.0..sroa.2.0..sroa.2.1..i = load i8, ptr %room1.i, align 1
  %99 = shl i8 %room1.i.0.room1.i.0.room1.i.0.room1.0.room1.0.room1.0..sroa.2.0..sroa.2.0..sroa.2.0..sroa.2.0..sroa.2.1..i, 5
  %100 = and i8 %99, 32
  %101 = or disjoint i8 %100, %98
  %102 = zext nneg i8 %101 to i32
  store i32 %102, ptr addrspace(1) %97, align 4
  %103 = getelementptr inbounds i8, ptr addrspace(1) %to, i64 20
  %104 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 60
  %105 = load i32, ptr addrspace(1) %104, align 4
  %106 = trunc i32 %105 to i21
  %107 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 64
  %108 = load i32, ptr addrspace(1) %107, align 4
  %109 = urem i32 %108, 21
  %110 = trunc nuw nsw i32 %109 to i21
  %111 = shl i21 %106, %110
  %112 = sub nuw nsw i32 21, %109
  %.not.i.i = icmp eq i32 %109, 0
  %113 = trunc nuw nsw i32 %112 to i21
  %114 = lshr i21 %106, %113
  %common.ret.op.i.i.i = select i1 %.not.i.i, i21 0, i21 %114
  %115 = or i21 %common.ret.op.i.i.i, %111
  %116 = zext i21 %115 to i32
  store i32 %116, ptr addrspace(1) %103, align 4
  %117 = getelementptr inbounds i8, ptr addrspace(1) %to, i64 24
  %.mask.i = and i128 %63, 140737488355327
  %118 = zext nneg i128 %.mask.i to i200
  %119 = shl nuw nsw i200 %118, 140
  %120 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 68
  %121 = load i32, ptr addrspace(1) %120, align 4
  %122 = zext i32 %121 to i200
  %123 = or disjoint i200 %119, %122
  %124 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 72
  %125 = load i32, ptr addrspace(1) %124, align 4
  %126 = zext i32 %125 to i200
  %127 = shl nuw nsw i200 %126, 70
  %128 = or disjoint i200 %127, 1
  %129 = udiv i200 %123, %128
  %130 = lshr i200 %129, 50
  %131 = trunc i200 %130 to i32
  store i32 %131, ptr addrspace(1) %117, align 4
  %132 = getelementptr inbounds i8, ptr addrspace(1) %to, i64 28
  %133 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 76
  %134 = load i32, ptr addrspace(1) %133, align 4
  %135 = trunc i32 %134 to i3
  %136 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 80
  %137 = load i32, ptr addrspace(1) %136, align 4
  %138 = trunc i32 %137 to i3
  %139 = tail call i3 @llvm.umul.fix.sat.i3(i3 %135, i3 %138, i32 0)
  %140 = zext i3 %139 to i32
  store i32 %140, ptr addrspace(1) %132, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %room0.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %room1.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %room2.i)
  ret void
}

define spir_kernel void @tokens(ptr addrspace(1) captures(none) %results, ptr addrspace(1) readonly captures(none) %inputs) local_unnamed_addr {
  %room5.i = alloca i16, align 2
  %room6.i = alloca i8, align 2
  %room7.i = alloca i16, align 2
  %room8.i = alloca i8, align 2
  %room9.i = alloca i16, align 2
  %room10.i = alloca i16, align 2
  %room11.i = alloca i16, align 2
  %room12.i = alloca i16, align 2
  %room13.i = alloca { i11, i16 }, align 4
  %room14.i = alloca i16, align 2
  %room15.i = alloca { i11, i16 }, align 4
  %room16.i = alloca { i32, i16, [2 x i8] }, align 4
  %room17.i = alloca { i32, i16, [2 x i8] }, align 4
  %room18.i = alloca { i32, i16, [2 x i8] }, align 4
  %room19.i = alloca { i32, i16, [2 x i8] }, align 4
  %room20.i = alloca { { %unions.Token, i8, [7 x i8] }, i16, [6 x i8] }, align 8
  %id = tail call spir_func i64 @_Z13get_global_idj(i32 0)
  %from = getelementptr inbounds i32, ptr addrspace(1) %inputs, i64 %id
  %to = getelementptr inbounds [8 x i32], ptr addrspace(1) %results, i64 %id
  call void @llvm.lifetime.start.p0(ptr nonnull %room5.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %room6.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %room7.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %room8.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %room9.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %room10.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %room11.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %room12.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %room13.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %room14.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %room15.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %room16.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %room17.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %room18.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %room19.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %room20.i)
  %1 = addrspacecast ptr %room13.i to ptr addrspace(4)
  %2 = addrspacecast ptr %room15.i to ptr addrspace(4)
  %room16.i.0.room16.i.0.room16.i.0.room16.0.room16.0.room16.0..sroa_cast = addrspacecast ptr %room16.i to ptr addrspace(4)
  %room17.i.0.room17.i.0.room17.i.0.room17.0.room17.0.room17.0..sroa_cast = addrspacecast ptr %room17.i to ptr addrspace(4)
  %room18.i.0.room18.i.0.room18.i.0.room18.0.room18.0.room18.0..sroa_cast = addrspacecast ptr %room18.i to ptr addrspace(4)
  %room19.i.0.room19.i.0.room19.i.0.room19.0.room19.0.room19.0..sroa_cast = addrspacecast ptr %room19.i to ptr addrspace(4)
  %3 = addrspacecast ptr %room20.i to ptr addrspace(4)
  %4 = getelementptr inbounds i8, ptr addrspace(1) %to, i64 28
  %5 = getelementptr inbounds nuw i8, ptr %room20.i, i64 32
  %.sroa.4.0..sroa_idx.i.i = getelementptr inbounds nuw i8, ptr %room20.i, i64 8
  %.sroa.63.0..sroa_idx.i.i = getelementptr inbounds nuw i8, ptr %room20.i, i64 24
  %.sroa.5.0..sroa_idx.i.i = getelementptr inbounds nuw i8, ptr %room20.i, i64 16
  %room16.i.4.room16.i.4.room16.i.4.room16.4.room16.4.room16.4..4.sroa_idx = getelementptr inbounds nuw i8, ptr %room16.i, i64 4
  %room18.i.4.room18.i.4.room18.i.4.room18.4.room18.4.room18.4..4.sroa_idx = getelementptr inbounds nuw i8, ptr %room18.i, i64 4
  %room17.i.4.room17.i.4.room17.i.4.room17.4.room17.4.room17.4..4.sroa_idx = getelementptr inbounds nuw i8, ptr %room17.i, i64 4
  %room19.i.4.room19.i.4.room19.i.4.room19.4.room19.4.room19.4..4.sroa_idx = getelementptr inbounds nuw i8, ptr %room19.i, i64 4
  br label %6

6:
  %.017.i = phi i64 [ 0, %0 ], [ %161, %159 ]
  %.sroa.0.016.i = phi i32 [ undef, %0 ], [ %.sroa.0.1913.i, %159 ]
  %7 = getelementptr inbounds i32, ptr addrspace(1) %to, i64 %.017.i
  %8 = getelementptr inbounds i32, ptr addrspace(1) %from, i64 %.017.i
  %9 = load i32, ptr addrspace(1) %8, align 4
  call fastcc void @unions.scan(ptr addrspace(4) noalias %3, i32 %9), !noalias !12
  %10 = load i16, ptr %5, align 8, !noalias !12
  %.not.i.i = icmp eq i16 %10, 0
  br i1 %.not.i.i, label %14, label %11, !prof !15

11:
  %12 = load i32, ptr addrspace(1) %4, align 4, !noalias !12
  %13 = add nuw i32 %12, 101
  store i32 %13, ptr addrspace(1) %4, align 4, !noalias !12
  br label %unions.weigh.exit.i

14:
  %.sroa.0.0.copyload.i.i = load ptr addrspace(4), ptr %room20.i, align 8, !noalias !12
  %.sroa.4.0.copyload.i.i = load i64, ptr %.sroa.4.0..sroa_idx.i.i, align 8, !noalias !12
  %.sroa.63.0.copyload.i.i = load i8, ptr %.sroa.63.0..sroa_idx.i.i, align 8, !noalias !12
  %.not12.i.i = icmp eq i8 %.sroa.63.0.copyload.i.i, 0
  br i1 %.not12.i.i, label %.thread.i, label %15

15:
  %16 = load i8, ptr %.sroa.5.0..sroa_idx.i.i, align 8, !noalias !12
  %17 = trunc i8 %16 to i2
  switch i2 %17, label %120 [
    i2 0, label %20
    i2 1, label %26
    i2 -2, label %111
    i2 -1, label %.thread.i.i
  ]

.thread.i:
  %18 = load i32, ptr addrspace(1) %4, align 4, !noalias !12
  %19 = add nuw i32 %18, 1
  store i32 %19, ptr addrspace(1) %4, align 4, !noalias !12
  br label %159

20:
  %21 = ptrtoint ptr addrspace(4) %.sroa.0.0.copyload.i.i to i64
  %22 = trunc i64 %21 to i40
  %23 = tail call i40 @llvm.abs.i40(i40 %22, i1 false)
  %24 = lshr i40 %23, 4
  %25 = trunc i40 %24 to i32
  store i16 0, ptr %room19.i.4.room19.i.4.room19.i.4.room19.4.room19.4.room19.4..4.sroa_idx, align 4, !noalias !12
  store i32 %25, ptr %room19.i, align 4, !noalias !12
  br label %.thread.i.i

26:
  %27 = icmp eq i64 %.sroa.4.0.copyload.i.i, 0
  br i1 %27, label %"hash.fnv.Fnv1a(u32,16777619,2166136261).hash.exit.i.i", label %28

28:
  %29 = load i8, ptr addrspace(4) %.sroa.0.0.copyload.i.i, align 1, !noalias !16
  switch i8 %29, label %107 [
    i8 43, label %30
    i8 45, label %33
  ]

30:
  %31 = getelementptr inbounds nuw i8, ptr addrspace(4) %.sroa.0.0.copyload.i.i, i64 1
  %32 = add i64 %.sroa.4.0.copyload.i.i, -1
  call fastcc void @fmt.parseIntWithSign__anon_803(ptr addrspace(4) noalias %2, ptr addrspace(4) nonnull readonly align 1 %31, i64 %32)
  br label %fmt.parseInt__anon_681.exit.i.i

33:
  %34 = getelementptr inbounds nuw i8, ptr addrspace(4) %.sroa.0.0.copyload.i.i, i64 1
  %35 = add i64 %.sroa.4.0.copyload.i.i, -1
  tail call void @llvm.experimental.noalias.scope.decl(metadata !21)
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %.lr.ph.i.i.i.epil.preheader.i, label %39

.critedgethread-pre-split.i.i.i.i.i:
  %.sroa.056.0.ph.i.i.i.i.i = phi ptr addrspace(4) [ %34, %39 ], [ %52, %51 ], [ %55, %54 ], [ %58, %57 ], [ %34, %44 ]
  %.065.ph.i.i.i.i.i = phi i8 [ 10, %39 ], [ 2, %51 ], [ 8, %54 ], [ 16, %57 ], [ 10, %44 ]
  %.sroa.8.0.ph.i.i.i.i.i = phi i64 [ %35, %39 ], [ %53, %51 ], [ %56, %54 ], [ %59, %57 ], [ %35, %44 ]
  %.pr.i.i.i.i.i = load i8, ptr addrspace(4) %.sroa.056.0.ph.i.i.i.i.i, align 1, !noalias !24
  br label %.critedge.i.i.i.i.i

.critedge.i.i.i.i.i:
  %37 = phi i8 [ %.pr.i.i.i.i.i, %.critedgethread-pre-split.i.i.i.i.i ], [ %42, %41 ]
  %.sroa.056.0.i.i.i.i.i = phi ptr addrspace(4) [ %.sroa.056.0.ph.i.i.i.i.i, %.critedgethread-pre-split.i.i.i.i.i ], [ %34, %41 ]
  %.065.i.i.i.i.i = phi i8 [ %.065.ph.i.i.i.i.i, %.critedgethread-pre-split.i.i.i.i.i ], [ 10, %41 ]
  %.sroa.8.0.i.i.i.i.i = phi i64 [ %.sroa.8.0.ph.i.i.i.i.i, %.critedgethread-pre-split.i.i.i.i.i ], [ %35, %41 ]
  store i11 0, ptr %room12.i, align 2, !noalias !24
  %38 = icmp eq i8 %37, 95
  br i1 %38, label %.lr.ph.i.i.i.preheader.i, label %60

39:
  %40 = icmp ugt i64 %35, 2
  br i1 %40, label %41, label %.critedgethread-pre-split.i.i.i.i.i

41:
  %42 = load i8, ptr addrspace(4) %34, align 1, !noalias !24
  %43 = icmp eq i8 %42, 48
  br i1 %43, label %44, label %.critedge.i.i.i.i.i

44:
  %45 = getelementptr inbounds nuw i8, ptr addrspace(4) %.sroa.0.0.copyload.i.i, i64 2
  %46 = load i8, ptr addrspace(4) %45, align 1, !noalias !24
  %47 = add i8 %46, -65
  %48 = icmp ult i8 %47, 26
  %49 = select i1 %48, i8 32, i8 0
  %50 = or i8 %49, %46
  switch i8 %50, label %.critedgethread-pre-split.i.i.i.i.i [
    i8 98, label %51
    i8 111, label %54
    i8 120, label %57
  ]

51:
  %52 = getelementptr inbounds nuw i8, ptr addrspace(4) %.sroa.0.0.copyload.i.i, i64 3
  %53 = add i64 %.sroa.4.0.copyload.i.i, -3
  br label %.critedgethread-pre-split.i.i.i.i.i

54:
  %55 = getelementptr inbounds nuw i8, ptr addrspace(4) %.sroa.0.0.copyload.i.i, i64 3
  %56 = add i64 %.sroa.4.0.copyload.i.i, -3
  br label %.critedgethread-pre-split.i.i.i.i.i

57:
  %58 = getelementptr inbounds nuw i8, ptr addrspace(4) %.sroa.0.0.copyload.i.i, i64 3
  %59 = add i64 %.sroa.4.0.copyload.i.i, -3
  br label %.critedgethread-pre-split.i.i.i.i.i

60:
  %61 = getelementptr i8, ptr addrspace(4) %.sroa.056.0.i.i.i.i.i, i64 %.sroa.8.0.i.i.i.i.i
  %62 = getelementptr i8, ptr addrspace(4) %61, i64 -1
  %63 = load i8, ptr addrspace(4) %62, align 1, !noalias !24
  %64 = icmp eq i8 %63, 95
  br i1 %64, label %.lr.ph.i.i.i.preheader.i, label %.lr.ph.i.i.i.i.i

.lr.ph.i.i.i.i.i:
  %65 = zext nneg i8 %.065.i.i.i.i.i to i11
  br label %68

.sink.split.i.i.i.i.i:
  %room5.sink.i = phi ptr [ %room10.i, %95 ], [ %room5.i, %98 ]
  %room5.0.room5.0.room5.0..sroa.0.i81.i.i.i.i.0..sroa.0.i81.i.i.i.i.0..sroa.0.i81.i.i.i.i.0..sroa.0.i81.i.i.i.0..sroa.0.i81.i.i.i.0..sroa.0.i81.i.i.0..sroa.0.i81.i.i.0..sroa.0.i81.i.0..sroa.0.i81.i.0..sroa.0.i81.0..sroa.0.i81.0..sroa.0.0..sroa.0.0..sroa.0.0..sroa.0.0..i84.i.i.i.i.i = load i16, ptr %room5.sink.i, align 2, !noalias !24
  %extract.t.i = trunc i16 %room5.0.room5.0.room5.0..sroa.0.i81.i.i.i.i.0..sroa.0.i81.i.i.i.i.0..sroa.0.i81.i.i.i.i.0..sroa.0.i81.i.i.i.0..sroa.0.i81.i.i.i.0..sroa.0.i81.i.i.0..sroa.0.i81.i.i.0..sroa.0.i81.i.0..sroa.0.i81.i.0..sroa.0.i81.0..sroa.0.i81.0..sroa.0.0..sroa.0.0..sroa.0.0..sroa.0.0..i84.i.i.i.i.i to i11
  store i11 %extract.t.i, ptr %room12.i, align 2, !noalias !24
  br label %66

66:
  %67 = add nuw i64 %.0105.i.i.i.i.i, 1
  %exitcond.not.i.i.i.i.i = icmp eq i64 %67, %.sroa.8.0.i.i.i.i.i
  br i1 %exitcond.not.i.i.i.i.i, label %fmt.parseInt__anon_681.exit.i.thread15.i, label %68

68:
  %.0105.i.i.i.i.i = phi i64 [ 0, %.lr.ph.i.i.i.i.i ], [ %67, %66 ]
  %69 = getelementptr inbounds i8, ptr addrspace(4) %.sroa.056.0.i.i.i.i.i, i64 %.0105.i.i.i.i.i
  %70 = load i8, ptr addrspace(4) %69, align 1, !noalias !24
  %71 = icmp eq i8 %70, 95
  br i1 %71, label %66, label %73

fmt.parseInt__anon_681.exit.i.thread15.i:
  %room12.i.0.room12.i.0.room12.i.0.room12.0.room12.0.room12.0..sroa.060.i.i.i.i.0..sroa.060.i.i.i.i.0..sroa.060.i.i.i.i.0..sroa.060.i.i.i.0..sroa.060.i.i.i.0..sroa.060.i.i.0..sroa.060.i.i.0..sroa.060.i.0..sroa.060.i.0..sroa.060.0..sroa.060.0..sroa.060.0..sroa.060.0..i.i.i.i.i = load i16, ptr %room12.i, align 2, !noalias !24
  %72 = trunc i16 %room12.i.0.room12.i.0.room12.i.0.room12.0.room12.0.room12.0..sroa.060.i.i.i.i.0..sroa.060.i.i.i.i.0..sroa.060.i.i.i.i.0..sroa.060.i.i.i.0..sroa.060.i.i.i.0..sroa.060.i.i.0..sroa.060.i.i.0..sroa.060.i.0..sroa.060.i.0..sroa.060.0..sroa.060.0..sroa.060.0..sroa.060.0..i.i.i.i.i to i11
  store i11 %72, ptr %room14.i, align 2, !alias.scope !21, !noalias !16
  %room14.i.0.room14.i.0.room14.i.0.room14.0.room14.0.room14.0..sroa.0.i.i.i.0..sroa.0.i.i.i.0..sroa.0.i.i.i.0..sroa.0.i.i.0..sroa.0.i.i.0..sroa.0.i.0..sroa.0.i.0..sroa.0.0..sroa.0.0..sroa.0.0..pre.i.i.i.i = load i16, ptr %room14.i, align 2, !noalias !16
  %extract.t12.i = trunc i16 %room14.i.0.room14.i.0.room14.i.0.room14.0.room14.0.room14.0..sroa.0.i.i.i.0..sroa.0.i.i.i.0..sroa.0.i.i.i.0..sroa.0.i.i.0..sroa.0.i.i.0..sroa.0.i.0..sroa.0.i.0..sroa.0.0..sroa.0.0..sroa.0.0..pre.i.i.i.i to i11
  br label %121

73:
  %74 = add i8 %70, -48
  %75 = icmp ult i8 %74, 10
  br i1 %75, label %76, label %82

76:
  %77 = phi i8 [ %79, %78 ], [ %81, %80 ], [ %74, %73 ]
  %.not.i.i.i.i.i.i = icmp samesign ult i8 %77, %.065.i.i.i.i.i
  br i1 %.not.i.i.i.i.i.i, label %fmt.charToDigit.exit.i.i.i.i.i, label %.lr.ph.i.i.i.preheader.i

78:
  %79 = add nsw i8 %70, -55
  br label %76

80:
  %81 = add nsw i8 %70, -87
  br label %76

82:
  %83 = add i8 %70, -65
  %84 = icmp ult i8 %83, 26
  br i1 %84, label %78, label %85

85:
  %86 = add i8 %70, -97
  %87 = icmp ult i8 %86, 26
  br i1 %87, label %80, label %.lr.ph.i.i.i.preheader.i

fmt.charToDigit.exit.i.i.i.i.i:
  %room12.i.0.room12.i.0.room12.i.0.room12.0.room12.0.room12.0..sroa.060.i.i.i.i.0..sroa.060.i.i.i.i.0..sroa.060.i.i.i.i.0..sroa.060.i.i.i.0..sroa.060.i.i.i.0..sroa.060.i.i.0..sroa.060.i.i.0..sroa.060.i.0..sroa.060.i.0..sroa.060.0..sroa.060.0..sroa.060.0..sroa.060.0.61.i.i.i.i.i = load i16, ptr %room12.i, align 2, !noalias !24
  %88 = trunc i16 %room12.i.0.room12.i.0.room12.i.0.room12.0.room12.0.room12.0..sroa.060.i.i.i.i.0..sroa.060.i.i.i.i.0..sroa.060.i.i.i.i.0..sroa.060.i.i.i.0..sroa.060.i.i.i.0..sroa.060.i.i.0..sroa.060.i.i.0..sroa.060.i.0..sroa.060.i.0..sroa.060.0..sroa.060.0..sroa.060.0..sroa.060.0.61.i.i.i.i.i to i11
  %.not75.i.i.i.i.i = icmp eq i11 %88, 0
  br i1 %.not75.i.i.i.i.i, label %95, label %89

89:
  store i11 %65, ptr %room11.i, align 2, !alias.scope !25, !noalias !24
  %room11.i.0.room11.i.0.room11.i.0.room11.0.room11.0.room11.0..sroa.088.i.i.i.i.0..sroa.088.i.i.i.i.0..sroa.088.i.i.i.i.0..sroa.088.i.i.i.0..sroa.088.i.i.i.0..sroa.088.i.i.0..sroa.088.i.i.0..sroa.088.i.0..sroa.088.i.0..sroa.088.0..sroa.088.0..sroa.088.0..i.i.i.i.i = load i16, ptr %room11.i, align 2, !noalias !24
  %90 = trunc i16 %room11.i.0.room11.i.0.room11.i.0.room11.0.room11.0.room11.0..sroa.088.i.i.i.i.0..sroa.088.i.i.i.i.0..sroa.088.i.i.i.i.0..sroa.088.i.i.i.0..sroa.088.i.i.i.0..sroa.088.i.i.0..sroa.088.i.i.0..sroa.088.i.0..sroa.088.i.0..sroa.088.0..sroa.088.0..sroa.088.0..i.i.i.i.i to i11
  %91 = tail call { i11, i1 } @llvm.smul.with.overflow.i11(i11 range(i11 1, 0) %88, i11 %90)
  %92 = extractvalue { i11, i1 } %91, 0
  %93 = extractvalue { i11, i1 } %91, 1
  store i11 %92, ptr %room7.i, align 2, !noalias !28
  store i1 %93, ptr %room8.i, align 2, !noalias !28
  %room8.i.0.room8.i.0.room8.i.0.room8.0.room8.0.room8.0..sroa.2.i.i.i.i.i.0..sroa.2.i.i.i.i.i.0..sroa.2.i.i.i.i.i.0..sroa.2.i.i.i.i.0..sroa.2.i.i.i.i.0..sroa.2.i.i.i.0..sroa.2.i.i.i.0..sroa.2.i.i.0..sroa.2.i.i.0..sroa.2.i.0..sroa.2.i.0..sroa.2.0..sroa.2.0..sroa.2.0..sroa.2.2..i.i.i.i.i.i = load i8, ptr %room8.i, align 2, !noalias !28
  %94 = trunc i8 %room8.i.0.room8.i.0.room8.i.0.room8.0.room8.0.room8.0..sroa.2.i.i.i.i.i.0..sroa.2.i.i.i.i.i.0..sroa.2.i.i.i.i.i.0..sroa.2.i.i.i.i.0..sroa.2.i.i.i.i.0..sroa.2.i.i.i.0..sroa.2.i.i.i.0..sroa.2.i.i.0..sroa.2.i.i.0..sroa.2.i.0..sroa.2.i.0..sroa.2.0..sroa.2.0..sroa.2.0..sroa.2.2..i.i.i.i.i.i to i1
  br i1 %94, label %.lr.ph.i.i.i.preheader.i, label %98

95:
  %96 = sub nsw i8 0, %77
  %97 = sext i8 %96 to i11
  store i11 %97, ptr %room10.i, align 2, !alias.scope !31, !noalias !24
  br label %.sink.split.i.i.i.i.i

98:
  %room7.i.0.room7.i.0.room7.i.0.room7.0.room7.0.room7.0..sroa.0.i.i.i.i.i.0..sroa.0.i.i.i.i.i.0..sroa.0.i.i.i.i.i.0..sroa.0.i.i.i.i.0..sroa.0.i.i.i.i.0..sroa.0.i.i.i.0..sroa.0.i.i.i.0..sroa.0.i.i.0..sroa.0.i.i.0..sroa.0.i.0..sroa.0.i.0..sroa.0.0..sroa.0.0..sroa.0.0..sroa.0.0..i.i.i.i.i.i = load i16, ptr %room7.i, align 2, !noalias !28
  %99 = trunc i16 %room7.i.0.room7.i.0.room7.i.0.room7.0.room7.0.room7.0..sroa.0.i.i.i.i.i.0..sroa.0.i.i.i.i.i.0..sroa.0.i.i.i.i.i.0..sroa.0.i.i.i.i.0..sroa.0.i.i.i.i.0..sroa.0.i.i.i.0..sroa.0.i.i.i.0..sroa.0.i.i.0..sroa.0.i.i.0..sroa.0.i.0..sroa.0.i.0..sroa.0.0..sroa.0.0..sroa.0.0..sroa.0.0..i.i.i.i.i.i to i11
  store i11 %99, ptr %room12.i, align 2, !noalias !24
  %room12.i.0.room12.i.0.room12.i.0.room12.0.room12.0.room12.0..sroa.060.i.i.i.i.0..sroa.060.i.i.i.i.0..sroa.060.i.i.i.i.0..sroa.060.i.i.i.0..sroa.060.i.i.i.0..sroa.060.i.i.0..sroa.060.i.i.0..sroa.060.i.0..sroa.060.i.0..sroa.060.0..sroa.060.0..sroa.060.0..sroa.060.0.62.i.i.i.i.i = load i16, ptr %room12.i, align 2, !noalias !24
  %100 = zext nneg i8 %77 to i11
  store i11 %100, ptr %room9.i, align 2, !alias.scope !34, !noalias !24
  %101 = trunc i16 %room12.i.0.room12.i.0.room12.i.0.room12.0.room12.0.room12.0..sroa.060.i.i.i.i.0..sroa.060.i.i.i.i.0..sroa.060.i.i.i.i.0..sroa.060.i.i.i.0..sroa.060.i.i.i.0..sroa.060.i.i.0..sroa.060.i.i.0..sroa.060.i.0..sroa.060.i.0..sroa.060.0..sroa.060.0..sroa.060.0..sroa.060.0.62.i.i.i.i.i to i11
  %room9.i.0.room9.i.0.room9.i.0.room9.0.room9.0.room9.0..sroa.093.i.i.i.i.0..sroa.093.i.i.i.i.0..sroa.093.i.i.i.i.0..sroa.093.i.i.i.0..sroa.093.i.i.i.0..sroa.093.i.i.0..sroa.093.i.i.0..sroa.093.i.0..sroa.093.i.0..sroa.093.0..sroa.093.0..sroa.093.0..i.i.i.i.i = load i16, ptr %room9.i, align 2, !noalias !24
  %102 = trunc i16 %room9.i.0.room9.i.0.room9.i.0.room9.0.room9.0.room9.0..sroa.093.i.i.i.i.0..sroa.093.i.i.i.i.0..sroa.093.i.i.i.i.0..sroa.093.i.i.i.0..sroa.093.i.i.i.0..sroa.093.i.i.0..sroa.093.i.i.0..sroa.093.i.0..sroa.093.i.0..sroa.093.0..sroa.093.0..sroa.093.0..i.i.i.i.i to i11
  %103 = tail call { i11, i1 } @llvm.ssub.with.overflow.i11(i11 %101, i11 %102)
  %104 = extractvalue { i11, i1 } %103, 0
  %105 = extractvalue { i11, i1 } %103, 1
  store i11 %104, ptr %room5.i, align 2, !noalias !37
  store i1 %105, ptr %room6.i, align 2, !noalias !37
  %room6.i.0.room6.i.0.room6.i.0.room6.0.room6.0.room6.0..sroa.2.i82.i.i.i.i.0..sroa.2.i82.i.i.i.i.0..sroa.2.i82.i.i.i.i.0..sroa.2.i82.i.i.i.0..sroa.2.i82.i.i.i.0..sroa.2.i82.i.i.0..sroa.2.i82.i.i.0..sroa.2.i82.i.0..sroa.2.i82.i.0..sroa.2.i82.0..sroa.2.i82.0..sroa.2.0..sroa.2.0..sroa.2.0..sroa.2.2..i83.i.i.i.i.i = load i8, ptr %room6.i, align 2, !noalias !37
  %106 = trunc i8 %room6.i.0.room6.i.0.room6.i.0.room6.0.room6.0.room6.0..sroa.2.i82.i.i.i.i.0..sroa.2.i82.i.i.i.i.0..sroa.2.i82.i.i.i.i.0..sroa.2.i82.i.i.i.0..sroa.2.i82.i.i.i.0..sroa.2.i82.i.i.0..sroa.2.i82.i.i.0..sroa.2.i82.i.0..sroa.2.i82.i.0..sroa.2.i82.0..sroa.2.i82.0..sroa.2.0..sroa.2.0..sroa.2.0..sroa.2.2..i83.i.i.i.i.i to i1
  br i1 %106, label %.lr.ph.i.i.i.preheader.i, label %.sink.split.i.i.i.i.i

107:
  call fastcc void @fmt.parseIntWithSign__anon_803(ptr addrspace(4) noalias %1, ptr addrspace(4) nonnull readonly align 1 %.sroa.0.0.copyload.i.i, i64 %.sroa.4.0.copyload.i.i)
  br label %fmt.parseInt__anon_681.exit.i.i

fmt.parseInt__anon_681.exit.i.i:
  %room13.sink.i = phi ptr [ %room13.i, %107 ], [ %room15.i, %30 ]
  %108 = load i32, ptr %room13.sink.i, align 4, !noalias !16
  %extract.t10.i = trunc i32 %108 to i11
  %109 = icmp ult i32 %108, 65536
  br i1 %109, label %121, label %.lr.ph.i.i.i.preheader.i

.lr.ph.i.i.i.preheader.i:
  %xtraiter.i = and i64 %.sroa.4.0.copyload.i.i, 3
  %110 = icmp ult i64 %.sroa.4.0.copyload.i.i, 4
  br i1 %110, label %"hash.fnv.Fnv1a(u32,16777619,2166136261).hash.exit.i.loopexit.unr-lcssa.i", label %.lr.ph.i.i.i.preheader.new.i

.lr.ph.i.i.i.preheader.new.i:
  %unroll_iter.i = and i64 %.sroa.4.0.copyload.i.i, -4
  br label %.lr.ph.i.i.i.i

111:
  %.sroa.2.8.extract.trunc.i.i = trunc i64 %.sroa.4.0.copyload.i.i to i32
  %112 = ptrtoint ptr addrspace(4) %.sroa.0.0.copyload.i.i to i64
  %113 = and i64 %112, 1095216660480
  %.not13.i.i = icmp eq i64 %113, 0
  %114 = trunc i64 %112 to i32
  %115 = bitcast i32 %114 to float
  %116 = fptoui float %115 to i32
  %117 = select i1 %.not13.i.i, i32 0, i32 %116
  %118 = and i32 %.sroa.2.8.extract.trunc.i.i, 255
  %119 = add nuw i32 %117, %118
  store i16 0, ptr %room16.i.4.room16.i.4.room16.i.4.room16.4.room16.4.room16.4..4.sroa_idx, align 4, !noalias !12
  store i32 %119, ptr %room16.i, align 4, !noalias !12
  br label %.thread.i.i

120:
  unreachable

121:
  %.sroa.0.0.i.i.off018.i = phi i11 [ %extract.t12.i, %fmt.parseInt__anon_681.exit.i.thread15.i ], [ %extract.t10.i, %fmt.parseInt__anon_681.exit.i.i ]
  %122 = tail call i11 @llvm.abs.i11(i11 %.sroa.0.0.i.i.off018.i, i1 false)
  %123 = zext i11 %122 to i32
  store i16 0, ptr %room18.i.4.room18.i.4.room18.i.4.room18.4.room18.4.room18.4..4.sroa_idx, align 4, !noalias !12
  store i32 %123, ptr %room18.i, align 4, !noalias !12
  br label %.thread.i.i

.lr.ph.i.i.i.i:
  %124 = phi i32 [ -2128831035, %.lr.ph.i.i.i.preheader.new.i ], [ %144, %.lr.ph.i.i.i.i ]
  %.02.i.i.i.i = phi i64 [ 0, %.lr.ph.i.i.i.preheader.new.i ], [ %145, %.lr.ph.i.i.i.i ]
  %125 = getelementptr inbounds i8, ptr addrspace(4) %.sroa.0.0.copyload.i.i, i64 %.02.i.i.i.i
  %126 = load i8, ptr addrspace(4) %125, align 1, !noalias !12
  %127 = zext i8 %126 to i32
  %128 = xor i32 %124, %127
  %129 = mul i32 %128, 16777619
  %130 = getelementptr i8, ptr addrspace(4) %125, i64 1
  %131 = load i8, ptr addrspace(4) %130, align 1, !noalias !12
  %132 = zext i8 %131 to i32
  %133 = xor i32 %129, %132
  %134 = mul i32 %133, 16777619
  %135 = getelementptr i8, ptr addrspace(4) %125, i64 2
  %136 = load i8, ptr addrspace(4) %135, align 1, !noalias !12
  %137 = zext i8 %136 to i32
  %138 = xor i32 %134, %137
  %139 = mul i32 %138, 16777619
  %140 = getelementptr i8, ptr addrspace(4) %125, i64 3
  %141 = load i8, ptr addrspace(4) %140, align 1, !noalias !12
  %142 = zext i8 %141 to i32
  %143 = xor i32 %139, %142
  %144 = mul i32 %143, 16777619
  %145 = add nuw i64 %.02.i.i.i.i, 4
  %niter.ncmp.3.i = icmp eq i64 %145, %unroll_iter.i
  br i1 %niter.ncmp.3.i, label %"hash.fnv.Fnv1a(u32,16777619,2166136261).hash.exit.i.loopexit.unr-lcssa.i", label %.lr.ph.i.i.i.i

"hash.fnv.Fnv1a(u32,16777619,2166136261).hash.exit.i.loopexit.unr-lcssa.i":
  %.lcssa.ph.i = phi i32 [ poison, %.lr.ph.i.i.i.preheader.i ], [ %144, %.lr.ph.i.i.i.i ]
  %.unr.i = phi i32 [ -2128831035, %.lr.ph.i.i.i.preheader.i ], [ %144, %.lr.ph.i.i.i.i ]
  %.02.i.i.i.unr.i = phi i64 [ 0, %.lr.ph.i.i.i.preheader.i ], [ %unroll_iter.i, %.lr.ph.i.i.i.i ]
  %lcmp.mod.not.i = icmp eq i64 %xtraiter.i, 0
  br i1 %lcmp.mod.not.i, label %"hash.fnv.Fnv1a(u32,16777619,2166136261).hash.exit.i.i", label %.lr.ph.i.i.i.epil.preheader.i

.lr.ph.i.i.i.epil.preheader.i:
  %.02.i.i.i.unr40.i = phi i64 [ %.02.i.i.i.unr.i, %"hash.fnv.Fnv1a(u32,16777619,2166136261).hash.exit.i.loopexit.unr-lcssa.i" ], [ 0, %33 ]
  %.unr39.i = phi i32 [ %.unr.i, %"hash.fnv.Fnv1a(u32,16777619,2166136261).hash.exit.i.loopexit.unr-lcssa.i" ], [ -2128831035, %33 ]
  %xtraiter2038.i = phi i64 [ %xtraiter.i, %"hash.fnv.Fnv1a(u32,16777619,2166136261).hash.exit.i.loopexit.unr-lcssa.i" ], [ 1, %33 ]
  br label %.lr.ph.i.i.i.epil.i

.lr.ph.i.i.i.epil.i:
  %146 = phi i32 [ %151, %.lr.ph.i.i.i.epil.i ], [ %.unr39.i, %.lr.ph.i.i.i.epil.preheader.i ]
  %.02.i.i.i.epil.i = phi i64 [ %152, %.lr.ph.i.i.i.epil.i ], [ %.02.i.i.i.unr40.i, %.lr.ph.i.i.i.epil.preheader.i ]
  %epil.iter.i = phi i64 [ %epil.iter.next.i, %.lr.ph.i.i.i.epil.i ], [ 0, %.lr.ph.i.i.i.epil.preheader.i ]
  %147 = getelementptr inbounds i8, ptr addrspace(4) %.sroa.0.0.copyload.i.i, i64 %.02.i.i.i.epil.i
  %148 = load i8, ptr addrspace(4) %147, align 1, !noalias !12
  %149 = zext i8 %148 to i32
  %150 = xor i32 %146, %149
  %151 = mul i32 %150, 16777619
  %152 = add nuw nsw i64 %.02.i.i.i.epil.i, 1
  %epil.iter.next.i = add nuw nsw i64 %epil.iter.i, 1
  %epil.iter.cmp.not.i = icmp eq i64 %epil.iter.next.i, %xtraiter2038.i
  br i1 %epil.iter.cmp.not.i, label %"hash.fnv.Fnv1a(u32,16777619,2166136261).hash.exit.i.i", label %.lr.ph.i.i.i.epil.i, !llvm.loop !40

"hash.fnv.Fnv1a(u32,16777619,2166136261).hash.exit.i.i":
  %.sroa.0.0.i14.i.i = phi i32 [ -2128831035, %26 ], [ %.lcssa.ph.i, %"hash.fnv.Fnv1a(u32,16777619,2166136261).hash.exit.i.loopexit.unr-lcssa.i" ], [ %151, %.lr.ph.i.i.i.epil.i ]
  store i16 0, ptr %room17.i.4.room17.i.4.room17.i.4.room17.4.room17.4.room17.4..4.sroa_idx, align 4, !noalias !12
  store i32 %.sroa.0.0.i14.i.i, ptr %room17.i, align 4, !noalias !12
  br label %.thread.i.i

.thread.i.i:
  %153 = phi ptr addrspace(4) [ %room17.i.0.room17.i.0.room17.i.0.room17.0.room17.0.room17.0..sroa_cast, %"hash.fnv.Fnv1a(u32,16777619,2166136261).hash.exit.i.i" ], [ %room18.i.0.room18.i.0.room18.i.0.room18.0.room18.0.room18.0..sroa_cast, %121 ], [ %room16.i.0.room16.i.0.room16.i.0.room16.0.room16.0.room16.0..sroa_cast, %111 ], [ %room19.i.0.room19.i.0.room19.i.0.room19.0.room19.0.room19.0..sroa_cast, %20 ], [ addrspacecast (ptr addrspace(1) @0 to ptr addrspace(4)), %15 ]
  %154 = load i32, ptr addrspace(1) %4, align 4, !noalias !12
  %155 = add nuw i32 %154, 1
  store i32 %155, ptr addrspace(1) %4, align 4, !noalias !12
  %156 = load i64, ptr addrspace(4) %153, align 4, !noalias !12
  %.sroa.0.0.extract.trunc.i = trunc i64 %156 to i32
  %.sroa.3.0.extract.shift.i = lshr i64 %156, 32
  %.sroa.3.0.extract.trunc.i = trunc i64 %.sroa.3.0.extract.shift.i to i16
  br label %unions.weigh.exit.i

unions.weigh.exit.i:
  %.sroa.3.0.i = phi i16 [ %.sroa.3.0.extract.trunc.i, %.thread.i.i ], [ %10, %11 ]
  %.sroa.0.1.i = phi i32 [ %.sroa.0.0.extract.trunc.i, %.thread.i.i ], [ %.sroa.0.016.i, %11 ]
  %.sroa.3.0.fr.i = freeze i16 %.sroa.3.0.i
  %157 = icmp eq i16 %.sroa.3.0.fr.i, 0
  %158 = icmp eq i16 %.sroa.3.0.fr.i, 1
  %..i = select i1 %158, i32 11, i32 13
  %spec.select.i = select i1 %157, i32 %.sroa.0.1.i, i32 %..i
  br label %159

159:
  %.sroa.0.1913.i = phi i32 [ 7, %.thread.i ], [ %.sroa.0.1.i, %unions.weigh.exit.i ]
  %160 = phi i32 [ 7, %.thread.i ], [ %spec.select.i, %unions.weigh.exit.i ]
  store i32 %160, ptr addrspace(1) %7, align 4
  %161 = add nuw nsw i64 %.017.i, 1
  %exitcond.not.i = icmp eq i64 %161, 7
  br i1 %exitcond.not.i, label %body_tokens.exit, label %6

body_tokens.exit:
  call void @llvm.lifetime.end.p0(ptr nonnull %room5.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %room6.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %room7.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %room8.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %room9.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %room10.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %room11.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %room12.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %room13.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %room14.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %room15.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %room16.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %room17.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %room18.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %room19.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %room20.i)
  ret void
}

define spir_kernel void @vectors(ptr addrspace(1) writeonly captures(none) %results, ptr addrspace(1) readonly captures(none) %inputs) local_unnamed_addr {
  %room28.i = alloca %"bit_set.ArrayBitSet(usize,77)", align 16
  %room29.i = alloca [7 x i32], align 4
  %room30.i = alloca [6 x float], align 32
  %id = tail call spir_func i64 @_Z13get_global_idj(i32 0)
  %from = getelementptr inbounds i32, ptr addrspace(1) %inputs, i64 %id
  %to = getelementptr inbounds [8 x i32], ptr addrspace(1) %results, i64 %id
  call void @llvm.lifetime.start.p0(ptr nonnull %room28.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %room29.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %room30.i)
  %1 = load <5 x i32>, ptr addrspace(1) %from, align 4
  %2 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 20
  %3 = load <5 x i32>, ptr addrspace(1) %2, align 4
  %4 = icmp ult <5 x i32> %1, %3
  %5 = tail call <5 x i32> @llvm.umin.v5i32(<5 x i32> %1, <5 x i32> %3)
  %6 = trunc <5 x i32> %5 to <5 x i6>
  %7 = tail call <5 x i6> @llvm.uadd.sat.v5i6(<5 x i6> %6, <5 x i6> %6)
  %8 = shufflevector <5 x i6> %6, <5 x i6> %7, <7 x i32> <i32 4, i32 5, i32 0, i32 9, i32 2, i32 2, i32 7>
  %9 = bitcast <5 x i1> %4 to i5
  %10 = zext i5 %9 to i32
  store i32 %10, ptr addrspace(1) %to, align 4
  %11 = getelementptr inbounds i8, ptr addrspace(1) %to, i64 4
  %12 = bitcast <7 x i6> %8 to i42
  %13 = lshr i42 %12, 7
  %14 = trunc i42 %13 to i32
  store i32 %14, ptr addrspace(1) %11, align 4
  %15 = getelementptr inbounds i8, ptr addrspace(1) %to, i64 8
  %16 = tail call i6 @llvm.vector.reduce.umax.v7i6(<7 x i6> %8)
  %17 = tail call i6 @llvm.vector.reduce.xor.v5i6(<5 x i6> %6)
  %18 = zext i6 %17 to i32
  %19 = shl nuw nsw i32 %18, 6
  %20 = zext i6 %16 to i32
  %21 = or disjoint i32 %19, %20
  %22 = icmp eq i5 %9, -1
  %23 = select i1 %22, i32 4096, i32 0
  %24 = or disjoint i32 %21, %23
  store i32 %24, ptr addrspace(1) %15, align 4
  %25 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 40
  %26 = load <32 x i8>, ptr addrspace(1) %25, align 4
  %27 = getelementptr inbounds i8, ptr addrspace(1) %to, i64 12
  %28 = icmp ugt <32 x i8> %26, splat (i8 99)
  store <32 x i1> %28, ptr addrspace(1) %27, align 4
  %29 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 72
  %30 = load <6 x i32>, ptr addrspace(1) %29, align 4
  %31 = trunc <6 x i32> %30 to <6 x i8>
  %32 = uitofp <6 x i8> %31 to <6 x float>
  %33 = fmul <6 x float> %32, %32
  %34 = tail call <6 x float> @llvm.maxnum.v6f32(<6 x float> %33, <6 x float> splat (float 9.000000e+02))
  store <6 x float> %34, ptr %room30.i, align 32
  %35 = getelementptr inbounds i8, ptr addrspace(1) %to, i64 16
  %36 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 96
  %37 = load i32, ptr addrspace(1) %36, align 4
  %38 = urem i32 %37, 6
  %39 = zext nneg i32 %38 to i64
  %40 = getelementptr inbounds nuw float, ptr %room30.i, i64 %39
  %41 = load float, ptr %40, align 4
  %42 = fptoui float %41 to i32
  store i32 %42, ptr addrspace(1) %35, align 4
  %43 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 100
  call void @llvm.memcpy.p0.p1.i64(ptr align 4 %room29.i, ptr addrspace(1) align 4 %43, i64 28, i1 false)
  %44 = getelementptr inbounds nuw i8, ptr %room29.i, i64 4
  %45 = load i32, ptr %44, align 4
  %46 = load i32, ptr %room29.i, align 4
  %47 = icmp ugt i32 %45, %46
  br i1 %47, label %48, label %.critedge.i.i.i

48:
  store i32 %46, ptr %44, align 4
  store i32 %45, ptr %room29.i, align 4
  br label %.critedge.i.i.i

.critedge.i.i.i:
  %49 = phi i32 [ %45, %48 ], [ %46, %0 ]
  %50 = phi i32 [ %46, %48 ], [ %45, %0 ]
  %51 = getelementptr inbounds nuw i8, ptr %room29.i, i64 8
  %52 = load i32, ptr %51, align 4
  %53 = icmp ugt i32 %52, %50
  br i1 %53, label %54, label %.critedge.1.i.i.i

54:
  store i32 %50, ptr %51, align 4
  store i32 %52, ptr %44, align 4
  %55 = icmp ugt i32 %52, %49
  br i1 %55, label %56, label %.critedge.1.i.i.i

56:
  store i32 %49, ptr %44, align 4
  store i32 %52, ptr %room29.i, align 4
  br label %.critedge.1.i.i.i

.critedge.1.i.i.i:
  %57 = phi i32 [ %52, %56 ], [ %49, %54 ], [ %49, %.critedge.i.i.i ]
  %58 = phi i32 [ %49, %56 ], [ %52, %54 ], [ %50, %.critedge.i.i.i ]
  %59 = phi i32 [ %50, %56 ], [ %50, %54 ], [ %52, %.critedge.i.i.i ]
  %60 = getelementptr inbounds nuw i8, ptr %room29.i, i64 12
  %61 = load i32, ptr %60, align 4
  %62 = icmp ugt i32 %61, %59
  br i1 %62, label %63, label %.critedge.2.i.i.i

63:
  store i32 %59, ptr %60, align 4
  store i32 %61, ptr %51, align 4
  %64 = icmp ugt i32 %61, %58
  br i1 %64, label %65, label %.critedge.2.i.i.i

65:
  store i32 %58, ptr %51, align 4
  store i32 %61, ptr %44, align 4
  %66 = icmp ugt i32 %61, %57
  br i1 %66, label %67, label %.critedge.2.i.i.i

67:
  store i32 %57, ptr %44, align 4
  store i32 %61, ptr %room29.i, align 4
  br label %.critedge.2.i.i.i

.critedge.2.i.i.i:
  %68 = phi i32 [ %61, %67 ], [ %57, %65 ], [ %57, %63 ], [ %57, %.critedge.1.i.i.i ]
  %69 = phi i32 [ %57, %67 ], [ %61, %65 ], [ %58, %63 ], [ %58, %.critedge.1.i.i.i ]
  %70 = phi i32 [ %58, %67 ], [ %58, %65 ], [ %61, %63 ], [ %59, %.critedge.1.i.i.i ]
  %71 = phi i32 [ %59, %67 ], [ %59, %65 ], [ %59, %63 ], [ %61, %.critedge.1.i.i.i ]
  %72 = getelementptr inbounds nuw i8, ptr %room29.i, i64 16
  %73 = load i32, ptr %72, align 4
  %74 = icmp ugt i32 %73, %71
  br i1 %74, label %75, label %.critedge.3.i.i.i

75:
  store i32 %71, ptr %72, align 4
  store i32 %73, ptr %60, align 4
  %76 = icmp ugt i32 %73, %70
  br i1 %76, label %77, label %.critedge.3.i.i.i

77:
  store i32 %70, ptr %60, align 4
  store i32 %73, ptr %51, align 4
  %78 = icmp ugt i32 %73, %69
  br i1 %78, label %79, label %.critedge.3.i.i.i

79:
  store i32 %69, ptr %51, align 4
  store i32 %73, ptr %44, align 4
  %80 = icmp ugt i32 %73, %68
  br i1 %80, label %81, label %.critedge.3.i.i.i

81:
  store i32 %68, ptr %44, align 4
  store i32 %73, ptr %room29.i, align 4
  br label %.critedge.3.i.i.i

.critedge.3.i.i.i:
  %82 = phi i32 [ %73, %81 ], [ %68, %79 ], [ %68, %77 ], [ %68, %75 ], [ %68, %.critedge.2.i.i.i ]
  %83 = phi i32 [ %68, %81 ], [ %73, %79 ], [ %69, %77 ], [ %69, %75 ], [ %69, %.critedge.2.i.i.i ]
  %84 = phi i32 [ %69, %81 ], [ %69, %79 ], [ %73, %77 ], [ %70, %75 ], [ %70, %.critedge.2.i.i.i ]
  %85 = phi i32 [ %70, %81 ], [ %70, %79 ], [ %70, %77 ], [ %73, %75 ], [ %71, %.critedge.2.i.i.i ]
  %86 = phi i32 [ %71, %81 ], [ %71, %79 ], [ %71, %77 ], [ %71, %75 ], [ %73, %.critedge.2.i.i.i ]
  %87 = getelementptr inbounds nuw i8, ptr %room29.i, i64 20
  %88 = load i32, ptr %87, align 4
  %89 = icmp ugt i32 %88, %86
  br i1 %89, label %90, label %.critedge.4.i.i.i

90:
  store i32 %86, ptr %87, align 4
  store i32 %88, ptr %72, align 4
  %91 = icmp ugt i32 %88, %85
  br i1 %91, label %92, label %.critedge.4.i.i.i

92:
  store i32 %85, ptr %72, align 4
  store i32 %88, ptr %60, align 4
  %93 = icmp ugt i32 %88, %84
  br i1 %93, label %94, label %.critedge.4.i.i.i

94:
  store i32 %84, ptr %60, align 4
  store i32 %88, ptr %51, align 4
  %95 = icmp ugt i32 %88, %83
  br i1 %95, label %96, label %.critedge.4.i.i.i

96:
  store i32 %83, ptr %51, align 4
  store i32 %88, ptr %44, align 4
  %97 = icmp ugt i32 %88, %82
  br i1 %97, label %98, label %.critedge.4.i.i.i

98:
  store i32 %82, ptr %44, align 4
  store i32 %88, ptr %room29.i, align 4
  br label %.critedge.4.i.i.i

.critedge.4.i.i.i:
  %99 = phi i32 [ %88, %98 ], [ %82, %96 ], [ %82, %94 ], [ %82, %92 ], [ %82, %90 ], [ %82, %.critedge.3.i.i.i ]
  %100 = phi i32 [ %82, %98 ], [ %88, %96 ], [ %83, %94 ], [ %83, %92 ], [ %83, %90 ], [ %83, %.critedge.3.i.i.i ]
  %101 = phi i32 [ %83, %98 ], [ %83, %96 ], [ %88, %94 ], [ %84, %92 ], [ %84, %90 ], [ %84, %.critedge.3.i.i.i ]
  %102 = phi i32 [ %84, %98 ], [ %84, %96 ], [ %84, %94 ], [ %88, %92 ], [ %85, %90 ], [ %85, %.critedge.3.i.i.i ]
  %103 = phi i32 [ %85, %98 ], [ %85, %96 ], [ %85, %94 ], [ %85, %92 ], [ %88, %90 ], [ %86, %.critedge.3.i.i.i ]
  %104 = phi i32 [ %86, %98 ], [ %86, %96 ], [ %86, %94 ], [ %86, %92 ], [ %86, %90 ], [ %88, %.critedge.3.i.i.i ]
  %105 = getelementptr inbounds nuw i8, ptr %room29.i, i64 24
  %106 = load i32, ptr %105, align 4
  %107 = icmp ugt i32 %106, %104
  br i1 %107, label %108, label %sort.insertion__anon_983.exit.i

108:
  store i32 %104, ptr %105, align 4
  store i32 %106, ptr %87, align 4
  %109 = icmp ugt i32 %106, %103
  br i1 %109, label %110, label %sort.insertion__anon_983.exit.i

110:
  store i32 %103, ptr %87, align 4
  store i32 %106, ptr %72, align 4
  %111 = icmp ugt i32 %106, %102
  br i1 %111, label %112, label %sort.insertion__anon_983.exit.i

112:
  store i32 %102, ptr %72, align 4
  store i32 %106, ptr %60, align 4
  %113 = icmp ugt i32 %106, %101
  br i1 %113, label %114, label %sort.insertion__anon_983.exit.i

114:
  store i32 %101, ptr %60, align 4
  store i32 %106, ptr %51, align 4
  %115 = icmp ugt i32 %106, %100
  br i1 %115, label %116, label %sort.insertion__anon_983.exit.i

116:
  store i32 %100, ptr %51, align 4
  store i32 %106, ptr %44, align 4
  %117 = icmp ugt i32 %106, %99
  br i1 %117, label %118, label %sort.insertion__anon_983.exit.i

118:
  store i32 %99, ptr %44, align 4
  store i32 %106, ptr %room29.i, align 4
  br label %sort.insertion__anon_983.exit.i

sort.insertion__anon_983.exit.i:
  %119 = getelementptr inbounds i8, ptr addrspace(1) %to, i64 20
  %120 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 128
  %121 = load i32, ptr addrspace(1) %120, align 4
  %122 = urem i32 %121, 7
  %123 = zext nneg i32 %122 to i64
  %124 = getelementptr inbounds nuw i32, ptr %room29.i, i64 %123
  %125 = load i32, ptr %124, align 4
  store i32 %125, ptr addrspace(1) %119, align 4
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(16) %room28.i, i8 0, i64 16, i1 false)
  %126 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 132
  %127 = load i32, ptr addrspace(1) %126, align 4
  %128 = urem i32 %127, 77
  %129 = zext nneg i32 %128 to i64
  %130 = lshr i64 %129, 6
  %131 = getelementptr inbounds nuw i64, ptr %room28.i, i64 %130
  %132 = load i64, ptr %131, align 8
  %133 = and i64 %129, 63
  %134 = shl nuw i64 1, %133
  %135 = xor i64 %134, %132
  store i64 %135, ptr %131, align 8
  %136 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 136
  %137 = load i32, ptr addrspace(1) %136, align 4
  %138 = urem i32 %137, 77
  %139 = zext nneg i32 %138 to i64
  %140 = lshr i64 %139, 6
  %141 = getelementptr inbounds nuw i64, ptr %room28.i, i64 %140
  %142 = load i64, ptr %141, align 8
  %143 = and i64 %139, 63
  %144 = shl nuw i64 1, %143
  %145 = xor i64 %144, %142
  store i64 %145, ptr %141, align 8
  %146 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 140
  %147 = load i32, ptr addrspace(1) %146, align 4
  %148 = urem i32 %147, 77
  %149 = zext nneg i32 %148 to i64
  %150 = lshr i64 %149, 6
  %151 = getelementptr inbounds nuw i64, ptr %room28.i, i64 %150
  %152 = load i64, ptr %151, align 8
  %153 = and i64 %149, 63
  %154 = shl nuw i64 1, %153
  %155 = xor i64 %154, %152
  store i64 %155, ptr %151, align 8
  %156 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 144
  %157 = load i32, ptr addrspace(1) %156, align 4
  %158 = urem i32 %157, 77
  %159 = zext nneg i32 %158 to i64
  %160 = lshr i64 %159, 6
  %161 = getelementptr inbounds nuw i64, ptr %room28.i, i64 %160
  %162 = load i64, ptr %161, align 8
  %163 = and i64 %159, 63
  %164 = shl nuw i64 1, %163
  %165 = xor i64 %164, %162
  store i64 %165, ptr %161, align 8
  %166 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 148
  %167 = load i32, ptr addrspace(1) %166, align 4
  %168 = urem i32 %167, 77
  %169 = zext nneg i32 %168 to i64
  %170 = lshr i64 %169, 6
  %171 = getelementptr inbounds nuw i64, ptr %room28.i, i64 %170
  %172 = load i64, ptr %171, align 8
  %173 = and i64 %169, 63
  %174 = shl nuw i64 1, %173
  %175 = xor i64 %174, %172
  store i64 %175, ptr %171, align 8
  %176 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 152
  %177 = load i32, ptr addrspace(1) %176, align 4
  %178 = urem i32 %177, 77
  %179 = zext nneg i32 %178 to i64
  %180 = lshr i64 %179, 6
  %181 = getelementptr inbounds nuw i64, ptr %room28.i, i64 %180
  %182 = load i64, ptr %181, align 8
  %183 = and i64 %179, 63
  %184 = shl nuw i64 1, %183
  %185 = xor i64 %184, %182
  store i64 %185, ptr %181, align 8
  %186 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 156
  %187 = load i32, ptr addrspace(1) %186, align 4
  %188 = urem i32 %187, 77
  %189 = zext nneg i32 %188 to i64
  %190 = lshr i64 %189, 6
  %191 = getelementptr inbounds nuw i64, ptr %room28.i, i64 %190
  %192 = load i64, ptr %191, align 8
  %193 = and i64 %189, 63
  %194 = shl nuw i64 1, %193
  %195 = xor i64 %194, %192
  store i64 %195, ptr %191, align 8
  %196 = load <2 x i64>, ptr %room28.i, align 16
  %197 = extractelement <2 x i64> %196, i64 0
  %.not.i.i = icmp eq i64 %197, 0
  br i1 %.not.i.i, label %198, label %"bit_set.ArrayBitSet(usize,77).findFirstSet.exit.i"

198:
  %199 = extractelement <2 x i64> %196, i64 1
  %.not.1.i.i = icmp eq i64 %199, 0
  br i1 %.not.1.i.i, label %body_vectors.exit, label %"bit_set.ArrayBitSet(usize,77).findFirstSet.exit.i"

"bit_set.ArrayBitSet(usize,77).findFirstSet.exit.i":
  %.07.lcssa.i.i = phi i64 [ 0, %sort.insertion__anon_983.exit.i ], [ 64, %198 ]
  %.lcssa.i.i = phi i64 [ %197, %sort.insertion__anon_983.exit.i ], [ %199, %198 ]
  %200 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %.lcssa.i.i, i1 true)
  %201 = or disjoint i64 %200, %.07.lcssa.i.i
  br label %body_vectors.exit

body_vectors.exit:
  %202 = phi i64 [ %201, %"bit_set.ArrayBitSet(usize,77).findFirstSet.exit.i" ], [ 99, %198 ]
  %203 = tail call range(i64 0, 65) <2 x i64> @llvm.ctpop.v2i64(<2 x i64> %196)
  %shift.i = shufflevector <2 x i64> %203, <2 x i64> poison, <2 x i32> <i32 1, i32 poison>
  %204 = add nuw nsw <2 x i64> %shift.i, %203
  %205 = extractelement <2 x i64> %204, i64 0
  %206 = mul nuw nsw i64 %205, 100
  %207 = getelementptr inbounds i8, ptr addrspace(1) %to, i64 24
  %208 = add nuw nsw i64 %202, %206
  %209 = trunc nuw nsw i64 %208 to i32
  store i32 %209, ptr addrspace(1) %207, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %room28.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %room29.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %room30.i)
  ret void
}

declare void @llvm.memcpy.p4.p1.i64(ptr addrspace(4) noalias writeonly captures(none), ptr addrspace(1) noalias readonly captures(none), i64, i1 immarg) #6

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #7

declare void @llvm.lifetime.start.p0(ptr captures(none)) #8

declare void @llvm.lifetime.end.p0(ptr captures(none)) #8

declare void @llvm.memcpy.p0.p1.i64(ptr noalias writeonly captures(none), ptr addrspace(1) noalias readonly captures(none), i64, i1 immarg) #9

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none) uwtable "frame-pointer"="all" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "frame-pointer"="all" }
attributes #4 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "frame-pointer"="all" }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #8 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #9 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{}

!0 = !{!1}
!1 = distinct !{!1, !2, !"math.cast__anon_857: argument 0"}
!2 = distinct !{!2, !"math.cast__anon_857"}
!3 = !{!4}
!4 = distinct !{!4, !5, !"math.mul__anon_863: argument 0"}
!5 = distinct !{!5, !"math.mul__anon_863"}
!6 = !{!7}
!7 = distinct !{!7, !8, !"math.cast__anon_857: argument 0"}
!8 = distinct !{!8, !"math.cast__anon_857"}
!9 = !{!10}
!10 = distinct !{!10, !11, !"math.add__anon_864: argument 0"}
!11 = distinct !{!11, !"math.add__anon_864"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"unions.weigh: argument 0"}
!14 = distinct !{!14, !"unions.weigh"}
!15 = !{!"branch_weights", i32 2000, i32 1}
!16 = !{!17, !19, !13}
!17 = distinct !{!17, !18, !"fmt.parseIntWithGenericCharacter__anon_769: argument 0"}
!18 = distinct !{!18, !"fmt.parseIntWithGenericCharacter__anon_769"}
!19 = distinct !{!19, !20, !"fmt.parseInt__anon_681: argument 0"}
!20 = distinct !{!20, !"fmt.parseInt__anon_681"}
!21 = !{!22}
!22 = distinct !{!22, !23, !"fmt.parseIntWithSign__anon_806: argument 0"}
!23 = distinct !{!23, !"fmt.parseIntWithSign__anon_806"}
!24 = !{!22, !17, !19, !13}
!25 = !{!26}
!26 = distinct !{!26, !27, !"math.cast__anon_857: argument 0"}
!27 = distinct !{!27, !"math.cast__anon_857"}
!28 = !{!29, !22, !17, !19, !13}
!29 = distinct !{!29, !30, !"math.mul__anon_863: argument 0"}
!30 = distinct !{!30, !"math.mul__anon_863"}
!31 = !{!32}
!32 = distinct !{!32, !33, !"math.cast__anon_869: argument 0"}
!33 = distinct !{!33, !"math.cast__anon_869"}
!34 = !{!35}
!35 = distinct !{!35, !36, !"math.cast__anon_857: argument 0"}
!36 = distinct !{!36, !"math.cast__anon_857"}
!37 = !{!38, !22, !17, !19, !13}
!38 = distinct !{!38, !39, !"math.sub__anon_870: argument 0"}
!39 = distinct !{!39, !"math.sub__anon_870"}
!40 = distinct !{!40, !41}
!41 = !{!"llvm.loop.unroll.disable"}
