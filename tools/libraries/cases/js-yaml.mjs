import { dump, load, loadAll } from "js-yaml";

const config = load(`
base: &base { retries: 3, ratio: 0.25, tags: [a, "b c"] }
copy: *base
note: |
  two
  lines
folded: >-
  one
  line
empty: ~
`);
console.log(config, dump(config, { sortKeys: true }), loadAll("a: 1\n---\n- é\n"));
try {
  load("a: [1, 2\nb: 3");
} catch (error) {
  console.log(error.name, error.message);
}
