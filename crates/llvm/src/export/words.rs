//! The tables of LLVM's rules are lists of words. These searches are never inlined, which keeps the checks small.

/// Each entry has what holds for some words, and those words.
pub type Table = [(&'static str, &'static str)];

/// What stands between spaces, commas, bars and brackets.
#[inline(never)]
pub fn words(text: &str) -> Vec<&str> {
    text.split([' ', ',', '|', '(', ')']).filter(|word| !word.is_empty()).collect()
}

#[inline(never)]
pub fn lists(list: &str, wanted: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|word| word == wanted.as_bytes())
}

/// What the first entry that lists the word says of it.
#[inline(never)]
pub fn look_up(table: &Table, word: &str) -> Option<&'static str> {
    table.iter().find(|entry| lists(entry.1, word)).map(|entry| entry.0)
}

#[inline(never)]
pub fn has_letter(letters: &str, letter: u8) -> bool {
    letters.bytes().any(|own| own == letter)
}

/// The text before the first `separator` and after it. Without one, all of it comes before.
#[inline(never)]
pub fn cut(text: &str, separator: char) -> (&str, &str) {
    text.split_once(separator).unwrap_or((text, ""))
}

#[inline(never)]
pub fn is_within(word: &str, range: std::ops::RangeInclusive<i128>) -> bool {
    word.parse().is_ok_and(|number| range.contains(&number))
}
