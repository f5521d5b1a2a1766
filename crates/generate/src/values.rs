//! Random types, and operands of any type.

use crate::Features;
use crate::types::*;
use crate::writer::{Anchor, Val, Writer, emit};

/// The bytes behind [`Anchor::Input`].
pub const INPUT_BYTES: u32 = 256;
/// The most bytes in an aggregate.
const AGGREGATE_BYTES: u32 = 192;

impl Writer {
    pub fn int_type(&mut self) -> Ty {
        Ty::Int(match self.below(4) {
            0 | 1 if self.has(Features::ODD_INTEGERS) => {
                self.pick(&[1, 1, 2, 3, 5, 7, 9, 13, 17, 24, 31, 33, 40, 48, 63])
            }
            2 if self.has(Features::WIDE_INTEGERS) => self.pick(&[65, 72, 96, 127, 128, 128, 128, 129, 192]),
            _ => self.pick(&[8, 16, 32, 32, 64]),
        })
    }

    pub fn float_type(&mut self) -> Ty {
        Ty::Float(if self.has(Features::HALF) && self.one_in(2) { 16 } else { self.pick(&[32, 32, 64]) })
    }

    pub fn lane_count(&mut self) -> u32 {
        match self.has(Features::ODD_VECTORS) && self.one_in(2) {
            true => self.pick(&[1, 5, 6, 7, 9, 12, 17]),
            false => self.pick(&[2, 2, 3, 3, 4, 4, 8, 16]),
        }
    }

    /// Fewer lanes for wider elements, to keep kernels small.
    pub fn vector_of(&mut self, scalar: Ty) -> Ty {
        let lanes = self.lane_count();
        Ty::vector(if lanes * scalar.width() > 512 { 2 } else { lanes }, scalar)
    }

    /// The scalar, or a vector of it.
    pub fn shaped(&mut self, scalar: Ty) -> Ty {
        if self.has(Features::VECTORS) && self.one_in(3) { self.vector_of(scalar) } else { scalar }
    }

    pub fn number_type(&mut self) -> Ty {
        if self.has(Features::FLOATS) && self.one_in(3) { self.float_type() } else { self.int_type() }
    }

    pub fn any_type(&mut self) -> Ty {
        if self.has(Features::AGGREGATES) && self.one_in(2) { self.aggregate_type() } else { self.leaf_type() }
    }

    fn leaf_type(&mut self) -> Ty {
        if self.has(Features::POINTERS) && self.one_in(4) {
            return Ty::Pointer(self.pointer_space());
        }
        let scalar = self.number_type();
        self.shaped(scalar)
    }

    pub fn aggregate_type(&mut self) -> Ty {
        loop {
            let depth = 1 + self.below(3);
            let ty = self.nested_type(depth);
            if (1..=AGGREGATE_BYTES).contains(&self.layout.size(&ty)) {
                return ty;
            }
        }
    }

    fn nested_type(&mut self, depth: u32) -> Ty {
        if depth == 0 {
            return self.leaf_type();
        }
        let count = if self.has(Features::ODD_LAYOUTS) && self.one_in(10) { 0 } else { self.pick(&[1, 2, 2, 3, 3, 4]) };
        if self.one_in(2) {
            return Ty::array(count, self.nested_type(depth - 1));
        }
        let depths: Vec<u32> = (0..count).map(|_| self.below(depth + 1).min(depth - 1)).collect();
        let members = depths.into_iter().map(|depth| self.nested_type(depth)).collect();
        let (name, packed) =
            (self.one_in(2).then(|| self.symbol("S")), self.has(Features::ODD_LAYOUTS) && self.one_in(3));
        let record = Record { name, members, packed };
        if let Some(name) = &record.name {
            self.types += &format!("%{name} = type {}\n", record.enclose(&record.members));
        }
        Ty::Struct(record.into())
    }

    /// An integer in every lane.
    pub fn splat(&mut self, ty: &Ty, number: impl ToString) -> Val {
        let lane = Val::new(ty.scalar(), number);
        ty.lanes().map_or(lane.clone(), |lanes| Val::new(ty, format!("<{}>", list(vec![&lane; lanes as usize]))))
    }

    /// `ty` must have constants.
    pub fn constant(&mut self, ty: &Ty) -> Val {
        let mut members = || ty.members().map(|member| self.constant(member)).collect::<Vec<_>>();
        let text = match ty {
            _ if ty.is_aggregate() && ty.member_count() == 0 => "zeroinitializer".into(),
            Ty::Vector(..) => format!("<{}>", list(members())),
            Ty::Array(..) => format!("[{}]", list(members())),
            Ty::Struct(record) => record.enclose(members()),
            &Ty::Int(bits) => self.integer_constant(bits).to_string(),
            Ty::Float(16) => {
                format!("0xH{:04X}", self.pick(&[0, 0x8000, 0x3C00, 0xC100, 0x3555, 0x7BFF, 1, 0x7C00, 0x5640]))
            }
            Ty::Float(_) => {
                let number = self.pick(&[0.0, -0.0, 1.0, -2.5, 0.1, 3.0e9, -7.0e-3, 1.0e-40, 255.5, f32::NEG_INFINITY]);
                format!("0x{:016X}", f64::from(number).to_bits())
            }
            Ty::Pointer(_) => {
                let (table, index) = (self.table(&Ty::array(4, I32)), self.below(4));
                format!("getelementptr inbounds ([4 x i32], {table}, i64 0, i64 {index})")
            }
        };
        Val::new(ty, text)
    }

    pub fn integer_constant(&mut self, bits: u32) -> i128 {
        let spare = 128 - bits.min(128);
        let number = match self.below(8) {
            0 => self.pick(&[0, 1, -1]),
            1 => i128::MIN >> spare,
            2 => i128::MAX >> spare,
            3 | 4 => self.random.i128(-20..20),
            _ => self.random.i128(..),
        };
        number << spare >> spare
    }

    /// An operand from the pool, a constant, or a new value.
    pub fn operand(&mut self, ty: &Ty) -> Val {
        if ty.has_constants() && self.one_in(5) { self.constant(ty) } else { self.variable(ty) }
    }

    /// A value that a compiler is unlikely to know.
    pub fn variable(&mut self, ty: &Ty) -> Val {
        let known: Vec<Val> = self.frame.values.iter().filter(|value| value.ty == *ty).cloned().collect();
        if !known.is_empty() && self.below(known.len() as u32 + 2) >= 2 {
            return self.pick(&known);
        }
        let value = match ty {
            &Ty::Pointer(space) => self.cell(space),
            _ if ty.is_aggregate() => self.build_aggregate(ty),
            _ => self.read_number(ty),
        };
        self.frame.values.push(value.clone());
        value
    }

    /// Some of the input's bytes, as a plain type.
    pub fn input(&mut self, ty: &Ty) -> Val {
        let (input, room) = (self.anchor(Anchor::Input), INPUT_BYTES - self.layout.size(ty));
        let offset = self.below(room / 8 + 1) * 8;
        emit!(self, input.ty, "getelementptr inbounds i8, {input}, i64 {offset}")
    }

    fn read_number(&mut self, ty: &Ty) -> Val {
        let is_float = matches!(ty.scalar(), Ty::Float(_));
        if is_float && !self.one_in(3) {
            // Random bits are mostly huge or tiny as floats, and these are not.
            let (whole, scale) = (self.read_number(&ty.with_scalar(Ty::Int(16))), self.splat(ty, "0.125"));
            let number = self.cast("sitofp", &whole, ty);
            return self.binary("fmul", &number, &scale);
        }
        let stored = if is_float { ty.clone() } else { ty.with_scalar(Ty::Int(ty.width().next_power_of_two().max(8))) };
        let address = self.input(&stored);
        let loaded = emit!(self, stored, "load {stored}, {address}, align {}", self.layout.align(&stored).min(8));
        let value = self.cast("trunc", &loaded, ty);
        if is_float || !self.one_in(4) {
            return self.without_nan(value);
        }
        let (condition, edge) = (self.condition(), self.constant(ty));
        self.select(&condition, &edge, &value)
    }

    /// An `i1` that is as often true as false.
    pub fn condition(&mut self) -> Val {
        let (noise, bit) = (self.noise(), Val::new(&I64, 1u64 << self.below(40)));
        let masked = self.binary("and", &noise, &bit);
        self.compare("icmp ne", &masked, &Val::new(&I64, 0))
    }

    /// An `i64` that differs between work-items and, mostly, between the rounds of a loop.
    pub fn noise(&mut self) -> Val {
        if self.frame.hash.text != "0" {
            return self.frame.hash.clone();
        }
        let address = self.input(&I64);
        emit!(self, I64, "load i64, {address}, align 8")
    }

    /// A number below `end`, in an integer type that can index.
    pub fn index(&mut self, end: u32) -> Val {
        let (noise, ty) = (self.noise(), self.pick(&[I64, I64, I32, I32, Ty::Int(16)]));
        let noise = self.cast("trunc", &noise, &ty);
        let (op, operand) = if end.is_power_of_two() { ("and", end - 1) } else { ("urem", end) };
        self.binary(op, &noise, &Val::new(&ty, operand))
    }

    fn build_aggregate(&mut self, ty: &Ty) -> Val {
        if ty.has_constants() {
            let start =
                if !ty.has_pointer() && self.one_in(4) { Val::new(ty, "zeroinitializer") } else { self.constant(ty) };
            let changed = self.insert(&start);
            return self.insert(&changed);
        }
        let start = Val::new(ty, self.pick(&["undef", "poison"]));
        ty.members().zip(0..).fold(start, |whole, (member, index)| {
            let member = self.operand(member);
            emit!(self, ty, "insertvalue {whole}, {member}, {index}")
        })
    }

    /// A path into an aggregate that has members, and the type at its end.
    fn path(&mut self, mut ty: &Ty) -> (String, Ty) {
        let mut path = Vec::new();
        while ty.is_aggregate() && ty.member_count() > 0 && (path.is_empty() || !self.one_in(4)) {
            path.push(self.below(ty.member_count()));
            ty = ty.member(path[path.len() - 1]);
        }
        (list(path), ty.clone())
    }

    fn extract(&mut self, whole: &Val) -> Val {
        if whole.ty.member_count() == 0 {
            return whole.clone();
        }
        let (path, ty) = self.path(&whole.ty);
        let member = emit!(self, ty, "extractvalue {whole}, {path}");
        self.without_nan(member)
    }

    fn insert(&mut self, whole: &Val) -> Val {
        if whole.ty.member_count() == 0 {
            return whole.clone();
        }
        let (path, ty) = self.path(&whole.ty);
        let member = self.variable(&ty);
        emit!(self, whole.ty, "insertvalue {whole}, {member}, {path}")
    }

    pub fn aggregate_statement(&mut self) {
        let known: Vec<Val> = self.frame.values.iter().filter(|value| value.ty.is_aggregate()).cloned().collect();
        let ty = if known.is_empty() || self.one_in(3) { self.aggregate_type() } else { self.pick(&known).ty };
        let whole = self.variable(&ty);
        let result = if self.one_in(3) { self.extract(&whole) } else { self.insert(&whole) };
        self.keep(result);
        // An insert must leave its operand as it was.
        if self.one_in(3) {
            self.keep(whole);
        }
    }

    /// A `select` or a `freeze`, of any type.
    pub fn choice(&mut self) {
        let ty = self.any_type();
        let first = self.variable(&ty);
        let result = if self.one_in(4) {
            emit!(self, ty, "freeze {first}")
        } else {
            let by_lane = ty.lanes().is_some() && self.one_in(2);
            let condition = if by_lane { self.variable(&ty.with_scalar(BOOL)) } else { self.condition() };
            let second = self.operand(&ty);
            self.select(&condition, &first, &second)
        };
        self.keep(result);
    }
}
