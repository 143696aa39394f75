/** The quick-match queue. The player is in it for as long as this page is open. */

import { forgetToken, identity } from "../api/identity.ts";
import type { MatchMessage } from "../api/types.ts";
import { fill, h } from "../dom.ts";
import { formatClock } from "../format.ts";
import { type Dismissal, Socket } from "../net/socket.ts";
import { navigate, type Page, redraw, setTitle } from "../router.ts";
import { modeGoal, modeName, STRENGTHS, strengthName } from "../settings/names.ts";
import { avatar } from "../ui/avatar.ts";
import { icon } from "../ui/icons.ts";
import { errorState, notFoundState } from "../ui/states.ts";
import { t } from "./text.ts";

export const quickMatchPage: Page = async ({ root, params: { mode }, signal }) => {
  if (mode !== "duel" && mode !== "race") return root.append(notFoundState());
  const title = t.title(modeName[mode]);
  setTitle(title);
  const me = await identity();
  if (signal.aborted) return;

  const status = h("p", { class: "quick-status", role: "status" }, t.connecting);
  const rating = h("span", { class: "badge", hidden: true });
  const waited = h("span", { class: "badge number" }, formatClock(0));
  const offer = h("div", { class: "stack", "aria-live": "polite" });
  const began = Date.now();
  const ticks = setInterval(() => fill(waited, formatClock(Date.now() - began - 500)), 1000);
  signal.addEventListener("abort", () => clearInterval(ticks));

  const socket = new Socket<MatchMessage>({
    path: `/quick-match/${mode}/socket`,
    join: { token: me.token },
    signal,
    onMessage(message) {
      if (message.type === "matched") navigate(message.url, { replace: true });
      else if (message.type === "bot_offered") offerBots();
      else if (message.type === "queued") {
        status.textContent = t.searching;
        rating.textContent = t.rating(message.rating);
        rating.hidden = false;
      }
    },
    onDrop() {
      status.textContent = t.reconnecting;
      fill(offer);
    },
    onDismissed: dismissed,
  });

  function offerBots(): void {
    const buttons = STRENGTHS.map((strength) =>
      h(
        "button",
        { class: "button gold", onclick: () => socket.send({ type: "add_bot", strength }) },
        icon("bot"),
        strengthName[strength],
      ),
    );
    fill(offer, h("p", {}, t.botOffer), h("div", { class: "row wrap center" }, ...buttons));
    offer.scrollIntoView({ block: "nearest" });
  }

  function dismissed(reason: Dismissal): void {
    if (reason === "unknown_token") {
      forgetToken(me.token);
      redraw();
    } else {
      fill(root, errorState({ title: t.stopped, detail: t.elsewhere, retry: redraw, level: "h1" }));
    }
  }

  const side = (seat: number, picture: HTMLElement, caption: HTMLElement) =>
    h("div", { class: "quick-side", "data-seat": seat }, picture, caption);
  root.append(
    h(
      "div",
      { class: "card stack quick" },
      h("div", {}, h("h1", {}, title), h("p", { class: "muted" }, modeGoal[mode])),
      h(
        "div",
        { class: "row center" },
        side(0, avatar(me), rating),
        icon("swords"),
        side(1, h("span", { class: "avatar quick-unknown", "aria-hidden": true }, "?"), waited),
      ),
      status,
      offer,
      h("a", { class: "button quiet", href: "/" }, t.cancel),
    ),
  );
};
