//! Reads the bitcode of LLVM 15 to 23. It first lists the module's blocks, and then reads them in the order in
//! which they depend on each other, whatever order the producer chose.

mod attributes;
mod bits;
mod body;
mod constants;
mod instructions;
mod local_names;
mod metadata;
mod operands;
mod stream;
mod symbols;
mod types;

use super::codes::{self, block, decode, single, unknown};
use crate::attribute::Attribute;
use crate::{ReadOptions, import};
use operands::*;
use planish_ir::*;
use rustc_hash::FxHashMap;
use stream::*;

const WRAPPER_MAGIC: &[u8] = b"\xDE\xC0\x17\x0B";

pub fn is_bitcode(bytes: &[u8]) -> bool {
    bytes.starts_with(codes::MAGIC) || bytes.starts_with(WRAPPER_MAGIC)
}

/// Places count 32-bit words. The module is not yet verified.
pub fn read(bytes: &[u8], options: ReadOptions) -> Result<Module> {
    let blocks = top_level(unwrapped(bytes)?)?;
    let find = |id: u32| blocks.iter().copied().find(|block| block.id == id);
    let producer = find(block::IDENTIFICATION).map(producer).transpose()?.unwrap_or_default();
    if blocks.iter().filter(|block| block.id == block::MODULE).count() > 1 {
        return Err(unsupported!("the bitcode holds more than one module"));
    }
    let module = find(block::MODULE).ok_or_else(|| invalid!("the bitcode holds no module"))?;
    read_module(module, find(block::STRINGS), &producer, options).map_err(|mut error| {
        if !producer.is_empty() && (error.0.message.ends_with("is not known") || error.0.kind == ErrorKind::Invalid) {
            error.0.message += &format!(" (the bitcode is from {})", producer.escape_debug());
        }
        error
    })
}

/// The bitcode within the header that Apple's targets put round it.
fn unwrapped(bytes: &[u8]) -> Result<&[u8]> {
    let word = |index: usize| Some(little_endian(bytes.get(4 * index..4 * index + 4)?) as usize);
    let inner = || if bytes.starts_with(WRAPPER_MAGIC) { bytes.get(word(2)?..)?.get(..word(3)?) } else { Some(bytes) };
    inner().filter(|inner| inner.starts_with(codes::MAGIC)).ok_or_else(|| invalid!("this is not LLVM bitcode"))
}

fn producer(extent: Extent) -> Result<String> {
    let (mut stream, mut record, mut name) = (BlockInfo::default().enter(extent), Record::default(), String::new());
    while let Some(code) = stream.next_record(&mut record)? {
        match (code, &record.operands[..]) {
            (single::PRODUCER, operands) => name = Operands(operands).text(),
            (single::EPOCH, &[epoch]) if epoch > 0 => {
                return Err(unsupported!("bitcode of epoch {epoch}, from {}, is not supported", name.escape_debug()));
            }
            _ => {}
        }
    }
    Ok(name)
}

/// A record of the module's own block.
struct Line {
    code: u32,
    operands: Vec<u64>,
    place: Place,
}

struct Reader<'b> {
    module: Module,
    options: ReadOptions,
    info: BlockInfo,
    /// The major version of the LLVM that wrote the file.
    producer: u32,
    names: &'b [u8],
    /// How much more may be copied from the tables of names and function types, whose entries symbols can share.
    allowance: u64,
    types: types::Table,
    attributes: attributes::Table,
    values: constants::Values,
    metadata: metadata::Table<'b>,
    scopes: Vec<String>,
    bundle_tags: Vec<String>,
    function: body::State,
    body: Body,
    /// The notes of the instruction or symbol being read.
    notes: Vec<Note>,
    call: import::Call,
    /// Kept for its memory.
    record: Record<'b>,
}

fn read_module<'b>(
    extent: Extent<'b>,
    strings: Option<Extent<'b>>,
    producer: &str,
    options: ReadOptions,
) -> Result<Module> {
    let (mut info, mut record, mut lines, mut blocks) =
        (BlockInfo::default(), Record::default(), Vec::new(), Vec::new());
    let mut stream = info.enter(extent);
    while let (place, Some(entry)) = (stream.place(), stream.next(&mut record).map_err(|e| e.at(stream.place()))?) {
        match entry {
            Entry::Block(inner) if inner.id == block::INFO => info.read(inner).map_err(|error| error.at(place))?,
            Entry::Block(inner) => blocks.push(info.as_of_now(inner)),
            Entry::Record(code) => lines.push(Line { code, operands: record.operands.clone(), place }),
        }
    }
    let version = producer.trim_start_matches(|letter: char| !letter.is_ascii_digit()).split('.').next();
    let mut reader = Reader {
        module: import::new_module(origin(&lines)?)?,
        options,
        info,
        producer: version.and_then(|major| major.parse().ok()).unwrap_or(0),
        names: &[],
        allowance: (1 << 20) + extent.bits() as u64,
        types: types::Table::default(),
        attributes: attributes::Table::default(),
        values: constants::Values::default(),
        metadata: metadata::Table::default(),
        scopes: Vec::new(),
        bundle_tags: Vec::new(),
        function: body::State::default(),
        body: Body::default(),
        notes: Vec::new(),
        call: import::Call::default(),
        record,
    };
    strings.into_iter().try_for_each(|extent| reader.string_table(extent))?;
    reader.module_blocks(&lines, &blocks)?;
    let mut module = import::finish(reader.module, options)?;
    if reader.metadata.has_unknown_nodes {
        crate::export::strip_debug_info(&mut module);
    }
    Ok(module)
}

fn origin(lines: &[Line]) -> Result<Origin> {
    let find = |code: u32| lines.iter().find(|line| line.code == code).map(|line| Operands(&line.operands));
    if find(codes::module::VERSION).is_none_or(|version| version.0 != [2]) {
        return Err(unsupported!("bitcode from before LLVM 5 is not supported"));
    }
    let text = |code: u32| find(code).map(Operands::text).filter(|text| !text.is_empty());
    Ok(Origin {
        place_unit: PlaceUnit::Word,
        triple: text(codes::module::TRIPLE),
        data_layout: text(codes::module::DATA_LAYOUT),
        source_filename: text(codes::module::SOURCE_FILENAME),
        ..Origin::default()
    })
}

impl<'b> Reader<'b> {
    fn module_blocks(&mut self, lines: &[Line], blocks: &[Extent<'b>]) -> Result<()> {
        let with_id = |id: u32| blocks.iter().copied().filter(move |block| block.id == id);
        with_id(block::TYPES).try_for_each(|extent| self.type_block(extent))?;
        with_id(block::ATTRIBUTE_GROUPS).try_for_each(|extent| self.attribute_groups(extent))?;
        with_id(block::ATTRIBUTE_LISTS).try_for_each(|extent| self.attribute_lists(extent))?;
        self.scopes = self.texts(with_id(block::SCOPES).next(), single::SCOPE)?;
        self.bundle_tags = self.texts(with_id(block::BUNDLE_TAGS).next(), single::BUNDLE_TAG)?;
        let symbols = self.symbols(lines)?;
        with_id(block::CONSTANTS).try_for_each(|extent| self.constant_block(extent))?;
        self.resolve_constants()?;
        self.finish_symbols(&symbols)?;
        with_id(block::METADATA_KINDS)
            .chain(with_id(block::METADATA))
            .try_for_each(|extent| self.metadata_block(extent))?;
        if with_id(block::FUNCTION).count() != symbols.defined.len() {
            return Err(invalid!("the bitcode is damaged: it does not have one body for each defined function"));
        }
        for (extent, id) in with_id(block::FUNCTION).zip(symbols.defined) {
            self.function_block(extent, id).map_err(|error| error.in_function(self.module.function_name(id)))?;
        }
        Ok(())
    }

    /// Hands each record of a block to `read`, and gives an error the record's place.
    #[inline]
    fn records(
        &mut self,
        extent: Extent<'b>,
        mut read: impl FnMut(&mut Self, u32, &Record<'b>, Place) -> Result<()>,
    ) -> Result<()> {
        let (mut stream, mut record) = (self.info.enter(extent), std::mem::take(&mut self.record));
        loop {
            let place = stream.place();
            let Some(code) = stream.next_record(&mut record).map_err(|error| error.at(place))? else { break };
            read(self, code, &record, place).map_err(|error| error.at(place))?;
        }
        self.record = record;
        Ok(())
    }

    fn string_table(&mut self, extent: Extent<'b>) -> Result<()> {
        self.records(extent, |reader, code, record, _| {
            if code == single::STRINGS {
                reader.names = record.blob;
                reader.allowance += 8 * record.blob.len() as u64;
            }
            Ok(())
        })
    }

    /// The text of each of a block's records that has this code.
    fn texts(&mut self, block: Option<Extent<'b>>, wanted: u32) -> Result<Vec<String>> {
        let (Some(extent), mut texts) = (block, Vec::new()) else { return Ok(Vec::new()) };
        self.records(extent, |_, code, record, _| {
            texts.extend((code == wanted).then(|| Operands(&record.operands).text()));
            Ok(())
        })?;
        Ok(texts)
    }

    fn note(&mut self, slot: Slot, text: &str) {
        if !text.is_empty() {
            self.notes.push(import::attribute_note(&mut self.module, slot, text));
        }
    }
}

/// An alignment is held as one more than its logarithm, or 0 for none.
#[inline]
fn alignment(code: u64) -> Result<Option<Align>> {
    code.checked_sub(1).map(|shift| import::alignment(1u64.unbounded_shl(shift.min(64) as u32))).transpose()
}

fn refusal(keyword: &str) -> Error {
    import::refusal(keyword).unwrap_or_else(|| unsupported!("`{keyword}` is not supported"))
}
