// Prints what unmodified luxon, loaded as the global `luxon`, makes of Intl.
// Record with Node 26: cat "$LUXON" luxon.js | node > luxon.out
globalThis.print ??= console.log;
const { DateTime, Duration, Info, Interval, Settings } = luxon;
Settings.now = () => 1.7e12;
for (const [locale, zone] of [["en-US", "America/New_York"], ["de", "Europe/Berlin"], ["ja", "Asia/Tokyo"], ["ar-EG", "Africa/Cairo"], ["ru", "utc"], ["th", "Asia/Kolkata"]]) {
  const d = DateTime.fromISO("2024-03-10T06:30:00Z", { zone, locale });
  for (const result of [
    ...["DATE_HUGE", "DATETIME_SHORT", "DATETIME_FULL_WITH_SECONDS", "TIME_24_WITH_LONG_OFFSET"].map(name => d.toLocaleString(DateTime[name])),
    d.plus({ hours: 1 }).toFormat("cccc LLLL d yyyy G a ZZZZ ZZZZZ z"),
    d.reconfigure({ outputCalendar: "hebrew" }).toLocaleString(DateTime.DATE_FULL),
    [d.toRelative(), d.toRelativeCalendar(), d.offset, d.localWeekNumber],
    [Info.months("long", { locale }), Info.weekdays("short", { locale }), Info.meridiems({ locale })],
    Duration.fromObject({ hours: 2, minutes: 5 }, { locale }).toHuman(),
    Interval.after(d, { days: 3 }).toLocaleString(DateTime.DATE_MED),
    DateTime.fromFormat(d.toFormat("f"), "f", { locale, zone }).toISO(),
    DateTime.local(1800, 1, 1, { zone }).toISO(),
  ]) print(String(result));
}
