//! Module variables and the headers of functions.

use super::*;
use crate::alias::Alias;

/// The numbers of the symbols that have no name.
pub struct SymbolNumbers {
    globals: SecondaryMap<GlobalId, u32>,
    functions: SecondaryMap<FunctionId, u32>,
}

impl SymbolNumbers {
    pub fn new(module: &Module) -> SymbolNumbers {
        let (mut globals, mut functions, mut numbers) = (SecondaryMap::new(), SecondaryMap::new(), 0..);
        let unnamed = module.live_globals().filter(|(_, global)| global.name.is_none());
        unnamed.zip(&mut numbers).for_each(|((id, _), number)| globals[id] = number);
        let unnamed = module.live_functions().filter(|(_, function)| function.name.is_none());
        unnamed.zip(numbers).for_each(|((id, _), number)| functions[id] = number);
        SymbolNumbers { globals, functions }
    }
}

impl Writer<'_> {
    fn symbol_name(&mut self, name: Name, number: u32) {
        self.push("@");
        if name.is_none() { self.number(number) } else { push_name(&mut self.out, &self.module.strings[name]) }
    }

    pub(super) fn global_name(&mut self, id: GlobalId) {
        self.symbol_name(self.module.globals[id].name, self.symbols.globals[id]);
    }

    pub(super) fn function_name(&mut self, id: FunctionId) {
        self.symbol_name(self.module.functions[id].name, self.symbols.functions[id]);
    }

    pub(super) fn symbols(&mut self) {
        for (index, (id, global)) in self.module.live_globals().enumerate() {
            self.push(if index == 0 { "\n" } else { "" });
            self.variable(id, global);
            self.fault = self.fault.take().map(|error| error.at(global.place));
        }
        for (id, function) in self.module.live_functions() {
            self.function(id, function);
            self.fault = self.fault.take().map(|error| error.at(function.place));
        }
    }

    fn variable(&mut self, id: GlobalId, global: &Global) {
        let attributes = export::variable_attributes(self.module, global);
        let is_defined = global.initializer.is_some();
        self.global_name(id);
        self.push(" =");
        match export::legal_linkage(global.linkage, is_defined) {
            Linkage::External if is_defined => {}
            linkage => self.word(linkage.name()),
        }
        let is_late = |text: &&str| *text == "externally_initialized";
        in_slot(&attributes, Slot::Prefix).filter(|text| !is_late(text)).for_each(|text| self.word(text));
        if let Some(alias) = Alias::of(self.module, global) {
            self.look_for_structs(global.notes);
            self.alias(alias);
        } else {
            push_space(&mut self.out, global.space);
            in_slot(&attributes, Slot::Prefix).filter(is_late).for_each(|text| self.word(text));
            self.push(if global.constant { " constant " } else { " global " });
            match global.initializer {
                Some(initializer) => self.typed_constant(initializer),
                None => self.ty(global.ty),
            }
        }
        in_slot(&attributes, Slot::Suffix).for_each(|text| self.out.extend([", ", text]));
        global.align.into_iter().for_each(|align| self.align(align));
        self.attachments(global.notes, ", !");
        self.group(in_slot(&attributes, Slot::Own));
        self.push("\n");
    }

    fn alias(&mut self, Alias { aliasee, ty, params }: Alias) {
        self.out.extend([" alias ", ty]);
        params.iter().for_each(|params| self.out.extend([" (", &params.join(", "), ")"]));
        self.push(", ");
        // LLVM takes these expressions here only without their type.
        let is_bare = matches!(&self.module.constants[aliasee], Constant::Expression(expression)
            if matches!(expression.op, ExpressionOp::Gep { .. } | ExpressionOp::Cast(_)));
        if is_bare { self.constant(aliasee) } else { self.typed_constant(aliasee) }
    }

    #[inline]
    pub(super) fn align(&mut self, align: Align) {
        self.push(", align ");
        self.number(align.bytes());
    }

    fn function(&mut self, id: FunctionId, function: &Function) {
        let attributes = export::function_attributes(self.module, function);
        self.push(if function.body.is_some() { "\ndefine" } else { "\ndeclare" });
        if function.body.is_none() {
            self.attachments(function.notes, " !");
        }
        match export::legal_linkage(function.linkage, function.body.is_some()) {
            Linkage::External => {}
            linkage => self.word(linkage.name()),
        }
        in_slot(&attributes, Slot::Prefix).chain(in_slot(&attributes, Slot::Result)).for_each(|text| self.word(text));
        self.push(" ");
        self.ty(function.result);
        self.push(" ");
        self.function_name(id);
        let locals = function.body.as_ref().map(|body| Locals::new(self.module, body));
        self.parameters(function, locals.as_ref(), &argument_texts(&attributes));
        self.function_suffixes(function, &attributes);
        if let Some(locals) = locals {
            self.attachments(function.notes, " !");
            self.push(" {\n");
            self.body(&locals);
            self.push("}");
        }
        self.push("\n");
    }

    fn parameters(&mut self, function: &Function, locals: Option<&Locals>, attributes: &[String]) {
        self.push("(");
        self.list(function.params.iter().enumerate(), |writer, (index, param)| {
            writer.look_for_structs(param.notes);
            writer.ty(param.ty);
            writer.push(attributes.get(index).map_or("", String::as_str));
            if let Some(locals) = locals {
                writer.word(locals.value(locals.body.params[index]));
            }
        });
        self.close_parameters(function.variadic, function.params.len());
    }

    pub(super) fn close_parameters(&mut self, variadic: bool, count: usize) {
        self.push(match count {
            _ if !variadic => ")",
            0 => "...)",
            _ => ", ...)",
        });
    }

    fn function_suffixes(&mut self, function: &Function, attributes: &export::Attributes) {
        let is_early = |text: &&str| text.ends_with("unnamed_addr") || text.starts_with("addrspace(");
        in_slot(attributes, Slot::Own).filter(is_early).for_each(|text| self.word(text));
        self.group(in_slot(attributes, Slot::Own).filter(|text| !is_early(text)));
        for keyword in ["section", "partition", "comdat", "align", "prefalign", "gc"] {
            in_slot(attributes, Slot::Suffix).filter(|text| text.starts_with(keyword)).for_each(|text| self.word(text));
        }
        if let Some(routine) = export::personality(self.module, function) {
            self.push(" personality ");
            self.typed_constant(routine);
        }
    }
}
