//! Identifiers: as near to the input's names as C allows, and each used once.

use crate::reserved::{is_generated, is_keyword, is_predefined};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;

/// Longer names, which only manglers make, are cut.
const LONGEST: usize = 120;

/// The names taken in one scope. Only their hashes are kept: a collision costs a suffix and nothing else.
#[derive(Default)]
pub struct Names {
    /// For each, the last suffix tried on it.
    taken: FxHashMap<u64, u32>,
}

impl Names {
    pub fn with_capacity(names: usize) -> Names {
        Names { taken: FxHashMap::with_capacity_and_hasher(names, FxBuildHasher) }
    }

    pub fn is_taken(&self, name: &str) -> bool {
        self.taken.contains_key(&FxBuildHasher.hash_one(name))
    }

    pub fn take(&mut self, name: &str) {
        self.taken.entry(FxBuildHasher.hash_one(name)).or_insert(1);
    }

    /// Appends an identifier made from `wanted` that is free here and in `outer`, and takes it.
    pub fn choose(&mut self, out: &mut String, wanted: &str, outer: Option<&Names>) {
        let start = out.len();
        sanitize(out, wanted);
        let name = &out[start..];
        if is_generated(name) || is_predefined(name) || is_keyword(name) {
            // A prefix, since whole families of names are reserved by how they start.
            let ends_like_type = name.ends_with("_t");
            out.insert_str(start, "my_");
            out.push_str(if ends_like_type { "_" } else { "" });
        }
        self.number(out, start, "", outer);
    }

    /// Ends the identifier that starts at `start` with `ending`, after a number if it needs one to be free.
    pub fn number(&mut self, out: &mut String, start: usize, ending: &str, outer: Option<&Names>) {
        let stem_end = out.len();
        out.push_str(ending);
        let plain = FxBuildHasher.hash_one(&out[start..]);
        let is_outer = |name: &str| outer.is_some_and(|outer| outer.is_taken(name));
        let mut suffix = match self.taken.insert(plain, 1) {
            None if !is_outer(&out[start..]) => return,
            last => last.unwrap_or(1),
        };
        while self.is_taken(&out[start..]) || is_outer(&out[start..]) {
            suffix += 1;
            out.truncate(stem_end);
            put!(*out, '_', suffix, ending);
        }
        self.taken.insert(plain, suffix);
        self.take(&out[start..]);
    }
}

/// Appends what the user wrote of a value's or block's name: `row.sroa.4.0.copyload.i.i` is `row`.
/// LLVM's passes add the rest, and name a block after the mangled function that they inline.
pub fn users_part(out: &mut String, name: &str) {
    let is_added = |part: &str| {
        let stem = part.trim_end_matches(|letter: char| letter.is_ascii_digit());
        matches!(
            stem,
            "" | "i" | "sroa" | "sroa_idx" | "copyload" | "extract" | "insert" | "trunc" | "shift" | "lcssa" | "fca"
        )
    };
    if !name.contains('.') && name.starts_with(|first: char| first.is_ascii_alphabetic()) {
        return out.push_str(name);
    }
    for (index, part) in name.split('.').enumerate() {
        let is_mangled = part.starts_with("_Z") || part.starts_with("_R");
        if !is_mangled && (index == 0 || !is_added(part)) && part.bytes().any(|letter| letter.is_ascii_alphabetic()) {
            put!(*out, part, '_');
        }
    }
}

/// Appends the letters and digits of `name`, with `_` for each run of anything else between them.
pub fn sanitize(out: &mut String, name: &str) {
    let start = out.len();
    let is_plain = name.len() <= LONGEST && name.bytes().all(|letter| letter.is_ascii_alphanumeric());
    if is_plain && name.starts_with(|first: char| first.is_ascii_alphabetic()) {
        return out.push_str(name);
    }
    for letter in name.bytes().take(LONGEST) {
        if letter.is_ascii_alphanumeric() {
            out.push_str(if out.len() == start && letter.is_ascii_digit() { "n" } else { "" });
            out.push(char::from(letter));
        } else if out.len() > start && !out.ends_with('_') {
            out.push('_');
        }
    }
    if out.len() == start {
        out.push_str("unnamed");
    } else if out.ends_with('_') {
        out.pop();
    }
}

/// Whether a function or variable can keep this name. C99 takes the letters of most scripts, but no subscripts,
/// superscripts or mathematical letters.
pub fn is_spellable(name: &str) -> bool {
    let fits = |letter: char| match letter {
        '_' | '$' => true,
        '²' | '³' | '¹' | '¼'..='¾' | '\u{1d00}'..='\u{1dbf}' | '\u{2070}'..='\u{209f}' | '\u{10000}'.. => false,
        _ => letter.is_alphanumeric(),
    };
    name.starts_with(|first: char| !first.is_numeric()) && name.chars().all(fits) && !is_keyword(name)
}
