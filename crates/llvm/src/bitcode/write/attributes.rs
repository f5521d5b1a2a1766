//! Groups and lists of attributes, from their text.

use super::*;
use crate::attribute;
use crate::spelling::unescape;

#[derive(Default)]
pub struct Table {
    /// The operands of each group, after its number.
    groups: Interner<Vec<u64>>,
    lists: Interner<Vec<u64>>,
}

impl Table {
    pub fn write(&self, out: &mut Stream) {
        let groups = (1..).zip(&self.groups).map(|(id, group)| (single::ATTRIBUTE_GROUP, [&[id], &group[..]].concat()));
        out.block(block::ATTRIBUTE_GROUPS, groups);
        out.block(block::ATTRIBUTE_LISTS, self.lists.iter().map(|list| (single::ATTRIBUTE_LIST, list)));
    }
}

/// The code of the calling convention among the attributes.
pub fn convention(attributes: &export::Attributes) -> Result<u64> {
    let mut prefixes = attributes.iter().filter(|(slot, text)| *slot == Slot::Prefix && attribute::is_convention(text));
    let Some((_, text)) = prefixes.next() else { return Ok(0) };
    let known = codes::CONVENTIONS.iter().find(|entry| entry.1 == text).map(|entry| entry.0);
    let code = known.or_else(|| text.strip_prefix("cc")?.parse().ok().filter(|&code| code < 1024));
    code.ok_or_else(|| unsupported!("the calling convention `{text}` is not supported in bitcode"))
}

impl Writer<'_> {
    /// One more than the number of the list, or 0 if it is empty.
    pub(super) fn attribute_list(&mut self, attributes: &export::Attributes, arguments: usize) -> Result<u64> {
        // The group of the result, those of the arguments, and that of the function.
        let mut groups = vec![Vec::new(); arguments + 2];
        for (slot, text) in attributes {
            let (position, index) = match *slot {
                Slot::Own => (arguments + 1, u32::MAX),
                Slot::Result => (0, 0),
                Slot::Argument(index) if (index as usize) < arguments => (index as usize + 1, index + 1),
                _ => continue,
            };
            if let (Some(operands), group) = (self.attribute(text)?, &mut groups[position]) {
                group.extend(group.is_empty().then_some(u64::from(index)));
                group.extend(operands);
            }
        }
        let groups = groups.into_iter().filter(|group| !group.is_empty());
        let list: Vec<u64> = groups.map(|group| self.attributes.groups.insert_full(group).0 as u64 + 1).collect();
        Ok(if list.is_empty() { 0 } else { self.attributes.lists.insert_full(list).0 as u64 + 1 })
    }

    /// `None` for what is no attribute, and for a hint that is not understood.
    fn attribute(&mut self, text: &str) -> Result<Option<Vec<u64>>> {
        if text.starts_with('"') {
            let mut operands = vec![2];
            for string in text.split('"').skip(1).step_by(2) {
                operands[0] += 1;
                operands
                    .extend(unescape(string).iter().filter(|&&byte| byte != 0).map(|&byte| u64::from(byte)).chain([0]));
            }
            return Ok(Some(operands));
        }
        let (keyword, arguments) = attribute::split(text);
        let Some(code) = attribute::code(keyword).map(|code| code as u64) else { return Ok(None) };
        Ok(match keyword {
            _ if attribute::takes_type(keyword) => {
                let ty = self.spelled_type(arguments)?;
                Some(vec![6, code, self.type_number(ty)?])
            }
            "range" => arguments.split_once(' ').and_then(|(ty, ends)| {
                let width: u32 = ty.strip_prefix('i')?.parse().ok().filter(|width| (1..=64).contains(width))?;
                Some([vec![7, code, width.into()], signed_numbers(ends, width)?].concat())
            }),
            "initializes" => {
                signed_numbers(arguments, 64).map(|ends| [vec![8, code, ends.len() as u64 / 2, 64], ends].concat())
            }
            _ if arguments.is_empty() && keyword != "uwtable" => Some(vec![0, code]),
            _ => {
                super::super::attributes::number(keyword, arguments, self.version.0).map(|number| vec![1, code, number])
            }
        })
    }
}

/// The pairs of integers in the text.
fn signed_numbers(text: &str, width: u32) -> Option<Vec<u64>> {
    let words = text.split([' ', ',', '(', ')']).filter(|word| !word.is_empty());
    let number = |word: &str| Some(codes::encode_signed(sign_extend(word.parse::<i128>().ok()? as u64, width)));
    words.map(number).collect::<Option<Vec<_>>>().filter(|numbers| numbers.len() % 2 == 0)
}
