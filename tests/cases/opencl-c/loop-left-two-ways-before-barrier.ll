; Work-items leave a loop by two different exits, and then meet at a barrier.
target triple = "spir64-unknown-unknown"

declare spir_func i64 @_Z13get_global_idj(i32)
declare spir_func void @_Z7barrierj(i32) convergent

define internal i40 @twice(ptr addrspace(1) %row, ptr %sum) {
entry:
  %number.at = getelementptr i8, ptr addrspace(1) %row, i64 4
  %number = load i32, ptr addrspace(1) %number.at, align 4
  %signed = sext i32 %number to i64
  %unsigned = zext i32 %number to i64
  %total = add i64 %signed, %unsigned
  store i64 %total, ptr %sum, align 8
  ret i40 0
}

; Each row is flags and a number. Gives 0 if flag 2 is set, and else twice the number. These inputs never repeat the loop.
define spir_kernel void @choose(ptr addrspace(1) %out, ptr addrspace(1) %rows) {
entry:
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %row = getelementptr i64, ptr addrspace(1) %rows, i64 %id
  %sum = alloca i64, align 8
  br label %again

again:
  %tries = phi i32 [ 5, %entry ], [ %tries, %again ], [ %left, %double ]
  %state = phi i64 [ 0, %entry ], [ %mixed, %again ], [ %twice, %double ]
  %flipped = xor i64 %state, 802823716
  %bytes = load <4 x i8>, ptr addrspace(1) %row, align 4
  %bits = trunc <4 x i8> %bytes to <4 x i1>
  %same = select i1 false, <4 x i1> zeroinitializer, <4 x i1> %bits
  %bit = extractelement <4 x i1> %same, i32 1
  %carry = zext i1 %bit to i64
  %mixed = add i64 %flipped, %carry
  %goes_on = icmp ne i64 %mixed, 0
  br i1 %goes_on, label %test, label %again

test:
  %kept = phi i32 [ %tries, %again ]
  %pair = load <2 x float>, ptr addrspace(1) %row, align 8
  %first = extractelement <2 x float> %pair, i32 0
  %flags = bitcast float %first to i32
  %wide = zext i32 %flags to i64
  %flag = and i64 %wide, 2
  %is_set = icmp ne i64 %flag, 0
  br i1 %is_set, label %set, label %double

set:
  br label %tail

tail:
  br label %done

double:
  %left = phi i32 [ %kept, %test ]
  %unused = call i40 @twice(ptr addrspace(1) %row, ptr %sum)
  %twice = load i64, ptr %sum, align 8
  %has_tries = icmp sgt i32 %left, 0
  %high = and i64 %twice, 549755813888
  %is_high = icmp ne i64 %high, 0
  %repeats = and i1 %is_high, %has_tries
  %stops = xor i1 %repeats, true
  br i1 %stops, label %done, label %again

done:
  %result = phi i64 [ 0, %tail ], [ %twice, %double ]
  %own = getelementptr i64, ptr addrspace(1) %out, i64 %id
  store i64 %result, ptr addrspace(1) %own, align 8
  call spir_func void @_Z7barrierj(i32 1)
  ret void
}
