// Objects that die young: rays against spheres, with a new vector for each step.
class Vector {
  constructor(x, y, z) { this.x = x; this.y = y; this.z = z; }
  plus(v) { return new Vector(this.x + v.x, this.y + v.y, this.z + v.z); }
  times(k) { return new Vector(this.x * k, this.y * k, this.z * k); }
  dot(v) { return this.x * v.x + this.y * v.y + this.z * v.z; }
}
const spheres = Array.from({ length: 8 }, (_, i) => ({ centre: new Vector(i - 3.5, (i % 3) - 0.75, 6.5 + i), radius: 0.9 }));
function brightness(direction) {
  let light = 0;
  for (const { centre, radius } of spheres) {
    const offset = centre.plus(direction.times(-centre.dot(direction) / direction.dot(direction)));
    light += Math.max(0, radius * radius - offset.dot(offset));
  }
  return light;
}
let total = 0;
for (let y = 0; y < 400; y++) for (let x = 0; x < 400; x++) total += brightness(new Vector(x / 400 - 0.501, y / 400 - 0.501, 1.25));
print(total.toFixed(3));
