//! A budget for expanding built-ins.

use crate::*;

/// Stops an expansion of wide vectors or integers before a small input has caused a great deal of work.
pub struct Growth {
    /// The new instructions that are still allowed.
    allowance: u64,
}

impl Growth {
    pub fn new(module: &Module) -> Growth {
        const FOR_EACH_INSTRUCTION: u64 = 64;
        Growth { allowance: limits::EXPANDED_SCALARS + FOR_EACH_INSTRUCTION * module.instruction_count() as u64 }
    }

    /// Runs one step of the expansion, and counts what it emits.
    pub fn step<T>(&mut self, build: &mut Builder, step: impl FnOnce(&mut Builder) -> Result<T>) -> Result<T> {
        let before = build.body.insts.len();
        let result = step(build);
        self.allowance = self.allowance.checked_sub((build.body.insts.len() - before) as u64).ok_or_else(|| {
            too_large!("expanding built-ins makes more than {} instructions", limits::EXPANDED_SCALARS)
                .help("use shorter vectors and narrower integers")
        })?;
        result
    }
}
