const bytes = Uint8Array.of(0x63, 0x64);
const blob = new Blob(["ab", bytes, new Blob(["\u00e9"]), 7], { type: "Text/Plain" });
bytes.fill(0);
assert.deepEqual([blob.size, blob.type, await blob.text()], [7, "text/plain", "abcd\u00e97"]);
assert.equal(new Blob([], { type: "caf\u00e9" }).type, "");
assert.equal(await new Blob(["a\r\nb\rc"], { endings: "native" }).text(), "a\nb\nc");

// Every slice is that of the bytes, wherever the parts meet.
const all = await blob.bytes();
for (let start = -8; start <= 8; start++) {
  for (let end = -8; end <= 8; end++) assert.deepEqual(await blob.slice(start, end).bytes(), all.slice(start, end));
}

// Nothing that a blob gives out can change it.
new Uint8Array(await blob.arrayBuffer()).fill(0);
for await (const chunk of blob.stream()) chunk.fill(0);
assert.deepEqual(await blob.bytes(), all);

const reader = new Blob([new Uint8Array(100_000)]).stream().getReader({ mode: "byob" });
assert.equal((await reader.read(new Uint8Array(200_000), { min: 100_000 })).value.length, 100_000);
assert.equal((await reader.read(new Uint8Array(1))).done, true);

const file = structuredClone(new File([blob], "a.txt", { lastModified: 42 }));
assert.deepEqual([file instanceof File, file.name, file.lastModified, file.size], [true, "a.txt", 42, 7]);
assert.throws(() => new Blob("text"), TypeError);
assert.throws(() => new File([]), TypeError);
