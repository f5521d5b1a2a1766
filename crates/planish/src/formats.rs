//! The formats, and which reader and writer serves each.

use crate::choice::choose;
use crate::{Error, Input, Options, SpirvVersion, UnknownChoice};
use planish_ir::Module;
use planish_passes::Language;
use planish_spirv::{ReadOptions, Spelling};

planish_ir::named_enum! {
    /// An output format, named as its files end.
    pub enum Format {
        /// LLVM IR text.
        Llvm = "ll",
        /// LLVM bitcode.
        Bitcode = "bc",
        /// Binary SPIR-V.
        Spirv = "spv",
        /// The assembly of spirv-as and spirv-dis.
        SpirvAssembly = "spvasm",
        /// llvm-spirv's numeric text.
        SpirvNumeric = "spt",
        /// OpenCL C, which is written only.
        OpenclC = "cl",
    }
}

impl Format {
    pub fn is_text(self) -> bool {
        !matches!(self, Format::Bitcode | Format::Spirv)
    }

    pub(crate) fn spelling(self) -> Option<Spelling> {
        match self {
            Format::Spirv => Some(Spelling::Binary),
            Format::SpirvAssembly => Some(Spelling::Assembly),
            Format::SpirvNumeric => Some(Spelling::Numeric),
            Format::Llvm | Format::Bitcode | Format::OpenclC => None,
        }
    }

    pub(crate) fn language(self) -> Language {
        match self {
            Format::Llvm | Format::Bitcode => Language::Llvm,
            Format::Spirv | Format::SpirvAssembly | Format::SpirvNumeric => Language::Spirv,
            Format::OpenclC => Language::OpenclC,
        }
    }
}

impl std::str::FromStr for Format {
    type Err = UnknownChoice;

    fn from_str(name: &str) -> Result<Format, UnknownChoice> {
        choose("format", name, Format::ALL.iter().map(|&format| (format.name(), format)))
    }
}

impl Input<'_> {
    /// The format that a module's bytes have. What is nothing else counts as LLVM text.
    pub fn format(self) -> Format {
        let bytes = self.module().unwrap_or(self.bytes.into());
        match Spelling::detect(&bytes) {
            _ if planish_llvm::bitcode::is_bitcode(&bytes) => Format::Bitcode,
            Some(Spelling::Binary) => Format::Spirv,
            Some(Spelling::Assembly) => Format::SpirvAssembly,
            Some(Spelling::Numeric) => Format::SpirvNumeric,
            None => Format::Llvm,
        }
    }
}

/// Reads and verifies a module of any format, without what only LLVM IR can hold.
pub(crate) fn read(input: Input, options: &Options) -> Result<Module, Error> {
    let mut module = read_verified(input, options, false)?;
    planish_llvm::dissolve_aliases(&mut module);
    Ok(module)
}

/// As [`read`], but keeps all that the output's format and the passes on the way to it allow.
pub(crate) fn read_for_output(input: Input, options: &Options) -> Result<Module, Error> {
    if options.format.language() != Language::Llvm {
        return read(input, options);
    }
    let has_passes = !options.passes.is_empty()
        || options.target().workarounds.iter().any(|workaround| workaround.serves(Language::Llvm));
    let mut module = read_verified(input, options, !has_passes)?;
    if has_passes {
        planish_llvm::see_through_aliases(&mut module);
    }
    Ok(module)
}

fn read_verified(input: Input, options: &Options, is_copy: bool) -> Result<Module, Error> {
    let mut module = parse(input, options, is_copy)?;
    module.origin.file = input.name.to_owned();
    if let Some(wanted) = options.pointer_bits.filter(|&wanted| wanted != module.pointer_bits()) {
        let error =
            planish_ir::invalid!("the module has {}-bit pointers, not {wanted}-bit ones", module.pointer_bits());
        return Err(input.error(error.help("give it the triple and data layout of the target")));
    }
    planish_ir::verify(&module).map_err(|error| Error::in_module(error, &module))?;
    Ok(module)
}

/// `is_copy`: LLVM IR is to be written back, with no pass between.
fn parse(input: Input, options: &Options, is_copy: bool) -> Result<Module, Error> {
    let bytes = &*input.module()?;
    let input = Input { bytes, ..input };
    let llvm_options = planish_llvm::ReadOptions {
        source_lines: options.source_lines,
        bundles: is_copy,
        byte_types: is_copy && llvm_version(options).is_none_or(|version| version >= 23),
    };
    if planish_llvm::bitcode::is_bitcode(bytes) {
        let module = planish_llvm::bitcode::read(bytes, llvm_options);
        return module.map_err(|error| Error::new(error, input.name, planish_ir::PlaceUnit::Word));
    }
    if let Some(spelling) = Spelling::detect(bytes) {
        let options = ReadOptions {
            specializations: &options.specializations,
            source_lines: options.source_lines,
            for_spirv: options.format.language() == Language::Spirv,
        };
        let module = planish_spirv::read(bytes, spelling, &options);
        return module.map_err(|error| Error::new(error, input.name, spelling.place_unit()));
    }
    let read =
        input.text().and_then(|text| planish_llvm::text::read(text, llvm_options).map_err(|error| input.error(error)));
    read.map_err(|error| Error { help: other_kind_of_file(bytes).map(str::to_owned).or(error.help), ..error })
}

/// What to say of a file that was never meant as LLVM text.
fn other_kind_of_file(bytes: &[u8]) -> Option<&'static str> {
    let Ok(text) = str::from_utf8(bytes) else {
        return bytes.contains(&0).then_some("it is binary, but neither LLVM bitcode nor SPIR-V");
    };
    (text.contains("kernel void") && !text.contains("spir_kernel"))
        .then_some("planish does not read OpenCL C; compile it with `clang --target=spir64 -emit-llvm -c`")
}

/// Turns LLVM's calls of built-ins into the IR's own, as drivers and the interpreter need them.
pub(crate) fn recognize_builtins(module: &mut Module) -> planish_ir::Result<()> {
    planish_llvm::dissolve_aliases(module);
    planish_llvm::builtins::recognize(module)
}

/// Afterwards only the module's origin is of use.
pub(crate) fn write(module: &mut Module, options: &Options) -> planish_ir::Result<Vec<u8>> {
    if options.format.language() == Language::Llvm {
        expand_newer_operations(module, options)?;
        planish_llvm::builtins::spell(module)?;
    }
    match options.format {
        Format::Llvm => planish_llvm::text::write(module, options.llvm_version),
        Format::Spirv => write_spirv(module, options, Spelling::Binary),
        Format::SpirvAssembly => write_spirv(module, options, Spelling::Assembly),
        Format::SpirvNumeric => write_spirv(module, options, Spelling::Numeric),
        Format::OpenclC => {
            let options = planish_clc::Options { standard: options.cl_standard, source_lines: options.source_lines };
            planish_clc::write(module, &options)
        }
        Format::Bitcode => planish_llvm::bitcode::write(module, options.llvm_version),
    }
}

/// `None` where the output keeps the input's features.
fn llvm_version(options: &Options) -> Option<u32> {
    options.llvm_version.or((options.format == Format::Bitcode).then_some(planish_llvm::bitcode::DEFAULT_VERSION))
}

/// What the chosen version of LLVM lacks is expanded as it is for drivers.
fn expand_newer_operations(module: &mut Module, options: &Options) -> planish_ir::Result<()> {
    if llvm_version(options).is_some_and(|version| planish_llvm::needs_opencl_expansion(module, version)) {
        planish_llvm::see_through_aliases(module);
        planish_llvm::builtins::recognize(module)?;
        for pass in [&planish_passes::expand_atomics::PASS, &planish_passes::expand_intrinsics::PASS] {
            (pass.run)(module, &planish_passes::Settings::default())?;
        }
    }
    Ok(())
}

fn write_spirv(module: &mut Module, options: &Options, spelling: Spelling) -> planish_ir::Result<Vec<u8>> {
    let options = planish_spirv::WriteOptions {
        version: options
            .spirv_version
            .or_else(|| SpirvVersion::of_triple(module.origin.triple.as_ref()?))
            .map(|version| (1, version.minor)),
        extensions: options.spirv_extensions.clone(),
        source_lines: options.source_lines,
    };
    let binary = planish_spirv::write(module, &options)?;
    if spelling == Spelling::Binary {
        return Ok(binary);
    }
    // The text is large, and can have the IR's memory.
    *module = Module { origin: std::mem::take(&mut module.origin), ..Module::new(module.types.layout().clone()) };
    planish_spirv::encode(&planish_spirv::decode(&binary, Spelling::Binary)?.words, spelling).map_err(|mut error| {
        // It counts words of the output, and is no place in the input.
        error.0.place = planish_ir::Place::UNKNOWN;
        error
    })
}
