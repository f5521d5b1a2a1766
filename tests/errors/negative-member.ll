; error: 3: does not name a place
define spir_kernel void @k(ptr addrspace(1) %p) {
  %second = getelementptr { i32, i32 }, ptr addrspace(1) %p, i64 0, i1 true
  store i32 0, ptr addrspace(1) %second
  ret void
}
