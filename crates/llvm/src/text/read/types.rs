//! Types. A named one is read when first needed, wherever its definition stands.

use super::*;
use crate::handle::{foreign_type, target_type};

#[derive(Default)]
pub struct NamedTypes<'s> {
    entries: FxHashMap<Ident<'s>, Entry<'s>>,
    searched: bool,
    /// Set while a struct's members are read. They may point to structs that do not exist yet.
    defining: bool,
    /// Whether a typed pointer was passed over while `defining`.
    skipped_pointee: bool,
    /// The structs whose members hold typed pointers, with where those members start.
    typed_structs: Vec<(StructId, Cursor<'s>)>,
    has_typed_pointers: bool,
    pub has_bytes: bool,
    pub eraser: import::Eraser,
    /// Pointers to the first address spaces.
    pointers: [Option<Type>; 8],
    /// Array types by their text, which every GEP repeats.
    arrays: FxHashMap<&'s [u8], Type>,
}

#[derive(Clone, Copy)]
enum Entry<'s> {
    /// Holds the place after `type`.
    Unread(Cursor<'s>),
    Open,
    Read {
        ty: Type,
        start: usize,
        end: Cursor<'s>,
    },
}

/// Whether a type starts with this word.
pub fn is_type_word(word: &str) -> bool {
    match word.as_bytes() {
        [b'i' | b'b', b'0'..=b'9', ..] => true,
        _ => {
            matches!(word, "ptr" | "void" | "label" | "metadata" | "token" | "target" | "x86_amx")
                || FloatKind::from_name(word).is_some()
        }
    }
}

impl<'s> Reader<'s> {
    /// The type that values have.
    #[inline]
    pub(super) fn ty(&mut self) -> Result<Type> {
        let spelled = self.spelled_type()?;
        Ok(self.erase(spelled))
    }

    #[inline]
    pub(super) fn erase(&mut self, spelled: Type) -> Type {
        if self.types.has_typed_pointers { self.types.eraser.erase(&mut self.module.types, spelled) } else { spelled }
    }

    /// The type with its typed pointers. It stops before the parameters of a function type that is no pointee.
    #[inline]
    pub(super) fn spelled_type(&mut self) -> Result<Type> {
        let base = match self.common_type() {
            Some((ty, len)) => {
                self.cursor.advance(len);
                ty
            }
            None => self.base_type()?,
        };
        if matches!(self.cursor.peek(), b'*' | b'a' | b'(') { self.pointers_to(base) } else { Ok(base) }
    }

    /// One of the commonest types, in its usual spelling, and the length of that.
    #[inline(always)]
    fn common_type(&self) -> Option<(Type, usize)> {
        let bytes = self.cursor.rest().first_chunk::<17>()?;
        let (ty, len) = match *bytes {
            [b'i', b'3', b'2', ..] => (Type::I32, 3),
            [b'i', b'6', b'4', ..] => (Type::I64, 3),
            [b'i', b'1', ..] => (Type::BOOL, 2),
            [b'f', ..] if bytes.starts_with(b"float") => (Type::F32, 5),
            [b'p', b't', b'r', b' ', b'%' | b'@', ..] => (self.types.pointers[0]?, 3),
            [.., space @ b'0'..=b'7', b')', _] if bytes.starts_with(b"ptr addrspace(") => {
                (self.types.pointers[usize::from(space - b'0')]?, 16)
            }
            _ => return None,
        };
        matches!(bytes[len], b' ' | b',').then_some((ty, len))
    }

    fn pointers_to(&mut self, mut ty: Type) -> Result<Type> {
        while let Some((space, to_function)) = self.star()? {
            self.types.has_typed_pointers = true;
            ty = if to_function { self.pointer(space) } else { import::typed_pointer(&mut self.module, ty, space)? };
        }
        Ok(ty)
    }

    /// Reads `(parameters) addrspace(N)*` if a star stands at the end; the first two parts are optional.
    fn star(&mut self) -> Result<Option<(Space, bool)>> {
        let (start, to_function) = (self.cursor, self.cursor.peek() == b'(');
        if to_function {
            self.cursor.skip_brackets(b'(', b')')?;
        }
        let space = self.address_space()?;
        if self.cursor.eat(b'*') {
            return Ok(Some((space, to_function)));
        }
        self.cursor = start;
        Ok(None)
    }

    #[inline]
    pub(super) fn pointer(&mut self, space: Space) -> Type {
        match self.types.pointers.get_mut(space.0 as usize) {
            Some(known) => *known.get_or_insert_with(|| self.module.types.pointer(space)),
            None => self.module.types.pointer(space),
        }
    }

    /// An optional `addrspace(N)`.
    #[inline]
    pub(super) fn address_space(&mut self) -> Result<Space> {
        if !self.cursor.eat_word("addrspace") {
            return Ok(Space::PRIVATE);
        }
        self.cursor.expect(b'(')?;
        let space = if self.cursor.peek() == b'"' { self.layout_space()? } else { self.cursor.number()? };
        self.cursor.expect(b')')?;
        Ok(Space(space))
    }

    /// The space that the data layout gives to `"A"`, `"G"` or `"P"`.
    fn layout_space(&mut self) -> Result<u32> {
        let letter = self.cursor.string()?;
        if !matches!(letter, "A" | "G" | "P") {
            return Err(unsupported!("the address space \"{letter}\" is not known"));
        }
        Ok(import::layout_space(&self.module, letter).0)
    }

    fn base_type(&mut self) -> Result<Type> {
        let word = self.cursor.peek_word();
        let ty = match word {
            "i32" => Type::I32,
            "i64" => Type::I64,
            "i8" => Type::I8,
            "i1" => Type::BOOL,
            "float" => Type::F32,
            "double" => Type::F64,
            "void" => Type::VOID,
            "ptr" => {
                self.cursor.advance(word.len());
                let space = self.address_space()?;
                return Ok(self.pointer(space));
            }
            "" if self.cursor.peek() == b'%' => return self.named_type(),
            "" if self.cursor.peek() == b'[' && self.depth == 0 => return self.outer_array_type(),
            "" | "target" => return self.nested("a type", Self::composite_type),
            _ => self.rare_type(word)?,
        };
        self.cursor.advance(word.len());
        Ok(ty)
    }

    fn outer_array_type(&mut self) -> Result<Type> {
        let text = plain_brackets(self.cursor.rest());
        if let Some((text, &ty)) = text.and_then(|text| self.types.arrays.get_key_value(text)) {
            self.cursor.advance(text.len());
            return Ok(ty);
        }
        let ty = self.nested("a type", Self::composite_type)?;
        self.types.arrays.extend(text.filter(|_| !self.types.defining).map(|text| (text, ty)));
        Ok(ty)
    }

    fn rare_type(&mut self, word: &str) -> Result<Type> {
        if let Some(Ok(bits)) = word.strip_prefix(['i', 'b']).map(str::parse) {
            if word.starts_with('b') {
                self.types.has_bytes = true;
                return import::byte_type(&mut self.module, bits, self.options);
            }
            return import::integer_type(&mut self.module, bits);
        }
        match FloatKind::from_name(word) {
            Some(float) => Ok(self.module.types.intern(TypeKind::Float(float))),
            None if matches!(word, "metadata" | "token" | "x86_amx") => Ok(foreign_type(&mut self.module, word)),
            None => Err(self.cursor.expected("a type")),
        }
    }

    fn composite_type(&mut self) -> Result<Type> {
        if let Some((members, packed)) = self.struct_members()? {
            let ty = self.module.types.literal_struct(&members, packed);
            return self.module.types.within_limits(ty);
        }
        if self.cursor.eat_word("target") {
            return self.target_type();
        }
        let is_vector = self.cursor.eat(b'<');
        if !is_vector && !self.cursor.eat(b'[') {
            return Err(self.cursor.expected("a type"));
        }
        if let Some(error) = import::refusal(self.cursor.peek_word()) {
            return Err(error);
        }
        let count = self.cursor.number()?;
        self.cursor.expect(b'x')?;
        let element = self.member_type()?;
        self.cursor.expect(if is_vector { b'>' } else { b']' })?;
        (if is_vector { import::vector_type } else { import::array_type })(&mut self.module, element, count)
    }

    /// Steps over `{` or `<{`, and says whether it was the latter.
    pub(super) fn open_struct(&mut self) -> Option<bool> {
        let mut ahead = self.cursor;
        let packed = ahead.eat(b'<');
        ahead.eat(b'{').then(|| self.cursor = ahead).map(|()| packed)
    }

    fn struct_members(&mut self) -> Result<Option<(Vec<Type>, bool)>> {
        let Some(packed) = self.open_struct() else { return Ok(None) };
        let members = self.list(b'}', Self::member_type)?;
        if packed {
            self.cursor.expect(b'>')?;
        }
        Ok(Some((members, packed)))
    }

    fn member_type(&mut self) -> Result<Type> {
        if self.types.defining
            && let Some(space) = self.skip_typed_pointer()?
        {
            self.types.skipped_pointee = true;
            return Ok(self.pointer(space));
        }
        import::member_type(self.spelled_type()?)
    }

    /// If a typed pointer stands here, steps over it without a look at its pointee.
    fn skip_typed_pointer(&mut self) -> Result<Option<Space>> {
        let start = self.cursor;
        match self.cursor.peek() {
            b'%' => _ = self.cursor.ident(b'%')?,
            open @ (b'[' | b'{' | b'<') => _ = self.cursor.skip_brackets(open, open + 2)?,
            _ => _ = self.cursor.word(),
        }
        let mut last = None;
        while let Some((space, _)) = self.star()? {
            last = Some(space);
        }
        if last.is_none() {
            self.cursor = start;
        }
        Ok(last)
    }

    fn target_type(&mut self) -> Result<Type> {
        self.cursor.expect(b'(')?;
        let (name, mut types, mut numbers) = (unescape_text(self.cursor.string()?), Vec::new(), Vec::new());
        while self.cursor.next_item(false, b')')? {
            if self.cursor.peek().is_ascii_digit() {
                numbers.push(self.cursor.number()?)
            } else {
                types.push(self.ty()?)
            }
        }
        target_type(&mut self.module, &name, &types, &numbers)
    }

    fn named_type(&mut self) -> Result<Type> {
        let ident = self.cursor.ident(b'%')?;
        if let Some(&Entry::Read { ty, .. }) = self.types.entries.get(&ident) {
            return Ok(ty);
        }
        self.find_type_definitions();
        match self.types.entries.get(&ident) {
            Some(&Entry::Unread(start)) => {
                self.nested("a type", |reader| reader.elsewhere(start, |reader| reader.define_type(ident)))
            }
            Some(_) => Err(invalid!("the type %{ident} holds itself")),
            None => Err(invalid!("the type %{ident} is not defined")),
        }
    }

    /// Finds each line that starts with `%NAME = type`.
    fn find_type_definitions(&mut self) {
        if std::mem::replace(&mut self.types.searched, true) {
            return;
        }
        let (text, mut line) = (self.cursor.text(), Cursor::new(self.cursor.text()));
        let mut previous = 0;
        for found in memchr::memmem::find_iter(text.as_bytes(), b"type") {
            let newline = memchr::memrchr2(b'\n', b'\r', &text.as_bytes()[previous..found]);
            let start = newline.map(|newline| previous + newline).or((previous == 0).then_some(0));
            previous = found.max(1);
            let Some(start) = start else { continue };
            line.seek(start.max(line.position()));
            let mut ahead = line;
            if let (b'%', Ok(ident)) = (ahead.peek(), ahead.ident(b'%'))
                && ahead.eat(b'=')
                && ahead.eat_word("type")
            {
                self.types.entries.entry(ident).or_insert(Entry::Unread(ahead));
            }
        }
    }

    pub(super) fn type_definition(&mut self) -> Result<()> {
        let ident = self.cursor.ident(b'%')?;
        self.cursor.expect(b'=')?;
        self.cursor.expect_word("type")?;
        match self.types.entries.get(&ident) {
            Some(&Entry::Read { start, end, .. }) if start == self.cursor.position() => self.cursor = end,
            Some(Entry::Read { .. }) => return Err(invalid!("the type %{ident} is defined twice")),
            _ => _ = self.define_type(ident)?,
        }
        Ok(())
    }

    fn define_type(&mut self, ident: Ident<'s>) -> Result<Type> {
        self.types.entries.insert(ident.clone(), Entry::Open);
        let (start, name) = (self.cursor, self.module.strings.name(ident.name()));
        let outer = (self.types.defining, self.types.skipped_pointee);
        (self.types.defining, self.types.skipped_pointee) = (true, false);
        let ty = if self.cursor.eat_word("opaque") {
            self.module.types.opaque_struct(name)
        } else if let Some((mut members, packed)) = self.struct_members()? {
            members.iter_mut().for_each(|member| *member = self.erase(*member));
            let ty = self.module.types.named_struct(name, &members, packed);
            if let (true, TypeKind::Struct(id)) = (self.types.skipped_pointee, self.module.types.kind(ty)) {
                self.types.typed_structs.push((id, start));
            }
            ty
        } else {
            self.member_type()?
        };
        (self.types.defining, self.types.skipped_pointee) = outer;
        self.types.entries.insert(ident, Entry::Read { ty, start: start.position(), end: self.cursor });
        self.module.types.within_limits(ty)
    }

    /// Reads the members that hold typed pointers again, now that every struct exists.
    pub(super) fn declare_members(&mut self) -> Result<()> {
        for (id, start) in std::mem::take(&mut self.types.typed_structs) {
            if let Some((members, _)) = self.elsewhere(start, Self::struct_members)? {
                self.module.types.declare_members(id, &members);
            }
        }
        Ok(())
    }
}

/// The text up to the partner of its first `[`, if that is near, on the same line, and past no string or comment.
#[inline]
fn plain_brackets(text: &[u8]) -> Option<&[u8]> {
    const LONGEST: usize = 128;
    let mut depth = 0;
    for (index, &byte) in text.iter().take(LONGEST).enumerate() {
        match byte {
            b'[' => depth += 1,
            b']' if depth == 1 => return Some(&text[..=index]),
            b']' => depth -= 1,
            b'\n' | b';' | b'/' | b'"' => break,
            _ => {}
        }
    }
    None
}
