//! The plain form of the seven date and time types, and conversions to and from temporal_rs's.

use temporal_rs::{
    Calendar, Instant, PlainDate, PlainDateTime, PlainMonthDay, PlainTime, PlainYearMonth,
    TemporalResult, TimeZone, UtcOffset, ZonedDateTime, options::Overflow,
};

use super::{calendar, tzdb::provider, wrong_kind, zone::Zone};

pub const NONE: u8 = 0;
pub const INSTANT: u8 = 1;
pub const ZONED_DATE_TIME: u8 = 2;
pub const PLAIN_DATE_TIME: u8 = 3;
pub const PLAIN_DATE: u8 = 4;
pub const PLAIN_TIME: u8 = 5;
pub const PLAIN_YEAR_MONTH: u8 = 6;
pub const PLAIN_MONTH_DAY: u8 = 7;

pub const NANOS_PER_SECOND: i128 = 1_000_000_000;

/// The ISO calendar repeats every 400 years.
pub const GREGORIAN_CYCLE_SECONDS: i64 = 146_097 * 86_400;

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Date {
    pub year: i32,
    pub month: u8,
    pub day: u8,
}

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Time {
    hour: u8,
    minute: u8,
    second: u8,
    nanosecond: u32,
}

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Value {
    seconds: i64,
    nanoseconds: u32,
    offset: i32,
    pub zone: Zone,
    pub date: Date,
    time: Time,
    pub kind: u8,
    pub calendar: u8,
}

/// A value as temporal_rs holds it.
pub enum Typed {
    Instant(Instant),
    Zoned(ZonedDateTime),
    DateTime(PlainDateTime),
    Date(PlainDate),
    Time(PlainTime),
    YearMonth(PlainYearMonth),
    MonthDay(PlainMonthDay),
}

impl Value {
    /// Checks the fields as the type's constructor does.
    pub fn typed(&self) -> TemporalResult<Typed> {
        let Date { year, month, day } = self.date;
        let calendar = calendar::from_index(self.calendar)?;
        let epoch = i128::from(self.seconds) * NANOS_PER_SECOND + i128::from(self.nanoseconds);
        Ok(match self.kind {
            INSTANT => Typed::Instant(Instant::try_new(epoch)?),
            ZONED_DATE_TIME => Typed::Zoned(ZonedDateTime::try_new_with_provider(
                epoch,
                self.zone.required()?,
                calendar,
                provider(),
            )?),
            PLAIN_DATE_TIME => {
                let date = PlainDate::try_new(year, month, day, calendar)?;
                Typed::DateTime(PlainDateTime::from_date_and_time(date, self.time.typed()?)?)
            }
            PLAIN_DATE => Typed::Date(PlainDate::try_new(year, month, day, calendar)?),
            PLAIN_TIME => Typed::Time(self.time.typed()?),
            PLAIN_YEAR_MONTH => {
                Typed::YearMonth(PlainYearMonth::try_new(year, month, Some(day), calendar)?)
            }
            PLAIN_MONTH_DAY => Typed::MonthDay(PlainMonthDay::new_with_overflow(
                month,
                day,
                calendar,
                Overflow::Reject,
                Some(year),
            )?),
            _ => return Err(wrong_kind()),
        })
    }

    fn dated(kind: u8, date: Date, calendar: &Calendar) -> Self {
        Self {
            kind,
            date,
            calendar: calendar::index(calendar),
            ..Self::default()
        }
    }

    fn at(self, epoch: i128) -> Self {
        let seconds = epoch.div_euclid(NANOS_PER_SECOND);
        Self {
            seconds: seconds as i64,
            nanoseconds: (epoch - seconds * NANOS_PER_SECOND) as u32,
            ..self
        }
    }
}

impl Time {
    fn typed(self) -> TemporalResult<PlainTime> {
        let n = self.nanosecond;
        let (milli, micro, nano) = (n / 1_000_000, n / 1000 % 1000, n % 1000);
        PlainTime::try_new(
            self.hour,
            self.minute,
            self.second,
            milli as u16,
            micro as u16,
            nano as u16,
        )
    }
}

impl From<Instant> for Value {
    fn from(v: Instant) -> Self {
        Self {
            kind: INSTANT,
            ..Self::default()
        }
        .at(v.as_i128())
    }
}

impl From<ZonedDateTime> for Value {
    fn from(v: ZonedDateTime) -> Self {
        let offset = (v.offset_nanoseconds() / NANOS_PER_SECOND as i64) as i32;
        Self {
            kind: ZONED_DATE_TIME,
            offset,
            zone: (*v.time_zone()).into(),
            ..v.to_plain_date_time().into()
        }
        .at(v.epoch_nanoseconds().as_i128())
    }
}

impl From<PlainDateTime> for Value {
    fn from(v: PlainDateTime) -> Self {
        let date = Date {
            year: v.iso_year(),
            month: v.iso_month(),
            day: v.iso_day(),
        };
        Self {
            time: Self::from(v.to_plain_time()).time,
            ..Self::dated(PLAIN_DATE_TIME, date, v.calendar())
        }
    }
}

impl From<PlainDate> for Value {
    fn from(v: PlainDate) -> Self {
        let iso = v.with_calendar(Calendar::ISO);
        Self::dated(
            PLAIN_DATE,
            Date {
                year: iso.year(),
                month: iso.month(),
                day: iso.day(),
            },
            v.calendar(),
        )
    }
}

impl From<PlainTime> for Value {
    fn from(v: PlainTime) -> Self {
        let nanosecond = u32::from(v.millisecond()) * 1_000_000
            + u32::from(v.microsecond()) * 1000
            + u32::from(v.nanosecond());
        let time = Time {
            hour: v.hour(),
            minute: v.minute(),
            second: v.second(),
            nanosecond,
        };
        Self {
            kind: PLAIN_TIME,
            time,
            ..Self::default()
        }
    }
}

impl From<PlainYearMonth> for Value {
    fn from(v: PlainYearMonth) -> Self {
        // The ISO date is private, and may lie just outside the range of every other type.
        // So read it one cycle nearer to the epoch.
        const CYCLE: i128 = GREGORIAN_CYCLE_SECONDS as i128 * NANOS_PER_SECOND;
        let noon = v.epoch_ns_for_utc().as_i128();
        let nearer = ZonedDateTime::try_new_iso_with_provider(
            noon - noon.signum() * CYCLE,
            TimeZone::UtcOffset(UtcOffset::default()),
            provider(),
        )
        .expect("a year-month is within 400 years of a valid instant")
        .to_plain_date();
        let year = nearer.year() + noon.signum() as i32 * 400;
        Self::dated(
            PLAIN_YEAR_MONTH,
            Date {
                year,
                month: nearer.month(),
                day: nearer.day(),
            },
            v.calendar(),
        )
    }
}

impl From<PlainMonthDay> for Value {
    fn from(v: PlainMonthDay) -> Self {
        Self::dated(
            PLAIN_MONTH_DAY,
            Date {
                year: v.iso.year,
                month: v.iso.month,
                day: v.iso.day,
            },
            v.calendar(),
        )
    }
}
