//! Keys and clicks, and the decoder that finds them in a terminal's bytes.

mod decoder;
mod key;

pub use decoder::{Decoder, Input, Reply};
pub use key::Key;
