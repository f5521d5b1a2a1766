//! Groups of attributes, and the lists of groups that functions and calls name.

use super::*;
use crate::attribute::KEYWORDS;
use crate::spelling::{push_quoted, wide_number};

#[derive(Default)]
pub struct Table {
    groups: FxHashMap<u64, (Slot, Vec<Attribute>)>,
    lists: Vec<Vec<u64>>,
}

impl Table {
    /// Appends the list that an operand names: it holds one more than its index, or 0 for none.
    #[inline]
    pub fn append(&self, operand: u64, attributes: &mut Vec<(Slot, Attribute)>) -> Result<()> {
        let Some(index) = operand.checked_sub(1) else { return Ok(()) };
        for (slot, group) in entry(&self.lists, index, "attribute list")?.iter().filter_map(|id| self.groups.get(id)) {
            attributes.extend(group.iter().map(|&attribute| (*slot, attribute)));
        }
        import::check_attribute_count(attributes)
    }
}

impl<'b> Reader<'b> {
    pub(super) fn attribute_lists(&mut self, extent: Extent<'b>) -> Result<()> {
        self.records(extent, |reader, code, record, _| {
            if code == single::ATTRIBUTE_LIST {
                let mut seen = rustc_hash::FxHashSet::default();
                reader.attributes.lists.push(record.operands.iter().copied().filter(|&id| seen.insert(id)).collect());
            }
            Ok(())
        })
    }

    pub(super) fn attribute_groups(&mut self, extent: Extent<'b>) -> Result<()> {
        self.records(extent, |reader, code, record, _| {
            if code != single::ATTRIBUTE_GROUP {
                return Ok(());
            }
            let (mut operands, mut group) = (Operands(&record.operands), Vec::new());
            let (id, index) = (operands.take()?, operands.take()? as u32);
            let slot = match index {
                u32::MAX => Slot::Own,
                0 => Slot::Result,
                _ => Slot::Argument(index - 1),
            };
            while !operands.is_empty() {
                group.extend(reader.attribute(&mut operands, slot)?);
            }
            reader.attributes.groups.insert(id, (slot, group));
            Ok(())
        })
    }

    fn attribute(&mut self, operands: &mut Operands, slot: Slot) -> Result<Option<Attribute>> {
        let form = operands.take()?;
        if let 3 | 4 = form {
            let mut text = String::new();
            quoted(&mut text, operands)?;
            if form == 4 {
                text.push('=');
                quoted(&mut text, operands)?;
            }
            return Ok(Some(Attribute::from_text(&mut self.module, &text)));
        }
        let code = operands.take()?;
        let keyword = match KEYWORDS.get(code as usize) {
            Some(keyword) if code > 0 => keyword,
            // One on a parameter could change how it is passed; one on a function only describes it.
            _ if slot == Slot::Own && form <= 1 => return operands.take_many(form).map(|_| None),
            _ => return Err(unknown("attribute", code)),
        };
        let text = match form {
            0 => keyword.to_string(),
            1 if *keyword == "align" => return Ok(Some(Attribute::Align(import::alignment(operands.take()?)?))),
            1 => super::super::attributes::spell(keyword, operands.take()?, self.producer),
            6 => return Ok(Some(Attribute::with_type(&mut self.module, keyword, self.types.get(operands.take()?)?))),
            7 => {
                let width = operands.take()?;
                format!("{keyword}(i{width} {})", range(operands, width)?)
            }
            8 => {
                let (count, width) = (operands.take()?, operands.take()?);
                let ranges = (0..count).map(|_| Ok(format!("({})", range(operands, width)?)));
                format!("{keyword}({})", ranges.collect::<Result<Vec<_>>>()?.join(", "))
            }
            _ => return Err(unknown("form of attribute", form)),
        };
        Ok(Some(Attribute::from_text(&mut self.module, &text)))
    }
}

/// Takes a string that ends in a zero.
fn quoted(text: &mut String, operands: &mut Operands) -> Result<()> {
    let len = operands.0.iter().position(|&byte| byte == 0).ok_or_else(too_short)?;
    push_quoted(text, &Operands(&operands.take_many(len as u64 + 1)?[..len]).bytes());
    Ok(())
}

/// Takes the two ends of a range of integers.
pub fn range(operands: &mut Operands, width: u64) -> Result<String> {
    if !(1..=limits::INTEGER_BITS.into()).contains(&width) {
        return Err(invalid!("a range has integers of {width} bits"));
    }
    let counts = if width > 64 { operands.take()? } else { 1 << 32 | 1 };
    let mut end = |count: u64| Ok(wide_number(&super::constants::words(operands.take_many(count)?), width as u32));
    Ok(format!("{}, {}", end(counts & 0xFFFF_FFFF)?, end(counts >> 32)?))
}
