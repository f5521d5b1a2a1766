//! Interned constants, from scalars to initializers and expressions over addresses.

use crate::*;
use cranelift_entity::entity_impl;
use std::hash::BuildHasher;

/// Equal constants have equal handles, and a constant's handle is greater than its operands'.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Const(u32);
entity_impl!(Const, "const");

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Constant {
    /// The bits of an integer or float of at most 64 bits, zero-extended.
    Bits(u64),
    /// The bits of a wider integer or float, low word first, zero-extended to a whole word.
    Wide(Box<[u64]>),
    /// All zeros, for any type but an integer or a float.
    Null,
    Undef,
    Poison,
    /// Every member of a struct, array or vector.
    Members(Box<[Const]>),
    /// An array of 8-, 16-, 32- or 64-bit integers or floats, little-endian, with no padding.
    Bytes(Box<[u8]>),
    /// The address of a module variable.
    Global(GlobalId),
    Function(FunctionId),
    /// A scalar that the host may set before it builds the program.
    Specializable {
        id: u32,
        default: Const,
    },
    /// A sampler, from OpenCL C's `CLK_*` flags.
    Sampler(u32),
    Expression(Box<Expression>),
}

/// An instruction over constants. [`Builder::materialize`] turns it into a real one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Expression {
    pub op: ExpressionOp,
    /// In the order of the instruction's fields; for a GEP, the base and then the indices.
    pub operands: Box<[Const]>,
    pub hints: Hints,
    pub notes: Notes,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ExpressionOp {
    Binary(BinaryOp),
    Negate,
    IntCompare(IntPredicate),
    FloatCompare(FloatPredicate),
    Cast(CastOp),
    Select,
    Gep { source: Type },
    Extract(Box<[u32]>),
    Insert(Box<[u32]>),
    ExtractLane,
    InsertLane,
    Shuffle(Box<[u32]>),
}

impl ExpressionOp {
    /// The instruction with these operands, its lists put in `body`. `None` if their number is wrong.
    pub fn to_inst(&self, body: &mut Body, operands: &[Value]) -> Option<Inst> {
        use ExpressionOp::*;
        Some(match (self, operands) {
            (&Binary(op), &[left, right]) => Inst::Binary { op, left, right },
            (Negate, &[value]) => Inst::Negate { value },
            (&IntCompare(predicate), &[left, right]) => Inst::IntCompare { predicate, left, right },
            (&FloatCompare(predicate), &[left, right]) => Inst::FloatCompare { predicate, left, right },
            (&Cast(op), &[value]) => Inst::Cast { op, value },
            (Select, &[condition, if_true, if_false]) => Inst::Select { condition, if_true, if_false },
            (&Gep { source }, &[base, ref indices @ ..]) => Inst::Gep { source, base, indices: body.list(indices) },
            (Extract(path), &[aggregate]) => Inst::Extract { aggregate, path: body.list(path) },
            (Insert(path), &[aggregate, value]) => Inst::Insert { aggregate, value, path: body.list(path) },
            (ExtractLane, &[vector, index]) => Inst::ExtractLane { vector, index },
            (InsertLane, &[vector, value, index]) => Inst::InsertLane { vector, value, index },
            (Shuffle(mask), &[left, right]) => Inst::Shuffle { left, right, mask: body.list(mask) },
            _ => return None,
        })
    }
}

impl Constant {
    /// The constants that this one is made of.
    pub fn operands(&self) -> &[Const] {
        match self {
            Constant::Members(members) => members,
            Constant::Expression(expression) => &expression.operands,
            _ => &[],
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Constants {
    table: Vec<(Type, Constant)>,
    lookup: Lookup,
    /// For each constant, whether it is known without the addresses and values that a driver chooses.
    plain: Vec<bool>,
}

impl Constants {
    pub fn reserve(&mut self, more: usize) {
        self.table.reserve(more);
        self.plain.reserve(more);
    }

    /// Takes the constant as it is. [`Module::bits`] and its siblings also give it its one canonical form.
    #[inline]
    pub fn intern(&mut self, ty: Type, constant: Constant) -> Const {
        let entry = (ty, constant);
        let hash = hash_of(&entry);
        match self.lookup.find(hash, |known| self.table[known] == entry) {
            Some(known) => Const::new(known),
            None => self.add(entry, hash),
        }
    }

    fn add(&mut self, entry: (Type, Constant), hash: u64) -> Const {
        self.plain.push(match &entry.1 {
            Constant::Members(members) => members.iter().all(|member| self.plain[member.index()]),
            Constant::Global(_) | Constant::Function(_) | Constant::Specializable { .. } => false,
            Constant::Sampler(_) | Constant::Expression(_) => false,
            _ => true,
        });
        self.table.push(entry);
        Const::new(self.lookup.push(hash, |known| hash_of(&self.table[known])))
    }

    /// Whether this is only numbers, nulls and undefined parts: no address, expression, sampler or specializable value.
    #[inline]
    pub fn is_plain(&self, constant: Const) -> bool {
        self.plain[constant.index()]
    }

    #[inline]
    pub fn ty(&self, constant: Const) -> Type {
        self.table[constant.index()].0
    }

    /// Every constant made so far, used or not, operands first.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = Const> + ExactSizeIterator + use<> {
        (0..self.table.len() as u32).map(Const)
    }
}

#[inline]
fn hash_of(entry: &(Type, Constant)) -> u64 {
    match *entry {
        (ty, Constant::Bits(bits)) => rustc_hash::FxBuildHasher.hash_one((ty, bits)),
        _ => rustc_hash::FxBuildHasher.hash_one(entry),
    }
}

impl std::ops::Index<Const> for Constants {
    type Output = Constant;

    #[inline]
    fn index(&self, constant: Const) -> &Constant {
        &self.table[constant.index()].1
    }
}

/// The low `width` bits set, for a width of at most 64.
#[inline]
pub fn low_mask(width: u32) -> u64 {
    u64::MAX.unbounded_shr(64 - width)
}

/// The low `width` bits as a signed number, for a width of 1 to 64.
#[inline]
pub fn sign_extend(bits: u64, width: u32) -> i64 {
    ((bits << (64 - width)) as i64) >> (64 - width)
}

impl Module {
    /// An integer or float with these bits, cut or zero-extended to its width. A vector gets it in every lane.
    #[inline]
    pub fn bits(&mut self, ty: Type, bits: u64) -> Const {
        match self.types.kind(ty) {
            TypeKind::Int(width @ ..=64) => self.constants.intern(ty, Constant::Bits(bits & low_mask(width))),
            _ => self.wide_bits(ty, &[bits]),
        }
    }

    /// An integer with this value, cut or sign-extended to its width. A vector gets it in every lane.
    pub fn int(&mut self, ty: Type, value: i64) -> Const {
        if let TypeKind::Int(..=64) = self.types.kind(ty) {
            return self.bits(ty, value as u64);
        }
        let words = self.types.bits(self.types.scalar(ty)).div_ceil(64) as usize;
        if words <= 1 {
            return self.bits(ty, value as u64);
        }
        let mut extended = vec![(value >> 63) as u64; words];
        extended[0] = value as u64;
        self.wide_bits(ty, &extended)
    }

    /// As [`Module::bits`], from any number of words, the low one first.
    pub fn wide_bits(&mut self, ty: Type, words: &[u64]) -> Const {
        if let TypeKind::Vector { element, .. } = self.types.kind(ty) {
            let lane = self.wide_bits(element, words);
            return self.splat(ty, lane);
        }
        let width = self.types.bits(ty);
        let word = |index: u32| words.get(index as usize).unwrap_or(&0) & low_mask((width - 64 * index).min(64));
        let constant = match width {
            ..=64 => Constant::Bits(word(0)),
            _ => Constant::Wide((0..width.div_ceil(64)).map(word).collect()),
        };
        self.constants.intern(ty, constant)
    }

    /// The vector of type `ty` with `lane` in every lane.
    pub fn splat(&mut self, ty: Type, lane: Const) -> Const {
        self.aggregate(ty, &vec![lane; self.types.member_count(ty) as usize])
    }

    pub fn zero(&mut self, ty: Type) -> Const {
        match self.types.kind(ty) {
            TypeKind::Int(_) | TypeKind::Float(_) => self.bits(ty, 0),
            _ => self.constants.intern(ty, Constant::Null),
        }
    }

    pub fn undef(&mut self, ty: Type) -> Const {
        self.constants.intern(ty, Constant::Undef)
    }

    /// A struct, array or vector of these members, in its most compact form.
    pub fn aggregate(&mut self, ty: Type, members: &[Const]) -> Const {
        let all = |wanted: Constant| members.iter().all(|&member| self.constants[member] == wanted);
        let constant = if members.iter().all(|&member| self.is_zero(member)) {
            Constant::Null
        } else if all(Constant::Undef) {
            Constant::Undef
        } else if all(Constant::Poison) {
            Constant::Poison
        } else {
            self.packed_bytes(ty, members).map_or_else(|| Constant::Members(members.into()), Constant::Bytes)
        };
        self.constants.intern(ty, constant)
    }

    /// The size of an element, if `ty` is an array that [`Constant::Bytes`] can hold.
    pub fn byte_array_stride(&self, ty: Type) -> Option<usize> {
        let TypeKind::Array { element, .. } = self.types.kind(ty) else { return None };
        let (bits, size) = (self.types.bits(element), self.types.size(element));
        let is_number = matches!(self.types.kind(element), TypeKind::Int(_) | TypeKind::Float(_));
        (is_number && matches!(bits, 8 | 16 | 32 | 64) && size == u64::from(bits / 8)).then_some(size as usize)
    }

    fn packed_bytes(&self, ty: Type, members: &[Const]) -> Option<Box<[u8]>> {
        let stride = self.byte_array_stride(ty)?;
        let mut bytes = Vec::with_capacity(stride * members.len());
        for &member in members {
            bytes.extend_from_slice(&self.as_bits(member)?.to_le_bytes()[..stride]);
        }
        Some(bytes.into())
    }

    /// An array of a type that has a [`Module::byte_array_stride`], from its little-endian bytes.
    pub fn byte_array(&mut self, ty: Type, bytes: &[u8]) -> Const {
        let is_zero = bytes.iter().all(|&byte| byte == 0);
        self.constants.intern(ty, if is_zero { Constant::Null } else { Constant::Bytes(bytes.into()) })
    }

    pub fn expression(&mut self, ty: Type, op: ExpressionOp, operands: &[Const], hints: Hints) -> Const {
        self.intern_expression(ty, Expression { op, operands: operands.into(), hints, notes: Notes::NONE })
    }

    pub fn intern_expression(&mut self, ty: Type, expression: Expression) -> Const {
        self.constants.intern(ty, Constant::Expression(Box::new(expression)))
    }

    /// Puts `map`'s answer in the place of each constant that is not plain, in function bodies and initializers.
    /// It is asked once for each, and sees operands already mapped. Its answer must have the same type.
    pub fn map_constants(&mut self, mut map: impl FnMut(&mut Module, Const) -> Const) {
        let mut mapped: Vec<Const> = self.constants.all().collect();
        let mut has_changed = false;
        for old in self.constants.all() {
            if self.constants.is_plain(old) {
                continue;
            }
            let mut constant = self.constants[old].clone();
            let operands = match &mut constant {
                Constant::Members(members) => &mut members[..],
                Constant::Expression(expression) => &mut expression.operands[..],
                _ => &mut [],
            };
            operands.iter_mut().for_each(|operand| *operand = mapped[operand.index()]);
            let updated = self.constants.intern(self.constants.ty(old), constant);
            mapped[old.index()] = map(self, updated);
            has_changed |= mapped[old.index()] != old;
        }
        if has_changed {
            // `map` may have added variables, whose initializers are new.
            let new = |old: Const| mapped.get(old.index()).copied().unwrap_or(old);
            self.globals.values_mut().for_each(|global| global.initializer = global.initializer.map(new));
            for body in self.bodies_mut() {
                body.map_all_operands(|operand| operand.as_const().map_or(operand, |old| new(old).into()));
            }
        }
    }

    pub fn address_of(&mut self, global: GlobalId) -> Const {
        let ty = self.types.pointer(self.globals[global].space);
        self.constants.intern(ty, Constant::Global(global))
    }

    /// A member, element or lane, unless `index` is out of range or `whole` is an expression.
    pub fn member_of(&mut self, whole: Const, index: u64) -> Option<Const> {
        let (ty, offset) = self.types.member(self.constants.ty(whole), index)?;
        Some(match &self.constants[whole] {
            Constant::Members(members) => members[index as usize],
            Constant::Null => self.zero(ty),
            Constant::Undef => self.undef(ty),
            Constant::Poison => self.constants.intern(ty, Constant::Poison),
            Constant::Bytes(bytes) => {
                self.bits(ty, little_endian(&bytes[offset as usize..][..self.types.size(ty) as usize]))
            }
            _ => return None,
        })
    }

    /// The bits of a scalar constant of at most 64 bits.
    #[inline]
    pub fn as_bits(&self, value: impl Into<Value>) -> Option<u64> {
        if let Constant::Bits(bits) = self.constants[value.into().as_const()?] { Some(bits) } else { None }
    }

    /// A scalar integer constant as a signed number, cut to 64 bits.
    #[inline]
    pub fn as_signed(&self, value: impl Into<Value>) -> Option<i64> {
        let constant = value.into().as_const()?;
        match &self.constants[constant] {
            &Constant::Bits(bits) => Some(sign_extend(bits, self.types.bits(self.constants.ty(constant)))),
            Constant::Wide(words) => Some(words[0] as i64),
            _ => None,
        }
    }

    /// Whether this is a constant whose bits are all zero.
    #[inline]
    pub fn is_zero(&self, value: impl Into<Value>) -> bool {
        value.into().as_const().is_some_and(|constant| match &self.constants[constant] {
            Constant::Null | Constant::Bits(0) => true,
            Constant::Wide(words) => words.iter().all(|&word| word == 0),
            _ => false,
        })
    }

    /// Whether this is `undef` or `poison`.
    #[inline]
    pub fn is_undefined(&self, value: impl Into<Value>) -> bool {
        value
            .into()
            .as_const()
            .is_some_and(|constant| matches!(self.constants[constant], Constant::Undef | Constant::Poison))
    }
}

/// The number that up to eight bytes hold.
#[inline]
pub fn little_endian(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte))
}
