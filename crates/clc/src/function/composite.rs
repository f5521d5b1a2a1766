//! Structs, arrays and vectors as values.

use super::Printer;
use super::form::{Form, Level, Repr, Want};
use super::plan::updated;
use crate::builtin::Arg;
use planish_ir::*;

fn lane_digit(lane: u32) -> char {
    char::from_digit(lane % 16, 16).expect("it is below 16")
}

impl Printer<'_, '_> {
    /// Prints a path into a `ty`, and tells whether it ends in a lane of a mask.
    fn path(&mut self, mut ty: Type, path: &[u32]) -> bool {
        let (types, mut is_mask) = (&self.module.types, false);
        for &index in path {
            match types.kind(ty) {
                TypeKind::Array { .. } => put!(self.out, ".e[", index, ']'),
                TypeKind::Vector { element, .. } => {
                    put!(self.out, ".s", lane_digit(index));
                    is_mask = element == Type::BOOL;
                }
                _ => put!(self.out, ".m", index),
            }
            ty = types.at_path(ty, &[index]).expect("the path is verified");
        }
        is_mask
    }

    pub(super) fn extract(&mut self, whole: Value, path: &[u32], ty: Type) -> Form {
        let start = self.out.len();
        let form = self.as_it_comes(whole);
        self.wrap(start, form, Level::Postfix);
        if self.path(self.type_of(whole), path) {
            self.out.push_str(" != 0");
            return Form::new(Level::Comparison, Repr::Exact);
        }
        Form::atom(if self.module.types.space(ty).is_some() { Repr::Pointer(Type::VOID) } else { form.repr })
    }

    /// A lane that is not there has any value.
    fn constant_lane(&self, vector: Value, index: Value) -> Option<u32> {
        Some((self.module.as_bits(index)? % self.module.types.member_count(self.type_of(vector))) as u32)
    }

    pub(super) fn extract_lane(&mut self, vector: Value, index: Value, ty: Type) -> Form {
        if let Some(lane) = self.constant_lane(vector, index) {
            return self.extract(vector, &[lane], ty);
        }
        let (whole, lane) = self.lane_by_index(vector);
        let result = if ty == Type::BOOL { "bool" } else { self.unit.number(ty).name() };
        let name = self
            .unit
            .helper(&format!("lane_{whole}"), format!("static {result} $({whole} v, uint i) {{ return {lane}; }}"));
        self.call_helper(&name, &[Arg::exact(vector), Arg::Number(index, Want::OPERAND)])
    }

    pub(super) fn insert_lane(&mut self, vector: Value, value: Value, index: Value) -> Form {
        let ty = self.type_of(vector);
        if self.module.is_undefined(vector) {
            return self.construct(&[value], ty);
        }
        let (whole, lane) = self.lane_by_index(vector);
        let (given, sign) =
            if self.type_of(value) == Type::BOOL { ("bool", "-") } else { (self.unit.number(ty).lane().name(), "") };
        let text = format!("static {whole} $({whole} v, {given} x, uint i) {{ {lane} = {sign}x; return v; }}");
        let name = self.unit.helper(&format!("with_lane_{whole}"), text);
        self.call_helper(
            &name,
            &[Arg::exact(vector), Arg::Number(value, Want::OPERAND), Arg::Number(index, Want::OPERAND)],
        )
    }

    /// The type of a vector `v`, and its lane `i`. Subscripts on vectors are no part of OpenCL C.
    fn lane_by_index(&mut self, vector: Value) -> (&'static str, String) {
        let ty = self.type_of(vector);
        let (number, element) = (self.unit.number(ty), self.module.types.scalar(ty));
        let element = self.unit.in_memory(if element == Type::BOOL { Type::I32 } else { element });
        (number.name(), format!("(({element} *)&v)[i & {}]", number.lanes.next_power_of_two() - 1))
    }

    /// Prints an insert as a copy of the whole, unless that is changed in place, and an assignment to the part.
    pub(super) fn update(&mut self, id: InstId) {
        let (body, ty) = (self.body, self.body[id].ty);
        let whole = updated(self.module, body, body[id].inst).expect("other inserts are expressions");
        if self.variables.home(id) == id {
            self.assign(id);
            self.assigned(whole, ty);
            self.next_statement();
        }
        self.variable(id);
        let (is_mask, value) = match body[id].inst {
            Inst::Insert { value, path, .. } => (self.path(ty, &body[path]), value),
            Inst::InsertLane { value, index, .. } => {
                (self.path(ty, self.constant_lane(whole, index).as_slice()), value)
            }
            _ => unreachable!("only inserts update"),
        };
        self.out.push_str(" = ");
        self.member(value, is_mask);
    }

    fn member(&mut self, value: Value, is_mask: bool) {
        if is_mask {
            self.out.push('-');
            self.operand(value, Want::Assigned, Level::Postfix);
        } else {
            self.assigned(value, Type::VOID);
        }
    }

    /// A vector may have one member for all its lanes.
    pub(super) fn construct(&mut self, members: &[Value], ty: Type) -> Form {
        let types = &self.module.types;
        let (name, open, close) = match types.kind(ty) {
            TypeKind::Vector { .. } => (self.unit.number(ty).name().into(), ")(", ")"),
            TypeKind::Array { .. } => (self.unit.in_memory(ty), "){{", "}}"),
            _ => (self.unit.in_memory(ty), "){", "}"),
        };
        put!(self.out, '(', name, open);
        for (index, &member) in members.iter().enumerate() {
            self.out.push_str(if index == 0 { "" } else { ", " });
            self.member(member, types.scalar(ty) == Type::BOOL);
        }
        self.out.push_str(close);
        Form::new(Level::Unary, Repr::Exact)
    }

    pub(super) fn shuffle(&mut self, left: Value, right: Value, mask: &[u32], ty: Type) -> Form {
        let (number, source) = (self.unit.number(ty), self.type_of(left));
        let lanes = self.unit.number(source).lanes;
        let mask = mask
            .iter()
            .map(|&lane| if lane == ANY_LANE || lane >= lanes && self.module.is_undefined(right) { 0 } else { lane });
        if mask.clone().all(|lane| lane < lanes) {
            let is_splat = matches!(self.plan.inlined(left), Some(Inst::Insert { aggregate: whole, .. } | Inst::InsertLane { vector: whole, .. }) if self.module.is_undefined(whole));
            let start = self.out.len();
            let form = self.as_it_comes(left);
            if is_splat && source == ty {
                return form;
            }
            self.wrap(start, form, Level::Postfix);
            self.out.push_str(".s");
            self.out.extend(mask.map(lane_digit));
            return Form::atom(form.repr);
        }
        put!(self.out, '(', number.name(), ")(");
        for (index, lane) in mask.enumerate() {
            self.out.push_str(if index == 0 { "" } else { ", " });
            self.operand(if lane < lanes { left } else { right }, Want::EXACT, Level::Postfix);
            put!(self.out, ".s", lane_digit(lane % lanes));
        }
        self.out.push(')');
        Form::new(Level::Unary, Repr::Exact)
    }
}
