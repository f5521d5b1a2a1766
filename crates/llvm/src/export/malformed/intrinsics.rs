//! The types and the constant operands that LLVM's target-independent intrinsics take.

use super::has_note;
use crate::attribute::marker;
use crate::export::words::*;
use crate::export::{Version, attachment, split_bundles};
use crate::handle::is_metadata;
use planish_ir::*;

/// Each entry has the forms that LLVM 15 to 23 read, and the names that have them. A form has a letter for the
/// result or for each of its members, `:`, and a letter for each parameter:
///
/// - `v` is void, `b` i1, `c` i8, `h` i16, `w` i32, `l` i64, `d` double, `p` a pointer and `a` any type.
/// - `i` is an integer and `f` a float, or a vector of them. `x` is any vector, `y` of integers and `z` of floats.
/// - `I`, `F`, `B`, `P` and `X` are as their small letters or vectors of those, and all have the same lanes.
/// - A digit is the type at that position, and `e` the element of the first vector.
/// - `m` is metadata. `r`, `s` and `u` are too, and name a rounding, a handling of exceptions and a predicate.
///
/// `#` marks the next operand as a constant. A form that ends in `.` takes variable arguments.
#[rustfmt::skip]
const FORMS: &Table = &[
    ("f:0", "fabs floor ceil trunc round rint nearbyint roundeven sqrt sin cos tan asin acos atan sinh cosh tanh exp \
        exp2 exp10 log log2 log10 canonicalize arithmetic.fence"),
    ("f:00", "copysign pow atan2 minnum maxnum minimum maximum minimumnum maximumnum"),
    ("f:000", "fma fmuladd"), ("f:0i", "powi ldexp"), ("fi:0", "frexp"), ("f0:0", "modf sincos sincospi"),
    ("I:F", "fptosi.sat fptoui.sat lround llround lrint llrint"), ("B:F#w", "is.fpclass"), ("f:fr", "fptrunc.round"),
    ("h:f", "convert.to.fp16"), ("f:h", "convert.from.fp16"),
    ("i:0", "ctpop bswap bitreverse"), ("i:0#b", "abs"), ("i:0#b i:0", "ctlz cttz"), ("i:000", "fshl fshr"),
    ("i:00", "smax smin umax umin sadd.sat uadd.sat ssub.sat usub.sat sshl.sat ushl.sat clmul pext pdep expect"),
    ("i:00#w", "smul.fix umul.fix sdiv.fix udiv.fix smul.fix.sat umul.fix.sat sdiv.fix.sat udiv.fix.sat"),
    ("IB:00", "sadd.with.overflow uadd.with.overflow ssub.with.overflow usub.with.overflow smul.with.overflow \
        umul.with.overflow"),
    ("I:I1", "scmp ucmp"), ("I:00B", "masked.sdiv masked.udiv masked.srem masked.urem"),
    ("v:ppi#b v:ppi#w#b", "memcpy memmove"), ("v:pci#b v:pci#w#b", "memset"), ("v:ppi#b", "memcpy.inline"),
    ("v:pci#b", "memset.inline"), ("v:pai#b", "memset.pattern"), ("p:pi", "load.relative"), ("P:0I", "ptrmask"),
    // LLVM 22 leaves a declaration of the third form behind when it reads the second.
    ("v:p v:#lp v:l", "lifetime.start lifetime.end"), ("p:#lp", "invariant.start"), ("v:p#lp", "invariant.end"),
    ("p:0", "launder.invariant.group strip.invariant.group threadlocal.address"), ("v:p#w#w#w", "prefetch"),
    ("p:", "stacksave"), ("v:p", "stackrestore"), ("i:p#b#b#b i:p#b#b i:p#b", "objectsize"),
    ("v:", "trap debugtrap donothing sideeffect reset.fpenv reset.fpmode"), ("v:#c", "ubsantrap"), ("v:b", "assume"),
    ("i:00#d", "expect.with.probability"), ("a:0", "ssa.copy"), ("b:a", "is.constant"), ("v:.", "fake.use"),
    ("l:", "readcyclecounter readsteadycounter"), ("w:", "get.rounding flt.rounds"), ("v:w", "set.rounding"),
    ("i:0ppw", "annotation"), ("p:0ppwp p:0ppw", "ptr.annotation"), ("v:pppwp v:pppw", "var.annotation"),
    ("v:m", "dbg.label noalias.scope.decl"), ("v:mmm", "dbg.value dbg.declare dbg.declare_value dbg.addr"),
    ("v:mmmmmm", "dbg.assign"),
    ("X:pB0 X:p#wB0", "masked.load"), ("X:PB0 X:P#wB0", "masked.gather"), ("X:pB0", "masked.expandload"),
    ("v:XpB v:Xp#wB", "masked.store"), ("v:XPB v:XP#wB", "masked.scatter"), ("v:XpB", "masked.compressstore"),
    ("e:y", "vector.reduce.add vector.reduce.mul vector.reduce.and vector.reduce.or vector.reduce.xor \
        vector.reduce.smax vector.reduce.smin vector.reduce.umax vector.reduce.umin"),
    ("e:z", "vector.reduce.fmax vector.reduce.fmin vector.reduce.fmaximum vector.reduce.fminimum"),
    ("e:0z", "vector.reduce.fadd vector.reduce.fmul"), ("y:0y", "vector.partial.reduce.add"),
    ("z:0z", "vector.partial.reduce.fadd"), ("x:0", "vector.reverse"), ("x:00#w", "vector.splice"),
    ("x:00w", "vector.splice.left vector.splice.right"), ("x:x#l", "vector.extract"), ("x:0x#l", "vector.insert"),
    ("X:0B0", "vector.compress"), ("B:XyB", "vector.match"), ("e:XB0", "vector.extract.last.active"),
    ("y:", "stepvector"), ("B:i1", "get.active.lane.mask"), ("i:x#b", "cttz.elts"),
    ("x:x1", "vector.interleave2"), ("x:x11", "vector.interleave3"), ("x:x111", "vector.interleave4"),
    ("x0:x", "vector.deinterleave2"), ("x00:x", "vector.deinterleave3"), ("x000:x", "vector.deinterleave4"),
    ("x:0#w#w", "matrix.transpose"), ("x:xx#w#w#w", "matrix.multiply"), ("x:pi#b#w#w", "matrix.column.major.load"),
    ("v:xpi#b#w#w", "matrix.column.major.store"),
];

/// For the names that follow `constrained.`.
#[rustfmt::skip]
const CONSTRAINED: &Table = &[
    ("f:0rs", "sqrt sin cos tan asin acos atan sinh cosh tanh exp exp2 log log2 log10 rint nearbyint"),
    ("f:00rs", "fadd fsub fmul fdiv frem pow atan2"), ("f:000rs", "fma fmuladd"), ("f:0irs", "powi ldexp"),
    ("f:0s", "ceil floor round roundeven trunc"), ("f:00s", "minnum maxnum minimum maximum"),
    ("I:Frs", "lrint llrint"), ("I:Fs", "lround llround fptosi fptoui"), ("F:Irs", "sitofp uitofp"),
    ("F:Frs", "fptrunc"), ("F:Fs", "fpext"), ("B:F1us", "fcmp fcmps"),
];

/// For the names that follow `spv.`.
#[rustfmt::skip]
const SPIRV: &Table = &[
    ("i:w", "thread.id thread.id.in.group group.id global.offset global.size workgroup.size num.workgroups"),
    ("w:", "flattened.thread.id.in.group subgroup.size subgroup.max.size num.subgroups subgroup.id \
        subgroup.local.invocation.id wave.get.lane.count"),
    ("v:", "group.memory.barrier device.memory.barrier all.memory.barrier group.memory.barrier.with.group.sync \
        device.memory.barrier.with.group.sync all.memory.barrier.with.group.sync"),
    ("f:0", "saturate frac degrees radians normalize rsqrt"), ("f:00", "cross step"),
    ("f:000", "lerp nclamp smoothstep"),
    ("i:000", "sclamp uclamp"), ("e:z", "length"), ("e:zz", "fdot distance"), ("e:yy", "sdot udot"), ("b:a", "all any"),
    ("B:F", "isnan isinf isfinite isnormal"), ("p:p", "generic.cast.to.ptr.explicit"), ("b:", "wave.is.first.lane"),
    ("b:b", "wave.all wave.any"), ("a:0w", "wave.readlane"), ("i:0", "wave.reduce.and wave.reduce.or wave.reduce.xor"),
    ("a:0", "wave.reduce.sum wave.product wave.prefix.sum wave.prefix.product wave.reduce.min wave.reduce.max \
        wave.reduce.umin wave.reduce.umax"),
];

/// The operands of the bundles of `llvm.assume`.
#[rustfmt::skip]
const BUNDLES: &Table = &[
    ("pi pii", "align"), ("-", "cold"), ("pi", "dereferenceable"), ("p", "nonnull"), ("a", "noundef"),
    ("pp", "separate_storage"),
];

/// The form that an intrinsic is declared with. Both parts are empty for one that is not known.
#[derive(Clone, Copy, Default)]
pub struct Form<'m> {
    name: &'m str,
    letters: &'static str,
}

pub fn form(module: &Module, id: FunctionId) -> Result<Form<'_>> {
    let symbol = module.function_name(id);
    let name = cut(crate::builtins::without_types(symbol), '.').1;
    let name = name.strip_prefix("experimental.").unwrap_or(name);
    let (table, name) = match cut(name, '.') {
        ("constrained", name) => (CONSTRAINED, name),
        ("spv", name) => (SPIRV, name),
        _ => (FORMS, name),
    };
    let Some(forms) = look_up(table, name) else { return Ok(Form::default()) };
    let letters = words(forms).into_iter().find(|form| fits(module, &module.functions[id], form));
    Ok(Form { name, letters: letters.ok_or_else(|| invalid!("@{symbol} does not have that intrinsic's type"))? })
}

fn fits(module: &Module, function: &Function, form: &str) -> bool {
    let types = &module.types;
    let results = cut(form, ':').0.len();
    let mut all = match types.kind(function.result) {
        TypeKind::Struct(id) if results > 1 && types[id].members.len() == results => types[id].members.to_vec(),
        _ if results > 1 => return false,
        _ => vec![function.result],
    };
    all.extend(function.params.iter().map(|param| param.ty));
    function.variadic == form.ends_with('.') && are(module, &all, form)
}

/// Whether the types are those that the form's letters stand for.
fn are(module: &Module, all: &[Type], form: &str) -> bool {
    let types = &module.types;
    let letters = || form.bytes().filter(u8::is_ascii_alphanumeric);
    let shape = letters().zip(all).find(|entry| entry.0.is_ascii_uppercase()).and_then(|entry| types.lanes(*entry.1));
    let is = |(letter, &ty): (u8, &Type)| {
        let (is_vector, is_shaped) = (types.lanes(ty).is_some(), letter.is_ascii_uppercase());
        let own = if is_shaped { types.scalar(ty) } else { ty };
        let fits = match letter.to_ascii_lowercase() {
            b'0'..=b'9' => ty == all[usize::from(letter - b'0')],
            b'v' => ty == Type::VOID,
            b'b' => own == Type::BOOL,
            b'c' => ty == Type::I8,
            b'h' => ty == Type::I16,
            b'w' => ty == Type::I32,
            b'l' => ty == Type::I64,
            b'd' => ty == Type::F64,
            b'p' => matches!(types.kind(own), TypeKind::Pointer(_)),
            b'a' => ty != Type::VOID && !is_metadata(module, ty),
            b'i' => types.is_int(ty),
            b'f' => types.is_float(ty),
            b'x' => is_vector,
            b'y' => is_vector && types.is_int(ty),
            b'z' => is_vector && types.is_float(ty),
            b'e' => {
                all.iter().find(|&&other| types.lanes(other).is_some()).is_some_and(|&from| types.scalar(from) == ty)
            }
            _ => is_metadata(module, ty),
        };
        fits && (!is_shaped || types.lanes(ty) == shape)
    };
    letters().count() == all.len() && letters().zip(all).all(is)
}

impl Form<'_> {
    /// LLVM knows the attributes of its own intrinsics, whatever their declarations state.
    pub fn is_arithmetic(self) -> bool {
        !self.letters.is_empty() && !b"vpPs".iter().any(|&letter| has_letter(self.letters, letter))
    }

    pub fn may_take_immediates(self, module: &Module, id: FunctionId) -> bool {
        has_letter(self.letters, b'#') || module.functions[id].params.iter().any(|param| is_immediate(module, param))
    }

    pub fn check_call(
        self,
        module: &Module,
        body: &Body,
        call: &InstData,
        id: FunctionId,
        args: &[Value],
    ) -> Result<()> {
        let name = module.function_name(id);
        let fault = |index: usize, what: &str| Err(invalid!("operand {index} of @{name} {what}"));
        let not_constant = |index: usize| fault(index, "must be a constant number");
        if self.letters.is_empty() {
            let is_open = |(param, arg): (&Param, &Value)| {
                is_immediate(module, param) && (arg.as_const().is_none() || module.is_undefined(*arg))
            };
            return module.functions[id].params.iter().zip(args).position(is_open).map_or(Ok(()), not_constant);
        }
        let holder = attachment(module, call.notes, marker::ARGUMENTS);
        let (mut texts, mut index) = (holder.iter().flat_map(|&node| &module.metadata.nodes[node].operands), 0);
        for letter in cut(self.letters, ':').1.bytes() {
            if letter == b'#' && module.as_bits(args[index]).is_none() {
                return not_constant(index);
            }
            if let b'r' | b's' | b'u' = letter
                && texts.next().is_some_and(|entry| !is_mode(module, letter, entry.1))
            {
                return fault(index, "names no mode that it can have");
            }
            index += usize::from(letter != b'#');
        }
        for (tag, operands) in split_bundles(module, Some(id), args, call.notes, Version::ANY).1 {
            let types: Vec<Type> = operands.iter().map(|&operand| module.type_of(body, operand)).collect();
            if look_up(BUNDLES, tag).is_some_and(|forms| !words(forms).iter().any(|form| are(module, &types, form))) {
                return Err(invalid!("the operands of the bundle {tag:?} do not fit it"));
            }
        }
        if self.operands_fit(module, body, call.ty, args) {
            Ok(())
        } else {
            Err(invalid!("the operands of @{name} are outside its range"))
        }
    }

    /// The rules that go beyond a form. Position 0 is the result or its first member, and the operands follow.
    fn operands_fit(self, module: &Module, body: &Body, result: Type, args: &[Value]) -> bool {
        let types = &module.types;
        // Of each position: the type and the width of a lane, how many there are, and the value if it is constant.
        let (mut lane, mut bits, mut lanes, mut number) = ([Type::VOID; 7], [0; 7], [0; 7], [u64::MAX; 7]);
        for position in 0..lane.len().min(args.len() + 1) {
            let arg = position.checked_sub(1).map(|index| args[index]);
            let first = || types.at_path(result, &[0]).filter(|_| types.is_aggregate(result)).unwrap_or(result);
            let ty = arg.map_or_else(first, |arg| module.type_of(body, arg));
            lane[position] = types.scalar(ty);
            bits[position] = u64::from(types.bits(lane[position]));
            lanes[position] = u64::from(types.lanes(ty).unwrap_or(0));
            number[position] = arg.and_then(|arg| module.as_bits(arg)).unwrap_or(u64::MAX);
        }
        let is_part = |part: usize, whole: usize, start: u64| {
            lane[part] == lane[whole]
                && start.is_multiple_of(lanes[part])
                && start.saturating_add(lanes[part]) <= lanes[whole]
        };
        let is_matrix =
            |position: usize, rows: usize, columns: usize| number[rows] * number[columns] == lanes[position];
        match self.name {
            "bswap" => bits[0].is_multiple_of(16),
            "scmp" | "ucmp" => bits[0] >= 2,
            "stepvector" => bits[0] >= 8,
            "fptrunc" => bits[0] < bits[1],
            "fpext" => bits[0] > bits[1],
            "is.fpclass" => number[2] < 1024,
            "prefetch" => number[2] < 2 && number[3] < 4 && number[4] < 2,
            name if cut(name, '.').1.starts_with("fix") => number[3] + u64::from(name.starts_with('s')) <= bits[0],
            "threadlocal.address" => matches!(args[0].as_const().map(|address| &module.constants[address]),
                    Some(&Constant::Global(id)) if has_note(module, module.globals[id].notes, "thread_local")),
            "get.active.lane.mask" => lanes[0] > 0,
            "masked.load" => args.len() < 4 || number[2].is_power_of_two(),
            "masked.store" => args.len() < 4 || number[3].is_power_of_two(),
            "masked.gather" => args.len() < 4 || number[2] == 0 || number[2].is_power_of_two(),
            "masked.scatter" => args.len() < 4 || number[3] == 0 || number[3].is_power_of_two(),
            "vector.extract" => is_part(0, 1, number[2]),
            "vector.insert" => is_part(2, 0, number[3]),
            "vector.splice" => (-(lanes[0] as i64)..lanes[0] as i64).contains(&sign_extend(number[3], 32)),
            "vector.match" => lane[1] == lane[2],
            "vector.partial.reduce.add" | "vector.partial.reduce.fadd" => lanes[2].is_multiple_of(lanes[0]),
            "matrix.transpose" => is_matrix(0, 2, 3),
            "matrix.multiply" => {
                is_matrix(1, 3, 4) && is_matrix(2, 4, 5) && is_matrix(0, 3, 5) && lane[1..3] == [lane[0]; 2]
            }
            "matrix.column.major.load" => is_matrix(0, 4, 5) && number[2] >= number[4],
            "matrix.column.major.store" => is_matrix(1, 5, 6) && number[3] >= number[5],
            name if name.starts_with("vector.interleave") => {
                lane[0] == lane[1] && lanes[0] == lanes[1] * args.len() as u64
            }
            name if name.starts_with("vector.deinterleave") => {
                lane[0] == lane[1] && lanes[1] == lanes[0] * types.member_count(result)
            }
            _ => true,
        }
    }
}

fn is_immediate(module: &Module, param: &Param) -> bool {
    has_note(module, param.notes, "immarg")
}

fn is_mode(module: &Module, letter: u8, operand: NodeOperand) -> bool {
    let modes = match letter {
        b'r' => "round.dynamic round.tonearest round.tonearestaway round.downward round.upward round.towardzero",
        b's' => "fpexcept.ignore fpexcept.maytrap fpexcept.strict",
        _ => "oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une",
    };
    matches!(operand, NodeOperand::String(text) if lists(modes, &module.strings[text]))
}
