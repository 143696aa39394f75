/** Every address on the site. No other module spells one out. */

import { site } from "./site.ts";

/** Where the site lies on its host. */
const ROOT = `${site.base_path ?? ""}/`;
const API = `${ROOT}api/v1/`;

type Query = Record<string, string | null | undefined>;

function search(query: Query = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return given.length > 0 ? `?${new URLSearchParams(given)}` : "";
}

/** A part such as `:code` makes the pattern of a route. */
export const pageAt = {
  home: ROOT,
  levels: `${ROOT}levels`,
  editor: `${ROOT}editor`,
  guide: `${ROOT}how-to-play`,
  apiDocs: `${ROOT}api/docs`,
  ownProfile: `${ROOT}players/me`,
  profile: (id: string, query?: Query) => `${ROOT}players/${id}${search(query)}`,
  room: (code: string) => `${ROOT}r/${code}`,
  roomToWatch: (code: string) => `${ROOT}r/${code}?watch`,
  quickMatch: (mode: string, query?: Query) => `${ROOT}quick/${mode}${search(query)}`,
  newContest: `${ROOT}contests/new`,
  newContestWith: (query: Query) => `${ROOT}contests/new${search(query)}`,
  sets: `${ROOT}sets`,
  newSet: (query?: Query) => `${ROOT}sets/new${search(query)}`,
  set: (id: string) => `${ROOT}sets/${id}`,
  editSet: (id: string) => `${ROOT}sets/${id}/edit`,
  contest: (code: string) => `${ROOT}c/${code}`,
  homeworkWithCode: (code: string) => `${ROOT}c/${code.slice(0, 6)}#pupil=${code}`,
  bigScreen: (code: string) => `${ROOT}c/${code}/screen`,
  challenge: (id: string) => `${ROOT}challenges/${id}`,
  replay: (game: string) => `${ROOT}games/${game}`,
  review: (game: string, query?: Query) => `${ROOT}games/${game}/review${search(query)}`,
  practice: `${ROOT}practice`,
  practiceRound: `${ROOT}practice?round`,
  leaderboard: (query?: Query) => `${ROOT}leaderboard${search(query)}`,
  join: `${ROOT}join`,
  invitation: (code: string) => `${ROOT}join#invitation=${code}`,
  signOn: `${ROOT}sign-on`,
  console: (query?: Query) => `${ROOT}console${search(query)}`,
};

export const apiAt = {
  players: `${API}players`,
  me: `${API}players/me`,
  myDaily: `${API}players/me/daily`,
  /** Refused unless the token is this player's. */
  meIf: (id: string) => `${API}players/me${search({ id })}`,
  myPresence: `${API}players/me/presence`,
  mySeat: (code: string, game_id: string | null) =>
    `${API}players/me/seats/${code}${search({ game_id })}`,
  mySocket: `${API}players/me/socket`,
  myLinkCodes: `${API}players/me/link-codes`,
  myRecoveryCode: (replace: boolean) => `${API}players/me/recovery-code?replace=${replace}`,
  myDevices: `${API}players/me/devices`,
  myDevice: (id: string, query?: Query) => `${API}players/me/devices/${id}${search(query)}`,
  myAccount: `${API}players/me/account`,
  devices: `${API}devices`,
  codePreview: `${API}devices/preview`,
  restore: `${API}devices/restore`,
  invitationPreview: `${API}invitations/preview`,
  downloads: `${API}downloads`,
  myRivals: `${API}players/me/rivals`,
  myRival: (id: string) => `${API}players/me/rivals/${id}`,
  myChallenges: `${API}players/me/challenges`,
  challenges: `${API}challenges`,
  challenge: (id: string) => `${API}challenges/${id}`,
  challengeStep: (id: string, step: string) => `${API}challenges/${id}/${step}`,
  player: (id: string) => `${API}players/${id}`,
  history: (id: string, query: Query) => `${API}players/${id}/games${search(query)}`,
  progress: (id: string) => `${API}players/${id}/progress`,
  rooms: `${API}rooms`,
  room: (code: string) => `${API}rooms/${code}`,
  roomSocket: (code: string) => `${API}rooms/${code}/socket`,
  quickMatchSocket: (mode: string, query?: Query) =>
    `${API}quick-match/${mode}/socket${search(query)}`,
  contests: `${API}contests`,
  myContests: `${API}players/me/contests`,
  contest: (code: string, query?: Query) => `${API}contests/${code}${search(query)}`,
  contestSocket: (code: string) => `${API}contests/${code}/socket`,
  contestStep: (code: string, step: "start" | "end-round" | "end", query?: Query) =>
    `${API}contests/${code}/${step}${search(query)}`,
  contestWords: (code: string) => `${API}contests/${code}/words`,
  contestReport: (code: string, query?: Query) => `${API}contests/${code}/report${search(query)}`,
  homeworkBoards: (code: string) => `${API}contests/${code}/boards`,
  pupilCode: (code: string, id: string) => `${API}contests/${code}/players/${id}/code`,
  takeOver: (code: string) => `${API}contests/${code}/players/me/take-over`,
  contestants: (code: string, query?: Query) => `${API}contests/${code}/players${search(query)}`,
  /** `id` can be `me`. */
  contestant: (code: string, id: string) => `${API}contests/${code}/players/${id}`,
  game: (id: string) => `${API}games/${id}`,
  runBoards: (game: string) => `${API}games/${game}/boards`,
  review: (game: string) => `${API}games/${game}/review`,
  myBlindSpots: `${API}players/me/blind-spots`,
  myPractice: `${API}players/me/practice`,
  signOnAttempts: `${API}sign-on/attempts`,
  signOn: `${API}sign-on`,
  reports: `${API}reports`,
  myAdminRights: `${API}players/me/admin`,
  overview: `${API}console`,
  queue: `${API}console/queue`,
  foundPlayers: (q: string) => `${API}console/players${search({ q })}`,
  bans: `${API}console/bans`,
  invitations: `${API}console/invitations`,
  acts: (cursor?: string | null) => `${API}console/acts${search({ cursor })}`,
  levels: `${API}levels`,
  sets: `${API}sets`,
  mySets: `${API}players/me/sets`,
  starterSets: `${API}starter-sets`,
  set: (id: string, query?: Query) => `${API}sets/${id}${search(query)}`,
  readList: (query: Query) => `${API}sets/read${search(query)}`,
  images: `${API}images`,
  image: (id: string) => `${API}images/${id}`,
  roomImages: (code: string) => `${API}rooms/${code}/images`,
  qrCodes: `${API}qr-codes`,
  leaderboards: `${API}leaderboards`,
  leaderboard: (board: string, query: Query) => `${API}leaderboards/${board}${search(query)}`,
  ladder: (mode: string, query: Query) => `${API}ladders/${mode}${search(query)}`,
};

/** A file of this build of the client. */
export function assetAt(name: string): string {
  return new URL(name, import.meta.url).href;
}

/** An address to hand to another person or device. */
export function inFull(path: string): string {
  return (site.public_origin ?? location.origin) + path;
}

/** The code in an address whose end a chat app has run into the punctuation or the words after it. */
export function codeBeforeJunk(part = ""): string | undefined {
  return /^[a-z\d]{6}(?=[^a-z\d])/i.exec(part)?.[0];
}

export function asWebSocket(path: string): string {
  return (location.origin + path).replace("http", "ws");
}
