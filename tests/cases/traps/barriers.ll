; Each work-item counts its steps, and traps at the one that its last argument names: two calls deep, under a
; divergent branch in a loop with a barrier, and in a callee with barriers. From clang 15 at -O1.
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
target triple = "spir64"

@barrier_in_loop.sums = internal unnamed_addr addrspace(3) global [4 x i32] undef, align 4
@barrier_in_callee.ring = internal unnamed_addr addrspace(3) global [4 x i32] undef, align 4

define spir_kernel void @no_barrier(ptr addrspace(1) align 4 %out, ptr addrspace(1) align 4 %steps, ptr addrspace(1) align 4 %whens) {
entry:
  %call = tail call spir_func i64 @_Z13get_global_idj(i32 0)
  %idxprom = and i64 %call, 4294967295
  %arrayidx = getelementptr inbounds i32, ptr addrspace(1) %whens, i64 %idxprom
  %0 = load i32, ptr addrspace(1) %arrayidx, align 4
  %add.ptr = getelementptr inbounds i32, ptr addrspace(1) %steps, i64 %idxprom
  br label %for.body

for.cond.cleanup:
  %conv = trunc i64 %call to i32
  %add = add i32 %conv, 1
  %arrayidx5 = getelementptr inbounds i32, ptr addrspace(1) %out, i64 %idxprom
  store i32 %add, ptr addrspace(1) %arrayidx5, align 4
  ret void

for.body:
  %i.011 = phi i32 [ 0, %entry ], [ %inc, %for.body ]
  tail call spir_func void @two_steps(ptr addrspace(1) %add.ptr, i32 %0)
  %inc = add nuw nsw i32 %i.011, 1
  %cmp = icmp eq i32 %i.011, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup
}

declare spir_func i64 @_Z13get_global_idj(i32)

declare spir_func i64 @_Z12get_local_idj(i32)

define internal spir_func void @two_steps(ptr addrspace(1) %steps, i32 %when) unnamed_addr noinline {
entry:
  tail call spir_func void @step(ptr addrspace(1) %steps, i32 %when)
  tail call spir_func void @step(ptr addrspace(1) %steps, i32 %when)
  ret void
}

define spir_kernel void @barrier_in_loop(ptr addrspace(1) align 4 %out, ptr addrspace(1) align 4 %steps, ptr addrspace(1) align 4 %whens) {
entry:
  %call = tail call spir_func i64 @_Z13get_global_idj(i32 0)
  %conv = trunc i64 %call to i32
  %call1 = tail call spir_func i64 @_Z12get_local_idj(i32 0)
  %conv2 = trunc i64 %call1 to i32
  %idxprom = and i64 %call, 4294967295
  %arrayidx = getelementptr inbounds i32, ptr addrspace(1) %whens, i64 %idxprom
  %0 = load i32, ptr addrspace(1) %arrayidx, align 4
  %add.ptr = getelementptr inbounds i32, ptr addrspace(1) %steps, i64 %idxprom
  %idxprom3 = and i64 %call1, 4294967295
  %arrayidx4 = getelementptr inbounds [4 x i32], ptr addrspace(3) @barrier_in_loop.sums, i64 0, i64 %idxprom3
  store i32 %conv, ptr addrspace(3) %arrayidx4, align 4
  tail call spir_func void @_Z7barrierj(i32 1)
  %call5 = tail call spir_func i64 @_Z14get_local_sizej(i32 0)
  %div30 = lshr i64 %call5, 1
  %conv6 = trunc i64 %div30 to i32
  %cmp.not32 = icmp eq i32 %conv6, 0
  br i1 %cmp.not32, label %for.cond.cleanup, label %for.body

for.cond.cleanup:
  tail call spir_func void @step(ptr addrspace(1) %add.ptr, i32 %0)
  %1 = load i32, ptr addrspace(3) @barrier_in_loop.sums, align 4
  %arrayidx17 = getelementptr inbounds i32, ptr addrspace(1) %out, i64 %idxprom
  store i32 %1, ptr addrspace(1) %arrayidx17, align 4
  ret void

for.body:
  %half_.033 = phi i32 [ %div1531, %if.end ], [ %conv6, %entry ]
  %cmp8 = icmp ugt i32 %half_.033, %conv2
  br i1 %cmp8, label %if.then, label %if.end

if.then:
  tail call spir_func void @step(ptr addrspace(1) %add.ptr, i32 %0)
  %add = add i32 %half_.033, %conv2
  %idxprom10 = zext i32 %add to i64
  %arrayidx11 = getelementptr inbounds [4 x i32], ptr addrspace(3) @barrier_in_loop.sums, i64 0, i64 %idxprom10
  %2 = load i32, ptr addrspace(3) %arrayidx11, align 4
  %3 = load i32, ptr addrspace(3) %arrayidx4, align 4
  %add14 = add i32 %3, %2
  store i32 %add14, ptr addrspace(3) %arrayidx4, align 4
  br label %if.end

if.end:
  tail call spir_func void @_Z7barrierj(i32 1)
  %div1531 = lshr i32 %half_.033, 1
  %cmp.not = icmp ult i32 %half_.033, 2
  br i1 %cmp.not, label %for.cond.cleanup, label %for.body
}

declare spir_func void @_Z7barrierj(i32)

declare spir_func i64 @_Z14get_local_sizej(i32)

define internal spir_func void @step(ptr addrspace(1) %steps, i32 %when) unnamed_addr noinline {
entry:
  %0 = load i32, ptr addrspace(1) %steps, align 4
  %cmp = icmp eq i32 %0, %when
  br i1 %cmp, label %if.then, label %if.end

if.then:
  tail call void @llvm.trap()
  unreachable

if.end:
  %inc = add nsw i32 %0, 1
  store i32 %inc, ptr addrspace(1) %steps, align 4
  ret void
}

define spir_kernel void @barrier_in_callee(ptr addrspace(1) align 4 %out, ptr addrspace(1) align 4 %steps, ptr addrspace(1) align 4 %whens) {
entry:
  %call = tail call spir_func i64 @_Z13get_global_idj(i32 0)
  %conv = trunc i64 %call to i32
  %call1 = tail call spir_func i64 @_Z12get_local_idj(i32 0)
  %conv2 = trunc i64 %call1 to i32
  %idxprom = and i64 %call, 4294967295
  %arrayidx = getelementptr inbounds i32, ptr addrspace(1) %whens, i64 %idxprom
  %0 = load i32, ptr addrspace(1) %arrayidx, align 4
  %add.ptr = getelementptr inbounds i32, ptr addrspace(1) %steps, i64 %idxprom
  %call3 = tail call spir_func i32 @pass_on(i32 %conv2, i32 %conv, ptr addrspace(1) %add.ptr, i32 %0)
  %call4 = tail call spir_func i64 @_Z12get_group_idj(i32 0)
  %rem = and i64 %call4, 1
  %tobool.not = icmp eq i64 %rem, 0
  br i1 %tobool.not, label %if.end, label %if.then

if.then:
  %call5 = tail call spir_func i32 @pass_on(i32 %conv2, i32 %call3, ptr addrspace(1) %add.ptr, i32 %0)
  br label %if.end

if.end:
  %value.0 = phi i32 [ %call5, %if.then ], [ %call3, %entry ]
  %arrayidx7 = getelementptr inbounds i32, ptr addrspace(1) %out, i64 %idxprom
  store i32 %value.0, ptr addrspace(1) %arrayidx7, align 4
  ret void
}

define internal spir_func i32 @pass_on(i32 %lane, i32 %value, ptr addrspace(1) %steps, i32 %when) unnamed_addr noinline {
entry:
  %idxprom = zext i32 %lane to i64
  %arrayidx = getelementptr inbounds i32, ptr addrspace(3) @barrier_in_callee.ring, i64 %idxprom
  store i32 %value, ptr addrspace(3) %arrayidx, align 4
  tail call spir_func void @step(ptr addrspace(1) %steps, i32 %when)
  tail call spir_func void @_Z7barrierj(i32 1)
  %add = add i32 %lane, 1
  %rem = and i32 %add, 3
  %idxprom1 = zext i32 %rem to i64
  %arrayidx2 = getelementptr inbounds i32, ptr addrspace(3) @barrier_in_callee.ring, i64 %idxprom1
  %0 = load i32, ptr addrspace(3) %arrayidx2, align 4
  %cmp1.not = icmp eq i32 %lane, 0
  br i1 %cmp1.not, label %for.cond.cleanup, label %for.body

for.cond.cleanup:
  tail call spir_func void @_Z7barrierj(i32 1)
  ret i32 %0

for.body:
  %i.02 = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  tail call spir_func void @step(ptr addrspace(1) %steps, i32 %when)
  %inc = add nuw i32 %i.02, 1
  %cmp = icmp ult i32 %inc, %lane
  br i1 %cmp, label %for.body, label %for.cond.cleanup
}

declare spir_func i64 @_Z12get_group_idj(i32)

declare void @llvm.trap()
