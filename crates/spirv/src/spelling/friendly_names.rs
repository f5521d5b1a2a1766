//! Readable ids for assembly, in the manner of `spirv-dis`: an id's `OpName`, or what its type or constant is.

use super::pattern::Context;
use super::push_decimal;
use crate::grammar::{Kind, op};
use crate::id_map::IdMap;
use crate::raw::string_bytes;
use crate::{Instruction, Instructions};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

/// Longer names give way to the id's number, so that nested types do not make the text grow faster than the module.
const LONGEST: usize = 128;

pub struct FriendlyNames {
    /// Each name in use, with the next suffix to try when it is wanted again.
    names: IndexMap<Box<[u8]>, u32, FxBuildHasher>,
    /// One more than the position in `names`.
    by_id: IdMap<u32>,
}

impl FriendlyNames {
    pub fn new(instructions: Instructions, module_length: usize) -> FriendlyNames {
        let mut names = FriendlyNames { names: IndexMap::default(), by_id: IdMap::new(module_length) };
        let (mut context, mut name) = (Context::new(module_length), Vec::new());
        for instruction in instructions.take_while(|instruction| instruction.opcode != op::Function) {
            name.clear();
            if let Some(id) = names.suggest(instruction, &mut context, &mut name) {
                names.assign(id, &mut name);
            }
        }
        names
    }

    /// The names of an earlier text, by id, and other names for the ids from there up to `bound`.
    pub fn given(given: &[&[u8]], bound: u32, module_length: usize) -> FriendlyNames {
        let mut names = FriendlyNames { names: IndexMap::default(), by_id: IdMap::new(module_length) };
        for (&name, id) in given.iter().zip(0..) {
            *names.by_id.entry(id) = names.names.insert_full(name.into(), 0).0 as u32 + 1;
        }
        (given.len() as u32..bound).for_each(|id| names.assign(id, &mut b"new".to_vec()));
        names
    }

    /// Appends the id without its `%`.
    #[inline]
    pub fn print(&self, id: u32, text: &mut Vec<u8>) {
        match self.by_id.get(id).checked_sub(1) {
            Some(position) => text.extend_from_slice(&self.names.keys()[position as usize]),
            None => push_decimal(text, id),
        }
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
                context.literal_type(operands).ok()?.print(value, name);
                name.iter_mut().filter(|byte| **byte == b'-').for_each(|byte| *byte = b'n');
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
        name.iter_mut().filter(|byte| !byte.is_ascii_alphanumeric()).for_each(|byte| *byte = b'_');
        if let Some(base) = self.names.get_index_of(&name[..]) {
            let base_length = name.len();
            while name.len() == base_length || self.names.contains_key(&name[..]) {
                name.truncate(base_length);
                name.push(b'_');
                push_decimal(name, self.names[base]);
                self.names[base] += 1;
            }
        }
        self.names.insert(name[..].into(), 0);
        *self.by_id.entry(id) = self.names.len() as u32;
    }
}
