// Fetches small JSON documents over loopback, eight at a time.
const url = process.argv[3];
let total = 0;

async function client() {
  for (let i = 0; i < 1000; i++) {
    const response = await fetch(`${url}/items/${i}`, { headers: { authorization: "Bearer token" } });
    const { id } = await response.json();
    total += id + response.headers.get("content-type").length;
  }
}
Promise.all(Array.from({ length: 8 }, client)).then(() => console.log(total));
