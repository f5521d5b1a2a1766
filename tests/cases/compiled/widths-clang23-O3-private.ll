; Made by sources/build from widths.c.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "spir64-unknown-unknown"

%struct.anon.1 = type { i8, [11 x i8] }
%struct.anon = type { i8 }
%struct.Entry = type { [11 x i8] }
%struct.Mixed = type { i8, [3 x i32], i128, i128 }
%union.anon.2 = type { %struct.Message, [22 x i8] }
%struct.Message = type { i16, [0 x i8] }
%union.Value = type { %struct.anon.0 }
%struct.anon.0 = type { i8, double }

@body_fields.palette = internal unnamed_addr constant [3 x { i8, i8, i8 }] [{ i8, i8, i8 } { i8 65, i8 24, i8 4 }, { i8, i8, i8 } { i8 31, i8 -120, i8 -1 }, { i8, i8, i8 } { i8 -23, i8 7, i8 -128 }], align 1
@body_variants.words = internal unnamed_addr constant [4 x ptr] [ptr @.str, ptr @.str.1, ptr @.str.2, ptr @.str.3], align 16
@.str = private unnamed_addr constant [5 x i8] c"zero\00", align 1
@.str.1 = private unnamed_addr constant [4 x i8] c"one\00", align 1
@.str.2 = private unnamed_addr constant [10 x i8] c"seventeen\00", align 1
@.str.3 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@body_variants.defaults = internal unnamed_addr constant <{ { { i8, [7 x i8], double } }, { %struct.anon.1, [4 x i8] }, { %struct.anon, [15 x i8] } }> <{ { { i8, [7 x i8], double } } { { i8, [7 x i8], double } { i8 1, [7 x i8] zeroinitializer, double 2.500000e+00 } }, { %struct.anon.1, [4 x i8] } { %struct.anon.1 { i8 2, [11 x i8] c"hello\00\00\00\00\00\00" }, [4 x i8] zeroinitializer }, { %struct.anon, [15 x i8] } zeroinitializer }>, align 16
@presets = internal unnamed_addr constant [2 x { i8, [3 x i8], [3 x i32], i128, i128 }] [{ i8, [3 x i8], [3 x i32], i128, i128 } { i8 -7, [3 x i8] zeroinitializer, [3 x i32] [i32 1, i32 11259375, i32 3], i128 -5, i128 93087288110326446452375552 }, { i8, [3 x i8], [3 x i32], i128, i128 } { i8 11, [3 x i8] zeroinitializer, [3 x i32] [i32 9, i32 0, i32 0], i128 9223372036854775808, i128 1 }], align 16

define internal void @body_fields(ptr nofree noundef readonly captures(none) %0, ptr nofree noundef writeonly captures(none) initializes((0, 20)) %1) local_unnamed_addr #0 {
  %3 = alloca [3 x %struct.Entry], align 16
  %4 = load i32, ptr %0, align 4, !tbaa !7
  %5 = getelementptr i8, ptr %0, i64 4
  %6 = load i32, ptr %5, align 4, !tbaa !7
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %8 = load i32, ptr %7, align 4, !tbaa !7
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %10 = load i32, ptr %9, align 4, !tbaa !7
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %12 = load i32, ptr %11, align 4, !tbaa !7
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #10
  %13 = zext i32 %6 to i64
  %14 = shl nuw i64 %13, 32
  %15 = zext i32 %4 to i64
  %16 = and i64 %14, 133143986176
  %17 = or disjoint i64 %16, %15
  %18 = zext nneg i64 %17 to i88
  %19 = getelementptr i8, ptr %0, i64 20
  %20 = load i32, ptr %19, align 4, !tbaa !7
  %21 = zext i32 %20 to i64
  %22 = shl nuw i64 %21, 32
  %23 = zext i32 %12 to i64
  %24 = and i64 %22, 35180077121536
  %25 = or disjoint i64 %24, %23
  %26 = zext nneg i64 %25 to i88
  %27 = shl nuw nsw i88 %26, 37
  %28 = or disjoint i88 %27, %18
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %30 = load i32, ptr %29, align 4, !tbaa !7
  %31 = and i32 %30, 63
  %32 = zext nneg i32 %31 to i88
  %33 = shl nuw i88 %32, 82
  %34 = or disjoint i88 %28, %33
  store i88 %34, ptr %3, align 16, !tbaa !8
  %35 = getelementptr inbounds nuw i8, ptr %3, i64 11
  %36 = zext i32 %8 to i64
  %37 = shl nuw i64 %36, 32
  %38 = and i64 %37, 133143986176
  %39 = or disjoint i64 %38, %13
  %40 = zext nneg i64 %39 to i88
  %41 = getelementptr i8, ptr %0, i64 24
  %42 = load i32, ptr %41, align 4, !tbaa !7
  %43 = zext i32 %42 to i64
  %44 = shl nuw i64 %43, 32
  %45 = and i64 %44, 35180077121536
  %46 = or disjoint i64 %45, %21
  %47 = zext nneg i64 %46 to i88
  %48 = shl nuw nsw i88 %47, 37
  %49 = or disjoint i88 %48, %40
  %50 = getelementptr i8, ptr %0, i64 36
  %51 = load i32, ptr %50, align 4, !tbaa !7
  %52 = and i32 %51, 63
  %53 = zext nneg i32 %52 to i88
  %54 = shl nuw i88 %53, 82
  %55 = or disjoint i88 %49, %54
  store i88 %55, ptr %35, align 1, !tbaa !8
  %56 = getelementptr inbounds nuw i8, ptr %3, i64 22
  %57 = zext i32 %10 to i64
  %58 = shl nuw i64 %57, 32
  %59 = and i64 %58, 133143986176
  %60 = or disjoint i64 %59, %36
  %61 = zext nneg i64 %60 to i88
  %62 = getelementptr i8, ptr %0, i64 28
  %63 = load i32, ptr %62, align 4, !tbaa !7
  %64 = zext i32 %63 to i64
  %65 = shl nuw i64 %64, 32
  %66 = and i64 %65, 35180077121536
  %67 = or disjoint i64 %66, %43
  %68 = zext nneg i64 %67 to i88
  %69 = shl nuw nsw i88 %68, 37
  %70 = or disjoint i88 %69, %61
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %72 = load i32, ptr %71, align 4, !tbaa !7
  %73 = and i32 %72, 63
  %74 = zext nneg i32 %73 to i88
  %75 = shl nuw i88 %74, 82
  %76 = or disjoint i88 %70, %75
  store i88 %76, ptr %56, align 2, !tbaa !8
  %77 = trunc i32 %4 to i24
  %78 = and i24 %77, 7
  %79 = trunc i32 %6 to i24
  %80 = trunc i32 %8 to i24
  %81 = shl i24 %80, 10
  %82 = and i24 %81, 1024
  %83 = shl i24 %79, 3
  %84 = add i24 %83, 400
  %85 = and i24 %84, 1016
  %86 = or disjoint i24 %78, %85
  %87 = lshr i32 %10, 2
  %88 = and i32 %87, 2047
  %89 = trunc nuw nsw i32 %88 to i24
  %90 = shl nuw nsw i24 %89, 11
  %91 = or disjoint i24 %90, %82
  %92 = or disjoint i24 %91, %86
  %93 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %94 = load i32, ptr %93, align 4, !tbaa !7
  %95 = urem i32 %94, 3
  %96 = zext nneg i32 %95 to i64
  %97 = getelementptr inbounds nuw [11 x i8], ptr %3, i64 %96
  %98 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %99 = load i32, ptr %98, align 4, !tbaa !7
  %100 = urem i32 %99, 3
  %101 = zext nneg i32 %100 to i64
  %102 = getelementptr inbounds nuw [11 x i8], ptr %3, i64 %101
  %103 = load i64, ptr %102, align 1
  %104 = getelementptr inbounds nuw i8, ptr %102, i64 8
  %105 = load i24, ptr %104, align 1
  %106 = shl i32 %12, 24
  %107 = zext nneg i24 %92 to i32
  %108 = or disjoint i32 %106, %107
  %109 = tail call fastcc { i64, i24 } @moved(i64 %103, i24 %105, i32 %108)
  %110 = extractvalue { i64, i24 } %109, 0
  %111 = extractvalue { i64, i24 } %109, 1
  store i64 %110, ptr %97, align 1
  %112 = getelementptr inbounds nuw i8, ptr %97, i64 8
  store i24 %111, ptr %112, align 1, !tbaa !8
  %113 = load i88, ptr %97, align 1, !tbaa !8
  %114 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %115 = load i32, ptr %114, align 4, !tbaa !7
  %116 = urem i32 %115, 3
  %117 = zext nneg i32 %116 to i64
  %118 = getelementptr inbounds nuw [3 x i8], ptr @body_fields.palette, i64 %117
  %119 = load i16, ptr %118, align 1, !tbaa !8
  %120 = getelementptr inbounds nuw i8, ptr %118, i64 2
  %121 = load i8, ptr %120, align 1, !tbaa !8
  %122 = getelementptr inbounds nuw i8, ptr %0, i64 60
  %123 = load i32, ptr %122, align 4, !tbaa !7
  %124 = trunc i32 %123 to i16
  %125 = shl i16 %124, 5
  %126 = add i16 %125, %119
  %127 = shl nuw i24 %85, 14
  %128 = ashr exact i24 %127, 17
  %129 = sext i24 %128 to i32
  store i32 %129, ptr %1, align 4, !tbaa !7
  %130 = lshr i88 %113, 6
  %131 = trunc i88 %130 to i32
  %132 = and i32 %131, 2147483647
  %133 = getelementptr inbounds nuw i8, ptr %1, i64 4
  store i32 %132, ptr %133, align 4, !tbaa !7
  %134 = shl i88 %113, 6
  %135 = ashr i88 %134, 43
  %136 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %137 = load i88, ptr %35, align 1
  %138 = insertelement <2 x i88> poison, i88 %135, i64 0
  %139 = insertelement <2 x i88> %138, i88 %137, i64 1
  %140 = lshr <2 x i88> %139, <i88 20, i88 82>
  %141 = trunc <2 x i88> %140 to <2 x i32>
  store <2 x i32> %141, ptr %136, align 4, !tbaa !7
  %142 = and i16 %126, 2016
  %143 = and i16 %119, -2017
  %144 = or disjoint i16 %142, %143
  %145 = zext i16 %144 to i32
  %146 = zext i8 %121 to i32
  %147 = shl nuw nsw i32 %146, 16
  %148 = or disjoint i32 %147, %145
  %149 = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i32 %148, ptr %149, align 4, !tbaa !7
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #10
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define internal fastcc { i64, i24 } @moved(i64 %0, i24 %1, i32 range(i32 0, -12582912) %2) unnamed_addr #2 {
  %4 = trunc i32 %2 to i24
  %5 = shl i24 %4, 14
  %6 = ashr i24 %5, 17
  %7 = sext i24 %6 to i32
  %8 = lshr i32 %2, 11
  %9 = and i32 %8, 8191
  %10 = mul nsw i32 %9, %7
  %11 = sext i32 %10 to i64
  %12 = zext i24 %1 to i88
  %13 = shl nuw i88 %12, 64
  %14 = zext i64 %0 to i88
  %15 = or disjoint i88 %13, %14
  %16 = lshr i88 %15, 37
  %17 = trunc nuw nsw i88 %16 to i64
  %18 = sub nsw i64 %17, %11
  %19 = and i64 %18, 35184372088831
  %20 = zext nneg i64 %19 to i88
  %21 = shl nuw nsw i88 %20, 37
  %22 = and i32 %2, 7
  %23 = lshr i88 %12, 18
  %24 = zext nneg i32 %22 to i88
  %25 = xor i88 %23, %24
  %26 = shl nuw i88 %25, 82
  %27 = lshr i24 %4, 10
  %28 = and i24 %27, 1
  %29 = zext nneg i24 %28 to i64
  %30 = or disjoint i88 %21, %26
  %31 = add i64 %0, %29
  %32 = and i64 %31, 137438953471
  %33 = trunc i88 %21 to i64
  %34 = or disjoint i64 %32, %33
  %35 = lshr i88 %30, 64
  %36 = trunc nuw i88 %35 to i24
  %37 = insertvalue { i64, i24 } poison, i64 %34, 0
  %38 = insertvalue { i64, i24 } %37, i24 %36, 1
  ret { i64, i24 } %38
}

define internal void @body_odd(ptr nofree noundef readonly captures(none) %0, ptr nofree noundef writeonly captures(none) initializes((0, 28)) %1) local_unnamed_addr #0 {
  %3 = alloca %struct.Mixed, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #10
  %4 = load i32, ptr %0, align 4, !tbaa !7
  %5 = and i32 %4, 1
  %6 = zext nneg i32 %5 to i64
  %7 = getelementptr inbounds nuw [48 x i8], ptr @presets, i64 %6
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(48) %3, ptr noundef nonnull align 16 dereferenceable(48) %7, i64 48, i1 false), !tbaa.struct !9
  %8 = load i8, ptr %3, align 8, !tbaa !16
  %9 = zext i8 %8 to i32
  %10 = shl i32 %9, 27
  %11 = ashr exact i32 %10, 27
  %12 = trunc nsw i32 %11 to i8
  %13 = sdiv i8 %12, 2
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %15 = load i32, ptr %14, align 4, !tbaa !7
  %16 = trunc i32 %15 to i8
  %17 = and i8 %16, 3
  %18 = add nsw i8 %13, %17
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %20 = load i32, ptr %19, align 4, !tbaa !7
  %21 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %23 = load i32, ptr %22, align 4, !tbaa !7
  %24 = urem i32 %23, 3
  %25 = zext nneg i32 %24 to i64
  %26 = getelementptr inbounds nuw [4 x i8], ptr %21, i64 %25
  %27 = load i32, ptr %26, align 4, !tbaa !18
  %28 = mul i32 %27, %20
  %29 = and i32 %28, 16777215
  store i32 %29, ptr %26, align 4, !tbaa !18
  %30 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %31 = load i128, ptr %30, align 8, !tbaa !20
  %32 = trunc i128 %31 to i65
  %33 = sdiv i65 %32, 4
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %35 = load i64, ptr %34, align 4
  %36 = sdiv i64 %35, 3
  %37 = sext i64 %36 to i65
  %38 = add nsw i65 %33, %37
  %39 = sext i65 %38 to i128
  %40 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %41 = load i128, ptr %40, align 8, !tbaa !21
  %42 = trunc i128 %41 to i100
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %45 = load i64, ptr %44, align 4
  %46 = zext i64 %45 to i100
  %47 = shl i100 %46, 64
  %48 = load i64, ptr %43, align 4
  %49 = zext i64 %48 to i100
  %50 = or disjoint i100 %47, %49
  %51 = add i100 %50, %42
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %53 = load i32, ptr %52, align 4, !tbaa !7
  %54 = zext i32 %53 to i100
  %55 = mul i100 %51, %54
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %57 = load i32, ptr %56, align 4, !tbaa !7
  %58 = urem i32 %57, 100
  %59 = zext nneg i32 %58 to i100
  %60 = lshr i100 %55, %59
  %61 = zext i100 %60 to i128
  %62 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %63 = load i32, ptr %62, align 4, !tbaa !7
  %64 = sext i32 %63 to i33
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %66 = load i32, ptr %65, align 4, !tbaa !7
  %67 = or i32 %66, 1
  %68 = sext i32 %67 to i33
  %69 = zext i8 %18 to i32
  %70 = shl i32 %69, 27
  %71 = ashr exact i32 %70, 27
  store i32 %71, ptr %1, align 4, !tbaa !7
  %72 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %73 = load i32, ptr %72, align 8, !tbaa !18
  %74 = and i32 %73, 16777215
  %75 = urem i32 %74, 1000
  %76 = getelementptr inbounds nuw i8, ptr %1, i64 4
  store i32 %75, ptr %76, align 4, !tbaa !7
  %77 = trunc i65 %38 to i32
  %78 = lshr i65 %38, 32
  %79 = trunc i65 %78 to i32
  %80 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %81 = trunc i100 %60 to i32
  %82 = lshr i128 %61, 32
  %83 = trunc i128 %82 to i32
  %84 = mul i32 %83, 3
  %85 = mul i32 %79, 3
  %86 = add i32 %84, %81
  %87 = add i32 %85, %77
  %88 = insertelement <2 x i128> poison, i128 %39, i64 0
  %89 = insertelement <2 x i128> %88, i128 %61, i64 1
  %90 = lshr <2 x i128> %89, splat (i128 64)
  %91 = trunc <2 x i128> %90 to <2 x i32>
  %92 = mul <2 x i32> %91, splat (i32 5)
  %93 = insertelement <2 x i32> poison, i32 %87, i64 0
  %94 = insertelement <2 x i32> %93, i32 %86, i64 1
  %95 = add <2 x i32> %94, %92
  %96 = lshr <2 x i128> %89, splat (i128 96)
  %97 = trunc nuw <2 x i128> %96 to <2 x i32>
  %98 = mul <2 x i32> %97, splat (i32 7)
  %99 = add <2 x i32> %95, %98
  store <2 x i32> %99, ptr %80, align 4, !tbaa !7
  %100 = add nsw i33 %68, %64
  %101 = lshr i33 %100, 1
  %102 = trunc nuw i33 %101 to i32
  %103 = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i32 %102, ptr %103, align 4, !tbaa !7
  %104 = srem i33 %64, %68
  %105 = trunc nsw i33 %104 to i32
  %106 = getelementptr inbounds nuw i8, ptr %1, i64 20
  store i32 %105, ptr %106, align 4, !tbaa !7
  %107 = sext i32 %63 to i65
  %108 = icmp slt i65 %38, %107
  %109 = zext i1 %108 to i32
  %110 = icmp ugt i100 %60, 1000000
  %111 = select i1 %110, i32 2, i32 0
  %112 = or disjoint i32 %111, %109
  %113 = getelementptr inbounds nuw i8, ptr %1, i64 24
  store i32 %112, ptr %113, align 4, !tbaa !7
  %114 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %115 = load i32, ptr %114, align 4, !tbaa !7
  %116 = trunc i32 %115 to i3
  switch i3 %116, label %127 [
    i3 0, label %124
    i3 3, label %117
    i3 -1, label %120
  ]

117:
  %118 = getelementptr inbounds nuw i8, ptr %0, i64 60
  %119 = load i32, ptr %118, align 4, !tbaa !7
  br label %124

120:
  %121 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %122 = load i32, ptr %121, align 4, !tbaa !7
  %123 = xor i32 %122, -1
  br label %124

124:
  %125 = phi i32 [ %123, %120 ], [ %119, %117 ], [ 5, %2 ]
  %126 = getelementptr inbounds nuw i8, ptr %1, i64 28
  store i32 %125, ptr %126, align 4, !tbaa !7
  br label %127

127:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #10
  ret void
}

define internal void @body_wide(ptr nofree noundef readonly captures(none) %0, ptr nofree noundef writeonly captures(none) initializes((0, 32)) %1) local_unnamed_addr #3 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load i64, ptr %3, align 4
  %5 = zext i64 %4 to i128
  %6 = shl nuw i128 %5, 64
  %7 = load i64, ptr %0, align 4
  %8 = zext i64 %7 to i128
  %9 = or disjoint i128 %6, %8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %12 = load i64, ptr %11, align 4
  %13 = zext i64 %12 to i128
  %14 = shl nuw i128 %13, 64
  %15 = load i64, ptr %10, align 4
  %16 = zext i64 %15 to i128
  %17 = or disjoint i128 %14, %16
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %19 = load i32, ptr %18, align 4, !tbaa !7
  %20 = and i32 %19, 127
  %21 = zext nneg i32 %20 to i128
  %22 = lshr i128 %17, %21
  %23 = or i128 %22, 1
  %24 = freeze i128 %9
  %25 = freeze i128 %23
  %26 = udiv i128 %24, %25
  %27 = mul i128 %26, %25
  %28 = sub i128 %24, %27
  %29 = insertelement <2 x i128> poison, i128 %26, i64 0
  %30 = insertelement <2 x i128> %29, i128 %28, i64 1
  %31 = trunc <2 x i128> %30 to <2 x i32>
  %32 = lshr <2 x i128> %30, splat (i128 32)
  %33 = trunc <2 x i128> %32 to <2 x i32>
  %34 = mul <2 x i32> %33, splat (i32 3)
  %35 = add <2 x i32> %34, %31
  %36 = lshr <2 x i128> %30, splat (i128 64)
  %37 = trunc <2 x i128> %36 to <2 x i32>
  %38 = mul <2 x i32> %37, splat (i32 5)
  %39 = add <2 x i32> %35, %38
  %40 = lshr <2 x i128> %30, splat (i128 96)
  %41 = trunc nuw <2 x i128> %40 to <2 x i32>
  %42 = mul <2 x i32> %41, splat (i32 7)
  %43 = add <2 x i32> %39, %42
  store <2 x i32> %43, ptr %1, align 4, !tbaa !7
  %44 = lshr i128 %22, 1
  %45 = or i128 %44, 2
  %46 = sub nsw i128 0, %45
  %47 = sdiv i128 %9, %46
  %48 = trunc i128 %47 to i32
  %49 = lshr i128 %47, 32
  %50 = trunc i128 %49 to i32
  %51 = mul i32 %50, 3
  %52 = add i32 %51, %48
  %53 = lshr i128 %47, 64
  %54 = trunc i128 %53 to i32
  %55 = mul i32 %54, 5
  %56 = add i32 %52, %55
  %57 = lshr i128 %47, 96
  %58 = trunc nuw i128 %57 to i32
  %59 = mul i32 %58, 7
  %60 = add i32 %56, %59
  %61 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store i32 %60, ptr %61, align 4, !tbaa !7
  %62 = mul i128 %23, %9
  %63 = getelementptr inbounds nuw i8, ptr %0, i64 36
  %64 = load i32, ptr %63, align 4, !tbaa !7
  %65 = and i32 %64, 127
  %66 = zext nneg i32 %65 to i128
  %67 = ashr i128 %9, %66
  %68 = add i128 %67, %62
  %69 = getelementptr inbounds nuw i8, ptr %1, i64 12
  %70 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %72 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %73 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %74 = sitofp i128 %23 to double
  %75 = bitcast double %74 to i64
  %76 = lshr i64 %75, 32
  %77 = xor i64 %76, %75
  %78 = trunc i64 %77 to i32
  %79 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %80 = lshr i128 %9, 3
  %81 = uitofp nneg i128 %80 to float
  %82 = fptoui float %81 to i128
  %83 = insertelement <2 x i128> poison, i128 %68, i64 0
  %84 = insertelement <2 x i128> %83, i128 %82, i64 1
  %85 = trunc <2 x i128> %84 to <2 x i32>
  %86 = lshr <2 x i128> %84, splat (i128 32)
  %87 = trunc <2 x i128> %86 to <2 x i32>
  %88 = mul <2 x i32> %87, splat (i32 3)
  %89 = add <2 x i32> %88, %85
  %90 = lshr <2 x i128> %84, splat (i128 64)
  %91 = trunc <2 x i128> %90 to <2 x i32>
  %92 = mul <2 x i32> %91, splat (i32 5)
  %93 = add <2 x i32> %89, %92
  %94 = lshr <2 x i128> %84, splat (i128 96)
  %95 = trunc nuw <2 x i128> %94 to <2 x i32>
  %96 = mul <2 x i32> %95, splat (i32 7)
  %97 = add <2 x i32> %93, %96
  %98 = extractelement <2 x i32> %97, i64 0
  store i32 %98, ptr %69, align 4, !tbaa !7
  %99 = load i64, ptr %70, align 4
  %100 = load i32, ptr %71, align 4, !tbaa !7
  %101 = urem i32 %100, 500
  %102 = load i64, ptr %72, align 4
  %103 = or i64 %102, 1
  %104 = tail call fastcc i64 @power_mod(i64 noundef %99, i32 noundef %101, i64 noundef %103)
  %105 = trunc i64 %104 to i32
  store i32 %105, ptr %73, align 4, !tbaa !7
  store i32 %78, ptr %79, align 4, !tbaa !7
  %106 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %107 = extractelement <2 x i32> %97, i64 1
  store i32 %107, ptr %106, align 4, !tbaa !7
  %108 = getelementptr inbounds nuw i8, ptr %0, i64 60
  %109 = load i64, ptr %108, align 4
  %110 = ashr i64 %109, 30
  %111 = getelementptr i8, ptr %0, i64 72
  %112 = load i32, ptr %111, align 4, !tbaa !7
  %113 = lshr i32 %112, 1
  %114 = zext nneg i32 %113 to i64
  %115 = icmp slt i64 %110, 0
  %116 = tail call i64 @llvm.abs.i64(i64 %110, i1 true)
  %117 = mul nuw i64 %116, %114
  %118 = lshr i64 %110, 63
  %119 = add nuw i64 %118, 9223372036854775807
  %120 = icmp ugt i64 %117, %119
  %121 = sub i64 0, %117
  %122 = select i1 %115, i64 %121, i64 %117
  %123 = zext i1 %120 to i32
  %124 = getelementptr inbounds nuw i8, ptr %1, i64 28
  store i32 %123, ptr %124, align 4, !tbaa !7
  %125 = getelementptr inbounds nuw i8, ptr %0, i64 76
  %126 = load i32, ptr %125, align 4, !tbaa !7
  %127 = trunc i32 %126 to i8
  %128 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %129 = load i32, ptr %128, align 4, !tbaa !7
  %130 = sext i8 %127 to i17
  %131 = trunc i32 %129 to i17
  %132 = and i17 %131, 65535
  %133 = tail call { i17, i1 } @llvm.sadd.with.overflow.i17(i17 %130, i17 %132)
  %134 = extractvalue { i17, i1 } %133, 1
  %135 = extractvalue { i17, i1 } %133, 0
  %136 = icmp slt i17 %135, 0
  %137 = or i1 %134, %136
  %138 = select i1 %137, i64 2, i64 0
  %139 = and i17 %135, 65535
  %140 = zext nneg i17 %139 to i64
  %141 = shl nuw nsw i64 %140, 2
  %142 = zext i1 %120 to i64
  %143 = add i64 %122, %142
  %144 = add i64 %143, %141
  %145 = add i64 %144, %138
  %146 = trunc i64 %145 to i32
  store i32 %146, ptr %124, align 4, !tbaa !7
  ret void
}

define internal fastcc range(i64 0, -1) i64 @power_mod(i64 noundef %0, i32 noundef range(i32 0, 500) %1, i64 noundef range(i64 1, 0) %2) unnamed_addr #4 {
  %4 = icmp eq i32 %1, 0
  br i1 %4, label %29, label %5

5:
  %6 = zext i64 %2 to i128
  br label %7

7:
  %8 = phi i64 [ 1, %5 ], [ %23, %21 ]
  %9 = phi i64 [ %0, %5 ], [ %27, %21 ]
  %10 = phi i32 [ %1, %5 ], [ %24, %21 ]
  %11 = and i32 %10, 1
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %13, label %15

13:
  %14 = zext i64 %9 to i128
  br label %21

15:
  %16 = zext i64 %8 to i128
  %17 = zext i64 %9 to i128
  %18 = mul nuw i128 %16, %17
  %19 = urem i128 %18, %6
  %20 = trunc nuw i128 %19 to i64
  br label %21

21:
  %22 = phi i128 [ %14, %13 ], [ %17, %15 ]
  %23 = phi i64 [ %8, %13 ], [ %20, %15 ]
  %24 = lshr i32 %10, 1
  %25 = mul nuw i128 %22, %22
  %26 = urem i128 %25, %6
  %27 = trunc nuw i128 %26 to i64
  %28 = icmp eq i32 %24, 0
  br i1 %28, label %29, label %7, !llvm.loop !22

29:
  %30 = phi i64 [ 1, %3 ], [ %23, %21 ]
  ret i64 %30
}

declare { i17, i1 } @llvm.sadd.with.overflow.i17(i17, i17) #5

define internal void @body_variants(ptr nofree noundef readonly captures(none) %0, ptr nofree noundef writeonly captures(none) %1) local_unnamed_addr #6 {
  %3 = alloca %union.anon.2, align 2
  %4 = alloca %union.Value, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #10
  %5 = getelementptr inbounds nuw i8, ptr %3, i64 2
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 2 dereferenceable(22) %5, i8 0, i64 22, i1 false)
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 2
  %7 = load i32, ptr %0, align 4, !tbaa !7
  %8 = and i32 %7, 3
  %9 = zext nneg i32 %8 to i64
  %10 = getelementptr inbounds nuw [8 x i8], ptr @body_variants.words, i64 %9
  %11 = load ptr, ptr %10, align 8, !tbaa !24
  %12 = load i8, ptr %11, align 1, !tbaa !8
  %13 = icmp eq i8 %12, 0
  br i1 %13, label %14, label %51

14:
  %15 = phi i16 [ 0, %2 ], [ %55, %51 ]
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %17 = load i32, ptr %16, align 4, !tbaa !7
  %18 = and i32 %17, 3
  %19 = zext nneg i32 %18 to i64
  %20 = getelementptr inbounds nuw [8 x i8], ptr @body_variants.words, i64 %19
  %21 = load ptr, ptr %20, align 8, !tbaa !24
  %22 = load i8, ptr %21, align 1, !tbaa !8
  %23 = icmp eq i8 %22, 0
  br i1 %23, label %34, label %24

24:
  %25 = phi i8 [ %32, %24 ], [ %22, %14 ]
  %26 = phi ptr [ %31, %24 ], [ %21, %14 ]
  %27 = phi i16 [ %28, %24 ], [ %15, %14 ]
  %28 = add i16 %27, 1
  %29 = zext i16 %27 to i64
  %30 = getelementptr inbounds nuw i8, ptr %6, i64 %29
  store i8 %25, ptr %30, align 1, !tbaa !8
  %31 = getelementptr inbounds nuw i8, ptr %26, i64 1
  %32 = load i8, ptr %31, align 1, !tbaa !8
  %33 = icmp eq i8 %32, 0
  br i1 %33, label %34, label %24, !llvm.loop !27

34:
  %35 = phi i16 [ %15, %14 ], [ %28, %24 ]
  store i16 %35, ptr %3, align 2
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #10
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %37 = load i32, ptr %36, align 4, !tbaa !7
  %38 = urem i32 %37, 3
  %39 = zext nneg i32 %38 to i64
  %40 = getelementptr inbounds nuw [16 x i8], ptr @body_variants.defaults, i64 %39
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %4, ptr noundef nonnull align 16 dereferenceable(16) %40, i64 16, i1 false), !tbaa.struct !28
  %41 = zext i16 %35 to i32
  store i32 %41, ptr %1, align 4, !tbaa !7
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %43 = load i32, ptr %42, align 4, !tbaa !7
  %44 = urem i32 %43, 24
  %45 = zext nneg i32 %44 to i64
  %46 = getelementptr inbounds nuw i8, ptr %3, i64 %45
  %47 = load i8, ptr %46, align 1, !tbaa !8
  %48 = zext i8 %47 to i32
  %49 = getelementptr inbounds nuw i8, ptr %1, i64 4
  store i32 %48, ptr %49, align 4, !tbaa !7
  %50 = load i8, ptr %4, align 8, !tbaa !8
  switch i8 %50, label %78 [
    i8 1, label %61
    i8 2, label %69
  ]

51:
  %52 = phi i8 [ %59, %51 ], [ %12, %2 ]
  %53 = phi ptr [ %58, %51 ], [ %11, %2 ]
  %54 = phi i16 [ %55, %51 ], [ 0, %2 ]
  %55 = add i16 %54, 1
  %56 = zext i16 %54 to i64
  %57 = getelementptr inbounds nuw i8, ptr %6, i64 %56
  store i8 %52, ptr %57, align 1, !tbaa !8
  %58 = getelementptr inbounds nuw i8, ptr %53, i64 1
  %59 = load i8, ptr %58, align 1, !tbaa !8
  %60 = icmp eq i8 %59, 0
  br i1 %60, label %14, label %51, !llvm.loop !27

61:
  %62 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %63 = load double, ptr %62, align 8, !tbaa !8
  %64 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %65 = load i32, ptr %64, align 4, !tbaa !7
  %66 = uitofp i32 %65 to double
  %67 = fmul double %63, %66
  %68 = fmul double %67, 2.500000e-01
  br label %78

69:
  %70 = getelementptr inbounds nuw i8, ptr %4, i64 1
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %72 = load i32, ptr %71, align 4, !tbaa !7
  %73 = urem i32 %72, 11
  %74 = zext nneg i32 %73 to i64
  %75 = getelementptr inbounds nuw i8, ptr %70, i64 %74
  %76 = load i8, ptr %75, align 1, !tbaa !8
  %77 = sitofp i8 %76 to double
  br label %78

78:
  %79 = phi double [ %68, %61 ], [ %77, %69 ], [ 0.000000e+00, %34 ]
  %80 = fptoui double %79 to i32
  %81 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store i32 %80, ptr %81, align 4, !tbaa !7
  %82 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %83 = load i32, ptr %82, align 4, !tbaa !7
  %84 = urem i32 %83, 99
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %86 = load i32, ptr %85, align 4, !tbaa !7
  %87 = urem i32 %86, 77
  %88 = add nuw nsw i32 %87, %84
  %89 = sub nsw i32 %84, %87
  %90 = mul nsw i32 %88, %89
  %91 = shl nuw nsw i32 %84, 1
  %92 = mul nuw nsw i32 %91, %87
  %93 = add nsw i32 %90, -3
  %94 = getelementptr inbounds nuw i8, ptr %1, i64 12
  store i32 %93, ptr %94, align 4, !tbaa !7
  %95 = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i32 %92, ptr %95, align 4, !tbaa !7
  %96 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %97 = load i32, ptr %96, align 4, !tbaa !7
  %98 = urem i32 %97, 13
  %99 = add nuw nsw i32 %98, 1
  %100 = add nuw nsw i32 %98, 4
  %101 = lshr i32 %100, 2
  %102 = and i32 %99, 3
  switch i32 %102, label %136 [
    i32 0, label %103
    i32 3, label %112
    i32 2, label %120
    i32 1, label %127
  ]

103:
  %104 = phi ptr [ %0, %78 ], [ %131, %127 ]
  %105 = phi i32 [ %101, %78 ], [ %134, %127 ]
  %106 = phi i32 [ %102, %78 ], [ %133, %127 ]
  %107 = mul i32 %106, 3
  %108 = getelementptr inbounds nuw i8, ptr %104, i64 4
  %109 = load i32, ptr %104, align 4, !tbaa !7
  %110 = add i32 %107, %109
  %111 = mul i32 %110, 5
  br label %112

112:
  %113 = phi ptr [ %108, %103 ], [ %0, %78 ]
  %114 = phi i32 [ %105, %103 ], [ %101, %78 ]
  %115 = phi i32 [ %111, %103 ], [ 0, %78 ]
  %116 = getelementptr inbounds nuw i8, ptr %113, i64 4
  %117 = load i32, ptr %113, align 4, !tbaa !7
  %118 = add i32 %117, %115
  %119 = mul i32 %118, 7
  br label %120

120:
  %121 = phi ptr [ %116, %112 ], [ %0, %78 ]
  %122 = phi i32 [ %114, %112 ], [ %101, %78 ]
  %123 = phi i32 [ %119, %112 ], [ 0, %78 ]
  %124 = getelementptr inbounds nuw i8, ptr %121, i64 4
  %125 = load i32, ptr %121, align 4, !tbaa !7
  %126 = add i32 %125, %123
  br label %127

127:
  %128 = phi ptr [ %124, %120 ], [ %0, %78 ]
  %129 = phi i32 [ %122, %120 ], [ %101, %78 ]
  %130 = phi i32 [ %126, %120 ], [ 0, %78 ]
  %131 = getelementptr inbounds nuw i8, ptr %128, i64 4
  %132 = load i32, ptr %128, align 4, !tbaa !7
  %133 = xor i32 %132, %130
  %134 = add nsw i32 %129, -1
  %135 = icmp eq i32 %134, 0
  br i1 %135, label %137, label %103, !llvm.loop !29

136:
  unreachable

137:
  %138 = getelementptr inbounds nuw i8, ptr %1, i64 20
  store i32 %133, ptr %138, align 4, !tbaa !7
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #10
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #7

define internal void @body_streams(ptr nofree noundef readonly captures(none) %0, ptr nofree noundef writeonly captures(none) %1) local_unnamed_addr #3 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %6 = load <8 x i8>, ptr %0, align 1, !tbaa !8
  %7 = load <8 x i8>, ptr %3, align 1, !tbaa !8
  %8 = load <8 x i8>, ptr %4, align 1, !tbaa !8
  %9 = load <8 x i8>, ptr %5, align 1, !tbaa !8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %14 = load <8 x i8>, ptr %10, align 1, !tbaa !8
  %15 = load <8 x i8>, ptr %11, align 1, !tbaa !8
  %16 = load <8 x i8>, ptr %12, align 1, !tbaa !8
  %17 = load <8 x i8>, ptr %13, align 1, !tbaa !8
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %22 = load <8 x i8>, ptr %18, align 1, !tbaa !8
  %23 = load <8 x i8>, ptr %19, align 1, !tbaa !8
  %24 = load <8 x i8>, ptr %20, align 1, !tbaa !8
  %25 = load <8 x i8>, ptr %21, align 1, !tbaa !8
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %27 = load <32 x i8>, ptr %26, align 1, !tbaa !8
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %29 = load i32, ptr %28, align 4, !tbaa !7
  %30 = urem i32 %29, 50
  %31 = icmp eq i32 %30, 0
  br i1 %31, label %88, label %32

32:
  %33 = zext nneg i32 %30 to i64
  %34 = icmp samesign ult i32 %30, 4
  br i1 %34, label %85, label %35

35:
  %36 = icmp samesign ult i32 %30, 32
  br i1 %36, label %68, label %37

37:
  %38 = and i64 %33, 28
  %39 = and i64 %33, 32
  br label %40

40:
  %41 = phi i64 [ 0, %37 ], [ %58, %40 ]
  %42 = phi <8 x i32> [ splat (i32 -1), %37 ], [ %54, %40 ]
  %43 = phi <8 x i32> [ splat (i32 -1), %37 ], [ %55, %40 ]
  %44 = phi <8 x i32> [ splat (i32 -1), %37 ], [ %56, %40 ]
  %45 = phi <8 x i32> [ splat (i32 -1), %37 ], [ %57, %40 ]
  %46 = getelementptr inbounds nuw [4 x i8], ptr %0, i64 %41
  %47 = getelementptr inbounds nuw i8, ptr %46, i64 32
  %48 = getelementptr inbounds nuw i8, ptr %46, i64 64
  %49 = getelementptr inbounds nuw i8, ptr %46, i64 96
  %50 = load <8 x i32>, ptr %46, align 4, !tbaa !7
  %51 = load <8 x i32>, ptr %47, align 4, !tbaa !7
  %52 = load <8 x i32>, ptr %48, align 4, !tbaa !7
  %53 = load <8 x i32>, ptr %49, align 4, !tbaa !7
  %54 = tail call <8 x i32> @llvm.umin.v8i32(<8 x i32> %50, <8 x i32> %42)
  %55 = tail call <8 x i32> @llvm.umin.v8i32(<8 x i32> %51, <8 x i32> %43)
  %56 = tail call <8 x i32> @llvm.umin.v8i32(<8 x i32> %52, <8 x i32> %44)
  %57 = tail call <8 x i32> @llvm.umin.v8i32(<8 x i32> %53, <8 x i32> %45)
  %58 = add nuw i64 %41, 32
  %59 = icmp eq i64 %58, %39
  br i1 %59, label %60, label %40, !llvm.loop !30

60:
  %61 = tail call <8 x i32> @llvm.umin.v8i32(<8 x i32> %54, <8 x i32> %55)
  %62 = tail call <8 x i32> @llvm.umin.v8i32(<8 x i32> %61, <8 x i32> %56)
  %63 = tail call <8 x i32> @llvm.umin.v8i32(<8 x i32> %62, <8 x i32> %57)
  %64 = tail call i32 @llvm.vector.reduce.umin.v8i32(<8 x i32> %63)
  %65 = icmp eq i64 %39, %33
  br i1 %65, label %88, label %66

66:
  %67 = icmp eq i64 %38, 0
  br i1 %67, label %85, label %68, !prof !33

68:
  %69 = phi i64 [ %39, %66 ], [ 0, %35 ]
  %70 = phi i32 [ %64, %66 ], [ -1, %35 ]
  %71 = and i64 %33, 60
  %72 = insertelement <4 x i32> poison, i32 %70, i64 0
  %73 = shufflevector <4 x i32> %72, <4 x i32> poison, <4 x i32> zeroinitializer
  br label %74

74:
  %75 = phi i64 [ %69, %68 ], [ %80, %74 ]
  %76 = phi <4 x i32> [ %73, %68 ], [ %79, %74 ]
  %77 = getelementptr inbounds nuw [4 x i8], ptr %0, i64 %75
  %78 = load <4 x i32>, ptr %77, align 4, !tbaa !7
  %79 = tail call <4 x i32> @llvm.umin.v4i32(<4 x i32> %78, <4 x i32> %76)
  %80 = add nuw i64 %75, 4
  %81 = icmp eq i64 %80, %71
  br i1 %81, label %82, label %74, !llvm.loop !34

82:
  %83 = tail call i32 @llvm.vector.reduce.umin.v4i32(<4 x i32> %79)
  %84 = icmp eq i64 %71, %33
  br i1 %84, label %88, label %85

85:
  %86 = phi i64 [ 0, %32 ], [ %39, %66 ], [ %71, %82 ]
  %87 = phi i32 [ -1, %32 ], [ %64, %66 ], [ %83, %82 ]
  br label %335

88:
  %89 = phi i32 [ -1, %2 ], [ %83, %82 ], [ %64, %60 ], [ %340, %335 ]
  %90 = icmp ugt <8 x i8> %9, %25
  %91 = zext <8 x i1> %90 to <8 x i8>
  %92 = extractelement <8 x i8> %91, i64 7
  %93 = extractelement <8 x i8> %91, i64 6
  %94 = extractelement <8 x i8> %91, i64 5
  %95 = extractelement <8 x i8> %91, i64 4
  %96 = extractelement <8 x i8> %91, i64 3
  %97 = extractelement <8 x i8> %91, i64 2
  %98 = extractelement <8 x i8> %91, i64 1
  %99 = extractelement <8 x i8> %91, i64 0
  %100 = icmp ugt <8 x i8> %8, %24
  %101 = zext <8 x i1> %100 to <8 x i8>
  %102 = extractelement <8 x i8> %101, i64 7
  %103 = extractelement <8 x i8> %101, i64 6
  %104 = extractelement <8 x i8> %101, i64 5
  %105 = extractelement <8 x i8> %101, i64 4
  %106 = extractelement <8 x i8> %101, i64 3
  %107 = extractelement <8 x i8> %101, i64 2
  %108 = extractelement <8 x i8> %101, i64 1
  %109 = extractelement <8 x i8> %101, i64 0
  %110 = icmp ugt <8 x i8> %7, %23
  %111 = zext <8 x i1> %110 to <8 x i8>
  %112 = extractelement <8 x i8> %111, i64 7
  %113 = extractelement <8 x i8> %111, i64 6
  %114 = extractelement <8 x i8> %111, i64 5
  %115 = extractelement <8 x i8> %111, i64 4
  %116 = extractelement <8 x i8> %111, i64 3
  %117 = extractelement <8 x i8> %111, i64 2
  %118 = extractelement <8 x i8> %111, i64 1
  %119 = extractelement <8 x i8> %111, i64 0
  %120 = icmp ugt <8 x i8> %6, %22
  %121 = zext <8 x i1> %120 to <8 x i8>
  %122 = extractelement <8 x i8> %121, i64 7
  %123 = extractelement <8 x i8> %121, i64 6
  %124 = extractelement <8 x i8> %121, i64 5
  %125 = extractelement <8 x i8> %121, i64 4
  %126 = extractelement <8 x i8> %121, i64 3
  %127 = extractelement <8 x i8> %121, i64 2
  %128 = extractelement <8 x i8> %121, i64 1
  %129 = extractelement <8 x i8> %121, i64 0
  %130 = zext <8 x i8> %9 to <8 x i32>
  %131 = zext <8 x i8> %17 to <8 x i32>
  %132 = sub nsw <8 x i32> %130, %131
  %133 = tail call <8 x i32> @llvm.abs.v8i32(<8 x i32> %132, i1 true)
  %134 = zext <8 x i8> %8 to <8 x i32>
  %135 = zext <8 x i8> %16 to <8 x i32>
  %136 = sub nsw <8 x i32> %134, %135
  %137 = tail call <8 x i32> @llvm.abs.v8i32(<8 x i32> %136, i1 true)
  %138 = zext <8 x i8> %7 to <8 x i32>
  %139 = zext <8 x i8> %15 to <8 x i32>
  %140 = sub nsw <8 x i32> %138, %139
  %141 = tail call <8 x i32> @llvm.abs.v8i32(<8 x i32> %140, i1 true)
  %142 = zext <8 x i8> %6 to <8 x i32>
  %143 = zext <8 x i8> %14 to <8 x i32>
  %144 = sub nsw <8 x i32> %142, %143
  %145 = tail call <8 x i32> @llvm.abs.v8i32(<8 x i32> %144, i1 true)
  %146 = add nuw nsw <8 x i32> %141, %145
  %147 = add nuw nsw <8 x i32> %137, %146
  %148 = add nuw nsw <8 x i32> %133, %147
  %149 = tail call i32 @llvm.vector.reduce.add.v8i32(<8 x i32> %148)
  %150 = icmp eq <32 x i8> %27, splat (i8 7)
  %151 = extractelement <32 x i1> %150, i64 0
  %152 = extractelement <32 x i1> %150, i64 1
  %153 = or i1 %151, %152
  %154 = extractelement <32 x i1> %150, i64 2
  %155 = or i1 %153, %154
  %156 = extractelement <32 x i1> %150, i64 3
  %157 = or i1 %155, %156
  %158 = extractelement <32 x i1> %150, i64 4
  %159 = or i1 %157, %158
  %160 = extractelement <32 x i1> %150, i64 5
  %161 = or i1 %159, %160
  %162 = extractelement <32 x i1> %150, i64 6
  %163 = or i1 %161, %162
  %164 = extractelement <32 x i1> %150, i64 7
  %165 = or i1 %163, %164
  %166 = extractelement <32 x i1> %150, i64 8
  %167 = or i1 %165, %166
  %168 = extractelement <32 x i1> %150, i64 9
  %169 = or i1 %167, %168
  %170 = extractelement <32 x i1> %150, i64 10
  %171 = or i1 %169, %170
  %172 = extractelement <32 x i1> %150, i64 11
  %173 = or i1 %171, %172
  %174 = extractelement <32 x i1> %150, i64 12
  %175 = or i1 %173, %174
  %176 = extractelement <32 x i1> %150, i64 13
  %177 = or i1 %175, %176
  %178 = extractelement <32 x i1> %150, i64 14
  %179 = or i1 %177, %178
  %180 = extractelement <32 x i1> %150, i64 15
  %181 = or i1 %179, %180
  %182 = extractelement <32 x i1> %150, i64 16
  %183 = or i1 %181, %182
  %184 = extractelement <32 x i1> %150, i64 17
  %185 = or i1 %183, %184
  %186 = extractelement <32 x i1> %150, i64 18
  %187 = or i1 %185, %186
  %188 = extractelement <32 x i1> %150, i64 19
  %189 = or i1 %187, %188
  %190 = extractelement <32 x i1> %150, i64 20
  %191 = or i1 %189, %190
  %192 = extractelement <32 x i1> %150, i64 21
  %193 = or i1 %191, %192
  %194 = extractelement <32 x i1> %150, i64 22
  %195 = or i1 %193, %194
  %196 = extractelement <32 x i1> %150, i64 23
  %197 = or i1 %195, %196
  %198 = extractelement <32 x i1> %150, i64 24
  %199 = or i1 %197, %198
  %200 = extractelement <32 x i1> %150, i64 25
  %201 = or i1 %199, %200
  %202 = extractelement <32 x i1> %150, i64 26
  %203 = or i1 %201, %202
  %204 = extractelement <32 x i1> %150, i64 27
  %205 = or i1 %203, %204
  %206 = extractelement <32 x i1> %150, i64 28
  %207 = or i1 %205, %206
  %208 = extractelement <32 x i1> %150, i64 29
  %209 = or i1 %207, %208
  %210 = extractelement <32 x i1> %150, i64 30
  %211 = or i1 %209, %210
  %212 = extractelement <32 x i1> %150, i64 31
  %213 = or i1 %211, %212
  %214 = add nuw nsw i8 %129, %128
  %215 = add nuw nsw i8 %214, %127
  %216 = add nuw nsw i8 %215, %126
  %217 = add nuw nsw i8 %216, %125
  %218 = add nuw nsw i8 %217, %124
  %219 = add nuw nsw i8 %218, %123
  %220 = zext nneg i8 %219 to i32
  %221 = zext nneg i8 %122 to i32
  %222 = add nuw nsw i32 %220, %221
  %223 = zext nneg i8 %119 to i32
  %224 = add nuw nsw i32 %222, %223
  %225 = zext nneg i8 %118 to i32
  %226 = add nuw nsw i32 %224, %225
  %227 = zext nneg i8 %117 to i32
  %228 = add nuw nsw i32 %226, %227
  %229 = zext nneg i8 %116 to i32
  %230 = add nuw nsw i32 %228, %229
  %231 = zext nneg i8 %115 to i32
  %232 = add nuw nsw i32 %230, %231
  %233 = zext nneg i8 %114 to i32
  %234 = add nuw nsw i32 %232, %233
  %235 = zext nneg i8 %113 to i32
  %236 = add nuw nsw i32 %234, %235
  %237 = zext nneg i8 %112 to i32
  %238 = add nuw nsw i32 %236, %237
  %239 = zext nneg i8 %109 to i32
  %240 = add nuw nsw i32 %238, %239
  %241 = zext nneg i8 %108 to i32
  %242 = add nuw nsw i32 %240, %241
  %243 = zext nneg i8 %107 to i32
  %244 = add nuw nsw i32 %242, %243
  %245 = zext nneg i8 %106 to i32
  %246 = add nuw nsw i32 %244, %245
  %247 = zext nneg i8 %105 to i32
  %248 = add nuw nsw i32 %246, %247
  %249 = zext nneg i8 %104 to i32
  %250 = add nuw nsw i32 %248, %249
  %251 = zext nneg i8 %103 to i32
  %252 = add nuw nsw i32 %250, %251
  %253 = zext nneg i8 %102 to i32
  %254 = add nuw nsw i32 %252, %253
  %255 = zext nneg i8 %99 to i32
  %256 = add nuw nsw i32 %254, %255
  %257 = zext nneg i8 %98 to i32
  %258 = add nuw nsw i32 %256, %257
  %259 = zext nneg i8 %97 to i32
  %260 = add nuw nsw i32 %258, %259
  %261 = zext nneg i8 %96 to i32
  %262 = add nuw nsw i32 %260, %261
  %263 = zext nneg i8 %95 to i32
  %264 = add nuw nsw i32 %262, %263
  %265 = zext nneg i8 %94 to i32
  %266 = add nuw nsw i32 %264, %265
  %267 = zext nneg i8 %93 to i32
  %268 = add nuw nsw i32 %266, %267
  %269 = zext nneg i8 %92 to i32
  %270 = add nuw nsw i32 %268, %269
  %271 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %272 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %273 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %274 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %275 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %276 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %277 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %278 = load i32, ptr %0, align 4, !tbaa !7
  %279 = urem i32 %278, 99
  %280 = trunc nuw nsw i32 %279 to i16
  %281 = load i32, ptr %277, align 4, !tbaa !7
  %282 = urem i32 %281, 99
  %283 = trunc nuw nsw i32 %282 to i16
  %284 = load i32, ptr %276, align 4, !tbaa !7
  %285 = urem i32 %284, 99
  %286 = trunc nuw nsw i32 %285 to i16
  %287 = insertelement <6 x i16> <i16 poison, i16 poison, i16 poison, i16 4, i16 -5, i16 6>, i16 %280, i64 0
  %288 = insertelement <6 x i16> %287, i16 %283, i64 1
  %289 = insertelement <6 x i16> %288, i16 %286, i64 2
  %290 = shufflevector <6 x i16> %289, <6 x i16> poison, <6 x i32> <i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %291 = mul <6 x i16> %290, %289
  %292 = icmp sgt <6 x i16> %289, splat (i16 50)
  %293 = zext <6 x i1> %292 to <6 x i16>
  %294 = add <6 x i16> %291, %293
  %295 = load i32, ptr %275, align 4, !tbaa !7
  %296 = urem i32 %295, 6
  %297 = insertelement <6 x i16> %294, i16 1, i32 %296
  %298 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %299 = load <32 x i8>, ptr %298, align 4
  store i32 %149, ptr %1, align 4, !tbaa !7
  %300 = select i1 %213, i32 100, i32 0
  %301 = add nuw nsw i32 %270, %300
  %302 = getelementptr inbounds nuw i8, ptr %1, i64 4
  store i32 %301, ptr %302, align 4, !tbaa !7
  %303 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store i32 %89, ptr %303, align 4, !tbaa !7
  %304 = load i32, ptr %274, align 4, !tbaa !7
  %305 = urem i32 %304, 6
  %306 = extractelement <6 x i16> %297, i32 %305
  %307 = sext i16 %306 to i32
  %308 = extractelement <6 x i16> %297, i64 2
  %309 = sext i16 %308 to i32
  %310 = add nsw i32 %307, %309
  %311 = getelementptr inbounds nuw i8, ptr %1, i64 12
  store i32 %310, ptr %311, align 4, !tbaa !7
  %312 = load i32, ptr %273, align 4, !tbaa !7
  %313 = and i32 %312, 31
  %314 = extractelement <32 x i8> %299, i32 %313
  %315 = lshr i8 %314, 3
  %316 = icmp ult i8 %314, 100
  %317 = sext i1 %316 to i8
  %318 = add nsw i8 %315, %317
  %319 = zext i8 %318 to i32
  %320 = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i32 %319, ptr %320, align 4, !tbaa !7
  %321 = load i64, ptr %0, align 4
  %322 = tail call i64 @llvm.bswap.i64(i64 %321)
  %323 = lshr i64 %322, 13
  %324 = trunc i64 %323 to i32
  %325 = getelementptr inbounds nuw i8, ptr %1, i64 20
  store i32 %324, ptr %325, align 4, !tbaa !7
  %326 = load i32, ptr %272, align 4, !tbaa !7
  %327 = lshr i32 %326, 9
  %328 = or i32 %327, 1
  %329 = tail call range(i32 9, 32) i32 @llvm.ctlz.i32(i32 %328, i1 true)
  %330 = load i32, ptr %271, align 4, !tbaa !7
  %331 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %330)
  %332 = and i32 %331, 1
  %333 = add nuw nsw i32 %329, %332
  %334 = getelementptr inbounds nuw i8, ptr %1, i64 24
  store i32 %333, ptr %334, align 4, !tbaa !7
  ret void

335:
  %336 = phi i64 [ %341, %335 ], [ %86, %85 ]
  %337 = phi i32 [ %340, %335 ], [ %87, %85 ]
  %338 = getelementptr inbounds nuw [4 x i8], ptr %0, i64 %336
  %339 = load i32, ptr %338, align 4, !tbaa !7
  %340 = tail call i32 @llvm.umin.i32(i32 %339, i32 %337)
  %341 = add nuw nsw i64 %336, 1
  %342 = icmp eq i64 %341, %33
  br i1 %342, label %88, label %335, !llvm.loop !35
}

declare i64 @llvm.bswap.i64(i64) #5

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #8

declare i32 @llvm.ctpop.i32(i32) #5

declare i64 @llvm.abs.i64(i64, i1 immarg) #8

declare i32 @llvm.umin.i32(i32, i32) #5

declare <8 x i32> @llvm.abs.v8i32(<8 x i32>, i1 immarg) #8

declare i32 @llvm.vector.reduce.add.v8i32(<8 x i32>) #5

declare <8 x i32> @llvm.umin.v8i32(<8 x i32>, <8 x i32>) #5

declare i32 @llvm.vector.reduce.umin.v8i32(<8 x i32>) #5

declare <4 x i32> @llvm.umin.v4i32(<4 x i32>, <4 x i32>) #5

declare i32 @llvm.vector.reduce.umin.v4i32(<4 x i32>) #5

declare void @llvm.trap() #9

declare spir_func i64 @_Z13get_global_idj(i32)

define spir_kernel void @fields(ptr addrspace(1) %results, ptr addrspace(1) %inputs) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %from = getelementptr inbounds i32, ptr addrspace(1) %inputs, i64 %id
  %to = getelementptr inbounds [8 x i32], ptr addrspace(1) %results, i64 %id
  %in = alloca [64 x i32], align 16
  %out = alloca [8 x i32], align 16
  call void @llvm.memcpy.p0.p1.i64(ptr align 4 %in, ptr addrspace(1) align 4 %from, i64 256, i1 false)
  call void @llvm.memset.p0.i64(ptr align 4 %out, i8 0, i64 32, i1 false)
  call void @body_fields(ptr %in, ptr %out)
  call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) align 4 %to, ptr align 4 %out, i64 32, i1 false)
  ret void
}

define spir_kernel void @odd(ptr addrspace(1) %results, ptr addrspace(1) %inputs) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %from = getelementptr inbounds i32, ptr addrspace(1) %inputs, i64 %id
  %to = getelementptr inbounds [8 x i32], ptr addrspace(1) %results, i64 %id
  %in = alloca [64 x i32], align 16
  %out = alloca [8 x i32], align 16
  call void @llvm.memcpy.p0.p1.i64(ptr align 4 %in, ptr addrspace(1) align 4 %from, i64 256, i1 false)
  call void @llvm.memset.p0.i64(ptr align 4 %out, i8 0, i64 32, i1 false)
  call void @body_odd(ptr %in, ptr %out)
  call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) align 4 %to, ptr align 4 %out, i64 32, i1 false)
  ret void
}

define spir_kernel void @wide(ptr addrspace(1) %results, ptr addrspace(1) %inputs) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %from = getelementptr inbounds i32, ptr addrspace(1) %inputs, i64 %id
  %to = getelementptr inbounds [8 x i32], ptr addrspace(1) %results, i64 %id
  %in = alloca [64 x i32], align 16
  %out = alloca [8 x i32], align 16
  call void @llvm.memcpy.p0.p1.i64(ptr align 4 %in, ptr addrspace(1) align 4 %from, i64 256, i1 false)
  call void @llvm.memset.p0.i64(ptr align 4 %out, i8 0, i64 32, i1 false)
  call void @body_wide(ptr %in, ptr %out)
  call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) align 4 %to, ptr align 4 %out, i64 32, i1 false)
  ret void
}

define spir_kernel void @variants(ptr addrspace(1) %results, ptr addrspace(1) %inputs) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %from = getelementptr inbounds i32, ptr addrspace(1) %inputs, i64 %id
  %to = getelementptr inbounds [8 x i32], ptr addrspace(1) %results, i64 %id
  %in = alloca [64 x i32], align 16
  %out = alloca [8 x i32], align 16
  call void @llvm.memcpy.p0.p1.i64(ptr align 4 %in, ptr addrspace(1) align 4 %from, i64 256, i1 false)
  call void @llvm.memset.p0.i64(ptr align 4 %out, i8 0, i64 32, i1 false)
  call void @body_variants(ptr %in, ptr %out)
  call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) align 4 %to, ptr align 4 %out, i64 32, i1 false)
  ret void
}

define spir_kernel void @streams(ptr addrspace(1) %results, ptr addrspace(1) %inputs) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %from = getelementptr inbounds i32, ptr addrspace(1) %inputs, i64 %id
  %to = getelementptr inbounds [8 x i32], ptr addrspace(1) %results, i64 %id
  %in = alloca [64 x i32], align 16
  %out = alloca [8 x i32], align 16
  call void @llvm.memcpy.p0.p1.i64(ptr align 4 %in, ptr addrspace(1) align 4 %from, i64 256, i1 false)
  call void @llvm.memset.p0.i64(ptr align 4 %out, i8 0, i64 32, i1 false)
  call void @body_streams(ptr %in, ptr %out)
  call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) align 4 %to, ptr align 4 %out, i64 32, i1 false)
  ret void
}

declare void @llvm.memcpy.p0.p1.i64(ptr noalias writeonly captures(none), ptr addrspace(1) noalias readonly captures(none), i64, i1 immarg) #1

declare void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nofree noinline norecurse nosync nounwind memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nofree norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(argmem: write) }
attributes #8 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #10 = { nounwind }

!llvm.module.flags = !{!0}
!llvm.ident = !{!1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 7, !"uwtable", i32 2}
!1 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!2 = !{!3, !4, i64 0}
!3 = !{!"__libc_errno", !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!4, !4, i64 0}
!8 = !{!5, !5, i64 0}
!9 = !{i64 0, i64 1, !10, i64 4, i64 12, !8, i64 16, i64 16, !12, i64 32, i64 16, !14}
!10 = !{!11, !11, i64 0}
!11 = !{!"_BitInt(5)", !5, i64 0}
!12 = !{!13, !13, i64 0}
!13 = !{!"_BitInt(65)", !5, i64 0}
!14 = !{!15, !15, i64 0}
!15 = !{!"_BitInt(100)", !5, i64 0}
!16 = !{!17, !11, i64 0}
!17 = !{!"Mixed", !11, i64 0, !5, i64 4, !13, i64 16, !15, i64 32}
!18 = !{!19, !19, i64 0}
!19 = !{!"_BitInt(24)", !5, i64 0}
!20 = !{!17, !13, i64 16}
!21 = !{!17, !15, i64 32}
!22 = distinct !{!22, !23}
!23 = !{!"llvm.loop.mustprogress"}
!24 = !{!25, !25, i64 0}
!25 = !{!"p1 omnipotent char", !26, i64 0}
!26 = !{!"any pointer", !5, i64 0}
!27 = distinct !{!27, !23}
!28 = !{i64 0, i64 16, !8}
!29 = distinct !{!29, !23}
!30 = distinct !{!30, !23, !31, !32}
!31 = !{!"llvm.loop.isvectorized", i32 1}
!32 = !{!"llvm.loop.unroll.runtime.disable"}
!33 = !{!"branch_weights", i32 4, i32 28}
!34 = distinct !{!34, !23, !31, !32}
!35 = distinct !{!35, !23, !32, !31}
