//! Starts a kernel with a branch that parts its work-items, where PoCL might take it that they all run a loop alike.
//!
//! PoCL puts barriers into such a loop, so that every work-item follows the first. It takes a block to be run by all
//! if *some* path of uniform branches leads there, which also holds inside `do … while (own[id])` and
//! `if (n > 9 || own[id])`. It assumes nothing past an if-else on the work-item's id.

use crate::signatures::call_first;
use crate::*;
use planish_ir::analysis::{CallGraph, Cfg};
use planish_ir::*;

pub const PASS: Pass = Pass {
    name: "reveal-divergence",
    promise: "A kernel whose work-items may reach a loop apart, with no test of their id round it, starts with one.",
    run: |module, _| {
        let kernels = misleading_kernels(module);
        if let Some(&first) = kernels.first() {
            let fork = define_fork(module, module.functions[first].place);
            kernels.into_iter().for_each(|kernel| call_first(module, kernel, fork));
        }
        Ok(())
    },
    find: Some(|module| {
        let finding = |kernel: FunctionId| Finding {
            place: module.functions[kernel].place,
            function: Some(module.function_name(kernel).to_owned()),
            construct: "a loop that work-items may reach apart".to_owned(),
            obstacle: None,
        };
        misleading_kernels(module).into_iter().map(finding).collect()
    }),
};

/// The two arms make different volatile accesses, so no optimizer can merge them.
fn define_fork(module: &mut Module, place: Place) -> FunctionId {
    let function = Function::new(module.strings.name("part_work_items"), Linkage::Internal, [], Type::VOID);
    let function = module.functions.push(Function { traits: Traits::ALWAYS_INLINE, place, ..function });
    module.define(function, |build| {
        let access = Access { volatile: true, ..Access::plain(build.module.types.align(Type::I32)) };
        let (variable, zero) = (build.alloca(Type::I32, access.align, Name::NONE), build.zero(Type::I32));
        let size_type = build.module.types.index_type(Space::GLOBAL);
        let id = build.builtin(WorkItem::LocalId, &[zero], size_type);
        let is_first = build.compare_with(IntPredicate::Eq, id, 0);
        let [first, others] = ["first", "others"].map(|name| build.new_block(name));
        build.branch(is_first, first, others);
        build.start_block(first);
        build.load(Type::I32, variable, access);
        build.ret(None);
        build.start_block(others);
        build.store(variable, zero, access);
        build.ret(None);
    });
    function
}

/// Whether the kernel's first call leads to what [`define_fork`] makes.
fn starts_with_fork(module: &Module, kernel: &Body) -> bool {
    let callee = |&id: &InstId| if let Inst::Call { callee, .. } = kernel[id].inst { Some(callee) } else { None };
    let callee = kernel.blocks[kernel.entry()].insts.iter().find_map(callee);
    callee.and_then(|id| module.functions[id].body.as_ref()).is_some_and(|body| {
        let starts = body.successors(body.entry()).map(|block| body[body.blocks[block].insts[0]].inst);
        matches!(
            Vec::from_iter(starts)[..],
            [Inst::Load { access: load, .. }, Inst::Store { access: store, .. }] if load.volatile && store.volatile
        ) && Divergence::new(module, body, false).is_some_and(|found| found.of_branch(body.entry()) == Varies::Surely)
    })
}

fn misleading_kernels(module: &Module) -> Vec<FunctionId> {
    if !module.bodies().any(|(_, body)| body.may_loop()) {
        return Vec::new();
    }
    let calls = CallGraph::new(module);
    let (mut looping, mut misleading) = (EntitySet::new(), EntitySet::new());
    for &id in calls.callees_first() {
        let Some(body) = &module.functions[id].body else { continue };
        if body.may_loop() || calls.callees(id).iter().any(|&callee| looping.contains(callee)) {
            looping.insert(id);
            let found = Divergence::new(module, body, module.functions[id].kernel.is_some());
            if found.is_none_or(|found| found.misleads(&looping, &misleading)) {
                misleading.insert(id);
            }
        }
    }
    let needs_fork = |&id: &FunctionId| {
        let Function { kernel, body, .. } = &module.functions[id];
        kernel.is_some() && body.as_ref().is_some_and(|body| !starts_with_fork(module, body))
    };
    misleading.iter().filter(needs_fork).collect()
}

/// Whether a value differs among the work-items of a group.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Varies {
    Never,
    Maybe,
    /// It is computed from the work-item's id on every path, so the driver sees that it varies.
    Surely,
}

struct Divergence<'m> {
    body: &'m Body,
    cfg: std::sync::Arc<Cfg>,
    values: Vec<Varies>,
    /// The blocks that some work-items may enter without the others, back edges aside.
    entered_apart: EntitySet<Block>,
    /// The headers of loops that work-items may leave at different times.
    repeated_apart: EntitySet<Block>,
}

impl<'m> Divergence<'m> {
    /// `None` if loops feed each other so deeply that finding out would take more than linear time.
    fn new(module: &Module, body: &'m Body, is_kernel: bool) -> Option<Self> {
        const MOST_SWEEPS: usize = 8;
        let mut values = vec![Varies::Never; body.insts.len()];
        body.params.iter().filter(|_| !is_kernel).for_each(|param| values[param.index()] = Varies::Maybe);
        let (entered_apart, repeated_apart) = (EntitySet::new(), EntitySet::new());
        let mut found = Divergence { body, cfg: body.cfg(), values, entered_apart, repeated_apart };
        (0..MOST_SWEEPS).any(|_| !found.sweep(module)).then_some(found)
    }

    fn of_operands(&self, id: InstId) -> Varies {
        let mut most = Varies::Never;
        self.body.for_each_operand(id, |operand| {
            most = operand.as_inst().map_or(most, |used| most.max(self.values[used.index()]))
        });
        most
    }

    fn of_branch(&self, block: Block) -> Varies {
        match self.body[self.body.terminator(block)].inst {
            Inst::Return { .. } => Varies::Never,
            _ => self.values[self.body.terminator(block).index()],
        }
    }

    fn of_instruction(&self, module: &Module, id: InstId, merges_apart: bool) -> Varies {
        use WorkItem::*;
        let is_private = |pointer: Value| {
            matches!(module.types.space(module.type_of(self.body, pointer)), Some(Space::PRIVATE | Space::GENERIC))
        };
        match self.body[id].inst {
            Inst::Phi { .. } if merges_apart => Varies::Maybe,
            // An optimizer may send the uniform paths past a branch on this.
            Inst::Phi { .. } => self.of_operands(id).min(Varies::Maybe),
            Inst::Builtin { builtin: Builtin::WorkItem(item), .. } => match item {
                GlobalId | LocalId | GlobalLinearId | LocalLinearId => Varies::Surely,
                _ if item <= WorkDim => self.of_operands(id),
                _ => Varies::Maybe,
            },
            Inst::Load { pointer, access } if access.atomic.is_none() && !is_private(pointer) => self.of_operands(id),
            inst if inst.is_pure() || inst.is_terminator() => self.of_operands(id),
            _ => Varies::Maybe,
        }
    }

    /// Says whether it learnt anything that the next sweep could use.
    fn sweep(&mut self, module: &Module) -> bool {
        let body = self.body;
        // The blocks that parted work-items are bound for. Where only one is left, they meet again.
        let (mut awaited, mut ahead) = (EntitySet::new(), 0usize);
        // They do not meet within a loop that they repeat apart.
        let mut last_latch = 0;
        for position in 0..self.cfg.reverse_postorder().len() {
            let block = self.cfg.reverse_postorder()[position];
            let is_awaited = awaited.contains(block);
            ahead -= usize::from(is_awaited);
            if is_awaited && (ahead > 0 || position <= last_latch) {
                self.entered_apart.insert(block);
            }
            if self.repeated_apart.contains(block) {
                last_latch = self
                    .cfg
                    .predecessors(block)
                    .iter()
                    .fold(last_latch, |last, &from| last.max(self.cfg.position(from)));
            }
            let merges_apart = is_awaited || self.repeated_apart.contains(block);
            for &id in &body.blocks[block].insts {
                self.values[id.index()] = self.of_instruction(module, id, merges_apart).max(self.values[id.index()]);
            }
            if !self.runs_apart(block) && self.of_branch(block) == Varies::Never {
                continue;
            }
            // Those that return meet the others nowhere.
            ahead += usize::from(matches!(body[body.terminator(block)].inst, Inst::Return { .. }));
            for next in body.successors(block).filter(|&next| self.cfg.position(next) > position) {
                ahead += usize::from(awaited.insert(next));
            }
        }
        self.follow_back_edges()
    }

    fn follow_back_edges(&mut self) -> bool {
        let mut has_learnt = false;
        for (position, &header) in self.cfg.reverse_postorder().iter().enumerate() {
            let latches = self.cfg.predecessors(header).iter().filter(|&&from| self.cfg.position(from) >= position);
            if latches.clone().next().is_none() {
                continue;
            }
            if latches.clone().any(|&latch| self.runs_apart(latch) || self.of_branch(latch) != Varies::Never) {
                has_learnt |= self.repeated_apart.insert(header);
            }
            let is_stale =
                |id: InstId| self.values[id.index()] == Varies::Never && self.of_operands(id) != Varies::Never;
            has_learnt |= self.body.phis(header).any(|(id, _)| is_stale(id));
        }
        has_learnt
    }

    fn runs_apart(&self, block: Block) -> bool {
        self.entered_apart.contains(block) || self.repeated_apart.contains(block)
    }

    /// Whether work-items may reach a loop apart, and no branch that surely varies shows that.
    fn misleads(&self, looping: &EntitySet<FunctionId>, misleading: &EntitySet<FunctionId>) -> bool {
        let (body, dominators) = (self.body, self.cfg.dominators());
        let (loops, mut guarded) = (self.cfg.loops(), EntitySet::new());
        let is_guard = |block: Block| {
            let stays = |next: Block| body[body.terminator(next)].inst != Inst::Unreachable;
            matches!(body[body.terminator(block)].inst,
                Inst::Branch { if_true, if_false, .. } if if_true != if_false && stays(if_true) && stays(if_false))
                && self.of_branch(block) == Varies::Surely
                && loops.innermost(block).is_none()
        };
        self.cfg.reverse_postorder().iter().any(|&block| {
            let earlier = self.cfg.predecessors(block).iter().filter(|&&from| !dominators.dominates(block, from));
            if dominators
                .immediate(block)
                .is_some_and(|above| guarded.contains(above) || (earlier.eq([&above]) && is_guard(above)))
            {
                guarded.insert(block);
                return false;
            }
            let callees = if self.runs_apart(block) { looping } else { misleading };
            let is_suspect =
                |&id: &InstId| matches!(body[id].inst, Inst::Call { callee, .. } if callees.contains(callee));
            (loops.is_header(block) && self.entered_apart.contains(block))
                || body.blocks[block].insts.iter().any(is_suspect)
        })
    }
}
