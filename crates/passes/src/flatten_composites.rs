//! Leaves every insert and extract with one index. Intel's compilers crash on, or miscompile, those with several.
//!
//! A chain of inserts takes its aggregate apart once and puts it together once, so the module hardly grows.

use crate::*;
use planish_ir::*;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

pub const PASS: Pass = Pass {
    name: "flatten-composites",
    promise: "Every insert and extract has one index.",
    run: |module, _| {
        let touched = module.defined_where(&|body| body.has(Kinds::LONG_PATH));
        touched.into_iter().try_for_each(|function| module.edit(function, flatten))
    },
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

fn flatten(build: &mut Builder) -> Result<()> {
    let (lives, mut drafts) = (insert_lives(&build.body), FxHashMap::<Value, Draft>::default());
    build.sweep(|build, id, inst| {
        Ok(match inst {
            Inst::Insert { aggregate, value, path } if path.len() > 1 || drafts.contains_key(&aggregate) => {
                let mut draft = drafts.remove(&aggregate).unwrap_or(Draft::of(aggregate));
                draft.insert(build, value, &build.body.copied(path));
                if lives[id.index()] != Life::HandedOn {
                    return Ok(Rewrite::Replace(draft.finish(build)));
                }
                drafts.insert(id.into(), draft);
                Rewrite::Remove
            }
            Inst::Extract { aggregate, path } if path.len() > 1 || drafts.contains_key(&aggregate) => {
                let path = build.body.copied(path);
                Rewrite::Replace(drafts.get_mut(&aggregate).unwrap_or(&mut Draft::of(aggregate)).extract(build, &path))
            }
            _ => Rewrite::Keep,
        })
    })
}

/// How an instruction's value has been used so far.
#[derive(Clone, Copy, PartialEq)]
enum Life {
    NotMet,
    /// It is an insert in this block, and only extracts there have read it.
    Read(Block),
    /// After those extracts, one insert in its block has changed it further.
    HandedOn,
    NeededWhole,
}

fn insert_lives(body: &Body) -> Vec<Life> {
    let mut lives = vec![Life::NotMet; body.insts.len()];
    for &block in &body.order {
        for &id in &body.blocks[block].insts {
            let mut note = |used: Value, life: Life| {
                if let Some(known) = used.as_inst().map(|used| &mut lives[used.index()]) {
                    *known = if *known == Life::Read(block) { life } else { Life::NeededWhole };
                }
            };
            match body[id].inst {
                Inst::Extract { aggregate, .. } => note(aggregate, Life::Read(block)),
                Inst::Insert { aggregate, value, .. } => {
                    note(value, Life::NeededWhole);
                    note(aggregate, Life::HandedOn);
                    if lives[id.index()] == Life::NotMet {
                        lives[id.index()] = Life::Read(block);
                    }
                }
                _ => body.for_each_operand(id, |used| note(used, Life::NeededWhole)),
            }
        }
    }
    lives
}

/// A value, with the changes to its members that are not yet put back.
struct Draft {
    whole: Value,
    changed: BTreeMap<u32, Draft>,
}

impl Draft {
    fn of(whole: Value) -> Draft {
        Draft { whole, changed: BTreeMap::new() }
    }

    fn insert(&mut self, build: &mut Builder, leaf: Value, path: &[u32]) {
        let (&last, steps) = path.split_last().expect("a path has an index");
        let parent = steps.iter().fold(self, |Draft { whole, changed }, &index| {
            changed.entry(index).or_insert_with(|| Draft::of(build.extract(*whole, index)))
        });
        match parent.changed.get_mut(&last) {
            Some(member) if member.changed.is_empty() => member.whole = leaf,
            _ => _ = parent.changed.insert(last, Draft::of(leaf)),
        }
    }

    fn extract(&mut self, build: &mut Builder, path: &[u32]) -> Value {
        let Some((first, rest)) = path.split_first() else { return self.finish(build) };
        match self.changed.get_mut(first) {
            Some(member) => member.extract(build, rest),
            None => path.iter().fold(self.whole, |parent, &index| build.extract(parent, index)),
        }
    }

    fn finish(&mut self, build: &mut Builder) -> Value {
        for (index, mut member) in std::mem::take(&mut self.changed) {
            let member = member.finish(build);
            self.whole = build.insert(self.whole, member, index);
        }
        self.whole
    }
}
