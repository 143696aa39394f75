/** Calls to the REST API, and their failures in the player's language. */

import { hasMessage, languageTag, t } from "../base/i18n.ts";
import { markStale } from "../base/navigation.ts";
import { noteSuspension } from "./suspension.ts";
import type { ContestRefusal, LayoutError, Problem, ProblemCode, SignOnRefusal } from "./types.ts";

/** `offline` stands for any request that got no answer from the game's server. */
type Failure = ProblemCode | "offline";

class ApiError extends Error {
  readonly code: Failure;
  readonly layout: LayoutError | undefined;
  /** A room of the player's to finish or leave before they can open another. */
  readonly roomUrl: string | undefined;
  readonly reason: ContestRefusal | undefined;
  readonly signOn: SignOnRefusal | undefined;

  constructor(
    problem?: Pick<Problem, "code" | "detail" | "layout" | "room_url" | "reason" | "sign_on">,
  ) {
    super(problem?.detail ?? "the server did not answer");
    this.code = problem?.code ?? "offline";
    this.layout = problem?.layout;
    this.roomUrl = problem?.room_url;
    this.reason = problem?.reason;
    this.signOn = problem?.sign_on;
  }
}

export interface Call {
  /** By default `POST` with a body, and `GET` without. */
  method?: "POST" | "PUT" | "PATCH" | "DELETE";
  /** A `Blob` is sent as it is, and anything else as JSON. */
  body?: object;
  token?: string;
  signal?: AbortSignal;
  /** Sends it even if the tab is closing. */
  keepalive?: boolean;
}

/** Resolves to the answer's JSON, or to its text if it is something else. */
export async function call<T>(
  path: string,
  { method, body, token, signal, keepalive }: Call = {},
): Promise<T> {
  const headers = new Headers({ "Accept-Language": languageTag() });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body && !(body instanceof Blob)) headers.set("Content-Type", "application/json");
  try {
    const response = await fetch(path, {
      method: method ?? (body ? "POST" : "GET"),
      headers,
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal,
      keepalive,
    });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    if (response.ok) return await (isJson ? response.json() : response.text());
    throw new ApiError(isJson ? await response.json() : undefined);
  } catch (error) {
    if (failedWith(error, "stale")) markStale();
    if (failedWith(error, "suspended")) noteSuspension(token, true);
    throw error instanceof ApiError || signal?.aborted ? error : new ApiError();
  }
}

/** The failure of an action on something that is no longer as the page shows it. */
export function staleFailure(): Error {
  markStale();
  return new ApiError({ code: "stale", detail: "the page was out of date" });
}

export function failedWith(error: unknown, ...codes: Failure[]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}

/** Why something failed, as a sentence for the player. */
export function explain(error: unknown): string {
  if (!(error instanceof ApiError)) return t("failure-internal");
  if (error.layout) return explainLayout(error.layout);
  const { reason, code } = error;
  const id = reason ? (`contest-refusal-${reason}` as const) : (`failure-${code}` as const);
  // A proxy may answer with a code of its own.
  return hasMessage(id) ? t(id) : error.message;
}

export function explainLayout(fault: LayoutError): string {
  switch (fault.kind) {
    case "unknown_symbol":
      return t("layout-fault-unknown_symbol", fault);
    case "ragged":
      return t("layout-fault-ragged", fault);
    case "odd_count":
      return fault.face === "?"
        ? t("layout-fault-odd-tiles", { count: String(fault.count) })
        : t("layout-fault-odd_count", fault);
    case "too_large":
    case "mixed":
      return t(`layout-fault-${fault.kind}`, fault);
    default:
      return t(`layout-fault-${fault.kind}`);
  }
}
