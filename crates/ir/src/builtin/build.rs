//! Shorthands for emitting built-ins and atomics, and the arithmetic behind the extensions that have no [`Builtin`].

use crate::*;

impl Builder<'_> {
    /// A built-in whose result has the type of its first operand.
    pub fn apply(&mut self, builtin: impl Into<Builtin>, args: &[Value]) -> Value {
        self.builtin(builtin, args, self.ty(args[0]))
    }

    pub fn test(&mut self, test: FloatTest, value: Value) -> Value {
        let ty = self.module.types.shaped_like(self.ty(value), Type::BOOL);
        self.builtin(test, &[value], ty)
    }

    /// The bits of a float, as an integer with its lanes. Any other value stays as it is.
    pub fn float_bits(&mut self, value: Value) -> Value {
        let ty = self.ty(value);
        let types = &mut self.module.types;
        if !types.is_float(ty) {
            return value;
        }
        let lane = types.int(types.bits(types.scalar(ty)));
        let bits = types.shaped_like(ty, lane);
        self.cast(CastOp::Bitcast, value, bits)
    }

    /// Converts a number, with a plain cast where one means the same.
    pub fn convert(&mut self, conversion: Conversion, value: Value, to: Type) -> Value {
        let Conversion { from_signed, to_signed, saturate, rounding } = conversion;
        let (types, from) = (&self.module.types, self.ty(value));
        let (from_bits, to_bits) = (types.bits(from), types.bits(to));
        let rounds = |default: Rounding| rounding.is_none_or(|rounding| rounding == default);
        let always_fits =
            if from_signed == to_signed { to_bits >= from_bits } else { to_signed && to_bits > from_bits };
        let op = match (types.is_float(from), types.is_float(to)) {
            (false, false) if !saturate || always_fits => return self.resize(value, to, from_signed),
            (false, true) if rounds(Rounding::NearestEven) => {
                [CastOp::UiToFp, CastOp::SiToFp][usize::from(from_signed)]
            }
            (true, false) if !saturate && rounds(Rounding::TowardZero) => {
                [CastOp::FpToUi, CastOp::FpToSi][usize::from(to_signed)]
            }
            (true, true) if from == to || to_bits > from_bits => CastOp::FpExt,
            (true, true) if to_bits < from_bits && rounds(Rounding::NearestEven) => CastOp::FpTrunc,
            (from_float, to_float) => {
                let (saturate, rounding) = (saturate && !to_float, rounding.filter(|_| from_float || to_float));
                return self.builtin(Conversion { saturate, rounding, ..conversion }, &[value], to);
            }
        };
        self.cast(op, value, to)
    }

    /// A strong `cmpxchg`. Gives the old value, and whether it was replaced.
    pub fn compare_exchange(
        &mut self,
        pointer: Value,
        expected: Value,
        new: Value,
        access: Access,
        failure: Order,
    ) -> (Value, Value) {
        let ty = self.module.types.literal_struct(&[self.ty(new), Type::BOOL], false);
        let pair = self.push(Inst::CompareExchange { pointer, expected, new, access, failure, weak: false }, ty).into();
        (self.extract(pair, 0), self.extract(pair, 1))
    }

    /// Whether `value` is the same throughout the group. OpenCL compares only scalars, so a vector goes lane by lane.
    pub fn all_equal(&mut self, scope: Scope, value: Value) -> Value {
        let vote =
            |build: &mut Self, lane| build.builtin(Builtin::Group(scope, GroupOp::AllEqual), &[lane], Type::BOOL);
        let Some(lanes) = self.module.types.lanes(self.ty(value)) else { return vote(self, value) };
        let first = self.extract(value, 0);
        let first = vote(self, first);
        (1..lanes).fold(first, |all, index| {
            let lane = self.extract(value, index);
            let is_equal = vote(self, lane);
            self.and(all, is_equal)
        })
    }

    /// Runs the code that `fill` emits only if `condition` holds, and goes on after it.
    pub fn when(&mut self, condition: Value, fill: impl FnOnce(&mut Self)) {
        let [then, after] = ["then", "after"].map(|name| self.new_block(name));
        self.branch(condition, then, after);
        self.start_block(then);
        fill(self);
        self.jump(after);
        self.start_block(after);
    }

    /// The width of an integer or float, or of each lane.
    pub fn lane_bits(&self, value: Value) -> u32 {
        self.module.types.bits(self.module.types.scalar(self.ty(value)))
    }

    /// `base` with `count` bits from `offset` on taken from the low end of `field`. All four have one type.
    pub fn insert_bit_field(&mut self, base: Value, field: Value, offset: Value, count: Value) -> Value {
        let (low, offset) = (self.low_bits(count), self.wrap_count(offset));
        let (mask, field) = (self.shl(low, offset), self.shl(field, offset));
        let differences = self.xor(base, field);
        let differences = self.and(differences, mask);
        self.xor(base, differences)
    }

    /// The `count` bits of `base` from `offset` on. All three have one type.
    pub fn extract_bit_field(&mut self, base: Value, offset: Value, count: Value, signed: bool) -> Value {
        let (low, offset) = (self.low_bits(count), self.wrap_count(offset));
        let shifted = self.lshr(base, offset);
        let field = self.and(shifted, low);
        if !signed {
            return field;
        }
        let below_sign = self.binary_with(BinaryOp::LShr, low, 1);
        let sign = self.xor(low, below_sign);
        let flipped = self.xor(field, sign);
        self.sub(flipped, sign)
    }

    /// The low `count` bits set, for any count up to the width.
    fn low_bits(&mut self, count: Value) -> Value {
        let ty = self.ty(count);
        let [zero, ones, width] = [0, -1, i64::from(self.lane_bits(count))].map(|value| self.int(ty, value));
        let unused = self.sub(width, count);
        let unused = self.wrap_count(unused);
        let (mask, is_empty) = (self.lshr(ones, unused), self.compare(IntPredicate::Eq, count, zero));
        self.select(is_empty, zero, mask)
    }

    /// A shift count modulo its own width.
    pub fn wrap_count(&mut self, count: Value) -> Value {
        match self.lane_bits(count) {
            width if width.is_power_of_two() => self.binary_with(BinaryOp::And, count, i64::from(width) - 1),
            width => self.binary_with(BinaryOp::URem, count, i64::from(width)),
        }
    }

    /// The sum of the products of two integer vectors' lanes, each first extended to `ty`.
    pub fn integer_dot(&mut self, vectors: [Value; 2], signed: [bool; 2], ty: Type) -> Value {
        let wide = self.module.types.shaped_like(self.ty(vectors[0]), ty);
        let [left, right] = [0, 1].map(|side| self.resize(vectors[side], wide, signed[side]));
        let products = self.mul(left, right);
        self.builtin(Intrinsic::ReduceAdd, &[products], ty)
    }
}
