//! Takes a record's operands one by one, and looks up what they name.

use super::stream::damaged;
use planish_ir::{Error, Result};

/// The operands of a record that are still to be taken.
#[derive(Clone, Copy)]
pub struct Operands<'r>(pub &'r [u64]);

impl<'r> Operands<'r> {
    #[inline(always)]
    pub fn take(&mut self) -> Result<u64> {
        self.optional().ok_or_else(too_short)
    }

    #[inline(always)]
    pub fn optional(&mut self) -> Option<u64> {
        self.0.split_off_first().copied()
    }

    #[inline(always)]
    pub fn or_zero(&mut self) -> u64 {
        self.optional().unwrap_or(0)
    }

    pub fn take_many(&mut self, count: u64) -> Result<&'r [u64]> {
        self.0.split_off(..count as usize).ok_or_else(too_short)
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn bytes(self) -> Vec<u8> {
        self.0.iter().map(|&byte| byte as u8).collect()
    }

    pub fn text(self) -> String {
        String::from_utf8_lossy_owned(self.bytes())
    }
}

#[cold]
pub fn too_short() -> Error {
    damaged("a record has too few operands")
}

/// The entry of a table that an operand names.
#[inline(always)]
pub fn entry<'t, T>(table: &'t [T], index: u64, what: &str) -> Result<&'t T> {
    table.get(index as usize).ok_or_else(|| missing(what, index))
}

#[cold]
pub fn missing(what: &str, index: u64) -> Error {
    damaged(&format!("{what} {index} is not defined"))
}
