//! Appending to the output without `fmt`'s overhead, and C's string literals.

use std::rc::Rc;

/// Appends each [`Piece`] to a `String`.
macro_rules! put {
    ($out:expr, $($piece:expr),+ $(,)?) => {{ $($crate::text::Piece::put(&$piece, &mut $out);)+ }};
}

pub trait Piece {
    fn put(&self, out: &mut String);
}

macro_rules! pieces {
    ($($piece:ty),* => |$this:ident, $out:ident| $put:expr) => {$(
        impl Piece for $piece {
            #[inline]
            fn put(&self, $out: &mut String) {
                let $this = self;
                $put
            }
        }
    )*};
}
pieces!(&str, String, Rc<str> => |text, out| out.push_str(text));
pieces!(char => |letter, out| out.push(*letter));
pieces!(u32, u64, i64, usize => |number, out| out.push_str(itoa::Buffer::new().format(*number)));

/// A string literal of these bytes.
pub struct Quoted<'a>(pub &'a [u8]);

impl Piece for Quoted<'_> {
    fn put(&self, out: &mut String) {
        out.push('"');
        for &byte in self.0 {
            match byte {
                b'"' | b'\\' => out.extend(['\\', char::from(byte)]),
                // Two question marks could start a trigraph.
                b'?' if out.ends_with('?') => out.push_str("\\?"),
                b'\n' => out.push_str("\\n"),
                b'\t' => out.push_str("\\t"),
                b' '..=b'~' => out.push(char::from(byte)),
                _ => {
                    out.push('\\');
                    out.extend([6, 3, 0].map(|shift| char::from(b'0' + (byte >> shift & 7))));
                }
            }
        }
        out.push('"');
    }
}
