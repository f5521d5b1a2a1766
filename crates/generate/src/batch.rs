//! Several kernels as one module with its launch file, since a driver's build costs about a second.

use crate::types::list;
use crate::{Kernel, Settings};
use planish_ir::{Result, invalid, little_endian};
use std::collections::BTreeSet;

const SPIR_HEADER: &str = "\
target datalayout = \"e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024\"
target triple = \"spir64-unknown-unknown\"
";
const HOST_LAYOUT: &str = "target datalayout = \"e-i64:64-i128:128\"\n";
/// OpenCL's functions, for one work-item.
const HOST_LIBRARY: &str = "\
define i64 @_Z13get_global_idj(i32 %dimension) { ret i64 0 }
define i64 @_Z12get_local_idj(i32 %dimension) { ret i64 0 }
define void @_Z7barrierj(i32 %flags) { ret void }
declare i32 @memcmp(ptr, ptr, i64)
declare i32 @puts(ptr)
define i1 @differs(ptr %actual, ptr %expected, i64 %size, ptr %name) {
  %order = call i32 @memcmp(ptr %actual, ptr %expected, i64 %size)
  %differs = icmp ne i32 %order, 0
  br i1 %differs, label %report, label %done
report:
  call i32 @puts(ptr %name)
  br label %done
done:
  ret i1 %differs
}
";

/// The files of a test, in which the expected values are the interpreter's.
pub struct Batch {
    /// LLVM text. For the host, its `main` names each kernel whose result differs, and then fails.
    pub module: String,
    pub launches: String,
}

impl Batch {
    /// An error here is a fault in the generator, the reader or the interpreter.
    pub fn new(kernels: &[Kernel], settings: &Settings) -> Result<Batch> {
        let text = module_text(kernels, settings);
        let mut module = planish_llvm::text::read(&text, <_>::default())?;
        planish_ir::verify(&module)?;
        planish_llvm::builtins::recognize(&mut module)?;
        let (mut program, mut results) = (planish_interp::Program::new(&module)?, Vec::new());
        for launch in planish_launch::parse(&launch_text(kernels, settings, &vec![Vec::new(); kernels.len()]))? {
            let outcome = program.run(&launch, &planish_interp::Options::default())?;
            if outcome.undefined[0].iter().any(|&bits| bits != 0) {
                return Err(invalid!("{} leaves undefined bits in its output", launch.name));
            }
            results.push(outcome.buffers[0].chunks(8).map(little_endian).collect());
        }
        let module = if settings.host { host_program(&text, kernels, &results) } else { text };
        Ok(Batch { module, launches: launch_text(kernels, settings, &results) })
    }
}

/// The kernels as one module of LLVM text.
pub fn module_text(kernels: &[Kernel], settings: &Settings) -> String {
    let declarations: BTreeSet<&String> = kernels.iter().flat_map(|kernel| &kernel.declarations).collect();
    let mut text = String::from(if settings.host { HOST_LAYOUT } else { SPIR_HEADER });
    text.extend(kernels.iter().map(|kernel| format!("\n{}", kernel.text)));
    text.extend(declarations.into_iter().map(|declaration| format!("{declaration}\n")));
    text
}

fn launch_text(kernels: &[Kernel], settings: &Settings, results: &[Vec<u64>]) -> String {
    let buffer = |words: &[u64]| format!(r#"{{"type": "u64", "buffer": {words:?}, "expect": []}}"#);
    let launch = |(kernel, expected): (&Kernel, &Vec<u64>)| {
        let input = buffer(&kernel.input);
        let last = match &kernel.record {
            Some(words) => format!(r#"{{"type": "u64", "value": {words:?}, "pointers": {{"0": {input}}}}}"#),
            None => input,
        };
        let (name, items, group) = (&kernel.name, settings.work_items(), settings.group_size());
        let (out, slab) =
            (format!(r#"{{"type": "u64", "count": {}, "expect": {expected:?}}}"#, kernel.outputs), &kernel.slab);
        // Padding in the slab may come out as anything.
        let slab = format!(r#"{{"type": "u64", "buffer": {slab:?}, "expect": [{}]}}"#, list(vec!["null"; slab.len()]));
        format!(
            "\n {{\"kernel\": \"{name}\", \"global\": [{items}], \"local\": [{group}], \"args\": [\n  {out},\n  {slab},\n  {last}]}}"
        )
    };
    format!("{{\"launches\": [{}]}}\n", kernels.iter().zip(results).map(launch).collect::<Vec<_>>().join(","))
}

fn host_program(module: &str, kernels: &[Kernel], results: &[Vec<u64>]) -> String {
    let is_kept = |line: &&str| !line.starts_with("target ") && !line.starts_with("declare spir_func");
    let mut text = module
        .lines()
        .filter(is_kept)
        .collect::<Vec<_>>()
        .join("\n")
        .replace("spir_kernel ", "")
        .replace("spir_func ", "");
    let mut main = String::from("define i32 @main() {\n  %failed0 = or i1 false, false\n");
    for (index, (Kernel { name, slab, input, .. }, expected)) in kernels.iter().zip(results).enumerate() {
        for (part, words) in [("out", &vec![0; expected.len()]), ("slab", slab), ("in", input), ("expected", expected)]
        {
            let (len, words) = (words.len(), list(words.iter().map(|word| format!("i64 {word}"))));
            text += &format!("\n@{name}.{part} = addrspace(1) global [{len} x i64] [{words}], align 128");
        }
        text += &format!("\n@{name}.name = constant [{} x i8] c\"{name}\\00\"\n", name.len() + 1);
        let [out, slab, input, wanted] =
            ["out", "slab", "in", "expected"].map(|part| format!("ptr addrspace(1) @{name}.{part}"));
        main += &format!(
            "  call void @{name}({out}, {slab}, {input})\n  \
             %{name} = call i1 @differs(ptr addrspacecast ({out} to ptr), ptr addrspacecast ({wanted} to ptr), i64 {}, ptr @{name}.name)\n  \
             %failed{} = or i1 %failed{index}, %{name}\n",
            8 * expected.len(),
            index + 1
        );
    }
    format!("{text}{HOST_LIBRARY}{main}  %status = zext i1 %failed{} to i32\n  ret i32 %status\n}}\n", kernels.len())
}
