/** The page of a room: one socket, and whichever screen the room's phase calls for. */

import { forgetToken, identity, knownIdentity } from "../../api/identity.ts";
import { forgetSeat } from "../../api/presence.ts";
import { type Dismissal, Socket } from "../../api/socket.ts";
import type { ServerMessage } from "../../api/types.ts";
import { apiAt, codeBeforeJunk, pageAt } from "../../base/addresses.ts";
import { fill, h } from "../../base/dom.ts";
import { navigate, type Page, redraw, staysCurrent } from "../../base/navigation.ts";
import { findOwnContest, type RoomVisit } from "../../parts/contests.ts";
import { offlineBanner } from "../../parts/offline.ts";
import { connectingNotice, dismissalNotice } from "./notices.ts";
import { preloadPictures } from "./pictures.ts";
import { Screens } from "./screens.ts";
import { Session } from "./session.ts";
import { stepAway } from "./stepping-away.ts";

export const invitationPage: Page = ({ root, params: { code = "" }, signal, onStale }) => {
  const meant = codeBeforeJunk(code);
  if (meant) return navigate(pageAt.room(meant), { replace: true });
  onStale(staysCurrent);
  // Chat apps add to a link in their own ways, not always with an `&`.
  return visitRoom({ root, code, signal, watch: /[?&]watch(?!\w)/.test(location.search) });
};

export async function visitRoom({
  root,
  code,
  signal,
  watch,
  onOver,
  menuEntry,
  gauge,
}: RoomVisit): Promise<void> {
  const outlet = h("div", { class: "room" }, connectingNotice());
  const banner = offlineBanner();
  root.append(banner.element, outlet);

  const token = (watch ? knownIdentity() : await identity())?.token;
  const screens = new Screens(outlet, signal, onOver);
  let session: Session | undefined;
  // Before the socket's own listener, which closes it.
  signal.addEventListener("abort", () => {
    if (session) stepAway(session);
    forgetSeat(code.toUpperCase());
  });
  document.addEventListener(
    "visibilitychange",
    () => document.hidden && session && stepAway(session),
    { signal },
  );

  const socket = new Socket<ServerMessage>({
    path: apiAt.roomSocket(code),
    join: { token, watch },
    signal,
    onMessage(message) {
      if (message.type === "snapshot") {
        session = new Session(code, message, {
          send: (request) => socket.send(request),
          isUp: () => socket.isOpen,
          afterAnswers: (onJudged) => socket.afterAnswers(onJudged),
          onIntent: () => screens.draw(),
        });
        Object.assign(session, { menuEntry, gauge });
        banner.setShown(false);
        screens.open(session);
        const { contest } = message.settings;
        if (contest && session.me && !onOver) goToContest(contest.id, signal);
      } else if (session) {
        const before = session.room;
        if ("seq" in message && !session.apply(message)) socket.reconnect();
        else screens.hear(session, message, before);
      }
      if (session && /^(snapshot|settings_changed|phase_changed|finished)$/.test(message.type))
        preloadPictures(session, signal);
    },
    onDrop: () => banner.setShown(true),
    onDismissed: dismiss,
  });

  function dismiss(reason: Dismissal): void {
    if (reason === "unknown_token") {
      if (token) forgetToken(token);
      redraw();
    } else if (reason === "no_such_room" && onOver) {
      onOver();
    } else {
      banner.setShown(false);
      screens.close();
      fill(outlet, dismissalNotice(reason));
    }
  }
}

/** Only a contest's page leads on to its next game. If that cannot be found, this one is played here. */
async function goToContest(id: string, signal: AbortSignal): Promise<void> {
  const contest = await findOwnContest(id, signal).catch(() => undefined);
  if (contest && !signal.aborted) navigate(contest.url, { replace: true });
}
