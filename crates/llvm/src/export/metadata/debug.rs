//! Finds debug info whose nodes lack a field, or have one of the wrong kind. Like LLVM, planish then drops all of it.
//! Whether the nodes agree with one another and with the code is left to LLVM, which answers with a warning.

use super::*;
use crate::bitcode::debug_info::{Holder, LAYOUTS};
use crate::bitcode::dwarf;
use crate::export::debug_info::NEWER_FIELDS;
use crate::export::words::*;
use crate::export::{attachment, strip_debug_info};
use crate::import::field;

/// For each kind of node, the fields that the text needs, and those that it has beyond the kind's layout in bitcode.
/// The fields of the kinds that end the list are not known.
#[rustfmt::skip]
const KINDS: &[(&str, &str, &str)] = &[
    ("DILocation", "scope", ""), ("DIFile", "filename directory", ""), ("DICompileUnit", "file", "sourceLanguageName"),
    ("DIEnumerator", "name value", "name value isUnsigned"), ("DICompositeType", "tag", ""),
    ("DIDerivedType", "tag baseType", "ptrAuthKey ptrAuthIsAddressDiscriminated ptrAuthExtraDiscriminator \
        ptrAuthIsaPointer ptrAuthAuthenticatesNullValues"),
    ("DISubroutineType", "types", ""), ("DISubprogram", "", "isLocal isDefinition isOptimized virtuality"),
    ("DILexicalBlock", "scope", ""), ("DILexicalBlockFile", "scope discriminator", ""), ("DINamespace", "scope", ""),
    ("DIMacro", "type name", ""), ("DIMacroFile", "file", ""), ("DIModule", "scope name", ""),
    ("DITemplateTypeParameter", "type", ""), ("DITemplateValueParameter", "value", ""),
    ("DILocalVariable", "scope", ""),
    ("DILabel", "scope name file line", ""), ("DIGlobalVariableExpression", "var expr", ""),
    ("DIImportedEntity", "tag scope", ""), ("GenericDINode", "tag", "*"), ("DICommonBlock", "scope", "*"),
    ("DIStringType", "", "*"), ("DIObjCProperty", "", "*"), ("DISubrangeType", "", "*"), ("DIFixedPointType", "", "*"),
];

/// The fields that are not numbers of 32 bits: the largest value, and how the names of values start.
#[rustfmt::skip]
const NUMBERS: &[(&str, u64, &str)] = &[
    ("column", 0xFFFF, ""), ("arg", 0xFFFF, ""), ("tag", 0xFFFF, "DW_TAG_"), ("language", 0xFFFF, "DW_LANG_"),
    ("runtimeLang", 0xFFFF, "DW_LANG_"), ("encoding", 0xFF, "DW_ATE_"), ("cc", 0xFF, "DW_CC_"), ("atomRank", 0xFF, ""),
    ("type", 0xFF, "DW_MACINFO_"), ("flags", 0xFFFF_FFFF, "DIFlag"), ("spFlags", 0xFFFF_FFFF, "DISPFlag"),
    ("size", u64::MAX, ""), ("offset", u64::MAX, ""), ("dwoId", u64::MAX, ""), ("atomGroup", u64::MAX, ""),
];

/// What fields lead to. The first entry counts that names the field, and the kind of its node or none.
#[rustfmt::skip]
const LINKS: &[(&str, &str, Shape)] = &[
    ("DILocation DILocalVariable DILabel DILexicalBlock DILexicalBlockFile", "scope", LOCAL_SCOPE),
    ("", "scope", Special("Type Unit File Subprogram Block Namespace Module")), ("", "file", Special("DIFile")),
    ("DISubprogram", "type", Special("SubroutineType")),
    ("", "type baseType vtableHolder containingType", Special("Type")),
    ("", "inlinedAt", Special("Location")), ("", "unit", Special("Unit")), ("", "var", Special("GlobalVariable")),
    ("", "expr", Special("DIExpression")), ("", "declaration", Special("Subprogram DerivedType")),
    ("", "count lowerBound upperBound stride size offset", Special("Variable DIExpression Type")),
    ("", "types thrownTypes", List("Type")), ("", "enums", List("CompositeType")), ("", "imports", List("Entity")),
    ("", "retainedTypes", List("Type Subprogram")), ("", "globals", List("VariableExpression")),
    ("", "templateParams", List("Parameter")), ("", "macros nodes", List("Macro MacroFile")),
    ("", "elements", List("")),
    ("", "retainedNodes", List("LocalVariable Label Entity Type VariableExpression")),
];

const LOCAL_SCOPE: Shape = Special("Subprogram LexicalBlock BlockFile");

/// The tags that a kind of node can have, after `DW_TAG_`.
#[rustfmt::skip]
const TAGS: &[(&str, &str)] = &[
    ("DIBasicType", "base_type unspecified_type string_type"),
    ("DIImportedEntity", "imported_module imported_declaration"),
    ("DICompositeType", "array_type structure_type union_type enumeration_type class_type variant_part variant \
        namelist"),
    ("DIDerivedType", "typedef pointer_type ptr_to_member_type reference_type rvalue_reference_type const_type \
        immutable_type volatile_type restrict_type atomic_type member variable inheritance friend set_type \
        template_alias"),
    ("DITemplateValueParameter", "template_value_parameter GNU_template_template_param GNU_template_parameter_pack"),
];

/// What one field of one kind of node holds.
#[derive(Clone, Copy)]
struct Rule {
    holder: Holder,
    link: Option<Shape>,
}

/// The rules that have been looked up, by kind, field and the word in it. There is none where LLVM would refuse that.
type Known = FxHashMap<(Symbol, Symbol, Option<Symbol>), Option<Rule>>;

/// The kinds of each record's operands. `_` is a value.
#[rustfmt::skip]
const RECORDS: &[(&str, &[&str])] = &[
    ("llvm.dbg.label", &["DILabel"]),
    ("llvm.dbg.assign", &["_", "DILocalVariable", "DIExpression", "DIAssignID", "_", "DIExpression"]),
    ("llvm.dbg.value llvm.dbg.declare llvm.dbg.declare_value llvm.dbg.addr", &["_", "DILocalVariable", "DIExpression"]),
];

const SCOPE_DECLARATION: &str = "llvm.experimental.noalias.scope.decl";

pub fn strip_unsound_debug_info(module: &mut Module) {
    let mut judge = Judge { module, verdicts: FxHashMap::default() };
    let (mut known, mut rooted) = (Known::default(), [EntitySet::new(), EntitySet::new()]);
    let are_nodes_sound = module.metadata.nodes.keys().all(|node| {
        judge.is_readable(node, &mut known)
            && judge.ends(node, "scope", &mut rooted[0])
            && judge.ends(node, "inlinedAt", &mut rooted[1])
    });
    let is_sound = |data: &InstData| match data.inst {
        Inst::Debug { record, .. } => judge.is_record(record, attachment(module, data.notes, "dbg")),
        _ => true,
    };
    if !are_nodes_sound || !module.bodies().all(|(_, body)| body.placed().all(|id| is_sound(&body[id]))) {
        strip_debug_info(module);
    }
}

impl Judge<'_> {
    fn is_record(&self, record: Node, location: Option<Node>) -> bool {
        let (name, operands) = (self.kind(record), self.operands(record));
        if name == SCOPE_DECLARATION {
            return operands.len() == 1
                && self.child(record, 0).is_some_and(|list| self.is(list, "n") && self.are_scopes(list));
        }
        let fits = |(entry, &kind): (&(_, NodeOperand), &&str)| match entry.1 {
            NodeOperand::Node(node) if kind == "_" => self.kind(node) == "DIArgList" || self.is(node, ""),
            NodeOperand::Node(node) => self.kind(node) == kind,
            other => kind == "_" && !matches!(other, NodeOperand::String(_)),
        };
        let Some((_, kinds)) = RECORDS.iter().find(|entry| lists(entry.0, name)) else { return false };
        location.is_some_and(|node| self.kind(node) == "DILocation")
            && kinds.len() == operands.len()
            && operands.iter().zip(*kinds).all(fits)
    }

    fn is_readable(&mut self, node: Node, known: &mut Known) -> bool {
        /// No kind has more, and this bounds the search for repeats.
        const MOST_FIELDS: usize = 32;
        let strings = &self.module.strings;
        let NodeData { kind: Some(kind), ref operands, .. } = self.module.metadata.nodes[node] else { return true };
        let is_operation = |word: &str| is_number(word, u64::MAX, "DW_OP_") || word.starts_with("DW_ATE_");
        let is_whole = self.is_whole(node);
        let is_field = |(index, &(name, operand)): (usize, &(Option<Symbol>, NodeOperand))| match (
            &strings[kind],
            name,
            operand,
        ) {
            ("DIExpression", None, NodeOperand::Word(word)) => is_operation(&strings[word]),
            ("DIArgList", None, NodeOperand::Constant(_) | NodeOperand::Local(_)) => true,
            (kind, None, _) => kind.starts_with("llvm."),
            (_, Some(name), _) => {
                index < MOST_FIELDS
                    && operands[..index].iter().all(|earlier| earlier.0 != Some(name))
                    && self.holds(kind, name, operand, known)
            }
        };
        is_whole && operands.iter().enumerate().all(is_field)
    }

    /// Whether the node is of a known kind, and has all that this needs.
    fn is_whole(&self, node: Node) -> bool {
        let (kind, distinct) = (self.kind(node), self.module.metadata.nodes[node].distinct);
        let (has, own) =
            (|name: &str| field(self.module, node, name).is_some(), KINDS.iter().find(|entry| entry.0 == kind));
        let is_consistent = match kind {
            "DICompileUnit" => distinct && has("language") != has("sourceLanguageName"),
            "DIAssignID" => distinct,
            "DIFile" => has("checksum") == has("checksumkind"),
            "DISubprogram" => distinct || !self.is_definition(node),
            "DIExpression" | "DIArgList" => true,
            _ => own.is_some() || kind.starts_with("llvm.") || LAYOUTS.iter().any(|layout| layout.kind == kind),
        };
        is_consistent && own.is_none_or(|entry| words(entry.1).into_iter().all(has))
    }

    fn is_definition(&self, function: Node) -> bool {
        const DEFINITION: u64 = 8;
        let word = |name: &str| match field(self.module, function, name)? {
            NodeOperand::Word(word) => Some(&self.module.strings[word]),
            _ => None,
        };
        let is_set = |flag: &&str| dwarf::value(flag).is_some_and(|flag| flag & DEFINITION != 0);
        word("spFlags").map_or(word("isDefinition") != Some("false"), |flags| words(flags).iter().any(is_set))
    }

    /// Whether the operand can be that field of that kind.
    fn holds(&mut self, kind: Symbol, name: Symbol, operand: NodeOperand, known: &mut Known) -> bool {
        let (kind_text, text, strings) = (&self.module.strings[kind], &self.module.strings[name], &self.module.strings);
        let word = if let NodeOperand::Word(word) = operand { Some(word) } else { None };
        let takes_word = |rule: &Rule| word.is_none_or(|word| is_word(kind_text, text, rule.holder, &strings[word]));
        let rule = known.entry((kind, name, word)).or_insert_with(|| rule(kind_text, text).filter(takes_word));
        let Some(Rule { holder, link }) = *rule else { return false };
        match (holder, operand) {
            (Holder::Skipped, _) | (Holder::String, NodeOperand::String(_)) | (_, NodeOperand::Word(_)) => true,
            (Holder::Node | Holder::PresentNode | Holder::Bound | Holder::Size(_), _) => match operand {
                NodeOperand::Node(node) => link.is_none_or(|shape| self.has(node, shape, ANYWHERE)),
                NodeOperand::Null => {
                    link != Some(LOCAL_SCOPE) && !matches!((kind_text, text), ("DICompileUnit", "file") | (_, "var"))
                }
                NodeOperand::Constant(_) if holder != Holder::Node => true,
                _ => matches!(text, "value" | "extraData"),
            },
            _ => false,
        }
    }

    /// Whether following a field from the node ever stops. `rooted` has the nodes of which that is known.
    fn ends(&self, start: Node, name: &str, rooted: &mut EntitySet<Node>) -> bool {
        let next = |&node: &Node| match field(self.module, node, name)? {
            NodeOperand::Node(next) => Some(next),
            _ => None,
        };
        let path = std::iter::successors(Some(start), next);
        let steps =
            path.clone().take(self.module.metadata.nodes.len() + 1).take_while(|&node| !rooted.contains(node)).count();
        rooted.extend(path.take(steps));
        steps <= self.module.metadata.nodes.len()
    }
}

fn rule(kind: &str, name: &str) -> Option<Rule> {
    // A field that bitcode's layout of this kind lacks is held as in the other kinds that have it.
    let is_newer = NEWER_FIELDS.iter().any(|entry| (entry.0, entry.1) == (kind, name));
    let is_further = is_newer || KINDS.iter().any(|entry| entry.0 == kind && (entry.2 == "*" || lists(entry.2, name)));
    let layouts = LAYOUTS.iter().filter(|layout| is_newer || layout.kind == kind);
    let laid_out = layouts
        .flat_map(|layout| layout.fields.iter().chain(layout.newer))
        .find(|field| field.0.strip_prefix('!').unwrap_or(field.0) == name);
    let link = LINKS.iter().find(|link| (link.0.is_empty() || lists(link.0, kind)) && lists(link.1, name));
    Some(Rule {
        holder: laid_out.map(|field| field.1).or(is_further.then_some(Holder::Skipped))?,
        link: link.map(|link| link.2),
    })
}

fn is_word(kind: &str, name: &str, holder: Holder, word: &str) -> bool {
    match (holder, name) {
        (Holder::Skipped, _) => true,
        (Holder::Flag | Holder::SetFlag | Holder::Bit(_), _) => matches!(word, "true" | "false"),
        (Holder::Signed | Holder::Bound, _) => {
            is_within(word, if name == "count" { -1 } else { i64::MIN.into() }..=i64::MAX.into())
        }
        (Holder::Checksum, _) => lists("CSK_MD5 CSK_SHA1 CSK_SHA256", word),
        (_, "emissionKind" | "nameTableKind") => matches!(dwarf::value(word), Some(0..4)),
        // Beyond this lie the tags of vendors that planish does not know.
        (_, "tag")
            if let Some(tag @ ..0x4200) = dwarf::value(word)
                && let Some((_, tags)) = TAGS.iter().find(|entry| entry.0 == kind) =>
        {
            words(tags).iter().any(|name| dwarf::value(&format!("DW_TAG_{name}")) == Some(tag))
        }
        (Holder::Number | Holder::OptionalNumber | Holder::Size(_), _) => {
            let (_, largest, prefix) = NUMBERS.iter().find(|entry| entry.0 == name).unwrap_or(&("", 0xFFFF_FFFF, ""));
            let parts = words(word);
            (parts.len() == 1 || prefix.ends_with("Flag")) && parts.iter().all(|part| is_number(part, *largest, prefix))
        }
        _ => false,
    }
}

/// Whether the word is a number up to `largest`, or the name of one.
#[inline(never)]
fn is_number(word: &str, largest: u64, prefix: &str) -> bool {
    is_within(word, 0..=largest.into()) || !prefix.is_empty() && word.starts_with(prefix)
}
