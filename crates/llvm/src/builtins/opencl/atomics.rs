//! Atomics of OpenCL 1.2 and 2.0, fences and barriers.
//!
//! An order, scope or flag set that is not a constant is taken to be the strongest, which serves for any.

use crate::builtins::call::*;
use crate::builtins::demangle::Signature;
use planish_ir::*;

/// By the value of `memory_order`. Consume is acquire.
pub const ORDERS: [Order; 6] =
    [Order::Relaxed, Order::Acquire, Order::Acquire, Order::Release, Order::AcquireRelease, Order::Sequential];
/// By the value of `memory_scope`.
pub const SCOPES: [Scope; 5] = [Scope::WorkItem, Scope::WorkGroup, Scope::Device, Scope::System, Scope::SubGroup];

pub fn find(signature: &Signature) -> Option<Recipe> {
    let fence_of = |order| recipe(move |call| fence(call, Atomic { order, scope: Scope::WorkGroup }, memories(call)));
    match signature.name {
        "barrier" | "work_group_barrier" => barrier(Scope::WorkGroup),
        "sub_group_barrier" => barrier(Scope::SubGroup),
        "mem_fence" => fence_of(Order::AcquireRelease),
        "read_mem_fence" => fence_of(Order::Acquire),
        "write_mem_fence" => fence_of(Order::Release),
        "atomic_work_item_fence" => recipe(|call| fence(call, ordering(call, 1), memories(call))),
        name => {
            let (name, signed) =
                (name.strip_prefix("atomic_").or(name.strip_prefix("atom_"))?, signature.param(0).is_signed());
            legacy(name, signed).or_else(|| standard(name.strip_suffix("_explicit").unwrap_or(name), signed))
        }
    }
}

fn memories(call: &Call) -> Memories {
    call.known(0).map_or_else(|| every_memory(call), |flags| Memories::from_bits_truncate(flags as u8))
}

pub fn every_memory(call: &Call) -> Memories {
    let has_images = call.module.types.any_holds(Holds::HANDLE);
    if has_images { Memories::all() } else { Memories::LOCAL | Memories::GLOBAL }
}

fn order_at(call: &Call, index: usize) -> Order {
    call.known(index).and_then(|order| ORDERS.get(order as usize).copied()).unwrap_or(Order::Sequential)
}

fn scope_at(call: &Call, index: usize, absent: Scope) -> Scope {
    let known = call.known(index).and_then(|scope| SCOPES.get(scope as usize).copied());
    known.unwrap_or(if index < call.args.len() { Scope::System } else { absent })
}

/// The optional order at `index`, and the optional scope after it.
fn ordering(call: &Call, index: usize) -> Atomic {
    Atomic { order: order_at(call, index), scope: scope_at(call, index + 1, Scope::Device) }
}

fn barrier(execution: Scope) -> Option<Recipe> {
    recipe(move |call| {
        let fence = Atomic { order: Order::Sequential, scope: scope_at(call, 1, execution) };
        let memories = memories(call);
        Ok(call.give(Builtin::Barrier { execution, fence, memories }, &[]))
    })
}

pub fn fence(call: &mut Call, atomic: Atomic, memories: Memories) -> Result<Value> {
    if atomic.order != Order::Relaxed && !memories.is_empty() {
        call.push(Inst::Fence { atomic, memories }, Type::VOID);
    }
    call.nothing()
}

/// The operation for integers, and the one for floats.
fn operation(name: &str, signed: bool) -> Option<[AtomicOp; 2]> {
    Some(match name {
        "add" => [AtomicOp::Add, AtomicOp::FAdd],
        "sub" => [AtomicOp::Sub, AtomicOp::FSub],
        "min" => [if signed { AtomicOp::SMin } else { AtomicOp::UMin }, AtomicOp::FMin],
        "max" => [if signed { AtomicOp::SMax } else { AtomicOp::UMax }, AtomicOp::FMax],
        "and" | "or" | "xor" | "xchg" => [AtomicOp::from_name(name)?; 2],
        _ => return None,
    })
}

fn legacy(name: &str, signed: bool) -> Option<Recipe> {
    fn relaxed(call: &Call) -> Result<Atomic> {
        let is_local = call.module.types.space(call.ty(call.leading::<1>()?[0])) == Some(Space::LOCAL);
        Ok(Atomic { order: Order::Relaxed, scope: if is_local { Scope::WorkGroup } else { Scope::Device } })
    }
    match name {
        "inc" => recipe(|call| step(call, AtomicOp::Add, relaxed(call)?)),
        "dec" => recipe(|call| step(call, AtomicOp::Sub, relaxed(call)?)),
        "cmpxchg" => recipe(|call| {
            let [_, expected, new] = call.exactly()?;
            Ok(compare_exchange(call, [expected, new], relaxed(call)?, Order::Relaxed)?.0)
        }),
        _ => {
            let ops = operation(name, signed)?;
            recipe(move |call| update(call, ops, call.exactly::<2>()?[1], relaxed(call)?))
        }
    }
}

fn standard(name: &str, signed: bool) -> Option<Recipe> {
    match name {
        "init" => recipe(|call| store(call, call.exactly::<2>()?[1], None)),
        "load" => recipe(|call| load(call, ordering(call, 1))),
        "store" => recipe(|call| store(call, call.leading::<2>()?[1], Some(ordering(call, 2)))),
        "flag_test_and_set" => recipe(|call| test_and_set(call, ordering(call, 1))),
        "flag_clear" => recipe(|call| clear(call, ordering(call, 1))),
        "compare_exchange_strong" | "compare_exchange_weak" => recipe(compare_exchange_in_place),
        _ => {
            let ops = operation(if name == "exchange" { "xchg" } else { name.strip_prefix("fetch_")? }, signed)?;
            recipe(move |call| update(call, ops, call.leading::<2>()?[1], ordering(call, 2)))
        }
    }
}

/// The first operand, which every atomic takes its address from, and an access to a `ty` there.
fn target(call: &Call, ty: Type, atomic: Option<Atomic>) -> Result<(Value, Access)> {
    let align = Align::covering(call.module.types.size(ty));
    Ok((call.pointer(call.leading::<1>()?[0])?, Access { align, volatile: false, atomic }))
}

pub fn load(call: &mut Call, atomic: Atomic) -> Result<Value> {
    let (pointer, access) = target(call, call.result, Some(Atomic { order: atomic.order.for_load(), ..atomic }))?;
    Ok(call.build.load(call.result, pointer, access))
}

pub fn store(call: &mut Call, value: Value, atomic: Option<Atomic>) -> Result<Value> {
    let atomic = atomic.map(|atomic| Atomic { order: atomic.order.for_store(), ..atomic });
    let (pointer, access) = target(call, call.ty(value), atomic)?;
    call.store(pointer, value, access);
    call.nothing()
}

pub fn update(call: &mut Call, ops: [AtomicOp; 2], value: Value, atomic: Atomic) -> Result<Value> {
    let ty = call.ty(value);
    let (pointer, access) = target(call, ty, Some(atomic))?;
    let op = ops[usize::from(call.module.types.is_float(ty))];
    Ok(call.push(Inst::AtomicUpdate { op, pointer, value, access }, ty).into())
}

/// Adds or subtracts one.
pub fn step(call: &mut Call, op: AtomicOp, atomic: Atomic) -> Result<Value> {
    let one = call.build.int(call.integer_result()?, 1);
    update(call, [op; 2], one, atomic)
}

pub fn test_and_set(call: &mut Call, atomic: Atomic) -> Result<Value> {
    let one = call.int(Type::I32, 1);
    let old = update(call, [AtomicOp::Exchange; 2], one, atomic)?;
    let was_set = call.truth(old)?;
    call.give_truth(was_set)
}

pub fn clear(call: &mut Call, atomic: Atomic) -> Result<Value> {
    let zero = call.zero(Type::I32);
    store(call, zero, Some(atomic))
}

/// Gives the old value, and whether it was replaced. Floats are compared by their bits.
pub fn compare_exchange(call: &mut Call, values: [Value; 2], atomic: Atomic, failure: Order) -> Result<(Value, Value)> {
    let ty = call.ty(values[1]);
    let (pointer, access) = target(call, ty, Some(atomic))?;
    let [expected, new] = values.map(|value| call.float_bits(value));
    let (old, replaced) = call.compare_exchange(pointer, expected, new, access, failure.for_load());
    Ok((call.cast(CastOp::Bitcast, old, ty), replaced))
}

/// What is expected may be shared with other work-items once the exchange succeeds, so only a failure writes it.
fn compare_exchange_in_place(call: &mut Call) -> Result<Value> {
    let [_, slot, new] = call.leading()?;
    let (ty, atomic) = (call.ty(new), Atomic { order: order_at(call, 3), scope: scope_at(call, 5, Scope::Device) });
    let access = Access::plain(call.module.types.align(ty));
    let expected = call.load(ty, slot, access);
    let (old, replaced) = compare_exchange(call, [expected, new], atomic, order_at(call, 4))?;
    let failed = call.not(replaced);
    call.when(failed, |build| build.store(slot, old, access));
    call.give_truth(replaced)
}
