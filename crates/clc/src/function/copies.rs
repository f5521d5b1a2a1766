//! The assignments to phis on an edge, ordered so that they act as if all happened at once.

use super::plan::PhiCopy;
use super::{Printer, Span};
use planish_ir::*;
use smallvec::SmallVec;

struct Move {
    copy: PhiCopy,
    /// The other moves whose targets this one reads, by position.
    reads: SmallVec<usize, 2>,
    /// How many reads of its target are still to come.
    readers: usize,
    is_done: bool,
}

impl Printer<'_, '_> {
    pub(super) fn copies(&mut self, from: Block, to: Block) {
        let mut moves = self.moves(from, to);
        // A cycle is broken by computing one value ahead, and assigning it after all the others.
        let mut postponed: SmallVec<(InstId, Span), 2> = SmallVec::new();
        let mut ready: SmallVec<usize, 8> = SmallVec::new();
        for may_postpone in [false, true] {
            for first in 0..moves.len() {
                ready.extend((may_postpone || moves[first].readers == 0).then_some(first));
                while let Some(index) = ready.pop() {
                    if std::mem::replace(&mut moves[index].is_done, true) {
                        continue;
                    }
                    let Move { copy, readers, .. } = moves[index];
                    postponed.extend(self.copy(copy, readers > 0).map(|name| (copy.phi, name)));
                    for read in std::mem::take(&mut moves[index].reads) {
                        moves[read].readers -= 1;
                        ready.extend((moves[read].readers == 0).then_some(read));
                    }
                }
            }
        }
        for (phi, name) in postponed {
            self.indent();
            self.assign(phi);
            self.put_name(name);
            self.out.push_str(";\n");
        }
    }

    /// The copies that change something, sorted by target.
    fn moves(&self, from: Block, to: Block) -> SmallVec<Move, 4> {
        let changes = |copy: &&PhiCopy| copy.value.as_inst().is_none_or(|id| self.variables.home(id) != copy.phi);
        let copies = self.plan.copies_on(from, to).iter().filter(changes);
        let mut moves: SmallVec<Move, 4> =
            copies.map(|&copy| Move { copy, reads: SmallVec::new(), readers: 0, is_done: false }).collect();
        if moves.len() > 1 {
            moves.sort_by_key(|entry| entry.copy.phi);
            for reader in 0..moves.len() {
                self.plan.for_each_read(moves[reader].copy.value, &mut |id| {
                    if let Ok(read) = moves.binary_search_by_key(&self.variables.home(id), |entry| entry.copy.phi)
                        && read != reader
                    {
                        moves[read].readers += 1;
                        moves[reader].reads.push(read);
                    }
                });
            }
        }
        moves
    }

    /// Assigns to the phi or else, while its old value `is_needed`, to a new variable.
    fn copy(&mut self, copy: PhiCopy, is_needed: bool) -> Option<Span> {
        self.unit.place = self.body[copy.phi].place;
        self.indent();
        let temporary = is_needed.then(|| self.new_name("", ""));
        match temporary {
            Some(name) => {
                self.declare(copy.phi, name);
                self.out.push_str(" = ");
            }
            None => self.assign(copy.phi),
        }
        let start = self.out.len();
        self.assigned(copy.value, self.pointee(copy.phi.into()));
        if let (None, Some(inst)) = (temporary, self.plan.inlined(copy.value)) {
            self.shorten_assignment(start, copy.phi, inst);
        }
        self.out.push_str(";\n");
        temporary
    }
}
