//! A file's bytes with its name.

use crate::Error;
use planish_ir::{Place, PlaceUnit, invalid, too_large};
use planish_spirv::Spelling;
use std::borrow::Cow;

/// A module, a launch file or a target profile. A module's format is told from its bytes.
#[derive(Clone, Copy, Debug)]
pub struct Input<'a> {
    /// What errors, and the line that a trap prints, call it.
    pub name: &'a str,
    pub bytes: &'a [u8],
}

impl<'a> Input<'a> {
    /// The most bytes in one input. It keeps every offset and count within 32 bits.
    pub const SIZE_LIMIT: usize = 1 << 30;

    pub fn new(name: &'a str, bytes: &'a (impl AsRef<[u8]> + ?Sized)) -> Input<'a> {
        Input { name, bytes: bytes.as_ref() }
    }

    /// The bytes after any byte-order mark.
    fn content(self) -> Result<&'a [u8], Error> {
        match self.bytes {
            bytes if bytes.len() > Input::SIZE_LIMIT => {
                Err(self.error(too_large!("the file is larger than {} bytes", Input::SIZE_LIMIT)))
            }
            [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [1..=127, 0, 1..=127, 0, ..] | [0, 1..=127, 0, 1..=127, ..] => {
                Err(self.error(invalid!("the file is UTF-16 text").help("save it as UTF-8").at(Place(1))))
            }
            [0xEF, 0xBB, 0xBF, rest @ ..] | rest => Ok(rest),
        }
    }

    /// A module's bytes as its reader takes them.
    pub(crate) fn module(self) -> Result<Cow<'a, [u8]>, Error> {
        let bytes = self.content()?;
        let mend = |&byte: &u8| if byte == b'\r' { b'\n' } else { byte };
        Ok(if ends_lines_in_returns(bytes) { Cow::Owned(bytes.iter().map(mend).collect()) } else { bytes.into() })
    }

    pub(crate) fn text(self) -> Result<&'a str, Error> {
        let bytes = self.content()?;
        str::from_utf8(bytes).map_err(|error| {
            self.error(
                invalid!("the file is not UTF-8 text").help("save it as UTF-8").at(line_at(bytes, error.valid_up_to())),
            )
        })
    }

    /// An error about a line of this input.
    pub(crate) fn error(self, error: planish_ir::Error) -> Error {
        Error::new(error, self.name, PlaceUnit::Line)
    }
}

/// Text whose lines end in a carriage return alone would be read as one line, and so often as one comment.
pub(crate) fn ends_lines_in_returns(bytes: &[u8]) -> bool {
    let first_line = || bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
    !planish_llvm::bitcode::is_bitcode(bytes)
        && Spelling::detect(bytes) != Some(Spelling::Binary)
        && first_line().trim_ascii_end().contains(&b'\r')
}

pub(crate) fn line_at(bytes: &[u8], offset: usize) -> Place {
    Place(1 + bytes[..offset].iter().filter(|&&byte| byte == b'\n').count() as u32)
}
