//! Adds the exits of one function.
//!
//! An exit returns, unless that would lead past a barrier: PoCL then takes the barrier for a conditional one and
//! miscompiles the code before it, although no work-item leaves. There the exit joins the way to the barrier.

use crate::copying::Copies;
use crate::rewire::before_terminator;
use crate::signatures::{return_anything, waits_or_calls};
use planish_ir::*;
use std::collections::{BTreeMap, VecDeque};

/// Instructions that may be copied in one function.
const COPIED_INSTRUCTIONS: usize = 1 << 19;

pub struct Exits<'a> {
    pub loops: &'a [Vec<Block>],
    /// The functions that may now return where they did not.
    pub changed: &'a EntitySet<FunctionId>,
    /// The functions that reach a barrier.
    pub waiting: &'a EntitySet<FunctionId>,
    pub is_opencl: bool,
}

/// Where the exit at the end of a block leads.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Return,
    /// To `to`, as if it came from `from`.
    Edge {
        from: Block,
        to: Block,
    },
}

/// By the block that gets the exit. One that ends in `unreachable` takes it always.
type Ways = BTreeMap<Block, Way>;

impl Exits<'_> {
    pub fn add(&self, build: &mut Builder) -> Result<()> {
        let dead_ends = build.body.order.iter().copied().filter(|&block| self.relies_on_changed(&build.body, block));
        let mut ways: Ways =
            dead_ends.chain(self.loops.iter().map(|blocks| blocks[0])).map(|block| (block, Way::Return)).collect();
        if ways.is_empty() {
            return Ok(());
        }
        let has_copies = self.waiting.contains(build.function) && self.avoid_returns(build, &mut ways)?;
        let flag = (!self.loops.is_empty()).then(|| self.add_flag(build));
        connect(build, &ways, flag)?;
        if has_copies {
            build.body.sort_blocks();
        }
        Ok(())
    }

    /// Whether the block ends in `unreachable` after a call that may now return.
    fn relies_on_changed(&self, body: &Body, block: Block) -> bool {
        let last_call = body.blocks[block].insts.iter().rev().find_map(|&id| match body[id].inst {
            Inst::Call { callee, .. } => Some(self.changed.contains(callee)),
            Inst::Builtin { builtin: Builtin::Trap, .. } => Some(false),
            _ => None,
        });
        body[body.terminator(block)].inst == Inst::Unreachable && last_call == Some(true)
    }

    fn waits(&self, body: &Body, block: Block) -> bool {
        body.blocks[block].insts.iter().any(|&id| waits_or_calls(body[id].inst, self.waiting))
    }

    /// For each block, the edges between it and the nearest barrier or return, if it reaches one.
    fn distances(&self, body: &Body) -> SecondaryMap<Block, Option<u32>> {
        let (cfg, mut distances) = (body.cfg(), SecondaryMap::<Block, Option<u32>>::new());
        let is_goal = |&block: &Block| {
            self.waits(body, block) || matches!(body[body.terminator(block)].inst, Inst::Return { .. })
        };
        let mut pending: VecDeque<_> = body.order.iter().copied().filter(is_goal).map(|goal| (goal, 0)).collect();
        while let Some((block, distance)) = pending.pop_front() {
            if distances[block].is_none() {
                distances[block] = Some(distance);
                pending.extend(cfg.predecessors(block).iter().map(|&from| (from, distance + 1)));
            }
        }
        distances
    }

    /// A loop whose exits only fold away gets one of them back. Any other joins the other side of the branch that
    /// leads to it; each such branch gets its own copy. Tells whether there are copies.
    fn avoid_returns(&self, build: &mut Builder, ways: &mut Ways) -> Result<bool> {
        let (old, distances) = (build.body.clone(), self.distances(&build.body));
        let nearest = |from: Block| old.successors(from).filter_map(|to| Some((distances[to]?, from, to))).min();
        for blocks in self.loops.iter().filter(|blocks| !blocks.iter().any(|&block| self.waits(&old, block))) {
            if let Some((_, from, to)) = blocks.iter().filter_map(|&block| nearest(block)).min() {
                ways.remove(&blocks[0]);
                ways.insert(from, Way::Edge { from, to });
            }
        }
        let leading_to_exit = blocks_leading_to(&old, ways.keys().copied().filter(|&block| distances[block].is_none()));
        let first_copy = build.body.insts.len();
        for (_, from, to) in old.order.iter().filter_map(|&block| nearest(block)) {
            let is_doomed = |&next: &Block| distances[next].is_none() && leading_to_exit.contains(next);
            let doomed = blocks_reached(&old, old.successors(from).filter(is_doomed).collect());
            let mut copies = Copies::default();
            copies.blocks.insert(from, from);
            copies.copy_blocks(&old, &doomed, &mut build.body);
            build.body.map_successors(from, |next| copies.blocks.get(&next).copied().unwrap_or(next));
            for block in doomed {
                build.body.retain_incoming(block, |entry| entry.from != from);
                if ways.contains_key(&block) {
                    ways.insert(copies.blocks[&block], Way::Edge { from, to });
                }
            }
            if build.body.insts.len() - first_copy > COPIED_INSTRUCTIONS {
                return Err(too_large!("too many branches ahead of barriers lead into one endless loop")
                    .at(old[old.terminator(from)].place)
                    .in_function(build.module.function_name(build.function)));
            }
        }
        Ok(build.body.insts.len() > first_copy)
    }

    /// A variable that is never set. Reading it is volatile, so that no optimizer hoists the test out of the loop.
    /// Drivers may keep even such a variable in a register, so in OpenCL it also holds a value that they cannot know.
    fn add_flag(&self, build: &mut Builder) -> (Value, Access) {
        let access = Access { volatile: true, ..Access::plain(build.module.types.align(Type::I32)) };
        let name = build.module.strings.name("never");
        let flag = build.alloca(Type::I32, access.align, name);
        let layout = build.module.origin.data_layout.as_deref().filter(|_| !self.is_opencl).unwrap_or_default();
        let space = layout.split('-').find_map(|part| part.strip_prefix('A')?.parse().ok());
        if let (Some(space), Some(id)) = (space, flag.as_inst()) {
            build.body[id].ty = build.module.types.pointer(Space(space));
        }
        before_terminator(build, build.body.entry(), |build| {
            let mut value = build.zero(Type::I32);
            if self.is_opencl {
                let size_type = WorkItem::LocalSize.opencl_type(&mut build.module.types);
                let size = build.builtin(WorkItem::LocalSize, &[value], size_type);
                let is_empty = build.compare_with(IntPredicate::Eq, size, 0);
                value = build.resize(is_empty, Type::I32, false);
            }
            build.store(flag, value, access);
        });
        (flag, access)
    }
}

fn blocks_reached(body: &Body, mut pending: Vec<Block>) -> Vec<Block> {
    let mut reached = Interner::default();
    while let Some(block) = pending.pop() {
        if reached.insert(block) {
            pending.extend(body.successors(block).rev());
        }
    }
    reached.into_iter().collect()
}

fn blocks_leading_to(body: &Body, targets: impl Iterator<Item = Block>) -> EntitySet<Block> {
    let (cfg, mut found, mut pending) = (body.cfg(), EntitySet::new(), targets.collect::<Vec<_>>());
    while let Some(block) = pending.pop() {
        if found.insert(block) {
            pending.extend_from_slice(cfg.predecessors(block));
        }
    }
    found
}

fn connect(build: &mut Builder, ways: &Ways, flag: Option<(Value, Access)>) -> Result<()> {
    let by_terminator: BTreeMap<InstId, (Block, Way)> =
        ways.iter().map(|(&block, &way)| (build.body.terminator(block), (block, way))).collect();
    // The sweep moves a terminator, and the phi entries that speak of it, to a new block.
    let (mut moved, mut joining) = (SecondaryMap::<Block, Option<Block>>::new(), BTreeMap::<Block, Vec<_>>::new());
    build.sweep(|build, id, inst| {
        let Some(&(block, way)) = by_terminator.get(&id) else { return Ok(Rewrite::Keep) };
        let rest = flag.filter(|_| inst != Inst::Unreachable).map(|(flag, access)| {
            let (exit, rest) = (build.new_block("never"), build.new_block("always"));
            let state = build.load(Type::I32, flag, access);
            let is_set = build.compare_with(IntPredicate::Ne, state, 0);
            build.branch(is_set, exit, rest);
            build.start_block(exit);
            rest
        });
        match way {
            Way::Return => return_anything(build),
            Way::Edge { from, to } => {
                joining.entry(to).or_default().push((from, build.block));
                build.jump(to);
            }
        }
        moved[block] = rest;
        rest.into_iter().for_each(|rest| build.start_block(rest));
        Ok(if rest.is_some() { Rewrite::Keep } else { Rewrite::Remove })
    })?;
    for (to, edges) in joining {
        for (phi, incoming) in build.body.phis(to).collect::<Vec<_>>() {
            let mut entries = build.body[incoming].to_vec();
            let values: BTreeMap<Block, Value> = entries.iter().map(|entry| (entry.from, entry.value)).collect();
            entries.extend(
                edges.iter().map(|&(like, from)| Incoming { from, value: values[&moved[like].unwrap_or(like)] }),
            );
            build.set_incoming(phi, &entries);
        }
    }
    Ok(())
}
