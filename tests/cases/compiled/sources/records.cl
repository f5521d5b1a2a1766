// Structs, unions, tables, vectors and local memory in OpenCL C 1.2.
#define KERNEL(name) kernel void name(global uint *results, global const uint *inputs)
#define START                                   \
    const size_t id = get_global_id(0);         \
    global uint *out = results + 8 * id;        \
    global const uint *in = inputs + id

typedef struct { char tag; short weight[3]; long total; } Leaf;
typedef struct { Leaf leaves[2]; uchar3 colour; float2 centre; } Branch;
typedef struct { int count; Branch branches[2][2]; } Tree;

static Leaf leaf_of(uint word) { return (Leaf){word, {word >> 3, word >> 9, -7}, (long)(int)word * 1000003}; }

__attribute__((noinline)) static Branch heavier(Branch a, Branch b) {
    if (a.leaves[0].total + a.leaves[1].weight[1] > b.leaves[0].total) { a.colour.yx = b.colour.xz; return a; }
    b.leaves[1] = a.leaves[0];
    return b;
}

KERNEL(trees) {
    START;
    Tree tree = {0};
    for (int i = 0; i < 4; i++) {
        Branch *branch = &tree.branches[i >> 1][i & 1];
        branch->leaves[in[i] & 1] = leaf_of(in[i + 4]);
        branch->colour = (uchar3)(in[i], in[i] >> 8, in[i] >> 16);
        branch->centre = (float2)(in[i] % 100, i);
        tree.count += branch->leaves[0].tag < 0;
    }
    Branch best = tree.branches[0][0];
    for (uint i = 1; i < 2 + in[9] % 3; i++) best = heavier(tree.branches[i / 2][i % 2], best);
    out[0] = tree.count, out[1] = best.leaves[0].total >> 7, out[2] = best.leaves[1].weight[in[10] % 3];
    out[3] = best.colour.x + 256 * best.colour.y + 65536 * best.colour.z, out[4] = as_uint(best.centre.x * best.centre.y);
}

typedef union { ulong whole; uint halves[2]; uchar bytes[8]; float2 floats; struct { short low; char mid; int high; } parts; } Cell;
typedef struct __attribute__((packed)) { uchar kind; uint key; ushort extra; ulong stamp; } Packet;

KERNEL(punning) {
    START;
    Cell cells[3];
    for (int i = 0; i < 3; i++) cells[i].whole = (ulong)in[i] << 32 | in[i + 3];
    cells[in[6] % 3].bytes[in[7] & 7] ^= 0x5a;
    cells[1].parts.mid += cells[2].parts.low;
    cells[0].floats.y = in[8] & 1023;
    Packet packet = ((global const Packet *)in)[in[9] % 5];
    packet.key += cells[1].halves[in[10] & 1];
    packet.stamp ^= cells[0].whole - cells[2].parts.high;
    ((global Packet *)out)[1] = packet;
    out[0] = ((global const uchar *)in)[in[11] % 200] * ((global const short *)in)[in[12] % 100];
}

typedef struct { constant char *name; ushort factor; constant int *steps; } Unit;
constant int primes[] = {2, 3, 5, 7, 11, 13, 17, 19};
constant char metre[] = "metre", inch[] = "in", furlong[] = "fur\tlong\"";
constant Unit units[] = {{metre, 1000, primes}, {inch, 25, primes + 3}, {furlong + 1, 201, &primes[5]}};
constant short3 corners[2][2] = {{(short3)(1, -2, 3), (short3)(4, 5, -6)}, {(short3)(0), (short3)(7, 8, 9)}};
constant Leaf presets[20] = {{'a', {1, 2, 3}, -1}, {'b'}, [5] = {'f', {0, -9}, 1L << 40}};

static int days(uint month) {
    switch (month) {
    case 1: return 28;
    case 3: case 5: case 8: case 10: return 30;
    case 0: case 2: case 4: case 6: case 7: case 9: case 11: return 31;
    default: return -1;
    }
}

KERNEL(tables) {
    START;
    Unit unit = units[in[0] % 3];
    uint hash = 0;
    for (constant char *c = unit.name; *c; c++) hash = hash * 31 + *c;
    out[0] = hash, out[1] = unit.factor * unit.steps[in[1] % 3], out[2] = days(in[2] % 14);
    short3 corner = corners[in[3] & 1][in[4] & 1];
    Leaf preset = presets[in[5] % 7];
    out[3] = corner.x * corner.z - corner.y, out[4] = preset.tag + preset.weight[1] + (preset.total >> 33);
    const int digits[] = {3, 1, 4, 1, 5, 9, 2, 6};
    char word[12] = "planish";
    word[in[6] % 12] = 'X';
    out[5] = digits[in[7] & 7] + word[in[8] % 12];
    constant char *answer = in[9] % 3 == 0 ? "yes" : in[9] % 3 == 1 ? "no!" : "maybe";
    out[6] = answer[in[10] % 3];
}

KERNEL(lanes) {
    START;
    int4 a = (int4)(in[0], in[1], in[2], in[3]) >> 9, b = a.wzyx ^ (int4)(in[4] >> 9);
    int4 low = a < b ? a : b;
    uchar16 bytes = as_uchar16(low);
    bytes.even = bytes.odd + bytes.hi;
    bytes.s37b = bytes.sfa0 * (uchar)3;
    short8 words = as_short8(bytes) / (short8)(3, -5, 7, 1, 2, 9, -11, 4);
    float3 f = (float3)(words.s0, words.s3, words.s6) * 0.5f;
    int3 mask = f > f.zxy && !(f == 0);
    long2 wide = as_long2(words) << (long2)(in[5], in[6]);
    out[0] = mask.x + 2 * mask.y + 4 * mask.z, out[1] = wide.x >> 20, out[2] = wide.y >> 31;
    out[3] = as_uint(f.x - f.y * f.z), out[4] = words[in[7] & 7];
    low[in[8] & 3] = 77;
    out[5] = low.x + low.y * 3 + low.z * 5 + low.w * 7;
}

// Closed forms of these loops need 33 and 65 bits, and the small switches become `i2` and `i3`.
KERNEL(series) {
    START;
    uint squares = 0;
    for (uint i = 0; i < in[0] % 300; i++) squares += i * i;
    ulong cubes = 0;
    for (ulong i = 0; i < in[1] % 200; i++) cubes += i * i * i + in[2];
    out[0] = squares, out[1] = cubes, out[2] = cubes >> 32;
    uint state = in[3];
    for (int i = 0; i < 12; i++) {
        switch (in[4 + i] & 7) {
        case 0: state += 3;
        case 1: state ^= state >> 3; break;
        case 2: state = state << 5 | state >> 27; continue;
        case 5: if (state & 1) goto done;
        case 6: state = state >> 24 | (state >> 8 & 0xff00) | (state << 8 & 0xff0000) | state << 24; break;
        default: state *= 9;
        }
        state -= i;
    }
done:
    out[3] = state;
    ulong a = (ulong)in[16] << in[17] % 33, b = in[18];
    out[4] = a && a * b / a != b;
    int sum = (short)in[19] + (short)in[20];
    out[5] = sum > 32767 ? 32767 : sum < -32768 ? -32768 : sum;
    uint bits = 0;
    for (uint x = in[21]; x; x &= x - 1) bits++;
    out[6] = bits, out[7] = ((int)in[22] > (int)in[23]) - ((int)in[22] < (int)in[23]);
}

typedef struct { bool found; float value; ushort where[2]; } Best;
static void merge(local Best *into, local const Best *other) {
    if (other->found && (!into->found || other->value < into->value)) *into = *other;
}

KERNEL(reduction) {
    START;
    local Best bests[8];
    local uchar grid[8][3][2];
    size_t me = get_local_id(0);
    bests[me] = (Best){in[0] % 3 != 0, in[1] % 1000, {me, in[2]}};
    for (int i = 0; i < 6; i++) grid[me][i % 3][i / 3] = in[i];
    for (size_t step = 4; step; step /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (me < step) merge(bests + me, bests + me + step);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    Best best = bests[0];
    out[0] = best.found, out[1] = best.value, out[2] = best.where[0], out[3] = best.where[1];
    out[4] = grid[7 - me][in[7] % 3][in[8] & 1];
}

typedef struct Node { struct Node *left, *right; uint key; } Node;
typedef struct { global const uint *at, *end; } Cursor;
static bool advance(Cursor *cursor, uint *value) { return cursor->at != cursor->end && (*value = *cursor->at++, true); }

KERNEL(links) {
    START;
    Node nodes[10], *root = 0, *stack[10], **top = stack;
    Cursor cursor = {in, in + 5 + in[20] % 6};
    for (Node *fresh = nodes; advance(&cursor, &fresh->key); fresh++) {
        Node **slot = &root;
        while (*slot) slot = fresh->key < (*slot)->key ? &(*slot)->left : &(*slot)->right;
        fresh->left = fresh->right = 0, *slot = fresh;
        if (fresh == nodes + 9) break;
    }
    uint hash = 0;
    for (Node *node = root; node || top != stack; node = node->right) {
        for (; node; node = node->left) *top++ = node;
        node = *--top;
        hash = hash * 33 + node->key + (node - nodes);
    }
    out[0] = hash, out[1] = cursor.at - in;
}

KERNEL(shifting) {
    START;
    ushort row[24];
    int matrix[3][4][2] = {0};
    for (int i = 0; i < 24; i++) row[i] = in[i];
    for (uint i = 0; i < in[24] % 20; i++) row[i] = row[i + 2];
    for (uint i = in[25] % 22; i > 0; i--) row[i + 1] = row[i];
    for (uint i = in[26] % 12; i < 15; i++) row[i] = 0x0101;
    for (int i = 0; i < 24; i++) matrix[row[i] % 3][i & 3][i / 12] += row[23 - i];
    for (uint i = 0; i < in[27] % 9; i++) out[i] = in[i + 30];
    for (int i = 0; i < 8; i++) out[i] += matrix[i % 3][i / 2][in[i] & 1];
}
