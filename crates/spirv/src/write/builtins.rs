//! Built-ins: the OpenCL.std set, work-item functions, and those that are one core instruction.

use super::body::{BodyWriter, Ids};
use super::{Id, Operand, limits};
use crate::grammar::{capability, op};
use planish_ir::*;

impl BodyWriter<'_, '_> {
    pub fn builtin(&mut self, builtin: Builtin, args: &[Value], ty: Type) -> Operand {
        match builtin {
            Builtin::Std(function) => self.opencl_std(function, args, ty),
            // In OpenCL's full profile, `mad` is either fused or both steps rounded correctly.
            Builtin::Intrinsic(Intrinsic::MulAdd) => self.opencl_std(Std::Mad, args, ty),
            Builtin::WorkItem(item) => self.work_item(item, args, ty),
            Builtin::FloatTest(FloatTest::IsNan) => self.simple(op::IsNan, ty, args),
            Builtin::FloatTest(FloatTest::IsInf) => self.simple(op::IsInf, ty, args),
            Builtin::FloatTest(FloatTest::IsFinite) => self.simple(op::IsFinite, ty, args),
            Builtin::FloatTest(FloatTest::IsNormal) => self.simple(op::IsNormal, ty, args),
            Builtin::FloatTest(FloatTest::SignBit) => self.simple(op::SignBitSet, ty, args),
            Builtin::Any => self.simple(op::Any, ty, args),
            Builtin::All => self.simple(op::All, ty, args),
            Builtin::Dot => self.simple(op::Dot, ty, args),
            Builtin::Convert(conversion) => self.convert(conversion, args[0], ty),
            Builtin::Barrier { execution, fence, memories } => self.barrier(execution, fence, memories),
            Builtin::Group(scope, operation) => self.group(scope, operation, args, ty),
            Builtin::Image(operation) => self.image(operation, args, ty),
            Builtin::CheckedCast => {
                let space = self.module.types.space(ty).expect("a verified cast gives a pointer");
                let operands = [self.pointing_to(args[0], Type::I8), self.out.storage_class(space)];
                self.out.emit(op::GenericCastToPtrExplicit, ty, &operands)
            }
            Builtin::FenceFlags => {
                let pointer = self.pointing_to(args[0], Type::I8);
                let semantics = self.out.emit(op::GenericPtrMemSemantics, ty, &[pointer]);
                let operands = [semantics.id, self.out.word(Memories::SPIRV_SHIFT.into())];
                self.out.emit(op::ShiftRightLogical, ty, &operands)
            }
            Builtin::Clock(scope) => {
                self.out.needs.extension(SpirvExtension::Clock);
                self.out.needs.capability(capability::ShaderClockKHR);
                let scope = self.scope(scope);
                self.out.emit(op::ReadClockKHR, ty, &[scope])
            }
            Builtin::Intrinsic(_) | Builtin::Trap => self.refuse(builtin.name()),
        }
    }

    pub fn extended(&mut self, function: Std, ty: Type, operands: &[u32]) -> Operand {
        let set = self.out.opencl_std.unwrap_or_else(|| self.out.new_id());
        self.out.opencl_std = Some(set);
        self.out.emit_joined(op::ExtInst, ty, [set, function as u32], operands)
    }

    fn opencl_std(&mut self, function: Std, args: &[Value], ty: Type) -> Operand {
        if !function.touches_memory() {
            let operands = self.ids(args);
            return self.extended(function, ty, &operands);
        }
        self.out.within(limits::ARGUMENTS, args.len());
        let subject = function.subject().map_or(ty, |position| self.ty(args[position]));
        let mut operands = Ids::new();
        for (class, &arg) in function.operand_classes().zip(args) {
            operands.push(self.std_operand(class, arg, if function == Std::Prefetch { Type::I8 } else { subject }));
        }
        for &printed in &args[operands.len()..] {
            let is_string = self.module.types.space(self.ty(printed)) == Some(Space::CONSTANT);
            operands.push(if is_string { self.pointing_to(printed, Type::I8) } else { self.id(printed) });
        }
        if matches!(function, Std::Vloadn | Std::VloadHalfn | Std::VloadaHalfn) {
            operands.extend(self.module.types.lanes(ty));
        }
        self.extended(function, ty, &operands)
    }

    fn std_operand(&mut self, class: Class, arg: Value, subject: Type) -> u32 {
        let pointee = match class {
            Class::Size => return self.as_size(arg),
            Class::Rounding => return self.module.as_bits(arg).expect("a verified rounding mode is constant") as u32,
            Class::SubjectPointer => subject,
            Class::Int32Pointer => self.out.types.shaped_like(subject, Type::I32),
            Class::ElementPointer => self.module.types.scalar(subject),
            Class::HalfPointer => Type::F16,
            Class::Format => {
                if self.module.types.space(self.ty(arg)) != Some(Space::CONSTANT) {
                    self.out.needs.extension(SpirvExtension::PrintfStringSpace);
                }
                Type::I8
            }
            _ => return self.id(arg),
        };
        self.pointing_to(arg, pointee)
    }

    /// An unsigned integer as a `size_t`.
    pub fn as_size(&mut self, value: Value) -> Id {
        let (number, size) = (self.operand(value), self.out.size_type());
        self.resized(number, size).id
    }

    /// Loads the whole variable: drivers mishandle a pointer into one.
    fn work_item(&mut self, item: WorkItem, args: &[Value], ty: Type) -> Operand {
        let dimension =
            args.first().map(|&dimension| self.module.as_bits(dimension).filter(|&dimension| dimension < 3));
        if dimension == Some(None) {
            return self.refuse(item.name());
        }
        if item >= WorkItem::SubGroupEqMask {
            self.need_non_uniform(capability::GroupNonUniformBallot, item.name());
        }
        self.out.functions[self.function].built_ins |= 1 << item as u32;
        let result = item.opencl_type(&mut self.out.types);
        let whole = if item.has_dimension() { self.out.types.vector(result, 3) } else { result };
        let variable = self.out.built_in_variable(item, whole);
        let mut value = self.out.emit(op::Load, whole, &[variable]);
        if let Some(dimension) = dimension.flatten() {
            value = self.out.emit(op::CompositeExtract, result, &[value.id, dimension as u32]);
        }
        self.resized(value, ty)
    }
}
