import { bulletin } from "../../api/bulletin.ts";
import { callAsVisitor } from "../../api/identity.ts";
import type { Settings, TileSet } from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { type Child, fill, h, island } from "../../base/dom.ts";
import { show } from "../../base/render.ts";
import { icon } from "../../ui/icons.ts";
import { reportButton } from "../moderation/controls.ts";

/** The name of the set that a room or a contest plays, with a way to report it. Nothing without a set. */
export function setBadge({ set, set_version }: Settings, signal: AbortSignal): Child {
  if (!set) return undefined;
  const element = h("p", { class: "row wrap", hidden: true });
  // The request fails for a deleted set, and the badge then stays hidden.
  callAsVisitor<TileSet>(apiAt.set(set, { version: set_version?.id, limit: "0" }), { signal }).then(
    ({ name, starter, yours }) => {
      const mayReport = !starter && !yours && bulletin().takes_reports;
      fill(
        element,
        h("strong", {}, icon("cards"), " ", island(name)),
        mayReport && reportButton({ set_id: set }, signal),
      );
      show(element, true);
    },
    () => {},
  );
  return element;
}
