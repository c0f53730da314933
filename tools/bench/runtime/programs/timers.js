// Timers that fire, timers that are cleared, and a chain of immediates.
let fired = 0;
const count = () => fired++;

async function main() {
  for (let batch = 0; batch < 50; batch++) {
    for (let i = 0; i < 10_000; i++) {
      setTimeout(count, i % 3);
      clearTimeout(setTimeout(count, 1000 + (i % 50)));
    }
    await new Promise((resolve) => setTimeout(resolve, 3));
  }
  for (let i = 0; i < 100_000; i++) await new Promise((resolve) => setImmediate(resolve));
  console.log(fired);
}
main();
