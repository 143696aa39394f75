### Traditional Chinese. Model-translated from en.ftl; the terms are in glossary/zh-Hant.md.

## The header, the footer and notices on every page

app-name = 連連看
app-title = 連連看 Lianliankan
app-navigation = 主選單
app-play = 開始玩
app-levels = 關卡
app-leaderboard = 排行榜
app-how-to-play = 玩法
app-profile = 個人檔案
app-art-credit = 寵物與蔬果圖案來源：{ $source }（{ $licence }）
app-signed-out = 你已登出
app-forgotten = 這台裝置已不再綁定「{ $name }」。可能是玩家資料已刪除，或這台裝置已從該玩家的裝置中移除。
app-lost-in-other-tab = 這個分頁原本使用的玩家已登出、刪除或遭到移除。
app-go-on-as-guest = 以新訪客身分繼續
app-go-on-as = 以「{ $name }」的身分繼續
app-get-in-again = 重新加入本站
app-renamed = 管理員已將你的暱稱改為「{ $name }」。
app-notice = 公告
app-hide-notice = 隱藏這則公告
app-api = API

## Controls and states that many pages share

ui-close = 關閉
ui-cancel = 取消
ui-copied = 已複製
ui-not-copied = 無法複製，請自行選取文字。
ui-loading = 載入中…
ui-waiting-in-line = 目前加入的人較多，請稍候，本頁會自動重試…
ui-error-title = 出了點狀況
ui-retry = 再試一次
ui-not-found-title = 找不到網頁
ui-not-found-detail = 連結可能打錯了，或已經失效。
ui-home = 回首頁
ui-two-sentences = { $first }{ $second }

## The settings dialog

preferences-title = 設定
preferences-theme = 主題
preferences-theme-pets = 寵物
preferences-theme-fruit = 蔬果
preferences-theme-crystal = 水晶
preferences-theme-mahjong = 麻將
preferences-theme-numbers = 數字
preferences-language = 語言
preferences-effects = 音效
preferences-music = 音樂

## The bar that shows when the connection is lost

connection-reconnecting = 連線中斷，正在重新連線…
connection-offline = 目前離線，正在等待網路恢復…
connection-back = 已恢復連線

## Why a request failed

failure-offline = 無法連上伺服器，請檢查網路。
failure-bad_picture = 無法讀取這張圖片，請改用 JPEG、PNG 或 WebP 檔。
failure-list_is_picture = 這是圖片，不是字詞表。請輸入圖中的文字，或當成照片加入。
failure-list_is_document = 這是 PDF、Word 之類的文件。請開啟文件，複製字詞表後貼到這裡。
failure-list_is_anki_package = 這是 Anki 封裝檔。請在 Anki 中將牌組匯出為「純文字筆記」。
failure-unreadable_list = 無法讀取這個檔案。請另存為沒有密碼的 .xlsx 或 CSV 檔，或將儲存格貼到這裡。
failure-set_not_approved = 牌組須經管理員核准才能公開遊玩。請關閉公開選項，改用連結分享。
failure-storage_full = 牌組和圖片的儲存空間已滿。請刪除用不到的牌組，明天再試。
failure-bad_request = 伺服器無法接受這項要求。
failure-bad_layout = 這個盤面無法遊玩。
failure-bad_cursor = 這一頁清單已過期。
failure-unauthorized = 伺服器上沒有這位玩家。
failure-forbidden = 你沒有存取權限。
failure-suspended = 這位玩家已遭管理員停權。
failure-not_found = 內容不存在或已刪除。
failure-method_not_allowed = 頁面已過期，請重新整理。
failure-stale = 頁面已過期，因此未做任何變更。請確認後再試一次。
failure-conflict = 目前無法這麼做。
failure-last_admin = 你是唯一的管理員，請先將其他玩家設為管理員。
failure-too_large = 內容太大，無法傳送。
failure-rate_limited = 操作太頻繁，請稍候。
failure-internal = 伺服器發生錯誤，請再試一次。
failure-unavailable = 伺服器忙碌中，請稍後再試。

## Why a contest refuses a request

contest-refusal-not_organiser = 只有主辦人能這麼做。
contest-refusal-removed = 主辦人已將你移出比賽。
contest-refusal-locked = 主辦人目前不開放新玩家加入。
contest-refusal-full = 這場比賽已額滿。
contest-refusal-finished = 這場比賽已結束。
contest-refusal-not_joined = 這位玩家沒有參加這場比賽。
contest-refusal-already_running = 比賽已經開始了。
contest-refusal-no_round_running = 目前沒有進行中的回合。
contest-refusal-no_players = 還沒有玩家到場。
contest-refusal-stale = 比賽狀態有變，請確認後再試一次。
contest-refusal-secret_board = 這個盤面要等回合結束才會公開。
contest-refusal-people_only = 這場比賽僅限真人，程式不能參加。
contest-refusal-bots_only = 這場比賽僅限程式參加。
contest-refusal-not_homework = 這項功能僅適用於作業。
contest-refusal-no_words = 這份字詞表已刪除。
contest-refusal-wrong_code = 代碼有誤、已使用或已過期，請向老師要一組新的。
contest-refusal-busy = 目前這個網路同時進行的大型遊戲太多了。請等其中幾局結束，或改用小一點的盤面。

## Why a custom board cannot be played

layout-fault-unknown_symbol = 第 { $row } 列：不能使用「{ $symbol }」。請用 . # ? * % @ + 0–9 或 a–z。
layout-fault-ragged = 第 { $row } 列應該有 { $expected } 格，目前是 { $cells } 格。
layout-fault-too_large = 第 { $row } 列：盤面最多只能有 32 × 32 格。
layout-fault-mixed = 第 { $row } 列：隨機牌（? * @ +）和固定圖案只能擇一使用。
layout-fault-odd_count = 「{ $face }」的張數是奇數（{ $count } 張），請增加或減少一張。
layout-fault-odd-tiles = 牌的張數是奇數（{ $count } 張），請增加或減少一張。
layout-fault-no_tiles = 盤面上沒有牌。
layout-fault-unclearable = 這個形狀無法清空。是不是有牌被牆壁、石頭或冰塊圍住了？

## Why a room refuses a move or a request

refusal-not_seated = 你目前只能觀戰。
refusal-not_playing = 遊戲不在進行中。
refusal-frozen = 你被凍住了，等一下喔。
refusal-same_tile = 同一張牌不能選兩次。
refusal-gone = 這張牌剛剛被消除了。
refusal-different_faces = 這兩張不是一對。
refusal-blocked = 連不到：路線最多只能轉兩個彎。
refusal-iced = 這張牌結冰了，先消除旁邊的一對吧。
refusal-needs-edge = 連不到：這一局不能繞外圍。
refusal-no_such_set = 這個牌組已刪除。
refusal-set_not_approved = { failure-set_not_approved }
refusal-unavailable = { failure-unavailable }
refusal-not_allowed = 這一局不能這麼做。
refusal-none_left = 已經用完囉。
refusal-nothing_to_undo = 沒有可以復原的步驟。
refusal-still_clearable = 不必倒轉，這個盤面還能清空。
refusal-stale = 你按下時狀況剛好變了，請確認後再試一次。
refusal-bad_target = 這位玩家已經出局。
refusal-board_full = 對方的盤面放不下更多牌了。
refusal-room_full = 已經沒有空位了。
refusal-game_too_long = 這一局的步數太多，提示、洗牌和復原已停用。
refusal-wrong_phase = 目前無法這麼做。
refusal-not_host = 只有房主能這麼做。
refusal-not_ready = 還有玩家沒準備好。
refusal-bad_settings = 這個房間無法使用這些設定。
refusal-bad_message = 發生錯誤，請試著重新整理。
refusal-rate_limited = 太快了！請稍等一下。

## The modes' names

mode-name-timed = 計時賽
mode-name-daily = 每日挑戰
mode-name-casual = 休閒
mode-name-levels = 關卡
mode-name-classic = 經典模式
mode-name-duel = 對決
mode-name-race = 競速
mode-name-coop = 合作

## The goal of each mode

mode-goal-timed = 快速清空盤面，衝上排行榜。
mode-goal-daily = 大家玩同一盤，只算第一次的成績。
mode-goal-casual = 不計時，提示和復原用到飽。
mode-goal-levels = 100 關，有造型、冰塊和會滑動的牌。
mode-goal-classic = 一盤接著一盤，你能撐到第幾盤？
mode-goal-duel = 共用一個盤面，最高分的人獲勝。
mode-goal-race = 盤面相同，各玩各的，先清空就贏。
mode-goal-coop = 在時限內合力清空同一個盤面。

## The goal of a contest's round

mode-round-goal = 大家的盤面都一樣，搶先清空吧！

## Board sizes

size-small = 小盤面
size-medium = 中盤面
size-large = 大盤面

## How well a bot plays

strength-easy = 簡單
strength-medium = 普通
strength-hard = 困難

## What players and levels are called

name-level = 第 { $level } 關
name-bot-easy = 簡單機器人
name-bot-medium = 普通機器人
name-bot-hard = 困難機器人
name-declared-bot = {"["}程式] { $name }
name-numbered = { $number } 號玩家
name-erased = 已刪除的玩家

## Teams

team-pink = 粉紅隊
team-blue = 藍隊
team-orange = 橘隊

## The buttons that help a player during a game. Each is a verb.

aid-hint = 提示
aid-shuffle = 洗牌
aid-undo = 復原
aid-check = 檢查
aid-rewind = 倒轉
aid-pause = 暫停

## The items' names. A player earns an item during a game, and uses it once.

item-name-compass = 指南針
item-name-shuffle = 大風吹
item-name-bomb = 炸彈
item-name-mirror = 翻轉
item-name-fog = 濃霧
item-name-freeze = 冰凍
item-name-obstacle = 障礙

## What each item does

item-effect-compass = 指出一對能連的牌。
item-effect-shuffle = 替你的盤面洗牌。
item-effect-bomb = 消除你的一對牌。
item-effect-mirror = 翻轉對手的盤面。
item-effect-fog = 遮住對手牌上的圖案。
item-effect-freeze = 讓對手暫時動彈不得。
item-effect-obstacle = 讓對手多出兩對牌。

## Time penalties

penalty-seconds = 罰 { $seconds } 秒
aid-cost = 罰 { $seconds } 秒

## Stars

stars-won-of = { $won } / { $total } 顆星

## How a player did in a game

standing-place = 第 { $place } 名
standing-tiles-left = 剩 { $tiles } 張
standing-wins = { $wins } 勝
standing-out-resigned = 已放棄
standing-out-disconnected = 已斷線
standing-points = { $points } 分
standing-out-idle = 逾時出局

## The leaderboards' names

ranking-name-timed-small = 小盤面
ranking-name-timed-medium = 中盤面
ranking-name-timed-large = 大盤面
ranking-name-daily = 每日挑戰
ranking-name-classic = 經典模式
ranking-name-duel = 對決
ranking-name-race = 競速

## The board, for screen readers

board-label = 盤面。用方向鍵移動，按 Enter 鍵選牌。
board-linked = 消除成功，剩 { $tiles } 張。
board-no-match = 這兩張不是一對，現在選取的是第二張。
board-taken = { $name } 消除了一對，剩 { $tiles } 張。
board-picture = 有 { $tiles } 張牌的盤面
board-tile = { $name }，第 { $row } 列，第 { $column } 欄
board-hidden = 被遮住
board-covered = 蓋著的牌
board-in-ice = { $name }，已結冰
board-with-clock = { $name }，附時鐘

## Gravity: the direction in which tiles move to fill a gap

gravity-none = 無重力
gravity-down = 牌往下掉
gravity-up = 牌往上飄
gravity-left = 牌往左滑
gravity-right = 牌往右滑
gravity-split_vertical = 牌往上下兩端滑
gravity-split_horizontal = 牌往左右兩側滑
gravity-squeeze_vertical = 牌從上下往中間滑
gravity-squeeze_horizontal = 牌從左右往中間滑
gravity-shear_horizontal = 上半往左，下半往右
gravity-shear_vertical = 左半往下，右半往上
gravity-shear_horizontal_reversed = 上半往右，下半往左
gravity-shear_vertical_reversed = 左半往上，右半往下
gravity-outward = 牌往四個角落滑
gravity-inward = 牌往中心滑

## Preset phrases that players send to each other

emote-hello = 哈囉！
emote-good_luck = 祝你好運！
emote-wow = 哇！
emote-oops = 糟糕！
emote-well_played = 漂亮！
emote-thanks = 謝謝！
emote-say = 說句話

## The home page

home-rivals = 你的勁敵
home-continue = 繼續
home-keep-safe = 就算裝置遺失，也能保住紀錄。
home-get-code = 取得救援碼
home-no-thanks = 不用了
home-headline = 找一對，連起來！
home-pitch = 把相同的牌連起來，路線最多轉兩個彎。
home-how-to-play = 玩法
home-enter-code = 輸入代碼
home-play = 馬上玩
home-duel = 找朋友對決
home-size = 盤面大小
home-playing-as = 目前暱稱
home-no-sign-up = 免註冊就能玩。
home-choose-name = 取個暱稱
home-more = 更多玩法
home-start = 開始
home-quick-duel = 對決配對
home-quick-race = 競速配對
home-room = 自訂房間
home-room-detail = 2–6 人對決、競速或合作，可加機器人。
home-create = 建立房間
home-contest = 舉辦比賽
home-contest-detail = 班級、派對，一組代碼全場加入。
home-own-contests = 你的比賽
home-public-contests = 公開比賽
home-open = 開啟
home-editor = 盤面編輯器
home-replay = 觀看重播
home-ranking = 今日排名
home-practise = 再玩一次（不列排名）
home-tomorrow = 下一盤將於 { $time } 登場。
home-daily-open = 今天還沒玩
home-daily-begun = 進行中
home-have-code = 有代碼嗎？
home-code = 代碼或連結
home-no-such-code = 找不到這組代碼的房間或比賽。
home-code-needs-member = 這是房間或比賽的代碼，成為本站成員後才能使用。
home-join = 加入
home-watch = 觀戰
home-public-rooms = 公開房間
home-no-rooms = 目前沒有公開房間。
home-open-public = 建立公開房間
home-in-play = 遊戲中
home-loading = 正在尋找房間…

## The daily board

daily-streak = 連續 { $days } 天
daily-title = 連連看每日挑戰 { $date }
daily-cleared = 以 { $time } 清空盤面
daily-cleared-unranked = 以 { $time } 清空盤面（不列排名）
daily-copy = 複製成績
daily-closed = 不可以偷看！
daily-closed-detail = 這是今天的每日挑戰，要先玩過或等到明天才能觀看。
daily-play = 玩今天的盤面

## Unfinished games that wait for the player

held-seats-title = 等你回來
held-seats-all = 所有等待中的遊戲（{ $count }）
held-seats-resume = 繼續
held-seats-back = 返回
held-seats-hold = 請在 { $time } 內返回
held-seats-clock = 計時中：{ $time }
held-seats-starting = 即將開始
held-seats-elsewhere = 已在其他分頁開啟
held-seats-wanted = 大家在等你
held-seats-kept = 已為你保留座位
held-seats-none = 沒有未完成的遊戲。
held-seats-dismiss = 放棄這一局
held-seats-dismiss-detail = 放棄後就無法回到這一局。

## When a player has too many rooms open

open-room-too-many-rooms = 未完成的遊戲太多了
open-room-finish-one = 請先玩完或離開其中一局，再開新的一局。
open-room-oldest = 前往最早的一局

## Changing one's name

rename-title = 更改暱稱
rename-name = 你的暱稱
rename-save = 儲存
rename-bad-name = 暱稱須為 1 到 24 個可見字元。

## A room's settings

settings-mode = 模式
settings-seats = 人數
settings-teams = 分隊
settings-no-teams = 不分隊
settings-team-count = { $count } 隊
settings-board = 盤面
settings-own-shape = 自訂形狀
settings-tiles = { $count } 張牌
settings-gravity = 重力
settings-time = 時間限制
settings-standard-time = 標準
settings-edge-paths = 路線可以繞外圍
settings-no-edge-paths = 不能繞外圍
settings-items = 道具
settings-specials = 特殊牌：冰塊、石頭、蓋牌和時鐘
settings-specials-short = 特殊牌
settings-listed = 讓所有人都能找到並加入
settings-bots = 允許玩家寫的程式加入
settings-bots-welcome = 開放程式加入
settings-public = 公開

## Sharing a link

share-link = 連結
share-copy-link = 複製連結
share-button = 分享
share-only-here = 這個網址只能在這台電腦上使用。若要邀請別人，請用對方連得到的網址開啟遊戲。
share-qr-code = 連結的 QR Code

## A room

room-ghost-race = 挑戰幽靈
room-same-deal = 重玩同一盤
room-away = 暫離
room-left = 張
room-not-sent = 沒有連線，未能送出。
room-you = 你
room-title = { $mode } { $code }
room-said = { $name }：{ $phrase }

## A room: trouble with the connection

room-notice-connecting = 正在加入房間…
room-notice-vanished = 這個房間已經不在了
room-notice-vanished-detail = 所有人都離開後，房間就會關閉；管理員也可能關閉房間。請確認代碼，或開新的一局。
room-notice-taken-over = 你正在別的地方玩
room-notice-taken-over-detail = 你的座位已移到其他分頁或裝置。
room-notice-take-back = 改在這裡玩

## A room: waiting for a quick match's opponent

room-waiting-found = 找到對手了！
room-waiting-arriving = 等待對手加入…
room-waiting-missed = 這次配對已取消
room-waiting-missed-detail = 遊戲沒有開始，你的積分不受影響。
room-waiting-search = 重新配對

## A room: people who watch

watchers-watching = 你正在觀戰。
watchers-removed = 房主已將你移出，你現在只能觀戰。
watchers-full = 房間已滿，請先觀戰。有空位時會通知你。
watchers-under-way = 這一局已經開始，有空位時會通知你。
watchers-free = 有空位可以加入了。
watchers-sits-out = 這一局先開始了，你的座位會保留到下一局。
watchers-take-seat = 入座
watchers-waits = { $name } 正在等空位
watchers-was-removed = { $name } 已被移出
watchers-someone = 某位玩家
watchers-admit = 允許重新加入

## A room: leaving the page during a game

stepping-away-title = 遊戲還在進行，要離開本頁嗎？
stepping-away-held = 遊戲會繼續進行，{ $seconds } 秒內沒回來就會出局。
stepping-away-running = 離開時仍會繼續計時。
stepping-away-stay = 繼續玩
stepping-away-go = 離開本頁

## A room: why a game is not ranked or rated

uncounted-custom_settings = 不列排名：規則改過了。
uncounted-known_deal = 不列排名：這是已知的盤面。
uncounted-paused = 不列排名：遊戲曾經暫停。
uncounted-interrupted = 不計成績：伺服器曾重新啟動或發生問題。
uncounted-too_fast = 不列排名：操作速度超出真人範圍。
uncounted-rematch = 不計積分：每次配對只有第一局計算積分。
uncounted-bot = 不計積分：對手不是真人。

## The lobby, where players gather before a game

lobby-invite = 邀請朋友
lobby-invite-detail = 任何人開啟連結就能入座。
lobby-code = 房間代碼
lobby-pick-side = 選擇隊伍
lobby-side-is-full = 至少要有一位玩家在別隊。
lobby-players = 玩家
lobby-you = 你
lobby-host = 房主
lobby-bot = 機器人
lobby-is-ready = 已準備
lobby-not-ready = 未準備
lobby-away = 暫離
lobby-free-seat = 空位
lobby-remove = 移出 { $name }
lobby-remove-detail = 在你允許重新加入之前，這位玩家只能觀戰。
lobby-remove-action = 移出
lobby-cannot-remove = 無法移出這位玩家。
lobby-add-bot = 加入機器人
lobby-change = 變更
lobby-settings = 房間設定
lobby-apply = 套用
lobby-ready = 準備好了
lobby-unready = 取消準備
lobby-start = 立即開始
lobby-leave = 離開
lobby-seats-free = 還在等 { $free } 位玩家…
lobby-your-turn = 大家都準備好就會開始。
lobby-others-turn = 等待其他玩家…

## A game: the cover over the board, before the start and during a pause

curtain-go = 開始！
curtain-paused = 暫停中
curtain-waits = 繼續遊戲後才會顯示盤面。
curtain-unranked = 暫停過的遊戲不列入排名。
curtain-halted = 等待玩家中
curtain-our-fault = 伺服器發生問題，有玩家無法連線。計時已停止。
curtain-if-too-long = 若等待太久，遊戲就會結束，所有人的積分都不變。
curtain-resume = 繼續
curtain-level-goal = 每消除一對都能增加時間。
curtain-ghost-goal = 在相同盤面上，和幽靈比速度。
curtain-items = 連擊就能獲得道具。
curtain-items-and-aim = { curtain-items }點一下對手來選擇目標。
curtain-together = 全隊的分數合併計算。
curtain-for-all = 只要一人搶先清空，全隊就獲勝。
curtain-help = 對隊友使用道具，可以幫忙消除一對。
curtain-equals = 長按一張牌，就能看到相同的牌。

## A game: notes on the buttons that help

game-aid-check-help = 不洗牌的話，這個盤面還能清空嗎？
game-aid-rewind-help = 回到盤面還能清空的最後一步
game-aid-unranked = 不列排名

## A game: links made in quick succession

game-combo = 連擊

## A game: the line that says what has just happened

commentary-dead = 沒有牌可以連，已免費洗牌。
commentary-shuffled = { $name } 洗了牌。
commentary-hinted = { $name } 使用了提示。
commentary-undone = 退回了 { $steps } 步。
commentary-earned = { $item }！{ $effect }
commentary-used = { $name } 使用了{ $item }。
commentary-you-used = 你使用了{ $item }。
commentary-you-sent = 你對 { $target } 使出{ $item }。
commentary-you-helped = 你幫 { $partner } 消除了一對。
commentary-you-are-out = 你已經出局了。
commentary-sent = { $name } 對 { $target } 使出{ $item }。
commentary-hit = { $name } 對你使出{ $item }！
commentary-helped = { $name } 幫 { $partner } 消除了一對。
commentary-helped-you = { $name } 幫你消除了一對！
commentary-out-resigned = { $name } 放棄了。
commentary-out-disconnected = { $name } 斷線了。
commentary-out-idle = { $name } 沒在時限內消除，出局了。

## A game: whether the board can still be cleared

check-verdict-clearable = 這個盤面還能清空。
check-verdict-not_clearable = 已經是死局了，試試「倒轉」吧。
check-verdict-unknown = 盤面太複雜，無法檢查。

## A game: the ghost, which is a recorded game that the player races

ghost-name = 幽靈
ghost-ahead = 你領先 { $tiles } 張
ghost-behind = 你落後 { $tiles } 張

## A game: the level's card

game-level-taken = 你花的時間，以及拿到這些星星的時限

## A game: the menu

menu-title = 選單
game-notice-in-menu = 選單裡有新公告。
room-game-starting = 你的遊戲要開始了！
menu-running = 目前仍在計時。
menu-challenge-after-game = { rivals-challenges-you }（這局結束後再回覆）
menu-rename = 更改暱稱
menu-invite = 複製觀戰連結
menu-restart = 重新開始
menu-restart-detail = 這一局會直接結束，算作未完成。
menu-resign = 放棄
menu-resign-detail = 放棄後就無法回到這一局。
menu-later = 晚點再玩
menu-later-detail = 這一局會為你保留，但暫停過的遊戲不列入排名。
menu-leave = 離開房間
menu-leave-detail = 現在離開視同放棄。

## A game: each player's card

seat-points = 分
seat-out = 出局
seat-wins = 勝場數
seat-aim = 用道具瞄準 { $name }
seat-help = 用道具幫助 { $name }
seat-watch = 觀看 { $name }

## A game: the status line

status-no-edges = 不能繞外圍
status-idle = { $seconds } 秒內沒消除就出局！
status-unranked = 不列排名
status-unrated = 不計積分

## A game: moves and hints

table-beaten = 這一對被 { $name } 搶先了。
table-hint = 提示：{ $first }，以及{ $second }

## A game: the clock

timer-time-left = 剩餘時間
timer-penalty = 加罰時間
timer-low = 剩下 { $seconds } 秒

## A game: the item button

tool-item = 道具

## A game: the toolbar of someone who watches

toolbar-watching = 觀戰中
toolbar-watching-seat = 正在觀看 { $name }

## The result of a game

result-cleared = 全部清空！
result-level-cleared = 第 { $level } 關過關！
result-together = 合力清空了！
result-time-up = 時間到
result-gave-up = 遊戲結束
result-draw = 平手
result-you-win = 你贏了！
result-your-team-wins = 你的隊伍贏了！
result-you-share = 你並列第一！
result-wins = { $name } 獲勝
result-share = { $names } 並列第一
result-penalties = 含加罰 { $seconds } 秒
result-place = 第 { $place } 名
result-left = 已離開房間
result-wants-rematch = 想再戰一局
result-name-wants-rematch = { $name }：想再戰一局
result-sat-out = 未參加這一局
result-joined = 剛加入
result-rating = 積分
result-flagged = 這一局的操作太快、太規律，不太像真人。管理員確認之前，不會列入排行榜。
result-new-best = 刷新個人紀錄！
result-best = 你的最佳紀錄仍是 { $result }
result-rank = 第 { $rank } 名，共 { $total } 人
result-beat-ghost = 你比幽靈快 { $seconds } 秒！
result-lost-to-ghost = 你比幽靈慢 { $seconds } 秒。
result-against = 對戰 { $name }
result-only-practice = 這一局是練習
result-first-try-counts = 和 { $name } 的勝負只算第一次的成績。
result-next-star = 在 { $time } 內清空，就能多拿一顆星。
result-campaign-done = 這是最後一關，恭喜破關！
result-next-chapter = 下一章：{ $chapter }
result-relax = 改玩不計時
result-more-stars-with-clock = 開啟計時，就能拿到更多星星。
feat-perfect = 完美連擊！
feat-best = 個人最佳！
feat-chapter = 章節完成！
result-again = 再玩一次
result-retry = 再試一次
result-practise = 練習這一盤
result-new-board = 換新盤面
result-race-ghost = 挑戰這局的幽靈
result-next-level = 下一關
result-levels = 所有關卡
result-rematch = 再戰一局
result-unrated-rematch = 再戰（不計積分）
result-start-without = 不等暫離的玩家，直接開始
result-waiting = 等待其他玩家…
result-invite = 邀請其他人
result-lobby = 變更設定
result-search = 重新配對
result-replay = 重播
result-home = 首頁

## Quick match

quick-title = 快速配對：{ $mode }
quick-state-connecting = 連線中…
quick-state-reconnecting = 連線中斷，正在重新連線…
quick-state-searching = 正在尋找對手…
quick-held = 你錯過了上一次配對，{ $time } 後才會開始尋找對手。
quick-rating = 積分 { $rating }
quick-bot-offer = 目前沒有其他人在配對。你可以繼續等，或和機器人玩（不計積分）：
quick-meet-bots = 也和玩家寫的程式配對（不計積分）
quick-cancel = 取消
quick-stopped = 已停止配對
quick-elsewhere = 你正在其他分頁配對。

## The map of levels

levels-title = 關卡
chapter-basics = 新手上路
chapter-gravity = 動起來
chapter-shapes = 造型藝廊
chapter-walls = 一磚一瓦
chapter-fenced = 禁止繞道
chapter-ice = 如履薄冰
chapter-stones = 亂石小徑
chapter-covers = 捉迷藏
chapter-clocks = 和時間賽跑
chapter-mixed = 綜合大拼盤
chapter-summit = 攻頂之路
levels-chapter-done = 已完成
levels-relaxed = 輕鬆玩：不計時
levels-no-clock = 不計時
levels-relaxed-detail = 慢慢玩就好。提示免費，過關就能解鎖下一關。
levels-play = 開始第 { $level } 關
levels-resume = 繼續第 { $level } 關
levels-locked = 未解鎖
levels-opens-after = 通過第 { $level } 關就能解鎖這一關。
levels-any-win = 過關即可
levels-best = 最佳紀錄：{ $time }
levels-bonus = 每消除一對，時間增加 2 秒。

## How to play

guide-title = 玩法
guide-rule = 選兩張相同的牌。如果能沿著空格把它們連起來，而且最多只轉兩個彎，就能消除。清空盤面就贏了。
guide-straight = 直線
guide-one-corner = 轉一個彎
guide-two-corners = 轉兩個彎
guide-round-the-edge = 繞外圍
guide-dead = 每個盤面都能清空。沒有牌可以連時，會免費洗牌。
guide-modes = 模式
guide-equals = 在休閒模式中，長按一張牌或按滑鼠右鍵，就能看到相同的牌。
guide-scoring = 計分方式
guide-points = 消除一對得 10 分。3 秒內再次消除就能累積連擊，每次都比前一次多 2 分，最高 20 分。
guide-penalties = 排行榜依時間排名。每次提示加 10 秒，每次洗牌加 15 秒。暫停過的遊戲不列入排名。
guide-classic = 在經典模式中，清空盤面時每剩 1 秒可得 10 分。沒有牌可以連時，會少一條命。
guide-items = 道具
guide-earning = 在有道具的競速中，每 4 連擊可獲得一個道具，最多能持有 3 個。
guide-keys = 按鍵
guide-move = 移動
guide-pick = 選牌
guide-first-last = 第一張或最後一張牌
guide-next-match = 下一張相同的牌
guide-play = 用小盤面試玩

## The board editor

editor-title = 盤面編輯器
editor-brush = 筆刷
editor-brush-tile = 牌
editor-brush-wall = 牆壁
editor-brush-empty = 空格
editor-mirror = 對稱
editor-clear = 清除
editor-undo = 復原
editor-columns = 欄數
editor-rows = 列數
editor-canvas = 畫布。用方向鍵移動，按 Enter 鍵繪製，按住 Shift 鍵可連續繪製。
editor-cell = { $content }，第 { $row } 列，第 { $column } 欄
editor-count = 牌數：{ $tiles }
editor-count-odd = { editor-count }（須為偶數）
editor-text = 以文字表示盤面
editor-legend = ? 代表牌，# 代表牆壁，. 代表空格。* 是冰塊，% 是石頭，@ 是蓋牌，+ 是時鐘。0–9 和 a–z 是固定圖案。你也可以貼上用 0 和 1 畫成的圖，或試算表的儲存格。
editor-which = 你要的是哪個盤面？
editor-choose-first = 這段文字有多種解讀方式，請選擇一種。
editor-read-as = 已解讀為 { $board }。
editor-dealt = { $tiles } 張牌，圖案隨機
editor-fixed = { $tiles } 張牌，{ $faces } 種固定圖案
editor-turned = 這是橫向的盤面。在直向螢幕上遊玩時，盤面會轉 90 度。
editor-too-small = 這些牌在手機上只有 { $px } 像素寬，會很難點。
editor-start = 玩這個盤面

## Leaderboards

leaderboard-title = 排行榜
leaderboard-league = 排名對象
leaderboard-people = 真人
leaderboard-bots = 程式
leaderboard-board = 排行榜
leaderboard-period = 期間
leaderboard-date = 日期（{ $zone }）
leaderboard-earlier = 上一期
leaderboard-later = 下一期
leaderboard-rank = 名次
leaderboard-player = 玩家
leaderboard-time = 時間
leaderboard-rating = 積分
leaderboard-replay = 重播
leaderboard-replay-of = { $figure }，重播
leaderboard-players = { $count } 位玩家
leaderboard-find-me = 我的名次
leaderboard-not-listed = 你還不在這個排行榜上。
leaderboard-top = 第一頁
leaderboard-previous = 上一頁
leaderboard-next = 下一頁
leaderboard-empty = 還沒有人上榜
leaderboard-empty-board = 清空一盤，就能拿下第一名。
leaderboard-empty-ladder = 用快速配對和真人玩一局，就會有積分。
leaderboard-empty-bots = 這裡沒有程式上榜
leaderboard-about-bots = 這裡是玩家所寫程式的排名，速度不受限制。
leaderboard-write-bot = 動手寫程式
leaderboard-empty-past = 這段期間沒有人上榜
leaderboard-play = 馬上玩

## Leaderboards: periods

period-all = 總排行
period-month = 月排行
period-week = 週排行
period-day = 日排行

## A replay

replay-title = 重播
replay-action-play = 播放
replay-action-pause = 暫停
replay-position = 播放位置
replay-move = 第 { $move } / { $total } 步
replay-hint_used = 提示
replay-mistake = 連錯
replay-with-penalty = { $event }：{ penalty-seconds }
replay-speed = 速度
replay-ghost = 挑戰這局的幽靈
replay-same-deal = 玩這個盤面
replay-unranked = 盤面相同，不列排名。
replay-score = 分數
replay-not-kept = 沒有內容可以重播
replay-missing = 找不到這一局

## A replay: why the board changed

replay-cause-shuffle = 已洗牌
replay-cause-dead_board = 無牌可連，已洗牌
replay-cause-undo = 已復原
replay-cause-item = 使用了道具
replay-cause-pause = 暫停後洗牌

## Why a game has no replay

no-replay-no-links = 這一局沒有人消除任何牌。
no-replay-expired = 本站的重播有保存期限，這段重播已過期，但成績依然有效。

## The link to a game's review

review-link = 覆盤

## Reviews and practice. A player is “stuck” during a long wait between two links. At a “dead end”, the board cannot be cleared.

coach-seconds = { $seconds }{"\u00A0"}秒
coach-practice = 練習
coach-practise = 練習卡住的地方

## A game's review

review-missing = 找不到這一局
review-nothing = 沒有內容可以覆盤
review-result = 查看結果
review-replay = 重播
review-whose = 要覆盤的玩家
review-stalls = 你卡住的地方
review-stall = 卡住
review-try-them = 點一下盤面，再試一次。
review-stall-of = 第 { $stall } / { $total } 個盤面
review-stuck-before = 第{"\u00A0"}{ $link }{"\u00A0"}步卡了 { $wait }
review-stuck-at-end = 最後卡了 { $wait }
review-were-open =
    { $open ->
        [1] 當時只有一種連法：{ $shape }。
       *[other] 當時有 { $open } 種連法，最簡單的是：{ $shape }。
    }
review-hinted = 使用過提示。
review-changed = 卡住期間盤面有變動，這個樣子維持了 { $stood }。
review-no-stall = 一路順暢
review-no-stall-detail = 沒有哪一步花特別久。
review-jams = 造成死局的一步
review-jam = 死局
review-jammed = 第 { $link } 步造成了死局
review-jammed-detail = 這一步之後，不洗牌就無法清空盤面。來看看當時該怎麼連。
review-untraced = 死局的原因不明
review-untraced-detail =
    { $count ->
        [1] 原因可能出在第 { $first } 步。
       *[other] 原因可能出在第 { $first } 到 { $last } 步之間。
    }
review-unknown = 太複雜，無法判斷是不是死局
review-unknown-detail =
    { $count ->
        [1] 無法得知第 { $first } 步之後，盤面是否還能清空。
       *[other] 無法得知第 { $first } 到 { $last } 步之後，盤面是否還能清空。
    }
review-inherited = 第{"\u00A0"}{ $link }{"\u00A0"}步之前就已經是死局
review-by-deal = 和連法無關，盤面一開始就是這樣。
review-by-item-or-deal = 和連法無關，是道具或開局的排列造成的。
review-no-jam = 沒有死局
review-no-jam-detail = 這幾步都沒有造成死局。
review-blind-spot-in-two_corners = 盲點：轉兩個彎的連法
review-blind-spot-in-round_the_edge = 盲點：繞外圍的連法
review-blind-spot-in-far_apart = 盲點：距離很遠的牌
review-blind-spot-in-left = 盲點：盤面左側
review-blind-spot-in-right = 盲點：盤面右側
review-blind-spot-in-top = 盲點：盤面上方
review-blind-spot-in-bottom = 盲點：盤面下方
review-blind-spot-in-middle = 盲點：盤面中央
review-blind-spot-detail = 最近幾局中，這類連法占所有可行連法的 { $open }，在你連出的當中卻只占 { $taken }。
review-usual-pace = 每一步通常花 { $wait }
review-rival-pace = { $name } 通常花 { $wait }。
review-stalls-cost = 卡住 { $stalls } 次，多花了 { $lost }。
review-links-in-all = 總共 { $links } 步。
review-beat-best = 比次佳紀錄快 { $gap }
review-gap = { $seconds } 秒
review-behind-best = 比個人最佳紀錄慢 { $gap }
review-beat-ghost = 領先幽靈 { $gap }
review-behind-ghost = 落後幽靈 { $gap }
review-against = 這一局花了 { $own }，另一局花了 { $other }。
review-pace = 節奏
review-this-game = 這一局
review-best = 其他局最佳
review-ghost = 幽靈
review-position = 位置
review-earlier = 上一步
review-later = 下一步
review-deal = 開局
review-end = 結束
review-drag-graph = 沿著圖表拖曳
review-pairs = { $pairs } 對
review-link-of = 第 { $link } / { $total } 步
review-wait-and-open = 花了 { $wait } · 有 { $open } 種連法

## A review: the board on which the player was stuck, or reached a dead end

stage-find =
    { $open ->
        [1] 找出唯一的連法。
       *[other] 共有 { $open } 種連法，找出其中一種。
    }
stage-blocked = 這兩張連不到，再找找看。
stage-found-in = 花了 { $now }找到，遊戲中則花了 { $before }。
stage-found-late = 花了 { $now }找到
stage-easiest =
    { $open ->
        [1] 唯一的連法：{ $shape }。
       *[other] { $open } 種連法中最簡單的：{ $shape }。
    }
stage-show-me = 看解答
stage-again = 再試一次
stage-next = 下一個
stage-skip = 略過
stage-done = 完成
stage-key-easiest = 最簡單
stage-key-found = 剛才找到的
stage-key-taken = 當時的連法
stage-key-open = 其他連法
stage-key-jammed = 造成死局
stage-key-instead = 更好的連法
stage-no-order = 這一步之後，不管用什麼順序都無法清空盤面。

## Practice

practice-about = 這些是你最近卡住的盤面，每一盤都找出一種連法吧。
practice-start = 練習 { $boards } 個盤面
practice-nothing = 還沒有盤面可練習
practice-why-nothing = 遊戲中卡住的盤面會收進這裡。
practice-play = 玩一局
practice-board-of = 第 { $board } / { $total } 個盤面
practice-found = { $total } 個盤面中，你解開了 { $found } 個
practice-times = 這次花了 { $now }。同樣的盤面，你在遊戲中花了 { $before }。
practice-come-back = 這些盤面下次會優先出現。
practice-again = 再練一輪

## Blind spots: kinds of link that a player tends to miss

blind-spots-title = 你的盲點
blind-spots-too-early = 多玩幾局，就能看到你的盲點。
blind-spots-progress = 目前統計的步數
blind-spots-none = 沒有發現盲點。
blind-spots-basis = 依最近 { $games } 局的 { $choices } 步統計。
blind-spots-open = 占可行連法的比例
blind-spots-taken = 占你所用連法的比例

## Blind spots: the kinds of link

kind-name-two_corners = 轉兩個彎的連法
kind-name-round_the_edge = 繞外圍的連法
kind-name-far_apart = 距離很遠的牌
kind-name-left = 盤面左側
kind-name-right = 盤面右側
kind-name-top = 盤面上方
kind-name-bottom = 盤面下方
kind-name-middle = 盤面中央

## Blind spots: advice for each kind of link

kind-advice-two_corners = 找出空著的一列或一欄，比對它兩旁所有的牌。
kind-advice-round_the_edge = 沿著四個邊看看，相同的牌只要在同一邊就能連。
kind-advice-far_apart = 某一列或某一欄空出來時，記得看看另一頭。
kind-advice-left = 找不到牌可以連時，先看看那一區。
kind-advice-right = { kind-advice-left }
kind-advice-top = { kind-advice-left }
kind-advice-bottom = { kind-advice-left }
kind-advice-middle = { kind-advice-left }

## The shape of one link, such as “two corners, round the edge”. It ends a sentence.

shape-corners =
    { $corners ->
        [0] 直線
        [1] 轉一個彎
       *[2] 轉兩個彎
    }
shape-neighbours = 兩張相鄰
shape-round-the-edge = { $shape }、繞外圍
shape-far-apart = { $shape }、距離很遠

## A player's profile

profile-missing = 找不到這位玩家
profile-since = { $date } 加入
profile-bests = 最佳成績與積分
profile-rank = 第 { $rank } 名，共 { $total } 人
profile-progress = 歷來表現
profile-board = 排行榜
profile-best-so-far = 至今最佳
profile-recent-runs = 最近的遊戲
profile-rating = 積分
profile-times-plot = 最佳成績從 { $first } 進步到 { $best }。
profile-rating-plot = 積分從 { $first } 變為 { $last }，最高曾達 { $peak }。
profile-no-games = 還沒有遊戲紀錄
profile-no-public-games = 沒有公開的遊戲紀錄
profile-play = 找一局來玩
profile-erase = 刪除我的玩家資料

## A profile: the list of games

history-games = 遊戲紀錄
history-only-public = 你只看得到這位玩家的公開遊戲，以及你們一起玩過的遊戲。
history-mode = 模式
history-all-modes = 所有模式
history-rival = 同場玩家
history-anyone = 所有人
history-you = 你
history-stranger = 其他玩家
history-more = 顯示更多
history-no-match = 沒有符合篩選條件的遊戲
history-result-won = 獲勝
history-result-drawn = 平手
history-flagged = 審核中
history-not-cleared = 未清空
history-download = 全部下載

## A profile: devices, the recovery code and rivals

account-signed-on = 使用 { $provider } 登入，就能在任何裝置上找回這份玩家資料。
account-devices = 你的裝置
account-devices-detail = 不需要密碼，綁定的裝置都會保持登入。
account-this-device = 這台裝置
account-last-used = 上次使用：{ $when }
account-link = 在其他裝置上使用
account-link-detail = 請用另一台裝置掃描，或在那台裝置開啟「個人檔案」，選擇「輸入代碼」。任何人使用這組代碼，都能以你的身分遊玩。
account-linked = 已綁定：{ $label }
account-disconnect = 解除綁定
account-disconnect-title = 要解除綁定這個帳號嗎？
account-disconnect-detail = 之後將無法用這個帳號登入。你的裝置仍會保持綁定，也可以從任何一台重新綁定帳號。
account-sign-out = 登出
account-sign-out-title = 要在這台裝置登出嗎？
account-sign-out-detail = 若要再次登入，需要你的其他裝置或救援碼。
account-sign-out-last = 這是你唯一的裝置，而且你沒有救援碼。登出後就再也找不回這份玩家資料。
account-recovery = 救援碼
account-no-recovery = 你還沒有救援碼。有了救援碼，就算所有裝置都遺失，也能找回玩家資料。
account-has-recovery = 你的救援碼建立於 { $date }。
account-rivals = 勁敵
account-show-me = 向勁敵顯示我的上線狀態
account-list-them = 在我的首頁顯示勁敵
account-tally = { $won } 勝 { $drawn } 和 { $lost } 敗
account-block = 封鎖
account-block-title = 要封鎖 { $name } 嗎？
account-block-detail = 這位玩家將無法挑戰你，也看不到你的上線狀態。快速配對也不會把你們配在一起。
account-is-blocked = 已封鎖
account-unblock = 解除封鎖

## A profile: removing a device from the player

cut-off-button = 移除
cut-off-title = 要移除 { $label } 嗎？
cut-off-detail = 該裝置會立刻登出，即使正在遊戲中也一樣。
cut-off-keep-linked = 保留由它綁定的 { $count } 台裝置
cut-off-ends = 下列項目會一併失效
cut-off-linked-device = { $label }（上次使用：{ $when }）
cut-off-link-codes =
    { $devices ->
        [1] 該裝置產生的所有綁定碼
       *[other] 這些裝置產生的所有綁定碼
    }
cut-off-code-ends = 你在 { $date } 建立的救援碼
cut-off-account-ends = 你的 { $provider } 帳號綁定。在這裡登入就能重新綁定。
cut-off-stays = 下列項目仍然有效
cut-off-code-stays = 你在 { $date } 建立的救援碼會保留。更換之前，任何知道救援碼的人都能再次登入。
cut-off-account-stays = 你的 { $provider } 帳號綁定會保留。解除綁定之前，任何能使用該帳號的人都能再次登入。
cut-off-unknown-device = 先前的裝置
cut-off-already-gone = 該裝置已經移除了。
cut-off-done = 已移除 { $label }
cut-off-no-code = 你目前沒有救援碼。有了救援碼，就算所有裝置都遺失也能再次登入。
cut-off-new-code = 取得新的救援碼
cut-off-not-now = 暫時不要

## Downloading one's games, and erasing one's player

own-data-erase-title = 要刪除「{ $name }」嗎？
own-data-erase-detail = 你的暱稱、紀錄、積分、星星和單人遊戲都會永久刪除。和別人一起玩的遊戲會保留，但不會顯示你的暱稱。
own-data-erase-action = 永久刪除
own-data-erased = 你的玩家資料已刪除。
download-started = 已開始下載。

## Linking a device, and switching to another player

devices-switch-title = 要以「{ $name }」的身分遊玩嗎？
devices-no-player-yet = 確定是你本人再繼續。這台裝置上的遊戲都會算在該玩家名下。
devices-no-records = 這台裝置將不再記住「{ $name }」。該玩家還沒玩完任何一局。
devices-has-records = 這台裝置將不再記住「{ $name }」，該玩家的遊戲和紀錄也不會轉移。若要找回，需要另一台已綁定的裝置或救援碼。
devices-save-first = 先取得救援碼
devices-switch-action = 切換
devices-yes = 這是我
devices-already = 你目前就是「{ $name }」。
devices-welcome = { $name }，歡迎回來！
devices-dead-link = 這個連結已失效。
devices-enter-code = 輸入代碼
devices-enter-detail = 請輸入你原本遊玩的裝置所提供的綁定碼，或你的救援碼。
devices-code = 綁定碼或救援碼
devices-go = 繼續
devices-malformed = 綁定碼是 10 碼英數字，救援碼是 24 碼。代碼中不會有 A、E、I、O、U、B、L、N、S、Z、0 或 1。
devices-wrong = 代碼有誤、已使用或已過期。
devices-too-many-guesses = 這個網路輸入錯誤綁定碼的次數過多。請於 10 分鐘後再試，或改用救援碼。
devices-good-for = 限用一次，{ $time } 內有效
devices-expired = 這組代碼已過期。
devices-new-code = 產生新代碼
devices-recovery = 你的救援碼
devices-recovery-detail = 救援碼只會顯示這一次，請抄下來或截圖。任何人只要有它，就能在任何裝置上以「{ $name }」的身分遊玩。
devices-recovery-use = 要使用時，請開啟 { $site }，前往「個人檔案」並選擇「輸入代碼」。
devices-replace-title = 要更換救援碼嗎？
devices-replace-detail = 你已經有一組救援碼，可能是在其他裝置上建立的。更換後，原本那組就會失效。
devices-replace = 更換
devices-copy = 複製
devices-saved = 我存好了

## Signing in with an account of a school or a company

provider-sign-on = 使用 { $provider } 登入

## Rivals and challenges. A rival is someone the player has played with. A ghost is a recorded game.

rivals-lead = 你以 { $won }：{ $lost } 領先
rivals-trail = 你以 { $won }：{ $lost } 落後
rivals-level = { $won }：{ $lost } 平手
rivals-together = 搭檔過 { $games } 局
rivals-here = 在線上
rivals-challenge = 挑戰
rivals-challenge-name = 挑戰 { $name }
rivals-send-run = 發出挑戰
rivals-send-instead = 改用成績發出挑戰
rivals-live-instead = 改約現在對戰
rivals-run-detail = 傳送一局你的計時賽成績，{ $name } 隨時都能在相同盤面上挑戰這局的幽靈。
rivals-new-run = 玩一局新的計時賽
rivals-send = 傳送
rivals-send-to = 傳給 { $name }
rivals-sent = 已傳送
rivals-link-detail = 開啟這個連結的人，會在相同盤面上和你的幽靈比速度，雙方都看得到結果。
rivals-cannot = 你無法挑戰這位玩家。
rivals-cannot-answer = 你無法回覆這項挑戰。
rivals-over = 這項挑戰已結束。
rivals-too-many = 挑戰次數太多，請過幾分鐘再試。
rivals-challenges-you = { $name } 向你挑戰
rivals-sent-you-run = { $name } 傳來成績，等你來挑戰
rivals-waiting-for = 正在等待 { $name }…
rivals-played-your-run = { $name } 已完成你的挑戰
rivals-declined-by = { $name } 現在沒辦法玩
rivals-no-answer-from = { $name } 沒有回覆
rivals-to-beat = 目標：快過 { $time }
rivals-result-won = 你贏了！
rivals-result-lost = 你輸了
rivals-result-drawn = 平手
rivals-play = 應戰
rivals-see = 查看
rivals-decline = 拒絕
rivals-withdraw = 收回
rivals-later = 晚點再說
rivals-state-declined = 已拒絕
rivals-state-withdrawn = 已收回
rivals-state-expired = 已過期
rivals-counts-as-loss = 只算第一次的成績，所以這局會記為輸給 { $name }。
rivals-sent-runs = 你發出的挑戰
rivals-as-link = 人人可用的連結
rivals-waiting-for-answer = 尚未應戰

## A challenge's page

challenge-missing = 找不到這項挑戰
challenge-missing-detail = 挑戰已結束，或對象不是你。
challenge-open-for = { $time } 內可應戰
challenge-beat-it = 你能贏過 { $name } 嗎？
challenge-run-rules = 把相同的牌連起來，路線最多轉兩個彎。你會拿到相同的盤面，只算第一次的成績。
challenge-sent-to = 已傳給 { $name }
challenge-will-hear = 對方玩完後，你就會看到結果。
challenge-your-link = 你的挑戰連結
challenge-accepted = 挑戰已被接受
challenge-to-room = 前往遊戲
challenge-declined = 這項挑戰已被拒絕
challenge-withdrawn = 這項挑戰已收回
challenge-expired = 這項挑戰已過期
challenge-wins = { $name } 獲勝
challenge-not-cleared = 未清空
challenge-not-yet = 尚未完成
challenge-replay = 重播
challenge-again = 再次挑戰
challenge-home = 首頁

## A contest, in lists and headings

contest-summary-round = 第 { $round } 回合
contest-summary-round-of = 第 { $round } / { $rounds } 回合
contest-summary-after-round = 第 { $round } / { $rounds } 回合結束
contest-summary-arena-duel = 擂台對決
contest-summary-arena-on = 擂台賽進行中
contest-summary-not-started = 尚未開始
contest-summary-starts = { $when } 開始
contest-summary-finished = 已結束
contest-summary-players = { $count } 位玩家

## A contest's pages

contest-missing = 找不到這組代碼的比賽
contest-missing-detail = 請確認代碼和大螢幕上的一樣。
contest-code = 比賽代碼
contest-code-is = 比賽代碼 { $code }
contest-rounds = { $rounds } 回合
contest-arena = 擂台賽
contest-minutes = { $minutes } 分鐘
contest-rounds-rule = 所有人用相同的盤面競速。基本分 1 分，每贏過一位玩家再加 1 分。
contest-arena-rule = 連續對決到時間結束。獲勝得 2 分，平手得 1 分；兩連勝之後，得分加倍。完全沒有消除的平手不計分。
contest-your-round = 你的回合要開始了！
contest-starts-in = { $time } 後開始
contest-time-left = 剩餘時間
contest-counting = 正在結算分數…
contest-finished-of = { $finished } / { $total } 人已完成
contest-duelling = { $count } 人對決中
contest-standings = 排名
contest-final-standings = 最終排名
contest-all-standings = 查看全部 { $total } 人
contest-doubled = 連勝中：得分加倍
contest-up = 上升 { $places } 名
contest-down = 下降 { $places } 名
contest-big-screen = 大螢幕
contest-previous = 上一頁
contest-next = 下一頁
contest-nobody = 這裡沒有人。

## A contest: why a player is not playing

absence-on_break = 休息中
absence-missed_duel = 暫離
absence-left = 已退出
absence-removed = 已移出
absence-invited = 未開啟

## A contest: the form that creates one

new-contest-title = 舉辦比賽
new-contest-pitch = 把代碼投影到大螢幕，大家拿起手機就能加入。
new-contest-name = 名稱
new-contest-default-name = 連連看盃
new-contest-format = 賽制
new-contest-format-rounds = 回合賽
new-contest-format-arena = 擂台賽
new-contest-format-homework = 作業
new-contest-same-class = 上次的玩家已在名單中，他們會在自己的首頁看到。
new-contest-round-count = 回合數
new-contest-duration = 比賽長度
new-contest-scheduled = 在指定時間自動開始
new-contest-starts-at = 開始時間
new-contest-listed = 公開在首頁
new-contest-create = 建立比賽
new-contest-bad-name = 名稱須為 1 到 60 個可見字元，開始時間須在 30 天內。
new-contest-too-many = 你建立的比賽太多了。請結束用不到的比賽，或等一分鐘再試。

## A contest: the organiser's controls

organiser-controls = 你是主辦人
organiser-start-round = 開始第 { $round } 回合
organiser-start-arena = 開始擂台賽
organiser-end-round = 結束這回合
organiser-end-round-detail = 尚未完成的玩家會依剩餘牌數排名。如果還在開場倒數，這回合會取消，之後可以重新開始。
organiser-end = 結束比賽
organiser-end-detail = 未完成的遊戲會依目前狀況計分，排名就此確定。
organiser-came = { $came } / { $seated } 人已進入盤面
organiser-lock = 不開放新玩家加入
organiser-open-screen = 開啟大螢幕
organiser-download = 下載成績
organiser-again = 同一班再來一次
organiser-invite = 邀請玩家
organiser-invite-with = 邀請玩家：{ $code }
organiser-other-device = 使用第二台裝置
organiser-screen-title = 用筆電顯示大螢幕
organiser-screen-detail = 在任何瀏覽器輸入這個網址即可。除了只有你能看的領先者盤面，其他內容都會顯示。
organiser-key-title = 從其他裝置控制比賽
organiser-key-detail = 用手機掃描你的綁定碼，或把連結傳到筆電。該裝置就會以你的身分登入，也能顯示領先者的盤面。任何人掃描後都能這麼做，所以請勿投影出來。
organiser-show-key = 綁定碼
organiser-players = 玩家
organiser-search = 搜尋暱稱或編號
organiser-hidden = 已隱藏
organiser-suspended = 已停權
organiser-hide = 隱藏這個暱稱
organiser-unhide = 顯示這個暱稱
organiser-hide-detail = 暱稱隱藏期間，這位玩家會顯示為「{ $name }」。
organiser-remove = 移出比賽
organiser-let-back = 允許重新加入
organiser-remove-detail = 玩家被移出後會離開遊戲，也不列入排名，直到你允許重新加入為止。

## A contest: a player's page

contestant-join = 加入
contestant-join-title = 加入比賽
contestant-play-too = 我也要玩
contestant-left-title = 你已退出
contestant-name-shown = 大家會在大螢幕上看到這個暱稱。
contestant-organiser-plays = 你下場比賽時，大螢幕無法顯示領先者的盤面。
contestant-cannot-join = 無法加入
contestant-over = 謝謝你的參與
contestant-you-are-in = 你已加入！
contestant-hidden-as = 主辦人隱藏了你的暱稱，你會顯示為「{ $name }」。
contestant-stay = 請不要關閉本頁，盤面會自動出現。
contestant-round-is-on = 第 { $round } 回合已經開始，你會在下一回合上場。
contestant-last-round-is-on = 最後一回合已經開始，沒有你能參加的回合了。
contestant-cleared = 全部清空！
contestant-not-cleared = 你的回合結束了
contestant-others-play = 回合結束後就會拿到分數。
contestant-out-of = 共 { $total } 人
contestant-in-round = 第 { $round } 回合：{ $how }
contestant-sat-out = 你沒有上場
contestant-behind = 和 { $name } 還差 { $points } 分
contestant-leading = 沒有人排在你前面！
contestant-next-round = 下一回合會自動在這裡開始。
contestant-replay = 重播
contestant-home = 首頁
contestant-record = { $wins } 勝 · { $draws } 和 · { $losses } 敗
contestant-pairing = 正在幫你找對手…
contestant-waiting-for-players = 目前沒有其他人，有玩家加入就會幫你配對。
contestant-waiting-for-free_player = 其他人都在對決中，有人結束就會幫你配對。
contestant-waiting-for-other_rival = 目前有空的只有你剛才的對手，等其他對決結束就會幫你配對。
contestant-break-after-duel = 這場對決後休息一下
contestant-empty-draw = 雙方都沒有消除，這次平手不計分。
contestant-on-break = 你正在休息，不會進行配對。
contestant-missed-duel = 你缺席了上一場對決，已改為休息中。
contestant-take-break = 休息一下
contestant-come-back = 繼續玩
contestant-leave = 退出比賽
contestant-leave-detail = 你的分數會保留，比賽結束前都能再次加入。

## A contest: how the player's last duel ended

duel-result-won = 上一場對決你贏了
duel-result-drawn = 上一場對決平手
duel-result-lost = 上一場對決你輸了

## A contest: the big screen

big-screen-scan = 掃描加入
big-screen-or-go-to = 或到以下網址輸入代碼
big-screen-join-at = 加入網址
big-screen-waiting = 等待玩家加入…
big-screen-more = 以及其他 { $count } 人
big-screen-get-ready = 請看你的手機！
big-screen-leaders = 目前領先
big-screen-left = 剩 { $tiles } 張
big-screen-live = 實況
big-screen-next-board = 等待下一個盤面…
big-screen-no-results = 沒有人得分。
big-screen-full-screen = 全螢幕
big-screen-back = 返回比賽

## Pages for visitors who are not members, or are suspended

door-members-only = 本站僅限成員使用
door-ask = 請向管理員索取邀請連結。
door-sign-on-or-ask = 請登入，或向管理員索取邀請連結。
door-have-invitation = 我有邀請連結
door-member-elsewhere = 已經在其他裝置上加入了嗎？請到該裝置的「個人檔案」取得綁定碼。
door-enter-code = 輸入代碼
door-game = 連連看
door-invited = 邀請你加入「{ $site }」
door-pick-name = 取一個要讓其他玩家看到的暱稱。
door-link = 邀請連結
door-name = 你的暱稱
door-join = 加入
door-dead = 這個連結不完整、已過期、次數已用完或已撤銷，請索取新的連結。
door-dead-title = 這個連結無法使用
door-already-in = { $name }，你已經是成員了。
door-become-admin = 成為管理員
door-admin-detail = 這個連結限用一次，使用的玩家會成為管理員。
door-as-player = 以「{ $name }」的身分繼續
door-signed-on = 已以「{ $name }」的身分登入。
door-not-signed-on = 你尚未登入
door-refused = 登入已取消，或這個帳號不能使用本站。
door-begin-again = 登入逾時，或是從其他瀏覽器開始的。請從這裡再試一次。
door-provider-failed = 登入服務的回應異常。請再試一次，或通知管理員。
door-provider-said = 登入服務拒絕了要求（{ $error }）。請再試一次，或通知管理員。
door-not-admitted = 這個帳號須受邀才能加入
door-not-admitted-detail = 本站僅限成員使用。請向管理員索取邀請連結，或改用其他帳號登入，例如學校或社團的帳號。
door-banned = 這個帳號已遭封禁
door-banned-detail = 曾使用這個帳號的玩家已遭管理員停權，只有管理員能解除。請告知管理員這個封禁編號：{ $number }。
door-too-many-accounts = 這位玩家解除綁定的帳號太多了，你只能使用先前用過的帳號登入。
door-back = 返回
door-suspended = 你已遭停權
door-suspended-detail = 管理員已將「{ $name }」停權。你的遊戲和紀錄仍會保留。
door-check-again = 再確認一次
door-still-suspended = 狀態還沒有改變。

## What a suspended player can still do

suspended-download = 下載我的遊戲紀錄
suspended-erase = 刪除我的玩家資料
suspended-ban-stays = 刪除玩家資料並不會解除封禁。

## Reporting a name or a run

moderation-console = 管理後台
moderation-manage = 管理
moderation-report = 檢舉
moderation-report-name = 檢舉這個暱稱
moderation-report-a-name = 檢舉暱稱
moderation-report-of = 檢舉 { $name }
moderation-report-name-title = 要檢舉暱稱「{ $name }」嗎？
moderation-report-run = 檢舉這一局
moderation-report-set = 檢舉這個牌組
moderation-report-detail = 管理員會進行審核，該玩家不會知道檢舉人是誰。
moderation-reported = 已送出檢舉，謝謝你。
moderation-done = 完成
moderation-clear-run = 列入排行榜
moderation-clear-detail = 這一局因為疑似由程式操作而暫不列入，現在將列入排名。
moderation-remove-run = 刪除這一局
moderation-remove-detail = 這一局和重播會永久刪除，改以該玩家的次佳成績排名。

## The admins' console

console-admins-only = 本頁僅限管理員使用
console-admins-only-detail = 現任管理員可以將你設為管理員。
console-gone = 這個項目已經處理過了。
console-show-all = 顯示全部
console-remove = 移除
console-act-on = { $action }：{ $name }？
console-here = 線上人數：{ $count }
console-nobody-here = 目前沒有人開著本站。
console-rooms = 房間：{ $count }
console-no-rooms = 沒有使用中的房間。
console-contests = 比賽：{ $count }
console-no-contests = 沒有進行中的比賽。
console-watch = 觀戰
console-close = 關閉房間
console-close-title = 要關閉房間 { $code } 嗎？
console-close-detail = 所有人都會離開房間，未完成的遊戲會直接結束，不計結果。
console-remove-contest-detail = 比賽和排名會永久刪除，已完成的遊戲則會保留。
console-notice = 公告
console-notice-detail = 所有人都會在每一頁的上方看到
console-show-notice = 發布公告
console-take-down = 移除公告
console-bad-notice = 公告須為 1 到 280 個可見字元。
console-health = 系統狀態
console-saving = 遊戲儲存
console-well = 正常
console-failing = 異常
console-nodes = 伺服器
console-database = 資料庫
console-free-disk = 可用磁碟空間
console-uptime = 運作時間
console-version = 版本
console-reports = 檢舉
console-no-reports = 目前沒有檢舉。
console-name-of = 暱稱「{ $name }」
console-run-of = { $name } 的一局遊戲
console-set-of = { $name } 的牌組
console-wants-approval = 申請核准
console-see-set = 查看牌組
console-now-called = 已改為「{ $name }」
console-reporters = 來自 { $count } 位玩家
console-dismiss = 忽略
console-replay = 重播
console-flagged = 可疑的遊戲
console-no-flagged = 沒有疑似由程式操作的遊戲。
console-search-label = 暱稱、帳號或個人檔案連結
console-find = 搜尋
console-found = 找到 { $count } 位
console-of-note = 管理員與停權玩家
console-nobody-found = 找不到符合的玩家。
console-admin = 管理員
console-suspended = 已停權
console-since = { $date } 加入
console-profile = 個人檔案
console-new-name = 新暱稱
console-plain-name = 玩家 { $mark }
console-rename = 更改暱稱
console-suspend = 停權
console-suspend-detail = 這位玩家會立刻離開遊戲，在管理員解除停權前都不能玩。紀錄仍會保留。
console-reinstate = 解除停權
console-make-admin = 設為管理員
console-make-admin-detail = 你能做的事，這位玩家都能做，包括移除你的管理員權限。
console-dismiss-admin = 移除管理員權限
console-dismiss-detail = 這位玩家將無法開啟管理後台，但仍然可以玩。
console-remove-player-detail = 這位玩家及其遊戲、積分和進度都會永久刪除。
console-signs-on-as = 帳號：{ $account }
console-suspend-bans = 對方用過的所有登入帳號也會一併封禁。
console-ban-stays = 對方的登入帳號會維持封禁。
console-no-ban = 這不會封禁對方的登入帳號。若不想讓對方再加入，請先停權。
console-bans = 已封禁的登入帳號
console-ban = 封禁編號 { $number }
console-erased-on = 玩家資料已於 { $date } 刪除
console-accounts = { $count } 個帳號
console-lift-ban = 解除封禁
console-lift-detail = 這位玩家會解除停權，帳號也能再次登入。
console-lift-erased-detail = 這些帳號會恢復成和一般新帳號一樣，但已刪除的玩家資料不會回來。
console-invitations = 邀請
console-invitation = 邀請
console-no-invitations = 目前還沒有邀請。
console-limit-uses = 可使用次數
console-limit-days = 有效天數
console-no-limit = 無限制
console-label = 要給誰？（選填）
console-bad-label = 最多只能有 60 個可見字元。
console-invite = 建立連結
console-made-at = 建立於 { $when }
console-used = 已使用 { $uses } 次
console-used-of = 已使用 { $uses } / { $most } 次
console-until = 期限至 { $when }
console-expired = 已過期
console-link = 連結
console-revoke = 撤銷
console-revoke-detail = 連結會失效，已經加入的成員則會保留。
console-log = 管理員操作紀錄
console-no-acts = 目前沒有紀錄。
console-older = 較舊的紀錄
console-command-line = 命令列

## The console: tabs

console-tab-now = 現況
console-tab-reports = 檢舉
console-tab-players = 玩家
console-tab-invitations = 邀請
console-tab-log = 紀錄

## The console: what a room is doing

console-phase-lobby = 等待中
console-phase-countdown = 即將開始
console-phase-playing = 遊戲中
console-phase-paused = 暫停中
console-phase-finished = 已結束

## The console: the log of what admins did. $subject is the player, room, contest or invitation.

act-rename_player = 將「{ $subject }」的暱稱改為「{ $text }」
act-suspend_player = 將「{ $subject }」停權
act-reinstate_player = 解除「{ $subject }」的停權
act-remove_player = 移除玩家「{ $subject }」
act-remove_run = 刪除「{ $subject }」的一局遊戲
act-clear_run = 將「{ $subject }」的一局可疑遊戲列入排名
act-dismiss_report = 忽略關於「{ $subject }」的檢舉
act-close_room = 關閉房間 { $subject }
act-remove_contest = 移除比賽「{ $subject }」
act-approve_set = 核准「{ $subject }」的牌組
act-remove_set = 移除「{ $subject }」的牌組
act-invite = 建立邀請 { $subject }
act-revoke_invitation = 撤銷邀請 { $subject }
act-show_notice = 發布公告：{ $text }
act-clear_notice = 移除公告
act-admin_link = 建立新增管理員的連結
act-make_admin = 將「{ $subject }」設為管理員
act-dismiss_admin = 移除「{ $subject }」的管理員權限

## The levels' names. The number is the level's in shared/levels/campaign.toml.

level-name-1 = 連連第一步
level-name-2 = 轉個彎
level-name-3 = 繞遠路
level-name-4 = 暖身操
level-name-5 = 下雨天
level-name-6 = 氣球
level-name-7 = 東風
level-name-8 = 西風
level-name-9 = 天與地
level-name-10 = 好戲開場
level-name-11 = 三明治
level-name-12 = 手風琴
level-name-13 = 雙向道
level-name-14 = 翹翹板
level-name-15 = 放煙火
level-name-16 = 漩渦
level-name-17 = 圓環
level-name-18 = 愛心
level-name-19 = 鑽石
level-name-20 = 金字塔
level-name-21 = 帆船
level-name-22 = 貓咪
level-name-23 = 茶壺
level-name-24 = 小魚
level-name-25 = 皇冠
level-name-26 = 蝴蝶
level-name-27 = 拱橋
level-name-28 = 石柱
level-name-29 = 書架
level-name-30 = 中庭
level-name-31 = 風車
level-name-32 = 沙漏
level-name-33 = 萬里長城
level-name-34 = 重重圍籬
level-name-35 = 深井
level-name-36 = 日蝕
level-name-37 = 暗潮洶湧
level-name-38 = 迷宮
level-name-39 = 擠一擠
level-name-40 = 黑洞
level-name-41 = 初霜
level-name-42 = 雪花
level-name-43 = 冰塊
level-name-44 = 下冰雹
level-name-45 = 雪人
level-name-46 = 結冰的湖
level-name-47 = 冰山
level-name-48 = 溜冰場
level-name-49 = 暴風雪
level-name-50 = 冰河
level-name-51 = 小石子
level-name-52 = 踏腳石
level-name-53 = 小心落石
level-name-54 = 烏龜
level-name-55 = 巨石陣
level-name-56 = 採石場
level-name-57 = 火山
level-name-58 = 十字路口
level-name-59 = 碎石路
level-name-60 = 堡壘
level-name-61 = 躲貓貓
level-name-62 = 禮物盒
level-name-63 = 戳戳樂
level-name-64 = 蘑菇
level-name-65 = 晨霧
level-name-66 = 幽靈
level-name-67 = 猜猜在哪杯
level-name-68 = 西洋棋盤
level-name-69 = 深海
level-name-70 = 午夜
level-name-71 = 滴答滴答
level-name-72 = 鬧鐘
level-name-73 = 四個角落
level-name-74 = 日晷
level-name-75 = 火箭
level-name-76 = 尖峰時刻
level-name-77 = 鐘擺
level-name-78 = 時空膠囊
level-name-79 = 倒數計時
level-name-80 = 毫秒之差
level-name-81 = 冰冷之石
level-name-82 = 時間凍結
level-name-83 = 燈籠
level-name-84 = 地底寶藏
level-name-85 = 雪夜
level-name-86 = 聖誕樹
level-name-87 = 祕密洞窟
level-name-88 = 雪崩
level-name-89 = 化裝舞會
level-name-90 = 春夏秋冬
level-name-91 = 基地營
level-name-92 = 吊橋
level-name-93 = 冰壁
level-name-94 = 雲海
level-name-95 = 深山古寺
level-name-96 = 寒風
level-name-97 = 瘦稜
level-name-98 = 極光
level-name-99 = 空氣稀薄
level-name-100 = 登頂

## What screen readers call the faces of the pets theme. The numbers follow the order in art/.

face-pets-0 = 貓
face-pets-1 = 兔子
face-pets-2 = 青蛙
face-pets-3 = 貓熊
face-pets-4 = 小雞
face-pets-5 = 章魚
face-pets-6 = 烏龜
face-pets-7 = 蝴蝶
face-pets-8 = 鯨魚
face-pets-9 = 螃蟹
face-pets-10 = 蝸牛
face-pets-11 = 豬
face-pets-12 = 狗
face-pets-13 = 企鵝
face-pets-14 = 蜜蜂
face-pets-15 = 大象
face-pets-16 = 獨角獸
face-pets-17 = 斑馬
face-pets-18 = 貓頭鷹
face-pets-19 = 長頸鹿
face-pets-20 = 紅鶴
face-pets-21 = 瓢蟲
face-pets-22 = 猴子
face-pets-23 = 無尾熊
face-pets-24 = 獅子
face-pets-25 = 海豚
face-pets-26 = 鴨子
face-pets-27 = 花栗鼠
face-pets-28 = 恐龍
face-pets-29 = 鸚鵡
face-pets-30 = 蛇
face-pets-31 = 蝙蝠
face-pets-32 = 駱駝
face-pets-33 = 孔雀
face-pets-34 = 樹懶
face-pets-35 = 海豹

## What screen readers call the faces of the fruit theme. The numbers follow the order in art/.

face-fruit-0 = 蘋果
face-fruit-1 = 香蕉
face-fruit-2 = 葡萄
face-fruit-3 = 西瓜
face-fruit-4 = 紅蘿蔔
face-fruit-5 = 櫻桃
face-fruit-6 = 鳳梨
face-fruit-7 = 茄子
face-fruit-8 = 綠花椰菜
face-fruit-9 = 蘑菇
face-fruit-10 = 玉米
face-fruit-11 = 酪梨
face-fruit-12 = 草莓
face-fruit-13 = 梨子
face-fruit-14 = 檸檬
face-fruit-15 = 辣椒
face-fruit-16 = 椰子
face-fruit-17 = 鬱金香
face-fruit-18 = 水蜜桃
face-fruit-19 = 花生
face-fruit-20 = 棕櫚樹
face-fruit-21 = 藍莓
face-fruit-22 = 籃子
face-fruit-23 = 青菜
face-fruit-24 = 栗子
face-fruit-25 = 地瓜
face-fruit-26 = 仙人掌
face-fruit-27 = 蜂蜜
face-fruit-28 = 橄欖
face-fruit-29 = 豆子
face-fruit-30 = 甜菜根
face-fruit-31 = 南瓜
face-fruit-32 = 向日葵
face-fruit-33 = 幼苗
face-fruit-34 = 稻穗
face-fruit-35 = 沙拉

## What screen readers call the faces of the crystal theme. The numbers follow the order in art/.

face-crystal-0 = 鑽石
face-crystal-1 = 愛心
face-crystal-2 = 星星
face-crystal-3 = 水滴
face-crystal-4 = 綠寶石
face-crystal-5 = 月亮
face-crystal-6 = 晶簇
face-crystal-7 = 戒指
face-crystal-8 = 皇冠
face-crystal-9 = 閃電
face-crystal-10 = 幸運草
face-crystal-11 = 蝴蝶
face-crystal-12 = 三角形
face-crystal-13 = 鑰匙
face-crystal-14 = 雪花
face-crystal-15 = 火焰
face-crystal-16 = 花朵
face-crystal-17 = 珍珠
face-crystal-18 = 沙漏
face-crystal-19 = 葉子
face-crystal-20 = 魚
face-crystal-21 = 太陽
face-crystal-22 = 行星
face-crystal-23 = 寶劍
face-crystal-24 = 鈴鐺
face-crystal-25 = 音符
face-crystal-26 = 蓮花
face-crystal-27 = 立方體
face-crystal-28 = 蝴蝶結
face-crystal-29 = 高腳杯
face-crystal-30 = 紙鶴
face-crystal-31 = 葫蘆
face-crystal-32 = 貓
face-crystal-33 = 菱形
face-crystal-34 = 城堡
face-crystal-35 = 元寶

## What screen readers call the faces of the mahjong theme. The numbers follow the order in art/.

face-mahjong-0 = 紅中
face-mahjong-1 = 一條
face-mahjong-2 = 一筒
face-mahjong-3 = 一萬
face-mahjong-4 = 青發
face-mahjong-5 = 三筒
face-mahjong-6 = 二條
face-mahjong-7 = 東風
face-mahjong-8 = 白板
face-mahjong-9 = 五筒
face-mahjong-10 = 八條
face-mahjong-11 = 梅花
face-mahjong-12 = 二筒
face-mahjong-13 = 三條
face-mahjong-14 = 八萬
face-mahjong-15 = 北風
face-mahjong-16 = 九筒
face-mahjong-17 = 六條
face-mahjong-18 = 秋葉
face-mahjong-19 = 四萬
face-mahjong-20 = 六筒
face-mahjong-21 = 南風
face-mahjong-22 = 西風
face-mahjong-23 = 四筒
face-mahjong-24 = 七筒
face-mahjong-25 = 八筒
face-mahjong-26 = 四條
face-mahjong-27 = 五條
face-mahjong-28 = 七條
face-mahjong-29 = 九條
face-mahjong-30 = 二萬
face-mahjong-31 = 三萬
face-mahjong-32 = 五萬
face-mahjong-33 = 六萬
face-mahjong-34 = 七萬
face-mahjong-35 = 九萬

## What screen readers call the faces of the numbers theme. The numbers follow the order in art/.

face-numbers-0 = 數字 1
face-numbers-1 = 數字 2
face-numbers-2 = 數字 3
face-numbers-3 = 數字 4
face-numbers-4 = 數字 5
face-numbers-5 = 數字 6
face-numbers-6 = 數字 7
face-numbers-7 = 數字 8
face-numbers-8 = 數字 9
face-numbers-9 = 數字 10
face-numbers-10 = 數字 11
face-numbers-11 = 數字 12
face-numbers-12 = 數字 13
face-numbers-13 = 數字 14
face-numbers-14 = 數字 15
face-numbers-15 = 數字 16
face-numbers-16 = 數字 17
face-numbers-17 = 數字 18
face-numbers-18 = 數字 19
face-numbers-19 = 數字 20
face-numbers-20 = 數字 21
face-numbers-21 = 數字 22
face-numbers-22 = 數字 23
face-numbers-23 = 數字 24
face-numbers-24 = 數字 25
face-numbers-25 = 數字 26
face-numbers-26 = 數字 27
face-numbers-27 = 數字 28
face-numbers-28 = 數字 29
face-numbers-29 = 數字 30
face-numbers-30 = 數字 31
face-numbers-31 = 數字 32
face-numbers-32 = 數字 33
face-numbers-33 = 數字 34
face-numbers-34 = 數字 35
face-numbers-35 = 數字 36

## Link previews in chat apps, and the names of the ready-made sets

server-site-name = { app-title }
server-site-description = 把相同的牌連起來，可以自己玩，也能和朋友對戰。
server-starter-first-words = 入門單字：英文與簡中
server-starter-times-tables = 九九乘法表
server-starter-pinyin = 入門簡體字與拼音
server-invitation-title = 一起來玩連連看吧！
server-invitation-description = 開啟連結就能入座，免註冊。

## The notice in a browser that cannot run the game

server-not-started-title = 遊戲沒有啟動。
server-not-started-detail = 需要 iOS 15.4、Chrome 99 或 Firefox 98 以上版本，並開啟 JavaScript。請更新瀏覽器，或改用其他瀏覽器開啟連結。如果你的版本較新，請檢查網路後重新整理。

## The page for a request that the server turns away

server-refusal-title = 請稍候
server-refusal-rate-limited = 你的網路送出太多要求，本頁會自動重試。
server-refusal-busy = 伺服器忙碌中，本頁會自動重試。

## Made-up names for guests, such as “Brave Otter”

server-guest-name = { $mood }{ $animal }
server-guest-moods =
    勇敢的
    活潑的
    聰明的
    悠哉的
    好奇的
    夢幻的
    軟綿綿的
    溫柔的
    幸運的
    開心的
    想睡的
    敏捷的
server-guest-animals =
    羊駝
    白鶴
    海豚
    小鴨
    小狐狸
    倉鼠
    刺蝟
    貓咪
    無尾熊
    水獺
    貓熊
    企鵝
    兔子
    松鼠
    小老虎
    鯨魚

## Games with a set

board-own-picture = 圖片 { $number }
board-side-a = { $name }，A 面
board-side-b = { $name }，B 面
table-wrong = 這兩張不是一對。
table-wrong-costs = 連錯了，罰 3 秒。
table-wrong-wait = 連錯了，請等 3 秒。
table-right-but-blocked = 答對了，但被擋住了。先清出一條路吧。
mode-set-goal = 用最快的速度清空盤面。
curtain-words = 把互相對應的牌連起來，連錯罰 3 秒。
curtain-words-at-ease = 把互相對應的牌連起來。
set-kind-words = 字詞配對
set-kind-pictures = 照片
set-pairs = { $count } 對
set-missed-words = 你答錯的字詞
set-read-aloud = 朗讀「{ $word }」
menu-read-aloud = 選牌時朗讀字詞
settings-tiles-from = 牌組
settings-theme-tiles = 主題圖案
home-sets = 字詞和照片
home-sets-detail = 用字詞表或你的照片來玩。

## Making and keeping sets

sets-pitch = 把字詞和意思連起來，或把自己的照片做成牌。
sets-uploads-off = 本站不開放玩家製作牌組。
sets-new-words = 新增字詞表
sets-new-photos = 新增照片牌組
sets-yours = 你的牌組
sets-starters = 試玩現成的牌組
set-play = 開始玩
set-photos = { $count } 張照片
set-missing = 這個牌組已經不在了
set-missing-detail = 牌組可能已刪除，或連結少了一部分。
set-approved = 已核准用於公開遊戲
set-play-contest = 全班或派對一起玩
set-play-homework = 指派為作業
set-play-friends = 2–6 位朋友一起玩
set-play-alone = 自己玩
set-link-detail = 任何人只要有這個連結，就能遊玩或複製這個牌組。
set-edit = 編輯
set-copy = 建立副本
set-download = 下載 CSV 檔
set-delete = 刪除
set-delete-title = 要刪除「{ $name }」嗎？
set-delete-detail = 牌組的連結會失效，進行中的遊戲則會繼續。
set-approve = 核准用於公開遊戲
set-remove = 移除這個牌組
set-remove-detail = 牌組和照片會立刻刪除，而且無法復原。
set-ask-approval = 申請用於公開遊戲
set-approval-asked = 管理員會審核你的牌組。
set-show-more = 顯示更多
set-table = 配對內容
set-edit-title = 編輯牌組
set-name = 牌組名稱
set-usual-name-words = 我的字詞
set-usual-name-photos = 我們的照片
set-save = 儲存
set-paste = 貼上字詞表，一行一對
set-paste-example =
    apple 蘋果
    ice cream - 冰淇淋
    3 × 4 = 12
set-pick-file = 選擇檔案
set-file-kinds = 可使用 Excel、CSV 和文字檔，Quizlet 和 Anki 的匯出檔也可以。
set-reading = 正在讀取字詞表…
set-found = 找到 { $count } 對。
set-list-too-large = 檔案太大了。請複製需要的那幾列，再貼到這裡。
set-options = 欄位、分隔符號與範圍
set-from-line = 從第幾行
set-to-line = 到第幾行
set-sheet = 工作表
set-encoding = 文字編碼
set-separator = 兩面之間的分隔符號
set-separator-tab = Tab 鍵
set-separator-comma = 逗號
set-separator-semicolon = 分號
set-separator-space = 空格
set-separator-none = 不分隔：保留整行
set-header = 第一列是標題列
set-join-lines = 解釋跨越多行
set-automatic = 自動
set-yes = 是
set-no = 否
set-no-column = 無
set-ask-columns = 要用哪兩欄配成一對？
set-ask-separator = 這些內容有多種分隔方式，請確認下方的表格。
set-ask-header = 第一列是標題列，還是一對字詞？
set-ask-join_lines = 有幾行只有一面，它們是接續上一行嗎？
set-ask-encoding = 如果下方出現亂碼，請改選其他編碼。
set-ask-sheet = 這個活頁簿有好幾張工作表，字詞表在哪一張？
set-skipped = 已略過 { $count } 行
set-skipped-line = 第 { $line } 行：{ $reason }
set-skipped-heading = 這是標題或標題列。
set-skipped-one_side = 這是標題，或只有一面。
set-skipped-no_text = 所選的欄位沒有文字。
set-skipped-too_long = 文字太長。
set-skipped-too_wide = 欄位太多。
set-skipped-garbled = 部分字元無法讀取。
set-skipped-too_many = 牌組已滿，從這一行起都不會加入。
set-is-empty = 請先加入至少一對字詞或一張照片。
set-save-without = 有 { $count } 張照片未上傳，儲存牌組時不會包含在內。
set-not-saved = 牌組未儲存：{ $detail }
set-swap = 兩面互換
set-side-a = 字詞
set-side-b = 對應內容
set-add-pair = 手動新增一對
set-remove-pair = 移除這一對
set-too-long = 有 { $count } 對的文字太長，手機上的牌放不下，玩家要點一下才能看到全文。
set-shorten = 縮短
set-unshorten = 復原縮短的內容
set-photos-title = 照片
set-add-photos = 選擇照片
set-photos-detail = 可一次選多張，8 張就能填滿盤面。
set-photos-next = 點一下照片即可裁切。加上名稱後，玩家就要把照片和名稱連起來。
set-uploading = 上傳中：已完成 { $done } / { $total }
set-photo-name = 名稱
set-remove-photo = 移除這張照片
set-photo-heic = { $name } 是 HEIC 照片，這個瀏覽器無法讀取。請用 Safari 開啟本頁，或將照片截圖後改選截圖。
set-photo-unreadable = 無法讀取 { $name }，請選擇 JPEG、PNG 或 WebP 圖片。
set-crop = 裁切照片
set-crop-detail = 拖曳照片即可移動。
set-crop-zoom = 縮放
set-crop-done = 完成

## Homework

homework = 作業
new-homework-title = 指派作業
new-homework-pitch = 傳一個連結給全班，就能知道誰完成了、哪些字詞比較難。
new-homework-create = 建立作業
new-homework-incomplete = 請在「牌組」選擇一份字詞表，作業名稱最多 60 個字元，繳交期限須在 90 天內。
homework-rule = 不計時。沒連錯也沒用提示就連起來，這個字詞就算學會了。
homework-due = 繳交期限
homework-due-at = 期限：{ $when }
homework-closed-at = 已於 { $when } 截止
homework-join-title = 輸入名字就能開始
homework-name-shown = 請用老師認得的名字。
homework-learnt-of = 已學會 { $learnt } / { $total } 個
homework-start = 開始
homework-continue = 繼續
homework-next = 下一盤
homework-practise = 練習
homework-stop = 先做到這裡
homework-done = 完成了！
homework-done-detail = 你學會了所有字詞，老師也看得到。繼續練習不會影響成績。
homework-closed-detail = 這份作業已截止，但你還是可以練習。
homework-coming-back = 這些字詞會再出現
homework-coming-back-detail = 記得先連這些字詞。盤面上的最後一對太簡單，留到最後就不算數喔。
homework-all-words = 查看字詞
homework-to-learn = 還沒學會
homework-learnt = 已學會
homework-switch = 換其他同學
homework-switch-detail = 好幾位同學可以共用這台裝置，每個人都有自己的進度。
homework-new-pupil = 新的同學
homework-forget-pupil = 從這台裝置移除 { $name }
homework-forget-detail = 老師那邊仍會保留進度。這位同學要向老師拿代碼才能繼續。
homework-forget = 移除
homework-other-browser = 在其他瀏覽器繼續
homework-other-browser-detail = 請用另一個瀏覽器開啟這個連結。不要分享出去，因為任何人開啟後都能用你的身分玩。
homework-started-elsewhere = 我在 LINE、微信或其他裝置做過
homework-started-elsewhere-detail = 請到原本的地方開啟這份作業，點選「在其他瀏覽器繼續」，或向老師拿代碼，再把代碼輸入這裡。
homework-get-back = 找回你的進度
homework-code = 代碼
homework-code-adds = 這台裝置正以「{ $name }」的身分做作業。繼續的話，那些進度會併入你的進度。
homework-not-me = 我不是 { $name }
homework-send = 把這個連結傳給全班
homework-controls = 管理作業
homework-roster = 隱藏或移出學生
homework-move = 變更繳交期限
homework-close = 立即截止
homework-close-detail = 報告不會再更新，學生仍可練習。設定新的繳交期限就能重新開放。
homework-delete = 刪除作業
homework-delete-detail = 報告和所有學生的盤面都會刪除，而且無法復原。
report-status-done = 已完成
report-status-started = 已開始
report-status-not_started = 未開始
report-status-not_opened = 未開啟
report-pupils = 學生
report-hardest = 最難的字詞
report-confusions = 最常搞混
report-no-mistakes = 目前沒有人答錯。
report-missed-of = { $dealt } 次中答錯 { $missed } 次
report-hinted = { $count } 次提示
report-mistakes = 答錯 { $count } 次
report-played = 花費時間：{ $time }。上次作答：{ $when }。
report-make-set = 把答錯的字詞做成牌組
report-set-name = { $name }：答錯的字詞
report-download = 下載報告
report-give-code = 提供找回進度的代碼
report-code-detail = 這組代碼或連結只能交給這位學生。限用一次，7 天內有效，而且只會轉移這份作業的進度。
big-screen-missed = 本回合最常答錯

## Special tiles. “Beside” means sharing a side. A tip must fit one line on a phone.

special-name-ice = 冰塊
special-name-stone = 石頭
special-name-cover = 蓋牌
special-name-clock = 時鐘
special-tip-ice = 消除旁邊的牌，冰塊就會融化。
special-tip-stone = 消除旁邊的牌，就能敲碎石頭。
special-tip-cover = 點選蓋著的牌，就能看到圖案。
special-tip-clock = 消除有時鐘的牌，可多得 5 秒。
special-rule-ice = 要先消除旁邊的牌，才能連這張牌。
special-rule-stone = 會擋住路線和滑動的牌，直到你消除旁邊的牌為止。
special-rule-cover = 點選這張牌或消除旁邊的牌，圖案才會顯示。
special-rule-clock = 消除這張牌，時限會增加 5 秒。

## The classic run: board after board, with one score and a few lives

classic-title = 經典模式 · 第 { $board } 盤
classic-board = 第 { $board } 盤
classic-rule = 剩餘時間會換算成分數。沒有牌可以連時，會少一條命。
classic-lives = { $lives } 條命
classic-jam = 沒有牌可以連，洗牌用掉了一條命。
classic-pause-rule = 進度已儲存。每盤可免費暫停 2 次，之後每暫停一次扣 5 秒。
classic-pause-cost = 剛才的暫停扣了 { $seconds } 秒。
classic-pause-shuffled = 剩餘時間不夠抵這次暫停，所以改為洗牌。
classic-board-cleared = 第 { $board } 盤清空！
classic-board-points = 消除 +{ $links }，剩餘時間 +{ $time }
classic-earned = 獲得提示 2 次、洗牌 1 次
classic-next = 下一盤
classic-end = 結束這一輪
classic-end-detail = 這一輪到此結束，分數會列入排行榜。
classic-over = 這一輪結束了
classic-no-lives = 生命用完了
classic-boards-cleared = 清空了 { $boards } 盤
classic-again = 再玩一輪
classic-all-boards = 所有盤面

## Spreadsheets: the headings of downloaded files. Programs read the English ones, so those must not change.

server-sheet-name = 名字
server-sheet-place = 名次
server-sheet-points = 分數
server-sheet-round = 第 { $round } 回合
server-sheet-wins = 勝場
server-sheet-draws = 和局
server-sheet-losses = 敗場
server-sheet-id = ID
server-sheet-number = 編號
server-sheet-status = 狀態
server-sheet-learnt = 學會字詞數
server-sheet-mistakes = 錯誤次數
server-sheet-boards = 盤數
server-sheet-seconds = 秒數
server-sheet-last-played = 上次作答
server-sheet-side-a = A 面
server-sheet-side-b = B 面
server-sheet-dealt = 出現次數
server-sheet-missed = 答錯次數
server-sheet-hinted = 提示次數
server-sheet-learnt-by = 學會人數
server-sheet-confused-with = 誤連為
server-sheet-times = 次數
server-sheet-not-opened = 未開啟
server-sheet-not-started = 未開始
server-sheet-started = 已開始
server-sheet-done = 已完成
