//! The state of a live session, apart from any window: what is on show, and keeping it current.

mod clock;
mod folder;
mod governor;
mod probation;
pub mod rehearsal;
mod reloader;
mod stage;
mod tuning;

pub use clock::{Clock, Pace};
pub use probation::Probation;
pub use reloader::{Guards, Loaded, Reloader, Update};
pub use stage::Stage;
pub use tuning::TuningError;
