; Comparisons and negations of vectors of truth values, on which Intel's GPU compiler aborts.
target triple = "spir64-unknown-unknown"

define spir_kernel void @truths(ptr addrspace(1) %out, <4 x i32> %left, <4 x i32> %right) {
  %a = icmp ne <4 x i32> %left, zeroinitializer
  %b = icmp ne <4 x i32> %right, zeroinitializer
  %differ = xor <4 x i1> %a, %b
  %same = icmp eq <4 x i1> %a, %b
  %not = xor <4 x i1> %a, <i1 true, i1 true, i1 true, i1 true>
  %ones = zext <4 x i1> %differ to <4 x i32>
  %twos = select <4 x i1> %same, <4 x i32> <i32 2, i32 2, i32 2, i32 2>, <4 x i32> zeroinitializer
  %fours = select <4 x i1> %not, <4 x i32> <i32 4, i32 4, i32 4, i32 4>, <4 x i32> zeroinitializer
  %low = or <4 x i32> %ones, %twos
  %all = or <4 x i32> %low, %fours
  store <4 x i32> %all, ptr addrspace(1) %out
  ret void
}
