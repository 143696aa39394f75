import { call, failedWith } from "../../api/http.ts";
import { callAsPlayer, knownIdentity, takeName, watchIdentity } from "../../api/identity.ts";
import type { Player, Profile, Rival } from "../../api/types.ts";
import { apiAt, pageAt } from "../../base/addresses.ts";
import { fill, h } from "../../base/dom.ts";
import { formatDate } from "../../base/format.ts";
import { type Page, setTitle } from "../../base/navigation.ts";
import { write } from "../../base/render.ts";
import { followCarriedLink } from "../../parts/devices/switching.ts";
import { playerName } from "../../parts/names.ts";
import { renameButton, renameDialog } from "../../parts/rename.ts";
import { fetchRival } from "../../parts/rivals/record.ts";
import { avatar } from "../../ui/avatar.ts";
import { emptyState, loadingState, notFoundState } from "../../ui/states.ts";
import { accountCard } from "./account.ts";
import { timesCard } from "./plot.ts";
import { bestCards, recentGames } from "./records.ts";
import { rivalCard } from "./rivals.ts";
import { t } from "./text.ts";

export const page: Page = async ({ root, params, signal }) => {
  root.classList.add("narrow");
  root.append(loadingState());
  const id = params.id === "me" ? await ownId(signal) : (params.id ?? "");
  try {
    const profile = await call<Profile>(apiAt.player(id), { signal });
    present(root, profile, await fetchRival(profile, signal), signal);
  } catch (error) {
    if (!failedWith(error, "not_found")) throw error;
    fill(root, notFoundState(t.missing));
  }
};

async function ownId(signal: AbortSignal): Promise<string> {
  await followCarriedLink(signal);
  const player = await callAsPlayer<Player>(apiAt.me, { signal });
  takeName(player);
  return player.id;
}

function present(
  root: HTMLElement,
  profile: Profile,
  rival: Rival | undefined,
  signal: AbortSignal,
): void {
  const isOwn = profile.id === knownIdentity()?.id;
  const name = h("h1", {}, playerName(profile));
  watchIdentity(() => {
    const me = knownIdentity();
    if (me?.id !== profile.id) return;
    profile.name = me.name;
    write(name, playerName(profile));
  }, signal);
  const play = isOwn && h("a", { class: "button primary", href: pageAt.home }, t.play);
  setTitle(playerName(profile));
  fill(
    root,
    h(
      "div",
      { class: "card row profile-head" },
      avatar(profile),
      h("div", {}, name, h("p", { class: "muted" }, t.since(formatDate(profile.created_at)))),
      isOwn && renameButton(() => renameDialog(signal)),
    ),
    rivalCard(rival, signal),
    bestCards(profile),
    timesCard(profile.runs),
    profile.recent_games.length
      ? recentGames(profile.recent_games)
      : h("div", { class: "card" }, emptyState({ title: t.noGames, action: play })),
    isOwn && accountCard(profile, signal),
  );
}
