use std::path::{Path, PathBuf};

use fraglab::compile::{InProcess, Lens};
use fraglab::dialect::Options;
use fraglab::gpu::Gpu;
use fraglab::inspect::probe::{Patch, Trace};
use fraglab::inspect::{
    Field, InspectError, Inspector, Lenses, Subject, candidates, cost, mesh::Lattice,
};
use fraglab::program::Builder;
use fraglab::render::{Frame, Preparer, Renderer, Size};

use crate::{median_millis, time};

pub fn run(scenes: &[PathBuf], size: Size) {
    let gpu = Gpu::headless().unwrap();
    println!(
        "\nLenses at {size}, ms\n     build     probe  one line      move     fault  differing pixels"
    );
    for scene in scenes {
        let outcome = measure(&gpu, scene, size);
        println!(
            "{}  {}",
            outcome.unwrap_or_else(|cause| format!("failed: {cause}")),
            scene.display()
        );
    }

    let mut room = Field::open("examples/room.glsl".as_ref(), "room").unwrap();
    let points: Vec<_> = (0..1_000_000)
        .map(|at| [at % 100, at / 100 % 100, at / 10_000].map(|it| it as f32 / 50.0))
        .collect();
    let mut repeat =
        |work: &dyn Fn(&mut Field)| median_millis((0..3).map(|_| time(|| work(&mut room))));
    println!("{:10.1}  a million values", repeat(&|it| _ = it.values(&points).unwrap()));
    println!("{:10.1}  a million gradients", repeat(&|it| _ = it.gradients(&points).unwrap()));
    let lattice = Lattice { bounds: 3.0, resolution: 256 };
    println!("{:10.1}  a mesh of 256 cubed", repeat(&|it| _ = it.mesh(lattice, || {}).unwrap()));
}

/// Also checks that every lens works, and that the probe's colours are the picture's.
fn measure(gpu: &Gpu, scene: &Path, size: Size) -> Result<String, InspectError> {
    let (mut builder, first) =
        (Builder::new(Options::default(), InProcess), Frame { rate: 2.0, ..Frame::first(size) });
    let (program, mut renderer) = (builder.build(scene).into_result()?, Renderer::new(gpu));
    let start = std::time::Instant::now();
    renderer.draw_at(&Preparer::new(gpu).prepare(program.clone())?, &first, 1.0)?;
    let (build, picture, last) = (start.elapsed(), renderer.picture()?, program.passes.len() - 1);

    let mut inspector =
        Inspector::new(Lenses::new(gpu, builder, None), program.clone(), &first, 1.0)?;
    let middle = [size.width() / 2, size.height() / 2];
    let (_, line) = program.text.sources.line_of(program.text.code[last].anchor);
    let line = inspector.line(last, None, line).ok();
    let one_line = time(|| _ = inspector.probe(last, middle, line));
    let start = std::time::Instant::now();
    let values = inspector.mount(last, &Lens::Values { within: None })?;
    let mut trace = Trace::at(&mut inspector.subject(&values), middle)?;
    let probe = start.elapsed();
    let faults = inspector.mount(last, &Lens::FirstFault)?;
    trace.find_fault(&mut inspector.subject(&faults))?;
    let fault = start.elapsed() - probe;
    // The slowest, which would show a hidden compile.
    let moves = (1..4).map(|step| {
        time(|| _ = Trace::at(&mut inspector.subject(&values), middle.map(|it| it / 2 * step)))
    });
    let moved = median_millis(moves.max());
    let differing = differing(&mut inspector.subject(&values), &picture)?;

    for pass in 0..=last {
        inspector.probe(pass, [0, 0], None)?;
        let loops = inspector.mount(pass, &Lens::Loops)?;
        cost::heat_map(&mut inspector.subject(&loops), None, 1000)?;
    }
    if let Some(likeliest) = candidates(&program.text.code[last]).first().filter(|it| it.is_likely)
    {
        inspector.field(&likeliest.function.name, None)?.gradients(&[[0.5; 3]])?;
    }
    let [build, probe, one_line, fault] =
        [build, probe, one_line, fault].map(|it| median_millis([it]));
    let times = format!("{build:10.1}{probe:10.1}{one_line:10.1}{moved:10.1}{fault:10.1}");
    Ok(format!("{times}{:9.1}%", differing * 100.0))
}

/// Among patches all over the picture, by more than 2 of 255.
fn differing(subject: &mut Subject, picture: &image::RgbaImage) -> Result<f64, InspectError> {
    let (reach, (width, height)) = (Patch::SIDE as u32 / 2, picture.dimensions());
    let (mut count, mut all) = (0, 0);
    for [column, row] in (0..64).map(|at| [at % 8, at / 8]) {
        let [x, y] = [column * (width - 2 * reach) / 8, row * (height - 2 * reach) / 8];
        for (colour, at) in
            Patch::around(subject, [x + reach, y + reach])?.colours.into_iter().zip(0..)
        {
            let drawn =
                picture.get_pixel(x + at % (2 * reach + 1), height - 1 - y - at / (2 * reach + 1));
            let mut levels = colour.into_iter().flat_map(|it| it.numbers().take(3)).zip(drawn.0);
            count += u32::from(levels.any(|(level, byte)| {
                (level.clamp(0.0, 1.0) * 255.0 - f64::from(byte)).abs() > 2.5
            }));
            all += 1;
        }
    }
    Ok(f64::from(count) / f64::from(all))
}
