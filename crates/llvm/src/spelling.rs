//! How LLVM's text spells strings, names and types.

use crate::export::{Version, handle_space};
use planish_ir::*;
use std::borrow::Cow;

/// Whether a byte may stand in a name without quotes.
#[inline]
pub fn is_name_byte(byte: u8) -> bool {
    const TABLE: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0u8);
        while byte < 128 {
            table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'$' | b'.' | b'_');
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

/// The bytes that the text between a string's quotes stands for.
pub fn unescape(text: &str) -> Cow<'_, [u8]> {
    let mut rest = text.as_bytes();
    if !rest.contains(&b'\\') {
        return rest.into();
    }
    let digit = |byte: u8| char::from(byte).to_digit(16).map(|digit| digit as u8);
    let mut bytes = Vec::with_capacity(rest.len());
    while let [first, ..] = *rest {
        let (byte, len) = match *rest {
            [b'\\', b'\\', ..] => (b'\\', 2),
            [b'\\', high, low, ..] if let (Some(high), Some(low)) = (digit(high), digit(low)) => (high << 4 | low, 3),
            _ => (first, 1),
        };
        bytes.push(byte);
        rest = &rest[len..];
    }
    bytes.into()
}

/// As [`unescape`], with a replacement character for what is not UTF-8.
pub fn unescape_text(text: &str) -> Cow<'_, str> {
    match unescape(text) {
        Cow::Borrowed(_) => text.into(),
        Cow::Owned(bytes) => String::from_utf8_lossy(&bytes).into_owned().into(),
    }
}

pub fn push_escaped(out: &mut String, bytes: &[u8]) {
    const DIGITS: &[u8; 16] = b"0123456789ABCDEF";
    for &byte in bytes {
        match byte {
            b' '..=b'~' if byte != b'"' && byte != b'\\' => out.push(char::from(byte)),
            _ => out.extend([b'\\', DIGITS[usize::from(byte >> 4)], DIGITS[usize::from(byte & 15)]].map(char::from)),
        }
    }
}

pub fn push_quoted(out: &mut String, bytes: &[u8]) {
    out.push('"');
    push_escaped(out, bytes);
    out.push('"');
}

/// A name without its sigil, in quotes if it needs them.
#[inline]
pub fn push_name(out: &mut String, name: &str) {
    if name.bytes().all(is_name_byte) && !name.starts_with(|first: char| first.is_ascii_digit()) {
        out.push_str(name);
    } else {
        push_quoted(out, name.as_bytes());
    }
}

#[inline]
pub fn push_number(out: &mut String, number: impl itoa::Integer) {
    out.push_str(itoa::Buffer::new().format(number));
}

/// Types that share their parts can stand for far more text than they take, so [`push_type`] stops here.
pub const LONGEST_TYPE: usize = 1 << 22;

/// The type with opaque pointers. A struct without a name goes by its handle's number.
pub fn push_type(out: &mut String, module: &Module, ty: Type, version: Version) {
    if out.len() >= LONGEST_TYPE {
        return;
    }
    let mut sequence = |open: char, count: u64, element: Type, close: char| {
        out.push(open);
        push_number(out, count);
        out.push_str(" x ");
        push_type(out, module, element, version);
        out.push(close);
    };
    match module.types.kind(ty) {
        TypeKind::Vector { element, lanes } => sequence('<', lanes.into(), element, '>'),
        TypeKind::Array { element, len } => sequence('[', len, element, ']'),
        TypeKind::Void => out.push_str("void"),
        TypeKind::Int(bits) => {
            out.push(if module.types.is_byte(ty) { 'b' } else { 'i' });
            push_number(out, bits);
        }
        TypeKind::Float(float) => out.push_str(float.name()),
        TypeKind::Pointer(space) | TypeKind::TypedPointer { space, .. } => {
            out.push_str("ptr");
            push_space(out, space);
        }
        TypeKind::Struct(id) => match module.types[id].name {
            None => {
                let StructType { members, packed, .. } = &module.types[id];
                let (open, close) = struct_brackets(*packed, members.is_empty());
                for (index, &member) in members.iter().enumerate() {
                    out.push_str(if index == 0 { open } else { ", " });
                    push_type(out, module, member, version);
                }
                out.extend([if members.is_empty() { open } else { "" }, close]);
            }
            Some(name) => {
                out.push('%');
                if name.is_none() { push_number(out, id.as_u32()) } else { push_name(out, &module.strings[name]) }
            }
        },
        TypeKind::Handle(handle) if version.has_target_types() => crate::handle::push_target_type(out, handle),
        TypeKind::Handle(handle) => {
            out.push_str("ptr");
            push_space(out, handle_space(handle));
        }
        TypeKind::Foreign(text) => out.push_str(&module.strings[text]),
    }
}

pub fn struct_brackets(packed: bool, is_empty: bool) -> (&'static str, &'static str) {
    [("{ ", " }"), ("<{ ", " }>"), ("{", "}"), ("<{", "}>")][usize::from(packed) + 2 * usize::from(is_empty)]
}

/// ` addrspace(N)`, unless it is the default.
pub fn push_space(out: &mut String, space: Space) {
    if space != Space::PRIVATE {
        out.push_str(" addrspace(");
        push_number(out, space.0);
        out.push(')');
    }
}

/// An attribute that names a type, such as `byref(%S)`.
pub fn type_attribute(module: &Module, keyword: &str, ty: Type) -> String {
    format!("{keyword}({})", type_text(module, ty))
}

pub fn type_text(module: &Module, ty: Type) -> String {
    let mut text = String::new();
    push_type(&mut text, module, ty, Version::ANY);
    text
}

pub fn comdat_name(name: &str) -> String {
    let mut text = String::from("$");
    push_name(&mut text, name);
    text
}

/// An integer of `width` bits, from its words, the low one first. Those that are missing are zero.
pub fn wide_number(words: &[u64], width: u32) -> String {
    let word = |index: usize| words.get(index).copied().unwrap_or(0);
    match width {
        ..=64 => sign_extend(word(0), width).to_string(),
        65..=128 => (i128::from(sign_extend(word(1), width - 64)) << 64 | i128::from(word(0))).to_string(),
        _ => words.iter().rev().fold("u0x0".into(), |text, word| text + &format!("{word:016X}")),
    }
}
