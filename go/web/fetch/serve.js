// The script's half of a Handler: it makes Requests of what arrives, and sends back the Responses.
"use strict";

const { log, release } = require("../../builtin/loop");
const { createSignal, signalAbort } = require("../dom/abort.js");
const { parseHref } = require("../url/url.js");
const { domException } = require("../webidl");
const { Body, readChunks, sendable } = require("./body.js");
const { Feed } = require("./feed.js");
const { HeaderList } = require("./headers.js");
const native = require("./native");
const { defaultSettings, exposeRequest } = require("./request.js");
const { responseStateOf } = require("./response.js");

/** @import { Arrival } from "./native" */

/** @param {any} error */
function report(error) {
  let text = "an error that cannot be shown";
  try {
    text = `${error?.stack ?? error}`;
  } catch {
    // The text above stands.
  }
  log("error", `The fetch handler failed: ${text}`);
}

/** One request and its response. */
class Exchange {
  #handle;
  #onEnd;
  #signal = createSignal();
  /** @type {Feed | undefined} */
  #feed;
  /** @type {import("./body.js").ChunkReader | undefined} */
  #reader;
  #ended = false;

  /**
   * @param {number} handle
   * @param {() => void} onEnd
   */
  constructor(handle, onEnd) {
    this.#handle = handle;
    this.#onEnd = onEnd;
  }

  /**
   * @param {Arrival} arrival
   * @param {(request: object) => unknown} handler
   */
  async run({ method, url: target, headers, hasBody, chunk, body: handle }, handler) {
    if (hasBody) this.#feed = new Feed(chunk, handle);
    const url = parseHref(target);
    if (url === undefined) {
      this.#respondWith(400, "Bad Request");
      return;
    }
    const body = this.#feed === undefined ? null : new Body(null, this.#feed);
    const request = {
      method,
      url,
      headers: new HeaderList(headers),
      body,
      signal: this.#signal,
      settings: defaultSettings,
      blob: undefined,
    };
    try {
      const response = responseStateOf(await handler(exposeRequest(request)));
      if (response === undefined || response.type === "error") throw new TypeError("The handler did not give a Response");
      if (response.body?.unusable) throw new TypeError("The body of the handler's Response has already been read");
      this.#respond(response, method === "HEAD");
    } catch (error) {
      if (this.#ended) return;
      report(error);
      this.#respondWith(500, "Internal Server Error");
    }
  }

  /**
   * @param {number} status
   * @param {string} text
   */
  #respondWith(status, text) {
    native.respond(this.#handle, status, [["content-type", "text/plain;charset=UTF-8"]], `${text}\n`, true, this.#finished);
  }

  /**
   * @param {import("./response.js").ResponseState} response
   * @param {boolean} isHead
   */
  #respond({ status, headers, body }, isHead) {
    let fields = headers.toArray();
    // A response that fetch gave describes the bytes that were sent, and not those that it holds.
    if (body?.decoded) fields = fields.filter(([name]) => name !== "content-encoding" && name !== "content-length");
    const source = body === null ? "" : body.takeSource();
    const reader = source === null ? body?.takeReader() : undefined;
    if (this.#ended) {
      reader?.cancel(this.#signal.reason);
    } else if (reader === undefined || isHead) {
      reader?.cancel(undefined);
      native.respond(this.#handle, status, fields, sendable(source ?? ""), true, this.#finished);
    } else {
      this.#reader = reader;
      const stream = () => readChunks(reader, this.#write, this.#closed, this.#broke);
      native.respond(this.#handle, status, fields, "", false, (error) => (error === null ? stream() : this.abort()));
    }
  }

  /** @type {(chunk: Uint8Array, next: () => void) => void} */
  #write = (chunk, next) => {
    native.respond(this.#handle, 0, [], chunk, false, (error) => (error === null ? next() : this.abort()));
  };

  #closed = () => {
    if (!this.#ended) native.respond(this.#handle, 0, [], "", true, this.#finished);
  };

  #broke = (/** @type {unknown} */ error) => {
    if (!this.#ended) report(error);
    this.#end(error);
  };

  #finished = (/** @type {Error | null} */ error) => {
    if (error !== null) this.abort();
    else this.#end(undefined);
  };

  /** The client has left. */
  abort() {
    if (this.#ended) return;
    const reason = domException("The client has gone away", "AbortError");
    this.#end(reason);
    this.#reader?.cancel(reason);
    signalAbort(this.#signal, reason);
  }

  /** @param {unknown} reason what the rest of the request's body fails with */
  #end(reason) {
    if (this.#ended) return;
    this.#ended = true;
    this.#onEnd();
    release(this.#handle);
    if (this.#feed?.isArriving) this.#feed.fail(reason ?? new TypeError("The response has ended, so the request's body cannot be read"));
  }
}

/**
 * @param {(callback: import("../../builtin/loop").Callback<Arrival[]>) => unknown} accept
 * @param {Function} handler
 * @param {unknown} receiver
 */
function serve(accept, handler, receiver) {
  /** @type {Map<number, Exchange>} */
  const exchanges = new Map();
  /** @param {object} request */
  const handle = (request) => Reflect.apply(handler, receiver, [request]);

  /** @type {import("../../builtin/loop").Callback<Arrival[]>} */
  function arrived(error, arrivals) {
    if (error !== null) throw error;
    accept(arrived);
    for (const arrival of arrivals) {
      const id = arrival.exchange;
      if (arrival.hasLeft) {
        exchanges.get(id)?.abort();
        continue;
      }
      const exchange = new Exchange(id, () => exchanges.delete(id));
      exchanges.set(id, exchange);
      exchange.run(arrival, handle);
    }
  }
  accept(arrived);
}

exports.serve = serve;
