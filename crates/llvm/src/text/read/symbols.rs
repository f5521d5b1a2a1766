//! Module variables, aliases and the headers of functions.

use super::*;
use crate::attribute::marker;
use crate::spelling::comdat_name;

#[derive(Default)]
pub struct Symbols<'s> {
    entries: FxHashMap<Ident<'s>, Const>,
    /// Whether the first sweep is over, so that every symbol is known.
    complete: bool,
    /// Whether a constant has named a symbol that is not known yet.
    missed: bool,
    /// What has to be read again for that reason.
    retries: Vec<(Cursor<'s>, Retry)>,
    headers: Vec<Header<'s>>,
    /// Those declared by their calls, by name, result and parameters.
    intrinsics: FxHashMap<(&'s str, Type, Vec<Type>), FunctionId>,
    variable_groups: Vec<(GlobalId, u32)>,
}

#[derive(Clone, Copy)]
pub enum Retry {
    Initializer(GlobalId),
    Aliasee(GlobalId),
    Node(Node),
    Personality(Node),
}

/// What is left to do for a function after the first sweep.
pub struct Header<'s> {
    pub id: FunctionId,
    pub params: Vec<Option<Ident<'s>>>,
    /// Where the body starts, and how long it is.
    pub body: Option<(Cursor<'s>, usize)>,
    attributes: Vec<(Slot, Attribute)>,
    groups: Vec<u32>,
    notes: Vec<Note>,
}

impl<'s> Reader<'s> {
    /// The address that `@NAME` stands for.
    pub(super) fn symbol(&mut self, ty: Type) -> Result<Const> {
        let ident = self.cursor.ident(b'@')?;
        match self.symbols.entries.get(&ident) {
            Some(&address) => Ok(address),
            _ if !self.symbols.complete => {
                self.symbols.missed = true;
                Ok(self.module.undef(ty))
            }
            None => Err(invalid!("@{ident} is not defined")),
        }
    }

    /// Steps over the name of an intrinsic that the module does not declare, as it need not since LLVM 19.
    #[inline]
    pub(super) fn undeclared_intrinsic(&mut self) -> Option<&'s str> {
        let mut ahead = self.cursor;
        let name = (ahead.rest().starts_with(b"@llvm.") && ahead.eat(b'@')).then(|| ahead.word())?;
        (!self.symbols.entries.contains_key(&Ident::Name(name.into()))).then(|| self.cursor = ahead).map(|()| name)
    }

    /// Declares it to fit the call being read. Its name need not list its types, so it may have several forms.
    pub(super) fn declare_intrinsic(&mut self, name: &'s str, result: Type) -> Value {
        let fixed = self.call.args.iter().take(self.call.fixed.unwrap_or(usize::MAX));
        let params: Vec<Type> = fixed.map(|&arg| self.module.type_of(&self.body, arg)).collect();
        let (ty, place, variadic) = (self.pointer(Space::PRIVATE), self.cursor.place(), self.call.fixed.is_some());
        let id = *self.symbols.intrinsics.entry((name, result, params)).or_insert_with_key(|(_, _, params)| {
            let function =
                Function::new(self.module.strings.name(name), Linkage::External, params.iter().copied(), result);
            self.module.functions.push(Function { place, variadic, ..function })
        });
        self.module.constants.intern(ty, Constant::Function(id)).into()
    }

    fn aliasee(&mut self) -> Result<Const> {
        let (start, word, ty) = (self.cursor, self.cursor.word(), self.pointer(Space::PRIVATE));
        if let Some(address) = self.expression(word, ty)? {
            return Ok(address);
        }
        self.cursor = start;
        self.typed_constant()
    }

    fn add_symbol(&mut self, ident: &Ident<'s>, address: Const) -> Result<()> {
        match self.symbols.entries.insert(ident.clone(), address) {
            Some(_) => Err(invalid!("@{ident} is defined twice")),
            None => Ok(()),
        }
    }

    /// Reads something that may name symbols from further down, and will read it again if it does.
    pub(super) fn attempt(&mut self, retry: Retry) -> Result<()> {
        let (start, outer_missed) = (self.cursor, std::mem::take(&mut self.symbols.missed));
        match retry {
            Retry::Initializer(id) => {
                self.module.globals[id].initializer = Some(self.constant(self.module.globals[id].ty)?);
            }
            Retry::Aliasee(id) => self.module.globals[id].initializer = Some(self.aliasee()?),
            Retry::Node(node) => self.module.metadata.nodes[node] = self.node_data()?,
            Retry::Personality(node) => {
                self.module.metadata.nodes[node].operands = vec![(None, NodeOperand::Constant(self.typed_constant()?))];
            }
        }
        if std::mem::replace(&mut self.symbols.missed, outer_missed) {
            self.symbols.retries.push((start, retry));
        }
        Ok(())
    }

    fn linkage(&mut self) -> Option<Linkage> {
        Linkage::from_name(self.cursor.peek_word()).inspect(|_| _ = self.cursor.word())
    }

    pub(super) fn variable(&mut self) -> Result<()> {
        let (place, ident) = (self.cursor.place(), self.cursor.ident(b'@')?);
        self.cursor.expect(b'=')?;
        self.notes.clear();
        let (linkage, mut space) = (self.linkage(), Space::PRIVATE);
        let keyword = loop {
            match self.cursor.peek_word() {
                "global" | "constant" | "alias" => break self.cursor.word(),
                "addrspace" if !self.cursor.at_label() => space = self.address_space()?,
                word if crate::attribute::is_visibility(word)
                    || matches!(
                        word,
                        "thread_local" | "unnamed_addr" | "local_unnamed_addr" | "externally_initialized"
                    ) =>
                {
                    let text = self.word_with_brackets()?;
                    self.note(Slot::Prefix, text);
                }
                word => {
                    return Err(import::refusal(word).unwrap_or_else(|| self.cursor.expected("`global` or `constant`")));
                }
            }
        };
        let spelled = self.spelled_type()?;
        let (ty, declared) = self.types.eraser.split(&mut self.module.types, spelled);
        if keyword == "alias" {
            let name = self.module.strings.name(ident.name());
            let linkage = linkage.unwrap_or(Linkage::External);
            return self.alias(Global { linkage, ..Global::new(name, ty, space, None, place) }, &ident);
        }
        let id = self.module.globals.push(Global {
            declared,
            linkage: linkage.unwrap_or(Linkage::External),
            constant: keyword == "constant",
            ..Global::new(self.module.strings.name(ident.name()), import::member_type(ty)?, space, None, place)
        });
        let address = self.module.address_of(id);
        self.add_symbol(&ident, address)?;
        if !matches!(linkage, Some(Linkage::External | Linkage::ExternWeak)) {
            self.attempt(Retry::Initializer(id))?;
        }
        self.variable_suffixes(id, &ident)
    }

    fn variable_suffixes(&mut self, id: GlobalId, ident: &Ident) -> Result<()> {
        while self.cursor.eat(b',') {
            if self.cursor.eat_word("align") {
                self.module.globals[id].align = Some(import::alignment(self.cursor.number()?)?);
            } else if self.cursor.peek() == b'!' {
                self.attachment()?;
            } else if !self.suffix(ident)? {
                return Err(self.cursor.expected("`align`, `section`, `comdat` or metadata"));
            }
        }
        while let Some(number) = self.group_number()? {
            self.symbols.variable_groups.push((id, number));
        }
        self.module.globals[id].notes = self.module.notes.intern(&self.notes);
        Ok(())
    }

    /// `alias` has the type that was stated for it, or the result's if parameters follow.
    fn alias(&mut self, alias: Global, ident: &Ident<'s>) -> Result<()> {
        self.call.clear();
        let params = if self.cursor.eat(b'(') { Some(self.signature()?) } else { None };
        if params.as_ref().is_some_and(|params| params.contains(&Type::VOID)) {
            return Err(invalid!("a parameter has type void"));
        }
        let params = params.as_deref().map(|params| (params, self.call.fixed.is_some()));
        crate::alias::mark(&mut self.module, alias.ty, params, &mut self.notes);
        self.cursor.expect(b',')?;
        let id = self.module.globals.push(alias);
        self.attempt(Retry::Aliasee(id))?;
        let Module { globals, constants, types, .. } = &mut self.module;
        globals[id].ty = globals[id].initializer.map_or(Type::VOID, |aliasee| constants.ty(aliasee));
        globals[id].space = types.space(globals[id].ty).unwrap_or_default();
        let address = self.module.address_of(id);
        self.add_symbol(ident, address)?;
        self.variable_suffixes(id, ident)
    }

    /// Notes a `section`, `comdat` or the like, if one stands here.
    fn suffix(&mut self, symbol: &Ident) -> Result<bool> {
        let text = match self.cursor.peek_word() {
            "section" | "partition" | "gc" | "code_model" => {
                format!("{} \"{}\"", self.cursor.word(), self.cursor.string()?)
            }
            "no_sanitize_address"
            | "no_sanitize_hwaddress"
            | "sanitize_address_dyninit"
            | "sanitize_memtag"
            | "prefalign" => self.word_with_brackets()?.to_owned(),
            "comdat" => {
                self.cursor.word();
                let mut name = symbol.clone();
                if self.cursor.eat(b'(') {
                    name = self.cursor.ident(b'$')?;
                    self.cursor.expect(b')')?;
                }
                format!("comdat({})", comdat_name(name.name()))
            }
            _ => return Ok(false),
        };
        self.note(Slot::Suffix, &text);
        Ok(true)
    }

    pub(super) fn function_header(&mut self) -> Result<()> {
        let (place, is_definition) = (self.cursor.place(), self.cursor.word() == "define");
        self.notes.clear();
        while self.cursor.peek() == b'!' {
            self.attachment()?;
        }
        let (linkage, id) = (self.linkage().unwrap_or(Linkage::External), self.module.functions.next_key());
        let mut header = Header {
            id,
            params: Vec::new(),
            body: None,
            attributes: Vec::new(),
            groups: Vec::new(),
            notes: Vec::new(),
        };
        self.leading_attributes(&mut header.attributes)?;
        let spelled = self.spelled_type()?;
        let (result, declared_result) = self.types.eraser.split(&mut self.module.types, spelled);
        let ident = self.cursor.ident(b'@')?;
        let name = self.module.strings.name(ident.name());
        self.module.functions.push(Function { declared_result, place, ..Function::new(name, linkage, [], result) });
        self.parameters(&mut header)?;
        let space = self.function_suffixes(&mut header, &ident)?;
        let ty = self.pointer(space);
        let address = self.module.constants.intern(ty, Constant::Function(id));
        self.add_symbol(&ident, address)?;
        if is_definition {
            while self.cursor.peek() == b'!' {
                self.attachment()?;
            }
            let start = self.cursor;
            let end = self.cursor.skip_brackets(b'{', b'}').map_err(|unclosed| {
                // Reading the body finds the line at fault.
                self.elsewhere(start, |reader| reader.function_body(&header, start.rest().len()))
                    .err()
                    .unwrap_or(unclosed)
            })?;
            header.body = Some((start, end - start.position()));
        }
        header.notes = std::mem::take(&mut self.notes);
        self.symbols.headers.push(header);
        Ok(())
    }

    fn parameters(&mut self, header: &mut Header<'s>) -> Result<()> {
        self.cursor.expect(b'(')?;
        while self.cursor.next_item(header.params.is_empty(), b')')? {
            if self.cursor.eat_word("...") {
                self.module.functions[header.id].variadic = true;
                return self.cursor.expect(b')');
            }
            let spelled = self.spelled_type()?;
            let (ty, declared) = self.types.eraser.split(&mut self.module.types, spelled);
            self.argument_attributes(header.params.len(), &mut header.attributes)?;
            header.params.push(if self.cursor.peek() == b'%' { Some(self.cursor.ident(b'%')?) } else { None });
            self.module.functions[header.id].params.push(Param { declared, ..Param::new(ty) });
        }
        Ok(())
    }

    /// Reads all between the parameters and the metadata, and gives the function's address space.
    fn function_suffixes(&mut self, header: &mut Header<'s>, ident: &Ident) -> Result<Space> {
        if let word @ ("unnamed_addr" | "local_unnamed_addr") = self.cursor.peek_word() {
            self.cursor.word();
            self.note(Slot::Own, word);
        }
        let space = self.address_space()?;
        if space != Space::PRIVATE {
            self.note(Slot::Own, &format!("addrspace({})", space.0));
        }
        loop {
            if let Some(number) = self.group_number()? {
                header.groups.push(number);
            } else if let Some(attribute) = self.own_attribute()? {
                header.attributes.push((Slot::Own, attribute));
            } else if self.cursor.eat_word("personality") {
                let node = import::push_node(&mut self.module, None, &[]);
                self.attempt(Retry::Personality(node))?;
                self.notes.push(Note::Metadata { kind: self.module.strings.symbol(marker::PERSONALITY), node });
            } else if !self.suffix(ident)? {
                return import::refusal(self.cursor.peek_word()).map_or(Ok(space), Err);
            }
        }
    }

    /// The second sweep.
    pub(super) fn finish_symbols(&mut self) -> Result<()> {
        self.symbols.complete = true;
        for (start, retry) in std::mem::take(&mut self.symbols.retries) {
            self.elsewhere(start, |reader| reader.attempt(retry))?;
        }
        for (id, number) in std::mem::take(&mut self.symbols.variable_groups) {
            let mut notes = self.module.notes[self.module.globals[id].notes].to_vec();
            let attributes: Vec<_> = self.group(number).collect();
            notes.extend(attributes.into_iter().map(|(slot, attribute)| attribute.note(&mut self.module, slot)));
            self.module.globals[id].notes = self.module.notes.intern(&notes);
        }
        let mut headers = std::mem::take(&mut self.symbols.headers);
        for Header { id, attributes, groups, notes, .. } in &mut headers {
            attributes.extend(groups.iter().flat_map(|&number| self.group(number)));
            import::set_attributes(&mut self.module, *id, attributes, notes);
        }
        for header in headers {
            let Some((start, len)) = header.body else { continue };
            let result = self.elsewhere(start, |reader| reader.function_body(&header, len));
            result.map_err(|error| error.in_function(self.module.function_name(header.id)))?;
        }
        Ok(())
    }
}
