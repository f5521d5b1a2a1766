//! The shape of blocks, the entries of phis, and dominance.

use crate::*;

/// Where an instruction stands. A parameter has position 0 of the entry block; what is not placed has no block.
#[derive(Clone, Copy)]
struct Spot {
    block: u32,
    position: u32,
}

const NOWHERE: u32 = u32::MAX;

pub fn check(module: &Module, body: &Body) -> Result<()> {
    let spots = check_blocks(body)?;
    let cfg = body.cfg();
    let dominators = cfg.dominators();
    check_phis(module, body)?;
    for &block in &body.order {
        for (index, &id) in body.blocks[block].insts.iter().enumerate() {
            let mut fault = None;
            let mut check_use = |value: Value, block: Block, position: u32| {
                let Some(used) = value.as_inst() else { return };
                let spot = spots[used.index()];
                let is_available = match spot.block {
                    NOWHERE => false,
                    _ if !cfg.is_reachable(block) => true,
                    same if same == block.as_u32() => spot.position < position,
                    other => dominators.dominates(Block::from_u32(other), block),
                };
                fault = if is_available { fault } else { Some(used) };
            };
            match body[id].inst {
                Inst::Phi { incoming } => {
                    body[incoming].iter().for_each(|entry| check_use(entry.value, entry.from, u32::MAX))
                }
                Inst::Debug { .. } => {}
                _ => body.for_each_operand(id, |value| check_use(value, block, index as u32 + 1)),
            }
            if let Some(used) = fault {
                let (user, name) = (body[id].inst.name(), &module.strings[body[used].name]);
                let used = if name.is_empty() {
                    format!("the result of a `{}`", body[used].inst.name())
                } else {
                    format!("%{name}")
                };
                return Err(
                    invalid!("`{user}` uses {used}, which is not defined on every path to it").at(body[id].place)
                );
            }
        }
    }
    Ok(())
}

fn check_blocks(body: &Body) -> Result<Vec<Spot>> {
    let Some(&entry) = body.order.first() else { return Err(invalid!("a function's body has no block")) };
    let mut spots = vec![Spot { block: NOWHERE, position: 0 }; body.insts.len()];
    body.params.iter().for_each(|param| spots[param.index()].block = entry.as_u32());
    let mut is_placed = vec![false; body.blocks.len()];
    if body.order.iter().any(|block| std::mem::replace(&mut is_placed[block.index()], true)) {
        return Err(invalid!("a block is placed twice"));
    }
    for &block in &body.order {
        let insts = &body.blocks[block].insts;
        let Some(&last) = insts.last() else { return Err(invalid!("a block is empty")) };
        let mut phis_allowed = block != entry;
        for (index, &id) in insts.iter().enumerate() {
            let InstData { inst, place, .. } = &body[id];
            let is_phi = matches!(inst, Inst::Phi { .. });
            let fault = match inst.is_terminator() {
                _ if spots[id.index()].block != NOWHERE => "is placed twice",
                true if index + 1 < insts.len() => "stands in the middle of a block",
                false if id == last => "ends a block, which needs a branch or a return",
                _ if is_phi && !phis_allowed => "is not at the start of a block with predecessors",
                _ => "",
            };
            if !fault.is_empty() {
                return Err(invalid!("`{}` {fault}", inst.name()).at(*place));
            }
            phis_allowed &= is_phi;
            spots[id.index()] = Spot { block: block.as_u32(), position: index as u32 + 1 };
        }
        if let Some(target) = body.successors(block).find(|&target| target == entry || !is_placed[target.index()]) {
            let target = if target == entry { "the entry block" } else { "a block that is not defined" };
            return Err(invalid!("a branch leads to {target}").at(body[last].place));
        }
    }
    Ok(spots)
}

/// Unreachable predecessors count too, so this cannot use [`Body::cfg`].
fn check_phis(module: &Module, body: &Body) -> Result<()> {
    let has_phi = |block: Block| body.phis(block).next().is_some();
    let edges = body.order.iter().flat_map(|&from| body.successors(from).map(move |to| (to, from)));
    let mut edges: Vec<(Block, Block)> = edges.filter(|&(to, _)| has_phi(to)).collect();
    edges.sort_unstable();
    edges.dedup();
    let mut sources = Vec::new();
    for &block in body.order.iter().filter(|&&block| has_phi(block)) {
        let into_block =
            edges[edges.partition_point(|edge| edge.0 < block)..].iter().take_while(|edge| edge.0 == block);
        for (phi, incoming) in body.phis(block) {
            sources.clear();
            sources.extend(body[incoming].iter().map(|entry| entry.from));
            sources.sort_unstable();
            if !sources.iter().copied().eq(into_block.clone().map(|edge| edge.1)) {
                let name = &module.strings[body[phi].name];
                let error = invalid!("`phi` %{name} needs exactly one value for each block that branches to it");
                return Err(error.at(body[phi].place));
            }
        }
    }
    Ok(())
}
