//! The type table. It is read twice if it has typed pointers, since those may point to structs that come later.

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

impl<'b> Reader<'b> {
    pub(super) fn type_block(&mut self, extent: Extent<'b>) -> Result<()> {
        let (mut name, mut has_typed_pointers) = (String::new(), false);
        self.types = Table::default();
        self.records(extent, |reader, code, record, _| {
            match code {
                ty::COUNT => {}
                ty::NAME => name = Operands(&record.operands).text(),
                _ => {
                    has_typed_pointers |= code == ty::TYPED_POINTER;
                    reader.add_type(code, Operands(&record.operands), &mut name)?;
                }
            }
            Ok(())
        })?;
        if has_typed_pointers { self.records(extent, Self::spell_type) } else { Ok(()) }
    }

    fn add_type(&mut self, code: u32, mut operands: Operands, name: &mut String) -> Result<()> {
        let (module, table) = (&mut self.module, &mut self.types);
        let mut signature = None;
        let ty = match code {
            ty::VOID => Type::VOID,
            ty::INTEGER | ty::BYTE => {
                table.has_bytes |= code == ty::BYTE;
                import::integer_type(module, operands.take()?)?
            }
            ty::POINTER => module.types.pointer(Space(operands.take()? as u32)),
            ty::TYPED_POINTER => module.types.pointer(Space(operands.0.get(1).map_or(0, |&space| space as u32))),
            ty::ARRAY | ty::VECTOR | ty::LITERAL_STRUCT => composite(module, code, operands, &table.plain)?,
            ty::OPAQUE => module.types.opaque_struct(module.strings.name(&std::mem::take(name))),
            ty::NAMED_STRUCT => {
                let (packed, members) = (operands.take()? != 0, members(operands, &table.plain)?);
                module.types.named_struct(module.strings.name(&std::mem::take(name)), &members, packed)
            }
            ty::FUNCTION => {
                let (variadic, result) = (operands.take()? != 0, operands.take()?);
                signature = Some(Signature { result, params: operands.0.to_vec(), variadic });
                Type::VOID
            }
            ty::TARGET => {
                let count = operands.take()?;
                let types = operands.take_many(count)?.iter().map(|&id| table.get(id)).collect::<Result<Vec<_>>>()?;
                let numbers: Vec<u32> = operands.0.iter().map(|&number| number as u32).collect();
                target_type(module, &std::mem::take(name), &types, &numbers)?
            }
            ty::LABEL => foreign_type(module, "label"),
            ty::METADATA => foreign_type(module, "metadata"),
            ty::TOKEN => foreign_type(module, "token"),
            ty::AMX => foreign_type(module, "x86_amx"),
            _ => {
                let float =
                    codes::FLOATS.iter().find(|entry| entry.0 == code).ok_or_else(|| unknown("type", code.into()))?;
                module.types.intern(TypeKind::Float(float.1))
            }
        };
        table.plain.push(module.types.within_limits(ty)?);
        table.signatures.push(signature);
        Ok(())
    }

    fn spell_type(&mut self, code: u32, record: &Record, _: Place) -> Result<()> {
        let (module, table, mut operands) = (&mut self.module, &mut self.types, Operands(&record.operands));
        if matches!(code, ty::COUNT | ty::NAME) {
            return Ok(());
        }
        let plain = table.plain[table.spelled.len()];
        let spelled = match (code, module.types.kind(plain)) {
            (ty::TYPED_POINTER, TypeKind::Pointer(space)) => {
                let id = operands.take()?;
                let pointee = table.spelled.get(id as usize).copied().map_or_else(|| table.get(id), Ok)?;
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
        table.spelled.push(spelled);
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
