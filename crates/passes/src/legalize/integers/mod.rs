//! Leaves integers of 8, 16, 32 and 64 bits, and `i1` as a truth value.
//!
//! An integer of another width becomes *limbs*, the lowest first: one of the next plain width or, above 64 bits,
//! as many of 64 bits as it takes. The bits above its width are always zero.

mod arithmetic;
mod division;
mod floats;
mod shifts;

use crate::retype::{self, Form, Lowering, Parts, Values, bits};
use crate::*;
use arithmetic::Number;
use planish_ir::*;

pub const PASS: Pass = Pass {
    name: "legalize-integers",
    promise: "Every integer has 8, 16, 32 or 64 bits, and i1 is only a truth value.",
    run: |module, _| run(module),
    find: None,
};

pub fn run(module: &mut Module) -> Result<()> {
    if module.types.any_holds(Holds::ODD_INT) {
        retype::values(module, &Limbs::default())?;
    }
    super::bools::run(module)
}

/// The type and number of the limbs of an integer. One of a plain width is its own limb.
fn limb_layout(bits: u32) -> (Type, usize) {
    match bits {
        1 => (Type::BOOL, 1),
        2..=8 => (Type::I8, 1),
        9..=16 => (Type::I16, 1),
        17..=32 => (Type::I32, 1),
        _ => (Type::I64, bits.div_ceil(64) as usize),
    }
}

#[derive(Default)]
struct Limbs {
    dividers: division::Dividers,
}

impl Lowering for Limbs {
    fn form(&self, types: &mut Types, ty: Type) -> Form {
        match types.kind(ty) {
            TypeKind::Int(bits) if types.holds(ty).contains(Holds::ODD_INT) => {
                let (limb, count) = limb_layout(bits);
                Form::Parts(std::iter::repeat_n(limb, count).collect())
            }
            _ => Form::Same,
        }
    }

    fn constant(&self, module: &mut Module, constant: Const) -> Result<Parts> {
        let (limb, _) = limb_layout(module.types.bits(module.constants.ty(constant)));
        Ok(bits::constant_words(module, constant)?.iter().map(|&word| module.bits(limb, word).into()).collect())
    }

    fn load(&self, build: &mut Builder, ty: Type, pointer: Value, access: Access) -> Result<Parts> {
        refuse_torn_atomic(build, ty, access)?;
        let (pieces, bits) = (bits::load_bits(build, ty, pointer, access), build.module.types.bits(ty));
        let number = Number::from_pieces(build, &pieces, bits);
        Ok(if bits.is_multiple_of(8) { number } else { number.wrapped(build) }.limbs)
    }

    fn store(&self, build: &mut Builder, ty: Type, pointer: Value, limbs: &[Value], access: Access) -> Result<()> {
        refuse_torn_atomic(build, ty, access)?;
        bits::store_bits(build, ty, pointer, limbs, access);
        Ok(())
    }

    fn lower(&self, values: &mut Values, build: &mut Builder, id: InstId, inst: Inst) -> Result<Parts> {
        let ty = build.body[id].ty;
        Ok(match inst {
            Inst::Binary { op, left, right } => {
                let (left, right) = (number(values, build, left)?, number(values, build, right)?);
                self.binary(build, op, &left, &right).limbs
            }
            Inst::IntCompare { predicate, left, right } => {
                let (left, right) = (number(values, build, left)?, number(values, build, right)?);
                Parts::from([left.compare(build, predicate, &right)])
            }
            Inst::Cast { op, value } => cast(values, build, op, value, ty)?,
            Inst::Switch { value, default, cases } => {
                let value = number(values, build, value)?;
                switch(values, build, &value, default, cases)?;
                Parts::new()
            }
            Inst::Gep { .. } => Parts::from([with_plain_counts(values, build, id, true)?]),
            Inst::ExtractLane { .. } | Inst::InsertLane { .. } | Inst::Alloca { .. } => {
                Parts::from([with_plain_counts(values, build, id, false)?])
            }
            Inst::Copy { .. } | Inst::Fill { .. } => Parts::from([with_plain_counts(values, build, id, false)?]),
            _ => return Err(retype::cannot_lower(build, id, |ty| values.changes(ty))),
        })
    }
}

impl Limbs {
    fn binary(&self, build: &mut Builder, op: BinaryOp, left: &Number, right: &Number) -> Number {
        use BinaryOp::*;
        match op {
            Add => left.add(build, right).wrapped(build),
            Sub => left.sub(build, right).wrapped(build),
            Mul => left.mul(build, right).wrapped(build),
            UDiv | URem | SDiv | SRem => self.dividers.divide(build, op, left, right),
            Shl | LShr => left.shift(build, op, right.limbs[0]).wrapped(build),
            AShr => left.sign_filled(build).shift(build, op, right.limbs[0]).wrapped(build),
            _ => left.zip(right, |left, right| build.binary(op, left, right)),
        }
    }
}

fn number(values: &mut Values, build: &mut Builder, value: Value) -> Result<Number> {
    Ok(Number { limbs: values.parts(build, value)?, bits: build.module.types.bits(build.ty(value)) })
}

fn refuse_torn_atomic(build: &Builder, ty: Type, access: Access) -> Result<()> {
    match access.atomic {
        Some(_) => Err(unsupported!("an atomic access to {} is not supported", build.module.describe(ty))),
        None => Ok(()),
    }
}

fn cast(values: &mut Values, build: &mut Builder, op: CastOp, value: Value, to: Type) -> Result<Parts> {
    let bits = build.module.types.bits(to);
    Ok(match op {
        CastOp::UiToFp | CastOp::SiToFp => {
            let number = number(values, build, value)?;
            Parts::from([floats::to_float(build, &number, op, to)])
        }
        CastOp::FpToUi | CastOp::FpToSi => floats::from_float(build, value, op, bits).limbs,
        CastOp::IntToPtr => {
            let address = number(values, build, value)?.resize(build, bits, false);
            Parts::from([build.cast(op, address.limbs[0], to)])
        }
        CastOp::PtrToInt => {
            let address_type = build.index_type(value);
            let limbs = Parts::from([build.cast(op, value, address_type)]);
            Number { limbs, bits: build.module.types.bits(address_type) }.resize(build, bits, false).limbs
        }
        _ => number(values, build, value)?.resize(build, bits, op == CastOp::SExt).limbs,
    })
}

/// The instruction with each odd index or size made as wide as an address.
fn with_plain_counts(values: &mut Values, build: &mut Builder, id: InstId, signed: bool) -> Result<Value> {
    let mut operands = build.body.operands(id);
    for operand in &mut operands {
        if values.changes(build.ty(*operand)) {
            *operand = number(values, build, *operand)?.resize(build, build.module.pointer_bits(), signed).limbs[0];
        }
    }
    Ok(retype::reemit(build, id, &operands, build.body[id].ty))
}

/// With several limbs, it switches on the position of the case that matches.
fn switch(values: &mut Values, build: &mut Builder, on: &Number, default: Block, cases: List<Case>) -> Result<()> {
    let mut value = if let [only] = on.limbs[..] { only } else { build.int(Type::I32, -1) };
    for position in 0..cases.len() {
        let case = number(values, build, build.body[cases][position].value.into())?;
        let mut label = case.limbs[0];
        if on.limbs.len() > 1 {
            values.spend(on.limbs.len())?;
            let matches = on.compare(build, IntPredicate::Eq, &case);
            label = build.int(Type::I32, position as i64);
            value = build.select(matches, label, value);
        }
        build.body[cases][position].value = label.as_const().expect("the parts of a constant are constants");
    }
    build.push(Inst::Switch { value, default, cases }, Type::VOID);
    Ok(())
}
