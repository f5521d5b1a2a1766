//! Random programs that address variables in random ways, and return a hash of all that they read.

use super::shape::Shape;
use fastrand::Rng;
use std::fmt::Write;

const POOL_BYTES: u64 = 4096;

/// A module whose `main` prints one line for each seed's program.
pub fn module(seeds: std::ops::Range<u64>) -> String {
    let mut rng = Rng::with_seed(1);
    // No float made of these bytes is a NaN, whose bits a copy might change.
    let pool: String = (0..POOL_BYTES).map(|_| format!("\\{:02X}", rng.u8(..0x70))).collect();
    let mut text = format!(
        "@pool = constant [{POOL_BYTES} x i8] c\"{pool}\"\n@out = global [{POOL_BYTES} x i8] zeroinitializer\n"
    );
    text += r#"@format = constant [6 x i8] c"%llx\0A\00"
declare i32 @printf(ptr, ...)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
define ptr @identity(ptr %p) {
  ret ptr %p
}
"#;
    let mut main = String::new();
    for seed in seeds {
        text += &Program::new(seed).finish();
        let input = Rng::with_seed(seed).i32(..);
        writeln!(
            main,
            "  %h{seed} = call i64 @p{seed}(i32 {input})\n  call i32 (ptr, ...) @printf(ptr @format, i64 %h{seed})"
        )
        .unwrap();
    }
    text + "define i32 @main() {\n" + &main + "  ret i32 0\n}\n"
}

struct Program {
    rng: Rng,
    seed: u64,
    globals: String,
    body: String,
    serial: u32,
    block: String,
    hash: String,
    /// The counters of the loops that are open, each with its number of rounds.
    counters: Vec<(String, u64)>,
    /// Memory is moved only as bytes, so that padding holds data; else values are moved too, and padding is never read.
    is_raw: bool,
    lets_addresses_escape: bool,
}

/// One step of a path: a type and an index into it.
struct Step<'s> {
    outer: &'s Shape,
    index: String,
    /// The offset of a member that is chosen now.
    fixed: Option<u64>,
}

macro_rules! emit {
    ($program:expr, $($text:tt)*) => {{ let line = format!($($text)*); writeln!($program.body, "  {line}").unwrap() }};
}

macro_rules! value {
    ($program:expr, $($text:tt)*) => {{
        let (definition, name) = (format!($($text)*), $program.fresh("%v"));
        emit!($program, "{name} = {definition}");
        name
    }};
}

impl Program {
    fn new(seed: u64) -> Program {
        let mut rng = Rng::with_seed(seed);
        let (is_raw, lets_addresses_escape) = (rng.u32(..3) == 0, rng.u32(..4) == 0);
        let (globals, body, block, hash) = (String::new(), String::new(), "entry".to_owned(), "1".to_owned());
        Program {
            rng,
            seed,
            globals,
            body,
            serial: 0,
            block,
            hash,
            counters: Vec::new(),
            is_raw,
            lets_addresses_escape,
        }
    }

    fn fresh(&mut self, prefix: &str) -> String {
        self.serial += 1;
        format!("{prefix}{}", self.serial)
    }

    fn start(&mut self, block: &str) {
        writeln!(self.body, "{block}:").unwrap();
        self.block = block.to_owned();
    }

    fn finish(mut self) -> String {
        let shapes = std::iter::repeat_with(|| Shape::random(&mut self.rng, 3));
        let shape = shapes.take(100).find(|shape| shape.leaves().len() <= 48 && shape.size() < POOL_BYTES / 2).unwrap();
        let variables = [self.variable(&shape), self.variable(&shape)];
        for _ in 0..self.rng.u32(4..12) {
            self.action(&shape, &variables);
        }
        for variable in &variables {
            let (source, words) =
                (Shape::Array(Box::new(Shape::Scalar("i64", 8)), shape.size().div_ceil(8)), "@out".to_owned());
            if self.is_raw {
                emit!(self, "call void @llvm.memset.p0.i64(ptr @out, i8 0, i64 {}, i1 false)", source.size());
                emit!(
                    self,
                    "call void @llvm.memcpy.p0.p0.i64(ptr @out, ptr {variable}, i64 {}, i1 false)",
                    shape.size()
                );
            }
            let (source, base) = if self.is_raw { (&source, &words) } else { (&shape, variable) };
            for (leaf, offset, _) in source.leaves() {
                let pointer = value!(self, "getelementptr i8, ptr {base}, i64 {offset}");
                self.read(leaf, &pointer);
            }
        }
        format!(
            "{}define i64 @p{}(i32 %x) {{\nentry:\n{}  ret i64 {}\n}}\n",
            self.globals, self.seed, self.body, self.hash
        )
    }

    fn variable(&mut self, shape: &Shape) -> String {
        if self.rng.u32(..4) == 0 {
            let name = self.fresh(&format!("@g{}.", self.seed));
            writeln!(self.globals, "{name} = internal global {shape} {}", shape.constant(&mut self.rng)).unwrap();
            if self.is_raw {
                self.set_bytes(&name, shape.size());
            }
            return name;
        }
        let name = value!(self, "alloca {shape}, align {}", shape.align());
        match self.is_raw || self.rng.bool() {
            true => self.set_bytes(&name, shape.size()),
            false => emit!(self, "store {shape} {}, ptr {name}, align 1", shape.constant(&mut self.rng)),
        }
        name
    }

    fn set_bytes(&mut self, pointer: &str, size: u64) {
        if self.rng.u32(..3) == 0 {
            return emit!(
                self,
                "call void @llvm.memset.p0.i64(ptr {pointer}, i8 {}, i64 {size}, i1 false)",
                self.rng.u8(..0x70)
            );
        }
        let source = format!("getelementptr (i8, ptr @pool, i64 {})", self.rng.u64(..POOL_BYTES / 2));
        emit!(self, "call void @llvm.memcpy.p0.p0.i64(ptr {pointer}, ptr {source}, i64 {size}, i1 false)");
    }

    fn read(&mut self, leaf: &Shape, pointer: &str) {
        let loaded = value!(self, "load {leaf}, ptr {pointer}, align 1");
        let bits = value!(self, "bitcast {leaf} {loaded} to i{}", 8 * leaf.size());
        let wide = if leaf.size() == 8 { bits } else { value!(self, "zext i{} {bits} to i64", 8 * leaf.size()) };
        let mixed = value!(self, "mul i64 {}, 1099511628211", self.hash);
        self.hash = value!(self, "add i64 {mixed}, {wide}");
    }

    fn action(&mut self, shape: &Shape, variables: &[String; 2]) {
        let (this, other) =
            if self.rng.bool() { (&variables[0], &variables[1]) } else { (&variables[1], &variables[0]) };
        let kind = self.rng.u32(..10);
        let depth = if kind < 5 { 9 } else { self.rng.usize(..3) };
        let (steps, target) = self.path(shape, depth);
        let pointer = self.address(this, &steps);
        match kind {
            0..3 => emit!(self, "store {target} {}, ptr {pointer}, align 1", target.constant(&mut self.rng)),
            3 | 4 => self.read(target, &pointer),
            5 => self.set_bytes(&pointer, target.size()),
            6 if self.counters.len() < 2 => self.repeat(|program| program.action(shape, variables)),
            7 if self.is_raw => {
                let index = self.index(shape.size());
                let byte = value!(self, "getelementptr i8, ptr {this}, i32 {index}");
                self.read(&Shape::Scalar("i8", 1), &byte);
            }
            _ => {
                let source = self.address(other, &steps);
                if self.is_raw || self.rng.bool() {
                    return emit!(
                        self,
                        "call void @llvm.memcpy.p0.p0.i64(ptr {pointer}, ptr {source}, i64 {}, i1 false)",
                        target.size()
                    );
                }
                let loaded = value!(self, "load {target}, ptr {source}, align 1");
                let changed = self.change_a_member(target, loaded);
                emit!(self, "store {target} {changed}, ptr {pointer}, align 1");
            }
        }
    }

    fn change_a_member(&mut self, shape: &Shape, whole: String) -> String {
        let (mut member, mut path) = (shape, String::new());
        while matches!(member, Shape::Array(..) | Shape::Struct { .. }) {
            let index = self.rng.usize(..member.members().len());
            (member, path) = (member.members()[index].0, format!("{path}, {index}"));
        }
        if path.is_empty() {
            whole
        } else {
            value!(self, "insertvalue {shape} {whole}, {member} {}{path}", member.constant(&mut self.rng))
        }
    }

    /// A counted loop, in one of the forms that compilers leave.
    fn repeat(&mut self, fill: impl Fn(&mut Program)) {
        let (before, rounds) = (self.block.clone(), self.rng.u64(2..=4));
        let [head, latch, done] = ["head", "latch", "done"].map(|prefix| self.fresh(prefix));
        let [next, hash] = ["%next", "%hash"].map(|prefix| self.fresh(prefix));
        emit!(self, "br label %{head}");
        self.start(&head);
        let (first, stride, test) = match self.rng.u32(..4) {
            0 => (0, 1, format!("ult i32 {next}, {rounds}")),
            1 => (0, 1, format!("slt i32 {next}, {rounds}")),
            2 => (0, 1, format!("ne i32 {next}, {rounds}")),
            _ => (rounds - 1, -1, format!("sge i32 {next}, 0")),
        };
        let counter = value!(self, "phi i32 [ {first}, %{before} ], [ {next}, %{latch} ]");
        self.hash = value!(self, "phi i64 [ {}, %{before} ], [ {hash}, %{latch} ]", self.hash);
        self.counters.push((counter.clone(), rounds));
        (0..3).for_each(|_| fill(self));
        self.counters.pop();
        emit!(self, "br label %{latch}");
        self.start(&latch);
        emit!(self, "{hash} = add i64 {}, 1\n  {next} = add i32 {counter}, {stride}", self.hash);
        let more = value!(self, "icmp {test}");
        emit!(self, "br i1 {more}, label %{head}, label %{done}");
        self.start(&done);
        self.hash = hash;
    }

    /// A run-time `i32` below `count`.
    fn index(&mut self, count: u64) -> String {
        if let Some((counter, _)) = self.counters.iter().find(|(_, rounds)| *rounds <= count) {
            return counter.clone();
        }
        let noise = value!(self, "lshr i32 %x, {}", self.rng.u32(..28));
        match self.rng.u32(..3) {
            0 => value!(self, "urem i32 {noise}, {count}"),
            1 => value!(self, "and i32 {noise}, {}", count - 1),
            _ => {
                let low = value!(self, "srem i32 {noise}, {}", 2 * count);
                let inside = value!(self, "icmp ult i32 {low}, {count}");
                value!(self, "select i1 {inside}, i32 {low}, i32 0")
            }
        }
    }

    fn path<'s>(&mut self, mut shape: &'s Shape, depth: usize) -> (Vec<Step<'s>>, &'s Shape) {
        let mut steps = Vec::new();
        while steps.len() < depth && !matches!(shape, Shape::Scalar(..)) {
            let members = shape.members();
            let chosen = self.rng.usize(..members.len());
            steps.push(match matches!(shape, Shape::Struct { .. }) || self.rng.bool() {
                true => Step { outer: shape, index: chosen.to_string(), fixed: Some(members[chosen].1) },
                false => Step { outer: shape, index: self.index(members.len() as u64), fixed: None },
            });
            shape = members[chosen].0;
        }
        (steps, shape)
    }

    /// Follows the steps with GEPs of random forms.
    fn address(&mut self, variable: &str, mut steps: &[Step]) -> String {
        let mut pointer = variable.to_owned();
        while let [Step { outer, index, fixed }, ..] = steps {
            let flag = if self.rng.bool() { "inbounds " } else { "" };
            let (element, mut taken) = (outer.members()[0].0, 1);
            pointer = match (self.rng.u32(..6), fixed) {
                // A leading zero is left out.
                (0, Some(0)) => pointer,
                (1, Some(offset)) => self.gep(flag, "i8", &pointer, &format!("i64 {offset}")),
                (1, None) => {
                    let bytes = value!(self, "mul i32 {index}, {}", element.size());
                    self.gep(flag, "i8", &pointer, &format!("i32 {bytes}"))
                }
                (2, None) => {
                    let wide = value!(self, "sext i32 {index} to i64");
                    self.gep(flag, &format!("[{} x i8]", element.size()), &pointer, &format!("i64 {wide}"))
                }
                (3, None) => {
                    let (past, before) =
                        (value!(self, "add i32 {index}, 3"), self.gep("", &element.to_string(), &pointer, "i32 -3"));
                    self.gep("", &element.to_string(), &before, &format!("i32 {past}"))
                }
                (form, _) => {
                    taken = self.rng.usize(1..=steps.len());
                    let indices =
                        steps[..taken].iter().map(|step| format!("i32 {}", step.index)).collect::<Vec<_>>().join(", ");
                    match outer {
                        Shape::Array(..) if form == 4 => self.gep(flag, &element.to_string(), &pointer, &indices),
                        _ => self.gep(flag, &outer.to_string(), &pointer, &format!("i32 0, {indices}")),
                    }
                }
            };
            steps = &steps[taken..];
            pointer = self.maybe_hide(pointer);
        }
        pointer
    }

    fn gep(&mut self, flag: &str, source: &str, base: &str, indices: &str) -> String {
        match !base.starts_with('%') && !indices.contains('%') && self.rng.u32(..4) > 0 {
            true => format!("getelementptr {flag}({source}, ptr {base}, {indices})"),
            false => value!(self, "getelementptr {flag}{source}, ptr {base}, {indices}"),
        }
    }

    fn maybe_hide(&mut self, pointer: String) -> String {
        match if self.lets_addresses_escape { self.rng.u32(..8) } else { 7 } {
            0 => value!(self, "call ptr @identity(ptr {pointer})"),
            1 => value!(self, "select i1 true, ptr {pointer}, ptr null"),
            2 => {
                let (before, join) = (self.block.clone(), self.fresh("join"));
                emit!(self, "br label %{join}");
                self.start(&join);
                value!(self, "phi ptr [ {pointer}, %{before} ]")
            }
            _ => pointer,
        }
    }
}
