//! Runs a module's kernels without a driver, and stops at undefined behaviour. docs/interpreter.md says what it checks.
//!
//! It takes the whole IR, at any stage of lowering, so that it can judge each pass.

mod bytes;
mod code;
mod evaluate;
mod grid;
mod machine;
mod memory;
mod schedule;
mod value;

use code::{Addresses, Code, Compiler};
use machine::Setting;
use memory::{Area, AreaKind, Label, Memory, Rights};
use planish_ir::*;
use planish_launch::{Argument, Buffer, Launch, Outcome, Position};
use value::{Sizes, Word};

/// The default of [`Options::step_limit`]: a few seconds' work.
pub const STEP_LIMIT: u64 = 1_000_000_000;

/// The alignment that OpenCL promises for a buffer: that of its largest type.
const BUFFER_ALIGNMENT: u64 = 128;

#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// The most steps that one work-group may take. A step is about one scalar instruction.
    pub step_limit: u64,
    /// Told after each work-group how many are done and how many there are, from any thread.
    pub progress: Option<&'a (dyn Fn(u64, u64) + Sync)>,
    pub moved: Moved,
    /// Groups and work-items take their turns from last to first. A result that changes with this depends on a race.
    pub backwards: bool,
}

/// What lies at another address than usual. A result that changes with this depends on an address.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Moved {
    Nothing,
    /// All but the buffers.
    Variables,
    Everything,
}

impl Default for Options<'_> {
    fn default() -> Self {
        Options { step_limit: STEP_LIMIT, progress: None, moved: Moved::Nothing, backwards: false }
    }
}

/// A verified module that is ready to run. As on a driver, its variables keep their contents from launch to launch.
pub struct Program<'m> {
    module: &'m Module,
    sizes: Sizes,
    variables: Area,
    addresses: Addresses,
}

impl<'m> Program<'m> {
    pub fn new(module: &'m Module) -> Result<Program<'m>> {
        if module.types.layout().big_endian {
            return Err(unsupported!("the interpreter does not run big-endian modules"));
        }
        let (variables, addresses) = Default::default();
        Ok(Program { module, sizes: Sizes::new(&module.types), variables, addresses })
    }

    /// Call [`Launch::fit`] first to tell its errors, whose places lie in the launch file, from those of the run.
    /// After an error, the module's variables start afresh.
    pub fn run(&mut self, launch: &Launch, options: &Options) -> Result<Outcome> {
        let (module, kernel) = (self.module, launch.fit(self.module)?);
        let modes = module.functions[kernel].kernel.as_ref().expect("a launch fits only a kernel");
        let mut grid =
            grid::Grid::new(launch.range, modes).map_err(|error| error.at(module.functions[kernel].place))?;
        grid.backwards = options.backwards;
        check_memory(launch).map_err(|error| error.at(module.functions[kernel].place))?;

        let (mut memory, mut addresses) =
            (Memory::new(module.types.layout(), options.moved), std::mem::take(&mut self.addresses));
        memory.reserve_null_page();
        *memory.area_mut(AreaKind::Variables) = std::mem::take(&mut self.variables);
        let mut code = Compiler::new(module, &self.sizes, &mut memory, &mut addresses).compile(kernel)?;
        let buffers = self.pass_arguments(launch, kernel, &mut code, &mut memory)?;

        let [local, private] = [AreaKind::Local, AreaKind::Private].map(|kind| std::mem::take(memory.area_mut(kind)));
        let step_limit = options.step_limit;
        let setting = Setting { module, sizes: &self.sizes, code, grid, kernel, step_limit, local, private };
        let machine::Machine { mut memory, printed, .. } = schedule::run(&setting, memory, options)?;

        addresses.retain(|&id, _| module.globals[id].space != Space::LOCAL && module.globals[id].work_item.is_none());
        (self.variables, self.addresses) = (std::mem::take(memory.area_mut(AreaKind::Variables)), addresses);
        let contents = |address: u64| {
            let bytes = memory.contents(address);
            (bytes.bits.to_vec(), bytes.undefined.to_vec())
        };
        let (buffers, undefined) = buffers.into_iter().map(contents).unzip();
        Ok(Outcome { buffers, undefined, printed, ..Outcome::default() })
    }

    /// Sets the kernel's parameters, and gives the address of each of the launch's buffers.
    fn pass_arguments(
        &self,
        launch: &Launch,
        kernel: FunctionId,
        code: &mut Code,
        memory: &mut Memory,
    ) -> Result<Vec<u64>> {
        let (types, aligned) = (&self.module.types, Align::covering(BUFFER_ALIGNMENT));
        let mut place = |(position, Buffer { bytes, .. }): (Position, &Buffer)| {
            let (size, rights) = (bytes.len() as u64, Rights::GLOBAL | Rights::WRITE);
            let address = memory.allocate(AreaKind::Buffers, size, aligned, rights, Label::Argument(position))?;
            memory.contents(address).write_defined(0, bytes);
            Ok(address)
        };
        let buffers = launch.buffers().map(&mut place).collect::<Result<Vec<u64>>>()?;
        let (mut unpassed, mut words) = (buffers.iter().copied(), Vec::new());
        for (index, (argument, param)) in launch.args.iter().zip(&self.module.functions[kernel].params).enumerate() {
            let label = Label::Argument(Position { argument: index, pointer: None });
            let rights = Rights::through(types.space(param.ty).unwrap_or_default()) | Rights::WRITE;
            match argument {
                Argument::Buffer(_) => words.extend(unpassed.next().map(Word::defined)),
                &Argument::Local(size) => {
                    words.push(Word::defined(memory.allocate(AreaKind::Local, size, aligned, rights, label)?));
                }
                Argument::Value { bytes, pointers } => {
                    let (mut bits, size) = (bytes.clone(), self.module.pointer_bits().min(64) as usize / 8);
                    for (&(offset, _), address) in pointers.iter().zip(&mut unpassed) {
                        bits[offset..][..size].copy_from_slice(&address.to_le_bytes()[..size]);
                    }
                    if let Some(ty) = param.by_value {
                        let align = param.align.unwrap_or_default().max(types.align(ty));
                        let address = memory.allocate(AreaKind::Private, bits.len() as u64, align, rights, label)?;
                        memory.contents(address).write_defined(0, &bits);
                        words.push(Word::defined(address));
                    } else {
                        let undefined = &vec![0; bits.len()];
                        bytes::Bytes { bits: &bits, undefined }.read(types, &self.sizes, param.ty, &mut words);
                    }
                }
            }
        }
        code.registers[code.routines[&kernel].registers.start..][..words.len()].copy_from_slice(&words);
        Ok(buffers)
    }
}

/// Asks for the memory that a run will take, since a refusal later would end the process.
fn check_memory(launch: &Launch) -> Result<()> {
    /// The bytes, which of them are undefined, and who used them.
    const COPIES: usize = 5;
    let needed = COPIES * launch.buffers().map(|(_, buffer)| buffer.bytes.len()).sum::<usize>();
    let mut trial = Vec::<u8>::new();
    let granted = std::hint::black_box(&mut trial).try_reserve_exact(needed);
    granted.map_err(|_| too_large!("the system has no memory for the {needed} bytes that this launch takes to run"))
}
