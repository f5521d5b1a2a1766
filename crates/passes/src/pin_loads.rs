//! Makes a load volatile where PoCL 7 might repeat it after memory has changed.
//!
//! PoCL cuts a kernel into phases, at barriers and at loops that all work-items run alike. Rather than keep a value
//! for a later phase, it computes it again there, loads included. It leaves volatile loads alone.

use crate::fixed_addresses::FixedAddresses;
use crate::signatures::{called, waiting_functions, waits_or_calls, with_callers};
use crate::*;
use planish_ir::analysis::CallGraph;
use planish_ir::*;
use std::cell::LazyCell;

pub const PASS: Pass = Pass {
    name: "pin-loads",
    promise: "A load is volatile if its value is used past a barrier or in a later loop, and its memory may change.",
    run: |module, _| {
        for (function, id) in endangered_loads(module) {
            match module.functions[function].body.as_mut().map(|body| &mut body[id].inst) {
                Some(Inst::Load { access: Access { volatile, .. }, .. } | Inst::Copy { volatile, .. }) => {
                    *volatile = true
                }
                _ => unreachable!("only loads and copies are found"),
            }
        }
        Ok(())
    },
    find: Some(find),
};

fn find(module: &Module) -> Vec<Finding> {
    let finding = |(function, id): (FunctionId, InstId)| {
        let data = &module.functions[function].body.as_ref()?[id];
        let construct = format!("a `{}` whose value is used past a barrier or in a later loop", data.inst.name());
        Some(Finding {
            place: data.place,
            function: Some(module.function_name(function).to_owned()),
            construct,
            obstacle: None,
        })
    };
    endangered_loads(module).into_iter().filter_map(finding).collect()
}

/// A bit for private, global and local memory, by the number of the space.
type SpaceBits = u8;

fn kinds_of(module: &Module, body: &Body, pointer: Value) -> SpaceBits {
    match module.types.space(module.type_of(body, pointer)) {
        None | Some(Space::CONSTANT | Space::INPUT) => 0,
        Some(space @ (Space::PRIVATE | Space::GLOBAL | Space::LOCAL)) => 1 << space.0,
        Some(_) => SpaceBits::MAX,
    }
}

const PRIVATE: SpaceBits = 1;

/// What the callers of a function go on to do.
#[derive(Clone, Copy, Default)]
struct Sequel {
    writes: SpaceBits,
    keeps_result: bool,
    /// What the function puts in private memory may be used in a later phase.
    has_phases: bool,
}

struct Search<'m> {
    module: &'m Module,
    /// The functions that reach a loop or a barrier.
    phased: EntitySet<FunctionId>,
    writes: SecondaryMap<FunctionId, SpaceBits>,
    sequels: SecondaryMap<FunctionId, Sequel>,
    found: Vec<(FunctionId, InstId)>,
}

fn endangered_loads(module: &Module) -> Vec<(FunctionId, InstId)> {
    let calls = CallGraph::new(module);
    let mut phased = with_callers(&calls, |id| module.functions[id].body.as_ref().is_some_and(Body::may_loop));
    phased.extend(waiting_functions(module, &calls).iter());
    if phased.is_empty() {
        return Vec::new();
    }
    let mut search =
        Search { module, phased, writes: SecondaryMap::new(), sequels: SecondaryMap::new(), found: Vec::new() };
    let bodies = calls.callees_first().iter().filter_map(|&id| Some((id, module.functions[id].body.as_ref()?)));
    // A function that nothing calls can wait, and is then read twice while it is in the cache.
    let called = called(&calls);
    for (id, body) in bodies.clone().filter(|&(id, _)| called.contains(id)) {
        search.note_writes(id, body);
    }
    for (id, body) in bodies.rev() {
        if search.phased.contains(id) || search.sequels[id].keeps_result || search.sequels[id].has_phases {
            if !called.contains(id) {
                search.note_writes(id, body);
            }
            search.read_function(id, body);
        }
    }
    search.found.sort_unstable();
    search.found
}

/// Where an instruction stands.
#[derive(Clone, Copy, Default)]
struct Position {
    /// Counted from the end of the function.
    phase: u32,
    writes_after: SpaceBits,
    /// In a loop that is one phase. Nothing that is loaded there has to last.
    in_plain_loop: bool,
}

impl Search<'_> {
    fn note_writes(&mut self, function: FunctionId, body: &Body) {
        self.writes[function] = body.placed().fold(0, |all, id| all | self.written_by(body, id));
    }

    /// A private variable with only constant offsets ends up in registers, so its stores do not count.
    fn written_by(&self, body: &Body, id: InstId) -> SpaceBits {
        let kinds = |pointer: Value| kinds_of(self.module, body, pointer);
        match body[id].inst {
            Inst::Store { pointer, .. } | Inst::Copy { to: pointer, .. } | Inst::Fill { to: pointer, .. } => {
                kinds(pointer)
                    & if kinds(pointer) & PRIVATE != 0 && has_fixed_offset(body, pointer) { !PRIVATE } else { !0 }
            }
            Inst::AtomicUpdate { pointer, .. } | Inst::CompareExchange { pointer, .. } => kinds(pointer),
            Inst::Call { callee, .. } if self.module.functions[callee].body.is_some() => self.writes[callee],
            Inst::Call { args, .. } | Inst::Builtin { args, .. } => {
                body[args].iter().fold(0, |all, &arg| all | kinds(arg))
            }
            _ => 0,
        }
    }

    fn ends_phase(&self, inst: Inst) -> bool {
        waits_or_calls(inst, &self.phased)
    }

    fn positions(&self, function: FunctionId, body: &Body) -> SecondaryMap<InstId, Position> {
        let cfg = body.cfg();
        let (loops, mut divided) = (cfg.loops(), EntitySet::new());
        for &block in cfg.reverse_postorder() {
            let ends_phase = body.blocks[block].insts.iter().any(|&id| self.ends_phase(body[id].inst));
            divided.extend(loops.innermost(block).filter(|_| ends_phase));
            divided.extend(loops.parent(block).filter(|_| loops.is_header(block)));
        }
        let mut positions = SecondaryMap::with_capacity(body.insts.len());
        let (mut phase, mut writes) = (0, self.sequels[function].writes);
        for &block in cfg.reverse_postorder().iter().rev() {
            let in_plain_loop = loops.innermost(block).is_some_and(|header| !divided.contains(header));
            let repeated = if loops.innermost(block).is_some() { self.writes[function] } else { 0 };
            for &id in body.blocks[block].insts.iter().rev() {
                positions[id] = Position { phase, writes_after: writes | repeated, in_plain_loop };
                writes |= self.written_by(body, id);
                phase += u32::from(self.ends_phase(body[id].inst));
            }
            phase += u32::from(loops.is_header(block));
        }
        positions
    }

    fn read_function(&mut self, function: FunctionId, body: &Body) {
        let (positions, sequel) = (self.positions(function, body), self.sequels[function]);
        let mut lasting = Vec::new();
        for id in body.placed() {
            let Position { phase, writes_after, in_plain_loop } = positions[id];
            // A value that leaves a phase in private memory may come back as a register.
            let outlasts = (phase > 0 || sequel.has_phases) && !in_plain_loop;
            let is_private = |pointer: Value| kinds_of(self.module, body, pointer) & PRIVATE != 0;
            match body[id].inst {
                Inst::Phi { .. } if in_plain_loop => continue,
                Inst::Return { value } if sequel.keeps_result => lasting.extend(value.and_then(Value::as_inst)),
                Inst::Store { pointer, value, .. }
                    if outlasts && is_private(pointer) && has_fixed_offset(body, pointer) =>
                {
                    lasting.extend(value.as_inst());
                }
                Inst::Copy { to, .. } if outlasts && is_private(to) => lasting.push(id),
                Inst::Call { callee, .. } => {
                    self.sequels[callee].writes |= writes_after;
                    self.sequels[callee].has_phases |= outlasts;
                }
                _ => {}
            }
            body.for_each_operand(id, |operand| {
                lasting.extend(operand.as_inst().filter(|&used| positions[used].phase != phase))
            });
        }
        self.trace(function, body, &positions, lasting);
    }

    /// Follows the values that outlast their phase back to the loads that they come from.
    fn trace(
        &mut self,
        function: FunctionId,
        body: &Body,
        positions: &SecondaryMap<InstId, Position>,
        mut lasting: Vec<InstId>,
    ) {
        let in_registers = LazyCell::new(|| FixedAddresses::new(body).in_registers(body));
        let mut seen = if lasting.is_empty() { EntitySet::new() } else { long_sums(body) };
        while let Some(id) = lasting.pop() {
            if !seen.insert(id) || positions[id].in_plain_loop {
                continue;
            }
            match body[id].inst {
                Inst::Load { access, .. } if access.volatile || access.atomic.is_some() => continue,
                Inst::Load { pointer, .. } | Inst::Copy { from: pointer, volatile: false, .. }
                    if kinds_of(self.module, body, pointer) & positions[id].writes_after != 0 =>
                {
                    // No load from registers is left to repeat, and PoCL crashes on a volatile one of unwritten bytes.
                    let may_be_private = kinds_of(self.module, body, pointer) & PRIVATE != 0;
                    if !(may_be_private && pointer.as_inst().is_some_and(|address| in_registers.contains(address))) {
                        self.found.push((function, id));
                    }
                    continue;
                }
                Inst::Call { callee, .. } => self.sequels[callee].keeps_result = true,
                _ => {}
            }
            body.for_each_operand(id, |operand| lasting.extend(operand.as_inst()));
        }
    }
}

/// The values that phis take from a chain too long to compute again, such as the sum of an unrolled loop.
/// Without the phi, an optimizer could move the chain to a later phase, and leave its loads behind.
fn long_sums(body: &Body) -> EntitySet<InstId> {
    const LONGEST_REPEATED: u8 = 12;
    let (mut lengths, mut sums) = (vec![0u8; body.insts.len()], EntitySet::new());
    for id in body.placed().filter(|&id| body[id].inst.is_pure()) {
        let mut longest = 0;
        body.for_each_operand(id, |operand| {
            longest = operand.as_inst().map_or(0, |used| lengths[used.index()]).max(longest)
        });
        lengths[id.index()] = longest.saturating_add(1);
    }
    for entry in body.order.iter().flat_map(|&block| body.phis(block)).flat_map(|(_, incoming)| &body[incoming]) {
        sums.extend(entry.value.as_inst().filter(|id| lengths[id.index()] > LONGEST_REPEATED));
    }
    sums
}

/// Whether the pointer is a few constant steps from a variable or a parameter.
fn has_fixed_offset(body: &Body, mut pointer: Value) -> bool {
    const STEPS: usize = 8;
    for _ in 0..STEPS {
        pointer = match body.definition(pointer) {
            Some(Inst::Gep { base, indices, .. }) if body[indices].iter().all(|index| index.as_const().is_some()) => {
                base
            }
            Some(Inst::Cast { value, .. }) => value,
            other => return matches!(other, Some(Inst::Alloca { .. } | Inst::Param | Inst::Load { .. })),
        };
    }
    false
}
