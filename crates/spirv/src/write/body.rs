//! Writes one function's blocks, and finds the id of each operand in the type that its use needs.

use super::flow::Edges;
use super::{Id, Operand, Writer, limits, section};
use crate::grammar::op;
use planish_ir::*;
use smallvec::SmallVec;

pub(super) struct BodyWriter<'w, 'm> {
    pub out: &'w mut Writer<'m>,
    pub module: &'m Module,
    pub function: FunctionId,
    pub body: &'w Body,
    /// By instruction.
    values: &'w mut Vec<Operand>,
    pub edges: Edges,
    /// The file, line and column of the `OpLine` in force.
    line: Option<[u32; 3]>,
}

pub type Ids = SmallVec<Id, 8>;

impl<'w, 'm> BodyWriter<'w, 'm> {
    /// `values` is only room to work in.
    pub fn write(
        out: &'w mut Writer<'m>,
        function: FunctionId,
        body: &'w Body,
        params: &[Operand],
        values: &'w mut Vec<Operand>,
    ) {
        values.clear();
        values.resize(body.insts.len(), Operand::NONE);
        body.params.iter().zip(params).for_each(|(param, &operand)| values[param.index()] = operand);
        let edges = Edges::new(out, body);
        let mut writer = BodyWriter { module: out.module, out, function, body, values, edges, line: None };
        for &block in &body.order {
            writer.write_block(block);
        }
        writer.complete_phis();
    }

    fn write_block(&mut self, block: Block) {
        let (body, label) = (self.body, self.edges.label(block));
        self.start_block(label);
        self.out.name(label, body.blocks[block].name);
        let is_variable = |id: &InstId| matches!(body[*id].inst, Inst::Alloca { .. });
        let insts = body.blocks[block].insts.iter().copied();
        if block == body.entry() {
            let count = insts.clone().filter(is_variable).map(|id| self.write_instruction(block, id)).count();
            self.out.within(limits::PRIVATE_VARIABLES, count);
            insts.filter(|id| !is_variable(id)).for_each(|id| self.write_instruction(block, id));
        } else {
            insts.for_each(|id| self.write_instruction(block, id));
        }
    }

    pub fn start_block(&mut self, label: Id) {
        self.out.code.push(op::Label, &[label]);
        (self.edges.current, self.line) = (label, None);
    }

    fn write_instruction(&mut self, block: Block, id: InstId) {
        let data = &self.body[id];
        self.out.place = data.place;
        if self.out.options.source_lines && !matches!(data.inst, Inst::Phi { .. } | Inst::Alloca { .. }) {
            self.write_line(data.notes);
        }
        let first_new = self.out.next_id;
        let result = self.instruction(block, id, data);
        self.values[id.index()] = result;
        if result.id >= first_new {
            self.out.name(result.id, data.name);
        }
    }

    #[inline]
    fn instruction(&mut self, block: Block, id: InstId, data: &InstData) -> Operand {
        let (body, ty) = (self.body, data.ty);
        match data.inst {
            Inst::Binary { op, left, right } => self.binary(op, left, right, data),
            Inst::Negate { value } => self.simple(op::FNegate, ty, &[value]),
            Inst::IntCompare { predicate, left, right } => self.int_compare(predicate, left, right, ty),
            Inst::FloatCompare { predicate, left, right } => self.float_compare(predicate, left, right, ty),
            Inst::Cast { op, value } => self.cast(id, op, value),
            Inst::Select { condition, if_true, if_false } => self.select(id, condition, [if_true, if_false]),
            Inst::Phi { incoming } => self.phi(id, incoming),

            Inst::Extract { aggregate, path } => self.extract(aggregate, &body[path]),
            Inst::Insert { aggregate, value, path } => self.insert(aggregate, value, &body[path], ty),
            Inst::Construct { members } => self.construct(&body[members], ty),
            Inst::ExtractLane { vector, index } => match self.constant_lane(vector, index) {
                Some(lane) => self.extract(vector, &[lane]),
                None => self.simple(op::VectorExtractDynamic, ty, &[vector, index]),
            },
            Inst::InsertLane { vector, value, index } => match self.constant_lane(vector, index) {
                Some(lane) => self.insert(vector, value, &[lane], ty),
                None => self.simple(op::VectorInsertDynamic, ty, &[vector, value, index]),
            },
            Inst::Shuffle { left, right, mask } => {
                let sources = [self.id(left), self.id(right)];
                self.out.emit_joined(op::VectorShuffle, ty, sources, &body[mask])
            }

            Inst::Alloca { allocated, count: None, align } if block == body.entry() => {
                self.variable(id, allocated, align)
            }
            Inst::Gep { source, base, indices } => self.access_chain(source, base, &body[indices], data.hints),
            Inst::Load { pointer, access } => self.load(id, pointer, access),
            Inst::Store { pointer, value, access } => self.store(pointer, value, access),
            Inst::Copy { to, from, size, to_align, from_align, volatile, may_overlap: false } => {
                self.copy([to, from, size], Access { volatile, ..Access::plain(to_align.min(from_align)) })
            }
            Inst::AtomicUpdate { op, pointer, value, access } => self.atomic_update(op, pointer, value, access),
            Inst::CompareExchange { pointer, expected, new, access, failure, .. } => {
                self.compare_exchange(pointer, [expected, new], access, failure, ty)
            }
            Inst::Fence { atomic, memories } => self.fence(atomic, memories),
            Inst::Lifetime { .. } | Inst::Debug { .. } => Operand::NONE,

            Inst::Call { callee, args } => self.call(callee, &body[args]),
            Inst::Builtin { builtin, args } => self.builtin(builtin, &body[args], ty),
            inst if inst.is_terminator() => {
                self.terminator(block, inst);
                Operand::NONE
            }
            inst => self.refuse(inst.name()),
        }
    }

    /// Refuses a construct that the passes should have removed.
    #[cold]
    pub fn refuse(&mut self, construct: &str) -> Operand {
        self.out.refuse(unsupported!("SPIR-V has no form for this `{construct}`"))
    }

    #[inline(always)]
    pub fn operand(&mut self, value: Value) -> Operand {
        match value.as_inst().map(|id| self.values[id.index()]) {
            Some(operand) if operand.id != 0 => operand,
            _ => self.constant(value),
        }
    }

    fn constant(&mut self, value: Value) -> Operand {
        let Some(constant) = value.as_const() else {
            return self.out.refuse(invalid!("a block stands before one that dominates it"));
        };
        if !self.module.constants.is_plain(constant)
            && let Constant::Global(global) = self.module.constants[constant]
        {
            self.out.functions[self.function].variables.push(global);
        }
        self.out.constant(constant)
    }

    #[inline]
    pub fn id(&mut self, value: Value) -> Id {
        self.operand(value).id
    }

    #[inline]
    pub fn ids(&mut self, values: &[Value]) -> Ids {
        let mut ids = Ids::new();
        values.iter().for_each(|&value| ids.push(self.id(value)));
        ids
    }

    /// The value as a `ty`, which differs from its type at most in the pointee.
    #[inline]
    pub fn id_as(&mut self, value: Value, ty: Type) -> Id {
        if self.out.pointer_parts(ty).is_none() {
            return self.id(value);
        }
        value.as_const().and_then(|constant| self.out.blank_pointer(constant, ty)).unwrap_or_else(|| {
            let operand = self.operand(value);
            self.repoint(operand, ty)
        })
    }

    #[inline]
    pub fn repoint(&mut self, pointer: Operand, ty: Type) -> Id {
        if self.out.same_type(pointer.ty, ty) { pointer.id } else { self.out.emit(op::Bitcast, ty, &[pointer.id]).id }
    }

    /// A pointer, as one to `pointee`.
    #[inline]
    pub fn pointing_to(&mut self, pointer: Value, pointee: Type) -> Id {
        let ty = self.out.with_pointee(self.ty(pointer), pointee);
        self.id_as(pointer, ty)
    }

    #[inline]
    pub fn ty(&self, value: Value) -> Type {
        self.module.type_of(self.body, value)
    }

    /// The type for an instruction's result where the writer may choose the pointee.
    #[inline]
    pub fn chosen_type(&mut self, id: InstId) -> Type {
        self.out.with_pointee(self.body[id].ty, self.out.pointees.of(self.function, id.into()))
    }

    /// An instruction whose operands need no cast.
    #[inline]
    pub fn simple(&mut self, opcode: u16, ty: Type, values: &[Value]) -> Operand {
        let operands = self.ids(values);
        self.out.emit(opcode, ty, &operands)
    }

    /// An instruction that gives no value.
    #[inline]
    pub fn effect(&mut self, opcode: u16, operands: &[u32]) -> Operand {
        self.out.code.push(opcode, operands);
        Operand::NONE
    }

    fn call(&mut self, callee: FunctionId, args: &[Value]) -> Operand {
        self.out.functions[callee].is_called = true;
        self.out.functions[self.function].callees.push(callee);
        let mut operands = Ids::from([self.out.functions[callee].id]);
        for (index, &arg) in args.iter().enumerate().take(self.module.functions[callee].params.len()) {
            let ty = self.out.param_type(callee, index);
            operands.push(self.id_as(arg, ty));
        }
        let ty = self.out.result_type(callee);
        self.out.emit(op::FunctionCall, ty, &operands)
    }

    fn write_line(&mut self, notes: Notes) {
        let line = self.module.notes[notes].iter().find_map(|note| match *note {
            Note::Source { file, line, column } => Some([self.file(file), line, column]),
            _ => None,
        });
        match line {
            _ if line == self.line => {}
            Some(operands) => self.out.code.push(op::Line, &operands),
            None => self.out.code.push(op::NoLine, &[]),
        }
        self.line = line;
    }

    fn file(&mut self, file: Symbol) -> Id {
        if let Some(&known) = self.out.files.get(&file) {
            return known;
        }
        let (id, name) = (self.out.new_id(), &self.module.strings[file]);
        self.out.strings.push_with_string(op::String, &[id], if section::is_string(name) { name } else { "" }, &[]);
        self.out.files.insert(file, id);
        id
    }
}
