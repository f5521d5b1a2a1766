//! The module's text: names, which are only stored, and symbols, which are also compared.

use crate::Interner;
use std::ops::Index;

/// The name of a value, block, variable or function. Names of values and blocks need not be unique;
/// a writer makes them so. `==` compares handles, not text.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Name(u32);

impl Name {
    /// The empty name.
    pub const NONE: Name = Name(0);

    pub fn is_none(self) -> bool {
        self.0 == 0
    }
}

/// Interned text: equal text has equal handles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol(u32);

#[derive(Clone, Debug)]
pub struct Strings {
    /// All names, end to end. Most values have one, so adding one neither hashes nor allocates.
    names: String,
    name_bounds: Vec<u32>,
    symbols: Interner<Box<str>>,
}

impl Default for Strings {
    fn default() -> Strings {
        Strings { names: String::new(), name_bounds: vec![0, 0], symbols: Interner::default() }
    }
}

impl Strings {
    #[inline]
    pub fn name(&mut self, text: &str) -> Name {
        if text.is_empty() {
            return Name::NONE;
        }
        self.names.push_str(text);
        self.close_name()
    }

    /// Spares a reader the copy from a buffer that it has only just written, which stalls the processor.
    #[inline]
    pub fn name_of_letters(&mut self, letters: impl Iterator<Item = char>) -> Name {
        let start = self.names.len();
        self.names.extend(letters);
        if self.names.len() == start { Name::NONE } else { self.close_name() }
    }

    /// `name` followed by `suffix`. What has no name stays without one.
    pub fn suffixed(&mut self, name: Name, suffix: &str) -> Name {
        if name.is_none() {
            return name;
        }
        self.names.extend_from_within(self.span(name));
        self.names.push_str(suffix);
        self.close_name()
    }

    pub fn symbol(&mut self, text: &str) -> Symbol {
        let index = self.symbols.get_index_of(text).unwrap_or_else(|| self.symbols.insert_full(text.into()).0);
        Symbol(index as u32)
    }

    #[inline]
    fn close_name(&mut self) -> Name {
        self.name_bounds.push(self.names.len() as u32);
        Name(self.name_bounds.len() as u32 - 2)
    }

    #[inline]
    fn span(&self, name: Name) -> std::ops::Range<usize> {
        self.name_bounds[name.0 as usize] as usize..self.name_bounds[name.0 as usize + 1] as usize
    }
}

impl Index<Name> for Strings {
    type Output = str;

    #[inline]
    fn index(&self, name: Name) -> &str {
        &self.names[self.span(name)]
    }
}

impl Index<Symbol> for Strings {
    type Output = str;

    fn index(&self, symbol: Symbol) -> &str {
        &self.symbols[symbol.0 as usize]
    }
}
