// Request: https://fetch.spec.whatwg.org/#request-class
"use strict";

const { token } = require("../fileapi/mime.js");
const { apiBaseURL, getAttribute, invalidURL, parseHref } = require("../url/url.js");
const webidl = require("../webidl");
const { BodyInit, extractBody, includeBody } = require("./body.js");
const { HeaderList, HeadersInit, exposeHeaders, fill } = require("./headers.js");

/**
 * What a request's init sets by name, and its attributes give back. Requests share these, so they never change.
 * @typedef {object} Settings
 * @property {string} referrer a URL, "about:client", or empty for none
 * @property {string} referrerPolicy
 * @property {string} mode
 * @property {string} credentials
 * @property {string} cache
 * @property {string} redirect
 * @property {string} integrity
 * @property {boolean} keepalive
 */

/**
 * @typedef {object} RequestState
 * @property {string} method
 * @property {string} url serialized
 * @property {HeaderList} headers
 * @property {import("./body.js").Body | null} body
 * @property {any} signal the one that the request's own follows, or null
 * @property {Settings} settings
 * @property {import("../fileapi").Contents | undefined} blob what a blob URL stood for when it was parsed
 */

/** @type {Settings} */
const defaultSettings = {
  referrer: "about:client",
  referrerPolicy: "",
  mode: "cors",
  credentials: "same-origin",
  cache: "default",
  redirect: "follow",
  integrity: "",
  keepalive: false,
};
const settingNames = Object.keys(defaultSettings);

const RequestInit = webidl.dictionary("RequestInit", {
  method: webidl.ByteString,
  headers: HeadersInit,
  body: webidl.nullable(BodyInit),
  referrer: webidl.USVString,
  referrerPolicy: webidl.enumeration([
    "",
    "no-referrer",
    "no-referrer-when-downgrade",
    "same-origin",
    "origin",
    "strict-origin",
    "origin-when-cross-origin",
    "strict-origin-when-cross-origin",
    "unsafe-url",
  ]),
  mode: webidl.enumeration(["navigate", "same-origin", "no-cors", "cors"]),
  credentials: webidl.enumeration(["omit", "same-origin", "include"]),
  cache: webidl.enumeration(["default", "no-store", "reload", "no-cache", "force-cache", "only-if-cached"]),
  redirect: webidl.enumeration(["follow", "error", "manual"]),
  integrity: webidl.DOMString,
  keepalive: webidl.boolean,
  signal: webidl.nullable((value, what) => require("../dom/abort.js").toAbortSignal(value, what)),
  duplex: webidl.enumeration(["half"]),
  priority: webidl.enumeration(["high", "low", "auto"]),
  window: webidl.any,
});
const noInit = Object.create(null);

const normalMethods = ["GET", "POST", "PUT", "DELETE", "HEAD", "OPTIONS"];

/** @param {string} message */
const refusal = (message) => webidl.typeError(message, "ERR_INVALID_ARG_VALUE");

/** @param {string} input */
function resolveURL(input) {
  const href = parseHref(input, apiBaseURL());
  if (href === undefined) throw new TypeError(`Failed to parse URL from ${input}`, { cause: invalidURL(input) });
  return href;
}

/** @param {string} href */
function hasCredentials(href) {
  return href.includes("@") && getAttribute(href, "username") + getAttribute(href, "password") !== "";
}

/** @param {string} method */
function normalizeMethod(method) {
  if (normalMethods.includes(method)) return method;
  if (!token.test(method)) throw refusal(`${JSON.stringify(method)} is not a valid HTTP method`);
  const upper = method.toUpperCase();
  if (["CONNECT", "TRACE", "TRACK"].includes(upper)) throw refusal(`The HTTP method ${method} is not allowed`);
  return normalMethods.includes(upper) ? upper : method;
}

/**
 * @param {Settings} inherited
 * @param {any} init
 */
function settingsFor(inherited, init) {
  const keys = Object.keys(init);
  if (keys.length === 0) return inherited;
  /** @type {any} */
  const settings = { ...inherited, referrer: defaultSettings.referrer, referrerPolicy: "" };
  for (const key of keys) if (settingNames.includes(key)) settings[key] = init[key];
  if (init.referrer) settings.referrer = resolveURL(init.referrer);
  if (init.window !== undefined && init.window !== null) throw refusal("A request's window can only be null");
  if (settings.mode === "navigate") throw refusal('A request\'s mode cannot be "navigate"');
  if (settings.cache === "only-if-cached" && settings.mode !== "same-origin") {
    throw refusal('The cache mode "only-if-cached" needs the mode "same-origin"');
  }
  return /** @type {Settings} */ (settings);
}

/** @param {Settings} settings */
const guardFor = ({ mode }) => (mode === "no-cors" ? "request-no-cors" : "none");

/**
 * https://fetch.spec.whatwg.org/#dom-request
 * @param {unknown} input
 * @param {unknown} givenInit
 * @returns {RequestState}
 */
function createRequestState(input, givenInit) {
  const from = slotsOf(input);
  const text = from === undefined ? webidl.USVString(input) : "";
  const init = givenInit === undefined ? noInit : RequestInit(givenInit);

  const url = from?.url ?? resolveURL(text);
  if (hasCredentials(url)) throw refusal("A request's URL cannot have a user name or password");
  const blob = from === undefined && url.startsWith("blob:") ? require("../fileapi/blob_url.js").resolveBlobURL(url) : from?.blob;
  const settings = settingsFor(from?.settings ?? defaultSettings, init);
  const method = init.method === undefined ? (from?.method ?? "GET") : normalizeMethod(init.method);
  const guard = guardFor(settings);
  if (guard === "request-no-cors" && !["GET", "HEAD", "POST"].includes(method))
    throw refusal(`The mode "no-cors" does not allow ${method}`);

  const headers = new HeaderList();
  fill(headers, guard, init.headers ?? from?.headers.toArray() ?? []);

  let body = from?.body ?? null;
  const hasOwnBody = init.body !== undefined && init.body !== null;
  if ((hasOwnBody || body !== null) && (method === "GET" || method === "HEAD"))
    throw refusal("Request with GET/HEAD method cannot have body.");
  if (hasOwnBody) {
    const extracted = extractBody(init.body);
    body = extracted.body;
    if (body.source === null && settings.keepalive) throw refusal("A request with keepalive cannot have a stream for its body");
    if (body.source === null && init.duplex === undefined) throw refusal('A request with a stream for its body needs duplex: "half"');
    if (extracted.type !== "" && !headers.has("content-type")) fill(headers, guard, [["content-type", extracted.type]]);
  }
  if (body?.source === null && guard === "request-no-cors") throw refusal('The mode "no-cors" does not allow a stream for the body');
  if (!hasOwnBody && body !== null) {
    if (body.unusable) throw webidl.typeError("The request's body has already been read", "ERR_INVALID_STATE");
    body = body.transfer();
  }
  return { method, url, headers, body, signal: init.signal === undefined ? (from?.signal ?? null) : init.signal, settings, blob };
}

/** @type {(value: unknown) => RequestState | undefined} */
let slotsOf;

/** @param {unknown} receiver */
function stateOf(receiver) {
  const state = slotsOf(receiver);
  if (state === undefined) throw webidl.invalidThis("Request");
  return state;
}

class Request {
  /** @type {RequestState} */
  #state;
  /** @type {object | undefined} */
  #headers;
  /** @type {object | undefined} */
  #signal;

  static {
    slotsOf = (value) => (typeof value === "object" && value !== null && #state in value ? value.#state : undefined);
  }

  /**
   * @param {unknown} input
   * @param {any} init
   */
  constructor(input, init = undefined) {
    webidl.requireArguments(arguments.length, 1, "Request");
    this.#state = input === webidl.internal ? init : createRequestState(input, init);
  }

  get method() {
    return stateOf(this).method;
  }

  get url() {
    return stateOf(this).url;
  }

  get headers() {
    const { headers, settings } = stateOf(this);
    return (this.#headers ??= exposeHeaders(headers, guardFor(settings)));
  }

  get destination() {
    stateOf(this);
    return "";
  }

  get referrer() {
    return stateOf(this).settings.referrer;
  }

  get referrerPolicy() {
    return stateOf(this).settings.referrerPolicy;
  }

  get mode() {
    return stateOf(this).settings.mode;
  }

  get credentials() {
    return stateOf(this).settings.credentials;
  }

  get cache() {
    return stateOf(this).settings.cache;
  }

  get redirect() {
    return stateOf(this).settings.redirect;
  }

  get integrity() {
    return stateOf(this).settings.integrity;
  }

  get keepalive() {
    return stateOf(this).settings.keepalive;
  }

  get isReloadNavigation() {
    stateOf(this);
    return false;
  }

  get isHistoryNavigation() {
    stateOf(this);
    return false;
  }

  get signal() {
    const { signal } = stateOf(this);
    return (this.#signal ??= require("../dom/abort.js").createDependentSignal(signal === null ? [] : [signal]));
  }

  get duplex() {
    stateOf(this);
    return "half";
  }

  clone() {
    const state = stateOf(this);
    if (state.body?.unusable) throw webidl.typeError("The request's body has already been read", "ERR_INVALID_STATE");
    return exposeRequest({ ...state, headers: state.headers.clone(), body: state.body?.clone() ?? null });
  }
}
includeBody(Request, stateOf);
webidl.defineInterface(Request, { inspect: ["method", "url", "headers", "redirect", "signal", "bodyUsed"] });

/** @param {RequestState} state */
function exposeRequest(state) {
  return new Request(webidl.internal, state);
}

exports.Request = Request;
exports.createRequestState = createRequestState;
exports.defaultSettings = defaultSettings;
exports.exposeRequest = exposeRequest;
exports.hasCredentials = hasCredentials;
exports.resolveURL = resolveURL;
