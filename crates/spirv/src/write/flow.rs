//! Phis and terminators.
//!
//! A phi is written with blanks, which are filled once all values and all blocks' last labels are known.
//! No two edges from one label reach a block with phis: drivers turn such a phi into invalid LLVM IR.

use super::body::{BodyWriter, Ids};
use super::{Id, Operand, Writer, limits};
use crate::grammar::op;
use planish_ir::*;
use rustc_hash::FxHashMap;

pub struct Edges {
    /// The label of the SPIR-V block that is being written.
    pub current: Id,
    /// By block: its first label, and the label that control leaves it from.
    labels: Vec<[Id; 2]>,
    /// The label of a block that stands on the edges between two others.
    detours: FxHashMap<(Block, Block), Id>,
    /// Each phi, with the position of its first blank.
    phis: Vec<(InstId, List<Incoming>, usize)>,
    /// The entries of phis of pointers, sorted by predecessor, where they are cast.
    pointers: Vec<(Block, InstId, Value)>,
    cast_pointers: FxHashMap<(Block, InstId), Id>,
}

impl Edges {
    pub(super) fn new(out: &mut Writer, body: &Body) -> Edges {
        let (mut labels, mut pointers) = (vec![[0; 2]; body.blocks.len()], Vec::new());
        for &block in &body.order {
            labels[block.index()][0] = out.new_id();
            for (phi, incoming) in body.phis(block).filter(|&(phi, _)| out.pointer_parts(body[phi].ty).is_some()) {
                pointers.extend(body[incoming].iter().map(|entry| (entry.from, phi, entry.value)));
            }
        }
        pointers.sort_unstable();
        Edges { current: 0, labels, detours: <_>::default(), phis: Vec::new(), pointers, cast_pointers: <_>::default() }
    }

    #[inline]
    pub fn label(&self, block: Block) -> Id {
        self.labels[block.index()][0]
    }
}

impl BodyWriter<'_, '_> {
    pub fn phi(&mut self, id: InstId, incoming: List<Incoming>) -> Operand {
        self.out.within(limits::PHI_INPUTS, incoming.len());
        let (ty, blanks) = (self.chosen_type(id), Ids::from_iter(std::iter::repeat_n(0, 2 * incoming.len())));
        let phi = self.out.emit(op::Phi, ty, &blanks);
        self.edges.phis.push((id, incoming, self.out.code.len() - blanks.len()));
        phi
    }

    pub fn complete_phis(&mut self) {
        let (body, mut phis) = (self.body, std::mem::take(&mut self.edges.phis).into_iter());
        for &block in &body.order {
            for (phi, incoming, start) in phis.by_ref().take(body.phis(block).count()) {
                self.out.place = body[phi].place;
                for (index, &Incoming { from, value }) in body[incoming].iter().enumerate() {
                    let cast = self.edges.cast_pointers.get(&(from, phi)).copied();
                    let detour = self.edges.detours.get(&(from, block)).copied();
                    let entry =
                        [cast.unwrap_or_else(|| self.id(value)), detour.unwrap_or(self.edges.labels[from.index()][1])];
                    (start + 2 * index..).zip(entry).for_each(|(position, word)| self.out.code.set(position, word));
                }
            }
        }
    }

    pub fn terminator(&mut self, block: Block, inst: Inst) {
        self.cast_phi_inputs(block);
        self.edges.labels[block.index()][1] = self.edges.current;
        match inst {
            Inst::Jump { target } => self.jump(self.edges.label(target)),
            Inst::Branch { if_true, if_false, .. } if if_true == if_false => self.jump(self.edges.label(if_true)),
            Inst::Branch { condition, if_true, if_false } => {
                let operands = [self.id(condition), self.edges.label(if_true), self.edges.label(if_false)];
                self.out.code.push(op::BranchConditional, &operands);
            }
            Inst::Switch { value, default, cases } => self.switch(block, value, default, &self.body[cases]),
            Inst::Return { value: Some(value) } => {
                let ty = self.out.result_type(self.function);
                let value = self.id_as(value, ty);
                self.out.code.push(op::ReturnValue, &[value]);
            }
            Inst::Return { value: None } => self.out.code.push(op::Return, &[]),
            _ => self.out.code.push(op::Unreachable, &[]),
        }
    }

    pub fn jump(&mut self, label: Id) {
        self.out.code.push(op::Branch, &[label]);
    }

    fn cast_phi_inputs(&mut self, block: Block) {
        let mut next = self.edges.pointers.partition_point(|entry| entry.0 < block);
        while let Some(&(_, phi, value)) = self.edges.pointers.get(next).filter(|entry| entry.0 == block) {
            let ty = self.chosen_type(phi);
            let id = self.id_as(value, ty);
            self.edges.cast_pointers.insert((block, phi), id);
            next += 1;
        }
    }

    /// More cases than one `OpSwitch` holds become a chain of them.
    fn switch(&mut self, block: Block, value: Value, default: Block, cases: &[Case]) {
        if cases.is_empty() {
            return self.jump(self.edges.label(default));
        }
        if self.ty(value) == Type::BOOL {
            self.refuse("switch");
        }
        let detours = self.plan_detours(block, cases.len() > limits::CASES);
        let label = |edges: &Edges, to: Block| edges.detours.get(&(block, to)).copied().unwrap_or(edges.label(to));
        let (selector, is_wide) = (self.id(value), self.ty(value) == Type::I64);
        let mut parts = cases.chunks(limits::CASES).peekable();
        while let Some(part) = parts.next() {
            let rest = parts.peek().map(|_| self.out.new_id());
            let mut operands = vec![selector, rest.unwrap_or(label(&self.edges, default))];
            for case in part {
                let bits = self.module.as_bits(case.value).unwrap_or(0);
                operands.extend(&[bits as u32, (bits >> 32) as u32][..1 + usize::from(is_wide)]);
                operands.push(label(&self.edges, case.target));
            }
            self.out.code.push(op::Switch, &operands);
            if let Some(rest) = rest {
                self.start_block(rest);
            }
        }
        for (label, target) in detours {
            self.start_block(label);
            self.jump(self.edges.label(target));
        }
    }

    /// Gives a detour to each successor with phis that several edges reach or, with `all`, any edge.
    fn plan_detours(&mut self, block: Block, all: bool) -> Vec<(Id, Block)> {
        let body = self.body;
        let mut targets: Vec<Block> = body.successors(block).filter(|&to| body.phis(to).next().is_some()).collect();
        targets.sort_unstable();
        let shared = targets.chunk_by(PartialEq::eq).filter(|edges| all || edges.len() > 1);
        let detours: Vec<(Id, Block)> = shared.map(|edges| (self.out.new_id(), edges[0])).collect();
        self.edges.detours.extend(detours.iter().map(|&(label, to)| ((block, to), label)));
        detours
    }
}
