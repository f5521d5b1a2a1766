; Made by `generate`: every operation on integers of 1, 2, 13, 24, 33 bits.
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

define internal void @note2(ptr addrspace(1) %out, i32 %slot, i2 %value) noinline {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %slot
  %sum0 = load i32, ptr addrspace(1) %at
  %rest0 = zext i2 %value to i64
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

define internal void @note13(ptr addrspace(1) %out, i32 %slot, i13 %value) noinline {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %slot
  %sum0 = load i32, ptr addrspace(1) %at
  %rest0 = zext i13 %value to i64
  %word0 = trunc i64 %rest0 to i32
  %rest1 = lshr i64 %rest0, 32
  %scaled0 = mul i32 %sum0, 1000003
  %sum1 = add i32 %scaled0, %word0
  store i32 %sum1, ptr addrspace(1) %at
  ret void
}

define internal void @note24(ptr addrspace(1) %out, i32 %slot, i24 %value) noinline {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %slot
  %sum0 = load i32, ptr addrspace(1) %at
  %rest0 = zext i24 %value to i64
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

define internal void @note33(ptr addrspace(1) %out, i32 %slot, i33 %value) noinline {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %slot
  %sum0 = load i32, ptr addrspace(1) %at
  %rest0 = zext i33 %value to i96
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

define internal i32 @choose1(i1 %a) {
  switch i1 %a, label %other [ i1 0, label %zero i1 -1, label %ones ]
zero:
  ret i32 30
ones:
  ret i32 20
one:
  ret i32 10
other:
  ret i32 40
}

define spir_kernel void @width1(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %a.at = getelementptr [2 x [1 x i32]], ptr addrspace(1) %in, i32 %i
  %b.at = getelementptr [2 x [1 x i32]], ptr addrspace(1) %in, i32 %i, i32 1
  %a = load i1, ptr addrspace(1) %a.at, align 4
  %b = load i1, ptr addrspace(1) %b.at, align 4
  %is.zero = icmp eq i1 %b, 0
  %d = select i1 %is.zero, i1 1, i1 %b
  %b.wide = zext i1 %b to i64
  %n.wide = urem i64 %b.wide, 1
  %n = trunc i64 %n.wide to i1
  %h = sub i1 %a, %a
  %r0.0 = add i1 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 0, i1 %r0.0)
  %r1.0 = sub i1 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 1, i1 %r1.0)
  %r2.0 = mul i1 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 2, i1 %r2.0)
  %r3.0 = xor i1 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 3, i1 %r3.0)
  %r4.0 = udiv i1 %a, %d
  call void @note1(ptr addrspace(1) %out, i32 4, i1 %r4.0)
  %r5.0 = urem i1 %a, %d
  call void @note1(ptr addrspace(1) %out, i32 5, i1 %r5.0)
  %r6.0 = sdiv i1 %h, %d
  call void @note1(ptr addrspace(1) %out, i32 6, i1 %r6.0)
  %r7.0 = srem i1 %h, %d
  call void @note1(ptr addrspace(1) %out, i32 7, i1 %r7.0)
  %r8.0 = shl i1 %a, %n
  call void @note1(ptr addrspace(1) %out, i32 8, i1 %r8.0)
  %r9.0 = lshr i1 %a, %n
  call void @note1(ptr addrspace(1) %out, i32 9, i1 %r9.0)
  %r10.0 = ashr i1 %a, %n
  call void @note1(ptr addrspace(1) %out, i32 10, i1 %r10.0)
  %r11.0 = shl i1 %a, 0
  call void @note1(ptr addrspace(1) %out, i32 11, i1 %r11.0)
  %r12.0 = lshr i1 %a, 0
  call void @note1(ptr addrspace(1) %out, i32 12, i1 %r12.0)
  %r13.0 = ashr i1 %a, 0
  call void @note1(ptr addrspace(1) %out, i32 13, i1 %r13.0)
  %r14.0 = icmp eq i1 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 14, i1 %r14.0)
  %r15.0 = icmp ne i1 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 15, i1 %r15.0)
  %r16.0 = icmp ugt i1 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 16, i1 %r16.0)
  %r17.0 = icmp sgt i1 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 17, i1 %r17.0)
  %r18.0 = icmp uge i1 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 18, i1 %r18.0)
  %r19.0 = icmp sge i1 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 19, i1 %r19.0)
  %r20.0 = icmp ult i1 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 20, i1 %r20.0)
  %r21.0 = icmp slt i1 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 21, i1 %r21.0)
  %r22.0 = icmp ule i1 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 22, i1 %r22.0)
  %r23.0 = icmp sle i1 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 23, i1 %r23.0)
  %r24.0 = sext i1 %a to i7
  call void @note7(ptr addrspace(1) %out, i32 24, i7 %r24.0)
  %r25.0 = sext i1 %a to i32
  call void @note32(ptr addrspace(1) %out, i32 25, i32 %r25.0)
  %r26.0 = sext i1 %a to i70
  call void @note70(ptr addrspace(1) %out, i32 26, i70 %r26.0)
  %r27.0 = sext i1 %a to i129
  call void @note129(ptr addrspace(1) %out, i32 27, i129 %r27.0)
  %r28.0 = uitofp i1 %a to float
  %r28.1 = bitcast float %r28.0 to i32
  call void @note32(ptr addrspace(1) %out, i32 28, i32 %r28.1)
  %r29.0 = sitofp i1 %a to float
  %r29.1 = bitcast float %r29.0 to i32
  call void @note32(ptr addrspace(1) %out, i32 29, i32 %r29.1)
  %r30.0 = uitofp i1 %a to double
  %r30.1 = bitcast double %r30.0 to i64
  call void @note64(ptr addrspace(1) %out, i32 30, i64 %r30.1)
  %r31.0 = sitofp i1 %a to double
  %r31.1 = bitcast double %r31.0 to i64
  call void @note64(ptr addrspace(1) %out, i32 31, i64 %r31.1)
  %r32.0 = call i32 @choose1(i1 %a)
  call void @note32(ptr addrspace(1) %out, i32 32, i32 %r32.0)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 32
  br i1 %more, label %loop, label %done
done:
  ret void
}

define internal i32 @choose2(i2 %a) {
  switch i2 %a, label %other [ i2 0, label %zero i2 -1, label %ones i2 1, label %one ]
zero:
  ret i32 30
ones:
  ret i32 20
one:
  ret i32 10
other:
  ret i32 40
}

define spir_kernel void @width2(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %a.at = getelementptr [2 x [1 x i32]], ptr addrspace(1) %in, i32 %i
  %b.at = getelementptr [2 x [1 x i32]], ptr addrspace(1) %in, i32 %i, i32 1
  %a = load i2, ptr addrspace(1) %a.at, align 4
  %b = load i2, ptr addrspace(1) %b.at, align 4
  %is.zero = icmp eq i2 %b, 0
  %d = select i1 %is.zero, i2 1, i2 %b
  %b.wide = zext i2 %b to i64
  %n.wide = urem i64 %b.wide, 2
  %n = trunc i64 %n.wide to i2
  %h = ashr i2 %a, 1
  %r0.0 = add i2 %a, %b
  call void @note2(ptr addrspace(1) %out, i32 0, i2 %r0.0)
  %r1.0 = sub i2 %a, %b
  call void @note2(ptr addrspace(1) %out, i32 1, i2 %r1.0)
  %r2.0 = mul i2 %a, %b
  call void @note2(ptr addrspace(1) %out, i32 2, i2 %r2.0)
  %r3.0 = xor i2 %a, %b
  call void @note2(ptr addrspace(1) %out, i32 3, i2 %r3.0)
  %r4.0 = udiv i2 %a, %d
  call void @note2(ptr addrspace(1) %out, i32 4, i2 %r4.0)
  %r5.0 = urem i2 %a, %d
  call void @note2(ptr addrspace(1) %out, i32 5, i2 %r5.0)
  %r6.0 = sdiv i2 %h, %d
  call void @note2(ptr addrspace(1) %out, i32 6, i2 %r6.0)
  %r7.0 = srem i2 %h, %d
  call void @note2(ptr addrspace(1) %out, i32 7, i2 %r7.0)
  %r8.0 = shl i2 %a, %n
  call void @note2(ptr addrspace(1) %out, i32 8, i2 %r8.0)
  %r9.0 = lshr i2 %a, %n
  call void @note2(ptr addrspace(1) %out, i32 9, i2 %r9.0)
  %r10.0 = ashr i2 %a, %n
  call void @note2(ptr addrspace(1) %out, i32 10, i2 %r10.0)
  %r11.0 = shl i2 %a, 0
  call void @note2(ptr addrspace(1) %out, i32 11, i2 %r11.0)
  %r12.0 = lshr i2 %a, 0
  call void @note2(ptr addrspace(1) %out, i32 12, i2 %r12.0)
  %r13.0 = ashr i2 %a, 0
  call void @note2(ptr addrspace(1) %out, i32 13, i2 %r13.0)
  %r14.0 = shl i2 %a, 1
  call void @note2(ptr addrspace(1) %out, i32 14, i2 %r14.0)
  %r15.0 = lshr i2 %a, 1
  call void @note2(ptr addrspace(1) %out, i32 15, i2 %r15.0)
  %r16.0 = ashr i2 %a, 1
  call void @note2(ptr addrspace(1) %out, i32 16, i2 %r16.0)
  %r17.0 = icmp eq i2 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 17, i1 %r17.0)
  %r18.0 = icmp ne i2 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 18, i1 %r18.0)
  %r19.0 = icmp ugt i2 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 19, i1 %r19.0)
  %r20.0 = icmp sgt i2 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 20, i1 %r20.0)
  %r21.0 = icmp uge i2 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 21, i1 %r21.0)
  %r22.0 = icmp sge i2 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 22, i1 %r22.0)
  %r23.0 = icmp ult i2 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 23, i1 %r23.0)
  %r24.0 = icmp slt i2 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 24, i1 %r24.0)
  %r25.0 = icmp ule i2 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 25, i1 %r25.0)
  %r26.0 = icmp sle i2 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 26, i1 %r26.0)
  %r27.0 = trunc i2 %a to i1
  call void @note1(ptr addrspace(1) %out, i32 27, i1 %r27.0)
  %r28.0 = sext i2 %a to i7
  call void @note7(ptr addrspace(1) %out, i32 28, i7 %r28.0)
  %r29.0 = sext i2 %a to i32
  call void @note32(ptr addrspace(1) %out, i32 29, i32 %r29.0)
  %r30.0 = sext i2 %a to i70
  call void @note70(ptr addrspace(1) %out, i32 30, i70 %r30.0)
  %r31.0 = sext i2 %a to i129
  call void @note129(ptr addrspace(1) %out, i32 31, i129 %r31.0)
  %r32.0 = uitofp i2 %a to float
  %r32.1 = bitcast float %r32.0 to i32
  call void @note32(ptr addrspace(1) %out, i32 32, i32 %r32.1)
  %r33.0 = sitofp i2 %a to float
  %r33.1 = bitcast float %r33.0 to i32
  call void @note32(ptr addrspace(1) %out, i32 33, i32 %r33.1)
  %r34.0 = uitofp i2 %a to double
  %r34.1 = bitcast double %r34.0 to i64
  call void @note64(ptr addrspace(1) %out, i32 34, i64 %r34.1)
  %r35.0 = sitofp i2 %a to double
  %r35.1 = bitcast double %r35.0 to i64
  call void @note64(ptr addrspace(1) %out, i32 35, i64 %r35.1)
  %r36.0 = call i32 @choose2(i2 %a)
  call void @note32(ptr addrspace(1) %out, i32 36, i32 %r36.0)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 32
  br i1 %more, label %loop, label %done
done:
  ret void
}

define internal i32 @choose13(i13 %a) {
  switch i13 %a, label %other [ i13 0, label %zero i13 -1, label %ones i13 1, label %one ]
zero:
  ret i32 30
ones:
  ret i32 20
one:
  ret i32 10
other:
  ret i32 40
}

define spir_kernel void @width13(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %a.at = getelementptr [2 x [1 x i32]], ptr addrspace(1) %in, i32 %i
  %b.at = getelementptr [2 x [1 x i32]], ptr addrspace(1) %in, i32 %i, i32 1
  %a = load i13, ptr addrspace(1) %a.at, align 4
  %b = load i13, ptr addrspace(1) %b.at, align 4
  %is.zero = icmp eq i13 %b, 0
  %d = select i1 %is.zero, i13 1, i13 %b
  %b.wide = zext i13 %b to i64
  %n.wide = urem i64 %b.wide, 13
  %n = trunc i64 %n.wide to i13
  %h = ashr i13 %a, 1
  %r0.0 = add i13 %a, %b
  call void @note13(ptr addrspace(1) %out, i32 0, i13 %r0.0)
  %r1.0 = sub i13 %a, %b
  call void @note13(ptr addrspace(1) %out, i32 1, i13 %r1.0)
  %r2.0 = mul i13 %a, %b
  call void @note13(ptr addrspace(1) %out, i32 2, i13 %r2.0)
  %r3.0 = xor i13 %a, %b
  call void @note13(ptr addrspace(1) %out, i32 3, i13 %r3.0)
  %r4.0 = udiv i13 %a, %d
  call void @note13(ptr addrspace(1) %out, i32 4, i13 %r4.0)
  %r5.0 = urem i13 %a, %d
  call void @note13(ptr addrspace(1) %out, i32 5, i13 %r5.0)
  %r6.0 = sdiv i13 %h, %d
  call void @note13(ptr addrspace(1) %out, i32 6, i13 %r6.0)
  %r7.0 = srem i13 %h, %d
  call void @note13(ptr addrspace(1) %out, i32 7, i13 %r7.0)
  %r8.0 = shl i13 %a, %n
  call void @note13(ptr addrspace(1) %out, i32 8, i13 %r8.0)
  %r9.0 = lshr i13 %a, %n
  call void @note13(ptr addrspace(1) %out, i32 9, i13 %r9.0)
  %r10.0 = ashr i13 %a, %n
  call void @note13(ptr addrspace(1) %out, i32 10, i13 %r10.0)
  %r11.0 = shl i13 %a, 4
  call void @note13(ptr addrspace(1) %out, i32 11, i13 %r11.0)
  %r12.0 = lshr i13 %a, 4
  call void @note13(ptr addrspace(1) %out, i32 12, i13 %r12.0)
  %r13.0 = ashr i13 %a, 4
  call void @note13(ptr addrspace(1) %out, i32 13, i13 %r13.0)
  %r14.0 = shl i13 %a, 6
  call void @note13(ptr addrspace(1) %out, i32 14, i13 %r14.0)
  %r15.0 = lshr i13 %a, 6
  call void @note13(ptr addrspace(1) %out, i32 15, i13 %r15.0)
  %r16.0 = ashr i13 %a, 6
  call void @note13(ptr addrspace(1) %out, i32 16, i13 %r16.0)
  %r17.0 = shl i13 %a, 12
  call void @note13(ptr addrspace(1) %out, i32 17, i13 %r17.0)
  %r18.0 = lshr i13 %a, 12
  call void @note13(ptr addrspace(1) %out, i32 18, i13 %r18.0)
  %r19.0 = ashr i13 %a, 12
  call void @note13(ptr addrspace(1) %out, i32 19, i13 %r19.0)
  %r20.0 = icmp eq i13 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 20, i1 %r20.0)
  %r21.0 = icmp ne i13 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 21, i1 %r21.0)
  %r22.0 = icmp ugt i13 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 22, i1 %r22.0)
  %r23.0 = icmp sgt i13 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 23, i1 %r23.0)
  %r24.0 = icmp uge i13 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 24, i1 %r24.0)
  %r25.0 = icmp sge i13 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 25, i1 %r25.0)
  %r26.0 = icmp ult i13 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 26, i1 %r26.0)
  %r27.0 = icmp slt i13 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 27, i1 %r27.0)
  %r28.0 = icmp ule i13 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 28, i1 %r28.0)
  %r29.0 = icmp sle i13 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 29, i1 %r29.0)
  %r30.0 = trunc i13 %a to i1
  call void @note1(ptr addrspace(1) %out, i32 30, i1 %r30.0)
  %r31.0 = trunc i13 %a to i7
  call void @note7(ptr addrspace(1) %out, i32 31, i7 %r31.0)
  %r32.0 = sext i13 %a to i32
  call void @note32(ptr addrspace(1) %out, i32 32, i32 %r32.0)
  %r33.0 = sext i13 %a to i70
  call void @note70(ptr addrspace(1) %out, i32 33, i70 %r33.0)
  %r34.0 = sext i13 %a to i129
  call void @note129(ptr addrspace(1) %out, i32 34, i129 %r34.0)
  %r35.0 = uitofp i13 %a to float
  %r35.1 = bitcast float %r35.0 to i32
  call void @note32(ptr addrspace(1) %out, i32 35, i32 %r35.1)
  %r36.0 = sitofp i13 %a to float
  %r36.1 = bitcast float %r36.0 to i32
  call void @note32(ptr addrspace(1) %out, i32 36, i32 %r36.1)
  %r37.0 = sitofp i13 %h to float
  %r37.1 = fmul float %r37.0, -0.25
  %r37.2 = fptosi float %r37.1 to i13
  call void @note13(ptr addrspace(1) %out, i32 37, i13 %r37.2)
  %r38.0 = lshr i13 %a, 1
  %r38.1 = uitofp i13 %r38.0 to float
  %r38.2 = fptoui float %r38.1 to i13
  call void @note13(ptr addrspace(1) %out, i32 38, i13 %r38.2)
  %r39.0 = uitofp i13 %a to double
  %r39.1 = bitcast double %r39.0 to i64
  call void @note64(ptr addrspace(1) %out, i32 39, i64 %r39.1)
  %r40.0 = sitofp i13 %a to double
  %r40.1 = bitcast double %r40.0 to i64
  call void @note64(ptr addrspace(1) %out, i32 40, i64 %r40.1)
  %r41.0 = sitofp i13 %h to double
  %r41.1 = fmul double %r41.0, -0.25
  %r41.2 = fptosi double %r41.1 to i13
  call void @note13(ptr addrspace(1) %out, i32 41, i13 %r41.2)
  %r42.0 = lshr i13 %a, 1
  %r42.1 = uitofp i13 %r42.0 to double
  %r42.2 = fptoui double %r42.1 to i13
  call void @note13(ptr addrspace(1) %out, i32 42, i13 %r42.2)
  %r43.0 = call i32 @choose13(i13 %a)
  call void @note32(ptr addrspace(1) %out, i32 43, i32 %r43.0)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 32
  br i1 %more, label %loop, label %done
done:
  ret void
}

define internal i32 @choose24(i24 %a) {
  switch i24 %a, label %other [ i24 0, label %zero i24 -1, label %ones i24 1, label %one ]
zero:
  ret i32 30
ones:
  ret i32 20
one:
  ret i32 10
other:
  ret i32 40
}

define spir_kernel void @width24(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %a.at = getelementptr [2 x [1 x i32]], ptr addrspace(1) %in, i32 %i
  %b.at = getelementptr [2 x [1 x i32]], ptr addrspace(1) %in, i32 %i, i32 1
  %a = load i24, ptr addrspace(1) %a.at, align 4
  %b = load i24, ptr addrspace(1) %b.at, align 4
  %is.zero = icmp eq i24 %b, 0
  %d = select i1 %is.zero, i24 1, i24 %b
  %b.wide = zext i24 %b to i64
  %n.wide = urem i64 %b.wide, 24
  %n = trunc i64 %n.wide to i24
  %h = ashr i24 %a, 1
  %r0.0 = add i24 %a, %b
  call void @note24(ptr addrspace(1) %out, i32 0, i24 %r0.0)
  %r1.0 = sub i24 %a, %b
  call void @note24(ptr addrspace(1) %out, i32 1, i24 %r1.0)
  %r2.0 = mul i24 %a, %b
  call void @note24(ptr addrspace(1) %out, i32 2, i24 %r2.0)
  %r3.0 = xor i24 %a, %b
  call void @note24(ptr addrspace(1) %out, i32 3, i24 %r3.0)
  %r4.0 = udiv i24 %a, %d
  call void @note24(ptr addrspace(1) %out, i32 4, i24 %r4.0)
  %r5.0 = urem i24 %a, %d
  call void @note24(ptr addrspace(1) %out, i32 5, i24 %r5.0)
  %r6.0 = sdiv i24 %h, %d
  call void @note24(ptr addrspace(1) %out, i32 6, i24 %r6.0)
  %r7.0 = srem i24 %h, %d
  call void @note24(ptr addrspace(1) %out, i32 7, i24 %r7.0)
  %r8.0 = shl i24 %a, %n
  call void @note24(ptr addrspace(1) %out, i32 8, i24 %r8.0)
  %r9.0 = lshr i24 %a, %n
  call void @note24(ptr addrspace(1) %out, i32 9, i24 %r9.0)
  %r10.0 = ashr i24 %a, %n
  call void @note24(ptr addrspace(1) %out, i32 10, i24 %r10.0)
  %r11.0 = shl i24 %a, 8
  call void @note24(ptr addrspace(1) %out, i32 11, i24 %r11.0)
  %r12.0 = lshr i24 %a, 8
  call void @note24(ptr addrspace(1) %out, i32 12, i24 %r12.0)
  %r13.0 = ashr i24 %a, 8
  call void @note24(ptr addrspace(1) %out, i32 13, i24 %r13.0)
  %r14.0 = shl i24 %a, 12
  call void @note24(ptr addrspace(1) %out, i32 14, i24 %r14.0)
  %r15.0 = lshr i24 %a, 12
  call void @note24(ptr addrspace(1) %out, i32 15, i24 %r15.0)
  %r16.0 = ashr i24 %a, 12
  call void @note24(ptr addrspace(1) %out, i32 16, i24 %r16.0)
  %r17.0 = shl i24 %a, 23
  call void @note24(ptr addrspace(1) %out, i32 17, i24 %r17.0)
  %r18.0 = lshr i24 %a, 23
  call void @note24(ptr addrspace(1) %out, i32 18, i24 %r18.0)
  %r19.0 = ashr i24 %a, 23
  call void @note24(ptr addrspace(1) %out, i32 19, i24 %r19.0)
  %r20.0 = icmp eq i24 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 20, i1 %r20.0)
  %r21.0 = icmp ne i24 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 21, i1 %r21.0)
  %r22.0 = icmp ugt i24 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 22, i1 %r22.0)
  %r23.0 = icmp sgt i24 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 23, i1 %r23.0)
  %r24.0 = icmp uge i24 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 24, i1 %r24.0)
  %r25.0 = icmp sge i24 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 25, i1 %r25.0)
  %r26.0 = icmp ult i24 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 26, i1 %r26.0)
  %r27.0 = icmp slt i24 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 27, i1 %r27.0)
  %r28.0 = icmp ule i24 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 28, i1 %r28.0)
  %r29.0 = icmp sle i24 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 29, i1 %r29.0)
  %r30.0 = trunc i24 %a to i1
  call void @note1(ptr addrspace(1) %out, i32 30, i1 %r30.0)
  %r31.0 = trunc i24 %a to i7
  call void @note7(ptr addrspace(1) %out, i32 31, i7 %r31.0)
  %r32.0 = sext i24 %a to i32
  call void @note32(ptr addrspace(1) %out, i32 32, i32 %r32.0)
  %r33.0 = sext i24 %a to i70
  call void @note70(ptr addrspace(1) %out, i32 33, i70 %r33.0)
  %r34.0 = sext i24 %a to i129
  call void @note129(ptr addrspace(1) %out, i32 34, i129 %r34.0)
  %r35.0 = uitofp i24 %a to float
  %r35.1 = bitcast float %r35.0 to i32
  call void @note32(ptr addrspace(1) %out, i32 35, i32 %r35.1)
  %r36.0 = sitofp i24 %a to float
  %r36.1 = bitcast float %r36.0 to i32
  call void @note32(ptr addrspace(1) %out, i32 36, i32 %r36.1)
  %r37.0 = sitofp i24 %h to float
  %r37.1 = fmul float %r37.0, -0.25
  %r37.2 = fptosi float %r37.1 to i24
  call void @note24(ptr addrspace(1) %out, i32 37, i24 %r37.2)
  %r38.0 = lshr i24 %a, 1
  %r38.1 = uitofp i24 %r38.0 to float
  %r38.2 = fptoui float %r38.1 to i24
  call void @note24(ptr addrspace(1) %out, i32 38, i24 %r38.2)
  %r39.0 = uitofp i24 %a to double
  %r39.1 = bitcast double %r39.0 to i64
  call void @note64(ptr addrspace(1) %out, i32 39, i64 %r39.1)
  %r40.0 = sitofp i24 %a to double
  %r40.1 = bitcast double %r40.0 to i64
  call void @note64(ptr addrspace(1) %out, i32 40, i64 %r40.1)
  %r41.0 = sitofp i24 %h to double
  %r41.1 = fmul double %r41.0, -0.25
  %r41.2 = fptosi double %r41.1 to i24
  call void @note24(ptr addrspace(1) %out, i32 41, i24 %r41.2)
  %r42.0 = lshr i24 %a, 1
  %r42.1 = uitofp i24 %r42.0 to double
  %r42.2 = fptoui double %r42.1 to i24
  call void @note24(ptr addrspace(1) %out, i32 42, i24 %r42.2)
  %r43.0 = call i32 @choose24(i24 %a)
  call void @note32(ptr addrspace(1) %out, i32 43, i32 %r43.0)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 32
  br i1 %more, label %loop, label %done
done:
  ret void
}

define internal i32 @choose33(i33 %a) {
  switch i33 %a, label %other [ i33 0, label %zero i33 -1, label %ones i33 1, label %one ]
zero:
  ret i32 30
ones:
  ret i32 20
one:
  ret i32 10
other:
  ret i32 40
}

define spir_kernel void @width33(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %a.at = getelementptr [2 x [2 x i32]], ptr addrspace(1) %in, i32 %i
  %b.at = getelementptr [2 x [2 x i32]], ptr addrspace(1) %in, i32 %i, i32 1
  %a = load i33, ptr addrspace(1) %a.at, align 4
  %b = load i33, ptr addrspace(1) %b.at, align 4
  %is.zero = icmp eq i33 %b, 0
  %d = select i1 %is.zero, i33 1, i33 %b
  %b.wide = zext i33 %b to i96
  %n.wide = urem i96 %b.wide, 33
  %n = trunc i96 %n.wide to i33
  %h = ashr i33 %a, 1
  %r0.0 = add i33 %a, %b
  call void @note33(ptr addrspace(1) %out, i32 0, i33 %r0.0)
  %r1.0 = sub i33 %a, %b
  call void @note33(ptr addrspace(1) %out, i32 1, i33 %r1.0)
  %r2.0 = mul i33 %a, %b
  call void @note33(ptr addrspace(1) %out, i32 2, i33 %r2.0)
  %r3.0 = xor i33 %a, %b
  call void @note33(ptr addrspace(1) %out, i32 3, i33 %r3.0)
  %r4.0 = udiv i33 %a, %d
  call void @note33(ptr addrspace(1) %out, i32 4, i33 %r4.0)
  %r5.0 = urem i33 %a, %d
  call void @note33(ptr addrspace(1) %out, i32 5, i33 %r5.0)
  %r6.0 = sdiv i33 %h, %d
  call void @note33(ptr addrspace(1) %out, i32 6, i33 %r6.0)
  %r7.0 = srem i33 %h, %d
  call void @note33(ptr addrspace(1) %out, i32 7, i33 %r7.0)
  %r8.0 = shl i33 %a, %n
  call void @note33(ptr addrspace(1) %out, i32 8, i33 %r8.0)
  %r9.0 = lshr i33 %a, %n
  call void @note33(ptr addrspace(1) %out, i32 9, i33 %r9.0)
  %r10.0 = ashr i33 %a, %n
  call void @note33(ptr addrspace(1) %out, i32 10, i33 %r10.0)
  %r11.0 = shl i33 %a, 11
  call void @note33(ptr addrspace(1) %out, i32 11, i33 %r11.0)
  %r12.0 = lshr i33 %a, 11
  call void @note33(ptr addrspace(1) %out, i32 12, i33 %r12.0)
  %r13.0 = ashr i33 %a, 11
  call void @note33(ptr addrspace(1) %out, i32 13, i33 %r13.0)
  %r14.0 = shl i33 %a, 16
  call void @note33(ptr addrspace(1) %out, i32 14, i33 %r14.0)
  %r15.0 = lshr i33 %a, 16
  call void @note33(ptr addrspace(1) %out, i32 15, i33 %r15.0)
  %r16.0 = ashr i33 %a, 16
  call void @note33(ptr addrspace(1) %out, i32 16, i33 %r16.0)
  %r17.0 = shl i33 %a, 32
  call void @note33(ptr addrspace(1) %out, i32 17, i33 %r17.0)
  %r18.0 = lshr i33 %a, 32
  call void @note33(ptr addrspace(1) %out, i32 18, i33 %r18.0)
  %r19.0 = ashr i33 %a, 32
  call void @note33(ptr addrspace(1) %out, i32 19, i33 %r19.0)
  %r20.0 = icmp eq i33 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 20, i1 %r20.0)
  %r21.0 = icmp ne i33 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 21, i1 %r21.0)
  %r22.0 = icmp ugt i33 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 22, i1 %r22.0)
  %r23.0 = icmp sgt i33 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 23, i1 %r23.0)
  %r24.0 = icmp uge i33 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 24, i1 %r24.0)
  %r25.0 = icmp sge i33 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 25, i1 %r25.0)
  %r26.0 = icmp ult i33 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 26, i1 %r26.0)
  %r27.0 = icmp slt i33 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 27, i1 %r27.0)
  %r28.0 = icmp ule i33 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 28, i1 %r28.0)
  %r29.0 = icmp sle i33 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 29, i1 %r29.0)
  %r30.0 = trunc i33 %a to i1
  call void @note1(ptr addrspace(1) %out, i32 30, i1 %r30.0)
  %r31.0 = trunc i33 %a to i7
  call void @note7(ptr addrspace(1) %out, i32 31, i7 %r31.0)
  %r32.0 = trunc i33 %a to i32
  call void @note32(ptr addrspace(1) %out, i32 32, i32 %r32.0)
  %r33.0 = sext i33 %a to i70
  call void @note70(ptr addrspace(1) %out, i32 33, i70 %r33.0)
  %r34.0 = sext i33 %a to i129
  call void @note129(ptr addrspace(1) %out, i32 34, i129 %r34.0)
  %r35.0 = uitofp i33 %a to float
  %r35.1 = bitcast float %r35.0 to i32
  call void @note32(ptr addrspace(1) %out, i32 35, i32 %r35.1)
  %r36.0 = sitofp i33 %a to float
  %r36.1 = bitcast float %r36.0 to i32
  call void @note32(ptr addrspace(1) %out, i32 36, i32 %r36.1)
  %r37.0 = sitofp i33 %h to float
  %r37.1 = fmul float %r37.0, -0.25
  %r37.2 = fptosi float %r37.1 to i33
  call void @note33(ptr addrspace(1) %out, i32 37, i33 %r37.2)
  %r38.0 = lshr i33 %a, 1
  %r38.1 = uitofp i33 %r38.0 to float
  %r38.2 = fptoui float %r38.1 to i33
  call void @note33(ptr addrspace(1) %out, i32 38, i33 %r38.2)
  %r39.0 = uitofp i33 %a to double
  %r39.1 = bitcast double %r39.0 to i64
  call void @note64(ptr addrspace(1) %out, i32 39, i64 %r39.1)
  %r40.0 = sitofp i33 %a to double
  %r40.1 = bitcast double %r40.0 to i64
  call void @note64(ptr addrspace(1) %out, i32 40, i64 %r40.1)
  %r41.0 = sitofp i33 %h to double
  %r41.1 = fmul double %r41.0, -0.25
  %r41.2 = fptosi double %r41.1 to i33
  call void @note33(ptr addrspace(1) %out, i32 41, i33 %r41.2)
  %r42.0 = lshr i33 %a, 1
  %r42.1 = uitofp i33 %r42.0 to double
  %r42.2 = fptoui double %r42.1 to i33
  call void @note33(ptr addrspace(1) %out, i32 42, i33 %r42.2)
  %r43.0 = call i32 @choose33(i33 %a)
  call void @note32(ptr addrspace(1) %out, i32 43, i32 %r43.0)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 32
  br i1 %more, label %loop, label %done
done:
  ret void
}
