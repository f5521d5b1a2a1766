// printf with each kind of argument. One work-item prints.
kernel void print(global int *out) {
    int id = get_global_linear_id();
    if (id == 3)
        *out = printf("%d %5.2f %s %v4hld %c %lu 100%%\n", id, id * 1.5f, "text", (int4)(id, 1, 2, 3), 'x', 1UL << 40);
}
