//! Metadata. Specialized nodes are read field by field, without knowing the fields.

use super::symbols::Retry;
use super::types::is_type_word;
use super::*;

pub struct NumberedNode {
    node: Node,
    /// Where it was first named, until it is defined.
    missing: Option<Place>,
}

impl<'s> Reader<'s> {
    pub(super) fn top_level_metadata(&mut self) -> Result<()> {
        if !self.cursor.peek_at(1).is_ascii_digit() {
            let name = self.metadata_name()?;
            b"=!{".iter().copied().try_for_each(|byte| self.cursor.expect(byte))?;
            let nodes = self.list(b'}', Self::node)?;
            self.module.metadata.named.push((name, nodes));
            return Ok(());
        }
        let (number, entry) = self.numbered_node()?;
        if entry.missing.take().is_none() {
            return Err(invalid!("!{number} is defined twice"));
        }
        let node = entry.node;
        self.cursor.expect(b'=')?;
        self.attempt(Retry::Node(node))
    }

    pub(super) fn check_nodes(&self) -> Result<()> {
        let missing = self.nodes.iter().filter_map(|(number, entry)| Some((entry.missing?, number))).min();
        missing.map_or(Ok(()), |(place, number)| Err(invalid!("!{number} is not defined").at(place)))
    }

    fn numbered_node(&mut self) -> Result<(u32, &mut NumberedNode)> {
        let missing = Some(self.cursor.place());
        self.cursor.expect(b'!')?;
        let number = self.cursor.number()?;
        let new = || NumberedNode { node: self.module.metadata.nodes.push(NodeData::default()), missing };
        Ok((number, self.nodes.entry(number).or_insert_with(new)))
    }

    /// The name after a `!`, with its escapes.
    fn metadata_name(&mut self) -> Result<Symbol> {
        let is_part = |byte: &&u8| crate::spelling::is_name_byte(**byte) || **byte == b'\\';
        let len = self.cursor.rest().iter().skip(1).take_while(is_part).count();
        if self.cursor.peek() != b'!' || len == 0 || self.cursor.peek_at(1).is_ascii_digit() {
            return Err(self.cursor.expected("`!` and a name"));
        }
        let name = self.module.strings.symbol(&self.cursor.text()[self.cursor.position() + 1..][..len]);
        self.cursor.advance(len + 1);
        Ok(name)
    }

    /// Notes `!kind !node`.
    pub(super) fn attachment(&mut self) -> Result<()> {
        let (kind, node) = (self.metadata_name()?, self.node()?);
        self.notes.push(Note::Metadata { kind, node });
        Ok(())
    }

    pub(super) fn node(&mut self) -> Result<Node> {
        if self.cursor.peek_at(1).is_ascii_digit() {
            return Ok(self.numbered_node()?.1.node);
        }
        let node = self.module.metadata.nodes.push(NodeData::default());
        self.nested("metadata", |reader| reader.attempt(Retry::Node(node)))?;
        Ok(node)
    }

    pub(super) fn node_data(&mut self) -> Result<NodeData> {
        let distinct = self.cursor.eat_word("distinct");
        if !self.cursor.peek_at(1).is_ascii_alphabetic() {
            self.cursor.expect(b'!')?;
            self.cursor.expect(b'{')?;
            let operands = self.list(b'}', |reader| Ok((None, reader.node_operand()?)))?;
            return Ok(NodeData { distinct, kind: None, operands });
        }
        // The names of intrinsics are kept for the nodes of debug records.
        if self.cursor.rest().starts_with(b"!llvm.") {
            return Err(self.cursor.expected("a kind of node"));
        }
        let kind = Some(self.metadata_name()?);
        self.cursor.expect(b'(')?;
        Ok(NodeData { distinct, kind, operands: self.list(b')', Self::field)? })
    }

    fn field(&mut self) -> Result<(Option<Symbol>, NodeOperand)> {
        let mut name = None;
        if self.cursor.at_label() {
            name = Some(self.module.strings.symbol(self.cursor.word()));
            self.cursor.expect(b':')?;
        }
        let word = self.cursor.peek_word();
        if self.cursor.peek() == b'"' {
            return Ok((name, NodeOperand::String(self.module.strings.symbol(self.cursor.string()?))));
        } else if matches!(word, "" | "null" | "distinct") || is_type_word(word) {
            return Ok((name, self.node_operand()?));
        }
        let (start, mut end) = (self.cursor.position(), 0);
        while end == 0 || self.cursor.eat(b'|') {
            end = self.cursor.position() + self.cursor.word().len();
        }
        Ok((name, NodeOperand::Word(self.module.strings.symbol(&self.cursor.text()[start..end]))))
    }

    /// An operand of a tuple, a debug record or a call. The values that it names are added to the call's.
    pub(super) fn node_operand(&mut self) -> Result<NodeOperand> {
        Ok(match (self.cursor.peek(), self.cursor.peek_at(1)) {
            (b'!', b'"') => {
                self.cursor.advance(1);
                NodeOperand::String(self.module.strings.symbol(self.cursor.string()?))
            }
            (b'!', _) | (b'd', b'i') => NodeOperand::Node(self.node()?),
            _ if self.cursor.eat_word("null") => NodeOperand::Null,
            _ => {
                let ty = self.ty()?;
                if self.cursor.peek() != b'%' || !self.function.in_record {
                    return Ok(NodeOperand::Constant(self.constant(ty)?));
                }
                let value = self.value(ty)?;
                self.call.metadata_value(value)
            }
        })
    }
}
