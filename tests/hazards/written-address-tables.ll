; A table that kernels write, and one in constant space, lead to writable variables.
target triple = "spir64-unknown-unknown"

@step = internal addrspace(1) global i32 5, align 4
@spare = internal addrspace(1) global i32 6, align 4
@counter = internal addrspace(1) global { i32, ptr addrspace(1) } { i32 100, ptr addrspace(1) @step }, align 8
@cells = internal addrspace(2) constant [2 x ptr addrspace(1)] [ptr addrspace(1) @spare, ptr addrspace(1) @counter], align 8

define spir_kernel void @count() {
  %cell = load ptr addrspace(1), ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @counter, i64 8), align 8
  %step = load i32, ptr addrspace(1) %cell, align 4
  %old = atomicrmw add ptr addrspace(1) @counter, i32 %step monotonic, align 4
  ret void
}

define spir_kernel void @read(ptr addrspace(1) %out, i64 %index) {
  %entry = getelementptr ptr addrspace(1), ptr addrspace(2) @cells, i64 %index
  %cell = load ptr addrspace(1), ptr addrspace(2) %entry, align 8
  %value = load i32, ptr addrspace(1) %cell, align 4
  store i32 %value, ptr addrspace(1) %out, align 4
  ret void
}
