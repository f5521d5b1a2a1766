//! The sweep that turns values into parts, and the table of those parts.

use super::shapes::{Shapes, member};
use super::signatures::Signatures;
use super::{Lowering, Parts};
use planish_ir::*;
use rustc_hash::FxHashMap;
use std::fmt::Write;
use std::ops::Range;

/// Beyond [`limits::ADDED_INSTRUCTIONS`], each instruction of the input may cost this many parts and instructions.
const GROWTH: u64 = 64;

/// Changes every value as `lowering` says. The functions that change get their blocks sorted and lose dead code.
pub fn values(module: &mut Module, lowering: &dyn Lowering) -> Result<()> {
    let Some(shapes) = Shapes::new(&mut module.types, lowering) else { return Ok(()) };
    let signatures = Signatures::change(module, &shapes, lowering)?;
    let mut budget = limits::ADDED_INSTRUCTIONS + GROWTH * module.instruction_count() as u64;
    for function in module.defined() {
        let mut values = Values {
            lowering,
            shapes: &shapes,
            signatures: &signatures,
            pool: Vec::new(),
            starts: SecondaryMap::new(),
            constants: FxHashMap::default(),
            uses_left: SecondaryMap::new(),
            phis: Vec::new(),
            result_pointer: None,
            budget,
        };
        let body = module.functions[function].body.as_ref().expect("the function is defined");
        if signatures.of(function).is_some() || body.placed().any(|id| values.concerns(module, body, id)) {
            module.edit(function, |build| values.sweep(build))?;
            module.functions[function].body.iter_mut().for_each(Body::remove_dead_code);
        }
        budget = values.budget;
    }
    Ok(())
}

/// The parts of the values of one function.
pub struct Values<'a> {
    pub(super) lowering: &'a dyn Lowering,
    pub(super) shapes: &'a Shapes,
    pub(super) signatures: &'a Signatures,
    /// Each value that changes has a run of its own in here.
    pub(super) pool: Vec<Value>,
    pub(super) starts: SecondaryMap<InstId, u32>,
    constants: FxHashMap<Const, u32>,
    /// The uses that the sweep has yet to pass. Those in phis are never passed.
    pub(super) uses_left: SecondaryMap<InstId, u32>,
    /// Each new phi, whose entries still name the old values, and the part of them that it takes.
    phis: Vec<(InstId, usize)>,
    /// Where a function that returns through memory puts its result.
    pub(super) result_pointer: Option<Value>,
    budget: u64,
}

impl Values<'_> {
    /// Whether the values of this type change.
    #[inline]
    pub fn changes(&self, ty: Type) -> bool {
        self.shapes.changes(ty)
    }

    pub fn parts(&mut self, build: &mut Builder, value: Value) -> Result<Parts> {
        if !self.changes(build.ty(value)) {
            return Ok(Parts::from([value]));
        }
        let run = self.run(build, value)?;
        Ok(self.pool[run].into())
    }

    /// The first part, for a value that has just one.
    pub fn part(&mut self, build: &mut Builder, value: Value) -> Result<Value> {
        Ok(self.parts(build, value)?[0])
    }

    /// Where the parts of a value that changes stand in the pool.
    pub(super) fn run(&mut self, build: &mut Builder, value: Value) -> Result<Range<usize>> {
        let count = self.shapes.checked_count(build.module, build.ty(value))?;
        let start = match value.kind() {
            ValueKind::Inst(id) => self.starts[id],
            ValueKind::Const(constant) if let Some(&start) = self.constants.get(&constant) => start,
            ValueKind::Const(constant) => {
                let start = self.pool.len() as u32;
                self.spend(count)?;
                self.push_constant(build.module, constant)?;
                self.constants.insert(constant, start);
                start
            }
        } as usize;
        Ok(start..start + count)
    }

    fn push_constant(&mut self, module: &mut Module, constant: Const) -> Result<()> {
        let ty = module.constants.ty(constant);
        if !self.changes(ty) {
            self.pool.push(constant.into());
        } else if !self.shapes.is_by_members(ty) {
            self.pool.extend(self.lowering.constant(module, constant)?);
        } else {
            for index in self.shapes.members(&module.types, ty) {
                let inner = module.member_of(constant, index).unwrap_or_else(|| {
                    let (ty, op) = (member(&module.types, ty, index).0, ExpressionOp::Extract([index as u32].into()));
                    module.expression(ty, op, &[constant], Hints::empty())
                });
                self.push_constant(module, inner)?;
            }
        }
        Ok(())
    }

    /// Counts work, so that a small input cannot cause a great deal of it.
    pub fn spend(&mut self, work: usize) -> Result<()> {
        self.budget = self.budget.checked_sub(work as u64).ok_or_else(|| {
            too_large!("taking wide values apart makes more than {} instructions", limits::ADDED_INSTRUCTIONS)
                .help("keep large values in memory, and work on them in loops")
        })?;
        Ok(())
    }

    /// Records the parts of `id`, and names those from `first_new` on after it.
    pub(super) fn define(&mut self, build: &mut Builder, id: InstId, parts: &[Value], first_new: usize) -> Result<()> {
        self.spend(parts.len())?;
        self.starts[id] = self.pool.len() as u32;
        self.pool.extend_from_slice(parts);
        let (name, mut suffix) = (build.body[id].name, String::new());
        for (index, part) in parts.iter().enumerate().take_while(|_| !name.is_none()) {
            if let Some(new) = part.as_inst().filter(|&new| new.index() >= first_new && build.body[new].name.is_none())
            {
                suffix.clear();
                if parts.len() > 1 {
                    _ = write!(suffix, ".{index}");
                }
                build.body[new].name = build.module.strings.suffixed(name, &suffix);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn concerns(&self, module: &Module, body: &Body, id: InstId) -> bool {
        let mut found = self.changes(body[id].ty);
        // The commonest instruction has operands of its own type.
        if !matches!(body[id].inst, Inst::Binary { .. }) {
            body.for_each_operand(id, |operand| found |= self.changes(module.type_of(body, operand)));
        }
        found
    }

    fn sweep(&mut self, build: &mut Builder) -> Result<()> {
        build.body.sort_blocks();
        for id in build.body.placed().filter(|&id| !matches!(build.body[id].inst, Inst::Debug { .. })) {
            build.body.for_each_operand(id, |used| used.as_inst().into_iter().for_each(|id| self.uses_left[id] += 1));
        }
        let mut is_first = true;
        build.sweep(|build, id, inst| {
            if std::mem::take(&mut is_first) {
                self.receive_parameters(build)?;
            }
            self.visit(build, id, inst)
        })?;
        self.finish_phis(build)
    }

    fn visit(&mut self, build: &mut Builder, id: InstId, inst: Inst) -> Result<Rewrite> {
        if !self.concerns(build.module, &build.body, id) {
            self.keep_unconcerned(build, id);
            return Ok(Rewrite::Keep);
        }
        let (ty, first_new) = (build.body[id].ty, build.body.insts.len());
        let mut used = Parts::new();
        let parts = match inst {
            Inst::Debug { .. } => return Ok(Rewrite::Remove),
            Inst::Phi { incoming } => Some(self.phi(build, ty, incoming)?),
            _ => {
                build.body.for_each_operand(id, |operand| used.push(operand));
                self.translate(build, id, inst)?
            }
        };
        for used in used.into_iter().filter_map(Value::as_inst) {
            self.uses_left[used] = self.uses_left[used].saturating_sub(1);
        }
        self.spend(build.body.insts.len() - first_new)?;
        match parts {
            Some(parts) if self.changes(ty) => self.define(build, id, &parts, first_new)?,
            Some(parts) if ty != Type::VOID => return Ok(Rewrite::Replace(parts[0])),
            _ => {}
        }
        Ok(Rewrite::Remove)
    }

    /// The parts of the result, or `None` where they are recorded already.
    fn translate(&mut self, build: &mut Builder, id: InstId, inst: Inst) -> Result<Option<Parts>> {
        let ty = build.body[id].ty;
        let stays = |value: Value| !self.changes(build.ty(value));
        let lane = |vector: Value, index: Value| {
            let lanes = build.module.types.member_count(build.ty(vector));
            build.module.as_bits(index).filter(|&lane| lane < lanes).map(|lane| [lane as u32])
        };
        let has_vector_parts = |vector: Value| !stays(vector) && !self.shapes.is_by_members(build.ty(vector));
        Ok(Some(match inst {
            Inst::Extract { aggregate, path } => self.extract(build, aggregate, &build.body.copied(path))?,
            Inst::Insert { aggregate, value, path } => {
                return self.insert(build, id, aggregate, value, &build.body.copied(path)).map(|()| None);
            }
            Inst::ExtractLane { vector, index }
                if !stays(vector)
                    && let Some(path) = lane(vector, index) =>
            {
                self.extract(build, vector, &path)?
            }
            Inst::InsertLane { vector, value, index }
                if !stays(vector)
                    && let Some(path) = lane(vector, index) =>
            {
                return self.insert(build, id, vector, value, &path).map(|()| None);
            }
            Inst::Construct { members } if self.shapes.is_by_members(ty) => {
                self.parts_of_all(build, &build.body.copied(members))?
            }
            Inst::Construct { .. } | Inst::Freeze { .. } => self.part_by_part(build, id)?,
            Inst::Select { condition, if_true, .. }
                if build.ty(condition) == Type::BOOL || has_vector_parts(if_true) =>
            {
                self.part_by_part(build, id)?
            }
            Inst::Shuffle { left, .. } if has_vector_parts(left) => self.part_by_part(build, id)?,
            Inst::ExtractLane { vector, index } | Inst::InsertLane { vector, index, .. }
                if has_vector_parts(vector) && stays(index) =>
            {
                self.part_by_part(build, id)?
            }
            Inst::Load { pointer, access } if stays(pointer) => self.load(build, ty, pointer, access)?,
            Inst::Store { pointer, value, access } if stays(pointer) => {
                let parts = self.parts(build, value)?;
                return self.store(build, build.ty(value), pointer, &parts, access).map(|()| None);
            }
            Inst::Call { callee, args } => self.call(build, id, callee, &build.body.copied(args))?,
            Inst::Return { value: Some(value) } => return self.ret(build, value).map(|()| None),
            _ => self.lowering.lower(self, build, id, inst)?,
        }))
    }

    pub(super) fn parts_of_all(&mut self, build: &mut Builder, values: &[Value]) -> Result<Parts> {
        let mut parts = Parts::new();
        for &value in values {
            parts.extend(self.parts(build, value)?);
            self.spend(1)?;
        }
        Ok(parts)
    }

    /// The same instruction once for each part. An operand that stays serves them all.
    fn part_by_part(&mut self, build: &mut Builder, id: InstId) -> Result<Parts> {
        let operands = build.body.operands(id);
        let operands: Vec<Parts> = operands.iter().map(|&operand| self.parts(build, operand)).collect::<Result<_>>()?;
        let types = self.shapes.part_types(build.module, build.body[id].ty)?;
        let emit = |(index, ty): (usize, Type)| {
            let chosen: Parts = operands.iter().map(|parts| parts[index.min(parts.len() - 1)]).collect();
            match (build.body[id].inst, &chosen[..]) {
                (Inst::Select { .. }, &[condition, if_true, if_false]) => build.select(condition, if_true, if_false),
                (Inst::Construct { .. }, _) => build.construct(ty, &chosen),
                _ => copy_with(build, id, &chosen, ty).into(),
            }
        };
        Ok(types.into_iter().enumerate().map(emit).collect())
    }

    fn phi(&mut self, build: &mut Builder, ty: Type, incoming: List<Incoming>) -> Result<Parts> {
        let (types, entries) = (self.shapes.part_types(build.module, ty)?, build.body.copied(incoming));
        self.spend(types.len() * entries.len())?;
        let emit = |(index, ty): (usize, Type)| {
            let phi = build.phi(ty);
            build.set_incoming(phi, &entries);
            self.phis.push((phi, index));
            Value::from(phi)
        };
        Ok(types.into_iter().enumerate().map(emit).collect())
    }

    fn finish_phis(&mut self, build: &mut Builder) -> Result<()> {
        for (phi, index) in std::mem::take(&mut self.phis) {
            let InstData { inst: Inst::Phi { incoming }, place, .. } = build.body[phi] else { continue };
            for entry in 0..incoming.len() {
                let run = self.run(build, build.body[incoming][entry].value).map_err(|error| error.at(place))?;
                build.body[incoming][entry].value = self.pool[run.start + index];
            }
        }
        Ok(())
    }
}

/// Emits `id` once more, with its hints and notes, on other operands and for a result of type `ty`.
pub fn reemit(build: &mut Builder, id: InstId, operands: &[Value], ty: Type) -> Value {
    let (new, InstData { hints, notes, .. }) = (copy_with(build, id, operands, ty), build.body[id]);
    (build.body[new].hints, build.body[new].notes) = (hints, notes);
    new.into()
}

fn copy_with(build: &mut Builder, id: InstId, operands: &[Value], ty: Type) -> InstId {
    let mut inst = build.body[id].inst;
    if let Inst::Gep { indices: list, .. }
    | Inst::Construct { members: list }
    | Inst::Call { args: list, .. }
    | Inst::CallIndirect { args: list, .. }
    | Inst::Builtin { args: list, .. } = &mut inst
    {
        *list = build.body.list(&operands[..list.len()]);
    }
    let new = build.push(inst, ty);
    build.body.set_operands(new, operands);
    new
}
