//! The one home of address arithmetic: any chain of GEPs is a base, a constant and a sum of index × stride.

mod raise;

pub use raise::*;

use crate::*;
use smallvec::SmallVec;

/// `index`, as a signed number, times `stride` bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub index: Value,
    pub stride: i64,
}

/// A distance in bytes. It wraps in the pointer's index width.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Offset {
    pub constant: i64,
    /// No index comes twice, and no stride is zero.
    pub terms: SmallVec<Term, 4>,
}

impl Offset {
    /// What one verified GEP adds to its base.
    pub fn of_gep(module: &Module, source: Type, indices: impl IntoIterator<Item = Value>) -> Offset {
        let mut offset = Offset::default();
        offset.add_gep(module, source, indices);
        offset
    }

    pub fn add_gep(&mut self, module: &Module, source: Type, indices: impl IntoIterator<Item = Value>) {
        let (types, mut ty) = (&module.types, source);
        for (position, index) in indices.into_iter().enumerate() {
            match types.kind(ty) {
                _ if position == 0 => {}
                TypeKind::Array { element, .. } => ty = element,
                // Lanes have no padding between them.
                TypeKind::Vector { element, .. } => {
                    return self.add_term(module, index, types.stored_size(element) as i64);
                }
                _ => {
                    let member = member_index(module, index).and_then(|index| types.member(ty, index));
                    let (member, offset) = member.expect("a verified GEP names a member");
                    (ty, self.constant) = (member, self.constant.wrapping_add(offset as i64));
                    continue;
                }
            }
            self.add_term(module, index, types.size(ty) as i64);
        }
    }

    /// Adds `index` × `stride`, folding a constant index.
    pub fn add_term(&mut self, module: &Module, index: Value, stride: i64) {
        if let Some(number) = module.as_signed(index) {
            self.constant = self.constant.wrapping_add(number.wrapping_mul(stride));
        } else if let Some(position) = self.terms.iter().position(|term| term.index == index) {
            self.terms[position].stride = self.terms[position].stride.wrapping_add(stride);
            if self.terms[position].stride == 0 {
                self.terms.remove(position);
            }
        } else if stride != 0 {
            self.terms.push(Term { index, stride });
        }
    }

    /// Whether every value of the offset is a multiple of `unit` bytes.
    pub fn is_multiple_of(&self, unit: i64) -> bool {
        self.constant % unit == 0 && self.terms.iter().all(|term| term.stride % unit == 0)
    }

    /// Emits the offset as an integer of type `ty`, counted in `unit`s, of which it is a multiple.
    pub fn emit(&self, build: &mut Builder, ty: Type, unit: i64) -> Value {
        let mut sum = None;
        for term in &self.terms {
            let index = build.resize(term.index, ty, true);
            let scaled =
                if term.stride == unit { index } else { build.binary_with(BinaryOp::Mul, index, term.stride / unit) };
            sum = Some(sum.map_or(scaled, |sum| build.add(sum, scaled)));
        }
        match (sum, self.constant / unit) {
            (Some(sum), 0) => sum,
            (Some(sum), constant) => build.binary_with(BinaryOp::Add, sum, constant),
            (None, constant) => build.int(ty, constant),
        }
    }
}

/// The member that a GEP's index into a struct names. In a GEP on vectors, all its lanes are equal.
pub fn member_index(module: &Module, index: Value) -> Option<u64> {
    let scalar = match &module.constants[index.as_const()?] {
        Constant::Null => return Some(0),
        Constant::Members(lanes) if lanes.iter().all(|lane| *lane == lanes[0]) => lanes[0].into(),
        _ => index,
    };
    // Indices are signed, and are widened as such.
    module.as_bits(scalar).filter(|_| module.as_signed(scalar) >= Some(0))
}

/// The type that a GEP's result points to. `None` if an index does not fit its type.
pub fn gep_target(module: &Module, source: Type, indices: &[Value]) -> Option<Type> {
    indices.iter().skip(1).try_fold(source, |outer, &index| match module.types.kind(outer) {
        TypeKind::Array { element, .. } | TypeKind::Vector { element, .. } => Some(element),
        _ => Some(module.types.member(outer, member_index(module, index)?)?.0),
    })
}

/// A pointer as a distance from the nearest value that is no GEP and no cast between pointers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// May lie in another address space than the pointer.
    pub base: Value,
    pub offset: Offset,
}

impl Address {
    /// Follows instructions and constant expressions. For a constant, `body` may be any.
    /// In a very long chain of instructions it stops early, so a pass that has to know the base of every pointer
    /// should go forward with [`Offset::add_gep`].
    pub fn decompose(module: &Module, body: &Body, pointer: Value) -> Address {
        const MOST_INSTRUCTIONS: usize = 256;
        let (mut base, mut offset, mut steps) = (pointer, Offset::default(), 0..MOST_INSTRUCTIONS);
        while module.types.lanes(module.type_of(body, base)).is_none() {
            base = match base.kind() {
                ValueKind::Inst(_) if steps.next().is_none() => break,
                ValueKind::Inst(id) => match body[id].inst {
                    Inst::Gep { source, base, indices } => {
                        offset.add_gep(module, source, body[indices].iter().copied());
                        base
                    }
                    Inst::Cast { op: CastOp::Bitcast | CastOp::AddrSpace, value } => value,
                    _ => break,
                },
                ValueKind::Const(constant) => {
                    let Constant::Expression(expression) = &module.constants[constant] else { break };
                    match expression.op {
                        ExpressionOp::Gep { source } => {
                            offset.add_gep(module, source, expression.operands[1..].iter().map(|&index| index.into()));
                        }
                        ExpressionOp::Cast(CastOp::Bitcast | CastOp::AddrSpace) => {}
                        _ => break,
                    }
                    expression.operands[0].into()
                }
            };
        }
        Address { base, offset }
    }

    /// The module variable that the address lies in, if its base is one.
    pub fn global(&self, module: &Module) -> Option<GlobalId> {
        if let Constant::Global(global) = module.constants[self.base.as_const()?] { Some(global) } else { None }
    }
}
