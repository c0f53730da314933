// Time and memory. The figures are those of the host's whole process, and zero unless it reveals them.
"use strict";

const errors = require("../errors");
const native = require("./native");

/** @param {{ user: number, system: number }} [previous] */
function cpuUsage(previous) {
  if (previous) {
    errors.validateObject(previous, "prevValue");
    for (const key of /** @type {const} */ (["user", "system"])) {
      const value = previous[key];
      errors.validateNumber(value, `prevValue.${key}`);
      if (!(value >= 0 && value <= Number.MAX_SAFE_INTEGER)) throw errors.ERR_INVALID_ARG_VALUE_RANGE(`prevValue.${key}`, value);
    }
  }
  const { userCPUTime, systemCPUTime } = native.resourceUsage();
  return { user: userCPUTime - (previous?.user ?? 0), system: systemCPUTime - (previous?.system ?? 0) };
}

function memoryUsage() {
  const { mapped, heapTotal, heapUsed } = native.memory();
  return { rss: mapped, heapTotal, heapUsed, external: 0, arrayBuffers: 0 };
}

exports.availableMemory = () => native.memory().machineFree;
exports.constrainedMemory = () => native.memory().limit;
exports.cpuUsage = cpuUsage;
exports.memoryUsage = memoryUsage;
exports.resourceUsage = () => native.resourceUsage();
exports.threadCpuUsage = cpuUsage; // a goroutine has no thread of its own
