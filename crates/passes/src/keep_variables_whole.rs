//! Keeps an optimizer from taking apart a private variable that is widely aligned and has a volatile access.
//!
//! The parts would stay in memory, a small one with the alignment of the whole. PoCL lines up the work-items' copies
//! of such a part without padding, and crashes on the vector instruction that reads one.

use crate::fixed_addresses::FixedAddresses;
use crate::*;
use planish_ir::*;

/// The least alignment that an instruction can insist on.
const VECTOR_BYTES: u64 = 16;

pub const PASS: Pass = Pass {
    name: "keep-variables-whole",
    promise: "A private variable that is aligned to 16 bytes and has a volatile access also has its address stored.",
    run: |module, _| {
        for (function, variables) in splittable_variables(module) {
            let addresses = module.edit(function, |build| FixedAddresses::new(&build.body));
            module.rewrite(function, |build, id, _| {
                // `pin-loads` has passed over these, as reads of registers.
                if let Inst::Load { pointer, access: Access { volatile, .. } }
                | Inst::Copy { from: pointer, volatile, .. } = &mut build.body[id].inst
                {
                    *volatile |= addresses.variable(*pointer).is_some_and(|variable| variables.contains(variable));
                }
                if !variables.contains(id) {
                    return Ok(Rewrite::Keep);
                }
                let pointer = build.body[id].ty;
                let access = Access { volatile: true, ..Access::plain(build.module.types.align(pointer)) };
                let holder = build.alloca(pointer, access.align, Name::NONE);
                build.body.blocks[build.block].insts.push(id);
                build.store(holder, id.into(), access);
                Ok(Rewrite::Remove)
            })?;
        }
        Ok(())
    },
    find: Some(|module| {
        let finding = |(function, variables): (FunctionId, EntitySet<InstId>)| {
            Some(Finding {
                place: module.functions[function].body.as_ref()?[variables.iter().next()?].place,
                function: Some(module.function_name(function).to_owned()),
                construct: "a widely aligned private variable with a volatile access".to_owned(),
                obstacle: None,
            })
        };
        splittable_variables(module).into_iter().filter_map(finding).collect()
    }),
};

fn splittable_variables(module: &Module) -> Vec<(FunctionId, EntitySet<InstId>)> {
    let is_wide = |data: &InstData| matches!(data.inst, Inst::Alloca { align, .. } if align.bytes() >= VECTOR_BYTES);
    let in_function = |(function, body): (FunctionId, &Body)| {
        let addresses = body.of_kinds(Kinds::ALLOCA).any(|id| is_wide(&body[id])).then(|| FixedAddresses::new(body))?;
        let (mut variables, mut stored) = (EntitySet::new(), EntitySet::new());
        for id in body.placed() {
            let pointers = match body[id].inst {
                Inst::Load { pointer, access } if access.volatile => [pointer; 2],
                Inst::Store { pointer, value, access } if access.volatile => {
                    stored.extend(value.as_inst());
                    [pointer; 2]
                }
                Inst::Copy { to, from, volatile: true, .. } => [to, from],
                _ => continue,
            };
            variables.extend(pointers.into_iter().filter_map(|pointer| addresses.variable(pointer)));
        }
        let mut splittable = EntitySet::new();
        splittable.extend(variables.iter().filter(|&id| is_wide(&body[id]) && !stored.contains(id)));
        (!splittable.is_empty()).then_some((function, splittable))
    };
    module.bodies().filter_map(in_function).collect()
}
