//! The addresses that lie a constant distance into a private variable. An optimizer splits variables along them.

use planish_ir::*;

pub struct FixedAddresses(SecondaryMap<InstId, Option<InstId>>);

impl FixedAddresses {
    pub fn new(body: &Body) -> FixedAddresses {
        let mut found = FixedAddresses(SecondaryMap::new());
        for id in body.placed() {
            found.0[id] = match body[id].inst {
                Inst::Alloca { .. } => Some(id),
                Inst::Cast { op: CastOp::Bitcast | CastOp::AddrSpace, value } => found.variable(value),
                Inst::Gep { base, indices, .. } if body[indices].iter().all(|index| index.as_const().is_some()) => {
                    found.variable(base)
                }
                _ => None,
            };
        }
        found
    }

    pub fn variable(&self, pointer: Value) -> Option<InstId> {
        self.0[pointer.as_inst()?]
    }

    /// Those in the variables that are only read and written through such addresses.
    pub fn in_registers(&self, body: &Body) -> EntitySet<InstId> {
        let (mut kept, mut addresses) = (EntitySet::new(), EntitySet::new());
        for id in body.placed().filter(|&id| self.0[id].is_none()) {
            let mut keep = |pointer: Value| kept.extend(self.variable(pointer));
            match body[id].inst {
                Inst::Load { .. } | Inst::Lifetime { .. } => {}
                Inst::Copy { size, .. } if size.as_const().is_some() => {}
                Inst::Store { value, .. } => keep(value),
                _ => body.for_each_operand(id, keep),
            }
        }
        addresses.extend(body.placed().filter(|&id| self.0[id].is_some_and(|variable| !kept.contains(variable))));
        addresses
    }
}
