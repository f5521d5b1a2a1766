//! The block operations that the reader leaves as calls, and relative pointers.

use super::masked::take_alignment;
use crate::builtins::call::*;
use planish_ir::*;

pub fn find(name: &str) -> Option<Recipe> {
    match name {
        "memset.pattern" => recipe(|call| {
            let [base, pattern, count] = call.leading()?;
            let (ty, count) = (call.ty(pattern), call.integer(count)?);
            let align = take_alignment(call, 0, usize::MAX).unwrap_or(Align::ONE).at_offset(call.module.types.size(ty));
            let access = Access { align, volatile: call.literal(3)? == 1, atomic: None };
            call.counted_loop(count, |build, index| {
                let address = build.gep(ty, base, &[index], Hints::empty());
                build.store(address, pattern, access);
            });
            call.nothing()
        }),
        "load.relative" => recipe(|call| {
            let [base, offset] = call.exactly()?;
            let entry = call.gep(Type::I8, base, &[offset], Hints::empty());
            let distance = call.load(Type::I32, entry, Access::plain(Align::covering(4)));
            Ok(call.gep(Type::I8, base, &[distance], Hints::empty()))
        }),
        _ => None,
    }
}
