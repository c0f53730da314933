import { DateTime, Duration, Info, Interval } from "luxon";

const start = DateTime.fromISO("2024-03-09T02:30:00");
for (const zone of ["system", "Europe/Paris", "Asia/Kolkata", "Australia/Lord_Howe"]) {
  for (const locale of ["en-US", "de", "ja", "ar-EG"]) {
    const moment = start.setZone(zone).setLocale(locale).plus({ days: 1 });
    console.log(moment.toISO(), moment.toLocaleString(DateTime.DATETIME_HUGE), moment.toFormat("cccc LLLL W ZZZZ"));
    console.log(moment.minus({ months: 2 }).toRelative({ base: moment }), moment.toRelativeCalendar({ base: start }), moment.localWeekNumber);
  }
}
console.log(Info.months("long", { locale: "pl" }), Info.weekdays("short", { locale: "fi" }));
console.log(Duration.fromISO("P1Y2M3DT4H5M").reconfigure({ locale: "fr" }).toHuman({ listStyle: "long" }));
console.log(DateTime.fromFormat("25 mai 1982", "d LLLL yyyy", { locale: "fr" }).toISO(), DateTime.fromISO("2023-02-29").invalidExplanation);
console.log(Interval.after(start, { weeks: 5 }).splitBy({ days: 12 }).map(String), start.diff(DateTime.utc(2000), ["years", "days"]).toObject());
