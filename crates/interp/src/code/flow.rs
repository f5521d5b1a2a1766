//! Lays out a function's blocks. Phis become moves on the edges that lead to them.

use super::{Compiler, Op, Opcode, Operand, Table};
use planish_ir::*;
use rustc_hash::FxHashMap;

/// A function's edges while it is laid out. A label is a block's index, or a later one for an edge with moves.
struct Edges {
    copies: FxHashMap<(Block, Block), Vec<(InstId, Value)>>,
    /// The op that each label stands for.
    labels: Vec<u32>,
    /// For each phi, its block.
    phi_blocks: FxHashMap<InstId, Block>,
}

impl Edges {
    fn new(body: &Body) -> Edges {
        let mut edges =
            Edges { copies: <_>::default(), labels: vec![0; body.blocks.len()], phi_blocks: <_>::default() };
        for &block in &body.order {
            for (phi, incoming) in body.phis(block) {
                edges.phi_blocks.insert(phi, block);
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
                if matches!(data.inst, Inst::Phi { .. } | Inst::Debug { .. } | Inst::Fence { .. }) {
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
                self.code.ops[position] = Op { to, extra, left: operands[0].register, ..Op::new(Opcode::Branch) };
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
            let (mut source, words) = (self.register(value)?, self.sizes.words(body[phi].ty));
            // Phis take their values at once, so one that feeds another is saved first.
            if value.as_inst().is_some_and(|id| edges.phi_blocks.get(&id) == Some(&to)) {
                let saved = self.reserve(body[phi].ty)?;
                self.emit_moves(saved, source, words);
                source = saved;
            }
            moves.push((self.values[phi.index()], source, words));
        }
        moves.into_iter().for_each(|(target, source, words)| self.emit_moves(target, source, words));
        if next != Some(to) {
            self.emit(Op { to: to.as_u32(), ..Op::new(Opcode::Jump) });
        }
        Ok(())
    }
}
