function read(method, ...args) {
  const reader = new FileReader();
  const events = [];
  for (const type of ["loadstart", "progress", "load", "abort"]) reader.addEventListener(type, (e) => events.push(`${type} ${e.loaded}`));
  const ended = new Promise((resolve) => (reader.onloadend = () => resolve({ events, result: reader.result })));
  reader[method](...args);
  return Object.assign(ended, { reader });
}

const blob = new Blob([Uint8Array.of(0xe9, 0x80)], { type: 'text/plain; charset="windows-1252"' });
assert.deepEqual(await read("readAsText", blob), { events: ["loadstart 0", "progress 2", "load 2"], result: "\u00e9\u20ac" });
assert.equal((await read("readAsText", blob, "koi8-r")).result, "\u0418\u2500");
assert.equal((await read("readAsBinaryString", blob)).result, "\xe9\x80");
assert.equal((await read("readAsDataURL", blob.slice())).result, "data:application/octet-stream;base64,6YA=");
assert.deepEqual((await read("readAsArrayBuffer", blob)).result, Uint8Array.of(0xe9, 0x80).buffer);

const reading = read("readAsText", blob);
assert.throws(() => reading.reader.readAsText(blob), { name: "InvalidStateError" });
reading.reader.abort();
assert.deepEqual(await reading, { events: ["abort 0"], result: null });
