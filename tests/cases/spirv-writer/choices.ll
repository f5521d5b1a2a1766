; Selects that SPIR-V 1.0 lacks, phis of pointers with different pointees, and a kernel that is also called.
target triple = "spir64-unknown-unknown"

%mixed = type { i32, <2 x i32>, ptr addrspace(1) }

declare spir_func i64 @_Z13get_global_idj(i32)

define spir_kernel void @put(ptr addrspace(1) %out, i32 %index, i32 %value) {
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i32 %value, ptr addrspace(1) %to
  ret void
}

define spir_kernel void @choices(ptr addrspace(1) %in, ptr addrspace(1) %all) {
entry:
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %out = getelementptr [5 x i32], ptr addrspace(1) %all, i64 %id
  %first = icmp eq i64 %id, 0
  %float = getelementptr float, ptr addrspace(1) %in, i64 1
  %pair = getelementptr { i16, i16 }, ptr addrspace(1) %in, i64 2
  %a = insertvalue %mixed { i32 1, <2 x i32> <i32 2, i32 3>, ptr addrspace(1) null }, ptr addrspace(1) %float, 2
  %b = insertvalue %mixed { i32 4, <2 x i32> <i32 5, i32 6>, ptr addrspace(1) undef }, ptr addrspace(1) %pair, 2
  %small = select i1 %first, %mixed %a, %mixed %b
  %lanes = extractvalue %mixed %small, 1
  %lane = extractelement <2 x i32> %lanes, i64 %id
  call spir_kernel void @put(ptr addrspace(1) %out, i32 0, i32 %lane)
  %pointer = extractvalue %mixed %small, 2
  %pointed = load i32, ptr addrspace(1) %pointer
  call spir_kernel void @put(ptr addrspace(1) %out, i32 1, i32 %pointed)

  %filled = insertvalue [40 x i32] zeroinitializer, i32 %pointed, 39
  %large = select i1 %first, [40 x i32] zeroinitializer, [40 x i32] %filled
  %last = extractvalue [40 x i32] %large, 39
  call spir_kernel void @put(ptr addrspace(1) %out, i32 2, i32 %last)
  switch i64 %id, label %join [ i64 1, label %other
                                i64 4294967297, label %join
                                i64 7, label %join ]

other:
  br label %join

join:
  %from = phi ptr addrspace(1) [ %pair, %entry ], [ %pair, %entry ], [ %pair, %entry ], [ %in, %other ]
  %number = phi i32 [ 8, %entry ], [ 8, %entry ], [ 8, %entry ], [ 9, %other ]
  %loaded = load i32, ptr addrspace(1) %from
  call spir_kernel void @put(ptr addrspace(1) %out, i32 3, i32 %loaded)
  call spir_kernel void @put(ptr addrspace(1) %out, i32 4, i32 %number)
  ret void
}
