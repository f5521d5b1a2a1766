//! Finds the items of a growing list by their hashes. At five bytes an item, it stays in the caches for long.

use hashbrown::HashTable;

#[derive(Clone, Debug, Default)]
pub struct Lookup(HashTable<u32>);

impl Lookup {
    pub fn with_capacity(count: usize) -> Lookup {
        Lookup(HashTable::with_capacity(count))
    }

    /// The position of the item with this hash for which `is_wanted` holds.
    #[inline(always)]
    pub fn find(&self, hash: u64, is_wanted: impl Fn(usize) -> bool) -> Option<usize> {
        self.0.find(hash, |&position| is_wanted(position as usize)).map(|&position| position as usize)
    }

    /// Adds the list's next item, and gives its position. `hash_at` hashes an earlier one.
    #[inline]
    pub fn push(&mut self, hash: u64, hash_at: impl Fn(usize) -> u64) -> usize {
        let position = self.0.len();
        if position == self.0.capacity() {
            self.grow(&hash_at);
        }
        self.0.insert_unique(hash, position as u32, |_| unreachable!("there is room"));
        position
    }

    /// The table's own way would read the list out of order, and hold both tables at once.
    #[cold]
    fn grow(&mut self, hash_at: &dyn Fn(usize) -> u64) {
        let count = std::mem::take(&mut self.0).len();
        self.0 = HashTable::with_capacity((2 * count).max(56));
        for position in 0..count {
            self.0.insert_unique(hash_at(position), position as u32, |_| unreachable!("there is room"));
        }
    }
}
