//! Refuses the values that no driver can hold, and takes apart the structs and arrays that OpenCL C cannot declare:
//! those that are empty, and those that it would lay out in another way.

use crate::retype::differs_in_layout;
use crate::*;
use planish_ir::*;

pub const PASS: Pass = Pass {
    name: "legalize-aggregates",
    promise: "No value is a struct or array that is empty, or that OpenCL C would lay out differently.",
    run: |module, _| run(module),
    find: None,
};

pub fn run(module: &mut Module) -> Result<()> {
    refuse_layout(module)?;
    refuse_values(module)?;
    let natural = super::natural_types(module);
    scalarize_aggregates::split_where(module, |types, ty| {
        ty.index() < natural.all().len() && differs_in_layout(types, &natural, ty)
    })
}

fn refuse_layout(module: &Module) -> Result<()> {
    let help = "compile for a little-endian target with 32- or 64-bit pointers, such as spir64";
    let place = module.bodies().next().map_or(Place::UNKNOWN, |(id, _)| module.functions[id].place);
    match module.pointer_bits() {
        _ if module.types.layout().big_endian => Err(unsupported!("a big-endian data layout is not supported")),
        32 | 64 => Ok(()),
        bits => Err(unsupported!("a data layout with {bits}-bit pointers is not supported")),
    }
    .map_err(|error| error.at(place).help(help))
}

/// Why no driver can hold a scalar of this type, if none can.
fn obstacle(module: &Module, ty: Type) -> Option<&'static str> {
    let (types, bits) = (&module.types, module.pointer_bits());
    match types.kind(ty) {
        TypeKind::Float(FloatKind::X87 | FloatKind::Quad | FloatKind::DoubleDouble) => {
            Some("OpenCL has no float wider than double")
        }
        TypeKind::Foreign(_) => Some("OpenCL has no such type"),
        TypeKind::Pointer(space) => {
            let widths = [types.bits(ty), types.layout().pointer(space).index_bits, 8 * types.size(ty) as u32];
            (widths != [bits; 3]).then_some("in OpenCL all pointers have one width, and this data layout has several")
        }
        _ => None,
    }
}

fn refuse_values(module: &Module) -> Result<()> {
    let types = &module.types;
    if !types.all().any(|ty| obstacle(module, ty).is_some()) {
        return Ok(());
    }
    let mut culprits: Vec<Option<Type>> = Vec::new();
    for ty in types.all() {
        let inner = retype::member_types(types, ty).find_map(|member| culprits[member.index()]);
        culprits.push(obstacle(module, ty).map(|_| ty).or(inner));
    }
    let check = |ty: Type| match culprits[ty.index()] {
        Some(culprit) => Err(unsupported!("a value of type {} is not supported", module.describe(culprit))
            .help(obstacle(module, culprit).unwrap_or_default())),
        None => Ok(()),
    };
    let is_refused = |ty: Type| culprits[ty.index()].is_some();
    let refused = types.all().filter(|&ty| is_refused(ty)).collect();
    let has_constant = module.constants.all().any(|constant| is_refused(module.constants.ty(constant)));
    for (id, function) in module.live_functions().filter(|(_, function)| function.body.is_some()) {
        let locate = |place: Place| move |error: Error| error.at(place).in_function(module.function_name(id));
        function.params.iter().try_for_each(|param| check(param.ty)).map_err(locate(function.place))?;
        let is_suspect = |body: &&Body| has_constant || body.census().results.may_meet(refused);
        let Some(body) = function.body.as_ref().filter(is_suspect) else { continue };
        for inst in body.placed() {
            let mut result = check(body[inst].ty);
            body.for_each_operand(inst, |operand| result = result.clone().and(check(module.type_of(body, operand))));
            result.map_err(locate(body[inst].place))?;
        }
    }
    Ok(())
}
