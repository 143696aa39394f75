import { failedWith } from "../../api/http.ts";
import { callAsVisitor } from "../../api/identity.ts";
import type { StoredGame } from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { fill, h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { type Page, setTitle, staysCurrent } from "../../base/navigation.ts";
import { closedDaily } from "../../parts/daily/closed.ts";
import { whyNoReplay } from "../../parts/no-replay.ts";
import { emptyState, loadingState, notFoundState } from "../../ui/states.ts";
import { aboutCard } from "./about.ts";
import { replayViewer } from "./viewer.ts";

export const page: Page = async ({ root, params, signal, onStale }) => {
  setTitle(t("replay-title"));
  root.append(loadingState());
  try {
    const game = await callAsVisitor<StoredGame>(apiAt.game(params.id ?? ""), { signal });
    fill(root, replay(game, signal));
    onStale(staysCurrent);
  } catch (error) {
    if (failedWith(error, "forbidden") && !error.reason) fill(root, closedDaily());
    else if (failedWith(error, "not_found")) fill(root, notFoundState(t("replay-missing")));
    else throw error;
  }
};

function replay(game: StoredGame, signal: AbortSignal): HTMLElement {
  const about = aboutCard(game, signal);
  if (!game.events.some(({ type }) => type === "removed")) {
    for (const { seat, score } of game.standings) about.showScore(seat, score);
    const notice = emptyState({ title: t("replay-not-kept"), detail: whyNoReplay(game) });
    return h("div", { class: "replay" }, notice, about.element);
  }
  const { stage, controls } = replayViewer(game, about.showScore, signal);
  return h("div", { class: "replay" }, stage, controls, about.element);
}
