// node:cluster, for a primary that can have no workers.
"use strict";

const { EventEmitter } = require("../events/emitter.js");
const { absentFunctions } = require("./stubs.js");

module.exports = Object.assign(new EventEmitter(), absentFunctions("cluster", "Worker disconnect fork setupMaster setupPrimary"), {
  isMaster: true,
  isPrimary: true,
  isWorker: false,
  settings: {},
  workers: {},
  SCHED_NONE: 1,
  SCHED_RR: 2,
  schedulingPolicy: 2,
});
