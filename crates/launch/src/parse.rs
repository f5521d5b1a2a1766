//! Reads a launch file. Each part is kept as raw JSON until it is read, so that an error can name its line.

use crate::{Argument, Buffer, Element, FILE_MEMORY_LIMIT, Launch, MEMORY_LIMIT, Range};
use planish_ir::{Error, Place, Result, invalid, too_large};
use serde::Deserialize;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `launches`")]
struct RawFile<'a> {
    #[serde(borrow)]
    launches: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `kernel`, `global` and `args`")]
struct RawLaunch<'a> {
    name: Option<String>,
    kernel: String,
    global: Vec<u64>,
    local: Option<Vec<u64>>,
    offset: Option<Vec<u64>>,
    #[serde(borrow)]
    args: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `buffer`, `count`, `value` or `local`")]
struct RawArgument<'a> {
    r#type: Option<String>,
    #[serde(borrow)]
    buffer: Option<Vec<&'a RawValue>>,
    count: Option<u64>,
    value: Option<Vec<&'a RawValue>>,
    local: Option<u64>,
    pointers: Option<BTreeMap<usize, &'a RawValue>>,
    expect: Option<Vec<&'a RawValue>>,
    ulp: Option<u64>,
}

/// The launches of a launch file, in order. An error's place is a line of that file.
pub fn parse(text: &str) -> Result<Vec<Launch>> {
    let mut parser = Parser { text, counted: 0, line: 1, memory: 0, file_memory: 0, counts: Vec::new() };
    let file: RawFile = parser.read(text)?;
    if file.launches.is_empty() {
        return Err(invalid!("`launches` is empty; expected at least one launch").at(Place(1)));
    }
    let mut launches = file.launches.iter().map(|launch| parser.launch(launch.get())).collect::<Result<Vec<_>>>()?;
    let unfilled = launches.iter_mut().flat_map(Launch::buffers_mut).filter(|buffer| buffer.bytes.is_empty());
    for (buffer, count) in unfilled.zip(parser.counts) {
        let size = count * buffer.element.size();
        let refused = |()| too_large!("the system has no memory for a buffer of {size} bytes");
        buffer.bytes = bytemuck::try_zeroed_vec(size).map_err(refused)?;
    }
    Ok(launches)
}

struct Parser<'a> {
    text: &'a str,
    /// The byte at `counted` is on `line`.
    counted: usize,
    line: u32,
    /// Bytes in the buffers of the current launch.
    memory: u64,
    /// The same for all launches so far.
    file_memory: u64,
    /// The buffers of zeros are made last, once the whole file is known to be within the limits.
    counts: Vec<usize>,
}

impl<'a> Parser<'a> {
    /// The line on which `part`, a slice of the text, starts.
    fn place(&mut self, part: &str) -> Place {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        if start < self.counted {
            (self.counted, self.line) = (0, 1);
        }
        self.line += self.text[self.counted..start].matches('\n').count() as u32;
        self.counted = start;
        Place(self.line)
    }

    fn read<T: Deserialize<'a>>(&mut self, part: &'a str) -> Result<T> {
        serde_json::from_str(part).map_err(|error| {
            let (message, place) = (error.to_string(), Place(self.place(part).0 + error.line().max(1) as u32 - 1));
            let cause =
                invalid!("{}", message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause)).at(place);
            match error.is_data() {
                true => cause,
                false => cause.help(r#"a launch file is JSON, without comments and with "nan" and "inf" in quotes"#),
            }
        })
    }

    fn launch(&mut self, json: &'a str) -> Result<Launch> {
        let place = self.place(json);
        let raw: RawLaunch = self.read(json)?;
        let range =
            Range::new(&raw.global, raw.local.as_deref(), raw.offset.as_deref()).map_err(|error| error.at(place))?;
        let name = on_one_line(raw.name.as_ref().unwrap_or(&raw.kernel));
        self.memory = 0;
        let args = raw.args.iter().enumerate().map(|(index, json)| {
            let argument = self.read(json.get()).and_then(|raw| self.argument(raw));
            argument.map_err(|error| within(error, format!("{name}: argument {index}")).at(self.place(json.get())))
        });
        let args = args.collect::<Result<_>>()?;
        Ok(Launch { name, kernel: raw.kernel, range, args, place })
    }

    fn argument(&mut self, raw: RawArgument<'a>) -> Result<Argument> {
        let kinds = [raw.buffer.is_some(), raw.count.is_some(), raw.value.is_some(), raw.local.is_some()];
        if kinds.into_iter().filter(|&given| given).count() != 1 {
            return Err(invalid!("expected exactly one of `buffer`, `count`, `value` and `local`"));
        }
        if raw.pointers.is_some() && raw.value.is_none() {
            return Err(invalid!("`pointers` is expected only beside `value`"));
        }
        if raw.expect.is_some() && (raw.value.is_some() || raw.local.is_some()) {
            return Err(invalid!("`expect` is expected only beside `buffer` or `count`"));
        }
        if let Some(size) = raw.local {
            return self.reserve(size).map(|()| Argument::Local(size));
        }
        let element = raw.r#type.as_deref().and_then(Element::from_name).ok_or_else(|| {
            let names: Vec<&str> = Element::ALL.iter().map(|element| element.name()).collect();
            invalid!("`type` is {}; expected one of {}", raw.r#type.as_deref().unwrap_or("missing"), names.join(", "))
        })?;
        let Some(value) = &raw.value else { return self.buffer(element, &raw).map(Argument::Buffer) };
        let pointers = raw.pointers.iter().flatten().map(|(&offset, json)| {
            let pointee = self.pointee(json.get()).map_err(|error| within(error, format!("pointer at {offset}")))?;
            Ok((offset, pointee))
        });
        let pointers = pointers.collect::<Result<_>>()?;
        Ok(Argument::Value { bytes: self.bytes(element, value)?, pointers })
    }

    fn pointee(&mut self, json: &'a str) -> Result<Buffer> {
        let raw: RawArgument = self.read(json)?;
        match raw.value.is_none().then(|| self.argument(raw)).transpose()? {
            Some(Argument::Buffer(buffer)) => Ok(buffer),
            _ => Err(invalid!("expected `buffer` or `count`")),
        }
    }

    fn buffer(&mut self, element: Element, raw: &RawArgument<'a>) -> Result<Buffer> {
        let count = raw.buffer.as_ref().map_or(raw.count.unwrap_or(0), |items| items.len() as u64);
        self.reserve(count.saturating_mul(element.size() as u64))?;
        let bytes = match &raw.buffer {
            Some(items) => self.bytes(element, items)?,
            None => {
                self.counts.push(count as usize);
                Vec::new()
            }
        };
        let mut expected =
            |item: &&RawValue| (item.get() != "null").then(|| self.number(element, item.get())).transpose();
        let expect =
            raw.expect.as_ref().map(|items| items.iter().map(&mut expected).collect::<Result<Vec<_>>>()).transpose()?;
        if let Some(expect) = expect.as_ref().filter(|expect| expect.len() as u64 > count) {
            return Err(invalid!("`expect` has {} elements; expected at most the buffer's {count}", expect.len()));
        }
        Ok(Buffer { element, bytes, expect, ulp: raw.ulp.unwrap_or(0) })
    }

    fn reserve(&mut self, size: u64) -> Result<()> {
        self.memory = self.memory.saturating_add(size);
        self.file_memory = self.file_memory.saturating_add(size);
        match self.memory {
            _ if size == 0 => Err(invalid!("it is empty; expected at least one element")),
            ..=MEMORY_LIMIT if self.file_memory > FILE_MEMORY_LIMIT => {
                Err(too_large!("the buffers of all launches hold more than {FILE_MEMORY_LIMIT} bytes"))
            }
            ..=MEMORY_LIMIT => Ok(()),
            _ => Err(too_large!("the launch's buffers hold more than {MEMORY_LIMIT} bytes")),
        }
    }

    fn bytes(&mut self, element: Element, items: &[&RawValue]) -> Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(items.len() * element.size());
        for item in items {
            bytes.extend_from_slice(&self.number(element, item.get())?.to_le_bytes()[..element.size()]);
        }
        Ok(bytes)
    }

    fn number(&mut self, element: Element, json: &str) -> Result<u64> {
        element.parse(json).ok_or_else(|| {
            let wanted = if element.is_float() {
                r#"a number, or "nan", "inf" or a hex float such as "0x1p-3""#
            } else {
                "an integer"
            };
            invalid!("{json:.40} is no {}; expected {wanted}", element.name()).at(self.place(json))
        })
    }
}

fn on_one_line(name: &str) -> String {
    let mut line = String::new();
    for letter in name.chars() {
        if letter.is_control() { line.extend(letter.escape_debug()) } else { line.push(letter) }
    }
    line
}

fn within(mut error: Error, context: String) -> Error {
    error.0.message = format!("{context}: {}", error.0.message);
    error
}
