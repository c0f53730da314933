// DOMException and QuotaExceededError: https://webidl.spec.whatwg.org/#idl-exceptions
"use strict";

const { dictionary, double, isObject } = require("./convert.js");
const { invalidThis } = require("./errors.js");
const { defineInterface, registerSerializable } = require("./interfaces.js");

/** The constant and the error name of each legacy code, from 1. */
const legacyCodes = [
  ["INDEX_SIZE_ERR", "IndexSizeError"],
  ["DOMSTRING_SIZE_ERR"],
  ["HIERARCHY_REQUEST_ERR", "HierarchyRequestError"],
  ["WRONG_DOCUMENT_ERR", "WrongDocumentError"],
  ["INVALID_CHARACTER_ERR", "InvalidCharacterError"],
  ["NO_DATA_ALLOWED_ERR"],
  ["NO_MODIFICATION_ALLOWED_ERR", "NoModificationAllowedError"],
  ["NOT_FOUND_ERR", "NotFoundError"],
  ["NOT_SUPPORTED_ERR", "NotSupportedError"],
  ["INUSE_ATTRIBUTE_ERR", "InUseAttributeError"],
  ["INVALID_STATE_ERR", "InvalidStateError"],
  ["SYNTAX_ERR", "SyntaxError"],
  ["INVALID_MODIFICATION_ERR", "InvalidModificationError"],
  ["NAMESPACE_ERR", "NamespaceError"],
  ["INVALID_ACCESS_ERR", "InvalidAccessError"],
  ["VALIDATION_ERR"],
  ["TYPE_MISMATCH_ERR", "TypeMismatchError"],
  ["SECURITY_ERR", "SecurityError"],
  ["NETWORK_ERR", "NetworkError"],
  ["ABORT_ERR", "AbortError"],
  ["URL_MISMATCH_ERR", "URLMismatchError"],
  ["QUOTA_EXCEEDED_ERR", "QuotaExceededError"],
  ["TIMEOUT_ERR", "TimeoutError"],
  ["INVALID_NODE_TYPE_ERR", "InvalidNodeTypeError"],
  ["DATA_CLONE_ERR", "DataCloneError"],
];

/** An Error with the state of a DOMException. DOMException itself must not extend Error, though its prototype does. */
class ExceptionObject extends Error {
  #state;

  /** @param {{ name: string, message: string }} state */
  constructor(state) {
    super();
    this.#state = state;
  }

  /** @param {object} value */
  static is = (value) => #state in value;

  /** @param {any} value */
  static stateOf(value) {
    if (!isObject(value) || !(#state in value)) throw invalidThis("DOMException");
    return value.#state;
  }
}

class DOMException {
  /**
   * @param {any} message
   * @param {any} name as in Node, this may also be an object with a `name` and a `cause`
   */
  constructor(message = "", name = "Error") {
    const options = isObject(name) && ("name" in name || "cause" in name) ? name : undefined;
    const error = new ExceptionObject({ message: `${message}`, name: `${options ? (options.name ?? "Error") : name}` });
    Object.setPrototypeOf(error, new.target.prototype);
    /** @type {any} */ (Error).captureStackTrace(error, new.target);
    if (options && "cause" in options) Object.defineProperty(error, "cause", { value: options.cause, writable: true, configurable: true });
    return /** @type {any} */ (error);
  }

  /** @returns {string} */
  get name() {
    return ExceptionObject.stateOf(this).name;
  }

  /** @returns {string} */
  get message() {
    return ExceptionObject.stateOf(this).message;
  }

  get code() {
    const { name } = ExceptionObject.stateOf(this);
    return legacyCodes.findIndex((entry) => entry[1] === name) + 1;
  }
}
Object.setPrototypeOf(DOMException.prototype, Error.prototype);
defineInterface(DOMException, { constants: Object.fromEntries(legacyCodes.map(([constant], index) => [constant, index + 1])) });

const QuotaExceededErrorOptions = dictionary("QuotaExceededErrorOptions", { quota: double, requested: double });

class QuotaExceededError extends DOMException {
  #quota;
  #requested;

  /**
   * @param {any} message
   * @param {any} options
   */
  constructor(message = "", options = undefined) {
    super(message, "QuotaExceededError");
    const { quota, requested } = QuotaExceededErrorOptions(options);
    if (quota < 0 || requested < 0) throw new RangeError("The quota and the requested amount cannot be negative");
    if (requested < quota) throw new RangeError("The requested amount cannot be less than the quota");
    this.#quota = quota;
    this.#requested = requested;
  }

  /** @returns {number | null} */
  get quota() {
    return this.#quota ?? null;
  }

  /** @returns {number | null} */
  get requested() {
    return this.#requested ?? null;
  }

  static {
    registerSerializable({
      is: ExceptionObject.is,
      serialize: (error) => ({
        ...ExceptionObject.stateOf(error),
        stack: error.stack,
        amounts: #quota in error ? { quota: error.#quota, requested: error.#requested } : undefined,
      }),
      deserialize: ({ name, message, stack, amounts }) =>
        Object.assign(amounts ? new QuotaExceededError(message, amounts) : new DOMException(message, name), { stack }),
    });
  }
}
defineInterface(QuotaExceededError);

exports.DOMException = DOMException;
exports.QuotaExceededError = QuotaExceededError;
