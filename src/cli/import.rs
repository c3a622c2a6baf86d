//! `fraglab import`.

use super::args::Import;
use super::{Failure, report, warn};
use crate::dialect::Options;
use crate::dialect::packed::{self, Packed};
use crate::export::unpack::Unpacked;
use crate::output;
use crate::source::Sources;
use crate::terminal;

pub fn run(Import { file, output, reading }: Import) -> Result<(), Failure> {
    let mut sources = Sources::default();
    let (written, main, options) = if packed::has_its_extension(&file) {
        let packed = Packed::open(&file, &mut sources).map_err(|it| report(it, &sources))?;
        let files = packed.files_within(&output)?;
        output::write_all_within(&output, &files)?;
        let options = packed.options_within(&output, &Options::default());
        (files.into_iter().map(|(path, _)| path).collect(), packed.main.within(&output), options)
    } else {
        let unpacked = Unpacked::read(&file, &reading.into(), &mut sources)
            .map_err(|it| report(it, &sources))?;
        warn(unpacked.warnings.clone(), &sources);
        let written = unpacked.write(&output)?;
        let image = written.last().cloned().unwrap_or_default();
        (written, image, Options::default())
    };
    written.iter().for_each(|path| terminal::say(format_args!("wrote {}", path.display())));

    let folders =
        options.include_folders.iter().map(|it| ["-I".to_owned(), it.display().to_string()]);
    let defines =
        options.defines.iter().map(|(name, value)| ["-D".to_owned(), format!("{name}={value}")]);
    let settings = options
        .settings
        .iter()
        .map(|(name, value)| ["--set".to_owned(), format!("{name}={value}")]);
    let words: Vec<_> = std::iter::once(main.display().to_string())
        .chain(folders.chain(defines).chain(settings).flatten())
        .collect();
    // They come from a stranger's file, and may be pasted into a shell.
    // Windows takes a slash too, and its shells do not undo the quoting of a backslash.
    let words = words
        .iter()
        .map(|word| word.replace(char::is_control, " ").replace(std::path::MAIN_SEPARATOR, "/"))
        .collect::<Vec<_>>();
    terminal::say(format_args!(
        "see it with `fraglab {}`",
        shlex::try_join(words.iter().map(String::as_str))?
    ));
    Ok(())
}
