//! Program-scope variables: those that the code or another module can reach, each after those that it points to.

use crate::constants::Arrays;
use crate::unit::{Unit, is_visible_variable};
use planish_ir::analysis::strong_components;
use planish_ir::*;

impl Unit<'_> {
    pub fn define_globals(&mut self) -> String {
        let (module, mut out) = (self.module, String::new());
        let is_root = |&(id, global): &(GlobalId, &Global)| {
            let is_export =
                is_visible_variable(global) && global.initializer.is_some() && global.linkage != Linkage::Appending;
            is_export || self.used_globals.contains(id) && global.space != Space::LOCAL
        };
        let roots: Vec<usize> = module.live_globals().filter(is_root).map(|(id, _)| id.index()).collect();
        if roots.is_empty() {
            return out;
        }
        // The graph's vertices are the variables, and after them the constants.
        let first_constant = module.globals.len();
        let successors = |vertex: usize| {
            let (operands, global) = match vertex.checked_sub(first_constant).map(Const::new) {
                None => (module.globals[GlobalId::new(vertex)].initializer.as_slice(), None),
                Some(constant) => match &module.constants[constant] {
                    Constant::Global(id) => (&[][..], Some(id.index())),
                    other => (other.operands(), None),
                },
            };
            let addresses = operands.iter().filter(|&&operand| !module.constants.is_plain(operand));
            addresses.map(move |operand| first_constant + operand.index()).chain(global)
        };
        strong_components(first_constant + module.constants.all().len(), roots, successors, |component| {
            let variables =
                component.iter().filter(|&&vertex| vertex < first_constant).map(|&vertex| GlobalId::new(vertex));
            let is_cycle = variables.clone().count() > 1;
            for id in variables.clone().filter(|_| is_cycle) {
                self.declare_global(&mut out, id, "extern ");
                out.push_str(";\n");
            }
            variables.for_each(|id| self.define_global(&mut out, id, is_cycle));
        });
        out
    }

    /// C can declare a variable ahead of its initializer only as `extern`, so one in a cycle is not `static`.
    fn define_global(&mut self, out: &mut String, id: GlobalId, is_in_cycle: bool) {
        let global = &self.module.globals[id];
        let storage = match global.initializer {
            None => "extern ",
            Some(_) if is_in_cycle || is_visible_variable(global) => "",
            Some(_) => "static ",
        };
        self.declare_global(out, id, storage);
        if let Some(initializer) = global.initializer {
            out.push_str(" = ");
            self.initializer(out, initializer, Arrays::Plain);
        }
        out.push_str(";\n");
    }

    pub fn declare_global(&mut self, out: &mut String, id: GlobalId, storage: &str) {
        let global = &self.module.globals[id];
        let name = &self.module.strings[global.name];
        self.place = global.place;
        match global.space {
            Space::GLOBAL => self.need_opencl_2(&format!("the program-scope variable @{name}")),
            Space::CONSTANT => {}
            Space::LOCAL if global.initializer.is_none_or(|value| self.module.is_undefined(value)) => {}
            Space::LOCAL => self.refuse(&format!("the initializer of @{name}, which is in local memory")),
            space => self.refuse(&format!("the program-scope variable @{name} in address space {}", space.0)),
        }
        put!(*out, storage, self.qualifier(global.space));
        self.declarator(out, global.ty, &self.global_names[id].clone(), global.align);
    }
}
