//! Entry points and their execution modes.

use super::ids::Meaning;
use super::{Reader, exactly, leading, refusals, within};
use crate::grammar::{Kind, execution_mode, execution_model};
use crate::raw::{split_string, string_text};
use crate::{Instruction, vector_hint};
use planish_ir::*;

#[derive(Clone, Default)]
struct Modes {
    kernel: Kernel,
    /// A multiplication and an addition may not be fused.
    strict: bool,
}

impl Reader<'_> {
    /// Makes a kernel of each entry point, and gives those that allow contraction.
    pub(super) fn kernels(
        &mut self,
        module: &mut Module,
        entry_points: &[Instruction],
        execution_modes: &[Instruction],
    ) -> Result<EntitySet<FunctionId>> {
        let mut modes = SecondaryMap::<FunctionId, Modes>::new();
        for &instruction in execution_modes {
            within(instruction, || {
                let ([id, mode], parameters) = leading(instruction.operands)?;
                self.execution_mode(module, &mut modes[self.entry_function(module, id)?], mode, parameters)
            })?;
        }
        let mut entries = Vec::new();
        let mut entry_counts = SecondaryMap::<FunctionId, u32>::new();
        for &instruction in entry_points {
            let (function, name) = within(instruction, || self.entry_point(module, instruction.operands))?;
            entry_counts[function] += 1;
            entries.push((function, name));
        }
        let mut contracting = EntitySet::new();
        for (entry, name) in entries {
            let inner =
                wrapped(module, entry, &name).filter(|&inner| entry_counts[entry] == 1 && entry_counts[inner] == 0);
            let kernel = match inner {
                Some(inner) => unwrap(module, entry, inner),
                None if has_other_name(module, entry, &name) => wrap(module, entry),
                None => entry,
            };
            let (name, function) = (module.strings.name(&name), &mut module.functions[kernel]);
            (function.name, function.linkage, function.kernel) =
                (name, Linkage::External, Some(modes[entry].kernel.clone()));
            contracting.extend((!modes[entry].strict).then_some(kernel));
        }
        Ok(contracting)
    }

    fn entry_function(&self, module: &Module, id: u32) -> Result<FunctionId> {
        match self.ids.meaning(id) {
            Meaning::Function(function) if module.functions[function].body.is_some() => Ok(function),
            _ => Err(self.ids.misuse(id, "a function with a body")),
        }
    }

    fn entry_point(&self, module: &Module, operands: &[u32]) -> Result<(FunctionId, String)> {
        let ([model, id], rest) = leading(operands)?;
        if model != execution_model::Kernel {
            return Err(refusals::shader(&format!("the execution model {}", Kind::ExecutionModel.describe(model))));
        }
        let name = string_text(split_string(rest)?.0);
        if name.is_empty() {
            return Err(invalid!("the kernel has no name"));
        }
        Ok((self.entry_function(module, id)?, name))
    }

    fn execution_mode(&mut self, module: &mut Module, modes: &mut Modes, mode: u32, parameters: &[u32]) -> Result<()> {
        let kernel = &mut modes.kernel;
        match mode {
            execution_mode::LocalSize => kernel.required_group_size = Some(exactly(parameters)?),
            execution_mode::LocalSizeHint => kernel.group_size_hint = Some(exactly(parameters)?),
            execution_mode::LocalSizeId => kernel.required_group_size = Some(self.group_size(module, parameters)?),
            execution_mode::LocalSizeHintId => kernel.group_size_hint = Some(self.group_size(module, parameters)?),
            execution_mode::SubgroupSize => kernel.required_sub_group_size = Some(exactly::<1>(parameters)?[0]),
            execution_mode::VecTypeHint => {
                kernel.vector_type_hint = vector_hint::decode(&mut module.types, exactly::<1>(parameters)?[0])
            }
            execution_mode::ContractionOff | execution_mode::FPFastMathDefault => modes.strict = true,
            execution_mode::DenormPreserve..=execution_mode::RoundingModeRTZ => {
                let mode = FloatMode::ALL[(mode - execution_mode::DenormPreserve) as usize];
                if !self.for_spirv && matches!(mode, FloatMode::DenormFlushToZero | FloatMode::RoundTowardZero) {
                    return Err(unsupported!("the ExecutionMode {} can only be carried into SPIR-V", mode.name()));
                }
                kernel.float_modes.push((mode, exactly::<1>(parameters)?[0]));
            }
            // Promises, and wishes that change no result.
            execution_mode::ArithmeticPoisonKHR
            | execution_mode::MaxWorkgroupSizeINTEL
            | execution_mode::MaxWorkDimINTEL => {}
            execution_mode::MaximumRegistersINTEL..=execution_mode::NamedMaximumRegistersINTEL => {}
            _ => return Err(refusals::enumerant(Kind::ExecutionMode, mode)),
        }
        Ok(())
    }

    fn group_size(&mut self, module: &mut Module, ids: &[u32]) -> Result<[u32; 3]> {
        let mut size = exactly(ids)?;
        for extent in &mut size {
            let number = self.constant_number(module, *extent)?;
            *extent = number.try_into().map_err(|_| invalid!("no work-group is {number} work-items wide"))?;
        }
        Ok(size)
    }
}

/// llvm-spirv makes each entry point a wrapper that only calls the kernel, which has the same name.
fn wrapped(module: &Module, entry: FunctionId, name: &str) -> Option<FunctionId> {
    let outer = &module.functions[entry];
    let body = outer.body.as_ref().filter(|body| body.order.len() == 1 && outer.linkage.is_local())?;
    let &[call, end] = &body.blocks[body.entry()].insts[..] else { return None };
    let (Inst::Call { callee, args }, Inst::Return { value: None }) = (body[call].inst, body[end].inst) else {
        return None;
    };
    let inner = &module.functions[callee];
    let passes_all = body[args].iter().copied().eq(body.params.iter().map(|&param| param.into()));
    let fits = inner.params.iter().map(|param| param.ty).eq(outer.params.iter().map(|param| param.ty));
    (passes_all && fits && inner.body.is_some() && inner.kernel.is_none() && &module.strings[inner.name] == name)
        .then_some(callee)
}

fn unwrap(module: &mut Module, wrapper: FunctionId, inner: FunctionId) -> FunctionId {
    module.functions[wrapper].removed = true;
    for (index, outer) in module.functions[wrapper].params.clone().into_iter().enumerate() {
        let param = &mut module.functions[inner].params[index];
        param.by_value = param.by_value.or(outer.by_value);
    }
    inner
}

/// Whether others know the function by a name that it must keep.
fn has_other_name(module: &Module, function: FunctionId, name: &str) -> bool {
    module.functions[function].has_fixed_signature() && module.function_name(function) != name
        || module.functions[function].kernel.is_some()
}

/// A new function that only calls `inner`.
fn wrap(module: &mut Module, inner: FunctionId) -> FunctionId {
    let Function { params, result, place, .. } = &module.functions[inner];
    let wrapper =
        Function { params: params.clone(), place: *place, ..Function::new(Name::NONE, Linkage::Internal, [], *result) };
    let wrapper = module.functions.push(wrapper);
    module.forward(wrapper, inner);
    wrapper
}
