//! The names of one function's values and blocks. Most of a module's text is these, so they are compared as numbers.

use super::*;
use crate::spelling::is_name_byte;
use std::borrow::Cow;
use std::hash::BuildHasher;

/// A name of up to 15 bytes, padded with zeros. Any other starts with a zero byte and has a number in its second half.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(u64, u64);

impl Key {
    const NUMBERED: u64 = 0;
    /// The number is a position in [`Locals::long_names`].
    const LONG: u64 = 1 << 8;

    #[inline]
    fn short(bytes: [u8; 16], len: usize) -> Key {
        let packed = u128::from_le_bytes(bytes) & ((1 << (8 * len)) - 1);
        Key(packed as u64, (packed >> 64) as u64)
    }
}

#[derive(Clone, Copy, Default)]
pub enum Local {
    #[default]
    Unknown,
    Value(InstId),
    Block(Block),
    /// Until it is defined, its instruction holds the type and place of its first use.
    AwaitedValue(InstId),
    AwaitedBlock(Block),
}

#[derive(Default)]
pub struct Locals<'s> {
    named: Vec<(Key, Local)>,
    lookup: Lookup,
    numbered: Vec<Local>,
    /// Numbers from here on count as names. A body of this length reaches them only by leaving gaps.
    dense_limit: u64,
    long_names: Interner<Cow<'s, str>>,
    next_number: u64,
}

impl<'s> Locals<'s> {
    pub fn reset(&mut self, text_len: usize) {
        /// About how much text there is for each name.
        const TEXT_PER_NAME: usize = 40;
        // Clearing takes time by the capacity, which one large function may have left large.
        if self.long_names.capacity() > text_len {
            self.long_names = Interner::default();
        }
        self.named.clear();
        self.named.reserve(2 * text_len / TEXT_PER_NAME);
        self.lookup = Lookup::with_capacity(text_len / TEXT_PER_NAME);
        self.numbered.clear();
        self.long_names.clear();
        (self.dense_limit, self.next_number) = (text_len as u64, 0);
    }

    /// Reads `%NAME`.
    #[inline(always)]
    pub fn read(&mut self, cursor: &mut Cursor<'s>) -> Result<Key> {
        let Some(&[b'%', ref bytes @ ..]) = cursor.rest().first_chunk::<17>() else { return self.read_slowly(cursor) };
        let len = bytes.iter().position(|&byte| !is_name_byte(byte)).unwrap_or(0);
        let key = match bytes[0] {
            _ if len == 0 => return self.read_slowly(cursor),
            b'0'..=b'9' => {
                let digit =
                    |number: u64, byte: &u8| byte.is_ascii_digit().then(|| 10 * number + u64::from(byte - b'0'));
                let Some(number) = bytes[..len].iter().try_fold(0, digit) else { return self.read_slowly(cursor) };
                Key(Key::NUMBERED, number)
            }
            _ => Key::short(*bytes, len),
        };
        cursor.advance(1 + len);
        Ok(key)
    }

    #[inline(never)]
    fn read_slowly(&mut self, cursor: &mut Cursor<'s>) -> Result<Key> {
        Ok(self.key(cursor.ident(b'%')?))
    }

    pub fn key(&mut self, ident: Ident<'s>) -> Key {
        match ident {
            Ident::Number(number) => Key(Key::NUMBERED, number.into()),
            Ident::Name(name) if (1..16).contains(&name.len()) && !name.as_bytes().contains(&0) => {
                Key::short(std::array::from_fn(|index| name.as_bytes().get(index).copied().unwrap_or(0)), name.len())
            }
            Ident::Name(name) => Key(Key::LONG, self.long_names.insert_full(name).0 as u64),
        }
    }

    /// What a definition is called. One without a name takes the next number.
    #[inline]
    pub fn defined_as(&mut self, key: Option<Key>) -> Key {
        let key = key.unwrap_or(Key(Key::NUMBERED, self.next_number));
        if let Key(Key::NUMBERED, number) = key {
            self.next_number = number + 1;
        }
        key
    }

    #[inline(always)]
    pub fn slot(&mut self, key: Key) -> &mut Local {
        match key {
            Key(Key::NUMBERED, number) if number < self.dense_limit => {
                if number as usize >= self.numbered.len() {
                    self.numbered.resize(number as usize + 16, Local::Unknown);
                }
                &mut self.numbered[number as usize]
            }
            _ => {
                let hash = rustc_hash::FxBuildHasher.hash_one(key);
                let known = self.lookup.find(hash, |known| self.named[known].0 == key);
                let position = known.unwrap_or_else(|| self.add(key, hash));
                &mut self.named[position].1
            }
        }
    }

    fn add(&mut self, key: Key, hash: u64) -> usize {
        self.named.push((key, Local::Unknown));
        self.lookup.push(hash, |known| rustc_hash::FxBuildHasher.hash_one(self.named[known].0))
    }

    /// The name as the module keeps it. A number is none.
    #[inline]
    pub fn name(&self, key: Key, strings: &mut Strings) -> Name {
        match key {
            Key(Key::NUMBERED, _) => Name::NONE,
            Key(Key::LONG, index) => strings.name(&self.long_names[index as usize]),
            Key(low, high) => {
                let packed = u128::from(high) << 64 | u128::from(low);
                let len = 16 - packed.leading_zeros() as usize / 8;
                match &packed.to_le_bytes()[..len] {
                    bytes if packed & u128::from_le_bytes([128; 16]) == 0 => {
                        strings.name_of_letters(bytes.iter().map(|&byte| char::from(byte & 127)))
                    }
                    bytes => strings.name(str::from_utf8(bytes).unwrap_or("")),
                }
            }
        }
    }

    /// `%NAME`, for an error.
    #[cold]
    pub fn shown(&self, key: Key) -> String {
        let mut strings = Strings::default();
        match (key, self.name(key, &mut strings)) {
            (Key(Key::NUMBERED, number), _) => format!("%{number}"),
            (_, name) => format!("%{}", strings[name].escape_debug()),
        }
    }

    pub fn all(&self) -> impl Iterator<Item = (Key, Local)> {
        let numbered = (0..).zip(&self.numbered).map(|(number, &local)| (Key(Key::NUMBERED, number), local));
        numbered.chain(self.named.iter().copied())
    }
}
