//! Constants of any type: numbers, vectors, aggregates in braces, and addresses in initializers.

use crate::number::{Kind, Number, Spelling};
use crate::text::Quoted;
use crate::unit::Unit;
use planish_ir::address::Address;
use planish_ir::*;

/// A table's line is broken once it is this long.
const LINE: usize = 96;

/// How an array is declared.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrays {
    Plain,
    /// As the member `e` of a struct.
    Wrapped,
}

impl Unit<'_> {
    /// Prints a scalar or vector as a `number`, which may be its signed twin or a mask of any width.
    /// What is undefined is zero: a compiler may delete code that reads a variable that was never set.
    pub fn number_constant(&mut self, out: &mut String, constant: Const, number: Number, spelling: Spelling) {
        let module = self.module;
        let is_mask = module.types.scalar(module.constants.ty(constant)) == Type::BOOL;
        let mut bits = |lane: Const| match module.constants[lane] {
            Constant::Bits(1) if is_mask => low_mask(number.bits),
            Constant::Bits(bits) => bits,
            Constant::Null | Constant::Undef | Constant::Poison => 0,
            _ => {
                self.refuse("a constant that is computed from addresses or specialization constants");
                0
            }
        };
        if !number.is_vector() {
            return number.literal(out, bits(constant), spelling);
        }
        let spelling = if spelling == Spelling::Typed { Spelling::Converted } else { spelling };
        let lanes = match &module.constants[constant] {
            Constant::Members(lanes) if lanes.iter().any(|lane| *lane != lanes[0]) => lanes,
            Constant::Members(lanes) => &lanes[..1],
            _ => &[constant][..],
        };
        put!(*out, '(', number.name(), ")(");
        for (index, &lane) in lanes.iter().enumerate() {
            out.push_str(if index == 0 { "" } else { ", " });
            number.literal(out, bits(lane), spelling);
        }
        out.push(')');
    }

    pub fn initializer(&mut self, out: &mut String, constant: Const, arrays: Arrays) {
        let (module, ty) = (self.module, self.module.constants.ty(constant));
        let is_blank = module.is_zero(constant) || module.is_undefined(constant);
        match module.types.kind(ty) {
            TypeKind::Array { .. } | TypeKind::Struct(_) if is_blank => out.push_str("{0}"),
            TypeKind::Array { .. } if arrays == Arrays::Wrapped => {
                out.push('{');
                self.members(out, constant, arrays);
                out.push('}');
            }
            TypeKind::Array { .. } => self.members(out, constant, arrays),
            TypeKind::Struct(_) => self.members(out, constant, Arrays::Wrapped),
            TypeKind::Int(1) => out.push_str(if is_blank { "false" } else { "true" }),
            TypeKind::Pointer(_) if is_blank => out.push('0'),
            TypeKind::Pointer(space) => self.address(out, constant, space),
            _ => {
                let number = self.number(ty);
                match &module.constants[constant] {
                    Constant::Expression(cast) if cast.op == ExpressionOp::Cast(CastOp::PtrToInt) => {
                        put!(*out, '(', number.name(), ')');
                        self.initializer(out, cast.operands[0], arrays);
                    }
                    _ => self.number_constant(out, constant, number, Spelling::Initializer),
                }
            }
        }
    }

    fn members(&mut self, out: &mut String, constant: Const, arrays: Arrays) {
        let (module, ty) = (self.module, self.module.constants.ty(constant));
        let Some(left) = self.scalars_left.checked_sub(module.types.member_count(ty)) else {
            return self.fail(too_large!("the constants repeat their parts too often to be written out"));
        };
        self.scalars_left = left;
        match &module.constants[constant] {
            Constant::Members(members) => {
                braces(out, members.iter(), |out, &member| self.initializer(out, member, arrays));
            }
            Constant::Bytes(bytes) => {
                let number = self.number(module.types.member(ty, 0).map_or(Type::I8, |(element, _)| element));
                table(out, bytes, number);
            }
            _ => self.refuse("an aggregate that is a constant expression"),
        }
    }

    fn address(&mut self, out: &mut String, constant: Const, space: Space) {
        let module = self.module;
        let address = Address::decompose(module, &Body::default(), constant.into());
        let (qualifier, offset) = (self.qualifier(space), address.offset.constant);
        let base =
            address.base.as_const().map(|base| &module.constants[base]).filter(|_| address.offset.terms.is_empty());
        let number = match base {
            Some(&Constant::Global(id)) if matches!(module.globals[id].space, Space::GLOBAL | Space::CONSTANT) => {
                self.used_globals.insert(id);
                return self.address_in(out, id, offset);
            }
            Some(Constant::Null | Constant::Undef | Constant::Poison) => Some(0),
            Some(Constant::Expression(cast)) if cast.op == ExpressionOp::Cast(CastOp::IntToPtr) => {
                module.as_bits(cast.operands[0])
            }
            _ => None,
        };
        match number {
            Some(number) => put!(*out, '(', qualifier, "void *)(size_t)", number.wrapping_add_signed(offset), "UL"),
            None => self.refuse("this address in an initializer"),
        }
    }

    /// Prints the address `offset` bytes into a variable, as a path where one leads there.
    fn address_in(&mut self, out: &mut String, id: GlobalId, offset: i64) {
        let (global, types) = (&self.module.globals[id], &self.module.types);
        let (start, mut ty, mut rest, mut arrays) = (out.len(), global.ty, offset, Arrays::Plain);
        put!(*out, '&', self.global_names[id]);
        while rest > 0 && (rest as u64) < types.size(ty) {
            let index = match types.kind(ty) {
                TypeKind::Array { element, .. } => {
                    let index = rest as u64 / types.size(element);
                    put!(*out, if arrays == Arrays::Plain { "[" } else { ".e[" }, index, ']');
                    index
                }
                TypeKind::Struct(_) => {
                    let index = types.member_at(ty, rest as u64);
                    put!(*out, ".m", index);
                    arrays = Arrays::Wrapped;
                    index
                }
                _ => break,
            };
            let (member, member_offset) = types.member(ty, index).expect("the offset lies in the type");
            (ty, rest) = (member, rest - member_offset as i64);
        }
        if rest != 0 {
            out.insert_str(start, &format!("(({}uchar *)", self.qualifier(global.space)));
            put!(*out, " + ", rest, ')');
        }
    }
}

/// The text that a constant holds up to its first zero byte, if it is an array of bytes that has one.
pub fn c_string(module: &Module, constant: Const, offset: usize) -> Option<&[u8]> {
    match &module.constants[constant] {
        Constant::Bytes(bytes) if module.byte_array_stride(module.constants.ty(constant)) == Some(1) => {
            std::ffi::CStr::from_bytes_until_nul(bytes.get(offset..)?).ok().map(|text| text.to_bytes())
        }
        Constant::Null => Some(&[]),
        _ => None,
    }
}

/// Prints an array of numbers short of its last zeros, and as a string if it is one.
fn table(out: &mut String, bytes: &[u8], number: Number) {
    let stride = number.bits as usize / 8;
    let used =
        &bytes[..bytes.iter().rposition(|&byte| byte != 0).map_or(stride, |last| (last + 1).next_multiple_of(stride))];
    let is_text = |byte: &u8| matches!(byte, b' '..=b'~' | b'\n' | b'\t');
    if number == Number::scalar(Kind::Unsigned, 8) && used.len() < bytes.len() && used.iter().all(is_text) {
        return put!(*out, Quoted(used));
    }
    braces(out, used.chunks_exact(stride), |out, element| {
        number.literal(out, little_endian(element), Spelling::Initializer)
    });
}

fn braces<T>(out: &mut String, items: impl Iterator<Item = T>, mut print: impl FnMut(&mut String, T)) {
    out.push('{');
    let mut line_start = out.len();
    for (index, item) in items.enumerate() {
        if out.len() - line_start > LINE {
            out.push_str(",\n    ");
            line_start = out.len();
        } else if index > 0 {
            out.push_str(", ");
        }
        print(out, item);
    }
    out.push('}');
}
