// Map, Set and objects as dictionaries: breadth-first search and word counts.
function run() {
  const edges = new Map(), size = 40000;
  for (let i = 0; i < size; i++) edges.set(i, [(i * 7 + 1) % size, (i * 13 + 5) % size]);
  let reached = 0;
  for (let start = 0; start < 6; start++) {
    const seen = new Set([start]);
    for (const node of seen) for (const next of edges.get(node)) seen.add(next);
    reached += seen.size;
  }
  const inMap = new Map(), inObject = {};
  for (let i = 0; i < 200000; i++) {
    const word = "w" + i * i % 5003;
    inMap.set(word, (inMap.get(word) || 0) + 1);
    inObject[word] = (inObject[word] || 0) + 1;
  }
  for (const [word, n] of inMap) if (n > 79) { inMap.delete(word); delete inObject[word]; }
  return [reached, inMap.size, Object.keys(inObject).length].join();
}
print(run());
