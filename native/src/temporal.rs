//! C functions over temporal_rs, declared in `native/temporal/temporal.h`.
//!
//! They stand in for temporal_capi's for two reasons. A panic cannot be caught
//! once it reaches an `extern "C"` function, so the guard has to be inside one.
//! And these take and return plain structs, so an operation is a single call
//! that leaves nothing to free.

mod calendar;
mod duration;
mod fields;
mod limits;
mod operations;
mod options;
mod text;
mod tzdb;
mod value;
mod zone;

use std::panic::{AssertUnwindSafe, catch_unwind};

use temporal_rs::{TemporalError, TemporalResult, error::ErrorKind};

/// How a call ended. The message is static.
#[repr(C)]
pub struct Status {
    message: *const u8,
    length: u32,
    code: Code,
}

#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq)]
enum Code {
    Ok,
    Range,
    Type,
    Internal,
}

/// Runs the body of a C function, storing its result and turning an error or a panic into a status.
fn guard<T>(out: &mut T, body: impl FnOnce() -> TemporalResult<T>) -> Status {
    let (code, message) = match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(result)) => {
            *out = result;
            (Code::Ok, "")
        }
        Ok(Err(error)) => match error.kind() {
            ErrorKind::Type => (Code::Type, error.into_message()),
            ErrorKind::Range | ErrorKind::Syntax => (Code::Range, error.into_message()),
            ErrorKind::Generic | ErrorKind::Assert => (Code::Internal, error.into_message()),
        },
        Err(_) => (Code::Internal, "temporal_rs panicked"),
    };
    Status {
        message: message.as_ptr(),
        length: message.len() as u32,
        code,
    }
}

fn range_error(message: &'static str) -> TemporalError {
    TemporalError::range().with_message(message)
}

fn wrong_kind() -> TemporalError {
    TemporalError::r#type().with_message("the operation does not apply to this kind of value")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status() {
        let mut out = 1;
        assert_eq!(guard(&mut out, || panic!("expected")).code, Code::Internal);
        assert_eq!(out, 1);
    }
}
