; GEPs on a null pointer make a number, also in a loop and in a function that other calls give a real address.
target triple = "spir64-unknown-unknown"

define spir_kernel void @numbers(ptr addrspace(1) %out, i32 %count) {
entry:
  %cells = alloca [4 x i32]
  %first = addrspacecast ptr %cells to ptr addrspace(4)
  %cell = call spir_func ptr addrspace(4) @advance(ptr addrspace(4) %first, i32 %count)
  store i32 7, ptr addrspace(4) %cell
  %last = getelementptr i32, ptr %cells, i32 3
  %stored = load i32, ptr %last
  store i32 %stored, ptr addrspace(1) %out

  %called = call spir_func ptr addrspace(4) @advance(ptr addrspace(4) null, i32 %count)
  %called.bits = ptrtoint ptr addrspace(4) %called to i32
  %out.1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %called.bits, ptr addrspace(1) %out.1
  br label %loop
loop:
  %round = phi i32 [ 0, %entry ], [ %next, %loop ]
  %counter = phi ptr addrspace(4) [ null, %entry ], [ %stepped, %loop ]
  %stepped = getelementptr i8, ptr addrspace(4) %counter, i32 5
  %next = add i32 %round, 1
  %again = icmp ult i32 %next, %count
  br i1 %again, label %loop, label %done
done:
  %stepped.bits = ptrtoint ptr addrspace(4) %stepped to i32
  %out.2 = getelementptr i32, ptr addrspace(1) %out, i32 2
  store i32 %stepped.bits, ptr addrspace(1) %out.2
  ret void
}

define internal spir_func ptr addrspace(4) @advance(ptr addrspace(4) %start, i32 %count) {
  %end = getelementptr i32, ptr addrspace(4) %start, i32 %count
  ret ptr addrspace(4) %end
}
