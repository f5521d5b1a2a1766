//! The module's metadata: the strings, constants and nodes that anything leads to, numbered in that order.
//! Debug info that bitcode cannot hold is left out as a whole.

use super::super::debug_info::{Holder, LAYOUTS, Layout};
use super::super::dwarf;
use super::*;
use crate::attribute::marker;
use crate::spelling::unescape;
use codes::metadata::*;

#[derive(Default)]
pub struct Table {
    strings: Interner<Symbol>,
    pub constants: Interner<Const>,
    nodes: Interner<Node>,
    /// The record of each node.
    records: Vec<(u32, Vec<Cell>)>,
    words: FxHashMap<Symbol, Option<u64>>,
}

/// An operand of a record, before the items have their numbers.
#[derive(Clone, Copy)]
enum Cell {
    Number(u64),
    /// One more than the item's number, or 0 for null.
    Optional(NodeOperand),
    Present(NodeOperand),
}

/// The fields of a `DILocation`: its line, column, scope, the place it is inlined at, and whether it is implicit.
pub fn location_fields(module: &Module, node: Node) -> [NodeOperand; 5] {
    let field = |name: &str| crate::import::field(module, node, name).unwrap_or(NodeOperand::Null);
    ["line", "column", "scope", "inlinedAt", "isImplicitCode"].map(field)
}

pub fn has_kind(module: &Module, node: Node, kind: &str) -> bool {
    module.metadata.nodes[node].kind.is_some_and(|found| &module.strings[found] == kind)
}

impl Table {
    pub fn new(module: &mut Module) -> Table {
        Table::gather(module).unwrap_or_else(|| {
            export::strip_debug_info(module);
            Table::gather(module).expect("tuples can always be written")
        })
    }

    fn gather(module: &mut Module) -> Option<Table> {
        let mut table = Table::default();
        table.gather_roots(module);
        while let Some(&node) = table.nodes.get_index(table.records.len()) {
            let record = table.record(module, node)?;
            for &cell in &record.1 {
                if let Cell::Optional(operand) | Cell::Present(operand) = cell {
                    table.add(operand);
                }
            }
            table.records.push(record);
        }
        Some(table)
    }

    fn gather_roots(&mut self, module: &Module) {
        self.nodes.extend(module.metadata.named.iter().flat_map(|(_, nodes)| nodes));
        let symbols = module
            .live_globals()
            .map(|(_, global)| global.notes)
            .chain(module.live_functions().map(|(_, function)| function.notes));
        self.nodes.extend(symbols.flat_map(|notes| export::attachments(module, notes)).map(|(_, node)| node));
        // Only LLVM IR brings metadata on instructions.
        if !module.origin.is_llvm || module.metadata.nodes.is_empty() {
            return;
        }
        for data in module.bodies().flat_map(|(_, body)| body.placed().map(|id| &body[id])) {
            if let Inst::Debug { record, .. } = data.inst {
                self.add_arguments(module, record);
            }
            for note in &module.notes[data.notes] {
                let &Note::Metadata { kind, node } = note else { continue };
                match &module.strings[kind] {
                    "dbg" => location_fields(module, node).into_iter().for_each(|operand| self.add(operand)),
                    marker::ARGUMENTS => self.add_arguments(module, node),
                    _ => self.add(NodeOperand::Node(node)),
                }
            }
        }
    }

    /// Lists of values belong to their function, so only what they hold is the module's.
    fn add_arguments(&mut self, module: &Module, holder: Node) {
        for &(_, operand) in &module.metadata.nodes[holder].operands {
            match operand {
                NodeOperand::Node(list) if has_kind(module, list, "DIArgList") => {
                    module.metadata.nodes[list].operands.iter().for_each(|entry| self.add(entry.1));
                }
                _ => self.add(operand),
            }
        }
    }

    fn add(&mut self, operand: NodeOperand) {
        match operand {
            NodeOperand::String(text) => _ = self.strings.insert(text),
            NodeOperand::Constant(constant) => _ = self.constants.insert(constant),
            NodeOperand::Node(node) => _ = self.nodes.insert(node),
            _ => {}
        }
    }

    pub fn len(&self) -> u64 {
        (self.strings.len() + self.constants.len() + self.nodes.len()) as u64
    }

    pub fn number(&self, operand: NodeOperand) -> Option<u64> {
        Some(match operand {
            NodeOperand::String(text) => self.strings.get_index_of(&text)?,
            NodeOperand::Constant(constant) => self.strings.len() + self.constants.get_index_of(&constant)?,
            NodeOperand::Node(node) => self.strings.len() + self.constants.len() + self.nodes.get_index_of(&node)?,
            _ => return None,
        } as u64)
    }

    fn word(&mut self, module: &Module, operand: NodeOperand) -> Option<u64> {
        let NodeOperand::Word(word) = operand else { return None };
        *self.words.entry(word).or_insert_with(|| dwarf::value(&module.strings[word]))
    }

    fn record(&mut self, module: &mut Module, node: Node) -> Option<(u32, Vec<Cell>)> {
        let NodeData { distinct, kind, ref operands } = module.metadata.nodes[node];
        let Some(kind) = kind.map(|kind| &module.strings[kind]) else {
            let cells = operands.iter().map(|entry| Cell::Optional(entry.1)).collect();
            return Some((if distinct { DISTINCT_TUPLE } else { TUPLE }, cells));
        };
        match kind {
            "DIExpression" => {
                let numbers = operands.iter().map(|entry| self.word(module, entry.1));
                Some((
                    EXPRESSION,
                    [Some(3 << 1)]
                        .into_iter()
                        .chain(numbers)
                        .map(|number| number.map(Cell::Number))
                        .collect::<Option<_>>()?,
                ))
            }
            "DIEnumerator" => Some((ENUMERATOR, enumerator(module, node)?)),
            _ => {
                let layout = LAYOUTS.iter().find(|layout| layout.kind == kind)?;
                Some((layout.code, self.laid_out(module, node, layout)?))
            }
        }
    }

    fn laid_out(&mut self, module: &mut Module, node: Node, layout: &Layout) -> Option<Vec<Cell>> {
        let mut given = vec![None; layout.fields.len() + layout.newer.len()];
        for &(name, operand) in &module.metadata.nodes[node].operands {
            let name = &module.strings[name?];
            given[layout
                .fields
                .iter()
                .chain(layout.newer)
                .position(|field| field.0.trim_start_matches('!') == name)?] = Some(operand);
        }
        let (mut flags, mut cells) =
            (layout.marks | u64::from(module.metadata.nodes[node].distinct), vec![Cell::Number(0)]);
        // Newer fields that the version lacks are gone by now. Those of a location come only as a pair.
        let stated = given.iter().rposition(Option::is_some).filter(|_| layout.code != LOCATION);
        given.truncate(layout.fields.len().max(stated.map_or(0, |last| last + 1)));
        for (&(name, holder), operand) in layout.fields.iter().chain(layout.newer).zip(given) {
            let cell = match (holder, operand) {
                (Holder::Bit(bit), _) => {
                    flags |= operand.map_or(Some(0), |operand| self.word(module, operand))? << bit;
                    continue;
                }
                (_, None) => Cell::Number(default(layout, name, holder)?),
                (Holder::Bound, Some(word @ NodeOperand::Word(_))) => {
                    Cell::Optional(NodeOperand::Constant(module.bits(Type::I64, self.word(module, word)?)))
                }
                (Holder::String, Some(NodeOperand::String(text))) if module.strings[text].is_empty() => Cell::Number(0),
                (Holder::Node | Holder::String | Holder::Bound, Some(operand)) => Cell::Optional(operand),
                (Holder::PresentNode, Some(operand)) => Cell::Present(operand),
                (Holder::OptionalNumber, Some(word)) => Cell::Number(self.word(module, word)?.wrapping_add(1)),
                (_, Some(word)) => Cell::Number(self.word(module, word)?),
            };
            cells.push(cell);
        }
        cells[0] = Cell::Number(flags);
        Some(cells)
    }
}

/// The operand of a field that the text leaves out.
fn default(layout: &Layout, name: &str, holder: Holder) -> Option<u64> {
    match (layout.kind, name) {
        ("DIBasicType", "tag") => dwarf::value("DW_TAG_base_type"),
        ("DITemplateValueParameter", "tag") => dwarf::value("DW_TAG_template_value_parameter"),
        ("DIMacroFile", "type") => dwarf::value("DW_MACINFO_start_file"),
        (_, "!spFlags") => dwarf::value("DISPFlagDefinition"),
        _ => (holder != Holder::PresentNode).then_some((holder == Holder::SetFlag).into()),
    }
}

fn enumerator(module: &Module, node: Node) -> Option<Vec<Cell>> {
    let word = |name: &str| match crate::import::field(module, node, name)? {
        NodeOperand::Word(word) => Some(&module.strings[word]),
        _ => None,
    };
    let (text, is_unsigned) = (word("value")?, word("isUnsigned") == Some("true"));
    let value = text.parse::<i128>().or_else(|_| text.parse::<u128>().map(|value| value as i128)).ok()?;
    let is_narrow = if is_unsigned { u64::try_from(value).is_ok() } else { i64::try_from(value).is_ok() };
    let words = &[value as i64, (value >> 64) as i64][..2 - usize::from(is_narrow)];
    let name = Cell::Optional(crate::import::field(module, node, "name")?);
    let head = [Cell::Number(4 | u64::from(is_unsigned) << 1), Cell::Number(64 * words.len() as u64), name];
    Some(head.into_iter().chain(words.iter().map(|&word| Cell::Number(codes::encode_signed(word)))).collect())
}

impl Writer<'_> {
    pub(super) fn module_metadata(&mut self) -> Result<()> {
        let (module, table) = (self.module, self.metadata);
        self.out.enter(block::METADATA);
        self.metadata_strings();
        for &constant in &table.constants {
            let ty = self.type_number(module.constants.ty(constant))?;
            self.out.record(VALUE, &[ty, self.constant_number(constant)]);
        }
        for (code, cells) in &table.records {
            self.operands.extend(cells.iter().map(|&cell| match cell {
                Cell::Number(number) => number,
                Cell::Optional(operand) => table.number(operand).map_or(0, |number| number + 1),
                Cell::Present(operand) => table.number(operand).unwrap_or(0),
            }));
            self.emit(*code);
        }
        for (name, nodes) in &module.metadata.named {
            self.out.text(NAME, &[], &unescape(&module.strings[*name]));
            self.operands.extend(nodes.iter().filter_map(|&node| table.number(NodeOperand::Node(node))));
            self.emit(NAMED);
        }
        for (id, global) in module.live_globals() {
            self.attachments(SYMBOL_ATTACHMENTS, Some(self.values.globals[id].into()), global.notes, "");
        }
        for (id, function) in module.live_functions().filter(|(_, function)| function.body.is_none()) {
            self.attachments(SYMBOL_ATTACHMENTS, Some(self.values.functions[id].into()), function.notes, "");
        }
        self.out.leave();
        Ok(())
    }

    fn metadata_strings(&mut self) {
        let (mut lengths, mut texts) = (Stream::default(), Vec::new());
        for text in self.metadata.strings.iter().map(|&text| unescape(&self.module.strings[text])) {
            lengths.variable(text.len() as u64, 6);
            texts.extend_from_slice(&text);
        }
        let lengths = lengths.finish();
        if !lengths.is_empty() {
            let numbers = [self.metadata.strings.len(), lengths.len()].map(|number| number as u64);
            self.out.blob(STRINGS, &numbers, &[lengths, texts].concat());
        }
    }

    /// A record of `owner` and of each attachment but those of one kind, if there is any.
    pub(super) fn attachments(&mut self, code: u32, owner: Option<u64>, notes: Notes, left_out: &str) {
        for (kind, node) in
            export::attachments(self.module, notes).filter(|entry| &self.module.strings[entry.0] != left_out)
        {
            self.operands.extend(owner.filter(|_| self.operands.is_empty()));
            self.operands.push(self.kinds.insert_full(kind).0 as u64);
            self.operands.extend(self.metadata.number(NodeOperand::Node(node)));
        }
        if !self.operands.is_empty() {
            self.emit(code);
        }
    }
}
