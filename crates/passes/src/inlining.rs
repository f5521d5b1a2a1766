//! Puts the bodies of functions in the place of their calls.

use crate::copying::{Copies, copy_bytes};
use crate::hoisting::{hoist_variables, repeated_variables};
use crate::prune;
use planish_ir::analysis::CallGraph;
use planish_ir::*;

/// Inlining may add this many instructions, and [`GROWTH`] more for each that the module has.
const FREE_INSTRUCTIONS: usize = 1 << 19;
const GROWTH: usize = 16;

/// Inlines the calls of `callees`, at any depth, into each of them that is a `wanted` kernel.
/// Gives the kernels that it had to leave, since they would grow too much.
pub fn inline_into_kernels(
    module: &mut Module,
    calls: &CallGraph,
    callees: &EntitySet<FunctionId>,
    wanted: impl Fn(FunctionId) -> bool,
) -> Vec<FunctionId> {
    let (mut sizes, mut left) = (SecondaryMap::<FunctionId, usize>::new(), Vec::new());
    let mut budget = FREE_INSTRUCTIONS + GROWTH * module.instruction_count();
    for &id in calls.callees_first().iter().filter(|&&id| callees.contains(id)) {
        let Function { body: Some(body), kernel, .. } = &module.functions[id] else { continue };
        let size =
            |inst: InstId| if let Inst::Call { callee, .. } = body[inst].inst { sizes[callee].max(1) } else { 1 };
        sizes[id] = body.placed().map(size).fold(0, usize::saturating_add);
        if kernel.is_none() || !wanted(id) {
            continue;
        } else if sizes[id] > budget {
            left.push(id);
            continue;
        }
        budget -= sizes[id];
        module.edit(id, |build| inline_calls(build, callees));
    }
    module.bodies_mut().for_each(Body::sort_blocks);
    prune::remove_unused_symbols(module);
    left
}

/// The copied blocks join the end of the order, so their calls are inlined in turn.
fn inline_calls(build: &mut Builder, callees: &EntitySet<FunctionId>) {
    let (mut position, mut last_parts, mut repeated) = (0, SecondaryMap::new(), EntitySet::new());
    repeated.extend(repeated_variables(&build.body));
    while let Some(&block) = build.body.order.get(position) {
        build.block = block;
        for id in std::mem::take(&mut build.body.blocks[block].insts) {
            match build.body[id].inst {
                Inst::Call { callee, args } if callees.contains(callee) => {
                    inline_call(build, id, callee, args, &mut repeated)
                }
                _ => build.body.blocks[build.block].insts.push(id),
            }
        }
        last_parts[block] = Some(build.block);
        position += 1;
    }
    for block in Vec::clone(&build.body.order) {
        build.body.retain_incoming(block, |entry| last_parts[entry.from].map(|last| entry.from = last).is_some());
    }
    // A callee's variables end when it returns, so even the calls in a loop can share them.
    build.body.sort_blocks();
    hoist_variables(&mut build.body, &|id| !repeated.contains(id));
}

/// Adds to `repeated` the copies of the variables that the callee makes in a loop of its own.
fn inline_call(
    build: &mut Builder,
    call: InstId,
    callee: FunctionId,
    args: List<Value>,
    repeated: &mut EntitySet<InstId>,
) {
    let mut args = build.body.copied(args);
    build.place = build.body[call].place;
    for (arg, param) in args.iter_mut().zip(build.module.functions[callee].params.clone()) {
        let Some(ty) = param.by_value else { continue };
        let align = param.align.unwrap_or(build.module.types.align(ty));
        let copy = build.alloca(ty, align, Name::NONE);
        copy_bytes(build, ty, (copy, align), (*arg, align));
        *arg = build.cast(CastOp::AddrSpace, copy, param.ty);
    }
    let (mut copies, first_copy) = (Copies::default(), build.body.order.len());
    let Some(body) = &build.module.functions[callee].body else { return };
    copies.values.extend(body.params.iter().map(|&param| Value::from(param)).zip(args));
    copies.copy_blocks(body, &body.order, &mut build.body);
    repeated.extend(repeated_variables(body).into_iter().filter_map(|id| copies.values[&id.into()].as_inst()));
    build.jump(build.body.order[first_copy]);
    let (after, mut results) = (build.new_block("returned"), Vec::new());
    for position in first_copy..build.body.order.len() {
        let from = build.body.order[position];
        let terminator = build.body.terminator(from);
        if let Inst::Return { value } = build.body[terminator].inst {
            results.extend(value.map(|value| Incoming { from, value }));
            build.body[terminator].inst = Inst::Jump { target: after };
        }
    }
    build.start_block(after);
    if build.body[call].ty != Type::VOID {
        build.body[call].inst = Inst::Phi { incoming: build.body.list(&results) };
        build.body[call].notes = Notes::NONE;
        build.body.blocks[after].insts.push(call);
    }
}
