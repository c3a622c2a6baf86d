//! What a pass takes from its host, spelt in Shadertoy's names.

use crate::compile::UniformSlot;
use crate::dialect::{self, Control, HostValue, Scalar, Varying, spell_value, type_name};
use crate::library::PRIVATE_PREFIX;
use crate::preprocess::Language;
use crate::program::{Pass, Program, Source, Uniform, Values};

/// Shadertoy's uniforms.
pub const UNIFORMS: [(&str, &str, &str); 10] = [
    ("vec3", "iResolution", ""),
    ("float", "iTime", ""),
    ("float", "iTimeDelta", ""),
    ("float", "iFrameRate", ""),
    ("int", "iFrame", ""),
    ("vec4", "iMouse", ""),
    ("vec4", "iDate", ""),
    ("float", "iSampleRate", ""),
    ("float", "iChannelTime", "[4]"),
    ("vec3", "iChannelResolution", "[4]"),
];
/// A global that the entry point of a cube's pass sets to the direction of its ray.
pub const RAY: &str = "cubeRay";

/// Where a pass is to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    Shadertoy,
    /// An exported page, which also has controls, the camera, hovering and any number of channels.
    Page,
    /// fraglab, from one WGSL file.
    Wgsl,
}

pub struct Bindings<'a> {
    pub program: &'a Program,
    pub index: usize,
    pub host: Host,
    /// For each input of the pass that it needs, its index there and its channel.
    pub channels: Vec<(usize, usize)>,
}

impl<'a> Bindings<'a> {
    pub fn new(program: &'a Program, index: usize, host: Host) -> Self {
        let pass = &program.passes[index];
        let is_measured = |name: &str| {
            pass.uniforms.iter().any(|uniform| match uniform {
                Uniform::Host(HostValue::SizeOf(input) | HostValue::RectangleOf(input)) => {
                    input == name
                }
                Uniform::Host(HostValue::ChannelResolutions) => name.starts_with("iChannel"),
                _ => false,
            })
        };
        let needed = (0..pass.inputs.len())
            .filter(|at| pass.textures.contains(at) || is_measured(&pass.inputs[*at].name));
        let limit = if host == Host::Shadertoy { 4 } else { dialect::CHANNELS };
        let own = |at: usize| {
            (0..limit).find(|&number| pass.inputs[at].name == dialect::channel_name(number))
        };
        let mut channels: Vec<_> = needed.clone().filter_map(|at| Some((at, own(at)?))).collect();
        for at in needed.filter(|&at| own(at).is_none()) {
            let free = (0..).find(|number| channels.iter().all(|(_, taken)| taken != number));
            channels.extend(free.map(|number| (at, number)));
        }
        Self { program, index, host, channels }
    }

    pub fn pass(&self) -> &'a Pass {
        &self.program.passes[self.index]
    }

    pub fn language(&self) -> Language {
        if self.host == Host::Wgsl { Language::Wgsl } else { Language::Glsl }
    }

    pub fn is_cube(&self) -> bool {
        self.program.targets[self.pass().target.0].dimension() == dialect::Dimension::Cube
    }

    pub fn channel_of(&self, texture: &str) -> Option<usize> {
        let found = self
            .channels
            .iter()
            .find(|(at, _)| self.pass().inputs[*at].name == dialect::input_name(texture));
        found.map(|&(_, number)| number)
    }

    /// The channels that are fed from outside the shader, by number.
    pub fn outside_channels(&self) -> impl Iterator<Item = (usize, usize)> {
        self.channels.iter().copied().filter(|&(at, _)| {
            matches!(self.pass().inputs[at].source, Source::Picture(_) | Source::Keyboard(_))
        })
    }

    /// A shader and the library can each have a uniform of one name, of different types.
    pub fn slot(
        &self,
        name: &str,
        is_fit: impl Fn(&UniformSlot) -> bool,
    ) -> Option<(&'a UniformSlot, &'a Uniform)> {
        let mut slots = self.pass().shader.uniforms.iter().zip(&self.pass().uniforms);
        slots.find(|(slot, _)| slot.name == name.trim_start_matches(PRIVATE_PREFIX) && is_fit(slot))
    }

    /// The value of a control, in the file or from `--set`.
    pub fn value(&self, control: &Control) -> Vec<f64> {
        self.program.value(control, &Values::new()).to_vec()
    }

    /// An expression for one element of a uniform.
    pub fn uniform(&self, slot: &UniformSlot, uniform: &Uniform, element: usize) -> String {
        let ty = type_name(slot.scalar, slot.components, self.language());
        let constant = |numbers: &[f64]| {
            let numbers = numbers.iter().copied().chain([0.0; 4]).take(slot.components);
            spell_value(ty, slot.scalar, &numbers.collect::<Vec<_>>())
        };
        let (text, scalar, components) = match uniform {
            Uniform::Control(index) if self.host == Host::Page => {
                let rows = self.program.controls[..*index]
                    .iter()
                    .map(|it| it.default.len())
                    .sum::<usize>();
                let first = rows + element * slot.components;
                let numbers: Vec<_> = (first..first + slot.components)
                    .map(|at| format!("iControls[{}][{}]", at / 4, at % 4))
                    .collect();
                return format!("{ty}({})", numbers.join(", "));
            }
            Uniform::Control(index) => {
                return constant(
                    self.value(&self.program.controls[*index])
                        .get(element * slot.components..)
                        .unwrap_or_default(),
                );
            }
            Uniform::Number(number) => return constant(&[f64::from(*number)]),
            Uniform::Host(host) => match self.host_value(host, element) {
                Ok(found) => found,
                Err(numbers) => return constant(&numbers),
            },
        };
        let text = self.respell(&text);
        let (text, own) = match components {
            _ if slot.components < components => {
                (format!("{text}.{}", &"xyz"[..slot.components]), slot.components)
            }
            _ => (text, components),
        };
        let text = if scalar == slot.scalar {
            text
        } else {
            format!("{}({text})", type_name(slot.scalar, own, self.language()))
        };
        let zero = format!(", {}", spell_value("", slot.scalar, &[0.0]));
        if own == slot.components {
            text
        } else {
            format!("{ty}({text}{})", zero.repeat(slot.components - own))
        }
    }

    /// An expression with its scalar and its number of components, or else a constant.
    fn host_value(
        &self,
        host: &HostValue,
        element: usize,
    ) -> Result<(String, Scalar, usize), [f64; 4]> {
        let floats = |text: &str, components| Ok((text.to_owned(), Scalar::Float, components));
        let size = |name: &str| {
            self.channel_of(name)
                .map(|number| format!("iChannelResolution[{number}]"))
                .ok_or([0.0; 4])
        };
        let hover = if self.host == Host::Page { "iHover" } else { "iMouse" };
        let is_shadertoy = self.host == Host::Shadertoy;
        match host {
            HostValue::Resolution => floats("iResolution", 3),
            HostValue::Time => floats("iTime", 1),
            HostValue::TimeDelta => floats("iTimeDelta", 1),
            HostValue::TimeDeltaAfterFirst => floats("(iTimeDelta * sign(float(iFrame)))", 1),
            HostValue::FrameRate => floats("iFrameRate", 1),
            HostValue::Frame => Ok(("iFrame".to_owned(), Scalar::Int, 1)),
            HostValue::Date => floats("iDate", 4),
            HostValue::CalendarDate => floats("(iDate + vec4(0.0, 1.0, 0.0, 0.0))", 4),
            HostValue::MouseDrag => floats("iMouse", 4),
            HostValue::MousePixels => floats(&format!("{hover}.xy"), 2),
            HostValue::MouseFraction => floats(&format!("({hover}.xy / iResolution.xy)"), 2),
            HostValue::MouseButtons if is_shadertoy => floats("float(iMouse.z > 0.0)", 1),
            HostValue::MouseButtons => floats("iMouseButton", 4),
            HostValue::Orbit if is_shadertoy => Err([0.0, 0.0, 1.0, 0.0]),
            HostValue::Orbit => floats("iOrbit", 3),
            HostValue::Pan if is_shadertoy => Err([0.0; 4]),
            HostValue::Pan => floats("iPan", 3),
            HostValue::SampleRate => floats("iSampleRate", 1),
            HostValue::SurfaceSize => floats("vec2(iResolution.x / iResolution.y, 1.0)", 2),
            HostValue::PassIndex => Err([self.index as f64, 0.0, 0.0, 0.0]),
            HostValue::ChannelResolutions => floats(&size(&dialect::channel_name(element))?, 3),
            HostValue::SizeOf(name) => floats(&size(name)?, 3),
            HostValue::RectangleOf(name) => {
                floats(&format!("vec4(0.0, 0.0, {}.xy)", size(name)?), 4)
            }
            // The ray is this matrix times a vector that ends in 1.
            HostValue::CubeFace if element == 2 && self.is_cube() => floats(RAY, 3),
            HostValue::Identity => Err(std::array::from_fn(|row| (row == element).into())),
            HostValue::CubeFace | HostValue::Zero => Err([0.0; 4]),
            HostValue::PixelDensity | HostValue::One => Err([1.0; 4]),
        }
    }

    /// Four floats, from the pixel's position.
    pub fn varying(&self, name: &str, position: &str) -> String {
        let uv = format!("{position}.xy / iResolution.xy");
        match Varying::named(name) {
            Varying::Uv => format!("vec4({uv}, 0.0, 1.0)"),
            Varying::Surface => {
                format!("vec4(({position}.xy - 0.5 * iResolution.xy) / iResolution.y, 0.0, 1.0)")
            }
            Varying::Clip => format!("vec4(2.0 * {uv} - 1.0, 0.0, 1.0)"),
            Varying::Normal => "vec4(0.0, 0.0, 1.0, 0.0)".to_owned(),
            Varying::White => "vec4(1.0)".to_owned(),
        }
    }

    /// The expressions above are in both languages but for this one word.
    fn respell(&self, text: &str) -> String {
        text.replace("float(", &format!("{}(", type_name(Scalar::Float, 1, self.language())))
    }
}
