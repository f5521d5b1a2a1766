//! Constants, specialization constants, and the expressions of `OpSpecConstantOp`.

use super::code::Code;
use super::ids::{Caveats, MODULE, Operand};
use super::{Reader, exactly, leading, refusals};
use crate::Instruction;
use crate::grammar::{Kind, op};
use planish_ir::*;
use smallvec::SmallVec;

impl Reader<'_> {
    pub(super) fn constant(&mut self, module: &mut Module, instruction: Instruction) -> Result<()> {
        let opcode = instruction.opcode;
        let (type_id, id, ty, operands) = self.value_header(instruction)?;
        let constant = match opcode {
            op::ConstantTrue | op::ConstantFalse | op::SpecConstantTrue | op::SpecConstantFalse => {
                if ty != Type::BOOL {
                    return Err(self.ids.misuse(type_id, "the Boolean type"));
                }
                module.bits(ty, matches!(opcode, op::ConstantTrue | op::SpecConstantTrue).into())
            }
            op::Constant | op::SpecConstant => number(module, ty, operands)?,
            op::ConstantNull => module.zero(ty),
            op::Undef => module.undef(ty),
            op::PoisonKHR => module.constants.intern(ty, Constant::Poison),
            op::ConstantSampler => module.constants.intern(ty, sampler(exactly(operands)?)?),
            op::ConstantDataKHR => data(module, ty, operands)?,
            op::ConstantCompositeReplicateEXT | op::SpecConstantCompositeReplicateEXT => {
                let (member, count) = (self.ids.constant(exactly::<1>(operands)?[0])?, module.types.member_count(ty));
                self.spend_expansion(count)?;
                aggregate(module, ty, &vec![member; count as usize])?
            }
            op::SpecConstantOp => return self.expression(module, instruction),
            _ => return Err(refusals::instruction(opcode)),
        };
        let constant = match self.ids.decorations(id).spec_id {
            Some(id) if (op::SpecConstantTrue..=op::SpecConstant).contains(&opcode) => {
                module.constants.intern(ty, Constant::Specializable { id, default: constant })
            }
            _ => constant,
        };
        self.define_constant(id, type_id, constant, Caveats::default())
    }

    /// The result type's id, the result, its type, and the other operands.
    #[inline]
    pub(super) fn value_header<'w>(&self, instruction: Instruction<'w>) -> Result<(u32, u32, Type, &'w [u32])> {
        let header = leading(instruction.operands)
            .and_then(|([type_id, id], rest)| Ok((type_id, id, self.ids.ty(type_id)?, rest)));
        header.map_err(|error| match Kind::Op.by_value(instruction.opcode.into()) {
            Some(entry) if entry.gives_value() => error,
            _ => refusals::instruction(instruction.opcode),
        })
    }

    pub(super) fn define_constant(&mut self, id: u32, type_id: u32, constant: Const, caveats: Caveats) -> Result<()> {
        self.ids.define_value(id, Operand { value: constant.into(), type_id, owner: MODULE, caveats })
    }

    pub(super) fn composite_constant(&mut self, module: &mut Module, operands: &[u32]) -> Result<()> {
        let ([type_id, id], members) = leading(operands)?;
        let mut constants = SmallVec::<Const, 16>::with_capacity(members.len());
        for &member in members {
            constants.push(self.ids.constant(member)?);
        }
        let constant = aggregate(module, self.ids.ty(type_id)?, &constants)?;
        self.define_constant(id, type_id, constant, Caveats::default())
    }

    /// Reads the inner instruction as if it stood in a function, and turns what that emits into constants.
    fn expression(&mut self, module: &mut Module, instruction: Instruction) -> Result<()> {
        let ([type_id, id, opcode], rest) = leading(instruction.operands)?;
        let opcode = u16::try_from(opcode).map_err(|_| invalid!("{opcode} is not an opcode"))?;
        let inner = Instruction { opcode, operands: &[&[type_id, id], rest].concat(), ..instruction };
        let scratch = *self.scratch.get_or_insert_with(|| {
            module
                .functions
                .push(Function { removed: true, ..Function::new(Name::NONE, Linkage::Internal, [], Type::VOID) })
        });
        let (constant, caveats) = module.define(scratch, |build| {
            let (_, result) = Code::new(self, build, None).evaluate(inner)?;
            let constant = as_constant(build, result.value);
            let constant =
                constant.ok_or_else(|| invalid!("{} cannot make a constant of these operands", inner.name()))?;
            Ok::<_, Error>((constant, result.caveats))
        })?;
        module.functions[scratch].body = None;
        self.define_constant(id, type_id, constant, caveats)
    }
}

fn number(module: &mut Module, ty: Type, words: &[u32]) -> Result<Const> {
    let is_number = ty != Type::BOOL && matches!(module.types.kind(ty), TypeKind::Int(_) | TypeKind::Float(_));
    if !is_number || words.len() != module.types.bits(ty).div_ceil(32) as usize {
        return Err(invalid!("a literal of {} words is no {}", words.len(), module.describe(ty)));
    }
    Ok(literal(module, ty, words))
}

/// The number that `words` hold, the low one first.
pub fn literal(module: &mut Module, ty: Type, words: &[u32]) -> Const {
    let join = |pair: &[u32]| pair.iter().rev().fold(0, |bits: u64, &word| bits << 32 | u64::from(word));
    match words.len() {
        ..=2 => module.bits(ty, join(words)),
        _ => module.wide_bits(ty, &words.chunks(2).map(join).collect::<Vec<u64>>()),
    }
}

fn data(module: &mut Module, ty: Type, words: &[u32]) -> Result<Const> {
    let size = module.types.size(ty);
    if module.byte_array_stride(ty).is_none() || size.div_ceil(4) != words.len() as u64 {
        return Err(invalid!("{} words of data are no {}", words.len(), module.describe(ty)));
    }
    let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).take(size as usize).collect();
    Ok(module.byte_array(ty, &bytes))
}

/// OpenCL C's flags: `CLK_NORMALIZED_COORDS_TRUE` is 1, the addressing modes count in twos, and the filters follow.
fn sampler([addressing, normalized, filter]: [u32; 3]) -> Result<Constant> {
    if addressing > 4 || normalized > 1 || filter > 1 {
        return Err(invalid!("the sampler's modes are not known"));
    }
    Ok(Constant::Sampler(normalized | addressing << 1 | 0x10 << filter))
}

fn aggregate(module: &mut Module, ty: Type, members: &[Const]) -> Result<Const> {
    check_members(module, ty, members.iter().map(|&member| module.constants.ty(member)))?;
    Ok(module.aggregate(ty, members))
}

pub fn check_members(module: &Module, ty: Type, members: impl ExactSizeIterator<Item = Type>) -> Result<()> {
    let types = &module.types;
    if !types.is_aggregate(ty) && types.lanes(ty).is_none() || types.member_count(ty) != members.len() as u64 {
        return Err(invalid!("{} members do not make up a {}", members.len(), module.describe(ty)));
    }
    match members.zip(0..).find(|&(member, index)| types.at_path(ty, &[index]) != Some(member)) {
        Some((member, index)) => {
            Err(invalid!("member {index} of {} is no {}", module.describe(ty), module.describe(member)))
        }
        None => Ok(()),
    }
}

/// `None` unless each instruction in the builder's body is well typed, and one that a constant can hold.
fn as_constant(build: &mut Builder, result: Value) -> Option<Const> {
    let (module, body) = (&mut *build.module, &build.body);
    let mut constants: Vec<Const> = Vec::new();
    let constant_of = |constants: &[Const], value: Value| match value.kind() {
        ValueKind::Const(constant) => Some(constant),
        ValueKind::Inst(id) => constants.get(id.index()).copied(),
    };
    for (id, data) in body.insts.iter() {
        let mut operands = Vec::new();
        body.for_each_operand(id, |operand| operands.push(constant_of(&constants, operand)));
        let operands =
            operands.into_iter().collect::<Option<Vec<Const>>>().filter(|_| is_well_typed(module, body, id))?;
        constants.push(match data.inst {
            Inst::Construct { .. } => module.aggregate(data.ty, &operands),
            inst => module.folded_expression(data.ty, expression_op(body, inst)?, &operands, data.hints),
        });
    }
    constant_of(&constants, result)
}

fn expression_op(body: &Body, inst: Inst) -> Option<ExpressionOp> {
    Some(match inst {
        Inst::Binary { op, .. } => ExpressionOp::Binary(op),
        Inst::Negate { .. } => ExpressionOp::Negate,
        Inst::IntCompare { predicate, .. } => ExpressionOp::IntCompare(predicate),
        Inst::FloatCompare { predicate, .. } => ExpressionOp::FloatCompare(predicate),
        Inst::Cast { op, .. } => ExpressionOp::Cast(op),
        Inst::Select { .. } => ExpressionOp::Select,
        Inst::Gep { source, .. } => ExpressionOp::Gep { source },
        Inst::Extract { path, .. } => ExpressionOp::Extract(body[path].into()),
        Inst::Insert { path, .. } => ExpressionOp::Insert(body[path].into()),
        Inst::Shuffle { mask, .. } => ExpressionOp::Shuffle(body[mask].into()),
        _ => return None,
    })
}
