; True is all ones in the lanes of a vector, and 1 in a scalar.
target triple = "spir64-unknown-unknown"

define spir_kernel void @relations(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load <2 x float>, ptr addrspace(1) %in, align 8
  %negative = call spir_func <2 x i8> @_Z18__spirv_SignBitSetDv2_f(<2 x float> %x)
  %wide = sext <2 x i8> %negative to <2 x i32>
  store <2 x i32> %wide, ptr addrspace(1) %out, align 8
  %greater = call spir_func <2 x i32> @_Z23__spirv_FOrdGreaterThanDv2_fS_(<2 x float> %x, <2 x float> zeroinitializer)
  %second = getelementptr i32, ptr addrspace(1) %out, i64 2
  store <2 x i32> %greater, ptr addrspace(1) %second, align 8
  %first = extractelement <2 x float> %x, i32 0
  %finite = call spir_func i32 @_Z16__spirv_IsFinitef(float %first)
  %third = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i32 %finite, ptr addrspace(1) %third, align 4
  ret void
}

declare spir_func <2 x i8> @_Z18__spirv_SignBitSetDv2_f(<2 x float>)
declare spir_func <2 x i32> @_Z23__spirv_FOrdGreaterThanDv2_fS_(<2 x float>, <2 x float>)
declare spir_func i32 @_Z16__spirv_IsFinitef(float)
