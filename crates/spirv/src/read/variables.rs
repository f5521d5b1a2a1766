//! Variables: what those of a module and those of a function share, and the former in full.

use super::ids::{Caveats, TypeInfo};
use super::types::space;
use super::{Reader, leading, refusals};
use crate::Instruction;
use crate::grammar::{Kind, op};
use crate::raw::string_text;
use planish_ir::*;

/// `OpVariable` or `OpUntypedVariableKHR`.
pub struct Variable {
    pub space: Space,
    pub contents: TypeInfo,
    /// Never less than the type needs, since an access that states no alignment assumes that.
    pub align: Align,
    pub initializer: Option<u32>,
}

impl Reader<'_> {
    pub(super) fn variable(&mut self, module: &mut Module, instruction: Instruction) -> Result<Variable> {
        let ([type_id, id, class], mut rest) = leading(instruction.operands)?;
        let (pointer, space) = (self.ids.type_info(type_id)?, space(class)?);
        let contents = match instruction.opcode {
            op::Variable => Some(pointer.pointee).filter(|&pointee| pointee != 0),
            _ => rest.split_off_first().copied(),
        };
        let (Some(contents), true) = (contents, module.types.kind(pointer.ty) == TypeKind::Pointer(space)) else {
            return Err(self.ids.misuse(type_id, "a pointer to this variable's type and storage class"));
        };
        if rest.len() > 1 {
            return Err(invalid!("there are too many operands"));
        }
        let is_import = self.ids.decorations(id).link.is_some_and(|link| link.is_import);
        let contents =
            if is_import { self.ids.type_info(contents)? } else { self.sized_type(&module.types, contents)? };
        let align = self.alignment(module, id)?.unwrap_or(Align::ONE);
        let align = if is_import { align } else { align.max(module.types.align(contents.ty)) };
        Ok(Variable { space, contents, align, initializer: rest.first().copied() })
    }

    pub(super) fn module_variable(&mut self, module: &mut Module, instruction: Instruction) -> Result<()> {
        let Variable { space, contents, align, initializer } = self.variable(module, instruction)?;
        let ([type_id, id], _) = leading(instruction.operands)?;
        let decorations = *self.ids.decorations(id);
        let work_item = decorations.built_in.map(work_item).transpose()?;
        let is_import = work_item.is_some() || decorations.link.is_some_and(|link| link.is_import);
        let initializer = match (initializer, space) {
            (_, Space::GENERIC) => return Err(invalid!("no variable lies in the Generic storage class")),
            (Some(_), _) if is_import => return Err(invalid!("an import or a built-in variable has an initializer")),
            (None, _) if is_import => None,
            (_, Space::INPUT) => return Err(refusals::shader("an Input variable that is not built in")),
            (Some(initializer), _) => Some(self.ids.constant(initializer)?),
            (None, Space::GLOBAL | Space::CONSTANT) => Some(module.zero(contents.ty)),
            (None, _) => Some(module.undef(contents.ty)),
        };
        let (name, linkage) = match (work_item, decorations.link) {
            (Some(item), _) => (module.strings.name(&format!("__spirv_BuiltIn{}", item.spirv().0)), Linkage::External),
            (None, Some(link)) => (module.strings.name(&string_text(link.name)), link.linkage),
            (None, None) => (self.ids.name(&mut module.strings, id), Linkage::Internal),
        };
        let global = module.globals.push(Global {
            declared: contents.hint(),
            linkage,
            constant: decorations.constant || space == Space::CONSTANT,
            align: (!is_import || decorations.alignment.is_some()).then_some(align),
            work_item,
            ..Global::new(name, contents.ty, space, initializer, instruction.place)
        });
        let unaligned = decorations.alignment.is_some() && align < module.types.align(contents.ty);
        self.define_constant(
            id,
            type_id,
            module.address_of(global),
            Caveats { volatile: decorations.volatile, unaligned },
        )
    }
}

fn work_item(built_in: u32) -> Result<WorkItem> {
    let item = WorkItem::ALL.iter().copied().find(|item| item.spirv().1 == built_in);
    item.ok_or_else(|| refusals::enumerant(Kind::BuiltIn, built_in))
}
