/** What the console's tabs work with. */

import { explain, failedWith } from "../../api/http.ts";
import { callAsVisitor } from "../../api/identity.ts";
import type { Act } from "../../api/types.ts";
import type { Child } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { perform } from "../../parts/moderation/controls.ts";
import { confirmAction } from "../../ui/dialog.ts";
import { toast } from "../../ui/toast.ts";

export interface Tab {
  content: Child[];
  /** Reads what it shows, and draws that. */
  refresh(): Promise<void>;
}

export class Desk {
  readonly signal: AbortSignal;
  readonly refresh: () => Promise<void>;
  #isActing = false;

  constructor(signal: AbortSignal, refresh: () => Promise<void>) {
    this.signal = signal;
    this.refresh = refresh;
  }

  read<T>(path: string): Promise<T> {
    return callAsVisitor<T>(path, { signal: this.signal });
  }

  /** Asks first if there is a `question`, and says how it went. */
  async act(act: Act, question?: Parameters<typeof confirmAction>[0]): Promise<void> {
    if (this.#isActing || (question && !(await confirmAction(question, this.signal)))) return;
    this.#isActing = true;
    await perform(act).then(
      () => toast(t("moderation-done"), "check"),
      (error) =>
        toast(failedWith(error, "not_found") ? t("console-gone") : explain(error), "warning"),
    );
    this.#isActing = false;
    await this.refresh();
  }
}
