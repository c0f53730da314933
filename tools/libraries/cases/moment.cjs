const moment = require("moment");

const start = moment("03/11/2024 1:30 am", "DD/MM/YYYY h:mm a");
console.log(start.format(), start.clone().add(1, "hour").format(), start.isoWeek(), moment.duration(98765432).humanize(), moment("2023-02-29").isValid());
moment.locale("fr"); // which it loads with a require of its own
console.log(moment(start.toDate()).format("LLLL"));
