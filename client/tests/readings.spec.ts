import { expect, test } from "@playwright/test";
import { readingsOf, strayCell } from "../src/pages/editor/readings.ts";
import { formatRows } from "../src/pages/editor/rows.ts";

const RING = ".??.\n?..?\n.??.";
const read = (text: string) => {
  const { boards, isClear } = readingsOf(text);
  return { boards: boards.map(formatRows), isClear };
};

const RINGS = {
  "as the API takes it": RING,
  "with blanks and full-width characters": "\ufeff。 ？ ？ 。\r\n\r\n? . . ?\r\n .??. ",
  "a map of 0 and 1": "0110\n1001\n0110",
  "a map with spaces": "0 1 1 0\n1 0 0 1\n0 1 1 0\n",
  "a full-width map": "０，１，１，０\n１，０，０，１\n０，１，１，０",
  "a spreadsheet's 0 and 1": "0\t1\t1\t0\r\n1\t0\t0\t1\r\n0\t1\t1\t0\r\n",
  "a spreadsheet's blanks and 1": "\t1\t1\t\n1\t\t\t1\n\t1\t1\t\n",
  "a selection with blanks around it": "\t\t\t\t\n\t\t?\t?\t\n\t?\t\t\t?\n\t\t?\t?\n\t\t\t\t\n",
  "a quoted CSV file": '"0","1","1","0"\n"1","0","0","1"\n"0","1","1","0"',
  "a CSV file with semicolons": "sep=;\n;?;?;\n?;;;?\n;?;?;",
  "a JSON array": "[[0,1,1,0],[1,0,0,1],[0,1,1,0]]",
  "numbers with zeros in front": "00, 01, 01, 00\n01, 00, 00, 01\n00, 01, 01, 00",
  "a declaration in JavaScript": "var map = [[0,1,1,0], [1,0,0,1], [0,1,1,0]];",
  "a declaration in TypeScript":
    "const map: number[][] = [\n  [0,1,1,0], // top\n  [1,0,0,1],\n  [0,1,1,0],\n];",
  "a declaration in C":
    "/* level 1 */\nint map[3][4] = {\n  {0,1,1,0},\n  {1,0,0,1},\n  {0,1,1,0}\n};",
  "a declaration in Java": "int[][] map = new int[][] {{0,1,1,0},{1,0,0,1},{0,1,1,0}};",
  "a call in Python": "m = np.array([[0,1,1,0],\n  [1,0,0,1],\n  [0,1,1,0]], dtype=int)",
  "a flat array in rows": "let map = [\n  0,1,1,0,\n  1,0,0,1,\n  0,1,1,0\n];",
  "a field in JSON": '{"name": "ring", "map": [[0,1,1,0],[1,0,0,1],[0,1,1,0]]}',
  "a C array": "{\n  {0, 1, 1, 0},\n  {1, 0, 0, 1},\n  {0, 1, 1, 0},\n}",
  "an array of strings": '[\n  "0110",\n  "1001",\n  "0110"\n]',
  "decimals in a code block": "```csv\n0.0,1.0,1.0,0.0\n1e+00,0,0,1\n0,1,1,0\n```",
  squares: "□■■□\n■□□■\n□■■□",
  emoji: "⬜️🟩🟩⬜️\n🟩⬜️⬜️🟩\n⬜️🟩🟩⬜️",
};

for (const [form, text] of Object.entries(RINGS)) {
  test(`a shape is read without a question: ${form}`, () => {
    const { boards, isClear } = read(text);
    expect([boards[0], isClear]).toEqual([RING, true]);
  });
}

const DOUBTS = {
  "0 is a hole or a face": ["0120\n0210", ".12.\n.21.", "0120\n0210"],
  "a letter is a tile or a face": [",x,x,\nx,,,x", ".??.\n?..?", ".xx.\nx..x"],
  "spaces are nothing or holes": [" ?? \n?  ?\n ?? ", "??\n??\n??", RING],
  "digits are faces or numbers": ["12 13\n13 12", "1213\n1312", "cd\ndc"],
};

for (const [doubt, [text = "", ...boards]] of Object.entries(DOUBTS)) {
  test(`both readings are offered when ${doubt}`, () => {
    expect(read(text)).toEqual({ boards, isClear: false });
  });
}

test("fixed faces are left as written, and a spreadsheet's numbers become faces", () => {
  expect(read("ABBA\n.cc#")).toEqual({ boards: ["abba\n.cc#"], isClear: true });
  expect(read("36\t0\t36\n10\t0\t10")).toEqual({ boards: ["0.0\na.a"], isClear: true });
});

test("a faulty board keeps its fault, for the server to name", () => {
  expect(read("0,1,1,0\n1,1,0").boards).toEqual([".??.\n??."]);
  expect(read("??!?").boards).toEqual(["??!?"]);
  expect(readingsOf("My map\n1,0,1\n1,0,1").boards.map(strayCell)).toEqual([
    { row: 1, symbol: "my map" },
  ]);
  expect(read("").boards).toEqual([""]);
});

test("faces with zeros in front are read as their numbers", () => {
  expect(read("01, 02, 03, 12\n12, 03, 02, 01")).toEqual({ boards: ["123c\nc321"], isClear: true });
});
