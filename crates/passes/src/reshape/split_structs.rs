//! Splits each private variable of struct type, or array of structs, into one variable for each base type.
//!
//! A variable of one base type only sheds the one-member structs round it, which moves no byte. One of several is
//! split if every use is an access whose every byte has a known new home.

use super::derived::{Derivations, Derived};
use super::partition::Partitions;
use super::ranges::Ranges;
use super::split_plan::{Obstacle, Piece, Planner, Reach};
use super::variables::alloca_name;
use crate::{Finding, Pass};
use planish_ir::address::Offset;
use planish_ir::*;
use std::collections::BTreeMap;

pub const PASS: Pass = Pass {
    name: "split-structs",
    promise: "A private variable of struct type is several variables, each of one base type.",
    run: |module, _| run(module),
    find: Some(find),
};

fn run(module: &mut Module) -> Result<()> {
    let mut partitions = Partitions::default();
    module.defined().into_iter().try_for_each(|function| {
        module.edit(function, |build| match plan(build, &mut partitions) {
            Some((derivations, variables)) => super::split_rewrite::split(build, &partitions, &derivations, &variables),
            None => Ok(()),
        })
    })
}

fn find(module: &Module) -> Vec<Finding> {
    // Planning makes types.
    let (mut module, mut partitions, mut findings) = (module.clone(), Partitions::default(), Vec::new());
    for function in module.defined() {
        module.edit(function, |build| {
            let Some((_, variables)) = plan(build, &mut partitions) else { return };
            findings.extend(variables.into_iter().map(|(id, variable)| {
                let (name, ty) = (alloca_name(build.module, &build.body[id]), build.module.describe(variable.declared));
                let function = Some(build.module.function_name(function).to_owned());
                let (construct, obstacle) =
                    (format!("{name}, of type {ty}, holds a struct"), variable.obstacle.map(str::to_owned));
                Finding { place: build.body[id].place, function, construct, obstacle }
            }));
        });
    }
    findings
}

pub(super) struct Variable {
    declared: Type,
    /// `declared`, with its padding as members.
    padded: Type,
    /// Which of those two is split.
    pub ty: Type,
    /// It has one base type, and this type without its wrappers.
    pub unwrapped: Option<Type>,
    pub obstacle: Option<Obstacle>,
    pub uses: Vec<Use>,
}

/// An access, as the operand at `position` of `user`.
pub(super) struct Use {
    pub user: InstId,
    pub position: usize,
    block: Block,
    pointer: Value,
    /// Empty where it sets all of the variable alike.
    pub pieces: Vec<Piece>,
}

pub(super) type Variables = BTreeMap<InstId, Variable>;

fn plan(build: &mut Builder, partitions: &mut Partitions) -> Option<(Derivations, Variables)> {
    let mut variables = candidates(build, partitions);
    if variables.is_empty() {
        return None;
    }
    build.body.sort_blocks();
    let (module, body) = (&*build.module, &build.body);
    let derivations =
        Derivations::new(module, body, |variable| variable.as_inst().is_some_and(|id| variables.contains_key(&id)));
    gather_uses(body, &derivations, &mut variables);
    let mut ranges = Ranges::new(module, body);
    for variable in
        variables.values_mut().filter(|variable| variable.unwrapped.is_none() && variable.obstacle.is_none())
    {
        let mut attempt =
            |variable: &mut Variable| plan_uses(module, body, partitions, &derivations, &mut ranges, variable);
        let mut outcome = attempt(variable);
        if outcome != Ok(Padding::Unused) && variable.ty != variable.padded {
            variable.ty = variable.padded;
            outcome = attempt(variable);
        }
        variable.obstacle = outcome.err();
    }
    Some((derivations, variables))
}

fn candidates(build: &mut Builder, partitions: &mut Partitions) -> Variables {
    let Module { types, strings, .. } = &mut *build.module;
    let mut variables = Variables::new();
    for id in build.body.placed() {
        let Inst::Alloca { allocated: ty, count, .. } = build.body[id].inst else { continue };
        if !types.holds(ty).contains(Holds::STRUCT) || types.holds(ty).contains(Holds::UNSIZED) {
            continue;
        }
        partitions.add(types, strings, ty);
        let unwrapped = (partitions[ty].parts.len() < 2).then(|| unwrap(types, ty));
        if unwrapped != Some(ty) {
            let obstacle = (count.is_some() && unwrapped.is_none()).then_some("it is allocated with a count");
            let padded = partitions.add_padded(types, strings, ty);
            variables.insert(id, Variable { declared: ty, padded, ty, unwrapped, obstacle, uses: Vec::new() });
        }
    }
    variables
}

/// The type without the one-member structs round it.
pub(super) fn unwrap(types: &Types, ty: Type) -> Type {
    only_member(types, ty).map_or(ty, |inner| unwrap(types, inner))
}

/// The member of a struct that is nothing else.
pub(super) fn only_member(types: &Types, ty: Type) -> Option<Type> {
    let TypeKind::Struct(id) = types.kind(ty) else { return None };
    let [only] = *types[id].members.as_array()?;
    (types.size(only) == types.size(ty)).then_some(only)
}

fn gather_uses(body: &Body, derivations: &Derivations, variables: &mut Variables) {
    for (block, user) in
        body.order.iter().flat_map(|&block| body.blocks[block].insts.iter().map(move |&id| (block, id)))
    {
        let mut positions = 0..;
        body.for_each_operand(user, |pointer| {
            let position = positions.next().unwrap_or(0);
            let variable = derivations.get(pointer).and_then(|derived| variables.get_mut(&derived.variable.as_inst()?));
            let Some(variable) = variable.filter(|variable| variable.unwrapped.is_none()) else { return };
            let obstacle = match (body[user].inst, position) {
                (Inst::Gep { .. }, 1..) => "its address is used as an index",
                _ if derivations.get(user.into()).is_some() => return,
                (Inst::Debug { .. } | Inst::Lifetime { .. }, _) => return,
                (Inst::Load { .. } | Inst::Store { .. } | Inst::Fill { .. }, 0)
                | (Inst::AtomicUpdate { .. } | Inst::CompareExchange { .. }, 0)
                | (Inst::Copy { .. }, _) => {
                    return variable.uses.push(Use { user, position, block, pointer, pieces: Vec::new() });
                }
                (Inst::Phi { .. } | Inst::Select { .. }, _) => "its address escapes into a phi or select",
                (Inst::Call { .. } | Inst::CallIndirect { .. } | Inst::Builtin { .. }, _) => {
                    "its address escapes into a call"
                }
                (Inst::Store { .. }, _) => "its address escapes into memory",
                _ => "its address escapes",
            };
            variable.obstacle.get_or_insert(obstacle);
        });
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Padding {
    Unused,
    /// It is both written and read, as that of a union is.
    HoldsData,
}

fn plan_uses(
    module: &Module,
    body: &Body,
    partitions: &Partitions,
    derivations: &Derivations,
    ranges: &mut Ranges,
    variable: &mut Variable,
) -> Result<Padding, Obstacle> {
    let planner = Planner { types: &module.types, partitions, ty: variable.ty };
    let size = module.types.size(variable.ty);
    let (mut writes_padding, mut reads_padding) = (false, false);
    for access in &mut variable.uses {
        let derived = derivations.get(access.pointer).expect("a use is of a derived pointer");
        let reach = Reach::of(module, ranges, derived, access.block, size)?;
        access.pieces.clear();
        match body[access.user].inst {
            inst if sets_all_alike(module, body, inst, derived, size) => {
                // Only a value of the variable's own type is sure to have its padding in the same places.
                writes_padding |=
                    !matches!(inst, Inst::Store { value, .. } if module.type_of(body, value) == variable.declared)
            }
            Inst::Load { .. } => planner.value(&reach, body[access.user].ty, 0, &mut access.pieces)?,
            Inst::Store { value, .. } | Inst::AtomicUpdate { value, .. } | Inst::CompareExchange { new: value, .. } => {
                planner.value(&reach, module.type_of(body, value), 0, &mut access.pieces)?;
            }
            inst @ (Inst::Copy { size: len, .. } | Inst::Fill { size: len, .. }) => {
                let len = module.as_bits(len).ok_or("it is copied or filled for a length known only at run time")?;
                access.pieces = planner.bytes(&reach, len)?;
                let home = |pointer: Value| derivations.get(pointer).map(|derived| derived.variable);
                if matches!(inst, Inst::Copy { to, from, may_overlap: true, .. } if home(to) == home(from))
                    && access.pieces.len() > 1
                {
                    return Err("a memmove within it covers several members");
                }
                let meets_padding = access.pieces.iter().map(|piece| piece.len).sum::<u64>() != len;
                *(if access.position == 0 { &mut writes_padding } else { &mut reads_padding }) |= meets_padding;
            }
            _ => unreachable!("only accesses are gathered"),
        }
    }
    Ok(if writes_padding && reads_padding { Padding::HoldsData } else { Padding::Unused })
}

/// Whether this sets every byte of the variable to one value, which needs no pieces however large it is.
fn sets_all_alike(module: &Module, body: &Body, inst: Inst, derived: &Derived, size: u64) -> bool {
    let covers_all = match inst {
        Inst::Fill { size: len, .. } => module.as_bits(len) == Some(size),
        Inst::Store { value, .. } => {
            let ty = module.type_of(body, value);
            module.is_zero(value) && module.types.is_aggregate(ty) && module.types.size(ty) == size
        }
        _ => false,
    };
    covers_all && derived.offset == Offset::default()
}
