//! Groups emitters by the circles of wires that they share.

use super::wiring::{Node, Wire};

/// Numbers the strongly connected groups of emitters so that no wire leads to a lower number.
///
/// This is Tarjan's method, with a stack of its own in place of recursion.
pub fn groups(wires: &[Wire]) -> Vec<Node> {
    const UNSEEN: Node = Node::MAX;
    /// The order of an emitter that has its group, which lowers no other's reach.
    const GROUPED: Node = Node::MAX - 1;
    let nodes = wires.len() / 2;
    let (mut order, mut group) = (vec![UNSEEN; nodes], vec![0; nodes]);
    let (mut seen, mut next_group) = (0, nodes as Node);
    // A step of the walk is an emitter, its next output, and the earliest order that it reaches.
    let (mut walk, mut ungrouped) = (Vec::new(), Vec::new());
    for root in 0..nodes {
        if order[root] != UNSEEN {
            continue;
        }
        let (mut node, mut output, mut low) = (root, 0, seen);
        loop {
            if output == 0 {
                (order[node], seen) = (seen, seen + 1);
                ungrouped.push(node);
            }
            if output < 2 {
                let end = wires[2 * node + output].end.map(usize::from);
                output += 1;
                match end {
                    Some(end) if order[end] == UNSEEN => {
                        walk.push((node, output, low));
                        (node, output, low) = (end, 0, seen);
                    }
                    Some(end) => low = low.min(order[end]),
                    None => {}
                }
                continue;
            }
            if low == order[node] {
                next_group -= 1;
                while let Some(member) = ungrouped.pop_if(|top| order[*top] >= low) {
                    (order[member], group[member]) = (GROUPED, next_group);
                }
            }
            let Some(before) = walk.pop() else { break };
            (node, output, low) = (before.0, before.1, before.2.min(low));
        }
    }
    group
}
