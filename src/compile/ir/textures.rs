//! Gives textures, samplers and storage buffers their bindings, whatever the shader said those were.

use naga::valid::FunctionInfo;
use naga::{
    AddressSpace, GlobalVariable, Handle, ImageClass, ImageDimension, Module, ResourceBinding,
    ScalarKind, TypeInner,
};

use super::TABLES_NAME;
use super::budget::BUDGET_NAME;
use super::lens::QUERIES_NAME;
use crate::compile::names::written;
use crate::compile::portable::Hole;
use crate::compile::source_map::SourceMap;
use crate::compile::{SamplerSlot, Shader, TextureSlot};
use crate::diagnostic::Diagnostic;
use crate::dialect::{Dimension, planes};
use crate::library::PRIVATE_PREFIX;

/// The variable behind each of a shader's slots.
#[derive(Default)]
pub struct Handles {
    textures: Vec<Handle<GlobalVariable>>,
    samplers: Vec<Handle<GlobalVariable>>,
}

impl Handles {
    pub fn into_holes(
        self,
        shader: &Shader,
    ) -> impl Iterator<Item = (Handle<GlobalVariable>, Hole)> {
        let name = |texture: Option<&usize>| {
            texture.map(|&at| shader.textures[at].name.clone()).unwrap_or_default()
        };
        let textures = shader.textures.iter().map(|slot| Hole::Texture(slot.name.clone()));
        let samplers =
            shader.samplers.iter().map(move |slot| Hole::Sampler(name(slot.textures.first())));
        self.textures.into_iter().zip(textures).chain(self.samplers.into_iter().zip(samplers))
    }
}

pub fn bind(
    module: &mut Module,
    shader: &mut Shader,
    mut tables: Option<Vec<u32>>,
    map: &SourceMap,
) -> Result<Handles, Diagnostic> {
    let mut handles = Handles::default();
    let resources = module.global_variables.iter_mut().filter(|(_, global)| {
        !matches!(global.space, AddressSpace::Private | AddressSpace::Uniform)
    });
    for ((handle, global), binding) in resources.zip(1..) {
        global.binding = Some(ResourceBinding { group: 0, binding });
        let name = global.name.as_deref().unwrap_or_default();
        let dimension = match module.types[global.ty].inner {
            TypeInner::Struct { .. }
                if name.strip_prefix(PRIVATE_PREFIX) == Some(planes::BUFFER_NAME) =>
            {
                shader.planes = Some(binding);
                continue;
            }
            TypeInner::Struct { .. } if name == TABLES_NAME => {
                shader.tables = tables.take().map(|words| (binding, words));
                continue;
            }
            TypeInner::Scalar(_) if name == BUDGET_NAME => {
                shader.budget = Some(binding);
                continue;
            }
            TypeInner::Array { .. } if name == QUERIES_NAME => {
                shader.queries = Some(binding);
                continue;
            }
            TypeInner::Sampler { comparison: false } => {
                shader.samplers.push(SamplerSlot { textures: Vec::new(), binding });
                handles.samplers.push(handle);
                continue;
            }
            TypeInner::Image {
                dim,
                arrayed: false,
                class: ImageClass::Sampled { kind: ScalarKind::Float, multi: false },
            } if dim != ImageDimension::D1 => match dim {
                ImageDimension::Cube => Dimension::Cube,
                ImageDimension::D3 => Dimension::Volume,
                _ => Dimension::Flat,
            },
            _ => {
                let error = map.error_at_name(
                    name,
                    format!("fraglab has nothing to bind to `{}`", written(name)),
                );
                return Err(
                    error.help("it provides uniforms, and 2D, cube and 3D textures of floats")
                );
            }
        };
        shader.textures.push(TextureSlot { name: written(name).into(), dimension, binding });
        handles.textures.push(handle);
    }
    Ok(handles)
}

/// Finds what each sampler is used with, so that it needs no particular name.
pub fn pair_samplers(handles: &Handles, entry: &FunctionInfo, shader: &mut Shader) {
    for (slot, &sampler) in shader.samplers.iter_mut().zip(&handles.samplers) {
        let is_sampled = |&index: &usize| {
            entry
                .sampling_set
                .iter()
                .any(|key| key.sampler == sampler && key.image == handles.textures[index])
        };
        slot.textures = (0..handles.textures.len()).filter(is_sampled).collect();
    }
}
