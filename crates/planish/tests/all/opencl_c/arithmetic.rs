//! Random expressions of every width, as OpenCL C and as the LLVM IR that it came from, agree on the host.

use super::{build_and_run, written};
use fastrand::Rng;
use std::fmt::Write;

const WIDTHS: [u32; 4] = [8, 16, 32, 64];

/// Most values are used once, so that they end up nested in one expression.
struct Expressions {
    random: Rng,
    /// 1 for scalars.
    lanes: u32,
    code: String,
    count: usize,
}

impl Expressions {
    fn ty(&self, lane: &str) -> String {
        if self.lanes == 1 { lane.to_owned() } else { format!("<{} x {lane}>", self.lanes) }
    }

    fn int(&self, bits: u32) -> String {
        self.ty(&format!("i{bits}"))
    }

    fn emit(&mut self, instruction: String) -> String {
        self.count += 1;
        writeln!(self.code, "%{} = {instruction}", self.count).unwrap();
        format!("%{}", self.count)
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())]
    }

    fn splat(&self, bits: u32, value: i64) -> String {
        let value = value << (64 - bits) >> (64 - bits);
        if self.lanes == 1 { value.to_string() } else { format!("splat (i{bits} {value})") }
    }

    fn leaf(&mut self, bits: u32) -> String {
        if self.random.usize(..3) == 0 {
            let (any, lowest) = (self.random.i64(..), i64::MIN >> (64 - bits));
            let value = self.pick(&[0, 1, -1, 7, -100, 200, 65535, lowest, !lowest, any]);
            return self.splat(bits, value);
        }
        let offset = self.random.u32(..64);
        let address = self.emit(format!("getelementptr i8, ptr %in, i64 {offset}"));
        self.emit(format!("load {}, ptr {address}, align 1", self.int(bits)))
    }

    fn integer(&mut self, bits: u32, depth: u32) -> String {
        let Some(depth) = depth.checked_sub(1) else { return self.leaf(bits) };
        let (ty, other) = (self.int(bits), self.pick(&WIDTHS));
        let instruction = match self.random.usize(..10) {
            0 | 1 if other != bits => {
                let op = if other > bits { "trunc" } else { self.pick(&["zext", "sext"]) };
                format!("{op} {} {} to {ty}", self.int(other), self.integer(other, depth))
            }
            2 => format!("{} {} {} to {ty}", self.pick(&["zext", "sext"]), self.int(1), self.truth(depth)),
            3 => format!(
                "select {} {}, {ty} {}, {ty} {}",
                self.int(1),
                self.truth(depth),
                self.integer(bits, depth),
                self.integer(bits, depth)
            ),
            4 | 5 => {
                // The right side is masked so that a count is in range, and a divisor positive.
                let op = self.pick(&["shl", "lshr", "ashr", "udiv", "sdiv", "urem", "srem"]);
                let (left, right) = (self.integer(bits, depth), self.integer(bits, depth));
                let masked = self.emit(format!("and {ty} {right}, {}", self.splat(bits, i64::from(bits) - 1)));
                let odd = self.emit(format!("or {ty} {masked}, {}", self.splat(bits, 1)));
                format!("{op} {ty} {left}, {}", if self.random.bool() { odd } else { self.splat(bits, 3) })
            }
            6 if bits >= 32 => {
                let float = self.ty(if bits == 32 { "float" } else { "double" });
                format!("bitcast {float} {} to {ty}", self.float(&float, depth))
            }
            7 if self.lanes > 1 => {
                let lanes: Vec<String> = (0..self.lanes)
                    .map(|_| format!("i32 {}", self.random.u32(..self.lanes * (1 + other / 64))))
                    .collect();
                format!(
                    "shufflevector {ty} {}, {ty} {}, {} <{}>",
                    self.integer(bits, depth),
                    self.integer(bits, depth),
                    self.int(32),
                    lanes.join(", ")
                )
            }
            _ => format!(
                "{} {ty} {}, {}",
                self.pick(&["add", "sub", "mul", "and", "or", "xor"]),
                self.integer(bits, depth),
                self.integer(bits, depth)
            ),
        };
        self.emit(instruction)
    }

    /// Never a NaN, whose bits would be free.
    fn float(&mut self, ty: &str, depth: u32) -> String {
        let instruction = match (depth.checked_sub(1), self.random.usize(..4)) {
            (Some(depth), 0) => format!("fneg {ty} {}", self.float(ty, depth)),
            (Some(depth), 1 | 2) => format!(
                "{} {ty} {}, {}",
                self.pick(&["fadd", "fsub", "fmul"]),
                self.float(ty, depth.min(1)),
                self.float(ty, depth.min(1))
            ),
            _ => format!(
                "{} {} {} to {ty}",
                self.pick(&["uitofp", "sitofp"]),
                self.int(16),
                self.integer(16, depth.saturating_sub(1))
            ),
        };
        self.emit(instruction)
    }

    fn truth(&mut self, depth: u32) -> String {
        let (inner, bits, truth) = (depth.saturating_sub(1), self.pick(&WIDTHS), self.int(1));
        let instruction = match self.random.usize(..6) {
            0 | 1 if depth > 0 => {
                let op = self.pick(&["and", "or", "xor", "icmp eq", "icmp ne"]);
                let right = if self.random.usize(..4) == 0 { self.splat(1, 1) } else { self.truth(inner) };
                format!("{op} {truth} {}, {right}", self.truth(inner))
            }
            2 if depth > 0 => {
                format!("select {truth} {}, {truth} {}, {truth} zeroinitializer", self.truth(inner), self.truth(inner))
            }
            3 => {
                let predicate =
                    self.pick(&["oeq", "ogt", "oge", "olt", "ole", "ugt", "uge", "ult", "ule", "une", "true", "false"]);
                let (float, int) = (self.ty("float"), self.int(32));
                let [left, right] = [(); 2].map(|()| {
                    let bits = self.integer(32, inner);
                    self.emit(format!("bitcast {int} {bits} to {float}"))
                });
                format!("fcmp {predicate} {float} {left}, {right}")
            }
            _ => {
                let predicate = self.pick(&["eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle"]);
                format!(
                    "icmp {predicate} {} {}, {}",
                    self.int(bits),
                    self.integer(bits, inner),
                    self.integer(bits, inner)
                )
            }
        };
        self.emit(instruction)
    }
}

/// The driver's part: `convert_` of each vector type to each other.
fn conversions() -> String {
    let types = ["char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "float", "double"];
    types.iter().map(|to| format!("#define convert_{to}4(x) __builtin_convertvector(x, {to}4)\n")).collect()
}

#[test]
fn random_expressions_keep_their_meaning() {
    let seed = planish_testkit::setting("PLANISH_SEED", 1);
    let mut expressions = Expressions { random: Rng::with_seed(seed), lanes: 1, code: String::new(), count: 0 };
    let mut module = String::new();
    let mut main = String::from(
        "static void compare(int index, void written(void *, void *), void original(void *, void *)) {
            static unsigned state;
            for (int round = 0; round < 60; round++) {
                unsigned char in[96], ours[32] = {0}, theirs[32] = {0};
                for (int i = 0; i < 96; i++) state = state * 1664525 + 1013904223, in[i] = state >> 8 & 3 ? state >> 24 : -(round & 1);
                written(ours, in), original(theirs, in);
                if (__builtin_memcmp(ours, theirs, 32)) { __builtin_printf(\"%d \", index); return; }
            }
        }
        int main(void) {\n",
    );
    for index in 0..300 {
        (expressions.lanes, expressions.count) = (if index % 3 == 0 { 4 } else { 1 }, 0);
        let bits = expressions.pick(&WIDTHS);
        let (result, code) = (expressions.integer(bits, 2 + index % 2), std::mem::take(&mut expressions.code));
        let store = format!("store {} {result}, ptr %out, align 1", expressions.int(bits));
        writeln!(module, "define void @written_{index}(ptr %out, ptr %in) {{\n{code}{store}\nret void\n}}").unwrap();
        writeln!(main, "void written_{index}(void *, void *), original_{index}(void *, void *);").unwrap();
        writeln!(main, "compare({index}, written_{index}, original_{index});").unwrap();
    }
    let original = module.replace("@written_", "@original_");
    if let Some(wrong) = build_and_run(&(conversions() + &written(&module)), &original, &(main + "}")) {
        assert_eq!(wrong, "", "these functions differ with seed {seed}");
    }
}
