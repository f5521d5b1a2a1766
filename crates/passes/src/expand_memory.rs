//! Expands `memset`, `memmove`, and `memcpy` of a size that is not constant, into loads and stores that are as wide
//! as the alignment allows. OpenCL has none of them.

use crate::*;
use planish_ir::*;
use smallvec::SmallVec;

pub const PASS: Pass = Pass {
    name: "expand-memory",
    promise: "The only block operation is a `memcpy` of a constant size that is not zero.",
    run: |module, _| module.rewrite_where(Kinds::BULK, |_| true, expand),
    find: None,
};

/// Bytes in the widest access.
const WIDEST: u64 = 8;
/// A block of more accesses than this gets a loop.
const UNROLLED: u64 = 16;

#[derive(Clone, Copy)]
enum Source {
    Memory(Value),
    Byte(Value),
}

struct Transfer {
    to: Value,
    source: Source,
    /// The width of a whole access, and the alignment of both addresses.
    unit: u64,
    volatile: bool,
    may_overlap: bool,
}

fn expand(build: &mut Builder, id: InstId, inst: Inst) -> Result<Rewrite> {
    let unit = |align: Align| align.bytes().min(WIDEST);
    let (transfer, size) = match inst {
        Inst::Fill { to, byte, size, align, volatile } => {
            (Transfer { to, source: Source::Byte(byte), unit: unit(align), volatile, may_overlap: false }, size)
        }
        Inst::Copy { to, from, size, to_align, from_align, volatile, may_overlap } => {
            let may_overlap = may_overlap && can_overlap(build, to, from);
            if !may_overlap && build.module.as_bits(size).is_some_and(|bytes| bytes > 0) {
                build.body[id].inst = Inst::Copy { to, from, size, to_align, from_align, volatile, may_overlap };
                return Ok(Rewrite::Keep);
            }
            let unit = unit(to_align.min(from_align));
            (Transfer { to, source: Source::Memory(from), unit, volatile, may_overlap }, size)
        }
        _ => return Ok(Rewrite::Keep),
    };
    match build.module.as_bits(size) {
        Some(bytes) if bytes <= UNROLLED * transfer.unit => transfer.straight(build, 0, bytes),
        _ => transfer.looped(build, size),
    }
    Ok(Rewrite::Remove)
}

fn can_overlap(build: &Builder, to: Value, from: Value) -> bool {
    let spaces = [to, from].map(|pointer| build.module.types.space(build.ty(pointer)));
    spaces[0] == spaces[1] || spaces.contains(&Some(Space::GENERIC)) && !spaces.contains(&Some(Space::CONSTANT))
}

/// The largest power of two, up to [`WIDEST`], that is sure to divide `size`.
fn known_factor(build: &Builder, size: Value) -> u64 {
    let bits = |value: Value| build.module.as_bits(value);
    let zeros = match build.body.definition(size) {
        Some(Inst::Binary { op: BinaryOp::Shl, right, .. }) => bits(right),
        Some(Inst::Binary { op: BinaryOp::Mul | BinaryOp::And, right, .. }) => {
            bits(right).map(|factor| factor.trailing_zeros().into())
        }
        _ => bits(size).map(|size| size.trailing_zeros().into()),
    };
    1 << zeros.unwrap_or(0).min(WIDEST.ilog2().into())
}

impl Transfer {
    fn access(&self, bytes: u64) -> Access {
        Access { align: Align::covering(bytes), volatile: self.volatile, atomic: None }
    }

    /// The `index`th piece of `bytes` bytes.
    fn fetch(&self, build: &mut Builder, bytes: u64, index: Value) -> Value {
        let ty = build.module.types.int(8 * bytes as u32);
        match self.source {
            Source::Memory(from) => {
                let address = element(build, ty, from, index);
                build.load(ty, address, self.access(bytes))
            }
            Source::Byte(byte) => {
                let wide = build.resize(byte, ty, false);
                build.binary_with(BinaryOp::Mul, wide, 0x0101_0101_0101_0101)
            }
        }
    }

    fn put(&self, build: &mut Builder, bytes: u64, index: Value, value: Value) {
        let address = element(build, build.ty(value), self.to, index);
        build.store(address, value, self.access(bytes));
    }

    /// Reads the whole range before it writes any of it, so the two may overlap.
    fn straight(&self, build: &mut Builder, mut offset: u64, end: u64) {
        let (index_type, mut pieces) = (build.index_type(self.to), SmallVec::<_, 16>::new());
        while offset < end {
            let bytes = self.unit.min(1 << (end - offset).ilog2());
            let index = build.int(index_type, (offset / bytes) as i64);
            pieces.push((bytes, index, self.fetch(build, bytes, index)));
            offset += bytes;
        }
        pieces.into_iter().for_each(|(bytes, index, value)| self.put(build, bytes, index, value));
    }

    /// The two addresses differ by whole units, so the bytes after the last unit cannot overlap their own copy.
    /// They only have to go first when the units go backward.
    fn looped(&self, build: &mut Builder, size: Value) {
        let (has_tail, index_type) = (known_factor(build, size) < self.unit, build.index_type(self.to));
        let (size, zero) = (build.resize(size, index_type, false), build.zero(index_type));
        let units = build.binary_with(BinaryOp::LShr, size, self.unit.ilog2().into());
        let mut tail = if has_tail { build.binary_with(BinaryOp::And, size, self.unit as i64 - 1) } else { zero };
        let backward = self.goes_backward(build);
        if let Some(backward) = backward.filter(|_| has_tail) {
            let early = build.select(backward, tail, zero);
            self.last_bytes(build, size, early);
            tail = build.sub(tail, early);
        }
        build.counted_loop(units, |build, mut index| {
            if let Some(backward) = backward {
                let inverse = build.not(index);
                let mirrored = build.add(units, inverse);
                index = build.select(backward, mirrored, index);
            }
            let value = self.fetch(build, self.unit, index);
            self.put(build, self.unit, index, value);
        });
        match (build.module.as_bits(size), build.module.as_bits(tail)) {
            (Some(size), Some(tail)) => self.straight(build, size - tail, size),
            _ if has_tail => self.last_bytes(build, size, tail),
            _ => {}
        }
    }

    fn last_bytes(&self, build: &mut Builder, size: Value, count: Value) {
        let start = build.sub(size, count);
        build.counted_loop(count, |build, index| {
            let index = build.add(start, index);
            let value = self.fetch(build, 1, index);
            self.put(build, 1, index, value);
        });
    }

    fn goes_backward(&self, build: &mut Builder) -> Option<Value> {
        let (Source::Memory(from), true) = (self.source, self.may_overlap) else { return None };
        let common = match build.ty(from) == build.ty(self.to) {
            true => build.ty(from),
            false => build.module.types.pointer(Space::GENERIC),
        };
        let [to, from] = [self.to, from].map(|pointer| {
            let pointer = build.cast(CastOp::AddrSpace, pointer, common);
            let index_type = build.index_type(pointer);
            build.cast(CastOp::PtrToInt, pointer, index_type)
        });
        Some(build.compare(IntPredicate::Ugt, to, from))
    }
}

fn element(build: &mut Builder, ty: Type, base: Value, index: Value) -> Value {
    if build.module.is_zero(index) { base } else { build.gep(ty, base, &[index], Hints::IN_BOUNDS) }
}
