#![cfg_attr(all(target_os = "linux", target_env = "gnu", not(test)), no_main)]

fn run() -> u8 {
    planish_cli::main(std::env::args_os().collect(), std::env::current_exe)
}

#[cfg(not(all(target_os = "linux", target_env = "gnu", not(test))))]
fn main() -> std::process::ExitCode {
    run().into()
}

/// A real kernel takes less time to translate than a process takes to start.
#[cfg(all(target_os = "linux", target_env = "gnu", not(test)))]
#[expect(unsafe_code)]
mod lean_start {
    // With the unwinder linked in, libc is the only library to load.
    #[link(name = "gcc_eh", kind = "static", modifiers = "-bundle,+whole-archive")]
    unsafe extern "C" {}

    /// As Rust's own start, but without its search of the process's mappings for the stack's end.
    #[unsafe(no_mangle)]
    extern "C" fn main() -> libc::c_int {
        const PANICKED: u8 = 101;
        // SAFETY: no other thread runs yet, and the path ends in a zero byte.
        unsafe {
            libc::signal(libc::SIGPIPE, libc::SIG_IGN);
            // A closed stream's number would go to the next file, and messages with it.
            for _ in (0..3).filter(|&stream| libc::fcntl(stream, libc::F_GETFD) == -1) {
                libc::open(c"/dev/null".as_ptr(), libc::O_RDWR);
            }
        }
        // Unlike a return, this flushes standard output.
        std::process::exit(std::panic::catch_unwind(super::run).unwrap_or(PANICKED).into())
    }
}
