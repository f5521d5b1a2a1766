; A loop with a barrier ends in an inner loop, whose switch repeats either of them or leaves both.
target triple = "spir64-unknown-unknown"

declare spir_func void @_Z7barrierj(i32) convergent

define spir_kernel void @count_down(ptr addrspace(1) %out) {
entry:
  br label %outer
outer:
  %count = phi i32 [ 9, %entry ], [ %less, %outer ], [ %least, %inner ], [ %least, %inner ], [ %least, %inner ]
  %less = sub i32 %count, 1
  call spir_func void @_Z7barrierj(i32 1)
  %is_positive = icmp sgt i32 %less, 0
  br i1 %is_positive, label %outer, label %inner
inner:
  %rest = phi i32 [ %less, %outer ], [ %least, %inner ]
  %least = sub i32 %rest, 1
  %low = trunc i32 %least to i13
  %key = add i13 %low, -4096
  switch i13 %key, label %done [
    i13 -4095, label %outer
    i13 -4094, label %inner
    i13 -4093, label %outer
    i13 -4092, label %outer
  ]
done:
  store i32 %least, ptr addrspace(1) %out
  ret void
}
