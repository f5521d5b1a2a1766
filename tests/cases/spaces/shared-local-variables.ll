; Two kernels share local variables through their callees, one of which reaches too many to pass one by one.
; One kernel also calls the other.
target triple = "spir64-unknown-unknown"

@cell0 = internal addrspace(3) global i32 undef, align 4
@cell1 = internal addrspace(3) global i32 undef, align 4
@cell2 = internal addrspace(3) global i32 undef, align 4
@cell3 = internal addrspace(3) global i32 undef, align 4
@cell4 = internal addrspace(3) global i32 undef, align 4
@cell5 = internal addrspace(3) global i32 undef, align 4
@cell6 = internal addrspace(3) global i32 undef, align 4
@cell7 = internal addrspace(3) global i32 undef, align 4
@cell8 = internal addrspace(3) global i32 undef, align 4
@cell9 = internal addrspace(3) global i32 undef, align 4

define internal void @set_first(i32 %value) noinline {
  store i32 %value, ptr addrspace(3) @cell0, align 4
  ret void
}

define internal void @set_all(i32 %value) noinline {
  call void @set_first(i32 %value)
  store i32 1, ptr addrspace(3) @cell1, align 4
  store i32 2, ptr addrspace(3) @cell2, align 4
  store i32 3, ptr addrspace(3) @cell3, align 4
  store i32 4, ptr addrspace(3) @cell4, align 4
  store i32 5, ptr addrspace(3) @cell5, align 4
  store i32 6, ptr addrspace(3) @cell6, align 4
  store i32 7, ptr addrspace(3) @cell7, align 4
  store i32 8, ptr addrspace(3) @cell8, align 4
  store i32 9, ptr addrspace(3) @cell9, align 4
  ret void
}

define spir_kernel void @inner(ptr addrspace(1) %out, [2 x i32] %pair) {
  %value = extractvalue [2 x i32] %pair, 1
  call void @set_all(i32 %value)
  %first = load i32, ptr addrspace(3) @cell0, align 4
  %last = load i32, ptr addrspace(3) @cell9, align 4
  %sum = add i32 %first, %last
  store i32 %sum, ptr addrspace(1) %out, align 4
  ret void
}

define spir_kernel void @outer(ptr addrspace(1) %out) {
  call spir_kernel void @inner(ptr addrspace(1) %out, [2 x i32] [i32 0, i32 50])
  call void @set_first(i32 70)
  %first = load i32, ptr addrspace(3) @cell0, align 4
  %middle = load i32, ptr addrspace(3) @cell4, align 4
  %sum = add i32 %first, %middle
  %slot = getelementptr inbounds i32, ptr addrspace(1) %out, i64 1
  store i32 %sum, ptr addrspace(1) %slot, align 4
  ret void
}
