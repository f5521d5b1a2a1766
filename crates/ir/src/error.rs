//! What goes wrong with an input, and where.

use std::fmt;

/// A position in the input: a line of text, or a word offset in a binary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(pub u32);

impl Place {
    pub const UNKNOWN: Place = Place(0);
}

/// What a [`Place`] counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PlaceUnit {
    #[default]
    Line,
    Word,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The input breaks its format's rules.
    Invalid,
    /// The input is valid, but planish or the output format cannot express it.
    Unsupported,
    /// The input is past one of [`crate::limits`], or a limit of the output format.
    TooLarge,
}

/// Boxed, so that a `Result` on a hot path stays two words.
#[derive(Clone, Debug)]
pub struct Error(pub Box<Problem>);

#[derive(Clone, Debug)]
pub struct Problem {
    pub kind: ErrorKind,
    /// Names the construct. Starts in lower case and has no full stop.
    pub message: String,
    pub place: Place,
    pub function: Option<String>,
    /// What the user can do about it.
    pub help: Option<String>,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    #[cold]
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Error {
        Error(Box::new(Problem { kind, message: message.into(), place: Place::UNKNOWN, function: None, help: None }))
    }

    /// Sets the place, unless code nearer to the fault already has.
    pub fn at(mut self, place: Place) -> Error {
        if self.0.place == Place::UNKNOWN {
            self.0.place = place;
        }
        self
    }

    /// Sets the function, unless code nearer to the fault already has.
    pub fn in_function(mut self, name: &str) -> Error {
        self.0.function.get_or_insert_with(|| name.to_owned());
        self
    }

    pub fn help(mut self, help: impl Into<String>) -> Error {
        self.0.help = Some(help.into());
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}

/// An [`ErrorKind::Invalid`] error, from `format!`'s arguments.
#[macro_export]
macro_rules! invalid {
    ($($message:tt)*) => { $crate::Error::new($crate::ErrorKind::Invalid, format!($($message)*)) };
}

/// An [`ErrorKind::Unsupported`] error, from `format!`'s arguments.
#[macro_export]
macro_rules! unsupported {
    ($($message:tt)*) => { $crate::Error::new($crate::ErrorKind::Unsupported, format!($($message)*)) };
}

/// An [`ErrorKind::TooLarge`] error, from `format!`'s arguments.
#[macro_export]
macro_rules! too_large {
    ($($message:tt)*) => { $crate::Error::new($crate::ErrorKind::TooLarge, format!($($message)*)) };
}
