/** The page of a room: one socket, and whichever screen the room's phase calls for. */

import { forgetToken, identity, knownIdentity } from "../api/identity.ts";
import type { ServerMessage } from "../api/types.ts";
import { h } from "../dom.ts";
import { type Dismissal, Socket } from "../net/socket.ts";
import { type Page, redraw } from "../router.ts";
import { connectingNotice, dismissalNotice, offlineBanner } from "./notices.ts";
import { Screens } from "./screens.ts";
import { Session } from "./session.ts";

export const roomPage: Page = async ({ root, params: { code = "" }, signal }) => {
  const outlet = h("div", { class: "room" }, connectingNotice());
  const banner = offlineBanner();
  root.append(banner.element, outlet);

  const watch = new URLSearchParams(location.search).has("watch");
  const token = (watch ? knownIdentity() : await identity())?.token;
  const screens = new Screens(outlet, { code: code.toUpperCase(), watch, signal });
  let session: Session | undefined;

  const socket = new Socket<ServerMessage>({
    path: `/rooms/${code}/socket`,
    join: { token, watch },
    signal,
    onMessage(message) {
      if (message.type === "snapshot") {
        session = new Session(message, (request) => socket.send(request));
        banner.show(false);
        screens.open(session);
      } else if (session) {
        const before = session.room;
        if ("seq" in message && !session.apply(message)) socket.reconnect();
        else screens.hear(session, message, before);
      }
    },
    onDrop: () => banner.show(true),
    onDismissed: dismiss,
  });

  function dismiss(reason: Dismissal): void {
    if (reason === "unknown_token") {
      if (token) forgetToken(token);
      redraw();
    } else {
      banner.show(false);
      screens.close();
      outlet.replaceChildren(dismissalNotice(reason));
    }
  }
};
