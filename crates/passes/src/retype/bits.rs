//! Values as runs of bits, the lowest first: cuts a run into other pieces, and moves one to and from memory.

use super::Parts;
use planish_ir::*;
use smallvec::SmallVec;

/// Cuts the bits of the integers `sources` into integers of the types `pieces`. Zeros follow the last source.
pub fn repack(build: &mut Builder, sources: &[Value], pieces: impl IntoIterator<Item = Type>) -> Parts {
    let (mut next, mut taken) = (0, 0);
    let cut = |ty: Type| {
        let (width, mut filled, mut piece) = (build.module.types.bits(ty), 0, None);
        while filled < width
            && let Some(&source) = sources.get(next)
        {
            let source_width = build.module.types.bits(build.ty(source));
            let low = shift(build, BinaryOp::LShr, source, taken);
            let resized = build.resize(low, ty, false);
            let placed = shift(build, BinaryOp::Shl, resized, filled);
            piece = Some(piece.map_or(placed, |lower| build.or(lower, placed)));
            let moved = (width - filled).min(source_width - taken);
            filled += moved;
            (next, taken) = if taken + moved == source_width { (next + 1, 0) } else { (next, taken + moved) };
        }
        piece.unwrap_or_else(|| build.zero(ty))
    };
    pieces.into_iter().map(cut).collect()
}

fn shift(build: &mut Builder, op: BinaryOp, value: Value, amount: u32) -> Value {
    if amount == 0 { value } else { build.binary_with(op, value, i64::from(amount)) }
}

/// The plain integers that cover exactly the stored bytes of `ty`, each with its offset.
fn stored_pieces(types: &mut Types, ty: Type) -> SmallVec<(Type, u64), 4> {
    let (size, mut offset, mut pieces) = (types.stored_size(ty), 0, SmallVec::new());
    while offset < size {
        let bytes = 1 << (size - offset).min(8).ilog2();
        pieces.push((types.int(8 * bytes as u32), offset));
        offset += bytes;
    }
    pieces
}

/// Loads the stored bytes of `ty` as plain integers.
pub fn load_bits(build: &mut Builder, ty: Type, pointer: Value, access: Access) -> Parts {
    let pieces = stored_pieces(&mut build.module.types, ty);
    let load = |(piece, offset): (Type, u64)| {
        let address = build.offset_by(pointer, offset as i64);
        build.load(piece, address, access.at_offset(offset))
    };
    pieces.into_iter().map(load).collect()
}

/// Loads the lanes of a vector of integers, or one integer.
pub fn load_lanes(build: &mut Builder, ty: Type, pointer: Value, access: Access) -> Parts {
    let (pieces, types) = (load_bits(build, ty, pointer, access), &build.module.types);
    let lanes = std::iter::repeat_n(types.scalar(ty), types.lanes(ty).unwrap_or(1) as usize);
    repack(build, &pieces, lanes)
}

/// Fills the stored bytes of `ty` from the integers `sources`.
pub fn store_bits(build: &mut Builder, ty: Type, pointer: Value, sources: &[Value], access: Access) {
    let pieces = stored_pieces(&mut build.module.types, ty);
    for (value, (_, offset)) in repack(build, sources, pieces.iter().map(|piece| piece.0)).into_iter().zip(pieces) {
        let address = build.offset_by(pointer, offset as i64);
        build.store(address, value, access.at_offset(offset));
    }
}

/// The bits of a constant number or vector of numbers, low word first. Undefined bits are zeros.
pub fn constant_words(module: &Module, constant: Const) -> Result<SmallVec<u64, 2>> {
    let ty = module.constants.ty(constant);
    let mut words = SmallVec::new();
    words.resize(module.types.bits(ty).div_ceil(64) as usize, 0);
    match &module.constants[constant] {
        Constant::Bits(bits) => words[0] = *bits,
        Constant::Wide(wide) => words.copy_from_slice(wide),
        Constant::Null | Constant::Undef | Constant::Poison => {}
        Constant::Members(lanes) => {
            let width = module.types.bits(module.types.scalar(ty)) as usize;
            for (index, &lane) in lanes.iter().enumerate() {
                for (word, start) in constant_words(module, lane)?.into_iter().zip((index * width..).step_by(64)) {
                    let placed = u128::from(word) << (start % 64);
                    let halves = words[start / 64..].iter_mut().zip([placed as u64, (placed >> 64) as u64]);
                    halves.for_each(|(word, half)| *word |= half);
                }
            }
        }
        _ => return Err(unsupported!("a constant {} must be a plain number", module.describe(ty))),
    }
    Ok(words)
}

/// The constant of type `to` that starts with the bits of `constant`, and goes on with zeros.
/// `to` is a number of up to 64 bits, or an array or vector of 8-, 16-, 32- or 64-bit numbers.
pub fn reinterpret(module: &mut Module, constant: Const, to: Type) -> Result<Const> {
    if module.is_undefined(constant) {
        return Ok(module.undef(to));
    }
    let words = constant_words(module, constant)?;
    let Some((element, _)) = module.types.member(to, 0) else { return Ok(module.wide_bits(to, &words)) };
    let (width, count) = (u64::from(module.types.bits(element)), module.types.member_count(to));
    let bits_at = |start: u64| words.get(start as usize / 64).map_or(0, |word| word >> (start % 64));
    let members: Vec<Const> = (0..count).map(|index| module.wide_bits(element, &[bits_at(index * width)])).collect();
    Ok(module.aggregate(to, &members))
}
