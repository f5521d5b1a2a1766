//! Reads, writes and queries of images.

use super::Operand;
use super::body::{BodyWriter, Ids};
use crate::grammar::{capability, image_operands, op};
use planish_ir::*;

impl BodyWriter<'_, '_> {
    pub fn image(&mut self, operation: ImageOp, args: &[Value], ty: Type) -> Operand {
        let TypeKind::Handle(Handle::Image(image)) = self.module.types.kind(self.ty(args[0])) else {
            return self.refuse(operation.name());
        };
        let dimensions = match image.shape {
            ImageShape::Line | ImageShape::Buffer => 1,
            ImageShape::Plane => 2,
            ImageShape::Volume => 3,
        };
        let lanes = dimensions + u32::from(image.arrayed);
        let number = match operation {
            ImageOp::Read { signed } => {
                let mut operands = Ids::from([self.id(args[0]), self.id(args[1])]);
                let sample = args.get(2).map(|&sample| (image_operands::Sample, self.id(sample)));
                self.add_image_operands(&mut operands, sample, signed, ty);
                return self.out.emit(op::ImageRead, ty, &operands);
            }
            ImageOp::Sample { signed } => return self.sample(args, signed, ty),
            ImageOp::Write { signed } => {
                let mut operands = self.ids(args);
                self.add_image_operands(&mut operands, None, signed, self.ty(args[2]));
                return self.effect(op::ImageWrite, &operands);
            }
            ImageOp::Width => self.extent(args[0], image, 0, lanes),
            ImageOp::Height if dimensions > 1 => self.extent(args[0], image, 1, lanes),
            ImageOp::Depth if dimensions > 2 => self.extent(args[0], image, 2, lanes),
            ImageOp::ArraySize if image.arrayed => self.extent(args[0], image, dimensions, lanes),
            ImageOp::Height | ImageOp::Depth | ImageOp::ArraySize => return self.refuse(operation.name()),
            ImageOp::ChannelDataType => self.enumerant(op::ImageQueryFormat, args, operation),
            ImageOp::ChannelOrder => self.enumerant(op::ImageQueryOrder, args, operation),
            ImageOp::MipLevels => {
                self.out.needs.capability(capability::ImageMipmap);
                self.simple(op::ImageQueryLevels, Type::I32, args)
            }
            ImageOp::Samples => self.simple(op::ImageQuerySamples, Type::I32, args),
        };
        self.resized(number, ty)
    }

    /// Drivers take a texel's sign from the image's format. It is stated too only where the user allows SPIR-V 1.4,
    /// since Intel's GPU compiler fails on that operand.
    fn add_image_operands(&mut self, operands: &mut Ids, first: Option<(u32, u32)>, signed: bool, texel: Type) {
        let mut mask = first.map_or(0, |(bit, _)| bit);
        if self.module.types.is_int(texel)
            && !signed
            && self.out.options.version.is_some_and(|highest| highest >= (1, 4))
        {
            self.out.need_version(4, "an unsigned texel");
            mask |= image_operands::ZeroExtend;
        }
        operands.extend((mask != 0).then_some(mask).into_iter().chain(first.map(|(_, operand)| operand)));
    }

    fn sample(&mut self, args: &[Value], signed: bool, ty: Type) -> Operand {
        let image = self.out.type_id(self.ty(args[0]));
        let (pair_type, pair) = (self.out.unique_type(op::TypeSampledImage, &[image]), self.out.new_id());
        let parts = [pair_type, pair, self.id(args[0]), self.id(args[1])];
        self.out.code.push(op::SampledImage, &parts);
        let level = match args.get(3).filter(|&&level| !self.module.is_zero(level)) {
            Some(&level) => {
                self.out.needs.capability(capability::ImageMipmap);
                self.id(level)
            }
            None => self.out.number(Type::F32, 0),
        };
        let mut operands = Ids::from([pair, self.id(args[2])]);
        self.add_image_operands(&mut operands, Some((image_operands::Lod, level)), signed, ty);
        // A depth comes in the first of four lanes.
        let lanes = self.out.types.vector(self.module.types.scalar(ty), 4);
        let texel = self.out.emit(op::ImageSampleExplicitLod, lanes, &operands);
        if lanes == ty { texel } else { self.out.emit(op::CompositeExtract, ty, &[texel.id, 0]) }
    }

    /// One of the `lanes` numbers that give an image's size.
    fn extent(&mut self, value: Value, image: ImageType, lane: u32, lanes: u32) -> Operand {
        let ty = if lanes == 1 { Type::I32 } else { self.out.types.vector(Type::I32, lanes) };
        let size = if image.shape == ImageShape::Buffer || image.multisampled {
            self.simple(op::ImageQuerySize, ty, &[value])
        } else {
            let operands = [self.id(value), self.out.word(0)];
            self.out.emit(op::ImageQuerySizeLod, ty, &operands)
        };
        if lanes == 1 { size } else { self.out.emit(op::CompositeExtract, Type::I32, &[size.id, lane]) }
    }

    fn enumerant(&mut self, opcode: u16, args: &[Value], query: ImageOp) -> Operand {
        let operands = [self.simple(opcode, Type::I32, args).id, self.out.word(query.first_enumerant() as u32)];
        self.out.emit(op::IAdd, Type::I32, &operands)
    }
}
