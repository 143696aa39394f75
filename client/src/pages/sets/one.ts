/** One set: the ways to play it, to share it and to change it, and its pairs. */

import { failedWith } from "../../api/http.ts";
import { callAsPlayer, callAsVisitor } from "../../api/identity.ts";
import { MODES } from "../../api/modes.ts";
import type { Mode, TileSet } from "../../api/types.ts";
import { apiAt, inFull, pageAt } from "../../base/addresses.ts";
import { type Child, fill, h, island } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { navigate, type Page, redraw, setTitle } from "../../base/navigation.ts";
import { show } from "../../base/render.ts";
import { site } from "../../base/site.ts";
import { download } from "../../parts/download.ts";
import { moderationRow, perform, reportButton } from "../../parts/moderation/controls.ts";
import { ALL_MODES, ROOM_MODES } from "../../parts/modes.ts";
import { openRoom } from "../../parts/open-room.ts";
import { pairList } from "../../parts/sets/pair-list.ts";
import { settingsDialog } from "../../parts/settings/form.ts";
import { shareLink } from "../../parts/share/link.ts";
import { button, link } from "../../ui/buttons.ts";
import { confirmAction } from "../../ui/dialog.ts";
import { loadingState, notFoundState } from "../../ui/states.ts";
import { complain, toast } from "../../ui/toast.ts";
import { sizeOf } from "./list.ts";

const PAIRS_AT_A_TIME = 100;

export const setPage: Page = async ({ root, params, signal }) => {
  root.classList.add("narrow");
  root.append(loadingState());
  // A chat app may have run the link into the words after it.
  const set = await fetchSet((params.id ?? "").slice(0, 36), signal);
  if (!set) return fill(root, missingSet());
  setTitle(island(set.name));
  fill(root, playCard(set, signal), pairsCard(set, signal));
};

export function fetchSet(id: string, signal: AbortSignal): Promise<TileSet | undefined> {
  return callAsVisitor<TileSet>(apiAt.set(id), { signal }).catch((error) => {
    if (failedWith(error, "not_found")) return undefined;
    throw error;
  });
}

export function missingSet(): HTMLElement {
  return notFoundState(t("set-missing"), t("set-missing-detail"));
}

function playCard(set: TileSet, signal: AbortSignal): HTMLElement {
  const dialog = (title: string, modes: Mode[], mode: Mode) => () =>
    settingsDialog(
      title,
      {
        modes,
        initial: { mode, size: "small", set: set.id },
        action: t("home-start"),
        onSubmit: openRoom,
      },
      signal,
    );
  const soloModes = ALL_MODES.filter((mode) => MODES[mode].solo && MODES[mode].custom_board);
  return h(
    "section",
    { class: "card stack" },
    h(
      "div",
      {},
      h("h1", { class: "set-name" }, island(set.name)),
      h(
        "p",
        { class: "muted" },
        sizeOf(set),
        set.approved && !set.starter && ` · ${t("set-approved")}`,
      ),
    ),
    h(
      "div",
      { class: "set-actions" },
      link(
        "trophy",
        t("set-play-contest"),
        pageAt.newContestWith({ set: set.id }),
        "button primary large",
      ),
      set.kind === "words" &&
        link(
          "calendar",
          t("set-play-homework"),
          pageAt.newContestWith({ set: set.id, format: "homework" }),
          "button gold",
        ),
      button("people", t("set-play-friends"), dialog(t("set-play-friends"), ROOM_MODES, "race")),
      button("play", t("set-play-alone"), dialog(t("set-play-alone"), soloModes, "timed")),
    ),
    h("small", { class: "muted" }, t("set-link-detail")),
    shareLink(inFull(set.url)),
    h("div", { class: "row wrap center" }, ...ownerActions(set, signal)),
    !set.starter && moderation(set, signal),
  );
}

function ownerActions({ id, yours, name, kind }: TileSet, signal: AbortSignal): Child[] {
  const [look, canSave] = ["button quiet small", site.uploads !== "off"];
  async function remove(): Promise<void> {
    const question = {
      title: t("set-delete-title", { name: island(name) }),
      detail: t("set-delete-detail"),
      action: t("set-delete"),
    };
    if (!(await confirmAction(question, signal))) return;
    await callAsPlayer(apiAt.set(id), { method: "DELETE" });
    navigate(pageAt.sets, { replace: true });
  }
  return [
    yours && canSave && link("edit", t("set-edit"), pageAt.editSet(id), look),
    canSave && link("copy", t("set-copy"), pageAt.newSet({ copy: id }), look),
    kind === "words" &&
      button("download", t("set-download"), () => download({ file: "set", id }), look),
    yours && button("trash", t("set-delete"), () => remove().catch(complain), look),
  ];
}

function moderation({ id, version, yours, approved }: TileSet, signal: AbortSignal): HTMLElement {
  async function remove(): Promise<void> {
    const question = {
      title: t("set-remove"),
      detail: t("set-remove-detail"),
      action: t("set-remove"),
    };
    if (await confirmAction(question, signal))
      await perform({ type: "remove_set", id }).then(redraw);
  }
  const approve = () => perform({ type: "approve_set", id, version }).then(redraw, complain);
  const ask = () =>
    callAsPlayer(apiAt.reports, { body: { set_id: id } }).then(
      () => toast(t("set-approval-asked"), "check"),
      complain,
    );
  return moderationRow(
    {
      forAdmin: () => [
        !approved && button("check", t("set-approve"), approve, "button gold small"),
        button("shield", t("set-remove"), () => remove().catch(complain), "button danger small"),
      ],
      forPlayer: () =>
        yours
          ? !approved && button("eye", t("set-ask-approval"), ask, "button quiet small")
          : reportButton({ set_id: id }, signal),
    },
    signal,
  );
}

function pairsCard({ pairs }: TileSet, signal: AbortSignal): HTMLElement {
  let shown = 0;
  const more = button("plus", t("set-show-more"), showMore);
  const element = h("section", { class: "card stack", "aria-label": t("set-table") }, more);
  function showMore(): void {
    more.before(pairList(pairs.slice(shown, shown + PAIRS_AT_A_TIME), signal));
    shown += PAIRS_AT_A_TIME;
    show(more, shown < pairs.length);
  }
  showMore();
  return element;
}
