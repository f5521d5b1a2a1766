//! Readable ids for assembly, in the manner of `spirv-dis`: an id's `OpName`, or what its type or constant is.

use super::pattern::Context;
use super::push_decimal;
use crate::grammar::{Kind, op};
use crate::id_map::IdMap;
use crate::id_names::{IdNames, Words};
use crate::raw::string_bytes;
use crate::{Instruction, Instructions};
use rustc_hash::FxHashMap;

/// Longer names give way to the id's number, so that nested types do not make the text grow faster than the module.
const LONGEST: usize = 128;

pub struct FriendlyNames {
    names: Words,
    /// For a name that was wanted again, the next suffix to try.
    suffixes: FxHashMap<u32, u32>,
    /// One more than the position in `names`.
    by_id: IdMap<u32>,
}

impl FriendlyNames {
    pub fn new(instructions: Instructions, module_length: usize) -> FriendlyNames {
        let declarations = instructions.take_while(|instruction| instruction.opcode != op::Function);
        let count = declarations.clone().filter(|each| matches!(each.opcode, op::Name | op::Constant)).count();
        let mut names = FriendlyNames::with_capacity(count, module_length);
        let (mut context, mut name) = (Context::new(module_length), Vec::new());
        for instruction in declarations {
            name.clear();
            if let Some(id) = names.suggest(instruction, &mut context, &mut name) {
                names.assign(id, &mut name);
            }
        }
        names
    }

    /// The names of an earlier text, by id, and other names for the ids from there up to `bound`.
    pub fn given(given: &IdNames, bound: u32, module_length: usize) -> FriendlyNames {
        let mut names = FriendlyNames::with_capacity(given.bound() as usize, module_length);
        for id in 1..given.bound() {
            *names.by_id.entry(id) = names.names.insert(&given.text(id)).0 + 1;
        }
        (given.bound()..bound).for_each(|id| names.assign(id, &mut b"new".to_vec()));
        names
    }

    fn with_capacity(count: usize, module_length: usize) -> FriendlyNames {
        FriendlyNames { names: Words::with_capacity(count), suffixes: <_>::default(), by_id: IdMap::new(module_length) }
    }

    /// The id without its `%`.
    #[inline(always)]
    pub fn get<'a>(&'a self, id: u32, digits: &'a mut itoa::Buffer) -> &'a [u8] {
        match self.by_id.get(id).checked_sub(1) {
            Some(position) => self.names.get(position),
            None => digits.format(id).as_bytes(),
        }
    }

    fn print(&self, id: u32, text: &mut Vec<u8>) {
        text.extend_from_slice(self.get(id, &mut itoa::Buffer::new()));
    }

    /// Writes a name to `name`, and returns the id that it is for.
    fn suggest(&self, instruction: Instruction, context: &mut Context, name: &mut Vec<u8>) -> Option<u32> {
        let Instruction { opcode, operands, .. } = instruction;
        if matches!(opcode, op::TypeInt | op::TypeFloat) {
            context.record(Kind::Op.by_value(opcode.into())?, operands);
        }
        match (opcode, operands) {
            (op::Name, [_, text @ ..]) => name.extend(string_bytes(text)),
            (op::TypeVoid, _) => name.extend(b"void"),
            (op::TypeBool, _) => name.extend(b"bool"),
            (op::TypeInt, &[_, bits @ (8 | 16 | 32 | 64), signed]) => {
                name.extend((signed == 0).then_some(b'u'));
                name.extend(["char", "short", "int", "long"][bits.ilog2() as usize - 3].bytes());
            }
            (op::TypeFloat, &[_, bits @ (16 | 32 | 64)]) => {
                name.extend(["half", "float", "double"][bits.ilog2() as usize - 4].bytes());
            }
            (op::TypeVector, &[_, element, lanes]) => {
                name.push(b'v');
                push_decimal(name, lanes);
                self.print(element, name);
            }
            (op::TypeArray, &[_, element, length]) => {
                name.extend(b"_arr_");
                self.print(element, name);
                name.push(b'_');
                self.print(length, name);
            }
            (op::TypePointer, &[_, class, pointee]) => {
                name.extend(["_ptr_", Kind::StorageClass.by_value(class)?.name(), "_"].concat().bytes());
                self.print(pointee, name);
            }
            (op::ConstantTrue | op::ConstantFalse, &[_, id]) => {
                name.extend(if opcode == op::ConstantTrue { "true" } else { "false" }.bytes());
                return Some(id);
            }
            (op::Constant, &[ty, id, ref value @ ..]) => {
                self.print(ty, name);
                name.push(b'_');
                let start = name.len();
                context.literal_type(operands).ok()?.print(value, name);
                name[start..].iter_mut().filter(|byte| **byte == b'-').for_each(|byte| *byte = b'n');
                return Some(id);
            }
            _ => return None,
        }
        operands.first().copied()
    }

    fn assign(&mut self, id: u32, name: &mut Vec<u8>) {
        // A name of digits alone could be another id's number.
        if self.by_id.get(id) != 0 || name.len() > LONGEST || name.iter().all(u8::is_ascii_digit) {
            return;
        }
        name.iter_mut().for_each(|byte| *byte = if byte.is_ascii_alphanumeric() { *byte } else { b'_' });
        let (mut position, mut is_new) = self.names.insert(name);
        let (base, base_length) = (position, name.len());
        while !is_new {
            let suffix = self.suffixes.entry(base).or_default();
            name.truncate(base_length);
            name.push(b'_');
            push_decimal(name, *suffix);
            *suffix += 1;
            (position, is_new) = self.names.insert(name);
        }
        *self.by_id.entry(id) = position + 1;
    }
}
