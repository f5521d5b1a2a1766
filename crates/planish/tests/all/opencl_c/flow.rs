//! Random flow graphs, as OpenCL C and as the LLVM IR that it came from, give the same results on the host.

use super::{build_and_run, written};
use fastrand::Rng;
use std::fmt::Write;

/// Each block has a phi for each of these. The last is fuel, which ends every loop.
const VARIABLES: usize = 4;
const INPUTS: u32 = 40;

/// The successors of each block but the last, which returns. A back edge is taken only while there is fuel.
type Graph = Vec<Vec<usize>>;

/// Forward edges of random reach, and back edges to dominators, so that the graph is reducible.
fn random_graph(random: &mut Rng, blocks: usize) -> Graph {
    let reach = [2, 4, blocks][random.usize(..3)];
    let (mut graph, mut dominators) = (Graph::new(), vec![None::<Vec<usize>>; blocks + 1]);
    dominators[0] = Some(vec![0]);
    for block in 0..blocks {
        let count = [0, 1, 1, 1, 1, 4][random.usize(..6)];
        let mut successors = vec![block + 1];
        successors.extend((0..count).map(|_| (block + random.usize(1..=reach)).min(blocks)));
        random.shuffle(&mut successors);
        let own = dominators[block].clone().expect("the block before leads here");
        for &next in &successors {
            let theirs = dominators[next].get_or_insert_with(|| [&own[..], &[next]].concat());
            theirs.retain(|dominator| own.contains(dominator) || *dominator == next);
        }
        if random.usize(..4) == 0 {
            successors.push(own[random.usize(own.len().saturating_sub(reach)..own.len())]);
        }
        graph.push(successors);
    }
    graph
}

/// Loops, and then `if`s, nested deeper than the writer nests braces.
fn deep_graphs(depth: usize) -> [Graph; 2] {
    let closing = |block: usize| 2 * depth - 1 - block;
    let loops =
        (0..2 * depth).map(|block| if block < depth { vec![block + 1] } else { vec![block + 1, closing(block)] });
    let ifs = (0..2 * depth).map(|block| if block < depth { vec![closing(block), block + 1] } else { vec![block + 1] });
    [loops.collect(), ifs.collect()]
}

fn function(random: &mut Rng, name: &str, graph: &Graph) -> String {
    // What each variable holds at the end of each block. Some blocks only pass values round, or swap them.
    let (mut codes, mut results) = (Vec::new(), Vec::new());
    for (block, successors) in graph.iter().enumerate() {
        let mut values: Vec<String> = (0..VARIABLES).map(|variable| format!("%p{block}.{variable}")).collect();
        let mut code = String::new();
        for step in 0..random.usize(..4) {
            let [target, left, right] = [(); 3].map(|()| random.usize(..VARIABLES - 1));
            let (new, left, right) = (format!("%v{block}.{step}"), values[left].clone(), values[right].clone());
            match random.usize(..6) {
                0 => values.swap(target, 0),
                1 => writeln!(code, "store i32 {left}, ptr %cell").unwrap(),
                kind => {
                    match kind {
                        2 => writeln!(code, "{new} = load i32, ptr %cell").unwrap(),
                        3 => writeln!(code, "{new} = mul i32 {left}, {}", random.u32(..) | 1).unwrap(),
                        4 => writeln!(code, "{new} = sub i32 {left}, {right}").unwrap(),
                        _ => writeln!(code, "{new} = add i32 {left}, {}", random.i32(-9..99)).unwrap(),
                    }
                    values[target] = new;
                }
            }
        }
        code += &terminator(random, block, successors, &mut values);
        codes.push(code);
        results.push(values);
    }
    let mut text =
        format!("define i32 @{name}(i32 %x) {{\nentry:\n%cell = alloca i32\nstore i32 7, ptr %cell\nbr label %b0\n");
    for block in 0..=graph.len() {
        writeln!(text, "b{block}:").unwrap();
        for (variable, first) in ["%x", "12345", "%x", "90"].into_iter().enumerate() {
            let edges = graph
                .iter()
                .enumerate()
                .flat_map(|(from, successors)| successors.iter().filter(move |&&to| to == block).map(move |_| from));
            let entries = edges.map(|from| format!("[{}, %b{from}]", results[from][variable]));
            let entries: Vec<String> = entries.chain((block == 0).then(|| format!("[{first}, %entry]"))).collect();
            writeln!(text, "%p{block}.{variable} = phi i32 {}", entries.join(", ")).unwrap();
        }
        text += codes.get(block).map_or("", String::as_str);
    }
    let last = graph.len();
    text + &format!(
        "%a = mul i32 %p{last}.0, 31\n%b = add i32 %a, %p{last}.1\n%c = mul i32 %b, 31\n%d = xor i32 %c, %p{last}.2\n%e = add i32 %d, %p{last}.3\nret i32 %e\n}}\n"
    )
}

fn terminator(random: &mut Rng, block: usize, successors: &[usize], values: &mut [String]) -> String {
    let (tested, count) = (&values[random.usize(..VARIABLES - 1)], successors.len());
    if count == 1 {
        return format!("br label %b{}\n", successors[0]);
    }
    let mut code = format!(
        "%h{block} = lshr i32 {tested}, {}\n%r{block} = urem i32 %h{block}, {}\n",
        random.u32(..9),
        count + 9 * usize::from(count == 2 && random.bool())
    );
    let mut choice = format!("%r{block}");
    if successors[count - 1] <= block {
        let fuel = std::mem::replace(&mut values[VARIABLES - 1], format!("%f{block}"));
        writeln!(code, "%f{block} = add i32 {fuel}, -1\n%g{block} = icmp sgt i32 {fuel}, 0").unwrap();
        writeln!(code, "%s{block} = select i1 %g{block}, i32 {choice}, i32 0").unwrap();
        choice = format!("%s{block}");
    }
    if let [first, second] = successors {
        return code
            + &format!("%c{block} = icmp eq i32 {choice}, 0\nbr i1 %c{block}, label %b{first}, label %b{second}\n");
    }
    let cases: String = (1..count).map(|case| format!("i32 {case}, label %b{} ", successors[case])).collect();
    code + &format!("switch i32 {choice}, label %b{} [{cases}]\n", successors[0])
}

#[test]
fn random_flow_graphs_keep_their_meaning() {
    let seed = planish_testkit::setting("PLANISH_SEED", 1);
    let mut random = Rng::with_seed(seed);
    let mut graphs: Vec<Graph> = (0..75).map(|index| random_graph(&mut random, 2 + index % 25)).collect();
    graphs.extend((0..2).map(|_| random_graph(&mut random, 120)).chain(deep_graphs(270)));
    let (mut module, mut main) = (String::new(), String::from("int main(void) {\n"));
    for (index, graph) in graphs.iter().enumerate() {
        module += &function(&mut random, &format!("written_{index}"), graph);
        writeln!(main, "unsigned written_{index}(unsigned), original_{index}(unsigned);").unwrap();
        let differs = format!("written_{index}(x * 2654435761u) != original_{index}(x * 2654435761u)");
        writeln!(main, "for (unsigned x = 0; x < {INPUTS}; x++) if ({differs}) __builtin_printf(\"{index} \");")
            .unwrap();
    }
    let original = module.replace("@written_", "@original_");
    if let Some(wrong) = build_and_run(&written(&module), &original, &(main + "}")) {
        assert_eq!(wrong, "", "these functions differ with seed {seed}");
    }
}
