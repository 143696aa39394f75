import type { JammingMove, SetPair } from "../../../api/types.ts";
import { t } from "../../../base/i18n.ts";
import { goBack } from "../../../base/navigation.ts";
import { button } from "../../../ui/buttons.ts";
import { COLOURS, Stage } from "./stage.ts";

/** The link that jammed a board, beside one that would not have. */
export function jamStage(
  { board, played, instead }: JammingMove,
  faces: SetPair[],
  title: string,
  parent: string,
  signal: AbortSignal,
): HTMLElement {
  const done = button("check", t("stage-done"), () => goBack(parent), "button primary");
  const stage = new Stage({ parent, buttons: [done], faces, signal });
  stage.say(title, t("stage-no-order"));
  stage.show(board, [
    { label: t("stage-key-instead"), colour: COLOURS.green, links: [instead] },
    { label: t("stage-key-jammed"), colour: COLOURS.pink, links: [played] },
  ]);
  stage.view.mark("equal", played.a, played.b);
  return stage.element;
}
