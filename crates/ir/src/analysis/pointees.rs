//! Pointer typing: the type that each opaque pointer had best point to, for formats whose pointers have one.
//!
//! The answers only save casts. A writer stays right by casting wherever a use needs another pointee.

use crate::address::{Offset, counts_bytes, gep_target};
use crate::*;

/// Declared types come back as they were declared, so they may be or hold [`TypeKind::TypedPointer`]s.
/// An inferred one may be or hold opaque pointers, which writers spell as pointers to `i8`.
pub struct Pointees {
    /// A function's nodes are its result, its parameters, and then its instructions.
    starts: SecondaryMap<FunctionId, Start>,
    nodes: Vec<Node>,
    constants: Vec<Type>,
    spellable: Vec<bool>,
}

#[derive(Clone, Copy, Default)]
struct Start {
    result: u32,
    insts: u32,
}

#[derive(Clone, Copy)]
struct Node {
    /// What the definition fixes, or `VOID`.
    given: Type,
    /// What the strongest evidence asks for, or `VOID`.
    wanted: Type,
    evidence: Evidence,
}

/// Weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    None,
    /// It is accessed so at some distance.
    Distant,
    /// It comes from, or goes to, a pointer of this type.
    Flow,
    Access,
    Indexed,
    Declared,
}

impl Pointees {
    pub fn new(module: &Module) -> Pointees {
        let (mut starts, mut count) = (SecondaryMap::with_capacity(module.functions.len()), 0);
        for (id, function) in module.live_functions() {
            let insts = count + 1 + function.params.len() as u32;
            starts[id] = Start { result: count, insts };
            count = insts + function.body.as_ref().map_or(0, |body| body.insts.len() as u32);
        }
        let nodes = vec![Node { given: Type::VOID, wanted: Type::VOID, evidence: Evidence::None }; count as usize];
        let contents = |constant: Const| match module.constants[constant] {
            Constant::Global(id) => module.globals[id].ty,
            _ => Type::VOID,
        };
        let constants = module.constants.all().map(contents).collect();
        let pointees = Pointees { starts, nodes, constants, spellable: spellable_types(&module.types) };
        let mut inference = Inference { module, pointees, flows: Vec::new() };
        module.live_functions().for_each(|(id, function)| inference.read_signature(id, function));
        module.bodies().for_each(|(id, body)| inference.read_body(id, body));
        inference.follow_flows();
        inference.pointees
    }

    /// The pointee of a pointer in `function`. That of a variable is its contents, and that of a GEP its target.
    #[inline]
    pub fn of(&self, function: FunctionId, value: Value) -> Type {
        match value.kind() {
            ValueKind::Inst(id) => self.answer(self.starts[function].insts as usize + id.index()),
            ValueKind::Const(constant) => self.of_constant(constant),
        }
    }

    pub fn of_constant(&self, constant: Const) -> Type {
        self.constants.get(constant.index()).copied().filter(|&ty| ty != Type::VOID).unwrap_or(Type::I8)
    }

    /// The pointee of a parameter, also of an import's.
    pub fn of_param(&self, function: FunctionId, index: usize) -> Type {
        self.answer(self.starts[function].result as usize + 1 + index)
    }

    pub fn of_result(&self, function: FunctionId) -> Type {
        self.answer(self.starts[function].result as usize)
    }

    /// For a GEP that counts bytes, the pointee that its uses ask for.
    /// For a private variable that is one pointer, the pointee of that pointer.
    pub fn wanted(&self, function: FunctionId, id: InstId) -> Option<Type> {
        Some(self.nodes[self.starts[function].insts as usize + id.index()].wanted).filter(|&ty| ty != Type::VOID)
    }

    /// Whether SPIR-V and OpenCL C have this type, with the same layout. Passes leave declared types alone,
    /// so a writer spells a [`TypeKind::TypedPointer`] to any other type as a pointer to `i8`.
    pub fn is_spellable(&self, ty: Type) -> bool {
        self.spellable.get(ty.index()).is_some_and(|&spellable| spellable)
    }

    #[inline]
    fn answer(&self, node: usize) -> Type {
        match self.nodes[node] {
            Node { given: Type::VOID, wanted: Type::VOID, .. } => Type::I8,
            Node { given: Type::VOID, wanted, .. } => wanted,
            Node { given, .. } => given,
        }
    }
}

/// One sweep suffices, since members come before what holds them.
fn spellable_types(types: &Types) -> Vec<bool> {
    let odd = Holds::BOOL | Holds::ODD_INT | Holds::ODD_FLOAT | Holds::ODD_VECTOR | Holds::EMPTY | Holds::UNSIZED;
    let (mut spellable, mut aligns) = (Vec::<bool>::new(), Vec::<Align>::new());
    for ty in types.all() {
        let (fits, align) = match types.kind(ty) {
            TypeKind::Array { element, .. } => (spellable[element.index()], aligns[element.index()]),
            TypeKind::Struct(id) => {
                let (mut fits, mut align, mut end) = (true, Align::ONE, 0u64);
                for (member, &offset) in types[id].members.iter().zip(&types[id].offsets) {
                    let member_align = if types[id].packed { Align::ONE } else { aligns[member.index()] };
                    fits &= spellable[member.index()] && offset == member_align.round_up(end);
                    (align, end) = (align.max(member_align), offset.saturating_add(types.size(*member)));
                }
                (fits && types.size(ty) == align.round_up(end), align)
            }
            _ => {
                let align = Align::covering(types.stored_size(ty));
                (types.size(ty) == align.bytes() && types.space(ty).is_none_or(|space| space <= Space::GENERIC), align)
            }
        };
        spellable.push(fits && !types.holds(ty).intersects(odd));
        aligns.push(align);
    }
    spellable
}

struct Inference<'m> {
    module: &'m Module,
    pointees: Pointees,
    /// Pairs of nodes that had best agree.
    flows: Vec<(u32, u32)>,
}

impl Inference<'_> {
    fn read_signature(&mut self, id: FunctionId, function: &Function) {
        let (types, first) = (&self.module.types, self.pointees.starts[id].result as usize);
        let declared = |declared: Option<Type>| match types.kind(declared?) {
            TypeKind::TypedPointer { pointee, .. } => {
                let is_opaque = matches!(types.kind(pointee), TypeKind::Struct(id) if types[id].opaque);
                let links = is_opaque && function.kernel.is_none() && function.has_fixed_signature();
                (links || self.pointees.spellable[pointee.index()]).then_some(pointee)
            }
            _ => None,
        };
        let params = function.params.iter().map(|param| {
            let returns = param.returns.filter(|ty| self.pointees.spellable[ty.index()]);
            param.by_value.or(returns).or_else(|| declared(param.declared))
        });
        let given = std::iter::once(declared(function.declared_result)).chain(params);
        for (node, given) in self.pointees.nodes[first..].iter_mut().zip(given) {
            if let Some(given) = given {
                *node = Node { given, wanted: given, evidence: Evidence::Declared };
            }
        }
    }

    fn read_body(&mut self, function: FunctionId, body: &Body) {
        let start = self.pointees.starts[function];
        let node = |id: InstId| start.insts as usize + id.index();
        for (index, &param) in body.params.iter().enumerate() {
            self.pointees.nodes[node(param)] = self.pointees.nodes[start.result as usize + 1 + index];
        }
        // Backwards, so that a GEP's uses are known before it speaks for its base.
        for id in body.placed().rev() {
            self.read_instruction(start, body, id);
        }
        for (index, &param) in body.params.iter().enumerate() {
            self.pointees.nodes[start.result as usize + 1 + index] = self.pointees.nodes[node(param)];
        }
    }

    #[inline]
    fn read_instruction(&mut self, start: Start, body: &Body, id: InstId) {
        let (module, own, ty) = (self.module, start.insts + id.as_u32(), body[id].ty);
        let is_pointer = |ty: Type| matches!(module.types.kind(ty), TypeKind::Pointer(_));
        let type_of = |value: Value| module.type_of(body, value);
        let is_pointer_variable = |pointer: Value| matches!(body.definition(pointer), Some(Inst::Alloca { allocated, .. }) if is_pointer(allocated));
        match body[id].inst {
            Inst::Alloca { allocated, .. } => self.pointees.nodes[own as usize].given = allocated,
            Inst::Gep { source, base, indices } => self.read_gep(start, own, source, base, &body[indices]),
            Inst::Load { pointer, .. } if is_pointer(ty) && is_pointer_variable(pointer) => {
                self.share(start, own, pointer);
            }
            Inst::Store { pointer, value, .. } if is_pointer(type_of(value)) && is_pointer_variable(pointer) => {
                let variable = pointer.as_inst().map_or(own, |id| start.insts + id.as_u32());
                self.flow(start, body, variable, value);
            }
            Inst::Load { pointer, .. } => self.vote_for(start, pointer, ty, Evidence::Access),
            Inst::Store { pointer, value, .. }
            | Inst::AtomicUpdate { pointer, value, .. }
            | Inst::CompareExchange { pointer, new: value, .. } => {
                self.vote_for(start, pointer, type_of(value), Evidence::Access);
            }
            Inst::Phi { incoming } if is_pointer(ty) => {
                body[incoming].iter().for_each(|entry| self.flow(start, body, own, entry.value));
            }
            Inst::Select { if_true, if_false, .. } if is_pointer(ty) => {
                [if_true, if_false].into_iter().for_each(|value| self.flow(start, body, own, value));
            }
            Inst::Cast { op: CastOp::AddrSpace | CastOp::Bitcast, value } if is_pointer(ty) => {
                self.flow(start, body, own, value);
            }
            Inst::Return { value: Some(value) } if is_pointer(type_of(value)) => {
                self.flow(start, body, start.result, value);
            }
            Inst::Call { callee, args } => {
                let result = self.pointees.starts[callee].result;
                self.flows.extend(is_pointer(ty).then_some((own, result)));
                for (index, &arg) in body[args].iter().take(module.functions[callee].params.len()).enumerate() {
                    if is_pointer(type_of(arg)) {
                        self.flow(start, body, result + 1 + index as u32, arg);
                    }
                }
            }
            Inst::Builtin { builtin: Builtin::Std(op), args } if op.touches_memory() => {
                let subject = op.subject().map_or(ty, |position| type_of(body[args][position]));
                for (class, &arg) in op.operand_classes().zip(&body[args]) {
                    let pointee = match class {
                        Class::SubjectPointer => subject,
                        Class::ElementPointer => module.types.scalar(subject),
                        _ => continue,
                    };
                    self.vote_for(start, arg, pointee, Evidence::Access);
                }
            }
            _ => {}
        }
    }

    fn read_gep(&mut self, start: Start, own: u32, source: Type, base: Value, indices: &[Value]) {
        let (module, node) = (self.module, &mut self.pointees.nodes[own as usize]);
        node.given = gep_target(module, source, indices).unwrap_or(Type::I8);
        if !counts_bytes(&module.types, source) {
            return self.vote_for(start, base, source, Evidence::Indexed);
        }
        let wanted = node.wanted;
        let size = module.types.size(wanted) as i64;
        if size > 0 && Offset::of_gep(module, source, indices.iter().copied()).is_multiple_of(size) {
            self.vote_for(start, base, wanted, Evidence::Distant);
        }
    }

    /// Notes that `value` becomes the pointer of `node`.
    fn flow(&mut self, start: Start, body: &Body, node: u32, value: Value) {
        let types = &self.module.types;
        let given = match (value.kind(), body.definition(value)) {
            (ValueKind::Const(constant), _) => self.pointees.constants[constant.index()],
            (_, Some(Inst::Alloca { allocated, .. })) => allocated,
            (_, Some(Inst::Gep { source, indices, .. })) if !counts_bytes(types, source) => {
                gep_target(self.module, source, &body[indices]).unwrap_or(Type::VOID)
            }
            _ => return self.share(start, node, value),
        };
        // A struct says more than an access to its first member does; an array says less.
        let is_struct = matches!(types.kind(given), TypeKind::Struct(_));
        self.vote(node, given, if is_struct { Evidence::Indexed } else { Evidence::Flow });
    }

    fn share(&mut self, start: Start, node: u32, value: Value) {
        self.flows.extend(value.as_inst().map(|id| (node, start.insts + id.as_u32())));
    }

    #[inline]
    fn vote_for(&mut self, start: Start, pointer: Value, ty: Type, evidence: Evidence) {
        if let Some(id) = pointer.as_inst() {
            self.vote(start.insts + id.as_u32(), ty, evidence);
        }
    }

    #[inline]
    fn vote(&mut self, node: u32, ty: Type, evidence: Evidence) {
        let node = &mut self.pointees.nodes[node as usize];
        if evidence >= node.evidence && self.pointees.spellable[ty.index()] {
            (node.wanted, node.evidence) = (ty, evidence);
        }
    }

    /// Gives each node that has no evidence the type of the nearest that has, by a breadth-first search.
    fn follow_flows(&mut self) {
        let mut mirrors = Vec::new();
        for (function, body) in self.module.bodies() {
            let start = self.pointees.starts[function];
            for (index, param) in body.params.iter().enumerate() {
                let (outer, inner) = (start.result + 1 + index as u32, start.insts + param.as_u32());
                // Callers read later may have voted for the outer node alone.
                self.pointees.nodes[inner as usize] = self.pointees.nodes[outer as usize];
                mirrors.extend(self.module.types.space(body[*param].ty).map(|_| (outer, inner)));
            }
        }
        let edges = self.flows.iter().chain(&mirrors).flat_map(|&(one, other)| [(one, other), (other, one)]);
        let mut edges: Vec<(u32, u32)> = edges.collect();
        edges.sort_unstable();
        let nodes = &mut self.pointees.nodes;
        let mut pending: std::collections::VecDeque<usize> = (0..edges.len()).collect();
        while let Some(edge) = pending.pop_front() {
            let (from, to) = edges[edge];
            let wanted = nodes[from as usize].wanted;
            if nodes[to as usize].wanted == Type::VOID && self.pointees.spellable[wanted.index()] {
                nodes[to as usize].wanted = wanted;
                let first = edges.partition_point(|edge| edge.0 < to);
                pending.extend((first..edges.len()).take_while(|&next| edges[next].0 == to));
            }
        }
        for (outer, inner) in mirrors {
            nodes[inner as usize] = nodes[outer as usize];
        }
    }
}
