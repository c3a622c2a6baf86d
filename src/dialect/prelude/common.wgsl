// What any WGSL shader may use without declaring it. Only what it does use is compiled.

var<uniform> iResolution: vec3f;
var<uniform> iTime: f32;
var<uniform> iTimeDelta: f32;
var<uniform> iFrameRate: f32;
var<uniform> iFrame: i32;
var<uniform> iMouse: vec4f;
var<uniform> iMouseButton: vec4f;
var<uniform> iOrbit: vec3f;
var<uniform> iPan: vec3f;
var<uniform> iDate: vec4f;
var<uniform> iSampleRate: f32;
var<uniform> fraglab_cubeFace: mat3x3f;

// wgpu-shadertoy's spellings.
var<uniform> i_resolution: vec3f;
var<uniform> i_time: f32;
var<uniform> i_time_delta: f32;
var<uniform> i_framerate: f32;
var<uniform> i_frame: u32;
var<uniform> i_mouse: vec4f;
var<uniform> i_date: vec4f;
var<uniform> i_channel_resolution: array<vec4f, 4>;
