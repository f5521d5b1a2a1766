//! Types as the input spells them, and the types of results that LLVM leaves unsaid.

use planish_ir::*;

/// Turns types that hold typed pointers into those that values have.
#[derive(Default)]
pub struct Eraser(SecondaryMap<Type, Option<Type>>);

impl Eraser {
    #[inline]
    pub fn erase(&mut self, types: &mut Types, ty: Type) -> Type {
        if !types.holds(ty).contains(Holds::POINTER) {
            return ty;
        }
        self.0[ty].unwrap_or_else(|| self.erase_anew(types, ty))
    }

    fn erase_anew(&mut self, types: &mut Types, ty: Type) -> Type {
        let erased = match types.kind(ty) {
            TypeKind::TypedPointer { space, .. } => types.pointer(space),
            TypeKind::Vector { element, lanes } => {
                let element = self.erase(types, element);
                types.vector(element, lanes)
            }
            TypeKind::Array { element, len } => {
                let element = self.erase(types, element);
                types.array(element, len)
            }
            TypeKind::Struct(id) if types[id].name.is_none() => {
                let mut members = types[id].members.clone();
                members.iter_mut().for_each(|member| *member = self.erase(types, *member));
                types.literal_struct(&members, types[id].packed)
            }
            _ => ty,
        };
        self.0[ty] = Some(erased);
        erased
    }

    /// The erased type, and the spelled one if that says more.
    pub fn split(&mut self, types: &mut Types, spelled: Type) -> (Type, Option<Type>) {
        let erased = self.erase(types, spelled);
        (erased, (erased != spelled).then_some(spelled))
    }
}

pub fn integer_type(module: &mut Module, bits: u64) -> Result<Type> {
    if bits == 0 {
        return Err(invalid!("an integer type needs at least one bit"));
    }
    let ty = module.types.int(bits.try_into().unwrap_or(u32::MAX));
    module.types.within_limits(ty)
}

pub fn byte_type(module: &mut Module, bits: u64, options: super::ReadOptions) -> Result<Type> {
    let integer = integer_type(module, bits)?;
    Ok(if options.byte_types { module.types.byte(bits as u32) } else { integer })
}

pub fn vector_type(module: &mut Module, element: Type, lanes: u64) -> Result<Type> {
    use TypeKind::*;
    if lanes == 0 || !matches!(module.types.kind(element), Int(_) | Float(_) | Pointer(_) | TypedPointer { .. }) {
        return Err(invalid!("there is no vector of {lanes} x {}", module.describe(element)));
    }
    let ty = module.types.vector(element, lanes.try_into().unwrap_or(u32::MAX));
    module.types.within_limits(ty)
}

pub fn array_type(module: &mut Module, element: Type, len: u64) -> Result<Type> {
    let ty = module.types.array(member_type(element)?, len);
    module.types.within_limits(ty)
}

pub fn member_type(ty: Type) -> Result<Type> {
    if ty == Type::VOID { Err(invalid!("an array or struct cannot hold `void`")) } else { Ok(ty) }
}

pub fn typed_pointer(module: &mut Module, pointee: Type, space: Space) -> Result<Type> {
    let ty = module.types.intern(TypeKind::TypedPointer { space, pointee });
    module.types.within_limits(ty)
}

/// A GEP gives a vector of pointers if its base or any index is a vector.
#[inline]
pub fn gep_type(types: &mut Types, base: Type, index: Type) -> Type {
    match types.lanes(index) {
        Some(lanes) if types.lanes(base).is_none() => types.vector(base, lanes),
        _ => base,
    }
}

#[inline]
pub fn extracted_type(module: &Module, aggregate: Type, path: &[u32]) -> Result<Type> {
    let fault = || invalid!("`extractvalue` at {path:?} does not name a member of {}", module.describe(aggregate));
    module.types.at_path(aggregate, path).ok_or_else(fault)
}

/// Byte types are read as integers, and a `bitcast` may lead from them to pointers and back.
pub fn cast_of_bytes(types: &Types, op: CastOp, from: Type, to: Type) -> CastOp {
    match op {
        CastOp::Bitcast if types.is_int(from) && types.space(to).is_some() => CastOp::IntToPtr,
        CastOp::Bitcast if types.is_int(to) && types.space(from).is_some() => CastOp::PtrToInt,
        _ => op,
    }
}

#[cold]
pub fn wrong_type(module: &Module, what: &str, found: Type, wanted: Type) -> Error {
    invalid!("{what} has type {}, but is used as {}", module.describe(found), module.describe(wanted))
}

#[inline]
pub fn check_gep_base(module: &Module, ty: Type) -> Result<()> {
    let fault = || invalid!("`getelementptr` needs a pointer, not {}", module.describe(ty));
    module.types.space(ty).map(drop).ok_or_else(fault)
}

/// What a `cmpxchg` on a `ty` gives.
pub fn exchange_type(module: &mut Module, ty: Type) -> Result<Type> {
    let pair = module.types.literal_struct(&[ty, Type::BOOL], false);
    module.types.within_limits(pair)
}

/// The space that the data layout gives to `A`, `G` or `P`: private variables, module variables or functions.
pub fn layout_space(module: &Module, letter: &str) -> Space {
    let mut items = module.origin.data_layout.as_deref().unwrap_or("").split('-');
    Space(items.find_map(|item| item.strip_prefix(letter)?.parse().ok()).unwrap_or(0))
}
