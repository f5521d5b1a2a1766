//! Tagged pointers. One has the type of a global pointer, and for global memory and null it is just that.
//! For another space it is the address plus [`tag`], which shows in the top three bits.

use super::set::Spaces;
use super::storage::Storage;
use crate::Language;
use planish_ir::*;

const TAG_SHIFT: i64 = 61;

/// SPIR-V has tags of its own, since it may go on to OpenCL C, whose tags its tests must not take for theirs.
fn top_bits(space: Space, language: Language) -> i64 {
    let number = match space {
        Space::PRIVATE => 1,
        Space::LOCAL => 2,
        _ => 3,
    };
    if language == Language::Spirv { number + 3 } else { number }
}

/// Each tag lies in the middle of its range, since an address may be negative. Adding, rather than setting bits,
/// also lets a driver's optimizer cancel a tag against its removal.
pub fn tag(space: Space, language: Language) -> i64 {
    (top_bits(space, language) << TAG_SHIFT) + (1 << (TAG_SHIFT - 1))
}

/// Whether the integer is an address to which [`apply`] has added the private tag of either language.
pub fn adds_private_tag(module: &Module, body: &Body, integer: Value) -> bool {
    let tags = [Language::Spirv, Language::OpenclC].map(|language| Some(tag(Space::PRIVATE, language)));
    matches!(body.definition(integer), Some(Inst::Binary { op: BinaryOp::Add, right, .. }) if tags.contains(&module.as_signed(right)))
}

pub fn check_room(module: &Module) -> Result<()> {
    let widths = super::set::DECLARED.map(|space| module.types.layout().pointer(space).bits);
    if widths == [64; 5] {
        return Ok(());
    }
    Err(unsupported!("a pointer whose address space is known only at run time needs 64 bits")
        .help("compile for a 64-bit device, or choose a target that has generic pointers"))
}

fn bits(build: &mut Builder, pointer: Value) -> Value {
    build.cast(CastOp::PtrToInt, pointer, Type::I64)
}

/// What is added to an address in `space`.
fn bias(build: &mut Builder, space: Space, storage: &Storage) -> Value {
    let tag = build.int(Type::I64, tag(space, storage.language));
    let Some(pool) = storage.pool.filter(|_| space == Space::CONSTANT) else { return tag };
    let start = build.module.address_of(pool).into();
    let start = bits(build, start);
    build.sub(tag, start)
}

/// Adds the tag of `space`, or with `BinaryOp::Sub` removes it.
pub fn apply(
    build: &mut Builder,
    op: BinaryOp,
    pointer: Value,
    space: Space,
    storage: &Storage,
    may_be_null: bool,
) -> Result<Value> {
    if space == Space::GLOBAL {
        return Ok(pointer);
    }
    check_room(build.module)?;
    let (address, bias) = (bits(build, pointer), bias(build, space, storage));
    let ty = build.module.types.pointer(if op == BinaryOp::Add { Space::GLOBAL } else { space });
    let moved = build.binary(op, address, bias);
    let moved = build.cast(CastOp::IntToPtr, moved, ty);
    if !may_be_null {
        return Ok(moved);
    }
    let (old_null, new_null) = (build.zero(build.ty(pointer)), build.zero(ty));
    let is_null = build.compare(IntPredicate::Eq, pointer, old_null);
    Ok(build.select(is_null, new_null, moved))
}

/// Whether a tagged pointer that leads into one of `possible` leads into one of `wanted`.
pub fn test(
    build: &mut Builder,
    pointer: Value,
    possible: Spaces,
    wanted: Spaces,
    language: Language,
) -> Result<Value> {
    check_room(build.module)?;
    // Global memory has no tag of its own, so it is what is left when the others are ruled out.
    let inverted = wanted.meets(Spaces::GLOBAL);
    let listed = if inverted { possible.without(wanted) } else { possible & wanted };
    let address = bits(build, pointer);
    let top = build.binary_with(BinaryOp::LShr, address, TAG_SHIFT);
    let mut found = build.zero(Type::BOOL);
    for space in listed.named() {
        let matches = build.compare_with(IntPredicate::Eq, top, top_bits(space, language));
        found = build.or(found, matches);
    }
    Ok(if inverted { build.not(found) } else { found })
}
