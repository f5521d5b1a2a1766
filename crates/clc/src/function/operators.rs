//! Arithmetic, comparisons, conversions and choices.
//!
//! Integers are unsigned, so that they wrap. An operation that has a sign casts its operands.

use super::Printer;
use super::form::{Form, Level, Repr, Want};
use crate::builtin::Arg;
use crate::number::{Kind, Number};
use planish_ir::*;

impl Printer<'_, '_> {
    /// Prints the computation of an instruction that gives its value in one expression.
    pub fn expression(&mut self, id: InstId) -> Form {
        let (body, ty) = (self.body, self.body[id].ty);
        let outer = std::mem::replace(&mut self.unit.place, body[id].place);
        let form = match body[id].inst {
            Inst::Binary { op, left, right } if self.module.types.scalar(ty) == Type::BOOL => {
                self.logic(op, left, right, ty)
            }
            Inst::Binary { op: BinaryOp::FRem, left, right } => {
                let result = self.unit.number(ty);
                self.call("fmod", &[Arg::exact(left), Arg::exact(right)], Some(result))
            }
            Inst::Binary { op, left, right } => self.binary(op, left, right, ty),
            Inst::Negate { value } => {
                self.out.push('-');
                self.operand(value, Want::EXACT, Level::Postfix);
                Form::new(Level::Unary, Repr::Exact)
            }
            Inst::IntCompare { predicate, left, right } => self.compare_integers(predicate, left, right),
            Inst::FloatCompare { predicate, left, right } => self.compare_floats(predicate, left, right),
            Inst::Cast { op, value } if self.module.types.space(ty).is_some() => self.cast_to_pointer(op, value, id),
            Inst::Cast { op, value } => self.convert(op, value, ty),
            Inst::Select { condition, if_true, if_false } => self.select(id, condition, [if_true, if_false]),
            Inst::Extract { aggregate, path } => self.extract(aggregate, &body[path], ty),
            Inst::ExtractLane { vector, index } => self.extract_lane(vector, index, ty),
            Inst::Insert { value, .. } => self.construct(&[value], ty),
            Inst::InsertLane { vector, value, index } => self.insert_lane(vector, value, index),
            Inst::Construct { members } => self.construct(&body[members], ty),
            Inst::Shuffle { left, right, mask } => self.shuffle(left, right, &body[mask], ty),
            Inst::Gep { source, base, indices } if self.may_stray(id) => {
                self.stray_address(id, source, base, &body[indices])
            }
            Inst::Gep { source, base, indices } => self.element_address(source, base, &body[indices], body[id].hints),
            Inst::Load { pointer, access } => self.load(pointer, ty, access),
            Inst::Call { callee, args } => self.call_function(callee, &body[args]),
            Inst::Builtin { builtin, args } => self.builtin(builtin, &body[args], ty),
            inst => self.refuse(&format!("`{}`", inst.name())),
        };
        self.unit.place = outer;
        form
    }

    #[cold]
    pub fn refuse(&mut self, construct: &str) -> Form {
        self.unit.refuse(construct);
        Form::atom(Repr::Exact)
    }

    fn binary(&mut self, op: BinaryOp, left: Value, right: Value, ty: Type) -> Form {
        use BinaryOp::*;
        let number = self.unit.number(ty);
        let (mut symbol, level) = match op {
            Add | FAdd => (" + ", Level::Sum),
            Sub | FSub => (" - ", Level::Sum),
            Mul | FMul => (" * ", Level::Product),
            UDiv | SDiv | FDiv => (" / ", Level::Product),
            URem | SRem | FRem => (" % ", Level::Product),
            Shl => (" << ", Level::Shift),
            LShr | AShr => (" >> ", Level::Shift),
            And => (" & ", Level::BitAnd),
            Or => (" | ", Level::BitOr),
            Xor => (" ^ ", Level::BitXor),
        };
        let signed = matches!(op, SDiv | SRem | AShr);
        let negative = self.module.as_signed(right).filter(|number| (-1 << 24..0).contains(number) && !op.is_float());
        let repr = match op {
            _ if !number.is_promoted() => Repr::of(number.signed_if(signed)),
            UDiv | URem | LShr | And | Or | Xor => Repr::Promoted,
            _ => Repr::Loose,
        };
        if op == Xor && negative == Some(-1) {
            self.out.push('~');
            self.operand(left, Want::EXACT, Level::Unary);
            return Form::new(Level::Unary, if number.is_promoted() { Repr::Loose } else { repr });
        }
        if op == Sub && self.module.is_zero(left) && !number.is_promoted() {
            self.out.push('-');
            self.operand(right, Want::EXACT, Level::Postfix);
            return Form::new(Level::Unary, repr);
        }
        // A literal takes its type from the other side, unless that is a count or a literal too.
        let needs_type = level == Level::Shift || right.as_const().is_some();
        let start = self.out.len();
        let is_typed = needs_type && left.as_const().is_some();

        let mut form = self.value(left, if is_typed { Want::Typed { signed } } else { Want::Operand { signed } });
        // As `int`s, these could overflow.
        if number.is_promoted() && (op == Shl || op == Mul && number.bits == 16) {
            form = self.cast(start, form, Number::UINT);
        }
        let is_arithmetic = level >= Level::Sum;
        let chains = is_arithmetic || form.level == level && level != Level::Shift;
        self.wrap(start, form, if chains { level } else { Level::Unary });
        if let (Add | Sub, Some(negative)) = (op, negative) {
            symbol = if op == Add { " - " } else { " + " };
            put!(self.out, symbol, -negative);
        } else {
            self.out.push_str(symbol);
            if matches!(op, UDiv | SDiv | URem | SRem)
                && (self.module.is_zero(right) || self.module.is_undefined(right))
            {
                self.unit.silence("division-by-zero");
            }
            let want = Want::Operand { signed: signed && op != AShr };
            self.operand(right, want, if level == Level::Sum { Level::Product } else { Level::Unary });
        }
        Form::new(level, repr)
    }

    fn logic(&mut self, op: BinaryOp, left: Value, right: Value, ty: Type) -> Form {
        let is_scalar = ty == Type::BOOL;
        if is_scalar && op == BinaryOp::Xor && self.module.as_bits(right) == Some(1) {
            return self.condition(left, true);
        }
        // clang warns of `&&` with a constant.
        let is_logical = is_scalar && right.as_const().is_none();
        let (symbol, level) = match op {
            BinaryOp::And if is_logical => (" && ", Level::And),
            BinaryOp::Or if is_logical => (" || ", Level::Or),
            BinaryOp::And => (" & ", Level::BitAnd),
            BinaryOp::Or => (" | ", Level::BitOr),
            BinaryOp::Xor => (" ^ ", Level::BitXor),
            _ => return self.refuse(&format!("`{}` on `i1`", op.name())),
        };
        self.truth_operands(left, symbol, right, level)
    }

    /// Joins two truth values, or two vectors of them.
    fn truth_operands(&mut self, left: Value, symbol: &str, right: Value, level: Level) -> Form {
        let tightest = if level <= Level::And { Level::Comparison } else { Level::Postfix };
        let start = self.out.len();
        let form = self.as_it_comes(left);
        self.wrap(start, form, if form.level == level && level != Level::Comparison { level } else { tightest });
        self.out.push_str(symbol);
        let (start, is_scalar) = (self.out.len(), self.type_of(left) == Type::BOOL);
        let other = if is_scalar { self.as_it_comes(right) } else { self.mask(right, form.mask_bits()) };
        self.wrap(start, other, tightest);
        Form::new(level, if is_scalar { Repr::Exact } else { other.repr })
    }

    /// Prints a scalar truth value, or its opposite.
    pub fn condition(&mut self, value: Value, negated: bool) -> Form {
        match self.plan.inlined(value) {
            _ if !negated => self.as_it_comes(value),
            Some(Inst::IntCompare { predicate, left, right }) => {
                self.compare_integers(predicate.negated(), left, right)
            }
            Some(Inst::FloatCompare { predicate, left, right }) => {
                self.compare_floats(predicate.negated(), left, right)
            }
            Some(Inst::Binary { op: BinaryOp::Xor, left, right }) if self.module.as_bits(right) == Some(1) => {
                self.as_it_comes(left)
            }
            _ => {
                self.out.push('!');
                self.operand(value, Want::Assigned, Level::Postfix);
                Form::new(Level::Unary, Repr::Exact)
            }
        }
    }

    fn compare_integers(&mut self, predicate: IntPredicate, left: Value, right: Value) -> Form {
        let symbol = [" == ", " != ", " > ", " >= ", " < ", " <= ", " > ", " >= ", " < ", " <= "][predicate as usize];
        let (types, ty) = (&self.module.types, self.type_of(left));
        if types.space(ty).is_some() {
            return self.compare_pointers(predicate, left, symbol, right);
        }
        if types.scalar(ty) == Type::BOOL {
            if predicate > IntPredicate::Ne {
                return self.refuse("an ordering of `i1`");
            }
            return self.truth_operands(left, symbol, right, Level::Comparison);
        }
        let is_equality = predicate <= IntPredicate::Ne;
        let comes_signed = matches!(
            self.plan.inlined(left),
            Some(Inst::Binary { op: BinaryOp::SDiv | BinaryOp::SRem | BinaryOp::AShr, .. })
        );
        let reads_best_signed = self
            .module
            .as_signed(right)
            .is_some_and(|number| comes_signed || (-4096..0).contains(&number) && types.bits(ty) > 8);
        let signed = predicate.is_signed() || is_equality && reads_best_signed;
        self.comparison(left, symbol, right, Want::Operand { signed })
    }

    fn comparison(&mut self, left: Value, symbol: &str, right: Value, want: Want) -> Form {
        self.operand(left, want, Level::Sum);
        self.out.push_str(symbol);
        self.operand(right, want, Level::Sum);
        Form::new(Level::Comparison, self.truth_of(left))
    }

    /// What a test of `operand` gives.
    pub fn truth_of(&mut self, operand: Value) -> Repr {
        let number = self.unit.number(self.type_of(operand));
        if number.is_vector() { Repr::Mask(number.bits) } else { Repr::Exact }
    }

    fn compare_floats(&mut self, predicate: FloatPredicate, left: Value, right: Value) -> Form {
        use FloatPredicate::*;
        let (start, repr) = (self.out.len(), self.truth_of(left));
        let function = match predicate {
            Oeq | Ogt | Oge | Olt | Ole => {
                let symbol = [" == ", " > ", " >= ", " < ", " <= "][predicate as usize - 1];
                return self.comparison(left, symbol, right, Want::OPERAND);
            }
            Une => return self.comparison(left, " != ", right, Want::OPERAND),
            One => "islessgreater",
            Ord => "isordered",
            Uno => "isunordered",
            False => {
                self.out.push_str("false");
                let number = self.unit.number(self.type_of(left)).with_kind(Kind::Signed);
                let level =
                    if number.is_vector() { self.cast(start, Form::atom(repr), number).level } else { Level::Postfix };
                return Form::new(level, repr);
            }
            Ueq | Ugt | Uge | Ult | Ule | True => {
                let opposite = self.compare_floats(predicate.negated(), left, right);
                self.wrap(start, opposite, Level::Postfix);
                self.out.insert(start, '!');
                return Form::new(Level::Unary, repr);
            }
        };
        self.test(function, &[Arg::exact(left), Arg::exact(right)], left)
    }

    fn convert(&mut self, op: CastOp, value: Value, ty: Type) -> Form {
        use CastOp::*;
        let (start, from) = (self.out.len(), self.type_of(value));
        if self.module.types.scalar(ty) == Type::BOOL || self.module.types.scalar(from) == Type::BOOL && op != ZExt {
            return self.refuse(&format!("`{}` on `i1`", op.name()));
        }
        let number = self.unit.number(ty).signed_if(matches!(op, SExt | FpToSi));
        let signed = matches!(op, SExt | SiToFp);
        match op {
            PtrToInt => self.pointer_as_integer(value, number),
            Bitcast => {
                self.value(value, Want::EXACT);
                self.apply(start, "as_", number)
            }
            ZExt if number.is_vector() && self.module.types.scalar(from) == Type::BOOL => {
                let mask = self.mask(value, number.bits);
                self.wrap(start, mask, Level::Postfix);
                self.out.insert(start, '-');
                Form::new(Level::Unary, Repr::Signed)
            }
            _ if number.is_vector() => {
                self.value(value, Want::Typed { signed });
                self.apply(start, "convert_", number)
            }
            _ => {
                let form = self.value(value, if op == Trunc { Want::Assigned } else { Want::Operand { signed } });
                self.cast(start, form, number)
            }
        }
    }

    fn select(&mut self, id: InstId, condition: Value, [if_true, if_false]: [Value; 2]) -> Form {
        let (types, ty, start) = (&self.module.types, self.body[id].ty, self.out.len());
        if ty == Type::BOOL {
            match (self.module.as_bits(if_true), self.module.as_bits(if_false)) {
                (None, Some(0)) => return self.logic(BinaryOp::And, condition, if_true, ty),
                (Some(1), None) => return self.logic(BinaryOp::Or, condition, if_false, ty),
                _ => {}
            }
        }
        if matches!(types.kind(ty), TypeKind::Handle(Handle::Image(_) | Handle::Sampler)) {
            return self.refuse("a choice between images or samplers");
        }
        let form = if self.type_of(condition) == Type::BOOL {
            self.as_it_comes(condition)
        } else {
            let bits = self.unit.number(ty).bits;
            self.mask(condition, bits)
        };
        self.wrap(start, form, Level::Comparison);
        let pointee = types.space(ty).map(|_| self.pointee(id.into()));
        let is_promoted = Number::of(types, ty).is_some_and(Number::is_promoted);
        let are_literals = if_true.as_const().and(if_false.as_const()).is_some();
        for (symbol, arm) in [(" ? ", if_true), (" : ", if_false)] {
            self.out.push_str(symbol);
            let start = self.out.len();
            let form = match pointee {
                Some(pointee) => self.pointer_to(arm, pointee),
                None => self.value(arm, if are_literals && !is_promoted { Want::EXACT } else { Want::OPERAND }),
            };
            self.wrap(start, form, Level::Shift);
        }
        Form::new(Level::Choice, pointee.map_or(if is_promoted { Repr::Promoted } else { Repr::Exact }, Repr::Pointer))
    }
}
