//! The meaning of each instruction that only computes, on any type. It shares no arithmetic with the passes.

mod float;
mod integer;
mod intrinsic;
mod math;
mod opencl;

pub use float::{Float, compare as compare_floats};
pub use intrinsic::combine;

use crate::bytes::{Bytes, BytesMut};
use crate::value::{Arg, Lane, Number, Scalar, Sizes, Word};
use planish_ir::*;
use smallvec::SmallVec;

/// One instruction with the values of its operands.
pub struct Evaluation<'a> {
    pub module: &'a Module,
    pub sizes: &'a Sizes,
    /// Holds the instruction's lists.
    pub body: &'a Body,
    pub data: &'a InstData,
    /// In the order of [`Body::for_each_operand`].
    pub args: &'a [Arg<'a>],
}

impl Evaluation<'_> {
    /// Appends the result to `out`, which is empty. What a built-in gives through a pointer follows it.
    pub fn run(&self, out: &mut Vec<Word>) -> Result<()> {
        let (types, args, hints) = (&self.module.types, self.args, self.data.hints);
        self.refuse_wide_floats()?;
        match self.data.inst {
            Inst::Binary { op, .. } if op.is_float() => self.lanewise(out, |lanes| float::binary(op, lanes)),
            Inst::Binary { op, .. } => {
                for (left, right) in args[0].lanes().zip(args[1].lanes()) {
                    integer::check_division(op, left, right)?;
                }
                self.lanewise(out, |lanes| integer::binary(op, hints, lanes));
            }
            Inst::Negate { .. } => self.lanewise(out, |lanes| float::with_sign(lanes, |negative| !negative)),
            Inst::IntCompare { predicate, .. } => self.lanewise(out, |lanes| integer::compare(predicate, lanes)),
            Inst::FloatCompare { predicate, .. } => self.lanewise(out, |lanes| {
                Number::strict(lanes, float::compare(predicate as u8, lanes[0].float(), lanes[1].float()))
            }),
            Inst::Cast { op, .. } => self.cast(op, out),
            Inst::Select { .. } => self.select(out),
            Inst::Freeze { .. } => out.extend(args[0].words.iter().map(|word| Word::defined(word.bits))),
            Inst::Extract { path, .. } => {
                let start = self.sizes.start_of(types, args[0].ty, &self.body[path]);
                out.extend_from_slice(&args[0].words[start..][..self.sizes.words(self.data.ty)]);
            }
            Inst::Insert { path, .. } => insert(args, self.sizes.start_of(types, args[0].ty, &self.body[path]), out),
            Inst::Construct { .. } => args.iter().for_each(|member| out.extend_from_slice(member.words)),
            Inst::ExtractLane { .. } => match self.chosen_lane(args[1].lane(0)) {
                Some(index) => out.extend_from_slice(args[0].lane(index).words),
                None => push_undefined(types, self.sizes, self.data.ty, out),
            },
            Inst::InsertLane { .. } => match self.chosen_lane(args[2].lane(0)) {
                Some(index) => insert(args, index * args[1].words.len(), out),
                None => push_undefined(types, self.sizes, self.data.ty, out),
            },
            Inst::Shuffle { mask, .. } => {
                self.shuffle(self.body[mask].iter().map(|&lane| (lane != ANY_LANE).then_some(lane as usize)), out);
            }
            Inst::Gep { source, .. } => self.lanewise(out, |lanes| self.address(source, lanes)),
            Inst::Builtin { builtin, .. } => self.builtin(builtin, out)?,
            inst => return Err(unsupported!("the interpreter cannot run a {}", inst.name())),
        }
        Ok(())
    }

    fn refuse_wide_floats(&self) -> Result<()> {
        let computes = match self.data.inst {
            Inst::Cast { op, .. } => op != CastOp::Bitcast,
            Inst::Binary { .. } | Inst::Negate { .. } | Inst::FloatCompare { .. } | Inst::Builtin { .. } => true,
            _ => false,
        };
        let scalars = self.args.iter().map(|arg| arg.scalar).chain([self.result()]);
        match scalars.filter_map(|scalar| scalar.float).find(|kind| computes && kind.bits() > 64) {
            Some(kind) => Err(unsupported!("the interpreter does not compute with `{}`", kind.name())),
            None => Ok(()),
        }
    }

    fn result(&self) -> Scalar {
        Scalar::of(&self.module.types, self.data.ty)
    }

    fn lanewise(&self, out: &mut Vec<Word>, compute: impl Fn(&[Lane]) -> Number) {
        self.lanewise_as(self.result(), out, compute);
    }

    fn lanewise_as(&self, result: Scalar, out: &mut Vec<Word>, compute: impl Fn(&[Lane]) -> Number) {
        for index in 0..self.args.iter().map(Arg::lane_count).max().unwrap_or(0) {
            let lanes: SmallVec<Lane, 4> = self.args.iter().map(|arg| arg.lane(index)).collect();
            result.push(&compute(&lanes), out);
        }
    }

    fn cast(&self, op: CastOp, out: &mut Vec<Word>) {
        use CastOp::*;
        let signed = matches!(op, SExt | FpToSi | SiToFp);
        let conversion = Conversion { from_signed: signed, to_signed: signed, saturate: false, rounding: None };
        if op != Bitcast {
            return self.lanewise(out, |lanes| float::convert(conversion, lanes[0], self.result()));
        }
        let (types, value) = (&self.module.types, self.args[0]);
        let mut bits: SmallVec<u8, 128> = std::iter::repeat_n(0, types.stored_size(value.ty) as usize).collect();
        let mut undefined = bits.clone();
        BytesMut { bits: &mut bits, undefined: &mut undefined }.write(types, self.sizes, value);
        Bytes { bits: &bits, undefined: &undefined }.read(types, self.sizes, self.data.ty, out);
    }

    /// Under an undefined condition, the bits in which both choices agree stay defined.
    fn select(&self, out: &mut Vec<Word>) {
        let (conditions, if_true, if_false) = (self.args[0].words, self.args[1].words, self.args[2].words);
        for (index, (&yes, &no)) in if_true.iter().zip(if_false).enumerate() {
            let condition = conditions[index / (if_true.len() / conditions.len())];
            let mut word = if condition.bits == 1 { yes } else { no };
            if condition.undefined != 0 {
                word.undefined = yes.undefined | no.undefined | (yes.bits ^ no.bits);
            }
            out.push(word);
        }
    }

    fn chosen_lane(&self, index: Lane) -> Option<usize> {
        (index.is_defined() && index.count() < self.args[0].lane_count() as u64).then(|| index.count() as usize)
    }

    /// Picks from the lanes of the first two operands.
    fn shuffle(&self, picks: impl Iterator<Item = Option<usize>>, out: &mut Vec<Word>) {
        let count = self.args[0].lane_count();
        for pick in picks {
            match pick {
                Some(lane) => out.extend_from_slice(self.args[lane / count].lane(lane % count).words),
                None => self.result().push(&Number::new(0).poisoned_if(true), out),
            }
        }
    }

    fn address(&self, source: Type, lanes: &[Lane]) -> Number {
        let types = &self.module.types;
        let (mut ty, mut address) = (source, lanes[0].low());
        for (position, index) in lanes[1..].iter().enumerate() {
            let scaled = |element: Type, stride: u64| (element, (index.index() as u64).wrapping_mul(stride));
            let (inner, offset) = match types.kind(ty) {
                _ if position == 0 => scaled(ty, types.size(ty)),
                TypeKind::Array { element, .. } => scaled(element, types.size(element)),
                TypeKind::Vector { element, .. } => scaled(element, types.stored_size(element)),
                _ => types.member(ty, index.low()).expect("a verified GEP names a member"),
            };
            (ty, address) = (inner, address.wrapping_add(offset));
        }
        Number::strict(lanes, address)
    }

    fn builtin(&self, builtin: Builtin, out: &mut Vec<Word>) -> Result<()> {
        match builtin {
            Builtin::Std(op) => self.opencl(op, out),
            Builtin::Intrinsic(op) => self.intrinsic(op, out),
            Builtin::FloatTest(test) => self.lanewise(out, |lanes| Number::strict(lanes, float::test(test, lanes[0]))),
            Builtin::Any => self.reduce(out, |lanes| combine(AtomicOp::Or, lanes)),
            Builtin::All => self.reduce(out, |lanes| combine(AtomicOp::And, lanes)),
            Builtin::Dot => self.dot(out),
            Builtin::Convert(how) => self.lanewise(out, |lanes| float::convert(how, lanes[0], self.result())),
            _ => return Err(unsupported!("the interpreter does not support `{}`", builtin.name())),
        }
        Ok(())
    }

    /// Folds the lanes of all operands, in order.
    fn reduce(&self, out: &mut Vec<Word>, step: impl Fn(&[Lane]) -> Number) {
        let (scalar, mut lanes) = (self.result(), self.args.iter().flat_map(|arg| arg.lanes()));
        out.extend(lanes.next().into_iter().flat_map(|first| first.words));
        for lane in lanes {
            let next = step(&[Lane { scalar, words: out }, lane]);
            out.clear();
            scalar.push(&next, out);
        }
    }
}

/// One step of a group's reduction or scan.
pub fn combine_in_group(op: Combine, lanes: &[Lane]) -> Number {
    let is_float = lanes[0].scalar.float.is_some();
    let atomic = match op {
        Combine::Mul if is_float => return float::binary(BinaryOp::FMul, lanes),
        Combine::Mul => return integer::binary(BinaryOp::Mul, Hints::empty(), lanes),
        Combine::Add if is_float => AtomicOp::FAdd,
        Combine::Add => AtomicOp::Add,
        Combine::SMin => AtomicOp::SMin,
        Combine::UMin => AtomicOp::UMin,
        Combine::FMin => AtomicOp::FMin,
        Combine::SMax => AtomicOp::SMax,
        Combine::UMax => AtomicOp::UMax,
        Combine::FMax => AtomicOp::FMax,
        Combine::And => AtomicOp::And,
        Combine::Or => AtomicOp::Or,
        Combine::Xor => AtomicOp::Xor,
    };
    combine(atomic, lanes)
}

fn insert(args: &[Arg], start: usize, out: &mut Vec<Word>) {
    out.extend_from_slice(args[0].words);
    out[start..][..args[1].words.len()].copy_from_slice(args[1].words);
}

pub fn push_undefined(types: &Types, sizes: &Sizes, ty: Type, out: &mut Vec<Word>) {
    let poison = Number::new(0).poisoned_if(true);
    sizes.for_each_leaf(types, ty, 0, &mut |leaf, _| {
        (0..types.lanes(leaf).unwrap_or(1)).for_each(|_| Scalar::of(types, leaf).push(&poison, out));
    });
}
