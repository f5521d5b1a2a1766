//! Values as runs of words. Each scalar takes as many words as its bits need, and members follow one another.

use crate::evaluate::Float;
use num_bigint::{BigInt, Sign};
use planish_ir::*;

/// Up to 64 bits of a scalar, and which of them are undefined. Both are zero past the scalar's width.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Word {
    pub bits: u64,
    pub undefined: u64,
}

impl Word {
    #[inline]
    pub fn defined(bits: u64) -> Word {
        Word { bits, undefined: 0 }
    }
}

/// What arithmetic needs to know of a scalar type.
#[derive(Clone, Copy)]
pub struct Scalar {
    pub width: u32,
    pub float: Option<FloatKind>,
}

impl Scalar {
    pub const fn int(width: u32) -> Scalar {
        Scalar { width, float: None }
    }

    /// The type itself, or a vector's element.
    pub fn of(types: &Types, ty: Type) -> Scalar {
        let ty = types.scalar(ty);
        match types.kind(ty) {
            TypeKind::Float(kind) => Scalar { width: kind.bits(), float: Some(kind) },
            TypeKind::Handle(_) => Scalar::int(types.layout().pointer(Space::GLOBAL).bits),
            _ => Scalar::int(types.bits(ty)),
        }
    }

    pub fn words(self) -> usize {
        self.width.div_ceil(64) as usize
    }

    /// How many bits each word holds.
    pub fn word_widths(self) -> impl Iterator<Item = u32> {
        (0..self.width).step_by(64).map(move |start| (self.width - start).min(64))
    }

    /// Appends `number`, wrapped to this width.
    pub fn push(self, number: &Number, out: &mut Vec<Word>) {
        let words = twos_complement(&number.bits).zip(twos_complement(&number.undefined));
        out.extend(self.word_widths().zip(words).map(|(width, (bits, undefined))| Word {
            bits: bits & low_mask(width),
            undefined: undefined & low_mask(width),
        }));
    }
}

/// The words of a number, low one first, sign-extended without end.
fn twos_complement(number: &BigInt) -> impl Iterator<Item = u64> {
    let (negative, mut carry) = (number.sign() == Sign::Minus, true);
    number.iter_u64_digits().chain(std::iter::repeat(0)).map(move |digit| {
        let negated;
        (negated, carry) = (!digit).overflowing_add(carry.into());
        if negative { negated } else { digit }
    })
}

/// A scalar result before it is wrapped to its width. An `undefined` of -1 stands for all bits.
pub struct Number {
    pub bits: BigInt,
    pub undefined: BigInt,
}

impl Number {
    pub fn new(bits: impl Into<BigInt>) -> Number {
        Number { bits: bits.into(), undefined: BigInt::ZERO }
    }

    /// A result that every bit of `lanes` can change.
    pub fn strict(lanes: &[Lane], bits: impl Into<BigInt>) -> Number {
        Number::new(bits).poisoned_if(!lanes.iter().all(Lane::is_defined))
    }

    pub fn poisoned_if(self, poison: bool) -> Number {
        if poison { Number { undefined: (-1).into(), ..self } } else { self }
    }
}

/// A scalar operand, or one lane of a vector.
#[derive(Clone, Copy)]
pub struct Lane<'a> {
    pub scalar: Scalar,
    pub words: &'a [Word],
}

impl Lane<'_> {
    pub fn is_defined(&self) -> bool {
        self.words.iter().all(|word| word.undefined == 0)
    }

    pub fn low(&self) -> u64 {
        self.words[0].bits
    }

    /// The value as an unsigned count, saturated to 64 bits.
    pub fn count(&self) -> u64 {
        if self.words[1..].iter().all(|word| word.bits == 0) { self.low() } else { u64::MAX }
    }

    /// The value as a signed index, cut to 64 bits.
    pub fn index(&self) -> i64 {
        sign_extend(self.low(), self.scalar.width.min(64))
    }

    pub fn bits(&self, signed: bool) -> BigInt {
        self.gather(signed, |word| word.bits)
    }

    /// The undefined bits. With `signed`, an undefined sign bit spreads upwards.
    pub fn undefined(&self, signed: bool) -> BigInt {
        self.gather(signed, |word| word.undefined)
    }

    pub fn number(&self, signed: bool) -> Number {
        Number { bits: self.bits(signed), undefined: self.undefined(signed) }
    }

    fn gather(&self, signed: bool, part: impl Fn(&Word) -> u64) -> BigInt {
        let (top, rest) = self.words.split_last().expect("a scalar has a word");
        let top_width = self.scalar.width - 64 * rest.len() as u32;
        let top = if signed { BigInt::from(sign_extend(part(top), top_width)) } else { part(top).into() };
        rest.iter().rev().fold(top, |high, word| (high << 64u32) + part(word))
    }

    pub fn float(&self) -> f64 {
        Float::of(self.scalar).decode(self.low())
    }
}

/// An operand of any type.
#[derive(Clone, Copy)]
pub struct Arg<'a> {
    pub ty: Type,
    pub scalar: Scalar,
    pub words: &'a [Word],
}

impl<'a> Arg<'a> {
    pub fn new(types: &Types, ty: Type, words: &'a [Word]) -> Arg<'a> {
        Arg { ty, scalar: Scalar::of(types, ty), words }
    }

    pub fn lane_count(&self) -> usize {
        self.words.len() / self.scalar.words()
    }

    /// A scalar stands for every lane.
    pub fn lane(&self, index: usize) -> Lane<'a> {
        let size = self.scalar.words();
        let words = if self.words.len() == size { self.words } else { &self.words[index * size..][..size] };
        Lane { scalar: self.scalar, words }
    }

    pub fn lanes(self) -> impl DoubleEndedIterator<Item = Lane<'a>> + Clone {
        (0..self.lane_count()).map(move |index| self.lane(index))
    }

    /// A scalar that decides what happens next, and so must be defined.
    pub fn decisive(&self, what: &str) -> Result<u64> {
        let lane = self.lane(0);
        lane.is_defined().then(|| lane.count()).ok_or_else(|| undefined_bits(what))
    }
}

#[cold]
pub fn undefined_bits(what: &str) -> Error {
    invalid!("{what} has undefined bits")
        .help("they come from `undef`, `poison`, memory that was never written, or an operation outside its domain")
}

/// How many words each type takes, and where its members start.
pub struct Sizes {
    words: Vec<u64>,
    member_starts: Vec<Box<[u64]>>,
}

impl Sizes {
    pub fn new(types: &Types) -> Sizes {
        let mut sizes = Sizes { words: Vec::new(), member_starts: Vec::new() };
        for ty in types.all() {
            let (mut words, mut starts) = (0u64, Vec::new());
            match types.kind(ty) {
                TypeKind::Array { element, .. } | TypeKind::Vector { element, .. } => {
                    words = sizes.words[element.index()].saturating_mul(types.member_count(ty));
                }
                TypeKind::Struct(id) => {
                    for member in &types[id].members {
                        starts.push(words);
                        words = words.saturating_add(sizes.words[member.index()]);
                    }
                }
                _ => words = Scalar::of(types, ty).words() as u64,
            }
            sizes.words.push(words);
            sizes.member_starts.push(starts.into());
        }
        sizes
    }

    pub fn words(&self, ty: Type) -> usize {
        self.words[ty.index()] as usize
    }

    /// The first word of the member at the end of `path`.
    pub fn start_of(&self, types: &Types, mut ty: Type, path: &[u32]) -> usize {
        let mut start = 0;
        for &index in path {
            let member = types.at_path(ty, &[index]).expect("a verified path names a member");
            let in_struct = self.member_starts[ty.index()].get(index as usize);
            start += in_struct.map_or(index as usize * self.words(member), |&start| start as usize);
            ty = member;
        }
        start
    }

    /// Visits each scalar and vector within `ty`, in order, with its byte offset from `offset`.
    pub fn for_each_leaf(&self, types: &Types, ty: Type, offset: u64, visit: &mut impl FnMut(Type, u64)) {
        if self.words(ty) == 0 {
            return;
        }
        if !types.is_aggregate(ty) {
            return visit(ty, offset);
        }
        for (member, start) in (0..).map_while(|index| types.member(ty, index)) {
            self.for_each_leaf(types, member, offset + start, visit);
        }
    }
}
