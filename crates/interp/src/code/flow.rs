//! Lays out a function's blocks. Phis become moves on the edges that lead to them.

use super::{Compiler, Op, Opcode, Operand, REGISTERS, Table};
use crate::value::Word;
use planish_ir::*;
use rustc_hash::FxHashMap;

/// A function's edges while it is laid out. A label is a block's index, or a later one for an edge with moves.
struct Edges {
    copies: FxHashMap<(Block, Block), Vec<(InstId, Value)>>,
    /// The op that each label stands for.
    labels: Vec<u32>,
}

impl Edges {
    fn new(body: &Body) -> Edges {
        let mut edges = Edges { copies: <_>::default(), labels: vec![0; body.blocks.len()] };
        for &block in &body.order {
            for (phi, incoming) in body.phis(block) {
                for entry in body[incoming].iter().filter(|entry| entry.value != phi.into()) {
                    edges.copies.entry((entry.from, block)).or_default().push((phi, entry.value));
                }
            }
        }
        edges
    }
}

impl<'m> Compiler<'m, '_> {
    pub(super) fn blocks(&mut self, function: FunctionId, body: &'m Body) -> Result<()> {
        let (first_op, first_table, mut edges) = (self.code.ops.len(), self.code.tables.len(), Edges::new(body));
        for (position, &block) in body.order.iter().enumerate() {
            edges.labels[block.index()] = self.code.ops.len() as u32;
            for &id in &body.blocks[block].insts {
                let data = &body[id];
                if matches!(data.inst, Inst::Phi { .. } | Inst::Debug { .. } | Inst::Fence { .. })
                    || self.is_alias(body, id)
                {
                    continue;
                }
                let compiled =
                    self.open_site(function, body, id).and_then(|operands| match data.inst.is_terminator() {
                        true => {
                            self.terminator(body, block, body.order.get(position + 1).copied(), &operands, &mut edges)
                        }
                        false => self.instruction(body, id, &operands),
                    });
                compiled.map_err(|error| error.at(data.place))?;
            }
        }
        self.resolve_labels(first_op, first_table, &edges.labels);
        Ok(())
    }

    fn resolve_labels(&mut self, first_op: usize, first_table: usize, labels: &[u32]) {
        let resolve = |label: &mut u32| *label = labels[*label as usize];
        for op in &mut self.code.ops[first_op..] {
            match op.opcode {
                Opcode::Jump => resolve(&mut op.to),
                Opcode::Branch => [&mut op.to, &mut op.extra].into_iter().for_each(resolve),
                _ => {}
            }
        }
        for table in &mut self.code.tables[first_table..] {
            table.cases.values_mut().chain([&mut table.default]).for_each(resolve);
        }
    }

    fn terminator(
        &mut self,
        body: &Body,
        from: Block,
        next: Option<Block>,
        operands: &[Operand],
        edges: &mut Edges,
    ) -> Result<()> {
        let inst = body[body.terminator(from)].inst;
        if let Inst::Jump { target } = inst {
            return self.edge(body, from, target, next, edges);
        }
        let position = self.code.ops.len();
        self.emit(Op::new(Opcode::General));
        let mut labels = FxHashMap::<Block, u32>::default();
        for target in body.successors(from) {
            labels.entry(target).or_insert(target.as_u32());
            if edges.copies.contains_key(&(from, target)) {
                labels.insert(target, edges.labels.len() as u32);
                edges.labels.push(self.code.ops.len() as u32);
                self.edge(body, from, target, None, edges)?;
            }
        }
        match inst {
            Inst::Branch { if_true, if_false, .. } => {
                let (to, extra) = (labels[&if_true], labels[&if_false]);
                self.code.ops[position] =
                    Op { to, extra, left: self.source(operands[0].register), ..Op::new(Opcode::Branch) };
            }
            Inst::Switch { default, cases, .. } => {
                let key = |case: &Case| match &self.module.constants[case.value] {
                    Constant::Wide(words) => words.iter().copied().collect(),
                    _ => self.module.as_bits(case.value).into_iter().collect(),
                };
                let cases = body[cases].iter().map(|case| (key(case), labels[&case.target])).collect();
                self.code.ops[position].extra = self.code.tables.len() as u32;
                self.code.tables.push(Table { cases, default: labels[&default] });
            }
            _ => {}
        }
        Ok(())
    }

    /// Emits an edge's moves, and a jump unless `to` comes `next`.
    fn edge(&mut self, body: &Body, from: Block, to: Block, next: Option<Block>, edges: &mut Edges) -> Result<()> {
        let mut moves = Vec::new();
        for (phi, value) in edges.copies.remove(&(from, to)).unwrap_or_default() {
            let pairs = (self.values[phi.index()]..).zip(self.register(value)?..).take(self.sizes.words(body[phi].ty));
            moves.extend(pairs.map(|(target, source)| (target, self.source(source))));
        }
        if self.code.ops.len() + moves.len() > REGISTERS {
            return Err(too_large!("the phis of one kernel move more than the interpreter's {REGISTERS} words"));
        }
        // Phis take their values at once, so a word that an earlier move overwrites is saved first.
        let first = moves.first().map_or(0, |&(target, _)| target);
        for (_, source) in moves.iter_mut().filter(|(target, source)| (first..*target).contains(source)) {
            let saved = self.immediate(Word::default());
            self.emit(Op { to: saved, left: std::mem::replace(source, saved), ..Op::new(Opcode::Move) });
        }
        moves.into_iter().for_each(|(to, left)| self.emit(Op { to, left, ..Op::new(Opcode::Move) }));
        if next != Some(to) {
            self.emit(Op { to: to.as_u32(), ..Op::new(Opcode::Jump) });
        }
        Ok(())
    }
}
