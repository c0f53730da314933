// The fetch method: https://fetch.spec.whatwg.org/#fetch-method
// A script has no origin to protect, so there is no CORS, cookie jar or cache. The host's grants confine it.
"use strict";

const { queueMicrotask, release, setImmediate } = require("../../builtin/loop");
const { getAttribute, parseHref } = require("../url/url.js");
const webidl = require("../webidl");
const { Body, readChunks, readWhole, sendable } = require("./body.js");
const { Feed } = require("./feed.js");
const { HeaderList } = require("./headers.js");
const native = require("./native");
const { createRequestState, hasCredentials } = require("./request.js");
const { createResponseState, exposeResponse, nullBodyStatuses, redirectStatuses } = require("./response.js");

const maxRedirects = 20;
const bodyHeaders = ["content-encoding", "content-language", "content-length", "content-location", "content-type"];
const credentialHeaders = ["authorization", "cookie", "proxy-authorization"];

/** @param {string} href */
const isHTTP = (href) => href.startsWith("http:") || href.startsWith("https:");

/** @param {string} href */
function withoutFragment(href) {
  const hash = href.indexOf("#");
  return hash < 0 ? href : href.slice(0, hash);
}

/**
 * Packages know a network error by this message, so only a refusal, which no retry will mend, adds to it.
 * @param {any} cause
 */
function networkError(cause) {
  return new TypeError(cause?.code === "ERR_ACCESS_DENIED" ? `fetch failed: ${cause.message}` : "fetch failed", { cause });
}

/** One call of fetch, through its redirects and until its response's body has been read. */
class Fetch {
  result = Promise.withResolvers();
  #request;
  #url;
  #redirects = 0;
  /** @type {import("./body.js").Source | null} */
  #source = null;
  /** @type {import("../../builtin/loop").Pending | undefined} */
  #operation;
  /** @type {((reason: unknown) => void) | undefined} */
  #stopUpload;
  /** @type {Feed | undefined} */
  #feed;
  /** @type {(() => void) | undefined} */
  #forgetSignal;

  /** @param {import("./request.js").RequestState} request which this may change */
  constructor(request) {
    this.#request = request;
    this.#url = withoutFragment(request.url);
    const { signal, body } = request;
    if (signal?.aborted) {
      this.result.reject(signal.reason);
      body?.takeReader().cancel(signal.reason);
      return;
    }
    if (signal !== null) this.#forgetSignal = require("../dom/abort.js").addAbortAlgorithm(signal, () => this.#fail(signal.reason));
    this.#source = body?.takeSource() ?? null;
    this.#attempt(() => this.#start());
  }

  /** @param {() => void} steps which throw the cause of a network error */
  #attempt(steps) {
    try {
      steps();
    } catch (cause) {
      this.#fail(networkError(cause));
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    this.result.reject(error);
    this.#operation?.cancel();
    this.#stopUpload?.(error);
    this.#feed?.fail(error);
    this.#forgetSignal?.();
  }

  #start() {
    const { settings } = this.#request;
    if (settings.cache === "only-if-cached") throw new Error("There is no cache");
    if (isHTTP(this.#url)) {
      this.#send();
      return;
    }
    const head = require("./local.js").fetchLocal(this.#request, this.#url);
    // The promise stays pending for now, so that an abort that follows the call still rejects it.
    this.#operation = setImmediate(() => this.#attempt(() => this.#receive(head)));
  }

  #send() {
    const { method, body } = this.#request;
    const upload = body !== null && this.#source === null ? this.#startUpload(body) : 0;
    const send = method === "GET" || method === "HEAD" ? native.get : native.send;
    this.#operation = send(method, this.#url, this.#outgoingHeaders(), this.#source && sendable(this.#source), upload, (cause, head) => {
      if (cause !== null) this.#fail(networkError(cause));
      else this.#attempt(() => this.#receive(head));
    });
  }

  #outgoingHeaders() {
    const { headers, settings } = this.#request;
    const fields = headers.toArray();
    /** @type {(name: string, value: string) => void} */
    const add = (name, value) => {
      if (value !== "" && !headers.has(name)) fields.push([name, value]);
    };
    if (settings.cache === "no-cache") add("cache-control", "max-age=0");
    if (settings.cache === "no-store" || settings.cache === "reload") {
      add("pragma", "no-cache");
      add("cache-control", "no-cache");
    }
    if (isHTTP(settings.referrer))
      add("referer", require("./referrer.js").determineReferrer(settings.referrer, settings.referrerPolicy, this.#url));
    return fields;
  }

  /** @param {Body} body */
  #startUpload(body) {
    const handle = native.openUpload();
    const reader = body.takeReader();
    /** @type {import("../../builtin/loop").Pending | undefined} */
    let writing;
    let stopped = false;
    /** @param {unknown} reason */
    const stop = (reason) => {
      stopped = true;
      this.#stopUpload = undefined;
      writing?.cancel();
      release(handle);
      reader.cancel(reason);
    };
    /** @type {(chunk: Uint8Array | null, then: () => void) => void} */
    const write = (chunk, then) => {
      // A write fails when the server has stopped reading, which its response will explain.
      if (!stopped) writing = native.upload(handle, chunk, chunk === null, (error) => (error === null ? then() : stop(error)));
    };
    this.#stopUpload = stop;
    const failed = (/** @type {unknown} */ error) => stopped || this.#fail(networkError(error));
    // Reading begins once the request has, since it may fail at once.
    queueMicrotask(() => readChunks(reader, write, () => write(null, () => stop(undefined)), failed));
    return handle;
  }

  /** @param {import("./native").Head} head */
  #receive({ status, statusText, headers: fields, chunk, body: handle, decoded }) {
    const { method, settings } = this.#request;
    const headers = new HeaderList(fields);
    const feed = new Feed(chunk, handle);
    this.#feed = feed;
    feed.decoded = decoded;
    if (redirectStatuses.includes(status) && settings.redirect !== "manual") {
      if (settings.redirect === "error") throw new Error("unexpected redirect");
      if (headers.has("location")) {
        feed.cancel();
        this.#redirect(status, headers.getAll("location"));
        return;
      }
    }

    const hasBody = method !== "HEAD" && !nullBodyStatuses.includes(status);
    const response = createResponseState(status, statusText, hasBody ? new Body(null, feed) : null, headers);
    response.type = "basic";
    response.guard = "immutable";
    response.url = this.#url;
    response.redirected = this.#redirects > 0;
    if (settings.integrity !== "") {
      this.#verify(response);
      return;
    }
    feed.onEnd = () => {
      // An upload that goes on can still be aborted.
      if (this.#stopUpload === undefined) this.#forgetSignal?.();
    };
    if (!hasBody) feed.cancel();
    this.result.resolve(exposeResponse(response));
  }

  /**
   * https://fetch.spec.whatwg.org/#http-redirect-fetch. The next request passes the door as the first did.
   * @param {number} status
   * @param {string[]} locations
   */
  #redirect(status, locations) {
    const request = this.#request;
    if (locations.some((location) => location !== locations[0])) throw new Error("The redirect has more than one Location");
    // Servers send UTF-8 here, which is to be escaped byte by byte.
    const location = locations[0].replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
    const target = parseHref(location, this.#url);
    if (target === undefined || !isHTTP(target)) throw new Error(`The redirect to ${JSON.stringify(location)} is not to an HTTP URL`);
    if (hasCredentials(target)) throw new Error("The redirect's URL has a user name or password");
    if (++this.#redirects > maxRedirects) throw new Error("redirect count exceeded");
    if (status !== 303 && request.body !== null && this.#source === null)
      throw new Error("A body that is a stream cannot follow a redirect");

    this.#stopUpload?.(undefined);
    if (status === 303 ? request.method !== "HEAD" : status <= 302 && request.method === "POST") {
      request.method = "GET";
      request.body = this.#source = null;
      for (const name of bodyHeaders) request.headers.delete(name);
    }
    if (getAttribute(target, "origin") !== getAttribute(this.#url, "origin")) {
      for (const name of credentialHeaders) request.headers.delete(name);
    }
    this.#url = withoutFragment(target);
    this.#send();
  }

  /** @param {import("./response.js").ResponseState} response */
  #verify(response) {
    if (response.body === null) throw new Error("There is no body to check the integrity of");
    /** @param {Uint8Array<ArrayBuffer>} bytes */
    const check = (bytes) => {
      if (!native.matchesIntegrity(bytes, this.#request.settings.integrity)) throw new Error("integrity mismatch");
      this.#forgetSignal?.();
      this.result.resolve(exposeResponse({ ...response, body: new Body(null, new Feed(bytes, 0)) }));
    };
    readWhole(
      response.body,
      (bytes) => this.#attempt(() => check(bytes)),
      (error) => this.#fail(error),
    );
  }
}

const { fetch } = {
  /**
   * @param {unknown} input
   * @param {unknown} init
   */
  fetch(input, init = undefined) {
    try {
      webidl.requireArguments(arguments.length, 1, "fetch");
      return new Fetch(createRequestState(input, init)).result.promise;
    } catch (error) {
      return Promise.reject(error);
    }
  },
};

exports.fetch = fetch;
