//! The surface of a field, as triangles.

use std::collections::HashMap;

use glam::{DVec3, USizeVec3};

use super::cubes::{Edge, RINGS};
use super::field::sample;
use super::{Field, InspectError};
use crate::compile::FieldGrid;
use crate::render::Size;

pub const MOST_RESOLUTION: u32 = 2048;
pub const MOST_TRIANGLES: usize = 30_000_000;
/// No vertex comes nearer to a corner than this part of a cell, so no two are at one place.
const MARGIN: f64 = 0.002;

/// It is closed, and its triangles are anticlockwise as seen from outside.
#[derive(Clone, Debug, Default)]
pub struct Mesh {
    pub vertices: Vec<[f32; 3]>,
    pub triangles: Vec<[u32; 3]>,
    /// Whether the solid reaches the bounds, where it has been given flat sides.
    pub is_cut_off: bool,
}

/// The cube from `-bounds` to `bounds`, in `resolution` cells along each side.
#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    pub bounds: f64,
    pub resolution: u32,
}

impl Lattice {
    fn cell(self) -> f64 {
        2.0 * self.bounds / f64::from(self.resolution)
    }

    /// The corners along a side, with one more at each end that always counts as outside.
    fn side(self) -> usize {
        self.resolution as usize + 3
    }

    fn point(self, corner: DVec3) -> DVec3 {
        (corner - 1.0) * self.cell() - self.bounds
    }
}

impl Field {
    /// `on_layer` is called as each of the lattice's `resolution + 1` layers is done.
    pub fn mesh(
        &mut self,
        lattice: Lattice,
        mut on_layer: impl FnMut(),
    ) -> Result<Mesh, InspectError> {
        let (count, side, cell) = (lattice.resolution + 1, lattice.side(), lattice.cell() as f32);
        let outside = vec![f32::INFINITY; side * side];
        let mut march = March {
            lattice,
            mesh: Mesh::default(),
            below: outside.clone(),
            z: 0,
            known: HashMap::new(),
        };
        for first in (0..count).step_by(4) {
            let grid = FieldGrid {
                origin: narrow(lattice.point(DVec3::new(1.0, 1.0, f64::from(first + 1)))),
                steps: [[cell, 0.0, 0.0], [0.0, cell, 0.0]],
                offsets: [1.0, 2.0, 3.0].map(|layers| [0.0, 0.0, layers * cell]),
            };
            let size = Size::new(count, count).unwrap_or(Size::PIXEL);
            let samples = sample(&mut self.subject(), size, grid, &[[0.0, 0.0, 0.0, 1.0]])?;
            for offset in 0..(count - first).min(4) as usize {
                let mut layer = outside.clone();
                for (row, from) in
                    layer.chunks_mut(side).skip(1).zip(samples.chunks(count as usize))
                {
                    row[1..].iter_mut().zip(from).for_each(|(value, four)| *value = four[offset]);
                }
                march.up_to(layer)?;
                on_layer();
            }
        }
        march.up_to(outside)?;
        Ok(march.mesh)
    }
}

fn narrow(point: DVec3) -> [f32; 3] {
    point.to_array().map(|it| it as f32)
}

struct March {
    lattice: Lattice,
    mesh: Mesh,
    /// The values at the layer `z`.
    below: Vec<f32>,
    z: usize,
    /// The vertex on each edge that later cubes may share, by its lower corner and its axis.
    known: HashMap<(USizeVec3, usize), u32>,
}

impl March {
    /// Adds the surface in the cubes between the last layer and this one.
    fn up_to(&mut self, above: Vec<f32>) -> Result<(), InspectError> {
        let side = self.lattice.side();
        for y in 0..side - 1 {
            for x in 0..side - 1 {
                let values: [f32; 8] = std::array::from_fn(|corner| {
                    let layer = if corner < 4 { &self.below } else { &above };
                    layer[(y + (corner >> 1 & 1)) * side + x + (corner & 1)]
                });
                let inside = (0..8).fold(0, |bits, at| bits | usize::from(values[at] < 0.0) << at);
                if inside != 0 && inside != 255 {
                    let cube = USizeVec3::new(x, y, self.z);
                    RINGS[inside].iter().for_each(|ring| self.add_ring(cube, &values, ring));
                }
            }
        }
        (self.below, self.z) = (above, self.z + 1);
        self.known.retain(|(corner, _), _| corner.z >= self.z);
        if self.mesh.triangles.len() > MOST_TRIANGLES {
            Err(InspectError::TooManyTriangles)
        } else {
            Ok(())
        }
    }

    fn add_ring(&mut self, cube: USizeVec3, values: &[f32; 8], edges: &[Edge]) {
        let mut ring: Vec<_> = edges.iter().map(|&edge| self.vertex(cube, values, edge)).collect();
        // A long ring may cross one face twice. A fan from one of its corners could then have an
        // edge in that face, as could the next cube's, so it gets a corner in its middle.
        if ring.len() > 5 {
            let points =
                ring.iter().map(|&at| DVec3::from(self.mesh.vertices[at as usize].map(f64::from)));
            let middle = points.sum::<DVec3>() / ring.len() as f64;
            ring.push(ring[0]);
            ring.insert(0, self.add_vertex(middle));
        }
        self.mesh.triangles.extend(ring[1..].windows(2).map(|pair| [ring[0], pair[0], pair[1]]));
    }

    fn vertex(&mut self, cube: USizeVec3, values: &[f32; 8], (corner, axis): Edge) -> u32 {
        let start = cube + USizeVec3::from([0, 1, 2].map(|bit| corner >> bit & 1));
        if let Some(&known) = self.known.get(&(start, axis)) {
            return known;
        }
        self.mesh.is_cut_off |= start[axis] == 0 || start[axis] == self.lattice.side() - 2;
        let [from, to] =
            [corner, corner | 1 << axis].map(|at| f64::from(values[at].clamp(-1e30, 1e30)));
        let part = Some(from / (from - to)).filter(|part| !part.is_nan()).unwrap_or(0.5);
        let place = start.as_dvec3() + DVec3::AXES[axis] * part.clamp(MARGIN, 1.0 - MARGIN);
        let vertex = self.add_vertex(self.lattice.point(place));
        self.known.insert((start, axis), vertex);
        vertex
    }

    fn add_vertex(&mut self, point: DVec3) -> u32 {
        self.mesh.vertices.push(narrow(point));
        self.mesh.vertices.len() as u32 - 1
    }
}
