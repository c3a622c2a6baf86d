//! A Shadertoy export as a project.

use super::assemble::channel_name;
use super::entry::Purpose;
use super::export::{Export, TabKind, TabSource};
use super::sniff::Version;
use super::viewer::DeclaredTexture;
use super::{Feed, Input, Loader, Precision, Target};
use crate::diagnostic::Diagnostic;
use crate::source::{FileId, Span};

pub fn load(loader: &mut Loader, file: FileId) -> Result<(), Diagnostic> {
    let Export { tabs, warnings, credit } = Export::read(loader.sources, file)?;
    loader.project.credit = credit;
    warnings.into_iter().for_each(|warning| loader.warn(warning));
    let common: Vec<_> =
        tabs.iter().filter(|tab| tab.kind == TabKind::Common).map(|tab| tab.code).collect();

    let mut targets = Vec::new();
    for tab in &tabs {
        let target = match tab.kind {
            TabKind::Common | TabKind::Sound => None,
            TabKind::Buffer => Some(Target::canvas(&tab.title, Precision::Float)),
            TabKind::Cubemap => Some(Target::cube(&tab.title)),
            TabKind::Image => Some(Target::canvas(&tab.title, Precision::Byte)),
        };
        targets.push(
            target.map(|target| loader.add_target(target, Span::start_of(tab.code))).transpose()?,
        );
    }

    for (tab, &target) in tabs.iter().zip(&targets) {
        let purpose = match tab.kind {
            TabKind::Common => continue,
            TabKind::Sound => Purpose::Nothing,
            TabKind::Cubemap => Purpose::Cube,
            TabKind::Buffer | TabKind::Image => Purpose::MainImage,
        };
        let mut inputs = Vec::new();
        for input in &tab.inputs {
            let feed = match &input.source {
                TabSource::Tab(index) if let Some(target) = targets[*index] => Feed::Target(target),
                TabSource::Tab(_) | TabSource::Nothing => Feed::Black(input.dimension),
                TabSource::Media(media) => {
                    loader.feed(media, input.dimension, input.flip, input.span)?
                }
            };
            inputs.push(Input {
                name: channel_name(input.channel),
                feed,
                sampling: input.sampling,
                span: input.span,
            });
        }
        let draft = loader.draft(&common, tab.code, Some(Version::WEBGL_2), purpose, Vec::new())?;
        loader.refuse_directives(&draft)?;
        for texture in DeclaredTexture::all_in(&draft.unit.tokens, draft.language)? {
            inputs.extend(texture.as_first_channel(&inputs));
        }
        loader.add_set_channels(&mut inputs, file)?;
        match target {
            Some(target) => loader.add_pass(draft, target, inputs)?,
            None => loader.add_sound(draft, &inputs, Span::start_of(tab.code))?,
        }
    }
    Ok(())
}
