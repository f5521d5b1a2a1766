//! Gives every private variable a constant size and a place in the entry block.

use planish_ir::analysis::strong_components;
use planish_ir::*;

pub fn run(module: &mut Module) -> Result<()> {
    let is_irregular = |body: &Body| {
        let in_entry = body.blocks[body.entry()].insts.len();
        body.placed().enumerate().any(|(position, id)| {
            matches!(body[id].inst, Inst::Alloca { count, .. } if count.is_some() || position >= in_entry)
        })
    };
    let irregular: Vec<_> = module.bodies().filter(|(_, body)| is_irregular(body)).map(|(id, _)| id).collect();
    irregular.into_iter().try_for_each(|function| module.edit(function, hoist))
}

fn hoist(build: &mut Builder) -> Result<()> {
    let (escaping, repeated) = (escaping_variables(&build.body), blocks_in_cycles(&build.body));
    let (entry, mut hoisted) = (build.body.entry(), Vec::new());
    build.sweep(|build, id, inst| {
        let Inst::Alloca { mut allocated, count, align } = inst else { return Ok(Rewrite::Keep) };
        if let Some(count) = count {
            allocated = array_of(build.module, allocated, count)?;
        }
        if repeated.contains(build.block) && escaping.contains(id) {
            return Err(unsupported!(
                "an `alloca` in a loop, whose address may outlive the iteration, is not supported"
            )
            .help("OpenCL has no stack to grow: declare the variable at the start of the function"));
        }
        build.body[id].inst = Inst::Alloca { allocated, count: None, align };
        hoisted.push(id);
        Ok(Rewrite::Remove)
    })?;
    build.body.blocks[entry].insts.splice(..0, hoisted);
    Ok(())
}

fn array_of(module: &mut Module, element: Type, count: Value) -> Result<Type> {
    let len = match count.as_const().map(|count| &module.constants[count]) {
        Some(&Constant::Bits(len)) => len,
        Some(Constant::Wide(words)) if words[1..].iter().all(|&word| word == 0) => words[0],
        _ => {
            return Err(unsupported!("an `alloca` whose size is not a constant is not supported")
                .help("OpenCL has no variable-length arrays: give the array its largest size"));
        }
    };
    let ty = if len == 1 { element } else { module.types.array(element, len) };
    module.types.within_limits(ty)
}

/// The variables whose address, or one made from it, is used for more than accesses and comparisons.
fn escaping_variables(body: &Body) -> EntitySet<InstId> {
    let (mut escaping, mut pending) = (EntitySet::new(), Vec::new());
    for id in body.placed() {
        match body[id].inst {
            Inst::Store { value, .. } | Inst::AtomicUpdate { value, .. } => pending.push(value),
            Inst::Load { .. } | Inst::Copy { .. } | Inst::Fill { .. } | Inst::Lifetime { .. } => {}
            Inst::Builtin { builtin: Builtin::Std(_), .. } | Inst::IntCompare { .. } => {}
            inst if derived_from(inst).is_some() => {}
            _ => body.for_each_operand(id, |operand| pending.push(operand)),
        }
    }
    while let Some(value) = pending.pop() {
        if let Some(id) = value.as_inst().filter(|&id| escaping.insert(id)) {
            pending.extend(derived_from(body[id].inst));
        }
    }
    escaping
}

fn derived_from(inst: Inst) -> Option<Value> {
    match inst {
        Inst::Gep { base, .. } | Inst::Cast { op: CastOp::Bitcast | CastOp::AddrSpace, value: base } => Some(base),
        _ => None,
    }
}

fn blocks_in_cycles(body: &Body) -> EntitySet<Block> {
    let mut blocks = EntitySet::new();
    let successors = |block: usize| body.successors(Block::new(block)).map(Block::index);
    strong_components(body.blocks.len(), [body.entry().index()], successors, |component| {
        if component.len() > 1 || successors(component[0]).any(|next| next == component[0]) {
            component.iter().for_each(|&block| _ = blocks.insert(Block::new(block)));
        }
    });
    blocks
}
