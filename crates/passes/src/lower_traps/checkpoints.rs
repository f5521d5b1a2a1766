//! Ends a whole group where one of its work-items stops ahead of a barrier.
//!
//! The work-item cannot just return: PoCL runs all work-items of a group along the path that the first takes
//! between two barriers. So it goes to a checkpoint that the others pass too, and there they all learn of the trap.
//!
//! Where the barrier that the others will reach is known, and in no loop, the checkpoint takes its place.
//! Otherwise the kernel becomes one loop with one checkpoint, which stands for all its barriers and returns.

use crate::make_reducible::cycles;
use crate::rewire::*;
use planish_ir::analysis::strong_components;
use planish_ir::*;

/// The group whose work-items all have to reach this instruction.
pub fn awaited(inst: Inst) -> Option<Scope> {
    use GroupOp::*;
    let Inst::Builtin { builtin, .. } = inst else { return None };
    match builtin {
        Builtin::Barrier { execution: scope, .. } | Builtin::Group(scope, AsyncCopy | WaitEvents) => Some(scope),
        Builtin::Group(scope, All { uniform } | Any { uniform } | Broadcast { uniform } | Combine { uniform, .. }) => {
            uniform.then_some(scope)
        }
        _ => None,
    }
    .filter(|&scope| scope >= Scope::SubGroup)
    .map(|scope| scope.min(Scope::WorkGroup))
}

/// `stop` is the block by which a work-item that trapped returns. First its sub-group stops with it, then the rest.
pub fn take_others_along(module: &mut Module, kernel: FunctionId, stop: Block) -> Result<()> {
    for scope in [Scope::SubGroup, Scope::WorkGroup] {
        if crate::signatures::contains(&module.functions[kernel], Kinds::WAIT, |inst| awaited(inst) == Some(scope)) {
            let waits = module.edit(kernel, |build| split_at_waits(build, scope))?;
            rewire(module, kernel, |build, variables| add_checkpoints(build, variables, scope, &waits, stop));
        }
    }
    Ok(())
}

/// Makes each wait the start of a block, and leaves the entry block only its variables.
/// Gives the blocks of the waits.
fn split_at_waits(build: &mut Builder, scope: Scope) -> Result<EntitySet<Block>> {
    let (mut waits, start, entry) = (EntitySet::new(), build.new_block("start"), build.body.entry());
    let go_on_in = |build: &mut Builder, block: Block| {
        build.jump(block);
        build.start_block(block);
    };
    build.sweep(|build, _, inst| {
        if build.block == entry && !matches!(inst, Inst::Alloca { .. }) {
            go_on_in(build, start);
        }
        if awaited(inst) >= Some(scope) {
            let block = build.new_block("resume");
            waits.insert(block);
            go_on_in(build, block);
        }
        Ok(Rewrite::Keep)
    })?;
    Ok(waits)
}

/// Ways that are led through one checkpoint.
#[derive(Default)]
struct Funnel {
    /// Blocks that jump to a wait, or return. The entry block is one of them if the whole kernel becomes a loop.
    exits: Vec<Block>,
    /// Blocks with an edge to the stop.
    stopping: Vec<Block>,
}

impl Funnel {
    fn new(body: &Body, blocks: impl Iterator<Item = Block>, waits: &EntitySet<Block>, stop: Block) -> Funnel {
        let mut funnel = Funnel::default();
        for block in blocks.filter(|&block| block != stop) {
            match body[body.terminator(block)].inst {
                Inst::Return { .. } => funnel.exits.push(block),
                Inst::Jump { target } if waits.contains(target) => funnel.exits.push(block),
                _ if body.successors(block).any(|next| next == stop) => funnel.stopping.push(block),
                _ => {}
            }
        }
        funnel
    }
}

/// One funnel for each region between waits in which a work-item may stop while the others go on to wait.
fn endangered_regions(body: &Body, waits: &EntitySet<Block>, stop: Block) -> Vec<Funnel> {
    let (cfg, mut funnels) = (body.cfg(), Vec::new());
    let joins = |to: Block| to != stop && !waits.contains(to);
    let neighbours = |index: usize| {
        let block = Block::new(index);
        let before = cfg.predecessors(block).iter().copied().filter(move |_| joins(block));
        body.successors(block).filter(|&next| joins(next)).chain(before).map(Block::index)
    };
    strong_components(body.blocks.len(), body.order.iter().map(|block| block.index()), neighbours, |region| {
        let funnel = Funnel::new(body, region.iter().map(|&index| Block::new(index)), waits, stop);
        if !funnel.stopping.is_empty() && funnel.exits.iter().any(|&exit| body.successors(exit).next().is_some()) {
            funnels.push(funnel);
        }
    });
    funnels
}

fn add_checkpoints(
    build: &mut Builder,
    variables: &mut Variables,
    scope: Scope,
    waits: &EntitySet<Block>,
    stop: Block,
) {
    let mut funnels = endangered_regions(&build.body, waits, stop);
    if funnels.is_empty() {
        return;
    }
    let mut in_loops = EntitySet::<Block>::new();
    in_loops.extend(cycles(&build.body, &build.body.order).into_iter().flatten());
    let is_direct = funnels.iter().all(|funnel| matches!(funnel.exits[..], [exit] if !in_loops.contains(exit)));
    let (entry, flag) = (build.body.entry(), (scope == Scope::WorkGroup).then(|| add_flag(build)));
    if !is_direct {
        funnels = vec![Funnel::new(&build.body, build.body.order.iter().copied(), waits, stop)];
        funnels[0].exits.insert(0, entry);
    }
    if let Some(flag) = flag {
        let clear = build.zero(Type::I32);
        before_terminator(build, entry, |build| {
            build.store(flag, clear, flag_access(build));
            build.builtin(Builtin::LOCAL_BARRIER, &[], Type::VOID);
        });
    }
    funnels.iter().for_each(|funnel| add_checkpoint(build, variables, funnel, flag, stop));
}

fn add_flag(build: &mut Builder) -> Value {
    let (name, initializer) = (build.module.strings.name("group_trapped"), build.module.undef(Type::I32));
    let flag = build.module.globals.push(Global::new(name, Type::I32, Space::LOCAL, Some(initializer), build.place));
    build.module.address_of(flag).into()
}

fn flag_access(build: &Builder) -> Access {
    Access { volatile: true, ..Access::plain(build.module.types.align(Type::I32)) }
}

/// Where a work-item goes on, if not at the position of a block among those that resume.
const RETURNED: i64 = -1;
const STOPPED: i64 = -2;

/// A work-group shares the `flag`. A sub-group needs none, since it can vote.
fn add_checkpoint(build: &mut Builder, variables: &mut Variables, funnel: &Funnel, flag: Option<Value>, stop: Block) {
    let name = build.module.strings.name("next");
    let next = variables.declare(build, Type::I32, name);
    let [stopping, checkpoint, leave, go_on] =
        ["stopping", "checkpoint", "leave", "go_on"].map(|name| build.new_block(name));
    let arrive = |build: &mut Builder, position: i64| {
        let position = build.int(Type::I32, position);
        next.set(build, position);
        // A loop has to end in its checkpoint. With several back edges, PoCL's optimizer makes nested loops of it.
        build.jump(if build.block == build.body.entry() { go_on } else { checkpoint });
    };
    let mut resumed = Vec::new();
    for &exit in &funnel.exits {
        let target = build.body.successors(exit).next();
        build.block = exit;
        build.body.blocks[exit].insts.pop();
        arrive(build, target.map_or(RETURNED, |_| resumed.len() as i64));
        resumed.extend(target);
    }
    funnel
        .stopping
        .iter()
        .for_each(|&from| build.body.map_successors(from, |to| if to == stop { stopping } else { to }));
    build.start_block(stopping);
    let set = build.int(Type::I32, 1);
    flag.into_iter().for_each(|flag| build.store(flag, set, flag_access(build)));
    arrive(build, STOPPED);

    build.start_block(checkpoint);
    let position = next.get(build);
    let any_stopped = match flag {
        Some(flag) => read_flag(build, flag, &resumed),
        None => {
            let has_stopped = build.compare_with(IntPredicate::Eq, position, STOPPED);
            build.builtin(Builtin::Group(Scope::SubGroup, GroupOp::Any { uniform: true }), &[has_stopped], Type::BOOL)
        }
    };
    let has_returned = match resumed.len() < funnel.exits.len() {
        true => build.compare_with(IntPredicate::Eq, position, RETURNED),
        false => build.zero(Type::BOOL),
    };
    let leaves = build.or(any_stopped, has_returned);
    build.branch(leaves, leave, go_on);
    build.start_block(go_on);
    let position = next.get(build);
    select_target(build, position, &resumed);
    build.start_block(leave);
    if flag.is_none() {
        let done = build.new_block("done");
        build.branch(any_stopped, stop, done);
        build.start_block(done);
    }
    build.ret(None);
}

/// Reads the flag between two barriers, so that none sets it meanwhile. The second takes over from the barriers
/// that start the `resumed` blocks.
fn read_flag(build: &mut Builder, flag: Value, resumed: &[Block]) -> Value {
    let mut joint = Builtin::LOCAL_BARRIER;
    for &block in resumed {
        let first = build.body.blocks[block].insts[0];
        if let Inst::Builtin { builtin: Builtin::Barrier { execution, fence, memories }, .. } = build.body[first].inst
            && let Builtin::Barrier { execution: widest, fence: strongest, memories: all } = &mut joint
        {
            *strongest = Atomic { order: strongest.order.max(fence.order), scope: strongest.scope.max(fence.scope) };
            (*widest, *all) = (execution.max(*widest), *all | memories);
            build.body.blocks[block].insts.remove(0);
        }
    }
    build.builtin(Builtin::LOCAL_BARRIER, &[], Type::VOID);
    let state = build.load(Type::I32, flag, flag_access(build));
    build.builtin(joint, &[], Type::VOID);
    build.compare_with(IntPredicate::Ne, state, 0)
}
