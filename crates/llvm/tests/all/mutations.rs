//! Damaged input gives an error or a module that can be written, and never a panic.
//! `PLANISH_MUTATIONS` sets how many variants of each input are tried.

use crate::*;
use fastrand::Rng;

fn try_variants(seed: &[u8], mutate: fn(&mut Rng, &mut Vec<u8>)) {
    let count = planish_testkit::setting("PLANISH_MUTATIONS", 150);
    let mut refused = 0;
    for number in 0..count {
        let (mut rng, mut input) = (Rng::with_seed(number), seed.to_vec());
        (0..rng.u32(1..=2)).for_each(|_| mutate(&mut rng, &mut input));
        let attempt = std::panic::catch_unwind(|| {
            let mut module = try_read(&input)?;
            planish_llvm::text::write(&mut module.clone(), None)?;
            planish_llvm::bitcode::write(&mut module, None)
        });
        refused += u64::from(attempt.unwrap_or_else(|_| panic!("variant {number} panics")).is_err());
    }
    assert!(0 < refused && refused < count, "{refused} of {count} variants are refused");
}

fn mutate_text(rng: &mut Rng, text: &mut Vec<u8>) {
    const EXTREMES: [&str; 10] =
        ["0", "-1", "4294967295", "18446744073709551615", "void", "{}", "é", "\"", "null", "!0"];
    let separator = if rng.u32(..4) == 0 { b'\n' } else { b' ' };
    let mut parts: Vec<&[u8]> = text.split(|&byte| byte == separator).collect();
    let (target, source) = (rng.usize(..parts.len()), rng.usize(..parts.len()));
    match rng.u32(..8) {
        0 => parts[target] = b"",
        1 => parts[target] = rng.choice(EXTREMES).unwrap().as_bytes(),
        2 => parts[target] = &parts[target][..rng.usize(..=parts[target].len())],
        3 => parts.insert(target, parts[source]),
        // A word that starts and ends alike is likely to be read.
        _ => {
            let is_alike = |part: &&&[u8]| {
                (part.first(), part.last() == Some(&b','))
                    == (parts[target].first(), parts[target].last() == Some(&b','))
            };
            parts[target] = parts[source..].iter().find(is_alike).unwrap_or(&parts[source]);
        }
    }
    *text = parts.join(&separator);
}

fn mutate_bits(rng: &mut Rng, bytes: &mut Vec<u8>) {
    let position = rng.usize(4..bytes.len());
    match rng.u32(..16) {
        0 => bytes.truncate(position + 1),
        1 => bytes[position..].iter_mut().take(rng.usize(1..10)).for_each(|byte| *byte = 0xFF),
        2..6 => bytes[position] = rng.u8(..),
        _ => bytes[position] ^= 1 << rng.u32(..8),
    }
}

#[test]
fn damaged_text_never_panics() {
    let seeds = ["everything.ll", "newer.ll", "typed.ll"].map(module).into_iter().chain(with_debug_info(22));
    seeds.for_each(|seed| try_variants(&seed, mutate_text));
}

#[test]
fn damaged_bitcode_never_panics() {
    let own = planish_llvm::bitcode::write(&mut read(&module("everything.ll")), None).ok();
    let debug = with_debug_info(22).and_then(|text| assemble(22, &text));
    let seeds = [own, debug, assemble(15, &module("typed.ll")), assemble(22, &module("newer.ll"))];
    seeds.into_iter().flatten().for_each(|seed| try_variants(&seed, mutate_bits));
}
