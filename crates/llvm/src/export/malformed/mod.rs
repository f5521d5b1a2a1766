//! Refuses what LLVM would not read back, among the things that only LLVM cares about and the IR's verifier leaves
//! alone. Metadata is optional, so [`super::metadata`] drops it instead.

mod attributes;
mod intrinsics;

use super::words::lists;
use super::{Version, call_attributes, function_attributes, noted, personality, variable_attributes};
use crate::alias::Alias;
use crate::attribute::{KEYWORDS, marker};
use crate::handle::is_metadata;
use attributes::Owner;
use planish_ir::*;
use rustc_hash::FxHashSet;

struct Checker<'m> {
    module: &'m Module,
    /// The newest LLVM that must read the output.
    reader: Version,
    /// `token` and `metadata`, and the types that hold one.
    abstract_types: EntitySet<Type>,
    /// The constants that hold an intrinsic's address.
    intrinsic_addresses: EntitySet<Const>,
    forms: SecondaryMap<FunctionId, intrinsics::Form<'m>>,
    comdats: FxHashSet<&'m str>,
    /// By the attributes' codes. Each is worked out when it is first met.
    rules: Vec<Option<attributes::Rule>>,
    /// The callees and notes of the calls whose attributes have been checked.
    calls: FxHashSet<(FunctionId, Notes)>,
}

pub fn refuse(module: &Module, reader: Version) -> Result<()> {
    let mut checker = Checker {
        module,
        reader,
        abstract_types: abstract_types(module),
        intrinsic_addresses: super::constants_naming(module, &|_| false, &|id| is_intrinsic(module, id)),
        forms: SecondaryMap::new(),
        comdats: module.origin.foreign_lines.iter().map(|line| line.rsplit_once(" = ").unwrap_or_default().0).collect(),
        rules: vec![None; KEYWORDS.len()],
        calls: FxHashSet::default(),
    };
    module.types.all().filter_map(|ty| module.types.space(ty)).try_for_each(address_space)?;
    for (_, global) in module.live_globals() {
        checker.variable(global).map_err(|error| error.at(global.place))?;
    }
    let placed =
        |id: FunctionId, error: Error| error.at(module.functions[id].place).in_function(module.function_name(id));
    for (id, _) in module.live_functions() {
        checker.header(id).map_err(|error| placed(id, error))?;
    }
    for (id, body) in module.bodies() {
        let is_naked = has_note(module, module.functions[id].notes, "naked");
        let check =
            |inst| checker.instruction(body, inst, is_naked).map_err(|error| placed(id, error.at(body[inst].place)));
        // SPIR-V's other instructions can break no rule.
        match module.origin.is_llvm {
            true => body.placed().try_for_each(check)?,
            false => body.of_kinds(Kinds::ATOMIC | Kinds::CALL).try_for_each(check)?,
        }
    }
    Ok(())
}

#[inline(never)]
fn require(holds: bool, rule: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::new(ErrorKind::Invalid, rule)) }
}

fn address_space(Space(number): Space) -> Result<()> {
    if number < 1 << 24 { Ok(()) } else { Err(invalid!("address space {number} does not fit LLVM's 24 bits")) }
}

/// Whether an attribute starts with `wanted`.
#[inline(never)]
fn has_note(module: &Module, notes: Notes, wanted: &str) -> bool {
    noted(module, notes).any(|note| note.1.starts_with(wanted))
}

#[inline(never)]
fn is_intrinsic(module: &Module, id: FunctionId) -> bool {
    module.function_name(id).starts_with("llvm.")
}

fn abstract_types(module: &Module) -> EntitySet<Type> {
    let (types, mut found) = (&module.types, EntitySet::new());
    for ty in types.all().filter(|&ty| types.holds(ty).contains(Holds::UNSIZED)) {
        let is_abstract = match types.kind(ty) {
            TypeKind::Foreign(text) => matches!(&module.strings[text], "token" | "metadata"),
            TypeKind::Array { element, .. } | TypeKind::Vector { element, .. } => found.contains(element),
            TypeKind::Struct(id) => types[id].members.iter().any(|&member| found.contains(member)),
            _ => false,
        };
        found.extend(is_abstract.then_some(ty));
    }
    found
}

impl Checker<'_> {
    fn variable(&mut self, global: &Global) -> Result<()> {
        let (module, is_defined) = (self.module, global.initializer.is_some());
        address_space(global.space)?;
        self.concrete(global.ty, "memory cannot hold")?;
        global.initializer.map_or(Ok(()), |initializer| self.plain_address(initializer))?;
        self.comdat(global.notes, global.linkage, is_defined)?;
        let is_list =
            lists("llvm.used llvm.compiler.used llvm.global_ctors llvm.global_dtors", &module.strings[global.name]);
        let is_alias = Alias::of(module, global).is_some();
        match global.linkage {
            _ if !is_defined => Ok(()),
            Linkage::Appending => {
                require(matches!(module.types.kind(global.ty), TypeKind::Array { .. }), "only an array is `appending`")
            }
            Linkage::Common => require(
                !global.constant && global.initializer.is_none_or(|value| module.is_zero(value)),
                "a `common` variable must be writable, and start as zero",
            ),
            _ => require(!is_list, "a list that LLVM reads must be `appending`"),
        }?;
        for (_, text) in noted(module, global.notes).filter(|note| note.0 == Slot::Suffix) {
            let fits = match crate::attribute::split(text) {
                ("partition", _) => true,
                _ if is_alias => text.starts_with(marker::ALIAS),
                ("code_model", model) => lists(r#""tiny" "small" "kernel" "medium" "large""#, model),
                (keyword, _) => !matches!(keyword, "gc" | "prefalign"),
            };
            attributes::require_fit(fits, text)?;
        }
        if let Some(alias) = Alias::of(module, global)
            && let Constant::Global(id) = module.constants[alias.aliasee]
            && let target @ Global { linkage: Linkage::Weak | Linkage::LinkOnce, .. } = &module.globals[id]
        {
            require(Alias::of(module, target).is_none(), "an alias cannot name one that a linker may replace")?;
        }
        require(!is_alias || global.align.is_none(), "an alias cannot have an `align`")?;
        let is_import = !is_defined || global.linkage == Linkage::AvailableExternally;
        self.attributes(&variable_attributes(module, global), Owner::Variable { is_import }, &[Type::VOID])
    }

    fn header(&mut self, id: FunctionId) -> Result<()> {
        let (module, function) = (self.module, &self.module.functions[id]);
        let (is_defined, is_intrinsic) = (function.body.is_some(), is_intrinsic(module, id));
        require(!function.variadic || function.kernel.is_none(), "a kernel cannot take variable arguments")?;
        if is_defined && matches!(function.linkage, Linkage::Common | Linkage::Appending) {
            return Err(invalid!("a function cannot be `{}`", function.linkage.name()));
        }
        self.comdat(function.notes, function.linkage, is_defined)?;
        personality(module, function).map_or(Ok(()), |routine| self.plain_address(routine))?;
        let types: Vec<Type> =
            [function.result].into_iter().chain(function.params.iter().map(|param| param.ty)).collect();
        if is_intrinsic {
            require(!is_defined, "an intrinsic cannot have a body")?;
            require(!is_metadata(module, function.result), "no function can give `metadata`")?;
            self.forms[id] = intrinsics::form(module, id)?;
        } else {
            types.iter().try_for_each(|&ty| self.concrete(ty, "only an intrinsic can take or give"))?;
        }
        let is_import = !is_defined || function.linkage == Linkage::AvailableExternally;
        self.attributes(&function_attributes(module, function), Owner::Function { is_import, is_intrinsic }, &types)
    }

    fn comdat(&self, notes: Notes, linkage: Linkage, is_defined: bool) -> Result<()> {
        for name in noted(self.module, notes).filter_map(|note| note.1.strip_prefix("comdat(")?.strip_suffix(')')) {
            if !self.comdats.contains(name) {
                return Err(invalid!("the comdat {name} is not defined"));
            }
            let is_own = is_defined && !matches!(linkage, Linkage::AvailableExternally | Linkage::Common);
            require(is_own, "an import or a `common` variable cannot be in a comdat")?;
        }
        Ok(())
    }

    #[inline(never)]
    fn concrete(&self, ty: Type, lead: &str) -> Result<()> {
        if self.abstract_types.contains(ty) { Err(invalid!("{lead} `{}`", self.module.describe(ty))) } else { Ok(()) }
    }

    fn plain_address(&self, constant: Const) -> Result<()> {
        require(!self.intrinsic_addresses.contains(constant), "an intrinsic has no address")
    }

    fn instruction(&mut self, body: &Body, id: InstId, is_naked: bool) -> Result<()> {
        let (module, data) = (self.module, &body[id]);
        if is_naked || !self.intrinsic_addresses.is_empty() && module.origin.is_llvm {
            for operand in body.operands(id).into_iter().filter(|_| !matches!(data.inst, Inst::Debug { .. })) {
                operand.as_const().map_or(Ok(()), |constant| self.plain_address(constant))?;
                let is_param = is_naked && body.definition(operand) == Some(Inst::Param);
                require(!is_param, "a `naked` function cannot use its parameters")?;
            }
        }
        match data.inst {
            Inst::AtomicUpdate {
                access: Access { atomic: Some(Atomic { order: Order::Unordered, .. }), .. }, ..
            }
            | Inst::CompareExchange {
                access: Access { atomic: Some(Atomic { order: Order::Unordered, .. }), .. },
                ..
            }
            | Inst::CompareExchange { failure: Order::Unordered, .. } => {
                Err(invalid!("`{}` cannot be `unordered`", data.inst.name()))
            }
            Inst::Load { access, .. } => self.access(data.ty, access),
            Inst::Store { value, access, .. }
            | Inst::AtomicUpdate { value, access, .. }
            | Inst::CompareExchange { new: value, access, .. } => self.access(module.type_of(body, value), access),
            Inst::Alloca { allocated, .. } => self.concrete(allocated, "memory cannot hold"),
            Inst::Gep { source, indices, .. } => self.indices(body, source, &body[indices]),
            Inst::Call { callee, args } => self.call(body, data, Some(callee), &body[args]),
            Inst::CallIndirect { args, .. } => self.call(body, data, None, &body[args]),
            _ => self.concrete(data.ty, "only an intrinsic can give"),
        }
    }

    fn access(&self, ty: Type, access: Access) -> Result<()> {
        let module = self.module;
        if access.atomic.is_some() && !module.types.bits(ty).is_power_of_two() {
            return Err(invalid!(
                "an atomic access needs a power of two of bytes, which {} is not",
                module.describe(ty)
            ));
        }
        self.concrete(ty, "memory cannot hold")
    }

    fn call(&mut self, body: &Body, data: &InstData, callee: Option<FunctionId>, args: &[Value]) -> Result<()> {
        let module = self.module;
        let is_intrinsic = callee.is_some_and(|callee| is_intrinsic(module, callee));
        if let Some(callee) = callee {
            if is_intrinsic {
                self.forms[callee].check_call(module, body, data, callee, args)?;
            }
            if !module.functions[callee].variadic && !self.calls.insert((callee, data.notes)) {
                return Ok(());
            }
        }
        let types: Vec<Type> = [data.ty].into_iter().chain(args.iter().map(|&arg| module.type_of(body, arg))).collect();
        if !is_intrinsic {
            types.iter().try_for_each(|&ty| self.concrete(ty, "only an intrinsic can take or give"))?;
        }
        self.attributes(&call_attributes(module, callee, data.notes), Owner::Call { callee, is_intrinsic }, &types)
    }

    fn indices(&self, body: &Body, source: Type, indices: &[Value]) -> Result<()> {
        self.concrete(source, "memory cannot hold")?;
        let (module, mut outer) = (self.module, source);
        for &index in indices.iter().skip(1) {
            match module.types.kind(outer) {
                TypeKind::Struct(_) => require(
                    module.types.scalar(module.type_of(body, index)) == Type::I32,
                    "a `getelementptr` must name a struct's member with an i32",
                )?,
                TypeKind::Vector { element, .. } if !module.types.bits(element).is_multiple_of(8) => {
                    self.only_before(23, "a `getelementptr` into lanes that are not whole bytes")?;
                }
                _ => {}
            }
            outer = address::gep_target(module, outer, &[index, index]).expect("a verified GEP names a place");
        }
        Ok(())
    }

    #[inline(never)]
    fn only_before(&self, version: u32, construct: &str) -> Result<()> {
        if self.reader == Version::ANY || !self.reader.has(version) {
            return Ok(());
        }
        let error = unsupported!("LLVM {version} and later refuse {construct}");
        Err(error.help("ask for an earlier version with --llvm-version"))
    }
}
