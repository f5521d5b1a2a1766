//! Declares module variables, each after those that its initializer names, and the built-in variables.

use super::{Id, Operand, Writer, limits};
use crate::grammar::{capability, decoration, linkage_type, op, storage_class};
use planish_ir::analysis::strong_components;
use planish_ir::*;

#[derive(Default)]
pub struct Variables {
    declared: SecondaryMap<GlobalId, Option<Operand>>,
    /// The variables that each one's initializer names.
    pub named: SecondaryMap<GlobalId, Vec<GlobalId>>,
    /// By [`WorkItem`]; zero until used.
    pub built_in: [Id; WorkItem::ALL.len()],
}

impl Writer<'_> {
    pub(super) fn write_variables(&mut self) {
        let module = self.module;
        self.within(limits::MODULE_VARIABLES, module.live_globals().count());
        let mut named = SecondaryMap::<GlobalId, Vec<GlobalId>>::new();
        let mut seen = SecondaryMap::new();
        for (id, global) in module.live_globals() {
            if let Some(initializer) = global.initializer {
                collect_variables(module, initializer, id, &mut seen, &mut named[id]);
            }
        }
        let roots = module.live_globals().map(|(id, _)| id.index());
        let successors = |index| named[GlobalId::new(index)].iter().map(|global| global.index());
        strong_components(module.globals.len(), roots, successors, |component| {
            component.iter().for_each(|&index| self.write_variable(GlobalId::new(index)));
        });
        self.variables.named = named;
    }

    /// The address of a variable. Only a cycle of initializers asks for one that is not yet declared.
    pub(super) fn variable(&mut self, id: GlobalId) -> Operand {
        self.variables.declared[id].unwrap_or_else(|| {
            let name = &self.module.strings[self.module.globals[id].name];
            let error =
                unsupported!("SPIR-V cannot express that the initializer of `{name}` leads back to its own address");
            self.refuse(error.help("store that address from a kernel instead"))
        })
    }

    fn write_variable(&mut self, id: GlobalId) {
        let global = &self.module.globals[id];
        self.place = global.place;
        let declared = global.declared.filter(|&ty| !global.linkage.is_local() && self.spells(ty, global.ty));
        let ty = declared.unwrap_or(global.ty);
        let initializer = self.initializer(global, ty);
        let contents = initializer.map_or(ty, |initializer| initializer.ty);
        self.value_type(contents);
        let (pointer, class) = (self.pointer_to(global.space, contents), self.storage_class(global.space));
        let variable = match initializer {
            Some(initializer) => self.declare(op::Variable, pointer, &[class, initializer.id]),
            None => self.declare(op::Variable, pointer, &[class]),
        };
        self.variables.declared[id] = Some(variable);
        self.name(variable.id, global.name);
        if global.constant {
            self.decorate(variable.id, decoration::Constant, &[]);
        }
        self.align(variable.id, global.align.unwrap_or(self.types.align(global.ty)));
        match global.initializer {
            None => self.link(variable.id, global.name, linkage_type::Import),
            Some(_) if global.space == Space::LOCAL => {}
            Some(_) => _ = self.export(variable.id, global.name, global.linkage, global.constant),
        }
    }

    fn initializer(&mut self, global: &Global, ty: Type) -> Option<Operand> {
        let (module, name) = (self.module, &self.module.strings[global.name]);
        let is_blank = global.initializer.is_none_or(|value| module.is_undefined(value));
        let error = match global.space {
            Space::GLOBAL | Space::CONSTANT => return Some(self.data(global.initializer?, ty)),
            Space::LOCAL if is_blank => return None,
            Space::LOCAL => {
                unsupported!("`{name}` lies in local memory, and no kernel here can give it its initializer")
            }
            Space(number) => unsupported!("SPIR-V cannot hold the module variable `{name}` in address space {number}"),
        };
        Some(self.refuse(error))
    }

    pub(super) fn align(&mut self, id: Id, align: Align) {
        self.decorate(id, decoration::Alignment, &[alignment(align)]);
    }

    /// Lets other modules name a definition, if its linkage says so, and tells whether it does.
    /// With `may_repeat`, no program can tell a private copy from the shared one.
    pub(super) fn export(&mut self, id: Id, name: Name, linkage: Linkage, may_repeat: bool) -> bool {
        let kind = match linkage {
            Linkage::Private | Linkage::Internal => return false,
            Linkage::LinkOnceOdr | Linkage::WeakOdr if self.try_extension(SpirvExtension::LinkOnceOdr) => {
                linkage_type::LinkOnceODR
            }
            Linkage::LinkOnce | Linkage::LinkOnceOdr | Linkage::AvailableExternally if may_repeat => return false,
            _ => linkage_type::Export,
        };
        self.link(id, name, kind);
        true
    }

    pub(super) fn link(&mut self, id: Id, name: Name, kind: u32) {
        self.needs.capability(capability::Linkage);
        let name = self.symbol(name);
        self.decorations.push_with_string(op::Decorate, &[id, decoration::LinkageAttributes], name, &[kind]);
    }

    /// The built-in variable that holds a `ty`.
    pub(super) fn built_in_variable(&mut self, item: WorkItem, ty: Type) -> Id {
        if self.variables.built_in[item as usize] == 0 {
            let (pointer, (name, number)) = (self.pointer_to(Space::INPUT, ty), item.spirv());
            let id = self.declare(op::Variable, pointer, &[storage_class::Input]).id;
            self.names.push_with_string(op::Name, &[id], &format!("__spirv_BuiltIn{name}"), &[]);
            self.decorate(id, decoration::BuiltIn, &[number]);
            self.decorate(id, decoration::Constant, &[]);
            self.variables.built_in[item as usize] = id;
        }
        self.variables.built_in[item as usize]
    }
}

/// An alignment as a literal. A lesser one is always true.
#[inline]
pub fn alignment(align: Align) -> u32 {
    align.bytes().min(1 << 30) as u32
}

/// `seen` holds, for each constant, the last variable whose initializer reached it.
fn collect_variables(
    module: &Module,
    constant: Const,
    owner: GlobalId,
    seen: &mut SecondaryMap<Const, Option<GlobalId>>,
    found: &mut Vec<GlobalId>,
) {
    if module.constants.is_plain(constant) || seen[constant].replace(owner) == Some(owner) {
        return;
    }
    match &module.constants[constant] {
        Constant::Global(global) => found.push(*global),
        compound => {
            compound.operands().iter().for_each(|&operand| collect_variables(module, operand, owner, seen, found))
        }
    }
}
