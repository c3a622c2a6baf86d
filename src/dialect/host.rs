//! The names that hosts give values to. No two dialects use one name for two things, so there
//! is one table and a shader may mix them.

use smol_str::SmolStr;

/// What the host puts in a uniform.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HostValue {
    /// The width and height of the pass's target, and 1.
    Resolution,
    Time,
    TimeDelta,
    /// ISF's, which is 0 on the first frame.
    TimeDeltaAfterFirst,
    FrameRate,
    Frame,
    /// Year, month from 0, day from 1, seconds since midnight.
    Date,
    /// ISF's, with the month from 1.
    CalendarDate,
    /// Shadertoy's: it moves only while a button is held, and its signs tell of the press.
    MouseDrag,
    /// Where the pointer hovers, in pixels.
    MousePixels,
    /// Where the pointer hovers, from 0 to 1.
    MouseFraction,
    MouseButtons,
    Orbit,
    Pan,
    PixelDensity,
    SampleRate,
    /// glslsandbox's visible area: the aspect ratio, and 1.
    SurfaceSize,
    PassIndex,
    /// An array of the sizes of `iChannel0` and on.
    ChannelResolutions,
    /// The size of the input of this name.
    SizeOf(SmolStr),
    /// 0, 0 and the size of the input of this name.
    RectangleOf(SmolStr),
    /// A matrix whose columns span the cube face being drawn: right, up and its centre.
    CubeFace,
    Identity,
    Zero,
    One,
}

impl HostValue {
    /// The value for a uniform's name, or `None` if it is a control. `is_input` says whether the
    /// pass has a texture of some name.
    pub fn named(name: &str, is_input: impl Fn(&str) -> bool) -> Option<Self> {
        Some(match name {
            "iResolution" | "i_resolution" | "u_resolution" | "resolution" | "v2Resolution"
            | "RENDERSIZE" => Self::Resolution,
            "iTime" | "iGlobalTime" | "i_time" | "u_time" | "time" | "fGlobalTime" | "TIME" => {
                Self::Time
            }
            "iTimeDelta" | "i_time_delta" | "u_delta" | "fFrameTime" => Self::TimeDelta,
            "TIMEDELTA" => Self::TimeDeltaAfterFirst,
            "iFrameRate" | "i_framerate" => Self::FrameRate,
            "iFrame" | "iGlobalFrame" | "i_frame" | "u_frame" | "frame" | "FRAMEINDEX" => {
                Self::Frame
            }
            "iDate" | "i_date" | "u_date" | "date" => Self::Date,
            "DATE" => Self::CalendarDate,
            "iMouse" | "i_mouse" => Self::MouseDrag,
            "u_mouse" => Self::MousePixels,
            "mouse" => Self::MouseFraction,
            "iMouseButton" => Self::MouseButtons,
            "iOrbit" => Self::Orbit,
            "iPan" => Self::Pan,
            "u_pixelDensity" => Self::PixelDensity,
            "iSampleRate" => Self::SampleRate,
            "surfaceSize" => Self::SurfaceSize,
            "PASSINDEX" => Self::PassIndex,
            "iChannelResolution" | "i_channel_resolution" => Self::ChannelResolutions,
            "cubeFace" => Self::CubeFace,
            "iViewMatrix" | "u_view2d" => Self::Identity,
            "iChannelTime" | "u_resolutionChange" => Self::Zero,
            "u_play" => Self::One,
            _ => return Self::about_input(name, is_input),
        })
    }

    /// For an editor to show.
    pub fn description(&self) -> &'static str {
        match self {
            Self::Resolution => "The width and height of what this pass draws into, in pixels.",
            Self::Time => "The time, in seconds.",
            Self::TimeDelta | Self::TimeDeltaAfterFirst => "The seconds since the last frame.",
            Self::FrameRate => "Frames a second.",
            Self::Frame => "The number of this frame, from 0.",
            Self::Date => "Year, month from 0, day from 1, and seconds since midnight.",
            Self::CalendarDate => "Year, month from 1, day from 1, and seconds since midnight.",
            Self::MouseDrag => {
                "`xy` follows a drag, in pixels. `zw` is where it began: `z` is positive while the button is held, and `w` on the first frame."
            }
            Self::MousePixels => "Where the pointer hovers, in pixels.",
            Self::MouseFraction => "Where the pointer hovers, from 0 to 1.",
            Self::MouseButtons => {
                "1 in `x` while the left button is held, and in `y` for the right."
            }
            Self::Orbit => {
                "The camera's yaw and pitch in radians, from 0, and its distance, from 1."
            }
            Self::Pan => "How far the camera's focus has been moved, in starting distances.",
            Self::PixelDensity => "Physical pixels for each logical one.",
            Self::SampleRate => "Always 44100.",
            Self::SurfaceSize => "The aspect ratio, and 1.",
            Self::PassIndex => "The number of this pass, from 0.",
            Self::ChannelResolutions => "The size of each channel's input, in texels.",
            Self::SizeOf(_) | Self::RectangleOf(_) => "The size of an input, in texels.",
            Self::CubeFace => "Right, up and the centre of the cube face that is being drawn.",
            Self::Identity => "Always the identity matrix.",
            Self::Zero => "Always 0.",
            Self::One => "Always 1.",
        }
    }

    pub fn changes_with_time(&self) -> bool {
        use HostValue::*;
        matches!(
            self,
            Time | TimeDelta | TimeDeltaAfterFirst | FrameRate | Frame | Date | CalendarDate
        )
    }

    pub fn follows_hover(&self) -> bool {
        matches!(self, Self::MousePixels | Self::MouseFraction)
    }

    fn about_input(name: &str, is_input: impl Fn(&str) -> bool) -> Option<Self> {
        let input = |prefix, suffix| {
            let input: &str = name.strip_prefix(prefix)?.strip_suffix(suffix)?;
            is_input(input).then(|| SmolStr::new(input))
        };
        let size = input("", "Resolution").or_else(|| input("_", "_imgSize")).map(Self::SizeOf);
        size.or_else(|| input("_", "_imgRect").map(Self::RectangleOf))
    }
}

/// What a fragment input holds. Each is a linear function of the pixel's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Varying {
    /// From 0 to 1, starting bottom left.
    Uv,
    /// glslsandbox's: 0 in the middle and 1 high, with square pixels.
    Surface,
    /// From -1 to 1.
    Clip,
    /// The direction towards the viewer.
    Normal,
    White,
}

impl Varying {
    pub fn named(name: &str) -> Self {
        match name {
            "surfacePosition" => Self::Surface,
            "v_position" => Self::Clip,
            "v_normal" => Self::Normal,
            "v_color" => Self::White,
            _ => Self::Uv,
        }
    }

    /// The `scale` and `bias` for which its value is `scale * (x, y, 0, 0) + bias`.
    pub fn scale_and_bias(self, [width, height]: [f64; 2]) -> [[f64; 4]; 2] {
        let ([x, y], bias) = match self {
            Self::Uv => ([1.0 / width, 1.0 / height], [0.0, 0.0, 0.0, 1.0]),
            Self::Surface => ([1.0 / height; 2], [-0.5 * width / height, -0.5, 0.0, 1.0]),
            Self::Clip => ([2.0 / width, 2.0 / height], [-1.0, -1.0, 0.0, 1.0]),
            Self::Normal => ([0.0; 2], [0.0, 0.0, 1.0, 0.0]),
            Self::White => ([0.0; 2], [1.0; 4]),
        };
        [[x, y, 0.0, 0.0], bias]
    }
}
