const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Animates `node`. For those who asked for less motion, only its opacity changes. */
export function animate(
  node: Element,
  frames: Keyframe[],
  timing: KeyframeAnimationOptions,
): Animation {
  const still = () =>
    frames.map(({ offset, opacity }) => (opacity === undefined ? { offset } : { offset, opacity }));
  return node.animate(reducedMotion.matches ? still() : frames, timing);
}

/** Animates `node`, then removes it. */
export function animateAway(
  node: Element,
  frames: Keyframe[],
  timing: KeyframeAnimationOptions,
): void {
  animate(node, frames, { fill: "both", ...timing }).onfinish = () => node.remove();
}
