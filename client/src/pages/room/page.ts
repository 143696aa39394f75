/** The page of a room: one socket, and whichever screen the room's phase calls for. */

import { forgetToken, identity, knownIdentity } from "../../api/identity.ts";
import { forgetSeat } from "../../api/presence.ts";
import { type Dismissal, Socket } from "../../api/socket.ts";
import type { ServerMessage } from "../../api/types.ts";
import { apiAt, pageAt } from "../../base/addresses.ts";
import { fill, h } from "../../base/dom.ts";
import { navigate, type Page, redraw, staysCurrent } from "../../base/navigation.ts";
import { connectingNotice, dismissalNotice, offlineBanner } from "./notices.ts";
import { Screens } from "./screens.ts";
import { Session } from "./session.ts";
import { stepAway } from "./stepping-away.ts";

/** Chat apps often take the punctuation or the words after a link for a part of it. */
export const invitationPage: Page = (context) => {
  const code = /^[a-z\d]{6}(?=[^a-z\d])/i.exec(context.params.code ?? "")?.[0];
  return code ? navigate(pageAt.room(code), { replace: true }) : roomPage(context);
};

const roomPage: Page = async ({ root, params: { code = "" }, signal, onStale }) => {
  const outlet = h("div", { class: "room" }, connectingNotice());
  const banner = offlineBanner();
  root.append(banner.element, outlet);

  onStale(staysCurrent);
  // Chat apps add to a link in their own ways, not always with an `&`.
  const watch = /[?&]watch(?!\w)/.test(location.search);
  const token = (watch ? knownIdentity() : await identity())?.token;
  const screens = new Screens(outlet, signal);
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
        banner.setShown(false);
        screens.open(session);
      } else if (session) {
        const before = session.room;
        if ("seq" in message && !session.apply(message)) socket.reconnect();
        else screens.hear(session, message, before);
      }
    },
    onDrop: () => banner.setShown(true),
    onDismissed: dismiss,
  });

  function dismiss(reason: Dismissal): void {
    if (reason === "unknown_token") {
      if (token) forgetToken(token);
      redraw();
    } else {
      banner.setShown(false);
      screens.close();
      fill(outlet, dismissalNotice(reason));
    }
  }
};
