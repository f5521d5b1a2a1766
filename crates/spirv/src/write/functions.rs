//! Writes each function's signature and linkage, imports first.

use super::body::BodyWriter;
use super::{Id, Operand, Writer, limits, section};
use crate::grammar::{decoration, function_control, function_parameter_attribute as attribute, linkage_type, op};
use planish_ir::*;
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

/// A function's id, and what its body uses.
#[derive(Clone, Default)]
pub struct Written {
    pub id: Id,
    pub is_called: bool,
    pub callees: Vec<FunctionId>,
    pub variables: Vec<GlobalId>,
    /// One bit for each [`WorkItem`].
    pub built_ins: u32,
    /// It may have a float product or sum that must be rounded on its own.
    pub forbids_fusing: bool,
}

impl Writer<'_> {
    pub(super) fn write_functions(&mut self) -> Result<()> {
        self.check()?;
        let module = self.module;
        for (id, _) in module.live_functions() {
            self.functions[id].id = self.new_id();
        }
        // The code's allocation becomes the whole module's. Spare pages cost nothing, and moving is dear.
        self.code.reserve(14 * module.instruction_count());
        self.names.reserve(6 * module.instruction_count());
        let imports = module.live_functions().filter(|(_, function)| function.body.is_none());
        let (symbols, mut values) = (dotted_symbols(module), Vec::new());
        for (id, function) in imports.chain(module.live_functions().filter(|(_, function)| function.body.is_some())) {
            self.write_function(id, function, &symbols, &mut values);
            self.check().map_err(|error| error.in_function(module.function_name(id)))?;
        }
        Ok(())
    }

    fn write_function(
        &mut self,
        id: FunctionId,
        function: &Function,
        symbols: &FxHashSet<&str>,
        values: &mut Vec<Operand>,
    ) {
        let own = self.functions[id].id;
        let params = self.open_function(id, own);
        match &function.body {
            None => {
                self.link(own, function.name, linkage_type::Import);
                self.functions[id].forbids_fusing = true;
            }
            Some(body) => BodyWriter::write(self, id, body, &params, values),
        }
        self.code.push(op::FunctionEnd, &[]);
        if function.body.is_none() {
            self.name(own, function.name);
        } else if function.kernel.is_none() {
            if self.export(own, function.name, function.linkage, true) {
                self.name(own, function.name);
            } else {
                self.name_internal(own, &self.module.strings[function.name], symbols);
            }
        }
    }

    /// Drivers take a function's `OpName` for its symbol, so it must not be that of another.
    fn name_internal(&mut self, id: Id, name: &str, symbols: &FxHashSet<&str>) {
        let harmless = harmless_name(name);
        if !name.is_empty() && section::is_string(&harmless) && !symbols.contains(harmless.as_str()) {
            self.names.push_with_string(op::Name, &[id], &harmless, &[]);
        }
    }

    pub(super) fn param_type(&mut self, function: FunctionId, index: usize) -> Type {
        self.with_pointee(self.module.functions[function].params[index].ty, self.pointees.of_param(function, index))
    }

    pub(super) fn result_type(&mut self, function: FunctionId) -> Type {
        self.with_pointee(self.module.functions[function].result, self.pointees.of_result(function))
    }

    /// Starts a function `own` with the signature of `id`, and gives its parameters.
    pub(super) fn open_function(&mut self, id: FunctionId, own: Id) -> SmallVec<Operand, 8> {
        let function = &self.module.functions[id];
        self.place = function.place;
        self.within(limits::PARAMETERS, function.params.len());
        if function.variadic {
            self.refuse(unsupported!("SPIR-V has no function with a variable number of arguments"));
        }
        let params: SmallVec<Type, 8> = (0..function.params.len()).map(|index| self.param_type(id, index)).collect();
        let types = std::iter::once(self.result_type(id)).chain(params.iter().copied());
        let signature: SmallVec<Id, 8> = types.map(|ty| self.value_type(ty)).collect();
        let control = match function.traits {
            traits if traits.contains(Traits::ALWAYS_INLINE) => function_control::Inline,
            traits if traits.contains(Traits::NO_INLINE) => function_control::DontInline,
            _ => function_control::None,
        };
        let ty = self.unique_type(op::TypeFunction, &signature);
        self.code.push(op::Function, &[signature[0], own, control, ty]);
        self.extend(own, function.result, function.result_extension);
        let param = |(index, &ty): (usize, &Type)| {
            let operand = self.emit(op::FunctionParameter, ty, &[]);
            self.decorate_param(operand, function, index);
            operand
        };
        params.iter().enumerate().map(param).collect()
    }

    fn decorate_param(&mut self, operand: Operand, function: &Function, index: usize) {
        let param = &function.params[index];
        if let Some(body) = &function.body {
            self.name(operand.id, body[body.params[index]].name);
        }
        self.extend(operand.id, param.ty, param.extension);
        let Some((_, pointee)) = self.pointer_parts(operand.ty) else { return };
        let returns = param.returns == Some(pointee) && index == 0 && function.result == Type::VOID;
        let attributes = [
            (param.by_value.is_some(), attribute::ByVal),
            (returns, attribute::Sret),
            (param.no_alias, attribute::NoAlias),
        ];
        for (_, attribute) in attributes.into_iter().filter(|(holds, _)| *holds) {
            self.decorate(operand.id, decoration::FuncParamAttr, &[attribute]);
        }
        if let Some(align) = param.align {
            self.align(operand.id, align);
        }
    }

    fn extend(&mut self, id: Id, ty: Type, extension: Option<Extension>) {
        if let Some(extension) = extension.filter(|_| matches!(self.types.kind(ty), TypeKind::Int(_))) {
            let attribute = if extension == Extension::Sign { attribute::Sext } else { attribute::Zext };
            self.decorate(id, decoration::FuncParamAttr, &[attribute]);
        }
    }
}

/// A name that no driver acts on. Drivers and LLVM know built-ins by how a name starts, and C's library by names
/// without a dot. Intel's CPU driver puts names in lists that it splits at commas and parentheses.
fn harmless_name(name: &str) -> String {
    let is_reserved = !name.starts_with(|first: char| first.is_ascii_alphabetic())
        || ["llvm.", "spirv.", "spcv.", "genx."].iter().any(|prefix| name.starts_with(prefix));
    let mut harmless = String::from(if is_reserved { "fn." } else { "" });
    harmless
        .extend(name.chars().map(|letter| if letter.is_ascii_alphanumeric() || letter == '.' { letter } else { '_' }));
    if !harmless.contains('.') {
        harmless.push('.');
    }
    harmless
}

/// The names of kernels, imports and exports that a [`harmless_name`] could equal.
fn dotted_symbols(module: &Module) -> FxHashSet<&str> {
    let is_symbol =
        |function: &Function| function.kernel.is_some() || function.body.is_none() || !function.linkage.is_local();
    let functions =
        module.live_functions().filter(|(_, function)| is_symbol(function)).map(|(_, function)| function.name);
    let variables =
        module.live_globals().filter(|(_, global)| !global.linkage.is_local()).map(|(_, global)| global.name);
    functions.chain(variables).map(|name| &module.strings[name]).filter(|name| name.contains('.')).collect()
}
