; Intrinsics that move lanes about, and masked accesses whose lanes that are off lie out of bounds.
target triple = "spir64-unknown-unknown"

define spir_kernel void @vectors(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %a = load <4 x i32>, ptr addrspace(1) %in
  %b.at = getelementptr <4 x i32>, ptr addrspace(1) %in, i64 1
  %b = load <4 x i32>, ptr addrspace(1) %b.at
  %low = icmp slt <4 x i32> %a, splat (i32 4)
  %positive = icmp sgt <4 x i32> %a, zeroinitializer
  %mask = and <4 x i1> %low, %positive
  %woven = call <8 x i32> @llvm.vector.interleave2.v8i32(<4 x i32> %a, <4 x i32> %b)
  %unwoven = call { <4 x i32>, <4 x i32> } @llvm.vector.deinterleave2.v8i32(<8 x i32> %woven)
  %last = getelementptr i32, ptr addrspace(1) %in, i64 6
  %active = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i64(i64 6, i64 8)
  %sources = getelementptr i32, ptr addrspace(1) %in, <4 x i32> %a
  %reverse = call <4 x i32> @llvm.vector.reverse.v4i32(<4 x i32> %a)
  %left = call <4 x i32> @llvm.vector.splice.left.v4i32(<4 x i32> %a, <4 x i32> %b, i32 1)
  %right = call <4 x i32> @llvm.vector.splice.right.v4i32(<4 x i32> %a, <4 x i32> %b, i32 1)
  %middle = call <4 x i32> @llvm.vector.extract.v4i32.v8i32(<8 x i32> %woven, i64 4)
  %odd = extractvalue { <4 x i32>, <4 x i32> } %unwoven, 1
  %inserted = call <4 x i32> @llvm.vector.insert.v4i32.v2i32(<4 x i32> %a, <2 x i32> <i32 9, i32 10>, i64 2)
  %steps = call <4 x i32> @llvm.stepvector.v4i32()
  %compressed = call <4 x i32> @llvm.experimental.vector.compress.v4i32(<4 x i32> %a, <4 x i1> %mask, <4 x i32> %b)
  %partial = call <4 x i32> @llvm.vector.partial.reduce.add.v4i32.v4i32(<4 x i32> %a, <4 x i32> %b)
  %transposed = call <4 x i32> @llvm.matrix.transpose.v4i32(<4 x i32> %a, i32 2, i32 2)
  %product = call <4 x i32> @llvm.matrix.multiply.v4i32.v4i32.v4i32(<4 x i32> %a, <4 x i32> %b, i32 2, i32 2, i32 2)
  %loaded = call <4 x i32> @llvm.masked.load.v4i32.p1(ptr addrspace(1) align 4 %last, <4 x i1> %active, <4 x i32> %a)
  %expanded = call <4 x i32> @llvm.masked.expandload.v4i32(ptr addrspace(1) %in, <4 x i1> %mask, <4 x i32> %b)
  %gathered = call <4 x i32> @llvm.masked.gather.v4i32.v4p1(<4 x ptr addrspace(1)> %sources, i32 4, <4 x i1> %mask, <4 x i32> %b)
  %carryless = call <4 x i32> @llvm.clmul.v4i32(<4 x i32> %a, <4 x i32> splat (i32 3))
  %reverse.at = getelementptr <4 x i32>, ptr addrspace(1) %out, i64 0
  store <4 x i32> %reverse, ptr addrspace(1) %reverse.at, align 4
  %left.at = getelementptr <4 x i32>, ptr addrspace(1) %out, i64 1
  store <4 x i32> %left, ptr addrspace(1) %left.at, align 4
  %right.at = getelementptr <4 x i32>, ptr addrspace(1) %out, i64 2
  store <4 x i32> %right, ptr addrspace(1) %right.at, align 4
  %middle.at = getelementptr <4 x i32>, ptr addrspace(1) %out, i64 3
  store <4 x i32> %middle, ptr addrspace(1) %middle.at, align 4
  %odd.at = getelementptr <4 x i32>, ptr addrspace(1) %out, i64 4
  store <4 x i32> %odd, ptr addrspace(1) %odd.at, align 4
  %inserted.at = getelementptr <4 x i32>, ptr addrspace(1) %out, i64 5
  store <4 x i32> %inserted, ptr addrspace(1) %inserted.at, align 4
  %steps.at = getelementptr <4 x i32>, ptr addrspace(1) %out, i64 6
  store <4 x i32> %steps, ptr addrspace(1) %steps.at, align 4
  %compressed.at = getelementptr <4 x i32>, ptr addrspace(1) %out, i64 7
  store <4 x i32> %compressed, ptr addrspace(1) %compressed.at, align 4
  %partial.at = getelementptr <4 x i32>, ptr addrspace(1) %out, i64 8
  store <4 x i32> %partial, ptr addrspace(1) %partial.at, align 4
  %transposed.at = getelementptr <4 x i32>, ptr addrspace(1) %out, i64 9
  store <4 x i32> %transposed, ptr addrspace(1) %transposed.at, align 4
  %product.at = getelementptr <4 x i32>, ptr addrspace(1) %out, i64 10
  store <4 x i32> %product, ptr addrspace(1) %product.at, align 4
  %loaded.at = getelementptr <4 x i32>, ptr addrspace(1) %out, i64 11
  store <4 x i32> %loaded, ptr addrspace(1) %loaded.at, align 4
  %expanded.at = getelementptr <4 x i32>, ptr addrspace(1) %out, i64 12
  store <4 x i32> %expanded, ptr addrspace(1) %expanded.at, align 4
  %gathered.at = getelementptr <4 x i32>, ptr addrspace(1) %out, i64 13
  store <4 x i32> %gathered, ptr addrspace(1) %gathered.at, align 4
  %carryless.at = getelementptr <4 x i32>, ptr addrspace(1) %out, i64 14
  store <4 x i32> %carryless, ptr addrspace(1) %carryless.at, align 4
  ret void
}

define spir_kernel void @scalars(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %a = load <4 x i32>, ptr addrspace(1) %in
  %b.at = getelementptr <4 x i32>, ptr addrspace(1) %in, i64 1
  %b = load <4 x i32>, ptr addrspace(1) %b.at
  %low = icmp slt <4 x i32> %a, splat (i32 4)
  %positive = icmp sgt <4 x i32> %a, zeroinitializer
  %mask = and <4 x i1> %low, %positive
  %woven = call <8 x i32> @llvm.vector.interleave2.v8i32(<4 x i32> %a, <4 x i32> %b)
  %unmasked = xor <4 x i1> %mask, splat (i1 true)
  %smax = call i32 @llvm.vector.reduce.smax.v4i32(<4 x i32> %a)
  %umax = call i32 @llvm.vector.reduce.umax.v4i32(<4 x i32> %a)
  %times = call i32 @llvm.vector.reduce.mul.v8i32(<8 x i32> %woven)
  %zeros = call i32 @llvm.experimental.cttz.elts.i32.v4i1(<4 x i1> %unmasked, i1 false)
  %latest = call i32 @llvm.experimental.vector.extract.last.active.v4i32(<4 x i32> %a, <4 x i1> %mask, i32 0)
  %quotient = call i32 @llvm.sdiv.fix.i32(i32 %smax, i32 -320, i32 4)
  %packed = call i32 @llvm.pext.i32(i32 %times, i32 61680)
  %spread = call i32 @llvm.pdep.i32(i32 %smax, i32 61680)
  %smax.at = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %smax, ptr addrspace(1) %smax.at, align 4
  %umax.at = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %umax, ptr addrspace(1) %umax.at, align 4
  %times.at = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %times, ptr addrspace(1) %times.at, align 4
  %zeros.at = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i32 %zeros, ptr addrspace(1) %zeros.at, align 4
  %latest.at = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i32 %latest, ptr addrspace(1) %latest.at, align 4
  %quotient.at = getelementptr i32, ptr addrspace(1) %out, i64 5
  store i32 %quotient, ptr addrspace(1) %quotient.at, align 4
  %packed.at = getelementptr i32, ptr addrspace(1) %out, i64 6
  store i32 %packed, ptr addrspace(1) %packed.at, align 4
  %spread.at = getelementptr i32, ptr addrspace(1) %out, i64 7
  store i32 %spread, ptr addrspace(1) %spread.at, align 4
  ret void
}

define spir_kernel void @stores(ptr addrspace(1) %in, ptr addrspace(1) %masked, ptr addrspace(1) %packed, ptr addrspace(1) %scattered, ptr addrspace(1) %pattern) {
  %a = load <4 x i32>, ptr addrspace(1) %in
  %b.at = getelementptr <4 x i32>, ptr addrspace(1) %in, i64 1
  %b = load <4 x i32>, ptr addrspace(1) %b.at
  %low = icmp slt <4 x i32> %a, splat (i32 4)
  %positive = icmp sgt <4 x i32> %a, zeroinitializer
  %mask = and <4 x i1> %low, %positive
  %woven = call <8 x i32> @llvm.vector.interleave2.v8i32(<4 x i32> %a, <4 x i32> %b)
  call void @llvm.masked.store.v4i32.p1(<4 x i32> %b, ptr addrspace(1) align 4 %masked, <4 x i1> %mask)
  call void @llvm.masked.compressstore.v4i32(<4 x i32> %b, ptr addrspace(1) %packed, <4 x i1> %mask)
  %targets = getelementptr i32, ptr addrspace(1) %scattered, <4 x i32> %a
  call void @llvm.masked.scatter.v4i32.v4p1(<4 x i32> %b, <4 x ptr addrspace(1)> align 4 %targets, <4 x i1> %mask)
  call void @llvm.experimental.memset.pattern.p1.i32.i64(ptr addrspace(1) %pattern, i32 77, i64 2, i1 false)
  ret void
}

declare <8 x i32> @llvm.vector.interleave2.v8i32(<4 x i32>, <4 x i32>)
declare { <4 x i32>, <4 x i32> } @llvm.vector.deinterleave2.v8i32(<8 x i32>)
declare <4 x i1> @llvm.get.active.lane.mask.v4i1.i64(i64, i64)
declare <4 x i32> @llvm.vector.reverse.v4i32(<4 x i32>)
declare <4 x i32> @llvm.vector.splice.left.v4i32(<4 x i32>, <4 x i32>, i32)
declare <4 x i32> @llvm.vector.splice.right.v4i32(<4 x i32>, <4 x i32>, i32)
declare <4 x i32> @llvm.vector.extract.v4i32.v8i32(<8 x i32>, i64)
declare <4 x i32> @llvm.vector.insert.v4i32.v2i32(<4 x i32>, <2 x i32>, i64)
declare <4 x i32> @llvm.stepvector.v4i32()
declare <4 x i32> @llvm.experimental.vector.compress.v4i32(<4 x i32>, <4 x i1>, <4 x i32>)
declare <4 x i32> @llvm.vector.partial.reduce.add.v4i32.v4i32(<4 x i32>, <4 x i32>)
declare <4 x i32> @llvm.matrix.transpose.v4i32(<4 x i32>, i32, i32)
declare <4 x i32> @llvm.matrix.multiply.v4i32.v4i32.v4i32(<4 x i32>, <4 x i32>, i32, i32, i32)
declare <4 x i32> @llvm.masked.load.v4i32.p1(ptr addrspace(1), <4 x i1>, <4 x i32>)
declare <4 x i32> @llvm.masked.expandload.v4i32(ptr addrspace(1), <4 x i1>, <4 x i32>)
declare <4 x i32> @llvm.masked.gather.v4i32.v4p1(<4 x ptr addrspace(1)>, i32, <4 x i1>, <4 x i32>)
declare <4 x i32> @llvm.clmul.v4i32(<4 x i32>, <4 x i32>)
declare i32 @llvm.vector.reduce.smax.v4i32(<4 x i32>)
declare i32 @llvm.vector.reduce.umax.v4i32(<4 x i32>)
declare i32 @llvm.vector.reduce.mul.v8i32(<8 x i32>)
declare i32 @llvm.experimental.cttz.elts.i32.v4i1(<4 x i1>, i1)
declare i32 @llvm.experimental.vector.extract.last.active.v4i32(<4 x i32>, <4 x i1>, i32)
declare i32 @llvm.sdiv.fix.i32(i32, i32, i32)
declare i32 @llvm.pext.i32(i32, i32)
declare i32 @llvm.pdep.i32(i32, i32)
declare void @llvm.masked.store.v4i32.p1(<4 x i32>, ptr addrspace(1), <4 x i1>)
declare void @llvm.masked.compressstore.v4i32(<4 x i32>, ptr addrspace(1), <4 x i1>)
declare void @llvm.masked.scatter.v4i32.v4p1(<4 x i32>, <4 x ptr addrspace(1)>, <4 x i1>)
declare void @llvm.experimental.memset.pattern.p1.i32.i64(ptr addrspace(1), i32, i64, i1)
