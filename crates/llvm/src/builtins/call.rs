//! One call of a built-in, and the recipe that replaces it.

use planish_ir::*;
use smallvec::SmallVec;
use std::ops::{Deref, DerefMut};

/// What the calls of one declaration mean.
pub struct Recipe {
    pub emit: Box<Emit>,
    /// The built-in that a call simply is, if the types of its operands fit.
    pub plainly: Option<Builtin>,
}

/// Emits what a call means and gives its result. It need not check the types of operands that it only passes on:
/// what it emits is checked.
type Emit = dyn Fn(&mut Call) -> Result<Value>;

pub fn recipe(emit: impl Fn(&mut Call) -> Result<Value> + 'static) -> Option<Recipe> {
    Some(Recipe { emit: Box::new(emit), plainly: None })
}

/// The recipe for a call that has just the operands of `builtin`.
pub fn direct(builtin: impl Into<Builtin>) -> Option<Recipe> {
    let builtin = builtin.into();
    direct_or(builtin, move |call| Ok(call.forward(builtin)))
}

/// As [`direct`], with `emit` for a declaration whose types do not fit as they are.
pub fn direct_or(builtin: impl Into<Builtin>, emit: impl Fn(&mut Call) -> Result<Value> + 'static) -> Option<Recipe> {
    Some(Recipe { emit: Box::new(emit), plainly: Some(builtin.into()) })
}

/// Whatever the operands say of the cause is dropped.
pub fn trap() -> Option<Recipe> {
    recipe(|call| Ok(call.give(Builtin::Trap, &[])))
}

/// The recipe for a part of OpenCL that planish does not translate.
pub fn refuse(feature: &'static str) -> Option<Recipe> {
    recipe(move |_| Err(unsupported!("{feature} are not supported")))
}

/// The error for a declaration that has a built-in's name but not its signature.
pub fn misfit() -> Error {
    invalid!("its operands or result do not fit the built-in of that name")
}

pub fn require(fits: bool) -> Result<()> {
    if fits { Ok(()) } else { Err(misfit()) }
}

pub struct Call<'b, 'm> {
    pub build: &'b mut Builder<'m>,
    pub id: InstId,
    pub args: SmallVec<Value, 8>,
    pub result: Type,
}

impl<'m> Deref for Call<'_, 'm> {
    type Target = Builder<'m>;

    fn deref(&self) -> &Builder<'m> {
        self.build
    }
}

impl DerefMut for Call<'_, '_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.build
    }
}

impl Call<'_, '_> {
    /// All the operands.
    pub fn exactly<const N: usize>(&self) -> Result<[Value; N]> {
        self.args.as_array().copied().ok_or_else(misfit)
    }

    /// The first operands.
    pub fn leading<const N: usize>(&self) -> Result<[Value; N]> {
        self.args.first_chunk().copied().ok_or_else(misfit)
    }

    /// The result of a recipe for a function that gives none.
    pub fn nothing(&self) -> Result<Value> {
        require(self.result == Type::VOID).map(|()| self.id.into())
    }

    /// `builtin` of the call's operands.
    pub fn forward(&mut self, builtin: impl Into<Builtin>) -> Value {
        self.build.builtin(builtin, &self.args, self.result)
    }

    /// `builtin` of other operands, with the call's result type.
    pub fn give(&mut self, builtin: impl Into<Builtin>, args: &[Value]) -> Value {
        self.build.builtin(builtin, args, self.result)
    }

    /// The operand at `index`, if there is one and it is a constant.
    pub fn known(&self, index: usize) -> Option<u64> {
        self.module.as_bits(*self.args.get(index)?)
    }

    /// An operand that must be a constant.
    pub fn literal(&self, index: usize) -> Result<u64> {
        self.known(index).ok_or_else(|| unsupported!("its operand {} must be a constant", index + 1))
    }

    /// `value`, which must be an integer or a vector of them.
    pub fn integer(&self, value: Value) -> Result<Value> {
        require(self.module.types.is_int(self.ty(value))).map(|()| value)
    }

    /// The result's type, which must be an integer or a vector of them.
    pub fn integer_result(&self) -> Result<Type> {
        require(self.module.types.is_int(self.result)).map(|()| self.result)
    }

    /// `value`, which must be one pointer.
    pub fn pointer(&self, value: Value) -> Result<Value> {
        require(matches!(self.module.types.kind(self.ty(value)), TypeKind::Pointer(_))).map(|()| value)
    }

    /// An integer as one of `scalar`'s width, lane by lane.
    pub fn resized(&mut self, value: Value, scalar: Type, signed: bool) -> Result<Value> {
        let from = self.ty(self.integer(value)?);
        let to = self.module.types.shaped_like(from, scalar);
        Ok(self.resize(value, to, signed))
    }

    /// A scalar in each of the result's lanes. A vector stays as it is.
    pub fn spread(&mut self, value: Value) -> Value {
        match self.module.types.kind(self.ty(value)) {
            TypeKind::Int(_) | TypeKind::Float(_) => self.build.splat_like(self.result, value),
            _ => value,
        }
    }

    /// Whether an integer is not zero.
    pub fn truth(&mut self, value: Value) -> Result<Value> {
        let ty = self.ty(self.integer(value)?);
        Ok(if self.module.types.scalar(ty) == Type::BOOL {
            value
        } else {
            self.compare_with(IntPredicate::Ne, value, 0)
        })
    }

    /// A truth value as the result: 1 for a scalar, and all ones in the lanes of a vector.
    pub fn give_truth(&mut self, truth: Value) -> Result<Value> {
        let ty = self.integer_result()?;
        let is_vector = self.module.types.lanes(ty).is_some();
        Ok(self.resize(truth, ty, is_vector))
    }

    /// The lanes of an operand that must be a vector.
    pub fn lanes_of(&mut self, vector: Value) -> Result<SmallVec<Value, 8>> {
        require(self.module.types.lanes(self.ty(vector)).is_some())?;
        Ok(self.extract_all(vector))
    }

    /// The result, from its members or lanes.
    pub fn give_members(&mut self, members: &[Value]) -> Result<Value> {
        let types = &self.module.types;
        let fits = |(&member, index)| types.at_path(self.result, &[index]) == Some(self.ty(member));
        require(!members.is_empty() && types.member_count(self.result) == members.len() as u64)?;
        require(members.iter().zip(0..).all(fits))?;
        Ok(self.build.construct(self.result, members))
    }

    /// `value` as the result's type.
    pub fn give_converted(&mut self, value: Value, conversion: Conversion) -> Result<Value> {
        let (types, from, to) = (&self.module.types, self.ty(value), self.result);
        let is_number = |ty: Type| types.is_int(ty) || types.is_float(ty);
        require(is_number(from) && is_number(to) && types.lanes(from) == types.lanes(to))?;
        Ok(self.convert(conversion, value, to))
    }
}
