console.log(new Date().toISOString(), Math.random());
console.time("t");
Atomics.waitAsync(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5).value.then((how) => {
  console.log(how, Date.now(), new Date().toLocaleString());
  console.timeEnd("t");
});
