// os.constants.
"use strict";

const { systemErrors } = require("../errors");
const native = require("./native");

/** @type {<T extends object>(members: T) => T} */
const table = (members) => Object.assign(Object.create(null), members);

/** The codes that are libuv's own have numbers from here up. */
const FIRST_LIBUV_ERROR = 3000;

const errno = Object.fromEntries(
  Object.entries(systemErrors())
    .map(([code, entry]) => /** @type {const} */ ([code, -Number(entry?.[0])]))
    .filter(([, number]) => number < FIRST_LIBUV_ERROR),
);

module.exports = table({
  UV_UDP_REUSEADDR: 4,
  dlopen: table({ RTLD_LAZY: 1, RTLD_NOW: 2, RTLD_GLOBAL: 256, RTLD_LOCAL: 0, RTLD_DEEPBIND: 8 }),
  errno: table({ ...errno, EWOULDBLOCK: errno.EAGAIN, EOPNOTSUPP: errno.ENOTSUP }),
  signals: Object.freeze(table(Object.fromEntries(Object.entries(native.signals()).sort((a, b) => a[1] - b[1])))),
  priority: table({
    PRIORITY_LOW: 19,
    PRIORITY_BELOW_NORMAL: 10,
    PRIORITY_NORMAL: 0,
    PRIORITY_ABOVE_NORMAL: -7,
    PRIORITY_HIGH: -14,
    PRIORITY_HIGHEST: -20,
  }),
});
