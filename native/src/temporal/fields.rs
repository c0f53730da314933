//! Values made from property bags.

use temporal_rs::{
    MonthCode, PlainDateTime, PlainTime, TemporalResult, TinyAsciiStr, UtcOffset, ZonedDateTime,
    fields::{CalendarFields, DateTimeFields, ZonedDateTimeFields},
    options::Overflow,
    partial::{PartialDateTime, PartialTime, PartialZonedDateTime},
};

use super::{
    Status, calendar, guard,
    options::Options,
    range_error,
    tzdb::provider,
    value::{self, Typed, Value},
    wrong_kind,
};

// Indexes of `Fields::numbers` and bits of `Fields::present`, as `Field` in fields.go.
const YEAR: usize = 0;
const ERA_YEAR: usize = 1;
const MONTH: usize = 2;
const DAY: usize = 3;
const HOUR: usize = 4;
const MINUTE: usize = 5;
const SECOND: usize = 6;
const MILLISECOND: usize = 7;
const MICROSECOND: usize = 8;
const NANOSECOND: usize = 9;
const ERA: usize = 10;
const MONTH_CODE: usize = 11;
const OFFSET: usize = 12;

/// Strings are padded with zeros.
#[repr(C)]
pub struct Fields {
    numbers: [f64; 10],
    present: u16,
    era: [u8; 19],
    month_code: [u8; 4],
    offset: [u8; 19],
}

impl Fields {
    fn has(&self, field: usize) -> bool {
        self.present & (1 << field) != 0
    }

    fn number(&self, field: usize) -> Option<f64> {
        self.has(field).then(|| self.numbers[field])
    }

    fn text<'a>(&self, field: usize, padded: &'a [u8]) -> Option<&'a [u8]> {
        self.has(field)
            .then(|| padded.split(|&b| b == 0).next().unwrap_or_default())
    }

    /// A year far out of range stays out of range and keeps its place in the
    /// leap cycle, which is all that an ISO month-day uses it for.
    fn year(&self, field: usize) -> Option<i32> {
        const FAR: f64 = 4_000_000.0;
        self.number(field).map(|y| if y.abs() > FAR { FAR.copysign(y) + y % 400.0 } else { y } as i32)
    }

    fn date(&self) -> TemporalResult<CalendarFields> {
        let era = self.text(ERA, &self.era).map(TinyAsciiStr::try_from_utf8);
        Ok(CalendarFields {
            year: self.year(YEAR),
            era_year: self.year(ERA_YEAR),
            month: self.number(MONTH).map(|n| n as u8),
            day: self.number(DAY).map(|n| n as u8),
            era: era.transpose().map_err(|_| range_error("unknown era"))?,
            month_code: self
                .text(MONTH_CODE, &self.month_code)
                .map(MonthCode::try_from_utf8)
                .transpose()?,
        })
    }

    /// Casts saturate, which constrains. To be rejected, a negative number is made too large instead.
    fn time(&self, overflow: Overflow) -> PartialTime {
        let get = |field| {
            self.number(field).map(|n| {
                if n < 0.0 && overflow == Overflow::Reject {
                    f64::MAX
                } else {
                    n
                }
            })
        };
        PartialTime {
            hour: get(HOUR).map(|n| n as u8),
            minute: get(MINUTE).map(|n| n as u8),
            second: get(SECOND).map(|n| n as u8),
            millisecond: get(MILLISECOND).map(|n| n as u16),
            microsecond: get(MICROSECOND).map(|n| n as u16),
            nanosecond: get(NANOSECOND).map(|n| n as u16),
        }
    }

    fn date_time(&self, overflow: Overflow) -> TemporalResult<DateTimeFields> {
        Ok(DateTimeFields {
            calendar_fields: self.date()?,
            time: self.time(overflow),
        })
    }

    fn zoned(&self, overflow: Overflow) -> TemporalResult<ZonedDateTimeFields> {
        let offset = self
            .text(OFFSET, &self.offset)
            .map(UtcOffset::from_utf8)
            .transpose()?;
        Ok(ZonedDateTimeFields {
            calendar_fields: self.date()?,
            time: self.time(overflow),
            offset,
        })
    }
}

/// Makes a value of `like`'s kind, calendar and zone.
#[unsafe(no_mangle)]
pub extern "C" fn plover_temporal_from_fields(
    like: &Value,
    fields: &Fields,
    options: Options,
    out: &mut Value,
) -> Status {
    guard(out, || {
        let (calendar, overflow) = (calendar::from_index(like.calendar)?, options.overflow());
        Ok(match like.kind {
            value::ZONED_DATE_TIME => {
                let timezone = Some(like.zone.required()?);
                let partial = PartialZonedDateTime {
                    fields: fields.zoned(overflow)?,
                    timezone,
                    calendar,
                };
                let (disambiguation, offset) = (options.disambiguation(), options.offset());
                ZonedDateTime::from_partial_with_provider(
                    partial,
                    Some(overflow),
                    Some(disambiguation),
                    Some(offset),
                    provider(),
                )?
                .into()
            }
            value::PLAIN_DATE_TIME => {
                let partial = PartialDateTime {
                    fields: fields.date_time(overflow)?,
                    calendar,
                };
                PlainDateTime::from_partial(partial, Some(overflow))?.into()
            }
            value::PLAIN_DATE => calendar.date_from_fields(fields.date()?, overflow)?.into(),
            value::PLAIN_TIME => {
                PlainTime::from_partial(fields.time(overflow), Some(overflow))?.into()
            }
            value::PLAIN_YEAR_MONTH => calendar
                .year_month_from_fields(fields.date()?.into(), overflow)?
                .into(),
            value::PLAIN_MONTH_DAY => calendar
                .month_day_from_fields(fields.date()?, overflow)?
                .into(),
            _ => return Err(wrong_kind()),
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn plover_temporal_with(
    value: &Value,
    fields: &Fields,
    options: Options,
    out: &mut Value,
) -> Status {
    guard(out, || {
        let overflow = options.overflow();
        Ok(match value.typed()? {
            Typed::Zoned(v) => {
                let (disambiguation, offset) = (options.disambiguation(), options.offset());
                v.with_with_provider(
                    fields.zoned(overflow)?,
                    Some(disambiguation),
                    Some(offset),
                    Some(overflow),
                    provider(),
                )?
                .into()
            }
            Typed::DateTime(v) => v.with(fields.date_time(overflow)?, Some(overflow))?.into(),
            Typed::Date(v) => v.with(fields.date()?, Some(overflow))?.into(),
            Typed::Time(v) => v.with(fields.time(overflow), Some(overflow))?.into(),
            Typed::YearMonth(v) => v.with(fields.date()?.into(), Some(overflow))?.into(),
            Typed::MonthDay(v) => v.with(fields.date()?, Some(overflow))?.into(),
            Typed::Instant(_) => return Err(wrong_kind()),
        })
    })
}

/// Completes a year-month with a day, or a month-day with a year.
#[unsafe(no_mangle)]
pub extern "C" fn plover_temporal_complete_date(
    value: &Value,
    fields: &Fields,
    out: &mut Value,
) -> Status {
    guard(out, || match value.typed()? {
        Typed::YearMonth(v) => v.to_plain_date(Some(fields.date()?)).map(Value::from),
        Typed::MonthDay(v) => {
            // PlainMonthDay::to_plain_date would ignore an era that contradicts the year.
            let merged = fields
                .date()?
                .with_month_code(v.month_code())
                .with_day(v.day());
            v.calendar()
                .date_from_fields(merged, Overflow::Constrain)
                .map(Value::from)
        }
        _ => Err(wrong_kind()),
    })
}
