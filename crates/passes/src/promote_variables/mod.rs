//! Turns private variables into values where they are only loaded and stored at constant offsets.
//! Unoptimized code keeps everything in such variables, which hides address spaces and constants.

mod phis;
mod slots;

use crate::*;
use planish_ir::analysis::{Cfg, Dominators};
use planish_ir::*;
use slots::Slots;

pub const PASS: Pass = Pass {
    name: "promote-variables",
    promise: "A private variable that is only loaded and stored at constant offsets is replaced by values.",
    run: |module, _| {
        run(module);
        Ok(())
    },
    find: None,
};

/// Promoting a variable that holds the address of another frees that one for the next round.
const ROUNDS: usize = 3;

pub fn run(module: &mut Module) {
    for function in module.defined_where(&|body| variables(body).next().is_some()) {
        let Some(mut body) = module.functions[function].body.take() else { continue };
        promote_all(module, &mut body, Unset::Zero);
        module.functions[function].body = Some(body);
    }
}

/// What an integer variable holds before its first store.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unset {
    /// Setting a bit-field masks the old bits, and a driver may take any result of `undef` for poison.
    Zero,
    Undefined,
}

pub fn variables(body: &Body) -> impl Iterator<Item = InstId> {
    let entry = body.blocks[body.entry()].insts.iter().copied();
    entry.filter(|&id| matches!(body[id].inst, Inst::Alloca { count: None, .. }))
}

pub fn promote_all(module: &mut Module, body: &mut Body, unset: Unset) {
    body.sort_blocks();
    for _ in 0..ROUNDS {
        let variables: Vec<InstId> = variables(body).collect();
        if variables.is_empty() || !promote(module, body, &variables, unset) {
            break;
        }
    }
}

/// Promotes those of `variables` that it can, in a body with sorted blocks. Tells whether any held an address.
pub fn promote(module: &mut Module, body: &mut Body, variables: &[InstId], unset: Unset) -> bool {
    let mut slots = Slots::new(module, body, variables);
    if slots.is_empty() {
        return false;
    }
    let cfg = body.cfg();
    let dominators = cfg.dominators();
    let phis = phis::place(body, &cfg, dominators, &mut slots);
    let initial = |slot: &slots::Slot| match unset == Unset::Zero && module.types.is_int(slot.ty) {
        true => module.zero(slot.ty).into(),
        false => module.undef(slot.ty).into(),
    };
    let current = slots.all.iter().map(initial).collect();
    rename(body, &cfg, dominators, &slots, &phis, current);
    body.remove_dead_code();
    slots.all.iter().any(|slot| module.types.space(slot.ty).is_some())
}

/// Walks the dominator tree with the value that each slot holds.
fn rename(
    body: &mut Body,
    cfg: &Cfg,
    dominators: &Dominators,
    slots: &Slots,
    phis: &phis::Placed,
    mut current: Vec<Value>,
) {
    enum Step {
        Enter(Block),
        Restore(usize, Value),
    }
    let mut children = SecondaryMap::<Block, smallvec::SmallVec<Block, 2>>::new();
    for &block in cfg.reverse_postorder() {
        dominators.immediate(block).into_iter().for_each(|parent| children[parent].push(block));
    }
    let mut loaded: Vec<Value> = body.insts.keys().map(Value::from).collect();
    let resolve = |loaded: &[Value], value: Value| value.as_inst().map_or(value, |id| loaded[id.index()]);
    let (mut steps, mut last_source) = (vec![Step::Enter(body.entry())], SecondaryMap::<Block, Option<Block>>::new());
    while let Some(step) = steps.pop() {
        let block = match step {
            Step::Enter(block) => block,
            Step::Restore(slot, value) => {
                current[slot] = value;
                continue;
            }
        };
        for &(slot, phi) in &phis[block] {
            steps.push(Step::Restore(slot, std::mem::replace(&mut current[slot], phi.into())));
        }
        let mut insts = std::mem::take(&mut body.blocks[block].insts);
        insts.retain(|&id| {
            match (body[id].inst, slots.accessed_by(id)) {
                (Inst::Load { .. }, Some(slot)) => loaded[id.index()] = current[slot],
                (Inst::Store { value, .. }, Some(slot)) => {
                    let value = resolve(&loaded, value);
                    if let Some(unnamed) = value.as_inst().filter(|&stored| body[stored].name.is_none()) {
                        body[unnamed].name = slots.all[slot].name;
                    }
                    steps.push(Step::Restore(slot, std::mem::replace(&mut current[slot], value)));
                }
                (Inst::Lifetime { pointer, .. }, _) => return !slots.is_promoted(pointer),
                _ => return true,
            }
            false
        });
        insts.splice(..0, phis[block].iter().map(|&(_, phi)| phi));
        body.blocks[block].insts = insts;
        let joins = body.successors(block).filter(|&next| !phis[next].is_empty());
        for next in joins.collect::<smallvec::SmallVec<Block, 2>>() {
            if last_source[next].replace(block) != Some(block) {
                let position = cfg.predecessors(next).partition_point(|&from| cfg.position(from) < cfg.position(block));
                for &(slot, phi) in &phis[next] {
                    let Inst::Phi { incoming } = body[phi].inst else { continue };
                    body[incoming][position].value = current[slot];
                }
            }
        }
        steps.extend(children[block].iter().rev().map(|&child| Step::Enter(child)));
    }
    body.map_all_operands(|value| resolve(&loaded, value));
}
