import { svg } from "../base/dom.ts";

/** Strokes on a 24 × 24 grid. A segment of no length is a dot. */
const PATHS = {
  back: "m15 5-7 7 7 7",
  bolt: "M13 3 5 14h6l-1 7 9-11h-6z",
  bomb: "M10 7a7 7 0 1 0 .01 0M15 9l3-3m2-2h0m1 4h0m-5-5h0M7 14a3 3 0 0 1 3-3",
  bot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3m5 0V4M9 13v2m6-2v2",
  calendar:
    "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2m2-2v4m8-4v4M4 11h16",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  check: "m5 13 5 5 9-11",
  clock: "M12 5a8 8 0 1 0 .01 0M12 9v4l3 2M10 2h4",
  close: "M6 6l12 12M18 6 6 18",
  compass: "M12 3a9 9 0 1 0 .01 0M16 8l-2.5 5.5L8 16l2.5-5.5z",
  copy: "M11 9h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2M5 15a2 2 0 0 1-1-2V6a2 2 0 0 1 2-2h7a2 2 0 0 1 2 1",
  crown: "M5 18 3 7l5 4 4-6 4 6 5-4-2 11z",
  cup: "M4 9h13v6a5 5 0 0 1-5 5H9a5 5 0 0 1-5-5zm13 1h1a3 3 0 0 1 0 6h-1M8 3v2m5-2v2",
  download: "M12 3v12m-4-4 4 4 4-4M5 15v5h14v-5",
  edit: "m4 20 1-5L16 4l4 4L9 19zm9-13 4 4",
  exit: "M10 4H5v16h5m0-8h11m-4-4 4 4-4 4",
  expand: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  eye: "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12m10-3a3 3 0 1 0 .01 0",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  flame: "M12 3c1 5 7 6 7 11a7 7 0 0 1-14 0q0-3 2-5l2 3q3-3 3-9",
  fog: "M6 13a4 4 0 0 1 2-7 5 5 0 0 1 9 1 3 3 0 0 1 1 6zm-2 4h16M8 21h8",
  forward: "m9 5 7 7-7 7",
  ghost: "M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zm4.5-11v1m5-1v1",
  grid: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z",
  heart: "M12 20C0 12 3 5 8 5q3 0 4 3 1-3 4-3c5 0 8 7-4 15",
  help: "M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2Q12 12.3 12 13.5m0 3.3h0",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  link: "m9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1",
  lock: "M5 11h14v9H5zm3 0V8a4 4 0 0 1 8 0v3",
  map: "m3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2zm6-2v14m6-12v14",
  menu: "M4 6h16M4 12h16M4 18h16",
  mirror: "M12 3v18M8 7v10H2zm8 0v10h6z",
  music: "M9 18V6l11-2v12M6 15a3 3 0 1 0 .01 0M17 13a3 3 0 1 0 .01 0",
  obstacle: "M3 5h18v14H3zm0 7h18M9 5v7m6 0v7",
  pause: "M7 5h2v14H7zm8 0h2v14h-2z",
  people: "M9 4a4 4 0 1 0 .01 0M2 20q1-5 7-5t7 5m1-15a3.5 3.5 0 0 1 0 6m2 4.5q2.5 1 3 4.5",
  person: "M12 4a4 4 0 1 0 .01 0M5 20q1-5 7-5t7 5",
  play: "M7 4v16l13-8z",
  plus: "M12 5v14M5 12h14",
  qr: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h3v3h3v3m-6 0h0m6-6h0",
  retry: "M20 4v5h-5m4.5-.5A8 8 0 1 0 20 14",
  rewind: "M12 6v12l-9-6zm9 0v12l-9-6z",
  screen: "M3 4h18v12H3zm9 12v4m-4 0h8",
  settings: "M4 7h8m6 0h2M4 17h2m6 0h8M15 4a3 3 0 1 0 .01 0M9 14a3 3 0 1 0 .01 0",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  shuffle: "M3 7h3c6 0 4 10 10 10h5M3 17h3c6 0 4-10 10-10h5m-3-3 3 3-3 3m0 4 3 3-3 3",
  smile: "M12 3a9 9 0 1 0 .01 0M9 9v1m6-1v1m-7 4q4 5 8 0",
  snow: "M12 3v18M4 7.5l16 9m0-9-16 9M9 4l3 3 3-3M9 20l3-3 3 3",
  star: "m12 3 2.8 5.8 6.2.9-4.5 4.4 1 6.3-5.5-3-5.5 3 1-6.3L3 9.7l6.2-.9z",
  swords: "m4 4 16 16m-7-1 6-6m1-9L4 20m1-7 6 6M4 7V4h3m10 0h3v3",
  target: "M12 5a7 7 0 1 0 .01 0M12 2v6m0 8v6M2 12h6m8 0h6",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zm0 2H3q0 5 4 6m10-6h4q0 5-4 6m-5 3v5m-4 0h8",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  unplugged: "M2 9q4-4 10-4t10 4M6 13q6-5 12 0m-6 5h0M4 3l16 18",
  warning: "M12 3 2 20h20zm0 7v3m0 4h0",
};

export type IconName = keyof typeof PATHS;

/** A decorative icon in the size and colour of the text around it. */
export function icon(name: IconName, { solid = false } = {}): SVGSVGElement {
  return svg(
    "svg",
    { class: solid ? "icon solid" : "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );
}
