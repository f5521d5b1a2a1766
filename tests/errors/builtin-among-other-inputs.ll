; error: 10: mixed with other pointers
target triple = "spir64-unknown-unknown"

@__spirv_BuiltInGlobalInvocationId = external addrspace(7) constant <3 x i64>
@other = external addrspace(7) constant <3 x i64>

define spir_kernel void @k(ptr addrspace(1) %out, i32 %which) {
  %is_first = icmp eq i32 %which, 0
  ; The first would have to become a private copy, and the second cannot.
  %chosen = select i1 %is_first, ptr addrspace(7) @__spirv_BuiltInGlobalInvocationId, ptr addrspace(7) @other
  %id = load i64, ptr addrspace(7) %chosen
  store i64 %id, ptr addrspace(1) %out
  ret void
}
