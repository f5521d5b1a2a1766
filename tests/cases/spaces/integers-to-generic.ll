; The integers of a local and of a private pointer come back as generic pointers.
target triple = "spir64-unknown-unknown"

@shared = internal addrspace(3) global [2 x i32] undef, align 4

define spir_kernel void @named_to_generic(ptr addrspace(1) %out, i64 %offset) {
  %cells = alloca [2 x i32]
  store [2 x i32] [i32 0, i32 20], ptr %cells
  store i32 1, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @shared, i64 1)
  %private.start = ptrtoint ptr %cells to i64
  %private.bits = add i64 %private.start, %offset
  %private = inttoptr i64 %private.bits to ptr addrspace(4)
  %local.start = ptrtoint ptr addrspace(3) @shared to i64
  %local.bits = add i64 %local.start, %offset
  %local = inttoptr i64 %local.bits to ptr addrspace(4)
  %tens = load i32, ptr addrspace(4) %private
  %ones = load i32, ptr addrspace(4) %local
  %sum = add i32 %tens, %ones
  store i32 %sum, ptr addrspace(1) %out
  ret void
}
