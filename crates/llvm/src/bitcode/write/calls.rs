//! The records of calls and debug records, with the metadata that they take.

use super::metadata::has_kind;
use super::*;
use crate::attribute::marker;
use codes::call_bit;
use codes::inst::*;

impl Writer<'_> {
    /// Numbers the operands of the debug records, and writes those that name the function's values.
    pub(super) fn local_metadata(&mut self, body: &Body) -> Result<()> {
        let (module, mut items) = (self.module, Vec::new());
        for id in body.of_kinds(Kinds::DEBUG) {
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
