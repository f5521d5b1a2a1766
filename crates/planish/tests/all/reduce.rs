//! Reductions reach a small module through valid candidates, and test none of them twice.

use planish::{ErrorKind, Format, Input, Launches, ReduceOptions};
use planish_testkit::{assert_valid_spirv, project_file, succeed, tool};
use std::collections::HashSet;
use std::sync::Mutex;

fn case(name: &str) -> Vec<u8> {
    project_file(&format!("tests/cases/{name}"))
}

/// The result, and every candidate that was tested.
fn reduce(source: &[u8], options: &ReduceOptions, holds: impl Fn(&str) -> bool + Sync) -> (String, HashSet<Vec<u8>>) {
    let tested = Mutex::new(HashSet::new());
    let test = |bytes: &[u8]| {
        assert!(tested.lock().unwrap().insert(bytes.to_vec()), "a candidate is tested twice");
        Ok(holds(&String::from_utf8_lossy(bytes)))
    };
    let result = planish::reduce(Input::new("test", source), options, &test, &mut |_| Ok(())).unwrap();
    (String::from_utf8(result).unwrap(), tested.into_inner().unwrap())
}

fn llvm_instructions(text: &str) -> usize {
    text.lines().filter(|line| line.starts_with("  ")).count()
}

const NESTED: &str = "%inner = type { i8, [9 x float], i64 }\n%outer = type { i16, { %inner }, double }
    @table = addrspace(1) global %outer { i16 1, { %inner } { %inner { i8 2, [9 x float] zeroinitializer, i64 3 } }, double 4.0 }
    define spir_kernel void @k(i32 %n, float %x) {
      switch i32 %n, label %done [i32 1, label %done i32 2, label %work i32 3, label %done]
    work:
      %at = getelementptr %outer, ptr addrspace(1) @table, i32 0, i32 1, i32 0, i32 1, i32 %n
      store float %x, ptr addrspace(1) %at
      br label %done
    done:
      ret void
    }";

#[test]
fn llvm_ir_shrinks_to_the_fault_through_valid_candidates() {
    let (result, tested) =
        reduce(&case("languages/clc-particles-o2.ll"), &<_>::default(), |text| text.contains(" = phi "));
    assert!(llvm_instructions(&result) <= 3 && tested.len() < 50, "{} tests for:\n{result}", tested.len());
    for candidate in tested {
        let Some(mut verifier) = tool("opt-22") else { return };
        succeed(verifier.args(["-passes=verify", "-disable-output"]), &candidate);
    }
}

#[test]
fn spirv_shrinks_to_the_fault_through_valid_candidates_and_keeps_its_ids() {
    let source = case("reports/linked-nodes.spvasm");
    let (result, tested) = reduce(&source, &<_>::default(), |text| text.contains("%scaled = OpIMul %u32 %total"));
    assert!(result.lines().filter(|line| line.contains(" Op")).count() <= 20, "{result}");
    for candidate in tested {
        let Some(mut assembler) = tool("spirv-as") else { return };
        assert_valid_spirv(&succeed(assembler.args(["-", "-o", "-"]), &candidate));
    }
}

#[test]
fn members_cases_and_initializers_go() {
    let holds =
        |text: &str| text.contains("switch") && text.contains("store") && text.contains(", ptr addrspace(1) @table, ");
    let (result, _) = reduce(NESTED.as_bytes(), &<_>::default(), holds);
    assert!(
        result.contains("@table = addrspace(1) global float 0.0") && result.matches("label %done").count() == 2,
        "{result}"
    );
}

#[test]
fn members_go_from_spirv_too() {
    let source = crate::text(NESTED, Format::SpirvAssembly);
    let (result, _) = reduce(source.as_bytes(), &<_>::default(), |text| {
        text.contains("OpTypeStruct") && text.contains("OpStore") && text.contains("OpVariable")
    });
    assert!(source.contains("OpTypeFloat 64") && !result.contains("OpTypeFloat 64"), "{result}");
}

#[test]
fn with_launches_the_result_still_runs() {
    let (source, launch) = (case("languages/julia-view-bounds.ll"), case("languages/julia-view-bounds.json"));
    let launches = Launches::parse(Input::new("launch", &launch)).unwrap();
    let mut options = ReduceOptions::default();
    options.launches = Some(&launches);
    let (result, _) = reduce(&source, &options, |text| text.contains("store ") && text.contains(" = icmp "));
    assert!(llvm_instructions(&result) <= 10, "{result}");
    planish::run(Input::new("result", &result), &[], &launches, &<_>::default()).unwrap();
}

#[test]
fn more_jobs_give_the_same_result() {
    let results = [1, 4].map(|jobs| {
        let mut options = ReduceOptions::default();
        options.jobs = jobs;
        reduce(&case("reports/phi-rotation.spvasm"), &options, |text| text.matches("OpPhi").count() > 1).0
    });
    assert_eq!(results[0], results[1]);
}

#[test]
fn the_test_must_hold_for_the_input() {
    let result = planish::reduce(Input::new("test", NESTED), &<_>::default(), &|_| Ok(false), &mut |_| Ok(()));
    assert_eq!(result.unwrap_err().kind, ErrorKind::Test);
}

#[test]
fn with_launches_no_race_comes_in() {
    let source = "declare i64 @_Z12get_local_idj(i32)
        define spir_kernel void @k(ptr addrspace(1) %out) {
          %id = call i64 @_Z12get_local_idj(i32 0)
          %slot = getelementptr i64, ptr addrspace(1) %out, i64 %id
          %square = mul i64 %id, %id
          store i64 %square, ptr addrspace(1) %slot
          ret void
        }";
    let launch = r#"{"launches": [{"kernel": "k", "global": [4], "args": [{"type": "i64", "count": 4}]}]}"#;
    let launches = Launches::parse(Input::new("launch", launch)).unwrap();
    let mut options = ReduceOptions::default();
    let holds = |text: &str| text.contains("store i64 %square") && text.contains("mul i64 %id, %id");
    assert!(!reduce(source.as_bytes(), &options, holds).0.contains("getelementptr"));
    options.launches = Some(&launches);
    assert!(reduce(source.as_bytes(), &options, holds).0.contains("getelementptr"));
}
