; Typed pointers, with structs that lead back to themselves.
target triple = "spir64-unknown-unknown"

%List = type { i32, %List addrspace(1)*, [2 x %Later*], void (%List*)* }
%Later = type { %List }
%opencl.image2d_ro_t = type opaque

@head = addrspace(1) global %List addrspace(1)* bitcast (i8 addrspace(1)* getelementptr (i8, i8 addrspace(1)* null, i64 8) to %List addrspace(1)*)

define spir_kernel void @walk(%List addrspace(1)* %list, %opencl.image2d_ro_t addrspace(1)* %image, <4 x float> addrspace(3)* %tile) !reqd_work_group_size !0 {
  %slot = alloca %Later, align 8
  %bytes = bitcast %Later* %slot to i8*
  call void @llvm.memset.p0i8.i64(i8* align 8 %bytes, i8 0, i64 40, i1 false)
  %link = getelementptr %List, %List addrspace(1)* %list, i64 0, i32 1
  %next = load %List addrspace(1)*, %List addrspace(1)* addrspace(1)* %link, align 8
  call void bitcast (void (i8 addrspace(1)*)* @visit to void (%List addrspace(1)*)*)(%List addrspace(1)* %next)
  ret void
}

declare void @visit(i8 addrspace(1)*)
declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i1)

!0 = !{i32 8, i32 4, i32 1}
