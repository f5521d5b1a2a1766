//! Blocks, branches, phis and calls.

use super::{Code, Operation};
use crate::grammar::op;
use crate::read::constants::literal;
use crate::read::ids::Meaning;
use crate::read::{exactly, leading, refusals, within};
use planish_ir::*;

impl Code<'_, '_, '_> {
    pub(super) fn entry_label(&mut self, [id]: [u32; 1]) -> Result<()> {
        let entry = self.build.block;
        self.build.body.blocks[entry].name = self.reader.ids.name(&mut self.build.module.strings, id);
        self.reader.ids.define(id, Meaning::Label(self.build.function, entry))
    }

    /// The first mention of a label makes its block.
    fn block(&mut self, id: u32) -> Result<Block> {
        match self.reader.ids.meaning(id) {
            Meaning::Label(function, block) if function == self.build.function => Ok(block),
            Meaning::Undefined => {
                let block = self.build.body.new_block(self.reader.ids.name(&mut self.build.module.strings, id));
                self.reader.ids.define(id, Meaning::Label(self.build.function, block))?;
                Ok(block)
            }
            _ => Err(self.reader.ids.misuse(id, "a label of this function")),
        }
    }

    pub(super) fn control_flow(&mut self, opcode: u16, operands: &[u32]) -> Result<()> {
        let terminator = match opcode {
            op::Label => return self.label(exactly(operands)?),
            op::Branch => Inst::Jump { target: self.block(exactly::<1>(operands)?[0])? },
            op::BranchConditional => {
                let ([condition, if_true, if_false], _weights) = leading(operands)?;
                Inst::Branch {
                    condition: self.value(condition)?,
                    if_true: self.block(if_true)?,
                    if_false: self.block(if_false)?,
                }
            }
            op::Switch => self.switch(operands)?,
            op::Return => exactly(operands).map(|[]| Inst::Return { value: None })?,
            op::ReturnValue => Inst::Return { value: Some(self.value(exactly::<1>(operands)?[0])?) },
            op::Unreachable => Inst::Unreachable,
            op::AbortKHR => {
                self.build.builtin(Builtin::Trap, &[], Type::VOID);
                Inst::Unreachable
            }
            _ => return Err(refusals::instruction(opcode)),
        };
        self.push(terminator, Type::VOID);
        self.location = Notes::NONE;
        Ok(())
    }

    fn label(&mut self, [id]: [u32; 1]) -> Result<()> {
        let (block, body) = (self.block(id)?, &self.build.body);
        if !body.blocks[self.build.block].insts.last().is_some_and(|&last| body[last].inst.is_terminator()) {
            return Err(invalid!("the block before does not end in a branch or a return"));
        }
        if !body.blocks[block].insts.is_empty() {
            return Err(invalid!("{} is defined twice", self.reader.ids.show(id)));
        }
        self.build.start_block(block);
        Ok(())
    }

    fn switch(&mut self, operands: &[u32]) -> Result<Inst> {
        let ([selector, default], rest) = leading(operands)?;
        let (value, default) = (self.integer(selector)?, self.block(default)?);
        let (ty, words) = (self.build.ty(value), self.build.lane_bits(value).div_ceil(32) as usize);
        if !rest.len().is_multiple_of(words + 1) {
            return Err(invalid!("the cases' literals do not have the selector's width"));
        }
        let case = |case: &[u32]| {
            Ok(Case { value: literal(self.build.module, ty, &case[..words]), target: self.block(case[words])? })
        };
        let cases = rest.chunks(words + 1).map(case).collect::<Result<Vec<Case>>>()?;
        Ok(Inst::Switch { value, default, cases: self.build.body.list(&cases) })
    }

    /// Front ends repeat a phi's entry for each edge from one block, as LLVM does. The IR has it once.
    pub(super) fn complete_phis(&mut self) -> Result<()> {
        let mut last_entry = SecondaryMap::<Block, Option<(InstId, Value)>>::new();
        let mut entries = Vec::new();
        for (phi, instruction) in std::mem::take(&mut self.phis) {
            within(instruction, || {
                for pair in instruction.operands[2..].chunks(2) {
                    let [value, label] = exactly(pair)?;
                    let (value, from) = (self.value(value)?, self.block(label)?);
                    if last_entry[from].replace((phi, value)) != Some((phi, value)) {
                        entries.push(Incoming { from, value });
                    }
                }
                Ok(())
            })?;
            self.build.set_incoming(phi, &entries);
            entries.clear();
        }
        Ok(())
    }

    pub(super) fn call(&mut self, operation: Operation) -> Result<Value> {
        let ([callee], args) = leading(operation.operands)?;
        let Meaning::Function(callee) = self.reader.ids.meaning(callee) else {
            return Err(self.reader.ids.misuse(callee, "a function"));
        };
        let args = self.value_list(args)?;
        Ok(self.build.call(callee, &args))
    }
}
