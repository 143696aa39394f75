import { AWKWARD, FRUIT, makeSet } from "../support/sets.ts";
import { expect, test } from "./support/fixtures.ts";
import { expectLaidOut, press, texts, until } from "./support/page.ts";

test("words of every script fit a phone, and a photo becomes a tile", async ({ open, server }) => {
  const { url } = await makeSet(
    server,
    AWKWARD.filter(([, meaning]) => meaning.length < 30),
  );
  const player = await open(server.url + url);
  await expectLaidOut(player, ".pair-list");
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
  await expectLaidOut(player, ".tile .word");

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
  await expectLaidOut(player, ".set-photos [data-state=done]");
  await press(player, "Crop the photo");
  await expectLaidOut(player, "dialog [type=range]");
  for (const name of ["Done", "Save"]) await press(player, name);
  const widths = () =>
    [...document.querySelectorAll<HTMLImageElement>("img[src*='/images/']")].map(
      (image) => image.naturalWidth,
    );
  await expect.poll(() => player.evaluate(widths)).toEqual([320]);
});

test("a teacher pastes a list and sets it as homework, and her report shows a pupil who has opened a board", async ({
  open,
  server,
}) => {
  const teacher = await open(`${server.url}/sets`);
  await expectLaidOut(teacher, ".set-name");
  await press(teacher, "New word list");
  await expectLaidOut(teacher, "textarea");
  await teacher.evaluate(paste, FRUIT.map((pair) => pair.join("\t")).join("\n"));
  await expect.poll(() => texts(teacher, ".set-rows input")).toEqual(FRUIT.flat());
  await expectLaidOut(teacher, ".set-rows");
  for (const name of ["Save", "Give it as homework"]) await press(teacher, name);
  await expect.poll(() => texts(teacher, "option:checked")).toContain("My words");
  await expectLaidOut(teacher, "form");
  await press(teacher, "Create the homework");
  const link = await until(
    "a link to send",
    async () => (await texts(teacher, ".share-link input"))[0] ?? null,
  );
  await expectLaidOut(teacher, ".share-link");
  const pupil = await open(link);
  await expectLaidOut(pupil, ".contest-player input");
  await press(pupil, "Join");
  await expectLaidOut(pupil, ".homework-progress");
  await press(pupil, "Start");
  await expect.poll(() => texts(pupil, ".tile .word")).toHaveLength(12);
  await expect.poll(() => texts(teacher, ".report-counts b")).toEqual(["0", "1", "0"]);
  await expectLaidOut(pupil, ".tile .word");
  await expectLaidOut(teacher, ".report-pupils");
});

function paste(text: string): void {
  document.querySelector("textarea")?.focus();
  document.execCommand("insertText", false, text);
}
