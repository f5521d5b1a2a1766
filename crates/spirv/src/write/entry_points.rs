//! Makes each kernel an entry point, with its interface and execution modes.

use super::{Id, Writer, limits};
use crate::grammar::{capability, execution_mode, execution_model, op};
use crate::vector_hint;
use planish_ir::analysis::strong_components;
use planish_ir::*;

impl Writer<'_> {
    pub(super) fn write_entry_points(&mut self) {
        let module = self.module;
        let kernels = || module.bodies().filter_map(|(id, _)| Some((id, module.functions[id].kernel.as_ref()?)));
        self.inherit_from_callees();
        let mut entries = Vec::new();
        for (id, kernel) in kernels() {
            self.place = module.functions[id].place;
            let entry = if self.functions[id].is_called { self.write_wrapper(id) } else { self.functions[id].id };
            self.name(entry, module.functions[id].name);
            self.write_modes(entry, kernel, self.functions[id].forbids_fusing);
            entries.push((id, entry));
        }
        // Only now is the version known, which decides what an interface lists.
        for (id, entry) in entries {
            self.place = module.functions[id].place;
            let (name, interface) = (self.symbol(module.functions[id].name), self.interface(id));
            self.within(limits::KERNEL_VARIABLES, interface.len());
            self.entry_points.push_with_string(op::EntryPoint, &[execution_model::Kernel, entry], name, &interface);
        }
    }

    /// Adds to what each function uses that which its callees use, module variables aside.
    fn inherit_from_callees(&mut self) {
        let (functions, mut callees_first) = (&mut self.functions, Vec::new());
        let roots = self.module.live_functions().map(|(id, _)| id.index());
        let callees = |index| functions[FunctionId::new(index)].callees.iter().map(|callee| callee.index());
        strong_components(self.module.functions.len(), roots, callees, |found| callees_first.extend_from_slice(found));
        for caller in callees_first.into_iter().map(FunctionId::new) {
            for index in 0..functions[caller].callees.len() {
                let callee = &functions[functions[caller].callees[index]];
                let (built_ins, forbids_fusing) = (callee.built_ins, callee.forbids_fusing);
                functions[caller].built_ins |= built_ins;
                functions[caller].forbids_fusing |= forbids_fusing;
            }
        }
    }

    /// SPIR-V forbids calls to an entry point, so a kernel that is also called gets one that only calls it.
    fn write_wrapper(&mut self, kernel: FunctionId) -> Id {
        let (entry, label) = (self.new_id(), self.new_id());
        let params = self.open_function(kernel, entry);
        let operands: Vec<Id> =
            std::iter::once(self.functions[kernel].id).chain(params.iter().map(|param| param.id)).collect();
        self.code.push(op::Label, &[label]);
        self.emit(op::FunctionCall, Type::VOID, &operands);
        self.code.push(op::Return, &[]);
        self.code.push(op::FunctionEnd, &[]);
        entry
    }

    /// The built-in variables that a kernel uses and, from SPIR-V 1.4 on, all other variables too.
    fn interface(&mut self, kernel: FunctionId) -> Vec<Id> {
        let is_used = |&(index, _): &(usize, Id)| self.functions[kernel].built_ins >> index & 1 == 1;
        let mut interface: Vec<Id> =
            self.variables.built_in.into_iter().enumerate().filter(is_used).map(|(_, id)| id).collect();
        if self.needs.minor_version < 4 || self.module.live_globals().next().is_none() {
            return interface;
        }
        let (mut functions, mut variables) = (Interner::from_iter([kernel]), Interner::default());
        let mut done = 0;
        while let Some(&function) = functions.get_index(done) {
            functions.extend(&self.functions[function].callees);
            variables.extend(self.functions[function].variables.iter().copied());
            done += 1;
        }
        done = 0;
        while let Some(&variable) = variables.get_index(done) {
            variables.extend(&self.variables.named[variable]);
            interface.push(self.variable(variable).id);
            done += 1;
        }
        interface
    }

    fn write_modes(&mut self, entry: Id, kernel: &Kernel, forbids_fusing: bool) {
        if kernel.required_sub_group_size.is_some() {
            self.need_version(1, "a required sub-group size");
            self.needs.capability(capability::SubgroupDispatch);
        }
        let hint = kernel.vector_type_hint.and_then(|ty| vector_hint::encode(&self.types, ty));
        let modes: [(u32, Option<&[u32]>); _] = [
            (execution_mode::ContractionOff, forbids_fusing.then_some(&[])),
            (execution_mode::LocalSize, kernel.required_group_size.as_ref().map(|size| &size[..])),
            (execution_mode::LocalSizeHint, kernel.group_size_hint.as_ref().map(|size| &size[..])),
            (execution_mode::SubgroupSize, kernel.required_sub_group_size.as_ref().map(std::slice::from_ref)),
            (execution_mode::VecTypeHint, hint.as_ref().map(std::slice::from_ref)),
        ];
        for (mode, operands) in modes {
            if let Some(operands) = operands {
                self.execution_modes.push_joined(op::ExecutionMode, &[entry, mode], operands);
            }
        }
        for &(mode, width) in &kernel.float_modes {
            self.needs.extension(SpirvExtension::FloatControls);
            self.needs.capability(capability::DenormPreserve + mode as u32);
            let mode = execution_mode::DenormPreserve + mode as u32;
            self.execution_modes.push_joined(op::ExecutionMode, &[entry, mode], &[width]);
        }
    }
}
