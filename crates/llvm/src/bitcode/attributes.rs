//! The attributes that hold a number, between that number and their text.

use crate::attribute::{memory_effects, memory_places, memory_text};

const ALLOCATION_KINDS: [&str; 6] = ["alloc", "realloc", "free", "uninitialized", "zeroed", "aligned"];
const DENORMAL_MODES: [&str; 4] = ["ieee", "preservesign", "positivezero", "dynamic"];

/// `producer` is the major version of the LLVM that wrote `value`.
pub fn spell(keyword: &str, value: u64, producer: u32) -> String {
    let (high, low) = (value >> 32, value as u32);
    let arguments = match keyword {
        "memory" => return memory(value, producer),
        "uwtable" if value == 1 => "sync".into(),
        "uwtable" => return keyword.into(),
        "dead_on_return" if value == u64::MAX => return keyword.into(),
        "allocsize" if low == u32::MAX => high.to_string(),
        "allocsize" | "vscale_range" => format!("{high},{low}"),
        "allockind" => {
            let kinds = ALLOCATION_KINDS.into_iter().enumerate().filter(|(bit, _)| value >> bit & 1 == 1);
            format!("\"{}\"", kinds.map(|(_, kind)| kind).collect::<Vec<_>>().join(","))
        }
        "captures" => match (captures(value >> 4), captures(value)) {
            (other, returned) if other == returned => other,
            (other, returned) if other == "none" => format!("ret: {returned}"),
            (other, returned) => format!("{other}, ret: {returned}"),
        },
        "denormal_fpenv" => {
            let [output, input, float_output, float_input] =
                [0, 2, 4, 6].map(|bit| DENORMAL_MODES[(value >> bit & 3) as usize]);
            format!("{output}|{input}, float: {float_output}|{float_input}")
        }
        _ => value.to_string(),
    };
    format!("{keyword}({arguments})")
}

fn captures(bits: u64) -> String {
    let address = ["", "address_is_null", "address", "address"][(bits & 3) as usize];
    let provenance = ["", "read_provenance", "provenance", "provenance"][(bits >> 2 & 3) as usize];
    match (address, provenance) {
        ("", "") => "none".into(),
        (only, "") | ("", only) => only.into(),
        _ => format!("{address}, {provenance}"),
    }
}

/// Two bits for each kind of memory. The top byte says which kinds there are.
fn memory(value: u64, producer: u32) -> String {
    let [argument, hidden, third, fourth, first_target, second_target] =
        [0, 2, 4, 6, 8, 10].map(|bit| (value >> bit & 3) as u8);
    let places = [
        ("argmem", argument),
        ("inaccessiblemem", hidden),
        ("errnomem", third),
        ("target_mem0", first_target),
        ("target_mem1", second_target),
    ];
    match value >> 56 {
        0 => memory_text(third, &places[..2]),
        1 if producer < 22 => memory_text(fourth, &places[..3]),
        _ => memory_text(fourth, &places),
    }
}

/// The number that stands for an attribute's `arguments` in this version of LLVM, if they are understood.
pub fn number(keyword: &str, arguments: &str, version: u32) -> Option<u64> {
    let pair = |absent: u32| {
        let (high, low) =
            arguments.split_once(',').map_or((arguments, Ok(absent)), |(high, low)| (high, low.trim().parse()));
        Some(u64::from(high.trim().parse::<u32>().ok()?) << 32 | u64::from(low.ok()?))
    };
    let position =
        |table: &[&str], word: &str| table.iter().position(|&known| known == word.trim()).map(|at| at as u64);
    match keyword {
        "memory" if version >= 21 => {
            let kinds = memory_places(arguments)?.into_iter().take(if version == 21 { 4 } else { 6 });
            Some(kinds.rev().fold(0, |bits, effect| bits << 2 | u64::from(effect)) | 1 << 56)
        }
        "memory" => {
            memory_effects(arguments).map(|[argument, hidden, other]| (argument | hidden << 2 | other << 4).into())
        }
        "uwtable" => Some(if arguments == "sync" { 1 } else { 2 }),
        "allocsize" => pair(u32::MAX),
        "vscale_range" => pair(arguments.parse().unwrap_or(0)),
        "allockind" => arguments
            .trim_matches('"')
            .split(',')
            .try_fold(0, |all, kind| Some(all | 1 << position(&ALLOCATION_KINDS, kind)?)),
        "captures" => {
            let (other, returned) = arguments.split_once("ret:").unwrap_or((arguments, arguments));
            Some(mask(other, CAPTURES)? << 4 | mask(returned, CAPTURES)?)
        }
        "denormal_fpenv" => {
            let modes = |text: &str| {
                let text = Some(text.trim_matches([' ', ','])).filter(|text| !text.is_empty()).unwrap_or("ieee");
                let (output, input) = text.split_once('|').unwrap_or((text, text));
                Some(position(&DENORMAL_MODES, output)? | position(&DENORMAL_MODES, input)? << 2)
            };
            let (all, float) = arguments.split_once("float:").unwrap_or((arguments, arguments));
            Some(modes(all)? | modes(float)? << 4)
        }
        "nofpclass" => arguments.parse().ok().or_else(|| mask(arguments, FLOAT_CLASSES)),
        _ => arguments.parse().ok(),
    }
}

const CAPTURES: &[(&str, u64)] =
    &[("none", 0), ("address_is_null", 1), ("address", 3), ("read_provenance", 4), ("provenance", 12)];

#[rustfmt::skip]
const FLOAT_CLASSES: &[(&str, u64)] = &[
    ("snan", 1), ("qnan", 2), ("ninf", 4), ("nnorm", 8), ("nsub", 16), ("nzero", 32), ("pzero", 64), ("psub", 128),
    ("pnorm", 256), ("pinf", 512), ("nan", 3), ("inf", 516), ("norm", 264), ("sub", 144), ("zero", 96), ("all", 1023),
];

fn mask(words: &str, table: &[(&str, u64)]) -> Option<u64> {
    let mut words = words.split([' ', ',']).filter(|word| !word.is_empty());
    words.try_fold(0, |all, word| Some(all | table.iter().find(|entry| entry.0 == word)?.1))
}
