; A layout that aligns i64 and three-lane vectors to four bytes, where OpenCL C would pad.
target datalayout = "e-i64:32-v96:32"
target triple = "spir64-unknown-unknown"

%Pair = type { i32, i64 }

@pairs = internal addrspace(2) constant [2 x %Pair] [%Pair { i32 1, i64 2 }, %Pair { i32 5, i64 30064771078 }]
@triples = internal addrspace(2) constant [2 x <3 x i32>] [<3 x i32> zeroinitializer, <3 x i32> <i32 1, i32 2, i32 3>]

define internal %Pair @pair(i32 %which) noinline {
  %at = getelementptr %Pair, ptr addrspace(2) @pairs, i32 %which
  %pair = load %Pair, ptr addrspace(2) %at
  ret %Pair %pair
}

define spir_kernel void @strides(ptr addrspace(1) %out, i32 %one) {
  %pair = call %Pair @pair(i32 %one)
  %second = getelementptr %Pair, ptr addrspace(1) %out, i32 %one
  store %Pair %pair, ptr addrspace(1) %second
  %third = getelementptr %Pair, ptr addrspace(1) %second, i32 1
  store i64 8, ptr addrspace(1) %third
  %from = getelementptr <3 x i32>, ptr addrspace(2) @triples, i32 %one
  %triple = load <3 x i32>, ptr addrspace(2) %from
  %to = getelementptr { i64, <3 x i32>, i32 }, ptr addrspace(1) %third, i32 0, i32 1
  store <3 x i32> %triple, ptr addrspace(1) %to
  ret void
}
