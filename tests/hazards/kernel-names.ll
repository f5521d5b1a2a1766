; Kernels and an export with the names that front ends give to instances of generic functions.
target triple = "spir64-unknown-unknown"

declare spir_func i64 @_Z13get_global_idj(i32)

define spir_func void @"fill(int) const"(ptr addrspace(1) %out, i32 %factor) noinline {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %slot = getelementptr i32, ptr addrspace(1) %out, i64 %id
  %x = trunc i64 %id to i32
  %product = mul i32 %x, %factor
  store i32 %product, ptr addrspace(1) %slot
  ret void
}

define spir_kernel void @"scale<i32, 3>"(ptr addrspace(1) %out) {
  call spir_func void @"fill(int) const"(ptr addrspace(1) %out, i32 3)
  ret void
}

define spir_kernel void @"scale(int) const"(ptr addrspace(1) %out) {
  call spir_func void @"fill(int) const"(ptr addrspace(1) %out, i32 4)
  ret void
}

define spir_kernel void @"scale()"(ptr addrspace(1) %out) {
  call spir_func void @"fill(int) const"(ptr addrspace(1) %out, i32 5)
  ret void
}

define spir_kernel void @"scale(int)"(ptr addrspace(1) %out) {
  call spir_func void @"fill(int) const"(ptr addrspace(1) %out, i32 6)
  ret void
}

define spir_kernel void @calls_kernel(ptr addrspace(1) %out) {
  call spir_kernel void @"scale<i32, 3>"(ptr addrspace(1) %out)
  ret void
}
