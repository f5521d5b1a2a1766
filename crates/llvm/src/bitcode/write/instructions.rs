//! The records of instructions.

use super::*;
use codes::alloca_bit;
use codes::inst::*;

impl Writer<'_> {
    /// Gathers the record's operands, and gives its code.
    pub(super) fn instruction(
        &mut self,
        body: &Body,
        data: &InstData,
        block: Block,
        edges: &export::Edges,
    ) -> Result<u32> {
        let hints = export::legal_hints(&self.module.types, &data.inst, data.ty, data.hints, self.version);
        let flags = codes::encode_hints(&data.inst, hints);
        let code = match data.inst {
            Inst::Call { callee, args } => return self.call(body, data, Ok(callee), &body[args], flags),
            Inst::CallIndirect { callee, args } => return self.call(body, data, Err(callee), &body[args], flags),
            Inst::Debug { record, .. } => return self.debug_record(record, data.notes),
            Inst::Gep { source, base, indices } => {
                self.operands.push(flags);
                self.push_type(source)?;
                [base].iter().chain(&body[indices]).try_for_each(|&value| self.push_typed(body, value))?;
                return Ok(GEP);
            }
            Inst::Binary { op, left, right } => {
                self.parts(body, BINARY, &[left], &[right], &[codes::encode_binary(op)])?
            }
            Inst::Negate { value } => self.parts(body, UNARY, &[value], &[], &[0])?,
            Inst::Freeze { value } => self.parts(body, FREEZE, &[value], &[], &[])?,
            Inst::IntCompare { predicate, left, right } => {
                self.parts(body, COMPARE, &[left], &[right], &[codes::FIRST_INT_PREDICATE + predicate as u64])?
            }
            Inst::FloatCompare { predicate, left, right } => {
                self.parts(body, COMPARE, &[left], &[right], &[predicate as u64])?
            }
            Inst::Cast { op, value } => {
                let (to, types) = (self.type_number(data.ty)?, [self.module.type_of(body, value), data.ty]);
                let cast = export::cast_form(self.module, op, types, data.notes, self.version);
                self.parts(body, CAST, &[value], &[], &[to, codes::encode_cast(cast)])?
            }
            Inst::Select { condition, if_true, if_false } => {
                self.parts(body, SELECT, &[if_true], &[if_false], &[])?;
                self.parts(body, SELECT, &[condition], &[], &[])?
            }
            Inst::Phi { incoming } => {
                self.push_type(data.ty)?;
                for &Incoming { from, value } in &*edges.entries(self.module, block, &body[incoming], data.notes) {
                    let distance = codes::encode_signed(self.distance(self.value_number(value)));
                    self.operands.extend([distance, self.block_number(from)]);
                }
                PHI
            }
            inst if inst.is_terminator() => self.terminator(body, inst)?,
            _ => self.on_composite(body, data)?,
        };
        self.operands.extend((flags != 0).then_some(flags));
        Ok(code)
    }

    /// Pushes values that may need their type, values whose type follows from those, and numbers.
    #[inline]
    fn parts(&mut self, body: &Body, code: u32, typed: &[Value], bare: &[Value], numbers: &[u64]) -> Result<u32> {
        typed.iter().try_for_each(|&value| self.push_typed(body, value))?;
        bare.iter().for_each(|&value| self.push_value(value));
        self.operands.extend_from_slice(numbers);
        Ok(code)
    }

    fn block_number(&self, block: Block) -> u64 {
        self.function.blocks[block.index()].into()
    }

    fn terminator(&mut self, body: &Body, inst: Inst) -> Result<u32> {
        match inst {
            Inst::Jump { target } => self.parts(body, BRANCH, &[], &[], &[self.block_number(target)]),
            Inst::Branch { condition, if_true, if_false } => {
                self.operands.extend([self.block_number(if_true), self.block_number(if_false)]);
                self.parts(body, BRANCH, &[], &[condition], &[])
            }
            Inst::Switch { value, default, cases } => {
                self.push_type(self.module.type_of(body, value))?;
                self.parts(body, SWITCH, &[], &[value], &[self.block_number(default)])?;
                for case in &body[cases] {
                    self.operands.extend([self.constant_number(case.value), self.block_number(case.target)]);
                }
                Ok(SWITCH)
            }
            Inst::Return { value } => self.parts(body, RETURN, value.as_slice(), &[], &[]),
            _ => Ok(UNREACHABLE),
        }
    }

    fn on_composite(&mut self, body: &Body, data: &InstData) -> Result<u32> {
        let steps =
            |path: List<u32>| body[path].iter().map(|&index| index.into()).collect::<smallvec::SmallVec<u64, 8>>();
        match data.inst {
            Inst::Extract { aggregate, path } => self.parts(body, EXTRACT, &[aggregate], &[], &steps(path)),
            Inst::Insert { aggregate, value, path } => self.parts(body, INSERT, &[aggregate, value], &[], &steps(path)),
            Inst::ExtractLane { vector, index } => self.parts(body, EXTRACT_LANE, &[vector, index], &[], &[]),
            Inst::InsertLane { vector, value, index } => {
                self.parts(body, INSERT_LANE, &[vector], &[value], &[])?;
                self.parts(body, INSERT_LANE, &[index], &[], &[])
            }
            Inst::Shuffle { left, right, mask } => {
                self.parts(body, SHUFFLE, &[left], &[right, self.values.masks[&body[mask]].into()], &[])
            }
            _ => self.on_memory(body, data),
        }
    }

    fn on_memory(&mut self, body: &Body, data: &InstData) -> Result<u32> {
        match data.inst {
            Inst::Alloca { allocated, count, align } => self.alloca(body, data, allocated, count, align),
            Inst::Load { pointer, access: Access { align, volatile, atomic } } => {
                let ty = self.type_number(data.ty)?;
                self.parts(body, LOAD, &[pointer], &[], &[ty, alignment(align), volatile.into()])?;
                Ok(if self.push_atomic(atomic, data.notes) { ATOMIC_LOAD } else { LOAD })
            }
            Inst::Store { pointer, value, access: Access { align, volatile, atomic } } => {
                self.parts(body, STORE, &[pointer, value], &[], &[alignment(align), volatile.into()])?;
                Ok(if self.push_atomic(atomic, data.notes) { ATOMIC_STORE } else { STORE })
            }
            Inst::AtomicUpdate { op, pointer, value, access } => {
                self.parts(
                    body,
                    ATOMIC_UPDATE,
                    &[pointer, value],
                    &[],
                    &[encode(&codes::ATOMIC_OPS, op), access.volatile.into()],
                )?;
                self.push_atomic(access.atomic, data.notes);
                self.parts(body, ATOMIC_UPDATE, &[], &[], &[alignment(access.align)])
            }
            Inst::CompareExchange { pointer, expected, new, access, failure, weak } => {
                self.parts(body, COMPARE_EXCHANGE, &[pointer, expected], &[new], &[access.volatile.into()])?;
                self.push_atomic(access.atomic, data.notes);
                self.parts(
                    body,
                    COMPARE_EXCHANGE,
                    &[],
                    &[],
                    &[failure as u64 + 1, weak.into(), alignment(access.align)],
                )
            }
            Inst::Fence { atomic, .. } => {
                self.push_atomic(Some(atomic), data.notes);
                Ok(FENCE)
            }
            inst => Err(unsupported!("`{}` has no form in bitcode", inst.name())),
        }
    }

    /// Pushes the order and the scope, and says whether there are any.
    fn push_atomic(&mut self, atomic: Option<Atomic>, notes: Notes) -> bool {
        if let Some(Atomic { order, scope }) = atomic {
            let scope = self.scopes.insert_full(export::scope_name(self.module, scope, notes)).0;
            self.operands.extend([order as u64 + 1, scope as u64]);
        }
        atomic.is_some()
    }

    fn alloca(
        &mut self,
        body: &Body,
        data: &InstData,
        allocated: Type,
        count: Option<Value>,
        align: Align,
    ) -> Result<u32> {
        let (count, align) = (count.unwrap_or(self.values.one.into()), alignment(align));
        let has = |keyword: &str| u64::from(export::noted(self.module, data.notes).any(|note| note.1 == keyword));
        let flags = has("inalloca") << alloca_bit::IN_ALLOCA | has("swifterror") << alloca_bit::SWIFT_ERROR;
        let flags = flags | 1 << alloca_bit::EXPLICIT_TYPE | align & 31 | align >> 5 << alloca_bit::HIGH_ALIGN;
        self.push_type(allocated)?;
        self.push_type(self.module.type_of(body, count))?;
        let space = self.module.types.space(data.ty).unwrap_or_default();
        self.operands.extend([self.value_number(count).into(), flags, space.0.into()]);
        Ok(ALLOCA)
    }
}
