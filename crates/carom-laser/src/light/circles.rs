//! Groups emitters by the circles of wires that they share.

/// Numbers the strongly connected groups of a graph so that no edge leads to a lower number.
///
/// This is Tarjan's method, with a stack of its own in place of recursion.
pub fn groups(nodes: usize, successors: impl Fn(usize) -> [Option<usize>; 2]) -> Vec<usize> {
    const UNSEEN: usize = usize::MAX;
    let (mut order, mut low) = (vec![UNSEEN; nodes], vec![0; nodes]);
    let mut group = vec![UNSEEN; nodes];
    let (mut seen, mut next_group) = (0, nodes);
    let mut ungrouped = Vec::new();
    let mut walk: Vec<(usize, bool)> = (0..nodes).map(|node| (node, false)).collect();
    while let Some((node, leaving)) = walk.pop() {
        let onward = successors(node).into_iter().flatten();
        if leaving {
            let open = onward.filter(|&next| group[next] == UNSEEN);
            low[node] = open.map(|next| low[next]).fold(low[node], usize::min);
            if low[node] == order[node] {
                next_group -= 1;
                while let Some(member) = ungrouped.pop_if(|top| order[*top] >= order[node]) {
                    group[member] = next_group;
                }
            }
        } else if order[node] == UNSEEN {
            (order[node], low[node]) = (seen, seen);
            seen += 1;
            ungrouped.push(node);
            walk.push((node, true));
            walk.extend(onward.map(|next| (next, false)));
        }
    }
    group
}
