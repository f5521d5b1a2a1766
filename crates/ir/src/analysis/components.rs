//! Strongly connected components, by Tarjan's method, without recursion.

/// Reports each component of the graph on `0..count` that `roots` reach, after all those that it leads to.
pub fn strong_components<I: Iterator<Item = usize>>(
    count: usize,
    roots: impl IntoIterator<Item = usize>,
    successors: impl Fn(usize) -> I,
    mut report: impl FnMut(&[usize]),
) {
    const UNSEEN: usize = 0;
    const REPORTED: usize = usize::MAX;
    // One more than the lowest position in `open` that the vertex is known to reach.
    let mut low = vec![UNSEEN; count];
    let (mut open, mut path) = (Vec::new(), Vec::new());
    for root in roots {
        let mut entering = (low[root] == UNSEEN).then_some(root);
        loop {
            if let Some(vertex) = entering.take() {
                path.push((vertex, open.len(), successors(vertex)));
                open.push(vertex);
                low[vertex] = open.len();
            }
            let Some((vertex, position, edges)) = path.last_mut() else { break };
            let (vertex, position) = (*vertex, *position);
            match edges.next() {
                Some(next) if low[next] == UNSEEN => entering = Some(next),
                Some(next) => low[vertex] = low[vertex].min(low[next]),
                None => {
                    path.pop();
                    if low[vertex] == position + 1 {
                        report(&open[position..]);
                        open.drain(position..).for_each(|member| low[member] = REPORTED);
                    } else if let Some(&(parent, ..)) = path.last() {
                        low[parent] = low[parent].min(low[vertex]);
                    }
                }
            }
        }
    }
}
