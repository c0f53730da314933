// Doubles in objects: bodies that attract one another.
class Body {
  constructor(i) { this.x = Math.cos(i) * i; this.y = Math.sin(i) * i; this.z = i / 7; this.vx = this.vy = this.vz = 0.001 * i; this.mass = 1.5 + (i % 3); }
}
function advance(bodies, dt) {
  for (let i = 0; i < bodies.length; i++) {
    const a = bodies[i];
    for (let j = i + 1; j < bodies.length; j++) {
      const b = bodies[j], dx = a.x - b.x, dy = a.y - b.y, dz = a.z - b.z;
      const squared = dx * dx + dy * dy + dz * dz + 0.5, pull = dt / (squared * Math.sqrt(squared));
      a.vx -= dx * b.mass * pull; a.vy -= dy * b.mass * pull; a.vz -= dz * b.mass * pull;
      b.vx += dx * a.mass * pull; b.vy += dy * a.mass * pull; b.vz += dz * a.mass * pull;
    }
  }
  for (const body of bodies) { body.x += dt * body.vx; body.y += dt * body.vy; body.z += dt * body.vz; }
}
const bodies = Array.from({ length: 40 }, (_, i) => new Body(i + 1));
for (let step = 0; step < 5000; step++) advance(bodies, 0.001);
print(bodies[0].x.toFixed(3));
