//! Predecessors and depth-first orders of the reachable blocks.

use super::{Dominators, Loops};
use crate::{Block, Body, EntityRef};
use std::sync::OnceLock;

pub(super) const NONE: u32 = u32::MAX;

pub struct Cfg {
    reverse_postorder: Vec<Block>,
    /// Each block's position in `reverse_postorder`.
    position: Vec<u32>,
    /// The blocks in preorder, each with its parent's position in this list.
    pub(super) preorder: Vec<(Block, u32)>,
    predecessors: Vec<Block>,
    predecessor_bounds: Vec<u32>,
    /// The successors of each block in preorder, with [`NONE`] after each block's. All else follows from these.
    edges: Vec<u32>,
    dominators: OnceLock<Dominators>,
    loops: OnceLock<Loops>,
}

impl Cfg {
    pub(super) fn new(body: &Body) -> Cfg {
        enum Step {
            Enter(Block, u32),
            Leave(Block),
        }
        let count = body.blocks.len();
        let (mut order, mut preorder) = (Vec::with_capacity(count), Vec::with_capacity(count));
        let (mut position, mut edges) = (vec![NONE; count], Vec::with_capacity(3 * count));
        let mut steps = Vec::with_capacity(count + 1);
        steps.push(Step::Enter(body.entry(), NONE));
        while let Some(step) = steps.pop() {
            match step {
                Step::Enter(block, parent) if position[block.index()] == NONE => {
                    position[block.index()] = 0;
                    steps.push(Step::Leave(block));
                    // The first successor is entered last, so that it comes first in reverse postorder.
                    body.successors(block).for_each(|next| {
                        edges.push(next.as_u32());
                        if position[next.index()] == NONE {
                            steps.push(Step::Enter(next, preorder.len() as u32));
                        }
                    });
                    edges.push(NONE);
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
        let (dominators, loops) = <_>::default();
        Cfg { reverse_postorder: order, position, preorder, predecessors, predecessor_bounds, edges, dominators, loops }
    }

    /// In preorder, a block is only looked at once it is known to be still reachable.
    pub(super) fn fits(&self, body: &Body) -> bool {
        let mut edges = self.edges.iter().copied();
        self.block_count() == body.blocks.len()
            && self.preorder[0].0 == body.entry()
            && self.preorder.iter().all(|&(block, _)| {
                body.successors(block).all(|next| edges.next() == Some(next.as_u32())) && edges.next() == Some(NONE)
            })
    }

    pub fn dominators(&self) -> &Dominators {
        self.dominators.get_or_init(|| Dominators::new(self))
    }

    pub fn loops(&self) -> &Loops {
        self.loops.get_or_init(|| Loops::new(self))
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
        body.successors(from).for_each(|to| {
            if std::mem::replace(&mut last_source[to.index()], from.as_u32()) != from.as_u32() {
                edges.push((from, to));
                bounds[to.index()] += 1;
            }
        });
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
