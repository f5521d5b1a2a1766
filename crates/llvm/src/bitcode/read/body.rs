//! A function's block: its values, names, debug records and attachments.

use super::constants::Values;
use super::*;
use codes::inst::*;

#[derive(Default)]
pub struct State {
    /// Every instruction and debug record, in order. Terminators divide them into blocks.
    placed: Vec<InstId>,
    /// The instructions without the debug records, as attachments count them.
    counted: Vec<InstId>,
    /// How many values are named but not yet defined.
    awaited: usize,
    /// No value of this function can have a number as high as this.
    value_limit: u64,
    location: Option<Note>,
    /// The number of its first value.
    pub first_value: usize,
    /// These are kept for their memory.
    pub values: Vec<Value>,
    pub incoming: Vec<Incoming>,
    pub names: super::local_names::Listed,
    /// The notes that calls of one function with one set of attributes and flags have had.
    pub calls: FxHashMap<(Value, u64, u64), (FunctionId, Notes)>,
}

/// The fewest bits that a record takes.
const SHORTEST_RECORD: usize = 4;

impl<'b> Reader<'b> {
    pub(super) fn function_block(&mut self, extent: Extent<'b>, id: FunctionId) -> Result<()> {
        /// About how many bits an instruction takes, with its name.
        const INSTRUCTION_BITS: usize = 80;
        let (mut stream, mut record) = (self.info.enter(extent), Record::default());
        let (module_values, module_items) = (self.values.next, self.metadata.items.len());
        let Function { params, place, .. } = &self.module.functions[id];
        self.body.reserve_about(params.len() + stream.remaining() / INSTRUCTION_BITS);
        for param in params {
            let id = self.body.insts.push(InstData::new(Inst::Param, param.ty, *place));
            self.body.params.push(id);
            self.values.push(id, param.ty);
        }
        self.function.first_value = module_values;
        self.function.value_limit = (self.values.next + stream.remaining() / SHORTEST_RECORD) as u64;
        loop {
            let place = stream.place();
            let result = match stream.next(&mut record) {
                Ok(Some(Entry::Record(BLOCK_COUNT))) => self.declare_blocks(&record.operands, stream.remaining()),
                Ok(Some(Entry::Record(code))) => self.function_record(code, Operands(&record.operands), place),
                Ok(Some(Entry::Block(inner))) => self.inner_block(inner, id),
                Ok(None) => break,
                Err(error) => Err(error),
            };
            result.map_err(|error| error.at(place))?;
        }
        self.divide_into_blocks().map_err(|error| error.at(stream.place()))?;
        self.module.functions[id].body = Some(std::mem::take(&mut self.body));
        self.values.entries.truncate(module_values);
        self.values.next = module_values;
        self.metadata.items.truncate(module_items);
        Ok(())
    }

    fn declare_blocks(&mut self, operands: &[u64], bits_left: usize) -> Result<()> {
        let count = Operands(operands).take()? as usize;
        if count > bits_left / SHORTEST_RECORD || !self.body.order.is_empty() {
            return Err(invalid!("a function cannot have the {count} blocks that it states"));
        }
        *self.body.order = (0..count).map(|_| self.body.new_block(Name::NONE)).collect();
        Ok(())
    }

    fn divide_into_blocks(&mut self) -> Result<()> {
        let State { placed, counted, awaited, location, .. } = &mut self.function;
        let Body { insts, blocks, .. } = &mut self.body;
        let mut runs = placed.split_inclusive(|&id| insts[id].inst.is_terminator());
        blocks.values_mut().zip(&mut runs).for_each(|(block, run)| block.insts = run.to_vec());
        if self.call.has_bundles() {
            return Err(invalid!("an operand bundle belongs to no call"));
        } else if runs.next().is_some() || *awaited > 0 {
            return Err(invalid!("a function has more blocks than it states, or uses a value that it never defines"));
        }
        placed.clear();
        counted.clear();
        *location = None;
        Ok(())
    }

    fn inner_block(&mut self, extent: Extent<'b>, function: FunctionId) -> Result<()> {
        match extent.id {
            block::CONSTANTS if self.function.awaited > 0 => Err(invalid!("constants follow a use of their numbers")),
            block::CONSTANTS => self.constant_block(extent).and_then(|()| self.resolve_constants()),
            block::METADATA => self.metadata_block(extent),
            block::NAMES => self.local_names(extent),
            block::ATTACHMENTS => self.records(extent, |reader, code, record, _| match &record.operands[..] {
                _ if code != single::ATTACHMENT => Ok(()),
                [index, pairs @ ..] if pairs.len() % 2 == 0 => {
                    let id = *entry(&reader.function.counted, *index, "instruction")?;
                    reader.attached(reader.body[id].notes, pairs).map(|notes| reader.body[id].notes = notes)
                }
                pairs => {
                    let notes = reader.attached(reader.module.functions[function].notes, pairs);
                    notes.map(|notes| reader.module.functions[function].notes = notes)
                }
            }),
            _ => Ok(()),
        }
    }

    #[inline]
    fn function_record(&mut self, code: u32, operands: Operands, place: Place) -> Result<()> {
        self.notes.clear();
        match code {
            LOCATION | SAME_LOCATION => return self.locate(code, operands),
            DEBUG_VALUE..=DEBUG_DECLARE_VALUE => return self.debug_record(code, operands, place),
            BUNDLE => return self.bundle(operands),
            _ => {
                let mut data = InstData::new(Inst::Unreachable, Type::VOID, place);
                self.instruction(code, operands, &mut data)?;
                if !self.notes.is_empty() {
                    data.notes = self.module.notes.intern(&self.notes);
                }
                let id = self.define(data)?;
                self.function.placed.push(id);
                self.function.counted.push(id);
            }
        }
        Ok(())
    }

    fn bundle(&mut self, mut operands: Operands) -> Result<()> {
        self.call.open_bundle(&mut self.module, entry(&self.bundle_tags, operands.take()?, "bundle's tag")?)?;
        while !operands.is_empty() {
            let operand = self.typed_value(&mut operands)?.0;
            self.call.bundled.push(operand);
        }
        Ok(())
    }

    #[inline]
    fn define(&mut self, data: InstData) -> Result<InstId> {
        let id = match self.values.entries.get(self.values.next) {
            _ if data.ty == Type::VOID => return Ok(self.body.insts.push(data)),
            Some(&(value, ty)) if let Some(id) = value.as_inst().filter(|_| ty != Type::VOID) => {
                if ty != data.ty {
                    return Err(import::wrong_type(&self.module, "a value", data.ty, ty).at(self.body[id].place));
                }
                self.function.awaited -= 1;
                self.body[id] = data;
                id
            }
            _ => self.body.insts.push(data),
        };
        self.values.push(id, data.ty);
        Ok(id)
    }

    /// The value with this number, which need not be defined yet.
    #[inline(always)]
    pub(super) fn value(&mut self, id: u64, ty: Type) -> Result<Value> {
        match self.values.entries.get(id as usize) {
            Some(&(value, found)) if found == ty && ty != Type::VOID => Ok(value),
            _ => self.awaited_value(id, ty),
        }
    }

    fn awaited_value(&mut self, id: u64, ty: Type) -> Result<Value> {
        let entries = &mut self.values.entries;
        if let Some(&(_, found)) = entries.get(id as usize).filter(|entry| entry.1 != Type::VOID) {
            return Err(import::wrong_type(&self.module, "a value", found, ty));
        } else if id >= self.function.value_limit || id < self.values.next as u64 || ty == Type::VOID {
            return Err(missing("value", id));
        }
        entries.resize(entries.len().max(id as usize + 1), Values::unknown());
        let value = self.body.insts.push(InstData::new(Inst::Param, ty, Place::UNKNOWN)).into();
        entries[id as usize] = (value, ty);
        self.function.awaited += 1;
        Ok(value)
    }

    /// The number of the value that lies `distance` before the next. It wraps for one that comes later.
    #[inline(always)]
    pub(super) fn back(&self, distance: u64) -> u64 {
        (self.values.next as u32).wrapping_sub(distance as u32).into()
    }

    /// Takes a value of a known type.
    #[inline(always)]
    pub(super) fn value_of(&mut self, ty: Type, operands: &mut Operands) -> Result<Value> {
        self.value(self.back(operands.take()?), ty)
    }

    /// Takes a value, and its type too if it is not defined yet.
    #[inline(always)]
    pub(super) fn typed_value(&mut self, operands: &mut Operands) -> Result<(Value, Type)> {
        let id = self.back(operands.take()?);
        if id < self.values.next as u64 {
            return Ok(self.values.entries[id as usize]);
        }
        let ty = self.types.get(operands.take()?)?;
        Ok((self.value(id, ty)?, ty))
    }

    #[inline]
    pub(super) fn block(&self, id: u64) -> Result<Block> {
        entry(&self.body.order, id, "block").copied()
    }

    /// Gives the last instruction its debug location.
    fn locate(&mut self, code: u32, mut operands: Operands) -> Result<()> {
        if code == LOCATION {
            // The same fields as in a node, but for the flags and for a scope that may be absent.
            let mut fields = [0; 8];
            fields[1..].fill_with(|| operands.or_zero());
            self.function.location = None;
            let Some(scope) = fields[3].checked_sub(1) else { return Ok(()) };
            fields[3] = scope;
            let location = self.node_data(codes::metadata::LOCATION, Operands(&fields))?;
            let (kind, node) = (self.module.strings.symbol("dbg"), self.module.metadata.nodes.push(location));
            self.function.location = Some(Note::Metadata { kind, node });
        }
        if let (Some(&id), Some(location)) = (self.function.counted.last(), self.function.location) {
            self.notes.extend(self.module.notes[self.body[id].notes].iter().chain([&location]));
            import::check_attribute_count(&self.notes)?;
            self.body[id].notes = self.module.notes.intern(&self.notes);
        }
        Ok(())
    }

    /// A debug record comes after the instruction that it stands before.
    fn debug_record(&mut self, code: u32, mut operands: Operands, place: Place) -> Result<()> {
        self.call.clear();
        let location = self.node(operands.take()?)?;
        let described = operands.take_many(if code == DEBUG_LABEL { 1 } else { 2 })?;
        if code != DEBUG_LABEL {
            let value = match code {
                SIMPLE_DEBUG_VALUE => {
                    self.typed_value(&mut operands).map(|(value, _)| self.call.metadata_value(value))?
                }
                _ => self.metadata_argument(operands.take()?)?,
            };
            self.call.metadata.push(value);
        }
        let assignment = if let [id, expression, address] = *operands.0 { &[id, address, expression][..] } else { &[] };
        for &id in described.iter().chain(assignment) {
            let operand = self.metadata_argument(id)?;
            self.call.metadata.push(operand);
        }
        let intrinsic = match code {
            DEBUG_DECLARE => "llvm.dbg.declare",
            DEBUG_ASSIGN => "llvm.dbg.assign",
            DEBUG_LABEL => "llvm.dbg.label",
            DEBUG_DECLARE_VALUE => "llvm.dbg.declare_value",
            _ => "llvm.dbg.value",
        };
        let inst = self.call.debug_record(&mut self.module, &mut self.body, intrinsic);
        let notes =
            self.module.notes.intern(&[Note::Metadata { kind: self.module.strings.symbol("dbg"), node: location }]);
        let id = self.body.insts.push(InstData { notes, ..InstData::new(inst, Type::VOID, place) });
        self.function.placed.insert(self.function.placed.len().saturating_sub(1), id);
        Ok(())
    }
}
