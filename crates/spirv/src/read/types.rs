//! Type declarations.

use super::ids::{Meaning, TypeInfo};
use super::{Reader, enumerant, exactly, leading, refusals};
use crate::Instruction;
use crate::grammar::{Kind, dim, fp_encoding, op, storage_class};
use crate::raw::string_text;
use planish_ir::*;

/// A struct that holds pointers, with the ids of its members. Their pointees may come later, and lead back to it.
pub type PendingStruct = (StructId, Vec<u32>);

impl<'r> Reader<'r> {
    pub(super) fn declare_type(&mut self, module: &mut Module, instruction: Instruction<'r>) -> Result<()> {
        let ([id], operands) = leading(instruction.operands)?;
        let info = match instruction.opcode {
            op::TypeFunction => {
                operands.iter().try_for_each(|&part| self.ids.ty(part).map(drop))?;
                self.signatures.push(operands);
                return self.ids.define(id, Meaning::Signature(self.signatures.len() as u32 - 1));
            }
            op::TypeForwardPointer => {
                let [class] = exactly(operands)?;
                // llvm-spirv may announce a pointer after it has defined it.
                return match self.ids.meaning(id) {
                    Meaning::Type(_) | Meaning::ForwardPointer(_) => Ok(()),
                    _ => self.ids.define(id, Meaning::ForwardPointer(module.types.pointer(space(class)?))),
                };
            }
            op::TypePointer => self.pointer_type(&mut module.types, exactly(operands)?)?,
            op::TypeArray => {
                let [element, length] = exactly(operands)?;
                let length = self.constant_number(module, length)?;
                self.array_type(module, element, length)?
            }
            op::TypeRuntimeArray => self.array_type(module, exactly::<1>(operands)?[0], 0)?,
            opcode => TypeInfo::plain(self.plain_type(module, opcode, operands)?),
        };
        module.types.within_limits(info.ty)?;
        self.check_stride(module, id, info)?;
        self.ids.define(id, Meaning::Type(info))
    }

    fn plain_type(&self, module: &mut Module, opcode: u16, operands: &[u32]) -> Result<Type> {
        let types = &mut module.types;
        let kind = match opcode {
            op::TypeVoid => TypeKind::Void,
            op::TypeBool => TypeKind::Int(1),
            op::TypeInt => match exactly(operands)? {
                [bits @ (2..), 0 | 1] => TypeKind::Int(bits),
                [bits, signed] => return Err(invalid!("no integer has width {bits} and signedness {signed}")),
            },
            op::TypeFloat => TypeKind::Float(float_kind(operands)?),
            op::TypeVector => {
                let [element, lanes] = exactly(operands)?;
                let element = self.ids.ty(element)?;
                if lanes == 0
                    || !matches!(types.kind(element), TypeKind::Int(_) | TypeKind::Float(_) | TypeKind::Pointer(_))
                {
                    return Err(invalid!("no vector has {lanes} lanes of {}", module.describe(element)));
                }
                TypeKind::Vector { element, lanes }
            }
            op::TypeUntypedPointerKHR => TypeKind::Pointer(space(exactly::<1>(operands)?[0])?),
            op::TypeOpaque => return Ok(types.opaque_struct(module.strings.name(&string_text(operands)))),
            op::TypeEvent => TypeKind::Handle(Handle::Event),
            op::TypeSampler => TypeKind::Handle(Handle::Sampler),
            op::TypeImage => TypeKind::Handle(Handle::Image(image_type(operands)?)),
            op::TypeSampledImage => {
                let image = self.sized_type(types, exactly::<1>(operands)?[0])?.ty;
                let sampler = types.intern(TypeKind::Handle(Handle::Sampler));
                return Ok(types.literal_struct(&[image, sampler], false));
            }
            _ => return Err(refusals::instruction(opcode)),
        };
        Ok(types.intern(kind))
    }

    fn pointer_type(&self, types: &mut Types, [class, pointee]: [u32; 2]) -> Result<TypeInfo> {
        if let Meaning::Signature(_) = self.ids.meaning(pointee) {
            return Err(unsupported!("pointers to functions are not supported"));
        }
        let (space, target) = (space(class)?, self.ids.type_info(pointee)?.declared);
        let ty = types.pointer(space);
        let typed = types
            .intern(TypeKind::TypedPointer { space, pointee: if target == Type::VOID { Type::I8 } else { target } });
        Ok(TypeInfo { ty, declared: types.within_limits(typed).unwrap_or(ty), pointee })
    }

    fn array_type(&self, module: &mut Module, element: u32, length: u64) -> Result<TypeInfo> {
        let types = &mut module.types;
        let element = self.sized_type(types, element)?;
        let [ty, declared] = [element.ty, element.declared].map(|element| types.array(element, length));
        Ok(TypeInfo { ty, declared: types.within_limits(declared).unwrap_or(ty), pointee: 0 })
    }

    fn check_stride(&self, module: &Module, id: u32, info: TypeInfo) -> Result<()> {
        let Some(stride) = self.ids.decorations(id).array_stride else { return Ok(()) };
        let element = match module.types.kind(info.ty) {
            TypeKind::Array { element, .. } => Some(element),
            _ => self.ids.ty(info.pointee).ok(),
        };
        if element.is_none_or(|element| module.types.size(element) != u64::from(stride)) {
            return Err(unsupported!("an ArrayStride of {stride} is not supported: OpenCL's layout has another"));
        }
        Ok(())
    }

    pub(super) fn sized_type(&self, types: &Types, id: u32) -> Result<TypeInfo> {
        let info = self.ids.type_info(id)?;
        if types.holds(info.ty).contains(Holds::UNSIZED) {
            Err(self.ids.misuse(id, "a type with a size"))
        } else {
            Ok(info)
        }
    }

    pub(super) fn struct_type(&mut self, module: &mut Module, operands: &[u32]) -> Result<Option<PendingStruct>> {
        let (([id], member_ids), types) = (leading(operands)?, &mut module.types);
        let members =
            member_ids.iter().map(|&member| Ok(self.sized_type(types, member)?.ty)).collect::<Result<Vec<Type>>>()?;
        let (name, packed) = (self.ids.name(&mut module.strings, id), self.ids.decorations(id).packed);
        let holds_pointer = members.iter().any(|&member| types.holds(member).contains(Holds::POINTER));
        let ty = match name.is_none() && !holds_pointer {
            true => types.literal_struct(&members, packed),
            false => types.named_struct(name, &members, packed),
        };
        self.ids.define(id, Meaning::Type(TypeInfo::plain(types.within_limits(ty)?)))?;
        Ok(match types.kind(ty) {
            TypeKind::Struct(record) if holds_pointer => Some((record, member_ids.to_vec())),
            _ => None,
        })
    }

    /// Does what has to wait until all types are known.
    pub(super) fn finish_structs(&self, module: &mut Module, structs: Vec<PendingStruct>) -> Result<()> {
        for (record, members) in structs {
            let declared = members.iter().map(|&member| Ok(self.ids.type_info(member)?.declared));
            module.types.declare_members(record, &declared.collect::<Result<Vec<Type>>>()?);
        }
        for &(place, [id, member, offset]) in &self.member_offsets {
            let ty = self.ids.ty(id).map_err(|error| error.at(place))?;
            if module.types.member(ty, member.into()).is_none_or(|(_, natural)| natural != u64::from(offset)) {
                return Err(
                    unsupported!("an Offset of {offset} is not supported: OpenCL's layout has another").at(place)
                );
            }
        }
        Ok(())
    }
}

pub fn space(class: u32) -> Result<Space> {
    Ok(match class {
        storage_class::Function => Space::PRIVATE,
        storage_class::CrossWorkgroup => Space::GLOBAL,
        storage_class::UniformConstant => Space::CONSTANT,
        storage_class::Workgroup => Space::LOCAL,
        storage_class::Generic => Space::GENERIC,
        storage_class::Input => Space::INPUT,
        _ if class <= storage_class::StorageBuffer => {
            return Err(refusals::shader(&format!("the storage class {}", Kind::StorageClass.describe(class))));
        }
        _ => return Err(refusals::enumerant(Kind::StorageClass, class)),
    })
}

fn float_kind(operands: &[u32]) -> Result<FloatKind> {
    match leading(operands)? {
        ([16], []) => Ok(FloatKind::Half),
        ([32], []) => Ok(FloatKind::Single),
        ([64], []) => Ok(FloatKind::Double),
        ([16], [fp_encoding::BFloat16KHR]) => Ok(FloatKind::BFloat),
        ([bits], []) => Err(unsupported!("floats of {bits} bits are not supported")),
        (_, &[encoding, ..]) => Err(refusals::enumerant(Kind::FPEncoding, encoding)),
    }
}

fn image_type(operands: &[u32]) -> Result<ImageType> {
    let ([_texel, dimensions, depth, arrayed, multisampled, _sampled, _format], access) = leading(operands)?;
    let shape = match dimensions {
        dim::Dim1D => ImageShape::Line,
        dim::Dim2D => ImageShape::Plane,
        dim::Dim3D => ImageShape::Volume,
        dim::Buffer => ImageShape::Buffer,
        _ => return Err(refusals::enumerant(Kind::Dim, dimensions)),
    };
    let access = enumerant(ImageAccess::ALL, Kind::AccessQualifier, access.first().copied().unwrap_or(0))?;
    Ok(ImageType { shape, arrayed: arrayed == 1, depth: depth == 1, multisampled: multisampled == 1, access })
}
