//! How each type is spelled, with the `typedef`s that it needs.
//!
//! Memory has no type in the input, so whatever is reached through a pointer has a `may_alias` type: `float_a`
//! for `float`, and every struct. A pointer that lies in memory or in a struct is a `void` pointer.

use crate::names::sanitize;
use crate::number::{Kind, Number};
use crate::unit::Unit;
use planish_ir::*;
use rustc_hash::FxHashMap;
use std::rc::Rc;

pub struct Spellings {
    numbers: Vec<Option<Number>>,
    in_memory: Vec<Option<Rc<str>>>,
    pointers: FxHashMap<Space, Rc<str>>,
    under_aligned: FxHashMap<(Type, Align), Rc<str>>,
    /// What some value or variable holds. Declared pointee types may hold more, which a driver might lack.
    in_use: Holds,
    checks_pointer_width: bool,
}

impl Spellings {
    pub fn new(module: &Module) -> Spellings {
        let stored = |data: &InstData| match data.inst {
            Inst::Alloca { allocated: ty, .. } | Inst::Gep { source: ty, .. } => ty,
            _ => data.ty,
        };
        let used = module.bodies().flat_map(|(_, body)| body.placed().map(|id| stored(&body[id])));
        Spellings {
            numbers: vec![None; module.types.all().len()],
            in_memory: vec![None; module.types.all().len()],
            pointers: FxHashMap::default(),
            under_aligned: FxHashMap::default(),
            checks_pointer_width: false,
            in_use: used.fold(Holds::empty(), |all, ty| all | module.types.holds(ty)),
        }
    }
}

impl Unit<'_> {
    #[inline]
    pub fn number(&mut self, ty: Type) -> Number {
        self.spellings.numbers[ty.index()].unwrap_or_else(|| self.first_use_of_number(ty))
    }

    fn first_use_of_number(&mut self, ty: Type) -> Number {
        let Some(number) = Number::of(&self.module.types, ty) else {
            self.refuse(&format!("this use of the type {}", self.module.describe(ty)));
            return Number::UINT;
        };
        if number.kind == Kind::Float && number.bits != 32 {
            self.need_extension(if number.bits == 16 { "cl_khr_fp16" } else { "cl_khr_fp64" });
        }
        self.spellings.numbers[ty.index()] = Some(number);
        number
    }

    /// The qualifier of a pointer's address space, with a blank after it.
    pub fn qualifier(&mut self, space: Space) -> &'static str {
        match space {
            Space::PRIVATE => return "private ",
            Space::GLOBAL => return "global ",
            Space::CONSTANT => return "constant ",
            Space::LOCAL => return "local ",
            Space::GENERIC => self.need_opencl_2("a generic pointer"),
            _ => self.refuse(&format!("address space {}", space.0)),
        }
        ""
    }

    /// The pointee to declare for a pointer that had best point to `wanted`.
    pub fn pointee(&self, wanted: Type) -> Type {
        let types = &self.module.types;
        let unwelcome =
            (Holds::HALF | Holds::DOUBLE | Holds::GENERIC_POINTER).difference(self.spellings.in_use) | Holds::HANDLE;
        match types.kind(wanted) {
            TypeKind::Handle(Handle::Event) => wanted,
            TypeKind::TypedPointer { space: Space::GENERIC, .. } if unwelcome.contains(Holds::GENERIC_POINTER) => {
                Type::I8
            }
            _ if self.pointees.is_spellable(wanted) && !types.holds(wanted).intersects(unwelcome) => wanted,
            TypeKind::Float(FloatKind::Half) => Type::I16,
            _ => Type::I8,
        }
    }

    /// Whether C has one type for both.
    pub fn are_alike(&self, left: Type, right: Type) -> bool {
        let space = |ty: Type| self.module.types.space(ty);
        left == right || space(left).is_some() && space(left) == space(right)
    }

    /// Prints the type of a pointer to `pointee`.
    pub fn pointer_type(&mut self, out: &mut String, space: Space, pointee: Type) {
        let qualifier = self.qualifier(space);
        put!(*out, qualifier, self.in_memory(pointee), " *");
    }

    /// Prints the type of a value, ready for a name to follow. `pointee` counts only for a pointer.
    pub fn value_type(&mut self, out: &mut String, ty: Type, pointee: Type) {
        match self.module.types.kind(ty) {
            TypeKind::Pointer(space) => return self.pointer_type(out, space, pointee),
            TypeKind::Int(1) => out.push_str("bool"),
            TypeKind::Int(_) | TypeKind::Float(_) | TypeKind::Vector { .. } => out.push_str(self.number(ty).name()),
            _ => put!(*out, self.in_memory(ty)),
        }
        out.push(' ');
    }

    /// Prints a variable that holds a `ty` in memory. An array is a plain C array here.
    pub fn declarator(&mut self, out: &mut String, mut ty: Type, name: &str, align: Option<Align>) {
        let types = &self.module.types;
        let align = align.filter(|&align| align > types.align(ty));
        let mut bounds = String::new();
        while let TypeKind::Array { element, len: len @ 1.. } = types.kind(ty) {
            put!(bounds, '[', len, ']');
            ty = element;
        }
        if matches!(types.kind(ty), TypeKind::Handle(Handle::Image(_) | Handle::Sampler)) {
            self.refuse("an image or sampler in memory");
        }
        put!(*out, self.in_memory(ty), ' ', name, bounds);
        if let Some(align) = align {
            put!(*out, " __attribute__((aligned(", align.bytes(), ")))");
        }
    }

    /// The type through which a `ty` is loaded and stored.
    #[inline]
    pub fn in_memory(&mut self, ty: Type) -> Rc<str> {
        if let Some(name) = &self.spellings.in_memory[ty.index()] {
            return name.clone();
        }
        let name = self.define(ty);
        self.spellings.in_memory[ty.index()] = Some(name.clone());
        name
    }

    /// As [`Unit::in_memory`], for an address that has only this alignment.
    pub fn aligned(&mut self, ty: Type, align: Align) -> Rc<str> {
        let natural = self.in_memory(ty);
        if align >= self.module.types.align(ty).max(Align::covering(self.module.types.bits(ty).div_ceil(8).into())) {
            return natural;
        }
        if let Some(name) = self.spellings.under_aligned.get(&(ty, align)) {
            return name.clone();
        }
        let name = match natural.strip_suffix("_t") {
            Some(stem) => self.generate_name(format!("{stem}_a{}", align.bytes()), "_t"),
            None => self.generate_name(format!("{natural}{}", align.bytes()), ""),
        };
        put!(self.typedefs, "typedef ", natural, " __attribute__((aligned(", align.bytes(), "))) ", name, ";\n");
        self.spellings.under_aligned.insert((ty, align), name.clone());
        name
    }

    /// A struct of `size` bytes, which must be a multiple of `align`.
    pub fn bytes_type(&mut self, size: u64, align: u64) -> Rc<str> {
        let text = format!("typedef struct __attribute__((may_alias, aligned({align}))) {{ uchar e[{size}]; }} $;");
        self.helper(&format!("bytes{size}"), text)
    }

    /// Makes the build fail on a device whose pointers are not as wide as the module's.
    pub fn need_pointer_width(&mut self) {
        if std::mem::replace(&mut self.spellings.checks_pointer_width, true) {
            return;
        }
        let bits = self.module.pointer_bits();
        self.helper(
            &format!("needs_{bits}_bit_pointers"),
            format!("typedef char $[sizeof(size_t) == {} ? 1 : -1];", bits / 8),
        );
    }

    fn define(&mut self, ty: Type) -> Rc<str> {
        let types = &self.module.types;
        match types.kind(ty) {
            TypeKind::Void => "void".into(),
            TypeKind::Int(1) => "bool".into(),
            TypeKind::Handle(handle) => self.handle_type(handle).into(),
            TypeKind::Pointer(space) | TypeKind::TypedPointer { space, .. } => {
                if let Some(known) = self.spellings.pointers.get(&space) {
                    return known.clone();
                }
                self.need_pointer_width();
                let qualifier = self.qualifier(space);
                let name = self.generate_name(format!("{}ptr", qualifier.replace(' ', "_")), "_t");
                self.define_alias(&name, &format!("{qualifier}void *"));
                self.spellings.pointers.insert(space, name.clone());
                name
            }
            TypeKind::Array { .. } | TypeKind::Struct(_) => self.define_struct(ty),
            _ => {
                let number = self.number(ty).name();
                let name = self.generate_name(format!("{number}_a"), "");
                self.define_alias(&name, &format!("{number} "));
                name
            }
        }
    }

    fn define_alias(&mut self, name: &str, aliased: &str) {
        put!(self.typedefs, "typedef ", aliased, "__attribute__((may_alias)) ", name, ";\n");
    }

    /// An array that is a value is a struct with the one member `e`.
    fn define_struct(&mut self, ty: Type) -> Rc<str> {
        let (module, types) = (self.module, &self.module.types);
        let never_in_memory = types.holds(ty).contains(Holds::BOOL) && !types.holds(ty).contains(Holds::EMPTY);
        if types.holds(ty).contains(Holds::HANDLE) || !(self.pointees.is_spellable(ty) || never_in_memory) {
            self.refuse(&format!("the type {} with its layout", module.describe(ty)));
        }
        let (mut stem, mut members, mut attributes) = (String::new(), String::new(), "may_alias");
        match types.kind(ty) {
            TypeKind::Array { element, len } => {
                let element = self.member_type(element);
                put!(members, ' ', element, " e[", len, "]; ");
                sanitize(&mut stem, &format!("{}_x{len}", element.trim_end_matches("_t")));
            }
            TypeKind::Struct(id) => {
                let record = &types[id];
                let separator = if record.members.len() > 6 { "\n    " } else { " " };
                for (index, &member) in record.members.iter().enumerate() {
                    put!(members, separator, self.member_type(member), " m", index, ';');
                }
                members.push_str(&separator[..1]);
                let name = record.name.map_or("", |name| &module.strings[name]);
                let name =
                    ["struct.", "class.", "union."].iter().find_map(|tag| name.strip_prefix(tag)).unwrap_or(name);
                sanitize(&mut stem, if name.is_empty() { "tuple" } else { name });
                if record.packed {
                    attributes = "may_alias, packed";
                    self.silence("address-of-packed-member");
                }
            }
            _ => unreachable!("only aggregates are structs"),
        }
        if crate::reserved::is_keyword(&format!("{stem}_t")) || stem.starts_with("dev_") || stem.starts_with("atomic_")
        {
            stem.insert_str(0, "my_");
        }
        let name = self.generate_name(stem, "_t");
        put!(self.typedefs, "typedef struct __attribute__((", attributes, ")) {", members, "} ", name, ";\n");
        name
    }

    /// A member of a `may_alias` struct may alias too, so numbers keep their own names.
    fn member_type(&mut self, ty: Type) -> Rc<str> {
        match Number::of(&self.module.types, ty) {
            Some(_) => self.number(ty).name().into(),
            None => self.in_memory(ty),
        }
    }

    fn handle_type(&mut self, handle: Handle) -> String {
        let image = match handle {
            Handle::Sampler => return "sampler_t".into(),
            Handle::Event => return "event_t".into(),
            Handle::Image(image) => image,
        };
        if image.access == ImageAccess::ReadWrite {
            self.need_opencl_2("an image that is both read and written");
        }
        let writes_volume = image.shape == ImageShape::Volume && image.access != ImageAccess::ReadOnly;
        let mut name = format!("{} image{}", image.access.name(), image.shape.name());
        name.push_str(if image.arrayed { "_array" } else { "" });
        for (applies, suffix, extension) in [
            (image.multisampled, "_msaa", "cl_khr_gl_msaa_sharing"),
            (image.depth, "_depth", "cl_khr_depth_images"),
            (writes_volume, "", "cl_khr_3d_image_writes"),
        ] {
            if applies {
                name.push_str(suffix);
                self.need_extension(extension);
            }
        }
        name + "_t"
    }
}
