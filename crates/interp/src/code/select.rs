//! Chooses the ops for an instruction: one for each lane where a special one exists, and else the general one.

use super::{Compiler, Op, Opcode, Operand, Register, UNROLLED_WORDS};
use crate::memory::Rights;
use crate::value::{Scalar, Word};
use planish_ir::address::Offset;
use planish_ir::*;

impl Compiler<'_, '_> {
    pub(super) fn instruction(&mut self, body: &Body, id: InstId, operands: &[Operand]) -> Result<()> {
        let (types, data, to) = (&self.module.types, &body[id], self.values[id.index()]);
        match data.inst {
            Inst::Call { callee, .. } => self.uncompiled.push(callee),
            Inst::Load { access, .. }
            | Inst::Store { access, .. }
            | Inst::AtomicUpdate { access, .. }
            | Inst::CompareExchange { access, .. } => {
                let is_shared = !matches!(types.space(operands[0].ty), Some(Space::LOCAL | Space::PRIVATE));
                self.code.may_signal |= is_shared && (access.volatile || access.atomic.is_some());
            }
            _ => {}
        }
        let mut all_types = operands.iter().map(|operand| operand.ty).chain([data.ty]);
        let is_small = all_types.all(|ty| self.sizes.words(ty) <= UNROLLED_WORDS);
        let special = match data.inst {
            _ if !is_small => None,
            Inst::Gep { source, indices, .. } => self.address_ops(source, &body[indices], data.ty, to, operands),
            Inst::Load { access, .. } => {
                self.accesses(operands[0], Operand { ty: data.ty, register: to }, access, false)
            }
            Inst::Store { access, .. } => self.accesses(operands[0], operands[1], access, true),
            Inst::Lifetime { .. } => {
                self.emit(Op { left: operands[0].register, ..Op::new(Opcode::Lifetime) });
                Some(())
            }
            Inst::AtomicUpdate { op: AtomicOp::Add, access, .. } if data.ty == Type::I32 => {
                let op = self.access(Opcode::AtomicAdd32, operands[0], access, true);
                self.emit(Op { to, right: operands[1].register, ..op });
                Some(())
            }
            _ => self.lanewise(data, to, operands),
        };
        if special.is_none() {
            self.emit(Op::new(Opcode::General));
        }
        Ok(())
    }

    fn lanewise(&mut self, data: &InstData, to: Register, operands: &[Operand]) -> Option<()> {
        let types = &self.module.types;
        let (result, first) = (Scalar::of(types, data.ty), Scalar::of(types, operands.first()?.ty));
        let model = match data.inst {
            Inst::Select { .. } => Op::new(Opcode::Select),
            _ if !(1..=64).contains(&first.width) || !(1..=64).contains(&result.width) => return None,
            _ => {
                let (opcode, mode) = opcode(data, first, result)?;
                let mask = match opcode {
                    Opcode::Compare | Opcode::Min | Opcode::Max => u64::from(mode & SIGNED != 0) << (first.width - 1),
                    _ => low_mask(result.width),
                };
                Op { mode, spare: 64 - first.width as u8, mask, ..Op::new(opcode) }
            }
        };
        let words = self.sizes.words(data.ty) as Register;
        for index in 0..words {
            // A condition may stand for several words.
            let word =
                |operand: &Operand| operand.register + index / (words / self.sizes.words(operand.ty) as Register);
            let [left, right, extra] = [0, 1, 2].map(|position| word(operands.get(position).unwrap_or(&operands[0])));
            self.emit(Op { to: to + index, left, right, extra: self.source(extra), ..model });
        }
        Some(())
    }

    fn address_ops(
        &mut self,
        source: Type,
        indices: &[Value],
        ty: Type,
        to: Register,
        operands: &[Operand],
    ) -> Option<()> {
        let types = &self.module.types;
        if types.lanes(ty).is_some() || operands.iter().any(|operand| types.bits(operand.ty) > 64) {
            return None;
        }
        let offset = Offset::of_gep(self.module, source, indices.iter().copied());
        let (mask, mut left) = (low_mask(types.bits(ty)), operands[0].register);
        for term in &offset.terms {
            let index = operands[1 + indices.iter().position(|&index| index == term.index)?];
            let (spare, extra) = (64 - types.bits(index.ty) as u8, self.immediate(Word::defined(term.stride as u64)));
            self.emit(Op { to, left, right: index.register, extra, spare, mask, ..Op::new(Opcode::Index) });
            left = to;
        }
        if offset.constant != 0 || offset.terms.is_empty() {
            let right = self.immediate(Word::defined(offset.constant as u64));
            self.emit(Op { to, left, right, mask, ..Op::new(Opcode::Add) });
        }
        Some(())
    }

    fn access(&self, opcode: Opcode, pointer: Operand, access: Access, writes: bool) -> Op {
        let mut rights = Rights::through(self.module.types.space(pointer.ty).unwrap_or_default());
        rights.set(Rights::WRITE, writes);
        Op { left: pointer.register, mode: rights.bits(), mask: access.align.bytes() - 1, ..Op::new(opcode) }
    }

    fn accesses(&mut self, pointer: Operand, value: Operand, access: Access, writes: bool) -> Option<()> {
        use Opcode::*;
        let (types, mut pieces) = (&self.module.types, Vec::new());
        self.sizes.for_each_leaf(types, value.ty, 0, &mut |leaf, offset| {
            let (width, lanes) = (Scalar::of(types, leaf).width, types.lanes(leaf).unwrap_or(1));
            pieces.extend((0..lanes).map(|lane| (width, offset + u64::from(lane * width / 8))));
        });
        let opcodes = if writes { [Store8, Store16, Store32, Store64] } else { [Load8, Load16, Load32, Load64] };
        let op = |(&(width, offset), register): (&(u32, u64), Register)| {
            let opcode = opcodes[[8, 16, 32, 64].iter().position(|&known| known == width)?];
            let extra = offset.try_into().ok()?;
            Some(Op { to: register, right: register, extra, ..self.access(opcode, pointer, access, writes) })
        };
        let ops: Vec<Op> = pieces.iter().zip(value.register..).map(op).collect::<Option<_>>()?;
        ops.into_iter().for_each(|op| self.emit(op));
        Some(())
    }
}

/// In the mode of an integer comparison.
const SIGNED: u8 = 8;

/// The opcode and mode for one lane.
fn opcode(data: &InstData, first: Scalar, result: Scalar) -> Option<(Opcode, u8)> {
    use Opcode::*;
    let by_kind = |scalar: Scalar, single: Opcode, double: Opcode| match scalar.float? {
        FloatKind::Single => Some((single, 0)),
        FloatKind::Double => Some((double, 0)),
        _ => None,
    };
    match data.inst {
        Inst::Binary { op: BinaryOp::FAdd, .. } => by_kind(first, Add32, Add64),
        Inst::Binary { op: BinaryOp::FSub, .. } => by_kind(first, Sub32, Sub64),
        Inst::Binary { op: BinaryOp::FMul, .. } => by_kind(first, Mul32, Mul64),
        Inst::Binary { op: BinaryOp::FDiv, .. } => by_kind(first, Div32, Div64),
        Inst::Binary { op, .. } => integer_opcode(op, data.hints),
        Inst::Negate { .. } => Some((Negate, 0)),
        Inst::IntCompare { predicate, .. } => {
            let orders = [1, 6, 2, 3, 4, 5, 2, 3, 4, 5][predicate as usize];
            Some((Compare, orders | if predicate.is_signed() { SIGNED } else { 0 }))
        }
        Inst::FloatCompare { predicate, .. } => Some((by_kind(first, Compare32, Compare64)?.0, predicate as u8)),
        Inst::Cast { op, .. } => match op {
            CastOp::Trunc | CastOp::ZExt | CastOp::PtrToInt | CastOp::IntToPtr | CastOp::AddrSpace => {
                Some((Truncate, 0))
            }
            CastOp::SExt => Some((SignExtend, 0)),
            CastOp::FpExt if first.width == 32 => Some((Widen, 0)),
            CastOp::FpTrunc if result.width == 32 => Some((Narrow, 0)),
            CastOp::SiToFp => by_kind(result, Signed32, Signed64),
            CastOp::UiToFp => by_kind(result, Unsigned32, Unsigned64),
            _ => None,
        },
        Inst::Builtin { builtin, .. } => match builtin {
            Builtin::Intrinsic(Intrinsic::MulAdd) | Builtin::Std(Std::Mad) => by_kind(first, MulAdd32, MulAdd64),
            Builtin::Std(Std::Fma) if first.width == 32 => Some((Fused32, 0)),
            Builtin::Std(Std::Fabs) => Some((Absolute, 0)),
            Builtin::Std(Std::Sqrt) => by_kind(first, Sqrt32, Sqrt64),
            Builtin::Std(Std::SMax) => Some((Max, SIGNED)),
            Builtin::Std(Std::SMin) => Some((Min, SIGNED)),
            Builtin::Std(Std::UMax) => Some((Max, 0)),
            Builtin::Std(Std::UMin) => Some((Min, 0)),
            _ => None,
        },
        _ => None,
    }
}

fn integer_opcode(op: BinaryOp, hints: Hints) -> Option<(Opcode, u8)> {
    use Opcode::*;
    let wraps = (hints & (Hints::NO_UNSIGNED_WRAP | Hints::NO_SIGNED_WRAP)).bits() as u8;
    let checked = |plain: Opcode, checked: Opcode| (if wraps == 0 { plain } else { checked }, wraps);
    let exact = u8::from(hints.contains(Hints::EXACT));
    Some(match op {
        BinaryOp::Add => checked(Add, CheckedAdd),
        BinaryOp::Sub => checked(Sub, CheckedSub),
        BinaryOp::Mul => checked(Mul, CheckedMul),
        BinaryOp::UDiv => (UDiv, exact),
        BinaryOp::SDiv => (SDiv, exact),
        BinaryOp::URem => (URem, 0),
        BinaryOp::SRem => (SRem, 0),
        BinaryOp::Shl => (Shl, wraps),
        BinaryOp::LShr => (LShr, exact),
        BinaryOp::AShr => (AShr, exact),
        BinaryOp::And => (And, 0),
        BinaryOp::Or => (Or, hints.contains(Hints::DISJOINT).into()),
        BinaryOp::Xor => (Xor, 0),
        _ => return None,
    })
}
