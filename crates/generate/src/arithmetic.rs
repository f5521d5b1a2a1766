//! Statements that compute with numbers. Each guards its operands, so that the result is defined and exact.

use crate::Features;
use crate::types::*;
use crate::writer::{Val, Writer, emit};

impl Writer {
    /// Often the type of a recent result, so that operations build on one another.
    fn integer_shape(&mut self) -> Ty {
        let recent = self.frame.values.last().map(|value| value.ty.clone());
        if let Some(ty) = recent.filter(|ty| matches!(ty.scalar(), Ty::Int(_)) && self.one_in(2)) {
            return ty;
        }
        let scalar = self.int_type();
        self.shaped(scalar)
    }

    fn shift_count(&mut self, ty: &Ty) -> Val {
        if ty.width() == 1 || self.one_in(3) {
            let count = self.below(ty.width());
            return self.splat(ty, count);
        }
        let narrow = ty.with_scalar(Ty::Int(ty.width().min(32)));
        let (count, width) = (self.variable(&narrow), self.splat(&narrow, ty.width()));
        let mut count = self.binary("urem", &count, &width);
        if ty.width() > 64 && self.one_in(3) {
            let whole_limbs = self.splat(&narrow, -32);
            count = self.binary("and", &count, &whole_limbs);
        }
        self.cast("zext", &count, ty)
    }

    /// Neither 0 nor -1.
    fn divisor(&mut self, ty: &Ty) -> Val {
        let (value, count) = (self.operand(ty), self.below(ty.width()));
        let (count, one, two) = (self.splat(ty, count), self.splat(ty, 1), self.splat(ty, -2));
        let value = self.binary("ashr", &value, &count);
        let next = self.binary("add", &value, &one);
        let is_unsafe = self.compare("icmp ule", &next, &one);
        self.select(&is_unsafe, &two, &value)
    }

    /// One to three operations in a row, since a wrong high bit often shows only in the next one.
    pub fn integer_statement(&mut self) {
        let ty = self.integer_shape();
        let mut value = self.variable(&ty);
        for _ in 0..=self.below(3) {
            value = self.integer_operation(&value);
        }
        if self.one_in(3) {
            let predicate = self.pick(&["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"]);
            let other = if self.one_in(2) { self.nearly(&value) } else { self.operand(&ty) };
            value = self.compare(&format!("icmp {predicate}"), &value, &other);
        }
        self.keep(value);
    }

    /// The value, or else one that differs in a single bit.
    fn nearly(&mut self, value: &Val) -> Val {
        let (flip, count) = (self.condition(), self.below(value.ty.width()));
        let (one, count) = (self.splat(&value.ty, 1), self.splat(&value.ty, count));
        let bit = self.binary("shl", &one, &count);
        let other = self.binary("xor", value, &bit);
        self.select(&flip, &other, value)
    }

    fn integer_operation(&mut self, left: &Val) -> Val {
        let ty = &left.ty;
        let (op, right) = match self.below(9) {
            0 | 1 => (self.pick(&["shl", "lshr", "ashr"]), self.shift_count(ty)),
            2 if ty.width() > 1 && ty.bits() <= 256 => (self.pick(&["udiv", "urem", "sdiv", "srem"]), self.divisor(ty)),
            3 if ty.width() > 2 => return self.promised(left),
            // The borrow runs through every limb above the bit that differs.
            4 => ("sub", self.nearly(left)),
            _ => (self.pick(&["add", "sub", "mul", "and", "or", "xor"]), self.operand(ty)),
        };
        self.binary(op, left, &right)
    }

    /// An operation with a flag that its operands keep true.
    fn promised(&mut self, left: &Val) -> Val {
        let (halve, op, by) = self.pick(&[
            ("lshr", "add nuw", 1),
            ("ashr", "add nsw", 1),
            ("ashr", "sub nsw", 1),
            ("lshr", "mul nuw", left.ty.width().div_ceil(2)),
            ("ashr", "mul nsw", left.ty.width().div_ceil(2)),
        ]);
        let (by, right) = (self.splat(&left.ty, by), self.operand(&left.ty));
        let (left, right) = (self.binary(halve, left, &by), self.binary(halve, &right, &by));
        self.binary(op, &left, &right)
    }

    pub fn integer_intrinsic(&mut self) {
        let ty = self.integer_shape();
        let (a, b, never) = (self.variable(&ty), self.operand(&ty), Val::new(&BOOL, false));
        let sign = self.pick(&["s", "u"]);
        let result = match self.below(10) {
            0 | 1 => {
                let (op, pair) = (self.pick(&["add", "sub", "mul"]), Ty::tuple(vec![ty.clone(), ty.with_scalar(BOOL)]));
                let count = self.shift_count(&ty);
                let b = self.binary("ashr", &b, &count);
                let pair = self.intrinsic(&pair, &format!("{sign}{op}.with.overflow"), &[&a, &b]);
                let flag = emit!(self, ty.with_scalar(BOOL), "extractvalue {pair}, 1");
                self.keep(flag);
                emit!(self, ty, "extractvalue {pair}, 0")
            }
            2 | 3 => {
                let op = self.pick(&["add.sat", "sub.sat", "min", "max"]);
                self.intrinsic(&ty, &format!("{sign}{op}"), &[&a, &b])
            }
            4 => {
                let count = self.shift_count(&ty);
                self.intrinsic(&ty, &format!("{sign}shl.sat"), &[&a, &count])
            }
            5 => {
                let (op, count) = (self.pick(&["fshl", "fshr"]), self.operand(&ty));
                let low = self.pick(&[&a, &b]);
                self.intrinsic(&ty, op, &[&a, low, &count])
            }
            6 => {
                let result = ty.with_scalar(Ty::Int(self.pick(&[2, 8, 32])));
                self.intrinsic(&result, &format!("{sign}cmp.{}", result.suffix()), &[&a, &b])
            }
            7 => {
                let (op, shift, count) =
                    (self.pick(&["ctlz", "cttz", "abs"]), self.pick(&["shl", "ashr"]), self.shift_count(&ty));
                let shifted = self.binary(shift, &a, &count);
                self.intrinsic(&ty, op, &[&shifted, &never])
            }
            _ => {
                let op =
                    self.pick(&["ctpop", "bitreverse", if ty.width().is_multiple_of(16) { "bswap" } else { "ctpop" }]);
                self.intrinsic(&ty, op, &[&a])
            }
        };
        self.keep(result);
    }

    /// Sometimes a NaN, for operations that treat all NaNs alike.
    fn maybe_nan(&mut self, ty: &Ty) -> Val {
        let value = self.operand(ty);
        if !self.one_in(3) {
            return value;
        }
        let nan = self.splat(ty, if ty.width() == 16 { "0xH7E00" } else { "0x7FF8000000000000" });
        let condition = self.condition();
        self.select(&condition, &nan, &value)
    }

    pub fn float_statement(&mut self) {
        let scalar = self.float_type();
        let ty = self.shaped(scalar);
        let (a, b) = (self.variable(&ty), self.maybe_nan(&ty));
        let result = match self.below(if self.has(Features::INTRINSICS) { 10 } else { 5 }) {
            0 | 1 => {
                // A product and a sum in a row show a driver that is allowed to fuse them.
                let (first, second, c) =
                    (self.pick(&["fmul", "fmul", "fadd"]), self.pick(&["fadd", "fsub"]), self.operand(&ty));
                let product = self.binary(first, &a, &b);
                let value = self.binary("fmul", &product, &a);
                self.binary(second, &value, &c)
            }
            2 => {
                let negated = emit!(self, ty, "fneg {a}");
                self.binary(if ty.width() == 64 { "fdiv" } else { "fsub" }, &negated, &b)
            }
            3 | 4 => {
                let predicates =
                    ["oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une"];
                let (predicate, other) = (self.pick(&predicates), if self.one_in(4) { &a } else { &b });
                self.compare(&format!("fcmp {predicate}"), &a, other)
            }
            5 | 6 => {
                let op = self.pick(&["fabs", "floor", "ceil", "trunc", "rint", "round", "roundeven", "nearbyint"]);
                self.intrinsic(&ty, op, &[&a])
            }
            7 => {
                let op = self.pick(&["minimum", "maximum"]);
                self.intrinsic(&ty, op, &[&a, &b])
            }
            8 => {
                let mask = Val::new(&I32, self.below(1024));
                self.intrinsic(&ty.with_scalar(BOOL), "is.fpclass", &[&b, &mask])
            }
            _ => {
                // Either zero may come out of these, and adding zero makes them one.
                let (op, zero, sign) = (self.pick(&["minnum", "maxnum"]), self.splat(&ty, "0.0"), self.operand(&ty));
                let extreme = self.intrinsic(&ty, op, &[&a, &b]);
                let extreme = self.binary("fadd", &extreme, &zero);
                self.intrinsic(&ty, "copysign", &[&extreme, &sign])
            }
        };
        self.keep(result);
    }

    pub fn conversion(&mut self) {
        let (scalar, target) = (self.number_type(), self.number_type());
        let from = self.shaped(scalar);
        let (value, to) = (self.variable(&from), from.with_scalar(target));
        let result = match (from.scalar(), to.scalar()) {
            _ if to.bits() > 1024 || self.one_in(4) => self.reinterpret(&value),
            (Ty::Int(_), Ty::Int(_)) => self.resize(&value, &to),
            // LLVM 22 gives no infinity where such an integer is too large for the float.
            (Ty::Int(129..), Ty::Float(..64)) => self.reinterpret(&value),
            (Ty::Int(_), _) => {
                let op = self.pick(&["sitofp", "uitofp"]);
                self.cast(op, &value, &to)
            }
            (_, Ty::Int(_)) => self.float_to_integer(&value, &to),
            _ => self.cast(if to.width() > from.width() { "fpext" } else { "fptrunc" }, &value, &to),
        };
        self.keep(result);
    }

    fn float_to_integer(&mut self, value: &Val, to: &Ty) -> Val {
        let (op, ty) = (self.pick(&["fptosi", "fptoui"]), &value.ty);
        if self.has(Features::INTRINSICS) && self.one_in(2) {
            let value = self.maybe_nan(ty);
            return self.intrinsic(to, &format!("{op}.sat.{}", to.suffix()), &[&value]);
        }
        let power = (to.width() - 1).min(if ty.width() == 16 { 15 } else { 100 }) as i32;
        let bound = |number: f64| format!("0x{:016X}", number.to_bits());
        let high = self.splat(ty, bound(2f64.powi(power)));
        let low = self.splat(ty, bound(if op == "fptosi" { -2f64.powi(power) } else { -1.0 }));
        let (above, below, zero) =
            (self.compare("fcmp ogt", value, &low), self.compare("fcmp olt", value, &high), self.splat(ty, "0.0"));
        let fits = self.binary("and", &above, &below);
        let value = self.select(&fits, value, &zero);
        self.cast(op, &value, to)
    }

    /// The same bits in other lanes.
    fn reinterpret(&mut self, value: &Val) -> Val {
        let bits = value.ty.bits();
        for _ in 0..8 {
            let scalar = self.number_type();
            let lanes = bits / scalar.width();
            let is_allowed = self.has(Features::ODD_VECTORS) || matches!(lanes, 1..=4 | 8 | 16);
            if bits.is_multiple_of(scalar.width()) && lanes <= 32 && is_allowed {
                return self.cast("bitcast", value, &if lanes == 1 { scalar } else { Ty::vector(lanes, scalar) });
            }
        }
        if bits <= 256 { self.cast("bitcast", value, &Ty::Int(bits)) } else { value.clone() }
    }

    pub fn lane_statement(&mut self) {
        let scalar = if self.one_in(5) { BOOL } else { self.number_type() };
        let ty = self.vector_of(scalar.clone());
        let (vector, lanes) = (self.variable(&ty), ty.member_count());
        let index = if self.one_in(2) { self.index(lanes) } else { Val::new(&I32, self.below(lanes)) };
        let result = match self.below(5) {
            0 => emit!(self, scalar, "extractelement {vector}, {index}"),
            1 => {
                let lane = self.operand(&scalar);
                emit!(self, ty, "insertelement {vector}, {lane}, {index}")
            }
            2 if self.has(Features::INTRINSICS) && matches!(scalar, Ty::Int(_)) => {
                let op = self.pick(&["add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax"]);
                self.intrinsic(&scalar, &format!("vector.reduce.{op}"), &[&vector])
            }
            _ => {
                let (result, sources) = (self.vector_of(scalar), 1 + self.below(2));
                let second = if sources == 1 { Val::new(&ty, "poison") } else { self.operand(&ty) };
                let mask = list(result.members().map(|_| Val::new(&I32, self.below(sources * lanes))));
                emit!(self, result, "shufflevector {vector}, {second}, {} <{mask}>", result.with_scalar(I32))
            }
        };
        self.keep(result);
    }
}
