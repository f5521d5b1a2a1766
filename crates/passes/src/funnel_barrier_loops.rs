//! Leads all the ways out of a loop with a barrier, and all the ways round it, through one block.
//! PoCL aborts, or computes wrong, where such a loop is left or repeated from a `switch` or an inner loop.

use crate::rewire::*;
use crate::signatures::{waiting_functions, waits_or_calls};
use crate::*;
use planish_ir::analysis::CallGraph;
use planish_ir::*;
use rustc_hash::FxHashMap;

/// Each round may leave a `switch` in the loop round the one that it mended.
const ROUNDS: usize = 8;

pub const PASS: Pass = Pass {
    name: "funnel-barrier-loops",
    promise: "No loop that holds a barrier is left or repeated from a `switch` or from an inner loop.",
    run: |module, _| {
        for _ in 0..ROUNDS {
            let tangled = tangled_loops(module);
            if tangled.is_empty() {
                break;
            }
            for (function, loops) in tangled {
                rewire(module, function, |build, variables| {
                    loops.iter().for_each(|each| each.funnel(build, variables))
                });
            }
        }
        Ok(())
    },
    find: Some(|module| {
        let finding = |(function, loops): (FunctionId, Vec<Tangle>)| Finding {
            place: loops[0].place,
            function: Some(module.function_name(function).to_owned()),
            construct: "a loop with a barrier that is left or repeated from a `switch` or an inner loop".to_owned(),
            obstacle: None,
        };
        tangled_loops(module).into_iter().map(finding).collect()
    }),
};

#[derive(Clone)]
struct Tangle {
    header: Block,
    /// The edges that leave or repeat the loop, but for those of inner loops with barriers.
    edges: Vec<(Block, Block)>,
    /// Of the branch that calls for a funnel.
    place: Place,
}

fn tangled_loops(module: &Module) -> Vec<(FunctionId, Vec<Tangle>)> {
    let looping = Vec::from_iter(module.bodies().filter(|(_, body)| body.may_loop()));
    if looping.is_empty() {
        return Vec::new();
    }
    let waiting = waiting_functions(module, &CallGraph::new(module));
    let suspects = looping.into_iter().filter(|&(id, _)| waiting.contains(id));
    suspects.map(|(id, body)| (id, tangles(body, &waiting))).filter(|(_, loops)| !loops.is_empty()).collect()
}

fn tangles(body: &Body, waiting: &EntitySet<FunctionId>) -> Vec<Tangle> {
    let cfg = body.cfg();
    let (loops, mut headers) = (cfg.loops(), EntitySet::new());
    let waits = |&id: &InstId| waits_or_calls(body[id].inst, waiting);
    let looping = cfg.reverse_postorder().iter().filter(|&&block| loops.innermost(block).is_some());
    for &block in looping.filter(|&&block| body.blocks[block].insts.iter().any(waits)) {
        let mut round = loops.innermost(block);
        while let Some(header) = round.filter(|&header| headers.insert(header)) {
            round = loops.parent(header);
        }
    }
    // For each block, the innermost loop round it that waits.
    let mut homes = SecondaryMap::<Block, Option<Block>>::new();
    for &block in cfg.reverse_postorder() {
        let outer = if loops.is_header(block) { loops.parent(block) } else { loops.innermost(block) };
        homes[block] = if headers.contains(block) { Some(block) } else { outer.and_then(|header| homes[header]) };
    }
    let goes_on_in =
        |home: Block, to: Block| Some(home) == if headers.contains(to) { loops.parent(to) } else { homes[to] };
    let (mut edges, mut places) = (SecondaryMap::<Block, Vec<_>>::new(), SecondaryMap::<Block, Option<Place>>::new());
    for &from in cfg.reverse_postorder() {
        let (Some(home), last) = (homes[from], &body[body.terminator(from)]) else { continue };
        for to in body.successors(from).filter(|&to| !goes_on_in(home, to)) {
            edges[home].push((from, to));
            let leaves_two = to != home && loops.parent(home).is_some_and(|outer| !goes_on_in(outer, to));
            if leaves_two || matches!(last.inst, Inst::Switch { .. }) || loops.innermost(from) != Some(home) {
                places[home] = Some(last.place);
            }
        }
    }
    let tangle = |header| Some(Tangle { header, place: places[header]?, edges: std::mem::take(&mut edges[header]) });
    headers.iter().filter_map(tangle).collect()
}

impl Tangle {
    fn funnel(&self, build: &mut Builder, variables: &mut Variables) {
        build.place = self.place;
        let name = build.module.strings.name("way");
        let (way, [latch, leave]) =
            (variables.declare(build, Type::I32, name), ["latch", "leave"].map(|name| build.new_block(name)));
        let (mut exits, mut detours) = (Vec::new(), FxHashMap::default());
        let mut passed = Vec::new();
        for &(_, to) in &self.edges {
            passed.extend(variables.remove_phis(build, to).into_iter().map(|variable| (to, variable)));
        }
        for &(_, to) in &self.edges {
            detours.entry(to).or_insert_with(|| {
                let position = build.int(Type::I32, if to == self.header { -1 } else { exits.len() as i64 });
                exits.extend((to != self.header).then_some(to));
                let detour = build.new_block("detour");
                build.start_block(detour);
                way.set(build, position);
                // Or stale values would go round the loop, and Intel's vectorizer would follow them for ever.
                passed.iter().filter(|&&(target, _)| target != to).for_each(|(_, variable)| variable.forget(build));
                build.jump(latch);
                detour
            });
        }
        for edges in self.edges.chunk_by(|one, other| one.0 == other.0) {
            build.body.map_successors(edges[0].0, |to| detours.get(&to).copied().unwrap_or(to));
        }
        build.start_block(latch);
        if exits.is_empty() || !detours.contains_key(&self.header) {
            let position = way.get(build);
            return select_target(
                build,
                position,
                if exits.is_empty() { std::slice::from_ref(&self.header) } else { &exits },
            );
        }
        // The choice passes through volatile memory, or an optimizer would send each way past the latch again.
        let access = Access { volatile: true, ..Access::plain(build.module.types.align(Type::I32)) };
        let (hidden, position) = (build.alloca(Type::I32, access.align, name), way.get(build));
        build.store(hidden, position, access);
        let position = build.load(Type::I32, hidden, access);
        let repeats = build.compare_with(IntPredicate::Slt, position, 0);
        build.branch(repeats, self.header, leave);
        build.start_block(leave);
        select_target(build, position, &exits);
    }
}
