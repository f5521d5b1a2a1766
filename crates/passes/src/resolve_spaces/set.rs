//! Sets of the places that a pointer may lead to.

use planish_ir::*;
use std::ops::{BitAnd, BitOr, BitOrAssign};

/// While a function is studied for all its callers at once, a set may also stand on what is not yet known:
/// the function's parameters, and the pointers that lie in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Spaces(u64);

/// The spaces that a pointer can be declared in, so that `space.0` indexes a table.
pub const DECLARED: [Space; 5] = [Space::PRIVATE, Space::GLOBAL, Space::CONSTANT, Space::LOCAL, Space::GENERIC];

const FIRST_STORED: u32 = 8;
const FIRST_PARAM: u32 = FIRST_STORED + DECLARED.len() as u32;
/// Parameters past this many share the last bit.
const PARAM_BITS: usize = (u64::BITS - FIRST_PARAM) as usize;

impl Spaces {
    pub const NONE: Spaces = Spaces(0);
    pub const PRIVATE: Spaces = Spaces(1);
    pub const GLOBAL: Spaces = Spaces(1 << 1);
    pub const CONSTANT: Spaces = Spaces(1 << 2);
    pub const LOCAL: Spaces = Spaces(1 << 3);
    pub const NULL: Spaces = Spaces(1 << 4);
    /// A variable that is marked constant, and is to move to constant space.
    pub const TABLE: Spaces = Spaces(1 << 5);
    /// A variable that is to move to constant space in the hope that nothing writes it.
    pub const UNWRITTEN: Spaces = Spaces(1 << 6);
    /// It has been through a GEP that is not `inbounds`. With [`Spaces::NULL`], it may be any number.
    pub const STEPPED: Spaces = Spaces(1 << 7);

    pub const NAMED: Spaces = Spaces(0b1111);
    /// What a generic pointer covers.
    pub const WRITABLE: Spaces = Spaces(Spaces::NAMED.0 & !Spaces::CONSTANT.0);
    pub const MOVED: Spaces = Spaces(Spaces::TABLE.0 | Spaces::UNWRITTEN.0);

    /// Generic space counts as global, since that is where the host's pointers lead.
    pub fn of(space: Space) -> Spaces {
        if space == Space::GENERIC { Spaces::GLOBAL } else { Spaces(1 << space.0) }
    }

    /// Whatever pointers declared in this space may be found in memory, integers and aggregates.
    pub fn stored(declared: Space) -> Spaces {
        Spaces(1 << (FIRST_STORED + declared.0))
    }

    pub fn param(index: usize) -> Spaces {
        Spaces(1 << (FIRST_PARAM as usize + index.min(PARAM_BITS - 1)))
    }

    pub fn meets(self, other: Spaces) -> bool {
        self.0 & other.0 != 0
    }

    pub fn without(self, other: Spaces) -> Spaces {
        Spaces(self.0 & !other.0)
    }

    pub fn is_within(self, other: Spaces) -> bool {
        self.without(other) == Spaces::NONE
    }

    /// Puts what `argument` gives for each of `count` parameters in its place.
    pub fn bind(self, count: usize, argument: impl Fn(usize) -> Spaces) -> Spaces {
        let own = Spaces(self.0 & low_mask(FIRST_PARAM));
        let count = if own == self { 0 } else { count };
        (0..count).filter(|&index| self.meets(Spaces::param(index))).fold(own, |all, index| all | argument(index))
    }

    /// Puts what is stored in the place of [`Spaces::stored`].
    pub fn load(self, stored: &[Spaces; 5]) -> Spaces {
        let loaded = DECLARED.into_iter().filter(|&space| self.meets(Spaces::stored(space)));
        loaded.fold(Spaces(self.0 & low_mask(FIRST_STORED)), |all, space| all | stored[space.0 as usize])
    }

    /// The set once the variables have moved: named spaces and null only. A number counts as global, so it gets no tag.
    pub fn settled(self) -> Spaces {
        let moved = if self.meets(Spaces::MOVED) { Spaces::CONSTANT } else { Spaces::NONE };
        let number = if (Spaces::NULL | Spaces::STEPPED).is_within(self) { Spaces::GLOBAL } else { Spaces::NONE };
        self.without(Spaces::MOVED | Spaces::STEPPED) | moved | number
    }

    /// The named spaces in a settled set, global last.
    pub fn named(self) -> impl Iterator<Item = Space> {
        let order = [Space::PRIVATE, Space::LOCAL, Space::CONSTANT, Space::GLOBAL];
        order.into_iter().filter(move |&space| self.meets(Spaces::of(space)))
    }

    /// The one space of a settled set, unless only a run can tell. A pointer that is always null counts as global.
    pub fn single(self) -> Option<Space> {
        ((self & Spaces::NAMED).0.count_ones() <= 1).then(|| self.named().next().unwrap_or(Space::GLOBAL))
    }
}

impl BitOr for Spaces {
    type Output = Spaces;

    fn bitor(self, other: Spaces) -> Spaces {
        Spaces(self.0 | other.0)
    }
}

impl BitOrAssign for Spaces {
    fn bitor_assign(&mut self, other: Spaces) {
        self.0 |= other.0;
    }
}

impl BitAnd for Spaces {
    type Output = Spaces;

    fn bitand(self, other: Spaces) -> Spaces {
        Spaces(self.0 & other.0)
    }
}
