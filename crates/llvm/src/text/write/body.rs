//! Blocks and instructions.

use super::*;
use crate::attribute::marker;

#[rustfmt::skip]
const HINTS: [(Hints, &str); 15] = [
    (Hints::IN_BOUNDS, "inbounds"), (Hints::NO_UNSIGNED_WRAP, "nuw"), (Hints::NO_SIGNED_WRAP, "nsw"),
    (Hints::EXACT, "exact"), (Hints::DISJOINT, "disjoint"),
    (Hints::SAME_SIGN, "samesign"), (Hints::FAST, "fast"), (Hints::REASSOCIATE, "reassoc"), (Hints::NO_NAN, "nnan"),
    (Hints::NO_INFINITY, "ninf"), (Hints::NO_SIGNED_ZERO, "nsz"), (Hints::RECIPROCAL, "arcp"),
    (Hints::CONTRACT, "contract"), (Hints::APPROXIMATE, "afn"), (Hints::NON_NEGATIVE, "nneg"),
];

impl Writer<'_> {
    pub(super) fn body(&mut self, locals: &Locals) {
        let (body, edges) = (locals.body, export::Edges::new(locals.body));
        for (index, &block) in body.order.iter().enumerate() {
            if index > 0 || !body.blocks[block].name.is_none() {
                self.out.extend([if index > 0 { "\n" } else { "" }, &locals.block(block)[1..], ":\n"]);
            }
            for &id in &body.blocks[block].insts {
                let data = &body[id];
                self.push("  ");
                if data.ty != Type::VOID {
                    self.push(locals.value(id));
                    self.push(" = ");
                }
                let hints = export::legal_hints(&self.module.types, &data.inst, data.ty, data.hints, self.version);
                match data.inst {
                    Inst::Call { callee, args } => self.call(locals, data, hints, Ok(callee), &body[args]),
                    Inst::CallIndirect { callee, args } => self.call(locals, data, hints, Err(callee), &body[args]),
                    Inst::Debug { record, values } => self.debug_record(locals, record, &body[values], data.notes),
                    _ => {
                        self.keyword(body, data);
                        self.hints(&data.inst, hints);
                        self.operands(locals, data, block, &edges);
                    }
                }
                self.attachments(data.notes, ", !");
                self.out.push('\n');
            }
        }
    }

    #[inline]
    fn keyword(&mut self, body: &Body, data: &InstData) {
        match data.inst {
            Inst::Cast { op, value } => self.cast_keyword(op, [self.module.type_of(body, value), data.ty], data.notes),
            inst => self.push(inst.name()),
        }
    }

    #[inline]
    pub(super) fn hints(&mut self, inst: &Inst, mut hints: Hints) {
        for (hint, word) in HINTS {
            if hints.is_empty() {
                return;
            } else if hints.contains(hint) {
                hints -= hint;
                self.word(if hint == Hints::NO_SIGNED_WRAP && matches!(inst, Inst::Gep { .. }) {
                    "nusw"
                } else {
                    word
                });
            }
        }
    }

    #[inline]
    pub(super) fn value(&mut self, locals: &Locals, value: Value) {
        match value.kind() {
            ValueKind::Inst(id) => self.push(locals.value(id)),
            ValueKind::Const(constant) => self.constant(constant),
        }
    }

    /// `lead`, and then the value with its type.
    #[inline]
    pub(super) fn typed(&mut self, lead: &str, locals: &Locals, value: Value) {
        self.push(lead);
        self.ty(self.module.type_of(locals.body, value));
        self.out.push(' ');
        self.value(locals, value);
    }

    fn all_typed<const N: usize>(&mut self, locals: &Locals, values: [Value; N]) {
        self.typed(" ", locals, values[0]);
        values[1..].iter().for_each(|&value| self.typed(", ", locals, value));
    }

    fn pair(&mut self, locals: &Locals, left: Value, right: Value) {
        self.typed(" ", locals, left);
        self.push(", ");
        self.value(locals, right);
    }

    pub(super) fn spaced_type(&mut self, ty: Type) {
        self.out.push(' ');
        self.ty(ty);
    }

    fn word_if(&mut self, condition: bool, word: &str) {
        if condition {
            self.word(word);
        }
    }

    fn operands(&mut self, locals: &Locals, data: &InstData, block: Block, edges: &export::Edges) {
        let body = locals.body;
        match data.inst {
            Inst::Binary { left, right, .. } => self.pair(locals, left, right),
            Inst::IntCompare { predicate, left, right } => {
                self.word(predicate.name());
                self.pair(locals, left, right);
            }
            Inst::FloatCompare { predicate, left, right } => {
                self.word(predicate.name());
                self.pair(locals, left, right);
            }
            Inst::Negate { value } | Inst::Freeze { value } | Inst::Return { value: Some(value) } => {
                self.typed(" ", locals, value);
            }
            Inst::Cast { value, .. } => {
                self.typed(" ", locals, value);
                self.push(" to ");
                self.ty(data.ty);
            }
            Inst::Select { condition, if_true, if_false } => self.all_typed(locals, [condition, if_true, if_false]),
            Inst::Phi { incoming } => {
                self.spaced_type(data.ty);
                self.push(" ");
                self.list(
                    &*edges.entries(self.module, block, &body[incoming], data.notes),
                    |writer, &Incoming { from, value }| {
                        writer.push("[ ");
                        writer.value(locals, value);
                        writer.out.extend([", ", locals.block(from), " ]"]);
                    },
                );
            }
            Inst::Extract { aggregate, path } => {
                self.typed(" ", locals, aggregate);
                self.path(&body[path]);
            }
            Inst::Insert { aggregate, value, path } => {
                self.all_typed(locals, [aggregate, value]);
                self.path(&body[path]);
            }
            Inst::ExtractLane { vector, index } => self.all_typed(locals, [vector, index]),
            Inst::InsertLane { vector, value, index } => self.all_typed(locals, [vector, value, index]),
            Inst::Shuffle { left, right, mask } => {
                self.all_typed(locals, [left, right]);
                self.mask(&body[mask]);
            }
            Inst::Gep { source, base, indices } => {
                self.spaced_type(source);
                [base].iter().chain(&body[indices]).for_each(|&value| self.typed(", ", locals, value));
            }
            _ if data.inst.is_terminator() => self.terminator(locals, data.inst),
            _ => self.memory_operands(locals, data),
        }
    }

    fn path(&mut self, path: &[u32]) {
        for &index in path {
            self.push(", ");
            self.number(index);
        }
    }

    fn mask(&mut self, mask: &[u32]) {
        self.push(", <");
        self.number(mask.len());
        self.push(" x i32> <");
        self.list(mask, |writer, &lane| {
            writer.push("i32 ");
            if lane == ANY_LANE { writer.push("poison") } else { writer.number(lane) }
        });
        self.push(">");
    }

    fn terminator(&mut self, locals: &Locals, inst: Inst) {
        match inst {
            Inst::Jump { target } => self.out.extend([" label ", locals.block(target)]),
            Inst::Branch { condition, if_true, if_false } => {
                self.typed(" ", locals, condition);
                self.out.extend([", label ", locals.block(if_true), ", label ", locals.block(if_false)]);
            }
            Inst::Switch { value, default, cases } => {
                self.typed(" ", locals, value);
                self.out.extend([", label ", locals.block(default), " ["]);
                for case in &locals.body[cases] {
                    self.typed("\n    ", locals, case.value.into());
                    self.out.extend([", label ", locals.block(case.target)]);
                }
                self.push("\n  ]");
            }
            Inst::Return { value: None } => self.push(" void"),
            _ => {}
        }
    }

    fn memory_operands(&mut self, locals: &Locals, data: &InstData) {
        match data.inst {
            Inst::Alloca { allocated, count, align } => {
                let prefixes = export::noted(self.module, data.notes).filter(|note| note.0 == Slot::Prefix);
                prefixes.for_each(|(_, text)| self.word(text));
                self.spaced_type(allocated);
                count.into_iter().for_each(|count| self.typed(", ", locals, count));
                self.stated_align(align, allocated, data.notes);
                if let Some(space) = self.module.types.space(data.ty).filter(|&space| space != Space::PRIVATE) {
                    self.push(",");
                    push_space(&mut self.out, space);
                }
            }
            Inst::Load { pointer, access } => {
                self.word_if(access.atomic.is_some(), "atomic");
                self.word_if(access.volatile, "volatile");
                self.spaced_type(data.ty);
                self.typed(", ", locals, pointer);
                self.access(access, data.ty, data.notes);
            }
            Inst::Store { pointer, value, access } => {
                self.word_if(access.atomic.is_some(), "atomic");
                self.word_if(access.volatile, "volatile");
                self.all_typed(locals, [value, pointer]);
                self.access(access, self.module.type_of(locals.body, value), data.notes);
            }
            Inst::AtomicUpdate { op, pointer, value, access } => {
                self.word_if(access.volatile, "volatile");
                self.word(op.name());
                self.all_typed(locals, [pointer, value]);
                self.access(access, data.ty, data.notes);
            }
            Inst::CompareExchange { pointer, expected, new, access, failure, weak } => {
                self.word_if(weak, "weak");
                self.word_if(access.volatile, "volatile");
                self.all_typed(locals, [pointer, expected, new]);
                access.atomic.into_iter().for_each(|atomic| self.atomic(atomic, data.notes));
                self.word(failure.name());
                self.align(access.align);
            }
            Inst::Fence { atomic, .. } => self.atomic(atomic, data.notes),
            _ => {}
        }
    }

    fn access(&mut self, access: Access, ty: Type, notes: Notes) {
        match access.atomic {
            Some(atomic) => {
                self.atomic(atomic, notes);
                self.align(access.align);
            }
            None => self.stated_align(access.align, ty, notes),
        }
    }

    /// The alignment, unless the input left it to the data layout and it is still that.
    #[inline]
    fn stated_align(&mut self, align: Align, ty: Type, notes: Notes) {
        let is_implicit = notes != Notes::NONE
            && align == self.module.types.align(ty)
            && export::noted(self.module, notes).any(|note| note.1 == marker::IMPLICIT_ALIGN);
        if !is_implicit {
            self.align(align);
        }
    }

    fn atomic(&mut self, atomic: Atomic, notes: Notes) {
        let scope = export::scope_name(self.module, atomic.scope, notes);
        if !scope.is_empty() {
            self.out.extend([" syncscope(\"", scope, "\")"]);
        }
        self.word(atomic.order.name());
    }
}
