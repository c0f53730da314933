// Pipes chunks from a web stream through a transform to a sink.
const chunk = new Uint8Array(1024);
let left = 300_000;
let total = 0;
new ReadableStream({ pull: (controller) => (left-- > 0 ? controller.enqueue(chunk) : controller.close()) })
  .pipeThrough(new TransformStream({ transform: (bytes, controller) => controller.enqueue(bytes) }))
  .pipeTo(new WritableStream({ write: (bytes) => void (total += bytes.length) }))
  .then(() => console.log(total));
