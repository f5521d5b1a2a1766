; error: 9: the call of @even is recursive
define void @even(i32 %n) {
  call void @odd(i32 %n)
  ret void
}

define void @odd(i32 %n) {
  %less = sub i32 %n, 1
  call void @even(i32 %less)
  ret void
}
