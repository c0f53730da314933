// expect fail sloppy,strict: :7 [sloppy] async failure: TypeError: deep down
/*---
flags: [async]
---*/
async function inner() {
  await null;
  throw { message: "deep down", toString: () => "TypeError: deep down" };
}
(async () => await inner())().then($DONE, $DONE);
