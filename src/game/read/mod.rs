//! Reads values from content files, noting each mistake and where it was written.

mod node;
mod tree;
mod values;

pub use node::*;
pub use tree::*;
pub use values::*;
