// A timeout that is put off far more often than it fires. Putting it off only notes the time.
"use strict";

const { now, setTimer } = require("../../builtin/loop");

class IdleTimer {
  #callback;
  #duration = 0;
  #deadline = 0;
  /** @type {import("../../builtin/loop").Pending | null} */
  #timer = null;
  #timerDue = 0;

  /** @param {() => void} callback */
  constructor(callback) {
    this.#callback = callback;
  }

  /** @param {number} duration Zero turns it off. */
  set(duration) {
    this.#duration = duration;
    this.touch();
  }

  /** Starts the wait anew, also after the timeout has fired. */
  touch() {
    if (this.#duration === 0) return;
    this.#deadline = now() + this.#duration;
    if (this.#timer === null || this.#timerDue > this.#deadline) this.#arm(this.#duration);
  }

  stop() {
    this.#duration = 0;
    this.#timer?.cancel();
    this.#timer = null;
  }

  /** @param {number} delay */
  #arm(delay) {
    this.#timer?.cancel();
    this.#timerDue = this.#deadline;
    this.#timer = setTimer(Math.max(delay, 1), () => {
      this.#timer = null;
      if (this.#duration === 0) return;
      const left = this.#deadline > this.#timerDue ? this.#deadline - now() : 0;
      if (left > 0) this.#arm(left);
      else this.#callback();
    });
    this.#timer.setRef(false);
  }
}

exports.IdleTimer = IdleTimer;
