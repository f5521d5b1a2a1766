//! Reads OpenCL SPIR-V 1.0 to 1.6 into the IR.
//!
//! Pointers become opaque, and keep their pointees only in `declared` types. An instruction that the IR lacks is
//! spelled with those that it has. Types are checked as far as building needs; [`planish_ir::verify`] does the rest.

mod code;
mod constants;
mod decorations;
mod functions;
mod ids;
mod kernels;
mod refusals;
mod sections;
mod symbols;
mod types;
mod variables;

use crate::grammar::{Kind, op};
use crate::raw::{split_string, string_text};
use crate::write::limits::IDS;
use crate::{Instruction, Instructions, Raw, Spelling, decode};
use ids::{Ids, InstructionSet, Meaning};
use planish_ir::*;
use rustc_hash::FxHashMap;
use sections::Sections;
use std::borrow::Cow;

#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions<'a> {
    /// The user's values of specialization constants. The reader needs those that decide an array's length, a
    /// work-group's size or the like, and takes the default where there is none.
    pub specializations: &'a [(u32, String)],
    /// Keeps `OpLine` and `DebugLine` as [`Note::Source`].
    pub source_lines: bool,
    /// The module is to be written as SPIR-V, which alone can flush denormals or round toward zero throughout.
    pub for_spirv: bool,
}

/// Places count lines for text, and words for a binary: see [`Spelling::place_unit`].
pub fn read(bytes: &[u8], spelling: Spelling, options: &ReadOptions) -> Result<Module> {
    let raw = decode(bytes, spelling)?;
    if spelling == Spelling::Binary && raw.words.get(3).is_some_and(|&bound| bound as usize > IDS.most) {
        return Err(too_large!("the header's id bound of {} is past SPIR-V's limit of {}", raw.words[3], IDS.most));
    }
    let sections = Sections::split(raw.instructions()?)?;
    let mut module = Module::new(DataLayout::opencl(sections.pointer_bits(&raw)?));
    module.origin.place_unit = spelling.place_unit();
    Reader::new(&raw, options).read(&mut module, sections)?;
    Ok(module)
}

struct Reader<'r> {
    ids: Ids<'r>,
    specializer: Specializer<'r>,
    source_lines: bool,
    for_spirv: bool,
    /// The operands of each `OpTypeFunction`, after its result.
    signatures: Vec<&'r [u32]>,
    /// Each `Offset` decoration, which must agree with OpenCL's layout.
    member_offsets: Vec<(Place, [u32; 3])>,
    /// The function, no part of the module, in which `OpSpecConstantOp` is worked out.
    scratch: Option<FunctionId>,
    /// The functions that choose a texel's sign at run time, by operation and parameters.
    image_helpers: FxHashMap<(ImageOp, Vec<Type>), FunctionId>,
    /// How many more members the instructions that stand for many may be expanded to.
    expansion_left: u64,
}

impl<'r> Reader<'r> {
    fn new(raw: &'r Raw, options: &ReadOptions<'r>) -> Reader<'r> {
        Reader {
            ids: Ids::new(raw),
            specializer: Specializer::new(options.specializations),
            source_lines: options.source_lines,
            for_spirv: options.for_spirv,
            signatures: Vec::new(),
            member_offsets: Vec::new(),
            scratch: None,
            image_helpers: FxHashMap::default(),
            expansion_left: limits::EXPANDED_SCALARS,
        }
    }

    fn read(mut self, module: &mut Module, sections: Sections<'r>) -> Result<()> {
        for annotation in sections.annotations.into_iter().flatten() {
            within(annotation, || self.annotation(module, annotation))?;
        }
        module.constants.reserve(sections.declaration_count);
        self.declarations(module, sections.declarations)?;
        self.functions(module, sections.functions)?;
        let contracting = self.kernels(module, &sections.entry_points, &sections.execution_modes)?;
        symbols::make_names_unique(module)?;
        symbols::follow_calls(module, &contracting);
        self.specializer.apply(module)
    }

    fn annotation(&mut self, module: &mut Module, instruction: Instruction<'r>) -> Result<()> {
        let ([id], rest) = leading(instruction.operands)?;
        match instruction.opcode {
            op::Name => {
                self.ids.set_name(&mut module.strings, id, split_string(rest)?.0);
                Ok(())
            }
            op::String if self.source_lines => {
                self.ids.define(id, Meaning::File(module.strings.symbol(&string_text(rest))))
            }
            op::String | op::DecorationGroup => self.ids.define(id, Meaning::Ignored),
            op::ExtInstImport => self.ids.define(id, Meaning::Set(InstructionSet::named(&string_text(rest))?)),
            _ => self.decorate(instruction, id, rest),
        }
    }

    fn declarations(&mut self, module: &mut Module, runs: Vec<Instructions<'r>>) -> Result<()> {
        let is_continuation = |next: &Instruction| {
            (op::TypeStructContinuedINTEL..=op::SpecConstantCompositeContinuedINTEL).contains(&next.opcode)
        };
        let (mut declarations, mut structs) = (runs.into_iter().flatten().peekable(), Vec::new());
        while let Some(instruction) = declarations.next() {
            let (mut operands, mut continuation) = (Cow::Borrowed(instruction.operands), None);
            while let Some(next) = declarations.next_if(is_continuation) {
                operands.to_mut().extend_from_slice(next.operands);
                continuation = Some(next);
            }
            within(instruction, || match instruction.opcode {
                op::TypeStruct => self.struct_type(module, &operands).map(|pending| structs.extend(pending)),
                op::ConstantComposite | op::SpecConstantComposite => self.composite_constant(module, &operands),
                _ if let Some(next) = continuation => Err(invalid!("{} cannot continue it", next.name())),
                _ => self.declaration(module, instruction),
            })?;
        }
        self.finish_structs(module, structs)
    }

    fn declaration(&mut self, module: &mut Module, instruction: Instruction<'r>) -> Result<()> {
        match instruction.opcode {
            op::TypeVoid..=op::TypeForwardPointer | op::TypeUntypedPointerKHR => self.declare_type(module, instruction),
            op::Variable | op::UntypedVariableKHR => self.module_variable(module, instruction),
            op::ExtInst | op::ExtInstWithForwardRefsKHR => self.non_semantic(instruction.operands).map(drop),
            op::AliasDomainDeclINTEL..=op::AliasScopeListDeclINTEL => Ok(()),
            _ => self.constant(module, instruction),
        }
    }

    /// The number that `id` is, unless it is only known at run time. That settles any specialization constant in it.
    fn known_number(&mut self, module: &mut Module, id: u32) -> Result<Option<u64>> {
        let Meaning::Value(operand) = self.ids.meaning(id) else { return Err(self.ids.misuse(id, "a value")) };
        let Some(constant) = operand.value.as_const() else { return Ok(None) };
        let value = self.specializer.value_of(module, constant)?;
        Ok(module.as_bits(value).filter(|_| module.types.is_int(module.constants.ty(value))))
    }

    fn constant_number(&mut self, module: &mut Module, id: u32) -> Result<u64> {
        self.known_number(module, id)?.ok_or_else(|| self.ids.misuse(id, "an integer constant"))
    }

    fn spend_expansion(&mut self, members: u64) -> Result<()> {
        let left = self.expansion_left.checked_sub(members);
        let limit = limits::EXPANDED_SCALARS;
        self.expansion_left =
            left.ok_or_else(|| too_large!("copies and repetitions have more than {limit} members"))?;
        Ok(())
    }
}

/// Gives an error of `read` the instruction's place and, if it is about a broken rule, its name.
#[inline]
fn within<T>(instruction: Instruction, read: impl FnOnce() -> Result<T>) -> Result<T> {
    read().map_err(|error| blame(instruction, error))
}

#[cold]
fn blame(instruction: Instruction, mut error: Error) -> Error {
    if error.0.kind == ErrorKind::Invalid && error.0.place == Place::UNKNOWN {
        error.0.message = format!("in {}, {}", instruction.name(), error.0.message);
    }
    error.at(instruction.place)
}

#[inline]
fn exactly<const N: usize>(operands: &[u32]) -> Result<[u32; N]> {
    let wrong = || invalid!("there are too {} operands", if operands.len() < N { "few" } else { "many" });
    operands.as_array().copied().ok_or_else(wrong)
}

/// The first `N` operands, and the rest.
#[inline]
fn leading<const N: usize>(operands: &[u32]) -> Result<([u32; N], &[u32])> {
    let (first, rest) = operands.split_first_chunk().ok_or_else(|| invalid!("there are too few operands"))?;
    Ok((*first, rest))
}

/// The entry of a table in the order of SPIR-V's enumerants.
fn enumerant<T: Copy>(table: &[T], kind: Kind, value: u32) -> Result<T> {
    table.get(value as usize).copied().ok_or_else(|| refusals::enumerant(kind, value))
}
