//! The attributes that hold a number, between that number and their text.

use crate::attribute::memory_text;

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
