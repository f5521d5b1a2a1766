//! The dominator tree, by Lengauer and Tarjan's method, which stays near linear on any graph.

use super::cfg::{Cfg, NONE};
use crate::{Block, EntityRef};

pub struct Dominators {
    /// By block.
    nodes: Vec<TreeNode>,
}

#[derive(Clone, Copy, Default)]
struct TreeNode {
    parent: Option<Block>,
    /// The subtree is the `size` blocks from `first` on, in a preorder of the tree.
    first: u32,
    size: u32,
}

impl Dominators {
    pub(super) fn new(cfg: &Cfg) -> Dominators {
        let parents = immediate_dominators(cfg);
        let mut sizes = vec![1u32; parents.len()];
        for vertex in (1..parents.len()).rev() {
            sizes[parents[vertex] as usize] += sizes[vertex];
        }
        let mut nodes = vec![TreeNode::default(); cfg.block_count()];
        let mut next_free = vec![1u32; parents.len()];
        nodes[cfg.preorder[0].0.index()].size = sizes[0];
        for vertex in 1..parents.len() {
            let (parent, size) = (parents[vertex] as usize, sizes[vertex]);
            let first = next_free[parent];
            (next_free[parent], next_free[vertex]) = (first + size, first + 1);
            nodes[cfg.preorder[vertex].0.index()] = TreeNode { parent: Some(cfg.preorder[parent].0), first, size };
        }
        Dominators { nodes }
    }

    /// `None` for the entry and for unreachable blocks.
    #[inline]
    pub fn immediate(&self, block: Block) -> Option<Block> {
        self.nodes[block.index()].parent
    }

    /// Whether every path to the reachable block `inner` passes `outer`. A block dominates itself.
    #[inline]
    pub fn dominates(&self, outer: Block, inner: Block) -> bool {
        let outer = self.nodes[outer.index()];
        self.nodes[inner.index()].first.wrapping_sub(outer.first) < outer.size
    }
}

/// Vertices are positions in the depth-first preorder.
fn immediate_dominators(cfg: &Cfg) -> Vec<u32> {
    let count = cfg.preorder.len();
    let mut vertex_of = vec![NONE; cfg.block_count()];
    for (vertex, (block, _)) in cfg.preorder.iter().enumerate() {
        vertex_of[block.index()] = vertex as u32;
    }
    let identity: Vec<u32> = (0..count as u32).collect();
    let mut forest = Forest { semi: identity.clone(), least: identity, ancestor: vec![NONE; count], path: Vec::new() };
    let (mut bucket_head, mut bucket_next) = (vec![NONE; count], vec![NONE; count]);
    let mut dominator = vec![0u32; count];
    for vertex in (1..count).rev() {
        let (block, parent) = cfg.preorder[vertex];
        for predecessor in cfg.predecessors(block) {
            let least = forest.least_on_path(vertex_of[predecessor.index()]);
            forest.semi[vertex] = forest.semi[vertex].min(forest.semi[least as usize]);
        }
        bucket_next[vertex] = std::mem::replace(&mut bucket_head[forest.semi[vertex] as usize], vertex as u32);
        forest.ancestor[vertex] = parent;
        let mut waiting = std::mem::replace(&mut bucket_head[parent as usize], NONE);
        while waiting != NONE {
            let least = forest.least_on_path(waiting);
            let is_better = forest.semi[least as usize] < forest.semi[waiting as usize];
            dominator[waiting as usize] = if is_better { least } else { parent };
            waiting = bucket_next[waiting as usize];
        }
    }
    for vertex in 1..count {
        if dominator[vertex] != forest.semi[vertex] {
            dominator[vertex] = dominator[dominator[vertex] as usize];
        }
    }
    dominator
}

struct Forest {
    semi: Vec<u32>,
    least: Vec<u32>,
    ancestor: Vec<u32>,
    path: Vec<usize>,
}

impl Forest {
    /// The vertex with the least semidominator between `start` and its root. Compresses the path.
    fn least_on_path(&mut self, start: u32) -> u32 {
        let mut vertex = start as usize;
        while self.ancestor[vertex] != NONE && self.ancestor[self.ancestor[vertex] as usize] != NONE {
            self.path.push(vertex);
            vertex = self.ancestor[vertex] as usize;
        }
        while let Some(vertex) = self.path.pop() {
            let above = self.ancestor[vertex] as usize;
            if self.semi[self.least[above] as usize] < self.semi[self.least[vertex] as usize] {
                self.least[vertex] = self.least[above];
            }
            self.ancestor[vertex] = self.ancestor[above];
        }
        self.least[start as usize]
    }
}
