//! The errors for what planish does not translate. Each names the construct, and the feature that it belongs to.

use crate::grammar::{Kind, op};
use planish_ir::{Error, invalid, unsupported};

pub fn shader(construct: &str) -> Error {
    unsupported!("{construct} belongs to Vulkan shaders, which are not supported")
        .help("planish translates OpenCL kernels, whose memory model is Physical32 or Physical64 OpenCL")
}

#[cold]
pub fn instruction(opcode: u16) -> Error {
    let Some(entry) = Kind::Op.by_value(opcode.into()) else { return unsupported!("{opcode} is not a known opcode") };
    let name = entry.name();
    match opcode {
        op::TypePipe | op::TypeReserveId | op::ReadPipe..=op::GroupCommitWritePipe => feature(name, "pipes"),
        op::TypePipeStorage..=op::CreatePipeFromPipeStorage => feature(name, "pipes"),
        op::TypeDeviceEvent | op::TypeQueue | op::EnqueueMarker..=op::BuildNDRange => {
            feature(name, "device-side enqueue")
        }
        op::GetKernelLocalSizeForSubgroupCount | op::GetKernelMaxNumSubgroups => feature(name, "device-side enqueue"),
        op::TypeMatrix | op::Transpose | op::MatrixTimesScalar..=op::OuterProduct | op::QuantizeToF16 => shader(name),
        op::DPdx..=op::EndStreamPrimitive | op::Kill | op::TerminateInvocation | op::ArrayLength => shader(name),
        op::Nop..=op::FunctionEnd | op::Decorate..=op::GroupMemberDecorate | op::Label..=op::Unreachable => {
            invalid!("this instruction cannot stand here")
        }
        _ => by_name(name, name),
    }
}

#[cold]
pub fn enumerant(kind: Kind, value: u32) -> Error {
    match kind.by_value(value) {
        Some(entry) => by_name(&format!("the {kind:?} {}", entry.name()), entry.name()),
        None => unsupported!("{value} is not a known {kind:?}"),
    }
}

fn by_name(construct: &str, name: &str) -> Error {
    match name {
        _ if name.contains("CooperativeMatrix") => feature(construct, "cooperative matrices"),
        _ if name.ends_with("ALTERA") || name.contains("ArbitraryFloat") => feature(construct, "FPGA extensions"),
        _ => unsupported!("{construct} is not supported"),
    }
}

fn feature(construct: &str, feature: &str) -> Error {
    unsupported!("{construct} is not supported: planish does not translate {feature}")
}
