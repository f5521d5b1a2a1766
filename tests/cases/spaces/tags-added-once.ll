; A query makes the spaces be resolved early. That leaves a load of a private pointer from global memory, in an arm
; that never runs, and a later round must not take it for the host's and tag private pointers again.
target triple = "spir64-unknown-unknown"

declare spir_func ptr addrspace(1) @__to_global(ptr addrspace(4))

define spir_kernel void @held(ptr addrspace(1) %out, i32 %is_private) {
  %cell = alloca i32
  %holder = alloca ptr
  store i32 7, ptr %cell
  store ptr %cell, ptr %holder
  %private = addrspacecast ptr %holder to ptr addrspace(4)
  %global = addrspacecast ptr addrspace(1) %out to ptr addrspace(4)
  %choice = icmp ne i32 %is_private, 0
  %chosen = select i1 %choice, ptr addrspace(4) %private, ptr addrspace(4) %global
  %pointer = load ptr, ptr addrspace(4) %chosen
  %value = load i32, ptr %pointer
  %asked = call spir_func ptr addrspace(1) @__to_global(ptr addrspace(4) %chosen)
  %is_global = icmp ne ptr addrspace(1) %asked, null
  %result = select i1 %is_global, i32 0, i32 %value
  store i32 %result, ptr addrspace(1) %out
  ret void
}
