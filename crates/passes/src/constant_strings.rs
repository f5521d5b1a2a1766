//! Gives `printf` its format and its `%s` arguments as whole strings in constant memory, as OpenCL demands.
//! Front ends for other languages keep them in global memory, or inside larger constants.
//! A string that is only known at run time stays where it is.

use crate::*;
use planish_ir::address::{Address, Offset};
use planish_ir::*;
use rustc_hash::FxHashMap;

pub const PASS: Pass = Pass {
    name: "constant-strings",
    promise: "Each string that `printf` takes is a variable in constant memory, if its text is known.",
    run: |module, _| run(module),
    find: None,
};

pub fn run(module: &mut Module) -> Result<()> {
    let is_printf = |data: &InstData| matches!(data.inst, Inst::Builtin { builtin: Builtin::Std(Std::Printf), .. });
    let callers = module.bodies().filter(|(_, body)| body.insts.values().any(is_printf));
    let mut strings = Strings::default();
    for function in callers.map(|(id, _)| id).collect::<Vec<_>>() {
        module.edit(function, |build| {
            let calls: Vec<InstId> = build.body.placed().filter(|&id| is_printf(&build.body[id])).collect();
            let mut mover = Mover { build, strings: &mut strings, moved: <_>::default(), copies: <_>::default() };
            calls.into_iter().for_each(|call| mover.move_arguments(call));
            mover.place_copies();
        });
    }
    if !strings.is_empty() {
        module.bodies_mut().for_each(Body::remove_dead_code);
        prune::remove_unused_symbols(module);
    }
    Ok(())
}

/// The address in constant memory of the string at each offset of each variable.
type Strings = FxHashMap<(GlobalId, i64), Const>;

struct Mover<'b, 'm> {
    build: &'b mut Builder<'m>,
    strings: &'b mut Strings,
    /// Each pointer met so far, and its twin in constant memory if it has one.
    moved: FxHashMap<Value, Option<Value>>,
    /// The twins of selects and phis, which are yet to be placed beside them.
    copies: FxHashMap<InstId, InstId>,
}

impl Mover<'_, '_> {
    fn move_arguments(&mut self, call: InstId) {
        let Inst::Builtin { args, .. } = self.build.body[call].inst else { return };
        self.build.place = self.build.body[call].place;
        let format = self.locate(self.build.body[args][0]).map(|(_, text)| conversions(text));
        let is_string = std::iter::once(true).chain(format.into_iter().flatten().map(|letter| letter == b's'));
        for (index, is_string) in (0..args.len()).zip(is_string) {
            let arg = self.build.body[args][index];
            if is_string && let Some(twin) = self.twin(arg, 0) {
                self.build.body[args][index] = twin;
            }
        }
    }

    /// The variable and offset of a constant string, and its text with the closing zero.
    fn locate(&self, pointer: Value) -> Option<((GlobalId, i64), &[u8])> {
        let module = &*self.build.module;
        let address = Address::decompose(module, &self.build.body, pointer);
        let (id, Offset { constant: offset, terms }) = (address.global(module)?, address.offset);
        let global = &module.globals[id];
        let initializer =
            global.initializer.filter(|_| terms.is_empty() && (global.constant || global.space == Space::CONSTANT));
        Some(((id, offset), text_at(module, initializer?, u64::try_from(offset).ok()?)?))
    }

    fn twin(&mut self, pointer: Value, depth: u32) -> Option<Value> {
        if let Some(&known) = self.moved.get(&pointer) {
            return known;
        }
        // A loop of phis finds this, and is left alone.
        self.moved.insert(pointer, None);
        let twin = self
            .string(pointer)
            .or_else(|| self.choice(pointer.as_inst().filter(|_| depth < limits::NESTING)?, depth + 1));
        self.moved.insert(pointer, twin);
        twin
    }

    fn string(&mut self, pointer: Value) -> Option<Value> {
        let (place @ (id, offset), text) = self.locate(pointer)?;
        if let Some(&known) = self.strings.get(&place) {
            return Some(known.into());
        }
        let (text, module) = (text.to_vec(), &mut *self.build.module);
        let ty = module.types.array(Type::I8, text.len() as u64);
        if (offset, module.globals[id].ty, module.globals[id].space) == (0, ty, Space::CONSTANT) {
            return Some(module.address_of(id).into());
        }
        let (name, initializer) =
            (module.strings.suffixed(module.globals[id].name, ".text"), module.byte_array(ty, &text));
        let copy = Global::new(name, ty, Space::CONSTANT, Some(initializer), self.build.place);
        let copy = module.globals.push(Global { constant: true, ..copy });
        Some((*self.strings.entry(place).or_insert(module.address_of(copy))).into())
    }

    /// The twin of a select or phi of strings, or of a cast of one.
    fn choice(&mut self, id: InstId, depth: u32) -> Option<Value> {
        let ty = self.build.module.types.pointer(Space::CONSTANT);
        let inst = match self.build.body[id].inst {
            _ if self.build.body[id].ty == ty => return Some(id.into()),
            Inst::Cast { op: CastOp::AddrSpace | CastOp::Bitcast, value } => return self.twin(value, depth),
            Inst::Select { condition, if_true, if_false } => {
                Inst::Select { condition, if_true: self.twin(if_true, depth)?, if_false: self.twin(if_false, depth)? }
            }
            Inst::Phi { incoming } => {
                let mut entries = self.build.body.copied(incoming);
                for entry in &mut entries {
                    entry.value = self.twin(entry.value, depth)?;
                }
                Inst::Phi { incoming: self.build.body.list(&entries) }
            }
            _ => return None,
        };
        let copy = self.build.body.insts.push(InstData { inst, ty, ..self.build.body[id] });
        self.copies.insert(id, copy);
        Some(copy.into())
    }

    fn place_copies(self) {
        for block in self.build.body.blocks.values_mut().filter(|_| !self.copies.is_empty()) {
            let with_copy = |id: &InstId| std::iter::once(*id).chain(self.copies.get(id).copied());
            block.insts = block.insts.iter().flat_map(with_copy).collect();
        }
    }
}

/// The bytes from `offset` up to and with the first zero, if they lie in one array.
fn text_at(module: &Module, constant: Const, offset: u64) -> Option<&[u8]> {
    let (types, ty) = (&module.types, module.constants.ty(constant));
    match &module.constants[constant] {
        Constant::Null if offset < types.size(ty) => Some(&[0]),
        Constant::Bytes(bytes) => {
            Some(std::ffi::CStr::from_bytes_until_nul(bytes.get(offset as usize..)?).ok()?.to_bytes_with_nul())
        }
        Constant::Members(members) => {
            let index = match types.kind(ty) {
                TypeKind::Struct(id) => {
                    types[id].offsets.partition_point(|&start| start <= offset).checked_sub(1)? as u64
                }
                _ => offset.checked_div(types.size(types.member(ty, 0)?.0))?,
            };
            let (_, start) = types.member(ty, index)?;
            text_at(module, members[index as usize], offset - start)
        }
        _ => None,
    }
}

/// The letter of each conversion in a format, in the order of their arguments.
fn conversions(format: &[u8]) -> Vec<u8> {
    let (mut bytes, mut letters) = (format.iter().copied(), Vec::new());
    while bytes.any(|byte| byte == b'%') {
        letters.extend(bytes.find(|byte| b"%diouxXfFeEgGaAcsp".contains(byte)).filter(|&letter| letter != b'%'));
    }
    letters
}
