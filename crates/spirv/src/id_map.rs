//! A table by SPIR-V id, whose size follows the module's length and not the bound that its header claims.

use rustc_hash::FxHashMap;

/// How many entries are added at a time.
const STEP: usize = 256;

#[derive(Clone, Debug)]
pub struct IdMap<T> {
    dense: Vec<T>,
    /// Ids from here on are `sparse`.
    dense_limit: usize,
    sparse: FxHashMap<u32, T>,
}

impl<T: Copy + Default> IdMap<T> {
    /// For a module of this many words or bytes, which cannot define more ids than that.
    pub fn new(module_length: usize) -> IdMap<T> {
        IdMap { dense: Vec::new(), dense_limit: module_length, sparse: FxHashMap::default() }
    }

    /// Makes room for ids up to `bound`, if the module can have as many.
    pub fn reserve(&mut self, bound: u32) {
        self.dense.reserve((bound as usize).min(self.dense_limit) + STEP);
    }

    #[inline]
    pub fn get(&self, id: u32) -> T {
        match self.dense.get(id as usize) {
            Some(&entry) => entry,
            None => self.get_sparse(id),
        }
    }

    #[inline(never)]
    fn get_sparse(&self, id: u32) -> T {
        self.sparse.get(&id).copied().unwrap_or_default()
    }

    #[inline]
    pub fn entry(&mut self, id: u32) -> &mut T {
        if (id as usize) < self.dense.len() { &mut self.dense[id as usize] } else { self.new_entry(id) }
    }

    fn new_entry(&mut self, id: u32) -> &mut T {
        let index = id as usize;
        if index >= self.dense_limit {
            return self.sparse.entry(id).or_default();
        }
        self.dense.resize((index + STEP).min(self.dense_limit), T::default());
        &mut self.dense[index]
    }
}
