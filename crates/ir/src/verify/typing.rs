//! The types that each instruction takes and gives.

use crate::*;

pub struct Checker<'m> {
    pub module: &'m Module,
    pub body: &'m Body,
    /// What the function returns.
    pub result: Type,
}

impl Checker<'_> {
    #[inline]
    pub fn check(&self, inst: Inst, ty: Type) -> Result<()> {
        if self.is_well_typed(inst, ty) { Ok(()) } else { Err(self.mismatch(inst, ty)) }
    }

    #[cold]
    fn mismatch(&self, inst: Inst, ty: Type) -> Error {
        let mut body = self.body.clone();
        let id = body.insts.push(InstData::new(inst, ty, Place::UNKNOWN));
        let mut operands = Vec::new();
        body.for_each_operand(id, |value| operands.push(self.module.describe(self.ty(value))));
        operands.truncate(12);
        let (name, operands, result) = (inst.name(), operands.join(", "), self.module.describe(ty));
        match inst {
            Inst::Call { callee, .. } => {
                invalid!(
                    "the call of @{} with ({operands}) for {result} does not fit it",
                    self.module.function_name(callee)
                )
            }
            Inst::Return { .. } => {
                invalid!("`ret` gives ({operands}), but the function returns {}", self.module.describe(self.result))
            }
            Inst::Switch { .. } => {
                invalid!("`switch` on {operands} needs distinct constant cases of that integer type")
            }
            Inst::Gep { source, .. } => {
                invalid!("`getelementptr` with ({operands}) does not name a place in {}", self.module.describe(source))
            }
            Inst::Extract { path, .. } | Inst::Insert { path, .. } => {
                invalid!("`{name}` at {:?} does not fit ({operands}) and the result {result}", &body[path])
            }
            _ if let Some(order) = wrong_order(inst) => {
                invalid!("`{name}` cannot have the order `{}` here", order.name())
            }
            _ => invalid!("`{name}` cannot take ({operands}) and give {result}"),
        }
    }

    #[inline]
    pub fn ty(&self, value: Value) -> Type {
        self.module.type_of(self.body, value)
    }

    pub fn is_pointer(&self, ty: Type) -> bool {
        matches!(self.module.types.kind(ty), TypeKind::Pointer(_))
    }

    pub fn is_scalar_int(&self, ty: Type) -> bool {
        matches!(self.module.types.kind(ty), TypeKind::Int(_))
    }

    /// Whether `ty` is `scalar`, with the lanes of `shape`.
    pub fn is_shaped(&self, ty: Type, scalar: Type, shape: Type) -> bool {
        let types = &self.module.types;
        types.scalar(ty) == scalar && types.lanes(ty) == types.lanes(shape)
    }

    /// Whether a value of this type can be held, loaded and stored.
    fn is_data(&self, ty: Type) -> bool {
        let types = &self.module.types;
        !types.holds(ty).contains(Holds::UNSIZED) || self.holds_foreign(ty)
    }

    fn holds_foreign(&self, ty: Type) -> bool {
        match self.module.types.kind(ty) {
            TypeKind::Foreign(_) => true,
            TypeKind::Array { element, .. } => self.holds_foreign(element),
            TypeKind::Struct(id) => !self.module.types[id].opaque,
            _ => false,
        }
    }

    pub fn is_well_typed(&self, inst: Inst, ty: Type) -> bool {
        let (types, body) = (&self.module.types, self.body);
        let is = |value: Value, wanted: Type| self.ty(value) == wanted;
        let points = |value: Value| self.is_pointer(self.ty(value));
        let counts = |value: Value| self.is_scalar_int(self.ty(value));
        let is_void = ty == Type::VOID;
        match inst {
            Inst::Param => false,
            Inst::Binary { op, left, right } => {
                is(left, ty) && is(right, ty) && if op.is_float() { types.is_float(ty) } else { types.is_int(ty) }
            }
            Inst::Negate { value } => is(value, ty) && types.is_float(ty),
            Inst::IntCompare { left, right, .. } => {
                let operand = self.ty(left);
                is(right, operand)
                    && self.is_shaped(ty, Type::BOOL, operand)
                    && (types.is_int(operand) || types.space(operand).is_some())
            }
            Inst::FloatCompare { left, right, .. } => {
                let operand = self.ty(left);
                is(right, operand) && self.is_shaped(ty, Type::BOOL, operand) && types.is_float(operand)
            }
            Inst::Cast { op, value } => self.is_cast(op, self.ty(value), ty),
            Inst::Select { condition, if_true, if_false } => {
                let chooses = is(condition, Type::BOOL) || self.is_shaped(self.ty(condition), Type::BOOL, ty);
                chooses && is(if_true, ty) && is(if_false, ty) && !is_void
            }
            Inst::Freeze { value } => is(value, ty) && !is_void,
            Inst::Phi { incoming } => !is_void && body[incoming].iter().all(|entry| is(entry.value, ty)),
            Inst::Extract { aggregate, path } => {
                !path.is_empty() && types.at_path(self.ty(aggregate), &body[path]) == Some(ty)
            }
            Inst::Insert { aggregate, value, path } => {
                !path.is_empty() && is(aggregate, ty) && types.at_path(ty, &body[path]) == Some(self.ty(value))
            }
            Inst::Construct { members } => self.are_members(ty, body[members].iter().copied()),
            Inst::ExtractLane { vector, index } => {
                types.lanes(self.ty(vector)).is_some() && types.scalar(self.ty(vector)) == ty && counts(index)
            }
            Inst::InsertLane { vector, value, index } => {
                types.lanes(ty).is_some() && is(vector, ty) && is(value, types.scalar(ty)) && counts(index)
            }
            Inst::Shuffle { left, right, mask } => types.lanes(self.ty(left)).is_some_and(|lanes| {
                let fits =
                    types.lanes(ty) == Some(mask.len() as u32) && types.scalar(ty) == types.scalar(self.ty(left));
                fits && is(right, self.ty(left)) && body[mask].iter().all(|&lane| lane < 2 * lanes || lane == ANY_LANE)
            }),
            Inst::Alloca { allocated, count, .. } => {
                self.is_pointer(ty) && self.is_data(allocated) && count.is_none_or(counts)
            }
            Inst::Gep { source, base, indices } => self.is_gep(source, base, &body[indices], ty),
            Inst::Load { pointer, access } => points(pointer) && self.is_accessible(inst, ty, access),
            Inst::Store { pointer, value, access } => {
                is_void && points(pointer) && self.is_accessible(inst, self.ty(value), access)
            }
            Inst::Copy { to, from, size, .. } => is_void && points(to) && points(from) && counts(size),
            Inst::Fill { to, byte, size, .. } => is_void && points(to) && is(byte, Type::I8) && counts(size),
            Inst::Lifetime { pointer, .. } => is_void && points(pointer),
            Inst::AtomicUpdate { op, pointer, value, access } => {
                let fits =
                    op == AtomicOp::Exchange || if op.is_float() { types.is_float(ty) } else { types.is_int(ty) };
                fits && points(pointer)
                    && is(value, ty)
                    && access.atomic.is_some()
                    && self.is_accessible(inst, ty, access)
            }
            Inst::CompareExchange { pointer, expected, new, access, .. } => {
                let operand = self.ty(new);
                let fits = (self.is_scalar_int(operand) || self.is_pointer(operand)) && is(expected, operand);
                fits && wrong_order(inst).is_none()
                    && points(pointer)
                    && access.atomic.is_some()
                    && self.pair(ty) == Some([operand, Type::BOOL])
            }
            Inst::Call { callee, args } => {
                let callee = &self.module.functions[callee];
                let count_fits =
                    args.len() == callee.params.len() || callee.variadic && args.len() > callee.params.len();
                let args_fit = body[args].iter().zip(&callee.params).all(|(&arg, param)| is(arg, param.ty));
                !callee.removed && ty == callee.result && count_fits && args_fit
            }
            Inst::CallIndirect { callee, .. } => points(callee),
            Inst::Builtin { builtin, args } => self.is_builtin(builtin, &body[args], ty),
            Inst::Fence { .. } | Inst::Debug { .. } | Inst::Jump { .. } | Inst::Unreachable => is_void,
            Inst::Branch { condition, .. } => is_void && is(condition, Type::BOOL),
            Inst::Switch { value, cases, .. } => {
                let mut seen = rustc_hash::FxHashSet::default();
                let is_number =
                    |case: &Case| matches!(self.module.constants[case.value], Constant::Bits(_) | Constant::Wide(_));
                let fits =
                    |case: &Case| is_number(case) && is(case.value.into(), self.ty(value)) && seen.insert(case.value);
                is_void && counts(value) && body[cases].iter().all(fits)
            }
            Inst::Return { value } => {
                is_void
                    && value
                        .map_or(self.result == Type::VOID, |value| self.result != Type::VOID && is(value, self.result))
            }
        }
    }

    /// The members of a struct that has two.
    pub fn pair(&self, ty: Type) -> Option<[Type; 2]> {
        let TypeKind::Struct(id) = self.module.types.kind(ty) else { return None };
        self.module.types[id].members.as_array().copied()
    }

    pub fn are_members(&self, ty: Type, members: impl ExactSizeIterator<Item = Value>) -> bool {
        let types = &self.module.types;
        (types.is_aggregate(ty) || types.lanes(ty).is_some())
            && members.len() as u64 == types.member_count(ty)
            && members.zip(0..).all(|(member, index)| types.at_path(ty, &[index]) == Some(self.ty(member)))
    }

    fn is_accessible(&self, inst: Inst, ty: Type, access: Access) -> bool {
        self.is_data(ty) && (access.atomic.is_none() || self.module.types.bits(ty) >= 8 && wrong_order(inst).is_none())
    }

    fn is_cast(&self, op: CastOp, from: Type, to: Type) -> bool {
        let types = &self.module.types;
        let (from_bits, to_bits, same_lanes) = (types.bits(from), types.bits(to), types.lanes(from) == types.lanes(to));
        let (from_space, to_space) = (types.space(from), types.space(to));
        let kinds_fit = match op {
            CastOp::Bitcast => return from_bits == to_bits && to_bits > 0 && from_space == to_space,
            CastOp::Trunc => types.is_int(from) && types.is_int(to) && from_bits > to_bits,
            CastOp::ZExt | CastOp::SExt => types.is_int(from) && types.is_int(to) && from_bits < to_bits,
            CastOp::FpTrunc => types.is_float(from) && types.is_float(to) && from_bits > to_bits,
            CastOp::FpExt => types.is_float(from) && types.is_float(to) && from_bits < to_bits,
            CastOp::FpToUi | CastOp::FpToSi => types.is_float(from) && types.is_int(to),
            CastOp::UiToFp | CastOp::SiToFp => types.is_int(from) && types.is_float(to),
            CastOp::PtrToInt => from_space.is_some() && types.is_int(to),
            CastOp::IntToPtr => types.is_int(from) && to_space.is_some(),
            CastOp::AddrSpace => from_space.is_some() && to_space.is_some() && from_space != to_space,
        };
        kinds_fit && same_lanes
    }

    fn is_gep(&self, source: Type, base: Value, indices: &[Value], ty: Type) -> bool {
        let types = &self.module.types;
        let mut lanes = indices.iter().chain([&base]).filter_map(|&value| types.lanes(self.ty(value))).peekable();
        lanes.peek().copied() == types.lanes(ty)
            && lanes.all(|lanes| Some(lanes) == types.lanes(ty))
            && self.is_pointer(types.scalar(ty))
            && types.scalar(self.ty(base)) == types.scalar(ty)
            && (indices.is_empty() || self.is_data(source))
            && indices.iter().all(|&index| types.is_int(self.ty(index)))
            && address::gep_target(self.module, source, indices).is_some()
    }
}

/// A load cannot release, nor a store acquire. A `cmpxchg` that fails is a load.
fn wrong_order(inst: Inst) -> Option<Order> {
    match inst {
        Inst::Load { access: Access { atomic: Some(Atomic { order, .. }), .. }, .. }
        | Inst::CompareExchange { failure: order, .. } => (order != order.for_load()).then_some(order),
        Inst::Store { access, .. } => {
            access.atomic.map(|atomic| atomic.order).filter(|&order| order != order.for_store())
        }
        _ => None,
    }
}
