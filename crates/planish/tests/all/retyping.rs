//! Random programs move values of awkward types about. No pass may change a byte of what they store.

use fastrand::Rng;
use planish::{Format, Input, Launches, Options, RunOptions};
use planish_testkit::{setting, succeed, tool};
use std::fmt::{self, Display, Write};

const LAYOUTS: [&str; 4] = [
    "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024",
    "e-i64:64-i128:128",
    "e-p:32:32-i64:32-f64:32-v96:32-v128:64-v256:64",
    "e-i1:32-i16:32-i64:64-a:64",
];
const INPUT_BYTES: u64 = 1 << 14;

#[derive(Clone, PartialEq)]
enum Ty {
    Int(u32),
    Float(u32),
    Vector(Box<Ty>, u32),
    Array(Box<Ty>, u32),
    Struct(Vec<Ty>, bool),
}

impl Display for Ty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ty::Int(bits) => write!(f, "i{bits}"),
            Ty::Float(bits) => f.write_str(if *bits == 32 { "float" } else { "double" }),
            Ty::Vector(lane, count) => write!(f, "<{count} x {lane}>"),
            Ty::Array(element, count) => write!(f, "[{count} x {element}]"),
            Ty::Struct(members, packed) => f.write_str(&braced(members.iter().map(Ty::to_string), *packed)),
        }
    }
}

fn braced(members: impl Iterator<Item = String>, packed: bool) -> String {
    let members = members.collect::<Vec<_>>().join(", ");
    if packed { format!("<{{ {members} }}>") } else { format!("{{ {members} }}") }
}

impl Ty {
    fn int(rng: &mut Rng) -> Ty {
        Ty::Int(rng.choice([1, 1, 2, 7, 8, 16, 24, 32, 33, 48, 64, 65, 128, 130]).unwrap())
    }

    fn random(rng: &mut Rng, depth: u32) -> Ty {
        let scalar = if rng.u8(..4) == 0 { Ty::Float(32 << rng.u32(..2)) } else { Ty::int(rng) };
        match rng.u8(..if depth == 0 { 2 } else { 5 }) {
            0 => scalar,
            1 => Ty::Vector(scalar.into(), rng.choice([1, 2, 3, 4, 5, 8, 9]).unwrap()),
            2 => Ty::Array(Ty::random(rng, depth - 1).into(), rng.u32(..4)),
            _ => Ty::Struct((0..rng.u8(..4)).map(|_| Ty::random(rng, depth - 1)).collect(), rng.u8(..4) == 0),
        }
    }

    /// Of a number or vector.
    fn bits(&self) -> Option<u32> {
        match self {
            Ty::Int(bits) | Ty::Float(bits) => Some(*bits),
            Ty::Vector(lane, count) => Some(lane.bits()? * count),
            _ => None,
        }
    }

    fn members(&self) -> Vec<Ty> {
        match self {
            Ty::Array(element, count) => vec![(**element).clone(); *count as usize],
            Ty::Struct(members, _) => members.clone(),
            _ => Vec::new(),
        }
    }

    /// At least its size in any of the layouts.
    fn room(&self) -> u64 {
        let members = || self.members().iter().map(Ty::room).sum::<u64>() * 3 / 2;
        self.bits().map_or_else(members, |bits| 2 * u64::from(bits.div_ceil(8).next_power_of_two()).max(8))
    }

    /// A path to a member at any depth, and that member's type.
    fn path(&self, rng: &mut Rng) -> Option<(Vec<usize>, Ty)> {
        let (index, member) = rng.choice(self.members().into_iter().enumerate())?;
        let (rest, leaf) = member.path(rng).filter(|_| rng.bool()).unwrap_or((Vec::new(), member));
        Some(([vec![index], rest].concat(), leaf))
    }

    fn constant(&self, rng: &mut Rng) -> String {
        let mut typed = |ty: &Ty| format!("{ty} {}", ty.constant(rng));
        match self {
            Ty::Int(bits) => (rng.i128(..) >> (128 - bits.min(&128))).to_string(),
            Ty::Float(_) => format!("{}.5", rng.i8(..)),
            Ty::Vector(lane, count) => format!("<{}>", (0..*count).map(|_| typed(lane)).collect::<Vec<_>>().join(", ")),
            Ty::Array(_, 0) => "zeroinitializer".into(),
            Ty::Array(..) => format!("[{}]", self.members().iter().map(typed).collect::<Vec<_>>().join(", ")),
            Ty::Struct(members, packed) => braced(members.iter().map(typed), *packed),
        }
    }
}

struct Program {
    rng: Rng,
    symbols: String,
    body: String,
    names: u32,
    block: String,
    stored: u64,
}

impl Program {
    fn name(&mut self) -> String {
        self.names += 1;
        format!("n{}", self.names)
    }

    fn emit(&mut self, instruction: String) -> String {
        let name = format!("%{}", self.name());
        writeln!(self.body, "  {name} = {instruction}").unwrap();
        name
    }

    /// A value from the input, from an initializer, or spelled out.
    fn fresh(&mut self, ty: &Ty) -> String {
        match self.rng.u8(..4) {
            0 => ty.constant(&mut self.rng),
            1 => {
                let (name, initializer) = (self.name(), ty.constant(&mut self.rng));
                writeln!(self.symbols, "@{name} = internal addrspace(2) constant {ty} {initializer}").unwrap();
                self.emit(format!("load {ty}, ptr addrspace(2) @{name}"))
            }
            _ => {
                let offset = self.rng.u32(..64);
                let address = self.emit(format!("getelementptr i8, ptr addrspace(1) %in, i32 {offset}"));
                self.emit(format!("load {ty}, ptr addrspace(1) {address}, align 1"))
            }
        }
    }

    fn observe(&mut self, ty: &Ty, value: &str) {
        let address = self.emit(format!("getelementptr i8, ptr addrspace(1) %out, i32 {}", self.stored));
        writeln!(self.body, "  store {ty} {value}, ptr addrspace(1) {address}, align 1").unwrap();
        self.stored += ty.room();
    }

    /// Makes another value from this one.
    fn step(&mut self, ty: Ty, value: String) -> (Ty, String) {
        let (other, flag) = (self.fresh(&ty), self.fresh(&Ty::Int(1)));
        let value = match self.rng.u8(..9) {
            0 => self.emit(format!("select i1 {flag}, {ty} {value}, {ty} {other}")),
            1 => self.swap_in_loop(&ty, &value, &other),
            2 => self.call(&ty, &format!("{ty} {value}, i1 {flag}, {ty} {other}")),
            3 => return self.through_memory(ty, &value, &other),
            _ if ty.bits().is_none() => return self.on_members(ty, value),
            4 | 5 => return self.bitcast(&ty, &value),
            _ => return self.on_lanes(ty, value, &other),
        };
        (ty, value)
    }

    fn swap_in_loop(&mut self, ty: &Ty, first: &str, second: &str) -> String {
        let (head, done) = (self.name(), self.name());
        let before = std::mem::replace(&mut self.block, done.clone());
        let rounds = self.rng.u8(..3);
        self.body += &format!(
            "  br label %{head}\n{head}:
  %{head}.a = phi {ty} [ {first}, %{before} ], [ %{head}.b, %{head} ]
  %{head}.b = phi {ty} [ {second}, %{before} ], [ %{head}.a, %{head} ]
  %{head}.i = phi i3 [ 0, %{before} ], [ %{head}.next, %{head} ]
  %{head}.next = add i3 %{head}.i, 1
  %{head}.last = icmp eq i3 %{head}.i, {rounds}
  br i1 %{head}.last, label %{done}, label %{head}\n{done}:\n"
        );
        format!("%{head}.a")
    }

    fn call(&mut self, ty: &Ty, arguments: &str) -> String {
        let (name, linkage) = (self.name(), if self.rng.bool() { "internal" } else { "" });
        self.symbols += &format!(
            "define {linkage} noundef {ty} @{name}({ty} noundef %a, i1 zeroext %flag, {ty} %b) memory(none) {{
  %chosen = select i1 %flag, {ty} %a, {ty} %b\n  ret {ty} %chosen\n}}\n"
        );
        self.emit(format!("tail call {ty} @{name}({arguments}) memory(none)"))
    }

    fn through_memory(&mut self, ty: Ty, value: &str, other: &str) -> (Ty, String) {
        let (cells, index) = (self.emit(format!("alloca {ty}, i32 2")), self.fresh(&Ty::Int(1)));
        let second = self.emit(format!("getelementptr {ty}, ptr {cells}, i32 1"));
        writeln!(self.body, "  store {ty} {value}, ptr {cells}\n  store {ty} {other}, ptr {second}").unwrap();
        let (path, member) = ty.path(&mut self.rng).unwrap_or((Vec::new(), ty.clone()));
        let indices: String = path.iter().map(|index| format!(", i32 {index}")).collect();
        // As an index, true is −1.
        let address = self.emit(format!("getelementptr {ty}, ptr {second}, i1 {index}{indices}"));
        let value = self.emit(format!("load {member}, ptr {address}, align 1"));
        (member, value)
    }

    fn on_members(&mut self, ty: Ty, value: String) -> (Ty, String) {
        let Some((path, member)) = ty.path(&mut self.rng) else { return (ty, value) };
        let indices: String = path.iter().map(|index| format!(", {index}")).collect();
        if self.rng.u8(..3) == 0 {
            return (member, self.emit(format!("extractvalue {ty} {value}{indices}")));
        }
        let new = self.fresh(&member);
        let changed = self.emit(format!("insertvalue {ty} {value}, {member} {new}{indices}"));
        // The old value must outlive the insert.
        if self.rng.bool() {
            self.observe(&ty, &value);
        }
        (ty, changed)
    }

    fn bitcast(&mut self, ty: &Ty, value: &str) -> (Ty, String) {
        let bits = ty.bits().unwrap();
        let counts: Vec<u32> = (1..=bits.min(40)).filter(|&count| bits.is_multiple_of(count)).collect();
        let count = self.rng.choice(counts).unwrap();
        let lane = if matches!(bits / count, 32 | 64) && self.rng.bool() { Ty::Float } else { Ty::Int }(bits / count);
        let to = if count == 1 && self.rng.bool() { lane } else { Ty::Vector(lane.into(), count) };
        let cast = self.emit(format!("bitcast {ty} {value} to {to}"));
        (to, cast)
    }

    fn on_lanes(&mut self, ty: Ty, value: String, other: &str) -> (Ty, String) {
        let (lane, count) =
            if let Ty::Vector(lane, count) = &ty { ((**lane).clone(), *count) } else { (ty.clone(), 0) };
        let shaped = |lane: Ty| if count == 0 { lane } else { Ty::Vector(lane.into(), count) };
        let value = match (self.rng.u8(..6), &lane) {
            (0, _) if count > 0 => {
                let length = self.rng.u32(1..10);
                let mask: Vec<String> = (0..length).map(|_| format!("i32 {}", self.rng.u32(..2 * count))).collect();
                let shuffle =
                    format!("shufflevector {ty} {value}, {ty} {other}, <{length} x i32> <{}>", mask.join(", "));
                return (Ty::Vector(lane.into(), length), self.emit(shuffle));
            }
            (1, _) if count > 0 => {
                let [from, to] = [(); 2].map(|()| {
                    let any = self.fresh(&Ty::Int(7));
                    self.emit(format!("urem i7 {any}, {count}"))
                });
                let moved = self.emit(format!("extractelement {ty} {other}, i7 {from}"));
                self.emit(format!("insertelement {ty} {value}, {lane} {moved}, i7 {to}"))
            }
            (2, Ty::Int(bits)) => {
                let to = Ty::int(&mut self.rng);
                let op = match to.bits().unwrap().cmp(bits) {
                    std::cmp::Ordering::Less => "trunc",
                    std::cmp::Ordering::Equal => "bitcast",
                    std::cmp::Ordering::Greater => self.rng.choice(["zext", "sext"]).unwrap(),
                };
                let cast = self.emit(format!("{op} {ty} {value} to {}", shaped(to.clone())));
                return (shaped(to), cast);
            }
            (3 | 4, Ty::Int(_)) => {
                let op = self.rng.choice(["add", "sub", "mul", "xor"]).unwrap();
                self.emit(format!("{op} {ty} {value}, {other}"))
            }
            _ => {
                let test =
                    if let Ty::Int(_) = lane { self.rng.choice(["icmp slt", "icmp uge"]).unwrap() } else { "fcmp ult" };
                let holds = self.emit(format!("{test} {ty} {value}, {other}"));
                self.emit(format!("select {} {holds}, {ty} {value}, {ty} {other}", shaped(Ty::Int(1))))
            }
        };
        (ty, value)
    }
}

/// A module, and its launch file.
fn generate(seed: u64) -> (String, String) {
    let (symbols, body) = <_>::default();
    let mut program = Program { rng: Rng::with_seed(seed), symbols, body, names: 0, block: "entry".into(), stored: 1 };
    for _ in 0..3 {
        let mut ty = Ty::random(&mut program.rng, 3);
        let mut value = program.fresh(&ty);
        for _ in 0..5 {
            (ty, value) = program.step(ty, value);
            program.observe(&ty, &value);
        }
    }
    let Program { mut rng, symbols, body, stored, .. } = program;
    let module = format!(
        "target datalayout = \"{}\"\n{symbols}
define spir_kernel void @soup(ptr addrspace(1) %out, ptr addrspace(1) %in) {{\nentry:\n{body}  ret void\n}}\n",
        LAYOUTS[seed as usize % LAYOUTS.len()]
    );
    let input: Vec<u64> = (0..INPUT_BYTES / 8).map(|_| rng.u64(..)).collect();
    let args = format!(r#"[{{"type": "u8", "count": {stored}}}, {{"type": "u64", "buffer": {input:?}}}]"#);
    (module, format!(r#"{{"launches": [{{"kernel": "soup", "global": [1], "args": {args}}}]}}"#))
}

/// Translates each program with the interpreter checking every step, and shows the output to `judge`.
fn check_programs(options: &Options, judge: &str, arguments: &[&str]) {
    for seed in 0..setting("PLANISH_PROGRAMS", 40) {
        let (module, launches) = generate(seed);
        let launches = Launches::parse(Input::new("soup.json", &launches)).unwrap();
        let output =
            planish::translate_verified(Input::new("soup.ll", &module), options, &launches, &RunOptions::default());
        let output = output.unwrap_or_else(|error| panic!("seed {seed}: {error}\n{module}"));
        if let Some(mut judge) = tool(judge) {
            succeed(judge.args(arguments), &output);
        }
    }
}

#[test]
fn legalizing_keeps_every_byte() {
    check_programs(&Options::new(Format::Spirv), "spirv-val", &["-"]);
}

#[test]
fn scalarizing_aggregates_keeps_every_byte() {
    let mut options = Options::new(Format::Llvm);
    options.passes = vec!["scalarize-aggregates".parse().unwrap()];
    check_programs(&options, "opt-22", &["-passes=verify", "-disable-output"]);
}
