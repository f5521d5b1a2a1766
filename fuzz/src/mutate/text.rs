//! Mutates text by lines and tokens.

use super::{other_number, rearrange};
use fastrand::Rng;

pub fn llvm_text(bytes: &[u8], rng: &mut Rng) -> Option<Vec<u8>> {
    const FAMILIES: &[&str] = &[
        "i1 i2 i7 i8 i16 i24 i32 i33 i64 i65 i128 i256 half bfloat float double ptr",
        "i8 i32 i64 float {} <{i8,i32}> {i1,ptr} [0\tx\ti8] [3\tx\ti16] <1\tx\ti32> <3\tx\ti1> <5\tx\tfloat> <2\tx\tptr> void",
        "add sub mul udiv sdiv urem srem shl lshr ashr and or xor",
        "fadd fsub fmul fdiv frem",
        "trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint inttoptr bitcast addrspacecast",
        "eq ne ugt uge ult ule sgt sge slt sle",
        "oeq one ogt oge olt ole ord uno ueq une true false",
        "xchg add sub and nand or xor max min umax umin fadd fmax uinc_wrap udec_wrap usub_sat",
        "unordered monotonic acquire release acq_rel seq_cst",
        "0 1 null undef poison zeroinitializer true false 0.0",
        "private internal external weak linkonce_odr common available_externally appending",
        "global constant",
        "spir_kernel spir_func fastcc",
        "byval sret byref elementtype",
    ];
    mutate(bytes, FAMILIES, rng)
}

pub fn launch_file(bytes: &[u8], rng: &mut Rng) -> Option<Vec<u8>> {
    const FAMILIES: &[&str] = &[
        "i8 u8 i16 u16 i32 u32 i64 u64 f16 f32 f64",
        "name kernel global local offset args type value buffer count expect ulp pointers",
        "0 1 null [] {} -0.0 1e999 \"nan\" \"-inf\" \"0x7fc00001\"",
    ];
    mutate(bytes, FAMILIES, rng)
}

pub fn profile(bytes: &[u8], rng: &mut Rng) -> Option<Vec<u8>> {
    let passes = planish::Pass::all().map(planish::Pass::name).collect::<Vec<_>>().join(" ");
    mutate(bytes, &[&passes, "true false [] {} 0", "llvm spirv opencl-c workaround"], rng)
}

/// The words of one of `families` can stand for each other.
pub fn mutate(bytes: &[u8], families: &[&str], rng: &mut Rng) -> Option<Vec<u8>> {
    let text = str::from_utf8(bytes).ok()?;
    if rng.u8(..6) == 0 {
        let mut lines: Vec<&str> = text.split('\n').collect();
        rearrange(&mut lines, rng);
        return Some(lines.join("\n").into_bytes());
    }
    let mut tokens = tokens(text);
    let words: Vec<usize> = (0..tokens.len()).filter(|&index| tokens[index].starts_with(is_in_word)).collect();
    let index = *rng.choice(&words)?;
    let old = tokens[index];
    let new = other_word(old, words.iter().map(|&index| tokens[index]), families, rng)?;
    match rng.u8(..8) {
        0 => rearrange(&mut tokens, rng),
        // A type or a size has to change in many places at once.
        1..4 => tokens.iter_mut().filter(|token| **token == old).for_each(|token| *token = &new),
        _ => tokens[index] = &new,
    }
    Some(tokens.concat().into_bytes())
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || "%@!#_.-".contains(character)
}

/// Words, and single characters between them.
fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let end = text.find(|character| !is_in_word(character)).unwrap_or(text.len());
        let (token, rest) = text.split_at(end.max(first.len_utf8()));
        tokens.push(token);
        text = rest;
    }
    tokens
}

fn other_word<'t>(old: &str, words: impl Iterator<Item = &'t str>, families: &[&str], rng: &mut Rng) -> Option<String> {
    let families: Vec<_> = families.iter().filter(|family| family.split(' ').any(|word| word == old)).collect();
    let stem = old.trim_end_matches(|character: char| character.is_ascii_digit());
    match (rng.u8(..4), rng.choice(families), old[stem.len()..].parse()) {
        (0 | 1, Some(family), _) => rng.choice(family.split(' ').collect::<Vec<_>>()).map(str::to_owned),
        (0..3, _, Ok(number)) => Some(format!("{stem}{}", other_number(number, rng))),
        _ => {
            let class = |word: &str| word.chars().next().map(|first| if first.is_lowercase() { 'a' } else { first });
            rng.choice(words.filter(|word| class(word) == class(old)).collect::<Vec<_>>()).map(str::to_owned)
        }
    }
}
