//! Decides which values share a C variable, and where each variable is declared.
//!
//! A variable is declared where it is first set. If it is still needed after the braces round that place, it is
//! declared ahead of the outermost construct that it outlives.

use super::plan::{PhiCopy, Plan, Role, updated};
use super::shape::{Shape, Step};
use planish_ir::analysis::Loops;
use planish_ir::*;

/// Positions count the statements in the order of the text, from 1.
#[derive(Clone, Copy)]
struct Life {
    /// The value whose variable holds this one.
    home: InstId,
    block: Option<Block>,
    first_set: u32,
    scope: u32,
    last_read: u32,
    last_set: u32,
}

#[derive(Clone, Copy)]
struct Scope {
    parent: u32,
    /// The step that starts the construct.
    head: u32,
    end: u32,
}

pub struct Variables {
    lives: Vec<Life>,
    /// The variables to declare ahead of a step, sorted by it.
    pub ahead: Vec<(u32, InstId)>,
}

struct Survey<'a> {
    body: &'a Body,
    plan: &'a Plan<'a>,
    lives: Vec<Life>,
    scopes: Vec<Scope>,
    scope: u32,
    position: u32,
}

impl Variables {
    /// `at_top` leaves no declaration inside braces.
    pub fn new(module: &Module, body: &Body, plan: &Plan, shape: &Shape, at_top: bool) -> Variables {
        let life = |home| Life { home, block: None, first_set: 0, scope: 0, last_read: 0, last_set: 0 };
        let scopes = vec![Scope { parent: 0, head: 0, end: u32::MAX }];
        let mut survey =
            Survey { body, plan, lives: body.insts.keys().map(life).collect(), scopes, scope: 0, position: 0 };
        for (index, &step) in shape.steps.iter().enumerate() {
            survey.step(module, index as u32, step);
        }
        if !plan.copies.is_empty() {
            let cfg = body.cfg();
            plan.copies.iter().for_each(|copy| survey.share_with_phi(cfg.loops(), copy));
        }
        let mut ahead: Vec<_> = survey
            .lives
            .iter()
            .enumerate()
            .filter(|(index, life)| life.home.index() == *index)
            .filter_map(|(_, life)| match survey.outlived(life) {
                head if at_top && life.scope != 0 && (head.is_some() || life.last_read > 0) => Some((0, life.home)),
                head => Some((head?, life.home)),
            })
            .collect();
        ahead.sort_unstable();
        Variables { lives: survey.lives, ahead }
    }

    /// The value whose variable holds this one.
    #[inline]
    pub fn home(&self, id: InstId) -> InstId {
        self.lives[id.index()].home
    }
}

impl Survey<'_> {
    fn step(&mut self, module: &Module, index: u32, step: Step) {
        let (body, plan) = (self.body, self.plan);
        self.position += 1;
        let mut head = index;
        if matches!(step, Step::Else | Step::ElseIf(_) | Step::End) {
            let closed = &mut self.scopes[self.scope as usize];
            (closed.end, head, self.scope) = (self.position, closed.head, closed.parent);
            self.position += 1;
        }
        match step {
            Step::Code(block) => plan.statements(block).for_each(|id| self.statement(module, block, id)),
            Step::Copies { from, to } => {
                for copy in plan.copies_on(from, to) {
                    self.read(copy.value);
                    self.set(copy.phi, None);
                }
            }
            Step::If(test) | Step::ElseIf(test) | Step::While(test) => self.read_operands(body.terminator(test.block)),
            Step::Switch(block) | Step::Return(block) => self.read_operands(body.terminator(block)),
            _ => {}
        }
        // Nothing can be declared between a `switch` and its cases.
        if let Step::Case { .. } = step {
            head = self.scopes[self.scope as usize].head;
        }
        if matches!(
            step,
            Step::If(_)
                | Step::ElseIf(_)
                | Step::Else
                | Step::Loop
                | Step::While(_)
                | Step::Switch(_)
                | Step::Case { .. }
        ) {
            self.scopes.push(Scope { parent: self.scope, head, end: u32::MAX });
            self.scope = self.scopes.len() as u32 - 1;
        }
    }

    fn statement(&mut self, module: &Module, block: Block, id: InstId) {
        self.position += 1;
        self.read_operands(id);
        self.set(id, Some(block));
        // An insert changes in place what nothing else needs.
        let whole = updated(module, self.body, self.body[id].inst).and_then(Value::as_inst);
        if let Some(whole) =
            whole.filter(|&whole| self.plan.is_used_once(whole) && self.lives[whole.index()].block == Some(block))
        {
            let home = self.lives[whole.index()].home;
            self.lives[id.index()].home = home;
            self.lives[home.index()].last_set = self.position;
        }
    }

    fn read_operands(&mut self, id: InstId) {
        self.body.for_each_operand(id, |operand| self.read(operand));
    }

    fn read(&mut self, value: Value) {
        self.plan.for_each_read(value, &mut |id| {
            let home = self.lives[id.index()].home;
            self.lives[home.index()].last_read = self.position;
        });
    }

    fn set(&mut self, id: InstId, block: Option<Block>) {
        let life = &mut self.lives[id.index()];
        if life.first_set == 0 {
            (life.first_set, life.scope, life.block) = (self.position, self.scope, block);
        }
        life.last_set = self.position;
    }

    /// A loop's next value goes straight into the phi's variable if the text reads the old one no later.
    /// Only the loop's own back edges lead from there to earlier text that does.
    fn share_with_phi(&mut self, loops: &Loops, copy: &PhiCopy) {
        let Some(id) = copy.value.as_inst().filter(|&id| self.plan.role(id) == Role::Statement) else { return };
        let (next, phi) = (self.lives[id.index()], &mut self.lives[copy.phi.index()]);
        let is_in_loop = next.block.is_some_and(|block| loops.innermost(block) == Some(copy.to));
        if is_in_loop
            && next.home == id
            && next.last_set == next.first_set
            && phi.last_read <= next.first_set
            && self.plan.is_expression(id)
        {
            phi.last_read = next.last_read;
            self.lives[id.index()].home = copy.phi;
        }
    }

    /// The head of the outermost construct that the variable is set in and needed after.
    fn outlived(&self, life: &Life) -> Option<u32> {
        let (mut scope, mut head) = (self.scopes[life.scope as usize], None);
        while scope.end < life.last_read.max(life.last_set) {
            (head, scope) = (Some(scope.head), self.scopes[scope.parent as usize]);
        }
        head
    }
}
