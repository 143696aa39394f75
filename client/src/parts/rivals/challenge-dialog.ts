/** Challenging a rival: to a game now if they are here, and otherwise to beat a run. */

import { callAsPlayer, identity } from "../../api/identity.ts";
import type { PlayedGame, Player, Profile, Rival, SettingsRequest } from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { fill, h } from "../../base/dom.ts";
import { formatMoment, formatTime } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";
import { navigate } from "../../base/navigation.ts";
import { button } from "../../ui/buttons.ts";
import { openDialog } from "../../ui/dialog.ts";
import { ROOM_MODES } from "../modes.ts";
import { playerName } from "../names.ts";
import { settingsDialog } from "../settings/form.ts";
import { lastSize } from "../settings/last-size.ts";
import { gameTitle } from "../settings/summary.ts";
import { canBeSent, playRunFor } from "./send-run.ts";
import { send } from "./steps.ts";

const RUNS_OFFERED = 3;

export function openChallenge({ player, here }: Rival, signal: AbortSignal): void {
  (here ? askForGame : offerRuns)(player, signal);
}

function askForGame(rival: Player, signal: AbortSignal): void {
  const onSubmit = async (settings: SettingsRequest) => {
    const sent = await send({ rival: rival.id, settings });
    if (sent && !signal.aborted) navigate(sent.url);
  };
  const initial: SettingsRequest = { mode: "duel", size: lastSize.get() };
  const options = {
    modes: ROOM_MODES,
    initial,
    isForTwo: true,
    action: t("rivals-challenge"),
    onSubmit,
  };
  const dialog = settingsDialog(
    t("rivals-challenge-name", { name: playerName(rival) }),
    options,
    signal,
  );
  const instead = () => {
    dialog.close();
    offerRuns(rival, signal);
  };
  dialog
    .querySelector("form")
    ?.after(button("ghost", t("rivals-send-instead"), instead, "button quiet"));
}

export function offerRuns(rival: Player, signal: AbortSignal): void {
  const list = h("ul", { class: "row-list" });
  const playNew = () => playRunFor(rival);
  const instead = () => {
    dialog.close();
    askForGame(rival, signal);
  };
  const dialog = openDialog(
    t("rivals-challenge-name", { name: playerName(rival) }),
    [
      h("p", {}, t("rivals-run-detail", { name: playerName(rival) })),
      button("play", t("rivals-new-run"), playNew, "button primary"),
      list,
      button("swords", t("rivals-live-instead"), instead, "button quiet"),
    ],
    signal,
  );

  function row({ game_id, settings, time_ms, finished_at }: PlayedGame): HTMLElement {
    const sendIt = async () => {
      const sent = await send({ rival: rival.id, game_id });
      if (sent && !signal.aborted) navigate(sent.url);
    };
    const about = `${gameTitle(settings)} · ${formatMoment(finished_at)}`;
    const time = h("strong", { class: "number" }, formatTime(time_ms ?? 0));
    const words = h("div", {}, time, h("small", { class: "muted truncate" }, about));
    return h(
      "li",
      { class: "row" },
      words,
      button("ghost", t("rivals-send"), sendIt, "button gold small"),
    );
  }

  // A new run can be played without them.
  recentRuns(signal).then(
    (runs) => fill(list, ...runs.map(row)),
    () => {},
  );
}

async function recentRuns(signal: AbortSignal): Promise<PlayedGame[]> {
  const { recent_games } = await callAsPlayer<Profile>(apiAt.player((await identity()).id), {
    signal,
  });
  return recent_games.filter((game) => canBeSent(game.settings, game)).slice(0, RUNS_OFFERED);
}
