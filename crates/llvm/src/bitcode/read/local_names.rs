//! The names of a function's values and blocks. LLVM lists them in the order of a hash table. They are put in the
//! order of the code, so that neither this reader nor a writer has to jump about in memory.

use super::*;
use std::ops::Range;

#[derive(Default)]
pub struct Listed {
    text: String,
    /// Where each one's name is in `text`.
    values: Vec<Range<u32>>,
    blocks: Vec<Range<u32>>,
}

impl<'b> Reader<'b> {
    pub(super) fn local_names(&mut self, extent: Extent<'b>) -> Result<()> {
        let (mut listed, first) = (std::mem::take(&mut self.function.names), self.function.first_value);
        listed.text.clear();
        self.records(extent, |reader, code, record, _| {
            let (&id, letters) = record.operands.split_first().ok_or_else(too_short)?;
            let (spans, index) = match code {
                single::BLOCK_NAME => (&mut listed.blocks, reader.block(id)?.index()),
                single::VALUE_NAME if (first..reader.values.entries.len()).contains(&(id as usize)) => {
                    (&mut listed.values, id as usize - first)
                }
                _ => return Ok(()),
            };
            let start = listed.text.len() as u32;
            match letters.iter().all(|&letter| letter < 128) {
                true => listed.text.extend(letters.iter().map(|&letter| char::from(letter as u8 & 127))),
                false => listed.text.push_str(&Operands(letters).text()),
            }
            if spans.len() <= index {
                spans.resize(index + 1, 0..0);
            }
            spans[index] = start..listed.text.len() as u32;
            Ok(())
        })?;
        let mut name =
            |span: Range<u32>| self.module.strings.name(&listed.text[span.start as usize..span.end as usize]);
        for (span, block) in listed.blocks.drain(..).zip(self.body.blocks.values_mut()) {
            block.name = name(span);
        }
        for (span, &(value, ty)) in listed.values.drain(..).zip(&self.values.entries[first..]) {
            if let Some(id) = value.as_inst().filter(|_| ty != Type::VOID) {
                self.body[id].name = name(span);
            }
        }
        self.function.names = listed;
        Ok(())
    }
}
