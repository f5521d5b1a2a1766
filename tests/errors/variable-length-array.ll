; error: 3: size is not a constant
define spir_kernel void @k(i32 %n) {
  %cells = alloca i32, i32 %n
  store volatile i32 0, ptr %cells
  ret void
}
