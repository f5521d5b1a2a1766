; Made by sources/build from enums.rs.
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1-i128:128"
target triple = "spir64-unknown-unknown"

@anon.d9a5b3d7c1acd934bc80db755c5ec410.0 = private unnamed_addr addrspace(1) constant [32 x i8] c"\00\00!\10B c0\84@\A5P\C6`\E7p\08\81)\91J\A1k\B1\8C\C1\AD\D1\CE\E1\EF\F1", align 2, !guid !0
@alloc_89404157399c70ef80aa7cb74f975f68 = private unnamed_addr addrspace(1) constant [2 x i8] c"ft", align 1, !guid !1
@alloc_515a03ae64ce772fecef42544dc359bd = private unnamed_addr addrspace(1) constant [4 x i8] c"foot", align 1, !guid !2
@alloc_ad0185d467703642a00878ba7a8cdf46 = private unnamed_addr addrspace(1) constant [8 x i8] c"1234 \E8\B6\B3", align 1, !guid !3
@alloc_788033e87b1d9f8f4af164f54d9f4663 = private unnamed_addr addrspace(1) constant <{ ptr addrspace(4), [8 x i8], ptr addrspace(4), [8 x i8], ptr addrspace(4), [8 x i8] }> <{ ptr addrspace(4) addrspacecast (ptr addrspace(1) @alloc_89404157399c70ef80aa7cb74f975f68 to ptr addrspace(4)), [8 x i8] c"\02\00\00\00\00\00\00\00", ptr addrspace(4) addrspacecast (ptr addrspace(1) @alloc_515a03ae64ce772fecef42544dc359bd to ptr addrspace(4)), [8 x i8] c"\04\00\00\00\00\00\00\00", ptr addrspace(4) addrspacecast (ptr addrspace(1) @alloc_ad0185d467703642a00878ba7a8cdf46 to ptr addrspace(4)), [8 x i8] c"\08\00\00\00\00\00\00\00" }>, align 8, !guid !4
@_RNvCs1FGXjUyVerM_5enums4FOOT = internal addrspace(1) constant <{ ptr addrspace(4), [8 x i8], ptr addrspace(4), [9 x i8], [7 x i8] }> <{ ptr addrspace(4) addrspacecast (ptr addrspace(1) @alloc_788033e87b1d9f8f4af164f54d9f4663 to ptr addrspace(4)), [8 x i8] c"\03\00\00\00\00\00\00\00", ptr addrspace(4) addrspacecast (ptr addrspace(1) @_RNvCs1FGXjUyVerM_5enums5METRE to ptr addrspace(4)), [9 x i8] c"\01\00\00\00\00\00\80>\FF", [7 x i8] undef }>, align 8, !guid !5
@alloc_db17741ad3337aa0400b53159a3d2f13 = private unnamed_addr addrspace(1) constant [1 x i8] c"m", align 1, !guid !6
@alloc_8afd2295f9270c28d933f70157dae46a = private unnamed_addr addrspace(1) constant [6 x i8] c"m\C3\A8tre", align 1, !guid !7
@alloc_c2f9b62b83c2e34095fcb9b9cec4baf2 = private unnamed_addr addrspace(1) constant <{ ptr addrspace(4), [8 x i8], ptr addrspace(4), [8 x i8] }> <{ ptr addrspace(4) addrspacecast (ptr addrspace(1) @alloc_db17741ad3337aa0400b53159a3d2f13 to ptr addrspace(4)), [8 x i8] c"\01\00\00\00\00\00\00\00", ptr addrspace(4) addrspacecast (ptr addrspace(1) @alloc_8afd2295f9270c28d933f70157dae46a to ptr addrspace(4)), [8 x i8] c"\06\00\00\00\00\00\00\00" }>, align 8, !guid !8
@_RNvCs1FGXjUyVerM_5enums5METRE = internal addrspace(1) constant <{ ptr addrspace(4), [20 x i8], [12 x i8] }> <{ ptr addrspace(4) addrspacecast (ptr addrspace(1) @alloc_c2f9b62b83c2e34095fcb9b9cec4baf2 to ptr addrspace(4)), [20 x i8] c"\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", [12 x i8] undef }>, align 8, !guid !9
@alloc_35144ab5d043368d6450ddb9f4ad9977 = private unnamed_addr addrspace(1) constant [3 x i8] c"-77", align 1, !guid !10
@alloc_d057b8152ee6078048465d99307b15c3 = private unnamed_addr addrspace(1) constant <{ ptr addrspace(4), [8 x i8] }> <{ ptr addrspace(4) addrspacecast (ptr addrspace(1) @alloc_35144ab5d043368d6450ddb9f4ad9977 to ptr addrspace(4)), [8 x i8] c"\03\00\00\00\00\00\00\00" }>, align 8, !guid !11
@alloc_084705f0a33993029555df3ea96d5ea8 = private unnamed_addr addrspace(1) constant <{ ptr addrspace(4), [8 x i8], ptr addrspace(4), [9 x i8], [7 x i8] }> <{ ptr addrspace(4) addrspacecast (ptr addrspace(1) @alloc_d057b8152ee6078048465d99307b15c3 to ptr addrspace(4)), [8 x i8] c"\01\00\00\00\00\00\00\00", ptr addrspace(4) addrspacecast (ptr addrspace(1) @_RNvCs1FGXjUyVerM_5enums4FOOT to ptr addrspace(4)), [9 x i8] c"\01\00\00\00\00\00@@\02", [7 x i8] undef }>, align 8, !guid !12
@_RNvCs1FGXjUyVerM_5enums5UNITS = internal unnamed_addr addrspace(1) constant <{ ptr addrspace(4), ptr addrspace(4), ptr addrspace(4) }> <{ ptr addrspace(4) addrspacecast (ptr addrspace(1) @_RNvCs1FGXjUyVerM_5enums5METRE to ptr addrspace(4)), ptr addrspace(4) addrspacecast (ptr addrspace(1) @_RNvCs1FGXjUyVerM_5enums4FOOT to ptr addrspace(4)), ptr addrspace(4) addrspacecast (ptr addrspace(1) @alloc_084705f0a33993029555df3ea96d5ea8 to ptr addrspace(4)) }>, align 8, !guid !13
@alloc_f64b0b8e54a250a8dcb07d1dc6a89585 = private unnamed_addr addrspace(1) constant [5 x i8] c"north", align 1, !guid !14
@alloc_f6a3505da3f6bedd69d7f37f5482d08b = private unnamed_addr addrspace(1) constant [4 x i8] c"east", align 1, !guid !15
@alloc_42a28166acbf0c5d441a1e386b10f434 = private unnamed_addr addrspace(1) constant [5 x i8] c"south", align 1, !guid !16
@alloc_ecbf0ed374a3d65ecd4e3d3e2cc77b0d = private unnamed_addr addrspace(1) constant [4 x i8] c"west", align 1, !guid !17

define internal fastcc void @_RNvCs1FGXjUyVerM_5enums6decode(ptr addrspace(4) dead_on_unwind noalias nofree noundef nonnull writable writeonly sret([16 x i8]) align 8 captures(none) dereferenceable(16) initializes((0, 1)) %_0, i32 noundef %word) unnamed_addr #0 !guid !22 {
start:
  %_6.sroa.0.0.extract.trunc = trunc i32 %word to i8
  %_6.sroa.4.0.extract.shift = lshr i32 %word, 8
  %_6.sroa.4.0.extract.trunc = trunc i32 %_6.sroa.4.0.extract.shift to i8
  %_6.sroa.5.0.extract.shift = lshr i32 %word, 16
  %_8 = urem i8 %_6.sroa.0.0.extract.trunc, 11
  switch i8 %_8, label %bb1 [
    i8 0, label %bb8
    i8 1, label %bb7
    i8 2, label %bb7
    i8 3, label %bb6
    i8 4, label %bb5
    i8 5, label %bb10
    i8 6, label %bb3
    i8 7, label %bb3
    i8 8, label %bb2
  ]

bb1:
  %_31 = lshr i32 %word, 11
  %_35 = xor i32 %_31, 55296
  %0 = add nsw i32 %_35, -1114112
  %_33 = icmp ult i32 %0, -1112064
  %spec.select = select i1 %_33, i32 -1, i32 %_31
  %_32 = urem i8 %_6.sroa.4.0.extract.trunc, 3
  br label %bb10

bb8:
  %_12 = and i8 %_6.sroa.4.0.extract.trunc, 3
  %.not = icmp eq i8 %_12, 0
  br i1 %.not, label %bb16, label %bb10

bb7:
  %_17 = sext i32 %word to i64
  %_19 = urem i8 %_6.sroa.4.0.extract.trunc, 33
  %1 = zext nneg i8 %_19 to i64
  %_16 = shl nsw i64 %_17, %1
  %_15.sroa.7.8.extract.trunc = trunc i64 %_16 to i8
  %_15.sroa.7.9.extract.shift = lshr i64 %_16, 8
  %_15.sroa.7.9.extract.trunc = trunc nuw i64 %_15.sroa.7.9.extract.shift to i56
  br label %bb10

bb6:
  %_6.sroa.5.0.extract.trunc = trunc nuw i32 %_6.sroa.5.0.extract.shift to i16
  %_22.sroa.4.0.insert.ext = shl i16 %_6.sroa.5.0.extract.trunc, 8
  %2 = trunc i32 %_6.sroa.4.0.extract.shift to i16
  %_22.sroa.0.0.insert.ext = and i16 %2, 255
  %_22.sroa.0.0.insert.insert = or disjoint i16 %_22.sroa.4.0.insert.ext, %_22.sroa.0.0.insert.ext
  %_38 = tail call i16 @llvm.bswap.i16(i16 %_22.sroa.0.0.insert.insert)
  %_24 = icmp ugt i32 %word, 1677721599
  %3 = and i32 %word, 16777216
  %_25 = icmp eq i32 %3, 0
  %4 = zext i1 %_25 to i8
  %_23.sroa.0.0 = select i1 %_24, i8 %4, i8 2
  br label %bb10

bb5:
  %5 = trunc nuw i32 %_6.sroa.5.0.extract.shift to i16
  br label %bb10

bb3:
  br label %bb10

bb2:
  br label %bb10

bb16:
  store i8 -1, ptr addrspace(4) %_0, align 8
  br label %bb11

bb11:
  ret void

bb10:
  %_7.sroa.12.sroa.0.0 = phi i8 [ undef, %bb1 ], [ undef, %start ], [ undef, %bb7 ], [ %_23.sroa.0.0, %bb6 ], [ %_6.sroa.4.0.extract.trunc, %bb5 ], [ undef, %bb2 ], [ undef, %bb3 ], [ %_12, %bb8 ]
  %_7.sroa.12.sroa.9.0 = phi i16 [ undef, %bb1 ], [ undef, %start ], [ undef, %bb7 ], [ %_38, %bb6 ], [ %5, %bb5 ], [ undef, %bb2 ], [ undef, %bb3 ], [ undef, %bb8 ]
  %_7.sroa.13.0 = phi i8 [ %_32, %bb1 ], [ undef, %start ], [ %_15.sroa.7.8.extract.trunc, %bb7 ], [ undef, %bb6 ], [ undef, %bb5 ], [ undef, %bb2 ], [ undef, %bb3 ], [ undef, %bb8 ]
  %_7.sroa.126.0 = phi i32 [ %spec.select, %bb1 ], [ undef, %start ], [ undef, %bb7 ], [ undef, %bb6 ], [ undef, %bb5 ], [ undef, %bb2 ], [ undef, %bb3 ], [ undef, %bb8 ]
  %_7.sroa.0.0 = phi i8 [ 7, %bb1 ], [ 4, %start ], [ 1, %bb7 ], [ 2, %bb6 ], [ 3, %bb5 ], [ 6, %bb2 ], [ 5, %bb3 ], [ 0, %bb8 ]
  %_7.sroa.14.sroa.0.0 = phi i56 [ undef, %bb1 ], [ undef, %start ], [ %_15.sroa.7.9.extract.trunc, %bb7 ], [ undef, %bb6 ], [ undef, %bb5 ], [ undef, %bb2 ], [ undef, %bb3 ], [ undef, %bb8 ]
  store i8 %_7.sroa.0.0, ptr addrspace(4) %_0, align 8
  %_7.sroa.12.0._0.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(4) %_0, i64 1
  store i8 %_7.sroa.12.sroa.0.0, ptr addrspace(4) %_7.sroa.12.0._0.sroa_idx, align 1
  %_7.sroa.12.sroa.9.0._7.sroa.12.0._0.sroa_idx.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(4) %_0, i64 2
  store i16 %_7.sroa.12.sroa.9.0, ptr addrspace(4) %_7.sroa.12.sroa.9.0._7.sroa.12.0._0.sroa_idx.sroa_idx, align 2
  %_7.sroa.126.0._0.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(4) %_0, i64 4
  store i32 %_7.sroa.126.0, ptr addrspace(4) %_7.sroa.126.0._0.sroa_idx, align 4
  %_7.sroa.13.0._0.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(4) %_0, i64 8
  store i8 %_7.sroa.13.0, ptr addrspace(4) %_7.sroa.13.0._0.sroa_idx, align 8
  %_7.sroa.14.0._0.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(4) %_0, i64 9
  store i56 %_7.sroa.14.sroa.0.0, ptr addrspace(4) %_7.sroa.14.0._0.sroa_idx, align 1
  br label %bb11
}

define internal fastcc void @_RNvMs_Cs1FGXjUyVerM_5enumsINtB4_5StackNtB4_7OperandKj6_E3popB4_(ptr addrspace(4) dead_on_unwind noalias nofree noundef nonnull writable writeonly sret([24 x i8]) align 8 captures(none) dereferenceable(24) %_0, ptr addrspace(4) noalias nofree noundef nonnull align 8 captures(none) dereferenceable(104) %self) unnamed_addr #1 !guid !23 {
start:
  %0 = getelementptr inbounds nuw i8, ptr addrspace(4) %self, i64 96
  %_5 = load i64, ptr addrspace(4) %0, align 8, !noundef !24
  %_14 = icmp eq i64 %_5, 0
  br i1 %_14, label %bb3, label %bb5

bb5:
  %_15 = add i64 %_5, -1
  store i64 %_15, ptr addrspace(4) %0, align 8
  %_13 = icmp ult i64 %_5, 7
  br i1 %_13, label %bb2, label %panic

bb2:
  %_11 = getelementptr inbounds nuw [16 x i8], ptr addrspace(4) %self, i64 %_15
  %_10.sroa.0.0.copyload = load i8, ptr addrspace(4) %_11, align 8
  store i8 -1, ptr addrspace(4) %_11, align 8
  %.not = icmp eq i8 %_10.sroa.0.0.copyload, -1
  br i1 %.not, label %bb6, label %bb7, !prof !25

panic:
  tail call void @llvm.trap()
  unreachable

bb7:
  %_10.sroa.5.0._11.sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(4) %_11, i64 1
  %_9.sroa.4.0..sroa_idx = getelementptr inbounds nuw i8, ptr addrspace(4) %_0, i64 9
  tail call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) noundef nonnull align 1 dereferenceable(15) %_9.sroa.4.0..sroa_idx, ptr addrspace(4) noundef nonnull align 1 dereferenceable(15) %_10.sroa.5.0._11.sroa_idx, i64 15, i1 false)
  %1 = getelementptr inbounds nuw i8, ptr addrspace(4) %_0, i64 8
  store i8 %_10.sroa.0.0.copyload, ptr addrspace(4) %1, align 8
  br label %bb3

bb6:
  tail call void @llvm.trap()
  unreachable

bb3:
  %storemerge = phi i64 [ -1, %bb7 ], [ 0, %start ]
  store i64 %storemerge, ptr addrspace(4) %_0, align 8
  ret void
}

declare void @llvm.assume(i1 noundef) #2

declare { i64, i1 } @llvm.smul.with.overflow.i64(i64, i64) #3

declare i64 @llvm.usub.sat.i64(i64, i64) #3

declare i16 @llvm.bswap.i16(i16) #3

declare range(i8 -1, 2) i8 @llvm.ucmp.i8.i8(i8, i8) #3

declare range(i8 -1, 2) i8 @llvm.scmp.i8.i64(i64, i64) #3

declare range(i8 -1, 2) i8 @llvm.scmp.i8.i16(i16, i16) #3

declare i64 @llvm.umin.i64(i64, i64) #3

declare void @llvm.experimental.noalias.scope.decl(metadata) #4

declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>) #3

declare void @llvm.trap() #5

declare spir_func i64 @_Z13get_global_idj(i32) local_unnamed_addr

define spir_kernel void @machine(ptr addrspace(1) nofree captures(none) %results, ptr addrspace(1) nofree readonly captures(none) %inputs) local_unnamed_addr {
  %room0.i = alloca [16 x i8], align 8
  %room1.i = alloca [24 x i8], align 8
  %room2.i = alloca [24 x i8], align 8
  %room3.i = alloca [16 x i8], align 8
  %room4.i = alloca [104 x i8], align 8
  %id = tail call spir_func i64 @_Z13get_global_idj(i32 0)
  %from = getelementptr inbounds [4 x i8], ptr addrspace(1) %inputs, i64 %id
  %to = getelementptr inbounds [32 x i8], ptr addrspace(1) %results, i64 %id
  %in = addrspacecast ptr addrspace(1) %from to ptr addrspace(4)
  %out = addrspacecast ptr addrspace(1) %to to ptr addrspace(4)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !26)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !29)
  call void @llvm.lifetime.start.p0(ptr nonnull %room0.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %room1.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %room2.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %room3.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %room4.i)
  %_68.i.i.i.i.i.i = addrspacecast ptr %room0.i to ptr addrspace(4)
  %_12.i.i.i.i.i.i = addrspacecast ptr %room1.i to ptr addrspace(4)
  %_7.i.i.i.i.i.i = addrspacecast ptr %room2.i to ptr addrspace(4)
  %_4.i.i.i.i = addrspacecast ptr %room3.i to ptr addrspace(4)
  %stack.i = addrspacecast ptr %room4.i to ptr addrspace(4)
  store i8 1, ptr addrspace(4) %stack.i, align 8, !noalias !31
  %_4.sroa.4.0.stack.sroa_idx.i = getelementptr inbounds nuw i8, ptr addrspace(4) %stack.i, i64 1
  %_4.sroa.4127.0.stack.sroa_idx.i = getelementptr inbounds nuw i8, ptr addrspace(4) %stack.i, i64 8
  store i64 5, ptr addrspace(4) %_4.sroa.4127.0.stack.sroa_idx.i, align 8, !noalias !31
  %_4.sroa.5.0.stack.sroa_idx.i = getelementptr inbounds nuw i8, ptr addrspace(4) %stack.i, i64 16
  store i8 1, ptr addrspace(4) %_4.sroa.5.0.stack.sroa_idx.i, align 8, !noalias !31
  %_4.sroa.6.0.stack.sroa_idx.i = getelementptr inbounds nuw i8, ptr addrspace(4) %stack.i, i64 17
  %_4.sroa.6128.0.stack.sroa_idx.i = getelementptr inbounds nuw i8, ptr addrspace(4) %stack.i, i64 24
  store i64 5, ptr addrspace(4) %_4.sroa.6128.0.stack.sroa_idx.i, align 8, !noalias !31
  %_4.sroa.7.0.stack.sroa_idx.i = getelementptr inbounds nuw i8, ptr addrspace(4) %stack.i, i64 32
  store i8 1, ptr addrspace(4) %_4.sroa.7.0.stack.sroa_idx.i, align 8, !noalias !31
  %_4.sroa.8129.0.stack.sroa_idx.i = getelementptr inbounds nuw i8, ptr addrspace(4) %stack.i, i64 40
  store i64 5, ptr addrspace(4) %_4.sroa.8129.0.stack.sroa_idx.i, align 8, !noalias !31
  %_4.sroa.9.0.stack.sroa_idx.i = getelementptr inbounds nuw i8, ptr addrspace(4) %stack.i, i64 48
  store i8 1, ptr addrspace(4) %_4.sroa.9.0.stack.sroa_idx.i, align 8, !noalias !31
  %_4.sroa.10130.0.stack.sroa_idx.i = getelementptr inbounds nuw i8, ptr addrspace(4) %stack.i, i64 56
  store i64 5, ptr addrspace(4) %_4.sroa.10130.0.stack.sroa_idx.i, align 8, !noalias !31
  %_4.sroa.11.0.stack.sroa_idx.i = getelementptr inbounds nuw i8, ptr addrspace(4) %stack.i, i64 64
  store i8 1, ptr addrspace(4) %_4.sroa.11.0.stack.sroa_idx.i, align 8, !noalias !31
  %_4.sroa.12131.0.stack.sroa_idx.i = getelementptr inbounds nuw i8, ptr addrspace(4) %stack.i, i64 72
  store i64 5, ptr addrspace(4) %_4.sroa.12131.0.stack.sroa_idx.i, align 8, !noalias !31
  %_4.sroa.13.0.stack.sroa_idx.i = getelementptr inbounds nuw i8, ptr addrspace(4) %stack.i, i64 80
  store i8 1, ptr addrspace(4) %_4.sroa.13.0.stack.sroa_idx.i, align 8, !noalias !31
  %_4.sroa.14132.0.stack.sroa_idx.i = getelementptr inbounds nuw i8, ptr addrspace(4) %stack.i, i64 88
  store i64 5, ptr addrspace(4) %_4.sroa.14132.0.stack.sroa_idx.i, align 8, !noalias !31
  %1 = getelementptr inbounds nuw i8, ptr addrspace(4) %stack.i, i64 96
  store i64 2, ptr addrspace(4) %1, align 8, !noalias !31
  %x.sroa.4.0._4.sroa_idx.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(4) %_4.i.i.i.i, i64 1
  %x.sroa.5.0._4.sroa_idx.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(4) %_4.i.i.i.i, i64 4
  %x.sroa.6.0._4.sroa_idx.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(4) %_4.i.i.i.i, i64 8
  %x.sroa.7.0._4.sroa_idx.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(4) %_4.i.i.i.i, i64 9
  %2 = getelementptr inbounds nuw i8, ptr addrspace(4) %out, i64 28
  %3 = getelementptr inbounds nuw i8, ptr addrspace(4) %_7.i.i.i.i.i.i, i64 8
  %_40.sroa.4.0..sroa_idx.i.i.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(4) %_7.i.i.i.i.i.i, i64 9
  %_40.sroa.5.0..sroa_idx.i.i.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(4) %_7.i.i.i.i.i.i, i64 10
  %_40.sroa.7.0..sroa_idx.i.i.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(4) %_7.i.i.i.i.i.i, i64 16
  %4 = getelementptr inbounds nuw i8, ptr addrspace(4) %_12.i.i.i.i.i.i, i64 8
  %_47.sroa.4.0..sroa_idx.i.i.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(4) %_12.i.i.i.i.i.i, i64 9
  %_47.sroa.5.0..sroa_idx.i.i.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(4) %_12.i.i.i.i.i.i, i64 10
  %_47.sroa.7.0..sroa_idx.i.i.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(4) %_12.i.i.i.i.i.i, i64 16
  %.promoted.i = load i32, ptr addrspace(4) %2, align 4, !alias.scope !29, !noalias !26
  br label %bb3.i.i

bb3.i.i:
  %5 = phi i32 [ %.promoted.i, %0 ], [ %26, %bb7.i.i ]
  %_16.i8183.i.idx.i = phi i64 [ 0, %0 ], [ %_16.i8183.i.add.i, %bb7.i.i ]
  %_16.i8183.i.ptr.i = getelementptr inbounds nuw i8, ptr addrspace(4) %in, i64 %_16.i8183.i.idx.i
  %_16.i8183.i.add.i = add nuw nsw i64 %_16.i8183.i.idx.i, 4
  tail call void @llvm.experimental.noalias.scope.decl(metadata !32)
  %elt.i.i.i = load i32, ptr addrspace(4) %_16.i8183.i.ptr.i, align 4, !alias.scope !35, !noalias !36, !noundef !24
  call fastcc void @_RNvCs1FGXjUyVerM_5enums6decode(ptr addrspace(4) noalias nofree noundef nonnull sret([16 x i8]) align 8 captures(none) dereferenceable(16) %_4.i.i.i.i, i32 noundef %elt.i.i.i) #8, !noalias !43
  %6 = load i8, ptr addrspace(4) %_4.i.i.i.i, align 8, !range !47, !noalias !43, !noundef !24
  %.not.i.i.i.i = icmp eq i8 %6, -1
  br i1 %.not.i.i.i.i, label %bb7.i.i, label %bb4.i.i.i.i

bb4.i.i.i.i:
  %x.sroa.5.0.copyload.i.i.i.i = load i32, ptr addrspace(4) %x.sroa.5.0._4.sroa_idx.i.i.i.i, align 4, !noalias !43
  %x.sroa.6.0.copyload.i.i.i.i = load i8, ptr addrspace(4) %x.sroa.6.0._4.sroa_idx.i.i.i.i, align 8, !noalias !43
  %7 = icmp samesign ugt i8 %6, 4
  %8 = zext nneg i8 %6 to i64
  %9 = add nsw i64 %8, -4
  %_3.i.i.i.i.i.i = select i1 %7, i64 %9, i64 0
  switch i64 %_3.i.i.i.i.i.i, label %bb1.i.i.i.i.i.i [
    i64 0, label %bb5.i.i.i.i.i.i
    i64 1, label %bb4.i.i.i.i.i.i
    i64 2, label %bb3.i.i.i.i.i.i
    i64 3, label %bb2.i.i.i.i.i.i
  ]

bb1.i.i.i.i.i.i:
  unreachable

bb5.i.i.i.i.i.i:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !48)
  %_9.i.i.i.i.i.i.i = load i64, ptr addrspace(4) %1, align 8, !alias.scope !51, !noalias !53, !noundef !24
  %_13.i.i.i.i.i.i.i = icmp ult i64 %_9.i.i.i.i.i.i.i, 6
  br i1 %_13.i.i.i.i.i.i.i, label %bb2.i.i.i.i.i.i.i, label %bb9.i.lr.ph.i.i

bb2.i.i.i.i.i.i.i:
  %_14.i.i.i.i.i.i.i = getelementptr inbounds nuw [16 x i8], ptr addrspace(4) %stack.i, i64 %_9.i.i.i.i.i.i.i
  store i8 %6, ptr addrspace(4) %_14.i.i.i.i.i.i.i, align 8, !alias.scope !63, !noalias !64
  %_5.sroa.5.0._14.i.i.sroa_idx.i.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(4) %_14.i.i.i.i.i.i.i, i64 1
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) noundef nonnull align 1 dereferenceable(3) %_5.sroa.5.0._14.i.i.sroa_idx.i.i.i.i.i, ptr addrspace(4) noundef nonnull align 1 dereferenceable(3) %x.sroa.4.0._4.sroa_idx.i.i.i.i, i64 3, i1 false), !noalias !43
  %_5.sroa.52.0._14.i.i.sroa_idx.i.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(4) %_14.i.i.i.i.i.i.i, i64 4
  store i32 %x.sroa.5.0.copyload.i.i.i.i, ptr addrspace(4) %_5.sroa.52.0._14.i.i.sroa_idx.i.i.i.i.i, align 4, !alias.scope !63, !noalias !64
  %_5.sroa.6.0._14.i.i.sroa_idx.i.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(4) %_14.i.i.i.i.i.i.i, i64 8
  store i8 %x.sroa.6.0.copyload.i.i.i.i, ptr addrspace(4) %_5.sroa.6.0._14.i.i.sroa_idx.i.i.i.i.i, align 8, !alias.scope !63, !noalias !64
  %_5.sroa.7.0._14.i.i.sroa_idx.i.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(4) %_14.i.i.i.i.i.i.i, i64 9
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) noundef nonnull align 1 dereferenceable(7) %_5.sroa.7.0._14.i.i.sroa_idx.i.i.i.i.i, ptr addrspace(4) noundef nonnull align 1 dereferenceable(7) %x.sroa.7.0._4.sroa_idx.i.i.i.i, i64 7, i1 false), !noalias !43
  %10 = load i64, ptr addrspace(4) %1, align 8, !alias.scope !51, !noalias !53, !noundef !24
  %11 = add i64 %10, 1
  store i64 %11, ptr addrspace(4) %1, align 8, !alias.scope !51, !noalias !53
  br label %bb7.i.i

bb4.i.i.i.i.i.i:
  call fastcc void @_RNvMs_Cs1FGXjUyVerM_5enumsINtB4_5StackNtB4_7OperandKj6_E3popB4_(ptr addrspace(4) noalias nofree noundef sret([24 x i8]) align 8 captures(none) dereferenceable(24) %_7.i.i.i.i.i.i, ptr addrspace(4) noalias nofree noundef align 8 dereferenceable(104) %stack.i) #8, !noalias !65
  %12 = load i64, ptr addrspace(4) %_7.i.i.i.i.i.i, align 8, !range !66, !noalias !65, !noundef !24
  %.not.i.i.i.i.i.i = icmp eq i64 %12, -1
  %_40.sroa.0.0.copyload.i.i.i.i.i.i = load i8, ptr addrspace(4) %3, align 8, !noalias !65
  %_40.sroa.4.0.copyload.i.i.i.i.i.i = load i8, ptr addrspace(4) %_40.sroa.4.0..sroa_idx.i.i.i.i.i.i, align 1, !noalias !65
  %_40.sroa.5.0.copyload.i.i.i.i.i.i = load i16, ptr addrspace(4) %_40.sroa.5.0..sroa_idx.i.i.i.i.i.i, align 2, !noalias !65
  %_40.sroa.7.0.copyload.i.i.i.i.i.i = load i64, ptr addrspace(4) %_40.sroa.7.0..sroa_idx.i.i.i.i.i.i, align 8, !noalias !65
  br i1 %.not.i.i.i.i.i.i, label %bb17.i.i.i.i.i.i, label %_RINvYINtNtNtCsiNekjdl96nZ_4core5slice4iter4ItermENtNtNtNtBa_4iter6traits8iterator8Iterator8try_folduNCINvNtNtBR_8adapters6copied13copy_try_foldmuINtNtBa_6result6ResultuNtCs1FGXjUyVerM_5enums5FaultENCINvNtB1H_10filter_map19filter_map_try_foldmNtB2I_2OpuB2j_NvB2I_6decodeNCINvNvBL_12try_for_each4callB3S_B2j_NCNvB2I_12body_machine0E0E0E0B2j_EB2I_.exit.i

bb3.i.i.i.i.i.i:
  %_25.i.i.i.i.i.i = load i64, ptr addrspace(4) %1, align 8, !noalias !65, !noundef !24
  %_24.i.i.i.i.i.i = tail call i64 @llvm.usub.sat.i64(i64 %_25.i.i.i.i.i.i, i64 1)
  %_64.i.i.i.i.i.i = icmp ult i64 %_24.i.i.i.i.i.i, 6
  br i1 %_64.i.i.i.i.i.i, label %bb23.i.i.i.i.i.i, label %panic.i.i.i.i.i.i

bb2.i.i.i.i.i.i:
  %or.cond.i.i.i.i.i.i.i = icmp slt i32 %x.sroa.5.0.copyload.i.i.i.i, 128
  br i1 %or.cond.i.i.i.i.i.i.i, label %_RINvMNtCsiNekjdl96nZ_4core6optionINtB3_6OptioncE6map_ormNCNCNvCs1FGXjUyVerM_5enums12body_machine00EBY_.exit.i.i.i.i.i.i, label %bb2.i.i.i.i.i.i.i.i

bb2.i.i.i.i.i.i.i.i:
  %_6.i.i.i.i.i.i.i.i = icmp samesign ult i32 %x.sroa.5.0.copyload.i.i.i.i, 2048
  br i1 %_6.i.i.i.i.i.i.i.i, label %_RINvMNtCsiNekjdl96nZ_4core6optionINtB3_6OptioncE6map_ormNCNCNvCs1FGXjUyVerM_5enums12body_machine00EBY_.exit.i.i.i.i.i.i, label %bb3.i.i.i.i.i.i.i.i

bb3.i.i.i.i.i.i.i.i:
  %_7.i.i.i.i.i.i.i.i = icmp samesign ult i32 %x.sroa.5.0.copyload.i.i.i.i, 65536
  %..i.i.i.i.i.i.i.i = select i1 %_7.i.i.i.i.i.i.i.i, i32 3, i32 4
  br label %_RINvMNtCsiNekjdl96nZ_4core6optionINtB3_6OptioncE6map_ormNCNCNvCs1FGXjUyVerM_5enums12body_machine00EBY_.exit.i.i.i.i.i.i

_RINvMNtCsiNekjdl96nZ_4core6optionINtB3_6OptioncE6map_ormNCNCNvCs1FGXjUyVerM_5enums12body_machine00EBY_.exit.i.i.i.i.i.i:
  %_0.sroa.0.0.i.i.i.i.i.i.i = phi i32 [ 1, %bb2.i.i.i.i.i.i ], [ 2, %bb2.i.i.i.i.i.i.i.i ], [ %..i.i.i.i.i.i.i.i, %bb3.i.i.i.i.i.i.i.i ]
  %_30.i.i.i.i.i.i = zext i8 %x.sroa.6.0.copyload.i.i.i.i to i32
  %_28.i.i.i.i.i.i = mul nuw nsw i32 %_0.sroa.0.0.i.i.i.i.i.i.i, %_30.i.i.i.i.i.i
  %13 = add i32 %_28.i.i.i.i.i.i, %5
  store i32 %13, ptr addrspace(4) %2, align 4, !alias.scope !29, !noalias !67
  br label %bb7.i.i

bb17.i.i.i.i.i.i:
  switch i8 %_40.sroa.0.0.copyload.i.i.i.i.i.i, label %default.unreachable5.i.i.i.i.i.i.i [
    i8 0, label %bb9.i.i.i.i.i.i.i
    i8 1, label %bb8.i.i.i.i.i.i.i
    i8 2, label %bb2.i14.i.i.i.i.i.i
    i8 3, label %bb5.i.i.i.i.i.i.i
    i8 4, label %_RNvMCs1FGXjUyVerM_5enumsNtB2_7Operand5value.exit.i.i.i.i.i.i
  ]

default.unreachable5.i.i.i.i.i.i.i:
  unreachable

bb9.i.i.i.i.i.i.i:
  %14 = zext i8 %_40.sroa.4.0.copyload.i.i.i.i.i.i to i64
  br label %_RNvMCs1FGXjUyVerM_5enumsNtB2_7Operand5value.exit.i.i.i.i.i.i

bb8.i.i.i.i.i.i.i:
  br label %_RNvMCs1FGXjUyVerM_5enumsNtB2_7Operand5value.exit.i.i.i.i.i.i

bb2.i14.i.i.i.i.i.i:
  %15 = and i8 %_40.sroa.4.0.copyload.i.i.i.i.i.i, 1
  %or.cond.not.i.i.i.i.i.i.i = icmp eq i8 %15, 0
  %16 = sext i16 %_40.sroa.5.0.copyload.i.i.i.i.i.i to i64
  %17 = sub nsw i64 0, %16
  %spec.select.i.i.i.i.i.i.i = select i1 %or.cond.not.i.i.i.i.i.i.i, i64 %16, i64 %17
  br label %_RNvMCs1FGXjUyVerM_5enumsNtB2_7Operand5value.exit.i.i.i.i.i.i

bb5.i.i.i.i.i.i.i:
  %val.sroa.5.sroa.3.0.extract.shift.i.i.i.i.i.i = lshr i16 %_40.sroa.5.0.copyload.i.i.i.i.i.i, 8
  %_0.i.i.i.i.i.i.i.i.i.i.i.i.i.i = zext i8 %_40.sroa.4.0.copyload.i.i.i.i.i.i to i64
  %val.sroa.5.sroa.0.0.extract.trunc.mask.i.i.i.i.i.i = and i16 %_40.sroa.5.0.copyload.i.i.i.i.i.i, 255
  %_0.i.i.i.i.i.i.i.1.i.i.i.i.i.i.i = zext nneg i16 %val.sroa.5.sroa.0.0.extract.trunc.mask.i.i.i.i.i.i to i64
  %_4.0.i.i.i.i.i.i.1.i.i.i.i.i.i.i = mul nuw nsw i64 %_0.i.i.i.i.i.i.i.1.i.i.i.i.i.i.i, %_0.i.i.i.i.i.i.i.i.i.i.i.i.i.i
  %_0.i.i.i.i.i.i.i.2.i.i.i.i.i.i.i = zext nneg i16 %val.sroa.5.sroa.3.0.extract.shift.i.i.i.i.i.i to i64
  %_4.0.i.i.i.i.i.i.2.i.i.i.i.i.i.i = mul nuw nsw i64 %_4.0.i.i.i.i.i.i.1.i.i.i.i.i.i.i, %_0.i.i.i.i.i.i.i.2.i.i.i.i.i.i.i
  br label %_RNvMCs1FGXjUyVerM_5enumsNtB2_7Operand5value.exit.i.i.i.i.i.i

_RNvMCs1FGXjUyVerM_5enumsNtB2_7Operand5value.exit.i.i.i.i.i.i:
  %number.sroa.0.0.i.i.i.i.i.i.i = phi i64 [ %14, %bb9.i.i.i.i.i.i.i ], [ %_40.sroa.7.0.copyload.i.i.i.i.i.i, %bb8.i.i.i.i.i.i.i ], [ %spec.select.i.i.i.i.i.i.i, %bb2.i14.i.i.i.i.i.i ], [ 0, %bb17.i.i.i.i.i.i ], [ %_4.0.i.i.i.i.i.i.2.i.i.i.i.i.i.i, %bb5.i.i.i.i.i.i.i ]
  call fastcc void @_RNvMs_Cs1FGXjUyVerM_5enumsINtB4_5StackNtB4_7OperandKj6_E3popB4_(ptr addrspace(4) noalias nofree noundef sret([24 x i8]) align 8 captures(none) dereferenceable(24) %_12.i.i.i.i.i.i, ptr addrspace(4) noalias nofree noundef align 8 dereferenceable(104) %stack.i) #8, !noalias !65
  %18 = load i64, ptr addrspace(4) %_12.i.i.i.i.i.i, align 8, !range !66, !noalias !65, !noundef !24
  %.not13.i.i.i.i.i.i = icmp eq i64 %18, -1
  %_47.sroa.0.0.copyload.i.i.i.i.i.i = load i8, ptr addrspace(4) %4, align 8, !noalias !65
  %_47.sroa.4.0.copyload.i.i.i.i.i.i = load i8, ptr addrspace(4) %_47.sroa.4.0..sroa_idx.i.i.i.i.i.i, align 1, !noalias !65
  %_47.sroa.5.0.copyload.i.i.i.i.i.i = load i16, ptr addrspace(4) %_47.sroa.5.0..sroa_idx.i.i.i.i.i.i, align 2, !noalias !65
  %_47.sroa.7.0.copyload.i.i.i.i.i.i = load i64, ptr addrspace(4) %_47.sroa.7.0..sroa_idx.i.i.i.i.i.i, align 8, !noalias !65
  br i1 %.not13.i.i.i.i.i.i, label %bb19.i.i.i.i.i.i, label %_RINvYINtNtNtCsiNekjdl96nZ_4core5slice4iter4ItermENtNtNtNtBa_4iter6traits8iterator8Iterator8try_folduNCINvNtNtBR_8adapters6copied13copy_try_foldmuINtNtBa_6result6ResultuNtCs1FGXjUyVerM_5enums5FaultENCINvNtB1H_10filter_map19filter_map_try_foldmNtB2I_2OpuB2j_NvB2I_6decodeNCINvNvBL_12try_for_each4callB3S_B2j_NCNvB2I_12body_machine0E0E0E0B2j_EB2I_.exit.i

bb19.i.i.i.i.i.i:
  switch i8 %_47.sroa.0.0.copyload.i.i.i.i.i.i, label %default.unreachable5.i34.i.i.i.i.i.i [
    i8 0, label %bb9.i32.i.i.i.i.i.i
    i8 1, label %bb8.i31.i.i.i.i.i.i
    i8 2, label %bb2.i27.i.i.i.i.i.i
    i8 3, label %bb5.i16.i.i.i.i.i.i
    i8 4, label %_RNvMCs1FGXjUyVerM_5enumsNtB2_7Operand5value.exit35.i.i.i.i.i.i
  ]

default.unreachable5.i34.i.i.i.i.i.i:
  unreachable

bb9.i32.i.i.i.i.i.i:
  %19 = zext i8 %_47.sroa.4.0.copyload.i.i.i.i.i.i to i64
  br label %_RNvMCs1FGXjUyVerM_5enumsNtB2_7Operand5value.exit35.i.i.i.i.i.i

bb8.i31.i.i.i.i.i.i:
  br label %_RNvMCs1FGXjUyVerM_5enumsNtB2_7Operand5value.exit35.i.i.i.i.i.i

bb2.i27.i.i.i.i.i.i:
  %20 = and i8 %_47.sroa.4.0.copyload.i.i.i.i.i.i, 1
  %or.cond.not.i28.i.i.i.i.i.i = icmp eq i8 %20, 0
  %21 = sext i16 %_47.sroa.5.0.copyload.i.i.i.i.i.i to i64
  %22 = sub nsw i64 0, %21
  %spec.select.i30.i.i.i.i.i.i = select i1 %or.cond.not.i28.i.i.i.i.i.i, i64 %21, i64 %22
  br label %_RNvMCs1FGXjUyVerM_5enumsNtB2_7Operand5value.exit35.i.i.i.i.i.i

bb5.i16.i.i.i.i.i.i:
  %val2.sroa.5.sroa.3.0.extract.shift.i.i.i.i.i.i = lshr i16 %_47.sroa.5.0.copyload.i.i.i.i.i.i, 8
  %_0.i.i.i.i.i.i.i.i22.i.i.i.i.i.i = zext i8 %_47.sroa.4.0.copyload.i.i.i.i.i.i to i64
  %val2.sroa.5.sroa.0.0.extract.trunc.mask.i.i.i.i.i.i = and i16 %_47.sroa.5.0.copyload.i.i.i.i.i.i, 255
  %_0.i.i.i.i.i.i.i.1.i23.i.i.i.i.i.i = zext nneg i16 %val2.sroa.5.sroa.0.0.extract.trunc.mask.i.i.i.i.i.i to i64
  %_4.0.i.i.i.i.i.i.1.i24.i.i.i.i.i.i = mul nuw nsw i64 %_0.i.i.i.i.i.i.i.1.i23.i.i.i.i.i.i, %_0.i.i.i.i.i.i.i.i22.i.i.i.i.i.i
  %_0.i.i.i.i.i.i.i.2.i25.i.i.i.i.i.i = zext nneg i16 %val2.sroa.5.sroa.3.0.extract.shift.i.i.i.i.i.i to i64
  %_4.0.i.i.i.i.i.i.2.i26.i.i.i.i.i.i = mul nuw nsw i64 %_4.0.i.i.i.i.i.i.1.i24.i.i.i.i.i.i, %_0.i.i.i.i.i.i.i.2.i25.i.i.i.i.i.i
  br label %_RNvMCs1FGXjUyVerM_5enumsNtB2_7Operand5value.exit35.i.i.i.i.i.i

_RNvMCs1FGXjUyVerM_5enumsNtB2_7Operand5value.exit35.i.i.i.i.i.i:
  %number.sroa.0.0.i15.i.i.i.i.i.i = phi i64 [ %19, %bb9.i32.i.i.i.i.i.i ], [ %_47.sroa.7.0.copyload.i.i.i.i.i.i, %bb8.i31.i.i.i.i.i.i ], [ %spec.select.i30.i.i.i.i.i.i, %bb2.i27.i.i.i.i.i.i ], [ 0, %bb19.i.i.i.i.i.i ], [ %_4.0.i.i.i.i.i.i.2.i26.i.i.i.i.i.i, %bb5.i16.i.i.i.i.i.i ]
  %23 = tail call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %number.sroa.0.0.i.i.i.i.i.i.i, i64 %number.sroa.0.0.i15.i.i.i.i.i.i)
  %_55.1.i.i.i.i.i.i = extractvalue { i64, i1 } %23, 1
  br i1 %_55.1.i.i.i.i.i.i, label %bb3.i, label %bb22.i.i.i.i.i.i, !prof !25

bb22.i.i.i.i.i.i:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !68)
  %_9.i36.i.i.i.i.i.i = load i64, ptr addrspace(4) %1, align 8, !alias.scope !71, !noalias !73, !noundef !24
  %_13.i37.i.i.i.i.i.i = icmp ult i64 %_9.i36.i.i.i.i.i.i, 6
  br i1 %_13.i37.i.i.i.i.i.i, label %bb2.i41.i.i.i.i.i.i, label %bb9.i.lr.ph.i.i

bb2.i41.i.i.i.i.i.i:
  %_55.0.i.i.i.i.i.i = extractvalue { i64, i1 } %23, 0
  %_14.i42.i.i.i.i.i.i = getelementptr inbounds nuw [16 x i8], ptr addrspace(4) %stack.i, i64 %_9.i36.i.i.i.i.i.i
  store i8 1, ptr addrspace(4) %_14.i42.i.i.i.i.i.i, align 8, !alias.scope !75, !noalias !76
  %_15.sroa.566.0._14.i42.sroa_idx.i.i.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(4) %_14.i42.i.i.i.i.i.i, i64 8
  store i64 %_55.0.i.i.i.i.i.i, ptr addrspace(4) %_15.sroa.566.0._14.i42.sroa_idx.i.i.i.i.i.i, align 8, !alias.scope !75, !noalias !76
  %24 = load i64, ptr addrspace(4) %1, align 8, !alias.scope !71, !noalias !73, !noundef !24
  %25 = add i64 %24, 1
  store i64 %25, ptr addrspace(4) %1, align 8, !alias.scope !71, !noalias !73
  br label %bb7.i.i

bb23.i.i.i.i.i.i:
  %_66.i.i.i.i.i.i = getelementptr inbounds nuw [16 x i8], ptr addrspace(4) %stack.i, i64 %_24.i.i.i.i.i.i
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) noundef nonnull align 8 dereferenceable(16) %_68.i.i.i.i.i.i, ptr addrspace(4) noundef nonnull align 8 dereferenceable(16) %stack.i, i64 16, i1 false), !noalias !65
  call void @llvm.memmove.p4.p4.i64(ptr addrspace(4) noundef nonnull align 8 dereferenceable(16) %stack.i, ptr addrspace(4) noundef nonnull align 8 dereferenceable(16) %_66.i.i.i.i.i.i, i64 16, i1 false), !noalias !65
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) noundef nonnull align 8 dereferenceable(16) %_66.i.i.i.i.i.i, ptr addrspace(4) noundef nonnull align 8 dereferenceable(16) %_68.i.i.i.i.i.i, i64 16, i1 false), !noalias !65
  br label %bb7.i.i

panic.i.i.i.i.i.i:
  tail call void @llvm.trap()
  unreachable

bb7.i.i:
  %26 = phi i32 [ %5, %bb23.i.i.i.i.i.i ], [ %5, %bb2.i41.i.i.i.i.i.i ], [ %13, %_RINvMNtCsiNekjdl96nZ_4core6optionINtB3_6OptioncE6map_ormNCNCNvCs1FGXjUyVerM_5enums12body_machine00EBY_.exit.i.i.i.i.i.i ], [ %5, %bb2.i.i.i.i.i.i.i ], [ %5, %bb3.i.i ]
  %_6.i.i.i = icmp eq i64 %_16.i8183.i.add.i, 36
  br i1 %_6.i.i.i, label %bb9.i.lr.ph.i.i, label %bb3.i.i

_RINvYINtNtNtCsiNekjdl96nZ_4core5slice4iter4ItermENtNtNtNtBa_4iter6traits8iterator8Iterator8try_folduNCINvNtNtBR_8adapters6copied13copy_try_foldmuINtNtBa_6result6ResultuNtCs1FGXjUyVerM_5enums5FaultENCINvNtB1H_10filter_map19filter_map_try_foldmNtB2I_2OpuB2j_NvB2I_6decodeNCINvNvBL_12try_for_each4callB3S_B2j_NCNvB2I_12body_machine0E0E0E0B2j_EB2I_.exit.i:
  %_9.sroa.12.sroa.10.3.i.i = phi i16 [ %_40.sroa.5.0.copyload.i.i.i.i.i.i, %bb4.i.i.i.i.i.i ], [ %_47.sroa.5.0.copyload.i.i.i.i.i.i, %_RNvMCs1FGXjUyVerM_5enumsNtB2_7Operand5value.exit.i.i.i.i.i.i ]
  %_9.sroa.12.sroa.8.3.i.i = phi i8 [ %_40.sroa.4.0.copyload.i.i.i.i.i.i, %bb4.i.i.i.i.i.i ], [ %_47.sroa.4.0.copyload.i.i.i.i.i.i, %_RNvMCs1FGXjUyVerM_5enumsNtB2_7Operand5value.exit.i.i.i.i.i.i ]
  %_9.sroa.12.sroa.0.3.i.i = phi i8 [ %_40.sroa.0.0.copyload.i.i.i.i.i.i, %bb4.i.i.i.i.i.i ], [ %_47.sroa.0.0.copyload.i.i.i.i.i.i, %_RNvMCs1FGXjUyVerM_5enumsNtB2_7Operand5value.exit.i.i.i.i.i.i ]
  %_9.sroa.24.1.i.i = phi i64 [ %_40.sroa.7.0.copyload.i.i.i.i.i.i, %bb4.i.i.i.i.i.i ], [ %_47.sroa.7.0.copyload.i.i.i.i.i.i, %_RNvMCs1FGXjUyVerM_5enumsNtB2_7Operand5value.exit.i.i.i.i.i.i ]
  %_9.sroa.0.0.i.i = phi i64 [ %12, %bb4.i.i.i.i.i.i ], [ %18, %_RNvMCs1FGXjUyVerM_5enumsNtB2_7Operand5value.exit.i.i.i.i.i.i ]
  %_9.sroa.12.sroa.10.0.insert.ext.i.i = zext i16 %_9.sroa.12.sroa.10.3.i.i to i64
  %_9.sroa.12.sroa.10.0.insert.shift.i.i = shl nuw nsw i64 %_9.sroa.12.sroa.10.0.insert.ext.i.i, 16
  %_9.sroa.12.sroa.8.0.insert.ext.i.i = zext i8 %_9.sroa.12.sroa.8.3.i.i to i64
  %_9.sroa.12.sroa.8.0.insert.shift.i.i = shl nuw nsw i64 %_9.sroa.12.sroa.8.0.insert.ext.i.i, 8
  %_9.sroa.12.sroa.8.0.insert.insert.i.i = or disjoint i64 %_9.sroa.12.sroa.8.0.insert.shift.i.i, %_9.sroa.12.sroa.10.0.insert.shift.i.i
  %_9.sroa.12.sroa.0.0.insert.ext.i.i = zext i8 %_9.sroa.12.sroa.0.3.i.i to i64
  %_9.sroa.12.sroa.0.0.insert.insert.i.i = or disjoint i64 %_9.sroa.12.sroa.8.0.insert.insert.i.i, %_9.sroa.12.sroa.0.0.insert.ext.i.i
  switch i64 %_9.sroa.0.0.i.i, label %default.unreachable [
    i64 2, label %bb3.i
    i64 0, label %bb9.i.lr.ph.i.i
    i64 1, label %bb4.i
  ]

bb9.i.lr.ph.i.i:
  %_13.sroa.0.0.i = phi i32 [ 1, %_RINvYINtNtNtCsiNekjdl96nZ_4core5slice4iter4ItermENtNtNtNtBa_4iter6traits8iterator8Iterator8try_folduNCINvNtNtBR_8adapters6copied13copy_try_foldmuINtNtBa_6result6ResultuNtCs1FGXjUyVerM_5enums5FaultENCINvNtB1H_10filter_map19filter_map_try_foldmNtB2I_2OpuB2j_NvB2I_6decodeNCINvNvBL_12try_for_each4callB3S_B2j_NCNvB2I_12body_machine0E0E0E0B2j_EB2I_.exit.i ], [ %extract.t.i, %bb4.i ], [ %41, %bb3.i ], [ 0, %bb7.i.i ], [ 6, %bb22.i.i.i.i.i.i ], [ 6, %bb5.i.i.i.i.i.i ]
  store i32 %_13.sroa.0.0.i, ptr addrspace(4) %out, align 4, !alias.scope !29, !noalias !26
  br label %bb9.i.i.i

bb9.i.i.i:
  %_16.i.i.i.i.i14.i.idx.i = phi i64 [ 0, %bb9.i.lr.ph.i.i ], [ %_16.i.i6.i.i.i.i.add.i, %_RNCINvNvNtNtNtNtCsiNekjdl96nZ_4core4iter6traits8iterator8Iterator8for_each4callTQmRNtCs1FGXjUyVerM_5enums7OperandENCNvB1l_12body_machines_0E0B1l_.exit.i.i ]
  %_17.i.i911.i.idx.i = phi i64 [ 4, %bb9.i.lr.ph.i.i ], [ %_17.i.i911.i.add.i, %_RNCINvNvNtNtNtNtCsiNekjdl96nZ_4core4iter6traits8iterator8Iterator8for_each4callTQmRNtCs1FGXjUyVerM_5enums7OperandENCNvB1l_12body_machines_0E0B1l_.exit.i.i ]
  %_17.i.i911.i.ptr.i = getelementptr inbounds nuw i8, ptr addrspace(4) %out, i64 %_17.i.i911.i.idx.i
  %_17.i.i911.i.add.i = add nuw nsw i64 %_17.i.i911.i.idx.i, 4
  br label %bb1.i.i.i.i.i

bb1.i.i.i.i.i:
  %_16.i.i6.i.i.i.i.idx.i = phi i64 [ %_16.i.i6.i.i.i.i.add.i, %bb2.i.i.i.i.i ], [ %_16.i.i.i.i.i14.i.idx.i, %bb9.i.i.i ]
  %_6.i.i.i.i.i.i.i = icmp eq i64 %_16.i.i6.i.i.i.i.idx.i, 96
  br i1 %_6.i.i.i.i.i.i.i, label %_RINvXsh_NtNtNtCsiNekjdl96nZ_4core4iter8adapters3zipINtB6_3ZipINtNtNtBc_5slice4iter7IterMutmEINtNtB8_7flatten7FlattenINtB10_4IterINtNtBc_6option6OptionNtCs1FGXjUyVerM_5enums7OperandEEEENtB6_8SpecFold9spec_folduNCINvNvNtNtNtBa_6traits8iterator8Iterator8for_each4callTQmRB2o_ENCNvB2q_12body_machines_0E0EB2q_.exit.i, label %bb2.i.i.i.i.i

bb2.i.i.i.i.i:
  %_16.i.i6.i.i.i.i.ptr.i = getelementptr inbounds nuw i8, ptr addrspace(4) %stack.i, i64 %_16.i.i6.i.i.i.i.idx.i
  %_16.i.i6.i.i.i.i.add.i = add nuw nsw i64 %_16.i.i6.i.i.i.i.idx.i, 16
  %27 = load i8, ptr addrspace(4) %_16.i.i6.i.i.i.i.ptr.i, align 8, !range !77, !alias.scope !78, !noalias !81, !noundef !24
  %.not.i3.i.i.i.i.i = icmp eq i8 %27, -1
  br i1 %.not.i3.i.i.i.i.i, label %bb1.i.i.i.i.i, label %bb3.i6.i

bb3.i6.i:
  %_16.i.i6.i.i.i.i.ptr.i.le = getelementptr inbounds nuw i8, ptr addrspace(4) %stack.i, i64 %_16.i.i6.i.i.i.i.idx.i
  tail call void @llvm.experimental.noalias.scope.decl(metadata !90)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !93)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !95)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !98)
  switch i8 %27, label %default.unreachable10.i [
    i8 0, label %bb9.i.i.i.i.i
    i8 1, label %bb8.i.i.i.i.i
    i8 2, label %bb2.i.i.i1.i.i
    i8 3, label %bb5.i.i.i.i.i
    i8 4, label %_RNCINvNvNtNtNtNtCsiNekjdl96nZ_4core4iter6traits8iterator8Iterator8for_each4callTQmRNtCs1FGXjUyVerM_5enums7OperandENCNvB1l_12body_machines_0E0B1l_.exit.i.i
  ]

bb9.i.i.i.i.i:
  %28 = getelementptr inbounds nuw i8, ptr addrspace(4) %_16.i.i6.i.i.i.i.ptr.i.le, i64 1
  %number1.i.i.i.i.i = load i8, ptr addrspace(4) %28, align 1, !range !100, !alias.scope !101, !noalias !104, !noundef !24
  %29 = lshr i8 %number1.i.i.i.i.i, 2
  %extract.t11.i = zext nneg i8 %29 to i32
  br label %_RNCINvNvNtNtNtNtCsiNekjdl96nZ_4core4iter6traits8iterator8Iterator8for_each4callTQmRNtCs1FGXjUyVerM_5enums7OperandENCNvB1l_12body_machines_0E0B1l_.exit.i.i

bb8.i.i.i.i.i:
  %30 = getelementptr inbounds nuw i8, ptr addrspace(4) %_16.i.i6.i.i.i.i.ptr.i.le, i64 8
  %31 = load i64, ptr addrspace(4) %30, align 8, !alias.scope !101, !noalias !104, !noundef !24
  %extract12.i = lshr i64 %31, 2
  %extract.t13.i = trunc i64 %extract12.i to i32
  br label %_RNCINvNvNtNtNtNtCsiNekjdl96nZ_4core4iter6traits8iterator8Iterator8for_each4callTQmRNtCs1FGXjUyVerM_5enums7OperandENCNvB1l_12body_machines_0E0B1l_.exit.i.i

bb2.i.i.i1.i.i:
  %32 = getelementptr inbounds nuw i8, ptr addrspace(4) %_16.i.i6.i.i.i.i.ptr.i.le, i64 1
  %33 = load i8, ptr addrspace(4) %32, align 1, !range !105, !alias.scope !101, !noalias !104, !noundef !24
  %34 = and i8 %33, 1
  %or.cond.not.i.i.i.i.i = icmp eq i8 %34, 0
  %35 = getelementptr inbounds nuw i8, ptr addrspace(4) %_16.i.i6.i.i.i.i.ptr.i.le, i64 2
  %low2.i.i.i.i.i = load i16, ptr addrspace(4) %35, align 2, !alias.scope !101, !noalias !104, !noundef !24
  %36 = sext i16 %low2.i.i.i.i.i to i64
  %37 = sub nsw i64 0, %36
  %spec.select.i.i.i.i.i = select i1 %or.cond.not.i.i.i.i.i, i64 %36, i64 %37
  %extract14.i = lshr i64 %spec.select.i.i.i.i.i, 2
  %extract.t15.i = trunc i64 %extract14.i to i32
  br label %_RNCINvNvNtNtNtNtCsiNekjdl96nZ_4core4iter6traits8iterator8Iterator8for_each4callTQmRNtCs1FGXjUyVerM_5enums7OperandENCNvB1l_12body_machines_0E0B1l_.exit.i.i

bb5.i.i.i.i.i:
  %38 = getelementptr inbounds nuw i8, ptr addrspace(4) %_16.i.i6.i.i.i.i.ptr.i.le, i64 1
  %parts.sroa.0.0.copyload.i.i.i.i.i = load i8, ptr addrspace(4) %38, align 1, !alias.scope !101, !noalias !104
  %parts.sroa.4.0..sroa_idx.i.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(4) %_16.i.i6.i.i.i.i.ptr.i.le, i64 2
  %parts.sroa.4.0.copyload.i.i.i.i.i = load i8, ptr addrspace(4) %parts.sroa.4.0..sroa_idx.i.i.i.i.i, align 1, !alias.scope !101, !noalias !104
  %parts.sroa.5.0..sroa_idx.i.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(4) %_16.i.i6.i.i.i.i.ptr.i.le, i64 3
  %parts.sroa.5.0.copyload.i.i.i.i.i = load i8, ptr addrspace(4) %parts.sroa.5.0..sroa_idx.i.i.i.i.i, align 1, !alias.scope !101, !noalias !104
  %_0.i.i.i.i.i.i.i.i.i.i.i.i = zext i8 %parts.sroa.0.0.copyload.i.i.i.i.i to i32
  %_0.i.i.i.i.i.i.i.1.i.i.i.i.i = zext i8 %parts.sroa.4.0.copyload.i.i.i.i.i to i32
  %_4.0.i.i.i.i.i.i.1.i.i.i.i.i = mul nuw nsw i32 %_0.i.i.i.i.i.i.i.1.i.i.i.i.i, %_0.i.i.i.i.i.i.i.i.i.i.i.i
  %_0.i.i.i.i.i.i.i.2.i.i.i.i.i = zext i8 %parts.sroa.5.0.copyload.i.i.i.i.i to i32
  %_4.0.i.i.i.i.i.i.2.i.i.i.i.i = mul nuw nsw i32 %_4.0.i.i.i.i.i.i.1.i.i.i.i.i, %_0.i.i.i.i.i.i.i.2.i.i.i.i.i
  %extract16.i = lshr i32 %_4.0.i.i.i.i.i.i.2.i.i.i.i.i, 2
  br label %_RNCINvNvNtNtNtNtCsiNekjdl96nZ_4core4iter6traits8iterator8Iterator8for_each4callTQmRNtCs1FGXjUyVerM_5enums7OperandENCNvB1l_12body_machines_0E0B1l_.exit.i.i

_RNCINvNvNtNtNtNtCsiNekjdl96nZ_4core4iter6traits8iterator8Iterator8for_each4callTQmRNtCs1FGXjUyVerM_5enums7OperandENCNvB1l_12body_machines_0E0B1l_.exit.i.i:
  %number.sroa.0.0.i.i.i.i.off2.i = phi i32 [ %extract.t11.i, %bb9.i.i.i.i.i ], [ %extract.t13.i, %bb8.i.i.i.i.i ], [ %extract.t15.i, %bb2.i.i.i1.i.i ], [ 0, %bb3.i6.i ], [ %extract16.i, %bb5.i.i.i.i.i ]
  store i32 %number.sroa.0.0.i.i.i.i.off2.i, ptr addrspace(4) %_17.i.i911.i.ptr.i, align 4, !alias.scope !106, !noalias !107
  %_7.i.i.i.i = icmp eq i64 %_17.i.i911.i.add.i, 28
  br i1 %_7.i.i.i.i, label %_RINvXsh_NtNtNtCsiNekjdl96nZ_4core4iter8adapters3zipINtB6_3ZipINtNtNtBc_5slice4iter7IterMutmEINtNtB8_7flatten7FlattenINtB10_4IterINtNtBc_6option6OptionNtCs1FGXjUyVerM_5enums7OperandEEEENtB6_8SpecFold9spec_folduNCINvNvNtNtNtBa_6traits8iterator8Iterator8for_each4callTQmRB2o_ENCNvB2q_12body_machines_0E0EB2q_.exit.i, label %bb9.i.i.i

_RINvXsh_NtNtNtCsiNekjdl96nZ_4core4iter8adapters3zipINtB6_3ZipINtNtNtBc_5slice4iter7IterMutmEINtNtB8_7flatten7FlattenINtB10_4IterINtNtBc_6option6OptionNtCs1FGXjUyVerM_5enums7OperandEEEENtB6_8SpecFold9spec_folduNCINvNvNtNtNtBa_6traits8iterator8Iterator8for_each4callTQmRB2o_ENCNvB2q_12body_machines_0E0EB2q_.exit.i:
  %39 = load i8, ptr addrspace(4) %stack.i, align 8, !range !77, !noalias !31, !noundef !24
  %.not2.i = icmp eq i8 %39, -1
  %40 = load i8, ptr addrspace(4) %_4.sroa.5.0.stack.sroa_idx.i, align 8, !range !77, !noalias !31, !noundef !24
  %.not3.not.i = icmp eq i8 %40, -1
  br i1 %.not2.i, label %bb14.i, label %bb13.i

default.unreachable:
  unreachable

default.unreachable10.i:
  unreachable

bb4.i:
  %extract.t.i = trunc nuw i64 %_9.sroa.12.sroa.0.0.insert.insert.i.i to i32
  br label %bb9.i.lr.ph.i.i

bb3.i:
  %_9.sroa.12.sroa.0.0.insert.insert.i53.i = phi i64 [ %_9.sroa.12.sroa.0.0.insert.insert.i.i, %_RINvYINtNtNtCsiNekjdl96nZ_4core5slice4iter4ItermENtNtNtNtBa_4iter6traits8iterator8Iterator8try_folduNCINvNtNtBR_8adapters6copied13copy_try_foldmuINtNtBa_6result6ResultuNtCs1FGXjUyVerM_5enums5FaultENCINvNtB1H_10filter_map19filter_map_try_foldmNtB2I_2OpuB2j_NvB2I_6decodeNCINvNvBL_12try_for_each4callB3S_B2j_NCNvB2I_12body_machine0E0E0E0B2j_EB2I_.exit.i ], [ %number.sroa.0.0.i.i.i.i.i.i.i, %_RNvMCs1FGXjUyVerM_5enumsNtB2_7Operand5value.exit35.i.i.i.i.i.i ]
  %_9.sroa.24.1.i52.i = phi i64 [ %_9.sroa.24.1.i.i, %_RINvYINtNtNtCsiNekjdl96nZ_4core5slice4iter4ItermENtNtNtNtBa_4iter6traits8iterator8Iterator8try_folduNCINvNtNtBR_8adapters6copied13copy_try_foldmuINtNtBa_6result6ResultuNtCs1FGXjUyVerM_5enums5FaultENCINvNtB1H_10filter_map19filter_map_try_foldmNtB2I_2OpuB2j_NvB2I_6decodeNCINvNvBL_12try_for_each4callB3S_B2j_NCNvB2I_12body_machine0E0E0E0B2j_EB2I_.exit.i ], [ %number.sroa.0.0.i15.i.i.i.i.i.i, %_RNvMCs1FGXjUyVerM_5enumsNtB2_7Operand5value.exit35.i.i.i.i.i.i ]
  %_19.i = xor i64 %_9.sroa.24.1.i52.i, %_9.sroa.12.sroa.0.0.insert.insert.i53.i
  %41 = trunc i64 %_19.i to i32
  br label %bb9.i.lr.ph.i.i

bb13.i:
  br i1 %.not3.not.i, label %body_machine.exit, label %bb18.i

bb14.i:
  %42 = select i1 %.not3.not.i, i32 100, i32 0
  br label %body_machine.exit

bb12.thread61.i:
  %cmp.sroa.0.0.i.ph.i = phi i8 [ %_46.i.i, %bb9.i.i ], [ %_24.i.i, %endblock.i ], [ %..i.i, %bb23.i.i ], [ %_36.i.i, %bb7.i7.i ], [ %_39.i.i, %bb8.i10.i ], [ %_21.i.i, %bb1.i.i ], [ 1, %bb22.i.i ]
  %narrow.i.i64.i = add nsw i8 %cmp.sroa.0.0.i.ph.i, 1
  %_4.i.i65.i = zext nneg i8 %narrow.i.i64.i to i32
  %_0.i.i66.i = mul nuw nsw i32 %_4.i.i65.i, 100
  br label %body_machine.exit

bb12.i:
  %_51.i.i = add nuw nsw i8 %50, 1
  %narrow.i.i.i = sub nuw nsw i8 %_51.i.i, %51
  %_4.i.i.i = zext nneg i8 %narrow.i.i.i to i32
  %_0.i.i.i = mul nuw nsw i32 %_4.i.i.i, 100
  br label %body_machine.exit

bb18.i:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !108)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !111)
  switch i8 %39, label %default.unreachable [
    i8 0, label %bb2.i.i
    i8 1, label %bb3.i9.i
    i8 2, label %bb4.i.i
    i8 3, label %bb5.i.i
    i8 4, label %bb1.i.i
  ]

bb2.i.i:
  %43 = icmp eq i8 %40, 0
  br i1 %43, label %bb9.i.i, label %bb1.i.i

bb3.i9.i:
  %44 = icmp eq i8 %40, 1
  br i1 %44, label %bb8.i10.i, label %bb1.i.i

bb4.i.i:
  %45 = icmp eq i8 %40, 2
  br i1 %45, label %bb7.i7.i, label %bb1.i.i

bb5.i.i:
  %46 = icmp eq i8 %40, 3
  br i1 %46, label %loadbb.i, label %bb1.i.i

bb1.i.i:
  %_19.i.i = zext nneg i8 %39 to i64
  %_20.i.i = zext nneg i8 %40 to i64
  %_21.i.i = tail call i8 @llvm.scmp.i8.i64(i64 %_19.i.i, i64 %_20.i.i)
  br label %bb12.thread61.i

bb9.i.i:
  %_43.i.i = load i8, ptr addrspace(4) %_4.sroa.4.0.stack.sroa_idx.i, align 1, !range !100, !alias.scope !108, !noalias !113, !noundef !24
  %_45.i.i = load i8, ptr addrspace(4) %_4.sroa.6.0.stack.sroa_idx.i, align 1, !range !100, !alias.scope !111, !noalias !114, !noundef !24
  %_46.i.i = tail call i8 @llvm.ucmp.i8.i8(i8 %_43.i.i, i8 %_45.i.i)
  br label %bb12.thread61.i

bb8.i10.i:
  %_40.i.i = load i64, ptr addrspace(4) %_4.sroa.4127.0.stack.sroa_idx.i, align 8, !alias.scope !108, !noalias !113, !noundef !24
  %_41.i.i = load i64, ptr addrspace(4) %_4.sroa.6128.0.stack.sroa_idx.i, align 8, !alias.scope !111, !noalias !114, !noundef !24
  %_39.i.i = tail call i8 @llvm.scmp.i8.i64(i64 %_40.i.i, i64 %_41.i.i)
  br label %bb12.thread61.i

bb7.i7.i:
  %47 = getelementptr inbounds nuw i8, ptr addrspace(4) %stack.i, i64 2
  %_37.i.i = load i16, ptr addrspace(4) %47, align 2, !alias.scope !108, !noalias !113, !noundef !24
  %48 = getelementptr inbounds nuw i8, ptr addrspace(4) %stack.i, i64 18
  %_38.i.i = load i16, ptr addrspace(4) %48, align 2, !alias.scope !111, !noalias !114, !noundef !24
  %_36.i.i = tail call i8 @llvm.scmp.i8.i16(i16 %_37.i.i, i16 %_38.i.i)
  %49 = icmp eq i16 %_37.i.i, %_38.i.i
  br i1 %49, label %bb11.i.i, label %bb12.thread61.i

bb11.i.i:
  %50 = load i8, ptr addrspace(4) %_4.sroa.4.0.stack.sroa_idx.i, align 1, !range !105, !alias.scope !108, !noalias !113, !noundef !24
  %.not.i8.i = icmp eq i8 %50, 2
  %51 = load i8, ptr addrspace(4) %_4.sroa.6.0.stack.sroa_idx.i, align 1, !range !105, !alias.scope !111, !noalias !114, !noundef !24
  br i1 %.not.i8.i, label %bb23.i.i, label %bb22.i.i

bb22.i.i:
  %.not5.i.i = icmp eq i8 %51, 2
  br i1 %.not5.i.i, label %bb12.thread61.i, label %bb12.i

bb23.i.i:
  %.not4.i.i = icmp ne i8 %51, 2
  %..i.i = sext i1 %.not4.i.i to i8
  br label %bb12.thread61.i

res_block.i:
  %52 = tail call i16 @llvm.bswap.i16(i16 %57)
  %53 = tail call i16 @llvm.bswap.i16(i16 %56)
  %54 = icmp ult i16 %53, %52
  %55 = select i1 %54, i32 -1, i32 1
  br label %endblock.i

loadbb.i:
  %56 = load i16, ptr addrspace(4) %_4.sroa.4.0.stack.sroa_idx.i, align 1, !noalias !31
  %57 = load i16, ptr addrspace(4) %_4.sroa.6.0.stack.sroa_idx.i, align 1, !noalias !31
  %58 = icmp eq i16 %56, %57
  br i1 %58, label %loadbb204.i, label %res_block.i

loadbb204.i:
  %59 = getelementptr inbounds nuw i8, ptr addrspace(4) %stack.i, i64 3
  %60 = getelementptr inbounds nuw i8, ptr addrspace(4) %stack.i, i64 19
  %61 = load i8, ptr addrspace(4) %59, align 1, !noalias !31
  %62 = load i8, ptr addrspace(4) %60, align 1, !noalias !31
  %63 = zext i8 %61 to i32
  %64 = zext i8 %62 to i32
  %65 = sub nsw i32 %63, %64
  br label %endblock.i

endblock.i:
  %phi.res.i = phi i32 [ %65, %loadbb204.i ], [ %55, %res_block.i ]
  %66 = sext i32 %phi.res.i to i64
  %_24.i.i = tail call i8 @llvm.scmp.i8.i64(i64 %66, i64 0)
  br label %bb12.thread61.i

body_machine.exit:
  %67 = phi i32 [ %_0.i.i66.i, %bb12.thread61.i ], [ %_0.i.i.i, %bb12.i ], [ 200, %bb13.i ], [ %42, %bb14.i ]
  %68 = load i32, ptr addrspace(4) %2, align 4, !alias.scope !29, !noalias !26, !noundef !24
  %69 = add i32 %68, %67
  store i32 %69, ptr addrspace(4) %2, align 4, !alias.scope !29, !noalias !26
  call void @llvm.lifetime.end.p0(ptr nonnull %room0.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %room1.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %room2.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %room3.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %room4.i)
  ret void
}

define spir_kernel void @strings(ptr addrspace(1) nofree writeonly captures(none) %results, ptr addrspace(1) nofree readonly captures(none) %inputs) local_unnamed_addr {
  %room5.i = alloca [64 x i8], align 8
  %room6.i = alloca [4 x i8], align 4
  %id = tail call spir_func i64 @_Z13get_global_idj(i32 0)
  %from = getelementptr inbounds [4 x i8], ptr addrspace(1) %inputs, i64 %id
  %to = getelementptr inbounds [32 x i8], ptr addrspace(1) %results, i64 %id
  %in = addrspacecast ptr addrspace(1) %from to ptr addrspace(4)
  %out = addrspacecast ptr addrspace(1) %to to ptr addrspace(4)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !115)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !118)
  call void @llvm.lifetime.start.p0(ptr nonnull %room5.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %room6.i)
  %_45.i = addrspacecast ptr %room5.i to ptr addrspace(4)
  %buffer.i = addrspacecast ptr %room6.i to ptr addrspace(4)
  %_7.i = load i32, ptr addrspace(4) %in, align 4, !alias.scope !115, !noalias !118, !noundef !24
  %1 = urem i32 %_7.i, 3
  %_5.i = zext nneg i32 %1 to i64
  %2 = getelementptr inbounds nuw [8 x i8], ptr addrspace(4) addrspacecast (ptr addrspace(1) @_RNvCs1FGXjUyVerM_5enums5UNITS to ptr addrspace(4)), i64 %_5.i
  %unit.i = load ptr addrspace(4), ptr addrspace(4) %2, align 8, !noalias !120, !nonnull !24, !align !121, !noundef !24
  %3 = getelementptr inbounds nuw i8, ptr addrspace(4) %unit.i, i64 8
  %_61.1.i = load i64, ptr addrspace(4) %3, align 8, !noalias !120, !noundef !24
  %_14.i = icmp eq i64 %_61.1.i, 0
  %len.sroa.0.04.i.sroa.gep.i = getelementptr inbounds nuw i8, ptr addrspace(4) %buffer.i, i64 1
  %len.sroa.0.04.i.sroa.gep48.i = getelementptr inbounds nuw i8, ptr addrspace(4) %buffer.i, i64 2
  %len.sroa.0.04.i.sroa.gep49.i = getelementptr inbounds nuw i8, ptr addrspace(4) %buffer.i, i64 3
  %len.sroa.0.04.i.sroa.gep50.i = getelementptr inbounds nuw i8, ptr addrspace(4) %buffer.i, i64 4
  br i1 %_14.i, label %panic1.i, label %bb3.i

panic1.i:
  tail call void @llvm.trap()
  unreachable

bb3.i:
  %4 = getelementptr inbounds nuw i8, ptr addrspace(4) %in, i64 4
  %_12.i = load i32, ptr addrspace(4) %4, align 4, !alias.scope !115, !noalias !118, !noundef !24
  %_11.i = zext i32 %_12.i to i64
  %_10.i = urem i64 %_11.i, %_61.1.i
  %_63.0.i = load ptr addrspace(4), ptr addrspace(4) %unit.i, align 8, !noalias !120, !nonnull !24, !align !121, !noundef !24
  %5 = getelementptr inbounds nuw [16 x i8], ptr addrspace(4) %_63.0.i, i64 %_10.i
  %name.0.i = load ptr addrspace(4), ptr addrspace(4) %5, align 8, !noalias !120, !nonnull !24, !noundef !24
  %6 = getelementptr inbounds nuw i8, ptr addrspace(4) %5, i64 8
  %name.1.i = load i64, ptr addrspace(4) %6, align 8, !noalias !120, !noundef !24
  %_70.i = getelementptr inbounds nuw i8, ptr addrspace(4) %name.0.i, i64 %name.1.i
  %.not.i9.i.i = icmp samesign eq i64 %name.1.i, 0
  br i1 %.not.i9.i.i, label %_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5CharsNtNtNtNtB9_4iter6traits12double_ended19DoubleEndedIterator5rfoldmNCNvCs1FGXjUyVerM_5enums12body_strings0EB1O_.exit.thread.i, label %bb17.i.i.i.i

_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5CharsNtNtNtNtB9_4iter6traits12double_ended19DoubleEndedIterator5rfoldmNCNvCs1FGXjUyVerM_5enums12body_strings0EB1O_.exit.thread.i:
  store i32 0, ptr addrspace(4) %out, align 4, !alias.scope !118, !noalias !115
  br label %_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4foldtNCNvCs1FGXjUyVerM_5enums12body_stringss_0EB1w_.exit.i

bb17.i.i.i.i:
  %accum.sroa.0.011.i.i = phi i32 [ %_0.i.i.i, %bb3.i.i ], [ 0, %bb3.i ]
  %self.sroa.2.010.i.i = phi ptr addrspace(4) [ %self.sroa.2.3.ph.i.i, %bb3.i.i ], [ %_70.i, %bb3.i ]
  %_23.i.i.i.i.i = getelementptr inbounds i8, ptr addrspace(4) %self.sroa.2.010.i.i, i64 -1
  %w.i.i.i.i = load i8, ptr addrspace(4) %_23.i.i.i.i.i, align 1, !noalias !122, !noundef !24
  %_6.i.i.i.i = icmp sgt i8 %w.i.i.i.i, -1
  br i1 %_6.i.i.i.i, label %bb3.i.i.i.i, label %bb4.i.i.i.i

bb4.i.i.i.i:
  %7 = icmp ne ptr addrspace(4) %name.0.i, %_23.i.i.i.i.i
  tail call void @llvm.assume(i1 %7)
  %_23.i13.i.i.i.i = getelementptr inbounds i8, ptr addrspace(4) %self.sroa.2.010.i.i, i64 -2
  %z.i.i.i.i = load i8, ptr addrspace(4) %_23.i13.i.i.i.i, align 1, !noalias !122, !noundef !24
  %_27.i.i.i.i = and i8 %z.i.i.i.i, 31
  %8 = zext nneg i8 %_27.i.i.i.i to i32
  %_12.i.i.i.i = icmp slt i8 %z.i.i.i.i, -64
  br i1 %_12.i.i.i.i, label %bb6.i.i.i.i, label %bb13.i.i.i.i

bb3.i.i.i.i:
  %_8.i.i.i.i = zext nneg i8 %w.i.i.i.i to i32
  br label %bb3.i.i

bb6.i.i.i.i:
  %9 = icmp ne ptr addrspace(4) %name.0.i, %_23.i13.i.i.i.i
  tail call void @llvm.assume(i1 %9)
  %_23.i19.i.i.i.i = getelementptr inbounds i8, ptr addrspace(4) %self.sroa.2.010.i.i, i64 -3
  %y.i.i.i.i = load i8, ptr addrspace(4) %_23.i19.i.i.i.i, align 1, !noalias !122, !noundef !24
  %_31.i.i.i.i = and i8 %y.i.i.i.i, 15
  %10 = zext nneg i8 %_31.i.i.i.i to i32
  %_16.i.i.i.i = icmp slt i8 %y.i.i.i.i, -64
  br i1 %_16.i.i.i.i, label %bb8.i.i.i.i, label %bb11.i.i.i.i

bb13.i.i.i.i:
  %self.sroa.2.1.i.i = phi ptr addrspace(4) [ %self.sroa.2.2.i.i, %bb11.i.i.i.i ], [ %_23.i13.i.i.i.i, %bb4.i.i.i.i ]
  %ch.sroa.0.0.i.i.i.i = phi i32 [ %15, %bb11.i.i.i.i ], [ %8, %bb4.i.i.i.i ]
  %_42.i.i.i.i = shl nuw nsw i32 %ch.sroa.0.0.i.i.i.i, 6
  %_44.i.i.i.i = and i8 %w.i.i.i.i, 63
  %_43.i.i.i.i = zext nneg i8 %_44.i.i.i.i to i32
  %11 = or disjoint i32 %_42.i.i.i.i, %_43.i.i.i.i
  br label %bb3.i.i

bb8.i.i.i.i:
  %12 = icmp ne ptr addrspace(4) %name.0.i, %_23.i19.i.i.i.i
  tail call void @llvm.assume(i1 %12)
  %_23.i25.i.i.i.i = getelementptr inbounds i8, ptr addrspace(4) %self.sroa.2.010.i.i, i64 -4
  %x.i.i.i.i = load i8, ptr addrspace(4) %_23.i25.i.i.i.i, align 1, !noalias !122, !noundef !24
  %_35.i.i.i.i = and i8 %x.i.i.i.i, 7
  %13 = zext nneg i8 %_35.i.i.i.i to i32
  %_36.i.i.i.i = shl nuw nsw i32 %13, 6
  %_38.i.i.i.i = and i8 %y.i.i.i.i, 63
  %_37.i.i.i.i = zext nneg i8 %_38.i.i.i.i to i32
  %14 = or disjoint i32 %_36.i.i.i.i, %_37.i.i.i.i
  br label %bb11.i.i.i.i

bb11.i.i.i.i:
  %self.sroa.2.2.i.i = phi ptr addrspace(4) [ %_23.i25.i.i.i.i, %bb8.i.i.i.i ], [ %_23.i19.i.i.i.i, %bb6.i.i.i.i ]
  %ch.sroa.0.1.i.i.i.i = phi i32 [ %14, %bb8.i.i.i.i ], [ %10, %bb6.i.i.i.i ]
  %_39.i.i.i.i = shl nuw nsw i32 %ch.sroa.0.1.i.i.i.i, 6
  %_41.i.i.i.i = and i8 %z.i.i.i.i, 63
  %_40.i.i.i.i = zext nneg i8 %_41.i.i.i.i to i32
  %15 = or disjoint i32 %_39.i.i.i.i, %_40.i.i.i.i
  br label %bb13.i.i.i.i

bb3.i.i:
  %self.sroa.2.3.ph.i.i = phi ptr addrspace(4) [ %self.sroa.2.1.i.i, %bb13.i.i.i.i ], [ %_23.i.i.i.i.i, %bb3.i.i.i.i ]
  %spec.select.i.ph.i.i = phi i32 [ %11, %bb13.i.i.i.i ], [ %_8.i.i.i.i, %bb3.i.i.i.i ]
  %16 = add nsw i32 %spec.select.i.ph.i.i, -97
  %or.cond.i.i.i = icmp ult i32 %16, 26
  %_6.i.i.i = and i32 %spec.select.i.ph.i.i, 95
  %spec.select.i3.i.i = select i1 %or.cond.i.i.i, i32 %_6.i.i.i, i32 %spec.select.i.ph.i.i
  %_4.i.i.i = mul i32 %accum.sroa.0.011.i.i, 7
  %_0.i.i.i = add i32 %spec.select.i3.i.i, %_4.i.i.i
  %.not.i.i.i = icmp eq ptr addrspace(4) %name.0.i, %self.sroa.2.3.ph.i.i
  br i1 %.not.i.i.i, label %_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5CharsNtNtNtNtB9_4iter6traits12double_ended19DoubleEndedIterator5rfoldmNCNvCs1FGXjUyVerM_5enums12body_strings0EB1O_.exit.i, label %bb17.i.i.i.i

_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5CharsNtNtNtNtB9_4iter6traits12double_ended19DoubleEndedIterator5rfoldmNCNvCs1FGXjUyVerM_5enums12body_strings0EB1O_.exit.i:
  store i32 %_0.i.i.i, ptr addrspace(4) %out, align 4, !alias.scope !118, !noalias !115
  %xtraiter.i = and i64 %name.1.i, 1
  %17 = icmp eq i64 %name.1.i, 1
  br i1 %17, label %bb3.i10.epil.preheader.i, label %_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5CharsNtNtNtNtB9_4iter6traits12double_ended19DoubleEndedIterator5rfoldmNCNvCs1FGXjUyVerM_5enums12body_strings0EB1O_.exit.new.i

_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5CharsNtNtNtNtB9_4iter6traits12double_ended19DoubleEndedIterator5rfoldmNCNvCs1FGXjUyVerM_5enums12body_strings0EB1O_.exit.new.i:
  %unroll_iter.i = and i64 %name.1.i, -2
  br label %bb3.i10.i

bb3.i10.i:
  %accum.sroa.0.09.i.i = phi i16 [ 0, %_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5CharsNtNtNtNtB9_4iter6traits12double_ended19DoubleEndedIterator5rfoldmNCNvCs1FGXjUyVerM_5enums12body_strings0EB1O_.exit.new.i ], [ %_0.i.i13.1.i, %bb3.i10.i ]
  %self.sroa.0.08.i.i = phi ptr addrspace(4) [ %name.0.i, %_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5CharsNtNtNtNtB9_4iter6traits12double_ended19DoubleEndedIterator5rfoldmNCNvCs1FGXjUyVerM_5enums12body_strings0EB1O_.exit.new.i ], [ %_16.i.i.i11.1.i, %bb3.i10.i ]
  %niter.i = phi i64 [ 0, %_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5CharsNtNtNtNtB9_4iter6traits12double_ended19DoubleEndedIterator5rfoldmNCNvCs1FGXjUyVerM_5enums12body_strings0EB1O_.exit.new.i ], [ %niter.next.1.i, %bb3.i10.i ]
  %_16.i.i.i11.i = getelementptr inbounds nuw i8, ptr addrspace(4) %self.sroa.0.08.i.i, i64 1
  %v.i.i.i = load i8, ptr addrspace(4) %self.sroa.0.08.i.i, align 1, !noalias !127, !noundef !24
  %_11.i.i.i = lshr i16 %accum.sroa.0.09.i.i, 12
  %_10.i.i.i = trunc nuw nsw i16 %_11.i.i.i to i8
  %byte.masked.i.i.i = and i8 %v.i.i.i, 15
  %18 = xor i8 %byte.masked.i.i.i, %_10.i.i.i
  %_7.i.i.i = zext nneg i8 %18 to i64
  %_4.i.i12.i = shl i16 %accum.sroa.0.09.i.i, 4
  %19 = getelementptr inbounds nuw [2 x i8], ptr addrspace(4) addrspacecast (ptr addrspace(1) @anon.d9a5b3d7c1acd934bc80db755c5ec410.0 to ptr addrspace(4)), i64 %_7.i.i.i
  %_5.i.i.i = load i16, ptr addrspace(4) %19, align 2, !noalias !120, !noundef !24
  %_0.i.i13.i = xor i16 %_5.i.i.i, %_4.i.i12.i
  %_16.i.i.i11.1.i = getelementptr inbounds nuw i8, ptr addrspace(4) %self.sroa.0.08.i.i, i64 2
  %v.i.i.1.i = load i8, ptr addrspace(4) %_16.i.i.i11.i, align 1, !noalias !127, !noundef !24
  %_11.i.i.1.i = lshr i16 %_0.i.i13.i, 12
  %_10.i.i.1.i = trunc nuw nsw i16 %_11.i.i.1.i to i8
  %byte.masked.i.i.1.i = and i8 %v.i.i.1.i, 15
  %20 = xor i8 %byte.masked.i.i.1.i, %_10.i.i.1.i
  %_7.i.i.1.i = zext nneg i8 %20 to i64
  %_4.i.i12.1.i = shl i16 %_0.i.i13.i, 4
  %21 = getelementptr inbounds nuw [2 x i8], ptr addrspace(4) addrspacecast (ptr addrspace(1) @anon.d9a5b3d7c1acd934bc80db755c5ec410.0 to ptr addrspace(4)), i64 %_7.i.i.1.i
  %_5.i.i.1.i = load i16, ptr addrspace(4) %21, align 2, !noalias !120, !noundef !24
  %_0.i.i13.1.i = xor i16 %_5.i.i.1.i, %_4.i.i12.1.i
  %niter.next.1.i = add i64 %niter.i, 2
  %niter.ncmp.1.i = icmp eq i64 %niter.next.1.i, %unroll_iter.i
  br i1 %niter.ncmp.1.i, label %_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4foldtNCNvCs1FGXjUyVerM_5enums12body_stringss_0EB1w_.exit.loopexit.unr-lcssa.i, label %bb3.i10.i

_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4foldtNCNvCs1FGXjUyVerM_5enums12body_stringss_0EB1w_.exit.loopexit.unr-lcssa.i:
  %scevgep.i = getelementptr i8, ptr addrspace(4) %name.0.i, i64 %unroll_iter.i
  %lcmp.mod.not.i = icmp eq i64 %xtraiter.i, 0
  br i1 %lcmp.mod.not.i, label %_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4foldtNCNvCs1FGXjUyVerM_5enums12body_stringss_0EB1w_.exit.loopexit.i, label %bb3.i10.epil.preheader.i

bb3.i10.epil.preheader.i:
  %accum.sroa.0.09.i.epil.init.i = phi i16 [ 0, %_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5CharsNtNtNtNtB9_4iter6traits12double_ended19DoubleEndedIterator5rfoldmNCNvCs1FGXjUyVerM_5enums12body_strings0EB1O_.exit.i ], [ %_0.i.i13.1.i, %_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4foldtNCNvCs1FGXjUyVerM_5enums12body_stringss_0EB1w_.exit.loopexit.unr-lcssa.i ]
  %self.sroa.0.08.i.epil.init.i = phi ptr addrspace(4) [ %name.0.i, %_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5CharsNtNtNtNtB9_4iter6traits12double_ended19DoubleEndedIterator5rfoldmNCNvCs1FGXjUyVerM_5enums12body_strings0EB1O_.exit.i ], [ %scevgep.i, %_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4foldtNCNvCs1FGXjUyVerM_5enums12body_stringss_0EB1w_.exit.loopexit.unr-lcssa.i ]
  %lcmp.mod47.i = trunc i64 %name.1.i to i1
  tail call void @llvm.assume(i1 %lcmp.mod47.i)
  %v.i.i.epil.i = load i8, ptr addrspace(4) %self.sroa.0.08.i.epil.init.i, align 1, !noalias !127, !noundef !24
  %_11.i.i.epil.i = lshr i16 %accum.sroa.0.09.i.epil.init.i, 12
  %_10.i.i.epil.i = trunc nuw nsw i16 %_11.i.i.epil.i to i8
  %byte.masked.i.i.epil.i = and i8 %v.i.i.epil.i, 15
  %22 = xor i8 %byte.masked.i.i.epil.i, %_10.i.i.epil.i
  %_7.i.i.epil.i = zext nneg i8 %22 to i64
  %_4.i.i12.epil.i = shl i16 %accum.sroa.0.09.i.epil.init.i, 4
  %23 = getelementptr inbounds nuw [2 x i8], ptr addrspace(4) addrspacecast (ptr addrspace(1) @anon.d9a5b3d7c1acd934bc80db755c5ec410.0 to ptr addrspace(4)), i64 %_7.i.i.epil.i
  %_5.i.i.epil.i = load i16, ptr addrspace(4) %23, align 2, !noalias !120, !noundef !24
  %_0.i.i13.epil.i = xor i16 %_5.i.i.epil.i, %_4.i.i12.epil.i
  br label %_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4foldtNCNvCs1FGXjUyVerM_5enums12body_stringss_0EB1w_.exit.loopexit.i

_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4foldtNCNvCs1FGXjUyVerM_5enums12body_stringss_0EB1w_.exit.loopexit.i:
  %_0.i.i13.lcssa.i = phi i16 [ %_0.i.i13.1.i, %_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4foldtNCNvCs1FGXjUyVerM_5enums12body_stringss_0EB1w_.exit.loopexit.unr-lcssa.i ], [ %_0.i.i13.epil.i, %bb3.i10.epil.preheader.i ]
  %24 = zext i16 %_0.i.i13.lcssa.i to i32
  br label %_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4foldtNCNvCs1FGXjUyVerM_5enums12body_stringss_0EB1w_.exit.i

_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4foldtNCNvCs1FGXjUyVerM_5enums12body_stringss_0EB1w_.exit.i:
  %accum.sroa.0.0.lcssa.i14.i = phi i32 [ 0, %_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5CharsNtNtNtNtB9_4iter6traits12double_ended19DoubleEndedIterator5rfoldmNCNvCs1FGXjUyVerM_5enums12body_strings0EB1O_.exit.thread.i ], [ %24, %_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4foldtNCNvCs1FGXjUyVerM_5enums12body_stringss_0EB1w_.exit.loopexit.i ]
  %25 = getelementptr inbounds nuw i8, ptr addrspace(4) %out, i64 4
  store i32 %accum.sroa.0.0.lcssa.i14.i, ptr addrspace(4) %25, align 4, !alias.scope !118, !noalias !115
  br label %bb3.i15.i

bb3.i15.i:
  %accum.sroa.0.03.i.i = phi float [ -0.000000e+00, %_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4foldtNCNvCs1FGXjUyVerM_5enums12body_stringss_0EB1w_.exit.i ], [ %_0.sroa.0.0.i.i.i, %bb3.i15.i ]
  %self.sroa.0.02.i.i = phi ptr addrspace(4) [ %unit.i, %_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4foldtNCNvCs1FGXjUyVerM_5enums12body_stringss_0EB1w_.exit.i ], [ %_0.i.i.i.i, %bb3.i15.i ]
  %26 = getelementptr inbounds nuw i8, ptr addrspace(4) %self.sroa.0.02.i.i, i64 16
  %_0.i.i.i.i = load ptr addrspace(4), ptr addrspace(4) %26, align 8, !noalias !130, !align !121, !noundef !24
  %27 = getelementptr inbounds nuw i8, ptr addrspace(4) %self.sroa.0.02.i.i, i64 24
  %_4.sroa.0.0.copyload.i.i.i = load i32, ptr addrspace(4) %27, align 8, !alias.scope !135, !noalias !120
  %_4.sroa.4.0..sroa_idx.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(4) %self.sroa.0.02.i.i, i64 28
  %_4.sroa.4.0.copyload.i.i.i = load float, ptr addrspace(4) %_4.sroa.4.0..sroa_idx.i.i.i, align 4, !alias.scope !135, !noalias !120
  %_4.sroa.5.0..sroa_idx.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(4) %self.sroa.0.02.i.i, i64 32
  %_4.sroa.5.0.copyload.i.i.i = load i8, ptr addrspace(4) %_4.sroa.5.0..sroa_idx.i.i.i, align 8, !alias.scope !135, !noalias !120
  %28 = trunc nuw i32 %_4.sroa.0.0.copyload.i.i.i to i1
  %_5.i.i.i.i.i = sitofp i8 %_4.sroa.5.0.copyload.i.i.i to float
  %_0.i.i.i.i.i = fmul float %_4.sroa.4.0.copyload.i.i.i, %_5.i.i.i.i.i
  %_0.i1.i.i.i.i = fadd float %accum.sroa.0.03.i.i, %_0.i.i.i.i.i
  %_0.sroa.0.0.i.i.i = select i1 %28, float %_0.i1.i.i.i.i, float %accum.sroa.0.03.i.i
  %.not.i.i16.i = icmp eq ptr addrspace(4) %_0.i.i.i.i, null
  br i1 %.not.i.i16.i, label %_RINvYINtNtNtNtCsiNekjdl96nZ_4core4iter7sources10successors10SuccessorsRNtCs1FGXjUyVerM_5enums4UnitNCNvB19_12body_stringss0_0ENtNtNtBa_6traits8iterator8Iterator4foldfNCINvNtNtBa_8adapters10filter_map15filter_map_foldB16_TfaEfNCB1A_s1_0NCINvNtB2K_3map8map_foldB3v_ffNCB1A_s2_0NCINvXs22_NtB23_5accumfNtB4y_3Sum3sumINtB3P_3MapINtB2I_9FilterMapB3_B3A_EB4e_EE0E0E0EB19_.exit.i, label %bb3.i15.i

_RINvYINtNtNtNtCsiNekjdl96nZ_4core4iter7sources10successors10SuccessorsRNtCs1FGXjUyVerM_5enums4UnitNCNvB19_12body_stringss0_0ENtNtNtBa_6traits8iterator8Iterator4foldfNCINvNtNtBa_8adapters10filter_map15filter_map_foldB16_TfaEfNCB1A_s1_0NCINvNtB2K_3map8map_foldB3v_ffNCB1A_s2_0NCINvXs22_NtB23_5accumfNtB4y_3Sum3sumINtB3P_3MapINtB2I_9FilterMapB3_B3A_EB4e_EE0E0E0EB19_.exit.i:
  %29 = getelementptr inbounds nuw i8, ptr addrspace(4) %out, i64 8
  store float %_0.sroa.0.0.i.i.i, ptr addrspace(4) %29, align 4, !alias.scope !118, !noalias !115
  switch i64 %name.1.i, label %bb1.i.i.i.i.preheader [
    i64 1, label %bb23.i
    i64 2, label %bb26.i
    i64 4, label %bb29.i
  ]

bb23.i:
  %lhsc.i = load i8, ptr addrspace(4) %name.0.i, align 1, !noalias !120
  %_29.i = icmp eq i8 %lhsc.i, 109
  br i1 %_29.i, label %bb11.i, label %bb1.i.i.i.i.preheader

bb26.i:
  %30 = load i16, ptr addrspace(4) %name.0.i, align 1, !noalias !120
  %.not2.i = icmp eq i16 %30, 29798
  br i1 %.not2.i, label %bb11.i, label %bb1.i.i.i.i.preheader

bb29.i:
  %31 = load i32, ptr addrspace(4) %name.0.i, align 1, !noalias !120
  %.not.i = icmp eq i32 %31, 1953460070
  br i1 %.not.i, label %bb11.i, label %bb1.i.i.i.i.preheader

bb1.i.i.i.i.preheader:
  br label %bb1.i.i.i.i

bb1.i.i.i.i:
  %32 = phi i64 [ %39, %bb3.i.i.i17.i ], [ 0, %bb1.i.i.i.i.preheader ]
  %_16.i26.i.i11.i.i.i.i = phi ptr addrspace(4) [ %subtracted.i.i.i.i.i.i, %bb3.i.i.i17.i ], [ %name.0.i, %bb1.i.i.i.i.preheader ]
  %accum.sroa.0.0.i.i.i.i = phi i32 [ %spec.select.i.i.i.i.i, %bb3.i.i.i17.i ], [ 0, %bb1.i.i.i.i.preheader ]
  %33 = ptrtoint ptr addrspace(4) %_16.i26.i.i11.i.i.i.i to i64
  %_6.i.i.i.i.i.i.i = icmp eq ptr addrspace(4) %_16.i26.i.i11.i.i.i.i, %_70.i
  br i1 %_6.i.i.i.i.i.i.i, label %bb11.i, label %bb15.i.i.i.i.i.i

bb15.i.i.i.i.i.i:
  %_16.i.i.i.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(4) %_16.i26.i.i11.i.i.i.i, i64 1
  %x.i.i.i.i.i.i = load i8, ptr addrspace(4) %_16.i26.i.i11.i.i.i.i, align 1, !noalias !141, !noundef !24
  %_7.i.i.i.i.i.i = icmp sgt i8 %x.i.i.i.i.i.i, -1
  br i1 %_7.i.i.i.i.i.i, label %bb3.i.i.i.i.i.i, label %bb4.i.i.i.i.i.i

bb4.i.i.i.i.i.i:
  %_33.i.i.i.i.i.i = and i8 %x.i.i.i.i.i.i, 31
  %init.i.i.i.i.i.i = zext nneg i8 %_33.i.i.i.i.i.i to i32
  %_6.i10.i.i.i.i.i.i = icmp ne ptr addrspace(4) %_16.i.i.i.i.i.i.i, %_70.i
  tail call void @llvm.assume(i1 %_6.i10.i.i.i.i.i.i)
  %_16.i12.i.i.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(4) %_16.i26.i.i11.i.i.i.i, i64 2
  %y.i.i.i.i.i.i = load i8, ptr addrspace(4) %_16.i.i.i.i.i.i.i, align 1, !noalias !141, !noundef !24
  %_36.i.i.i.i.i.i = shl nuw nsw i32 %init.i.i.i.i.i.i, 6
  %_38.i.i.i.i.i.i = and i8 %y.i.i.i.i.i.i, 63
  %_37.i.i.i.i.i.i = zext nneg i8 %_38.i.i.i.i.i.i to i32
  %34 = or disjoint i32 %_36.i.i.i.i.i.i, %_37.i.i.i.i.i.i
  %_14.i.i.i.i.i.i = icmp samesign ugt i8 %x.i.i.i.i.i.i, -33
  br i1 %_14.i.i.i.i.i.i, label %bb6.i.i.i.i.i.i, label %bb3.i.i.i17.i

bb3.i.i.i.i.i.i:
  %_8.i.i.i.i.i.i = zext nneg i8 %x.i.i.i.i.i.i to i32
  br label %bb3.i.i.i17.i

bb6.i.i.i.i.i.i:
  %_6.i17.i.i.i.i.i.i = icmp ne ptr addrspace(4) %_16.i12.i.i.i.i.i.i, %_70.i
  tail call void @llvm.assume(i1 %_6.i17.i.i.i.i.i.i)
  %_16.i19.i.i.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(4) %_16.i26.i.i11.i.i.i.i, i64 3
  %z.i.i.i.i.i.i = load i8, ptr addrspace(4) %_16.i12.i.i.i.i.i.i, align 1, !noalias !141, !noundef !24
  %_41.i.i.i.i.i.i = shl nuw nsw i32 %_37.i.i.i.i.i.i, 6
  %_43.i.i.i.i.i.i = and i8 %z.i.i.i.i.i.i, 63
  %_42.i.i.i.i.i.i = zext nneg i8 %_43.i.i.i.i.i.i to i32
  %y_z.i.i.i.i.i.i = or disjoint i32 %_41.i.i.i.i.i.i, %_42.i.i.i.i.i.i
  %_21.i.i.i.i.i.i = shl nuw nsw i32 %init.i.i.i.i.i.i, 12
  %35 = or disjoint i32 %y_z.i.i.i.i.i.i, %_21.i.i.i.i.i.i
  %_22.i.i.i.i.i.i = icmp samesign ugt i8 %x.i.i.i.i.i.i, -17
  br i1 %_22.i.i.i.i.i.i, label %bb8.i.i.i.i.i.i, label %bb3.i.i.i17.i

bb8.i.i.i.i.i.i:
  %_6.i24.i.i.i.i.i.i = icmp ne ptr addrspace(4) %_16.i19.i.i.i.i.i.i, %_70.i
  tail call void @llvm.assume(i1 %_6.i24.i.i.i.i.i.i)
  %_16.i26.i.i.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(4) %_16.i26.i.i11.i.i.i.i, i64 4
  %w.i.i.i.i.i.i = load i8, ptr addrspace(4) %_16.i19.i.i.i.i.i.i, align 1, !noalias !141, !noundef !24
  %_27.i.i.i.i.i.i = shl nuw nsw i32 %init.i.i.i.i.i.i, 18
  %_26.i.i.i.i.i.i = and i32 %_27.i.i.i.i.i.i, 1835008
  %_46.i.i.i.i.i.i = shl nuw nsw i32 %y_z.i.i.i.i.i.i, 6
  %_48.i.i.i.i.i.i = and i8 %w.i.i.i.i.i.i, 63
  %_47.i.i.i.i.i.i = zext nneg i8 %_48.i.i.i.i.i.i to i32
  %_28.i.i.i.i.i.i = or disjoint i32 %_46.i.i.i.i.i.i, %_47.i.i.i.i.i.i
  %36 = or disjoint i32 %_28.i.i.i.i.i.i, %_26.i.i.i.i.i.i
  br label %bb3.i.i.i17.i

bb3.i.i.i17.i:
  %subtracted.i.i.i.i.i.i = phi ptr addrspace(4) [ %_16.i19.i.i.i.i.i.i, %bb6.i.i.i.i.i.i ], [ %_16.i26.i.i.i.i.i.i, %bb8.i.i.i.i.i.i ], [ %_16.i12.i.i.i.i.i.i, %bb4.i.i.i.i.i.i ], [ %_16.i.i.i.i.i.i.i, %bb3.i.i.i.i.i.i ]
  %_0.sroa.4.0.i.ph.i.i.i.i.i = phi i32 [ %35, %bb6.i.i.i.i.i.i ], [ %36, %bb8.i.i.i.i.i.i ], [ %34, %bb4.i.i.i.i.i.i ], [ %_8.i.i.i.i.i.i, %bb3.i.i.i.i.i.i ]
  %37 = icmp samesign ult i32 %_0.sroa.4.0.i.ph.i.i.i.i.i, 1114112
  tail call void @llvm.assume(i1 %37)
  %38 = ptrtoint ptr addrspace(4) %subtracted.i.i.i.i.i.i to i64
  %_10.i.i.i.i.i = sub i64 %32, %33
  %39 = add i64 %_10.i.i.i.i.i, %38
  %40 = add nsw i32 %_0.sroa.4.0.i.ph.i.i.i.i.i, -48
  %_14.i.i.i.i.i.i.i = icmp ugt i32 %40, 9
  %41 = trunc i64 %32 to i32
  %42 = and i32 %41, 31
  %_5.i.i.i.i.i.i = shl i32 %40, %42
  %_4.0.i.i.i.i.i.i.i = select i1 %_14.i.i.i.i.i.i.i, i32 0, i32 %_5.i.i.i.i.i.i
  %spec.select.i.i.i.i.i = add i32 %_4.0.i.i.i.i.i.i.i, %accum.sroa.0.0.i.i.i.i
  br i1 %_14.i.i.i.i.i.i.i, label %bb11.i, label %bb1.i.i.i.i

bb11.i:
  %_26.sroa.0.0.i = phi i32 [ 2, %bb29.i ], [ 1, %bb23.i ], [ 1, %bb26.i ], [ %accum.sroa.0.0.i.i.i.i, %bb1.i.i.i.i ], [ %spec.select.i.i.i.i.i, %bb3.i.i.i17.i ]
  %43 = getelementptr inbounds nuw i8, ptr addrspace(4) %out, i64 12
  store i32 %_26.sroa.0.0.i, ptr addrspace(4) %43, align 4, !alias.scope !118, !noalias !115
  store i32 0, ptr addrspace(4) %buffer.i, align 4, !noalias !120
  %44 = getelementptr inbounds nuw i8, ptr addrspace(4) %in, i64 8
  %_36.i = load i32, ptr addrspace(4) %44, align 4, !alias.scope !115, !noalias !118, !noundef !24
  %45 = getelementptr inbounds nuw i8, ptr addrspace(4) %in, i64 12
  %_39.i = load i32, ptr addrspace(4) %45, align 4, !alias.scope !115, !noalias !118, !noundef !24
  %_38.i = urem i32 %_39.i, 15
  %_37.i = add nuw nsw i32 %_38.i, 11
  %_35.i = lshr i32 %_36.i, %_37.i
  %_121.i = xor i32 %_35.i, 55296
  %46 = add nsw i32 %_121.i, -1114112
  %_119.i = icmp ult i32 %46, -1112064
  %spec.select9.i = select i1 %_119.i, i32 63, i32 %_35.i
  %_11.i.i = icmp samesign ult i32 %spec.select9.i, 128
  br i1 %_11.i.i, label %bb13.i.i.i, label %bb5.i.i

bb5.i.i:
  %_12.i.i = icmp samesign ult i32 %spec.select9.i, 2048
  %47 = trunc i32 %spec.select9.i to i8
  %_5.i.i18.i = and i8 %47, 63
  %last1.i.i.i = or disjoint i8 %_5.i.i18.i, -128
  %_10.i.i19.i = lshr i32 %spec.select9.i, 6
  %48 = trunc i32 %_10.i.i19.i to i8
  %_8.i.i.i = and i8 %48, 63
  %last2.i.i.i = or disjoint i8 %_8.i.i.i, -128
  %_14.i.i.i = lshr i32 %spec.select9.i, 12
  %49 = trunc i32 %_14.i.i.i to i8
  %_12.i.i.i = and i8 %49, 63
  %last3.i.i.i = or disjoint i8 %_12.i.i.i, -128
  %_18.i.i.i = lshr i32 %spec.select9.i, 18
  %_16.i.i.i = trunc nuw nsw i32 %_18.i.i.i to i8
  %last4.i.i.i = or disjoint i8 %_16.i.i.i, -16
  br i1 %_12.i.i, label %bb1.i.i.i, label %bb2.i.i.i

bb13.i.i.i:
  %50 = trunc nuw nsw i32 %spec.select9.i to i8
  store i8 %50, ptr addrspace(4) %buffer.i, align 4, !alias.scope !152, !noalias !120
  br label %_RNvNtNtCsiNekjdl96nZ_4core4char7methods15encode_utf8_raw.exit.i

bb1.i.i.i:
  %51 = or disjoint i8 %48, -64
  store i8 %51, ptr addrspace(4) %buffer.i, align 4, !alias.scope !152, !noalias !120
  store i8 %last1.i.i.i, ptr addrspace(4) %len.sroa.0.04.i.sroa.gep.i, align 1, !alias.scope !152, !noalias !120
  br label %_RNvNtNtCsiNekjdl96nZ_4core4char7methods15encode_utf8_raw.exit.i

bb2.i.i.i:
  %_13.i.i = icmp samesign ult i32 %spec.select9.i, 65536
  br i1 %_13.i.i, label %bb3.i.i.i, label %bb4.i.i.i

bb3.i.i.i:
  %52 = or disjoint i8 %49, -32
  store i8 %52, ptr addrspace(4) %buffer.i, align 4, !alias.scope !152, !noalias !120
  store i8 %last2.i.i.i, ptr addrspace(4) %len.sroa.0.04.i.sroa.gep.i, align 1, !alias.scope !152, !noalias !120
  store i8 %last1.i.i.i, ptr addrspace(4) %len.sroa.0.04.i.sroa.gep48.i, align 2, !alias.scope !152, !noalias !120
  br label %_RNvNtNtCsiNekjdl96nZ_4core4char7methods15encode_utf8_raw.exit.i

bb4.i.i.i:
  store i8 %last4.i.i.i, ptr addrspace(4) %buffer.i, align 4, !alias.scope !152, !noalias !120
  store i8 %last3.i.i.i, ptr addrspace(4) %len.sroa.0.04.i.sroa.gep.i, align 1, !alias.scope !152, !noalias !120
  store i8 %last2.i.i.i, ptr addrspace(4) %len.sroa.0.04.i.sroa.gep48.i, align 2, !alias.scope !152, !noalias !120
  store i8 %last1.i.i.i, ptr addrspace(4) %len.sroa.0.04.i.sroa.gep49.i, align 1, !alias.scope !152, !noalias !120
  br label %_RNvNtNtCsiNekjdl96nZ_4core4char7methods15encode_utf8_raw.exit.i

_RNvNtNtCsiNekjdl96nZ_4core4char7methods15encode_utf8_raw.exit.i:
  %len.sroa.0.04.i.sroa.phi.i = phi ptr addrspace(4) [ %len.sroa.0.04.i.sroa.gep.i, %bb13.i.i.i ], [ %len.sroa.0.04.i.sroa.gep48.i, %bb1.i.i.i ], [ %len.sroa.0.04.i.sroa.gep49.i, %bb3.i.i.i ], [ %len.sroa.0.04.i.sroa.gep50.i, %bb4.i.i.i ]
  %len.sroa.0.04.i.i = phi i64 [ 1, %bb13.i.i.i ], [ 2, %bb1.i.i.i ], [ 3, %bb3.i.i.i ], [ 4, %bb4.i.i.i ]
  %53 = getelementptr inbounds nuw i8, ptr addrspace(4) %in, i64 16
  %_43.i = load i32, ptr addrspace(4) %53, align 4, !alias.scope !115, !noalias !118, !noundef !24
  %_42.i = and i32 %_43.i, 1
  %54 = icmp eq i32 %_42.i, 0
  br i1 %54, label %bb3.i21.preheader.i, label %bb15.i

bb15.i:
  store ptr addrspace(4) addrspacecast (ptr addrspace(1) @alloc_f64b0b8e54a250a8dcb07d1dc6a89585 to ptr addrspace(4)), ptr addrspace(4) %_45.i, align 8, !noalias !120
  %55 = getelementptr inbounds nuw i8, ptr addrspace(4) %_45.i, i64 8
  store i64 5, ptr addrspace(4) %55, align 8, !noalias !120
  %56 = getelementptr inbounds nuw i8, ptr addrspace(4) %_45.i, i64 16
  store ptr addrspace(4) addrspacecast (ptr addrspace(1) @alloc_f6a3505da3f6bedd69d7f37f5482d08b to ptr addrspace(4)), ptr addrspace(4) %56, align 8, !noalias !120
  %57 = getelementptr inbounds nuw i8, ptr addrspace(4) %_45.i, i64 24
  store i64 4, ptr addrspace(4) %57, align 8, !noalias !120
  %58 = getelementptr inbounds nuw i8, ptr addrspace(4) %_45.i, i64 32
  store ptr addrspace(4) addrspacecast (ptr addrspace(1) @alloc_42a28166acbf0c5d441a1e386b10f434 to ptr addrspace(4)), ptr addrspace(4) %58, align 8, !noalias !120
  %59 = getelementptr inbounds nuw i8, ptr addrspace(4) %_45.i, i64 40
  store i64 5, ptr addrspace(4) %59, align 8, !noalias !120
  %60 = getelementptr inbounds nuw i8, ptr addrspace(4) %_45.i, i64 48
  store ptr addrspace(4) addrspacecast (ptr addrspace(1) @alloc_ecbf0ed374a3d65ecd4e3d3e2cc77b0d to ptr addrspace(4)), ptr addrspace(4) %60, align 8, !noalias !120
  %61 = getelementptr inbounds nuw i8, ptr addrspace(4) %_45.i, i64 56
  store i64 4, ptr addrspace(4) %61, align 8, !noalias !120
  %62 = getelementptr inbounds nuw i8, ptr addrspace(4) %in, i64 20
  %_48.i = load i32, ptr addrspace(4) %62, align 4, !alias.scope !115, !noalias !118, !noundef !24
  %63 = and i32 %_48.i, 3
  %_46.i = zext nneg i32 %63 to i64
  %64 = getelementptr inbounds nuw [16 x i8], ptr addrspace(4) %_45.i, i64 %_46.i
  %65 = load ptr addrspace(4), ptr addrspace(4) %64, align 8, !noalias !120, !nonnull !24, !noundef !24
  %66 = getelementptr inbounds nuw i8, ptr addrspace(4) %64, i64 8
  %67 = load i64, ptr addrspace(4) %66, align 8, !noalias !120, !noundef !24
  %_134.i = getelementptr inbounds nuw i8, ptr addrspace(4) %65, i64 %67
  %_6.i.i.not7.i20.i = icmp samesign eq i64 %67, 0
  br i1 %_6.i.i.not7.i20.i, label %_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4foldmNCINvNtNtBN_8adapters3map8map_foldhmmNvYmINtNtB9_7convert4FromhE4fromNCINvXsy_NtBL_5accummNtB2I_3Sum3sumINtB1x_3MapB3_B23_EE0E0ECs1FGXjUyVerM_5enums.exit.i, label %bb3.i21.preheader.i

bb3.i21.preheader.i:
  %_13439.i = phi ptr addrspace(4) [ %_134.i, %bb15.i ], [ %len.sroa.0.04.i.sroa.phi.i, %_RNvNtNtCsiNekjdl96nZ_4core4char7methods15encode_utf8_raw.exit.i ]
  %chosen.sroa.4.037.i = phi i64 [ %67, %bb15.i ], [ %len.sroa.0.04.i.i, %_RNvNtNtCsiNekjdl96nZ_4core4char7methods15encode_utf8_raw.exit.i ]
  %chosen.sroa.0.035.i = phi ptr addrspace(4) [ %65, %bb15.i ], [ %buffer.i, %_RNvNtNtCsiNekjdl96nZ_4core4char7methods15encode_utf8_raw.exit.i ]
  %_1343940.i = ptrtoint ptr addrspace(4) %_13439.i to i64
  %chosen.sroa.0.03541.i = ptrtoint ptr addrspace(4) %chosen.sroa.0.035.i to i64
  %68 = sub i64 %_1343940.i, %chosen.sroa.0.03541.i
  %min.iters.check.i = icmp ult i64 %68, 8
  br i1 %min.iters.check.i, label %bb3.i21.i.preheader, label %vector.ph.i

vector.ph.i:
  %n.vec.i = and i64 %68, -8
  br label %vector.body.i

vector.body.i:
  %index.i = phi i64 [ 0, %vector.ph.i ], [ %index.next.i, %vector.body.i ]
  %vec.phi.i = phi <4 x i32> [ zeroinitializer, %vector.ph.i ], [ %72, %vector.body.i ]
  %vec.phi42.i = phi <4 x i32> [ zeroinitializer, %vector.ph.i ], [ %73, %vector.body.i ]
  %next.gep.i = getelementptr i8, ptr addrspace(4) %chosen.sroa.0.035.i, i64 %index.i
  %69 = getelementptr i8, ptr addrspace(4) %next.gep.i, i64 4
  %wide.load.i = load <4 x i8>, ptr addrspace(4) %next.gep.i, align 1, !noalias !155
  %wide.load43.i = load <4 x i8>, ptr addrspace(4) %69, align 1, !noalias !155
  %70 = zext <4 x i8> %wide.load.i to <4 x i32>
  %71 = zext <4 x i8> %wide.load43.i to <4 x i32>
  %72 = add <4 x i32> %vec.phi.i, %70
  %73 = add <4 x i32> %vec.phi42.i, %71
  %index.next.i = add nuw i64 %index.i, 8
  %74 = icmp eq i64 %index.next.i, %n.vec.i
  br i1 %74, label %middle.block.i, label %vector.body.i, !llvm.loop !158

middle.block.i:
  %75 = getelementptr i8, ptr addrspace(4) %chosen.sroa.0.035.i, i64 %n.vec.i
  %bin.rdx.i = add <4 x i32> %73, %72
  %76 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %bin.rdx.i)
  %cmp.n.i = icmp eq i64 %68, %n.vec.i
  br i1 %cmp.n.i, label %_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4foldmNCINvNtNtBN_8adapters3map8map_foldhmmNvYmINtNtB9_7convert4FromhE4fromNCINvXsy_NtBL_5accummNtB2I_3Sum3sumINtB1x_3MapB3_B23_EE0E0ECs1FGXjUyVerM_5enums.exit.i, label %bb3.i21.i.preheader

bb3.i21.i.preheader:
  %accum.sroa.0.09.i22.i.ph = phi i32 [ %76, %middle.block.i ], [ 0, %bb3.i21.preheader.i ]
  %self.sroa.0.08.i23.i.ph = phi ptr addrspace(4) [ %75, %middle.block.i ], [ %chosen.sroa.0.035.i, %bb3.i21.preheader.i ]
  br label %bb3.i21.i

bb3.i21.i:
  %accum.sroa.0.09.i22.i = phi i32 [ %_4.0.i.i.i.i, %bb3.i21.i ], [ %accum.sroa.0.09.i22.i.ph, %bb3.i21.i.preheader ]
  %self.sroa.0.08.i23.i = phi ptr addrspace(4) [ %_16.i.i.i24.i, %bb3.i21.i ], [ %self.sroa.0.08.i23.i.ph, %bb3.i21.i.preheader ]
  %_16.i.i.i24.i = getelementptr inbounds nuw i8, ptr addrspace(4) %self.sroa.0.08.i23.i, i64 1
  %v.i.i25.i = load i8, ptr addrspace(4) %self.sroa.0.08.i23.i, align 1, !noalias !155, !noundef !24
  %_0.i.i.i.i26.i = zext i8 %v.i.i25.i to i32
  %_4.0.i.i.i.i = add i32 %accum.sroa.0.09.i22.i, %_0.i.i.i.i26.i
  %_6.i.i.not.i27.i = icmp eq ptr addrspace(4) %_16.i.i.i24.i, %_13439.i
  br i1 %_6.i.i.not.i27.i, label %_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4foldmNCINvNtNtBN_8adapters3map8map_foldhmmNvYmINtNtB9_7convert4FromhE4fromNCINvXsy_NtBL_5accummNtB2I_3Sum3sumINtB1x_3MapB3_B23_EE0E0ECs1FGXjUyVerM_5enums.exit.i, label %bb3.i21.i, !llvm.loop !161

_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4foldmNCINvNtNtBN_8adapters3map8map_foldhmmNvYmINtNtB9_7convert4FromhE4fromNCINvXsy_NtBL_5accummNtB2I_3Sum3sumINtB1x_3MapB3_B23_EE0E0ECs1FGXjUyVerM_5enums.exit.i:
  %chosen.sroa.4.038.i = phi i64 [ 0, %bb15.i ], [ %chosen.sroa.4.037.i, %middle.block.i ], [ %chosen.sroa.4.037.i, %bb3.i21.i ]
  %chosen.sroa.0.036.i = phi ptr addrspace(4) [ %65, %bb15.i ], [ %chosen.sroa.0.035.i, %middle.block.i ], [ %chosen.sroa.0.035.i, %bb3.i21.i ]
  %accum.sroa.0.0.lcssa.i29.i = phi i32 [ 0, %bb15.i ], [ %76, %middle.block.i ], [ %_4.0.i.i.i.i, %bb3.i21.i ]
  %77 = getelementptr inbounds nuw i8, ptr addrspace(4) %out, i64 16
  store i32 %accum.sroa.0.0.lcssa.i29.i, ptr addrspace(4) %77, align 4, !alias.scope !118, !noalias !115
  %spec.store.select.i = call i64 @llvm.umin.i64(i64 %chosen.sroa.4.038.i, i64 %name.1.i)
  %more.i.i5.not = icmp eq i64 %spec.store.select.i, 0
  br i1 %more.i.i5.not, label %body_strings.exit, label %step.i.i

test.i.i:
  %next.i.i = add nuw i64 %at.i.i6, 1
  %more.i.i = icmp ult i64 %next.i.i, %spec.store.select.i
  br i1 %more.i.i, label %step.i.i, label %body_strings.exit

step.i.i:
  %at.i.i6 = phi i64 [ %next.i.i, %test.i.i ], [ 0, %_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4foldmNCINvNtNtBN_8adapters3map8map_foldhmmNvYmINtNtB9_7convert4FromhE4fromNCINvXsy_NtBL_5accummNtB2I_3Sum3sumINtB1x_3MapB3_B23_EE0E0ECs1FGXjUyVerM_5enums.exit.i ]
  %a.at.i.i = getelementptr i8, ptr addrspace(4) %chosen.sroa.0.036.i, i64 %at.i.i6
  %b.at.i.i = getelementptr i8, ptr addrspace(4) %name.0.i, i64 %at.i.i6
  %left.i.i = load i8, ptr addrspace(4) %a.at.i.i, align 1, !noalias !120
  %right.i.i = load i8, ptr addrspace(4) %b.at.i.i, align 1, !noalias !120
  %same.i.i = icmp eq i8 %left.i.i, %right.i.i
  br i1 %same.i.i, label %test.i.i, label %done.split.loop.exit.i.i

done.split.loop.exit.i.i:
  %order.le.i.i = call i32 @llvm.ucmp.i32.i8(i8 %left.i.i, i8 %right.i.i)
  br label %body_strings.exit

body_strings.exit:
  %result.i.i = phi i32 [ %order.le.i.i, %done.split.loop.exit.i.i ], [ 0, %_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4foldmNCINvNtNtBN_8adapters3map8map_foldhmmNvYmINtNtB9_7convert4FromhE4fromNCINvXsy_NtBL_5accummNtB2I_3Sum3sumINtB1x_3MapB3_B23_EE0E0ECs1FGXjUyVerM_5enums.exit.i ], [ 0, %test.i.i ]
  %78 = sext i32 %result.i.i to i64
  %79 = icmp eq i32 %result.i.i, 0
  %_140.i = sub i64 %chosen.sroa.4.038.i, %name.1.i
  %spec.select.i = select i1 %79, i64 %_140.i, i64 %78
  %_54.i = call i8 @llvm.scmp.i8.i64(i64 %spec.select.i, i64 0)
  %switch.tableidx.i = add nsw i8 %_54.i, 1
  %switch.idx.cast.i = zext i8 %switch.tableidx.i to i32
  %switch.idx.mult.i = mul nuw nsw i32 %switch.idx.cast.i, 10
  %switch.offset.i = add nuw nsw i32 %switch.idx.mult.i, 10
  %80 = getelementptr inbounds nuw i8, ptr addrspace(4) %out, i64 20
  store i32 %switch.offset.i, ptr addrspace(4) %80, align 4, !alias.scope !118, !noalias !115
  %_57.i = icmp eq ptr addrspace(4) %unit.i, addrspacecast (ptr addrspace(1) @_RNvCs1FGXjUyVerM_5enums4FOOT to ptr addrspace(4))
  %_56.i = zext i1 %_57.i to i32
  %81 = getelementptr inbounds nuw i8, ptr addrspace(4) %out, i64 24
  store i32 %_56.i, ptr addrspace(4) %81, align 4, !alias.scope !118, !noalias !115
  call void @llvm.lifetime.end.p0(ptr nonnull %room5.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %room6.i)
  ret void
}

declare range(i32 -1, 2) i32 @llvm.ucmp.i32.i8(i8, i8) #3

declare void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) noalias writeonly captures(none), ptr addrspace(4) noalias readonly captures(none), i64, i1 immarg) #6

declare void @llvm.memmove.p4.p4.i64(ptr addrspace(4) writeonly captures(none), ptr addrspace(4) readonly captures(none), i64, i1 immarg) #6

declare void @llvm.lifetime.start.p0(ptr captures(none)) #7

declare void @llvm.lifetime.end.p0(ptr captures(none)) #7

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind nonlazybind willreturn memory(argmem: write) uwtable }
attributes #1 = { noinline nounwind nonlazybind memory(argmem: readwrite, inaccessiblemem: write) uwtable }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #5 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #6 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { nounwind }

!llvm.module.flags = !{!18, !19, !20}
!llvm.ident = !{!21}

!0 = !{i64 -4507538349904427825}
!1 = !{i64 -2322050191615290742}
!2 = !{i64 -1456218040188136808}
!3 = !{i64 7149448005074652505}
!4 = !{i64 -2040342150472963545}
!5 = !{i64 7566043688313311420}
!6 = !{i64 -5909398228116354503}
!7 = !{i64 -1122794716050730067}
!8 = !{i64 4688942117097629136}
!9 = !{i64 -1348409164265465628}
!10 = !{i64 1614342826473232897}
!11 = !{i64 -6418787482556999150}
!12 = !{i64 -7627793110265615704}
!13 = !{i64 -7325313819025450103}
!14 = !{i64 347798478108088113}
!15 = !{i64 4266848720506470773}
!16 = !{i64 4517068557832804314}
!17 = !{i64 2940855877289456017}
!18 = !{i32 8, !"PIC Level", i32 2}
!19 = !{i32 2, !"RtLibUseGOT", i32 1}
!20 = !{i32 7, !"uwtable", i32 2}
!21 = !{!"rustc version 1.100.1 (20ddd0171 2026-11-25)"}
!22 = !{i64 8163053698155068643}
!23 = !{i64 2256689481020416710}
!24 = !{}
!25 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!26 = !{!27}
!27 = distinct !{!27, !28, !"body_machine: %input"}
!28 = distinct !{!28, !"body_machine"}
!29 = !{!30}
!30 = distinct !{!30, !28, !"body_machine: %out"}
!31 = !{!27, !30}
!32 = !{!33}
!33 = distinct !{!33, !34, !"_RNCINvNtNtNtCsiNekjdl96nZ_4core4iter8adapters6copied13copy_try_foldmuINtNtBa_6result6ResultuNtCs1FGXjUyVerM_5enums5FaultENCINvNtB6_10filter_map19filter_map_try_foldmNtB1u_2OpuB15_NvB1u_6decodeNCINvNvNtNtNtB8_6traits8iterator8Iterator12try_for_each4callB2D_B15_NCNvB1u_12body_machine0E0E0E0B1u_: %_3"}
!34 = distinct !{!34, !"_RNCINvNtNtNtCsiNekjdl96nZ_4core4iter8adapters6copied13copy_try_foldmuINtNtBa_6result6ResultuNtCs1FGXjUyVerM_5enums5FaultENCINvNtB6_10filter_map19filter_map_try_foldmNtB1u_2OpuB15_NvB1u_6decodeNCINvNvNtNtNtB8_6traits8iterator8Iterator12try_for_each4callB2D_B15_NCNvB1u_12body_machine0E0E0E0B1u_"}
!35 = !{!33, !27}
!36 = !{!37, !38, !39, !41, !42, !30}
!37 = distinct !{!37, !34, !"_RNCINvNtNtNtCsiNekjdl96nZ_4core4iter8adapters6copied13copy_try_foldmuINtNtBa_6result6ResultuNtCs1FGXjUyVerM_5enums5FaultENCINvNtB6_10filter_map19filter_map_try_foldmNtB1u_2OpuB15_NvB1u_6decodeNCINvNvNtNtNtB8_6traits8iterator8Iterator12try_for_each4callB2D_B15_NCNvB1u_12body_machine0E0E0E0B1u_: %_0"}
!38 = distinct !{!38, !34, !"_RNCINvNtNtNtCsiNekjdl96nZ_4core4iter8adapters6copied13copy_try_foldmuINtNtBa_6result6ResultuNtCs1FGXjUyVerM_5enums5FaultENCINvNtB6_10filter_map19filter_map_try_foldmNtB1u_2OpuB15_NvB1u_6decodeNCINvNvNtNtNtB8_6traits8iterator8Iterator12try_for_each4callB2D_B15_NCNvB1u_12body_machine0E0E0E0B1u_: %_1"}
!39 = distinct !{!39, !40, !"_RINvYINtNtNtCsiNekjdl96nZ_4core5slice4iter4ItermENtNtNtNtBa_4iter6traits8iterator8Iterator8try_folduNCINvNtNtBR_8adapters6copied13copy_try_foldmuINtNtBa_6result6ResultuNtCs1FGXjUyVerM_5enums5FaultENCINvNtB1H_10filter_map19filter_map_try_foldmNtB2I_2OpuB2j_NvB2I_6decodeNCINvNvBL_12try_for_each4callB3S_B2j_NCNvB2I_12body_machine0E0E0E0B2j_EB2I_: %_0"}
!40 = distinct !{!40, !"_RINvYINtNtNtCsiNekjdl96nZ_4core5slice4iter4ItermENtNtNtNtBa_4iter6traits8iterator8Iterator8try_folduNCINvNtNtBR_8adapters6copied13copy_try_foldmuINtNtBa_6result6ResultuNtCs1FGXjUyVerM_5enums5FaultENCINvNtB1H_10filter_map19filter_map_try_foldmNtB2I_2OpuB2j_NvB2I_6decodeNCINvNvBL_12try_for_each4callB3S_B2j_NCNvB2I_12body_machine0E0E0E0B2j_EB2I_"}
!41 = distinct !{!41, !40, !"_RINvYINtNtNtCsiNekjdl96nZ_4core5slice4iter4ItermENtNtNtNtBa_4iter6traits8iterator8Iterator8try_folduNCINvNtNtBR_8adapters6copied13copy_try_foldmuINtNtBa_6result6ResultuNtCs1FGXjUyVerM_5enums5FaultENCINvNtB1H_10filter_map19filter_map_try_foldmNtB2I_2OpuB2j_NvB2I_6decodeNCINvNvBL_12try_for_each4callB3S_B2j_NCNvB2I_12body_machine0E0E0E0B2j_EB2I_: %self"}
!42 = distinct !{!42, !40, !"_RINvYINtNtNtCsiNekjdl96nZ_4core5slice4iter4ItermENtNtNtNtBa_4iter6traits8iterator8Iterator8try_folduNCINvNtNtBR_8adapters6copied13copy_try_foldmuINtNtBa_6result6ResultuNtCs1FGXjUyVerM_5enums5FaultENCINvNtB1H_10filter_map19filter_map_try_foldmNtB2I_2OpuB2j_NvB2I_6decodeNCINvNvBL_12try_for_each4callB3S_B2j_NCNvB2I_12body_machine0E0E0E0B2j_EB2I_: %f"}
!43 = !{!44, !46, !37, !38, !33, !39, !41, !42, !27, !30}
!44 = distinct !{!44, !45, !"_RNCINvNtNtNtCsiNekjdl96nZ_4core4iter8adapters10filter_map19filter_map_try_foldmNtCs1FGXjUyVerM_5enums2OpuINtNtBa_6result6ResultuNtB1h_5FaultENvB1h_6decodeNCINvNvNtNtNtB8_6traits8iterator8Iterator12try_for_each4callB1f_B1F_NCNvB1h_12body_machine0E0E0B1h_: %_0"}
!45 = distinct !{!45, !"_RNCINvNtNtNtCsiNekjdl96nZ_4core4iter8adapters10filter_map19filter_map_try_foldmNtCs1FGXjUyVerM_5enums2OpuINtNtBa_6result6ResultuNtB1h_5FaultENvB1h_6decodeNCINvNvNtNtNtB8_6traits8iterator8Iterator12try_for_each4callB1f_B1F_NCNvB1h_12body_machine0E0E0B1h_"}
!46 = distinct !{!46, !45, !"_RNCINvNtNtNtCsiNekjdl96nZ_4core4iter8adapters10filter_map19filter_map_try_foldmNtCs1FGXjUyVerM_5enums2OpuINtNtBa_6result6ResultuNtB1h_5FaultENvB1h_6decodeNCINvNvNtNtNtB8_6traits8iterator8Iterator12try_for_each4callB1f_B1F_NCNvB1h_12body_machine0E0E0B1h_: %_1"}
!47 = !{i8 -1, i8 8}
!48 = !{!49}
!49 = distinct !{!49, !50, !"_RNvMs_Cs1FGXjUyVerM_5enumsINtB4_5StackNtB4_7OperandKj6_E4pushB4_: %item"}
!50 = distinct !{!50, !"_RNvMs_Cs1FGXjUyVerM_5enumsINtB4_5StackNtB4_7OperandKj6_E4pushB4_"}
!51 = !{!52}
!52 = distinct !{!52, !50, !"_RNvMs_Cs1FGXjUyVerM_5enumsINtB4_5StackNtB4_7OperandKj6_E4pushB4_: %self"}
!53 = !{!54, !49, !55, !57, !58, !59, !61, !62, !44, !46, !37, !38, !33, !39, !41, !42, !27, !30}
!54 = distinct !{!54, !50, !"_RNvMs_Cs1FGXjUyVerM_5enumsINtB4_5StackNtB4_7OperandKj6_E4pushB4_: %_0"}
!55 = distinct !{!55, !56, !"_RNCNvCs1FGXjUyVerM_5enums12body_machine0B3_: %_0"}
!56 = distinct !{!56, !"_RNCNvCs1FGXjUyVerM_5enums12body_machine0B3_"}
!57 = distinct !{!57, !56, !"_RNCNvCs1FGXjUyVerM_5enums12body_machine0B3_: %_1"}
!58 = distinct !{!58, !56, !"_RNCNvCs1FGXjUyVerM_5enums12body_machine0B3_: %op"}
!59 = distinct !{!59, !60, !"_RNCINvNvNtNtNtNtCsiNekjdl96nZ_4core4iter6traits8iterator8Iterator12try_for_each4callNtCs1FGXjUyVerM_5enums2OpINtNtBe_6result6ResultuNtB1m_5FaultENCNvB1m_12body_machine0E0B1m_: %_0"}
!60 = distinct !{!60, !"_RNCINvNvNtNtNtNtCsiNekjdl96nZ_4core4iter6traits8iterator8Iterator12try_for_each4callNtCs1FGXjUyVerM_5enums2OpINtNtBe_6result6ResultuNtB1m_5FaultENCNvB1m_12body_machine0E0B1m_"}
!61 = distinct !{!61, !60, !"_RNCINvNvNtNtNtNtCsiNekjdl96nZ_4core4iter6traits8iterator8Iterator12try_for_each4callNtCs1FGXjUyVerM_5enums2OpINtNtBe_6result6ResultuNtB1m_5FaultENCNvB1m_12body_machine0E0B1m_: %_1"}
!62 = distinct !{!62, !60, !"_RNCINvNvNtNtNtNtCsiNekjdl96nZ_4core4iter6traits8iterator8Iterator12try_for_each4callNtCs1FGXjUyVerM_5enums2OpINtNtBe_6result6ResultuNtB1m_5FaultENCNvB1m_12body_machine0E0B1m_: %x"}
!63 = !{!52, !49}
!64 = !{!54, !55, !57, !59, !61, !62, !44, !46, !37, !38, !33, !39, !41, !42, !27, !30}
!65 = !{!55, !57, !58, !59, !61, !62, !44, !46, !37, !38, !33, !39, !41, !42, !27, !30}
!66 = !{i64 -1, i64 3}
!67 = !{!55, !57, !58, !59, !61, !62, !44, !46, !37, !38, !33, !39, !41, !42, !27}
!68 = !{!69}
!69 = distinct !{!69, !70, !"_RNvMs_Cs1FGXjUyVerM_5enumsINtB4_5StackNtB4_7OperandKj6_E4pushB4_: %item"}
!70 = distinct !{!70, !"_RNvMs_Cs1FGXjUyVerM_5enumsINtB4_5StackNtB4_7OperandKj6_E4pushB4_"}
!71 = !{!72}
!72 = distinct !{!72, !70, !"_RNvMs_Cs1FGXjUyVerM_5enumsINtB4_5StackNtB4_7OperandKj6_E4pushB4_: %self"}
!73 = !{!74, !69, !55, !57, !58, !59, !61, !62, !44, !46, !37, !38, !33, !39, !41, !42, !27, !30}
!74 = distinct !{!74, !70, !"_RNvMs_Cs1FGXjUyVerM_5enumsINtB4_5StackNtB4_7OperandKj6_E4pushB4_: %_0"}
!75 = !{!72, !69}
!76 = !{!74, !55, !57, !58, !59, !61, !62, !44, !46, !37, !38, !33, !39, !41, !42, !27, !30}
!77 = !{i8 -1, i8 5}
!78 = !{!79}
!79 = distinct !{!79, !80, !"_RNvXs9_NtCsiNekjdl96nZ_4core6optionRINtB5_6OptionNtCs1FGXjUyVerM_5enums7OperandENtNtNtNtB7_4iter6traits7collect12IntoIterator9into_iterBN_: %self"}
!80 = distinct !{!80, !"_RNvXs9_NtCsiNekjdl96nZ_4core6optionRINtB5_6OptionNtCs1FGXjUyVerM_5enums7OperandENtNtNtNtB7_4iter6traits7collect12IntoIterator9into_iterBN_"}
!81 = !{!82, !84, !86, !88, !27, !30}
!82 = distinct !{!82, !83, !"_RNvXsI_NtNtNtCsiNekjdl96nZ_4core4iter8adapters7flattenINtB5_13FlattenCompatINtNtNtBb_5slice4iter4IterINtNtBb_6option6OptionNtCs1FGXjUyVerM_5enums7OperandEEINtB1E_4IterB1X_EENtNtNtB9_6traits8iterator8Iterator4nextB1Z_: %self"}
!83 = distinct !{!83, !"_RNvXsI_NtNtNtCsiNekjdl96nZ_4core4iter8adapters7flattenINtB5_13FlattenCompatINtNtNtBb_5slice4iter4IterINtNtBb_6option6OptionNtCs1FGXjUyVerM_5enums7OperandEEINtB1E_4IterB1X_EENtNtNtB9_6traits8iterator8Iterator4nextB1Z_"}
!84 = distinct !{!84, !85, !"_RNvXs9_NtNtNtCsiNekjdl96nZ_4core4iter8adapters7flattenINtB5_7FlattenINtNtNtBb_5slice4iter4IterINtNtBb_6option6OptionNtCs1FGXjUyVerM_5enums7OperandEEENtNtNtB9_6traits8iterator8Iterator4nextB1S_: %self"}
!85 = distinct !{!85, !"_RNvXs9_NtNtNtCsiNekjdl96nZ_4core4iter8adapters7flattenINtB5_7FlattenINtNtNtBb_5slice4iter4IterINtNtBb_6option6OptionNtCs1FGXjUyVerM_5enums7OperandEEENtNtNtB9_6traits8iterator8Iterator4nextB1S_"}
!86 = distinct !{!86, !87, !"_RNvXs1_NtNtNtCsiNekjdl96nZ_4core4iter8adapters3zipINtB5_3ZipINtNtNtBb_5slice4iter7IterMutmEINtNtB7_7flatten7FlattenINtBZ_4IterINtNtBb_6option6OptionNtCs1FGXjUyVerM_5enums7OperandEEEEINtB5_7ZipImplBW_B1r_E4nextB2o_: %self"}
!87 = distinct !{!87, !"_RNvXs1_NtNtNtCsiNekjdl96nZ_4core4iter8adapters3zipINtB5_3ZipINtNtNtBb_5slice4iter7IterMutmEINtNtB7_7flatten7FlattenINtBZ_4IterINtNtBb_6option6OptionNtCs1FGXjUyVerM_5enums7OperandEEEEINtB5_7ZipImplBW_B1r_E4nextB2o_"}
!88 = distinct !{!88, !89, !"_RINvXsh_NtNtNtCsiNekjdl96nZ_4core4iter8adapters3zipINtB6_3ZipINtNtNtBc_5slice4iter7IterMutmEINtNtB8_7flatten7FlattenINtB10_4IterINtNtBc_6option6OptionNtCs1FGXjUyVerM_5enums7OperandEEEENtB6_8SpecFold9spec_folduNCINvNvNtNtNtBa_6traits8iterator8Iterator8for_each4callTQmRB2o_ENCNvB2q_12body_machines_0E0EB2q_: %self"}
!89 = distinct !{!89, !"_RINvXsh_NtNtNtCsiNekjdl96nZ_4core4iter8adapters3zipINtB6_3ZipINtNtNtBc_5slice4iter7IterMutmEINtNtB8_7flatten7FlattenINtB10_4IterINtNtBc_6option6OptionNtCs1FGXjUyVerM_5enums7OperandEEEENtB6_8SpecFold9spec_folduNCINvNvNtNtNtBa_6traits8iterator8Iterator8for_each4callTQmRB2o_ENCNvB2q_12body_machines_0E0EB2q_"}
!90 = !{!91}
!91 = distinct !{!91, !92, !"_RNCINvNvNtNtNtNtCsiNekjdl96nZ_4core4iter6traits8iterator8Iterator8for_each4callTQmRNtCs1FGXjUyVerM_5enums7OperandENCNvB1l_12body_machines_0E0B1l_: %item.0"}
!92 = distinct !{!92, !"_RNCINvNvNtNtNtNtCsiNekjdl96nZ_4core4iter6traits8iterator8Iterator8for_each4callTQmRNtCs1FGXjUyVerM_5enums7OperandENCNvB1l_12body_machines_0E0B1l_"}
!93 = !{!94}
!94 = distinct !{!94, !92, !"_RNCINvNvNtNtNtNtCsiNekjdl96nZ_4core4iter6traits8iterator8Iterator8for_each4callTQmRNtCs1FGXjUyVerM_5enums7OperandENCNvB1l_12body_machines_0E0B1l_: %item.1"}
!95 = !{!96}
!96 = distinct !{!96, !97, !"_RNCNvCs1FGXjUyVerM_5enums12body_machines_0B3_: %_2.0"}
!97 = distinct !{!97, !"_RNCNvCs1FGXjUyVerM_5enums12body_machines_0B3_"}
!98 = !{!99}
!99 = distinct !{!99, !97, !"_RNCNvCs1FGXjUyVerM_5enums12body_machines_0B3_: %_2.1"}
!100 = !{i8 1, i8 0}
!101 = !{!102, !99, !94}
!102 = distinct !{!102, !103, !"_RNvMCs1FGXjUyVerM_5enumsNtB2_7Operand5value: %self"}
!103 = distinct !{!103, !"_RNvMCs1FGXjUyVerM_5enumsNtB2_7Operand5value"}
!104 = !{!96, !91, !88, !27, !30}
!105 = !{i8 0, i8 3}
!106 = !{!96, !91, !30}
!107 = !{!99, !94, !88, !27}
!108 = !{!109}
!109 = distinct !{!109, !110, !"_RNvXs5_Cs1FGXjUyVerM_5enumsNtB5_7OperandNtNtCsiNekjdl96nZ_4core3cmp10PartialOrd11partial_cmp: %self"}
!110 = distinct !{!110, !"_RNvXs5_Cs1FGXjUyVerM_5enumsNtB5_7OperandNtNtCsiNekjdl96nZ_4core3cmp10PartialOrd11partial_cmp"}
!111 = !{!112}
!112 = distinct !{!112, !110, !"_RNvXs5_Cs1FGXjUyVerM_5enumsNtB5_7OperandNtNtCsiNekjdl96nZ_4core3cmp10PartialOrd11partial_cmp: %other"}
!113 = !{!112, !27, !30}
!114 = !{!109, !27, !30}
!115 = !{!116}
!116 = distinct !{!116, !117, !"body_strings: %input"}
!117 = distinct !{!117, !"body_strings"}
!118 = !{!119}
!119 = distinct !{!119, !117, !"body_strings: %out"}
!120 = !{!116, !119}
!121 = !{i64 8}
!122 = !{!123, !125, !116, !119}
!123 = distinct !{!123, !124, !"_RINvNtNtCsiNekjdl96nZ_4core3str11validations23next_code_point_reverseINtNtNtB6_5slice4iter4IterhEECs1FGXjUyVerM_5enums: %bytes"}
!124 = distinct !{!124, !"_RINvNtNtCsiNekjdl96nZ_4core3str11validations23next_code_point_reverseINtNtNtB6_5slice4iter4IterhEECs1FGXjUyVerM_5enums"}
!125 = distinct !{!125, !126, !"_RNvXs0_NtNtCsiNekjdl96nZ_4core3str4iterNtB5_5CharsNtNtNtNtB9_4iter6traits12double_ended19DoubleEndedIterator9next_back: %self"}
!126 = distinct !{!126, !"_RNvXs0_NtNtCsiNekjdl96nZ_4core3str4iterNtB5_5CharsNtNtNtNtB9_4iter6traits12double_ended19DoubleEndedIterator9next_back"}
!127 = !{!128, !116, !119}
!128 = distinct !{!128, !129, !"_RNvXs7_NtNtCsiNekjdl96nZ_4core3str4iterNtB5_5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4next: %self"}
!129 = distinct !{!129, !"_RNvXs7_NtNtCsiNekjdl96nZ_4core3str4iterNtB5_5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4next"}
!130 = !{!131, !133, !116, !119}
!131 = distinct !{!131, !132, !"_RNCNvCs1FGXjUyVerM_5enums12body_stringss0_0B3_: %unit"}
!132 = distinct !{!132, !"_RNCNvCs1FGXjUyVerM_5enums12body_stringss0_0B3_"}
!133 = distinct !{!133, !134, !"_RNvXNtNtNtCsiNekjdl96nZ_4core4iter7sources10successorsINtB2_10SuccessorsRNtCs1FGXjUyVerM_5enums4UnitNCNvB1b_12body_stringss0_0ENtNtNtB6_6traits8iterator8Iterator4nextB1b_: %self"}
!134 = distinct !{!134, !"_RNvXNtNtNtCsiNekjdl96nZ_4core4iter7sources10successorsINtB2_10SuccessorsRNtCs1FGXjUyVerM_5enums4UnitNCNvB1b_12body_stringss0_0ENtNtNtB6_6traits8iterator8Iterator4nextB1b_"}
!135 = !{!136, !138, !139}
!136 = distinct !{!136, !137, !"_RNCNvCs1FGXjUyVerM_5enums12body_stringss1_0B3_: %_0"}
!137 = distinct !{!137, !"_RNCNvCs1FGXjUyVerM_5enums12body_stringss1_0B3_"}
!138 = distinct !{!138, !137, !"_RNCNvCs1FGXjUyVerM_5enums12body_stringss1_0B3_: %unit"}
!139 = distinct !{!139, !140, !"_RNCINvNtNtNtCsiNekjdl96nZ_4core4iter8adapters10filter_map15filter_map_foldRNtCs1FGXjUyVerM_5enums4UnitTfaEfNCNvB1d_12body_stringss1_0NCINvNtB6_3map8map_foldB1C_ffNCB1J_s2_0NCINvXs22_NtNtB8_6traits5accumfNtB2U_3Sum3sumINtB2c_3MapINtB4_9FilterMapINtNtNtB8_7sources10successors10SuccessorsB1a_NCB1J_s0_0EB1H_EB2A_EE0E0E0B1d_: %item"}
!140 = distinct !{!140, !"_RNCINvNtNtNtCsiNekjdl96nZ_4core4iter8adapters10filter_map15filter_map_foldRNtCs1FGXjUyVerM_5enums4UnitTfaEfNCNvB1d_12body_stringss1_0NCINvNtB6_3map8map_foldB1C_ffNCB1J_s2_0NCINvXs22_NtNtB8_6traits5accumfNtB2U_3Sum3sumINtB2c_3MapINtB4_9FilterMapINtNtNtB8_7sources10successors10SuccessorsB1a_NCB1J_s0_0EB1H_EB2A_EE0E0E0B1d_"}
!141 = !{!142, !144, !146, !148, !150, !116, !119}
!142 = distinct !{!142, !143, !"_RINvNtNtCsiNekjdl96nZ_4core3str11validations15next_code_pointINtNtNtB6_5slice4iter4IterhEECs1FGXjUyVerM_5enums: %bytes"}
!143 = distinct !{!143, !"_RINvNtNtCsiNekjdl96nZ_4core3str11validations15next_code_pointINtNtNtB6_5slice4iter4IterhEECs1FGXjUyVerM_5enums"}
!144 = distinct !{!144, !145, !"_RNvXs3_NtNtCsiNekjdl96nZ_4core3str4iterNtB5_11CharIndicesNtNtNtNtB9_4iter6traits8iterator8Iterator4next: %self"}
!145 = distinct !{!145, !"_RNvXs3_NtNtCsiNekjdl96nZ_4core3str4iterNtB5_11CharIndicesNtNtNtNtB9_4iter6traits8iterator8Iterator4next"}
!146 = distinct !{!146, !147, !"_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter11CharIndicesNtNtNtNtB9_4iter6traits8iterator8Iterator8try_foldmNCINvXs0_NtNtBU_8adapters9map_whileINtB1M_8MapWhileB3_NCNvCs1FGXjUyVerM_5enums12body_stringss3_0EBO_8try_foldmNCINvMNtNtB9_3ops9try_traitINtB3v_17NeverShortCircuitmE10wrap_mut_2mmNCINvXsy_NtBS_5accummNtB4F_3Sum3sumB2c_E0E0B3Q_E0INtNtB3x_12control_flow11ControlFlowB3Q_mEEB2z_: %self"}
!147 = distinct !{!147, !"_RINvYNtNtNtCsiNekjdl96nZ_4core3str4iter11CharIndicesNtNtNtNtB9_4iter6traits8iterator8Iterator8try_foldmNCINvXs0_NtNtBU_8adapters9map_whileINtB1M_8MapWhileB3_NCNvCs1FGXjUyVerM_5enums12body_stringss3_0EBO_8try_foldmNCINvMNtNtB9_3ops9try_traitINtB3v_17NeverShortCircuitmE10wrap_mut_2mmNCINvXsy_NtBS_5accummNtB4F_3Sum3sumB2c_E0E0B3Q_E0INtNtB3x_12control_flow11ControlFlowB3Q_mEEB2z_"}
!148 = distinct !{!148, !149, !"_RINvXs0_NtNtNtCsiNekjdl96nZ_4core4iter8adapters9map_whileINtB6_8MapWhileNtNtNtBc_3str4iter11CharIndicesNCNvCs1FGXjUyVerM_5enums12body_stringss3_0ENtNtNtBa_6traits8iterator8Iterator8try_foldmNCINvMNtNtBc_3ops9try_traitINtB38_17NeverShortCircuitmE10wrap_mut_2mmNCINvXsy_NtB2o_5accummNtB4i_3Sum3sumBT_E0E0B3t_EB1H_: %self"}
!149 = distinct !{!149, !"_RINvXs0_NtNtNtCsiNekjdl96nZ_4core4iter8adapters9map_whileINtB6_8MapWhileNtNtNtBc_3str4iter11CharIndicesNCNvCs1FGXjUyVerM_5enums12body_stringss3_0ENtNtNtBa_6traits8iterator8Iterator8try_foldmNCINvMNtNtBc_3ops9try_traitINtB38_17NeverShortCircuitmE10wrap_mut_2mmNCINvXsy_NtB2o_5accummNtB4i_3Sum3sumBT_E0E0B3t_EB1H_"}
!150 = distinct !{!150, !151, !"_RINvXs0_NtNtNtCsiNekjdl96nZ_4core4iter8adapters9map_whileINtB6_8MapWhileNtNtNtBc_3str4iter11CharIndicesNCNvCs1FGXjUyVerM_5enums12body_stringss3_0ENtNtNtBa_6traits8iterator8Iterator4foldmNCINvXsy_NtB2o_5accummNtB37_3Sum3sumBT_E0EB1H_: %self"}
!151 = distinct !{!151, !"_RINvXs0_NtNtNtCsiNekjdl96nZ_4core4iter8adapters9map_whileINtB6_8MapWhileNtNtNtBc_3str4iter11CharIndicesNCNvCs1FGXjUyVerM_5enums12body_stringss3_0ENtNtNtBa_6traits8iterator8Iterator4foldmNCINvXsy_NtB2o_5accummNtB37_3Sum3sumBT_E0EB1H_"}
!152 = !{!153}
!153 = distinct !{!153, !154, !"_RNvNtNtCsiNekjdl96nZ_4core4char7methods15encode_utf8_raw: %dst.0"}
!154 = distinct !{!154, !"_RNvNtNtCsiNekjdl96nZ_4core4char7methods15encode_utf8_raw"}
!155 = !{!156, !116, !119}
!156 = distinct !{!156, !157, !"_RNvXs7_NtNtCsiNekjdl96nZ_4core3str4iterNtB5_5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4next: %self"}
!157 = distinct !{!157, !"_RNvXs7_NtNtCsiNekjdl96nZ_4core3str4iterNtB5_5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4next"}
!158 = distinct !{!158, !159, !160}
!159 = !{!"llvm.loop.isvectorized", i32 1}
!160 = !{!"llvm.loop.unroll.runtime.disable"}
!161 = distinct !{!161, !160, !159}
