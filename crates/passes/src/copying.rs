//! Copies instructions and blocks from one body into another.

use planish_ir::*;
use rustc_hash::FxHashMap;

/// A copy of an instruction with lists of its own, not yet placed. Its operands and targets are the original's.
pub fn copy_inst(from: &Body, id: InstId, into: &mut Body) -> InstId {
    let mut data = from[id];
    match &mut data.inst {
        Inst::Gep { indices: list, .. } | Inst::Construct { members: list } | Inst::Debug { values: list, .. } => {
            *list = into.list(&from[*list]);
        }
        Inst::Call { args, .. } | Inst::CallIndirect { args, .. } | Inst::Builtin { args, .. } => {
            *args = into.list(&from[*args]);
        }
        Inst::Extract { path, .. } | Inst::Insert { path, .. } | Inst::Shuffle { mask: path, .. } => {
            *path = into.list(&from[*path]);
        }
        Inst::Phi { incoming } => *incoming = into.list(&from[*incoming]),
        Inst::Switch { cases, .. } => *cases = into.list(&from[*cases]),
        _ => {}
    }
    into.insts.push(data)
}

/// What stands for each block and value in a copy. What is not listed stands for itself.
#[derive(Default)]
pub struct Copies {
    pub blocks: FxHashMap<Block, Block>,
    pub values: FxHashMap<Value, Value>,
}

impl Copies {
    /// Copies and places `blocks`, less their debug records. Phis keep only the entries of blocks in `self.blocks`.
    pub fn copy_blocks(&mut self, from: &Body, blocks: &[Block], into: &mut Body) {
        for &block in blocks {
            let copy = into.new_block(from.blocks[block].name);
            self.blocks.insert(block, copy);
            into.order.push(copy);
            for &id in from.blocks[block].insts.iter().filter(|&&id| !matches!(from[id].inst, Inst::Debug { .. })) {
                let new = copy_inst(from, id, into);
                into.blocks[copy].insts.push(new);
                self.values.insert(id.into(), new.into());
            }
        }
        for block in blocks {
            let copy = self.blocks[block];
            into.retain_incoming(copy, |entry| self.blocks.get(&entry.from).map(|&new| entry.from = new).is_some());
            into.map_successors(copy, |target| self.blocks.get(&target).copied().unwrap_or(target));
            for index in 0..into.blocks[copy].insts.len() {
                let id = into.blocks[copy].insts[index];
                into.map_operands(id, |value| self.values.get(&value).copied().unwrap_or(value));
            }
        }
    }
}

/// Copies a whole `ty` from one address to another.
pub fn copy_bytes(build: &mut Builder, ty: Type, (to, to_align): (Value, Align), (from, from_align): (Value, Align)) {
    let (size_type, size) = (build.index_type(to), build.module.types.size(ty));
    if size > 0 {
        let size = build.int(size_type, size as i64);
        build
            .push(Inst::Copy { to, from, size, to_align, from_align, volatile: false, may_overlap: false }, Type::VOID);
    }
}
