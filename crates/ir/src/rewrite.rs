//! The sweep that passes are written with: one visit to each instruction, and a map of replacements.

use crate::*;

/// What becomes of an instruction. Whatever the pass emitted stands before it, or in its place.
#[derive(Clone, Copy, Debug)]
pub enum Rewrite {
    /// It stays, with any change that the pass made to it in the body.
    Keep,
    /// It goes, and its users get this value.
    Replace(Value),
    /// It goes. If it has users, the pass sees to them.
    Remove,
}

type Visit<'v> = dyn FnMut(&mut Builder, InstId, Inst) -> Result<Rewrite> + 'v;

#[derive(Default)]
pub(crate) struct Replacements(Vec<Value>);

impl Replacements {
    #[inline]
    pub(crate) fn insert(&mut self, old: InstId, new: Value) {
        let unchanged = (self.0.len()..=old.index()).map(|index| Value::from(InstId::new(index)));
        self.0.extend(unchanged);
        self.0[old.index()] = self.resolve(new);
    }

    #[inline]
    fn resolve(&self, mut value: Value) -> Value {
        while let Some(&next) = value.as_inst().and_then(|id| self.0.get(id.index()))
            && next != value
        {
            value = next;
        }
        value
    }

    pub(crate) fn apply(mut self, body: &mut Body) {
        if self.0.is_empty() {
            return;
        }
        body.map_all_operands(|mut value| {
            // Shortens the chain, which is long where uses were replaced before their definitions.
            let last = self.resolve(value);
            while value != last
                && let Some(id) = value.as_inst()
            {
                value = std::mem::replace(&mut self.0[id.index()], last);
            }
            last
        });
    }
}

impl Module {
    /// Sweeps one defined function; see [`Builder::sweep`].
    pub fn rewrite(
        &mut self,
        function: FunctionId,
        visit: impl FnMut(&mut Builder, InstId, Inst) -> Result<Rewrite>,
    ) -> Result<()> {
        self.edit(function, |build| build.sweep(visit))
    }

    /// Sweeps each function that is defined when the call starts; see [`Builder::sweep`].
    pub fn rewrite_all(&mut self, mut visit: impl FnMut(&mut Builder, InstId, Inst) -> Result<Rewrite>) -> Result<()> {
        self.defined().into_iter().try_for_each(|function| self.rewrite(function, &mut visit))
    }

    /// Visits only the instructions of these `kinds` for which `wanted` holds. A function with none is not swept.
    pub fn rewrite_where(
        &mut self,
        kinds: Kinds,
        wanted: impl Fn(&InstData) -> bool,
        mut visit: impl FnMut(&mut Builder, InstId, Inst) -> Result<Rewrite>,
    ) -> Result<()> {
        for function in self.defined() {
            if self.functions[function].body.iter().any(|body| body.of_kinds(kinds).any(|id| wanted(&body[id]))) {
                self.rewrite(function, |build, id, inst| {
                    match inst.kinds().intersects(kinds) && wanted(&build.body[id]) {
                        true => visit(build, id, inst),
                        false => Ok(Rewrite::Keep),
                    }
                })?;
            }
        }
        Ok(())
    }
}

impl Builder<'_> {
    /// Visits each placed instruction once, in order, with the builder just before it and at its place.
    /// What the visit emits is not visited. Operands already show the replacements made so far.
    ///
    /// A visit may end the block and start new ones. The rest of the old block then goes into the last of
    /// them, and the phis of old blocks are told that control now comes from there.
    /// An error gets the instruction's place and the function's name.
    pub fn sweep(&mut self, mut visit: impl FnMut(&mut Builder, InstId, Inst) -> Result<Rewrite>) -> Result<()> {
        self.sweep_with(&mut visit)
    }

    /// One copy of this serves all passes, which keeps the binary small.
    fn sweep_with(&mut self, visit: &mut Visit) -> Result<()> {
        let old_order = std::mem::take(&mut *self.body.order);
        self.body.order.reserve(old_order.len());
        let mut moved_exits = rustc_hash::FxHashMap::default();
        let mut insts = Vec::new();
        for &block in &old_order {
            insts.append(&mut self.body.blocks[block].insts);
            self.start_block(block);
            for id in insts.drain(..) {
                self.visit_one(id, visit)?;
            }
            if self.block != block {
                moved_exits.insert(block, self.block);
            }
        }
        if !moved_exits.is_empty() {
            for &block in &old_order {
                self.body.retain_incoming(block, |entry| {
                    entry.from = moved_exits.get(&entry.from).copied().unwrap_or(entry.from);
                    true
                });
            }
        }
        Ok(())
    }

    #[inline]
    fn visit_one(&mut self, id: InstId, visit: &mut Visit) -> Result<()> {
        if !self.replacements.0.is_empty() {
            self.body.map_operands(id, |operand| self.replacements.resolve(operand));
        }
        let InstData { inst, place, name, notes, .. } = self.body[id];
        let first_new = self.body.insts.len();
        self.place = place;
        match visit(self, id, inst)
            .map_err(|error| error.at(place).in_function(self.module.function_name(self.function)))?
        {
            Rewrite::Keep => self.body.blocks[self.block].insts.push(id),
            Rewrite::Remove => {}
            Rewrite::Replace(value) => {
                if let Some(new) =
                    value.as_inst().filter(|new| new.index() >= first_new && self.body[*new].name.is_none())
                {
                    self.body[new].name = name;
                }
                self.replace(id, value);
            }
        }
        if notes != Notes::NONE && self.body.insts.len() > first_new {
            self.inherit_location(notes, first_new);
        }
        Ok(())
    }

    /// Gives the instructions from `first_new` on the source location among `notes`.
    fn inherit_location(&mut self, notes: Notes, first_new: usize) {
        let Module { notes: lists, strings, .. } = &mut *self.module;
        let location = lists.filtered(notes, |note| match *note {
            Note::Metadata { kind, .. } => &strings[kind] == "dbg",
            Note::Source { .. } => true,
            Note::Attribute { .. } => false,
        });
        for data in self.body.insts.values_mut().skip(first_new).filter(|data| data.notes == Notes::NONE) {
            data.notes = location;
        }
    }
}
