//! Leaves no struct or array as a value, for back ends that have only scalars and vectors in registers.
//!
//! What others rely on keeps its aggregates: the signatures of kernels, exports, imports and functions whose
//! address is taken, and the pairs that `cmpxchg` and intrinsics return. These are taken apart where they arrive
//! and put together where they leave.

use crate::retype::{self, Form, Lowering, Parts, Values};
use crate::*;
use planish_ir::*;

pub const PASS: Pass = Pass {
    name: "scalarize-aggregates",
    promise: "No value is a struct or array, except in the signatures of kernels, exports and imports, \
              and in the pairs that cmpxchg and intrinsics return.",
    run: |module, _| remove_where(module, |_, _| true),
    find: Some(find),
};

/// Splits the structs and arrays for which `wanted` holds, and those around them.
pub(crate) fn split_where(module: &mut Module, wanted: impl Fn(&Types, Type) -> bool) -> Result<()> {
    retype::values(module, &Split { wanted, removes_aggregates: false })
}

/// Like [`split_where`], but results with several parts go through memory, and what others rely on stays whole.
pub(crate) fn remove_where(module: &mut Module, wanted: impl Fn(&Types, Type) -> bool) -> Result<()> {
    retype::values(module, &Split { wanted, removes_aggregates: true })
}

struct Split<F: Fn(&Types, Type) -> bool> {
    wanted: F,
    removes_aggregates: bool,
}

impl<F: Fn(&Types, Type) -> bool> Lowering for Split<F> {
    fn form(&self, types: &mut Types, ty: Type) -> Form {
        if types.is_aggregate(ty) && (self.wanted)(types, ty) { Form::Members } else { Form::Same }
    }

    fn lower(&self, values: &mut Values, build: &mut Builder, id: InstId, _: Inst) -> Result<Parts> {
        values.keep_whole(build, id)
    }

    fn removes_aggregates(&self) -> bool {
        self.removes_aggregates
    }
}

fn find(module: &Module) -> Vec<Finding> {
    let mut findings = find_instructions(module, |body, id| {
        let ty = match body[id].inst {
            Inst::Phi { .. } | Inst::Select { .. } | Inst::Freeze { .. } | Inst::Load { .. } => body[id].ty,
            Inst::Store { value, .. } => module.type_of(body, value),
            // Any other source is reported itself, or may stay.
            Inst::Extract { aggregate, .. }
                if matches!(body.definition(aggregate), None | Some(Inst::Insert { .. } | Inst::Construct { .. })) =>
            {
                module.type_of(body, aggregate)
            }
            _ => return None,
        };
        module.types.is_aggregate(ty).then(|| format!("`{}` of {}", body[id].inst.name(), module.describe(ty)))
    });
    let pointed_to = retype::functions_pointed_to(module);
    for (id, function) in module.live_functions() {
        let mut types = function.params.iter().map(|param| param.ty).chain([function.result]);
        if !function.has_fixed_signature()
            && !pointed_to.contains(id)
            && let Some(ty) = types.find(|&ty| module.types.is_aggregate(ty))
        {
            let (name, construct) = (module.function_name(id), format!("{} in a signature", module.describe(ty)));
            findings.push(Finding { place: function.place, function: Some(name.into()), construct, obstacle: None });
        }
    }
    findings
}
