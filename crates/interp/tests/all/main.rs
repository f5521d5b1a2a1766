mod results;
mod stops;

use planish_interp::{Options, Program};
use planish_ir::Result;
use planish_launch::Outcome;

const DECLARATIONS: &str = "
declare spir_func i64 @_Z13get_global_idj(i32)
declare spir_func void @_Z7barrierj(i32)
";

/// A kernel `k` with a buffer `%out` of 64 `i32`s and its global id in `%id`. The first line of `body` is line 3.
fn kernel(body: &str, rest: &str) -> String {
    format!(
        "define spir_kernel void @k(ptr addrspace(1) %out) {{
        entry: %id = call spir_func i64 @_Z13get_global_idj(i32 0)
        {body}
        ret void
        }}
        {rest}{DECLARATIONS}"
    )
}

/// Launches the kernel `launches` times, and gives the last outcome.
fn run(text: &str, [global, local]: [u32; 2], launches: usize, options: &Options) -> Result<Outcome> {
    let mut module = planish_llvm::text::read(text, <_>::default()).unwrap();
    planish_ir::verify(&module).unwrap();
    planish_llvm::builtins::recognize(&mut module).unwrap();
    let arguments = r#"[{"type": "i32", "count": 64}]"#;
    let launch = format!(
        r#"{{"launches": [{{"kernel": "k", "global": [{global}], "local": [{local}], "args": {arguments}}}]}}"#
    );
    let (launch, mut program) = (planish_launch::parse(&launch).unwrap().remove(0), Program::new(&module)?);
    (0..launches).try_fold(Outcome::default(), |_, _| program.run(&launch, options))
}
