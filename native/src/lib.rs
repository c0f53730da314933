//! The one static library that Plover's cgo packages link.

// Without these the linker drops the crates' C symbols.
extern crate icu_capi;
extern crate temporal_capi;

mod temporal;
