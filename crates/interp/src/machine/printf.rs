//! OpenCL C's `printf`.

use super::Machine;
use crate::memory::Rights;
use crate::value::{Arg, Lane};
use planish_ir::*;

/// The most bytes that a launch may print, and the widest field.
const PRINTED_BYTES: usize = 1 << 28;
const FIELD_WIDTH: usize = 4096;

/// One conversion of a format, such as `%-8.3v4hlf`.
struct Field<'a> {
    flags: &'a [u8],
    width: usize,
    precision: Option<usize>,
    /// What `hh` or `h` cuts an integer to.
    bits: u32,
    letter: u8,
}

impl Machine<'_> {
    pub(super) fn printf(&mut self, args: &[Arg]) -> Result<()> {
        let (format, mut values) = (self.string(args[0])?, args[1..].iter());
        let mut rest = &format[..];
        loop {
            self.printed.extend(take_while(&mut rest, |byte| byte != b'%'));
            if rest.split_off_first().is_none() {
                break;
            }
            let field = Field::parse(&mut rest).ok_or_else(|| invalid!("a format of `printf` is malformed"))?;
            let mut value = || values.next().ok_or_else(|| invalid!("`printf` has too few arguments for its format"));
            match field.letter {
                b'%' => self.printed.push(b'%'),
                _ => self.print(&field, *value()?)?,
            }
        }
        match self.printed.len() {
            ..=PRINTED_BYTES => Ok(()),
            _ => Err(too_large!("the launch prints more than {PRINTED_BYTES} bytes")),
        }
    }

    fn print(&mut self, field: &Field, value: Arg) -> Result<()> {
        let is_pointer = self.setting.module.types.space(value.ty).is_some();
        let fits = match field.letter {
            b's' | b'p' => is_pointer,
            letter => value.scalar.width > 0 && value.scalar.float.is_some() == b"fFeEgGaA".contains(&letter),
        };
        if !fits {
            let (letter, ty) = (char::from(field.letter), self.setting.module.describe(value.ty));
            return Err(invalid!("`%{letter}` of `printf` does not fit an argument of type {ty}"));
        }
        if field.letter == b's' {
            let text = self.string(value)?;
            field.pad("", &text[..field.precision.unwrap_or(text.len()).min(text.len())], false, &mut self.printed);
            return Ok(());
        }
        for (index, lane) in value.lanes().enumerate() {
            self.printed.extend((index > 0).then_some(b','));
            match field.letter {
                b'c' => field.pad("", &[lane.low() as u8], false, &mut self.printed),
                _ if lane.scalar.float.is_some() => field.float(lane.float(), &mut self.printed),
                _ => field.integer(lane, &mut self.printed),
            }
        }
        Ok(())
    }

    fn string(&mut self, pointer: Arg) -> Result<Vec<u8>> {
        let mut text = Vec::new();
        loop {
            let span = self.check("a string's read", pointer, text.len() as u64, 1, Align::ONE, Rights::empty())?;
            match self.memory.read(span).bits[0] {
                0 => return self.spend(text.len() as u64).map(|()| text),
                byte => text.push(byte),
            }
        }
    }
}

fn take_while<'a>(rest: &mut &'a [u8], wanted: impl Fn(u8) -> bool) -> &'a [u8] {
    let taken;
    (taken, *rest) = rest.split_at(rest.iter().take_while(|&&byte| wanted(byte)).count());
    taken
}

fn take_number(rest: &mut &[u8]) -> usize {
    let digits = take_while(rest, |byte| byte.is_ascii_digit());
    digits.iter().fold(0, |number, digit| (10 * number + usize::from(digit - b'0')).min(FIELD_WIDTH))
}

impl<'a> Field<'a> {
    fn parse(rest: &mut &'a [u8]) -> Option<Field<'a>> {
        let (flags, width) = (take_while(rest, |byte| b"-+ #0".contains(&byte)), take_number(rest));
        let precision = (!take_while(rest, |byte| byte == b'.').is_empty()).then(|| take_number(rest));
        take_while(rest, |byte| byte == b'v' || byte.is_ascii_digit());
        let bits = match take_while(rest, |byte| b"hlz".contains(&byte)) {
            b"hh" => 8,
            b"h" => 16,
            _ => 64,
        };
        let letter = *rest.split_off_first().filter(|letter| b"diouxXfFeEgGaAcsp%".contains(letter))?;
        Some(Field { flags, width, precision, bits, letter })
    }

    fn has(&self, flag: u8) -> bool {
        self.flags.contains(&flag)
    }

    fn sign(&self, negative: bool) -> &'static str {
        let signs = [(negative, "-"), (self.has(b'+'), "+"), (self.has(b' '), " ")];
        signs.into_iter().find(|sign| sign.0).map_or("", |sign| sign.1)
    }

    fn pad(&self, prefix: &str, text: &[u8], takes_zeros: bool, out: &mut Vec<u8>) {
        let room = self.width.saturating_sub(prefix.len() + text.len());
        let (before, zeros, after) = match () {
            () if self.has(b'-') => (0, 0, room),
            () if self.has(b'0') && takes_zeros => (0, room, 0),
            () => (room, 0, 0),
        };
        let start = out.len();
        out.extend(std::iter::repeat_n(b' ', before).chain(prefix.bytes()).chain(std::iter::repeat_n(b'0', zeros)));
        out.extend(text.iter().copied().chain(std::iter::repeat_n(b' ', after)));
        if self.letter.is_ascii_uppercase() {
            out[start..].make_ascii_uppercase();
        }
    }

    fn integer(&self, lane: Lane, out: &mut Vec<u8>) {
        let width = lane.scalar.width.min(self.bits);
        let (bits, signed) = (lane.low() & low_mask(width), sign_extend(lane.low(), width));
        let (prefix, digits) = match self.letter {
            b'd' | b'i' => (self.sign(signed < 0), signed.unsigned_abs().to_string()),
            b'u' => ("", bits.to_string()),
            b'o' => ("", format!("{}{bits:o}", if self.has(b'#') && bits != 0 { "0" } else { "" })),
            letter => (if letter == b'p' || self.has(b'#') && bits != 0 { "0x" } else { "" }, format!("{bits:x}")),
        };
        let digits = format!("{:0>1$}", if bits == 0 { "" } else { &digits }, self.precision.unwrap_or(1));
        self.pad(prefix, digits.as_bytes(), self.precision.is_none(), out);
    }

    fn float(&self, number: f64, out: &mut Vec<u8>) {
        let (magnitude, precision) = (number.abs(), self.precision.unwrap_or(6));
        let mut prefix = self.sign(number.is_sign_negative()).to_owned();
        let (mut digits, exponent) = match self.letter.to_ascii_lowercase() {
            _ if !number.is_finite() => (magnitude.to_string().to_lowercase(), String::new()),
            b'f' => (format!("{magnitude:.precision$}"), String::new()),
            b'e' => scientific(magnitude, precision),
            b'g' => self.shortest(magnitude, precision.max(1)),
            _ => {
                prefix += "0x";
                hexadecimal(magnitude, self.precision)
            }
        };
        if self.has(b'#') && number.is_finite() && !digits.contains('.') {
            digits.push('.');
        }
        self.pad(&prefix, (digits + &exponent).as_bytes(), number.is_finite(), out);
    }

    fn shortest(&self, magnitude: f64, significant: usize) -> (String, String) {
        let (mut digits, mut exponent) = scientific(magnitude, significant - 1);
        if let Ok(power @ -4..) = exponent[1..].parse::<isize>()
            && let Some(decimals) = (significant - 1).checked_sub_signed(power)
        {
            (digits, exponent) = (format!("{magnitude:.decimals$}"), String::new());
        }
        (if self.has(b'#') { digits } else { without_trailing_zeros(&digits) }, exponent)
    }
}

fn without_trailing_zeros(digits: &str) -> String {
    if digits.contains('.') { digits.trim_end_matches('0').trim_end_matches('.') } else { digits }.to_owned()
}

fn scientific(magnitude: f64, precision: usize) -> (String, String) {
    let text = format!("{magnitude:.precision$e}");
    let (digits, power) = text.split_once('e').expect("the notation has an exponent");
    (digits.to_owned(), format!("e{:+03}", power.parse::<i32>().unwrap_or(0)))
}

fn hexadecimal(magnitude: f64, precision: Option<usize>) -> (String, String) {
    let (fraction, power) = if magnitude == 0.0 { (0.0, 1) } else { libm::frexp(magnitude) };
    let places = precision.unwrap_or(13).min(13);
    let scaled = libm::scalbn(fraction, 4 * places as i32 + 1).round_ties_even() as u64;
    let all = format!("{scaled:00$x}", places + 1);
    let digits = format!("{}.{:0<2$}", &all[..1], &all[1..], precision.unwrap_or(0));
    let digits = if precision.is_none_or(|places| places == 0) { without_trailing_zeros(&digits) } else { digits };
    (digits, format!("p{:+}", power - 1))
}
