; Calls that drivers get wrong: to a function that is too long to inline and may report a trap, to functions with
; odd or reserved names, to one that returns a struct from two places, and to one that takes an array.
target triple = "spir64-unknown-unknown"

@flags = internal addrspace(3) global [4 x i32] undef, align 4

declare spir_func i64 @_Z13get_global_idj(i32)
declare spir_func i64 @_Z12get_local_idj(i32)
declare spir_func void @_Z7barrierj(i32)
declare void @llvm.trap()

define internal i32 @"hash(u32,24).mix"(i32 %seed) noinline {
entry:
  %is.bad = icmp eq i32 %seed, -1
  br i1 %is.bad, label %fail, label %mix
mix:
  %wide = zext i32 %seed to i256
  %base = sub i256 -1234567890123456789012345678901234567, %wide
  %square = mul i256 %base, %base
  %cube = mul i256 %square, %base
  %high = lshr i256 %cube, 200
  %folded = xor i256 %high, %cube
  %mixed = trunc i256 %folded to i32
  ret i32 %mixed
fail:
  call void @llvm.trap()
  unreachable
}

define internal i32 @"set(usize,77).count"(i32 %x) noinline {
  %y = mul i32 %x, 3
  ret i32 %y
}

define internal i32 @abs(i32 %x) noinline {
  %y = sub i32 %x, 9
  ret i32 %y
}

define internal i32 @__spirv_BitCount(i32 %x) noinline {
  %y = xor i32 %x, 5
  ret i32 %y
}

define i32 @"julia_#push!#+_12$LT$"(i32 %x) noinline {
  %y = add i32 %x, 100
  ret i32 %y
}

define spir_kernel void @calls(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %x = trunc i64 %id to i32
  %once = call i32 @"hash(u32,24).mix"(i32 %x)
  %twice = call i32 @"hash(u32,24).mix"(i32 %once)
  %a = call i32 @"set(usize,77).count"(i32 %x)
  %b = call i32 @abs(i32 %a)
  %c = call i32 @__spirv_BitCount(i32 %b)
  %d = call i32 @"julia_#push!#+_12$LT$"(i32 %c)
  %start = add i32 %twice, %d
  br label %read
read:
  %left = phi i32 [ %x, %entry ], [ %fewer, %add ]
  %total = phi i32 [ %start, %entry ], [ %more, %add ]
  %at = getelementptr i8, ptr addrspace(1) %in, i32 %left
  %option = call { i1, i8 } @next_byte(ptr addrspace(1) %at, i32 %left)
  %is.some = extractvalue { i1, i8 } %option, 0
  br i1 %is.some, label %add, label %done
add:
  %byte = extractvalue { i1, i8 } %option, 1
  %wide = zext i8 %byte to i32
  %more = add i32 %total, %wide
  %fewer = sub i32 %left, 1
  br label %read
done:
  %slot = getelementptr i32, ptr addrspace(1) %out, i64 %id
  store i32 %total, ptr addrspace(1) %slot, align 4
  ret void
}

define internal { i1, i8 } @next_byte(ptr addrspace(1) %at, i32 %left) {
entry:
  %is.empty = icmp eq i32 %left, 0
  br i1 %is.empty, label %none, label %some
none:
  ret { i1, i8 } { i1 false, i8 undef }
some:
  %byte = load i8, ptr addrspace(1) %at, align 1
  %found = insertvalue { i1, i8 } { i1 true, i8 undef }, i8 %byte, 1
  ret { i1, i8 } %found
}

define internal void @wait_and_keep([1 x i16] %array, i32 %flag, ptr %kept) convergent noinline {
  %first = extractvalue [1 x i16] %array, 0
  %wide = sext i16 %first to i64
  %id = call spir_func i64 @_Z12get_local_idj(i32 0)
  %own = getelementptr [4 x i32], ptr addrspace(3) @flags, i64 0, i64 %id
  store i32 %flag, ptr addrspace(3) %own, align 4
  call spir_func void @_Z7barrierj(i32 1)
  store i64 %wide, ptr %kept, align 8
  ret void
}

define spir_kernel void @passes_array(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %kept = alloca i64, align 8
  %number = load volatile i16, ptr addrspace(1) %in, align 2
  %array = insertvalue [1 x i16] zeroinitializer, i16 %number, 0
  %is.set = icmp ne i16 %number, 0
  %flag = sext i1 %is.set to i32
  call void @wait_and_keep([1 x i16] %array, i32 %flag, ptr %kept)
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %slot = getelementptr i64, ptr addrspace(1) %out, i64 %id
  %sum = load i64, ptr %kept, align 8
  store i64 %sum, ptr addrspace(1) %slot, align 8
  ret void
}
