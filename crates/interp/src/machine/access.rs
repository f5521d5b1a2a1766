//! The instructions and built-ins that touch memory.

use super::Machine;
use super::general::UNITS_PER_STEP;
use crate::code::Site;
use crate::evaluate::{Float, combine};
use crate::memory::{AreaKind, Label, Rights, Span};
use crate::value::{Arg, Lane, Number, Scalar, Word, undefined_bits};
use planish_ir::*;

const HALF: Scalar = Scalar { width: 16, float: Some(FloatKind::Half) };

impl Machine<'_> {
    /// Checks an access at `offset` bytes past `pointer`. `what` names it.
    pub(super) fn check(
        &mut self,
        what: &str,
        pointer: Arg,
        offset: u64,
        size: u64,
        align: Align,
        needs: Rights,
    ) -> Result<Span> {
        let (module, lane) = (self.setting.module, pointer.lane(0));
        if !lane.is_defined() {
            return Err(undefined_bits(&format!("the address of {what}")));
        }
        let address = lane.low().wrapping_add(offset) & low_mask(lane.scalar.width.min(64));
        let needs = needs | Rights::through(module.types.space(pointer.ty).unwrap_or_default());
        let span = self.memory.check(module, what, address, size, align, needs)?;
        self.spend(size / UNITS_PER_STEP)?;
        Ok(span)
    }

    pub(super) fn allocate_private(&mut self, pointer: Type, size: u64, align: Align, label: Label) -> Result<u64> {
        let rights = Rights::through(self.setting.module.types.space(pointer).unwrap_or_default()) | Rights::WRITE;
        let address = self.memory.allocate(AreaKind::Private, size, align, rights, label)?;
        self.spend(size / UNITS_PER_STEP)?;
        Ok(address)
    }

    pub(super) fn load(
        &mut self,
        what: &str,
        pointer: Arg,
        ty: Type,
        access: Access,
        out: &mut Vec<Word>,
    ) -> Result<()> {
        let types = &self.setting.module.types;
        let span = self.check(what, pointer, 0, types.stored_size(ty), access.align, needs(access))?;
        self.memory.read(span).read(types, self.setting.sizes, ty, out);
        Ok(())
    }

    pub(super) fn store(&mut self, what: &str, pointer: Arg, value: Arg, access: Access) -> Result<()> {
        let types = &self.setting.module.types;
        let span =
            self.check(what, pointer, 0, types.stored_size(value.ty), access.align, needs(access) | Rights::WRITE)?;
        self.memory.write(span).write(types, self.setting.sizes, value);
        Ok(())
    }

    pub(super) fn copy(&mut self, args: &[Arg], aligns: [Align; 2], may_overlap: bool) -> Result<()> {
        let size = args[2].decisive("the size of a copy")?;
        if size == 0 {
            return Ok(());
        }
        let to = self.check("a copy's write", args[0], 0, size, aligns[0], Rights::WRITE)?;
        let from = self.check("a copy's read", args[1], 0, size, aligns[1], Rights::empty())?;
        if !may_overlap && (1..size).contains(&args[0].lane(0).low().abs_diff(args[1].lane(0).low())) {
            return Err(invalid!("the two sides of a `memcpy` of {size} bytes overlap"));
        }
        self.memory.copy(to, from);
        Ok(())
    }

    pub(super) fn fill(&mut self, args: &[Arg], align: Align) -> Result<()> {
        let (byte, size) = (args[1].words[0], args[2].decisive("the size of a `memset`")?);
        if size > 0 {
            let span = self.check("a `memset`", args[0], 0, size, align, Rights::WRITE)?;
            let bytes = self.memory.write(span);
            bytes.bits.fill(byte.bits as u8);
            bytes.undefined.fill(byte.undefined as u8);
        }
        Ok(())
    }

    /// A private variable has no contents when its life starts or ends.
    pub(super) fn forget(&mut self, pointer: Arg) -> Result<()> {
        let undefined = self.memory.life(pointer.lane(0).low()).unwrap_or_default();
        undefined.fill(u8::MAX);
        let size = undefined.len() as u64;
        self.spend(size / UNITS_PER_STEP)
    }

    pub(super) fn update(&mut self, op: AtomicOp, args: &[Arg], access: Access, out: &mut Vec<Word>) -> Result<()> {
        let (what, operand, mut new) = ("an atomic update", args[1], Vec::new());
        self.load(what, args[0], operand.ty, access, out)?;
        for (old, lane) in (Arg { words: out, ..operand }).lanes().zip(operand.lanes()) {
            operand.scalar.push(&combine(op, &[old, lane]), &mut new);
        }
        self.store(what, args[0], Arg { words: &new, ..operand }, access)
    }

    pub(super) fn compare_exchange(&mut self, args: &[Arg], access: Access, out: &mut Vec<Word>) -> Result<()> {
        let what = "a `cmpxchg`";
        self.load(what, args[0], args[1].ty, access, out)?;
        // A loop that swaps one byte of a word also compares its neighbours, which may never have been written.
        if out.iter().zip(args[1].words).any(|(old, expected)| old.undefined != expected.undefined) {
            return Err(undefined_bits("a value that `cmpxchg` compares"));
        }
        let is_equal = out[..] == *args[1].words;
        out.push(Word::defined(is_equal.into()));
        if is_equal { self.store(what, args[0], args[2], access) } else { Ok(()) }
    }

    /// The functions of OpenCL.std that take a pointer.
    pub(super) fn library_access(&mut self, op: Std, site: &Site, args: &[Arg], out: &mut Vec<Word>) -> Result<()> {
        match op {
            Std::Prefetch => Ok(()),
            Std::Printf => {
                out.push(Word::default());
                self.printf(args)
            }
            _ if op.result_class() == Class::Void => self.vector_store(op, args),
            _ if op >= Std::Vloadn => self.vector_load(op, site.data.ty, args, out),
            _ => {
                self.evaluate(site, args, out)?;
                let second = out.split_off(self.setting.sizes.words(site.data.ty));
                let gives_int = op.operand_classes().last() == Some(Class::Int32Pointer);
                let scalar = if gives_int { Scalar::int(32) } else { args[0].scalar };
                let bytes = u64::from(scalar.width / 8);
                let (pointer, size) = (args[args.len() - 1], bytes * second.len() as u64);
                let span = self.check("a second result", pointer, 0, size, Align::covering(bytes), Rights::WRITE)?;
                self.memory.write(span).write_lanes(0, scalar, &second);
                Ok(())
            }
        }
    }

    /// `place` is the index and the pointer.
    fn vector_span(&mut self, op: Std, place: &[Arg], scalar: Scalar, lanes: u64, needs: Rights) -> Result<Span> {
        let (what, bytes) = (format!("a `{}`", op.opencl_name()), u64::from(scalar.width.div_ceil(8)));
        let is_aligned = matches!(op, Std::VloadaHalfn | Std::VstoreaHalfn | Std::VstoreaHalfnR);
        let stride = bytes * if is_aligned { lanes.next_power_of_two() } else { lanes };
        let offset = place[0].decisive("the offset of a vector load or store")?.wrapping_mul(stride);
        self.check(
            &what,
            place[1],
            offset,
            bytes * lanes,
            Align::covering(if is_aligned { stride } else { bytes }),
            needs,
        )
    }

    fn vector_load(&mut self, op: Std, ty: Type, args: &[Arg], out: &mut Vec<Word>) -> Result<()> {
        let types = &self.setting.module.types;
        let (result, lanes) = (Scalar::of(types, ty), types.lanes(ty).unwrap_or(1));
        let stored = if op == Std::Vloadn { result } else { HALF };
        let span = self.vector_span(op, args, stored, lanes.into(), Rights::empty())?;
        self.memory.read(span).read_lanes(0, stored, lanes as usize, out);
        if op != Std::Vloadn {
            *out = convert_floats(out, stored, result, Rounding::NearestEven);
        }
        Ok(())
    }

    fn vector_store(&mut self, op: Std, args: &[Arg]) -> Result<()> {
        let (value, rounding) = (args[0], Rounding::ALL[args.get(3).map_or(0, |mode| mode.lane(0).low() as usize)]);
        let (stored, words) = match op {
            Std::Vstoren => (value.scalar, value.words.to_vec()),
            _ => (HALF, convert_floats(value.words, value.scalar, HALF, rounding)),
        };
        let span = self.vector_span(op, &args[1..], stored, value.lane_count() as u64, Rights::WRITE)?;
        self.memory.write(span).write_lanes(0, stored, &words);
        Ok(())
    }
}

fn needs(access: Access) -> Rights {
    if access.atomic.is_some() { Rights::ATOMIC } else { Rights::empty() }
}

fn convert_floats(words: &[Word], from: Scalar, to: Scalar, rounding: Rounding) -> Vec<Word> {
    let mut converted = Vec::new();
    for lane in words.chunks(from.words()).map(|words| Lane { scalar: from, words }) {
        to.push(&Number::strict(&[lane], Float::of(to).encode(lane.float(), rounding)), &mut converted);
    }
    converted
}
