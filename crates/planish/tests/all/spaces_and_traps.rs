//! What the cases cannot show of address spaces, traps and control flow: the output's form and size.

use planish::{Format, Input, Options};

fn translate(name: &str, source: &str, options: &Options) -> Result<String, planish::Error> {
    Ok(String::from_utf8(planish::translate(Input::new(name, source), options)?).unwrap())
}

fn opencl_c(source: &str) -> String {
    translate("test.ll", source, &Options::new(Format::OpenclC)).unwrap_or_else(|error| panic!("{error}"))
}

/// `count` copies of `text`, with `$` for each one's number and `^` for the next.
fn repeated(count: usize, text: &str) -> String {
    (0..count).map(|index| text.replace('$', &index.to_string()).replace('^', &(index + 1).to_string())).collect()
}

const TRAP: &str = "declare void @llvm.trap()
    define spir_kernel void @\"100%s\"() {
      call void @llvm.trap()
      unreachable
    }";

#[test]
fn a_trap_names_its_place_as_text() {
    let code = translate("%n\n.ll", TRAP, &Options::new(Format::SpirvAssembly)).unwrap();
    let bytes = "trap at %%n?.ll:%u in 100%%s\n".bytes().map(|byte| format!(" %uchar_{byte}")).collect::<String>();
    assert!(code.contains(&bytes) && code.contains("OpConstant %uint 3"), "{code}");
}

#[test]
fn a_quiet_trap_prints_nothing() {
    let mut options = Options::new(Format::SpirvAssembly);
    options.quiet_traps = true;
    assert!(!translate("test.ll", TRAP, &options).unwrap().contains("printf"));
}

#[test]
fn inlining_for_a_trap_has_a_limit() {
    let source = "declare void @llvm.trap()\ndeclare void @_Z7barrierj(i32)\n".to_owned()
        + &repeated(60, "define internal void @f$() {\n call void @f^()\n call void @f^()\n ret void\n}\n")
        + "define internal void @f60() {\n call void @_Z7barrierj(i32 1)\n call void @llvm.trap()\n unreachable\n}
           define spir_kernel void @k() {\n call void @f0()\n ret void\n}";
    let error = translate("test.ll", &source, &Options::new(Format::OpenclC)).unwrap_err();
    assert!(error.message.contains("@k may trap"), "{error}");
}

const CALLS_WITH_TWO_SPACES: &str = "define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(3) %near, i1 %c) {
      %a = addrspacecast ptr addrspace(1) %out to ptr addrspace(4)
      %b = addrspacecast ptr addrspace(3) %near to ptr addrspace(4)
      %either = select i1 %c, ptr addrspace(4) %a, ptr addrspace(4) %b
      call void @set(ptr addrspace(4) %a)
      call void @set(ptr addrspace(4) %b)
      ret void
    }\n";
const SET: &str = "define void @set(ptr addrspace(4) %p) {
      %p.addr = alloca ptr addrspace(4)
      store ptr addrspace(4) %p, ptr %p.addr
      %q = load ptr addrspace(4), ptr %p.addr
      store i32 1, ptr addrspace(4) %q
      ret void
    }\n";

#[test]
fn spaces_that_calls_decide_need_no_tags() {
    let code = opencl_c(&format!("{CALLS_WITH_TWO_SPACES}{SET}"));
    assert!(code.contains("(global uint") && code.contains("(local uint") && !code.contains("ulong"), "{code}");
}

#[test]
fn what_cannot_be_resolved_is_refused_by_name() {
    let at_run_time = CALLS_WITH_TWO_SPACES.replace("@set(ptr addrspace(4) %b)", "@set(ptr addrspace(4) %either)");
    let cases = [
        (format!("{CALLS_WITH_TWO_SPACES}declare void @set(ptr addrspace(4))"), "@set has generic pointers"),
        (format!("target triple = \"spir\"\n{at_run_time}{SET}"), "needs 64 bits"),
    ];
    for (source, words) in cases {
        let error = translate("test.ll", &source, &Options::new(Format::OpenclC)).unwrap_err();
        assert!(error.message.contains(words), "{error}");
        translate("test.ll", &source, &Options::new(Format::SpirvAssembly)).unwrap();
    }
}

#[test]
fn only_a_written_variable_needs_more_than_opencl_1_2() {
    let source = |target: &str| {
        format!(
            "@count = internal global i32 5
            define spir_kernel void @k(ptr %out) {{
              %old = load i32, ptr @count
              store i32 %old, ptr {target}
              ret void
            }}"
        )
    };
    assert!(opencl_c(&source("%out")).contains("CL1.2"));
    assert!(!opencl_c(&source("@count")).contains("CL1.2"));
}

/// Twice the input gives about twice the output.
#[track_caller]
fn assert_linear(source: impl Fn(usize) -> String) {
    let [small, large] = [100, 200].map(|size| {
        planish::translate(Input::new("test.ll", &source(size)), &Options::new(Format::Spirv)).unwrap().len()
    });
    assert!(large < small * 5 / 2, "{small} bytes, then {large}");
}

#[test]
fn a_chain_of_functions_with_mixed_spaces_and_local_variables_stays_linear() {
    let link = "@cell$ = internal addrspace(3) global i32 undef
        define internal void @f$(ptr %a, ptr %b, ptr %c) {
          store i32 1, ptr %a
          call void @f^(ptr %b, ptr %c, ptr addrspacecast (ptr addrspace(3) @cell$ to ptr))
          call void @f^(ptr %c, ptr %a, ptr %b)
          ret void
        }\n";
    assert_linear(|size| {
        repeated(size, link)
            + &format!("define internal void @f{size}(ptr %a, ptr %b, ptr %c) {{\n ret void\n}}\n")
            + "define spir_kernel void @k(ptr %p) {\n %x = alloca i32\n call void @f0(ptr %x, ptr %p, ptr %x)\n ret void\n}"
    });
}

#[test]
fn a_cycle_with_many_entries_stays_linear() {
    let block = "b^:
        %v^ = phi i32 [ 0, %entry ], [ %w$, %b$ ]
        %w^ = add i32 %v^, 1
        store i32 %w^, ptr %p
        %c^ = icmp eq i32 %w^, %n
        br i1 %c^, label %done, label %NEXT\n";
    assert_linear(|size| {
        let blocks: String = (0..size)
            .map(|index| {
                let next = format!("b{}", (index + 2) % (size + 1));
                block.replace('$', &index.to_string()).replace('^', &(index + 1).to_string()).replace("NEXT", &next)
            })
            .collect();
        format!(
            "define spir_kernel void @k(ptr %p, i32 %n) {{\nentry:\n switch i32 %n, label %b0 [{}]
            b0:\n %w0 = add i32 %n, 1\n br label %b1\n{blocks}done:\n ret void\n}}",
            repeated(size, " i32 $, label %b^")
        )
    });
}

#[test]
fn an_import_is_not_given_a_union_that_c_would_cut() {
    let source = "%union.word = type { { i8, i64 } }
        declare void @take(ptr byval(%union.word))
        define spir_kernel void @k() {
          %word = alloca %union.word
          call void @take(ptr byval(%union.word) %word)
          ret void
        }";
    let error = translate("test.ll", source, &Options::new(Format::OpenclC)).unwrap_err();
    assert!(error.message.contains("@take") && error.message.contains("padding"), "{error}");
    opencl_c(&source.replace("union.", "struct."));
}
