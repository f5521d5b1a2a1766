//! Declares types. An opaque pointer is a pointer to bytes, and types that SPIR-V takes as equal get one id.

use super::{Id, Writer, limits};
use crate::grammar::{capability, decoration, dim, image_format, op, storage_class};
use planish_ir::*;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

#[derive(Default)]
pub struct TypeIds {
    /// Zero until the type is declared.
    ids: SecondaryMap<Type, Id>,
    /// By pointee, then by address space.
    pointers: SecondaryMap<Type, [Option<Type>; 5]>,
    /// By opcode and operands.
    unique: FxHashMap<SmallVec<u32, 4>, Id>,
    /// Pointers that an `OpTypeForwardPointer` has promised.
    promised: Vec<Type>,
    open_structs: usize,
    struct_depths: SecondaryMap<Type, usize>,
}

impl Writer<'_> {
    /// The id of a type that some value has.
    #[inline]
    pub(super) fn value_type(&mut self, ty: Type) -> Id {
        self.needs.half_values |= self.types.holds(ty).contains(Holds::HALF);
        self.type_id(ty)
    }

    #[inline]
    pub(super) fn type_id(&mut self, ty: Type) -> Id {
        match self.type_ids.ids[ty] {
            0 => self.declare_type_and_promises(ty),
            id => id,
        }
    }

    #[inline]
    pub(super) fn same_type(&mut self, one: Type, other: Type) -> bool {
        one == other || self.type_id(one) == self.type_id(other)
    }

    #[inline]
    pub(super) fn pointer_to(&mut self, space: Space, pointee: Type) -> Type {
        let kind = TypeKind::TypedPointer { space, pointee };
        match self.type_ids.pointers[pointee].get_mut(space.0 as usize) {
            Some(known) => *known.get_or_insert_with(|| self.types.intern(kind)),
            None => self.types.intern(kind),
        }
    }

    /// The space and pointee of a pointer type, as it is written.
    #[inline]
    pub(super) fn pointer_parts(&self, ty: Type) -> Option<(Space, Type)> {
        match self.types.kind(ty) {
            TypeKind::Pointer(space) => Some((space, Type::I8)),
            TypeKind::TypedPointer { space, pointee } => Some((space, pointee)),
            _ => None,
        }
    }

    /// `ty` with this pointee if it is a pointer, else `ty` itself.
    #[inline]
    pub(super) fn with_pointee(&mut self, ty: Type, pointee: Type) -> Type {
        self.pointer_parts(ty).map_or(ty, |(space, _)| self.pointer_to(space, pointee))
    }

    pub(super) fn size_type(&mut self) -> Type {
        self.types.int(self.module.pointer_bits())
    }

    /// The type of a member, element or lane, as it is written: a struct's pointers keep their declared pointees.
    #[inline]
    pub(super) fn member_type(&self, outer: Type, index: usize) -> Type {
        match self.types.kind(outer) {
            TypeKind::Struct(id) => {
                let (record, member) = (&self.types[id], self.types[id].members[index]);
                let declared = record.declared.as_ref().and_then(|declared| declared.get(index).copied());
                declared.filter(|&ty| self.spells(ty, member) && self.may_be_member(ty)).unwrap_or(member)
            }
            TypeKind::Array { element, .. } | TypeKind::Vector { element, .. } => element,
            _ => Type::VOID,
        }
    }

    /// Whether `declared` is `ty` but for pointees. A pass may have changed one and not the other.
    pub(super) fn spells(&self, declared: Type, ty: Type) -> bool {
        let types = &self.types;
        match (types.kind(declared), types.kind(ty)) {
            _ if declared == ty => true,
            (TypeKind::TypedPointer { space, .. }, TypeKind::Pointer(own)) => space == own,
            (TypeKind::Array { element, len }, TypeKind::Array { element: own, len: own_len }) => {
                len == own_len && self.spells(element, own)
            }
            _ => false,
        }
    }

    /// Whether this is a typed pointer that can only lead back to its struct in the one way that SPIR-V allows:
    /// by pointing straight at a struct.
    fn may_be_member(&self, ty: Type) -> bool {
        let TypeKind::TypedPointer { pointee, .. } = self.types.kind(ty) else { return false };
        match self.types.kind(pointee) {
            TypeKind::Struct(_) => self.pointees.is_spellable(pointee),
            _ => self.pointees.is_spellable(pointee) && !self.may_lead_back(pointee),
        }
    }

    fn may_lead_back(&self, ty: Type) -> bool {
        match self.types.kind(ty) {
            TypeKind::TypedPointer { pointee: inner, .. } | TypeKind::Array { element: inner, .. } => {
                self.may_lead_back(inner)
            }
            TypeKind::Struct(_) => self.types.holds(ty).contains(Holds::POINTER),
            _ => false,
        }
    }

    #[cold]
    fn declare_type_and_promises(&mut self, ty: Type) -> Id {
        self.type_ids.ids[ty] = self.declare_type(ty);
        if self.type_ids.open_structs == 0 {
            // Counting as open keeps the structs below from starting this loop again.
            self.type_ids.open_structs = 1;
            while let Some(pointer) = self.type_ids.promised.pop() {
                let (space, pointee) = self.pointer_parts(pointer).expect("only pointers are promised");
                let operands = [self.type_ids.ids[pointer], self.storage_class(space), self.type_id(pointee)];
                self.declarations.push(op::TypePointer, &operands);
            }
            self.type_ids.open_structs = 0;
        }
        self.type_ids.ids[ty]
    }

    fn declare_type(&mut self, ty: Type) -> Id {
        match self.types.kind(ty) {
            TypeKind::Void => self.unique_type(op::TypeVoid, &[]),
            TypeKind::Int(1) => self.unique_type(op::TypeBool, &[]),
            TypeKind::Int(8) => self.type_needing(capability::Int8, op::TypeInt, &[8, 0]),
            TypeKind::Int(16) => self.type_needing(capability::Int16, op::TypeInt, &[16, 0]),
            TypeKind::Int(32) => self.unique_type(op::TypeInt, &[32, 0]),
            TypeKind::Int(64) => self.type_needing(capability::Int64, op::TypeInt, &[64, 0]),
            TypeKind::Float(FloatKind::Half) => self.type_needing(capability::Float16Buffer, op::TypeFloat, &[16]),
            TypeKind::Float(FloatKind::Single) => self.unique_type(op::TypeFloat, &[32]),
            TypeKind::Float(FloatKind::Double) => self.type_needing(capability::Float64, op::TypeFloat, &[64]),
            TypeKind::Vector { element, lanes } if !self.types.holds(ty).contains(Holds::ODD_VECTOR) => {
                if lanes > 4 {
                    self.needs.capability(capability::Vector16);
                }
                let element = self.type_id(element);
                self.unique_type(op::TypeVector, &[element, lanes])
            }
            TypeKind::Array { element, len: len @ 1.. } => {
                let count = if len <= i32::MAX as u64 { Type::I32 } else { Type::I64 };
                let operands = [self.type_id(element), self.number(count, len)];
                self.type_ids.struct_depths[ty] = self.type_ids.struct_depths[element];
                self.unique_type(op::TypeArray, &operands)
            }
            TypeKind::Struct(id) if self.types[id].opaque => self.declare_opaque(self.types[id].name),
            TypeKind::Struct(id) if !self.types[id].members.is_empty() => self.declare_struct(ty, id),
            TypeKind::Pointer(space) => self.declare_pointer(space, Type::I8),
            TypeKind::TypedPointer { space, pointee } => self.declare_pointer(space, pointee),
            TypeKind::Handle(Handle::Event) => self.unique_type(op::TypeEvent, &[]),
            TypeKind::Handle(Handle::Sampler) => self.type_needing(capability::ImageBasic, op::TypeSampler, &[]),
            TypeKind::Handle(Handle::Image(image)) => self.declare_image(image),
            // The writer makes such a type only from one that it has refused.
            _ if self.error.is_some() => 0,
            _ => self.refuse(unsupported!("SPIR-V has no type `{}`", self.module.describe(ty))).id,
        }
    }

    pub(super) fn unique_type(&mut self, opcode: u16, operands: &[u32]) -> Id {
        let key = std::iter::once(u32::from(opcode)).chain(operands.iter().copied()).collect();
        let id = *self.type_ids.unique.entry(key).or_insert(self.next_id);
        if id == self.next_id {
            self.next_id += 1;
            self.declarations.push_joined(opcode, &[id], operands);
        }
        id
    }

    fn type_needing(&mut self, capability: u32, opcode: u16, operands: &[u32]) -> Id {
        self.needs.capability(capability);
        self.unique_type(opcode, operands)
    }

    fn declare_pointer(&mut self, space: Space, pointee: Type) -> Id {
        // Passes leave declared types alone, so one may be of a kind that is otherwise gone.
        let is_opaque = matches!(self.types.kind(pointee), TypeKind::Struct(id) if self.types[id].opaque);
        let is_odd = self
            .types
            .holds(pointee)
            .intersects(Holds::ODD_INT | Holds::ODD_FLOAT | Holds::ODD_VECTOR | Holds::EMPTY | Holds::UNSIZED);
        let pointee = if is_odd && !is_opaque { Type::I8 } else { pointee };
        let operands = [self.storage_class(space), self.type_id(pointee)];
        // The pointee's members may have promised this very pointer.
        let pointer = self.pointer_to(space, pointee);
        match self.type_ids.ids[pointer] {
            0 => self.unique_type(op::TypePointer, &operands),
            id => id,
        }
    }

    pub(super) fn storage_class(&mut self, space: Space) -> u32 {
        match space {
            Space::PRIVATE => storage_class::Function,
            Space::GLOBAL => storage_class::CrossWorkgroup,
            Space::CONSTANT => storage_class::UniformConstant,
            Space::LOCAL => storage_class::Workgroup,
            Space::INPUT => storage_class::Input,
            Space::GENERIC => {
                self.needs.capability(capability::GenericPointer);
                storage_class::Generic
            }
            Space(number) => self.refuse(unsupported!("SPIR-V has no address space {number}")).id,
        }
    }

    fn declare_struct(&mut self, ty: Type, id: StructId) -> Id {
        let count = self.types[id].members.len();
        self.within(limits::MEMBERS, count);
        self.type_ids.open_structs += 1;
        let members: Vec<Id> = (0..count).map(|index| self.member_id(self.member_type(ty, index))).collect();
        self.type_ids.open_structs -= 1;
        let depth =
            1 + self.types[id].members.iter().map(|&member| self.type_ids.struct_depths[member]).max().unwrap_or(0);
        self.type_ids.struct_depths[ty] = depth;
        self.within(limits::STRUCT_DEPTH, depth);
        let result = self.new_id();
        self.declarations.push_joined(op::TypeStruct, &[result], &members);
        self.name(result, self.types[id].name.unwrap_or_default());
        if self.types[id].packed {
            self.decorate(result, decoration::CPacked, &[]);
        }
        result
    }

    /// A pointer to a struct that may lead back here is only promised, so that nothing recurses along pointers.
    fn member_id(&mut self, member: Type) -> Id {
        if let TypeKind::TypedPointer { space, pointee } = self.types.kind(member)
            && self.type_ids.ids[member] == 0
            && self.type_ids.ids[pointee] == 0
            && self.may_lead_back(pointee)
        {
            let operands = [self.new_id(), self.storage_class(space)];
            self.declarations.push(op::TypeForwardPointer, &operands);
            self.type_ids.ids[member] = operands[0];
            self.type_ids.promised.push(member);
        }
        self.type_id(member)
    }

    fn declare_opaque(&mut self, name: Option<Name>) -> Id {
        let (id, name) = (self.new_id(), self.symbol(name.unwrap_or_default()));
        self.declarations.push_with_string(op::TypeOpaque, &[id], name, &[]);
        id
    }

    fn declare_image(&mut self, image: ImageType) -> Id {
        let (dimension, needed) = match image.shape {
            ImageShape::Line => (dim::Dim1D, capability::Sampled1D),
            ImageShape::Plane => (dim::Dim2D, capability::ImageBasic),
            ImageShape::Volume => (dim::Dim3D, capability::ImageBasic),
            ImageShape::Buffer => (dim::Buffer, capability::SampledBuffer),
        };
        self.needs.capability(needed);
        if image.access == ImageAccess::ReadWrite {
            self.needs.capability(capability::ImageReadWrite);
        }
        let [depth, arrayed, multisampled] = [image.depth, image.arrayed, image.multisampled].map(u32::from);
        let (void, access) = (self.type_id(Type::VOID), image.access as u32);
        let operands = [void, dimension, depth, arrayed, multisampled, 0, image_format::Unknown, access];
        self.type_needing(capability::ImageBasic, op::TypeImage, &operands)
    }
}
