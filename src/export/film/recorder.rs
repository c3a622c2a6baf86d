//! Encodes frames on other threads. Nothing takes its real name until all of it is done.

use std::io;
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use super::{
    Destination, FilmError, Format, MAX_SIDE, MAX_WHOLE_PIXELS, Stock, ffmpeg, gif, stills,
};
use crate::media::Texels;
use crate::output::{Existing, Staged, WriteError};

/// Each holds a frame, so this bounds the memory.
const MOST_THREADS: usize = 8;

/// The pixels of one frame, top row first. If they stop short, the frame is given up.
pub struct Strips {
    coming: Receiver<Texels>,
    /// In channels.
    missing: usize,
}

impl Iterator for Strips {
    type Item = io::Result<Texels>;

    fn next(&mut self) -> Option<Self::Item> {
        let strip = (self.missing > 0).then(|| self.coming.recv())?;
        self.missing =
            strip.as_ref().map_or(0, |strip| self.missing.saturating_sub(strip.channels()));
        Some(strip.map_err(|_| io::ErrorKind::UnexpectedEof.into()))
    }
}

type Jobs = Arc<Mutex<Receiver<(u32, Strips)>>>;
/// The files that a thread has finished, by the number of their first frame, and why it stopped.
type Done = (Vec<(u32, Staged)>, Result<(), WriteError>);

pub struct Recorder {
    destination: Destination,
    stock: Stock,
    jobs: SyncSender<(u32, Strips)>,
    threads: Vec<JoinHandle<Done>>,
}

impl Recorder {
    /// Finds out what can be known before any work.
    pub fn check(destination: &Destination, size: crate::render::Size) -> Result<(), FilmError> {
        if size.width().max(size.height()) > MAX_SIDE {
            return Err(FilmError::TooLong(size));
        }
        if size.pixels() > MAX_WHOLE_PIXELS
            && !matches!(destination.format, Format::Png | Format::Exr)
        {
            return Err(FilmError::TooLarge(size));
        }
        ffmpeg::check(destination.format).map_err(FilmError::NoFfmpeg)
    }

    pub fn start(destination: Destination, stock: Stock) -> Self {
        let (jobs, queue) = mpsc::sync_channel(1);
        let queue = Arc::new(Mutex::new(queue));
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let count = if destination.is_sequence() { cores.min(MOST_THREADS) } else { 1 };
        let threads = (0..count).map(|_| {
            let (destination, queue) = (destination.clone(), Arc::clone(&queue));
            thread::spawn(move || {
                let mut files = Vec::new();
                let outcome = encode(&destination, stock, &queue, &mut files);
                (files, outcome)
            })
        });
        let threads = threads.collect();
        Self { destination, stock, jobs, threads }
    }

    /// Where to send the next frame's strips: red, green, blue and alpha, as floats only for EXR.
    /// If this or a send fails, [`finish`](Self::finish) says why.
    pub fn frame(&self, number: u32) -> Option<SyncSender<Texels>> {
        let (sender, coming) = mpsc::sync_channel(1);
        let strips = Strips { coming, missing: self.stock.size.pixels() * 4 };
        (!self.threads.iter().any(JoinHandle::is_finished)).then_some(())?;
        self.jobs.send((number, strips)).ok().map(|()| sender)
    }

    fn join(self) -> Done {
        drop(self.jobs);
        let (mut files, mut outcome) = (Vec::new(), Ok(()));
        for thread in self.threads {
            let (more, ending) =
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            files.extend(more);
            // One thread's failure cuts the others' frames short, which says nothing of the cause.
            let is_cut_short = |it: &WriteError| matches!(it, WriteError::Failed(_, cause) if cause.kind() == io::ErrorKind::UnexpectedEof);
            outcome = if outcome.as_ref().err().is_none_or(is_cut_short) {
                ending.and(outcome)
            } else {
                outcome
            };
        }
        files.sort_by_key(|&(number, _)| number);
        (files, outcome)
    }

    pub fn finish(self, existing: Existing) -> Result<(), WriteError> {
        let (files, outcome) = self.join();
        outcome?;
        files.into_iter().try_for_each(|(_, file)| file.commit(existing))
    }

    /// Leaves no file.
    pub fn abandon(self) {
        drop(self.join());
    }

    /// Keeps the first frames of a sequence, as far as they are whole and replace nothing.
    pub fn interrupt(self) -> FilmError {
        let is_sequence = self.destination.is_sequence();
        let files = self.join().0.into_iter().filter(|_| is_sequence);
        let mut kept: Option<std::ops::Range<u32>> = None;
        for (number, file) in files {
            if kept.as_ref().is_some_and(|kept| kept.end != number)
                || file.commit(Existing::Refuse).is_err()
            {
                break;
            }
            kept.get_or_insert(number..number).end += 1;
        }
        FilmError::Interrupted(kept)
    }
}

fn encode(
    destination: &Destination,
    stock: Stock,
    queue: &Jobs,
    files: &mut Vec<(u32, Staged)>,
) -> Result<(), WriteError> {
    let mut jobs =
        std::iter::from_fn(|| queue.lock().unwrap_or_else(PoisonError::into_inner).recv().ok());
    while let Some((number, strips)) = jobs.next() {
        let mut later = jobs.by_ref().map(|(_, strips)| strips);
        let file =
            Staged::fill(&destination.path(number), |file, path| match destination.format {
                Format::Png => stills::png(file, stock, strips),
                Format::Jpeg => stills::jpeg(file, stock, strips),
                Format::Exr => stills::exr(file, stock, strips),
                Format::Gif => gif::encode(file, stock, std::iter::once(strips).chain(&mut later)),
                video => {
                    ffmpeg::encode(path, video, stock, std::iter::once(strips).chain(&mut later))
                }
            })?;
        files.push((number, file));
    }
    Ok(())
}
