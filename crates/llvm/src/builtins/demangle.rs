//! Reads the Itanium mangling of OpenCL C's overloaded functions, for what a declaration's types leave out:
//! signs, what pointers point to, and which pointers are handles.

use planish_ir::*;
use smallvec::SmallVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    Signed(u32),
    Unsigned(u32),
    Float(FloatKind),
    Handle(Handle),
    /// `void`, `bool`, `...`, an enumeration or a struct.
    Other,
}

/// A parameter's type, short of qualifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spelled {
    pub base: Base,
    pub lanes: Option<u32>,
    /// How many pointers lead to it.
    pub indirection: i32,
}

impl Spelled {
    const OTHER: Spelled = Spelled::plain(Base::Other);

    const fn plain(base: Base) -> Spelled {
        Spelled { base, lanes: None, indirection: 0 }
    }

    pub fn is_signed(self) -> bool {
        matches!(self.base, Base::Signed(_))
    }

    /// The number or vector that this is, or points to.
    pub fn number_type(self, types: &mut Types) -> Option<Type> {
        let scalar = match self.base {
            Base::Signed(bits) | Base::Unsigned(bits) => types.int(bits),
            Base::Float(kind) => types.intern(TypeKind::Float(kind)),
            Base::Handle(_) | Base::Other => return None,
        };
        Some(self.lanes.map_or(scalar, |lanes| types.vector(scalar, lanes)))
    }
}

pub struct Signature<'n> {
    pub name: &'n str,
    pub params: SmallVec<Spelled, 6>,
}

impl Signature<'_> {
    pub fn param(&self, index: usize) -> Spelled {
        self.params.get(index).copied().unwrap_or(Spelled::OTHER)
    }
}

/// The builtin types. Where several codes give one type, OpenCL C's comes first.
pub const CODES: [(&str, Base); 19] = [
    ("c", Base::Signed(8)),
    ("h", Base::Unsigned(8)),
    ("s", Base::Signed(16)),
    ("t", Base::Unsigned(16)),
    ("i", Base::Signed(32)),
    ("j", Base::Unsigned(32)),
    ("l", Base::Signed(64)),
    ("m", Base::Unsigned(64)),
    ("Dh", Base::Float(FloatKind::Half)),
    ("f", Base::Float(FloatKind::Single)),
    ("d", Base::Float(FloatKind::Double)),
    ("a", Base::Signed(8)),
    ("x", Base::Signed(64)),
    ("y", Base::Unsigned(64)),
    ("DF16_", Base::Float(FloatKind::Half)),
    ("DF16b", Base::Float(FloatKind::BFloat)),
    ("v", Base::Other),
    ("b", Base::Other),
    ("z", Base::Other),
];

/// `None` unless `symbol` names a function outside any namespace. Parameters are read up to the first that
/// OpenCL C has no type for.
pub fn demangle(symbol: &str) -> Option<Signature<'_>> {
    let mut reader = Reader { rest: symbol.strip_prefix("_Z")?, substitutions: SmallVec::new() };
    let name = reader.source_name()?;
    Some(Signature { name, params: std::iter::from_fn(|| reader.parameter()).collect() })
}

struct Reader<'n> {
    rest: &'n str,
    substitutions: SmallVec<Spelled, 8>,
}

/// What stands before a type and makes another of it.
enum Wrapper {
    Pointer,
    Vector(u32),
    Qualifiers,
}

impl<'n> Reader<'n> {
    fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    fn number(&mut self) -> Option<u32> {
        let (digits, rest) = self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_digit).count());
        self.rest = rest;
        digits.parse().ok()
    }

    fn source_name(&mut self) -> Option<&'n str> {
        let len = self.number()?;
        let (name, rest) = self.rest.split_at_checked(len as usize)?;
        self.rest = rest;
        Some(name)
    }

    fn parameter(&mut self) -> Option<Spelled> {
        let wrappers: SmallVec<Wrapper, 4> = std::iter::from_fn(|| self.wrapper()).collect();
        let mut spelled = self.innermost()?;
        for wrapper in wrappers.iter().rev() {
            match *wrapper {
                Wrapper::Pointer => spelled.indirection += 1,
                Wrapper::Vector(lanes) => spelled.lanes = Some(lanes),
                Wrapper::Qualifiers => {}
            }
            self.substitutions.push(spelled);
        }
        Some(spelled)
    }

    fn wrapper(&mut self) -> Option<Wrapper> {
        if self.eat("P") || self.eat("R") {
            return Some(Wrapper::Pointer);
        }
        if self.eat("Dv") {
            let lanes = self.number().filter(|lanes| (1..=limits::LANES).contains(lanes))?;
            return self.eat("_").then_some(Wrapper::Vector(lanes));
        }
        // An address space and the `volatile` and `const` after it are one substitution together.
        let vendor = self.eat("U") && self.source_name().is_some();
        let standard = ["r", "V", "K"].map(|qualifier| self.eat(qualifier));
        (vendor || standard.contains(&true)).then_some(Wrapper::Qualifiers)
    }

    fn innermost(&mut self) -> Option<Spelled> {
        if self.eat("S") {
            let (digits, rest) = self.rest.split_once('_')?;
            self.rest = rest;
            let index = if digits.is_empty() { 0 } else { usize::from_str_radix(digits, 36).ok()?.checked_add(1)? };
            return self.substitutions.get(index).copied();
        }
        if let Some(&(_, base)) = CODES.iter().find(|(code, _)| self.eat(code)) {
            return Some(Spelled::plain(base));
        }
        if self.eat("N") {
            // An enumeration in a namespace, such as a scope. Each part of its name is a substitution.
            if self.rest.starts_with('S') {
                self.innermost()?;
            }
            while !self.eat("E") {
                self.source_name()?;
                self.substitutions.push(Spelled::OTHER);
            }
            return Some(Spelled::OTHER);
        }
        let name = self.source_name()?;
        // SPIR-V's handles are spelled as pointers to structs.
        let indirection = -i32::from(name.starts_with("__spirv_"));
        let spelled = Spelled { indirection, ..Spelled::plain(handle_named(name).map_or(Base::Other, Base::Handle)) };
        self.substitutions.push(spelled);
        Some(spelled)
    }
}

pub fn handle_named(name: &str) -> Option<Handle> {
    match name {
        "ocl_sampler" | "__spirv_Sampler" => Some(Handle::Sampler),
        "ocl_event" | "__spirv_Event" => Some(Handle::Event),
        _ if let Some(numbers) = name.strip_prefix("__spirv_Image__void_") => {
            let numbers: Option<Vec<u32>> = numbers.split('_').map(|number| number.parse().ok()).collect();
            crate::handle::image(&numbers?).map(Handle::Image)
        }
        _ => image_named(name.strip_prefix("ocl_")?).map(Handle::Image),
    }
}

/// The type that a name such as `image2d_array_depth_ro` stands for. With no access in it, the image is read-only.
fn image_named(name: &str) -> Option<ImageType> {
    let mut words = name.strip_prefix("image")?.split('_');
    let shape = ImageShape::from_name(words.next()?)?;
    let mut image =
        ImageType { shape, arrayed: false, depth: false, multisampled: false, access: ImageAccess::ReadOnly };
    for word in words {
        match word {
            "buffer" => image.shape = ImageShape::Buffer,
            "array" => image.arrayed = true,
            "depth" => image.depth = true,
            "msaa" => image.multisampled = true,
            "wo" => image.access = ImageAccess::WriteOnly,
            "rw" => image.access = ImageAccess::ReadWrite,
            "ro" => {}
            _ => return None,
        }
    }
    Some(image)
}
