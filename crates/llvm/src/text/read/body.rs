//! A function's blocks, and the names of its values. What is named before its definition gets its slot at once.

use super::symbols::Header;
use super::*;
use std::borrow::Cow;

#[derive(Default)]
pub struct Locals<'s> {
    named: FxHashMap<Cow<'s, str>, Local>,
    numbered: Vec<Local>,
    /// Numbers from `dense_limit` on, which a body of this length reaches only by leaving gaps.
    sparse: FxHashMap<u32, Local>,
    dense_limit: usize,
    next_number: u32,
    /// How many values and blocks are named but not yet defined.
    awaited: usize,
    /// Whether metadata may name values here.
    pub in_record: bool,
    /// The instructions of the block being read.
    block: Vec<InstId>,
}

#[derive(Clone, Copy, Default)]
enum Local {
    #[default]
    Unknown,
    Value(InstId),
    Block(Block),
    /// Until it is defined, its slot holds the type and place of its first use.
    AwaitedValue(InstId),
    AwaitedBlock(Block, Place),
}

impl<'s> Locals<'s> {
    fn reset(&mut self, dense_limit: usize) {
        // Clearing takes time by the capacity, which one large function may have left large.
        if self.named.capacity() > dense_limit {
            self.named = FxHashMap::default();
        }
        self.named.clear();
        self.named.reserve(dense_limit / 64);
        self.numbered.clear();
        self.sparse = FxHashMap::default();
        (self.dense_limit, self.next_number, self.awaited) = (dense_limit, 0, 0);
    }

    #[inline]
    fn slot(&mut self, ident: Ident<'s>) -> &mut Local {
        match ident {
            Ident::Name(name) => self.named.entry(name).or_default(),
            Ident::Number(number) if number as usize >= self.dense_limit => self.sparse.entry(number).or_default(),
            Ident::Number(number) => {
                if number as usize >= self.numbered.len() {
                    self.numbered.resize(number as usize + 16, Local::Unknown);
                }
                &mut self.numbered[number as usize]
            }
        }
    }

    /// What a definition is called. One without a name takes the next number.
    #[inline]
    fn defined_as(&mut self, ident: Option<Ident<'s>>) -> Ident<'s> {
        let ident = ident.unwrap_or(Ident::Number(self.next_number));
        if let Ident::Number(number) = ident {
            self.next_number = number.saturating_add(1);
        }
        ident
    }
}

/// `%NAME` as it stands at `at`, for an error.
#[cold]
fn shown(mut at: Cursor) -> String {
    at.eat(b'%');
    at.bare_ident().map_or_else(|_| "a value".into(), |ident| format!("%{ident}"))
}

impl<'s> Reader<'s> {
    pub(super) fn function_body(&mut self, header: &Header<'s>, len: usize) -> Result<()> {
        /// About how long an instruction's line is.
        const LINE_BYTES: usize = 44;
        self.locals.reset(len + header.params.len());
        self.body.insts.reserve(len / LINE_BYTES + header.params.len());
        for (index, ident) in header.params.iter().enumerate() {
            let function = &self.module.functions[header.id];
            let id = self
                .define_value(ident.clone(), InstData::new(Inst::Param, function.params[index].ty, function.place))?;
            self.body.params.push(id);
        }
        self.cursor.expect(b'{')?;
        while self.body.order.is_empty() || !self.cursor.eat(b'}') {
            if self.cursor.eat_word("uselistorder") { self.cursor.skip_line() } else { self.block()? }
        }
        if self.locals.awaited > 0 {
            return Err(self.undefined_local());
        }
        self.module.functions[header.id].body = Some(std::mem::take(&mut self.body));
        Ok(())
    }

    #[cold]
    fn undefined_local(&self) -> Error {
        let Locals { named, numbered, sparse, .. } = &self.locals;
        let numbers = (0..).zip(numbered).chain(sparse.iter().map(|(&number, local)| (number, local)));
        let names = named.iter().map(|(name, local)| (Ident::Name(name.clone()), local));
        let all = numbers.map(|(number, local)| (Ident::Number(number), local)).chain(names);
        let awaited = all.filter_map(|(ident, local)| match *local {
            Local::AwaitedValue(id) => Some((self.body[id].place, format!("the value %{ident}"))),
            Local::AwaitedBlock(_, place) => Some((place, format!("the block %{ident}"))),
            _ => None,
        });
        let (place, what) = awaited.min().unwrap_or_default();
        invalid!("{what} is not defined").at(place)
    }

    fn block(&mut self) -> Result<()> {
        let (start, mut ident) = (self.cursor, None);
        if self.cursor.at_label() {
            ident = Some(self.cursor.bare_ident()?);
            self.cursor.expect(b':')?;
        }
        let ident = self.locals.defined_as(ident);
        let name = self.module.strings.name(ident.name());
        let slot = self.locals.slot(ident);
        let (block, was_awaited) = match *slot {
            Local::Unknown => (self.body.new_block(name), false),
            Local::AwaitedBlock(block, _) => (block, true),
            _ => return Err(invalid!("the block {} has the name of something else", shown(start)).at(start.place())),
        };
        *slot = Local::Block(block);
        self.locals.awaited -= usize::from(was_awaited);
        self.body.order.push(block);
        self.locals.block.clear();
        loop {
            let place = self.cursor.place();
            let id = self.statement(place).map_err(|error| error.at(place))?;
            self.locals.block.push(id);
            if self.body[id].inst.is_terminator() {
                self.body.blocks[block] = BlockData { name, insts: self.locals.block.clone() };
                return Ok(());
            }
        }
    }

    #[inline]
    fn statement(&mut self, place: Place) -> Result<InstId> {
        let mut ident = None;
        if self.cursor.peek() == b'%' {
            ident = Some(self.cursor.ident(b'%')?);
            self.cursor.expect(b'=')?;
        }
        self.notes.clear();
        let mut data = InstData::new(Inst::Unreachable, Type::VOID, place);
        self.instruction(&mut data)?;
        while self.cursor.eat(b',') {
            self.attachment()?;
        }
        data.notes = self.module.notes.intern(&self.notes);
        match (ident, data.ty) {
            (None, Type::VOID) => Ok(self.body.insts.push(data)),
            (Some(ident), Type::VOID) => Err(invalid!("%{ident} names a `{}`, which gives no value", data.inst.name())),
            (ident, _) => self.define_value(ident, data),
        }
    }

    #[inline]
    fn define_value(&mut self, ident: Option<Ident<'s>>, mut data: InstData) -> Result<InstId> {
        let ident = self.locals.defined_as(ident);
        let number = self.locals.next_number.wrapping_sub(1);
        data.name = self.module.strings.name(ident.name());
        let shown = |strings: &Strings| match &strings[data.name] {
            "" => format!("%{number}"),
            name => format!("%{}", name.escape_debug()),
        };
        let slot = self.locals.slot(ident);
        match *slot {
            Local::Unknown => {
                let id = self.body.insts.push(data);
                *slot = Local::Value(id);
                Ok(id)
            }
            Local::AwaitedValue(id) if self.body[id].ty == data.ty => {
                (*slot, self.body[id]) = (Local::Value(id), data);
                self.locals.awaited -= 1;
                Ok(id)
            }
            Local::AwaitedValue(id) => {
                Err(import::wrong_type(&self.module, &shown(&self.module.strings), data.ty, self.body[id].ty)
                    .at(self.body[id].place))
            }
            _ => Err(invalid!("{} is defined twice", shown(&self.module.strings))),
        }
    }

    pub(super) fn value(&mut self, ty: Type) -> Result<Value> {
        if self.cursor.peek() != b'%' {
            return Ok(self.constant(ty)?.into());
        }
        let start = self.cursor;
        let slot = self.locals.slot(self.cursor.ident(b'%')?);
        match *slot {
            Local::Value(id) | Local::AwaitedValue(id) if self.body[id].ty == ty => Ok(id.into()),
            Local::Value(id) | Local::AwaitedValue(id) => {
                Err(import::wrong_type(&self.module, &shown(start), self.body[id].ty, ty))
            }
            Local::Unknown => {
                let id = self.body.insts.push(InstData::new(Inst::Param, ty, start.place()));
                *slot = Local::AwaitedValue(id);
                self.locals.awaited += 1;
                Ok(id.into())
            }
            _ => Err(invalid!("{} is a block, but is used as a value", shown(start))),
        }
    }

    #[inline]
    pub(super) fn typed_value(&mut self) -> Result<(Value, Type)> {
        let ty = self.ty()?;
        Ok((self.value(ty)?, ty))
    }

    /// `%NAME`, as a block.
    pub(super) fn block_name(&mut self) -> Result<Block> {
        let start = self.cursor;
        let slot = self.locals.slot(self.cursor.ident(b'%')?);
        match *slot {
            Local::Block(block) | Local::AwaitedBlock(block, _) => Ok(block),
            Local::Unknown => {
                let block = self.body.new_block(Name::NONE);
                *slot = Local::AwaitedBlock(block, start.place());
                self.locals.awaited += 1;
                Ok(block)
            }
            _ => Err(invalid!("{} is a value, but is used as a block", shown(start))),
        }
    }
}
