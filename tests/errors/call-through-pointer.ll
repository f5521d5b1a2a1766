; error: 4: a call through a pointer
define spir_kernel void @dispatch(ptr addrspace(1) %table) {
  %callee = load ptr, ptr addrspace(1) %table, align 8
  call void %callee()
  ret void
}
