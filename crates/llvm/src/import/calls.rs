//! Calls: direct, through a pointer, or of an intrinsic that is an instruction of the IR.

use super::attribute_note;
use crate::attribute::{Attribute, marker};
use planish_ir::*;

pub const ASSUME: &str = "llvm.assume";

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
    /// The tag of each operand bundle, and where its operands start in `bundled`.
    bundles: Vec<(Symbol, usize)>,
    pub bundled: Vec<Value>,
}

impl Call {
    pub fn clear(&mut self) {
        self.args.clear();
        self.metadata.clear();
        self.locals.clear();
        self.attributes.clear();
        self.fixed = None;
    }

    /// Starts a bundle of the next call that is finished. Its operands are then added to `bundled`.
    pub fn open_bundle(&mut self, module: &mut Module, tag: &str) -> Result<()> {
        if bundle_introduced(tag).is_none() {
            return Err(unsupported!("the operand bundle {tag:?} is not supported"));
        }
        self.bundles.push((module.strings.symbol(&[marker::BUNDLE, tag].concat()), self.bundled.len()));
        super::check_attribute_count(&self.bundles)
    }

    pub fn has_bundles(&self) -> bool {
        !self.bundles.is_empty()
    }

    /// The instruction. Its attributes are added to `notes`.
    pub fn finish(
        &mut self,
        module: &mut Module,
        body: &mut Body,
        (callee, result): (Value, Type),
        notes: &mut Vec<Note>,
        options: super::ReadOptions,
    ) -> Result<Inst> {
        let direct = direct_callee(module, body, callee, &self.args, self.fixed, result);
        let name = direct.map_or("", |id| module.function_name(id));
        if direct.is_none() {
            refuse_mistyped_intrinsic(module, callee)?;
        }
        if self.has_bundles() {
            if name != ASSUME {
                return Err(unsupported!("only `{ASSUME}` may have an operand bundle"));
            }
            self.move_bundles(notes, options.bundles);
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

    /// Puts the operands of the bundles after the arguments, or drops them.
    fn move_bundles(&mut self, notes: &mut Vec<Note>, keep: bool) {
        let (bundles, operands) = (std::mem::take(&mut self.bundles), std::mem::take(&mut self.bundled));
        if keep {
            let slot = |start: usize| Slot::Argument((self.args.len() + start) as u32);
            notes.extend(bundles.into_iter().map(|(text, start)| Note::Attribute { slot: slot(start), text }));
            self.args.extend(operands);
        }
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

/// The version of LLVM that brought a bundle of `llvm.assume`.
pub fn bundle_introduced(tag: &str) -> Option<u32> {
    match tag {
        "ignore" => Some(15),
        "separate_storage" => Some(16),
        _ => crate::attribute::code(tag).map(crate::attribute::introduced),
    }
}

/// The function that `callee` is, if the call has its type.
#[inline]
pub fn direct_callee(
    module: &Module,
    body: &Body,
    callee: Value,
    args: &[Value],
    fixed: Option<usize>,
    result: Type,
) -> Option<FunctionId> {
    let Constant::Function(id) = module.constants[callee.as_const()?] else { return None };
    let function = &module.functions[id];
    let fits = function.result == result
        && function.variadic == fixed.is_some()
        && function.params.len() == fixed.unwrap_or(args.len())
        && function.params.iter().zip(args).all(|(param, &arg)| param.ty == module.type_of(body, arg));
    fits.then_some(id)
}

fn refuse_mistyped_intrinsic(module: &Module, callee: Value) -> Result<()> {
    match callee.as_const().map(|callee| &module.constants[callee]) {
        Some(&Constant::Function(id)) if module.function_name(id).starts_with("llvm.") => {
            Err(invalid!("the call does not have the type of @{}", module.function_name(id)))
        }
        _ => Ok(()),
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
            &module.strings[text] == "spir_kernel"
                || module.notes[function.notes].contains(&Note::Attribute { slot, text })
        }
        _ => false,
    }
}
