; A frozen value is the same at each use, however it came to be undefined.
target triple = "spir64-unknown-unknown"

define internal spir_func i32 @differences(i32 %maybe) {
  %x = freeze i32 %maybe
  %twice = mul i32 %x, 2
  %less = sub i32 %twice, %x
  %agrees = icmp eq i32 %x, %less
  %same = zext i1 %agrees to i32
  ret i32 %same
}

define spir_kernel void @frozen(ptr addrspace(1) %out, i32 %large, float %huge) {
  %unset = alloca i32
  %garbage = load i32, ptr %unset
  %wrapped = add nsw i32 %large, %large
  %shifted = shl i32 1, %large
  %converted = fptosi float %huge to i32
  %lane = extractelement <2 x i32> <i32 1, i32 poison>, i32 %large
  %of.poison = call spir_func i32 @differences(i32 poison)
  %of.garbage = call spir_func i32 @differences(i32 %garbage)
  %of.wrapped = call spir_func i32 @differences(i32 %wrapped)
  %of.shifted = call spir_func i32 @differences(i32 %shifted)
  %of.converted = call spir_func i32 @differences(i32 %converted)
  %of.lane = call spir_func i32 @differences(i32 %lane)
  %of.poison.at = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %of.poison, ptr addrspace(1) %of.poison.at, align 4
  %of.garbage.at = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %of.garbage, ptr addrspace(1) %of.garbage.at, align 4
  %of.wrapped.at = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %of.wrapped, ptr addrspace(1) %of.wrapped.at, align 4
  %of.shifted.at = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i32 %of.shifted, ptr addrspace(1) %of.shifted.at, align 4
  %of.converted.at = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i32 %of.converted, ptr addrspace(1) %of.converted.at, align 4
  %of.lane.at = getelementptr i32, ptr addrspace(1) %out, i64 5
  store i32 %of.lane, ptr addrspace(1) %of.lane.at, align 4
  ret void
}

