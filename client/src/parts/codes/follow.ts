/** Any code that the site gives out works wherever one is asked for. */

import { call, explain, failedWith } from "../../api/http.ts";
import { callAsVisitor } from "../../api/identity.ts";
import type { ContestPage, InvitationPreview, RoomInfo } from "../../api/types.ts";
import { apiAt, pageAt } from "../../base/addresses.ts";
import { t } from "../../base/i18n.ts";
import { navigate } from "../../base/navigation.ts";
import { explainCodeFailure, switchByCode } from "../devices/switching.ts";
import type { Code } from "./read.ts";

/** Goes where the code leads. `onSwitched` runs if it has made this device another player's. */
export async function followCode(
  { kind, code }: Code,
  signal?: AbortSignal,
  onSwitched = openOwnProfile,
): Promise<void> {
  if (kind === "room") navigate((await findRoomOrContest(code, signal)).url);
  else if (kind === "pupil") navigate(pageAt.homeworkWithCode(code));
  else if (kind === "device") {
    if (await switchByCode(code, signal)) onSwitched();
  } else {
    await previewInvitation(code, signal);
    navigate(pageAt.invitation(code));
  }
}

export function whyCodeFailed({ kind }: Code, error: unknown): string {
  if (kind === "device") return explainCodeFailure(error);
  if (failedWith(error, "forbidden") && kind === "invitation") return t("door-dead");
  if (failedWith(error, "unauthorized")) return t("home-code-needs-member");
  return failedWith(error, "not_found") ? t("home-no-such-code") : explain(error);
}

/** It rejects with `forbidden` if the invitation is no good. */
export function previewInvitation(
  invitation: string,
  signal?: AbortSignal,
): Promise<InvitationPreview> {
  return call(apiAt.invitationPreview, { body: { invitation }, signal });
}

async function findRoomOrContest(code: string, signal?: AbortSignal): Promise<{ url: string }> {
  // An empty code would ask for the list.
  const asked = code || "-";
  try {
    return await callAsVisitor<ContestPage>(apiAt.contest(asked, { limit: "1" }), { signal });
  } catch (error) {
    if (!failedWith(error, "not_found")) throw error;
    return callAsVisitor<RoomInfo>(apiAt.room(asked), { signal });
  }
}

function openOwnProfile(): void {
  navigate(pageAt.ownProfile, { replace: location.pathname === pageAt.ownProfile });
}
