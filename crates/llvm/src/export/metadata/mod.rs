//! Drops the attachments and the entries of named lists that LLVM would refuse. No meaning depends on them.

mod aliasing;
mod debug;

use super::words::{has_letter, lists};
pub use debug::strip_unsound_debug_info;
use planish_ir::*;
use rustc_hash::FxHashMap;

/// What a node must be.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Shape {
    /// A tuple with these operands: `s` is a string, `n` a node, `c` a constant, `i` an integer, `w` an i32, `l` an
    /// i64 and `x` anything. A last `*` stands for more of the kind before it, or none.
    Tuple(&'static str),
    /// A specialized node whose kind ends in one of these words. Every kind ends in the empty one.
    Special(&'static str),
    /// A tuple of such nodes, and of nulls.
    List(&'static str),
    Location,
    Alignment,
    Ranges,
    Accuracy,
    Profile,
    Annotations,
    AccessGroups,
    Scopes,
    AccessTag,
    /// The types that access tags lead to, in the old format and in the new.
    ScalarType,
    StructType(bool),
}

use Shape::*;

/// The kinds that LLVM checks on instructions, each with the instructions that can have it. Those are `l`oad, `s`tore,
/// `a`tomic, `c`all, `f`ence, `i`nttoptr, `v`ariable and `b`ranch or select; `p` asks that the value be a pointer.
#[rustfmt::skip]
const ON_INSTRUCTIONS: &[(&str, &str, Shape)] = &[
    ("dbg", "", Location), ("DIAssignID", "vsc", Special("DIAssignID")), ("tbaa", "lsac", AccessTag),
    ("alias.scope", "", Scopes), ("noalias", "", Scopes), ("llvm.access.group", "", AccessGroups),
    ("range", "lc", Ranges), ("noalias.addrspace", "lsac", Ranges), ("fpmath", "", Accuracy), ("prof", "bc", Profile),
    ("nonnull", "lp", Tuple("")), ("noundef", "l", Tuple("")), ("nofree", "ip", Tuple("")), ("align", "lp", Alignment),
    ("dereferenceable", "lip", Tuple("l")), ("dereferenceable_or_null", "lip", Tuple("l")),
    ("nofpclass", "l", Tuple("w")),
    ("invariant.load", "lc", Tuple("x*")), ("invariant.group", "ls", Tuple("x*")), ("captures", "sp", Tuple("ss*")),
    ("annotation", "", Annotations), ("mmra", "lsacf", Tuple("x*")), ("mem.cache_hint", "lsac", Tuple("x*")),
    ("callsite", "c", Tuple("ii*")), ("memprof", "c", Tuple("nn*")), ("callee_type", "c", Tuple("n*")),
    ("alloc_token", "c", Tuple("si")), ("inline_history", "c", Tuple("x*")),
];

/// The same for symbols: a `D`efined function, an `I`mported one, and a `V`ariable.
#[rustfmt::skip]
const ON_SYMBOLS: &[(&str, &str, Shape)] = &[
    ("dbg", "", Location), ("prof", "DV", Profile), ("kcfi_type", "", Tuple("w")), ("associated", "", Tuple("c")),
    ("absolute_symbol", "", Tuple("ii*")),
];

/// What an attachment is on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Site {
    /// As in the tables, or `o` for another instruction.
    letter: u8,
    /// Of the result, or of the value that is stored.
    ty: Type,
    /// How many ways the code can go from here.
    ways: usize,
}

const ANYWHERE: Site = Site { letter: b'o', ty: Type::VOID, ways: 0 };

struct Judge<'m> {
    module: &'m Module,
    verdicts: FxHashMap<(Node, Shape, Site), bool>,
}

pub fn drop_unsound(module: &mut Module) {
    let mut judge = Judge { module, verdicts: FxHashMap::default() };
    let named = judge.named_lists();
    // Where the faults are, and the notes that are left there.
    let (mut on_globals, mut on_functions) = (Vec::new(), Vec::new());
    for (id, global) in module.live_globals() {
        on_globals.extend(judge.sound(global.notes, Site { letter: b'V', ..ANYWHERE }).map(|left| (id, left)));
    }
    for (id, function) in module.live_functions() {
        let letter = if function.body.is_some() { b'D' } else { b'I' };
        on_functions.extend(judge.sound(function.notes, Site { letter, ..ANYWHERE }).map(|left| (id, None, left)));
        let Some(body) = &function.body else { continue };
        for inst in body.placed().filter(|&inst| body[inst].notes != Notes::NONE) {
            let left = judge.sound(body[inst].notes, site(module, body, &body[inst]));
            on_functions.extend(left.map(|left| (id, Some(inst), left)));
        }
    }
    module.metadata.named = named;
    for (id, left) in on_globals {
        module.globals[id].notes = module.notes.intern(&left);
    }
    for (id, inst, left) in on_functions {
        let Function { notes, body, .. } = &mut module.functions[id];
        *body.as_mut().zip(inst).map_or(notes, |(body, inst)| &mut body[inst].notes) = module.notes.intern(&left);
    }
}

fn site(module: &Module, body: &Body, data: &InstData) -> Site {
    let (letter, ways) = match data.inst {
        Inst::Store { value, .. } => return Site { letter: b's', ty: module.type_of(body, value), ways: 0 },
        Inst::Load { .. } => (b'l', 0),
        Inst::AtomicUpdate { .. } | Inst::CompareExchange { .. } => (b'a', 0),
        Inst::Call { .. } | Inst::CallIndirect { .. } | Inst::Debug { .. } => (b'c', 1),
        Inst::Fence { .. } => (b'f', 0),
        Inst::Cast { op: CastOp::IntToPtr, .. } => (b'i', 0),
        Inst::Alloca { .. } => (b'v', 0),
        Inst::Branch { .. } | Inst::Select { .. } => (b'b', 2),
        Inst::Switch { cases, .. } => (b'b', cases.len() + 1),
        _ => (b'o', 0),
    };
    Site { letter, ty: data.ty, ways }
}

impl<'m> Judge<'m> {
    /// The notes without the faulty attachments, if there are any.
    fn sound(&mut self, notes: Notes, site: Site) -> Option<Vec<Note>> {
        let all = &self.module.notes[notes];
        let first = all.iter().position(|note| !self.is_sound(note, site))?;
        let mut left = all[..first].to_vec();
        left.extend(all[first..].iter().filter(|note| self.is_sound(note, site)));
        Some(left)
    }

    fn is_sound(&mut self, note: &Note, site: Site) -> bool {
        let (module, &Note::Metadata { kind, node }) = (self.module, note) else { return true };
        let table = if site.letter.is_ascii_uppercase() { ON_SYMBOLS } else { ON_INSTRUCTIONS };
        let Some(&(kind, sites, shape)) = table.iter().find(|entry| entry.0 == &module.strings[kind]) else {
            return true;
        };
        let is_placed = (sites.is_empty() || has_letter(sites, site.letter))
            && (!sites.ends_with('p') || matches!(module.types.kind(site.ty), TypeKind::Pointer(_)));
        is_placed
            && match shape {
                Location => match site.letter {
                    b'D' | b'I' => self.kind(node) == "DISubprogram",
                    b'V' => self.kind(node) == "DIGlobalVariableExpression",
                    _ => self.kind(node) == "DILocation",
                },
                Ranges if kind != "range" => self.has(node, shape, Site { ty: Type::I32, ..ANYWHERE }),
                Ranges | Accuracy | Profile => self.has(node, shape, site),
                _ => self.has(node, shape, ANYWHERE),
            }
    }

    fn has(&mut self, node: Node, shape: Shape, site: Site) -> bool {
        if let Some(&known) = self.verdicts.get(&(node, shape, site)) {
            return known;
        }
        let verdict = self.judge(node, shape, site);
        self.verdicts.insert((node, shape, site), verdict);
        verdict
    }

    fn judge(&mut self, node: Node, shape: Shape, site: Site) -> bool {
        let (module, operands) = (self.module, self.operands(node));
        let each = |holds: &dyn Fn(NodeOperand) -> bool| operands.iter().all(|entry| holds(entry.1));
        match shape {
            Special(endings) => self.is_special(node, endings),
            _ if !self.kind(node).is_empty() => false,
            List(endings) => each(&|operand| match operand {
                NodeOperand::Node(member) => self.is_special(member, endings),
                _ => operand == NodeOperand::Null,
            }),
            Tuple(letters) => self.is(node, letters),
            Location => false,
            Alignment => self.is(node, "l") && self.number(node, 0).is_some_and(|bytes| Align::new(bytes).is_some()),
            Ranges => self.are_ranges(node, module.types.scalar(site.ty)),
            Accuracy => match *operands {
                [(_, NodeOperand::Constant(ulps))] if module.constants.ty(ulps) == Type::F32 => {
                    let is_float = module.types.is_float(site.ty) || module.types.is_aggregate(site.ty);
                    is_float && matches!(module.as_bits(ulps), Some(1..0x7F80_0000))
                }
                _ => false,
            },
            Profile => match (self.text(node, 0), site.letter) {
                (_, b'V') => true,
                ("unknown", _) => self.is(node, "ss"),
                ("function_entry_count" | "synthetic_function_entry_count", b'D') => self.is(node, "six*"),
                ("VP", b'c') => self.is(node, "siii*") && operands.len() % 2 == 1,
                ("branch_weights", b'b' | b'c') if self.text(node, 1) == "expected" => {
                    self.is(node, "ssi*") && operands.len() == site.ways + 2
                }
                ("branch_weights", b'b' | b'c') => self.is(node, "si*") && operands.len() == site.ways + 1,
                _ => false,
            },
            Annotations => {
                !operands.is_empty()
                    && each(&|operand| match operand {
                        NodeOperand::Node(list) => self.is(list, "s*"),
                        _ => matches!(operand, NodeOperand::String(_)),
                    })
            }
            AccessGroups => {
                let is_group = |node: Node| module.metadata.nodes[node].distinct && self.is(node, "");
                is_group(node) || each(&|operand| matches!(operand, NodeOperand::Node(group) if is_group(group)))
            }
            Scopes => self.are_scopes(node),
            AccessTag => self.is_access_tag(node),
            ScalarType => self.is_scalar_type(node),
            StructType(is_sized) => self.is_struct_type(node, is_sized),
        }
    }

    /// Pairs of ends, in rising order, of ranges that neither overlap nor touch. A range may wrap around.
    fn are_ranges(&self, node: Node, ty: Type) -> bool {
        let (module, operands) = (self.module, self.operands(node));
        let is_end =
            |entry: &(_, NodeOperand)| matches!(entry.1, NodeOperand::Constant(end) if module.constants.ty(end) == ty);
        if !self.is(node, "iii*") || operands.len() % 2 == 1 || !operands.iter().all(is_end) {
            return false;
        }
        if module.types.bits(ty) > 64 {
            return operands.as_chunks().0.iter().all(|[low, high]| low != high);
        }
        let (bits, end) = (module.types.bits(ty), |index: usize| self.number(node, index).unwrap_or(0));
        let from_first = |index: usize| end(index).wrapping_sub(end(0)) & low_mask(bits);
        (1..operands.len()).all(|index| {
            from_first(index - 1) < from_first(index)
                && (index % 2 == 1 || sign_extend(end(index - 2), bits) < sign_extend(end(index), bits))
        })
    }

    fn named_lists(&mut self) -> Vec<(Symbol, Vec<Node>)> {
        let module = self.module;
        let (mut lists, mut flags) = (module.metadata.named.clone(), FxHashMap::default());
        // A flag that requires another may come before it.
        for are_flags_known in [false, true] {
            for (name, list) in &mut lists {
                list.retain(|&node| match &module.strings[*name] {
                    "llvm.ident" | "llvm.commandline" => self.is(node, "s"),
                    "llvm.errno.tbaa" => self.has(node, AccessTag, ANYWHERE),
                    "llvm.module.flags" if self.is(node, "isx") => self.is_flag(node, &mut flags, are_flags_known),
                    "llvm.module.flags" => false,
                    _ => true,
                });
            }
        }
        lists.retain(|(name, list)| !list.is_empty() || &module.strings[*name] != "llvm.errno.tbaa");
        lists
    }

    /// The first operand says how a linker merges the flag. `flags` has the value of each that was taken.
    fn is_flag(&self, node: Node, flags: &mut FxHashMap<&'m str, NodeOperand>, are_all_known: bool) -> bool {
        let key = self.text(node, 1);
        let is_numeric = lists("wchar_size SemanticInterposition", key);
        let letters = match self.number(node, 0) {
            Some(3) => {
                let Some(pair) = self.child(node, 2).filter(|&pair| self.is(pair, "sx")) else { return false };
                return !are_all_known || flags.get(self.text(pair, 0)) == Some(&self.operands(pair)[1].1);
            }
            _ if are_all_known => return true,
            Some(7 | 8) => "isi",
            Some(1 | 2 | 4) if is_numeric => "isi",
            Some(1 | 2 | 4) if key != "CG Profile" => "isx",
            Some(1..=6) if !is_numeric => "isn",
            _ => return false,
        };
        let value = self.operands(node)[2].1;
        let is_negative =
            self.integer(node, 2).is_some_and(|(bits, ty)| sign_extend(bits, self.module.types.bits(ty).min(64)) < 0);
        let fits =
            self.is(node, letters) && !(is_negative && self.number(node, 0) == Some(8)) && !flags.contains_key(key);
        flags.extend(fits.then_some((key, value)));
        fits
    }

    /// Whether the node is a [`Shape::Tuple`] of these letters.
    #[inline(never)]
    fn is(&self, node: Node, letters: &str) -> bool {
        let (module, operands) = (self.module, self.operands(node));
        let (letters, repeats) = letters.strip_suffix('*').map_or((letters, false), |letters| (letters, true));
        let fits = |(index, entry): (usize, &(_, NodeOperand))| match (
            letters.as_bytes()[index.min(letters.len() - 1)],
            entry.1,
        ) {
            (b'x', _)
            | (b's', NodeOperand::String(_))
            | (b'n', NodeOperand::Node(_))
            | (b'c', NodeOperand::Constant(_)) => true,
            (letter @ (b'i' | b'w' | b'l'), NodeOperand::Constant(constant)) => {
                matches!(module.constants[constant], Constant::Bits(_) | Constant::Wide(_))
                    && matches!(
                        (letter, module.types.kind(module.constants.ty(constant))),
                        (b'i', TypeKind::Int(_)) | (b'w', TypeKind::Int(32)) | (b'l', TypeKind::Int(64))
                    )
            }
            _ => false,
        };
        let is_counted = if repeats { operands.len() + 1 >= letters.len() } else { operands.len() == letters.len() };
        is_counted && self.kind(node).is_empty() && operands.iter().enumerate().all(fits)
    }

    #[inline(never)]
    fn is_special(&self, node: Node, endings: &str) -> bool {
        let kind = self.kind(node);
        !kind.is_empty() && endings.split(' ').any(|ending| kind.ends_with(ending))
    }

    /// Empty for a tuple.
    #[inline(never)]
    fn kind(&self, node: Node) -> &'m str {
        self.module.metadata.nodes[node].kind.map_or("", |kind| &self.module.strings[kind])
    }

    #[inline(never)]
    fn operands(&self, node: Node) -> &'m [(Option<Symbol>, NodeOperand)] {
        &self.module.metadata.nodes[node].operands
    }

    #[inline(never)]
    fn text(&self, node: Node, index: usize) -> &'m str {
        let Some(&(_, NodeOperand::String(text))) = self.operands(node).get(index) else { return "" };
        &self.module.strings[text]
    }

    #[inline(never)]
    fn child(&self, node: Node, index: usize) -> Option<Node> {
        let NodeOperand::Node(child) = self.operands(node).get(index)?.1 else { return None };
        Some(child)
    }

    /// An integer operand below 2^64, with its type.
    #[inline(never)]
    fn integer(&self, node: Node, index: usize) -> Option<(u64, Type)> {
        let NodeOperand::Constant(constant) = self.operands(node).get(index)?.1 else { return None };
        let ty = self.module.constants.ty(constant);
        match self.module.constants[constant] {
            _ if !self.module.types.is_int(ty) => None,
            Constant::Bits(bits) => Some((bits, ty)),
            Constant::Wide(ref words) if words[1..].iter().all(|&word| word == 0) => Some((words[0], ty)),
            _ => None,
        }
    }

    #[inline(never)]
    fn number(&self, node: Node, index: usize) -> Option<u64> {
        self.integer(node, index).map(|entry| entry.0)
    }
}
