//! LLVM's types with their layout. This is worked out apart from planish's own, which it helps to check.

use std::fmt;
use std::rc::Rc;

pub const PRIVATE: u32 = 0;
pub const GLOBAL: u32 = 1;
pub const CONSTANT: u32 = 2;
pub const LOCAL: u32 = 3;
pub const GENERIC: u32 = 4;

#[derive(Clone, PartialEq)]
pub enum Ty {
    Int(u32),
    Float(u32),
    /// As a value in a kernel's pool, it points to an `i32` that may be read and, unless constant, written.
    Pointer(u32),
    Vector(u32, Rc<Ty>),
    Array(u32, Rc<Ty>),
    Struct(Rc<Record>),
}

#[derive(PartialEq)]
pub struct Record {
    pub name: Option<String>,
    pub members: Vec<Ty>,
    pub packed: bool,
}

pub const BOOL: Ty = Ty::Int(1);
pub const I8: Ty = Ty::Int(8);
pub const I32: Ty = Ty::Int(32);
pub const I64: Ty = Ty::Int(64);

impl Ty {
    pub fn vector(lanes: u32, element: Ty) -> Ty {
        Ty::Vector(lanes, element.into())
    }

    pub fn array(len: u32, element: Ty) -> Ty {
        Ty::Array(len, element.into())
    }

    pub fn tuple(members: Vec<Ty>) -> Ty {
        Ty::Struct(Record { name: None, members, packed: false }.into())
    }

    pub fn scalar(&self) -> &Ty {
        if let Ty::Vector(_, element) = self { element } else { self }
    }

    pub fn lanes(&self) -> Option<u32> {
        if let Ty::Vector(lanes, _) = self { Some(*lanes) } else { None }
    }

    /// `scalar`, with as many lanes as this.
    pub fn with_scalar(&self, scalar: Ty) -> Ty {
        self.lanes().map_or(scalar.clone(), |lanes| Ty::vector(lanes, scalar))
    }

    /// The bits of one lane.
    pub fn width(&self) -> u32 {
        if let Ty::Int(bits) | Ty::Float(bits) = self.scalar() { *bits } else { 64 }
    }

    pub fn bits(&self) -> u32 {
        self.width() * self.lanes().unwrap_or(1)
    }

    pub fn is_aggregate(&self) -> bool {
        matches!(self, Ty::Array(..) | Ty::Struct(_))
    }

    pub fn member_count(&self) -> u32 {
        match self {
            Ty::Vector(count, _) | Ty::Array(count, _) => *count,
            Ty::Struct(record) => record.members.len() as u32,
            _ => 0,
        }
    }

    pub fn member(&self, index: u32) -> &Ty {
        match self {
            Ty::Vector(_, element) | Ty::Array(_, element) => element,
            Ty::Struct(record) => &record.members[index as usize],
            _ => self,
        }
    }

    pub fn members(&self) -> impl Iterator<Item = &Ty> {
        (0..self.member_count()).map(|index| self.member(index))
    }

    /// The path to each scalar and vector in a struct or array, with its type.
    pub fn leaves(&self) -> Vec<(Vec<u32>, Ty)> {
        if !self.is_aggregate() {
            return vec![(Vec::new(), self.clone())];
        }
        let within = |index: u32| {
            self.member(index).leaves().into_iter().map(move |(path, ty)| ([vec![index], path].concat(), ty))
        };
        (0..self.member_count()).flat_map(within).collect()
    }

    /// Whether `test` holds for the type and all within it.
    pub fn all(&self, test: &dyn Fn(&Ty) -> bool) -> bool {
        test(self) && self.members().all(|member| member.all(test))
    }

    pub fn has_pointer(&self) -> bool {
        !self.all(&|ty| !matches!(ty, Ty::Pointer(_)))
    }

    /// Whether any bytes make a value of this type.
    pub fn is_plain(&self) -> bool {
        !self.has_pointer() && self.all(&|ty| ty.width().is_multiple_of(8))
    }

    /// Whether it can be written as a constant.
    pub fn has_constants(&self) -> bool {
        self.all(&|ty| !matches!(ty, Ty::Pointer(space) if *space != CONSTANT))
    }

    /// The part of a mangled intrinsic's name.
    pub fn suffix(&self) -> String {
        match self {
            Ty::Vector(lanes, element) => format!("v{lanes}{}", element.suffix()),
            Ty::Float(bits) => format!("f{bits}"),
            Ty::Pointer(space) => format!("p{space}"),
            _ => self.to_string(),
        }
    }
}

/// The one point in which the layouts of SPIR and of the host differ.
#[derive(Clone, Copy)]
pub struct Layout {
    pub widest_integer_align: u32,
}

impl Layout {
    pub fn align(self, ty: &Ty) -> u32 {
        match ty {
            Ty::Struct(record) if record.packed => 1,
            Ty::Struct(_) => ty.members().map(|member| self.align(member)).max().unwrap_or(1),
            Ty::Array(_, element) => self.align(element),
            Ty::Int(bits) => bits.div_ceil(8).next_power_of_two().min(self.widest_integer_align),
            _ => ty.bits().div_ceil(8).next_power_of_two(),
        }
    }

    pub fn size(self, ty: &Ty) -> u32 {
        let end = match ty {
            Ty::Array(len, element) => len * self.size(element),
            Ty::Struct(_) => self.offset(ty, ty.member_count()),
            _ => ty.bits().div_ceil(8),
        };
        end.next_multiple_of(self.align(ty))
    }

    /// Where a member starts or, past a struct's last one, where that ends.
    pub fn offset(self, ty: &Ty, index: u32) -> u32 {
        let Ty::Struct(record) = ty else { return index * self.size(ty.member(0)) };
        let start = |end: u32, member: &Ty| if record.packed { end } else { end.next_multiple_of(self.align(member)) };
        let end = ty.members().take(index as usize).fold(0, |end, member| start(end, member) + self.size(member));
        record.members.get(index as usize).map_or(end, |member| start(end, member))
    }

    /// Whether the type is plain and has no padding, so that its bytes may be read as anything.
    pub fn is_dense(self, ty: &Ty) -> bool {
        let is_filled = |ty: &Ty| match ty.is_aggregate() {
            true => ty.members().map(|member| self.size(member)).sum::<u32>() == self.size(ty),
            false => ty.bits() == 8 * self.size(ty),
        };
        ty.is_plain() && ty.all(&is_filled)
    }
}

impl Record {
    /// `items` in the brackets of this struct.
    pub fn enclose(&self, items: impl IntoIterator<Item = impl fmt::Display>) -> String {
        if self.packed { format!("<{{ {} }}>", list(items)) } else { format!("{{ {} }}", list(items)) }
    }
}

pub fn list(items: impl IntoIterator<Item = impl fmt::Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

impl fmt::Display for Ty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ty::Int(bits) => write!(f, "i{bits}"),
            Ty::Float(16) => f.write_str("half"),
            Ty::Float(32) => f.write_str("float"),
            Ty::Float(_) => f.write_str("double"),
            Ty::Pointer(PRIVATE) => f.write_str("ptr"),
            Ty::Pointer(space) => write!(f, "ptr addrspace({space})"),
            Ty::Vector(lanes, element) => write!(f, "<{lanes} x {element}>"),
            Ty::Array(len, element) => write!(f, "[{len} x {element}]"),
            Ty::Struct(record) => match &record.name {
                Some(name) => write!(f, "%{name}"),
                None => f.write_str(&record.enclose(&record.members)),
            },
        }
    }
}
