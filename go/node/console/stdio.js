// Says whether process.stdout or process.stderr has been made. Until then, no script can have redirected the console.
"use strict";

const streams = { exist: false };

exports.streams = streams;
exports.touched = () => {
  streams.exist = true;
};
