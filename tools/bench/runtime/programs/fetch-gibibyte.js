// Downloads 1 GiB and uploads it as it comes.
const url = process.argv[3];

async function main() {
  const { body } = await fetch(`${url}/gibibyte`);
  const response = await fetch(`${url}/count`, { method: "PUT", body, duplex: "half", redirect: "error" });
  console.log(await response.text());
}
main();
