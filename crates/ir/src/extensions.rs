//! The SPIR-V extensions that the user allows.

crate::named_enum! {
    /// The extensions that planish can write.
    pub enum SpirvExtension {
        PrintfStringSpace = "SPV_EXT_relaxed_printf_string_address_space",
        AtomicFloatAdd = "SPV_EXT_shader_atomic_float_add",
        AtomicFloatMinMax = "SPV_EXT_shader_atomic_float_min_max",
        FloatControls = "SPV_KHR_float_controls",
        LinkOnceOdr = "SPV_KHR_linkonce_odr",
        NoIntegerWrap = "SPV_KHR_no_integer_wrap_decoration",
        Clock = "SPV_KHR_shader_clock",
        SubgroupRotate = "SPV_KHR_subgroup_rotate",
        UniformGroups = "SPV_KHR_uniform_group_instructions",
    }
}

/// Allowing an extension does not demand it, and any name may be listed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extensions {
    all: bool,
    /// Those that differ from `all`.
    exceptions: Vec<String>,
}

impl Extensions {
    /// Allows or forbids one extension, or with the name `all`, every one.
    pub fn set(&mut self, name: &str, allowed: bool) {
        if name == "all" {
            *self = Extensions { all: allowed, exceptions: Vec::new() };
            return;
        }
        self.exceptions.retain(|exception| exception != name);
        self.exceptions.extend((allowed != self.all).then(|| name.to_owned()));
    }

    /// Applies a list such as `-all,+SPV_KHR_linkonce_odr` from left to right. A bare name is allowed.
    pub fn apply(&mut self, list: &str) {
        for entry in list.split(',').map(str::trim).filter(|entry| !entry.is_empty()) {
            self.set(entry.trim_start_matches(['+', '-']), !entry.starts_with('-'));
        }
    }

    pub fn allows(&self, extension: SpirvExtension) -> bool {
        self.all != self.exceptions.iter().any(|exception| exception == extension.name())
    }
}
