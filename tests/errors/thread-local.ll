; error: 2: @counter is thread-local
@counter = internal thread_local addrspace(1) global i32 0

define spir_kernel void @k() {
  store i32 1, ptr addrspace(1) @counter
  ret void
}
