; Made by sources/build from records.cl.
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
target triple = "spir64"

%struct.Unit = type { i8 addrspace(2)*, i16, i32 addrspace(2)* }
%struct.Leaf = type { i8, [3 x i16], i64 }
%struct.Best = type { i8, float, [2 x i16] }
%struct.Tree = type { i32, [2 x [2 x %struct.Branch]] }
%struct.Branch = type { [2 x %struct.Leaf], <3 x i8>, <2 x float> }
%union.Cell = type { i64 }
%struct.anon = type { i16, i8, i32 }
%struct.Packet = type <{ i8, i32, i16, i64 }>
%struct.Node = type { %struct.Node*, %struct.Node*, i32 }

@primes = dso_local addrspace(2) constant [8 x i32] [i32 2, i32 3, i32 5, i32 7, i32 11, i32 13, i32 17, i32 19], align 4
@metre = dso_local addrspace(2) constant [6 x i8] c"metre\00", align 1
@inch = dso_local addrspace(2) constant [3 x i8] c"in\00", align 1
@furlong = dso_local addrspace(2) constant [10 x i8] c"fur\09long\22\00", align 1
@units = dso_local local_unnamed_addr addrspace(2) constant [3 x %struct.Unit] [%struct.Unit { i8 addrspace(2)* getelementptr inbounds ([6 x i8], [6 x i8] addrspace(2)* @metre, i32 0, i32 0), i16 1000, i32 addrspace(2)* getelementptr inbounds ([8 x i32], [8 x i32] addrspace(2)* @primes, i32 0, i32 0) }, %struct.Unit { i8 addrspace(2)* getelementptr inbounds ([3 x i8], [3 x i8] addrspace(2)* @inch, i32 0, i32 0), i16 25, i32 addrspace(2)* bitcast (i8 addrspace(2)* getelementptr (i8, i8 addrspace(2)* bitcast ([8 x i32] addrspace(2)* @primes to i8 addrspace(2)*), i64 12) to i32 addrspace(2)*) }, %struct.Unit { i8 addrspace(2)* getelementptr inbounds ([10 x i8], [10 x i8] addrspace(2)* @furlong, i32 0, i64 1), i16 201, i32 addrspace(2)* bitcast (i8 addrspace(2)* getelementptr (i8, i8 addrspace(2)* bitcast ([8 x i32] addrspace(2)* @primes to i8 addrspace(2)*), i64 20) to i32 addrspace(2)*) }], align 8
@corners = dso_local local_unnamed_addr addrspace(2) constant [2 x [2 x <3 x i16>]] [[2 x <3 x i16>] [<3 x i16> <i16 1, i16 -2, i16 3>, <3 x i16> <i16 4, i16 5, i16 -6>], [2 x <3 x i16>] [<3 x i16> zeroinitializer, <3 x i16> <i16 7, i16 8, i16 9>]], align 8
@presets = dso_local local_unnamed_addr addrspace(2) constant <{ %struct.Leaf, %struct.Leaf, %struct.Leaf, %struct.Leaf, %struct.Leaf, %struct.Leaf, [14 x %struct.Leaf] }> <{ %struct.Leaf { i8 97, [3 x i16] [i16 1, i16 2, i16 3], i64 -1 }, %struct.Leaf { i8 98, [3 x i16] zeroinitializer, i64 0 }, %struct.Leaf zeroinitializer, %struct.Leaf zeroinitializer, %struct.Leaf zeroinitializer, %struct.Leaf { i8 102, [3 x i16] [i16 0, i16 -9, i16 0], i64 1099511627776 }, [14 x %struct.Leaf] zeroinitializer }>, align 8
@__const.tables.digits = private unnamed_addr addrspace(2) constant [8 x i32] [i32 3, i32 1, i32 4, i32 1, i32 5, i32 9, i32 2, i32 6], align 4
@__const.tables.word = private unnamed_addr addrspace(2) constant [12 x i8] c"planish\00\00\00\00\00", align 1
@.str = private unnamed_addr addrspace(2) constant [4 x i8] c"yes\00", align 1
@.str.1 = private unnamed_addr addrspace(2) constant [4 x i8] c"no!\00", align 1
@.str.2 = private unnamed_addr addrspace(2) constant [6 x i8] c"maybe\00", align 1
@reduction.bests = internal unnamed_addr addrspace(3) global [8 x %struct.Best] undef, align 4
@reduction.grid = internal unnamed_addr addrspace(3) global [8 x [3 x [2 x i8]]] undef, align 1

define dso_local spir_kernel void @trees(i32 addrspace(1)* nocapture noundef writeonly align 4 %0, i32 addrspace(1)* nocapture noundef readonly align 4 %1) local_unnamed_addr #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 {
  %3 = alloca %struct.Tree, align 8
  %4 = alloca %struct.Branch, align 8
  %5 = alloca %struct.Branch, align 8
  %6 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #12
  %7 = getelementptr inbounds i32, i32 addrspace(1)* %1, i64 %6
  %8 = bitcast %struct.Tree* %3 to i8*
  call void @llvm.lifetime.start.p0i8(i64 200, i8* nonnull %8) #13
  call void @llvm.memset.p0i8.i64(i8* noundef nonnull align 8 dereferenceable(200) %8, i8 0, i64 200, i1 false)
  %9 = getelementptr inbounds %struct.Tree, %struct.Tree* %3, i64 0, i32 0
  %10 = load i32, i32 addrspace(1)* %7, align 4, !tbaa !8
  %11 = and i32 %10, 1
  %12 = zext i32 %11 to i64
  %13 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 4
  %14 = load i32, i32 addrspace(1)* %13, align 4, !tbaa !8
  %15 = trunc i32 %14 to i8
  %16 = lshr i32 %14, 3
  %17 = trunc i32 %16 to i16
  %18 = lshr i32 %14, 9
  %19 = trunc i32 %18 to i16
  %20 = sext i32 %14 to i64
  %21 = mul nsw i64 %20, 1000003
  %22 = getelementptr inbounds %struct.Tree, %struct.Tree* %3, i64 0, i32 1, i64 0, i64 0, i32 0, i64 %12, i32 0
  store i8 %15, i8* %22, align 8, !tbaa.struct !12
  %23 = getelementptr inbounds i8, i8* %22, i64 2
  %24 = bitcast i8* %23 to i16*
  store i16 %17, i16* %24, align 2, !tbaa.struct !16
  %25 = getelementptr inbounds i8, i8* %22, i64 4
  %26 = bitcast i8* %25 to i16*
  store i16 %19, i16* %26, align 4, !tbaa.struct !17
  %27 = getelementptr inbounds i8, i8* %22, i64 6
  %28 = bitcast i8* %27 to i16*
  store i16 -7, i16* %28, align 2, !tbaa.struct !18
  %29 = getelementptr inbounds i8, i8* %22, i64 8
  %30 = bitcast i8* %29 to i64*
  store i64 %21, i64* %30, align 8, !tbaa.struct !19
  %31 = lshr i32 %10, 8
  %32 = insertelement <2 x i32> poison, i32 %10, i64 0
  %33 = insertelement <2 x i32> %32, i32 %31, i64 1
  %34 = trunc <2 x i32> %33 to <2 x i8>
  %35 = shufflevector <2 x i8> %34, <2 x i8> poison, <4 x i32> <i32 0, i32 1, i32 undef, i32 undef>
  %36 = lshr i32 %10, 16
  %37 = trunc i32 %36 to i8
  %38 = insertelement <4 x i8> %35, i8 %37, i64 2
  %39 = getelementptr inbounds %struct.Tree, %struct.Tree* %3, i64 0, i32 1, i64 0, i64 0, i32 1
  %40 = bitcast <3 x i8>* %39 to <4 x i8>*
  store <4 x i8> %38, <4 x i8>* %40, align 8, !tbaa !13
  %41 = urem i32 %10, 100
  %42 = uitofp i32 %41 to float
  %43 = insertelement <2 x float> <float poison, float 0.000000e+00>, float %42, i64 0
  %44 = getelementptr inbounds %struct.Tree, %struct.Tree* %3, i64 0, i32 1, i64 0, i64 0, i32 2
  store <2 x float> %43, <2 x float>* %44, align 8, !tbaa !13
  %45 = getelementptr inbounds %struct.Tree, %struct.Tree* %3, i64 0, i32 1, i64 0, i64 0, i32 0, i64 0, i32 0
  %46 = load i8, i8* %45, align 8, !tbaa !20
  %47 = lshr i8 %46, 7
  %48 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 1
  %49 = load i32, i32 addrspace(1)* %48, align 4, !tbaa !8
  %50 = and i32 %49, 1
  %51 = zext i32 %50 to i64
  %52 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 5
  %53 = load i32, i32 addrspace(1)* %52, align 4, !tbaa !8
  %54 = trunc i32 %53 to i8
  %55 = lshr i32 %53, 3
  %56 = trunc i32 %55 to i16
  %57 = lshr i32 %53, 9
  %58 = trunc i32 %57 to i16
  %59 = sext i32 %53 to i64
  %60 = mul nsw i64 %59, 1000003
  %61 = getelementptr inbounds %struct.Tree, %struct.Tree* %3, i64 0, i32 1, i64 0, i64 1, i32 0, i64 %51, i32 0
  store i8 %54, i8* %61, align 8, !tbaa.struct !12
  %62 = getelementptr inbounds i8, i8* %61, i64 2
  %63 = bitcast i8* %62 to i16*
  store i16 %56, i16* %63, align 2, !tbaa.struct !16
  %64 = getelementptr inbounds i8, i8* %61, i64 4
  %65 = bitcast i8* %64 to i16*
  store i16 %58, i16* %65, align 4, !tbaa.struct !17
  %66 = getelementptr inbounds i8, i8* %61, i64 6
  %67 = bitcast i8* %66 to i16*
  store i16 -7, i16* %67, align 2, !tbaa.struct !18
  %68 = getelementptr inbounds i8, i8* %61, i64 8
  %69 = bitcast i8* %68 to i64*
  store i64 %60, i64* %69, align 8, !tbaa.struct !19
  %70 = lshr i32 %49, 8
  %71 = insertelement <2 x i32> poison, i32 %49, i64 0
  %72 = insertelement <2 x i32> %71, i32 %70, i64 1
  %73 = trunc <2 x i32> %72 to <2 x i8>
  %74 = shufflevector <2 x i8> %73, <2 x i8> poison, <4 x i32> <i32 0, i32 1, i32 undef, i32 undef>
  %75 = lshr i32 %49, 16
  %76 = trunc i32 %75 to i8
  %77 = insertelement <4 x i8> %74, i8 %76, i64 2
  %78 = getelementptr inbounds %struct.Tree, %struct.Tree* %3, i64 0, i32 1, i64 0, i64 1, i32 1
  %79 = bitcast <3 x i8>* %78 to <4 x i8>*
  store <4 x i8> %77, <4 x i8>* %79, align 8, !tbaa !13
  %80 = urem i32 %49, 100
  %81 = uitofp i32 %80 to float
  %82 = insertelement <2 x float> <float poison, float 1.000000e+00>, float %81, i64 0
  %83 = getelementptr inbounds %struct.Tree, %struct.Tree* %3, i64 0, i32 1, i64 0, i64 1, i32 2
  store <2 x float> %82, <2 x float>* %83, align 8, !tbaa !13
  %84 = getelementptr inbounds %struct.Tree, %struct.Tree* %3, i64 0, i32 1, i64 0, i64 1, i32 0, i64 0, i32 0
  %85 = load i8, i8* %84, align 8, !tbaa !20
  %86 = lshr i8 %85, 7
  %87 = add nuw nsw i8 %47, %86
  %88 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 2
  %89 = load i32, i32 addrspace(1)* %88, align 4, !tbaa !8
  %90 = and i32 %89, 1
  %91 = zext i32 %90 to i64
  %92 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 6
  %93 = load i32, i32 addrspace(1)* %92, align 4, !tbaa !8
  %94 = trunc i32 %93 to i8
  %95 = lshr i32 %93, 3
  %96 = trunc i32 %95 to i16
  %97 = lshr i32 %93, 9
  %98 = trunc i32 %97 to i16
  %99 = sext i32 %93 to i64
  %100 = mul nsw i64 %99, 1000003
  %101 = getelementptr inbounds %struct.Tree, %struct.Tree* %3, i64 0, i32 1, i64 1, i64 0, i32 0, i64 %91, i32 0
  store i8 %94, i8* %101, align 8, !tbaa.struct !12
  %102 = getelementptr inbounds i8, i8* %101, i64 2
  %103 = bitcast i8* %102 to i16*
  store i16 %96, i16* %103, align 2, !tbaa.struct !16
  %104 = getelementptr inbounds i8, i8* %101, i64 4
  %105 = bitcast i8* %104 to i16*
  store i16 %98, i16* %105, align 4, !tbaa.struct !17
  %106 = getelementptr inbounds i8, i8* %101, i64 6
  %107 = bitcast i8* %106 to i16*
  store i16 -7, i16* %107, align 2, !tbaa.struct !18
  %108 = getelementptr inbounds i8, i8* %101, i64 8
  %109 = bitcast i8* %108 to i64*
  store i64 %100, i64* %109, align 8, !tbaa.struct !19
  %110 = lshr i32 %89, 8
  %111 = insertelement <2 x i32> poison, i32 %89, i64 0
  %112 = insertelement <2 x i32> %111, i32 %110, i64 1
  %113 = trunc <2 x i32> %112 to <2 x i8>
  %114 = shufflevector <2 x i8> %113, <2 x i8> poison, <4 x i32> <i32 0, i32 1, i32 undef, i32 undef>
  %115 = lshr i32 %89, 16
  %116 = trunc i32 %115 to i8
  %117 = insertelement <4 x i8> %114, i8 %116, i64 2
  %118 = getelementptr inbounds %struct.Tree, %struct.Tree* %3, i64 0, i32 1, i64 1, i64 0, i32 1
  %119 = bitcast <3 x i8>* %118 to <4 x i8>*
  store <4 x i8> %117, <4 x i8>* %119, align 8, !tbaa !13
  %120 = urem i32 %89, 100
  %121 = uitofp i32 %120 to float
  %122 = insertelement <2 x float> <float poison, float 2.000000e+00>, float %121, i64 0
  %123 = getelementptr inbounds %struct.Tree, %struct.Tree* %3, i64 0, i32 1, i64 1, i64 0, i32 2
  store <2 x float> %122, <2 x float>* %123, align 8, !tbaa !13
  %124 = getelementptr inbounds %struct.Tree, %struct.Tree* %3, i64 0, i32 1, i64 1, i64 0, i32 0, i64 0, i32 0
  %125 = load i8, i8* %124, align 8, !tbaa !20
  %126 = lshr i8 %125, 7
  %127 = add nuw nsw i8 %87, %126
  %128 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 3
  %129 = load i32, i32 addrspace(1)* %128, align 4, !tbaa !8
  %130 = and i32 %129, 1
  %131 = zext i32 %130 to i64
  %132 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 7
  %133 = load i32, i32 addrspace(1)* %132, align 4, !tbaa !8
  %134 = trunc i32 %133 to i8
  %135 = lshr i32 %133, 3
  %136 = trunc i32 %135 to i16
  %137 = lshr i32 %133, 9
  %138 = trunc i32 %137 to i16
  %139 = sext i32 %133 to i64
  %140 = mul nsw i64 %139, 1000003
  %141 = getelementptr inbounds %struct.Tree, %struct.Tree* %3, i64 0, i32 1, i64 1, i64 1, i32 0, i64 %131, i32 0
  store i8 %134, i8* %141, align 8, !tbaa.struct !12
  %142 = getelementptr inbounds i8, i8* %141, i64 2
  %143 = bitcast i8* %142 to i16*
  store i16 %136, i16* %143, align 2, !tbaa.struct !16
  %144 = getelementptr inbounds i8, i8* %141, i64 4
  %145 = bitcast i8* %144 to i16*
  store i16 %138, i16* %145, align 4, !tbaa.struct !17
  %146 = getelementptr inbounds i8, i8* %141, i64 6
  %147 = bitcast i8* %146 to i16*
  store i16 -7, i16* %147, align 2, !tbaa.struct !18
  %148 = getelementptr inbounds i8, i8* %141, i64 8
  %149 = bitcast i8* %148 to i64*
  store i64 %140, i64* %149, align 8, !tbaa.struct !19
  %150 = lshr i32 %129, 8
  %151 = insertelement <2 x i32> poison, i32 %129, i64 0
  %152 = insertelement <2 x i32> %151, i32 %150, i64 1
  %153 = trunc <2 x i32> %152 to <2 x i8>
  %154 = shufflevector <2 x i8> %153, <2 x i8> poison, <4 x i32> <i32 0, i32 1, i32 undef, i32 undef>
  %155 = lshr i32 %129, 16
  %156 = trunc i32 %155 to i8
  %157 = insertelement <4 x i8> %154, i8 %156, i64 2
  %158 = getelementptr inbounds %struct.Tree, %struct.Tree* %3, i64 0, i32 1, i64 1, i64 1, i32 1
  %159 = bitcast <3 x i8>* %158 to <4 x i8>*
  store <4 x i8> %157, <4 x i8>* %159, align 8, !tbaa !13
  %160 = urem i32 %129, 100
  %161 = uitofp i32 %160 to float
  %162 = insertelement <2 x float> <float poison, float 3.000000e+00>, float %161, i64 0
  %163 = getelementptr inbounds %struct.Tree, %struct.Tree* %3, i64 0, i32 1, i64 1, i64 1, i32 2
  store <2 x float> %162, <2 x float>* %163, align 8, !tbaa !13
  %164 = getelementptr inbounds %struct.Tree, %struct.Tree* %3, i64 0, i32 1, i64 1, i64 1, i32 0, i64 0, i32 0
  %165 = load i8, i8* %164, align 8, !tbaa !20
  %166 = lshr i8 %165, 7
  %167 = add nuw nsw i8 %127, %166
  %168 = zext i8 %167 to i32
  store i32 %168, i32* %9, align 8, !tbaa !22
  %169 = getelementptr inbounds %struct.Branch, %struct.Branch* %4, i64 0, i32 0, i64 0, i32 0
  call void @llvm.lifetime.start.p0i8(i64 48, i8* nonnull %169) #13
  %170 = getelementptr inbounds %struct.Tree, %struct.Tree* %3, i64 0, i32 1, i64 0, i64 0, i32 0, i64 0, i32 0
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* noundef nonnull align 8 dereferenceable(48) %169, i8* noundef nonnull align 8 dereferenceable(48) %170, i64 48, i1 false), !tbaa.struct !24
  %171 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 9
  %172 = load i32, i32 addrspace(1)* %171, align 4, !tbaa !8
  %173 = urem i32 %172, 3
  %174 = add nuw nsw i32 %173, 2
  %175 = getelementptr inbounds %struct.Branch, %struct.Branch* %5, i64 0, i32 0, i64 0, i32 0
  br label %214

176:
  %177 = shl i64 %6, 3
  %178 = getelementptr inbounds i32, i32 addrspace(1)* %0, i64 %177
  %179 = load i32, i32* %9, align 8, !tbaa !22
  store i32 %179, i32 addrspace(1)* %178, align 4, !tbaa !8
  %180 = getelementptr inbounds %struct.Branch, %struct.Branch* %4, i64 0, i32 0, i64 0, i32 2
  %181 = load i64, i64* %180, align 8, !tbaa !25
  %182 = lshr i64 %181, 7
  %183 = trunc i64 %182 to i32
  %184 = getelementptr inbounds i32, i32 addrspace(1)* %178, i64 1
  store i32 %183, i32 addrspace(1)* %184, align 4, !tbaa !8
  %185 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 10
  %186 = load i32, i32 addrspace(1)* %185, align 4, !tbaa !8
  %187 = urem i32 %186, 3
  %188 = zext i32 %187 to i64
  %189 = getelementptr inbounds %struct.Branch, %struct.Branch* %4, i64 0, i32 0, i64 1, i32 1, i64 %188
  %190 = load i16, i16* %189, align 2, !tbaa !26
  %191 = sext i16 %190 to i32
  %192 = getelementptr inbounds i32, i32 addrspace(1)* %178, i64 2
  store i32 %191, i32 addrspace(1)* %192, align 4, !tbaa !8
  %193 = getelementptr inbounds %struct.Branch, %struct.Branch* %4, i64 0, i32 1, i64 0
  %194 = load i8, i8* %193, align 8
  %195 = zext i8 %194 to i32
  %196 = getelementptr inbounds %struct.Branch, %struct.Branch* %4, i64 0, i32 1, i64 1
  %197 = load i8, i8* %196, align 1
  %198 = zext i8 %197 to i32
  %199 = shl nuw nsw i32 %198, 8
  %200 = or i32 %199, %195
  %201 = getelementptr inbounds %struct.Branch, %struct.Branch* %4, i64 0, i32 1, i64 2
  %202 = load i8, i8* %201, align 2
  %203 = zext i8 %202 to i32
  %204 = shl nuw nsw i32 %203, 16
  %205 = or i32 %200, %204
  %206 = getelementptr inbounds i32, i32 addrspace(1)* %178, i64 3
  store i32 %205, i32 addrspace(1)* %206, align 4, !tbaa !8
  %207 = getelementptr inbounds %struct.Branch, %struct.Branch* %4, i64 0, i32 2, i64 0
  %208 = load float, float* %207, align 8
  %209 = getelementptr inbounds %struct.Branch, %struct.Branch* %4, i64 0, i32 2, i64 1
  %210 = load float, float* %209, align 4
  %211 = fmul float %208, %210
  %212 = getelementptr inbounds i32, i32 addrspace(1)* %178, i64 4
  %213 = bitcast i32 addrspace(1)* %212 to float addrspace(1)*
  store float %211, float addrspace(1)* %213, align 4, !tbaa !8
  call void @llvm.lifetime.end.p0i8(i64 48, i8* nonnull %169) #13
  call void @llvm.lifetime.end.p0i8(i64 200, i8* nonnull %8) #13
  ret void

214:
  %215 = phi i32 [ 1, %2 ], [ %221, %214 ]
  call void @llvm.lifetime.start.p0i8(i64 48, i8* nonnull %175) #13
  %216 = lshr i32 %215, 1
  %217 = zext i32 %216 to i64
  %218 = and i32 %215, 1
  %219 = zext i32 %218 to i64
  %220 = getelementptr inbounds %struct.Tree, %struct.Tree* %3, i64 0, i32 1, i64 %217, i64 %219
  call spir_func void @heavier(%struct.Branch* nonnull sret(%struct.Branch) align 8 %5, %struct.Branch* noundef nonnull byval(%struct.Branch) align 8 %220, %struct.Branch* noundef nonnull byval(%struct.Branch) align 8 %4)
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* noundef nonnull align 8 dereferenceable(48) %169, i8* noundef nonnull align 8 dereferenceable(48) %175, i64 48, i1 false), !tbaa.struct !24
  call void @llvm.lifetime.end.p0i8(i64 48, i8* nonnull %175) #13
  %221 = add nuw i32 %215, 1
  %222 = icmp ult i32 %221, %174
  br i1 %222, label %214, label %176
}

declare void @llvm.lifetime.start.p0i8(i64 immarg, i8* nocapture) #1

declare dso_local spir_func i64 @_Z13get_global_idj(i32 noundef) local_unnamed_addr #2

declare void @llvm.memset.p0i8.i64(i8* nocapture writeonly, i8, i64, i1 immarg) #3

declare void @llvm.memcpy.p0i8.p0i8.i64(i8* noalias nocapture writeonly, i8* noalias nocapture readonly, i64, i1 immarg) #4

declare void @llvm.lifetime.end.p0i8(i64 immarg, i8* nocapture) #1

define internal spir_func void @heavier(%struct.Branch* noalias nocapture writeonly sret(%struct.Branch) align 8 %0, %struct.Branch* nocapture noundef byval(%struct.Branch) align 8 %1, %struct.Branch* nocapture noundef byval(%struct.Branch) align 8 %2) unnamed_addr #5 {
  %4 = getelementptr inbounds %struct.Branch, %struct.Branch* %1, i64 0, i32 0, i64 0, i32 2
  %5 = load i64, i64* %4, align 8, !tbaa !25
  %6 = getelementptr inbounds %struct.Branch, %struct.Branch* %1, i64 0, i32 0, i64 1, i32 1, i64 1
  %7 = load i16, i16* %6, align 4, !tbaa !26
  %8 = sext i16 %7 to i64
  %9 = add nsw i64 %5, %8
  %10 = getelementptr inbounds %struct.Branch, %struct.Branch* %2, i64 0, i32 0, i64 0, i32 2
  %11 = load i64, i64* %10, align 8, !tbaa !25
  %12 = icmp sgt i64 %9, %11
  br i1 %12, label %13, label %21

13:
  %14 = getelementptr inbounds %struct.Branch, %struct.Branch* %2, i64 0, i32 1
  %15 = load <3 x i8>, <3 x i8>* %14, align 8
  %16 = shufflevector <3 x i8> %15, <3 x i8> poison, <2 x i32> <i32 0, i32 2>
  %17 = getelementptr inbounds %struct.Branch, %struct.Branch* %1, i64 0, i32 1
  %18 = load <3 x i8>, <3 x i8>* %17, align 8
  %19 = shufflevector <2 x i8> %16, <2 x i8> poison, <3 x i32> <i32 0, i32 1, i32 undef>
  %20 = shufflevector <3 x i8> %18, <3 x i8> %19, <3 x i32> <i32 4, i32 3, i32 2>
  store <3 x i8> %20, <3 x i8>* %17, align 8
  br label %24

21:
  %22 = getelementptr inbounds %struct.Branch, %struct.Branch* %2, i64 0, i32 0, i64 1, i32 0
  %23 = getelementptr inbounds %struct.Branch, %struct.Branch* %1, i64 0, i32 0, i64 0, i32 0
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* noundef nonnull align 8 dereferenceable(16) %22, i8* noundef nonnull align 8 dereferenceable(16) %23, i64 16, i1 false), !tbaa.struct !12
  br label %24

24:
  %25 = phi %struct.Branch* [ %2, %21 ], [ %1, %13 ]
  %26 = getelementptr inbounds %struct.Branch, %struct.Branch* %0, i64 0, i32 0, i64 0, i32 0
  %27 = getelementptr inbounds %struct.Branch, %struct.Branch* %25, i64 0, i32 0, i64 0, i32 0
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* noundef nonnull align 8 dereferenceable(48) %26, i8* noundef nonnull align 8 dereferenceable(48) %27, i64 48, i1 false)
  ret void
}

define dso_local spir_kernel void @punning(i32 addrspace(1)* nocapture noundef writeonly align 4 %0, i32 addrspace(1)* nocapture noundef readonly align 4 %1) local_unnamed_addr #6 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 {
  %3 = alloca [3 x %union.Cell], align 8
  %4 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #12
  %5 = getelementptr inbounds i32, i32 addrspace(1)* %1, i64 %4
  %6 = bitcast [3 x %union.Cell]* %3 to i8*
  call void @llvm.lifetime.start.p0i8(i64 24, i8* nonnull %6) #13
  %7 = load i32, i32 addrspace(1)* %5, align 4, !tbaa !8
  %8 = zext i32 %7 to i64
  %9 = shl nuw i64 %8, 32
  %10 = getelementptr inbounds i32, i32 addrspace(1)* %5, i64 3
  %11 = load i32, i32 addrspace(1)* %10, align 4, !tbaa !8
  %12 = zext i32 %11 to i64
  %13 = or i64 %9, %12
  %14 = getelementptr inbounds [3 x %union.Cell], [3 x %union.Cell]* %3, i64 0, i64 0, i32 0
  store i64 %13, i64* %14, align 8, !tbaa !13
  %15 = getelementptr inbounds i32, i32 addrspace(1)* %5, i64 1
  %16 = load i32, i32 addrspace(1)* %15, align 4, !tbaa !8
  %17 = zext i32 %16 to i64
  %18 = shl nuw i64 %17, 32
  %19 = getelementptr inbounds i32, i32 addrspace(1)* %5, i64 4
  %20 = load i32, i32 addrspace(1)* %19, align 4, !tbaa !8
  %21 = zext i32 %20 to i64
  %22 = or i64 %18, %21
  %23 = getelementptr inbounds [3 x %union.Cell], [3 x %union.Cell]* %3, i64 0, i64 1, i32 0
  store i64 %22, i64* %23, align 8, !tbaa !13
  %24 = getelementptr inbounds i32, i32 addrspace(1)* %5, i64 2
  %25 = load i32, i32 addrspace(1)* %24, align 4, !tbaa !8
  %26 = zext i32 %25 to i64
  %27 = shl nuw i64 %26, 32
  %28 = getelementptr inbounds i32, i32 addrspace(1)* %5, i64 5
  %29 = load i32, i32 addrspace(1)* %28, align 4, !tbaa !8
  %30 = zext i32 %29 to i64
  %31 = or i64 %27, %30
  %32 = getelementptr inbounds [3 x %union.Cell], [3 x %union.Cell]* %3, i64 0, i64 2, i32 0
  store i64 %31, i64* %32, align 8, !tbaa !13
  %33 = shl i64 %4, 3
  %34 = getelementptr inbounds i32, i32 addrspace(1)* %0, i64 %33
  %35 = getelementptr inbounds i32, i32 addrspace(1)* %5, i64 6
  %36 = load i32, i32 addrspace(1)* %35, align 4, !tbaa !8
  %37 = urem i32 %36, 3
  %38 = zext i32 %37 to i64
  %39 = getelementptr inbounds [3 x %union.Cell], [3 x %union.Cell]* %3, i64 0, i64 %38
  %40 = bitcast %union.Cell* %39 to [8 x i8]*
  %41 = getelementptr inbounds i32, i32 addrspace(1)* %5, i64 7
  %42 = load i32, i32 addrspace(1)* %41, align 4, !tbaa !8
  %43 = and i32 %42, 7
  %44 = zext i32 %43 to i64
  %45 = getelementptr inbounds [8 x i8], [8 x i8]* %40, i64 0, i64 %44
  %46 = load i8, i8* %45, align 1, !tbaa !13
  %47 = xor i8 %46, 90
  store i8 %47, i8* %45, align 1, !tbaa !13
  %48 = getelementptr inbounds [3 x %union.Cell], [3 x %union.Cell]* %3, i64 0, i64 2
  %49 = bitcast %union.Cell* %48 to %struct.anon*
  %50 = bitcast %union.Cell* %48 to i16*
  %51 = load i16, i16* %50, align 8, !tbaa !13
  %52 = trunc i16 %51 to i8
  %53 = getelementptr inbounds [3 x %union.Cell], [3 x %union.Cell]* %3, i64 0, i64 1
  %54 = bitcast %union.Cell* %53 to %struct.anon*
  %55 = getelementptr inbounds %struct.anon, %struct.anon* %54, i64 0, i32 1
  %56 = load i8, i8* %55, align 2, !tbaa !13
  %57 = add i8 %56, %52
  store i8 %57, i8* %55, align 2, !tbaa !13
  %58 = getelementptr inbounds i32, i32 addrspace(1)* %5, i64 8
  %59 = load i32, i32 addrspace(1)* %58, align 4, !tbaa !8
  %60 = and i32 %59, 1023
  %61 = uitofp i32 %60 to float
  %62 = bitcast [3 x %union.Cell]* %3 to <2 x float>*
  %63 = load <2 x float>, <2 x float>* %62, align 8
  %64 = insertelement <2 x float> %63, float %61, i64 1
  %65 = bitcast i32 addrspace(1)* %5 to %struct.Packet addrspace(1)*
  %66 = getelementptr inbounds i32, i32 addrspace(1)* %5, i64 9
  %67 = load i32, i32 addrspace(1)* %66, align 4, !tbaa !8
  %68 = urem i32 %67, 5
  %69 = zext i32 %68 to i64
  %70 = getelementptr inbounds %struct.Packet, %struct.Packet addrspace(1)* %65, i64 %69, i32 0
  %71 = load i8, i8 addrspace(1)* %70, align 1, !tbaa.struct !28
  %72 = getelementptr inbounds %struct.Packet, %struct.Packet addrspace(1)* %65, i64 %69, i32 1
  %73 = load i32, i32 addrspace(1)* %72, align 1, !tbaa.struct !29
  %74 = getelementptr inbounds %struct.Packet, %struct.Packet addrspace(1)* %65, i64 %69, i32 2
  %75 = load i16, i16 addrspace(1)* %74, align 1, !tbaa.struct !30
  %76 = getelementptr inbounds %struct.Packet, %struct.Packet addrspace(1)* %65, i64 %69, i32 3
  %77 = load i64, i64 addrspace(1)* %76, align 1, !tbaa.struct !19
  %78 = bitcast %union.Cell* %53 to [2 x i32]*
  %79 = getelementptr inbounds i32, i32 addrspace(1)* %5, i64 10
  %80 = load i32, i32 addrspace(1)* %79, align 4, !tbaa !8
  %81 = and i32 %80, 1
  %82 = zext i32 %81 to i64
  %83 = getelementptr inbounds [2 x i32], [2 x i32]* %78, i64 0, i64 %82
  %84 = load i32, i32* %83, align 4, !tbaa !13
  %85 = add i32 %84, %73
  %86 = bitcast <2 x float> %64 to i64
  %87 = getelementptr inbounds %struct.anon, %struct.anon* %49, i64 0, i32 2
  %88 = load i32, i32* %87, align 4, !tbaa !13
  %89 = sext i32 %88 to i64
  %90 = sub i64 %86, %89
  %91 = xor i64 %90, %77
  %92 = bitcast i32 addrspace(1)* %34 to %struct.Packet addrspace(1)*
  %93 = getelementptr inbounds %struct.Packet, %struct.Packet addrspace(1)* %92, i64 1, i32 0
  store i8 %71, i8 addrspace(1)* %93, align 1, !tbaa.struct !28
  %94 = getelementptr inbounds i32, i32 addrspace(1)* %34, i64 4
  store i32 %85, i32 addrspace(1)* %94, align 4, !tbaa.struct !29
  %95 = getelementptr inbounds i32, i32 addrspace(1)* %34, i64 5
  %96 = bitcast i32 addrspace(1)* %95 to i16 addrspace(1)*
  store i16 %75, i16 addrspace(1)* %96, align 4, !tbaa.struct !30
  %97 = getelementptr inbounds %struct.Packet, %struct.Packet addrspace(1)* %92, i64 1, i32 3
  store i64 %91, i64 addrspace(1)* %97, align 2, !tbaa.struct !19
  %98 = bitcast i32 addrspace(1)* %5 to i8 addrspace(1)*
  %99 = getelementptr inbounds i32, i32 addrspace(1)* %5, i64 11
  %100 = load i32, i32 addrspace(1)* %99, align 4, !tbaa !8
  %101 = urem i32 %100, 200
  %102 = zext i32 %101 to i64
  %103 = getelementptr inbounds i8, i8 addrspace(1)* %98, i64 %102
  %104 = load i8, i8 addrspace(1)* %103, align 1, !tbaa !13
  %105 = zext i8 %104 to i32
  %106 = bitcast i32 addrspace(1)* %5 to i16 addrspace(1)*
  %107 = getelementptr inbounds i32, i32 addrspace(1)* %5, i64 12
  %108 = load i32, i32 addrspace(1)* %107, align 4, !tbaa !8
  %109 = urem i32 %108, 100
  %110 = zext i32 %109 to i64
  %111 = getelementptr inbounds i16, i16 addrspace(1)* %106, i64 %110
  %112 = load i16, i16 addrspace(1)* %111, align 2, !tbaa !26
  %113 = sext i16 %112 to i32
  %114 = mul nsw i32 %113, %105
  store i32 %114, i32 addrspace(1)* %34, align 4, !tbaa !8
  call void @llvm.lifetime.end.p0i8(i64 24, i8* nonnull %6) #13
  ret void
}

define dso_local spir_kernel void @tables(i32 addrspace(1)* nocapture noundef writeonly align 4 %0, i32 addrspace(1)* nocapture noundef readonly align 4 %1) local_unnamed_addr #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 {
  %3 = alloca [12 x i8], align 1
  %4 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #12
  %5 = shl i64 %4, 3
  %6 = getelementptr inbounds i32, i32 addrspace(1)* %0, i64 %5
  %7 = getelementptr inbounds i32, i32 addrspace(1)* %1, i64 %4
  %8 = load i32, i32 addrspace(1)* %7, align 4, !tbaa !8
  %9 = urem i32 %8, 3
  %10 = zext i32 %9 to i64
  %11 = getelementptr inbounds [3 x %struct.Unit], [3 x %struct.Unit] addrspace(2)* @units, i64 0, i64 %10, i32 0
  %12 = load i8 addrspace(2)*, i8 addrspace(2)* addrspace(2)* %11, align 8, !tbaa.struct !31
  %13 = getelementptr inbounds [3 x %struct.Unit], [3 x %struct.Unit] addrspace(2)* @units, i64 0, i64 %10, i32 1
  %14 = load i16, i16 addrspace(2)* %13, align 8, !tbaa.struct !34
  %15 = getelementptr inbounds [3 x %struct.Unit], [3 x %struct.Unit] addrspace(2)* @units, i64 0, i64 %10, i32 2
  %16 = load i32 addrspace(2)*, i32 addrspace(2)* addrspace(2)* %15, align 8, !tbaa.struct !35
  %17 = load i8, i8 addrspace(2)* %12, align 1, !tbaa !13
  %18 = icmp eq i8 %17, 0
  br i1 %18, label %19, label %113

19:
  %20 = phi i32 [ 0, %2 ], [ %119, %113 ]
  store i32 %20, i32 addrspace(1)* %6, align 4, !tbaa !8
  %21 = zext i16 %14 to i32
  %22 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 1
  %23 = load i32, i32 addrspace(1)* %22, align 4, !tbaa !8
  %24 = urem i32 %23, 3
  %25 = zext i32 %24 to i64
  %26 = getelementptr inbounds i32, i32 addrspace(2)* %16, i64 %25
  %27 = load i32, i32 addrspace(2)* %26, align 4, !tbaa !8
  %28 = mul nsw i32 %27, %21
  %29 = getelementptr inbounds i32, i32 addrspace(1)* %6, i64 1
  store i32 %28, i32 addrspace(1)* %29, align 4, !tbaa !8
  %30 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 2
  %31 = load i32, i32 addrspace(1)* %30, align 4, !tbaa !8
  %32 = urem i32 %31, 14
  %33 = trunc i32 %32 to i4
  switch i4 %33, label %36 [
    i4 1, label %37
    i4 3, label %34
    i4 5, label %34
    i4 -8, label %34
    i4 -6, label %34
    i4 0, label %35
    i4 2, label %35
    i4 4, label %35
    i4 6, label %35
    i4 7, label %35
    i4 -7, label %35
    i4 -5, label %35
  ]

34:
  br label %37

35:
  br label %37

36:
  br label %37

37:
  %38 = phi i32 [ -1, %36 ], [ 31, %35 ], [ 30, %34 ], [ 28, %19 ]
  %39 = getelementptr inbounds i32, i32 addrspace(1)* %6, i64 2
  store i32 %38, i32 addrspace(1)* %39, align 4, !tbaa !8
  %40 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 3
  %41 = load i32, i32 addrspace(1)* %40, align 4, !tbaa !8
  %42 = and i32 %41, 1
  %43 = zext i32 %42 to i64
  %44 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 4
  %45 = load i32, i32 addrspace(1)* %44, align 4, !tbaa !8
  %46 = and i32 %45, 1
  %47 = zext i32 %46 to i64
  %48 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 5
  %49 = load i32, i32 addrspace(1)* %48, align 4, !tbaa !8
  %50 = urem i32 %49, 7
  %51 = zext i32 %50 to i64
  %52 = getelementptr inbounds [20 x %struct.Leaf], [20 x %struct.Leaf] addrspace(2)* bitcast (<{ %struct.Leaf, %struct.Leaf, %struct.Leaf, %struct.Leaf, %struct.Leaf, %struct.Leaf, [14 x %struct.Leaf] }> addrspace(2)* @presets to [20 x %struct.Leaf] addrspace(2)*), i64 0, i64 %51, i32 0
  %53 = load i8, i8 addrspace(2)* %52, align 8, !tbaa.struct !12
  %54 = getelementptr inbounds [20 x %struct.Leaf], [20 x %struct.Leaf] addrspace(2)* bitcast (<{ %struct.Leaf, %struct.Leaf, %struct.Leaf, %struct.Leaf, %struct.Leaf, %struct.Leaf, [14 x %struct.Leaf] }> addrspace(2)* @presets to [20 x %struct.Leaf] addrspace(2)*), i64 0, i64 %51, i32 1, i64 1
  %55 = load i16, i16 addrspace(2)* %54, align 4, !tbaa.struct !17
  %56 = getelementptr inbounds [20 x %struct.Leaf], [20 x %struct.Leaf] addrspace(2)* bitcast (<{ %struct.Leaf, %struct.Leaf, %struct.Leaf, %struct.Leaf, %struct.Leaf, %struct.Leaf, [14 x %struct.Leaf] }> addrspace(2)* @presets to [20 x %struct.Leaf] addrspace(2)*), i64 0, i64 %51, i32 2
  %57 = load i64, i64 addrspace(2)* %56, align 8, !tbaa.struct !19
  %58 = getelementptr inbounds [2 x [2 x <3 x i16>]], [2 x [2 x <3 x i16>]] addrspace(2)* @corners, i64 0, i64 %43, i64 %47, i64 0
  %59 = load i16, i16 addrspace(2)* %58, align 8
  %60 = sext i16 %59 to i32
  %61 = getelementptr inbounds [2 x [2 x <3 x i16>]], [2 x [2 x <3 x i16>]] addrspace(2)* @corners, i64 0, i64 %43, i64 %47, i64 2
  %62 = load i16, i16 addrspace(2)* %61, align 4
  %63 = sext i16 %62 to i32
  %64 = mul nsw i32 %60, %63
  %65 = getelementptr inbounds [2 x [2 x <3 x i16>]], [2 x [2 x <3 x i16>]] addrspace(2)* @corners, i64 0, i64 %43, i64 %47, i64 1
  %66 = load i16, i16 addrspace(2)* %65, align 2
  %67 = sext i16 %66 to i32
  %68 = sub nsw i32 %64, %67
  %69 = getelementptr inbounds i32, i32 addrspace(1)* %6, i64 3
  store i32 %68, i32 addrspace(1)* %69, align 4, !tbaa !8
  %70 = sext i8 %53 to i32
  %71 = sext i16 %55 to i32
  %72 = add nsw i32 %71, %70
  %73 = ashr i64 %57, 33
  %74 = trunc i64 %73 to i32
  %75 = add nsw i32 %72, %74
  %76 = getelementptr inbounds i32, i32 addrspace(1)* %6, i64 4
  store i32 %75, i32 addrspace(1)* %76, align 4, !tbaa !8
  %77 = getelementptr inbounds [12 x i8], [12 x i8]* %3, i64 0, i64 0
  call void @llvm.lifetime.start.p0i8(i64 12, i8* nonnull %77) #13
  call void @llvm.memcpy.p0i8.p2i8.i64(i8* noundef nonnull align 1 dereferenceable(12) %77, i8 addrspace(2)* noundef align 1 dereferenceable(12) getelementptr inbounds ([12 x i8], [12 x i8] addrspace(2)* @__const.tables.word, i64 0, i64 0), i64 12, i1 false)
  %78 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 6
  %79 = load i32, i32 addrspace(1)* %78, align 4, !tbaa !8
  %80 = urem i32 %79, 12
  %81 = zext i32 %80 to i64
  %82 = getelementptr inbounds [12 x i8], [12 x i8]* %3, i64 0, i64 %81
  store i8 88, i8* %82, align 1, !tbaa !13
  %83 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 7
  %84 = load i32, i32 addrspace(1)* %83, align 4, !tbaa !8
  %85 = and i32 %84, 7
  %86 = zext i32 %85 to i64
  %87 = getelementptr [8 x i32], [8 x i32] addrspace(2)* @__const.tables.digits, i64 0, i64 %86
  %88 = load i32, i32 addrspace(2)* %87, align 4, !tbaa !8
  %89 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 8
  %90 = load i32, i32 addrspace(1)* %89, align 4, !tbaa !8
  %91 = urem i32 %90, 12
  %92 = zext i32 %91 to i64
  %93 = getelementptr inbounds [12 x i8], [12 x i8]* %3, i64 0, i64 %92
  %94 = load i8, i8* %93, align 1, !tbaa !13
  %95 = sext i8 %94 to i32
  %96 = add nsw i32 %88, %95
  %97 = getelementptr inbounds i32, i32 addrspace(1)* %6, i64 5
  store i32 %96, i32 addrspace(1)* %97, align 4, !tbaa !8
  %98 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 9
  %99 = load i32, i32 addrspace(1)* %98, align 4, !tbaa !8
  %100 = urem i32 %99, 3
  %101 = icmp eq i32 %100, 0
  %102 = icmp eq i32 %100, 1
  %103 = select i1 %102, i8 addrspace(2)* getelementptr inbounds ([4 x i8], [4 x i8] addrspace(2)* @.str.1, i64 0, i64 0), i8 addrspace(2)* getelementptr inbounds ([6 x i8], [6 x i8] addrspace(2)* @.str.2, i64 0, i64 0)
  %104 = select i1 %101, i8 addrspace(2)* getelementptr inbounds ([4 x i8], [4 x i8] addrspace(2)* @.str, i64 0, i64 0), i8 addrspace(2)* %103
  %105 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 10
  %106 = load i32, i32 addrspace(1)* %105, align 4, !tbaa !8
  %107 = urem i32 %106, 3
  %108 = zext i32 %107 to i64
  %109 = getelementptr inbounds i8, i8 addrspace(2)* %104, i64 %108
  %110 = load i8, i8 addrspace(2)* %109, align 1, !tbaa !13
  %111 = sext i8 %110 to i32
  %112 = getelementptr inbounds i32, i32 addrspace(1)* %6, i64 6
  store i32 %111, i32 addrspace(1)* %112, align 4, !tbaa !8
  call void @llvm.lifetime.end.p0i8(i64 12, i8* nonnull %77) #13
  ret void

113:
  %114 = phi i8 [ %121, %113 ], [ %17, %2 ]
  %115 = phi i32 [ %119, %113 ], [ 0, %2 ]
  %116 = phi i8 addrspace(2)* [ %120, %113 ], [ %12, %2 ]
  %117 = mul i32 %115, 31
  %118 = sext i8 %114 to i32
  %119 = add i32 %117, %118
  %120 = getelementptr inbounds i8, i8 addrspace(2)* %116, i64 1
  %121 = load i8, i8 addrspace(2)* %120, align 1, !tbaa !13
  %122 = icmp eq i8 %121, 0
  br i1 %122, label %19, label %113
}

declare void @llvm.memcpy.p0i8.p2i8.i64(i8* noalias nocapture writeonly, i8 addrspace(2)* noalias nocapture readonly, i64, i1 immarg) #4

define dso_local spir_kernel void @lanes(i32 addrspace(1)* nocapture noundef writeonly align 4 %0, i32 addrspace(1)* nocapture noundef readonly align 4 %1) local_unnamed_addr #7 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 {
  %3 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #12
  %4 = shl i64 %3, 3
  %5 = getelementptr inbounds i32, i32 addrspace(1)* %0, i64 %4
  %6 = getelementptr inbounds i32, i32 addrspace(1)* %1, i64 %3
  %7 = bitcast i32 addrspace(1)* %6 to <4 x i32> addrspace(1)*
  %8 = load <4 x i32>, <4 x i32> addrspace(1)* %7, align 4, !tbaa !8
  %9 = ashr <4 x i32> %8, <i32 9, i32 9, i32 9, i32 9>
  %10 = shufflevector <4 x i32> %9, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %11 = getelementptr inbounds i32, i32 addrspace(1)* %6, i64 4
  %12 = load i32, i32 addrspace(1)* %11, align 4, !tbaa !8
  %13 = lshr i32 %12, 9
  %14 = insertelement <4 x i32> poison, i32 %13, i64 0
  %15 = shufflevector <4 x i32> %14, <4 x i32> poison, <4 x i32> zeroinitializer
  %16 = xor <4 x i32> %15, %10
  %17 = tail call <4 x i32> @llvm.smin.v4i32(<4 x i32> %9, <4 x i32> %16)
  %18 = bitcast <4 x i32> %17 to <16 x i8>
  %19 = shufflevector <16 x i8> %18, <16 x i8> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %20 = shufflevector <16 x i8> %18, <16 x i8> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %21 = add <8 x i8> %19, %20
  %22 = shufflevector <8 x i8> %21, <8 x i8> poison, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 undef, i32 undef, i32 undef, i32 undef, i32 undef, i32 undef, i32 undef, i32 undef>
  %23 = shufflevector <16 x i8> %18, <16 x i8> %22, <16 x i32> <i32 16, i32 1, i32 17, i32 3, i32 18, i32 5, i32 19, i32 7, i32 20, i32 9, i32 21, i32 11, i32 22, i32 13, i32 23, i32 15>
  %24 = shufflevector <16 x i8> %23, <16 x i8> poison, <3 x i32> <i32 15, i32 10, i32 0>
  %25 = mul <3 x i8> %24, <i8 3, i8 3, i8 3>
  %26 = shufflevector <3 x i8> %25, <3 x i8> poison, <16 x i32> <i32 0, i32 1, i32 2, i32 undef, i32 undef, i32 undef, i32 undef, i32 undef, i32 undef, i32 undef, i32 undef, i32 undef, i32 undef, i32 undef, i32 undef, i32 undef>
  %27 = shufflevector <16 x i8> %23, <16 x i8> %26, <16 x i32> <i32 0, i32 1, i32 2, i32 16, i32 4, i32 5, i32 6, i32 17, i32 8, i32 9, i32 10, i32 18, i32 12, i32 13, i32 14, i32 15>
  %28 = bitcast <16 x i8> %27 to <8 x i16>
  %29 = sdiv <8 x i16> %28, <i16 3, i16 -5, i16 7, i16 1, i16 2, i16 9, i16 -11, i16 4>
  %30 = extractelement <8 x i16> %29, i64 0
  %31 = sitofp i16 %30 to float
  %32 = insertelement <3 x float> undef, float %31, i64 0
  %33 = shufflevector <8 x i16> %29, <8 x i16> undef, <2 x i32> <i32 3, i32 6>
  %34 = sitofp <2 x i16> %33 to <2 x float>
  %35 = shufflevector <2 x float> %34, <2 x float> poison, <3 x i32> <i32 0, i32 1, i32 undef>
  %36 = shufflevector <3 x float> %32, <3 x float> %35, <3 x i32> <i32 0, i32 3, i32 4>
  %37 = fmul <3 x float> %36, <float 5.000000e-01, float 5.000000e-01, float 5.000000e-01>
  %38 = shufflevector <3 x float> %37, <3 x float> poison, <3 x i32> <i32 2, i32 0, i32 1>
  %39 = fcmp ogt <3 x float> %37, %38
  %40 = fcmp une <3 x float> %37, zeroinitializer
  %41 = and <3 x i1> %39, %40
  %42 = sext <3 x i1> %41 to <3 x i32>
  %43 = bitcast <8 x i16> %29 to <2 x i64>
  %44 = getelementptr inbounds i32, i32 addrspace(1)* %6, i64 5
  %45 = bitcast i32 addrspace(1)* %44 to <2 x i32> addrspace(1)*
  %46 = load <2 x i32>, <2 x i32> addrspace(1)* %45, align 4, !tbaa !8
  %47 = and <2 x i32> %46, <i32 63, i32 63>
  %48 = zext <2 x i32> %47 to <2 x i64>
  %49 = shl <2 x i64> %43, %48
  %50 = extractelement <3 x i32> %42, i64 0
  %51 = extractelement <3 x i32> %42, i64 1
  %52 = shl nsw i32 %51, 1
  %53 = add nsw i32 %52, %50
  %54 = extractelement <3 x i32> %42, i64 2
  %55 = shl nsw i32 %54, 2
  %56 = add nsw i32 %53, %55
  store i32 %56, i32 addrspace(1)* %5, align 4, !tbaa !8
  %57 = extractelement <2 x i64> %49, i64 0
  %58 = lshr i64 %57, 20
  %59 = trunc i64 %58 to i32
  %60 = getelementptr inbounds i32, i32 addrspace(1)* %5, i64 1
  store i32 %59, i32 addrspace(1)* %60, align 4, !tbaa !8
  %61 = extractelement <2 x i64> %49, i64 1
  %62 = lshr i64 %61, 31
  %63 = trunc i64 %62 to i32
  %64 = getelementptr inbounds i32, i32 addrspace(1)* %5, i64 2
  store i32 %63, i32 addrspace(1)* %64, align 4, !tbaa !8
  %65 = shufflevector <3 x float> %37, <3 x float> poison, <3 x i32> <i32 undef, i32 2, i32 undef>
  %66 = fmul <3 x float> %37, %65
  %67 = shufflevector <3 x float> %66, <3 x float> poison, <3 x i32> <i32 1, i32 undef, i32 undef>
  %68 = fsub <3 x float> %37, %67
  %69 = extractelement <3 x float> %68, i64 0
  %70 = getelementptr inbounds i32, i32 addrspace(1)* %5, i64 3
  %71 = bitcast i32 addrspace(1)* %70 to float addrspace(1)*
  store float %69, float addrspace(1)* %71, align 4, !tbaa !8
  %72 = getelementptr inbounds i32, i32 addrspace(1)* %6, i64 7
  %73 = load i32, i32 addrspace(1)* %72, align 4, !tbaa !8
  %74 = and i32 %73, 7
  %75 = extractelement <8 x i16> %29, i32 %74
  %76 = sext i16 %75 to i32
  %77 = getelementptr inbounds i32, i32 addrspace(1)* %5, i64 4
  store i32 %76, i32 addrspace(1)* %77, align 4, !tbaa !8
  %78 = getelementptr inbounds i32, i32 addrspace(1)* %6, i64 8
  %79 = load i32, i32 addrspace(1)* %78, align 4, !tbaa !8
  %80 = and i32 %79, 3
  %81 = insertelement <4 x i32> %17, i32 77, i32 %80
  %82 = extractelement <4 x i32> %81, i64 0
  %83 = extractelement <4 x i32> %81, i64 1
  %84 = mul nsw i32 %83, 3
  %85 = add nsw i32 %84, %82
  %86 = extractelement <4 x i32> %81, i64 2
  %87 = mul nsw i32 %86, 5
  %88 = add nsw i32 %85, %87
  %89 = extractelement <4 x i32> %81, i64 3
  %90 = mul nsw i32 %89, 7
  %91 = add nsw i32 %88, %90
  %92 = getelementptr inbounds i32, i32 addrspace(1)* %5, i64 5
  store i32 %91, i32 addrspace(1)* %92, align 4, !tbaa !8
  ret void
}

define dso_local spir_kernel void @series(i32 addrspace(1)* nocapture noundef writeonly align 4 %0, i32 addrspace(1)* nocapture noundef readonly align 4 %1) local_unnamed_addr #6 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 {
  %3 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #12
  %4 = shl i64 %3, 3
  %5 = getelementptr inbounds i32, i32 addrspace(1)* %0, i64 %4
  %6 = getelementptr inbounds i32, i32 addrspace(1)* %1, i64 %3
  %7 = load i32, i32 addrspace(1)* %6, align 4, !tbaa !8
  %8 = freeze i32 %7
  %9 = urem i32 %8, 300
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %36, label %11

11:
  %12 = urem i32 %8, 300
  %13 = sub nuw i32 %8, %12
  %14 = xor i32 %13, -1
  %15 = add i32 %8, %14
  %16 = zext i32 %15 to i33
  %17 = add i32 %8, -2
  %18 = sub i32 %17, %13
  %19 = zext i32 %18 to i33
  %20 = add i32 %8, -3
  %21 = sub i32 %20, %13
  %22 = zext i32 %21 to i33
  %23 = mul i33 %16, %19
  %24 = mul i33 %23, %22
  %25 = insertelement <2 x i33> poison, i33 %24, i64 0
  %26 = insertelement <2 x i33> %25, i33 %23, i64 1
  %27 = lshr <2 x i33> %26, <i33 1, i33 1>
  %28 = trunc <2 x i33> %27 to <2 x i32>
  %29 = mul <2 x i32> %28, <i32 1431655766, i32 3>
  %30 = extractelement <2 x i32> %29, i64 0
  %31 = add i32 %8, %30
  %32 = extractelement <2 x i32> %29, i64 1
  %33 = add i32 %31, %32
  %34 = xor i32 %13, -1
  %35 = add i32 %33, %34
  br label %36

36:
  %37 = phi i32 [ 0, %2 ], [ %35, %11 ]
  %38 = getelementptr inbounds i32, i32 addrspace(1)* %6, i64 1
  %39 = load i32, i32 addrspace(1)* %38, align 4, !tbaa !8
  %40 = freeze i32 %39
  %41 = udiv i32 %40, 200
  %42 = mul i32 %41, 200
  %43 = sub i32 %40, %42
  %44 = icmp eq i32 %43, 0
  br i1 %44, label %133, label %45

45:
  %46 = getelementptr inbounds i32, i32 addrspace(1)* %6, i64 2
  %47 = load i32, i32 addrspace(1)* %46, align 4, !tbaa !8
  %48 = zext i32 %47 to i64
  %49 = add i32 %39, -1
  %50 = zext i32 %39 to i64
  %51 = zext i32 %41 to i64
  %52 = mul i32 %41, -200
  %53 = add i32 %52, %49
  %54 = add i32 %47, 1
  %55 = mul i32 %53, %54
  %56 = zext i32 %39 to i33
  %57 = zext i32 %41 to i33
  %58 = mul nuw nsw i33 %57, 200
  %59 = xor i33 %58, -1
  %60 = add nsw i33 %59, %56
  %61 = add nsw i33 %56, -2
  %62 = sub nsw i33 %61, %58
  %63 = mul i33 %60, %62
  %64 = lshr i33 %63, 1
  %65 = trunc i33 %64 to i32
  %66 = mul i32 %65, 7
  %67 = add nuw i33 %56, 2147483645
  %68 = sub i33 %67, %58
  %69 = mul i33 %63, %68
  %70 = trunc i33 %69 to i32
  %71 = shl i32 %70, 1
  %72 = and i32 %71, -4
  %73 = zext i32 %39 to i35
  %74 = zext i32 %41 to i35
  %75 = mul nuw nsw i35 %74, 200
  %76 = xor i35 %75, -1
  %77 = add nsw i35 %76, %73
  %78 = add nsw i35 %73, -2
  %79 = sub nsw i35 %78, %75
  %80 = mul i35 %77, %79
  %81 = add nuw i35 %73, 17179869181
  %82 = sub nuw i35 %81, %75
  %83 = mul i35 %80, %82
  %84 = add nuw i35 %73, 17179869180
  %85 = sub nuw i35 %84, %75
  %86 = mul i35 %83, %85
  %87 = lshr i35 %86, 2
  %88 = trunc i35 %87 to i32
  %89 = and i32 %88, -2
  %90 = mul nuw nsw i64 %51, 200
  %91 = add nuw nsw i64 %48, 1
  %92 = insertelement <4 x i64> poison, i64 %50, i64 0
  %93 = insertelement <4 x i64> %92, i64 %90, i64 1
  %94 = shufflevector <4 x i64> %93, <4 x i64> poison, <4 x i32> <i32 0, i32 1, i32 0, i32 0>
  %95 = add nsw <4 x i64> %94, <i64 -2, i64 poison, i64 -3, i64 -4>
  %96 = xor <4 x i64> %94, <i64 poison, i64 -1, i64 poison, i64 poison>
  %97 = shufflevector <4 x i64> %95, <4 x i64> %96, <4 x i32> <i32 0, i32 5, i32 2, i32 3>
  %98 = insertelement <4 x i64> poison, i64 %90, i64 0
  %99 = insertelement <4 x i64> %98, i64 %50, i64 1
  %100 = shufflevector <4 x i64> %99, <4 x i64> poison, <4 x i32> <i32 0, i32 1, i32 0, i32 0>
  %101 = sub nsw <4 x i64> %97, %100
  %102 = add nsw <4 x i64> %97, %100
  %103 = shufflevector <4 x i64> %101, <4 x i64> %102, <4 x i32> <i32 0, i32 5, i32 2, i32 3>
  %104 = extractelement <4 x i64> %102, i64 1
  %105 = mul i64 %104, %91
  %106 = zext i64 %104 to i65
  %107 = extractelement <4 x i64> %101, i64 0
  %108 = zext i64 %107 to i65
  %109 = mul i65 %106, %108
  %110 = lshr i65 %109, 1
  %111 = trunc i65 %110 to i64
  %112 = mul i64 %111, 7
  %113 = add i64 %105, %112
  %114 = trunc i65 %109 to i64
  %115 = extractelement <4 x i64> %101, i64 2
  %116 = mul i64 %115, %114
  %117 = shl i64 %116, 1
  %118 = and i64 %117, -4
  %119 = add i64 %113, %118
  %120 = zext <4 x i64> %103 to <4 x i67>
  %121 = tail call i67 @llvm.vector.reduce.mul.v4i67(<4 x i67> %120)
  %122 = lshr i67 %121, 2
  %123 = trunc i67 %122 to i64
  %124 = and i64 %123, -2
  %125 = add i64 %119, %124
  %126 = add i64 %125, %48
  %127 = lshr i64 %126, 32
  %128 = add i32 %47, %55
  %129 = add i32 %128, %66
  %130 = add i32 %129, %72
  %131 = add i32 %130, %89
  %132 = trunc i64 %127 to i32
  br label %133

133:
  %134 = phi i32 [ 0, %36 ], [ %131, %45 ]
  %135 = phi i32 [ 0, %36 ], [ %132, %45 ]
  store i32 %37, i32 addrspace(1)* %5, align 4, !tbaa !8
  %136 = getelementptr inbounds i32, i32 addrspace(1)* %5, i64 1
  store i32 %134, i32 addrspace(1)* %136, align 4, !tbaa !8
  %137 = getelementptr inbounds i32, i32 addrspace(1)* %5, i64 2
  store i32 %135, i32 addrspace(1)* %137, align 4, !tbaa !8
  %138 = getelementptr inbounds i32, i32 addrspace(1)* %6, i64 3
  %139 = load i32, i32 addrspace(1)* %138, align 4, !tbaa !8
  br label %140

140:
  %141 = phi i32 [ 0, %133 ], [ %168, %166 ]
  %142 = phi i32 [ %139, %133 ], [ %167, %166 ]
  %143 = add nuw nsw i32 %141, 4
  %144 = zext i32 %143 to i64
  %145 = getelementptr inbounds i32, i32 addrspace(1)* %6, i64 %144
  %146 = load i32, i32 addrspace(1)* %145, align 4, !tbaa !8
  %147 = trunc i32 %146 to i3
  switch i3 %147, label %161 [
    i3 0, label %148
    i3 1, label %150
    i3 2, label %154
    i3 -3, label %156
    i3 -2, label %159
  ]

148:
  %149 = add i32 %142, 3
  br label %150

150:
  %151 = phi i32 [ %142, %140 ], [ %149, %148 ]
  %152 = lshr i32 %151, 3
  %153 = xor i32 %152, %151
  br label %163

154:
  %155 = tail call i32 @llvm.fshl.i32(i32 %142, i32 %142, i32 5)
  br label %166

156:
  %157 = and i32 %142, 1
  %158 = icmp eq i32 %157, 0
  br i1 %158, label %159, label %170

159:
  %160 = tail call i32 @llvm.bswap.i32(i32 %142)
  br label %163

161:
  %162 = mul i32 %142, 9
  br label %163

163:
  %164 = phi i32 [ %162, %161 ], [ %160, %159 ], [ %153, %150 ]
  %165 = sub i32 %164, %141
  br label %166

166:
  %167 = phi i32 [ %165, %163 ], [ %155, %154 ]
  %168 = add nuw nsw i32 %141, 1
  %169 = icmp ult i32 %141, 11
  br i1 %169, label %140, label %170

170:
  %171 = phi i32 [ %142, %156 ], [ %167, %166 ]
  %172 = getelementptr inbounds i32, i32 addrspace(1)* %5, i64 3
  store i32 %171, i32 addrspace(1)* %172, align 4, !tbaa !8
  %173 = getelementptr inbounds i32, i32 addrspace(1)* %6, i64 16
  %174 = load i32, i32 addrspace(1)* %173, align 4, !tbaa !8
  %175 = zext i32 %174 to i64
  %176 = getelementptr inbounds i32, i32 addrspace(1)* %6, i64 17
  %177 = load i32, i32 addrspace(1)* %176, align 4, !tbaa !8
  %178 = urem i32 %177, 33
  %179 = zext i32 %178 to i64
  %180 = shl nuw i64 %175, %179
  %181 = icmp eq i64 %180, 0
  br i1 %181, label %188, label %182

182:
  %183 = getelementptr inbounds i32, i32 addrspace(1)* %6, i64 18
  %184 = load i32, i32 addrspace(1)* %183, align 4, !tbaa !8
  %185 = zext i32 %184 to i64
  %186 = tail call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %180, i64 %185)
  %187 = extractvalue { i64, i1 } %186, 1
  br label %188

188:
  %189 = phi i1 [ false, %170 ], [ %187, %182 ]
  %190 = zext i1 %189 to i32
  %191 = getelementptr inbounds i32, i32 addrspace(1)* %5, i64 4
  store i32 %190, i32 addrspace(1)* %191, align 4, !tbaa !8
  %192 = getelementptr inbounds i32, i32 addrspace(1)* %6, i64 19
  %193 = load i32, i32 addrspace(1)* %192, align 4, !tbaa !8
  %194 = getelementptr inbounds i32, i32 addrspace(1)* %6, i64 20
  %195 = load i32, i32 addrspace(1)* %194, align 4, !tbaa !8
  %196 = trunc i32 %193 to i16
  %197 = trunc i32 %195 to i16
  %198 = tail call i16 @llvm.sadd.sat.i16(i16 %196, i16 %197)
  %199 = sext i16 %198 to i32
  %200 = getelementptr inbounds i32, i32 addrspace(1)* %5, i64 5
  store i32 %199, i32 addrspace(1)* %200, align 4, !tbaa !8
  %201 = getelementptr inbounds i32, i32 addrspace(1)* %6, i64 21
  %202 = load i32, i32 addrspace(1)* %201, align 4, !tbaa !8
  %203 = icmp eq i32 %202, 0
  br i1 %203, label %204, label %217

204:
  %205 = phi i32 [ 0, %188 ], [ %220, %217 ]
  %206 = getelementptr inbounds i32, i32 addrspace(1)* %5, i64 6
  store i32 %205, i32 addrspace(1)* %206, align 4, !tbaa !8
  %207 = getelementptr inbounds i32, i32 addrspace(1)* %6, i64 22
  %208 = load i32, i32 addrspace(1)* %207, align 4, !tbaa !8
  %209 = getelementptr inbounds i32, i32 addrspace(1)* %6, i64 23
  %210 = load i32, i32 addrspace(1)* %209, align 4, !tbaa !8
  %211 = icmp sgt i32 %208, %210
  %212 = zext i1 %211 to i32
  %213 = icmp slt i32 %208, %210
  %214 = sext i1 %213 to i32
  %215 = add nsw i32 %214, %212
  %216 = getelementptr inbounds i32, i32 addrspace(1)* %5, i64 7
  store i32 %215, i32 addrspace(1)* %216, align 4, !tbaa !8
  ret void

217:
  %218 = phi i32 [ %222, %217 ], [ %202, %188 ]
  %219 = phi i32 [ %220, %217 ], [ 0, %188 ]
  %220 = add i32 %219, 1
  %221 = add i32 %218, -1
  %222 = and i32 %221, %218
  %223 = icmp eq i32 %222, 0
  br i1 %223, label %204, label %217
}

define dso_local spir_kernel void @reduction(i32 addrspace(1)* nocapture noundef writeonly align 4 %0, i32 addrspace(1)* nocapture noundef readonly align 4 %1) local_unnamed_addr #8 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 {
  %3 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #12
  %4 = getelementptr inbounds i32, i32 addrspace(1)* %1, i64 %3
  %5 = tail call spir_func i64 @_Z12get_local_idj(i32 noundef 0) #12
  %6 = load i32, i32 addrspace(1)* %4, align 4, !tbaa !8
  %7 = urem i32 %6, 3
  %8 = icmp ne i32 %7, 0
  %9 = zext i1 %8 to i8
  %10 = getelementptr inbounds i32, i32 addrspace(1)* %4, i64 1
  %11 = load i32, i32 addrspace(1)* %10, align 4, !tbaa !8
  %12 = urem i32 %11, 1000
  %13 = uitofp i32 %12 to float
  %14 = trunc i64 %5 to i16
  %15 = getelementptr inbounds i32, i32 addrspace(1)* %4, i64 2
  %16 = load i32, i32 addrspace(1)* %15, align 4, !tbaa !8
  %17 = trunc i32 %16 to i16
  %18 = getelementptr inbounds [8 x %struct.Best], [8 x %struct.Best] addrspace(3)* @reduction.bests, i64 0, i64 %5, i32 0
  store i8 %9, i8 addrspace(3)* %18, align 4, !tbaa.struct !36
  %19 = getelementptr inbounds [8 x %struct.Best], [8 x %struct.Best] addrspace(3)* @reduction.bests, i64 0, i64 %5, i32 1
  store float %13, float addrspace(3)* %19, align 4, !tbaa.struct !41
  %20 = getelementptr inbounds [8 x %struct.Best], [8 x %struct.Best] addrspace(3)* @reduction.bests, i64 0, i64 %5, i32 2, i64 0
  store i16 %14, i16 addrspace(3)* %20, align 4, !tbaa.struct !42
  %21 = getelementptr inbounds [8 x %struct.Best], [8 x %struct.Best] addrspace(3)* @reduction.bests, i64 0, i64 %5, i32 2, i64 1
  store i16 %17, i16 addrspace(3)* %21, align 2, !tbaa.struct !43
  %22 = getelementptr inbounds [8 x [3 x [2 x i8]]], [8 x [3 x [2 x i8]]] addrspace(3)* @reduction.grid, i64 0, i64 %5, i64 0, i64 0
  %23 = load i32, i32 addrspace(1)* %15, align 4, !tbaa !8
  %24 = trunc i32 %23 to i8
  %25 = getelementptr inbounds [8 x [3 x [2 x i8]]], [8 x [3 x [2 x i8]]] addrspace(3)* @reduction.grid, i64 0, i64 %5, i64 2, i64 0
  store i8 %24, i8 addrspace(3)* %25, align 1, !tbaa !13
  %26 = getelementptr inbounds i32, i32 addrspace(1)* %4, i64 3
  %27 = getelementptr inbounds i32, i32 addrspace(1)* %4, i64 4
  %28 = load i32, i32 addrspace(1)* %4, align 4, !tbaa !8
  %29 = load i32, i32 addrspace(1)* %10, align 4, !tbaa !8
  %30 = load i32, i32 addrspace(1)* %26, align 4, !tbaa !8
  %31 = load i32, i32 addrspace(1)* %27, align 4, !tbaa !8
  %32 = insertelement <4 x i32> poison, i32 %28, i64 0
  %33 = insertelement <4 x i32> %32, i32 %30, i64 1
  %34 = insertelement <4 x i32> %33, i32 %29, i64 2
  %35 = insertelement <4 x i32> %34, i32 %31, i64 3
  %36 = trunc <4 x i32> %35 to <4 x i8>
  %37 = bitcast i8 addrspace(3)* %22 to <4 x i8> addrspace(3)*
  store <4 x i8> %36, <4 x i8> addrspace(3)* %37, align 1, !tbaa !13
  %38 = getelementptr inbounds i32, i32 addrspace(1)* %4, i64 5
  %39 = load i32, i32 addrspace(1)* %38, align 4, !tbaa !8
  %40 = trunc i32 %39 to i8
  %41 = getelementptr inbounds [8 x [3 x [2 x i8]]], [8 x [3 x [2 x i8]]] addrspace(3)* @reduction.grid, i64 0, i64 %5, i64 2, i64 1
  store i8 %40, i8 addrspace(3)* %41, align 1, !tbaa !13
  %42 = getelementptr inbounds [8 x %struct.Best], [8 x %struct.Best] addrspace(3)* @reduction.bests, i64 0, i64 %5
  %43 = getelementptr inbounds %struct.Best, %struct.Best addrspace(3)* %42, i64 0, i32 0
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #14
  %44 = icmp ult i64 %5, 4
  br i1 %44, label %45, label %58

45:
  %46 = getelementptr inbounds %struct.Best, %struct.Best addrspace(3)* %42, i64 4, i32 0
  %47 = load i8, i8 addrspace(3)* %46, align 4, !tbaa !44, !range !46
  %48 = icmp eq i8 %47, 0
  br i1 %48, label %58, label %49

49:
  %50 = load i8, i8 addrspace(3)* %43, align 4, !tbaa !44, !range !46
  %51 = icmp eq i8 %50, 0
  br i1 %51, label %57, label %52

52:
  %53 = getelementptr inbounds %struct.Best, %struct.Best addrspace(3)* %42, i64 4, i32 1
  %54 = load float, float addrspace(3)* %53, align 4, !tbaa !47
  %55 = load float, float addrspace(3)* %19, align 4, !tbaa !47
  %56 = fcmp olt float %54, %55
  br i1 %56, label %57, label %58

57:
  tail call void @llvm.memcpy.p3i8.p3i8.i64(i8 addrspace(3)* noundef align 4 dereferenceable(12) %43, i8 addrspace(3)* noundef align 4 dereferenceable(12) %46, i64 12, i1 false), !tbaa.struct !36
  br label %58

58:
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #14
  %59 = icmp ult i64 %5, 2
  br i1 %59, label %60, label %73

60:
  %61 = getelementptr inbounds %struct.Best, %struct.Best addrspace(3)* %42, i64 2, i32 0
  %62 = load i8, i8 addrspace(3)* %61, align 4, !tbaa !44, !range !46
  %63 = icmp eq i8 %62, 0
  br i1 %63, label %73, label %64

64:
  %65 = load i8, i8 addrspace(3)* %43, align 4, !tbaa !44, !range !46
  %66 = icmp eq i8 %65, 0
  br i1 %66, label %72, label %67

67:
  %68 = getelementptr inbounds %struct.Best, %struct.Best addrspace(3)* %42, i64 2, i32 1
  %69 = load float, float addrspace(3)* %68, align 4, !tbaa !47
  %70 = load float, float addrspace(3)* %19, align 4, !tbaa !47
  %71 = fcmp olt float %69, %70
  br i1 %71, label %72, label %73

72:
  tail call void @llvm.memcpy.p3i8.p3i8.i64(i8 addrspace(3)* noundef align 4 dereferenceable(12) %43, i8 addrspace(3)* noundef align 4 dereferenceable(12) %61, i64 12, i1 false), !tbaa.struct !36
  br label %73

73:
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #14
  %74 = icmp eq i64 %5, 0
  br i1 %74, label %75, label %88

75:
  %76 = getelementptr inbounds %struct.Best, %struct.Best addrspace(3)* %42, i64 1, i32 0
  %77 = load i8, i8 addrspace(3)* %76, align 4, !tbaa !44, !range !46
  %78 = icmp eq i8 %77, 0
  br i1 %78, label %88, label %79

79:
  %80 = load i8, i8 addrspace(3)* %43, align 4, !tbaa !44, !range !46
  %81 = icmp eq i8 %80, 0
  br i1 %81, label %87, label %82

82:
  %83 = getelementptr inbounds %struct.Best, %struct.Best addrspace(3)* %42, i64 1, i32 1
  %84 = load float, float addrspace(3)* %83, align 4, !tbaa !47
  %85 = load float, float addrspace(3)* %19, align 4, !tbaa !47
  %86 = fcmp olt float %84, %85
  br i1 %86, label %87, label %88

87:
  tail call void @llvm.memcpy.p3i8.p3i8.i64(i8 addrspace(3)* noundef align 4 dereferenceable(12) %43, i8 addrspace(3)* noundef align 4 dereferenceable(12) %76, i64 12, i1 false), !tbaa.struct !36
  br label %88

88:
  %89 = shl i64 %3, 3
  %90 = getelementptr inbounds i32, i32 addrspace(1)* %0, i64 %89
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #14
  %91 = load i8, i8 addrspace(3)* getelementptr inbounds ([8 x %struct.Best], [8 x %struct.Best] addrspace(3)* @reduction.bests, i64 0, i64 0, i32 0), align 4, !tbaa.struct !36
  %92 = load float, float addrspace(3)* getelementptr inbounds ([8 x %struct.Best], [8 x %struct.Best] addrspace(3)* @reduction.bests, i64 0, i64 0, i32 1), align 4, !tbaa.struct !41
  %93 = load i16, i16 addrspace(3)* getelementptr inbounds ([8 x %struct.Best], [8 x %struct.Best] addrspace(3)* @reduction.bests, i64 0, i64 0, i32 2, i64 0), align 4, !tbaa.struct !42
  %94 = load i16, i16 addrspace(3)* getelementptr inbounds ([8 x %struct.Best], [8 x %struct.Best] addrspace(3)* @reduction.bests, i64 0, i64 0, i32 2, i64 1), align 2, !tbaa.struct !43
  %95 = and i8 %91, 1
  %96 = zext i8 %95 to i32
  store i32 %96, i32 addrspace(1)* %90, align 4, !tbaa !8
  %97 = fptoui float %92 to i32
  %98 = getelementptr inbounds i32, i32 addrspace(1)* %90, i64 1
  store i32 %97, i32 addrspace(1)* %98, align 4, !tbaa !8
  %99 = zext i16 %93 to i32
  %100 = getelementptr inbounds i32, i32 addrspace(1)* %90, i64 2
  store i32 %99, i32 addrspace(1)* %100, align 4, !tbaa !8
  %101 = zext i16 %94 to i32
  %102 = getelementptr inbounds i32, i32 addrspace(1)* %90, i64 3
  store i32 %101, i32 addrspace(1)* %102, align 4, !tbaa !8
  %103 = sub i64 7, %5
  %104 = getelementptr inbounds i32, i32 addrspace(1)* %4, i64 7
  %105 = load i32, i32 addrspace(1)* %104, align 4, !tbaa !8
  %106 = urem i32 %105, 3
  %107 = zext i32 %106 to i64
  %108 = getelementptr inbounds i32, i32 addrspace(1)* %4, i64 8
  %109 = load i32, i32 addrspace(1)* %108, align 4, !tbaa !8
  %110 = and i32 %109, 1
  %111 = zext i32 %110 to i64
  %112 = getelementptr inbounds [8 x [3 x [2 x i8]]], [8 x [3 x [2 x i8]]] addrspace(3)* @reduction.grid, i64 0, i64 %103, i64 %107, i64 %111
  %113 = load i8, i8 addrspace(3)* %112, align 1, !tbaa !13
  %114 = zext i8 %113 to i32
  %115 = getelementptr inbounds i32, i32 addrspace(1)* %90, i64 4
  store i32 %114, i32 addrspace(1)* %115, align 4, !tbaa !8
  ret void
}

declare dso_local spir_func i64 @_Z12get_local_idj(i32 noundef) local_unnamed_addr #2

declare dso_local spir_func void @_Z7barrierj(i32 noundef) local_unnamed_addr #9

define dso_local spir_kernel void @links(i32 addrspace(1)* nocapture noundef writeonly align 4 %0, i32 addrspace(1)* noundef align 4 %1) local_unnamed_addr #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 {
  %3 = alloca [10 x %struct.Node], align 8
  %4 = alloca %struct.Node*, align 8
  %5 = alloca [10 x %struct.Node*], align 8
  %6 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #12
  %7 = getelementptr inbounds i32, i32 addrspace(1)* %1, i64 %6
  %8 = bitcast [10 x %struct.Node]* %3 to i8*
  call void @llvm.lifetime.start.p0i8(i64 240, i8* nonnull %8) #13
  %9 = bitcast %struct.Node** %4 to i8*
  call void @llvm.lifetime.start.p0i8(i64 8, i8* nonnull %9)
  store %struct.Node* null, %struct.Node** %4, align 8, !tbaa !32
  %10 = bitcast [10 x %struct.Node*]* %5 to i8*
  call void @llvm.lifetime.start.p0i8(i64 80, i8* nonnull %10) #13
  %11 = getelementptr inbounds [10 x %struct.Node*], [10 x %struct.Node*]* %5, i64 0, i64 0
  %12 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 5
  %13 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 20
  %14 = load i32, i32 addrspace(1)* %13, align 4, !tbaa !8
  %15 = urem i32 %14, 6
  %16 = zext i32 %15 to i64
  %17 = getelementptr inbounds i32, i32 addrspace(1)* %12, i64 %16
  %18 = icmp eq i32 addrspace(1)* %7, %17
  br i1 %18, label %60, label %19

19:
  %20 = getelementptr inbounds [10 x %struct.Node], [10 x %struct.Node]* %3, i64 0, i64 0
  %21 = getelementptr inbounds [10 x %struct.Node], [10 x %struct.Node]* %3, i64 0, i64 0, i32 2
  %22 = getelementptr inbounds [10 x %struct.Node], [10 x %struct.Node]* %3, i64 0, i64 9
  br label %27

23:
  %24 = getelementptr inbounds %struct.Node, %struct.Node* %29, i64 1
  %25 = getelementptr inbounds %struct.Node, %struct.Node* %29, i64 1, i32 2
  %26 = icmp eq i32 addrspace(1)* %31, %17
  br i1 %26, label %49, label %27

27:
  %28 = phi i32* [ %21, %19 ], [ %25, %23 ]
  %29 = phi %struct.Node* [ %20, %19 ], [ %24, %23 ]
  %30 = phi i32 addrspace(1)* [ %7, %19 ], [ %31, %23 ]
  %31 = getelementptr inbounds i32, i32 addrspace(1)* %30, i64 1
  %32 = load i32, i32 addrspace(1)* %30, align 4, !tbaa !8
  store i32 %32, i32* %28, align 4, !tbaa !8
  %33 = load %struct.Node*, %struct.Node** %4, align 8, !tbaa !32
  %34 = icmp eq %struct.Node* %33, null
  br i1 %34, label %45, label %35

35:
  %36 = phi %struct.Node* [ %43, %35 ], [ %33, %27 ]
  %37 = getelementptr inbounds %struct.Node, %struct.Node* %36, i64 0, i32 2
  %38 = load i32, i32* %37, align 8, !tbaa !48
  %39 = icmp ult i32 %32, %38
  %40 = getelementptr inbounds %struct.Node, %struct.Node* %36, i64 0, i32 0
  %41 = getelementptr inbounds %struct.Node, %struct.Node* %36, i64 0, i32 1
  %42 = select i1 %39, %struct.Node** %40, %struct.Node** %41
  %43 = load %struct.Node*, %struct.Node** %42, align 8, !tbaa !32
  %44 = icmp eq %struct.Node* %43, null
  br i1 %44, label %45, label %35

45:
  %46 = phi %struct.Node** [ %4, %27 ], [ %42, %35 ]
  %47 = bitcast %struct.Node* %29 to i8*
  call void @llvm.memset.p0i8.i64(i8* noundef nonnull align 8 dereferenceable(16) %47, i8 0, i64 16, i1 false)
  store %struct.Node* %29, %struct.Node** %46, align 8, !tbaa !32
  %48 = icmp eq %struct.Node* %29, %22
  br i1 %48, label %49, label %23

49:
  %50 = phi i32 addrspace(1)* [ %17, %23 ], [ %31, %45 ]
  %51 = load %struct.Node*, %struct.Node** %4, align 8, !tbaa !32
  %52 = icmp eq %struct.Node* %51, null
  br i1 %52, label %60, label %53

53:
  %54 = ptrtoint [10 x %struct.Node]* %3 to i64
  br label %55

55:
  %56 = phi %struct.Node* [ %51, %53 ], [ %92, %78 ]
  %57 = phi i32 [ 0, %53 ], [ %90, %78 ]
  %58 = phi %struct.Node** [ %11, %53 ], [ %80, %78 ]
  %59 = icmp eq %struct.Node* %56, null
  br i1 %59, label %78, label %71

60:
  %61 = phi i32 addrspace(1)* [ %50, %49 ], [ %7, %2 ], [ %50, %78 ]
  %62 = phi i32 [ 0, %49 ], [ 0, %2 ], [ %90, %78 ]
  %63 = shl i64 %6, 3
  %64 = getelementptr inbounds i32, i32 addrspace(1)* %0, i64 %63
  store i32 %62, i32 addrspace(1)* %64, align 4, !tbaa !8
  %65 = ptrtoint i32 addrspace(1)* %61 to i64
  %66 = ptrtoint i32 addrspace(1)* %7 to i64
  %67 = sub i64 %65, %66
  %68 = lshr exact i64 %67, 2
  %69 = trunc i64 %68 to i32
  %70 = getelementptr inbounds i32, i32 addrspace(1)* %64, i64 1
  store i32 %69, i32 addrspace(1)* %70, align 4, !tbaa !8
  call void @llvm.lifetime.end.p0i8(i64 80, i8* nonnull %10) #13
  call void @llvm.lifetime.end.p0i8(i64 8, i8* nonnull %9)
  call void @llvm.lifetime.end.p0i8(i64 240, i8* nonnull %8) #13
  ret void

71:
  %72 = phi %struct.Node* [ %76, %71 ], [ %56, %55 ]
  %73 = phi %struct.Node** [ %74, %71 ], [ %58, %55 ]
  %74 = getelementptr inbounds %struct.Node*, %struct.Node** %73, i64 1
  store %struct.Node* %72, %struct.Node** %73, align 8, !tbaa !32
  %75 = getelementptr inbounds %struct.Node, %struct.Node* %72, i64 0, i32 0
  %76 = load %struct.Node*, %struct.Node** %75, align 8, !tbaa !50
  %77 = icmp eq %struct.Node* %76, null
  br i1 %77, label %78, label %71

78:
  %79 = phi %struct.Node** [ %58, %55 ], [ %74, %71 ]
  %80 = getelementptr inbounds %struct.Node*, %struct.Node** %79, i64 -1
  %81 = load %struct.Node*, %struct.Node** %80, align 8, !tbaa !32
  %82 = mul i32 %57, 33
  %83 = getelementptr inbounds %struct.Node, %struct.Node* %81, i64 0, i32 2
  %84 = load i32, i32* %83, align 8, !tbaa !48
  %85 = add i32 %84, %82
  %86 = ptrtoint %struct.Node* %81 to i64
  %87 = sub i64 %86, %54
  %88 = sdiv exact i64 %87, 24
  %89 = trunc i64 %88 to i32
  %90 = add i32 %85, %89
  %91 = getelementptr inbounds %struct.Node, %struct.Node* %81, i64 0, i32 1
  %92 = load %struct.Node*, %struct.Node** %91, align 8, !tbaa !32
  %93 = icmp ne %struct.Node* %92, null
  %94 = icmp ne %struct.Node** %80, %11
  %95 = or i1 %94, %93
  br i1 %95, label %55, label %60
}

define dso_local spir_kernel void @shifting(i32 addrspace(1)* nocapture noundef align 4 %0, i32 addrspace(1)* nocapture noundef readonly align 4 %1) local_unnamed_addr #6 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 {
  %3 = alloca [24 x i16], align 2
  %4 = alloca [3 x [4 x [2 x i32]]], align 4
  %5 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #12
  %6 = shl i64 %5, 3
  %7 = getelementptr inbounds i32, i32 addrspace(1)* %1, i64 %5
  %8 = bitcast [24 x i16]* %3 to i8*
  call void @llvm.lifetime.start.p0i8(i64 48, i8* nonnull %8) #13
  %9 = bitcast [3 x [4 x [2 x i32]]]* %4 to i8*
  call void @llvm.lifetime.start.p0i8(i64 96, i8* nonnull %9) #13
  call void @llvm.memset.p0i8.i64(i8* noundef nonnull align 4 dereferenceable(96) %9, i8 0, i64 96, i1 false)
  br label %40

10:
  %11 = getelementptr inbounds i32, i32 addrspace(1)* %0, i64 %6
  %12 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 24
  %13 = load i32, i32 addrspace(1)* %12, align 4, !tbaa !8
  %14 = freeze i32 %13
  %15 = urem i32 %14, 20
  %16 = icmp eq i32 %15, 0
  br i1 %16, label %49, label %17

17:
  %18 = icmp ult i32 %15, 10
  %19 = urem i32 %14, 20
  %20 = icmp eq i32 %19, 0
  %21 = or i1 %18, %20
  br i1 %21, label %38, label %22

22:
  %23 = and i32 %15, 30
  br label %24

24:
  %25 = phi i32 [ 0, %22 ], [ %34, %24 ]
  %26 = add i32 %25, 2
  %27 = zext i32 %26 to i64
  %28 = getelementptr inbounds [24 x i16], [24 x i16]* %3, i64 0, i64 %27
  %29 = bitcast i16* %28 to <2 x i16>*
  %30 = load <2 x i16>, <2 x i16>* %29, align 2, !tbaa !26
  %31 = zext i32 %25 to i64
  %32 = getelementptr inbounds [24 x i16], [24 x i16]* %3, i64 0, i64 %31
  %33 = bitcast i16* %32 to <2 x i16>*
  store <2 x i16> %30, <2 x i16>* %33, align 2, !tbaa !26
  %34 = add nuw i32 %25, 2
  %35 = icmp eq i32 %34, %23
  br i1 %35, label %36, label %24, !llvm.loop !51

36:
  %37 = icmp eq i32 %15, %23
  br i1 %37, label %49, label %38

38:
  %39 = phi i32 [ 0, %17 ], [ %23, %36 ]
  br label %55

40:
  %41 = phi i32 [ 0, %2 ], [ %47, %40 ]
  %42 = zext i32 %41 to i64
  %43 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 %42
  %44 = load i32, i32 addrspace(1)* %43, align 4, !tbaa !8
  %45 = trunc i32 %44 to i16
  %46 = getelementptr inbounds [24 x i16], [24 x i16]* %3, i64 0, i64 %42
  store i16 %45, i16* %46, align 2, !tbaa !26
  %47 = add nuw nsw i32 %41, 1
  %48 = icmp ult i32 %41, 23
  br i1 %48, label %40, label %10

49:
  %50 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 25
  %51 = load i32, i32 addrspace(1)* %50, align 4, !tbaa !8
  %52 = freeze i32 %51
  %53 = urem i32 %52, 22
  %54 = icmp eq i32 %53, 0
  br i1 %54, label %65, label %80

55:
  %56 = phi i32 [ %63, %55 ], [ %39, %38 ]
  %57 = add i32 %56, 2
  %58 = zext i32 %57 to i64
  %59 = getelementptr inbounds [24 x i16], [24 x i16]* %3, i64 0, i64 %58
  %60 = load i16, i16* %59, align 2, !tbaa !26
  %61 = zext i32 %56 to i64
  %62 = getelementptr inbounds [24 x i16], [24 x i16]* %3, i64 0, i64 %61
  store i16 %60, i16* %62, align 2, !tbaa !26
  %63 = add nuw i32 %56, 1
  %64 = icmp ult i32 %63, %15
  br i1 %64, label %55, label %49, !llvm.loop !53

65:
  %66 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 26
  %67 = load i32, i32 addrspace(1)* %66, align 4, !tbaa !8
  %68 = freeze i32 %67
  %69 = urem i32 %68, 12
  %70 = zext i32 %69 to i64
  %71 = getelementptr [24 x i16], [24 x i16]* %3, i64 0, i64 %70
  %72 = bitcast i16* %71 to i8*
  %73 = urem i32 %68, 12
  %74 = add i32 %68, 14
  %75 = add i32 %73, %68
  %76 = sub i32 %74, %75
  %77 = zext i32 %76 to i64
  %78 = shl nuw nsw i64 %77, 1
  %79 = add nuw nsw i64 %78, 2
  call void @llvm.memset.p0i8.i64(i8* noundef nonnull align 2 dereferenceable(1) %72, i8 1, i64 %79, i1 false), !tbaa !26
  br label %95

80:
  %81 = phi i32 [ %88, %80 ], [ %53, %49 ]
  %82 = zext i32 %81 to i64
  %83 = getelementptr inbounds [24 x i16], [24 x i16]* %3, i64 0, i64 %82
  %84 = load i16, i16* %83, align 2, !tbaa !26
  %85 = add i32 %81, 1
  %86 = zext i32 %85 to i64
  %87 = getelementptr inbounds [24 x i16], [24 x i16]* %3, i64 0, i64 %86
  store i16 %84, i16* %87, align 2, !tbaa !26
  %88 = add i32 %81, -1
  %89 = icmp eq i32 %88, 0
  br i1 %89, label %65, label %80, !llvm.loop !54

90:
  %91 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 27
  %92 = load i32, i32 addrspace(1)* %91, align 4, !tbaa !8
  %93 = urem i32 %92, 9
  %94 = icmp eq i32 %93, 0
  br i1 %94, label %117, label %188

95:
  %96 = phi i32 [ %115, %95 ], [ 0, %65 ]
  %97 = sub nuw nsw i32 23, %96
  %98 = zext i32 %97 to i64
  %99 = getelementptr inbounds [24 x i16], [24 x i16]* %3, i64 0, i64 %98
  %100 = load i16, i16* %99, align 2, !tbaa !26
  %101 = zext i16 %100 to i32
  %102 = zext i32 %96 to i64
  %103 = getelementptr inbounds [24 x i16], [24 x i16]* %3, i64 0, i64 %102
  %104 = load i16, i16* %103, align 2, !tbaa !26
  %105 = urem i16 %104, 3
  %106 = zext i16 %105 to i64
  %107 = and i32 %96, 3
  %108 = zext i32 %107 to i64
  %109 = trunc i32 %96 to i8
  %110 = udiv i8 %109, 12
  %111 = zext i8 %110 to i64
  %112 = getelementptr inbounds [3 x [4 x [2 x i32]]], [3 x [4 x [2 x i32]]]* %4, i64 0, i64 %106, i64 %108, i64 %111
  %113 = load i32, i32* %112, align 4, !tbaa !8
  %114 = add nsw i32 %113, %101
  store i32 %114, i32* %112, align 4, !tbaa !8
  %115 = add nuw nsw i32 %96, 1
  %116 = icmp ult i32 %96, 23
  br i1 %116, label %95, label %90

117:
  %118 = load i32, i32 addrspace(1)* %7, align 4, !tbaa !8
  %119 = and i32 %118, 1
  %120 = zext i32 %119 to i64
  %121 = getelementptr inbounds [3 x [4 x [2 x i32]]], [3 x [4 x [2 x i32]]]* %4, i64 0, i64 0, i64 0, i64 %120
  %122 = load i32, i32* %121, align 4, !tbaa !8
  %123 = load i32, i32 addrspace(1)* %11, align 4, !tbaa !8
  %124 = add i32 %123, %122
  store i32 %124, i32 addrspace(1)* %11, align 4, !tbaa !8
  %125 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 1
  %126 = load i32, i32 addrspace(1)* %125, align 4, !tbaa !8
  %127 = and i32 %126, 1
  %128 = zext i32 %127 to i64
  %129 = getelementptr inbounds [3 x [4 x [2 x i32]]], [3 x [4 x [2 x i32]]]* %4, i64 0, i64 1, i64 0, i64 %128
  %130 = load i32, i32* %129, align 4, !tbaa !8
  %131 = getelementptr inbounds i32, i32 addrspace(1)* %11, i64 1
  %132 = load i32, i32 addrspace(1)* %131, align 4, !tbaa !8
  %133 = add i32 %132, %130
  store i32 %133, i32 addrspace(1)* %131, align 4, !tbaa !8
  %134 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 2
  %135 = load i32, i32 addrspace(1)* %134, align 4, !tbaa !8
  %136 = and i32 %135, 1
  %137 = zext i32 %136 to i64
  %138 = getelementptr inbounds [3 x [4 x [2 x i32]]], [3 x [4 x [2 x i32]]]* %4, i64 0, i64 2, i64 1, i64 %137
  %139 = load i32, i32* %138, align 4, !tbaa !8
  %140 = getelementptr inbounds i32, i32 addrspace(1)* %11, i64 2
  %141 = load i32, i32 addrspace(1)* %140, align 4, !tbaa !8
  %142 = add i32 %141, %139
  store i32 %142, i32 addrspace(1)* %140, align 4, !tbaa !8
  %143 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 3
  %144 = load i32, i32 addrspace(1)* %143, align 4, !tbaa !8
  %145 = and i32 %144, 1
  %146 = zext i32 %145 to i64
  %147 = getelementptr inbounds [3 x [4 x [2 x i32]]], [3 x [4 x [2 x i32]]]* %4, i64 0, i64 0, i64 1, i64 %146
  %148 = load i32, i32* %147, align 4, !tbaa !8
  %149 = getelementptr inbounds i32, i32 addrspace(1)* %11, i64 3
  %150 = load i32, i32 addrspace(1)* %149, align 4, !tbaa !8
  %151 = add i32 %150, %148
  store i32 %151, i32 addrspace(1)* %149, align 4, !tbaa !8
  %152 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 4
  %153 = load i32, i32 addrspace(1)* %152, align 4, !tbaa !8
  %154 = and i32 %153, 1
  %155 = zext i32 %154 to i64
  %156 = getelementptr inbounds [3 x [4 x [2 x i32]]], [3 x [4 x [2 x i32]]]* %4, i64 0, i64 1, i64 2, i64 %155
  %157 = load i32, i32* %156, align 4, !tbaa !8
  %158 = getelementptr inbounds i32, i32 addrspace(1)* %11, i64 4
  %159 = load i32, i32 addrspace(1)* %158, align 4, !tbaa !8
  %160 = add i32 %159, %157
  store i32 %160, i32 addrspace(1)* %158, align 4, !tbaa !8
  %161 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 5
  %162 = load i32, i32 addrspace(1)* %161, align 4, !tbaa !8
  %163 = and i32 %162, 1
  %164 = zext i32 %163 to i64
  %165 = getelementptr inbounds [3 x [4 x [2 x i32]]], [3 x [4 x [2 x i32]]]* %4, i64 0, i64 2, i64 2, i64 %164
  %166 = load i32, i32* %165, align 4, !tbaa !8
  %167 = getelementptr inbounds i32, i32 addrspace(1)* %11, i64 5
  %168 = load i32, i32 addrspace(1)* %167, align 4, !tbaa !8
  %169 = add i32 %168, %166
  store i32 %169, i32 addrspace(1)* %167, align 4, !tbaa !8
  %170 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 6
  %171 = load i32, i32 addrspace(1)* %170, align 4, !tbaa !8
  %172 = and i32 %171, 1
  %173 = zext i32 %172 to i64
  %174 = getelementptr inbounds [3 x [4 x [2 x i32]]], [3 x [4 x [2 x i32]]]* %4, i64 0, i64 0, i64 3, i64 %173
  %175 = load i32, i32* %174, align 4, !tbaa !8
  %176 = getelementptr inbounds i32, i32 addrspace(1)* %11, i64 6
  %177 = load i32, i32 addrspace(1)* %176, align 4, !tbaa !8
  %178 = add i32 %177, %175
  store i32 %178, i32 addrspace(1)* %176, align 4, !tbaa !8
  %179 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 7
  %180 = load i32, i32 addrspace(1)* %179, align 4, !tbaa !8
  %181 = and i32 %180, 1
  %182 = zext i32 %181 to i64
  %183 = getelementptr inbounds [3 x [4 x [2 x i32]]], [3 x [4 x [2 x i32]]]* %4, i64 0, i64 1, i64 3, i64 %182
  %184 = load i32, i32* %183, align 4, !tbaa !8
  %185 = getelementptr inbounds i32, i32 addrspace(1)* %11, i64 7
  %186 = load i32, i32 addrspace(1)* %185, align 4, !tbaa !8
  %187 = add i32 %186, %184
  store i32 %187, i32 addrspace(1)* %185, align 4, !tbaa !8
  call void @llvm.lifetime.end.p0i8(i64 96, i8* nonnull %9) #13
  call void @llvm.lifetime.end.p0i8(i64 48, i8* nonnull %8) #13
  ret void

188:
  %189 = phi i32 [ %196, %188 ], [ 0, %90 ]
  %190 = add i32 %189, 30
  %191 = zext i32 %190 to i64
  %192 = getelementptr inbounds i32, i32 addrspace(1)* %7, i64 %191
  %193 = load i32, i32 addrspace(1)* %192, align 4, !tbaa !8
  %194 = zext i32 %189 to i64
  %195 = getelementptr inbounds i32, i32 addrspace(1)* %11, i64 %194
  store i32 %193, i32 addrspace(1)* %195, align 4, !tbaa !8
  %196 = add nuw i32 %189, 1
  %197 = load i32, i32 addrspace(1)* %91, align 4, !tbaa !8
  %198 = urem i32 %197, 9
  %199 = icmp ult i32 %196, %198
  br i1 %199, label %188, label %117
}

declare void @llvm.memcpy.p3i8.p3i8.i64(i8 addrspace(3)* noalias nocapture writeonly, i8 addrspace(3)* noalias nocapture readonly, i64, i1 immarg) #4

declare <4 x i32> @llvm.smin.v4i32(<4 x i32>, <4 x i32>) #10

declare i16 @llvm.sadd.sat.i16(i16, i16) #10

declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64) #10

declare i32 @llvm.bswap.i32(i32) #10

declare i32 @llvm.fshl.i32(i32, i32, i32) #10

declare i67 @llvm.vector.reduce.mul.v4i67(<4 x i67>) #11

attributes #0 = { convergent nofree norecurse nounwind "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { argmemonly mustprogress nocallback nofree nosync nounwind willreturn }
attributes #2 = { convergent mustprogress nofree nounwind readnone willreturn "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { argmemonly mustprogress nocallback nofree nounwind willreturn writeonly }
attributes #4 = { argmemonly mustprogress nocallback nofree nounwind willreturn }
attributes #5 = { argmemonly mustprogress nofree noinline norecurse nosync nounwind willreturn "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { argmemonly convergent nofree norecurse nounwind "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #7 = { argmemonly convergent mustprogress nofree norecurse nounwind willreturn "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #8 = { convergent norecurse nounwind "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #9 = { convergent "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { nocallback nofree nosync nounwind readnone speculatable willreturn }
attributes #11 = { nocallback nofree nosync nounwind readnone willreturn }
attributes #12 = { convergent nounwind readnone willreturn }
attributes #13 = { nounwind }
attributes #14 = { convergent nounwind }

!llvm.module.flags = !{!0, !1}
!opencl.ocl.version = !{!2}
!opencl.spir.version = !{!2}
!llvm.ident = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{i32 1, i32 2}
!3 = !{!"Debian clang version 15.0.6"}
!4 = !{i32 1, i32 1}
!5 = !{!"none", !"none"}
!6 = !{!"uint*", !"uint*"}
!7 = !{!"", !"const"}
!8 = !{!9, !9, i64 0}
!9 = !{!"int", !10, i64 0}
!10 = !{!"omnipotent char", !11, i64 0}
!11 = !{!"Simple C/C++ TBAA"}
!12 = !{i64 0, i64 1, !13, i64 2, i64 6, !13, i64 8, i64 8, !14}
!13 = !{!10, !10, i64 0}
!14 = !{!15, !15, i64 0}
!15 = !{!"long", !10, i64 0}
!16 = !{i64 0, i64 6, !13, i64 6, i64 8, !14}
!17 = !{i64 0, i64 4, !13, i64 4, i64 8, !14}
!18 = !{i64 0, i64 2, !13, i64 2, i64 8, !14}
!19 = !{i64 0, i64 8, !14}
!20 = !{!21, !10, i64 0}
!21 = !{!"", !10, i64 0, !10, i64 2, !15, i64 8}
!22 = !{!23, !9, i64 0}
!23 = !{!"", !9, i64 0, !10, i64 8}
!24 = !{i64 0, i64 32, !13, i64 32, i64 4, !13, i64 40, i64 8, !13}
!25 = !{!21, !15, i64 8}
!26 = !{!27, !27, i64 0}
!27 = !{!"short", !10, i64 0}
!28 = !{i64 0, i64 1, !13, i64 1, i64 4, !8, i64 5, i64 2, !26, i64 7, i64 8, !14}
!29 = !{i64 0, i64 4, !8, i64 4, i64 2, !26, i64 6, i64 8, !14}
!30 = !{i64 0, i64 2, !26, i64 2, i64 8, !14}
!31 = !{i64 0, i64 8, !32, i64 8, i64 2, !26, i64 16, i64 8, !32}
!32 = !{!33, !33, i64 0}
!33 = !{!"any pointer", !10, i64 0}
!34 = !{i64 0, i64 2, !26, i64 8, i64 8, !32}
!35 = !{i64 0, i64 8, !32}
!36 = !{i64 0, i64 1, !37, i64 4, i64 4, !39, i64 8, i64 4, !13}
!37 = !{!38, !38, i64 0}
!38 = !{!"bool", !10, i64 0}
!39 = !{!40, !40, i64 0}
!40 = !{!"float", !10, i64 0}
!41 = !{i64 0, i64 4, !39, i64 4, i64 4, !13}
!42 = !{i64 0, i64 4, !13}
!43 = !{i64 0, i64 2, !13}
!44 = !{!45, !38, i64 0}
!45 = !{!"", !38, i64 0, !40, i64 4, !10, i64 8}
!46 = !{i8 0, i8 2}
!47 = !{!45, !40, i64 4}
!48 = !{!49, !9, i64 16}
!49 = !{!"Node", !33, i64 0, !33, i64 8, !9, i64 16}
!50 = !{!49, !33, i64 0}
!51 = distinct !{!51, !52}
!52 = !{!"llvm.loop.isvectorized", i32 1}
!53 = distinct !{!53, !52}
!54 = distinct !{!54, !52}
