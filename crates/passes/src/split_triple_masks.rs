//! Compares and selects lane by lane on vectors of three. With AVX-512, LLVM 15 crashes once its optimizer arrives at
//! a choice between two `<3 x i1>`, which it makes of any such comparison that follows a choice.

use crate::legalize::lanes;
use crate::legalize::vectors::{is_lane_wise, lane_by_lane};
use crate::retype::Parts;
use crate::*;
use planish_ir::*;

pub const PASS: Pass = Pass {
    name: "split-triple-masks",
    promise: "No comparison, select, cast or logic gives or takes a vector of three truth values.",
    run: |module, _| {
        if !module.types.all().any(|ty| is_triple_mask(&module.types, ty)) {
            return Ok(());
        }
        // The optimizer may join the comparisons again, so the choices are split too.
        let is_wanted = |module: &Module, body: &Body, id: InstId| {
            matches!(body[id].inst, Inst::Select { .. }) && module.types.lanes(body[id].ty) == Some(3)
                || uses_triple_mask(module, body, id)
        };
        legalize::rewrite_where_typed(module, is_wanted, |build, id, _| {
            let operands: Vec<Parts> = build.body.operands(id).iter().map(|&operand| lanes(build, operand)).collect();
            let lanes = lane_by_lane(build, id, &operands);
            Ok(Rewrite::Replace(build.construct(build.body[id].ty, &lanes)))
        })?;
        module.bodies_mut().for_each(Body::remove_dead_code);
        Ok(())
    },
    find: Some(|module| {
        let describe =
            |body: &Body, id: InstId| format!("`{}` with a vector of three truth values", body[id].inst.name());
        find_instructions(module, |body, id| uses_triple_mask(module, body, id).then(|| describe(body, id)))
    }),
};

fn is_triple_mask(types: &Types, ty: Type) -> bool {
    types.kind(ty) == TypeKind::Vector { element: Type::BOOL, lanes: 3 }
}

fn uses_triple_mask(module: &Module, body: &Body, id: InstId) -> bool {
    let InstData { inst, ty, .. } = body[id];
    let takes_one =
        || body.operands(id).iter().any(|&operand| is_triple_mask(&module.types, module.type_of(body, operand)));
    module.types.lanes(ty) == Some(3)
        && is_lane_wise(inst)
        && !matches!(inst, Inst::Cast { op: CastOp::Bitcast, .. })
        && (is_triple_mask(&module.types, ty) || takes_one())
}
