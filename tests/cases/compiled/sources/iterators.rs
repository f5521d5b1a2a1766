//! Slices, iterators, closures and 128-bit numbers in Rust.
#![no_std]

use core::cmp::Reverse;

macro_rules! body {
    ($name:ident, |$input:ident, $out:ident| $code:block) => {
        #[unsafe(no_mangle)]
        pub extern "C" fn $name($input: &[u32; 64], $out: &mut [u32; 8]) $code
    };
}

fn digest(x: u128) -> u32 {
    x.to_le_bytes().iter().fold(0u32, |sum, &byte| sum.wrapping_mul(31) ^ u32::from(byte))
}

fn wide(words: &[u32]) -> u128 {
    words.iter().take(4).fold(0, |sum, &word| sum << 32 | u128::from(word))
}

body!(body_adapters, |input, out| {
    let some = &input[input[0] as usize % 5..20 + input[1] as usize % 9];
    out[0] = some.windows(3).filter(|three| three[0] < three[1] && three[1] > three[2]).count() as u32;
    out[1] = some.chunks(5).rev().map(|chunk| chunk.iter().min().unwrap() >> 8).sum();
    out[2] = some.iter().enumerate().max_by_key(|&(at, word)| (word % 4, Reverse(at))).map_or(0, |best| best.0 as u32);
    let bytes = some.iter().flat_map(|word| word.to_be_bytes()).skip_while(|byte| *byte < 128).step_by(3);
    out[3] =
        bytes.scan(0u8, |sum, byte| Some(core::mem::replace(sum, sum.wrapping_add(byte)))).take(9).map(u32::from).sum();
    let mut peeks = some.iter().chain(&input[40..43]).map(|word| word % 3).peekable();
    while let Some(first) = peeks.next() {
        while peeks.next_if_eq(&first).is_some() {}
        out[4] += first + 1;
    }
    out[5] = (1..=input[2] % 40).flat_map(|a| (a..9).map(move |b| a * b)).fold(0, |sum, item| sum ^ item);
    out[6] = some.split(|word| word % 4 == 0).map(<[u32]>::len).max().unwrap_or(0) as u32;
    out[7] = match some {
        [first, .., last] if first > last => some.iter().rposition(|word| word & 3 == 1).map_or(77, |at| at as u32),
        [_, rest @ ..] => rest.iter().map(|word| word & 1).cmp(input[30..].iter().map(|word| word & 1)) as u32,
        [] => 0,
    };
});

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Row {
    group: (u8, bool),
    cells: [[i16; 2]; 2],
    id: u64,
}

body!(body_rows, |input, out| {
    let row = |at: usize| {
        let word = input[at];
        Row {
            group: (word as u8 % 3, word & 8 == 0),
            cells: [[word as i16 >> 14, 1], [-2, at as i16]],
            id: word.into(),
        }
    };
    let mut rows: [Row; 7] = core::array::from_fn(row);
    for next in 1..rows.len() {
        let place = rows[..next].partition_point(|row| *row < rows[next]);
        let moved = rows[next];
        rows.copy_within(place..next, place + 1);
        rows[place] = moved;
    }
    out[0] = rows.binary_search(&row(input[8] as usize % 10)).unwrap_or_else(|at| at + 100) as u32;
    let (front, back) = rows.split_at_mut(3);
    front.swap_with_slice(&mut back[1..]);
    back[input[9] as usize % 4..].reverse();
    front[..input[10] as usize % 3].fill(Row::default());
    out[1..].copy_from_slice(&rows.map(|row| row.id as u32 ^ row.cells[1][1] as u32));
});

body!(body_numbers, |input, out| {
    let (a, b) = (wide(input), wide(&input[4..]) >> (input[8] % 128));
    out[0] = digest(a.checked_div(b).unwrap_or(1) ^ a.rotate_left(input[9]) ^ a.swap_bytes() ^ b.reverse_bits());
    out[1] = digest(
        (a as i128).saturating_mul(b as i128 >> 100).wrapping_add((a as i128).rem_euclid(1_000_000_007)) as u128
    );
    out[2] = b.leading_zeros() + 256 * b.count_ones() + 65536 * (a << (input[10] % 128)).trailing_zeros();
    out[3] = (b as f32).to_bits() ^ digest(f32::from_bits(input[11]) as i128 as u128) ^ digest(a as f64 as u128);
    out[4] = (input[12] as i8).overflowing_pow(input[13] % 5).0 as u32
        ^ (input[14] as u16).isqrt() as u32
        ^ (b | 1).ilog10() << 9;
    let (x, y) = (f32::from_bits(input[15]), f64::from(input[16] as i32) * 0.125);
    out[5] = (x as u8 as u32 + x.clamp(-5.0, 9.0) as i16 as u16 as u32) ^ y.abs().max(1e6).copysign(y) as i32 as u32;
    out[6] = (x.total_cmp(&1.0) as u32).wrapping_add(x.classify() as u32 * 4)
        ^ (input[17] as i32).abs_diff(input[18] as i32);
    out[7] = digest(a.saturating_add(b).min(a.wrapping_neg()).checked_next_power_of_two().unwrap_or(b));
});
