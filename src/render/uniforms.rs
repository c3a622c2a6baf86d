//! The contents of a pass's uniform buffer for one draw.

use super::texture::CUBE_FACES;
use super::{Frame, Region};
use crate::dialect::{HostValue, Scalar, Varying, channel_name};
use crate::program::{Program, Source, Uniform};

pub struct Draw<'a> {
    pub program: &'a Program,
    pub frame: &'a Frame,
    pub pass: usize,
    /// The face of a cube, and otherwise 0.
    pub layer: usize,
    pub resolution: [f64; 2],
    pub region: Region,
    pub size_of: &'a dyn Fn(&Source) -> [u32; 3],
}

impl Draw<'_> {
    pub fn words(&self) -> Vec<u32> {
        let pass = &self.program.passes[self.pass];
        let mut words = vec![0; pass.shader.words];
        write(&mut words, Scalar::Float, [self.region.scale, self.region.offset].as_flattened());
        for (slot, uniform) in pass.shader.uniforms.iter().zip(&pass.uniforms) {
            let words = &mut words[slot.offset..][..slot.components * slot.elements];
            match uniform {
                Uniform::Control(index) => {
                    write(
                        words,
                        slot.scalar,
                        self.program.value(&self.program.controls[*index], &self.frame.values),
                    );
                }
                Uniform::Number(number) => words[0] = number.to_bits(),
                // A declaration with too few or too many components gets what fits.
                Uniform::Host(host) => {
                    for (element, words) in words.chunks_mut(slot.components).enumerate() {
                        write(words, slot.scalar, &self.host_value(host, element));
                    }
                }
            }
        }
        for slot in &pass.shader.varyings {
            write(
                &mut words[slot.offset..],
                Scalar::Float,
                Varying::named(&slot.name).scale_and_bias(self.resolution).as_flattened(),
            );
        }
        words
    }

    fn host_value(&self, host: &HostValue, element: usize) -> [f64; 4] {
        let Frame { time, delta, rate, index, date, ref mouse, pixel_density, size, .. } =
            *self.frame;
        let ([width, height], [canvas_width, canvas_height]) = (self.resolution, size.to_floats());
        let one = |value| [value, 0.0, 0.0, 0.0];
        let date = |first_month| {
            let seconds = date.time().duration_since(jiff::civil::Time::midnight()).as_secs_f64();
            [
                date.year().into(),
                f64::from(date.month() - 1) + first_month,
                date.day().into(),
                seconds,
            ]
        };
        match host {
            HostValue::Resolution => [width, height, 1.0, 0.0],
            HostValue::Time => one(time),
            HostValue::TimeDelta => one(delta),
            HostValue::TimeDeltaAfterFirst => one(if index == 0 { 0.0 } else { delta }),
            HostValue::FrameRate => one(rate),
            HostValue::Frame => one(index.into()),
            HostValue::Date => date(0.0),
            HostValue::CalendarDate => date(1.0),
            HostValue::MouseDrag => mouse.drag_uniform(),
            HostValue::MousePixels => [mouse.hover[0], mouse.hover[1], 0.0, 0.0],
            HostValue::MouseFraction => {
                [mouse.hover[0] / canvas_width, mouse.hover[1] / canvas_height, 0.0, 0.0]
            }
            HostValue::MouseButtons => {
                [mouse.is_held().into(), mouse.right_is_held.into(), 0.0, 0.0]
            }
            HostValue::Orbit => self.frame.camera.orbit_uniform(),
            HostValue::Pan => self.frame.camera.pan_uniform(),
            HostValue::PixelDensity => one(pixel_density),
            HostValue::SampleRate => one(44_100.0),
            HostValue::SurfaceSize => [width / height, 1.0, 0.0, 0.0],
            HostValue::PassIndex => one(self.pass as f64),
            HostValue::ChannelResolutions => self.input_size(&channel_name(element)),
            HostValue::SizeOf(name) => self.input_size(name),
            HostValue::RectangleOf(name) => {
                let [width, height, ..] = self.input_size(name);
                [0.0, 0.0, width, height]
            }
            HostValue::CubeFace => {
                let [x, y, z] = CUBE_FACES[self.layer].get(element).copied().unwrap_or_default();
                [x, y, z, 0.0]
            }
            HostValue::Identity => std::array::from_fn(|row| (row == element).into()),
            HostValue::Zero => [0.0; 4],
            HostValue::One => [1.0; 4],
        }
    }

    fn input_size(&self, name: &str) -> [f64; 4] {
        let input = self.program.passes[self.pass].inputs.iter().find(|input| input.name == name);
        let [width, height, depth] =
            input.map_or([0; 3], |input| (self.size_of)(&input.source)).map(f64::from);
        [width, height, depth, 0.0]
    }
}

fn write(words: &mut [u32], scalar: Scalar, values: &[f64]) {
    for (word, &value) in words.iter_mut().zip(values) {
        *word = match scalar {
            Scalar::Float => (value as f32).to_bits(),
            Scalar::Int => (value as i32).cast_unsigned(),
            Scalar::Uint => value as u32,
            Scalar::Bool => (value != 0.0).into(),
        };
    }
}
