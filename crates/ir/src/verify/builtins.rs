//! The types that each built-in takes and gives.

use super::typing::Checker;
use crate::*;
use smallvec::SmallVec;

impl Checker<'_> {
    pub fn is_builtin(&self, builtin: Builtin, args: &[Value], ty: Type) -> bool {
        let types = &self.module.types;
        let operands: SmallVec<Type, 8> = args.iter().map(|&arg| self.ty(arg)).collect();
        let is_number = |ty: Type| types.is_int(ty) || types.is_float(ty);
        let is_generic = |ty: Type| types.kind(ty) == TypeKind::Pointer(Space::GENERIC);
        match (builtin, &operands[..]) {
            (Builtin::Std(op), _) => self.is_std(op, args, ty),
            (Builtin::Intrinsic(op), operands) => self.is_intrinsic(op, operands, ty),
            (Builtin::WorkItem(op), &[Type::I32]) => op.has_dimension() && self.is_scalar_int(ty),
            (Builtin::WorkItem(op), []) if op >= WorkItem::SubGroupEqMask => self.is_ballot(ty),
            (Builtin::WorkItem(op), []) => !op.has_dimension() && self.is_scalar_int(ty),
            (Builtin::FloatTest(_), &[operand]) => types.is_float(operand) && self.is_shaped(ty, Type::BOOL, operand),
            (Builtin::Any | Builtin::All, &[lanes]) => ty == Type::BOOL && lanes != ty && types.scalar(lanes) == ty,
            (Builtin::Dot, &[left, right]) => {
                left == right && left != ty && types.scalar(left) == ty && types.is_float(ty)
            }
            (Builtin::Convert(_), &[from]) => is_number(from) && is_number(ty) && types.lanes(from) == types.lanes(ty),
            (Builtin::Barrier { .. } | Builtin::Trap, []) => ty == Type::VOID,
            (Builtin::Group(_, op), operands) => self.is_group(op, operands, ty),
            (Builtin::Image(op), [image, rest @ ..]) => {
                matches!(types.kind(*image), TypeKind::Handle(Handle::Image(_))) && self.is_image(op, rest, ty)
            }
            (Builtin::CheckedCast, &[pointer]) => is_generic(pointer) && self.is_pointer(ty),
            (Builtin::FenceFlags, &[pointer]) => is_generic(pointer) && ty == Type::I32,
            (Builtin::Clock(_), []) => ty == Type::I64,
            _ => false,
        }
    }

    fn is_ballot(&self, ty: Type) -> bool {
        self.module.types.kind(ty) == TypeKind::Vector { element: Type::I32, lanes: 4 }
    }

    fn is_std(&self, op: Std, args: &[Value], ty: Type) -> bool {
        let types = &self.module.types;
        let classes = op.operand_classes();
        if args.len() != classes.len() && !(op == Std::Printf && args.len() > 1) {
            return false;
        }
        let subject = op.subject().map_or(ty, |position| self.ty(args[position]));
        let (element, lanes) = (types.scalar(subject), types.lanes(subject));
        let width = |ty: Type| types.bits(types.scalar(ty));
        let fits = |class: Class, ty: Type| match class {
            Class::Float => ty == subject && types.is_float(ty),
            Class::Signed | Class::Unsigned => ty == subject && types.is_int(ty),
            Class::Number => ty == subject && (types.is_int(ty) || types.is_float(ty)),
            Class::Element => ty == element,
            Class::Int32 => self.is_shaped(ty, Type::I32, subject),
            Class::SameBits => types.is_int(ty) && types.lanes(ty) == lanes && width(ty) == width(subject),
            Class::Doubled => types.is_int(ty) && types.lanes(ty) == lanes && width(ty) == 2 * width(subject),
            Class::Shuffled => {
                types.scalar(ty) == element && types.lanes(ty) == types.lanes(self.ty(args[args.len() - 1]))
            }
            Class::Mask => types.is_int(ty) && types.lanes(ty).and(lanes).is_some() && width(ty) == width(subject),
            Class::Size => self.is_scalar_int(ty),
            Class::Rounding => self.module.as_bits(args[args.len() - 1]).is_some_and(|mode| mode < 4),
            Class::Status => ty == Type::I32,
            Class::Void => ty == Type::VOID,
            _ => self.is_pointer(ty),
        };
        let lanes_fit = match op {
            Std::Cross => matches!(lanes, Some(3 | 4)),
            Std::VloadHalf | Std::VstoreHalf | Std::VstoreHalfR => lanes.is_none(),
            _ => lanes.is_some() || !(Std::Vloadn..=Std::VstoreaHalfnR).contains(&op),
        };
        lanes_fit && fits(op.result_class(), ty) && classes.zip(args).all(|(class, &arg)| fits(class, self.ty(arg)))
    }

    fn is_intrinsic(&self, op: Intrinsic, operands: &[Type], ty: Type) -> bool {
        use Intrinsic::*;
        let types = &self.module.types;
        let Some(&first) = operands.first() else { return false };
        let alike = |count: usize| operands.len() == count && operands.iter().all(|&operand| operand == first);
        let reduces = |vector: Type| vector != ty && types.scalar(vector) == ty;
        let gives_pair =
            |second: &dyn Fn(Type) -> bool| self.pair(ty).is_some_and(|pair| pair[0] == first && second(pair[1]));
        let (is_int, is_float) = (types.is_int(first), types.is_float(first));
        match op {
            SAddOverflow | UAddOverflow | SSubOverflow | USubOverflow | SMulOverflow | UMulOverflow => {
                is_int && alike(2) && gives_pair(&|flag| self.is_shaped(flag, Type::BOOL, first))
            }
            SShlSat | UShlSat => is_int && alike(2) && ty == first,
            FunnelLeft | FunnelRight => is_int && alike(3) && ty == first,
            ByteSwap => is_int && alike(1) && ty == first && types.bits(types.scalar(ty)).is_multiple_of(16),
            BitReverse => is_int && alike(1) && ty == first,
            SCompare | UCompare => is_int && alike(2) && types.is_int(ty) && types.lanes(ty) == types.lanes(first),
            MulAdd => is_float && alike(3) && ty == first,
            Minimum | Maximum | MinimumNum | MaximumNum => is_float && alike(2) && ty == first,
            Canonicalize => is_float && alike(1) && ty == first,
            IsFloatClass => is_float && operands[1..] == [Type::I32] && self.is_shaped(ty, Type::BOOL, first),
            Frexp => {
                is_float
                    && alike(1)
                    && gives_pair(&|power| types.is_int(power) && types.lanes(power) == types.lanes(first))
            }
            Modf | SinCos => is_float && alike(1) && gives_pair(&|second| second == first),
            PointerMask => {
                let masks =
                    matches!(operands, &[_, mask] if types.is_int(mask) && types.lanes(mask) == types.lanes(ty));
                types.space(first).is_some() && ty == first && masks
            }
            ReduceAdd | ReduceMul | ReduceAnd | ReduceOr | ReduceXor | ReduceSMax | ReduceSMin | ReduceUMax
            | ReduceUMin => is_int && alike(1) && reduces(first),
            ReduceFAdd | ReduceFMul => is_float && first == ty && matches!(operands, &[_, vector] if reduces(vector)),
            ReduceFMax | ReduceFMin | ReduceFMaximum | ReduceFMinimum => is_float && alike(1) && reduces(first),
        }
    }

    fn is_group(&self, op: GroupOp, operands: &[Type], ty: Type) -> bool {
        use GroupOp::*;
        let types = &self.module.types;
        let is_number = |ty: Type| types.is_int(ty) || types.is_float(ty);
        let count = |rest: &[Type]| rest.iter().all(|&operand| self.is_scalar_int(operand));
        match (op, operands) {
            (All { .. } | Any { .. }, &[Type::BOOL]) | (Elect, []) => ty == Type::BOOL,
            (AllEqual, &[value]) => is_number(value) && ty == Type::BOOL,
            (Ballot, &[Type::BOOL]) => self.is_ballot(ty),
            (InverseBallot, &[ballot]) | (BallotBit, &[ballot, Type::I32]) => {
                self.is_ballot(ballot) && ty == Type::BOOL
            }
            (BallotCount(_) | BallotLowest | BallotHighest, &[ballot]) => self.is_ballot(ballot) && ty == Type::I32,
            (AsyncCopy, &[to, from, elements, stride, event, element]) => {
                let moves =
                    self.is_pointer(to) && self.is_pointer(from) && count(&[elements, stride]) && is_number(element);
                moves && event == ty && types.kind(ty) == TypeKind::Handle(Handle::Event)
            }
            (WaitEvents, &[Type::I32, events]) => self.is_pointer(events) && ty == Type::VOID,
            (_, &[value, ref rest @ ..]) if value == ty && is_number(ty) && count(rest) => match op {
                Broadcast { .. } => (1..=3).contains(&rest.len()),
                Combine { scan, .. } => rest.len() == usize::from(scan == Scan::Clustered),
                BroadcastFirst => rest.is_empty(),
                Shuffle | ShuffleXor | ShuffleUp | ShuffleDown => rest.len() == 1,
                Rotate => (1..=2).contains(&rest.len()),
                _ => false,
            },
            _ => false,
        }
    }

    fn is_image(&self, op: ImageOp, operands: &[Type], ty: Type) -> bool {
        let types = &self.module.types;
        let is_number = |ty: Type| types.is_int(ty) || types.is_float(ty);
        match (op, operands) {
            (ImageOp::Read { .. }, &[at] | &[at, Type::I32]) => types.is_int(at) && is_number(ty),
            (ImageOp::Sample { .. }, &[sampler, at] | &[sampler, at, Type::F32]) => {
                types.kind(sampler) == TypeKind::Handle(Handle::Sampler) && is_number(at) && is_number(ty)
            }
            (ImageOp::Write { .. }, &[at, texel]) => types.is_int(at) && is_number(texel) && ty == Type::VOID,
            (ImageOp::Read { .. } | ImageOp::Sample { .. } | ImageOp::Write { .. }, _) => false,
            (_, operands) => operands.is_empty() && self.is_scalar_int(ty),
        }
    }
}
