; One buffer is accessed as several types at indices that a compiler cannot compare, a 3-vector's store leaves
; the fourth lane alone, and a value that is partly undefined passes through a call.
target triple = "spir64-unknown-unknown"

%pair = type { i32, i32 }

define internal i32 @unwrap_or(i32 %tag, i32 %payload, i32 %otherwise) noinline {
  %some = icmp ne i32 %tag, 0
  %result = select i1 %some, i32 %payload, i32 %otherwise
  ret i32 %result
}

define spir_kernel void @untyped(ptr addrspace(1) %cells, ptr addrspace(1) %out, i64 %i, i64 %j) {
  %as.int = getelementptr inbounds i32, ptr addrspace(1) %cells, i64 %i
  %as.float = getelementptr inbounds float, ptr addrspace(1) %cells, i64 %j
  %as.member = getelementptr inbounds %pair, ptr addrspace(1) %cells, i64 %j, i32 0
  %as.short = getelementptr inbounds i16, ptr addrspace(1) %cells, i64 %i
  store i32 5, ptr addrspace(1) %as.int
  store float 1.0, ptr addrspace(1) %as.float
  %first = load i32, ptr addrspace(1) %as.int
  store i32 65536, ptr addrspace(1) %as.member
  store i16 9, ptr addrspace(1) %as.short
  %second = load i32, ptr addrspace(1) %as.member

  %none = alloca %pair
  store i32 0, ptr %none
  %payload.at = getelementptr inbounds %pair, ptr %none, i64 0, i32 1
  %tag = load i32, ptr %none
  %payload = load i32, ptr %payload.at
  %third = call i32 @unwrap_or(i32 %tag, i32 %payload, i32 42)

  %one = insertelement <3 x i32> poison, i32 %first, i32 0
  %two = insertelement <3 x i32> %one, i32 %second, i32 1
  %three = insertelement <3 x i32> %two, i32 %third, i32 2
  store <3 x i32> %three, ptr addrspace(1) %out, align 16
  ret void
}
