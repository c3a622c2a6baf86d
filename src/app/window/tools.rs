//! The inspector and the gallery, which are started only once their panels are open.

use std::error::Error;

use super::{App, Display};
use crate::gallery::{Gallery, Thumbnails};
use crate::inspect::{Lenses, Session};
use crate::program::Builder;
use crate::ui::Side;
use crate::{bundled, output};

impl App {
    fn wake(&self) -> impl Fn() + Send + use<> {
        let waker = self.waker.clone();
        move || _ = waker.send_event(())
    }

    /// Brings the inspector's answers up to date with the frame that has just been drawn.
    pub(super) fn inspect(&mut self) {
        let wake = self.wake();
        let Some(Display { renderer, screen, inspection, .. }) = &mut self.display else { return };
        let Some(drawn) = self.stage.drawn() else { return };
        let Some(focus) = self.panels.focus() else {
            renderer.exhibit(drawn.0, None);
            return drop(inspection.take_if(Session::wind_down));
        };
        if inspection.is_none() {
            match Builder::with_worker(self.options.clone()) {
                Ok(builder) => {
                    let lenses = Lenses::new(&screen.gpu, builder, Some(self.rehearser.clone()));
                    *inspection = Some(Session::start(lenses, wake));
                }
                Err(cause) => {
                    self.panels.toggle(Side::Inspector);
                    return self.notify(format!("the inspector could not be started: {cause}"));
                }
            }
        }
        inspection
            .iter_mut()
            .for_each(|it| it.update(focus, renderer, drawn, self.stage.is_animating()));
    }

    /// Asks for the thumbnails of the list's rows.
    pub(super) fn browse(&mut self) {
        // The first picture comes first.
        let has_loaded =
            self.stage.path.is_some() || self.stage.listing.as_ref().is_some_and(Vec::is_empty);
        if self.gallery.is_none() && has_loaded && self.panels.shows_list(&self.stage) {
            match self.open_gallery() {
                Ok(gallery) => self.gallery = Some(gallery),
                Err(cause) => return self.panels.notify(format!("there is no gallery: {cause}")),
            }
            self.mark_stale();
        }
        let in_view = if self.panels.are_visible { self.panels.in_view() } else { &[] };
        if let Some(gallery) = self.gallery.as_ref().filter(|_| in_view != self.in_view) {
            self.in_view = in_view.to_vec();
            gallery.thumbnails.want(in_view.to_vec());
        }
    }

    fn open_gallery(&self) -> Result<Gallery, Box<dyn Error>> {
        let cache = output::cache_folder().join("thumbnails");
        let thumbnails =
            Thumbnails::start(std::env::current_exe()?, self.options.clone(), cache, self.wake());
        Ok(Gallery::new(self.panels.root(), bundled::unpack_examples()?, thumbnails))
    }
}
