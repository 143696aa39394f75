/** The photos of a set, each as its tile. */

import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { renderList, setAttribute, show, type View, write } from "../../../base/render.ts";
import { site } from "../../../base/site.ts";
import { button, iconButton } from "../../../ui/buttons.ts";
import { complain } from "../../../ui/toast.ts";
import { askForCrop, openPhoto } from "./crop.ts";
import type { Draft } from "./draft.ts";
import { fileButton } from "./file-button.ts";
import { sideInput } from "./table.ts";
import type { Photo, Uploads } from "./uploads.ts";

export function photosCard(draft: Draft, uploads: Uploads, signal: AbortSignal): View {
  const list = h("ul", { class: "set-photos" });
  const faults = h("ul", { class: "stack set-faults", "aria-live": "polite" });
  const progress = h("progress", { "aria-label": t("set-photos-title") });
  const status = h("p", { class: "muted", role: "status" });
  const pick = fileButton(
    "camera",
    t("set-add-photos"),
    { accept: "image/*", multiple: true },
    (files) => {
      for (const file of files) uploads.add(file);
    },
  );
  pick.classList.add("gold");
  /** A tile is built once, since its name may be being typed. */
  const tiles = new Map<number, View>();

  async function adjust(photo: Photo): Promise<void> {
    const crop = await askForCrop(await openPhoto(photo.source), photo.crop, signal);
    if (crop) uploads.send(Object.assign(photo, { crop }));
  }

  function tile(photo: Photo): View {
    const picture = h("img", { alt: "" });
    const crop = h(
      "button",
      {
        class: "set-photo",
        "aria-label": t("set-crop"),
        onclick: () => adjust(photo).catch(complain),
      },
      picture,
    );
    const remove = iconButton("close", t("set-remove-photo"), () => uploads.remove(photo));
    const element = h(
      "li",
      {},
      crop,
      remove,
      sideInput(draft, photo.row, "b", t("set-photo-name")),
    );
    return {
      element,
      draw() {
        if (photo.preview && picture.getAttribute("src") !== photo.preview)
          picture.src = photo.preview;
        show(picture, Boolean(photo.preview));
        setAttribute(element, "data-state", photo.state);
      },
    };
  }

  function faultRow(photo: Photo): HTMLElement {
    const act =
      photo.state === "failed"
        ? button("retry", t("ui-retry"), () => uploads.send(photo), "button small")
        : iconButton("close", t("ui-close"), () => uploads.remove(photo));
    return h("li", { class: "row" }, h("p", { class: "error" }, photo.fault), act);
  }

  function draw(): void {
    const find = (key: number) => uploads.photos.find(({ row }) => row.key === key) as Photo;
    const keysOf = (wanted: (photo: Photo) => unknown) =>
      uploads.photos.filter(wanted).map(({ row }) => row.key);
    const shown = keysOf(({ state }) => state !== "unreadable");
    renderList(
      list,
      shown,
      String,
      (key) => tiles.set(key, tile(find(key))).get(key)?.element as HTMLElement,
    );
    for (const key of shown) tiles.get(key)?.draw();
    renderList(
      faults,
      keysOf(({ fault }) => fault),
      String,
      (key) => faultRow(find(key)),
    );
    const [waiting, done] = [uploads.count("waiting"), uploads.count("done")];
    Object.assign(progress, { max: waiting + done || 1, value: done });
    write(
      status,
      waiting > 0
        ? t("set-uploading", { done: String(done), total: String(waiting + done) })
        : t(done > 0 ? "set-photos-next" : "set-photos-detail"),
    );
    show(progress, waiting > 0);
    for (const part of [list, faults]) show(part, part.hasChildNodes());
    show(pick, site.uploads === "all");
  }

  const element = h(
    "section",
    { class: "card stack" },
    h("h2", {}, t("set-photos-title")),
    status,
    progress,
    faults,
    list,
    pick,
  );
  return { element, draw };
}
