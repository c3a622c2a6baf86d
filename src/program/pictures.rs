use super::Shared;
use crate::diagnostic::Diagnostic;
use crate::dialect::{Content, PictureRequest};
use crate::media::Picture;
use crate::source::{Span, Stamp};

struct Decoded {
    request: PictureRequest,
    stamps: Vec<Option<Stamp>>,
    picture: Shared<Picture>,
    is_used: bool,
}

/// The pictures of the last good build. They are too large to keep any longer.
#[derive(Default)]
pub struct Pictures(Vec<Decoded>);

impl Pictures {
    pub fn get(
        &mut self,
        request: &PictureRequest,
        span: Span,
    ) -> Result<Shared<Picture>, Diagnostic> {
        let stamps = match &request.content {
            Content::Files { paths, .. } => paths.iter().map(|path| Stamp::of(path)).collect(),
            Content::StandIn(_) | Content::Silence(_) => Vec::new(),
        };
        if let Some(known) =
            self.0.iter_mut().find(|known| known.request == *request && known.stamps == stamps)
        {
            known.is_used = true;
            return Ok(known.picture.clone());
        }
        let picture = Shared::new(
            Picture::load(request).map_err(|cause| Diagnostic::error(span, cause.to_string()))?,
        );
        self.0.retain(|known| known.request != *request);
        self.0.push(Decoded {
            request: request.clone(),
            stamps,
            picture: picture.clone(),
            is_used: true,
        });
        Ok(picture)
    }

    pub fn forget_unused(&mut self) {
        self.0.retain_mut(|known| std::mem::take(&mut known.is_used));
    }
}
