//! The numbers of the enumerators and flags in debug info, as DWARF 5 and LLVM define them.

/// Each entry has a prefix, a first number, and the names that count up from it. `_` stands in a gap.
#[rustfmt::skip]
const RUNS: &[(&str, u64, &str)] = &[
    ("DW_TAG_", 1, "array_type class_type entry_point enumeration_type formal_parameter _ _ imported_declaration _ label \
        lexical_block _ member _ pointer_type reference_type compile_unit string_type structure_type _ subroutine_type \
        typedef union_type unspecified_parameters variant common_block common_inclusion inheritance inlined_subroutine \
        module ptr_to_member_type set_type subrange_type with_stmt access_declaration base_type catch_block const_type \
        constant enumerator file_type friend namelist namelist_item packed_type subprogram template_type_parameter \
        template_value_parameter thrown_type try_block variant_part variable volatile_type dwarf_procedure restrict_type \
        interface_type namespace imported_module unspecified_type partial_unit imported_unit _ condition shared_type \
        type_unit rvalue_reference_type template_alias coarray_type generic_subrange dynamic_type atomic_type call_site \
        call_site_parameter skeleton_unit immutable_type"),
    ("DW_TAG_GNU_", 0x4106, "template_template_param template_parameter_pack formal_parameter_pack"),
    ("DW_ATE_", 1, "address boolean complex_float float signed signed_char unsigned unsigned_char imaginary_float \
        packed_decimal numeric_string edited signed_fixed unsigned_fixed decimal_float UTF UCS ASCII"),
    ("DW_LANG_", 1, "C89 C Ada83 C_plus_plus Cobol74 Cobol85 Fortran77 Fortran90 Pascal83 Modula2 Java C99 Ada95 \
        Fortran95 PLI ObjC ObjC_plus_plus UPC D Python OpenCL Go Modula3 Haskell C_plus_plus_03 C_plus_plus_11 OCaml Rust \
        C11 Swift Julia Dylan C_plus_plus_14 Fortran03 Fortran08 RenderScript BLISS Kotlin Zig Crystal _ C_plus_plus_17 \
        C_plus_plus_20 C17 Fortran18 Ada2005 Ada2012 HIP Assembly C_sharp Mojo GLSL GLSL_ES HLSL OpenCL_CPP \
        CPP_for_OpenCL SYCL"),
    ("DW_CC_", 1, "normal program nocall pass_by_reference pass_by_value"),
    ("DW_CC_LLVM_", 0xC6, "SpirFunction OpenCLKernel"),
    ("DW_CC_LLVM_", 0xC7, "DeviceKernel"),
    ("DW_MACINFO_", 1, "define undef start_file end_file"),
    ("DW_OP_", 6, "deref _ _ _ _ _ _ _ _ _ constu consts dup drop over pick swap rot xderef abs and div minus mod mul neg \
        not or plus plus_uconst shl shr shra xor bra eq ge gt le lt ne skip lit0 lit1"),
    ("DW_OP_", 0x94, "deref_size xderef_size nop push_object_address _ _ _ _ _ _ _ stack_value"),
    ("DW_OP_LLVM_", 0x1000, "fragment convert tag_offset entry_value implicit_pointer arg extract_bits_sext \
        extract_bits_zext"),
    ("", 0, "NoDebug FullDebug LineTablesOnly DebugDirectivesOnly"),
    ("", 0, "Default GNU None Apple"),
    ("", 0, "false true"),
    ("CSK_", 1, "MD5 SHA1 SHA256"),
    ("DIFlag", 0, "Zero Private Protected Public"),
    ("DIFlag", 3 << 16, "VirtualInheritance"),
    ("DISPFlag", 0, "Zero"),
];

/// Each entry has a prefix, and the name of each bit.
#[rustfmt::skip]
const BITS: &[(&str, &str)] = &[
    ("DIFlag", "_ _ FwdDecl AppleBlock _ Virtual Artificial Explicit Prototyped ObjcClassComplete ObjectPointer Vector \
        StaticMember LValueReference RValueReference ExportSymbols SingleInheritance MultipleInheritance \
        IntroducedVirtual BitField NoReturn _ TypePassByValue TypePassByReference EnumClass Thunk NonTrivial BigEndian \
        LittleEndian AllCallsDescribed"),
    ("DISPFlag", "Virtual PureVirtual LocalToUnit Definition Optimized Pure Elemental Recursive MainSubprogram Deleted"),
];

/// The value of a number, an enumerator, or flags joined by `|`.
pub fn value(word: &str) -> Option<u64> {
    word.split('|').try_fold(0, |all, part| Some(all | single(part.trim())?))
}

fn single(word: &str) -> Option<u64> {
    let position = |prefix: &str, names: &str| {
        let wanted = word.strip_prefix(prefix)?;
        names.split(' ').position(|name| name == wanted).map(|position| position as u64)
    };
    let in_run = || RUNS.iter().find_map(|&(prefix, first, names)| Some(first + position(prefix, names)?));
    let as_bit = || BITS.iter().find_map(|&(prefix, names)| Some(1 << position(prefix, names)?));
    word.parse::<i128>().ok().map(|number| number as u64).or_else(in_run).or_else(as_bit)
}
