//! Evaluates constant expressions over numbers of at most 64 bits, and vectors and aggregates of them.

use crate::*;
use rustc_apfloat::ieee::{BFloat, Double, Half, Single};
use rustc_apfloat::{Float, FloatConvert};

/// Evaluates `$body` with `$float` as the type that computes in `$kind`. Gives `None` for floats past 64 bits.
macro_rules! with_float {
    ($kind:expr, $float:ident => $body:expr) => {
        with_float!($kind, $float => $body; Half Half, BFloat BFloat, Single Single, Double Double)
    };
    ($kind:expr, $float:ident => $body:expr; $($variant:ident $type:ident),*) => {
        match $kind {
            $(FloatKind::$variant => {
                type $float = $type;
                $body
            })*
            _ => None,
        }
    };
}

impl Module {
    /// As [`Module::expression`], but gives the value where the operands decide it. The types must fit.
    pub fn folded_expression(&mut self, ty: Type, op: ExpressionOp, operands: &[Const], hints: Hints) -> Const {
        self.evaluate(ty, &op, operands).unwrap_or_else(|| self.expression(ty, op, operands, hints))
    }

    fn evaluate(&mut self, ty: Type, op: &ExpressionOp, operands: &[Const]) -> Option<Const> {
        match (op, operands) {
            (ExpressionOp::Extract(path), &[whole]) => {
                path.iter().try_fold(whole, |outer, &index| self.member_of(outer, index.into()))
            }
            (ExpressionOp::Insert(path), &[whole, member]) => self.with_member(whole, path, member),
            (ExpressionOp::Shuffle(mask), &[left, right]) => {
                let lanes = [self.members(left)?, self.members(right)?].concat();
                let any = self.undef(self.types.scalar(ty));
                let chosen: Vec<Const> = mask.iter().map(|&lane| *lanes.get(lane as usize).unwrap_or(&any)).collect();
                Some(self.aggregate(ty, &chosen))
            }
            (ExpressionOp::Select, &[condition, if_true, if_false]) if self.constants.ty(condition) == Type::BOOL => {
                Some(if self.as_bits(condition)? == 1 { if_true } else { if_false })
            }
            (ExpressionOp::Cast(CastOp::Bitcast), &[value]) => self.reinterpret(value, ty),
            (ExpressionOp::Gep { .. } | ExpressionOp::ExtractLane | ExpressionOp::InsertLane, _) => None,
            _ if let TypeKind::Vector { element, lanes } = self.types.kind(ty) => {
                let lane = |lane: u64| {
                    let operands =
                        operands.iter().map(|&operand| self.member_of(operand, lane)).collect::<Option<Vec<_>>>()?;
                    self.evaluate(element, op, &operands)
                };
                let lanes = (0..lanes.into()).map(lane).collect::<Option<Vec<_>>>()?;
                Some(self.aggregate(ty, &lanes))
            }
            _ => self.evaluate_scalar(ty, op, operands),
        }
    }

    fn evaluate_scalar(&mut self, ty: Type, op: &ExpressionOp, operands: &[Const]) -> Option<Const> {
        let (first, last) = (*operands.first()?, *operands.last()?);
        let (left, right, from) = (self.as_bits(first)?, self.as_bits(last)?, self.constants.ty(first));
        let width = self.types.bits(from);
        let bits = match (op, self.types.kind(from)) {
            (&ExpressionOp::Binary(op), TypeKind::Float(kind)) => {
                with_float!(kind, F => float_binary::<F>(op, left, right))?
            }
            (ExpressionOp::Binary(op), _) => match op.evaluate(width, left, right) {
                Some(bits) => bits,
                None => return Some(self.undef(ty)),
            },
            (ExpressionOp::Negate, _) => left ^ 1 << (width - 1),
            (ExpressionOp::IntCompare(predicate), _) => predicate.evaluate(width, left, right).into(),
            (&ExpressionOp::FloatCompare(predicate), TypeKind::Float(kind)) => {
                with_float!(kind, F => Some(float_compare::<F>(predicate, left, right)))?
            }
            (&ExpressionOp::Cast(op), from) if self.types.bits(ty) <= 64 => cast(op, from, self.types.kind(ty), left)?,
            _ => return None,
        };
        Some(self.bits(ty, bits))
    }

    /// `None` for an expression, and for more members than a vector may have, which would cost too much to copy.
    fn members(&mut self, whole: Const) -> Option<Vec<Const>> {
        let count =
            Some(self.types.member_count(self.constants.ty(whole))).filter(|&count| count <= limits::LANES.into())?;
        (0..count).map(|index| self.member_of(whole, index)).collect()
    }

    fn with_member(&mut self, whole: Const, path: &[u32], leaf: Const) -> Option<Const> {
        let Some((&index, rest)) = path.split_first() else { return Some(leaf) };
        let mut members = self.members(whole)?;
        members[index as usize] = self.with_member(members[index as usize], rest, leaf)?;
        Some(self.aggregate(self.constants.ty(whole), &members))
    }

    /// The same bits as another number or vector, where each lane is whole bytes.
    fn reinterpret(&mut self, value: Const, to: Type) -> Option<Const> {
        let (from, element) = (self.constants.ty(value), self.types.scalar(to));
        let lane_bytes =
            |ty: Type| Some(self.types.bits(self.types.scalar(ty))).filter(|bits| matches!(bits, 8 | 16 | 32 | 64));
        let (from_bytes, to_bytes) = (lane_bytes(from)? as usize / 8, lane_bytes(to)? as usize / 8);
        let mut bytes = Vec::new();
        for lane in if self.types.lanes(from).is_some() { self.members(value)? } else { vec![value] } {
            bytes.extend_from_slice(&self.as_bits(lane)?.to_le_bytes()[..from_bytes]);
        }
        let lanes: Vec<Const> = bytes.chunks(to_bytes).map(|lane| self.bits(element, little_endian(lane))).collect();
        Some(if element == to { lanes[0] } else { self.aggregate(to, &lanes) })
    }
}

fn float_binary<F: Float>(op: BinaryOp, left: u64, right: u64) -> Option<u64> {
    let (left, right) = (F::from_bits(left.into()), F::from_bits(right.into()));
    let result = match op {
        BinaryOp::FAdd => left + right,
        BinaryOp::FSub => left - right,
        BinaryOp::FMul => left * right,
        BinaryOp::FDiv => left / right,
        BinaryOp::FRem => left.c_fmod(right),
        _ => return None,
    };
    Some(result.value.to_bits() as u64)
}

fn float_compare<F: Float>(predicate: FloatPredicate, left: u64, right: u64) -> u64 {
    predicate.holds_for(F::from_bits(left.into()).partial_cmp(&F::from_bits(right.into()))).into()
}

fn cast(op: CastOp, from: TypeKind, to: TypeKind, bits: u64) -> Option<u64> {
    use TypeKind::{Float, Int};
    let result = match (op, from, to) {
        (CastOp::Trunc | CastOp::ZExt, ..) => bits.into(),
        (CastOp::SExt, Int(width), _) => sign_extend(bits, width) as u128,
        (CastOp::UiToFp, _, Float(kind)) => with_float!(kind, F => Some(F::from_u128(bits.into()).value.to_bits()))?,
        (CastOp::SiToFp, Int(width), Float(kind)) => {
            with_float!(kind, F => Some(F::from_i128(sign_extend(bits, width).into()).value.to_bits()))?
        }
        (CastOp::FpToUi, Float(kind), Int(width)) => widen(kind, bits)?.to_u128(width as usize).value,
        (CastOp::FpToSi, Float(kind), Int(width)) => widen(kind, bits)?.to_i128(width as usize).value as u128,
        (CastOp::FpExt | CastOp::FpTrunc, Float(from), Float(to)) => {
            with_float!(to, F => Some(FloatConvert::<F>::convert(widen(from, bits)?, &mut false).value.to_bits()))?
        }
        _ => return None,
    };
    Some(result as u64)
}

fn widen(kind: FloatKind, bits: u64) -> Option<Double> {
    with_float!(kind, F => Some(F::from_bits(bits.into()).convert(&mut false).value))
}
