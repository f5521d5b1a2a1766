//! Foreign annotations: LLVM attributes and metadata, carried along unread so that LLVM IR comes back whole.

use crate::{Const, Interner, Symbol};
use cranelift_entity::{PrimaryMap, entity_impl};

/// An interned list of [`Note`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Notes(u32);

impl Notes {
    pub const NONE: Notes = Notes(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Note {
    /// One attribute or keyword in LLVM's spelling, such as `nounwind` or `dereferenceable(8)`.
    Attribute {
        slot: Slot,
        text: Symbol,
    },
    Metadata {
        kind: Symbol,
        node: Node,
    },
    /// The place in the user's source program.
    Source {
        file: Symbol,
        line: u32,
        column: u32,
    },
}

/// Where an attribute stands in LLVM's syntax.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    /// Before the type: `tail`, `dso_local`, a calling convention.
    Prefix,
    Result,
    /// On an argument of a call. Those of a function's parameter are in its own notes, as `Own`.
    Argument(u32),
    /// An attribute of the function, call, parameter or variable itself.
    Own,
    /// After the attributes: `section "x"`, `comdat`, an operand bundle.
    Suffix,
}

#[derive(Clone, Debug)]
pub struct NoteLists(Interner<Box<[Note]>>);

impl Default for NoteLists {
    fn default() -> NoteLists {
        NoteLists([Box::default()].into_iter().collect())
    }
}

impl NoteLists {
    #[inline]
    pub fn intern(&mut self, notes: &[Note]) -> Notes {
        if notes.is_empty() {
            return Notes::NONE;
        }
        Notes(self.0.get_index_of(notes).unwrap_or_else(|| self.0.insert_full(notes.into()).0) as u32)
    }

    /// The list with only the notes for which `keep` holds.
    pub fn filtered(&mut self, notes: Notes, keep: impl Fn(&Note) -> bool) -> Notes {
        let kept: smallvec::SmallVec<Note, 8> = self[notes].iter().copied().filter(keep).collect();
        self.intern(&kept)
    }
}

impl std::ops::Index<Notes> for NoteLists {
    type Output = [Note];

    #[inline]
    fn index(&self, notes: Notes) -> &[Note] {
        &self.0[notes.0 as usize]
    }
}

/// A metadata node. Nodes may form cycles.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Node(u32);
entity_impl!(Node, "node");

#[derive(Clone, Debug, Default)]
pub struct NodeData {
    pub distinct: bool,
    /// `DILocation` and the like; `None` for a tuple.
    pub kind: Option<Symbol>,
    /// Each operand, with its field name if it has one.
    pub operands: Vec<(Option<Symbol>, NodeOperand)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeOperand {
    Null,
    /// A string's text between its quotes, with LLVM's escapes.
    String(Symbol),
    Node(Node),
    Constant(Const),
    /// A value of the [`crate::Inst::Debug`] that holds this node, by its position.
    Local(u32),
    /// A number, enumerator or flag set, as written.
    Word(Symbol),
}

#[derive(Clone, Debug, Default)]
pub struct Metadata {
    pub nodes: PrimaryMap<Node, NodeData>,
    pub named: Vec<(Symbol, Vec<Node>)>,
}
