//! The records of instructions.

use super::*;
use codes::inst::*;
use codes::{alloca_bit, call_bit};

/// An instruction and the type of its result.
type Typed = (Inst, Type);

#[inline]
pub fn binary_op(code: u64, is_float: bool) -> Result<BinaryOp> {
    let op = match is_float {
        true => codes::FLOAT_OPS.iter().find(|entry| entry.0 == code).map(|entry| entry.1),
        false => BinaryOp::ALL.get(code as usize).copied().filter(|op| !op.is_float()),
    };
    op.ok_or_else(|| unknown("binary operator", code))
}

#[inline]
pub fn comparison(code: u64) -> Result<ExpressionOp> {
    match code.checked_sub(codes::FIRST_INT_PREDICATE) {
        Some(index) => decode(IntPredicate::ALL, index, "predicate").map(ExpressionOp::IntCompare),
        None => decode(FloatPredicate::ALL, code, "predicate").map(ExpressionOp::FloatCompare),
    }
}

fn order(code: u64) -> Result<Order> {
    decode(Order::ALL, code.wrapping_sub(1), "memory order")
}

impl Reader<'_> {
    #[inline]
    pub(super) fn instruction(&mut self, code: u32, mut operands: Operands, data: &mut InstData) -> Result<()> {
        let operands = &mut operands;
        let mut flags = 0;
        (data.inst, data.ty) = match code {
            GEP => {
                flags = operands.take()?;
                self.gep(operands)?
            }
            CALL => self.call(operands, &mut flags, &mut data.notes)?,
            LOAD | ATOMIC_LOAD => {
                let (pointer, ty) = (self.typed_value(operands)?.0, self.types.of_value(operands.take()?)?);
                (Inst::Load { pointer, access: self.access(ty, code == ATOMIC_LOAD, operands)? }, ty)
            }
            STORE | ATOMIC_STORE => {
                let (pointer, (value, ty)) = (self.typed_value(operands)?.0, self.typed_value(operands)?);
                (Inst::Store { pointer, value, access: self.access(ty, code == ATOMIC_STORE, operands)? }, Type::VOID)
            }
            BINARY | CAST | COMPARE | SELECT | UNARY | PHI => {
                let typed = self.arithmetic(code, operands)?;
                flags = operands.or_zero();
                typed
            }
            // With no `invoke`, nothing is there to resume.
            BRANCH | SWITCH | RETURN | UNREACHABLE | RESUME => (self.terminator(code, operands)?, Type::VOID),
            EXTRACT | INSERT | EXTRACT_LANE | INSERT_LANE | SHUFFLE | FREEZE => self.on_composite(code, operands)?,
            ALLOCA => self.alloca(operands)?,
            FENCE => (import::fence(self.atomic(operands)?)?, Type::VOID),
            ATOMIC_UPDATE => self.atomic_update(operands)?,
            COMPARE_EXCHANGE => self.compare_exchange(operands)?,
            _ => {
                let refused = codes::REFUSED.iter().find(|entry| entry.0 == code);
                return Err(refused.map_or_else(|| unknown("instruction", code.into()), |entry| refusal(entry.1)));
            }
        };
        data.hints = codes::decode_hints(&data.inst, flags);
        Ok(())
    }

    /// The instructions whose last operand may hold flags.
    #[inline]
    fn arithmetic(&mut self, code: u32, operands: &mut Operands) -> Result<Typed> {
        if code == PHI {
            return self.phi(operands);
        }
        let (value, ty) = self.typed_value(operands)?;
        Ok(match code {
            BINARY => {
                let right = self.value_of(ty, operands)?;
                (
                    Inst::Binary {
                        op: binary_op(operands.take()?, self.module.types.is_float(ty))?,
                        left: value,
                        right,
                    },
                    ty,
                )
            }
            CAST => {
                let to = self.types.of_value(operands.take()?)?;
                let mut op = codes::decode_cast(operands.take()?)?.op(&mut self.module, &mut self.notes);
                if self.types.has_bytes {
                    op = import::cast_of_bytes(&self.module.types, op, ty, to);
                }
                (Inst::Cast { op, value }, to)
            }
            COMPARE => {
                let (right, op) = (self.value_of(ty, operands)?, comparison(operands.take()?)?);
                let inst = op.to_inst(&mut self.body, &[value, right]).ok_or_else(too_short)?;
                (inst, self.module.types.shaped_like(ty, Type::BOOL))
            }
            SELECT => {
                let if_false = self.value_of(ty, operands)?;
                (Inst::Select { condition: self.typed_value(operands)?.0, if_true: value, if_false }, ty)
            }
            _ => match operands.take()? {
                0 => (Inst::Negate { value }, ty),
                op => return Err(unknown("unary operator", op)),
            },
        })
    }

    fn phi(&mut self, operands: &mut Operands) -> Result<Typed> {
        let ty = self.types.of_value(operands.take()?)?;
        self.function.incoming.clear();
        while operands.0.len() >= 2 {
            let value = self.value(self.back(codes::decode_signed(operands.take()?) as u64), ty)?;
            self.function.incoming.push(Incoming { from: self.block(operands.take()?)?, value });
        }
        Ok((import::phi(&mut self.module, &mut self.body, &self.function.incoming, &mut self.notes)?, ty))
    }

    fn gep(&mut self, operands: &mut Operands) -> Result<Typed> {
        let (source, (base, mut ty)) = (self.types.get(operands.take()?)?, self.typed_value(operands)?);
        import::check_gep_base(&self.module, ty)?;
        self.function.values.clear();
        while !operands.is_empty() {
            let (index, index_type) = self.typed_value(operands)?;
            ty = import::gep_type(&mut self.module.types, ty, index_type);
            self.function.values.push(index);
        }
        Ok((Inst::Gep { source, base, indices: self.body.list(&self.function.values) }, ty))
    }

    fn path(&mut self, operands: &Operands) -> List<u32> {
        let steps = operands.0.iter().map(|&index| index.try_into().unwrap_or(u32::MAX));
        self.body.list_of(steps)
    }

    fn on_composite(&mut self, code: u32, operands: &mut Operands) -> Result<Typed> {
        let (whole, ty) = self.typed_value(operands)?;
        let element = self.module.types.scalar(ty);
        Ok(match code {
            EXTRACT => {
                let path = self.path(operands);
                (Inst::Extract { aggregate: whole, path }, import::extracted_type(&self.module, ty, &self.body[path])?)
            }
            INSERT => {
                let value = self.typed_value(operands)?.0;
                (Inst::Insert { aggregate: whole, value, path: self.path(operands) }, ty)
            }
            EXTRACT_LANE => (Inst::ExtractLane { vector: whole, index: self.typed_value(operands)?.0 }, element),
            INSERT_LANE => {
                let value = self.value_of(element, operands)?;
                (Inst::InsertLane { vector: whole, value, index: self.typed_value(operands)?.0 }, ty)
            }
            SHUFFLE => {
                let (right, mask) = (self.value_of(ty, operands)?, self.constant(self.back(operands.take()?))?);
                import::shuffle(&mut self.module, &mut self.body, [whole, right], mask)?
            }
            _ => (Inst::Freeze { value: whole }, ty),
        })
    }

    fn terminator(&mut self, code: u32, operands: &mut Operands) -> Result<Inst> {
        Ok(match (code, operands.0) {
            (BRANCH, &[target]) => Inst::Jump { target: self.block(target)? },
            (BRANCH, _) => {
                let (if_true, if_false) = (self.block(operands.take()?)?, self.block(operands.take()?)?);
                Inst::Branch { condition: self.value_of(Type::BOOL, operands)?, if_true, if_false }
            }
            (SWITCH, _) => {
                let value = self.value_of(self.types.get(operands.take()?)?, operands)?;
                let default = self.block(operands.take()?)?;
                let case = |&[value, target]: &[u64; 2]| {
                    Ok(Case { value: self.constant(value)?, target: self.block(target)? })
                };
                let cases = operands.0.as_chunks().0.iter().map(case).collect::<Result<Vec<_>>>()?;
                Inst::Switch { value, default, cases: self.body.list(&cases) }
            }
            (RETURN, []) => Inst::Return { value: None },
            (RETURN, _) => Inst::Return { value: Some(self.typed_value(operands)?.0) },
            _ => Inst::Unreachable,
        })
    }

    fn alloca(&mut self, operands: &mut Operands) -> Result<Typed> {
        let (allocated, count_type) = (self.types.of_value(operands.take()?)?, self.types.get(operands.take()?)?);
        let (count, flags) = (self.value(operands.take()?, count_type)?, operands.take()?);
        let has = |bit: u32| flags >> bit & 1 == 1;
        if !has(alloca_bit::EXPLICIT_TYPE) {
            return Err(unsupported!("an `alloca` does not state its type, as all have since LLVM 4"));
        }
        self.note(Slot::Prefix, if has(alloca_bit::IN_ALLOCA) { "inalloca" } else { "" });
        self.note(Slot::Prefix, if has(alloca_bit::SWIFT_ERROR) { "swifterror" } else { "" });
        let align = alignment(flags & 31 | (flags >> alloca_bit::HIGH_ALIGN & 7) << 5)?;
        let count = (count_type != Type::I32 || self.module.as_bits(count) != Some(1)).then_some(count);
        let space =
            operands.optional().map_or_else(|| import::layout_space(&self.module, "A"), |space| Space(space as u32));
        let inst = Inst::Alloca { allocated, count, align: align.unwrap_or(self.module.types.align(allocated)) };
        Ok((inst, self.module.types.pointer(space)))
    }

    fn atomic(&mut self, operands: &mut Operands) -> Result<Atomic> {
        let (order, id) = (order(operands.take()?)?, operands.take()?);
        let name =
            self.scopes.get(id as usize).map_or(if id == 0 { Scope::WorkItem.name() } else { "" }, String::as_str);
        Ok(Atomic { order, scope: import::scope(&mut self.module, name, &mut self.notes) })
    }

    #[inline]
    fn access(&mut self, ty: Type, is_atomic: bool, operands: &mut Operands) -> Result<Access> {
        let align = alignment(operands.take()?)?.unwrap_or_else(|| self.module.types.align(ty));
        let volatile = operands.take()? != 0;
        Ok(Access { align, volatile, atomic: if is_atomic { Some(self.atomic(operands)?) } else { None } })
    }

    fn atomic_align(&self, ty: Type, operands: &mut Operands) -> Result<Align> {
        Ok(alignment(operands.or_zero())?.unwrap_or(Align::covering(self.module.types.stored_size(ty))))
    }

    fn atomic_update(&mut self, operands: &mut Operands) -> Result<Typed> {
        let (pointer, (value, ty)) = (self.typed_value(operands)?.0, self.typed_value(operands)?);
        let op = decode(&codes::ATOMIC_OPS, operands.take()?, "atomic operation")?;
        let (volatile, atomic) = (operands.take()? != 0, Some(self.atomic(operands)?));
        let access = Access { align: self.atomic_align(ty, operands)?, volatile, atomic };
        Ok((Inst::AtomicUpdate { op, pointer, value, access }, ty))
    }

    fn compare_exchange(&mut self, operands: &mut Operands) -> Result<Typed> {
        let (pointer, (expected, ty)) = (self.typed_value(operands)?.0, self.typed_value(operands)?);
        let (new, volatile, atomic) =
            (self.value_of(ty, operands)?, operands.take()? != 0, Some(self.atomic(operands)?));
        let (failure, weak) = (order(operands.take()?)?, operands.take()? != 0);
        let access = Access { align: self.atomic_align(ty, operands)?, volatile, atomic };
        Ok((
            Inst::CompareExchange { pointer, expected, new, access, failure, weak },
            import::exchange_type(&mut self.module, ty)?,
        ))
    }

    fn call(&mut self, operands: &mut Operands, flags: &mut u64, notes: &mut Notes) -> Result<Typed> {
        let (list, form) = (operands.take()?, operands.take()?);
        let has = |bit: u32| form >> bit & 1 == 1;
        if !has(call_bit::EXPLICIT_TYPE) {
            return Err(unsupported!("a `call` does not state its type, as all have since LLVM 4"));
        }
        *flags = if has(call_bit::FAST_MATH) { operands.take()? } else { 0 };
        let (type_id, callee) = (operands.take()?, self.typed_value(operands)?.0);
        let result = self.arguments(type_id, operands)?;
        // Most calls repeat an earlier one but for their arguments, and attributes take long to sort out.
        let key = (callee, list, form & u64::from(u32::MAX) | type_id << 32);
        let is_plain = self.call.metadata.is_empty() && !self.call.has_bundles();
        if let Some(&(callee, known)) = self.function.calls.get(&key).filter(|_| is_plain) {
            *notes = known;
            return Ok((Inst::Call { callee, args: self.body.list(&self.call.args) }, result));
        }
        let tails = [(call_bit::MUST_TAIL, "musttail"), (call_bit::TAIL, "tail"), (call_bit::NO_TAIL, "notail")];
        self.note(Slot::Prefix, tails.into_iter().find(|entry| has(entry.0)).map_or("", |entry| entry.1));
        self.call.attributes.extend(symbols::convention(&mut self.module, form >> 1 & 0x3FF));
        self.attributes.append(list, &mut self.call.attributes)?;
        let count = self.call.args.len();
        self.call.attributes.retain(|entry| !matches!(entry.0, Slot::Argument(index) if index as usize >= count));
        let inst =
            self.call.finish(&mut self.module, &mut self.body, (callee, result), &mut self.notes, self.options)?;
        if let (Inst::Call { callee, .. }, true) = (inst, is_plain) {
            self.function.calls.insert(key, (callee, self.module.notes.intern(&self.notes)));
        }
        Ok((inst, result))
    }

    /// Takes a call's arguments, and gives the type of its result.
    fn arguments(&mut self, type_id: u64, operands: &mut Operands) -> Result<Type> {
        self.call.clear();
        let &types::Signature { result, variadic, ref params } = self.types.signature(type_id)?;
        let count = params.len();
        for index in 0..count {
            let ty = self.types.get(self.types.signature(type_id)?.params[index])?;
            let arg = if crate::handle::is_metadata(&self.module, ty) {
                let operand = self.metadata_argument(self.back(operands.take()?))?;
                self.call.metadata.push(operand);
                self.module.undef(ty).into()
            } else {
                self.value_of(ty, operands)?
            };
            self.call.args.push(arg);
        }
        self.call.fixed = variadic.then_some(count);
        while variadic && !operands.is_empty() {
            let arg = self.typed_value(operands)?.0;
            self.call.args.push(arg);
        }
        self.types.get(result)
    }
}
