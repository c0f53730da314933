const { posix, win32 } = require("path");

assert.equal(posix.join("/a/", "", "../../b", "./c/"), "/b/c/");
assert.equal(posix.normalize("a/../.."), "..");
assert.equal(posix.resolve("/a", "b", "/c", "d/"), "/c/d");
assert.equal(posix.resolve("x"), `${process.cwd()}/x`);
assert.equal(posix.relative("/a/bc", "/a/b/d"), "../b/d");
assert.deepEqual(posix.parse("/a/.b.tar.gz/"), { root: "/", dir: "/a", base: ".b.tar.gz", ext: ".gz", name: ".b.tar" });
assert.equal(posix.format({ dir: "a", name: "b", ext: "c" }), "a/b.c");
assert.equal(posix.basename("/a/b.js", ".js"), "b");

assert.equal(win32.resolve("c:/a", "d:/b", "c:e"), "c:\\a\\e");
assert.equal(win32.normalize("//host/share/../a"), "\\\\host\\share\\a");
assert.equal(win32.relative("C:\\A\\b", "c:\\a\\c"), "..\\c");
assert.equal(win32.normalize("a/../d:/b"), ".\\d:\\b", "a relative path stays relative");
assert.equal(win32.toNamespacedPath("//host/share/a"), "\\\\?\\UNC\\host\\share\\a");

for (const [path, pattern, matches] of [
  ["src/a/b.ts", "src/**/*.{js,ts}", true],
  ["src/b.ts", "src/**/*.ts", true],
  ["src/.hidden/b.ts", "src/**/*.ts", false],
  ["a/b", "*", false],
  ["log7", "log{5..9}", true],
  ["a.md", "*.!(js)", true],
  ["a.js", "*.!(js)", false],
  ["é", "[[:alpha:]]", true],
  ["a+(", "a+(", true],
]) {
  assert.equal(posix.matchesGlob(path, pattern), matches, `${path} and ${pattern}`);
}

// Whatever the path, normalizing is idempotent, and relative leads back to it.
let seed = 1;
const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
const anyPath = () => Array.from({ length: random(7) }, () => ["/", "/", ".", "..", "a", "b."][random(6)]).join("");
for (let i = 0; i < 500; i++) {
  const [from, to] = [anyPath(), anyPath()];
  assert.equal(posix.normalize(posix.normalize(to)), posix.normalize(to));
  assert.equal(posix.resolve(from, posix.relative(from, to)), posix.resolve(to));
}
