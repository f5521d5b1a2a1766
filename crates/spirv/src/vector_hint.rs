//! The operand of `VecTypeHint`: the lanes in its high half, and the element in its low.

use planish_ir::{Type, Types};

const ELEMENTS: [Type; 7] = [Type::I8, Type::I16, Type::I32, Type::I64, Type::F16, Type::F32, Type::F64];

pub fn decode(types: &mut Types, hint: u32) -> Option<Type> {
    let element = *ELEMENTS.get(hint as usize & 0xffff)?;
    match hint >> 16 {
        0 | 1 => Some(element),
        lanes @ (2 | 3 | 4 | 8 | 16) => Some(types.vector(element, lanes)),
        _ => None,
    }
}

pub fn encode(types: &Types, ty: Type) -> Option<u32> {
    let element = ELEMENTS.iter().position(|&element| element == types.scalar(ty))?;
    Some(types.lanes(ty).unwrap_or(0) << 16 | element as u32)
}
