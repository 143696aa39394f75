import { failedWith } from "../../api/http.ts";
import type { Queue } from "../../api/types.ts";
import { apiAt, pageAt } from "../../base/addresses.ts";
import { fill, h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { navigate, type Page, setTitle } from "../../base/navigation.ts";
import { show, write } from "../../base/render.ts";
import { site } from "../../base/site.ts";
import { offlineBanner } from "../../parts/offline.ts";
import { segmented } from "../../ui/controls.ts";
import { loadingState, notFoundState } from "../../ui/states.ts";
import { Desk, type Tab } from "./desk.ts";
import { invitationsTab } from "./invitations.ts";
import { logTab } from "./log.ts";
import { nowTab } from "./now.ts";
import { playersTab } from "./players.ts";
import { reportsTab } from "./reports.ts";

const POLL_MS = 4000;
const TABS = {
  now: nowTab,
  reports: reportsTab,
  players: playersTab,
  invitations: invitationsTab,
  log: logTab,
};
type TabName = keyof typeof TABS;

export const page: Page = async ({ root, signal, onStale }) => {
  const names = (Object.keys(TABS) as TabName[]).filter(
    (name) => name !== "invitations" || site.members_only,
  );
  const open =
    names.find((name) => name === new URLSearchParams(location.search).get("tab")) ?? "now";
  const [waiting, banner] = [h("span", { class: "badge gold", hidden: true }), offlineBanner()];
  const desk = new Desk(signal, refresh);
  const tab: Tab = TABS[open](desk);
  let timer = 0;

  async function read(): Promise<void> {
    const [{ reports, flagged_runs }] = await Promise.all([
      desk.read<Queue>(apiAt.queue),
      tab.refresh(),
    ]);
    write(waiting, reports.length + flagged_runs.length);
    show(waiting, reports.length + flagged_runs.length > 0);
  }

  /** Whether `error` shows that the viewer is no admin, or no longer one. */
  function turnsAway(error: unknown): boolean {
    const isRefused = failedWith(error, "forbidden", "unauthorized");
    if (isRefused)
      fill(root, notFoundState(t("console-admins-only"), t("console-admins-only-detail")));
    return isRefused;
  }

  async function refresh(): Promise<void> {
    const failure = document.hidden ? undefined : await read().catch((error: unknown) => error);
    if (signal.aborted || turnsAway(failure)) return;
    banner.setShown(failure !== undefined);
    pollLater();
  }

  function pollLater(): void {
    clearTimeout(timer);
    timer = setTimeout(() => signal.aborted || refresh(), POLL_MS);
  }

  setTitle(t("moderation-console"));
  root.classList.add("narrow", "console");
  root.append(loadingState());
  try {
    await read();
  } catch (error) {
    if (turnsAway(error)) return;
    throw error;
  }
  const tabs = segmented({
    legend: t("moderation-console"),
    hideLegend: true,
    options: names,
    value: open,
    label: (name) => h("span", {}, t(`console-tab-${name}`), name === "reports" && waiting),
    onChange: (name) => navigate(pageAt.console({ tab: name }), { replace: true }),
  });
  fill(
    root,
    banner.element,
    h("div", { class: "card stack" }, h("h1", {}, t("moderation-console")), tabs),
    ...tab.content,
  );
  onStale(refresh);
  pollLater();
};
