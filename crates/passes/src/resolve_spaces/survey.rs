//! One look at the module: whether its address spaces need work, and of what kind.

use super::set::Spaces;
use super::tags;
use crate::*;
use planish_ir::*;

/// A bit for each space past generic.
const UNKNOWN: u8 = 1 << 7;

/// For each type, the spaces that the pointers in it are declared in.
pub struct Held(Vec<u8>);

impl Held {
    pub fn new(types: &Types) -> Held {
        let mut held = Vec::<u8>::with_capacity(types.all().len());
        for ty in types.all() {
            held.push(match types.kind(ty) {
                TypeKind::Pointer(space) if space <= Space::GENERIC => 1 << space.0,
                TypeKind::Pointer(_) => UNKNOWN,
                TypeKind::Array { element, .. } | TypeKind::Vector { element, .. } => held[element.index()],
                TypeKind::Struct(id) => types[id].members.iter().fold(0, |all, member| all | held[member.index()]),
                _ => 0,
            });
        }
        Held(held)
    }

    pub fn any(&self, ty: Type) -> bool {
        self.0[ty.index()] != 0
    }

    pub fn has(&self, ty: Type, space: Space) -> bool {
        self.0[ty.index()] & (1 << space.0) != 0
    }

    #[inline]
    fn check(&self, module: &Module, ty: Type) -> Result<()> {
        let mut part = ty;
        while self.0[part.index()] & UNKNOWN != 0 {
            if let Some(space) = module.types.space(part) {
                return Err(unknown_space(space));
            }
            let members = (0..).map_while(|index| module.types.member(part, index));
            let Some(inner) = members.map(|(inner, _)| inner).find(|inner| self.0[inner.index()] & UNKNOWN != 0) else {
                break;
            };
            part = inner;
        }
        Ok(())
    }
}

fn unknown_space(space: Space) -> Error {
    unsupported!("OpenCL has no address space {}", space.0)
        .help("use 0 (private), 1 (global), 2 (constant), 3 (local) or 4 (generic)")
}

fn note(by_space: &mut [bool; 5], space: Option<Space>) {
    if let Some(flag) = space.and_then(|space| by_space.get_mut(space.0 as usize)) {
        *flag = true;
    }
}

#[derive(Default)]
pub struct Survey {
    /// Some pointer has to change its space.
    pub has_work: bool,
    /// Variables that are never written are to move to constant space.
    pub moves_tables: bool,
    /// A plain `ptr` that the host wrote may be read, so plain pointers in memory are not all private.
    pub plain_from_host: bool,
    /// A cast leads from constant space, so a pointer cast to global may be constant.
    pub casts_from_constant: bool,
    /// A GEP is not `inbounds`, so it may make a number of null.
    pub has_loose_gep: bool,
    /// By declared space: an integer is made of a pointer.
    pub gives_integers: [bool; 5],
    /// By declared space: a pointer is made of an integer that may be that of a pointer declared in another.
    pub takes_integers: [bool; 5],
    /// A plain `ptr` is loaded from global memory.
    loads_plain: bool,
    /// An earlier translation or round has given private pointers their tag.
    has_private_tags: bool,
    /// The module has variables outside constant and local space.
    has_variables: bool,
    /// A `printf` has a format that is not typed as constant.
    has_stray_format: bool,
}

impl Survey {
    /// Also refuses unknown spaces.
    pub fn new(module: &Module, settings: &Settings) -> Result<Survey> {
        let held = Held::new(&module.types);
        let mut survey = Survey::default();
        for (_, global) in module.live_globals() {
            survey.read_variable(module, &held, global).map_err(|error| error.at(global.place))?;
        }
        for (id, function) in module.live_functions() {
            survey
                .read_function(module, &held, function)
                .map_err(|error| error.at(function.place).in_function(module.function_name(id)))?;
        }
        for constant in module.constants.all() {
            if let Constant::Expression(expression) = &module.constants[constant]
                && expression.op == ExpressionOp::Cast(CastOp::AddrSpace)
            {
                survey.read_cast(module, module.constants.ty(expression.operands[0]), module.constants.ty(constant));
            }
        }
        // After tags, such a load is one arm of an access that tests them. Its result must not get a second one.
        survey.plain_from_host |= survey.loads_plain && !survey.has_private_tags;
        let is_relaxed = settings.spirv_extensions.allows(SpirvExtension::PrintfStringSpace);
        let wants_tables = !settings.program_scope_variables
            || settings.language == Language::OpenclC
            || survey.has_stray_format && !is_relaxed;
        survey.moves_tables = wants_tables && survey.has_variables;
        let has_generic = || module.types.all().any(|ty| module.types.space(ty) == Some(Space::GENERIC));
        survey.has_work |= survey.moves_tables || survey.plain_from_host || !settings.generic_pointers && has_generic();
        Ok(survey)
    }

    fn read_variable(&mut self, module: &Module, held: &Held, global: &Global) -> Result<()> {
        if global.space > Space::GENERIC {
            return Err(unknown_space(global.space));
        }
        self.has_variables |= !matches!(global.space, Space::CONSTANT | Space::LOCAL);
        self.has_work |= matches!(global.space, Space::PRIVATE | Space::GENERIC);
        held.check(module, global.ty)
    }

    fn read_function(&mut self, module: &Module, held: &Held, function: &Function) -> Result<()> {
        held.check(module, function.result)?;
        for param in &function.params {
            let (space, data) = (module.types.space(param.ty), param.by_value.unwrap_or(param.ty));
            held.check(module, param.ty)?;
            held.check(module, data)?;
            self.has_work |= param.by_value.is_some() && space != Some(Space::PRIVATE);
            if function.kernel.is_some() {
                self.plain_from_host |= held.has(data, Space::PRIVATE);
                self.has_work |= space == Some(Space::GENERIC);
            }
        }
        let Some(body) = &function.body else { return Ok(()) };
        body.placed()
            .try_for_each(|id| self.read_inst(module, held, body, id).map_err(|error| error.at(body[id].place)))
    }

    #[inline]
    fn read_inst(&mut self, module: &Module, held: &Held, body: &Body, id: InstId) -> Result<()> {
        let InstData { inst, ty, .. } = body[id];
        let space_of = |value: Value| module.types.space(module.type_of(body, value));
        held.check(module, ty)?;
        match inst {
            Inst::Alloca { allocated, .. } => {
                self.has_work |= module.types.space(ty) != Some(Space::PRIVATE);
                held.check(module, allocated)?;
            }
            Inst::Cast { op: CastOp::AddrSpace, value } => self.read_cast(module, module.type_of(body, value), ty),
            Inst::Cast { op: CastOp::PtrToInt, value } => note(&mut self.gives_integers, space_of(value)),
            Inst::Cast { op: CastOp::IntToPtr, value } => {
                self.has_private_tags |= tags::adds_private_tag(module, body, value);
                self.read_integer(module, body, value, ty);
            }
            Inst::Gep { base, indices, .. } if !body[id].hints.contains(Hints::IN_BOUNDS) => {
                self.has_loose_gep = true;
                if let ([offset], true) = (&body[indices], module.is_zero(base)) {
                    self.read_integer(module, body, *offset, ty);
                }
            }
            Inst::Load { pointer, .. } if held.has(ty, Space::PRIVATE) => {
                self.loads_plain |= space_of(pointer) == Some(Space::GLOBAL);
            }
            Inst::Store { pointer, value, .. } => {
                held.check(module, module.type_of(body, pointer))?;
                held.check(module, module.type_of(body, value))?;
            }
            Inst::Builtin { builtin: Builtin::Std(Std::Printf), args } => {
                self.has_stray_format |= space_of(body[args][0]) != Some(Space::CONSTANT);
            }
            _ => {}
        }
        Ok(())
    }

    /// An integer becomes a pointer of type `ty`. Rounding an address up, which is common, crosses no spaces.
    fn read_integer(&mut self, module: &Module, body: &Body, mut integer: Value, ty: Type) {
        const MOST_STEPS: usize = 4;
        for _ in 0..MOST_STEPS {
            match body.definition(integer) {
                None => return,
                Some(Inst::Cast { op: CastOp::PtrToInt, value }) if module.type_of(body, value) == ty => return,
                Some(Inst::Binary { left, right, .. }) if right.as_const().is_some() => integer = left,
                Some(_) => break,
            }
        }
        note(&mut self.takes_integers, module.types.space(ty));
    }

    fn read_cast(&mut self, module: &Module, from: Type, to: Type) {
        let (from, to) = (module.types.space(from), module.types.space(to));
        let is_valid = [from, to].contains(&Some(Space::GENERIC)) && ![from, to].contains(&Some(Space::CONSTANT));
        self.casts_from_constant |= from == Some(Space::CONSTANT);
        self.has_work |= !is_valid;
    }

    /// Where a variable will lie, if those of the kinds in `moving` go to constant space.
    pub fn home(global: &Global, moving: Spaces) -> Spaces {
        let kind = if global.constant { Spaces::TABLE } else { Spaces::UNWRITTEN };
        match global.space {
            Space::CONSTANT | Space::LOCAL => Spaces::of(global.space),
            _ if global.initializer.is_some() && moving.meets(kind) => kind,
            _ => Spaces::GLOBAL,
        }
    }
}
