//! Gives specialization constants their values, and folds the constant expressions that use them.
//!
//! Only SPIR-V can leave the choice to the host, and only for constants that no initializer uses. Any other
//! constant that the user did not set takes its default.

use crate::*;
use planish_ir::*;
use std::collections::BTreeSet;

pub const PASS: Pass = Pass {
    name: "specialize",
    promise: "Specialization constants have their values, unless the host can still choose them.",
    run,
    find: None,
};

pub fn run(module: &mut Module, settings: &Settings) -> Result<()> {
    let id_of =
        |constant| if let Constant::Specializable { id, .. } = module.constants[constant] { Some(id) } else { None };
    let ids: BTreeSet<u32> = module.constants.all().filter_map(id_of).collect();
    if let Some((id, _)) = settings.specializations.iter().find(|(id, _)| !ids.contains(id)) {
        let list: Vec<String> = ids.iter().map(u32::to_string).collect();
        let help = if ids.is_empty() { "it has none".into() } else { format!("its ids are {}", list.join(", ")) };
        return Err(invalid!("the module has no specialization constant with id {id}").help(help));
    }
    if ids.is_empty() {
        return Ok(());
    }
    let mut specializer = Specializer::new(&settings.specializations);
    if settings.language == Language::Spirv {
        let initializers = module.live_globals().filter_map(|(_, global)| global.initializer);
        initializers.for_each(|initializer| specializer.settle_within(module, initializer));
    } else {
        ids.into_iter().for_each(|id| specializer.settle(id));
    }
    specializer.apply(module)
}
