// The five channels of a traced action: https://nodejs.org/api/diagnostics_channel.html#class-tracingchannel
"use strict";

const { Channel, channel } = require("./channel.js");

const errors = () => require("../errors");

const events = /** @type {const} */ (["start", "end", "asyncStart", "asyncEnd", "error"]);

/** @typedef {Record<(typeof events)[number], Channel>} Channels */
/** @typedef {Partial<Record<(typeof events)[number], import("./channel.js").Subscriber>>} Subscribers */
/** @typedef {{ result?: unknown, error?: unknown }} Context */

/** @type {(channels: Channels, context: Context, error: unknown) => void} */
function publishError(channels, context, error) {
  context.error = error;
  channels.error.publish(context);
}

/** @type {(channels: Channels, context: Context, action: () => any) => any} The synchronous part of any trace. */
function traceStart(channels, context, action) {
  return channels.start.runStores(context, () => {
    try {
      return action();
    } catch (error) {
      publishError(channels, context, error);
      throw error;
    } finally {
      channels.end.publish(context);
    }
  });
}

class TracingChannel {
  /** @type {Channels} */
  #channels = /** @type {any} */ (this);

  /** @param {string | Channels} nameOrChannels */
  constructor(nameOrChannels) {
    if (typeof nameOrChannels !== "string" && (typeof nameOrChannels !== "object" || nameOrChannels === null)) {
      throw errors().ERR_INVALID_ARG_TYPE("nameOrChannels", ["string", "object", "TracingChannel"], nameOrChannels);
    }
    for (const event of events) {
      const value = typeof nameOrChannels === "string" ? channel(`tracing:${nameOrChannels}:${event}`) : nameOrChannels[event];
      if (Object.getPrototypeOf(value) !== Channel.prototype) {
        throw errors().ERR_INVALID_ARG_TYPE(`nameOrChannels.${event}`, ["Channel"], value);
      }
      Object.defineProperty(this, event, { value });
    }
  }

  get hasSubscribers() {
    return events.some((event) => this.#channels[event].hasSubscribers);
  }

  /** @param {Subscribers} subscribers */
  subscribe(subscribers) {
    for (const event of events) if (subscribers[event]) this.#channels[event].subscribe(subscribers[event]);
  }

  /** @param {Subscribers} subscribers */
  unsubscribe(subscribers) {
    return events.map((event) => !subscribers[event] || this.#channels[event].unsubscribe(subscribers[event])).every(Boolean);
  }

  /** @type {(fn: Function, context?: Context, thisArg?: unknown, ...args: unknown[]) => any} */
  traceSync(fn, context = {}, thisArg, ...args) {
    if (!this.hasSubscribers) return Reflect.apply(fn, thisArg, args);
    return traceStart(this.#channels, context, () => (context.result = Reflect.apply(fn, thisArg, args)));
  }

  /** @type {(fn: Function, context?: Context, thisArg?: unknown, ...args: unknown[]) => any} */
  tracePromise(fn, context = {}, thisArg, ...args) {
    if (!this.hasSubscribers) return Reflect.apply(fn, thisArg, args);
    const channels = this.#channels;
    const settled = () => {
      channels.asyncStart.publish(context);
      channels.asyncEnd.publish(context);
    };
    return traceStart(channels, context, () =>
      Promise.resolve(Reflect.apply(fn, thisArg, args)).then(
        (result) => {
          context.result = result;
          settled();
          return result;
        },
        (error) => {
          publishError(channels, context, error);
          settled();
          throw error;
        },
      ),
    );
  }

  /** @type {(fn: Function, position?: number, context?: Context, thisArg?: unknown, ...args: any[]) => any} */
  traceCallback(fn, position = -1, context = {}, thisArg, ...args) {
    if (!this.hasSubscribers) return Reflect.apply(fn, thisArg, args);
    const channels = this.#channels;
    const callback = args.at(position);
    errors().validateFunction(callback, "callback");
    /** @type {(this: unknown, ...outcome: unknown[]) => unknown} */
    function traced(...outcome) {
      if (outcome[0]) publishError(channels, context, outcome[0]);
      else context.result = outcome[1];
      return channels.asyncStart.runStores(context, () => {
        try {
          return Reflect.apply(callback, this, outcome);
        } finally {
          channels.asyncEnd.publish(context);
        }
      });
    }
    return traceStart(channels, context, () => Reflect.apply(fn, thisArg, args.with(position, traced)));
  }
}

exports.TracingChannel = TracingChannel;
