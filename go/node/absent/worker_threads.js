// node:worker_threads, for a main thread that can start no others. Its channels are the web's.
"use strict";

const { absentFunctions } = require("./stubs.js");

/** @returns {any} */
const messaging = () => require("../../web/messaging");

const clone = () => require("../../web/clone");

const environment = new Map();

module.exports = {
  ...absentFunctions("worker_threads", "Worker moveMessagePortToContext postMessageToThread"),
  isInternalThread: false,
  isMainThread: true,
  parentPort: null,
  resourceLimits: {},
  SHARE_ENV: Symbol.for("nodejs.worker_threads.SHARE_ENV"),
  threadId: 0,
  threadName: "",
  workerData: null,
  getEnvironmentData: (/** @type {unknown} */ key) => environment.get(key),
  /** @type {(key: unknown, value?: unknown) => void} */
  setEnvironmentData(key, value) {
    if (value === undefined) environment.delete(key);
    else environment.set(key, value);
  },
  isMarkedAsUntransferable: (/** @type {unknown} */ object) => clone().isMarkedAsUntransferable(object),
  markAsUncloneable: (/** @type {unknown} */ object) => clone().markAsUncloneable(object),
  markAsUntransferable: (/** @type {unknown} */ object) => clone().markAsUntransferable(object),
  receiveMessageOnPort: (/** @type {unknown} */ port) => messaging().receiveMessageOnPort(port),
  get BroadcastChannel() {
    return messaging().BroadcastChannel;
  },
  get MessageChannel() {
    return messaging().MessageChannel;
  },
  get MessagePort() {
    return messaging().MessagePort;
  },
};
