//! Removes things that nothing uses, each with whatever only it used.

use crate::Choices;

/// `uses` lists what each node uses. Offers the unused nodes for which `is_offered` holds, and says which nodes go.
pub fn cut(uses: &[Vec<usize>], is_offered: impl Fn(usize) -> bool, choices: &mut Choices) -> Vec<bool> {
    let used_by = |node: usize| uses[node].iter().copied().filter(move |&used| used != node);
    let mut user_counts = vec![0usize; uses.len()];
    (0..uses.len()).flat_map(used_by).for_each(|used| user_counts[used] += 1);
    let mut pending: Vec<usize> =
        (0..uses.len()).filter(|&node| user_counts[node] == 0 && is_offered(node) && choices.take()).collect();
    let mut gone = vec![false; uses.len()];
    while let Some(node) = pending.pop() {
        gone[node] = true;
        for used in used_by(node) {
            user_counts[used] -= 1;
            pending.extend((user_counts[used] == 0).then_some(used));
        }
    }
    gone
}
