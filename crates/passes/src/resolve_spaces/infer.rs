//! Finds the spaces that each pointer may lead to.
//!
//! Each function is studied once, callees first, in terms of its parameters. Pointers in memory are told apart
//! only by the space that they are declared in, so the answer holds however their bytes are moved about.

use super::roles::Role;
use super::set::{DECLARED, Spaces};
use super::survey::{Held, Survey};
use crate::*;
use planish_ir::analysis::{CallGraph, strong_components};
use planish_ir::*;
use smallvec::SmallVec;

/// The set of an aggregate is that of the generic pointers in it.
#[derive(Clone, Default)]
pub struct Summary {
    /// By instruction.
    pub values: Vec<Spaces>,
    pub result: Spaces,
    /// What the parameters are when code outside the module calls. `None` if it cannot.
    pub outside: Option<Vec<Spaces>>,
    /// What they are over all calls.
    pub params: Vec<Spaces>,
}

pub struct Inference {
    pub summaries: SecondaryMap<FunctionId, Summary>,
    /// By declared space: the pointers in memory, integers and aggregates.
    pub stored: [Spaces; 5],
    /// The kinds of variable that move to constant space.
    pub moving: Spaces,
    /// A pointer whose space only a run can tell stays generic. Otherwise it gets a tag.
    pub keeps_generic: bool,
    /// By declared space: some pointers have tags, so numbers have to be told from addresses.
    pub tagged: [bool; 5],
}

impl Inference {
    /// Starts from the best outcome, and gives up each hope that proves false.
    pub fn new(module: &Module, settings: &Settings, survey: &Survey) -> Inference {
        let (held, calls) = (Held::new(&module.types), CallGraph::new(module));
        let mut moving = if survey.moves_tables { Spaces::MOVED } else { Spaces::NONE };
        let (mut keeps_generic, mut tagged) = (settings.generic_pointers, [false; 5]);
        loop {
            let found =
                Inference { summaries: SecondaryMap::new(), stored: [Spaces::NULL; 5], moving, keeps_generic, tagged };
            let (initial, immovable) = ([Spaces::NULL; 5], Spaces::NONE);
            let mut study = Study { module, survey, held: &held, found, initial, immovable };
            study.run(&calls);
            if study.immovable.meets(moving) {
                moving = moving.without(study.immovable);
            } else if keeps_generic && study.found.mixes_constant() {
                keeps_generic = false;
            } else if study.finds_more_tags() {
                tagged = study.found.tagged;
            } else {
                return study.found;
            }
        }
    }

    /// What a set of some function comes to with these parameters.
    pub fn settle(&self, spaces: Spaces, params: &[Spaces]) -> Spaces {
        spaces.bind(params.len(), |index| params[index]).load(&self.stored).settled()
    }

    /// No generic pointer reaches constant space.
    fn mixes_constant(&self) -> bool {
        let mixes = |spaces: Spaces| spaces.meets(Spaces::CONSTANT) && spaces.single().is_none();
        self.stored.iter().any(|spaces| mixes(spaces.settled()))
            || self.summaries.values().any(|summary| {
                let mut all = summary.values.iter().chain([&summary.result]);
                all.any(|&spaces| mixes(self.settle(spaces, &summary.params)))
            })
    }

    /// The pointers of this declared space that pass to or from another module.
    pub fn foreign(&self, declared: Space) -> Spaces {
        let is_generic = declared == Space::GENERIC && self.keeps_generic;
        Spaces::NULL | if is_generic { Spaces::WRITABLE } else { Spaces::of(declared) }
    }
}

struct Study<'m> {
    module: &'m Module,
    survey: &'m Survey,
    held: &'m Held,
    found: Inference,
    /// By declared space: the pointers in initializers.
    initial: [Spaces; 5],
    /// Has the kinds of variable that must stay in global space.
    immovable: Spaces,
}

impl Study<'_> {
    fn run(&mut self, calls: &CallGraph) {
        let module = self.module;
        let mut seen = EntitySet::new();
        for initializer in module.live_globals().filter_map(|(_, global)| global.initializer) {
            self.read_initializer(initializer, &mut seen);
        }
        self.initial[Space::GENERIC.0 as usize] |= self.initial[Space::GLOBAL.0 as usize];
        let called = signatures::called(calls);
        let defined = calls.callees_first().iter().filter_map(|&id| Some((id, module.functions[id].body.as_ref()?)));
        for (id, body) in defined.clone() {
            self.found.summaries[id] = self.summarize(&module.functions[id], body, called.contains(id));
        }
        let (mut written, mut pinned) = (Spaces::NONE, Spaces::NONE);
        for (id, body) in defined.rev() {
            self.read_uses(id, body, &mut written, &mut pinned);
        }
        self.close_stored();
        self.immovable = (written.load(&self.found.stored) & Spaces::UNWRITTEN) | pinned.load(&self.found.stored);
    }

    /// Adds to `tagged`, where that can matter.
    fn finds_more_tags(&mut self) -> bool {
        if self.found.keeps_generic || !self.survey.has_loose_gep || super::tags::check_room(self.module).is_err() {
            return false;
        }
        let mut tagged = self.found.tagged;
        for (is_tagged, stored) in tagged.iter_mut().zip(self.found.stored) {
            *is_tagged |= stored.settled().single().is_none();
        }
        for (function, body) in self.module.bodies() {
            let Summary { values, params, .. } = &self.found.summaries[function];
            for id in body.placed() {
                // The two sides of a comparison get one form.
                let [left, right] = match body[id].inst {
                    Inst::IntCompare { left, right, .. } => [left, right],
                    _ => [id.into(); 2],
                };
                if let Some(declared) = self.declared(self.module.type_of(body, left)) {
                    let both = self.spaces(values, left) | self.spaces(values, right);
                    tagged[declared.0 as usize] |= self.found.settle(both, params).single().is_none();
                }
            }
        }
        std::mem::replace(&mut self.found.tagged, tagged) != tagged
    }

    fn read_initializer(&mut self, constant: Const, seen: &mut EntitySet<Const>) {
        let module = self.module;
        if module.constants.is_plain(constant) || !seen.insert(constant) {
            return;
        }
        let mut inner = constant;
        if let Some(declared) = self.declared(module.constants.ty(constant)) {
            let base = address::Address::decompose(module, &Body::default(), constant.into()).base;
            inner = base.as_const().unwrap_or(constant);
            self.initial[declared.0 as usize] |= match module.constants[inner] {
                Constant::Global(id) => Survey::home(&module.globals[id], self.found.moving),
                _ => Spaces::stored(declared),
            };
        }
        module.constants[inner].operands().iter().for_each(|&operand| self.read_initializer(operand, seen));
    }

    /// Adds what the host and the initializers put in memory, and what moves from one kind of pointer to another.
    fn close_stored(&mut self) {
        let mut stored = self.found.stored;
        for space in DECLARED {
            stored[space.0 as usize] |= self.found.foreign(space) | self.initial[space.0 as usize];
        }
        // A global pointer has the bytes of the generic one, so it may be read back as that.
        stored[Space::GENERIC.0 as usize] |= Spaces::stored(Space::GLOBAL);
        loop {
            let before = stored;
            stored = stored.map(|spaces| spaces | spaces.load(&before));
            self.pass_through_integers(&mut stored);
            let plain = &mut stored[Space::PRIVATE.0 as usize];
            if self.survey.plain_from_host || plain.settled().single().is_none() {
                *plain |= Spaces::GLOBAL;
            }
            if stored == before {
                break;
            }
        }
        self.found.stored = stored.map(|spaces| spaces.load(&[Spaces::NONE; 5]));
    }

    /// Where an integer may lead from one declared space to another, the pointers of both need the same form.
    /// A set that has global space and another is tagged.
    fn pass_through_integers(&self, stored: &mut [Spaces; 5]) {
        let Survey { gives_integers, takes_integers, .. } = self.survey;
        let [private, global, generic] = [Space::PRIVATE, Space::GLOBAL, Space::GENERIC].map(|space| space.0 as usize);
        let has_tags = |spaces: Spaces| spaces.settled().single().is_none();
        // Generic pointers also get those of global ones, so their set alone does not show that the module has any.
        let has_generic = self.found.stored[generic] != Spaces::NULL || self.initial[generic] != self.initial[global];
        let mut tagged = Spaces::NONE;
        for source in [private, generic] {
            if has_tags(stored[source]) && (source == private || has_generic) {
                tagged |= stored[source];
            }
        }
        if has_tags(stored[private]) && takes_integers[private] {
            stored[private] |= stored[global] & Spaces::MOVED;
        }
        for space in DECLARED.into_iter().filter(|space| takes_integers[space.0 as usize]) {
            let reached = match space {
                Space::GLOBAL => self.within(space),
                // The driver has the form of a generic pointer, and none leads to constant space.
                _ if self.found.keeps_generic => Spaces::NONE,
                Space::LOCAL => Spaces::LOCAL,
                Space::CONSTANT => Spaces::CONSTANT | Spaces::MOVED,
                _ => Spaces::NAMED | Spaces::MOVED,
            };
            let arriving = (tagged & reached).without(Spaces::GLOBAL | Spaces::NULL);
            if arriving != Spaces::NONE {
                stored[space.0 as usize] |= arriving | Spaces::GLOBAL;
            }
        }
        if takes_integers[generic] && !self.found.keeps_generic && super::tags::check_room(self.module).is_ok() {
            for space in DECLARED.into_iter().filter(|space| gives_integers[space.0 as usize]) {
                stored[space.0 as usize] |= Spaces::GLOBAL;
                stored[generic] |= Spaces::stored(space);
            }
        }
    }

    fn declared(&self, ty: Type) -> Option<Space> {
        if let TypeKind::Pointer(space) = self.module.types.kind(ty) { Some(space) } else { None }
    }

    /// The declared space that the set of a value of this type speaks of.
    fn tracked(&self, ty: Type) -> Option<Space> {
        self.declared(ty).or(self.held.has(ty, Space::GENERIC).then_some(Space::GENERIC))
    }

    /// The set of a value of which nothing is known but that it lay in memory.
    fn any_stored(&self, ty: Type) -> Spaces {
        self.tracked(ty).map_or(Spaces::NONE, Spaces::stored)
    }

    fn spaces(&self, values: &[Spaces], value: Value) -> Spaces {
        match value.kind() {
            ValueKind::Inst(id) => values[id.index()],
            ValueKind::Const(constant) => match self.module.constants[constant] {
                Constant::Global(id) => Survey::home(&self.module.globals[id], self.found.moving),
                Constant::Null | Constant::Members(_) if self.held.any(self.module.constants.ty(constant)) => {
                    Spaces::NULL
                }
                _ => Spaces::NONE,
            },
        }
    }

    /// An export whose generic pointers cannot be kept is of no use outside, unless nothing here calls it.
    fn outside_params(&self, function: &Function, is_called: bool) -> Option<Vec<Spaces>> {
        let keeps_signature = self.found.keeps_generic || !super::has_generic_signature(&self.module.types, function);
        let is_kernel = function.kernel.is_some();
        let spaces = |param: &Param| match self.declared(param.ty) {
            _ if param.by_value.is_some() => Spaces::PRIVATE,
            Some(Space::LOCAL) if is_kernel => Spaces::LOCAL,
            Some(Space::PRIVATE | Space::GENERIC) if is_kernel => Spaces::GLOBAL | Spaces::NULL,
            Some(space) => self.found.foreign(space),
            None => self.any_stored(param.ty),
        };
        let is_open = is_kernel || !is_called || keeps_signature && !function.linkage.is_local();
        is_open.then(|| function.params.iter().map(spaces).collect())
    }

    /// Every rule is a union, so the values of a cycle share one set.
    fn summarize(&self, function: &Function, body: &Body, is_called: bool) -> Summary {
        let outside = self.outside_params(function, is_called);
        let params = outside.clone().unwrap_or_else(|| vec![Spaces::NONE; function.params.len()]);
        let mut values = vec![Spaces::NONE; body.insts.len()];
        for (index, (param, id)) in function.params.iter().zip(&body.params).enumerate() {
            values[id.index()] = match self.tracked(param.ty) {
                None => Spaces::NONE,
                Some(_) if param.by_value.is_some() => Spaces::PRIVATE,
                Some(_) if !is_called => params[index],
                Some(_) => Spaces::param(index),
            };
        }
        let tracked = body.placed().filter(|&id| self.tracked(body[id].ty).is_some()).map(InstId::index);
        let sources = |index: usize| {
            let sources = self.sources(body, InstId::new(index)).into_iter();
            sources.filter_map(Value::as_inst).map(InstId::index)
        };
        strong_components(body.insts.len(), tracked, sources, |cycle| {
            let members = cycle.iter().map(|&index| self.transfer(body, InstId::new(index), &values, cycle.len() > 1));
            let all = members.fold(Spaces::NONE, |all, spaces| all | spaces);
            cycle.iter().for_each(|&index| values[index] = all);
        });
        let mut result = Spaces::NONE;
        for &block in &body.order {
            if let Inst::Return { value: Some(value) } = body[body.terminator(block)].inst {
                result |= self.spaces(&values, value);
            }
        }
        if outside.is_some() && !function.linkage.is_local() {
            result |= self.declared(function.result).map_or(Spaces::NONE, |space| self.found.foreign(space));
        }
        Summary { values, result, outside, params }
    }

    /// The operands whose sets that of the result depends on.
    fn sources(&self, body: &Body, id: InstId) -> SmallVec<Value, 4> {
        let (inst, mut sources, mut position) = (body[id].inst, SmallVec::new(), 0);
        body.for_each_operand(id, |operand| {
            let is_source = match inst {
                Inst::Call { callee, .. } => self.found.summaries[callee].result.meets(Spaces::param(position)),
                Inst::Load { .. } => true,
                Inst::Extract { .. } | Inst::Insert { .. } | Inst::Construct { .. } => {
                    self.held.has(self.module.type_of(body, operand), Space::GENERIC)
                }
                _ => Role::of(inst, position) == Role::Source,
            };
            sources.extend((is_source && self.held.any(self.module.type_of(body, operand))).then_some(operand));
            position += 1;
        });
        sources
    }

    fn transfer(&self, body: &Body, id: InstId, values: &[Spaces], in_cycle: bool) -> Spaces {
        let InstData { inst, ty, .. } = body[id];
        let Some(declared) = self.tracked(ty) else { return Spaces::NONE };
        let sources =
            self.sources(body, id).into_iter().fold(Spaces::NONE, |all, each| all | self.spaces(values, each));
        let is_generic = |value: Value| self.declared(self.module.type_of(body, value)) == Some(Space::GENERIC);
        let keeps_numbers = self.found.tagged[declared.0 as usize] && !body[id].hints.contains(Hints::IN_BOUNDS);
        let stepped = if keeps_numbers { Spaces::STEPPED } else { Spaces::NONE };
        match inst {
            Inst::Param => values[id.index()],
            Inst::Alloca { .. } => Spaces::PRIVATE,
            Inst::Load { .. } if !in_cycle && sources.meets(Spaces::MOVED) && sources.is_within(Spaces::MOVED) => {
                self.initial[declared.0 as usize]
            }
            Inst::Call { callee, .. } if self.module.functions[callee].body.is_none() => match self.declared(ty) {
                Some(space) => self.found.foreign(space),
                None => Spaces::stored(declared),
            },
            Inst::Call { callee, .. } => self.found.summaries[callee].result.bind(0, |_| Spaces::NONE) | sources,
            Inst::Extract { .. } if declared != Space::GENERIC => Spaces::stored(declared),
            Inst::Extract { .. } | Inst::Insert { .. } | Inst::Construct { .. } => sources,
            Inst::Builtin { builtin: Builtin::CheckedCast, .. } => self.within(declared),
            Inst::Cast { op: CastOp::AddrSpace, value }
                if is_generic(value) && (declared == Space::LOCAL || declared == Space::GLOBAL) =>
            {
                self.within(declared) | if in_cycle { sources } else { Spaces::NONE }
            }
            // Rust's way to make a pointer of a number.
            Inst::Gep { base, .. } if self.module.is_zero(base) => Spaces::stored(declared) | stepped,
            Inst::Gep { .. } if in_cycle || !sources.is_within(Spaces::NAMED | Spaces::MOVED) => sources | stepped,
            Inst::Select { .. } | Inst::Phi { .. } | Inst::Gep { .. } | Inst::Freeze { .. } => sources,
            _ if Role::of(inst, 0) == Role::Source => sources,
            _ => Spaces::stored(declared),
        }
    }

    /// Where a pointer that is known to be in this declared space may really lead.
    fn within(&self, declared: Space) -> Spaces {
        let disguised = if self.survey.casts_from_constant { Spaces::CONSTANT } else { Spaces::NONE };
        let others = if declared == Space::GLOBAL { self.found.moving | disguised } else { Spaces::NONE };
        Spaces::of(declared) | Spaces::NULL | others
    }

    /// Notes where the function's pointers go. Its callers have been read.
    fn read_uses(&mut self, function: FunctionId, body: &Body, written: &mut Spaces, pinned: &mut Spaces) {
        let summary = std::mem::take(&mut self.found.summaries[function]);
        for id in body.placed() {
            let (inst, mut position) = (body[id].inst, 0);
            body.for_each_operand(id, |operand| {
                position += 1;
                let ty = self.module.type_of(body, operand);
                if !self.held.any(ty) {
                    return;
                }
                let spaces = self.spaces(&summary.values, operand);
                let spaces = spaces.bind(summary.params.len(), |index| summary.params[index]);
                match (inst, Role::of(inst, position - 1), self.declared(ty)) {
                    (Inst::Call { callee, .. }, ..) => {
                        match self.found.summaries[callee].params.get_mut(position - 1) {
                            Some(param) => *param |= spaces,
                            None => *pinned |= spaces,
                        }
                    }
                    (_, Role::Data, Some(declared)) => self.found.stored[declared.0 as usize] |= spaces,
                    (_, Role::Written, _) => *written |= spaces,
                    (_, Role::Copied, _) => *pinned |= spaces,
                    _ => {}
                }
            });
        }
        self.found.summaries[function] = summary;
    }
}
