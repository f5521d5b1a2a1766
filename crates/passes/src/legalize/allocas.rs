//! Gives every private variable a constant size and a place in the entry block.

use crate::hoisting::lasting_variables;
use planish_ir::*;

pub fn run(module: &mut Module) -> Result<()> {
    let is_irregular = |body: &Body| {
        let mut in_entry = body.blocks[body.entry()].insts.iter();
        body.of_kinds(Kinds::ALLOCA).any(|id| {
            matches!(body[id].inst, Inst::Alloca { count, .. } if count.is_some() || !in_entry.any(|&next| next == id))
        })
    };
    module.defined_where(&is_irregular).into_iter().try_for_each(|function| module.edit(function, hoist))
}

fn hoist(build: &mut Builder) -> Result<()> {
    let (lasting, entry, mut hoisted) = (lasting_variables(&build.body), build.body.entry(), Vec::new());
    build.sweep(|build, id, inst| {
        let Inst::Alloca { mut allocated, count, align } = inst else { return Ok(Rewrite::Keep) };
        if let Some(count) = count {
            allocated = array_of(build.module, allocated, count)?;
        }
        if lasting.contains(id) {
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
