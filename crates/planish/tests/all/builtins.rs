//! How built-ins are recognized in LLVM IR and spelled again. tests/cases/builtins has what they compute.

use planish::{Error, ErrorKind, Format, Input, Options};
use planish_testkit::{succeed, tool};
use std::collections::BTreeSet;

fn translate(source: &str, format: Format) -> Result<String, Error> {
    let output = planish::translate(Input::new("test", source), &Options::new(format))?;
    Ok(String::from_utf8(output).unwrap())
}

#[track_caller]
fn valid_assembly(source: &str) -> String {
    let binary = planish::translate(Input::new("test", source), &Options::new(Format::Spirv));
    let binary = binary.unwrap_or_else(|error| panic!("{error}"));
    if let Some(mut validator) = tool("spirv-val") {
        succeed(validator.arg("-"), &binary);
    }
    translate(source, Format::SpirvAssembly).unwrap()
}

fn compile(clang: &str, flags: &[&str], source: &str) -> Option<String> {
    let mut clang = tool(clang)?;
    clang.args(["-target", "spir64", "-cl-std=CL2.0", "-S", "-emit-llvm", "-o", "-", "-x", "cl", "-"]).args(flags);
    Some(String::from_utf8(succeed(&mut clang, source.as_bytes())).unwrap())
}

const HANDLES: &str = "
constant sampler_t nearest = CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
__attribute__((noinline)) float4 fetch(read_only image2d_t image, sampler_t sampler, int2 at) {
    return read_imagef(image, sampler, at);
}
kernel void k(read_only image2d_t in, write_only image2d_array_t out, read_only image3d_t unused, sampler_t given,
              global float *from, local float *to, int count) {
    event_t events[2], chain = 0;
    for (int i = 0; i < count; i++) chain = async_work_group_strided_copy(to + i, from, 1, 2, chain);
    events[count & 1] = chain;
    events[~count & 1] = async_work_group_strided_copy(to, from, 4, 2, 0);
    wait_group_events(2, events);
    write_imagef(out, (int4)count, fetch(in, given, count) + fetch(in, nearest, get_image_dim(in)));
    write_imagei(out, (int4)count, read_imagei(in, (int2)count));
}";

#[test]
fn handles_are_found_however_clang_spells_them() {
    let spellings: [(_, &[&str]); 3] = [
        ("clang-15", &["-Xclang", "-no-opaque-pointers"]),
        ("clang-15", &["-Xclang", "-opaque-pointers"]),
        ("clang-22", &[]),
    ];
    for (clang, flags) in spellings {
        for level in ["-O0", "-O2"] {
            let Some(source) = compile(clang, &[flags, &[level]].concat(), HANDLES) else { continue };
            let assembly = valid_assembly(&source);
            for wanted in ["2D 0 0 0 0 Unknown ReadOnly", "2D 0 1 0 0 Unknown WriteOnly", "3D 0 0 0 0 Unknown ReadOnly"]
            {
                assert!(assembly.contains(wanted), "{clang} {flags:?} {level} lacks {wanted}");
            }
            assert!(assembly.contains("OpConstantSampler") && !assembly.contains(" Import\n"), "{assembly}");
        }
    }
}

/// SPIR-V keeps no sign where it makes no difference, so those operands are unsigned here.
const OVERLOADS: &str = "
kernel void numbers(global float4 *f, local int4 *i, constant ushort *s, global half *h, global uchar2 *c) {
    size_t id = get_global_id(0) + get_work_dim();
    f[0] = remquo(fract(f[1], f), ldexp(f[2], i[0]), i) + shuffle2(f[0].xy, f[1].xy, as_uint4(i[1]));
    i[0] = isnan(f[0]) + clamp(i[1], i[2], i[3]) + convert_int4_sat_rtp(f[3]) + upsample((char)id, c[0].x);
    c[0] = rotate(c[1], c[2]) + (uchar)any(i[0]);
    vstore_half4_rtz(vloada_half4(id, h), id, h);
    vstore3(vload3(id, s), id, (local ushort *)i);
    work_group_barrier(CLK_GLOBAL_MEM_FENCE, memory_scope_device);
    i[1].x = work_group_scan_inclusive_min(i[1].y) + work_group_any(id) + work_group_broadcast(f[0].x, id, id);
    barrier(CLK_LOCAL_MEM_FENCE);
    f[4] = dot(f[0], f[1]) + printf(\"%d\", to_local((int *)i) != 0);
}";

#[test]
fn calls_from_spirv_have_the_names_that_clang_gives_them() {
    let declared = |module: &str| -> BTreeSet<String> {
        let names = module
            .lines()
            .filter_map(|line| line.strip_prefix("declare")?.split(['@', '(']).find(|part| part.starts_with('_')));
        names.map(str::to_owned).collect()
    };
    for source in [OVERLOADS, HANDLES] {
        let Some(original) = compile("clang-22", &["-O1"], source) else { return };
        // `portable` would resolve the generic pointers.
        let mut options = Options::new(Format::SpirvAssembly);
        options.target = Some(planish::Target::none().clone());
        let assembly = planish::translate(Input::new("test", &original), &options).unwrap();
        let back = translate(str::from_utf8(&assembly).unwrap(), Format::Llvm).unwrap();
        let mut expected = declared(&original);
        expected.remove("_Z3anyDv4_i");
        // SPIR-V leaves a texel's sign to the image's format.
        if expected.contains("_Z11read_imagei14ocl_image2d_roDv2_i") {
            let by_format = [
                "_Z12read_imageui14ocl_image2d_roDv2_i",
                "_Z13write_imageui20ocl_image2d_array_woDv4_iDv4_j",
                "_Z27get_image_channel_data_type14ocl_image2d_ro",
                "_Z27get_image_channel_data_type20ocl_image2d_array_wo",
            ];
            expected.extend(by_format.map(str::to_owned));
        }
        if expected.remove("_Z13get_image_dim14ocl_image2d_ro") {
            expected.extend(
                ["_Z15get_image_width14ocl_image2d_ro", "_Z16get_image_height14ocl_image2d_ro"].map(str::to_owned),
            );
        }
        assert_eq!(declared(&back), expected);
        assert!(back.contains("!kernel_arg_addr_space") && back.contains("target triple = \"spir64"));
    }
}

#[test]
fn an_unknown_built_in_matters_only_where_it_can_run() {
    let source = "
declare void @llvm.unheard.of()
define internal void @unused() {
  call void @llvm.unheard.of()
  ret void
}
define spir_kernel void @k() {
  ret void
unreached:
  call void @llvm.unheard.of()
  ret void
}";
    assert!(!valid_assembly(source).contains("unheard"));
}

#[test]
fn a_users_overload_of_an_opencl_name_stays_an_import() {
    let source = "
declare spir_func i32 @_Z3sini(i32)
define spir_kernel void @k(ptr addrspace(1) %p, i32 %n) {
  %r = call spir_func i32 @_Z3sini(i32 %n)
  store i32 %r, ptr addrspace(1) %p
  ret void
}";
    assert!(valid_assembly(source).contains("\"_Z3sini\" Import"));
}

#[test]
fn an_import_keeps_its_half() {
    let source = "
declare spir_func half @scale(half)
define spir_kernel void @k(ptr addrspace(1) %p, half %x) {
  %r = call spir_func half @scale(half %x)
  store half %r, ptr addrspace(1) %p
  ret void
}";
    assert!(valid_assembly(source).contains("OpTypeFunction %half %half"));
}

#[test]
fn a_variable_covers_the_word_of_a_narrow_atomic() {
    let source = "
@flag = internal addrspace(3) global i8 undef, align 1
define spir_kernel void @k() {
  %old = atomicrmw add ptr addrspace(3) @flag, i8 2 monotonic
  ret void
}";
    let assembly = valid_assembly(source);
    assert!(assembly.contains("%flag Alignment 4") && assembly.contains("OpTypeArray %uchar %uint_3"), "{assembly}");
}

/// The letters of [`SIGNATURES`]. A digit is that constant, and `-` is `void`.
const TYPES: [(char, &str); 12] = [
    ('i', "i32"),
    ('l', "i64"),
    ('b', "i1"),
    ('f', "float"),
    ('I', "<4 x i32>"),
    ('F', "<4 x float>"),
    ('B', "<4 x i1>"),
    ('p', "ptr addrspace(1)"),
    ('P', "<4 x ptr addrspace(1)>"),
    ('s', "{ i32, i32 }"),
    ('m', "target(\"spirv.Image\", void, 1, 0, 0, 0, 0, 0, 0)"),
    ('e', "target(\"spirv.Event\")"),
];

/// Names, each with the letters of its result and operands.
const SIGNATURES: &str = "
    _Z13get_global_idj=li _Z4fminff=FFf _Z14convert_int_satf=if _Z5isnanf=if _Z6islessff=iff _Z3anyi=iI _Z3dotff=fFF
    _Z8prefetchPf=-pl _Z15vstore_half_rtzf=-flp _Z15bitfield_inserti=IIIii _Z23bitfield_extract_signedi=iiii
    _Z11dot_acc_sathh=iiii _Z10atomic_incPi=ip _Z14atomic_cmpxchgPi=ipii _Z12atomic_storePi=-pi _Z11atomic_loadPi=ip
    _Z30atomic_compare_exchange_strongPi=bppi _Z24atomic_flag_test_and_setPi=bp _Z14work_group_alli=ii
    _Z21async_work_group_copyPf=epple _Z13get_image_dimv=Im _Z11read_imagefv=FmI _Z17clock_read_devicev=l printf=ip
    llvm.abs=iib llvm.powi=FFl llvm.lround=if llvm.sincospi=sf llvm.convert.to.fp16=if llvm.convert.from.fp16=fi
    llvm.objectsize=lp0 llvm.expect=iii llvm.stacksave=p llvm.experimental.convergence.entry=i llvm.smul.fix.sat=iii2
    llvm.clmul=iii llvm.pdep=iii llvm.masked.udiv=IIIB llvm.masked.load=Ip4BI llvm.masked.scatter=-IPB
    llvm.masked.compressstore=-IpB llvm.experimental.memset.pattern=-pil0 llvm.load.relative=ppi llvm.stepvector=I
    llvm.get.active.lane.mask=Bii llvm.experimental.cttz.elts=iBb llvm.vector.reverse=II llvm.vector.extract=II0
    llvm.vector.insert=III0 llvm.vector.splice.left=IIIi llvm.vector.splice=III1 llvm.vector.interleave2=II
    llvm.vector.deinterleave2=sI llvm.experimental.vector.compress=IIBI llvm.experimental.vector.match=BIIB
    llvm.experimental.vector.extract.last.active=iIBi llvm.vector.partial.reduce.add=III llvm.matrix.transpose=II22
    llvm.matrix.multiply=FFF222 llvm.matrix.column.major.load=Ipl022 llvm.matrix.column.major.store=-Ipl022
    llvm.experimental.constrained.fadd=fff llvm.experimental.constrained.lrint=if llvm.is.fpclass=bf3 llvm.ptrmask=ppl
    llvm.spv.saturate=ff llvm.spv.frac=ff llvm.spv.wave.reduce.max=ii llvm.spv.sdot=iII __spirv_IsNan=bf
    __spirv_FOrdEqual=bff __spirv_BitCount=ii __spirv_IAddCarry=sii __spirv_UMulExtended=-pii __spirv_ReadClockKHR=l1
    __spirv_VectorTimesScalar=FFf __spirv_GenericPtrMemSemantics=ip __spirv_SpecConstant=i12 __spirv_ocl_vloadn=Flp4
    __spirv_SpecConstantComposite=sii __spirv_GroupBroadcast=i2iI __spirv_GroupNonUniformLogicalAnd=b30b
    __spirv_AtomicCompareExchange=ip100ii __spirv_ImageQuerySize=Im __spirv_ImageWrite=-mIF0 __spirv_ImageQueryOrder=im";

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

#[test]
fn a_wrong_signature_never_makes_a_broken_module() {
    for (name, letters) in SIGNATURES.split_whitespace().filter_map(|entry| entry.split_once('=')) {
        let letters: Vec<char> = letters.chars().collect();
        let mut variants: Vec<Vec<char>> = (1..=letters.len()).map(|len| letters[..len].to_vec()).collect();
        for other in TYPES.map(|entry| entry.0).into_iter().chain(['0', '9']) {
            variants.extend(
                (0..=letters.len()).map(|at| [&letters[..at], &[other], letters.get(at + 1..).unwrap_or(&[])].concat()),
            );
        }
        variants.push([&['-'], &letters[1..]].concat());
        for source in variants.iter().map(|letters| caller(name, letters)) {
            // A debug build verifies the module after each step.
            let outcome =
                std::panic::catch_unwind(|| translate(&source, Format::SpirvAssembly).err().map(|error| error.kind));
            assert!(outcome.is_ok_and(|kind| kind != Some(ErrorKind::Changed)), "{source}");
        }
    }
}

/// The first work-item of an exclusive `min` gets 127, which the low byte of `INT_MAX` is not.
#[test]
fn group_operations_on_narrow_lanes_keep_their_identity() {
    let source = "
        declare <2 x i8> @__spirv_GroupSMin(i32, i32, <2 x i8>)
        define spir_kernel void @k(ptr addrspace(1) %p, <2 x i8> %v) {
          %least = call <2 x i8> @__spirv_GroupSMin(i32 2, i32 2, <2 x i8> %v)
          store <2 x i8> %least, ptr addrspace(1) %p
          ret void
        }";
    let opencl_c = translate(source, Format::OpenclC).unwrap();
    assert!(opencl_c.contains("convert_char2_sat((int2)(work_group_scan_exclusive_min("), "{opencl_c}");
    let llvm = translate(&valid_assembly(source), Format::Llvm).unwrap();
    assert!(
        llvm.contains("@_Z29work_group_scan_exclusive_mini(") && llvm.contains("@_Z16convert_char_sati("),
        "{llvm}"
    );
}
