// Nulls in tables, values passed whole, doubles, and local memory that helpers reach, in OpenCL C 1.2.
#define KERNEL(name) kernel void name(global uint *results, global const uint *inputs)
#define START                                   \
    const size_t id = get_global_id(0);         \
    global uint *out = results + 8 * id;        \
    global const uint *in = inputs + id

typedef struct Rule { constant struct Rule *next; constant char *label; global uint *spare; char3 step; double weight; } Rule;
constant char first_label[] = "a", last_label[] = "last";
constant Rule last = {0, last_label, 0, (char3)(1, -1, 2), 0.125};
constant Rule middle = {&last, 0, 0, (char3)(-3), -2.0};
constant Rule rules[2] = {{&middle, first_label, 0, (char3)(5, 6, 7), 1e10}, {&last}};

KERNEL(chains) {
    START;
    double weight = 0;
    int3 position = 0;
    for (constant Rule *rule = rules + in[0] % 2; rule; rule = rule->next) {
        weight += rule->weight * (int)in[1];
        position += (int3)(rule->step.x, rule->step.y, rule->step.z) * (int)(in[2] & 255);
        out[0] += rule->label ? rule->label[0] : rule->spare == 0;
    }
    global uint *maybe = in[3] & 1 ? out + 4 : 0;
    if (maybe) *maybe = (size_t)(maybe + 2) - (size_t)out;
    uint2 halves = as_uint2(weight);
    out[1] = halves.x, out[2] = halves.y, out[3] = position.x ^ position.y * position.z;
}

typedef struct { float4 rows[3]; } Affine;
typedef struct { Affine place; struct { ushort2 size; uchar flags[3]; } extent[2]; long3 keys; } Object;
typedef struct { bool hit; union { float distance; uint reason; }; } Hit;

__attribute__((noinline)) static float3 apply(Affine m, float3 v) {
    float4 p = (float4)(v, 1), x = m.rows[0] * p, y = m.rows[1] * p, z = m.rows[2] * p;
    return (float3)(x.x + x.y + x.z + x.w, y.lo.x + y.lo.y + y.hi.x + y.hi.y, z.s0 + z.s1 + z.s2 + z.s3);
}

__attribute__((noinline)) static Object grown(Object object, char by, ulong2 keys) {
    object.extent[by & 1].size += (ushort2)(by, -by), object.extent[1].flags[(uchar)by % 3] ^= by;
    object.keys.xz ^= as_long2(keys);
    return object;
}

static Hit probe(const Object *object, float3 at) {
    float3 moved = apply(object->place, at);
    return moved.z > moved.x ? (Hit){true, {.distance = moved.y}} : (Hit){false, {.reason = object->extent[0].size.y}};
}

KERNEL(objects) {
    START;
    Object object = {{{(float4)(1, 0, 2, 3), (float4)(in[0] % 5), (float4)(0, in[1] % 7, 1, -4)}}, {{(ushort2)(9, 8)}}, (long3)(in[2])};
    Object other = in[3] & 1 ? grown(grown(object, in[4], (ulong2)(in[5], 1)), in[6], (ulong2)(7)) : object;
    Hit hits[2] = {probe(&other, (float3)(in[7] % 9, 2, 3)), probe(&object, (float3)(1, in[8] % 4, 0.5f))};
    for (int i = 0; i < 2; i++) out[i] = hits[i].hit ? hits[i].distance * 2 : hits[i].reason + 1000;
    out[2] = other.keys[in[9] % 3], out[3] = other.extent[1].flags[in[10] % 3], out[4] = as_uint(other.extent[in[11] & 1].size);
}

typedef struct { local ushort *cells; size_t stride; } Tile;
__attribute__((noinline)) static local ushort *cell(Tile tile, size_t row, size_t column) { return tile.cells + row * tile.stride + column; }

static uint scan(local uint (*buffers)[8], uint value) {
    size_t me = get_local_id(0);
    int side = 0;
    buffers[side][me] = value;
    for (size_t step = 1; step < 8; step *= 2, side ^= 1) {
        barrier(CLK_LOCAL_MEM_FENCE);
        buffers[!side][me] = buffers[side][me] + (me >= step ? buffers[side][me - step] : 0);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    return buffers[side][7 - me];
}

KERNEL(tiles) {
    START;
    local union { ushort cells[8][9]; uint buffers[2][8]; float3 points[8]; } room;
    local bool any;
    size_t me = get_local_id(0);
    Tile tile = {&room.cells[0][0], 9};
    if (me == 0) any = false;
    for (size_t column = 0; column < 8; column++) *cell(tile, me, column) = in[column];
    barrier(CLK_LOCAL_MEM_FENCE);
    uint sum = 0;
    for (size_t row = 0; row < 8; row++) sum += room.cells[row][me];
    if (me == in[8 - me] % 8 && sum & 1) any = true;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[0] = scan(room.buffers, sum), out[1] = any;
    barrier(CLK_LOCAL_MEM_FENCE);
    room.points[me] = (float3)(me, sum & 255, -1);
    barrier(CLK_LOCAL_MEM_FENCE);
    out[2] = as_uint(room.points[(me + 3) % 8].y);
}

KERNEL(conversions) {
    START;
    long wide = (long)(int)in[0] * in[1];
    float f = wide, g = (ulong)wide;
    double d = in[2] * 0.25 - 1e9;
    volatile short kept = in[3];
    out[0] = as_uint(f), out[1] = as_uint(g), out[2] = (long)d % 1000, out[3] = (char)(f > 0 ? 1.9f : -1.9f) + (float)d / 4 < -1e8f;
    float odd = as_float(in[4] | 0x7f000000 | in[5] & 0x00800000);
    out[4] = (odd != odd) + 2 * !(odd < 1) + 4 * (odd == INFINITY) + 8 * (-odd >= odd);
    out[5] = (ushort)in[6] * (uint)(ushort)in[7] + kept / -3 + (uchar)in[8] % 7 - (char)in[9] / 2;
    out[6] = wide / -1000003 + (ulong)wide % 4000000007u + (wide >> (in[10] & 63));
    out[7] = (in[11] << (in[12] & 31) | in[11] >> (-in[12] & 31)) - (in[13] > in[14] ? in[13] - in[14] : 0);
}
