; Every atomicrmw, on words and on parts of words that other work-items change too.
; Written by tools/builtin_cases.
target triple = "spir64-unknown-unknown"

define spir_kernel void @i8(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %xchg, ptr addrspace(1) %add, ptr addrspace(1) %sub, ptr addrspace(1) %and, ptr addrspace(1) %nand, ptr addrspace(1) %or, ptr addrspace(1) %xor, ptr addrspace(1) %max, ptr addrspace(1) %min, ptr addrspace(1) %umax, ptr addrspace(1) %umin, ptr addrspace(1) %uinc_wrap, ptr addrspace(1) %udec_wrap, ptr addrspace(1) %usub_cond, ptr addrspace(1) %usub_sat, ptr addrspace(1) %old) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %a.at = getelementptr i8, ptr addrspace(1) %a.in, i64 %id
  %a = load atomic i8, ptr addrspace(1) %a.at seq_cst, align 1
  %b.at = getelementptr i8, ptr addrspace(1) %b.in, i64 %id
  %b = load atomic i8, ptr addrspace(1) %b.at seq_cst, align 1
  %xchg.at = getelementptr i8, ptr addrspace(1) %xchg, i64 %id
  %add.at = getelementptr i8, ptr addrspace(1) %add, i64 %id
  %sub.at = getelementptr i8, ptr addrspace(1) %sub, i64 %id
  %and.at = getelementptr i8, ptr addrspace(1) %and, i64 %id
  %nand.at = getelementptr i8, ptr addrspace(1) %nand, i64 %id
  %or.at = getelementptr i8, ptr addrspace(1) %or, i64 %id
  %xor.at = getelementptr i8, ptr addrspace(1) %xor, i64 %id
  %max.at = getelementptr i8, ptr addrspace(1) %max, i64 %id
  %min.at = getelementptr i8, ptr addrspace(1) %min, i64 %id
  %umax.at = getelementptr i8, ptr addrspace(1) %umax, i64 %id
  %umin.at = getelementptr i8, ptr addrspace(1) %umin, i64 %id
  %uinc_wrap.at = getelementptr i8, ptr addrspace(1) %uinc_wrap, i64 %id
  %udec_wrap.at = getelementptr i8, ptr addrspace(1) %udec_wrap, i64 %id
  %usub_cond.at = getelementptr i8, ptr addrspace(1) %usub_cond, i64 %id
  %usub_sat.at = getelementptr i8, ptr addrspace(1) %usub_sat, i64 %id
  %old.at = getelementptr i8, ptr addrspace(1) %old, i64 %id
  store atomic i8 %a, ptr addrspace(1) %xchg.at seq_cst, align 1
  %xchg.old = atomicrmw xchg ptr addrspace(1) %xchg.at, i8 %b seq_cst, align 1
  store atomic i8 %a, ptr addrspace(1) %add.at seq_cst, align 1
  %add.old = atomicrmw add ptr addrspace(1) %add.at, i8 %b seq_cst, align 1
  store atomic i8 %a, ptr addrspace(1) %sub.at seq_cst, align 1
  %sub.old = atomicrmw sub ptr addrspace(1) %sub.at, i8 %b seq_cst, align 1
  store atomic i8 %a, ptr addrspace(1) %and.at seq_cst, align 1
  %and.old = atomicrmw and ptr addrspace(1) %and.at, i8 %b seq_cst, align 1
  store atomic i8 %a, ptr addrspace(1) %nand.at seq_cst, align 1
  %nand.old = atomicrmw nand ptr addrspace(1) %nand.at, i8 %b seq_cst, align 1
  store atomic i8 %a, ptr addrspace(1) %or.at seq_cst, align 1
  %or.old = atomicrmw or ptr addrspace(1) %or.at, i8 %b seq_cst, align 1
  store atomic i8 %a, ptr addrspace(1) %xor.at seq_cst, align 1
  %xor.old = atomicrmw xor ptr addrspace(1) %xor.at, i8 %b seq_cst, align 1
  store atomic i8 %a, ptr addrspace(1) %max.at seq_cst, align 1
  %max.old = atomicrmw max ptr addrspace(1) %max.at, i8 %b seq_cst, align 1
  store atomic i8 %a, ptr addrspace(1) %min.at seq_cst, align 1
  %min.old = atomicrmw min ptr addrspace(1) %min.at, i8 %b seq_cst, align 1
  store atomic i8 %a, ptr addrspace(1) %umax.at seq_cst, align 1
  %umax.old = atomicrmw umax ptr addrspace(1) %umax.at, i8 %b seq_cst, align 1
  store atomic i8 %a, ptr addrspace(1) %umin.at seq_cst, align 1
  %umin.old = atomicrmw umin ptr addrspace(1) %umin.at, i8 %b seq_cst, align 1
  store atomic i8 %a, ptr addrspace(1) %uinc_wrap.at seq_cst, align 1
  %uinc_wrap.old = atomicrmw uinc_wrap ptr addrspace(1) %uinc_wrap.at, i8 %b seq_cst, align 1
  store atomic i8 %a, ptr addrspace(1) %udec_wrap.at seq_cst, align 1
  %udec_wrap.old = atomicrmw udec_wrap ptr addrspace(1) %udec_wrap.at, i8 %b seq_cst, align 1
  store atomic i8 %a, ptr addrspace(1) %usub_cond.at seq_cst, align 1
  %usub_cond.old = atomicrmw usub_cond ptr addrspace(1) %usub_cond.at, i8 %b seq_cst, align 1
  store atomic i8 %a, ptr addrspace(1) %usub_sat.at seq_cst, align 1
  %usub_sat.old = atomicrmw usub_sat ptr addrspace(1) %usub_sat.at, i8 %b seq_cst, align 1
  store atomic i8 %usub_sat.old, ptr addrspace(1) %old.at seq_cst, align 1
  %pair = cmpxchg ptr addrspace(1) %old.at, i8 %b, i8 90 seq_cst seq_cst, align 1
  ret void
}

define spir_kernel void @i16(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %xchg, ptr addrspace(1) %add, ptr addrspace(1) %sub, ptr addrspace(1) %and, ptr addrspace(1) %nand, ptr addrspace(1) %or, ptr addrspace(1) %xor, ptr addrspace(1) %max, ptr addrspace(1) %min, ptr addrspace(1) %umax, ptr addrspace(1) %umin, ptr addrspace(1) %uinc_wrap, ptr addrspace(1) %udec_wrap, ptr addrspace(1) %usub_cond, ptr addrspace(1) %usub_sat, ptr addrspace(1) %old) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %a.at = getelementptr i16, ptr addrspace(1) %a.in, i64 %id
  %a = load atomic i16, ptr addrspace(1) %a.at seq_cst, align 2
  %b.at = getelementptr i16, ptr addrspace(1) %b.in, i64 %id
  %b = load atomic i16, ptr addrspace(1) %b.at seq_cst, align 2
  %xchg.at = getelementptr i16, ptr addrspace(1) %xchg, i64 %id
  %add.at = getelementptr i16, ptr addrspace(1) %add, i64 %id
  %sub.at = getelementptr i16, ptr addrspace(1) %sub, i64 %id
  %and.at = getelementptr i16, ptr addrspace(1) %and, i64 %id
  %nand.at = getelementptr i16, ptr addrspace(1) %nand, i64 %id
  %or.at = getelementptr i16, ptr addrspace(1) %or, i64 %id
  %xor.at = getelementptr i16, ptr addrspace(1) %xor, i64 %id
  %max.at = getelementptr i16, ptr addrspace(1) %max, i64 %id
  %min.at = getelementptr i16, ptr addrspace(1) %min, i64 %id
  %umax.at = getelementptr i16, ptr addrspace(1) %umax, i64 %id
  %umin.at = getelementptr i16, ptr addrspace(1) %umin, i64 %id
  %uinc_wrap.at = getelementptr i16, ptr addrspace(1) %uinc_wrap, i64 %id
  %udec_wrap.at = getelementptr i16, ptr addrspace(1) %udec_wrap, i64 %id
  %usub_cond.at = getelementptr i16, ptr addrspace(1) %usub_cond, i64 %id
  %usub_sat.at = getelementptr i16, ptr addrspace(1) %usub_sat, i64 %id
  %old.at = getelementptr i16, ptr addrspace(1) %old, i64 %id
  store atomic i16 %a, ptr addrspace(1) %xchg.at seq_cst, align 2
  %xchg.old = atomicrmw xchg ptr addrspace(1) %xchg.at, i16 %b seq_cst, align 2
  store atomic i16 %a, ptr addrspace(1) %add.at seq_cst, align 2
  %add.old = atomicrmw add ptr addrspace(1) %add.at, i16 %b seq_cst, align 2
  store atomic i16 %a, ptr addrspace(1) %sub.at seq_cst, align 2
  %sub.old = atomicrmw sub ptr addrspace(1) %sub.at, i16 %b seq_cst, align 2
  store atomic i16 %a, ptr addrspace(1) %and.at seq_cst, align 2
  %and.old = atomicrmw and ptr addrspace(1) %and.at, i16 %b seq_cst, align 2
  store atomic i16 %a, ptr addrspace(1) %nand.at seq_cst, align 2
  %nand.old = atomicrmw nand ptr addrspace(1) %nand.at, i16 %b seq_cst, align 2
  store atomic i16 %a, ptr addrspace(1) %or.at seq_cst, align 2
  %or.old = atomicrmw or ptr addrspace(1) %or.at, i16 %b seq_cst, align 2
  store atomic i16 %a, ptr addrspace(1) %xor.at seq_cst, align 2
  %xor.old = atomicrmw xor ptr addrspace(1) %xor.at, i16 %b seq_cst, align 2
  store atomic i16 %a, ptr addrspace(1) %max.at seq_cst, align 2
  %max.old = atomicrmw max ptr addrspace(1) %max.at, i16 %b seq_cst, align 2
  store atomic i16 %a, ptr addrspace(1) %min.at seq_cst, align 2
  %min.old = atomicrmw min ptr addrspace(1) %min.at, i16 %b seq_cst, align 2
  store atomic i16 %a, ptr addrspace(1) %umax.at seq_cst, align 2
  %umax.old = atomicrmw umax ptr addrspace(1) %umax.at, i16 %b seq_cst, align 2
  store atomic i16 %a, ptr addrspace(1) %umin.at seq_cst, align 2
  %umin.old = atomicrmw umin ptr addrspace(1) %umin.at, i16 %b seq_cst, align 2
  store atomic i16 %a, ptr addrspace(1) %uinc_wrap.at seq_cst, align 2
  %uinc_wrap.old = atomicrmw uinc_wrap ptr addrspace(1) %uinc_wrap.at, i16 %b seq_cst, align 2
  store atomic i16 %a, ptr addrspace(1) %udec_wrap.at seq_cst, align 2
  %udec_wrap.old = atomicrmw udec_wrap ptr addrspace(1) %udec_wrap.at, i16 %b seq_cst, align 2
  store atomic i16 %a, ptr addrspace(1) %usub_cond.at seq_cst, align 2
  %usub_cond.old = atomicrmw usub_cond ptr addrspace(1) %usub_cond.at, i16 %b seq_cst, align 2
  store atomic i16 %a, ptr addrspace(1) %usub_sat.at seq_cst, align 2
  %usub_sat.old = atomicrmw usub_sat ptr addrspace(1) %usub_sat.at, i16 %b seq_cst, align 2
  store atomic i16 %usub_sat.old, ptr addrspace(1) %old.at seq_cst, align 2
  %pair = cmpxchg ptr addrspace(1) %old.at, i16 %b, i16 90 seq_cst seq_cst, align 2
  ret void
}

define spir_kernel void @i32(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %xchg, ptr addrspace(1) %add, ptr addrspace(1) %sub, ptr addrspace(1) %and, ptr addrspace(1) %nand, ptr addrspace(1) %or, ptr addrspace(1) %xor, ptr addrspace(1) %max, ptr addrspace(1) %min, ptr addrspace(1) %umax, ptr addrspace(1) %umin, ptr addrspace(1) %uinc_wrap, ptr addrspace(1) %udec_wrap, ptr addrspace(1) %usub_cond, ptr addrspace(1) %usub_sat, ptr addrspace(1) %old) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %a.at = getelementptr i32, ptr addrspace(1) %a.in, i64 %id
  %a = load atomic i32, ptr addrspace(1) %a.at seq_cst, align 4
  %b.at = getelementptr i32, ptr addrspace(1) %b.in, i64 %id
  %b = load atomic i32, ptr addrspace(1) %b.at seq_cst, align 4
  %xchg.at = getelementptr i32, ptr addrspace(1) %xchg, i64 %id
  %add.at = getelementptr i32, ptr addrspace(1) %add, i64 %id
  %sub.at = getelementptr i32, ptr addrspace(1) %sub, i64 %id
  %and.at = getelementptr i32, ptr addrspace(1) %and, i64 %id
  %nand.at = getelementptr i32, ptr addrspace(1) %nand, i64 %id
  %or.at = getelementptr i32, ptr addrspace(1) %or, i64 %id
  %xor.at = getelementptr i32, ptr addrspace(1) %xor, i64 %id
  %max.at = getelementptr i32, ptr addrspace(1) %max, i64 %id
  %min.at = getelementptr i32, ptr addrspace(1) %min, i64 %id
  %umax.at = getelementptr i32, ptr addrspace(1) %umax, i64 %id
  %umin.at = getelementptr i32, ptr addrspace(1) %umin, i64 %id
  %uinc_wrap.at = getelementptr i32, ptr addrspace(1) %uinc_wrap, i64 %id
  %udec_wrap.at = getelementptr i32, ptr addrspace(1) %udec_wrap, i64 %id
  %usub_cond.at = getelementptr i32, ptr addrspace(1) %usub_cond, i64 %id
  %usub_sat.at = getelementptr i32, ptr addrspace(1) %usub_sat, i64 %id
  %old.at = getelementptr i32, ptr addrspace(1) %old, i64 %id
  store atomic i32 %a, ptr addrspace(1) %xchg.at seq_cst, align 4
  %xchg.old = atomicrmw xchg ptr addrspace(1) %xchg.at, i32 %b seq_cst, align 4
  store atomic i32 %a, ptr addrspace(1) %add.at seq_cst, align 4
  %add.old = atomicrmw add ptr addrspace(1) %add.at, i32 %b seq_cst, align 4
  store atomic i32 %a, ptr addrspace(1) %sub.at seq_cst, align 4
  %sub.old = atomicrmw sub ptr addrspace(1) %sub.at, i32 %b seq_cst, align 4
  store atomic i32 %a, ptr addrspace(1) %and.at seq_cst, align 4
  %and.old = atomicrmw and ptr addrspace(1) %and.at, i32 %b seq_cst, align 4
  store atomic i32 %a, ptr addrspace(1) %nand.at seq_cst, align 4
  %nand.old = atomicrmw nand ptr addrspace(1) %nand.at, i32 %b seq_cst, align 4
  store atomic i32 %a, ptr addrspace(1) %or.at seq_cst, align 4
  %or.old = atomicrmw or ptr addrspace(1) %or.at, i32 %b seq_cst, align 4
  store atomic i32 %a, ptr addrspace(1) %xor.at seq_cst, align 4
  %xor.old = atomicrmw xor ptr addrspace(1) %xor.at, i32 %b seq_cst, align 4
  store atomic i32 %a, ptr addrspace(1) %max.at seq_cst, align 4
  %max.old = atomicrmw max ptr addrspace(1) %max.at, i32 %b seq_cst, align 4
  store atomic i32 %a, ptr addrspace(1) %min.at seq_cst, align 4
  %min.old = atomicrmw min ptr addrspace(1) %min.at, i32 %b seq_cst, align 4
  store atomic i32 %a, ptr addrspace(1) %umax.at seq_cst, align 4
  %umax.old = atomicrmw umax ptr addrspace(1) %umax.at, i32 %b seq_cst, align 4
  store atomic i32 %a, ptr addrspace(1) %umin.at seq_cst, align 4
  %umin.old = atomicrmw umin ptr addrspace(1) %umin.at, i32 %b seq_cst, align 4
  store atomic i32 %a, ptr addrspace(1) %uinc_wrap.at seq_cst, align 4
  %uinc_wrap.old = atomicrmw uinc_wrap ptr addrspace(1) %uinc_wrap.at, i32 %b seq_cst, align 4
  store atomic i32 %a, ptr addrspace(1) %udec_wrap.at seq_cst, align 4
  %udec_wrap.old = atomicrmw udec_wrap ptr addrspace(1) %udec_wrap.at, i32 %b seq_cst, align 4
  store atomic i32 %a, ptr addrspace(1) %usub_cond.at seq_cst, align 4
  %usub_cond.old = atomicrmw usub_cond ptr addrspace(1) %usub_cond.at, i32 %b seq_cst, align 4
  store atomic i32 %a, ptr addrspace(1) %usub_sat.at seq_cst, align 4
  %usub_sat.old = atomicrmw usub_sat ptr addrspace(1) %usub_sat.at, i32 %b seq_cst, align 4
  store atomic i32 %usub_sat.old, ptr addrspace(1) %old.at seq_cst, align 4
  %pair = cmpxchg ptr addrspace(1) %old.at, i32 %b, i32 90 seq_cst seq_cst, align 4
  ret void
}

define spir_kernel void @i64(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %xchg, ptr addrspace(1) %add, ptr addrspace(1) %sub, ptr addrspace(1) %and, ptr addrspace(1) %nand, ptr addrspace(1) %or, ptr addrspace(1) %xor, ptr addrspace(1) %max, ptr addrspace(1) %min, ptr addrspace(1) %umax, ptr addrspace(1) %umin, ptr addrspace(1) %uinc_wrap, ptr addrspace(1) %udec_wrap, ptr addrspace(1) %usub_cond, ptr addrspace(1) %usub_sat, ptr addrspace(1) %old) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %a.at = getelementptr i64, ptr addrspace(1) %a.in, i64 %id
  %a = load atomic i64, ptr addrspace(1) %a.at seq_cst, align 8
  %b.at = getelementptr i64, ptr addrspace(1) %b.in, i64 %id
  %b = load atomic i64, ptr addrspace(1) %b.at seq_cst, align 8
  %xchg.at = getelementptr i64, ptr addrspace(1) %xchg, i64 %id
  %add.at = getelementptr i64, ptr addrspace(1) %add, i64 %id
  %sub.at = getelementptr i64, ptr addrspace(1) %sub, i64 %id
  %and.at = getelementptr i64, ptr addrspace(1) %and, i64 %id
  %nand.at = getelementptr i64, ptr addrspace(1) %nand, i64 %id
  %or.at = getelementptr i64, ptr addrspace(1) %or, i64 %id
  %xor.at = getelementptr i64, ptr addrspace(1) %xor, i64 %id
  %max.at = getelementptr i64, ptr addrspace(1) %max, i64 %id
  %min.at = getelementptr i64, ptr addrspace(1) %min, i64 %id
  %umax.at = getelementptr i64, ptr addrspace(1) %umax, i64 %id
  %umin.at = getelementptr i64, ptr addrspace(1) %umin, i64 %id
  %uinc_wrap.at = getelementptr i64, ptr addrspace(1) %uinc_wrap, i64 %id
  %udec_wrap.at = getelementptr i64, ptr addrspace(1) %udec_wrap, i64 %id
  %usub_cond.at = getelementptr i64, ptr addrspace(1) %usub_cond, i64 %id
  %usub_sat.at = getelementptr i64, ptr addrspace(1) %usub_sat, i64 %id
  %old.at = getelementptr i64, ptr addrspace(1) %old, i64 %id
  store atomic i64 %a, ptr addrspace(1) %xchg.at seq_cst, align 8
  %xchg.old = atomicrmw xchg ptr addrspace(1) %xchg.at, i64 %b seq_cst, align 8
  store atomic i64 %a, ptr addrspace(1) %add.at seq_cst, align 8
  %add.old = atomicrmw add ptr addrspace(1) %add.at, i64 %b seq_cst, align 8
  store atomic i64 %a, ptr addrspace(1) %sub.at seq_cst, align 8
  %sub.old = atomicrmw sub ptr addrspace(1) %sub.at, i64 %b seq_cst, align 8
  store atomic i64 %a, ptr addrspace(1) %and.at seq_cst, align 8
  %and.old = atomicrmw and ptr addrspace(1) %and.at, i64 %b seq_cst, align 8
  store atomic i64 %a, ptr addrspace(1) %nand.at seq_cst, align 8
  %nand.old = atomicrmw nand ptr addrspace(1) %nand.at, i64 %b seq_cst, align 8
  store atomic i64 %a, ptr addrspace(1) %or.at seq_cst, align 8
  %or.old = atomicrmw or ptr addrspace(1) %or.at, i64 %b seq_cst, align 8
  store atomic i64 %a, ptr addrspace(1) %xor.at seq_cst, align 8
  %xor.old = atomicrmw xor ptr addrspace(1) %xor.at, i64 %b seq_cst, align 8
  store atomic i64 %a, ptr addrspace(1) %max.at seq_cst, align 8
  %max.old = atomicrmw max ptr addrspace(1) %max.at, i64 %b seq_cst, align 8
  store atomic i64 %a, ptr addrspace(1) %min.at seq_cst, align 8
  %min.old = atomicrmw min ptr addrspace(1) %min.at, i64 %b seq_cst, align 8
  store atomic i64 %a, ptr addrspace(1) %umax.at seq_cst, align 8
  %umax.old = atomicrmw umax ptr addrspace(1) %umax.at, i64 %b seq_cst, align 8
  store atomic i64 %a, ptr addrspace(1) %umin.at seq_cst, align 8
  %umin.old = atomicrmw umin ptr addrspace(1) %umin.at, i64 %b seq_cst, align 8
  store atomic i64 %a, ptr addrspace(1) %uinc_wrap.at seq_cst, align 8
  %uinc_wrap.old = atomicrmw uinc_wrap ptr addrspace(1) %uinc_wrap.at, i64 %b seq_cst, align 8
  store atomic i64 %a, ptr addrspace(1) %udec_wrap.at seq_cst, align 8
  %udec_wrap.old = atomicrmw udec_wrap ptr addrspace(1) %udec_wrap.at, i64 %b seq_cst, align 8
  store atomic i64 %a, ptr addrspace(1) %usub_cond.at seq_cst, align 8
  %usub_cond.old = atomicrmw usub_cond ptr addrspace(1) %usub_cond.at, i64 %b seq_cst, align 8
  store atomic i64 %a, ptr addrspace(1) %usub_sat.at seq_cst, align 8
  %usub_sat.old = atomicrmw usub_sat ptr addrspace(1) %usub_sat.at, i64 %b seq_cst, align 8
  store atomic i64 %usub_sat.old, ptr addrspace(1) %old.at seq_cst, align 8
  %pair = cmpxchg ptr addrspace(1) %old.at, i64 %b, i64 90 seq_cst seq_cst, align 8
  ret void
}

define spir_kernel void @f16(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %xchg, ptr addrspace(1) %fadd, ptr addrspace(1) %fsub, ptr addrspace(1) %fminimum, ptr addrspace(1) %fmaximum, ptr addrspace(1) %old) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %a.at = getelementptr half, ptr addrspace(1) %a.in, i64 %id
  %a = load atomic half, ptr addrspace(1) %a.at seq_cst, align 2
  %b.at = getelementptr half, ptr addrspace(1) %b.in, i64 %id
  %b = load atomic half, ptr addrspace(1) %b.at seq_cst, align 2
  %xchg.at = getelementptr half, ptr addrspace(1) %xchg, i64 %id
  %fadd.at = getelementptr half, ptr addrspace(1) %fadd, i64 %id
  %fsub.at = getelementptr half, ptr addrspace(1) %fsub, i64 %id
  %fminimum.at = getelementptr half, ptr addrspace(1) %fminimum, i64 %id
  %fmaximum.at = getelementptr half, ptr addrspace(1) %fmaximum, i64 %id
  %old.at = getelementptr half, ptr addrspace(1) %old, i64 %id
  store atomic half %a, ptr addrspace(1) %xchg.at seq_cst, align 2
  %xchg.old = atomicrmw xchg ptr addrspace(1) %xchg.at, half %b seq_cst, align 2
  store atomic half %a, ptr addrspace(1) %fadd.at seq_cst, align 2
  %fadd.old = atomicrmw fadd ptr addrspace(1) %fadd.at, half %b seq_cst, align 2
  store atomic half %a, ptr addrspace(1) %fsub.at seq_cst, align 2
  %fsub.old = atomicrmw fsub ptr addrspace(1) %fsub.at, half %b seq_cst, align 2
  store atomic half %a, ptr addrspace(1) %fminimum.at seq_cst, align 2
  %fminimum.old = atomicrmw fminimum ptr addrspace(1) %fminimum.at, half %b seq_cst, align 2
  store atomic half %a, ptr addrspace(1) %fmaximum.at seq_cst, align 2
  %fmaximum.old = atomicrmw fmaximum ptr addrspace(1) %fmaximum.at, half %b seq_cst, align 2
  store atomic half %fmaximum.old, ptr addrspace(1) %old.at seq_cst, align 2
  ret void
}

define spir_kernel void @f32(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %xchg, ptr addrspace(1) %fadd, ptr addrspace(1) %fsub, ptr addrspace(1) %fminimum, ptr addrspace(1) %fmaximum, ptr addrspace(1) %old) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %a.at = getelementptr float, ptr addrspace(1) %a.in, i64 %id
  %a = load atomic float, ptr addrspace(1) %a.at seq_cst, align 4
  %b.at = getelementptr float, ptr addrspace(1) %b.in, i64 %id
  %b = load atomic float, ptr addrspace(1) %b.at seq_cst, align 4
  %xchg.at = getelementptr float, ptr addrspace(1) %xchg, i64 %id
  %fadd.at = getelementptr float, ptr addrspace(1) %fadd, i64 %id
  %fsub.at = getelementptr float, ptr addrspace(1) %fsub, i64 %id
  %fminimum.at = getelementptr float, ptr addrspace(1) %fminimum, i64 %id
  %fmaximum.at = getelementptr float, ptr addrspace(1) %fmaximum, i64 %id
  %old.at = getelementptr float, ptr addrspace(1) %old, i64 %id
  store atomic float %a, ptr addrspace(1) %xchg.at seq_cst, align 4
  %xchg.old = atomicrmw xchg ptr addrspace(1) %xchg.at, float %b seq_cst, align 4
  store atomic float %a, ptr addrspace(1) %fadd.at seq_cst, align 4
  %fadd.old = atomicrmw fadd ptr addrspace(1) %fadd.at, float %b seq_cst, align 4
  store atomic float %a, ptr addrspace(1) %fsub.at seq_cst, align 4
  %fsub.old = atomicrmw fsub ptr addrspace(1) %fsub.at, float %b seq_cst, align 4
  store atomic float %a, ptr addrspace(1) %fminimum.at seq_cst, align 4
  %fminimum.old = atomicrmw fminimum ptr addrspace(1) %fminimum.at, float %b seq_cst, align 4
  store atomic float %a, ptr addrspace(1) %fmaximum.at seq_cst, align 4
  %fmaximum.old = atomicrmw fmaximum ptr addrspace(1) %fmaximum.at, float %b seq_cst, align 4
  store atomic float %fmaximum.old, ptr addrspace(1) %old.at seq_cst, align 4
  ret void
}

define spir_kernel void @f64(ptr addrspace(1) %a.in, ptr addrspace(1) %b.in, ptr addrspace(1) %xchg, ptr addrspace(1) %fadd, ptr addrspace(1) %fsub, ptr addrspace(1) %fminimum, ptr addrspace(1) %fmaximum, ptr addrspace(1) %old) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %a.at = getelementptr double, ptr addrspace(1) %a.in, i64 %id
  %a = load atomic double, ptr addrspace(1) %a.at seq_cst, align 8
  %b.at = getelementptr double, ptr addrspace(1) %b.in, i64 %id
  %b = load atomic double, ptr addrspace(1) %b.at seq_cst, align 8
  %xchg.at = getelementptr double, ptr addrspace(1) %xchg, i64 %id
  %fadd.at = getelementptr double, ptr addrspace(1) %fadd, i64 %id
  %fsub.at = getelementptr double, ptr addrspace(1) %fsub, i64 %id
  %fminimum.at = getelementptr double, ptr addrspace(1) %fminimum, i64 %id
  %fmaximum.at = getelementptr double, ptr addrspace(1) %fmaximum, i64 %id
  %old.at = getelementptr double, ptr addrspace(1) %old, i64 %id
  store atomic double %a, ptr addrspace(1) %xchg.at seq_cst, align 8
  %xchg.old = atomicrmw xchg ptr addrspace(1) %xchg.at, double %b seq_cst, align 8
  store atomic double %a, ptr addrspace(1) %fadd.at seq_cst, align 8
  %fadd.old = atomicrmw fadd ptr addrspace(1) %fadd.at, double %b seq_cst, align 8
  store atomic double %a, ptr addrspace(1) %fsub.at seq_cst, align 8
  %fsub.old = atomicrmw fsub ptr addrspace(1) %fsub.at, double %b seq_cst, align 8
  store atomic double %a, ptr addrspace(1) %fminimum.at seq_cst, align 8
  %fminimum.old = atomicrmw fminimum ptr addrspace(1) %fminimum.at, double %b seq_cst, align 8
  store atomic double %a, ptr addrspace(1) %fmaximum.at seq_cst, align 8
  %fmaximum.old = atomicrmw fmaximum ptr addrspace(1) %fmaximum.at, double %b seq_cst, align 8
  store atomic double %fmaximum.old, ptr addrspace(1) %old.at seq_cst, align 8
  ret void
}

declare spir_func i64 @_Z13get_global_idj(i32)
