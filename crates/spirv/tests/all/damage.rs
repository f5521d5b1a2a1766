//! Damaged copies of the project's own cases give an error or a module, and never a panic.

use crate::{cases, words};
use fastrand::Rng;
use planish_spirv::grammar::{HEADER_WORDS, Kind};
use planish_spirv::{Instructions, ReadOptions, Spelling, decode, encode, read};

/// `PLANISH_MUTATIONS` asks for more copies of each case.
fn seeds() -> std::ops::Range<u64> {
    0..planish_testkit::setting("PLANISH_MUTATIONS", 150)
}

fn is_accepted(bytes: &[u8], spelling: Spelling) -> bool {
    if let Ok(raw) = decode(bytes, spelling) {
        drop([Spelling::Assembly, Spelling::Numeric].map(|text| encode(&raw.words, text)));
    }
    let options = ReadOptions { source_lines: true, ..ReadOptions::default() };
    read(bytes, spelling, &options).and_then(|module| planish_ir::verify(&module)).is_ok()
}

/// Leaves the instructions' lengths right, so that the damage gets past the first check.
fn damage_instructions(module: &[u32], random: &mut Rng) -> Vec<u32> {
    let mut instructions: Vec<(u32, Vec<u32>)> =
        Instructions::new(module).unwrap().map(|it| (it.opcode.into(), it.operands.to_vec())).collect();
    for _ in 0..random.u32(1..4) {
        let (position, other) = (random.usize(..instructions.len()), random.usize(..instructions.len()));
        let any_word =
            [random.u32(..module[3]), random.u32(..module[3]), random.u32(..9), 1 << random.u32(..32), u32::MAX];
        let word = any_word[random.usize(..any_word.len())];
        let (opcode, operands) = &mut instructions[position];
        match random.u32(..10) {
            0 => drop(operands.pop()),
            1 => operands.push(word),
            2 | 3 => *opcode = std::iter::repeat_with(|| any_opcode(random)).flatten().next().unwrap(),
            4 => instructions.swap(position, other),
            5 => instructions[position] = instructions[other].clone(),
            _ => random.choice(operands).into_iter().for_each(|operand| *operand = word),
        }
    }
    let encoded = instructions
        .into_iter()
        .flat_map(|(opcode, operands)| std::iter::once(opcode | (operands.len() as u32 + 1) << 16).chain(operands));
    module[..HEADER_WORDS].iter().copied().chain(encoded).collect()
}

fn any_opcode(random: &mut Rng) -> Option<u32> {
    let opcode = if random.u32(..4) == 0 { random.u32(..404) } else { random.u32(4400..6500) };
    Some(Kind::Op.by_value(opcode)?.value)
}

#[test]
fn damaged_instructions() {
    let mut accepted = [0, 0];
    for module in cases().iter().map(|text| words(text)) {
        for seed in seeds() {
            let damaged = damage_instructions(&module, &mut Rng::with_seed(seed));
            accepted[usize::from(is_accepted(&encode(&damaged, Spelling::Binary).unwrap(), Spelling::Binary))] += 1;
        }
    }
    assert!(accepted[0] > accepted[1] && accepted[1] > 0, "{accepted:?}");
}

#[test]
fn damaged_bytes() {
    for (module, spelling) in
        cases().iter().zip([Spelling::Binary, Spelling::Assembly, Spelling::Numeric].into_iter().cycle())
    {
        let whole = encode(&words(module), spelling).unwrap();
        assert!(is_accepted(&whole, spelling));
        let is_refused = |&seed: &u64| {
            let (mut random, mut bytes) = (Rng::with_seed(seed), whole.clone());
            for _ in 0..random.u32(1..4) {
                let alphabet = b"\0\xff\n \"\\%!|=;-.019xpO";
                bytes[random.usize(..whole.len())] = alphabet[random.usize(..alphabet.len())];
            }
            !is_accepted(&bytes, spelling)
        };
        assert!(seeds().filter(is_refused).count() > 0);
    }
}

#[test]
fn a_module_that_is_cut_short_is_refused() {
    let whole = encode(&words(&cases()[0]), Spelling::Binary).unwrap();
    let accepted: Vec<usize> =
        (0..whole.len()).filter(|&length| is_accepted(&whole[..length], Spelling::Binary)).collect();
    // Cut just after its memory model, it is an empty module.
    assert!(accepted.len() <= 1, "{accepted:?}");
}
