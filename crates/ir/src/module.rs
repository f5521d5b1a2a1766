//! A module: its variables and functions, and the tables that they share.

use crate::*;
use cranelift_entity::entity_impl;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GlobalId(u32);
entity_impl!(GlobalId, "global");

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FunctionId(u32);
entity_impl!(FunctionId, "function");

/// `globals` and `functions` only grow. An entry that is `removed` is no part of the module.
#[derive(Clone, Debug)]
pub struct Module {
    pub types: Types,
    pub constants: Constants,
    pub strings: Strings,
    pub globals: PrimaryMap<GlobalId, Global>,
    pub functions: PrimaryMap<FunctionId, Function>,
    pub notes: NoteLists,
    pub metadata: Metadata,
    pub origin: Origin,
}

/// What the input said of itself.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    /// The input's file name, for the line that a trap prints.
    pub file: String,
    pub place_unit: PlaceUnit,
    /// Whether the input was LLVM IR, whose conventions are then kept.
    pub is_llvm: bool,
    pub triple: Option<String>,
    /// The `target datalayout` string, if the input had one.
    pub data_layout: Option<String>,
    pub source_filename: Option<String>,
    /// Top-level LLVM lines that are only carried along, such as comdats and module assembly.
    pub foreign_lines: Vec<String>,
}

named_enum! {
    pub enum Linkage {
        External = "external", Private = "private", Internal = "internal",
        AvailableExternally = "available_externally", LinkOnce = "linkonce", LinkOnceOdr = "linkonce_odr",
        Weak = "weak", WeakOdr = "weak_odr", Common = "common", Appending = "appending", ExternWeak = "extern_weak",
    }
}

impl Linkage {
    /// Whether a definition must be kept even if this module does not use it.
    pub fn is_export(self) -> bool {
        matches!(self, Linkage::External | Linkage::Weak | Linkage::WeakOdr | Linkage::Common)
    }

    /// Whether only this module can name the symbol.
    pub fn is_local(self) -> bool {
        matches!(self, Linkage::Private | Linkage::Internal)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Global {
    pub name: Name,
    /// The type of the contents.
    pub ty: Type,
    /// `ty` with [`TypeKind::TypedPointer`]s, where the input gave them.
    pub declared: Option<Type>,
    pub space: Space,
    pub linkage: Linkage,
    /// `None` for an import or a built-in variable.
    pub initializer: Option<Const>,
    pub constant: bool,
    pub align: Option<Align>,
    /// Set on a built-in variable, such as `GlobalInvocationId`.
    pub work_item: Option<WorkItem>,
    pub notes: Notes,
    pub place: Place,
    pub removed: bool,
}

impl Global {
    /// An internal, writable variable.
    pub fn new(name: Name, ty: Type, space: Space, initializer: Option<Const>, place: Place) -> Global {
        Global {
            name,
            ty,
            declared: None,
            space,
            linkage: Linkage::Internal,
            initializer,
            constant: false,
            align: None,
            work_item: None,
            notes: Notes::NONE,
            place,
            removed: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Function {
    pub name: Name,
    pub linkage: Linkage,
    /// Set on a function that the host can launch.
    pub kernel: Option<Kernel>,
    pub params: Vec<Param>,
    pub variadic: bool,
    pub result: Type,
    /// `result` with [`TypeKind::TypedPointer`]s, where the input gave them.
    pub declared_result: Option<Type>,
    pub result_extension: Option<Extension>,
    pub traits: Traits,
    /// `None` for an import.
    pub body: Option<Body>,
    pub notes: Notes,
    pub place: Place,
    pub removed: bool,
}

impl Function {
    /// A declaration. [`Module::define`] gives it a body.
    pub fn new(name: Name, linkage: Linkage, params: impl IntoIterator<Item = Type>, result: Type) -> Function {
        Function {
            name,
            linkage,
            kernel: None,
            params: params.into_iter().map(Param::new).collect(),
            variadic: false,
            result,
            declared_result: None,
            result_extension: None,
            traits: Traits::empty(),
            body: None,
            notes: Notes::NONE,
            place: Place::UNKNOWN,
            removed: false,
        }
    }

    /// Whether code outside the module fixes the signature: a kernel, an export or an import.
    pub fn has_fixed_signature(&self) -> bool {
        self.kernel.is_some() || !self.linkage.is_local() || self.body.is_none()
    }
}

bitflags::bitflags! {
    /// The function attributes that passes and writers read. These are never among a function's notes.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Traits: u8 {
        const NO_INLINE = 1;
        const ALWAYS_INLINE = 1 << 1;
        const NO_RETURN = 1 << 2;
        const CONVERGENT = 1 << 3;
    }
}

/// A kernel's execution modes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Kernel {
    pub required_group_size: Option<[u32; 3]>,
    pub group_size_hint: Option<[u32; 3]>,
    pub required_sub_group_size: Option<u32>,
    pub vector_type_hint: Option<Type>,
    /// Each with the width of the floats that it is for. Only SPIR-V has a form for them.
    pub float_modes: Vec<(FloatMode, u32)>,
}

named_enum! {
    /// In the order of SPIR-V's execution modes.
    pub enum FloatMode {
        DenormPreserve = "DenormPreserve", DenormFlushToZero = "DenormFlushToZero",
        SignedZeroInfNanPreserve = "SignedZeroInfNanPreserve", RoundToNearest = "RoundingModeRTE",
        RoundTowardZero = "RoundingModeRTZ",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Param {
    pub ty: Type,
    /// `ty` with [`TypeKind::TypedPointer`]s, where the input gave them.
    pub declared: Option<Type>,
    /// `byval`: the callee gets a pointer to its own copy of this type.
    pub by_value: Option<Type>,
    /// `sret`: the pointer is where the callee puts its result, of this type.
    pub returns: Option<Type>,
    pub extension: Option<Extension>,
    /// The alignment of what the pointer points to.
    pub align: Option<Align>,
    /// `noalias`, or `restrict`. A hint.
    pub no_alias: bool,
    pub notes: Notes,
}

impl Param {
    pub fn new(ty: Type) -> Param {
        let notes = Notes::NONE;
        Param {
            ty,
            declared: None,
            by_value: None,
            returns: None,
            extension: None,
            align: None,
            no_alias: false,
            notes,
        }
    }
}

named_enum! {
    /// How a narrow integer is widened when it is passed in a register.
    pub enum Extension { Zero = "zeroext", Sign = "signext", }
}

impl Module {
    pub fn new(layout: DataLayout) -> Module {
        Module {
            types: Types::new(layout),
            constants: Constants::default(),
            strings: Strings::default(),
            globals: PrimaryMap::new(),
            functions: PrimaryMap::new(),
            notes: NoteLists::default(),
            metadata: Metadata::default(),
            origin: Origin::default(),
        }
    }

    pub fn live_globals(&self) -> impl DoubleEndedIterator<Item = (GlobalId, &Global)> {
        self.globals.iter().filter(|(_, global)| !global.removed)
    }

    pub fn live_functions(&self) -> impl DoubleEndedIterator<Item = (FunctionId, &Function)> {
        self.functions.iter().filter(|(_, function)| !function.removed)
    }

    /// The functions that have a body, with it.
    pub fn bodies(&self) -> impl DoubleEndedIterator<Item = (FunctionId, &Body)> {
        self.live_functions().filter_map(|(id, function)| Some((id, function.body.as_ref()?)))
    }

    pub fn bodies_mut(&mut self) -> impl Iterator<Item = &mut Body> {
        self.functions.values_mut().filter(|function| !function.removed).filter_map(|function| function.body.as_mut())
    }

    /// The functions that have a body now, as a list that does not borrow the module.
    pub fn defined(&self) -> Vec<FunctionId> {
        self.bodies().map(|(id, _)| id).collect()
    }

    /// As [`Module::defined`], but only the functions for whose body `wanted` holds.
    pub fn defined_where(&self, wanted: &dyn Fn(&Body) -> bool) -> Vec<FunctionId> {
        self.bodies().filter(|(_, body)| wanted(body)).map(|(id, _)| id).collect()
    }

    /// The instructions made so far, placed or not: the size by which passes measure how much work they allow.
    pub fn instruction_count(&self) -> usize {
        self.bodies().map(|(_, body)| body.insts.len()).sum()
    }

    pub fn function_name(&self, id: FunctionId) -> &str {
        &self.strings[self.functions[id].name]
    }

    #[inline]
    pub fn type_of(&self, body: &Body, value: Value) -> Type {
        match value.kind() {
            ValueKind::Inst(id) => body[id].ty,
            ValueKind::Const(constant) => self.constants.ty(constant),
        }
    }

    /// The width of `size_t`.
    pub fn pointer_bits(&self) -> u32 {
        self.types.layout().pointer(Space::GLOBAL).bits
    }
}
