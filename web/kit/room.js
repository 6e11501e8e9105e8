// How many pixels a drawing has. These follow the grids in parts.css.

const GAP = 16;
const ASIDE = 368;

function room() {
  const main = document.getElementById("main");
  const width = main.clientWidth - 2 * Number.parseFloat(getComputedStyle(main).paddingLeft);
  return { width, stacked: matchMedia("(max-width: 900px)").matches };
}

export function widthBesideAside() {
  const { width, stacked } = room();
  return Math.round(stacked ? width : width - ASIDE - GAP);
}

export function widthOfHalf() {
  const { width, stacked } = room();
  return Math.round(stacked ? width : (width - GAP) / 2);
}
