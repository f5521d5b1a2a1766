//! Every instruction but calls.

use super::constants::cast_named;
use super::*;
use crate::attribute::marker;

/// An instruction and the type of its result.
pub type Typed = (Inst, Type);

fn hint(word: &str) -> Option<Hints> {
    Some(match word {
        "nuw" => Hints::NO_UNSIGNED_WRAP,
        "nsw" | "nusw" => Hints::NO_SIGNED_WRAP,
        "exact" => Hints::EXACT,
        "disjoint" => Hints::DISJOINT,
        "nneg" => Hints::NON_NEGATIVE,
        "samesign" => Hints::SAME_SIGN,
        "inbounds" => Hints::IN_BOUNDS,
        "nnan" => Hints::NO_NAN,
        "ninf" => Hints::NO_INFINITY,
        "nsz" => Hints::NO_SIGNED_ZERO,
        "arcp" => Hints::RECIPROCAL,
        "contract" => Hints::CONTRACT,
        "afn" => Hints::APPROXIMATE,
        "reassoc" => Hints::REASSOCIATE,
        "fast" => Hints::FAST,
        _ => return None,
    })
}

impl Reader<'_> {
    #[inline]
    pub(super) fn hints(&mut self) -> Hints {
        let mut hints = Hints::empty();
        // Most often a type follows, and two bytes tell.
        while !matches!(
            self.cursor.rest(),
            [b'i', b'0'..=b'9', ..] | [b'f' | b's', b'l' | b'p', ..] | [b'p' | b'l' | b'%', ..]
        ) && let word = self.cursor.peek_word()
            && let Some(found) = hint(word)
        {
            hints |= found;
            self.cursor.advance(word.len());
        }
        hints
    }

    pub(super) fn instruction(&mut self, data: &mut InstData) -> Result<()> {
        let (start, mut word) = (self.cursor, self.cursor.word());
        if matches!(word, "tail" | "musttail" | "notail") {
            self.note(Slot::Prefix, word);
            self.cursor.expect_word("call")?;
            word = "call";
        }
        data.hints = self.hints();
        (data.inst, data.ty) = match word {
            "getelementptr" => self.gep()?,
            "load" => self.load()?,
            "store" => (self.store()?, Type::VOID),
            "call" => self.call()?,
            "br" => (self.branch()?, Type::VOID),
            "phi" => self.phi()?,
            "icmp" => {
                let predicate = self.cursor.keyword("a predicate", IntPredicate::from_name)?;
                let (left, right, ty) = self.operand_pair()?;
                (Inst::IntCompare { predicate, left, right }, self.module.types.shaped_like(ty, Type::BOOL))
            }
            "fcmp" => {
                let predicate = self.cursor.keyword("a predicate", FloatPredicate::from_name)?;
                let (left, right, ty) = self.operand_pair()?;
                (Inst::FloatCompare { predicate, left, right }, self.module.types.shaped_like(ty, Type::BOOL))
            }
            "select" => {
                let (condition, (if_true, ty)) = (self.typed_value()?.0, self.next_operand()?);
                (Inst::Select { condition, if_true, if_false: self.next_operand()?.0 }, ty)
            }
            "extractvalue" => {
                let ((aggregate, ty), path) = (self.typed_value()?, self.path()?);
                (Inst::Extract { aggregate, path }, import::extracted_type(&self.module, ty, &self.body[path])?)
            }
            "insertvalue" => {
                let ((aggregate, ty), value) = (self.typed_value()?, self.next_operand()?.0);
                (Inst::Insert { aggregate, value, path: self.path()? }, ty)
            }
            _ if let Some(op) = BinaryOp::from_name(word) => {
                let (left, right, ty) = self.operand_pair()?;
                (Inst::Binary { op, left, right }, ty)
            }
            _ if let Some(cast) = cast_named(word) => self.cast(cast)?,
            _ => self.rare_instruction(word, start)?,
        };
        Ok(())
    }

    fn rare_instruction(&mut self, word: &str, start: Cursor) -> Result<Typed> {
        Ok(match word {
            "alloca" => self.alloca()?,
            "ret" => {
                let ty = self.ty()?;
                (Inst::Return { value: if ty == Type::VOID { None } else { Some(self.value(ty)?) } }, Type::VOID)
            }
            "switch" => (self.switch()?, Type::VOID),
            "unreachable" => (Inst::Unreachable, Type::VOID),
            // With no `invoke`, nothing is there to resume. Unoptimized Rust leaves such blocks behind.
            "resume" => self.typed_value().map(|_| (Inst::Unreachable, Type::VOID))?,
            "fneg" => self.typed_value().map(|(value, ty)| (Inst::Negate { value }, ty))?,
            "freeze" => self.typed_value().map(|(value, ty)| (Inst::Freeze { value }, ty))?,
            "extractelement" => {
                let ((vector, ty), index) = (self.typed_value()?, self.next_operand()?.0);
                (Inst::ExtractLane { vector, index }, self.module.types.scalar(ty))
            }
            "insertelement" => {
                let ((vector, ty), value) = (self.typed_value()?, self.next_operand()?.0);
                (Inst::InsertLane { vector, value, index: self.next_operand()?.0 }, ty)
            }
            "shufflevector" => self.shuffle()?,
            "atomicrmw" => self.atomic_update()?,
            "cmpxchg" => self.compare_exchange()?,
            "fence" => (import::fence(self.atomic()?)?, Type::VOID),
            "" if self.cursor.eat(b'#') => (self.debug_record()?, Type::VOID),
            _ if start.at_label() || start.peek() == b'}' => {
                return Err(start.expected("an instruction, since a block must end in a branch or a return"));
            }
            _ => return Err(import::refusal(word).unwrap_or_else(|| start.expected("an instruction"))),
        })
    }

    #[inline]
    fn next_operand(&mut self) -> Result<(Value, Type)> {
        self.cursor.expect(b',')?;
        self.typed_value()
    }

    #[inline]
    fn operand_pair(&mut self) -> Result<(Value, Value, Type)> {
        let (left, ty) = self.typed_value()?;
        self.cursor.expect(b',')?;
        Ok((left, self.value(ty)?, ty))
    }

    /// Steps over a comma, unless metadata follows it.
    #[inline]
    fn more_operands(&mut self) -> bool {
        let mut ahead = self.cursor;
        let more = ahead.eat(b',') && ahead.peek() != b'!';
        if more {
            self.cursor = ahead;
        }
        more
    }

    fn cast(&mut self, cast: import::Cast) -> Result<Typed> {
        let mut op = cast.op(&mut self.module, &mut self.notes);
        let (value, from) = self.typed_value()?;
        self.cursor.expect_word("to")?;
        let to = self.ty()?;
        if self.types.has_bytes {
            op = import::cast_of_bytes(&self.module.types, op, from, to);
        }
        Ok((Inst::Cast { op, value }, to))
    }

    fn path(&mut self) -> Result<List<u32>> {
        let mut path = smallvec::SmallVec::<u32, 16>::new();
        while self.more_operands() {
            path.push(self.cursor.number()?);
        }
        Ok(self.body.list(&path))
    }

    fn gep(&mut self) -> Result<Typed> {
        let (source, (base, mut ty)) = (self.ty()?, self.next_operand()?);
        import::check_gep_base(&self.module, ty)?;
        self.values.clear();
        while self.more_operands() {
            let (index, index_type) = self.typed_value()?;
            ty = import::gep_type(&mut self.module.types, ty, index_type);
            self.values.push(index);
        }
        Ok((Inst::Gep { source, base, indices: self.body.list(&self.values) }, ty))
    }

    fn shuffle(&mut self) -> Result<Typed> {
        let (left, right) = (self.typed_value()?.0, self.next_operand()?.0);
        self.cursor.expect(b',')?;
        let mask = self.typed_constant()?;
        import::shuffle(&mut self.module, &mut self.body, [left, right], mask)
    }

    fn phi(&mut self) -> Result<Typed> {
        let ty = self.ty()?;
        self.incoming.clear();
        while if self.incoming.is_empty() { self.cursor.peek() == b'[' } else { self.more_operands() } {
            self.cursor.expect(b'[')?;
            let value = self.value(ty)?;
            self.cursor.expect(b',')?;
            let from = self.block_name()?;
            self.cursor.expect(b']')?;
            self.incoming.push(Incoming { from, value });
        }
        Ok((import::phi(&mut self.module, &mut self.body, &self.incoming, &mut self.notes)?, ty))
    }

    fn next_label(&mut self) -> Result<Block> {
        self.cursor.expect(b',')?;
        self.cursor.expect_word("label")?;
        self.block_name()
    }

    fn branch(&mut self) -> Result<Inst> {
        if self.cursor.eat_word("label") {
            return Ok(Inst::Jump { target: self.block_name()? });
        }
        Ok(Inst::Branch { condition: self.typed_value()?.0, if_true: self.next_label()?, if_false: self.next_label()? })
    }

    fn switch(&mut self) -> Result<Inst> {
        let (value, default, mut cases) = (self.typed_value()?.0, self.next_label()?, Vec::new());
        self.cursor.expect(b'[')?;
        while !self.cursor.eat(b']') {
            cases.push(Case { value: self.typed_constant()?, target: self.next_label()? });
        }
        Ok(Inst::Switch { value, default, cases: self.body.list(&cases) })
    }

    fn alloca(&mut self) -> Result<Typed> {
        for word in ["inalloca", "swifterror"] {
            if self.cursor.eat_word(word) {
                self.note(Slot::Prefix, word);
            }
        }
        let (allocated, mut count, mut align, mut space) = (self.ty()?, None, None, Space::PRIVATE);
        while self.more_operands() {
            match self.cursor.peek_word() {
                "align" => align = Some(self.alignment()?),
                "addrspace" => space = self.address_space()?,
                _ => count = Some(self.typed_value()?.0),
            }
        }
        let align = align.unwrap_or_else(|| self.implicit_align(self.module.types.align(allocated)));
        Ok((Inst::Alloca { allocated, count, align }, self.pointer(space)))
    }

    #[inline]
    fn alignment(&mut self) -> Result<Align> {
        self.cursor.expect_word("align")?;
        import::alignment(self.cursor.number()?)
    }

    fn implicit_align(&mut self, align: Align) -> Align {
        self.note(Slot::Suffix, marker::IMPLICIT_ALIGN);
        align
    }

    fn atomic(&mut self) -> Result<Atomic> {
        let mut scope = Scope::System;
        if self.cursor.eat_word("syncscope") {
            self.cursor.expect(b'(')?;
            scope = import::scope(&mut self.module, &unescape_text(self.cursor.string()?), &mut self.notes);
            self.cursor.expect(b')')?;
        }
        Ok(Atomic { order: self.cursor.keyword("a memory order", Order::from_name)?, scope })
    }

    /// The end of an access to a `ty`.
    #[inline]
    fn access(&mut self, ty: Type, volatile: bool, atomic: Option<Atomic>) -> Result<Access> {
        let align = match atomic {
            _ if self.more_operands() => self.alignment()?,
            Some(_) => Align::covering(self.module.types.stored_size(ty)),
            None => self.implicit_align(self.module.types.align(ty)),
        };
        Ok(Access { align, volatile, atomic })
    }

    fn load(&mut self) -> Result<Typed> {
        let (is_atomic, volatile) = (self.cursor.eat_word("atomic"), self.cursor.eat_word("volatile"));
        let (ty, pointer) = (self.ty()?, self.next_operand()?.0);
        let atomic = if is_atomic { Some(self.atomic()?) } else { None };
        Ok((Inst::Load { pointer, access: self.access(ty, volatile, atomic)? }, ty))
    }

    fn store(&mut self) -> Result<Inst> {
        let (is_atomic, volatile) = (self.cursor.eat_word("atomic"), self.cursor.eat_word("volatile"));
        let ((value, ty), pointer) = (self.typed_value()?, self.next_operand()?.0);
        let atomic = if is_atomic { Some(self.atomic()?) } else { None };
        Ok(Inst::Store { pointer, value, access: self.access(ty, volatile, atomic)? })
    }

    fn atomic_update(&mut self) -> Result<Typed> {
        let volatile = self.cursor.eat_word("volatile");
        let op = self.cursor.keyword("an atomic operation", AtomicOp::from_name)?;
        let (pointer, (value, ty), atomic) = (self.typed_value()?.0, self.next_operand()?, self.atomic()?);
        Ok((Inst::AtomicUpdate { op, pointer, value, access: self.access(ty, volatile, Some(atomic))? }, ty))
    }

    fn compare_exchange(&mut self) -> Result<Typed> {
        let (weak, volatile) = (self.cursor.eat_word("weak"), self.cursor.eat_word("volatile"));
        let (pointer, expected, (new, ty)) = (self.typed_value()?.0, self.next_operand()?.0, self.next_operand()?);
        let (atomic, failure) = (self.atomic()?, self.cursor.keyword("a memory order", Order::from_name)?);
        let access = self.access(ty, volatile, Some(atomic))?;
        let pair = import::exchange_type(&mut self.module, ty)?;
        Ok((Inst::CompareExchange { pointer, expected, new, access, failure, weak }, pair))
    }
}
