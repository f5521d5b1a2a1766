//! Holds `bfloat`, and `half` where the target does not compute in it, as 16-bit integers. Each operation is done
//! in `float` and its result rounded, which for arithmetic gives just what the narrow operation gives.

mod conversions;

use crate::expand_intrinsics::floats::{self, Format};
use crate::retype::{self, Form, Lowering, Parts, Storage, Values};
use crate::*;
use planish_ir::analysis::Census;
use planish_ir::*;
use rustc_hash::FxHashMap;
use std::cell::RefCell;

pub const PASS: Pass = Pass {
    name: "emulate-half",
    promise: "No value or member is a `bfloat` or, unless the target computes in half precision, a `half`.",
    run,
    find: None,
};

fn run(module: &mut Module, settings: &Settings) -> Result<()> {
    let keeps_half = settings.half || !names_half(module) || settings.language == Language::Spirv && links_half(module);
    if module.types.any_holds(Holds::ODD_FLOAT) || !keeps_half {
        let emulation = Emulation { keeps_half, helpers: RefCell::default() };
        retype::values(module, &emulation)?;
        retype::memory(module, &emulation)?;
    }
    Ok(())
}

/// Whether a half is in the signature of an import or, in a library without kernels, of an export.
/// Such a module would no longer link.
fn links_half(module: &Module) -> bool {
    fn mentions_half(types: &Types, ty: Type) -> bool {
        match types.kind(ty) {
            TypeKind::TypedPointer { pointee, .. } => mentions_half(types, pointee),
            _ => types.holds(ty).contains(Holds::HALF),
        }
    }
    let is_library = module.live_functions().all(|(_, function)| function.kernel.is_none());
    let linked = module
        .live_functions()
        .filter(|(_, function)| function.body.is_none() || is_library && function.linkage.is_export());
    let mut types = linked.flat_map(|(_, function)| {
        let params =
            function.params.iter().map(|param| param.by_value.or(param.returns).or(param.declared).unwrap_or(param.ty));
        params.chain([function.declared_result.unwrap_or(function.result)])
    });
    types.any(|ty| mentions_half(&module.types, ty))
}

fn names_half(module: &Module) -> bool {
    let half = RoughTypes::from_iter([Type::F16]);
    let in_body = |Census { results, pointees, .. }| results.may_meet(half) || pointees.may_meet(half);
    let in_signature = |function: &Function| {
        let pointees = function.params.iter().filter_map(|param| param.by_value.or(param.returns));
        pointees.chain([function.result]).any(|ty| ty == Type::F16)
    };
    module.types.any_holds(Holds::HALF)
        || module.constants.all().any(|constant| module.constants.ty(constant) == Type::F16)
        || module.globals.values().any(|global| global.ty == Type::F16)
        || module.functions.values().any(in_signature)
        || module.bodies().any(|(_, body)| in_body(body.census()))
}

struct Emulation {
    keeps_half: bool,
    /// The function for each conversion, by the types that it converts from and to.
    helpers: RefCell<FxHashMap<(Type, Type, Rounding), FunctionId>>,
}

impl Storage for Emulation {
    fn stored_as(&self, types: &mut Types, ty: Type) -> Option<Type> {
        self.format(types, ty).map(|_| types.shaped_like(ty, Type::I16))
    }
}

impl Lowering for Emulation {
    fn form(&self, types: &mut Types, ty: Type) -> Form {
        self.stored_as(types, ty).map_or(Form::Same, |bits| Form::Parts([bits].into()))
    }

    fn keeps_bytes(&self, _: Type) -> bool {
        true
    }

    fn lower(&self, values: &mut Values, build: &mut Builder, id: InstId, inst: Inst) -> Result<Parts> {
        let mut operands = build.body.operands(id);
        let old_types = operands.iter().map(|&operand| build.ty(operand)).collect();
        for operand in &mut operands {
            *operand = values.part(build, *operand)?;
        }
        let ty = build.body[id].ty;
        let result = Step { emulation: self, build, id, operands, old_types, ty }.emit(inst)?;
        Ok(Parts::from_iter((ty != Type::VOID).then_some(result)))
    }
}

impl Emulation {
    /// The format of a scalar or vector that is held as integers.
    fn format(&self, types: &Types, ty: Type) -> Option<Format> {
        match types.kind(types.scalar(ty)) {
            TypeKind::Float(FloatKind::Half) if !self.keeps_half => Some(Format::HALF),
            TypeKind::Float(FloatKind::BFloat) => Some(Format::BFLOAT),
            _ => None,
        }
    }

    /// Calls the function that does a conversion, which `body` defines on first use.
    fn call_helper(
        &self,
        build: &mut Builder,
        key @ (from, to, rounding): (Type, Type, Rounding),
        value: Value,
        body: impl FnOnce(&mut Builder, Value) -> Value,
    ) -> Value {
        let (param, module) = (build.ty(value), &mut *build.module);
        let helper = *self.helpers.borrow_mut().entry(key).or_insert_with(|| {
            let [from, to] = [from, to].map(|ty| {
                let lanes = module.types.lanes(ty).map(|lanes| lanes.to_string()).unwrap_or_default();
                module.describe(module.types.scalar(ty)) + &lanes
            });
            let suffix =
                if rounding == Rounding::NearestEven { String::new() } else { format!("_{}", rounding.name()) };
            let (name, result) =
                (module.strings.name(&format!("{from}_to_{to}{suffix}")), self.stored_as(&mut module.types, key.1));
            let helper =
                module.functions.push(Function::new(name, Linkage::Internal, [param], result.unwrap_or(key.1)));
            module.define(helper, |build| {
                let result = body(build, build.param(0));
                build.ret(Some(result));
            });
            helper
        });
        build.call(helper, &[value])
    }
}

/// One instruction whose result or an operand is emulated.
struct Step<'a, 'm> {
    emulation: &'a Emulation,
    build: &'a mut Builder<'m>,
    id: InstId,
    /// As they are held now.
    operands: Parts,
    old_types: smallvec::SmallVec<Type, 8>,
    /// The result's old type.
    ty: Type,
}

impl Step<'_, '_> {
    fn emit(&mut self, inst: Inst) -> Result<Value> {
        const PLAIN: Conversion = Conversion { from_signed: false, to_signed: false, saturate: false, rounding: None };
        match inst {
            Inst::Cast { op: CastOp::Bitcast, .. } => {
                let ty = self.held_type();
                Ok(self.build.cast(CastOp::Bitcast, self.operands[0], ty))
            }
            Inst::Cast { op, .. } => {
                self.convert(Conversion { from_signed: op == CastOp::SiToFp, to_signed: op == CastOp::FpToSi, ..PLAIN })
            }
            Inst::Negate { .. } => Ok(self.build.binary_with(BinaryOp::Xor, self.operands[0], 0x8000)),
            Inst::Builtin { builtin, .. } => self.builtin(builtin),
            Inst::Binary { .. } | Inst::FloatCompare { .. } => self.in_float(),
            _ => Err(retype::cannot_lower(self.build, self.id, |ty| self.format(ty).is_some())),
        }
    }

    fn builtin(&mut self, builtin: Builtin) -> Result<Value> {
        use Std::*;
        Ok(match builtin {
            Builtin::Convert(conversion) => self.convert(conversion)?,
            Builtin::Std(Vloadn | Vstoren | Shuffle | Shuffle2 | Select | Bitselect)
            | Builtin::Group(_, GroupOp::AsyncCopy) => {
                let ty = self.held_type();
                retype::reemit(self.build, self.id, &self.operands, ty)
            }
            Builtin::Std(Fabs) => self.build.binary_with(BinaryOp::And, self.operands[0], 0x7fff),
            Builtin::Std(Copysign) => {
                let magnitude = self.build.binary_with(BinaryOp::And, self.operands[0], 0x7fff);
                let sign = self.build.binary_with(BinaryOp::And, self.operands[1], 0x8000);
                self.build.or(magnitude, sign)
            }
            Builtin::Std(Nan) if let Some(format) = self.format(self.ty) => {
                self.build.binary_with(BinaryOp::Or, self.operands[0], format.quiet_nan() as i64)
            }
            Builtin::FloatTest(FloatTest::IsNormal) if let Some(format) = self.format(self.old_types[0]) => {
                floats::has_class(self.build, self.operands[0], format, floats::NORMAL)
            }
            Builtin::Std(Nextafter) => self.next_after(),
            Builtin::Std(Fma) | Builtin::Intrinsic(Intrinsic::MulAdd) => {
                let terms = [0, 1, 2].map(|index| self.wide(index));
                let odd = conversions::fma_to_odd(self.build, terms);
                self.narrow(odd, Rounding::NearestEven)?
            }
            Builtin::Std(op @ (Fract | Modf | Sincos)) => self.with_second_result(op)?,
            Builtin::Std(Printf) if self.old_types.iter().any(|&ty| self.is_emulated_vector(ty)) => {
                let error = unsupported!("`printf` cannot take a vector of 16-bit floats on this target");
                return Err(error.help("convert it to a vector of floats"));
            }
            _ => self.in_float()?,
        })
    }

    fn format(&self, ty: Type) -> Option<Format> {
        self.emulation.format(&self.build.module.types, ty)
    }

    fn is_emulated_vector(&self, ty: Type) -> bool {
        self.format(ty).and(self.build.module.types.lanes(ty)).is_some()
    }

    fn held_type(&mut self) -> Type {
        self.emulation.stored_as(&mut self.build.module.types, self.ty).unwrap_or(self.ty)
    }

    fn float_like(&mut self, shape: Type) -> Type {
        self.build.module.types.shaped_like(shape, Type::F32)
    }

    /// An operand, as a float if it is emulated.
    fn wide(&mut self, index: usize) -> Value {
        let (bits, from) = (self.operands[index], self.old_types[index]);
        let Some(format) = self.format(from) else { return bits };
        let to = self.float_like(from);
        if format == Format::BFLOAT {
            let words = self.build.module.types.shaped_like(to, Type::I32);
            let word = self.build.resize(bits, words, false);
            let word = self.build.binary_with(BinaryOp::Shl, word, 16);
            return self.build.cast(CastOp::Bitcast, word, to);
        }
        match self.build.module.as_bits(bits).and_then(conversions::finite_half) {
            Some(known) => self.build.module.bits(to, known.to_bits().into()).into(),
            None => self.emulation.call_helper(self.build, (from, to, Rounding::NearestEven), bits, |build, bits| {
                conversions::half_to_float(build, bits, to)
            }),
        }
    }

    /// A float or double as the result, which may not be emulated at all.
    fn narrow(&mut self, value: Value, rounding: Rounding) -> Result<Value> {
        let Some(to) = self.format(self.ty) else { return Ok(value) };
        let ty = self.build.ty(value);
        let from = Format::of(self.build.module, ty)?;
        let body = |build: &mut Builder, value| conversions::narrow(build, value, from, to, rounding);
        Ok(self.emulation.call_helper(self.build, (ty, self.ty, rounding), value, body))
    }

    fn in_float(&mut self) -> Result<Value> {
        let operands: Parts = (0..self.operands.len()).map(|index| self.wide(index)).collect();
        let ty = if self.format(self.ty).is_some() { self.float_like(self.ty) } else { self.ty };
        let result = retype::reemit(self.build, self.id, &operands, ty);
        self.narrow(result, Rounding::NearestEven)
    }

    fn convert(&mut self, conversion: Conversion) -> Result<Value> {
        let mut value = self.wide(0);
        let Some(format) = self.format(self.ty) else { return Ok(self.build.convert(conversion, value, self.ty)) };
        let (float, is_int) = (self.float_like(self.ty), self.build.module.types.is_int(self.old_types[0]));
        // An integer that a float must round is far past the range of a half.
        if is_int && format == Format::BFLOAT && self.build.lane_bits(value) > Format::SINGLE.fraction + 1 {
            value = conversions::integer_to_odd(self.build, value, conversion.from_signed, float);
        } else if is_int || self.build.lane_bits(value) == 16 {
            value = self.build.convert(Conversion { rounding: None, ..conversion }, value, float);
        }
        self.narrow(value, conversion.rounding.unwrap_or(Rounding::NearestEven))
    }

    fn next_after(&mut self) -> Value {
        let ([from, toward], bits, target) = ([self.wide(0), self.wide(1)], self.operands[0], self.operands[1]);
        let build = &mut *self.build;
        let zero = build.zero(build.ty(from));
        let [rises, arrived, is_zero, is_nan] = [
            (FloatPredicate::Olt, toward),
            (FloatPredicate::Ueq, toward),
            (FloatPredicate::Oeq, zero),
            (FloatPredicate::Uno, from),
        ]
        .map(|(predicate, other)| build.float_compare(predicate, from, other));
        let is_negative = build.compare_with(IntPredicate::Slt, bits, 0);
        let grows = build.xor(rises, is_negative);
        let [larger, smaller] = [1, -1].map(|step| build.binary_with(BinaryOp::Add, bits, step));
        let (neighbour, sign) =
            (build.select(grows, larger, smaller), build.binary_with(BinaryOp::And, target, 0x8000));
        let least = build.binary_with(BinaryOp::Or, sign, 1);
        [(is_zero, least), (arrived, target), (is_nan, bits)]
            .into_iter()
            .fold(neighbour, |otherwise, (condition, value)| build.select(condition, value, otherwise))
    }

    /// A function that also stores a number of the result's type.
    fn with_second_result(&mut self, op: Std) -> Result<Value> {
        let (value, float, held) = (self.wide(0), self.float_like(self.ty), self.held_type());
        let [wide_access, access] = [float, held].map(|ty| Access::plain(self.build.module.types.align(ty)));
        let slot = self.build.alloca(float, wide_access.align, Name::NONE);
        let mut first = self.build.apply(op, &[value, slot]);
        if op == Std::Fract {
            // It must not round up to one.
            let limit = self.build.module.bits(float, (1.0f32 - 1.0 / 2048.0).to_bits().into()).into();
            let is_past = self.build.float_compare(FloatPredicate::Ogt, first, limit);
            first = self.build.select(is_past, limit, first);
        }
        let second = self.build.load(float, slot, wide_access);
        let second = self.narrow(second, Rounding::NearestEven)?;
        self.build.store(self.operands[1], second, access);
        self.narrow(first, Rounding::NearestEven)
    }
}
