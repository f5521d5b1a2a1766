; error: 3: tables that lead to writable variables have over 4096 scalars
@cell = addrspace(1) global i32 0
@arena = addrspace(1) global { ptr addrspace(1), [5000 x i32] } { ptr addrspace(1) @cell, [5000 x i32] zeroinitializer }

define spir_kernel void @k() {
  store i32 1, ptr addrspace(1) @cell
  ret void
}
