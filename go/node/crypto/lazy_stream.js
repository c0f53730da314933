// A base for the classes that are streams, though most scripts only call their `update`. The stream is made, and its module is
// loaded, when a script first reaches for something that the class itself lacks.
"use strict";

/**
 * @param {"Transform" | "Writable"} kind
 * @returns {new (options: unknown) => any}
 */
function lazyStream(kind) {
  const base = () => /** @type {any} */ (require("../stream"))[kind];

  class LazyStream {
    /** Null once the stream is made. */
    #options;

    /** @param {any} options */
    constructor(options) {
      this.#options = options ?? undefined;
    }

    static {
      /** @param {any} stream */
      const start = (stream) => {
        if (Object(stream) !== stream || !(#options in stream) || stream.#options === null) return false;
        const options = stream.#options;
        stream.#options = null;
        base().call(stream, { ...options, decodeStrings: false });
        return true;
      };
      const inherited = new Proxy(Object.create(null), {
        getPrototypeOf: () => base().prototype,
        has: (_, key) => key in base().prototype,
        get: (_, key, stream) => (key !== "then" && start(stream) ? stream[key] : Reflect.get(base().prototype, key, stream)),
        set: (_, key, value, stream) => Reflect.set(base().prototype, key, value, stream),
      });
      Object.setPrototypeOf(this.prototype, inherited);
    }
  }
  return LazyStream;
}

exports.LazyTransform = lazyStream("Transform");
exports.LazyWritable = lazyStream("Writable");
