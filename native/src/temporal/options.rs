//! Options, numbered as in options.go. Zero is always the default.

use temporal_rs::{
    TemporalResult,
    options::{
        DifferenceSettings, Disambiguation, DisplayCalendar, DisplayOffset, DisplayTimeZone,
        OffsetDisambiguation, Overflow, RoundingIncrement, RoundingMode, RoundingOptions,
        ToStringRoundingOptions, Unit,
    },
    parsers::Precision,
};

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Options {
    increment: u32,
    largest_unit: u8,
    smallest_unit: u8,
    rounding_mode: u8,
    digits: u8,
    overflow: u8,
    disambiguation: u8,
    offset: u8,
    show_calendar: u8,
    show_offset: u8,
    show_zone: u8,
}

fn unit(code: u8) -> Option<Unit> {
    code.checked_sub(1)
        .map(|index| Unit::from(usize::from(index)))
}

impl Options {
    pub fn smallest_unit(&self) -> Option<Unit> {
        unit(self.smallest_unit)
    }

    /// The largest unit that a result will have, given the operation's default.
    pub fn largest_unit_or(&self, default: Unit) -> Unit {
        match unit(self.largest_unit) {
            None | Some(Unit::Auto) => default.max(self.smallest_unit().unwrap_or(default)),
            Some(unit) => unit,
        }
    }

    fn rounding_mode(&self) -> Option<RoundingMode> {
        use RoundingMode::*;
        let modes = [
            Ceil, Floor, Expand, Trunc, HalfCeil, HalfFloor, HalfExpand, HalfTrunc, HalfEven,
        ];
        self.rounding_mode
            .checked_sub(1)
            .map(|index| modes[usize::from(index)])
    }

    pub fn rounding(&self) -> TemporalResult<RoundingOptions> {
        let mut options = RoundingOptions::default();
        options.largest_unit = unit(self.largest_unit);
        options.smallest_unit = self.smallest_unit();
        options.rounding_mode = self.rounding_mode();
        options.increment = Some(RoundingIncrement::try_new(self.increment.max(1))?);
        Ok(options)
    }

    pub fn difference(&self) -> TemporalResult<DifferenceSettings> {
        let rounding = self.rounding()?;
        let mut settings = DifferenceSettings::default();
        settings.largest_unit = rounding.largest_unit;
        settings.smallest_unit = rounding.smallest_unit;
        settings.rounding_mode = rounding.rounding_mode;
        settings.increment = rounding.increment;
        Ok(settings)
    }

    pub fn precision(&self) -> ToStringRoundingOptions {
        ToStringRoundingOptions {
            precision: self
                .digits
                .checked_sub(1)
                .map_or(Precision::Auto, Precision::Digit),
            smallest_unit: self.smallest_unit(),
            rounding_mode: self.rounding_mode(),
        }
    }

    pub fn overflow(&self) -> Overflow {
        [Overflow::Constrain, Overflow::Reject][usize::from(self.overflow)]
    }

    pub fn disambiguation(&self) -> Disambiguation {
        use Disambiguation::*;
        [Compatible, Earlier, Later, Reject][usize::from(self.disambiguation)]
    }

    pub fn offset(&self) -> OffsetDisambiguation {
        use OffsetDisambiguation::*;
        [Reject, Prefer, Use, Ignore][usize::from(self.offset)]
    }

    pub fn show_calendar(&self) -> DisplayCalendar {
        use DisplayCalendar::*;
        [Auto, Never, Critical, Always][usize::from(self.show_calendar)]
    }

    pub fn show_offset(&self) -> DisplayOffset {
        [DisplayOffset::Auto, DisplayOffset::Never][usize::from(self.show_offset)]
    }

    pub fn show_zone(&self) -> DisplayTimeZone {
        use DisplayTimeZone::*;
        [Auto, Never, Critical][usize::from(self.show_zone)]
    }
}
