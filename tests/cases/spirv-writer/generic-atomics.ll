; Atomics through generic pointers: one whose space is plain, and one whose space differs by work-item.
target triple = "spir64-unknown-unknown"

@cells = internal addrspace(3) global [3 x i32] undef

declare spir_func i64 @_Z12get_local_idj(i32)

define spir_kernel void @atomics(ptr addrspace(1) %total, ptr addrspace(1) %out) {
  %own = alloca i32
  %id = call spir_func i64 @_Z12get_local_idj(i32 0)
  %sum = addrspacecast ptr addrspace(1) %total to ptr addrspace(4)
  atomicrmw add ptr addrspace(4) %sum, i32 5 monotonic

  %global = getelementptr i32, ptr addrspace(4) %sum, i64 1
  %cell = getelementptr i32, ptr addrspace(3) @cells, i64 %id
  %local = addrspacecast ptr addrspace(3) %cell to ptr addrspace(4)
  %private = addrspacecast ptr %own to ptr addrspace(4)
  %is0 = icmp eq i64 %id, 0
  %is1 = icmp eq i64 %id, 1
  %other = select i1 %is1, ptr addrspace(4) %local, ptr addrspace(4) %private
  %any = select i1 %is0, ptr addrspace(4) %global, ptr addrspace(4) %other
  %first = trunc i64 %id to i32
  store atomic i32 %first, ptr addrspace(4) %any release, align 4
  atomicrmw add ptr addrspace(4) %any, i32 10 acq_rel
  cmpxchg ptr addrspace(4) %any, i32 11, i32 70 monotonic acquire
  %last = load atomic i32, ptr addrspace(4) %any acquire, align 4
  %to = getelementptr i32, ptr addrspace(1) %out, i64 %id
  store i32 %last, ptr addrspace(1) %to
  ret void
}
