//! A function's block: the numbers of its values, its calls, names and metadata.

use super::metadata::{has_kind, location_fields};
use super::*;
use crate::attribute::marker;
use codes::call_bit;
use codes::inst::*;

#[derive(Default)]
pub struct State<'m> {
    /// The number of each function's type.
    pub types: SecondaryMap<FunctionId, u64>,
    /// The intrinsics that debug records stand for.
    intrinsics: FxHashMap<&'m str, FunctionId>,
    /// For a callee and a call's notes and number of arguments: the list of attributes, and the call's form.
    calls: FxHashMap<(Option<FunctionId>, Notes, usize), [u64; 2]>,
    values: Vec<u32>,
    pub blocks: Vec<u32>,
    /// The number that the next value will get.
    next: u32,
    /// The numbers of the debug records' operands, in the order in which the calls need them.
    arguments: std::collections::VecDeque<u64>,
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
    fn push_distance(&mut self, number: u32) {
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

    /// Numbers the operands of the debug records, and writes those that name the function's values.
    fn local_metadata(&mut self, body: &Body) -> Result<()> {
        let (module, mut items) = (self.module, Vec::new());
        for id in body.placed() {
            let Inst::Debug { record, values } = body[id].inst else { continue };
            for &(_, operand) in &module.metadata.nodes[record].operands {
                let number = match operand {
                    NodeOperand::Node(list) if has_kind(module, list, "DIArgList") => {
                        let members = module.metadata.nodes[list].operands.iter();
                        let numbers = members.map(|entry| self.local_item(body, entry.1, &body[values], &mut items));
                        let numbers = numbers.collect::<Result<_>>()?;
                        items.push((codes::metadata::ARGUMENT_LIST, numbers));
                        self.metadata.len() + items.len() as u64 - 1
                    }
                    _ => self.local_item(body, operand, &body[values], &mut items)?,
                };
                self.function.arguments.push_back(number);
            }
        }
        self.out.block(block::METADATA, items);
        Ok(())
    }

    fn local_item(
        &mut self,
        body: &Body,
        operand: NodeOperand,
        values: &[Value],
        items: &mut Vec<(u32, Vec<u64>)>,
    ) -> Result<u64> {
        if let Some(number) = self.metadata.number(operand) {
            return Ok(number);
        }
        items.push(match operand {
            NodeOperand::Local(index) => {
                let value = values[index as usize];
                (
                    codes::metadata::VALUE,
                    vec![self.type_number(self.module.type_of(body, value))?, self.value_number(value).into()],
                )
            }
            _ => (codes::metadata::TUPLE, Vec::new()),
        });
        Ok(self.metadata.len() + items.len() as u64 - 1)
    }

    /// Pushes the list of attributes, the call's form, and its flags if it has any.
    fn call_head(&mut self, callee: Option<FunctionId>, notes: Notes, arguments: usize, flags: u64) -> Result<()> {
        let key = (callee, notes, arguments);
        let [list, form] = if let Some(&known) = self.function.calls.get(&key) {
            known
        } else {
            let attributes = export::call_attributes(self.module, callee, notes);
            let tail = attributes.iter().filter(|entry| entry.0 == Slot::Prefix).map(|(_, text)| match &**text {
                "tail" => 1 << call_bit::TAIL,
                "musttail" => 1 << call_bit::TAIL | 1 << call_bit::MUST_TAIL,
                "notail" => 1 << call_bit::NO_TAIL,
                _ => 0,
            });
            let form =
                tail.max().unwrap_or(0) | attributes::convention(&attributes)? << 1 | 1 << call_bit::EXPLICIT_TYPE;
            let head = [self.attribute_list(&attributes, arguments)?, form];
            *self.function.calls.entry(key).or_insert(head)
        };
        self.operands.extend([list, form | u64::from(flags != 0) << call_bit::FAST_MATH]);
        self.operands.extend((flags != 0).then_some(flags));
        Ok(())
    }

    fn push_callee(&mut self, callee: FunctionId) {
        self.operands.push(self.function.types[callee]);
        self.push_distance(self.values.functions[callee]);
    }

    pub(super) fn call(
        &mut self,
        body: &Body,
        data: &InstData,
        callee: Result<FunctionId, Value>,
        args: &[Value],
        flags: u64,
    ) -> Result<u32> {
        let (module, fixed) = (self.module, export::fixed_arguments(self.module, callee.ok(), data.notes));
        let (args, bundles) = export::split_bundles(module, callee.ok(), args, data.notes, self.version);
        for (tag, operands) in bundles {
            self.operands.push(self.bundle_tags.insert_full(tag).0 as u64);
            operands.iter().try_for_each(|&operand| self.push_typed(body, operand))?;
            self.emit(BUNDLE);
        }
        let (fixed_args, more_args) = args.split_at(fixed.unwrap_or(usize::MAX).min(args.len()));
        self.call_head(callee.ok(), data.notes, args.len(), flags)?;
        match callee {
            Ok(id) => self.push_callee(id),
            Err(pointer) => {
                let ty = self.function_type(
                    data.ty,
                    fixed_args.iter().map(|&arg| module.type_of(body, arg)),
                    fixed.is_some(),
                )?;
                self.operands.push(ty);
                self.push_typed(body, pointer)?;
            }
        }
        let holder = export::attachment(module, data.notes, marker::ARGUMENTS);
        let mut metadata = holder.iter().flat_map(|&node| &module.metadata.nodes[node].operands);
        for &arg in fixed_args {
            if crate::handle::is_metadata(module, module.type_of(body, arg)) {
                let number = metadata.next().and_then(|entry| self.metadata.number(entry.1));
                self.push_distance(
                    number.ok_or_else(|| unsupported!("a call's metadata has no form in bitcode"))? as u32
                );
            } else {
                self.push_value(arg);
            }
        }
        more_args.iter().try_for_each(|&arg| self.push_typed(body, arg))?;
        Ok(CALL)
    }

    /// As a call of its intrinsic, which newer versions turn into a record as they read it.
    pub(super) fn debug_record(&mut self, record: Node, notes: Notes) -> Result<u32> {
        let NodeData { kind, operands, .. } = &self.module.metadata.nodes[record];
        let callee = kind.and_then(|kind| self.function.intrinsics.get(&self.module.strings[kind]).copied());
        let callee = callee.ok_or_else(|| invalid!("a debug record has no intrinsic"))?;
        self.call_head(Some(callee), notes, 0, 0)?;
        self.push_callee(callee);
        for _ in operands {
            let number = self.function.arguments.pop_front().unwrap_or(0);
            self.push_distance(number as u32);
        }
        Ok(CALL)
    }
}
