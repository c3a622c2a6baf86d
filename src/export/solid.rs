//! A mesh as a file.

use std::io::{self, Write};

use glam::DVec3;

use crate::inspect::mesh::Mesh;

/// Binary STL.
pub fn write_stl(mesh: &Mesh, file: &mut dyn Write) -> io::Result<()> {
    // A header that began with "solid" would be taken for the text form.
    write!(file, "{:80}", "fraglab")?;
    file.write_all(&(mesh.triangles.len() as u32).to_le_bytes())?;
    for triangle in &mesh.triangles {
        let corners = triangle.map(|vertex| mesh.vertices[vertex as usize]);
        let [a, b, c] = corners.map(|corner| DVec3::from(corner.map(f64::from)));
        let normal = (b - a).cross(c - a).normalize_or_zero().to_array().map(|it| it as f32);
        let numbers =
            [normal, corners[0], corners[1], corners[2]].map(|it| it.map(f32::to_le_bytes));
        file.write_all(numbers.as_flattened().as_flattened())?;
        file.write_all(&[0; 2])?;
    }
    Ok(())
}

pub fn write_obj(mesh: &Mesh, file: &mut dyn Write) -> io::Result<()> {
    mesh.vertices.iter().try_for_each(|[x, y, z]| writeln!(file, "v {x} {y} {z}"))?;
    mesh.triangles
        .iter()
        .try_for_each(|[a, b, c]| writeln!(file, "f {} {} {}", a + 1, b + 1, c + 1))
}
