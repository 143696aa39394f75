import { callAsAnyone } from "../../api/identity.ts";
import type { LevelList, SettingsRequest } from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { render } from "../../base/render.ts";
import { segmented } from "../../ui/controls.ts";
import { SIZES } from "../names.ts";
import { layoutOf, PRESETS, shapePicture } from "./shape.ts";

type Chosen = Pick<SettingsRequest, "size" | "layout">;

/** The three sizes and, once they have loaded, the campaign's drawn shapes, as a strip of pictures. */
export function boardChoice(initial: Chosen, onChange: (board: Chosen) => void): HTMLElement {
  const element = h("div", { class: "board-choice" });
  const shapes = new Map<string, string>(
    initial.layout ? [[initial.layout, t("settings-own-shape")]] : [],
  );
  let value = initial.layout ?? initial.size ?? "medium";
  const asSize = (option: string) => SIZES.find((size) => size === option);

  function label(option: string): HTMLElement {
    const size = asSize(option);
    const picture = shapePicture(size ? layoutOf({ size, layout: null }) : option);
    const scale = size && PRESETS[size].width / PRESETS.large.width;
    return h("span", { "--scale": scale }, picture, size ? t(`size-${size}`) : shapes.get(option));
  }

  function choose(option: string): void {
    value = option;
    const size = asSize(option);
    onChange({ size, layout: size ? undefined : option });
  }

  function draw(): void {
    render(element, [...SIZES, ...shapes.keys()], (options) => [
      segmented({ legend: t("settings-board"), options, value, label, onChange: choose }),
    ]);
    // The sizes are first in the strip, and scrolling to one would only move the page.
    if (asSize(value)) return;
    element.querySelector(":checked")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  draw();
  callAsAnyone<LevelList>(apiAt.levels).then(
    ({ levels }) => {
      for (const { layout, level } of levels) {
        if (/[.#]/.test(layout) && /^[?.#\n]+$/.test(layout))
          shapes.set(layout, t(`level-name-${level}`));
      }
      draw();
    },
    // The sizes are enough to play with, and starting the game reports a lost connection.
    () => {},
  );
  return element;
}
