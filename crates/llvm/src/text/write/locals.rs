//! The names of a function's values and blocks.

use super::*;

/// How each placed value and block of a function is named, `%` included.
pub struct Locals<'m> {
    pub body: &'m Body,
    text: String,
    values: Vec<Range<u32>>,
    blocks: Vec<Range<u32>>,
}

impl<'m> Locals<'m> {
    pub fn new(module: &Module, body: &'m Body) -> Locals<'m> {
        let (mut values, mut blocks) = (vec![0..0; body.insts.len()], vec![0..0; body.blocks.len()]);
        let named = body.insts.values().filter(|data| !data.name.is_none()).count() + body.order.len();
        let (mut text, mut scope) = (String::with_capacity(8 * values.len()), export::LocalNames::with_capacity(named));
        let mut next_number = 0u32;
        let mut add = |name: Name| {
            let start = text.len() as u32;
            text.push('%');
            if name.is_none() {
                push_number(&mut text, next_number);
                next_number += 1;
            } else {
                push_name(&mut text, &scope.claim(&module.strings[name]));
            }
            start..text.len() as u32
        };
        body.params.iter().for_each(|&id| values[id.index()] = add(body[id].name));
        for &block in &body.order {
            blocks[block.index()] = add(body.blocks[block].name);
            for &id in body.blocks[block].insts.iter().filter(|&&id| body[id].ty != Type::VOID) {
                values[id.index()] = add(body[id].name);
            }
        }
        Locals { body, text, values, blocks }
    }

    #[inline(always)]
    pub fn value(&self, id: InstId) -> &str {
        let Range { start, end } = self.values[id.index()];
        &self.text[start as usize..end as usize]
    }

    #[inline]
    pub fn block(&self, block: Block) -> &str {
        let Range { start, end } = self.blocks[block.index()];
        &self.text[start as usize..end as usize]
    }
}
