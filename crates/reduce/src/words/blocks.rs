//! Cuts control flow.

use super::declarations::Declarations;
use super::instructions::substitute;
use super::module::{Block, Function, Op, Word, Words};
use crate::Choices;
use crate::flow::{Edit, Graph, Strategy};
use planish_spirv::grammar::op;
use rustc_hash::{FxHashMap, FxHashSet};

pub fn cut(words: &mut Words, strategy: Strategy, choices: &mut Choices) {
    let mut declarations = Declarations::new(&mut words.globals);
    for function in words.functions.iter_mut().filter(|function| !function.blocks.is_empty()) {
        let edits = graph(function).edits(strategy, choices);
        if edits.is_empty() {
            continue;
        }
        edits.iter().for_each(|&(block, edit)| change_terminator(function, block, edit, &mut declarations));
        let joining = edits
            .iter()
            .filter(|(_, edit)| *edit == Edit::Join)
            .map(|&(block, _)| function.blocks[block].label)
            .collect();
        function.blocks =
            graph(function).reverse_postorder().into_iter().map(|block| function.blocks[block].clone()).collect();
        mend_blocks(function);
        join(function, &joining, &declarations);
    }
}

fn targets(terminator: &Op) -> impl Iterator<Item = u32> {
    let branches = matches!(terminator.opcode, op::Branch | op::BranchConditional | op::Switch);
    terminator.ids().skip(usize::from(terminator.opcode != op::Branch)).filter(move |_| branches)
}

fn graph(function: &Function) -> Graph {
    let positions: FxHashMap<u32, usize> = function.blocks.iter().map(|block| block.label).zip(0..).collect();
    let successors =
        |block: &Block| targets(&block.terminator).filter_map(|label| positions.get(&label).copied()).collect();
    Graph {
        successors: function.blocks.iter().map(successors).collect(),
        weights: function.blocks.iter().map(|block| block.body.len()).collect(),
    }
}

fn change_terminator(function: &mut Function, block: usize, edit: Edit, declarations: &mut Declarations) {
    let (result, old) = (function.start.type_id, &function.blocks[block].terminator);
    function.blocks[block].terminator = match edit {
        Edit::Return if declarations.opcode(result) == op::TypeVoid => Op::statement(op::Return, &[]),
        Edit::Return => Op::statement(op::ReturnValue, &[declarations.blank(result)]),
        Edit::Jump(target) => Op::statement(op::Branch, &[function.blocks[target].label]),
        Edit::DropCase(case) => {
            // The selector, the default and each case all end in an id.
            let parts = old.operands.split_inclusive(|word| word.id().is_some()).enumerate();
            Op {
                operands: parts.filter(|&(index, _)| index != case + 2).flat_map(|(_, part)| part).copied().collect(),
                ..*old
            }
        }
        Edit::Join | Edit::Keep => return,
    };
}

/// Drops the entries of phis for edges that are gone, and the merge instructions, which kernels do not need.
fn mend_blocks(function: &mut Function) {
    let edges = function.blocks.iter().flat_map(|block| targets(&block.terminator).map(|target| (block.label, target)));
    let edges: FxHashSet<(u32, u32)> = edges.collect();
    for Block { label, body, .. } in &mut function.blocks {
        body.retain(|op| !matches!(op.opcode, op::LoopMerge | op::SelectionMerge | op::LoopControlINTEL));
        for phi in body.iter_mut().filter(|op| op.opcode == op::Phi) {
            let entries = phi.operands.as_chunks().0.iter().filter(|[_, from]| edges.contains(&(from.bits(), *label)));
            phi.operands = entries.flatten().copied().collect::<Vec<Word>>();
        }
    }
}

/// Appends its successor to each block of `joining`. The blocks are in reverse postorder.
fn join(function: &mut Function, joining: &FxHashSet<u32>, declarations: &Declarations) {
    let (mut blocks, mut stand_ins) = (Vec::<Block>::new(), FxHashMap::default());
    // For each block that is to be appended, the position of its host.
    let mut hosts = FxHashMap::<u32, usize>::default();
    for block in std::mem::take(&mut function.blocks) {
        let position = hosts.get(&block.label).copied().unwrap_or(blocks.len());
        hosts.extend(joining.contains(&block.label).then(|| (block.terminator.word(0), position)));
        let Some(host) = blocks.get_mut(position) else {
            blocks.push(block);
            continue;
        };
        stand_ins.insert(block.label, host.label);
        for op in block.body {
            match op.opcode {
                op::Phi => stand_ins.extend([(op.id, stand_ins.get(&op.word(0)).copied().unwrap_or(op.word(0)))]),
                _ => host.body.push(op),
            }
        }
        host.terminator = block.terminator;
    }
    function.blocks = blocks;
    substitute(function, &stand_ins, declarations);
}
