; Each kernel loads a value, lets the memory change, and uses the value past a barrier or in a loop.
; PoCL 7.1 loads it again at the use. From clang 15 at -O1.
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
target triple = "spir64"

@local_sum.s = internal unnamed_addr addrspace(3) global [4 x i32] undef, align 4

define spir_kernel void @in_loop(ptr addrspace(1) align 4 %p, i32 %n) {
entry:
  %call = tail call spir_func i64 @_Z13get_global_idj(i32 0)
  %arrayidx = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %call
  %0 = load i32, ptr addrspace(1) %arrayidx, align 4
  %cmp14.not = icmp eq i32 %n, 0
  br i1 %cmp14.not, label %for.cond.cleanup, label %for.body.lr.ph

for.body.lr.ph:
  %add = add i32 %0, 10
  br label %for.body

for.cond.cleanup:
  %add4 = add i64 %call, 12
  %arrayidx5 = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %add4
  store i32 %0, ptr addrspace(1) %arrayidx5, align 4
  ret void

for.body:
  %i.015 = phi i32 [ 0, %for.body.lr.ph ], [ %inc, %for.body ]
  %add1 = add i32 %add, %i.015
  %mul = shl i32 %i.015, 2
  %conv = zext i32 %mul to i64
  %add2 = add i64 %call, %conv
  %arrayidx3 = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %add2
  store i32 %add1, ptr addrspace(1) %arrayidx3, align 4
  %inc = add nuw i32 %i.015, 1
  %cmp = icmp ult i32 %inc, %n
  br i1 %cmp, label %for.body, label %for.cond.cleanup
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr)

declare spir_func i64 @_Z13get_global_idj(i32)

declare void @llvm.lifetime.end.p0(i64 immarg, ptr)

define spir_kernel void @past_barrier(ptr addrspace(1) align 4 %p, i32 %n) {
entry:
  %call = tail call spir_func i64 @_Z13get_global_idj(i32 0)
  %arrayidx = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %call
  %0 = load i32, ptr addrspace(1) %arrayidx, align 4
  tail call spir_func void @_Z7barrierj(i32 3)
  %sub = sub i64 3, %call
  %arrayidx1 = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %sub
  store i32 7, ptr addrspace(1) %arrayidx1, align 4
  tail call spir_func void @_Z7barrierj(i32 3)
  %add = add i64 %call, 4
  %arrayidx2 = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %add
  store i32 %0, ptr addrspace(1) %arrayidx2, align 4
  ret void
}

declare spir_func void @_Z7barrierj(i32)

define spir_kernel void @returned(ptr addrspace(1) align 4 %p, i32 %n) {
entry:
  %call = tail call spir_func i64 @_Z13get_global_idj(i32 0)
  %add.ptr = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %call
  %call1 = tail call spir_func i32 @fetch(ptr addrspace(1) %add.ptr)
  tail call spir_func void @_Z7barrierj(i32 3)
  %sub = sub i64 3, %call
  %arrayidx = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %sub
  store i32 7, ptr addrspace(1) %arrayidx, align 4
  tail call spir_func void @_Z7barrierj(i32 3)
  %add = add i64 %call, 4
  %arrayidx2 = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %add
  store i32 %call1, ptr addrspace(1) %arrayidx2, align 4
  ret void
}

define internal spir_func i32 @fetch(ptr addrspace(1) %p) unnamed_addr noinline {
entry:
  %0 = load i32, ptr addrspace(1) %p, align 4
  ret i32 %0
}

define spir_kernel void @through_variable(ptr addrspace(1) align 4 %p, i32 %n) {
entry:
  %x = alloca i32, align 4
  %call = tail call spir_func i64 @_Z13get_global_idj(i32 0)
  call void @llvm.lifetime.start.p0(i64 4, ptr %x)
  %add.ptr = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %call
  call spir_func void @fetch_to(ptr %x, ptr addrspace(1) %add.ptr)
  tail call spir_func void @_Z7barrierj(i32 3)
  %sub = sub i64 3, %call
  %arrayidx = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %sub
  store i32 7, ptr addrspace(1) %arrayidx, align 4
  tail call spir_func void @_Z7barrierj(i32 3)
  %0 = load i32, ptr %x, align 4
  %add = add i64 %call, 4
  %arrayidx1 = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %add
  store i32 %0, ptr addrspace(1) %arrayidx1, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %x)
  ret void
}

define internal spir_func void @fetch_to(ptr %to, ptr addrspace(1) %p) unnamed_addr noinline {
entry:
  %0 = load i32, ptr addrspace(1) %p, align 4
  store i32 %0, ptr %to, align 4
  ret void
}

define spir_kernel void @passed(ptr addrspace(1) align 4 %p, i32 %n) {
entry:
  %call = tail call spir_func i64 @_Z13get_global_idj(i32 0)
  %arrayidx = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %call
  %0 = load i32, ptr addrspace(1) %arrayidx, align 4
  tail call spir_func void @wait_and_put(ptr addrspace(1) %p, i64 %call, i32 %0)
  ret void
}

define internal spir_func void @wait_and_put(ptr addrspace(1) %p, i64 %g, i32 %x) unnamed_addr noinline {
entry:
  tail call spir_func void @_Z7barrierj(i32 3)
  %sub = sub i64 3, %g
  %arrayidx = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %sub
  store i32 7, ptr addrspace(1) %arrayidx, align 4
  tail call spir_func void @_Z7barrierj(i32 3)
  %add = add i64 %g, 4
  %arrayidx1 = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %add
  store i32 %x, ptr addrspace(1) %arrayidx1, align 4
  ret void
}

define spir_kernel void @private_array(ptr addrspace(1) align 4 %p, i32 %n) {
entry:
  %t = alloca [4 x i32], align 4
  %call = tail call spir_func i64 @_Z13get_global_idj(i32 0)
  call void @llvm.lifetime.start.p0(i64 16, ptr %t)
  %0 = load i32, ptr addrspace(1) %p, align 4
  store i32 %0, ptr %t, align 4
  %arrayinit.element = getelementptr inbounds i32, ptr %t, i64 1
  %arrayidx1 = getelementptr inbounds i32, ptr addrspace(1) %p, i64 1
  %1 = load i32, ptr addrspace(1) %arrayidx1, align 4
  store i32 %1, ptr %arrayinit.element, align 4
  %arrayinit.element2 = getelementptr inbounds i32, ptr %t, i64 2
  %arrayidx3 = getelementptr inbounds i32, ptr addrspace(1) %p, i64 2
  %2 = load i32, ptr addrspace(1) %arrayidx3, align 4
  store i32 %2, ptr %arrayinit.element2, align 4
  %arrayinit.element4 = getelementptr inbounds i32, ptr %t, i64 3
  %arrayidx5 = getelementptr inbounds i32, ptr addrspace(1) %p, i64 3
  %3 = load i32, ptr addrspace(1) %arrayidx5, align 4
  store i32 %3, ptr %arrayinit.element4, align 4
  %idxprom = zext i32 %n to i64
  %arrayidx6 = getelementptr inbounds [4 x i32], ptr %t, i64 0, i64 %idxprom
  store i32 1, ptr %arrayidx6, align 4
  %arrayidx7 = getelementptr inbounds [4 x i32], ptr %t, i64 0, i64 %call
  %4 = load i32, ptr %arrayidx7, align 4
  tail call spir_func void @_Z7barrierj(i32 3)
  store i32 9, ptr %arrayidx7, align 4
  %add = add i64 %call, 4
  %arrayidx9 = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %add
  store i32 %4, ptr addrspace(1) %arrayidx9, align 4
  %5 = load i32, ptr %arrayidx6, align 4
  %add12 = add i64 %call, 8
  %arrayidx13 = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %add12
  store i32 %5, ptr addrspace(1) %arrayidx13, align 4
  call void @llvm.lifetime.end.p0(i64 16, ptr %t)
  ret void
}

define spir_kernel void @local_sum(ptr addrspace(1) align 4 %p, i32 %n) {
entry:
  %call = tail call spir_func i64 @_Z13get_global_idj(i32 0)
  %conv = trunc i64 %call to i32
  %arrayidx = getelementptr inbounds [4 x i32], ptr addrspace(3) @local_sum.s, i64 0, i64 %call
  store i32 %conv, ptr addrspace(3) %arrayidx, align 4
  tail call spir_func void @_Z7barrierj(i32 3)
  %add = add i64 %call, 3
  %and = and i64 %add, 3
  %arrayidx1 = getelementptr inbounds [4 x i32], ptr addrspace(3) @local_sum.s, i64 0, i64 %and
  %0 = load i32, ptr addrspace(3) %arrayidx1, align 4
  %add2 = add i32 %0, %conv
  tail call spir_func void @_Z7barrierj(i32 3)
  store i32 %add2, ptr addrspace(3) %arrayidx, align 4
  tail call spir_func void @_Z7barrierj(i32 3)
  %add4 = add i64 %call, 1
  %and5 = and i64 %add4, 3
  %arrayidx6 = getelementptr inbounds [4 x i32], ptr addrspace(3) @local_sum.s, i64 0, i64 %and5
  %1 = load i32, ptr addrspace(3) %arrayidx6, align 4
  %add7 = add i32 %1, %add2
  tail call spir_func void @_Z7barrierj(i32 3)
  %arrayidx8 = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %call
  store i32 %add7, ptr addrspace(1) %arrayidx8, align 4
  ret void
}
