//! Turns a reducible flow graph into loops, `if`s and `switch`es, as a flat list of steps.
//!
//! A block with one way in stands in the arm that leads to it. Any other follows the construct of its immediate
//! dominator, and one that leaves loops follows the outermost of them, in reverse postorder. So a jump is a fall
//! to the next block, a `break`, a `continue`, or a forward `goto` that enters no braces.

use super::plan::Plan;
use planish_ir::analysis::Cfg;
use planish_ir::*;

/// Loops nested deeper than this are a label and a backward `goto`.
const DEEPEST_LOOP: u32 = 32;
/// From this depth on the largest arm follows its construct, so that depth grows only with the logarithm of size.
const DEEPEST_ARM: u32 = 16;

/// The condition of the branch that ends `block`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Test {
    pub block: Block,
    pub negated: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// The statements of a block, short of its terminator.
    Code(Block),
    /// What the phis get on an edge.
    Copies {
        from: Block,
        to: Block,
    },
    If(Test),
    ElseIf(Test),
    Else,
    Loop,
    While(Test),
    Switch(Block),
    /// The labels `Shape::cases[first..end]`, and braces.
    Case {
        first: u32,
        end: u32,
    },
    /// Closes an `if` with its `else`s, a loop, a `switch` or a case.
    End,
    Label(Label),
    Goto(Label),
    Break,
    Continue,
    /// The `ret` or `unreachable` that ends a block.
    Return(Block),
    Nothing,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Label {
    Start(Block),
    /// The end of the body of the loop with this header.
    Repeat(Block),
}

#[derive(Default)]
pub struct Shape {
    pub steps: Vec<Step>,
    /// `None` is `default`.
    pub cases: Vec<Option<Const>>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// The header of the innermost loop that is printed as one; for such a header, itself.
    own_loop: Option<Block>,
    /// The same, but for a header the loop round its own.
    outer_loop: Option<Block>,
    loop_depth: u32,
    /// How many blocks it dominates, itself aside.
    dominated: u32,
    is_in_arm: bool,
    is_open_loop: bool,
    is_labelled: bool,
    is_repeated: bool,
    /// The last of the blocks that follow its construct, and of those that follow its loop.
    last_follower: Option<Block>,
    last_exit: Option<Block>,
    /// The one before it in such a list.
    previous: Option<Block>,
}

/// Where control goes from inside a construct.
#[derive(Clone, Copy, Default)]
struct Context {
    on_fall: Option<Block>,
    on_break: Option<Block>,
    on_continue: Option<Block>,
    depth: u32,
}

impl Context {
    fn nested(self) -> Context {
        Context { depth: self.depth + 1, ..self }
    }
}

struct Shaper<'a> {
    body: &'a Body,
    plan: &'a Plan<'a>,
    nodes: SecondaryMap<Block, Node>,
    /// The blocks still to come in the open sequences, the next one last.
    pending: Vec<Block>,
    shape: Shape,
    /// False only where control surely cannot reach the next step.
    may_fall: bool,
    /// The positions of the first and last step of the `if` that ended last.
    last_if: (usize, usize),
}

impl Shape {
    pub fn new(body: &Body, plan: &Plan) -> Result<Shape> {
        let (nodes, shape) = (SecondaryMap::with_capacity(body.blocks.len()), Shape::default());
        let mut shaper =
            Shaper { body, plan, nodes, pending: vec![body.entry()], shape, may_fall: true, last_if: (0, 0) };
        if body.order.len() > 1 {
            shaper.place_blocks()?;
        }
        shaper.sequence(0, Context::default());
        Ok(shaper.shape)
    }

    /// Whether a loop holds a jump other than `break`.
    pub fn jumps_within_loop(&self) -> bool {
        let mut depth = 0;
        self.steps.iter().any(|step| {
            match step {
                Step::Loop | Step::While(_) => depth += 1,
                Step::If(_) | Step::Switch(_) | Step::Case { .. } if depth > 0 => depth += 1,
                Step::End if depth > 0 => depth -= 1,
                _ => {}
            }
            depth > 0 && matches!(step, Step::Goto(_) | Step::Continue | Step::Return(_))
        })
    }
}

/// No run takes an edge to such a block, so the edge is left out. A `return` in its place could make a driver
/// believe that some work-items skip a barrier.
fn is_dead_end(body: &Body, block: Block) -> bool {
    body[body.blocks[block].insts[0]].inst == Inst::Unreachable
}

impl Shaper<'_> {
    fn place_blocks(&mut self) -> Result<()> {
        let cfg = self.body.cfg();
        let dominators = cfg.dominators();
        let loops = cfg.loops();
        if !loops.is_reducible() {
            return Err(unsupported!("OpenCL C cannot express a loop with several entries"));
        }
        let dominated = cfg.reverse_postorder().iter().filter_map(|&block| Some((block, dominators.immediate(block)?)));
        for (block, dominator) in dominated.clone().rev() {
            self.nodes[dominator].dominated += self.nodes[block].dominated + 1;
        }
        for (block, _) in dominated.clone() {
            let is_header = loops.is_header(block);
            let around = if is_header { loops.parent(block) } else { loops.innermost(block) };
            let outer = around.map(|header| self.nodes[header]).unwrap_or_default();
            let is_loop = is_header && outer.loop_depth < DEEPEST_LOOP;
            let node = &mut self.nodes[block];
            (node.outer_loop, node.own_loop) = (outer.own_loop, if is_loop { Some(block) } else { outer.own_loop });
            (node.loop_depth, node.is_labelled) = (outer.loop_depth + u32::from(is_loop), is_header && !is_loop);
        }
        let body = self.body;
        for (block, dominator) in dominated.filter(|&(block, _)| !is_dead_end(body, block)) {
            self.place(&cfg, block, dominator);
        }
        Ok(())
    }

    fn place(&mut self, cfg: &Cfg, block: Block, dominator: Block) {
        let node = self.nodes[block];
        let has_one_entry =
            cfg.predecessors(block).get(1).is_none_or(|&second| cfg.position(second) >= cfg.position(block));
        let (mut left, mut around) = (None, self.nodes[dominator].own_loop);
        while let Some(header) = around.filter(|_| around != node.outer_loop) {
            (left, around) = (Some(header), self.nodes[header].outer_loop);
        }
        let is_side_exit =
            |header| node.dominated == 0 && node.own_loop != Some(block) && self.main_test(cfg, header) != dominator;
        if has_one_entry && left.is_none_or(is_side_exit) {
            self.nodes[block].is_in_arm = true;
        } else {
            self.nodes[block].previous = match left {
                Some(header) => self.nodes[header].last_exit.replace(block),
                None => self.nodes[dominator].last_follower.replace(block),
            };
        }
    }

    /// The block whose branch most likely stood for the loop's own condition.
    fn main_test(&self, cfg: &Cfg, header: Block) -> Block {
        let latch = *cfg.predecessors(header).last().expect("a loop has a latch");
        let leaves = |next: Block| next != header && self.nodes[next].outer_loop != Some(header);
        if self.body.successors(latch).take(2).any(leaves) { latch } else { header }
    }

    fn push(&mut self, step: Step) {
        self.may_fall = !matches!(step, Step::Goto(_) | Step::Break | Step::Continue | Step::Return(_));
        self.shape.steps.push(step);
    }

    fn schedule(&mut self, mut last: Option<Block>) {
        while let Some(block) = last {
            self.pending.push(block);
            last = self.nodes[block].previous;
        }
    }

    /// Lays out the pending blocks from `base` on.
    fn sequence(&mut self, base: usize, context: Context) {
        while self.pending.len() > base {
            let block = self.pending.pop().expect("it is longer than the base");
            if self.nodes[block].is_labelled {
                self.push(Step::Label(Label::Start(block)));
            }
            if self.nodes[block].own_loop == Some(block) {
                self.schedule(self.nodes[block].last_exit);
                self.whole_loop(block, self.ahead(base, context));
            } else if self.may_fall || !self.only_returns(block) {
                self.block(block, base, context);
            }
        }
    }

    /// The context of the construct that comes next in a sequence.
    fn ahead(&self, base: usize, context: Context) -> Context {
        Context { on_fall: self.pending[base..].last().copied().or(context.on_fall), ..context }
    }

    fn whole_loop(&mut self, header: Block, context: Context) {
        let inside =
            Context { on_fall: Some(header), on_continue: Some(header), on_break: context.on_fall, ..context.nested() };
        let (start, base) = (self.shape.steps.len(), self.pending.len());
        self.push(Step::Loop);
        self.nodes[header].is_open_loop = true;
        self.block(header, base, inside);
        self.sequence(base, inside);
        if self.nodes[header].is_repeated {
            self.push(Step::Label(Label::Repeat(header)));
        }
        self.push(Step::End);
        if let [steps @ .., _] = &mut self.shape.steps[start..]
            && let Some(steps @ &mut [_, Step::If(test), Step::Break, Step::End]) = steps.first_chunk_mut()
        {
            *steps =
                [Step::While(Test { negated: !test.negated, ..test }), Step::Nothing, Step::Nothing, Step::Nothing];
        }
    }

    fn block(&mut self, block: Block, base: usize, context: Context) {
        let body = self.body;
        self.schedule(self.nodes[block].last_follower);
        if self.plan.statements(block).next().is_some() {
            self.push(Step::Code(block));
        }
        if context.depth >= DEEPEST_ARM {
            let arms = body.successors(block).filter(|&next| self.is_arm(next) && self.nodes[next].dominated > 0);
            if let Some(largest) = arms.max_by_key(|&next| self.nodes[next].dominated) {
                self.nodes[largest].is_in_arm = false;
                self.pending.push(largest);
            }
        }
        let context = self.ahead(base, context);
        match body[body.terminator(block)].inst {
            Inst::Branch { if_true, if_false, .. } if is_dead_end(body, if_true) => self.edge(block, if_false, context),
            Inst::Branch { if_true, if_false, .. } if if_true != if_false && !is_dead_end(body, if_false) => {
                self.branch(block, [if_true, if_false], context)
            }
            Inst::Jump { target } | Inst::Branch { if_true: target, .. } => self.edge(block, target, context),
            Inst::Switch { default, cases, .. } => self.switch(block, default, &body[cases], context),
            _ => self.push(Step::Return(block)),
        }
    }

    fn only_returns(&self, block: Block) -> bool {
        matches!(self.body[self.body.blocks[block].insts[0]].inst, Inst::Return { value: None })
    }

    /// Whether an edge to the block leads into the block's own code. The first such edge clears the mark.
    fn is_arm(&self, block: Block) -> bool {
        self.nodes[block].is_in_arm
    }

    /// Takes an edge as the last thing in a construct's sequence.
    fn edge(&mut self, from: Block, to: Block, context: Context) {
        if !self.plan.copies_on(from, to).is_empty() {
            self.push(Step::Copies { from, to });
        }
        let step = match Some(to) {
            _ if std::mem::take(&mut self.nodes[to].is_in_arm) => return self.pending.push(to),
            to if to == context.on_fall => return,
            to if to == context.on_break => Step::Break,
            to if to == context.on_continue => Step::Continue,
            _ if self.only_returns(to) || is_dead_end(self.body, to) => Step::Return(to),
            _ if self.nodes[to].is_open_loop => {
                self.nodes[to].is_repeated = true;
                Step::Goto(Label::Repeat(to))
            }
            _ => {
                self.nodes[to].is_labelled = true;
                Step::Goto(Label::Start(to))
            }
        };
        self.push(step);
    }

    fn arm(&mut self, from: Block, to: Block, context: Context) {
        let base = self.pending.len();
        self.edge(from, to, context.nested());
        self.sequence(base, context.nested());
    }

    fn is_empty_arm(&self, from: Block, to: Block, context: Context) -> bool {
        Some(to) == context.on_fall && self.plan.copies_on(from, to).is_empty()
    }

    /// The arm with the lower rank goes into the `if`, so that early exits read as guards.
    fn rank(&self, from: Block, to: Block, context: Context) -> u32 {
        let falls = |block: Block| Some(block) == context.on_fall;
        match self.is_arm(to) {
            false if falls(to) => 4 + u32::from(self.is_empty_arm(from, to, context)),
            false => u32::from(Some(to) == context.on_continue),
            true if self.nodes[to].dominated == 0 && !self.body.successors(to).any(falls) => 2,
            true => 3,
        }
    }

    fn branch(&mut self, block: Block, [if_true, if_false]: [Block; 2], context: Context) {
        let negated = self.rank(block, if_false, context) < self.rank(block, if_true, context);
        let (first, second) = if negated { (if_false, if_true) } else { (if_true, if_false) };
        let start = self.shape.steps.len();
        self.push(Step::If(Test { block, negated }));
        self.arm(block, first, context);
        if self.shape.steps.len() == start + 1 && self.may_fall {
            // The arm has nothing to do, so the other takes its place.
            self.shape.steps[start] = Step::If(Test { block, negated: !negated });
            self.arm(block, second, context);
            return self.end_if(start);
        }
        let is_guard = !self.may_fall || self.is_empty_arm(block, second, context);
        if is_guard {
            self.push(Step::End);
        } else {
            let position = self.shape.steps.len();
            self.push(Step::Else);
            self.arm(block, second, context);
            let steps = &mut self.shape.steps;
            match steps.get(position + 1) {
                Some(&Step::If(test)) if self.last_if == (position + 1, steps.len() - 1) => {
                    (steps[position], steps[position + 1]) = (Step::Nothing, Step::ElseIf(test));
                }
                Some(_) => self.push(Step::End),
                None => steps[position] = Step::End,
            }
            self.may_fall = true;
        }
        self.last_if = (start, self.shape.steps.len() - 1);
        if is_guard {
            self.edge(block, second, context);
        }
    }

    /// Ends the `if` at `start`, or takes it back if it is empty.
    fn end_if(&mut self, start: usize) {
        if self.shape.steps.len() == start + 1 {
            self.shape.steps.pop();
        } else {
            self.push(Step::End);
            self.last_if = (start, self.shape.steps.len() - 1);
        }
    }

    fn switch(&mut self, block: Block, default: Block, cases: &[Case], context: Context) {
        let is_live = |target: &Block| !is_dead_end(self.body, *target);
        let default = cases.iter().map(|case| case.target).chain([default]).rfind(is_live).unwrap_or(default);
        let mut labels: Vec<(Block, Option<Const>)> = cases
            .iter()
            .filter(|case| is_live(&case.target))
            .filter(|case| case.target != default)
            .map(|case| (case.target, Some(case.value)))
            .collect();
        labels.sort_by_key(|&(target, _)| target);
        labels.extend((!self.is_empty_arm(block, default, context)).then_some((default, None)));
        self.push(Step::Switch(block));
        for arm in labels.chunk_by(|left, right| left.0 == right.0) {
            let first = self.shape.cases.len() as u32;
            self.shape.cases.extend(arm.iter().map(|&(_, value)| value));
            self.push(Step::Case { first, end: self.shape.cases.len() as u32 });
            let inside = Context { on_break: context.on_fall, ..context };
            self.arm(block, arm[0].0, inside);
            if self.may_fall {
                self.push(Step::Break);
            }
            self.push(Step::End);
        }
        self.push(Step::End);
    }
}
