; A function takes an array by value, and changes its copy after two barriers. Reduced from a generated kernel.
target triple = "spir64-unknown-unknown"

@neighbours = internal addrspace(3) global [3 x <2 x i8>] undef, align 2
@spare = internal addrspace(3) global [3 x [4 x i32]] undef, align 8

define internal spir_func <2 x i16> @change_copy(ptr byval([3 x half]) align 2 %place, i64 %hash, ptr addrspace(1) %bytes14, ptr %sum) #0 {
entry:
  %v13 = call spir_func i64 @_Z12get_local_idj(i32 0)
  %v15 = getelementptr inbounds i8, ptr addrspace(1) %bytes14, i64 112
  %v16 = load <2 x i8>, ptr addrspace(1) %v15, align 2
  %v18 = add i64 %v13, 1
  %v19 = urem i64 %v18, 3
  %v20 = getelementptr inbounds [3 x <2 x i8>], ptr addrspace(3) @neighbours, i64 0, i64 %v13
  store <2 x i8> %v16, ptr addrspace(3) %v20, align 2
  call spir_func void @_Z7barrierj(i32 1)
  %v21 = getelementptr inbounds [3 x <2 x i8>], ptr addrspace(3) @neighbours, i64 0, i64 %v19
  %v22 = getelementptr inbounds <2 x i8>, ptr addrspace(3) %v21, i64 0, i64 0
  %v23 = load i8, ptr addrspace(3) %v22, align 1
  %v24 = sext i8 %v23 to i64
  %v25 = mul i64 %hash, 1000003
  %v26 = add i64 %v25, %v24
  call spir_func void @_Z7barrierj(i32 1)
  %v27 = trunc i64 %v26 to i16
  %v28 = urem i16 %v27, 3
  %v29 = getelementptr inbounds [3 x half], ptr %place, i64 0, i16 %v28
  %v30 = getelementptr inbounds i8, ptr addrspace(1) %bytes14, i64 80
  %v31 = load i16, ptr addrspace(1) %v30, align 2
  %v32 = and i64 %v26, 268435456
  %v33 = icmp ne i64 %v32, 0
  %v34 = select i1 %v33, i16 -14637, i16 %v31
  %v35 = sitofp i16 %v34 to half
  %v36 = fmul half %v35, 0xH3000
  store half %v36, ptr %v29, align 2
  %v37 = getelementptr inbounds half, ptr %place, i64 2
  %v38 = load half, ptr %v37, align 2
  %v41 = bitcast half %v38 to i16
  %v42 = sext i16 %v41 to i64
  %v44 = add i64 %v26, %v42
  store i64 %v44, ptr %sum, align 8
  ret <2 x i16> zeroinitializer
}

define internal spir_func { <4 x i32> } @clear(ptr addrspace(4) %place, i64 %hash, ptr addrspace(3) %a114, ptr addrspace(1) %bytes120, ptr %cells166, ptr %sum) #1 {
entry:
  %v195 = trunc i64 %hash to i32
  %v196 = urem i32 %v195, 3
  %v198 = getelementptr half, ptr addrspace(4) %place, i32 %v196
  store half 0xH0000, ptr addrspace(4) %v198, align 2
  ret { <4 x i32> } zeroinitializer
}

define spir_kernel void @by_value(ptr addrspace(1) %out, ptr addrspace(1) %slab, ptr addrspace(1) %in) {
entry:
  %v2 = alloca [3 x half], align 2
  %v49 = alloca i64, align 8
  %v68 = alloca i64, align 8
  %v87 = alloca [4 x i32], align 8
  store [4 x i32] [i32 -1486843188, i32 2147483647, i32 1, i32 865076342], ptr %v87, align 8
  store [4 x i32] [i32 -2147483648, i32 4, i32 -131455001, i32 927689794], ptr addrspace(3) @spare, align 8
  %v1 = call spir_func i64 @_Z13get_global_idj(i32 0)
  store [3 x half] zeroinitializer, ptr %v2, align 2
  %v50 = call spir_func <2 x i16> @change_copy(ptr align 2 byval([3 x half]) %v2, i64 0, ptr addrspace(1) %in, ptr %v49)
  %v51 = load i64, ptr %v49, align 8
  %v69 = call spir_func <2 x i16> @change_copy(ptr align 2 byval([3 x half]) %v2, i64 %v51, ptr addrspace(1) %in, ptr %v68)
  %v70 = load i64, ptr %v68, align 8
  %v86 = getelementptr inbounds [3 x i64], ptr addrspace(1) %out, i64 %v1, i32 0
  store i64 %v70, ptr addrspace(1) %v86, align 8
  %v112 = addrspacecast ptr %v2 to ptr addrspace(4)
  %v229 = call spir_func { <4 x i32> } @clear(ptr addrspace(4) %v112, i64 0, ptr addrspace(3) @spare, ptr addrspace(1) %in, ptr %v87, ptr null)
  ret void
}

declare spir_func i64 @_Z12get_local_idj(i32) #0

declare spir_func i64 @_Z13get_global_idj(i32) #0

declare spir_func void @_Z7barrierj(i32) #0

attributes #0 = { convergent }
attributes #1 = { convergent noinline }
