use std::process::ExitCode;

fn main() -> ExitCode {
    planish_cli::main(std::env::args_os().collect(), std::env::current_exe).into()
}
