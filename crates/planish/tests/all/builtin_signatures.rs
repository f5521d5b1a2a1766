//! A call with a built-in's name and the wrong types is refused or stays an import.

use crate::try_translate;
use planish::{ErrorKind, Format};

/// The letters of [`SIGNATURES`]. A digit is that constant, and `-` is `void`.
const TYPES: [(char, &str); 18] = [
    ('h', "i16"),
    ('i', "i32"),
    ('l', "i64"),
    ('b', "i1"),
    ('f', "float"),
    ('I', "<4 x i32>"),
    ('J', "<2 x i32>"),
    ('F', "<4 x float>"),
    ('B', "<4 x i1>"),
    ('p', "ptr addrspace(1)"),
    ('q', "ptr addrspace(3)"),
    ('g', "ptr addrspace(4)"),
    ('P', "<4 x ptr addrspace(1)>"),
    ('s', "{ i32, i32 }"),
    ('S', "{ float, float }"),
    ('D', "{ <2 x i32>, <2 x i32> }"),
    ('m', "target(\"spirv.Image\", void, 1, 0, 0, 0, 0, 0, 0)"),
    ('e', "target(\"spirv.Event\")"),
];

/// Names, each with the letters of its result and operands.
const SIGNATURES: &str = "
    _Z13get_global_idj=li _Z4fminff=FFf _Z15convert_int_satf=if _Z5isnanf=if _Z6islessff=iff _Z3anyi=iI _Z3dotff=fFF
    _Z8prefetchPf=-pl _Z15vstore_half_rtzf=-flp _Z15bitfield_inserti=IIIii _Z23bitfield_extract_signedi=iiii
    _Z11dot_acc_sathh=iiii _Z10atomic_incPi=ip _Z14atomic_cmpxchgPi=ipii _Z12atomic_storePi=-pi _Z11atomic_loadPi=ip
    _Z30atomic_compare_exchange_strongPi=bppi _Z24atomic_flag_test_and_setPi=bp _Z14work_group_alli=ii
    _Z21async_work_group_copyPf=eqple _Z13get_image_dimv=Jm _Z11read_imagefv=FmI _Z17clock_read_devicev=l printf=ip
    llvm.abs=iib llvm.powi=FFl llvm.lround=if llvm.sincospi=Sf llvm.convert.to.fp16=hf llvm.convert.from.fp16=fh
    llvm.objectsize=lp0 llvm.expect=iii llvm.stacksave=p llvm.experimental.convergence.entry=i llvm.smul.fix.sat=iii2
    llvm.clmul=iii llvm.pdep=iii llvm.masked.udiv=IIIB llvm.masked.load=Ip4BI llvm.masked.scatter=-IPB
    llvm.masked.compressstore=-IpB llvm.experimental.memset.pattern=-pil0 llvm.load.relative=ppi llvm.stepvector=I
    llvm.get.active.lane.mask=Bii llvm.experimental.cttz.elts=iBb llvm.vector.reverse=II llvm.vector.extract=II0
    llvm.vector.insert=III0 llvm.vector.splice.left=IIIi llvm.vector.splice=III1 llvm.vector.interleave2=II
    llvm.vector.deinterleave2=DI llvm.experimental.vector.compress=IIBI llvm.experimental.vector.match=BIIB
    llvm.experimental.vector.extract.last.active=iIBi llvm.vector.partial.reduce.add=III llvm.matrix.transpose=II22
    llvm.matrix.multiply=FFF222 llvm.matrix.column.major.load=Ipl022 llvm.matrix.column.major.store=-Ipl022
    llvm.experimental.constrained.fadd=fff llvm.experimental.constrained.lrint=if llvm.is.fpclass=bf3 llvm.ptrmask=ppl
    llvm.spv.saturate=ff llvm.spv.frac=ff llvm.spv.wave.reduce.max=ii llvm.spv.sdot=iII __spirv_IsNan=bf
    __spirv_FOrdEqual=bff __spirv_BitCount=ii __spirv_IAddCarry=sii __spirv_UMulExtended=-pii __spirv_ReadClockKHR=l1
    __spirv_VectorTimesScalar=FFf __spirv_GenericPtrMemSemantics=ig __spirv_SpecConstant=i12 __spirv_ocl_vloadn=Flp4
    __spirv_SpecConstantComposite=sii __spirv_GroupBroadcast=i2iJ __spirv_GroupNonUniformLogicalAnd=b30b
    __spirv_AtomicCompareExchange=ip100ii __spirv_ImageQuerySize=Jm __spirv_ImageWrite=-mIF0 __spirv_ImageQueryOrder=im";

/// An exported function that calls `name` with its own parameters.
fn caller(name: &str, letters: &[char]) -> String {
    let ty = |letter: char| {
        TYPES.iter().find(|entry| entry.0 == letter).map_or(if letter == '-' { "void" } else { "i32" }, |entry| entry.1)
    };
    let list = |item: &dyn Fn(usize, char) -> String| {
        letters[1..].iter().enumerate().map(|(index, &letter)| item(index, letter)).collect::<Vec<_>>().join(", ")
    };
    let params = list(&|index, letter| format!("{} %a{index}", ty(letter)));
    let args = list(&|index, letter| {
        if letter.is_ascii_digit() { format!("i32 {letter}") } else { format!("{} %a{index}", ty(letter)) }
    });
    let (result, (named, used)) = (ty(letters[0]), if letters[0] == '-' { ("", "") } else { ("%r = ", "%r") });
    format!(
        "declare {result} @{name}({params})\n\
         define {result} @f({params}) {{\n{named}call {result} @{name}({args})\nret {result} {used}\n}}"
    )
}

fn signatures() -> impl Iterator<Item = (&'static str, Vec<char>)> {
    let entries = SIGNATURES.split_whitespace().map(|entry| entry.split_once('=').unwrap());
    entries.map(|(name, letters)| (name, letters.chars().collect()))
}

#[test]
fn each_name_is_recognized_with_its_right_signature() {
    let is_recognized = |name: &str, letters: &[char]| {
        let assembly = try_translate(caller(name, letters), Format::SpirvAssembly, |_| {});
        assembly.is_ok_and(|text| !String::from_utf8_lossy(&text).contains(&format!("\"{name}\" Import")))
    };
    let missed: Vec<_> =
        signatures().filter(|(name, letters)| !is_recognized(name, letters)).map(|(name, _)| name).collect();
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn a_wrong_signature_never_makes_a_broken_module() {
    for (name, letters) in signatures() {
        let mut variants: Vec<Vec<char>> = (1..=letters.len()).map(|len| letters[..len].to_vec()).collect();
        for other in TYPES.map(|entry| entry.0).into_iter().chain(['0', '9']) {
            variants.extend(
                (0..=letters.len()).map(|at| [&letters[..at], &[other], letters.get(at + 1..).unwrap_or(&[])].concat()),
            );
        }
        variants.push([&['-'], &letters[1..]].concat());
        for source in variants.iter().map(|letters| caller(name, letters)) {
            // A debug build verifies the module after each step.
            let outcome = std::panic::catch_unwind(|| {
                try_translate(&source, Format::SpirvAssembly, |_| {}).err().map(|error| error.kind)
            });
            assert!(outcome.is_ok_and(|kind| kind != Some(ErrorKind::Changed)), "{source}");
        }
    }
}
