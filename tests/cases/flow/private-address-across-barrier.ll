; A function that must not be inlined is given private memory, and waits at a barrier. Reduced from a generated kernel.
target triple = "spir64-unknown-unknown"

define internal i9 @clear(ptr addrspace(4) %place) #0 {
entry:
  store [2 x i40] zeroinitializer, ptr addrspace(4) %place, align 8
  ret i9 0
}

define internal i128 @clear_and_wait(ptr addrspace(4) %place) #1 {
entry:
  %v181 = call i9 @clear(ptr addrspace(4) %place)
  call void @_Z7barrierj(i32 1)
  ret i128 0
}

define spir_kernel void @by_address(ptr addrspace(1) %out, ptr addrspace(1) %slab, ptr byval({ ptr addrspace(1), [2 x i40] }) align 8 %record) {
entry:
  %v146 = addrspacecast ptr %record to ptr addrspace(4)
  %v218 = call i128 @clear_and_wait(ptr addrspace(4) %v146)
  store i64 12, ptr addrspace(1) %out, align 8
  ret void
}

declare void @_Z7barrierj(i32) #0

attributes #0 = { convergent }
attributes #1 = { convergent noinline }
