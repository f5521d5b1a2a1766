; A comparison of three lanes follows a choice between two constant vectors.
target triple = "spir64-unknown-unknown"

define spir_kernel void @signs(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %given = load i64, ptr addrspace(1) %in, align 8
  %is_set = icmp ne i64 %given, 0
  %chosen = select i1 %is_set, <3 x i32> splat (i32 1), <3 x i32> zeroinitializer
  %positive = icmp sgt <3 x i32> %chosen, zeroinitializer
  %first = extractelement <3 x i1> %positive, i32 0
  %wide = sext i1 %first to i64
  store i64 %wide, ptr addrspace(1) %out, align 8
  ret void
}
