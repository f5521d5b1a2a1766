; Aliases, and the promises that stand in constants and bundles.
target triple = "spir64-unknown-unknown"

%Pair = type { i32, float }
%OnlyNamed = type { i8, i8 }

@table = addrspace(1) global [4 x %Pair] zeroinitializer, partition "part", code_model "large", no_sanitize_address
@hidden = internal global i32 1
@slot = global ptr addrspace(1) getelementptr inbounds inrange(-8, 16) ([4 x %Pair], ptr addrspace(1) @table, i64 0, i64 1)
@use = global ptr @far
@address = global i64 ptrtoaddr (ptr @hidden to i64)

@far = weak hidden unnamed_addr alias i32, ptr @near
@near = internal alias %OnlyNamed, ptr @hidden
@second = dso_local alias %Pair, getelementptr (%Pair, ptr addrspace(1) @table, i64 1), partition "part"
@generic = alias %Pair, addrspacecast (ptr addrspace(1) @second to ptr addrspace(4))
@entry = alias i32 (ptr, i64), ptr @callee
@printing = linkonce_odr alias void (ptr, ...), ptr @print

define private i32 @callee(ptr byval(%Pair) %p, i64 %n) {
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 16, i64 %n), "cold"(), "nonnull"(ptr @far) ]
  call void @llvm.assume(i1 true) [ "separate_storage"(ptr %p, ptr @hidden) ]
  call void @llvm.assume(i1 true)
  %address = ptrtoaddr ptr %p to i64
  %value = load i32, ptr @far, align 4
  ret i32 %value
}

define void @print(ptr %format, ...) partition "part" {
  %result = call i32 @entry(ptr byval(%Pair) %format, i64 0)
  call void (ptr, ...) @printing(ptr %format, i32 %result)
  %both = call nnan { float, float } @both()
  %either = select nsz i1 true, [2 x float] zeroinitializer, [2 x float] poison
  ret void
}

declare void @llvm.assume(i1)
declare { float, float } @both() memory(read, errnomem: write, target_mem1: none)
