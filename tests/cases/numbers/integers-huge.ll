; Made by `generate`: every operation on integers of 200 bits.
target triple = "spir64-unknown-unknown"

define internal void @note1(ptr addrspace(1) %out, i32 %slot, i1 %value) noinline {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %slot
  %sum0 = load i32, ptr addrspace(1) %at
  %rest0 = zext i1 %value to i64
  %word0 = trunc i64 %rest0 to i32
  %rest1 = lshr i64 %rest0, 32
  %scaled0 = mul i32 %sum0, 1000003
  %sum1 = add i32 %scaled0, %word0
  store i32 %sum1, ptr addrspace(1) %at
  ret void
}

define internal void @note7(ptr addrspace(1) %out, i32 %slot, i7 %value) noinline {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %slot
  %sum0 = load i32, ptr addrspace(1) %at
  %rest0 = zext i7 %value to i64
  %word0 = trunc i64 %rest0 to i32
  %rest1 = lshr i64 %rest0, 32
  %scaled0 = mul i32 %sum0, 1000003
  %sum1 = add i32 %scaled0, %word0
  store i32 %sum1, ptr addrspace(1) %at
  ret void
}

define internal void @note32(ptr addrspace(1) %out, i32 %slot, i32 %value) noinline {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %slot
  %sum0 = load i32, ptr addrspace(1) %at
  %rest0 = zext i32 %value to i64
  %word0 = trunc i64 %rest0 to i32
  %rest1 = lshr i64 %rest0, 32
  %scaled0 = mul i32 %sum0, 1000003
  %sum1 = add i32 %scaled0, %word0
  store i32 %sum1, ptr addrspace(1) %at
  ret void
}

define internal void @note64(ptr addrspace(1) %out, i32 %slot, i64 %value) noinline {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %slot
  %sum0 = load i32, ptr addrspace(1) %at
  %rest0 = zext i64 %value to i96
  %word0 = trunc i96 %rest0 to i32
  %rest1 = lshr i96 %rest0, 32
  %scaled0 = mul i32 %sum0, 1000003
  %sum1 = add i32 %scaled0, %word0
  %word1 = trunc i96 %rest1 to i32
  %rest2 = lshr i96 %rest1, 32
  %scaled1 = mul i32 %sum1, 1000003
  %sum2 = add i32 %scaled1, %word1
  store i32 %sum2, ptr addrspace(1) %at
  ret void
}

define internal void @note70(ptr addrspace(1) %out, i32 %slot, i70 %value) noinline {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %slot
  %sum0 = load i32, ptr addrspace(1) %at
  %rest0 = zext i70 %value to i128
  %word0 = trunc i128 %rest0 to i32
  %rest1 = lshr i128 %rest0, 32
  %scaled0 = mul i32 %sum0, 1000003
  %sum1 = add i32 %scaled0, %word0
  %word1 = trunc i128 %rest1 to i32
  %rest2 = lshr i128 %rest1, 32
  %scaled1 = mul i32 %sum1, 1000003
  %sum2 = add i32 %scaled1, %word1
  %word2 = trunc i128 %rest2 to i32
  %rest3 = lshr i128 %rest2, 32
  %scaled2 = mul i32 %sum2, 1000003
  %sum3 = add i32 %scaled2, %word2
  store i32 %sum3, ptr addrspace(1) %at
  ret void
}

define internal void @note129(ptr addrspace(1) %out, i32 %slot, i129 %value) noinline {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %slot
  %sum0 = load i32, ptr addrspace(1) %at
  %rest0 = zext i129 %value to i192
  %word0 = trunc i192 %rest0 to i32
  %rest1 = lshr i192 %rest0, 32
  %scaled0 = mul i32 %sum0, 1000003
  %sum1 = add i32 %scaled0, %word0
  %word1 = trunc i192 %rest1 to i32
  %rest2 = lshr i192 %rest1, 32
  %scaled1 = mul i32 %sum1, 1000003
  %sum2 = add i32 %scaled1, %word1
  %word2 = trunc i192 %rest2 to i32
  %rest3 = lshr i192 %rest2, 32
  %scaled2 = mul i32 %sum2, 1000003
  %sum3 = add i32 %scaled2, %word2
  %word3 = trunc i192 %rest3 to i32
  %rest4 = lshr i192 %rest3, 32
  %scaled3 = mul i32 %sum3, 1000003
  %sum4 = add i32 %scaled3, %word3
  %word4 = trunc i192 %rest4 to i32
  %rest5 = lshr i192 %rest4, 32
  %scaled4 = mul i32 %sum4, 1000003
  %sum5 = add i32 %scaled4, %word4
  store i32 %sum5, ptr addrspace(1) %at
  ret void
}

define internal void @note200(ptr addrspace(1) %out, i32 %slot, i200 %value) noinline {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %slot
  %sum0 = load i32, ptr addrspace(1) %at
  %rest0 = zext i200 %value to i256
  %word0 = trunc i256 %rest0 to i32
  %rest1 = lshr i256 %rest0, 32
  %scaled0 = mul i32 %sum0, 1000003
  %sum1 = add i32 %scaled0, %word0
  %word1 = trunc i256 %rest1 to i32
  %rest2 = lshr i256 %rest1, 32
  %scaled1 = mul i32 %sum1, 1000003
  %sum2 = add i32 %scaled1, %word1
  %word2 = trunc i256 %rest2 to i32
  %rest3 = lshr i256 %rest2, 32
  %scaled2 = mul i32 %sum2, 1000003
  %sum3 = add i32 %scaled2, %word2
  %word3 = trunc i256 %rest3 to i32
  %rest4 = lshr i256 %rest3, 32
  %scaled3 = mul i32 %sum3, 1000003
  %sum4 = add i32 %scaled3, %word3
  %word4 = trunc i256 %rest4 to i32
  %rest5 = lshr i256 %rest4, 32
  %scaled4 = mul i32 %sum4, 1000003
  %sum5 = add i32 %scaled4, %word4
  %word5 = trunc i256 %rest5 to i32
  %rest6 = lshr i256 %rest5, 32
  %scaled5 = mul i32 %sum5, 1000003
  %sum6 = add i32 %scaled5, %word5
  %word6 = trunc i256 %rest6 to i32
  %rest7 = lshr i256 %rest6, 32
  %scaled6 = mul i32 %sum6, 1000003
  %sum7 = add i32 %scaled6, %word6
  store i32 %sum7, ptr addrspace(1) %at
  ret void
}

define internal i32 @choose200(i200 %a) {
  switch i200 %a, label %other [ i200 0, label %zero i200 -1, label %ones i200 1, label %one ]
zero:
  ret i32 30
ones:
  ret i32 20
one:
  ret i32 10
other:
  ret i32 40
}

define spir_kernel void @width200(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %a.at = getelementptr [2 x [7 x i32]], ptr addrspace(1) %in, i32 %i
  %b.at = getelementptr [2 x [7 x i32]], ptr addrspace(1) %in, i32 %i, i32 1
  %a = load i200, ptr addrspace(1) %a.at, align 4
  %b = load i200, ptr addrspace(1) %b.at, align 4
  %is.zero = icmp eq i200 %b, 0
  %d = select i1 %is.zero, i200 1, i200 %b
  %b.wide = zext i200 %b to i256
  %n.wide = urem i256 %b.wide, 200
  %n = trunc i256 %n.wide to i200
  %h = ashr i200 %a, 1
  %r0.0 = add i200 %a, %b
  call void @note200(ptr addrspace(1) %out, i32 0, i200 %r0.0)
  %r1.0 = sub i200 %a, %b
  call void @note200(ptr addrspace(1) %out, i32 1, i200 %r1.0)
  %r2.0 = mul i200 %a, %b
  call void @note200(ptr addrspace(1) %out, i32 2, i200 %r2.0)
  %r3.0 = xor i200 %a, %b
  call void @note200(ptr addrspace(1) %out, i32 3, i200 %r3.0)
  %r4.0 = udiv i200 %a, %d
  call void @note200(ptr addrspace(1) %out, i32 4, i200 %r4.0)
  %r5.0 = urem i200 %a, %d
  call void @note200(ptr addrspace(1) %out, i32 5, i200 %r5.0)
  %r6.0 = sdiv i200 %h, %d
  call void @note200(ptr addrspace(1) %out, i32 6, i200 %r6.0)
  %r7.0 = srem i200 %h, %d
  call void @note200(ptr addrspace(1) %out, i32 7, i200 %r7.0)
  %r8.0 = shl i200 %a, %n
  call void @note200(ptr addrspace(1) %out, i32 8, i200 %r8.0)
  %r9.0 = lshr i200 %a, %n
  call void @note200(ptr addrspace(1) %out, i32 9, i200 %r9.0)
  %r10.0 = ashr i200 %a, %n
  call void @note200(ptr addrspace(1) %out, i32 10, i200 %r10.0)
  %r11.0 = shl i200 %a, 66
  call void @note200(ptr addrspace(1) %out, i32 11, i200 %r11.0)
  %r12.0 = lshr i200 %a, 66
  call void @note200(ptr addrspace(1) %out, i32 12, i200 %r12.0)
  %r13.0 = ashr i200 %a, 66
  call void @note200(ptr addrspace(1) %out, i32 13, i200 %r13.0)
  %r14.0 = shl i200 %a, 100
  call void @note200(ptr addrspace(1) %out, i32 14, i200 %r14.0)
  %r15.0 = lshr i200 %a, 100
  call void @note200(ptr addrspace(1) %out, i32 15, i200 %r15.0)
  %r16.0 = ashr i200 %a, 100
  call void @note200(ptr addrspace(1) %out, i32 16, i200 %r16.0)
  %r17.0 = shl i200 %a, 199
  call void @note200(ptr addrspace(1) %out, i32 17, i200 %r17.0)
  %r18.0 = lshr i200 %a, 199
  call void @note200(ptr addrspace(1) %out, i32 18, i200 %r18.0)
  %r19.0 = ashr i200 %a, 199
  call void @note200(ptr addrspace(1) %out, i32 19, i200 %r19.0)
  %r20.0 = icmp eq i200 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 20, i1 %r20.0)
  %r21.0 = icmp ne i200 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 21, i1 %r21.0)
  %r22.0 = icmp ugt i200 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 22, i1 %r22.0)
  %r23.0 = icmp sgt i200 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 23, i1 %r23.0)
  %r24.0 = icmp uge i200 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 24, i1 %r24.0)
  %r25.0 = icmp sge i200 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 25, i1 %r25.0)
  %r26.0 = icmp ult i200 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 26, i1 %r26.0)
  %r27.0 = icmp slt i200 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 27, i1 %r27.0)
  %r28.0 = icmp ule i200 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 28, i1 %r28.0)
  %r29.0 = icmp sle i200 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 29, i1 %r29.0)
  %r30.0 = trunc i200 %a to i1
  call void @note1(ptr addrspace(1) %out, i32 30, i1 %r30.0)
  %r31.0 = trunc i200 %a to i7
  call void @note7(ptr addrspace(1) %out, i32 31, i7 %r31.0)
  %r32.0 = trunc i200 %a to i32
  call void @note32(ptr addrspace(1) %out, i32 32, i32 %r32.0)
  %r33.0 = trunc i200 %a to i70
  call void @note70(ptr addrspace(1) %out, i32 33, i70 %r33.0)
  %r34.0 = trunc i200 %a to i129
  call void @note129(ptr addrspace(1) %out, i32 34, i129 %r34.0)
  %r35.0 = uitofp i200 %a to float
  %r35.1 = bitcast float %r35.0 to i32
  call void @note32(ptr addrspace(1) %out, i32 35, i32 %r35.1)
  %r36.0 = sitofp i200 %a to float
  %r36.1 = bitcast float %r36.0 to i32
  call void @note32(ptr addrspace(1) %out, i32 36, i32 %r36.1)
  %r37.0 = uitofp i200 %a to double
  %r37.1 = bitcast double %r37.0 to i64
  call void @note64(ptr addrspace(1) %out, i32 37, i64 %r37.1)
  %r38.0 = sitofp i200 %a to double
  %r38.1 = bitcast double %r38.0 to i64
  call void @note64(ptr addrspace(1) %out, i32 38, i64 %r38.1)
  %r39.0 = sitofp i200 %h to double
  %r39.1 = fmul double %r39.0, -0.25
  %r39.2 = fptosi double %r39.1 to i200
  call void @note200(ptr addrspace(1) %out, i32 39, i200 %r39.2)
  %r40.0 = lshr i200 %a, 1
  %r40.1 = uitofp i200 %r40.0 to double
  %r40.2 = fptoui double %r40.1 to i200
  call void @note200(ptr addrspace(1) %out, i32 40, i200 %r40.2)
  %r41.0 = call i32 @choose200(i200 %a)
  call void @note32(ptr addrspace(1) %out, i32 41, i32 %r41.0)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 32
  br i1 %more, label %loop, label %done
done:
  ret void
}
