### Simplified Chinese. The notes for translators are in en.ftl; the terms are in glossary/zh.md.

## The header, the footer and notices on every page

app-name = 连连看
app-title = Lianliankan 连连看
app-navigation = 主导航
app-play = 开玩
app-levels = 闯关
app-leaderboard = 排行榜
app-how-to-play = 玩法
app-profile = 我的主页
app-art-credit = 宠物与果蔬图案来自 { $source } ({ $licence })
app-signed-out = 你已退出登录
app-forgotten = 这台设备不能再使用“{ $name }”了。这个账号已注销或被删除，或者这台设备已从账号中移除。
app-lost-in-other-tab = 这个标签页使用的账号已退出登录、已注销或被删除。
app-go-on-as-guest = 以新玩家的身份继续
app-go-on-as = 以“{ $name }”的身份继续
app-get-in-again = 重新加入本站
app-renamed = 管理员已把你的昵称改为“{ $name }”。
app-notice = 公告
app-hide-notice = 收起公告
app-api = API 文档

## Controls and states that many pages share

ui-close = 关闭
ui-cancel = 取消
ui-copied = 已复制
ui-not-copied = 复制失败，请手动选择文字。
ui-loading = 加载中…
ui-waiting-in-line = 加入的人很多，请稍候，正在自动重试…
ui-error-title = 出了点问题
ui-retry = 重试
ui-not-found-title = 找不到这个页面
ui-not-found-detail = 地址可能有误，或者已经失效。
ui-home = 返回首页
ui-two-sentences = { $first }{ $second }

## The settings dialog

preferences-title = 设置
preferences-theme = 主题
preferences-theme-pets = 宠物
preferences-theme-fruit = 果蔬
preferences-theme-crystal = 水晶
preferences-theme-mahjong = 麻将
preferences-theme-numbers = 数字
preferences-language = 语言
preferences-effects = 音效
preferences-music = 背景音乐

## The bar that shows when the connection is lost

connection-reconnecting = 连接中断，正在重连…
connection-offline = 网络已断开，等待恢复…
connection-back = 已重新连接

## Why a request failed

failure-offline = 连不上服务器，请检查网络。
failure-bad_picture = 无法读取这张图片。请使用 JPEG、PNG 或 WebP 文件。
failure-list_is_picture = 这是图片，不是词表。请输入上面的词，或把它作为照片添加。
failure-list_is_document = 这是 PDF 或 Word 之类的文档。请打开它，复制词表，再粘贴到这里。
failure-list_is_anki_package = 这是 Anki 牌组包。请在 Anki 中把牌组导出为“纯文本格式的笔记”。
failure-unreadable_list = 无法读取这个文件。请另存为不带密码的 .xlsx 或 CSV，或把单元格粘贴到这里。
failure-set_not_approved = 牌组要经管理员批准才能公开使用。请关闭公开选项，直接分享链接。
failure-storage_full = 牌组和图片的空间已满。请删除不再需要的牌组，明天再试。
failure-bad_request = 服务器无法接受这个请求。
failure-bad_layout = 这个棋盘没法玩。
failure-bad_cursor = 这一页已经失效。
failure-unauthorized = 服务器找不到这个账号。
failure-forbidden = 你没有权限访问。
failure-suspended = 这个账号已被管理员停用。
failure-not_found = 内容不存在，或者已经失效。
failure-method_not_allowed = 页面已过期，请刷新。
failure-stale = 页面内容已经过时，操作没有执行，请再看一下。
failure-conflict = 现在不能这样做。
failure-last_admin = 你是唯一的管理员，请先把另一位玩家设为管理员。
failure-too_large = 内容太多，无法发送。
failure-rate_limited = 操作太频繁，请稍等片刻。
failure-internal = 服务器出错了，请重试。
failure-unavailable = 服务器正忙，请稍后再试。

## Why a contest refuses a request

contest-refusal-not_organiser = 只有主办人可以这样做。
contest-refusal-removed = 你已被主办人移出比赛。
contest-refusal-locked = 主办人已停止接受新玩家。
contest-refusal-full = 比赛人数已满。
contest-refusal-finished = 比赛已经结束。
contest-refusal-not_joined = 这位玩家不在比赛中。
contest-refusal-already_running = 比赛已经开始了。
contest-refusal-no_round_running = 现在没有进行中的轮次。
contest-refusal-no_players = 还没有可以上场的玩家。
contest-refusal-stale = 比赛进度有变，请再看一下。
contest-refusal-secret_board = 本轮结束之前，这个棋盘保密。
contest-refusal-people_only = 这场比赛只限真人参加。
contest-refusal-bots_only = 这场比赛只限程序参加。
contest-refusal-not_homework = 只有作业才能这样做。
contest-refusal-no_words = 词表已被删除。
contest-refusal-wrong_code = 这个码不对、已用过或已过期。请向老师再要一个。
contest-refusal-busy = 当前网络里同时进行的大型对局太多了。请等一些对局结束，或者改用小一点的棋盘。

## Why a custom board cannot be played

layout-fault-unknown_symbol = 第 { $row } 行：无法识别“{ $symbol }”，只能用 . # ? * % @ + 0–9 a–z。
layout-fault-ragged = 第 { $row } 行有 { $cells } 格，应为 { $expected } 格。
layout-fault-too_large = 第 { $row } 行超出了 32 × 32 格。
layout-fault-mixed = 第 { $row } 行：随机牌（? * @ +）和固定图案不能混用。
layout-fault-odd_count = “{ $face }”的数量是奇数（{ $count } 张）。请加一张或去掉一张。
layout-fault-odd-tiles = 牌的数量是奇数（{ $count } 张）。请加一张或去掉一张。
layout-fault-no_tiles = 棋盘上还没有牌。
layout-fault-unclearable = 找不到清空这个形状的办法。是不是有牌被墙、石头或冰困住了？

## Why a room refuses a move or a request

refusal-not_seated = 你正在观战。
refusal-not_playing = 现在没有进行中的对局。
refusal-frozen = 你被冻住了，稍等一下。
refusal-same_tile = 同一张牌不能选两次。
refusal-gone = 这张牌刚被消掉了。
refusal-different_faces = 这两张牌不一样。
refusal-blocked = 连不上：连线最多拐两个弯。
refusal-iced = 这张牌被冰封住了，先消掉它旁边的一对。
refusal-needs-edge = 连不上：这局不能绕边。
refusal-no_such_set = 这个牌组已被删除。
refusal-set_not_approved = { failure-set_not_approved }
refusal-unavailable = { failure-unavailable }
refusal-not_allowed = 本局不能这样做。
refusal-none_left = 已经用完了。
refusal-nothing_to_undo = 没有可以撤销的步骤。
refusal-still_clearable = 不用回溯，这个局面还能消完。
refusal-stale = 刚才情况有变，请再看一下。
refusal-bad_target = 这位玩家已经不在局中。
refusal-board_full = 对方的棋盘放不下更多牌了。
refusal-room_full = 座位已满。
refusal-game_too_long = 本局步数太多，不能再用提示、重排和撤销了。
refusal-wrong_phase = 现在不能这样做。
refusal-not_host = 只有房主可以这样做。
refusal-not_ready = 还有人没准备好。
refusal-bad_settings = 这些设置不适用于本房间。
refusal-bad_message = 出了点问题，请刷新页面。
refusal-rate_limited = 操作太快，请稍等。

## The modes' names

mode-name-timed = 计时赛
mode-name-daily = 每日挑战
mode-name-casual = 休闲
mode-name-levels = 闯关
mode-name-classic = 经典模式
mode-name-duel = 对决
mode-name-race = 竞速
mode-name-coop = 合作

## The goal of each mode

mode-goal-timed = 尽快消完，冲上排行榜。
mode-goal-daily = 每天一副牌，只计首次成绩。
mode-goal-casual = 不限时间，提示、撤销随便用。
mode-goal-levels = 100 关，有图形、冰块和滑动的牌。
mode-goal-classic = 一盘接一盘，看你能走多远。
mode-goal-duel = 同一棋盘抢着消，得分最高者胜。
mode-goal-race = 同一副牌各消各的，先消完者胜。
mode-goal-coop = 齐心协力，限时消完同一棋盘。

## The goal of a contest's round

mode-round-goal = 大家都是同一副牌，看谁先消完！

## Board sizes

size-small = 小棋盘
size-medium = 中棋盘
size-large = 大棋盘

## How well a bot plays

strength-easy = 简单
strength-medium = 普通
strength-hard = 困难

## What players and levels are called

name-level = 第 { $level } 关
name-bot-easy = 简单机器人
name-bot-medium = 普通机器人
name-bot-hard = 困难机器人
name-declared-bot = {"["}程序] { $name }
name-numbered = { $number } 号玩家
name-erased = 已注销的玩家

## Teams

team-pink = 粉队
team-blue = 蓝队
team-orange = 橙队

## The buttons that help a player during a game. Each is a verb.

aid-hint = 提示
aid-shuffle = 重排
aid-undo = 撤销
aid-check = 检查
aid-rewind = 回溯
aid-pause = 暂停

## The items' names. A player earns an item during a game, and uses it once.

item-name-compass = 指南针
item-name-shuffle = 洗牌
item-name-bomb = 炸弹
item-name-mirror = 翻转
item-name-fog = 迷雾
item-name-freeze = 冰冻
item-name-obstacle = 障碍

## What each item does

item-effect-compass = 为你指出一对牌。
item-effect-shuffle = 重排你的棋盘。
item-effect-bomb = 炸掉你的一对牌。
item-effect-mirror = 翻转对手的棋盘。
item-effect-fog = 遮住对手的图案。
item-effect-freeze = 让对手暂时不能动。
item-effect-obstacle = 给对手添两对牌。

## Time penalties

penalty-seconds = 罚时 { $seconds } 秒
aid-cost = 罚 { $seconds } 秒

## Stars

stars-won-of = { $won } / { $total } 颗星

## How a player did in a game

standing-place = 第 { $place } 名
standing-tiles-left = 还剩 { $tiles } 张
standing-wins = { $wins } 胜
standing-out-resigned = 已放弃
standing-out-disconnected = 掉线出局
standing-points = { $points } 分
standing-out-idle = 超时出局

## The leaderboards' names

ranking-name-timed-small = 小棋盘
ranking-name-timed-medium = 中棋盘
ranking-name-timed-large = 大棋盘
ranking-name-daily = 每日挑战
ranking-name-classic = 经典模式
ranking-name-duel = 对决
ranking-name-race = 竞速

## The board, for screen readers

board-label = 棋盘。方向键移动，回车键选牌。
board-linked = 已消除，还剩 { $tiles } 张。
board-no-match = 这两张牌不一样，已改选第二张。
board-taken = { $name }消掉了一对，还剩 { $tiles } 张。
board-picture = 有 { $tiles } 张牌的棋盘
board-tile = { $name }，第 { $row } 行，第 { $column } 列
board-hidden = 看不清
board-covered = 盖住的牌
board-in-ice = { $name }，被冰封
board-with-clock = { $name }，带时钟

## Gravity: the direction in which tiles move to fill a gap

gravity-none = 不移动
gravity-down = 牌向下落
gravity-up = 牌向上浮
gravity-left = 牌向左靠
gravity-right = 牌向右靠
gravity-split_vertical = 牌向上下分开
gravity-split_horizontal = 牌向左右分开
gravity-squeeze_vertical = 牌从上下向中间靠
gravity-squeeze_horizontal = 牌从左右向中间靠
gravity-shear_horizontal = 上半向左，下半向右
gravity-shear_vertical = 左半向下，右半向上
gravity-shear_horizontal_reversed = 上半向右，下半向左
gravity-shear_vertical_reversed = 左半向上，右半向下
gravity-outward = 牌向四角散开
gravity-inward = 牌向中心聚拢

## Preset phrases that players send to each other

emote-hello = 你好！
emote-good_luck = 祝好运！
emote-wow = 厉害！
emote-oops = 哎呀！
emote-well_played = 打得好！
emote-thanks = 谢谢！
emote-say = 快捷短语

## The home page

home-rivals = 我的老对手
home-continue = 继续
home-keep-safe = 就算换了设备，成绩也不会丢。
home-get-code = 获取恢复码
home-no-thanks = 不用了
home-headline = 找一对，连一连！
home-pitch = 两张相同的牌，连线不超过两个弯就能消除。
home-how-to-play = 玩法
home-enter-code = 输入房间号或比赛码
home-play = 马上开玩
home-duel = 和好友对决
home-size = 棋盘大小
home-playing-as = 当前昵称
home-no-sign-up = 无需注册。
home-choose-name = 起个昵称
home-more = 更多玩法
home-start = 开始
home-quick-duel = 对决匹配
home-quick-race = 竞速匹配
home-room = 创建房间
home-room-detail = 2–6 人同玩，还能加机器人。
home-create = 创建
home-contest = 创建比赛
home-contest-detail = 班级、聚会，全场扫码同玩。
home-own-contests = 我的比赛
home-public-contests = 公开比赛
home-open = 进入
home-editor = 自制棋盘
home-replay = 观看回放
home-ranking = 今日排行
home-practise = 再玩一次（不计排名）
home-tomorrow = 下一局将在 { $time } 更新。
home-daily-open = 今天还没挑战
home-daily-begun = 进行中
home-have-code = 有房间号或比赛码？
home-code = 号码或链接
home-no-such-code = 没有找到这个房间或比赛。
home-code-needs-member = 这是房间号或比赛码，成为本站成员后才能使用。
home-join = 加入
home-watch = 观战
home-public-rooms = 公开房间
home-no-rooms = 暂时没有，来开第一间吧！
home-open-public = 创建公开房间
home-in-play = 进行中
home-loading = 正在查找房间…

## The daily board

daily-streak = 连续 { $days } 天
daily-title = 连连看每日挑战 { $date }
daily-cleared = 用时 { $time } 消完
daily-cleared-unranked = 用时 { $time }（不计排名）
daily-copy = 复制成绩
daily-closed = 不许偷看！
daily-closed-detail = 这是今天的每日挑战。自己玩过之后，或者到了明天，就能观看了。
daily-play = 开始今日挑战

## Unfinished games that wait for the player

held-seats-title = 待继续的对局
held-seats-all = 全部待继续的对局（{ $count }）
held-seats-resume = 继续
held-seats-back = 返回
held-seats-hold = 请在 { $time } 内返回
held-seats-clock = 仍在计时：{ $time }
held-seats-starting = 马上开始
held-seats-elsewhere = 已在其他标签页打开
held-seats-wanted = 大家都在等你
held-seats-kept = 座位为你保留着
held-seats-none = 没有待继续的对局。
held-seats-dismiss = 放弃这一局
held-seats-dismiss-detail = 放弃后不能再回到本局。

## When a player has too many rooms open

open-room-too-many-rooms = 未完成的对局太多了
open-room-finish-one = 结束或离开其中一局，就能再开新的。
open-room-oldest = 去最早的那一局

## Changing one's name

rename-title = 修改昵称
rename-name = 你的昵称
rename-save = 保存
rename-bad-name = 昵称需为 1 到 24 个可见字符。

## A room's settings

settings-mode = 模式
settings-seats = 人数
settings-teams = 分队
settings-no-teams = 不分队
settings-team-count = { $count } 队
settings-board = 棋盘
settings-own-shape = 自制棋盘
settings-tiles = { $count } 张牌
settings-gravity = 移动方式
settings-time = 限时
settings-standard-time = 标准
settings-edge-paths = 连线可以绕边
settings-no-edge-paths = 不能绕边
settings-items = 道具
settings-specials = 特殊牌：冰块、石头、盖子和时钟
settings-specials-short = 特殊牌
settings-listed = 公开房间，任何人都能加入
settings-bots = 允许玩家编写的程序加入
settings-bots-welcome = 程序可加入
settings-public = 公开

## Sharing a link

share-link = 链接
share-copy-link = 复制链接
share-button = 分享
share-only-here = 这个地址只在本机有效。要邀请别人，请改用对方能访问的地址打开游戏。
share-qr-code = 链接的二维码

## A room

room-ghost-race = 挑战影子
room-same-deal = 重玩这副牌
room-away = 暂离
room-left = 张
room-not-sent = 连接已断开，操作未能发出。
room-you = 你
room-title = { $mode } { $code }
room-said = { $name }：{ $phrase }

## A room: trouble with the connection

room-notice-connecting = 正在进入房间…
room-notice-vanished = 房间不见了
room-notice-vanished-detail = 所有人离开后房间就会关闭，管理员也可以关闭房间。请核对房间号，或者另开一局。
room-notice-taken-over = 你已在别处入座
room-notice-taken-over-detail = 你的座位已转到另一个标签页或设备上。
room-notice-take-back = 回到这里继续

## A room: waiting for a quick match's opponent

room-waiting-found = 找到对手了！
room-waiting-arriving = 等待对方入座…
room-waiting-missed = 这次匹配没能开局
room-waiting-missed-detail = 对局没有开始，你的等级分不变。
room-waiting-search = 重新匹配

## A room: people who watch

watchers-watching = 你正在观战。
watchers-removed = 你已被房主移出，正在观战。
watchers-full = 房间已满，你正在观战。一有空位就会告诉你。
watchers-under-way = 这一局已经开始，一有空位就会告诉你。
watchers-free = 有空位了，可以入座。
watchers-sits-out = 这一局没有等你，座位为你留到下一局。
watchers-take-seat = 入座
watchers-waits = { $name }正在等空位
watchers-was-removed = { $name }已被移出
watchers-someone = 一位玩家
watchers-admit = 允许加入

## A room: leaving the page during a game

stepping-away-title = 要暂时离开这一局吗？
stepping-away-held = 对局不会等你。{ $seconds } 秒内没有回来，就算出局。
stepping-away-running = 离开期间，计时不会停止。
stepping-away-stay = 继续玩
stepping-away-go = 暂时离开

## A room: why a game is not ranked or rated

uncounted-custom_settings = 不计排名：规则有改动。
uncounted-known_deal = 不计排名：这副牌已经见过。
uncounted-paused = 不计排名：中途暂停过。
uncounted-interrupted = 不计成绩：服务器中途重启或出过故障。
uncounted-too_fast = 不计排名：速度快得不像真人。
uncounted-rematch = 不计等级分：只有匹配后的第一局才计分。
uncounted-bot = 不计等级分：对手不是真人。

## The lobby, where players gather before a game

lobby-invite = 邀请好友
lobby-invite-detail = 好友点开链接就能入座。
lobby-code = 房间号
lobby-pick-side = 选择队伍
lobby-side-is-full = 总得有人在另一队。
lobby-players = 玩家
lobby-you = 你
lobby-host = 房主
lobby-bot = 机器人
lobby-is-ready = 已准备
lobby-not-ready = 未准备
lobby-away = 暂离
lobby-free-seat = 空位
lobby-remove = 移出 { $name }
lobby-remove-detail = 移出后，对方只能观战，直到你允许其重新加入。
lobby-remove-action = 移出
lobby-cannot-remove = 不能移出这位玩家。
lobby-add-bot = 添加机器人
lobby-change = 修改
lobby-settings = 房间设置
lobby-apply = 应用
lobby-ready = 准备
lobby-unready = 取消准备
lobby-start = 立即开始
lobby-leave = 离开
lobby-seats-free = 还差 { $free } 位玩家…
lobby-your-turn = 所有人准备后即可开始。
lobby-others-turn = 等待其他玩家准备…

## A game: the cover over the board, before the start and during a pause

curtain-go = 开始！
curtain-paused = 已暂停
curtain-waits = 继续之前，棋盘会先藏起来。
curtain-unranked = 暂停过的成绩不计排名。
curtain-halted = 正在等一位玩家
curtain-our-fault = 服务器出了故障，有玩家连不上。计时已暂停。
curtain-if-too-long = 如果等得太久，本局会结束，不计等级分。
curtain-resume = 继续
curtain-level-goal = 每消一对都会加时。
curtain-ghost-goal = 同一副牌，看谁先消完。
curtain-items = 连击可以获得道具。
curtain-items-and-aim = { curtain-items }点一下对手即可瞄准。
curtain-together = 同队的得分加在一起。
curtain-for-all = 谁先消完，全队获胜。
curtain-help = 对队友使用，可以帮他们消掉一对。
curtain-equals = 长按一张牌，可以标出相同的牌。

## A game: notes on the buttons that help

game-aid-check-help = 不重排还能消完吗？
game-aid-rewind-help = 退回到最近一个能消完的局面
game-aid-unranked = 不计排名

## A game: links made in quick succession

game-combo = 连击

## A game: the line that says what has just happened

commentary-dead = 没有可连的牌了，免费重排一次。
commentary-shuffled = { $name }重排了棋盘。
commentary-hinted = { $name }用了一次提示。
commentary-undone = 已退回 { $steps } 步。
commentary-earned = 获得{ $item }！{ $effect }
commentary-used = { $name }使用了{ $item }。
commentary-you-used = 你使用了{ $item }。
commentary-you-sent = 你对{ $target }使用了{ $item }。
commentary-you-helped = 你帮{ $partner }消掉了一对。
commentary-you-are-out = 你已退出本局。
commentary-sent = { $name }对{ $target }使用了{ $item }。
commentary-hit = { $name }对你使用了{ $item }！
commentary-helped = { $name }帮{ $partner }消掉了一对。
commentary-helped-you = { $name }帮你消掉了一对！
commentary-out-resigned = { $name }放弃了。
commentary-out-disconnected = { $name }掉线出局了。
commentary-out-idle = { $name }太久没有消除，出局了。

## A game: whether the board can still be cleared

check-verdict-clearable = 不用重排也能消完。
check-verdict-not_clearable = 棋盘已经走死了，试试“回溯”。
check-verdict-unknown = 局面太复杂，暂时算不出来。

## A game: the ghost, which is a recorded game that the player races

ghost-name = 影子
ghost-ahead = 你领先 { $tiles } 张
ghost-behind = 你落后 { $tiles } 张

## A game: the level's card

game-level-taken = 已用时间 / 保住星级的时限

## A game: the menu

menu-title = 菜单
game-notice-in-menu = 菜单里有一条新公告。
room-game-starting = 你的对局开始了！
menu-running = 计时仍在继续。
menu-challenge-after-game = { rivals-challenges-you }（本局结束后可以回应）
menu-rename = 修改昵称
menu-invite = 复制观战链接
menu-restart = 重新开始
menu-restart-detail = 当前这局将就此结束。
menu-resign = 放弃本局
menu-resign-detail = 放弃后不能再回到本局。
menu-later = 稍后再玩
menu-later-detail = 本局会为你保留，但暂停过的成绩不计排名。
menu-leave = 离开房间
menu-leave-detail = 现在离开等同于放弃本局。

## A game: each player's card

seat-points = 分
seat-out = 出局
seat-wins = 胜场
seat-aim = 把道具瞄准 { $name }
seat-help = 用道具帮助 { $name }
seat-watch = 观看 { $name }

## A game: the status line

status-no-edges = 不能绕边
status-idle = { $seconds } 秒内再不消除就出局！
status-unranked = 不计排名
status-unrated = 不计等级分

## A game: moves and hints

table-beaten = { $name }抢先了一步。
table-hint = 提示：{ $first }；{ $second }

## A game: the clock

timer-time-left = 剩余时间
timer-penalty = 罚时
timer-low = 还剩 { $seconds } 秒

## A game: the item button

tool-item = 道具

## A game: the toolbar of someone who watches

toolbar-watching = 观战中
toolbar-watching-seat = 正在观看 { $name }

## The result of a game

result-cleared = 全部消完！
result-level-cleared = 第 { $level } 关通过！
result-together = 合作成功！
result-time-up = 时间到
result-gave-up = 本局结束
result-draw = 平局
result-you-win = 你赢了！
result-your-team-wins = 你们队赢了！
result-you-share = 你并列第一！
result-wins = { $name } 获胜
result-share = { $names }并列第一
result-penalties = 含罚时 { $seconds } 秒
result-place = 第 { $place } 名
result-left = 已离开
result-wants-rematch = 想再来一局
result-name-wants-rematch = { $name }：想再来一局
result-sat-out = 本局没有参加
result-joined = 刚加入
result-rating = 等级分
result-flagged = 这次成绩快得不太像真人，暂不上榜，等管理员核实后再计入。
result-new-best = 刷新个人最佳！
result-best = 个人最佳仍是 { $result }
result-rank = 第 { $rank } 名，共 { $total } 人
result-beat-ghost = 比影子快 { $seconds } 秒！
result-lost-to-ghost = 比影子慢 { $seconds } 秒。
result-against = 对手：{ $name }
result-only-practice = 这一局只是练习
result-first-try-counts = 和 { $name } 的比试只算第一次。
result-next-star = 在 { $time } 内消完，可再得一颗星。
result-campaign-done = 这是最后一关，恭喜通关！
result-next-chapter = 下一章：{ $chapter }
result-relax = 试试不计时
result-more-stars-with-clock = 计时通关可以获得更多星星。
feat-perfect = 完美连击！
feat-best = 个人最佳！
feat-chapter = 本章通关！
result-again = 再玩一局
result-retry = 再试一次
result-practise = 再练一次
result-new-board = 换一局
result-race-ghost = 挑战这一局的影子
result-next-level = 下一关
result-levels = 全部关卡
result-rematch = 再来一局
result-unrated-rematch = 再来一局（不计等级分）
result-start-without = 不等离开的人，直接开始
result-waiting = 等待其他玩家…
result-invite = 邀请新玩家
result-lobby = 更改设置
result-search = 重新匹配
result-replay = 回放
result-home = 首页

## Quick match

quick-title = { $mode }匹配
quick-state-connecting = 正在连接…
quick-state-reconnecting = 连接中断，正在重连…
quick-state-searching = 正在寻找对手…
quick-held = 上次匹配成功后你没有入座，{ $time } 后才能再次匹配。
quick-rating = 等级分 { $rating }
quick-bot-offer = 暂时没有对手。可以继续等，也可以和机器人玩一局（不计等级分）：
quick-meet-bots = 也匹配玩家编写的程序（不计等级分）
quick-cancel = 取消匹配
quick-stopped = 匹配已停止
quick-elsewhere = 你正在另一个标签页匹配。

## The map of levels

levels-title = 闯关
chapter-basics = 初出茅庐
chapter-gravity = 随波逐流
chapter-shapes = 千姿百态
chapter-walls = 铜墙铁壁
chapter-fenced = 无路可绕
chapter-ice = 冰天雪地
chapter-stones = 他山之石
chapter-covers = 神秘面纱
chapter-clocks = 争分夺秒
chapter-mixed = 融会贯通
chapter-summit = 勇攀高峰
levels-chapter-done = 已完成
levels-relaxed = 轻松模式：不计时
levels-no-clock = 不计时
levels-relaxed-detail = 慢慢来。提示不限次数，通关即可解锁下一关。
levels-play = 挑战第 { $level } 关
levels-resume = 继续第 { $level } 关
levels-locked = 未解锁
levels-opens-after = 通过第 { $level } 关即可解锁。
levels-any-win = 通关
levels-best = 个人最佳：{ $time }
levels-bonus = 每消一对，加时 2 秒。

## How to play

guide-title = 玩法
guide-rule = 点选两张图案相同的牌。只要能用一条不超过两个弯、不穿过其他牌的线连起来，它们就会消除。全部消完即获胜。
guide-straight = 直线
guide-one-corner = 一个弯
guide-two-corners = 两个弯
guide-round-the-edge = 绕边
guide-dead = 每副牌都有解。遇到无牌可消时，会自动重排，不扣次数。
guide-modes = 模式
guide-equals = 休闲模式下，长按或右键点一张牌，可以标出所有相同的牌。
guide-scoring = 计分
guide-points = 每消一对得 10 分。3 秒内再消一对就是连击，每次多得 2 分，最高 20 分。
guide-penalties = 排行榜按用时排名。提示一次加 10 秒，重排一次加 15 秒；暂停过的对局不计排名。
guide-classic = 经典模式中，消完一盘后每剩 1 秒得 10 分。无牌可消时会扣一条命。
guide-items = 道具
guide-earning = 在开启道具的竞速中，每连击 4 次获得一个道具，最多持有 3 个。
guide-keys = 键盘操作
guide-move = 移动
guide-pick = 选牌
guide-first-last = 第一张或最后一张牌
guide-next-match = 下一张相同的牌
guide-play = 来一局试试

## The board editor

editor-title = 自制棋盘
editor-brush = 画笔
editor-brush-tile = 牌
editor-brush-wall = 墙
editor-brush-empty = 空格
editor-mirror = 左右对称
editor-clear = 清空
editor-undo = 撤销
editor-columns = 列数
editor-rows = 行数
editor-canvas = 画布。方向键移动，回车键绘制，按住 Shift 可以边移动边画。
editor-cell = { $content }，第 { $row } 行，第 { $column } 列
editor-count = { $tiles } 张牌
editor-count-odd = { editor-count }（需为偶数）
editor-text = 棋盘文本
editor-legend = ? 是牌，# 是墙，. 是空格。* 是冰块，% 是石头，@ 是盖子，+ 是时钟。0–9 和 a–z 是固定图案。也可以粘贴由 0 和 1 组成的地图，或表格里的单元格。
editor-which = 你想要哪一个棋盘？
editor-choose-first = 这段文本有不止一种读法，请先选一个。
editor-read-as = 已识别为：{ $board }。
editor-dealt = { $tiles } 张牌，随机发牌
editor-fixed = { $tiles } 张牌，{ $faces } 种固定图案
editor-turned = 棋盘宽大于高，竖屏游戏时会转过来显示。
editor-too-small = 在手机上，每张牌只有 { $px } 像素宽，手指不容易点准。
editor-start = 就玩这个

## Leaderboards

leaderboard-title = 排行榜
leaderboard-league = 玩家类型
leaderboard-people = 真人
leaderboard-bots = 程序
leaderboard-board = 榜单
leaderboard-period = 时段
leaderboard-date = 日期（{ $zone }）
leaderboard-earlier = 上一期
leaderboard-later = 下一期
leaderboard-rank = 名次
leaderboard-player = 玩家
leaderboard-time = 用时
leaderboard-rating = 等级分
leaderboard-replay = 回放
leaderboard-replay-of = { $figure }，回放
leaderboard-players = { $count } 人上榜
leaderboard-find-me = 我的名次
leaderboard-not-listed = 你还没有登上这个榜单。
leaderboard-top = 回到榜首
leaderboard-previous = 上一页
leaderboard-next = 下一页
leaderboard-empty = 第一名虚位以待
leaderboard-empty-board = 消完一局，榜首就是你的。
leaderboard-empty-ladder = 和真人匹配对战，即可获得等级分。
leaderboard-empty-bots = 还没有程序上榜
leaderboard-about-bots = 玩家编写的程序在这里排名，不限速度。
leaderboard-write-bot = 编写程序
leaderboard-empty-past = 这一期没有成绩
leaderboard-play = 马上开玩

## Leaderboards: periods

period-all = 总榜
period-month = 月榜
period-week = 周榜
period-day = 日榜

## A replay

replay-title = 回放
replay-action-play = 播放
replay-action-pause = 暂停
replay-position = 进度
replay-move = 第 { $move } 步，共 { $total } 步
replay-hint_used = 提示
replay-mistake = 配错了
replay-with-penalty = { $event }：{ penalty-seconds }
replay-speed = 速度
replay-ghost = 挑战这一局的影子
replay-same-deal = 玩这副牌
replay-unranked = 同一副牌，不计排名。
replay-score = 得分
replay-not-kept = 没有可回放的内容
replay-missing = 找不到这场对局

## A replay: why the board changed

replay-cause-shuffle = 重排
replay-cause-dead_board = 无牌可消，自动重排
replay-cause-undo = 撤销
replay-cause-item = 使用道具
replay-cause-pause = 暂停后已重排

## Why a game has no replay

no-replay-no-links = 这一局没有玩家消过牌。
no-replay-expired = 本站的回放只保留一段时间，这一局的已经过期。成绩仍然有效。

## The link to a game's review

review-link = 复盘

## Reviews and practice. A player is “stuck” during a long wait between two links. At a “dead end”, the board cannot be cleared.

coach-seconds = { $seconds }{"\u00A0"}秒
coach-practice = 练习
coach-practise = 练习卡住的局面

## A game's review

review-missing = 找不到这场对局
review-nothing = 没有可复盘的内容
review-result = 查看结果
review-replay = 回放
review-whose = 看谁的复盘
review-stalls = 卡住的地方
review-stall = 卡住
review-try-them = 点开可以再试一次。
review-stall-of = 第 { $stall } 处，共 { $total } 处
review-stuck-before = 第 { $link } 步卡了 { $wait }
review-stuck-at-end = 最后 { $wait }一直卡着
review-were-open =
    { $open ->
        [1] 当时只有一对能连：{ $shape }。
       *[other] 当时有 { $open } 对能连，最好找的：{ $shape }。
    }
review-hinted = 用了提示。
review-changed = 其间棋盘有变化，这个局面持续了 { $stood }。
review-no-stall = 没有卡住
review-no-stall-detail = 没有哪一步等得特别久。
review-jams = 走死的一步
review-jam = 走死
review-jammed = 第 { $link } 步把棋盘走死了
review-jammed-detail = 从这里起，不重排就消不完了。看看该连哪一对。
review-untraced = 棋盘走死了，但查不出是哪一步
review-untraced-detail =
    { $count ->
        [1] 可能是第 { $first } 步造成的。
       *[other] 可能是第 { $first } 到 { $last } 步中的某一步造成的。
    }
review-unknown = 局面太复杂，无法判断是否走死
review-unknown-detail =
    { $count ->
        [1] 无法确定第 { $first } 步之后还能不能消完。
       *[other] 无法确定第 { $first } 到 { $last } 步之后还能不能消完。
    }
review-inherited = 第 { $link } 步之前就已经走死了
review-by-deal = 不是连错了，这副牌本来就消不完。
review-by-item-or-deal = 不是连错了，是道具或发牌造成的。
review-no-jam = 没有走死
review-no-jam-detail = 没有哪一步把棋盘走死。
review-blind-spot-in-two_corners = 盲区：拐两个弯的连线
review-blind-spot-in-round_the_edge = 盲区：绕边的连线
review-blind-spot-in-far_apart = 盲区：相隔很远的对子
review-blind-spot-in-left = 盲区：棋盘左半边
review-blind-spot-in-right = 盲区：棋盘右半边
review-blind-spot-in-top = 盲区：棋盘上半边
review-blind-spot-in-bottom = 盲区：棋盘下半边
review-blind-spot-in-middle = 盲区：棋盘中间
review-blind-spot-detail = 最近几局里，这类对子在可连的对子中占 { $open }，在你连的对子中却只占 { $taken }。
review-usual-pace = 一般 { $wait }连一对
review-rival-pace = { $name }一般要 { $wait }。
review-stalls-cost = { $stalls } 次卡住多花了 { $lost }。
review-links-in-all = 一共连了 { $links } 对。
review-beat-best = 比第二好的成绩快 { $gap }
review-gap = { $seconds } 秒
review-behind-best = 比个人最佳慢 { $gap }
review-beat-ghost = 比影子快 { $gap }
review-behind-ghost = 比影子慢 { $gap }
review-against = 本局 { $own }，那一局 { $other }。
review-pace = 节奏
review-this-game = 本局
review-best = 其他局最佳
review-ghost = 影子
review-position = 进度
review-earlier = 上一步
review-later = 下一步
review-deal = 开局
review-end = 终局
review-drag-graph = 在曲线上拖动查看
review-pairs = { $pairs } 对
review-link-of = 第 { $link } 步，共 { $total } 步
review-wait-and-open = 用时 { $wait } · { $open } 对能连

## A review: the board on which the player was stuck, or reached a dead end

stage-find =
    { $open ->
        [1] 找出唯一能连的一对。
       *[other] 找出一对能连的，共有 { $open } 对。
    }
stage-blocked = 这两张连不上，再找找。
stage-found-in = { $now }就找到了，当时是 { $before }
stage-found-late = 找到了，用时 { $now }
stage-easiest =
    { $open ->
        [1] 唯一能连的一对：{ $shape }。
       *[other] { $open } 对里最好找的：{ $shape }。
    }
stage-show-me = 看答案
stage-again = 再试一次
stage-next = 下一个
stage-skip = 跳过
stage-done = 完成
stage-key-easiest = 最好找
stage-key-found = 刚找到的
stage-key-taken = 当时连的
stage-key-open = 其他能连的
stage-key-jammed = 走死的一步
stage-key-instead = 这样连就还能消完
stage-no-order = 这一步之后，怎么连都消不完了。

## Practice

practice-about = 把你最近卡住的局面一个个再试一遍，每个局面找出一对能连的。
practice-start = 练习 { $boards } 个局面
practice-nothing = 还没有可练习的局面
practice-why-nothing = 对局里卡住的局面，会出现在这里。
practice-play = 去玩一局
practice-board-of = 第 { $board } 个，共 { $total } 个
practice-found = { $total } 个里找到了 { $found } 个
practice-times = 一共用了 { $now }。同样的局面，对局时用了 { $before }。
practice-come-back = 下次会先练这些。
practice-again = 再练一轮

## Blind spots: kinds of link that a player tends to miss

blind-spots-title = 你的盲区
blind-spots-too-early = 再玩几局，就能看出你的盲区。
blind-spots-progress = 已统计的连线
blind-spots-none = 没有发现盲区。
blind-spots-basis = 根据最近 { $games } 局里的 { $choices } 次连线。
blind-spots-open = 在可连的对子中占
blind-spots-taken = 在你连的对子中占

## Blind spots: the kinds of link

kind-name-two_corners = 拐两个弯的连线
kind-name-round_the_edge = 绕边的连线
kind-name-far_apart = 相隔很远的对子
kind-name-left = 棋盘左半边
kind-name-right = 棋盘右半边
kind-name-top = 棋盘上半边
kind-name-bottom = 棋盘下半边
kind-name-middle = 棋盘中间

## Blind spots: advice for each kind of link

kind-advice-two_corners = 先找空着的一行或一列，再比对它两侧所有的牌。
kind-advice-round_the_edge = 沿着每条边扫一遍：同一条边上的两张相同的牌一定能连。
kind-advice-far_apart = 每打通一条路，就顺着它看到尽头。
kind-advice-left = 找不到的时候，先往那里看。
kind-advice-right = { kind-advice-left }
kind-advice-top = { kind-advice-left }
kind-advice-bottom = { kind-advice-left }
kind-advice-middle = { kind-advice-left }

## The shape of one link, such as “two corners, round the edge”. It ends a sentence.

shape-corners =
    { $corners ->
        [0] 一条直线
        [1] 拐一个弯
       *[2] 拐两个弯
    }
shape-neighbours = 紧挨着
shape-round-the-edge = { $shape }，绕边
shape-far-apart = { $shape }，相隔很远

## A player's profile

profile-missing = 找不到这位玩家
profile-since = { $date }加入
profile-bests = 最佳成绩与等级分
profile-rank = 第 { $rank } 名，共 { $total } 人
profile-progress = 成绩走势
profile-board = 榜单
profile-best-so-far = 个人最佳
profile-recent-runs = 最近成绩
profile-rating = 等级分
profile-times-plot = 最佳成绩从 { $first } 提高到 { $best }。
profile-rating-plot = 等级分从 { $first } 到 { $last }，最高 { $peak }。
profile-no-games = 还没有对局记录
profile-no-public-games = 没有公开的对局
profile-play = 去玩一局
profile-erase = 注销账号

## A profile: the list of games

history-games = 对局记录
history-only-public = 这里只显示这位玩家的公开对局，以及你也参加了的对局。
history-mode = 模式
history-all-modes = 全部模式
history-rival = 同局玩家
history-anyone = 不限
history-you = 我
history-stranger = 另一位玩家
history-more = 显示更多
history-no-match = 没有符合条件的对局
history-result-won = 获胜
history-result-drawn = 平局
history-flagged = 核实中
history-not-cleared = 未消完
history-download = 全部下载

## A profile: devices, the recovery code and rivals

account-signed-on = 在任何设备上通过 { $provider } 登录，都能回到这个账号。
account-devices = 我的设备
account-devices-detail = 不需要密码，已关联的设备会保持登录。
account-this-device = 当前设备
account-last-used = 最近使用：{ $when }
account-link = 在其他设备上使用
account-link-detail = 在另一台设备上扫码，或者在那边的“我的主页”里选择“凭码登录”。请勿外传，任何人拿到它都能登录你的账号。
account-linked = 已关联：{ $label }
account-disconnect = 解除绑定
account-disconnect-title = 解除绑定？
account-disconnect-detail = 解除后，不能再通过这种方式登录你的账号。已关联的设备不受影响，之后可以重新绑定。
account-sign-out = 退出
account-sign-out-title = 在这台设备上退出登录？
account-sign-out-detail = 之后需要用其他设备或恢复码才能重新登录。
account-sign-out-last = 这是你唯一的设备，而且你没有恢复码。退出后将无法找回这个账号。
account-recovery = 恢复码
account-no-recovery = 你还没有恢复码。所有设备都丢了的时候，可以用它找回账号。
account-has-recovery = 你的恢复码生成于 { $date }。
account-rivals = 老对手
account-show-me = 让老对手看到我在线
account-list-them = 在首页列出老对手
account-tally = { $won } 胜 { $drawn } 平 { $lost } 负
account-block = 屏蔽
account-block-title = 屏蔽“{ $name }”？
account-block-detail = 对方将不能向你约战，也看不到你是否在线；快速匹配也不会让你们相遇。
account-is-blocked = 已屏蔽
account-unblock = 取消屏蔽

## A profile: removing a device from the player

cut-off-button = 移除
cut-off-title = 移除 { $label }？
cut-off-detail = 那台设备会立即退出你的账号，即使正在对局。
cut-off-keep-linked = 保留通过它关联的 { $count } 台设备
cut-off-ends = 以下各项也会失效
cut-off-linked-device = { $label }（最近使用：{ $when }）
cut-off-link-codes =
    { $devices ->
        [1] 在那台设备上生成的关联码
       *[other] 在这些设备上生成的关联码
    }
cut-off-code-ends = 你在 { $date } 生成的恢复码
cut-off-account-ends = 与 { $provider } 账号的绑定。之后可以在当前设备上重新登录并绑定。
cut-off-stays = 以下各项仍然有效
cut-off-code-stays = { $date } 生成的恢复码仍然有效。在你更换之前，知道它的人都能重新登录你的账号。
cut-off-account-stays = 与 { $provider } 账号的绑定仍然有效。在你解除绑定之前，能登录该账号的人都能重新登录。
cut-off-unknown-device = 以前用过的设备
cut-off-already-gone = 那台设备已经被移除了。
cut-off-done = 已移除 { $label }
cut-off-no-code = 你现在没有恢复码。所有设备都丢了的时候，可以用恢复码找回账号。
cut-off-new-code = 获取新的恢复码
cut-off-not-now = 以后再说

## Downloading one's games, and erasing one's player

own-data-erase-title = 注销“{ $name }”？
own-data-erase-detail = 你的昵称、成绩、等级分、闯关进度和单人对局将永久删除。多人对局会保留，但不再显示你的昵称。
own-data-erase-action = 永久注销
own-data-erased = 账号已注销。
download-started = 已开始下载。

## Linking a device, and switching to another player

devices-switch-title = 切换为“{ $name }”？
devices-no-player-yet = 请确认这是你本人。之后在这台设备上玩的对局都会记在这个账号下。
devices-no-records = 这台设备将不再保存“{ $name }”。这个账号还没有对局记录。
devices-has-records = 这台设备将不再保存“{ $name }”。这个账号的对局和成绩不会合并过来，以后只能通过其他已关联的设备或恢复码找回。
devices-save-first = 先获取恢复码
devices-switch-action = 切换
devices-yes = 是我
devices-already = 你已经是“{ $name }”了。
devices-welcome = 欢迎回来，{ $name }！
devices-dead-link = 这个链接已经失效。
devices-enter-code = 凭码登录
devices-enter-detail = 可以输入另一台设备上显示的关联码，也可以输入你记下的恢复码。
devices-code = 关联码或恢复码
devices-go = 继续
devices-malformed = 关联码是 10 位字母和数字，恢复码是 24 位，其中都不含 A、E、I、O、U、B、L、N、S、Z、0、1。
devices-wrong = 关联码或恢复码有误、已用过或已过期。
devices-too-many-guesses = 当前网络输错关联码的次数太多。请十分钟后再试，或者改用恢复码。
devices-good-for = 只能用一次，{ $time } 内有效
devices-expired = 这个关联码已过期。
devices-new-code = 重新生成
devices-recovery = 你的恢复码
devices-recovery-detail = 请抄下来或截图保存，它只显示这一次。任何人拿到它，都能在任意设备上登录“{ $name }”。
devices-recovery-use = 使用方法：打开 { $site }，进入“我的主页”，选择“凭码登录”。
devices-replace-title = 更换恢复码？
devices-replace-detail = 你已经有一个恢复码了，它可能是在另一台设备上生成的。更换之后，旧的恢复码就会失效。
devices-replace = 更换
devices-copy = 复制
devices-saved = 已保存

## Signing in with an account of a school or a company

provider-sign-on = 通过 { $provider } 登录

## Rivals and challenges. A rival is someone the player has played with. A ghost is a recorded game.

rivals-lead = 你 { $won }:{ $lost } 领先
rivals-trail = 你 { $won }:{ $lost } 落后
rivals-level = { $won }:{ $lost } 战平
rivals-together = 合作过 { $games } 局
rivals-here = 在线
rivals-challenge = 约战
rivals-challenge-name = 约战 { $name }
rivals-send-run = 发起约战
rivals-send-instead = 改为发送成绩
rivals-live-instead = 改为现在就约一局
rivals-run-detail = 发送一次计时赛成绩。{ $name } 随时都能在同一个棋盘上挑战你的影子。
rivals-new-run = 玩一局新的计时赛
rivals-send = 发送
rivals-send-to = 发给 { $name }
rivals-sent = 已发送
rivals-link-detail = 打开链接的人会在同一个棋盘上挑战你的影子，你们都能看到结果。
rivals-cannot = 你不能向这位玩家约战。
rivals-cannot-answer = 你不能回应这次约战。
rivals-over = 这次约战已经结束了。
rivals-too-many = 约战太频繁了，请过几分钟再试。
rivals-challenges-you = { $name } 向你约战
rivals-sent-you-run = { $name } 发来成绩向你约战
rivals-waiting-for = 等待 { $name } 应战…
rivals-played-your-run = { $name } 已应战
rivals-declined-by = { $name } 现在不方便
rivals-no-answer-from = { $name } 没有回应
rivals-to-beat = 目标 { $time }
rivals-result-won = 你赢了！
rivals-result-lost = 你输了
rivals-result-drawn = 平局
rivals-play = 应战
rivals-see = 查看
rivals-decline = 婉拒
rivals-withdraw = 撤回
rivals-later = 稍后
rivals-state-declined = 已婉拒
rivals-state-withdrawn = 已撤回
rivals-state-expired = 已过期
rivals-counts-as-loss = 比试只算第一次，所以这会算作输给 { $name }。
rivals-sent-runs = 你发起的约战
rivals-as-link = 公开链接
rivals-waiting-for-answer = 对方还没玩

## A challenge's page

challenge-missing = 找不到这次约战
challenge-missing-detail = 它已经结束了，或者是发给别人的。
challenge-open-for = { $time } 内有效
challenge-beat-it = 你能赢过 { $name } 吗？
challenge-run-rules = 两张相同的牌，连线不超过两个弯就能消除。你会玩同一个棋盘，只计第一次的成绩。
challenge-sent-to = 已发给 { $name }
challenge-will-hear = 对方玩过之后，你会收到结果。
challenge-your-link = 你的约战链接
challenge-accepted = 已经应战
challenge-to-room = 进入对局
challenge-declined = 约战已被婉拒
challenge-withdrawn = 约战已撤回
challenge-expired = 约战已过期
challenge-wins = { $name } 获胜
challenge-not-cleared = 未消完
challenge-not-yet = 还没玩完
challenge-replay = 回放
challenge-again = 再约一次
challenge-home = 首页

## A contest, in lists and headings

contest-summary-round = 第 { $round } 轮
contest-summary-round-of = 第 { $round } 轮 / 共 { $rounds } 轮
contest-summary-after-round = 已赛 { $round } 轮 / 共 { $rounds } 轮
contest-summary-arena-duel = 擂台对决
contest-summary-arena-on = 擂台赛进行中
contest-summary-not-started = 尚未开始
contest-summary-starts = { $when } 开始
contest-summary-finished = 已结束
contest-summary-players = { $count } 人

## A contest's pages

contest-missing = 找不到这场比赛
contest-missing-detail = 请对照大屏幕核对比赛码。
contest-code = 比赛码
contest-code-is = 比赛码 { $code }
contest-rounds = { $rounds } 轮
contest-arena = 擂台赛
contest-minutes = { $minutes } 分钟
contest-rounds-rule = 所有人同一副牌比速度。参赛得 1 分，每超过一人再加 1 分。
contest-arena-rule = 一局接一局对决，直到时间结束。赢一局得 2 分，平局得 1 分，连胜两局后得分翻倍。双方都没消牌的平局不得分。
contest-your-round = 你的这一轮开始了！
contest-starts-in = { $time } 后开始
contest-time-left = 剩余时间
contest-counting = 正在计分…
contest-finished-of = 已完成 { $finished } / { $total }
contest-duelling = { $count } 人正在对决
contest-standings = 积分榜
contest-final-standings = 最终排名
contest-all-standings = 查看全部 { $total } 人
contest-doubled = 连胜中，积分翻倍
contest-up = 上升 { $places } 名
contest-down = 下降 { $places } 名
contest-big-screen = 大屏幕
contest-previous = 上一页
contest-next = 下一页
contest-nobody = 没有玩家。

## A contest: why a player is not playing

absence-on_break = 休息中
absence-missed_duel = 暂离
absence-left = 已退出
absence-removed = 已移出
absence-invited = 还没打开

## A contest: the form that creates one

new-contest-title = 创建比赛
new-contest-pitch = 把比赛码投到大屏幕上，大家用手机就能加入。
new-contest-name = 名称
new-contest-default-name = 连连看大赛
new-contest-format = 赛制
new-contest-format-rounds = 多轮赛
new-contest-format-arena = 擂台赛
new-contest-format-homework = 作业
new-contest-same-class = 上次的同学已经在名单上，他们打开首页就能看到。
new-contest-round-count = 轮数
new-contest-duration = 时长
new-contest-scheduled = 到时间自动开始
new-contest-starts-at = 开始时间
new-contest-listed = 在首页公开
new-contest-create = 创建比赛
new-contest-bad-name = 名称需为 1 到 60 个可见字符，开始时间不能晚于 30 天后。
new-contest-too-many = 你创建的比赛太多了。请结束不再需要的比赛，或者稍等一分钟。

## A contest: the organiser's controls

organiser-controls = 你是主办人
organiser-start-round = 开始第 { $round } 轮
organiser-start-arena = 开始擂台赛
organiser-end-round = 结束本轮
organiser-end-round-detail = 还没完成的玩家按剩余牌数排名。如果还在倒计时，这一轮会取消，你可以重新开始。
organiser-end = 结束比赛
organiser-end-detail = 进行中的对局按当前局面计分，随后公布最终排名。
organiser-came = 已入场 { $came } / { $seated }
organiser-lock = 停止接受新玩家
organiser-open-screen = 打开大屏幕
organiser-download = 下载成绩（CSV）
organiser-again = 和这个班再来一次
organiser-invite = 邀请玩家
organiser-invite-with = 邀请玩家：{ $code }
organiser-other-device = 使用另一台设备
organiser-screen-title = 在电脑上显示大屏幕
organiser-screen-detail = 在任意浏览器中输入这个地址即可。多轮赛中领先者的棋盘只有主办人能看，其余内容照常显示。
organiser-key-title = 在另一台设备上控制比赛
organiser-key-detail = 用手机扫描你的关联码，或把链接发到电脑上，那台设备就会以你的身份登录，也能显示领先者的棋盘。别人扫到也一样，所以请不要投到大屏幕上。
organiser-show-key = 显示关联码
organiser-players = 玩家
organiser-search = 搜索昵称或编号
organiser-hidden = 已隐藏
organiser-suspended = 已停用
organiser-hide = 隐藏昵称
organiser-unhide = 显示昵称
organiser-hide-detail = 隐藏昵称后，这位玩家显示为“{ $name }”，可以继续比赛。
organiser-remove = 移出比赛
organiser-let-back = 允许加入
organiser-remove-detail = 被移出的玩家会离开对局和积分榜，直到你允许其重新加入。

## A contest: a player's page

contestant-join = 加入
contestant-join-title = 加入比赛
contestant-play-too = 自己也参赛
contestant-left-title = 你已退出比赛
contestant-name-shown = 这个昵称会显示在大屏幕上。
contestant-organiser-plays = 你参赛时，大屏幕不能显示领先者的棋盘。
contestant-cannot-join = 无法加入
contestant-over = 感谢参与
contestant-you-are-in = 加入成功！
contestant-hidden-as = 主办人隐藏了你的昵称，你将显示为“{ $name }”。
contestant-stay = 请留在本页，开始时棋盘会自动出现。
contestant-round-is-on = 第 { $round } 轮正在进行，你从下一轮开始参赛。
contestant-last-round-is-on = 最后一轮已经开始，没有可以参加的轮次了。
contestant-cleared = 全部消完！
contestant-not-cleared = 你这一轮结束了
contestant-others-play = 本轮结束后公布积分。
contestant-out-of = 共 { $total } 人
contestant-in-round = 第 { $round } 轮：{ $how }
contestant-sat-out = 没有参加
contestant-behind = 落后 { $name } { $points } 分
contestant-leading = 你排在最前面！
contestant-next-round = 下一轮开始时会自动进入。
contestant-replay = 回放
contestant-home = 首页
contestant-record = { $wins } 胜 · { $draws } 平 · { $losses } 负
contestant-pairing = 正在为你匹配对手…
contestant-waiting-for-players = 现在没有其他玩家在场。有人来了就会为你匹配。
contestant-waiting-for-free_player = 其他人都在对决。有一局结束就会为你匹配。
contestant-waiting-for-other_rival = 现在只有你上一局的对手有空。再有一局结束就会为你匹配。
contestant-break-after-duel = 这局结束后休息
contestant-empty-draw = 双方都没消牌，这局平局不得分。
contestant-on-break = 休息中，不会为你匹配对手。
contestant-missed-duel = 上一场对决你不在场，已为你暂停匹配。
contestant-take-break = 休息一下
contestant-come-back = 继续比赛
contestant-leave = 退出比赛
contestant-leave-detail = 已得的积分会保留，比赛结束前可以重新加入。

## A contest: how the player's last duel ended

duel-result-won = 上一场获胜
duel-result-drawn = 上一场打平
duel-result-lost = 上一场落败

## A contest: the big screen

big-screen-scan = 扫码加入
big-screen-or-go-to = 或打开网址，输入比赛码
big-screen-join-at = 加入比赛
big-screen-waiting = 等待玩家加入…
big-screen-more = 还有 { $count } 人
big-screen-get-ready = 请看手机，准备开始！
big-screen-leaders = 本轮领先
big-screen-left = 剩 { $tiles } 张
big-screen-live = 直播
big-screen-next-board = 等待下一个棋盘…
big-screen-no-results = 没有人得分。
big-screen-full-screen = 全屏
big-screen-back = 返回比赛页

## Pages for visitors who are not members, or are suspended

door-members-only = 本站仅限成员使用
door-ask = 请向管理员索取邀请链接。
door-sign-on-or-ask = 请登录，或者向管理员索取邀请链接。
door-have-invitation = 我有邀请链接
door-member-elsewhere = 已经在别的设备上加入了？请到那台设备的“我的主页”获取关联码。
door-enter-code = 凭码登录
door-game = 连连看
door-invited = 邀请你加入{ $site }
door-pick-name = 起一个昵称，其他玩家会看到它。
door-link = 邀请链接
door-name = 你的昵称
door-join = 加入
door-dead = 这个链接已过期、已用完、已作废，或者不完整。请重新索取一个。
door-dead-title = 这个链接已失效
door-already-in = { $name }，你已经加入了。
door-become-admin = 成为管理员
door-admin-detail = 这个链接只能用一次，用它的玩家会成为管理员。
door-as-player = 以“{ $name }”的身份继续
door-signed-on = 已登录：{ $name }
door-not-signed-on = 登录未完成
door-refused = 登录已取消，或者该账号无权使用本站。
door-begin-again = 登录已超时，或者是在另一个浏览器里发起的。请在这里重试。
door-provider-failed = 登录服务没有正常响应。请重试，或者联系管理员。
door-provider-said = 登录服务拒绝了这次请求（{ $error }）。请重试，或者联系管理员。
door-not-admitted = 这个账号需要邀请才能加入
door-not-admitted-detail = 本站仅限成员使用。请向管理员索取邀请链接，或者换一个账号登录，例如学校或社团发给你的账号。
door-banned = 这个账号已被封禁
door-banned-detail = 使用过这个账号的玩家已被管理员停用，只有管理员可以解封。请把封禁编号告诉管理员：{ $number }。
door-too-many-accounts = 你解除绑定的账号太多了，现在只能用以前绑定过的账号登录。
door-back = 返回
door-suspended = 账号已停用
door-suspended-detail = 管理员已停用“{ $name }”。你的对局和成绩都还保留着。
door-check-again = 重新检查
door-still-suspended = 账号仍在停用中。

## What a suspended player can still do

suspended-download = 下载我的对局
suspended-erase = 注销账号
suspended-ban-stays = 注销账号不会解除封禁。

## Reporting a name or a run

moderation-console = 管理后台
moderation-manage = 管理
moderation-report = 举报
moderation-report-name = 举报昵称
moderation-report-a-name = 举报昵称
moderation-report-of = 举报“{ $name }”
moderation-report-name-title = 举报昵称“{ $name }”？
moderation-report-run = 举报成绩
moderation-report-set = 举报这个牌组
moderation-report-detail = 管理员会来查看。对方不会知道是谁举报的。
moderation-reported = 已举报，谢谢。
moderation-done = 已完成
moderation-clear-run = 计入排名
moderation-clear-detail = 这个成绩因疑似脚本而未计入排名。确认后它会进入排行榜。
moderation-remove-run = 删除成绩
moderation-remove-detail = 成绩和回放将永久删除，由这位玩家第二好的成绩递补。

## The admins' console

console-admins-only = 此页面仅限管理员
console-admins-only-detail = 现任管理员可以把你设为管理员。
console-gone = 这一项已经处理过了。
console-show-all = 显示全部
console-remove = 删除
console-act-on = { $action }：{ $name }？
console-here = 在线玩家：{ $count }
console-nobody-here = 现在没有人在线。
console-rooms = 房间：{ $count }
console-no-rooms = 现在没有使用中的房间。
console-contests = 比赛：{ $count }
console-no-contests = 现在没有比赛。
console-watch = 观战
console-close = 关闭房间
console-close-title = 关闭房间 { $code }？
console-close-detail = 房间里的人都会被请出，进行中的对局不计结果。
console-remove-contest-detail = 比赛和积分榜将永久删除，已结束的对局仍会保留。
console-notice = 公告
console-notice-detail = 显示在每个页面的顶部，所有人可见
console-show-notice = 发布
console-take-down = 撤下公告
console-bad-notice = 公告需为 1 到 280 个可见字符。
console-health = 运行状况
console-saving = 对局存储
console-well = 正常
console-failing = 故障
console-nodes = 服务器数量
console-database = 数据库大小
console-free-disk = 磁盘剩余空间
console-uptime = 已运行
console-version = 版本
console-reports = 举报
console-no-reports = 没有待处理的举报。
console-name-of = 昵称“{ $name }”
console-run-of = “{ $name }”的成绩
console-set-of = { $name } 的牌组
console-wants-approval = 申请公开使用
console-see-set = 查看牌组
console-now-called = 现名“{ $name }”
console-reporters = { $count } 人举报
console-dismiss = 忽略
console-replay = 回放
console-flagged = 可疑成绩
console-no-flagged = 没有疑似脚本的成绩。
console-search-label = 昵称、登录账号或主页链接
console-find = 查找
console-found = 找到 { $count } 人
console-of-note = 管理员和已停用的玩家
console-nobody-found = 没有找到这样的玩家。
console-admin = 管理员
console-suspended = 已停用
console-since = { $date } 加入
console-profile = 主页
console-new-name = 新昵称
console-plain-name = 玩家 { $mark }
console-rename = 改名
console-suspend = 停用
console-suspend-detail = 对方会立即退出对局，在恢复之前不能再玩。成绩会保留。
console-reinstate = 恢复
console-make-admin = 设为管理员
console-make-admin-detail = 对方将拥有和你相同的权限，也可以取消你的管理员身份。
console-dismiss-admin = 取消管理员
console-dismiss-detail = 对方将不能进入管理后台，但仍可以玩。
console-remove-player-detail = 这个账号及其成绩、等级分和闯关进度将永久删除。
console-signs-on-as = 登录账号：{ $account }
console-suspend-bans = 对方用过的所有登录账号也会被封禁。
console-ban-stays = 对方的登录账号仍会保持封禁。
console-no-ban = 删除不会封禁对方的登录账号。要阻止对方再次加入，请先停用。
console-bans = 已封禁的登录账号
console-ban = 封禁编号 { $number }
console-erased-on = 玩家已于 { $date } 删除
console-accounts = { $count } 个账号
console-lift-ban = 解封
console-lift-detail = 该玩家将被恢复，其账号可以重新登录。
console-lift-erased-detail = 这些账号之后将视同新账号。已删除的玩家不会恢复。
console-invitations = 邀请链接
console-invitation = 邀请链接
console-no-invitations = 还没有邀请链接。
console-limit-uses = 可加入人数
console-limit-days = 有效天数
console-no-limit = 不限
console-label = 备注（可不填）
console-bad-label = 备注最多 60 个可见字符。
console-invite = 生成链接
console-made-at = { $when } 创建
console-used = 已用 { $uses } 次
console-used-of = 已用 { $uses } / { $most } 次
console-until = { $when } 到期
console-expired = 已过期
console-link = 链接
console-revoke = 作废
console-revoke-detail = 链接将失效，已加入的成员不受影响。
console-log = 管理员操作记录
console-no-acts = 还没有记录。
console-older = 更早的记录
console-command-line = 命令行

## The console: tabs

console-tab-now = 概况
console-tab-reports = 举报
console-tab-players = 玩家
console-tab-invitations = 邀请
console-tab-log = 日志

## The console: what a room is doing

console-phase-lobby = 等待中
console-phase-countdown = 即将开始
console-phase-playing = 进行中
console-phase-paused = 已暂停
console-phase-finished = 已结束

## The console: the log of what admins did. $subject is the player, room, contest or invitation.

act-rename_player = 把“{ $subject }”改名为“{ $text }”
act-suspend_player = 停用了“{ $subject }”
act-reinstate_player = 恢复了“{ $subject }”
act-remove_player = 删除了账号“{ $subject }”
act-remove_run = 删除了“{ $subject }”的一个成绩
act-clear_run = 把“{ $subject }”的可疑成绩计入排名
act-dismiss_report = 忽略了对“{ $subject }”的举报
act-close_room = 关闭了房间 { $subject }
act-remove_contest = 删除了比赛“{ $subject }”
act-approve_set = 批准了 { $subject } 的牌组
act-remove_set = 删除了 { $subject } 的牌组
act-invite = 创建了邀请链接 { $subject }
act-revoke_invitation = 作废了邀请链接 { $subject }
act-show_notice = 发布了公告：{ $text }
act-clear_notice = 撤下了公告
act-admin_link = 创建了管理员链接
act-make_admin = 把“{ $subject }”设为管理员
act-dismiss_admin = 取消了“{ $subject }”的管理员身份

## The levels' names. The number is the level's in shared/levels/campaign.toml.

level-name-1 = 初次连线
level-name-2 = 转个弯
level-name-3 = 绕道而行
level-name-4 = 小试身手
level-name-5 = 细雨纷纷
level-name-6 = 气球升空
level-name-7 = 东风
level-name-8 = 西风
level-name-9 = 开天辟地
level-name-10 = 拉开帷幕
level-name-11 = 夹心饼干
level-name-12 = 手风琴
level-name-13 = 擦肩而过
level-name-14 = 跷跷板
level-name-15 = 烟花绽放
level-name-16 = 漩涡
level-name-17 = 玉环
level-name-18 = 心心相印
level-name-19 = 钻石
level-name-20 = 金字塔
level-name-21 = 一帆风顺
level-name-22 = 招财猫
level-name-23 = 茶壶
level-name-24 = 年年有鱼
level-name-25 = 王冠
level-name-26 = 蝴蝶
level-name-27 = 赵州桥
level-name-28 = 梅花桩
level-name-29 = 书架
level-name-30 = 四合院
level-name-31 = 风车
level-name-32 = 沙漏
level-name-33 = 万里长城
level-name-34 = 画地为牢
level-name-35 = 深井
level-name-36 = 天狗食月
level-name-37 = 暗流涌动
level-name-38 = 八卦阵
level-name-39 = 左右夹击
level-name-40 = 黑洞
level-name-41 = 初霜
level-name-42 = 雪花
level-name-43 = 冰块
level-name-44 = 冰雹
level-name-45 = 雪人
level-name-46 = 冰湖
level-name-47 = 冰山
level-name-48 = 溜冰场
level-name-49 = 暴风雪
level-name-50 = 冰川
level-name-51 = 鹅卵石
level-name-52 = 踏脚石
level-name-53 = 落石
level-name-54 = 乌龟
level-name-55 = 石阵
level-name-56 = 采石场
level-name-57 = 火山
level-name-58 = 十字路口
level-name-59 = 碎石路
level-name-60 = 堡垒
level-name-61 = 躲猫猫
level-name-62 = 礼盒
level-name-63 = 拆盲盒
level-name-64 = 蘑菇
level-name-65 = 晨雾
level-name-66 = 小幽灵
level-name-67 = 猜猜看
level-name-68 = 棋盘
level-name-69 = 深海
level-name-70 = 午夜
level-name-71 = 滴答滴答
level-name-72 = 闹钟
level-name-73 = 四面八方
level-name-74 = 日晷
level-name-75 = 火箭
level-name-76 = 高峰时段
level-name-77 = 钟摆
level-name-78 = 时间胶囊
level-name-79 = 倒计时
level-name-80 = 分秒必争
level-name-81 = 寒石
level-name-82 = 冻结时光
level-name-83 = 灯笼
level-name-84 = 地下宝藏
level-name-85 = 夜雪
level-name-86 = 圣诞树
level-name-87 = 神秘洞穴
level-name-88 = 雪崩
level-name-89 = 假面舞会
level-name-90 = 四季
level-name-91 = 大本营
level-name-92 = 索桥
level-name-93 = 冰壁
level-name-94 = 云海
level-name-95 = 山寺
level-name-96 = 寒风
level-name-97 = 山脊
level-name-98 = 极光
level-name-99 = 高处不胜寒
level-name-100 = 顶峰

## What screen readers call the faces of the pets theme. The numbers follow the order in art/.

face-pets-0 = 小猫
face-pets-1 = 兔子
face-pets-2 = 青蛙
face-pets-3 = 熊猫
face-pets-4 = 小鸡
face-pets-5 = 章鱼
face-pets-6 = 乌龟
face-pets-7 = 蝴蝶
face-pets-8 = 鲸鱼
face-pets-9 = 螃蟹
face-pets-10 = 蜗牛
face-pets-11 = 小猪
face-pets-12 = 小狗
face-pets-13 = 企鹅
face-pets-14 = 蜜蜂
face-pets-15 = 大象
face-pets-16 = 独角兽
face-pets-17 = 斑马
face-pets-18 = 猫头鹰
face-pets-19 = 长颈鹿
face-pets-20 = 火烈鸟
face-pets-21 = 瓢虫
face-pets-22 = 猴子
face-pets-23 = 考拉
face-pets-24 = 狮子
face-pets-25 = 海豚
face-pets-26 = 鸭子
face-pets-27 = 花栗鼠
face-pets-28 = 恐龙
face-pets-29 = 鹦鹉
face-pets-30 = 小蛇
face-pets-31 = 蝙蝠
face-pets-32 = 骆驼
face-pets-33 = 孔雀
face-pets-34 = 树懒
face-pets-35 = 海豹

## What screen readers call the faces of the fruit theme. The numbers follow the order in art/.

face-fruit-0 = 苹果
face-fruit-1 = 香蕉
face-fruit-2 = 葡萄
face-fruit-3 = 西瓜
face-fruit-4 = 胡萝卜
face-fruit-5 = 樱桃
face-fruit-6 = 菠萝
face-fruit-7 = 茄子
face-fruit-8 = 西兰花
face-fruit-9 = 蘑菇
face-fruit-10 = 玉米
face-fruit-11 = 牛油果
face-fruit-12 = 草莓
face-fruit-13 = 梨
face-fruit-14 = 柠檬
face-fruit-15 = 辣椒
face-fruit-16 = 椰子
face-fruit-17 = 郁金香
face-fruit-18 = 桃子
face-fruit-19 = 花生
face-fruit-20 = 棕榈树
face-fruit-21 = 蓝莓
face-fruit-22 = 篮子
face-fruit-23 = 青菜
face-fruit-24 = 栗子
face-fruit-25 = 红薯
face-fruit-26 = 仙人掌
face-fruit-27 = 蜂蜜
face-fruit-28 = 橄榄
face-fruit-29 = 红豆
face-fruit-30 = 甜菜
face-fruit-31 = 南瓜
face-fruit-32 = 向日葵
face-fruit-33 = 豆苗
face-fruit-34 = 稻穗
face-fruit-35 = 沙拉

## What screen readers call the faces of the crystal theme. The numbers follow the order in art/.

face-crystal-0 = 钻石
face-crystal-1 = 爱心
face-crystal-2 = 星星
face-crystal-3 = 水滴
face-crystal-4 = 祖母绿
face-crystal-5 = 月亮
face-crystal-6 = 晶簇
face-crystal-7 = 戒指
face-crystal-8 = 王冠
face-crystal-9 = 闪电
face-crystal-10 = 四叶草
face-crystal-11 = 蝴蝶
face-crystal-12 = 三角
face-crystal-13 = 钥匙
face-crystal-14 = 雪花
face-crystal-15 = 火焰
face-crystal-16 = 樱花
face-crystal-17 = 珍珠
face-crystal-18 = 沙漏
face-crystal-19 = 叶子
face-crystal-20 = 小鱼
face-crystal-21 = 太阳
face-crystal-22 = 星球
face-crystal-23 = 宝剑
face-crystal-24 = 铃铛
face-crystal-25 = 音符
face-crystal-26 = 莲花
face-crystal-27 = 方晶
face-crystal-28 = 蝴蝶结
face-crystal-29 = 酒杯
face-crystal-30 = 纸鹤
face-crystal-31 = 葫芦
face-crystal-32 = 小猫
face-crystal-33 = 菱形
face-crystal-34 = 城堡
face-crystal-35 = 元宝

## What screen readers call the faces of the mahjong theme. The numbers follow the order in art/.

face-mahjong-0 = 红中
face-mahjong-1 = 一条
face-mahjong-2 = 一筒
face-mahjong-3 = 一万
face-mahjong-4 = 发财
face-mahjong-5 = 三筒
face-mahjong-6 = 二条
face-mahjong-7 = 东风
face-mahjong-8 = 白板
face-mahjong-9 = 五筒
face-mahjong-10 = 八条
face-mahjong-11 = 梅花
face-mahjong-12 = 二筒
face-mahjong-13 = 三条
face-mahjong-14 = 八万
face-mahjong-15 = 北风
face-mahjong-16 = 九筒
face-mahjong-17 = 六条
face-mahjong-18 = 秋叶
face-mahjong-19 = 四万
face-mahjong-20 = 六筒
face-mahjong-21 = 南风
face-mahjong-22 = 西风
face-mahjong-23 = 四筒
face-mahjong-24 = 七筒
face-mahjong-25 = 八筒
face-mahjong-26 = 四条
face-mahjong-27 = 五条
face-mahjong-28 = 七条
face-mahjong-29 = 九条
face-mahjong-30 = 二万
face-mahjong-31 = 三万
face-mahjong-32 = 五万
face-mahjong-33 = 六万
face-mahjong-34 = 七万
face-mahjong-35 = 九万

## What screen readers call the faces of the numbers theme. The numbers follow the order in art/.

face-numbers-0 = 数字 1
face-numbers-1 = 数字 2
face-numbers-2 = 数字 3
face-numbers-3 = 数字 4
face-numbers-4 = 数字 5
face-numbers-5 = 数字 6
face-numbers-6 = 数字 7
face-numbers-7 = 数字 8
face-numbers-8 = 数字 9
face-numbers-9 = 数字 10
face-numbers-10 = 数字 11
face-numbers-11 = 数字 12
face-numbers-12 = 数字 13
face-numbers-13 = 数字 14
face-numbers-14 = 数字 15
face-numbers-15 = 数字 16
face-numbers-16 = 数字 17
face-numbers-17 = 数字 18
face-numbers-18 = 数字 19
face-numbers-19 = 数字 20
face-numbers-20 = 数字 21
face-numbers-21 = 数字 22
face-numbers-22 = 数字 23
face-numbers-23 = 数字 24
face-numbers-24 = 数字 25
face-numbers-25 = 数字 26
face-numbers-26 = 数字 27
face-numbers-27 = 数字 28
face-numbers-28 = 数字 29
face-numbers-29 = 数字 30
face-numbers-30 = 数字 31
face-numbers-31 = 数字 32
face-numbers-32 = 数字 33
face-numbers-33 = 数字 34
face-numbers-34 = 数字 35
face-numbers-35 = 数字 36

## Link previews in chat apps, and the names of the ready-made sets

server-site-name = { app-title }
server-site-description = 经典连连看：单人闯关，好友对战。
server-starter-first-words = 英语入门单词
server-starter-times-tables = 乘法口诀
server-starter-pinyin = 汉字和拼音
server-invitation-title = 一起来玩连连看！
server-invitation-description = 点开链接即可入座，无需注册。

## The notice in a browser that cannot run the game

server-not-started-title = 游戏未能启动。
server-not-started-detail = 需要 iOS 15.4、Chrome 99、Firefox 98 或更新的版本，并启用 JavaScript。请升级浏览器，或换一个浏览器打开链接。如果版本已经够新，请检查网络后刷新。

## The page for a request that the server turns away

server-refusal-title = 请稍等
server-refusal-rate-limited = 你所在的网络同时发来的请求太多。本页会自动重试。
server-refusal-busy = 服务器正忙。本页会自动重试。

## Made-up names for guests, such as “Brave Otter”

server-guest-name = { $mood }{ $animal }
server-guest-moods =
    勇敢的
    蹦跳的
    机灵的
    惬意的
    好奇的
    爱做梦的
    毛茸茸的
    温柔的
    幸运的
    快乐的
    瞌睡的
    飞快的
server-guest-animals =
    羊驼
    仙鹤
    海豚
    小鸭
    狐狸
    仓鼠
    刺猬
    小猫
    考拉
    水獭
    熊猫
    企鹅
    兔子
    松鼠
    老虎
    鲸鱼

## Games with a set

board-own-picture = 图片 { $number }
board-side-a = { $name }，A 面
board-side-b = { $name }，B 面
table-wrong = 这两张不是一对。
table-wrong-costs = 不是一对，罚 3 秒。
table-wrong-wait = 不是一对，请等 3 秒。
table-right-but-blocked = 答对了，但连不上。先消掉挡路的牌。
mode-set-goal = 尽快消完所有的牌。
curtain-words = 把每张牌和它的另一半连起来。连错一次罚 3 秒。
curtain-words-at-ease = 把每张牌和它的另一半连起来。
set-kind-words = 词语配对
set-kind-pictures = 照片
set-pairs = { $count } 对
set-missed-words = 没答对的词
set-read-aloud = 朗读“{ $word }”
menu-read-aloud = 点选时朗读
settings-tiles-from = 牌面
settings-theme-tiles = 主题图案
home-sets = 单词和照片
home-sets-detail = 用词表或自己的照片来玩。

## Making and keeping sets

sets-pitch = 把单词和释义连起来，或者把自己的照片放到牌上。
sets-uploads-off = 本站没有开放自制牌组。
sets-new-words = 新建词表
sets-new-photos = 新建照片牌组
sets-yours = 你的牌组
sets-starters = 试试现成的牌组
set-play = 开始
set-photos = { $count } 张照片
set-missing = 找不到这个牌组
set-missing-detail = 它可能已被删除，或者链接不完整。
set-approved = 已获准公开使用
set-play-contest = 全班或聚会一起玩
set-play-homework = 布置成作业
set-play-friends = 2–6 位好友一起玩
set-play-alone = 自己玩
set-link-detail = 有这个链接的人都可以玩或复制这个牌组。
set-edit = 编辑
set-copy = 复制一份
set-download = 下载 CSV
set-delete = 删除
set-delete-title = 删除 { $name }？
set-delete-detail = 它的链接会失效。正在进行的游戏不受影响。
set-approve = 批准公开使用
set-remove = 删除这个牌组
set-remove-detail = 牌组和其中的照片会立即删除，无法恢复。
set-ask-approval = 申请在公开游戏中使用
set-approval-asked = 管理员会查看你的牌组。
set-show-more = 显示更多
set-table = 词对
set-edit-title = 编辑牌组
set-name = 牌组名称
set-usual-name-words = 我的单词
set-usual-name-photos = 我们的照片
set-save = 保存
set-paste = 粘贴你的词表，每行一对
set-paste-example =
    apple 苹果
    ice cream - 冰淇淋
    3 × 4 = 12
set-pick-file = 选择文件
set-file-kinds = 支持 Excel、CSV、文本文件，以及 Quizlet 和 Anki 导出的文件。
set-reading = 正在读取词表…
set-found = 找到 { $count } 对。
set-list-too-large = 文件太大。请复制需要的行，粘贴到这里。
set-options = 选择列、分隔符和范围
set-from-line = 起始行
set-to-line = 结束行
set-sheet = 工作表
set-encoding = 文字编码
set-separator = 两边之间的分隔符
set-separator-tab = 制表符
set-separator-comma = 逗号
set-separator-semicolon = 分号
set-separator-space = 空格
set-separator-none = 无：整行作为一个词
set-header = 第一行是表头
set-join-lines = 释义会分成多行
set-automatic = 自动
set-yes = 是
set-no = 否
set-no-column = 无
set-ask-columns = 用哪两列来配对？
set-ask-separator = 这些行有不止一种分法，请核对下面的表格。
set-ask-header = 第一行是表头，还是一对词？
set-ask-join_lines = 有些行只有一边。它们是上一行的延续吗？
set-ask-encoding = 如果下面的文字是乱码，请换一种编码。
set-ask-sheet = 这个工作簿有多个工作表。词表在哪一个里？
set-skipped = 跳过了 { $count } 行
set-skipped-line = 第 { $line } 行：{ $reason }
set-skipped-heading = 这是标题或表头。
set-skipped-one_side = 这是标题，或者只有一边。
set-skipped-no_text = 所选的列里没有文字。
set-skipped-too_long = 文字太长。
set-skipped-too_wide = 列数太多。
set-skipped-garbled = 有些字符无法识别。
set-skipped-too_many = 牌组已满，这一行及后面的行都没有加入。
set-is-empty = 请先添加至少一对词或一张照片。
set-save-without = 有 { $count } 张照片没有上传成功，保存的牌组里不会有它们。
set-not-saved = 牌组没有保存：{ $detail }
set-swap = 两边对调
set-side-a = 词语
set-side-b = 对应的内容
set-add-pair = 手动添加一对
set-remove-pair = 删除这一对
set-too-long = 有 { $count } 对文字太长，在手机上要点一下才能看全。
set-shorten = 自动缩短
set-unshorten = 撤销缩短
set-photos-title = 照片
set-add-photos = 选择照片
set-photos-detail = 可以一次选多张。八张就能铺满一盘。
set-photos-next = 点照片可以裁剪。如果填上名字，玩家就要把照片和名字连起来。
set-uploading = 正在上传：已完成 { $done }/{ $total }
set-photo-name = 名字
set-remove-photo = 删除这张照片
set-photo-heic = 这个浏览器无法读取 HEIC 照片 { $name }。请用 Safari 打开本页，或者给照片截个图再选截图。
set-photo-unreadable = 无法读取 { $name }。请选择 JPEG、PNG 或 WebP 图片。
set-crop = 裁剪照片
set-crop-detail = 拖动照片来调整位置。
set-crop-zoom = 缩放
set-crop-done = 完成

## Homework

homework = 作业
new-homework-title = 布置作业
new-homework-pitch = 把一个链接发到班级群，就能看到谁做完了、哪些词最难。
new-homework-create = 创建作业
new-homework-incomplete = 作业需要在“牌面”里选一个词表，名称不超过 60 个字，截止时间在 90 天以内。
homework-rule = 不计时。不出错、不用提示就连对的词，才算学会。
homework-due = 截止时间
homework-due-at = { $when } 截止
homework-closed-at = 已于 { $when } 截止
homework-join-title = 写上名字，开始做作业
homework-name-shown = 请用老师认得出的名字。
homework-learnt-of = 已学会 { $learnt } / { $total }
homework-start = 开始
homework-continue = 继续
homework-next = 下一盘
homework-practise = 再练练
homework-stop = 先停一下
homework-done = 作业完成！
homework-done-detail = 所有的词都学会了，老师已经能看到。再练习不会改变成绩。
homework-closed-detail = 作业已经截止，你还可以练习。
homework-coming-back = 这些词还会再出现
homework-coming-back-detail = 请早点连它们。最后剩下的一对太容易，留到最后连不算学会。
homework-all-words = 看看词表
homework-to-learn = 还没学会
homework-learnt = 已学会
homework-switch = 换一位同学
homework-switch-detail = 几位同学可以共用这台设备，各自的进度分开保存。
homework-new-pupil = 新同学
homework-forget-pupil = 从这台设备移除{ $name }
homework-forget-detail = 老师那里还保留着进度。要继续做，需要向老师要一个找回码。
homework-forget = 移除
homework-other-browser = 换个浏览器继续
homework-other-browser-detail = 在另一个浏览器里打开这个链接。不要发给别人，因为任何人打开它都能以你的身份玩。
homework-started-elsewhere = 我在微信或别的设备上做过
homework-started-elsewhere-detail = 在原来的地方打开这份作业，点“换个浏览器继续”；或者向老师要一个找回码。然后把码填在这里。
homework-get-back = 找回进度
homework-code = 找回码
homework-code-adds = 这台设备正以{ $name }的身份做作业。如果继续，这些进度会合并给你。
homework-not-me = 我不是{ $name }
homework-send = 把这个链接发给全班
homework-controls = 管理作业
homework-roster = 隐藏或移出同学
homework-move = 修改截止时间
homework-close = 现在截止
homework-close-detail = 报告不再变化，同学们仍可以练习。重新设置截止时间可以再次开放。
homework-delete = 删除作业
homework-delete-detail = 报告和所有同学的答题记录都会删除，无法恢复。
report-status-done = 已完成
report-status-started = 进行中
report-status-not_started = 还没开始
report-status-not_opened = 还没打开
report-pupils = 同学
report-hardest = 最难的词
report-confusions = 最常混淆的
report-no-mistakes = 目前没有错误。
report-missed-of = 出现 { $dealt } 次，错 { $missed } 次
report-hinted = 提示 { $count } 次
report-mistakes = 错 { $count } 次
report-played = 用时 { $time }，最近一次是 { $when }。
report-make-set = 用错词新建词表
report-set-name = { $name }：错词
report-download = 下载报告
report-give-code = 生成找回码
report-code-detail = 请只把这个码或链接给这位同学。七天内有效，只能用一次，只会带回这份作业的进度。
big-screen-missed = 本轮错得最多的词

## Special tiles. “Beside” means sharing a side. A tip must fit one line on a phone.

special-name-ice = 冰块
special-name-stone = 石头
special-name-cover = 盖子
special-name-clock = 时钟
special-tip-ice = 消掉冰块旁边的一对，冰就会化。
special-tip-stone = 消掉石头旁边的一对，石头就会碎。
special-tip-cover = 点一下盖住的牌，就能看到图案。
special-tip-clock = 消掉带时钟的牌，加时 5 秒。
special-rule-ice = 在它旁边消掉一对之后，才能连这张牌。
special-rule-stone = 它会挡住连线和滑动，在它旁边消掉一对就能打碎。
special-rule-cover = 点它一下，或在它旁边消掉一对，才能看到图案。
special-rule-clock = 消掉这张牌，加时 5 秒。

## The classic run: board after board, with one score and a few lives

classic-title = 经典模式 · 第 { $board } 盘
classic-board = 第 { $board } 盘
classic-rule = 剩余时间会变成分数。无牌可消时扣一条命。
classic-lives = { $lives } 条命
classic-jam = 无牌可消，已重排，扣一条命。
classic-pause-rule = 进度已保存。每盘可以免费暂停两次，之后每次扣 5 秒。
classic-pause-cost = 这次暂停扣了 { $seconds } 秒。
classic-pause-shuffled = 时间不够扣，已改为重排。
classic-board-cleared = 第 { $board } 盘消完了！
classic-board-points = 连线 +{ $links }，剩余时间 +{ $time }
classic-earned = 获得 2 次提示和 1 次重排
classic-next = 下一盘
classic-end = 结束挑战
classic-end-detail = 本次挑战到此结束，得分会计入排行榜。
classic-over = 挑战结束
classic-no-lives = 生命用完了
classic-boards-cleared = 消完 { $boards } 盘
classic-again = 重新挑战
classic-all-boards = 各盘回放

## Spreadsheets: the headings of downloaded files. Programs read the English ones, so those must not change.

server-sheet-name = 姓名
server-sheet-place = 名次
server-sheet-points = 积分
server-sheet-round = 第 { $round } 轮
server-sheet-wins = 胜
server-sheet-draws = 平
server-sheet-losses = 负
server-sheet-id = ID
server-sheet-number = 编号
server-sheet-status = 状态
server-sheet-learnt = 已学会
server-sheet-mistakes = 错误次数
server-sheet-boards = 盘数
server-sheet-seconds = 用时（秒）
server-sheet-last-played = 最近一次
server-sheet-side-a = A 面
server-sheet-side-b = B 面
server-sheet-dealt = 出现次数
server-sheet-missed = 答错次数
server-sheet-hinted = 提示次数
server-sheet-learnt-by = 学会人数
server-sheet-confused-with = 错配成
server-sheet-times = 次数
server-sheet-not-opened = 还没打开
server-sheet-not-started = 还没开始
server-sheet-started = 进行中
server-sheet-done = 已完成
