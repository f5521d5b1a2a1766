//! Module variables, aliases and the headers of functions.

use super::*;
use crate::attribute::marker;
use crate::spelling::{comdat_name, push_quoted};
use codes::module::*;

#[derive(Default)]
pub struct Symbols {
    /// The functions that have bodies, in the order of those.
    pub defined: Vec<FunctionId>,
    initializers: Vec<(GlobalId, u64)>,
    personalities: Vec<(Node, u64)>,
    /// These three hold the text of the notes that name them.
    sections: Vec<String>,
    collectors: Vec<String>,
    comdats: Vec<String>,
}

fn with_string(keyword: &str, bytes: &[u8]) -> String {
    let mut text = format!("{keyword} ");
    push_quoted(&mut text, bytes);
    text
}

fn linkage(code: u64) -> Result<Linkage> {
    codes::LINKAGES.iter().find(|entry| entry.0 == code).map(|entry| entry.1).ok_or_else(|| unknown("linkage", code))
}

pub fn convention(module: &mut Module, code: u64) -> Option<(Slot, Attribute)> {
    let text = match codes::CONVENTIONS.iter().find(|entry| entry.0 == code) {
        _ if code == 0 => return None,
        Some(entry) => module.strings.symbol(entry.1),
        None => module.strings.symbol(&format!("cc{code}")),
    };
    Some((Slot::Prefix, Attribute::Other(text)))
}

/// The operands of a record, with zeros for those that an older producer did not write.
fn padded<const N: usize>(mut operands: Operands) -> [u64; N] {
    std::array::from_fn(|_| operands.or_zero())
}

impl Reader<'_> {
    pub(super) fn symbols(&mut self, lines: &[Line]) -> Result<Symbols> {
        let mut symbols = Symbols::default();
        for line in lines {
            self.notes.clear();
            self.line(line, &mut symbols).map_err(|error| error.at(line.place))?;
        }
        Ok(symbols)
    }

    fn line(&mut self, line: &Line, symbols: &mut Symbols) -> Result<()> {
        let mut operands = Operands(&line.operands);
        match line.code {
            ASSEMBLY => {
                let bytes = operands.bytes();
                let lines = bytes.strip_suffix(b"\n").unwrap_or(&bytes).split(|&byte| byte == b'\n');
                self.module.origin.foreign_lines.extend(lines.map(|line| with_string("module asm", line)));
            }
            SECTION => symbols.sections.push(with_string("section", &operands.bytes())),
            COLLECTOR => symbols.collectors.push(with_string("gc", &operands.bytes())),
            COMDAT => {
                let name = self.symbol_name(&mut operands)?;
                let name = comdat_name(&self.module.strings[name]);
                let kind = decode(&codes::COMDAT_KINDS, operands.take()?, "kind of comdat")?;
                self.module.origin.foreign_lines.push(format!("{name} = comdat {kind}"));
                symbols.comdats.push(format!("comdat({name})"));
            }
            VARIABLE => self.variable(operands, line.place, symbols)?,
            FUNCTION => self.function_header(operands, line.place, symbols)?,
            ALIAS => self.alias(operands, line.place, symbols)?,
            IFUNC => return Err(refusal("ifunc")),
            // The rest serve linkers and lazy loading.
            _ => {}
        }
        Ok(())
    }

    fn symbol_name(&mut self, operands: &mut Operands) -> Result<Name> {
        let (start, len) = (operands.take()?, operands.take()?);
        let name = self.names.get(start as usize..).and_then(|rest| rest.get(..len as usize));
        let name = name.ok_or_else(|| missing("name", start))?;
        self.spend(name.len())?;
        Ok(self.module.strings.name(&String::from_utf8_lossy(name)))
    }

    fn spend(&mut self, amount: usize) -> Result<()> {
        let left = self.allowance.checked_sub(amount as u64);
        self.allowance =
            left.ok_or_else(|| too_large!("the symbols' names and parameters are far larger than the file"))?;
        Ok(())
    }

    /// Notes the entry that an operand names: it holds one more than its index, or 0 for none.
    fn note_suffix(&mut self, table: &[String], operand: u64) -> Result<()> {
        if let Some(index) = operand.checked_sub(1) {
            self.note(Slot::Suffix, entry(table, index, "section or comdat")?);
        }
        Ok(())
    }

    fn note_visibility(&mut self, linkage: Linkage, is_local: u64, visibility: u64, dll: u64) -> Result<()> {
        let is_implied = linkage.is_local() || visibility != 0;
        self.note(Slot::Prefix, if is_local != 0 && !is_implied { "dso_local" } else { "" });
        self.note(Slot::Prefix, decode(&codes::VISIBILITIES, visibility, "visibility")?);
        self.note(Slot::Prefix, decode(&codes::DLL_CLASSES, dll, "storage class")?);
        Ok(())
    }

    fn note_address(&mut self, thread_local: u64, unnamed: u64) -> Result<()> {
        self.note(Slot::Prefix, decode(&codes::THREAD_LOCALS, thread_local, "thread-local mode")?);
        self.note(Slot::Prefix, decode(&codes::UNNAMED_ADDRESSES, unnamed, "kind of unnamed address")?);
        Ok(())
    }

    fn note_partition(&mut self, name: [u64; 2]) -> Result<()> {
        if name[1] != 0 {
            let name = self.symbol_name(&mut Operands(&name))?;
            self.note(Slot::Suffix, &with_string("partition", self.module.strings[name].as_bytes()));
        }
        Ok(())
    }

    fn variable(&mut self, mut operands: Operands, place: Place, symbols: &mut Symbols) -> Result<()> {
        let name = self.symbol_name(&mut operands)?;
        let [type_id, flags, initializer, linkage_code, align, section, rest @ ..] = padded::<18>(operands);
        let [visibility, thread_local, unnamed, is_initialized_outside, dll, comdat, list, is_local, rest @ ..] = rest;
        let [partition @ .., sanitizers, code_model] = rest;
        if flags & 2 == 0 {
            return Err(unsupported!("a variable does not state its type, as all have since LLVM 4"));
        }
        let (ty, linkage) = (self.types.of_value(type_id)?, linkage(linkage_code)?);
        self.note_visibility(linkage, is_local, visibility, dll)?;
        self.note_address(thread_local, unnamed)?;
        self.note(Slot::Prefix, if is_initialized_outside != 0 { "externally_initialized" } else { "" });
        self.note_suffix(&symbols.sections, section)?;
        self.note_partition(partition)?;
        if code_model != 0 {
            let model = decode(&codes::CODE_MODELS, code_model, "code model")?;
            self.note(Slot::Suffix, &with_string("code_model", model.as_bytes()));
        }
        for (bit, flag) in codes::SANITIZER_FLAGS.into_iter().enumerate() {
            self.note(Slot::Suffix, if sanitizers >> bit & 1 == 1 { flag } else { "" });
        }
        self.note_suffix(&symbols.comdats, comdat)?;
        let mut attributes = Vec::new();
        self.attributes.append(list, &mut attributes)?;
        self.notes.extend(attributes.into_iter().map(|(_, attribute)| attribute.note(&mut self.module, Slot::Own)));
        let variable = Global {
            declared: self.types.declared(type_id),
            linkage,
            constant: flags & 1 == 1,
            align: alignment(align)?,
            ..Global::new(name, ty, Space((flags >> 2) as u32), None, place)
        };
        self.add_variable(variable, initializer.checked_sub(1), symbols);
        Ok(())
    }

    fn alias(&mut self, mut operands: Operands, place: Place, symbols: &mut Symbols) -> Result<()> {
        let name = self.symbol_name(&mut operands)?;
        let [type_id, space, aliasee, linkage_code, visibility, dll, rest @ ..] = padded::<11>(operands);
        let [thread_local, unnamed, is_local, partition @ ..] = rest;
        let (linkage, space) = (linkage(linkage_code)?, Space(space as u32));
        self.note_visibility(linkage, is_local, visibility, dll)?;
        self.note_address(thread_local, unnamed)?;
        self.note_partition(partition)?;
        if self.types.signature(type_id).is_ok() {
            let Function { params, variadic, result, .. } = self.declaration(name, linkage, type_id)?;
            self.spend(params.len())?;
            let params: Vec<Type> = params.iter().map(|param| param.ty).collect();
            crate::alias::mark(&mut self.module, result, Some((&params, variadic)), &mut self.notes);
        } else {
            crate::alias::mark(&mut self.module, self.types.of_value(type_id)?, None, &mut self.notes);
        }
        let ty = self.module.types.pointer(space);
        self.add_variable(Global { linkage, ..Global::new(name, ty, space, None, place) }, Some(aliasee), symbols);
        Ok(())
    }

    fn add_variable(&mut self, variable: Global, initializer: Option<u64>, symbols: &mut Symbols) {
        let id = self.module.globals.push(Global { notes: self.module.notes.intern(&self.notes), ..variable });
        symbols.initializers.extend(initializer.map(|initializer| (id, initializer)));
        let address = self.module.address_of(id);
        self.values.push(address, self.module.constants.ty(address));
    }

    fn function_header(&mut self, mut operands: Operands, place: Place, symbols: &mut Symbols) -> Result<()> {
        let name = self.symbol_name(&mut operands)?;
        let [type_id, convention_code, is_import, linkage_code, list, align, section, rest @ ..] =
            padded::<19>(operands);
        let [visibility, collector, unnamed, prologue, dll, comdat, prefix, personality, is_local, rest @ ..] = rest;
        let [space, partition @ ..] = rest;
        if prologue != 0 || prefix != 0 {
            return Err(refusal("prologue"));
        }
        let (linkage, space) = (linkage(linkage_code)?, Space(space as u32));
        let function = Function { place, ..self.declaration(name, linkage, type_id)? };
        self.spend(function.params.len())?;
        let id = self.module.functions.push(function);
        self.note_visibility(linkage, is_local, visibility, dll)?;
        self.note(Slot::Own, decode(&codes::UNNAMED_ADDRESSES, unnamed, "kind of unnamed address")?);
        if space != Space::PRIVATE {
            self.note(Slot::Own, &format!("addrspace({})", space.0));
        }
        self.note_suffix(&symbols.sections, section)?;
        self.note_suffix(&symbols.comdats, comdat)?;
        self.note_suffix(&symbols.collectors, collector)?;
        self.note_partition(partition)?;
        if let Some(routine) = personality.checked_sub(1) {
            let node = import::push_node(&mut self.module, None, &[]);
            self.notes.push(Note::Metadata { kind: self.module.strings.symbol(marker::PERSONALITY), node });
            symbols.personalities.push((node, routine));
        }
        let mut attributes = Vec::from_iter(convention(&mut self.module, convention_code));
        self.attributes.append(list, &mut attributes)?;
        attributes.extend(alignment(align)?.map(|align| (Slot::Own, Attribute::Align(align))));
        import::set_attributes(&mut self.module, id, &attributes, &mut self.notes);
        symbols.defined.extend((is_import == 0).then_some(id));
        let ty = self.module.types.pointer(space);
        self.values.push(self.module.constants.intern(ty, Constant::Function(id)), ty);
        Ok(())
    }

    fn declaration(&self, name: Name, linkage: Linkage, type_id: u64) -> Result<Function> {
        let signature = self.types.signature(type_id)?;
        let param = |&id: &u64| Ok(Param { declared: self.types.declared(id), ..Param::new(self.types.of_value(id)?) });
        Ok(Function {
            params: signature.params.iter().map(param).collect::<Result<_>>()?,
            variadic: signature.variadic,
            declared_result: self.types.declared(signature.result),
            ..Function::new(name, linkage, [], self.types.get(signature.result)?)
        })
    }

    /// Fills in what needs the module's constants.
    pub(super) fn finish_symbols(&mut self, symbols: &Symbols) -> Result<()> {
        for &(id, initializer) in &symbols.initializers {
            let place = self.module.globals[id].place;
            self.module.globals[id].initializer = Some(self.constant(initializer).map_err(|error| error.at(place))?);
        }
        for &(node, routine) in &symbols.personalities {
            self.module.metadata.nodes[node].operands = vec![(None, NodeOperand::Constant(self.constant(routine)?))];
        }
        Ok(())
    }
}
