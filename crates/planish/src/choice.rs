//! Looking a name up among the valid ones.

use crate::SpirvExtension;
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

/// Refuses a slip in a list of SPIR-V extensions. Any other name may be that of one which planish does not use.
pub(crate) fn check_extensions(list: &str) -> Result<(), UnknownChoice> {
    // `khr` is llc's word for those of Khronos.
    let known: Vec<&str> = SpirvExtension::ALL.iter().map(|known| known.name()).chain(["all", "khr"]).collect();
    for name in list.split(',').map(|entry| entry.trim().trim_start_matches(['+', '-'])) {
        // Real names differ as little as `float_controls` and `float_controls2` do, but only in digits.
        let letters = name.replace(|letter: char| letter.is_ascii_digit(), "");
        if name.is_empty() || known.contains(&&*letters) {
            continue;
        }
        let distance =
            |known: &&str| strsim::damerau_levenshtein(&known.to_ascii_lowercase(), &letters.to_ascii_lowercase());
        let slip = known.iter().copied().min_by_key(distance).filter(|known| distance(known) <= 2 && known.len() > 3);
        let is_one_name =
            name.starts_with("SPV_") && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        if is_one_name && slip.is_none() {
            continue;
        }
        let hint = match slip.or_else(|| nearest(name, &known)) {
            Some(known) => format!("did you mean `{known}`?"),
            None => "give `all` or names that start with `SPV_`, with commas between them".to_owned(),
        };
        return Err(UnknownChoice(format!("unknown extension `{name}`; {hint}")));
    }
    Ok(())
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
