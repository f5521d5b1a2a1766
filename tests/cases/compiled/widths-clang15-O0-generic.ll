; Made by sources/build from widths.c.
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64"

%struct.Mixed = type { i5, [3 x i24], i65, i100 }
%union.Value = type { %struct.anon.0 }
%struct.anon.0 = type { i8, double }
%struct.anon.1 = type { i8, [11 x i8] }
%struct.anon = type { i8 }
%struct.Header = type { [3 x i8], i8 }
%struct.Entry = type { [11 x i8] }
%struct.Colour = type { [3 x i8] }
%union.anon = type { double }
%union.anon.2 = type { %struct.Message, [22 x i8] }
%struct.Message = type { i16, [0 x i8] }

@body_fields.palette = internal addrspace(1) constant [3 x { i8, i8, i8 }] [{ i8, i8, i8 } { i8 65, i8 24, i8 4 }, { i8, i8, i8 } { i8 31, i8 -120, i8 -1 }, { i8, i8, i8 } { i8 -23, i8 7, i8 -128 }], align 1
@presets = internal addrspace(1) constant [2 x %struct.Mixed] [%struct.Mixed { i5 -7, [3 x i24] [i24 1, i24 -5517841, i24 3], i65 -5, i100 93087288110326446452375552 }, %struct.Mixed { i5 11, [3 x i24] [i24 9, i24 0, i24 0], i65 9223372036854775808, i100 1 }], align 16
@body_variants.words = internal addrspace(1) constant [4 x ptr addrspace(4)] [ptr addrspace(4) addrspacecast (ptr addrspace(1) @.str to ptr addrspace(4)), ptr addrspace(4) addrspacecast (ptr addrspace(1) @.str.1 to ptr addrspace(4)), ptr addrspace(4) addrspacecast (ptr addrspace(1) @.str.2 to ptr addrspace(4)), ptr addrspace(4) addrspacecast (ptr addrspace(1) @.str.3 to ptr addrspace(4))], align 16
@.str = private unnamed_addr addrspace(1) constant [5 x i8] c"zero\00", align 1
@.str.1 = private unnamed_addr addrspace(1) constant [4 x i8] c"one\00", align 1
@.str.2 = private unnamed_addr addrspace(1) constant [10 x i8] c"seventeen\00", align 1
@.str.3 = private unnamed_addr addrspace(1) constant [1 x i8] zeroinitializer, align 1
@body_variants.defaults = internal addrspace(1) constant <{ %union.Value, { %struct.anon.1, [4 x i8] }, { %struct.anon, [15 x i8] } }> <{ %union.Value { %struct.anon.0 { i8 1, double 2.500000e+00 } }, { %struct.anon.1, [4 x i8] } { %struct.anon.1 { i8 2, [11 x i8] c"hello\00\00\00\00\00\00" }, [4 x i8] undef }, { %struct.anon, [15 x i8] } { %struct.anon zeroinitializer, [15 x i8] undef } }>, align 16

define internal void @body_fields(ptr addrspace(4) noundef %0, ptr addrspace(4) noundef %1) #0 {
  %room0 = alloca ptr addrspace(4), align 8
  %3 = addrspacecast ptr %room0 to ptr addrspace(4)
  %room1 = alloca ptr addrspace(4), align 8
  %4 = addrspacecast ptr %room1 to ptr addrspace(4)
  %room2 = alloca %struct.Header, align 4
  %5 = addrspacecast ptr %room2 to ptr addrspace(4)
  %room3 = alloca [3 x %struct.Entry], align 16
  %6 = addrspacecast ptr %room3 to ptr addrspace(4)
  %room4 = alloca i32, align 4
  %7 = addrspacecast ptr %room4 to ptr addrspace(4)
  %room5 = alloca %struct.Entry, align 1
  %8 = addrspacecast ptr %room5 to ptr addrspace(4)
  %room6 = alloca %struct.Entry, align 1
  %9 = addrspacecast ptr %room6 to ptr addrspace(4)
  %room7 = alloca %struct.Entry, align 1
  %10 = addrspacecast ptr %room7 to ptr addrspace(4)
  %room8 = alloca { i64, i24 }, align 1
  %11 = addrspacecast ptr %room8 to ptr addrspace(4)
  %room9 = alloca { i64, i24 }, align 8
  %12 = addrspacecast ptr %room9 to ptr addrspace(4)
  %room10 = alloca %struct.Colour, align 1
  %13 = addrspacecast ptr %room10 to ptr addrspace(4)
  store ptr addrspace(4) %0, ptr addrspace(4) %3, align 8
  store ptr addrspace(4) %1, ptr addrspace(4) %4, align 8
  %14 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %15 = getelementptr inbounds i32, ptr addrspace(4) %14, i64 0
  %16 = load i32, ptr addrspace(4) %15, align 4
  %17 = trunc i32 %16 to i24
  %18 = load i24, ptr addrspace(4) %5, align 4
  %19 = and i24 %17, 7
  %20 = and i24 %18, -8
  %21 = or i24 %20, %19
  store i24 %21, ptr addrspace(4) %5, align 4
  %22 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %23 = getelementptr inbounds i32, ptr addrspace(4) %22, i64 1
  %24 = load i32, ptr addrspace(4) %23, align 4
  %25 = trunc i32 %24 to i24
  %26 = load i24, ptr addrspace(4) %5, align 4
  %27 = and i24 %25, 127
  %28 = shl i24 %27, 3
  %29 = and i24 %26, -1017
  %30 = or i24 %29, %28
  store i24 %30, ptr addrspace(4) %5, align 4
  %31 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %32 = getelementptr inbounds i32, ptr addrspace(4) %31, i64 2
  %33 = load i32, ptr addrspace(4) %32, align 4
  %34 = and i32 %33, 1
  %35 = icmp ne i32 %34, 0
  %36 = zext i1 %35 to i24
  %37 = load i24, ptr addrspace(4) %5, align 4
  %38 = shl i24 %36, 10
  %39 = and i24 %37, -1025
  %40 = or i24 %39, %38
  store i24 %40, ptr addrspace(4) %5, align 4
  %41 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %42 = getelementptr inbounds i32, ptr addrspace(4) %41, i64 3
  %43 = load i32, ptr addrspace(4) %42, align 4
  %44 = trunc i32 %43 to i24
  %45 = load i24, ptr addrspace(4) %5, align 4
  %46 = and i24 %44, 8191
  %47 = shl i24 %46, 11
  %48 = and i24 %45, 2047
  %49 = or i24 %48, %47
  store i24 %49, ptr addrspace(4) %5, align 4
  %50 = getelementptr inbounds %struct.Header, ptr addrspace(4) %5, i32 0, i32 1
  %51 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %52 = getelementptr inbounds i32, ptr addrspace(4) %51, i64 4
  %53 = load i32, ptr addrspace(4) %52, align 4
  %54 = trunc i32 %53 to i8
  store i8 %54, ptr addrspace(4) %50, align 1
  store i32 0, ptr addrspace(4) %7, align 4
  br label %55

55:
  %56 = load i32, ptr addrspace(4) %7, align 4
  %57 = icmp slt i32 %56, 3
  br i1 %57, label %58, label %99

58:
  %59 = load i32, ptr addrspace(4) %7, align 4
  %60 = sext i32 %59 to i64
  %61 = getelementptr inbounds [3 x %struct.Entry], ptr addrspace(4) %6, i64 0, i64 %60
  %62 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %63 = load i32, ptr addrspace(4) %7, align 4
  %64 = sext i32 %63 to i64
  %65 = getelementptr inbounds i32, ptr addrspace(4) %62, i64 %64
  %66 = call i64 @long_at(ptr addrspace(4) noundef %65)
  %67 = zext i64 %66 to i88
  %68 = load i88, ptr addrspace(4) %8, align 1
  %69 = and i88 %67, 137438953471
  %70 = and i88 %68, -137438953472
  %71 = or i88 %70, %69
  store i88 %71, ptr addrspace(4) %8, align 1
  %72 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %73 = getelementptr inbounds i32, ptr addrspace(4) %72, i64 4
  %74 = load i32, ptr addrspace(4) %7, align 4
  %75 = sext i32 %74 to i64
  %76 = getelementptr inbounds i32, ptr addrspace(4) %73, i64 %75
  %77 = call i64 @long_at(ptr addrspace(4) noundef %76)
  %78 = zext i64 %77 to i88
  %79 = load i88, ptr addrspace(4) %8, align 1
  %80 = and i88 %78, 35184372088831
  %81 = shl i88 %80, 37
  %82 = and i88 %79, -4835703278458379259871233
  %83 = or i88 %82, %81
  store i88 %83, ptr addrspace(4) %8, align 1
  %84 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %85 = load i32, ptr addrspace(4) %7, align 4
  %86 = add nsw i32 8, %85
  %87 = sext i32 %86 to i64
  %88 = getelementptr inbounds i32, ptr addrspace(4) %84, i64 %87
  %89 = load i32, ptr addrspace(4) %88, align 4
  %90 = zext i32 %89 to i88
  %91 = load i88, ptr addrspace(4) %8, align 1
  %92 = and i88 %90, 63
  %93 = shl i88 %92, 82
  %94 = and i88 %91, 4835703278458516698824703
  %95 = or i88 %94, %93
  store i88 %95, ptr addrspace(4) %8, align 1
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) align 1 %61, ptr addrspace(4) align 1 %8, i64 11, i1 false)
  br label %96

96:
  %97 = load i32, ptr addrspace(4) %7, align 4
  %98 = add nsw i32 %97, 1
  store i32 %98, ptr addrspace(4) %7, align 4
  br label %55, !llvm.loop !4

99:
  %100 = load i24, ptr addrspace(4) %5, align 4
  %101 = shl i24 %100, 14
  %102 = ashr i24 %101, 17
  %103 = sext i24 %102 to i32
  %104 = add nsw i32 %103, 50
  %105 = trunc i32 %104 to i24
  %106 = load i24, ptr addrspace(4) %5, align 4
  %107 = and i24 %105, 127
  %108 = shl i24 %107, 3
  %109 = and i24 %106, -1017
  %110 = or i24 %109, %108
  store i24 %110, ptr addrspace(4) %5, align 4
  %111 = shl i24 %107, 17
  %112 = ashr i24 %111, 17
  %113 = sext i24 %112 to i32
  %114 = load i24, ptr addrspace(4) %5, align 4
  %115 = lshr i24 %114, 11
  %116 = zext i24 %115 to i32
  %117 = ashr i32 %116, 2
  %118 = trunc i32 %117 to i24
  %119 = load i24, ptr addrspace(4) %5, align 4
  %120 = and i24 %118, 8191
  %121 = shl i24 %120, 11
  %122 = and i24 %119, 2047
  %123 = or i24 %122, %121
  store i24 %123, ptr addrspace(4) %5, align 4
  %124 = zext i24 %120 to i32
  %125 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %126 = getelementptr inbounds i32, ptr addrspace(4) %125, i64 12
  %127 = load i32, ptr addrspace(4) %126, align 4
  %128 = urem i32 %127, 3
  %129 = zext i32 %128 to i64
  %130 = getelementptr inbounds [3 x %struct.Entry], ptr addrspace(4) %6, i64 0, i64 %129
  %131 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %132 = getelementptr inbounds i32, ptr addrspace(4) %131, i64 13
  %133 = load i32, ptr addrspace(4) %132, align 4
  %134 = urem i32 %133, 3
  %135 = zext i32 %134 to i64
  %136 = getelementptr inbounds [3 x %struct.Entry], ptr addrspace(4) %6, i64 0, i64 %135
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) align 1 %11, ptr addrspace(4) align 1 %136, i64 11, i1 false)
  %137 = getelementptr inbounds { i64, i24 }, ptr addrspace(4) %11, i32 0, i32 0
  %138 = load i64, ptr addrspace(4) %137, align 1
  %139 = getelementptr inbounds { i64, i24 }, ptr addrspace(4) %11, i32 0, i32 1
  %140 = load i24, ptr addrspace(4) %139, align 1
  %141 = load i32, ptr addrspace(4) %5, align 4
  %142 = call { i64, i24 } @moved(i64 %138, i24 %140, i32 %141)
  %143 = getelementptr inbounds %struct.Entry, ptr addrspace(4) %10, i32 0, i32 0
  store { i64, i24 } %142, ptr addrspace(4) %12, align 8
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) align 1 %143, ptr addrspace(4) align 8 %12, i64 11, i1 false)
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) align 1 %130, ptr addrspace(4) align 1 %10, i64 11, i1 false)
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) align 1 %9, ptr addrspace(4) align 1 %130, i64 11, i1 false)
  %144 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %145 = getelementptr inbounds i32, ptr addrspace(4) %144, i64 14
  %146 = load i32, ptr addrspace(4) %145, align 4
  %147 = urem i32 %146, 3
  %148 = zext i32 %147 to i64
  %149 = getelementptr inbounds [3 x %struct.Colour], ptr addrspace(4) addrspacecast (ptr addrspace(1) @body_fields.palette to ptr addrspace(4)), i64 0, i64 %148
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) align 1 %13, ptr addrspace(4) align 1 %149, i64 3, i1 false)
  %150 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %151 = getelementptr inbounds i32, ptr addrspace(4) %150, i64 15
  %152 = load i32, ptr addrspace(4) %151, align 4
  %153 = load i24, ptr addrspace(4) %13, align 1
  %154 = lshr i24 %153, 5
  %155 = and i24 %154, 63
  %156 = zext i24 %155 to i32
  %157 = add i32 %156, %152
  %158 = trunc i32 %157 to i24
  %159 = load i24, ptr addrspace(4) %13, align 1
  %160 = and i24 %158, 63
  %161 = shl i24 %160, 5
  %162 = and i24 %159, -2017
  %163 = or i24 %162, %161
  store i24 %163, ptr addrspace(4) %13, align 1
  %164 = zext i24 %160 to i32
  %165 = load i24, ptr addrspace(4) %5, align 4
  %166 = shl i24 %165, 14
  %167 = ashr i24 %166, 17
  %168 = sext i24 %167 to i32
  %169 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %170 = getelementptr inbounds i32, ptr addrspace(4) %169, i64 0
  store i32 %168, ptr addrspace(4) %170, align 4
  %171 = load i88, ptr addrspace(4) %9, align 1
  %172 = and i88 %171, 137438953471
  %173 = trunc i88 %172 to i64
  %174 = lshr i64 %173, 6
  %175 = trunc i64 %174 to i32
  %176 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %177 = getelementptr inbounds i32, ptr addrspace(4) %176, i64 1
  store i32 %175, ptr addrspace(4) %177, align 4
  %178 = load i88, ptr addrspace(4) %9, align 1
  %179 = shl i88 %178, 6
  %180 = ashr i88 %179, 43
  %181 = trunc i88 %180 to i64
  %182 = ashr i64 %181, 20
  %183 = trunc i64 %182 to i32
  %184 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %185 = getelementptr inbounds i32, ptr addrspace(4) %184, i64 2
  store i32 %183, ptr addrspace(4) %185, align 4
  %186 = getelementptr inbounds [3 x %struct.Entry], ptr addrspace(4) %6, i64 0, i64 1
  %187 = load i88, ptr addrspace(4) %186, align 1
  %188 = lshr i88 %187, 82
  %189 = trunc i88 %188 to i32
  %190 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %191 = getelementptr inbounds i32, ptr addrspace(4) %190, i64 3
  store i32 %189, ptr addrspace(4) %191, align 4
  %192 = load i24, ptr addrspace(4) %13, align 1
  %193 = and i24 %192, 31
  %194 = zext i24 %193 to i32
  %195 = load i24, ptr addrspace(4) %13, align 1
  %196 = lshr i24 %195, 5
  %197 = and i24 %196, 63
  %198 = zext i24 %197 to i32
  %199 = mul nsw i32 %198, 32
  %200 = add nsw i32 %194, %199
  %201 = load i24, ptr addrspace(4) %13, align 1
  %202 = lshr i24 %201, 11
  %203 = and i24 %202, 31
  %204 = zext i24 %203 to i32
  %205 = mul nsw i32 %204, 2048
  %206 = add nsw i32 %200, %205
  %207 = load i24, ptr addrspace(4) %13, align 1
  %208 = lshr i24 %207, 16
  %209 = zext i24 %208 to i32
  %210 = mul nsw i32 %209, 65536
  %211 = add nsw i32 %206, %210
  %212 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %213 = getelementptr inbounds i32, ptr addrspace(4) %212, i64 4
  store i32 %211, ptr addrspace(4) %213, align 4
  ret void
}

define internal i64 @long_at(ptr addrspace(4) noundef %0) #0 {
  %room11 = alloca ptr addrspace(4), align 8
  %2 = addrspacecast ptr %room11 to ptr addrspace(4)
  store ptr addrspace(4) %0, ptr addrspace(4) %2, align 8
  %3 = load ptr addrspace(4), ptr addrspace(4) %2, align 8
  %4 = getelementptr inbounds i32, ptr addrspace(4) %3, i64 1
  %5 = load i32, ptr addrspace(4) %4, align 4
  %6 = zext i32 %5 to i64
  %7 = shl i64 %6, 32
  %8 = load ptr addrspace(4), ptr addrspace(4) %2, align 8
  %9 = getelementptr inbounds i32, ptr addrspace(4) %8, i64 0
  %10 = load i32, ptr addrspace(4) %9, align 4
  %11 = zext i32 %10 to i64
  %12 = or i64 %7, %11
  ret i64 %12
}

define internal { i64, i24 } @moved(i64 %0, i24 %1, i32 %2) #0 {
  %room12 = alloca %struct.Entry, align 1
  %4 = addrspacecast ptr %room12 to ptr addrspace(4)
  %room13 = alloca %struct.Entry, align 1
  %5 = addrspacecast ptr %room13 to ptr addrspace(4)
  %room14 = alloca { i64, i24 }, align 1
  %6 = addrspacecast ptr %room14 to ptr addrspace(4)
  %room15 = alloca %struct.Header, align 4
  %7 = addrspacecast ptr %room15 to ptr addrspace(4)
  %room16 = alloca { i64, i24 }, align 8
  %8 = addrspacecast ptr %room16 to ptr addrspace(4)
  %9 = getelementptr inbounds { i64, i24 }, ptr addrspace(4) %6, i32 0, i32 0
  store i64 %0, ptr addrspace(4) %9, align 1
  %10 = getelementptr inbounds { i64, i24 }, ptr addrspace(4) %6, i32 0, i32 1
  store i24 %1, ptr addrspace(4) %10, align 1
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) align 1 %5, ptr addrspace(4) align 1 %6, i64 11, i1 false)
  store i32 %2, ptr addrspace(4) %7, align 4
  %11 = load i24, ptr addrspace(4) %7, align 4
  %12 = shl i24 %11, 14
  %13 = ashr i24 %12, 17
  %14 = sext i24 %13 to i32
  %15 = load i24, ptr addrspace(4) %7, align 4
  %16 = lshr i24 %15, 11
  %17 = zext i24 %16 to i32
  %18 = mul nsw i32 %14, %17
  %19 = sext i32 %18 to i64
  %20 = load i88, ptr addrspace(4) %5, align 1
  %21 = shl i88 %20, 6
  %22 = ashr i88 %21, 43
  %23 = trunc i88 %22 to i64
  %24 = sub nsw i64 %23, %19
  %25 = zext i64 %24 to i88
  %26 = load i88, ptr addrspace(4) %5, align 1
  %27 = and i88 %25, 35184372088831
  %28 = shl i88 %27, 37
  %29 = and i88 %26, -4835703278458379259871233
  %30 = or i88 %29, %28
  store i88 %30, ptr addrspace(4) %5, align 1
  %31 = shl i88 %27, 43
  %32 = ashr i88 %31, 43
  %33 = trunc i88 %32 to i64
  %34 = load i24, ptr addrspace(4) %7, align 4
  %35 = and i24 %34, 7
  %36 = zext i24 %35 to i32
  %37 = load i88, ptr addrspace(4) %5, align 1
  %38 = lshr i88 %37, 82
  %39 = trunc i88 %38 to i32
  %40 = xor i32 %39, %36
  %41 = zext i32 %40 to i88
  %42 = load i88, ptr addrspace(4) %5, align 1
  %43 = and i88 %41, 63
  %44 = shl i88 %43, 82
  %45 = and i88 %42, 4835703278458516698824703
  %46 = or i88 %45, %44
  store i88 %46, ptr addrspace(4) %5, align 1
  %47 = trunc i88 %43 to i32
  %48 = load i24, ptr addrspace(4) %7, align 4
  %49 = lshr i24 %48, 10
  %50 = and i24 %49, 1
  %51 = trunc i24 %50 to i1
  %52 = zext i1 %51 to i64
  %53 = load i88, ptr addrspace(4) %5, align 1
  %54 = and i88 %53, 137438953471
  %55 = trunc i88 %54 to i64
  %56 = add i64 %55, %52
  %57 = zext i64 %56 to i88
  %58 = load i88, ptr addrspace(4) %5, align 1
  %59 = and i88 %57, 137438953471
  %60 = and i88 %58, -137438953472
  %61 = or i88 %60, %59
  store i88 %61, ptr addrspace(4) %5, align 1
  %62 = trunc i88 %59 to i64
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) align 1 %4, ptr addrspace(4) align 1 %5, i64 11, i1 false)
  %63 = getelementptr inbounds %struct.Entry, ptr addrspace(4) %4, i32 0, i32 0
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) align 8 %8, ptr addrspace(4) align 1 %63, i64 11, i1 false)
  %64 = load { i64, i24 }, ptr addrspace(4) %8, align 8
  ret { i64, i24 } %64
}

define internal void @body_odd(ptr addrspace(4) noundef %0, ptr addrspace(4) noundef %1) #0 {
  %room17 = alloca ptr addrspace(4), align 8
  %3 = addrspacecast ptr %room17 to ptr addrspace(4)
  %room18 = alloca ptr addrspace(4), align 8
  %4 = addrspacecast ptr %room18 to ptr addrspace(4)
  %room19 = alloca %struct.Mixed, align 8
  %5 = addrspacecast ptr %room19 to ptr addrspace(4)
  %room20 = alloca i128, align 8
  %6 = addrspacecast ptr %room20 to ptr addrspace(4)
  %room21 = alloca i33, align 8
  %7 = addrspacecast ptr %room21 to ptr addrspace(4)
  %room22 = alloca i33, align 8
  %8 = addrspacecast ptr %room22 to ptr addrspace(4)
  %room23 = alloca i128, align 8
  %9 = addrspacecast ptr %room23 to ptr addrspace(4)
  %room24 = alloca i128, align 8
  %10 = addrspacecast ptr %room24 to ptr addrspace(4)
  store ptr addrspace(4) %0, ptr addrspace(4) %3, align 8
  store ptr addrspace(4) %1, ptr addrspace(4) %4, align 8
  %11 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %12 = getelementptr inbounds i32, ptr addrspace(4) %11, i64 0
  %13 = load i32, ptr addrspace(4) %12, align 4
  %14 = and i32 %13, 1
  %15 = zext i32 %14 to i64
  %16 = getelementptr inbounds [2 x %struct.Mixed], ptr addrspace(4) addrspacecast (ptr addrspace(1) @presets to ptr addrspace(4)), i64 0, i64 %15
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) align 8 %5, ptr addrspace(4) align 16 %16, i64 48, i1 false)
  %17 = getelementptr inbounds %struct.Mixed, ptr addrspace(4) %5, i32 0, i32 0
  %18 = load i5, ptr addrspace(4) %17, align 8
  %19 = sext i5 %18 to i32
  %20 = sdiv i32 %19, 2
  %21 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %22 = getelementptr inbounds i32, ptr addrspace(4) %21, i64 1
  %23 = load i32, ptr addrspace(4) %22, align 4
  %24 = and i32 %23, 3
  %25 = add i32 %20, %24
  %26 = trunc i32 %25 to i5
  %27 = getelementptr inbounds %struct.Mixed, ptr addrspace(4) %5, i32 0, i32 0
  store i5 %26, ptr addrspace(4) %27, align 8
  %28 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %29 = getelementptr inbounds i32, ptr addrspace(4) %28, i64 3
  %30 = load i32, ptr addrspace(4) %29, align 4
  %31 = trunc i32 %30 to i24
  %32 = getelementptr inbounds %struct.Mixed, ptr addrspace(4) %5, i32 0, i32 1
  %33 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %34 = getelementptr inbounds i32, ptr addrspace(4) %33, i64 2
  %35 = load i32, ptr addrspace(4) %34, align 4
  %36 = urem i32 %35, 3
  %37 = zext i32 %36 to i64
  %38 = getelementptr inbounds [3 x i24], ptr addrspace(4) %32, i64 0, i64 %37
  %39 = load i24, ptr addrspace(4) %38, align 4
  %40 = mul i24 %39, %31
  store i24 %40, ptr addrspace(4) %38, align 4
  %41 = getelementptr inbounds %struct.Mixed, ptr addrspace(4) %5, i32 0, i32 2
  %42 = load i65, ptr addrspace(4) %41, align 8
  %43 = sdiv i65 %42, 4
  %44 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %45 = getelementptr inbounds i32, ptr addrspace(4) %44, i64 4
  %46 = call i64 @long_at(ptr addrspace(4) noundef %45)
  %47 = sext i64 %46 to i65
  %48 = sdiv i65 %47, 3
  %49 = add nsw i65 %43, %48
  %50 = getelementptr inbounds %struct.Mixed, ptr addrspace(4) %5, i32 0, i32 2
  store i65 %49, ptr addrspace(4) %50, align 8
  %51 = getelementptr inbounds %struct.Mixed, ptr addrspace(4) %5, i32 0, i32 3
  %52 = load i100, ptr addrspace(4) %51, align 8
  %53 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %54 = getelementptr inbounds i32, ptr addrspace(4) %53, i64 6
  %55 = call { i64, i64 } @wide_at(ptr addrspace(4) noundef %54)
  %56 = getelementptr inbounds { i64, i64 }, ptr addrspace(4) %6, i32 0, i32 0
  %57 = extractvalue { i64, i64 } %55, 0
  store i64 %57, ptr addrspace(4) %56, align 8
  %58 = getelementptr inbounds { i64, i64 }, ptr addrspace(4) %6, i32 0, i32 1
  %59 = extractvalue { i64, i64 } %55, 1
  store i64 %59, ptr addrspace(4) %58, align 8
  %60 = load i128, ptr addrspace(4) %6, align 8
  %61 = trunc i128 %60 to i100
  %62 = add i100 %52, %61
  %63 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %64 = getelementptr inbounds i32, ptr addrspace(4) %63, i64 10
  %65 = load i32, ptr addrspace(4) %64, align 4
  %66 = zext i32 %65 to i100
  %67 = mul i100 %62, %66
  %68 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %69 = getelementptr inbounds i32, ptr addrspace(4) %68, i64 11
  %70 = load i32, ptr addrspace(4) %69, align 4
  %71 = urem i32 %70, 100
  %72 = zext i32 %71 to i100
  %73 = lshr i100 %67, %72
  %74 = getelementptr inbounds %struct.Mixed, ptr addrspace(4) %5, i32 0, i32 3
  store i100 %73, ptr addrspace(4) %74, align 8
  %75 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %76 = getelementptr inbounds i32, ptr addrspace(4) %75, i64 12
  %77 = load i32, ptr addrspace(4) %76, align 4
  %78 = sext i32 %77 to i33
  store i33 %78, ptr addrspace(4) %7, align 8
  %79 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %80 = getelementptr inbounds i32, ptr addrspace(4) %79, i64 13
  %81 = load i32, ptr addrspace(4) %80, align 4
  %82 = or i32 %81, 1
  %83 = sext i32 %82 to i33
  store i33 %83, ptr addrspace(4) %8, align 8
  %84 = getelementptr inbounds %struct.Mixed, ptr addrspace(4) %5, i32 0, i32 0
  %85 = load i5, ptr addrspace(4) %84, align 8
  %86 = sext i5 %85 to i32
  %87 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %88 = getelementptr inbounds i32, ptr addrspace(4) %87, i64 0
  store i32 %86, ptr addrspace(4) %88, align 4
  %89 = getelementptr inbounds %struct.Mixed, ptr addrspace(4) %5, i32 0, i32 1
  %90 = getelementptr inbounds [3 x i24], ptr addrspace(4) %89, i64 0, i64 1
  %91 = load i24, ptr addrspace(4) %90, align 4
  %92 = zext i24 %91 to i32
  %93 = srem i32 %92, 1000
  %94 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %95 = getelementptr inbounds i32, ptr addrspace(4) %94, i64 1
  store i32 %93, ptr addrspace(4) %95, align 4
  %96 = getelementptr inbounds %struct.Mixed, ptr addrspace(4) %5, i32 0, i32 2
  %97 = load i65, ptr addrspace(4) %96, align 8
  %98 = sext i65 %97 to i128
  store i128 %98, ptr addrspace(4) %9, align 8
  %99 = getelementptr inbounds { i64, i64 }, ptr addrspace(4) %9, i32 0, i32 0
  %100 = load i64, ptr addrspace(4) %99, align 8
  %101 = getelementptr inbounds { i64, i64 }, ptr addrspace(4) %9, i32 0, i32 1
  %102 = load i64, ptr addrspace(4) %101, align 8
  %103 = call i32 @digest(i64 noundef %100, i64 noundef %102)
  %104 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %105 = getelementptr inbounds i32, ptr addrspace(4) %104, i64 2
  store i32 %103, ptr addrspace(4) %105, align 4
  %106 = getelementptr inbounds %struct.Mixed, ptr addrspace(4) %5, i32 0, i32 3
  %107 = load i100, ptr addrspace(4) %106, align 8
  %108 = zext i100 %107 to i128
  store i128 %108, ptr addrspace(4) %10, align 8
  %109 = getelementptr inbounds { i64, i64 }, ptr addrspace(4) %10, i32 0, i32 0
  %110 = load i64, ptr addrspace(4) %109, align 8
  %111 = getelementptr inbounds { i64, i64 }, ptr addrspace(4) %10, i32 0, i32 1
  %112 = load i64, ptr addrspace(4) %111, align 8
  %113 = call i32 @digest(i64 noundef %110, i64 noundef %112)
  %114 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %115 = getelementptr inbounds i32, ptr addrspace(4) %114, i64 3
  store i32 %113, ptr addrspace(4) %115, align 4
  %116 = load i33, ptr addrspace(4) %7, align 8
  %117 = load i33, ptr addrspace(4) %8, align 8
  %118 = add nsw i33 %116, %117
  %119 = ashr i33 %118, 1
  %120 = trunc i33 %119 to i32
  %121 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %122 = getelementptr inbounds i32, ptr addrspace(4) %121, i64 4
  store i32 %120, ptr addrspace(4) %122, align 4
  %123 = load i33, ptr addrspace(4) %7, align 8
  %124 = load i33, ptr addrspace(4) %8, align 8
  %125 = srem i33 %123, %124
  %126 = trunc i33 %125 to i32
  %127 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %128 = getelementptr inbounds i32, ptr addrspace(4) %127, i64 5
  store i32 %126, ptr addrspace(4) %128, align 4
  %129 = getelementptr inbounds %struct.Mixed, ptr addrspace(4) %5, i32 0, i32 2
  %130 = load i65, ptr addrspace(4) %129, align 8
  %131 = load i33, ptr addrspace(4) %7, align 8
  %132 = sext i33 %131 to i65
  %133 = icmp slt i65 %130, %132
  %134 = zext i1 %133 to i32
  %135 = getelementptr inbounds %struct.Mixed, ptr addrspace(4) %5, i32 0, i32 3
  %136 = load i100, ptr addrspace(4) %135, align 8
  %137 = icmp ugt i100 %136, 1000000
  %138 = zext i1 %137 to i32
  %139 = mul nsw i32 2, %138
  %140 = add nsw i32 %134, %139
  %141 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %142 = getelementptr inbounds i32, ptr addrspace(4) %141, i64 6
  store i32 %140, ptr addrspace(4) %142, align 4
  %143 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %144 = getelementptr inbounds i32, ptr addrspace(4) %143, i64 14
  %145 = load i32, ptr addrspace(4) %144, align 4
  %146 = trunc i32 %145 to i3
  switch i3 %146, label %163 [
    i3 0, label %147
    i3 3, label %150
    i3 -1, label %156
  ]

147:
  %148 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %149 = getelementptr inbounds i32, ptr addrspace(4) %148, i64 7
  store i32 5, ptr addrspace(4) %149, align 4
  br label %163

150:
  %151 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %152 = getelementptr inbounds i32, ptr addrspace(4) %151, i64 15
  %153 = load i32, ptr addrspace(4) %152, align 4
  %154 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %155 = getelementptr inbounds i32, ptr addrspace(4) %154, i64 7
  store i32 %153, ptr addrspace(4) %155, align 4
  br label %163

156:
  %157 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %158 = getelementptr inbounds i32, ptr addrspace(4) %157, i64 16
  %159 = load i32, ptr addrspace(4) %158, align 4
  %160 = xor i32 %159, -1
  %161 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %162 = getelementptr inbounds i32, ptr addrspace(4) %161, i64 7
  store i32 %160, ptr addrspace(4) %162, align 4
  br label %163

163:
  ret void
}

define internal { i64, i64 } @wide_at(ptr addrspace(4) noundef %0) #0 {
  %room25 = alloca i128, align 8
  %2 = addrspacecast ptr %room25 to ptr addrspace(4)
  %room26 = alloca ptr addrspace(4), align 8
  %3 = addrspacecast ptr %room26 to ptr addrspace(4)
  store ptr addrspace(4) %0, ptr addrspace(4) %3, align 8
  %4 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %5 = getelementptr inbounds i32, ptr addrspace(4) %4, i64 2
  %6 = call i64 @long_at(ptr addrspace(4) noundef %5)
  %7 = zext i64 %6 to i128
  %8 = shl i128 %7, 64
  %9 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %10 = call i64 @long_at(ptr addrspace(4) noundef %9)
  %11 = zext i64 %10 to i128
  %12 = or i128 %8, %11
  store i128 %12, ptr addrspace(4) %2, align 8
  %13 = load { i64, i64 }, ptr addrspace(4) %2, align 8
  ret { i64, i64 } %13
}

define internal i32 @digest(i64 noundef %0, i64 noundef %1) #0 {
  %room27 = alloca i128, align 8
  %3 = addrspacecast ptr %room27 to ptr addrspace(4)
  %room28 = alloca i128, align 8
  %4 = addrspacecast ptr %room28 to ptr addrspace(4)
  %5 = getelementptr inbounds { i64, i64 }, ptr addrspace(4) %3, i32 0, i32 0
  store i64 %0, ptr addrspace(4) %5, align 8
  %6 = getelementptr inbounds { i64, i64 }, ptr addrspace(4) %3, i32 0, i32 1
  store i64 %1, ptr addrspace(4) %6, align 8
  %7 = load i128, ptr addrspace(4) %3, align 8
  store i128 %7, ptr addrspace(4) %4, align 8
  %8 = load i128, ptr addrspace(4) %4, align 8
  %9 = trunc i128 %8 to i32
  %10 = load i128, ptr addrspace(4) %4, align 8
  %11 = lshr i128 %10, 32
  %12 = trunc i128 %11 to i32
  %13 = mul i32 3, %12
  %14 = add i32 %9, %13
  %15 = load i128, ptr addrspace(4) %4, align 8
  %16 = lshr i128 %15, 64
  %17 = trunc i128 %16 to i32
  %18 = mul i32 5, %17
  %19 = add i32 %14, %18
  %20 = load i128, ptr addrspace(4) %4, align 8
  %21 = lshr i128 %20, 96
  %22 = trunc i128 %21 to i32
  %23 = mul i32 7, %22
  %24 = add i32 %19, %23
  ret i32 %24
}

define internal void @body_wide(ptr addrspace(4) noundef %0, ptr addrspace(4) noundef %1) #0 {
  %room29 = alloca ptr addrspace(4), align 8
  %3 = addrspacecast ptr %room29 to ptr addrspace(4)
  %room30 = alloca ptr addrspace(4), align 8
  %4 = addrspacecast ptr %room30 to ptr addrspace(4)
  %room31 = alloca i128, align 8
  %5 = addrspacecast ptr %room31 to ptr addrspace(4)
  %room32 = alloca i128, align 8
  %6 = addrspacecast ptr %room32 to ptr addrspace(4)
  %room33 = alloca i128, align 8
  %7 = addrspacecast ptr %room33 to ptr addrspace(4)
  %room34 = alloca i128, align 8
  %8 = addrspacecast ptr %room34 to ptr addrspace(4)
  %room35 = alloca i128, align 8
  %9 = addrspacecast ptr %room35 to ptr addrspace(4)
  %room36 = alloca i128, align 8
  %10 = addrspacecast ptr %room36 to ptr addrspace(4)
  %room37 = alloca i128, align 8
  %11 = addrspacecast ptr %room37 to ptr addrspace(4)
  %room38 = alloca i128, align 8
  %12 = addrspacecast ptr %room38 to ptr addrspace(4)
  %room39 = alloca %union.anon, align 8
  %13 = addrspacecast ptr %room39 to ptr addrspace(4)
  %room40 = alloca i128, align 8
  %14 = addrspacecast ptr %room40 to ptr addrspace(4)
  %room41 = alloca i64, align 8
  %15 = addrspacecast ptr %room41 to ptr addrspace(4)
  %room42 = alloca i16, align 2
  %16 = addrspacecast ptr %room42 to ptr addrspace(4)
  store ptr addrspace(4) %0, ptr addrspace(4) %3, align 8
  store ptr addrspace(4) %1, ptr addrspace(4) %4, align 8
  %17 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %18 = call { i64, i64 } @wide_at(ptr addrspace(4) noundef %17)
  %19 = getelementptr inbounds { i64, i64 }, ptr addrspace(4) %6, i32 0, i32 0
  %20 = extractvalue { i64, i64 } %18, 0
  store i64 %20, ptr addrspace(4) %19, align 8
  %21 = getelementptr inbounds { i64, i64 }, ptr addrspace(4) %6, i32 0, i32 1
  %22 = extractvalue { i64, i64 } %18, 1
  store i64 %22, ptr addrspace(4) %21, align 8
  %23 = load i128, ptr addrspace(4) %6, align 8
  store i128 %23, ptr addrspace(4) %5, align 8
  %24 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %25 = getelementptr inbounds i32, ptr addrspace(4) %24, i64 4
  %26 = call { i64, i64 } @wide_at(ptr addrspace(4) noundef %25)
  %27 = getelementptr inbounds { i64, i64 }, ptr addrspace(4) %8, i32 0, i32 0
  %28 = extractvalue { i64, i64 } %26, 0
  store i64 %28, ptr addrspace(4) %27, align 8
  %29 = getelementptr inbounds { i64, i64 }, ptr addrspace(4) %8, i32 0, i32 1
  %30 = extractvalue { i64, i64 } %26, 1
  store i64 %30, ptr addrspace(4) %29, align 8
  %31 = load i128, ptr addrspace(4) %8, align 8
  %32 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %33 = getelementptr inbounds i32, ptr addrspace(4) %32, i64 8
  %34 = load i32, ptr addrspace(4) %33, align 4
  %35 = urem i32 %34, 128
  %36 = zext i32 %35 to i128
  %37 = lshr i128 %31, %36
  %38 = or i128 %37, 1
  store i128 %38, ptr addrspace(4) %7, align 8
  %39 = load i128, ptr addrspace(4) %5, align 8
  %40 = load i128, ptr addrspace(4) %7, align 8
  %41 = udiv i128 %39, %40
  store i128 %41, ptr addrspace(4) %9, align 8
  %42 = getelementptr inbounds { i64, i64 }, ptr addrspace(4) %9, i32 0, i32 0
  %43 = load i64, ptr addrspace(4) %42, align 8
  %44 = getelementptr inbounds { i64, i64 }, ptr addrspace(4) %9, i32 0, i32 1
  %45 = load i64, ptr addrspace(4) %44, align 8
  %46 = call i32 @digest(i64 noundef %43, i64 noundef %45)
  %47 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %48 = getelementptr inbounds i32, ptr addrspace(4) %47, i64 0
  store i32 %46, ptr addrspace(4) %48, align 4
  %49 = load i128, ptr addrspace(4) %5, align 8
  %50 = load i128, ptr addrspace(4) %7, align 8
  %51 = urem i128 %49, %50
  store i128 %51, ptr addrspace(4) %10, align 8
  %52 = getelementptr inbounds { i64, i64 }, ptr addrspace(4) %10, i32 0, i32 0
  %53 = load i64, ptr addrspace(4) %52, align 8
  %54 = getelementptr inbounds { i64, i64 }, ptr addrspace(4) %10, i32 0, i32 1
  %55 = load i64, ptr addrspace(4) %54, align 8
  %56 = call i32 @digest(i64 noundef %53, i64 noundef %55)
  %57 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %58 = getelementptr inbounds i32, ptr addrspace(4) %57, i64 1
  store i32 %56, ptr addrspace(4) %58, align 4
  %59 = load i128, ptr addrspace(4) %5, align 8
  %60 = load i128, ptr addrspace(4) %7, align 8
  %61 = lshr i128 %60, 1
  %62 = or i128 %61, 2
  %63 = sub nsw i128 0, %62
  %64 = sdiv i128 %59, %63
  store i128 %64, ptr addrspace(4) %11, align 8
  %65 = getelementptr inbounds { i64, i64 }, ptr addrspace(4) %11, i32 0, i32 0
  %66 = load i64, ptr addrspace(4) %65, align 8
  %67 = getelementptr inbounds { i64, i64 }, ptr addrspace(4) %11, i32 0, i32 1
  %68 = load i64, ptr addrspace(4) %67, align 8
  %69 = call i32 @digest(i64 noundef %66, i64 noundef %68)
  %70 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %71 = getelementptr inbounds i32, ptr addrspace(4) %70, i64 2
  store i32 %69, ptr addrspace(4) %71, align 4
  %72 = load i128, ptr addrspace(4) %5, align 8
  %73 = load i128, ptr addrspace(4) %7, align 8
  %74 = mul i128 %72, %73
  %75 = load i128, ptr addrspace(4) %5, align 8
  %76 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %77 = getelementptr inbounds i32, ptr addrspace(4) %76, i64 9
  %78 = load i32, ptr addrspace(4) %77, align 4
  %79 = urem i32 %78, 128
  %80 = zext i32 %79 to i128
  %81 = ashr i128 %75, %80
  %82 = add i128 %74, %81
  store i128 %82, ptr addrspace(4) %12, align 8
  %83 = getelementptr inbounds { i64, i64 }, ptr addrspace(4) %12, i32 0, i32 0
  %84 = load i64, ptr addrspace(4) %83, align 8
  %85 = getelementptr inbounds { i64, i64 }, ptr addrspace(4) %12, i32 0, i32 1
  %86 = load i64, ptr addrspace(4) %85, align 8
  %87 = call i32 @digest(i64 noundef %84, i64 noundef %86)
  %88 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %89 = getelementptr inbounds i32, ptr addrspace(4) %88, i64 3
  store i32 %87, ptr addrspace(4) %89, align 4
  %90 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %91 = getelementptr inbounds i32, ptr addrspace(4) %90, i64 10
  %92 = call i64 @long_at(ptr addrspace(4) noundef %91)
  %93 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %94 = getelementptr inbounds i32, ptr addrspace(4) %93, i64 12
  %95 = load i32, ptr addrspace(4) %94, align 4
  %96 = urem i32 %95, 500
  %97 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %98 = getelementptr inbounds i32, ptr addrspace(4) %97, i64 13
  %99 = call i64 @long_at(ptr addrspace(4) noundef %98)
  %100 = or i64 %99, 1
  %101 = call i64 @power_mod(i64 noundef %92, i32 noundef %96, i64 noundef %100)
  %102 = trunc i64 %101 to i32
  %103 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %104 = getelementptr inbounds i32, ptr addrspace(4) %103, i64 4
  store i32 %102, ptr addrspace(4) %104, align 4
  %105 = load i128, ptr addrspace(4) %7, align 8
  %106 = sitofp i128 %105 to double
  store double %106, ptr addrspace(4) %13, align 8
  %107 = load i64, ptr addrspace(4) %13, align 8
  %108 = load i64, ptr addrspace(4) %13, align 8
  %109 = lshr i64 %108, 32
  %110 = xor i64 %107, %109
  %111 = trunc i64 %110 to i32
  %112 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %113 = getelementptr inbounds i32, ptr addrspace(4) %112, i64 5
  store i32 %111, ptr addrspace(4) %113, align 4
  %114 = load i128, ptr addrspace(4) %5, align 8
  %115 = lshr i128 %114, 3
  %116 = uitofp i128 %115 to float
  %117 = fptoui float %116 to i128
  store i128 %117, ptr addrspace(4) %14, align 8
  %118 = getelementptr inbounds { i64, i64 }, ptr addrspace(4) %14, i32 0, i32 0
  %119 = load i64, ptr addrspace(4) %118, align 8
  %120 = getelementptr inbounds { i64, i64 }, ptr addrspace(4) %14, i32 0, i32 1
  %121 = load i64, ptr addrspace(4) %120, align 8
  %122 = call i32 @digest(i64 noundef %119, i64 noundef %121)
  %123 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %124 = getelementptr inbounds i32, ptr addrspace(4) %123, i64 6
  store i32 %122, ptr addrspace(4) %124, align 4
  %125 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %126 = getelementptr inbounds i32, ptr addrspace(4) %125, i64 15
  %127 = call i64 @long_at(ptr addrspace(4) noundef %126)
  %128 = ashr i64 %127, 30
  %129 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %130 = getelementptr inbounds i32, ptr addrspace(4) %129, i64 17
  %131 = call i64 @long_at(ptr addrspace(4) noundef %130)
  %132 = lshr i64 %131, 33
  %133 = icmp slt i64 %128, 0
  %134 = sub i64 0, %128
  %135 = select i1 %133, i64 %134, i64 %128
  %136 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %135, i64 %132)
  %137 = extractvalue { i64, i1 } %136, 1
  %138 = extractvalue { i64, i1 } %136, 0
  %139 = zext i1 %133 to i64
  %140 = add i64 9223372036854775807, %139
  %141 = icmp ugt i64 %138, %140
  %142 = or i1 %137, %141
  %143 = sub i64 0, %138
  %144 = select i1 %133, i64 %143, i64 %138
  store i64 %144, ptr addrspace(4) %15, align 8
  %145 = zext i1 %142 to i32
  %146 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %147 = getelementptr inbounds i32, ptr addrspace(4) %146, i64 7
  store i32 %145, ptr addrspace(4) %147, align 4
  %148 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %149 = getelementptr inbounds i32, ptr addrspace(4) %148, i64 19
  %150 = load i32, ptr addrspace(4) %149, align 4
  %151 = trunc i32 %150 to i8
  %152 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %153 = getelementptr inbounds i32, ptr addrspace(4) %152, i64 20
  %154 = load i32, ptr addrspace(4) %153, align 4
  %155 = trunc i32 %154 to i16
  %156 = sext i8 %151 to i17
  %157 = zext i16 %155 to i17
  %158 = call { i17, i1 } @llvm.sadd.with.overflow.i17(i17 %156, i17 %157)
  %159 = extractvalue { i17, i1 } %158, 1
  %160 = extractvalue { i17, i1 } %158, 0
  %161 = trunc i17 %160 to i16
  %162 = zext i16 %161 to i17
  %163 = icmp ne i17 %160, %162
  %164 = or i1 %159, %163
  store i16 %161, ptr addrspace(4) %16, align 2
  %165 = zext i1 %164 to i32
  %166 = mul nsw i32 2, %165
  %167 = load i16, ptr addrspace(4) %16, align 2
  %168 = zext i16 %167 to i32
  %169 = mul nsw i32 4, %168
  %170 = add nsw i32 %166, %169
  %171 = sext i32 %170 to i64
  %172 = load i64, ptr addrspace(4) %15, align 8
  %173 = add nsw i64 %171, %172
  %174 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %175 = getelementptr inbounds i32, ptr addrspace(4) %174, i64 7
  %176 = load i32, ptr addrspace(4) %175, align 4
  %177 = zext i32 %176 to i64
  %178 = add nsw i64 %177, %173
  %179 = trunc i64 %178 to i32
  store i32 %179, ptr addrspace(4) %175, align 4
  ret void
}

define internal i64 @power_mod(i64 noundef %0, i32 noundef %1, i64 noundef %2) #0 {
  %room43 = alloca i64, align 8
  %4 = addrspacecast ptr %room43 to ptr addrspace(4)
  %room44 = alloca i32, align 4
  %5 = addrspacecast ptr %room44 to ptr addrspace(4)
  %room45 = alloca i64, align 8
  %6 = addrspacecast ptr %room45 to ptr addrspace(4)
  %room46 = alloca i64, align 8
  %7 = addrspacecast ptr %room46 to ptr addrspace(4)
  store i64 %0, ptr addrspace(4) %4, align 8
  store i32 %1, ptr addrspace(4) %5, align 4
  store i64 %2, ptr addrspace(4) %6, align 8
  store i64 1, ptr addrspace(4) %7, align 8
  br label %8

8:
  %9 = load i32, ptr addrspace(4) %5, align 4
  %10 = icmp ne i32 %9, 0
  br i1 %10, label %11, label %38

11:
  %12 = load i32, ptr addrspace(4) %5, align 4
  %13 = and i32 %12, 1
  %14 = icmp ne i32 %13, 0
  br i1 %14, label %15, label %25

15:
  %16 = load i64, ptr addrspace(4) %7, align 8
  %17 = zext i64 %16 to i128
  %18 = load i64, ptr addrspace(4) %4, align 8
  %19 = zext i64 %18 to i128
  %20 = mul i128 %17, %19
  %21 = load i64, ptr addrspace(4) %6, align 8
  %22 = zext i64 %21 to i128
  %23 = urem i128 %20, %22
  %24 = trunc i128 %23 to i64
  store i64 %24, ptr addrspace(4) %7, align 8
  br label %25

25:
  br label %26

26:
  %27 = load i32, ptr addrspace(4) %5, align 4
  %28 = lshr i32 %27, 1
  store i32 %28, ptr addrspace(4) %5, align 4
  %29 = load i64, ptr addrspace(4) %4, align 8
  %30 = zext i64 %29 to i128
  %31 = load i64, ptr addrspace(4) %4, align 8
  %32 = zext i64 %31 to i128
  %33 = mul i128 %30, %32
  %34 = load i64, ptr addrspace(4) %6, align 8
  %35 = zext i64 %34 to i128
  %36 = urem i128 %33, %35
  %37 = trunc i128 %36 to i64
  store i64 %37, ptr addrspace(4) %4, align 8
  br label %8, !llvm.loop !6

38:
  %39 = load i64, ptr addrspace(4) %7, align 8
  ret i64 %39
}

declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64) #1

declare { i17, i1 } @llvm.sadd.with.overflow.i17(i17, i17) #1

define internal void @body_variants(ptr addrspace(4) noundef %0, ptr addrspace(4) noundef %1) #0 {
  %room47 = alloca ptr addrspace(4), align 8
  %3 = addrspacecast ptr %room47 to ptr addrspace(4)
  %room48 = alloca ptr addrspace(4), align 8
  %4 = addrspacecast ptr %room48 to ptr addrspace(4)
  %room49 = alloca %union.anon.2, align 2
  %5 = addrspacecast ptr %room49 to ptr addrspace(4)
  %room50 = alloca i32, align 4
  %6 = addrspacecast ptr %room50 to ptr addrspace(4)
  %room51 = alloca ptr addrspace(4), align 8
  %7 = addrspacecast ptr %room51 to ptr addrspace(4)
  %room52 = alloca %union.Value, align 8
  %8 = addrspacecast ptr %room52 to ptr addrspace(4)
  %room53 = alloca { i32, i32 }, align 4
  %9 = addrspacecast ptr %room53 to ptr addrspace(4)
  %room54 = alloca i32, align 4
  %10 = addrspacecast ptr %room54 to ptr addrspace(4)
  %room55 = alloca i32, align 4
  %11 = addrspacecast ptr %room55 to ptr addrspace(4)
  %room56 = alloca i32, align 4
  %12 = addrspacecast ptr %room56 to ptr addrspace(4)
  store ptr addrspace(4) %0, ptr addrspace(4) %3, align 8
  store ptr addrspace(4) %1, ptr addrspace(4) %4, align 8
  call void @llvm.memset.p4.i64(ptr addrspace(4) align 2 %5, i8 0, i64 24, i1 false)
  store i32 0, ptr addrspace(4) %6, align 4
  br label %13

13:
  %14 = load i32, ptr addrspace(4) %6, align 4
  %15 = icmp slt i32 %14, 2
  br i1 %15, label %16, label %46

16:
  %17 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %18 = load i32, ptr addrspace(4) %6, align 4
  %19 = sext i32 %18 to i64
  %20 = getelementptr inbounds i32, ptr addrspace(4) %17, i64 %19
  %21 = load i32, ptr addrspace(4) %20, align 4
  %22 = and i32 %21, 3
  %23 = zext i32 %22 to i64
  %24 = getelementptr inbounds [4 x ptr addrspace(4)], ptr addrspace(4) addrspacecast (ptr addrspace(1) @body_variants.words to ptr addrspace(4)), i64 0, i64 %23
  %25 = load ptr addrspace(4), ptr addrspace(4) %24, align 8
  store ptr addrspace(4) %25, ptr addrspace(4) %7, align 8
  br label %26

26:
  %27 = load ptr addrspace(4), ptr addrspace(4) %7, align 8
  %28 = load i8, ptr addrspace(4) %27, align 1
  %29 = icmp ne i8 %28, 0
  br i1 %29, label %30, label %42

30:
  %31 = load ptr addrspace(4), ptr addrspace(4) %7, align 8
  %32 = load i8, ptr addrspace(4) %31, align 1
  %33 = getelementptr inbounds %struct.Message, ptr addrspace(4) %5, i32 0, i32 1
  %34 = getelementptr inbounds %struct.Message, ptr addrspace(4) %5, i32 0, i32 0
  %35 = load i16, ptr addrspace(4) %34, align 2
  %36 = add i16 %35, 1
  store i16 %36, ptr addrspace(4) %34, align 2
  %37 = zext i16 %35 to i64
  %38 = getelementptr inbounds [0 x i8], ptr addrspace(4) %33, i64 0, i64 %37
  store i8 %32, ptr addrspace(4) %38, align 1
  br label %39

39:
  %40 = load ptr addrspace(4), ptr addrspace(4) %7, align 8
  %41 = getelementptr inbounds i8, ptr addrspace(4) %40, i32 1
  store ptr addrspace(4) %41, ptr addrspace(4) %7, align 8
  br label %26, !llvm.loop !7

42:
  br label %43

43:
  %44 = load i32, ptr addrspace(4) %6, align 4
  %45 = add nsw i32 %44, 1
  store i32 %45, ptr addrspace(4) %6, align 4
  br label %13, !llvm.loop !8

46:
  %47 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %48 = getelementptr inbounds i32, ptr addrspace(4) %47, i64 2
  %49 = load i32, ptr addrspace(4) %48, align 4
  %50 = urem i32 %49, 3
  %51 = zext i32 %50 to i64
  %52 = getelementptr inbounds [3 x %union.Value], ptr addrspace(4) addrspacecast (ptr addrspace(1) @body_variants.defaults to ptr addrspace(4)), i64 0, i64 %51
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) align 8 %8, ptr addrspace(4) align 16 %52, i64 16, i1 false)
  %53 = getelementptr inbounds %struct.Message, ptr addrspace(4) %5, i32 0, i32 0
  %54 = load i16, ptr addrspace(4) %53, align 2
  %55 = zext i16 %54 to i32
  %56 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %57 = getelementptr inbounds i32, ptr addrspace(4) %56, i64 0
  store i32 %55, ptr addrspace(4) %57, align 4
  %58 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %59 = getelementptr inbounds i32, ptr addrspace(4) %58, i64 3
  %60 = load i32, ptr addrspace(4) %59, align 4
  %61 = urem i32 %60, 24
  %62 = zext i32 %61 to i64
  %63 = getelementptr inbounds [24 x i8], ptr addrspace(4) %5, i64 0, i64 %62
  %64 = load i8, ptr addrspace(4) %63, align 1
  %65 = zext i8 %64 to i32
  %66 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %67 = getelementptr inbounds i32, ptr addrspace(4) %66, i64 1
  store i32 %65, ptr addrspace(4) %67, align 4
  %68 = getelementptr inbounds %struct.anon, ptr addrspace(4) %8, i32 0, i32 0
  %69 = load i8, ptr addrspace(4) %68, align 8
  %70 = zext i8 %69 to i32
  %71 = icmp eq i32 %70, 1
  br i1 %71, label %72, label %81

72:
  %73 = getelementptr inbounds %struct.anon.0, ptr addrspace(4) %8, i32 0, i32 1
  %74 = load double, ptr addrspace(4) %73, align 8
  %75 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %76 = getelementptr inbounds i32, ptr addrspace(4) %75, i64 4
  %77 = load i32, ptr addrspace(4) %76, align 4
  %78 = uitofp i32 %77 to double
  %79 = fmul double %74, %78
  %80 = fdiv double %79, 4.000000e+00
  br label %100

81:
  %82 = getelementptr inbounds %struct.anon, ptr addrspace(4) %8, i32 0, i32 0
  %83 = load i8, ptr addrspace(4) %82, align 8
  %84 = zext i8 %83 to i32
  %85 = icmp eq i32 %84, 2
  br i1 %85, label %86, label %96

86:
  %87 = getelementptr inbounds %struct.anon.1, ptr addrspace(4) %8, i32 0, i32 1
  %88 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %89 = getelementptr inbounds i32, ptr addrspace(4) %88, i64 4
  %90 = load i32, ptr addrspace(4) %89, align 4
  %91 = urem i32 %90, 11
  %92 = zext i32 %91 to i64
  %93 = getelementptr inbounds [11 x i8], ptr addrspace(4) %87, i64 0, i64 %92
  %94 = load i8, ptr addrspace(4) %93, align 1
  %95 = sext i8 %94 to i32
  br label %97

96:
  br label %97

97:
  %98 = phi i32 [ %95, %86 ], [ 0, %96 ]
  %99 = sitofp i32 %98 to double
  br label %100

100:
  %101 = phi double [ %80, %72 ], [ %99, %97 ]
  %102 = fptoui double %101 to i32
  %103 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %104 = getelementptr inbounds i32, ptr addrspace(4) %103, i64 2
  store i32 %102, ptr addrspace(4) %104, align 4
  %105 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %106 = getelementptr inbounds i32, ptr addrspace(4) %105, i64 5
  %107 = load i32, ptr addrspace(4) %106, align 4
  %108 = urem i32 %107, 99
  %109 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %110 = getelementptr inbounds i32, ptr addrspace(4) %109, i64 6
  %111 = load i32, ptr addrspace(4) %110, align 4
  %112 = urem i32 %111, 77
  %113 = mul i32 %112, 0
  %114 = sub i32 %113, 0
  %115 = mul i32 %112, 1
  %116 = add i32 0, %115
  %117 = add i32 %108, %114
  %118 = add i32 0, %116
  %119 = getelementptr inbounds { i32, i32 }, ptr addrspace(4) %9, i32 0, i32 0
  %120 = getelementptr inbounds { i32, i32 }, ptr addrspace(4) %9, i32 0, i32 1
  store i32 %117, ptr addrspace(4) %119, align 4
  store i32 %118, ptr addrspace(4) %120, align 4
  %121 = getelementptr inbounds { i32, i32 }, ptr addrspace(4) %9, i32 0, i32 0
  %122 = load i32, ptr addrspace(4) %121, align 4
  %123 = getelementptr inbounds { i32, i32 }, ptr addrspace(4) %9, i32 0, i32 1
  %124 = load i32, ptr addrspace(4) %123, align 4
  %125 = getelementptr inbounds { i32, i32 }, ptr addrspace(4) %9, i32 0, i32 0
  %126 = load i32, ptr addrspace(4) %125, align 4
  %127 = getelementptr inbounds { i32, i32 }, ptr addrspace(4) %9, i32 0, i32 1
  %128 = load i32, ptr addrspace(4) %127, align 4
  %129 = mul i32 %122, %126
  %130 = mul i32 %124, %128
  %131 = sub i32 %129, %130
  %132 = mul i32 %124, %126
  %133 = mul i32 %122, %128
  %134 = add i32 %132, %133
  %135 = sub i32 %131, 3
  %136 = sub i32 %134, 0
  %137 = getelementptr inbounds { i32, i32 }, ptr addrspace(4) %9, i32 0, i32 0
  %138 = getelementptr inbounds { i32, i32 }, ptr addrspace(4) %9, i32 0, i32 1
  store i32 %135, ptr addrspace(4) %137, align 4
  store i32 %136, ptr addrspace(4) %138, align 4
  %139 = getelementptr inbounds { i32, i32 }, ptr addrspace(4) %9, i32 0, i32 0
  %140 = load i32, ptr addrspace(4) %139, align 4
  %141 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %142 = getelementptr inbounds i32, ptr addrspace(4) %141, i64 3
  store i32 %140, ptr addrspace(4) %142, align 4
  %143 = getelementptr inbounds { i32, i32 }, ptr addrspace(4) %9, i32 0, i32 1
  %144 = load i32, ptr addrspace(4) %143, align 4
  %145 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %146 = getelementptr inbounds i32, ptr addrspace(4) %145, i64 4
  store i32 %144, ptr addrspace(4) %146, align 4
  %147 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %148 = getelementptr inbounds i32, ptr addrspace(4) %147, i64 7
  %149 = load i32, ptr addrspace(4) %148, align 4
  %150 = urem i32 %149, 13
  %151 = add i32 %150, 1
  store i32 %151, ptr addrspace(4) %10, align 4
  %152 = load i32, ptr addrspace(4) %10, align 4
  %153 = add i32 %152, 3
  %154 = udiv i32 %153, 4
  store i32 %154, ptr addrspace(4) %11, align 4
  store i32 0, ptr addrspace(4) %12, align 4
  %155 = load i32, ptr addrspace(4) %10, align 4
  %156 = urem i32 %155, 4
  switch i32 %156, label %190 [
    i32 0, label %157
    i32 3, label %165
    i32 2, label %172
    i32 1, label %179
  ]

157:
  br label %158

158:
  %159 = load i32, ptr addrspace(4) %12, align 4
  %160 = mul i32 %159, 3
  %161 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %162 = getelementptr inbounds i32, ptr addrspace(4) %161, i32 1
  store ptr addrspace(4) %162, ptr addrspace(4) %3, align 8
  %163 = load i32, ptr addrspace(4) %161, align 4
  %164 = add i32 %160, %163
  store i32 %164, ptr addrspace(4) %12, align 4
  br label %165

165:
  %166 = load i32, ptr addrspace(4) %12, align 4
  %167 = mul i32 %166, 5
  %168 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %169 = getelementptr inbounds i32, ptr addrspace(4) %168, i32 1
  store ptr addrspace(4) %169, ptr addrspace(4) %3, align 8
  %170 = load i32, ptr addrspace(4) %168, align 4
  %171 = add i32 %167, %170
  store i32 %171, ptr addrspace(4) %12, align 4
  br label %172

172:
  %173 = load i32, ptr addrspace(4) %12, align 4
  %174 = mul i32 %173, 7
  %175 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %176 = getelementptr inbounds i32, ptr addrspace(4) %175, i32 1
  store ptr addrspace(4) %176, ptr addrspace(4) %3, align 8
  %177 = load i32, ptr addrspace(4) %175, align 4
  %178 = add i32 %174, %177
  store i32 %178, ptr addrspace(4) %12, align 4
  br label %179

179:
  %180 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %181 = getelementptr inbounds i32, ptr addrspace(4) %180, i32 1
  store ptr addrspace(4) %181, ptr addrspace(4) %3, align 8
  %182 = load i32, ptr addrspace(4) %180, align 4
  %183 = load i32, ptr addrspace(4) %12, align 4
  %184 = xor i32 %183, %182
  store i32 %184, ptr addrspace(4) %12, align 4
  br label %185

185:
  %186 = load i32, ptr addrspace(4) %11, align 4
  %187 = add i32 %186, -1
  store i32 %187, ptr addrspace(4) %11, align 4
  %188 = icmp ne i32 %187, 0
  br i1 %188, label %158, label %189, !llvm.loop !9

189:
  br label %190

190:
  %191 = load i32, ptr addrspace(4) %12, align 4
  %192 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %193 = getelementptr inbounds i32, ptr addrspace(4) %192, i64 5
  store i32 %191, ptr addrspace(4) %193, align 4
  ret void
}

define internal void @body_streams(ptr addrspace(4) noundef %0, ptr addrspace(4) noundef %1) #0 {
  %room57 = alloca ptr addrspace(4), align 8
  %3 = addrspacecast ptr %room57 to ptr addrspace(4)
  %room58 = alloca ptr addrspace(4), align 8
  %4 = addrspacecast ptr %room58 to ptr addrspace(4)
  %room59 = alloca ptr addrspace(4), align 8
  %5 = addrspacecast ptr %room59 to ptr addrspace(4)
  %room60 = alloca i32, align 4
  %6 = addrspacecast ptr %room60 to ptr addrspace(4)
  %room61 = alloca i32, align 4
  %7 = addrspacecast ptr %room61 to ptr addrspace(4)
  %room62 = alloca i32, align 4
  %8 = addrspacecast ptr %room62 to ptr addrspace(4)
  %room63 = alloca i8, align 1
  %9 = addrspacecast ptr %room63 to ptr addrspace(4)
  %room64 = alloca [32 x i8], align 16
  %10 = addrspacecast ptr %room64 to ptr addrspace(4)
  %room65 = alloca i32, align 4
  %11 = addrspacecast ptr %room65 to ptr addrspace(4)
  %room66 = alloca i32, align 4
  %12 = addrspacecast ptr %room66 to ptr addrspace(4)
  %room67 = alloca i32, align 4
  %13 = addrspacecast ptr %room67 to ptr addrspace(4)
  %room68 = alloca <6 x i16>, align 16
  %14 = addrspacecast ptr %room68 to ptr addrspace(4)
  %room69 = alloca <32 x i8>, align 32
  %15 = addrspacecast ptr %room69 to ptr addrspace(4)
  store ptr addrspace(4) %0, ptr addrspace(4) %3, align 8
  store ptr addrspace(4) %1, ptr addrspace(4) %4, align 8
  %16 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  store ptr addrspace(4) %16, ptr addrspace(4) %5, align 8
  store i32 0, ptr addrspace(4) %6, align 4
  store i32 0, ptr addrspace(4) %7, align 4
  store i32 -1, ptr addrspace(4) %8, align 4
  store i8 0, ptr addrspace(4) %9, align 1
  store i32 0, ptr addrspace(4) %11, align 4
  br label %17

17:
  %18 = load i32, ptr addrspace(4) %11, align 4
  %19 = icmp slt i32 %18, 32
  br i1 %19, label %20, label %61

20:
  %21 = load ptr addrspace(4), ptr addrspace(4) %5, align 8
  %22 = load i32, ptr addrspace(4) %11, align 4
  %23 = sext i32 %22 to i64
  %24 = getelementptr inbounds i8, ptr addrspace(4) %21, i64 %23
  %25 = load i8, ptr addrspace(4) %24, align 1
  %26 = zext i8 %25 to i32
  %27 = load ptr addrspace(4), ptr addrspace(4) %5, align 8
  %28 = load i32, ptr addrspace(4) %11, align 4
  %29 = add nsw i32 %28, 64
  %30 = sext i32 %29 to i64
  %31 = getelementptr inbounds i8, ptr addrspace(4) %27, i64 %30
  %32 = load i8, ptr addrspace(4) %31, align 1
  %33 = zext i8 %32 to i32
  %34 = sub nsw i32 %26, %33
  %35 = sub nsw i32 0, %34
  %36 = icmp slt i32 %34, 0
  %37 = select i1 %36, i32 %35, i32 %34
  %38 = load i32, ptr addrspace(4) %6, align 4
  %39 = add i32 %38, %37
  store i32 %39, ptr addrspace(4) %6, align 4
  %40 = load ptr addrspace(4), ptr addrspace(4) %5, align 8
  %41 = load i32, ptr addrspace(4) %11, align 4
  %42 = sext i32 %41 to i64
  %43 = getelementptr inbounds i8, ptr addrspace(4) %40, i64 %42
  %44 = load i8, ptr addrspace(4) %43, align 1
  %45 = zext i8 %44 to i32
  %46 = load ptr addrspace(4), ptr addrspace(4) %5, align 8
  %47 = load i32, ptr addrspace(4) %11, align 4
  %48 = add nsw i32 %47, 32
  %49 = sext i32 %48 to i64
  %50 = getelementptr inbounds i8, ptr addrspace(4) %46, i64 %49
  %51 = load i8, ptr addrspace(4) %50, align 1
  %52 = zext i8 %51 to i32
  %53 = icmp sgt i32 %45, %52
  %54 = load i32, ptr addrspace(4) %11, align 4
  %55 = sext i32 %54 to i64
  %56 = getelementptr inbounds [32 x i8], ptr addrspace(4) %10, i64 0, i64 %55
  %57 = zext i1 %53 to i8
  store i8 %57, ptr addrspace(4) %56, align 1
  br label %58

58:
  %59 = load i32, ptr addrspace(4) %11, align 4
  %60 = add nsw i32 %59, 1
  store i32 %60, ptr addrspace(4) %11, align 4
  br label %17, !llvm.loop !10

61:
  store i32 0, ptr addrspace(4) %12, align 4
  br label %62

62:
  %63 = load i32, ptr addrspace(4) %12, align 4
  %64 = icmp slt i32 %63, 32
  br i1 %64, label %65, label %92

65:
  %66 = load i32, ptr addrspace(4) %12, align 4
  %67 = sext i32 %66 to i64
  %68 = getelementptr inbounds [32 x i8], ptr addrspace(4) %10, i64 0, i64 %67
  %69 = load i8, ptr addrspace(4) %68, align 1
  %70 = trunc i8 %69 to i1
  %71 = zext i1 %70 to i32
  %72 = load i32, ptr addrspace(4) %7, align 4
  %73 = add i32 %72, %71
  store i32 %73, ptr addrspace(4) %7, align 4
  %74 = load ptr addrspace(4), ptr addrspace(4) %5, align 8
  %75 = load i32, ptr addrspace(4) %12, align 4
  %76 = add nsw i32 %75, 96
  %77 = sext i32 %76 to i64
  %78 = getelementptr inbounds i8, ptr addrspace(4) %74, i64 %77
  %79 = load i8, ptr addrspace(4) %78, align 1
  %80 = zext i8 %79 to i32
  %81 = icmp eq i32 %80, 7
  %82 = zext i1 %81 to i32
  %83 = load i8, ptr addrspace(4) %9, align 1
  %84 = trunc i8 %83 to i1
  %85 = zext i1 %84 to i32
  %86 = or i32 %85, %82
  %87 = icmp ne i32 %86, 0
  %88 = zext i1 %87 to i8
  store i8 %88, ptr addrspace(4) %9, align 1
  br label %89

89:
  %90 = load i32, ptr addrspace(4) %12, align 4
  %91 = add nsw i32 %90, 1
  store i32 %91, ptr addrspace(4) %12, align 4
  br label %62, !llvm.loop !11

92:
  store i32 0, ptr addrspace(4) %13, align 4
  br label %93

93:
  %94 = load i32, ptr addrspace(4) %13, align 4
  %95 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %96 = getelementptr inbounds i32, ptr addrspace(4) %95, i64 40
  %97 = load i32, ptr addrspace(4) %96, align 4
  %98 = urem i32 %97, 50
  %99 = icmp ult i32 %94, %98
  br i1 %99, label %100, label %121

100:
  %101 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %102 = load i32, ptr addrspace(4) %13, align 4
  %103 = zext i32 %102 to i64
  %104 = getelementptr inbounds i32, ptr addrspace(4) %101, i64 %103
  %105 = load i32, ptr addrspace(4) %104, align 4
  %106 = load i32, ptr addrspace(4) %8, align 4
  %107 = icmp ult i32 %105, %106
  br i1 %107, label %108, label %114

108:
  %109 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %110 = load i32, ptr addrspace(4) %13, align 4
  %111 = zext i32 %110 to i64
  %112 = getelementptr inbounds i32, ptr addrspace(4) %109, i64 %111
  %113 = load i32, ptr addrspace(4) %112, align 4
  br label %116

114:
  %115 = load i32, ptr addrspace(4) %8, align 4
  br label %116

116:
  %117 = phi i32 [ %113, %108 ], [ %115, %114 ]
  store i32 %117, ptr addrspace(4) %8, align 4
  br label %118

118:
  %119 = load i32, ptr addrspace(4) %13, align 4
  %120 = add i32 %119, 1
  store i32 %120, ptr addrspace(4) %13, align 4
  br label %93, !llvm.loop !12

121:
  %122 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %123 = getelementptr inbounds i32, ptr addrspace(4) %122, i64 0
  %124 = load i32, ptr addrspace(4) %123, align 4
  %125 = urem i32 %124, 99
  %126 = trunc i32 %125 to i16
  %127 = insertelement <6 x i16> undef, i16 %126, i32 0
  %128 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %129 = getelementptr inbounds i32, ptr addrspace(4) %128, i64 1
  %130 = load i32, ptr addrspace(4) %129, align 4
  %131 = urem i32 %130, 99
  %132 = trunc i32 %131 to i16
  %133 = insertelement <6 x i16> %127, i16 %132, i32 1
  %134 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %135 = getelementptr inbounds i32, ptr addrspace(4) %134, i64 2
  %136 = load i32, ptr addrspace(4) %135, align 4
  %137 = urem i32 %136, 99
  %138 = trunc i32 %137 to i16
  %139 = insertelement <6 x i16> %133, i16 %138, i32 2
  %140 = insertelement <6 x i16> %139, i16 4, i32 3
  %141 = insertelement <6 x i16> %140, i16 -5, i32 4
  %142 = insertelement <6 x i16> %141, i16 6, i32 5
  store <6 x i16> %142, ptr addrspace(4) %14, align 16
  %143 = load <6 x i16>, ptr addrspace(4) %14, align 16
  %144 = load <6 x i16>, ptr addrspace(4) %14, align 16
  %145 = shufflevector <6 x i16> %144, <6 x i16> poison, <6 x i32> <i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %146 = mul <6 x i16> %143, %145
  %147 = load <6 x i16>, ptr addrspace(4) %14, align 16
  %148 = icmp sgt <6 x i16> %147, splat (i16 50)
  %149 = sext <6 x i1> %148 to <6 x i16>
  %150 = sub <6 x i16> %146, %149
  store <6 x i16> %150, ptr addrspace(4) %14, align 16
  %151 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %152 = getelementptr inbounds i32, ptr addrspace(4) %151, i64 3
  %153 = load i32, ptr addrspace(4) %152, align 4
  %154 = urem i32 %153, 6
  %155 = load <6 x i16>, ptr addrspace(4) %14, align 16
  %156 = insertelement <6 x i16> %155, i16 1, i32 %154
  store <6 x i16> %156, ptr addrspace(4) %14, align 16
  %157 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %158 = getelementptr inbounds i32, ptr addrspace(4) %157, i64 8
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) align 32 %15, ptr addrspace(4) align 4 %158, i64 32, i1 false)
  %159 = load <32 x i8>, ptr addrspace(4) %15, align 32
  %160 = lshr <32 x i8> %159, splat (i8 3)
  %161 = load <32 x i8>, ptr addrspace(4) %15, align 32
  %162 = icmp ult <32 x i8> %161, splat (i8 100)
  %163 = sext <32 x i1> %162 to <32 x i8>
  %164 = add <32 x i8> %160, %163
  store <32 x i8> %164, ptr addrspace(4) %15, align 32
  %165 = load i32, ptr addrspace(4) %6, align 4
  %166 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %167 = getelementptr inbounds i32, ptr addrspace(4) %166, i64 0
  store i32 %165, ptr addrspace(4) %167, align 4
  %168 = load i32, ptr addrspace(4) %7, align 4
  %169 = load i8, ptr addrspace(4) %9, align 1
  %170 = trunc i8 %169 to i1
  %171 = zext i1 %170 to i32
  %172 = mul nsw i32 100, %171
  %173 = add i32 %168, %172
  %174 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %175 = getelementptr inbounds i32, ptr addrspace(4) %174, i64 1
  store i32 %173, ptr addrspace(4) %175, align 4
  %176 = load i32, ptr addrspace(4) %8, align 4
  %177 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %178 = getelementptr inbounds i32, ptr addrspace(4) %177, i64 2
  store i32 %176, ptr addrspace(4) %178, align 4
  %179 = load <6 x i16>, ptr addrspace(4) %14, align 16
  %180 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %181 = getelementptr inbounds i32, ptr addrspace(4) %180, i64 4
  %182 = load i32, ptr addrspace(4) %181, align 4
  %183 = urem i32 %182, 6
  %184 = extractelement <6 x i16> %179, i32 %183
  %185 = sext i16 %184 to i32
  %186 = load <6 x i16>, ptr addrspace(4) %14, align 16
  %187 = extractelement <6 x i16> %186, i64 2
  %188 = sext i16 %187 to i32
  %189 = add nsw i32 %185, %188
  %190 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %191 = getelementptr inbounds i32, ptr addrspace(4) %190, i64 3
  store i32 %189, ptr addrspace(4) %191, align 4
  %192 = load <32 x i8>, ptr addrspace(4) %15, align 32
  %193 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %194 = getelementptr inbounds i32, ptr addrspace(4) %193, i64 5
  %195 = load i32, ptr addrspace(4) %194, align 4
  %196 = urem i32 %195, 32
  %197 = extractelement <32 x i8> %192, i32 %196
  %198 = zext i8 %197 to i32
  %199 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %200 = getelementptr inbounds i32, ptr addrspace(4) %199, i64 4
  store i32 %198, ptr addrspace(4) %200, align 4
  %201 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %202 = call i64 @long_at(ptr addrspace(4) noundef %201)
  %203 = call i64 @llvm.bswap.i64(i64 %202)
  %204 = lshr i64 %203, 13
  %205 = trunc i64 %204 to i32
  %206 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %207 = getelementptr inbounds i32, ptr addrspace(4) %206, i64 5
  store i32 %205, ptr addrspace(4) %207, align 4
  %208 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %209 = getelementptr inbounds i32, ptr addrspace(4) %208, i64 6
  %210 = load i32, ptr addrspace(4) %209, align 4
  %211 = lshr i32 %210, 9
  %212 = or i32 %211, 1
  %213 = call i32 @llvm.ctlz.i32(i32 %212, i1 true)
  %214 = load ptr addrspace(4), ptr addrspace(4) %3, align 8
  %215 = getelementptr inbounds i32, ptr addrspace(4) %214, i64 7
  %216 = load i32, ptr addrspace(4) %215, align 4
  %217 = call i32 @llvm.ctpop.i32(i32 %216)
  %218 = and i32 %217, 1
  %219 = add nsw i32 %213, %218
  %220 = load ptr addrspace(4), ptr addrspace(4) %4, align 8
  %221 = getelementptr inbounds i32, ptr addrspace(4) %220, i64 6
  store i32 %219, ptr addrspace(4) %221, align 4
  ret void
}

declare i64 @llvm.bswap.i64(i64) #1

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #2

declare i32 @llvm.ctpop.i32(i32) #1

declare spir_func i64 @_Z13get_global_idj(i32)

define spir_kernel void @fields(ptr addrspace(1) %results, ptr addrspace(1) %inputs) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %from = getelementptr inbounds i32, ptr addrspace(1) %inputs, i64 %id
  %to = getelementptr inbounds [8 x i32], ptr addrspace(1) %results, i64 %id
  %in = addrspacecast ptr addrspace(1) %from to ptr addrspace(4)
  %out = addrspacecast ptr addrspace(1) %to to ptr addrspace(4)
  call void @body_fields(ptr addrspace(4) %in, ptr addrspace(4) %out)
  ret void
}

define spir_kernel void @odd(ptr addrspace(1) %results, ptr addrspace(1) %inputs) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %from = getelementptr inbounds i32, ptr addrspace(1) %inputs, i64 %id
  %to = getelementptr inbounds [8 x i32], ptr addrspace(1) %results, i64 %id
  %in = addrspacecast ptr addrspace(1) %from to ptr addrspace(4)
  %out = addrspacecast ptr addrspace(1) %to to ptr addrspace(4)
  call void @body_odd(ptr addrspace(4) %in, ptr addrspace(4) %out)
  ret void
}

define spir_kernel void @wide(ptr addrspace(1) %results, ptr addrspace(1) %inputs) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %from = getelementptr inbounds i32, ptr addrspace(1) %inputs, i64 %id
  %to = getelementptr inbounds [8 x i32], ptr addrspace(1) %results, i64 %id
  %in = addrspacecast ptr addrspace(1) %from to ptr addrspace(4)
  %out = addrspacecast ptr addrspace(1) %to to ptr addrspace(4)
  call void @body_wide(ptr addrspace(4) %in, ptr addrspace(4) %out)
  ret void
}

define spir_kernel void @variants(ptr addrspace(1) %results, ptr addrspace(1) %inputs) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %from = getelementptr inbounds i32, ptr addrspace(1) %inputs, i64 %id
  %to = getelementptr inbounds [8 x i32], ptr addrspace(1) %results, i64 %id
  %in = addrspacecast ptr addrspace(1) %from to ptr addrspace(4)
  %out = addrspacecast ptr addrspace(1) %to to ptr addrspace(4)
  call void @body_variants(ptr addrspace(4) %in, ptr addrspace(4) %out)
  ret void
}

define spir_kernel void @streams(ptr addrspace(1) %results, ptr addrspace(1) %inputs) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %from = getelementptr inbounds i32, ptr addrspace(1) %inputs, i64 %id
  %to = getelementptr inbounds [8 x i32], ptr addrspace(1) %results, i64 %id
  %in = addrspacecast ptr addrspace(1) %from to ptr addrspace(4)
  %out = addrspacecast ptr addrspace(1) %to to ptr addrspace(4)
  call void @body_streams(ptr addrspace(4) %in, ptr addrspace(4) %out)
  ret void
}

declare void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) noalias writeonly captures(none), ptr addrspace(4) noalias readonly captures(none), i64, i1 immarg) #3

declare void @llvm.memset.p4.i64(ptr addrspace(4) writeonly captures(none), i8, i64, i1 immarg) #4

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: write) }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"uwtable", i32 2}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"Debian clang version 15.0.6"}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.mustprogress"}
!6 = distinct !{!6, !5}
!7 = distinct !{!7, !5}
!8 = distinct !{!8, !5}
!9 = distinct !{!9, !5}
!10 = distinct !{!10, !5}
!11 = distinct !{!11, !5}
!12 = distinct !{!12, !5}
