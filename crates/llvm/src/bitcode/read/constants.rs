//! The numbered values, and the constants among them. Constants may name later ones, so those with operands wait
//! until their block is over.

use super::*;
use crate::import::InRange;
use codes::constant::*;
use codes::decode_signed;

#[derive(Default)]
pub struct Values {
    /// An entry whose type is `void` is not known yet. Entries from `next` on are named ahead of their definition.
    pub entries: Vec<(Value, Type)>,
    pub next: usize,
    waiting: FxHashMap<u64, Waiting>,
    /// The keys of `waiting`, as they came.
    order: Vec<u64>,
}

struct Waiting {
    code: u32,
    ty: Type,
    operands: Vec<u64>,
    place: Place,
}

impl Values {
    pub fn unknown() -> (Value, Type) {
        (InstId::from_u32(0).into(), Type::VOID)
    }

    #[inline]
    pub fn push(&mut self, value: impl Into<Value>, ty: Type) {
        match self.entries.get_mut(self.next) {
            Some(entry) => *entry = (value.into(), ty),
            None => self.entries.push((value.into(), ty)),
        }
        self.next += 1;
    }

    fn defer(&mut self, waiting: Waiting) {
        self.waiting.insert(self.next as u64, waiting);
        self.order.push(self.next as u64);
        self.push(Values::unknown().0, Type::VOID);
    }
}

pub fn words(operands: &[u64]) -> Vec<u64> {
    operands.iter().map(|&word| decode_signed(word) as u64).collect()
}

impl<'b> Reader<'b> {
    pub(super) fn constant_block(&mut self, extent: Extent<'b>) -> Result<()> {
        let mut ty = Type::I32;
        self.records(extent, |reader, code, record, place| {
            let mut operands = Operands(&record.operands);
            if code == SET_TYPE {
                ty = reader.types.of_value(operands.take()?)?;
            } else if let Some(constant) = reader.plain_constant(code, ty, operands)? {
                reader.values.push(constant, ty);
            } else {
                reader.values.defer(Waiting { code, ty, operands: operands.0.to_vec(), place });
            }
            Ok(())
        })
    }

    pub(super) fn resolve_constants(&mut self) -> Result<()> {
        std::mem::take(&mut self.values.order).into_iter().try_for_each(|id| self.resolve(id, 0).map(drop))
    }

    /// The constant with this number.
    #[inline]
    pub(super) fn constant(&self, id: u64) -> Result<Const> {
        let known = self.values.entries.get(id as usize).and_then(|entry| entry.0.as_const());
        known.ok_or_else(|| missing("constant", id))
    }

    fn resolve(&mut self, id: u64, depth: u32) -> Result<Const> {
        let Some(Waiting { code, ty, operands, place }) = self.values.waiting.remove(&id) else {
            return self.constant(id);
        };
        if depth > limits::NESTING {
            return Err(too_large!("a constant is nested more than {} deep", limits::NESTING).at(place));
        }
        let constant = match code {
            AGGREGATE => self.aggregate(ty, &operands, depth + 1),
            _ => self.expression(code, ty, Operands(&operands), depth + 1),
        };
        let constant = constant.map_err(|error| error.at(place))?;
        self.values.entries[id as usize] = (constant.into(), self.module.constants.ty(constant));
        Ok(constant)
    }

    fn misfit(&self, ty: Type) -> Error {
        invalid!("a constant does not fit its type, {}", self.module.describe(ty))
    }

    #[inline]
    fn plain_constant(&mut self, code: u32, ty: Type, mut operands: Operands) -> Result<Option<Const>> {
        let module = &mut self.module;
        Ok(Some(match (code, module.types.kind(module.types.scalar(ty))) {
            (NULL, _) => module.zero(ty),
            (UNDEF, _) => module.undef(ty),
            (POISON, _) => module.constants.intern(ty, Constant::Poison),
            (INTEGER | BYTE, TypeKind::Int(_)) => module.int(ty, decode_signed(operands.take()?)),
            (WIDE_INTEGER | WIDE_BYTE, TypeKind::Int(_)) => module.wide_bits(ty, &words(operands.0)),
            (FLOAT, TypeKind::Float(FloatKind::X87)) => {
                let (high, low) = (operands.take()?, operands.take()?);
                module.wide_bits(ty, &[high << 16 | low & 0xFFFF, high >> 48])
            }
            (FLOAT, TypeKind::Float(_)) => module.wide_bits(ty, operands.0),
            (STRING | DATA, _) => self.data(ty, operands.0, false)?,
            (C_STRING, _) => self.data(ty, operands.0, true)?,
            (INTEGER | BYTE | WIDE_INTEGER | WIDE_BYTE | FLOAT, _) => return Err(self.misfit(ty)),
            (ASSEMBLY, _) => return Err(refusal("asm")),
            (BLOCK_ADDRESS, _) => return Err(refusal("blockaddress")),
            _ => return Ok(None),
        }))
    }

    /// An array or vector of numbers.
    fn data(&mut self, ty: Type, numbers: &[u64], ends_in_zero: bool) -> Result<Const> {
        let numbers = numbers.iter().copied().chain(ends_in_zero.then_some(0));
        let (element, module) = (self.module.types.member(ty, 0), &mut self.module);
        let is_sequence = matches!(module.types.kind(ty), TypeKind::Array { .. } | TypeKind::Vector { .. });
        let element = element.map(|member| member.0).filter(|&element| {
            is_sequence && matches!(module.types.kind(element), TypeKind::Int(_) | TypeKind::Float(_))
        });
        let (Some(element), true) = (element, module.types.member_count(ty) == numbers.clone().count() as u64) else {
            return Err(self.misfit(ty));
        };
        if let Some(stride) = module.byte_array_stride(ty) {
            let bytes: Vec<u8> = numbers.flat_map(|number| number.to_le_bytes().into_iter().take(stride)).collect();
            return Ok(module.byte_array(ty, &bytes));
        }
        let members: Vec<Const> = numbers.map(|number| module.bits(element, number)).collect();
        Ok(module.aggregate(ty, &members))
    }

    fn aggregate(&mut self, ty: Type, ids: &[u64], depth: u32) -> Result<Const> {
        let members = ids.iter().map(|&id| self.resolve(id, depth)).collect::<Result<Vec<_>>>()?;
        let Module { types, constants, .. } = &self.module;
        let fits = |(index, &member): (u32, &Const)| types.at_path(ty, &[index]) == Some(constants.ty(member));
        if types.member_count(ty) != members.len() as u64 || members.is_empty() || !(0..).zip(&members).all(fits) {
            return Err(self.misfit(ty));
        }
        Ok(self.module.aggregate(ty, &members))
    }

    fn expression(&mut self, code: u32, ty: Type, mut operands: Operands, depth: u32) -> Result<Const> {
        let (is_float, mut range) = (self.module.types.is_float(ty), None);
        let (op, ids, flags) = match (code, operands.0) {
            (CAST, &[op, _, value]) => {
                let (cast, value) = (codes::decode_cast(op)?, self.resolve(value, depth)?);
                return Ok(import::constant_cast(&mut self.module, cast, value, ty));
            }
            (BINARY, &[op, left, right, ref flags @ ..]) => (
                ExpressionOp::Binary(instructions::binary_op(op, is_float)?),
                vec![left, right],
                Operands(flags).or_zero(),
            ),
            (UNARY, &[_, value]) => (ExpressionOp::Negate, vec![value], 0),
            (SELECT, ids) => (ExpressionOp::Select, ids.to_vec(), 0),
            (EXTRACT_LANE, &[_, vector, _, index]) => (ExpressionOp::ExtractLane, vec![vector, index], 0),
            (INSERT_LANE, &[vector, value, _, index]) => (ExpressionOp::InsertLane, vec![vector, value, index], 0),
            (SHUFFLE, &[left, right, mask]) | (RESIZING_SHUFFLE, &[_, left, right, mask]) => {
                let mask = self.resolve(mask, depth)?;
                (ExpressionOp::Shuffle(import::shuffle_mask(&mut self.module, mask)?[..].into()), vec![left, right], 0)
            }
            (COMPARE, &[_, left, right, predicate]) => (instructions::comparison(predicate)?, vec![left, right], 0),
            (OLD_GEP | IN_BOUNDS_GEP | OLD_IN_RANGE_GEP | IN_RANGE_GEP | GEP, _) => {
                let (source, flags) = (self.types.get(operands.take()?)?, gep_flags(code, &mut operands, &mut range)?);
                (ExpressionOp::Gep { source }, operands.0.iter().skip(1).step_by(2).copied().collect(), flags)
            }
            _ => return Err(unknown("constant", code.into())),
        };
        let operands = ids.into_iter().map(|id| self.resolve(id, depth)).collect::<Result<Vec<_>>>()?;
        let values: Vec<Value> = operands.iter().map(|&operand| operand.into()).collect();
        let inst = op.to_inst(&mut Body::default(), &values).ok_or_else(too_short)?;
        let (hints, notes) = (codes::decode_hints(&inst, flags), InRange::notes(range, &mut self.module));
        Ok(self.module.intern_expression(ty, Expression { op, operands: operands.into(), hints, notes }))
    }
}

/// Takes what stands between a GEP's source type and its operands.
fn gep_flags(code: u32, operands: &mut Operands, range: &mut Option<InRange>) -> Result<u64> {
    if matches!(code, OLD_GEP | IN_BOUNDS_GEP) {
        return Ok((code == IN_BOUNDS_GEP).into());
    }
    let flags = operands.take()?;
    if code == OLD_IN_RANGE_GEP {
        *range = Some(InRange::Operand(((flags >> 1) as u32).saturating_add(1)));
        return Ok(flags & 1);
    } else if code == IN_RANGE_GEP {
        let width = operands.take()?;
        *range = InRange::offsets(&super::attributes::range(operands, width)?);
    }
    Ok(flags)
}
