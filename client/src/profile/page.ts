import { call, failedWith } from "../api/http.ts";
import {
  callAsPlayer,
  identity,
  knownIdentity,
  setIdentity,
  watchIdentity,
} from "../api/identity.ts";
import type { Player, Profile } from "../api/types.ts";
import { fill, h, write } from "../dom.ts";
import { formatDate } from "../format.ts";
import { type Page, setTitle } from "../router.ts";
import { playerName } from "../settings/names.ts";
import { avatar } from "../ui/avatar.ts";
import { iconButton } from "../ui/controls.ts";
import { emptyState, loadingState, notFoundState } from "../ui/states.ts";
import { accountCard, adoptCarriedIdentity } from "./account.ts";
import { timesCard } from "./plot.ts";
import { bestCards, recentGames } from "./records.ts";
import { renameDialog } from "./rename.ts";
import { t } from "./text.ts";

export const profilePage: Page = async ({ root, params, signal }) => {
  root.classList.add("narrow");
  root.append(loadingState());
  const id = params.id === "me" ? await ownId(signal) : params.id;
  try {
    show(root, await call<Profile>(`/players/${id}`, { signal }), signal);
  } catch (error) {
    if (!failedWith(error, "not_found")) throw error;
    fill(root, notFoundState(t.missing));
  }
};

async function ownId(signal: AbortSignal): Promise<string> {
  await adoptCarriedIdentity(signal);
  const player = await callAsPlayer<Player>("/players/me", { signal });
  // The name may have been changed on another device.
  setIdentity({ ...(await identity()), ...player });
  return player.id;
}

function show(root: HTMLElement, profile: Profile, signal: AbortSignal): void {
  const isOwn = profile.id === knownIdentity()?.id;
  const name = h("h1", {}, playerName(profile));
  watchIdentity(() => {
    const me = knownIdentity();
    if (me?.id === profile.id) write(name, playerName(me));
  }, signal);
  const play = isOwn && h("a", { class: "button primary", href: "/" }, t.play);
  setTitle(playerName(profile));
  fill(
    root,
    h(
      "div",
      { class: "card row profile-head" },
      avatar(profile),
      h("div", {}, name, h("p", { class: "muted" }, t.since(formatDate(profile.created_at)))),
      isOwn && iconButton("edit", t.rename, () => renameDialog(signal)),
    ),
    bestCards(profile),
    timesCard(profile.runs),
    profile.recent_games.length
      ? recentGames(profile.recent_games)
      : h("div", { class: "card" }, emptyState({ title: t.noGames, action: play })),
    isOwn && accountCard(signal),
  );
}
