/** Sending a run that has just been played: to a rival, or as a link to anyone. */

import { sendChallenge } from "../../api/challenges.ts";
import { callAsPlayer } from "../../api/identity.ts";
import { MODES } from "../../api/modes.ts";
import type { Player, Rival, RivalList, Settings, Standing } from "../../api/types.ts";
import { apiAt, inFull } from "../../base/addresses.ts";
import { fill, h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { navigate } from "../../base/navigation.ts";
import { button } from "../../ui/buttons.ts";
import { openDialog } from "../../ui/dialog.ts";
import { icon } from "../../ui/icons.ts";
import { playerName } from "../names.ts";
import { openRoom } from "../open-room.ts";
import { lastSize } from "../settings/last-size.ts";
import { loopbackWarning, shareLink } from "../share/link.ts";
import { recordText, rivalRow } from "./record.ts";
import { explainChallengeFailure, send } from "./steps.ts";

/** Whom the player set out to play a run for, and the path of the room that was opened for it. */
let meantFor: { rival: Player; room: string } | undefined;

export async function playRunFor(rival: Player): Promise<void> {
  await openRoom({ mode: "timed", size: lastSize.get() });
  meantFor = { rival, room: location.pathname };
}

export function canBeSent(settings: Settings, { time_ms }: Pick<Standing, "time_ms">): boolean {
  const { same_deal, clock } = MODES[settings.mode];
  return same_deal && clock && !settings.date && !settings.contest && time_ms !== null;
}

export function sendRunButtons(game_id: string, signal: AbortSignal): HTMLElement[] {
  const toAnyone = button("swords", t("rivals-send-run"), () => openSending(game_id, signal));
  if (meantFor?.room !== location.pathname) return [toAnyone];
  const { rival } = meantFor;
  const sendIt = async () => {
    const sent = await send({ rival: rival.id, game_id });
    if (sent && !signal.aborted) navigate(sent.url);
  };
  return [
    button("swords", t("rivals-send-to", { name: playerName(rival) }), sendIt, "button gold"),
    toAnyone,
  ];
}

function openSending(game_id: string, signal: AbortSignal): void {
  const link = h("div", { class: "stack run-link" });
  const list = h("ul", { class: "row-list" });
  openDialog(t("rivals-send-run"), [h("p", {}, t("rivals-link-detail")), link, list], signal);
  sendChallenge({ game_id }).then(
    ({ url }) => fill(link, shareLink(inFull(url)), loopbackWarning()),
    (error) =>
      fill(link, h("p", { class: "error", role: "alert" }, explainChallengeFailure(error))),
  );

  function row({ player, record }: Rival): HTMLElement {
    const sendIt = async () => {
      if (await send({ rival: player.id, game_id }))
        action.replaceWith(
          h("span", { class: "badge", role: "status" }, icon("check"), t("rivals-sent")),
        );
    };
    const action = button("ghost", t("rivals-send"), sendIt, "button small");
    action.setAttribute("aria-label", t("rivals-send-to", { name: player.name }));
    return rivalRow(player, [recordText(record)], action);
  }

  // The link will do without them.
  callAsPlayer<RivalList>(apiAt.myRivals, { signal }).then(
    ({ rivals }) => fill(list, ...rivals.map(row)),
    () => {},
  );
}
