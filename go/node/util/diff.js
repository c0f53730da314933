// The shortest edit between two sequences, by E. Myers, "An O(ND) Difference Algorithm and Its Variations" (1986).
"use strict";

/** @typedef {[side: -1 | 0 | 1, item: string]} Edit 1 is only in the actual sequence, and -1 only in the expected one. */

/** Beyond this many edits, the search would take too much memory, and the sequences count as wholly different. */
const mostEdits = 4000;

/** @type {(actual: ArrayLike<string>, expected: ArrayLike<string>, same?: (a: string, b: string) => boolean) => Edit[]} */
function shortestEdit(actual, expected, same = Object.is) {
  /** @type {Int32Array[]} After d edits, of which i took from actual, how much of actual is used. */
  const reach = [];
  /** @type {(d: number, i: number) => boolean} Whether the best way there ends by taking from expected. */
  const tookExpected = (d, i) => i === 0 || (i < d && reach[d - 1][i - 1] < reach[d - 1][i]);
  /** @type {(d: number, i: number) => number} */
  const afterEdit = (d, i) => (d === 0 ? 0 : tookExpected(d, i) ? reach[d - 1][i] : reach[d - 1][i - 1] + 1);

  /** @type {(d: number, i: number) => Edit[]} */
  function retrace(d, i) {
    /** @type {Edit[]} */
    const edits = [];
    for (; d >= 0; d--) {
      const start = afterEdit(d, i);
      for (let x = reach[d][i] - 1; x >= start; x--) {
        const other = expected[x + d - 2 * i];
        edits.push([0, other.length > actual[x].length ? other : actual[x]]);
      }
      if (d > 0 && tookExpected(d, i)) edits.push([-1, expected[start + d - 2 * i - 1]]);
      else if (d > 0) edits.push([1, actual[start - 1]]);
      if (d > 0 && !tookExpected(d, i)) i--;
    }
    return edits.reverse();
  }

  for (let d = 0; d <= mostEdits; d++) {
    reach.push(new Int32Array(d + 1));
    for (let i = 0; i <= d; i++) {
      const lead = d - 2 * i;
      let x = afterEdit(d, i);
      while (x < actual.length && x + lead < expected.length && same(actual[x], expected[x + lead])) x++;
      reach[d][i] = x;
      if (x >= actual.length && x + lead >= expected.length) return retrace(d, i);
    }
  }
  return [
    ...Array.from(actual, (item) => /** @type {Edit} */ ([1, item])),
    ...Array.from(expected, (item) => /** @type {Edit} */ ([-1, item])),
  ];
}

exports.shortestEdit = shortestEdit;
