// The parts of C++'s standard library that kernels use.
#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <numeric>
#include <optional>
#include <string_view>
#include <tuple>
#define BODY(name) extern "C" void body_##name(const uint32_t *in, uint32_t *out)

using Key = std::tuple<uint8_t, std::pair<int16_t, float>, int64_t>;
static Key key_of(uint32_t word) { return {uint8_t(word % 3), {int16_t(word >> 28), float(word % 7)}, int64_t(word) * -5}; }

BODY(heaps) {
    std::array<Key, 7> keys;
    std::transform(in, in + 7, keys.begin(), [](uint32_t word) { return key_of(word); });
    std::make_heap(keys.begin(), keys.end());
    std::sort_heap(keys.begin(), keys.end());
    auto [low, high] = std::minmax_element(in, in + 9);
    out[0] = std::get<2>(keys[in[7] % 7]) >> 3, out[1] = high - low;
    out[2] = std::lower_bound(keys.begin(), keys.end(), key_of(in[8])) - keys.begin();
    std::array<uint16_t, 9> row;
    std::iota(row.begin(), row.end(), in[9] % 100);
    std::rotate(row.begin(), row.begin() + in[10] % 9, row.end());
    std::next_permutation(row.rbegin(), row.rend());
    out[3] = std::inner_product(row.begin(), row.end(), in, 0u), out[4] = std::gcd(in[11] % 720, in[12] % 360);
}

[[gnu::noinline]] static std::optional<std::pair<unsigned __int128, char>> number(std::string_view text) {
    unsigned __int128 value = 0;
    for (char c : text) {
        if (c < '0' || c > '9') return value ? std::optional(std::pair(value, c)) : std::nullopt;
        value = value * 10 + (c - '0');
    }
    return {{value, 0}};
}

BODY(texts) {
    static constexpr std::string_view texts[] = {"12345678901234567890123456789km", "none", "42", "7 days"};
    auto text = texts[in[0] & 3];
    text.remove_prefix(in[1] & 1);
    if (auto found = number(text)) out[0] = found->first % 1000003, out[1] = found->first >> 64, out[2] = found->second;
    std::bitset<100> set(in[2]);
    set = set << in[3] % 90 ^ ~(set << 40);
    out[3] = set.count(), out[4] = set[in[4] % 100];
}
