//! Constants.

use super::*;

impl Writer<'_> {
    pub(super) fn typed_constant(&mut self, constant: Const) {
        self.ty(self.module.constants.ty(constant));
        self.out.push(' ');
        self.constant(constant);
    }

    #[inline]
    pub(super) fn constant(&mut self, constant: Const) {
        if self.constants[constant].is_empty() {
            self.spell_constant(constant)
        } else {
            self.recall(self.constants[constant].clone())
        }
    }

    fn spell_constant(&mut self, constant: Const) {
        /// The longest text that is kept for the next use.
        const REMEMBERED: usize = 128;
        /// Constants that share their parts can stand for far more text than they take.
        const LONGEST_OUTPUT: usize = 1 << 29;
        let (module, start) = (self.module, self.out.len());
        if start > LONGEST_OUTPUT {
            self.fault.get_or_insert_with(|| too_large!("the text would be longer than {LONGEST_OUTPUT} bytes"));
            return;
        }
        let ty = module.constants.ty(constant);
        match &module.constants[constant] {
            &Constant::Bits(bits) => self.scalar(ty, bits),
            Constant::Wide(words) => self.wide(ty, words),
            Constant::Null => self.push(match module.types.kind(ty) {
                TypeKind::Pointer(_) => "null",
                TypeKind::Foreign(text) if &module.strings[text] == "token" => "none",
                _ => "zeroinitializer",
            }),
            Constant::Undef => self.push("undef"),
            Constant::Poison => self.push("poison"),
            Constant::Members(members) => self.members(ty, members),
            Constant::Bytes(bytes) => self.bytes(ty, bytes),
            &Constant::Global(id) => self.global_name(id),
            &Constant::Function(id) => self.function_name(id),
            &Constant::Specializable { default, .. } => self.constant(default),
            Constant::Sampler(_) => _ = self.fault.get_or_insert(export::sampler_constant()),
            Constant::Expression(expression) => self.expression(ty, expression),
        }
        if self.out.len() - start <= REMEMBERED {
            let out = std::mem::take(&mut self.out);
            self.constants[constant] = self.remember(&out[start..]);
            self.out = out;
        }
    }

    fn scalar(&mut self, ty: Type, bits: u64) {
        match self.module.types.kind(ty) {
            TypeKind::Float(FloatKind::Half) => self.push(&format!("0xH{bits:04X}")),
            TypeKind::Float(FloatKind::BFloat) => self.push(&format!("0xR{bits:04X}")),
            TypeKind::Float(FloatKind::Single) => self.double(widened(bits as u32)),
            TypeKind::Float(_) => self.double(bits),
            _ if ty == Type::BOOL => self.push(if bits == 0 { "false" } else { "true" }),
            _ => self.number(sign_extend(bits, self.module.types.bits(ty))),
        }
    }

    /// In decimal where that is short, since it is exact only as a double.
    fn double(&mut self, bits: u64) {
        let decimal = format!("{:?}", f64::from_bits(bits));
        let is_short = decimal.len() <= 12 && decimal.contains('.');
        self.push(&if is_short { decimal } else { format!("0x{bits:016X}") });
    }

    fn wide(&mut self, ty: Type, words: &[u64]) {
        let text = match (self.module.types.kind(ty), words) {
            (TypeKind::Float(FloatKind::X87), [low, high]) => format!("0xK{high:04X}{low:016X}"),
            (TypeKind::Float(FloatKind::Quad), [low, high]) => format!("0xL{low:016X}{high:016X}"),
            (TypeKind::Float(_), [low, high]) => format!("0xM{low:016X}{high:016X}"),
            _ => wide_number(words, self.module.types.bits(ty)),
        };
        self.push(&text);
    }

    fn members(&mut self, ty: Type, members: &[Const]) {
        let (open, close) = match self.module.types.kind(ty) {
            TypeKind::Struct(id) => struct_brackets(self.module.types[id].packed, members.is_empty()),
            TypeKind::Vector { .. } => ("<", ">"),
            _ => ("[", "]"),
        };
        self.push(open);
        self.list(members, |writer, &member| writer.typed_constant(member));
        self.push(close);
    }

    fn bytes(&mut self, ty: Type, bytes: &[u8]) {
        let TypeKind::Array { element, .. } = self.module.types.kind(ty) else { return };
        if element == Type::I8 {
            self.push("c");
            return push_quoted(&mut self.out, bytes);
        }
        self.push("[");
        self.list(bytes.chunks(self.module.types.size(element) as usize), |writer, bytes| {
            writer.ty(element);
            writer.push(" ");
            writer.scalar(element, little_endian(bytes));
        });
        self.push("]");
    }

    fn expression(&mut self, ty: Type, expression: &Expression) {
        let Some((inst, hints)) = export::expression_form(self.module, ty, expression, self.version) else { return };
        match inst {
            Inst::Cast { op, .. } => {
                self.cast_keyword(op, [self.module.constants.ty(expression.operands[0]), ty], expression.notes);
            }
            _ => self.push(inst.name()),
        }
        self.hints(&inst, hints);
        let range = export::in_range(self.module, expression, self.version, true);
        if let Some(InRange::Offsets(start, end)) = range {
            self.push(&format!(" inrange({start}, {end})"));
        }
        self.push(" (");
        if let Inst::Gep { source, .. } = inst {
            self.ty(source);
            self.push(", ");
        }
        self.list((0..).zip(&expression.operands), |writer, (position, &operand)| {
            writer.push(if range == Some(InRange::Operand(position)) { "inrange " } else { "" });
            writer.typed_constant(operand);
        });
        if let Inst::Cast { .. } = inst {
            self.push(" to ");
            self.ty(ty);
        }
        self.push(")");
    }
}

/// The double with a float's value. A NaN keeps its payload, and stays signaling if it was.
fn widened(bits: u32) -> u64 {
    let single = f32::from_bits(bits);
    if !single.is_nan() {
        return f64::from(single).to_bits();
    }
    u64::from(bits >> 31) << 63 | f64::INFINITY.to_bits() | u64::from(bits & 0x7F_FFFF) << 29
}
