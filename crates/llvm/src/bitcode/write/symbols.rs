//! The records of the module's own block: its target, variables and functions.

use super::*;
use crate::alias::Alias;
use crate::spelling::unescape;
use codes::module::*;

/// The notes that symbols name by number, each in the order of its records.
#[derive(Default)]
struct Suffixes {
    sections: Interner<String>,
    collectors: Interner<String>,
    /// Each holds a name with its `$`.
    comdats: Interner<String>,
}

/// The position in `table` of the keyword that is among the attributes, or 0.
fn keyword(table: &[&str], attributes: &export::Attributes) -> u64 {
    attributes.iter().map(|(_, text)| encode(table, text)).max().unwrap_or(0)
}

fn suffix<'a>(attributes: &'a export::Attributes, prefix: &str) -> Option<&'a str> {
    attributes.iter().filter(|entry| entry.0 == Slot::Suffix).find_map(|(_, text)| text.strip_prefix(prefix))
}

fn linkage(linkage: Linkage, is_defined: bool) -> u64 {
    let linkage = export::legal_linkage(linkage, is_defined);
    codes::LINKAGES.iter().find(|entry| entry.1 == linkage).map_or(0, |entry| entry.0)
}

impl Suffixes {
    /// One more than the comdat's number, or 0 for none.
    fn comdat(&self, attributes: &export::Attributes) -> u64 {
        let name = suffix(attributes, "comdat(").and_then(|rest| rest.strip_suffix(')'));
        name.and_then(|name| self.comdats.get_index_of(name)).map_or(0, |index| index as u64 + 1)
    }
}

impl Writer<'_> {
    pub(super) fn symbols(&mut self) -> Result<()> {
        let (module, mut suffixes) = (self.module, Suffixes::default());
        let Origin { triple, data_layout, source_filename, foreign_lines, .. } = &module.origin;
        for (code, text) in [(TRIPLE, triple), (DATA_LAYOUT, data_layout), (SOURCE_FILENAME, source_filename)] {
            text.iter().for_each(|text| self.out.text(code, &[], text.as_bytes()));
        }
        let mut assembly = Vec::new();
        for line in foreign_lines {
            match line.rsplit_once(" = comdat ").filter(|_| line.starts_with('$')) {
                Some((name, kind)) if suffixes.comdats.insert(name.into()) => {
                    let [start, len] = self.name(&unescape(name[1..].trim_matches('"')));
                    self.out.record(COMDAT, &[start, len, encode(&codes::COMDAT_KINDS, kind).max(1)]);
                }
                Some(_) => {}
                None => assembly.extend(quoted(line).iter().chain(b"\n")),
            }
        }
        if !assembly.is_empty() {
            self.out.text(ASSEMBLY, &[], &assembly);
        }
        for (_, global) in module.live_globals() {
            let written = match Alias::of(module, global) {
                Some(alias) => self.alias(global, &alias),
                None => self.variable(global, &mut suffixes),
            };
            written.map_err(|error| error.at(global.place))?;
        }
        for (id, function) in module.live_functions() {
            self.function_header(id, function, &mut suffixes).map_err(|error| error.at(function.place))?;
        }
        Ok(())
    }

    /// Where the name stands in the string table, and its length.
    fn name(&mut self, name: &[u8]) -> [u64; 2] {
        self.names.extend_from_slice(name);
        [self.names.len() - name.len(), name.len()].map(|number| number as u64)
    }

    /// One more than the number of a section's or collector's name, or 0 for none. A new one gets its record.
    fn numbered_name(&mut self, code: u32, known: &mut Interner<String>, text: Option<&str>) -> u64 {
        let Some(text) = text else { return 0 };
        let (index, is_new) = known.insert_full(text.into());
        if is_new {
            self.out.text(code, &[], &quoted(text));
        }
        index as u64 + 1
    }

    fn partition(&mut self, attributes: &export::Attributes) -> [u64; 2] {
        self.name(&quoted(suffix(attributes, "partition").unwrap_or("")))
    }

    fn alias(&mut self, global: &Global, alias: &Alias) -> Result<()> {
        let attributes = export::variable_attributes(self.module, global);
        let name = self.name(self.module.strings[global.name].as_bytes());
        let operands = [
            self.alias_type(alias)?,
            global.space.0.into(),
            self.constant_number(alias.aliasee),
            linkage(global.linkage, true),
            keyword(&codes::VISIBILITIES, &attributes),
            keyword(&codes::DLL_CLASSES, &attributes),
            keyword(&codes::THREAD_LOCALS, &attributes),
            keyword(&codes::UNNAMED_ADDRESSES, &attributes),
            keyword(&["", "dso_local"], &attributes),
        ];
        let partition = self.partition(&attributes);
        self.out.record(ALIAS, &[&name[..], &operands, &partition].concat());
        Ok(())
    }

    fn variable(&mut self, global: &Global, suffixes: &mut Suffixes) -> Result<()> {
        let attributes = export::variable_attributes(self.module, global);
        let [start, len] = self.name(self.module.strings[global.name].as_bytes());
        let operands = [
            start,
            len,
            self.type_number(global.ty)?,
            u64::from(global.space.0) << 2 | 2 | u64::from(global.constant),
            global.initializer.map_or(0, |initializer| self.constant_number(initializer) + 1),
            linkage(global.linkage, global.initializer.is_some()),
            global.align.map_or(0, alignment),
            self.numbered_name(SECTION, &mut suffixes.sections, suffix(&attributes, "section")),
            keyword(&codes::VISIBILITIES, &attributes),
            keyword(&codes::THREAD_LOCALS, &attributes),
            keyword(&codes::UNNAMED_ADDRESSES, &attributes),
            keyword(&["", "externally_initialized"], &attributes),
            keyword(&codes::DLL_CLASSES, &attributes),
            suffixes.comdat(&attributes),
            self.attribute_list(&attributes, 0)?,
            keyword(&["", "dso_local"], &attributes),
        ];
        let partition = self.partition(&attributes);
        let sanitizers = (0..).zip(codes::SANITIZER_FLAGS).map(|(bit, flag)| keyword(&["", flag], &attributes) << bit);
        let model =
            suffix(&attributes, "code_model ").map_or(0, |name| encode(&codes::CODE_MODELS, name.trim_matches('"')));
        self.out.record(VARIABLE, &[&operands[..], &partition, &[sanitizers.sum(), model]].concat());
        Ok(())
    }

    fn function_header(&mut self, id: FunctionId, function: &Function, suffixes: &mut Suffixes) -> Result<()> {
        let attributes = export::function_attributes(self.module, function);
        let [start, len] = self.name(self.module.strings[function.name].as_bytes());
        let ty =
            self.function_type(function.result, function.params.iter().map(|param| param.ty), function.variadic)?;
        self.function.types[id] = ty;
        let operands = [
            start,
            len,
            ty,
            attributes::convention(&attributes)?,
            function.body.is_none().into(),
            linkage(function.linkage, function.body.is_some()),
            self.attribute_list(&attributes, function.params.len())?,
            suffix(&attributes, "align ").and_then(|bytes| Align::new(bytes.parse().ok()?)).map_or(0, alignment),
            self.numbered_name(SECTION, &mut suffixes.sections, suffix(&attributes, "section")),
            keyword(&codes::VISIBILITIES, &attributes),
            self.numbered_name(COLLECTOR, &mut suffixes.collectors, suffix(&attributes, "gc")),
            keyword(&codes::UNNAMED_ADDRESSES, &attributes),
            0,
            keyword(&codes::DLL_CLASSES, &attributes),
            suffixes.comdat(&attributes),
            0,
            export::personality(self.module, function).map_or(0, |routine| self.constant_number(routine) + 1),
            keyword(&["", "dso_local"], &attributes),
            export::function_space(self.module, function).0.into(),
        ];
        let partition = self.partition(&attributes);
        self.out.record(FUNCTION, &[&operands[..], &partition].concat());
        Ok(())
    }
}
