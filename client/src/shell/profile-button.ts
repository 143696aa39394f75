import { knownIdentity } from "../api/identity.ts";
import { h } from "../dom.ts";
import { avatar } from "../ui/avatar.ts";
import { t } from "./text.ts";

export function profileButton(): HTMLElement {
  const props = { class: "profile-button", title: t.profile, "aria-label": t.profile };
  return h("a", { ...props, href: "/players/me" }, avatar(knownIdentity() ?? null));
}
