// Work-group functions, and the sub-group functions that both Intel's CPU driver and PoCL have.
#pragma OPENCL EXTENSION cl_khr_subgroups : enable

kernel void work_groups(global int *all) {
    global int *out = all + 16 * get_global_linear_id();
    int x = 7 * get_global_linear_id() - 20;
    *out++ = work_group_reduce_add(x);
    *out++ = work_group_scan_exclusive_add(x);
    *out++ = work_group_reduce_min((float)x);
    *out++ = work_group_broadcast(x, 2, 1);
    *out++ = !!work_group_any(x == 1);
    *out++ = get_local_linear_id();
    *out++ = get_enqueued_local_size(1);
    *out++ = get_work_dim();
}

kernel void sub_groups(global int *all) {
    global int *out = all + 16 * get_global_linear_id();
    int x = 7 * get_global_linear_id() - 20;
    *out++ = sub_group_reduce_add(x);
    *out++ = sub_group_reduce_max((float)x);
    *out++ = sub_group_scan_inclusive_max(x);
    *out++ = sub_group_scan_exclusive_min((uint)x);
    *out++ = sub_group_broadcast(x, 1);
    *out++ = !!sub_group_all(x > -20);
    *out++ = !!sub_group_any(x > 3);
    sub_group_barrier(CLK_LOCAL_MEM_FENCE);
    *out++ = sub_group_shuffle(x, (get_sub_group_local_id() + 1) % get_sub_group_size());
    *out++ = sub_group_shuffle_xor(x, 1);
    *out++ = sub_group_ballot(x & 1).x;
    *out++ = get_num_sub_groups();
    *out++ = get_sub_group_id();
    *out++ = get_max_sub_group_size();
}
