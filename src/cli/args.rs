use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum};
use jiff::civil::DateTime;

use super::points;
use super::values::{define, ending_in, frames, line, number, pixel, point, positive, setting};
use crate::bundled;
use crate::dialect::Options;
use crate::export::film::{Destination, MOST_SAMPLES};
use crate::inspect::mesh::MOST_RESOLUTION;
use crate::live::rehearsal::Rehearser;
use crate::render::{Frame, Mouse, Size};

/// Save a GLSL or WGSL fragment shader in any editor, and see it at once.
#[derive(Debug, Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "In the window: Space pauses, H hides the panels, and ? lists the other keys."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub live: Live,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Start a shader from a template
    New(New),
    /// Report the errors in shaders, with no GPU and no display
    Check(Check),
    /// Draw a shader to a picture, a sequence or a video, with no display
    Render(Render),
    /// Write a shader as one file, a Shadertoy export, a web page or a picture that carries it
    Export(Export),
    /// Unpack a Shadertoy export or a project picture into a folder of plain files
    Import(Import),
    /// Search the bundled library
    Lib(Lib),
    /// Print every value that a shader assigns at one pixel
    Probe(Probe),
    /// Count the iterations of a shader's loops
    Profile(Profile),
    /// Evaluate one of a shader's distance functions at some points
    Eval(Eval),
    /// Write the surface of one of a shader's distance functions as STL or OBJ
    Mesh(Mesh),
    /// Be a language server for an editor, on standard input and output
    Lsp(Lsp),
    /// Print the completions for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Debug, Args)]
pub struct Live {
    /// A shader, or a folder of them [default: ./playground, else the bundled examples]
    pub path: Option<PathBuf>,
    /// Start with the panels hidden; errors still show
    #[arg(long)]
    pub no_ui: bool,
    /// Open no window, and rewrite this PNG after each good save
    #[arg(long, value_name = "OUT.png", value_parser = ending_in(&["png"]))]
    pub preview: Option<PathBuf>,
    #[command(flatten)]
    pub drawing: Drawing,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Debug, Args)]
pub struct New {
    /// The file to create; .glsl, .frag or .fs for GLSL, and .wgsl for WGSL
    pub path: PathBuf,
    #[arg(long, short, value_name = "NAME", default_value = "blank", value_parser = clap::builder::PossibleValuesParser::new(bundled::template_names()))]
    pub template: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

#[derive(Debug, Args)]
pub struct Check {
    /// Shaders, or folders of them
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Text goes to standard error, and JSON to standard output
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub format: Format,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Debug, Args)]
pub struct Render {
    pub file: PathBuf,
    /// A .png, .jpg, .exr, .gif, .mp4 or .webm, or a sequence such as out/%05d.png
    #[arg(long, short, value_name = "OUT")]
    pub output: Destination,
    /// Draw this many seconds, from --time [default: 5 for a video or a sequence]
    #[arg(long, value_name = "S", value_parser = positive)]
    pub duration: Option<f64>,
    /// Draw the frames from A up to B, without B
    #[arg(long, value_name = "A..B", value_parser = frames, conflicts_with_all = ["duration", "time"])]
    pub frames: Option<std::ops::Range<u32>>,
    /// Average this many samples for each pixel
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_SAMPLES)))]
    pub samples: u32,
    #[command(flatten)]
    pub moment: Moment,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Debug, Args)]
pub struct Probe {
    pub file: PathBuf,
    /// Counted from the bottom left, and from 0
    #[arg(long, value_name = "X,Y", value_parser = pixel)]
    pub pixel: [u32; 2],
    /// List all the values of this line alone; it may be in an include or another tab
    #[arg(long, value_name = "[FILE:]N", value_parser = line)]
    pub line: Option<(Option<String>, usize)>,
    /// A pass's file or tab [default: the picture]
    #[arg(long, value_name = "NAME")]
    pub pass: Option<String>,
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub format: Format,
    #[command(flatten)]
    pub moment: Moment,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Debug, Args)]
pub struct Profile {
    pub file: PathBuf,
    /// Also draw the iterations at each pixel
    #[arg(long, value_name = "OUT.png", value_parser = ending_in(&["png"]))]
    pub heatmap: Option<PathBuf>,
    /// A pass's file or tab [default: the picture]
    #[arg(long, value_name = "NAME")]
    pub pass: Option<String>,
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub format: Format,
    #[command(flatten)]
    pub moment: Moment,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Debug, Args)]
pub struct Eval {
    /// A shader, or a file of functions
    pub file: PathBuf,
    /// It takes a vec2 or a vec3; NAME.y picks a part of its result
    #[arg(long, value_name = "NAME")]
    pub function: String,
    /// A point; it may be given many times
    #[arg(long, value_name = "X,Y[,Z]", value_parser = points::point, allow_hyphen_values = true)]
    #[arg(required_unless_present = "points", conflicts_with = "points")]
    pub at: Vec<points::Point>,
    /// A point on each line, or - for standard input
    #[arg(long, value_name = "FILE")]
    pub points: Option<PathBuf>,
    /// Print the gradient after each value
    #[arg(long)]
    pub gradient: bool,
    #[command(flatten)]
    pub moment: Moment,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Debug, Args)]
pub struct Mesh {
    /// A shader, or a file of functions
    pub file: PathBuf,
    /// It takes a vec3; NAME.y picks a part of its result
    #[arg(long, value_name = "NAME")]
    pub function: String,
    #[arg(long, short, value_name = "OUT.stl|obj", value_parser = ending_in(&["stl", "obj"]))]
    pub output: PathBuf,
    /// Cover the cube from -R to R
    #[arg(long, value_name = "R", default_value_t = 2.0, value_parser = positive)]
    pub bounds: f64,
    /// Cells along each side of the cube
    #[arg(long, value_name = "N", default_value_t = 128, value_parser = clap::value_parser!(u32).range(2..=i64::from(MOST_RESOLUTION)))]
    pub resolution: u32,
    #[command(flatten)]
    pub moment: Moment,
    #[command(flatten)]
    pub reading: Reading,
}

/// One frame, the same on every run.
#[derive(Debug, Args)]
#[command(next_help_heading = "The frame")]
pub struct Moment {
    #[command(flatten)]
    pub drawing: Drawing,
    /// Frames a second: the step of time
    #[arg(long, value_name = "F", default_value_t = 60.0, value_parser = positive)]
    pub fps: f64,
    /// Hold the mouse button at this pixel, counted from the bottom left
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    pub mouse: Option<[f64; 2]>,
    /// The date at time 0 [default: 2024-01-15T12:00:00]
    #[arg(long)]
    pub date: Option<DateTime>,
}

impl Moment {
    pub fn first_frame(&self) -> Frame {
        let first = self.drawing.first_frame();
        let mouse = self.mouse.map_or(first.mouse, Mouse::held_at);
        Frame { rate: self.fps, mouse, date: self.date.unwrap_or(first.date), ..first }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum To {
    /// One file, which pastes into Shadertoy
    Glsl,
    /// One file, which declares all that it uses
    Wgsl,
    /// JSON, with all passes
    Shadertoy,
    /// One page, which plays offline
    Html,
    /// A picture that carries the whole project
    Png,
}

#[derive(Debug, Args)]
pub struct Export {
    pub file: PathBuf,
    #[arg(long, value_enum, value_name = "FORM")]
    pub to: To,
    #[arg(long, short, value_name = "OUT")]
    pub output: PathBuf,
    #[command(flatten)]
    pub moment: Moment,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Debug, Args)]
pub struct Import {
    /// A Shadertoy export, or a picture from `export --to png`
    pub file: PathBuf,
    /// The folder to write; no file in it is overwritten
    #[arg(long, short, value_name = "DIR")]
    pub output: PathBuf,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Debug, Args)]
pub struct Lib {
    /// Words to find in a function's name, part or description; with none, all are listed
    pub query: Vec<String>,
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub format: Format,
}

#[derive(Debug, Args)]
pub struct Lsp {
    /// Some editors pass this.
    #[arg(long, hide = true)]
    stdio: bool,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Debug, Args)]
pub struct Drawing {
    /// In physical pixels [default: 1280x720]
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// The time to draw, or for a window to start at, in seconds
    #[arg(long, value_name = "T", default_value_t = 0.0, value_parser = number, allow_negative_numbers = true)]
    pub time: f64,
    /// The most iterations that all the loops of one pixel may make
    #[arg(long, value_name = "N", default_value_t = Frame::LOOP_BUDGET, value_parser = clap::value_parser!(u32).range(1..=i64::from(Frame::MOST_LOOP_BUDGET)))]
    pub loop_budget: u32,
    /// How many seconds the graphics driver may take to compile a heavy shader
    #[arg(long, value_name = "S", default_value_t = 60.0, value_parser = positive)]
    compile_timeout: f64,
}

impl Drawing {
    pub fn rehearser(&self) -> std::io::Result<Rehearser> {
        let patience = Duration::try_from_secs_f64(self.compile_timeout).unwrap_or(Duration::MAX);
        Ok(Rehearser { executable: std::env::current_exe()?, patience })
    }

    pub fn first_frame(&self) -> Frame {
        Frame { loop_budget: self.loop_budget, ..Frame::first(self.size.unwrap_or(Size::DEFAULT)) }
    }
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Reading shaders")]
pub struct Reading {
    /// Also look for includes in this folder
    #[arg(short = 'I', value_name = "DIR")]
    include_folders: Vec<PathBuf>,
    /// Define a macro; without a value it is 1
    #[arg(short = 'D', value_name = "NAME[=VALUE]", value_parser = define)]
    defines: Vec<(String, String)>,
    /// Give a control a value, or a texture a picture
    #[arg(long = "set", value_name = "NAME=VALUE", value_parser = setting)]
    settings: Vec<(String, String)>,
    /// The folder that holds Shadertoy's stock pictures
    #[arg(long, value_name = "DIR")]
    media: Option<PathBuf>,
}

impl From<Reading> for Options {
    fn from(Reading { include_folders, defines, settings, media }: Reading) -> Self {
        Self {
            include_folders,
            defines,
            settings: settings.into_iter().collect(),
            media,
            needs_no_entry: false,
        }
    }
}
