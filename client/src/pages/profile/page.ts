import { failedWith } from "../../api/http.ts";
import {
  callAsPlayer,
  callAsVisitor,
  knownIdentity,
  takeName,
  watchIdentity,
} from "../../api/identity.ts";
import type { Player, PlayerProgress, Profile, Rival } from "../../api/types.ts";
import { apiAt, pageAt } from "../../base/addresses.ts";
import { type Child, fill, h } from "../../base/dom.ts";
import { formatDate } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";
import { type Page, setTitle } from "../../base/navigation.ts";
import { write } from "../../base/render.ts";
import { followCarriedLink } from "../../parts/devices/switching.ts";
import { moderationRow, reportButton } from "../../parts/moderation/controls.ts";
import { canBeReported } from "../../parts/moderation/report-names.ts";
import { playerName } from "../../parts/names.ts";
import { renameButton, renameDialog } from "../../parts/rename.ts";
import { fetchRival } from "../../parts/rivals/record.ts";
import { avatar } from "../../ui/avatar.ts";
import { link } from "../../ui/buttons.ts";
import { emptyState, loadingState, notFoundState } from "../../ui/states.ts";
import { accountCard } from "./account.ts";
import { historyCard } from "./history/card.ts";
import { progressCard } from "./progress.ts";
import { bestCards } from "./records.ts";
import { rivalCard, sentRunsCard } from "./rivals.ts";

export const page: Page = async ({ root, params, signal }) => {
  root.classList.add("narrow");
  root.append(loadingState());
  const id = params.id === "me" ? await ownId(signal) : (params.id ?? "");
  try {
    const profile = await callAsVisitor<Profile>(apiAt.player(id), { signal });
    const [rival, games] = await Promise.all([
      fetchRival(profile, signal),
      gameCards(profile, params.id ?? id, signal),
    ]);
    if (!signal.aborted) present(root, profile, rival, games, signal);
  } catch (error) {
    if (!failedWith(error, "not_found")) throw error;
    fill(root, notFoundState(t("profile-missing")));
  }
};

async function ownId(signal: AbortSignal): Promise<string> {
  await followCarriedLink(signal);
  const player = await callAsPlayer<Player>(apiAt.me, { signal });
  takeName(player);
  return player.id;
}

/** Their progress and their history, if they have played. */
async function gameCards(profile: Profile, address: string, signal: AbortSignal): Promise<Child[]> {
  const isOwn = profile.id === knownIdentity()?.id;
  if (profile.recent_games.length === 0) {
    const play = h("a", { class: "button primary", href: pageAt.home }, t("profile-play"));
    const notice = isOwn
      ? { title: t("profile-no-games"), action: play }
      : { title: t("profile-no-public-games"), detail: t("history-only-public") };
    return [h("div", { class: "card" }, emptyState(notice))];
  }
  const [progress, history] = await Promise.all([
    callAsVisitor<PlayerProgress>(apiAt.progress(profile.id), { signal }),
    historyCard(profile, address, isOwn, signal),
  ]);
  const practice = isOwn && link("target", t("coach-practise"), pageAt.practice, "button");
  return [progressCard(progress, profile.runs), practice, history];
}

function present(
  root: HTMLElement,
  profile: Profile,
  rival: Rival | undefined,
  games: Child[],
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
  setTitle(playerName(profile));
  fill(
    root,
    h(
      "div",
      { class: "card row profile-head" },
      avatar(profile),
      h(
        "div",
        {},
        name,
        h("p", { class: "muted" }, t("profile-since", { date: formatDate(profile.created_at) })),
      ),
      isOwn && renameButton(() => renameDialog(signal)),
    ),
    moderation(profile, isOwn, signal),
    rivalCard(rival, signal),
    bestCards(profile),
    isOwn && sentRunsCard(signal),
    ...games,
    isOwn && accountCard(profile, signal),
  );
}

function moderation(player: Player, isOwn: boolean, signal: AbortSignal): HTMLElement {
  const [label, query] = isOwn
    ? [t("moderation-console")]
    : [t("moderation-manage"), { tab: "players", q: player.id }];
  const forAdmin = () => [link("shield", label, pageAt.console(query), "button gold")];
  return moderationRow(
    {
      forAdmin,
      forPlayer: () => canBeReported(player) && reportButton({ player_id: player.id }, signal),
    },
    signal,
  );
}
