//! Pointers that selects and phis choose among a few others, and twins of them that choose among other values.

use planish_ir::*;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// The values that `pointer` may be, through casts, selects and phis. `None` if that takes more than `budget` steps.
pub fn alternatives(body: &Body, pointer: Value, mut budget: usize) -> Option<SmallVec<Value, 8>> {
    let (mut met, mut leaves) = (SmallVec::<Value, 16>::from([pointer]), SmallVec::new());
    let mut next = 0;
    while let Some(&value) = met.get(next) {
        let choice = value.as_inst().filter(|&id| is_choice(body[id].inst));
        let mut meet = |operand: Value| met.extend((!met.contains(&operand)).then_some(operand));
        budget = budget.checked_sub(1)?;
        match choice.map(|id| body[id].inst) {
            Some(Inst::Cast { value, .. }) => meet(value),
            Some(Inst::Select { if_true, if_false, .. }) => [if_true, if_false].into_iter().for_each(meet),
            Some(Inst::Phi { incoming }) => {
                budget = budget.checked_sub(incoming.len())?;
                body[incoming].iter().for_each(|entry| meet(entry.value));
            }
            _ => leaves.push(value),
        }
        next += 1;
    }
    Some(leaves)
}

fn is_choice(inst: Inst) -> bool {
    matches!(inst, Inst::Select { .. } | Inst::Phi { .. } | Inst::Cast { op: CastOp::AddrSpace | CastOp::Bitcast, .. })
}

/// The twin of each select and phi, all of one type and for one mapping of the alternatives.
pub struct Twins {
    ty: Type,
    made: FxHashMap<InstId, InstId>,
}

impl Twins {
    pub fn new(ty: Type) -> Twins {
        Twins { ty, made: FxHashMap::default() }
    }

    /// The value that is `map(alternative)` whenever `pointer` is that one of its [`alternatives`].
    /// It recurses no deeper than their budget.
    pub fn of(
        &mut self,
        build: &mut Builder,
        pointer: Value,
        map: &mut impl FnMut(&mut Builder, Value) -> Value,
    ) -> Value {
        let Some(id) = pointer.as_inst().filter(|&id| is_choice(build.body[id].inst)) else {
            return map(build, pointer);
        };
        let original = build.body[id];
        if let Inst::Cast { value, .. } = original.inst {
            return self.of(build, value, map);
        }
        if let Some(&twin) = self.made.get(&id) {
            return twin.into();
        }
        let twin = build.body.insts.push(InstData { ty: self.ty, ..original });
        self.made.insert(id, twin);
        build.body[twin].inst = match original.inst {
            Inst::Select { condition, if_true, if_false } => Inst::Select {
                condition,
                if_true: self.of(build, if_true, map),
                if_false: self.of(build, if_false, map),
            },
            Inst::Phi { incoming } => {
                let mut entries = build.body.copied(incoming);
                entries.iter_mut().for_each(|entry| entry.value = self.of(build, entry.value, map));
                Inst::Phi { incoming: build.body.list(&entries) }
            }
            other => other,
        };
        twin.into()
    }

    /// Puts each twin after its original.
    pub fn place(self, body: &mut Body) {
        for block in body.blocks.values_mut().filter(|_| !self.made.is_empty()) {
            let with_twin = |id: &InstId| std::iter::once(*id).chain(self.made.get(id).copied());
            block.insts = block.insts.iter().flat_map(with_twin).collect();
        }
    }
}
