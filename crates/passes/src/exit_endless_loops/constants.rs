//! Finds the edges that constants rule out, by sparse conditional propagation.
//! Only the values that a branch depends on are looked at, which in most functions are few.

use planish_ir::address::Address;
use planish_ir::*;
use smallvec::SmallVec;

/// What is known of a value. It only moves down this list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Fact {
    #[default]
    Unreached,
    Undefined,
    /// The bits of a scalar. A null pointer is 0.
    Bits(u64),
    Varies,
}

impl Fact {
    fn join(self, other: Fact) -> Fact {
        match (self, other) {
            (Fact::Unreached, fact) | (fact, Fact::Unreached) => fact,
            (Fact::Undefined, fact) | (fact, Fact::Undefined) => fact,
            _ if self == other => self,
            _ => Fact::Varies,
        }
    }
}

pub type Facts = SmallVec<Fact, 4>;

/// The edges by which a block can be left.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Taken {
    #[default]
    Unreached,
    Undecided,
    Only(Block),
    All,
}

/// As in LLVM, a phi with more entries counts as varying.
const PHI_ENTRIES: usize = 64;
const NO_USE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Node {
    fact: Fact,
    /// Set on the phis and terminators of reached blocks.
    block: Option<Block>,
    is_wanted: bool,
    is_queued: bool,
    last_use: u32,
}

/// Tells what a function returns for these arguments.
pub type Returns<'r> = dyn FnMut(FunctionId, Facts) -> Fact + 'r;

pub struct Solver<'m> {
    module: &'m Module,
    body: &'m Body,
    pub taken: SecondaryMap<Block, Taken>,
    nodes: Vec<Node>,
    /// Each user, with the position of the same value's previous use.
    uses: Vec<(InstId, u32)>,
    queue: Vec<InstId>,
    entered: Vec<Block>,
    /// A branch depends on a private variable, so promoting those may tell more.
    pub reads_variable: bool,
}

impl<'m> Solver<'m> {
    /// Parameters past the end of `args` vary.
    pub fn new(module: &'m Module, body: &'m Body, args: &[Fact]) -> Solver<'m> {
        let node = Node { fact: Fact::Unreached, block: None, is_wanted: false, is_queued: false, last_use: NO_USE };
        let mut nodes = vec![node; body.insts.len()];
        for (index, param) in body.params.iter().enumerate() {
            nodes[param.index()].fact = args.get(index).copied().unwrap_or(Fact::Varies);
        }
        let (taken, entered) = (SecondaryMap::with_capacity(body.blocks.len()), vec![body.entry()]);
        Solver { module, body, taken, nodes, uses: Vec::new(), queue: Vec::new(), entered, reads_variable: false }
    }

    /// Whether anything that was asked for depends on this value.
    pub fn is_wanted(&self, id: InstId) -> bool {
        self.nodes[id.index()].is_wanted
    }

    /// Solves for the branches, and for whatever was passed to [`Solver::want`].
    pub fn solve(&mut self, returns: &mut Returns) {
        loop {
            if let Some(block) = self.entered.pop() {
                self.enter(block);
            } else if let Some(id) = self.queue.pop() {
                self.nodes[id.index()].is_queued = false;
                self.update(id, returns);
            } else {
                return;
            }
        }
    }

    /// Goes on as if the edges into dead code were taken. Gives what each block took before that was assumed of it.
    pub fn solve_dead_code(&mut self, returns: &mut Returns) -> SecondaryMap<Block, Taken> {
        let mut before = self.taken.clone();
        for &block in &self.body.order {
            if before[block] == Taken::Unreached {
                before[block] = self.taken[block];
            }
            if before[block] != Taken::Unreached
                && self.body.successors(block).any(|next| self.taken[next] == Taken::Unreached)
            {
                self.take(block, Taken::All);
                self.solve(returns);
            }
        }
        before
    }

    /// What the function returns, once the branches are solved.
    pub fn result(&mut self, returns: &mut Returns) -> Fact {
        let reached = self.body.order.iter().filter(|&&block| self.taken[block] != Taken::Unreached);
        let returned = |&block| {
            if let Inst::Return { value } = self.body[self.body.terminator(block)].inst { value } else { None }
        };
        let values: Vec<Value> = reached.filter_map(returned).collect();
        values.iter().for_each(|&value| _ = self.want(value));
        self.solve(returns);
        match values.iter().fold(Fact::Unreached, |all, &value| all.join(self.want(value))) {
            Fact::Bits(bits) => Fact::Bits(bits),
            _ => Fact::Varies,
        }
    }

    /// What is known of the value so far. From now on it is solved for.
    pub fn want(&mut self, value: Value) -> Fact {
        let id = match value.kind() {
            ValueKind::Inst(id) => id,
            ValueKind::Const(constant) => return self.of_constant(constant),
        };
        if !std::mem::replace(&mut self.nodes[id.index()].is_wanted, true) {
            self.watch_operands(id);
        }
        self.nodes[id.index()].fact
    }

    fn of_constant(&self, constant: Const) -> Fact {
        match self.module.constants[constant] {
            Constant::Bits(bits) => Fact::Bits(bits),
            Constant::Null
                if matches!(self.module.types.kind(self.module.constants.ty(constant)), TypeKind::Pointer(_)) =>
            {
                Fact::Bits(0)
            }
            Constant::Undef | Constant::Poison => Fact::Undefined,
            _ => Fact::Varies,
        }
    }

    fn watch_operands(&mut self, user: InstId) {
        if !matches!(self.body[user].inst, Inst::Load { .. } | Inst::Builtin { .. }) {
            self.body.for_each_operand(user, |operand| {
                if let Some(id) = operand.as_inst() {
                    let previous = std::mem::replace(&mut self.nodes[id.index()].last_use, self.uses.len() as u32);
                    self.uses.push((user, previous));
                }
            });
        }
        self.enqueue(user);
    }

    fn enqueue(&mut self, id: InstId) {
        let node = &mut self.nodes[id.index()];
        if node.fact != Fact::Varies && !std::mem::replace(&mut node.is_queued, true) {
            self.queue.push(id);
        }
    }

    /// A new edge leads to the block.
    fn enter(&mut self, block: Block) {
        let body = self.body;
        for (phi, _) in body.phis(block) {
            self.nodes[phi.index()].block = Some(block);
            if self.is_wanted(phi) {
                self.enqueue(phi);
            }
        }
        if self.taken[block] == Taken::Unreached {
            let terminator = body.terminator(block);
            if matches!(body[terminator].inst, Inst::Branch { .. } | Inst::Switch { .. }) {
                self.taken[block] = Taken::Undecided;
                self.nodes[terminator.index()].block = Some(block);
                self.watch_operands(terminator);
            } else {
                self.take(block, Taken::All);
            }
        }
    }

    fn take(&mut self, block: Block, taken: Taken) {
        match (self.taken[block], taken) {
            (old, _) if old == taken || old == Taken::All => {}
            (Taken::Undecided, Taken::Only(target)) => {
                self.taken[block] = taken;
                self.entered.push(target);
            }
            _ => {
                self.taken[block] = Taken::All;
                self.entered.extend(self.body.successors(block));
            }
        }
    }

    fn update(&mut self, id: InstId, returns: &mut Returns) {
        let Node { fact: old, block, last_use, .. } = self.nodes[id.index()];
        if let (Inst::Branch { condition: value, .. } | Inst::Switch { value, .. }, Some(block)) =
            (self.body[id].inst, block)
        {
            return match self.want(value) {
                Fact::Unreached => {}
                Fact::Bits(bits) => self.take(block, Taken::Only(self.target(id, bits).unwrap_or(block))),
                _ => self.take(block, Taken::All),
            };
        }
        let new = old.join(self.evaluate(id, returns));
        self.nodes[id.index()].fact = new;
        let mut next = if new == old { NO_USE } else { last_use };
        while let Some(&(user, previous)) = self.uses.get(next as usize) {
            self.enqueue(user);
            next = previous;
        }
    }

    fn target(&self, terminator: InstId, bits: u64) -> Option<Block> {
        match self.body[terminator].inst {
            Inst::Branch { if_true, if_false, .. } => Some(if bits == 1 { if_true } else { if_false }),
            Inst::Switch { default, cases, .. } => {
                let case = self.body[cases].iter().find(|case| self.module.as_bits(case.value) == Some(bits));
                Some(case.map_or(default, |case| case.target))
            }
            _ => None,
        }
    }

    fn evaluate(&mut self, id: InstId, returns: &mut Returns) -> Fact {
        let (module, body) = (self.module, self.body);
        let InstData { inst, ty, .. } = body[id];
        match inst {
            Inst::Param => Fact::Unreached,
            _ if module.types.lanes(ty).is_some() || !(1..=64).contains(&module.types.bits(ty)) => Fact::Varies,
            Inst::Phi { incoming } if incoming.len() <= PHI_ENTRIES => {
                let Some(block) = self.nodes[id.index()].block else { return Fact::Unreached };
                body[incoming].iter().fold(Fact::Unreached, |all, entry| match self.taken[entry.from] {
                    taken if taken == Taken::All || taken == Taken::Only(block) => all.join(self.want(entry.value)),
                    _ => all,
                })
            }
            Inst::Select { condition, if_true, if_false } => match self.want(condition) {
                Fact::Unreached => Fact::Unreached,
                Fact::Bits(bits) => self.want(if bits == 1 { if_true } else { if_false }),
                _ => self.want(if_true).join(self.want(if_false)),
            },
            Inst::Binary { left, right, .. }
            | Inst::IntCompare { left, right, .. }
            | Inst::FloatCompare { left, right, .. } => self.on_operands(id, left, right),
            Inst::Cast { value, .. } | Inst::Freeze { value } => self.on_operands(id, value, value),
            Inst::Load { pointer, access } if !access.volatile => self.load(pointer, ty).unwrap_or(Fact::Varies),
            Inst::Call { callee, args } if module.function_name(callee).starts_with("llvm.expect") => {
                body[args].first().map_or(Fact::Varies, |&value| self.want(value))
            }
            Inst::Call { callee, args } if module.functions[callee].body.is_some() => {
                let args: Facts = body[args].iter().map(|&arg| self.want(arg)).collect();
                if args.contains(&Fact::Unreached) { Fact::Unreached } else { returns(callee, args) }
            }
            _ => Fact::Varies,
        }
    }

    fn on_operands(&mut self, id: InstId, left: Value, right: Value) -> Fact {
        let bits = |fact: Fact| if let Fact::Bits(bits) = fact { Some(bits) } else { None };
        let facts = [self.want(left), self.want(right)];
        if facts.contains(&Fact::Unreached) {
            return Fact::Unreached;
        }
        let (types, from) = (&self.module.types, self.module.type_of(self.body, left));
        let result = match facts.map(bits) {
            _ if types.bits(from) > 64 || types.lanes(from).is_some() => None,
            [Some(left), Some(right)] => compute(types, &self.body[id], from, left, right),
            known => decide(self.body[id].inst, types.bits(from), known, left == right),
        };
        result.map_or(Fact::Varies, Fact::Bits)
    }

    /// A scalar in a constant variable.
    fn load(&mut self, pointer: Value, ty: Type) -> Option<Fact> {
        let (module, address) = (self.module, Address::decompose(self.module, self.body, pointer));
        if !address.offset.terms.is_empty() {
            return None;
        }
        self.reads_variable |=
            matches!(self.body.definition(address.base), Some(Inst::Alloca { .. } | Inst::Load { .. }));
        let global = &module.globals[address.global(module)?];
        let mut constant = global.initializer.filter(|_| global.constant)?;
        let mut offset = u64::try_from(address.offset.constant).ok()?;
        loop {
            let (outer, end) = (module.constants.ty(constant), offset.checked_add(module.types.size(ty))?);
            let index = match (&module.constants[constant], module.types.kind(outer)) {
                _ if end > module.types.size(outer) => return None,
                _ if outer == ty => return Some(self.of_constant(constant)),
                (Constant::Null, _) => return Some(Fact::Bits(0)),
                (Constant::Bytes(bytes), _) => {
                    let bits =
                        little_endian(bytes.get(offset as usize..end as usize).filter(|bytes| bytes.len() <= 8)?);
                    return Some(Fact::Bits(bits & low_mask(module.types.bits(ty))));
                }
                (_, TypeKind::Struct(_) | TypeKind::Array { .. }) => module.types.member_at(outer, offset),
                _ => return None,
            };
            let Constant::Members(members) = &module.constants[constant] else { return None };
            (constant, offset) = (members[index as usize], offset - module.types.member(outer, index)?.1);
        }
    }
}

/// The result on known operands of type `from`.
fn compute(types: &Types, data: &InstData, from: Type, left: u64, right: u64) -> Option<u64> {
    let (width, mask) = (types.bits(from), low_mask(types.bits(data.ty)));
    let float = |bits: u64| match from {
        Type::F32 => Some(f64::from(f32::from_bits(bits as u32))),
        _ => (from == Type::F64).then(|| f64::from_bits(bits)),
    };
    match data.inst {
        Inst::Binary { op, .. } => op.evaluate(width, left, right),
        Inst::IntCompare { predicate, .. } => Some(predicate.evaluate(width, left, right).into()),
        Inst::FloatCompare { predicate, .. } => {
            Some(predicate.holds_for(float(left)?.partial_cmp(&float(right)?)).into())
        }
        Inst::Cast { op: CastOp::SExt, .. } => Some(sign_extend(left, width) as u64 & mask),
        Inst::Cast { op: CastOp::FpExt, .. } => float(left).map(f64::to_bits),
        Inst::Cast { op: CastOp::Trunc | CastOp::ZExt | CastOp::Bitcast, .. } | Inst::Freeze { .. } => {
            Some(left & mask)
        }
        _ => None,
    }
}

/// The result where one operand alone decides it, or that both are the `same`.
fn decide(inst: Inst, width: u32, known: [Option<u64>; 2], same: bool) -> Option<u64> {
    let (ones, either) = (low_mask(width), known[0].or(known[1]));
    match inst {
        Inst::Binary { op: BinaryOp::Sub | BinaryOp::Xor, .. } if same => Some(0),
        Inst::Binary { op: BinaryOp::And | BinaryOp::Mul, .. } => either.filter(|&bits| bits == 0),
        Inst::Binary { op: BinaryOp::Or, .. } => either.filter(|&bits| bits == ones),
        Inst::IntCompare { predicate, .. } if same => Some(predicate.evaluate(width, 0, 0).into()),
        Inst::IntCompare { predicate, .. } if either.is_some() => {
            // An order holds for all values if it holds for the extremes and for the known one.
            let holds = |other: u64| predicate.evaluate(width, known[0].unwrap_or(other), known[1].unwrap_or(other));
            let outcome = holds(either?);
            [0, ones, ones >> 1, (ones >> 1) + 1]
                .into_iter()
                .all(|other| holds(other) == outcome)
                .then_some(outcome.into())
        }
        _ => None,
    }
}
