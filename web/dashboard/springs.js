// Lays a graph out by Fruchterman and Reingold's method: nodes repel, and links pull. The same graph lies the same way.

const ROUNDS = 220;
const MARGIN = 44;
const GOLDEN_ANGLE = 2.39996;
let last = {};

/** A map from each id to its {x, y}. */
export function arrange(ids, links, width, height) {
  const key = JSON.stringify([ids.toSorted(), links.toSorted(), width, height]);
  if (key !== last.key) last = { key, places: fit(settle(ids, links, width / height), width, height) };
  return last.places;
}

function settle(ids, links, aspect) {
  const nodes = new Map(ids.map((id, n) => [id, { x: Math.sqrt(n) * Math.cos(n * GOLDEN_ANGLE), y: Math.sqrt(n) * Math.sin(n * GOLDEN_ANGLE) }]));
  const all = [...nodes.values()];
  for (let round = 0; round < ROUNDS; round++) {
    for (const node of all) {
      [node.dx, node.dy] = [(-node.x * 0.9) / aspect, -node.y * 0.9 * aspect];
      for (const other of all) push(node, other, (distance) => 1 / distance);
    }
    for (const [a, b] of links) {
      push(nodes.get(a), nodes.get(b), (distance) => -1.2 * distance ** 2);
      push(nodes.get(b), nodes.get(a), (distance) => -1.2 * distance ** 2);
    }
    const stride = 1.2 * (1 - round / ROUNDS) + 0.01;
    for (const node of all) {
      const scale = Math.min(0.2, stride / (Math.hypot(node.dx, node.dy) || 1));
      [node.x, node.y] = [node.x + node.dx * scale, node.y + node.dy * scale];
    }
  }
  return nodes;
}

function push(node, from, force) {
  const [dx, dy] = [node.x - from.x, node.y - from.y];
  const distance = Math.sqrt(dx * dx + dy * dy) || 1;
  const share = force(distance) / distance;
  node.dx += dx * share;
  node.dy += dy * share;
}

function fit(nodes, width, height) {
  const scaled = (axis, length) => {
    const values = [...nodes.values()].map((node) => node[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const scale = Math.min((length - 2 * MARGIN) / (high - low || 1), 150);
    return (node) => Math.round(length / 2 + (node[axis] - (low + high) / 2) * scale);
  };
  const [x, y] = [scaled("x", width), scaled("y", height)];
  return new Map([...nodes].map(([id, node]) => [id, { x: x(node), y: y(node) }]));
}
