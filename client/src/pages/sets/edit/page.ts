/** Making a set, copying one or changing one. */

import { explain, failedWith } from "../../../api/http.ts";
import { callAsPlayer } from "../../../api/identity.ts";
import type { SetRequest, TileSet } from "../../../api/types.ts";
import { apiAt, pageAt } from "../../../base/addresses.ts";
import { fill, h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { navigate, type Page, setTitle, staysCurrent } from "../../../base/navigation.ts";
import { show } from "../../../base/render.ts";
import { site } from "../../../base/site.ts";
import { field } from "../../../ui/controls.ts";
import { confirmAction } from "../../../ui/dialog.ts";
import { faultLine, submitHandler } from "../../../ui/form.ts";
import { icon } from "../../../ui/icons.ts";
import { makeWayFor } from "../../../ui/make-way.ts";
import { fetchSet, missingSet } from "../one.ts";
import { Draft } from "./draft.ts";
import { photosCard } from "./photos.ts";
import { listSource } from "./source.ts";
import { pairTable } from "./table.ts";
import { Uploads } from "./uploads.ts";

export const editPage: Page = async ({ root, params: { id }, signal, onStale }) => {
  // People go to another app to copy their list.
  onStale(staysCurrent);
  root.classList.add("narrow");
  const query = new URLSearchParams(location.search);
  const from = id ?? query.get("copy");
  const original = from ? await fetchSet(from, signal) : undefined;
  if (from && !original) return fill(root, missingSet());
  if (id && !original?.yours) return navigate(pageAt.newSet({ copy: id }), { replace: true });

  const isForPhotos = original ? original.kind === "pictures" : query.has("photos");
  const draft = new Draft(
    [id, original?.version, isForPhotos].join(),
    original ?? { name: "", pairs: [] },
  );
  const uploads = new Uploads(draft, signal);
  const source = listSource(draft, signal);
  const [table, photos] = [pairTable(draft, source.swap), photosCard(draft, uploads, signal)];
  const usualName = t(isForPhotos ? "set-usual-name-photos" : "set-usual-name-words");
  const name = h("input", {
    class: "input",
    dir: "auto",
    value: draft.name,
    placeholder: usualName,
    maxLength: 60,
  });
  name.oninput = () => draft.change(() => Object.assign(draft, { name: name.value }));
  const fault = faultLine();
  const save = h("button", { class: "button primary large" }, icon("check"), t("set-save"));

  async function send(): Promise<void> {
    fault.clear();
    await Promise.all([uploads.settled(), source.settled()]);
    if (draft.pairs.length === 0) return fault.show(t("set-is-empty"));
    const count = uploads.count("failed");
    const question = {
      title: t("set-save"),
      detail: t("set-save-without", { count }),
      action: t("set-save"),
    };
    if (count > 0 && !(await confirmAction(question, signal))) return;
    const body: SetRequest = { name: draft.name.trim() || usualName, pairs: draft.pairs };
    const { url } = await callAsPlayer<TileSet>(id ? apiAt.set(id) : apiAt.sets, {
      method: id ? "PUT" : "POST",
      body,
    });
    draft.forget();
    if (!signal.aborted) navigate(url, { replace: true });
  }
  save.onclick = submitHandler(save, send, (error) =>
    fault.show(
      failedWith(error, "bad_request", "too_large")
        ? t("set-not-saved", { detail: error.message })
        : explain(error),
    ),
  );

  const draw = () => {
    table.draw();
    photos.draw();
    const hasWords = !isForPhotos || draft.rows.some(({ a }) => "text" in a);
    for (const part of [source, table]) show(part.element, hasWords);
    show(photos.element, site.uploads === "all" || uploads.photos.length > 0);
  };
  draft.watch(draw);
  draw();
  const title = id ? t("set-edit-title") : t(isForPhotos ? "sets-new-photos" : "sets-new-words");
  setTitle(title);
  makeWayFor("lobby", signal);
  const cards = [source, table, photos].map(({ element }) => element);
  fill(
    root,
    h("section", { class: "card stack" }, h("h1", {}, title), field(t("set-name"), name)),
    ...cards,
    h("div", { class: "stack set-save" }, fault.element, save),
  );
};
