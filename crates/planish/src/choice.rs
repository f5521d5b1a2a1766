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
    let hint = nearest(wanted, &names).map_or(String::new(), |name| format!(" (did you mean `{name}`?)"));
    Err(UnknownChoice(format!("unknown {what} `{wanted}`{hint}; the valid ones are {}", names.join(", "))))
}

/// Adds a suggestion to serde's message about an unknown key or word, which quotes that and then the valid ones.
pub(crate) fn with_suggestion(error: planish_ir::Error) -> planish_ir::Error {
    let rest = ["unknown field", "unknown variant"].iter().find_map(|start| error.0.message.split_once(start));
    let quoted: Vec<&str> = rest.map_or("", |(_, rest)| rest).split('`').skip(1).step_by(2).collect();
    let found = quoted.split_first().and_then(|(wanted, names)| nearest(wanted, names));
    match found.map(|name| format!("did you mean `{name}`?")) {
        Some(help) => error.help(help),
        None => error,
    }
}

fn nearest<'n>(wanted: &str, names: &[&'n str]) -> Option<&'n str> {
    // A longer or shorter form, such as `opencl` for `cl`, is far from it by edits alone.
    let is_related = |name: &str| wanted.contains(name) || wanted.len() > 2 && name.contains(wanted);
    let likeness = |name: &str| strsim::normalized_damerau_levenshtein(name, wanted) + f64::from(is_related(name));
    names.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).filter(|name| likeness(name) > 0.55)
}
