//! Errors and places as callers see them.

use planish_ir::{Place, PlaceUnit};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// Counted from 1.
    Line(u32),
    /// The offset in a binary, in 32-bit words.
    Word(u32),
}

/// A place in an input, as far as it is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    pub file: String,
    pub position: Option<Position>,
    pub function: Option<String>,
}

impl Location {
    pub(crate) fn new(file: &str, unit: PlaceUnit, place: Place, function: Option<String>) -> Location {
        let position = match unit {
            _ if place == Place::UNKNOWN => None,
            PlaceUnit::Line => Some(Position::Line(place.0)),
            PlaceUnit::Word => Some(Position::Word(place.0)),
        };
        Location { file: file.to_owned(), position, function }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        match self.position {
            Some(Position::Line(line)) => write!(f, ":{line}")?,
            Some(Position::Word(word)) => write!(f, ": word {word}")?,
            None => {}
        }
        self.function.as_ref().map_or(Ok(()), |function| write!(f, ": in `{}`", function.escape_debug()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An input breaks its format's rules.
    Invalid,
    /// An input is valid, but planish or the output format cannot express it.
    Unsupported,
    /// An input is past a limit.
    TooLarge,
    /// A kernel did something undefined, trapped, or ran past the step limit.
    Stopped,
    /// A step of the translation changed a result, or broke the module. This is a fault in planish.
    Changed,
    /// No such device was found, or its driver refused a program or a launch.
    Driver,
    /// The test of a reduction does not hold for the input, or could not be run.
    Test,
}

#[derive(Clone, Debug)]
pub struct Error {
    pub kind: ErrorKind,
    pub location: Box<Location>,
    /// Names the construct.
    pub message: String,
    /// What to do about it.
    pub help: Option<String>,
}

impl Error {
    pub(crate) fn new(error: planish_ir::Error, file: &str, unit: PlaceUnit) -> Error {
        let planish_ir::Problem { kind, message, place, function, help } = *error.0;
        let kind = match kind {
            planish_ir::ErrorKind::Invalid => ErrorKind::Invalid,
            planish_ir::ErrorKind::Unsupported => ErrorKind::Unsupported,
            planish_ir::ErrorKind::TooLarge => ErrorKind::TooLarge,
        };
        Error { kind, location: Box::new(Location::new(file, unit, place, function)), message, help }
    }

    /// An error about a place in `module`'s input.
    pub(crate) fn in_module(error: planish_ir::Error, module: &planish_ir::Module) -> Error {
        Error::new(error, &module.origin.file, module.origin.place_unit)
    }

    /// Blames a step of the translation for this error.
    pub(crate) fn blaming(self, step: &str) -> Error {
        let help = Some("this is a fault in planish; please report it with the input".to_owned());
        Error { kind: ErrorKind::Changed, message: format!("after `{step}`: {}", self.message), help, ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.location, self.message)?;
        self.help.as_ref().map_or(Ok(()), |help| write!(f, "\nhelp: {help}"))
    }
}

impl std::error::Error for Error {}
