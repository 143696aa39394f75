/** Photos on their way to the server. Each succeeds or fails by itself. */

import { explain, failedWith } from "../../../api/http.ts";
import { callAsPlayer } from "../../../api/identity.ts";
import type { StoredImage } from "../../../api/types.ts";
import { apiAt } from "../../../base/addresses.ts";
import { island } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { type Crop, cropped, FIRST_CROP, openPhoto } from "./crop.ts";
import type { Draft, Row } from "./draft.ts";

export interface Photo {
  row: Row;
  /** The file, or else the address of a picture that is stored. */
  source: Blob | string;
  crop: Crop;
  /** What its tile shows. */
  preview?: string;
  state: "waiting" | "done" | "failed" | "unreadable";
  /** Why it has failed. */
  fault?: string;
}

const QUALITY = 0.88;
const WAIT_WHEN_LIMITED_MS = 2000;

export class Uploads {
  readonly photos: Photo[];
  readonly #draft: Draft;
  readonly #signal: AbortSignal;
  /** One at a time, since a phone has memory for few full-size photos. */
  #queue = Promise.resolve();

  constructor(draft: Draft, signal: AbortSignal) {
    this.#draft = draft;
    this.#signal = signal;
    this.photos = draft.rows.flatMap((row): Photo[] => {
      const source = "image" in row.a && apiAt.image(row.a.image);
      return source ? [{ row, source, preview: source, crop: FIRST_CROP, state: "done" }] : [];
    });
  }

  count(...states: Photo["state"][]): number {
    return this.photos.filter(({ state }) => states.includes(state)).length;
  }

  /** Resolves once none is waiting. */
  async settled(): Promise<void> {
    while (this.count("waiting") > 0) await this.#queue;
  }

  add(file: File): void {
    const photo: Photo = {
      row: this.#draft.rowOf({ a: { text: "" } }),
      source: file,
      crop: FIRST_CROP,
      state: "waiting",
    };
    this.photos.push(photo);
    this.send(photo);
  }

  remove(photo: Photo): void {
    this.photos.splice(this.photos.indexOf(photo), 1);
    this.#draft.remove(photo.row);
  }

  /** Queues the photo's upload. It is called again to retry, and after a new crop. */
  send(photo: Photo): void {
    this.#update(photo, { state: "waiting", fault: undefined });
    this.#queue = this.#queue.then(() =>
      this.#upload(photo).catch((error) =>
        this.#update(photo, { state: "failed", fault: explain(error) }),
      ),
    );
  }

  async #upload(photo: Photo): Promise<void> {
    const opened = await openPhoto(photo.source).catch(() => undefined);
    if (!opened)
      return this.#update(photo, { state: "unreadable", fault: whyUnreadable(photo.source) });
    const canvas = cropped(opened, photo.crop);
    this.#update(photo, { preview: canvas.toDataURL("image/jpeg", QUALITY) });
    const body = await new Promise<Blob | null>((resolve) =>
      canvas.toBlob(resolve, "image/jpeg", QUALITY),
    );
    const { id } = await this.#post(body ?? new Blob());
    const { rows } = this.#draft;
    photo.row.a = { image: id };
    // Only now is it part of the set, so that no set is saved with a picture that is missing.
    if (this.photos.includes(photo) && !rows.includes(photo.row)) rows.push(photo.row);
    this.#update(photo, { state: "done" });
  }

  async #post(body: Blob): Promise<StoredImage> {
    try {
      return await callAsPlayer<StoredImage>(apiAt.images, { body, signal: this.#signal });
    } catch (error) {
      if (!failedWith(error, "rate_limited")) throw error;
      await new Promise((resolve) => setTimeout(resolve, WAIT_WHEN_LIMITED_MS));
      return this.#post(body);
    }
  }

  #update(photo: Photo, changes: Partial<Photo>): void {
    this.#draft.change(() => Object.assign(photo, changes));
  }
}

function whyUnreadable(source: Blob | string): string {
  const name = source instanceof File ? source.name : "";
  const isHeic = source instanceof File && /hei[cf]$/i.test(source.type || name);
  return t(isHeic ? "set-photo-heic" : "set-photo-unreadable", { name: island(name) });
}
