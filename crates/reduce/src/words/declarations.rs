//! Finds declarations, and adds those that are missing.

use super::annotations;
use super::module::{Function, Globals, Op, Word};
use planish_spirv::grammar::op;
use rustc_hash::FxHashMap;

pub(super) struct Declarations<'g> {
    globals: &'g mut Globals,
    positions: FxHashMap<u32, usize>,
    by_content: FxHashMap<(u16, u32, Vec<Word>), u32>,
}

impl Declarations<'_> {
    pub fn new(globals: &mut Globals) -> Declarations<'_> {
        let defining = || globals.ops.iter().enumerate().filter(|(_, op)| op.id != 0);
        let reusable =
            defining().filter(|(_, op)| matches!(op.opcode, op::ConstantNull | op::Undef | op::TypeFunction));
        let by_content = reusable.map(|(_, op)| ((op.opcode, op.type_id, op.operands.clone()), op.id)).collect();
        Declarations { positions: defining().map(|(position, op)| (op.id, position)).collect(), by_content, globals }
    }

    pub fn get(&self, id: u32) -> Option<&Op> {
        Some(&self.globals.ops[*self.positions.get(&id)?])
    }

    pub fn opcode(&self, id: u32) -> u16 {
        self.get(id).map_or(op::Nop, |op| op.opcode)
    }

    /// Whether `op` is an extended instruction that only describes others.
    pub fn is_debug_record(&self, op: &Op) -> bool {
        annotations::is_extended(op) && self.get(op.word(0)).is_some_and(annotations::is_debug_set)
    }

    /// Whether the type has a null constant.
    fn has_null(&self, type_id: u32) -> bool {
        let is_plain = |op: &Op| {
            !matches!(op.opcode, op::TypeImage..=op::TypeSampledImage | op::TypeRuntimeArray | op::TypeOpaque)
        };
        // What holds such a type has none either, but kernels do not put them in structs or arrays.
        self.get(type_id).is_some_and(is_plain)
    }

    /// The simplest value of a type.
    pub fn blank(&mut self, type_id: u32) -> u32 {
        self.find_or_add(if self.has_null(type_id) { op::ConstantNull } else { op::Undef }, type_id, Vec::new())
    }

    /// Gives a function the type that fits its parameters.
    pub fn retype(&mut self, function: &mut Function) {
        let parts = [&function.start].into_iter().chain(&function.params).map(|part| Word::Id(part.type_id)).collect();
        function.start.operands =
            vec![Word::Literal(function.start.word(0)), Word::Id(self.find_or_add(op::TypeFunction, 0, parts))];
    }

    fn find_or_add(&mut self, opcode: u16, type_id: u32, operands: Vec<Word>) -> u32 {
        *self.by_content.entry((opcode, type_id, operands.clone())).or_insert_with(|| {
            let id = self.globals.next_id;
            self.globals.next_id = id.saturating_add(1);
            self.positions.insert(id, self.globals.ops.len());
            self.globals.ops.push(Op { opcode, type_id, id, operands });
            id
        })
    }
}
