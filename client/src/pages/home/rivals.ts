/** Recent rivals, who of them is here, and runs and results that wait for the player. With none, it takes no room. */

import { challenges, waitsForRun, watchChallenges } from "../../api/challenges.ts";
import { callAsVisitor, knownIdentity } from "../../api/identity.ts";
import type { Challenge, Rival, RivalList } from "../../api/types.ts";
import { apiAt, pageAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { formatTime } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";
import { rivalsOnHome } from "../../base/preferences.ts";
import { renderList, show } from "../../base/render.ts";
import { playerName } from "../../parts/names.ts";
import { openChallenge } from "../../parts/rivals/challenge-dialog.ts";
import { hereBadge, recordText, rivalRow } from "../../parts/rivals/record.ts";
import { sentRunList } from "../../parts/rivals/sent-runs.ts";
import { link } from "../../ui/buttons.ts";

const POLL_MS = 8000;

export function rivalsCard(signal: AbortSignal): { element: HTMLElement; refresh(): void } {
  const runList = h("ul", { class: "row-list" });
  const results = sentRunList(({ result, seen }) => result !== null && !seen);
  const rivalList = h("ul", { class: "row-list" });
  const element = h(
    "section",
    { class: "card stack", hidden: true },
    h("h2", {}, t("home-rivals")),
    runList,
    results.element,
    rivalList,
  );
  let rivals: Rival[] = [];
  let timer = 0;

  function rivalLine(rival: Rival): HTMLElement {
    const { player, record, here } = rival;
    const props = {
      class: here ? "button primary small" : "button small",
      "aria-label": t("rivals-challenge-name", { name: playerName(player) }),
      onclick: () => openChallenge(rival, signal),
    };
    const detail = [here && hereBadge(), recordText(record)];
    return rivalRow(
      player,
      detail,
      h("button", props, t("rivals-challenge")),
      pageAt.profile(player.id),
    );
  }

  function draw(): void {
    const runs = challenges()
      .filter(waitsForRun)
      .map(({ challenger, run, url }) => ({ challenger, run, url }));
    renderList(runList, runs, ({ url }) => url, runLine);
    renderList(rivalList, rivals, ({ player }) => player.id, rivalLine);
    results.draw();
    show(element, runs.length + results.element.children.length + rivals.length > 0);
  }

  async function refresh(): Promise<void> {
    if (!knownIdentity() || !rivalsOnHome.get() || document.hidden || signal.aborted) return;
    // The list of rooms reports a lost connection.
    const answer = await callAsVisitor<RivalList>(apiAt.myRivals, { signal }).catch(
      () => undefined,
    );
    rivals = answer?.rivals ?? rivals;
    draw();
    clearTimeout(timer);
    if (rivals.length > 0) timer = setTimeout(refresh, POLL_MS);
  }

  watchChallenges(draw, signal);
  draw();
  return { element, refresh };
}

function runLine({
  challenger,
  run,
  url,
}: Pick<Challenge, "challenger" | "run" | "url">): HTMLElement {
  const goal = t("rivals-to-beat", { time: formatTime(run?.time_ms ?? 0) });
  return rivalRow(challenger, [goal], link("ghost", t("rivals-see"), url, "button gold small"));
}
