/** A stall, to try again. The server has listed its links, so a pair is right if it is among them. */

import type { OpenLink, SetPair, Stall, Tile } from "../../../api/types.ts";
import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { setAttribute, show, write } from "../../../base/render.ts";
import { type Pair, Selection } from "../../../board/selection.ts";
import { playEffect, playLink } from "../../../ui/sound/effects.ts";
import { shapeOf } from "../kinds.ts";
import { seconds } from "../text.ts";
import { COLOURS, type Layer, Stage } from "./stage.ts";

export interface Task {
  stall: Stall;
  faces?: SetPair[];
  title: string;
  isLast: boolean;
  /** Only at the first try, and not once the answer has been shown. */
  onFound?(ms: number): void;
  onNext(): void;
}

export class Puzzle {
  readonly #stage: Stage;
  readonly #selection = new Selection((pair) => this.#judge(pair));
  readonly #answer = h("button", { class: "button" });
  readonly #next = h("button");
  #task: Task;
  #isAnswered = false;
  /** Undefined once the answer has been seen, since a time then means nothing. */
  #startedAt: number | undefined;

  constructor(task: Task, parent: string, signal: AbortSignal) {
    const buttons = [this.#answer, this.#next];
    this.#stage = new Stage({
      parent,
      buttons,
      faces: task.faces,
      signal,
      onPick: (tile) => this.#pick(tile),
    });
    this.#answer.onclick = () => (this.#isAnswered ? this.#ask() : this.#reveal());
    this.#next.onclick = () => this.#task.onNext();
    this.#task = task;
    this.set(task);
  }

  get element(): HTMLElement {
    return this.#stage.element;
  }

  set(task: Task): void {
    this.#task = task;
    this.#startedAt = performance.now();
    // Of a list that was cut short, nobody can say that a pair is wrong.
    const isWhole = task.stall.open.length === task.stall.available;
    show(this.#answer, isWhole);
    if (isWhole) this.#ask();
    else this.#reveal();
  }

  #ask(): void {
    const { stall, title } = this.#task;
    this.#selection.reset();
    this.#stage.show(stall.board);
    this.#stage.say(title, t("stage-find", { open: stall.available }));
    this.#setAnswered(false);
  }

  #pick(tile: Tile): void {
    if (this.#isAnswered) {
      this.#singleOut(tile);
      return;
    }
    if (tile.ice) this.#stage.say(this.#task.title, t("refusal-iced"));
    else if (this.#selection.pick(tile) !== "paired") playEffect("select");
    this.#stage.view.mark("selected", this.#selection.selected);
  }

  /** Paths round the edge lie on top of each other, so a tap on a tile lights those that it links to. */
  #singleOut({ id }: Tile): void {
    const own = this.#task.stall.open.filter(({ a, b }) => a === id || b === id);
    this.#stage.view.mark("selected", ...own.flatMap(({ a, b }) => [a, b]));
  }

  #judge({ a, b }: Pair): void {
    const { stall, title } = this.#task;
    const found = stall.open.find((link) => [a, b].every((id) => id === link.a || id === link.b));
    if (found) {
      playLink(3);
      this.#reveal(this.#stopClock(), found);
    } else {
      playEffect("refuse");
      this.#selection.reset();
      this.#stage.view.refuse(a, b);
      const faces = new Set(
        stall.board.tiles.filter(({ id }) => id === a || id === b).map(({ face }) => face),
      );
      this.#stage.say(title, t(faces.size > 1 ? "table-wrong" : "stage-blocked"));
    }
  }

  /** Returns how it went, in words. */
  #stopClock(): string {
    const { stall, title, onFound } = this.#task;
    if (this.#startedAt === undefined) return title;
    const ms = performance.now() - this.#startedAt;
    onFound?.(ms);
    const [now, then] = [seconds(ms), seconds(stall.stood_ms)];
    return ms < stall.stood_ms
      ? t("stage-found-in", { now, before: then })
      : t("stage-found-late", { now });
  }

  #reveal(title = this.#task.title, found?: OpenLink): void {
    const { stall } = this.#task;
    const [easiest] = stall.open;
    this.#startedAt = undefined;
    this.#selection.reset();
    this.#stage.show(stall.board, layersOf(stall, found));
    this.#stage.say(
      title,
      easiest ? t("stage-easiest", { open: stall.available, shape: shapeOf(easiest) }) : "",
    );
    this.#setAnswered(true);
  }

  #setAnswered(isAnswered: boolean): void {
    this.#isAnswered = isAnswered;
    write(this.#answer, isAnswered ? t("stage-again") : t("stage-show-me"));
    write(
      this.#next,
      this.#task.isLast ? t("stage-done") : isAnswered ? t("stage-next") : t("stage-skip"),
    );
    setAttribute(this.#next, "class", isAnswered ? "button primary" : "button");
  }
}

/** Each link is in the first layer that it belongs to. */
function layersOf({ open, taken }: Stall, found: OpenLink | undefined): Layer[] {
  const played = open[taken ?? -1];
  const layers = [
    { label: t("stage-key-easiest"), colour: COLOURS.orange, links: open.slice(0, 1) },
    {
      label: t("stage-key-found"),
      colour: COLOURS.green,
      links: open.filter((link) => link === found),
    },
    {
      label: t("stage-key-taken"),
      colour: COLOURS.pink,
      links: open.filter((link) => link === played),
    },
    { label: t("stage-key-open"), colour: COLOURS.blue, links: open },
  ];
  const homeOf = (link: OpenLink) => layers.find(({ links }) => links.includes(link));
  return layers.map((layer) => ({
    ...layer,
    links: layer.links.filter((link) => homeOf(link) === layer),
  }));
}
