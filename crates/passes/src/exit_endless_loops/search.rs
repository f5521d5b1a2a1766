//! Finds the loops that are endless, for any arguments or for the constants that some call passes.

use super::constants::{Fact, Facts, Solver, Taken};
use crate::promote_variables::{Unset, promote_all};
use crate::signatures::with_callers;
use planish_ir::analysis::{CallGraph, strong_components};
use planish_ir::*;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;

/// For each function, the blocks of each endless loop, its header first.
pub type Found = BTreeMap<FunctionId, Vec<Vec<Block>>>;

/// How far the search follows a result into the functions that compute it.
const CALL_DEPTH: usize = 24;
/// Instructions that may be solved again for constant arguments: this many, and the module's own four times over.
const FREE_STEPS: usize = 1 << 17;

/// Changes nothing in the module but its table of constants.
pub fn endless_loops(module: &mut Module) -> Found {
    let mut looping = EntitySet::<FunctionId>::new();
    looping.extend(module.defined_where(&Body::may_loop));
    if looping.is_empty() {
        return Found::new();
    }
    let (calls, mut promoted) = (CallGraph::new(module), SecondaryMap::<FunctionId, Option<Body>>::new());
    let relevant = with_callers(&calls, |id| looping.contains(id));
    let mut is_last = false;
    loop {
        let budget = FREE_STEPS + 4 * module.instruction_count();
        let (deciding, results, unpromoted) = <_>::default();
        let mut search = Search { module, promoted: &promoted, deciding, results, unpromoted, budget };
        let found = search.run(&calls, &relevant, &looping);
        let mut unpromoted = search.unpromoted;
        if unpromoted.is_empty() {
            return found;
        } else if std::mem::replace(&mut is_last, true) {
            unpromoted.extend(module.bodies().map(|(id, _)| id));
        }
        for id in unpromoted.iter() {
            if let (None, Some(mut body)) = (&promoted[id], module.functions[id].body.clone()) {
                promote_all(module, &mut body, Unset::Undefined);
                promoted[id] = Some(body);
            }
        }
    }
}

struct Search<'m> {
    module: &'m Module,
    /// Copies without variables, of the functions that an earlier search found to need that.
    promoted: &'m SecondaryMap<FunctionId, Option<Body>>,
    /// For each function that reaches a loop, the parameters that its branches, or those of its callees, depend on.
    deciding: SecondaryMap<FunctionId, Vec<usize>>,
    results: FxHashMap<(FunctionId, Facts), Fact>,
    unpromoted: EntitySet<FunctionId>,
    budget: usize,
}

impl<'m> Search<'m> {
    fn run(&mut self, calls: &CallGraph, relevant: &EntitySet<FunctionId>, looping: &EntitySet<FunctionId>) -> Found {
        let general = calls.callees_first().iter().rev().filter(|&&id| relevant.contains(id));
        let mut pending: Vec<(FunctionId, Facts)> = general.map(|&id| (id, Facts::new())).collect();
        let (mut found, mut seen, mut headers) = (Found::new(), FxHashSet::default(), FxHashSet::default());
        while let Some((id, args)) = pending.pop() {
            let Some(body) = self.body(id) else { continue };
            let has_work = looping.contains(id) || calls.callees(id).iter().any(|&id| !self.deciding[id].is_empty());
            if !has_work || !args.is_empty() && !self.spend(body) {
                continue;
            }
            let mut solver = Solver::new(self.module, body, &args);
            solver.solve(&mut |callee, args| self.result(callee, args, 0));
            if calls.callees(id).iter().any(|&callee| !self.deciding[callee].is_empty()) {
                pending.extend(
                    self.constant_calls(body, &mut solver).into_iter().filter(|call| seen.insert(call.clone())),
                );
            }
            if args.is_empty() {
                self.deciding[id] =
                    (0..body.params.len()).filter(|&index| solver.is_wanted(body.params[index])).collect();
            }
            self.note_variables(id, &solver);
            let mut cycles = closed_cycles(body, &solver.taken);
            if !cycles.is_empty() {
                // An exit may bring dead code to life, so its loops had better get theirs at once.
                let taken = solver.solve_dead_code(&mut |callee, args| self.result(callee, args, 0));
                cycles = closed_cycles(body, &taken);
            }
            for blocks in cycles.into_iter().filter(|blocks| headers.insert((id, blocks[0]))) {
                found.entry(id).or_default().push(blocks);
            }
        }
        found.values_mut().for_each(|loops| loops.sort_unstable());
        found
    }

    fn body(&self, id: FunctionId) -> Option<&'m Body> {
        self.promoted[id].as_ref().or(self.module.functions[id].body.as_ref())
    }

    fn spend(&mut self, body: &Body) -> bool {
        self.budget.checked_sub(body.insts.len()).map(|left| self.budget = left).is_some()
    }

    fn note_variables(&mut self, id: FunctionId, solver: &Solver) {
        let has_variables = |body: &Body| crate::promote_variables::variables(body).next().is_some();
        if solver.reads_variable && self.promoted[id].is_none() && self.body(id).is_some_and(has_variables) {
            self.unpromoted.insert(id);
        }
    }

    fn result(&mut self, callee: FunctionId, args: Facts, depth: usize) -> Fact {
        let key = (callee, args);
        if let Some(&known) = self.results.get(&key) {
            return known;
        }
        let Some(body) = self.body(callee).filter(|body| depth < CALL_DEPTH && self.spend(body)) else {
            return Fact::Varies;
        };
        let mut solver = Solver::new(self.module, body, &key.1);
        let returns = &mut |callee, args| self.result(callee, args, depth + 1);
        solver.solve(returns);
        let result = solver.result(returns);
        self.note_variables(callee, &solver);
        self.results.insert(key, result);
        result
    }

    /// The calls that are reached and pass a constant for a deciding parameter.
    fn constant_calls(&mut self, body: &Body, solver: &mut Solver) -> Vec<(FunctionId, Facts)> {
        let mut calls = Vec::new();
        let reached: Vec<Block> =
            body.order.iter().copied().filter(|&block| solver.taken[block] != Taken::Unreached).collect();
        for &id in reached.iter().flat_map(|&block| &body.blocks[block].insts) {
            let Inst::Call { callee, args } = body[id].inst else { continue };
            self.deciding[callee].iter().for_each(|&index| _ = solver.want(body[args][index]));
            solver.solve(&mut |callee, args| self.result(callee, args, 0));
            let mut facts: Facts = body[args].iter().map(|_| Fact::Varies).collect();
            self.deciding[callee].iter().for_each(|&index| facts[index] = solver.want(body[args][index]));
            if facts.iter().any(|fact| matches!(fact, Fact::Bits(_))) {
                calls.push((callee, facts));
            }
        }
        calls
    }
}

/// The cycles that no edge leaves. A block that is never reached keeps all its edges, since a driver may keep it.
fn closed_cycles(body: &Body, taken: &SecondaryMap<Block, Taken>) -> Vec<Vec<Block>> {
    let successors = |index: usize| {
        let block = Block::new(index);
        let only = if let Taken::Only(target) = taken[block] { Some(target) } else { None };
        body.successors(block).filter(move |&next| only.is_none_or(|only| only == next)).map(Block::index)
    };
    let roots = body.order.iter().filter(|&&block| taken[block] != Taken::Unreached);
    let roots = roots.flat_map(|&block| std::iter::once(block).chain(body.successors(block))).map(Block::index);
    // Whether a block is finished, and an edge to it a way out. One to undefined behavior is none.
    let (mut is_way_out, mut cycles) = (vec![false; body.blocks.len()], Vec::new());
    strong_components(body.blocks.len(), roots, successors, |members| {
        let leaves = members.iter().any(|&member| successors(member).any(|next| is_way_out[next]));
        let is_cycle = !leaves && (members.len() > 1 || successors(members[0]).any(|next| next == members[0]));
        if is_cycle {
            cycles.push(members.iter().map(|&member| Block::new(member)).collect());
        }
        let counts = leaves || is_cycle || has_effect(body, Block::new(members[0]));
        members.iter().for_each(|&member| is_way_out[member] = counts);
    });
    cycles
}

fn has_effect(body: &Body, block: Block) -> bool {
    body.blocks[block].insts.iter().any(|&id| match body[id].inst {
        Inst::Return { .. } => true,
        Inst::Debug { .. } | Inst::Lifetime { .. } => false,
        inst => !inst.is_terminator() && !inst.is_removable(),
    })
}
