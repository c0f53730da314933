// Resource timing, which HTTP clients report: https://w3c.github.io/resource-timing/
"use strict";

const { setImmediate } = require("../../builtin/loop");
const { fire } = require("../../web/dom/event_target.js");
const { performance } = require("../../web/performance");
const { PerformanceEntry } = require("../../web/performance/entries.js");
const timeline = require("../../web/performance/timeline.js");
const webidl = require("../../web/webidl");

/** What the standard adds to a body's size, in place of the size of the headers. */
const headersSize = 300;

/**
 * @param {any} timing https://fetch.spec.whatwg.org/#fetch-timing-info
 * @param {string} [initiatorType]
 * @param {string} [cacheMode]
 * @param {number} [responseStatus]
 */
function attributesOf(timing, initiatorType, cacheMode, responseStatus, deliveryType = "") {
  const connection = timing.finalConnectionTimingInfo;
  return {
    initiatorType,
    nextHopProtocol: connection?.ALPNNegotiatedProtocol,
    workerStart: timing.finalServiceWorkerStartTime,
    redirectStart: timing.redirectStartTime,
    redirectEnd: timing.redirectEndTime,
    fetchStart: timing.postRedirectStartTime,
    domainLookupStart: connection?.domainLookupStartTime,
    domainLookupEnd: connection?.domainLookupEndTime,
    connectStart: connection?.connectionStartTime,
    connectEnd: connection?.connectionEndTime,
    secureConnectionStart: connection?.secureConnectionStartTime,
    requestStart: timing.finalNetworkRequestStartTime,
    responseStart: timing.finalNetworkResponseStartTime,
    responseEnd: timing.endTime,
    transferSize: cacheMode === "local" ? 0 : headersSize + (cacheMode === "validated" ? 0 : timing.encodedBodySize),
    encodedBodySize: timing.encodedBodySize,
    decodedBodySize: timing.decodedBodySize,
    deliveryType,
    responseStatus,
  };
}

class PerformanceResourceTiming extends PerformanceEntry {
  #fields;

  /**
   * @param {unknown} key
   * @param {any} fields
   */
  constructor(key = undefined, fields = undefined) {
    super(key, fields);
    this.#fields = fields;
  }

  static {
    for (const name of Object.keys(attributesOf({}))) {
      /** @this {PerformanceResourceTiming} */
      const get = function () {
        return this.#fields[name];
      };
      Object.defineProperty(this.prototype, name, { get, configurable: true });
    }
  }
}
webidl.defineInterface(PerformanceResourceTiming);

timeline.clear("resource");
const kept = () => /** @type {PerformanceEntry[]} */ (timeline.buffers.get("resource"));
let capacity = 250;
/**
 * Entries that wait for a listener to make room.
 * @type {PerformanceEntry[]}
 */
let overflow = [];

/** https://w3c.github.io/resource-timing/#dfn-fire-a-buffer-full-event */
function offerOverflow() {
  for (let before = Infinity; overflow.length > 0 && overflow.length < before;) {
    before = overflow.length;
    if (kept().length >= capacity) fire(performance, "resourcetimingbufferfull");
    kept().push(...overflow.splice(0, Math.max(capacity - kept().length, 0)));
  }
  overflow = [];
}

exports.PerformanceResourceTiming = PerformanceResourceTiming;

/** What Performance gains. */
exports.methods = {
  /**
   * @param {any} timing
   * @param {string} url
   * @param {string} initiatorType
   * @param {unknown} _global
   * @param {string} cacheMode
   * @param {unknown} _body
   * @param {number} status
   * @param {string} [deliveryType]
   */
  markResourceTiming(timing, url, initiatorType, _global, cacheMode, _body, status, deliveryType) {
    const entry = new PerformanceResourceTiming(webidl.internal, {
      name: url,
      entryType: "resource",
      startTime: timing.startTime,
      duration: timing.endTime - timing.startTime,
      ...attributesOf(timing, initiatorType, cacheMode, status, deliveryType),
    });
    timeline.announce(entry);
    if (overflow.length === 0 && kept().length < capacity) kept().push(entry);
    else if (overflow.push(entry) === 1) setImmediate(offerOverflow);
    return entry;
  },

  clearResourceTimings() {
    timeline.clear("resource");
  },

  /** @param {unknown} size */
  setResourceTimingBufferSize(size) {
    webidl.requireArguments(arguments.length, 1, "Performance.setResourceTimingBufferSize");
    // Node takes what is not a count for none.
    capacity = typeof size === "number" && size > 0 ? webidl.unsignedLong(size) : 0;
  },
};
