//! Words to assembly, laid out as `spirv-dis` lays it out.

use super::friendly_names::FriendlyNames;
use super::literals::NumberType;
use super::pattern::{Context, set_bits};
use super::push_decimal;
use crate::grammar::Kind;
use crate::raw::string_bytes;
use crate::{Instruction, Instructions};
use planish_ir::Result;

/// The column of the opcodes, where the result's name leaves room.
const INDENT: usize = 15;

/// `given` has names that the first ids must keep.
pub fn disassemble(words: &[u32], given: &[&[u8]]) -> Result<Vec<u8>> {
    let instructions = Instructions::new(words)?;
    let names = match given {
        [] => FriendlyNames::new(instructions.clone(), words.len()),
        _ => FriendlyNames::given(given, words[3], words.len()),
    };
    let mut context = Context::new(words.len());
    let (mut text, mut result, mut operands) = (header(words).into_bytes(), Vec::new(), Vec::new());
    text.reserve(words.len() * 12);
    for instruction in instructions {
        let entry = context.walk(instruction, |context, kind, words| {
            if kind == Kind::IdResult {
                result.push(b'%');
                names.print(words[0], &mut result);
                result.extend_from_slice(b" = ");
            } else if kind.is_id() {
                operands.extend_from_slice(b" %");
                names.print(words[0], &mut operands);
            } else {
                operands.push(b' ');
                print_literal(context, instruction, kind, words, &mut operands)?;
            }
            Ok(())
        });
        let entry = entry.map_err(|error| error.at(instruction.place))?;
        text.resize(text.len() + INDENT.saturating_sub(result.len()), b' ');
        text.append(&mut result);
        text.extend_from_slice(entry.name().as_bytes());
        text.append(&mut operands);
        text.push(b'\n');
    }
    Ok(text)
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
