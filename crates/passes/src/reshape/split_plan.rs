//! Decides whether a variable of several base types can be split, and where each access to it then goes.

use super::derived::Derived;
use super::partition::{MOST_RUNS, Partitions, Run};
use super::range::Range;
use super::ranges::Ranges;
use planish_ir::*;
use smallvec::SmallVec;

/// Why a variable stays whole.
pub type Obstacle = &'static str;

const REACHES_ANOTHER_TYPE: Obstacle = "an index may reach a member of another type";
const SPANS_TYPES: Obstacle = "one access covers members of different types, or padding";
const TOO_MANY_PIECES: Obstacle = "an access would be cut into too many pieces";
/// Index values that are tried one by one, where the type's shape does not decide.
const MOST_TRIED: i128 = 256;

/// A run-time index, seen as a count of steps from the end of its range that gives the lowest address.
#[derive(Clone, Copy, Debug)]
pub struct Counter {
    pub index: Value,
    pub first: i128,
    /// What one step adds to the index.
    pub step: i128,
    steps: i128,
    /// What one step adds to the address.
    pub stride: i128,
}

/// `start` + Σ count × stride, in bytes.
#[derive(Clone, Debug)]
pub struct Reach {
    pub start: i128,
    pub counters: SmallVec<Counter, 2>,
}

impl Reach {
    /// The addresses within a variable of `size` bytes at which `pointer` can be used in `block`.
    pub fn of(
        module: &Module,
        ranges: &mut Ranges,
        pointer: &Derived,
        block: Block,
        size: u64,
    ) -> Result<Reach, Obstacle> {
        let index_bits = module.types.layout().pointer(Space::PRIVATE).index_bits;
        let mut terms = SmallVec::<(Value, Range, i128), 2>::new();
        for term in &pointer.offset.terms {
            let range = ranges.of(term.index, block).filter(|_| term.stride.unsigned_abs() <= limits::TYPE_BYTES);
            terms.push((term.index, range.ok_or(REACHES_ANOTHER_TYPE)?, term.stride.into()));
        }
        let bytes = |&(_, range, stride): &(Value, Range, i128)| range.times(Range::single(stride));
        let total = terms.iter().map(bytes).fold(Range::single(pointer.offset.constant.into()), Range::plus);
        let is_exact = |range: Range| range.wrapped(index_bits) == range;
        if !pointer.in_bounds && !is_exact(total) {
            return Err(REACHES_ANOTHER_TYPE);
        }
        let mut reach = Reach { start: pointer.offset.constant.into(), counters: SmallVec::new() };
        for term @ &(index, range, stride) in &terms {
            // An access outside the variable is undefined, which bounds each index given the others.
            let (least, most) =
                (-(total.high - bytes(term).high), i128::from(size) - 1 - (total.low - bytes(term).low));
            let (least, most) = if stride > 0 { (least, most) } else { (-most, -least) };
            let range = range.within(-(-least).div_euclid(stride.abs()), most.div_euclid(stride.abs()));
            let (first, step) = if stride > 0 { (range.low, range.step) } else { (range.high, -range.step) };
            reach.start += first * stride;
            reach.counters.extend((step != 0).then(|| Counter {
                index,
                first,
                step,
                steps: range.steps(),
                stride: step * stride,
            }));
        }
        Ok(reach)
    }

    fn span(&self) -> i128 {
        self.counters.iter().map(|counter| counter.steps * counter.stride).sum()
    }

    fn moved(&self, by: i128) -> Reach {
        Reach { start: self.start + by, counters: self.counters.clone() }
    }
}

/// Where the `len` bytes at `offset` of an access go.
#[derive(Clone, Debug)]
pub struct Piece {
    pub offset: u64,
    pub len: u64,
    pub base: Type,
    pub reach: Reach,
}

pub struct Planner<'m> {
    pub types: &'m Types,
    pub partitions: &'m Partitions,
    /// The variable's type.
    pub ty: Type,
}

impl Planner<'_> {
    /// The pieces of a value of type `ty`, in order: each the largest member that stays together.
    pub fn value(&self, reach: &Reach, ty: Type, offset: u64, pieces: &mut Vec<Piece>) -> Result<(), Obstacle> {
        let len = self.types.stored_size(ty);
        let together = || match self.bytes(&reach.moved(offset.into()), len)?.as_slice() {
            [only] if only.len == len => Ok(Piece { offset, ..only.clone() }),
            _ => Err(SPANS_TYPES),
        };
        match together() {
            _ if len == 0 => {}
            _ if pieces.len() > MOST_RUNS => return Err(TOO_MANY_PIECES),
            Ok(piece) => pieces.push(piece),
            Err(obstacle) if !self.types.is_aggregate(ty) => return Err(obstacle),
            Err(_) => {
                let mut members = (0..).map_while(|index| self.types.member(ty, index));
                members.try_for_each(|(member, start)| self.value(reach, member, offset + start, pieces))?;
            }
        }
        Ok(())
    }

    /// The pieces of `len` bytes, in order. Padding is in none.
    pub fn bytes(&self, reach: &Reach, len: u64) -> Result<Vec<Piece>, Obstacle> {
        self.by_shape(self.ty, reach.clone(), len).map_or_else(|| self.by_trial(reach, len), Ok)
    }

    /// Descends the type, as long as each counter steps over whole elements or stays within one member.
    fn by_shape(&self, ty: Type, reach: Reach, len: u64) -> Option<Vec<Piece>> {
        let (types, partitions) = (self.types, self.partitions);
        let (start, extent) = (u64::try_from(reach.start).ok()?, u64::try_from(reach.span()).ok()?.checked_add(len)?);
        if start.checked_add(extent)? > types.size(ty) {
            return None;
        }
        let piece = |run: &Run| Piece {
            offset: run.old - start,
            len: run.len.min(len),
            base: run.base,
            reach: reach.moved(i128::from(run.new) - reach.start),
        };
        if reach.counters.is_empty() {
            return Some(partitions.runs(types, ty, start, len)?.iter().map(piece).collect());
        }
        let index = types.member_at(ty, start);
        let inside =
            types.member(ty, index).filter(|_| partitions[ty].parts.len() > 1).and_then(|(member, offset)| match types
                .kind(ty)
            {
                TypeKind::Struct(_) => {
                    let mut pieces = self.by_shape(member, reach.moved(-i128::from(offset)), len)?;
                    pieces.iter_mut().for_each(|piece| {
                        piece.reach.start += i128::from(partitions.member_start(ty, index as usize, member, piece.base))
                    });
                    Some(pieces)
                }
                _ => self.in_element(member, index, &reach, len),
            });
        inside.or_else(|| match partitions.runs(types, ty, start, extent)?[..] {
            [only] if only.len == extent => Some(vec![piece(&only)]),
            _ => None,
        })
    }

    fn in_element(&self, element: Type, index: u64, reach: &Reach, len: u64) -> Option<Vec<Piece>> {
        let size = i128::from(self.types.size(element));
        let (outer, counters): (SmallVec<Counter, 2>, _) =
            reach.counters.iter().partition(|counter| counter.stride % size == 0);
        let mut pieces = self.by_shape(element, Reach { start: reach.start % size, counters }, len)?;
        for Piece { base, reach, .. } in &mut pieces {
            let new_size = i128::from(self.types.size(self.partitions.part(element, *base)?));
            reach.start += i128::from(index) * new_size;
            reach
                .counters
                .extend(outer.iter().map(|&counter| Counter { stride: counter.stride / size * new_size, ..counter }));
        }
        Some(pieces)
    }

    /// Takes the new strides from the first step of each counter, and checks them on every combination.
    fn by_trial(&self, reach: &Reach, len: u64) -> Result<Vec<Piece>, Obstacle> {
        let obstacle = if reach.counters.is_empty() {
            "an access lies outside it, or has too many pieces"
        } else {
            REACHES_ANOTHER_TYPE
        };
        let fixed =
            |start: i128| self.by_shape(self.ty, Reach { start, counters: SmallVec::new() }, len).ok_or(obstacle);
        let combinations =
            reach.counters.iter().try_fold(1, |count: i128, counter| count.checked_mul(counter.steps + 1));
        let combinations = combinations.filter(|&count| count <= MOST_TRIED).ok_or(obstacle)?;
        let mut pieces = fixed(reach.start)?;
        for &counter in &reach.counters {
            for (piece, next) in pieces.iter_mut().zip(fixed(reach.start + counter.stride)?) {
                piece.reach.counters.push(Counter { stride: next.reach.start - piece.reach.start, ..counter });
            }
        }
        for combination in 0..combinations {
            let address = |reach: &Reach| {
                let place = |(address, rest): (i128, i128), counter: &Counter| {
                    (address + rest % (counter.steps + 1) * counter.stride, rest / (counter.steps + 1))
                };
                reach.counters.iter().fold((reach.start, combination), place).0
            };
            let summary = |piece: &Piece| (piece.offset, piece.len, piece.base, address(&piece.reach));
            if !fixed(address(reach))?.iter().map(summary).eq(pieces.iter().map(summary)) {
                return Err(obstacle);
            }
        }
        Ok(pieces)
    }
}
