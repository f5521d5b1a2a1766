; The lanes of a vector lie closer than the elements of an array: an `i24` takes three bytes, not four.
target triple = "spir64-unknown-unknown"

define spir_kernel void @lanes(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %lane) {
  %fixed = getelementptr <4 x i24>, ptr addrspace(1) %in, i32 0, i32 2
  %first = load i8, ptr addrspace(1) %fixed
  store i8 %first, ptr addrspace(1) %out
  %chosen = getelementptr <4 x i24>, ptr addrspace(1) %in, i32 0, i32 %lane
  %second = load i8, ptr addrspace(1) %chosen
  %out.1 = getelementptr i8, ptr addrspace(1) %out, i32 1
  store i8 %second, ptr addrspace(1) %out.1
  ret void
}
