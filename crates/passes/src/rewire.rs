//! Lets a pass redirect edges without minding SSA form: values pass through variables, which are then promoted.

use crate::promote_variables::{Unset, promote};
use planish_ir::*;

/// Runs `change` on a function, and then mends each use that its definition no longer dominates.
/// On every path that a run can take, the definition must still come first.
pub fn rewire(module: &mut Module, function: FunctionId, change: impl FnOnce(&mut Builder, &mut Variables)) {
    let mut variables = Variables(Vec::new());
    module.edit(function, |build| {
        change(build, &mut variables);
        build.body.sort_blocks();
        variables.carry_stranded_values(build);
    });
    if let Some(mut body) = module.functions[function].body.take() {
        promote(module, &mut body, &variables.0, Unset::Undefined);
        module.functions[function].body = Some(body);
    }
}

pub struct Variables(Vec<InstId>);

#[derive(Clone, Copy)]
pub struct Variable {
    pointer: Value,
    ty: Type,
    access: Access,
}

impl Variable {
    pub fn get(self, build: &mut Builder) -> Value {
        build.load(self.ty, self.pointer, self.access)
    }

    pub fn set(self, build: &mut Builder, value: Value) {
        build.store(self.pointer, value, self.access);
    }

    pub fn forget(self, build: &mut Builder) {
        let nothing = build.undef(self.ty);
        self.set(build, nothing);
    }
}

/// Emits at the end of a finished block, ahead of its terminator.
pub fn before_terminator<T>(build: &mut Builder, block: Block, emit: impl FnOnce(&mut Builder) -> T) -> T {
    let (terminator, resumed) = (build.body.blocks[block].insts.pop(), std::mem::replace(&mut build.block, block));
    let result = emit(build);
    build.body.blocks[block].insts.extend(terminator);
    build.block = resumed;
    result
}

/// Ends the block with a jump to the target whose position `selector`, an `i32`, gives.
pub fn select_target(build: &mut Builder, selector: Value, targets: &[Block]) {
    let (&default, others) = targets.split_last().expect("there is a target");
    if others.is_empty() {
        return build.jump(default);
    }
    let case = |(&target, index)| Case { value: build.module.int(Type::I32, index), target };
    let cases: Vec<Case> = others.iter().zip(0..).map(case).collect();
    let cases = build.body.list(&cases);
    build.push(Inst::Switch { value: selector, default, cases }, Type::VOID);
}

impl Variables {
    pub fn declare(&mut self, build: &mut Builder, ty: Type, name: Name) -> Variable {
        let align = build.module.types.align(ty);
        let pointer = build.alloca(ty, align, name);
        self.0.extend(pointer.as_inst());
        Variable { pointer, ty, access: Access::plain(align) }
    }

    /// Replaces the block's phis by variables, so that its predecessors may reach it by any way.
    pub fn remove_phis(&mut self, build: &mut Builder, block: Block) -> Vec<Variable> {
        let mut variables = Vec::new();
        for (phi, incoming) in build.body.phis(block).collect::<Vec<_>>() {
            let InstData { ty, name, .. } = build.body[phi];
            let variable = self.declare(build, ty, name);
            for Incoming { from, value } in build.body.copied(incoming) {
                before_terminator(build, from, |build| variable.set(build, value));
            }
            build.body[phi].inst = Inst::Load { pointer: variable.pointer, access: variable.access };
            build.body[phi].hints = Hints::empty();
            variables.push(variable);
        }
        variables
    }

    fn carry_stranded_values(&mut self, build: &mut Builder) {
        let cfg = build.body.cfg();
        let dominators = cfg.dominators();
        let (order, mut home) = (build.body.order.to_vec(), SecondaryMap::new());
        order.iter().for_each(|&block| build.body.blocks[block].insts.iter().for_each(|&id| home[id] = Some(block)));
        let mut carriers = SecondaryMap::<InstId, Option<Variable>>::new();
        let mut carried = |build: &mut Builder, value: Value, user: Block| {
            let id = value.as_inst().filter(|&id| home[id].is_some_and(|home| !dominators.dominates(home, user)))?;
            let InstData { ty, name, .. } = build.body[id];
            Some(*carriers[id].get_or_insert_with(|| self.declare(build, ty, name)))
        };
        for &block in &order {
            build.block = block;
            for id in std::mem::take(&mut build.body.blocks[block].insts) {
                if !matches!(build.body[id].inst, Inst::Phi { .. } | Inst::Debug { .. }) {
                    let mut operands = build.body.operands(id);
                    for operand in &mut operands {
                        *operand = carried(build, *operand, block).map_or(*operand, |variable| variable.get(build));
                    }
                    build.body.set_operands(id, &operands);
                }
                build.body.blocks[block].insts.push(id);
            }
        }
        for (_, incoming) in order.iter().flat_map(|&block| build.body.phis(block)).collect::<Vec<_>>() {
            for (index, Incoming { from, value }) in build.body.copied(incoming).into_iter().enumerate() {
                if let Some(variable) = carried(build, value, from) {
                    build.body[incoming][index].value = before_terminator(build, from, |build| variable.get(build));
                }
            }
        }
        order.iter().for_each(|&block| store_carried(build, block, &carriers));
    }
}

/// No use in the defining block is stranded, so the stores can come last.
fn store_carried(build: &mut Builder, block: Block, carriers: &SecondaryMap<InstId, Option<Variable>>) {
    for index in 0..build.body.blocks[block].insts.len() - 1 {
        let id = build.body.blocks[block].insts[index];
        if let Some(variable) = carriers[id] {
            before_terminator(build, block, |build| variable.set(build, id.into()));
        }
    }
}
