//! The metadata that planish reads for itself: kernels' execution modes and source lines.

use crate::spelling::unescape_text;
use planish_ir::*;

pub fn push_node(module: &mut Module, kind: Option<Symbol>, operands: &[NodeOperand]) -> Node {
    let operands = operands.iter().map(|&operand| (None, operand)).collect();
    module.metadata.nodes.push(NodeData { distinct: false, kind, operands })
}

/// All metadata must be known.
pub(super) fn read_metadata(module: &mut Module, source_lines: bool) -> Result<()> {
    for id in module.functions.keys() {
        if module.functions[id].kernel.is_some() {
            let function = &module.functions[id];
            module.functions[id].kernel = Some(kernel(module, function.notes).map_err(|e| e.at(function.place))?);
        }
    }
    if source_lines {
        add_source_lines(module);
    }
    Ok(())
}

fn kernel(module: &Module, notes: Notes) -> Result<Kernel> {
    let mut kernel = Kernel::default();
    for note in &module.notes[notes] {
        let &Note::Metadata { kind, node } = note else { continue };
        let (kind, operands) = (&module.strings[kind], &module.metadata.nodes[node].operands);
        let constant = |index: usize| match operands.get(index) {
            Some(&(_, NodeOperand::Constant(constant))) => Some(constant),
            _ => None,
        };
        let number = |index: usize| {
            let number = constant(index).and_then(|constant| u32::try_from(module.as_bits(constant)?).ok());
            number.ok_or_else(|| invalid!("operand {index} of a kernel's `!{kind}` is not a 32-bit number"))
        };
        // clang lets a zero stand for a dimension that is not used.
        let beyond_first = |index: usize| if index < operands.len() { number(index) } else { Ok(1) };
        let sizes = || Ok([number(0)?, beyond_first(1)?, beyond_first(2)?].map(|size| size.max(1)));
        match kind {
            "reqd_work_group_size" => kernel.required_group_size = Some(sizes()?),
            "work_group_size_hint" => kernel.group_size_hint = Some(sizes()?),
            "intel_reqd_sub_group_size" => kernel.required_sub_group_size = Some(number(0)?),
            "vec_type_hint" => kernel.vector_type_hint = constant(0).map(|constant| module.constants.ty(constant)),
            _ => {}
        }
    }
    Ok(kernel)
}

/// Gives each function and instruction that has a debug location a [`Note::Source`].
fn add_source_lines(module: &mut Module) {
    let mut located = rustc_hash::FxHashMap::default();
    for id in module.functions.keys() {
        let mut body = module.functions[id].body.take();
        let mut own = module.functions[id].notes;
        let insts = body.iter_mut().flat_map(|body| body.insts.values_mut());
        for notes in insts.map(|data| &mut data.notes).chain([&mut own]).filter(|notes| **notes != Notes::NONE) {
            *notes = *located.entry(*notes).or_insert_with(|| with_source(module, *notes).unwrap_or(*notes));
        }
        (module.functions[id].body, module.functions[id].notes) = (body, own);
    }
}

fn with_source(module: &mut Module, notes: Notes) -> Option<Notes> {
    let location = crate::export::attachment(module, notes, "dbg")?;
    let field = |node: Node, name: &str| field(module, node, name);
    let child = |node: Node, name: &str| match field(node, name)? {
        NodeOperand::Node(child) => Some(child),
        _ => None,
    };
    let number = |name: &str| match field(location, name)? {
        NodeOperand::Word(word) => module.strings[word].parse::<u32>().ok(),
        _ => None,
    };
    let (line, column) = (number("line").filter(|&line| line > 0)?, number("column").unwrap_or(0));
    let file = child(location, "file").or_else(|| child(child(location, "scope")?, "file"))?;
    let NodeOperand::String(name) = field(file, "filename")? else { return None };
    let name = unescape_text(&module.strings[name]).into_owned();
    let mut all = module.notes[notes].to_vec();
    all.push(Note::Source { file: module.strings.symbol(&name), line, column });
    Some(module.notes.intern(&all))
}

/// A field of a specialized node.
#[inline(never)]
pub fn field(module: &Module, node: Node, name: &str) -> Option<NodeOperand> {
    let mut operands = module.metadata.nodes[node].operands.iter();
    operands.find(|operand| operand.0.is_some_and(|field| &module.strings[field] == name)).map(|operand| operand.1)
}
