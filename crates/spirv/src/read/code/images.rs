//! Images. A sampled image is a pair of an image and a sampler, which each use takes apart.

use super::{Code, Operation, is_scalar_int};
use crate::grammar::{Kind, image_operands, op};
use crate::read::{exactly, leading, refusals};
use planish_ir::*;
use smallvec::SmallVec;

/// An instruction's image operands.
struct Extras {
    /// `None` where the image's format decides.
    signed: Option<bool>,
    /// `None` for level 0.
    level: Option<Value>,
    sample: Option<Value>,
}

impl Code<'_, '_, '_> {
    pub(super) fn image(&mut self, operation: Operation) -> Result<Value> {
        let Operation { opcode, ty, operands, .. } = operation;
        match opcode {
            op::SampledImage => {
                self.built_sampled_image = true;
                self.values::<2>(operation).and_then(|pair| self.construct(ty, &pair))
            }
            op::Image => Ok(self.sampled_image(exactly::<1>(operands)?[0])?[0]),
            op::ImageSampleExplicitLod | op::ImageRead => self.read_image(operation),
            op::ImageQuerySize | op::ImageQuerySizeLod => self.image_size(operation),
            op::ImageQueryFormat | op::ImageQueryOrder | op::ImageQueryLevels | op::ImageQuerySamples => {
                self.check_result(operation, "an integer type", is_scalar_int)?;
                let query = match opcode {
                    op::ImageQueryFormat => ImageOp::ChannelDataType,
                    op::ImageQueryOrder => ImageOp::ChannelOrder,
                    op::ImageQueryLevels => ImageOp::MipLevels,
                    _ => ImageOp::Samples,
                };
                let args = self.values::<1>(operation)?;
                let answer = self.build.builtin(Builtin::Image(query), &args, ty);
                Ok(self.build.binary_with(BinaryOp::Sub, answer, query.first_enumerant()))
            }
            _ => Err(refusals::instruction(opcode)),
        }
    }

    fn sampled_image(&mut self, id: u32) -> Result<[Value; 2]> {
        let pair = self.value_if(id, "a sampled image", |types, ty| types.member_count(ty) == 2)?;
        Ok([0, 1].map(|index| self.build.extract(pair, index)))
    }

    /// `id` is where `image` came from.
    fn image_type(&self, id: u32, image: Value) -> Result<ImageType> {
        match self.build.module.types.kind(self.build.ty(image)) {
            TypeKind::Handle(Handle::Image(image_type)) => Ok(image_type),
            _ => Err(self.wrong_type(id, image, "an image")),
        }
    }

    fn read_image(&mut self, Operation { opcode, ty, operands, .. }: Operation) -> Result<Value> {
        let ([source, coordinates], rest) = leading(operands)?;
        let is_sampled = opcode == op::ImageSampleExplicitLod;
        let mut args: SmallVec<Value, 4> = SmallVec::new();
        if is_sampled {
            args.extend(self.sampled_image(source)?)
        } else {
            args.push(self.value(source)?)
        }
        let (image_type, Extras { signed, level, sample }) =
            (self.image_type(source, args[0])?, self.extras(rest, is_sampled)?);
        args.push(self.coordinates(image_type, coordinates)?);
        args.extend(if is_sampled { level } else { sample });
        let read = |signed: bool| if is_sampled { ImageOp::Sample { signed } } else { ImageOp::Read { signed } };
        if !image_type.depth {
            return Ok(self.access(read, signed, &args, [ty, ty]));
        }
        // OpenCL C gives a depth as one float, where a sample has four.
        let depth = self.access(read, signed, &args, [ty, self.build.module.types.scalar(ty)]);
        Ok(self.build.splat_like(ty, depth))
    }

    pub(super) fn write_image(&mut self, operands: &[u32]) -> Result<()> {
        let ([id, coordinates, texel], rest) = leading(operands)?;
        let (image, texel, extras) = (self.value(id)?, self.value(texel)?, self.extras(rest, false)?);
        if extras.sample.is_some() {
            return Err(unsupported!("writing to a multisampled image is not supported"));
        }
        let args = [image, self.coordinates(self.image_type(id, image)?, coordinates)?, texel];
        self.access(|signed| ImageOp::Write { signed }, extras.signed, &args, [self.build.ty(texel), Type::VOID]);
        Ok(())
    }

    /// Reads or writes a texel. SPIR-V may leave an integer's sign to the image's format, and OpenCL C may not.
    fn access(
        &mut self,
        operation: impl Fn(bool) -> ImageOp,
        signed: Option<bool>,
        args: &[Value],
        [texel, result]: [Type; 2],
    ) -> Value {
        let is_integer = self.build.module.types.is_int(texel);
        if !is_integer || signed.is_some() || self.reader.for_spirv {
            return self.build.builtin(Builtin::Image(operation(is_integer && signed != Some(false))), args, result);
        }
        let types = args.iter().map(|&arg| self.build.ty(arg)).chain([result]).collect();
        let helper = self.reader.image_helpers.entry((operation(false), types)).or_insert_with_key(|(_, types)| {
            by_format(self.build.module, [false, true].map(&operation), &types[..args.len()], result, self.build.place)
        });
        self.build.call(*helper, args)
    }

    fn extras(&mut self, words: &[u32], takes_level: bool) -> Result<Extras> {
        use image_operands::{Lod, Nontemporal, Sample, SignExtend, ZeroExtend};
        let (mask, mut parameters) = words.split_first().map_or((0, words), |(&mask, rest)| (mask, rest));
        let unknown = mask & !(Lod | Sample | SignExtend | ZeroExtend | Nontemporal);
        if unknown != 0 {
            return Err(refusals::enumerant(Kind::ImageOperands, unknown.isolate_lowest_one()));
        }
        let mut parameter = |bit: u32| {
            let id = (mask & bit != 0)
                .then(|| parameters.split_off_first().ok_or_else(|| invalid!("there are too few operands")));
            id.map(|id| self.value(*id?)).transpose()
        };
        let (level, sample) = (parameter(Lod)?, parameter(Sample)?);
        let level = level.filter(|&level| !self.build.module.is_zero(level));
        if level.is_some() && !takes_level {
            return Err(mip_level());
        }
        Ok(Extras { signed: (mask & (SignExtend | ZeroExtend) != 0).then_some(mask & ZeroExtend == 0), level, sample })
    }

    /// SPIR-V takes any vector that is long enough; OpenCL C takes one, two or four lanes.
    fn coordinates(&mut self, image_type: ImageType, id: u32) -> Result<Value> {
        let needed = image_type.size_queries().count() as u32;
        let fits = |types: &Types, ty: Type| {
            (types.is_int(ty) || types.is_float(ty)) && types.lanes(ty).unwrap_or(1) >= needed
        };
        let given = self.value_if(id, "as many coordinates as the image has", fits)?;
        let (ty, wanted) = (self.build.ty(given), needed.next_power_of_two());
        Ok(match self.build.module.types.lanes(ty) {
            Some(_) if wanted == 1 => self.build.extract(given, 0),
            Some(lanes) if lanes != wanted => {
                let (zeros, mask) =
                    (self.build.zero(ty), [0, 1, 2, 3].map(|lane| if lane < needed { lane } else { lanes }));
                self.build.shuffle(given, zeros, &mask[..wanted as usize])
            }
            _ => given,
        })
    }

    fn image_size(&mut self, operation: Operation) -> Result<Value> {
        let (ty, ([id], level)) = (operation.ty, leading(operation.operands)?);
        if operation.opcode == op::ImageQuerySizeLod && self.known_number(exactly::<1>(level)?[0])? != Some(0) {
            return Err(mip_level());
        }
        let (image, lane) = (self.value(id)?, self.build.module.types.scalar(ty));
        let image_type = self.image_type(id, image)?;
        let queries = image_type.size_queries();
        let extents: SmallVec<Value, 4> =
            queries.map(|query| self.build.builtin(Builtin::Image(query), &[image], lane)).collect();
        if let [width] = extents[..] { Ok(width) } else { self.construct(ty, &extents) }
    }
}

/// A function that does the first of `operations` if its image is unsigned, and else the second.
fn by_format(module: &mut Module, operations: [ImageOp; 2], params: &[Type], result: Type, place: Place) -> FunctionId {
    /// `CLK_UNSIGNED_INT8`, which those of 16 and 32 bits follow.
    const FIRST_UNSIGNED: i64 = 0x10da;
    let name = module.strings.name(&format!("{}_by_format", operations[0].name()));
    let function = Function { place, ..Function::new(name, Linkage::Internal, params.iter().copied(), result) };
    let function = module.functions.push(function);
    module.define(function, |build| {
        let args: SmallVec<Value, 4> = (0..params.len()).map(|index| build.param(index)).collect();
        let format = build.builtin(Builtin::Image(ImageOp::ChannelDataType), &args[..1], Type::I32);
        let position = build.binary_with(BinaryOp::Sub, format, FIRST_UNSIGNED);
        let is_unsigned = build.compare_with(IntPredicate::Ult, position, 3);
        let blocks = ["unsigned", "signed"].map(|name| build.new_block(name));
        build.branch(is_unsigned, blocks[0], blocks[1]);
        for (block, operation) in blocks.into_iter().zip(operations) {
            build.start_block(block);
            let texel = build.builtin(Builtin::Image(operation), &args, result);
            build.ret((result != Type::VOID).then_some(texel));
        }
    });
    function
}

fn mip_level() -> Error {
    unsupported!("an image's mip levels past 0 are only supported through a sampler")
}
