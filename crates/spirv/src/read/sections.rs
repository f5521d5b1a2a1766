//! Sorts a module's instructions into the groups in which they are read, whatever order they came in.

use super::{exactly, refusals, within};
use crate::grammar::{Kind, addressing_model, memory_model, op};
use crate::{Instruction, Instructions, Raw};
use planish_ir::{Place, Result, invalid, unsupported};

#[derive(Default)]
pub struct Sections<'r> {
    memory_model: Option<Instruction<'r>>,
    pub entry_points: Vec<Instruction<'r>>,
    pub execution_modes: Vec<Instruction<'r>>,
    /// Names, decorations and imported instruction sets.
    pub annotations: Vec<Instructions<'r>>,
    /// Types, constants and variables.
    pub declarations: Vec<Instructions<'r>>,
    pub declaration_count: usize,
    pub functions: Vec<FunctionText<'r>>,
}

pub struct FunctionText<'r> {
    /// The `OpFunction`.
    pub start: Instruction<'r>,
    /// What stands between that and `OpFunctionEnd`.
    pub rest: Instructions<'r>,
    pub count: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Annotations,
    Declarations,
    Other,
}

impl Section {
    #[inline]
    fn of(opcode: u16) -> Section {
        match opcode {
            op::Name | op::String | op::ExtInstImport | op::Decorate..=op::GroupMemberDecorate => Section::Annotations,
            op::DecorateId | op::DecorateString | op::MemberDecorateString => Section::Annotations,
            op::MemoryModel | op::EntryPoint | op::ExecutionMode | op::ExecutionModeId | op::Function => Section::Other,
            // These are skipped. What a capability or an extension allows is refused where it is used.
            op::Capability | op::Extension | op::Nop | op::Line | op::NoLine | op::ModuleProcessed => Section::Other,
            op::Source | op::SourceContinued | op::SourceExtension | op::MemberName => Section::Other,
            _ => Section::Declarations,
        }
    }
}

impl<'r> Sections<'r> {
    pub fn split(mut instructions: Instructions<'r>) -> Result<Sections<'r>> {
        let mut sections = Sections::default();
        while let Some(section) = instructions.next_opcode().map(Section::of) {
            let mut run = || instructions.split_off_while(|opcode| Section::of(opcode) == section);
            match section {
                Section::Annotations => sections.annotations.push(run().0),
                Section::Declarations => {
                    let (run, count) = run();
                    sections.declarations.push(run);
                    sections.declaration_count += count;
                }
                Section::Other => sections.take_other(&mut instructions)?,
            }
        }
        Ok(sections)
    }

    fn take_other(&mut self, instructions: &mut Instructions<'r>) -> Result<()> {
        let Some(instruction) = instructions.next() else { return Ok(()) };
        match instruction.opcode {
            op::MemoryModel if self.memory_model.replace(instruction).is_some() => {
                return Err(invalid!("the module has a second OpMemoryModel").at(instruction.place));
            }
            op::EntryPoint => self.entry_points.push(instruction),
            op::ExecutionMode | op::ExecutionModeId => self.execution_modes.push(instruction),
            op::Function => {
                let (rest, count) =
                    instructions.split_off_while(|inner| !matches!(inner, op::FunctionEnd | op::Function));
                if instructions.next().is_none_or(|end| end.opcode != op::FunctionEnd) {
                    return Err(invalid!("OpFunction has no OpFunctionEnd").at(instruction.place));
                }
                self.functions.push(FunctionText { start: instruction, rest, count });
            }
            _ => {}
        }
        Ok(())
    }

    /// Also checks that the module is one for OpenCL.
    pub fn pointer_bits(&self, raw: &Raw) -> Result<u32> {
        let [0, 1, 0..=6, 0] = raw.words[1].to_be_bytes() else {
            let [_, major, minor, _] = raw.words[1].to_be_bytes();
            return Err(unsupported!("SPIR-V {major}.{minor} is not supported, only 1.0 to 1.6").at(Place(1)));
        };
        let model = self.memory_model.ok_or_else(|| invalid!("the module has no OpMemoryModel").at(Place(1)))?;
        within(model, || match exactly(model.operands)? {
            [addressing_model::Physical32, memory_model::OpenCL | memory_model::Simple] => Ok(32),
            [addressing_model::Physical64, memory_model::OpenCL | memory_model::Simple] => Ok(64),
            [addressing, memory] => Err(refusals::shader(&format!(
                "the memory model {} {}",
                Kind::AddressingModel.describe(addressing),
                Kind::MemoryModel.describe(memory)
            ))),
        })
    }
}
