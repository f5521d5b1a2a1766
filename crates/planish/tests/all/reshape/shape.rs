//! Random nested types, with a layout worked out apart from planish's.

use fastrand::Rng;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A name and a size.
    Scalar(&'static str, u64),
    Vector(Box<Shape>, u64),
    Array(Box<Shape>, u64),
    Struct {
        members: Vec<Shape>,
        packed: bool,
    },
}

const SCALARS: [(&str, u64); 6] = [("i8", 1), ("i16", 2), ("i32", 4), ("i64", 8), ("float", 4), ("double", 8)];

impl Shape {
    pub fn random(rng: &mut Rng, depth: u32) -> Shape {
        let scalar = |rng: &mut Rng, count: usize| {
            let (name, size) = SCALARS[if rng.bool() { 2 } else { rng.usize(..count) }];
            Shape::Scalar(name, size)
        };
        match rng.u32(..8) {
            0 | 1 if depth == 0 => Shape::Vector(Box::new(scalar(rng, 5)), rng.u64(2..=4)),
            _ if depth == 0 => scalar(rng, 6),
            0..4 => Shape::Array(Box::new(Shape::random(rng, depth - 1)), rng.u64(1..=4)),
            kind => {
                let members = (0..rng.u32(1..=4)).map(|_| {
                    let depth = rng.u32(..depth);
                    Shape::random(rng, depth)
                });
                Shape::Struct { members: members.collect(), packed: kind == 7 }
            }
        }
    }

    pub fn align(&self) -> u64 {
        match self {
            Shape::Scalar(..) | Shape::Vector(..) => self.size(),
            Shape::Array(element, _) => element.align(),
            Shape::Struct { packed: true, .. } => 1,
            Shape::Struct { members, .. } => members.iter().map(Shape::align).max().unwrap(),
        }
    }

    pub fn size(&self) -> u64 {
        match self {
            Shape::Scalar(_, size) => *size,
            Shape::Vector(lane, count) => (lane.size() * count).next_power_of_two(),
            Shape::Array(element, count) => element.size() * count,
            Shape::Struct { .. } => {
                let (last, offset) = *self.members().last().unwrap();
                (offset + last.size()).next_multiple_of(self.align())
            }
        }
    }

    /// Each member, element or lane, with its offset.
    pub fn members(&self) -> Vec<(&Shape, u64)> {
        match self {
            Shape::Scalar(..) => Vec::new(),
            Shape::Vector(element, count) | Shape::Array(element, count) => {
                (0..*count).map(|index| (&**element, index * element.size())).collect()
            }
            Shape::Struct { members, packed } => {
                let place = |end: &mut u64, member: &Shape| {
                    let offset = if *packed { *end } else { end.next_multiple_of(member.align()) };
                    *end = offset + member.size();
                    offset
                };
                members.iter().scan(0, |end, member| Some((member, place(end, member)))).collect()
            }
        }
    }

    /// Each scalar, with its offset and its path.
    pub fn leaves(&self) -> Vec<(&Shape, u64, Vec<usize>)> {
        let members = self.members().into_iter().enumerate();
        let inner = members.flat_map(|(index, (member, start))| {
            member
                .leaves()
                .into_iter()
                .map(move |(leaf, offset, path)| (leaf, start + offset, [vec![index], path].concat()))
        });
        if let Shape::Scalar(..) = self { vec![(self, 0, Vec::new())] } else { inner.collect() }
    }

    /// A constant of this type, some parts of it zero.
    pub fn constant(&self, rng: &mut Rng) -> String {
        let members = |rng: &mut Rng| {
            self.members()
                .iter()
                .map(|(member, _)| format!("{member} {}", member.constant(rng)))
                .collect::<Vec<_>>()
                .join(", ")
        };
        match self {
            Shape::Scalar("float" | "double", _) => format!("{}.5", rng.u8(..)),
            Shape::Scalar(..) => rng.i8(..).to_string(),
            _ if rng.u32(..4) == 0 => "zeroinitializer".to_owned(),
            Shape::Vector(..) => format!("<{}>", members(rng)),
            Shape::Array(..) => format!("[{}]", members(rng)),
            Shape::Struct { packed: true, .. } => format!("<{{ {} }}>", members(rng)),
            Shape::Struct { .. } => format!("{{ {} }}", members(rng)),
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Shape::Scalar(name, _) => f.write_str(name),
            Shape::Vector(lane, count) => write!(f, "<{count} x {lane}>"),
            Shape::Array(element, count) => write!(f, "[{count} x {element}]"),
            Shape::Struct { members, packed } => {
                let members = members.iter().map(Shape::to_string).collect::<Vec<_>>().join(", ");
                if *packed { write!(f, "<{{ {members} }}>") } else { write!(f, "{{ {members} }}") }
            }
        }
    }
}
