; Each work-group finds its local variables with their first values, whatever the group before it left there.
target triple = "spir64-unknown-unknown"

@counts = internal addrspace(3) global [7 x i32] zeroinitializer, align 4
@steps = internal addrspace(3) global [3 x i8] c"\01\02\05", align 1

declare spir_func i64 @_Z12get_local_idj(i32)
declare spir_func i64 @_Z12get_group_idj(i32)

define internal i32 @take(i64 %lane) {
  %step.at = getelementptr inbounds i8, ptr addrspace(3) @steps, i64 %lane
  %step = load i8, ptr addrspace(3) %step.at
  store i8 99, ptr addrspace(3) %step.at
  %wide = zext i8 %step to i32
  ret i32 %wide
}

define spir_kernel void @first_values(ptr addrspace(1) %out) {
  %lane = call spir_func i64 @_Z12get_local_idj(i32 1)
  %group = call spir_func i64 @_Z12get_group_idj(i32 1)
  %last = sub i64 6, %lane
  %count.at = getelementptr inbounds i32, ptr addrspace(3) @counts, i64 %last
  %count = load i32, ptr addrspace(3) %count.at
  %step = call i32 @take(i64 %lane)
  %sum = add i32 %count, %step
  store i32 %sum, ptr addrspace(3) %count.at
  %slot = getelementptr inbounds [3 x i32], ptr addrspace(1) %out, i64 %group, i64 %lane
  store i32 %sum, ptr addrspace(1) %slot
  ret void
}
