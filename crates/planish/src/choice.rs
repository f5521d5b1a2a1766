//! Looking a name up among the valid ones.

use std::fmt;

/// A name that is none of the valid ones, which its message lists.
#[derive(Clone, Debug)]
pub struct UnknownChoice(String);

impl fmt::Display for UnknownChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for UnknownChoice {}

pub(crate) fn choose<T>(
    what: &str,
    wanted: &str,
    choices: impl Iterator<Item = (&'static str, T)> + Clone,
) -> Result<T, UnknownChoice> {
    if let Some((_, choice)) = choices.clone().find(|(name, _)| *name == wanted) {
        return Ok(choice);
    }
    let names: Vec<&str> = choices.map(|(name, _)| name).collect();
    // A longer or shorter form, such as `opencl` for `cl`, is far from it by edits alone.
    let is_related = |name: &str| wanted.contains(name) || wanted.len() > 2 && name.contains(wanted);
    let likeness = |name: &str| strsim::normalized_damerau_levenshtein(name, wanted) + f64::from(is_related(name));
    let nearest = names.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).filter(|name| likeness(name) > 0.55);
    let hint = nearest.map_or(String::new(), |name| format!(" (did you mean `{name}`?)"));
    Err(UnknownChoice(format!("unknown {what} `{wanted}`{hint}; the valid ones are {}", names.join(", "))))
}
