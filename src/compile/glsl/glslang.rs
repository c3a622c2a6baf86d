//! The calls into glslang. Its safe wrapper cannot ask for line information in the SPIR-V.

#![expect(unsafe_code, reason = "glslang is a C++ library")]

use std::ffi::{CStr, CString, c_char};
use std::sync::Once;

use glslang_sys as sys;
use sys::glslang_messages_t as Messages;
use sys::glslang_shader_options_t as ShaderOptions;

const STAGE: sys::glslang_stage_t = sys::glslang_stage_t::Fragment;

/// What becomes of the functions that `main` does not reach.
#[derive(Clone, Copy, PartialEq)]
pub enum Uncalled {
    Dropped,
    Kept,
}

/// Compiles a fragment shader that has no directives but `#version`, `#extension` and `#line`.
/// The error is glslang's log.
///
/// It uses OpenGL's rules and not Vulkan's, which would forbid loose uniforms and reserve words
/// such as `sampler` and `texture2D`.
pub fn compile(source: &str, uncalled: Uncalled) -> Result<Vec<u32>, String> {
    let messages = Messages::SPV_RULES | Messages::CASCADING_ERRORS;
    run(
        source,
        if uncalled == Uncalled::Kept { messages | Messages::KEEP_UNCALLED } else { messages },
    )
}

/// Checks a fragment shader as it is written, directives and all.
pub fn check(source: &str) -> Result<(), String> {
    run(source, Messages::DEFAULT).map(drop)
}

fn wants_spirv(messages: Messages) -> bool {
    messages.0 & Messages::SPV_RULES.0 != 0
}

fn run(source: &str, messages: Messages) -> Result<Vec<u32>, String> {
    static INITIALISE: Once = Once::new();
    // SAFETY: it has no preconditions, and `Once` makes all other calls wait for it.
    INITIALISE.call_once(|| _ = unsafe { sys::glslang_initialize_process() });

    let source = CString::new(source).map_err(|error| error.to_string())?;
    let resource = resource_limits();
    let (client, target_language) = match wants_spirv(messages) {
        true => (sys::glslang_client_t::OpenGL, sys::glslang_target_language_t::SPIRV),
        false => (sys::glslang_client_t::None, sys::glslang_target_language_t::None),
    };
    let input = sys::glslang_input_t {
        language: sys::glslang_source_t::GLSL,
        stage: STAGE,
        client,
        client_version: sys::glslang_target_client_version_t::OpenGL450,
        target_language,
        target_language_version: sys::glslang_target_language_version_t::SPIRV1_0,
        code: source.as_ptr(),
        default_version: 100,
        default_profile: sys::glslang_profile_t::None,
        force_default_version_and_profile: 0,
        forward_compatible: 0,
        messages: messages | Messages::SUPPRESS_WARNINGS,
        resource: &resource,
        callbacks: sys::glsl_include_callbacks_t {
            include_system: None,
            include_local: None,
            free_include_result: None,
        },
        callbacks_ctx: std::ptr::null_mut(),
    };

    // SAFETY: `input` and all that it points to outlive both objects. Neither constructor returns
    // null for non-null code. The program refers to the shader and is deleted before it.
    unsafe {
        let (shader, program) = (sys::glslang_shader_create(&input), sys::glslang_program_create());
        let result = build(shader, program, &input);
        sys::glslang_program_delete(program);
        sys::glslang_shader_delete(shader);
        result
    }
}

/// # Safety
///
/// `shader` must have been made from `input`, and `program` must be new.
unsafe fn build(
    shader: *mut sys::glslang_shader_t,
    program: *mut sys::glslang_program_t,
    input: &sys::glslang_input_t,
) -> Result<Vec<u32>, String> {
    // SAFETY: the caller vouches for the objects. Logs are C strings and the SPIR-V is an array
    // of the stated size; both belong to the objects, and are copied here.
    unsafe {
        let log = |text: *const c_char| CStr::from_ptr(text).to_string_lossy().into_owned();
        if wants_spirv(input.messages) {
            let options = ShaderOptions::AUTO_MAP_BINDINGS | ShaderOptions::AUTO_MAP_LOCATIONS;
            sys::glslang_shader_set_options(shader, options.0);
        }
        sys::glslang_shader_set_preprocessed_code(shader, input.code);
        if sys::glslang_shader_parse(shader, input) == 0 {
            return Err(log(sys::glslang_shader_get_info_log(shader)));
        }
        sys::glslang_program_add_shader(program, shader);
        if sys::glslang_program_link(program, input.messages.0) == 0 {
            return Err(log(sys::glslang_program_get_info_log(program)));
        }
        if !wants_spirv(input.messages) {
            return Ok(Vec::new());
        }
        // All-zero options are valid: every flag off, and null for each optional string.
        let mut options = sys::glslang_spv_options_t {
            generate_debug_info: true,
            disable_optimizer: true,
            ..std::mem::zeroed()
        };
        sys::glslang_program_set_source_file(program, STAGE, c"shader".as_ptr());
        sys::glslang_program_SPIRV_generate_with_options(program, STAGE, &mut options);
        let mut words = vec![0; sys::glslang_program_SPIRV_get_size(program)];
        sys::glslang_program_SPIRV_get(program, words.as_mut_ptr());
        Ok(words)
    }
}

/// The limits that concern a fragment shader. glslang's own defaults are not in its bindings.
fn resource_limits() -> sys::glslang_resource_t {
    sys::glslang_resource_t {
        max_combined_texture_image_units: 80,
        max_texture_image_units: 32,
        max_draw_buffers: 8,
        min_program_texel_offset: -8,
        max_program_texel_offset: 7,
        max_clip_distances: 8,
        max_cull_distances: 8,
        max_samples: 4,
        __bindgen_anon_1: sys::glslang_resource_s__bindgen_ty_1 {
            max_dual_source_draw_buffers_ext: 1,
        },
        limits: sys::glslang_limits_t::default(),
        // SAFETY: the other fields are integers, or a union of integers.
        ..unsafe { std::mem::zeroed() }
    }
}
