; Made by sources/build from templates.clcpp.
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64"

%struct.Matrix = type { [2 x [2 x %struct.Complex]] }
%struct.Complex = type { i32, i32 }
%struct.Optional = type <{ %union.anon, i8, [7 x i8] }>
%union.anon = type { %struct.Tuple }
%struct.Tuple = type { i8, %struct.Tuple.0 }
%struct.Tuple.0 = type { %struct.Tuple.1, %struct.Tuple.3 }
%struct.Tuple.1 = type { i64, %struct.Tuple.2 }
%struct.Tuple.2 = type { %struct.Array, [2 x i8] }
%struct.Array = type { [3 x i16] }
%struct.Tuple.3 = type { float, [4 x i8] }
%struct.Span = type { ptr addrspace(4), i64 }
%class.anon.5 = type { ptr }
%class.anon.6 = type { i8 }
%class.anon = type { i8 }
%struct.Array.8 = type { [3 x %struct.Span] }
%struct.Complex.9 = type { %struct.Complex.10, %struct.Complex.10 }
%struct.Complex.10 = type { double, double }
%struct.Array.11 = type { [5 x %struct.Shape] }
%struct.Shape = type { %struct.Named, %struct.Tagged, %union.anon.12 }
%struct.Named = type { i8 }
%struct.Tagged = type { i8 }
%union.anon.12 = type { float, [4 x i8] }
%struct.Counter = type { ptr addrspace(4) }
%struct.anon = type { i16, i16 }
%struct.Pair = type { i32, i32 }
%class.anon.13 = type { i8 }

$_ZNU3AS48OptionalI5TupleIJcS0_IJl5ArrayIsLi3EEEEfEEEC2Ev = comdat any

$_ZNU3AS4K4SpanIKjE4dropEm = comdat any

$_ZNU3AS48OptionalI5TupleIJcS0_IJl5ArrayIsLi3EEEEfEEEC2ES4_ = comdat any

$_Z3getILi0E5TupleIJl5ArrayIsLi3EEEEERDaRT0_ = comdat any

$_Z3getILi1E5TupleIJcS0_IJl5ArrayIsLi3EEEEfEEERDaRT0_ = comdat any

$_Z3getILi2E5TupleIJcS0_IJl5ArrayIsLi3EEEEfEEERDaRT0_ = comdat any

$_Z3getILi1E5TupleIJl5ArrayIsLi3EEEEERDaRT0_ = comdat any

$_Z3getILi0E5TupleIJcS0_IJl5ArrayIsLi3EEEEfEEERDaRT0_ = comdat any

$_ZNU3AS45ArrayIsLi3EEixEm = comdat any

$_Z3getILi0E5TupleIJS0_IJl5ArrayIsLi3EEEEfEEERDaRT0_ = comdat any

$_Z3getILi1E5TupleIJS0_IJl5ArrayIsLi3EEEEfEEERDaRT0_ = comdat any

$_Z3getILi0E5TupleIJfEEERDaRT0_ = comdat any

$_ZNU3AS45ArrayIsLi3EE5beginEv = comdat any

$_ZNU3AS45ArrayIsLi3EE3endEv = comdat any

$_Z3getILi0E5TupleIJ5ArrayIsLi3EEEEERDaRT0_ = comdat any

$_Z4swapIU3AS44SpanIKjEEvRT_S5_ = comdat any

$_ZNU3AS45ArrayI4SpanIKjELi3EEixEm = comdat any

$_ZNU3AS4K6MatrixI7ComplexIjELi2EEmlES2_ = comdat any

$_ZNU3AS4K7ComplexIS_IdEEmlERU3AS4KS1_ = comdat any

$_ZNU3AS4K7ComplexIS_IdEEmiERU3AS4KS1_ = comdat any

$_ZNU3AS4K7ComplexIjEplERU3AS4KS0_ = comdat any

$_ZNU3AS4K7ComplexIjEmlERU3AS4KS0_ = comdat any

$_ZNU3AS4K7ComplexIdEmlERU3AS4KS0_ = comdat any

$_ZNU3AS4K7ComplexIdEmiERU3AS4KS0_ = comdat any

$_ZNU3AS4K7ComplexIdEplERU3AS4KS0_ = comdat any

$_ZNU3AS45ArrayI5ShapeLi5EEC2Ev = comdat any

$_ZNU3AS47CounterC2ERU3AS4j = comdat any

$_ZNU3AS45ArrayI5ShapeLi5EEixEm = comdat any

$_ZNU3AS47CounterD2Ev = comdat any

$_ZNU3AS45ArrayI5ShapeLi5EE5beginEv = comdat any

$_ZNU3AS45ArrayI5ShapeLi5EE3endEv = comdat any

$_ZNU3AS4K5Shape4sizeEv = comdat any

$_Z4swapIU3AS45ShapeEvRT_S3_ = comdat any

$_ZNU3AS45ShapeC2Ev = comdat any

$_ZNU3AS45NamedC2Ev = comdat any

$_Z4foldIRA7_U3AS4KciZNU3AS4K5Shape4sizeEvEUlicE_ET0_OT_S5_T1_ = comdat any

$_ZZNU3AS4K5Shape4sizeEvENU3AS4KUlicE_clEic = comdat any

$_ZNU3AS4K4SpanIKjE5beginEv = comdat any

$_ZNU3AS4K4SpanIKjE3endEv = comdat any

@_ZZ5spansE6shared = internal addrspace(3) global [8 x [4 x i32]] undef, align 4
@__const.algebra.power = private unnamed_addr addrspace(2) constant %struct.Matrix { [2 x [2 x %struct.Complex]] [[2 x %struct.Complex] [%struct.Complex { i32 1, i32 0 }, %struct.Complex zeroinitializer], [2 x %struct.Complex] [%struct.Complex zeroinitializer, %struct.Complex { i32 1, i32 0 }]] }, align 4

define dso_local spir_func void @_Z5parse4SpanIKjE(ptr dead_on_unwind noalias writable sret(%struct.Optional) align 8 %0, ptr noundef byval(%struct.Span) align 8 %1) #0 {
  %3 = alloca ptr addrspace(4), align 8
  %4 = alloca %struct.Span, align 8
  %5 = alloca %struct.Tuple, align 8
  %6 = getelementptr inbounds nuw %struct.Span, ptr %1, i32 0, i32 0
  %7 = load ptr addrspace(4), ptr %6, align 8
  %8 = getelementptr inbounds i32, ptr addrspace(4) %7, i64 0
  %9 = load i32, ptr addrspace(4) %8, align 4
  %10 = urem i32 %9, 4
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %14

12:
  %13 = addrspacecast ptr %0 to ptr addrspace(4)
  call spir_func void @_ZNU3AS48OptionalI5TupleIJcS0_IJl5ArrayIsLi3EEEEfEEEC2Ev(ptr addrspace(4) noundef nonnull align 8 dereferenceable(33) %13) #5
  br label %54

14:
  %15 = addrspacecast ptr %1 to ptr addrspace(4)
  call spir_func void @_ZNU3AS4K4SpanIKjE4dropEm(ptr dead_on_unwind writable sret(%struct.Span) align 8 %4, ptr addrspace(4) noundef nonnull align 8 dereferenceable(16) %15, i64 noundef 1) #5
  %16 = getelementptr inbounds nuw %struct.Span, ptr %4, i32 0, i32 0
  %17 = load ptr addrspace(4), ptr %16, align 8
  store ptr addrspace(4) %17, ptr %3, align 8
  %18 = addrspacecast ptr %0 to ptr addrspace(4)
  %19 = getelementptr inbounds nuw %struct.Tuple, ptr %5, i32 0, i32 0
  %20 = load ptr addrspace(4), ptr %3, align 8
  %21 = getelementptr inbounds i32, ptr addrspace(4) %20, i64 0
  %22 = load i32, ptr addrspace(4) %21, align 4
  %23 = trunc i32 %22 to i8
  store i8 %23, ptr %19, align 8
  %24 = getelementptr inbounds nuw %struct.Tuple, ptr %5, i32 0, i32 1
  %25 = getelementptr inbounds nuw %struct.Tuple.0, ptr %24, i32 0, i32 0
  %26 = getelementptr inbounds nuw %struct.Tuple.1, ptr %25, i32 0, i32 0
  %27 = load ptr addrspace(4), ptr %3, align 8
  %28 = getelementptr inbounds i32, ptr addrspace(4) %27, i64 1
  %29 = load i32, ptr addrspace(4) %28, align 4
  %30 = zext i32 %29 to i64
  %31 = mul nsw i64 %30, -3
  store i64 %31, ptr %26, align 8
  %32 = getelementptr inbounds nuw %struct.Tuple.1, ptr %25, i32 0, i32 1
  %33 = getelementptr inbounds nuw %struct.Tuple.2, ptr %32, i32 0, i32 0
  %34 = getelementptr inbounds nuw %struct.Array, ptr %33, i32 0, i32 0
  %35 = load ptr addrspace(4), ptr %3, align 8
  %36 = getelementptr inbounds i32, ptr addrspace(4) %35, i64 2
  %37 = load i32, ptr addrspace(4) %36, align 4
  %38 = trunc i32 %37 to i16
  store i16 %38, ptr %34, align 2
  %39 = getelementptr inbounds i16, ptr %34, i64 1
  %40 = load ptr addrspace(4), ptr %3, align 8
  %41 = getelementptr inbounds i32, ptr addrspace(4) %40, i64 3
  %42 = load i32, ptr addrspace(4) %41, align 4
  %43 = trunc i32 %42 to i16
  store i16 %43, ptr %39, align 2
  %44 = getelementptr inbounds i16, ptr %34, i64 2
  store i16 5, ptr %44, align 2
  %45 = getelementptr inbounds i8, ptr %32, i64 6
  %46 = getelementptr inbounds nuw %struct.Tuple.0, ptr %24, i32 0, i32 1
  %47 = getelementptr inbounds nuw %struct.Tuple.3, ptr %46, i32 0, i32 0
  %48 = load ptr addrspace(4), ptr %3, align 8
  %49 = getelementptr inbounds i32, ptr addrspace(4) %48, i64 4
  %50 = load i32, ptr addrspace(4) %49, align 4
  %51 = urem i32 %50, 64
  %52 = uitofp i32 %51 to float
  store float %52, ptr %47, align 8
  %53 = getelementptr inbounds i8, ptr %46, i64 4
  call spir_func void @_ZNU3AS48OptionalI5TupleIJcS0_IJl5ArrayIsLi3EEEEfEEEC2ES4_(ptr addrspace(4) noundef nonnull align 8 dereferenceable(33) %18, ptr noundef byval(%struct.Tuple) align 8 %5) #5
  br label %54

54:
  ret void
}

define linkonce_odr dso_local spir_func void @_ZNU3AS48OptionalI5TupleIJcS0_IJl5ArrayIsLi3EEEEfEEEC2Ev(ptr addrspace(4) noundef nonnull align 8 dereferenceable(33) %0) unnamed_addr #0 comdat align 2 {
  %2 = alloca ptr addrspace(4), align 8
  store ptr addrspace(4) %0, ptr %2, align 8
  %3 = load ptr addrspace(4), ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.Optional, ptr addrspace(4) %3, i32 0, i32 0
  store i8 0, ptr addrspace(4) %4, align 8
  %5 = getelementptr inbounds nuw %struct.Optional, ptr addrspace(4) %3, i32 0, i32 1
  store i8 0, ptr addrspace(4) %5, align 8
  ret void
}

define linkonce_odr dso_local spir_func void @_ZNU3AS4K4SpanIKjE4dropEm(ptr dead_on_unwind noalias writable sret(%struct.Span) align 8 %0, ptr addrspace(4) noundef nonnull align 8 dereferenceable(16) %1, i64 noundef %2) #0 comdat align 2 {
  %4 = alloca ptr addrspace(4), align 8
  %5 = alloca i64, align 8
  store ptr addrspace(4) %1, ptr %4, align 8
  store i64 %2, ptr %5, align 8
  %6 = load ptr addrspace(4), ptr %4, align 8
  %7 = getelementptr inbounds nuw %struct.Span, ptr %0, i32 0, i32 0
  %8 = getelementptr inbounds nuw %struct.Span, ptr addrspace(4) %6, i32 0, i32 0
  %9 = load ptr addrspace(4), ptr addrspace(4) %8, align 8
  %10 = load i64, ptr %5, align 8
  %11 = getelementptr inbounds nuw i32, ptr addrspace(4) %9, i64 %10
  store ptr addrspace(4) %11, ptr %7, align 8
  %12 = getelementptr inbounds nuw %struct.Span, ptr %0, i32 0, i32 1
  %13 = getelementptr inbounds nuw %struct.Span, ptr addrspace(4) %6, i32 0, i32 1
  %14 = load i64, ptr addrspace(4) %13, align 8
  %15 = load i64, ptr %5, align 8
  %16 = sub i64 %14, %15
  store i64 %16, ptr %12, align 8
  ret void
}

define linkonce_odr dso_local spir_func void @_ZNU3AS48OptionalI5TupleIJcS0_IJl5ArrayIsLi3EEEEfEEEC2ES4_(ptr addrspace(4) noundef nonnull align 8 dereferenceable(33) %0, ptr noundef byval(%struct.Tuple) align 8 %1) unnamed_addr #0 comdat align 2 {
  %3 = alloca ptr addrspace(4), align 8
  store ptr addrspace(4) %0, ptr %3, align 8
  %4 = load ptr addrspace(4), ptr %3, align 8
  %5 = getelementptr inbounds nuw %struct.Optional, ptr addrspace(4) %4, i32 0, i32 0
  %6 = addrspacecast ptr %1 to ptr addrspace(4)
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) align 8 %5, ptr addrspace(4) align 8 %6, i64 32, i1 false)
  %7 = getelementptr inbounds nuw %struct.Optional, ptr addrspace(4) %4, i32 0, i32 1
  store i8 1, ptr addrspace(4) %7, align 8
  ret void
}

define dso_local spir_kernel void @tuples(ptr addrspace(1) noundef align 4 %0, ptr addrspace(1) noundef align 4 %1) #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 {
  %3 = alloca ptr addrspace(1), align 8
  %4 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %0, ptr %3, align 8
  store ptr addrspace(1) %1, ptr %4, align 8
  %5 = load ptr addrspace(1), ptr %3, align 8
  %6 = load ptr addrspace(1), ptr %4, align 8
  call spir_func void @__clang_ocl_kern_imp_tuples(ptr addrspace(1) noundef align 4 %5, ptr addrspace(1) noundef align 4 %6) #5
  ret void
}

define dso_local spir_func void @__clang_ocl_kern_imp_tuples(ptr addrspace(1) noundef align 4 %0, ptr addrspace(1) noundef align 4 %1) #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 {
  %3 = alloca ptr addrspace(1), align 8
  %4 = alloca ptr addrspace(1), align 8
  %5 = alloca i64, align 8
  %6 = alloca ptr addrspace(1), align 8
  %7 = alloca ptr addrspace(1), align 8
  %8 = alloca %struct.Optional, align 8
  %9 = alloca %struct.Optional, align 8
  %10 = alloca %struct.Span, align 8
  %11 = alloca %class.anon.5, align 8
  %12 = alloca %class.anon.6, align 1
  store ptr addrspace(1) %0, ptr %3, align 8
  store ptr addrspace(1) %1, ptr %4, align 8
  %13 = call spir_func noundef i64 @_Z13get_global_idj(i32 noundef 0) #6
  store i64 %13, ptr %5, align 8
  %14 = load ptr addrspace(1), ptr %3, align 8
  %15 = load i64, ptr %5, align 8
  %16 = mul i64 8, %15
  %17 = getelementptr inbounds nuw i32, ptr addrspace(1) %14, i64 %16
  store ptr addrspace(1) %17, ptr %6, align 8
  %18 = load ptr addrspace(1), ptr %4, align 8
  %19 = load i64, ptr %5, align 8
  %20 = getelementptr inbounds nuw i32, ptr addrspace(1) %18, i64 %19
  store ptr addrspace(1) %20, ptr %7, align 8
  %21 = getelementptr inbounds nuw %struct.Span, ptr %10, i32 0, i32 0
  %22 = load ptr addrspace(1), ptr %7, align 8
  %23 = addrspacecast ptr addrspace(1) %22 to ptr addrspace(4)
  store ptr addrspace(4) %23, ptr %21, align 8
  %24 = getelementptr inbounds nuw %struct.Span, ptr %10, i32 0, i32 1
  store i64 8, ptr %24, align 8
  call spir_func void @_Z5parse4SpanIKjE(ptr dead_on_unwind writable sret(%struct.Optional) align 8 %9, ptr noundef byval(%struct.Span) align 8 %10) #5
  %25 = addrspacecast ptr %9 to ptr addrspace(4)
  %26 = getelementptr inbounds nuw %class.anon.5, ptr %11, i32 0, i32 0
  store ptr %7, ptr %26, align 8
  call spir_func void @"_ZNU3AS4K8OptionalI5TupleIJcS0_IJl5ArrayIsLi3EEEEfEEE4thenIZ6tuplesE3$_0EEDaT_"(ptr dead_on_unwind writable sret(%struct.Optional) align 8 %8, ptr addrspace(4) noundef nonnull align 8 dereferenceable(33) %25, ptr noundef byval(%class.anon.5) align 8 %11) #5
  %27 = getelementptr inbounds nuw %struct.Optional, ptr %8, i32 0, i32 1
  %28 = load i8, ptr %27, align 8
  %29 = icmp ne i8 %28, 0
  %30 = zext i1 %29 to i32
  %31 = load ptr addrspace(1), ptr %6, align 8
  %32 = getelementptr inbounds i32, ptr addrspace(1) %31, i64 0
  store i32 %30, ptr addrspace(1) %32, align 4
  %33 = getelementptr inbounds nuw %struct.Optional, ptr %8, i32 0, i32 1
  %34 = load i8, ptr %33, align 8
  %35 = icmp ne i8 %34, 0
  br i1 %35, label %37, label %36

36:
  br label %58

37:
  %38 = getelementptr inbounds nuw %struct.Optional, ptr %8, i32 0, i32 0
  %39 = call spir_func noundef nonnull align 8 dereferenceable(16) ptr @_Z3getILi1E5TupleIJcS0_IJl5ArrayIsLi3EEEEfEEERDaRT0_(ptr noundef nonnull align 8 dereferenceable(32) %38) #5
  %40 = call spir_func noundef nonnull align 8 dereferenceable(8) ptr @_Z3getILi0E5TupleIJl5ArrayIsLi3EEEEERDaRT0_(ptr noundef nonnull align 8 dereferenceable(16) %39) #5
  %41 = load i64, ptr %40, align 8
  %42 = ashr i64 %41, 5
  %43 = trunc i64 %42 to i32
  %44 = load ptr addrspace(1), ptr %6, align 8
  %45 = getelementptr inbounds i32, ptr addrspace(1) %44, i64 1
  store i32 %43, ptr addrspace(1) %45, align 4
  %46 = getelementptr inbounds nuw %struct.Optional, ptr %8, i32 0, i32 0
  %47 = call spir_func noundef nonnull align 4 dereferenceable(4) ptr @_Z3getILi2E5TupleIJcS0_IJl5ArrayIsLi3EEEEfEEERDaRT0_(ptr noundef nonnull align 8 dereferenceable(32) %46) #5
  %48 = load float, ptr %47, align 4
  %49 = fptoui float %48 to i32
  %50 = load ptr addrspace(1), ptr %6, align 8
  %51 = getelementptr inbounds i32, ptr addrspace(1) %50, i64 2
  store i32 %49, ptr addrspace(1) %51, align 4
  %52 = getelementptr inbounds nuw %struct.Optional, ptr %8, i32 0, i32 0
  %53 = call spir_func noundef nonnull align 8 dereferenceable(16) ptr @_Z3getILi1E5TupleIJcS0_IJl5ArrayIsLi3EEEEfEEERDaRT0_(ptr noundef nonnull align 8 dereferenceable(32) %52) #5
  %54 = call spir_func noundef nonnull align 2 dereferenceable(6) ptr @_Z3getILi1E5TupleIJl5ArrayIsLi3EEEEERDaRT0_(ptr noundef nonnull align 8 dereferenceable(16) %53) #5
  %55 = call spir_func noundef i32 @"_Z4foldIR5ArrayIsLi3EEiZ6tuplesE3$_1ET0_OT_S5_T1_"(ptr noundef nonnull align 2 dereferenceable(6) %54, i32 noundef 0, ptr noundef byval(%class.anon.6) align 1 %12) #5
  %56 = load ptr addrspace(1), ptr %6, align 8
  %57 = getelementptr inbounds i32, ptr addrspace(1) %56, i64 3
  store i32 %55, ptr addrspace(1) %57, align 4
  br label %58

58:
  ret void
}

define dso_local spir_func noundef i32 @_Z8checksum4SpanIKjE(ptr noundef byval(%struct.Span) align 8 %0) #0 {
  %2 = alloca %class.anon, align 1
  %3 = call spir_func noundef i32 @"_Z4foldIR4SpanIKjEjZ8checksumS2_E3$_0ET0_OT_S6_T1_"(ptr noundef nonnull align 8 dereferenceable(16) %0, i32 noundef 1, ptr noundef byval(%class.anon) align 1 %2) #5
  ret i32 %3
}

define internal spir_func noundef i32 @"_Z4foldIR4SpanIKjEjZ8checksumS2_E3$_0ET0_OT_S6_T1_"(ptr noundef nonnull align 8 dereferenceable(16) %0, i32 noundef %1, ptr noundef byval(%class.anon) align 1 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca ptr addrspace(4), align 8
  %8 = alloca ptr addrspace(4), align 8
  %9 = alloca ptr addrspace(4), align 8
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  %10 = load ptr, ptr %4, align 8, !nonnull !8, !align !9
  store ptr %10, ptr %6, align 8
  %11 = load ptr, ptr %6, align 8, !nonnull !8, !align !9
  %12 = addrspacecast ptr %11 to ptr addrspace(4)
  %13 = call spir_func noundef ptr addrspace(4) @_ZNU3AS4K4SpanIKjE5beginEv(ptr addrspace(4) noundef nonnull align 8 dereferenceable(16) %12) #5
  store ptr addrspace(4) %13, ptr %7, align 8
  %14 = load ptr, ptr %6, align 8, !nonnull !8, !align !9
  %15 = addrspacecast ptr %14 to ptr addrspace(4)
  %16 = call spir_func noundef ptr addrspace(4) @_ZNU3AS4K4SpanIKjE3endEv(ptr addrspace(4) noundef nonnull align 8 dereferenceable(16) %15) #5
  store ptr addrspace(4) %16, ptr %8, align 8
  br label %17

17:
  %18 = load ptr addrspace(4), ptr %7, align 8
  %19 = load ptr addrspace(4), ptr %8, align 8
  %20 = icmp ne ptr addrspace(4) %18, %19
  br i1 %20, label %21, label %31

21:
  %22 = load ptr addrspace(4), ptr %7, align 8
  store ptr addrspace(4) %22, ptr %9, align 8
  %23 = addrspacecast ptr %2 to ptr addrspace(4)
  %24 = load i32, ptr %5, align 4
  %25 = load ptr addrspace(4), ptr %9, align 8, !align !10
  %26 = load i32, ptr addrspace(4) %25, align 4
  %27 = call spir_func noundef i32 @"_ZZ8checksum4SpanIKjEENU3AS4K3$_0clEjj"(ptr addrspace(4) noundef nonnull align 1 dereferenceable(1) %23, i32 noundef %24, i32 noundef %26) #5
  store i32 %27, ptr %5, align 4
  br label %28

28:
  %29 = load ptr addrspace(4), ptr %7, align 8
  %30 = getelementptr inbounds nuw i32, ptr addrspace(4) %29, i32 1
  store ptr addrspace(4) %30, ptr %7, align 8
  br label %17

31:
  %32 = load i32, ptr %5, align 4
  ret i32 %32
}

define dso_local spir_kernel void @spans(ptr addrspace(1) noundef align 4 %0, ptr addrspace(1) noundef align 4 %1) #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 {
  %3 = alloca ptr addrspace(1), align 8
  %4 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %0, ptr %3, align 8
  store ptr addrspace(1) %1, ptr %4, align 8
  %5 = load ptr addrspace(1), ptr %3, align 8
  %6 = load ptr addrspace(1), ptr %4, align 8
  call spir_func void @__clang_ocl_kern_imp_spans(ptr addrspace(1) noundef align 4 %5, ptr addrspace(1) noundef align 4 %6) #5
  ret void
}

define dso_local spir_func void @__clang_ocl_kern_imp_spans(ptr addrspace(1) noundef align 4 %0, ptr addrspace(1) noundef align 4 %1) #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 {
  %3 = alloca ptr addrspace(1), align 8
  %4 = alloca ptr addrspace(1), align 8
  %5 = alloca i64, align 8
  %6 = alloca ptr addrspace(1), align 8
  %7 = alloca ptr addrspace(1), align 8
  %8 = alloca [6 x i32], align 4
  %9 = alloca i64, align 8
  %10 = alloca i32, align 4
  %11 = alloca %struct.Array.8, align 8
  %12 = alloca i32, align 4
  %13 = alloca %struct.Span, align 8
  %14 = alloca ptr addrspace(4), align 8
  store ptr addrspace(1) %0, ptr %3, align 8
  store ptr addrspace(1) %1, ptr %4, align 8
  %15 = call spir_func noundef i64 @_Z13get_global_idj(i32 noundef 0) #6
  store i64 %15, ptr %5, align 8
  %16 = load ptr addrspace(1), ptr %3, align 8
  %17 = load i64, ptr %5, align 8
  %18 = mul i64 8, %17
  %19 = getelementptr inbounds nuw i32, ptr addrspace(1) %16, i64 %18
  store ptr addrspace(1) %19, ptr %6, align 8
  %20 = load ptr addrspace(1), ptr %4, align 8
  %21 = load i64, ptr %5, align 8
  %22 = getelementptr inbounds nuw i32, ptr addrspace(1) %20, i64 %21
  store ptr addrspace(1) %22, ptr %7, align 8
  %23 = call spir_func noundef i64 @_Z12get_local_idj(i32 noundef 0) #6
  store i64 %23, ptr %9, align 8
  store i32 0, ptr %10, align 4
  br label %24

24:
  %25 = load i32, ptr %10, align 4
  %26 = icmp slt i32 %25, 6
  br i1 %26, label %27, label %52

27:
  %28 = load ptr addrspace(1), ptr %7, align 8
  %29 = load i32, ptr %10, align 4
  %30 = sext i32 %29 to i64
  %31 = getelementptr inbounds i32, ptr addrspace(1) %28, i64 %30
  %32 = load i32, ptr addrspace(1) %31, align 4
  %33 = lshr i32 %32, 4
  %34 = load i32, ptr %10, align 4
  %35 = sext i32 %34 to i64
  %36 = getelementptr inbounds [6 x i32], ptr %8, i64 0, i64 %35
  store i32 %33, ptr %36, align 4
  %37 = load ptr addrspace(1), ptr %7, align 8
  %38 = load i32, ptr %10, align 4
  %39 = sext i32 %38 to i64
  %40 = getelementptr inbounds i32, ptr addrspace(1) %37, i64 %39
  %41 = load i32, ptr addrspace(1) %40, align 4
  %42 = xor i32 %41, -1
  %43 = load i64, ptr %9, align 8
  %44 = getelementptr inbounds nuw [8 x [4 x i32]], ptr addrspace(3) @_ZZ5spansE6shared, i64 0, i64 %43
  %45 = load i32, ptr %10, align 4
  %46 = srem i32 %45, 4
  %47 = sext i32 %46 to i64
  %48 = getelementptr inbounds [4 x i32], ptr addrspace(3) %44, i64 0, i64 %47
  store i32 %42, ptr addrspace(3) %48, align 4
  br label %49

49:
  %50 = load i32, ptr %10, align 4
  %51 = add nsw i32 %50, 1
  store i32 %51, ptr %10, align 4
  br label %24, !llvm.loop !11

52:
  call spir_func void @_Z7barrierj(i32 noundef 1) #5
  %53 = getelementptr inbounds nuw %struct.Array.8, ptr %11, i32 0, i32 0
  %54 = getelementptr inbounds nuw %struct.Span, ptr %53, i32 0, i32 0
  %55 = load ptr addrspace(1), ptr %7, align 8
  %56 = addrspacecast ptr addrspace(1) %55 to ptr addrspace(4)
  store ptr addrspace(4) %56, ptr %54, align 8
  %57 = getelementptr inbounds nuw %struct.Span, ptr %53, i32 0, i32 1
  store i64 9, ptr %57, align 8
  %58 = getelementptr inbounds %struct.Span, ptr %53, i64 1
  %59 = getelementptr inbounds nuw %struct.Span, ptr %58, i32 0, i32 0
  %60 = getelementptr inbounds [6 x i32], ptr %8, i64 0, i64 0
  %61 = addrspacecast ptr %60 to ptr addrspace(4)
  store ptr addrspace(4) %61, ptr %59, align 8
  %62 = getelementptr inbounds nuw %struct.Span, ptr %58, i32 0, i32 1
  store i64 6, ptr %62, align 8
  %63 = getelementptr inbounds %struct.Span, ptr %53, i64 2
  %64 = getelementptr inbounds nuw %struct.Span, ptr %63, i32 0, i32 0
  %65 = load i64, ptr %9, align 8
  %66 = sub i64 7, %65
  %67 = getelementptr inbounds nuw [8 x [4 x i32]], ptr addrspace(3) @_ZZ5spansE6shared, i64 0, i64 %66
  %68 = getelementptr inbounds [4 x i32], ptr addrspace(3) %67, i64 0, i64 0
  %69 = addrspacecast ptr addrspace(3) %68 to ptr addrspace(4)
  store ptr addrspace(4) %69, ptr %64, align 8
  %70 = getelementptr inbounds nuw %struct.Span, ptr %63, i32 0, i32 1
  store i64 4, ptr %70, align 8
  %71 = addrspacecast ptr %11 to ptr addrspace(4)
  %72 = load ptr addrspace(1), ptr %7, align 8
  %73 = getelementptr inbounds i32, ptr addrspace(1) %72, i64 6
  %74 = load i32, ptr addrspace(1) %73, align 4
  %75 = urem i32 %74, 3
  %76 = zext i32 %75 to i64
  %77 = call spir_func noundef align 8 dereferenceable(16) ptr addrspace(4) @_ZNU3AS45ArrayI4SpanIKjELi3EEixEm(ptr addrspace(4) noundef nonnull align 8 dereferenceable(48) %71, i64 noundef %76) #5
  %78 = addrspacecast ptr %11 to ptr addrspace(4)
  %79 = load ptr addrspace(1), ptr %7, align 8
  %80 = getelementptr inbounds i32, ptr addrspace(1) %79, i64 7
  %81 = load i32, ptr addrspace(1) %80, align 4
  %82 = urem i32 %81, 3
  %83 = zext i32 %82 to i64
  %84 = call spir_func noundef align 8 dereferenceable(16) ptr addrspace(4) @_ZNU3AS45ArrayI4SpanIKjELi3EEixEm(ptr addrspace(4) noundef nonnull align 8 dereferenceable(48) %78, i64 noundef %83) #5
  call spir_func void @_Z4swapIU3AS44SpanIKjEEvRT_S5_(ptr addrspace(4) noundef align 8 dereferenceable(16) %77, ptr addrspace(4) noundef align 8 dereferenceable(16) %84) #5
  store i32 0, ptr %12, align 4
  br label %85

85:
  %86 = load i32, ptr %12, align 4
  %87 = icmp slt i32 %86, 3
  br i1 %87, label %88, label %109

88:
  %89 = addrspacecast ptr %11 to ptr addrspace(4)
  %90 = load i32, ptr %12, align 4
  %91 = sext i32 %90 to i64
  %92 = call spir_func noundef align 8 dereferenceable(16) ptr addrspace(4) @_ZNU3AS45ArrayI4SpanIKjELi3EEixEm(ptr addrspace(4) noundef nonnull align 8 dereferenceable(48) %89, i64 noundef %91) #5
  %93 = load ptr addrspace(1), ptr %7, align 8
  %94 = load i32, ptr %12, align 4
  %95 = add nsw i32 8, %94
  %96 = sext i32 %95 to i64
  %97 = getelementptr inbounds i32, ptr addrspace(1) %93, i64 %96
  %98 = load i32, ptr addrspace(1) %97, align 4
  %99 = urem i32 %98, 3
  %100 = zext i32 %99 to i64
  call spir_func void @_ZNU3AS4K4SpanIKjE4dropEm(ptr dead_on_unwind writable sret(%struct.Span) align 8 %13, ptr addrspace(4) noundef nonnull align 8 dereferenceable(16) %92, i64 noundef %100) #5
  %101 = call spir_func noundef i32 @_Z8checksum4SpanIKjE(ptr noundef byval(%struct.Span) align 8 %13) #5
  %102 = load ptr addrspace(1), ptr %6, align 8
  %103 = load i32, ptr %12, align 4
  %104 = sext i32 %103 to i64
  %105 = getelementptr inbounds i32, ptr addrspace(1) %102, i64 %104
  store i32 %101, ptr addrspace(1) %105, align 4
  br label %106

106:
  %107 = load i32, ptr %12, align 4
  %108 = add nsw i32 %107, 1
  store i32 %108, ptr %12, align 4
  br label %85, !llvm.loop !13

109:
  %110 = load ptr addrspace(1), ptr %7, align 8
  %111 = getelementptr inbounds i32, ptr addrspace(1) %110, i64 12
  %112 = load i32, ptr addrspace(1) %111, align 4
  %113 = and i32 %112, 1
  %114 = icmp ne i32 %113, 0
  br i1 %114, label %115, label %119

115:
  %116 = load ptr addrspace(1), ptr %6, align 8
  %117 = addrspacecast ptr addrspace(1) %116 to ptr addrspace(4)
  %118 = getelementptr inbounds i32, ptr addrspace(4) %117, i64 3
  br label %122

119:
  %120 = getelementptr inbounds [6 x i32], ptr %8, i64 0, i64 0
  %121 = addrspacecast ptr %120 to ptr addrspace(4)
  br label %122

122:
  %123 = phi ptr addrspace(4) [ %118, %115 ], [ %121, %119 ]
  store ptr addrspace(4) %123, ptr %14, align 8
  %124 = load ptr addrspace(4), ptr %14, align 8
  store i32 99, ptr addrspace(4) %124, align 4
  %125 = getelementptr inbounds [6 x i32], ptr %8, i64 0, i64 0
  %126 = load i32, ptr %125, align 4
  %127 = load ptr addrspace(1), ptr %6, align 8
  %128 = getelementptr inbounds i32, ptr addrspace(1) %127, i64 4
  store i32 %126, ptr addrspace(1) %128, align 4
  %129 = addrspacecast ptr %11 to ptr addrspace(4)
  %130 = call spir_func noundef align 8 dereferenceable(16) ptr addrspace(4) @_ZNU3AS45ArrayI4SpanIKjELi3EEixEm(ptr addrspace(4) noundef nonnull align 8 dereferenceable(48) %129, i64 noundef 0) #5
  %131 = getelementptr inbounds nuw %struct.Span, ptr addrspace(4) %130, i32 0, i32 0
  %132 = load ptr addrspace(4), ptr addrspace(4) %131, align 8
  %133 = getelementptr inbounds [6 x i32], ptr %8, i64 0, i64 0
  %134 = addrspacecast ptr %133 to ptr addrspace(4)
  %135 = icmp eq ptr addrspace(4) %132, %134
  %136 = zext i1 %135 to i32
  %137 = load ptr addrspace(1), ptr %6, align 8
  %138 = getelementptr inbounds i32, ptr addrspace(1) %137, i64 5
  store i32 %136, ptr addrspace(1) %138, align 4
  ret void
}

define dso_local spir_kernel void @algebra(ptr addrspace(1) noundef align 4 %0, ptr addrspace(1) noundef align 4 %1) #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 {
  %3 = alloca ptr addrspace(1), align 8
  %4 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %0, ptr %3, align 8
  store ptr addrspace(1) %1, ptr %4, align 8
  %5 = load ptr addrspace(1), ptr %3, align 8
  %6 = load ptr addrspace(1), ptr %4, align 8
  call spir_func void @__clang_ocl_kern_imp_algebra(ptr addrspace(1) noundef align 4 %5, ptr addrspace(1) noundef align 4 %6) #5
  ret void
}

define dso_local spir_func void @__clang_ocl_kern_imp_algebra(ptr addrspace(1) noundef align 4 %0, ptr addrspace(1) noundef align 4 %1) #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 {
  %3 = alloca ptr addrspace(1), align 8
  %4 = alloca ptr addrspace(1), align 8
  %5 = alloca i64, align 8
  %6 = alloca ptr addrspace(1), align 8
  %7 = alloca ptr addrspace(1), align 8
  %8 = alloca %struct.Matrix, align 4
  %9 = alloca %struct.Matrix, align 4
  %10 = alloca i32, align 4
  %11 = alloca %struct.Complex, align 4
  %12 = alloca i32, align 4
  %13 = alloca %struct.Matrix, align 4
  %14 = alloca %struct.Matrix, align 4
  %15 = alloca %struct.Matrix, align 4
  %16 = alloca %struct.Matrix, align 4
  %17 = alloca %struct.Complex, align 4
  %18 = alloca %struct.Complex.9, align 8
  %19 = alloca %struct.Complex.9, align 8
  %20 = alloca %struct.Complex.9, align 8
  store ptr addrspace(1) %0, ptr %3, align 8
  store ptr addrspace(1) %1, ptr %4, align 8
  %21 = call spir_func noundef i64 @_Z13get_global_idj(i32 noundef 0) #6
  store i64 %21, ptr %5, align 8
  %22 = load ptr addrspace(1), ptr %3, align 8
  %23 = load i64, ptr %5, align 8
  %24 = mul i64 8, %23
  %25 = getelementptr inbounds nuw i32, ptr addrspace(1) %22, i64 %24
  store ptr addrspace(1) %25, ptr %6, align 8
  %26 = load ptr addrspace(1), ptr %4, align 8
  %27 = load i64, ptr %5, align 8
  %28 = getelementptr inbounds nuw i32, ptr addrspace(1) %26, i64 %27
  store ptr addrspace(1) %28, ptr %7, align 8
  call void @llvm.memcpy.p0.p2.i64(ptr align 4 %9, ptr addrspace(2) align 4 @__const.algebra.power, i64 32, i1 false)
  store i32 0, ptr %10, align 4
  br label %29

29:
  %30 = load i32, ptr %10, align 4
  %31 = icmp slt i32 %30, 4
  br i1 %31, label %32, label %60

32:
  %33 = getelementptr inbounds nuw %struct.Complex, ptr %11, i32 0, i32 0
  %34 = load ptr addrspace(1), ptr %7, align 8
  %35 = load i32, ptr %10, align 4
  %36 = sext i32 %35 to i64
  %37 = getelementptr inbounds i32, ptr addrspace(1) %34, i64 %36
  %38 = load i32, ptr addrspace(1) %37, align 4
  store i32 %38, ptr %33, align 4
  %39 = getelementptr inbounds nuw %struct.Complex, ptr %11, i32 0, i32 1
  %40 = load ptr addrspace(1), ptr %7, align 8
  %41 = load i32, ptr %10, align 4
  %42 = add nsw i32 %41, 4
  %43 = sext i32 %42 to i64
  %44 = getelementptr inbounds i32, ptr addrspace(1) %40, i64 %43
  %45 = load i32, ptr addrspace(1) %44, align 4
  store i32 %45, ptr %39, align 4
  %46 = addrspacecast ptr %11 to ptr addrspace(4)
  %47 = getelementptr inbounds nuw %struct.Matrix, ptr %8, i32 0, i32 0
  %48 = load i32, ptr %10, align 4
  %49 = sdiv i32 %48, 2
  %50 = sext i32 %49 to i64
  %51 = getelementptr inbounds [2 x [2 x %struct.Complex]], ptr %47, i64 0, i64 %50
  %52 = load i32, ptr %10, align 4
  %53 = srem i32 %52, 2
  %54 = sext i32 %53 to i64
  %55 = getelementptr inbounds [2 x %struct.Complex], ptr %51, i64 0, i64 %54
  %56 = addrspacecast ptr %55 to ptr addrspace(4)
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) align 4 %56, ptr addrspace(4) align 4 %46, i64 8, i1 false)
  br label %57

57:
  %58 = load i32, ptr %10, align 4
  %59 = add nsw i32 %58, 1
  store i32 %59, ptr %10, align 4
  br label %29, !llvm.loop !14

60:
  %61 = load ptr addrspace(1), ptr %7, align 8
  %62 = getelementptr inbounds i32, ptr addrspace(1) %61, i64 8
  %63 = load i32, ptr addrspace(1) %62, align 4
  %64 = urem i32 %63, 40
  store i32 %64, ptr %12, align 4
  br label %65

65:
  %66 = load i32, ptr %12, align 4
  %67 = icmp ne i32 %66, 0
  br i1 %67, label %68, label %87

68:
  %69 = load i32, ptr %12, align 4
  %70 = and i32 %69, 1
  %71 = icmp ne i32 %70, 0
  br i1 %71, label %72, label %78

72:
  %73 = addrspacecast ptr %9 to ptr addrspace(4)
  %74 = addrspacecast ptr %14 to ptr addrspace(4)
  %75 = addrspacecast ptr %8 to ptr addrspace(4)
  call void @llvm.memcpy.p0.p4.i64(ptr align 4 %14, ptr addrspace(4) align 4 %75, i64 32, i1 false)
  call spir_func void @_ZNU3AS4K6MatrixI7ComplexIjELi2EEmlES2_(ptr dead_on_unwind writable sret(%struct.Matrix) align 4 %13, ptr addrspace(4) noundef nonnull align 4 dereferenceable(32) %73, ptr noundef byval(%struct.Matrix) align 4 %14) #5
  %76 = addrspacecast ptr %13 to ptr addrspace(4)
  %77 = addrspacecast ptr %9 to ptr addrspace(4)
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) align 4 %77, ptr addrspace(4) align 4 %76, i64 32, i1 false)
  br label %78

78:
  br label %79

79:
  %80 = load i32, ptr %12, align 4
  %81 = lshr i32 %80, 1
  store i32 %81, ptr %12, align 4
  %82 = addrspacecast ptr %8 to ptr addrspace(4)
  %83 = addrspacecast ptr %16 to ptr addrspace(4)
  %84 = addrspacecast ptr %8 to ptr addrspace(4)
  call void @llvm.memcpy.p0.p4.i64(ptr align 4 %16, ptr addrspace(4) align 4 %84, i64 32, i1 false)
  call spir_func void @_ZNU3AS4K6MatrixI7ComplexIjELi2EEmlES2_(ptr dead_on_unwind writable sret(%struct.Matrix) align 4 %15, ptr addrspace(4) noundef nonnull align 4 dereferenceable(32) %82, ptr noundef byval(%struct.Matrix) align 4 %16) #5
  %85 = addrspacecast ptr %15 to ptr addrspace(4)
  %86 = addrspacecast ptr %8 to ptr addrspace(4)
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) align 4 %86, ptr addrspace(4) align 4 %85, i64 32, i1 false)
  br label %65, !llvm.loop !15

87:
  %88 = addrspacecast ptr %17 to ptr addrspace(4)
  %89 = getelementptr inbounds nuw %struct.Matrix, ptr %9, i32 0, i32 0
  %90 = load ptr addrspace(1), ptr %7, align 8
  %91 = getelementptr inbounds i32, ptr addrspace(1) %90, i64 9
  %92 = load i32, ptr addrspace(1) %91, align 4
  %93 = and i32 %92, 1
  %94 = zext i32 %93 to i64
  %95 = getelementptr inbounds nuw [2 x [2 x %struct.Complex]], ptr %89, i64 0, i64 %94
  %96 = load ptr addrspace(1), ptr %7, align 8
  %97 = getelementptr inbounds i32, ptr addrspace(1) %96, i64 10
  %98 = load i32, ptr addrspace(1) %97, align 4
  %99 = and i32 %98, 1
  %100 = zext i32 %99 to i64
  %101 = getelementptr inbounds nuw [2 x %struct.Complex], ptr %95, i64 0, i64 %100
  %102 = addrspacecast ptr %101 to ptr addrspace(4)
  call void @llvm.memcpy.p0.p4.i64(ptr align 4 %17, ptr addrspace(4) align 4 %102, i64 8, i1 false)
  %103 = getelementptr inbounds nuw %struct.Complex.9, ptr %18, i32 0, i32 0
  %104 = getelementptr inbounds nuw %struct.Complex.10, ptr %103, i32 0, i32 0
  %105 = load ptr addrspace(1), ptr %7, align 8
  %106 = getelementptr inbounds i32, ptr addrspace(1) %105, i64 11
  %107 = load i32, ptr addrspace(1) %106, align 4
  %108 = urem i32 %107, 9
  %109 = uitofp i32 %108 to double
  store double %109, ptr %104, align 8
  %110 = getelementptr inbounds nuw %struct.Complex.10, ptr %103, i32 0, i32 1
  store double 5.000000e-01, ptr %110, align 8
  %111 = getelementptr inbounds nuw %struct.Complex.9, ptr %18, i32 0, i32 1
  %112 = getelementptr inbounds nuw %struct.Complex.10, ptr %111, i32 0, i32 0
  store double -2.000000e+00, ptr %112, align 8
  %113 = getelementptr inbounds nuw %struct.Complex.10, ptr %111, i32 0, i32 1
  %114 = load ptr addrspace(1), ptr %7, align 8
  %115 = getelementptr inbounds i32, ptr addrspace(1) %114, i64 12
  %116 = load i32, ptr addrspace(1) %115, align 4
  %117 = urem i32 %116, 5
  %118 = uitofp i32 %117 to double
  store double %118, ptr %113, align 8
  %119 = addrspacecast ptr %18 to ptr addrspace(4)
  %120 = addrspacecast ptr %18 to ptr addrspace(4)
  call spir_func void @_ZNU3AS4K7ComplexIS_IdEEmlERU3AS4KS1_(ptr dead_on_unwind writable sret(%struct.Complex.9) align 8 %20, ptr addrspace(4) noundef nonnull align 8 dereferenceable(32) %119, ptr addrspace(4) noundef align 8 dereferenceable(32) %120) #5
  %121 = addrspacecast ptr %20 to ptr addrspace(4)
  %122 = addrspacecast ptr %18 to ptr addrspace(4)
  call spir_func void @_ZNU3AS4K7ComplexIS_IdEEmiERU3AS4KS1_(ptr dead_on_unwind writable sret(%struct.Complex.9) align 8 %19, ptr addrspace(4) noundef nonnull align 8 dereferenceable(32) %121, ptr addrspace(4) noundef align 8 dereferenceable(32) %122) #5
  %123 = addrspacecast ptr %19 to ptr addrspace(4)
  %124 = addrspacecast ptr %18 to ptr addrspace(4)
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) align 8 %124, ptr addrspace(4) align 8 %123, i64 32, i1 false)
  %125 = getelementptr inbounds nuw %struct.Complex, ptr %17, i32 0, i32 0
  %126 = load i32, ptr %125, align 4
  %127 = load ptr addrspace(1), ptr %6, align 8
  %128 = getelementptr inbounds i32, ptr addrspace(1) %127, i64 0
  store i32 %126, ptr addrspace(1) %128, align 4
  %129 = getelementptr inbounds nuw %struct.Complex, ptr %17, i32 0, i32 1
  %130 = load i32, ptr %129, align 4
  %131 = load ptr addrspace(1), ptr %6, align 8
  %132 = getelementptr inbounds i32, ptr addrspace(1) %131, i64 1
  store i32 %130, ptr addrspace(1) %132, align 4
  %133 = getelementptr inbounds nuw %struct.Complex.9, ptr %18, i32 0, i32 0
  %134 = getelementptr inbounds nuw %struct.Complex.10, ptr %133, i32 0, i32 1
  %135 = load double, ptr %134, align 8
  %136 = fmul double %135, 4.000000e+00
  %137 = fptosi double %136 to i32
  %138 = load ptr addrspace(1), ptr %6, align 8
  %139 = getelementptr inbounds i32, ptr addrspace(1) %138, i64 2
  store i32 %137, ptr addrspace(1) %139, align 4
  %140 = getelementptr inbounds nuw %struct.Complex.9, ptr %18, i32 0, i32 1
  %141 = getelementptr inbounds nuw %struct.Complex.10, ptr %140, i32 0, i32 0
  %142 = load double, ptr %141, align 8
  %143 = fmul double %142, 4.000000e+00
  %144 = fptosi double %143 to i32
  %145 = load ptr addrspace(1), ptr %6, align 8
  %146 = getelementptr inbounds i32, ptr addrspace(1) %145, i64 3
  store i32 %144, ptr addrspace(1) %146, align 4
  ret void
}

define dso_local spir_kernel void @shapes(ptr addrspace(1) noundef align 4 %0, ptr addrspace(1) noundef align 4 %1) #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 {
  %3 = alloca ptr addrspace(1), align 8
  %4 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %0, ptr %3, align 8
  store ptr addrspace(1) %1, ptr %4, align 8
  %5 = load ptr addrspace(1), ptr %3, align 8
  %6 = load ptr addrspace(1), ptr %4, align 8
  call spir_func void @__clang_ocl_kern_imp_shapes(ptr addrspace(1) noundef align 4 %5, ptr addrspace(1) noundef align 4 %6) #5
  ret void
}

define dso_local spir_func void @__clang_ocl_kern_imp_shapes(ptr addrspace(1) noundef align 4 %0, ptr addrspace(1) noundef align 4 %1) #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 {
  %3 = alloca ptr addrspace(1), align 8
  %4 = alloca ptr addrspace(1), align 8
  %5 = alloca i64, align 8
  %6 = alloca ptr addrspace(1), align 8
  %7 = alloca ptr addrspace(1), align 8
  %8 = alloca %struct.Array.11, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca %struct.Counter, align 8
  %12 = alloca ptr addrspace(4), align 8
  %13 = alloca i32, align 4
  %14 = alloca %struct.anon, align 2
  %15 = alloca i32, align 4
  %16 = alloca ptr addrspace(4), align 8
  %17 = alloca ptr addrspace(4), align 8
  %18 = alloca i32, align 4
  %19 = alloca %struct.Pair, align 4
  %20 = alloca i64, align 8
  store ptr addrspace(1) %0, ptr %3, align 8
  store ptr addrspace(1) %1, ptr %4, align 8
  %21 = call spir_func noundef i64 @_Z13get_global_idj(i32 noundef 0) #6
  store i64 %21, ptr %5, align 8
  %22 = load ptr addrspace(1), ptr %3, align 8
  %23 = load i64, ptr %5, align 8
  %24 = mul i64 8, %23
  %25 = getelementptr inbounds nuw i32, ptr addrspace(1) %22, i64 %24
  store ptr addrspace(1) %25, ptr %6, align 8
  %26 = load ptr addrspace(1), ptr %4, align 8
  %27 = load i64, ptr %5, align 8
  %28 = getelementptr inbounds nuw i32, ptr addrspace(1) %26, i64 %27
  store ptr addrspace(1) %28, ptr %7, align 8
  %29 = addrspacecast ptr %8 to ptr addrspace(4)
  call spir_func void @_ZNU3AS45ArrayI5ShapeLi5EEC2Ev(ptr addrspace(4) noundef nonnull align 4 dereferenceable(60) %29) #5
  store i32 0, ptr %9, align 4
  store i32 0, ptr %10, align 4
  br label %30

30:
  %31 = load i32, ptr %10, align 4
  %32 = icmp ult i32 %31, 5
  br i1 %32, label %33, label %131

33:
  %34 = addrspacecast ptr %11 to ptr addrspace(4)
  %35 = addrspacecast ptr %9 to ptr addrspace(4)
  call spir_func void @_ZNU3AS47CounterC2ERU3AS4j(ptr addrspace(4) noundef nonnull align 8 dereferenceable(8) %34, ptr addrspace(4) noundef align 4 dereferenceable(4) %35) #5
  %36 = addrspacecast ptr %8 to ptr addrspace(4)
  %37 = load i32, ptr %10, align 4
  %38 = zext i32 %37 to i64
  %39 = call spir_func noundef align 4 dereferenceable(12) ptr addrspace(4) @_ZNU3AS45ArrayI5ShapeLi5EEixEm(ptr addrspace(4) noundef nonnull align 4 dereferenceable(60) %36, i64 noundef %38) #5
  store ptr addrspace(4) %39, ptr %12, align 8
  %40 = load ptr addrspace(1), ptr %7, align 8
  %41 = load i32, ptr %10, align 4
  %42 = zext i32 %41 to i64
  %43 = getelementptr inbounds nuw i32, ptr addrspace(1) %40, i64 %42
  %44 = load i32, ptr addrspace(1) %43, align 4
  %45 = and i32 %44, 3
  %46 = trunc i32 %45 to i8
  %47 = load ptr addrspace(4), ptr %12, align 8, !align !10
  %48 = getelementptr inbounds i8, ptr addrspace(4) %47, i64 1
  %49 = getelementptr inbounds nuw %struct.Tagged, ptr addrspace(4) %48, i32 0, i32 0
  store i8 %46, ptr addrspace(4) %49, align 1
  %50 = load ptr addrspace(4), ptr %12, align 8, !align !10
  %51 = getelementptr inbounds i8, ptr addrspace(4) %50, i64 1
  %52 = getelementptr inbounds nuw %struct.Tagged, ptr addrspace(4) %51, i32 0, i32 0
  %53 = load i8, ptr addrspace(4) %52, align 1
  %54 = icmp eq i8 %53, 3
  br i1 %54, label %55, label %56

55:
  store i32 4, ptr %13, align 4
  br label %124

56:
  %57 = load ptr addrspace(4), ptr %12, align 8, !align !10
  %58 = getelementptr inbounds i8, ptr addrspace(4) %57, i64 1
  %59 = getelementptr inbounds nuw %struct.Tagged, ptr addrspace(4) %58, i32 0, i32 0
  %60 = load i8, ptr addrspace(4) %59, align 1
  %61 = icmp eq i8 %60, 0
  br i1 %61, label %62, label %72

62:
  %63 = load ptr addrspace(1), ptr %7, align 8
  %64 = load i32, ptr %10, align 4
  %65 = zext i32 %64 to i64
  %66 = getelementptr inbounds nuw i32, ptr addrspace(1) %63, i64 %65
  %67 = load i32, ptr addrspace(1) %66, align 4
  %68 = lshr i32 %67, 24
  %69 = uitofp i32 %68 to float
  %70 = load ptr addrspace(4), ptr %12, align 8, !align !10
  %71 = getelementptr inbounds nuw %struct.Shape, ptr addrspace(4) %70, i32 0, i32 2
  store float %69, ptr addrspace(4) %71, align 4
  br label %121

72:
  %73 = load ptr addrspace(4), ptr %12, align 8, !align !10
  %74 = getelementptr inbounds i8, ptr addrspace(4) %73, i64 1
  %75 = getelementptr inbounds nuw %struct.Tagged, ptr addrspace(4) %74, i32 0, i32 0
  %76 = load i8, ptr addrspace(4) %75, align 1
  %77 = icmp eq i8 %76, 1
  br i1 %77, label %78, label %98

78:
  %79 = getelementptr inbounds nuw %struct.anon, ptr %14, i32 0, i32 0
  %80 = load ptr addrspace(1), ptr %7, align 8
  %81 = load i32, ptr %10, align 4
  %82 = zext i32 %81 to i64
  %83 = getelementptr inbounds nuw i32, ptr addrspace(1) %80, i64 %82
  %84 = load i32, ptr addrspace(1) %83, align 4
  %85 = lshr i32 %84, 4
  %86 = trunc i32 %85 to i16
  store i16 %86, ptr %79, align 2
  %87 = getelementptr inbounds nuw %struct.anon, ptr %14, i32 0, i32 1
  %88 = load ptr addrspace(1), ptr %7, align 8
  %89 = load i32, ptr %10, align 4
  %90 = zext i32 %89 to i64
  %91 = getelementptr inbounds nuw i32, ptr addrspace(1) %88, i64 %90
  %92 = load i32, ptr addrspace(1) %91, align 4
  %93 = lshr i32 %92, 20
  %94 = trunc i32 %93 to i16
  store i16 %94, ptr %87, align 2
  %95 = addrspacecast ptr %14 to ptr addrspace(4)
  %96 = load ptr addrspace(4), ptr %12, align 8, !align !10
  %97 = getelementptr inbounds nuw %struct.Shape, ptr addrspace(4) %96, i32 0, i32 2
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) align 4 %97, ptr addrspace(4) align 2 %95, i64 4, i1 false)
  br label %120

98:
  store i32 0, ptr %15, align 4
  br label %99

99:
  %100 = load i32, ptr %15, align 4
  %101 = icmp slt i32 %100, 7
  br i1 %101, label %102, label %119

102:
  %103 = load ptr addrspace(1), ptr %7, align 8
  %104 = load i32, ptr %10, align 4
  %105 = load i32, ptr %15, align 4
  %106 = add i32 %104, %105
  %107 = zext i32 %106 to i64
  %108 = getelementptr inbounds nuw i32, ptr addrspace(1) %103, i64 %107
  %109 = load i32, ptr addrspace(1) %108, align 4
  %110 = trunc i32 %109 to i8
  %111 = load ptr addrspace(4), ptr %12, align 8, !align !10
  %112 = getelementptr inbounds nuw %struct.Shape, ptr addrspace(4) %111, i32 0, i32 2
  %113 = load i32, ptr %15, align 4
  %114 = sext i32 %113 to i64
  %115 = getelementptr inbounds [7 x i8], ptr addrspace(4) %112, i64 0, i64 %114
  store i8 %110, ptr addrspace(4) %115, align 1
  br label %116

116:
  %117 = load i32, ptr %15, align 4
  %118 = add nsw i32 %117, 1
  store i32 %118, ptr %15, align 4
  br label %99, !llvm.loop !16

119:
  br label %120

120:
  br label %121

121:
  %122 = load i32, ptr %9, align 4
  %123 = add i32 %122, 1
  store i32 %123, ptr %9, align 4
  store i32 0, ptr %13, align 4
  br label %124

124:
  %125 = addrspacecast ptr %11 to ptr addrspace(4)
  call spir_func void @_ZNU3AS47CounterD2Ev(ptr addrspace(4) noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %125) #5
  %126 = load i32, ptr %13, align 4
  switch i32 %126, label %209 [
    i32 0, label %127
    i32 4, label %128
  ]

127:
  br label %128

128:
  %129 = load i32, ptr %10, align 4
  %130 = add i32 %129, 1
  store i32 %130, ptr %10, align 4
  br label %30, !llvm.loop !17

131:
  %132 = addrspacecast ptr %8 to ptr addrspace(4)
  %133 = call spir_func noundef ptr addrspace(4) @_ZNU3AS45ArrayI5ShapeLi5EE5beginEv(ptr addrspace(4) noundef nonnull align 4 dereferenceable(60) %132) #5
  %134 = getelementptr inbounds %struct.Shape, ptr addrspace(4) %133, i64 1
  store ptr addrspace(4) %134, ptr %16, align 8
  br label %135

135:
  %136 = load ptr addrspace(4), ptr %16, align 8
  %137 = addrspacecast ptr %8 to ptr addrspace(4)
  %138 = call spir_func noundef ptr addrspace(4) @_ZNU3AS45ArrayI5ShapeLi5EE3endEv(ptr addrspace(4) noundef nonnull align 4 dereferenceable(60) %137) #5
  %139 = icmp ne ptr addrspace(4) %136, %138
  br i1 %139, label %140, label %167

140:
  %141 = load ptr addrspace(4), ptr %16, align 8
  store ptr addrspace(4) %141, ptr %17, align 8
  br label %142

142:
  %143 = load ptr addrspace(4), ptr %17, align 8
  %144 = addrspacecast ptr %8 to ptr addrspace(4)
  %145 = call spir_func noundef ptr addrspace(4) @_ZNU3AS45ArrayI5ShapeLi5EE5beginEv(ptr addrspace(4) noundef nonnull align 4 dereferenceable(60) %144) #5
  %146 = icmp ne ptr addrspace(4) %143, %145
  br i1 %146, label %147, label %154

147:
  %148 = load ptr addrspace(4), ptr %17, align 8
  %149 = call spir_func noundef i64 @_ZNU3AS4K5Shape4sizeEv(ptr addrspace(4) noundef nonnull align 4 dereferenceable(12) %148) #5
  %150 = load ptr addrspace(4), ptr %17, align 8
  %151 = getelementptr inbounds %struct.Shape, ptr addrspace(4) %150, i64 -1
  %152 = call spir_func noundef i64 @_ZNU3AS4K5Shape4sizeEv(ptr addrspace(4) noundef nonnull align 4 dereferenceable(12) %151) #5
  %153 = icmp slt i64 %149, %152
  br label %154

154:
  %155 = phi i1 [ false, %142 ], [ %153, %147 ]
  br i1 %155, label %156, label %163

156:
  %157 = load ptr addrspace(4), ptr %17, align 8
  %158 = load ptr addrspace(4), ptr %17, align 8
  %159 = getelementptr inbounds %struct.Shape, ptr addrspace(4) %158, i64 -1
  call spir_func void @_Z4swapIU3AS45ShapeEvRT_S3_(ptr addrspace(4) noundef align 4 dereferenceable(12) %157, ptr addrspace(4) noundef align 4 dereferenceable(12) %159) #5
  br label %160

160:
  %161 = load ptr addrspace(4), ptr %17, align 8
  %162 = getelementptr inbounds %struct.Shape, ptr addrspace(4) %161, i32 -1
  store ptr addrspace(4) %162, ptr %17, align 8
  br label %142, !llvm.loop !18

163:
  br label %164

164:
  %165 = load ptr addrspace(4), ptr %16, align 8
  %166 = getelementptr inbounds nuw %struct.Shape, ptr addrspace(4) %165, i32 1
  store ptr addrspace(4) %166, ptr %16, align 8
  br label %135, !llvm.loop !19

167:
  store i32 0, ptr %18, align 4
  br label %168

168:
  %169 = load i32, ptr %18, align 4
  %170 = icmp slt i32 %169, 5
  br i1 %170, label %171, label %185

171:
  %172 = addrspacecast ptr %8 to ptr addrspace(4)
  %173 = load i32, ptr %18, align 4
  %174 = sext i32 %173 to i64
  %175 = call spir_func noundef align 4 dereferenceable(12) ptr addrspace(4) @_ZNU3AS45ArrayI5ShapeLi5EEixEm(ptr addrspace(4) noundef nonnull align 4 dereferenceable(60) %172, i64 noundef %174) #5
  %176 = call spir_func noundef i64 @_ZNU3AS4K5Shape4sizeEv(ptr addrspace(4) noundef nonnull align 4 dereferenceable(12) %175) #5
  %177 = trunc i64 %176 to i32
  %178 = load ptr addrspace(1), ptr %6, align 8
  %179 = load i32, ptr %18, align 4
  %180 = sext i32 %179 to i64
  %181 = getelementptr inbounds i32, ptr addrspace(1) %178, i64 %180
  store i32 %177, ptr addrspace(1) %181, align 4
  br label %182

182:
  %183 = load i32, ptr %18, align 4
  %184 = add nsw i32 %183, 1
  store i32 %184, ptr %18, align 4
  br label %168, !llvm.loop !20

185:
  %186 = getelementptr inbounds nuw %struct.Pair, ptr %19, i32 0, i32 0
  %187 = load ptr addrspace(1), ptr %7, align 8
  %188 = getelementptr inbounds i32, ptr addrspace(1) %187, i64 12
  %189 = load i32, ptr addrspace(1) %188, align 4
  store i32 %189, ptr %186, align 4
  %190 = getelementptr inbounds nuw %struct.Pair, ptr %19, i32 0, i32 1
  %191 = load ptr addrspace(1), ptr %7, align 8
  %192 = getelementptr inbounds i32, ptr addrspace(1) %191, i64 13
  %193 = load i32, ptr addrspace(1) %192, align 4
  store i32 %193, ptr %190, align 4
  %194 = load ptr addrspace(1), ptr %7, align 8
  %195 = getelementptr inbounds i32, ptr addrspace(1) %194, i64 14
  %196 = load i32, ptr addrspace(1) %195, align 4
  %197 = and i32 %196, 1
  %198 = icmp ne i32 %197, 0
  %199 = zext i1 %198 to i64
  %200 = select i1 %198, i64 0, i64 4
  store i64 %200, ptr %20, align 8
  %201 = load i32, ptr %9, align 4
  %202 = load ptr addrspace(1), ptr %6, align 8
  %203 = getelementptr inbounds i32, ptr addrspace(1) %202, i64 5
  store i32 %201, ptr addrspace(1) %203, align 4
  %204 = load i64, ptr %20, align 8
  %205 = getelementptr inbounds i8, ptr %19, i64 %204
  %206 = load i32, ptr %205, align 4
  %207 = load ptr addrspace(1), ptr %6, align 8
  %208 = getelementptr inbounds i32, ptr addrspace(1) %207, i64 6
  store i32 %206, ptr addrspace(1) %208, align 4
  ret void

209:
  unreachable
}

declare dso_local spir_func noundef i64 @_Z13get_global_idj(i32 noundef) #1

define internal spir_func void @"_ZNU3AS4K8OptionalI5TupleIJcS0_IJl5ArrayIsLi3EEEEfEEE4thenIZ6tuplesE3$_0EEDaT_"(ptr dead_on_unwind noalias writable sret(%struct.Optional) align 8 %0, ptr addrspace(4) noundef nonnull align 8 dereferenceable(33) %1, ptr noundef byval(%class.anon.5) align 8 %2) #0 align 2 {
  %4 = alloca ptr addrspace(4), align 8
  %5 = alloca %struct.Tuple, align 8
  store ptr addrspace(4) %1, ptr %4, align 8
  %6 = load ptr addrspace(4), ptr %4, align 8
  %7 = getelementptr inbounds nuw %struct.Optional, ptr addrspace(4) %6, i32 0, i32 1
  %8 = load i8, ptr addrspace(4) %7, align 8
  %9 = icmp ne i8 %8, 0
  br i1 %9, label %10, label %14

10:
  %11 = addrspacecast ptr %2 to ptr addrspace(4)
  %12 = addrspacecast ptr %5 to ptr addrspace(4)
  %13 = getelementptr inbounds nuw %struct.Optional, ptr addrspace(4) %6, i32 0, i32 0
  call void @llvm.memcpy.p0.p4.i64(ptr align 8 %5, ptr addrspace(4) align 8 %13, i64 32, i1 false)
  call spir_func void @"_ZZ6tuplesENU3AS4K3$_0clE5TupleIJcS0_IJl5ArrayIsLi3EEEEfEE"(ptr dead_on_unwind writable sret(%struct.Optional) align 8 %0, ptr addrspace(4) noundef nonnull align 8 dereferenceable(8) %11, ptr noundef byval(%struct.Tuple) align 8 %5) #5
  br label %16

14:
  %15 = addrspacecast ptr %0 to ptr addrspace(4)
  call spir_func void @_ZNU3AS48OptionalI5TupleIJcS0_IJl5ArrayIsLi3EEEEfEEEC2Ev(ptr addrspace(4) noundef nonnull align 8 dereferenceable(33) %15) #5
  br label %16

16:
  ret void
}

define linkonce_odr dso_local spir_func noundef nonnull align 8 dereferenceable(8) ptr @_Z3getILi0E5TupleIJl5ArrayIsLi3EEEEERDaRT0_(ptr noundef nonnull align 8 dereferenceable(16) %0) #0 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8, !nonnull !8, !align !9
  %4 = getelementptr inbounds nuw %struct.Tuple.1, ptr %3, i32 0, i32 0
  ret ptr %4
}

define linkonce_odr dso_local spir_func noundef nonnull align 8 dereferenceable(16) ptr @_Z3getILi1E5TupleIJcS0_IJl5ArrayIsLi3EEEEfEEERDaRT0_(ptr noundef nonnull align 8 dereferenceable(32) %0) #0 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8, !nonnull !8, !align !9
  %4 = getelementptr inbounds nuw %struct.Tuple, ptr %3, i32 0, i32 1
  %5 = call spir_func noundef nonnull align 8 dereferenceable(16) ptr @_Z3getILi0E5TupleIJS0_IJl5ArrayIsLi3EEEEfEEERDaRT0_(ptr noundef nonnull align 8 dereferenceable(24) %4) #5
  ret ptr %5
}

define linkonce_odr dso_local spir_func noundef nonnull align 4 dereferenceable(4) ptr @_Z3getILi2E5TupleIJcS0_IJl5ArrayIsLi3EEEEfEEERDaRT0_(ptr noundef nonnull align 8 dereferenceable(32) %0) #0 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8, !nonnull !8, !align !9
  %4 = getelementptr inbounds nuw %struct.Tuple, ptr %3, i32 0, i32 1
  %5 = call spir_func noundef nonnull align 4 dereferenceable(4) ptr @_Z3getILi1E5TupleIJS0_IJl5ArrayIsLi3EEEEfEEERDaRT0_(ptr noundef nonnull align 8 dereferenceable(24) %4) #5
  ret ptr %5
}

define internal spir_func noundef i32 @"_Z4foldIR5ArrayIsLi3EEiZ6tuplesE3$_1ET0_OT_S5_T1_"(ptr noundef nonnull align 2 dereferenceable(6) %0, i32 noundef %1, ptr noundef byval(%class.anon.6) align 1 %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca ptr addrspace(4), align 8
  %8 = alloca ptr addrspace(4), align 8
  %9 = alloca ptr addrspace(4), align 8
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  %10 = load ptr, ptr %4, align 8, !nonnull !8, !align !21
  store ptr %10, ptr %6, align 8
  %11 = load ptr, ptr %6, align 8, !nonnull !8, !align !21
  %12 = addrspacecast ptr %11 to ptr addrspace(4)
  %13 = call spir_func noundef ptr addrspace(4) @_ZNU3AS45ArrayIsLi3EE5beginEv(ptr addrspace(4) noundef nonnull align 2 dereferenceable(6) %12) #5
  store ptr addrspace(4) %13, ptr %7, align 8
  %14 = load ptr, ptr %6, align 8, !nonnull !8, !align !21
  %15 = addrspacecast ptr %14 to ptr addrspace(4)
  %16 = call spir_func noundef ptr addrspace(4) @_ZNU3AS45ArrayIsLi3EE3endEv(ptr addrspace(4) noundef nonnull align 2 dereferenceable(6) %15) #5
  store ptr addrspace(4) %16, ptr %8, align 8
  br label %17

17:
  %18 = load ptr addrspace(4), ptr %7, align 8
  %19 = load ptr addrspace(4), ptr %8, align 8
  %20 = icmp ne ptr addrspace(4) %18, %19
  br i1 %20, label %21, label %31

21:
  %22 = load ptr addrspace(4), ptr %7, align 8
  store ptr addrspace(4) %22, ptr %9, align 8
  %23 = addrspacecast ptr %2 to ptr addrspace(4)
  %24 = load i32, ptr %5, align 4
  %25 = load ptr addrspace(4), ptr %9, align 8, !align !21
  %26 = load i16, ptr addrspace(4) %25, align 2
  %27 = call spir_func noundef i32 @"_ZZ6tuplesENU3AS4K3$_1clEis"(ptr addrspace(4) noundef nonnull align 1 dereferenceable(1) %23, i32 noundef %24, i16 noundef signext %26) #5
  store i32 %27, ptr %5, align 4
  br label %28

28:
  %29 = load ptr addrspace(4), ptr %7, align 8
  %30 = getelementptr inbounds nuw i16, ptr addrspace(4) %29, i32 1
  store ptr addrspace(4) %30, ptr %7, align 8
  br label %17

31:
  %32 = load i32, ptr %5, align 4
  ret i32 %32
}

define linkonce_odr dso_local spir_func noundef nonnull align 2 dereferenceable(6) ptr @_Z3getILi1E5TupleIJl5ArrayIsLi3EEEEERDaRT0_(ptr noundef nonnull align 8 dereferenceable(16) %0) #0 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8, !nonnull !8, !align !9
  %4 = getelementptr inbounds nuw %struct.Tuple.1, ptr %3, i32 0, i32 1
  %5 = call spir_func noundef nonnull align 2 dereferenceable(6) ptr @_Z3getILi0E5TupleIJ5ArrayIsLi3EEEEERDaRT0_(ptr noundef nonnull align 2 dereferenceable(8) %4) #5
  ret ptr %5
}

define internal spir_func void @"_ZZ6tuplesENU3AS4K3$_0clE5TupleIJcS0_IJl5ArrayIsLi3EEEEfEE"(ptr dead_on_unwind noalias writable sret(%struct.Optional) align 8 %0, ptr addrspace(4) noundef nonnull align 8 dereferenceable(8) %1, ptr noundef byval(%struct.Tuple) align 8 %2) #0 align 2 {
  %4 = alloca ptr addrspace(4), align 8
  %5 = alloca %struct.Optional, align 8
  %6 = alloca %struct.Tuple, align 8
  %7 = alloca %struct.Optional, align 8
  %8 = alloca %struct.Span, align 8
  store ptr addrspace(4) %1, ptr %4, align 8
  %9 = load ptr addrspace(4), ptr %4, align 8
  %10 = call spir_func noundef nonnull align 1 dereferenceable(1) ptr @_Z3getILi0E5TupleIJcS0_IJl5ArrayIsLi3EEEEfEEERDaRT0_(ptr noundef nonnull align 8 dereferenceable(32) %2) #5
  %11 = load i8, ptr %10, align 1
  %12 = sext i8 %11 to i32
  %13 = call spir_func noundef nonnull align 8 dereferenceable(16) ptr @_Z3getILi1E5TupleIJcS0_IJl5ArrayIsLi3EEEEfEEERDaRT0_(ptr noundef nonnull align 8 dereferenceable(32) %2) #5
  %14 = call spir_func noundef nonnull align 2 dereferenceable(6) ptr @_Z3getILi1E5TupleIJl5ArrayIsLi3EEEEERDaRT0_(ptr noundef nonnull align 8 dereferenceable(16) %13) #5
  %15 = addrspacecast ptr %14 to ptr addrspace(4)
  %16 = getelementptr inbounds nuw %class.anon.5, ptr addrspace(4) %9, i32 0, i32 0
  %17 = load ptr, ptr addrspace(4) %16, align 8, !nonnull !8, !align !9
  %18 = load ptr addrspace(1), ptr %17, align 8
  %19 = getelementptr inbounds i32, ptr addrspace(1) %18, i64 6
  %20 = load i32, ptr addrspace(1) %19, align 4
  %21 = urem i32 %20, 3
  %22 = zext i32 %21 to i64
  %23 = call spir_func noundef align 2 dereferenceable(2) ptr addrspace(4) @_ZNU3AS45ArrayIsLi3EEixEm(ptr addrspace(4) noundef nonnull align 2 dereferenceable(6) %15, i64 noundef %22) #5
  %24 = load i16, ptr addrspace(4) %23, align 2
  %25 = sext i16 %24 to i32
  %26 = add nsw i32 %25, %12
  %27 = trunc i32 %26 to i16
  store i16 %27, ptr addrspace(4) %23, align 2
  %28 = addrspacecast ptr %5 to ptr addrspace(4)
  %29 = addrspacecast ptr %6 to ptr addrspace(4)
  %30 = addrspacecast ptr %2 to ptr addrspace(4)
  call void @llvm.memcpy.p0.p4.i64(ptr align 8 %6, ptr addrspace(4) align 8 %30, i64 32, i1 false)
  call spir_func void @_ZNU3AS48OptionalI5TupleIJcS0_IJl5ArrayIsLi3EEEEfEEEC2ES4_(ptr addrspace(4) noundef nonnull align 8 dereferenceable(33) %28, ptr noundef byval(%struct.Tuple) align 8 %6) #5
  %31 = getelementptr inbounds nuw %struct.Span, ptr %8, i32 0, i32 0
  %32 = getelementptr inbounds nuw %class.anon.5, ptr addrspace(4) %9, i32 0, i32 0
  %33 = load ptr, ptr addrspace(4) %32, align 8, !nonnull !8, !align !9
  %34 = load ptr addrspace(1), ptr %33, align 8
  %35 = getelementptr inbounds i32, ptr addrspace(1) %34, i64 8
  %36 = addrspacecast ptr addrspace(1) %35 to ptr addrspace(4)
  store ptr addrspace(4) %36, ptr %31, align 8
  %37 = getelementptr inbounds nuw %struct.Span, ptr %8, i32 0, i32 1
  store i64 8, ptr %37, align 8
  call spir_func void @_Z5parse4SpanIKjE(ptr dead_on_unwind writable sret(%struct.Optional) align 8 %7, ptr noundef byval(%struct.Span) align 8 %8) #5
  %38 = addrspacecast ptr %0 to ptr addrspace(4)
  %39 = getelementptr inbounds nuw %class.anon.5, ptr addrspace(4) %9, i32 0, i32 0
  %40 = load ptr, ptr addrspace(4) %39, align 8, !nonnull !8, !align !9
  %41 = load ptr addrspace(1), ptr %40, align 8
  %42 = getelementptr inbounds i32, ptr addrspace(1) %41, i64 7
  %43 = load i32, ptr addrspace(1) %42, align 4
  %44 = urem i32 %43, 5
  %45 = icmp ne i32 %44, 0
  br i1 %45, label %46, label %47

46:
  br label %48

47:
  br label %48

48:
  %49 = phi ptr [ %5, %46 ], [ %7, %47 ]
  %50 = addrspacecast ptr %49 to ptr addrspace(4)
  call void @llvm.memcpy.p0.p4.i64(ptr align 8 %0, ptr addrspace(4) align 8 %50, i64 40, i1 false)
  ret void
}

declare void @llvm.memcpy.p0.p4.i64(ptr noalias writeonly captures(none), ptr addrspace(4) noalias readonly captures(none), i64, i1 immarg) #2

define linkonce_odr dso_local spir_func noundef nonnull align 1 dereferenceable(1) ptr @_Z3getILi0E5TupleIJcS0_IJl5ArrayIsLi3EEEEfEEERDaRT0_(ptr noundef nonnull align 8 dereferenceable(32) %0) #0 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8, !nonnull !8, !align !9
  %4 = getelementptr inbounds nuw %struct.Tuple, ptr %3, i32 0, i32 0
  ret ptr %4
}

define linkonce_odr dso_local spir_func noundef align 2 dereferenceable(2) ptr addrspace(4) @_ZNU3AS45ArrayIsLi3EEixEm(ptr addrspace(4) noundef nonnull align 2 dereferenceable(6) %0, i64 noundef %1) #0 comdat align 2 {
  %3 = alloca ptr addrspace(4), align 8
  %4 = alloca i64, align 8
  store ptr addrspace(4) %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr addrspace(4), ptr %3, align 8
  %6 = getelementptr inbounds nuw %struct.Array, ptr addrspace(4) %5, i32 0, i32 0
  %7 = load i64, ptr %4, align 8
  %8 = getelementptr inbounds nuw [3 x i16], ptr addrspace(4) %6, i64 0, i64 %7
  ret ptr addrspace(4) %8
}

define linkonce_odr dso_local spir_func noundef nonnull align 8 dereferenceable(16) ptr @_Z3getILi0E5TupleIJS0_IJl5ArrayIsLi3EEEEfEEERDaRT0_(ptr noundef nonnull align 8 dereferenceable(24) %0) #0 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8, !nonnull !8, !align !9
  %4 = getelementptr inbounds nuw %struct.Tuple.0, ptr %3, i32 0, i32 0
  ret ptr %4
}

define linkonce_odr dso_local spir_func noundef nonnull align 4 dereferenceable(4) ptr @_Z3getILi1E5TupleIJS0_IJl5ArrayIsLi3EEEEfEEERDaRT0_(ptr noundef nonnull align 8 dereferenceable(24) %0) #0 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8, !nonnull !8, !align !9
  %4 = getelementptr inbounds nuw %struct.Tuple.0, ptr %3, i32 0, i32 1
  %5 = call spir_func noundef nonnull align 4 dereferenceable(4) ptr @_Z3getILi0E5TupleIJfEEERDaRT0_(ptr noundef nonnull align 4 dereferenceable(8) %4) #5
  ret ptr %5
}

define linkonce_odr dso_local spir_func noundef nonnull align 4 dereferenceable(4) ptr @_Z3getILi0E5TupleIJfEEERDaRT0_(ptr noundef nonnull align 4 dereferenceable(8) %0) #0 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8, !nonnull !8, !align !10
  %4 = getelementptr inbounds nuw %struct.Tuple.3, ptr %3, i32 0, i32 0
  ret ptr %4
}

define linkonce_odr dso_local spir_func noundef ptr addrspace(4) @_ZNU3AS45ArrayIsLi3EE5beginEv(ptr addrspace(4) noundef nonnull align 2 dereferenceable(6) %0) #0 comdat align 2 {
  %2 = alloca ptr addrspace(4), align 8
  store ptr addrspace(4) %0, ptr %2, align 8
  %3 = load ptr addrspace(4), ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.Array, ptr addrspace(4) %3, i32 0, i32 0
  %5 = getelementptr inbounds [3 x i16], ptr addrspace(4) %4, i64 0, i64 0
  ret ptr addrspace(4) %5
}

define linkonce_odr dso_local spir_func noundef ptr addrspace(4) @_ZNU3AS45ArrayIsLi3EE3endEv(ptr addrspace(4) noundef nonnull align 2 dereferenceable(6) %0) #0 comdat align 2 {
  %2 = alloca ptr addrspace(4), align 8
  store ptr addrspace(4) %0, ptr %2, align 8
  %3 = load ptr addrspace(4), ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.Array, ptr addrspace(4) %3, i32 0, i32 0
  %5 = getelementptr inbounds [3 x i16], ptr addrspace(4) %4, i64 0, i64 0
  %6 = getelementptr inbounds i16, ptr addrspace(4) %5, i64 3
  ret ptr addrspace(4) %6
}

define internal spir_func noundef i32 @"_ZZ6tuplesENU3AS4K3$_1clEis"(ptr addrspace(4) noundef nonnull align 1 dereferenceable(1) %0, i32 noundef %1, i16 noundef signext %2) #0 align 2 {
  %4 = alloca ptr addrspace(4), align 8
  %5 = alloca i32, align 4
  %6 = alloca i16, align 2
  store ptr addrspace(4) %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store i16 %2, ptr %6, align 2
  %7 = load ptr addrspace(4), ptr %4, align 8
  %8 = load i32, ptr %5, align 4
  %9 = mul nsw i32 %8, 7
  %10 = load i16, ptr %6, align 2
  %11 = sext i16 %10 to i32
  %12 = add nsw i32 %9, %11
  ret i32 %12
}

define linkonce_odr dso_local spir_func noundef nonnull align 2 dereferenceable(6) ptr @_Z3getILi0E5TupleIJ5ArrayIsLi3EEEEERDaRT0_(ptr noundef nonnull align 2 dereferenceable(8) %0) #0 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8, !nonnull !8, !align !21
  %4 = getelementptr inbounds nuw %struct.Tuple.2, ptr %3, i32 0, i32 0
  ret ptr %4
}

declare dso_local spir_func noundef i64 @_Z12get_local_idj(i32 noundef) #1

declare dso_local spir_func void @_Z7barrierj(i32 noundef) #3

define linkonce_odr dso_local spir_func void @_Z4swapIU3AS44SpanIKjEEvRT_S5_(ptr addrspace(4) noundef align 8 dereferenceable(16) %0, ptr addrspace(4) noundef align 8 dereferenceable(16) %1) #0 comdat {
  %3 = alloca ptr addrspace(4), align 8
  %4 = alloca ptr addrspace(4), align 8
  %5 = alloca %struct.Span, align 8
  store ptr addrspace(4) %0, ptr %3, align 8
  store ptr addrspace(4) %1, ptr %4, align 8
  %6 = addrspacecast ptr %5 to ptr addrspace(4)
  %7 = load ptr addrspace(4), ptr %3, align 8, !align !9
  call void @llvm.memcpy.p0.p4.i64(ptr align 8 %5, ptr addrspace(4) align 8 %7, i64 16, i1 false)
  %8 = load ptr addrspace(4), ptr %4, align 8, !align !9
  %9 = load ptr addrspace(4), ptr %3, align 8, !align !9
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) align 8 %9, ptr addrspace(4) align 8 %8, i64 16, i1 false)
  %10 = addrspacecast ptr %5 to ptr addrspace(4)
  %11 = load ptr addrspace(4), ptr %4, align 8, !align !9
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) align 8 %11, ptr addrspace(4) align 8 %10, i64 16, i1 false)
  ret void
}

define linkonce_odr dso_local spir_func noundef align 8 dereferenceable(16) ptr addrspace(4) @_ZNU3AS45ArrayI4SpanIKjELi3EEixEm(ptr addrspace(4) noundef nonnull align 8 dereferenceable(48) %0, i64 noundef %1) #0 comdat align 2 {
  %3 = alloca ptr addrspace(4), align 8
  %4 = alloca i64, align 8
  store ptr addrspace(4) %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr addrspace(4), ptr %3, align 8
  %6 = getelementptr inbounds nuw %struct.Array.8, ptr addrspace(4) %5, i32 0, i32 0
  %7 = load i64, ptr %4, align 8
  %8 = getelementptr inbounds nuw [3 x %struct.Span], ptr addrspace(4) %6, i64 0, i64 %7
  ret ptr addrspace(4) %8
}

declare void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) noalias writeonly captures(none), ptr addrspace(4) noalias readonly captures(none), i64, i1 immarg) #2

declare void @llvm.memcpy.p0.p2.i64(ptr noalias writeonly captures(none), ptr addrspace(2) noalias readonly captures(none), i64, i1 immarg) #2

define linkonce_odr dso_local spir_func void @_ZNU3AS4K6MatrixI7ComplexIjELi2EEmlES2_(ptr dead_on_unwind noalias writable sret(%struct.Matrix) align 4 %0, ptr addrspace(4) noundef nonnull align 4 dereferenceable(32) %1, ptr noundef byval(%struct.Matrix) align 4 %2) #0 comdat align 2 {
  %4 = alloca ptr addrspace(4), align 8
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca %struct.Complex, align 4
  %9 = alloca %struct.Complex, align 4
  store ptr addrspace(4) %1, ptr %4, align 8
  %10 = load ptr addrspace(4), ptr %4, align 8
  call void @llvm.memset.p0.i64(ptr align 4 %0, i8 0, i64 32, i1 false)
  store i32 0, ptr %5, align 4
  br label %11

11:
  %12 = load i32, ptr %5, align 4
  %13 = icmp slt i32 %12, 2
  br i1 %13, label %14, label %67

14:
  store i32 0, ptr %6, align 4
  br label %15

15:
  %16 = load i32, ptr %6, align 4
  %17 = icmp slt i32 %16, 2
  br i1 %17, label %18, label %63

18:
  store i32 0, ptr %7, align 4
  br label %19

19:
  %20 = load i32, ptr %7, align 4
  %21 = icmp slt i32 %20, 2
  br i1 %21, label %22, label %59

22:
  %23 = getelementptr inbounds nuw %struct.Matrix, ptr %0, i32 0, i32 0
  %24 = load i32, ptr %5, align 4
  %25 = sext i32 %24 to i64
  %26 = getelementptr inbounds [2 x [2 x %struct.Complex]], ptr %23, i64 0, i64 %25
  %27 = load i32, ptr %6, align 4
  %28 = sext i32 %27 to i64
  %29 = getelementptr inbounds [2 x %struct.Complex], ptr %26, i64 0, i64 %28
  %30 = addrspacecast ptr %29 to ptr addrspace(4)
  %31 = getelementptr inbounds nuw %struct.Matrix, ptr addrspace(4) %10, i32 0, i32 0
  %32 = load i32, ptr %5, align 4
  %33 = sext i32 %32 to i64
  %34 = getelementptr inbounds [2 x [2 x %struct.Complex]], ptr addrspace(4) %31, i64 0, i64 %33
  %35 = load i32, ptr %7, align 4
  %36 = sext i32 %35 to i64
  %37 = getelementptr inbounds [2 x %struct.Complex], ptr addrspace(4) %34, i64 0, i64 %36
  %38 = getelementptr inbounds nuw %struct.Matrix, ptr %2, i32 0, i32 0
  %39 = load i32, ptr %7, align 4
  %40 = sext i32 %39 to i64
  %41 = getelementptr inbounds [2 x [2 x %struct.Complex]], ptr %38, i64 0, i64 %40
  %42 = load i32, ptr %6, align 4
  %43 = sext i32 %42 to i64
  %44 = getelementptr inbounds [2 x %struct.Complex], ptr %41, i64 0, i64 %43
  %45 = addrspacecast ptr %44 to ptr addrspace(4)
  call spir_func void @_ZNU3AS4K7ComplexIjEmlERU3AS4KS0_(ptr dead_on_unwind writable sret(%struct.Complex) align 4 %9, ptr addrspace(4) noundef nonnull align 4 dereferenceable(8) %37, ptr addrspace(4) noundef align 4 dereferenceable(8) %45) #5
  %46 = addrspacecast ptr %9 to ptr addrspace(4)
  call spir_func void @_ZNU3AS4K7ComplexIjEplERU3AS4KS0_(ptr dead_on_unwind writable sret(%struct.Complex) align 4 %8, ptr addrspace(4) noundef nonnull align 4 dereferenceable(8) %30, ptr addrspace(4) noundef align 4 dereferenceable(8) %46) #5
  %47 = addrspacecast ptr %8 to ptr addrspace(4)
  %48 = getelementptr inbounds nuw %struct.Matrix, ptr %0, i32 0, i32 0
  %49 = load i32, ptr %5, align 4
  %50 = sext i32 %49 to i64
  %51 = getelementptr inbounds [2 x [2 x %struct.Complex]], ptr %48, i64 0, i64 %50
  %52 = load i32, ptr %6, align 4
  %53 = sext i32 %52 to i64
  %54 = getelementptr inbounds [2 x %struct.Complex], ptr %51, i64 0, i64 %53
  %55 = addrspacecast ptr %54 to ptr addrspace(4)
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) align 4 %55, ptr addrspace(4) align 4 %47, i64 8, i1 false)
  br label %56

56:
  %57 = load i32, ptr %7, align 4
  %58 = add nsw i32 %57, 1
  store i32 %58, ptr %7, align 4
  br label %19, !llvm.loop !22

59:
  br label %60

60:
  %61 = load i32, ptr %6, align 4
  %62 = add nsw i32 %61, 1
  store i32 %62, ptr %6, align 4
  br label %15, !llvm.loop !23

63:
  br label %64

64:
  %65 = load i32, ptr %5, align 4
  %66 = add nsw i32 %65, 1
  store i32 %66, ptr %5, align 4
  br label %11, !llvm.loop !24

67:
  ret void
}

define linkonce_odr dso_local spir_func void @_ZNU3AS4K7ComplexIS_IdEEmlERU3AS4KS1_(ptr dead_on_unwind noalias writable sret(%struct.Complex.9) align 8 %0, ptr addrspace(4) noundef nonnull align 8 dereferenceable(32) %1, ptr addrspace(4) noundef align 8 dereferenceable(32) %2) #0 comdat align 2 {
  %4 = alloca ptr addrspace(4), align 8
  %5 = alloca ptr addrspace(4), align 8
  %6 = alloca %struct.Complex.10, align 8
  %7 = alloca %struct.Complex.10, align 8
  %8 = alloca %struct.Complex.10, align 8
  %9 = alloca %struct.Complex.10, align 8
  store ptr addrspace(4) %1, ptr %4, align 8
  store ptr addrspace(4) %2, ptr %5, align 8
  %10 = load ptr addrspace(4), ptr %4, align 8
  %11 = getelementptr inbounds nuw %struct.Complex.9, ptr %0, i32 0, i32 0
  %12 = getelementptr inbounds nuw %struct.Complex.9, ptr addrspace(4) %10, i32 0, i32 0
  %13 = load ptr addrspace(4), ptr %5, align 8, !align !9
  %14 = getelementptr inbounds nuw %struct.Complex.9, ptr addrspace(4) %13, i32 0, i32 0
  call spir_func void @_ZNU3AS4K7ComplexIdEmlERU3AS4KS0_(ptr dead_on_unwind writable sret(%struct.Complex.10) align 8 %6, ptr addrspace(4) noundef nonnull align 8 dereferenceable(16) %12, ptr addrspace(4) noundef align 8 dereferenceable(16) %14) #5
  %15 = addrspacecast ptr %6 to ptr addrspace(4)
  %16 = getelementptr inbounds nuw %struct.Complex.9, ptr addrspace(4) %10, i32 0, i32 1
  %17 = load ptr addrspace(4), ptr %5, align 8, !align !9
  %18 = getelementptr inbounds nuw %struct.Complex.9, ptr addrspace(4) %17, i32 0, i32 1
  call spir_func void @_ZNU3AS4K7ComplexIdEmlERU3AS4KS0_(ptr dead_on_unwind writable sret(%struct.Complex.10) align 8 %7, ptr addrspace(4) noundef nonnull align 8 dereferenceable(16) %16, ptr addrspace(4) noundef align 8 dereferenceable(16) %18) #5
  %19 = addrspacecast ptr %7 to ptr addrspace(4)
  call spir_func void @_ZNU3AS4K7ComplexIdEmiERU3AS4KS0_(ptr dead_on_unwind writable sret(%struct.Complex.10) align 8 %11, ptr addrspace(4) noundef nonnull align 8 dereferenceable(16) %15, ptr addrspace(4) noundef align 8 dereferenceable(16) %19) #5
  %20 = getelementptr inbounds nuw %struct.Complex.9, ptr %0, i32 0, i32 1
  %21 = getelementptr inbounds nuw %struct.Complex.9, ptr addrspace(4) %10, i32 0, i32 0
  %22 = load ptr addrspace(4), ptr %5, align 8, !align !9
  %23 = getelementptr inbounds nuw %struct.Complex.9, ptr addrspace(4) %22, i32 0, i32 1
  call spir_func void @_ZNU3AS4K7ComplexIdEmlERU3AS4KS0_(ptr dead_on_unwind writable sret(%struct.Complex.10) align 8 %8, ptr addrspace(4) noundef nonnull align 8 dereferenceable(16) %21, ptr addrspace(4) noundef align 8 dereferenceable(16) %23) #5
  %24 = addrspacecast ptr %8 to ptr addrspace(4)
  %25 = getelementptr inbounds nuw %struct.Complex.9, ptr addrspace(4) %10, i32 0, i32 1
  %26 = load ptr addrspace(4), ptr %5, align 8, !align !9
  %27 = getelementptr inbounds nuw %struct.Complex.9, ptr addrspace(4) %26, i32 0, i32 0
  call spir_func void @_ZNU3AS4K7ComplexIdEmlERU3AS4KS0_(ptr dead_on_unwind writable sret(%struct.Complex.10) align 8 %9, ptr addrspace(4) noundef nonnull align 8 dereferenceable(16) %25, ptr addrspace(4) noundef align 8 dereferenceable(16) %27) #5
  %28 = addrspacecast ptr %9 to ptr addrspace(4)
  call spir_func void @_ZNU3AS4K7ComplexIdEplERU3AS4KS0_(ptr dead_on_unwind writable sret(%struct.Complex.10) align 8 %20, ptr addrspace(4) noundef nonnull align 8 dereferenceable(16) %24, ptr addrspace(4) noundef align 8 dereferenceable(16) %28) #5
  ret void
}

define linkonce_odr dso_local spir_func void @_ZNU3AS4K7ComplexIS_IdEEmiERU3AS4KS1_(ptr dead_on_unwind noalias writable sret(%struct.Complex.9) align 8 %0, ptr addrspace(4) noundef nonnull align 8 dereferenceable(32) %1, ptr addrspace(4) noundef align 8 dereferenceable(32) %2) #0 comdat align 2 {
  %4 = alloca ptr addrspace(4), align 8
  %5 = alloca ptr addrspace(4), align 8
  store ptr addrspace(4) %1, ptr %4, align 8
  store ptr addrspace(4) %2, ptr %5, align 8
  %6 = load ptr addrspace(4), ptr %4, align 8
  %7 = getelementptr inbounds nuw %struct.Complex.9, ptr %0, i32 0, i32 0
  %8 = getelementptr inbounds nuw %struct.Complex.9, ptr addrspace(4) %6, i32 0, i32 0
  %9 = load ptr addrspace(4), ptr %5, align 8, !align !9
  %10 = getelementptr inbounds nuw %struct.Complex.9, ptr addrspace(4) %9, i32 0, i32 0
  call spir_func void @_ZNU3AS4K7ComplexIdEmiERU3AS4KS0_(ptr dead_on_unwind writable sret(%struct.Complex.10) align 8 %7, ptr addrspace(4) noundef nonnull align 8 dereferenceable(16) %8, ptr addrspace(4) noundef align 8 dereferenceable(16) %10) #5
  %11 = getelementptr inbounds nuw %struct.Complex.9, ptr %0, i32 0, i32 1
  %12 = getelementptr inbounds nuw %struct.Complex.9, ptr addrspace(4) %6, i32 0, i32 1
  %13 = load ptr addrspace(4), ptr %5, align 8, !align !9
  %14 = getelementptr inbounds nuw %struct.Complex.9, ptr addrspace(4) %13, i32 0, i32 1
  call spir_func void @_ZNU3AS4K7ComplexIdEmiERU3AS4KS0_(ptr dead_on_unwind writable sret(%struct.Complex.10) align 8 %11, ptr addrspace(4) noundef nonnull align 8 dereferenceable(16) %12, ptr addrspace(4) noundef align 8 dereferenceable(16) %14) #5
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #4

define linkonce_odr dso_local spir_func void @_ZNU3AS4K7ComplexIjEplERU3AS4KS0_(ptr dead_on_unwind noalias writable sret(%struct.Complex) align 4 %0, ptr addrspace(4) noundef nonnull align 4 dereferenceable(8) %1, ptr addrspace(4) noundef align 4 dereferenceable(8) %2) #0 comdat align 2 {
  %4 = alloca ptr addrspace(4), align 8
  %5 = alloca ptr addrspace(4), align 8
  store ptr addrspace(4) %1, ptr %4, align 8
  store ptr addrspace(4) %2, ptr %5, align 8
  %6 = load ptr addrspace(4), ptr %4, align 8
  %7 = getelementptr inbounds nuw %struct.Complex, ptr %0, i32 0, i32 0
  %8 = getelementptr inbounds nuw %struct.Complex, ptr addrspace(4) %6, i32 0, i32 0
  %9 = load i32, ptr addrspace(4) %8, align 4
  %10 = load ptr addrspace(4), ptr %5, align 8, !align !10
  %11 = getelementptr inbounds nuw %struct.Complex, ptr addrspace(4) %10, i32 0, i32 0
  %12 = load i32, ptr addrspace(4) %11, align 4
  %13 = add i32 %9, %12
  store i32 %13, ptr %7, align 4
  %14 = getelementptr inbounds nuw %struct.Complex, ptr %0, i32 0, i32 1
  %15 = getelementptr inbounds nuw %struct.Complex, ptr addrspace(4) %6, i32 0, i32 1
  %16 = load i32, ptr addrspace(4) %15, align 4
  %17 = load ptr addrspace(4), ptr %5, align 8, !align !10
  %18 = getelementptr inbounds nuw %struct.Complex, ptr addrspace(4) %17, i32 0, i32 1
  %19 = load i32, ptr addrspace(4) %18, align 4
  %20 = add i32 %16, %19
  store i32 %20, ptr %14, align 4
  ret void
}

define linkonce_odr dso_local spir_func void @_ZNU3AS4K7ComplexIjEmlERU3AS4KS0_(ptr dead_on_unwind noalias writable sret(%struct.Complex) align 4 %0, ptr addrspace(4) noundef nonnull align 4 dereferenceable(8) %1, ptr addrspace(4) noundef align 4 dereferenceable(8) %2) #0 comdat align 2 {
  %4 = alloca ptr addrspace(4), align 8
  %5 = alloca ptr addrspace(4), align 8
  store ptr addrspace(4) %1, ptr %4, align 8
  store ptr addrspace(4) %2, ptr %5, align 8
  %6 = load ptr addrspace(4), ptr %4, align 8
  %7 = getelementptr inbounds nuw %struct.Complex, ptr %0, i32 0, i32 0
  %8 = getelementptr inbounds nuw %struct.Complex, ptr addrspace(4) %6, i32 0, i32 0
  %9 = load i32, ptr addrspace(4) %8, align 4
  %10 = load ptr addrspace(4), ptr %5, align 8, !align !10
  %11 = getelementptr inbounds nuw %struct.Complex, ptr addrspace(4) %10, i32 0, i32 0
  %12 = load i32, ptr addrspace(4) %11, align 4
  %13 = mul i32 %9, %12
  %14 = getelementptr inbounds nuw %struct.Complex, ptr addrspace(4) %6, i32 0, i32 1
  %15 = load i32, ptr addrspace(4) %14, align 4
  %16 = load ptr addrspace(4), ptr %5, align 8, !align !10
  %17 = getelementptr inbounds nuw %struct.Complex, ptr addrspace(4) %16, i32 0, i32 1
  %18 = load i32, ptr addrspace(4) %17, align 4
  %19 = mul i32 %15, %18
  %20 = sub i32 %13, %19
  store i32 %20, ptr %7, align 4
  %21 = getelementptr inbounds nuw %struct.Complex, ptr %0, i32 0, i32 1
  %22 = getelementptr inbounds nuw %struct.Complex, ptr addrspace(4) %6, i32 0, i32 0
  %23 = load i32, ptr addrspace(4) %22, align 4
  %24 = load ptr addrspace(4), ptr %5, align 8, !align !10
  %25 = getelementptr inbounds nuw %struct.Complex, ptr addrspace(4) %24, i32 0, i32 1
  %26 = load i32, ptr addrspace(4) %25, align 4
  %27 = mul i32 %23, %26
  %28 = getelementptr inbounds nuw %struct.Complex, ptr addrspace(4) %6, i32 0, i32 1
  %29 = load i32, ptr addrspace(4) %28, align 4
  %30 = load ptr addrspace(4), ptr %5, align 8, !align !10
  %31 = getelementptr inbounds nuw %struct.Complex, ptr addrspace(4) %30, i32 0, i32 0
  %32 = load i32, ptr addrspace(4) %31, align 4
  %33 = mul i32 %29, %32
  %34 = add i32 %27, %33
  store i32 %34, ptr %21, align 4
  ret void
}

define linkonce_odr dso_local spir_func void @_ZNU3AS4K7ComplexIdEmlERU3AS4KS0_(ptr dead_on_unwind noalias writable sret(%struct.Complex.10) align 8 %0, ptr addrspace(4) noundef nonnull align 8 dereferenceable(16) %1, ptr addrspace(4) noundef align 8 dereferenceable(16) %2) #0 comdat align 2 {
  %4 = alloca ptr addrspace(4), align 8
  %5 = alloca ptr addrspace(4), align 8
  store ptr addrspace(4) %1, ptr %4, align 8
  store ptr addrspace(4) %2, ptr %5, align 8
  %6 = load ptr addrspace(4), ptr %4, align 8
  %7 = getelementptr inbounds nuw %struct.Complex.10, ptr %0, i32 0, i32 0
  %8 = getelementptr inbounds nuw %struct.Complex.10, ptr addrspace(4) %6, i32 0, i32 0
  %9 = load double, ptr addrspace(4) %8, align 8
  %10 = load ptr addrspace(4), ptr %5, align 8, !align !9
  %11 = getelementptr inbounds nuw %struct.Complex.10, ptr addrspace(4) %10, i32 0, i32 0
  %12 = load double, ptr addrspace(4) %11, align 8
  %13 = fmul double %9, %12
  %14 = getelementptr inbounds nuw %struct.Complex.10, ptr addrspace(4) %6, i32 0, i32 1
  %15 = load double, ptr addrspace(4) %14, align 8
  %16 = load ptr addrspace(4), ptr %5, align 8, !align !9
  %17 = getelementptr inbounds nuw %struct.Complex.10, ptr addrspace(4) %16, i32 0, i32 1
  %18 = load double, ptr addrspace(4) %17, align 8
  %19 = fmul double %15, %18
  %20 = fsub double %13, %19
  store double %20, ptr %7, align 8
  %21 = getelementptr inbounds nuw %struct.Complex.10, ptr %0, i32 0, i32 1
  %22 = getelementptr inbounds nuw %struct.Complex.10, ptr addrspace(4) %6, i32 0, i32 0
  %23 = load double, ptr addrspace(4) %22, align 8
  %24 = load ptr addrspace(4), ptr %5, align 8, !align !9
  %25 = getelementptr inbounds nuw %struct.Complex.10, ptr addrspace(4) %24, i32 0, i32 1
  %26 = load double, ptr addrspace(4) %25, align 8
  %27 = fmul double %23, %26
  %28 = getelementptr inbounds nuw %struct.Complex.10, ptr addrspace(4) %6, i32 0, i32 1
  %29 = load double, ptr addrspace(4) %28, align 8
  %30 = load ptr addrspace(4), ptr %5, align 8, !align !9
  %31 = getelementptr inbounds nuw %struct.Complex.10, ptr addrspace(4) %30, i32 0, i32 0
  %32 = load double, ptr addrspace(4) %31, align 8
  %33 = fmul double %29, %32
  %34 = fadd double %27, %33
  store double %34, ptr %21, align 8
  ret void
}

define linkonce_odr dso_local spir_func void @_ZNU3AS4K7ComplexIdEmiERU3AS4KS0_(ptr dead_on_unwind noalias writable sret(%struct.Complex.10) align 8 %0, ptr addrspace(4) noundef nonnull align 8 dereferenceable(16) %1, ptr addrspace(4) noundef align 8 dereferenceable(16) %2) #0 comdat align 2 {
  %4 = alloca ptr addrspace(4), align 8
  %5 = alloca ptr addrspace(4), align 8
  store ptr addrspace(4) %1, ptr %4, align 8
  store ptr addrspace(4) %2, ptr %5, align 8
  %6 = load ptr addrspace(4), ptr %4, align 8
  %7 = getelementptr inbounds nuw %struct.Complex.10, ptr %0, i32 0, i32 0
  %8 = getelementptr inbounds nuw %struct.Complex.10, ptr addrspace(4) %6, i32 0, i32 0
  %9 = load double, ptr addrspace(4) %8, align 8
  %10 = load ptr addrspace(4), ptr %5, align 8, !align !9
  %11 = getelementptr inbounds nuw %struct.Complex.10, ptr addrspace(4) %10, i32 0, i32 0
  %12 = load double, ptr addrspace(4) %11, align 8
  %13 = fsub double %9, %12
  store double %13, ptr %7, align 8
  %14 = getelementptr inbounds nuw %struct.Complex.10, ptr %0, i32 0, i32 1
  %15 = getelementptr inbounds nuw %struct.Complex.10, ptr addrspace(4) %6, i32 0, i32 1
  %16 = load double, ptr addrspace(4) %15, align 8
  %17 = load ptr addrspace(4), ptr %5, align 8, !align !9
  %18 = getelementptr inbounds nuw %struct.Complex.10, ptr addrspace(4) %17, i32 0, i32 1
  %19 = load double, ptr addrspace(4) %18, align 8
  %20 = fsub double %16, %19
  store double %20, ptr %14, align 8
  ret void
}

define linkonce_odr dso_local spir_func void @_ZNU3AS4K7ComplexIdEplERU3AS4KS0_(ptr dead_on_unwind noalias writable sret(%struct.Complex.10) align 8 %0, ptr addrspace(4) noundef nonnull align 8 dereferenceable(16) %1, ptr addrspace(4) noundef align 8 dereferenceable(16) %2) #0 comdat align 2 {
  %4 = alloca ptr addrspace(4), align 8
  %5 = alloca ptr addrspace(4), align 8
  store ptr addrspace(4) %1, ptr %4, align 8
  store ptr addrspace(4) %2, ptr %5, align 8
  %6 = load ptr addrspace(4), ptr %4, align 8
  %7 = getelementptr inbounds nuw %struct.Complex.10, ptr %0, i32 0, i32 0
  %8 = getelementptr inbounds nuw %struct.Complex.10, ptr addrspace(4) %6, i32 0, i32 0
  %9 = load double, ptr addrspace(4) %8, align 8
  %10 = load ptr addrspace(4), ptr %5, align 8, !align !9
  %11 = getelementptr inbounds nuw %struct.Complex.10, ptr addrspace(4) %10, i32 0, i32 0
  %12 = load double, ptr addrspace(4) %11, align 8
  %13 = fadd double %9, %12
  store double %13, ptr %7, align 8
  %14 = getelementptr inbounds nuw %struct.Complex.10, ptr %0, i32 0, i32 1
  %15 = getelementptr inbounds nuw %struct.Complex.10, ptr addrspace(4) %6, i32 0, i32 1
  %16 = load double, ptr addrspace(4) %15, align 8
  %17 = load ptr addrspace(4), ptr %5, align 8, !align !9
  %18 = getelementptr inbounds nuw %struct.Complex.10, ptr addrspace(4) %17, i32 0, i32 1
  %19 = load double, ptr addrspace(4) %18, align 8
  %20 = fadd double %16, %19
  store double %20, ptr %14, align 8
  ret void
}

define linkonce_odr dso_local spir_func void @_ZNU3AS45ArrayI5ShapeLi5EEC2Ev(ptr addrspace(4) noundef nonnull align 4 dereferenceable(60) %0) unnamed_addr #0 comdat align 2 {
  %2 = alloca ptr addrspace(4), align 8
  store ptr addrspace(4) %0, ptr %2, align 8
  %3 = load ptr addrspace(4), ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.Array.11, ptr addrspace(4) %3, i32 0, i32 0
  %5 = getelementptr inbounds [5 x %struct.Shape], ptr addrspace(4) %4, i32 0, i32 0
  %6 = getelementptr inbounds %struct.Shape, ptr addrspace(4) %5, i64 5
  br label %7

7:
  %8 = phi ptr addrspace(4) [ %5, %1 ], [ %9, %7 ]
  call spir_func void @_ZNU3AS45ShapeC2Ev(ptr addrspace(4) noundef nonnull align 4 dereferenceable(12) %8) #5
  %9 = getelementptr inbounds %struct.Shape, ptr addrspace(4) %8, i64 1
  %10 = icmp eq ptr addrspace(4) %9, %6
  br i1 %10, label %11, label %7

11:
  ret void
}

define linkonce_odr dso_local spir_func void @_ZNU3AS47CounterC2ERU3AS4j(ptr addrspace(4) noundef nonnull align 8 dereferenceable(8) %0, ptr addrspace(4) noundef align 4 dereferenceable(4) %1) unnamed_addr #0 comdat align 2 {
  %3 = alloca ptr addrspace(4), align 8
  %4 = alloca ptr addrspace(4), align 8
  store ptr addrspace(4) %0, ptr %3, align 8
  store ptr addrspace(4) %1, ptr %4, align 8
  %5 = load ptr addrspace(4), ptr %3, align 8
  %6 = getelementptr inbounds nuw %struct.Counter, ptr addrspace(4) %5, i32 0, i32 0
  %7 = load ptr addrspace(4), ptr %4, align 8, !align !10
  store ptr addrspace(4) %7, ptr addrspace(4) %6, align 8
  %8 = load ptr addrspace(4), ptr %4, align 8, !align !10
  %9 = load i32, ptr addrspace(4) %8, align 4
  %10 = add i32 %9, 10
  store i32 %10, ptr addrspace(4) %8, align 4
  ret void
}

define linkonce_odr dso_local spir_func noundef align 4 dereferenceable(12) ptr addrspace(4) @_ZNU3AS45ArrayI5ShapeLi5EEixEm(ptr addrspace(4) noundef nonnull align 4 dereferenceable(60) %0, i64 noundef %1) #0 comdat align 2 {
  %3 = alloca ptr addrspace(4), align 8
  %4 = alloca i64, align 8
  store ptr addrspace(4) %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr addrspace(4), ptr %3, align 8
  %6 = getelementptr inbounds nuw %struct.Array.11, ptr addrspace(4) %5, i32 0, i32 0
  %7 = load i64, ptr %4, align 8
  %8 = getelementptr inbounds nuw [5 x %struct.Shape], ptr addrspace(4) %6, i64 0, i64 %7
  ret ptr addrspace(4) %8
}

define linkonce_odr dso_local spir_func void @_ZNU3AS47CounterD2Ev(ptr addrspace(4) noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %0) unnamed_addr #0 comdat align 2 {
  %2 = alloca ptr addrspace(4), align 8
  store ptr addrspace(4) %0, ptr %2, align 8
  %3 = load ptr addrspace(4), ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.Counter, ptr addrspace(4) %3, i32 0, i32 0
  %5 = load ptr addrspace(4), ptr addrspace(4) %4, align 8, !align !10
  %6 = load i32, ptr addrspace(4) %5, align 4
  %7 = mul i32 %6, 3
  store i32 %7, ptr addrspace(4) %5, align 4
  ret void
}

define linkonce_odr dso_local spir_func noundef ptr addrspace(4) @_ZNU3AS45ArrayI5ShapeLi5EE5beginEv(ptr addrspace(4) noundef nonnull align 4 dereferenceable(60) %0) #0 comdat align 2 {
  %2 = alloca ptr addrspace(4), align 8
  store ptr addrspace(4) %0, ptr %2, align 8
  %3 = load ptr addrspace(4), ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.Array.11, ptr addrspace(4) %3, i32 0, i32 0
  %5 = getelementptr inbounds [5 x %struct.Shape], ptr addrspace(4) %4, i64 0, i64 0
  ret ptr addrspace(4) %5
}

define linkonce_odr dso_local spir_func noundef ptr addrspace(4) @_ZNU3AS45ArrayI5ShapeLi5EE3endEv(ptr addrspace(4) noundef nonnull align 4 dereferenceable(60) %0) #0 comdat align 2 {
  %2 = alloca ptr addrspace(4), align 8
  store ptr addrspace(4) %0, ptr %2, align 8
  %3 = load ptr addrspace(4), ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.Array.11, ptr addrspace(4) %3, i32 0, i32 0
  %5 = getelementptr inbounds [5 x %struct.Shape], ptr addrspace(4) %4, i64 0, i64 0
  %6 = getelementptr inbounds %struct.Shape, ptr addrspace(4) %5, i64 5
  ret ptr addrspace(4) %6
}

define linkonce_odr dso_local spir_func noundef i64 @_ZNU3AS4K5Shape4sizeEv(ptr addrspace(4) noundef nonnull align 4 dereferenceable(12) %0) #0 comdat align 2 {
  %2 = alloca i64, align 8
  %3 = alloca ptr addrspace(4), align 8
  %4 = alloca %class.anon.13, align 1
  store ptr addrspace(4) %0, ptr %3, align 8
  %5 = load ptr addrspace(4), ptr %3, align 8
  %6 = getelementptr inbounds i8, ptr addrspace(4) %5, i64 1
  %7 = getelementptr inbounds nuw %struct.Tagged, ptr addrspace(4) %6, i32 0, i32 0
  %8 = load i8, ptr addrspace(4) %7, align 1
  switch i8 %8, label %30 [
    i8 0, label %9
    i8 1, label %16
    i8 2, label %26
  ]

9:
  %10 = getelementptr inbounds nuw %struct.Shape, ptr addrspace(4) %5, i32 0, i32 2
  %11 = load float, ptr addrspace(4) %10, align 4
  %12 = getelementptr inbounds nuw %struct.Shape, ptr addrspace(4) %5, i32 0, i32 2
  %13 = load float, ptr addrspace(4) %12, align 4
  %14 = fmul float %11, %13
  %15 = fptosi float %14 to i64
  store i64 %15, ptr %2, align 8
  br label %36

16:
  %17 = getelementptr inbounds nuw %struct.Shape, ptr addrspace(4) %5, i32 0, i32 2
  %18 = getelementptr inbounds nuw %struct.anon, ptr addrspace(4) %17, i32 0, i32 0
  %19 = load i16, ptr addrspace(4) %18, align 4
  %20 = zext i16 %19 to i64
  %21 = getelementptr inbounds nuw %struct.Shape, ptr addrspace(4) %5, i32 0, i32 2
  %22 = getelementptr inbounds nuw %struct.anon, ptr addrspace(4) %21, i32 0, i32 1
  %23 = load i16, ptr addrspace(4) %22, align 2
  %24 = zext i16 %23 to i64
  %25 = mul nsw i64 %20, %24
  store i64 %25, ptr %2, align 8
  br label %36

26:
  %27 = getelementptr inbounds nuw %struct.Shape, ptr addrspace(4) %5, i32 0, i32 2
  %28 = call spir_func noundef i32 @_Z4foldIRA7_U3AS4KciZNU3AS4K5Shape4sizeEvEUlicE_ET0_OT_S5_T1_(ptr addrspace(4) noundef align 1 dereferenceable(7) %27, i32 noundef 0, ptr noundef byval(%class.anon.13) align 1 %4) #5
  %29 = sext i32 %28 to i64
  store i64 %29, ptr %2, align 8
  br label %36

30:
  %31 = getelementptr inbounds nuw %struct.Named, ptr addrspace(4) %5, i32 0, i32 0
  %32 = load i8, ptr addrspace(4) %31, align 4
  %33 = zext i8 %32 to i32
  %34 = sub nsw i32 0, %33
  %35 = sext i32 %34 to i64
  store i64 %35, ptr %2, align 8
  br label %36

36:
  %37 = load i64, ptr %2, align 8
  ret i64 %37
}

define linkonce_odr dso_local spir_func void @_Z4swapIU3AS45ShapeEvRT_S3_(ptr addrspace(4) noundef align 4 dereferenceable(12) %0, ptr addrspace(4) noundef align 4 dereferenceable(12) %1) #0 comdat {
  %3 = alloca ptr addrspace(4), align 8
  %4 = alloca ptr addrspace(4), align 8
  %5 = alloca %struct.Shape, align 4
  store ptr addrspace(4) %0, ptr %3, align 8
  store ptr addrspace(4) %1, ptr %4, align 8
  %6 = addrspacecast ptr %5 to ptr addrspace(4)
  %7 = load ptr addrspace(4), ptr %3, align 8, !align !10
  call void @llvm.memcpy.p0.p4.i64(ptr align 4 %5, ptr addrspace(4) align 4 %7, i64 12, i1 false)
  %8 = load ptr addrspace(4), ptr %4, align 8, !align !10
  %9 = load ptr addrspace(4), ptr %3, align 8, !align !10
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) align 4 %9, ptr addrspace(4) align 4 %8, i64 12, i1 false)
  %10 = addrspacecast ptr %5 to ptr addrspace(4)
  %11 = load ptr addrspace(4), ptr %4, align 8, !align !10
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) align 4 %11, ptr addrspace(4) align 4 %10, i64 12, i1 false)
  ret void
}

define linkonce_odr dso_local spir_func void @_ZNU3AS45ShapeC2Ev(ptr addrspace(4) noundef nonnull align 4 dereferenceable(12) %0) unnamed_addr #0 comdat align 2 {
  %2 = alloca ptr addrspace(4), align 8
  store ptr addrspace(4) %0, ptr %2, align 8
  %3 = load ptr addrspace(4), ptr %2, align 8
  call spir_func void @_ZNU3AS45NamedC2Ev(ptr addrspace(4) noundef nonnull align 1 dereferenceable(1) %3) #5
  %4 = getelementptr inbounds i8, ptr addrspace(4) %3, i64 1
  ret void
}

define linkonce_odr dso_local spir_func void @_ZNU3AS45NamedC2Ev(ptr addrspace(4) noundef nonnull align 1 dereferenceable(1) %0) unnamed_addr #0 comdat align 2 {
  %2 = alloca ptr addrspace(4), align 8
  store ptr addrspace(4) %0, ptr %2, align 8
  %3 = load ptr addrspace(4), ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.Named, ptr addrspace(4) %3, i32 0, i32 0
  store i8 110, ptr addrspace(4) %4, align 1
  ret void
}

define linkonce_odr dso_local spir_func noundef i32 @_Z4foldIRA7_U3AS4KciZNU3AS4K5Shape4sizeEvEUlicE_ET0_OT_S5_T1_(ptr addrspace(4) noundef align 1 dereferenceable(7) %0, i32 noundef %1, ptr noundef byval(%class.anon.13) align 1 %2) #0 comdat {
  %4 = alloca ptr addrspace(4), align 8
  %5 = alloca i32, align 4
  %6 = alloca ptr addrspace(4), align 8
  %7 = alloca ptr addrspace(4), align 8
  %8 = alloca ptr addrspace(4), align 8
  %9 = alloca ptr addrspace(4), align 8
  store ptr addrspace(4) %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  %10 = load ptr addrspace(4), ptr %4, align 8
  store ptr addrspace(4) %10, ptr %6, align 8
  %11 = load ptr addrspace(4), ptr %6, align 8
  %12 = getelementptr inbounds [7 x i8], ptr addrspace(4) %11, i64 0, i64 0
  store ptr addrspace(4) %12, ptr %7, align 8
  %13 = load ptr addrspace(4), ptr %6, align 8
  %14 = getelementptr inbounds [7 x i8], ptr addrspace(4) %13, i64 0, i64 0
  %15 = getelementptr inbounds i8, ptr addrspace(4) %14, i64 7
  store ptr addrspace(4) %15, ptr %8, align 8
  br label %16

16:
  %17 = load ptr addrspace(4), ptr %7, align 8
  %18 = load ptr addrspace(4), ptr %8, align 8
  %19 = icmp ne ptr addrspace(4) %17, %18
  br i1 %19, label %20, label %30

20:
  %21 = load ptr addrspace(4), ptr %7, align 8
  store ptr addrspace(4) %21, ptr %9, align 8
  %22 = addrspacecast ptr %2 to ptr addrspace(4)
  %23 = load i32, ptr %5, align 4
  %24 = load ptr addrspace(4), ptr %9, align 8
  %25 = load i8, ptr addrspace(4) %24, align 1
  %26 = call spir_func noundef i32 @_ZZNU3AS4K5Shape4sizeEvENU3AS4KUlicE_clEic(ptr addrspace(4) noundef nonnull align 1 dereferenceable(1) %22, i32 noundef %23, i8 noundef signext %25) #5
  store i32 %26, ptr %5, align 4
  br label %27

27:
  %28 = load ptr addrspace(4), ptr %7, align 8
  %29 = getelementptr inbounds nuw i8, ptr addrspace(4) %28, i32 1
  store ptr addrspace(4) %29, ptr %7, align 8
  br label %16

30:
  %31 = load i32, ptr %5, align 4
  ret i32 %31
}

define linkonce_odr dso_local spir_func noundef i32 @_ZZNU3AS4K5Shape4sizeEvENU3AS4KUlicE_clEic(ptr addrspace(4) noundef nonnull align 1 dereferenceable(1) %0, i32 noundef %1, i8 noundef signext %2) #0 comdat align 2 {
  %4 = alloca ptr addrspace(4), align 8
  %5 = alloca i32, align 4
  %6 = alloca i8, align 1
  store ptr addrspace(4) %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store i8 %2, ptr %6, align 1
  %7 = load ptr addrspace(4), ptr %4, align 8
  %8 = load i32, ptr %5, align 4
  %9 = load i8, ptr %6, align 1
  %10 = sext i8 %9 to i32
  %11 = add nsw i32 %8, %10
  ret i32 %11
}

define linkonce_odr dso_local spir_func noundef ptr addrspace(4) @_ZNU3AS4K4SpanIKjE5beginEv(ptr addrspace(4) noundef nonnull align 8 dereferenceable(16) %0) #0 comdat align 2 {
  %2 = alloca ptr addrspace(4), align 8
  store ptr addrspace(4) %0, ptr %2, align 8
  %3 = load ptr addrspace(4), ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.Span, ptr addrspace(4) %3, i32 0, i32 0
  %5 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  ret ptr addrspace(4) %5
}

define linkonce_odr dso_local spir_func noundef ptr addrspace(4) @_ZNU3AS4K4SpanIKjE3endEv(ptr addrspace(4) noundef nonnull align 8 dereferenceable(16) %0) #0 comdat align 2 {
  %2 = alloca ptr addrspace(4), align 8
  store ptr addrspace(4) %0, ptr %2, align 8
  %3 = load ptr addrspace(4), ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.Span, ptr addrspace(4) %3, i32 0, i32 0
  %5 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %6 = getelementptr inbounds nuw %struct.Span, ptr addrspace(4) %3, i32 0, i32 1
  %7 = load i64, ptr addrspace(4) %6, align 8
  %8 = getelementptr inbounds nuw i32, ptr addrspace(4) %5, i64 %7
  ret ptr addrspace(4) %8
}

define internal spir_func noundef i32 @"_ZZ8checksum4SpanIKjEENU3AS4K3$_0clEjj"(ptr addrspace(4) noundef nonnull align 1 dereferenceable(1) %0, i32 noundef %1, i32 noundef %2) #0 align 2 {
  %4 = alloca ptr addrspace(4), align 8
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store ptr addrspace(4) %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store i32 %2, ptr %6, align 4
  %7 = load ptr addrspace(4), ptr %4, align 8
  %8 = load i32, ptr %5, align 4
  %9 = mul i32 %8, 31
  %10 = load i32, ptr %6, align 4
  %11 = add i32 %9, %10
  ret i32 %11
}

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size" }
attributes #1 = { convergent nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { convergent nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size" }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(argmem: write) }
attributes #5 = { convergent nounwind "uniform-work-group-size" }
attributes #6 = { convergent nounwind willreturn memory(none) "uniform-work-group-size" }

!opencl.ocl.version = !{!0}
!opencl.cxx.version = !{!1}
!opencl.spir.version = !{!0}
!llvm.module.flags = !{!2}
!llvm.ident = !{!3}

!0 = !{i32 3, i32 0}
!1 = !{i32 2021, i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!4 = !{i32 1, i32 1}
!5 = !{!"none", !"none"}
!6 = !{!"uint*", !"uint*"}
!7 = !{!"", !"const"}
!8 = !{}
!9 = !{i64 8}
!10 = !{i64 4}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.mustprogress"}
!13 = distinct !{!13, !12}
!14 = distinct !{!14, !12}
!15 = distinct !{!15, !12}
!16 = distinct !{!16, !12}
!17 = distinct !{!17, !12}
!18 = distinct !{!18, !12}
!19 = distinct !{!19, !12}
!20 = distinct !{!20, !12}
!21 = !{i64 2}
!22 = distinct !{!22, !12}
!23 = distinct !{!23, !12}
!24 = distinct !{!24, !12}
