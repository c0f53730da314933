// Floating point: particles on springs, and the Mandelbrot set.
function springs(count, steps) {
  const points = [];
  for (let i = 0; i < count; i++) points.push({ x: i * 1.5, y: (i % 7) / 3, vx: 0.01, vy: -0.02 });
  for (let s = 0; s < steps; s++) {
    for (let i = 1; i < count; i++) {
      const a = points[i - 1], b = points[i], dx = b.x - a.x, dy = b.y - a.y;
      const distance = Math.sqrt(dx * dx + dy * dy), force = (distance - 1.25) * 0.01 / distance;
      a.vx += dx * force; a.vy += dy * force; b.vx -= dx * force; b.vy -= dy * force;
    }
    for (const p of points) { p.x += p.vx *= 0.999; p.y += p.vy *= 0.999; }
  }
  return points[count - 1].x.toFixed(3);
}
function mandelbrot(size) {
  let inside = 0;
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const cx = 3 * column / size - 2, cy = 2 * row / size - 1;
      let x = 0, y = 0, n = 0;
      for (; n < 60 && x * x + y * y < 4; n++) { const t = x * x - y * y + cx; y = 2 * x * y + cy; x = t; }
      if (n === 60) inside++;
    }
  }
  return inside;
}
print(springs(100, 3000) + " " + mandelbrot(220));
