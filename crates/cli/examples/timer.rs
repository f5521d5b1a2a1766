//! Prints the seconds that one translation of a small module takes through the crate, for the benchmark.

use planish::{Format, Input, Options};
use std::time::{Duration, Instant};

const ROUNDS: u32 = 20;
const CALLS: u32 = 200;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let bytes = std::fs::read(std::env::args_os().nth(1).ok_or("name a module")?)?;
    let mut least = Duration::MAX;
    for _ in 0..ROUNDS {
        let start = Instant::now();
        for _ in 0..CALLS {
            planish::translate(Input::new("module", &bytes), &Options::new(Format::Spirv))?;
        }
        least = least.min(start.elapsed() / CALLS);
    }
    println!("{}", least.as_secs_f64());
    Ok(())
}
