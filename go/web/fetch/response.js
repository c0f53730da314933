// Response: https://fetch.spec.whatwg.org/#response-class
"use strict";

const webidl = require("../webidl");
const { Body, BodyInit, extractBody, includeBody } = require("./body.js");
const { HeaderList, HeadersInit, exposeHeaders, fill } = require("./headers.js");

/**
 * @typedef {object} ResponseState
 * @property {"default" | "basic" | "error"} type
 * @property {string} url without a fragment, or empty
 * @property {boolean} redirected
 * @property {number} status
 * @property {string} statusText
 * @property {HeaderList} headers
 * @property {import("./headers.js").Guard} guard
 * @property {Body | null} body
 */

const ResponseInit = webidl.dictionary("ResponseInit", {
  status: { type: webidl.unsignedShort, default: 200 },
  statusText: { type: webidl.ByteString, default: "" },
  headers: HeadersInit,
});
const noInit = ResponseInit(undefined);

const nullBodyStatuses = [101, 103, 204, 205, 304];
const redirectStatuses = [301, 302, 303, 307, 308];

/**
 * @param {number} status
 * @param {string} statusText
 * @param {Body | null} body
 * @returns {ResponseState}
 */
function createResponseState(status, statusText, body, headers = new HeaderList()) {
  return { type: "default", url: "", redirected: false, status, statusText, headers, guard: "none", body };
}

/**
 * https://fetch.spec.whatwg.org/#initialize-a-response
 * @param {{ status: number, statusText: string, headers?: string[][] }} init
 * @param {{ body: Body, type: string } | null} content
 */
function initialize({ status, statusText, headers }, content) {
  if (status < 200 || status > 599) throw new RangeError(`A response's status must be from 200 to 599, but is ${status}`);
  if (statusText !== "" && /[^\t -~\x80-\xff]/.test(statusText)) {
    throw webidl.typeError("A response's statusText cannot have control characters", "ERR_INVALID_CHAR");
  }
  const state = createResponseState(status, statusText, content?.body ?? null);
  if (headers !== undefined) fill(state.headers, "none", headers);
  if (content === null) return state;
  if (nullBodyStatuses.includes(status))
    throw webidl.typeError(`A response with status ${status} cannot have a body`, "ERR_INVALID_ARG_VALUE");
  if (content.type !== "") state.headers.setIfAbsent("content-type", content.type);
  return state;
}

/** @type {(value: unknown) => ResponseState | undefined} */
let slotsOf;

/** @param {unknown} receiver */
function stateOf(receiver) {
  const state = slotsOf(receiver);
  if (state === undefined) throw webidl.invalidThis("Response");
  return state;
}

class Response {
  /** @type {ResponseState} */
  #state;
  /** @type {object | undefined} */
  #headers;

  static {
    slotsOf = (value) => (typeof value === "object" && value !== null && #state in value ? value.#state : undefined);
  }

  /**
   * @param {unknown} body
   * @param {any} init
   */
  constructor(body = null, init = undefined) {
    if (body === webidl.internal) {
      this.#state = init;
      return;
    }
    const content = body === null ? null : BodyInit(body);
    const options = init === undefined ? noInit : ResponseInit(init);
    this.#state = initialize(options, content === null ? null : extractBody(content));
  }

  static error() {
    return exposeResponse({ ...createResponseState(0, "", null), type: "error", guard: "immutable" });
  }

  /**
   * @param {unknown} url
   * @param {unknown} status
   */
  static redirect(url, status = 302) {
    webidl.requireArguments(arguments.length, 1, "Response.redirect");
    const text = webidl.USVString(url);
    const code = webidl.unsignedShort(status);
    const headers = new HeaderList([["location", require("./request.js").resolveURL(text)]]);
    if (!redirectStatuses.includes(code)) throw new RangeError(`${code} is not the status of a redirect`);
    return exposeResponse({ ...createResponseState(code, "", null, headers), guard: "immutable" });
  }

  /**
   * @param {unknown} data
   * @param {unknown} init
   */
  static json(data, init = undefined) {
    webidl.requireArguments(arguments.length, 1, "Response.json");
    const options = init === undefined ? noInit : ResponseInit(init);
    const text = JSON.stringify(data);
    if (text === undefined) throw webidl.typeError("The value cannot be serialized as JSON", "ERR_INVALID_ARG_VALUE");
    return exposeResponse(initialize(options, { body: new Body(text), type: "application/json" }));
  }

  get type() {
    return stateOf(this).type;
  }

  get url() {
    return stateOf(this).url;
  }

  get redirected() {
    return stateOf(this).redirected;
  }

  get status() {
    return stateOf(this).status;
  }

  get ok() {
    const { status } = stateOf(this);
    return status >= 200 && status <= 299;
  }

  get statusText() {
    return stateOf(this).statusText;
  }

  get headers() {
    const { headers, guard } = stateOf(this);
    return (this.#headers ??= exposeHeaders(headers, guard));
  }

  clone() {
    const state = stateOf(this);
    if (state.body?.unusable) throw webidl.typeError("The response's body has already been read", "ERR_INVALID_STATE");
    return exposeResponse({ ...state, headers: state.headers.clone(), body: state.body?.clone() ?? null });
  }
}
includeBody(Response, stateOf);
webidl.defineInterface(Response, { inspect: ["status", "statusText", "headers", "body", "bodyUsed", "ok", "redirected", "type", "url"] });

/** @param {ResponseState} state */
function exposeResponse(state) {
  return new Response(webidl.internal, state);
}

exports.Response = Response;
exports.createResponseState = createResponseState;
exports.exposeResponse = exposeResponse;
exports.nullBodyStatuses = nullBodyStatuses;
exports.redirectStatuses = redirectStatuses;
exports.responseStateOf = (/** @type {unknown} */ value) => slotsOf(value);
