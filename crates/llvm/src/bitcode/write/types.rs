//! The type table.

use super::*;
use crate::alias::{Alias, VARIADIC};
use crate::spelling::type_text;
use codes::ty;

#[derive(Default)]
pub struct Table {
    records: Vec<(u32, Vec<u64>)>,
    count: u64,
    /// One more than each type's number.
    numbers: SecondaryMap<Type, u64>,
    /// The records of all types that have no name, each with its number.
    unnamed: FxHashMap<(u32, Vec<u64>), u64>,
    /// Finds the types that notes and foreign types name in text. It is filled when first needed.
    by_spelling: FxHashMap<String, Type>,
}

impl Table {
    pub fn write(&self, out: &mut Stream) {
        let count = [self.count];
        let records = self.records.iter().map(|(code, operands)| (*code, &operands[..]));
        out.block(block::TYPES, [(ty::COUNT, &count[..])].into_iter().chain(records));
    }

    fn add(&mut self, name: Option<&[u8]>, code: u32, operands: Vec<u64>) -> u64 {
        if let Some(name) = name {
            self.records.push((ty::NAME, name.iter().map(|&byte| byte.into()).collect()));
        } else if let known = *self.unnamed.entry((code, operands.clone())).or_insert(self.count)
            && known < self.count
        {
            return known;
        }
        self.records.push((code, operands));
        self.count += 1;
        self.count - 1
    }
}

impl Writer<'_> {
    #[inline]
    pub(super) fn type_number(&mut self, ty: Type) -> Result<u64> {
        if self.types.numbers[ty] == 0 {
            self.types.numbers[ty] = self.add_type(ty)? + 1;
        }
        Ok(self.types.numbers[ty] - 1)
    }

    /// `numbers`, and then the number of each type.
    fn with_types(&mut self, numbers: &[u64], types: impl IntoIterator<Item = Type>) -> Result<Vec<u64>> {
        numbers.iter().map(|&number| Ok(number)).chain(types.into_iter().map(|ty| self.type_number(ty))).collect()
    }

    pub(super) fn function_type(
        &mut self,
        result: Type,
        params: impl Iterator<Item = Type>,
        variadic: bool,
    ) -> Result<u64> {
        let operands = self.with_types(&[variadic.into()], [result].into_iter().chain(params))?;
        Ok(self.types.add(None, ty::FUNCTION, operands))
    }

    fn add_type(&mut self, ty: Type) -> Result<u64> {
        let module = self.module;
        let (code, operands) = match module.types.kind(ty) {
            TypeKind::Void => (ty::VOID, vec![]),
            TypeKind::Int(bits) => (if module.types.is_byte(ty) { ty::BYTE } else { ty::INTEGER }, vec![bits.into()]),
            TypeKind::Float(kind) => (codes::FLOATS[kind as usize].0, vec![]),
            TypeKind::Pointer(space) | TypeKind::TypedPointer { space, .. } => (ty::POINTER, vec![space.0.into()]),
            TypeKind::Vector { element, lanes } => (ty::VECTOR, self.with_types(&[lanes.into()], [element])?),
            TypeKind::Array { element, len } => (ty::ARRAY, self.with_types(&[len], [element])?),
            TypeKind::Struct(id) => {
                let StructType { name, members, packed, opaque, .. } = &module.types[id];
                let operands = self.with_types(&[(*packed).into()], members.iter().copied())?;
                let Some(name) = name else { return Ok(self.types.add(None, ty::LITERAL_STRUCT, operands)) };
                let code = if *opaque { ty::OPAQUE } else { ty::NAMED_STRUCT };
                return Ok(self.types.add(Some(module.strings[*name].as_bytes()), code, operands));
            }
            TypeKind::Handle(handle) if !self.version.has_target_types() => {
                (ty::POINTER, vec![export::handle_space(handle).0.into()])
            }
            TypeKind::Handle(_) | TypeKind::Foreign(_) => match type_text(module, ty).as_str() {
                "metadata" => (ty::METADATA, vec![]),
                "token" => (ty::TOKEN, vec![]),
                "x86_amx" => (ty::AMX, vec![]),
                text => return self.target_type(text),
            },
        };
        Ok(self.types.add(None, code, operands))
    }

    pub(super) fn alias_type(&mut self, alias: &Alias) -> Result<u64> {
        let ty = self.spelled_type(alias.ty)?;
        let Some(params) = &alias.params else { return self.type_number(ty) };
        let fixed = params.iter().filter(|&&text| text != VARIADIC).map(|text| self.spelled_type(text));
        let fixed = fixed.collect::<Result<Vec<Type>>>()?;
        self.function_type(ty, fixed.into_iter(), params.last() == Some(&VARIADIC))
    }

    pub(super) fn spelled_type(&mut self, text: &str) -> Result<Type> {
        if self.types.by_spelling.is_empty() {
            self.types.by_spelling = self.module.types.all().rev().map(|ty| (type_text(self.module, ty), ty)).collect();
        }
        self.types
            .by_spelling
            .get(text)
            .copied()
            .ok_or_else(|| unsupported!("the type `{text:.80}` has no form in bitcode"))
    }

    fn target_type(&mut self, text: &str) -> Result<u64> {
        let inner = text.strip_prefix("target(").and_then(|rest| rest.strip_suffix(')'));
        let inner =
            inner.filter(|_| self.version.has_target_types()).ok_or_else(|| export::too_new(text, self.version))?;
        let (mut depth, mut in_quotes) = (0, false);
        let parts = inner.split(|letter: char| {
            in_quotes ^= letter == '"';
            depth +=
                if in_quotes { 0 } else { i32::from("([{<".contains(letter)) - i32::from(")]}>".contains(letter)) };
            letter == ',' && depth == 0 && !in_quotes
        });
        let mut operands = vec![0];
        for part in parts.skip(1).map(str::trim) {
            let number = part.parse();
            operands[0] += u64::from(number.is_err());
            operands.push(number.or_else(|_| self.spelled_type(part).and_then(|ty| self.type_number(ty)))?);
        }
        Ok(self.types.add(Some(&quoted(inner)), ty::TARGET, operands))
    }
}
