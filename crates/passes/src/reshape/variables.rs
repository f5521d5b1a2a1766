//! Gives allocas and module variables another type with the same bytes, so that every pointer to them stays right.

use crate::Finding;
use planish_ir::*;

/// One way to reshape variables.
pub struct Reshape {
    /// Goes on the end of each reshaped variable's name.
    pub suffix: &'static str,
    /// What such a variable is, for `check`: "is an array of arrays".
    pub fault: &'static str,
    /// Whether it also takes a variable in local memory that is only declared, as HLSL's `groupshared` ones are.
    pub takes_local_declarations: bool,
    pub applies: fn(&Types, Type) -> bool,
    /// Why a type that it applies to must stay.
    pub obstacle: fn(&Types, Type) -> Option<&'static str>,
    pub retype: fn(&mut Types, Type) -> Type,
    /// The initializer in the new type, or `None` where it is a constant expression.
    pub convert: fn(&mut Module, Const, Type) -> Option<Const>,
}

/// The variables that were reshaped.
#[derive(Default)]
pub struct Reshaped {
    pub globals: EntitySet<GlobalId>,
    pub allocas: SecondaryMap<FunctionId, Vec<InstId>>,
}

impl Reshaped {
    /// Whether `variable`, an alloca of `function` or the address of a module variable, is one of them.
    pub fn contains(&self, module: &Module, function: FunctionId, variable: Value) -> bool {
        match variable.kind() {
            ValueKind::Inst(id) => self.allocas[function].binary_search(&id).is_ok(),
            ValueKind::Const(address) => {
                matches!(module.constants[address], Constant::Global(id) if self.globals.contains(id))
            }
        }
    }
}

impl Reshape {
    pub fn could_apply(&self, module: &Module) -> bool {
        module.types.all().any(|ty| (self.applies)(&module.types, ty))
    }

    /// An import is passed over: its type is another module's.
    fn globals(&self, module: &Module) -> Vec<(GlobalId, Option<&'static str>)> {
        let is_own = |global: &Global| {
            global.initializer.is_some() || self.takes_local_declarations && global.space == Space::LOCAL
        };
        let obstacle = |global: &Global| {
            let is_listed =
                global.initializer.is_some_and(|value| !module.is_zero(value) && !module.is_undefined(value));
            let is_too_long = is_listed && module.types.scalar_count(global.ty) > limits::EXPANDED_SCALARS;
            (self.obstacle)(&module.types, global.ty).or(is_too_long.then_some("its initializer is too long to list"))
        };
        let taken =
            module.live_globals().filter(|(_, global)| is_own(global) && (self.applies)(&module.types, global.ty));
        taken.map(|(id, global)| (id, obstacle(global))).collect()
    }

    fn allocas(&self, module: &Module, body: &Body) -> impl Iterator<Item = (InstId, Type, Option<&'static str>)> {
        body.placed().filter_map(move |id| match body[id].inst {
            Inst::Alloca { allocated, .. } if (self.applies)(&module.types, allocated) => {
                Some((id, allocated, (self.obstacle)(&module.types, allocated)))
            }
            _ => None,
        })
    }

    pub fn find(&self, module: &Module) -> Vec<Finding> {
        let finding = |name: String, ty: Type, place, function, obstacle: Option<&str>| {
            let construct = format!("{name}, of type {}, {}", module.describe(ty), self.fault);
            Finding { place, function, construct, obstacle: obstacle.map(str::to_owned) }
        };
        let mut findings = Vec::new();
        for (id, obstacle) in self.globals(module) {
            let Global { name, ty, place, .. } = module.globals[id];
            findings.push(finding(format!("@{}", module.strings[name].escape_debug()), ty, place, None, obstacle));
        }
        for (function, body) in module.bodies() {
            findings.extend(self.allocas(module, body).map(|(id, ty, obstacle)| {
                let function = Some(module.function_name(function).to_owned());
                finding(alloca_name(module, &body[id]), ty, body[id].place, function, obstacle)
            }));
        }
        findings
    }

    pub fn apply(&self, module: &mut Module) -> Reshaped {
        let mut reshaped = Reshaped::default();
        for (id, _) in self.globals(module).into_iter().filter(|(_, obstacle)| obstacle.is_none()) {
            if self.reshape_global(module, id).is_some() {
                reshaped.globals.insert(id);
            }
        }
        for function in module.defined() {
            let body = module.functions[function].body.as_ref().expect("the function is defined");
            let free = self.allocas(module, body).filter(|(.., obstacle)| obstacle.is_none());
            reshaped.allocas[function] = free.map(|(id, ..)| id).collect();
            reshaped.allocas[function].sort_unstable();
            let body = module.functions[function].body.as_mut().expect("the function is defined");
            for &id in &reshaped.allocas[function] {
                let InstData { inst: Inst::Alloca { allocated, .. }, name, .. } = &mut body[id] else { continue };
                *allocated = (self.retype)(&mut module.types, *allocated);
                *name = module.strings.suffixed(*name, self.suffix);
            }
        }
        reshaped
    }

    fn reshape_global(&self, module: &mut Module, id: GlobalId) -> Option<()> {
        let Global { ty: old, initializer, .. } = module.globals[id];
        let ty = (self.retype)(&mut module.types, old);
        let initializer = match initializer {
            Some(old) => Some(self.converted(module, old, ty)?),
            None => None,
        };
        let global = &mut module.globals[id];
        if module.types.align(old) > module.types.align(ty) {
            global.align.get_or_insert(module.types.align(old));
        }
        (global.ty, global.declared, global.initializer) = (ty, None, initializer);
        global.name = module.strings.suffixed(global.name, self.suffix);
        Some(())
    }

    pub fn converted(&self, module: &mut Module, constant: Const, ty: Type) -> Option<Const> {
        match &module.constants[constant] {
            uniform @ (Constant::Null | Constant::Undef | Constant::Poison) => {
                Some(module.constants.intern(ty, uniform.clone()))
            }
            _ => (self.convert)(module, constant, ty),
        }
    }
}

/// The type that a variable holds, and its alignment.
pub fn contents(module: &Module, body: &Body, variable: Value) -> Option<(Type, Align)> {
    match variable.kind() {
        ValueKind::Inst(id) => match body[id].inst {
            Inst::Alloca { allocated, align, .. } => Some((allocated, align)),
            _ => None,
        },
        ValueKind::Const(address) => {
            let Constant::Global(id) = module.constants[address] else { return None };
            let Global { ty, align, .. } = module.globals[id];
            Some((ty, align.unwrap_or(module.types.align(ty))))
        }
    }
}

pub fn alloca_name(module: &Module, alloca: &InstData) -> String {
    if alloca.name.is_none() {
        "an alloca".to_owned()
    } else {
        format!("%{}", module.strings[alloca.name].escape_debug())
    }
}

/// The element left once all arrays are peeled off, and how many of it there are.
pub fn peel_arrays(types: &Types, mut ty: Type) -> (Type, u64) {
    let mut count = 1u64;
    while let TypeKind::Array { element, len } = types.kind(ty) {
        (ty, count) = (element, count.saturating_mul(len));
    }
    (ty, count)
}
