//! What a group operation gives to each work-item that takes part.

use crate::evaluate::{Float, combine_in_group};
use crate::value::{Arg, Number, Scalar, Word};
use num_bigint::BigInt;
use planish_ir::*;
use smallvec::SmallVec;

pub struct Member<'a> {
    /// Its index in the group.
    pub id: u64,
    pub args: SmallVec<Arg<'a>, 4>,
}

pub struct Meeting<'a> {
    /// In the order of their ids.
    pub members: &'a [Member<'a>],
    /// How many work-items the group has, present or not.
    pub size: u64,
    /// The sizes of the work-group.
    pub shape: [u64; 3],
    pub result: Scalar,
}

impl Meeting<'_> {
    /// The results of all members, end to end.
    pub fn run(&self, op: GroupOp) -> Result<Vec<Word>> {
        let (members, mut out) = (self.members, Vec::new());
        match op {
            GroupOp::All { .. } => self.scan(members, Combine::And, Scan::Reduce, &mut out),
            GroupOp::Any { .. } => self.scan(members, Combine::Or, Scan::Reduce, &mut out),
            GroupOp::Combine { combine, scan, .. } => {
                let cluster = members[0].args.get(1).map_or(u64::MAX, |size| size.lane(0).count().max(1));
                for part in members.chunk_by(|a, b| a.id / cluster == b.id / cluster) {
                    self.scan(part, combine, scan, &mut out);
                }
            }
            GroupOp::Elect => {
                out.extend(members.iter().map(|member| Word::defined((member.id == members[0].id).into())))
            }
            GroupOp::AllEqual => out.resize(members.len(), self.all_equal()),
            GroupOp::Ballot => out = self.ballot().repeat(members.len()),
            GroupOp::InverseBallot
            | GroupOp::BallotBit
            | GroupOp::BallotCount(_)
            | GroupOp::BallotLowest
            | GroupOp::BallotHighest => {
                members.iter().for_each(|member| self.result.push(&self.read_ballot(op, member), &mut out))
            }
            _ => members.iter().try_for_each(|member| self.exchange(op, member, &mut out))?,
        }
        Ok(out)
    }

    fn scan(&self, members: &[Member], combine: Combine, scan: Scan, out: &mut Vec<Word>) {
        let first = members[0].args[0];
        let mut totals = first.words.to_vec();
        for member in &members[1..] {
            let (before, mut next) = (Arg { words: &totals[totals.len() - first.words.len()..], ..first }, Vec::new());
            for (total, lane) in before.lanes().zip(member.args[0].lanes()) {
                self.result.push(&combine_in_group(combine, &[total, lane]), &mut next);
            }
            totals.append(&mut next);
        }
        let (all_but_last, last) = totals.split_at(totals.len() - first.words.len());
        match scan {
            Scan::Inclusive => out.extend(&totals),
            Scan::Exclusive => {
                first.lanes().for_each(|_| self.result.push(&identity(combine, self.result), out));
                out.extend(all_but_last);
            }
            Scan::Reduce | Scan::Clustered => out.extend(last.repeat(members.len())),
        }
    }

    fn all_equal(&self) -> Word {
        let mut word = Word::defined(1);
        for (first, lane) in
            self.members.iter().flat_map(|member| self.members[0].args[0].lanes().zip(member.args[0].lanes()))
        {
            let is_equal =
                if lane.scalar.float.is_some() { first.float() == lane.float() } else { first.words == lane.words };
            word = Word {
                bits: word.bits & u64::from(is_equal),
                undefined: word.undefined | u64::from(!lane.is_defined()),
            };
        }
        word
    }

    fn ballot(&self) -> [Word; 4] {
        let mut ballot = [Word::default(); 4];
        for member in self.members {
            if let Some(word) = ballot.get_mut(member.id as usize / 32) {
                word.bits |= member.args[0].words[0].bits << (member.id % 32);
                word.undefined |= member.args[0].words[0].undefined << (member.id % 32);
            }
        }
        ballot
    }

    fn read_ballot(&self, op: GroupOp, member: &Member) -> Number {
        let below = |count: u64| !u128::MAX.unbounded_shl(count.min(128) as u32);
        let bit = |index: u64| below(index.saturating_add(1)) ^ below(index);
        let wanted = match op {
            GroupOp::InverseBallot => bit(member.id),
            GroupOp::BallotBit => bit(member.args[1].lane(0).count()),
            GroupOp::BallotCount(Scan::Inclusive) => below(member.id + 1),
            GroupOp::BallotCount(Scan::Exclusive) => below(member.id),
            _ => below(self.size),
        };
        let gather = |part: fn(&Word) -> u64| {
            member.args[0].words.iter().rfold(0u128, |bits, word| bits << 32 | u128::from(part(word))) & wanted
        };
        let bits = gather(|word| word.bits);
        let answer = match op {
            GroupOp::BallotLowest => bits.lowest_one(),
            GroupOp::BallotHighest => bits.highest_one(),
            _ => Some(bits.count_ones()),
        };
        Number::new(answer.unwrap_or(0)).poisoned_if(answer.is_none() || gather(|word| word.undefined) != 0)
    }

    /// Gives `member` the value of another, or undefined bits if that one is not there.
    fn exchange(&self, op: GroupOp, member: &Member, out: &mut Vec<Word>) -> Result<()> {
        let operand = |index: usize, default: u64| {
            member.args.get(index).map_or(Ok(default), |arg| arg.decisive("the index of a group operation"))
        };
        let (id, amount) = (member.id, operand(1, 0)?);
        let source = match op {
            GroupOp::BroadcastFirst => self.members[0].id,
            GroupOp::ShuffleXor => id ^ amount,
            GroupOp::ShuffleUp => id.wrapping_sub(amount),
            GroupOp::ShuffleDown => id.saturating_add(amount),
            GroupOp::Rotate => {
                let cluster = operand(2, self.size)?.max(1);
                id - id % cluster + id.wrapping_add(amount) % cluster
            }
            _ => {
                let row = operand(3, 0)?.saturating_mul(self.shape[1]).saturating_add(operand(2, 0)?);
                row.saturating_mul(self.shape[0]).saturating_add(amount)
            }
        };
        match self.members.binary_search_by_key(&source, |member| member.id) {
            Ok(index) => out.extend(self.members[index].args[0].words),
            Err(_) => member.args[0].lanes().for_each(|_| self.result.push(&Number::new(0).poisoned_if(true), out)),
        }
        Ok(())
    }
}

fn identity(combine: Combine, scalar: Scalar) -> Number {
    let (float, sign) = (|number: f64| Float::of(scalar).nearest(number), BigInt::from(1) << (scalar.width - 1));
    match combine {
        Combine::Add | Combine::Or | Combine::Xor | Combine::UMax => Number::new(0),
        Combine::Mul => Number::new(if scalar.float.is_some() { float(1.0) } else { 1 }),
        Combine::And | Combine::UMin => Number::new(-1),
        Combine::SMin => Number::new(sign - 1),
        Combine::SMax => Number::new(sign),
        Combine::FMin => Number::new(float(f64::INFINITY)),
        Combine::FMax => Number::new(float(f64::NEG_INFINITY)),
    }
}
