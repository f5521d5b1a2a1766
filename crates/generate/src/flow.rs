//! Control flow: regions of blocks with random edges, and loops over arrays.

use crate::Features;
use crate::address::aligned_at;
use crate::memory::Place;
use crate::types::*;
use crate::writer::{Val, Writer, emit};

/// A block of a region. The last one is its exit.
struct Node {
    label: String,
    /// For each edge that leads here, its block and what it carries: the fuel, the hash, and some values.
    incoming: Vec<(String, Vec<Val>)>,
    /// Empty until the node is written. One that no earlier edge leads to never is.
    phis: Vec<Val>,
    text: String,
}

impl Node {
    fn print(&self) -> String {
        let mut text = format!("{}:\n", &self.label[1..]);
        for (index, phi) in self.phis.iter().enumerate() {
            let entries = self.incoming.iter().map(|(block, values)| format!("[ {}, {block} ]", values[index].text));
            text += &format!("  {} = phi {} {}\n", phi.text, phi.ty, list(entries));
        }
        text + &self.text
    }
}

impl Writer {
    fn new_node(&mut self) -> Node {
        Node { label: self.fresh("%b"), incoming: Vec::new(), phis: Vec::new(), text: String::new() }
    }

    /// Starts a node's text, with a phi for each value that its edges carry.
    fn enter(&mut self, node: &mut Node) {
        node.phis = node.incoming[0].1.iter().map(|value| Val::new(&value.ty, self.fresh("%p"))).collect();
        (self.frame.block, self.frame.hash) = (node.label.clone(), node.phis[1].clone());
    }

    /// Branches, loops, switches and cycles with several entries. Each block burns fuel, and none goes back without.
    pub fn region(&mut self) {
        let count = 1 + self.below(if self.depth == 0 { 5 } else { 2 }) as usize;
        let mut nodes: Vec<Node> = (0..=count).map(|_| self.new_node()).collect();
        let was_uniform = self.frame.is_uniform;
        self.frame.is_uniform &= self.one_in(3);
        let mut carried = vec![Val::new(&I32, 2 + self.below(9)), self.noise()];
        for _ in 0..self.below(3) {
            // Two of a type can change places.
            let (ty, copies) = (self.any_type(), 1 + self.below(2));
            (0..copies).for_each(|_| carried.push(self.operand(&ty)));
        }
        nodes[0].incoming.push((self.frame.block.clone(), carried));
        self.line(format_args!("br label {}", nodes[0].label));
        let before = std::mem::take(&mut self.frame.text);
        self.depth += 1;
        for index in 0..count {
            if !nodes[index].incoming.is_empty() {
                self.node(&mut nodes, index);
            }
        }
        self.depth -= 1;
        self.frame.is_uniform = was_uniform;
        self.enter(&mut nodes[count]);
        self.frame.text =
            before + &nodes.iter().filter(|node| !node.phis.is_empty()).map(Node::print).collect::<String>();
        // The first node dominates the exit, so its phis still hold what its last round began with.
        nodes[count].phis[2..].iter().chain(nodes[0].phis.get(2)).for_each(|value| self.keep(value.clone()));
    }

    fn node(&mut self, nodes: &mut [Node], index: usize) {
        let scope = (self.frame.values.len(), self.frame.places.len());
        self.enter(&mut nodes[index]);
        let phis = nodes[index].phis.clone();
        self.frame.values.extend_from_slice(&phis[2..]);
        let fuel = self.binary("sub", &phis[0], &Val::new(&I32, 1));
        let mark = Val::new(&I64, self.random.i32(..));
        let marked = self.binary("xor", &phis[1], &mark);
        self.frame.hash = self.binary("mul", &marked, &Val::new(&I64, 0x2545_F491));
        if !self.one_in(3) {
            self.statement();
        }
        let (terminator, targets) = self.terminator(nodes, index, &fuel);
        for (target, node) in nodes.iter_mut().enumerate().filter(|(target, _)| targets.contains(target)) {
            let mut carried = vec![fuel.clone(), self.frame.hash.clone()];
            for phi in &phis[2..] {
                let alike: Vec<&Val> = phis[2..].iter().filter(|other| other.ty == phi.ty).collect();
                carried.push(if self.one_in(4) { self.operand(&phi.ty) } else { self.pick(&alike).clone() });
            }
            let edges = targets.iter().filter(|&&other| other == target).count();
            node.incoming.extend(vec![(self.frame.block.clone(), carried); edges]);
        }
        self.line(terminator);
        nodes[index].text = std::mem::take(&mut self.frame.text);
        if index > 0 {
            self.frame.values.truncate(scope.0);
            self.frame.places.truncate(scope.1);
        }
    }

    /// The instruction that is to end a node, and the target of each edge. The first leads onwards.
    fn terminator(&mut self, nodes: &[Node], index: usize, fuel: &Val) -> (String, Vec<usize>) {
        let tangles = self.has(Features::IRREDUCIBLE);
        let is_target = |&other: &usize| other >= index || other == 0 || tangles && !nodes[other].phis.is_empty();
        let allowed: Vec<usize> = (0..nodes.len()).filter(is_target).collect();
        let onward = if self.one_in(3) { self.random.usize(index + 1..nodes.len()) } else { index + 1 };
        let mut targets = vec![onward];
        (0..self.pick(&[0, 1, 1, 1, 1, 3, 4])).for_each(|_| targets.push(self.pick(&allowed)));
        let goes_back = targets.iter().any(|&target| target <= index);
        let has_fuel = goes_back.then(|| self.compare("icmp sgt", fuel, &Val::new(&I32, 0)));
        let label = |edge: usize| format!("label {}", nodes[targets[edge]].label);
        let text = match targets.len() {
            1 => format!("br {}", label(0)),
            2 => {
                let mut condition = if self.frame.is_uniform {
                    self.compare("icmp ne", fuel, &Val::new(&I32, 1))
                } else {
                    self.condition()
                };
                condition = has_fuel.map_or(condition.clone(), |has_fuel| self.binary("and", &condition, &has_fuel));
                match self.one_in(2) {
                    true => format!("br {condition}, {}, {}", label(1), label(0)),
                    false => format!(
                        "br {}, {}, {}",
                        self.binary("xor", &condition, &Val::new(&BOOL, true)),
                        label(0),
                        label(1)
                    ),
                }
            }
            edges => {
                let (value, first) = self.selector(fuel, edges as u32, has_fuel);
                let cases = (1..edges).map(|edge| format!("{} {}, {}", value.ty, first + edge as i128, label(edge)));
                format!("switch {value}, {} [ {} ]", label(0), cases.collect::<Vec<_>>().join(" "))
            }
        };
        (text, targets)
    }

    /// One of `count` numbers in a row, and the first of them, which it is when the fuel is gone.
    fn selector(&mut self, fuel: &Val, count: u32, has_fuel: Option<Val>) -> (Val, i128) {
        let ty = Ty::Int(self.int_type().width().max(3));
        let mut choice =
            if self.frame.is_uniform { self.binary("urem", fuel, &Val::new(&I32, count)) } else { self.index(count) };
        if let Some(has_fuel) = has_fuel {
            choice = self.select(&has_fuel, &choice, &Val::new(&choice.ty, 0));
        }
        let greatest = i128::MAX >> (128 - ty.width().min(128));
        let (choice, first) =
            (self.resize(&choice, &ty), self.integer_constant(ty.width()).min(greatest - i128::from(count)));
        (self.binary("add", &choice, &Val::new(&ty, first)), first)
    }

    /// A check that never fails, though no compiler can tell, and the statement that it guards.
    pub fn guard(&mut self) {
        let (address, [bad, good]) = (self.input(&I64), [self.new_node(), self.new_node()]);
        let (word, absent) = (emit!(self, I64, "load i64, {address}, align 8"), Val::new(&I64, self.random.i64(..)));
        let (fails, trap) = (self.compare("icmp eq", &word, &absent), self.external(&"void", "llvm.trap", &[]));
        self.line(format_args!("br {fails}, label {}, label {}", bad.label, good.label));
        self.frame.text += &format!("{}  {trap}\n  unreachable\n{}", bad.print(), good.print());
        self.frame.block = good.label;
        self.statement();
    }

    /// A loop that moves a pointer along an array.
    pub fn walk(&mut self, place: &Place) {
        let array = self.part(place, |_, ty| !matches!(ty, Ty::Array(..)));
        let (Ty::Array(len @ 1.., element), 1..) = (&array.ty, self.layout.size(&array.ty)) else { return };
        let end = self.gep(true, element, &array.pointer, vec![Val::new(&I64, len)]);
        let (mut node, exit) = (self.new_node(), self.new_node());
        let start = vec![array.pointer.clone(), self.noise()];
        node.incoming.push((self.frame.block.clone(), start));
        self.line(format_args!("br label {}", node.label));
        let before = std::mem::take(&mut self.frame.text);
        self.enter(&mut node);
        let (pointer, stride) = (node.phis[0].clone(), self.layout.size(element));
        self.read_part(&Place {
            pointer: pointer.clone(),
            ty: (**element).clone(),
            align: aligned_at(array.align, stride),
            ..array
        });
        let (unit, step) = if self.one_in(2) { (I8, stride) } else { ((**element).clone(), 1) };
        let next = self.gep(true, &unit, &pointer, vec![Val::new(&I64, step)]);
        let predicate = self.pick(&["icmp ne", "icmp ult"]);
        let goes_on = self.compare(predicate, &next, &end);
        self.line(format_args!("br {goes_on}, label {}, label {}", node.label, exit.label));
        node.incoming.push((node.label.clone(), vec![next, self.frame.hash.clone()]));
        node.text = std::mem::take(&mut self.frame.text);
        (self.frame.text, self.frame.block) = (before + &node.print() + &exit.print(), exit.label);
    }
}
