// The program of every tenant in the soak. A hog is one that is asked to call another export.
/// <reference lib="webworker" />

const seen = new Map();

/** @param {string} service @param {number} n */
export async function answer(service, n) {
  await new Promise((resolve) => setTimeout(resolve, 1));
  const { doubled } = await (await fetch(`${service}/double?n=${n}`)).json();
  seen.set(
    seen.size,
    Array.from({ length: 100 }, (_, i) => ({ i })),
  );
  return `${doubled} ${seen.size}`;
}

/** Fills its heap a little at a time, and is idle in between. */
export async function memory() {
  for (const all = []; ;) {
    all.push(Array.from({ length: 2000 }, (_, i) => ({ i, text: `${i}` })));
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

export function cpu() {
  for (;;);
}

export function timers() {
  for (;;) setTimeout(() => {}, 1e9);
}

/** @param {string} service */
export async function sockets(service) {
  for (const open = []; ;) open.push(await fetch(`${service}/endless`).catch((error) => Promise.reject(error.cause)));
}
