//! Work-group and sub-group operations, and asynchronous copies.

use super::{Code, Operation, is_scalar_int};
use crate::grammar::{Kind, op};
use crate::read::{enumerant, exactly, leading, refusals};
use planish_ir::*;
use smallvec::SmallVec;

impl Code<'_, '_, '_> {
    pub(super) fn group(&mut self, operation: Operation) -> Result<Value> {
        let Operation { opcode, ty, operands, .. } = operation;
        let ([scope], mut rest) = leading(operands)?;
        let scope = self.execution_scope(scope)?;
        let mut take_scan = || {
            let scan;
            ([scan], rest) = leading(rest)?;
            enumerant(Scan::ALL, Kind::GroupOperation, scan)
        };
        let uniform = !(op::GroupNonUniformElect..=op::GroupNonUniformLogicalXor).contains(&opcode);
        let op = match opcode {
            op::GroupAll | op::GroupNonUniformAll => GroupOp::All { uniform },
            op::GroupAny | op::GroupNonUniformAny => GroupOp::Any { uniform },
            op::GroupBroadcast | op::GroupNonUniformBroadcast => GroupOp::Broadcast { uniform },
            op::GroupNonUniformElect => GroupOp::Elect,
            op::GroupNonUniformAllEqual => GroupOp::AllEqual,
            op::GroupNonUniformBroadcastFirst => GroupOp::BroadcastFirst,
            op::GroupNonUniformBallot => GroupOp::Ballot,
            op::GroupNonUniformInverseBallot => GroupOp::InverseBallot,
            op::GroupNonUniformBallotBitExtract => GroupOp::BallotBit,
            op::GroupNonUniformBallotBitCount => GroupOp::BallotCount(take_scan()?),
            op::GroupNonUniformBallotFindLSB => GroupOp::BallotLowest,
            op::GroupNonUniformBallotFindMSB => GroupOp::BallotHighest,
            op::GroupNonUniformShuffle => GroupOp::Shuffle,
            op::GroupNonUniformShuffleXor => GroupOp::ShuffleXor,
            op::GroupNonUniformShuffleUp => GroupOp::ShuffleUp,
            op::GroupNonUniformShuffleDown => GroupOp::ShuffleDown,
            op::GroupNonUniformRotateKHR => GroupOp::Rotate,
            _ => GroupOp::Combine { uniform, combine: combine(opcode)?, scan: take_scan()? },
        };
        let args = self.group_operands(scope, op, rest)?;
        if let (GroupOp::AllEqual, &[value]) = (op, &args[..]) {
            let lanes = self.build.module.types.lanes(self.build.ty(value)).unwrap_or(0);
            self.reader.spend_expansion(lanes.saturating_sub(16).into())?;
            return Ok(self.build.all_equal(scope, value));
        }
        if !matches!(op, GroupOp::BallotCount(_) | GroupOp::BallotLowest | GroupOp::BallotHighest) {
            return Ok(self.build.builtin(Builtin::Group(scope, op), &args, ty));
        }
        self.check_result(operation, "an integer type", is_scalar_int)?;
        let count = self.build.builtin(Builtin::Group(scope, op), &args, Type::I32);
        Ok(self.build.resize(count, ty, false))
    }

    /// The value, and then the numbers that say which work-items it goes to.
    fn group_operands(&mut self, scope: Scope, op: GroupOp, operands: &[u32]) -> Result<SmallVec<Value, 8>> {
        let mut args = self.value_list(&operands[..operands.len().min(1)])?;
        for (position, &id) in operands.iter().enumerate().skip(1) {
            match op {
                GroupOp::Broadcast { .. } if scope == Scope::WorkGroup => {
                    let fits = |types: &Types, ty: Type| types.is_int(ty) && types.member_count(ty) <= 3;
                    let local_id = self.value_if(id, "one to three integers", fits)?;
                    match self.build.module.types.lanes(self.build.ty(local_id)) {
                        Some(_) => args.extend(self.build.extract_all(local_id)),
                        None => args.push(local_id),
                    }
                }
                _ if matches!(op, GroupOp::Combine { .. }) || position == 2 => {
                    let cluster_size = self.reader.constant_number(self.build.module, id)?;
                    args.push(self.build.int(Type::I32, cluster_size as i64));
                }
                _ => args.push(self.unsigned_as(id, Type::I32)?),
            }
        }
        Ok(args)
    }

    pub(super) fn intel_shuffle(&mut self, Operation { opcode, ty, operands, .. }: Operation) -> Result<Value> {
        let op = if opcode == op::SubgroupShuffleINTEL { GroupOp::Shuffle } else { GroupOp::ShuffleXor };
        let args = self.group_operands(Scope::SubGroup, op, &exactly::<2>(operands)?)?;
        Ok(self.build.builtin(Builtin::Group(Scope::SubGroup, op), &args, ty))
    }

    pub(super) fn async_copy(&mut self, Operation { opcode, ty, operands, .. }: Operation) -> Result<Value> {
        let ([scope, to, from], rest) = leading(operands)?;
        let (scope, to_pointer) = (self.execution_scope(scope)?, self.pointer(to)?);
        let (element, [count, stride, event]) = if opcode == op::GroupAsyncCopy {
            (self.pointee(to_pointer).ok_or_else(|| self.reader.ids.misuse(to, "a typed pointer"))?, exactly(rest)?)
        } else {
            let ([size, count, stride, event], _alignments) = leading(rest)?;
            (self.element_of_size(size)?, [count, stride, event])
        };
        let size_type = self.build.index_type(to_pointer.value);
        let (count, stride) = (self.unsigned_as(count, size_type)?, self.unsigned_as(stride, size_type)?);
        let args = [to_pointer.value, self.value(from)?, count, stride, self.value(event)?, self.build.undef(element)];
        Ok(self.build.builtin(Builtin::Group(scope, GroupOp::AsyncCopy), &args, ty))
    }

    fn element_of_size(&mut self, size: u32) -> Result<Type> {
        let (bytes, types) = (self.reader.constant_number(self.build.module, size)?, &mut self.build.module.types);
        match bytes {
            1 | 2 | 4 | 8 => Ok(types.int(8 * bytes as u32)),
            16 | 32 | 64 | 128 => Ok(types.vector(Type::I64, bytes as u32 / 8)),
            _ => Err(unsupported!("an asynchronous copy of elements of {bytes} bytes is not supported")),
        }
    }

    pub(super) fn wait_events(&mut self, [scope, count, events]: [u32; 3]) -> Result<()> {
        let (scope, args) = (self.execution_scope(scope)?, [self.unsigned_as(count, Type::I32)?, self.value(events)?]);
        self.build.builtin(Builtin::Group(scope, GroupOp::WaitEvents), &args, Type::VOID);
        Ok(())
    }
}

fn combine(opcode: u16) -> Result<Combine> {
    Ok(match opcode {
        op::GroupIAdd | op::GroupFAdd | op::GroupNonUniformIAdd | op::GroupNonUniformFAdd => Combine::Add,
        op::GroupIMulKHR | op::GroupFMulKHR | op::GroupNonUniformIMul | op::GroupNonUniformFMul => Combine::Mul,
        op::GroupSMin | op::GroupNonUniformSMin => Combine::SMin,
        op::GroupUMin | op::GroupNonUniformUMin => Combine::UMin,
        op::GroupFMin | op::GroupNonUniformFMin => Combine::FMin,
        op::GroupSMax | op::GroupNonUniformSMax => Combine::SMax,
        op::GroupUMax | op::GroupNonUniformUMax => Combine::UMax,
        op::GroupFMax | op::GroupNonUniformFMax => Combine::FMax,
        op::GroupBitwiseAndKHR
        | op::GroupLogicalAndKHR
        | op::GroupNonUniformBitwiseAnd
        | op::GroupNonUniformLogicalAnd => Combine::And,
        op::GroupBitwiseOrKHR | op::GroupLogicalOrKHR | op::GroupNonUniformBitwiseOr | op::GroupNonUniformLogicalOr => {
            Combine::Or
        }
        op::GroupBitwiseXorKHR
        | op::GroupLogicalXorKHR
        | op::GroupNonUniformBitwiseXor
        | op::GroupNonUniformLogicalXor => Combine::Xor,
        _ => return Err(refusals::instruction(opcode)),
    })
}
