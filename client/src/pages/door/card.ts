import { type Child, fill, h } from "../../base/dom.ts";
import { type PageContext, setTitle } from "../../base/navigation.ts";
import { makeWayFor } from "../../ui/make-way.ts";
import { emptyState } from "../../ui/states.ts";

/** The whole page, without the ways into the site that lie round any other. */
export function showCard(
  { root, signal }: PageContext,
  title: string,
  detail: string,
  ...content: Child[]
): void {
  if (signal.aborted) return;
  setTitle(title);
  makeWayFor("door", signal);
  fill(
    root,
    h("div", { class: "card stack door" }, emptyState({ title, detail, level: "h1" }), ...content),
  );
}
