//! Atomics, fences and barriers. A scope or semantics that is not a constant is taken to be the strongest.

use crate::builtins::call::*;
use crate::builtins::opencl::atomics;
use planish_ir::*;

pub fn find(op: &str) -> Option<Recipe> {
    match op {
        "ControlBarrier" => recipe(|call| {
            let (execution, fence, memories) = (execution_scope(call)?, ordering(call, 1), memories(call, 2));
            Ok(call.give(Builtin::Barrier { execution, fence, memories }, &[]))
        }),
        "MemoryBarrier" => recipe(|call| {
            // Front ends often leave out the order or the kinds of memory, and still mean a fence.
            let (atomic, named) = (ordering(call, 0), memories(call, 1));
            let order =
                if atomic.order == Order::Relaxed && !named.is_empty() { Order::AcquireRelease } else { atomic.order };
            atomics::fence(
                call,
                Atomic { order, ..atomic },
                if named.is_empty() { atomics::every_memory(call) } else { named },
            )
        }),
        _ => atomic(op.strip_prefix("Atomic")?),
    }
}

/// The operands are the address, the scope, the semantics, and then any values.
fn atomic(op: &str) -> Option<Recipe> {
    let op = match op {
        "Load" => return recipe(|call| atomics::load(call, ordering(call, 1))),
        "Store" => return recipe(|call| atomics::store(call, call.exactly::<4>()?[3], Some(ordering(call, 1)))),
        "IIncrement" => return recipe(|call| atomics::step(call, AtomicOp::Add, ordering(call, 1))),
        "IDecrement" => return recipe(|call| atomics::step(call, AtomicOp::Sub, ordering(call, 1))),
        "FlagTestAndSet" => return recipe(|call| atomics::test_and_set(call, ordering(call, 1))),
        "FlagClear" => return recipe(|call| atomics::clear(call, ordering(call, 1))),
        "CompareExchange" | "CompareExchangeWeak" => {
            return recipe(|call| {
                let [.., new, expected] = call.exactly::<6>()?;
                Ok(atomics::compare_exchange(call, [expected, new], ordering(call, 1), order(call, 3))?.0)
            });
        }
        "Exchange" => AtomicOp::Exchange,
        "IAdd" => AtomicOp::Add,
        "ISub" => AtomicOp::Sub,
        "SMin" => AtomicOp::SMin,
        "SMax" => AtomicOp::SMax,
        _ => AtomicOp::from_name(&op.to_ascii_lowercase())?,
    };
    recipe(move |call| atomics::update(call, [op; 2], call.exactly::<4>()?[3], ordering(call, 1)))
}

/// The first operand, which says who takes part.
pub fn execution_scope(call: &Call) -> Result<Scope> {
    let number = call.literal(0)?;
    Scope::from_spirv(number).ok_or_else(|| unsupported!("kernels have no scope {number}"))
}

fn order(call: &Call, index: usize) -> Order {
    call.known(index).map_or(Order::Sequential, Order::from_spirv)
}

/// The scope at `index`, and the semantics after it.
fn ordering(call: &Call, index: usize) -> Atomic {
    Atomic {
        order: order(call, index + 1),
        scope: call.known(index).and_then(Scope::from_spirv).unwrap_or(Scope::System),
    }
}

fn memories(call: &Call, index: usize) -> Memories {
    call.known(index).map_or_else(|| atomics::every_memory(call), Memories::from_spirv)
}
