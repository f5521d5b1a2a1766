//! Gives constants their registers, and variables their memory and first contents.

use super::{Compiler, Register};
use crate::bytes::{Bytes, BytesMut};
use crate::evaluate::{Evaluation, push_undefined};
use crate::memory::{AreaKind, Label, Rights};
use crate::value::{Arg, Word};
use planish_ir::*;

impl Compiler<'_, '_> {
    pub(super) fn constant(&mut self, constant: Const) -> Result<Register> {
        if let Some(&known) = self.constants.get(&constant) {
            return Ok(known);
        }
        let register = self.reserve(self.module.constants.ty(constant))?;
        let words = self.evaluate(constant)?;
        self.code.registers[register as usize..][..words.len()].copy_from_slice(&words);
        self.constants.insert(constant, register);
        Ok(register)
    }

    fn words_of(&self, constant: Const) -> &[Word] {
        let count = self.sizes.words(self.module.constants.ty(constant));
        &self.code.registers[self.constants[&constant] as usize..][..count]
    }

    fn evaluate(&mut self, constant: Const) -> Result<Vec<Word>> {
        let (module, mut out) = (self.module, Vec::new());
        let (types, ty) = (&module.types, module.constants.ty(constant));
        for &operand in module.constants[constant].operands() {
            self.constant(operand)?;
        }
        match &module.constants[constant] {
            &Constant::Bits(bits) => out.push(Word::defined(bits)),
            Constant::Wide(words) => out.extend(words.iter().copied().map(Word::defined)),
            Constant::Null => out.resize(self.sizes.words(ty), Word::default()),
            Constant::Undef | Constant::Poison => push_undefined(types, self.sizes, ty, &mut out),
            Constant::Members(members) => members.iter().for_each(|&member| out.extend(self.words_of(member))),
            Constant::Bytes(bits) => {
                Bytes { bits, undefined: &vec![0; bits.len()] }.read(types, self.sizes, ty, &mut out)
            }
            &Constant::Global(global) => out.push(Word::defined(self.address(global)?)),
            // A function's address can only be compared.
            Constant::Function(function) => out.push(Word::defined(function.index() as u64 + 1)),
            &Constant::Specializable { default, .. } => return self.evaluate(default),
            &Constant::Sampler(flags) => out.push(Word::defined(flags.into())),
            Constant::Expression(expression) => self.expression(expression, ty, &mut out)?,
        }
        Ok(out)
    }

    fn expression(&self, expression: &Expression, ty: Type, out: &mut Vec<Word>) -> Result<()> {
        let (module, mut body) = (self.module, Body::default());
        let values: Vec<Value> = expression.operands.iter().map(|&operand| operand.into()).collect();
        let inst = expression.op.to_inst(&mut body, &values).expect("a verified expression has its operands");
        let arg = |&operand: &Const| Arg::new(&module.types, module.constants.ty(operand), self.words_of(operand));
        let (args, data) =
            (expression.operands.iter().map(arg).collect::<Vec<_>>(), InstData::new(inst, ty, Place::UNKNOWN));
        Evaluation { module, sizes: self.sizes, body: &body, data: &data, args: &args }.run(out)
    }

    fn address(&mut self, id: GlobalId) -> Result<u64> {
        if let Some(&known) = self.addresses.get(&id) {
            return Ok(known);
        }
        let (types, global) = (&self.module.types, &self.module.globals[id]);
        let area = match global.space {
            _ if global.work_item.is_some() => AreaKind::Private,
            Space::LOCAL => AreaKind::Local,
            _ if global.initializer.is_some() => AreaKind::Variables,
            _ => {
                let name = &self.module.strings[global.name];
                return Err(unsupported!(
                    "the variable @{name} is imported, so the interpreter cannot know its contents"
                ));
            }
        };
        let mut rights = Rights::through(global.space);
        rights.set(Rights::WRITE, !global.constant && global.space != Space::CONSTANT);
        let align = global.align.unwrap_or(types.align(global.ty));
        let address = self.memory.allocate(area, types.size(global.ty), align, rights, Label::Variable(global.name))?;
        self.addresses.insert(id, address);
        match global.work_item {
            Some(_) => self.code.built_ins.push((id, address)),
            None => self.uninitialized.push(id),
        }
        Ok(address)
    }

    pub(super) fn initialize(&mut self, id: GlobalId) -> Result<()> {
        let global = &self.module.globals[id];
        let Some(initializer) = global.initializer else { return Ok(()) };
        if !self.module.is_undefined(initializer) {
            self.memory.contents(self.addresses[&id]).undefined.fill(0);
            self.write_constant(self.addresses[&id], 0, initializer)?;
        }
        Ok(())
    }

    /// Writes into zeroed memory. Large data never passes through registers.
    fn write_constant(&mut self, address: u64, offset: u64, constant: Const) -> Result<()> {
        let module = self.module;
        let (types, ty) = (&module.types, module.constants.ty(constant));
        let span = offset as usize..(offset + types.stored_size(ty)) as usize;
        match &module.constants[constant] {
            Constant::Null => {}
            Constant::Undef | Constant::Poison => self.memory.contents(address).undefined[span].fill(u8::MAX),
            Constant::Bytes(bytes) => self.memory.contents(address).write_defined(offset, bytes),
            Constant::Members(members) if types.is_aggregate(ty) => {
                for (&member, (_, start)) in members.iter().zip((0..).map_while(|index| types.member(ty, index))) {
                    if types.size(module.constants.ty(member)) > 0 {
                        self.write_constant(address, offset + start, member)?;
                    }
                }
            }
            _ => {
                let words = self.evaluate(constant)?;
                let whole = self.memory.contents(address);
                let mut part = BytesMut { bits: &mut whole.bits[span.clone()], undefined: &mut whole.undefined[span] };
                part.write(types, self.sizes, Arg::new(types, ty, &words));
            }
        }
        Ok(())
    }
}
