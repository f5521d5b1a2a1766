//! The pointers of a function that lie a known distance from a variable.

use super::variables::contents;
use planish_ir::address::{Address, Offset};
use planish_ir::*;

/// Past this many run-time indices a chain is left alone, which keeps the work linear.
const MOST_TERMS: usize = 16;

#[derive(Clone, Debug)]
pub struct Derived {
    /// The alloca, or the address of the module variable.
    pub variable: Value,
    pub offset: Offset,
    /// Every GEP on the way is `inbounds`.
    pub in_bounds: bool,
}

pub struct Derivations {
    /// For each instruction, its position in `all`, plus one.
    slots: Vec<u32>,
    all: Vec<Derived>,
}

impl Derivations {
    /// Follows GEPs, casts and constant additions, in reachable code, from each variable that is `wanted`.
    pub fn new(module: &Module, body: &Body, wanted: impl Fn(Value) -> bool) -> Derivations {
        let geps = body.insts.values().filter(|data| matches!(data.inst, Inst::Gep { .. })).count();
        let mut found = Derivations { slots: vec![0; body.insts.len()], all: Vec::with_capacity(geps + geps / 4) };
        let cfg = body.cfg();
        for &id in cfg.reverse_postorder().iter().flat_map(|&block| &body.blocks[block].insts) {
            if let Some(derived) = found.derive(module, body, id, &wanted) {
                found.all.push(derived);
                found.slots[id.index()] = found.all.len() as u32;
            }
        }
        found
    }

    fn derive(&self, module: &Module, body: &Body, id: InstId, wanted: &impl Fn(Value) -> bool) -> Option<Derived> {
        let InstData { inst, ty, hints, .. } = body[id];
        let base = match inst {
            Inst::Alloca { .. } if wanted(id.into()) => {
                return Some(Derived { variable: id.into(), offset: Offset::default(), in_bounds: true });
            }
            Inst::Gep { base, .. } | Inst::Cast { op: CastOp::Bitcast | CastOp::AddrSpace, value: base } => base,
            Inst::Cast { .. } | Inst::Binary { .. } => return self.derive_integer(module, body, inst, ty),
            _ => return None,
        };
        let TypeKind::Pointer(space) = module.types.kind(ty) else { return None };
        let mut derived = match base.as_inst() {
            Some(_) => self.get(base)?.clone(),
            None => {
                let Address { base: variable, offset } = Address::decompose(module, body, base);
                wanted(variable).then(|| Derived { variable, in_bounds: offset == Offset::default(), offset })?
            }
        };
        if let Inst::Gep { source, indices, .. } = inst {
            derived.offset.add_gep(module, source, body[indices].iter().copied());
            derived.in_bounds &= hints.contains(Hints::IN_BOUNDS);
        }
        let index_bits = |space: Space| module.types.layout().pointer(space).index_bits;
        let home = module.types.space(module.type_of(body, derived.variable))?;
        derived.offset.constant = sign_extend(derived.offset.constant as u64, index_bits(space));
        (derived.offset.terms.len() <= MOST_TERMS && index_bits(space) == index_bits(home)).then_some(derived)
    }

    /// A pointer's trip through an integer, on which only constants that keep it within the variable are added.
    fn derive_integer(&self, module: &Module, body: &Body, inst: Inst, ty: Type) -> Option<Derived> {
        let (from, added) = match inst {
            Inst::Cast { op: CastOp::PtrToInt | CastOp::IntToPtr, value } => (value, 0),
            Inst::Binary { op: BinaryOp::Add | BinaryOp::Or, left, right } => {
                let (from, number) = if left.as_const().is_some() { (right, left) } else { (left, right) };
                self.get(from).and(module.as_signed(number)).map(|number| (from, number))?
            }
            _ => return None,
        };
        let mut derived = self.get(from)?.clone();
        let (contents, align) = contents(module, body, derived.variable)?;
        let (types, home) = (&module.types, module.type_of(body, derived.variable));
        let keeps_address = |ty: Type| ty == home || types.kind(ty) == TypeKind::Int(types.bits(home));
        let clear_bits = align.at_offset(derived.offset.constant as u64).bytes() as i64;
        let adds = !matches!(inst, Inst::Binary { op: BinaryOp::Or, .. }) || (0..clear_bits).contains(&added);
        derived.offset.constant = derived.offset.constant.checked_add(added)?;
        let is_inside =
            derived.offset.terms.is_empty() && (0..types.size(contents) as i64).contains(&derived.offset.constant);
        (keeps_address(ty) && keeps_address(module.type_of(body, from)) && adds && is_inside).then_some(derived)
    }

    #[inline]
    pub fn get(&self, pointer: Value) -> Option<&Derived> {
        let slot = *self.slots.get(pointer.as_inst()?.index())?;
        self.all.get((slot as usize).checked_sub(1)?)
    }
}
