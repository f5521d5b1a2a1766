; A table's generic address comes back from an integer as a global pointer, and a mask clears high bits of a pointer
; whose space only a run can tell.
target triple = "spir64-unknown-unknown"

@table = internal addrspace(1) constant [2 x i32] [i32 5, i32 6], align 4

declare ptr addrspace(4) @llvm.ptrmask.p4.i64(ptr addrspace(4), i64)

define spir_kernel void @through_integer(ptr addrspace(1) %out, i64 %offset) {
  %start = addrspacecast ptr addrspace(1) @table to ptr addrspace(4)
  %start.bits = ptrtoint ptr addrspace(4) %start to i64
  %entry.bits = add i64 %start.bits, %offset
  %entry = inttoptr i64 %entry.bits to ptr addrspace(1)
  %value = load i32, ptr addrspace(1) %entry
  store i32 %value, ptr addrspace(1) %out
  ret void
}

define spir_kernel void @masked(ptr addrspace(1) %out, i32 %is_private) {
  %cell = alloca i32
  store i32 7, ptr %cell
  %private = addrspacecast ptr %cell to ptr addrspace(4)
  %global = addrspacecast ptr addrspace(1) %out to ptr addrspace(4)
  %choice = icmp ne i32 %is_private, 0
  %chosen = select i1 %choice, ptr addrspace(4) %private, ptr addrspace(4) %global
  %masked = call ptr addrspace(4) @llvm.ptrmask.p4.i64(ptr addrspace(4) %chosen, i64 72057594037927932)
  %value = load i32, ptr addrspace(4) %masked
  %next = add i32 %value, 1
  store i32 %next, ptr addrspace(1) %out
  ret void
}
