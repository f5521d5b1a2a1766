; Constant tables lead to writable variables, directly and through another table.
target triple = "spir64-unknown-unknown"

@count = internal addrspace(1) global i32 5, align 4
@pair = internal addrspace(1) global [2 x i32] [i32 6, i32 7], align 4
@cells = internal addrspace(1) constant [2 x ptr addrspace(1)] [ptr addrspace(1) @count, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @pair, i64 4)], align 8
@slice = internal addrspace(1) constant { i32, ptr addrspace(4) } { i32 2, ptr addrspace(4) addrspacecast (ptr addrspace(1) @cells to ptr addrspace(4)) }, align 8

declare spir_func i64 @_Z13get_global_idj(i32)

define spir_kernel void @bump(ptr addrspace(1) %out, i64 %offset) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %member = getelementptr i8, ptr addrspace(1) @slice, i64 %offset
  %cells = load ptr addrspace(4), ptr addrspace(1) %member, align 8
  %entry = getelementptr ptr addrspace(1), ptr addrspace(4) %cells, i64 %id
  %cell = load ptr addrspace(1), ptr addrspace(4) %entry, align 8
  %old = load i32, ptr addrspace(1) %cell, align 4
  %length = load volatile i32, ptr addrspace(1) @slice, align 8
  %new = add i32 %old, %length
  store i32 %new, ptr addrspace(1) %cell, align 4
  %slot = getelementptr i32, ptr addrspace(1) %out, i64 %id
  store i32 %old, ptr addrspace(1) %slot, align 4
  ret void
}

define spir_kernel void @read(ptr addrspace(1) %out) {
  %count = load i32, ptr addrspace(1) @count, align 4
  store i32 %count, ptr addrspace(1) %out, align 4
  ret void
}
