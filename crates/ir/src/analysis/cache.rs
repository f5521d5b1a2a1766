//! What a body remembers of itself. Most passes change nothing in most functions, and need not look again.

use super::Cfg;
use super::census::{Census, Kinds, Roll};
use crate::{Body, EntityRef, InstId};
use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A part of a body. Any mutable access counts as a change, so that nothing remembered can be stale.
#[derive(Debug, Default)]
pub struct Watched<T> {
    value: T,
    is_unchanged: AtomicBool,
}

impl<T> Watched<T> {
    /// Whether it may have changed since the last call.
    fn take_change(&self) -> bool {
        let has_changed = !self.is_unchanged.load(Relaxed);
        self.is_unchanged.store(true, Relaxed);
        has_changed
    }
}

impl<T> Deref for Watched<T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Watched<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut T {
        *self.is_unchanged.get_mut() = false;
        &mut self.value
    }
}

impl<'w, T> IntoIterator for &'w Watched<T>
where
    &'w T: IntoIterator,
{
    type Item = <&'w T as IntoIterator>::Item;
    type IntoIter = <&'w T as IntoIterator>::IntoIter;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.value.into_iter()
    }
}

impl<T: Clone> Clone for Watched<T> {
    fn clone(&self) -> Self {
        Watched { value: self.value.clone(), is_unchanged: AtomicBool::new(false) }
    }
}

impl<T: PartialEq> PartialEq for Watched<T> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

/// It is no part of the body's value.
#[derive(Default)]
pub(crate) struct Cache(Mutex<Known>);

#[derive(Default)]
struct Known {
    census: Option<(Census, Roll)>,
    may_loop: Option<bool>,
    cfg: Option<Arc<Cfg>>,
    /// Few changes move an edge, so an older graph is kept if it still fits.
    cfg_is_current: bool,
}

impl Clone for Cache {
    fn clone(&self) -> Cache {
        Cache::default()
    }
}

impl PartialEq for Cache {
    fn eq(&self, _: &Cache) -> bool {
        true
    }
}

impl std::fmt::Debug for Cache {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("..")
    }
}

impl Body {
    fn known(&self) -> MutexGuard<'_, Known> {
        let mut known = self.cache.0.lock().unwrap_or_else(PoisonError::into_inner);
        let Body { insts, blocks, order, params, cases, .. } = self;
        if insts.take_change() | blocks.take_change() | order.take_change() | params.take_change() | cases.take_change()
        {
            *known = Known { cfg: known.cfg.take(), ..Known::default() };
        }
        known
    }

    pub fn cfg(&self) -> Arc<Cfg> {
        let mut known = self.known();
        if !std::mem::replace(&mut known.cfg_is_current, true) {
            known.cfg.take_if(|cfg| !cfg.fits(self));
        }
        known.cfg.get_or_insert_with(|| Arc::new(Cfg::new(self))).clone()
    }

    /// Whether some edge leads to a block that is not placed later. Without one there is no cycle.
    pub fn may_loop(&self) -> bool {
        self.order.len() > 1
            && *self.known().may_loop.get_or_insert_with(|| {
                let mut passed = vec![false; self.blocks.len()];
                self.order.iter().any(|&block| {
                    passed[block.index()] = true;
                    self.successors(block).any(|to| passed[to.index()])
                })
            })
    }

    pub fn census(&self) -> Census {
        self.known().census.get_or_insert_with(|| Census::take(self)).0
    }

    /// Whether a placed instruction is of one of these kinds.
    pub fn has(&self, kinds: Kinds) -> bool {
        self.census().kinds.intersects(kinds)
    }

    /// The placed instructions of these kinds, in order.
    pub fn of_kinds(&self, kinds: Kinds) -> OfKinds {
        let mut known = self.known();
        let (census, roll) = known.census.get_or_insert_with(|| Census::take(self));
        OfKinds { roll: census.kinds.intersects(kinds).then(|| roll.clone()), next: 0, kinds }
    }
}

/// It does not borrow the body.
pub struct OfKinds {
    roll: Option<Roll>,
    next: usize,
    kinds: Kinds,
}

impl Iterator for OfKinds {
    type Item = InstId;

    fn next(&mut self) -> Option<InstId> {
        let rest = &self.roll.as_deref()?[self.next..];
        let skipped = rest.iter().position(|entry| entry.1.intersects(self.kinds))?;
        self.next += skipped + 1;
        Some(rest[skipped].0)
    }
}

#[cfg(test)]
mod tests {
    use crate::*;

    #[test]
    fn nothing_is_remembered_past_a_change() {
        let mut body = Body::default();
        let [entry, next] = [(); 2].map(|()| body.new_block(Name::NONE));
        let [jump, end, freeze] = [Inst::Jump { target: next }, Inst::Unreachable, Inst::Unreachable]
            .map(|inst| body.insts.push(InstData::new(inst, Type::VOID, Place::UNKNOWN)));
        body.blocks[entry].insts.push(jump);
        body.blocks[next].insts.push(end);
        body.order.extend([entry, next]);
        let facts = |body: &Body| (body.has(Kinds::FREEZE), body.may_loop(), body.cfg().predecessors(next).len());
        assert_eq!(facts(&body), (false, false, 1));

        body[end].inst = Inst::Jump { target: next };
        body[freeze].inst = Inst::Freeze { value: end.into() };
        assert_eq!(facts(&body), (false, true, 2));
        body.blocks[next].insts.insert(0, freeze);
        assert_eq!(facts(&body), (true, true, 2));
        assert!(body.of_kinds(Kinds::FREEZE).eq([freeze]));
        body.order.pop();
        assert!(!body.has(Kinds::FREEZE) && !body.clone().may_loop());
    }
}
