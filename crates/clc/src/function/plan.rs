//! Decides which instructions are printed inside the expression that uses them, and which are statements.
//!
//! An instruction with one use in its own block moves to that use. One that reads memory never moves past one
//! that has an effect, or into a part of an expression that may not be evaluated.

use super::address::is_variable;
use super::strays;
use planish_ir::*;

/// The most instructions in one expression. This also bounds the printer's recursion.
const HEAVIEST: u8 = 14;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Role {
    /// Not printed where it stands: a parameter, phi, private variable, hint or unused value.
    #[default]
    Silent,
    Inline,
    Statement,
}

#[derive(Clone, Copy, Default)]
struct Node {
    role: Role,
    /// Saturates.
    uses: u8,
    /// How many instructions its expression has.
    weight: u8,
    reads_memory: bool,
    /// An address in a variable, whose alignment a compiler knows.
    is_in_variable: bool,
    /// A GEP of which a comparison asks whether it has left its object.
    is_tested: bool,
    /// The alignment that a compiler concludes from the struct types in this address's expression.
    assumed: Align,
    /// Counts the blocks and effects so far.
    moment: u32,
}

/// What a phi gets on one edge.
#[derive(Clone, Copy)]
pub struct PhiCopy {
    pub from: Block,
    pub to: Block,
    pub phi: InstId,
    pub value: Value,
}

pub struct Plan<'m> {
    module: &'m Module,
    function: &'m Function,
    body: &'m Body,
    nodes: Vec<Node>,
    /// Sorted by edge.
    pub copies: Vec<PhiCopy>,
    /// By block, where the copies on its edges start.
    copy_bounds: Vec<u32>,
    /// Whether the function is printed with `FP_CONTRACT` on: something may be fused, and nothing must not be.
    pub fuses: bool,
    /// Whether an operator has only constant operands, of which compilers warn in many ways.
    pub has_constant_work: bool,
    /// The least alignment of the accesses that have less than their type's.
    pub least_misalignment: Option<Align>,
    moment: u32,
    block_start: u32,
}

impl<'m> Plan<'m> {
    pub fn new(module: &'m Module, function: &'m Function, body: &'m Body) -> Plan<'m> {
        let nodes = vec![Node::default(); body.insts.len()];
        let mut plan = Plan {
            module,
            function,
            body,
            nodes,
            copies: Vec::new(),
            copy_bounds: Vec::new(),
            fuses: false,
            has_constant_work: false,
            least_misalignment: None,
            moment: 0,
            block_start: 0,
        };
        plan.count_uses();
        plan.collect_copies();
        body.order.iter().for_each(|&block| plan.plan_block(block));
        plan
    }

    #[inline]
    pub fn role(&self, id: InstId) -> Role {
        self.nodes[id.index()].role
    }

    pub fn is_used(&self, id: InstId) -> bool {
        self.nodes[id.index()].uses > 0
    }

    pub fn is_tested(&self, id: InstId) -> bool {
        self.nodes[id.index()].is_tested
    }

    /// Whether one instruction alone uses the value, and only once.
    pub fn is_used_once(&self, id: InstId) -> bool {
        self.nodes[id.index()].uses == 1
    }

    /// The instruction that gives `value`, if it is printed where it is used.
    #[inline]
    pub fn inlined(&self, value: Value) -> Option<Inst> {
        value.as_inst().filter(|&id| self.role(id) == Role::Inline).map(|id| self.body[id].inst)
    }

    pub fn statements(&self, block: Block) -> impl Iterator<Item = InstId> {
        self.body.blocks[block].insts.iter().copied().filter(|&id| self.role(id) == Role::Statement)
    }

    pub fn copies_on(&self, from: Block, to: Block) -> &[PhiCopy] {
        let leaving = &self.copies[self.copies_from(from)];
        &leaving[leaving.partition_point(|copy| copy.to < to)..leaving.partition_point(|copy| copy.to <= to)]
    }

    /// Visits each instruction or parameter that the expression for `value` names.
    pub fn for_each_read(&self, value: Value, visit: &mut impl FnMut(InstId)) {
        match value.as_inst() {
            Some(id) if self.role(id) == Role::Inline => {
                self.body.for_each_operand(id, |operand| self.for_each_read(operand, visit))
            }
            Some(id) => visit(id),
            None => {}
        }
    }

    /// Whether C computes the instruction in one expression that has no effect.
    pub fn is_expression(&self, id: InstId) -> bool {
        match self.body[id].inst {
            Inst::Phi { .. } | Inst::Alloca { .. } => false,
            inst @ (Inst::Insert { .. } | Inst::InsertLane { .. }) => updated(self.module, self.body, inst).is_none(),
            inst => inst.is_removable(),
        }
    }

    fn copies_from(&self, block: Block) -> std::ops::Range<usize> {
        self.copy_bounds[block.index()] as usize..self.copy_bounds[block.index() + 1] as usize
    }

    fn count_uses(&mut self) {
        let body = self.body;
        let (mut may_fuse, mut must_not_fuse) = (false, false);
        for id in body.placed() {
            let data = &body[id];
            let is_sum = matches!(data.inst, Inst::Binary { op: BinaryOp::FAdd | BinaryOp::FSub, .. });
            if let Inst::IntCompare { predicate, left, right } = data.inst
                && let Some(gep) = strays::tested(self.module, body, predicate, [left, right])
            {
                self.nodes[gep.index()].is_tested = true;
            }
            match data.inst {
                Inst::Lifetime { .. } | Inst::Debug { .. } => continue,
                Inst::Builtin { builtin: Builtin::Intrinsic(Intrinsic::MulAdd), .. } => may_fuse = true,
                Inst::Binary { left, right, .. }
                | Inst::IntCompare { left, right, .. }
                | Inst::FloatCompare { left, right, .. } => {
                    self.has_constant_work |= left.as_const().is_some()
                        && (right.as_const().is_some() || self.module.type_of(body, left) == Type::BOOL);
                }
                Inst::Cast { value, .. }
                | Inst::Select { condition: value, .. }
                | Inst::Branch { condition: value, .. }
                | Inst::Switch { value, .. } => {
                    self.has_constant_work |= value.as_const().is_some()
                        && self.module.types.space(self.module.type_of(body, value)).is_none();
                }
                Inst::Load { access, .. } => self.note_access(data.ty, access),
                Inst::Store { value, access, .. } => self.note_access(self.module.type_of(body, value), access),
                _ => {}
            }
            body.for_each_operand(id, |operand| {
                let Some(used) = operand.as_inst() else { return };
                self.nodes[used.index()].uses = self.nodes[used.index()].uses.saturating_add(1);
                if is_sum && is_product(&body[used]) {
                    let is_allowed = (data.hints & body[used].hints).contains(Hints::CONTRACT);
                    *(if is_allowed { &mut may_fuse } else { &mut must_not_fuse }) = true;
                }
            });
        }
        self.fuses = may_fuse && !must_not_fuse;
    }

    fn note_access(&mut self, ty: Type, access: Access) {
        if access.align < self.module.types.align(ty) {
            self.least_misalignment =
                Some(self.least_misalignment.map_or(access.align, |least| least.min(access.align)));
        }
    }

    fn collect_copies(&mut self) {
        let body = self.body;
        self.copy_bounds = vec![0; body.blocks.len() + 1];
        for &to in &body.order {
            for (phi, incoming) in body.phis(to).filter(|(phi, _)| self.nodes[phi.index()].uses > 0) {
                self.copies.extend(body[incoming].iter().map(|&Incoming { from, value }| PhiCopy {
                    from,
                    to,
                    phi,
                    value,
                }));
            }
        }
        self.copies.sort_by_key(|copy| (copy.from, copy.to));
        self.copies.iter().for_each(|copy| self.copy_bounds[copy.from.index() + 1] += 1);
        (1..self.copy_bounds.len()).for_each(|index| self.copy_bounds[index] += self.copy_bounds[index - 1]);
    }

    fn plan_block(&mut self, block: Block) {
        let body = self.body;
        self.moment += 1;
        self.block_start = self.moment;
        for &id in &body.blocks[block].insts {
            let inst = body[id].inst;
            let is_removable = inst.is_removable();
            let is_silent =
                matches!(inst, Inst::Phi { .. } | Inst::Alloca { .. } | Inst::Lifetime { .. } | Inst::Debug { .. });
            if is_silent || is_removable && !self.is_used(id) {
                continue;
            }
            let reads_memory = matches!(inst, Inst::Load { .. });
            let mut node =
                Node { role: Role::Statement, weight: 1, reads_memory, moment: self.moment, ..self.nodes[id.index()] };
            body.for_each_operand(id, |operand| {
                if let Some(used) =
                    operand.as_inst().filter(|&used| self.can_move(used, node.weight) && self.accepts(id, used))
                {
                    let used = &mut self.nodes[used.index()];
                    used.role = Role::Inline;
                    node.weight += used.weight;
                    node.reads_memory |= used.reads_memory;
                }
            });
            if let Inst::Gep { source, base, indices } = inst {
                self.plan_address(&mut node, source, base, &body[indices]);
            } else if inst.is_terminator() {
                node.role = Role::Silent;
            } else if !is_removable {
                self.moment += 1;
            }
            self.nodes[id.index()] = node;
        }
        for index in self.copies_from(block) {
            if let Some(used) = self.copies[index].value.as_inst().filter(|&used| self.can_move(used, 0)) {
                self.nodes[used.index()].role = Role::Inline;
            }
        }
    }

    /// A fixed place in a variable is spelled out at each use.
    fn plan_address(&self, node: &mut Node, source: Type, base: Value, indices: &[Value]) {
        let inner = base
            .as_inst()
            .map(|id| self.nodes[id.index()])
            .filter(|inner| inner.role == Role::Inline)
            .unwrap_or_default();
        node.is_in_variable = inner.is_in_variable || is_variable(self.module, self.function, self.body, base);
        if node.is_in_variable {
            if node.weight == 1 && inner.weight < HEAVIEST / 2 && indices.iter().all(|index| index.as_const().is_some())
            {
                (node.role, node.weight) = (Role::Inline, inner.weight + 1);
            }
        } else if self.module.types.is_aggregate(source) || inner.assumed > Align::ONE {
            let offset = address::Offset::of_gep(self.module, source, indices.iter().copied());
            let steps = offset.terms.iter().map(|term| term.stride).chain([offset.constant]);
            node.assumed = steps
                .fold(inner.assumed.max(self.module.types.align(source)), |align, step| align.at_offset(step as u64));
        }
    }

    /// Whether the instruction could be evaluated now, inside an expression that weighs this much already.
    #[inline]
    fn can_move(&self, id: InstId, weight: u8) -> bool {
        let node = self.nodes[id.index()];
        let is_near = node.moment >= if node.reads_memory { self.moment } else { self.block_start };
        node.role == Role::Statement
            && node.uses == 1
            && is_near
            && node.weight + weight <= HEAVIEST
            && self.is_expression(id)
    }

    /// Whether `user` is printed so that its operand `used` may be an expression.
    fn accepts(&self, user: InstId, used: InstId) -> bool {
        let (body, node, value) = (self.body, self.nodes[used.index()], Value::from(used));
        // A compiler sees a product through a sign, a cast or a choice that it can fold.
        let could_be_fused = self.fuses && is_product(&body[used]);
        match body[user].inst {
            Inst::Load { access, .. } | Inst::Store { access, .. } => node.assumed <= access.align,
            Inst::Copy { to_align, from_align, .. } => node.assumed <= to_align.min(from_align),
            Inst::Call { callee, .. } => {
                node.assumed == Align::ONE
                    || self.module.functions[callee]
                        .params
                        .iter()
                        .all(|param| param.by_value.or(param.returns).is_none())
            }
            Inst::Select { condition, .. } => (value == condition || !node.reads_memory) && !could_be_fused,
            Inst::Binary { right, .. } if body[user].ty == Type::BOOL => value != right || !node.reads_memory,
            Inst::Negate { .. } | Inst::Cast { .. } | Inst::Construct { .. } => {
                !could_be_fused && node.assumed == Align::ONE
            }
            Inst::Shuffle { left, mask, .. } => {
                let lanes = self.module.types.member_count(self.module.type_of(body, left)) as u32;
                !could_be_fused && body[mask].iter().all(|&lane| lane < lanes || lane == ANY_LANE)
            }
            Inst::Builtin { builtin: Builtin::Intrinsic(Intrinsic::MulAdd), args } => {
                !could_be_fused || body[args][2] != value
            }
            // These print an operand more than once.
            Inst::CompareExchange { expected, .. } => value != expected,
            Inst::Builtin { builtin: Builtin::Group(..), args } => body[args]
                .first()
                .is_some_and(|&first| self.module.types.lanes(self.module.type_of(body, first)).is_none()),
            _ => true,
        }
    }
}

fn is_product(data: &InstData) -> bool {
    matches!(data.inst, Inst::Binary { op: BinaryOp::FMul, .. })
}

/// The struct, array or vector that an insert copies and then changes by assignment.
/// `None` where an expression does the job: a splat for a vector of undefined lanes, a call for an unknown lane.
pub fn updated(module: &Module, body: &Body, inst: Inst) -> Option<Value> {
    let whole = match inst {
        Inst::Insert { aggregate, .. } => aggregate,
        Inst::InsertLane { vector, index, .. } if module.as_bits(index).is_some() => vector,
        _ => return None,
    };
    (!module.is_undefined(whole) || module.types.is_aggregate(module.type_of(body, whole))).then_some(whole)
}
