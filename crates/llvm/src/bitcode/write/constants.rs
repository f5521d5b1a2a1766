//! The numbers of symbols and constants, and the one block that holds all constants.

use super::*;
use crate::import::InRange;
use codes::constant::*;
use codes::encode_signed;

pub struct Numbers {
    pub constants: SecondaryMap<Const, u32>,
    pub globals: SecondaryMap<GlobalId, u32>,
    pub functions: SecondaryMap<FunctionId, u32>,
    /// The constants that are no symbol's address, in the order of their numbers.
    written: Vec<Const>,
    /// The constant that holds each shuffle's mask.
    pub masks: FxHashMap<Box<[u32]>, Const>,
    /// The count of an `alloca` that has none.
    pub one: Const,
    pub count: u32,
}

impl Numbers {
    pub fn new(module: &mut Module, metadata: &metadata::Table) -> Numbers {
        let (one, mut lanes) = (module.bits(Type::I32, 1), Interner::<Box<[u32]>>::default());
        let mut used = vec![false; module.constants.all().len()];
        let mut mark = |constant: Const| used[constant.index()] = true;
        let initializers = module.live_globals().filter_map(|(_, global)| global.initializer);
        let personalities = module.live_functions().filter_map(|(_, function)| export::personality(module, function));
        initializers.chain(personalities).chain(metadata.constants.iter().copied()).chain([one]).for_each(&mut mark);
        for (_, body) in module.bodies() {
            body.placed().for_each(|id| {
                body.for_each_operand(id, |operand| operand.as_const().into_iter().for_each(&mut mark));
                match body[id].inst {
                    Inst::Switch { cases, .. } => body[cases].iter().for_each(|case| mark(case.value)),
                    Inst::Shuffle { mask, .. } if !lanes.contains(&body[mask]) => _ = lanes.insert(body[mask].into()),
                    _ => {}
                }
            });
        }
        let masks: FxHashMap<_, _> = lanes.into_iter().map(|lanes| (lanes.clone(), mask(module, &lanes))).collect();
        used.resize(module.constants.all().len(), false);
        masks.values().for_each(|mask| used[mask.index()] = true);
        for constant in module.constants.all().rev() {
            if used[constant.index()] {
                module.constants[constant].operands().iter().for_each(|operand| used[operand.index()] = true);
            }
        }
        let (mut constants, globals, functions): (SecondaryMap<_, _>, _, _) = Default::default();
        constants.resize(used.len());
        let mut numbers = Numbers { constants, globals, functions, written: Vec::new(), masks, one, count: 0 };
        numbers.count(module, &used);
        numbers
    }

    fn count(&mut self, module: &Module, used: &[bool]) {
        let mut next = || {
            self.count += 1;
            self.count - 1
        };
        module.live_globals().for_each(|(id, _)| self.globals[id] = next());
        module.live_functions().for_each(|(id, _)| self.functions[id] = next());
        for constant in module.constants.all().filter(|constant| used[constant.index()]) {
            self.constants[constant] = match module.constants[constant] {
                Constant::Global(id) => self.globals[id],
                Constant::Function(id) => self.functions[id],
                _ => {
                    self.written.push(constant);
                    next()
                }
            };
        }
    }
}

fn mask(module: &mut Module, lanes: &[u32]) -> Const {
    let ty = module.types.vector(Type::I32, lanes.len() as u32);
    let lane = |&lane: &u32| match lane {
        ANY_LANE => module.constants.intern(Type::I32, Constant::Poison),
        _ => module.bits(Type::I32, lane.into()),
    };
    let lanes: Vec<Const> = lanes.iter().map(lane).collect();
    module.aggregate(ty, &lanes)
}

fn with(operands: &mut Vec<u64>, code: u32, numbers: impl IntoIterator<Item = u64>) -> Result<u32> {
    operands.extend(numbers);
    Ok(code)
}

impl Writer<'_> {
    #[inline]
    pub(super) fn constant_number(&self, constant: Const) -> u64 {
        self.values.constants[constant].into()
    }

    pub(super) fn constants(&mut self) -> Result<()> {
        self.out.enter(block::CONSTANTS);
        let mut current = None;
        for constant in std::mem::take(&mut self.values.written) {
            let ty = self.module.constants.ty(constant);
            if current.replace(ty) != Some(ty) {
                let number = self.type_number(ty)?;
                self.out.record(SET_TYPE, &[number]);
            }
            let code = self.constant(constant, ty)?;
            self.emit(code);
        }
        self.out.leave();
        Ok(())
    }

    /// Gathers the record's operands, and gives its code.
    fn constant(&mut self, constant: Const, ty: Type) -> Result<u32> {
        let (module, operands) = (self.module, &mut self.operands);
        let (narrow, wide) = if module.types.is_byte(ty) { (BYTE, WIDE_BYTE) } else { (INTEGER, WIDE_INTEGER) };
        match (&module.constants[constant], module.types.kind(ty)) {
            (Constant::Null, _) => Ok(NULL),
            (Constant::Undef, _) => Ok(UNDEF),
            (Constant::Poison, _) => Ok(POISON),
            (&Constant::Bits(bits), TypeKind::Int(width)) => {
                with(operands, narrow, [encode_signed(sign_extend(bits, width))])
            }
            (&Constant::Bits(bits), _) => with(operands, FLOAT, [bits]),
            (Constant::Wide(words), TypeKind::Int(_)) => {
                with(operands, wide, words.iter().map(|&word| encode_signed(word as i64)))
            }
            (Constant::Wide(words), TypeKind::Float(FloatKind::X87)) => {
                with(operands, FLOAT, [words[1] << 48 | words[0] >> 16, words[0] & 0xFFFF])
            }
            (Constant::Wide(words), _) => with(operands, FLOAT, words.iter().copied()),
            (Constant::Members(members), _) => {
                with(operands, AGGREGATE, members.iter().map(|&member| self.values.constants[member].into()))
            }
            (Constant::Bytes(bytes), _) => {
                with(operands, DATA, bytes.chunks(module.byte_array_stride(ty).unwrap_or(1)).map(little_endian))
            }
            (Constant::Expression(expression), _) => self.expression(expression, ty),
            _ => Err(export::sampler_constant()),
        }
    }

    fn typed_constant(&mut self, constant: Const) -> Result<()> {
        let ty = self.type_number(self.module.constants.ty(constant))?;
        self.operands.extend([ty, self.constant_number(constant)]);
        Ok(())
    }

    /// Pushes what stands before a GEP's operands, and gives its code.
    fn gep_head(&mut self, gep: &Expression, ty: Type, source: Type, flags: u64) -> Result<u32> {
        self.push_type(source)?;
        let types = &self.module.types;
        let width = types.layout().pointer(types.space(ty).unwrap_or_default()).index_bits.into();
        let (code, head): (u32, &[u64]) = match export::in_range(self.module, gep, self.version, false) {
            Some(InRange::Offsets(start, end)) => {
                (IN_RANGE_GEP, &[flags, width, encode_signed(start), encode_signed(end)])
            }
            Some(InRange::Operand(position)) => {
                (OLD_IN_RANGE_GEP, &[u64::from(position.saturating_sub(1)) << 1 | flags])
            }
            None if flags == 0 => (OLD_GEP, &[]),
            None if flags == 1 => (IN_BOUNDS_GEP, &[]),
            None => (GEP, &[flags]),
        };
        self.operands.extend(head);
        Ok(code)
    }

    fn expression(&mut self, expression: &Expression, ty: Type) -> Result<u32> {
        let unknown = || unsupported!("a constant expression has no form in bitcode");
        let (inst, hints) = export::expression_form(self.module, ty, expression, self.version).ok_or_else(unknown)?;
        let flags = codes::encode_hints(&inst, hints);
        let (code, first, untyped) = match inst {
            Inst::Binary { op, .. } => (BINARY, Some(codes::encode_binary(op)), 2),
            Inst::Cast { op, .. } => {
                let types = [self.module.constants.ty(expression.operands[0]), ty];
                (
                    CAST,
                    Some(codes::encode_cast(export::cast_form(self.module, op, types, expression.notes, self.version))),
                    0,
                )
            }
            Inst::ExtractLane { .. } => (EXTRACT_LANE, None, 0),
            Inst::InsertLane { .. } => (INSERT_LANE, None, 2),
            Inst::Gep { source, .. } => (self.gep_head(expression, ty, source, flags)?, None, 0),
            _ => return Err(unknown()),
        };
        self.operands.extend(first);
        let (bare, typed) = expression.operands.split_at(untyped);
        self.operands.extend(bare.iter().map(|&operand| u64::from(self.values.constants[operand])));
        typed.iter().try_for_each(|&operand| self.typed_constant(operand))?;
        self.operands.extend((code == BINARY && flags != 0).then_some(flags));
        Ok(code)
    }
}
