//! A function's body: its instructions, and the blocks that place them.

use crate::analysis::{Cache, Watched};
use crate::inst::visit_operands;
use crate::*;
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BlockData {
    pub name: Name,
    /// Phis first, and one terminator last.
    pub insts: Vec<InstId>,
}

/// `insts` and `blocks` only grow: what counts is what `params` and `order` reach.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Body {
    pub insts: Watched<PrimaryMap<InstId, InstData>>,
    pub blocks: Watched<PrimaryMap<Block, BlockData>>,
    /// The entry block, which has no predecessor, and then the others.
    pub order: Watched<Vec<Block>>,
    /// One [`Inst::Param`] for each of the function's parameters. Their names stand here.
    pub params: Watched<Vec<InstId>>,
    values: Vec<Value>,
    numbers: Vec<u32>,
    incoming: Vec<Incoming>,
    pub(crate) cases: Watched<Vec<Case>>,
    pub(crate) cache: Cache,
}

/// An item of a [`List`].
pub trait Pooled: Copy {
    fn pool(body: &Body) -> &Vec<Self>;
    fn pool_mut(body: &mut Body) -> &mut Vec<Self>;
}

macro_rules! pooled {
    ($($item:ty => $pool:ident),*) => {$(
        impl Pooled for $item {
            #[inline]
            fn pool(body: &Body) -> &Vec<Self> {
                &body.$pool
            }

            #[inline]
            fn pool_mut(body: &mut Body) -> &mut Vec<Self> {
                &mut body.$pool
            }
        }
    )*};
}
pooled!(Value => values, u32 => numbers, Incoming => incoming, Case => cases);

impl<T: Pooled> Index<List<T>> for Body {
    type Output = [T];

    #[inline]
    fn index(&self, list: List<T>) -> &[T] {
        &T::pool(self)[list.range()]
    }
}

impl<T: Pooled> IndexMut<List<T>> for Body {
    #[inline]
    fn index_mut(&mut self, list: List<T>) -> &mut [T] {
        &mut T::pool_mut(self)[list.range()]
    }
}

impl Index<InstId> for Body {
    type Output = InstData;

    #[inline]
    fn index(&self, id: InstId) -> &InstData {
        &self.insts[id]
    }
}

impl IndexMut<InstId> for Body {
    #[inline]
    fn index_mut(&mut self, id: InstId) -> &mut InstData {
        &mut self.insts[id]
    }
}

impl Body {
    #[inline]
    pub fn list<T: Pooled>(&mut self, items: &[T]) -> List<T> {
        self.list_of(items.iter().copied())
    }

    #[inline]
    pub fn list_of<T: Pooled>(&mut self, items: impl Iterator<Item = T>) -> List<T> {
        let pool = T::pool_mut(self);
        let start = pool.len() as u32;
        pool.extend(items);
        List { start, len: pool.len() as u32 - start, item: PhantomData }
    }

    /// A copy of a list's items, to read while the body changes.
    #[inline]
    pub fn copied<T: Pooled>(&self, list: List<T>) -> smallvec::SmallVec<T, 8> {
        self[list].into()
    }

    /// Makes room for about this many instructions. Spare pages cost nothing, and a large body is dear to move.
    pub fn reserve_about(&mut self, count: usize) {
        const LARGE: usize = 1 << 12;
        self.insts.reserve(if count < LARGE { count } else { count + count / 2 });
    }

    /// A new block that is not yet in `order`.
    pub fn new_block(&mut self, name: Name) -> Block {
        self.blocks.push(BlockData { name, insts: Vec::new() })
    }

    /// A copy of an instruction or parameter, with another type, that is not yet placed.
    pub fn copy_as(&mut self, id: InstId, ty: Type) -> InstId {
        let data = InstData { ty, ..self[id] };
        self.insts.push(data)
    }

    pub fn entry(&self) -> Block {
        self.order[0]
    }

    /// Every placed instruction, in order.
    pub fn placed(&self) -> impl DoubleEndedIterator<Item = InstId> {
        self.order.iter().flat_map(|&block| self.blocks[block].insts.iter().copied())
    }

    /// The instruction that gives `value`, unless it is a constant.
    #[inline]
    pub fn definition(&self, value: Value) -> Option<Inst> {
        Some(self.insts[value.as_inst()?].inst)
    }

    pub fn phis(&self, block: Block) -> impl Iterator<Item = (InstId, List<Incoming>)> {
        self.blocks[block].insts.iter().map_while(|&id| match self.insts[id].inst {
            Inst::Phi { incoming } => Some((id, incoming)),
            _ => None,
        })
    }

    #[inline]
    pub fn terminator(&self, block: Block) -> InstId {
        *self.blocks[block].insts.last().expect("a verified block ends in a terminator")
    }

    /// The target of each edge that leaves `block`, so a block may come up more than once.
    #[inline]
    pub fn successors(&self, block: Block) -> impl DoubleEndedIterator<Item = Block> {
        let (first, second, cases) = match self.insts[self.terminator(block)].inst {
            Inst::Jump { target } => (Some(target), None, List::EMPTY),
            Inst::Branch { if_true, if_false, .. } => (Some(if_true), Some(if_false), List::EMPTY),
            Inst::Switch { default, cases, .. } => (Some(default), None, cases),
            _ => (None, None, List::EMPTY),
        };
        first.into_iter().chain(second).chain(self[cases].iter().map(|case| case.target))
    }

    /// Redirects the edges that leave `block`. Phis are the caller's to mend.
    pub fn map_successors(&mut self, block: Block, mut map: impl FnMut(Block) -> Block) {
        let terminator = self.terminator(block);
        let mut redirect = |target: &mut Block| *target = map(*target);
        match &mut self.insts[terminator].inst {
            Inst::Jump { target } => redirect(target),
            Inst::Branch { if_true, if_false, .. } => [if_true, if_false].into_iter().for_each(redirect),
            Inst::Switch { default, cases, .. } => {
                redirect(default);
                self.cases[cases.range()].iter_mut().for_each(|case| redirect(&mut case.target));
            }
            _ => {}
        }
    }

    /// Visits each operand, in the order of the instruction's fields.
    #[inline]
    pub fn for_each_operand(&self, id: InstId, mut visit: impl FnMut(Value)) {
        let mut visit = |value: &Value| visit(*value);
        visit_operands!(&self.insts[id].inst, self.values, self.incoming, visit, iter)
    }

    #[inline]
    pub fn map_operands(&mut self, id: InstId, mut map: impl FnMut(Value) -> Value) {
        let mut visit = |value: &mut Value| *value = map(*value);
        visit_operands!(&mut self.insts[id].inst, self.values, self.incoming, visit, iter_mut)
    }

    /// A copy of the operands, in the order of the instruction's fields.
    pub fn operands(&self, id: InstId) -> smallvec::SmallVec<Value, 8> {
        let mut operands = smallvec::SmallVec::new();
        self.for_each_operand(id, |operand| operands.push(operand));
        operands
    }

    /// Puts `operands` in the places of [`Body::operands`].
    pub fn set_operands(&mut self, id: InstId, operands: &[Value]) {
        let mut operands = operands.iter().copied();
        self.map_operands(id, |old| operands.next().unwrap_or(old));
    }

    /// Maps the operands of every placed instruction.
    pub fn map_all_operands(&mut self, mut map: impl FnMut(Value) -> Value) {
        for position in 0..self.order.len() {
            let block = self.order[position];
            for index in 0..self.blocks[block].insts.len() {
                self.map_operands(self.blocks[block].insts[index], &mut map);
            }
        }
    }

    /// Keeps the entries of `block`'s phis for which `keep`, which may also change them, says so.
    pub fn retain_incoming(&mut self, block: Block, mut keep: impl FnMut(&mut Incoming) -> bool) {
        for &id in &self.blocks[block].insts {
            let Inst::Phi { incoming } = &mut self.insts[id].inst else { break };
            let entries = &mut self.incoming[incoming.range()];
            incoming.len = 0;
            for index in 0..entries.len() {
                if keep(&mut entries[index]) {
                    entries[incoming.len()] = entries[index];
                    incoming.len += 1;
                }
            }
        }
    }

    /// Removes unreachable blocks and puts the rest in reverse postorder, so that each block follows its
    /// dominators and a sweep meets every definition before its uses, phis aside.
    pub fn sort_blocks(&mut self) {
        if self.order.len() == 1 {
            return;
        }
        let cfg = self.cfg();
        if cfg.reverse_postorder().len() < self.order.len() {
            for &block in cfg.reverse_postorder() {
                self.retain_incoming(block, |entry| cfg.is_reachable(entry.from));
            }
        }
        if *self.order != cfg.reverse_postorder() {
            cfg.reverse_postorder().clone_into(&mut self.order);
        }
    }

    /// Removes each instruction that has no effect and that nothing with an effect needs.
    /// Debug records keep nothing alive; one whose value goes, goes too.
    pub fn remove_dead_code(&mut self) {
        let (mut live, mut passed) = (vec![false; self.insts.len()], vec![false; self.insts.len()]);
        let (mut revived, mut dead_count) = (Vec::new(), 0);
        self.params.iter().for_each(|id| live[id.index()] = true);
        // Going backwards meets most uses before their definitions. The others revive what was passed as dead.
        self.placed().rev().for_each(|id| {
            let inst = &self[id].inst;
            if !live[id.index()] && (inst.is_removable() || matches!(inst, Inst::Debug { .. })) {
                passed[id.index()] = true;
                dead_count += 1;
                return;
            }
            live[id.index()] = true;
            let mut next = Some(id);
            while let Some(user) = next {
                self.for_each_operand(user, |operand| {
                    let Some(used) = operand.as_inst() else { return };
                    live[used.index()] = true;
                    if std::mem::take(&mut passed[used.index()]) {
                        dead_count -= 1;
                        revived.push(used);
                    }
                });
                next = revived.pop();
            }
        });
        if dead_count == 0 {
            return;
        }
        let is_live = |value: &Value| value.as_inst().is_none_or(|id| live[id.index()]);
        for &block in &self.order {
            self.blocks[block].insts.retain(|&id| match self.insts[id].inst {
                Inst::Debug { values, .. } => self.values[values.range()].iter().all(is_live),
                _ => live[id.index()],
            });
        }
    }
}
