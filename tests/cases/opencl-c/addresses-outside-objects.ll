; GEPs that are not `inbounds` lead out of their objects and back, round the address space, and to null.
target triple = "spir64-unknown-unknown"

; The cursor starts one element ahead of the array.
define spir_kernel void @step_first(ptr addrspace(1) %out, i64 %count) {
entry:
  %cells = alloca [4 x i32]
  store i32 1, ptr %cells
  %start = getelementptr i32, ptr %cells, i64 -1
  br label %loop
loop:
  %cursor = phi ptr [ %start, %entry ], [ %cell, %loop ]
  %round = phi i64 [ 0, %entry ], [ %next, %loop ]
  %cell = getelementptr i32, ptr %cursor, i64 1
  store i32 2, ptr %cell
  %next = add i64 %round, 1
  %again = icmp ult i64 %next, %count
  br i1 %again, label %loop, label %done
done:
  %first = load i32, ptr %cells
  store i32 %first, ptr addrspace(1) %out
  ret void
}

define internal spir_func void @fill_from_one(ptr %start, i64 %count) {
entry:
  br label %loop
loop:
  %cursor = phi ptr [ %start, %entry ], [ %cell, %loop ]
  %round = phi i64 [ 0, %entry ], [ %next, %loop ]
  %cell = getelementptr i32, ptr %cursor, i64 1
  store i32 3, ptr %cell
  %next = add i64 %round, 1
  %again = icmp ult i64 %next, %count
  br i1 %again, label %loop, label %done
done:
  ret void
}

define spir_kernel void @passed(ptr addrspace(1) %out, i64 %count) {
  %cells = alloca [4 x i32]
  store i32 1, ptr %cells
  %start = getelementptr i32, ptr %cells, i64 -1
  call spir_func void @fill_from_one(ptr %start, i64 %count)
  %first = load i32, ptr %cells
  store i32 %first, ptr addrspace(1) %out
  ret void
}

define spir_kernel void @stored(ptr addrspace(1) %out, i64 %unused) {
  %cells = alloca [4 x i32]
  %slot = alloca ptr
  store i32 1, ptr %cells
  %start = getelementptr i32, ptr %cells, i64 -1
  store volatile ptr %start, ptr %slot
  %loaded = load volatile ptr, ptr %slot
  %cell = getelementptr i32, ptr %loaded, i64 1
  store i32 4, ptr %cell
  %first = load i32, ptr %cells
  store i32 %first, ptr addrspace(1) %out
  ret void
}

define spir_kernel void @wraps(ptr addrspace(1) %out, i64 %offset) {
  %moved = getelementptr i8, ptr addrspace(1) %out, i64 %offset
  %is_above = icmp ugt ptr addrspace(1) %moved, %out
  %answer = zext i1 %is_above to i32
  store i32 %answer, ptr addrspace(1) %out
  ret void
}

define spir_kernel void @reaches_null(ptr addrspace(1) %out, i64 %target) {
  %cell = alloca i32
  %bits = ptrtoint ptr %cell to i64
  %offset = sub i64 %target, %bits
  %moved = getelementptr i8, ptr %cell, i64 %offset
  %is_null = icmp eq ptr %moved, null
  %answer = zext i1 %is_null to i32
  store i32 %answer, ptr addrspace(1) %out
  ret void
}
