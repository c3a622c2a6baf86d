//! Matches the names that compiled passes use with inputs, host values and controls.

use std::collections::HashMap;
use std::sync::Arc;

use smol_str::SmolStr;

use super::builder::Compiled;
use super::pictures::Pictures;
use super::{Input, Pass, Program, Recipe, Shared, Source, Text, Uniform, Values};
use crate::compile::{Shader, TextureSlot, UniformSlot};
use crate::diagnostic::{Diagnostic, did_you_mean};
use crate::dialect::{
    self, Control, Dimension, Feed, Filter, HostValue, Options, Project, Sampling, Scalar,
    TargetId, Widget, Wrap, Written,
};
use crate::preprocess::Language;
use crate::source::Sources;

pub fn program(
    project: Project,
    compiled: &[Compiled],
    (recipe, options): (Recipe, &Options),
    pictures: &mut Pictures,
    sources: &Sources,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Program, Diagnostic> {
    let mut controls = project.controls.clone();
    let mut passes = Vec::new();
    for (index, (pass, Compiled { shader, values, .. })) in
        project.passes.iter().zip(compiled).enumerate()
    {
        let mut inputs = Vec::new();
        for input in &pass.inputs {
            let is_drawn = |id| project.passes[..index].iter().any(|earlier| earlier.target == id);
            let source = match &input.feed {
                Feed::Target(id) if project.targets[id.0].persistent || is_drawn(*id) => {
                    Source::Target(*id)
                }
                Feed::Target(_) => Source::Black(Dimension::Flat),
                Feed::Picture(request) => Source::Picture(pictures.get(request, input.span)?),
                Feed::Keyboard(layout) => Source::Keyboard(*layout),
                Feed::Black(dimension) => Source::Black(*dimension),
            };
            inputs.push(Input { name: input.name.clone(), source, sampling: input.sampling });
        }
        shader.textures.iter().try_for_each(|slot| check_dimension(slot, pass, &project))?;
        let known = controls.len();
        passes.push(names(shader.clone(), values, pass.target, inputs, options, &mut controls));
        if pass.code.language == Language::Glsl {
            for control in &mut controls[known..] {
                control.written = Written::initialiser(sources, &pass.code.tokens, &control.name);
            }
        }
    }
    let settings = settings(&project, &controls, options, warnings)?;
    let (code, assemblies, inputs) =
        project.passes.into_iter().map(|pass| (pass.code, pass.assembly, pass.inputs)).collect();
    Ok(Program {
        targets: project.targets,
        passes,
        controls,
        settings,
        keeps_alpha: project.keeps_alpha,
        text: Arc::new(Text {
            recipe,
            sources: sources.clone(),
            credit: project.credit,
            code,
            assemblies,
            inputs,
        }),
    })
}

/// A program that has `shader` for one of its passes.
pub fn in_place_of(
    program: &Program,
    pass: usize,
    shader: Shared<Shader>,
    options: &Options,
) -> Program {
    let (mut program, Pass { target, inputs, .. }) =
        (program.clone(), program.passes[pass].clone());
    program.passes[pass] =
        names(shader, &HashMap::new(), target, inputs, options, &mut program.controls);
    program
}

/// Adds an input for each texture that has none, and a control for each uniform that has no value.
fn names(
    shader: Shared<Shader>,
    numbers: &HashMap<SmolStr, f32>,
    target: TargetId,
    mut inputs: Vec<Input>,
    options: &Options,
    controls: &mut Vec<Control>,
) -> Pass {
    let textures = shader.textures.iter().map(|slot| texture(slot, &mut inputs)).collect();
    let uniforms = shader.uniforms.iter().map(|slot| match numbers.get(&slot.name) {
        Some(&number) => Uniform::Number(number),
        None => uniform(slot, &inputs, options, controls),
    });
    let uniforms = uniforms.collect();
    Pass { shader, target, inputs, textures, uniforms }
}

fn texture(slot: &TextureSlot, inputs: &mut Vec<Input>) -> usize {
    let name = dialect::input_name(&slot.name);
    inputs.iter().position(|input| input.name == name).unwrap_or_else(|| {
        let sampling = Sampling::new(Filter::Nearest, Wrap::Clamp);
        inputs.push(Input { name, source: Source::Black(slot.dimension), sampling });
        inputs.len() - 1
    })
}

fn check_dimension(
    slot: &TextureSlot,
    pass: &dialect::Pass,
    project: &Project,
) -> Result<(), Diagnostic> {
    let name = dialect::input_name(&slot.name);
    let Some(index) = pass.inputs.iter().position(|input| input.name == name) else {
        return Ok(());
    };
    let given = pass.inputs[index].feed.dimension(&project.targets);
    if given != slot.dimension {
        let [wanted, given] = [slot.dimension, given].map(|dimension| match dimension {
            Dimension::Flat => "a 2D texture",
            Dimension::Cube => "a cubemap",
            Dimension::Volume => "a volume",
        });
        return Err(Diagnostic::error(
            pass.inputs[index].span,
            format!("the shader declares `{name}` as {wanted}, but this is {given}"),
        ));
    }
    Ok(())
}

fn uniform(
    slot: &UniformSlot,
    inputs: &[Input],
    options: &Options,
    controls: &mut Vec<Control>,
) -> Uniform {
    if let Some(index) = controls.iter().position(|control| control.name == slot.name) {
        return Uniform::Control(index);
    }
    // A block's members are bound by their own names, as in `globals.time`.
    let member = slot
        .name
        .split_once('.')
        .filter(|(block, _)| !block.contains('['))
        .map_or(&*slot.name, |(_, member)| member);
    let host = HostValue::named(member, |name| inputs.iter().any(|input| input.name == name));
    if let Some(host) = host.filter(|_| !options.settings.contains_key(slot.name.as_str())) {
        return Uniform::Host(host);
    }
    let mut control = Control::new(slot.name.clone(), slot.scalar, slot.initial.clone());
    let sounds_like_colour =
        ["color", "colour", "tint"].iter().any(|word| slot.name.to_lowercase().contains(word));
    if sounds_like_colour
        && (slot.scalar, slot.elements) == (Scalar::Float, 1)
        && slot.components >= 3
    {
        control.widget = Widget::Colour;
    }
    controls.push(control);
    Uniform::Control(controls.len() - 1)
}

fn settings(
    project: &Project,
    controls: &[Control],
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Values, Diagnostic> {
    let mut values = Values::new();
    let Some(anchor) = project.passes.last().map(|pass| pass.code.anchor) else {
        return Ok(values);
    };
    let is_input = |name: &str| {
        project.passes.iter().flat_map(|pass| &pass.inputs).any(|input| input.name == name)
    };
    for (name, text) in options.settings.iter().filter(|(name, _)| !is_input(name)) {
        match controls.iter().find(|control| control.name == **name) {
            Some(control) => {
                _ = values.insert(control.name.clone(), control.parse_setting(text, anchor)?)
            }
            None => {
                let warning = Diagnostic::warning(
                    anchor,
                    format!(
                        "`--set {name}` does nothing: this shader uses no uniform of that name"
                    ),
                );
                warnings.push(warning.maybe_help(did_you_mean(
                    name,
                    controls.iter().map(|control| control.name.as_str()),
                )));
            }
        }
    }
    Ok(values)
}
