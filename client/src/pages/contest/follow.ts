/** A page that is drawn from a contest's socket. */

import { forgetToken, identity } from "../../api/identity.ts";
import { attendContest } from "../../api/presence.ts";
import { Socket } from "../../api/socket.ts";
import type { ContestUpdate } from "../../api/types.ts";
import { apiAt, codeBeforeJunk } from "../../base/addresses.ts";
import { fill, h, island } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { navigate, type Page, redraw, setTitle, staysCurrent } from "../../base/navigation.ts";
import { every, type View } from "../../base/render.ts";
import { awaitRounds, stopAwaitingRounds } from "../../parts/awaited-rounds.ts";
import { followCarriedLink } from "../../parts/devices/switching.ts";
import { offlineBanner } from "../../parts/offline.ts";
import { loadingState, notFoundState } from "../../ui/states.ts";
import { keepAwake } from "./keep-awake.ts";
import { ask, LiveContest } from "./live.ts";

/** Often enough that a countdown's seconds look even. */
const TICK_MS = 200;

interface Options {
  address(code: string): string;
  /** Asks for what the big screen shows. */
  watch: boolean;
  view(live: LiveContest, signal: AbortSignal): View;
}

export function followContest(options: Options): Page {
  return async ({ root, params: { code = "" }, signal, onStale }) => {
    const meant = codeBeforeJunk(code);
    if (meant) return navigate(options.address(meant), { replace: true });
    root.append(loadingState());
    await followCarriedLink(signal);
    const { token } = await identity();
    if (signal.aborted) return;
    onStale(staysCurrent);
    follow(root, code, token, options, signal);
  };
}

function follow(
  root: HTMLElement,
  code: string,
  token: string,
  { watch, view }: Options,
  visit: AbortSignal,
): void {
  const life = new AbortController();
  const { signal } = life;
  visit.addEventListener("abort", () => life.abort());
  const banner = offlineBanner();
  const outlet = h("div", { class: "contest-outlet" }, ...root.children);
  const join = { token, watch };
  let live: LiveContest | undefined;
  let shown: View | undefined;
  root.append(outlet, banner.element);

  function open(live: LiveContest): View {
    const opened = view(live, signal);
    fill(outlet, opened.element);
    setTitle(island(live.contest.name));
    attendContest(live.contest.id, signal);
    stopAwaitingRounds(live.code);
    signal.addEventListener(
      "abort",
      () => live.you?.attendance === "in" && awaitRounds(live.contest),
    );
    if (!live.isHomework) keepAwake(signal);
    // The organiser knows them from last time, so they need not give their name again.
    if (live.you?.attendance === "invited" && !watch) ask(apiAt.contestants(code));
    every(TICK_MS, opened.draw, signal);
    return opened;
  }

  const socket = new Socket<ContestUpdate>({
    path: apiAt.contestSocket(code),
    join,
    signal,
    onMessage(update) {
      if (update.type !== "update") return;
      live ??= update.contest && new LiveContest(update.contest);
      if (!live) return;
      live.apply(update);
      banner.setShown(false);
      shown ??= open(live);
      shown.draw();
      // Only the server can say who the organiser is, and their controls need more than a player is sent.
      if (live.you?.is_organiser && !join.watch) {
        join.watch = true;
        socket.reconnect();
      }
    },
    onDrop: () => banner.setShown(true),
    onDismissed(reason) {
      life.abort();
      if (reason !== "unknown_token")
        return fill(root, notFoundState(t("contest-missing"), t("contest-missing-detail")));
      forgetToken(token);
      redraw();
    },
  });
}
