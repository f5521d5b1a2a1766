//! Constants, from numbers to expressions over addresses.

use super::*;
use crate::import::{Cast, InRange};
use crate::spelling::unescape;

/// Whether a constant starts with this word, which is then no attribute.
pub fn is_constant_word(word: &str) -> bool {
    match word {
        "noundef" | "align" => false,
        "true" | "false" | "null" | "none" | "undef" | "poison" | "zeroinitializer" | "splat" | "c" => true,
        "getelementptr" | "ptrtoaddr" | "icmp" | "fcmp" | "select" | "fneg" | "extractelement" | "insertelement" => {
            true
        }
        "shufflevector" | "blockaddress" | "dso_local_equivalent" | "no_cfi" | "ptrauth" => true,
        _ => {
            matches!(word.as_bytes(), [b'0'..=b'9' | b'-', ..] | [b'f' | b'u' | b's', b'0', b'x', ..])
                || CastOp::from_name(word).is_some()
                || BinaryOp::from_name(word).is_some()
        }
    }
}

pub fn cast_named(word: &str) -> Option<Cast> {
    if word == "ptrtoaddr" { Some(Cast::Address) } else { CastOp::from_name(word).map(Cast::Plain) }
}

impl Reader<'_> {
    pub(super) fn typed_constant(&mut self) -> Result<Const> {
        let ty = self.ty()?;
        self.constant(ty)
    }

    pub(super) fn constant(&mut self, ty: Type) -> Result<Const> {
        let constant = match (self.cursor.peek(), self.module.types.kind(ty)) {
            (_, TypeKind::Void) => return Err(invalid!("no value has the type `void`")),
            (b'0'..=b'9' | b'-', TypeKind::Int(width)) => return self.integer(ty, width),
            (b'0'..=b'9' | b'-' | b'+', TypeKind::Float(kind)) => return self.float(ty, kind),
            (b'@', _) => self.symbol(ty)?,
            (b'{' | b'[' | b'<', _) => self.nested("a constant", |reader| reader.aggregate(ty))?,
            _ => self.keyword_constant(ty)?,
        };
        match self.module.constants.ty(constant) {
            found if found == ty => Ok(constant),
            found => Err(import::wrong_type(&self.module, "a constant", found, ty)),
        }
    }

    #[cold]
    fn expected_constant(&self, at: Cursor, ty: Type) -> Error {
        at.expected(&format!("a value of type {}", self.module.describe(ty)))
    }

    #[inline]
    fn integer(&mut self, ty: Type, width: u32) -> Result<Const> {
        let (start, text) = (self.cursor, self.cursor.word());
        if let Ok(value) = text.parse() {
            return Ok(self.module.int(ty, value));
        }
        let words = numbers::integer(text, width).ok_or_else(|| self.expected_constant(start, ty))?;
        Ok(self.module.wide_bits(ty, &words))
    }

    fn float(&mut self, ty: Type, kind: FloatKind) -> Result<Const> {
        let (start, text, mut payload) = (self.cursor, self.cursor.literal(), None);
        if text.ends_with("nan") && self.cursor.eat(b'(') {
            payload = Some(self.cursor.word());
            self.cursor.expect(b')')?;
        }
        let bits = numbers::float(text, payload, kind).ok_or_else(|| self.expected_constant(start, ty))?;
        Ok(self.module.wide_bits(ty, &[bits as u64, (bits >> 64) as u64]))
    }

    fn keyword_constant(&mut self, ty: Type) -> Result<Const> {
        let (start, kind) = (self.cursor, self.module.types.kind(ty));
        match (self.cursor.rest(), kind) {
            ([b'f', b'0', b'x', ..], TypeKind::Float(kind)) => return self.float(ty, kind),
            ([b'u' | b's', b'0', b'x', ..], TypeKind::Int(width)) => return self.integer(ty, width),
            _ => {}
        }
        Ok(match (self.cursor.word(), kind) {
            (word @ ("true" | "false"), _) => self.module.bits(Type::BOOL, (word == "true").into()),
            ("zeroinitializer", _) | ("null", TypeKind::Pointer(_)) | ("none", TypeKind::Foreign(_)) => {
                self.module.zero(ty)
            }
            ("undef", _) => self.module.undef(ty),
            ("poison", _) => self.module.constants.intern(ty, Constant::Poison),
            ("c", TypeKind::Array { element, len }) if self.module.types.kind(element) == TypeKind::Int(8) => {
                let bytes = unescape(self.cursor.string()?);
                if bytes.len() as u64 != len {
                    return Err(invalid!("a string of {} bytes is no {}", bytes.len(), self.module.describe(ty)));
                }
                self.module.byte_array(ty, &bytes)
            }
            ("splat", TypeKind::Vector { element, .. }) => {
                self.cursor.expect(b'(')?;
                let lane = self.nested("a constant", |reader| reader.member(element))?;
                self.cursor.expect(b')')?;
                self.module.splat(ty, lane)
            }
            (word, _) => match self.nested("a constant", |reader| reader.expression(word, ty))? {
                Some(constant) => constant,
                None => return Err(import::refusal(word).unwrap_or_else(|| self.expected_constant(start, ty))),
            },
        })
    }

    fn member(&mut self, wanted: Type) -> Result<Const> {
        match self.ty()? {
            found if found == wanted => self.constant(found),
            found => Err(import::wrong_type(&self.module, "a member of a constant", found, wanted)),
        }
    }

    /// An array of plain numbers, read without making a constant of each. `None` for anything else, errors too.
    fn number_array(&mut self, ty: Type) -> Option<Const> {
        let (stride, mut bytes) = (self.module.byte_array_stride(ty)?, Vec::new());
        let element = self.module.types.member(ty, 0).filter(|_| self.cursor.eat(b'['))?.0;
        while self.cursor.next_item(bytes.is_empty(), b']').ok()? {
            self.ty().ok().filter(|&found| found == element)?;
            let bits = match self.module.types.kind(element) {
                TypeKind::Float(kind) => numbers::float(self.cursor.literal(), None, kind)? as u64,
                _ => self.cursor.word().parse::<i64>().ok()? as u64,
            };
            bytes.extend_from_slice(&bits.to_le_bytes()[..stride]);
        }
        (bytes.len() as u64 == self.module.types.size(ty)).then(|| self.module.byte_array(ty, &bytes))
    }

    fn aggregate(&mut self, ty: Type) -> Result<Const> {
        let start = self.cursor;
        if let Some(numbers) = self.number_array(ty) {
            return Ok(numbers);
        }
        self.cursor = start;
        let (close, packed) = match (self.open_struct(), self.module.types.kind(ty)) {
            (Some(packed), TypeKind::Struct(id)) if packed == self.module.types[id].packed => (b'}', packed),
            (None, TypeKind::Array { .. }) if self.cursor.eat(b'[') => (b']', false),
            (None, TypeKind::Vector { .. }) if self.cursor.eat(b'<') => (b'>', false),
            _ => return Err(self.expected_constant(start, ty)),
        };
        let miscounted = |module: &Module| {
            invalid!("a constant of type {} needs {} members", module.describe(ty), module.types.member_count(ty))
        };
        let mut members = Vec::new();
        while self.cursor.next_item(members.is_empty(), close)? {
            let member = self.module.types.member(ty, members.len() as u64).ok_or_else(|| miscounted(&self.module))?;
            members.push(self.member(member.0)?);
        }
        if packed {
            self.cursor.expect(b'>')?;
        }
        if members.len() as u64 != self.module.types.member_count(ty) {
            return Err(miscounted(&self.module));
        }
        Ok(self.module.aggregate(ty, &members))
    }

    /// The expression that `word` opens, if it opens one.
    pub(super) fn expression(&mut self, word: &str, mut ty: Type) -> Result<Option<Const>> {
        if let Some(cast) = cast_named(word) {
            self.cursor.expect(b'(')?;
            let value = self.typed_constant()?;
            self.cursor.expect_word("to")?;
            let to = self.ty()?;
            self.cursor.expect(b')')?;
            return Ok(Some(import::constant_cast(&mut self.module, cast, value, to)));
        }
        let hints = self.hints();
        let mut op = match word {
            "getelementptr" => ExpressionOp::Gep { source: Type::VOID },
            "icmp" => ExpressionOp::IntCompare(self.cursor.keyword("a predicate", IntPredicate::from_name)?),
            "fcmp" => ExpressionOp::FloatCompare(self.cursor.keyword("a predicate", FloatPredicate::from_name)?),
            "fneg" => ExpressionOp::Negate,
            "select" => ExpressionOp::Select,
            "extractelement" => ExpressionOp::ExtractLane,
            "insertelement" => ExpressionOp::InsertLane,
            "shufflevector" => ExpressionOp::Shuffle(Box::default()),
            _ if let Some(op) = BinaryOp::from_name(word) => ExpressionOp::Binary(op),
            _ => return Ok(None),
        };
        let (mut range, mut position) = (None, 0);
        if self.cursor.peek_word() == "inrange" {
            let offsets = InRange::offsets(crate::attribute::split(self.word_with_brackets()?).1);
            range = Some(offsets.ok_or_else(|| invalid!("`inrange` needs two offsets"))?);
        }
        self.cursor.expect(b'(')?;
        if let ExpressionOp::Gep { source } = &mut op {
            *source = self.ty()?;
            self.cursor.expect(b',')?;
        }
        let mut operands = self.list(b')', |reader| {
            if reader.cursor.eat_word("inrange") {
                range = Some(InRange::Operand(position));
            }
            position += 1;
            reader.typed_constant()
        })?;
        match (&mut op, operands.first().copied()) {
            (ExpressionOp::Shuffle(lanes), _) if let Some(mask) = operands.pop() => {
                *lanes = import::shuffle_mask(&mut self.module, mask)?[..].into();
            }
            (ExpressionOp::Gep { .. }, Some(base)) if self.module.types.lanes(ty).is_none() => {
                ty = self.module.constants.ty(base);
            }
            _ => {}
        }
        let notes = InRange::notes(range.filter(|_| word == "getelementptr"), &mut self.module);
        Ok(Some(self.module.intern_expression(ty, Expression { op, operands: operands.into(), hints, notes })))
    }
}
