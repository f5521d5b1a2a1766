//! Carries out the plan for splitting a function's variables.

use super::derived::Derivations;
use super::partition::{Partitions, letter};
use super::split_plan::Piece;
use super::split_structs::{Variable, Variables, only_member, unwrap};
use planish_ir::address::{Offset, raise};
use planish_ir::*;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

struct Splitter<'p> {
    partitions: &'p Partitions,
    derivations: &'p Derivations,
    variables: &'p Variables,
    /// The pieces of each access, by its instruction and operand.
    pieces: FxHashMap<(InstId, usize), &'p [Piece]>,
    /// The new variables, by the old one.
    parts: FxHashMap<Value, SmallVec<NewVariable, 4>>,
}

#[derive(Clone, Copy)]
struct NewVariable {
    base: Type,
    ty: Type,
    align: Align,
    pointer: Value,
}

/// One end of a copy or fill.
struct End<'p> {
    pointer: Value,
    align: Align,
    /// `None` if it lies in no variable that is split.
    pieces: Option<&'p [Piece]>,
}

pub fn split(
    build: &mut Builder,
    partitions: &Partitions,
    derivations: &Derivations,
    variables: &Variables,
) -> Result<()> {
    let uses = variables.values().filter(|variable| variable.obstacle.is_none()).flat_map(|variable| &variable.uses);
    let pieces = uses.map(|access| ((access.user, access.position), &access.pieces[..])).collect();
    let mut splitter = Splitter { partitions, derivations, variables, pieces, parts: FxHashMap::default() };
    build.sweep(|build, id, inst| Ok(splitter.rewrite(build, id, inst)))
}

impl<'p> Splitter<'p> {
    /// The variable that `pointer` lies in, unless it stays as it is.
    fn variable(&self, pointer: Value) -> Option<&'p Variable> {
        let variable = self.variables.get(&self.derivations.get(pointer)?.variable.as_inst()?)?;
        variable.obstacle.is_none().then_some(variable)
    }

    fn is_split(&self, pointer: Value) -> bool {
        self.variable(pointer).is_some_and(|variable| variable.unwrapped.is_none())
    }

    fn parts_of(&self, pointer: Value) -> &[NewVariable] {
        self.derivations.get(pointer).map_or(&[], |derived| &self.parts[&derived.variable])
    }

    fn rewrite(&mut self, build: &mut Builder, id: InstId, inst: Inst) -> Rewrite {
        if let Some(variable) = self.variable(id.into()) {
            return self.rewrite_pointer(build, id, variable);
        }
        let pieces = |position: usize| self.pieces.get(&(id, position)).copied();
        match (inst, pieces(0)) {
            (Inst::Debug { values, .. }, _) if build.body[values].iter().any(|&value| self.is_split(value)) => {}
            (Inst::Lifetime { start, pointer }, _) if self.is_split(pointer) => {
                for part in self.parts_of(pointer) {
                    build.push(Inst::Lifetime { start, pointer: part.pointer }, Type::VOID);
                }
            }
            (Inst::Load { pointer, access }, Some(mut pieces)) => {
                return Rewrite::Replace(self.load(build, build.body[id].ty, pointer, access, 0, &mut pieces));
            }
            (Inst::Store { pointer, value, access }, Some([])) if build.module.types.size(build.ty(value)) > 0 => {
                for part in self.parts_of(pointer) {
                    let zero = build.zero(part.ty);
                    build.store(part.pointer, zero, Access { align: part.align, ..access });
                }
            }
            (Inst::Store { pointer, value, access }, Some(mut pieces)) => {
                self.store(build, value, pointer, access, 0, &mut pieces)
            }
            (Inst::AtomicUpdate { pointer, .. } | Inst::CompareExchange { pointer, .. }, Some([piece])) => {
                let (address, _) = self.address(build, pointer, piece, 0, None);
                let mut address = Some(address);
                build.body.map_operands(id, |operand| address.take().unwrap_or(operand));
                return Rewrite::Keep;
            }
            (Inst::Fill { to, byte, size, volatile, .. }, Some(pieces)) => {
                self.fill(build, to, byte, size, volatile, pieces)
            }
            (Inst::Copy { to, from, to_align, from_align, .. }, to_pieces) if to_pieces.or(pieces(1)).is_some() => {
                let to = End { pointer: to, align: to_align, pieces: to_pieces };
                self.copy(build, inst, to, End { pointer: from, align: from_align, pieces: pieces(1) });
            }
            _ => return Rewrite::Keep,
        }
        Rewrite::Remove
    }

    /// The variable itself, or a GEP or cast of it.
    fn rewrite_pointer(&mut self, build: &mut Builder, id: InstId, variable: &Variable) -> Rewrite {
        let InstData { inst, name, ty: pointer_type, .. } = build.body[id];
        let named = |build: &mut Builder, base: Type| {
            build.module.strings.suffixed(name, &format!(".{}", letter(&build.module.types, base)))
        };
        match (inst, variable.unwrapped) {
            (Inst::Alloca { count, align, .. }, Some(allocated)) => {
                build.body[id].inst = Inst::Alloca { allocated, count, align };
                build.body[id].name =
                    self.partitions[variable.ty].parts.first().map_or(name, |part| named(build, part.base));
            }
            (Inst::Gep { mut source, base, indices }, Some(unwrapped)) => {
                let mut indices = build.body.copied(indices);
                while source > unwrapped
                    && let Some(inner) = only_member(&build.module.types, source)
                {
                    source = inner;
                    indices.drain(indices.len().min(1)..indices.len().min(2));
                }
                build.body[id].inst = Inst::Gep { source, base, indices: build.body.list(&indices) };
            }
            (_, Some(_)) => {}
            (Inst::Alloca { align, .. }, None) => {
                let parts = self.partitions[variable.ty].parts.iter().map(|part| {
                    let ty = unwrap(&build.module.types, part.ty);
                    let align = align.max(build.module.types.align(ty));
                    let new = build.push(Inst::Alloca { allocated: ty, count: None, align }, pointer_type);
                    build.body[new].name = named(build, part.base);
                    NewVariable { base: part.base, ty, align, pointer: new.into() }
                });
                self.parts.insert(id.into(), parts.collect());
                return Rewrite::Remove;
            }
            (_, None) => return Rewrite::Remove,
        }
        Rewrite::Keep
    }

    /// The new address of the byte `skip` bytes into a piece, and its alignment.
    fn address(
        &self,
        build: &mut Builder,
        old: Value,
        piece: &Piece,
        skip: u64,
        wanted: Option<Type>,
    ) -> (Value, Align) {
        let part = *self.parts_of(old).iter().find(|part| part.base == piece.base).expect("a piece lies in a part");
        let start = piece.reach.start as u64 + skip;
        let (mut offset, mut align) =
            (Offset { constant: start as i64, ..Offset::default() }, part.align.at_offset(start));
        for counter in &piece.reach.counters {
            align = align.at_offset(counter.stride as u64);
            if counter.stride % counter.step == 0 {
                let stride = (counter.stride / counter.step) as i64;
                offset.constant = offset.constant.wrapping_sub(stride.wrapping_mul(counter.first as i64));
                offset.add_term(build.module, counter.index, stride);
            } else {
                let index = build.resize(counter.index, Type::I64, true);
                let distance = build.binary_with(BinaryOp::Sub, index, counter.first as i64);
                let count = build.binary_with(BinaryOp::SDiv, distance, counter.step as i64);
                offset.add_term(build.module, count, counter.stride as i64);
            }
        }
        let address = match raise(&build.module.types, part.ty, &offset, wanted) {
            Some(path) if path.steps.len() == 1 && offset == Offset::default() => part.pointer,
            Some(path) => path.emit(build, part.pointer, true),
            None => {
                let index_type = build.index_type(part.pointer);
                let bytes = offset.emit(build, index_type, 1);
                build.gep(Type::I8, part.pointer, &[bytes], Hints::IN_BOUNDS)
            }
        };
        if let (Some(new), Some(old)) = (address.as_inst().filter(|_| address != part.pointer), old.as_inst()) {
            build.body[new].name = build.module.strings.suffixed(build.body[old].name, ".split");
        }
        (address, align)
    }

    /// The address of a member of type `ty` at `offset`, if the next piece is just that member.
    fn take_piece(
        &self,
        build: &mut Builder,
        ty: Type,
        pointer: Value,
        offset: u64,
        pieces: &mut &[Piece],
    ) -> Option<(Value, Align)> {
        let piece =
            pieces.first().filter(|piece| (piece.offset, piece.len) == (offset, build.module.types.stored_size(ty)))?;
        *pieces = &pieces[1..];
        let (address, align) = self.address(build, pointer, piece, 0, Some(ty));
        Some((address, align.min(build.module.types.align(ty))))
    }

    fn load(
        &self,
        build: &mut Builder,
        ty: Type,
        pointer: Value,
        access: Access,
        offset: u64,
        pieces: &mut &[Piece],
    ) -> Value {
        if build.module.types.size(ty) == 0 {
            return build.zero(ty);
        }
        if let Some((address, align)) = self.take_piece(build, ty, pointer, offset, pieces) {
            return build.load(ty, address, Access { align, ..access });
        }
        let mut members = SmallVec::<Value, 8>::new();
        while let Some((member, start)) = build.module.types.member(ty, members.len() as u64) {
            members.push(self.load(build, member, pointer, access, offset + start, pieces));
        }
        build.construct(ty, &members)
    }

    fn store(
        &self,
        build: &mut Builder,
        value: Value,
        pointer: Value,
        access: Access,
        offset: u64,
        pieces: &mut &[Piece],
    ) {
        let ty = build.ty(value);
        if let Some((address, align)) = self.take_piece(build, ty, pointer, offset, pieces) {
            return build.store(address, value, Access { align, ..access });
        }
        let mut index = 0;
        while let Some((_, start)) =
            build.module.types.member(ty, u64::from(index)).filter(|_| build.module.types.size(ty) > 0)
        {
            let member = build.extract(value, index);
            self.store(build, member, pointer, access, offset + start, pieces);
            index += 1;
        }
    }

    fn fill(&self, build: &mut Builder, to: Value, byte: Value, size: Value, volatile: bool, pieces: &[Piece]) {
        let fill = |build: &mut Builder, (to, align): (Value, Align), len: u64| {
            let size = build.int(build.ty(size), len as i64);
            build.push(Inst::Fill { to, byte, size, align, volatile }, Type::VOID);
        };
        let whole_size = self.variable(to).map(|variable| build.module.types.size(variable.ty));
        if build.module.as_bits(size) == whole_size {
            return self
                .parts_of(to)
                .iter()
                .for_each(|part| fill(build, (part.pointer, part.align), build.module.types.size(part.ty)));
        }
        for piece in pieces {
            let start = self.address(build, to, piece, 0, None);
            fill(build, start, piece.len);
        }
    }

    /// Copies each stretch that lies within one piece at both ends.
    fn copy(&self, build: &mut Builder, copy: Inst, mut to: End<'p>, mut from: End<'p>) {
        let Inst::Copy { size, volatile, may_overlap, .. } = copy else { return };
        let stretch = |end: &End| {
            end.pieces.map_or(Some((0, u64::MAX)), |pieces| {
                pieces.first().map(|piece| (piece.offset, piece.offset + piece.len))
            })
        };
        while let (Some(first), Some(second)) = (stretch(&to), stretch(&from)) {
            let (start, stop) = (first.0.max(second.0), first.1.min(second.1));
            if start < stop {
                let [(to, to_align), (from, from_align)] = [&to, &from].map(|end| match end.pieces {
                    Some(pieces) => self.address(build, end.pointer, &pieces[0], start - pieces[0].offset, None),
                    None => (build.offset_by(end.pointer, start as i64), end.align.at_offset(start)),
                });
                let size = build.int(build.ty(size), (stop - start) as i64);
                build.push(Inst::Copy { to, from, size, to_align, from_align, volatile, may_overlap }, Type::VOID);
            }
            let finished = if first.1 == stop { &mut to } else { &mut from };
            finished.pieces = finished.pieces.map(|pieces| &pieces[1..]);
        }
    }
}
