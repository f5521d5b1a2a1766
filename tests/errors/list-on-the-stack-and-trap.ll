; error: 11: `alloca` in a loop
declare void @llvm.trap()
define spir_kernel void @k(i1 %fails, i1 %more) {
entry:
  br i1 %fails, label %fail, label %loop
fail:
  call void @llvm.trap()
  unreachable
loop:
  %head = phi ptr [ null, %entry ], [ %node, %loop ]
  %node = alloca ptr
  store volatile ptr %head, ptr %node
  br i1 %more, label %loop, label %done
done:
  ret void
}
