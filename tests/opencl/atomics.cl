// OpenCL 2.0's atomics of each type, in each address space and through a pointer whose space differs by work-item.
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable

#define INTEGER(T, cell) {                                                                           \
    T expected = id, mixed = 0;                                                                      \
    atomic_store_explicit(cell, expected, memory_order_release, memory_scope_work_group);            \
    *out++ = atomic_compare_exchange_strong(cell, &expected, (T)-5);                                 \
    mixed ^= atomic_fetch_add(cell, (T)3);                                                           \
    mixed ^= atomic_fetch_sub_explicit(cell, (T)id, memory_order_acq_rel, memory_scope_device) << 1; \
    mixed ^= atomic_fetch_min(cell, (T)9) << 2;                                                      \
    mixed ^= atomic_fetch_max(cell, (T)2) << 3;                                                      \
    mixed ^= atomic_fetch_or(cell, (T)48) << 4;                                                      \
    mixed ^= atomic_fetch_and(cell, (T)31) << 5;                                                     \
    mixed ^= atomic_fetch_xor(cell, (T)5) << 6;                                                      \
    mixed ^= atomic_exchange(cell, (T)11) << 7;                                                      \
    *out++ = mixed ^ atomic_load(cell);                                                              \
}

#define FLOAT(cell) {                         \
    atomic_store(cell, id);                   \
    *out++ = atomic_exchange(cell, 1.5f);     \
    *out++ = 2 * atomic_load(cell);           \
}

#define EACH_TYPE(space, memory)                 \
    INTEGER(int, (space atomic_int *)memory)     \
    INTEGER(uint, (space atomic_uint *)memory)   \
    INTEGER(long, (space atomic_long *)memory)   \
    INTEGER(ulong, (space atomic_ulong *)memory) \
    FLOAT((space atomic_float *)memory)          \
    FLOAT((space atomic_double *)memory)

kernel void atomics(global int *all, global long *cells) {
    local long shared[16];
    long own;
    int id = get_global_linear_id();
    global int *out = all + 64 * id;
    global long *in_global = cells + id;
    local long *in_local = shared + get_local_linear_id();
    long *anywhere = id % 3 == 0 ? (long *)in_global : id % 3 == 1 ? (long *)in_local : &own;
    EACH_TYPE(global, in_global)
    EACH_TYPE(local, in_local)
    atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_acq_rel, memory_scope_device);
    EACH_TYPE(, anywhere)
}
