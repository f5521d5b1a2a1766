; Odd types keep their bytes in buffers, initializers and kernel arguments, under x86-64's layout.
target datalayout = "e-i64:64-i128:128"
target triple = "spir64-unknown-unknown"

; Members at 0, 16, 32, 32, 36, 40 and 42; 48 bytes.
%Record = type { i1, i128, {}, i24, <3 x i5>, [0 x i64], <16 x i1>, [2 x i1] }
; 24 bytes: `[0 x i64]` only aligns what follows it.
%Spaced = type { i8, [0 x i64], i8, { i16, [0 x double] } }

@records = internal addrspace(2) constant [2 x %Record] [
  %Record zeroinitializer,
  %Record { i1 true, i128 -2, {} zeroinitializer, i24 1193046, <3 x i5> <i5 1, i5 2, i5 -1>, [0 x i64] zeroinitializer,
            <16 x i1> <i1 1, i1 0, i1 1, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 1, i1 0, i1 0, i1 0, i1 0, i1 0, i1 1>,
            [2 x i1] [i1 false, i1 true] }]
@spaced = internal addrspace(2) constant %Spaced { i8 1, [0 x i64] [], i8 2, { i16, [0 x double] } { i16 3, [0 x double] [] } }
@inside = internal addrspace(2) constant <2 x ptr addrspace(2)> <
  ptr addrspace(2) getelementptr ([2 x %Record], ptr addrspace(2) @records, i64 0, i64 1, i32 3),
  ptr addrspace(2) getelementptr (%Spaced, ptr addrspace(2) @spaced, i64 0, i32 3, i32 0)>
@nothing = internal addrspace(2) constant {} zeroinitializer

define spir_kernel void @copy_record(ptr addrspace(1) %out, i32 %which) {
  %from = getelementptr [2 x %Record], ptr addrspace(2) @records, i32 0, i32 %which
  %record = load %Record, ptr addrspace(2) %from
  %none = load {}, ptr addrspace(2) @nothing
  %same = insertvalue %Record %record, {} %none, 2
  %cell = alloca %Record
  store %Record %same, ptr %cell
  %again = load %Record, ptr %cell
  store %Record %again, ptr addrspace(1) %out
  ret void
}

define spir_kernel void @follow_addresses(ptr addrspace(1) %out, i32 %which) {
  %both = load <2 x ptr addrspace(2)>, ptr addrspace(2) @inside
  %chosen = extractelement <2 x ptr addrspace(2)> %both, i32 %which
  %low = load i16, ptr addrspace(2) %chosen
  store i16 %low, ptr addrspace(1) %out
  %third = getelementptr %Spaced, ptr addrspace(1) %out, i32 0, i32 1, i32 %which
  store i16 77, ptr addrspace(1) %third
  ret void
}

; Only the stored bytes are touched: 3, 7, 9 and 10 of them.
define spir_kernel void @narrow_stores(ptr addrspace(1) %out) {
  %at4 = getelementptr i8, ptr addrspace(1) %out, i32 4
  %at12 = getelementptr i8, ptr addrspace(1) %out, i32 12
  %at22 = getelementptr i8, ptr addrspace(1) %out, i32 22
  store i24 -1, ptr addrspace(1) %out, align 1
  store i56 1, ptr addrspace(1) %at4, align 1
  store i72 -2, ptr addrspace(1) %at12, align 1
  store <5 x i16> <i16 1, i16 2, i16 3, i16 4, i16 5>, ptr addrspace(1) %at22, align 1
  ret void
}

define spir_kernel void @arguments(ptr addrspace(1) %out, i1 %flag, i24 %small, i128 %wide, <8 x i1> %mask,
                                   <5 x i16> %five, { i1, i48 } %pair, ptr byval({ i8, i128 }) %padded) {
  %a = sext i1 %flag to i32
  %b = sext i24 %small to i32
  %top = lshr i128 %wide, 96
  %c = trunc i128 %top to i32
  %lane = extractelement <8 x i1> %mask, i32 6
  %d = zext i1 %lane to i32
  %last = extractelement <5 x i16> %five, i32 4
  %e = zext i16 %last to i32
  %first = extractvalue { i1, i48 } %pair, 0
  %second = extractvalue { i1, i48 } %pair, 1
  %upper = lshr i48 %second, 32
  %narrowed = trunc i48 %upper to i32
  %f = select i1 %first, i32 %narrowed, i32 0
  %member = getelementptr { i8, i128 }, ptr %padded, i32 0, i32 1
  %loaded = load i128, ptr %member
  %g = trunc i128 %loaded to i32
  %v0 = insertelement <7 x i32> poison, i32 %a, i32 0
  %v1 = insertelement <7 x i32> %v0, i32 %b, i32 1
  %v2 = insertelement <7 x i32> %v1, i32 %c, i32 2
  %v3 = insertelement <7 x i32> %v2, i32 %d, i32 3
  %v4 = insertelement <7 x i32> %v3, i32 %e, i32 4
  %v5 = insertelement <7 x i32> %v4, i32 %f, i32 5
  %v6 = insertelement <7 x i32> %v5, i32 %g, i32 6
  store <7 x i32> %v6, ptr addrspace(1) %out, align 4
  ret void
}

; Each round has a variable of its own, whose address goes no further.
define spir_kernel void @variable_in_loop(ptr addrspace(1) %out, i32 %rounds) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %cells = alloca i33, i32 3
  %cell = getelementptr i33, ptr %cells, i32 %i
  %wide = zext i32 %i to i33
  store i33 %wide, ptr %cell
  %back = load i32, ptr %cell
  %next = add i32 %back, 1
  %more = icmp ult i32 %next, %rounds
  br i1 %more, label %loop, label %done
done:
  store i32 %next, ptr addrspace(1) %out
  ret void
}
