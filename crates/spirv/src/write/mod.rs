//! Writes a module in the plain form of docs/lowering.md as SPIR-V words.
//!
//! Types, constants and capabilities are declared when first used, so the output has the lowest version and only
//! the capabilities that it needs. Each value keeps the pointer type that its instruction gives it, and is cast
//! where a use needs another.

mod arithmetic;
mod atomics;
mod body;
mod builtins;
mod composites;
mod constants;
mod entry_points;
mod flow;
mod functions;
mod groups;
mod images;
pub(crate) mod limits;
mod memory;
mod needs;
mod section;
mod types;
mod variables;

use crate::grammar::{MAGIC, addressing_model, capability, memory_model, op, source_language};
use needs::Needs;
use planish_ir::analysis::Pointees;
use planish_ir::*;
use section::Section;

#[derive(Clone, Debug, Default)]
pub struct WriteOptions {
    /// The highest version allowed, as major and minor.
    pub version: Option<(u8, u8)>,
    /// Those that may be used where core SPIR-V would also do.
    pub extensions: Extensions,
    /// Writes `OpLine` for instructions that have a place in the user's source.
    pub source_lines: bool,
}

type Id = u32;

/// A SPIR-V value. Its type is in [`Writer::types`], and says what a pointer points to.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Operand {
    id: Id,
    ty: Type,
}

impl Operand {
    const NONE: Operand = Operand { id: 0, ty: Type::VOID };
}

/// Writes the binary spelling.
pub fn write(module: &Module, options: &WriteOptions) -> Result<Vec<u8>> {
    let pointees = Pointees::new(module);
    let mut writer = Writer::new(module, options, &pointees);
    writer.write_variables();
    writer.write_functions()?;
    writer.write_entry_points();
    writer.finish()
}

/// What all functions share: the sections before the code, and what is already declared in them.
struct Writer<'m> {
    module: &'m Module,
    options: &'m WriteOptions,
    pointees: &'m Pointees,
    /// The module's types, and the typed pointers made since.
    types: Types,
    needs: Needs,
    next_id: Id,
    opencl_std: Option<Id>,
    /// The place of what is being written.
    place: Place,
    /// The first error. Writing goes on with dummy ids until the function ends.
    error: Option<Error>,

    type_ids: types::TypeIds,
    constant_ids: constants::ConstantIds,
    variables: variables::Variables,
    functions: SecondaryMap<FunctionId, functions::Written>,
    files: rustc_hash::FxHashMap<Symbol, Id>,

    entry_points: Section,
    execution_modes: Section,
    strings: Section,
    names: Section,
    decorations: Section,
    declarations: Section,
    code: Section,
}

impl<'m> Writer<'m> {
    fn new(module: &'m Module, options: &'m WriteOptions, pointees: &'m Pointees) -> Writer<'m> {
        Writer {
            module,
            options,
            pointees,
            types: module.types.clone(),
            needs: Needs::default(),
            next_id: 1,
            opencl_std: None,
            place: Place::UNKNOWN,
            error: None,
            type_ids: <_>::default(),
            constant_ids: <_>::default(),
            variables: <_>::default(),
            functions: <_>::default(),
            files: <_>::default(),
            entry_points: <_>::default(),
            execution_modes: <_>::default(),
            strings: <_>::default(),
            names: <_>::default(),
            decorations: <_>::default(),
            declarations: <_>::default(),
            code: <_>::default(),
        }
    }

    #[inline]
    fn new_id(&mut self) -> Id {
        self.next_id += 1;
        self.next_id - 1
    }

    /// Fails the translation, and gives a dummy to go on with.
    #[cold]
    fn refuse(&mut self, error: Error) -> Operand {
        self.error.get_or_insert(error.at(self.place));
        Operand::NONE
    }

    fn check(&mut self) -> Result<()> {
        self.error.take().map_or(Ok(()), Err)
    }

    /// Names are only for people, so one that SPIR-V cannot hold is left out.
    #[inline]
    fn name(&mut self, id: Id, name: Name) {
        if !name.is_none()
            && let text = &self.module.strings[name]
            && section::is_string(text)
        {
            self.names.push_with_string(op::Name, &[id], text, &[]);
        }
    }

    /// The name by which a driver finds a kernel, an import or an export.
    fn symbol(&mut self, name: Name) -> &'m str {
        let text = &self.module.strings[name];
        if section::is_string(text) {
            return text;
        }
        self.refuse(unsupported!("SPIR-V cannot hold a symbol's name that has a zero byte or is this long"));
        ""
    }

    fn decorate(&mut self, id: Id, decoration: u32, operands: &[u32]) {
        self.decorations.push_joined(op::Decorate, &[id, decoration], operands);
    }

    /// Appends an instruction with a result to the current function.
    #[inline]
    fn emit(&mut self, opcode: u16, ty: Type, operands: &[u32]) -> Operand {
        self.emit_joined(opcode, ty, [], operands)
    }

    #[inline]
    fn emit_joined<const N: usize>(&mut self, opcode: u16, ty: Type, head: [u32; N], tail: &[u32]) -> Operand {
        let (type_id, id) = (self.value_type(ty), self.new_id());
        self.code.open(opcode, &[type_id, id], N + tail.len());
        self.code.extend(&head);
        self.code.extend(tail);
        Operand { id, ty }
    }

    /// Appends a constant or a variable to the module's declarations.
    fn declare(&mut self, opcode: u16, ty: Type, operands: &[u32]) -> Operand {
        let (type_id, id) = (self.value_type(ty), self.new_id());
        self.declarations.push_joined(opcode, &[type_id, id], operands);
        Operand { id, ty }
    }

    fn finish(mut self) -> Result<Vec<u8>> {
        self.place = Place::UNKNOWN;
        self.within(limits::IDS, self.next_id as usize);
        self.check()?;
        let addressing = match self.module.pointer_bits() {
            32 => addressing_model::Physical32,
            64 => addressing_model::Physical64,
            bits => return Err(unsupported!("SPIR-V has no pointers of {bits} bits")),
        };
        if self.entry_points.is_empty() {
            self.needs.capability(capability::Linkage);
        }
        let mut head = Section::default();
        head.extend(&[MAGIC, 1 << 16 | u32::from(self.needs.minor_version) << 8, 0, self.next_id, 0]);
        self.needs.write(&mut head);
        if let Some(id) = self.opencl_std {
            head.push_with_string(op::ExtInstImport, &[id], "OpenCL.std", &[]);
        }
        head.push(op::MemoryModel, &[addressing, memory_model::OpenCL]);
        // Intel's CPU driver picks its library by this, and only that of 2.0 has all built-ins, orders and scopes.
        self.strings.push(op::Source, &[source_language::OpenCL_C, 200_000]);
        let Writer { entry_points, execution_modes, strings, names, decorations, declarations, code, .. } = self;
        Ok(code.after([head, entry_points, execution_modes, strings, names, decorations, declarations]))
    }
}
