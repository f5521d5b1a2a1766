//! Words to assembly, laid out as `spirv-dis` lays it out.

use super::friendly_names::FriendlyNames;
use super::literals::NumberType;
use super::pattern::{Context, opcode_entry, set_bits};
use super::{Output, push_decimal};
use crate::grammar::Kind;
use crate::id_names::IdNames;
use crate::raw::string_bytes;
use crate::{Instruction, Instructions};
use planish_ir::Result;

/// The column of the opcodes, where the result's name leaves room.
const INDENT: usize = 15;

/// `given` has names that the first ids must keep.
pub fn disassemble(words: &[u32], given: Option<&IdNames>, out: &mut Output) -> Result<()> {
    let instructions = Instructions::new(words)?;
    let names = match given {
        None => FriendlyNames::new(instructions.clone(), words.len()),
        Some(given) => FriendlyNames::given(given, words[3], words.len()),
    };
    let mut context = Context::new(words.len());
    out.bytes.extend_from_slice(header(words).as_bytes());
    for instruction in instructions {
        print(instruction, &names, &mut context, &mut out.bytes).map_err(|error| error.at(instruction.place))?;
        out.end_line();
    }
    Ok(())
}

#[inline]
fn print(instruction: Instruction, names: &FriendlyNames, context: &mut Context, text: &mut Vec<u8>) -> Result<()> {
    let (entry, mut digits) = (opcode_entry(instruction.opcode.into())?, itoa::Buffer::new());
    let mut leading = entry.operands().iter().zip(instruction.operands).take(2);
    let start = text.len();
    text.extend_from_slice(&[b' '; INDENT]);
    if let Some((_, &result)) = leading.find(|(operand, _)| operand.kind == Kind::IdResult) {
        let name = names.get(result, &mut digits);
        text.truncate(start + INDENT.saturating_sub(name.len() + "% = ".len()));
        text.push(b'%');
        text.extend_from_slice(name);
        text.extend_from_slice(b" = ");
    }
    text.extend_from_slice(entry.name().as_bytes());
    let walked = context.walk(instruction, |context, kind, words| {
        if !kind.is_id() {
            text.push(b' ');
            print_literal(context, instruction, kind, words, text)?;
        } else if kind != Kind::IdResult {
            text.extend_from_slice(b" %");
            text.extend_from_slice(names.get(words[0], &mut digits));
        }
        Ok(())
    });
    walked.map(drop)
}

fn header(words: &[u32]) -> String {
    let [_, major, minor, _] = words[1].to_be_bytes();
    let (tool, tool_version, bound, schema) = (words[2] >> 16, words[2] & 0xffff, words[3], words[4]);
    format!(
        "; SPIR-V\n; Version: {major}.{minor}\n; Generator: {tool}; {tool_version}\n; Bound: {bound}\n; Schema: {schema}\n"
    )
}

fn print_literal(
    context: &Context,
    instruction: Instruction,
    kind: Kind,
    words: &[u32],
    text: &mut Vec<u8>,
) -> Result<()> {
    let word = words[0];
    let mut print_name =
        |kind: Option<Kind>, value: u32, skipped: usize| match kind.and_then(|kind| kind.by_value(value)) {
            Some(entry) => text.extend_from_slice(&entry.name().as_bytes()[skipped..]),
            None => push_decimal(text, value),
        };
    match kind {
        Kind::LiteralInteger => push_decimal(text, word),
        Kind::LiteralFloat => NumberType::SINGLE.print(words, text),
        Kind::LiteralContextDependentNumber => context.literal_type(instruction.operands)?.print(words, text),
        Kind::LiteralString => {
            text.push(b'"');
            for byte in string_bytes(words) {
                text.extend(matches!(byte, b'"' | b'\\').then_some(b'\\'));
                text.push(byte);
            }
            text.push(b'"');
        }
        Kind::LiteralExtInstInteger => print_name(context.set(instruction.operands[2]), word, 0),
        Kind::LiteralSpecConstantOpInteger => print_name(Some(Kind::Op), word, "Op".len()),
        _ if kind.is_mask() && word != 0 => {
            for entry in set_bits(word).filter_map(|bit| kind.by_value(bit)) {
                text.extend_from_slice(entry.name().as_bytes());
                text.push(b'|');
            }
            text.pop();
        }
        _ => print_name(Some(kind), word, 0),
    }
    Ok(())
}
