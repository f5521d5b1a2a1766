//! Places the phis of promoted variables, at the iterated dominance frontiers of their stores.
//!
//! Both the frontiers and the phis can be quadratic in the function. Past a linear budget, variables stay in memory.

use super::slots::{Slot, Slots};
use planish_ir::analysis::{Cfg, Dominators};
use planish_ir::*;
use smallvec::SmallVec;

/// For each block, its new phis with their slots. They are not yet in the block, and their entries, one for each
/// predecessor in order, have no values yet.
pub type Placed = SecondaryMap<Block, Vec<(usize, InstId)>>;

const STEPS_PER_INSTRUCTION: usize = 16;
const FREE_STEPS: usize = 4096;

pub fn place(body: &mut Body, cfg: &Cfg, dominators: &Dominators, slots: &mut Slots) -> Placed {
    let mut budget = FREE_STEPS + STEPS_PER_INSTRUCTION * body.insts.len();
    let (frontiers, mut placed) = (frontiers(cfg, dominators, budget), Placed::new());
    let mut reached_by = SecondaryMap::<Block, Option<usize>>::new();
    let (mut pending, mut joins) = (Vec::new(), Vec::new());
    for index in 0..slots.all.len() {
        let slot = &slots.all[index];
        if !needs_phis(body, dominators, slot) {
            continue;
        }
        let Some(frontiers) = &frontiers else {
            slots.give_up(index);
            continue;
        };
        pending.extend(slot.accesses.iter().filter(|(_, id)| is_store(body, *id)).map(|&(block, _)| block));
        pending.dedup();
        while let Some(block) = pending.pop().filter(|_| budget > 0) {
            budget = budget.saturating_sub(frontiers[block].len());
            for &join in &frontiers[block] {
                if reached_by[join].replace(index) != Some(index) {
                    budget = budget.saturating_sub(cfg.predecessors(join).len());
                    joins.push(join);
                    pending.push(join);
                }
            }
        }
        if budget == 0 {
            pending.clear();
            joins.clear();
            slots.give_up(index);
        }
        for join in joins.drain(..) {
            placed[join].push((index, new_phi(body, cfg.predecessors(join), &slots.all[index])));
        }
    }
    placed
}

fn is_store(body: &Body, id: InstId) -> bool {
    matches!(body[id].inst, Inst::Store { .. })
}

/// It needs none if each block stores before it loads, or if one store comes before everything else.
fn needs_phis(body: &Body, dominators: &Dominators, slot: &Slot) -> bool {
    let (first_block, first) = slot.accesses[0];
    let follows = |&(block, id): &(Block, InstId)| !is_store(body, id) && dominators.dominates(first_block, block);
    let mut by_block = slot.accesses.chunk_by(|left, right| left.0 == right.0);
    !(is_store(body, first) && slot.accesses[1..].iter().all(follows))
        && !by_block.all(|accesses| is_store(body, accesses[0].1))
}

fn new_phi(body: &mut Body, predecessors: &[Block], slot: &Slot) -> InstId {
    let (id, place) = (body.insts.next_key(), body[slot.accesses[0].1].place);
    let entries: SmallVec<Incoming, 4> = predecessors.iter().map(|&from| Incoming { from, value: id.into() }).collect();
    let phi = InstData::new(Inst::Phi { incoming: body.list(&entries) }, slot.ty, place);
    body.insts.push(InstData { name: slot.name, ..phi })
}

/// `None` if they are larger than `budget`.
fn frontiers(cfg: &Cfg, dominators: &Dominators, mut budget: usize) -> Option<SecondaryMap<Block, SmallVec<Block, 2>>> {
    let mut frontiers = SecondaryMap::<Block, SmallVec<Block, 2>>::new();
    for &join in cfg.reverse_postorder() {
        for &predecessor in cfg.predecessors(join) {
            let mut next = Some(predecessor);
            while let Some(block) = next
                && next != dominators.immediate(join)
                && frontiers[block].last() != Some(&join)
            {
                budget = budget.checked_sub(1)?;
                frontiers[block].push(join);
                next = dominators.immediate(block);
            }
        }
    }
    Some(frontiers)
}
