; error: 8: which is not defined on every path
define spir_kernel void @k(ptr addrspace(1) %out, i1 %c) {
  br i1 %c, label %then, label %join
then:
  %x = load i32, ptr addrspace(1) %out
  br label %join
join:
  store i32 %x, ptr addrspace(1) %out
  ret void
}
