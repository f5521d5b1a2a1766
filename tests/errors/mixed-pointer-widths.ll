; error: 3: a value of type ptr addrspace(3)
target datalayout = "e-p3:32:32-i64:64"
define spir_kernel void @k(ptr addrspace(3) %p) {
  ret void
}
