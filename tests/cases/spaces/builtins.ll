; Built-ins on a pointer whose space is known only at run time, and such a pointer on both sides of a barrier.
; From clang 22 at -O1.
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64"

@builtins.shared = internal addrspace(3) global [2 x i32] undef, align 4
@past_barrier.shared = internal unnamed_addr addrspace(3) global [4 x i32] undef, align 4

define spir_kernel void @builtins(ptr addrspace(1) align 4 %out, ptr addrspace(1) align 4 %data) {
entry:
  %own.i = alloca [2 x i32], align 8
  %all.i = alloca [4 x ptr addrspace(4)], align 8
  %call.i = tail call spir_func i64 @_Z13get_global_idj(i32 0)
  call void @llvm.lifetime.start.p0(ptr %own.i)
  store i64 8589934593, ptr %own.i, align 8
  call void @llvm.lifetime.start.p0(ptr %all.i)
  %arraydecay.ascast.i = addrspacecast ptr %own.i to ptr addrspace(4)
  store ptr addrspace(4) %arraydecay.ascast.i, ptr %all.i, align 8
  %arrayinit.element.i = getelementptr inbounds nuw i8, ptr %all.i, i64 8
  store ptr addrspace(4) addrspacecast (ptr addrspace(3) @builtins.shared to ptr addrspace(4)), ptr %arrayinit.element.i, align 8
  %arrayinit.element1.i = getelementptr inbounds nuw i8, ptr %all.i, i64 16
  %0 = addrspacecast ptr addrspace(1) %data to ptr addrspace(4)
  store ptr addrspace(4) %0, ptr %arrayinit.element1.i, align 8
  %arrayinit.element2.i = getelementptr inbounds nuw i8, ptr %all.i, i64 24
  store ptr addrspace(4) null, ptr %arrayinit.element2.i, align 8
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(4), ptr %all.i, i64 %call.i
  %1 = load ptr addrspace(4), ptr %arrayidx.i, align 8
  %call3.i = call spir_func i32 @kinds(ptr addrspace(4) %1)
  %arrayidx4.i.idx = mul i64 %call.i, 12
  %arrayidx4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %out, i64 %arrayidx4.i.idx
  store i32 %call3.i, ptr addrspace(1) %arrayidx4.i, align 4
  %tobool.not.i = icmp eq ptr addrspace(4) %1, null
  br i1 %tobool.not.i, label %__clang_ocl_kern_imp_builtins.exit, label %if.end.i

if.end.i:
  %conv.i = trunc i64 %call.i to i32
  %vecinit5.i = insertelement <2 x i32> <i32 poison, i32 7>, i32 %conv.i, i64 0
  call spir_func void @_Z7vstore2Dv2_imPU3AS4i(<2 x i32> %vecinit5.i, i64 0, ptr addrspace(4) %1)
  %call6.i = call spir_func <2 x i32> @_Z6vload2mPU3AS4Ki(i64 0, ptr addrspace(4) %1)
  %2 = extractelement <2 x i32> %call6.i, i64 0
  %arrayidx7.i = getelementptr inbounds nuw i8, ptr addrspace(4) %1, i64 4
  %3 = load i32, ptr addrspace(4) %arrayidx7.i, align 4
  %add.i = add nsw i32 %2, %3
  %call8.i = call spir_func i32 @_Z9get_fencePU3AS4v(ptr addrspace(4) %1)
  %cmp.i = icmp eq i32 %call8.i, 1
  %mul10.i = select i1 %cmp.i, i32 100, i32 0
  %add11.i = add nsw i32 %add.i, %mul10.i
  %arrayidx14.i = getelementptr i8, ptr addrspace(1) %arrayidx4.i, i64 4
  store i32 %add11.i, ptr addrspace(1) %arrayidx14.i, align 4
  %conv15.i = uitofp i64 %call.i to float
  %add16.i = fadd float %conv15.i, 5.000000e-01
  call spir_func void @split(float %add16.i, ptr addrspace(4) %1)
  %4 = load float, ptr addrspace(4) %1, align 4
  %conv17.i = fptosi float %4 to i32
  %arrayidx20.i = getelementptr i8, ptr addrspace(1) %arrayidx4.i, i64 8
  store i32 %conv17.i, ptr addrspace(1) %arrayidx20.i, align 4
  br label %__clang_ocl_kern_imp_builtins.exit

__clang_ocl_kern_imp_builtins.exit:
  call void @llvm.lifetime.end.p0(ptr %all.i)
  call void @llvm.lifetime.end.p0(ptr %own.i)
  ret void
}

define spir_kernel void @past_barrier(ptr addrspace(1) align 4 %out, ptr addrspace(1) align 4 %data) {
entry:
  %call.i = tail call spir_func i64 @_Z13get_global_idj(i32 0)
  %arrayidx.i = getelementptr inbounds nuw i32, ptr addrspace(1) %data, i64 %call.i
  %0 = load i32, ptr addrspace(1) %arrayidx.i, align 4
  %tobool.not.i = icmp eq i32 %0, 0
  %arrayidx1.i = getelementptr inbounds nuw i32, ptr addrspace(3) @past_barrier.shared, i64 %call.i
  %arrayidx1.ascast.i = addrspacecast ptr addrspace(3) %arrayidx1.i to ptr addrspace(4)
  %1 = trunc i64 %call.i to i32
  %conv.i = add i32 %1, 10
  br i1 %tobool.not.i, label %entry.then8, label %entry.cont7

entry.then8:
  store i32 %conv.i, ptr addrspace(4) %arrayidx1.ascast.i, align 4
  br label %entry.cont7

entry.cont7:
  tail call spir_func void @_Z7barrierj(i32 1)
  br i1 %tobool.not.i, label %entry.then4, label %entry.cont3

entry.then4:
  %.then.val5 = load i32, ptr addrspace(4) %arrayidx1.ascast.i, align 4
  br label %entry.cont3

entry.cont3:
  %2 = phi i32 [ %.then.val5, %entry.then4 ], [ %conv.i, %entry.cont7 ]
  %add2.i = add nsw i32 %2, 100
  br i1 %tobool.not.i, label %entry.then2, label %entry.cont1

entry.then2:
  store i32 %add2.i, ptr addrspace(4) %arrayidx1.ascast.i, align 4
  br label %entry.cont1

entry.cont1:
  %own.i.0 = phi i32 [ %conv.i, %entry.then2 ], [ %add2.i, %entry.cont3 ]
  tail call spir_func void @_Z7barrierj(i32 1)
  br i1 %tobool.not.i, label %entry.then, label %entry.cont

entry.then:
  %.then.val = load i32, ptr addrspace(4) %arrayidx1.ascast.i, align 4
  br label %entry.cont

entry.cont:
  %3 = phi i32 [ %.then.val, %entry.then ], [ %own.i.0, %entry.cont1 ]
  %arrayidx3.i = getelementptr inbounds nuw i32, ptr addrspace(1) %out, i64 %call.i
  store i32 %3, ptr addrspace(1) %arrayidx3.i, align 4
  ret void
}

declare void @llvm.lifetime.start.p0(ptr)

declare spir_func i64 @_Z13get_global_idj(i32)

define internal spir_func range(i32 0, 16) i32 @kinds(ptr addrspace(4) %p) unnamed_addr noinline {
entry:
  %0 = tail call spir_func ptr @__to_private(ptr addrspace(4) %p)
  %cmp = icmp ne ptr %0, addrspacecast (ptr addrspace(4) null to ptr)
  %conv = zext i1 %cmp to i32
  %1 = tail call spir_func ptr addrspace(3) @__to_local(ptr addrspace(4) %p)
  %cmp1.not = icmp eq ptr addrspace(3) %1, addrspacecast (ptr addrspace(4) null to ptr addrspace(3))
  %mul = select i1 %cmp1.not, i32 0, i32 2
  %2 = tail call spir_func ptr addrspace(1) @__to_global(ptr addrspace(4) %p)
  %cmp3.not = icmp eq ptr addrspace(1) %2, addrspacecast (ptr addrspace(4) null to ptr addrspace(1))
  %mul5 = select i1 %cmp3.not, i32 0, i32 4
  %cmp7 = icmp eq ptr addrspace(4) %p, null
  %mul9 = select i1 %cmp7, i32 8, i32 0
  %add = or disjoint i32 %mul9, %conv
  %add6 = or disjoint i32 %add, %mul
  %add10 = or disjoint i32 %add6, %mul5
  ret i32 %add10
}

declare spir_func void @_Z7vstore2Dv2_imPU3AS4i(<2 x i32>, i64, ptr addrspace(4))

declare spir_func <2 x i32> @_Z6vload2mPU3AS4Ki(i64, ptr addrspace(4))

declare spir_func i32 @_Z9get_fencePU3AS4v(ptr addrspace(4))

define internal spir_func void @split(float %x, ptr addrspace(4) %whole) unnamed_addr noinline {
entry:
  %call = tail call spir_func float @_Z5fractfPU3AS4f(float %x, ptr addrspace(4) %whole)
  %0 = load float, ptr addrspace(4) %whole, align 4
  %1 = tail call float @llvm.fmuladd.f32(float %call, float 1.000000e+01, float %0)
  store float %1, ptr addrspace(4) %whole, align 4
  ret void
}

declare void @llvm.lifetime.end.p0(ptr)

declare spir_func ptr @__to_private(ptr addrspace(4))

declare spir_func ptr addrspace(3) @__to_local(ptr addrspace(4))

declare spir_func ptr addrspace(1) @__to_global(ptr addrspace(4))

declare spir_func float @_Z5fractfPU3AS4f(float, ptr addrspace(4))

declare float @llvm.fmuladd.f32(float, float, float)

declare spir_func void @_Z7barrierj(i32)
