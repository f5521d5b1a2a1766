//! Prints a function's steps, and the statements of its blocks.

use super::Printer;
use super::form::{Form, Level, Want};
use super::shape::{Label, Shape, Step, Test};
use crate::number::Spelling;
use crate::text::Quoted;
use planish_ir::*;

impl Printer<'_, '_> {
    pub(super) fn steps(&mut self, shape: &Shape) {
        let mut ahead = self.variables.ahead.iter().peekable();
        // Where the text of the last `if` ends, while nothing follows it.
        let mut open_if = None;
        let mut steps = shape.steps.iter().zip(0..).peekable();
        while let Some((&step, index)) = steps.next() {
            while let Some(&(_, id)) = ahead.next_if(|&&(head, _)| head == index) {
                let name = self.name_value(id);
                self.unit.place = self.body[id].place;
                self.indent();
                self.declare(id, name);
                self.out.push_str(";\n");
            }
            let is_jump = matches!(step, Step::Goto(_) | Step::Break | Step::Continue | Step::Return(_));
            if is_jump && open_if == Some(self.out.len()) && steps.next_if(|(next, _)| **next == Step::End).is_some() {
                // A guard takes one line.
                self.out.truncate(self.out.len() - "{\n".len());
                self.depth -= 1;
                self.jump(step);
            } else if is_jump {
                let start = self.out.len();
                self.indent();
                self.jump(step);
                if steps.peek().is_none() && self.out[start..].trim() == "return;" {
                    self.out.truncate(start);
                }
            } else {
                self.step(shape, step);
                open_if = if matches!(step, Step::If(_)) { Some(self.out.len()) } else { open_if };
            }
        }
    }

    fn step(&mut self, shape: &Shape, step: Step) {
        match step {
            Step::Code(block) => self.plan.statements(block).for_each(|id| self.statement(id)),
            Step::Copies { from, to } => self.copies(from, to),
            Step::If(test) => self.open_test("if (", test),
            Step::While(test) => self.open_test("while (", test),
            Step::ElseIf(test) => {
                self.depth -= 1;
                self.open_test("} else if (", test);
            }
            Step::Else => {
                self.depth -= 1;
                self.open("} else");
            }
            Step::Loop => self.open("for (;;)"),
            Step::Switch(block) => {
                let Inst::Switch { value, .. } = self.start_terminator(block) else {
                    unreachable!("the step is a switch's")
                };
                self.out.push_str("switch (");
                self.unit.number(self.type_of(value));
                self.value(value, Want::EXACT);
                self.out.push_str(") {\n");
                self.depth += 1;
            }
            Step::Case { first, end } => self.case(&shape.cases[first as usize..end as usize]),
            Step::End => {
                self.depth -= 1;
                self.indent();
                self.out.push_str("}\n");
            }
            Step::Label(label) => {
                self.depth -= 1;
                self.indent();
                self.label(label);
                self.out.push_str(":;\n");
                self.depth += 1;
            }
            Step::Goto(_) | Step::Break | Step::Continue | Step::Return(_) | Step::Nothing => {}
        }
    }

    fn open(&mut self, head: &str) {
        self.indent();
        put!(self.out, head, " {\n");
        self.depth += 1;
    }

    fn open_test(&mut self, head: &str, test: Test) {
        let Inst::Branch { condition, .. } = self.start_terminator(test.block) else {
            unreachable!("a test is a branch's")
        };
        self.out.push_str(head);
        self.condition(condition, test.negated);
        self.out.push_str(") {\n");
        self.depth += 1;
    }

    fn start_terminator(&mut self, block: Block) -> Inst {
        let id = self.body.terminator(block);
        self.start_statement(id);
        self.body[id].inst
    }

    fn case(&mut self, labels: &[Option<Const>]) {
        for (index, &label) in labels.iter().enumerate() {
            self.indent();
            match label {
                Some(constant) => {
                    let number = self.unit.number(self.module.constants.ty(constant));
                    self.out.push_str("case ");
                    self.unit.number_constant(&mut self.out, constant, number, Spelling::Converted);
                }
                None => self.out.push_str("default"),
            }
            self.out.push_str(if index + 1 == labels.len() { ": {\n" } else { ":\n" });
        }
        self.depth += 1;
    }

    fn jump(&mut self, step: Step) {
        match step {
            Step::Return(block) => {
                let terminator = &self.body[self.body.terminator(block)];
                self.unit.place = terminator.place;
                return self.leave(terminator.inst);
            }
            Step::Goto(label) => {
                self.out.push_str("goto ");
                self.label(label);
            }
            _ => self.out.push_str(if step == Step::Break { "break" } else { "continue" }),
        }
        self.out.push_str(";\n");
    }

    fn label(&mut self, label: Label) {
        let name = self.labels.get(&label).copied().unwrap_or_else(|| {
            let (Label::Start(block) | Label::Repeat(block)) = label;
            let given = &self.module.strings[self.body.blocks[block].name];
            let name = match label {
                Label::Start(_) => self.new_name(given, "label"),
                Label::Repeat(_) => self.new_name(&format!("next.{given}"), ""),
            };
            self.labels.insert(label, name);
            name
        });
        self.put_name(name);
    }

    pub(super) fn source_line(&mut self, notes: Notes) {
        if !self.unit.options.source_lines {
            return;
        }
        for note in &self.module.notes[notes] {
            if let &Note::Source { file, line: line @ 1..=0x7fff_ffff, .. } = note {
                put!(self.out, "#line ", line, ' ', Quoted(self.module.strings[file].as_bytes()), '\n');
            }
        }
    }

    fn start_statement(&mut self, id: InstId) {
        self.unit.place = self.body[id].place;
        self.source_line(self.body[id].notes);
        self.indent();
    }

    fn statement(&mut self, id: InstId) {
        self.start_statement(id);
        match self.body[id].inst {
            Inst::Load { access: Access { atomic: Some(_), .. }, .. }
            | Inst::Store { access: Access { atomic: Some(_), .. }, .. }
            | Inst::AtomicUpdate { .. }
            | Inst::CompareExchange { .. } => self.atomic(id),
            Inst::Fence { atomic, memories } => self.fence(atomic, memories),
            Inst::Store { pointer, value, access } => self.store(pointer, value, access),
            Inst::Copy { to, from, size, to_align, from_align, volatile, may_overlap: false }
                if self.module.as_bits(size) > Some(0) =>
            {
                self.copy_bytes(to, from, self.module.as_bits(size).unwrap_or(1), to_align.min(from_align), volatile);
            }
            Inst::Insert { .. } | Inst::InsertLane { .. } if !self.plan.is_expression(id) => self.update(id),
            _ => self.result(id, |printer| printer.expression(id)),
        }
        self.out.push_str(";\n");
    }

    /// Turns `x = x + y`, whose right side is `inst` and starts at `start`, into `x += y`.
    pub(super) fn shorten_assignment(&mut self, start: usize, target: InstId, inst: Inst) {
        let Inst::Binary { left, .. } = inst else { return };
        if left.as_inst().is_none_or(|left| self.variables.home(left) != target) || self.body[target].ty == Type::BOOL {
            return;
        }
        let name = self.value_names[target.index()].of(&self.name_text);
        let rest = self.out[start..].strip_prefix(name).and_then(|rest| rest.strip_prefix(' '));
        if let Some(symbol_len) = rest.and_then(|rest| rest.find(' ')) {
            self.out.insert(start + name.len() + 1 + symbol_len, '=');
            self.out.drain(start - "= ".len()..start + name.len() + 1);
        }
    }

    /// Assigns what `print` prints to the instruction's variable, if the result is used.
    pub fn result(&mut self, id: InstId, print: impl FnOnce(&mut Self) -> Form) {
        let (ty, is_used) = (self.body[id].ty, self.plan.is_used(id));
        if is_used {
            self.assign(id);
        }
        let start = self.out.len();
        let form = print(self);
        if is_used {
            let pointee =
                if self.module.types.space(ty).is_some() { self.pointee(self.variables.home(id).into()) } else { ty };
            self.adapt_for_assignment(start, form, ty, pointee);
            self.shorten_assignment(start, self.variables.home(id), self.body[id].inst);
        } else if ty != Type::VOID
            && !matches!(
                self.body[id].inst,
                Inst::Call { .. } | Inst::Builtin { builtin: Builtin::Std(Std::Printf), .. }
            )
        {
            self.wrap(start, form, Level::Unary);
            self.out.insert_str(start, "(void)");
        }
    }
}
