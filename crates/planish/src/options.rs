//! What a caller can ask of a translation.

use crate::choice::choose;
use crate::{Device, Extensions, Format, Pass, Standard, Target, UnknownChoice};
use planish_passes::{Language, Settings};

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    pub format: Format,
    /// `None`: `portable` for SPIR-V and OpenCL C, `none` for LLVM IR.
    pub target: Option<Target>,
    /// These run in order, before those that the target and the format need.
    pub passes: Vec<Pass>,
    /// The highest version allowed. `None`: the one in the module's triple, if any. The output has the lowest that serves.
    pub spirv_version: Option<SpirvVersion>,
    pub spirv_extensions: Extensions,
    /// `None`: OpenCL C 1.2 wherever that can express the module.
    pub cl_standard: Option<Standard>,
    /// The oldest LLVM, 15 to 23, that must read the output.
    pub llvm_version: Option<u32>,
    /// Values of specialization constants, by id, as text.
    pub specializations: Vec<(u32, String)>,
    /// A trap prints nothing.
    pub quiet_traps: bool,
    /// Carries the lines of the source program into `OpLine` and `#line`.
    pub source_lines: bool,
    /// The width that the module's pointers must have.
    pub pointer_bits: Option<u32>,
}

impl Options {
    pub fn new(format: Format) -> Options {
        Options {
            format,
            target: None,
            passes: Vec::new(),
            spirv_version: None,
            spirv_extensions: Extensions::default(),
            cl_standard: None,
            llvm_version: None,
            specializations: Vec::new(),
            quiet_traps: false,
            source_lines: false,
            pointer_bits: None,
        }
    }

    /// For a driver that takes SPIR-V up to this version or, with `None`, only OpenCL C.
    pub fn for_driver(spirv_version: Option<SpirvVersion>) -> Options {
        Options { spirv_version, ..Options::new(if spirv_version.is_some() { Format::Spirv } else { Format::OpenclC }) }
    }

    pub fn for_device(device: &Device) -> Options {
        Options::for_driver(SpirvVersion::highest_in(&device.il_versions))
    }

    pub(crate) fn target(&self) -> &Target {
        match (&self.target, self.format.language()) {
            (Some(target), _) => target,
            (None, Language::Llvm) => Target::none(),
            (None, _) => Target::portable(),
        }
    }

    pub(crate) fn settings(&self, target: &Target) -> Settings {
        let language = self.format.language();
        let accepts = target.accepts(language);
        // OpenCL C stays at 1.2 unless the user asks for more, or only a later version can express the module.
        let is_opencl_c = language == Language::OpenclC;
        let has_opencl_2 = !is_opencl_c || self.cl_standard > Some(Standard::Cl12);
        let may_have_opencl_2 = !is_opencl_c || self.cl_standard != Some(Standard::Cl12);
        Settings {
            language,
            generic_pointers: accepts.generic_pointers && has_opencl_2,
            program_scope_variables: accepts.program_scope_variables && may_have_opencl_2,
            half: accepts.half,
            spirv_extensions: self.spirv_extensions.clone(),
            quiet_traps: self.quiet_traps,
            specializations: self.specializations.clone(),
        }
    }
}

/// SPIR-V 1.0 to 1.6, parsed from text such as `1.4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SpirvVersion {
    pub(crate) minor: u8,
}

impl SpirvVersion {
    pub fn minor(self) -> u8 {
        self.minor
    }

    /// The highest in a device's `CL_DEVICE_IL_VERSION`, a list such as `SPIR-V_1.0 SPIR-V_1.4`.
    pub fn highest_in(il_versions: &str) -> Option<SpirvVersion> {
        il_versions.split_whitespace().filter_map(|entry| entry.strip_prefix("SPIR-V_")?.parse().ok()).max()
    }

    /// The version in a triple such as `spirv64v1.4-unknown-unknown`.
    pub fn of_triple(triple: &str) -> Option<SpirvVersion> {
        triple.strip_prefix("spirv")?.split('-').next()?.split_once('v')?.1.parse().ok()
    }
}

impl std::str::FromStr for SpirvVersion {
    type Err = UnknownChoice;

    fn from_str(text: &str) -> Result<SpirvVersion, UnknownChoice> {
        let versions = ["1.0", "1.1", "1.2", "1.3", "1.4", "1.5", "1.6"].into_iter().zip(0..);
        choose("SPIR-V version", text, versions).map(|minor| SpirvVersion { minor })
    }
}
