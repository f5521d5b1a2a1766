//! Predecessors and depth-first orders of the reachable blocks.

use crate::{Block, Body, EntityRef};

pub(super) const NONE: u32 = u32::MAX;

pub struct Cfg {
    reverse_postorder: Vec<Block>,
    /// Each block's position in `reverse_postorder`.
    position: Vec<u32>,
    /// The blocks in preorder, each with its parent's position in this list.
    pub(super) preorder: Vec<(Block, u32)>,
    predecessors: Vec<Block>,
    predecessor_bounds: Vec<u32>,
}

impl Cfg {
    pub fn new(body: &Body) -> Cfg {
        enum Step {
            Enter(Block, u32),
            Leave(Block),
        }
        let count = body.blocks.len();
        let (mut order, mut preorder) = (Vec::with_capacity(count), Vec::with_capacity(count));
        let mut position = vec![NONE; count];
        let mut steps = vec![Step::Enter(body.entry(), NONE)];
        while let Some(step) = steps.pop() {
            match step {
                Step::Enter(block, parent) if position[block.index()] == NONE => {
                    position[block.index()] = 0;
                    steps.push(Step::Leave(block));
                    // The first successor is entered last, so that it comes first in reverse postorder.
                    let unseen = body.successors(block).filter(|next| position[next.index()] == NONE);
                    steps.extend(unseen.map(|next| Step::Enter(next, preorder.len() as u32)));
                    preorder.push((block, parent));
                }
                Step::Enter(..) => {}
                Step::Leave(block) => order.push(block),
            }
        }
        order.reverse();
        for (index, block) in order.iter().enumerate() {
            position[block.index()] = index as u32;
        }
        let (predecessors, predecessor_bounds) = predecessors(body, &order);
        Cfg { reverse_postorder: order, position, preorder, predecessors, predecessor_bounds }
    }

    pub fn reverse_postorder(&self) -> &[Block] {
        &self.reverse_postorder
    }

    /// The position of a reachable block in reverse postorder.
    #[inline]
    pub fn position(&self, block: Block) -> usize {
        self.position[block.index()] as usize
    }

    #[inline]
    pub fn is_reachable(&self, block: Block) -> bool {
        self.position[block.index()] != NONE
    }

    /// Each reachable predecessor once, in reverse postorder.
    #[inline]
    pub fn predecessors(&self, block: Block) -> &[Block] {
        let bounds = &self.predecessor_bounds[block.index()..];
        &self.predecessors[bounds[0] as usize..bounds[1] as usize]
    }

    /// How many blocks the body had made, placed or not.
    pub fn block_count(&self) -> usize {
        self.position.len()
    }
}

/// All predecessors in one list, and where each block's start.
fn predecessors(body: &Body, order: &[Block]) -> (Vec<Block>, Vec<u32>) {
    let mut last_source = vec![NONE; body.blocks.len()];
    let mut bounds = vec![0u32; body.blocks.len() + 1];
    let mut edges = Vec::with_capacity(2 * order.len());
    for &from in order {
        for to in body.successors(from) {
            if std::mem::replace(&mut last_source[to.index()], from.as_u32()) != from.as_u32() {
                edges.push((from, to));
                bounds[to.index()] += 1;
            }
        }
    }
    for index in 1..bounds.len() {
        bounds[index] += bounds[index - 1];
    }
    let mut list = vec![body.entry(); edges.len()];
    for &(from, to) in edges.iter().rev() {
        bounds[to.index()] -= 1;
        list[bounds[to.index()] as usize] = from;
    }
    (list, bounds)
}
