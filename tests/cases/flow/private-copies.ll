; Each work-item changes its own copy of a struct that the kernel takes by value.
target triple = "spir64-unknown-unknown"

define spir_kernel void @written(ptr addrspace(1) %out, ptr byval({ [4 x i32] }) align 4 %cells) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %own = getelementptr i32, ptr %cells, i64 %id
  store i32 0, ptr %own
  %first = load volatile i32, ptr %cells
  %slot = getelementptr i32, ptr addrspace(1) %out, i64 %id
  store i32 %first, ptr addrspace(1) %slot
  ret void
}

; A private pointer goes through global memory inside a struct.
define spir_kernel void @written_generic(ptr addrspace(1) %out, ptr addrspace(4) byval({ [4 x i32] }) align 4 %cells) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %own = getelementptr i32, ptr addrspace(4) %cells, i64 %id
  store i32 0, ptr addrspace(4) %own
  %first = load volatile i32, ptr addrspace(4) %cells
  %slot = getelementptr i32, ptr addrspace(1) %out, i64 %id
  store i32 %first, ptr addrspace(1) %slot
  ret void
}

define spir_kernel void @stored(ptr addrspace(1) %out, ptr addrspace(1) %records) {
  %cells = alloca [4 x i32]
  store [4 x i32] [i32 5, i32 6, i32 7, i32 8], ptr %cells
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %own = getelementptr i32, ptr %cells, i64 %id
  %half = insertvalue { i16, ptr } poison, i16 -1, 0
  %whole = insertvalue { i16, ptr } %half, ptr %own, 1
  %record = getelementptr { i16, ptr }, ptr addrspace(1) %records, i64 %id
  store { i16, ptr } %whole, ptr addrspace(1) %record
  %slot = getelementptr i32, ptr addrspace(1) %out, i64 %id
  store i32 1, ptr addrspace(1) %slot
  %member = getelementptr i8, ptr addrspace(1) %record, i64 8
  %back = load ptr, ptr addrspace(1) %member
  %cell = load i32, ptr %back
  store i32 %cell, ptr addrspace(1) %slot
  ret void
}

declare spir_func i64 @_Z13get_global_idj(i32)
