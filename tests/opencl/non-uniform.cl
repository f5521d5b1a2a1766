// The sub-group functions of the cl_khr_subgroup_* extensions.
kernel void non_uniform(global int *all) {
    global int *out = all + 32 * get_global_linear_id();
    int x = 7 * get_global_linear_id() - 20;
    uint4 ballot = sub_group_ballot(x & 2);
    int above = sub_group_shuffle_up(x, 1);
    *out++ = !!sub_group_elect();
    *out++ = !!sub_group_non_uniform_all_equal(x > 1000);
    *out++ = sub_group_non_uniform_reduce_mul((uint)x | 1);
    *out++ = sub_group_non_uniform_scan_inclusive_xor(x);
    *out++ = !!sub_group_non_uniform_reduce_logical_and(x > -20);
    *out++ = sub_group_clustered_reduce_add(x, 2);
    *out++ = sub_group_broadcast_first(x);
    *out++ = sub_group_non_uniform_broadcast(x, 2);
    *out++ = sub_group_non_uniform_broadcast((float2)(x, 1), get_group_id(1)).x;
    *out++ = sub_group_ballot_bit_count(ballot);
    *out++ = sub_group_ballot_exclusive_scan(ballot);
    *out++ = sub_group_ballot_find_lsb(ballot);
    *out++ = sub_group_ballot_find_msb(ballot);
    *out++ = !!sub_group_inverse_ballot(ballot);
    *out++ = !!sub_group_ballot_bit_extract(ballot, 1);
    *out++ = get_sub_group_lt_mask().x;
    *out++ = get_sub_group_local_id() ? above : 0;
    *out++ = sub_group_rotate(x, 1);
}
