//! The operations that came after LLVM 15.

use super::Version;
use planish_ir::*;
use rustc_hash::FxHashMap;

pub fn has_atomic(version: Version, op: AtomicOp) -> bool {
    version.has(match op {
        AtomicOp::UIncWrap | AtomicOp::UDecWrap => 16,
        AtomicOp::USubCond | AtomicOp::USubSat => 20,
        AtomicOp::FMaximum | AtomicOp::FMinimum => 21,
        AtomicOp::FMaximumNum | AtomicOp::FMinimumNum => 23,
        _ => 0,
    })
}

/// Intrinsics that LLVM 15 lacks, with the version that brought each. A name also stands for its constrained form,
/// for those that go on after a dot, and for those that end in a factor from 3 to 8.
#[rustfmt::skip]
const NEWER: &[(&str, u32)] = &[
    ("scmp", 19), ("ucmp", 19), ("ldexp", 17), ("frexp", 17), ("exp10", 18), ("tan", 19), ("asin", 19), ("acos", 19),
    ("atan", 19), ("sinh", 19), ("cosh", 19), ("tanh", 19), ("atan2", 20), ("sincos", 20), ("sincospi", 21),
    ("modf", 21), ("minimumnum", 20), ("maximumnum", 20), ("vector.reduce.fminimum", 17), ("clmul", 22),
    ("vector.reduce.fmaximum", 17), ("vector.reverse", 19), ("fake.use", 20),
    ("stepvector", 20), ("vector.splice.left", 22), ("vector.splice.right", 22), ("vector.splice", 19),
    ("vector.interleave2", 19), ("vector.deinterleave2", 19), ("vector.interleave", 21), ("vector.deinterleave", 21),
    ("vector.partial.reduce", 22), ("loop.dependence", 22), ("pext", 23), ("pdep", 23), ("masked.sdiv", 23),
    ("masked.udiv", 23), ("masked.srem", 23), ("masked.urem", 23), ("convert.from.arbitrary.fp", 23),
    ("convert.to.arbitrary.fp", 23), ("structured", 23), ("threadlocal.address", 16), ("get.rounding", 16),
    ("get.fpenv", 17), ("set.fpenv", 17), ("reset.fpenv", 17), ("get.fpmode", 18), ("set.fpmode", 18),
    ("reset.fpmode", 18), ("preserve.static.offset", 18), ("readsteadycounter", 19), ("allow.sanitize", 22),
    ("allow", 19), ("reloc.none", 22), ("stackaddress", 22), ("experimental.convergence", 17),
    ("experimental.get.vector.length", 17), ("experimental.cttz.elts", 18), ("experimental.memset.pattern", 20),
    ("experimental.vector.compress", 19), ("experimental.vector.partial.reduce", 19),
    ("experimental.vector.histogram.add", 19), ("experimental.vector.match", 20),
    ("experimental.vector.extract.last.active", 20), ("experimental.vector.histogram.uadd", 21),
    ("experimental.vector.histogram.umax", 21), ("experimental.vector.histogram.umin", 21),
];

pub fn too_new(operation: &str, version: Version) -> Error {
    unsupported!("LLVM {} has no `{operation}`", version.0).help("ask for a later version with --llvm-version")
}

/// The declared intrinsics that `version` lacks, each with its name in [`NEWER`].
fn newer_intrinsics(module: &Module, version: Version) -> FxHashMap<FunctionId, &'static str> {
    let family = |name: &str| {
        let name = name.strip_prefix("llvm.")?;
        let name = name.strip_prefix("experimental.constrained.").unwrap_or(name);
        let is_named = |family: &str| {
            name.strip_prefix(family).is_some_and(|rest| matches!(rest.bytes().next(), None | Some(b'.' | b'3'..=b'8')))
        };
        NEWER.iter().find(|entry| !version.has(entry.1) && is_named(entry.0)).map(|entry| entry.0)
    };
    module.live_functions().filter_map(|(id, _)| Some((id, family(module.function_name(id))?))).collect()
}

/// Whether this is a module for OpenCL with an operation that LLVM `version` lacks and that the writers would refuse.
/// OpenCL's built-ins can stand for most of those.
pub fn needs_opencl_expansion(module: &Module, version: u32) -> bool {
    let mut insts = module.bodies().flat_map(|(_, body)| body.insts.values());
    let is_newer =
        |data: &InstData| matches!(data.inst, Inst::AtomicUpdate { op, .. } if !has_atomic(Version(version), op));
    let is_refused = |family: &&str| !matches!(*family, "scmp" | "ucmp" | "fake.use");
    module.origin.is_llvm
        && module.origin.triple.as_ref().is_none_or(|triple| triple.starts_with("spir"))
        && (insts.any(is_newer) || newer_intrinsics(module, Version(version)).values().any(is_refused))
}

/// Expands the calls of intrinsics that `version` lacks, or refuses them.
pub fn downgrade(module: &mut Module, version: Version) -> Result<()> {
    if !version.has(22) {
        add_alignment_operands(module)?;
    }
    let newer = newer_intrinsics(module, version);
    if newer.is_empty() {
        return Ok(());
    }
    module.rewrite_all(|build, id, inst| {
        let Inst::Call { callee, args } = inst else { return Ok(Rewrite::Keep) };
        let (ty, args) = (build.body[id].ty, build.body.copied(args));
        let are_integers =
            build.module.types.is_int(ty) && args.iter().all(|&arg| build.module.types.is_int(build.ty(arg)));
        Ok(match (newer.get(&callee), &args[..]) {
            (None, _) => Rewrite::Keep,
            (Some(&"fake.use"), _) if ty == Type::VOID => Rewrite::Remove,
            (Some(&family @ ("scmp" | "ucmp")), &[left, right]) if are_integers => {
                let less = if family == "scmp" { IntPredicate::Slt } else { IntPredicate::Ult };
                let [greater, less] = [less.swapped(), less].map(|predicate| {
                    let holds = build.compare(predicate, left, right);
                    build.resize(holds, ty, false)
                });
                Rewrite::Replace(build.sub(greater, less))
            }
            (Some(family), _) => return Err(too_new(&format!("llvm.{family}"), version)),
        })
    })?;
    newer.keys().for_each(|&id| module.functions[id].removed = true);
    Ok(())
}

/// Before LLVM 22, a masked access took its alignment as an operand after the address.
fn add_alignment_operands(module: &mut Module) -> Result<()> {
    let address_position = |(id, function): (FunctionId, &Function)| {
        let position = match module.function_name(id).strip_prefix("llvm.masked.")?.split('.').next()? {
            "load" | "gather" => 0,
            "store" | "scatter" => 1,
            _ => return None,
        };
        (function.params.len() == 3 && function.body.is_none()).then_some((id, position))
    };
    let addresses: FxHashMap<FunctionId, usize> = module.live_functions().filter_map(address_position).collect();
    if addresses.is_empty() {
        return Ok(());
    }
    addresses
        .iter()
        .for_each(|(&id, position)| module.functions[id].params.insert(position + 1, Param::new(Type::I32)));
    module.rewrite_all(|build, id, inst| {
        if let Inst::Call { callee, args } = inst
            && let Some(&position) = addresses.get(&callee)
        {
            let (mut args, notes) = (build.body.copied(args), build.body[id].notes);
            let bytes =
                super::argument_align(build.module, notes, position).map_or(1, |align| align.bytes().min(1 << 30));
            args.insert(position + 1, build.int(Type::I32, bytes as i64));
            build.body[id].inst = Inst::Call { callee, args: build.body.list(&args) };
            // The other attributes of arguments are hints, and would now stand on the wrong ones.
            let is_kept = |note: &Note| !matches!(note, Note::Attribute { slot: Slot::Argument(_), .. });
            build.body[id].notes = build.module.notes.filtered(notes, is_kept);
        }
        Ok(Rewrite::Keep)
    })
}
