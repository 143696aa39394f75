import { callAsVisitor, knownIdentity } from "../../../api/identity.ts";
import type { BlindSpots, Practice } from "../../../api/types.ts";
import { apiAt, pageAt } from "../../../base/addresses.ts";
import { fill, h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { type Page, setTitle, staysCurrent } from "../../../base/navigation.ts";
import { link } from "../../../ui/buttons.ts";
import { emptyState, loadingState } from "../../../ui/states.ts";
import { blindSpotsCard } from "../blind-spots.ts";
import { nextRound, playRound } from "./round.ts";

export const practicePage: Page = async ({ root, signal, onStale }) => {
  setTitle(t("coach-practice"));
  root.classList.add("narrow");
  if (!knownIdentity()) return fill(root, nothingYet());
  root.append(loadingState());
  const { positions } = await callAsVisitor<Practice>(apiAt.myPractice, { signal });
  const round = nextRound(positions);
  if (round.length > 0 && new URLSearchParams(location.search).has("round")) {
    onStale(staysCurrent);
    return playRound(root, round, signal);
  }
  const blindSpots = await callAsVisitor<BlindSpots>(apiAt.myBlindSpots, { signal });
  const top = round.length > 0 ? invitation(round.length) : nothingYet();
  fill(root, top, blindSpotsCard(blindSpots, signal));
};

function invitation(boards: number): HTMLElement {
  return h(
    "section",
    { class: "card stack" },
    h("h1", {}, t("coach-practice")),
    h("p", { class: "muted" }, t("practice-about")),
    link("target", t("practice-start", { boards }), pageAt.practiceRound, "button primary large"),
  );
}

function nothingYet(): HTMLElement {
  const action = link("play", t("practice-play"), pageAt.home, "button primary");
  const state = emptyState({
    title: t("practice-nothing"),
    detail: t("practice-why-nothing"),
    action,
    level: "h1",
  });
  return h("div", { class: "card" }, state);
}
