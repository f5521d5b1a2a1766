; A GEP on a pointer that is null or private makes a number, which keeps its value where other pointers get tags.
target triple = "spir64-unknown-unknown"

define spir_kernel void @numbers(ptr addrspace(1) %out, i64 %step) {
  %cells = alloca [4 x i32]
  %first = addrspacecast ptr %cells to ptr addrspace(4)
  %is_null = icmp ne i64 %step, 0
  %start = select i1 %is_null, ptr addrspace(4) null, ptr addrspace(4) %first
  %chosen = getelementptr i32, ptr addrspace(4) %start, i64 %step
  %chosen.bits = ptrtoint ptr addrspace(4) %chosen to i64
  store i64 %chosen.bits, ptr addrspace(1) %out

  %cell = call spir_func ptr addrspace(4) @advance(ptr addrspace(4) %first, i64 %step)
  store i32 7, ptr addrspace(4) %cell
  %stored = load i32, ptr addrspace(4) %cell
  %wide = zext i32 %stored to i64
  %out.1 = getelementptr i64, ptr addrspace(1) %out, i64 1
  store i64 %wide, ptr addrspace(1) %out.1

  %called = call spir_func ptr addrspace(4) @advance(ptr addrspace(4) null, i64 %step)
  %called.bits = ptrtoint ptr addrspace(4) %called to i64
  %out.2 = getelementptr i64, ptr addrspace(1) %out, i64 2
  store i64 %called.bits, ptr addrspace(1) %out.2

  %twelve = inttoptr i64 12 to ptr addrspace(4)
  %is_twelve = icmp eq ptr addrspace(4) %chosen, %twelve
  %answer = zext i1 %is_twelve to i64
  %out.3 = getelementptr i64, ptr addrspace(1) %out, i64 3
  store i64 %answer, ptr addrspace(1) %out.3
  ret void
}

define internal spir_func ptr addrspace(4) @advance(ptr addrspace(4) %start, i64 %step) {
  %end = getelementptr i32, ptr addrspace(4) %start, i64 %step
  ret ptr addrspace(4) %end
}
