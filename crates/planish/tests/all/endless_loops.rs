//! Which loops `exit-endless-loops` takes for endless, and what it leaves of them.

use crate::{after_passes, findings};
use planish_testkit::{assert_lacks, succeed, tool};

const PASS: &str = "exit-endless-loops";

fn count(source: &str) -> usize {
    findings(source, PASS).len()
}

/// A function with one loop, which goes on while the `%go` that `test` computes is true.
fn looping(before: &str, test: &str) -> String {
    format!(
        "define void @spin(ptr %cell, i32 %n) {{
        entry:
          {before}
          br label %loop
        loop:
          {test}
          store volatile i32 1, ptr %cell
          br i1 %go, label %loop, label %done
        done:
          ret void
        }}\n"
    )
}

fn calling(argument: &str) -> String {
    looping("", "%go = icmp ne i32 %n, 0")
        + "define void @relay(i32 %n, ptr %cell) {\n call void @spin(ptr %cell, i32 %n)\n ret void\n}\n"
        + &format!(
            "define void @top(ptr %cell, i32 %m) {{\n call void @relay(i32 {argument}, ptr %cell)\n ret void\n}}"
        )
}

fn endless() -> Vec<String> {
    let member = "%s = alloca { i32, i8 }\n %f = getelementptr i8, ptr %s, i64 4\n store i8 1, ptr %f";
    let through_pointer = "%f = alloca i1\n %p = alloca ptr\n store i1 true, ptr %f\n store ptr %f, ptr %p";
    vec![
        looping("", "%go = icmp uge i32 %n, 0"),
        looping("", "%x = phi i32 [1, %entry], [%y, %loop]\n %y = mul i32 %x, 1\n %go = icmp eq i32 %y, 1"),
        looping("", "%x = fpext float 1.0 to double\n %go = fcmp ogt double %x, 0.0"),
        looping(member, "%x = load i8, ptr %f\n %go = trunc i8 %x to i1"),
        looping(through_pointer, "%q = load ptr, ptr %p\n %go = load i1, ptr %q"),
        looping("", "%x = load i32, ptr getelementptr (i8, ptr @flags, i64 4)\n %go = icmp ne i32 %x, 0")
            + "@flags = constant [2 x i32] [i32 0, i32 1]",
        looping("", "%go = call i1 @same(i1 true)")
            + "define i1 @same(i1 %x) {\n %v = alloca i1\n store i1 %x, ptr %v\n %y = load i1, ptr %v\n ret i1 %y\n}",
        looping("", "%go = icmp ne i32 %n, 0").replace("ret void", "unreachable"),
        calling("7"),
    ]
}

#[test]
fn loops_whose_exits_fold_away_are_found_and_cured() {
    for source in endless() {
        assert_eq!(count(&source), 1, "{source}");
        let cured = after_passes(&source, PASS);
        assert_eq!(count(&cured), 0, "{cured}");
        assert_eq!(after_passes(&cured, PASS), cured);
    }
}

#[test]
fn other_loops_are_untouched() {
    let flag = "%f = alloca i1\n store i1 true, ptr %f";
    let sources = [
        looping("", "%i = phi i32 [0, %entry], [%j, %loop]\n %j = add i32 %i, 1\n %go = icmp ult i32 %j, 10"),
        looping(flag, "%go = load i1, ptr %f\n store i1 false, ptr %f"),
        looping(flag, "%go = load volatile i1, ptr %f"),
        looping(flag, "call void @set(ptr %f)\n %go = load i1, ptr %f") + "declare void @set(ptr)",
        looping("", "%go = icmp ne i32 %n, 0").replace("ret void", "call void @llvm.trap()\n unreachable")
            + "declare void @llvm.trap()",
        calling("0"),
        calling("%m"),
    ];
    for source in sources {
        assert_eq!(count(&source), 0, "{source}");
        assert_eq!(after_passes(&source, PASS), after_passes(&source, "flatten-composites"));
    }
}

#[test]
fn promises_that_become_untrue_are_dropped() {
    let source = "target triple = \"dxil-pc-shadermodel6.3-library\"
        define internal noundef i32 @spin() noreturn mustprogress memory(none) nounwind {
          br label %loop
        loop:
          br label %loop
        }
        define void @main() noreturn {
          %x = call i32 @spin() noreturn
          unreachable
        }";
    let cured = after_passes(source, PASS);
    assert_lacks(&cured, &["noreturn", "mustprogress", "memory(", "noundef", "unreachable", "get_local_size"]);
    assert!(cured.contains("nounwind"), "{cured}");
}

#[test]
fn the_exit_survives_optimization() {
    let Some(mut opt) = tool("opt-22") else { return };
    let source = looping("", "%go = icmp uge i32 %n, 0");
    let optimized = succeed(opt.args(["-O3", "-S"]), after_passes(&source, PASS).as_bytes());
    let optimized = String::from_utf8(optimized).unwrap();
    assert!(optimized.contains("ret void") && count(&optimized) == 0, "{optimized}");
}

#[test]
fn no_exit_leads_past_a_barrier() {
    let source = "declare void @_Z7barrierj(i32)
        define internal void @panic() noreturn {
          br label %loop
        loop:
          br label %loop
        }
        define void @guarded(i1 %a, i1 %b, i1 %c) {
        entry:
          br i1 %a, label %spin, label %first
        first:
          %x = phi i32 [ 1, %entry ]
          call void @_Z7barrierj(i32 %x)
          br i1 %b, label %spin, label %second
        second:
          br i1 %c, label %fail, label %third
        third:
          call void @_Z7barrierj(i32 1)
          ret void
        fail:
          call void @panic()
          unreachable
        spin:
          %from = phi i32 [ 1, %entry ], [ 2, %first ], [ 3, %spin ]
          br label %spin
        }";
    let cured = after_passes(source, PASS);
    let guarded = &cured[cured.find("@guarded").unwrap()..];
    assert_eq!((guarded.matches("ret void").count(), guarded.contains("unreachable")), (1, false), "{cured}");
    assert_eq!(count(&cured), 0);
}
