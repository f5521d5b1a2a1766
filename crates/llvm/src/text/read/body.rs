//! A function's blocks and values. What is named before its definition gets its handle at once.

use super::locals::{Key, Local, Locals};
use super::symbols::Header;
use super::*;

#[derive(Default)]
pub struct State<'s> {
    locals: Locals<'s>,
    /// How many values and blocks are named but not yet defined.
    awaited: usize,
    /// Where each awaited block was first named.
    first_uses: SecondaryMap<Block, Place>,
    /// Whether metadata may name values here.
    pub in_record: bool,
    /// The instructions of the block being read.
    block: Vec<InstId>,
}

impl<'s> Reader<'s> {
    pub(super) fn function_body(&mut self, header: &Header<'s>, len: usize) -> Result<()> {
        /// About how long an instruction's line is.
        const LINE_BYTES: usize = 44;
        self.function.locals.reset(len + header.params.len());
        self.body.reserve_about(len / LINE_BYTES + header.params.len());
        for (index, ident) in header.params.iter().enumerate() {
            let Function { params, place, .. } = &self.module.functions[header.id];
            let key = ident.clone().map(|ident| self.function.locals.key(ident));
            let id = self.define_value(key, InstData::new(Inst::Param, params[index].ty, *place))?;
            self.body.params.push(id);
        }
        self.cursor.expect(b'{')?;
        while self.body.order.is_empty() || !self.cursor.eat(b'}') {
            if self.cursor.eat_word("uselistorder") { self.cursor.skip_line() } else { self.block()? }
        }
        if self.function.awaited > 0 {
            return Err(self.undefined_local());
        }
        self.module.functions[header.id].body = Some(std::mem::take(&mut self.body));
        Ok(())
    }

    #[cold]
    fn undefined_local(&self) -> Error {
        let State { locals, first_uses, .. } = &self.function;
        let awaited = locals.all().filter_map(|(key, local)| match local {
            Local::AwaitedValue(id) => Some((self.body[id].place, format!("the value {}", locals.shown(key)))),
            Local::AwaitedBlock(block) => Some((first_uses[block], format!("the block {}", locals.shown(key)))),
            _ => None,
        });
        let (place, what) = awaited.min().unwrap_or_default();
        invalid!("{what} is not defined").at(place)
    }

    fn block(&mut self) -> Result<()> {
        let (place, mut key, State { locals, awaited, .. }) = (self.cursor.place(), None, &mut self.function);
        if self.cursor.at_label() {
            key = Some(locals.key(self.cursor.bare_ident()?));
            self.cursor.expect(b':')?;
        }
        let key = locals.defined_as(key);
        let (name, slot) = (locals.name(key, &mut self.module.strings), locals.slot(key));
        let (block, was_awaited) = match *slot {
            Local::Unknown => (self.body.new_block(name), false),
            Local::AwaitedBlock(block) => (block, true),
            _ => return Err(invalid!("the block {} has the name of something else", locals.shown(key)).at(place)),
        };
        *slot = Local::Block(block);
        *awaited -= usize::from(was_awaited);
        self.body.order.push(block);
        self.function.block.clear();
        loop {
            let place = self.cursor.place();
            let id = self.statement(place).map_err(|error| error.at(place))?;
            self.function.block.push(id);
            if self.body[id].inst.is_terminator() {
                self.body.blocks[block] = BlockData { name, insts: self.function.block.clone() };
                return Ok(());
            }
        }
    }

    #[inline]
    fn statement(&mut self, place: Place) -> Result<InstId> {
        let mut key = None;
        if self.cursor.peek() == b'%' {
            key = Some(self.function.locals.read(&mut self.cursor)?);
            self.cursor.expect(b'=')?;
        }
        self.notes.clear();
        let mut data = InstData::new(Inst::Unreachable, Type::VOID, place);
        self.instruction(&mut data)?;
        while self.cursor.eat(b',') {
            self.attachment()?;
        }
        data.notes = self.module.notes.intern(&self.notes);
        match (key, data.ty) {
            (None, Type::VOID) => Ok(self.body.insts.push(data)),
            (Some(key), Type::VOID) => Err(invalid!(
                "{} names a `{}`, which gives no value",
                self.function.locals.shown(key),
                data.inst.name()
            )),
            _ => self.define_value(key, data),
        }
    }

    #[inline(always)]
    fn define_value(&mut self, key: Option<Key>, mut data: InstData) -> Result<InstId> {
        let State { locals, awaited, .. } = &mut self.function;
        let key = locals.defined_as(key);
        data.name = locals.name(key, &mut self.module.strings);
        let slot = locals.slot(key);
        match *slot {
            Local::Unknown => {
                let id = self.body.insts.push(data);
                *slot = Local::Value(id);
                Ok(id)
            }
            Local::AwaitedValue(id) if self.body[id].ty == data.ty => {
                (*slot, self.body[id]) = (Local::Value(id), data);
                *awaited -= 1;
                Ok(id)
            }
            Local::AwaitedValue(id) => {
                let InstData { ty, place, .. } = self.body[id];
                Err(import::wrong_type(&self.module, &locals.shown(key), data.ty, ty).at(place))
            }
            _ => Err(invalid!("{} is defined twice", locals.shown(key))),
        }
    }

    pub(super) fn value(&mut self, ty: Type) -> Result<Value> {
        if self.cursor.peek() != b'%' {
            return Ok(self.constant(ty)?.into());
        }
        let (place, State { locals, awaited, .. }) = (self.cursor.place(), &mut self.function);
        let key = locals.read(&mut self.cursor)?;
        let slot = locals.slot(key);
        match *slot {
            Local::Value(id) | Local::AwaitedValue(id) if self.body[id].ty == ty => Ok(id.into()),
            Local::Value(id) | Local::AwaitedValue(id) => {
                Err(import::wrong_type(&self.module, &locals.shown(key), self.body[id].ty, ty))
            }
            Local::Unknown => {
                let id = self.body.insts.push(InstData::new(Inst::Param, ty, place));
                *slot = Local::AwaitedValue(id);
                *awaited += 1;
                Ok(id.into())
            }
            _ => Err(invalid!("{} is a block, but is used as a value", locals.shown(key))),
        }
    }

    #[inline]
    pub(super) fn typed_value(&mut self) -> Result<(Value, Type)> {
        let ty = self.ty()?;
        Ok((self.value(ty)?, ty))
    }

    /// `%NAME`, as a block.
    pub(super) fn block_name(&mut self) -> Result<Block> {
        let (place, State { locals, awaited, first_uses, .. }) = (self.cursor.place(), &mut self.function);
        let key = locals.read(&mut self.cursor)?;
        let slot = locals.slot(key);
        match *slot {
            Local::Block(block) | Local::AwaitedBlock(block) => Ok(block),
            Local::Unknown => {
                let block = self.body.new_block(Name::NONE);
                (*slot, first_uses[block]) = (Local::AwaitedBlock(block), place);
                *awaited += 1;
                Ok(block)
            }
            _ => Err(invalid!("{} is a value, but is used as a block", locals.shown(key))),
        }
    }
}
