; A function that is called in a loop waits at a barrier, and passes on the address of its own variable.
target triple = "spir64-unknown-unknown"

define spir_kernel void @count(ptr addrspace(1) %out, i32 %rounds) {
entry:
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %own = trunc i64 %id to i32
  br label %loop
loop:
  %round = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ %own, %entry ], [ %more, %loop ]
  %more = call spir_func i32 @step(i32 %sum)
  %next = add i32 %round, 1
  %again = icmp ult i32 %next, %rounds
  br i1 %again, label %loop, label %done
done:
  %slot = getelementptr i32, ptr addrspace(1) %out, i64 %id
  store i32 %more, ptr addrspace(1) %slot
  ret void
}

define internal spir_func i32 @step(i32 %value) {
  %cell = alloca i32
  store i32 %value, ptr %cell
  call spir_func void @_Z7barrierj(i32 1)
  call spir_func void @add_ten(ptr %cell)
  %result = load i32, ptr %cell
  ret i32 %result
}

define internal spir_func void @add_ten(ptr %cell) {
  %old = load i32, ptr %cell
  %new = add i32 %old, 10
  store i32 %new, ptr %cell
  ret void
}

declare spir_func i64 @_Z13get_global_idj(i32)
declare spir_func void @_Z7barrierj(i32)
