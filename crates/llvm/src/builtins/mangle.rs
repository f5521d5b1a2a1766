//! Mangles OpenCL C's overloaded functions as clang does for SPIR.

use super::demangle::{Base, CODES};
use planish_ir::*;
use smallvec::SmallVec;
use std::fmt::Write;

/// A parameter's type, from the outside in.
#[derive(Clone, Copy, PartialEq)]
pub struct Parameter {
    pub pointer: bool,
    /// The address space and constness of what it points to.
    pub qualifiers: (Space, bool),
    pub lanes: Option<u32>,
    pub base: Base,
    /// The name of the enumeration, if `base` is none of the others. Without one, that is `void`.
    pub enumeration: Option<&'static str>,
}

const UNQUALIFIED: (Space, bool) = (Space::PRIVATE, false);

impl Parameter {
    pub const VOID: Parameter =
        Parameter { pointer: false, qualifiers: UNQUALIFIED, lanes: None, base: Base::Other, enumeration: None };

    pub fn of(module: &Module, ty: Type, signed: bool) -> Result<Parameter> {
        let base = match module.types.kind(module.types.scalar(ty)) {
            TypeKind::Int(bits @ (8 | 16 | 32 | 64)) if signed => Base::Signed(bits),
            TypeKind::Int(bits @ (8 | 16 | 32 | 64)) => Base::Unsigned(bits),
            TypeKind::Float(kind @ (FloatKind::Half | FloatKind::Single | FloatKind::Double)) => Base::Float(kind),
            TypeKind::Handle(handle) => Base::Handle(handle),
            _ => return Err(unsupported!("no built-in of OpenCL C takes {}", module.describe(ty))),
        };
        Ok(Parameter { lanes: module.types.lanes(ty), base, ..Parameter::VOID })
    }

    /// The type's name in OpenCL C, short of any pointer.
    pub fn name(self) -> String {
        let integer = |bits: u32| ["char", "short", "int", "long"][bits.ilog2() as usize - 3];
        let base = match self.base {
            Base::Signed(bits) => integer(bits).to_owned(),
            Base::Unsigned(bits) => format!("u{}", integer(bits)),
            Base::Float(kind) => kind.name().to_owned(),
            Base::Handle(handle) => handle_stem(handle) + "_t",
            Base::Other => "void".to_owned(),
        };
        self.lanes.map_or_else(|| base.clone(), |lanes| format!("{base}{lanes}"))
    }
}

fn handle_stem(handle: Handle) -> String {
    match handle {
        Handle::Sampler => "sampler".to_owned(),
        Handle::Event => "event".to_owned(),
        Handle::Image(ImageType { shape, arrayed, multisampled, depth, .. }) => {
            let traits = [(arrayed, "_array"), (multisampled, "_msaa"), (depth, "_depth")];
            ["image", shape.name()]
                .into_iter()
                .chain(traits.iter().filter(|entry| entry.0).map(|entry| entry.1))
                .collect()
        }
    }
}

pub fn mangle(out: &mut String, name: &str, params: impl IntoIterator<Item = Parameter>) {
    _ = write!(out, "_Z{}{name}", name.len());
    let (bare, mut seen) = (out.len(), SmallVec::new());
    params.into_iter().for_each(|param| push_type(out, param, &mut seen));
    if out.len() == bare {
        out.push('v');
    }
}

fn push_type(out: &mut String, ty: Parameter, seen: &mut SmallVec<Parameter, 8>) {
    if let Some(index) = seen.iter().position(|&known| known == ty) {
        out.push('S');
        out.extend(
            index
                .checked_sub(1)
                .and_then(|digit| char::from_digit(digit as u32, 36))
                .map(|digit| digit.to_ascii_uppercase()),
        );
        return out.push('_');
    }
    let mut source_name = |name: &str| _ = write!(out, "{}{name}", name.len());
    match ty {
        Parameter { pointer: true, .. } => {
            out.push('P');
            push_type(out, Parameter { pointer: false, ..ty }, seen);
        }
        Parameter { qualifiers: (space, constant), .. } if ty.qualifiers != UNQUALIFIED => {
            if space != Space::PRIVATE {
                _ = write!(out, "U{}AS{}", 3 + space.0.ilog10(), space.0);
            }
            out.extend(constant.then_some('K'));
            push_type(out, Parameter { qualifiers: UNQUALIFIED, ..ty }, seen);
        }
        Parameter { lanes: Some(lanes), .. } => {
            _ = write!(out, "Dv{lanes}_");
            push_type(out, Parameter { lanes: None, ..ty }, seen);
        }
        Parameter { enumeration: Some(name), .. } => source_name(name),
        Parameter { base: Base::Handle(handle), .. } => {
            let access =
                if let Handle::Image(image) = handle { ["_ro", "_wo", "_rw"][image.access as usize] } else { "" };
            source_name(&format!("ocl_{}{access}", handle_stem(handle)));
        }
        // A builtin type is never substituted.
        Parameter { base, .. } => return out.extend(CODES.iter().find(|entry| entry.1 == base).map(|entry| entry.0)),
    }
    seen.push(ty);
}
