//! The version, capabilities and extensions that the module has needed so far.

use super::{Section, Writer};
use crate::grammar::{capability, op};
use planish_ir::{SpirvExtension, unsupported};

#[derive(Default)]
pub struct Needs {
    pub minor_version: u8,
    /// Some value is or holds a `half`. Mere pointers to one need a lesser capability.
    pub half_values: bool,
    capabilities: Vec<u32>,
    extensions: Vec<SpirvExtension>,
}

impl Needs {
    pub fn capability(&mut self, capability: u32) {
        if !self.capabilities.contains(&capability) {
            self.capabilities.push(capability);
        }
    }

    pub fn extension(&mut self, extension: SpirvExtension) {
        if !self.extensions.contains(&extension) {
            self.extensions.push(extension);
        }
    }

    pub fn write(&self, section: &mut Section) {
        for &needed in [capability::Addresses, capability::Kernel].iter().chain(&self.capabilities) {
            let computes_halves = needed == capability::Float16Buffer && self.half_values;
            section.push(op::Capability, &[if computes_halves { capability::Float16 } else { needed }]);
        }
        for extension in &self.extensions {
            section.push_with_string(op::Extension, &[], extension.name(), &[]);
        }
    }
}

impl Writer<'_> {
    /// Raises the version to 1.`minor` for `construct`, which has no form in a lower one.
    pub(super) fn need_version(&mut self, minor: u8, construct: &str) {
        self.needs.minor_version = self.needs.minor_version.max(minor);
        if self.options.version.is_some_and(|highest| highest < (1, minor)) {
            let error = unsupported!("`{construct}` needs SPIR-V 1.{minor}");
            self.refuse(error.help(format!("allow it with `--spirv-version 1.{minor}`")));
        }
    }

    /// Declares an extension that the module could do without, if the user allows it.
    pub(super) fn try_extension(&mut self, extension: SpirvExtension) -> bool {
        let allowed = self.options.extensions.allows(extension);
        if allowed {
            self.needs.extension(extension);
        }
        allowed
    }
}
