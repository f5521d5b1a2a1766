; GEPs that count bytes, which become typed paths where that is exact: backwards, past a member's end,
; in strides of several elements, and into the middle of a scalar.
target triple = "spir64-unknown-unknown"

%record = type { i16, [3 x i32], [2 x { i32, i32 }] }

define spir_kernel void @addresses(ptr addrspace(1) %in, ptr addrspace(1) %out, i64 %three) {
  %r = alloca %record
  store %record { i16 1, [3 x i32] [i32 2, i32 3, i32 4], [2 x { i32, i32 }] [{ i32, i32 } { i32 5, i32 6 }, { i32, i32 } { i32 7, i32 168364039 }] }, ptr %r
  %head = load i16, ptr %r
  %v0 = zext i16 %head to i32
  store i32 %v0, ptr addrspace(1) %out

  %array = getelementptr inbounds i8, ptr %r, i64 4
  %beyond = getelementptr inbounds [4 x i8], ptr %array, i64 %three
  %v1 = load i32, ptr %beyond
  %o1 = getelementptr inbounds i8, ptr addrspace(1) %out, i64 4
  store i32 %v1, ptr addrspace(1) %o1

  %pairs = getelementptr inbounds %record, ptr %r, i64 0, i32 2
  %before = getelementptr inbounds i8, ptr %pairs, i64 -8
  %v2 = load i32, ptr %before
  %o2 = getelementptr inbounds i8, ptr addrspace(1) %o1, i64 4
  store i32 %v2, ptr addrspace(1) %o2

  %middle = getelementptr inbounds i8, ptr %r, i64 30
  %byte = load i8, ptr %middle
  %v3 = zext i8 %byte to i32
  %o3 = getelementptr inbounds [4 x i8], ptr addrspace(1) %out, i64 %three
  store i32 %v3, ptr addrspace(1) %o3

  %narrow = trunc i64 %three to i8
  %minus = sub i8 1, %narrow
  %end = getelementptr inbounds i8, ptr addrspace(1) %in, i64 28
  %strided = getelementptr inbounds [12 x i8], ptr addrspace(1) %end, i8 %minus
  %v4 = load i32, ptr addrspace(1) %strided
  %o4 = getelementptr inbounds i8, ptr addrspace(1) %out, i64 16
  store i32 %v4, ptr addrspace(1) %o4

  %odd = getelementptr inbounds [2 x i8], ptr addrspace(1) %in, i64 %three
  %v5 = load i32, ptr addrspace(1) %odd, align 2
  %o5 = getelementptr inbounds i8, ptr addrspace(1) %out, i64 20
  store i32 %v5, ptr addrspace(1) %o5
  ret void
}
