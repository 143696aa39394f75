/** The quick-match queue. The player is in it for as long as this page is open. */

import { forgetToken, identity } from "../../api/identity.ts";
import { MODES } from "../../api/modes.ts";
import { Socket } from "../../api/socket.ts";
import type { MatchMessage } from "../../api/types.ts";
import { apiAt, pageAt } from "../../base/addresses.ts";
import { fill } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { navigate, type Page, redraw, setTitle, staysCurrent } from "../../base/navigation.ts";
import { every } from "../../base/render.ts";
import { ALL_MODES } from "../../parts/modes.ts";
import { errorState, notFoundState } from "../../ui/states.ts";
import { type Search, searchCard } from "./card.ts";

export const page: Page = async ({ root, params, signal, onStale }) => {
  const mode = ALL_MODES.find((mode) => mode === params.mode && MODES[mode].quick_match);
  if (!mode) return root.append(notFoundState());
  onStale(staysCurrent);
  setTitle(t("quick-title", { mode: t(`mode-name-${mode}`) }));
  const me = await identity();
  if (signal.aborted) return;

  const meetsBots = new URLSearchParams(location.search).get("bots") === "true";
  const asking = (forBots: boolean) => ({ bots: forBots ? "true" : undefined });
  const search: Search = { state: "connecting", began: Date.now(), offersBots: false, meetsBots };
  const card = searchCard(
    mode,
    me,
    search,
    (strength) => socket.send({ type: "add_bot", strength }),
    (forBots) => navigate(pageAt.quickMatch(mode, asking(forBots)), { replace: true }),
  );
  const update = (changes: Partial<Search>) => {
    Object.assign(search, changes);
    card.draw();
  };
  const socket = new Socket<MatchMessage>({
    path: apiAt.quickMatchSocket(mode, asking(meetsBots)),
    join: { token: me.token },
    signal,
    onMessage(message) {
      if (message.type === "matched") navigate(message.url, { replace: true });
      else if (message.type === "bot_offered") update({ offersBots: true });
      else if (message.type === "queued")
        update({
          state: "searching",
          rating: message.rating,
          heldUntil: Date.now() + (message.wait_ms ?? 0),
        });
    },
    onDrop: () => update({ state: "reconnecting", offersBots: false }),
    onDismissed(reason) {
      if (reason !== "unknown_token") return fill(root, stoppedNotice());
      forgetToken(me.token);
      redraw();
    },
  });
  every(1000, card.draw, signal);
  root.append(card.element);
  card.draw();
};

function stoppedNotice(): HTMLElement {
  return errorState({
    title: t("quick-stopped"),
    detail: t("quick-elsewhere"),
    retry: redraw,
    level: "h1",
  });
}
