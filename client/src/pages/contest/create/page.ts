/** Making a contest. Every field has a default, so one tap is enough. */

import { explain, failedWith } from "../../../api/http.ts";
import { callAsPlayer } from "../../../api/identity.ts";
import type { ContestPage, ContestRequest } from "../../../api/types.ts";
import { apiAt } from "../../../base/addresses.ts";
import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { navigate, type Page, setTitle, staysCurrent } from "../../../base/navigation.ts";
import { write } from "../../../base/render.ts";
import { faultLine, submitHandler } from "../../../ui/form.ts";
import { makeWayFor } from "../../../ui/make-way.ts";
import { contestFields } from "./fields.ts";

export const createPage: Page = ({ root, signal, onStale }) => {
  const fault = faultLine();
  const [title, pitch] = [h("h1"), h("p", { class: "muted" })];
  const create = h("button", { class: "button primary large" });
  let isHomework = false;
  const fields = contestFields((format) => {
    isHomework = format === "homework";
    const kind = isHomework ? "homework" : "contest";
    write(title, t(`new-${kind}-title`));
    write(pitch, t(`new-${kind}-pitch`));
    write(create, t(`new-${kind}-create`));
  });

  async function send(): Promise<void> {
    fault.clear();
    const body: ContestRequest = fields.request();
    const { url } = await callAsPlayer<ContestPage>(apiAt.contests, { body });
    // Back must not lead to a form that looks as if it had not been sent.
    if (!signal.aborted) navigate(url, { replace: true });
  }

  const onsubmit = submitHandler(create, send, (error) => {
    fault.show(
      isHomework && failedWith(error, "bad_request") ? t("new-homework-incomplete") : whyNot(error),
    );
    fault.element.scrollIntoView({ block: "center" });
  });

  setTitle(t("new-contest-title"));
  onStale(staysCurrent);
  makeWayFor("lobby", signal);
  root.append(
    h(
      "form",
      { class: "card stack settings-form contest-form", onsubmit },
      h("div", {}, title, pitch),
      ...fields.elements,
      fault.element,
      create,
    ),
  );
};

function whyNot(error: unknown): string {
  if (failedWith(error, "bad_request")) return t("new-contest-bad-name");
  return failedWith(error, "rate_limited") ? t("new-contest-too-many") : explain(error);
}
