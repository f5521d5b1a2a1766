//! Images, samplers and events as LLVM's `target("spirv.…")` types.

use crate::spelling::{push_number, push_quoted, push_type};
use planish_ir::*;

/// SPIR-V's `Dim` of each [`ImageShape`].
const DIMENSIONS: [u32; 4] = [0, 1, 2, 5];

/// The type `target(name, types…, numbers…)`: a handle, or else a foreign type.
pub fn target_type(module: &mut Module, name: &str, types: &[Type], numbers: &[u32]) -> Result<Type> {
    let handle = match (name, types) {
        ("spirv.Sampler", []) if numbers.is_empty() => Some(Handle::Sampler),
        ("spirv.Event", []) if numbers.is_empty() => Some(Handle::Event),
        ("spirv.Image", [Type::VOID]) => image(numbers).map(Handle::Image),
        _ => None,
    };
    if let Some(handle) = handle {
        return Ok(module.types.intern(TypeKind::Handle(handle)));
    }
    let mut text = String::from("target(");
    push_quoted(&mut text, name.as_bytes());
    for &ty in types {
        text.push_str(", ");
        push_type(&mut text, module, ty, crate::export::Version::ANY);
    }
    push_numbers(&mut text, numbers);
    /// Target types nest by their text, which could otherwise double with each level.
    const LONGEST: usize = 4096;
    if text.len() > LONGEST {
        return Err(too_large!("a target type takes more than {LONGEST} bytes to spell"));
    }
    Ok(foreign_type(module, &text))
}

pub fn foreign_type(module: &mut Module, text: &str) -> Type {
    let text = module.strings.symbol(text);
    module.types.intern(TypeKind::Foreign(text))
}

pub fn is_metadata(module: &Module, ty: Type) -> bool {
    matches!(module.types.kind(ty), TypeKind::Foreign(text) if &module.strings[text] == "metadata")
}

pub fn image(numbers: &[u32]) -> Option<ImageType> {
    let &[dimension, depth @ ..=1, arrayed @ ..=1, multisampled @ ..=1, 0, 0, access] = numbers else { return None };
    Some(ImageType {
        shape: ImageShape::ALL[DIMENSIONS.iter().position(|&known| known == dimension)?],
        arrayed: arrayed == 1,
        depth: depth == 1,
        multisampled: multisampled == 1,
        access: *ImageAccess::ALL.get(access as usize)?,
    })
}

/// The numbers of an image's target type.
pub fn image_numbers(image: ImageType) -> [u32; 7] {
    let ImageType { shape, arrayed, depth, multisampled, access } = image;
    [DIMENSIONS[shape as usize], depth.into(), arrayed.into(), multisampled.into(), 0, 0, access as u32]
}

pub fn push_target_type(out: &mut String, handle: Handle) {
    match handle {
        Handle::Sampler => out.push_str(r#"target("spirv.Sampler")"#),
        Handle::Event => out.push_str(r#"target("spirv.Event")"#),
        Handle::Image(image) => {
            out.push_str(r#"target("spirv.Image", void"#);
            push_numbers(out, &image_numbers(image));
        }
    }
}

fn push_numbers(out: &mut String, numbers: &[u32]) {
    for &number in numbers {
        out.push_str(", ");
        push_number(out, number);
    }
    out.push(')');
}
