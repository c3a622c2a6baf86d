//! What a browser is given round the code of a pass.

use super::bindings::{Bindings, Host, UNIFORMS};
use crate::dialect;
use crate::preprocess::Language;

impl Bindings<'_> {
    pub fn browser_header(&self) -> String {
        let mut header = "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n\
            precision highp samplerCube;\nprecision highp sampler3D;\n#define HW_PERFORMANCE 1\n"
            .to_owned();
        let count = self.channels.iter().map(|(_, number)| number + 1).fold(4, usize::max);
        for (ty, name, length) in UNIFORMS {
            header += &format!("uniform {ty} {name}{};\n", length.replace('4', &count.to_string()));
        }
        for number in 0..count {
            let input = self.channels.iter().find(|(_, it)| *it == number);
            let dimension = input.map_or(dialect::Dimension::Flat, |&(at, _)| {
                self.program.dimension(&self.pass().inputs[at].source)
            });
            header += &dialect::declare_texture(
                &dialect::channel_name(number),
                dimension,
                Language::Glsl,
            );
        }
        if self.host == Host::Page {
            let rows =
                self.program.controls.iter().map(|it| it.default.len()).sum::<usize>() / 4 + 1;
            header += &format!(
                "uniform vec4 iHover, iMouseButton, iControls[{rows}];\nuniform vec3 iOrbit, iPan;\nuniform mat3 iCubeFace;\n"
            );
        }
        header
    }

    pub fn browser_footer(&self) -> String {
        let call = match (self.is_cube(), self.host) {
            (false, _) => "mainImage(c, gl_FragCoord.xy)",
            (true, Host::Page) => {
                "mainCubemap(c, gl_FragCoord.xy, vec3(0), normalize(iCubeFace * vec3(2. * gl_FragCoord.xy / iResolution.xy - 1., 1)))"
            }
            (true, _) => "mainCubemap(c, gl_FragCoord.xy, vec3(0), vec3(0, 0, 1))",
        };
        format!(
            "\nout vec4 hostColor;\nvoid main() {{ vec4 c = vec4(0); {call}; hostColor = c; }}\n"
        )
    }
}
