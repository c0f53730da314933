//! A limit on work that could not be interrupted.

use temporal_rs::{Calendar, TemporalResult, options::Unit};

use super::{calendar, range_error, value::Value};

/// ICU4X counts Chinese and Korean months by trying each count, and walks the
/// years for each try. Across Temporal's whole range that would take many minutes.
const MAX_LUNISOLAR_YEARS: f64 = 10_000.0;

/// Refuses to measure a span of so many years from `start` if that is too slow.
pub fn check_span(start: &Value, years: f64, largest_unit: Unit) -> TemporalResult<()> {
    if largest_unit == Unit::Month
        && years.abs() > MAX_LUNISOLAR_YEARS
        && [Calendar::CHINESE, Calendar::DANGI].contains(&calendar::from_index(start.calendar)?)
    {
        return Err(range_error(
            "cannot count chinese or dangi months across more than 10000 years",
        ));
    }
    Ok(())
}
