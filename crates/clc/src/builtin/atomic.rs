//! Atomic operations, fences and barriers.
//!
//! OpenCL C 1.2 has only relaxed atomics, so an order becomes fences round one. The atomics of 2.0 are used
//! where the user asked for that version, and where nothing else will do.

use super::{Arg, Args};
use crate::Standard;
use crate::function::Printer;
use crate::function::form::{Form, Level, Want};
use crate::number::{Kind, Number};
use planish_ir::*;

/// What is done at the address.
#[derive(Clone, Copy)]
enum Action {
    Load,
    Store(Value),
    Update(AtomicOp, Value),
    CompareExchange { expected: Value, new: Value, failure: Order },
}

#[derive(Clone, Copy)]
struct Operation {
    action: Action,
    pointer: Value,
    atomic: Atomic,
    /// The type of the values, and the type that the operation is done in.
    ty: Type,
    number: Number,
}

impl Printer<'_, '_> {
    /// Prints the statements for an atomic instruction, short of the last `;`.
    pub fn atomic(&mut self, id: InstId) {
        let (action, pointer, access, ty) = match self.body[id].inst {
            Inst::Load { pointer, access } => (Action::Load, pointer, access, self.body[id].ty),
            Inst::Store { pointer, value, access } => (Action::Store(value), pointer, access, self.type_of(value)),
            Inst::AtomicUpdate { op, pointer, value, access } => {
                (Action::Update(op, value), pointer, access, self.type_of(value))
            }
            Inst::CompareExchange { pointer, expected, new, access, failure, .. } => {
                (Action::CompareExchange { expected, new, failure }, pointer, access, self.type_of(new))
            }
            _ => unreachable!("the instruction is atomic"),
        };
        let kind = match action {
            Action::Update(AtomicOp::SMin | AtomicOp::SMax, _) => Kind::Signed,
            Action::Update(op, _) if op.is_float() => Kind::Float,
            _ => Kind::Unsigned,
        };
        let (bits, space) = (self.module.types.bits(ty), self.space_of(pointer));
        if !matches!(bits, 32 | 64) || self.module.types.lanes(ty).is_some() {
            return self.unit.refuse(&format!("an atomic operation on {}", self.module.describe(ty)));
        }
        if !matches!(space, Space::GLOBAL | Space::LOCAL | Space::GENERIC) {
            return self.unit.refuse("an atomic operation on private or constant memory");
        }
        let atomic = access.atomic.expect("the instruction is atomic");
        let operation = Operation { action, pointer, atomic, ty, number: Number::scalar(kind, bits) };
        let failure = if let Action::CompareExchange { failure, .. } = action { failure } else { Order::Relaxed };
        let acquires = [atomic.order, failure].iter().any(|&order| order > Order::Relaxed && order != Order::Release);
        let releases = atomic.order >= Order::Release;
        // In OpenCL C 3.0 a device need not have the newer functions, even relaxed ones, at every scope.
        let is_explicit = self.unit.options.standard == Some(Standard::Cl20)
            || self.unit.has_opencl_2() && (acquires || releases)
            || space == Space::GENERIC
            || kind == Kind::Float;
        if bits == 64 {
            self.unit.need_extension("cl_khr_int64_base_atomics");
            if is_explicit
                || !matches!(
                    action,
                    Action::Load
                        | Action::Store(_)
                        | Action::CompareExchange { .. }
                        | Action::Update(AtomicOp::Exchange | AtomicOp::Add | AtomicOp::Sub, _)
                )
            {
                self.unit.need_extension("cl_khr_int64_extended_atomics");
            }
        }
        if is_explicit {
            return self.atomic_result(id, operation, Self::explicit_atomic);
        }
        if releases {
            self.fence(atomic, Memories::LOCAL | Memories::GLOBAL);
            self.next_statement();
        }
        self.atomic_result(id, operation, Self::relaxed_atomic);
        if acquires {
            self.next_statement();
            self.fence(atomic, Memories::LOCAL | Memories::GLOBAL);
        }
    }

    fn atomic_result(&mut self, id: InstId, operation: Operation, call: fn(&mut Self, Operation) -> Form) {
        let old_value = |printer: &mut Self| {
            let start = printer.out.len();
            let form = call(printer, operation);
            printer.atomic_value(start, form, operation)
        };
        match operation.action {
            Action::Store(_) => _ = call(self, operation),
            Action::CompareExchange { expected, .. } if self.is_used(id) => {
                self.assign(id);
                put!(self.out, '(', self.unit.in_memory(self.body[id].ty), "){");
                old_value(self);
                self.out.push_str(", false}");
                self.next_statement();
                self.variable(id);
                self.out.push_str(".m1 = ");
                self.variable(id);
                self.out.push_str(".m0 == ");
                match self.module.types.space(operation.ty) {
                    Some(_) => self.argument(Arg::Untyped(expected)),
                    None => self.operand(expected, Want::OPERAND, Level::Unary),
                }
            }
            _ => self.result(id, old_value),
        }
    }

    /// Turns the bits that an operation gave into its value.
    fn atomic_value(&mut self, start: usize, form: Form, operation: Operation) -> Form {
        if let Some(space) = self.module.types.space(operation.ty) {
            return self.cast_pointer(start, form, space, "void");
        }
        let own = self.unit.number(operation.ty);
        if own.kind == Kind::Float && own != operation.number { self.apply(start, "as_", own) } else { form }
    }

    fn relaxed_atomic(&mut self, Operation { action, pointer, number, .. }: Operation) -> Form {
        let mut args = Args::new();
        args.push(match number.kind {
            Kind::Unsigned => Arg::Pointer(pointer, if number.bits == 32 { Type::I32 } else { Type::I64 }),
            _ => Arg::PointerAs(pointer, number.name()),
        });
        let name = match action {
            Action::Load => {
                args.push(Arg::Text(if number.bits == 32 { "0u" } else { "0UL" }));
                "add"
            }
            Action::Store(value) | Action::Update(AtomicOp::Exchange, value) => {
                args.push(Arg::Bits(value, number));
                "xchg"
            }
            Action::Update(op, value) => {
                args.push(Arg::Bits(value, number));
                self.update_name(op)
            }
            Action::CompareExchange { expected, new, .. } => {
                args.extend([Arg::Bits(expected, number), Arg::Bits(new, number)]);
                "cmpxchg"
            }
        };
        self.call(&format!("{}_{name}", if number.bits == 32 { "atomic" } else { "atom" }), &args, Some(number))
    }

    fn explicit_atomic(&mut self, Operation { action, pointer, atomic, number, .. }: Operation) -> Form {
        self.unit.need_opencl_2("this atomic operation");
        let (ty, order, scope) = (number.name(), order_name(atomic.order), self.scope_name(atomic.scope));
        let pointee = format!("atomic_{ty}");
        let address = Arg::PointerAs(pointer, &pointee);
        let (name, value) = match action {
            Action::Load => ("load".to_owned(), None),
            Action::Store(value) => ("store".to_owned(), Some(value)),
            Action::Update(AtomicOp::Exchange, value) => ("exchange".to_owned(), Some(value)),
            Action::Update(op, value) => (format!("fetch_{}", self.update_name(op)), Some(value)),
            Action::CompareExchange { expected, new, failure } => {
                let order = order_name(atomic.order.covering(failure));
                let (space, failure) = (self.unit.qualifier(self.space_of(pointer)), order_name(failure));
                let text = format!(
                    "static {ty} $(volatile {space}{pointee} *p, {ty} old, {ty} x) {{\n    \
                     atomic_compare_exchange_strong_explicit(p, &old, x, {order}, {failure}, {scope});\n    return old;\n}}"
                );
                let name = self.unit.helper(&format!("cmpxchg_{ty}"), text);
                return self.call_helper(&name, &[address, Arg::Bits(expected, number), Arg::Bits(new, number)]);
            }
        };
        let value = value.map(|value| Arg::Bits(value, number));
        let args: Args = [address].into_iter().chain(value).chain([Arg::Text(order), Arg::Text(&scope)]).collect();
        self.call(&format!("atomic_{name}_explicit"), &args, (!matches!(action, Action::Store(_))).then_some(number))
    }

    fn update_name(&mut self, op: AtomicOp) -> &'static str {
        use AtomicOp::*;
        if op.is_float() {
            self.unit.need_extension("cl_ext_float_atomics");
        }
        match op {
            Add | FAdd => "add",
            Sub | FSub => "sub",
            SMin | UMin | FMin => "min",
            SMax | UMax | FMax => "max",
            And | Or | Xor => op.name(),
            _ => {
                self.unit.refuse(&format!("`atomicrmw {}`", op.name()));
                op.name()
            }
        }
    }

    /// OpenCL C has no atomics of a work-item's own, and a wider scope is always right.
    fn scope_name(&mut self, scope: Scope) -> String {
        match scope {
            Scope::WorkItem | Scope::SubGroup | Scope::WorkGroup => "memory_scope_work_group".into(),
            Scope::Device => "memory_scope_device".into(),
            Scope::System => {
                let text = "enum {\n    $ =\n#if __OPENCL_C_VERSION__ == 200 || defined(__opencl_c_atomic_scope_all_devices)\n        \
                            memory_scope_all_svm_devices\n#else\n        memory_scope_device\n#endif\n};";
                format!("(memory_scope){}", self.unit.helper("widest_scope", text.into()))
            }
        }
    }

    fn fence_flags(&mut self, memories: Memories) -> String {
        if memories.contains(Memories::IMAGE) {
            self.unit.need_opencl_2("a fence for images");
        }
        let flags: Vec<String> = memories.iter_names().map(|(name, _)| format!("CLK_{name}_MEM_FENCE")).collect();
        if flags.is_empty() { "0".into() } else { flags.join(" | ") }
    }

    pub fn fence(&mut self, atomic: Atomic, memories: Memories) {
        let flags = self.fence_flags(memories);
        if !self.unit.has_opencl_2() && !memories.contains(Memories::IMAGE) {
            self.call("mem_fence", &[Arg::Text(&flags)], None);
            return;
        }
        let is_own_image = memories == Memories::IMAGE && atomic.scope == Scope::WorkItem;
        let scope = if is_own_image { "memory_scope_work_item".into() } else { self.scope_name(atomic.scope) };
        self.call("atomic_work_item_fence", &[&flags, order_name(atomic.order), &scope].map(Arg::Text), None);
    }

    pub(super) fn barrier(&mut self, execution: Scope, visible_to: Scope, memories: Memories) -> Form {
        let flags = self.fence_flags(memories);
        let is_wide = visible_to > execution && memories.contains(Memories::GLOBAL)
            || execution == Scope::SubGroup && visible_to > execution;
        let (name, has_scope) = match execution {
            Scope::WorkGroup if self.unit.has_opencl_2() && is_wide => ("work_group_barrier", true),
            Scope::WorkGroup => ("barrier", false),
            Scope::SubGroup => {
                self.need_sub_groups();
                ("sub_group_barrier", is_wide)
            }
            Scope::WorkItem => ("mem_fence", false),
            Scope::Device | Scope::System => return self.refuse("a barrier for more than a work-group"),
        };
        if !has_scope {
            return self.call(name, &[Arg::Text(&flags)], None);
        }
        let scope = self.scope_name(if memories.contains(Memories::GLOBAL) { visible_to } else { Scope::WorkGroup });
        self.call(name, &[Arg::Text(&flags), Arg::Text(&scope)], None)
    }
}

fn order_name(order: Order) -> &'static str {
    match order {
        Order::Unordered | Order::Relaxed => "memory_order_relaxed",
        Order::Acquire => "memory_order_acquire",
        Order::Release => "memory_order_release",
        Order::AcquireRelease => "memory_order_acq_rel",
        Order::Sequential => "memory_order_seq_cst",
    }
}
