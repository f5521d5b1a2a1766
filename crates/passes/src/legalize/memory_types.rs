//! Gives memory the types that OpenCL C can declare, and the module OpenCL's data layout. No byte moves.

use crate::retype::{self, Storage, bits};
use crate::*;
use planish_ir::*;

pub const PASS: Pass = Pass {
    name: "legalize-memory-types",
    promise: "Memory holds only plain numbers, vectors and pointers, in structs and arrays that are not empty and \
              have OpenCL C's layout. Private variables have a constant size and stand in the entry block.",
    run: |module, _| run(module),
    find: None,
};

pub fn run(module: &mut Module) -> Result<()> {
    super::allocas::run(module)?;
    refuse_unsized_local_memory(module)?;
    let natural = super::natural_types(module);
    let old = std::mem::replace(&mut module.types, natural);
    retype::memory_from_layout(module, &old, &Plain { old: &old })
}

/// CUDA spells local memory that the launch sizes so. One element in its place would be overrun.
fn refuse_unsized_local_memory(module: &Module) -> Result<()> {
    let is_unsized = |global: &Global| {
        global.space == Space::LOCAL && global.initializer.is_none() && module.types.size(global.ty) == 0
    };
    let Some((_, global)) = module.live_globals().find(|(_, global)| is_unsized(global)) else { return Ok(()) };
    Err(unsupported!("@{} is local memory of no stated size, which is not supported", &module.strings[global.name])
        .at(global.place)
        .help("give the array a length, or pass it to the kernel as a pointer to local memory"))
}

struct Plain<'a> {
    old: &'a Types,
}

impl Storage for Plain<'_> {
    fn stored_as(&self, types: &mut Types, ty: Type) -> Option<Type> {
        let (size, lane) = (self.old.size(ty), types.scalar(ty));
        let is_plain_lane = match types.kind(lane) {
            TypeKind::Int(_) | TypeKind::Float(_) => matches!(types.bits(lane), 8 | 16 | 32 | 64),
            TypeKind::Pointer(_) if lane != ty => true,
            _ => return None,
        };
        if is_plain_lane && !super::vectors::is_odd(types, ty) && size == types.size(ty) {
            return None;
        }
        let unit = match is_plain_lane && lane != ty {
            true => lane,
            false => types.int(8 << size.trailing_zeros().min(3)),
        };
        let count = size / types.size(unit);
        Some(if count == 1 { unit } else { types.array(unit, count) })
    }

    fn constant(&self, module: &mut Module, constant: Const, to: Type) -> Result<Const> {
        let ty = module.constants.ty(constant);
        if module.types.space(ty).is_none() {
            return bits::reinterpret(module, constant, to);
        }
        let lanes = (0..module.types.member_count(ty)).map(|lane| module.member_of(constant, lane));
        let mut pointers = (lanes.collect::<Option<Vec<Const>>>())
            .ok_or_else(|| unsupported!("an initializer computes a vector of addresses, which is not supported"))?;
        if !module.types.is_aggregate(to) {
            return Ok(pointers[0]);
        }
        pointers.resize(module.types.member_count(to) as usize, module.zero(module.types.scalar(ty)));
        Ok(module.aggregate(to, &pointers))
    }
}
