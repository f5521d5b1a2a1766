//! OpenCL.std, conversions, images and intrinsics.

use super::*;
use std::borrow::Cow;
use std::fmt::Write;

impl Speller<'_, '_> {
    pub(super) fn standard(&mut self, op: Std, values: &[Value], ty: Type) -> Result<Value> {
        if op == Std::Printf {
            return self.unmangled("printf", values, ty);
        }
        let subject = op.subject().map_or(ty, |position| self.build.ty(values[position]));
        let (mut name, mut args) = (Cow::Borrowed(op.opencl_name()), Arguments::new());
        if let Some(lanes) =
            self.build.module.types.lanes(subject).filter(|_| (Std::Vloadn..=Std::VstoreaHalfnR).contains(&op))
        {
            _ = write!(name.to_mut(), "{lanes}");
        }
        let is_load = op.subject().is_none();
        for (class, &value) in op.operand_classes().zip(values) {
            let types = &mut self.build.module.types;
            let pointee = match class {
                Class::SubjectPointer => Some(subject),
                Class::ElementPointer => Some(if op == Std::Prefetch { Type::I8 } else { types.scalar(subject) }),
                Class::Int32Pointer => Some(types.shaped_like(subject, Type::I32)),
                Class::HalfPointer => Some(Type::F16),
                _ => None,
            };
            args.push(match class {
                _ if let Some(pointee) = pointee => {
                    self.pointer(value, self.parameter(pointee, class == Class::Int32Pointer)?, is_load)
                }
                Class::Size => self.size(value)?,
                Class::Rounding => {
                    let rounding = Rounding::ALL[self.build.module.as_bits(value).unwrap_or(0) as usize];
                    _ = write!(name.to_mut(), "_{}", rounding.name());
                    continue;
                }
                _ => self.number(value, matches!(class, Class::Signed | Class::Int32))?,
            });
        }
        self.mangled(&name, &args, ty)
    }

    pub(super) fn float_test(&mut self, test: FloatTest, value: Value) -> Result<Value> {
        let (operand, width) = (self.build.ty(value), self.build.lane_bits(value));
        let types = &mut self.build.module.types;
        let lane = if types.lanes(operand).is_some() { types.int(width) } else { Type::I32 };
        let ty = types.shaped_like(operand, lane);
        let answer = self.mangled(test.name(), &[self.number(value, false)?], ty)?;
        Ok(self.build.compare_with(IntPredicate::Ne, answer, 0))
    }

    /// OpenCL C's takes at most four lanes, and no `bfloat`.
    pub(super) fn dot(&mut self, args: &[Value], ty: Type) -> Result<Value> {
        if self.build.module.types.member_count(self.build.ty(args[0])) <= 4 && self.parameter(ty, false).is_ok() {
            return self.mangled("dot", &self.numbers(args, false)?, ty);
        }
        let (zero, products) = (self.build.zero(ty), self.build.binary(BinaryOp::FMul, args[0], args[1]));
        self.intrinsic(Intrinsic::ReduceFAdd, &[zero, products], ty)
    }

    pub(super) fn convert(&mut self, conversion: Conversion, value: Value, ty: Type) -> Result<Value> {
        let mut name = format!("convert_{}", self.parameter(ty, conversion.to_signed)?.name());
        let [from_float, to_float] = [self.build.ty(value), ty].map(|ty| self.build.module.types.is_float(ty));
        name.extend((conversion.saturate && !to_float).then_some("_sat"));
        name.extend(
            conversion.rounding.filter(|_| from_float || to_float).into_iter().flat_map(|mode| ["_", mode.name()]),
        );
        self.mangled(&name, &[self.number(value, conversion.from_signed)?], ty)
    }

    pub(super) fn intrinsic(&mut self, op: Intrinsic, args: &[Value], ty: Type) -> Result<Value> {
        use Intrinsic::*;
        let (module, [first, last]) =
            (&*self.build.module, [args[0], args[args.len() - 1]].map(|arg| self.build.ty(arg)));
        let overloads = match op {
            SCompare | UCompare => [Some(ty), Some(first)],
            Frexp => [Some(first), module.types.at_path(ty, &[1])],
            PointerMask => [Some(first), Some(last)],
            ReduceFAdd | ReduceFMul => [Some(last), None],
            _ => [Some(first), None],
        };
        let mut name = op.name().to_owned();
        for ty in overloads.into_iter().flatten() {
            let (types, lane) = (&module.types, module.types.scalar(ty));
            name.push('.');
            name.extend(types.lanes(ty).map(|lanes| format!("v{lanes}")));
            _ = match types.kind(lane) {
                TypeKind::Pointer(space) => write!(name, "p{}", space.0),
                TypeKind::Float(FloatKind::BFloat) => write!(name, "bf16"),
                TypeKind::Float(kind) => write!(name, "f{}", kind.bits()),
                _ => write!(name, "i{}", types.bits(lane)),
            };
        }
        self.unmangled(&name, args, ty)
    }

    pub(super) fn image(&mut self, op: ImageOp, values: &[Value], ty: Type) -> Result<Value> {
        let mut args = self.numbers(values, true)?;
        match op {
            ImageOp::Write { signed } => {
                args[2] = self.number(values[2], signed)?;
                self.mangled(op.opencl_name(&self.build.module.types, self.build.ty(values[2])), &args, ty)
            }
            ImageOp::Read { .. } | ImageOp::Sample { .. } => {
                let types = &mut self.build.module.types;
                let (name, element, wanted) = (op.opencl_name(types, ty), types.scalar(ty), types.lanes(ty));
                let is_depth = matches!(args[0].1.base, Base::Handle(Handle::Image(image)) if image.depth);
                let given = if is_depth { element } else { types.vector(element, 4) };
                let texel = self.mangled(name, &args, given)?;
                Ok(match wanted {
                    _ if given == ty => texel,
                    Some(_) if is_depth => self.build.splat_like(ty, texel),
                    Some(lanes) => self.build.shuffle(texel, texel, &Vec::from_iter((0..lanes).map(|lane| lane % 4))),
                    None => self.build.extract(texel, 0),
                })
            }
            _ => {
                let types = &mut self.build.module.types;
                let given = if op == ImageOp::ArraySize { types.index_type(Space::GLOBAL) } else { Type::I32 };
                let answer = self.mangled(op.name(), &args, given)?;
                Ok(self.build.resize(answer, ty, false))
            }
        }
    }
}
