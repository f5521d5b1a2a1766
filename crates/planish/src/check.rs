//! Lists what a target mishandles, and what passes would remove.

use crate::{Error, Format, Input, Location, Options, Pass, Target, formats};
use planish_passes::{
    avoid_faulty_builtins, funnel_barrier_loops, inline_barriers, pin_loads, read_builtin_variables, resolve_spaces,
    reveal_divergence,
};
use std::cell::LazyCell;
use std::fmt;

#[derive(Clone, Debug)]
pub struct Finding {
    pub location: Location,
    pub construct: String,
    /// The pass that removes such constructs.
    pub pass: Pass,
    /// Why the pass has to leave this one, if it does.
    pub obstacle: Option<String>,
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}; ", self.location, self.construct)?;
        match &self.obstacle {
            None => write!(f, "cured by {}", self.pass.name()),
            Some(obstacle) => write!(f, "{} must leave it whole: {obstacle}", self.pass.name()),
        }
    }
}

/// The passes that find nothing until calls of built-ins are recognized.
const ON_BUILTINS: [&planish_passes::Pass; 6] = [
    &avoid_faulty_builtins::PASS,
    &funnel_barrier_loops::PASS,
    &inline_barriers::PASS,
    &pin_loads::PASS,
    &resolve_spaces::FOR_QUERIES,
    &reveal_divergence::PASS,
];

/// Verifies a module, and lists, in the input's order, what `passes` and those that `target` needs would remove.
/// With neither a target nor a pass, the target is `portable`.
pub fn check(input: Input, target: Option<&Target>, passes: &[Pass]) -> Result<Vec<Finding>, Error> {
    let target = target.unwrap_or_else(if passes.is_empty() { Target::portable } else { Target::none });
    let module = formats::read(input, &Options::new(Format::Llvm))?;
    let is_wanted = |pass: &Pass| passes.contains(pass) || target.workarounds.iter().any(|entry| entry.pass == *pass);
    let mut found = Vec::new();
    // Built-ins are still calls or variables. The other passes are judged on the input as it stands.
    let recognized = LazyCell::new(|| {
        let mut copy = module.clone();
        let done = formats::recognize_builtins(&mut copy).and_then(|()| read_builtin_variables::run(&mut copy));
        done.is_ok().then_some(copy)
    });
    for pass in Pass::all().filter(is_wanted) {
        let is_on_builtins = ON_BUILTINS.iter().any(|each| each.name == pass.name());
        let subject = if is_on_builtins { recognized.as_ref().unwrap_or(&module) } else { &module };
        found.extend(pass.0.find.iter().flat_map(|find| find(subject)).map(|finding| (pass, finding)));
    }
    found.sort_by_key(|(_, finding)| finding.place);
    let locate = |(pass, finding): (Pass, planish_passes::Finding)| {
        let location = Location::new(input.name, module.origin.place_unit, finding.place, finding.function);
        Finding { location, construct: finding.construct, pass, obstacle: finding.obstacle }
    };
    Ok(found.into_iter().map(locate).collect())
}
