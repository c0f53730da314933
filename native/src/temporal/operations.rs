//! Arithmetic on the date and time types, and conversions between them.

use temporal_rs::options::Unit;

use super::{
    Status,
    duration::Duration,
    guard,
    limits::check_span,
    options::Options,
    tzdb::provider,
    value::{self, Typed, Value},
    wrong_kind,
    zone::Zone,
};

/// Checks a value as its constructor does, and fills in a zoned date-time's local fields.
#[unsafe(no_mangle)]
pub extern "C" fn plover_temporal_create(value: &Value, out: &mut Value) -> Status {
    guard(out, || match value.typed()? {
        Typed::Zoned(v) => Ok(v.into()),
        _ => Ok(*value),
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn plover_temporal_add(
    value: &Value,
    duration: &Duration,
    options: Options,
    out: &mut Value,
) -> Status {
    guard(out, || {
        let (duration, overflow) = (&duration.typed()?, options.overflow());
        Ok(match value.typed()? {
            Typed::Instant(v) => v.add(duration)?.into(),
            Typed::Zoned(v) => v
                .add_with_provider(duration, Some(overflow), provider())?
                .into(),
            Typed::DateTime(v) => v.add(duration, Some(overflow))?.into(),
            Typed::Date(v) => v.add(duration, Some(overflow))?.into(),
            Typed::Time(v) => v.add(duration)?.into(),
            Typed::YearMonth(v) => v.add(duration, overflow)?.into(),
            Typed::MonthDay(_) => return Err(wrong_kind()),
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn plover_temporal_difference(
    value: &Value,
    other: &Value,
    since: bool,
    options: Options,
    out: &mut Duration,
) -> Status {
    guard(out, || {
        let settings = options.difference()?;
        let default_unit = if value.kind == value::PLAIN_YEAR_MONTH {
            Unit::Year
        } else {
            Unit::Day
        };
        let years = f64::from(other.date.year) - f64::from(value.date.year);
        check_span(value, years, options.largest_unit_or(default_unit))?;
        macro_rules! difference {
            ($($kind:ident),*) => {
                match (value.typed()?, other.typed()?) {
                    (Typed::Zoned(a), Typed::Zoned(b)) if since => a.since_with_provider(&b, settings, provider()),
                    (Typed::Zoned(a), Typed::Zoned(b)) => a.until_with_provider(&b, settings, provider()),
                    $((Typed::$kind(a), Typed::$kind(b)) if since => a.since(&b, settings),
                    (Typed::$kind(a), Typed::$kind(b)) => a.until(&b, settings),)*
                    _ => Err(wrong_kind()),
                }
            };
        }
        difference!(Instant, DateTime, Date, Time, YearMonth).map(Duration::from)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn plover_temporal_round(
    value: &Value,
    options: Options,
    out: &mut Value,
) -> Status {
    guard(out, || {
        let rounding = options.rounding()?;
        Ok(match value.typed()? {
            Typed::Instant(v) => v.round(rounding)?.into(),
            Typed::Zoned(v) => v.round_with_provider(rounding, provider())?.into(),
            Typed::DateTime(v) => v.round(rounding)?.into(),
            Typed::Time(v) => v.round(rounding)?.into(),
            _ => return Err(wrong_kind()),
        })
    })
}

/// Places a date-time, or the start of a date, in a zone.
#[unsafe(no_mangle)]
pub extern "C" fn plover_temporal_resolve(
    value: &Value,
    zone: Zone,
    options: Options,
    out: &mut Value,
) -> Status {
    guard(out, || match value.typed()? {
        Typed::DateTime(v) => v
            .to_zoned_date_time_with_provider(
                zone.required()?,
                options.disambiguation(),
                provider(),
            )
            .map(Value::from),
        Typed::Date(v) => v
            .to_zoned_date_time_with_provider(zone.required()?, None, provider())
            .map(Value::from),
        _ => Err(wrong_kind()),
    })
}

/// Reduces a date to its year-month or month-day.
#[unsafe(no_mangle)]
pub extern "C" fn plover_temporal_reduce_date(value: &Value, kind: u8, out: &mut Value) -> Status {
    guard(out, || match (value.typed()?, kind) {
        (Typed::Date(v), value::PLAIN_YEAR_MONTH) => v.to_plain_year_month().map(Value::from),
        (Typed::Date(v), value::PLAIN_MONTH_DAY) => v.to_plain_month_day().map(Value::from),
        _ => Err(wrong_kind()),
    })
}
