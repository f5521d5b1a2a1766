//! Makes debug info readable for an older LLVM, or removes it.

use super::Version;
use planish_ir::*;
use smallvec::SmallVec;

/// Fields that can simply be left out, with the version that brought each.
#[rustfmt::skip]
pub static NEWER_FIELDS: &[(&str, &str, u32)] = &[
    ("DILocation", "atomGroup", 21), ("DILocation", "atomRank", 21), ("DISubprogram", "keyInstructions", 21),
    ("DILabel", "column", 21), ("DILabel", "isArtificial", 21), ("DILabel", "coroSuspendIdx", 21),
    ("DIBasicType", "num_extra_inhabitants", 20), ("DIBasicType", "dataSize", 22), ("DIBasicType", "scope", 23),
    ("DIBasicType", "file", 23), ("DIBasicType", "line", 23), ("DICompositeType", "num_extra_inhabitants", 20),
    ("DICompositeType", "specification", 20), ("DICompositeType", "enumKind", 21), ("DICompositeType", "bitStride", 21),
    ("DICompileUnit", "sourceLanguageVersion", 22), ("DICompileUnit", "dialect", 23),
];

/// Kinds of nodes, fields and enumerators without which the rest would not hold.
#[rustfmt::skip]
const NEWER_WORDS: &[(&str, u32)] = &[
    ("DISubrangeType", 21), ("DIFixedPointType", 21), ("sourceLanguageName", 22), ("DW_LANG_C17", 16),
    ("DW_LANG_C_plus_plus_17", 16), ("DW_LANG_C_plus_plus_20", 16), ("DW_LANG_Zig", 16), ("DW_LANG_HIP", 19),
    ("DW_LANG_OpenCL_CPP", 19), ("DW_LANG_CPP_for_OpenCL", 19), ("DW_LANG_SYCL", 19), ("DW_LANG_HLSL", 19),
    ("DW_OP_LLVM_extract_bits_sext", 19), ("DW_OP_LLVM_extract_bits_zext", 19), ("DW_TAG_template_alias", 19),
];

/// Words that have a close older kin.
const RENAMED: &[(&str, &str, u32)] = &[("llvm.dbg.declare_value", "llvm.dbg.value", 22)];

/// Makes LLVM look for the records that track assignments.
const ASSIGNMENT_FLAG: &str = "debug-info-assignment-tracking";

pub fn downgrade(module: &mut Module, version: Version) {
    let Module { metadata, strings, .. } = &mut *module;
    let assignments =
        (!version.has(16)).then(|| ["llvm.dbg.assign", "llvm.dbg.value"].map(|name| strings.symbol(name)));
    let renamed = RENAMED.iter().filter(|entry| !version.has(entry.2));
    let renamed: Vec<_> = renamed.map(|entry| (strings.symbol(entry.0), strings.symbol(entry.1))).collect();
    let fields = NEWER_FIELDS.iter().filter(|entry| !version.has(entry.2));
    let fields: Vec<_> = fields.map(|entry| (Some(strings.symbol(entry.0)), Some(strings.symbol(entry.1)))).collect();
    let words = NEWER_WORDS.iter().filter(|entry| !version.has(entry.1));
    let words: Vec<_> = words.map(|entry| strings.symbol(entry.0)).collect();
    let mut is_readable = true;
    let mut rename = |word: &mut Symbol| {
        *word = renamed.iter().find(|entry| entry.0 == *word).map_or(*word, |entry| entry.1);
        is_readable &= !words.contains(word);
    };
    for NodeData { kind, operands, .. } in metadata.nodes.values_mut().filter(|node| node.kind.is_some()) {
        if let Some([_, value]) = assignments.filter(|[assign, _]| Some(*assign) == *kind) {
            *kind = Some(value);
            operands.truncate(3);
        }
        operands.retain(|operand| !fields.contains(&(*kind, operand.0)));
        kind.iter_mut().for_each(&mut rename);
        for (field, operand) in operands {
            field.iter_mut().for_each(&mut rename);
            if let NodeOperand::Word(word) = operand {
                rename(word);
            }
        }
    }
    if !is_readable {
        return strip_debug_info(module);
    }
    if assignments.is_some() {
        super::map_notes(module, &|module, note| match note {
            Note::Metadata { kind, .. } if &module.strings[kind] == "DIAssignID" => SmallVec::new(),
            _ => [note].into(),
        });
        remove_flag(module, ASSIGNMENT_FLAG);
    }
    module.metadata.nodes.keys().for_each(|node| meet_older_verifier(module, node, version));
}

/// LLVM 17 and 23 let a function retain more kinds of nodes, and LLVM 18 gave static members a tag of their own.
fn meet_older_verifier(module: &mut Module, node: Node, version: Version) {
    match module.metadata.nodes[node].kind.map(|kind| &module.strings[kind]) {
        Some("DISubprogram") if !version.has(23) => {
            let Some(NodeOperand::Node(list)) = crate::import::field(module, node, "retainedNodes") else { return };
            let mut retained = std::mem::take(&mut module.metadata.nodes[list].operands);
            retained.retain(|entry| {
                let NodeOperand::Node(node) = entry.1 else { return true };
                let kind = module.metadata.nodes[node].kind.map_or("", |kind| &module.strings[kind]);
                kind == "DILocalVariable" || kind == "DILabel" || kind == "DIImportedEntity" && version.has(17)
            });
            module.metadata.nodes[list].operands = retained;
        }
        Some("DIDerivedType") if !version.has(18) => {
            let [tag, member, variable, number] =
                ["tag", "DW_TAG_member", "DW_TAG_variable", "52"].map(|text| module.strings.symbol(text));
            for entry in &mut module.metadata.nodes[node].operands {
                if [variable, number].iter().any(|&word| *entry == (Some(tag), NodeOperand::Word(word))) {
                    entry.1 = NodeOperand::Word(member);
                }
            }
        }
        _ => {}
    }
}

/// Afterwards no debug record is left, and no tuple, attachment or named list leads to a specialized node.
pub fn strip_debug_info(module: &mut Module) {
    let is_special: Vec<bool> = module.metadata.nodes.values().map(|node| node.kind.is_some()).collect();
    if !is_special.contains(&true) {
        return;
    }
    for body in module.bodies_mut() {
        for &block in &body.order {
            body.blocks[block].insts.retain(|&id| !matches!(body.insts[id].inst, Inst::Debug { .. }));
        }
    }
    for function in module.functions.values_mut() {
        function.removed |= module.strings[function.name].starts_with("llvm.dbg.");
    }
    super::map_notes(module, &|_, note| match note {
        Note::Metadata { node, .. } if is_special[node.index()] => SmallVec::new(),
        _ => [note].into(),
    });
    for node in module.metadata.nodes.values_mut() {
        node.operands.retain(|operand| !matches!(operand.1, NodeOperand::Node(node) if is_special[node.index()]));
    }
    module.metadata.named.retain(|(_, nodes)| !nodes.iter().any(|node| is_special[node.index()]));
    remove_flag(module, ASSIGNMENT_FLAG);
}

/// Removes an entry of `!llvm.module.flags`.
fn remove_flag(module: &mut Module, key: &str) {
    let (flags, key) = (module.strings.symbol("llvm.module.flags"), NodeOperand::String(module.strings.symbol(key)));
    let Metadata { nodes, named } = &mut module.metadata;
    for (_, list) in named.iter_mut().filter(|entry| entry.0 == flags) {
        list.retain(|&flag| nodes[flag].operands.get(1).is_none_or(|operand| operand.1 != key));
    }
}
