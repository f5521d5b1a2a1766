; C++ for OpenCL, from clang 15 at -O0: a list whose nodes lie in private, local and global memory, spans over all
; three, and lambdas that capture by reference. The expected values come from the same source, run on the host.
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
target triple = "spir64"

%struct.Node = type { ptr addrspace(4), i32 }
%struct.Span = type { ptr addrspace(4), ptr addrspace(4) }
%class.anon = type { ptr }
%class.anon.0 = type { ptr }
%class.anon.1 = type { ptr, ptr }

$_ZNU3AS4K4SpanixEj = comdat any

$_ZNU3AS4K4Span4sizeEv = comdat any

@_ZZ10mixed_listE6shared = internal addrspace(3) global [4 x %struct.Node] undef, align 8
@_ZZ5spansE6shared = internal addrspace(3) global [8 x i32] undef, align 4
@__const.spans.own = private unnamed_addr addrspace(2) constant [3 x i32] [i32 5, i32 1, i32 9], align 4

define spir_func i32 @_Z4foldPU3AS4K4Node(ptr addrspace(4) %node) {
entry:
  %node.addr = alloca ptr addrspace(4), align 8
  %sum = alloca i32, align 4
  store ptr addrspace(4) %node, ptr %node.addr, align 8
  store i32 0, ptr %sum, align 4
  br label %for.cond

for.cond:
  %0 = load ptr addrspace(4), ptr %node.addr, align 8
  %tobool = icmp ne ptr addrspace(4) %0, null
  br i1 %tobool, label %for.body, label %for.end

for.body:
  %1 = load i32, ptr %sum, align 4
  %mul = mul i32 %1, 7
  %2 = load ptr addrspace(4), ptr %node.addr, align 8
  %value = getelementptr inbounds %struct.Node, ptr addrspace(4) %2, i32 0, i32 1
  %3 = load i32, ptr addrspace(4) %value, align 8
  %add = add i32 %mul, %3
  store i32 %add, ptr %sum, align 4
  br label %for.inc

for.inc:
  %4 = load ptr addrspace(4), ptr %node.addr, align 8
  %next = getelementptr inbounds %struct.Node, ptr addrspace(4) %4, i32 0, i32 0
  %5 = load ptr addrspace(4), ptr addrspace(4) %next, align 8
  store ptr addrspace(4) %5, ptr %node.addr, align 8
  br label %for.cond

for.end:
  %6 = load i32, ptr %sum, align 4
  ret i32 %6
}

define spir_func ptr addrspace(4) @_Z7reversePU3AS44Node(ptr addrspace(4) %node) {
entry:
  %node.addr = alloca ptr addrspace(4), align 8
  %done = alloca ptr addrspace(4), align 8
  %next = alloca ptr addrspace(4), align 8
  store ptr addrspace(4) %node, ptr %node.addr, align 8
  store ptr addrspace(4) null, ptr %done, align 8
  br label %while.cond

while.cond:
  %0 = load ptr addrspace(4), ptr %node.addr, align 8
  %tobool = icmp ne ptr addrspace(4) %0, null
  br i1 %tobool, label %while.body, label %while.end

while.body:
  %1 = load ptr addrspace(4), ptr %node.addr, align 8
  %next1 = getelementptr inbounds %struct.Node, ptr addrspace(4) %1, i32 0, i32 0
  %2 = load ptr addrspace(4), ptr addrspace(4) %next1, align 8
  store ptr addrspace(4) %2, ptr %next, align 8
  %3 = load ptr addrspace(4), ptr %done, align 8
  %4 = load ptr addrspace(4), ptr %node.addr, align 8
  %next2 = getelementptr inbounds %struct.Node, ptr addrspace(4) %4, i32 0, i32 0
  store ptr addrspace(4) %3, ptr addrspace(4) %next2, align 8
  %5 = load ptr addrspace(4), ptr %node.addr, align 8
  store ptr addrspace(4) %5, ptr %done, align 8
  %6 = load ptr addrspace(4), ptr %next, align 8
  store ptr addrspace(4) %6, ptr %node.addr, align 8
  br label %while.cond

while.end:
  %7 = load ptr addrspace(4), ptr %done, align 8
  ret ptr addrspace(4) %7
}

define spir_kernel void @mixed_list(ptr addrspace(1) align 4 %out, ptr addrspace(1) align 8 %room) {
entry:
  %out.addr = alloca ptr addrspace(1), align 8
  %room.addr = alloca ptr addrspace(1), align 8
  %id = alloca i64, align 8
  %own = alloca [2 x %struct.Node], align 8
  %nodes = alloca [4 x ptr addrspace(4)], align 8
  %head = alloca ptr addrspace(4), align 8
  %i = alloca i32, align 4
  %node = alloca ptr addrspace(4), align 8
  %ref.tmp = alloca %struct.Node, align 8
  store ptr addrspace(1) %out, ptr %out.addr, align 8
  store ptr addrspace(1) %room, ptr %room.addr, align 8
  %call = call spir_func i64 @_Z13get_global_idj(i32 0)
  store i64 %call, ptr %id, align 8
  %arrayinit.begin = getelementptr inbounds [4 x ptr addrspace(4)], ptr %nodes, i64 0, i64 0
  %arrayidx = getelementptr inbounds [2 x %struct.Node], ptr %own, i64 0, i64 0
  %arrayidx.ascast = addrspacecast ptr %arrayidx to ptr addrspace(4)
  store ptr addrspace(4) %arrayidx.ascast, ptr %arrayinit.begin, align 8
  %arrayinit.element = getelementptr inbounds ptr addrspace(4), ptr %arrayinit.begin, i64 1
  %0 = load i64, ptr %id, align 8
  %arrayidx1 = getelementptr inbounds [4 x %struct.Node], ptr addrspace(3) @_ZZ10mixed_listE6shared, i64 0, i64 %0
  %arrayidx1.ascast = addrspacecast ptr addrspace(3) %arrayidx1 to ptr addrspace(4)
  store ptr addrspace(4) %arrayidx1.ascast, ptr %arrayinit.element, align 8
  %arrayinit.element2 = getelementptr inbounds ptr addrspace(4), ptr %arrayinit.element, i64 1
  %1 = load ptr addrspace(1), ptr %room.addr, align 8
  %2 = load i64, ptr %id, align 8
  %add.ptr = getelementptr inbounds %struct.Node, ptr addrspace(1) %1, i64 %2
  %add.ptr.ascast = addrspacecast ptr addrspace(1) %add.ptr to ptr addrspace(4)
  store ptr addrspace(4) %add.ptr.ascast, ptr %arrayinit.element2, align 8
  %arrayinit.element3 = getelementptr inbounds ptr addrspace(4), ptr %arrayinit.element2, i64 1
  %arrayidx4 = getelementptr inbounds [2 x %struct.Node], ptr %own, i64 0, i64 1
  %arrayidx4.ascast = addrspacecast ptr %arrayidx4 to ptr addrspace(4)
  store ptr addrspace(4) %arrayidx4.ascast, ptr %arrayinit.element3, align 8
  store ptr addrspace(4) null, ptr %head, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:
  %3 = load i32, ptr %i, align 4
  %cmp = icmp ult i32 %3, 4
  br i1 %cmp, label %for.body, label %for.end

for.body:
  %4 = load i32, ptr %i, align 4
  %conv = zext i32 %4 to i64
  %5 = load i64, ptr %id, align 8
  %add = add i64 %conv, %5
  %rem = urem i64 %add, 4
  %arrayidx5 = getelementptr inbounds [4 x ptr addrspace(4)], ptr %nodes, i64 0, i64 %rem
  %6 = load ptr addrspace(4), ptr %arrayidx5, align 8
  store ptr addrspace(4) %6, ptr %node, align 8
  %next = getelementptr inbounds %struct.Node, ptr %ref.tmp, i32 0, i32 0
  %7 = load ptr addrspace(4), ptr %head, align 8
  store ptr addrspace(4) %7, ptr %next, align 8
  %value = getelementptr inbounds %struct.Node, ptr %ref.tmp, i32 0, i32 1
  %8 = load i32, ptr %i, align 4
  %conv6 = zext i32 %8 to i64
  %9 = load i64, ptr %id, align 8
  %add7 = add i64 %conv6, %9
  %rem8 = urem i64 %add7, 4
  %add9 = add i64 %rem8, 1
  %conv10 = trunc i64 %add9 to i32
  store i32 %conv10, ptr %value, align 8
  %ref.tmp.ascast = addrspacecast ptr %ref.tmp to ptr addrspace(4)
  %10 = load ptr addrspace(4), ptr %node, align 8
  call void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) align 8 %10, ptr addrspace(4) align 8 %ref.tmp.ascast, i64 16, i1 false)
  %11 = load ptr addrspace(4), ptr %node, align 8
  store ptr addrspace(4) %11, ptr %head, align 8
  br label %for.inc

for.inc:
  %12 = load i32, ptr %i, align 4
  %inc = add i32 %12, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond

for.end:
  %13 = load ptr addrspace(4), ptr %head, align 8
  %call11 = call spir_func i32 @_Z4foldPU3AS4K4Node(ptr addrspace(4) %13)
  %14 = load ptr addrspace(1), ptr %out.addr, align 8
  %15 = load i64, ptr %id, align 8
  %mul = mul i64 2, %15
  %arrayidx12 = getelementptr inbounds i32, ptr addrspace(1) %14, i64 %mul
  store i32 %call11, ptr addrspace(1) %arrayidx12, align 4
  %16 = load ptr addrspace(4), ptr %head, align 8
  %call13 = call spir_func ptr addrspace(4) @_Z7reversePU3AS44Node(ptr addrspace(4) %16)
  %call14 = call spir_func i32 @_Z4foldPU3AS4K4Node(ptr addrspace(4) %call13)
  %17 = load ptr addrspace(1), ptr %out.addr, align 8
  %18 = load i64, ptr %id, align 8
  %mul15 = mul i64 2, %18
  %add16 = add i64 %mul15, 1
  %arrayidx17 = getelementptr inbounds i32, ptr addrspace(1) %17, i64 %add16
  store i32 %call14, ptr addrspace(1) %arrayidx17, align 4
  %arrayidx18 = getelementptr inbounds [4 x ptr addrspace(4)], ptr %nodes, i64 0, i64 2
  %19 = load ptr addrspace(4), ptr %arrayidx18, align 8
  %next19 = getelementptr inbounds %struct.Node, ptr addrspace(4) %19, i32 0, i32 0
  store ptr addrspace(4) null, ptr addrspace(4) %next19, align 8
  ret void
}

declare spir_func i64 @_Z13get_global_idj(i32)

declare void @llvm.memcpy.p4.p4.i64(ptr addrspace(4) noalias, ptr addrspace(4) noalias, i64, i1 immarg)

define spir_func align 4 ptr addrspace(4) @_Z6largerRU3AS4jS0_(ptr addrspace(4) align 4 %a, ptr addrspace(4) align 4 %b) {
entry:
  %a.addr = alloca ptr addrspace(4), align 8
  %b.addr = alloca ptr addrspace(4), align 8
  store ptr addrspace(4) %a, ptr %a.addr, align 8
  store ptr addrspace(4) %b, ptr %b.addr, align 8
  %0 = load ptr addrspace(4), ptr %a.addr, align 8
  %1 = load i32, ptr addrspace(4) %0, align 4
  %2 = load ptr addrspace(4), ptr %b.addr, align 8
  %3 = load i32, ptr addrspace(4) %2, align 4
  %cmp = icmp ult i32 %1, %3
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:
  %4 = load ptr addrspace(4), ptr %b.addr, align 8
  br label %cond.end

cond.false:
  %5 = load ptr addrspace(4), ptr %a.addr, align 8
  br label %cond.end

cond.end:
  %cond-lvalue = phi ptr addrspace(4) [ %4, %cond.true ], [ %5, %cond.false ]
  ret ptr addrspace(4) %cond-lvalue
}

define spir_kernel void @spans(ptr addrspace(1) align 4 %out, ptr addrspace(1) align 4 %data) {
entry:
  %out.addr = alloca ptr addrspace(1), align 8
  %data.addr = alloca ptr addrspace(1), align 8
  %id = alloca i64, align 8
  %own = alloca [3 x i32], align 4
  %sum = alloca i32, align 4
  %all = alloca [3 x %struct.Span], align 8
  %agg.tmp = alloca %struct.Span, align 8
  %agg.tmp16 = alloca %class.anon, align 8
  %chosen = alloca %struct.Span, align 8
  %__range1 = alloca ptr, align 8
  %__begin1 = alloca ptr, align 8
  %__end1 = alloca ptr, align 8
  %span = alloca %struct.Span, align 8
  %agg.tmp28 = alloca %struct.Span, align 8
  %agg.tmp30 = alloca %class.anon.0, align 8
  store ptr addrspace(1) %out, ptr %out.addr, align 8
  store ptr addrspace(1) %data, ptr %data.addr, align 8
  %call = call spir_func i64 @_Z13get_global_idj(i32 0)
  store i64 %call, ptr %id, align 8
  call void @llvm.memcpy.p0.p2.i64(ptr align 4 %own, ptr addrspace(2) align 4 @__const.spans.own, i64 12, i1 false)
  store i32 0, ptr %sum, align 4
  %arrayinit.begin = getelementptr inbounds [3 x %struct.Span], ptr %all, i64 0, i64 0
  %first = getelementptr inbounds %struct.Span, ptr %arrayinit.begin, i32 0, i32 0
  %arraydecay = getelementptr inbounds [3 x i32], ptr %own, i64 0, i64 0
  %arraydecay.ascast = addrspacecast ptr %arraydecay to ptr addrspace(4)
  store ptr addrspace(4) %arraydecay.ascast, ptr %first, align 8
  %last = getelementptr inbounds %struct.Span, ptr %arrayinit.begin, i32 0, i32 1
  %arraydecay1 = getelementptr inbounds [3 x i32], ptr %own, i64 0, i64 0
  %add.ptr = getelementptr inbounds i32, ptr %arraydecay1, i64 3
  %add.ptr.ascast = addrspacecast ptr %add.ptr to ptr addrspace(4)
  store ptr addrspace(4) %add.ptr.ascast, ptr %last, align 8
  %arrayinit.element = getelementptr inbounds %struct.Span, ptr %arrayinit.begin, i64 1
  %first2 = getelementptr inbounds %struct.Span, ptr %arrayinit.element, i32 0, i32 0
  %0 = load i64, ptr %id, align 8
  %mul = mul i64 2, %0
  %add.ptr3 = getelementptr inbounds i32, ptr addrspace(3) @_ZZ5spansE6shared, i64 %mul
  %add.ptr3.ascast = addrspacecast ptr addrspace(3) %add.ptr3 to ptr addrspace(4)
  store ptr addrspace(4) %add.ptr3.ascast, ptr %first2, align 8
  %last4 = getelementptr inbounds %struct.Span, ptr %arrayinit.element, i32 0, i32 1
  %1 = load i64, ptr %id, align 8
  %mul5 = mul i64 2, %1
  %add.ptr6 = getelementptr inbounds i32, ptr addrspace(3) @_ZZ5spansE6shared, i64 %mul5
  %add.ptr7 = getelementptr inbounds i32, ptr addrspace(3) %add.ptr6, i64 2
  %add.ptr7.ascast = addrspacecast ptr addrspace(3) %add.ptr7 to ptr addrspace(4)
  store ptr addrspace(4) %add.ptr7.ascast, ptr %last4, align 8
  %arrayinit.element8 = getelementptr inbounds %struct.Span, ptr %arrayinit.element, i64 1
  %first9 = getelementptr inbounds %struct.Span, ptr %arrayinit.element8, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr %data.addr, align 8
  %3 = load i64, ptr %id, align 8
  %mul10 = mul i64 2, %3
  %add.ptr11 = getelementptr inbounds i32, ptr addrspace(1) %2, i64 %mul10
  %add.ptr11.ascast = addrspacecast ptr addrspace(1) %add.ptr11 to ptr addrspace(4)
  store ptr addrspace(4) %add.ptr11.ascast, ptr %first9, align 8
  %last12 = getelementptr inbounds %struct.Span, ptr %arrayinit.element8, i32 0, i32 1
  %4 = load ptr addrspace(1), ptr %data.addr, align 8
  %5 = load i64, ptr %id, align 8
  %mul13 = mul i64 2, %5
  %add.ptr14 = getelementptr inbounds i32, ptr addrspace(1) %4, i64 %mul13
  %add.ptr15 = getelementptr inbounds i32, ptr addrspace(1) %add.ptr14, i64 2
  %add.ptr15.ascast = addrspacecast ptr addrspace(1) %add.ptr15 to ptr addrspace(4)
  store ptr addrspace(4) %add.ptr15.ascast, ptr %last12, align 8
  %agg.tmp.ascast = addrspacecast ptr %agg.tmp to ptr addrspace(4)
  %arrayidx = getelementptr inbounds [3 x %struct.Span], ptr %all, i64 0, i64 1
  %arrayidx.ascast = addrspacecast ptr %arrayidx to ptr addrspace(4)
  call void @llvm.memcpy.p0.p4.i64(ptr align 8 %agg.tmp, ptr addrspace(4) align 8 %arrayidx.ascast, i64 16, i1 false)
  %6 = getelementptr inbounds %class.anon, ptr %agg.tmp16, i32 0, i32 0
  store ptr %sum, ptr %6, align 8
  call spir_func void @"_Z4eachIZ5spansE3$_0Ev4SpanT_"(ptr byval(%struct.Span) align 8 %agg.tmp, ptr byval(%class.anon) align 8 %agg.tmp16)
  %chosen.ascast = addrspacecast ptr %chosen to ptr addrspace(4)
  %7 = load i64, ptr %id, align 8
  %rem = urem i64 %7, 3
  %arrayidx17 = getelementptr inbounds [3 x %struct.Span], ptr %all, i64 0, i64 %rem
  %arrayidx17.ascast = addrspacecast ptr %arrayidx17 to ptr addrspace(4)
  call void @llvm.memcpy.p0.p4.i64(ptr align 8 %chosen, ptr addrspace(4) align 8 %arrayidx17.ascast, i64 16, i1 false)
  %chosen.ascast18 = addrspacecast ptr %chosen to ptr addrspace(4)
  %call19 = call spir_func align 4 ptr addrspace(4) @_ZNU3AS4K4SpanixEj(ptr addrspace(4) align 8 %chosen.ascast18, i32 0)
  %8 = load i64, ptr %id, align 8
  %add = add i64 %8, 1
  %rem20 = urem i64 %add, 3
  %arrayidx21 = getelementptr inbounds [3 x %struct.Span], ptr %all, i64 0, i64 %rem20
  %arrayidx21.ascast = addrspacecast ptr %arrayidx21 to ptr addrspace(4)
  %call22 = call spir_func align 4 ptr addrspace(4) @_ZNU3AS4K4SpanixEj(ptr addrspace(4) align 8 %arrayidx21.ascast, i32 1)
  %call23 = call spir_func align 4 ptr addrspace(4) @_Z6largerRU3AS4jS0_(ptr addrspace(4) align 4 %call19, ptr addrspace(4) align 4 %call22)
  %9 = load i32, ptr addrspace(4) %call23, align 4
  %add24 = add i32 %9, 100
  store i32 %add24, ptr addrspace(4) %call23, align 4
  store ptr %all, ptr %__range1, align 8
  %10 = load ptr, ptr %__range1, align 8
  %arraydecay25 = getelementptr inbounds [3 x %struct.Span], ptr %10, i64 0, i64 0
  store ptr %arraydecay25, ptr %__begin1, align 8
  %11 = load ptr, ptr %__range1, align 8
  %arraydecay26 = getelementptr inbounds [3 x %struct.Span], ptr %11, i64 0, i64 0
  %add.ptr27 = getelementptr inbounds %struct.Span, ptr %arraydecay26, i64 3
  store ptr %add.ptr27, ptr %__end1, align 8
  br label %for.cond

for.cond:
  %12 = load ptr, ptr %__begin1, align 8
  %13 = load ptr, ptr %__end1, align 8
  %cmp = icmp ne ptr %12, %13
  br i1 %cmp, label %for.body, label %for.end

for.body:
  %span.ascast = addrspacecast ptr %span to ptr addrspace(4)
  %14 = load ptr, ptr %__begin1, align 8
  %15 = addrspacecast ptr %14 to ptr addrspace(4)
  call void @llvm.memcpy.p0.p4.i64(ptr align 8 %span, ptr addrspace(4) align 8 %15, i64 16, i1 false)
  %agg.tmp28.ascast = addrspacecast ptr %agg.tmp28 to ptr addrspace(4)
  %span.ascast29 = addrspacecast ptr %span to ptr addrspace(4)
  call void @llvm.memcpy.p0.p4.i64(ptr align 8 %agg.tmp28, ptr addrspace(4) align 8 %span.ascast29, i64 16, i1 false)
  %16 = getelementptr inbounds %class.anon.0, ptr %agg.tmp30, i32 0, i32 0
  store ptr %sum, ptr %16, align 8
  call spir_func void @"_Z4eachIZ5spansE3$_1Ev4SpanT_"(ptr byval(%struct.Span) align 8 %agg.tmp28, ptr byval(%class.anon.0) align 8 %agg.tmp30)
  br label %for.inc

for.inc:
  %17 = load ptr, ptr %__begin1, align 8
  %incdec.ptr = getelementptr inbounds %struct.Span, ptr %17, i32 1
  store ptr %incdec.ptr, ptr %__begin1, align 8
  br label %for.cond

for.end:
  %18 = load i32, ptr %sum, align 4
  %mul31 = mul i32 %18, 4
  %chosen.ascast32 = addrspacecast ptr %chosen to ptr addrspace(4)
  %call33 = call spir_func i32 @_ZNU3AS4K4Span4sizeEv(ptr addrspace(4) align 8 %chosen.ascast32)
  %add34 = add i32 %mul31, %call33
  %19 = load ptr addrspace(1), ptr %out.addr, align 8
  %20 = load i64, ptr %id, align 8
  %arrayidx35 = getelementptr inbounds i32, ptr addrspace(1) %19, i64 %20
  store i32 %add34, ptr addrspace(1) %arrayidx35, align 4
  ret void
}

declare void @llvm.memcpy.p0.p2.i64(ptr noalias, ptr addrspace(2) noalias, i64, i1 immarg)

define internal spir_func void @"_Z4eachIZ5spansE3$_0Ev4SpanT_"(ptr byval(%struct.Span) align 8 %span, ptr byval(%class.anon) align 8 %act) {
entry:
  %at = alloca ptr addrspace(4), align 8
  %first = getelementptr inbounds %struct.Span, ptr %span, i32 0, i32 0
  %0 = load ptr addrspace(4), ptr %first, align 8
  store ptr addrspace(4) %0, ptr %at, align 8
  br label %for.cond

for.cond:
  %1 = load ptr addrspace(4), ptr %at, align 8
  %last = getelementptr inbounds %struct.Span, ptr %span, i32 0, i32 1
  %2 = load ptr addrspace(4), ptr %last, align 8
  %cmp = icmp ne ptr addrspace(4) %1, %2
  br i1 %cmp, label %for.body, label %for.end

for.body:
  %act.ascast = addrspacecast ptr %act to ptr addrspace(4)
  %3 = load ptr addrspace(4), ptr %at, align 8
  call spir_func void @"_ZZ5spansENU3AS4K3$_0clERU3AS4j"(ptr addrspace(4) align 8 %act.ascast, ptr addrspace(4) align 4 %3)
  br label %for.inc

for.inc:
  %4 = load ptr addrspace(4), ptr %at, align 8
  %incdec.ptr = getelementptr inbounds i32, ptr addrspace(4) %4, i32 1
  store ptr addrspace(4) %incdec.ptr, ptr %at, align 8
  br label %for.cond

for.end:
  ret void
}

declare void @llvm.memcpy.p0.p4.i64(ptr noalias, ptr addrspace(4) noalias, i64, i1 immarg)

define linkonce_odr spir_func align 4 ptr addrspace(4) @_ZNU3AS4K4SpanixEj(ptr addrspace(4) align 8 %this, i32 %i) comdat align 2 {
entry:
  %this.addr = alloca ptr addrspace(4), align 8
  %i.addr = alloca i32, align 4
  store ptr addrspace(4) %this, ptr %this.addr, align 8
  store i32 %i, ptr %i.addr, align 4
  %this1 = load ptr addrspace(4), ptr %this.addr, align 8
  %first = getelementptr inbounds %struct.Span, ptr addrspace(4) %this1, i32 0, i32 0
  %0 = load ptr addrspace(4), ptr addrspace(4) %first, align 8
  %1 = load i32, ptr %i.addr, align 4
  %idxprom = zext i32 %1 to i64
  %arrayidx = getelementptr inbounds i32, ptr addrspace(4) %0, i64 %idxprom
  ret ptr addrspace(4) %arrayidx
}

define internal spir_func void @"_Z4eachIZ5spansE3$_1Ev4SpanT_"(ptr byval(%struct.Span) align 8 %span, ptr byval(%class.anon.0) align 8 %act) {
entry:
  %at = alloca ptr addrspace(4), align 8
  %first = getelementptr inbounds %struct.Span, ptr %span, i32 0, i32 0
  %0 = load ptr addrspace(4), ptr %first, align 8
  store ptr addrspace(4) %0, ptr %at, align 8
  br label %for.cond

for.cond:
  %1 = load ptr addrspace(4), ptr %at, align 8
  %last = getelementptr inbounds %struct.Span, ptr %span, i32 0, i32 1
  %2 = load ptr addrspace(4), ptr %last, align 8
  %cmp = icmp ne ptr addrspace(4) %1, %2
  br i1 %cmp, label %for.body, label %for.end

for.body:
  %act.ascast = addrspacecast ptr %act to ptr addrspace(4)
  %3 = load ptr addrspace(4), ptr %at, align 8
  call spir_func void @"_ZZ5spansENU3AS4K3$_1clERU3AS4j"(ptr addrspace(4) align 8 %act.ascast, ptr addrspace(4) align 4 %3)
  br label %for.inc

for.inc:
  %4 = load ptr addrspace(4), ptr %at, align 8
  %incdec.ptr = getelementptr inbounds i32, ptr addrspace(4) %4, i32 1
  store ptr addrspace(4) %incdec.ptr, ptr %at, align 8
  br label %for.cond

for.end:
  ret void
}

define linkonce_odr spir_func i32 @_ZNU3AS4K4Span4sizeEv(ptr addrspace(4) align 8 %this) comdat align 2 {
entry:
  %this.addr = alloca ptr addrspace(4), align 8
  store ptr addrspace(4) %this, ptr %this.addr, align 8
  %this1 = load ptr addrspace(4), ptr %this.addr, align 8
  %last = getelementptr inbounds %struct.Span, ptr addrspace(4) %this1, i32 0, i32 1
  %0 = load ptr addrspace(4), ptr addrspace(4) %last, align 8
  %first = getelementptr inbounds %struct.Span, ptr addrspace(4) %this1, i32 0, i32 0
  %1 = load ptr addrspace(4), ptr addrspace(4) %first, align 8
  %sub.ptr.lhs.cast = ptrtoint ptr addrspace(4) %0 to i64
  %sub.ptr.rhs.cast = ptrtoint ptr addrspace(4) %1 to i64
  %sub.ptr.sub = sub i64 %sub.ptr.lhs.cast, %sub.ptr.rhs.cast
  %sub.ptr.div = sdiv exact i64 %sub.ptr.sub, 4
  %conv = trunc i64 %sub.ptr.div to i32
  ret i32 %conv
}

define spir_kernel void @one_space_each(ptr addrspace(1) align 4 %out, ptr addrspace(1) align 4 %data) {
entry:
  %out.addr = alloca ptr addrspace(1), align 8
  %data.addr = alloca ptr addrspace(1), align 8
  %id = alloca i64, align 8
  %sum = alloca i32, align 4
  %scale = alloca i32, align 4
  %add1 = alloca %class.anon.1, align 8
  store ptr addrspace(1) %out, ptr %out.addr, align 8
  store ptr addrspace(1) %data, ptr %data.addr, align 8
  %call = call spir_func i64 @_Z13get_global_idj(i32 0)
  store i64 %call, ptr %id, align 8
  store i32 0, ptr %sum, align 4
  %0 = load i64, ptr %id, align 8
  %add = add i64 %0, 2
  %conv = trunc i64 %add to i32
  store i32 %conv, ptr %scale, align 4
  %1 = getelementptr inbounds %class.anon.1, ptr %add1, i32 0, i32 0
  store ptr %sum, ptr %1, align 8
  %2 = getelementptr inbounds %class.anon.1, ptr %add1, i32 0, i32 1
  store ptr %scale, ptr %2, align 8
  %add1.ascast = addrspacecast ptr %add1 to ptr addrspace(4)
  %3 = load ptr addrspace(1), ptr %data.addr, align 8
  %4 = load i64, ptr %id, align 8
  %arrayidx = getelementptr inbounds i32, ptr addrspace(1) %3, i64 %4
  %5 = load i32, ptr addrspace(1) %arrayidx, align 4
  call spir_func void @"_ZZ14one_space_eachENU3AS4K3$_2clEj"(ptr addrspace(4) align 8 %add1.ascast, i32 %5)
  %add1.ascast2 = addrspacecast ptr %add1 to ptr addrspace(4)
  %6 = load ptr addrspace(1), ptr %data.addr, align 8
  %7 = load i64, ptr %id, align 8
  %add3 = add i64 %7, 4
  %arrayidx4 = getelementptr inbounds i32, ptr addrspace(1) %6, i64 %add3
  %8 = load i32, ptr addrspace(1) %arrayidx4, align 4
  call spir_func void @"_ZZ14one_space_eachENU3AS4K3$_2clEj"(ptr addrspace(4) align 8 %add1.ascast2, i32 %8)
  %9 = load i32, ptr %sum, align 4
  %10 = load ptr addrspace(1), ptr %out.addr, align 8
  %11 = load i64, ptr %id, align 8
  %arrayidx5 = getelementptr inbounds i32, ptr addrspace(1) %10, i64 %11
  store i32 %9, ptr addrspace(1) %arrayidx5, align 4
  ret void
}

define internal spir_func void @"_ZZ14one_space_eachENU3AS4K3$_2clEj"(ptr addrspace(4) align 8 %this, i32 %x) align 2 {
entry:
  %this.addr = alloca ptr addrspace(4), align 8
  %x.addr = alloca i32, align 4
  store ptr addrspace(4) %this, ptr %this.addr, align 8
  store i32 %x, ptr %x.addr, align 4
  %this1 = load ptr addrspace(4), ptr %this.addr, align 8
  %0 = getelementptr inbounds %class.anon.1, ptr addrspace(4) %this1, i32 0, i32 1
  %1 = load ptr, ptr addrspace(4) %0, align 8
  %2 = load i32, ptr %1, align 4
  %3 = load i32, ptr %x.addr, align 4
  %mul = mul i32 %2, %3
  %4 = getelementptr inbounds %class.anon.1, ptr addrspace(4) %this1, i32 0, i32 0
  %5 = load ptr, ptr addrspace(4) %4, align 8
  %6 = load i32, ptr %5, align 4
  %add = add i32 %6, %mul
  store i32 %add, ptr %5, align 4
  ret void
}

define internal spir_func void @"_ZZ5spansENU3AS4K3$_0clERU3AS4j"(ptr addrspace(4) align 8 %this, ptr addrspace(4) align 4 %x) align 2 {
entry:
  %this.addr = alloca ptr addrspace(4), align 8
  %x.addr = alloca ptr addrspace(4), align 8
  store ptr addrspace(4) %this, ptr %this.addr, align 8
  store ptr addrspace(4) %x, ptr %x.addr, align 8
  %this1 = load ptr addrspace(4), ptr %this.addr, align 8
  %0 = getelementptr inbounds %class.anon, ptr addrspace(4) %this1, i32 0, i32 0
  %1 = load ptr, ptr addrspace(4) %0, align 8
  %2 = load i32, ptr %1, align 4
  %add = add i32 %2, 3
  store i32 %add, ptr %1, align 4
  %3 = load ptr addrspace(4), ptr %x.addr, align 8
  store i32 %add, ptr addrspace(4) %3, align 4
  ret void
}

define internal spir_func void @"_ZZ5spansENU3AS4K3$_1clERU3AS4j"(ptr addrspace(4) align 8 %this, ptr addrspace(4) align 4 %x) align 2 {
entry:
  %this.addr = alloca ptr addrspace(4), align 8
  %x.addr = alloca ptr addrspace(4), align 8
  store ptr addrspace(4) %this, ptr %this.addr, align 8
  store ptr addrspace(4) %x, ptr %x.addr, align 8
  %this1 = load ptr addrspace(4), ptr %this.addr, align 8
  %0 = getelementptr inbounds %class.anon.0, ptr addrspace(4) %this1, i32 0, i32 0
  %1 = load ptr, ptr addrspace(4) %0, align 8
  %2 = load i32, ptr %1, align 4
  %mul = mul i32 %2, 3
  %3 = load ptr addrspace(4), ptr %x.addr, align 8
  %4 = load i32, ptr addrspace(4) %3, align 4
  %add = add i32 %mul, %4
  %5 = getelementptr inbounds %class.anon.0, ptr addrspace(4) %this1, i32 0, i32 0
  %6 = load ptr, ptr addrspace(4) %5, align 8
  store i32 %add, ptr %6, align 4
  ret void
}
