//! Video, by piping raw frames to ffmpeg.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use super::recorder::Strips;
use super::{Format, Stock, stills};

/// Players take untagged video for BT.709 or for BT.601 by its size, so it is converted and tagged.
const COLOUR: &str =
    "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv";
const CONVERT: &str =
    "scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int,format=yuv420p";

/// The encoder, and the options for it and its container.
fn codec(format: Format) -> Option<(&'static str, &'static str)> {
    match format {
        Format::Mp4 => Some(("libx264", "-crf 16 -preset fast -movflags +faststart -f mp4")),
        Format::WebM => Some(("libvpx-vp9", "-crf 22 -b:v 0 -cpu-used 4 -row-mt 1 -f webm")),
        _ => None,
    }
}

/// The error completes "MP4 and WebM need ffmpeg".
pub fn check(format: Format) -> Result<(), String> {
    let Some((encoder, _)) = codec(format) else { return Ok(()) };
    let listed =
        Command::new("ffmpeg").args(["-hide_banner", "-encoders"]).stdin(Stdio::null()).output();
    let listed = listed.map_err(|cause| match cause.kind() {
        io::ErrorKind::NotFound => ", which was not found on the PATH".to_owned(),
        _ => format!(", which could not be run: {cause}"),
    })?;
    let has_it =
        String::from_utf8_lossy(&listed.stdout).split_whitespace().any(|word| word == encoder);
    if has_it { Ok(()) } else { Err(format!(" with {encoder}, which this one lacks")) }
}

pub fn encode(
    path: &Path,
    format: Format,
    stock: Stock,
    frames: impl Iterator<Item = Strips>,
) -> io::Result<()> {
    let ((encoder, options), size) = (codec(format).unwrap_or_default(), stock.size);
    // Colour is kept for pairs of pixels, so an odd side gets its last row or column twice. H.264
    // cannot take that off again.
    let ((width, height), mut filters) = ((size.width(), size.height()), CONVERT.to_owned());
    if let [right, bottom] = [width % 2, height % 2]
        && right + bottom > 0
    {
        let padding = format!(
            "pad=iw+{right}:ih+{bottom},fillborders=right={right}:bottom={bottom}:mode=smear"
        );
        filters = format!("format=gbrp,{padding},{filters}");
        filters.extend(
            (format == Format::WebM).then(|| format!(",crop={width}:{height}:0:0:exact=1")),
        );
    }
    let arguments = format!(
        "-v error -xerror -y -f rawvideo -pix_fmt rgb24 -s {size} -framerate {} -i - -vf {filters} {COLOUR} \
         -fflags +bitexact -c:v {encoder} {options}",
        stock.rate
    );
    let (mut command, mut log) = (Command::new("ffmpeg"), tempfile::tempfile()?);
    // With `file:` before it, no name is an option or a protocol.
    command
        .args(arguments.split_whitespace())
        .arg(OsString::from_iter(["file:".as_ref(), path.as_os_str()]));
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(log.try_clone()?).spawn()?;
    let mut input = child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
    let sent =
        frames.flatten().try_for_each(|strip| input.write_all(&stills::bytes(strip, false)?));
    if sent.as_ref().is_err_and(|cause| cause.kind() != io::ErrorKind::BrokenPipe) {
        _ = child.kill();
    }
    drop(input);
    let (status, mut said) = (child.wait()?, String::new());
    log.rewind()?;
    log.read_to_string(&mut said)?;
    // It can fail to write the end of a file, say so, and still exit with 0.
    match said.lines().next() {
        Some(cause) => Err(io::Error::other(format!("ffmpeg says: {cause}"))),
        None if !status.success() => {
            sent.and(Err(io::Error::other(format!("ffmpeg ended with {status}"))))
        }
        None => sent,
    }
}
