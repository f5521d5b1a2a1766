use std::process::ExitCode;

// With the unwinder linked in, libc is the only library to load.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code)]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle,+whole-archive")]
unsafe extern "C" {}

fn main() -> ExitCode {
    planish_cli::main(std::env::args_os().collect(), std::env::current_exe).into()
}
