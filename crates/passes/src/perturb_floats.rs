//! Makes each inexact float operation as wrong as OpenCL allows, to find how far a right driver's results may stray.
//! The limits are those of the OpenCL C specification's "Relative Error as ULPs".

use planish_ir::*;

/// Where the specification sets no limit, or this one: the `half_` and `native_` functions.
const LOOSE: i64 = 8192;

/// Moves each inexact result by its whole limit; `upward` chooses the direction, away from zero or toward it, for each
/// operation in turn. Says whether the module has any.
pub fn run(module: &mut Module, mut upward: impl FnMut() -> bool) -> Result<bool> {
    let mut has_any = false;
    module.rewrite_all(|build, id, inst| {
        let InstData { ty, hints, .. } = build.body[id];
        let is_single = build.module.types.scalar(ty) == Type::F32;
        let mut moved = |build: &mut Builder, inst: Inst, limit: i64| {
            has_any = true;
            let exact = build.push(inst, ty).into();
            nudge(build, exact, if upward() { limit } else { -limit })
        };
        Ok(match inst {
            _ if !build.module.types.is_float(ty) => Rewrite::Keep,
            // A product that is fused is not rounded.
            Inst::Builtin { builtin: Builtin::Intrinsic(Intrinsic::MulAdd) | Builtin::Std(Std::Mad), args } => {
                let [left, right, addend] = *build.body[args].as_array().expect("it is verified");
                let product = moved(build, Inst::Binary { op: BinaryOp::FMul, left, right }, 1);
                Rewrite::Replace(build.binary(BinaryOp::FAdd, product, addend))
            }
            Inst::Binary { op: BinaryOp::FDiv, .. } if is_single => Rewrite::Replace(moved(build, inst, 3)),
            Inst::Binary { op: BinaryOp::FMul, .. } if hints.contains(Hints::CONTRACT) => {
                Rewrite::Replace(moved(build, inst, 1))
            }
            Inst::Binary { .. } if hints.intersects(Hints::REASSOCIATE | Hints::RECIPROCAL) => {
                Rewrite::Replace(moved(build, inst, 2))
            }
            Inst::Builtin { builtin, .. } => {
                limit(builtin, is_single).map_or(Rewrite::Keep, |limit| Rewrite::Replace(moved(build, inst, limit)))
            }
            _ => Rewrite::Keep,
        })
    })?;
    Ok(has_any)
}

fn limit(builtin: Builtin, is_single: bool) -> Option<i64> {
    use Std::*;
    let Builtin::Std(op) = builtin else {
        return matches!(builtin, Builtin::Dot | Builtin::Group(_, GroupOp::Combine { .. })).then_some(16);
    };
    Some(match op {
        Cbrt | Log1p | Rsqrt | Degrees | Radians => 2,
        Sqrt if is_single => 3,
        Exp | Exp2 | Exp10 | Expm1 | Log | Log2 | Log10 => 3,
        Acos | Acosh | Asin | Asinh | Cos | Cosh | Cospi | Hypot | Sin | Sincos | Sinh | Sinpi => 4,
        Acospi | Asinpi | Atan | Atanh | Atanpi | Tan | Tanh => 5,
        Atan2 | Atan2pi | Tanpi => 6,
        Erf | Erfc | Pow | Pown | Powr | Rootn | Tgamma | Cross | Distance | Length | Normalize => 16,
        Lgamma | LgammaR | Mix | Smoothstep | FastDistance | FastLength | FastNormalize => LOOSE,
        _ if (HalfCos..=NativeTan).contains(&op) => LOOSE,
        _ => return None,
    })
}

/// `value` with `units` added to its bits, where both are normal numbers.
fn nudge(build: &mut Builder, value: Value, units: i64) -> Value {
    let (ty, bits) = (build.ty(value), build.float_bits(value));
    let moved = build.binary_with(BinaryOp::Add, bits, units);
    let moved = build.cast(CastOp::Bitcast, moved, ty);
    let [was_normal, is_normal] = [value, moved].map(|number| build.test(FloatTest::IsNormal, number));
    let both = build.and(was_normal, is_normal);
    build.select(both, moved, value)
}
