//! The versions of OpenCL C.

use std::fmt;

planish_ir::named_enum! {
    /// Named as `-cl-std` names it.
    pub enum Standard { Cl12 = "CL1.2", Cl20 = "CL2.0", Cl30 = "CL3.0", Cl31 = "CL3.1", }
}

#[derive(Clone, Debug)]
pub struct UnknownStandard(String);

impl fmt::Display for UnknownStandard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let valid: Vec<&str> = Standard::ALL.iter().map(|standard| standard.name()).collect();
        write!(f, "unknown OpenCL C version `{}`; the valid ones are {}", self.0, valid.join(", "))
    }
}

impl std::error::Error for UnknownStandard {}

impl std::str::FromStr for Standard {
    type Err = UnknownStandard;

    fn from_str(text: &str) -> Result<Standard, UnknownStandard> {
        Standard::from_name(&text.to_ascii_uppercase()).ok_or_else(|| UnknownStandard(text.to_owned()))
    }
}
