//! The names by which assembly calls ids. A large module has hundreds of thousands, so none is allocated on its own.

use crate::id_map::IdMap;
use planish_ir::Lookup;
use rustc_hash::FxHasher;
use std::hash::Hasher;

/// A set of words, numbered from 0 as they come.
#[derive(Clone, Debug)]
pub struct Words {
    text: Text,
    numbers: Lookup,
}

/// All words, end to end.
#[derive(Clone, Debug)]
struct Text {
    bytes: Vec<u8>,
    bounds: Vec<u32>,
}

impl Text {
    #[inline]
    fn get(&self, number: u32) -> &[u8] {
        &self.bytes[self.bounds[number as usize] as usize..self.bounds[number as usize + 1] as usize]
    }
}

#[inline]
fn hash(word: &[u8]) -> u64 {
    let mut hasher = FxHasher::default();
    hasher.write(word);
    hasher.finish()
}

/// Most words are too short to be worth a call of `memcmp`.
#[inline(always)]
fn are_same(left: &[u8], right: &[u8]) -> bool {
    match left.len() {
        length if length != right.len() => false,
        4..8 => left.first_chunk::<4>() == right.first_chunk() && left.last_chunk::<4>() == right.last_chunk(),
        8..=16 => left.first_chunk::<8>() == right.first_chunk() && left.last_chunk::<8>() == right.last_chunk(),
        _ => left == right,
    }
}

impl Words {
    pub fn with_capacity(count: usize) -> Words {
        Words { text: Text { bytes: Vec::new(), bounds: vec![0] }, numbers: Lookup::with_capacity(count) }
    }

    #[inline]
    pub fn get(&self, number: u32) -> &[u8] {
        self.text.get(number)
    }

    /// The word's number, and whether the word is new.
    #[inline]
    pub fn insert(&mut self, word: &[u8]) -> (u32, bool) {
        let (Words { text, numbers }, word_hash) = (self, hash(word));
        if let Some(known) = numbers.find(word_hash, |known| are_same(text.get(known as u32), word)) {
            return (known as u32, false);
        }
        let number = numbers.push(word_hash, |known| hash(text.get(known as u32))) as u32;
        text.bytes.extend_from_slice(word);
        text.bounds.push(text.bytes.len() as u32);
        (number, true)
    }
}

/// Gives out ids from 1 on, in the order in which their names first appear.
#[derive(Clone, Debug)]
pub struct IdNames {
    words: Words,
    /// The id of each of `words`.
    by_word: Vec<u32>,
    /// Most names are numbers, which need no hashing.
    by_number: IdMap<u32>,
    /// For each id, its number or else, with [`IS_WORD`], that of its word.
    names: Vec<u32>,
}

const IS_WORD: u32 = 1 << 31;

impl Default for IdNames {
    fn default() -> IdNames {
        /// SPIR-V's limit on ids.
        const DENSE_NUMBERS: usize = 1 << 22;
        let (words, by_number) = (Words::with_capacity(0), IdMap::new(DENSE_NUMBERS));
        IdNames { words, by_word: Vec::new(), by_number, names: vec![0] }
    }
}

impl IdNames {
    /// `name` is without its `%`.
    #[inline]
    pub fn id(&mut self, name: &[u8]) -> u32 {
        let next = self.bound();
        let (id, name) = match plain_number(name) {
            Some(number) => (self.by_number.entry(number), number),
            None => {
                let (number, is_new) = self.words.insert(name);
                self.by_word.extend(is_new.then_some(0));
                (&mut self.by_word[number as usize], number | IS_WORD)
            }
        };
        if *id == 0 {
            *id = next;
            self.names.push(name);
        }
        *id
    }

    /// One more than the last id.
    #[inline]
    pub fn bound(&self) -> u32 {
        self.names.len() as u32
    }

    /// The id's name, unless that is a number or the id has none.
    #[inline]
    pub fn word(&self, id: u32) -> Option<&[u8]> {
        Some(self.words.get(self.names.get(id as usize)?.checked_sub(IS_WORD)?))
    }

    /// The id's name, or else its own number.
    pub fn text(&self, id: u32) -> Vec<u8> {
        let number = || self.names.get(id as usize).unwrap_or(&id).to_string().into_bytes();
        self.word(id).map_or_else(number, <[u8]>::to_vec)
    }
}

/// The number, below [`IS_WORD`], whose one shortest spelling this is.
#[inline]
fn plain_number(text: &[u8]) -> Option<u32> {
    let push = |number: u32, digit: &u8| digit.is_ascii_digit().then(|| number * 10 + u32::from(digit - b'0'));
    (matches!(text, [b'1'..=b'9', ..]) && text.len() <= 9).then(|| text.iter().try_fold(0, push))?
}
