import dayjs from "dayjs";
import "dayjs/locale/de.js";
import relativeTime from "dayjs/plugin/relativeTime.js";
import timezone from "dayjs/plugin/timezone.js";
import utc from "dayjs/plugin/utc.js";

for (const plugin of [relativeTime, timezone, utc]) dayjs.extend(plugin);
const start = dayjs("2024-03-09T12:00:00");
console.log(start.add(1, "day").format(), start.endOf("month").diff(start, "hour"), start.locale("de").format("dddd, D. MMMM YYYY"));
console.log(start.tz("Asia/Kolkata").format(), start.from(start.add(40, "day")));
