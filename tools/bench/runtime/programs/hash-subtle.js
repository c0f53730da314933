// Digests long and short inputs with the web's API.
async function main() {
  const long = new Uint8Array(1 << 20);
  let digest = new ArrayBuffer(0);
  for (let i = 0; i < 200; i++) {
    long.set(new Uint8Array(digest));
    digest = await crypto.subtle.digest(i % 2 ? "SHA-256" : "SHA-512", long);
    for (let j = 0; j < 50; j++) digest = await crypto.subtle.digest("SHA-256", digest);
  }
  console.log(new Uint8Array(digest).toHex());
}
main();
