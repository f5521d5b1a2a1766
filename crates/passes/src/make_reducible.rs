//! Gives every cycle one entry. Where it has several, a new block takes all edges to them and selects the one meant.
//! No code is copied, so the function grows by two small blocks for each such entry.

use crate::rewire::*;
use crate::*;
use planish_ir::analysis::{Dominators, strong_components};
use planish_ir::*;
use rustc_hash::FxHashMap;

pub const PASS: Pass = Pass {
    name: "make-reducible",
    promise: "Every cycle is entered at one block.",
    run: |module, _| {
        let tangled = module.defined_where(&|body| !is_reducible(body));
        tangled.into_iter().for_each(|function| rewire(module, function, untangle));
        Ok(())
    },
    find: None,
};

fn is_reducible(body: &Body) -> bool {
    !body.may_loop() || body.cfg().loops().is_reducible()
}

/// The sets of `blocks` that lie on a common cycle within them.
pub(crate) fn cycles(body: &Body, blocks: &[Block]) -> Vec<Vec<Block>> {
    let positions: FxHashMap<Block, usize> = blocks.iter().copied().zip(0..).collect();
    let successors = |index: usize| body.successors(blocks[index]).filter_map(|next| positions.get(&next).copied());
    let mut cycles = Vec::new();
    strong_components(blocks.len(), 0..blocks.len(), successors, |members| {
        if members.len() > 1 || successors(members[0]).any(|next| next == members[0]) {
            cycles.push(members.iter().map(|&index| blocks[index]).collect());
        }
    });
    cycles
}

struct Untangler<'g> {
    /// Of the function as it was.
    dominators: &'g Dominators,
    predecessors: SecondaryMap<Block, Vec<Block>>,
    /// Marks the blocks of the cycle at hand.
    inside: EntitySet<Block>,
}

/// Works from the outside in: without its one entry, a cycle falls apart into the cycles within it.
fn untangle(build: &mut Builder, variables: &mut Variables) {
    build.body.sort_blocks();
    let (cfg, mut predecessors) = (build.body.cfg(), SecondaryMap::new());
    build.body.order.iter().for_each(|&block| predecessors[block] = cfg.predecessors(block).to_vec());
    let mut untangler = Untangler { dominators: cfg.dominators(), predecessors, inside: EntitySet::new() };
    let mut pending = cycles(&build.body, &build.body.order);
    while let Some(mut cycle) = pending.pop() {
        untangler.inside.clear();
        untangler.inside.extend(cycle.iter().copied());
        let is_entry =
            |&block: &Block| untangler.predecessors[block].iter().any(|&from| !untangler.inside.contains(from));
        match cycle.iter().copied().filter(is_entry).collect::<Vec<Block>>()[..] {
            [header] => cycle.retain(|&block| block != header),
            ref entries => untangler.join_entries(build, variables, entries),
        }
        pending.extend(cycles(&build.body, &cycle));
    }
}

impl Untangler<'_> {
    /// An entry's own loop keeps its back edges. Work-items may go round it apart, which they must not do in a
    /// loop that also holds a barrier.
    fn join_entries(&mut self, build: &mut Builder, variables: &mut Variables, entries: &[Block]) {
        let name = build.module.strings.name("entry");
        let (selector, header) = (variables.declare(build, Type::I32, name), build.new_block("select"));
        let (mut detours, mut sources) = (FxHashMap::default(), Vec::new());
        for (&entry, index) in entries.iter().zip(0..) {
            variables.remove_phis(build, entry);
            let [from_outside, from_inside] = ["enter", "again"].map(|name| {
                let (detour, index) = (build.new_block(name), build.int(Type::I32, index));
                build.start_block(detour);
                selector.set(build, index);
                build.jump(header);
                detour
            });
            self.predecessors[entry].retain(|&from| {
                let is_inside = self.inside.contains(from);
                let is_latch = is_inside && self.dominators.dominates(entry, from);
                if !is_latch {
                    detours.insert((from, entry), if is_inside { from_inside } else { from_outside });
                    sources.push(from);
                }
                is_latch
            });
            self.predecessors[entry].push(header);
        }
        sources.sort_unstable();
        sources.dedup();
        for from in sources {
            build.body.map_successors(from, |to| detours.get(&(from, to)).copied().unwrap_or(to));
        }
        build.start_block(header);
        let index = selector.get(build);
        select_target(build, index, entries);
    }
}
