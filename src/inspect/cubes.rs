//! The polygons of marching cubes, worked out from the faces and not copied from a table.
//!
//! A corner's number has x, y and z in its three bits. Where a face has two inside corners across
//! from each other, they are always kept apart, so the two cubes that share it agree.

use std::sync::LazyLock;

/// The lower corner of an edge, and the axis that it runs along.
pub type Edge = (usize, usize);

/// For each set of corners that are inside, the rings of edges that the surface passes through,
/// anticlockwise as seen from outside.
pub static RINGS: LazyLock<[Vec<Vec<Edge>>; 256]> = LazyLock::new(|| std::array::from_fn(rings));

fn rings(inside: usize) -> Vec<Vec<Edge>> {
    let mut segments: Vec<_> = faces().flat_map(|face| segments(face, inside)).collect();
    let mut rings = Vec::new();
    while let Some((first, mut next)) = segments.pop() {
        let mut ring = vec![first];
        while let Some(at) = segments.iter().position(|&(from, _)| from == next) {
            ring.push(next);
            (_, next) = segments.swap_remove(at);
        }
        rings.push(ring);
    }
    rings
}

/// The corners of each face, anticlockwise as seen from outside the cube.
fn faces() -> impl Iterator<Item = [usize; 4]> {
    (0..3).flat_map(|axis| {
        let [w, u, v] = [0, 1, 2].map(|step| 1 << ((axis + step) % 3));
        [[0, v, u | v, u], [w, w | u, w | u | v, w | v]]
    })
}

/// Going round a face, each run of inside corners is cut off from where it starts to where it ends.
fn segments(face: [usize; 4], inside: usize) -> impl Iterator<Item = (Edge, Edge)> {
    let is_inside = move |step: usize| inside >> face[step % 4] & 1 == 1;
    let edge = move |step: usize| {
        let [from, to] = [step, step + 1].map(|step| face[step % 4]);
        (from & to, (from ^ to).trailing_zeros() as usize)
    };
    (0..4).filter(move |&step| !is_inside(step) && is_inside(step + 1)).filter_map(move |start| {
        Some((edge(start), edge((start + 1..start + 4).find(|&step| !is_inside(step + 1))?)))
    })
}
