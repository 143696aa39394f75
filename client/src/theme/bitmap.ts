/** A board paints its sprite hundreds of times, which costs far less from pixels than from curves. */

import { type Theme, theme } from "../preferences.ts";

const bitmaps = new Map<Theme, Promise<HTMLImageElement | undefined>>();

/** Until `signal` aborts, faces are drawn from a bitmap of the theme's sprite, once there is one. */
export function useBitmapFaces(signal: AbortSignal): void {
  const { style } = document.body;
  const useCurves = () => style.removeProperty("--sprite");
  async function apply(name: Theme): Promise<void> {
    useCurves();
    if (!bitmaps.has(name))
      bitmaps.set(
        name,
        rasterise(name).catch(() => undefined),
      );
    const bitmap = await bitmaps.get(name);
    if (bitmap && name === theme.get() && !signal.aborted)
      style.setProperty("--sprite", `url(${bitmap.src})`);
  }
  theme.watch(apply, signal);
  signal.addEventListener("abort", useCurves);
  void apply(theme.get());
}

async function rasterise(name: Theme): Promise<HTMLImageElement | undefined> {
  const sprite = await createImageBitmap(await load(new URL(`${name}.svg`, import.meta.url).href));
  const canvas = new OffscreenCanvas(sprite.width, sprite.height);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context?.drawImage(sprite, 0, 0);
  // Browsers that guard against fingerprinting read back noise in place of this empty corner.
  if (context?.getImageData(0, 0, 2, 2).data.every((channel) => channel < 2) !== true) return;
  // Unlike PNG, WebP is encoded off the main thread.
  return load(URL.createObjectURL(await canvas.convertToBlob({ type: "image/webp", quality: 1 })));
}

async function load(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}
