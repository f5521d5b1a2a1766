; error: 7: `alloca` in a loop
define spir_kernel void @k(i1 %more) {
entry:
  br label %loop
loop:
  %head = phi ptr [ null, %entry ], [ %node, %loop ]
  %node = alloca ptr
  store volatile ptr %head, ptr %node
  br i1 %more, label %loop, label %done
done:
  ret void
}
