//! Enums with payloads, tables of references and strings in Rust.
#![no_std]

use core::cmp::Ordering;
use core::num::NonZeroU8;

macro_rules! body {
    ($name:ident, |$input:ident, $out:ident| $code:block) => {
        #[unsafe(no_mangle)]
        pub extern "C" fn $name($input: &[u32; 64], $out: &mut [u32; 8]) $code
    };
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Operand {
    Register(NonZeroU8),
    Number(i64),
    Pair { low: i16, high: Option<bool> },
    Colour([u8; 3]),
    Nothing,
}

#[derive(Clone, Copy)]
enum Op {
    Push(Operand),
    Add,
    Swap,
    Skip(Option<char>, u8),
}

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    Empty,
    Full(usize),
    Overflow { left: i64, right: i64 },
}

#[inline(never)]
fn decode(word: u32) -> Option<Op> {
    let [kind, a, b, c] = word.to_le_bytes();
    Some(match kind % 11 {
        0 => Op::Push(Operand::Register(NonZeroU8::new(a & 3)?)),
        1 | 2 => Op::Push(Operand::Number(i64::from(word as i32) << (a % 33))),
        3 => Op::Push(Operand::Pair { low: i16::from_be_bytes([a, b]), high: (c > 99).then_some(c & 1 == 0) }),
        4 => Op::Push(Operand::Colour([a, b, c])),
        5 => Op::Push(Operand::Nothing),
        6 | 7 => Op::Add,
        8 => Op::Swap,
        _ => Op::Skip(char::from_u32(word >> 11), a % 3),
    })
}

impl Operand {
    fn value(self) -> i64 {
        match self {
            Operand::Register(number) => number.get().into(),
            Operand::Number(number) => number,
            Operand::Pair { low, high: Some(true) } => -i64::from(low),
            Operand::Pair { low, .. } => low.into(),
            Operand::Colour(parts) => parts.into_iter().map(i64::from).product(),
            Operand::Nothing => 0,
        }
    }
}

struct Stack<T, const N: usize> {
    items: [Option<T>; N],
    len: usize,
}

impl<T: Copy, const N: usize> Stack<T, N> {
    fn push(&mut self, item: T) -> Result<(), Fault> {
        *self.items.get_mut(self.len).ok_or(Fault::Full(N))? = Some(item);
        self.len += 1;
        Ok(())
    }

    #[inline(never)]
    fn pop(&mut self) -> Result<T, Fault> {
        self.len = self.len.checked_sub(1).ok_or(Fault::Empty)?;
        Ok(self.items[self.len].take().unwrap())
    }
}

body!(body_machine, |input, out| {
    let mut stack = Stack::<Operand, 6> { items: [Some(Operand::Number(5)); 6], len: 2 };
    let outcome = input[..9].iter().copied().filter_map(decode).try_for_each(|op| match op {
        Op::Push(operand) => stack.push(operand),
        Op::Add => {
            let (left, right) = (stack.pop()?.value(), stack.pop()?.value());
            stack.push(Operand::Number(left.checked_mul(right).ok_or(Fault::Overflow { left, right })?))
        }
        Op::Swap => Ok(stack.items.swap(0, stack.len.saturating_sub(1))),
        Op::Skip(letter, count) => Ok(out[7] += letter.map_or(1, |letter| letter.len_utf8() as u32) * u32::from(count)),
    });
    out[0] = match outcome {
        Ok(()) => 0,
        Err(Fault::Empty) => 1,
        Err(Fault::Full(size)) => size as u32,
        Err(Fault::Overflow { left, right }) => (left ^ right) as u32,
    };
    out[1..7].iter_mut().zip(stack.items.iter().flatten()).for_each(|(slot, item)| *slot = (item.value() >> 2) as u32);
    out[7] += stack.items[0].partial_cmp(&stack.items[1]).map_or(900, |order| (order as i32 + 1) as u32 * 100);
});

struct Unit {
    names: &'static [&'static str],
    scale: Option<(f32, i8)>,
    base: Option<&'static Unit>,
}

static METRE: Unit = Unit { names: &["m", "mètre"], scale: None, base: None };
static FOOT: Unit = Unit { names: &["ft", "foot", "1234 足"], scale: Some((0.25, -1)), base: Some(&METRE) };
static UNITS: [&Unit; 3] = [&METRE, &FOOT, &Unit { names: &["-77"], scale: Some((3.0, 2)), base: Some(&FOOT) }];
const CRC: [u16; 16] = {
    let (mut table, mut at) = ([0; 16], 0);
    while at < 16 {
        table[at] = (at as u16).wrapping_mul(0x1021);
        at += 1;
    }
    table
};

body!(body_strings, |input, out| {
    let unit = UNITS[input[0] as usize % 3];
    let name = unit.names[input[1] as usize % unit.names.len()];
    out[0] = name.chars().rev().fold(0u32, |sum, letter| sum.wrapping_mul(7) + letter.to_ascii_uppercase() as u32);
    out[1] = name.bytes().fold(0u16, |crc, byte| crc << 4 ^ CRC[usize::from((crc >> 12) as u8 ^ byte) & 15]).into();
    let chain = core::iter::successors(Some(unit), |unit| unit.base);
    out[2] =
        chain.filter_map(|unit| unit.scale).map(|(factor, power)| factor * f32::from(power)).sum::<f32>().to_bits();
    out[3] = match name {
        "m" | "ft" => 1,
        "foot" => 2,
        _ => name.char_indices().map_while(|(at, letter)| Some(letter.to_digit(10)? << at)).sum(),
    };
    let mut buffer = [0; 4];
    let own = char::from_u32(input[2] >> (11 + input[3] % 15)).unwrap_or('?').encode_utf8(&mut buffer);
    let chosen = if input[4] & 1 == 0 { &*own } else { ["north", "east", "south", "west"][input[5] as usize % 4] };
    out[4] = chosen.bytes().map(u32::from).sum();
    out[5] = match chosen.cmp(name) {
        Ordering::Less => 10,
        Ordering::Equal => 20,
        Ordering::Greater => 30,
    };
    out[6] = u32::from(core::ptr::eq(unit, &FOOT));
});
