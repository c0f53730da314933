import * as fns from "date-fns";
import { de } from "date-fns/locale/de";
import { ja } from "date-fns/locale/ja";

// New York's clocks change on both of these days.
const spring = new Date(2024, 2, 10, 2, 30), autumn = fns.parseISO("2024-11-03T01:30");
for (const date of [spring, autumn, new Date(1969, 11, 31, 23, 59, 59, 999)]) {
  for (const locale of [undefined, de, ja]) {
    console.log(fns.format(date, "PPPPpppp, 'week' Io, QQQ XXX", { locale }), fns.formatDistance(date, autumn, { locale, addSuffix: true }));
  }
  console.log(fns.formatISO(date), fns.formatRFC7231(date), fns.startOfISOWeekYear(date), fns.endOfQuarter(date), fns.addBusinessDays(date, 45));
  console.log(fns.intlFormat(date, { dateStyle: "full" }, { locale: "fr-FR" }), fns.intlFormatDistance(date, autumn, { locale: "es" }));
}
console.log(fns.intervalToDuration({ start: spring, end: autumn }), fns.differenceInHours(autumn, spring));
console.log(fns.eachHourOfInterval({ start: fns.startOfDay(autumn), end: fns.addHours(autumn, 3) }).map(date => fns.format(date, "HH:mm xxx")));
console.log(fns.parse("29. Februar 2024", "do MMMM yyyy", spring, { locale: de }), fns.parse("2023-02-29", "yyyy-MM-dd", spring));
