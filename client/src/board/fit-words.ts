/** Makes each word as large as its tile allows. Fonts differ too much for a stylesheet to work that out. */

/** A word that does not fit at this size is broken and cut off, and the reader shows the rest. */
const SMALLEST_PX = 14;
const STEP = 0.9;

const tiles = new ResizeObserver((entries) => {
  let unfitted = entries.flatMap(({ target, contentRect: { width, height } }) => {
    const word = target.querySelector<HTMLElement>(".word");
    return word ? { word, height, size: Math.min(height * 0.44, width * 0.26) } : [];
  });
  // All are resized and then all are measured, so that each step lays the page out once.
  while (unfitted.length > 0) {
    for (const { word, size } of unfitted) {
      word.style.fontSize = `${Math.max(size, SMALLEST_PX)}px`;
      word.classList.toggle("smallest", size <= SMALLEST_PX);
    }
    unfitted = unfitted
      .filter(
        ({ word, height, size }) =>
          size > SMALLEST_PX &&
          (word.scrollWidth > word.clientWidth || word.scrollHeight > height - 4),
      )
      .map((tile) => ({ ...tile, size: tile.size * STEP }));
  }
});

/** Now, and whenever the tile changes size. */
export function fitWordIn(slab: HTMLElement): void {
  tiles.unobserve(slab);
  tiles.observe(slab);
}
