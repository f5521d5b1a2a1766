//! Divides a type among its base types, and says where each of its bytes goes.
//!
//! A type's *base* is the scalar left after peeling arrays, vectors and structs that have only one. A member with
//! one base moves whole. The *part* of a type for a base is the type with all other members left out.

use planish_ir::*;
use rustc_hash::FxHashMap;

/// One access may be cut into at most this many runs.
pub const MOST_RUNS: usize = 4096;

#[derive(Default)]
pub struct Partitions {
    by_type: FxHashMap<Type, Partition>,
    padded: FxHashMap<Type, Type>,
}

#[derive(Default)]
pub struct Partition {
    /// In the order in which the bases first come.
    pub parts: Vec<Part>,
    /// For each member of a struct of several bases, where its share of each of its own parts starts in ours.
    starts: Vec<Vec<u64>>,
}

#[derive(Clone, Copy)]
pub struct Part {
    pub base: Type,
    pub ty: Type,
}

/// Bytes that lie side by side both before and after. Bytes in no run are padding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub old: u64,
    pub len: u64,
    pub base: Type,
    pub new: u64,
}

impl std::ops::Index<Type> for Partitions {
    type Output = Partition;

    fn index(&self, ty: Type) -> &Partition {
        &self.by_type[&ty]
    }
}

impl Partitions {
    /// Works out the partition of `ty` and of all that it holds.
    pub fn add(&mut self, types: &mut Types, strings: &mut Strings, ty: Type) {
        if self.by_type.contains_key(&ty) {
            return;
        }
        let whole = |base: Type| Partition { parts: vec![Part { base, ty }], starts: Vec::new() };
        let partition = match types.kind(ty) {
            _ if types.holds(ty).contains(Holds::EMPTY) && types.size(ty) == 0 => Partition::default(),
            TypeKind::Array { element, len } => {
                self.add(types, strings, element);
                let parts =
                    self[element].parts.iter().map(|part| Part { base: part.base, ty: types.array(part.ty, len) });
                Partition { parts: parts.collect(), starts: Vec::new() }
            }
            TypeKind::Struct(id) => {
                let record = types[id].clone();
                record.members.iter().for_each(|&member| self.add(types, strings, member));
                let bases: Interner<Type> =
                    record.members.iter().flat_map(|&member| &self[member].parts).map(|part| part.base).collect();
                if bases.len() == 1 { whole(bases[0]) } else { self.divide(types, strings, &record, &bases) }
            }
            _ => whole(types.scalar(ty)),
        };
        self.by_type.insert(ty, partition);
    }

    fn divide(
        &self,
        types: &mut Types,
        strings: &mut Strings,
        record: &StructType,
        bases: &Interner<Type>,
    ) -> Partition {
        let mut groups = vec![Vec::new(); bases.len()];
        let mut join = |part: &Part| {
            let group = bases.get_index_of(&part.base).expect("the bases are those of the members");
            groups[group].push(part.ty);
            (group, groups[group].len() as u64 - 1)
        };
        let spots: Vec<Vec<(usize, u64)>> =
            record.members.iter().map(|&member| self[member].parts.iter().map(&mut join).collect()).collect();
        let gather = |(&base, group): (&Type, &Vec<Type>)| {
            let ty = match (&group[..], record.name) {
                (&[only], _) => only,
                (_, Some(name)) => {
                    types.named_struct(strings.suffixed(name, &format!(".{}.split", letter(types, base))), group, false)
                }
                (_, None) => types.literal_struct(group, false),
            };
            Part { base, ty }
        };
        let parts: Vec<Part> = bases.iter().zip(&groups).map(gather).collect();
        let start = |&(group, position): &(usize, u64)| match position {
            0 => 0,
            _ => types.member(parts[group].ty, position).map_or(0, |(_, offset)| offset),
        };
        let starts = spots.iter().map(|spots| spots.iter().map(start).collect()).collect();
        Partition { parts, starts }
    }

    /// `ty` with the padding between members of different bases as members, for data that travels in it.
    pub fn add_padded(&mut self, types: &mut Types, strings: &mut Strings, ty: Type) -> Type {
        if let Some(&known) = self.padded.get(&ty) {
            return known;
        }
        let padded = match types.kind(ty) {
            _ if self[ty].parts.len() < 2 => ty,
            TypeKind::Array { element, len } => {
                let element = self.add_padded(types, strings, element);
                types.array(element, len)
            }
            TypeKind::Struct(id) => {
                let (record, mut members) = (types[id].clone(), Vec::new());
                let next_starts = record.offsets.iter().skip(1).copied().chain([types.size(ty)]);
                for ((&member, start), next) in record.members.iter().zip(&record.offsets).zip(next_starts) {
                    members.push(self.add_padded(types, strings, member));
                    let gap = next - start - types.size(member);
                    members.extend((gap > 0).then(|| types.array(Type::I8, gap)));
                }
                types.literal_struct(&members, true)
            }
            _ => ty,
        };
        self.add(types, strings, padded);
        self.padded.insert(ty, padded);
        padded
    }

    pub fn part(&self, ty: Type, base: Type) -> Option<Type> {
        self[ty].parts.iter().find(|part| part.base == base).map(|part| part.ty)
    }

    /// Where the share of `base` of a struct's member starts in the struct's own part.
    pub fn member_start(&self, ty: Type, index: usize, member: Type, base: Type) -> u64 {
        let position = self[member].parts.iter().position(|part| part.base == base);
        position.map_or(0, |position| self[ty].starts[index][position])
    }

    /// The runs of `len` bytes from `start` on, which lie within `ty`. `None` if they are too many.
    pub fn runs(&self, types: &Types, ty: Type, start: u64, len: u64) -> Option<Vec<Run>> {
        let mut pieces = Vec::new();
        self.collect_runs(types, ty, start, start + len, &mut pieces)?;
        pieces.dedup_by(|next, run| {
            let goes_on = next.base == run.base && next.old == run.old + run.len && next.new == run.new + run.len;
            run.len += if goes_on { next.len } else { 0 };
            goes_on
        });
        Some(pieces)
    }

    fn collect_runs(&self, types: &Types, ty: Type, start: u64, end: u64, runs: &mut Vec<Run>) -> Option<()> {
        match self[ty].parts[..] {
            _ if runs.len() > MOST_RUNS => return None,
            _ if start >= end => return Some(()),
            [] => return Some(()),
            [Part { base, .. }] => runs.push(Run { old: start, len: end - start, base, new: start }),
            _ => {
                let mut index = types.member_at(ty, start);
                while let Some((member, offset)) = types.member(ty, index).filter(|&(_, offset)| offset < end) {
                    let first = runs.len();
                    self.collect_runs(
                        types,
                        member,
                        start.saturating_sub(offset),
                        (end - offset).min(types.size(member)),
                        runs,
                    )?;
                    for run in &mut runs[first..] {
                        run.old += offset;
                        run.new += match types.kind(ty) {
                            TypeKind::Struct(_) => self.member_start(ty, index as usize, member, run.base),
                            _ => index * types.size(self.part(member, run.base)?),
                        };
                    }
                    index += 1;
                }
            }
        }
        Some(())
    }
}

/// What a part's name ends in.
pub fn letter(types: &Types, base: Type) -> &'static str {
    match types.kind(base) {
        TypeKind::Int(_) => "i",
        TypeKind::Float(FloatKind::Half | FloatKind::BFloat) => "h",
        TypeKind::Float(FloatKind::Single) => "f",
        TypeKind::Float(_) => "d",
        _ => "p",
    }
}
