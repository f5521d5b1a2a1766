; What LLVM 23 added.
target triple = "spir64"

@word = global b32 -5
@text = global [2 x b8] c"\01\FF"
@lanes = global <2 x b16> <b16 1, b16 2>
@wide = global { b128, b1, b64 } { b128 -1, b1 1, b64 0 }

define b64 @copy(ptr %to, b64 %bits, i32 %n) {
  %loaded = load b64, ptr %to, align 8
  %pointer = bitcast b64 %loaded to ptr
  %again = bitcast ptr %pointer to b64
  %number = bitcast b64 %bits to i64
  %other = inttoptr i64 %number to ptr
  store b64 %again, ptr %other, align 8
  %unsigned = uitofp nnan nsz nneg i32 %n to float
  %signed = sitofp fast i32 %n to float
  ret b64 %again
}

declare void @reads() memory(read, inaccessiblemem: none)
