; Zeros of another type are stored over a struct. They fill its padding too, and a copy reads that.
target triple = "spir64-unknown-unknown"

define spir_kernel void @copy(ptr addrspace(1) %out, i8 %tag) {
  %pair = alloca { i8, float }
  store [2 x i32] zeroinitializer, ptr %pair
  store i8 %tag, ptr %pair
  call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) %out, ptr %pair, i64 8, i1 false)
  ret void
}

declare void @llvm.memcpy.p1.p0.i64(ptr addrspace(1), ptr, i64, i1)
