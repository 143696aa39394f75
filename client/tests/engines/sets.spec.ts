import { AWKWARD, makeSet } from "../support/sets.ts";
import { expect, test } from "./support/fixtures.ts";
import { press, texts, until } from "./support/page.ts";

test("words of every script fit a phone, and a photo becomes a tile", async ({ open, server }) => {
  const { url } = await makeSet(
    server,
    AWKWARD.filter(([, meaning]) => meaning.length < 30),
  );
  const player = await open(server.url + url);
  for (const name of ["Play alone", "12 pairs", "Start"]) await press(player, name);
  await expect.poll(() => texts(player, ".tile .word")).toHaveLength(22);
  const unreadable = () =>
    [...document.querySelectorAll(".tile .word")]
      .filter(
        (word) =>
          Number.parseFloat(getComputedStyle(word).fontSize) < 14 ||
          word.scrollHeight > word.clientHeight + 6 ||
          word.scrollWidth > word.clientWidth + 1,
      )
      .map((word) => word.textContent);
  await expect.poll(() => player.evaluate(unreadable)).toEqual([]);

  await player.goto(`${server.url}/sets/new?photos=1`);
  await expect.poll(() => texts(player, ".file-button")).toContain("Choose photos");
  await player.evaluate(async () => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 900, height: 600 });
    canvas.getContext("2d")?.fillRect(0, 0, 450, 600);
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    const picked = new DataTransfer();
    picked.items.add(new File([blob ?? ""], "photo.png", { type: "image/png" }));
    const input = document.querySelector("input[accept]") as HTMLInputElement;
    input.files = picked.files;
    input.dispatchEvent(new Event("change"));
  });
  await press(player, "Save");
  const widths = () =>
    [...document.querySelectorAll<HTMLImageElement>("img[src*='/images/']")].map(
      (image) => image.naturalWidth,
    );
  await expect.poll(() => player.evaluate(widths)).toEqual([320]);
});

test("a teacher sets homework, and her report shows a pupil who has opened a board", async ({
  open,
  server,
}) => {
  const { id } = await makeSet(server, AWKWARD);
  const teacher = await open(`${server.url}/contests/new?format=homework&set=${id}`);
  await expect.poll(() => texts(teacher, "option:checked")).toContain("Unit 1");
  await press(teacher, "Create the homework");
  const link = await until(
    "a link to send",
    async () => (await texts(teacher, ".share-link input"))[0] ?? null,
  );
  const pupil = await open(link);
  for (const name of ["Join", "Start"]) await press(pupil, name);
  await expect.poll(() => texts(pupil, ".tile .word")).toHaveLength(12);
  await expect.poll(() => texts(teacher, ".report-counts b")).toEqual(["0", "1", "0"]);
});
