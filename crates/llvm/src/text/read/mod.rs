//! Reads LLVM's text in two sweeps. The first takes in all but the bodies of functions, which it leaps over;
//! so the second knows every symbol, attribute group and node.

mod attributes;
mod body;
mod calls;
mod constants;
mod cursor;
mod instructions;
mod locals;
mod metadata;
mod numbers;
mod symbols;
mod types;

use crate::attribute::Attribute;
use crate::spelling::{comdat_name, unescape_text};
use crate::{ReadOptions, import};
use cursor::{Cursor, Ident};
use planish_ir::*;
use rustc_hash::FxHashMap;

/// Reads the text of LLVM 15 to 23. The module is not yet verified.
pub fn read(source: &str, options: ReadOptions) -> Result<Module> {
    if u32::try_from(source.len()).is_err() {
        return Err(too_large!("the input is larger than 4 GiB"));
    }
    let mut cursor = Cursor::new(source);
    let mut reader = Reader {
        module: read_target(&mut cursor)?,
        cursor,
        options,
        depth: 0,
        types: types::NamedTypes::default(),
        symbols: symbols::Symbols::default(),
        groups: FxHashMap::default(),
        nodes: FxHashMap::default(),
        function: body::State::default(),
        body: Body::default(),
        notes: Vec::new(),
        call: import::Call::default(),
        values: Vec::new(),
        incoming: Vec::new(),
    };
    while !reader.cursor.at_end() {
        let place = reader.cursor.place();
        reader.top_level().map_err(|error| error.at(place))?;
    }
    reader.declare_members()?;
    reader.finish_symbols()?;
    reader.check_nodes()?;
    import::finish(reader.module, options)
}

struct Reader<'s> {
    cursor: Cursor<'s>,
    module: Module,
    options: ReadOptions,
    /// How many types, constants and nodes enclose the cursor.
    depth: u32,
    types: types::NamedTypes<'s>,
    symbols: symbols::Symbols<'s>,
    groups: FxHashMap<u32, Vec<Attribute>>,
    nodes: FxHashMap<u32, metadata::NumberedNode>,
    function: body::State<'s>,
    body: Body,
    /// The notes of the instruction being read. This and the lists below are kept for their memory.
    notes: Vec<Note>,
    call: import::Call,
    values: Vec<Value>,
    incoming: Vec<Incoming>,
}

/// Reads the opening lines, which decide every type's size.
fn read_target(cursor: &mut Cursor) -> Result<Module> {
    let (mut origin, mut layout_place) = (Origin::default(), Place::UNKNOWN);
    loop {
        let field = if cursor.eat_word("source_filename") {
            &mut origin.source_filename
        } else if !cursor.eat_word("target") {
            return import::new_module(origin).map_err(|error| error.at(layout_place));
        } else if cursor.eat_word("triple") {
            &mut origin.triple
        } else {
            layout_place = cursor.place();
            cursor.expect_word("datalayout")?;
            &mut origin.data_layout
        };
        *field = Some(assigned_string(cursor)?);
    }
}

fn assigned_string(cursor: &mut Cursor) -> Result<String> {
    cursor.expect(b'=')?;
    Ok(unescape_text(cursor.string()?).into_owned())
}

impl<'s> Reader<'s> {
    fn top_level(&mut self) -> Result<()> {
        match (self.cursor.peek(), self.cursor.peek_word()) {
            (b'%', _) => return self.type_definition(),
            (b'@', _) => return self.variable(),
            (b'!', _) => return self.top_level_metadata(),
            (_, "define" | "declare") => return self.function_header(),
            (_, "attributes") => return self.attribute_group(),
            (b'$', _) => {
                let mut line = comdat_name(self.cursor.ident(b'$')?.name());
                self.cursor.expect(b'=')?;
                self.cursor.expect_word("comdat")?;
                let is_kind =
                    |word: &&str| matches!(*word, "any" | "exactmatch" | "largest" | "nodeduplicate" | "samesize");
                let kind = Some(self.cursor.peek_word()).filter(is_kind).map(|_| self.cursor.word());
                line.extend([" = comdat ", kind.ok_or_else(|| self.cursor.expected("a kind of comdat"))?]);
                self.module.origin.foreign_lines.push(line);
            }
            (_, "module") => {
                self.cursor.word();
                self.cursor.expect_word("asm")?;
                self.module.origin.foreign_lines.push(format!("module asm \"{}\"", self.cursor.string()?));
            }
            (_, "source_filename") => {
                self.cursor.word();
                self.module.origin.source_filename = Some(assigned_string(&mut self.cursor)?);
            }
            (_, "target") => return Err(invalid!("`target` lines must come before all definitions")),
            // Summaries for link-time optimization and the order of uses say nothing of what the code does.
            (b'^', _) | (_, "uselistorder" | "uselistorder_bb") => self.cursor.skip_line(),
            _ => return Err(self.cursor.expected("a definition or declaration")),
        }
        Ok(())
    }

    /// Runs `read` one level deeper in a type, constant or node.
    fn nested<T>(&mut self, what: &str, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth > limits::NESTING {
            return Err(too_large!("{what} is nested more than {} deep", limits::NESTING));
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    /// Runs `read` at another place in the text.
    fn elsewhere<T>(&mut self, cursor: Cursor<'s>, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let back = std::mem::replace(&mut self.cursor, cursor);
        let result = read(self).map_err(|error| error.at(cursor.place()));
        self.cursor = back;
        result
    }

    /// The items up to `close`, with commas between them.
    fn list<T>(&mut self, close: u8, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while self.cursor.next_item(items.is_empty(), close)? {
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn note(&mut self, slot: Slot, text: &str) {
        self.notes.push(import::attribute_note(&mut self.module, slot, text));
    }
}
