; An inner loop leaves a loop with a barrier by several ways, and one of them passes a value to a phi.
target triple = "spir64-unknown-unknown"

declare spir_func void @_Z7barrierj(i32) convergent

define spir_kernel void @count_down(ptr addrspace(1) %out) {
entry:
  br label %outer

outer:
  %start = phi i32 [ 5, %entry ], [ %left, %test ]
  %first = sub i32 %start, 1
  %enters = icmp eq i32 %first, 1
  br i1 %enters, label %wait, label %test

wait:
  %waited = phi i32 [ %first, %outer ], [ %next, %inner ]
  call spir_func void @_Z7barrierj(i32 1)
  br label %inner

inner:
  %count = phi i32 [ %waited, %wait ], [ %next, %inner ], [ %lower, %step ]
  %next = sub i32 %count, 1
  %wide = zext i32 %next to i72
  switch i72 %wide, label %step [
    i72 2, label %done
    i72 3, label %inner
    i72 4, label %done
    i72 5, label %wait
  ]

step:
  %lower = sub i32 %next, 1
  %wider = zext i32 %lower to i128
  %moved = add i128 %wider, -165775790190916035205026571240744222374
  switch i128 %moved, label %test [
    i128 -165775790190916035205026571240744222372, label %inner
  ]

test:
  %left = phi i32 [ %first, %outer ], [ %lower, %step ]
  %stops = icmp sgt i32 %left, 0
  br i1 %stops, label %done, label %outer

done:
  store i32 7, ptr addrspace(1) %out
  ret void
}
