//! Metadata. A block is read twice, first to number its entries and then to fill its nodes, which may name later ones.
//! Debug info that is not understood never stops the reader: it is left out.

use super::super::debug_info::{CHECKSUM_KINDS, Holder, LAYOUTS, Layout};
use super::*;
use crate::spelling::{push_escaped, wide_number};
use codes::metadata::*;

#[derive(Default)]
pub struct Table<'b> {
    pub items: Vec<Item<'b>>,
    kinds: FxHashMap<u64, Symbol>,
    /// For each layout that has been met, the names of its kind and of its fields.
    names: FxHashMap<u32, std::rc::Rc<[Symbol]>>,
    pub has_unknown_nodes: bool,
}

#[derive(Clone)]
pub enum Item<'b> {
    String(&'b [u8]),
    Node(Node),
    /// Holds the numbers of a type and of a value, which may be one of the function's.
    Value(u64, u64),
    /// Holds the numbers of items.
    Arguments(Vec<u64>),
}

impl<'b> Reader<'b> {
    pub(super) fn metadata_block(&mut self, extent: Extent<'b>) -> Result<()> {
        let mut next = self.module.metadata.nodes.next_key();
        self.records(extent, |reader, code, record, _| reader.number_item(code, record))?;
        let mut name = None;
        self.records(extent, |reader, code, record, _| {
            let mut operands = Operands(&record.operands);
            match code {
                STRINGS | KIND | VALUE | ARGUMENT_LIST | INDEX_OFFSET | INDEX => {}
                NAME => name = Some(reader.metadata_name(operands)?),
                NAMED => {
                    let nodes = operands.0.iter().map(|&id| reader.node(id)).collect::<Result<_>>()?;
                    reader.module.metadata.named.extend(name.take().map(|name| (name, nodes)));
                }
                SYMBOL_ATTACHMENTS => reader.attach_to_symbol(operands.take()?, operands)?,
                _ => {
                    reader.module.metadata.nodes[next] = reader.node_data(code, operands)?;
                    next = Node::new(next.index() + 1);
                }
            }
            Ok(())
        })
    }

    fn number_item(&mut self, code: u32, record: &Record<'b>) -> Result<()> {
        let mut operands = Operands(&record.operands);
        let item = match code {
            NAME | NAMED | SYMBOL_ATTACHMENTS | INDEX_OFFSET | INDEX => return Ok(()),
            STRINGS => return self.strings(operands.take()?, operands.take()?, record.blob),
            KIND => {
                let (id, name) = (operands.take()?, self.metadata_name(operands)?);
                self.metadata.kinds.insert(id, name);
                return Ok(());
            }
            VALUE => Item::Value(operands.take()?, operands.take()?),
            ARGUMENT_LIST => Item::Arguments(operands.0.to_vec()),
            _ => Item::Node(self.module.metadata.nodes.push(NodeData::default())),
        };
        self.metadata.items.push(item);
        Ok(())
    }

    /// The blob holds all lengths and then, from `start` on, all texts.
    fn strings(&mut self, count: u64, start: u64, blob: &'b [u8]) -> Result<()> {
        let (lengths, mut texts) = blob.split_at_checked(start as usize).ok_or_else(too_short)?;
        if count > 2 * start {
            return Err(too_short());
        }
        let mut lengths = super::bits::Bits::new(lengths, 0);
        for _ in 0..count {
            self.metadata
                .items
                .push(Item::String(texts.split_off(..lengths.variable(6) as usize).ok_or_else(too_short)?));
        }
        Ok(())
    }

    /// The name of a kind or a named list, with the escapes that it has in text.
    fn metadata_name(&mut self, operands: Operands) -> Result<Symbol> {
        let mut name = String::with_capacity(operands.0.len());
        for byte in operands.0.iter().map(|&byte| byte as u8) {
            let is_plain = crate::spelling::is_name_byte(byte) && !(name.is_empty() && byte.is_ascii_digit());
            if is_plain { name.push(byte.into()) } else { name += &format!("\\{byte:02X}") }
        }
        if name.is_empty() { Err(too_short()) } else { Ok(self.module.strings.symbol(&name)) }
    }

    #[inline]
    pub(super) fn node(&self, id: u64) -> Result<Node> {
        match self.metadata.items.get(id as usize) {
            Some(&Item::Node(node)) => Ok(node),
            _ => Err(missing("metadata node", id)),
        }
    }

    /// An item as a node holds it. One that only a function's values could fill is null.
    fn operand(&mut self, id: u64) -> Result<NodeOperand> {
        Ok(match *entry(&self.metadata.items, id, "metadata")? {
            Item::Node(node) => NodeOperand::Node(node),
            Item::String(bytes) => {
                let mut text = String::with_capacity(bytes.len());
                push_escaped(&mut text, bytes);
                NodeOperand::String(self.module.strings.symbol(&text))
            }
            Item::Value(_, id) => self.constant(id).map_or(NodeOperand::Null, NodeOperand::Constant),
            Item::Arguments(_) => NodeOperand::Null,
        })
    }

    /// For an operand that holds one more than an item's number, or 0 for none.
    fn optional_operand(&mut self, operand: u64) -> Result<NodeOperand> {
        operand.checked_sub(1).map_or(Ok(NodeOperand::Null), |id| self.operand(id))
    }

    /// An item as a call or debug record takes it. The values that it names are added to the call's.
    pub(super) fn metadata_argument(&mut self, id: u64) -> Result<NodeOperand> {
        let Item::Arguments(ids) = entry(&self.metadata.items, id, "metadata")? else {
            return self.single_argument(id);
        };
        let operands = ids.clone().into_iter().map(|id| self.single_argument(id)).collect::<Result<Vec<_>>>()?;
        let kind = self.module.strings.symbol("DIArgList");
        Ok(NodeOperand::Node(import::push_node(&mut self.module, Some(kind), &operands)))
    }

    fn single_argument(&mut self, id: u64) -> Result<NodeOperand> {
        let &Item::Value(ty, id) = entry(&self.metadata.items, id, "metadata")? else { return self.operand(id) };
        let value = self.value(id, self.types.of_value(ty)?)?;
        Ok(self.call.metadata_value(value))
    }

    /// `notes` with the attachments that pairs of operands name.
    pub(super) fn attached(&mut self, notes: Notes, pairs: &[u64]) -> Result<Notes> {
        self.notes.clear();
        self.notes.extend_from_slice(&self.module.notes[notes]);
        for &[kind, node] in pairs.as_chunks().0 {
            let kind = *self.metadata.kinds.get(&kind).ok_or_else(|| missing("kind of metadata", kind))?;
            self.notes.push(Note::Metadata { kind, node: self.node(node)? });
        }
        import::check_attribute_count(&self.notes)?;
        Ok(self.module.notes.intern(&self.notes))
    }

    fn attach_to_symbol(&mut self, id: u64, pairs: Operands) -> Result<()> {
        match self.module.constants[self.constant(id)?] {
            Constant::Global(id) => {
                self.module.globals[id].notes = self.attached(self.module.globals[id].notes, pairs.0)?
            }
            Constant::Function(id) => {
                self.module.functions[id].notes = self.attached(self.module.functions[id].notes, pairs.0)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn word(&mut self, number: impl itoa::Integer) -> NodeOperand {
        NodeOperand::Word(self.module.strings.symbol(itoa::Buffer::new().format(number)))
    }

    fn flag(&mut self, is_set: bool) -> NodeOperand {
        NodeOperand::Word(self.module.strings.symbol(if is_set { "true" } else { "false" }))
    }

    pub(super) fn node_data(&mut self, code: u32, mut operands: Operands) -> Result<NodeData> {
        if let TUPLE | DISTINCT_TUPLE = code {
            let operands = operands.0.iter().map(|&operand| Ok((None, self.optional_operand(operand)?)));
            return Ok(NodeData {
                distinct: code == DISTINCT_TUPLE,
                kind: None,
                operands: operands.collect::<Result<_>>()?,
            });
        }
        let flags = operands.or_zero();
        let node = match code {
            EXPRESSION => {
                let operands = operands.0.iter().map(|&number| (None, self.word(number))).collect();
                Ok(NodeData { distinct: false, kind: Some(self.module.strings.symbol("DIExpression")), operands })
            }
            ENUMERATOR if flags & 4 != 0 => self.enumerator(flags, operands),
            _ => match LAYOUTS.iter().find(|layout| layout.code == code && flags & layout.marks == layout.marks) {
                Some(layout) => self.laid_out(layout, flags, operands),
                None => Err(unknown("metadata", code.into())),
            },
        };
        Ok(node.map(|node| NodeData { distinct: flags & 1 == 1, ..node }).unwrap_or_else(|_| {
            self.metadata.has_unknown_nodes = true;
            NodeData { kind: Some(self.module.strings.symbol("GenericDINode")), ..NodeData::default() }
        }))
    }

    fn enumerator(&mut self, flags: u64, mut operands: Operands) -> Result<NodeData> {
        let (width, name, is_unsigned) = (operands.take()?.clamp(1, 128) as u32, operands.take()?, flags & 2 != 0);
        let words = constants::words(operands.0);
        let mask = |index: usize| low_mask(width.saturating_sub(64 * index as u32).min(64));
        let [low, high] = [0, 1].map(|index| words.get(index).unwrap_or(&0) & mask(index));
        let value = if is_unsigned {
            (u128::from(high) << 64 | u128::from(low)).to_string()
        } else {
            wide_number(&words, width)
        };
        let fields = [
            ("name", self.field(Holder::String, true, 0, name)?.unwrap_or(NodeOperand::Null)),
            ("value", NodeOperand::Word(self.module.strings.symbol(&value))),
            ("isUnsigned", self.flag(is_unsigned)),
        ];
        let operands = fields.map(|(name, operand)| (Some(self.module.strings.symbol(name)), operand)).into();
        Ok(NodeData { distinct: false, kind: Some(self.module.strings.symbol("DIEnumerator")), operands })
    }

    fn laid_out(&mut self, layout: &Layout, flags: u64, mut operands: Operands) -> Result<NodeData> {
        let all = layout.fields.iter().chain(layout.newer);
        let names = self.metadata.names.entry(layout.code).or_insert_with(|| {
            let names = [layout.kind].into_iter().chain(all.clone().map(|field| field.0.trim_start_matches('!')));
            names.map(|name| self.module.strings.symbol(name)).collect()
        });
        let (names, mut fields) = (names.clone(), Vec::with_capacity(layout.fields.len().min(8)));
        for (&(name, holder), &symbol) in all.zip(&names[1..]) {
            let Some(operand) =
                (if let Holder::Bit(bit) = holder { Some(flags >> bit & 1) } else { operands.optional() })
            else {
                break;
            };
            // LLVM 22 can name a language in DWARF 6's way, which sets the top bit.
            if name == "!language" && operand > u16::MAX.into() {
                fields.push((Some(self.module.strings.symbol("sourceLanguageName")), self.word(operand as u16)));
            } else if let Some(operand) = self.field(holder, name.starts_with('!'), flags, operand)? {
                fields.push((Some(symbol), operand));
            }
        }
        Ok(NodeData { distinct: false, kind: Some(names[0]), operands: fields })
    }

    /// The field's value, unless the text would leave it out.
    fn field(&mut self, holder: Holder, is_required: bool, flags: u64, operand: u64) -> Result<Option<NodeOperand>> {
        Ok(Some(match holder {
            Holder::PresentNode => NodeOperand::Node(self.node(operand)?),
            Holder::SetFlag => self.flag(operand != 0),
            Holder::Skipped => return Ok(None),
            _ if operand == 0 && !is_required => return Ok(None),
            Holder::Flag | Holder::Bit(_) => self.flag(true),
            Holder::Size(bit) if flags >> bit & 1 == 0 => self.word(operand),
            Holder::Number => self.word(operand),
            Holder::Signed => self.word(operand as i32),
            Holder::OptionalNumber => self.word(operand - 1),
            Holder::Checksum => {
                NodeOperand::Word(self.module.strings.symbol(decode(&CHECKSUM_KINDS, operand, "checksum")?))
            }
            Holder::String if operand == 0 => NodeOperand::String(self.module.strings.symbol("")),
            Holder::Node | Holder::String => self.optional_operand(operand)?,
            Holder::Bound | Holder::Size(_) => match self.optional_operand(operand)? {
                NodeOperand::Constant(constant) if let Some(number) = self.module.as_signed(constant) => {
                    self.word(number)
                }
                other => other,
            },
        }))
    }
}
