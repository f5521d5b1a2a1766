; Finds the least element of a matrix, with its row and column, in the shape that Julia gives `findmin`:
; a (value, index) tuple, built with multi-index inserts.
target triple = "spir64-unknown-unknown"

%Found = type { float, [1 x [2 x i32]] }

define spir_kernel void @findmin(ptr addrspace(1) %result, ptr addrspace(1) %matrix, i32 %rows, i32 %columns) {
entry:
  %count = mul i32 %rows, %columns
  br label %scan

scan:
  %i = phi i32 [ 0, %entry ], [ %next, %scan ]
  %best = phi %Found [ { float 0x7FF0000000000000, [1 x [2 x i32]] zeroinitializer }, %entry ], [ %kept, %scan ]
  %slot = getelementptr inbounds float, ptr addrspace(1) %matrix, i32 %i
  %value = load float, ptr addrspace(1) %slot, align 4
  %row = udiv i32 %i, %columns
  %column = urem i32 %i, %columns
  %with.value = insertvalue %Found poison, float %value, 0
  %with.row = insertvalue %Found %with.value, i32 %row, 1, 0, 0
  %here = insertvalue %Found %with.row, i32 %column, 1, 0, 1
  %least = extractvalue %Found %best, 0
  %better = fcmp olt float %value, %least
  %kept = select i1 %better, %Found %here, %Found %best
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %count
  br i1 %more, label %scan, label %done

done:
  %found.value = extractvalue %Found %kept, 0
  %found.row = extractvalue %Found %kept, 1, 0, 0
  %found.column = extractvalue %Found %kept, 1, 0, 1
  %row.float = uitofp i32 %found.row to float
  %column.float = uitofp i32 %found.column to float
  %row.slot = getelementptr inbounds float, ptr addrspace(1) %result, i32 1
  %column.slot = getelementptr inbounds float, ptr addrspace(1) %result, i32 2
  store float %found.value, ptr addrspace(1) %result, align 4
  store float %row.float, ptr addrspace(1) %row.slot, align 4
  store float %column.float, ptr addrspace(1) %column.slot, align 4
  ret void
}
