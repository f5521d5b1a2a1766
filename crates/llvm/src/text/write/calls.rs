//! Calls and debug records.

use super::*;
use crate::attribute::marker;
use std::rc::Rc;

/// The parts of a call's text that its callee and notes decide.
pub struct CallText {
    keyword: String,
    before_type: String,
    arguments: Vec<String>,
    group: String,
    fixed: Option<usize>,
    metadata: Option<Node>,
}

impl Writer<'_> {
    fn call_text(&mut self, callee: Option<FunctionId>, notes: Notes) -> Rc<CallText> {
        if let Some(known) = self.calls.get(&(callee, notes)) {
            return known.clone();
        }
        self.look_for_structs(notes);
        let attributes = export::call_attributes(self.module, callee, notes);
        let (tail, prefixes): (Vec<&str>, _) =
            in_slot(&attributes, Slot::Prefix).partition(|text| export::is_tail_kind(text));
        let text = Rc::new(CallText {
            keyword: tail.first().map_or("call".into(), |tail| format!("{tail} call")),
            before_type: prefixes
                .into_iter()
                .chain(in_slot(&attributes, Slot::Result))
                .flat_map(|text| [" ", text])
                .collect(),
            arguments: argument_texts(&attributes),
            group: self.captured(|writer| writer.group(in_slot(&attributes, Slot::Own))),
            fixed: export::fixed_arguments(self.module, callee, notes),
            metadata: export::attachment(self.module, notes, marker::ARGUMENTS),
        });
        self.calls.insert((callee, notes), text.clone());
        text
    }

    pub(super) fn call(
        &mut self,
        locals: &Locals,
        data: &InstData,
        hints: Hints,
        callee: Result<FunctionId, Value>,
        args: &[Value],
    ) {
        let (module, text) = (self.module, self.call_text(callee.ok(), data.notes));
        let (args, bundles) = export::split_bundles(module, callee.ok(), args, data.notes, self.version);
        self.push(&text.keyword);
        self.hints(&data.inst, hints);
        self.push(&text.before_type);
        let space = match callee {
            Ok(id) => Some(export::function_space(module, &module.functions[id])),
            Err(pointer) => module.types.space(module.type_of(locals.body, pointer)),
        };
        space.into_iter().for_each(|space| push_space(&mut self.out, space));
        self.spaced_type(data.ty);
        if let Some(fixed) = text.fixed {
            self.push(" (");
            self.list(args.iter().take(fixed), |writer, &arg| writer.ty(module.type_of(locals.body, arg)));
            self.close_parameters(true, fixed);
        }
        self.push(" ");
        match callee {
            Ok(id) => self.function_name(id),
            Err(pointer) => self.value(locals, pointer),
        }
        self.push("(");
        let mut metadata = text.metadata.iter().flat_map(|&node| &module.metadata.nodes[node].operands);
        self.list(args.iter().enumerate(), |writer, (index, &arg)| {
            let ty = module.type_of(locals.body, arg);
            if text.metadata.is_some() && crate::handle::is_metadata(module, ty) {
                return writer.metadata_argument(
                    metadata.next().map_or(NodeOperand::Null, |entry| entry.1),
                    locals,
                    &[],
                );
            }
            writer.ty(ty);
            writer.push(text.arguments.get(index).map_or("", String::as_str));
            writer.out.push(' ');
            writer.value(locals, arg);
        });
        self.push(")");
        self.push(&text.group);
        if !bundles.is_empty() {
            self.bundles(locals, &bundles);
        }
    }

    fn bundles(&mut self, locals: &Locals, bundles: &[(&str, &[Value])]) {
        self.push(" [ ");
        self.list(bundles, |writer, &(tag, operands)| {
            writer.out.extend(["\"", tag, "\"("]);
            writer.list(operands, |writer, &operand| writer.typed("", locals, operand));
            writer.push(")");
        });
        self.push(" ]");
    }

    /// As a call of its intrinsic, which newer versions turn into a record as they read it.
    pub(super) fn debug_record(&mut self, locals: &Locals, record: Node, values: &[Value], notes: Notes) {
        let module = self.module;
        export::noted(module, notes).for_each(|(_, tail)| self.out.extend([tail, " "]));
        let NodeData { kind, operands, .. } = &module.metadata.nodes[record];
        self.push("call void @");
        push_name(&mut self.out, kind.map_or("", |kind| &module.strings[kind]));
        self.push("(");
        self.list(operands, |writer, operand| writer.metadata_argument(operand.1, locals, values));
        self.push(")");
    }
}
