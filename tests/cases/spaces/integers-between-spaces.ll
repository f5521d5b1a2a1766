; A pointer becomes an integer, and that a pointer that is declared in another space.
target triple = "spir64-unknown-unknown"

@shared = internal addrspace(3) global [2 x i32] undef, align 4
@fixed = internal addrspace(2) constant [2 x i32] [i32 3, i32 4], align 4
@table = internal addrspace(1) constant [2 x i32] [i32 5, i32 6], align 4

define spir_kernel void @generic_to_local(ptr addrspace(1) %out, i64 %offset) {
  store i32 1, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @shared, i64 1)
  %generic = addrspacecast ptr addrspace(3) @shared to ptr addrspace(4)
  %start = ptrtoint ptr addrspace(4) %generic to i64
  %bits = add i64 %start, %offset
  %entry = inttoptr i64 %bits to ptr addrspace(3)
  %value = load i32, ptr addrspace(3) %entry
  store i32 %value, ptr addrspace(1) %out
  ret void
}

define spir_kernel void @generic_to_private(ptr addrspace(1) %out, i64 %offset) {
  %cells = alloca [2 x i32]
  store [2 x i32] [i32 0, i32 2], ptr %cells
  %generic = addrspacecast ptr %cells to ptr addrspace(4)
  %start = ptrtoint ptr addrspace(4) %generic to i64
  %bits = add i64 %start, %offset
  %entry = inttoptr i64 %bits to ptr
  %value = load i32, ptr %entry
  store i32 %value, ptr addrspace(1) %out
  ret void
}

define spir_kernel void @plain_to_constant(ptr addrspace(1) %out, i64 %offset) {
  %plain = addrspacecast ptr addrspace(2) @fixed to ptr
  %start = ptrtoint ptr %plain to i64
  %bits = add i64 %start, %offset
  %entry = inttoptr i64 %bits to ptr addrspace(2)
  %value = load i32, ptr addrspace(2) %entry
  store i32 %value, ptr addrspace(1) %out
  ret void
}

; The integer is read from memory.
define spir_kernel void @stored_to_global(ptr addrspace(1) %out, i64 %offset) {
  %slot = alloca i64
  store volatile ptr addrspacecast (ptr addrspace(1) @table to ptr), ptr %slot
  %start = load volatile i64, ptr %slot
  %bits = add i64 %start, %offset
  %entry = inttoptr i64 %bits to ptr addrspace(1)
  %value = load i32, ptr addrspace(1) %entry
  store i32 %value, ptr addrspace(1) %out
  ret void
}
