//! Masked accesses, as one guarded access for each lane: a lane that is off must touch no memory.

use crate::builtins::call::*;
use planish_ir::*;
use smallvec::SmallVec;

/// Where the lanes lie.
#[derive(Clone, Copy, PartialEq)]
enum Lanes {
    InOrder,
    /// Those that are on follow one another.
    Packed,
    /// Each has a pointer of its own.
    Scattered,
}

pub fn find(name: &str) -> Option<Recipe> {
    match name {
        "masked.load" => recipe(|call| load(call, Lanes::InOrder)),
        "masked.expandload" => recipe(|call| load(call, Lanes::Packed)),
        "masked.gather" => recipe(|call| load(call, Lanes::Scattered)),
        "masked.store" => recipe(|call| store(call, Lanes::InOrder)),
        "masked.compressstore" => recipe(|call| store(call, Lanes::Packed)),
        "masked.scatter" => recipe(|call| store(call, Lanes::Scattered)),
        _ => None,
    }
}

/// The alignment of the pointer at `index`. Before LLVM 22 it was mostly the next operand, which this takes out.
pub fn take_alignment(call: &mut Call, index: usize, operands_without: usize) -> Option<Align> {
    if call.args.len() > operands_without {
        let bytes = call.known(index + 1);
        call.args.remove(index + 1);
        return Align::new(bytes?);
    }
    crate::export::argument_align(call.module, call.body[call.id].notes, index)
}

struct Target {
    is_on: Value,
    address: Value,
    access: Access,
}

fn targets(
    call: &mut Call,
    lanes: Lanes,
    [base, mask]: [Value; 2],
    vector: Type,
    align: Option<Align>,
) -> Result<Vec<Target>> {
    let (types, element) = (&call.module.types, call.module.types.scalar(vector));
    let (stride, align) = (types.size(element), align.unwrap_or(Align::ONE));
    require(types.lanes(call.ty(mask)) == types.lanes(vector) && types.scalar(call.ty(mask)) == Type::BOOL)?;
    require(types.lanes(call.ty(base)) == types.lanes(vector).filter(|_| lanes == Lanes::Scattered))?;
    require(types.space(call.ty(base)).is_some())?;
    if lanes != Lanes::Scattered && u64::from(types.bits(element)) != 8 * stride {
        return Err(unsupported!("lanes of type {} have no address of their own", call.module.describe(element)));
    }
    let index_type = call.index_type(base);
    let mut position = call.zero(index_type);
    let switches = call.lanes_of(mask)?;
    let target = |(is_on, lane): (Value, u32)| {
        if lanes == Lanes::Scattered {
            return Target { is_on, address: call.extract(base, lane), access: Access::plain(align) };
        }
        let address = call.gep(element, base, &[position], Hints::empty());
        let step = if lanes == Lanes::Packed { call.resize(is_on, index_type, false) } else { call.int(index_type, 1) };
        position = call.add(position, step);
        Target { is_on, address, access: Access::plain(align.at_offset(stride)) }
    };
    Ok(switches.into_iter().zip(0..).map(target).collect())
}

fn load(call: &mut Call, lanes: Lanes) -> Result<Value> {
    let align = take_alignment(call, 0, 3);
    let [base, mask, others] = call.exactly()?;
    let (targets, mut values) = (targets(call, lanes, [base, mask], call.ty(others), align)?, call.lanes_of(others)?);
    for (Target { is_on, address, access }, value) in targets.into_iter().zip(&mut values) {
        let (ty, before) = (call.ty(*value), call.block);
        let mut entries = SmallVec::<_, 2>::from([Incoming { from: before, value: *value }]);
        call.when(is_on, |build| entries.push(Incoming { from: build.block, value: build.load(ty, address, access) }));
        let phi = call.phi(ty);
        call.set_incoming(phi, &entries);
        *value = phi.into();
    }
    call.give_members(&values)
}

fn store(call: &mut Call, lanes: Lanes) -> Result<Value> {
    let align = take_alignment(call, 1, 3);
    let [vector, base, mask] = call.exactly()?;
    let (targets, values) = (targets(call, lanes, [base, mask], call.ty(vector), align)?, call.lanes_of(vector)?);
    for (Target { is_on, address, access }, value) in targets.into_iter().zip(values) {
        call.when(is_on, |build| build.store(address, value, access));
    }
    call.nothing()
}
