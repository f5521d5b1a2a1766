//! The work-items of a launch, their groups, and what each is told about itself.

use planish_ir::*;
use planish_launch::Range;

/// The most work-items in a group.
const GROUP_ITEMS: u64 = 1 << 14;
/// For a launch and a kernel that leave the choice.
const CHOSEN_GROUP_SIZE: u64 = 64;
const CHOSEN_SUB_GROUP_SIZE: u32 = 32;
/// A ballot has this many bits.
const LARGEST_SUB_GROUP: u32 = 128;

pub struct Grid {
    range: Range,
    group_size: [u64; 3],
    group_counts: [u64; 3],
    pub sub_group_size: u64,
    pub backwards: bool,
}

/// One work-item's place in the grid.
#[derive(Clone, Copy, Default)]
pub struct Ids {
    group: [u64; 3],
    /// Smaller in the last groups, if the group size does not divide the global size.
    pub group_size: [u64; 3],
    pub local_linear: u64,
}

impl Grid {
    pub fn new(range: Range, modes: &Kernel) -> Result<Grid> {
        let divisor = (1..=CHOSEN_GROUP_SIZE).rfind(|&size| range.global[0].is_multiple_of(size)).unwrap_or(1);
        let required = modes.required_group_size.map(|sizes| sizes.map(|size| u64::from(size.max(1))));
        let group_size = range.local.or(required).unwrap_or([divisor, 1, 1]);
        let items = group_size.into_iter().fold(1, u64::saturating_mul);
        if items > GROUP_ITEMS {
            return Err(too_large!(
                "a work-group of {items} work-items is past the interpreter's limit of {GROUP_ITEMS}"
            ));
        }
        let sub_group_size = modes.required_sub_group_size.unwrap_or(CHOSEN_SUB_GROUP_SIZE);
        if !(1..=LARGEST_SUB_GROUP).contains(&sub_group_size) {
            return Err(unsupported!("the interpreter has no sub-groups of {sub_group_size} work-items"));
        }
        let group_counts = std::array::from_fn(|axis| range.global[axis].div_ceil(group_size[axis]));
        Ok(Grid { range, group_size, group_counts, sub_group_size: sub_group_size.into(), backwards: false })
    }

    pub fn group_count(&self) -> u64 {
        self.group_counts.iter().product()
    }

    /// The work-items of the group that has this turn, in the order in which they run.
    pub fn items(&self, turn: u64) -> impl Iterator<Item = Ids> + use<> {
        let backwards = self.backwards;
        let position = move |turn: u64, count: u64| if backwards { count - 1 - turn } else { turn };
        let group = coordinates(position(turn, self.group_count()), self.group_counts);
        let rest = |axis: usize| self.range.global[axis] - group[axis] * self.group_size[axis];
        let group_size: [u64; 3] = std::array::from_fn(|axis| self.group_size[axis].min(rest(axis)));
        let count = group_size.iter().product();
        (0..count).map(move |turn| Ids { group, group_size, local_linear: position(turn, count) })
    }

    /// The work-item's global id, for messages.
    pub fn describe(&self, ids: &Ids) -> String {
        let axes = (0..self.range.dimensions as u64).map(|axis| self.query(ids, WorkItem::GlobalId, axis).to_string());
        format!("({})", axes.collect::<Vec<_>>().join(", "))
    }

    /// For a mask, `axis` chooses one of its four words.
    pub fn query(&self, ids: &Ids, query: WorkItem, axis: u64) -> u64 {
        use WorkItem::*;
        if query.has_dimension() && axis > 2 {
            return query.beyond_dimensions();
        }
        let (axis, width) = (axis as usize, self.sub_group_size);
        let local = |axis: usize| coordinates(ids.local_linear, ids.group_size)[axis];
        let global = |axis: usize| ids.group[axis] * self.group_size[axis] + local(axis);
        let count = |sizes: [u64; 3]| sizes.iter().product::<u64>();
        let sub_group_size = || width.min(count(ids.group_size) - ids.local_linear / width * width);
        let mask = |holds: fn(&u64, &u64) -> bool| {
            let members = (0..sub_group_size()).filter(|member| holds(member, &(ids.local_linear % width)));
            u64::from(members.fold(0u128, |mask, member| mask | 1 << member).unbounded_shr(32 * axis as u32) as u32)
        };
        match query {
            GlobalId => global(axis) + self.range.offset[axis],
            LocalId => local(axis),
            GroupId => ids.group[axis],
            GlobalOffset => self.range.offset[axis],
            GlobalSize => self.range.global[axis],
            LocalSize => ids.group_size[axis],
            EnqueuedLocalSize => self.group_size[axis],
            NumGroups => self.group_counts[axis],
            GlobalLinearId => (0..3).rfold(0, |linear, axis| linear * self.range.global[axis] + global(axis)),
            LocalLinearId => ids.local_linear,
            WorkDim => self.range.dimensions as u64,
            SubGroupSize => sub_group_size(),
            MaxSubGroupSize => width,
            NumSubGroups => count(ids.group_size).div_ceil(width),
            EnqueuedNumSubGroups => count(self.group_size).div_ceil(width),
            SubGroupId => ids.local_linear / width,
            SubGroupLocalId => ids.local_linear % width,
            SubGroupEqMask => mask(u64::eq),
            SubGroupGeMask => mask(u64::ge),
            SubGroupGtMask => mask(u64::gt),
            SubGroupLeMask => mask(u64::le),
            SubGroupLtMask => mask(u64::lt),
        }
    }
}

fn coordinates(linear: u64, sizes: [u64; 3]) -> [u64; 3] {
    [linear % sizes[0], linear / sizes[0] % sizes[1], linear / sizes[0] / sizes[1]]
}
