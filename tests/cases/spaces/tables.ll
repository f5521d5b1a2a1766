; Tables in global, private and generic space point to each other, and their pointers mix with the host's.
target triple = "spir64-unknown-unknown"

@small = internal addrspace(1) constant [2 x i32] [i32 10, i32 11], align 4
@unmarked = internal addrspace(1) global i32 0, align 4
@aligned = internal addrspace(1) constant [2 x i32] [i32 20, i32 21], align 16
@plain = private constant [2 x i32] [i32 30, i32 31], align 4
@generic = internal addrspace(4) constant [2 x i32] [i32 40, i32 41], align 4
@globals = internal addrspace(1) constant [2 x ptr addrspace(1)] [ptr addrspace(1) @small, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @aligned, i64 4)], align 8
@others = internal addrspace(1) constant [3 x ptr addrspace(4)] [ptr addrspace(4) addrspacecast (ptr @plain to ptr addrspace(4)), ptr addrspace(4) @generic, ptr addrspace(4) null], align 8
@first = internal addrspace(1) constant { ptr addrspace(1), i32 } { ptr addrspace(1) @second, i32 1 }, align 8
@second = internal addrspace(1) constant { ptr addrspace(1), i32 } { ptr addrspace(1) null, i32 2 }, align 8

declare spir_func i64 @_Z13get_global_idj(i32)
declare void @llvm.memcpy.p0.p1.i64(ptr, ptr addrspace(1), i64, i1)

define internal i32 @read(ptr addrspace(1) %at) noinline {
  %value = load i32, ptr addrspace(1) %at, align 4
  ret i32 %value
}

define spir_kernel void @tables(ptr addrspace(1) %out, ptr addrspace(1) %in, ptr addrspace(2) %fixed) {
entry:
  %copy = alloca [3 x ptr addrspace(1)], align 8
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  ; A table's pointers are copied as bytes, next to one of the host's.
  call void @llvm.memcpy.p0.p1.i64(ptr align 8 %copy, ptr addrspace(1) align 8 @globals, i64 16, i1 false)
  %last = getelementptr ptr addrspace(1), ptr %copy, i64 2
  store ptr addrspace(1) %in, ptr %last, align 8
  %slot = getelementptr ptr addrspace(1), ptr %copy, i64 %id
  %chosen = load ptr addrspace(1), ptr %slot, align 8
  %a = call i32 @read(ptr addrspace(1) %chosen)
  %is.small = icmp eq ptr addrspace(1) %chosen, @small
  %b = zext i1 %is.small to i32
  ; Null in a table gives way to the host's constant buffer.
  %other.at = getelementptr ptr addrspace(4), ptr addrspace(1) @others, i64 %id
  %other = load ptr addrspace(4), ptr addrspace(1) %other.at, align 8
  %is.null = icmp eq ptr addrspace(4) %other, null
  %fallback = addrspacecast ptr addrspace(2) %fixed to ptr addrspace(4)
  %source = select i1 %is.null, ptr addrspace(4) %fallback, ptr addrspace(4) %other
  %second.at = getelementptr inbounds i32, ptr addrspace(4) %source, i64 1
  %c = load i32, ptr addrspace(4) %second.at, align 4
  %none = call i32 @read(ptr addrspace(1) @unmarked)
  br label %walk

walk:
  %node = phi ptr addrspace(1) [ @first, %entry ], [ %next, %walk ]
  %digits = phi i32 [ %none, %entry ], [ %d, %walk ]
  %digit.at = getelementptr inbounds i8, ptr addrspace(1) %node, i64 8
  %digit = call i32 @read(ptr addrspace(1) %digit.at)
  %shifted = mul i32 %digits, 10
  %d = add i32 %shifted, %digit
  %next = load ptr addrspace(1), ptr addrspace(1) %node, align 8
  %ends = icmp eq ptr addrspace(1) %next, null
  br i1 %ends, label %done, label %walk

done:
  %row = getelementptr inbounds [4 x i32], ptr addrspace(1) %out, i64 %id
  %r0 = insertvalue [4 x i32] undef, i32 %a, 0
  %r1 = insertvalue [4 x i32] %r0, i32 %b, 1
  %r2 = insertvalue [4 x i32] %r1, i32 %c, 2
  %r3 = insertvalue [4 x i32] %r2, i32 %d, 3
  store [4 x i32] %r3, ptr addrspace(1) %row, align 4
  ret void
}
