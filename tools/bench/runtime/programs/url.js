// Parses absolute and relative URLs, and reads their parts.
let total = 0;
for (let i = 0; i < 200_000; i++) {
  const url = new URL(`https://user@Shop${i % 100}.example.com:8443/a/b/../items/${i}?q=red+shoes&page=${i % 9}#top`);
  total += url.hostname.length + url.pathname.length + url.search.length;
  total += new URL(`../img/${i} x.png`, "https://example.com/docs/guide/").href.length;
  if (i % 10 === 0) total += url.searchParams.get("q").length;
}
console.log(total);
