//! The cheapest way over the grid, for the hero and the frog alike.

use campcraft::world::Cell;
use std::{cmp::Reverse, collections::BinaryHeap};

/// One move: what to do, where it ends, and about how many frames it takes.
pub struct Edge<M> {
    pub action: M,
    pub to: Cell,
    pub frames: u32,
    /// What it digs out, which later moves can't stand on.
    pub dug: Vec<Cell>,
}

/// The first move of the cheapest way from `start` to another cell that is `wanted`. A move can change the world, so
/// skills ask again after each. `edges` is told what has been dug on the way to its cell.
pub fn first_move<M: Copy>(
    start: Cell,
    edges: impl Fn(Cell, &[Cell]) -> Vec<Edge<M>>,
    wanted: impl Fn(Cell) -> bool,
) -> Option<M> {
    let mut best = [(u32::MAX, None); Cell::COUNT];
    let mut trails = vec![Vec::new(); Cell::COUNT];
    best[start.index()].0 = 0;
    let mut queue = BinaryHeap::from([Reverse((0, start.index()))]);
    while let Some(Reverse((frames, index))) = queue.pop() {
        let (cell, (least, first)) = (Cell::from_index(index), best[index]);
        if frames > least {
            continue;
        }
        if cell != start && wanted(cell) {
            return first;
        }
        let trail = std::mem::take(&mut trails[index]);
        for edge in edges(cell, &trail) {
            let (frames, to) = (frames + edge.frames, edge.to.index());
            if frames < best[to].0 {
                best[to] = (frames, first.or(Some(edge.action)));
                trails[to] = [&trail[..], &edge.dug].concat();
                queue.push(Reverse((frames, to)));
            }
        }
    }
    None
}
