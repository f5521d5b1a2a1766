//! Functions. All are declared before the first body is read, since a call may come before its callee.

use super::code::Code;
use super::ids::{Meaning, TypeInfo};
use super::sections::FunctionText;
use super::{Reader, exactly, within};
use crate::grammar::{function_control, op};
use crate::raw::string_text;
use crate::{Instruction, Instructions};
use planish_ir::*;

/// A function with a body that is still to be read.
struct Definition<'r> {
    function: FunctionId,
    params: Vec<Instruction<'r>>,
    /// From the first `OpLabel` on.
    body: Instructions<'r>,
    count: usize,
}

impl<'r> Reader<'r> {
    pub(super) fn functions(&mut self, module: &mut Module, texts: Vec<FunctionText<'r>>) -> Result<()> {
        let mut definitions = Vec::new();
        module.functions.reserve(texts.len());
        for text in texts {
            definitions.extend(within(text.start, || self.declare(module, text))?);
        }
        for Definition { function, params, body, count } in definitions {
            let done = module.define(function, |build| {
                // With room for what passes add, which would otherwise move them all.
                build.body.reserve_about(count + count / 8);
                Code::new(self, build, Some(body.clone())).read_body(&params, body)
            });
            done.map_err(|error| error.in_function(module.function_name(function)))?;
        }
        Ok(())
    }

    fn declare(
        &mut self,
        module: &mut Module,
        FunctionText { start, mut rest, count }: FunctionText<'r>,
    ) -> Result<Option<Definition<'r>>> {
        let [result_id, id, control, signature_id] = exactly(start.operands)?;
        let Meaning::Signature(signature) = self.ids.meaning(signature_id) else {
            return Err(self.ids.misuse(signature_id, "a function type"));
        };
        let (params, has_body) = self.split_parameters(&mut rest)?;
        let (result, decorations) = (self.ids.type_info(result_id)?, *self.ids.decorations(id));
        let (name, linkage) = match decorations.link {
            Some(link) => (module.strings.name(&string_text(link.name)), link.linkage),
            None => (self.ids.name(&mut module.strings, id), Linkage::Internal),
        };
        if has_body == decorations.link.is_some_and(|link| link.is_import) {
            return Err(invalid!("{} must either have a body or be an import", self.ids.show(id)));
        }
        let function = Function {
            params: params
                .iter()
                .map(|&param| within(param, || self.parameter(module, param)))
                .collect::<Result<_>>()?,
            declared_result: result.hint(),
            result_extension: decorations.extension,
            traits: traits(control),
            place: start.place,
            ..Function::new(name, linkage, [], result.ty)
        };
        let stated = self.signatures[signature as usize].iter().map(|&part| self.ids.ty(part).ok());
        if !stated.eq([result.ty].into_iter().chain(function.params.iter().map(|param| param.ty)).map(Some)) {
            return Err(invalid!("the result and parameters are not those of {}", self.ids.show(signature_id)));
        }
        let function = module.functions.push(function);
        self.ids.define(id, Meaning::Function(function))?;
        Ok(has_body.then_some(Definition { function, params, body: rest, count }))
    }

    /// Takes the parameters off `rest`, and says whether a block follows them.
    fn split_parameters(&mut self, rest: &mut Instructions<'r>) -> Result<(Vec<Instruction<'r>>, bool)> {
        let mut params = Vec::new();
        while let Some(next) = rest.clone().next() {
            match next.opcode {
                op::FunctionParameter => params.push(next),
                op::Line | op::NoLine | op::Nop => {}
                op::ExtInst => drop(within(next, || self.non_semantic(next.operands))?),
                op::Label => return Ok((params, true)),
                _ => return Err(invalid!("{} comes before the function's first OpLabel", next.name()).at(next.place)),
            }
            rest.next();
        }
        Ok((params, false))
    }

    fn parameter(&mut self, module: &mut Module, instruction: Instruction) -> Result<Param> {
        let [type_id, id] = exactly(instruction.operands)?;
        let (info, decorations) = (self.ids.type_info(type_id)?, *self.ids.decorations(id));
        let pointee = |wanted: bool| match self.ids.pointee(type_id) {
            None if wanted => Err(invalid!("{} is ByVal or Sret, but no typed pointer", self.ids.show(id))),
            pointee => Ok(pointee.filter(|_| wanted).map(|TypeInfo { ty, .. }| ty)),
        };
        let (by_value, returns) = (pointee(decorations.by_value)?, pointee(decorations.returns)?);
        let (is_pointer, is_int) = (module.types.space(info.ty).is_some(), module.types.is_int(info.ty));
        Ok(Param {
            declared: info.hint(),
            by_value,
            returns,
            extension: decorations.extension.filter(|_| is_int),
            align: self.alignment(module, id)?.filter(|_| is_pointer),
            no_alias: decorations.no_alias && is_pointer,
            ..Param::new(info.ty)
        })
    }
}

fn traits(control: u32) -> Traits {
    match control {
        _ if control & function_control::DontInline != 0 => Traits::NO_INLINE,
        _ if control & function_control::Inline != 0 => Traits::ALWAYS_INLINE,
        _ => Traits::empty(),
    }
}
