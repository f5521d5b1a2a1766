; memcpy, memmove and memset: sizes that are no multiple of the alignment, and overlap.
; Written by tools/builtin_cases.
target triple = "spir64-unknown-unknown"

define spir_kernel void @align1_size(ptr addrspace(1) %rows, ptr addrspace(1) %moved, ptr addrspace(1) %filled, ptr addrspace(1) %copied) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %to.at = getelementptr [3 x i32], ptr addrspace(1) %rows, i64 %id, i64 0
  %to = load i32, ptr addrspace(1) %to.at
  %start.at = getelementptr [3 x i32], ptr addrspace(1) %rows, i64 %id, i64 1
  %start = load i32, ptr addrspace(1) %start.at
  %size.at = getelementptr [3 x i32], ptr addrspace(1) %rows, i64 %id, i64 2
  %size = load i32, ptr addrspace(1) %size.at
  %from = getelementptr [48 x i8], ptr addrspace(1) %moved, i64 %id, i32 %start
  %moved.to = getelementptr [48 x i8], ptr addrspace(1) %moved, i64 %id, i32 %to
  %filled.to = getelementptr [48 x i8], ptr addrspace(1) %filled, i64 %id, i32 %to
  %copied.to = getelementptr [48 x i8], ptr addrspace(1) %copied, i64 %id, i32 %to
  %low = trunc i32 %size to i8
  %byte = add i8 %low, 200
  call void @llvm.memcpy.p1.p1.i32(ptr addrspace(1) align 1 %copied.to, ptr addrspace(1) align 1 %from, i32 %size, i1 false)
  call void @llvm.memmove.p1.p1.i32(ptr addrspace(1) align 1 %moved.to, ptr addrspace(1) align 1 %from, i32 %size, i1 false)
  call void @llvm.memset.p1.i32(ptr addrspace(1) align 1 %filled.to, i8 %byte, i32 %size, i1 false)
  ret void
}

define spir_kernel void @align8_size(ptr addrspace(1) %rows, ptr addrspace(1) %moved, ptr addrspace(1) %filled, ptr addrspace(1) %copied) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %to.at = getelementptr [3 x i32], ptr addrspace(1) %rows, i64 %id, i64 0
  %to = load i32, ptr addrspace(1) %to.at
  %start.at = getelementptr [3 x i32], ptr addrspace(1) %rows, i64 %id, i64 1
  %start = load i32, ptr addrspace(1) %start.at
  %size.at = getelementptr [3 x i32], ptr addrspace(1) %rows, i64 %id, i64 2
  %size = load i32, ptr addrspace(1) %size.at
  %from = getelementptr [48 x i8], ptr addrspace(1) %moved, i64 %id, i32 %start
  %moved.to = getelementptr [48 x i8], ptr addrspace(1) %moved, i64 %id, i32 %to
  %filled.to = getelementptr [48 x i8], ptr addrspace(1) %filled, i64 %id, i32 %to
  %copied.to = getelementptr [48 x i8], ptr addrspace(1) %copied, i64 %id, i32 %to
  %low = trunc i32 %size to i8
  %byte = add i8 %low, 200
  call void @llvm.memcpy.p1.p1.i32(ptr addrspace(1) align 8 %copied.to, ptr addrspace(1) align 8 %from, i32 %size, i1 false)
  call void @llvm.memmove.p1.p1.i32(ptr addrspace(1) align 8 %moved.to, ptr addrspace(1) align 8 %from, i32 %size, i1 false)
  call void @llvm.memset.p1.i32(ptr addrspace(1) align 8 %filled.to, i8 %byte, i32 %size, i1 false)
  ret void
}

define spir_kernel void @align4_size15(ptr addrspace(1) %rows, ptr addrspace(1) %moved, ptr addrspace(1) %filled, ptr addrspace(1) %copied) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %to.at = getelementptr [3 x i32], ptr addrspace(1) %rows, i64 %id, i64 0
  %to = load i32, ptr addrspace(1) %to.at
  %start.at = getelementptr [3 x i32], ptr addrspace(1) %rows, i64 %id, i64 1
  %start = load i32, ptr addrspace(1) %start.at
  %size.at = getelementptr [3 x i32], ptr addrspace(1) %rows, i64 %id, i64 2
  %size = load i32, ptr addrspace(1) %size.at
  %from = getelementptr [48 x i8], ptr addrspace(1) %moved, i64 %id, i32 %start
  %moved.to = getelementptr [48 x i8], ptr addrspace(1) %moved, i64 %id, i32 %to
  %filled.to = getelementptr [48 x i8], ptr addrspace(1) %filled, i64 %id, i32 %to
  %copied.to = getelementptr [48 x i8], ptr addrspace(1) %copied, i64 %id, i32 %to
  %low = trunc i32 %size to i8
  %byte = add i8 %low, 200
  call void @llvm.memcpy.p1.p1.i32(ptr addrspace(1) align 4 %copied.to, ptr addrspace(1) align 4 %from, i32 15, i1 false)
  call void @llvm.memmove.p1.p1.i32(ptr addrspace(1) align 4 %moved.to, ptr addrspace(1) align 4 %from, i32 15, i1 false)
  call void @llvm.memset.p1.i32(ptr addrspace(1) align 4 %filled.to, i8 %byte, i32 15, i1 false)
  ret void
}

define spir_kernel void @align2_size37(ptr addrspace(1) %rows, ptr addrspace(1) %moved, ptr addrspace(1) %filled, ptr addrspace(1) %copied) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %to.at = getelementptr [3 x i32], ptr addrspace(1) %rows, i64 %id, i64 0
  %to = load i32, ptr addrspace(1) %to.at
  %start.at = getelementptr [3 x i32], ptr addrspace(1) %rows, i64 %id, i64 1
  %start = load i32, ptr addrspace(1) %start.at
  %size.at = getelementptr [3 x i32], ptr addrspace(1) %rows, i64 %id, i64 2
  %size = load i32, ptr addrspace(1) %size.at
  %from = getelementptr [48 x i8], ptr addrspace(1) %moved, i64 %id, i32 %start
  %moved.to = getelementptr [48 x i8], ptr addrspace(1) %moved, i64 %id, i32 %to
  %filled.to = getelementptr [48 x i8], ptr addrspace(1) %filled, i64 %id, i32 %to
  %copied.to = getelementptr [48 x i8], ptr addrspace(1) %copied, i64 %id, i32 %to
  %low = trunc i32 %size to i8
  %byte = add i8 %low, 200
  call void @llvm.memcpy.p1.p1.i32(ptr addrspace(1) align 2 %copied.to, ptr addrspace(1) align 2 %from, i32 37, i1 false)
  call void @llvm.memmove.p1.p1.i32(ptr addrspace(1) align 2 %moved.to, ptr addrspace(1) align 2 %from, i32 37, i1 false)
  call void @llvm.memset.p1.i32(ptr addrspace(1) align 2 %filled.to, i8 %byte, i32 37, i1 false)
  ret void
}

declare spir_func i64 @_Z13get_global_idj(i32)
declare void @llvm.memcpy.p1.p1.i32(ptr addrspace(1), ptr addrspace(1), i32, i1)
declare void @llvm.memmove.p1.p1.i32(ptr addrspace(1), ptr addrspace(1), i32, i1)
declare void @llvm.memset.p1.i32(ptr addrspace(1), i8, i32, i1)
