//! Natural loops and how they nest. A loop is named by its header.

use super::Cfg;
use crate::{Block, EntityRef};

pub struct Loops {
    /// For each block, the header of the innermost loop round it. A header is not round itself.
    enclosing: Vec<Option<Block>>,
    is_header: Vec<bool>,
    reducible: bool,
}

impl Loops {
    pub(super) fn new(cfg: &Cfg) -> Loops {
        let (count, dominators) = (cfg.block_count(), cfg.dominators());
        let mut loops = Loops { enclosing: vec![None; count], is_header: vec![false; count], reducible: true };
        // Each finished loop stands for all its blocks, so that no block is walked twice.
        let mut outermost: Vec<Block> = (0..count).map(Block::new).collect();
        let mut pending = Vec::new();
        for &header in cfg.reverse_postorder().iter().rev() {
            for &latch in cfg.predecessors(header).iter().filter(|&&from| cfg.position(from) >= cfg.position(header)) {
                match dominators.dominates(header, latch) {
                    true => pending.push(latch),
                    false => loops.reducible = false,
                }
            }
            loops.is_header[header.index()] = !pending.is_empty();
            while let Some(mut block) = pending.pop() {
                while outermost[block.index()] != block {
                    outermost[block.index()] = outermost[outermost[block.index()].index()];
                    block = outermost[block.index()];
                }
                if block != header {
                    outermost[block.index()] = header;
                    loops.enclosing[block.index()] = Some(header);
                    pending.extend_from_slice(cfg.predecessors(block));
                }
            }
        }
        loops
    }

    #[inline]
    pub fn is_header(&self, block: Block) -> bool {
        self.is_header[block.index()]
    }

    /// The innermost loop that holds `block`; for a header, its own.
    #[inline]
    pub fn innermost(&self, block: Block) -> Option<Block> {
        if self.is_header(block) { Some(block) } else { self.enclosing[block.index()] }
    }

    /// The loop round the loop of `header`.
    #[inline]
    pub fn parent(&self, header: Block) -> Option<Block> {
        self.enclosing[header.index()]
    }

    /// Whether every cycle is entered at one block only, so that these loops are all the cycles.
    pub fn is_reducible(&self) -> bool {
        self.reducible
    }
}
