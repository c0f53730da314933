// Building, scanning and cutting strings.
function run() {
  const syllables = ["pl", "o", "ver", "sand", "pi", "per", "tern", "gull", "é"];
  let seed = 7, hash = 0, size = 0;
  const random = (n) => (seed = seed * 48271 % 2147483647) % n;
  for (let round = 0; round < 30; round++) {
    let text = "";
    for (let i = 0; i < 6000; i++) text += syllables[random(round % 3 ? 8 : 9)] + (random(3) ? "" : " ");
    for (let i = 0; i < text.length; i++) hash = (hash * 31 + text.charCodeAt(i)) | 0;
    const title = text.split(" ").map((word, i) => `${i}:${word.charAt(0).toUpperCase()}${word.slice(1)}`.padEnd(12, "."));
    size += title.filter((word) => word.includes("ver") && !word.endsWith("..")).join("|").length + text.lastIndexOf("gullgull");
  }
  return hash + " " + size;
}
print(run());
