; Built-in variables are read by a dynamic lane, by half a lane, through a select and a call, and from inside a lane.
target triple = "spir64-unknown-unknown"

@__spirv_BuiltInGlobalInvocationId = external addrspace(7) global <3 x i64>
@__spirv_BuiltInGlobalSize = external addrspace(7) global <3 x i64>
@__spirv_BuiltInWorkDim = external addrspace(1) constant i32
@__spirv_BuiltInNumWorkgroups = external addrspace(1) constant <3 x i64>

define internal spir_func i32 @second_lane(ptr addrspace(7) %variable) noinline {
  %at = getelementptr i64, ptr addrspace(7) %variable, i64 1
  %lane = load i32, ptr addrspace(7) %at
  ret i32 %lane
}

define internal spir_func i32 @first_lane(ptr addrspace(4) %variable) noinline {
  %lane = load i32, ptr addrspace(4) %variable
  ret i32 %lane
}

define spir_kernel void @builtin_variable_addresses(ptr addrspace(1) %out) {
  %x = load i64, ptr addrspace(7) @__spirv_BuiltInGlobalInvocationId
  %y = load i32, ptr addrspace(7) getelementptr (i8, ptr addrspace(7) @__spirv_BuiltInGlobalInvocationId, i64 8)
  %sizes = load <3 x i64>, ptr addrspace(7) @__spirv_BuiltInGlobalSize
  %wide_size = extractelement <3 x i64> %sizes, i64 %x
  %size = trunc i64 %wide_size to i32
  %at = getelementptr <3 x i64>, ptr addrspace(7) @__spirv_BuiltInGlobalSize, i64 0, i32 %y
  %size_by_y = load i32, ptr addrspace(7) %at
  %is_first = icmp eq i64 %x, 0
  %either = select i1 %is_first, ptr addrspace(7) @__spirv_BuiltInGlobalSize, ptr addrspace(7) @__spirv_BuiltInGlobalInvocationId
  %chosen = call spir_func i32 @second_lane(ptr addrspace(7) %either)
  %upper = load i32, ptr addrspace(7) getelementptr (i8, ptr addrspace(7) @__spirv_BuiltInGlobalSize, i64 4)
  %dimensions = load i32, ptr addrspace(1) @__spirv_BuiltInWorkDim
  %groups = call spir_func i32 @first_lane(ptr addrspace(4) addrspacecast (ptr addrspace(1) @__spirv_BuiltInNumWorkgroups to ptr addrspace(4)))
  %v0 = insertelement <8 x i32> zeroinitializer, i32 %size, i32 0
  %v1 = insertelement <8 x i32> %v0, i32 %size_by_y, i32 1
  %v2 = insertelement <8 x i32> %v1, i32 %chosen, i32 2
  %v3 = insertelement <8 x i32> %v2, i32 %upper, i32 3
  %v4 = insertelement <8 x i32> %v3, i32 %dimensions, i32 4
  %v5 = insertelement <8 x i32> %v4, i32 %groups, i32 5
  %to = getelementptr [3 x <8 x i32>], ptr addrspace(1) %out, i32 %y, i64 %x
  store <8 x i32> %v5, ptr addrspace(1) %to
  ret void
}
