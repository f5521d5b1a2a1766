//! The exact indices and types that each pass must give.

use crate::{after_passes, findings};
use planish_testkit::assert_has;

/// A function `@f(i32 %i, i32 %j, ptr %out)` after these globals and with this body.
fn function(globals: &str, body: &str) -> String {
    format!(
        "{globals}\ndeclare void @sink(ptr)\ndefine void @f(i32 %i, i32 %j, ptr %out) {{\nentry:\n{body}\nret void\n}}\n"
    )
}

#[track_caller]
fn expect(passes: &str, globals: &str, body: &str, wanted: &[&str]) {
    assert_has(&after_passes(&function(globals, body), passes), wanted);
}

#[test]
fn an_index_is_the_same_however_its_chain_is_split() {
    let types = ["[2x[2x[2x[2 x i32]]]]", "[2x[2x[2 x i32]]]", "[2x[2 x i32]]", "[2 x i32]"];
    for cuts in 0..8 {
        let mut body = format!("%p0 = alloca {}\n%p1 = getelementptr {0}, ptr %p0, i32 0, i32 0", types[0]);
        let mut last = 1;
        for (level, ty) in types.iter().enumerate().skip(1) {
            if cuts >> (level - 1) & 1 == 1 {
                body += &format!("\n%p{} = getelementptr {ty}, {ty}* %p{last}, i32 0", last + 1);
                last += 1;
            }
            body += ", i32 1";
        }
        let wanted = format!("%p{last} = getelementptr [16 x i32], ptr %p0.1dim, i32 0, i32 7\n");
        expect("flatten-arrays", "", &body, &["%p0.1dim = alloca [16 x i32]", &wanted]);
    }
}

#[test]
fn a_run_time_index_is_scaled_and_a_declaration_is_passed_over() {
    let globals = "@g = global [2 x [2 x float]] [[2 x float] undef, [2 x float] [float 1.0, float 2.0]]\n@d = external global [2 x [2 x i8]]";
    let body = "%p = getelementptr inbounds [2 x [2 x float]], ptr @g, i32 0, i32 %i, i32 1\n%q = getelementptr [2 x [2 x i8]], ptr @d, i32 0, i32 %i, i32 1";
    let wanted = [
        "@g.1dim = global [4 x float] [float undef, float undef, float 1",
        "mul i32 %i, 2",
        ", 1\n",
        "[2 x [2 x i8]], ptr @d, i32 0, i32 %i, i32 1",
    ];
    expect("flatten-arrays", globals, body, &wanted);
}

#[test]
fn a_byte_offset_is_never_rounded() {
    let body =
        "%a = alloca [2 x [3 x i32]]\n%p = getelementptr i8, ptr %a, i32 20\n%q = getelementptr i8, ptr %a, i32 5";
    expect(
        "flatten-arrays",
        "",
        body,
        &["%p = getelementptr [6 x i32], ptr %a.1dim, i32 0, i32 5", "%q = getelementptr i8, ptr %a.1dim, i32 5"],
    );
}

#[test]
fn a_grid_of_vectors_becomes_one_array_of_scalars() {
    let globals = "@t = addrspace(3) global [3 x [3 x <4 x i32>]] undef\n@u = global [2 x <3 x float>] zeroinitializer";
    let body = "%v = load volatile <4 x i32>, ptr addrspace(3) getelementptr ([3 x [3 x <4 x i32>]], ptr addrspace(3) @t, i32 0, i32 1, i32 1)";
    let wanted = [
        "[36 x i32], ptr addrspace(3) @t.scalarized.1dim, i32 0, i32 16)",
        "i32 0, i32 19\n",
        "load volatile i32",
        "@u.scalarized.1dim = global [8 x float] zeroinitializer, align 16",
    ];
    expect("scalarize-data,flatten-arrays", globals, body, &wanted);
    let wanted = ["[36 x i32], ptr addrspace(3) @t.1dim.scalarized.1dim, i32 0, i32 16)"];
    expect("flatten-arrays,scalarize-data", globals, body, &wanted);
}

#[test]
fn a_struct_of_one_base_type_sheds_its_wrapper_though_it_escapes() {
    let types = "%B = type { [129 x float] }\n%A = type { [6 x %B] }";
    let body = "%a = alloca %A\n%p = getelementptr %A, ptr %a, i64 0, i32 0, i32 %i\ncall void @sink(ptr %p)";
    expect("split-structs", types, body, &["alloca [6 x %B]", "getelementptr [6 x %B], ptr %a.f, i64 0, i32 %i"]);
}

#[test]
fn members_are_grouped_from_the_inside_out() {
    let types = "%S = type { i32, { i32, float }, float }";
    let body = "%s = alloca %S\n%p = getelementptr i8, ptr %s, i64 12\nstore float 1.0, ptr %p";
    expect(
        "split-structs",
        types,
        body,
        &["%S.i.split = type { i32, i32 }", "%s.f = alloca %S.f.split", "ptr %s.f, i64 0, i32 1"],
    );
}

/// Whether `{ [4 x i32], [4 x i32], float }` splits when `%k` indexes its first array in the block `%use`.
fn splits_with(index: &str) -> bool {
    let body = format!(
        "%s = alloca {{ [4 x i32], [4 x i32], float }}\n{index}\nuse:\n%p = getelementptr inbounds i32, ptr %s, i32 %k\nstore i32 1, ptr %p\nbr label %next\nnext:\n%n = add i32 %k, 1\n%more = icmp ne i32 %n, %bound\nbr i1 %more, label %again, label %done\ndone:"
    );
    findings(&function("", &body), "split-structs")[0].obstacle.is_none()
}

#[test]
fn a_struct_splits_only_if_no_index_can_reach_another_type() {
    let plain =
        |index: &str| splits_with(&format!("%bound = add i32 0, 0\n{index}\nbr label %use\nagain:\nunreachable"));
    assert!(plain("%k = and i32 %i, 7") && plain("%k = urem i32 %i, 8") && plain("%k = lshr i32 %i, 29"));
    assert!(!plain("%k = and i32 %i, 8") && !plain("%k = urem i32 %i, 9") && !plain("%k = add i32 %i, 0"));

    let guarded = |test: &str| {
        splits_with(&format!(
            "%bound = add i32 0, 0\n%k = add i32 %i, 0\n%ok = icmp {test}\nbr i1 %ok, label %use, label %done\nagain:\nunreachable"
        ))
    };
    assert!(guarded("ult i32 %k, 8") && guarded("sgt i32 8, %k"));
    assert!(!guarded("ule i32 %k, 8") && !guarded("ult i32 %k, %j") && !guarded("ult i32 %j, 8"));

    let counted = |first: i32, bound: i32| {
        splits_with(&format!(
            "%bound = add i32 {bound}, 0\nbr label %again\nagain:\n%k = phi i32 [ {first}, %entry ], [ %n, %next ]\nbr label %use"
        ))
    };
    assert!(counted(0, 8) && counted(3, 5));
    assert!(!counted(0, 9) && !counted(5, 3));
}

#[test]
fn a_struct_of_several_base_types_stays_whole_if_it_escapes_or_is_read_across_members() {
    for (use_of_it, reason) in
        [("call void @sink(ptr %s)", "escapes into a call"), ("%v = load i64, ptr %s", "different types")]
    {
        let source = function("", &format!("%s = alloca {{ i32, float }}\n{use_of_it}"));
        let output = after_passes(&source, "split-structs");
        assert!(output.contains("%s = alloca { i32, float }"));
        assert!(findings(&output, "split-structs")[0].obstacle.as_ref().unwrap().contains(reason));
    }
}

#[test]
fn an_address_is_followed_through_an_integer_only_as_far_as_is_sure() {
    let body = |step: &str| {
        format!(
            "%s = alloca {{ i32, i32, float, i32 }}, align 8\n%n = ptrtoint ptr %s to i64\n%m = {step}\n%p = inttoptr i64 %m to ptr\nstore i32 1, ptr %p"
        )
    };
    expect("split-structs", "", &body("or i64 %n, 4"), &["ptr %s.i, i64 0, i32 1"]);
    expect("split-structs", "", &body("add i64 12, %n"), &["ptr %s.i, i64 0, i32 2"]);
    for unsure in ["or i64 %n, 12", "add i64 %n, 16", "xor i64 %n, 4"] {
        expect("split-structs", "", &body(unsure), &["%s = alloca { i32, i32, float, i32 }"]);
    }
}

#[test]
fn an_address_that_serves_as_an_index_keeps_its_variable_whole() {
    let body = "%s = alloca { i32, float }\n%t = alloca { [4 x i32] }\n%n = ptrtoint ptr %s to i64\n%p = getelementptr i8, ptr %t, i64 %n\ncall void @sink(ptr %p)";
    expect("split-structs", "", body, &["%s = alloca { i32, float }", "i64 %n"]);
}
