; Linking may give a union the name of a struct that has the same members. Its padding still passes through an export
; that the module itself calls.
target triple = "spir64-unknown-unknown"

%struct.word = type { i8, i64 }

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

define spir_func void @same(ptr sret(%struct.word) align 8 %result, ptr byval(%struct.word) align 16 %given) noinline {
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %result, ptr align 16 %given, i64 16, i1 false)
  ret void
}

define spir_kernel void @pass_union(ptr addrspace(1) %words) {
  %before = alloca %struct.word, align 16
  %after = alloca %struct.word, align 16
  %loaded = load <4 x i32>, ptr addrspace(1) %words
  store <4 x i32> %loaded, ptr %before
  call spir_func void @same(ptr sret(%struct.word) align 8 %after, ptr byval(%struct.word) align 16 %before)
  %returned = load <4 x i32>, ptr %after
  %sum = add <4 x i32> %returned, %loaded
  store <4 x i32> %sum, ptr addrspace(1) %words
  ret void
}
