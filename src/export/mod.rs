//! Shaders in other forms than the one that they came in.

pub mod defaults;
pub mod solid;
pub mod unpack;
