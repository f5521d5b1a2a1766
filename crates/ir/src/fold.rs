//! Integer arithmetic on constants of at most 64 bits.

use crate::*;

impl BinaryOp {
    /// The result on zero-extended `width`-bit integers. `None` for a float operator, and where it is undefined.
    pub fn evaluate(self, width: u32, left: u64, right: u64) -> Option<u64> {
        let (signed_left, signed_right) = (sign_extend(left, width), sign_extend(right, width));
        let overflows = signed_right == -1 && left == 1 << (width - 1);
        let bits = match self {
            BinaryOp::Add => left.wrapping_add(right),
            BinaryOp::Sub => left.wrapping_sub(right),
            BinaryOp::Mul => left.wrapping_mul(right),
            BinaryOp::UDiv => left.checked_div(right)?,
            BinaryOp::URem => left.checked_rem(right)?,
            BinaryOp::SDiv if !overflows => signed_left.checked_div(signed_right)? as u64,
            BinaryOp::SRem if !overflows => signed_left.checked_rem(signed_right)? as u64,
            BinaryOp::Shl if right < u64::from(width) => left << right,
            BinaryOp::LShr if right < u64::from(width) => left >> right,
            BinaryOp::AShr if right < u64::from(width) => (signed_left >> right) as u64,
            BinaryOp::And => left & right,
            BinaryOp::Or => left | right,
            BinaryOp::Xor => left ^ right,
            _ => return None,
        };
        Some(bits & low_mask(width))
    }
}

impl IntPredicate {
    /// The result on zero-extended `width`-bit integers.
    pub fn evaluate(self, width: u32, left: u64, right: u64) -> bool {
        use IntPredicate::*;
        let order = match self.is_signed() {
            true => sign_extend(left, width).cmp(&sign_extend(right, width)),
            false => left.cmp(&right),
        };
        match self {
            Eq => order.is_eq(),
            Ne => order.is_ne(),
            Ugt | Sgt => order.is_gt(),
            Uge | Sge => order.is_ge(),
            Ult | Slt => order.is_lt(),
            Ule | Sle => order.is_le(),
        }
    }
}

/// The value that `inst` is sure to give, where constant scalar integers among its operands decide that.
pub fn fold(module: &mut Module, inst: Inst, ty: Type) -> Option<Value> {
    use BinaryOp::*;
    match inst {
        Inst::Binary { op, left, right } if !op.is_float() => match (op, module.as_bits(left), module.as_bits(right)) {
            (_, Some(left), Some(right)) => {
                Some(module.bits(ty, op.evaluate(module.types.bits(ty), left, right)?).into())
            }
            (Add | Sub | Or | Xor | Shl | LShr | AShr, _, Some(0)) | (Mul | UDiv, _, Some(1)) => Some(left),
            (Mul | And | Shl | LShr | AShr, Some(0), _) => Some(left),
            (Add | Or | Xor, Some(0), _) | (Mul, Some(1), _) | (Mul | And, _, Some(0)) => Some(right),
            _ => None,
        },
        Inst::IntCompare { predicate, left, right } => {
            let width = module.types.bits(module.constants.ty(left.as_const()?));
            let holds = predicate.evaluate(width, module.as_bits(left)?, module.as_bits(right)?);
            Some(module.bits(ty, u64::from(holds)).into())
        }
        Inst::Cast { op: CastOp::Trunc | CastOp::ZExt | CastOp::Bitcast, value }
            if module.types.lanes(ty).is_none() =>
        {
            Some(module.bits(ty, module.as_bits(value)?).into())
        }
        Inst::Cast { op: CastOp::SExt, value } if module.as_bits(value).is_some() => {
            Some(module.int(ty, module.as_signed(value)?).into())
        }
        // clang spells each null pointer as a cast of the generic one.
        Inst::Cast { op: CastOp::AddrSpace, value } if module.is_zero(value) => Some(module.zero(ty).into()),
        Inst::Select { if_true, if_false, .. } if if_true == if_false => Some(if_true),
        Inst::Select { condition, if_true, if_false } => {
            Some(if module.as_bits(condition)? == 1 { if_true } else { if_false })
        }
        Inst::ExtractLane { vector, index } => {
            Some(module.member_of(vector.as_const()?, module.as_bits(index)?)?.into())
        }
        _ => None,
    }
}
