import { defineText } from "../base/i18n.ts";
import type { ContestRefusal, LayoutError, ProblemCode } from "./types.ts";

/** `offline` stands for any request that got no answer from the game's server. */
export type Failure = ProblemCode | "offline";

export const failureText = defineText<Record<Failure, string>>({
  offline: { en: "Can’t reach the server. Are you online?", zh: "连不上服务器，请检查网络。" },
  bad_request: { en: "The server can’t accept that.", zh: "服务器无法接受这个请求。" },
  bad_layout: { en: "This board can’t be played.", zh: "这个棋盘没法玩。" },
  bad_cursor: { en: "This page of the list is out of date.", zh: "这一页已经失效。" },
  unauthorized: { en: "The server doesn’t know this player.", zh: "服务器找不到这个账号。" },
  forbidden: { en: "That isn’t open to you yet.", zh: "暂时还没有对你开放。" },
  suspended: { en: "An admin has suspended this player.", zh: "这个账号已被管理员停用。" },
  not_found: { en: "That doesn’t exist, or not any more.", zh: "内容不存在，或者已经失效。" },
  method_not_allowed: { en: "This page is out of date. Reload it.", zh: "页面已过期，请刷新。" },
  stale: {
    en: "This page was out of date, so nothing was done. Have another look.",
    zh: "页面内容已经过时，操作没有执行，请再看一下。",
  },
  conflict: { en: "That can’t be done now.", zh: "现在不能这样做。" },
  last_admin: {
    en: "You are the only admin. Make another player an admin first.",
    zh: "你是唯一的管理员，请先把另一位玩家设为管理员。",
  },
  too_large: { en: "That is too large to send.", zh: "内容太多，无法发送。" },
  rate_limited: { en: "Too many at once. Wait a moment.", zh: "操作太频繁，请稍等片刻。" },
  internal: { en: "The server made a mistake. Try again.", zh: "服务器出错了，请重试。" },
  unavailable: { en: "The server is busy. Try again soon.", zh: "服务器正忙，请稍后再试。" },
});

export const contestRefusalText = defineText<Record<ContestRefusal, string>>({
  not_organiser: { en: "Only the organiser can do that.", zh: "只有主办人可以这样做。" },
  removed: { en: "The organiser has removed you.", zh: "你已被主办人移出比赛。" },
  locked: { en: "The organiser has locked the door.", zh: "主办人已停止接受新玩家。" },
  full: { en: "This contest is full.", zh: "比赛人数已满。" },
  finished: { en: "This contest is over.", zh: "比赛已经结束。" },
  not_joined: { en: "That player isn’t in this contest.", zh: "这位玩家不在比赛中。" },
  already_running: { en: "It has already started.", zh: "已经开始了。" },
  no_round_running: { en: "No round is on.", zh: "现在没有进行中的轮次。" },
  no_players: { en: "Nobody is here to play yet.", zh: "还没有可以上场的玩家。" },
  stale: { en: "The contest has moved on. Have another look.", zh: "比赛进度有变，请再看一下。" },
  secret_board: {
    en: "This board is secret until its round is over.",
    zh: "本轮结束之前，这个棋盘保密。",
  },
  people_only: { en: "This contest is for people, not bots.", zh: "这场比赛只限真人参加。" },
  bots_only: { en: "This contest is for bots.", zh: "这场比赛只限机器人参加。" },
});

type LayoutText = { [Fault in LayoutError as Fault["kind"]]: (fault: Fault) => string };

export const layoutText = defineText<LayoutText>({
  unknown_symbol: {
    en: ({ row, symbol }) => `Row ${row}: “${symbol}” is none of . # ? 0–9 a–z.`,
    zh: ({ row, symbol }) => `第 ${row} 行：无法识别“${symbol}”，只能用 . # ? 0–9 a–z。`,
  },
  ragged: {
    en: ({ row, cells, expected }) => `Row ${row} should be ${expected} cells long, not ${cells}.`,
    zh: ({ row, cells, expected }) => `第 ${row} 行有 ${cells} 格，应为 ${expected} 格。`,
  },
  too_large: {
    en: ({ row }) => `Row ${row} goes beyond 32 × 32 cells.`,
    zh: ({ row }) => `第 ${row} 行超出了 32 × 32 格。`,
  },
  mixed: {
    en: ({ row }) => `Row ${row}: use either ? tiles or fixed faces, not both.`,
    zh: ({ row }) => `第 ${row} 行：随机牌（?）和固定图案不能混用。`,
  },
  odd_count: {
    en: ({ row, face, count }) => `Row ${row}: “${face}” has an odd count (${count}) in all.`,
    zh: ({ row, face, count }) => `第 ${row} 行：“${face}”一共 ${count} 张，不能两两配对。`,
  },
  no_tiles: { en: () => "The board has no tiles.", zh: () => "棋盘上还没有牌。" },
  unclearable: {
    en: () => "No way was found to clear this shape. Are tiles walled in?",
    zh: () => "找不到消完这个形状的办法，是不是有牌被墙围住了？",
  },
});
