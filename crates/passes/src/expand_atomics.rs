//! Leaves the atomics that OpenCL has. Floats and pointers travel as integers. Other operations, and those on 8 or
//! 16 bits, become compare-exchange loops on the word that holds the value.

use crate::*;
use planish_ir::{BinaryOp::*, IntPredicate::*, *};

pub const PASS: Pass = Pass {
    name: "expand-atomics",
    promise: "Every atomic is one that OpenCL has, on 32 or 64 bits that work-items share.",
    run,
    find: None,
};

fn run(module: &mut Module, settings: &Settings) -> Result<()> {
    let mut widened_in = Vec::new();
    module.rewrite_where(
        Kinds::ATOMIC,
        |_| true,
        |build, id, inst| expand(build, id, inst, settings, &mut widened_in),
    )?;
    if !widened_in.is_empty() {
        pad_variables(module, |space| widened_in.contains(&space) || widened_in.contains(&Space::GENERIC));
    }
    Ok(())
}

/// Makes variables whole words, since a driver takes it that no access reaches past the end of one.
fn pad_variables(module: &mut Module, may_hold_cell: impl Fn(Space) -> bool) {
    let word_align = Align::covering(4);
    let padded = |types: &mut Types, ty: Type| {
        let missing = types.size(ty).wrapping_neg() % 4;
        let padding = types.array(Type::I8, missing);
        (missing > 0).then(|| (types.literal_struct(&[ty, padding], false), padding))
    };
    for id in module.globals.keys() {
        let Global { ty, space, linkage, align, initializer: Some(initializer), constant: false, .. } =
            module.globals[id]
        else {
            continue;
        };
        if !may_hold_cell(space) {
            continue;
        }
        module.globals[id].align = Some(align.unwrap_or(module.types.align(ty)).max(word_align));
        // Other modules rely on the type of an export. No local variable is ever linked.
        if let Some((ty, padding)) =
            padded(&mut module.types, ty).filter(|_| linkage.is_local() || space == Space::LOCAL)
        {
            let filler = if module.is_undefined(initializer) { module.undef(padding) } else { module.zero(padding) };
            let initializer = Some(module.aggregate(ty, &[initializer, filler]));
            module.globals[id] = Global { ty, declared: None, initializer, ..module.globals[id] };
        }
    }
    let Module { functions, types, .. } = module;
    let bodies =
        functions.values_mut().filter_map(|function| function.body.as_mut()).filter(|_| may_hold_cell(Space::PRIVATE));
    for data in bodies.flat_map(|body| body.insts.values_mut()) {
        if let Inst::Alloca { allocated, align, .. } = &mut data.inst {
            *allocated = padded(types, *allocated).map_or(*allocated, |padded| padded.0);
            *align = word_align.max(*align);
        }
    }
}

pub(crate) fn target(inst: Inst) -> Option<(Value, Access)> {
    match inst {
        Inst::Load { pointer, access }
        | Inst::Store { pointer, access, .. }
        | Inst::AtomicUpdate { pointer, access, .. }
        | Inst::CompareExchange { pointer, access, .. } => access.atomic.map(|_| (pointer, access)),
        _ => None,
    }
}

/// Adds the address space to `widened_in` if the access comes to touch more bytes.
fn expand(
    build: &mut Builder,
    id: InstId,
    inst: Inst,
    settings: &Settings,
    widened_in: &mut Vec<Space>,
) -> Result<Rewrite> {
    let Some((pointer, access)) = target(inst) else { return Ok(Rewrite::Keep) };
    let ty = match inst {
        Inst::Store { value, .. } | Inst::CompareExchange { new: value, .. } => build.ty(value),
        _ => build.body[id].ty,
    };
    let space = build.module.types.space(build.ty(pointer)).unwrap_or_default();
    let is_shared = !matches!(space, Space::PRIVATE | Space::CONSTANT);
    if is_shared && is_native(inst, ty, settings) {
        return Ok(Rewrite::Keep);
    }
    let cell = if is_shared { Cell::shared(build, pointer, access, ty)? } else { Cell::own(pointer, access, ty) };
    if cell.shift.is_some() && !widened_in.contains(&space) {
        widened_in.push(space);
    }
    Ok(match inst {
        Inst::Store { value, .. } => {
            cell.store(build, value);
            Rewrite::Remove
        }
        Inst::AtomicUpdate { op, value, .. } => Rewrite::Replace(cell.update(build, op, value)),
        Inst::CompareExchange { expected, new, failure, .. } => {
            let members = cell.compare_exchange(build, expected, new, failure);
            Rewrite::Replace(build.construct(build.body[id].ty, &members))
        }
        _ => Rewrite::Replace(cell.load(build)),
    })
}

fn is_native(inst: Inst, ty: Type, settings: &Settings) -> bool {
    use AtomicOp::*;
    let allows = |extension| settings.language == Language::Spirv && settings.spirv_extensions.allows(extension);
    let (is_int, is_float) = (matches!(ty, Type::I32 | Type::I64), matches!(ty, Type::F32 | Type::F64));
    match inst {
        Inst::AtomicUpdate { op: Exchange | Add | Sub | And | Or | Xor | SMin | SMax | UMin | UMax, .. } => is_int,
        Inst::AtomicUpdate { op: FAdd, .. } => is_float && allows(SpirvExtension::AtomicFloatAdd),
        Inst::AtomicUpdate { op: FMin | FMax, .. } => is_float && allows(SpirvExtension::AtomicFloatMinMax),
        Inst::AtomicUpdate { .. } => false,
        _ => is_int,
    }
}

/// Where a value of type `ty` lies.
struct Cell {
    ty: Type,
    pointer: Value,
    /// Not atomic if no other work-item can write there.
    access: Access,
    /// The type that is accessed.
    word: Type,
    /// The position of the value's lowest bit, if it fills only a part of the word.
    shift: Option<Value>,
}

impl Cell {
    fn own(pointer: Value, access: Access, ty: Type) -> Cell {
        Cell { ty, pointer, access: Access { atomic: None, ..access }, word: ty, shift: None }
    }

    fn shared(build: &mut Builder, mut pointer: Value, access: Access, ty: Type) -> Result<Cell> {
        let bits = build.module.types.bits(ty);
        if !matches!(bits, 8 | 16 | 32 | 64) || access.align.bytes() < u64::from(bits / 8) {
            let (ty, align) = (build.module.describe(ty), access.align.bytes());
            let error = unsupported!("OpenCL has no atomic operation on {ty} aligned to {align} bytes");
            return Err(error.help("use 8, 16, 32 or 64 bits, aligned to their size"));
        }
        if bits >= 32 {
            return Ok(Cell { ty, pointer, access, word: build.module.types.int(bits), shift: None });
        }
        let (word_align, mut shift) = (Align::covering(4), build.zero(Type::I32));
        if access.align < word_align {
            let index_type = build.index_type(pointer);
            let (address, zero) = (build.cast(CastOp::PtrToInt, pointer, index_type), build.zero(index_type));
            let offset = build.binary_with(And, address, 3);
            let (back, offset) = (build.sub(zero, offset), build.resize(offset, Type::I32, false));
            pointer = build.gep(Type::I8, pointer, &[back], Hints::empty());
            shift = build.binary_with(Shl, offset, 3);
        }
        Ok(Cell { ty, pointer, access: Access { align: word_align, ..access }, word: Type::I32, shift: Some(shift) })
    }

    fn with_order(&self, order: impl Fn(Order) -> Order) -> Access {
        Access {
            atomic: self.access.atomic.map(|atomic| Atomic { order: order(atomic.order), ..atomic }),
            ..self.access
        }
    }

    fn unpack(&self, build: &mut Builder, mut word: Value) -> Value {
        if let Some(shift) = self.shift {
            let (shifted, bits) = (build.lshr(word, shift), build.module.types.bits(self.ty));
            let part = build.module.types.int(bits);
            word = build.resize(shifted, part, false);
        }
        let is_pointer = build.module.types.space(self.ty).is_some();
        build.cast(if is_pointer { CastOp::IntToPtr } else { CastOp::Bitcast }, word, self.ty)
    }

    /// `word` with `value` in its place.
    fn pack(&self, build: &mut Builder, word: Value, value: Value) -> Value {
        let Some(shift) = self.shift else { return as_integer(build, value) };
        let bits = as_integer(build, value);
        let mask = build.int(Type::I32, low_mask(build.lane_bits(bits)) as i64);
        let (mask, bits) = (build.shl(mask, shift), build.resize(bits, Type::I32, false));
        let (others, bits) = (build.not(mask), build.shl(bits, shift));
        let rest = build.and(word, others);
        build.or(rest, bits)
    }

    /// Whether one atomic on the word does just what it would do on the value.
    fn is_whole_word(&self) -> bool {
        self.shift.is_none() && self.access.atomic.is_some()
    }

    fn load(&self, build: &mut Builder) -> Value {
        let word = build.load(self.word, self.pointer, self.access);
        self.unpack(build, word)
    }

    fn store(&self, build: &mut Builder, value: Value) {
        if self.shift.is_some() {
            self.change(build, |_, _| value);
            return;
        }
        let value = if self.is_whole_word() { as_integer(build, value) } else { value };
        build.store(self.pointer, value, self.access);
    }

    fn update(&self, build: &mut Builder, op: AtomicOp, value: Value) -> Value {
        if op != AtomicOp::Exchange || !self.is_whole_word() {
            return self.change(build, |build, old| updated(build, op, old, value));
        }
        let value = as_integer(build, value);
        let old = build.push(Inst::AtomicUpdate { op, pointer: self.pointer, value, access: self.access }, self.word);
        self.unpack(build, old.into())
    }

    fn compare_exchange(&self, build: &mut Builder, expected: Value, new: Value, failure: Order) -> [Value; 2] {
        if self.is_whole_word() {
            let (expected, new) = (as_integer(build, expected), as_integer(build, new));
            let (old, replaced) = build.compare_exchange(self.pointer, expected, new, self.access, failure);
            return [self.unpack(build, old), replaced];
        }
        // A failure writes the old value back, so that one access stands for both outcomes and needs both orders.
        let both = Cell { access: self.with_order(|success| stronger(success, failure)), ..*self };
        let old = both.change(build, |build, old| {
            let matches = build.compare(Eq, old, expected);
            build.select(matches, new, old)
        });
        [old, build.compare(Eq, old, expected)]
    }

    /// Replaces the value with what `compute` makes of it, and gives the old one.
    fn change(&self, build: &mut Builder, compute: impl FnOnce(&mut Builder, Value) -> Value) -> Value {
        let first = build.load(self.word, self.pointer, self.with_order(|_| Order::Relaxed));
        if self.access.atomic.is_none() {
            let new = compute(build, first);
            build.store(self.pointer, new, self.access);
            return first;
        }
        let (before, retry, done) = (build.block, build.new_block("retry"), build.new_block("exchanged"));
        build.jump(retry);
        build.start_block(retry);
        let word = build.phi(self.word);
        let old = self.unpack(build, word.into());
        let new = compute(build, old);
        let new = self.pack(build, word.into(), new);
        let access = self.with_order(|order| order.max(Order::Relaxed));
        let (seen, replaced) = build.compare_exchange(self.pointer, word.into(), new, access, Order::Relaxed);
        build.set_incoming(word, &[Incoming { from: before, value: first }, Incoming { from: retry, value: seen }]);
        build.branch(replaced, done, retry);
        build.start_block(done);
        old
    }
}

fn stronger(success: Order, failure: Order) -> Order {
    if (success, failure) == (Order::Release, Order::Acquire) { Order::AcquireRelease } else { success.max(failure) }
}

fn as_integer(build: &mut Builder, value: Value) -> Value {
    let ty = build.ty(value);
    let types = &mut build.module.types;
    let (is_pointer, integer) = (types.space(ty).is_some(), types.int(types.bits(ty)));
    build.cast(if is_pointer { CastOp::PtrToInt } else { CastOp::Bitcast }, value, integer)
}

fn updated(build: &mut Builder, op: AtomicOp, old: Value, value: Value) -> Value {
    let both = [old, value];
    match op {
        AtomicOp::Exchange => value,
        AtomicOp::Add => build.add(old, value),
        AtomicOp::Sub => build.sub(old, value),
        AtomicOp::And => build.and(old, value),
        AtomicOp::Or => build.or(old, value),
        AtomicOp::Xor => build.xor(old, value),
        AtomicOp::Nand => {
            let common = build.and(old, value);
            build.not(common)
        }
        AtomicOp::SMax => build.apply(Std::SMax, &both),
        AtomicOp::SMin => build.apply(Std::SMin, &both),
        AtomicOp::UMax => build.apply(Std::UMax, &both),
        AtomicOp::UMin => build.apply(Std::UMin, &both),
        AtomicOp::UIncWrap => {
            let (wraps, zero) = (build.compare(Uge, old, value), build.zero(build.ty(old)));
            let next = build.binary_with(Add, old, 1);
            build.select(wraps, zero, next)
        }
        AtomicOp::UDecWrap => {
            // Zero wraps to the greatest number, which is past any bound too.
            let previous = build.binary_with(Sub, old, 1);
            build.apply(Std::UMin, &[previous, value])
        }
        AtomicOp::USubCond => {
            let (fits, difference) = (build.compare(Uge, old, value), build.sub(old, value));
            build.select(fits, difference, old)
        }
        AtomicOp::USubSat => build.apply(Std::USubSat, &both),
        AtomicOp::FAdd => build.binary(FAdd, old, value),
        AtomicOp::FSub => build.binary(FSub, old, value),
        AtomicOp::FMaximum => build.apply(Intrinsic::Maximum, &both),
        AtomicOp::FMinimum => build.apply(Intrinsic::Minimum, &both),
        AtomicOp::FMax | AtomicOp::FMaximumNum => build.apply(Intrinsic::MaximumNum, &both),
        AtomicOp::FMin | AtomicOp::FMinimumNum => build.apply(Intrinsic::MinimumNum, &both),
    }
}
