; error: 3: OpenCL has no address space 10
define spir_kernel void @boxed(ptr addrspace(1) %table) {
  %box = load ptr addrspace(10), ptr addrspace(1) %table, align 8
  store i32 1, ptr addrspace(10) %box, align 4
  ret void
}
