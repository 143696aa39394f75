/** A few of the player's stalls, one after another, and how that went. */

import type { PracticePosition } from "../../../api/types.ts";
import { pageAt } from "../../../base/addresses.ts";
import { fill, h } from "../../../base/dom.ts";
import { formatMoment } from "../../../base/format.ts";
import { t } from "../../../base/i18n.ts";
import { redraw } from "../../../base/navigation.ts";
import { recallJson, store } from "../../../base/storage.ts";
import { button, link } from "../../../ui/buttons.ts";
import { emptyState } from "../../../ui/states.ts";
import { Puzzle, type Task } from "../stage/puzzle.ts";
import { seconds } from "../text.ts";

const ROUND_LENGTH = 10;
const SOLVED = "solved";
/** Twice as many as the server offers. */
const MOST_REMEMBERED = 60;

interface Find {
  nowMs: number;
  thenMs: number;
}

/** Those that have never been found come first, and then those found longest ago. */
export function nextRound(positions: PracticePosition[]): PracticePosition[] {
  const before = solved();
  const recency = (position: PracticePosition) => before.indexOf(keyOf(position));
  return [...positions].sort((a, b) => recency(a) - recency(b)).slice(0, ROUND_LENGTH);
}

export function playRound(root: HTMLElement, round: PracticePosition[], signal: AbortSignal): void {
  const [life, finds] = [new AbortController(), [] as Find[]];
  signal.addEventListener("abort", () => life.abort());
  const tasks: Task[] = round.map((position, index) => ({
    stall: position.stall,
    title: `${t("practice-board-of", { board: index + 1, total: round.length })} · ${formatMoment(position.finished_at)}`,
    isLast: index === round.length - 1,
    onFound(nowMs) {
      finds.push({ nowMs, thenMs: position.stall.stood_ms });
      noteSolved(position);
    },
    onNext() {
      const next = tasks[index + 1];
      if (next) return puzzle?.set(next);
      life.abort();
      fill(root, tally(finds, round.length));
    },
  }));
  const puzzle = tasks[0] && new Puzzle(tasks[0], pageAt.practice, life.signal);
  fill(root, puzzle?.element);
}

function tally(finds: Find[], boards: number): HTMLElement {
  const total = (of: keyof Find) => seconds(finds.reduce((sum, find) => sum + find[of], 0));
  const detail =
    finds.length > 0
      ? t("practice-times", { now: total("nowMs"), before: total("thenMs") })
      : t("practice-come-back");
  const action = h(
    "div",
    { class: "row wrap center" },
    button("retry", t("practice-again"), redraw, "button primary"),
    link("play", t("practice-play"), pageAt.home, "button"),
  );
  return emptyState({
    title: t("practice-found", { found: finds.length, total: boards }),
    detail,
    action,
    level: "h1",
  });
}

function keyOf({ game_id, stall }: PracticePosition): string {
  return `${game_id}/${stall.link}`;
}

/** The latest comes last. */
function solved(): string[] {
  return recallJson<string[]>(SOLVED, Array.isArray) ?? [];
}

function noteSolved(position: PracticePosition): void {
  const others = solved().filter((key) => key !== keyOf(position));
  store(SOLVED, JSON.stringify([...others, keyOf(position)].slice(-MOST_REMEMBERED)));
}
