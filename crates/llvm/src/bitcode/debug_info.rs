//! How the records of specialized nodes lay out their fields. The first operand of each holds flags, of which
//! bit 0 says that the node is distinct.

/// How a field is held in its operand.
#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    Number,
    Signed,
    Flag,
    /// A flag that the text takes for true when it is left out.
    SetFlag,
    /// One more than the number, or 0 for none.
    OptionalNumber,
    /// One more than a node's or constant's index, or 0 for none.
    Node,
    String,
    /// A node's index.
    PresentNode,
    /// As `Node`, where an integer constant is spelled as a bare number.
    Bound,
    /// A number or, if this bit of the first operand is set, a `Bound`.
    Size(u32),
    Checksum,
    /// A bit of the first operand. It takes no operand of its own.
    Bit(u32),
    /// An operand that planish does not keep.
    Skipped,
}

/// A field's name starts with `!` if the text must state it even when it is zero.
pub type Field = (&'static str, Holder);

pub struct Layout {
    pub code: u32,
    pub kind: &'static str,
    /// The bits of the first operand that mark this layout, as all since LLVM 15 have set them.
    pub marks: u64,
    /// The fields that LLVM 15 has.
    pub fields: &'static [Field],
    /// Those that later versions have appended.
    pub newer: &'static [Field],
}

use Holder::*;

const fn layout(
    code: u32,
    kind: &'static str,
    marks: u64,
    fields: &'static [Field],
    newer: &'static [Field],
) -> Layout {
    Layout { code, kind, marks, fields, newer }
}

const TAG: Field = ("tag", Number);
const NAME: Field = ("name", String);
const FILE: Field = ("file", Node);
const LINE: Field = ("line", Number);
const SCOPE: Field = ("scope", Node);
const TYPE: Field = ("type", Node);
const FLAGS: Field = ("flags", Number);
const ALIGN: Field = ("align", Number);
const ANNOTATIONS: Field = ("annotations", Node);
const BOUNDS: &[Field] = &[("count", Bound), ("lowerBound", Bound), ("upperBound", Bound), ("stride", Bound)];

#[rustfmt::skip]
pub const LAYOUTS: &[Layout] = &[
    layout(7, "DILocation", 0,
        &[("!line", Number), ("column", Number), ("scope", PresentNode), ("inlinedAt", Node), ("isImplicitCode", Flag)],
        &[("atomGroup", Number), ("atomRank", Number)]),
    layout(13, "DISubrange", 4, BOUNDS, &[]),
    layout(15, "DIBasicType", 0, &[TAG, NAME, ("size", Size(1)), ALIGN, ("encoding", Number), FLAGS],
        &[("num_extra_inhabitants", Number), ("dataSize", Number)]),
    layout(16, "DIFile", 0,
        &[("!filename", String), ("!directory", String), ("checksumkind", Checksum), ("checksum", String)],
        &[("source", String)]),
    layout(17, "DIDerivedType", 0,
        &[TAG, NAME, FILE, LINE, SCOPE, ("!baseType", Node), ("size", Size(1)), ALIGN, ("offset", Size(1)), FLAGS,
          ("extraData", Node), ("dwarfAddressSpace", OptionalNumber), ANNOTATIONS], &[]),
    layout(18, "DICompositeType", 2,
        &[TAG, NAME, FILE, LINE, SCOPE, ("baseType", Node), ("size", Size(2)), ALIGN, ("offset", Size(2)), FLAGS,
          ("elements", Node), ("runtimeLang", Number), ("vtableHolder", Node), ("templateParams", Node),
          ("identifier", String), ("discriminator", Node), ("dataLocation", Node), ("associated", Node),
          ("allocated", Node), ("rank", Bound), ANNOTATIONS],
        &[("num_extra_inhabitants", Number), ("specification", Node)]),
    layout(19, "DISubroutineType", 2, &[FLAGS, ("!types", Node), ("cc", Number)], &[]),
    layout(20, "DICompileUnit", 0,
        &[("!language", Number), FILE, ("producer", String), ("isOptimized", Flag), ("flags", String),
          ("runtimeVersion", Number), ("splitDebugFilename", String), ("emissionKind", Number), ("enums", Node),
          ("retainedTypes", Node), ("", Skipped), ("globals", Node), ("imports", Node), ("dwoId", Number),
          ("macros", Node), ("splitDebugInlining", SetFlag), ("debugInfoForProfiling", Flag), ("nameTableKind", Number),
          ("rangesBaseAddress", Flag), ("sysroot", String), ("sdk", String)], &[]),
    layout(21, "DISubprogram", 6,
        &[SCOPE, NAME, ("linkageName", String), FILE, LINE, TYPE, ("scopeLine", Number), ("containingType", Node),
          ("!spFlags", Number), ("virtualIndex", Number), FLAGS, ("unit", Node), ("templateParams", Node),
          ("declaration", Node), ("retainedNodes", Node), ("thisAdjustment", Signed), ("thrownTypes", Node), ANNOTATIONS,
          ("targetFuncName", String)],
        &[("keyInstructions", Flag)]),
    layout(22, "DILexicalBlock", 0, &[SCOPE, FILE, LINE, ("column", Number)], &[]),
    layout(23, "DILexicalBlockFile", 0, &[SCOPE, FILE, ("!discriminator", Number)], &[]),
    layout(24, "DINamespace", 0, &[("exportSymbols", Bit(1)), ("!scope", Node), NAME], &[]),
    layout(25, "DITemplateTypeParameter", 0, &[NAME, ("!type", Node), ("defaulted", Flag)], &[]),
    layout(26, "DITemplateValueParameter", 0, &[TAG, NAME, TYPE, ("defaulted", Flag), ("!value", Node)], &[]),
    layout(27, "DIGlobalVariable", 4,
        &[SCOPE, NAME, ("linkageName", String), FILE, LINE, TYPE, ("isLocal", Flag), ("isDefinition", SetFlag),
          ("declaration", Node), ("templateParams", Node), ALIGN, ANNOTATIONS], &[]),
    layout(28, "DILocalVariable", 2, &[SCOPE, NAME, FILE, LINE, TYPE, ("arg", Number), FLAGS, ALIGN, ANNOTATIONS], &[]),
    layout(31, "DIImportedEntity", 0, &[TAG, ("!scope", Node), ("entity", Node), LINE, NAME, FILE, ("elements", Node)], &[]),
    layout(32, "DIModule", 0,
        &[FILE, ("!scope", Node), ("!name", String), ("configMacros", String), ("includePath", String),
          ("apinotes", String), LINE, ("isDecl", Flag)], &[]),
    layout(33, "DIMacro", 0, &[("type", Number), LINE, ("!name", String), ("value", String)], &[]),
    layout(34, "DIMacroFile", 0, &[("type", Number), LINE, ("!file", Node), ("nodes", Node)], &[]),
    layout(37, "DIGlobalVariableExpression", 0, &[("!var", Node), ("!expr", Node)], &[]),
    layout(40, "DILabel", 0, &[("isArtificial", Bit(1)), SCOPE, ("!name", String), ("!file", Node), ("!line", Number)],
        &[("column", Number)]),
    layout(45, "DIGenericSubrange", 0, BOUNDS, &[]),
    layout(47, "DIAssignID", 0, &[], &[]),
];

pub const CHECKSUM_KINDS: [&str; 4] = ["", "CSK_MD5", "CSK_SHA1", "CSK_SHA256"];
