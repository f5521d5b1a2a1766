//! Decorations. Those with a meaning or a useful promise are kept, other promises are dropped, and the rest refused.

use super::{Reader, enumerant, exactly, leading, refusals};
use crate::Instruction;
use crate::grammar::{Kind, decoration, fp_fast_math_mode, function_parameter_attribute, linkage_type, op};
use crate::raw::split_string;
use planish_ir::*;

/// A linkage type that llvm-spirv means to keep to itself, but sometimes writes.
const LLVM_SPIRV_INTERNAL: u32 = 0x7fff_fffe;

#[derive(Clone, Copy, Default)]
pub struct Decorations<'r> {
    pub link: Option<Link<'r>>,
    pub alignment: Option<Alignment>,
    pub built_in: Option<u32>,
    pub spec_id: Option<u32>,
    pub array_stride: Option<u32>,
    pub rounding: Option<Rounding>,
    pub extension: Option<Extension>,
    pub no_wrap: Hints,
    pub fast_math: Hints,
    pub no_contraction: bool,
    pub saturated: bool,
    pub packed: bool,
    pub volatile: bool,
    pub constant: bool,
    pub no_alias: bool,
    pub by_value: bool,
    pub returns: bool,
}

#[derive(Clone, Copy)]
pub struct Link<'r> {
    pub name: &'r [u32],
    pub linkage: Linkage,
    pub is_import: bool,
}

#[derive(Clone, Copy)]
pub enum Alignment {
    Bytes(u32),
    Id(u32),
}

impl<'r> Decorations<'r> {
    /// `words` are a decoration and its parameters.
    fn add(&mut self, words: &'r [u32]) -> Result<()> {
        let ([kind], parameters) = leading(words)?;
        let parameter = || exactly(parameters).map(|[word]| word);
        match kind {
            decoration::LinkageAttributes => self.link = Some(link(parameters)?),
            decoration::Alignment => self.alignment = Some(Alignment::Bytes(parameter()?)),
            decoration::AlignmentId => self.alignment = Some(Alignment::Id(parameter()?)),
            decoration::BuiltIn => self.built_in = Some(parameter()?),
            decoration::SpecId => self.spec_id = Some(parameter()?),
            decoration::ArrayStride => self.array_stride = Some(parameter()?),
            decoration::FPRoundingMode => {
                self.rounding = Some(enumerant(Rounding::ALL, Kind::FPRoundingMode, parameter()?)?)
            }
            decoration::FPFastMathMode => self.fast_math |= fast_math(parameter()?),
            decoration::FuncParamAttr => self.add_parameter_attribute(parameter()?)?,
            decoration::NoSignedWrap => self.no_wrap |= Hints::NO_SIGNED_WRAP,
            decoration::NoUnsignedWrap => self.no_wrap |= Hints::NO_UNSIGNED_WRAP,
            decoration::NoContraction => self.no_contraction = true,
            decoration::SaturatedConversion => self.saturated = true,
            decoration::CPacked => self.packed = true,
            decoration::Volatile | decoration::Coherent => self.volatile = true,
            decoration::Constant => self.constant = true,
            decoration::Restrict => self.no_alias = true,
            _ if is_droppable(kind) => {}
            _ => return Err(refusals::enumerant(Kind::Decoration, kind)),
        }
        Ok(())
    }

    fn add_parameter_attribute(&mut self, attribute: u32) -> Result<()> {
        use function_parameter_attribute::*;
        #[allow(non_upper_case_globals)]
        match attribute {
            Zext => self.extension = Some(Extension::Zero),
            Sext => self.extension = Some(Extension::Sign),
            ByVal => self.by_value = true,
            Sret => self.returns = true,
            NoAlias => self.no_alias = true,
            NoCapture | NoWrite | NoReadWrite | RuntimeAlignedALTERA => {}
            _ => return Err(refusals::enumerant(Kind::FunctionParameterAttribute, attribute)),
        }
        Ok(())
    }

    fn add_group(&mut self, group: Decorations<'r>) {
        *self = Decorations {
            link: self.link.or(group.link),
            alignment: self.alignment.or(group.alignment),
            built_in: self.built_in.or(group.built_in),
            spec_id: self.spec_id.or(group.spec_id),
            array_stride: self.array_stride.or(group.array_stride),
            rounding: self.rounding.or(group.rounding),
            extension: self.extension.or(group.extension),
            no_wrap: self.no_wrap | group.no_wrap,
            fast_math: self.fast_math | group.fast_math,
            no_contraction: self.no_contraction | group.no_contraction,
            saturated: self.saturated | group.saturated,
            packed: self.packed | group.packed,
            volatile: self.volatile | group.volatile,
            constant: self.constant | group.constant,
            no_alias: self.no_alias | group.no_alias,
            by_value: self.by_value | group.by_value,
            returns: self.returns | group.returns,
        };
    }
}

/// Whether the decoration only promises something, or only speaks to tools.
fn is_droppable(kind: u32) -> bool {
    [
        decoration::RelaxedPrecision,
        decoration::Aliased,
        decoration::AliasedPointer,
        decoration::RestrictPointer,
        decoration::NonWritable,
        decoration::NonReadable,
        decoration::Uniform,
        decoration::UniformId,
        decoration::MaxByteOffset,
        decoration::MaxByteOffsetId,
        decoration::UserSemantic,
        decoration::UserTypeGOOGLE,
        decoration::UTFEncodedKHR,
        decoration::AliasScopeINTEL,
        decoration::NoAliasINTEL,
        decoration::CacheControlLoadINTEL,
        decoration::CacheControlStoreINTEL,
    ]
    .contains(&kind)
}

fn link(parameters: &[u32]) -> Result<Link<'_>> {
    let (name, rest) = split_string(parameters)?;
    let [kind] = exactly(rest)?;
    let linkage = match kind {
        linkage_type::Export | linkage_type::Import => Linkage::External,
        linkage_type::LinkOnceODR => Linkage::LinkOnceOdr,
        LLVM_SPIRV_INTERNAL => Linkage::Internal,
        _ => return Err(refusals::enumerant(Kind::LinkageType, kind)),
    };
    Ok(Link { name, linkage, is_import: kind == linkage_type::Import })
}

fn fast_math(mode: u32) -> Hints {
    let flags = [
        (fp_fast_math_mode::NotNaN, Hints::NO_NAN),
        (fp_fast_math_mode::NotInf, Hints::NO_INFINITY),
        (fp_fast_math_mode::NSZ, Hints::NO_SIGNED_ZERO),
        (fp_fast_math_mode::AllowRecip, Hints::RECIPROCAL),
        (fp_fast_math_mode::Fast, Hints::FAST),
        (fp_fast_math_mode::AllowContract, Hints::CONTRACT),
        (fp_fast_math_mode::AllowReassoc, Hints::REASSOCIATE),
    ];
    flags.into_iter().filter(|&(bit, _)| mode & bit != 0).map(|(_, hint)| hint).collect()
}

impl<'r> Reader<'r> {
    /// `id` is the instruction's first operand.
    pub(super) fn decorate(&mut self, instruction: Instruction, id: u32, rest: &'r [u32]) -> Result<()> {
        match (instruction.opcode, rest) {
            (op::GroupDecorate, targets) => {
                let group = *self.ids.decorations(id);
                targets.iter().for_each(|&target| self.ids.decorations_mut(target).add_group(group));
                Ok(())
            }
            (op::GroupMemberDecorate, _) => check_member(self.ids.decorations(id)),
            (op::MemberDecorate, &[member, decoration::Offset, offset]) => {
                self.member_offsets.push((instruction.place, [id, member, offset]));
                Ok(())
            }
            (op::MemberDecorate | op::MemberDecorateString, _) => {
                let mut decorations = Decorations::default();
                decorations.add(leading::<1>(rest)?.1)?;
                check_member(&decorations)
            }
            _ => self.ids.decorations_mut(id).add(rest),
        }
    }

    /// The alignment that `id` is decorated with.
    pub(super) fn alignment(&mut self, module: &mut Module, id: u32) -> Result<Option<Align>> {
        match self.ids.decorations(id).alignment {
            Some(Alignment::Bytes(bytes)) => stated_alignment(bytes.into()),
            Some(Alignment::Id(bytes)) => stated_alignment(self.constant_number(module, bytes)?),
            None => Ok(None),
        }
    }
}

/// Old front ends write 0 where they know no alignment.
pub fn stated_alignment(bytes: u64) -> Result<Option<Align>> {
    match Align::new(bytes) {
        None if bytes != 0 => Err(invalid!("the alignment {bytes} is not a power of two")),
        align => Ok(align),
    }
}

fn check_member(decorations: &Decorations) -> Result<()> {
    if decorations.volatile || decorations.built_in.is_some() {
        return Err(unsupported!("a struct's member that is Volatile or BuiltIn is not supported"));
    }
    Ok(())
}
