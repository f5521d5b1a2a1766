//! The shapes of alias scopes and of type-based access tags.

use super::*;

impl Judge<'_> {
    pub(super) fn are_scopes(&self, list: Node) -> bool {
        let is_named = |node: Node| {
            self.child(node, 0) == Some(node) || matches!(self.operands(node)[0].1, NodeOperand::String(_))
        };
        let is_domain = |node: Node| (self.is(node, "x") || self.is(node, "xs")) && is_named(node);
        let is_scope = |node: Node| {
            (self.is(node, "xn") || self.is(node, "xns"))
                && is_named(node)
                && self.child(node, 1).is_some_and(is_domain)
        };
        self.kind(list).is_empty()
            && (0..self.operands(list).len()).all(|index| self.child(list, index).is_some_and(is_scope))
    }

    /// A tag names an outer type, the type that is accessed, and an offset that leads from the first to the second.
    pub(super) fn is_access_tag(&mut self, tag: Node) -> bool {
        let (Some(mut outer), Some(accessed)) = (self.child(tag, 0), self.child(tag, 1)) else {
            // LLVM still reads a scalar type as a tag, with a last operand that says whether the memory is constant.
            let is_typed = self.is(tag, "sn") || self.is(tag, "sni") && self.number(tag, 2) < Some(2);
            return is_typed
                && self.child(tag, 1).is_some_and(|parent| self.is_root(parent) || self.is_scalar_type(parent));
        };
        // In the newer format, types and tags also state sizes.
        let is_sized = self.operands(accessed).len() >= 3 && self.child(accessed, 0).is_some();
        let (letters, first, step) = if is_sized { ("nniii", 3, 3) } else { ("nnii", 1, 2) };
        let last = letters.len() - 1;
        let is_shaped = self.is(tag, &letters[..last]) || self.is(tag, letters) && self.number(tag, last) < Some(2);
        let Some((mut offset, width)) = self.integer(tag, 2).filter(|_| is_shaped) else { return false };
        for _ in 0..limits::NESTING {
            let (count, is_scalar) = (self.operands(outer).len(), self.has(outer, ScalarType, ANYWHERE));
            let is_type = if count == 2 { is_scalar } else { self.has(outer, StructType(is_sized), ANYWHERE) };
            // LLVM makes one node of those that are equal.
            let is_reached =
                outer == accessed || self.operands(outer).len() <= 3 && self.operands(outer) == self.operands(accessed);
            let is_other_width = self.integer(outer, first + 1).is_some_and(|member| member.1 != width);
            if !is_type || is_other_width || (is_scalar || is_reached) && offset != 0 {
                return false;
            }
            if is_reached {
                return is_sized || is_scalar;
            }
            // The last member that starts at or before the offset.
            let (mut low, mut high) = (0, (count.saturating_sub(first)) / step);
            while low + 1 < high {
                let middle = low.midpoint(high);
                *(if self.number(outer, first + middle * step + 1) <= Some(offset) { &mut low } else { &mut high }) =
                    middle;
            }
            let member = if count == 2 { 1 } else { first + low * step };
            let inside = offset.checked_sub(self.number(outer, member + 1).unwrap_or(0));
            let (Some(inner), Some(inside)) = (self.child(outer, member), inside) else { return false };
            (outer, offset) = (inner, inside);
        }
        false
    }

    fn is_root(&self, ty: Node) -> bool {
        self.operands(ty).len() < 2 && self.kind(ty).is_empty()
    }

    /// A name and a parent, up to a root.
    pub(super) fn is_scalar_type(&self, mut ty: Node) -> bool {
        for _ in 0..limits::NESTING {
            let is_scalar = self.is(ty, "sn") || self.is(ty, "sni") && self.number(ty, 2) == Some(0);
            match self.child(ty, 1).filter(|_| is_scalar) {
                Some(parent) if self.is_root(parent) => return true,
                Some(parent) => ty = parent,
                None => return false,
            }
        }
        false
    }

    /// A head, and then each member's type and offset, and its size in the newer format. The offsets never fall.
    pub(super) fn is_struct_type(&self, ty: Node, is_sized: bool) -> bool {
        let (head, first, step) = if is_sized { ("xixx*", 3, 3) } else { ("sxxx*", 1, 2) };
        let count = self.operands(ty).len();
        let is_member = |index: usize| {
            let (offset, before) =
                (self.integer(ty, index + 1), self.integer(ty, index.saturating_sub(step).max(first) + 1));
            self.child(ty, index).is_some()
                && offset.zip(before).is_some_and(|(offset, before)| offset.1 == before.1 && offset.0 >= before.0)
                && (!is_sized || self.integer(ty, index + 2).is_some())
        };
        self.is(ty, head) && (count - first).is_multiple_of(step) && (first..count).step_by(step).all(is_member)
    }
}
