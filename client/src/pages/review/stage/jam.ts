import type { JammingMove } from "../../../api/types.ts";
import { goBack } from "../../../base/navigation.ts";
import { button } from "../../../ui/buttons.ts";
import { COLOURS, Stage } from "./stage.ts";
import { t } from "./text.ts";

/** The link that jammed a board, beside one that would not have. */
export function jamStage(
  { board, played, instead }: JammingMove,
  title: string,
  parent: string,
  signal: AbortSignal,
): HTMLElement {
  const done = button("check", t.done, () => goBack(parent), "button primary");
  const stage = new Stage({ parent, buttons: [done], signal });
  stage.say(title, t.noOrder);
  stage.show(board, [
    { label: t.keyInstead, colour: COLOURS.green, links: [instead] },
    { label: t.keyJammed, colour: COLOURS.pink, links: [played] },
  ]);
  stage.view.mark("equal", played.a, played.b);
  return stage.element;
}
