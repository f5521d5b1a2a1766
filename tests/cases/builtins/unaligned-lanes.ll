; Since LLVM 22, a gather or scatter that states no alignment has none.
target triple = "spir64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %sources = getelementptr i8, ptr addrspace(1) %in, <2 x i64> <i64 1, i64 6>
  %words = call <2 x i32> @llvm.masked.gather.v2i32.v2p1(<2 x ptr addrspace(1)> %sources, <2 x i1> <i1 true, i1 true>, <2 x i32> zeroinitializer)
  %targets = getelementptr i8, ptr addrspace(1) %out, <2 x i64> <i64 7, i64 2>
  call void @llvm.masked.scatter.v2i32.v2p1(<2 x i32> %words, <2 x ptr addrspace(1)> %targets, <2 x i1> <i1 true, i1 true>)
  ret void
}

declare <2 x i32> @llvm.masked.gather.v2i32.v2p1(<2 x ptr addrspace(1)>, <2 x i1>, <2 x i32>)
declare void @llvm.masked.scatter.v2i32.v2p1(<2 x i32>, <2 x ptr addrspace(1)>, <2 x i1>)
