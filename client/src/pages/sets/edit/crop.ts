/** Cutting a square out of a photo, in the browser. That makes the upload small, and reads HEIC where the browser can. */

import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { keyOf } from "../../../base/keys.ts";
import { ARROWS } from "../../../board/cursor.ts";
import { button } from "../../../ui/buttons.ts";
import { field } from "../../../ui/controls.ts";
import { openDialog } from "../../../ui/dialog.ts";

/** The middle of the square as a share of the photo's width and height, and how far it is zoomed in, from 1. */
export interface Crop {
  x: number;
  y: number;
  zoom: number;
}

/** Faces are mostly above the middle. */
export const FIRST_CROP: Crop = { x: 0.5, y: 0.42, zoom: 1 };
const SIDE_PX = 320;
const MOST_ZOOM = 6;
const KEY_STEP_PX = 16;

/** The browser applies the photo's EXIF orientation. Rejects if the browser cannot read the photo. */
export async function openPhoto(source: Blob | string): Promise<HTMLImageElement> {
  const src = source instanceof Blob ? URL.createObjectURL(source) : source;
  try {
    return await new Promise((resolve, onerror) => {
      const photo: HTMLImageElement = h("img", { onload: () => resolve(photo), onerror, src });
    });
  } finally {
    if (source instanceof Blob) URL.revokeObjectURL(src);
  }
}

export function cropped(
  photo: HTMLImageElement,
  crop: Crop,
  canvas = h("canvas"),
): HTMLCanvasElement {
  const { x, y, side } = squareOf(photo, crop);
  const context = Object.assign(canvas, { width: SIDE_PX, height: SIDE_PX }).getContext("2d");
  if (!context) throw new Error("the browser has no memory for a canvas");
  Object.assign(context, { fillStyle: "#fff", imageSmoothingQuality: "high" }).fillRect(
    0,
    0,
    SIDE_PX,
    SIDE_PX,
  );
  context.drawImage(photo, x - side / 2, y - side / 2, side, side, 0, 0, SIDE_PX, SIDE_PX);
  return canvas;
}

/** The square's centre and side in the photo's pixels. It is moved to lie inside the photo. */
function squareOf({ naturalWidth: width, naturalHeight: height }: HTMLImageElement, crop: Crop) {
  const side = Math.min(width, height) / crop.zoom;
  const within = (share: number, length: number) =>
    Math.min(Math.max(share * length, side / 2), length - side / 2);
  return { x: within(crop.x, width), y: within(crop.y, height), side };
}

/** Resolves to nothing if it is closed without a choice. */
export function askForCrop(
  photo: HTMLImageElement,
  initial: Crop,
  signal: AbortSignal,
): Promise<Crop | undefined> {
  const crop = { ...initial };
  const canvas = h("canvas", {
    class: "set-crop",
    tabIndex: 0,
    role: "application",
    "aria-label": t("set-crop-detail"),
  });
  const zoom = h("input", {
    type: "range",
    min: "1",
    max: `${MOST_ZOOM}`,
    step: "0.05",
    value: `${crop.zoom}`,
  });

  /** Moves the photo under the square, by pixels of the screen. */
  function move(right: number, down: number): void {
    const { x, y, side } = squareOf(photo, crop);
    const scale = side / (canvas.clientWidth || SIDE_PX);
    Object.assign(crop, {
      x: (x - right * scale) / photo.naturalWidth,
      y: (y - down * scale) / photo.naturalHeight,
    });
    cropped(photo, crop, canvas);
  }

  let last: PointerEvent | undefined;
  canvas.onpointerdown = (event) => {
    last = event;
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = (event) => {
    if (last?.pointerId !== event.pointerId || !canvas.hasPointerCapture(event.pointerId)) return;
    move(event.clientX - last.clientX, event.clientY - last.clientY);
    last = event;
  };
  canvas.onkeydown = (event) => {
    const step = ARROWS[keyOf(event) ?? ""];
    if (!step) return;
    event.preventDefault();
    move(-step[0] * KEY_STEP_PX, -step[1] * KEY_STEP_PX);
  };
  zoom.oninput = () => cropped(photo, Object.assign(crop, { zoom: zoom.valueAsNumber }), canvas);

  const done = button("check", t("set-crop-done"), () => dialog.close("done"), "button primary");
  const content = [
    h("p", { class: "muted" }, t("set-crop-detail")),
    cropped(photo, crop, canvas),
    field(t("set-crop-zoom"), zoom),
    done,
  ];
  const dialog = openDialog(t("set-crop"), content, signal);
  return new Promise((resolve) =>
    dialog.addEventListener("close", () =>
      resolve(dialog.returnValue === "done" ? crop : undefined),
    ),
  );
}
