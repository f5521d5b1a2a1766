//! A function's block: the numbers of its values, its names and metadata.

use super::metadata::location_fields;
use super::*;
use codes::inst::*;

#[derive(Default)]
pub struct State<'m> {
    /// The number of each function's type.
    pub types: SecondaryMap<FunctionId, u64>,
    /// The intrinsics that debug records stand for.
    pub intrinsics: FxHashMap<&'m str, FunctionId>,
    /// For a callee and a call's notes and number of arguments: the list of attributes, and the call's form.
    pub calls: FxHashMap<(Option<FunctionId>, Notes, usize), [u64; 2]>,
    values: Vec<u32>,
    pub blocks: Vec<u32>,
    /// The number that the next value will get.
    next: u32,
    /// The numbers of the debug records' operands, in the order in which the calls need them.
    pub arguments: std::collections::VecDeque<u64>,
}

impl<'m> State<'m> {
    pub fn new(module: &'m Module) -> State<'m> {
        let names = module.live_functions().map(|(id, _)| (module.function_name(id), id));
        State {
            intrinsics: names
                .filter(|entry| entry.0.starts_with("llvm.dbg.") || entry.0.starts_with("llvm.experimental.noalias"))
                .collect(),
            ..State::default()
        }
    }
}

impl<'m> Writer<'m> {
    pub(super) fn function_block(&mut self, function: FunctionId, body: &'m Body) -> Result<()> {
        let State { values, blocks, next, .. } = &mut self.function;
        (*values, *blocks) = (vec![0; body.insts.len()], vec![0; body.blocks.len()]);
        let mut numbers = self.values.count..;
        let results = body.placed().filter(|&id| body[id].ty != Type::VOID);
        body.params.iter().copied().chain(results).for_each(|id| values[id.index()] = numbers.next().unwrap_or(0));
        body.order.iter().zip(0..).for_each(|(block, number)| blocks[block.index()] = number);
        *next = self.values.count + body.params.len() as u32;
        self.out.enter(block::FUNCTION);
        self.out.record(BLOCK_COUNT, &[body.order.len() as u64]);
        // Debug records are calls of intrinsics.
        if !self.function.intrinsics.is_empty() {
            self.local_metadata(body)?;
        }
        let (edges, mut position) = (export::Edges::new(body), 0);
        let (mut names, mut noted) = (Vec::new(), Vec::new());
        names.extend(body.params.iter().map(|&id| (self.function.values[id.index()], body[id].name)));
        for &block in &body.order {
            for data in body.blocks[block].insts.iter().map(|&id| &body[id]) {
                let code = self.instruction(body, data, block, &edges).map_err(|error| error.at(data.place))?;
                self.emit(code);
                if data.ty != Type::VOID {
                    names.extend((!data.name.is_none()).then_some((self.function.next, data.name)));
                    self.function.next += 1;
                }
                if data.notes != Notes::NONE {
                    self.location(data.notes);
                    noted.push((position, data.notes));
                }
                position += 1;
            }
        }
        self.local_names(body, names);
        self.out.enter(block::ATTACHMENTS);
        self.attachments(single::ATTACHMENT, None, self.module.functions[function].notes, "");
        noted
            .into_iter()
            .for_each(|(position, notes)| self.attachments(single::ATTACHMENT, Some(position), notes, "dbg"));
        self.out.leave();
        self.out.leave();
        Ok(())
    }

    #[inline]
    pub(super) fn value_number(&self, value: Value) -> u32 {
        match value.kind() {
            ValueKind::Inst(id) => self.function.values[id.index()],
            ValueKind::Const(constant) => self.values.constants[constant],
        }
    }

    /// How far before the next value this number lies.
    #[inline]
    pub(super) fn distance(&self, number: u32) -> i64 {
        i64::from(self.function.next) - i64::from(number)
    }

    #[inline]
    pub(super) fn push_distance(&mut self, number: u32) {
        self.operands.push((self.distance(number) as u32).into());
    }

    #[inline]
    pub(super) fn push_value(&mut self, value: Value) {
        self.push_distance(self.value_number(value));
    }

    /// A value, with its type if it is defined further on.
    #[inline]
    pub(super) fn push_typed(&mut self, body: &Body, value: Value) -> Result<()> {
        self.push_value(value);
        if self.value_number(value) >= self.function.next {
            self.push_type(self.module.type_of(body, value))
        } else {
            Ok(())
        }
    }

    #[inline]
    pub(super) fn push_type(&mut self, ty: Type) -> Result<()> {
        let number = self.type_number(ty)?;
        self.operands.push(number);
        Ok(())
    }

    /// `values` has the number and the name of each.
    fn local_names(&mut self, body: &Body, values: Vec<(u32, Name)>) {
        let values = values.into_iter().map(|(number, name)| (single::VALUE_NAME, number, name));
        let blocks =
            body.order.iter().zip(0..).map(|(&block, number)| (single::BLOCK_NAME, number, body.blocks[block].name));
        self.out.enter(block::NAMES);
        self.out.abbreviate_names();
        // LLVM makes these names unique as it reads them.
        for (code, number, name) in values.chain(blocks).filter(|entry| !entry.2.is_none()) {
            let name = self.module.strings[name].as_bytes();
            self.out.name(code, number.into(), name.split(|&byte| byte == 0).next().unwrap_or(name));
        }
        self.out.leave();
    }

    fn location(&mut self, notes: Notes) {
        let Some(node) = export::attachment(self.module, notes, "dbg") else { return };
        let operands = location_fields(self.module, node).map(|operand| match operand {
            NodeOperand::Word(word) => super::super::dwarf::value(&self.module.strings[word]).unwrap_or(0),
            _ => self.metadata.number(operand).map_or(0, |number| number + 1),
        });
        self.out.record(LOCATION, &operands);
    }
}
