//! The numbers behind the symbolic constants of debug nodes.

use std::sync::LazyLock;

use gimli::{DwAte, DwCc, DwLang, DwMacinfo, DwOp, DwTag, DwVirtuality};
use rustc_hash::FxHashMap;
use tilec_lir::{debug_flags as flags, expression_operations as operations, subprogram_flags};

const LLVM_CONSTANTS: &[(&str, u64)] = &[
    ("NoDebug", 0),
    ("FullDebug", 1),
    ("LineTablesOnly", 2),
    ("DebugDirectivesOnly", 3),
    ("CSK_MD5", 1),
    ("CSK_SHA1", 2),
    ("CSK_SHA256", 3),
    ("DIFlagZero", 0),
    ("DIFlagPrivate", 1),
    ("DIFlagProtected", 2),
    ("DIFlagPublic", 3),
    ("DIFlagFwdDecl", flags::FORWARD_DECLARATION),
    ("DIFlagAppleBlock", 1 << 3),
    ("DIFlagVirtual", flags::VIRTUAL),
    ("DIFlagIndirectVirtualBase", flags::FORWARD_DECLARATION | flags::VIRTUAL),
    ("DIFlagArtificial", flags::ARTIFICIAL),
    ("DIFlagExplicit", flags::EXPLICIT),
    ("DIFlagPrototyped", flags::PROTOTYPED),
    ("DIFlagObjcClassComplete", 1 << 9),
    ("DIFlagObjectPointer", flags::OBJECT_POINTER),
    ("DIFlagVector", flags::VECTOR),
    ("DIFlagStaticMember", flags::STATIC_MEMBER),
    ("DIFlagLValueReference", flags::LVALUE_REFERENCE),
    ("DIFlagRValueReference", flags::RVALUE_REFERENCE),
    ("DIFlagExportSymbols", flags::EXPORT_SYMBOLS),
    ("DIFlagSingleInheritance", 1 << 16),
    ("DIFlagMultipleInheritance", 2 << 16),
    ("DIFlagVirtualInheritance", 3 << 16),
    ("DIFlagIntroducedVirtual", 1 << 18),
    ("DIFlagBitField", flags::BIT_FIELD),
    ("DIFlagNoReturn", flags::NO_RETURN),
    ("DIFlagTypePassByValue", flags::PASS_BY_VALUE),
    ("DIFlagTypePassByReference", flags::PASS_BY_REFERENCE),
    ("DIFlagEnumClass", flags::ENUM_CLASS),
    ("DIFlagThunk", 1 << 25),
    ("DIFlagNonTrivial", 1 << 26),
    ("DIFlagBigEndian", 1 << 27),
    ("DIFlagLittleEndian", 1 << 28),
    ("DIFlagAllCallsDescribed", 1 << 29),
    ("DIFlagNameIsSimplified", 1 << 30),
    ("DISPFlagZero", 0),
    ("DISPFlagVirtual", 1),
    ("DISPFlagPureVirtual", 2),
    ("DISPFlagLocalToUnit", subprogram_flags::LOCAL_TO_UNIT),
    ("DISPFlagDefinition", subprogram_flags::DEFINITION),
    ("DISPFlagOptimized", subprogram_flags::OPTIMIZED),
    ("DISPFlagPure", 1 << 5),
    ("DISPFlagElemental", 1 << 6),
    ("DISPFlagRecursive", 1 << 7),
    ("DISPFlagMainSubprogram", subprogram_flags::MAIN),
    ("DISPFlagDeleted", subprogram_flags::DELETED),
    ("DW_OP_LLVM_fragment", operations::FRAGMENT),
    ("DW_OP_LLVM_convert", operations::CONVERT),
    ("DW_OP_LLVM_tag_offset", 0x1002),
    ("DW_OP_LLVM_entry_value", 0x1003),
    ("DW_OP_LLVM_implicit_pointer", 0x1004),
    ("DW_OP_LLVM_arg", operations::ARGUMENT),
    ("DW_OP_LLVM_extract_bits_sext", 0x1006),
    ("DW_OP_LLVM_extract_bits_zext", 0x1007),
];

/// Built on first use, and so never without `-g`.
static CONSTANTS: LazyLock<FxHashMap<&[u8], u64>> = LazyLock::new(|| {
    let mut names: FxHashMap<_, _> =
        LLVM_CONSTANTS.iter().map(|&(name, value)| (name.as_bytes(), value)).collect();
    let mut add = |name: Option<&'static str>, value: u16| {
        names.extend(name.map(|name| (name.as_bytes(), value.into())))
    };
    for byte in 0..=u8::MAX {
        let value = u16::from(byte);
        for name in [
            DwTag(value).static_string(),
            DwLang(value).static_string(),
            DwAte(byte).static_string(),
            DwOp(byte).static_string(),
            DwCc(byte).static_string(),
            DwVirtuality(byte).static_string(),
            DwMacinfo(byte).static_string(),
        ] {
            add(name, value);
        }
        // GNU's tags, among them those for packs of template parameters.
        add(DwTag(0x4100 + value).static_string(), 0x4100 + value);
    }
    names
});

/// The value of a word such as `DW_TAG_member` or `DIFlagPrototyped`.
pub fn constant(word: &[u8]) -> Option<u64> {
    CONSTANTS.get(word).copied()
}
