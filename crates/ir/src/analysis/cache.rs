//! What a body remembers of itself. Most passes change nothing in most functions, and need not look again.

use super::Cfg;
use crate::{Body, EntityRef, InstData, InstId};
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
    uncommon: Option<Arc<[InstId]>>,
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
        if self.insts.take_change() | self.blocks.take_change() | self.order.take_change() | self.cases.take_change() {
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

    /// As [`Body::placed`], without those that are [common](crate::Inst::is_common). Asking again costs no scan.
    pub fn uncommon(&self) -> impl Iterator<Item = InstId> + use<> {
        let list = self.uncommon_list();
        (0..list.len()).map(move |index| list[index])
    }

    fn uncommon_list(&self) -> Arc<[InstId]> {
        let scan = || {
            let mut list = Vec::new();
            self.placed().filter(|&id| !self[id].inst.is_common()).for_each(|id| list.push(id));
            list.into()
        };
        self.known().uncommon.get_or_insert_with(scan).clone()
    }

    /// Whether `wanted`, which must hold for no common instruction, holds for a placed one.
    pub fn has_uncommon(&self, wanted: impl Fn(&InstData) -> bool) -> bool {
        debug_assert!(!self.insts.values().any(|data| data.inst.is_common() && wanted(data)));
        self.uncommon_list().iter().any(|&id| wanted(&self[id]))
    }
}
