//! A shader's own functions, evaluated, cut and meshed.

use std::collections::HashMap;

use fraglab::compile::Lens;
use fraglab::inspect::mesh::{Lattice, Mesh};
use fraglab::inspect::slice::{Axis, Plane, Slice};
use fraglab::inspect::{Field, candidates};
use fraglab::render::Size;
use glam::DVec3;

use crate::probes::inspect;
use crate::support::*;

tests![
    values_and_gradients_in_both_languages,
    a_function_sees_its_globals_and_may_return_more,
    likely_functions_are_found_by_signature,
    a_cut_shows_where_the_slope_is_too_steep,
    a_sphere_is_closed_and_of_the_right_volume,
    any_surface_is_closed_and_the_bounds_are_told_of,
    eval_reads_points_as_people_save_them,
    mesh_writes_stl_and_obj,
];

fn field(name: &str, text: &str, function: &str) -> Field {
    Field::open(&Folder::new().write(name, text), function)
        .unwrap_or_else(|error| panic!("{error}"))
}

fn values_and_gradients_in_both_languages() {
    for (name, text) in [
        ("a.glsl", "#include <sdf>\nfloat ball(vec3 p) { return sdSphere(p, 1.); }"),
        ("a.wgsl", "#include <sdf>\nfn ball(p: vec3f) -> f32 { return sdSphere(p, 1); }"),
    ] {
        let mut ball = field(name, text, "ball");
        assert_eq!(ball.values(&[]).unwrap(), [0.0; 0]);
        // More than one batch, and not a whole number of rows.
        let points: Vec<_> = (0..270_001).map(|at| [0.0, 0.0, at as f32]).collect();
        let values = ball.values(&points).unwrap();
        assert!(
            values.len() == points.len()
                && (0..).zip(values).all(|(at, it)| (it + 1.0 - at as f32).abs() < 0.05)
        );
        for scale in [0.1, 1.0, 100.0] {
            let (value, gradient) =
                ball.gradients(&[[2.0, -3.0, 6.0].map(|it| it * scale)]).unwrap()[0];
            let error = DVec3::from(gradient.map(f64::from)) - DVec3::new(2.0, -3.0, 6.0) / 7.0;
            assert!(
                (value + 1.0 - 7.0 * scale).abs() < 1e-3 && error.length() < 5e-3,
                "{gradient:?}"
            );
        }
    }
}

fn a_function_sees_its_globals_and_may_return_more() {
    let text = "#iUniform float lift = 2.0
        float early = lift + 1., late;
        struct Hit { float id; float dist; };
        vec2 pair(vec2 p, out vec3 unused) { return p + vec2(early, late); }
        Hit hit(vec3 p) { return Hit(9., p.z); }
        float endless(vec2 p) { while (p.x > 0.) p.y++; return p.y; }
        void mainImage(out vec4 c, vec2 p) { late = 10. + iTime; if (p.x > 0.) discard; }";
    let path = Folder::new();
    let value = |name| {
        inspect(&path.write("a.glsl", text), 5.0).field(name, None)?.values(&[[1.0, 2.0, 3.0]])
    };
    assert_eq!(
        ["pair", "pair.y", "hit", "hit.id"].map(|name| value(name).unwrap()[0]),
        [4.0, 17.0, 3.0, 9.0]
    );
    for (name, cause) in [
        ("pair.z", "returns no float called `z`"),
        ("paiir", "did you mean `pair`?"),
        ("mainImage", "takes just a vec2 or a vec3"),
        ("endless", "this loop had not ended"),
    ] {
        assert_has(&value(name).unwrap_err().to_string(), cause);
    }
}

fn likely_functions_are_found_by_signature() {
    let functions = "float hash(vec2 p) { return 0.; } float blob(vec3 p) { return 0.; }
        vec2 map(vec3 p) { return p.xy; } float box(vec3 p, vec3 size) { return 0.; }
        vec3 sky(vec3 ray) { return ray; } void move(inout vec3 p) {}";
    let program =
        build(&Folder::new().write("a.glsl", functions.to_owned() + &solid(RED))).program.unwrap();
    let found = candidates(&program.text.code[0]);
    let found: Vec<_> = found.iter().map(|it| (it.function.name.as_str(), it.is_likely)).collect();
    assert_eq!(found, [("map", true), ("blob", true), ("hash", false), ("sky", false)]);
}

fn a_cut_shows_where_the_slope_is_too_steep() {
    let steep = |body: &str| {
        let text =
            format!("#include <sdf>\nfloat map(vec3 p) {{ return {body}; }}\n{}", solid(RED));
        let mut inspector = inspect(&Folder::new().write("a.glsl", text), 0.0);
        let function = candidates(&inspector.program().text.code[0]).remove(0).function;
        let aside = inspector.mount(0, &Lens::Field(function)).unwrap();
        let plane = Plane { axis: Axis::Y, centre: [0.0, 0.25, 0.0], ..Plane::default() };
        let slice = Slice::cut(&mut inspector.subject(&aside), plane, Size::new(100, 100).unwrap())
            .unwrap();
        let corner = slice.at([1.0, 0.0]).point;
        assert_eq!(corner.map(|it| (it * 100.0).round()), [198.0, 25.0, -198.0]);
        (slice.picture().1 * 100.0).round()
    };
    assert_eq!(steep("sdBox(p, vec3(1))"), 0.0);
    // Only through the plane, and only on one side.
    assert_eq!(steep("p.x > 0. ? 1.5 * (p.y - .25) : 0."), 50.0);
    assert_eq!(steep("step(0., p.z)"), 1.0);
}

/// The volume, having checked that every edge is used once each way. Vertices count by their places.
fn closed_volume(triangles: impl Iterator<Item = [[f32; 3]; 3]>) -> f64 {
    let (mut edges, mut volume) = (HashMap::new(), 0.0);
    for corners in triangles {
        let [a, b, c] = corners.map(|corner| DVec3::from(corner.map(f64::from)));
        volume += a.dot(b.cross(c)) / 6.0;
        for at in 0..3 {
            let edge = [at, (at + 1) % 3].map(|end| corners[end].map(f32::to_bits));
            assert!(edge[0] != edge[1] && edges.insert(edge, ()).is_none(), "{corners:?}");
        }
    }
    assert!(edges.keys().all(|&[from, to]| edges.contains_key(&[to, from])));
    volume
}

fn mesh(body: &str, bounds: f64, resolution: u32) -> (f64, bool) {
    let mut field = field("a.glsl", &format!("float f(vec3 p) {{ return {body}; }}"), "f");
    let Mesh { vertices, triangles, is_cut_off } =
        field.mesh(Lattice { bounds, resolution }, || {}).unwrap();
    (closed_volume(triangles.iter().map(|it| it.map(|at| vertices[at as usize]))), is_cut_off)
}

fn a_sphere_is_closed_and_of_the_right_volume() {
    let (volume, is_cut_off) = mesh("length(p) - 1.", 2.0, 64);
    assert!(
        (volume / (4.0 / 3.0 * std::f64::consts::PI) - 1.0).abs() < 0.01 && !is_cut_off,
        "{volume}"
    );
}

fn any_surface_is_closed_and_the_bounds_are_told_of() {
    // Noise has every kind of cube, and a NaN counts as outside.
    let (volume, is_cut_off) =
        mesh("sqrt(fract(sin(dot(p, vec3(91.7, 57.3, 13.1))) * 4375.5) - .02) - .7", 1.0, 30);
    assert!((3.0..5.0).contains(&volume) && is_cut_off, "{volume}");
    let (volume, is_cut_off) = mesh("p.y", 1.0, 10);
    assert!((volume - 4.0).abs() < 0.02 && is_cut_off, "{volume}");
}

fn eval_reads_points_as_people_save_them() {
    let folder = Folder::new();
    folder.write(
        "a.glsl",
        "float f(vec2 p) { return 2. * p.x - p.y; }\nfloat f(vec3 p) { return p.z; }",
    );
    let eval = |arguments: &str| folder.run(&format!("eval a.glsl --function f {arguments}"));
    assert_eq!(eval("--at -1,0.5 --at 0,0 --gradient").out, "-2.5 2 -1\n0 2 -1\n");
    for text in [
        "1 2 3\n4 5 6",
        "\u{feff}x,y,z\r\n1,2,3\r\n\r\n\"4\", 5, 6e0 # last\r\n,,\r\n",
        "1;2;3\r4\t5\t6\r",
        "Z,X,Y\n3,1,2\n6,4,5\n",
    ] {
        folder.write("points.csv", text);
        assert_eq!(eval("--points points.csv").out, "3\n6\n");
    }
    for (text, cause) in [
        ("1 2 3\n4 five 6", "points.csv:2:1"),
        ("1 2 3\n\n4 5", "points.csv:3:1"),
        ("1,2,3\n#DIV/0!,5,6", "points.csv:2:1"),
        ("x,y,z\nNA,NA,NA\n1,2,3", "points.csv:2:1"),
    ] {
        folder.write("points.csv", text);
        let ran = eval("--points points.csv");
        assert_eq!((ran.status, &*ran.out), (1, ""));
        assert_has(&ran.err, cause);
    }
    assert_eq!([eval("").status, eval("--at 1").status], [2, 2]);
}

fn mesh_writes_stl_and_obj() {
    let folder = Folder::new();
    folder.write("a.wgsl", "fn f(p: vec3f) -> f32 { return length(p) - 1; }");
    let mesh = |arguments: &str| {
        folder.run(&format!("mesh a.wgsl --function f --resolution 41 {arguments}"))
    };
    assert!(!mesh("-o a.stl").err.contains("cut off"));
    let stl = std::fs::read(folder.path("a.stl")).unwrap();
    let facets = stl[84..]
        .chunks(50)
        .map(|facet| bytemuck::pod_read_unaligned::<[[f32; 3]; 3]>(&facet[12..48]));
    assert_eq!(stl[80..84], (facets.len() as u32).to_le_bytes());
    let volume = closed_volume(facets);

    mesh("-o a.obj");
    let obj = folder.read("a.obj");
    let rows = |start| obj.lines().filter_map(move |line| line.strip_prefix(start));
    let three = |row: &str| {
        <[f32; 3]>::try_from(row.split(' ').map(|it| it.parse().unwrap()).collect::<Vec<_>>())
            .unwrap()
    };
    let vertices: Vec<_> = rows("v ").map(three).collect();
    assert_eq!(
        closed_volume(rows("f ").map(|row| three(row).map(|at| vertices[at as usize - 1]))),
        volume
    );

    assert_has(&mesh("-o cut.stl --bounds 0.8").err, "cut off by the bounds");
    let none = mesh("-o none.stl --bounds 100");
    assert!(none.status == 1 && !folder.path("none.stl").exists());
}
