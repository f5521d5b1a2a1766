; A small member of a private struct is aligned to 16 bytes, read as volatile, and outlives a barrier.
target triple = "spir64-unknown-unknown"

%record = type { <4 x i32>, <2 x i8> }

declare spir_func i64 @_Z13get_global_idj(i32)
declare spir_func void @_Z7barrierj(i32) convergent

; Doubles each pair. One that ends in zero counts as two sevens.
define spir_kernel void @scale(ptr addrspace(1) %pairs) {
  %record = alloca %record, align 16
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %own = getelementptr <2 x i8>, ptr addrspace(1) %pairs, i64 %id
  %given = load <2 x i8>, ptr addrspace(1) %own, align 2
  %member = getelementptr inbounds %record, ptr %record, i64 0, i32 1
  store <2 x i8> %given, ptr %member, align 16
  call spir_func void @_Z7barrierj(i32 1)
  %second.at = getelementptr inbounds i8, ptr %member, i64 1
  %second = load volatile i8, ptr %second.at, align 1
  %kept = load <2 x i8>, ptr %member, align 16
  %is_zero = icmp eq i8 %second, 0
  %chosen = select i1 %is_zero, <2 x i8> splat (i8 7), <2 x i8> %kept
  %doubled = add <2 x i8> %chosen, %chosen
  store <2 x i8> %doubled, ptr addrspace(1) %own, align 2
  ret void
}
