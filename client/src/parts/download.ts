import { callAsPlayer } from "../api/identity.ts";
import type { Download, DownloadLink } from "../api/types.ts";
import { apiAt } from "../base/addresses.ts";
import { h } from "../base/dom.ts";
import { languageTag, t } from "../base/i18n.ts";
import { complain, toast } from "../ui/toast.ts";

/** Saves a file from a real address, since the browsers inside apps drop one that a script has made. It never rejects. */
export async function download(body: Download): Promise<void> {
  try {
    const { url } = await callAsPlayer<DownloadLink>(
      `${apiAt.downloads}?language=${languageTag()}`,
      { body },
    );
    h("a", { href: url, download: "" }).click();
    toast(t("download-started"), "download");
  } catch (error) {
    complain(error);
  }
}
