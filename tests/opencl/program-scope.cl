// Program-scope variables, with addresses in their initializers, that keep their values from one launch to the next.
struct Node { global struct Node *next; int value; };

global int table[4] = {1, 2, 3, 4};
global int *global third = &table[2];
int *global second = table + 1;
global struct Node tail = {0, 7}, head = {&tail, 9};
constant char *constant words[] = {"ab", "cd"};
static global atomic_int launched = ATOMIC_VAR_INIT(0);

kernel void first_count(global int *out) {
    size_t id = get_global_linear_id();
    out[id] = *third + 10 * *second + 100 * head.next->value + 1000 * words[id & 1][1] + !tail.next;
    atomic_fetch_add_explicit(&launched, 1, memory_order_relaxed, memory_scope_device);
}

kernel void then_read(global int *out) {
    local int copy[4];
    event_t copied = async_work_group_copy(copy, table, 4, 0);
    wait_group_events(1, &copied);
    out[get_global_linear_id()] = atomic_load(&launched) + 100 * copy[get_local_id(0) & 3];
}
