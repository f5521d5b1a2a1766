; Loads through a pointer that a loop swaps between private variables, with a store through it in between.
target triple = "spir64-unknown-unknown"

define spir_kernel void @chosen(ptr addrspace(1) %out, i32 %rounds) {
entry:
  %a = alloca [2 x i32]
  %b = alloca [2 x i32]
  %short = alloca i32
  store [2 x i32] [i32 1, i32 2], ptr %a
  store [2 x i32] [i32 3, i32 4], ptr %b
  store i32 5, ptr %short
  br label %loop

loop:
  %round = phi i32 [ 0, %entry ], [ %next, %loop ]
  %front = phi ptr [ %a, %entry ], [ %back, %loop ]
  %back = phi ptr [ %b, %entry ], [ %front, %loop ]
  %second = getelementptr i8, ptr %front, i64 4
  %old = load i32, ptr %second
  %new = mul i32 %old, 10
  store i32 %new, ptr %second
  %is1 = icmp eq i32 %round, 1
  %any = select i1 %is1, ptr %short, ptr %back
  %first = load i32, ptr %any
  %again = load i32, ptr %second
  %sum = add i32 %first, %again
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %round
  store i32 %sum, ptr addrspace(1) %to
  %next = add i32 %round, 1
  %more = icmp ult i32 %next, %rounds
  br i1 %more, label %loop, label %done

done:
  ret void
}
