// First-in, first-out lists: https://streams.spec.whatwg.org/#queue-with-sizes
"use strict";

/**
 * @template T
 * @typedef {{ value: T, size: number, next: Link<T> | null }} Link
 */

/** @template T */
class Queue {
  length = 0;
  /** The sum of the sizes. */
  total = 0;
  /** @type {Link<T> | null} */
  #first = null;
  /** @type {Link<T> | null} */
  #last = null;

  /** @param {T} value */
  push(value, size = 0) {
    const link = { value, size, next: null };
    if (this.#last === null) this.#first = link;
    else this.#last.next = link;
    this.#last = link;
    this.length++;
    this.total += size;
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
    // Rounding can take the total below zero.
    this.total = this.total > link.size ? this.total - link.size : 0;
    return link.value;
  }

  /** Empties the queue, and gives what it held. */
  takeAll() {
    const values = [];
    for (let link = this.#first; link !== null; link = link.next) values.push(link.value);
    this.#first = this.#last = null;
    this.length = this.total = 0;
    return values;
  }
}

exports.Queue = Queue;
