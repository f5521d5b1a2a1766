//! Drops or respells the attributes and metadata that an older LLVM cannot read. All of them are hints.

use super::Version;
use crate::attribute;
use crate::import::attribute_note;
use planish_ir::*;
use smallvec::SmallVec;

pub fn downgrade(module: &mut Module, version: Version) {
    super::map_notes(module, &|module, note| match note {
        Note::Attribute { slot: slot @ (Slot::Own | Slot::Result | Slot::Argument(_)), text } => {
            match respelled(&module.strings[text], version) {
                Some(texts) => texts.iter().map(|text| attribute_note(module, slot, text)).collect(),
                None => [note].into(),
            }
        }
        Note::Attribute { slot: Slot::Suffix, text } if is_newer_suffix(&module.strings[text], version) => {
            SmallVec::new()
        }
        Note::Metadata { kind, .. } if is_newer_metadata(&module.strings[kind], version) => SmallVec::new(),
        _ => [note].into(),
    });
}

fn is_newer_suffix(text: &str, version: Version) -> bool {
    text.starts_with("code_model") && !version.has(18) || text.starts_with("prefalign") && !version.has(23)
}

/// Branch weights have gained operands that older verifiers refuse.
fn is_newer_metadata(kind: &str, version: Version) -> bool {
    kind == "prof" && !version.has(21)
}

/// What stands for the attribute, unless it can stay.
fn respelled(text: &str, version: Version) -> Option<Vec<String>> {
    let (keyword, arguments) = attribute::split(text);
    match keyword {
        "" | "unnamed_addr" | "local_unnamed_addr" | "addrspace" => None,
        "captures" if !version.has(21) => Some((arguments == "none").then(|| "nocapture".into()).into_iter().collect()),
        "memory" => memory(arguments, version),
        "dead_on_return" if !arguments.is_empty() && !version.has(23) => Some(Vec::new()),
        _ => (!version.has(attribute::code(keyword).map_or(23, attribute::introduced))).then(Vec::new),
    }
}

fn memory(arguments: &str, version: Version) -> Option<Vec<String>> {
    if version.has(23) {
        return None;
    }
    let Some([argument, hidden, other]) = attribute::memory_effects(arguments) else { return Some(Vec::new()) };
    if version.has(16) {
        let is_known = |newer: &str, since: u32| version.has(since) || !arguments.contains(newer);
        let text = attribute::memory_text(other, &[("argmem", argument), ("inaccessiblemem", hidden)]);
        return (!is_known("errnomem", 21) || !is_known("target_mem", 22)).then(|| vec![text]);
    }
    let how = ["readnone", "readonly", "writeonly", ""][usize::from(argument | hidden | other)];
    let place = match (argument != 0, hidden != 0) {
        _ if other != 0 => "",
        (true, true) => "inaccessiblemem_or_argmemonly",
        (true, false) => "argmemonly",
        (false, true) => "inaccessiblememonly",
        (false, false) => "",
    };
    Some([how, place].into_iter().filter(|text| !text.is_empty()).map(String::from).collect())
}
