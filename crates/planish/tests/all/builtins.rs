//! How built-ins are recognized in LLVM IR and spelled again. tests/cases/builtins has what they compute.

use crate::{text, text_with, valid_assembly};
use planish::{Format, Target};
use planish_testkit::{assert_has, succeed, tool};
use std::collections::BTreeSet;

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
            let assembly = valid_assembly(&source, |_| {});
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
        let assembly =
            text_with(&original, Format::SpirvAssembly, |options| options.target = Some(Target::none().clone()));
        let back = text(assembly, Format::Llvm);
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
    assert!(!valid_assembly(source, |_| {}).contains("unheard"));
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
    assert!(valid_assembly(source, |_| {}).contains("\"_Z3sini\" Import"));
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
    assert!(valid_assembly(source, |_| {}).contains("OpTypeFunction %half %half"));
}

#[test]
fn a_variable_covers_the_word_of_a_narrow_atomic() {
    let source = "
@flag = internal addrspace(3) global i8 undef, align 1
define spir_kernel void @k() {
  %old = atomicrmw add ptr addrspace(3) @flag, i8 2 monotonic
  ret void
}";
    let assembly = valid_assembly(source, |_| {});
    assert!(assembly.contains("%flag Alignment 4") && assembly.contains("OpTypeArray %uchar %uint_3"), "{assembly}");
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
    let opencl_c = text(source, Format::OpenclC);
    assert!(opencl_c.contains("convert_char2_sat((int2)(work_group_scan_exclusive_min("), "{opencl_c}");
    let llvm = text(valid_assembly(source, |_| {}), Format::Llvm);
    assert_has(&llvm, &["@_Z29work_group_scan_exclusive_mini(", "@_Z16convert_char_sati("]);
}
