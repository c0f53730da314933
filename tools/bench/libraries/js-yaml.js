// load: js-yaml/dist/js-yaml.js
const services = Array.from({ length: 300 }, (_, i) => ({ name: "service-" + i, replicas: i % 5, ports: [80, 8000 + i], env: { DEBUG: i % 2 === 0, NOTE: "line one\nline " + i } }));
let total = 0;
for (let round = 0; round < 8; round++) {
  const text = jsyaml.dump(services);
  total += text.length + jsyaml.load(text).length;
}
print(total);
