; error: 3: big-endian
target datalayout = "E-i64:64"
define spir_kernel void @k() {
  ret void
}
