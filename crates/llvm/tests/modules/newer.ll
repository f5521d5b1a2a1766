; What LLVM 16 to 22 added.
target triple = "spir64-unknown-unknown"

@lanes = global <4 x i16> splat (i16 3)
@inner = global ptr getelementptr nusw nuw (i8, ptr @lanes, i64 2)

define range(i32 -1, 9) i32 @hints(ptr captures(none) dead_on_unwind writable initializes((0, 4), (8, 12)) %p, ptr captures(address_is_null, ret: address, provenance) %q, float nofpclass(nan ninf) %x, i128 range(i128 0, 36893488147419103232) %big, i64 %n) #0 {
  %slot = alloca i64 /* a comment with } and " */
  call void @llvm.lifetime.start.p0(ptr nonnull %slot)
  %narrow = trunc nuw nsw i64 %n to i32
  %wide = zext nneg i32 %narrow to i64
  %float = uitofp nneg i32 %narrow to float
  %double = fpext nnan float %x to double
  %joined = or disjoint i64 %wide, 1
  %less = icmp samesign ult i64 %joined, %n
  %place = getelementptr inbounds nuw i8, ptr %p, i64 %joined
  %other = getelementptr nusw i8, ptr %q, i64 4
  %order = call i32 @llvm.scmp.i32.i64(i64 %n, i64 %wide)
  %undeclared = call i32 @llvm.umax.i32(i32 %order, i32 1)
  store i32 %undeclared, ptr %place
  ret i32 %order
}

declare spir_func target("spirv.Event") @handles(target("spirv.Image", void, 1, 0, 1, 0, 0, 0, 2), target("spirv.Sampler")) memory(none)
declare void @llvm.lifetime.start.p0(ptr)
declare i32 @llvm.scmp.i32.i64(i64, i64)

attributes #0 = { nounwind memory(read, argmem: readwrite, inaccessiblemem: none) }
