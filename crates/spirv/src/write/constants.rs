//! Declares constants: plain data, samplers, specialization constants, and the addresses in initializers.

use super::arithmetic::{binary_opcode, cast_opcode};
use super::body::Ids;
use super::{Id, Operand, Writer, limits};
use crate::grammar::{capability, decoration, op};
use planish_ir::address::{Address, Offset};
use planish_ir::*;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;

#[derive(Default)]
pub struct ConstantIds {
    /// Each constant in its own type.
    operands: SecondaryMap<Const, Option<Operand>>,
    /// Each constant as an initializer, or as a part of one, in its own type.
    data: SecondaryMap<Const, Option<Operand>>,
    /// Constants in types with typed pointers.
    retyped: FxHashMap<(Const, Type), Operand>,
    numbers: Vec<(Type, u64, Id)>,
    number_lookup: Lookup,
    /// `OpUndef` and `OpConstantNull`, by type.
    blanks: FxHashMap<(u16, Id), Id>,
    /// `OpConstantComposite`s with one number in every lane.
    splats: FxHashMap<(Type, u64), Id>,
}

impl Writer<'_> {
    /// A scalar with these bits.
    pub(super) fn number(&mut self, ty: Type, bits: u64) -> Id {
        let (hash_of, numbers) = (|ty: Type, bits: u64| FxBuildHasher.hash_one((ty, bits)), &self.constant_ids.numbers);
        let is_same = |known: usize| (numbers[known].0, numbers[known].1) == (ty, bits);
        if let Some(known) = self.constant_ids.number_lookup.find(hash_of(ty, bits), is_same) {
            return numbers[known].2;
        }
        let id = self.declare_number([op::ConstantFalse, op::ConstantTrue, op::Constant], ty, bits);
        let ConstantIds { numbers, number_lookup, .. } = &mut self.constant_ids;
        numbers.push((ty, bits, id));
        number_lookup.push(hash_of(ty, bits), |known| hash_of(numbers[known].0, numbers[known].1));
        id
    }

    pub(super) fn word(&mut self, value: u32) -> Id {
        self.number(Type::I32, u64::from(value))
    }

    /// A scalar with these bits, or a vector with them in every lane.
    pub(super) fn splat(&mut self, ty: Type, bits: u64) -> Id {
        let lane = self.number(self.types.scalar(ty), bits);
        let Some(lanes) = self.types.lanes(ty) else { return lane };
        if let Some(&known) = self.constant_ids.splats.get(&(ty, bits)) {
            return known;
        }
        let id = self.declare(op::ConstantComposite, ty, &vec![lane; lanes as usize]).id;
        self.constant_ids.splats.insert((ty, bits), id);
        id
    }

    fn declare_number(&mut self, [if_false, if_true, otherwise]: [u16; 3], ty: Type, bits: u64) -> Id {
        match self.types.bits(ty) {
            1 => self.declare(if bits == 0 { if_false } else { if_true }, ty, &[]).id,
            ..=32 => self.declare(otherwise, ty, &[bits as u32]).id,
            _ => self.declare(otherwise, ty, &[bits as u32, (bits >> 32) as u32]).id,
        }
    }

    /// An `OpUndef` or an `OpConstantNull`.
    pub(super) fn blank(&mut self, opcode: u16, ty: Type) -> Operand {
        let has_no_null = matches!(self.types.kind(ty), TypeKind::Handle(Handle::Image(_) | Handle::Sampler));
        let key = (if has_no_null { op::Undef } else { opcode }, self.value_type(ty));
        let known = self.constant_ids.blanks.get(&key).copied();
        let id = known.unwrap_or_else(|| self.declare(key.0, ty, &[]).id);
        self.constant_ids.blanks.insert(key, id);
        Operand { id, ty }
    }

    /// A constant as an instruction's operand.
    #[inline]
    pub(super) fn constant(&mut self, constant: Const) -> Operand {
        self.constant_ids.operands[constant].unwrap_or_else(|| self.declare_operand(constant))
    }

    #[cold]
    fn declare_operand(&mut self, constant: Const) -> Operand {
        let ty = self.module.constants.ty(constant);
        let operand = match self.module.constants[constant] {
            Constant::Global(global) => self.variable(global),
            Constant::Undef | Constant::Poison => self.blank(op::Undef, ty),
            _ => self.data(constant, ty),
        };
        if self.types.is_aggregate(ty) && operand.ty != ty {
            self.refuse(too_large!(
                "an array value has more than SPIR-V's limit of {} elements",
                limits::CONSTITUENTS.most
            ));
        }
        self.constant_ids.operands[constant] = Some(operand);
        operand
    }

    /// A null or undefined pointer with the pointee of `ty`.
    pub(super) fn blank_pointer(&mut self, constant: Const, ty: Type) -> Option<Id> {
        match self.module.constants[constant] {
            Constant::Null => Some(self.blank(op::ConstantNull, ty).id),
            Constant::Undef | Constant::Poison => Some(self.blank(op::Undef, ty).id),
            _ => None,
        }
    }

    /// A constant of type `ty`, which is its own but for pointees, with zeros for what is undefined.
    /// An array too long for one instruction comes back in another type with the same bytes.
    pub(super) fn data(&mut self, constant: Const, ty: Type) -> Operand {
        let module = self.module;
        if let Constant::Bits(bits) = module.constants[constant] {
            return Operand { id: self.number(ty, bits), ty };
        }
        let (ids, is_own) = (&self.constant_ids, ty == module.constants.ty(constant));
        if let Some(known) = if is_own { ids.data[constant] } else { ids.retyped.get(&(constant, ty)).copied() } {
            return known;
        }
        let operand = match &module.constants[constant] {
            Constant::Null | Constant::Undef | Constant::Poison => self.blank(op::ConstantNull, ty),
            Constant::Members(members) => {
                let member = |(index, &member): (usize, &Const)| self.data(member, self.member_type(ty, index));
                let members: Vec<Operand> = members.iter().enumerate().map(member).collect();
                let is_plain = module.constants.is_plain(constant);
                self.composite(if is_plain { op::ConstantComposite } else { op::SpecConstantComposite }, ty, &members)
            }
            Constant::Bytes(bytes) => {
                let element = self.member_type(ty, 0);
                let chunks = bytes.chunks(self.types.size(element) as usize);
                let number = |bytes: &[u8]| Operand { id: self.number(element, little_endian(bytes)), ty: element };
                let members: Vec<Operand> = chunks.map(number).collect();
                self.composite(op::ConstantComposite, ty, &members)
            }
            &Constant::Specializable { id, default } => self.specializable(id, default, ty),
            &Constant::Sampler(flags) => {
                self.needs.capability(capability::LiteralSampler);
                self.declare(op::ConstantSampler, ty, &[flags >> 1 & 7, flags & 1, flags >> 5 & 1])
            }
            Constant::Global(_) => self.address(constant, ty),
            Constant::Expression(expression) => self.expression(constant, expression, ty),
            Constant::Function(id) => self
                .refuse(unsupported!("SPIR-V cannot take the address of the function `{}`", module.function_name(*id))),
            Constant::Bits(_) | Constant::Wide(_) => {
                self.refuse(unsupported!("SPIR-V has no type `{}`", self.module.describe(ty)))
            }
        };
        match is_own {
            true => self.constant_ids.data[constant] = Some(operand),
            false => _ = self.constant_ids.retyped.insert((constant, ty), operand),
        }
        operand
    }

    fn composite(&mut self, opcode: u16, ty: Type, members: &[Operand]) -> Operand {
        let is_changed = |(index, member): (usize, &Operand)| member.ty != self.member_type(ty, index);
        let changed = members.iter().enumerate().any(is_changed);
        let is_packed = matches!(self.types.kind(ty), TypeKind::Struct(id) if self.types[id].packed);
        if members.len() > limits::CONSTITUENTS.most
            && !changed
            && matches!(self.types.kind(ty), TypeKind::Array { .. })
        {
            let part = |part: &[Operand]| {
                let ty = self.types.array(part[0].ty, part.len() as u64);
                self.composite(opcode, ty, part)
            };
            let parts: Vec<Operand> = members.chunks(limits::CONSTITUENTS.most).map(part).collect();
            return self.regrouped(opcode, &parts, false);
        }
        if changed {
            return self.regrouped(opcode, members, is_packed);
        }
        self.declare(opcode, ty, &members.iter().map(|member| member.id).collect::<Ids>())
    }

    fn regrouped(&mut self, opcode: u16, members: &[Operand], packed: bool) -> Operand {
        let (ids, types): (Vec<Id>, Vec<Type>) = members.iter().map(|member| (member.id, member.ty)).unzip();
        let ty = self.types.literal_struct(&types, packed);
        self.declare(opcode, ty, &ids)
    }

    fn specializable(&mut self, number: u32, default: Const, ty: Type) -> Operand {
        let opcodes = [op::SpecConstantFalse, op::SpecConstantTrue, op::SpecConstant];
        let id = self.declare_number(opcodes, ty, self.module.as_bits(default).unwrap_or(0));
        self.decorate(id, decoration::SpecId, &[number]);
        Operand { id, ty }
    }

    fn operation(&mut self, opcode: u16, ty: Type, operands: &[Id]) -> Operand {
        self.declare(op::SpecConstantOp, ty, &[&[u32::from(opcode)], operands].concat())
    }

    fn expression(&mut self, constant: Const, expression: &Expression, ty: Type) -> Operand {
        let is_pointer = self.pointer_parts(ty).is_some();
        let has_truths = |ty: Type| self.types.holds(ty).contains(Holds::BOOL);
        let types = || expression.operands.iter().map(|&operand| self.module.constants.ty(operand));
        let opcode = match expression.op {
            ExpressionOp::Gep { .. } | ExpressionOp::Cast(CastOp::Bitcast | CastOp::AddrSpace) if is_pointer => {
                return self.address(constant, ty);
            }
            ExpressionOp::Binary(op) => binary_opcode(op, has_truths(ty)),
            ExpressionOp::Cast(op) if !has_truths(ty) && !types().any(has_truths) => Some(cast_opcode(op)),
            _ => None,
        };
        let Some(opcode) = opcode else {
            return self.refuse(unsupported!("SPIR-V cannot compute this constant expression in an initializer"));
        };
        let operand = |&operand: &Const| self.data(operand, self.module.constants.ty(operand)).id;
        let operands: Vec<Id> = expression.operands.iter().map(operand).collect();
        self.operation(opcode, ty, &operands)
    }

    /// Goes by way of a pointer to bytes. The first cast also serves to make a variable count as a constant.
    fn address(&mut self, constant: Const, ty: Type) -> Operand {
        let Address { base, offset } = Address::decompose(self.module, &Body::default(), constant.into());
        let base = base.as_const().expect("a constant is made of constants");
        let bytes = self.module.constants.ty(base);
        let (from, to) = (self.types.space(bytes), self.types.space(ty));
        if self.module.is_zero(base) && offset == Offset::default() {
            return self.blank(op::ConstantNull, ty);
        }
        let converts = from != to;
        if !offset.terms.is_empty() || converts && (to != Some(Space::GENERIC) || from == Some(Space::CONSTANT)) {
            return self.refuse(unsupported!("SPIR-V cannot compute this address in an initializer"));
        }
        let mut address = match self.module.constants[base] {
            Constant::Global(global) => {
                let variable = self.variable(global).id;
                self.operation(op::Bitcast, if converts || offset.constant != 0 { bytes } else { ty }, &[variable])
            }
            _ => self.data(base, bytes),
        };
        if offset.constant != 0 {
            let size = self.size_type();
            let distance = self.number(size, offset.constant as u64 & low_mask(self.types.bits(size)));
            address = self.operation(op::PtrAccessChain, bytes, &[address.id, distance]);
        }
        if converts {
            let generic = self.types.pointer(Space::GENERIC);
            address = self.operation(op::PtrCastToGeneric, generic, &[address.id]);
        }
        match self.same_type(address.ty, ty) {
            true => Operand { id: address.id, ty },
            false => self.operation(op::Bitcast, ty, &[address.id]),
        }
    }
}
