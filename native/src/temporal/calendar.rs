//! Calendars, and the fields of a date in one.

use temporal_rs::{Calendar, TemporalResult, iso::IsoDate};

use super::{
    Status, guard, range_error,
    text::{Buffer, borrow},
    value::Date,
    wrong_kind,
};

/// In the order of `calendarIDs` in calendar.go.
const CALENDARS: [Calendar; 16] = [
    Calendar::ISO,
    Calendar::BUDDHIST,
    Calendar::CHINESE,
    Calendar::COPTIC,
    Calendar::DANGI,
    Calendar::ETHIOPIAN_AMETE_ALEM,
    Calendar::ETHIOPIAN,
    Calendar::GREGORIAN,
    Calendar::HEBREW,
    Calendar::INDIAN,
    Calendar::HIJRI_TABULAR_FRIDAY,
    Calendar::HIJRI_TABULAR_THURSDAY,
    Calendar::HIJRI_UMM_AL_QURA,
    Calendar::JAPANESE,
    Calendar::PERSIAN,
    Calendar::ROC,
];

/// The result for a field that the calendar does not have.
const ABSENT: i32 = i32::MIN;

pub fn from_index(index: u8) -> TemporalResult<Calendar> {
    CALENDARS
        .get(usize::from(index))
        .cloned()
        .ok_or(range_error("unknown calendar"))
}

pub fn index(calendar: &Calendar) -> u8 {
    let kind = calendar.kind();
    CALENDARS
        .iter()
        .position(|c| c.kind() == kind)
        .expect("temporal_rs has no other calendar") as u8
}

fn iso(date: Date) -> IsoDate {
    let mut iso = IsoDate::default();
    (iso.year, iso.month, iso.day) = (date.year, date.month, date.day);
    iso
}

/// Reads the calendar of a date or time string.
///
/// # Safety
/// `text` points to `length` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn plover_temporal_parse_calendar(
    text: *const u8,
    length: usize,
    out: &mut u8,
) -> Status {
    guard(out, || {
        Ok(index(&unsafe { borrow(text, length) }?.parse()?))
    })
}

/// Computes one field, numbered as `CalendarField` in calendar.go.
#[unsafe(no_mangle)]
pub extern "C" fn plover_temporal_calendar_field(
    calendar: u8,
    date: Date,
    field: u8,
    out: &mut i32,
) -> Status {
    guard(out, || {
        let (c, d) = (from_index(calendar)?, &iso(date));
        Ok(match field {
            0 => c.era_year(d).unwrap_or(ABSENT),
            1 => c.year(d),
            2 => c.month(d).into(),
            3 => c.day(d).into(),
            4 => c.day_of_week(d).into(),
            5 => c.day_of_year(d).into(),
            6 => c.week_of_year(d).map_or(ABSENT, i32::from),
            7 => c.year_of_week(d).unwrap_or(ABSENT),
            8 => c.days_in_week(d).into(),
            9 => c.days_in_month(d).into(),
            10 => c.days_in_year(d).into(),
            11 => c.months_in_year(d).into(),
            12 => c.in_leap_year(d).into(),
            _ => return Err(wrong_kind()),
        })
    })
}

/// Writes a date's era, which is empty if the calendar has none.
#[unsafe(no_mangle)]
pub extern "C" fn plover_temporal_era(calendar: u8, date: Date, out: &mut Buffer) -> Status {
    guard(out, || {
        Buffer::new(
            from_index(calendar)?
                .era(&iso(date))
                .as_deref()
                .unwrap_or_default(),
        )
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn plover_temporal_month_code(calendar: u8, date: Date, out: &mut Buffer) -> Status {
    guard(out, || {
        Buffer::new(from_index(calendar)?.month_code(&iso(date)).as_str())
    })
}
