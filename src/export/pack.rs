//! Gathers a shader's files under names that tell nothing of where they were.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Component, Path, PathBuf};

use crate::dialect::packed::{MAX_BYTES, Name, Packed};
use crate::dialect::{self, Options};
use crate::source::{self, Sources};

/// Without `.` and `..`, and with no regard to links, as the paths in a shader are.
fn plain(path: &Path) -> std::io::Result<PathBuf> {
    let mut plain = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        if part == Component::ParentDir { _ = plain.pop() } else { plain.push(part) }
    }
    Ok(plain)
}

fn name(path: &Path) -> Result<Name, Box<dyn Error>> {
    let parts: Option<Vec<_>> = path.iter().map(|part| part.to_str()).collect();
    Ok(parts
        .ok_or_else(|| format!("the name {} is not Unicode", path.display()))?
        .join("/")
        .try_into()?)
}

/// `files` are all that loading `main` with `options` reads.
pub fn pack(main: &Path, files: &[PathBuf], options: &Options) -> Result<Packed, Box<dyn Error>> {
    let (main, mut names) = (plain(main)?, BTreeMap::new());
    let files: Vec<_> = files.iter().map(|file| plain(file)).collect::<Result<_, _>>()?;
    let home = main.parent().unwrap_or(&main);
    let mut packed = Packed {
        main: name("main".as_ref())?,
        files: BTreeMap::new(),
        include_folders: Vec::new(),
        defines: options.defines.clone(),
        values: options.settings.clone(),
        pictures: BTreeMap::new(),
    };
    for (texture, value) in &options.settings {
        if let Some(file) =
            files.iter().find(|file| plain(value.as_ref()).is_ok_and(|it| it == **file))
        {
            let below =
                Path::new("pictures").join(texture).join(file.file_name().unwrap_or_default());
            packed.values.remove(texture);
            packed.pictures.insert(texture.clone(), name(&below)?);
            names.insert(below, file);
        }
    }

    let folders: Vec<_> =
        options.include_folders.iter().map(|it| plain(it)).collect::<Result<_, _>>()?;
    let media = options.media.as_deref().map(plain).transpose()?;
    for (folder, number) in folders.iter().zip(1..) {
        let below = PathBuf::from(format!("include-{number}"));
        names.extend(
            files
                .iter()
                .filter(|file| **file != main)
                .filter_map(|file| Some((below.join(file.strip_prefix(folder).ok()?), file))),
        );
        packed.include_folders.push(name(&below)?);
    }
    let is_media =
        |file: &PathBuf| file.parent() == media.as_deref() && !dialect::has_shader_extension(file);
    let near: Vec<_> = files
        .iter()
        .filter(|file| {
            file.starts_with(home) || !is_media(file) && names.values().all(|it| it != file)
        })
        .collect();
    let root = home
        .ancestors()
        .find(|root| near.iter().all(|file| file.starts_with(root)))
        .unwrap_or(home);
    let stock = home.strip_prefix(root)?.join("media");
    names.extend(
        files
            .iter()
            .filter(|file| is_media(file))
            .map(|file| (stock.join(file.file_name().unwrap_or_default()), file)),
    );
    for file in near {
        names.insert(file.strip_prefix(root)?.to_owned(), file);
    }

    packed.main = name(main.strip_prefix(root)?)?;
    for (below, file) in names {
        let bytes = source::read_bytes(file, MAX_BYTES as u64)
            .map_err(|cause| format!("cannot read {}: {cause}", file.display()))?;
        packed.files.insert(name(&below)?, bytes.into());
    }
    check_is_whole(&packed)?;
    Ok(packed)
}

/// A shader that names a file by its absolute path would work only here.
fn check_is_whole(packed: &Packed) -> Result<(), Box<dyn Error>> {
    let (folder, mut sources) = (tempfile::tempdir()?, Sources::default());
    crate::output::write_all_new(&packed.files_within(folder.path())?)?;
    let options = packed.options_within(folder.path(), &Options::default());
    let loaded = dialect::load(&packed.main.within(folder.path()), &options, &mut sources);
    let is_outside = |file: &&PathBuf| {
        file.is_file() && plain(file).is_ok_and(|it| !it.starts_with(folder.path()))
    };
    match (sources.wanted().iter().find(is_outside), loaded) {
        (Some(file), _) => Err(format!(
            "{} is named by a path that holds only here; use a relative one, or `-I`",
            file.display()
        )
        .into()),
        (_, Err(error)) => {
            Err(format!("the project would not open elsewhere: {}", error.message).into())
        }
        _ => Ok(()),
    }
}
