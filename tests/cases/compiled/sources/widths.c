// Bit-fields, unions and integers of odd widths in plain C.
#include <stdbool.h>
#include <stdint.h>
#define BODY(name) void body_##name(const uint32_t *in, uint32_t *out)

typedef unsigned _BitInt(128) u128;
typedef signed _BitInt(128) s128;
static uint64_t long_at(const uint32_t *in) { return (uint64_t)in[1] << 32 | in[0]; }
static u128 wide_at(const uint32_t *in) { return (u128)long_at(in + 2) << 64 | long_at(in); }
static uint32_t digest(u128 x) { return (uint32_t)x + 3 * (uint32_t)(x >> 32) + 5 * (uint32_t)(x >> 64) + 7 * (uint32_t)(x >> 96); }

struct Header { unsigned version : 3; int delta : 7; bool urgent : 1; unsigned length : 13; uint8_t tail; };
struct __attribute__((packed)) Entry { uint64_t address : 37; int64_t offset : 45; unsigned flags : 6; };
struct __attribute__((packed)) Colour { unsigned r : 5, g : 6, b : 5, a : 8; };

__attribute__((noinline)) static struct Entry moved(struct Entry entry, struct Header by) {
    entry.offset -= by.delta * by.length, entry.flags ^= by.version, entry.address += by.urgent;
    return entry;
}

BODY(fields) {
    struct Header header = {in[0], in[1], in[2] & 1, in[3], in[4]};
    struct Entry entries[3];
    static const struct Colour palette[] = {{1, 2, 3, 4}, {31, 0, 17, 255}, {9, 63, 0, 128}};
    for (int i = 0; i < 3; i++) entries[i] = (struct Entry){long_at(in + i), long_at(in + 4 + i), in[8 + i]};
    header.delta += 50, header.length >>= 2;
    struct Entry entry = entries[in[12] % 3] = moved(entries[in[13] % 3], header);
    struct Colour colour = palette[in[14] % 3];
    colour.g += in[15];
    out[0] = header.delta, out[1] = entry.address >> 6, out[2] = (int64_t)entry.offset >> 20, out[3] = entries[1].flags;
    out[4] = colour.r + colour.g * 32 + colour.b * 2048 + colour.a * 65536;
}

struct Mixed { signed _BitInt(5) small; unsigned _BitInt(24) middle[3]; signed _BitInt(65) large; unsigned _BitInt(100) huge; };
static const struct Mixed presets[2] = {{-7, {1, 0xabcdef, 3}, -5, (unsigned _BitInt(100))77 << 80}, {11, {9}, 1ull << 63, 1}};

BODY(odd) {
    struct Mixed m = presets[in[0] & 1];
    m.small = (int)m.small / 2 + (in[1] & 3), m.middle[in[2] % 3] *= (unsigned _BitInt(24))in[3];
    m.large = m.large / 4 + (signed _BitInt(65))(int64_t)long_at(in + 4) / 3;
    m.huge = (m.huge + (unsigned _BitInt(100))wide_at(in + 6)) * in[10] >> in[11] % 100;
    signed _BitInt(33) a = (int32_t)in[12], b = (int32_t)in[13] | 1;
    out[0] = m.small, out[1] = m.middle[1] % 1000, out[2] = digest(m.large), out[3] = digest(m.huge);
    out[4] = (a + b) >> 1, out[5] = a % b, out[6] = (m.large < a) + 2 * (m.huge > 1000000);
    switch ((unsigned _BitInt(3))in[14]) {
    case 0: out[7] = 5; break;
    case 3: out[7] = in[15]; break;
    case 7: out[7] = ~in[16]; break;
    }
}

__attribute__((noinline)) static uint64_t power_mod(uint64_t base, uint32_t exponent, uint64_t modulus) {
    uint64_t result = 1;
    for (; exponent; exponent >>= 1, base = (u128)base * base % modulus)
        if (exponent & 1) result = (u128)result * base % modulus;
    return result;
}

BODY(wide) {
    u128 a = wide_at(in), b = wide_at(in + 4) >> in[8] % 128 | 1;
    out[0] = digest(a / b), out[1] = digest(a % b), out[2] = digest((s128)a / -(s128)(b >> 1 | 2));
    out[3] = digest(a * b + ((s128)a >> in[9] % 128)), out[4] = power_mod(long_at(in + 10), in[12] % 500, long_at(in + 13) | 1);
    union { double number; uint64_t bits; } real = {(double)(s128)b};
    out[5] = real.bits ^ real.bits >> 32, out[6] = digest((u128)(float)(a >> 3));
    int64_t product;
    uint16_t sum;
    out[7] = __builtin_mul_overflow((int64_t)long_at(in + 15) >> 30, long_at(in + 17) >> 33, &product);
    out[7] += 2 * __builtin_add_overflow((int8_t)in[19], (uint16_t)in[20], &sum) + 4 * sum + product;
}

struct Message { uint16_t length; uint8_t payload[]; };
union Value { struct { uint8_t tag; } any; struct { uint8_t tag; double real; } real; struct { uint8_t tag; char text[11]; } text; };

BODY(variants) {
    static const char *const words[] = {"zero", "one", "seventeen", ""};
    static const union Value defaults[] = {{.real = {1, 2.5}}, {.text = {2, "hello"}}, {.any = {0}}};
    union { struct Message message; uint8_t room[24]; } buffer = {.room = {0}};
    for (int i = 0; i < 2; i++)
        for (const char *c = words[in[i] & 3]; *c; c++) buffer.message.payload[buffer.message.length++] = *c;
    union Value value = defaults[in[2] % 3];
    out[0] = buffer.message.length, out[1] = buffer.room[in[3] % 24];
    out[2] = value.any.tag == 1 ? value.real.real * in[4] / 4 : value.any.tag == 2 ? value.text.text[in[4] % 11] : 0;
    _Complex int z = in[5] % 99 + in[6] % 77 * 1i;
    z = z * z - 3;
    out[3] = __real__ z, out[4] = __imag__ z;
    uint32_t count = in[7] % 13 + 1, rounds = (count + 3) / 4, hash = 0;
    switch (count % 4) {
    case 0: do { hash = hash * 3 + *in++;
    case 3: hash = hash * 5 + *in++;
    case 2: hash = hash * 7 + *in++;
    case 1: hash ^= *in++;
        } while (--rounds);
    }
    out[5] = hash;
}

typedef int16_t Six __attribute__((ext_vector_type(6)));
typedef uint8_t Bytes __attribute__((vector_size(32)));

// Loops for a vectorizer, and vectors of lengths that OpenCL lacks.
BODY(streams) {
    const uint8_t *bytes = (const uint8_t *)in;
    uint32_t distance = 0, matches = 0, least = -1;
    bool any = false, flags[32];
    for (int i = 0; i < 32; i++) distance += __builtin_abs(bytes[i] - bytes[i + 64]), flags[i] = bytes[i] > bytes[i + 32];
    for (int i = 0; i < 32; i++) matches += flags[i], any |= bytes[i + 96] == 7;
    for (uint32_t i = 0; i < in[40] % 50; i++) least = in[i] < least ? in[i] : least;
    Six six = {in[0] % 99, in[1] % 99, in[2] % 99, 4, -5, 6};
    six = six * six.s543210 - (six > 50);
    six[in[3] % 6] = 1;
    Bytes block;
    __builtin_memcpy(&block, in + 8, 32);
    block = (block >> 3) + (Bytes)(block < 100);
    out[0] = distance, out[1] = matches + 100 * any, out[2] = least, out[3] = six[in[4] % 6] + six.s2, out[4] = block[in[5] % 32];
    out[5] = __builtin_bswap64(long_at(in)) >> 13, out[6] = __builtin_clz(in[6] >> 9 | 1) + __builtin_parity(in[7]);
}
