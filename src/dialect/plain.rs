//! A GLSL or WGSL file, and the files that it names as passes.

use std::collections::HashMap;
use std::path::Path;

use super::assemble::{Draft, channel_name};
use super::directives::{Channel, ChannelSource, Setup};
use super::entry::Purpose;
use super::sniff::{Sniff, Version};
use super::viewer::{self, DeclaredTexture, MacroPass};
use super::{
    Dimension, Feed, Filter, Input, KeyboardLayout, Loader, Precision, Sampling, Target, TargetId,
    Wrap, keys,
};
use crate::diagnostic::Diagnostic;
use crate::preprocess::Language;
use crate::source::{FileId, Span};

/// The passes found so far, starting from one file.
struct Graph<'l, 'a> {
    loader: &'l mut Loader<'a>,
    targets: HashMap<FileId, TargetId>,
    /// Each after those that it reads, unless they read it in turn.
    passes: Vec<(Draft, TargetId, Vec<Input>)>,
    /// Targets in the order of `#iPassOrder`.
    order: Vec<TargetId>,
}

pub fn load(loader: &mut Loader, root: FileId, language: Language) -> Result<(), Diagnostic> {
    let mut graph =
        Graph { loader, targets: HashMap::new(), passes: Vec::new(), order: Vec::new() };
    let picture = graph.add_file(root, language, None)?;
    let Graph { loader, mut passes, order, .. } = graph;
    let rank = |target| order.iter().position(|&listed| listed == target).unwrap_or(order.len());
    passes.sort_by_key(|&(_, target, _)| (target == picture, rank(target)));
    passes
        .into_iter()
        .try_for_each(|(draft, target, inputs)| loader.add_pass(draft, target, inputs))
}

impl Graph<'_, '_> {
    /// Adds a file's passes. `read_as` is how another pass reads it, or `None` for the picture.
    fn add_file(
        &mut self,
        file: FileId,
        language: Language,
        read_as: Option<Dimension>,
    ) -> Result<TargetId, Diagnostic> {
        let sniff = Sniff::new(self.loader.sources, file, language);
        let name = self.loader.sources[file].path().display().to_string();
        let (target, purpose) = match read_as {
            None => (Target::canvas(name, Precision::Byte), Purpose::Picture),
            Some(Dimension::Cube) => (Target::cube(name), Purpose::Cube),
            Some(_) => (Target::canvas(name, Precision::Float), Purpose::Picture),
        };
        let own = self.loader.add_target(target, Span::start_of(file))?;
        self.targets.insert(file, own);
        self.loader.warn_of_viewer_features(&sniff, file);

        let mut buffers = Vec::new();
        for pass in MacroPass::all_in(&sniff) {
            let target = Target::canvas(pass.texture_name(), Precision::Float);
            buffers.push((pass, self.loader.add_target(target, Span::start_of(file))?));
        }
        for &(pass, target) in &buffers {
            let draft = self.draft(file, language, &sniff, Purpose::Picture, Some(pass))?;
            self.add_pass(draft, target, &buffers)?;
        }
        let draft = self.draft(file, language, &sniff, purpose, None)?;
        self.add_pass(draft, own, &buffers)?;
        Ok(own)
    }

    fn draft(
        &mut self,
        file: FileId,
        language: Language,
        sniff: &Sniff,
        purpose: Purpose,
        pass: Option<MacroPass>,
    ) -> Result<Draft, Diagnostic> {
        let like_shadertoy = !sniff.mentions("main")
            || sniff.mentions("StrictCompatibility")
            || sniff.mentions("iResolution");
        let version = sniff.version.unwrap_or(if like_shadertoy {
            Version::WEBGL_2
        } else {
            Version::WEBGL_1
        });
        let mut defines: Vec<_> =
            viewer::defines(sniff).iter().map(|&define| define.to_owned()).collect();
        defines.extend(like_shadertoy.then(|| "SHADER_TOY 1".to_owned()));
        defines.extend(pass.map(|pass| format!("{} 1", pass.macro_name())));
        let common = self.common_tab(file)?;
        self.loader.draft(
            common.as_slice(),
            file,
            (language == Language::Glsl).then_some(version),
            purpose,
            defines,
        )
    }

    /// People keep a Shadertoy project as a file for each tab, under the tab's name.
    fn common_tab(&mut self, file: FileId) -> Result<Option<FileId>, Diagnostic> {
        const TABS: [&str; 7] =
            ["Image", "Buffer A", "Buffer B", "Buffer C", "Buffer D", "Cube A", "Sound"];
        let path = self.loader.sources[file].path();
        let is_tab = TABS.iter().any(|tab| path.file_stem().is_some_and(|stem| stem == *tab));
        let common =
            path.with_file_name("Common").with_extension(path.extension().unwrap_or_default());
        let found = self.loader.sources.find(is_tab.then_some(common));
        found.map(|common| Ok(self.open(&common, Span::start_of(file))?.0)).transpose()
    }

    /// Reads a draft's directives, and adds the passes that it needs and then its own.
    fn add_pass(
        &mut self,
        mut draft: Draft,
        own: TargetId,
        buffers: &[(MacroPass, TargetId)],
    ) -> Result<(), Diagnostic> {
        let setup = self.read_setup(&mut draft)?;
        for (path, span) in &setup.pass_order {
            let target = self.pass_file(path, None, *span)?;
            self.order.push(target);
        }
        if let Some((path, span)) = &setup.sound {
            let (file, language) = self.open(path, *span)?;
            let sniff = Sniff::new(self.loader.sources, file, language);
            let mut sound = self.draft(file, language, &sniff, Purpose::Nothing, None)?;
            let setup = self.read_setup(&mut sound)?;
            let inputs = self.inputs(&sound, &setup, own, &[])?;
            self.loader.add_sound(sound, &inputs, *span)?;
        }
        let inputs = self.inputs(&draft, &setup, own, buffers)?;
        self.passes.push((draft, own, inputs));
        Ok(())
    }

    fn read_setup(&mut self, draft: &mut Draft) -> Result<Setup, Diagnostic> {
        let mut setup = Setup::read(&draft.unit.directives, self.loader.sources)?;
        setup.warnings.drain(..).for_each(|warning| self.loader.warn(warning));
        setup.controls.drain(..).for_each(|control| self.loader.add_control(control));
        if setup.strict && draft.purpose == Purpose::Picture {
            draft.purpose = Purpose::MainImage;
        }
        super::planes::adapt(draft);
        if setup.keyboard.is_some() {
            draft.prelude += &keys::declarations(draft.language);
            draft.prelude += match draft.language {
                Language::Glsl => include_str!("prelude/keyboard.glsl"),
                Language::Wgsl => include_str!("prelude/keyboard.wgsl"),
            };
        }
        Ok(setup)
    }

    fn inputs(
        &mut self,
        draft: &Draft,
        setup: &Setup,
        own: TargetId,
        buffers: &[(MacroPass, TargetId)],
    ) -> Result<Vec<Input>, Diagnostic> {
        let mut inputs = Vec::new();
        for (&number, channel) in &setup.channels {
            let feed = self.channel_feed(channel, own)?;
            inputs.push(Input {
                name: channel_name(number),
                feed,
                sampling: channel.sampling,
                span: channel.span,
            });
        }
        inputs.extend(setup.keyboard.map(|span| Input {
            name: "iKeyboard".into(),
            feed: Feed::Keyboard(KeyboardLayout::VsCode),
            sampling: Sampling::new(Filter::Nearest, Wrap::Clamp),
            span,
        }));
        for texture in DeclaredTexture::all_in(&draft.unit.tokens, draft.language)? {
            if let Some((_, target)) =
                buffers.iter().find(|(pass, _)| pass.texture_name() == texture.name.text)
                && let Some(shape) = texture.buffer_shape(self.loader.sources)
            {
                self.loader.project.targets[target.0].shape = shape;
            }
            if inputs.iter().all(|input| input.name != texture.name.text) {
                inputs.extend(self.loader.conventional_input(&texture, own, buffers, &inputs)?);
            }
        }
        self.loader.add_set_channels(&mut inputs, draft.file)?;
        Ok(inputs)
    }

    fn channel_feed(&mut self, channel: &Channel, own: TargetId) -> Result<Feed, Diagnostic> {
        let target = match &channel.source {
            ChannelSource::Nothing => return Ok(Feed::Black(channel.dimension)),
            ChannelSource::Media(media) => {
                let flip = channel.flip.unwrap_or(channel.dimension != Dimension::Cube);
                return self.loader.feed(media, channel.dimension, flip, channel.span);
            }
            ChannelSource::Itself => own,
            ChannelSource::Shader(path) => {
                self.pass_file(path, Some(channel.dimension), channel.span)?
            }
        };
        // Eight bits are enough for a picture only while nothing feeds on it.
        let precision = &mut self.loader.project.targets[target.0].precision;
        if *precision == Precision::Byte {
            *precision = Precision::Float;
        }
        Ok(Feed::Target(target))
    }

    /// The target of the pass in `path`, which is added if it is new.
    fn pass_file(
        &mut self,
        path: &Path,
        read_as: Option<Dimension>,
        span: Span,
    ) -> Result<TargetId, Diagnostic> {
        let (file, language) = self.open(path, span)?;
        if let Some(&target) = self.targets.get(&file) {
            return Ok(target);
        }
        let sniff = Sniff::new(self.loader.sources, file, language);
        let is_cube = read_as == Some(Dimension::Cube)
            || (sniff.mentions("mainCubemap") && !sniff.mentions("mainImage"));
        self.add_file(file, language, Some(if is_cube { Dimension::Cube } else { Dimension::Flat }))
    }

    fn open(&mut self, path: &Path, span: Span) -> Result<(FileId, Language), Diagnostic> {
        let refusal = |cause: &dyn std::fmt::Display| {
            Diagnostic::error(span, format!("cannot read the pass {}: {cause}", path.display()))
        };
        let language =
            Language::of(path).ok_or_else(|| refusal(&"it is not a GLSL or WGSL file"))?;
        Ok((self.loader.sources.read(path).map_err(|cause| refusal(&cause))?, language))
    }
}
