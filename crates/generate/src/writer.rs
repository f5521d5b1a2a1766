//! The state of one kernel while it is written, and the choice of each statement.
//!
//! Every value in the pool is fully defined and no NaN, and is the same on any correct driver. Each result is
//! folded into a running hash, which the kernel stores after each of its statements.

use crate::memory::Place;
use crate::types::*;
use crate::{Features, Settings};
use std::collections::BTreeSet;
use std::fmt::{self, Write};

/// How many leaves of a struct or array go into the hash.
const OBSERVED_LEAVES: usize = 6;

/// An operand. It prints with its type.
#[derive(Clone, PartialEq)]
pub struct Val {
    pub ty: Ty,
    pub text: String,
}

impl Val {
    pub fn new(ty: &Ty, text: impl ToString) -> Val {
        Val { ty: ty.clone(), text: text.to_string() }
    }
}

impl fmt::Display for Val {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.ty, self.text)
    }
}

/// What only the kernel can provide. A function that needs one gets it as a further parameter.
#[derive(Clone, Copy, PartialEq)]
pub enum Anchor {
    /// Bytes to read.
    Input,
    /// The work-item's own bytes of global memory.
    Slab,
    /// Four `i32`s of the work-item's own, in this space.
    Cells(u32),
}

/// One function while it is written.
pub struct Frame {
    /// The start of the entry block, which may grow at any time.
    pub entry: String,
    pub text: String,
    pub block: String,
    /// What dominates the current block.
    pub values: Vec<Val>,
    pub places: Vec<Place>,
    pub hash: Val,
    pub anchors: Vec<(Anchor, Val)>,
    pub is_kernel: bool,
    /// Whether all work-items of a group get here together.
    pub is_uniform: bool,
}

impl Frame {
    pub fn new(hash: Val, is_kernel: bool, is_uniform: bool) -> Frame {
        let (entry, text, values, places, anchors) = Default::default();
        Frame { entry, text, block: "%entry".into(), values, places, hash, anchors, is_kernel, is_uniform }
    }
}

pub struct Writer {
    pub random: fastrand::Rng,
    pub features: Features,
    pub layout: Layout,
    pub group_size: u32,
    /// The kernel's name, with which its other symbols start.
    pub name: String,
    pub types: String,
    /// Variables and finished functions.
    pub definitions: String,
    pub declarations: BTreeSet<String>,
    pub frame: Frame,
    pub slab_used: u32,
    /// How many regions and calls lie round the current statement.
    pub depth: u32,
    names: u32,
}

/// Writes an instruction that gives a value of a type.
macro_rules! emit {
    ($writer:expr, $ty:expr, $($text:tt)*) => {{
        let (ty, text) = ($ty.clone(), format!($($text)*));
        $writer.instruction(ty, &text)
    }};
}
pub(crate) use emit;

impl Writer {
    pub fn new(seed: u64, settings: &Settings) -> Writer {
        let mut random = fastrand::Rng::with_seed(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15));
        // Each kernel has only some features, so that those meet often.
        let features = Features::from_bits_truncate(random.u32(..)) & settings.features();
        let (types, definitions, declarations) = Default::default();
        Writer {
            random,
            features,
            layout: Layout { widest_integer_align: if settings.host { 16 } else { 8 } },
            group_size: settings.group_size(),
            name: format!("k{seed}"),
            types,
            definitions,
            declarations,
            frame: Frame::new(Val::new(&I64, 0), true, true),
            slab_used: 0,
            depth: 0,
            names: 0,
        }
    }

    pub fn has(&self, features: Features) -> bool {
        self.features.contains(features)
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.below(count) == 0
    }

    pub fn below(&mut self, end: u32) -> u32 {
        self.random.u32(..end)
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize].clone()
    }

    pub fn fresh(&mut self, stem: &str) -> String {
        self.names += 1;
        format!("{stem}{}", self.names)
    }

    /// A new name for a type, variable or function, without its sigil.
    pub fn symbol(&mut self, stem: &str) -> String {
        self.fresh(&format!("{}.{stem}", self.name))
    }

    pub fn line(&mut self, text: impl fmt::Display) {
        writeln!(self.frame.text, "  {text}").expect("a string takes any text");
    }

    pub fn instruction(&mut self, ty: Ty, text: &str) -> Val {
        let name = self.fresh("%v");
        self.line(format_args!("{name} = {text}"));
        Val { ty, text: name }
    }

    /// Runs `write` at the start of the function. It must not use the pool.
    pub fn in_entry<T>(&mut self, write: impl FnOnce(&mut Writer) -> T) -> T {
        let text = std::mem::take(&mut self.frame.text);
        let result = write(self);
        self.frame.entry += &std::mem::replace(&mut self.frame.text, text);
        result
    }

    pub fn binary(&mut self, op: &str, left: &Val, right: &Val) -> Val {
        emit!(self, left.ty, "{op} {left}, {}", right.text)
    }

    pub fn compare(&mut self, op: &str, left: &Val, right: &Val) -> Val {
        emit!(self, left.ty.with_scalar(BOOL), "{op} {left}, {}", right.text)
    }

    pub fn cast(&mut self, op: &str, value: &Val, to: &Ty) -> Val {
        if value.ty == *to { value.clone() } else { emit!(self, to, "{op} {value} to {to}") }
    }

    pub fn select(&mut self, condition: &Val, if_true: &Val, if_false: &Val) -> Val {
        emit!(self, if_true.ty, "select {condition}, {if_true}, {if_false}")
    }

    /// Truncates or extends an integer, with either sign.
    pub fn resize(&mut self, value: &Val, to: &Ty) -> Val {
        let op = if to.width() < value.ty.width() { "trunc" } else { self.pick(&["zext", "sext"]) };
        self.cast(op, value, to)
    }

    /// Declares a function, and gives the text of a call.
    pub fn external(&mut self, result: &dyn fmt::Display, name: &str, args: &[&Val]) -> String {
        let (convention, traits) = if name.starts_with("llvm.") { ("", "") } else { ("spir_func ", " convergent") };
        let params = list(args.iter().map(|arg| &arg.ty));
        self.declarations.insert(format!("declare {convention}{result} @{name}({params}){traits}"));
        format!("call {convention}{result} @{name}({})", list(args))
    }

    /// Calls an intrinsic whose name ends in the first argument's type.
    pub fn intrinsic(&mut self, result: &Ty, name: &str, args: &[&Val]) -> Val {
        let call = self.external(result, &format!("llvm.{name}.{}", args[0].ty.suffix()), args);
        self.instruction(result.clone(), &call)
    }

    pub fn work_item(&mut self, function: &str) -> Val {
        let call = self.external(&I64, &format!("_Z{}{function}j", function.len()), &[&Val::new(&I32, 0)]);
        self.instruction(I64, &call)
    }

    pub fn statement(&mut self) {
        type Statement = fn(&mut Writer);
        let may_nest = self.depth < 2;
        let choices: [(bool, u32, Statement); 16] = [
            (true, 4, Writer::integer_statement),
            (true, 2, Writer::conversion),
            (self.has(Features::INTRINSICS), 4, Writer::integer_intrinsic),
            (self.has(Features::FLOATS), 3, Writer::float_statement),
            (self.has(Features::VECTORS), 3, Writer::lane_statement),
            (true, 1, Writer::choice),
            (self.has(Features::AGGREGATES), 3, Writer::aggregate_statement),
            (self.has(Features::MEMORY), 6, Writer::memory_statement),
            (self.has(Features::PUNNING), 3, Writer::punned_access),
            (self.has(Features::COPIES), 3, Writer::bulk_statement),
            (self.has(Features::POINTERS), 3, Writer::pointer_statement),
            (self.has(Features::ATOMICS), 1, Writer::atomic),
            (self.has(Features::BARRIERS) && self.frame.is_uniform, 2, Writer::exchange),
            (self.has(Features::TRAPS), 1, Writer::guard),
            (self.has(Features::FLOW) && may_nest, 6 >> (2 * self.depth.min(1)), Writer::region),
            (self.has(Features::CALLS) && may_nest, 3 >> self.depth.min(1), Writer::call),
        ];
        let weighted =
            choices.into_iter().filter(|choice| choice.0).flat_map(|choice| vec![choice.2; choice.1 as usize]);
        self.pick(&weighted.collect::<Vec<_>>())(self);
    }

    /// Adds a result to the pool and the hash.
    pub fn keep(&mut self, value: Val) {
        let value = self.without_nan(value);
        self.observe(&value);
        self.frame.values.push(value);
    }

    pub fn without_nan(&mut self, value: Val) -> Val {
        if !matches!(value.ty.scalar(), Ty::Float(_)) {
            return value;
        }
        let (is_nan, stand_in) = (self.compare("fcmp uno", &value, &value), self.constant(&value.ty));
        self.select(&is_nan, &stand_in, &value)
    }

    /// Folds the value, or some of its parts, into the hash.
    fn observe(&mut self, value: &Val) {
        match value.ty {
            Ty::Int(bits) => {
                for start in (0..bits).step_by(64) {
                    let part = if start == 0 {
                        value.clone()
                    } else {
                        self.binary("lshr", value, &Val::new(&value.ty, start))
                    };
                    let (word, hash) = (self.resize(&part, &I64), self.frame.hash.clone());
                    let spread =
                        if hash.text == "0" { hash } else { self.binary("mul", &hash, &Val::new(&I64, 1_000_003)) };
                    self.frame.hash = self.binary("add", &spread, &word);
                }
            }
            Ty::Float(bits) => {
                let bits = self.cast("bitcast", value, &Ty::Int(bits));
                self.observe(&bits);
            }
            Ty::Pointer(_) => {
                let cell = emit!(self, I32, "load i32, {value}, align 4");
                self.observe(&cell);
            }
            Ty::Vector(lanes, _) => {
                let first = self.below(lanes);
                for lane in (first..).take(lanes.min(3) as usize) {
                    let lane = emit!(self, value.ty.scalar(), "extractelement {value}, i32 {}", lane % lanes);
                    self.observe(&lane);
                }
            }
            _ => {
                let leaves = value.ty.leaves();
                let first = self.below(leaves.len().max(1) as u32) as usize;
                for (path, ty) in leaves.iter().cycle().skip(first).take(leaves.len().min(OBSERVED_LEAVES)) {
                    let leaf = emit!(self, ty, "extractvalue {value}, {}", list(path));
                    let leaf = self.without_nan(leaf);
                    self.observe(&leaf);
                }
            }
        }
    }
}
