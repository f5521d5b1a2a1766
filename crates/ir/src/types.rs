//! Interned types, each with its size, alignment and member offsets.

use crate::{Align, DataLayout, ImageType, Name, Result, Symbol, limits, named_enum, too_large};
use cranelift_entity::{PrimaryMap, entity_impl};
use rustc_hash::FxHashMap;
use std::ops::Index;

/// Equal types have equal handles, and a type's handle is greater than its members'.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Type(u32);
entity_impl!(Type, "type");

impl Type {
    pub const VOID: Type = Type(0);
    pub const BOOL: Type = Type(1);
    pub const I8: Type = Type(2);
    pub const I16: Type = Type(3);
    pub const I32: Type = Type(4);
    pub const I64: Type = Type(5);
    pub const F16: Type = Type(6);
    pub const F32: Type = Type(7);
    pub const F64: Type = Type(8);
}

/// An address space, numbered as in SPIR.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Space(pub u32);

impl Space {
    pub const PRIVATE: Space = Space(0);
    pub const GLOBAL: Space = Space(1);
    pub const CONSTANT: Space = Space(2);
    pub const LOCAL: Space = Space(3);
    pub const GENERIC: Space = Space(4);
    /// Holds the built-in variables.
    pub const INPUT: Space = Space(7);
}

named_enum! {
    pub enum FloatKind {
        Half = "half", BFloat = "bfloat", Single = "float", Double = "double",
        X87 = "x86_fp80", Quad = "fp128", DoubleDouble = "ppc_fp128",
    }
}

impl FloatKind {
    pub fn bits(self) -> u32 {
        match self {
            FloatKind::Half | FloatKind::BFloat => 16,
            FloatKind::Single => 32,
            FloatKind::Double => 64,
            FloatKind::X87 => 80,
            FloatKind::Quad | FloatKind::DoubleDouble => 128,
        }
    }
}

/// An object that only built-ins look into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Handle {
    Image(ImageType),
    Sampler,
    Event,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct StructId(u32);
entity_impl!(StructId, "struct");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TypeKind {
    Void,
    Int(u32),
    Float(FloatKind),
    Pointer(Space),
    Vector {
        element: Type,
        lanes: u32,
    },
    Array {
        element: Type,
        len: u64,
    },
    Struct(StructId),
    Handle(Handle),
    /// A pointer as a typed input spelled it. It is never the type of a value: it stands only in the `declared`
    /// types of parameters, results, variables and members, and in the results of pointer typing.
    TypedPointer {
        space: Space,
        pointee: Type,
    },
    /// An LLVM type that is only carried along, in its own spelling: `token`, `metadata`, `target("dx.Layout")`.
    Foreign(Symbol),
}

#[derive(Clone, Debug)]
pub struct StructType {
    /// `None` for a literal struct, which is interned by its members. Any other is a type of its own.
    pub name: Option<Name>,
    pub members: Box<[Type]>,
    pub offsets: Box<[u64]>,
    pub packed: bool,
    /// Declared without a body, so without a size.
    pub opaque: bool,
    /// The members as a typed input spelled them. They may lead back to this struct.
    pub declared: Option<Box<[Type]>>,
}

bitflags::bitflags! {
    /// What a type is or holds by value, at any depth, so that a pass can pass over the rest at once.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Holds: u16 {
        const BOOL = 1;
        /// An integer of another width than 1, 8, 16, 32 or 64.
        const ODD_INT = 1 << 1;
        const HALF = 1 << 2;
        const DOUBLE = 1 << 3;
        /// A float that is not half, single or double.
        const ODD_FLOAT = 1 << 4;
        const POINTER = 1 << 5;
        const GENERIC_POINTER = 1 << 6;
        const VECTOR = 1 << 7;
        /// A vector of pointers, or of other than 2, 3, 4, 8 or 16 lanes.
        const ODD_VECTOR = 1 << 8;
        const ARRAY = 1 << 9;
        const STRUCT = 1 << 10;
        const PACKED = 1 << 11;
        /// An array or struct of no bytes.
        const EMPTY = 1 << 12;
        const HANDLE = 1 << 13;
        /// `void`, an opaque struct or a foreign type.
        const UNSIZED = 1 << 14;
    }
}

#[derive(Clone, Copy, Debug)]
struct TypeData {
    kind: TypeKind,
    size: u64,
    scalars: u64,
    depth: u32,
    align: Align,
    holds: Holds,
}

#[derive(Clone, Debug)]
pub struct Types {
    layout: DataLayout,
    data: PrimaryMap<Type, TypeData>,
    structs: PrimaryMap<StructId, StructType>,
    by_kind: FxHashMap<TypeKind, Type>,
    /// Literal structs by their members: unpacked, then packed.
    by_members: [FxHashMap<Box<[Type]>, Type>; 2],
    /// LLVM's byte types, by width.
    bytes: FxHashMap<u32, Type>,
}

impl Types {
    pub fn new(layout: DataLayout) -> Types {
        let (data, structs, by_kind, by_members, bytes) = Default::default();
        let mut types = Types { layout, data, structs, by_kind, by_members, bytes };
        let integers = [1, 8, 16, 32, 64].map(TypeKind::Int);
        let floats = [FloatKind::Half, FloatKind::Single, FloatKind::Double].map(TypeKind::Float);
        for kind in [TypeKind::Void].into_iter().chain(integers).chain(floats) {
            types.intern(kind);
        }
        types
    }

    pub fn layout(&self) -> &DataLayout {
        &self.layout
    }

    /// Every type made so far, used or not, members first.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = Type> + ExactSizeIterator + use<> {
        self.data.keys()
    }

    /// Whether any type but the constants of [`Type`] holds one of `what`. If not, no value does.
    pub fn any_holds(&self, what: Holds) -> bool {
        self.data.values().skip(Type::F64.0 as usize + 1).any(|data| data.holds.intersects(what))
    }

    #[inline]
    pub fn int(&mut self, bits: u32) -> Type {
        match bits {
            1 => Type::BOOL,
            8 => Type::I8,
            16 => Type::I16,
            32 => Type::I32,
            64 => Type::I64,
            _ => self.intern(TypeKind::Int(bits)),
        }
    }

    /// LLVM's `bN`: an integer under a handle of its own. Only a module that no pass will see may have one.
    pub fn byte(&mut self, bits: u32) -> Type {
        let data = self.measure(TypeKind::Int(bits));
        *self.bytes.entry(bits).or_insert_with(|| self.data.push(data))
    }

    pub fn is_byte(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Int(bits) if self.bytes.get(&bits) == Some(&ty))
    }

    pub fn pointer(&mut self, space: Space) -> Type {
        self.intern(TypeKind::Pointer(space))
    }

    pub fn vector(&mut self, element: Type, lanes: u32) -> Type {
        self.intern(TypeKind::Vector { element, lanes })
    }

    pub fn array(&mut self, element: Type, len: u64) -> Type {
        self.intern(TypeKind::Array { element, len })
    }

    /// `scalar` if `shape` is no vector, else a vector of it with as many lanes.
    pub fn shaped_like(&mut self, shape: Type, scalar: Type) -> Type {
        self.lanes(shape).map_or(scalar, |lanes| self.vector(scalar, lanes))
    }

    /// The integer in which addresses in `space` are computed: `size_t`.
    pub fn index_type(&mut self, space: Space) -> Type {
        self.int(self.layout.pointer(space).index_bits)
    }

    pub fn literal_struct(&mut self, members: &[Type], packed: bool) -> Type {
        if let Some(&known) = self.by_members[usize::from(packed)].get(members) {
            return known;
        }
        let ty = self.add_struct(None, members, packed, false);
        self.by_members[usize::from(packed)].insert(members.into(), ty);
        ty
    }

    /// A new struct, distinct from all others. Its name may be [`Name::NONE`].
    pub fn named_struct(&mut self, name: Name, members: &[Type], packed: bool) -> Type {
        self.add_struct(Some(name), members, packed, false)
    }

    pub fn opaque_struct(&mut self, name: Name) -> Type {
        self.add_struct(Some(name), &[], false, true)
    }

    /// Records how a typed input spelled the members of a named struct.
    pub fn declare_members(&mut self, id: StructId, declared: &[Type]) {
        self.structs[id].declared = Some(declared.into());
    }

    pub fn rename_struct(&mut self, id: StructId, name: Name) {
        self.structs[id].name = Some(name);
    }

    fn add_struct(&mut self, name: Option<Name>, members: &[Type], packed: bool, opaque: bool) -> Type {
        let offsets = self.place_members(members, packed);
        let id =
            self.structs.push(StructType { name, members: members.into(), offsets, packed, opaque, declared: None });
        self.intern(TypeKind::Struct(id))
    }

    fn place_members(&self, members: &[Type], packed: bool) -> Box<[u64]> {
        let mut end = 0u64;
        let place = |&member: &Type| {
            let offset = if packed { end } else { self.align(member).round_up(end) };
            end = offset.saturating_add(self.size(member));
            offset
        };
        members.iter().map(place).collect()
    }

    /// The same types under the same handles, measured by another layout.
    pub fn with_layout(&self, layout: DataLayout) -> Types {
        let mut types = Types { layout, ..self.clone() };
        for ty in self.all() {
            if let TypeKind::Struct(id) = self.kind(ty) {
                types.structs[id].offsets = types.place_members(&self[id].members, self[id].packed);
            }
            types.data[ty] = types.measure(self.kind(ty));
        }
        types
    }

    pub fn intern(&mut self, kind: TypeKind) -> Type {
        if let Some(&known) = self.by_kind.get(&kind) {
            return known;
        }
        let ty = self.data.push(self.measure(kind));
        self.by_kind.insert(kind, ty);
        ty
    }

    fn measure(&self, kind: TypeKind) -> TypeData {
        let when = |condition: bool, holds: Holds| if condition { holds } else { Holds::empty() };
        let scalar = |bits: u32, align: Align, holds: Holds| TypeData {
            kind,
            size: align.round_up(u64::from(bits.div_ceil(8))),
            scalars: 1,
            depth: 0,
            align,
            holds,
        };
        let pointer = |space: Space, holds: Holds| {
            let layout = self.layout.pointer(space);
            scalar(layout.bits, layout.align, holds)
        };
        match kind {
            TypeKind::Void | TypeKind::Foreign(_) => scalar(0, Align::ONE, Holds::UNSIZED),
            TypeKind::Int(bits) => {
                let odd = !matches!(bits, 1 | 8 | 16 | 32 | 64);
                scalar(bits, self.layout.integer_align(bits), when(bits == 1, Holds::BOOL) | when(odd, Holds::ODD_INT))
            }
            TypeKind::Float(float) => {
                let holds = match float {
                    FloatKind::Half => Holds::HALF,
                    FloatKind::Single => Holds::empty(),
                    FloatKind::Double => Holds::DOUBLE,
                    _ => Holds::ODD_FLOAT,
                };
                scalar(float.bits(), self.layout.float_align(float.bits()), holds)
            }
            TypeKind::Pointer(space) => {
                pointer(space, Holds::POINTER | when(space == Space::GENERIC, Holds::GENERIC_POINTER))
            }
            TypeKind::TypedPointer { space, pointee } => {
                TypeData { depth: self.data[pointee].depth + 1, ..pointer(space, Holds::POINTER) }
            }
            TypeKind::Handle(_) => pointer(Space::GLOBAL, Holds::HANDLE),
            TypeKind::Vector { element, lanes } => {
                let (inner, bits) = (self.data[element], self.bits(element).saturating_mul(lanes));
                let odd = !matches!(lanes, 2 | 3 | 4 | 8 | 16) || inner.holds.contains(Holds::POINTER);
                let holds = inner.holds | Holds::VECTOR | when(odd, Holds::ODD_VECTOR);
                let whole = scalar(bits, self.layout.vector_align(bits), holds);
                TypeData { scalars: u64::from(lanes), depth: inner.depth + 1, ..whole }
            }
            TypeKind::Array { element, len } => {
                let inner = self.data[element];
                let (size, scalars) = (inner.size.saturating_mul(len), inner.scalars.saturating_mul(len));
                let holds = inner.holds | Holds::ARRAY | when(size == 0, Holds::EMPTY);
                TypeData { kind, size, scalars, depth: inner.depth + 1, align: inner.align, holds }
            }
            TypeKind::Struct(id) => {
                let record = &self.structs[id];
                let holds = Holds::STRUCT | when(record.packed, Holds::PACKED) | when(record.opaque, Holds::UNSIZED);
                let mut whole = TypeData { kind, size: 0, scalars: 0, depth: 1, align: Align::ONE, holds };
                for (&member, offset) in record.members.iter().zip(&record.offsets) {
                    let inner = self.data[member];
                    whole.size = offset.saturating_add(inner.size);
                    whole.scalars = whole.scalars.saturating_add(inner.scalars);
                    whole.depth = whole.depth.max(inner.depth + 1);
                    whole.align = whole.align.max(if record.packed { Align::ONE } else { inner.align });
                    whole.holds |= inner.holds;
                }
                if !record.packed {
                    whole.align = whole.align.max(self.layout.aggregate_align());
                }
                whole.size = whole.align.round_up(whole.size);
                whole.holds |= when(whole.size == 0 && !record.opaque, Holds::EMPTY);
                whole
            }
        }
    }

    /// Readers call this on each type that they make, so that later code may recurse on types and add up sizes.
    pub fn within_limits(&self, ty: Type) -> Result<Type> {
        let data = &self.data[ty];
        match data.kind {
            TypeKind::Int(bits) if bits > limits::INTEGER_BITS => {
                Err(too_large!("an integer of {bits} bits is past the limit of {}", limits::INTEGER_BITS))
            }
            TypeKind::Vector { lanes, .. } if lanes > limits::LANES => {
                Err(too_large!("a vector of {lanes} lanes is past the limit of {}", limits::LANES))
            }
            _ if data.depth > limits::NESTING => Err(too_large!("a type is nested more than {} deep", limits::NESTING)),
            _ if data.size > limits::TYPE_BYTES => {
                Err(too_large!("a type is larger than {} bytes", limits::TYPE_BYTES))
            }
            _ => Ok(ty),
        }
    }

    #[inline]
    pub fn kind(&self, ty: Type) -> TypeKind {
        self.data[ty].kind
    }

    /// The stride in an array, padding included: 16 for `<3 x float>`.
    #[inline]
    pub fn size(&self, ty: Type) -> u64 {
        self.data[ty].size
    }

    /// The bytes that a load or store touches: 12 for `<3 x float>`, 3 for `i24`.
    pub fn stored_size(&self, ty: Type) -> u64 {
        match self.bits(ty) {
            0 => self.size(ty),
            bits => u64::from(bits.div_ceil(8)),
        }
    }

    #[inline]
    pub fn align(&self, ty: Type) -> Align {
        self.data[ty].align
    }

    #[inline]
    pub fn holds(&self, ty: Type) -> Holds {
        self.data[ty].holds
    }

    /// How many scalars the type holds, at any depth.
    pub fn scalar_count(&self, ty: Type) -> u64 {
        self.data[ty].scalars
    }

    /// The width of an integer, float, pointer or vector; 0 for any other type.
    #[inline]
    pub fn bits(&self, ty: Type) -> u32 {
        match self.kind(ty) {
            TypeKind::Int(bits) => bits,
            TypeKind::Float(float) => float.bits(),
            TypeKind::Pointer(space) | TypeKind::TypedPointer { space, .. } => self.layout.pointer(space).bits,
            TypeKind::Vector { element, lanes } => self.bits(element).saturating_mul(lanes),
            _ => 0,
        }
    }

    /// A vector's element, or the type itself.
    #[inline]
    pub fn scalar(&self, ty: Type) -> Type {
        if let TypeKind::Vector { element, .. } = self.kind(ty) { element } else { ty }
    }

    #[inline]
    pub fn lanes(&self, ty: Type) -> Option<u32> {
        if let TypeKind::Vector { lanes, .. } = self.kind(ty) { Some(lanes) } else { None }
    }

    /// Whether this is an integer or a vector of integers.
    #[inline]
    pub fn is_int(&self, ty: Type) -> bool {
        matches!(self.kind(self.scalar(ty)), TypeKind::Int(_))
    }

    /// Whether this is a float or a vector of floats.
    #[inline]
    pub fn is_float(&self, ty: Type) -> bool {
        matches!(self.kind(self.scalar(ty)), TypeKind::Float(_))
    }

    /// The address space of a pointer or a vector of pointers.
    #[inline]
    pub fn space(&self, ty: Type) -> Option<Space> {
        match self.kind(self.scalar(ty)) {
            TypeKind::Pointer(space) | TypeKind::TypedPointer { space, .. } => Some(space),
            _ => None,
        }
    }

    /// Whether this is a struct or an array.
    #[inline]
    pub fn is_aggregate(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Array { .. } | TypeKind::Struct(_))
    }

    /// How many members, elements or lanes the type has; 0 for a scalar.
    #[inline]
    pub fn member_count(&self, ty: Type) -> u64 {
        match self.kind(ty) {
            TypeKind::Vector { lanes, .. } => u64::from(lanes),
            TypeKind::Array { len, .. } => len,
            TypeKind::Struct(id) => self.structs[id].members.len() as u64,
            _ => 0,
        }
    }

    /// The type and byte offset of a member, element or lane, if there is one at `index`.
    #[inline]
    pub fn member(&self, ty: Type, index: u64) -> Option<(Type, u64)> {
        match self.kind(ty) {
            _ if index >= self.member_count(ty) => None,
            TypeKind::Struct(id) => Some((self[id].members[index as usize], self[id].offsets[index as usize])),
            TypeKind::Array { element, .. } => Some((element, index * self.size(element))),
            TypeKind::Vector { element, .. } => Some((element, index * u64::from(self.bits(element)) / 8)),
            _ => None,
        }
    }

    /// The index of the last member or element that starts at or before `offset`. It may lie past an array's end.
    /// For any other type it is 0.
    pub fn member_at(&self, ty: Type, offset: u64) -> u64 {
        match self.kind(ty) {
            TypeKind::Struct(id) => self[id].offsets.partition_point(|&start| start <= offset).saturating_sub(1) as u64,
            TypeKind::Array { element, .. } => offset.checked_div(self.size(element)).unwrap_or(0),
            _ => 0,
        }
    }

    /// The type at the end of an insert's or extract's path.
    #[inline]
    pub fn at_path(&self, ty: Type, path: &[u32]) -> Option<Type> {
        path.iter().try_fold(ty, |outer, &index| match self.kind(outer) {
            TypeKind::Struct(id) => self[id].members.get(index as usize).copied(),
            TypeKind::Array { element, len } => (u64::from(index) < len).then_some(element),
            TypeKind::Vector { element, lanes } => (index < lanes).then_some(element),
            _ => None,
        })
    }
}

impl Index<StructId> for Types {
    type Output = StructType;

    #[inline]
    fn index(&self, id: StructId) -> &StructType {
        &self.structs[id]
    }
}
