//! A function's signature, and what C passes for each of its parameters.

use crate::unit::{Unit, is_visible};
use planish_ir::*;
use std::rc::Rc;

/// What C passes for a parameter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Passing {
    Itself,
    /// The object that a `byval` pointer points to.
    Contents(Type),
    /// Nothing: the function returns what an `sret` pointer points to, as one written in OpenCL C would.
    Result(Type),
}

pub fn passing(module: &Module, function: &Function, index: usize) -> Passing {
    let param = &function.params[index];
    let is_known_outside = function.kernel.is_none()
        && (matches!(function.linkage, Linkage::External | Linkage::Weak) || function.body.is_none());
    let is_private = module.types.space(param.ty) == Some(Space::PRIVATE);
    match (param.by_value, param.returns) {
        (Some(ty), _) => Passing::Contents(ty),
        (_, Some(ty)) if index == 0 && is_known_outside && is_private && function.result == Type::VOID => {
            Passing::Result(ty)
        }
        _ => Passing::Itself,
    }
}

/// The position of the parameter that `id` is, if it is one.
#[inline]
pub fn param_index(body: &Body, id: InstId) -> Option<usize> {
    match body[id].inst {
        // Parameters are nearly always the first instructions, in order.
        Inst::Param if body.params.get(id.index()) == Some(&id) => Some(id.index()),
        Inst::Param => body.params.iter().position(|&param| param == id),
        _ => None,
    }
}

/// The type that the function returns in place of filling it in.
pub fn returned(module: &Module, function: &Function) -> Option<Type> {
    function.params.first()?;
    if let Passing::Result(ty) = passing(module, function, 0) { Some(ty) } else { None }
}

/// The bytes of a type that are not padding.
fn data_size(types: &Types, ty: Type) -> u64 {
    let members = (0..).map_while(|index| types.member(ty, index));
    if types.is_aggregate(ty) {
        members.map(|(member, _)| data_size(types, member)).sum()
    } else {
        types.stored_size(ty)
    }
}

impl Unit<'_> {
    /// The struct of bytes in which a `byval` or `sret` of this type travels, if it needs one. A small struct goes
    /// in registers without its padding, where a union may keep data. Other modules expect the struct itself.
    pub fn carrier(&mut self, function: &Function, ty: Type) -> Option<Rc<str>> {
        const LARGEST_IN_REGISTERS: u64 = 16;
        let (size, is_own) = (self.module.types.size(ty), !is_visible(self.module, function));
        (is_own && size <= LARGEST_IN_REGISTERS && data_size(&self.module.types, ty) < size)
            .then(|| self.bytes_type(size, 1))
    }

    /// The pointee to declare for a parameter. `misalignment` is the least that the body expects of any address.
    pub fn param_pointee(&self, id: FunctionId, index: usize, misalignment: Option<Align>) -> Type {
        let (function, types) = (&self.module.functions[id], &self.module.types);
        let (param, pointee) = (&function.params[index], self.pointee(self.pointees.of_param(id, index)));
        if param.by_value.is_some() {
            return Type::VOID;
        }
        // A kernel takes no pointer to pointers, and a compiler takes its pointers for as aligned as their pointees.
        let promised = param.align.or(misalignment);
        let fits = |ty: &Type| {
            function.kernel.is_none()
                || types.space(*ty).is_none() && promised.is_none_or(|align| align >= types.align(*ty))
        };
        [pointee, types.scalar(pointee)].into_iter().find(fits).unwrap_or(Type::I8)
    }

    pub fn signature(
        &mut self,
        out: &mut String,
        id: FunctionId,
        misalignment: Option<Align>,
        mut name_param: impl FnMut(&mut String, usize),
    ) {
        let (module, function) = (self.module, &self.module.functions[id]);
        if function.variadic {
            self.refuse("a function with a variable number of arguments");
        }
        match &function.kernel {
            Some(kernel) => self.kernel_head(out, kernel),
            None if self.is_static(id) => out.push_str("static "),
            None => {}
        }
        let pointee = self.pointee(self.pointees.of_result(id));
        match returned(module, function).and_then(|ty| self.carrier(function, ty)) {
            Some(bytes) => put!(*out, bytes, ' '),
            None => self.value_type(out, returned(module, function).unwrap_or(function.result), pointee),
        }
        put!(*out, self.function_names[id], '(');
        let start = out.len();
        for (index, param) in function.params.iter().enumerate() {
            let ty = match passing(module, function, index) {
                Passing::Itself => param.ty,
                Passing::Contents(ty) => ty,
                Passing::Result(_) => continue,
            };
            if param.by_value.is_some() && module.types.space(param.ty) != Some(Space::PRIVATE) {
                self.refuse("a `byval` parameter outside private memory");
            }
            out.push_str(if out.len() == start { "" } else { ", " });
            match param.by_value.and_then(|ty| self.carrier(function, ty)) {
                Some(bytes) => put!(*out, bytes, ' '),
                None => self.value_type(out, ty, self.param_pointee(id, index, misalignment)),
            }
            if param.no_alias && module.types.space(ty).is_some() {
                out.push_str("restrict ");
            }
            name_param(out, index);
            out.truncate(out.trim_end().len());
        }
        out.push_str(if out.len() == start { "void)" } else { ")" });
    }

    fn kernel_head(&mut self, out: &mut String, kernel: &Kernel) {
        for (name, size) in
            [("reqd_work_group_size", kernel.required_group_size), ("work_group_size_hint", kernel.group_size_hint)]
        {
            if let Some([x, y, z]) = size {
                put!(*out, "__attribute__((", name, '(', x, ", ", y, ", ", z, ")))\n");
            }
        }
        if let Some(size) = kernel.required_sub_group_size {
            self.need_extension("cl_intel_required_subgroup_size");
            put!(*out, "__attribute__((intel_reqd_sub_group_size(", size, ")))\n");
        }
        let is_number =
            |ty: &Type| crate::number::Number::of(&self.module.types, *ty).is_some() && self.pointee(*ty) == *ty;
        if let Some(ty) = kernel.vector_type_hint.filter(is_number) {
            put!(*out, "__attribute__((vec_type_hint(", self.number(ty).name(), ")))\n");
        }
        out.push_str("kernel ");
    }
}
