//! Names and strings stay text, and clash with nothing.

use super::written;
use crate::{kernel, refusal};
use planish::Format;
use planish_testkit::assert_has;
use std::fmt::Write;

/// In LLVM's spelling.
#[rustfmt::skip]
const HOSTILE: &[&str] = &[
    "a\\22b", "*/", "/*", "x\\5C", "line\\0A#error", "??/", "int", "float4", "kernel", "__global", "while", "half", "true",
    "min", "sqrt", "barrier", "get_global_id", "as_uint", "convert_int4", "M_PI", "INT_MAX", "NULL", "__LINE__", "linux",
    "uint_a", "uint_a2", "tuple_t", "size_t", "size", "event", "image2d", "v1", "v2", "m0", "e", "planish_muladd_float", "my_min",
    "1st", "a.b", "a_b", "a_b_2", "a-b", "größe", "変数", "$x", "_", ".", "cl_khr_fp64", "defined", "main", "memory_scope",
];

#[test]
fn any_name_serves_for_a_value_block_struct_variable_or_function() {
    let (mut declarations, mut body) = (String::from("declare float @_Z4sqrtf(float)\n"), String::new());
    for (index, name) in HOSTILE.iter().enumerate() {
        writeln!(declarations, "%\"{name}\" = type {{ i32, i32 }}").unwrap();
        writeln!(declarations, "@\"{name}.\" = internal addrspace(2) constant %\"{name}\" {{ i32 1, i32 2 }}").unwrap();
        writeln!(declarations, "define internal i32 @\"{name}\"(i32 %\"{name}\") {{ ret i32 %\"{name}\" }}").unwrap();
        writeln!(
            body,
            "%\"{name}\" = load volatile i32, ptr addrspace(2) @\"{name}.\"
             %r{index} = call i32 @\"{name}\"(i32 %\"{name}\")
             %s{index} = call float @_Z4sqrtf(float %x)
             store float %s{index}, ptr addrspace(1) %p
             switch i32 %r{index}, label %join{index} [i32 1, label %\"{name} \" i32 2, label %before{index}]
             before{index}:\n store i32 %\"{name}\", ptr addrspace(1) %p, align 2\n br i1 poison, label %\"{name} \", label %join{index}
             \"{name} \":\n store i32 %\"{name}\", ptr addrspace(1) %p\n br label %join{index}
             join{index}:"
        )
        .unwrap();
    }
    assert_has(&written(&kernel(&declarations, &body)), &["my_min", "a_b_2"]);
}

#[test]
fn kernels_exports_and_imports_keep_their_names() {
    let source = "
        declare float @_Z3dotDv4_fS_(<4 x float>, <4 x float>)
        declare void @_Z7barrierj(i32)
        declare float @_Z8importedf(float)
        define i32 @v1(i32 %0) { %2 = mul i32 %0, %0\n %3 = mul i32 %2, %2\n ret i32 %3 }
        define spir_kernel void @\"größe\"() { ret void }
        define spir_kernel void @float_a() { ret void }
        define spir_kernel void @barrier() { call void @_Z7barrierj(i32 1)\n ret void }
        define spir_kernel void @dot(ptr addrspace(1) %p, <4 x float> %v) {
          %square = call float @_Z3dotDv4_fS_(<4 x float> %v, <4 x float> %v)
          %result = call float @_Z8importedf(float %square)
          store float %result, ptr addrspace(1) %p
          ret void
        }";
    let wanted = [
        "#undef dot\n",
        "kernel void dot(",
        "kernel void barrier(",
        "kernel void größe(",
        "\nuint v1(",
        "\nfloat _Z8importedf(float);",
    ];
    assert_has(&written(source), &wanted);
}

#[test]
fn an_exported_variable_gives_way_to_a_library_function() {
    let variables = "@step = addrspace(2) constant i32 1\n@TABLE = addrspace(2) constant i32 2";
    assert_has(&written(&kernel(variables, "")), &[" my_step ", " TABLE "]);
}

#[test]
fn a_kernel_name_that_c_cannot_spell_is_refused() {
    for name in ["a.b", "while", "float4", "1st", "*/\\0A", "main", "f²", "xᵢ", "__int128", "__asm__"] {
        let error = refusal(format!("\ndefine spir_kernel void @\"{name}\"() {{ ret void }}"), Format::OpenclC, |_| {});
        assert_has(&error.to_string(), &["test:2", "cannot have a kernel named"]);
    }
}

#[test]
fn strings_keep_their_bytes() {
    let declarations = r#"
        @format = internal addrspace(2) constant [21 x i8] c"\22*/ ??/ \5C\C3\A9\017 %s %d\0A\00"
        @word = internal addrspace(2) constant [5 x i8] c"???)\00"
        declare i32 @printf(ptr addrspace(2), ...)"#;
    let body = "call i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) @format, ptr addrspace(2) @word, i32 %n)";
    assert_has(
        &written(&kernel(declarations, body)),
        &[r#"printf("\"*/ ?\?/ \\\303\251\0017 %s %d\n", "?\?\?)", (int)n);"#],
    );
}
