; Each kernel folds in[0..n] into a sum, as often as the work-item's own entry says. All work-items run the inner
; loop n times, but they do not all reach it alike.
target triple = "spir64-unknown-unknown"

declare spir_func i64 @_Z13get_global_idj(i32)
declare spir_func void @_Z7barrierj(i32) convergent

define internal spir_func i32 @fold(ptr addrspace(1) %in, i32 %n, i32 %first) alwaysinline {
entry:
  br label %test
test:
  %j = phi i32 [ 0, %entry ], [ %next, %step ]
  %sum = phi i32 [ %first, %entry ], [ %grown, %step ]
  %more = icmp ult i32 %j, %n
  br i1 %more, label %step, label %done
step:
  %at = getelementptr i32, ptr addrspace(1) %in, i32 %j
  %term = load i32, ptr addrspace(1) %at
  %tripled = mul i32 %sum, 3
  %grown = add i32 %tripled, %term
  %next = add i32 %j, 1
  br label %test
done:
  ret i32 %sum
}

define spir_kernel void @repeated(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %n) {
entry:
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %own = getelementptr i32, ptr addrspace(1) %in, i64 %id
  %result = getelementptr i32, ptr addrspace(1) %out, i64 %id
  %times = load i32, ptr addrspace(1) %own
  br label %again
again:
  %left = phi i32 [ %times, %entry ], [ %fewer, %again ]
  %before = phi i32 [ 0, %entry ], [ %sum, %again ]
  %sum = call spir_func i32 @fold(ptr addrspace(1) %in, i32 %n, i32 %before)
  %fewer = sub i32 %left, 1
  %is_last = icmp eq i32 %fewer, 0
  br i1 %is_last, label %done, label %again
done:
  store i32 %sum, ptr addrspace(1) %result
  ret void
}

define spir_kernel void @either(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %n) {
entry:
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %own = getelementptr i32, ptr addrspace(1) %in, i64 %id
  %result = getelementptr i32, ptr addrspace(1) %out, i64 %id
  %is_large = icmp ugt i32 %n, 100
  br i1 %is_large, label %chosen, label %ask
ask:
  %entry_value = load i32, ptr addrspace(1) %own
  %is_odd = trunc i32 %entry_value to i1
  br i1 %is_odd, label %chosen, label %done
chosen:
  %folded = call spir_func i32 @fold(ptr addrspace(1) %in, i32 %n, i32 0)
  br label %done
done:
  %sum = phi i32 [ 0, %ask ], [ %folded, %chosen ]
  store i32 %sum, ptr addrspace(1) %result
  ret void
}

define spir_kernel void @between_barriers(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %n) {
entry:
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %own = getelementptr i32, ptr addrspace(1) %in, i64 %id
  %result = getelementptr i32, ptr addrspace(1) %out, i64 %id
  %times = load i32, ptr addrspace(1) %own
  call spir_func void @_Z7barrierj(i32 2)
  br label %again
again:
  %left = phi i32 [ %times, %entry ], [ %fewer, %again ]
  %before = phi i32 [ 0, %entry ], [ %sum, %again ]
  %sum = call spir_func i32 @fold(ptr addrspace(1) %in, i32 %n, i32 %before)
  %fewer = sub i32 %left, 1
  %is_last = icmp eq i32 %fewer, 0
  br i1 %is_last, label %done, label %again
done:
  call spir_func void @_Z7barrierj(i32 2)
  store i32 %sum, ptr addrspace(1) %result
  ret void
}
