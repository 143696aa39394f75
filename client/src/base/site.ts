/** What the server says of this site. A field is added to `SiteSettings`, in its `http/site/`. */

import type { SiteSettings } from "./site-settings.ts";

// Tests of pure functions load this with no document.
const meta = globalThis.document?.querySelector<HTMLMetaElement>("meta[name=site]");

/** It is empty where there is no document. */
export const site: Readonly<Partial<SiteSettings>> = JSON.parse(meta?.content || "{}");
