; C++ for OpenCL, from clang 15 at -O2: a list whose nodes lie in private, local and global memory, spans over all
; three, and lambdas that capture by reference. The expected values come from the same source, run on the host.
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
target triple = "spir64"

%struct.Node = type { %struct.Node addrspace(4)*, i32 }
%struct.Span = type { i32 addrspace(4)*, i32 addrspace(4)* }
%class.anon = type { i32* }
%class.anon.0 = type { i32* }
%class.anon.1 = type { i32*, i32* }

$_ZNU3AS4K4SpanixEj = comdat any

$_ZNU3AS4K4Span4sizeEv = comdat any

@_ZZ10mixed_listE6shared = internal addrspace(3) global [4 x %struct.Node] undef, align 8
@_ZZ5spansE6shared = internal addrspace(3) global [8 x i32] undef, align 4
@__const.spans.own = private unnamed_addr addrspace(2) constant [3 x i32] [i32 5, i32 1, i32 9], align 4

define spir_func i32 @_Z4foldPU3AS4K4Node(%struct.Node addrspace(4)* %node) {
entry:
  %tobool.not5 = icmp eq %struct.Node addrspace(4)* %node, null
  br i1 %tobool.not5, label %for.end, label %for.body

for.body:
  %sum.07 = phi i32 [ %add, %for.body ], [ 0, %entry ]
  %node.addr.06 = phi %struct.Node addrspace(4)* [ %1, %for.body ], [ %node, %entry ]
  %mul = mul i32 %sum.07, 7
  %value = getelementptr inbounds %struct.Node, %struct.Node addrspace(4)* %node.addr.06, i64 0, i32 1
  %0 = load i32, i32 addrspace(4)* %value, align 8
  %add = add i32 %0, %mul
  %next = getelementptr inbounds %struct.Node, %struct.Node addrspace(4)* %node.addr.06, i64 0, i32 0
  %1 = load %struct.Node addrspace(4)*, %struct.Node addrspace(4)* addrspace(4)* %next, align 8
  %tobool.not = icmp eq %struct.Node addrspace(4)* %1, null
  br i1 %tobool.not, label %for.end, label %for.body

for.end:
  %sum.0.lcssa = phi i32 [ 0, %entry ], [ %add, %for.body ]
  ret i32 %sum.0.lcssa
}

declare void @llvm.lifetime.start.p0i8(i64 immarg, i8*)

declare void @llvm.lifetime.end.p0i8(i64 immarg, i8*)

define spir_func %struct.Node addrspace(4)* @_Z7reversePU3AS44Node(%struct.Node addrspace(4)* %node) {
entry:
  %tobool.not9 = icmp eq %struct.Node addrspace(4)* %node, null
  br i1 %tobool.not9, label %while.end, label %while.body

while.body:
  %node.addr.011 = phi %struct.Node addrspace(4)* [ %0, %while.body ], [ %node, %entry ]
  %done.010 = phi %struct.Node addrspace(4)* [ %node.addr.011, %while.body ], [ null, %entry ]
  %next1 = getelementptr inbounds %struct.Node, %struct.Node addrspace(4)* %node.addr.011, i64 0, i32 0
  %0 = load %struct.Node addrspace(4)*, %struct.Node addrspace(4)* addrspace(4)* %next1, align 8
  store %struct.Node addrspace(4)* %done.010, %struct.Node addrspace(4)* addrspace(4)* %next1, align 8
  %tobool.not = icmp eq %struct.Node addrspace(4)* %0, null
  br i1 %tobool.not, label %while.end, label %while.body

while.end:
  %done.0.lcssa = phi %struct.Node addrspace(4)* [ null, %entry ], [ %node.addr.011, %while.body ]
  ret %struct.Node addrspace(4)* %done.0.lcssa
}

define spir_kernel void @mixed_list(i32 addrspace(1)* align 4 %out, i64 addrspace(1)* align 8 %room) {
entry:
  %own = alloca [2 x %struct.Node], align 8
  %nodes = alloca [4 x %struct.Node addrspace(4)*], align 8
  %call = tail call spir_func i64 @_Z13get_global_idj(i32 0)
  %0 = bitcast [2 x %struct.Node]* %own to i8*
  call void @llvm.lifetime.start.p0i8(i64 32, i8* %0)
  %1 = bitcast [4 x %struct.Node addrspace(4)*]* %nodes to i8*
  call void @llvm.lifetime.start.p0i8(i64 32, i8* %1)
  %arrayinit.begin = getelementptr inbounds [4 x %struct.Node addrspace(4)*], [4 x %struct.Node addrspace(4)*]* %nodes, i64 0, i64 0
  %arrayidx = getelementptr inbounds [2 x %struct.Node], [2 x %struct.Node]* %own, i64 0, i64 0
  %arrayidx.ascast = addrspacecast %struct.Node* %arrayidx to %struct.Node addrspace(4)*
  store %struct.Node addrspace(4)* %arrayidx.ascast, %struct.Node addrspace(4)** %arrayinit.begin, align 8
  %arrayinit.element = getelementptr inbounds [4 x %struct.Node addrspace(4)*], [4 x %struct.Node addrspace(4)*]* %nodes, i64 0, i64 1
  %arrayidx1 = getelementptr inbounds [4 x %struct.Node], [4 x %struct.Node] addrspace(3)* @_ZZ10mixed_listE6shared, i64 0, i64 %call
  %arrayidx1.ascast = addrspacecast %struct.Node addrspace(3)* %arrayidx1 to %struct.Node addrspace(4)*
  store %struct.Node addrspace(4)* %arrayidx1.ascast, %struct.Node addrspace(4)** %arrayinit.element, align 8
  %arrayinit.element2 = getelementptr inbounds [4 x %struct.Node addrspace(4)*], [4 x %struct.Node addrspace(4)*]* %nodes, i64 0, i64 2
  %2 = bitcast i64 addrspace(1)* %room to %struct.Node addrspace(1)*
  %add.ptr = getelementptr inbounds %struct.Node, %struct.Node addrspace(1)* %2, i64 %call
  %add.ptr.ascast = addrspacecast %struct.Node addrspace(1)* %add.ptr to %struct.Node addrspace(4)*
  store %struct.Node addrspace(4)* %add.ptr.ascast, %struct.Node addrspace(4)** %arrayinit.element2, align 8
  %arrayinit.element3 = getelementptr inbounds [4 x %struct.Node addrspace(4)*], [4 x %struct.Node addrspace(4)*]* %nodes, i64 0, i64 3
  %arrayidx4 = getelementptr inbounds [2 x %struct.Node], [2 x %struct.Node]* %own, i64 0, i64 1
  %arrayidx4.ascast = addrspacecast %struct.Node* %arrayidx4 to %struct.Node addrspace(4)*
  store %struct.Node addrspace(4)* %arrayidx4.ascast, %struct.Node addrspace(4)** %arrayinit.element3, align 8
  br label %for.body

for.cond.cleanup:
  %call11 = call spir_func i32 @_Z4foldPU3AS4K4Node(%struct.Node addrspace(4)* %3)
  %mul = shl i64 %call, 1
  %arrayidx12 = getelementptr inbounds i32, i32 addrspace(1)* %out, i64 %mul
  store i32 %call11, i32 addrspace(1)* %arrayidx12, align 4
  %call13 = call spir_func %struct.Node addrspace(4)* @_Z7reversePU3AS44Node(%struct.Node addrspace(4)* %3)
  %call14 = call spir_func i32 @_Z4foldPU3AS4K4Node(%struct.Node addrspace(4)* %call13)
  %add16 = or i64 %mul, 1
  %arrayidx17 = getelementptr inbounds i32, i32 addrspace(1)* %out, i64 %add16
  store i32 %call14, i32 addrspace(1)* %arrayidx17, align 4
  %next19 = getelementptr inbounds %struct.Node, %struct.Node addrspace(4)* %add.ptr.ascast, i64 0, i32 0
  store %struct.Node addrspace(4)* null, %struct.Node addrspace(4)* addrspace(4)* %next19, align 8
  call void @llvm.lifetime.end.p0i8(i64 32, i8* %1)
  call void @llvm.lifetime.end.p0i8(i64 32, i8* %0)
  ret void

for.body:
  %head.045 = phi %struct.Node addrspace(4)* [ null, %entry ], [ %3, %for.body ]
  %i.044 = phi i32 [ 0, %entry ], [ %inc, %for.body ]
  %conv = zext i32 %i.044 to i64
  %add = add i64 %call, %conv
  %rem = and i64 %add, 3
  %arrayidx5 = getelementptr inbounds [4 x %struct.Node addrspace(4)*], [4 x %struct.Node addrspace(4)*]* %nodes, i64 0, i64 %rem
  %3 = load %struct.Node addrspace(4)*, %struct.Node addrspace(4)** %arrayidx5, align 8
  %4 = trunc i64 %rem to i32
  %conv10 = add nuw nsw i32 %4, 1
  %ref.tmp.sroa.0.0..sroa_idx = getelementptr inbounds %struct.Node, %struct.Node addrspace(4)* %3, i64 0, i32 0
  store %struct.Node addrspace(4)* %head.045, %struct.Node addrspace(4)* addrspace(4)* %ref.tmp.sroa.0.0..sroa_idx, align 8
  %ref.tmp.sroa.4.0..sroa_idx21 = getelementptr inbounds %struct.Node, %struct.Node addrspace(4)* %3, i64 0, i32 1
  store i32 %conv10, i32 addrspace(4)* %ref.tmp.sroa.4.0..sroa_idx21, align 8
  %inc = add nuw nsw i32 %i.044, 1
  %cmp = icmp ult i32 %i.044, 3
  br i1 %cmp, label %for.body, label %for.cond.cleanup
}

declare spir_func i64 @_Z13get_global_idj(i32)

define spir_func align 4 i32 addrspace(4)* @_Z6largerRU3AS4jS0_(i32 addrspace(4)* align 4 %a, i32 addrspace(4)* align 4 %b) {
entry:
  %0 = load i32, i32 addrspace(4)* %a, align 4
  %1 = load i32, i32 addrspace(4)* %b, align 4
  %cmp = icmp ult i32 %0, %1
  %cond-lvalue = select i1 %cmp, i32 addrspace(4)* %b, i32 addrspace(4)* %a
  ret i32 addrspace(4)* %cond-lvalue
}

define spir_kernel void @spans(i32 addrspace(1)* align 4 %out, i32 addrspace(1)* align 4 %data) {
entry:
  %own = alloca [3 x i32], align 4
  %sum = alloca i32, align 4
  %all = alloca [3 x %struct.Span], align 8
  %agg.tmp16 = alloca %class.anon, align 8
  %chosen = alloca %struct.Span, align 8
  %agg.tmp30 = alloca %class.anon.0, align 8
  %call = tail call spir_func i64 @_Z13get_global_idj(i32 0)
  %0 = bitcast [3 x i32]* %own to i8*
  call void @llvm.lifetime.start.p0i8(i64 12, i8* %0)
  call void @llvm.memcpy.p0i8.p2i8.i64(i8* align 4 %0, i8 addrspace(2)* align 4 bitcast ([3 x i32] addrspace(2)* @__const.spans.own to i8 addrspace(2)*), i64 12, i1 false)
  %1 = bitcast i32* %sum to i8*
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %1)
  store i32 0, i32* %sum, align 4
  %2 = bitcast [3 x %struct.Span]* %all to i8*
  call void @llvm.lifetime.start.p0i8(i64 48, i8* %2)
  %arrayinit.begin = getelementptr inbounds [3 x %struct.Span], [3 x %struct.Span]* %all, i64 0, i64 0
  %first = getelementptr inbounds [3 x %struct.Span], [3 x %struct.Span]* %all, i64 0, i64 0, i32 0
  %arraydecay = getelementptr inbounds [3 x i32], [3 x i32]* %own, i64 0, i64 0
  %arraydecay.ascast = addrspacecast i32* %arraydecay to i32 addrspace(4)*
  store i32 addrspace(4)* %arraydecay.ascast, i32 addrspace(4)** %first, align 8
  %last = getelementptr inbounds [3 x %struct.Span], [3 x %struct.Span]* %all, i64 0, i64 0, i32 1
  %add.ptr = getelementptr inbounds [3 x i32], [3 x i32]* %own, i64 0, i64 3
  %add.ptr.ascast = addrspacecast i32* %add.ptr to i32 addrspace(4)*
  store i32 addrspace(4)* %add.ptr.ascast, i32 addrspace(4)** %last, align 8
  %first2 = getelementptr inbounds [3 x %struct.Span], [3 x %struct.Span]* %all, i64 0, i64 1, i32 0
  %mul = shl i64 %call, 1
  %add.ptr3 = getelementptr inbounds [8 x i32], [8 x i32] addrspace(3)* @_ZZ5spansE6shared, i64 0, i64 %mul
  %add.ptr3.ascast = addrspacecast i32 addrspace(3)* %add.ptr3 to i32 addrspace(4)*
  store i32 addrspace(4)* %add.ptr3.ascast, i32 addrspace(4)** %first2, align 8
  %last4 = getelementptr inbounds [3 x %struct.Span], [3 x %struct.Span]* %all, i64 0, i64 1, i32 1
  %add.ptr7 = getelementptr inbounds i32, i32 addrspace(3)* %add.ptr3, i64 2
  %add.ptr7.ascast = addrspacecast i32 addrspace(3)* %add.ptr7 to i32 addrspace(4)*
  store i32 addrspace(4)* %add.ptr7.ascast, i32 addrspace(4)** %last4, align 8
  %first9 = getelementptr inbounds [3 x %struct.Span], [3 x %struct.Span]* %all, i64 0, i64 2, i32 0
  %add.ptr11 = getelementptr inbounds i32, i32 addrspace(1)* %data, i64 %mul
  %add.ptr11.ascast = addrspacecast i32 addrspace(1)* %add.ptr11 to i32 addrspace(4)*
  store i32 addrspace(4)* %add.ptr11.ascast, i32 addrspace(4)** %first9, align 8
  %last12 = getelementptr inbounds [3 x %struct.Span], [3 x %struct.Span]* %all, i64 0, i64 2, i32 1
  %add.ptr15 = getelementptr inbounds i32, i32 addrspace(1)* %add.ptr11, i64 2
  %add.ptr15.ascast = addrspacecast i32 addrspace(1)* %add.ptr15 to i32 addrspace(4)*
  store i32 addrspace(4)* %add.ptr15.ascast, i32 addrspace(4)** %last12, align 8
  %arrayidx = getelementptr inbounds [3 x %struct.Span], [3 x %struct.Span]* %all, i64 0, i64 1
  %3 = getelementptr inbounds %class.anon, %class.anon* %agg.tmp16, i64 0, i32 0
  store i32* %sum, i32** %3, align 8
  call spir_func void @"_Z4eachIZ5spansE3$_0Ev4SpanT_"(%struct.Span* byval(%struct.Span) align 8 %arrayidx, %class.anon* byval(%class.anon) align 8 %agg.tmp16)
  %4 = bitcast %struct.Span* %chosen to i8*
  call void @llvm.lifetime.start.p0i8(i64 16, i8* %4)
  %rem = urem i64 %call, 3
  %arrayidx17 = getelementptr inbounds [3 x %struct.Span], [3 x %struct.Span]* %all, i64 0, i64 %rem
  %5 = bitcast %struct.Span* %arrayidx17 to i8*
  %6 = addrspacecast i8* %5 to i8 addrspace(4)*
  call void @llvm.memcpy.p0i8.p4i8.i64(i8* align 8 %4, i8 addrspace(4)* align 8 %6, i64 16, i1 false)
  %chosen.ascast18 = addrspacecast %struct.Span* %chosen to %struct.Span addrspace(4)*
  %call19 = call spir_func align 4 i32 addrspace(4)* @_ZNU3AS4K4SpanixEj(%struct.Span addrspace(4)* align 8 %chosen.ascast18, i32 0)
  %add = add i64 %call, 1
  %rem20 = urem i64 %add, 3
  %arrayidx21 = getelementptr inbounds [3 x %struct.Span], [3 x %struct.Span]* %all, i64 0, i64 %rem20
  %arrayidx21.ascast = addrspacecast %struct.Span* %arrayidx21 to %struct.Span addrspace(4)*
  %call22 = call spir_func align 4 i32 addrspace(4)* @_ZNU3AS4K4SpanixEj(%struct.Span addrspace(4)* align 8 %arrayidx21.ascast, i32 1)
  %call23 = call spir_func align 4 i32 addrspace(4)* @_Z6largerRU3AS4jS0_(i32 addrspace(4)* align 4 %call19, i32 addrspace(4)* align 4 %call22)
  %7 = load i32, i32 addrspace(4)* %call23, align 4
  %add24 = add i32 %7, 100
  store i32 %add24, i32 addrspace(4)* %call23, align 4
  %add.ptr27 = getelementptr inbounds [3 x %struct.Span], [3 x %struct.Span]* %all, i64 0, i64 3
  %8 = getelementptr inbounds %class.anon.0, %class.anon.0* %agg.tmp30, i64 0, i32 0
  br label %for.body

for.cond.cleanup:
  %9 = load i32, i32* %sum, align 4
  %mul31 = shl i32 %9, 2
  %call33 = call spir_func i32 @_ZNU3AS4K4Span4sizeEv(%struct.Span addrspace(4)* align 8 %chosen.ascast18)
  %add34 = add i32 %mul31, %call33
  %arrayidx35 = getelementptr inbounds i32, i32 addrspace(1)* %out, i64 %call
  store i32 %add34, i32 addrspace(1)* %arrayidx35, align 4
  call void @llvm.lifetime.end.p0i8(i64 16, i8* %4)
  call void @llvm.lifetime.end.p0i8(i64 48, i8* %2)
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %1)
  call void @llvm.lifetime.end.p0i8(i64 12, i8* %0)
  ret void

for.body:
  %__begin1.053 = phi %struct.Span* [ %arrayinit.begin, %entry ], [ %incdec.ptr, %for.body ]
  store i32* %sum, i32** %8, align 8
  call spir_func void @"_Z4eachIZ5spansE3$_1Ev4SpanT_"(%struct.Span* byval(%struct.Span) align 8 %__begin1.053, %class.anon.0* byval(%class.anon.0) align 8 %agg.tmp30)
  %incdec.ptr = getelementptr inbounds %struct.Span, %struct.Span* %__begin1.053, i64 1
  %cmp.not = icmp eq %struct.Span* %incdec.ptr, %add.ptr27
  br i1 %cmp.not, label %for.cond.cleanup, label %for.body
}

declare void @llvm.memcpy.p0i8.p2i8.i64(i8* noalias, i8 addrspace(2)* noalias, i64, i1 immarg)

define internal spir_func void @"_Z4eachIZ5spansE3$_0Ev4SpanT_"(%struct.Span* byval(%struct.Span) align 8 %span, %class.anon* byval(%class.anon) align 8 %act) unnamed_addr {
entry:
  %first = getelementptr inbounds %struct.Span, %struct.Span* %span, i64 0, i32 0
  %0 = load i32 addrspace(4)*, i32 addrspace(4)** %first, align 8
  %last = getelementptr inbounds %struct.Span, %struct.Span* %span, i64 0, i32 1
  %1 = load i32 addrspace(4)*, i32 addrspace(4)** %last, align 8
  %cmp.not4 = icmp eq i32 addrspace(4)* %0, %1
  br i1 %cmp.not4, label %for.cond.cleanup, label %for.body.lr.ph

for.body.lr.ph:
  %act.ascast = addrspacecast %class.anon* %act to %class.anon addrspace(4)*
  %2 = getelementptr inbounds %class.anon, %class.anon addrspace(4)* %act.ascast, i64 0, i32 0
  %3 = load i32*, i32* addrspace(4)* %2, align 8
  br label %for.body

for.cond.cleanup:
  ret void

for.body:
  %at.05 = phi i32 addrspace(4)* [ %0, %for.body.lr.ph ], [ %incdec.ptr, %for.body ]
  %4 = load i32, i32* %3, align 4
  %add.i = add i32 %4, 3
  store i32 %add.i, i32* %3, align 4
  store i32 %add.i, i32 addrspace(4)* %at.05, align 4
  %incdec.ptr = getelementptr inbounds i32, i32 addrspace(4)* %at.05, i64 1
  %cmp.not = icmp eq i32 addrspace(4)* %incdec.ptr, %1
  br i1 %cmp.not, label %for.cond.cleanup, label %for.body
}

declare void @llvm.memcpy.p0i8.p4i8.i64(i8* noalias, i8 addrspace(4)* noalias, i64, i1 immarg)

define linkonce_odr spir_func align 4 i32 addrspace(4)* @_ZNU3AS4K4SpanixEj(%struct.Span addrspace(4)* align 8 %this, i32 %i) comdat align 2 {
entry:
  %first = getelementptr inbounds %struct.Span, %struct.Span addrspace(4)* %this, i64 0, i32 0
  %0 = load i32 addrspace(4)*, i32 addrspace(4)* addrspace(4)* %first, align 8
  %idxprom = zext i32 %i to i64
  %arrayidx = getelementptr inbounds i32, i32 addrspace(4)* %0, i64 %idxprom
  ret i32 addrspace(4)* %arrayidx
}

define internal spir_func void @"_Z4eachIZ5spansE3$_1Ev4SpanT_"(%struct.Span* byval(%struct.Span) align 8 %span, %class.anon.0* byval(%class.anon.0) align 8 %act) unnamed_addr {
entry:
  %first = getelementptr inbounds %struct.Span, %struct.Span* %span, i64 0, i32 0
  %0 = load i32 addrspace(4)*, i32 addrspace(4)** %first, align 8
  %last = getelementptr inbounds %struct.Span, %struct.Span* %span, i64 0, i32 1
  %1 = load i32 addrspace(4)*, i32 addrspace(4)** %last, align 8
  %cmp.not4 = icmp eq i32 addrspace(4)* %0, %1
  br i1 %cmp.not4, label %for.cond.cleanup, label %for.body.lr.ph

for.body.lr.ph:
  %act.ascast = addrspacecast %class.anon.0* %act to %class.anon.0 addrspace(4)*
  %2 = getelementptr inbounds %class.anon.0, %class.anon.0 addrspace(4)* %act.ascast, i64 0, i32 0
  %3 = load i32*, i32* addrspace(4)* %2, align 8
  %.pre = load i32, i32* %3, align 4
  br label %for.body

for.cond.cleanup:
  ret void

for.body:
  %4 = phi i32 [ %.pre, %for.body.lr.ph ], [ %add.i, %for.body ]
  %at.05 = phi i32 addrspace(4)* [ %0, %for.body.lr.ph ], [ %incdec.ptr, %for.body ]
  %mul.i = mul i32 %4, 3
  %5 = load i32, i32 addrspace(4)* %at.05, align 4
  %add.i = add i32 %mul.i, %5
  store i32 %add.i, i32* %3, align 4
  %incdec.ptr = getelementptr inbounds i32, i32 addrspace(4)* %at.05, i64 1
  %cmp.not = icmp eq i32 addrspace(4)* %incdec.ptr, %1
  br i1 %cmp.not, label %for.cond.cleanup, label %for.body
}

define linkonce_odr spir_func i32 @_ZNU3AS4K4Span4sizeEv(%struct.Span addrspace(4)* align 8 %this) comdat align 2 {
entry:
  %last = getelementptr inbounds %struct.Span, %struct.Span addrspace(4)* %this, i64 0, i32 1
  %0 = load i32 addrspace(4)*, i32 addrspace(4)* addrspace(4)* %last, align 8
  %first = getelementptr inbounds %struct.Span, %struct.Span addrspace(4)* %this, i64 0, i32 0
  %1 = load i32 addrspace(4)*, i32 addrspace(4)* addrspace(4)* %first, align 8
  %sub.ptr.lhs.cast = ptrtoint i32 addrspace(4)* %0 to i64
  %sub.ptr.rhs.cast = ptrtoint i32 addrspace(4)* %1 to i64
  %sub.ptr.sub = sub i64 %sub.ptr.lhs.cast, %sub.ptr.rhs.cast
  %2 = lshr exact i64 %sub.ptr.sub, 2
  %conv = trunc i64 %2 to i32
  ret i32 %conv
}

define spir_kernel void @one_space_each(i32 addrspace(1)* align 4 %out, i32 addrspace(1)* align 4 %data) {
entry:
  %sum = alloca i32, align 4
  %scale = alloca i32, align 4
  %add1 = alloca %class.anon.1, align 8
  %call = tail call spir_func i64 @_Z13get_global_idj(i32 0)
  %0 = bitcast i32* %sum to i8*
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %0)
  store i32 0, i32* %sum, align 4
  %1 = bitcast i32* %scale to i8*
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %1)
  %2 = trunc i64 %call to i32
  %conv = add i32 %2, 2
  store i32 %conv, i32* %scale, align 4
  %3 = bitcast %class.anon.1* %add1 to i8*
  call void @llvm.lifetime.start.p0i8(i64 16, i8* %3)
  %4 = getelementptr inbounds %class.anon.1, %class.anon.1* %add1, i64 0, i32 0
  store i32* %sum, i32** %4, align 8
  %5 = getelementptr inbounds %class.anon.1, %class.anon.1* %add1, i64 0, i32 1
  store i32* %scale, i32** %5, align 8
  %add1.ascast = addrspacecast %class.anon.1* %add1 to %class.anon.1 addrspace(4)*
  %arrayidx = getelementptr inbounds i32, i32 addrspace(1)* %data, i64 %call
  %6 = load i32, i32 addrspace(1)* %arrayidx, align 4
  call spir_func void @"_ZZ14one_space_eachENU3AS4K3$_2clEj"(%class.anon.1 addrspace(4)* align 8 %add1.ascast, i32 %6)
  %add3 = add i64 %call, 4
  %arrayidx4 = getelementptr inbounds i32, i32 addrspace(1)* %data, i64 %add3
  %7 = load i32, i32 addrspace(1)* %arrayidx4, align 4
  call spir_func void @"_ZZ14one_space_eachENU3AS4K3$_2clEj"(%class.anon.1 addrspace(4)* align 8 %add1.ascast, i32 %7)
  %8 = load i32, i32* %sum, align 4
  %arrayidx5 = getelementptr inbounds i32, i32 addrspace(1)* %out, i64 %call
  store i32 %8, i32 addrspace(1)* %arrayidx5, align 4
  call void @llvm.lifetime.end.p0i8(i64 16, i8* %3)
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %1)
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %0)
  ret void
}

define internal spir_func void @"_ZZ14one_space_eachENU3AS4K3$_2clEj"(%class.anon.1 addrspace(4)* align 8 %this, i32 %x) unnamed_addr align 2 {
entry:
  %0 = getelementptr inbounds %class.anon.1, %class.anon.1 addrspace(4)* %this, i64 0, i32 1
  %1 = load i32*, i32* addrspace(4)* %0, align 8
  %2 = load i32, i32* %1, align 4
  %mul = mul i32 %2, %x
  %3 = getelementptr inbounds %class.anon.1, %class.anon.1 addrspace(4)* %this, i64 0, i32 0
  %4 = load i32*, i32* addrspace(4)* %3, align 8
  %5 = load i32, i32* %4, align 4
  %add = add i32 %5, %mul
  store i32 %add, i32* %4, align 4
  ret void
}
