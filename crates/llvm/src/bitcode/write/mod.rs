//! Writes bitcode with opaque pointers. Types and attributes are numbered as the rest of the module needs them,
//! and their tables are put in front at the end.

mod attributes;
mod body;
mod calls;
mod constants;
mod instructions;
mod metadata;
mod stream;
mod symbols;
mod types;

use super::codes::{self, block, encode, single};
use crate::export::{self, Version};
use planish_ir::*;
use rustc_hash::FxHashMap;
use stream::Stream;

/// Writes a verified module that has no [`Inst::Builtin`], after rewriting what LLVM spells otherwise.
/// The bitcode is for `llvm_version`, or else for LLVM 15, and every later version reads it too.
pub fn write(module: &mut Module, llvm_version: Option<u32>) -> Result<Vec<u8>> {
    let version = Version(llvm_version.unwrap_or(super::DEFAULT_VERSION));
    export::prepare(module, version)?;
    let metadata = metadata::Table::new(module);
    let values = constants::Numbers::new(module, &metadata);
    let mut writer = Writer {
        module,
        version,
        out: Stream::default(),
        types: types::Table::default(),
        attributes: attributes::Table::default(),
        values,
        metadata: &metadata,
        kinds: Interner::default(),
        scopes: [Scope::WorkItem.name(), ""].into_iter().collect(),
        bundle_tags: Interner::default(),
        names: Vec::new(),
        function: body::State::new(module),
        operands: Vec::new(),
    };
    writer.symbols()?;
    writer.constants()?;
    writer.module_metadata()?;
    for (id, body) in module.bodies() {
        writer.function_block(id, body).map_err(|error| error.in_function(module.function_name(id)))?;
    }
    Ok(writer.assemble())
}

struct Writer<'m> {
    module: &'m Module,
    version: Version,
    /// The module's block, after its tables.
    out: Stream,
    types: types::Table,
    attributes: attributes::Table,
    values: constants::Numbers,
    metadata: &'m metadata::Table,
    /// The kinds of metadata, the names of scopes and the tags of bundles, each at its number.
    kinds: Interner<Symbol>,
    scopes: Interner<&'m str>,
    bundle_tags: Interner<&'m str>,
    /// The symbols' names, end to end.
    names: Vec<u8>,
    function: body::State<'m>,
    /// Those of the record being written.
    operands: Vec<u64>,
}

impl Writer<'_> {
    #[inline]
    fn emit(&mut self, code: u32) {
        self.out.record(code, &self.operands);
        self.operands.clear();
    }

    fn assemble(self) -> Vec<u8> {
        let (mut file, module) = (Stream::file(), self.module);
        file.enter(block::IDENTIFICATION);
        file.text(single::PRODUCER, &[], format!("planish for LLVM {}", self.version.0).as_bytes());
        file.record(single::EPOCH, &[0]);
        file.leave();
        file.enter(block::MODULE);
        file.record(codes::module::VERSION, &[2]);
        self.types.write(&mut file);
        self.attributes.write(&mut file);
        let numbers =
            |text: &str| crate::spelling::unescape(text).iter().map(|&byte| byte.into()).collect::<Vec<u64>>();
        let kinds = (0..).zip(&self.kinds).map(|(id, &kind)| [vec![id], numbers(&module.strings[kind])].concat());
        file.block(block::METADATA_KINDS, kinds.map(|operands| (codes::metadata::KIND, operands)));
        file.block(block::SCOPES, self.scopes.iter().map(|name| (single::SCOPE, numbers(name))));
        file.block(block::BUNDLE_TAGS, self.bundle_tags.iter().map(|tag| (single::BUNDLE_TAG, numbers(tag))));
        file.append(self.out);
        file.leave();
        file.enter(block::STRINGS);
        file.blob(single::STRINGS, &[], &self.names);
        file.leave();
        file.finish()
    }
}

/// One more than the alignment's logarithm.
#[inline]
fn alignment(align: Align) -> u64 {
    u64::from(align.bytes().ilog2()) + 1
}

/// The bytes of the first string in a note, such as `section "x"`.
fn quoted(text: &str) -> std::borrow::Cow<'_, [u8]> {
    crate::spelling::unescape(text.split('"').nth(1).unwrap_or(""))
}
