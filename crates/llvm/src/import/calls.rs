//! Calls: direct, through a pointer, or of an intrinsic that is an instruction of the IR.

use super::attribute_note;
use crate::attribute::{Attribute, marker};
use planish_ir::*;

/// The parts of a call. Readers keep one, to use its lists again.
#[derive(Default)]
pub struct Call {
    pub args: Vec<Value>,
    /// The arguments of type `metadata`. `args` has a stand-in for each.
    pub metadata: Vec<NodeOperand>,
    /// The values that `metadata` names.
    locals: Vec<Value>,
    pub attributes: Vec<(Slot, Attribute)>,
    /// For a call with variable arguments, how many are fixed.
    pub fixed: Option<usize>,
    pub has_bundles: bool,
}

impl Call {
    pub fn clear(&mut self) {
        self.args.clear();
        self.metadata.clear();
        self.locals.clear();
        self.attributes.clear();
        (self.fixed, self.has_bundles) = (None, false);
    }

    /// The instruction. Its attributes are added to `notes`.
    pub fn finish(
        &self,
        module: &mut Module,
        body: &mut Body,
        callee: Value,
        result: Type,
        notes: &mut Vec<Note>,
    ) -> Result<Inst> {
        let direct = self.direct_callee(module, body, callee, result);
        let name = direct.map_or("", |id| module.function_name(id));
        // What an assumption's bundles promise is a hint.
        if self.has_bundles && name != "llvm.assume" {
            return Err(unsupported!("a call with an operand bundle is not supported"));
        }
        if name.starts_with("llvm.") {
            if name.starts_with("llvm.dbg.") || name == "llvm.experimental.noalias.scope.decl" {
                let name = name.to_owned();
                return Ok(self.debug_record(module, body, &name));
            }
            if let Some(inst) = self.memory_intrinsic(module, name) {
                if name.contains(".inline") {
                    notes.push(attribute_note(module, Slot::Suffix, marker::INLINE));
                }
                // Writers leave out an alignment of 1, so a stated one stays a note.
                let is_kept = |entry: &&(Slot, Attribute)| match entry.1 {
                    Attribute::Align(align) => align == Align::ONE || matches!(inst, Inst::Lifetime { .. }),
                    _ => true,
                };
                // A lifetime marker's pointer counts as argument 0, whether or not a size comes first.
                let renumber = |slot: Slot| match (inst, slot) {
                    (Inst::Lifetime { .. }, Slot::Argument(_)) => Slot::Argument(0),
                    _ => slot,
                };
                let kept = self.attributes.iter().filter(is_kept);
                notes.extend(kept.map(|&(slot, attribute)| attribute.note(module, renumber(slot))));
                return Ok(inst);
            }
        }
        self.note_metadata(module, notes)?;
        for &(slot, attribute) in &self.attributes {
            if direct.is_none_or(|id| !is_implied(module, id, slot, attribute)) {
                notes.push(attribute.note(module, slot));
            }
        }
        let args = body.list(&self.args);
        if let (None, Some(fixed)) = (direct, self.fixed) {
            notes.push(attribute_note(module, Slot::Argument(fixed as u32), marker::VARIADIC));
        }
        Ok(direct.map_or(Inst::CallIndirect { callee, args }, |callee| Inst::Call { callee, args }))
    }

    /// A value as an argument of type `metadata` holds it.
    pub fn metadata_value(&mut self, value: Value) -> NodeOperand {
        value.as_const().map(NodeOperand::Constant).unwrap_or_else(|| {
            self.locals.push(value);
            NodeOperand::Local(self.locals.len() as u32 - 1)
        })
    }

    /// A debug record. Its node has the intrinsic's name as its kind; its location is the `dbg` note.
    pub fn debug_record(&self, module: &mut Module, body: &mut Body, intrinsic: &str) -> Inst {
        let kind = module.strings.symbol(intrinsic);
        Inst::Debug { record: super::push_node(module, Some(kind), &self.metadata), values: body.list(&self.locals) }
    }

    fn direct_callee(&self, module: &Module, body: &Body, callee: Value, result: Type) -> Option<FunctionId> {
        let Constant::Function(id) = module.constants[callee.as_const()?] else { return None };
        let function = &module.functions[id];
        let fits = function.result == result
            && function.variadic == self.fixed.is_some()
            && function.params.len() == self.fixed.unwrap_or(self.args.len())
            && function.params.iter().zip(&self.args).all(|(param, &arg)| param.ty == module.type_of(body, arg));
        fits.then_some(id)
    }

    fn memory_intrinsic(&self, module: &Module, name: &str) -> Option<Inst> {
        let (family, rest) = name["llvm.".len()..].split_once('.').unwrap_or((&name["llvm.".len()..], ""));
        let align = |index: u32| {
            let found = self.attributes.iter().find_map(|entry| match *entry {
                (Slot::Argument(at), Attribute::Align(align)) if at == index => Some(align),
                _ => None,
            });
            found.unwrap_or(Align::ONE)
        };
        let is_set = |flag: Value| module.as_bits(flag).map(|flag| flag != 0);
        let is_plain =
            rest.is_empty() || rest.starts_with("inline") || rest.starts_with('p') && !rest.starts_with("pa");
        Some(match (family, &self.args[..]) {
            ("memcpy" | "memmove", &[to, from, size, volatile]) if is_plain => {
                let (to_align, from_align, may_overlap) = (align(0), align(1), family == "memmove");
                Inst::Copy { to, from, size, to_align, from_align, volatile: is_set(volatile)?, may_overlap }
            }
            ("memset", &[to, byte, size, volatile]) if is_plain => {
                Inst::Fill { to, byte, size, align: align(0), volatile: is_set(volatile)? }
            }
            ("lifetime", &[pointer] | &[_, pointer]) => Inst::Lifetime { start: rest.starts_with("start"), pointer },
            _ => return None,
        })
    }

    fn note_metadata(&self, module: &mut Module, notes: &mut Vec<Note>) -> Result<()> {
        if !self.locals.is_empty() {
            return Err(unsupported!("only debug intrinsics may take a value as metadata"));
        }
        if !self.metadata.is_empty() {
            let node = super::push_node(module, None, &self.metadata);
            notes.push(Note::Metadata { kind: module.strings.symbol(marker::ARGUMENTS), node });
        }
        Ok(())
    }
}

/// Whether a direct call needs no note of this attribute, since writers take it from the callee.
fn is_implied(module: &Module, callee: FunctionId, slot: Slot, attribute: Attribute) -> bool {
    let function = &module.functions[callee];
    match (slot, attribute) {
        (Slot::Argument(index), Attribute::ByValue(_) | Attribute::Returns(_)) => {
            (index as usize) < function.params.len()
        }
        (Slot::Prefix, Attribute::Other(text)) => {
            module.notes[function.notes].contains(&Note::Attribute { slot, text })
        }
        _ => false,
    }
}
