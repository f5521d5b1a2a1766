//! Images and what is done with them.

use crate::*;

named_enum! {
    pub enum ImageShape { Line = "1d", Plane = "2d", Volume = "3d", Buffer = "1d_buffer", }
}

named_enum! {
    /// In the order of SPIR-V's `AccessQualifier`.
    pub enum ImageAccess { ReadOnly = "read_only", WriteOnly = "write_only", ReadWrite = "read_write", }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ImageType {
    pub shape: ImageShape,
    pub arrayed: bool,
    pub depth: bool,
    pub multisampled: bool,
    pub access: ImageAccess,
}

/// Coordinates are as OpenCL C takes them: one, two or four lanes. `signed` tells `read_imagei` from `read_imageui`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ImageOp {
    /// `(image, coordinates, the sample of a multisampled image) -> texel`.
    Read {
        signed: bool,
    },
    /// `(image, sampler, coordinates, optional float level of detail) -> texel`.
    Sample {
        signed: bool,
    },
    /// `(image, coordinates, texel) -> void`.
    Write {
        signed: bool,
    },
    /// `(image) -> integer`, as are the rest.
    Width,
    Height,
    Depth,
    ArraySize,
    /// OpenCL C's `CLK_*` value, not SPIR-V's enumerant; so is the next.
    ChannelDataType,
    ChannelOrder,
    MipLevels,
    Samples,
}

impl ImageType {
    /// The queries that give the lanes of SPIR-V's size of such an image.
    pub fn size_queries(self) -> impl Iterator<Item = ImageOp> {
        let dimensions = if self.shape == ImageShape::Buffer { 1 } else { self.shape as usize + 1 };
        let extents = [ImageOp::Width, ImageOp::Height, ImageOp::Depth].into_iter().take(dimensions);
        extents.chain(self.arrayed.then_some(ImageOp::ArraySize))
    }
}

impl ImageOp {
    /// What the query gives where SPIR-V's gives 0.
    pub fn first_enumerant(self) -> i64 {
        match self {
            ImageOp::ChannelDataType => 0x10d0,
            ImageOp::ChannelOrder => 0x10b0,
            _ => 0,
        }
    }

    /// The whole name of a read or write of this texel.
    pub fn opencl_name(self, types: &Types, texel: Type) -> &'static str {
        let (signed, names) = match self {
            ImageOp::Read { signed } | ImageOp::Sample { signed } => {
                (signed, ["read_imageh", "read_imagef", "read_imageui", "read_imagei"])
            }
            ImageOp::Write { signed } => (signed, ["write_imageh", "write_imagef", "write_imageui", "write_imagei"]),
            _ => return self.name(),
        };
        match types.scalar(texel) {
            Type::F16 => names[0],
            Type::F32 => names[1],
            _ => names[2 + usize::from(signed)],
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            ImageOp::Read { .. } | ImageOp::Sample { .. } => "read_image",
            ImageOp::Write { .. } => "write_image",
            ImageOp::Width => "get_image_width",
            ImageOp::Height => "get_image_height",
            ImageOp::Depth => "get_image_depth",
            ImageOp::ArraySize => "get_image_array_size",
            ImageOp::ChannelDataType => "get_image_channel_data_type",
            ImageOp::ChannelOrder => "get_image_channel_order",
            ImageOp::MipLevels => "get_image_num_mip_levels",
            ImageOp::Samples => "get_image_num_samples",
        }
    }
}
