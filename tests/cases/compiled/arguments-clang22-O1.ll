; Made by sources/build from arguments.cl.
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64"

%union.anon.0 = type { [8 x <3 x float>], [16 x i8] }
%struct.Rule = type { ptr addrspace(2), ptr addrspace(2), ptr addrspace(1), <3 x i8>, double }
%struct.Object = type { %struct.Affine, [2 x %struct.anon], <3 x i64> }
%struct.Affine = type { [3 x <4 x float>] }
%struct.anon = type { <2 x i16>, [3 x i8] }
%struct.Hit = type { i8, %union.anon }
%union.anon = type { float }
%struct.Tile = type { ptr addrspace(3), i64 }

@first_label = dso_local addrspace(2) constant [2 x i8] c"a\00", align 1
@last_label = dso_local addrspace(2) constant [5 x i8] c"last\00", align 1
@last = dso_local addrspace(2) constant { ptr addrspace(2), ptr addrspace(2), ptr addrspace(1), <3 x i8>, [4 x i8], double } { ptr addrspace(2) null, ptr addrspace(2) @last_label, ptr addrspace(1) addrspacecast (ptr addrspace(4) null to ptr addrspace(1)), <3 x i8> <i8 1, i8 -1, i8 2>, [4 x i8] zeroinitializer, double 1.250000e-01 }, align 8
@middle = dso_local addrspace(2) constant { ptr addrspace(2), ptr addrspace(2), ptr addrspace(1), <3 x i8>, [4 x i8], double } { ptr addrspace(2) @last, ptr addrspace(2) null, ptr addrspace(1) addrspacecast (ptr addrspace(4) null to ptr addrspace(1)), <3 x i8> splat (i8 -3), [4 x i8] zeroinitializer, double -2.000000e+00 }, align 8
@rules = dso_local addrspace(2) constant [2 x { ptr addrspace(2), ptr addrspace(2), ptr addrspace(1), <3 x i8>, [4 x i8], double }] [{ ptr addrspace(2), ptr addrspace(2), ptr addrspace(1), <3 x i8>, [4 x i8], double } { ptr addrspace(2) @middle, ptr addrspace(2) @first_label, ptr addrspace(1) addrspacecast (ptr addrspace(4) null to ptr addrspace(1)), <3 x i8> <i8 5, i8 6, i8 7>, [4 x i8] zeroinitializer, double 1.000000e+10 }, { ptr addrspace(2), ptr addrspace(2), ptr addrspace(1), <3 x i8>, [4 x i8], double } { ptr addrspace(2) @last, ptr addrspace(2) null, ptr addrspace(1) addrspacecast (ptr addrspace(4) null to ptr addrspace(1)), <3 x i8> zeroinitializer, [4 x i8] zeroinitializer, double 0.000000e+00 }], align 8
@tiles.room = internal addrspace(3) global %union.anon.0 undef, align 16
@tiles.any = internal unnamed_addr addrspace(3) global i8 undef, align 1

define dso_local spir_kernel void @chains(ptr addrspace(1) noundef align 4 captures(address) %0, ptr addrspace(1) noundef readonly align 4 captures(none) %1) local_unnamed_addr #0 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !10 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 {
  %3 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #15
  %4 = shl i64 %3, 5
  %5 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 %4
  %6 = getelementptr inbounds nuw i32, ptr addrspace(1) %1, i64 %3
  %7 = load i32, ptr addrspace(1) %6, align 4, !tbaa !4
  %8 = and i32 %7, 1
  %9 = zext nneg i32 %8 to i64
  %10 = getelementptr inbounds nuw %struct.Rule, ptr addrspace(2) @rules, i64 %9
  %11 = icmp eq ptr addrspace(2) %10, null
  br i1 %11, label %17, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 4
  %14 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 8
  br label %27

15:
  %16 = bitcast double %36 to <2 x i32>
  br label %17

17:
  %18 = phi <3 x i32> [ zeroinitializer, %2 ], [ %54, %15 ]
  %19 = phi <2 x i32> [ zeroinitializer, %2 ], [ %16, %15 ]
  %20 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 12
  %21 = load i32, ptr addrspace(1) %20, align 4, !tbaa !4
  %22 = and i32 %21, 1
  %23 = icmp eq i32 %22, 0
  %24 = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 16
  %25 = icmp eq ptr addrspace(1) %24, addrspacecast (ptr addrspace(4) null to ptr addrspace(1))
  %26 = select i1 %23, i1 true, i1 %25
  br i1 %26, label %73, label %72

27:
  %28 = phi double [ 0.000000e+00, %12 ], [ %36, %66 ]
  %29 = phi <3 x i32> [ zeroinitializer, %12 ], [ %54, %66 ]
  %30 = phi ptr addrspace(2) [ %10, %12 ], [ %70, %66 ]
  %31 = getelementptr inbounds nuw i8, ptr addrspace(2) %30, i64 32
  %32 = load double, ptr addrspace(2) %31, align 8, !tbaa !12
  %33 = load i32, ptr addrspace(1) %13, align 4, !tbaa !4
  %34 = sitofp i32 %33 to double
  %35 = fmul double %32, %34
  %36 = fadd double %28, %35
  %37 = getelementptr inbounds nuw i8, ptr addrspace(2) %30, i64 24
  %38 = load i8, ptr addrspace(2) %37, align 8
  %39 = sext i8 %38 to i32
  %40 = insertelement <3 x i32> poison, i32 %39, i64 0
  %41 = getelementptr inbounds nuw i8, ptr addrspace(2) %30, i64 25
  %42 = load i8, ptr addrspace(2) %41, align 1
  %43 = sext i8 %42 to i32
  %44 = insertelement <3 x i32> %40, i32 %43, i64 1
  %45 = getelementptr inbounds nuw i8, ptr addrspace(2) %30, i64 26
  %46 = load i8, ptr addrspace(2) %45, align 2
  %47 = sext i8 %46 to i32
  %48 = insertelement <3 x i32> %44, i32 %47, i64 2
  %49 = load i32, ptr addrspace(1) %14, align 4, !tbaa !4
  %50 = and i32 %49, 255
  %51 = insertelement <3 x i32> poison, i32 %50, i64 0
  %52 = shufflevector <3 x i32> %51, <3 x i32> poison, <3 x i32> zeroinitializer
  %53 = mul <3 x i32> %48, %52
  %54 = add <3 x i32> %53, %29
  %55 = getelementptr inbounds nuw i8, ptr addrspace(2) %30, i64 8
  %56 = load ptr addrspace(2), ptr addrspace(2) %55, align 8, !tbaa !19
  %57 = icmp eq ptr addrspace(2) %56, null
  br i1 %57, label %61, label %58

58:
  %59 = load i8, ptr addrspace(2) %56, align 1, !tbaa !20
  %60 = sext i8 %59 to i32
  br label %66

61:
  %62 = getelementptr inbounds nuw i8, ptr addrspace(2) %30, i64 16
  %63 = load ptr addrspace(1), ptr addrspace(2) %62, align 8, !tbaa !21
  %64 = icmp eq ptr addrspace(1) %63, addrspacecast (ptr addrspace(4) null to ptr addrspace(1))
  %65 = zext i1 %64 to i32
  br label %66

66:
  %67 = phi i32 [ %60, %58 ], [ %65, %61 ]
  %68 = load i32, ptr addrspace(1) %5, align 4, !tbaa !4
  %69 = add i32 %68, %67
  store i32 %69, ptr addrspace(1) %5, align 4, !tbaa !4
  %70 = load ptr addrspace(2), ptr addrspace(2) %30, align 8, !tbaa !22
  %71 = icmp eq ptr addrspace(2) %70, null
  br i1 %71, label %15, label %27, !llvm.loop !23

72:
  store i32 24, ptr addrspace(1) %24, align 4, !tbaa !4
  br label %73

73:
  %74 = extractelement <2 x i32> %19, i64 0
  %75 = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 4
  store i32 %74, ptr addrspace(1) %75, align 4, !tbaa !4
  %76 = extractelement <2 x i32> %19, i64 1
  %77 = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 8
  store i32 %76, ptr addrspace(1) %77, align 4, !tbaa !4
  %78 = shufflevector <3 x i32> %18, <3 x i32> poison, <3 x i32> <i32 poison, i32 2, i32 poison>
  %79 = mul nsw <3 x i32> %18, %78
  %80 = shufflevector <3 x i32> %79, <3 x i32> poison, <3 x i32> <i32 1, i32 poison, i32 poison>
  %81 = xor <3 x i32> %80, %18
  %82 = extractelement <3 x i32> %81, i64 0
  %83 = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 12
  store i32 %82, ptr addrspace(1) %83, align 4, !tbaa !4
  ret void
}

define dso_local spir_func void @__clang_ocl_kern_imp_chains(ptr addrspace(1) noundef align 4 captures(address) %0, ptr addrspace(1) noundef readonly align 4 captures(none) %1) local_unnamed_addr #1 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !10 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 {
  %3 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #15
  %4 = shl i64 %3, 5
  %5 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 %4
  %6 = getelementptr inbounds nuw i32, ptr addrspace(1) %1, i64 %3
  %7 = load i32, ptr addrspace(1) %6, align 4, !tbaa !4
  %8 = and i32 %7, 1
  %9 = zext nneg i32 %8 to i64
  %10 = getelementptr inbounds nuw %struct.Rule, ptr addrspace(2) @rules, i64 %9
  %11 = icmp eq ptr addrspace(2) %10, null
  br i1 %11, label %17, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 4
  %14 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 8
  br label %27

15:
  %16 = bitcast double %36 to <2 x i32>
  br label %17

17:
  %18 = phi <3 x i32> [ zeroinitializer, %2 ], [ %54, %15 ]
  %19 = phi <2 x i32> [ zeroinitializer, %2 ], [ %16, %15 ]
  %20 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 12
  %21 = load i32, ptr addrspace(1) %20, align 4, !tbaa !4
  %22 = and i32 %21, 1
  %23 = icmp eq i32 %22, 0
  %24 = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 16
  %25 = icmp eq ptr addrspace(1) %24, addrspacecast (ptr addrspace(4) null to ptr addrspace(1))
  %26 = select i1 %23, i1 true, i1 %25
  br i1 %26, label %73, label %72

27:
  %28 = phi double [ 0.000000e+00, %12 ], [ %36, %66 ]
  %29 = phi <3 x i32> [ zeroinitializer, %12 ], [ %54, %66 ]
  %30 = phi ptr addrspace(2) [ %10, %12 ], [ %70, %66 ]
  %31 = getelementptr inbounds nuw i8, ptr addrspace(2) %30, i64 32
  %32 = load double, ptr addrspace(2) %31, align 8, !tbaa !12
  %33 = load i32, ptr addrspace(1) %13, align 4, !tbaa !4
  %34 = sitofp i32 %33 to double
  %35 = fmul double %32, %34
  %36 = fadd double %28, %35
  %37 = getelementptr inbounds nuw i8, ptr addrspace(2) %30, i64 24
  %38 = load i8, ptr addrspace(2) %37, align 8
  %39 = sext i8 %38 to i32
  %40 = insertelement <3 x i32> poison, i32 %39, i64 0
  %41 = getelementptr inbounds nuw i8, ptr addrspace(2) %30, i64 25
  %42 = load i8, ptr addrspace(2) %41, align 1
  %43 = sext i8 %42 to i32
  %44 = insertelement <3 x i32> %40, i32 %43, i64 1
  %45 = getelementptr inbounds nuw i8, ptr addrspace(2) %30, i64 26
  %46 = load i8, ptr addrspace(2) %45, align 2
  %47 = sext i8 %46 to i32
  %48 = insertelement <3 x i32> %44, i32 %47, i64 2
  %49 = load i32, ptr addrspace(1) %14, align 4, !tbaa !4
  %50 = and i32 %49, 255
  %51 = insertelement <3 x i32> poison, i32 %50, i64 0
  %52 = shufflevector <3 x i32> %51, <3 x i32> poison, <3 x i32> zeroinitializer
  %53 = mul <3 x i32> %48, %52
  %54 = add <3 x i32> %53, %29
  %55 = getelementptr inbounds nuw i8, ptr addrspace(2) %30, i64 8
  %56 = load ptr addrspace(2), ptr addrspace(2) %55, align 8, !tbaa !19
  %57 = icmp eq ptr addrspace(2) %56, null
  br i1 %57, label %61, label %58

58:
  %59 = load i8, ptr addrspace(2) %56, align 1, !tbaa !20
  %60 = sext i8 %59 to i32
  br label %66

61:
  %62 = getelementptr inbounds nuw i8, ptr addrspace(2) %30, i64 16
  %63 = load ptr addrspace(1), ptr addrspace(2) %62, align 8, !tbaa !21
  %64 = icmp eq ptr addrspace(1) %63, addrspacecast (ptr addrspace(4) null to ptr addrspace(1))
  %65 = zext i1 %64 to i32
  br label %66

66:
  %67 = phi i32 [ %60, %58 ], [ %65, %61 ]
  %68 = load i32, ptr addrspace(1) %5, align 4, !tbaa !4
  %69 = add i32 %68, %67
  store i32 %69, ptr addrspace(1) %5, align 4, !tbaa !4
  %70 = load ptr addrspace(2), ptr addrspace(2) %30, align 8, !tbaa !22
  %71 = icmp eq ptr addrspace(2) %70, null
  br i1 %71, label %15, label %27, !llvm.loop !23

72:
  store i32 24, ptr addrspace(1) %24, align 4, !tbaa !4
  br label %73

73:
  %74 = extractelement <2 x i32> %19, i64 0
  %75 = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 4
  store i32 %74, ptr addrspace(1) %75, align 4, !tbaa !4
  %76 = extractelement <2 x i32> %19, i64 1
  %77 = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 8
  store i32 %76, ptr addrspace(1) %77, align 4, !tbaa !4
  %78 = shufflevector <3 x i32> %18, <3 x i32> poison, <3 x i32> <i32 poison, i32 2, i32 poison>
  %79 = mul nsw <3 x i32> %18, %78
  %80 = shufflevector <3 x i32> %79, <3 x i32> poison, <3 x i32> <i32 1, i32 poison, i32 poison>
  %81 = xor <3 x i32> %80, %18
  %82 = extractelement <3 x i32> %81, i64 0
  %83 = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 12
  store i32 %82, ptr addrspace(1) %83, align 4, !tbaa !4
  ret void
}

define dso_local spir_kernel void @objects(ptr addrspace(1) noundef writeonly align 4 captures(none) %0, ptr addrspace(1) noundef readonly align 4 captures(none) %1) local_unnamed_addr #2 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !10 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 {
  %3 = alloca %struct.Object, align 32
  %4 = alloca %struct.Object, align 32
  %5 = alloca %struct.Object, align 32
  %6 = alloca [2 x %struct.Hit], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  %7 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #15
  %8 = getelementptr inbounds nuw i32, ptr addrspace(1) %1, i64 %7
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #16
  store <4 x float> <float 1.000000e+00, float 0.000000e+00, float 2.000000e+00, float 3.000000e+00>, ptr %3, align 32, !tbaa !20
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %10 = load i32, ptr addrspace(1) %8, align 4, !tbaa !4
  %11 = urem i32 %10, 5
  %12 = uitofp nneg i32 %11 to float
  %13 = insertelement <4 x float> poison, float %12, i64 0
  %14 = shufflevector <4 x float> %13, <4 x float> poison, <4 x i32> zeroinitializer
  store <4 x float> %14, ptr %9, align 16, !tbaa !20
  %15 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %16 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 4
  %17 = load i32, ptr addrspace(1) %16, align 4, !tbaa !4
  %18 = urem i32 %17, 7
  %19 = uitofp nneg i32 %18 to float
  %20 = insertelement <4 x float> <float 0.000000e+00, float poison, float 1.000000e+00, float -4.000000e+00>, float %19, i64 1
  store <4 x float> %20, ptr %15, align 32, !tbaa !20
  %21 = getelementptr inbounds nuw i8, ptr %3, i64 48
  store <2 x i16> <i16 9, i16 8>, ptr %21, align 16, !tbaa !20
  %22 = getelementptr inbounds nuw i8, ptr %3, i64 52
  store i32 0, ptr %22, align 4
  %23 = getelementptr inbounds nuw i8, ptr %3, i64 56
  store i64 0, ptr %23, align 8
  %24 = shl i64 %7, 5
  %25 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 %24
  %26 = getelementptr inbounds nuw i8, ptr %3, i64 64
  %27 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 8
  %28 = load i32, ptr addrspace(1) %27, align 4, !tbaa !4
  %29 = zext i32 %28 to i64
  %30 = insertelement <3 x i64> poison, i64 %29, i64 0
  %31 = shufflevector <3 x i64> %30, <3 x i64> <i64 undef, i64 poison, i64 poison>, <4 x i32> <i32 0, i32 0, i32 0, i32 3>
  store <4 x i64> %31, ptr %26, align 32, !tbaa !20
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #16
  %32 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 12
  %33 = load i32, ptr addrspace(1) %32, align 4, !tbaa !4
  %34 = and i32 %33, 1
  %35 = icmp eq i32 %34, 0
  br i1 %35, label %47, label %36

36:
  %37 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 16
  %38 = load i32, ptr addrspace(1) %37, align 4, !tbaa !4
  %39 = trunc i32 %38 to i8
  %40 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 20
  %41 = load i32, ptr addrspace(1) %40, align 4, !tbaa !4
  %42 = zext i32 %41 to i64
  %43 = insertelement <2 x i64> <i64 poison, i64 1>, i64 %42, i64 0
  call spir_func void @grown(ptr dead_on_unwind writable sret(%struct.Object) align 32 %5, ptr noundef nonnull byval(%struct.Object) align 32 %3, i8 noundef signext %39, <2 x i64> noundef %43) #16
  %44 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 24
  %45 = load i32, ptr addrspace(1) %44, align 4, !tbaa !4
  %46 = trunc i32 %45 to i8
  call spir_func void @grown(ptr dead_on_unwind writable sret(%struct.Object) align 32 %4, ptr noundef nonnull byval(%struct.Object) align 32 %5, i8 noundef signext %46, <2 x i64> noundef splat (i64 7)) #16
  br label %48

47:
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 32 dereferenceable(96) %4, ptr noundef nonnull align 32 dereferenceable(96) %3, i64 96, i1 false), !tbaa.struct !25
  br label %48

48:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #16
  %49 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 28
  %50 = load i32, ptr addrspace(1) %49, align 4, !tbaa !4
  %51 = urem i32 %50, 9
  %52 = uitofp nneg i32 %51 to float
  %53 = insertelement <3 x float> <float poison, float 2.000000e+00, float 3.000000e+00>, float %52, i64 0
  tail call void @llvm.experimental.noalias.scope.decl(metadata !26)
  %54 = tail call spir_func <3 x float> @apply(ptr noundef nonnull byval(%struct.Affine) align 16 %4, <3 x float> noundef %53) #16, !noalias !26
  %55 = shufflevector <3 x float> %54, <3 x float> poison, <3 x i32> <i32 2, i32 poison, i32 poison>
  %56 = fcmp ogt <3 x float> %55, %54
  %57 = extractelement <3 x i1> %56, i64 0
  br i1 %57, label %58, label %62

58:
  store i8 1, ptr %6, align 4, !tbaa !29, !alias.scope !26
  %59 = getelementptr inbounds nuw i8, ptr %6, i64 1
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %59, i8 0, i64 3, i1 false), !alias.scope !26
  %60 = getelementptr inbounds nuw i8, ptr %6, i64 4
  %61 = extractelement <3 x float> %54, i64 1
  store float %61, ptr %60, align 4, !tbaa !20, !alias.scope !26
  br label %67

62:
  %63 = getelementptr inbounds nuw i8, ptr %6, i64 4
  store i32 0, ptr %6, align 4, !alias.scope !26
  %64 = getelementptr inbounds nuw i8, ptr %4, i64 50
  %65 = load i16, ptr %64, align 2, !noalias !26
  %66 = zext i16 %65 to i32
  store i32 %66, ptr %63, align 4, !tbaa !20, !alias.scope !26
  br label %67

67:
  %68 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %69 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 32
  %70 = load i32, ptr addrspace(1) %69, align 4, !tbaa !4
  %71 = and i32 %70, 3
  %72 = uitofp nneg i32 %71 to float
  %73 = insertelement <3 x float> <float 1.000000e+00, float poison, float 5.000000e-01>, float %72, i64 1
  tail call void @llvm.experimental.noalias.scope.decl(metadata !32)
  %74 = tail call spir_func <3 x float> @apply(ptr noundef nonnull byval(%struct.Affine) align 16 %3, <3 x float> noundef %73) #16, !noalias !32
  %75 = shufflevector <3 x float> %74, <3 x float> poison, <3 x i32> <i32 2, i32 poison, i32 poison>
  %76 = fcmp ogt <3 x float> %75, %74
  %77 = extractelement <3 x i1> %76, i64 0
  br i1 %77, label %78, label %82

78:
  store i8 1, ptr %68, align 4, !tbaa !29, !alias.scope !32
  %79 = getelementptr inbounds nuw i8, ptr %6, i64 9
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %79, i8 0, i64 3, i1 false), !alias.scope !32
  %80 = getelementptr inbounds nuw i8, ptr %6, i64 12
  %81 = extractelement <3 x float> %74, i64 1
  store float %81, ptr %80, align 4, !tbaa !20, !alias.scope !32
  br label %87

82:
  %83 = getelementptr inbounds nuw i8, ptr %6, i64 12
  store i32 0, ptr %68, align 4, !alias.scope !32
  %84 = getelementptr inbounds nuw i8, ptr %3, i64 50
  %85 = load i16, ptr %84, align 2, !noalias !32
  %86 = zext i16 %85 to i32
  store i32 %86, ptr %83, align 4, !tbaa !20, !alias.scope !32
  br label %87

87:
  br label %88

88:
  %89 = phi i32 [ %106, %102 ], [ 0, %87 ]
  %90 = zext nneg i32 %89 to i64
  %91 = getelementptr inbounds nuw %struct.Hit, ptr %6, i64 %90
  %92 = load i8, ptr %91, align 4, !tbaa !29, !range !35, !noundef !36
  %93 = trunc nuw i8 %92 to i1
  %94 = getelementptr inbounds nuw i8, ptr %91, i64 4
  br i1 %93, label %95, label %98

95:
  %96 = load float, ptr %94, align 4, !tbaa !20
  %97 = fmul float %96, 2.000000e+00
  br label %102

98:
  %99 = load i32, ptr %94, align 4, !tbaa !20
  %100 = add i32 %99, 1000
  %101 = uitofp i32 %100 to float
  br label %102

102:
  %103 = phi float [ %97, %95 ], [ %101, %98 ]
  %104 = fptoui float %103 to i32
  %105 = getelementptr inbounds nuw i32, ptr addrspace(1) %25, i64 %90
  store i32 %104, ptr addrspace(1) %105, align 4, !tbaa !4
  %106 = add nuw nsw i32 %89, 1
  %107 = icmp eq i32 %89, 0
  br i1 %107, label %88, label %108, !llvm.loop !37

108:
  %109 = getelementptr inbounds nuw i8, ptr %4, i64 64
  %110 = load <3 x i64>, ptr %109, align 32
  %111 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 36
  %112 = load i32, ptr addrspace(1) %111, align 4, !tbaa !4
  %113 = urem i32 %112, 3
  %114 = extractelement <3 x i64> %110, i32 %113
  %115 = trunc i64 %114 to i32
  %116 = getelementptr inbounds nuw i8, ptr addrspace(1) %25, i64 8
  store i32 %115, ptr addrspace(1) %116, align 4, !tbaa !4
  %117 = getelementptr inbounds nuw i8, ptr %4, i64 48
  %118 = getelementptr inbounds nuw i8, ptr %4, i64 60
  %119 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 40
  %120 = load i32, ptr addrspace(1) %119, align 4, !tbaa !4
  %121 = urem i32 %120, 3
  %122 = zext nneg i32 %121 to i64
  %123 = getelementptr inbounds nuw i8, ptr %118, i64 %122
  %124 = load i8, ptr %123, align 1, !tbaa !20
  %125 = zext i8 %124 to i32
  %126 = getelementptr inbounds nuw i8, ptr addrspace(1) %25, i64 12
  store i32 %125, ptr addrspace(1) %126, align 4, !tbaa !4
  %127 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 44
  %128 = load i32, ptr addrspace(1) %127, align 4, !tbaa !4
  %129 = and i32 %128, 1
  %130 = zext nneg i32 %129 to i64
  %131 = getelementptr inbounds nuw %struct.anon, ptr %117, i64 %130
  %132 = load i32, ptr %131, align 8, !tbaa !20
  %133 = getelementptr inbounds nuw i8, ptr addrspace(1) %25, i64 16
  store i32 %132, ptr addrspace(1) %133, align 4, !tbaa !4
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  ret void
}

define dso_local spir_func void @__clang_ocl_kern_imp_objects(ptr addrspace(1) noundef writeonly align 4 captures(none) %0, ptr addrspace(1) noundef readonly align 4 captures(none) %1) local_unnamed_addr #3 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !10 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 {
  %3 = alloca %struct.Object, align 32
  %4 = alloca %struct.Object, align 32
  %5 = alloca %struct.Object, align 32
  %6 = alloca [2 x %struct.Hit], align 4
  %7 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #15
  %8 = getelementptr inbounds nuw i32, ptr addrspace(1) %1, i64 %7
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #16
  store <4 x float> <float 1.000000e+00, float 0.000000e+00, float 2.000000e+00, float 3.000000e+00>, ptr %3, align 32, !tbaa !20
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %10 = load i32, ptr addrspace(1) %8, align 4, !tbaa !4
  %11 = urem i32 %10, 5
  %12 = uitofp nneg i32 %11 to float
  %13 = insertelement <4 x float> poison, float %12, i64 0
  %14 = shufflevector <4 x float> %13, <4 x float> poison, <4 x i32> zeroinitializer
  store <4 x float> %14, ptr %9, align 16, !tbaa !20
  %15 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %16 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 4
  %17 = load i32, ptr addrspace(1) %16, align 4, !tbaa !4
  %18 = urem i32 %17, 7
  %19 = uitofp nneg i32 %18 to float
  %20 = insertelement <4 x float> <float 0.000000e+00, float poison, float 1.000000e+00, float -4.000000e+00>, float %19, i64 1
  store <4 x float> %20, ptr %15, align 32, !tbaa !20
  %21 = getelementptr inbounds nuw i8, ptr %3, i64 48
  store <2 x i16> <i16 9, i16 8>, ptr %21, align 16, !tbaa !20
  %22 = getelementptr inbounds nuw i8, ptr %3, i64 52
  store i32 0, ptr %22, align 4
  %23 = getelementptr inbounds nuw i8, ptr %3, i64 56
  store i64 0, ptr %23, align 8
  %24 = shl i64 %7, 5
  %25 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 %24
  %26 = getelementptr inbounds nuw i8, ptr %3, i64 64
  %27 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 8
  %28 = load i32, ptr addrspace(1) %27, align 4, !tbaa !4
  %29 = zext i32 %28 to i64
  %30 = insertelement <3 x i64> poison, i64 %29, i64 0
  %31 = shufflevector <3 x i64> %30, <3 x i64> <i64 undef, i64 poison, i64 poison>, <4 x i32> <i32 0, i32 0, i32 0, i32 3>
  store <4 x i64> %31, ptr %26, align 32, !tbaa !20
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #16
  %32 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 12
  %33 = load i32, ptr addrspace(1) %32, align 4, !tbaa !4
  %34 = and i32 %33, 1
  %35 = icmp eq i32 %34, 0
  br i1 %35, label %47, label %36

36:
  %37 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 16
  %38 = load i32, ptr addrspace(1) %37, align 4, !tbaa !4
  %39 = trunc i32 %38 to i8
  %40 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 20
  %41 = load i32, ptr addrspace(1) %40, align 4, !tbaa !4
  %42 = zext i32 %41 to i64
  %43 = insertelement <2 x i64> <i64 poison, i64 1>, i64 %42, i64 0
  call spir_func void @grown(ptr dead_on_unwind writable sret(%struct.Object) align 32 %5, ptr noundef nonnull byval(%struct.Object) align 32 %3, i8 noundef signext %39, <2 x i64> noundef %43) #16
  %44 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 24
  %45 = load i32, ptr addrspace(1) %44, align 4, !tbaa !4
  %46 = trunc i32 %45 to i8
  call spir_func void @grown(ptr dead_on_unwind writable sret(%struct.Object) align 32 %4, ptr noundef nonnull byval(%struct.Object) align 32 %5, i8 noundef signext %46, <2 x i64> noundef splat (i64 7)) #16
  br label %48

47:
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 32 dereferenceable(96) %4, ptr noundef nonnull align 32 dereferenceable(96) %3, i64 96, i1 false), !tbaa.struct !25
  br label %48

48:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #16
  %49 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 28
  %50 = load i32, ptr addrspace(1) %49, align 4, !tbaa !4
  %51 = urem i32 %50, 9
  %52 = uitofp nneg i32 %51 to float
  %53 = insertelement <3 x float> <float poison, float 2.000000e+00, float 3.000000e+00>, float %52, i64 0
  tail call void @llvm.experimental.noalias.scope.decl(metadata !38)
  %54 = tail call spir_func <3 x float> @apply(ptr noundef nonnull byval(%struct.Affine) align 16 %4, <3 x float> noundef %53) #16, !noalias !38
  %55 = shufflevector <3 x float> %54, <3 x float> poison, <3 x i32> <i32 2, i32 poison, i32 poison>
  %56 = fcmp ogt <3 x float> %55, %54
  %57 = extractelement <3 x i1> %56, i64 0
  br i1 %57, label %58, label %62

58:
  store i8 1, ptr %6, align 4, !tbaa !29, !alias.scope !38
  %59 = getelementptr inbounds nuw i8, ptr %6, i64 1
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %59, i8 0, i64 3, i1 false), !alias.scope !38
  %60 = getelementptr inbounds nuw i8, ptr %6, i64 4
  %61 = extractelement <3 x float> %54, i64 1
  store float %61, ptr %60, align 4, !tbaa !20, !alias.scope !38
  br label %67

62:
  %63 = getelementptr inbounds nuw i8, ptr %6, i64 4
  store i32 0, ptr %6, align 4, !alias.scope !38
  %64 = getelementptr inbounds nuw i8, ptr %4, i64 50
  %65 = load i16, ptr %64, align 2, !noalias !38
  %66 = zext i16 %65 to i32
  store i32 %66, ptr %63, align 4, !tbaa !20, !alias.scope !38
  br label %67

67:
  %68 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %69 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 32
  %70 = load i32, ptr addrspace(1) %69, align 4, !tbaa !4
  %71 = and i32 %70, 3
  %72 = uitofp nneg i32 %71 to float
  %73 = insertelement <3 x float> <float 1.000000e+00, float poison, float 5.000000e-01>, float %72, i64 1
  tail call void @llvm.experimental.noalias.scope.decl(metadata !41)
  %74 = tail call spir_func <3 x float> @apply(ptr noundef nonnull byval(%struct.Affine) align 16 %3, <3 x float> noundef %73) #16, !noalias !41
  %75 = shufflevector <3 x float> %74, <3 x float> poison, <3 x i32> <i32 2, i32 poison, i32 poison>
  %76 = fcmp ogt <3 x float> %75, %74
  %77 = extractelement <3 x i1> %76, i64 0
  br i1 %77, label %78, label %82

78:
  store i8 1, ptr %68, align 4, !tbaa !29, !alias.scope !41
  %79 = getelementptr inbounds nuw i8, ptr %6, i64 9
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %79, i8 0, i64 3, i1 false), !alias.scope !41
  %80 = getelementptr inbounds nuw i8, ptr %6, i64 12
  %81 = extractelement <3 x float> %74, i64 1
  store float %81, ptr %80, align 4, !tbaa !20, !alias.scope !41
  br label %87

82:
  %83 = getelementptr inbounds nuw i8, ptr %6, i64 12
  store i32 0, ptr %68, align 4, !alias.scope !41
  %84 = getelementptr inbounds nuw i8, ptr %3, i64 50
  %85 = load i16, ptr %84, align 2, !noalias !41
  %86 = zext i16 %85 to i32
  store i32 %86, ptr %83, align 4, !tbaa !20, !alias.scope !41
  br label %87

87:
  br label %114

88:
  %89 = getelementptr inbounds nuw i8, ptr %4, i64 64
  %90 = load <3 x i64>, ptr %89, align 32
  %91 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 36
  %92 = load i32, ptr addrspace(1) %91, align 4, !tbaa !4
  %93 = urem i32 %92, 3
  %94 = extractelement <3 x i64> %90, i32 %93
  %95 = trunc i64 %94 to i32
  %96 = getelementptr inbounds nuw i8, ptr addrspace(1) %25, i64 8
  store i32 %95, ptr addrspace(1) %96, align 4, !tbaa !4
  %97 = getelementptr inbounds nuw i8, ptr %4, i64 48
  %98 = getelementptr inbounds nuw i8, ptr %4, i64 60
  %99 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 40
  %100 = load i32, ptr addrspace(1) %99, align 4, !tbaa !4
  %101 = urem i32 %100, 3
  %102 = zext nneg i32 %101 to i64
  %103 = getelementptr inbounds nuw i8, ptr %98, i64 %102
  %104 = load i8, ptr %103, align 1, !tbaa !20
  %105 = zext i8 %104 to i32
  %106 = getelementptr inbounds nuw i8, ptr addrspace(1) %25, i64 12
  store i32 %105, ptr addrspace(1) %106, align 4, !tbaa !4
  %107 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 44
  %108 = load i32, ptr addrspace(1) %107, align 4, !tbaa !4
  %109 = and i32 %108, 1
  %110 = zext nneg i32 %109 to i64
  %111 = getelementptr inbounds nuw %struct.anon, ptr %97, i64 %110
  %112 = load i32, ptr %111, align 8, !tbaa !20
  %113 = getelementptr inbounds nuw i8, ptr addrspace(1) %25, i64 16
  store i32 %112, ptr addrspace(1) %113, align 4, !tbaa !4
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #16
  ret void

114:
  %115 = phi i32 [ %132, %128 ], [ 0, %87 ]
  %116 = zext nneg i32 %115 to i64
  %117 = getelementptr inbounds nuw %struct.Hit, ptr %6, i64 %116
  %118 = load i8, ptr %117, align 4, !tbaa !29, !range !35, !noundef !36
  %119 = trunc nuw i8 %118 to i1
  %120 = getelementptr inbounds nuw i8, ptr %117, i64 4
  br i1 %119, label %121, label %124

121:
  %122 = load float, ptr %120, align 4, !tbaa !20
  %123 = fmul float %122, 2.000000e+00
  br label %128

124:
  %125 = load i32, ptr %120, align 4, !tbaa !20
  %126 = add i32 %125, 1000
  %127 = uitofp i32 %126 to float
  br label %128

128:
  %129 = phi float [ %123, %121 ], [ %127, %124 ]
  %130 = fptoui float %129 to i32
  %131 = getelementptr inbounds nuw i32, ptr addrspace(1) %25, i64 %116
  store i32 %130, ptr addrspace(1) %131, align 4, !tbaa !4
  %132 = add nuw nsw i32 %115, 1
  %133 = icmp eq i32 %115, 0
  br i1 %133, label %114, label %88, !llvm.loop !37
}

define dso_local spir_kernel void @tiles(ptr addrspace(1) noundef writeonly align 4 captures(none) %0, ptr addrspace(1) noundef readonly align 4 captures(none) %1) local_unnamed_addr #4 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !10 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 {
  %3 = alloca %struct.Tile, align 8
  %4 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #15
  %5 = getelementptr inbounds nuw i32, ptr addrspace(1) %1, i64 %4
  %6 = tail call spir_func i64 @_Z12get_local_idj(i32 noundef 0) #15
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #16
  store ptr addrspace(3) @tiles.room, ptr %3, align 8, !tbaa !44
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 9, ptr %7, align 8, !tbaa !48
  %8 = icmp eq i64 %6, 0
  br i1 %8, label %10, label %9

9:
  br label %13

10:
  store i8 0, ptr addrspace(3) @tiles.any, align 1, !tbaa !49
  br label %9

11:
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #17
  %12 = getelementptr i16, ptr addrspace(3) @tiles.room, i64 %6
  br label %31

13:
  %14 = phi i64 [ %19, %13 ], [ 0, %9 ]
  %15 = getelementptr inbounds nuw i32, ptr addrspace(1) %5, i64 %14
  %16 = load i32, ptr addrspace(1) %15, align 4, !tbaa !4
  %17 = trunc i32 %16 to i16
  %18 = tail call spir_func ptr addrspace(3) @cell(ptr noundef nonnull byval(%struct.Tile) align 8 %3, i64 noundef %6, i64 noundef %14) #16
  store i16 %17, ptr addrspace(3) %18, align 2, !tbaa !50
  %19 = add nuw nsw i64 %14, 1
  %20 = icmp samesign ult i64 %14, 7
  br i1 %20, label %13, label %11, !llvm.loop !52

21:
  %22 = sub i64 8, %6
  %23 = getelementptr inbounds nuw i32, ptr addrspace(1) %5, i64 %22
  %24 = load i32, ptr addrspace(1) %23, align 4, !tbaa !4
  %25 = and i32 %24, 7
  %26 = zext nneg i32 %25 to i64
  %27 = icmp ne i64 %6, %26
  %28 = and i32 %37, 1
  %29 = icmp eq i32 %28, 0
  %30 = select i1 %27, i1 true, i1 %29
  br i1 %30, label %41, label %40

31:
  %32 = phi i64 [ 0, %11 ], [ %38, %31 ]
  %33 = phi i32 [ 0, %11 ], [ %37, %31 ]
  %34 = getelementptr [9 x i16], ptr addrspace(3) %12, i64 %32
  %35 = load i16, ptr addrspace(3) %34, align 2, !tbaa !20
  %36 = zext i16 %35 to i32
  %37 = add i32 %33, %36
  %38 = add nuw nsw i64 %32, 1
  %39 = icmp samesign ult i64 %32, 7
  br i1 %39, label %31, label %21, !llvm.loop !53

40:
  store i8 1, ptr addrspace(3) @tiles.any, align 1, !tbaa !49
  br label %41

41:
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #17
  %42 = tail call spir_func i64 @_Z12get_local_idj(i32 noundef 0) #15
  %43 = getelementptr inbounds nuw i32, ptr addrspace(3) @tiles.room, i64 %42
  store i32 %37, ptr addrspace(3) %43, align 4, !tbaa !4
  br label %44

44:
  %45 = phi i64 [ 1, %41 ], [ %62, %56 ]
  %46 = phi i32 [ 0, %41 ], [ %63, %56 ]
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #17
  %47 = zext nneg i32 %46 to i64
  %48 = getelementptr inbounds nuw [8 x i32], ptr addrspace(3) @tiles.room, i64 %47
  %49 = getelementptr inbounds nuw i32, ptr addrspace(3) %48, i64 %42
  %50 = load i32, ptr addrspace(3) %49, align 4, !tbaa !4
  %51 = icmp ult i64 %42, %45
  br i1 %51, label %56, label %52

52:
  %53 = sub nuw i64 %42, %45
  %54 = getelementptr inbounds nuw i32, ptr addrspace(3) %48, i64 %53
  %55 = load i32, ptr addrspace(3) %54, align 4, !tbaa !4
  br label %56

56:
  %57 = phi i32 [ %55, %52 ], [ 0, %44 ]
  %58 = add i32 %57, %50
  %59 = icmp eq i32 %46, 0
  %60 = zext i1 %59 to i64
  %61 = getelementptr [8 x i32], ptr addrspace(3) %43, i64 %60
  store i32 %58, ptr addrspace(3) %61, align 4, !tbaa !4
  %62 = shl nuw nsw i64 %45, 1
  %63 = xor i32 %46, 1
  %64 = icmp samesign ult i64 %45, 4
  br i1 %64, label %44, label %65, !llvm.loop !54

65:
  %66 = shl i64 %4, 5
  %67 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 %66
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #17
  %68 = sub i64 7, %42
  %69 = getelementptr inbounds nuw i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @tiles.room, i64 32), i64 %68
  %70 = load i32, ptr addrspace(3) %69, align 4, !tbaa !4
  store i32 %70, ptr addrspace(1) %67, align 4, !tbaa !4
  %71 = load i8, ptr addrspace(3) @tiles.any, align 1, !tbaa !49, !range !35, !noundef !36
  %72 = zext nneg i8 %71 to i32
  %73 = getelementptr inbounds nuw i8, ptr addrspace(1) %67, i64 4
  store i32 %72, ptr addrspace(1) %73, align 4, !tbaa !4
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #17
  %74 = uitofp i64 %6 to float
  %75 = and i32 %37, 255
  %76 = uitofp nneg i32 %75 to float
  %77 = insertelement <3 x float> <float poison, float poison, float -1.000000e+00>, float %74, i64 0
  %78 = insertelement <3 x float> %77, float %76, i64 1
  %79 = shufflevector <3 x float> %78, <3 x float> <float undef, float poison, float poison>, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %80 = getelementptr inbounds nuw <3 x float>, ptr addrspace(3) @tiles.room, i64 %6
  store <4 x float> %79, ptr addrspace(3) %80, align 16, !tbaa !20
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #17
  %81 = add i64 %6, 3
  %82 = and i64 %81, 7
  %83 = getelementptr inbounds nuw <3 x float>, ptr addrspace(3) @tiles.room, i64 %82
  %84 = getelementptr inbounds nuw i8, ptr addrspace(3) %83, i64 4
  %85 = load i32, ptr addrspace(3) %84, align 4
  %86 = getelementptr inbounds nuw i8, ptr addrspace(1) %67, i64 8
  store i32 %85, ptr addrspace(1) %86, align 4, !tbaa !4
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #16
  ret void
}

define dso_local spir_func void @__clang_ocl_kern_imp_tiles(ptr addrspace(1) noundef writeonly align 4 captures(none) %0, ptr addrspace(1) noundef readonly align 4 captures(none) %1) local_unnamed_addr #5 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !10 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 {
  %3 = alloca %struct.Tile, align 8
  %4 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #15
  %5 = getelementptr inbounds nuw i32, ptr addrspace(1) %1, i64 %4
  %6 = tail call spir_func i64 @_Z12get_local_idj(i32 noundef 0) #15
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #16
  store ptr addrspace(3) @tiles.room, ptr %3, align 8, !tbaa !44
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 9, ptr %7, align 8, !tbaa !48
  %8 = icmp eq i64 %6, 0
  br i1 %8, label %10, label %9

9:
  br label %13

10:
  store i8 0, ptr addrspace(3) @tiles.any, align 1, !tbaa !49
  br label %9

11:
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #17
  %12 = getelementptr i16, ptr addrspace(3) @tiles.room, i64 %6
  br label %31

13:
  %14 = phi i64 [ %19, %13 ], [ 0, %9 ]
  %15 = getelementptr inbounds nuw i32, ptr addrspace(1) %5, i64 %14
  %16 = load i32, ptr addrspace(1) %15, align 4, !tbaa !4
  %17 = trunc i32 %16 to i16
  %18 = tail call spir_func ptr addrspace(3) @cell(ptr noundef nonnull byval(%struct.Tile) align 8 %3, i64 noundef %6, i64 noundef %14) #16
  store i16 %17, ptr addrspace(3) %18, align 2, !tbaa !50
  %19 = add nuw nsw i64 %14, 1
  %20 = icmp samesign ult i64 %14, 7
  br i1 %20, label %13, label %11, !llvm.loop !52

21:
  %22 = sub i64 8, %6
  %23 = getelementptr inbounds nuw i32, ptr addrspace(1) %5, i64 %22
  %24 = load i32, ptr addrspace(1) %23, align 4, !tbaa !4
  %25 = and i32 %24, 7
  %26 = zext nneg i32 %25 to i64
  %27 = icmp ne i64 %6, %26
  %28 = and i32 %37, 1
  %29 = icmp eq i32 %28, 0
  %30 = select i1 %27, i1 true, i1 %29
  br i1 %30, label %41, label %40

31:
  %32 = phi i64 [ 0, %11 ], [ %38, %31 ]
  %33 = phi i32 [ 0, %11 ], [ %37, %31 ]
  %34 = getelementptr [9 x i16], ptr addrspace(3) %12, i64 %32
  %35 = load i16, ptr addrspace(3) %34, align 2, !tbaa !20
  %36 = zext i16 %35 to i32
  %37 = add i32 %33, %36
  %38 = add nuw nsw i64 %32, 1
  %39 = icmp samesign ult i64 %32, 7
  br i1 %39, label %31, label %21, !llvm.loop !53

40:
  store i8 1, ptr addrspace(3) @tiles.any, align 1, !tbaa !49
  br label %41

41:
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #17
  %42 = tail call spir_func i64 @_Z12get_local_idj(i32 noundef 0) #15
  %43 = getelementptr inbounds nuw i32, ptr addrspace(3) @tiles.room, i64 %42
  store i32 %37, ptr addrspace(3) %43, align 4, !tbaa !4
  br label %44

44:
  %45 = phi i64 [ 1, %41 ], [ %62, %56 ]
  %46 = phi i32 [ 0, %41 ], [ %63, %56 ]
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #17
  %47 = zext nneg i32 %46 to i64
  %48 = getelementptr inbounds nuw [8 x i32], ptr addrspace(3) @tiles.room, i64 %47
  %49 = getelementptr inbounds nuw i32, ptr addrspace(3) %48, i64 %42
  %50 = load i32, ptr addrspace(3) %49, align 4, !tbaa !4
  %51 = icmp ult i64 %42, %45
  br i1 %51, label %56, label %52

52:
  %53 = sub nuw i64 %42, %45
  %54 = getelementptr inbounds nuw i32, ptr addrspace(3) %48, i64 %53
  %55 = load i32, ptr addrspace(3) %54, align 4, !tbaa !4
  br label %56

56:
  %57 = phi i32 [ %55, %52 ], [ 0, %44 ]
  %58 = add i32 %57, %50
  %59 = icmp eq i32 %46, 0
  %60 = zext i1 %59 to i64
  %61 = getelementptr [8 x i32], ptr addrspace(3) %43, i64 %60
  store i32 %58, ptr addrspace(3) %61, align 4, !tbaa !4
  %62 = shl nuw nsw i64 %45, 1
  %63 = xor i32 %46, 1
  %64 = icmp samesign ult i64 %45, 4
  br i1 %64, label %44, label %65, !llvm.loop !54

65:
  %66 = shl i64 %4, 5
  %67 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 %66
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #17
  %68 = sub i64 7, %42
  %69 = getelementptr inbounds nuw i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @tiles.room, i64 32), i64 %68
  %70 = load i32, ptr addrspace(3) %69, align 4, !tbaa !4
  store i32 %70, ptr addrspace(1) %67, align 4, !tbaa !4
  %71 = load i8, ptr addrspace(3) @tiles.any, align 1, !tbaa !49, !range !35, !noundef !36
  %72 = zext nneg i8 %71 to i32
  %73 = getelementptr inbounds nuw i8, ptr addrspace(1) %67, i64 4
  store i32 %72, ptr addrspace(1) %73, align 4, !tbaa !4
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #17
  %74 = uitofp i64 %6 to float
  %75 = and i32 %37, 255
  %76 = uitofp nneg i32 %75 to float
  %77 = insertelement <3 x float> <float poison, float poison, float -1.000000e+00>, float %74, i64 0
  %78 = insertelement <3 x float> %77, float %76, i64 1
  %79 = shufflevector <3 x float> %78, <3 x float> <float undef, float poison, float poison>, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %80 = getelementptr inbounds nuw <3 x float>, ptr addrspace(3) @tiles.room, i64 %6
  store <4 x float> %79, ptr addrspace(3) %80, align 16, !tbaa !20
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #17
  %81 = add i64 %6, 3
  %82 = and i64 %81, 7
  %83 = getelementptr inbounds nuw <3 x float>, ptr addrspace(3) @tiles.room, i64 %82
  %84 = getelementptr inbounds nuw i8, ptr addrspace(3) %83, i64 4
  %85 = load i32, ptr addrspace(3) %84, align 4
  %86 = getelementptr inbounds nuw i8, ptr addrspace(1) %67, i64 8
  store i32 %85, ptr addrspace(1) %86, align 4, !tbaa !4
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #16
  ret void
}

define dso_local spir_kernel void @conversions(ptr addrspace(1) noundef writeonly align 4 captures(none) %0, ptr addrspace(1) noundef readonly align 4 captures(none) %1) local_unnamed_addr #2 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !10 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 {
  %3 = alloca i16, align 2
  %4 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #15
  %5 = shl i64 %4, 5
  %6 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 %5
  %7 = getelementptr inbounds nuw i32, ptr addrspace(1) %1, i64 %4
  %8 = load i32, ptr addrspace(1) %7, align 4, !tbaa !4
  %9 = sext i32 %8 to i64
  %10 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 4
  %11 = load i32, ptr addrspace(1) %10, align 4, !tbaa !4
  %12 = zext i32 %11 to i64
  %13 = mul nsw i64 %12, %9
  %14 = sitofp i64 %13 to float
  %15 = uitofp i64 %13 to float
  %16 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 8
  %17 = load i32, ptr addrspace(1) %16, align 4, !tbaa !4
  %18 = uitofp i32 %17 to double
  %19 = fmul double %18, 2.500000e-01
  %20 = fadd double %19, -1.000000e+09
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %21 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 12
  %22 = load i32, ptr addrspace(1) %21, align 4, !tbaa !4
  %23 = trunc i32 %22 to i16
  store volatile i16 %23, ptr %3, align 2, !tbaa !50
  store float %14, ptr addrspace(1) %6, align 4, !tbaa !4
  %24 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 4
  store float %15, ptr addrspace(1) %24, align 4, !tbaa !4
  %25 = fptosi double %20 to i64
  %26 = srem i64 %25, 1000
  %27 = trunc nsw i64 %26 to i32
  %28 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 8
  store i32 %27, ptr addrspace(1) %28, align 4, !tbaa !4
  %29 = icmp sgt i64 %13, 0
  %30 = select i1 %29, float 1.000000e+00, float -1.000000e+00
  %31 = fptrunc double %20 to float
  %32 = fmul float %31, 2.500000e-01
  %33 = fadd float %30, %32
  %34 = fcmp olt float %33, -1.000000e+08
  %35 = zext i1 %34 to i32
  %36 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 12
  store i32 %35, ptr addrspace(1) %36, align 4, !tbaa !4
  %37 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 16
  %38 = load i32, ptr addrspace(1) %37, align 4, !tbaa !4
  %39 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 20
  %40 = load i32, ptr addrspace(1) %39, align 4, !tbaa !4
  %41 = and i32 %40, 8388608
  %42 = or i32 %38, %41
  %43 = or i32 %42, 2130706432
  %44 = bitcast i32 %43 to float
  %45 = fcmp uno float %44, 0.000000e+00
  %46 = zext i1 %45 to i32
  %47 = fcmp uge float %44, 1.000000e+00
  %48 = select i1 %47, i32 2, i32 0
  %49 = or disjoint i32 %48, %46
  %50 = fcmp oeq float %44, 0x7FF0000000000000
  %51 = select i1 %50, i32 4, i32 0
  %52 = or disjoint i32 %49, %51
  %53 = fcmp ole float %44, 0.000000e+00
  %54 = select i1 %53, i32 8, i32 0
  %55 = or disjoint i32 %52, %54
  %56 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 16
  store i32 %55, ptr addrspace(1) %56, align 4, !tbaa !4
  %57 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 24
  %58 = load i32, ptr addrspace(1) %57, align 4, !tbaa !4
  %59 = and i32 %58, 65535
  %60 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 28
  %61 = load i32, ptr addrspace(1) %60, align 4, !tbaa !4
  %62 = and i32 %61, 65535
  %63 = mul nuw i32 %62, %59
  %64 = load volatile i16, ptr %3, align 2, !tbaa !50
  %65 = sdiv i16 %64, -3
  %66 = sext i16 %65 to i32
  %67 = add i32 %63, %66
  %68 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 32
  %69 = load i32, ptr addrspace(1) %68, align 4, !tbaa !4
  %70 = and i32 %69, 255
  %71 = urem i32 %70, 7
  %72 = add i32 %67, %71
  %73 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 36
  %74 = load i32, ptr addrspace(1) %73, align 4, !tbaa !4
  %75 = shl i32 %74, 24
  %76 = ashr exact i32 %75, 24
  %77 = sdiv i32 %76, -2
  %78 = add i32 %72, %77
  %79 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 20
  store i32 %78, ptr addrspace(1) %79, align 4, !tbaa !4
  %80 = sdiv i64 %13, -1000003
  %81 = urem i64 %13, 4000000007
  %82 = add nsw i64 %80, %81
  %83 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 40
  %84 = load i32, ptr addrspace(1) %83, align 4, !tbaa !4
  %85 = and i32 %84, 63
  %86 = zext nneg i32 %85 to i64
  %87 = ashr i64 %13, %86
  %88 = add i64 %82, %87
  %89 = trunc i64 %88 to i32
  %90 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 24
  store i32 %89, ptr addrspace(1) %90, align 4, !tbaa !4
  %91 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 44
  %92 = load i32, ptr addrspace(1) %91, align 4, !tbaa !4
  %93 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 48
  %94 = load i32, ptr addrspace(1) %93, align 4, !tbaa !4
  %95 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 52
  %96 = load i32, ptr addrspace(1) %95, align 4, !tbaa !4
  %97 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 56
  %98 = load i32, ptr addrspace(1) %97, align 4, !tbaa !4
  %99 = tail call i32 @llvm.usub.sat.i32(i32 %96, i32 %98)
  %100 = tail call i32 @llvm.fshl.i32(i32 %92, i32 %92, i32 %94)
  %101 = sub i32 %100, %99
  %102 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 28
  store i32 %101, ptr addrspace(1) %102, align 4, !tbaa !4
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  ret void
}

define dso_local spir_func void @__clang_ocl_kern_imp_conversions(ptr addrspace(1) noundef writeonly align 4 captures(none) %0, ptr addrspace(1) noundef readonly align 4 captures(none) %1) local_unnamed_addr #3 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !10 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 {
  %3 = alloca i16, align 2
  %4 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #15
  %5 = shl i64 %4, 5
  %6 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 %5
  %7 = getelementptr inbounds nuw i32, ptr addrspace(1) %1, i64 %4
  %8 = load i32, ptr addrspace(1) %7, align 4, !tbaa !4
  %9 = sext i32 %8 to i64
  %10 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 4
  %11 = load i32, ptr addrspace(1) %10, align 4, !tbaa !4
  %12 = zext i32 %11 to i64
  %13 = mul nsw i64 %12, %9
  %14 = sitofp i64 %13 to float
  %15 = uitofp i64 %13 to float
  %16 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 8
  %17 = load i32, ptr addrspace(1) %16, align 4, !tbaa !4
  %18 = uitofp i32 %17 to double
  %19 = fmul double %18, 2.500000e-01
  %20 = fadd double %19, -1.000000e+09
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %21 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 12
  %22 = load i32, ptr addrspace(1) %21, align 4, !tbaa !4
  %23 = trunc i32 %22 to i16
  store volatile i16 %23, ptr %3, align 2, !tbaa !50
  store float %14, ptr addrspace(1) %6, align 4, !tbaa !4
  %24 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 4
  store float %15, ptr addrspace(1) %24, align 4, !tbaa !4
  %25 = fptosi double %20 to i64
  %26 = srem i64 %25, 1000
  %27 = trunc nsw i64 %26 to i32
  %28 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 8
  store i32 %27, ptr addrspace(1) %28, align 4, !tbaa !4
  %29 = icmp sgt i64 %13, 0
  %30 = select i1 %29, float 1.000000e+00, float -1.000000e+00
  %31 = fptrunc double %20 to float
  %32 = fmul float %31, 2.500000e-01
  %33 = fadd float %30, %32
  %34 = fcmp olt float %33, -1.000000e+08
  %35 = zext i1 %34 to i32
  %36 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 12
  store i32 %35, ptr addrspace(1) %36, align 4, !tbaa !4
  %37 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 16
  %38 = load i32, ptr addrspace(1) %37, align 4, !tbaa !4
  %39 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 20
  %40 = load i32, ptr addrspace(1) %39, align 4, !tbaa !4
  %41 = and i32 %40, 8388608
  %42 = or i32 %38, %41
  %43 = or i32 %42, 2130706432
  %44 = bitcast i32 %43 to float
  %45 = fcmp uno float %44, 0.000000e+00
  %46 = zext i1 %45 to i32
  %47 = fcmp uge float %44, 1.000000e+00
  %48 = select i1 %47, i32 2, i32 0
  %49 = or disjoint i32 %48, %46
  %50 = fcmp oeq float %44, 0x7FF0000000000000
  %51 = select i1 %50, i32 4, i32 0
  %52 = or disjoint i32 %49, %51
  %53 = fcmp ole float %44, 0.000000e+00
  %54 = select i1 %53, i32 8, i32 0
  %55 = or disjoint i32 %52, %54
  %56 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 16
  store i32 %55, ptr addrspace(1) %56, align 4, !tbaa !4
  %57 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 24
  %58 = load i32, ptr addrspace(1) %57, align 4, !tbaa !4
  %59 = and i32 %58, 65535
  %60 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 28
  %61 = load i32, ptr addrspace(1) %60, align 4, !tbaa !4
  %62 = and i32 %61, 65535
  %63 = mul nuw i32 %62, %59
  %64 = load volatile i16, ptr %3, align 2, !tbaa !50
  %65 = sdiv i16 %64, -3
  %66 = sext i16 %65 to i32
  %67 = add i32 %63, %66
  %68 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 32
  %69 = load i32, ptr addrspace(1) %68, align 4, !tbaa !4
  %70 = and i32 %69, 255
  %71 = urem i32 %70, 7
  %72 = add i32 %67, %71
  %73 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 36
  %74 = load i32, ptr addrspace(1) %73, align 4, !tbaa !4
  %75 = shl i32 %74, 24
  %76 = ashr exact i32 %75, 24
  %77 = sdiv i32 %76, -2
  %78 = add i32 %72, %77
  %79 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 20
  store i32 %78, ptr addrspace(1) %79, align 4, !tbaa !4
  %80 = sdiv i64 %13, -1000003
  %81 = urem i64 %13, 4000000007
  %82 = add nsw i64 %80, %81
  %83 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 40
  %84 = load i32, ptr addrspace(1) %83, align 4, !tbaa !4
  %85 = and i32 %84, 63
  %86 = zext nneg i32 %85 to i64
  %87 = ashr i64 %13, %86
  %88 = add i64 %82, %87
  %89 = trunc i64 %88 to i32
  %90 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 24
  store i32 %89, ptr addrspace(1) %90, align 4, !tbaa !4
  %91 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 44
  %92 = load i32, ptr addrspace(1) %91, align 4, !tbaa !4
  %93 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 48
  %94 = load i32, ptr addrspace(1) %93, align 4, !tbaa !4
  %95 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 52
  %96 = load i32, ptr addrspace(1) %95, align 4, !tbaa !4
  %97 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 56
  %98 = load i32, ptr addrspace(1) %97, align 4, !tbaa !4
  %99 = tail call i32 @llvm.usub.sat.i32(i32 %96, i32 %98)
  %100 = tail call i32 @llvm.fshl.i32(i32 %92, i32 %92, i32 %94)
  %101 = sub i32 %100, %99
  %102 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 28
  store i32 %101, ptr addrspace(1) %102, align 4, !tbaa !4
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #6

declare dso_local spir_func i64 @_Z13get_global_idj(i32 noundef) local_unnamed_addr #7

declare void @llvm.lifetime.end.p0(ptr captures(none)) #6

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #8

define internal spir_func void @grown(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.Object) align 32 captures(none) initializes((0, 96)) %0, ptr noundef byval(%struct.Object) align 32 captures(none) %1, i8 noundef signext %2, <2 x i64> noundef %3) unnamed_addr #9 {
  %5 = sext i8 %2 to i16
  %6 = insertelement <2 x i16> poison, i16 %5, i64 0
  %7 = sub nsw i16 0, %5
  %8 = insertelement <2 x i16> %6, i16 %7, i64 1
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %10 = and i8 %2, 1
  %11 = zext nneg i8 %10 to i64
  %12 = getelementptr inbounds nuw %struct.anon, ptr %9, i64 %11
  %13 = load <2 x i16>, ptr %12, align 8, !tbaa !20
  %14 = add <2 x i16> %13, %8
  store <2 x i16> %14, ptr %12, align 8, !tbaa !20
  %15 = getelementptr inbounds nuw i8, ptr %1, i64 60
  %16 = urem i8 %2, 3
  %17 = zext nneg i8 %16 to i64
  %18 = getelementptr inbounds nuw i8, ptr %15, i64 %17
  %19 = load i8, ptr %18, align 1, !tbaa !20
  %20 = xor i8 %19, %2
  store i8 %20, ptr %18, align 1, !tbaa !20
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 64
  %22 = load <3 x i64>, ptr %21, align 32
  %23 = shufflevector <3 x i64> %22, <3 x i64> poison, <3 x i32> <i32 0, i32 2, i32 poison>
  %24 = shufflevector <2 x i64> %3, <2 x i64> poison, <3 x i32> <i32 0, i32 1, i32 poison>
  %25 = xor <3 x i64> %23, %24
  %26 = shufflevector <3 x i64> %22, <3 x i64> %25, <3 x i32> <i32 3, i32 1, i32 4>
  store <3 x i64> %26, ptr %21, align 32
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 32 dereferenceable(96) %0, ptr noundef nonnull align 32 dereferenceable(96) %1, i64 96, i1 false), !tbaa.struct !25
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #10

define internal spir_func <3 x float> @apply(ptr noundef readonly byval(%struct.Affine) align 16 captures(none) %0, <3 x float> noundef %1) unnamed_addr #11 {
  %3 = shufflevector <3 x float> %1, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %4 = insertelement <4 x float> %3, float 1.000000e+00, i64 3
  %5 = load <4 x float>, ptr %0, align 16, !tbaa !20
  %6 = fmul <4 x float> %4, %5
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load <4 x float>, ptr %7, align 16, !tbaa !20
  %9 = fmul <4 x float> %4, %8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %11 = load <4 x float>, ptr %10, align 16, !tbaa !20
  %12 = fmul <4 x float> %4, %11
  %13 = shufflevector <4 x float> %6, <4 x float> poison, <4 x i32> <i32 1, i32 poison, i32 poison, i32 poison>
  %14 = fadd <4 x float> %6, %13
  %15 = shufflevector <4 x float> %6, <4 x float> poison, <4 x i32> <i32 2, i32 poison, i32 poison, i32 poison>
  %16 = fadd <4 x float> %15, %14
  %17 = shufflevector <4 x float> %6, <4 x float> poison, <3 x i32> <i32 3, i32 poison, i32 poison>
  %18 = shufflevector <4 x float> %16, <4 x float> poison, <3 x i32> <i32 0, i32 poison, i32 poison>
  %19 = fadd <3 x float> %17, %18
  %20 = shufflevector <4 x float> %9, <4 x float> poison, <4 x i32> <i32 1, i32 poison, i32 poison, i32 poison>
  %21 = fadd <4 x float> %9, %20
  %22 = shufflevector <4 x float> %9, <4 x float> poison, <4 x i32> <i32 2, i32 poison, i32 poison, i32 poison>
  %23 = fadd <4 x float> %22, %21
  %24 = shufflevector <4 x float> %9, <4 x float> poison, <4 x i32> <i32 3, i32 poison, i32 poison, i32 poison>
  %25 = fadd <4 x float> %24, %23
  %26 = shufflevector <4 x float> %25, <4 x float> poison, <3 x i32> <i32 0, i32 poison, i32 poison>
  %27 = shufflevector <3 x float> %19, <3 x float> %26, <3 x i32> <i32 0, i32 3, i32 poison>
  %28 = shufflevector <4 x float> %12, <4 x float> poison, <4 x i32> <i32 1, i32 poison, i32 poison, i32 poison>
  %29 = fadd <4 x float> %12, %28
  %30 = shufflevector <4 x float> %12, <4 x float> poison, <4 x i32> <i32 2, i32 poison, i32 poison, i32 poison>
  %31 = fadd <4 x float> %30, %29
  %32 = shufflevector <4 x float> %12, <4 x float> poison, <4 x i32> <i32 3, i32 poison, i32 poison, i32 poison>
  %33 = fadd <4 x float> %32, %31
  %34 = shufflevector <4 x float> %33, <4 x float> poison, <3 x i32> <i32 0, i32 poison, i32 poison>
  %35 = shufflevector <3 x float> %27, <3 x float> %34, <3 x i32> <i32 0, i32 1, i32 3>
  ret <3 x float> %35
}

declare dso_local spir_func i64 @_Z12get_local_idj(i32 noundef) local_unnamed_addr #7

define internal spir_func ptr addrspace(3) @cell(ptr noundef readonly byval(%struct.Tile) align 8 captures(none) %0, i64 noundef %1, i64 noundef range(i64 0, 8) %2) unnamed_addr #11 {
  %4 = load ptr addrspace(3), ptr %0, align 8, !tbaa !44
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %6 = load i64, ptr %5, align 8, !tbaa !48
  %7 = mul i64 %6, %1
  %8 = getelementptr inbounds nuw i16, ptr addrspace(3) %4, i64 %7
  %9 = getelementptr inbounds nuw i16, ptr addrspace(3) %8, i64 %2
  ret ptr addrspace(3) %9
}

declare dso_local spir_func void @_Z7barrierj(i32 noundef) local_unnamed_addr #12

declare i32 @llvm.fshl.i32(i32, i32, i32) #13

declare void @llvm.experimental.noalias.scope.decl(metadata) #14

declare i32 @llvm.usub.sat.i32(i32, i32) #13

attributes #0 = { convergent nofree norecurse nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { alwaysinline convergent nofree norecurse nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #2 = { convergent nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #3 = { alwaysinline convergent nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #4 = { convergent norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #5 = { alwaysinline convergent norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #6 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { convergent mustprogress nofree nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #9 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #11 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: read) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #12 = { convergent nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #13 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #14 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #15 = { convergent nounwind willreturn memory(none) }
attributes #16 = { nounwind }
attributes #17 = { convergent nounwind }

!llvm.module.flags = !{!0, !1}
!opencl.ocl.version = !{!2}
!opencl.spir.version = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{i32 1, i32 2}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C/C++ TBAA"}
!8 = !{i32 1, i32 1}
!9 = !{!"none", !"none"}
!10 = !{!"uint*", !"uint*"}
!11 = !{!"", !"const"}
!12 = !{!13, !18, i64 32}
!13 = !{!"Rule", !14, i64 0, !16, i64 8, !17, i64 16, !6, i64 24, !18, i64 32}
!14 = !{!"p1 _ZTS4Rule", !15, i64 0}
!15 = !{!"any pointer", !6, i64 0}
!16 = !{!"p1 omnipotent char", !15, i64 0}
!17 = !{!"p1 int", !15, i64 0}
!18 = !{!"double", !6, i64 0}
!19 = !{!13, !16, i64 8}
!20 = !{!6, !6, i64 0}
!21 = !{!13, !17, i64 16}
!22 = !{!13, !14, i64 0}
!23 = distinct !{!23, !24}
!24 = !{!"llvm.loop.unroll.disable"}
!25 = !{i64 0, i64 48, !20, i64 48, i64 16, !20, i64 64, i64 32, !20}
!26 = !{!27}
!27 = distinct !{!27, !28, !"probe: argument 0"}
!28 = distinct !{!28, !"probe"}
!29 = !{!30, !31, i64 0}
!30 = !{!"", !31, i64 0, !6, i64 4}
!31 = !{!"bool", !6, i64 0}
!32 = !{!33}
!33 = distinct !{!33, !34, !"probe: argument 0"}
!34 = distinct !{!34, !"probe"}
!35 = !{i8 0, i8 2}
!36 = !{}
!37 = distinct !{!37, !24}
!38 = !{!39}
!39 = distinct !{!39, !40, !"probe: argument 0"}
!40 = distinct !{!40, !"probe"}
!41 = !{!42}
!42 = distinct !{!42, !43, !"probe: argument 0"}
!43 = distinct !{!43, !"probe"}
!44 = !{!45, !46, i64 0}
!45 = !{!"", !46, i64 0, !47, i64 8}
!46 = !{!"p1 short", !15, i64 0}
!47 = !{!"long", !6, i64 0}
!48 = !{!45, !47, i64 8}
!49 = !{!31, !31, i64 0}
!50 = !{!51, !51, i64 0}
!51 = !{!"short", !6, i64 0}
!52 = distinct !{!52, !24}
!53 = distinct !{!53, !24}
!54 = distinct !{!54, !24}
