//! SPIR-V's universal limits, and those that follow from 65,535 words in one instruction.

use super::Writer;
use planish_ir::too_large;

#[derive(Clone, Copy)]
pub struct Limit {
    pub most: usize,
    what: &'static str,
}

pub const IDS: Limit = Limit { most: 4_194_303, what: "ids in one module" };
pub const MODULE_VARIABLES: Limit = Limit { most: 65_535, what: "variables in one module" };
pub const KERNEL_VARIABLES: Limit = Limit { most: 49_000, what: "module variables that one kernel uses" };
pub const PRIVATE_VARIABLES: Limit = Limit { most: 524_287, what: "variables in one function" };
pub const PARAMETERS: Limit = Limit { most: 255, what: "parameters of one function" };
pub const ARGUMENTS: Limit = Limit { most: 255, what: "arguments of one built-in" };
pub const INDICES: Limit = Limit { most: 255, what: "indices in one path" };
pub const MEMBERS: Limit = Limit { most: 16_383, what: "members of one struct" };
pub const STRUCT_DEPTH: Limit = Limit { most: 255, what: "levels of structs" };
pub const CONSTITUENTS: Limit = Limit { most: 65_532, what: "elements listed in one array value" };
pub const PHI_INPUTS: Limit = Limit { most: 32_766, what: "inputs of one `phi`" };
pub const CASES: usize = 16_383;

impl Writer<'_> {
    #[inline]
    pub(super) fn within(&mut self, limit: Limit, count: usize) {
        if count > limit.most {
            self.refuse(too_large!("{count} {} are past SPIR-V's limit of {}", limit.what, limit.most));
        }
    }
}
