// First-in, first-out lists.
"use strict";

/**
 * @template T
 * @typedef {{ value: T, next: Link<T> | null }} Link
 */

/** @template T */
class Queue {
  length = 0;
  /** @type {Link<T> | null} */
  #first = null;
  /** @type {Link<T> | null} */
  #last = null;

  /** @param {T} value */
  push(value) {
    const link = { value, next: null };
    if (this.#last === null) this.#first = link;
    else this.#last.next = link;
    this.#last = link;
    this.length++;
  }

  /** The queue must not be empty. */
  peek() {
    return /** @type {Link<T>} */ (this.#first).value;
  }

  /** The queue must not be empty. */
  shift() {
    const link = /** @type {Link<T>} */ (this.#first);
    this.#first = link.next;
    if (link.next === null) this.#last = null;
    this.length--;
    return link.value;
  }

  /** Empties the queue, and gives what it held. */
  takeAll() {
    const values = [];
    for (let link = this.#first; link !== null; link = link.next) values.push(link.value);
    this.#first = this.#last = null;
    this.length = 0;
    return values;
  }
}

exports.Queue = Queue;
