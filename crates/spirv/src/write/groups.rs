//! Work-group and sub-group operations.

use super::Operand;
use super::body::{BodyWriter, Ids};
use crate::grammar::{capability, op};
use planish_ir::*;

impl BodyWriter<'_, '_> {
    pub fn group(&mut self, scope: Scope, operation: GroupOp, args: &[Value], ty: Type) -> Operand {
        use GroupOp::*;
        let mut operands = Ids::from([self.scope(scope)]);
        let (opcode, needed) = match operation {
            AsyncCopy => return self.async_copy(operands[0], args, ty),
            WaitEvents => return self.wait_for_events(operands[0], args),
            Broadcast { uniform: true } if args.len() > 2 => return self.broadcast(operands[0], args, ty),
            All { uniform: true } => (op::GroupAll, capability::Groups),
            Any { uniform: true } => (op::GroupAny, capability::Groups),
            Broadcast { uniform: true } => (op::GroupBroadcast, capability::Groups),
            Combine { uniform, combine, scan } => {
                operands.push(scan as u32);
                combine_opcode(&self.module.types, uniform, combine, scan, ty)
            }
            Elect => (op::GroupNonUniformElect, capability::GroupNonUniform),
            All { .. } => (op::GroupNonUniformAll, capability::GroupNonUniformVote),
            Any { .. } => (op::GroupNonUniformAny, capability::GroupNonUniformVote),
            AllEqual => (op::GroupNonUniformAllEqual, capability::GroupNonUniformVote),
            Broadcast { .. } if args.len() > 2 => return self.refuse(operation.name()),
            // Before SPIR-V 1.5, a broadcast's source is a constant.
            Broadcast { .. } if args[1].as_const().is_some() => {
                (op::GroupNonUniformBroadcast, capability::GroupNonUniformBallot)
            }
            Broadcast { .. } | Shuffle => (op::GroupNonUniformShuffle, capability::GroupNonUniformShuffle),
            BroadcastFirst => (op::GroupNonUniformBroadcastFirst, capability::GroupNonUniformBallot),
            Ballot => (op::GroupNonUniformBallot, capability::GroupNonUniformBallot),
            InverseBallot => (op::GroupNonUniformInverseBallot, capability::GroupNonUniformBallot),
            BallotBit => (op::GroupNonUniformBallotBitExtract, capability::GroupNonUniformBallot),
            BallotCount(scan) => {
                operands.push(scan as u32);
                (op::GroupNonUniformBallotBitCount, capability::GroupNonUniformBallot)
            }
            BallotLowest => (op::GroupNonUniformBallotFindLSB, capability::GroupNonUniformBallot),
            BallotHighest => (op::GroupNonUniformBallotFindMSB, capability::GroupNonUniformBallot),
            ShuffleXor => (op::GroupNonUniformShuffleXor, capability::GroupNonUniformShuffle),
            ShuffleUp => (op::GroupNonUniformShuffleUp, capability::GroupNonUniformShuffleRelative),
            ShuffleDown => (op::GroupNonUniformShuffleDown, capability::GroupNonUniformShuffleRelative),
            Rotate => {
                self.out.needs.extension(SpirvExtension::SubgroupRotate);
                (op::GroupNonUniformRotateKHR, capability::GroupNonUniformRotateKHR)
            }
        };
        match needed {
            capability::Groups => self.out.needs.capability(needed),
            capability::GroupUniformArithmeticKHR => {
                self.out.needs.extension(SpirvExtension::UniformGroups);
                self.out.needs.capability(needed);
            }
            _ => self.need_non_uniform(needed, operation.name()),
        }
        operands.extend(self.ids(args));
        self.out.emit(opcode, ty, &operands)
    }

    pub fn need_non_uniform(&mut self, capability: u32, construct: &str) {
        self.out.need_version(3, construct);
        self.out.needs.capability(capability);
    }

    /// A broadcast from two or three coordinates.
    fn broadcast(&mut self, scope: u32, args: &[Value], ty: Type) -> Operand {
        self.out.needs.capability(capability::Groups);
        let coordinates: Ids = args[1..].iter().map(|&coordinate| self.as_size(coordinate)).collect();
        let size = self.out.size_type();
        let vector = self.out.types.vector(size, coordinates.len() as u32);
        let operands = [scope, self.id(args[0]), self.assemble(vector, &coordinates).id];
        self.out.emit(op::GroupBroadcast, ty, &operands)
    }

    fn async_copy(&mut self, scope: u32, args: &[Value], ty: Type) -> Operand {
        let element = self.ty(args[5]);
        self.out.value_type(element);
        let [to, from] = [args[0], args[1]].map(|pointer| self.pointing_to(pointer, element));
        let operands = [scope, to, from, self.as_size(args[2]), self.as_size(args[3]), self.id(args[4])];
        self.out.emit(op::GroupAsyncCopy, ty, &operands)
    }

    fn wait_for_events(&mut self, scope: u32, args: &[Value]) -> Operand {
        let event = self.out.types.intern(TypeKind::Handle(Handle::Event));
        let operands = [scope, self.id(args[0]), self.pointing_to(args[1], event)];
        self.effect(op::GroupWaitEvents, &operands)
    }
}

/// The opcode and its capability.
fn combine_opcode(types: &Types, uniform: bool, combine: Combine, scan: Scan, ty: Type) -> (u16, u32) {
    let (is_float, is_truth) = (types.is_float(ty), types.scalar(ty) == Type::BOOL);
    let (by_all, by_active) = match combine {
        Combine::Add if is_float => (op::GroupFAdd, op::GroupNonUniformFAdd),
        Combine::Add => (op::GroupIAdd, op::GroupNonUniformIAdd),
        Combine::SMin => (op::GroupSMin, op::GroupNonUniformSMin),
        Combine::UMin => (op::GroupUMin, op::GroupNonUniformUMin),
        Combine::FMin => (op::GroupFMin, op::GroupNonUniformFMin),
        Combine::SMax => (op::GroupSMax, op::GroupNonUniformSMax),
        Combine::UMax => (op::GroupUMax, op::GroupNonUniformUMax),
        Combine::FMax => (op::GroupFMax, op::GroupNonUniformFMax),
        Combine::Mul if is_float => (op::GroupFMulKHR, op::GroupNonUniformFMul),
        Combine::Mul => (op::GroupIMulKHR, op::GroupNonUniformIMul),
        Combine::And if is_truth => (op::GroupLogicalAndKHR, op::GroupNonUniformLogicalAnd),
        Combine::Or if is_truth => (op::GroupLogicalOrKHR, op::GroupNonUniformLogicalOr),
        Combine::Xor if is_truth => (op::GroupLogicalXorKHR, op::GroupNonUniformLogicalXor),
        Combine::And => (op::GroupBitwiseAndKHR, op::GroupNonUniformBitwiseAnd),
        Combine::Or => (op::GroupBitwiseOrKHR, op::GroupNonUniformBitwiseOr),
        Combine::Xor => (op::GroupBitwiseXorKHR, op::GroupNonUniformBitwiseXor),
    };
    match combine {
        _ if scan == Scan::Clustered => (by_active, capability::GroupNonUniformClustered),
        _ if !uniform => (by_active, capability::GroupNonUniformArithmetic),
        Combine::Mul | Combine::And | Combine::Or | Combine::Xor => (by_all, capability::GroupUniformArithmeticKHR),
        _ => (by_all, capability::Groups),
    }
}
