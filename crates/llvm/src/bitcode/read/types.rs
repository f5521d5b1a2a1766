//! The type table. Where typed pointers form a cycle, a type may name a struct that comes later.

use super::*;
use crate::handle::{foreign_type, target_type};
use codes::ty;

#[derive(Default)]
pub struct Table {
    /// The type that values have. For a function type it is `void`.
    plain: Vec<Type>,
    /// Each type with its typed pointers, if there are any.
    spelled: Vec<Type>,
    signatures: Vec<Option<Signature>>,
    pub has_bytes: bool,
}

/// Holds the numbers of types.
pub struct Signature {
    pub result: u64,
    pub params: Vec<u64>,
    pub variadic: bool,
}

impl Table {
    #[inline]
    pub fn get(&self, id: u64) -> Result<Type> {
        entry(&self.plain, id, "type").copied()
    }

    /// A type that a value can have.
    #[inline]
    pub fn of_value(&self, id: u64) -> Result<Type> {
        self.get(id)
            .and_then(|ty| if ty == Type::VOID { Err(invalid!("no value has the type `void`")) } else { Ok(ty) })
    }

    /// The type with its typed pointers, if that says more.
    pub fn declared(&self, id: u64) -> Option<Type> {
        self.spelled.get(id as usize).copied().filter(|&spelled| spelled != self.plain[id as usize])
    }

    pub fn signature(&self, id: u64) -> Result<&Signature> {
        self.signatures.get(id as usize).and_then(Option::as_ref).ok_or_else(|| missing("function type", id))
    }
}

struct Definition {
    code: u32,
    operands: Vec<u64>,
    name: String,
    place: Place,
}

impl Definition {
    /// The numbers of the types that this one holds by value.
    fn parts(&self) -> &[u64] {
        let len = match self.code {
            ty::ARRAY | ty::VECTOR => 1,
            ty::LITERAL_STRUCT | ty::NAMED_STRUCT => usize::MAX,
            ty::TARGET => Operands(&self.operands).or_zero() as usize,
            _ => 0,
        };
        let rest = self.operands.get(1..).unwrap_or(&[]);
        &rest[..len.min(rest.len())]
    }
}

impl<'b> Reader<'b> {
    pub(super) fn type_block(&mut self, extent: Extent<'b>) -> Result<()> {
        let (mut name, mut definitions) = (String::new(), Vec::new());
        self.records(extent, |_, code, record, place| {
            match code {
                ty::COUNT => {}
                ty::NAME => name = Operands(&record.operands).text(),
                _ => definitions.push(Definition {
                    code,
                    operands: record.operands.clone(),
                    name: std::mem::take(&mut name),
                    place,
                }),
            }
            Ok(())
        })?;
        let (plain, signatures) = (vec![Type::VOID; definitions.len()], definitions.iter().map(|_| None).collect());
        self.types = Table { plain, signatures, ..Table::default() };
        let mut is_made = vec![false; definitions.len()];
        (0..definitions.len()).try_for_each(|id| self.make_type(id, &definitions, &mut is_made, 0))?;
        if definitions.iter().any(|definition| definition.code == ty::TYPED_POINTER) {
            self.types.spelled = self.types.plain.clone();
            for (id, definition) in definitions.iter().enumerate() {
                self.spell_type(id, definition).map_err(|error| error.at(definition.place))?;
            }
        }
        Ok(())
    }

    fn make_type(&mut self, id: usize, definitions: &[Definition], is_made: &mut [bool], depth: u32) -> Result<()> {
        let definition = entry(definitions, id as u64, "type")?;
        if is_made[id] {
            return Ok(());
        } else if depth > limits::NESTING {
            return Err(too_large!("a type holds itself, or is nested more than {} deep", limits::NESTING));
        }
        let mut parts = definition.parts().iter();
        let result = parts.try_for_each(|&part| self.make_type(part as usize, definitions, is_made, depth + 1));
        is_made[id] = true;
        result.and_then(|()| self.add_type(id, definition)).map_err(|error| error.at(definition.place))
    }

    fn add_type(&mut self, id: usize, definition: &Definition) -> Result<()> {
        let (code, mut operands, name) = (definition.code, Operands(&definition.operands), &definition.name);
        let (module, table) = (&mut self.module, &mut self.types);
        let ty = match code {
            ty::VOID => Type::VOID,
            ty::INTEGER => import::integer_type(module, operands.take()?)?,
            ty::BYTE => {
                table.has_bytes = true;
                import::byte_type(module, operands.take()?, self.options)?
            }
            ty::POINTER => module.types.pointer(Space(operands.take()? as u32)),
            ty::TYPED_POINTER => module.types.pointer(Space(operands.0.get(1).map_or(0, |&space| space as u32))),
            ty::ARRAY | ty::VECTOR | ty::LITERAL_STRUCT => composite(module, code, operands, &table.plain)?,
            ty::OPAQUE => module.types.opaque_struct(module.strings.name(name)),
            ty::NAMED_STRUCT => {
                let (packed, members) = (operands.take()? != 0, members(operands, &table.plain)?);
                module.types.named_struct(module.strings.name(name), &members, packed)
            }
            ty::FUNCTION => {
                let (variadic, result) = (operands.take()? != 0, operands.take()?);
                table.signatures[id] = Some(Signature { result, params: operands.0.to_vec(), variadic });
                Type::VOID
            }
            ty::TARGET => {
                let count = operands.take()?;
                let types = operands.take_many(count)?.iter().map(|&id| table.get(id)).collect::<Result<Vec<_>>>()?;
                let numbers: Vec<u32> = operands.0.iter().map(|&number| number as u32).collect();
                target_type(module, name, &types, &numbers)?
            }
            // Only blocks have it.
            ty::LABEL => Type::VOID,
            ty::METADATA => foreign_type(module, "metadata"),
            ty::TOKEN => foreign_type(module, "token"),
            ty::MMX => module.types.vector(Type::I64, 1),
            ty::AMX => foreign_type(module, "x86_amx"),
            _ => {
                let float =
                    codes::FLOATS.iter().find(|entry| entry.0 == code).ok_or_else(|| unknown("type", code.into()))?;
                module.types.intern(TypeKind::Float(float.1))
            }
        };
        table.plain[id] = module.types.within_limits(ty)?;
        Ok(())
    }

    fn spell_type(&mut self, id: usize, definition: &Definition) -> Result<()> {
        let (module, table) = (&mut self.module, &mut self.types);
        let (code, mut operands, plain) = (definition.code, Operands(&definition.operands), table.plain[id]);
        let spelled = match (code, module.types.kind(plain)) {
            (ty::TYPED_POINTER, TypeKind::Pointer(space)) => {
                let pointee = *entry(&table.spelled, operands.take()?, "type")?;
                if pointee == Type::VOID { plain } else { import::typed_pointer(module, pointee, space)? }
            }
            (ty::ARRAY | ty::VECTOR | ty::LITERAL_STRUCT, _) => composite(module, code, operands, &table.spelled)?,
            (ty::NAMED_STRUCT, TypeKind::Struct(id)) => {
                operands.take()?;
                let declared = members(operands, &table.spelled)?;
                if *declared != *module.types[id].members {
                    module.types.declare_members(id, &declared);
                }
                plain
            }
            _ => plain,
        };
        table.spelled[id] = spelled;
        Ok(())
    }
}

fn members(operands: Operands, known: &[Type]) -> Result<Vec<Type>> {
    operands.0.iter().map(|&id| import::member_type(*entry(known, id, "type")?)).collect()
}

fn composite(module: &mut Module, code: u32, mut operands: Operands, known: &[Type]) -> Result<Type> {
    let first = operands.take()?;
    if code == ty::LITERAL_STRUCT {
        let ty = module.types.literal_struct(&members(operands, known)?, first != 0);
        return module.types.within_limits(ty);
    }
    let element = *entry(known, operands.take()?, "type")?;
    match code {
        ty::ARRAY => import::array_type(module, element, first),
        _ if operands.or_zero() != 0 => Err(refusal("vscale")),
        _ => import::vector_type(module, element, first),
    }
}
