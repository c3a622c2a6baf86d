//! Every function of the library is documented, has a case, and passes it.

use std::collections::HashSet;

use fraglab::library::reference::{self, Claim, Function};
use fraglab::library::{self, Part};
use libtest_mimic::Trial;

use crate::proof::{Case, to_wgsl};
use crate::support::*;

tests![
    names_are_unique_and_distances_make_a_claim,
    planted_mistakes_are_caught,
    only_what_is_used_is_compiled,
    the_gallery_shows_every_shape,
    lib_finds_functions_by_name_and_by_description,
];

/// A ball that rests on the ground.
const SCENE: &str = "min(length(p - vec3(0.0, 1.0, 0.0)) - 1.0, p.y)";

fn cases_of(part: &Part) -> Vec<Case> {
    let read = |name: &str| {
        std::fs::read_to_string(format!("tests/library/{name}.glsl")).unwrap_or_default()
    };
    let text = format!("\n{}", read(part.name));
    let mut blocks = text.split("\n//! ");
    let shared = read("common") + blocks.next().unwrap();
    let case = |block: &str| {
        let (header, oracles) = block.split_once('\n').unwrap();
        let (name, call) =
            header.split_once(": ").unwrap_or((header.split('(').next().unwrap(), header));
        let function = reference::functions().iter().find(|function| function.name == name);
        let scene =
            oracles.lines().find_map(|line| line.strip_prefix("// scene: ")).unwrap_or(SCENE);
        Case {
            function: name.to_owned(),
            claim: function.and_then(|function| function.distance),
            call: call.to_owned(),
            scene: scene.to_owned(),
            planted: None,
            shared: shared.clone(),
            oracles: oracles.to_owned(),
        }
    };
    blocks.map(case).collect()
}

/// A test for each function, and one for each case that names none.
pub fn proofs() -> Vec<Trial> {
    let mut trials = Vec::new();
    for part in library::parts() {
        let mut cases = cases_of(part);
        for function in reference::functions().iter().filter(|function| function.part == part.name)
        {
            let own: Vec<_> = cases.extract_if(.., |case| case.function == function.name).collect();
            trials.push(Trial::test(
                format!("shaders/{}::{}", part.name, function.name),
                move || {
                    check_example(function)?;
                    if own.is_empty() {
                        return Err(format!(
                            "it has no case in tests/library/{}.glsl",
                            function.part
                        )
                        .into());
                    }
                    own.iter().try_for_each(|case| {
                        case.prove().map_err(|fault| format!("{}: {fault}", case.call).into())
                    })
                },
            ));
        }
        let stray = |case: Case| {
            Trial::test(format!("shaders/{}::{}", part.name, case.function), || {
                Err("this part has no such public function".into())
            })
        };
        trials.extend(cases.into_iter().map(stray));
    }
    trials
}

fn check_example(function: &Function) -> Result<(), String> {
    let Some(example) = &function.example else {
        let is_shape = function.distance.is_some() && function.name.starts_with("sd");
        return if is_shape { Err("a shape needs an `Example:`".to_owned()) } else { Ok(()) };
    };
    let point = if function.is_flat() { "vec2" } else { "vec3" };
    let (folder, scene) = (Folder::new(), to_wgsl(SCENE));
    let glsl = format!(
        "#include <sdf>\nfloat scene(vec3 p) {{ return {SCENE}; }} void main() {{ {point} p; {example}; }}"
    );
    let wgsl = format!(
        "#include <sdf>\nfn scene(p: vec3f) -> f32 {{ return {scene}; }} fn mainImage(at: vec2f) -> vec4f {{ var p: {point}f; _ = {}; return vec4f(); }}",
        to_wgsl(example)
    );
    let errors = said(&build(&folder.write("example.glsl", glsl)))
        + &said(&build(&folder.write("example.wgsl", wgsl)));
    if errors.is_empty() { Ok(()) } else { Err(errors) }
}

fn names_are_unique_and_distances_make_a_claim() {
    let mut seen = HashSet::new();
    for name in library::parts().iter().flat_map(|part| part.supply().names()) {
        assert!(seen.insert(name), "`{name}` is defined twice");
    }
    for function in reference::functions() {
        let is_about_distance = function.name.starts_with("sd") || function.name.starts_with("op");
        assert!(
            function.distance.is_some() || !is_about_distance,
            "`{}` has no `Distance:`",
            function.name
        );
        assert!(
            function.description.ends_with('.'),
            "`{}` needs a description that ends in a full stop",
            function.name
        );
    }
    for part in library::parts() {
        assert!(!part.description().is_empty(), "`{}` has no `//!` lines", part.name);
    }
}

/// A shader's own function takes the place of the library's, so a wrong one meets the real case.
fn planted_mistakes_are_caught() {
    let part = library::parts().iter().find(|part| part.name == "sdf/shapes3d").unwrap();
    let real = cases_of(part).into_iter().find(|case| case.function == "sdBox").unwrap();
    let with = |body: &str, claim| {
        let planted = Some((&[["vec3", "p"], ["vec3", "h"]][..], body.to_owned()));
        Case { claim: Some(claim), planted, ..real.clone() }.prove()
    };
    let largest = "max(abs(p.x) - h.x, max(abs(p.y) - h.y, abs(p.z) - h.z))";
    assert_eq!(with(largest, Claim::Bound), Ok(()));
    assert_has(&with(largest, Claim::Exact).unwrap_err(), "but the surface is");
    assert_has(&with(&largest.replace("h.x", "h.y"), Claim::Estimate).unwrap_err(), "the sign");
    assert_has(&with(&format!("1.1 * {largest}"), Claim::Bound).unwrap_err(), "only");
    assert_has(
        &with(&format!("{largest} * length(normalize(p))"), Claim::Bound).unwrap_err(),
        "it is [NaN",
    );
}

fn only_what_is_used_is_compiled() {
    let build = build(
        &Folder::new()
            .write("a.glsl", format!("#include <sdf>\n{}", painting("sdSphere(p.xyx, 1.), 0, 0"))),
    );
    let program = build.program.unwrap();
    let names = program.passes[0]
        .shader
        .module
        .functions
        .iter()
        .filter_map(|(_, function)| function.name.as_deref());
    assert_eq!(
        names.filter(|name| !name.starts_with("main")).collect::<Vec<_>>(),
        ["sdSphere(vf3;f1;"]
    );
}

fn lib_finds_functions_by_name_and_by_description() {
    let folder = Folder::new();
    let names = |query: &str| -> Vec<String> {
        let found: Vec<serde_json::Value> =
            serde_json::from_str(&folder.run(&format!("lib {query} --format json")).out).unwrap();
        found.iter().map(|function| function["name"].as_str().unwrap().to_owned()).collect()
    };
    assert_eq!(names("").len(), reference::functions().len());
    assert_eq!(
        (names("TORUS")[0].as_str(), names("smooth_union")[0].as_str()),
        ("sdTorus", "opSmoothUnion")
    );
    assert!(names("ball").contains(&"sdSphere".to_owned()) && names("zzz").is_empty());
    assert_has(&folder.run("lib sdSphere").out, "fn sdSphere(p: vec3f, r: f32) -> f32");
    assert_has(&folder.run("lib sdSpehre").err, "did you mean `sdSphere`?");
}

fn the_gallery_shows_every_shape() {
    for (part, example) in [("sdf/shapes2d", "shapes_2d.glsl"), ("sdf/shapes3d", "shapes_3d.wgsl")]
    {
        let text = std::fs::read_to_string(format!("playground/{example}")).unwrap();
        for shape in reference::functions().iter().filter(|function| function.part == part) {
            assert!(text.contains(&format!("{}(", shape.name)), "{example} lacks {}", shape.name);
        }
    }
}
