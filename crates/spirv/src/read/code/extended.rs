//! Extended instructions: OpenCL.std, and debug information, of which only source lines are kept.

use super::{Code, Operation};
use crate::grammar::{Kind, op};
use crate::read::ids::{InstructionSet, Meaning};
use crate::read::{Reader, enumerant, exactly, leading};
use planish_ir::*;
use smallvec::SmallVec;

/// Numbers in `NonSemantic.Shader.DebugInfo`.
const DEBUG_SOURCE: u32 = 35;
const DEBUG_LINE: u32 = 103;
const DEBUG_NO_LINE: u32 = 104;

impl Code<'_, '_, '_> {
    pub(super) fn is_opencl_instruction(&self, operands: &[u32]) -> bool {
        operands.get(2).is_some_and(|&set| matches!(self.reader.ids.meaning(set), Meaning::Set(InstructionSet::OpenCl)))
    }

    pub(super) fn opencl_instruction(&mut self, operation: Operation) -> Result<Value> {
        let (ty, ([_set, number], mut operands)) = (operation.ty, leading(operation.operands)?);
        let op = Std::from_number(number).ok_or_else(|| invalid!("OpenCL.std has no instruction {number}"))?;
        let literal = match op {
            Std::Prefetch => return self.prefetch(exactly(operands)?),
            Std::Vloadn
            | Std::VloadHalfn
            | Std::VloadaHalfn
            | Std::VstoreHalfR
            | Std::VstoreHalfnR
            | Std::VstoreaHalfnR => operands.split_off_last().copied(),
            _ => None,
        };
        let mut args = self.value_list(operands)?;
        match literal {
            Some(mode) if ty == Type::VOID => {
                let rounding = enumerant(Rounding::ALL, Kind::FPRoundingMode, mode)?;
                args.push(self.build.int(Type::I32, rounding as i64));
            }
            Some(lanes) if self.build.module.types.lanes(ty).unwrap_or(1) != lanes => {
                return Err(invalid!(
                    "{} of {lanes} lanes does not give {}",
                    op.spirv_name(),
                    self.build.module.describe(ty)
                ));
            }
            _ => self.splat_scalars(op, &mut args, ty),
        }
        let moved = args.first().filter(|_| ty == Type::VOID).map_or(ty, |&stored| self.build.ty(stored));
        let op = if self.build.module.types.lanes(moved).is_none() { op.on_scalar() } else { op };
        let is_float = self.build.module.types.is_float(ty);
        let inst = Inst::Builtin { builtin: op.into(), args: self.build.body.list(&args) };
        Ok(self.push_with(inst, ty, if is_float { self.fast_math(operation) } else { Hints::empty() }))
    }

    /// LLVM's back end passes on OpenCL C's overloads that take a scalar beside vectors.
    fn splat_scalars(&mut self, op: Std, args: &mut SmallVec<Value, 8>, ty: Type) {
        for (arg, class) in args.iter_mut().zip(op.operand_classes()) {
            let (types, given) = (&self.build.module.types, self.build.ty(*arg));
            let is_scalar = matches!(types.kind(given), TypeKind::Int(_) | TypeKind::Float(_));
            if is_scalar && (class.is_subject() || class == Class::Int32) {
                *arg = self.build.splat_like(ty, *arg);
            }
        }
    }

    /// The IR counts bytes.
    fn prefetch(&mut self, [pointer, count]: [u32; 2]) -> Result<Value> {
        let pointer = self.pointer(pointer)?;
        let stride = self.pointee(pointer).map_or(1, |element| self.build.module.types.size(element));
        let size_type = self.build.index_type(pointer.value);
        let count = self.unsigned_as(count, size_type)?;
        let bytes = self.build.binary_with(BinaryOp::Mul, count, stride as i64);
        Ok(self.build.builtin(Std::Prefetch, &[pointer.value, bytes], Type::VOID))
    }

    pub(super) fn prefetch_bytes(&mut self, operands: &[u32]) -> Result<()> {
        self.prefetch(leading(operands)?.0).map(drop)
    }

    pub(super) fn line(&mut self, opcode: u16, operands: &[u32]) -> Result<()> {
        let line = if opcode == op::Line { Some(exactly(operands)?) } else { None };
        self.set_location(line);
        Ok(())
    }

    pub(super) fn debug_record(&mut self, operands: &[u32]) -> Result<()> {
        match self.reader.non_semantic(operands)? {
            Some((DEBUG_LINE, &[source, line, _, column, ..])) => {
                let number =
                    |id: u32| self.reader.ids.constant(id).ok().and_then(|number| self.build.module.as_bits(number));
                self.set_location(number(line).map(|line| [source, line as u32, number(column).unwrap_or(0) as u32]));
            }
            Some((DEBUG_NO_LINE, _)) => self.set_location(None),
            _ => {}
        }
        Ok(())
    }

    /// `line` is a file's id, a line and a column. Files are only known where the user asked for source lines.
    fn set_location(&mut self, line: Option<[u32; 3]>) {
        self.location = match line {
            Some([file, line @ (1..), column]) if let Meaning::File(file) = self.reader.ids.meaning(file) => {
                self.build.module.notes.intern(&[Note::Source { file, line, column }])
            }
            _ => Notes::NONE,
        };
    }
}

impl Reader<'_> {
    /// Reads an `OpExtInst` that has no effect. Gives its number and operands if it may be about source lines.
    pub(in crate::read) fn non_semantic<'w>(&mut self, operands: &'w [u32]) -> Result<Option<(u32, &'w [u32])>> {
        let ([_type, id, set, number], rest) = leading(operands)?;
        let Meaning::Set(set @ (InstructionSet::Lines | InstructionSet::Ignored)) = self.ids.meaning(set) else {
            return Err(self.ids.misuse(set, "an instruction set that can be used here"));
        };
        let meaning = match rest.first().map(|&file| self.ids.meaning(file)) {
            Some(file @ Meaning::File(_)) if number == DEBUG_SOURCE => file,
            _ => Meaning::Ignored,
        };
        self.ids.define(id, meaning)?;
        Ok((set == InstructionSet::Lines).then_some((number, rest)))
    }
}
