//! Where each attribute and keyword may stand, on which types, and beside which others.

use super::{Checker, has_note};
use crate::attribute::{self, KEYWORDS};
use crate::export::words::*;
use crate::export::{Attributes, is_tail_kind};
use planish_ir::*;

#[derive(Clone, Copy)]
pub enum Owner {
    Variable { is_import: bool },
    Function { is_import: bool, is_intrinsic: bool },
    Call { callee: Option<FunctionId>, is_intrinsic: bool },
}

/// A set of attributes, with a bit for each one's code.
type Set = u128;

/// What attributes can stand on: `f` is a function, call or variable, `r` a result, and `a` a parameter or argument.
/// Of a value's type, `p` asks for a pointer, `P` for that or a vector of them, and `i` for an integer.
/// Attributes that are not listed stand on functions alone.
#[rustfmt::skip]
const PLACES: &[(&str, &str)] = &[
    ("fra", "alignstack nofree"), ("fraP", "align"), ("fap", "readnone readonly writeonly preallocated"),
    ("ra", "inreg noext noundef nofpclass range"), ("rai", "signext zeroext"),
    ("rap", "noalias nonnull dereferenceable dereferenceable_or_null"),
    ("a", "returned swiftself swiftasync immarg"), ("ai", "allocalign"),
    ("ap", "nest nocapture captures swifterror allocptr writable dead_on_unwind dead_on_return initializes byval sret \
        byref inalloca elementtype"),
];

/// At most one of each group may stand on a function or value.
const EXCLUSIVE: &str = "byval inalloca preallocated nest byref sret; byval inalloca preallocated nest byref inreg; \
    sret returned; readnone readonly writeonly; readnone readonly writable; inalloca readonly; signext zeroext noext; \
    noinline alwaysinline; optnone optdebug optsize; optnone optdebug minsize; immarg noundef; immarg returned; \
    sanitize_realtime sanitize_realtime_blocking";

/// At most one parameter may have each of these.
const SINGLE: &str = "sret returned nest swiftself swiftasync swifterror";

/// The keywords before a symbol's or a call's type: at most one of each group, and in this order.
#[rustfmt::skip]
const PREFIXES: &[(&str, &str)] = &[
    ("vf", "dso_local dso_preemptable"), ("vf", "default hidden protected"), ("vf", "dllimport dllexport"),
    ("v", "thread_local thread_local(localdynamic) thread_local(initialexec) thread_local(localexec)"),
    ("v", "unnamed_addr local_unnamed_addr"), ("v", "externally_initialized"),
];

/// What the tables above say of one attribute.
#[derive(Clone, Copy)]
pub struct Rule {
    places: &'static str,
    rivals: Set,
    is_single: bool,
}

fn rule(keyword: &str) -> Rule {
    let rivals = EXCLUSIVE.split(';').filter(|group| lists(group, keyword)).flat_map(words);
    Rule {
        places: look_up(PLACES, keyword).unwrap_or("f"),
        rivals: rivals
            .filter(|&rival| rival != keyword)
            .filter_map(attribute::code)
            .fold(0, |set, code| set | 1 << code),
        is_single: lists(SINGLE, keyword),
    }
}

#[inline(never)]
pub fn require_fit(fits: bool, text: &str) -> Result<()> {
    if fits { Ok(()) } else { Err(invalid!("the attribute `{text}` is not valid here")) }
}

impl Checker<'_> {
    /// `types` are those of the result and of each parameter or argument.
    pub fn attributes(&mut self, all: &Attributes, owner: Owner, types: &[Type]) -> Result<()> {
        // The owner's own attributes, and then those of each type.
        let (mut sets, mut next_prefix, mut seen) = (vec![0 as Set; types.len() + 1], 0, 0);
        for (slot, text) in all {
            let (position, letter) = match *slot {
                Slot::Own => (0, b'f'),
                Slot::Result => (1, b'r'),
                Slot::Argument(index) if (index as usize) < types.len() - 1 => (index as usize + 2, b'a'),
                Slot::Prefix => {
                    self.prefix(text, all, owner, &mut next_prefix)?;
                    continue;
                }
                Slot::Argument(_) | Slot::Suffix => continue,
            };
            let (keyword, arguments) = attribute::split(text);
            let Some(code) = attribute::code(keyword) else {
                uncoded(text, *slot, owner)?;
                continue;
            };
            let Rule { places, rivals, is_single } = *self.rules[code].get_or_insert_with(|| rule(keyword));
            let (bit, ty) = (1 << code, types[position.saturating_sub(1)]);
            let fits = has_letter(places, letter)
                && (position == 0 || self.fits_type(places, keyword, arguments, [ty, types[0]]))
                && has_its_form(keyword, arguments)
                && (seen & bit != 0 || self.fits_owner(keyword, all, owner));
            require_fit(fits, text)?;
            let clashes = sets[position] & rivals | if is_single { seen & !sets[position] & bit } else { 0 };
            if clashes != 0 {
                let other = KEYWORDS[clashes.trailing_zeros() as usize];
                return Err(invalid!("the attribute `{text}` cannot stand with `{other}`"));
            }
            sets[position] |= bit;
            seen |= bit;
        }
        Ok(())
    }

    /// `next` is the first group of [`PREFIXES`] that may still come. The calling convention comes last.
    fn prefix(&self, text: &str, all: &Attributes, owner: Owner, next: &mut usize) -> Result<()> {
        let (letter, is_import) = match owner {
            Owner::Variable { is_import } => (b'v', is_import),
            Owner::Function { is_import, .. } => (b'f', is_import),
            Owner::Call { .. } if is_tail_kind(text) => return Ok(()),
            Owner::Call { .. } => (b'c', false),
        };
        if text.strip_prefix("cc").is_some_and(|number| !is_within(number, 0..=1023) && number != "c") {
            return Err(invalid!("there is no calling convention `{text}`"));
        }
        if letter == b'c' && lists("spir_kernel amdgpu_kernel cc76 cc91", text) {
            self.only_before(21, "a call of a kernel that the module does not define")?;
        }
        let is_listed = |entry: &(&str, &str)| has_letter(entry.0, letter) && lists(entry.1, text);
        let group =
            if attribute::is_convention(text) { Some(PREFIXES.len()) } else { PREFIXES.iter().position(is_listed) };
        let agrees = match text {
            "dllimport" => is_import && !has(all, "hidden protected dso_local"),
            "dllexport" => !has(all, "hidden"),
            _ => true,
        };
        require_fit(agrees && group >= Some(*next), text)?;
        *next = group.map_or(0, |group| group + 1);
        Ok(())
    }

    fn fits_type(&self, places: &str, keyword: &str, arguments: &str, [ty, result]: [Type; 2]) -> bool {
        let types = &self.module.types;
        // A handle is a pointer where LLVM has no target types.
        let is_pointer = |ty: Type| matches!(types.kind(ty), TypeKind::Pointer(_) | TypeKind::Handle(_));
        match (places.as_bytes().last(), keyword) {
            (Some(b'p'), _) => is_pointer(ty),
            (Some(b'P'), _) => is_pointer(types.scalar(ty)),
            (Some(b'i'), _) => matches!(types.kind(ty), TypeKind::Int(_)),
            (_, "returned") => types.bits(ty) == types.bits(result),
            (_, "noundef") => ty != Type::VOID,
            (_, "nofpclass") => types.is_float(ty) || types.is_aggregate(ty),
            (_, "range") => types.is_int(ty) && is_range(arguments, types.bits(types.scalar(ty))),
            _ => true,
        }
    }

    fn fits_owner(&self, keyword: &str, all: &Attributes, owner: Owner) -> bool {
        let module = self.module;
        match (keyword, owner) {
            (_, Owner::Variable { .. }) => true,
            ("immarg", Owner::Function { is_intrinsic, .. }) => is_intrinsic,
            ("elementtype", Owner::Call { is_intrinsic, .. }) => is_intrinsic,
            ("elementtype" | "builtin", Owner::Function { .. }) | ("denormal_fpenv", Owner::Call { .. }) => false,
            ("immarg", Owner::Call { callee, .. }) => {
                callee.is_some_and(|id| self.forms[id].may_take_immediates(module, id))
            }
            ("speculatable", Owner::Call { callee, .. }) => callee.is_some_and(|id| {
                self.forms[id].is_arithmetic() || has_note(module, module.functions[id].notes, keyword)
            }),
            ("writable", Owner::Function { .. }) => {
                let effects = all
                    .iter()
                    .find_map(|entry| attribute::memory_effects(entry.1.strip_prefix("memory(")?.strip_suffix(')')?));
                effects.is_none_or(|[argument, ..]| argument >= 2)
            }
            ("optnone", _) => has(all, "noinline"),
            ("jumptable", _) => has(all, "unnamed_addr"),
            _ => true,
        }
    }
}

/// Whether there is one of the `wanted` attributes.
#[inline(never)]
fn has(all: &Attributes, wanted: &str) -> bool {
    all.iter().any(|entry| lists(wanted, &entry.1))
}

/// Attributes in quotes, markers, and the keywords that stand among a function's attributes.
fn uncoded(text: &str, slot: Slot, owner: Owner) -> Result<()> {
    const VALUES: &Table = &[
        (r#""all" "none" "reserved" "non-leaf" "non-leaf-no-reserve""#, r#""frame-pointer""#),
        (r#" "" "true" "false""#, r#""no-jump-tables" "no-signed-zeros-fp-math" "less-precise-fpmad""#),
    ];
    let is_on_function = slot == Slot::Own && matches!(owner, Owner::Function { .. });
    let fits = match attribute::split(text) {
        ("", _) => {
            let (key, value) = cut(text, '=');
            look_up(VALUES, key).is_none_or(|values| lists(values, value))
        }
        ("unnamed_addr" | "local_unnamed_addr", arguments) => is_on_function && arguments.is_empty(),
        ("addrspace", number) => is_on_function && is_within(number, 0..=(1 << 24) - 1),
        _ => return Err(unsupported!("the attribute `{text}` is not known")),
    };
    require_fit(fits, text)
}

fn has_its_form(keyword: &str, arguments: &str) -> bool {
    const NUMBERED: &str = "align alignstack dereferenceable dereferenceable_or_null nofpclass captures memory \
        allockind allocsize vscale_range denormal_fpenv";
    if arguments.is_empty() {
        return keyword == "noundef"
            || !lists(NUMBERED, keyword) && keyword != "initializes" && !attribute::takes_type(keyword);
    }
    let number = crate::bitcode::attribute_number(keyword, arguments, 23);
    let mut items = arguments.as_bytes().split(|&byte| byte == b',').map(<[u8]>::trim_ascii);
    match keyword {
        _ if attribute::takes_type(keyword) => {
            !arguments.as_bytes()[0].is_ascii_digit() && !lists("void metadata token", arguments)
        }
        "uwtable" => lists("sync async", arguments),
        "align" | "alignstack" => number.is_some_and(u64::is_power_of_two),
        "dereferenceable" | "dereferenceable_or_null" | "dead_on_return" => number > Some(0),
        "nofpclass" => matches!(number, Some(1..1024)),
        // The effect on all other memory comes first.
        "memory" => number.is_some() && items.skip(1).all(|item| item.contains(&b':')),
        "initializes" => {
            let (ends, mut last) = (words(arguments), None);
            let rises = |end: &&str| end.parse().is_ok_and(|end: i64| last.replace(end) < Some(end));
            ends.len() % 2 == 0 && ends.iter().all(rises) && last.is_some()
        }
        "range" => true,
        _ => lists(NUMBERED, keyword) && number.is_some() && items.all(|item| !matches!(item, [] | [.., b':'])),
    }
}

/// Whether this is `iBITS LOW, HIGH`. Only the empty range, from 0 to 0, has equal ends.
fn is_range(arguments: &str, bits: u32) -> bool {
    let [ty, low, high] = words(arguments)[..] else { return false };
    let fits = |end: &str| bits >= 127 || is_within(end, -1 << (bits - 1)..=(1 << bits) - 1);
    ty.strip_prefix('i').is_some_and(|width| is_within(width, bits.into()..=bits.into()))
        && fits(low)
        && fits(high)
        && (low != high || low == "0")
}
