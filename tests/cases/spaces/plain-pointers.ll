; Plain `ptr` serves as the generic pointer: in kernel parameters, in an argument's members, and in atomics.
target triple = "spir64-unknown-unknown"

@step = private constant { i32, i32 } { i32 100, i32 200 }, align 4
@shared = internal addrspace(3) global [4 x i32] undef, align 4

declare spir_func i64 @_Z13get_global_idj(i32)

define internal i32 @second(ptr byval({ i32, i32 }) align 4 %pair) noinline {
  %at = getelementptr inbounds i8, ptr %pair, i64 4
  %value = load i32, ptr %at, align 4
  store i32 0, ptr %at, align 4
  ret i32 %value
}

define internal void @bump(ptr %cell, i32 %by) noinline {
  %old = atomicrmw add ptr %cell, i32 %by monotonic, align 4
  ret void
}

define spir_kernel void @plain(ptr %out, ptr addrspace(4) %total, { ptr, i64 } %slice, [2 x <2 x i32>] %vectors) {
  %own = alloca i32, align 4
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %data = extractvalue { ptr, i64 } %slice, 0
  %start = extractvalue { ptr, i64 } %slice, 1
  %pair = getelementptr inbounds i32, ptr %data, i64 %start
  %odd = trunc i64 %id to i1
  %source = select i1 %odd, ptr @step, ptr %pair
  %by = call i32 @second(ptr byval({ i32, i32 }) align 4 %source)
  %vector = extractvalue [2 x <2 x i32>] %vectors, 1
  %seed = extractelement <2 x i32> %vector, i32 1
  %mine = getelementptr inbounds i32, ptr addrspace(3) @shared, i64 %id
  %near = addrspacecast ptr addrspace(3) %mine to ptr
  %low = icmp ult i64 %id, 2
  %cell = select i1 %low, ptr %own, ptr %near
  store i32 %seed, ptr %cell, align 4
  call void @bump(ptr %cell, i32 %by)
  %sum = load i32, ptr %cell, align 4
  %slot = getelementptr inbounds i32, ptr %out, i64 %id
  store i32 %sum, ptr %slot, align 4
  %far = addrspacecast ptr addrspace(4) %total to ptr
  call void @bump(ptr %far, i32 %sum)
  ret void
}
