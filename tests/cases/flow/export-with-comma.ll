; A kernel calls an export that has the name of a generic function's instance.
target triple = "spir64-unknown-unknown"

declare spir_func i64 @_Z13get_global_idj(i32)

define spir_func i32 @"triple<i32, i32>"(i32 %x) noinline {
  %product = mul i32 %x, 3
  ret i32 %product
}

define spir_kernel void @triples(ptr addrspace(1) %out) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %slot = getelementptr i32, ptr addrspace(1) %out, i64 %id
  %x = trunc i64 %id to i32
  %product = call spir_func i32 @"triple<i32, i32>"(i32 %x)
  store i32 %product, ptr addrspace(1) %slot
  ret void
}
