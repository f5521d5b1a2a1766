//! Leaves every insert and extract with one index. Intel's compilers crash on, or miscompile, those with several.

use crate::*;
use planish_ir::*;
use smallvec::SmallVec;

pub const PASS: Pass = Pass {
    name: "flatten-composites",
    promise: "Every insert and extract has one index.",
    run: |module, _| module.rewrite_where(|data| long_path(data.inst).is_some(), flatten),
    find: Some(find),
};

fn long_path(inst: Inst) -> Option<List<u32>> {
    match inst {
        Inst::Insert { path, .. } | Inst::Extract { path, .. } if path.len() > 1 => Some(path),
        _ => None,
    }
}

fn find(module: &Module) -> Vec<Finding> {
    find_instructions(module, |body, id| {
        let indices = long_path(body[id].inst)?.len();
        Some(format!("`{}` with {indices} indices", body[id].inst.name()))
    })
}

fn flatten(build: &mut Builder, _: InstId, inst: Inst) -> Result<Rewrite> {
    Ok(match inst {
        Inst::Insert { aggregate, value, path } => {
            let path = build.body.copied(path);
            Rewrite::Replace(insert_by_steps(build, aggregate, value, &path))
        }
        Inst::Extract { aggregate, path } => {
            let path = build.body.copied(path);
            Rewrite::Replace(path.iter().fold(aggregate, |parent, &index| build.extract(parent, index)))
        }
        _ => Rewrite::Keep,
    })
}

/// Extracts down to the leaf's parent, then inserts each changed member on the way back up.
fn insert_by_steps(build: &mut Builder, root: Value, leaf: Value, path: &[u32]) -> Value {
    let mut parents = SmallVec::<Value, 8>::from([root]);
    for (depth, &index) in path[..path.len() - 1].iter().enumerate() {
        parents.push(build.extract(parents[depth], index));
    }
    let steps = parents.iter().zip(path).rev();
    steps.fold(leaf, |member, (&parent, &index)| build.insert(parent, member, index))
}
