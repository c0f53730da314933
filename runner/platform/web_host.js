// Stands in for the page that WPT's server would wrap a test in, and prints what testharness.js reports.
// It is the same for every engine. web_events.go reads the lines.

/**
 * @typedef {{ name: string, status: number, message: unknown }} Subtest
 * @param {{ title: string, idl: boolean, location: Record<string, string> }} page
 * @returns {() => void} what to call once testharness.js has been evaluated
 */
// oxlint-disable-next-line no-unused-vars -- the runner appends the call
function hostWebTest(page) {
  "use strict";
  /** @type {any} */
  const scope = globalThis;
  // Tests replace built-ins, so these are taken now.
  const log = scope.console.log.bind(scope.console);
  const { stringify } = JSON;
  const text = String;

  /** @type {(name: string, value: unknown) => void} */
  const define = (name, value) => void Object.defineProperty(scope, name, { value, writable: true, configurable: true });
  /** @type {(kind: string, number: number, status: number, detail: unknown) => void} */
  const emit = (kind, number, status, detail) => log(`testharness.js: ["${kind}",${number},${status},${stringify(text(detail ?? ""))}]`);

  define("GLOBAL", { isWindow: () => false, isWorker: () => false, isShadowRealm: () => false });
  if (page.title) define("META_TITLE", page.title);
  if (!scope.location) define("location", { ...page.location, toString: () => page.location.href });
  // As in a browser, an uncaught error is the harness's to judge, and does not end the process.
  for (const type of ["error", "unhandledrejection"]) {
    scope.addEventListener?.(type, (/** @type {{ preventDefault(): void }} */ event) => event.preventDefault());
  }
  // A page stays open, where a shell ends with only AbortSignal.timeout to wait for.
  scope.setTimeout?.(() => {}, 2000);

  return () => {
    scope.harnessLoaded?.();
    // idlharness.js has to know which members to expect, and knows no global but a browser's.
    if (page.idl && !("Window" in scope)) define("Window", function Window() {});
    const number = Symbol("number");
    let declared = 0;
    /** @type {(subtest: Subtest & { [number]?: number }) => number} */
    const declare = (subtest) => {
      if (subtest[number] === undefined) emit("declare", (subtest[number] = declared++), 0, subtest.name);
      return subtest[number];
    };
    scope.add_test_state_callback(declare);
    scope.add_result_callback((/** @type {Subtest} */ subtest) => emit("result", declare(subtest), subtest.status, subtest.message));
    scope.add_completion_callback((/** @type {Subtest[]} */ _, /** @type {Subtest} */ harness) => {
      emit("complete", 0, harness.status, harness.message);
      emit("end", 0, 0, "");
    });
  };
}
