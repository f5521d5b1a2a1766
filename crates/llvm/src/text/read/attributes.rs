//! Attributes, and the keywords that stand before a function's or a call's type.

use super::constants::is_constant_word;
use super::types::is_type_word;
use super::*;
use crate::attribute;

impl<'s> Reader<'s> {
    /// The word here, with the brackets that follow it, as written.
    pub(super) fn word_with_brackets(&mut self) -> Result<&'s str> {
        let (start, word) = (self.cursor.position(), self.cursor.word());
        if self.cursor.peek() != b'(' {
            return Ok(word);
        }
        Ok(&self.cursor.text()[start..self.cursor.skip_brackets(b'(', b')')?])
    }

    fn attribute(&mut self) -> Result<Attribute> {
        let keyword = self.cursor.peek_word();
        if keyword.is_empty() {
            let mut text = format!("\"{}\"", self.cursor.string()?);
            if self.cursor.eat(b'=') {
                text.extend(["=\"", self.cursor.string()?, "\""]);
            }
            return Ok(Attribute::from_text(&mut self.module, &text));
        }
        if !attribute::takes_type(keyword) && !matches!(keyword, "align" | "alignstack" | "cc") {
            let text = self.word_with_brackets()?;
            return Ok(Attribute::from_text(&mut self.module, text));
        }
        self.cursor.advance(keyword.len());
        let in_brackets = !self.cursor.eat(b'=') && self.cursor.eat(b'(');
        let attribute = match keyword {
            "align" => Attribute::Align(import::alignment(self.cursor.number()?)?),
            "alignstack" | "cc" => {
                let number: u32 = self.cursor.number()?;
                let text = if keyword == "cc" { format!("cc{number}") } else { format!("alignstack({number})") };
                Attribute::from_text(&mut self.module, &text)
            }
            _ => {
                let ty = self.ty()?;
                Attribute::with_type(&mut self.module, keyword, ty)
            }
        };
        if in_brackets {
            self.cursor.expect(b')')?;
        }
        Ok(attribute)
    }

    /// All that stands before the result's type.
    /// Gives the address space that a call states for its callee.
    pub(super) fn leading_attributes(&mut self, attributes: &mut Vec<(Slot, Attribute)>) -> Result<Space> {
        let mut space = Space::PRIVATE;
        loop {
            let word = self.cursor.peek_word();
            if is_type_word(word) || word.is_empty() && self.cursor.peek() != b'"' {
                return Ok(space);
            }
            match word {
                "addrspace" => space = self.address_space()?,
                _ if attribute::is_convention(word) || attribute::is_visibility(word) => {
                    attributes.push((Slot::Prefix, self.attribute()?))
                }
                _ if word.is_empty() || attribute::code(word).is_some() => {
                    attributes.push((Slot::Result, self.attribute()?));
                }
                _ => return Err(self.cursor.expected("a type")),
            }
        }
    }

    /// All that stands between a parameter's or an argument's type and its value.
    #[inline]
    pub(super) fn argument_attributes(&mut self, index: usize, attributes: &mut Vec<(Slot, Attribute)>) -> Result<()> {
        while matches!(self.cursor.peek(), b'a'..=b'z' | b'"') && !is_constant_word(self.cursor.peek_word()) {
            if self.cursor.peek() != b'"' && attribute::code(self.cursor.peek_word()).is_none() {
                return Err(self.cursor.expected("an attribute or a value"));
            }
            attributes.push((Slot::Argument(index as u32), self.attribute()?));
        }
        Ok(())
    }

    /// One attribute after a function's parameters or a call's arguments, if one stands here.
    pub(super) fn own_attribute(&mut self) -> Result<Option<Attribute>> {
        let is_attribute = self.cursor.peek() == b'"' || attribute::code(self.cursor.peek_word()).is_some();
        if is_attribute && !self.cursor.at_label() { self.attribute().map(Some) } else { Ok(None) }
    }

    /// The number in `#N`, if that stands here.
    #[inline]
    pub(super) fn group_number(&mut self) -> Result<Option<u32>> {
        let is_group = self.cursor.peek() == b'#' && self.cursor.peek_at(1).is_ascii_digit();
        if is_group && self.cursor.eat(b'#') { self.cursor.number().map(Some) } else { Ok(None) }
    }

    /// The attributes of a group. As in LLVM, one that is not defined is empty.
    pub(super) fn group(&self, number: u32) -> impl Iterator<Item = (Slot, Attribute)> {
        self.groups.get(&number).into_iter().flatten().map(|&attribute| (Slot::Own, attribute))
    }

    pub(super) fn attribute_group(&mut self) -> Result<()> {
        self.cursor.word();
        let number = self.group_number()?.ok_or_else(|| self.cursor.expected("`#` and a number"))?;
        self.cursor.expect(b'=')?;
        self.cursor.expect(b'{')?;
        while !self.cursor.eat(b'}') {
            if !matches!(self.cursor.peek(), b'a'..=b'z' | b'"') {
                return Err(self.cursor.expected("an attribute or `}`"));
            }
            let attribute = self.attribute()?;
            self.groups.entry(number).or_default().push(attribute);
        }
        Ok(())
    }
}
