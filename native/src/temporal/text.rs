//! Parsing and printing the date and time types.

use temporal_rs::{
    Instant, PlainDate, PlainDateTime, PlainMonthDay, PlainTime, PlainYearMonth, TemporalError,
    TemporalResult, ZonedDateTime,
    options::RelativeTo,
    parsed_intermediates::{ParsedDate, ParsedDateTime, ParsedZonedDateTime},
};

use super::{
    Status, guard,
    options::Options,
    range_error,
    tzdb::provider,
    value::{self, Typed, Value},
    wrong_kind,
};

/// Room for the longest result, a zoned date-time of about 105 bytes or a duration of about 115.
#[repr(C)]
pub struct Buffer {
    length: u8,
    bytes: [u8; 159],
}

impl Buffer {
    pub fn new(text: &str) -> TemporalResult<Self> {
        let mut bytes = [0; 159];
        let room = bytes
            .get_mut(..text.len())
            .ok_or(TemporalError::general("the result is too long"))?;
        room.copy_from_slice(text.as_bytes());
        Ok(Self {
            length: text.len() as u8,
            bytes,
        })
    }
}

/// # Safety
/// `text` points to `length` bytes that outlive the result. It may be null if there are none.
pub unsafe fn borrow<'a>(text: *const u8, length: usize) -> TemporalResult<&'a str> {
    if length == 0 {
        return Ok("");
    }
    str::from_utf8(unsafe { std::slice::from_raw_parts(text, length) })
        .map_err(|_| range_error("invalid character"))
}

/// Does the part of parsing that the specification puts before reading options.
///
/// # Safety
/// `text` points to `length` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn plover_temporal_check_syntax(
    kind: u8,
    text: *const u8,
    length: usize,
) -> Status {
    guard(&mut (), || {
        let text = unsafe { borrow(text, length) }?.as_bytes();
        match kind {
            value::ZONED_DATE_TIME => {
                ParsedZonedDateTime::from_utf8_with_provider(text, provider()).map(drop)
            }
            value::PLAIN_DATE_TIME => ParsedDateTime::from_utf8(text).map(drop),
            value::PLAIN_DATE => ParsedDate::from_utf8(text).map(drop),
            value::PLAIN_TIME => PlainTime::from_utf8(text).map(drop),
            value::PLAIN_YEAR_MONTH => ParsedDate::year_month_from_utf8(text).map(drop),
            value::PLAIN_MONTH_DAY => ParsedDate::month_day_from_utf8(text).map(drop),
            _ => Err(wrong_kind()),
        }
    })
}

/// Parses a value of the given kind or, given none, a `relativeTo` option.
///
/// # Safety
/// `text` points to `length` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn plover_temporal_parse(
    kind: u8,
    text: *const u8,
    length: usize,
    options: Options,
    out: &mut Value,
) -> Status {
    guard(out, || {
        let text = unsafe { borrow(text, length) }?;
        Ok(match kind {
            value::NONE => match RelativeTo::try_from_str_with_provider(text, provider())? {
                RelativeTo::PlainDate(v) => v.into(),
                RelativeTo::ZonedDateTime(v) => v.into(),
            },
            value::INSTANT => text.parse::<Instant>()?.into(),
            value::ZONED_DATE_TIME => ZonedDateTime::from_utf8_with_provider(
                text.as_bytes(),
                options.disambiguation(),
                options.offset(),
                provider(),
            )?
            .into(),
            value::PLAIN_DATE_TIME => text.parse::<PlainDateTime>()?.into(),
            value::PLAIN_DATE => text.parse::<PlainDate>()?.into(),
            value::PLAIN_TIME => text.parse::<PlainTime>()?.into(),
            value::PLAIN_YEAR_MONTH => text.parse::<PlainYearMonth>()?.into(),
            value::PLAIN_MONTH_DAY => text.parse::<PlainMonthDay>()?.into(),
            _ => return Err(wrong_kind()),
        })
    })
}

/// Prints a value. An instant that carries a zone is printed with that zone's offset.
#[unsafe(no_mangle)]
pub extern "C" fn plover_temporal_format(
    value: &Value,
    options: Options,
    out: &mut Buffer,
) -> Status {
    guard(out, || {
        let (precision, calendar) = (options.precision(), options.show_calendar());
        Buffer::new(&match value.typed()? {
            Typed::Instant(v) => {
                v.to_ixdtf_string_with_provider(value.zone.optional(), precision, provider())?
            }
            Typed::Zoned(v) => v.to_ixdtf_string_with_provider(
                options.show_offset(),
                options.show_zone(),
                calendar,
                precision,
                provider(),
            )?,
            Typed::DateTime(v) => v.to_ixdtf_string(precision, calendar)?,
            Typed::Date(v) => v.to_ixdtf_string(calendar),
            Typed::Time(v) => v.to_ixdtf_string(precision)?,
            Typed::YearMonth(v) => v.to_ixdtf_string(calendar),
            Typed::MonthDay(v) => v.to_ixdtf_string(calendar),
        })
    })
}
