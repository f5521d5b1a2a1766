//! Expands the built-ins that OpenCL lacks, or lacks at the width that they have, into those that it has and
//! plain instructions. These may still be of any width and lane count.

pub(crate) mod floats;
pub(crate) mod integers;

use crate::*;
use planish_ir::*;

pub const PASS: Pass = Pass {
    name: "expand-intrinsics",
    promise: "No LLVM intrinsic but `fmuladd` is left, and integer built-ins are 8, 16, 32 or 64 bits wide. \
              Work-item functions have a constant dimension below 3 and OpenCL's result type.",
    run,
    find: None,
};

fn run(module: &mut Module, settings: &Settings) -> Result<()> {
    let size_type = module.types.index_type(Space::GLOBAL);
    let is_lacking = |module: &Module, body: &Body, data: &InstData| match data.inst {
        Inst::Builtin { builtin, args } => lacks(module, body, builtin, &body[args], data.ty, size_type, settings),
        _ => false,
    };
    let touched =
        module.defined_where(&|body| body.of_kinds(Kinds::BUILTIN).any(|id| is_lacking(module, body, &body[id])));
    let mut growth = Growth::new(module);
    for function in touched {
        let first_new = module.functions[function].body.as_ref().map_or(0, |body| body.insts.len());
        module.rewrite(function, |build, id, inst| match inst {
            Inst::Builtin { builtin, args } if is_lacking(build.module, &build.body, &build.body[id]) => {
                let (args, ty) = (build.body.copied(args), build.body[id].ty);
                growth.step(build, |build| expand(build, builtin, &args, ty)).map(Rewrite::Replace)
            }
            // The pair that an expansion gives need never be built.
            Inst::Extract { aggregate, path }
                if path.len() == 1 && aggregate.as_inst().is_some_and(|pair| pair.index() >= first_new) =>
            {
                Ok(Rewrite::Replace(build.extract(aggregate, build.body[path][0])))
            }
            _ => Ok(Rewrite::Keep),
        })?;
        module.functions[function].body.iter_mut().for_each(Body::remove_dead_code);
    }
    Ok(())
}

fn lacks(
    module: &Module,
    body: &Body,
    builtin: Builtin,
    args: &[Value],
    ty: Type,
    size_type: Type,
    settings: &Settings,
) -> bool {
    let is_odd = |ty: Type| integers::is_odd(&module.types, ty);
    match builtin {
        Builtin::Intrinsic(op) => op != Intrinsic::MulAdd,
        // OpenCL C 1.2 has no `ctz`.
        Builtin::Std(Std::Ctz) if settings.language == Language::OpenclC => true,
        // PoCL 7 computes with the `abs` of the least integer as if it could not occur.
        Builtin::Std(Std::SAbs) if matches!(module.types.scalar(ty), Type::I32 | Type::I64) => true,
        Builtin::Std(op) => is_odd(ty) && integers::EXPANDABLE.contains(&op),
        Builtin::Convert(_) => is_odd(ty) || is_odd(module.type_of(body, args[0])),
        Builtin::WorkItem(item) if item >= WorkItem::SubGroupEqMask => false,
        Builtin::WorkItem(item) => {
            let is_known = |&dimension: &Value| module.as_bits(dimension).is_some_and(|dimension| dimension < 3);
            !args.iter().all(is_known) || ty != if item <= WorkItem::LocalLinearId { size_type } else { Type::I32 }
        }
        _ => false,
    }
}

fn expand(build: &mut Builder, builtin: Builtin, args: &[Value], ty: Type) -> Result<Value> {
    match builtin {
        Builtin::Intrinsic(op) => intrinsic(build, op, args, ty),
        Builtin::Std(op) => Ok(integers::expand(build, op, args)),
        Builtin::Convert(conversion) => convert(build, conversion, args[0], ty),
        Builtin::WorkItem(item) => Ok(work_item(build, item, args, ty)),
        _ => Ok(build.builtin(builtin, args, ty)),
    }
}

fn intrinsic(build: &mut Builder, op: Intrinsic, args: &[Value], ty: Type) -> Result<Value> {
    use Intrinsic::*;
    let pair = |build: &mut Builder, members: [Value; 2]| build.construct(ty, &members);
    Ok(match op {
        SAddOverflow | UAddOverflow | SSubOverflow | USubOverflow | SMulOverflow | UMulOverflow => {
            let members = integers::checked(build, op, args[0], args[1]);
            pair(build, members)
        }
        SShlSat | UShlSat => integers::saturating_shift(build, args[0], args[1], op == SShlSat),
        FunnelLeft | FunnelRight => integers::funnel(build, [args[0], args[1]], args[2], op == FunnelLeft),
        ByteSwap => integers::reverse(build, args[0], 8),
        BitReverse => integers::reverse(build, args[0], 1),
        SCompare | UCompare => integers::three_way(build, args[0], args[1], op == SCompare, ty),
        MulAdd => build.apply(op, args),
        Minimum | Maximum | MinimumNum | MaximumNum => floats::extreme(build, op, args[0], args[1]),
        Canonicalize => floats::quieted(build, args[0])?,
        IsFloatClass => {
            let classes = build.module.as_bits(args[1]);
            floats::is_class(build, args[0], classes.ok_or_else(|| invalid!("`{}` needs a constant", op.name()))?)?
        }
        Frexp | Modf | SinCos => {
            let members = match op {
                Frexp => floats::frexp(build, args[0], ty),
                Modf => floats::modf(build, args[0]),
                _ => [Std::Sin, Std::Cos].map(|op| build.apply(op, args)),
            };
            pair(build, members)
        }
        PointerMask => mask_pointer(build, args[0], args[1]),
        _ => reduce(build, op, args),
    })
}

/// Steps back by the bits that the mask clears, so that the result still points into the same object.
fn mask_pointer(build: &mut Builder, pointer: Value, mask: Value) -> Value {
    let (index_type, shape) = (build.index_type(pointer), build.ty(pointer));
    let ty = build.module.types.shaped_like(shape, index_type);
    let (address, mask) = (build.cast(CastOp::PtrToInt, pointer, ty), build.resize(mask, ty, false));
    let masked = build.and(address, mask);
    let offset = build.sub(masked, address);
    build.gep(Type::I8, pointer, &[offset], Hints::empty())
}

/// Combines the lanes in order, which a float sum or product needs.
fn reduce(build: &mut Builder, op: Intrinsic, args: &[Value]) -> Value {
    use Intrinsic::*;
    let (start, vector) = args.split_at(args.len() - 1);
    let lanes = build.extract_all(vector[0]);
    let combine = |left, right| match op {
        ReduceAdd => build.add(left, right),
        ReduceMul => build.mul(left, right),
        ReduceAnd => build.and(left, right),
        ReduceOr => build.or(left, right),
        ReduceXor => build.xor(left, right),
        ReduceSMax => integers::apply(build, Std::SMax, &[left, right]),
        ReduceSMin => integers::apply(build, Std::SMin, &[left, right]),
        ReduceUMax => integers::apply(build, Std::UMax, &[left, right]),
        ReduceUMin => integers::apply(build, Std::UMin, &[left, right]),
        ReduceFAdd => build.binary(BinaryOp::FAdd, left, right),
        ReduceFMul => build.binary(BinaryOp::FMul, left, right),
        ReduceFMax => floats::extreme(build, MaximumNum, left, right),
        ReduceFMin => floats::extreme(build, MinimumNum, left, right),
        ReduceFMaximum => floats::extreme(build, Maximum, left, right),
        _ => floats::extreme(build, Minimum, left, right),
    };
    start.iter().copied().chain(lanes).reduce(combine).expect("a vector has a lane")
}

fn convert(build: &mut Builder, conversion: Conversion, value: Value, ty: Type) -> Result<Value> {
    let types = &build.module.types;
    match (types.is_float(build.ty(value)), types.is_float(ty)) {
        (true, _) => floats::to_integer(build, conversion, value, ty),
        (false, true) => floats::from_integer(build, conversion, value, ty),
        (false, false) => Ok(integers::convert(build, conversion, value, ty)),
    }
}

fn work_item(build: &mut Builder, item: WorkItem, args: &[Value], ty: Type) -> Value {
    let opencl_type = item.opencl_type(&mut build.module.types);
    let value = match args.first() {
        Some(&wanted) => in_any_dimension(build, item, wanted, opencl_type),
        None => build.builtin(item, &[], opencl_type),
    };
    build.resize(value, ty, false)
}

/// A sum of products, where selects would be plainer: PoCL 3 fails to link these calls under a `?:`.
fn in_any_dimension(build: &mut Builder, item: WorkItem, wanted: Value, ty: Type) -> Value {
    let (known, is_beyond) = (build.module.as_bits(wanted), build.compare_with(IntPredicate::Ugt, wanted, 2));
    let mut sum = if item.beyond_dimensions() == 1 { build.resize(is_beyond, ty, false) } else { build.zero(ty) };
    for dimension in (0..3).filter(|&dimension| known.is_none_or(|known| known == dimension)) {
        let dimension = build.int(Type::I32, dimension as i64);
        let is_wanted = build.compare(IntPredicate::Eq, wanted, dimension);
        let (answer, weight) = (build.builtin(item, &[dimension], ty), build.resize(is_wanted, ty, false));
        let term = build.mul(answer, weight);
        sum = build.add(sum, term);
    }
    sum
}
