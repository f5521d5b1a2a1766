; error: 4: pipes are not supported
declare i32 @__get_pipe_num_packets_ro(ptr addrspace(1), i32, i32)
define spir_kernel void @k(ptr addrspace(1) %p, float %x) {
  %n = call i32 @__get_pipe_num_packets_ro(ptr addrspace(1) %p, i32 4, i32 4)
  ret void
}
