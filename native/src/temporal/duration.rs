//! Durations.

use temporal_rs::{
    TemporalResult,
    options::{RelativeTo, Unit, UnitGroup},
};

use super::{
    Status, guard,
    limits::check_span,
    options::Options,
    range_error,
    text::{Buffer, borrow},
    tzdb::provider,
    value::{self, Typed, Value},
    wrong_kind,
};

/// The ten fields, from years to nanoseconds.
#[repr(C)]
pub struct Duration {
    fields: [f64; 10],
}

impl Duration {
    /// The length in years, roughly.
    fn years(&self) -> f64 {
        const DAY: f64 = 1.0 / 365.25;
        const SECOND: f64 = DAY / 86_400.0;
        let lengths = [
            1.0,
            29.53 * DAY,
            7.0 * DAY,
            DAY,
            3600.0 * SECOND,
            60.0 * SECOND,
            SECOND,
            SECOND / 1e3,
            SECOND / 1e6,
            SECOND / 1e9,
        ];
        self.fields
            .iter()
            .zip(lengths)
            .map(|(count, length)| count * length)
            .sum()
    }

    /// A cast that saturates gives a field that is out of range too.
    pub fn typed(&self) -> TemporalResult<temporal_rs::Duration> {
        let [
            years,
            months,
            weeks,
            days,
            hours,
            minutes,
            seconds,
            millis,
            ..,
        ] = self.fields.map(|f| f as i64);
        let [.., micros, nanos] = self.fields;
        temporal_rs::Duration::new(
            years,
            months,
            weeks,
            days,
            hours,
            minutes,
            seconds,
            millis,
            micros as i128,
            nanos as i128,
        )
    }
}

impl From<temporal_rs::Duration> for Duration {
    fn from(d: temporal_rs::Duration) -> Self {
        Self {
            fields: [
                d.years() as f64,
                d.months() as f64,
                d.weeks() as f64,
                d.days() as f64,
                d.hours() as f64,
                d.minutes() as f64,
                d.seconds() as f64,
                d.milliseconds() as f64,
                d.microseconds() as f64,
                d.nanoseconds() as f64,
            ],
        }
    }
}

fn relative_to(value: &Value) -> TemporalResult<Option<RelativeTo>> {
    if value.kind == value::NONE {
        return Ok(None);
    }
    match value.typed()? {
        Typed::Date(v) => Ok(Some(v.into())),
        Typed::Zoned(v) => Ok(Some(v.into())),
        _ => Err(wrong_kind()),
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn plover_temporal_check_duration(duration: &Duration) -> Status {
    guard(&mut (), || duration.typed().map(drop))
}

/// # Safety
/// `text` points to `length` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn plover_temporal_parse_duration(
    text: *const u8,
    length: usize,
    out: &mut Duration,
) -> Status {
    guard(out, || {
        let text = unsafe { borrow(text, length) }?;
        // temporal_rs reads a field as u64 and casts it to i64, so 2^64 - 1 hours would be -1.
        if text
            .split(|c: char| !c.is_ascii_digit())
            .any(|digits| digits.trim_start_matches('0').len() > 18)
        {
            return Err(range_error("a duration field is too large"));
        }
        text.parse::<temporal_rs::Duration>().map(Duration::from)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn plover_temporal_format_duration(
    duration: &Duration,
    options: Options,
    out: &mut Buffer,
) -> Status {
    guard(out, || {
        Buffer::new(&duration.typed()?.as_temporal_string(options.precision())?)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn plover_temporal_add_durations(
    a: &Duration,
    b: &Duration,
    out: &mut Duration,
) -> Status {
    guard(out, || a.typed()?.add(&b.typed()?).map(Duration::from))
}

#[unsafe(no_mangle)]
pub extern "C" fn plover_temporal_compare_durations(
    a: &Duration,
    b: &Duration,
    start: &Value,
    out: &mut i32,
) -> Status {
    guard(out, || {
        Ok(a.typed()?
            .compare_with_provider(&b.typed()?, relative_to(start)?, provider())? as i32)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn plover_temporal_round_duration(
    duration: &Duration,
    start: &Value,
    options: Options,
    out: &mut Duration,
) -> Status {
    guard(out, || {
        let default_unit = match duration.fields {
            [0.0, 0.0, ..] => Unit::Day,
            [0.0, ..] => Unit::Month,
            _ => Unit::Year,
        };
        check_span(
            start,
            duration.years(),
            options.largest_unit_or(default_unit),
        )?;
        duration
            .typed()?
            .round_with_provider(options.rounding()?, relative_to(start)?, provider())
            .map(Duration::from)
    })
}

/// Measures a duration in the options' smallest unit.
#[unsafe(no_mangle)]
pub extern "C" fn plover_temporal_total(
    duration: &Duration,
    start: &Value,
    options: Options,
    out: &mut f64,
) -> Status {
    guard(out, || {
        let unit = UnitGroup::DateTime.validate_required_unit(options.smallest_unit(), None)?;
        check_span(start, duration.years(), unit)?;
        Ok(duration
            .typed()?
            .total_with_provider(unit, relative_to(start)?, provider())?
            .as_inner())
    })
}
