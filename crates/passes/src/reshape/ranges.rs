//! Works out which values an index can have, from masks, remainders, guards and loop bounds.

use super::range::Range;
use planish_ir::analysis::Cfg;
use planish_ir::*;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// Values that one question may look at. It bounds both the time and the depth of recursion.
const FUEL: u32 = 400;
const DEPTH: u32 = 12;
/// Guards kept for one value.
const GUARDS: usize = 16;

/// `subject predicate other` holds.
#[derive(Clone, Copy)]
struct Fact {
    subject: Value,
    predicate: IntPredicate,
    other: Value,
}

pub struct Ranges<'m> {
    module: &'m Module,
    body: &'m Body,
    cfg: std::sync::Arc<Cfg>,
    /// For each value, the facts about it that hold in a block and in all that it dominates.
    guards: FxHashMap<Value, Vec<(Block, Fact)>>,
    /// The ranges being tried for the phis under way.
    assumed: Vec<(InstId, Range)>,
    fuel: u32,
}

impl<'m> Ranges<'m> {
    pub fn new(module: &'m Module, body: &'m Body) -> Ranges<'m> {
        let cfg = body.cfg();
        let mut ranges =
            Ranges { module, body, cfg: cfg.clone(), guards: <_>::default(), assumed: Vec::new(), fuel: 0 };
        for &block in cfg.reverse_postorder() {
            let &[from] = cfg.predecessors(block) else { continue };
            for fact in ranges.on_edge(from, block) {
                let known = ranges.guards.entry(fact.subject).or_default();
                known.extend((known.len() < GUARDS).then_some((block, fact)));
            }
        }
        ranges
    }

    /// The signed values that a scalar integer can have in `block`. `None` if it is wider than 64 bits.
    pub fn of(&mut self, value: Value, block: Block) -> Option<Range> {
        self.fuel = FUEL;
        self.width(value).map(|_| self.at(value, block, DEPTH))
    }

    fn width(&self, value: Value) -> Option<u32> {
        match self.module.types.kind(self.module.type_of(self.body, value)) {
            TypeKind::Int(width @ ..=64) => Some(width),
            _ => None,
        }
    }

    /// What the branch from one block to another proves.
    fn on_edge(&self, from: Block, to: Block) -> SmallVec<Fact, 4> {
        let mut facts = SmallVec::new();
        if let Inst::Branch { condition, if_true, if_false } = self.body[self.body.terminator(from)].inst
            && if_true != if_false
        {
            self.gather(condition, to == if_true, 3, &mut facts);
        }
        facts
    }

    fn gather(&self, condition: Value, holds: bool, depth: u32, facts: &mut SmallVec<Fact, 4>) {
        let mut both = |left, right| {
            if let Some(depth) = depth.checked_sub(1) {
                [left, right].into_iter().for_each(|part| self.gather(part, holds, depth, facts));
            }
        };
        match self.body.definition(condition) {
            Some(Inst::Binary { op: BinaryOp::And, left, right }) if holds => both(left, right),
            Some(Inst::Binary { op: BinaryOp::Or, left, right }) if !holds => both(left, right),
            Some(Inst::Select { condition, if_true, if_false }) if holds && self.module.is_zero(if_false) => {
                both(condition, if_true)
            }
            Some(Inst::Select { condition, if_true, if_false })
                if !holds && self.module.as_bits(if_true) == Some(1) =>
            {
                both(condition, if_false)
            }
            Some(Inst::IntCompare { predicate, left, right }) if self.width(left).is_some() => {
                let predicate = if holds { predicate } else { predicate.negated() };
                let sides = [(left, predicate, right), (right, predicate.swapped(), left)];
                let about_variables = sides.into_iter().filter(|side| side.0.as_inst().is_some());
                facts.extend(about_variables.map(|(subject, predicate, other)| Fact { subject, predicate, other }));
            }
            _ => {}
        }
    }

    fn guards_at(&self, value: Value, block: Block) -> SmallVec<Fact, 4> {
        let known = self.guards.get(&value).into_iter().flatten();
        known.filter(|(guarded, _)| self.cfg.dominators().dominates(*guarded, block)).map(|&(_, fact)| fact).collect()
    }

    fn at(&mut self, value: Value, block: Block, depth: u32) -> Range {
        self.given(value, &[], block, depth)
    }

    /// The range of an integer of at most 64 bits in `block`, where `extra` holds too.
    fn given(&mut self, value: Value, extra: &[Fact], block: Block, depth: u32) -> Range {
        let width = self.width(value).unwrap_or(64);
        let (Some(id), Some(depth), Some(fuel)) = (value.as_inst(), depth.checked_sub(1), self.fuel.checked_sub(1))
        else {
            return self.module.as_signed(value).map_or(Range::full(width), |number| Range::single(number.into()));
        };
        self.fuel = fuel;
        let mut range = self.defined(id, width, block, depth).map_or(Range::full(width), |range| range.wrapped(width));
        for fact in self.guards_at(value, block).iter().chain(extra).filter(|fact| fact.subject == value) {
            range = range.given(fact.predicate, self.at(fact.other, block, depth.min(3)));
        }
        range
    }

    /// What the definition alone says, before wrapping.
    fn defined(&mut self, id: InstId, width: u32, block: Block, depth: u32) -> Option<Range> {
        match self.body[id].inst {
            Inst::Binary { op, left, right } => {
                let (right, left) = (self.at(right, block, depth), self.at(left, block, depth));
                let (exact, full) = (binary(op, left, right, width)?, Range::full(width));
                let cannot_wrap = self.body[id].hints.contains(Hints::NO_SIGNED_WRAP);
                Some(if cannot_wrap { exact.within(full.low, full.high) } else { exact })
            }
            Inst::Cast { op: op @ (CastOp::ZExt | CastOp::SExt | CastOp::Trunc), value } => {
                let (from, range) = (self.width(value)?, self.at(value, block, depth));
                Some(if op == CastOp::ZExt { range.unsigned(from) } else { range })
            }
            Inst::Select { condition, if_true, if_false } => {
                let [if_true, if_false] = [(if_true, true), (if_false, false)].map(|(value, holds)| {
                    let mut facts = SmallVec::new();
                    self.gather(condition, holds, 1, &mut facts);
                    self.given(value, &facts, block, depth)
                });
                Some(if_true.union(if_false))
            }
            Inst::Phi { incoming } => match self.assumed.iter().find(|(phi, _)| *phi == id) {
                Some(&(_, range)) => Some(range),
                None => self.phi(id, &self.body[incoming], width, depth),
            },
            Inst::Call { callee, args } => {
                let intrinsics = [("llvm.umin.", Std::UMin), ("llvm.smin.", Std::SMin), ("llvm.smax.", Std::SMax)];
                let (_, op) =
                    intrinsics.into_iter().find(|entry| self.module.function_name(callee).starts_with(entry.0))?;
                self.extreme(op, &self.body[args], block, depth)
            }
            Inst::Builtin { builtin: Builtin::Std(op), args } => self.extreme(op, &self.body[args], block, depth),
            _ => None,
        }
    }

    fn extreme(&mut self, op: Std, args: &[Value], block: Block, depth: u32) -> Option<Range> {
        let predicate = match op {
            Std::UMin => IntPredicate::Ule,
            Std::SMin => IntPredicate::Sle,
            Std::SMax => IntPredicate::Sge,
            _ => return None,
        };
        let [left, right] = args.as_array()?.map(|arg| self.at(arg, block, depth));
        Some(left.given(predicate, right).union(right.given(predicate, left)))
    }

    /// A range is proved if, assuming that the phi lies in it, every incoming value does.
    fn phi(&mut self, phi: InstId, incoming: &[Incoming], width: u32, depth: u32) -> Option<Range> {
        let home = self.home_of(phi, incoming)?;
        let (back, forward): (SmallVec<Incoming, 4>, SmallVec<Incoming, 4>) =
            incoming.iter().partition(|entry| self.cfg.dominators().dominates(home, entry.from));
        let start = self.assuming(phi, Range::full(width), &forward, home, depth)?;
        let Some(later) = self.assuming(phi, Range::full(width), &back, home, depth) else { return Some(start) };
        let loose = start.union(later);
        let proved = self.guesses(phi, start, loose, &back, home, depth).into_iter().find_map(|guess| {
            let reached = start.union(self.assuming(phi, guess, &back, home, depth)?);
            guess.contains(reached).then_some(reached)
        });
        proved.or(Some(loose))
    }

    /// The phi's block, unless it has too many entries to be worth the look.
    fn home_of(&self, phi: InstId, incoming: &[Incoming]) -> Option<Block> {
        let first = incoming.first().filter(|_| incoming.len() <= GUARDS)?;
        let holds_phi = |&block: &Block| self.body.phis(block).take(FUEL as usize).any(|(id, _)| id == phi);
        self.body.successors(first.from).take(GUARDS).find(holds_phi)
    }

    fn assuming(&mut self, phi: InstId, range: Range, entries: &[Incoming], home: Block, depth: u32) -> Option<Range> {
        self.assumed.push((phi, range));
        let each =
            entries.iter().map(|entry| self.given(entry.value, &self.on_edge(entry.from, home), entry.from, depth));
        let reached = each.reduce(Range::union);
        self.assumed.pop();
        reached
    }

    /// Ranges that a counter might keep to, tightest first: from its start toward each bound that it is compared with.
    fn guesses(
        &mut self,
        phi: InstId,
        start: Range,
        loose: Range,
        back: &[Incoming],
        home: Block,
        depth: u32,
    ) -> Vec<Range> {
        let mut guesses = Vec::new();
        let stride = match self.body.definition(back[0].value) {
            Some(Inst::Binary { op: BinaryOp::Add, right, .. }) => self.module.as_signed(right).map(i128::from),
            Some(Inst::Binary { op: BinaryOp::Sub, right, .. }) => {
                self.module.as_signed(right).map(|by| -i128::from(by))
            }
            _ => None,
        };
        if let Some(stride) = stride.filter(|&stride| stride != 0) {
            let line = start.plus(Range::full(64).times(Range::single(stride.signum() * stride.abs().min(1 << 32))));
            self.assumed.push((phi, loose));
            for fact in self.on_edge(back[0].from, home).into_iter().chain(self.guards_at(phi.into(), back[0].from)) {
                let bound = self.at(fact.other, back[0].from, depth.min(3));
                guesses.extend([-stride, 0, stride].map(|slack| match stride > 0 {
                    true => line.within(start.low, bound.high + slack),
                    false => line.within(bound.low + slack, start.high),
                }));
            }
            self.assumed.pop();
        }
        guesses.extend([loose.within(start.low, loose.high), loose.within(loose.low, start.high)]);
        guesses.retain(|guess| loose.low <= guess.low && guess.high <= loose.high);
        guesses
    }
}

/// The exact results, which may lie outside `width` bits.
fn binary(op: BinaryOp, left: Range, right: Range, width: u32) -> Option<Range> {
    let (left_bits, right_bits) = (left.unsigned(width), right.unsigned(width));
    let power = || right.as_single().filter(|count| (0..i128::from(width)).contains(count)).map(|count| 1i128 << count);
    // The number of low bits that are zero in every member.
    let zeros = |range: Range| (range.low | range.step).trailing_zeros().min(width);
    let multiples = |high: i128, zeros: u32| Range::between(0, high >> zeros).times(Range::single(1 << zeros));
    let divided = |range: Range, by: i128| Range::between(range.low.div_euclid(by), range.high.div_euclid(by));
    Some(match op {
        BinaryOp::Add => left.plus(right),
        BinaryOp::Sub => left.plus(right.times(Range::single(-1))),
        BinaryOp::Mul => left.times(right),
        BinaryOp::Shl => left.times(Range::single(power()?)),
        BinaryOp::LShr => divided(left_bits, power()?),
        BinaryOp::AShr => divided(left, power()?),
        BinaryOp::UDiv => {
            Range::between(left_bits.low / right_bits.high.max(1), left_bits.high / right_bits.low.max(1))
        }
        BinaryOp::SDiv if right.low > 0 => Range::between(left.low.min(0) / right.low, left.high.max(0) / right.low),
        BinaryOp::URem => Range::between(0, left_bits.high.min(right_bits.high.max(1) - 1)),
        BinaryOp::SRem if right.low > 0 => {
            Range::between(left.low.clamp(1 - right.high, 0), left.high.clamp(0, right.high - 1))
        }
        BinaryOp::And => multiples(left_bits.high.min(right_bits.high), zeros(left).max(zeros(right))),
        // Where no bit can be set in both, this is an addition.
        BinaryOp::Or | BinaryOp::Xor if right_bits.high >> zeros(left) == 0 || left_bits.high >> zeros(right) == 0 => {
            left_bits.plus(right_bits)
        }
        BinaryOp::Or | BinaryOp::Xor => {
            let all_ones = ((left_bits.high | right_bits.high) as u128 + 1).next_power_of_two() as i128 - 1;
            multiples(all_ones, zeros(left).min(zeros(right)))
        }
        _ => return None,
    })
}
