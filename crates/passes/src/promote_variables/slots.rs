//! Finds the parts of private variables that can be values.

use planish_ir::address::Offset;
use planish_ir::*;

/// Bytes of a variable that are always accessed together, as one type.
pub struct Slot {
    pub ty: Type,
    pub name: Name,
    variable: usize,
    /// Each access in the order of the blocks, with its block.
    pub accesses: Vec<(Block, InstId)>,
}

pub struct Slots {
    pub all: Vec<Slot>,
    /// For each address within a variable, the variable's position and the offset.
    addresses: SecondaryMap<InstId, Option<(u32, u32)>>,
    /// By variable: it has to stay in memory.
    stays: Vec<bool>,
    slot_of: SecondaryMap<InstId, Option<u32>>,
}

struct Use {
    variable: u32,
    offset: u32,
    ty: Type,
    block: Block,
    id: InstId,
}

impl Slots {
    pub fn new(module: &Module, body: &Body, variables: &[InstId]) -> Slots {
        let (addresses, stays) = (SecondaryMap::with_capacity(body.insts.len()), vec![false; variables.len()]);
        let mut slots = Slots { all: Vec::new(), addresses, stays, slot_of: SecondaryMap::new() };
        variables.iter().zip(0..).for_each(|(&id, position)| slots.addresses[id] = Some((position, 0)));
        let mut uses = Vec::new();
        for &block in &body.order {
            body.blocks[block].insts.iter().for_each(|&id| uses.extend(slots.read(module, body, block, id)));
        }
        // Only now are the addresses that phis take known.
        for (phi, _) in body.order.iter().flat_map(|&block| body.phis(block)) {
            body.for_each_operand(phi, |operand| slots.escape(operand));
        }
        uses.retain(|each| !slots.stays[each.variable as usize]);
        uses.sort_by_key(|each| (each.variable, each.offset));
        for uses in uses.chunk_by(|left, right| left.variable == right.variable) {
            slots.divide(module, &body[variables[uses[0].variable as usize]], uses);
        }
        slots
    }

    fn address(&self, value: Value) -> Option<(u32, u32)> {
        self.addresses[value.as_inst()?]
    }

    fn escape(&mut self, value: Value) {
        if let Some((variable, _)) = self.address(value) {
            self.stays[variable as usize] = true;
        }
    }

    fn read(&mut self, module: &Module, body: &Body, block: Block, id: InstId) -> Option<Use> {
        let is_plain = |access: Access| !access.volatile && access.atomic.is_none();
        let (pointer, ty) = match body[id].inst {
            Inst::Load { pointer, access } if is_plain(access) => (pointer, body[id].ty),
            Inst::Store { pointer, value, access } if is_plain(access) => {
                self.escape(value);
                (pointer, module.type_of(body, value))
            }
            Inst::Lifetime { .. } | Inst::Debug { .. } | Inst::Phi { .. } => return None,
            _ => {
                match self.derive(module, body, id) {
                    Some(address) => self.addresses[id] = Some(address),
                    None => body.for_each_operand(id, |operand| self.escape(operand)),
                }
                return None;
            }
        };
        self.address(pointer).map(|(variable, offset)| Use { variable, offset, ty, block, id })
    }

    fn derive(&self, module: &Module, body: &Body, id: InstId) -> Option<(u32, u32)> {
        match body[id].inst {
            Inst::Cast { op: CastOp::AddrSpace | CastOp::Bitcast, value } => self.address(value),
            Inst::Gep { source, base, indices } => {
                let (variable, start) = self.address(base).filter(|_| module.types.lanes(body[id].ty).is_none())?;
                let offset = Offset::of_gep(module, source, body[indices].iter().copied());
                let sum = u32::try_from(offset.constant.checked_add(start.into())?).ok()?;
                offset.terms.is_empty().then_some((variable, sum))
            }
            _ => None,
        }
    }

    /// Makes a slot of each offset, unless accesses overlap in part, differ in type or leave the variable.
    fn divide(&mut self, module: &Module, alloca: &InstData, uses: &[Use]) {
        let (Inst::Alloca { allocated, .. }, variable) = (alloca.inst, uses[0].variable as usize) else { return };
        let end = |each: &Use| u64::from(each.offset) + module.types.stored_size(each.ty);
        let agree = |[left, right]: &[Use; 2]| match left.offset == right.offset {
            true => left.ty == right.ty,
            false => end(left) <= u64::from(right.offset),
        };
        if !uses.array_windows().all(agree) || end(&uses[uses.len() - 1]) > module.types.size(allocated) {
            self.stays[variable] = true;
            return;
        }
        for uses in uses.chunk_by(|left, right| left.offset == right.offset) {
            uses.iter().for_each(|each| self.slot_of[each.id] = Some(self.all.len() as u32));
            let accesses = uses.iter().map(|each| (each.block, each.id)).collect();
            self.all.push(Slot { ty: uses[0].ty, name: alloca.name, variable, accesses });
        }
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// Leaves the slot's whole variable in memory.
    pub fn give_up(&mut self, slot: usize) {
        self.stays[self.all[slot].variable] = true;
    }

    pub fn is_given_up(&self, slot: usize) -> bool {
        self.stays[self.all[slot].variable]
    }

    pub fn accessed_by(&self, id: InstId) -> Option<usize> {
        self.slot_of[id].map(|slot| slot as usize).filter(|&slot| !self.is_given_up(slot))
    }

    pub fn is_promoted(&self, address: Value) -> bool {
        self.address(address).is_some_and(|(variable, _)| !self.stays[variable as usize])
    }
}
