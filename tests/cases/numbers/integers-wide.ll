; Made by `generate`: every operation on integers of 65, 128, 160 bits.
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

define internal void @note65(ptr addrspace(1) %out, i32 %slot, i65 %value) noinline {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %slot
  %sum0 = load i32, ptr addrspace(1) %at
  %rest0 = zext i65 %value to i128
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

define internal void @note128(ptr addrspace(1) %out, i32 %slot, i128 %value) noinline {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %slot
  %sum0 = load i32, ptr addrspace(1) %at
  %rest0 = zext i128 %value to i160
  %word0 = trunc i160 %rest0 to i32
  %rest1 = lshr i160 %rest0, 32
  %scaled0 = mul i32 %sum0, 1000003
  %sum1 = add i32 %scaled0, %word0
  %word1 = trunc i160 %rest1 to i32
  %rest2 = lshr i160 %rest1, 32
  %scaled1 = mul i32 %sum1, 1000003
  %sum2 = add i32 %scaled1, %word1
  %word2 = trunc i160 %rest2 to i32
  %rest3 = lshr i160 %rest2, 32
  %scaled2 = mul i32 %sum2, 1000003
  %sum3 = add i32 %scaled2, %word2
  %word3 = trunc i160 %rest3 to i32
  %rest4 = lshr i160 %rest3, 32
  %scaled3 = mul i32 %sum3, 1000003
  %sum4 = add i32 %scaled3, %word3
  store i32 %sum4, ptr addrspace(1) %at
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

define internal void @note160(ptr addrspace(1) %out, i32 %slot, i160 %value) noinline {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %slot
  %sum0 = load i32, ptr addrspace(1) %at
  %rest0 = zext i160 %value to i192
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

define internal i32 @choose65(i65 %a) {
  switch i65 %a, label %other [ i65 0, label %zero i65 -1, label %ones i65 1, label %one ]
zero:
  ret i32 30
ones:
  ret i32 20
one:
  ret i32 10
other:
  ret i32 40
}

define spir_kernel void @width65(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %a.at = getelementptr [2 x [3 x i32]], ptr addrspace(1) %in, i32 %i
  %b.at = getelementptr [2 x [3 x i32]], ptr addrspace(1) %in, i32 %i, i32 1
  %a = load i65, ptr addrspace(1) %a.at, align 4
  %b = load i65, ptr addrspace(1) %b.at, align 4
  %is.zero = icmp eq i65 %b, 0
  %d = select i1 %is.zero, i65 1, i65 %b
  %b.wide = zext i65 %b to i128
  %n.wide = urem i128 %b.wide, 65
  %n = trunc i128 %n.wide to i65
  %h = ashr i65 %a, 1
  %r0.0 = add i65 %a, %b
  call void @note65(ptr addrspace(1) %out, i32 0, i65 %r0.0)
  %r1.0 = sub i65 %a, %b
  call void @note65(ptr addrspace(1) %out, i32 1, i65 %r1.0)
  %r2.0 = mul i65 %a, %b
  call void @note65(ptr addrspace(1) %out, i32 2, i65 %r2.0)
  %r3.0 = xor i65 %a, %b
  call void @note65(ptr addrspace(1) %out, i32 3, i65 %r3.0)
  %r4.0 = udiv i65 %a, %d
  call void @note65(ptr addrspace(1) %out, i32 4, i65 %r4.0)
  %r5.0 = urem i65 %a, %d
  call void @note65(ptr addrspace(1) %out, i32 5, i65 %r5.0)
  %r6.0 = sdiv i65 %h, %d
  call void @note65(ptr addrspace(1) %out, i32 6, i65 %r6.0)
  %r7.0 = srem i65 %h, %d
  call void @note65(ptr addrspace(1) %out, i32 7, i65 %r7.0)
  %r8.0 = shl i65 %a, %n
  call void @note65(ptr addrspace(1) %out, i32 8, i65 %r8.0)
  %r9.0 = lshr i65 %a, %n
  call void @note65(ptr addrspace(1) %out, i32 9, i65 %r9.0)
  %r10.0 = ashr i65 %a, %n
  call void @note65(ptr addrspace(1) %out, i32 10, i65 %r10.0)
  %r11.0 = shl i65 %a, 21
  call void @note65(ptr addrspace(1) %out, i32 11, i65 %r11.0)
  %r12.0 = lshr i65 %a, 21
  call void @note65(ptr addrspace(1) %out, i32 12, i65 %r12.0)
  %r13.0 = ashr i65 %a, 21
  call void @note65(ptr addrspace(1) %out, i32 13, i65 %r13.0)
  %r14.0 = shl i65 %a, 32
  call void @note65(ptr addrspace(1) %out, i32 14, i65 %r14.0)
  %r15.0 = lshr i65 %a, 32
  call void @note65(ptr addrspace(1) %out, i32 15, i65 %r15.0)
  %r16.0 = ashr i65 %a, 32
  call void @note65(ptr addrspace(1) %out, i32 16, i65 %r16.0)
  %r17.0 = shl i65 %a, 64
  call void @note65(ptr addrspace(1) %out, i32 17, i65 %r17.0)
  %r18.0 = lshr i65 %a, 64
  call void @note65(ptr addrspace(1) %out, i32 18, i65 %r18.0)
  %r19.0 = ashr i65 %a, 64
  call void @note65(ptr addrspace(1) %out, i32 19, i65 %r19.0)
  %r20.0 = icmp eq i65 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 20, i1 %r20.0)
  %r21.0 = icmp ne i65 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 21, i1 %r21.0)
  %r22.0 = icmp ugt i65 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 22, i1 %r22.0)
  %r23.0 = icmp sgt i65 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 23, i1 %r23.0)
  %r24.0 = icmp uge i65 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 24, i1 %r24.0)
  %r25.0 = icmp sge i65 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 25, i1 %r25.0)
  %r26.0 = icmp ult i65 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 26, i1 %r26.0)
  %r27.0 = icmp slt i65 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 27, i1 %r27.0)
  %r28.0 = icmp ule i65 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 28, i1 %r28.0)
  %r29.0 = icmp sle i65 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 29, i1 %r29.0)
  %r30.0 = trunc i65 %a to i1
  call void @note1(ptr addrspace(1) %out, i32 30, i1 %r30.0)
  %r31.0 = trunc i65 %a to i7
  call void @note7(ptr addrspace(1) %out, i32 31, i7 %r31.0)
  %r32.0 = trunc i65 %a to i32
  call void @note32(ptr addrspace(1) %out, i32 32, i32 %r32.0)
  %r33.0 = sext i65 %a to i70
  call void @note70(ptr addrspace(1) %out, i32 33, i70 %r33.0)
  %r34.0 = sext i65 %a to i129
  call void @note129(ptr addrspace(1) %out, i32 34, i129 %r34.0)
  %r35.0 = uitofp i65 %a to float
  %r35.1 = bitcast float %r35.0 to i32
  call void @note32(ptr addrspace(1) %out, i32 35, i32 %r35.1)
  %r36.0 = sitofp i65 %a to float
  %r36.1 = bitcast float %r36.0 to i32
  call void @note32(ptr addrspace(1) %out, i32 36, i32 %r36.1)
  %r37.0 = sitofp i65 %h to float
  %r37.1 = fmul float %r37.0, -0.25
  %r37.2 = fptosi float %r37.1 to i65
  call void @note65(ptr addrspace(1) %out, i32 37, i65 %r37.2)
  %r38.0 = lshr i65 %a, 1
  %r38.1 = uitofp i65 %r38.0 to float
  %r38.2 = fptoui float %r38.1 to i65
  call void @note65(ptr addrspace(1) %out, i32 38, i65 %r38.2)
  %r39.0 = uitofp i65 %a to double
  %r39.1 = bitcast double %r39.0 to i64
  call void @note64(ptr addrspace(1) %out, i32 39, i64 %r39.1)
  %r40.0 = sitofp i65 %a to double
  %r40.1 = bitcast double %r40.0 to i64
  call void @note64(ptr addrspace(1) %out, i32 40, i64 %r40.1)
  %r41.0 = sitofp i65 %h to double
  %r41.1 = fmul double %r41.0, -0.25
  %r41.2 = fptosi double %r41.1 to i65
  call void @note65(ptr addrspace(1) %out, i32 41, i65 %r41.2)
  %r42.0 = lshr i65 %a, 1
  %r42.1 = uitofp i65 %r42.0 to double
  %r42.2 = fptoui double %r42.1 to i65
  call void @note65(ptr addrspace(1) %out, i32 42, i65 %r42.2)
  %r43.0 = call i32 @choose65(i65 %a)
  call void @note32(ptr addrspace(1) %out, i32 43, i32 %r43.0)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 32
  br i1 %more, label %loop, label %done
done:
  ret void
}

define internal i32 @choose128(i128 %a) {
  switch i128 %a, label %other [ i128 0, label %zero i128 -1, label %ones i128 1, label %one ]
zero:
  ret i32 30
ones:
  ret i32 20
one:
  ret i32 10
other:
  ret i32 40
}

define spir_kernel void @width128(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %a.at = getelementptr [2 x [4 x i32]], ptr addrspace(1) %in, i32 %i
  %b.at = getelementptr [2 x [4 x i32]], ptr addrspace(1) %in, i32 %i, i32 1
  %a = load i128, ptr addrspace(1) %a.at, align 4
  %b = load i128, ptr addrspace(1) %b.at, align 4
  %is.zero = icmp eq i128 %b, 0
  %d = select i1 %is.zero, i128 1, i128 %b
  %b.wide = zext i128 %b to i160
  %n.wide = urem i160 %b.wide, 128
  %n = trunc i160 %n.wide to i128
  %h = ashr i128 %a, 1
  %r0.0 = add i128 %a, %b
  call void @note128(ptr addrspace(1) %out, i32 0, i128 %r0.0)
  %r1.0 = sub i128 %a, %b
  call void @note128(ptr addrspace(1) %out, i32 1, i128 %r1.0)
  %r2.0 = mul i128 %a, %b
  call void @note128(ptr addrspace(1) %out, i32 2, i128 %r2.0)
  %r3.0 = xor i128 %a, %b
  call void @note128(ptr addrspace(1) %out, i32 3, i128 %r3.0)
  %r4.0 = udiv i128 %a, %d
  call void @note128(ptr addrspace(1) %out, i32 4, i128 %r4.0)
  %r5.0 = urem i128 %a, %d
  call void @note128(ptr addrspace(1) %out, i32 5, i128 %r5.0)
  %r6.0 = sdiv i128 %h, %d
  call void @note128(ptr addrspace(1) %out, i32 6, i128 %r6.0)
  %r7.0 = srem i128 %h, %d
  call void @note128(ptr addrspace(1) %out, i32 7, i128 %r7.0)
  %r8.0 = shl i128 %a, %n
  call void @note128(ptr addrspace(1) %out, i32 8, i128 %r8.0)
  %r9.0 = lshr i128 %a, %n
  call void @note128(ptr addrspace(1) %out, i32 9, i128 %r9.0)
  %r10.0 = ashr i128 %a, %n
  call void @note128(ptr addrspace(1) %out, i32 10, i128 %r10.0)
  %r11.0 = shl i128 %a, 42
  call void @note128(ptr addrspace(1) %out, i32 11, i128 %r11.0)
  %r12.0 = lshr i128 %a, 42
  call void @note128(ptr addrspace(1) %out, i32 12, i128 %r12.0)
  %r13.0 = ashr i128 %a, 42
  call void @note128(ptr addrspace(1) %out, i32 13, i128 %r13.0)
  %r14.0 = shl i128 %a, 64
  call void @note128(ptr addrspace(1) %out, i32 14, i128 %r14.0)
  %r15.0 = lshr i128 %a, 64
  call void @note128(ptr addrspace(1) %out, i32 15, i128 %r15.0)
  %r16.0 = ashr i128 %a, 64
  call void @note128(ptr addrspace(1) %out, i32 16, i128 %r16.0)
  %r17.0 = shl i128 %a, 127
  call void @note128(ptr addrspace(1) %out, i32 17, i128 %r17.0)
  %r18.0 = lshr i128 %a, 127
  call void @note128(ptr addrspace(1) %out, i32 18, i128 %r18.0)
  %r19.0 = ashr i128 %a, 127
  call void @note128(ptr addrspace(1) %out, i32 19, i128 %r19.0)
  %r20.0 = icmp eq i128 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 20, i1 %r20.0)
  %r21.0 = icmp ne i128 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 21, i1 %r21.0)
  %r22.0 = icmp ugt i128 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 22, i1 %r22.0)
  %r23.0 = icmp sgt i128 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 23, i1 %r23.0)
  %r24.0 = icmp uge i128 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 24, i1 %r24.0)
  %r25.0 = icmp sge i128 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 25, i1 %r25.0)
  %r26.0 = icmp ult i128 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 26, i1 %r26.0)
  %r27.0 = icmp slt i128 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 27, i1 %r27.0)
  %r28.0 = icmp ule i128 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 28, i1 %r28.0)
  %r29.0 = icmp sle i128 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 29, i1 %r29.0)
  %r30.0 = trunc i128 %a to i1
  call void @note1(ptr addrspace(1) %out, i32 30, i1 %r30.0)
  %r31.0 = trunc i128 %a to i7
  call void @note7(ptr addrspace(1) %out, i32 31, i7 %r31.0)
  %r32.0 = trunc i128 %a to i32
  call void @note32(ptr addrspace(1) %out, i32 32, i32 %r32.0)
  %r33.0 = trunc i128 %a to i70
  call void @note70(ptr addrspace(1) %out, i32 33, i70 %r33.0)
  %r34.0 = sext i128 %a to i129
  call void @note129(ptr addrspace(1) %out, i32 34, i129 %r34.0)
  %r35.0 = uitofp i128 %a to float
  %r35.1 = bitcast float %r35.0 to i32
  call void @note32(ptr addrspace(1) %out, i32 35, i32 %r35.1)
  %r36.0 = sitofp i128 %a to float
  %r36.1 = bitcast float %r36.0 to i32
  call void @note32(ptr addrspace(1) %out, i32 36, i32 %r36.1)
  %r37.0 = sitofp i128 %h to float
  %r37.1 = fmul float %r37.0, -0.25
  %r37.2 = fptosi float %r37.1 to i128
  call void @note128(ptr addrspace(1) %out, i32 37, i128 %r37.2)
  %r38.0 = lshr i128 %a, 1
  %r38.1 = uitofp i128 %r38.0 to float
  %r38.2 = fptoui float %r38.1 to i128
  call void @note128(ptr addrspace(1) %out, i32 38, i128 %r38.2)
  %r39.0 = uitofp i128 %a to double
  %r39.1 = bitcast double %r39.0 to i64
  call void @note64(ptr addrspace(1) %out, i32 39, i64 %r39.1)
  %r40.0 = sitofp i128 %a to double
  %r40.1 = bitcast double %r40.0 to i64
  call void @note64(ptr addrspace(1) %out, i32 40, i64 %r40.1)
  %r41.0 = sitofp i128 %h to double
  %r41.1 = fmul double %r41.0, -0.25
  %r41.2 = fptosi double %r41.1 to i128
  call void @note128(ptr addrspace(1) %out, i32 41, i128 %r41.2)
  %r42.0 = lshr i128 %a, 1
  %r42.1 = uitofp i128 %r42.0 to double
  %r42.2 = fptoui double %r42.1 to i128
  call void @note128(ptr addrspace(1) %out, i32 42, i128 %r42.2)
  %r43.0 = call i32 @choose128(i128 %a)
  call void @note32(ptr addrspace(1) %out, i32 43, i32 %r43.0)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 32
  br i1 %more, label %loop, label %done
done:
  ret void
}

define internal i32 @choose160(i160 %a) {
  switch i160 %a, label %other [ i160 0, label %zero i160 -1, label %ones i160 1, label %one ]
zero:
  ret i32 30
ones:
  ret i32 20
one:
  ret i32 10
other:
  ret i32 40
}

define spir_kernel void @width160(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %a.at = getelementptr [2 x [5 x i32]], ptr addrspace(1) %in, i32 %i
  %b.at = getelementptr [2 x [5 x i32]], ptr addrspace(1) %in, i32 %i, i32 1
  %a = load i160, ptr addrspace(1) %a.at, align 4
  %b = load i160, ptr addrspace(1) %b.at, align 4
  %is.zero = icmp eq i160 %b, 0
  %d = select i1 %is.zero, i160 1, i160 %b
  %b.wide = zext i160 %b to i192
  %n.wide = urem i192 %b.wide, 160
  %n = trunc i192 %n.wide to i160
  %h = ashr i160 %a, 1
  %r0.0 = add i160 %a, %b
  call void @note160(ptr addrspace(1) %out, i32 0, i160 %r0.0)
  %r1.0 = sub i160 %a, %b
  call void @note160(ptr addrspace(1) %out, i32 1, i160 %r1.0)
  %r2.0 = mul i160 %a, %b
  call void @note160(ptr addrspace(1) %out, i32 2, i160 %r2.0)
  %r3.0 = xor i160 %a, %b
  call void @note160(ptr addrspace(1) %out, i32 3, i160 %r3.0)
  %r4.0 = udiv i160 %a, %d
  call void @note160(ptr addrspace(1) %out, i32 4, i160 %r4.0)
  %r5.0 = urem i160 %a, %d
  call void @note160(ptr addrspace(1) %out, i32 5, i160 %r5.0)
  %r6.0 = sdiv i160 %h, %d
  call void @note160(ptr addrspace(1) %out, i32 6, i160 %r6.0)
  %r7.0 = srem i160 %h, %d
  call void @note160(ptr addrspace(1) %out, i32 7, i160 %r7.0)
  %r8.0 = shl i160 %a, %n
  call void @note160(ptr addrspace(1) %out, i32 8, i160 %r8.0)
  %r9.0 = lshr i160 %a, %n
  call void @note160(ptr addrspace(1) %out, i32 9, i160 %r9.0)
  %r10.0 = ashr i160 %a, %n
  call void @note160(ptr addrspace(1) %out, i32 10, i160 %r10.0)
  %r11.0 = shl i160 %a, 53
  call void @note160(ptr addrspace(1) %out, i32 11, i160 %r11.0)
  %r12.0 = lshr i160 %a, 53
  call void @note160(ptr addrspace(1) %out, i32 12, i160 %r12.0)
  %r13.0 = ashr i160 %a, 53
  call void @note160(ptr addrspace(1) %out, i32 13, i160 %r13.0)
  %r14.0 = shl i160 %a, 80
  call void @note160(ptr addrspace(1) %out, i32 14, i160 %r14.0)
  %r15.0 = lshr i160 %a, 80
  call void @note160(ptr addrspace(1) %out, i32 15, i160 %r15.0)
  %r16.0 = ashr i160 %a, 80
  call void @note160(ptr addrspace(1) %out, i32 16, i160 %r16.0)
  %r17.0 = shl i160 %a, 159
  call void @note160(ptr addrspace(1) %out, i32 17, i160 %r17.0)
  %r18.0 = lshr i160 %a, 159
  call void @note160(ptr addrspace(1) %out, i32 18, i160 %r18.0)
  %r19.0 = ashr i160 %a, 159
  call void @note160(ptr addrspace(1) %out, i32 19, i160 %r19.0)
  %r20.0 = icmp eq i160 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 20, i1 %r20.0)
  %r21.0 = icmp ne i160 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 21, i1 %r21.0)
  %r22.0 = icmp ugt i160 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 22, i1 %r22.0)
  %r23.0 = icmp sgt i160 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 23, i1 %r23.0)
  %r24.0 = icmp uge i160 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 24, i1 %r24.0)
  %r25.0 = icmp sge i160 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 25, i1 %r25.0)
  %r26.0 = icmp ult i160 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 26, i1 %r26.0)
  %r27.0 = icmp slt i160 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 27, i1 %r27.0)
  %r28.0 = icmp ule i160 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 28, i1 %r28.0)
  %r29.0 = icmp sle i160 %a, %b
  call void @note1(ptr addrspace(1) %out, i32 29, i1 %r29.0)
  %r30.0 = trunc i160 %a to i1
  call void @note1(ptr addrspace(1) %out, i32 30, i1 %r30.0)
  %r31.0 = trunc i160 %a to i7
  call void @note7(ptr addrspace(1) %out, i32 31, i7 %r31.0)
  %r32.0 = trunc i160 %a to i32
  call void @note32(ptr addrspace(1) %out, i32 32, i32 %r32.0)
  %r33.0 = trunc i160 %a to i70
  call void @note70(ptr addrspace(1) %out, i32 33, i70 %r33.0)
  %r34.0 = trunc i160 %a to i129
  call void @note129(ptr addrspace(1) %out, i32 34, i129 %r34.0)
  %r35.0 = uitofp i160 %a to float
  %r35.1 = bitcast float %r35.0 to i32
  call void @note32(ptr addrspace(1) %out, i32 35, i32 %r35.1)
  %r36.0 = sitofp i160 %a to float
  %r36.1 = bitcast float %r36.0 to i32
  call void @note32(ptr addrspace(1) %out, i32 36, i32 %r36.1)
  %r37.0 = uitofp i160 %a to double
  %r37.1 = bitcast double %r37.0 to i64
  call void @note64(ptr addrspace(1) %out, i32 37, i64 %r37.1)
  %r38.0 = sitofp i160 %a to double
  %r38.1 = bitcast double %r38.0 to i64
  call void @note64(ptr addrspace(1) %out, i32 38, i64 %r38.1)
  %r39.0 = sitofp i160 %h to double
  %r39.1 = fmul double %r39.0, -0.25
  %r39.2 = fptosi double %r39.1 to i160
  call void @note160(ptr addrspace(1) %out, i32 39, i160 %r39.2)
  %r40.0 = lshr i160 %a, 1
  %r40.1 = uitofp i160 %r40.0 to double
  %r40.2 = fptoui double %r40.1 to i160
  call void @note160(ptr addrspace(1) %out, i32 40, i160 %r40.2)
  %r41.0 = call i32 @choose160(i160 %a)
  call void @note32(ptr addrspace(1) %out, i32 41, i32 %r41.0)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 32
  br i1 %more, label %loop, label %done
done:
  ret void
}
