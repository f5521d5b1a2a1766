//! An instruction that only moves words needs no op: its users read the registers that the words came from.
//! That is safe in SSA form, since a source cannot change without the move being passed again.

use super::{Compiler, Operand, Register, UNROLLED_WORDS};
use crate::value::{Scalar, Word};
use planish_ir::*;

impl Compiler<'_, '_> {
    /// The register that holds the word for which `register` stands.
    pub(super) fn source(&self, register: Register) -> Register {
        self.aliases.get(&register).copied().unwrap_or(register)
    }

    pub(super) fn find_aliases(&mut self, body: &Body) -> Result<()> {
        self.aliases.clear();
        for &id in body.cfg().reverse_postorder().iter().flat_map(|&block| &body.blocks[block].insts) {
            let data = &body[id];
            if data.inst.is_pure() && self.sizes.words(data.ty) <= UNROLLED_WORDS {
                let operands = self.operands(body, id).map_err(|error| error.at(data.place))?;
                for (from, to) in self.moved(body, data, &operands).into_iter().flatten().zip(self.values[id.index()]..)
                {
                    self.aliases.insert(to, self.source(from));
                }
            }
        }
        Ok(())
    }

    pub(super) fn is_alias(&self, body: &Body, id: InstId) -> bool {
        self.sizes.words(body[id].ty) > 0 && self.aliases.contains_key(&self.values[id.index()])
    }

    /// Where each word of the result comes from, if the instruction only moves words.
    fn moved(&mut self, body: &Body, data: &InstData, operands: &[Operand]) -> Option<Vec<Register>> {
        let (module, sizes) = (self.module, self.sizes);
        let (types, words) = (&module.types, sizes.words(data.ty));
        let span = |operand: &Operand| operand.register..operand.register + sizes.words(operand.ty) as Register;
        let lane = |index: Value| module.as_bits(index).filter(|&index| index < types.member_count(operands[0].ty));
        let extract =
            |path: &[u32]| span(&operands[0]).skip(sizes.start_of(types, operands[0].ty, path)).take(words).collect();
        let insert = |path: &[u32]| {
            let (start, mut all) = (sizes.start_of(types, data.ty, path), span(&operands[0]).collect::<Vec<_>>());
            all.splice(start..start + sizes.words(operands[1].ty), span(&operands[1]));
            all
        };
        let (result, first) = (Scalar::of(types, data.ty), Scalar::of(types, operands.first()?.ty));
        Some(match data.inst {
            Inst::Extract { path, .. } => extract(&body[path]),
            Inst::ExtractLane { index, .. } => extract(&[lane(index)? as u32]),
            Inst::Insert { path, .. } => insert(&body[path]),
            Inst::InsertLane { index, .. } => insert(&[lane(index)? as u32]),
            Inst::Construct { .. } => operands.iter().flat_map(span).collect(),
            Inst::Cast { op: CastOp::Bitcast | CastOp::AddrSpace | CastOp::PtrToInt | CastOp::IntToPtr, .. }
                if result.width == first.width =>
            {
                span(&operands[0]).collect()
            }
            Inst::Cast { op: CastOp::ZExt, .. } if result.width <= 64 => span(&operands[0]).collect(),
            Inst::IntCompare { predicate: IntPredicate::Eq, left, right } => {
                let exchange = exchange_that_compared(body, left, right)?;
                vec![self.values[exchange.index()] + sizes.words(operands[0].ty) as Register]
            }
            Inst::Shuffle { mask, .. } if result.width <= 64 => {
                let undefined = self.immediate(Word { bits: 0, undefined: low_mask(result.width) });
                let pick = |&lane: &u32| operands.iter().flat_map(span).nth(lane as usize).unwrap_or(undefined);
                body[mask].iter().map(pick).collect()
            }
            _ => return None,
        })
    }
}

/// SPIR-V's `cmpxchg` gives no flag, so its users compare the old value again. The flag is defined even where the
/// unwritten neighbours of a byte are not.
fn exchange_that_compared(body: &Body, old: Value, wanted: Value) -> Option<InstId> {
    let Inst::Extract { aggregate, path } = body.definition(old)? else { return None };
    let ValueKind::Inst(id) = aggregate.kind() else { return None };
    (body[path] == [0] && matches!(body[id].inst, Inst::CompareExchange { expected, .. } if expected == wanted))
        .then_some(id)
}
