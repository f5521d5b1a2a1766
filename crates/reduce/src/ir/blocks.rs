//! Cuts control flow.

use super::blank;
use crate::Choices;
use crate::flow::{Edit, Graph, Strategy};
use planish_ir::*;
use rustc_hash::{FxHashMap, FxHashSet};

pub fn cut(module: &mut Module, strategy: Strategy, choices: &mut Choices) {
    for function in module.defined() {
        module.edit(function, |build| {
            let (blocks, edits) = (build.body.order.to_vec(), graph(&build.body).edits(strategy, choices));
            if edits.is_empty() {
                return;
            }
            edits.iter().for_each(|&(block, edit)| change_terminator(build, &blocks, blocks[block], edit));
            mend_phis(&mut build.body);
            build.body.sort_blocks();
            join(
                build,
                &edits.iter().filter(|(_, edit)| *edit == Edit::Join).map(|&(block, _)| blocks[block]).collect(),
            );
        });
    }
}

fn graph(body: &Body) -> Graph {
    let positions: FxHashMap<Block, usize> = body.order.iter().copied().zip(0..).collect();
    Graph {
        successors: body
            .order
            .iter()
            .map(|&block| body.successors(block).map(|next| positions[&next]).collect())
            .collect(),
        weights: body.order.iter().map(|&block| body.blocks[block].insts.len() - 1).collect(),
    }
}

/// `blocks` are those that the edit counts.
fn change_terminator(build: &mut Builder, blocks: &[Block], block: Block, edit: Edit) {
    let (terminator, result) = (build.body.terminator(block), build.module.functions[build.function].result);
    let inst = match (edit, build.body[terminator].inst) {
        (Edit::Return, _) => Inst::Return { value: (result != Type::VOID).then(|| blank(build.module, result)) },
        (Edit::Jump(target), _) => Inst::Jump { target: blocks[target] },
        (Edit::DropCase(case), Inst::Switch { value, default, cases }) => {
            let mut cases = build.body.copied(cases);
            cases.swap_remove(case);
            Inst::Switch { value, default, cases: build.body.list(&cases) }
        }
        _ => return,
    };
    // Metadata such as branch weights fits only the old terminator.
    build.body[terminator] = InstData::new(inst, Type::VOID, build.body[terminator].place);
}

fn mend_phis(body: &mut Body) {
    let edges: FxHashSet<(Block, Block)> =
        body.order.iter().flat_map(|&from| body.successors(from).map(move |to| (from, to))).collect();
    for block in Vec::clone(&body.order) {
        body.retain_incoming(block, |entry| edges.contains(&(entry.from, block)));
    }
}

/// Appends its successor to each block of `joining`. The blocks are in reverse postorder.
fn join(build: &mut Builder, joining: &FxHashSet<Block>) {
    let mut hosts: FxHashMap<Block, Block> = FxHashMap::default();
    for block in Vec::clone(&build.body.order).into_iter().filter(|block| joining.contains(block)) {
        let host = hosts.get(&block).copied().unwrap_or(block);
        let Inst::Jump { target } = build.body[build.body.terminator(host)].inst else { continue };
        build.body.blocks[host].insts.pop();
        for id in std::mem::take(&mut build.body.blocks[target].insts) {
            match build.body[id].inst {
                Inst::Phi { incoming } => build.replace(id, build.body[incoming][0].value),
                _ => build.body.blocks[host].insts.push(id),
            }
        }
        hosts.insert(target, host);
    }
    build.body.order.retain(|block| !hosts.contains_key(block));
    for block in Vec::clone(&build.body.order) {
        build.body.retain_incoming(block, |entry| {
            entry.from = hosts.get(&entry.from).copied().unwrap_or(entry.from);
            true
        });
    }
}
