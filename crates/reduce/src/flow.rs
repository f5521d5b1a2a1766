//! Decides how to cut a function's control flow, whatever form the function has. Block 0 is the entry.

use crate::Choices;

pub struct Graph {
    /// The target of each edge that leaves each block. A switch's default comes first.
    pub successors: Vec<Vec<usize>>,
    /// How many instructions each block has before its terminator.
    pub weights: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Strategy {
    /// Returns instead of going round again. This comes first, so that choosing a branch makes no endless loop.
    Loops,
    /// Once instructions have been cut, those that are left show the way to the fault.
    RicherBranch,
    OtherBranch,
    Cases,
    /// Joins each block that has one way in to the block before it.
    Joins,
}

/// What becomes of a block's terminator.
#[derive(Clone, Copy, PartialEq)]
pub enum Edit {
    Return,
    Jump(usize),
    /// Drops a switch's case, by its position among the cases.
    DropCase(usize),
    /// Appends the one successor.
    Join,
    /// It stays, but the block is unreachable. Any edit takes all such blocks with it.
    Keep,
}

impl Graph {
    /// The edits that are taken, with their blocks. Those of one block come from the last case back.
    pub fn edits(&self, strategy: Strategy, choices: &mut Choices) -> Vec<(usize, Edit)> {
        let order = self.reverse_postorder();
        let mut positions = vec![usize::MAX; self.successors.len()];
        order.iter().enumerate().for_each(|(position, &block)| positions[block] = position);
        let (richer, ways_in) = (self.richer_successors(&order, &positions), self.ways_in(&order));
        let mut edits = Vec::new();
        for &block in &order {
            let mut offer = |edit: Option<Edit>| edits.extend(edit.map(|edit| (block, edit)));
            match (strategy, &self.successors[block][..]) {
                (Strategy::Loops, &[next]) if positions[next] <= positions[block] => offer(Some(Edit::Return)),
                (Strategy::Joins, &[next]) if ways_in[next] == 1 => offer(Some(Edit::Join)),
                (Strategy::RicherBranch, [_, _, ..]) => offer(Some(richer[block].map_or(Edit::Return, Edit::Jump))),
                (Strategy::OtherBranch, all @ [_, _, ..]) => {
                    offer(all.iter().copied().find(|&next| Some(next) != richer[block]).map(Edit::Jump));
                }
                (Strategy::Cases, [_, cases @ ..]) if cases.len() > 1 => {
                    (0..cases.len()).rev().for_each(|case| offer(Some(Edit::DropCase(case))));
                }
                _ => {}
            }
        }
        if strategy == Strategy::Joins {
            edits
                .extend(positions.iter().position(|&position| position == usize::MAX).map(|block| (block, Edit::Keep)));
        }
        edits.retain(|_| choices.take());
        edits
    }

    /// The reachable blocks, each after its dominators.
    pub fn reverse_postorder(&self) -> Vec<usize> {
        let (mut order, mut seen) = (Vec::new(), vec![false; self.successors.len()]);
        let mut path = vec![(0, self.successors[0].iter().rev())];
        seen[0] = true;
        while let Some((block, rest)) = path.last_mut() {
            match rest.find(|&&next| !seen[next]) {
                Some(&next) => {
                    seen[next] = true;
                    path.push((next, self.successors[next].iter().rev()));
                }
                None => {
                    order.push(*block);
                    path.pop();
                }
            }
        }
        order.reverse();
        order
    }

    /// For each block, the successor from which a forward path passes the most instructions.
    fn richer_successors(&self, order: &[usize], positions: &[usize]) -> Vec<Option<usize>> {
        let (mut richer, mut wealth) = (vec![None; positions.len()], self.weights.clone());
        for &block in order.iter().rev() {
            let forward = self.successors[block].iter().copied().filter(|&next| positions[next] > positions[block]);
            richer[block] = forward.max_by_key(|&next| (wealth[next], positions[next]));
            wealth[block] += richer[block].map_or(0, |next| wealth[next]);
        }
        richer
    }

    fn ways_in(&self, reachable: &[usize]) -> Vec<usize> {
        let mut counts = vec![0; self.successors.len()];
        reachable.iter().flat_map(|&block| &self.successors[block]).for_each(|&next| counts[next] += 1);
        counts
    }
}
