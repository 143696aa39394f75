/** For someone who is not in the contest: their name and a way in, or why there is none. */

import { callAsPlayer, knownIdentity, rename } from "../../../api/identity.ts";
import { patiently } from "../../../api/queue.ts";
import { apiAt } from "../../../base/addresses.ts";
import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { show, type View, write } from "../../../base/render.ts";
import { nameForm } from "../../../parts/rename.ts";
import { avatar } from "../../../ui/avatar.ts";
import { complain } from "../../../ui/toast.ts";
import type { LiveContest } from "../live.ts";
import { lateText } from "./next-step.ts";

export function doorway(live: LiveContest): View {
  const isOrganiser = live.you?.is_organiser;
  const title = h("h2");
  const note = h(
    "p",
    { class: "muted" },
    live.isHomework
      ? t("homework-name-shown")
      : t(isOrganiser && !live.isArena ? "contestant-organiser-plays" : "contestant-name-shown"),
  );
  const news = h("p", { class: "contest-news", role: "status" });
  const join = () => callAsPlayer(apiAt.contestants(live.code), { method: "POST" });
  const form = nameForm(() => patiently(join).catch(complain), {
    action: t("contestant-join"),
    send: (name) => patiently(() => rename(name)),
  });
  // The first thing that most people do is to type over the name that they were given.
  const input = form.querySelector("input");
  input?.addEventListener("focus", () => input.select());
  const portrait = !isOrganiser && avatar(knownIdentity() ?? null);
  const top = h("div", { class: "contest-summary" }, portrait, title);
  return {
    element: h("div", { class: "stack" }, top, form, note, news),
    draw() {
      const { you, contest } = live;
      const refusal = you?.cannot_join ?? (contest.bots ? "bots_only" : undefined);
      const invitation =
        you?.attendance === "left"
          ? t("contestant-left-title")
          : isOrganiser
            ? t("contestant-play-too")
            : t(live.isHomework ? "homework-join-title" : "contestant-join-title");
      const isRoundOn = contest.phase === "playing" && contest.format === "rounds" && !you?.room;
      write(title, refusal ? t("contestant-cannot-join") : invitation);
      write(news, refusal ? t(`contest-refusal-${refusal}`) : lateText(contest));
      show(news, Boolean(refusal) || (isRoundOn && !isOrganiser));
      for (const part of [form, note]) show(part, !refusal);
    },
  };
}
