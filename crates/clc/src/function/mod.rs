//! One function: its signature, its variables and its body.

mod address;
mod calls;
mod composite;
mod copies;
pub mod form;
mod memory;
mod operators;
mod plan;
mod shape;
mod signature;
mod statements;
pub mod strays;
mod variables;

use crate::names::{Names, users_part};
use crate::unit::Unit;
use plan::Plan;
use planish_ir::*;
use rustc_hash::FxHashMap;
use shape::Shape;
use signature::{Passing, param_index, passing};
use variables::Variables;

/// A private variable up to this size starts as zeros. Compilers take it for undefined behaviour when C passes
/// on or tests what was never set, which the input may do with parts that it ignores.
const LARGEST_CLEARED: u64 = 64;

const CONSTANT_WARNINGS: [&str; 5] =
    ["constant-conversion", "constant-logical-operand", "division-by-zero", "integer-overflow", "switch"];

/// Where a name lies in `Printer::name_text`. Empty until it is chosen.
#[derive(Clone, Copy, Default)]
struct Span {
    start: u32,
    end: u32,
}

pub struct Printer<'a, 'm> {
    pub unit: &'a mut Unit<'m>,
    pub module: &'m Module,
    pub body: &'m Body,
    pub out: String,
    id: FunctionId,
    function: &'m Function,
    plan: &'a Plan<'m>,
    variables: &'a Variables,
    names: Names,
    name_text: String,
    scratch: String,
    value_names: Vec<Span>,
    labels: FxHashMap<shape::Label, Span>,
    temporaries: u32,
    depth: usize,
}

/// Appends the function's definition, or an import's prototype.
pub fn write(unit: &mut Unit, id: FunctionId, out: &mut String) {
    let (module, function) = (unit.module, &unit.module.functions[id]);
    unit.place = function.place;
    let Some(body) = &function.body else {
        out.push('\n');
        unit.signature(out, id, None, |_, _| {});
        return out.push_str(";\n");
    };
    let plan = Plan::new(module, function, body);
    let shape = match Shape::new(body, &plan) {
        Ok(shape) => shape,
        Err(error) => return unit.fail(error),
    };
    // clang sends all jumps out of braces with declarations through one `switch` whose default is unreachable.
    // In a loop that stays, and PoCL 3 takes it for a way past a later barrier: all work-items then follow the first.
    let declares_at_top = shape.jumps_within_loop() && unit.has_barrier();
    /// About how much text an instruction gives.
    const INSTRUCTION_BYTES: usize = 20;
    out.reserve(INSTRUCTION_BYTES * body.insts.len());
    let mut printer = Printer {
        unit,
        module,
        body,
        out: std::mem::take(out),
        id,
        function,
        plan: &plan,
        variables: &Variables::new(module, body, &plan, &shape, declares_at_top),
        names: Names::with_capacity(body.insts.values().filter(|data| !data.name.is_none()).count() / 4),
        name_text: String::new(),
        scratch: String::new(),
        value_names: vec![Span::default(); body.insts.len()],
        labels: FxHashMap::default(),
        temporaries: 0,
        depth: 1,
    };
    printer.definition(&shape);
    *out = printer.out;
}

impl Printer<'_, '_> {
    fn definition(&mut self, shape: &Shape) {
        let body = self.body;
        let params: Vec<Span> = body.params.iter().map(|&param| self.name_value(param)).collect();
        self.out.push('\n');
        self.source_line(self.function.notes);
        self.unit.signature(&mut self.out, self.id, self.plan.least_misalignment, |out, index| {
            out.push_str(params[index].of(&self.name_text))
        });
        self.out.push_str(" {\n");
        if self.plan.fuses {
            self.out.push_str("    #pragma OPENCL FP_CONTRACT ON\n");
        }
        if self.plan.has_constant_work {
            CONSTANT_WARNINGS.iter().for_each(|warning| self.unit.silence(warning));
        }
        self.declare_local_memory();
        self.declare_parameter_memory();
        for &id in &body.blocks[body.entry()].insts {
            if let Inst::Alloca { allocated, count: None, align } = body[id].inst
                && self.plan.is_used(id)
            {
                self.declare_private(id, allocated, Some(align));
            }
        }
        self.steps(shape);
        self.out.push_str("}\n");
    }

    /// Declares the variables in local memory that the body names.
    fn declare_local_memory(&mut self) {
        let (module, mut locals) = (self.module, Vec::new());
        if !self.unit.has_local_memory {
            return;
        }
        for id in self.body.placed() {
            self.body.for_each_operand(id, |operand| {
                if let Some(&Constant::Global(global)) = operand.as_const().map(|constant| &module.constants[constant])
                {
                    locals.extend((module.globals[global].space == Space::LOCAL).then_some(global));
                }
            });
        }
        locals.sort_unstable();
        locals.dedup();
        for global in locals {
            if self.function.kernel.is_none() {
                self.unit.refuse("a variable in local memory outside a kernel");
            }
            self.indent();
            self.unit.declare_global(&mut self.out, global, "");
            self.out.push_str(";\n");
        }
    }

    /// The result that an `sret` pointer stands for, and a copy of each `byval` that comes as bytes or too little aligned.
    fn declare_parameter_memory(&mut self) {
        for (index, (param, &id)) in self.function.params.iter().zip(&self.body.params).enumerate() {
            match passing(self.module, self.function, index) {
                Passing::Result(ty) => self.declare_private(id, ty, param.align),
                Passing::Contents(ty) => {
                    let carrier = self.unit.carrier(self.function, ty);
                    if carrier.is_some() || param.align > Some(self.module.types.align(ty)) {
                        let given = std::mem::take(&mut self.value_names[id.index()]);
                        self.declare_private(id, ty, param.align);
                        self.indent();
                        match carrier {
                            Some(bytes) => self.object_as(id.into(), &bytes, false),
                            None => self.variable(id),
                        }
                        put!(self.out, " = ", given.of(&self.name_text), ";\n");
                    }
                }
                Passing::Itself => {}
            }
        }
    }

    fn declare_private(&mut self, id: InstId, ty: Type, align: Option<Align>) {
        let types = &self.module.types;
        self.unit.place = self.body[id].place;
        if types.space(self.body[id].ty) != Some(Space::PRIVATE) {
            self.unit.refuse("an `alloca` outside private memory");
        }
        let name = self.name_value(id).of(&self.name_text).to_owned();
        self.indent();
        if let Some(pointee) = self.held_pointee(id.into()) {
            self.unit.value_type(&mut self.out, ty, pointee);
            self.out.push_str(&name);
        } else if self.body[id].inst == Inst::Param {
            let align = align.filter(|&align| align > types.align(ty));
            put!(self.out, self.unit.in_memory(ty), ' ', name);
            align.into_iter().for_each(|align| put!(self.out, " __attribute__((aligned(", align.bytes(), ")))"));
        } else {
            self.unit.declarator(&mut self.out, ty, &name, align);
        }
        if types.size(ty) <= LARGEST_CLEARED && !types.holds(ty).contains(Holds::HANDLE) {
            self.out.push_str(if types.is_aggregate(ty) { " = {0}" } else { " = 0" });
        }
        self.out.push_str(";\n");
    }

    #[inline]
    pub fn type_of(&self, value: Value) -> Type {
        self.module.type_of(self.body, value)
    }

    pub fn is_used(&self, id: InstId) -> bool {
        self.plan.is_used(id)
    }

    /// Whether the value has no variable, and is computed where it is used.
    pub fn is_inlined(&self, value: Value) -> bool {
        self.plan.inlined(value).is_some()
    }

    /// Whether `FP_CONTRACT` is on.
    pub fn fuses(&self) -> bool {
        self.plan.fuses
    }

    /// What a pointer value is declared to point to.
    fn pointee(&self, value: Value) -> Type {
        match value.as_inst().and_then(|id| param_index(self.body, id)) {
            Some(index) => self.unit.param_pointee(self.id, index, self.plan.least_misalignment),
            None => self.unit.pointee(self.unit.pointees.of(self.id, value)),
        }
    }

    fn name_value(&mut self, id: InstId) -> Span {
        if self.value_names[id.index()].end == 0 {
            self.value_names[id.index()] = self.new_name(&self.module.strings[self.body[id].name], "");
        }
        self.value_names[id.index()]
    }

    /// What the input left without a name, or only numbered, is `otherwise`, or else `v1`, `v2` and so on.
    fn new_name(&mut self, given: &str, otherwise: &str) -> Span {
        let start = self.name_text.len();
        self.scratch.clear();
        users_part(&mut self.scratch, given);
        let wanted = if self.scratch.is_empty() { otherwise } else { &self.scratch };
        if !wanted.is_empty() {
            self.names.choose(&mut self.name_text, wanted, Some(&self.unit.names));
        } else {
            while self.name_text.len() == start || self.unit.names.is_taken(&self.name_text[start..]) {
                self.name_text.truncate(start);
                self.temporaries += 1;
                put!(self.name_text, 'v', self.temporaries);
            }
        }
        Span { start: start as u32, end: self.name_text.len() as u32 }
    }

    #[inline]
    fn put_name(&mut self, name: Span) {
        self.out.push_str(name.of(&self.name_text));
    }

    /// Prints the name of the variable that holds the value.
    pub fn variable(&mut self, id: InstId) {
        let name = self.value_names[self.variables.home(id).index()];
        if name.end == 0 {
            self.unit.refuse("an `alloca` with a count, or outside the entry block");
        }
        self.put_name(name);
    }

    /// Prints the type and the name of a new variable for values like `like`.
    fn declare(&mut self, like: InstId, name: Span) {
        let ty = self.body[like].ty;
        if matches!(self.module.types.kind(ty), TypeKind::Handle(Handle::Image(_))) {
            self.unit.refuse("an image that is chosen or loaded at run time");
        }
        let pointee = if self.module.types.space(ty).is_some() { self.pointee(like.into()) } else { ty };
        self.unit.value_type(&mut self.out, ty, pointee);
        self.put_name(name);
    }

    /// Prints the left side of an assignment to the value's variable, which it declares if nothing has.
    pub fn assign(&mut self, id: InstId) {
        let home = self.variables.home(id);
        if self.value_names[home.index()].end == 0 {
            let name = self.name_value(home);
            self.declare(home, name);
        } else {
            self.variable(home);
        }
        self.out.push_str(" = ");
    }

    #[inline]
    pub fn indent(&mut self) {
        const BLANKS: &str =
            "                                                                                                ";
        self.out.push_str(&BLANKS[..BLANKS.len().min(4 * self.depth)]);
    }

    /// Ends a statement, and starts another.
    pub fn next_statement(&mut self) {
        self.out.push_str(";\n");
        self.indent();
    }
}

impl Span {
    #[inline]
    fn of(self, text: &str) -> &str {
        &text[self.start as usize..self.end as usize]
    }
}
