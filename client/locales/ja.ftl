### Japanese. Model-translated from en.ftl; the terms are in glossary/ja.md.

## The header, the footer and notices on every page

app-name = 四川省
app-title = 四川省（二角取り）
app-navigation = メイン
app-play = あそぶ
app-levels = ステージ
app-leaderboard = ランキング
app-how-to-play = あそび方
app-profile = プロフィール
app-art-credit = どうぶつとフルーツの絵：{ $source }（{ $licence }）
app-signed-out = ログアウトしました
app-forgotten = この端末と{ $name }の連携は解除されました。プレイヤーが削除されたか、端末の一覧からこの端末が外されています。
app-lost-in-other-tab = このタブで使っていたプレイヤーは、ログアウト、削除、または連携解除されました。
app-go-on-as-guest = 新しいゲストで続ける
app-go-on-as = { $name }で続ける
app-get-in-again = サイトに入り直す
app-renamed = 管理者があなたの名前を「{ $name }」に変更しました。
app-notice = お知らせ
app-hide-notice = このお知らせを隠す
app-api = API

## Controls and states that many pages share

ui-close = 閉じる
ui-cancel = キャンセル
ui-copied = コピーしました
ui-not-copied = コピーできませんでした。文字を選択してコピーしてください。
ui-loading = 読み込み中…
ui-waiting-in-line = ただいま混み合っています。自動で接続しますので、そのままお待ちください…
ui-error-title = うまくいきませんでした
ui-retry = 再試行
ui-not-found-title = ページが見つかりません
ui-not-found-detail = リンクが間違っているか、古くなっている可能性があります。
ui-home = ホームに戻る
ui-two-sentences = { $first }{ $second }

## The settings dialog

preferences-title = 設定
preferences-theme = テーマ
preferences-theme-pets = どうぶつ
preferences-theme-fruit = フルーツ
preferences-theme-crystal = 宝石
preferences-theme-mahjong = 麻雀
preferences-theme-numbers = 数字
preferences-language = 言語
preferences-effects = 効果音
preferences-music = BGM

## The bar that shows when the connection is lost

connection-reconnecting = 接続が切れました。再接続中…
connection-offline = オフラインです。接続を待っています…
connection-back = 再接続しました

## Why a request failed

failure-offline = サーバーに接続できません。通信環境を確認してください。
failure-bad_picture = この画像は読み込めません。JPEG、PNG、WebPのファイルを使ってください。
failure-list_is_picture = これはリストではなく画像です。単語を入力するか、写真として追加してください。
failure-list_is_document = これはPDFやWordなどの文書です。ファイルを開いてリストをコピーし、ここに貼り付けてください。
failure-list_is_anki_package = これはAnkiのパッケージです。Ankiで、デッキをテキスト形式のノート（Notes in Plain Text）として書き出してください。
failure-unreadable_list = このファイルは読み込めません。パスワードなしの.xlsxかCSVで保存するか、セルをここに貼り付けてください。
failure-set_not_approved = セットを公開ゲームで使うには、管理者の承認が必要です。公開をオフにして、リンクを共有してください。
failure-storage_full = セットと画像の保存容量がいっぱいです。不要なセットを削除して、明日もう一度お試しください。
failure-bad_request = このリクエストは受け付けられません。
failure-bad_layout = この盤面ではプレイできません。
failure-bad_cursor = 一覧のこのページは古くなっています。
failure-unauthorized = このプレイヤーはサーバーに登録されていません。
failure-forbidden = アクセスする権限がありません。
failure-suspended = このプレイヤーは管理者により利用停止されています。
failure-not_found = 存在しないか、すでに削除されています。
failure-method_not_allowed = ページが古くなっています。再読み込みしてください。
failure-stale = ページが古かったため、変更されませんでした。内容を確認して、もう一度お試しください。
failure-conflict = 今はその操作はできません。
failure-last_admin = 管理者はあなただけです。先にほかのプレイヤーを管理者にしてください。
failure-too_large = サイズが大きすぎて送信できません。
failure-rate_limited = リクエストが多すぎます。少しお待ちください。
failure-internal = サーバーでエラーが起きました。もう一度お試しください。
failure-unavailable = サーバーが混み合っています。少し待ってからお試しください。

## Why a contest refuses a request

contest-refusal-not_organiser = 主催者だけができる操作です。
contest-refusal-removed = 主催者があなたを参加者から外しました。
contest-refusal-locked = 主催者が参加を締め切っています。
contest-refusal-full = この大会は満員です。
contest-refusal-finished = この大会は終了しました。
contest-refusal-not_joined = そのプレイヤーはこの大会に参加していません。
contest-refusal-already_running = 大会はすでに始まっています。
contest-refusal-no_round_running = 進行中のラウンドはありません。
contest-refusal-no_players = プレイできる参加者がまだいません。
contest-refusal-stale = 大会の状況が変わりました。確認して、もう一度お試しください。
contest-refusal-secret_board = この盤面は、ラウンドが終わるまで非公開です。
contest-refusal-people_only = この大会にプログラムは参加できません。
contest-refusal-bots_only = この大会はプログラム専用です。
contest-refusal-not_homework = 宿題でのみ使える機能です。
contest-refusal-no_words = 単語のセットは削除されました。
contest-refusal-wrong_code = コードが間違っているか、使用済み、または期限切れです。先生に新しいコードをもらってください。
contest-refusal-busy = このネットワークで進行中の大きなゲームが多すぎます。いくつか終わるのを待つか、小さい盤面にしてください。

## Why a custom board cannot be played

layout-fault-unknown_symbol = { $row }行目：「{ $symbol }」は使えません。使えるのは . # ? * % @ + 0～9 a～z です。
layout-fault-ragged = { $row }行目が{ $cells }マスになっています。{ $expected }マスにしてください。
layout-fault-too_large = { $row }行目：盤面は最大32×32マスです。
layout-fault-mixed = { $row }行目：ランダムな牌（? * @ +）と固定の絵柄は一緒に使えません。
layout-fault-odd_count = 「{ $face }」の牌が奇数です（{ $count }枚）。1枚増やすか減らしてください。
layout-fault-odd-tiles = 牌の数が奇数です（{ $count }枚）。1枚増やすか減らしてください。
layout-fault-no_tiles = 盤面に牌がありません。
layout-fault-unclearable = この形ではクリアできませんでした。壁や石、氷に閉じ込められた牌はありませんか？

## Why a room refuses a move or a request

refusal-not_seated = 観戦中は操作できません。
refusal-not_playing = 今はゲーム中ではありません。
refusal-frozen = フリーズ中！少しの間動けません。
refusal-same_tile = 別々の牌を2枚選んでください。
refusal-gone = その牌はたった今消えました。
refusal-different_faces = その2枚はペアではありません。
refusal-blocked = つなげません。曲がれるのは2回までです。
refusal-iced = この牌は凍っています。先にとなりの牌を消しましょう。
refusal-needs-edge = つなげません。このゲームは外回り禁止です。
refusal-no_such_set = このセットは削除されました。
refusal-set_not_approved = { failure-set_not_approved }
refusal-unavailable = { failure-unavailable }
refusal-not_allowed = このゲームではできません。
refusal-none_left = もう残っていません。
refusal-nothing_to_undo = 戻せる手がありません。
refusal-still_clearable = 巻き戻さなくても、まだクリアできます。
refusal-stale = 押した瞬間に状況が変わりました。確認して、もう一度お試しください。
refusal-bad_target = そのプレイヤーは脱落しています。
refusal-board_full = 相手の盤面には、もう牌を置く場所がありません。
refusal-room_full = 満席です。
refusal-game_too_long = 手数が多すぎるため、ヒント、シャッフル、「1手戻す」は使えなくなりました。
refusal-wrong_phase = 今はその操作はできません。
refusal-not_host = ルームのホストだけができる操作です。
refusal-not_ready = まだ準備中のプレイヤーがいます。
refusal-bad_settings = このルームでは使えない設定です。
refusal-bad_message = エラーが起きました。再読み込みしてください。
refusal-rate_limited = 操作が速すぎます！少しお待ちください。

## The modes' names

mode-name-timed = タイムアタック
mode-name-daily = デイリー
mode-name-casual = のんびり
mode-name-levels = ステージ
mode-name-classic = クラシック
mode-name-duel = デュエル
mode-name-race = レース
mode-name-coop = 協力

## The goal of each mode

mode-goal-timed = すばやくクリアして、ランキング上位をめざそう。
mode-goal-daily = みんな同じ盤面。最初の1回が記録になります。
mode-goal-casual = 時間制限なし。ヒントも「1手戻す」も使い放題。
mode-goal-levels = いろんな形に、氷に、動く牌。全100ステージ。
mode-goal-classic = 次々に現れる盤面。どこまで進めるかな？
mode-goal-duel = 1つの盤面で取り合い、得点で勝負。
mode-goal-race = 同じ盤面をそれぞれプレイ。先にクリアしたら勝ち。
mode-goal-coop = 力を合わせて、時間内に1つの盤面をクリアしよう。

## The goal of a contest's round

mode-round-goal = 全員同じ盤面です。だれよりも早くクリアしよう！

## Board sizes

size-small = 小サイズ
size-medium = 中サイズ
size-large = 大サイズ

## How well a bot plays

strength-easy = よわい
strength-medium = ふつう
strength-hard = つよい

## What players and levels are called

name-level = ステージ{ $level }
name-bot-easy = CPU（よわい）
name-bot-medium = CPU（ふつう）
name-bot-hard = CPU（つよい）
name-declared-bot = {"["}プログラム] { $name }
name-numbered = プレイヤー{ $number }
name-erased = 退会したプレイヤー

## Teams

team-pink = ピンクチーム
team-blue = ブルーチーム
team-orange = オレンジチーム

## The buttons that help a player during a game. Each is a verb.

aid-hint = ヒント
aid-shuffle = シャッフル
aid-undo = 1手戻す
aid-check = 詰み判定
aid-rewind = 巻き戻す
aid-pause = ポーズ

## The items' names. A player earns an item during a game, and uses it once.

item-name-compass = コンパス
item-name-shuffle = ミックス
item-name-bomb = ボム
item-name-mirror = 反転
item-name-fog = 霧
item-name-freeze = フリーズ
item-name-obstacle = おじゃま

## What each item does

item-effect-compass = つなげるペアを1組教えてくれます。
item-effect-shuffle = 自分の盤面をシャッフルします。
item-effect-bomb = 自分のペアを1組消します。
item-effect-mirror = 相手の盤面を反転させます。
item-effect-fog = 相手の牌の絵柄を隠します。
item-effect-freeze = 相手の動きを少しの間止めます。
item-effect-obstacle = 相手のペアを2組増やします。

## Time penalties

penalty-seconds = ペナルティ{ $seconds }秒
aid-cost = { $seconds }秒消費

## Stars

stars-won-of = 星{ $total }個中{ $won }個

## How a player did in a game

standing-place = { $place }位
standing-tiles-left = 残り{ $tiles }枚
standing-wins = { $wins }勝
standing-out-resigned = リタイア
standing-out-disconnected = 接続切れ
standing-points = { $points }点
standing-out-idle = 時間切れ

## The leaderboards' names

ranking-name-timed-small = 小サイズ
ranking-name-timed-medium = 中サイズ
ranking-name-timed-large = 大サイズ
ranking-name-daily = デイリー
ranking-name-classic = クラシック
ranking-name-duel = デュエル
ranking-name-race = レース

## The board, for screen readers

board-label = 盤面。矢印キーで移動し、Enterキーで牌を選びます。
board-linked = つながりました。残り{ $tiles }枚。
board-no-match = ペアではありません。2枚目の牌を選択中です。
board-taken = { $name }がペアをつなぎました。残り{ $tiles }枚。
board-picture = 牌が{ $tiles }枚ある盤面
board-tile = { $name }、{ $row }行{ $column }列
board-hidden = 霧の中
board-covered = 伏せ牌
board-in-ice = { $name }、氷の中
board-with-clock = { $name }、時計つき

## Gravity: the direction in which tiles move to fill a gap

gravity-none = 重力なし
gravity-down = 下に落ちる
gravity-up = 上に浮かぶ
gravity-left = 左に寄る
gravity-right = 右に寄る
gravity-split_vertical = 上下に分かれる
gravity-split_horizontal = 左右に分かれる
gravity-squeeze_vertical = 上下から中央へ
gravity-squeeze_horizontal = 左右から中央へ
gravity-shear_horizontal = 上は左へ、下は右へ
gravity-shear_vertical = 左は下へ、右は上へ
gravity-shear_horizontal_reversed = 上は右へ、下は左へ
gravity-shear_vertical_reversed = 左は上へ、右は下へ
gravity-outward = 四すみに寄る
gravity-inward = 中心に集まる

## Preset phrases that players send to each other

emote-hello = こんにちは！
emote-good_luck = がんばろう！
emote-wow = すごい！
emote-oops = しまった！
emote-well_played = お見事！
emote-thanks = ありがとう！
emote-say = ひとこと送る

## The home page

home-rivals = あなたのライバル
home-continue = 続きから
home-keep-safe = 端末をなくしても、記録を残せます。
home-get-code = 復元コードを発行
home-no-thanks = 今はしない
home-headline = 見つけてつないでポン！
home-pitch = 同じ牌を線でつなごう。曲がれるのは2回まで。
home-how-to-play = あそび方
home-enter-code = コードを入力
home-play = 今すぐあそぶ
home-duel = 友だちとデュエル
home-size = 盤面サイズ
home-playing-as = プレイヤー名
home-no-sign-up = 登録は不要です。
home-choose-name = 名前を決める
home-more = ほかのあそび方
home-start = スタート
home-quick-duel = クイックデュエル
home-quick-race = クイックレース
home-room = カスタムルーム
home-room-detail = 2～6人でデュエル、レース、協力プレイ。CPUも参加できます。
home-create = ルームを作る
home-contest = 大会作成
home-contest-detail = クラスでもパーティーでもイベントでも、コード1つで参加できます。
home-own-contests = あなたの大会
home-public-contests = 公開中の大会
home-open = 開く
home-editor = 盤面エディター
home-replay = リプレイを見る
home-ranking = 今日のランキング
home-practise = もう一度（ランキング対象外）
home-tomorrow = 次の盤面は{ $time }に登場します。
home-daily-open = 今日は未プレイ
home-daily-begun = プレイ中
home-have-code = コードをお持ちですか？
home-code = コードまたはリンク
home-no-such-code = このコードのルームや大会はありません。
home-code-needs-member = これはルームか大会のコードです。このサイトのメンバーになると使えます。
home-join = 参加
home-watch = 観戦
home-public-rooms = 公開ルーム
home-no-rooms = 今は公開ルームがありません。
home-open-public = 公開ルームを作る
home-in-play = プレイ中
home-loading = ルームを探しています…

## The daily board

daily-streak = { $days }日連続
daily-title = 四川省デイリー { $date }
daily-cleared = { $time }でクリア
daily-cleared-unranked = { $time }でクリア（ランキング対象外）
daily-copy = 結果をコピー
daily-closed = まだナイショ！
daily-closed-detail = これは今日のデイリーの盤面です。自分でプレイしたあとか、明日になると見られます。
daily-play = 今日の盤面をプレイ

## Unfinished games that wait for the player

held-seats-title = 途中のゲーム
held-seats-all = 途中のゲームをすべて表示（{ $count }）
held-seats-resume = 続ける
held-seats-back = 戻る
held-seats-hold = { $time }以内に戻ってください
held-seats-clock = タイマー進行中：{ $time }
held-seats-starting = まもなく開始
held-seats-elsewhere = 別のタブで開いています
held-seats-wanted = みんなが待っています
held-seats-kept = 席を確保しています
held-seats-none = 途中のゲームはありません。
held-seats-dismiss = このゲームをリタイア
held-seats-dismiss-detail = このゲームには戻れなくなります。

## When a player has too many rooms open

open-room-too-many-rooms = 途中のゲームが多すぎます
open-room-finish-one = どれか1つを終えるか退出してから、新しいゲームを始めてください。
open-room-oldest = いちばん古いゲームへ

## Changing one's name

rename-title = 名前の変更
rename-name = あなたの名前
rename-save = 保存
rename-bad-name = 名前は、表示できる文字で1～24文字にしてください。

## A room's settings

settings-mode = モード
settings-seats = 人数
settings-teams = チーム
settings-no-teams = なし
settings-team-count = { $count }チーム
settings-board = 盤面
settings-own-shape = オリジナルの形
settings-tiles = { $count }枚
settings-gravity = 重力
settings-time = 制限時間
settings-standard-time = 標準
settings-edge-paths = 外回りのルートあり
settings-no-edge-paths = 外回り禁止
settings-items = アイテム
settings-specials = 特殊牌：氷、石、伏せ牌、時計
settings-specials-short = 特殊牌
settings-listed = 公開して、だれでも参加できるようにする
settings-bots = プレイヤーが作ったプログラムの参加を許可
settings-bots-welcome = プログラム参加OK
settings-public = 公開

## Sharing a link

share-link = リンク
share-copy-link = リンクをコピー
share-button = 共有
share-only-here = このアドレスは、このコンピューターでしか使えません。招待するには、相手もアクセスできるアドレスでゲームを開いてください。
share-qr-code = リンクのQRコード

## A room

room-ghost-race = ゴーストレース
room-same-deal = 同じ盤面でもう一度
room-away = 離席中
room-left = 枚
room-not-sent = 接続がないため、送信できませんでした。
room-you = あなた
room-title = { $mode } { $code }
room-said = { $name }：{ $phrase }

## A room: trouble with the connection

room-notice-connecting = ルームに入っています…
room-notice-vanished = このルームはもうありません
room-notice-vanished-detail = 全員が退出するか、管理者が閉じると、ルームはなくなります。コードを確認するか、新しいゲームを始めてください。
room-notice-taken-over = 別の場所でプレイ中です
room-notice-taken-over-detail = あなたの席は、別のタブか端末に移りました。
room-notice-take-back = ここでプレイする

## A room: waiting for a quick match's opponent

room-waiting-found = 相手が見つかりました！
room-waiting-arriving = 相手の入室を待っています…
room-waiting-missed = この対戦は中止されました
room-waiting-missed-detail = ゲームは始まらなかったので、レートは変わりません。
room-waiting-search = 次の相手を探す

## A room: people who watch

watchers-watching = 観戦中です。
watchers-removed = ホストに席から外されたため、観戦中です。
watchers-full = 満席のため観戦中です。席が空いたらご案内します。
watchers-under-way = ゲームはすでに始まっています。席が空いたらご案内します。
watchers-free = 席が空きました。
watchers-sits-out = あなた抜きでゲームが始まりました。次のゲームの席は確保してあります。
watchers-take-seat = 席につく
watchers-waits = { $name }が空席を待っています
watchers-was-removed = { $name }は席から外されました
watchers-someone = プレイヤー
watchers-admit = 再参加を許可

## A room: leaving the page during a game

stepping-away-title = ゲーム中ですが、ページを離れますか？
stepping-away-held = ゲームはそのまま続きます。{ $seconds }秒以内に戻らないと脱落になります。
stepping-away-running = 離れている間もタイマーは進みます。
stepping-away-stay = プレイを続ける
stepping-away-go = ページを離れる

## A room: why a game is not ranked or rated

uncounted-custom_settings = ランキング対象外：ルールが変更されています。
uncounted-known_deal = ランキング対象外：初見の盤面ではありません。
uncounted-paused = ランキング対象外：ポーズを使いました。
uncounted-interrupted = ノーカウント：サーバーの再起動か障害がありました。
uncounted-too_fast = ランキング対象外：人の操作としては速すぎます。
uncounted-rematch = レート変動なし：レートが変わるのは最初の1戦だけです。
uncounted-bot = レート変動なし：相手が人ではありません。

## The lobby, where players gather before a game

lobby-invite = 友だちを招待
lobby-invite-detail = リンクを開くだけで、だれでも参加できます。
lobby-code = ルームコード
lobby-pick-side = チームを選ぶ
lobby-side-is-full = ほかのチームにも1人以上必要です。
lobby-players = プレイヤー
lobby-you = あなた
lobby-host = ホスト
lobby-bot = CPU
lobby-is-ready = 準備OK
lobby-not-ready = 準備中
lobby-away = 離席中
lobby-free-seat = 空席
lobby-remove = { $name }を外す
lobby-remove-detail = 再参加を許可するまで、このプレイヤーは観戦しかできません。
lobby-remove-action = 外す
lobby-cannot-remove = そのプレイヤーは外せません。
lobby-add-bot = CPUを追加
lobby-change = 変更
lobby-settings = ルーム設定
lobby-apply = 適用
lobby-ready = 準備OK
lobby-unready = 準備中に戻す
lobby-start = 今すぐ開始
lobby-leave = 退出
lobby-seats-free = あと{ $free }人を募集中…
lobby-your-turn = 全員の準備ができたら始まります。
lobby-others-turn = ほかのプレイヤーを待っています…

## A game: the cover over the board, before the start and during a pause

curtain-go = スタート！
curtain-paused = ポーズ中
curtain-waits = 再開するまで盤面は見えません。
curtain-unranked = ポーズしたゲームはランキング対象外です。
curtain-halted = プレイヤーを待っています
curtain-our-fault = サーバーの不調で、接続できないプレイヤーがいます。タイマーは止まっています。
curtain-if-too-long = 長引く場合はゲームを終了します。レートは全員変わりません。
curtain-resume = 再開
curtain-level-goal = ペアをつなぐたびに、残り時間が増えます。
curtain-ghost-goal = 記録されたプレイと、同じ盤面で競争しよう。
curtain-items = コンボでアイテムがもらえます。
curtain-items-and-aim = { curtain-items }相手をタップしてねらいを決めましょう。
curtain-together = チームの合計点で勝負します。
curtain-for-all = 最初にクリアした人のチームが勝ちです。
curtain-help = 味方にアイテムを使うと、ペアを1組消してあげられます。
curtain-equals = 牌を長押しすると、同じ牌の場所がわかります。

## A game: notes on the buttons that help

game-aid-check-help = シャッフルなしで、まだクリアできるか調べます
game-aid-rewind-help = まだクリアできる最後の時点まで戻ります
game-aid-unranked = 記録対象外

## A game: links made in quick succession

game-combo = コンボ

## A game: the line that says what has just happened

commentary-dead = つなげるペアがないため、ペナルティなしでシャッフルしました。
commentary-shuffled = { $name }がシャッフルしました。
commentary-hinted = { $name }がヒントを使いました。
commentary-undone = { $steps }手戻しました。
commentary-earned = { $item }をゲット！{ $effect }
commentary-used = { $name }が{ $item }を使いました。
commentary-you-used = { $item }を使いました。
commentary-you-sent = { $target }に{ $item }を送りました。
commentary-you-helped = { $partner }のペアを1組消してあげました。
commentary-you-are-out = あなたは脱落しました。
commentary-sent = { $name }が{ $target }に{ $item }を送りました。
commentary-hit = { $name }から{ $item }の攻撃！
commentary-helped = { $name }が{ $partner }のペアを1組消しました。
commentary-helped-you = { $name }がペアを1組消してくれました！
commentary-out-resigned = { $name }がリタイアしました。
commentary-out-disconnected = { $name }の接続が切れました。
commentary-out-idle = { $name }は時間内につなげず、脱落しました。

## A game: whether the board can still be cleared

check-verdict-clearable = この盤面はまだクリアできます。
check-verdict-not_clearable = 詰んでいます。「巻き戻す」を使ってみましょう。
check-verdict-unknown = 盤面が複雑すぎて判定できません。

## A game: the ghost, which is a recorded game that the player races

ghost-name = ゴースト
ghost-ahead = あなたが{ $tiles }枚リード
ghost-behind = あなたが{ $tiles }枚遅れ

## A game: the level's card

game-level-taken = あなたのタイムと、この星の目標タイム

## A game: the menu

menu-title = メニュー
game-notice-in-menu = メニューに新しいお知らせがあります。
room-game-starting = ゲームが始まります！
menu-running = タイマーは動いたままです。
menu-challenge-after-game = { rivals-challenges-you }（返事はこのゲームのあとで）
menu-rename = 名前を変更
menu-invite = 観戦リンクをコピー
menu-restart = 最初からやり直す
menu-restart-detail = このゲームは途中で終了します。
menu-resign = リタイア
menu-resign-detail = このゲームには戻れなくなります。
menu-later = あとで続ける
menu-later-detail = 続きから再開できますが、ポーズしたゲームはランキング対象外です。
menu-leave = ルームを退出
menu-leave-detail = 今退出するとリタイアになります。

## A game: each player's card

seat-points = 点
seat-out = 脱落
seat-wins = 勝利数
seat-aim = アイテムで{ $name }をねらう
seat-help = アイテムで{ $name }を助ける
seat-watch = { $name }を観戦

## A game: the status line

status-no-edges = 外回り禁止
status-idle = { $seconds }秒以内につながないと脱落！
status-unranked = ランキング対象外
status-unrated = レート変動なし

## A game: moves and hints

table-beaten = そのペアは{ $name }が先に取りました。
table-hint = ヒント：{ $first }と、{ $second }

## A game: the clock

timer-time-left = 残り時間
timer-penalty = タイムに加算
timer-low = 残り{ $seconds }秒

## A game: the item button

tool-item = アイテム

## A game: the toolbar of someone who watches

toolbar-watching = 観戦中
toolbar-watching-seat = { $name }を観戦中

## The result of a game

result-cleared = クリア！
result-level-cleared = ステージ{ $level }クリア！
result-together = みんなでクリア！
result-time-up = タイムアップ
result-gave-up = ゲームオーバー
result-draw = 引き分け
result-you-win = あなたの勝ち！
result-your-team-wins = あなたのチームの勝ち！
result-you-share = 同率1位！
result-wins = { $name }の勝ち
result-share = { $names }が同率1位
result-penalties = ペナルティ{ $seconds }秒を含む
result-place = { $place }位
result-left = 退出しました
result-wants-rematch = 再戦希望
result-name-wants-rematch = { $name }：再戦希望
result-sat-out = 今回は不参加
result-joined = 入室したばかり
result-rating = レート
result-flagged = 人の操作としては速く、規則的すぎるようです。管理者が確認するまで、ランキングには載りません。
result-new-best = 自己ベスト更新！
result-best = 自己ベストは{ $result }のまま
result-rank = { $total }人中{ $rank }位
result-beat-ghost = ゴーストに{ $seconds }秒差で勝ちました！
result-lost-to-ghost = ゴーストに{ $seconds }秒差で負けました。
result-against = { $name }との対戦成績
result-only-practice = 今回は練習です
result-first-try-counts = { $name }との勝負は、最初の1回だけが記録されます。
result-next-star = { $time }以内にクリアすると、星がもう1つもらえます。
result-campaign-done = これが最後のステージでした。おめでとう！
result-next-chapter = 次の章：{ $chapter }
result-relax = 時間制限なしであそぶ
result-more-stars-with-clock = 時間制限ありでプレイすると、もっと星がもらえます。
feat-perfect = フルコンボ！
feat-best = 自己ベスト！
feat-chapter = 章クリア！
result-again = もう一度
result-retry = リトライ
result-practise = この盤面を練習
result-new-board = 新しい盤面
result-race-ghost = このゴーストと競争
result-next-level = 次のステージ
result-levels = ステージ一覧
result-rematch = 再戦
result-unrated-rematch = 再戦（レート変動なし）
result-start-without = 離席中の人を待たずに開始
result-waiting = ほかのプレイヤーを待っています…
result-invite = ほかの人を招待
result-lobby = 設定を変更
result-search = 次の相手を探す
result-replay = リプレイ
result-home = ホーム

## Quick match

quick-title = クイック対戦：{ $mode }
quick-state-connecting = 接続中…
quick-state-reconnecting = 接続が切れました。再接続中…
quick-state-searching = 相手を探しています…
quick-held = 前回の対戦に参加しなかったため、あと{ $time }で検索を始めます。
quick-rating = レート{ $rating }
quick-bot-offer = 今は相手を探している人がいません。このまま待つか、CPUと対戦できます（レート変動なし）：
quick-meet-bots = プレイヤーが作ったプログラムとも対戦する（レート変動なし）
quick-cancel = キャンセル
quick-stopped = 検索を中止しました
quick-elsewhere = 別のタブで相手を探しています。

## The map of levels

levels-title = ステージ
chapter-basics = はじめの一歩
chapter-gravity = 動きだす牌
chapter-shapes = かたちの美術館
chapter-walls = レンガの街
chapter-fenced = 回り道なし
chapter-ice = 氷の世界
chapter-stones = 石ころ街道
chapter-covers = かくれんぼ
chapter-clocks = 時間との勝負
chapter-mixed = なんでもあり
chapter-summit = いざ頂上へ
levels-chapter-done = クリア済み
levels-relaxed = リラックス（時間制限なし）
levels-no-clock = 時間制限なし
levels-relaxed-detail = ゆっくりどうぞ。ヒントは使い放題で、クリアすれば次のステージに進めます。
levels-play = ステージ{ $level }をプレイ
levels-resume = ステージ{ $level }の続きから
levels-locked = 未解放
levels-opens-after = ステージ{ $level }をクリアすると解放されます。
levels-any-win = クリアする
levels-best = 自己ベスト：{ $time }
levels-bonus = 1組つなぐごとに、残り時間が2秒増えます。

## How to play

guide-title = あそび方
guide-rule = 同じ牌を2枚選びます。空いている場所を通るルートでつながれば、牌が消えます。曲がれるのは2回まで。全部消せばクリアです。
guide-straight = まっすぐ
guide-one-corner = 1回曲がり
guide-two-corners = 2回曲がり
guide-round-the-edge = 外回り
guide-dead = どの盤面も必ずクリアできます。つなげるペアがなくなったら、ペナルティなしでシャッフルされます。
guide-modes = モード
guide-equals = のんびりモードでは、牌を長押しか右クリックすると、同じ牌の場所がわかります。
guide-scoring = スコア
guide-points = 1組つなぐと10点。3秒以内に次をつなぐとコンボになります。コンボが続くたびに得点が2点ずつ増え、最大で1組20点になります。
guide-penalties = ランキングはタイムで決まります。ヒントは10秒、シャッフルは15秒が加算されます。ポーズしたゲームはランキング対象外です。
guide-classic = クラシックでは、クリア時の残り時間1秒につき10点もらえます。つなげるペアがなくなると、ライフが1つ減ります。
guide-items = アイテム
guide-earning = アイテムありのレースでは、4コンボごとにアイテムがもらえます。持てるのは3個までです。
guide-keys = キー操作
guide-move = 移動
guide-pick = 選ぶ
guide-first-last = 最初／最後の牌へ
guide-next-match = 次の同じ牌へ
guide-play = 小さい盤面で試す

## The board editor

editor-title = 盤面エディター
editor-brush = ブラシ
editor-brush-tile = 牌
editor-brush-wall = 壁
editor-brush-empty = 空き
editor-mirror = 対称
editor-clear = 全消去
editor-undo = 元に戻す
editor-columns = 列数
editor-rows = 行数
editor-canvas = キャンバス。矢印キーで移動し、Enterキーで描きます。Shiftキーを押したまま移動すると、続けて描けます。
editor-cell = { $content }、{ $row }行{ $column }列
editor-count = 牌：{ $tiles }枚
editor-count-odd = { editor-count }（偶数にしてください）
editor-text = テキストで配置
editor-legend = 「?」は牌、「#」は壁、「.」は空きです。「*」は氷、「%」は石、「@」は伏せ牌、「+」は時計です。0～9とa～zは固定の絵柄になります。0と1で描いた図や、表計算ソフトのセルも貼り付けられます。
editor-which = どの盤面にしますか？
editor-choose-first = このテキストは何通りかに読み取れます。1つ選んでください。
editor-read-as = 「{ $board }」として読み取りました。
editor-dealt = 牌{ $tiles }枚、絵柄はランダム
editor-fixed = 牌{ $tiles }枚、固定の絵柄{ $faces }種類
editor-turned = 横長の盤面です。縦長の画面では、90度回転した向きでプレイします。
editor-too-small = スマホでは牌の幅が{ $px }pxしかなく、タップしにくくなります。
editor-start = この盤面をプレイ

## Leaderboards

leaderboard-title = ランキング
leaderboard-league = 部門
leaderboard-people = 人間
leaderboard-bots = プログラム
leaderboard-board = ランキング
leaderboard-period = 期間
leaderboard-date = 日付（{ $zone }）
leaderboard-earlier = 前の期間
leaderboard-later = 次の期間
leaderboard-rank = 順位
leaderboard-player = プレイヤー
leaderboard-time = タイム
leaderboard-rating = レート
leaderboard-replay = リプレイ
leaderboard-replay-of = { $figure }、リプレイ
leaderboard-players = { $count }人
leaderboard-find-me = 自分の順位
leaderboard-not-listed = あなたはまだこのランキングに載っていません。
leaderboard-top = 先頭へ
leaderboard-previous = 前へ
leaderboard-next = 次へ
leaderboard-empty = まだ記録がありません
leaderboard-empty-board = 今クリアすれば1位になれます。
leaderboard-empty-ladder = クイック対戦で人と対戦すると、レートがつきます。
leaderboard-empty-bots = プログラムの記録はありません
leaderboard-about-bots = プレイヤーが作ったプログラムのランキングです。速さに制限はありません。
leaderboard-write-bot = プログラムを作る
leaderboard-empty-past = この期間の記録はありません
leaderboard-play = 今すぐあそぶ

## Leaderboards: periods

period-all = 全期間
period-month = 月間
period-week = 週間
period-day = 日別

## A replay

replay-title = リプレイ
replay-action-play = 再生
replay-action-pause = 一時停止
replay-position = 再生位置
replay-move = { $move }手目／全{ $total }手
replay-hint_used = ヒント
replay-mistake = ペア間違い
replay-with-penalty = { $event }：{ penalty-seconds }
replay-speed = 速度
replay-ghost = このゴーストと競争
replay-same-deal = この盤面をプレイ
replay-unranked = 同じ盤面です。ランキング対象外になります。
replay-score = スコア
replay-not-kept = リプレイはありません
replay-missing = ゲームが見つかりません

## A replay: why the board changed

replay-cause-shuffle = シャッフル
replay-cause-dead_board = つなげるペアがなくシャッフル
replay-cause-undo = 手を戻しました
replay-cause-item = アイテム使用
replay-cause-pause = ポーズ後にシャッフル

## Why a game has no replay

no-replay-no-links = このゲームでは、だれもペアをつなぎませんでした。
no-replay-expired = このリプレイは、サイトの保存期間を過ぎました。結果は引き続き有効です。

## The link to a game's review

review-link = ふり返り

## Reviews and practice. A player is “stuck” during a long wait between two links. At a “dead end”, the board cannot be cleared.

coach-seconds = { $seconds }秒
coach-practice = 練習
coach-practise = 迷った場面を練習

## A game's review

review-missing = ゲームが見つかりません
review-nothing = ふり返る内容がありません
review-result = 結果を見る
review-replay = リプレイ
review-whose = ふり返るプレイヤー
review-stalls = 迷った場面
review-stall = 迷い
review-try-them = 盤面をタップすると、もう一度試せます。
review-stall-of = 盤面 { $stall }／{ $total }
review-stuck-before = { $link }手目で{ $wait }迷いました
review-stuck-at-end = 最後に{ $wait }迷いました
review-were-open =
    { $open ->
        [1] つなげるペアは1組だけでした：{ $shape }。
       *[other] つなげるペアは{ $open }組ありました。いちばん簡単なペア：{ $shape }。
    }
review-hinted = ヒントを使いました。
review-changed = 迷っている間に盤面が変わりました。この状態だったのは{ $stood }です。
review-no-stall = 迷いなし
review-no-stall-detail = 特に時間のかかった手はありませんでした。
review-jams = 詰みの原因になった手
review-jam = 詰み
review-jammed = { $link }手目で詰みました
review-jammed-detail = この手のあとは、シャッフルなしではクリアできませんでした。どうつなげばよかったか見てみましょう。
review-untraced = 詰みの原因は特定できません
review-untraced-detail =
    { $count ->
        [1] 原因は{ $first }手目かもしれません。
       *[other] 原因は{ $first }～{ $last }手目のどれかかもしれません。
    }
review-unknown = 複雑すぎて詰みを判定できません
review-unknown-detail =
    { $count ->
        [1] { $first }手目のあとにクリアできたかどうかは不明です。
       *[other] { $first }～{ $last }手目のあとにクリアできたかどうかは不明です。
    }
review-inherited = { $link }手目の前から詰んでいました
review-by-deal = つなぎ方ではなく、最初の配置が原因です。
review-by-item-or-deal = つなぎ方ではなく、アイテムか最初の配置が原因です。
review-no-jam = 詰みなし
review-no-jam-detail = 詰みの原因になった手はありませんでした。
review-blind-spot-in-two_corners = 苦手：2回曲がりのペア
review-blind-spot-in-round_the_edge = 苦手：外回りのペア
review-blind-spot-in-far_apart = 苦手：離れたペア
review-blind-spot-in-left = 苦手：盤面の左側
review-blind-spot-in-right = 苦手：盤面の右側
review-blind-spot-in-top = 苦手：盤面の上側
review-blind-spot-in-bottom = 苦手：盤面の下側
review-blind-spot-in-middle = 苦手：盤面の中央
review-blind-spot-detail = 最近のゲームでは、つなげるペアの{ $open }がこのタイプでしたが、実際につないだペアでは{ $taken }だけでした。
review-usual-pace = 1手あたり約{ $wait }のペース
review-rival-pace = { $name }は{ $wait }でした。
review-stalls-cost = { $stalls }回迷って、{ $lost }ロスしました。
review-links-in-all = 全部で{ $links }手でした。
review-beat-best = 2番目の記録より{ $gap }速い
review-gap = { $seconds }秒
review-behind-best = 自己ベストより{ $gap }遅い
review-beat-ghost = ゴーストより{ $gap }速い
review-behind-ghost = ゴーストより{ $gap }遅い
review-against = 今回は{ $own }、比べたゲームは{ $other }でした。
review-pace = ペース
review-this-game = 今回
review-best = 今回以外のベスト
review-ghost = ゴースト
review-position = 位置
review-earlier = 前の手
review-later = 次の手
review-deal = 開始時
review-end = 終了時
review-drag-graph = グラフをなぞってみましょう
review-pairs = { $pairs }組
review-link-of = { $link }手目／全{ $total }手
review-wait-and-open = かかった時間：{ $wait }・つなげるペア：{ $open }組

## A review: the board on which the player was stuck, or reached a dead end

stage-find =
    { $open ->
        [1] つなげるペアは1組だけ。見つけましょう。
       *[other] つなげるペアは{ $open }組。どれか1組を見つけましょう。
    }
stage-blocked = その2枚はつながりません。ほかを探しましょう。
stage-found-in = { $now }で発見！ゲーム中は{ $before }かかりました。
stage-found-late = { $now }で発見
stage-easiest =
    { $open ->
        [1] つなげる唯一のペア：{ $shape }。
       *[other] { $open }組の中でいちばん簡単なペア：{ $shape }。
    }
stage-show-me = 答えを見る
stage-again = もう一度
stage-next = 次へ
stage-skip = スキップ
stage-done = 完了
stage-key-easiest = いちばん簡単
stage-key-found = 今見つけた手
stage-key-taken = 実際の手
stage-key-open = ほかの候補
stage-key-jammed = 詰んだ手
stage-key-instead = もっとよい手
stage-no-order = この手のあとは、どの順番でもクリアできませんでした。

## Practice

practice-about = 最近迷った盤面を集めました。それぞれで、つなげるペアを見つけましょう。
practice-start = { $boards }個の盤面を練習
practice-nothing = 練習する盤面はまだありません
practice-why-nothing = ゲーム中に迷った盤面が、ここに出てきます。
practice-play = ゲームをする
practice-board-of = 盤面 { $board }／{ $total }
practice-found = { $total }問中{ $found }問正解
practice-times = 今回は{ $now }でした。ゲーム中は同じ盤面で{ $before }かかりました。
practice-come-back = 次回はこれらの盤面から始まります。
practice-again = もう一度

## Blind spots: kinds of link that a player tends to miss

blind-spots-title = あなたの苦手
blind-spots-too-early = あと何回かプレイすると、苦手がわかります。
blind-spots-progress = これまでに集計した手数
blind-spots-none = 苦手は見つかりませんでした。
blind-spots-basis = 最近の{ $games }ゲーム、{ $choices }手をもとにしています。
blind-spots-open = つなげるペアでの割合
blind-spots-taken = つないだペアでの割合

## Blind spots: the kinds of link

kind-name-two_corners = 2回曲がりのペア
kind-name-round_the_edge = 外回りのペア
kind-name-far_apart = 離れたペア
kind-name-left = 盤面の左側
kind-name-right = 盤面の右側
kind-name-top = 盤面の上側
kind-name-bottom = 盤面の下側
kind-name-middle = 盤面の中央

## Blind spots: advice for each kind of link

kind-advice-two_corners = 空いている行や列を見つけて、そこに面した牌を見比べましょう。
kind-advice-round_the_edge = 盤面のふちを順に見ましょう。同じ辺にある同じ牌は、必ずつなげます。
kind-advice-far_apart = 行や列が空いたら、その突き当たりも見てみましょう。
kind-advice-left = ペアが見つからないときは、まずそこを見てみましょう。
kind-advice-right = { kind-advice-left }
kind-advice-top = { kind-advice-left }
kind-advice-bottom = { kind-advice-left }
kind-advice-middle = { kind-advice-left }

## The shape of one link, such as “two corners, round the edge”. It ends a sentence.

shape-corners =
    { $corners ->
        [0] まっすぐ
        [1] 1回曲がり
       *[2] 2回曲がり
    }
shape-neighbours = となり同士
shape-round-the-edge = { $shape }、外回り
shape-far-apart = { $shape }、離れた位置

## A player's profile

profile-missing = プレイヤーが見つかりません
profile-since = { $date }に開始
profile-bests = ベスト記録とレート
profile-rank = { $total }人中{ $rank }位
profile-progress = これまでの推移
profile-board = ランキング
profile-best-so-far = 自己ベスト
profile-recent-runs = 最近のゲーム
profile-rating = レート
profile-times-plot = ベスト記録は{ $first }から{ $best }になりました。
profile-rating-plot = レートは{ $first }から{ $last }になりました。最高は{ $peak }です。
profile-no-games = まだプレイしていません
profile-no-public-games = 公開ゲームはありません
profile-play = ゲームを探す
profile-erase = プレイヤーを削除

## A profile: the list of games

history-games = プレイ履歴
history-only-public = このプレイヤーの公開ゲームと、あなたも参加したゲームだけが表示されます。
history-mode = モード
history-all-modes = すべてのモード
history-rival = 一緒にあそんだ人
history-anyone = 全員
history-you = あなた
history-stranger = ほかのプレイヤー
history-more = もっと見る
history-no-match = 条件に合うゲームはありません
history-result-won = 勝ち
history-result-drawn = 引き分け
history-flagged = 確認中
history-not-cleared = 未クリア
history-download = すべてダウンロード

## A profile: devices, the recovery code and rivals

account-signed-on = { $provider }でログインすれば、どの端末でもこのプレイヤーを使えます。
account-devices = あなたの端末
account-devices-detail = パスワードはありません。連携した端末はログインしたままになります。
account-this-device = この端末
account-last-used = 最終利用：{ $when }
account-link = 別の端末で使う
account-link-detail = もう一方の端末で読み取ってください。または、その端末でプロフィールを開き、「コードを入力」を選びます。このコードを使えば、だれでもあなたとしてプレイできます。
account-linked = 連携しました：{ $label }
account-disconnect = 連携を解除
account-disconnect-title = このアカウントとの連携を解除しますか？
account-disconnect-detail = このアカウントではログインできなくなります。端末の連携はそのままで、どの端末からでもアカウントを連携し直せます。
account-sign-out = ログアウト
account-sign-out-title = この端末でログアウトしますか？
account-sign-out-detail = もう一度ログインするには、連携済みの別の端末か、復元コードが必要です。
account-sign-out-last = 連携している端末はこれだけで、復元コードもありません。このプレイヤーには二度と戻れなくなります。
account-recovery = 復元コード
account-no-recovery = 復元コードがありません。発行しておけば、端末をすべてなくしてもプレイヤーを復元できます。
account-has-recovery = 復元コードは{ $date }に発行済みです。
account-rivals = ライバル
account-show-me = オンライン状態をライバルに表示
account-list-them = ホームにライバルを表示
account-tally = { $won }勝{ $lost }敗{ $drawn }分
account-block = ブロック
account-block-title = { $name }をブロックしますか？
account-block-detail = このプレイヤーはあなたに挑戦できず、オンライン状態も見られなくなります。クイック対戦で当たることもありません。
account-is-blocked = ブロック中
account-unblock = ブロック解除

## A profile: removing a device from the player

cut-off-button = 連携解除
cut-off-title = { $label }の連携を解除しますか？
cut-off-detail = その端末は、ゲーム中でもすぐにログアウトされます。
cut-off-keep-linked = その端末から連携した{ $count }台は残す
cut-off-ends = 一緒に使えなくなるもの
cut-off-linked-device = { $label }（最終利用：{ $when }）
cut-off-link-codes =
    { $devices ->
        [1] その端末で発行したすべての連携コード
       *[other] それらの端末で発行したすべての連携コード
    }
cut-off-code-ends = { $date }に発行した復元コード
cut-off-account-ends = { $provider }アカウントとの連携。この端末でログインすれば、連携し直せます。
cut-off-stays = 引き続き使えるもの
cut-off-code-stays = { $date }に発行した復元コードは有効なままです。再発行するまでは、コードを知っている人ならだれでもログインできます。
cut-off-account-stays = { $provider }アカウントとの連携は残ります。解除するまでは、そのアカウントを使える人ならだれでもログインできます。
cut-off-unknown-device = 以前の端末
cut-off-already-gone = その端末の連携はすでに解除されています。
cut-off-done = { $label }の連携を解除しました
cut-off-no-code = 現在、復元コードがありません。発行しておけば、端末をすべてなくしてもログインできます。
cut-off-new-code = 新しい復元コードを発行
cut-off-not-now = あとで

## Downloading one's games, and erasing one's player

own-data-erase-title = { $name }を削除しますか？
own-data-erase-detail = 名前、記録、レート、星、ひとりであそんだゲームが完全に削除されます。ほかの人とのゲームは、あなたの名前を消して残ります。
own-data-erase-action = 完全に削除
own-data-erased = プレイヤーを削除しました。
download-started = ダウンロードを開始しました。

## Linking a device, and switching to another player

devices-switch-title = { $name }としてプレイしますか？
devices-no-player-yet = ご本人の場合だけ続けてください。この端末でのゲームは、そのプレイヤーの記録になります。
devices-no-records = この端末と{ $name }の連携は解除されます。このプレイヤーには、最後まであそんだゲームがまだありません。
devices-has-records = この端末と{ $name }の連携は解除されます。そのプレイ履歴や記録は引き継がれません。元に戻すには、連携済みの別の端末か、復元コードが必要です。
devices-save-first = 先に復元コードを発行
devices-switch-action = 切り替える
devices-yes = はい、本人です
devices-already = すでに{ $name }としてログインしています。
devices-welcome = おかえりなさい、{ $name }！
devices-dead-link = このリンクはもう使えません。
devices-enter-code = コードを入力
devices-enter-detail = いつもの端末で発行した連携コードか、復元コードを入力してください。
devices-code = 連携コードまたは復元コード
devices-go = 次へ
devices-malformed = 連携コードは英数字10文字、復元コードは24文字です。A、E、I、O、U、B、L、N、S、Z、0、1は含まれません。
devices-wrong = コードが間違っているか、使用済み、または期限切れです。
devices-too-many-guesses = このネットワークから、間違った連携コードが何度も入力されました。10分後にもう一度試すか、復元コードを使ってください。
devices-good-for = 1回限り有効（残り{ $time }）
devices-expired = このコードは期限切れです。
devices-new-code = 新しいコード
devices-recovery = あなたの復元コード
devices-recovery-detail = 表示されるのは今だけです。メモかスクリーンショットで保存してください。このコードがあれば、だれでもどの端末からでも{ $name }としてプレイできます。
devices-recovery-use = 使うときは、{ $site }でプロフィールを開き、「コードを入力」を選んでください。
devices-replace-title = 復元コードを再発行しますか？
devices-replace-detail = 復元コードはすでに発行されています（別の端末で発行したものかもしれません）。再発行すると、そのコードは使えなくなります。
devices-replace = 再発行する
devices-copy = コピー
devices-saved = 保存しました

## Signing in with an account of a school or a company

provider-sign-on = { $provider }でログイン

## Rivals and challenges. A rival is someone the player has played with. A ghost is a recorded game.

rivals-lead = { $won }勝{ $lost }敗で勝ち越し
rivals-trail = { $won }勝{ $lost }敗で負け越し
rivals-level = { $won }勝{ $lost }敗で互角
rivals-together = 味方として{ $games }回プレイ
rivals-here = オンライン
rivals-challenge = 挑戦する
rivals-challenge-name = { $name }に挑戦
rivals-send-run = 挑戦状として送る
rivals-send-instead = 代わりにプレイ記録を送る
rivals-live-instead = 代わりに今すぐ対戦を申し込む
rivals-run-detail = タイムアタックの記録を1つ送りましょう。{ $name }はいつでも、同じ盤面でそのゴーストと競争できます。
rivals-new-run = 新しくタイムアタックをする
rivals-send = 送る
rivals-send-to = { $name }に送る
rivals-sent = 送信済み
rivals-link-detail = このリンクを開いた人は、同じ盤面であなたのゴーストと競争します。結果はおたがいに見られます。
rivals-cannot = このプレイヤーには挑戦できません。
rivals-cannot-answer = この挑戦状には応じられません。
rivals-over = この挑戦状の受付は終了しました。
rivals-too-many = 挑戦状が多すぎます。数分お待ちください。
rivals-challenges-you = { $name }から挑戦状が届きました
rivals-sent-you-run = { $name }から記録つきの挑戦状が届きました
rivals-waiting-for = { $name }を待っています…
rivals-played-your-run = { $name }があなたの挑戦を受けました
rivals-declined-by = { $name }は今プレイできません
rivals-no-answer-from = { $name }から返事がありません
rivals-to-beat = 目標タイム { $time }
rivals-result-won = あなたの勝ち！
rivals-result-lost = あなたの負け
rivals-result-drawn = 引き分け
rivals-play = プレイ
rivals-see = 見る
rivals-decline = 断る
rivals-withdraw = 取り消す
rivals-later = あとで
rivals-state-declined = 辞退
rivals-state-withdrawn = 取り消し済み
rivals-state-expired = 期限切れ
rivals-counts-as-loss = 記録されるのは最初の1回だけなので、{ $name }に負けたことになります。
rivals-sent-runs = 送った挑戦状
rivals-as-link = だれでも使えるリンク
rivals-waiting-for-answer = 未プレイ

## A challenge's page

challenge-missing = 挑戦状が見つかりません
challenge-missing-detail = すでに終了したか、ほかの人あての挑戦状です。
challenge-open-for = 期限まであと{ $time }
challenge-beat-it = { $name }に勝てるかな？
challenge-run-rules = 同じ牌を線でつなぎましょう。曲がれるのは2回までです。相手と同じ盤面で、最初の1回が記録になります。
challenge-sent-to = { $name }に送りました
challenge-will-hear = 相手がプレイすると、結果を見られます。
challenge-your-link = あなたの挑戦状のリンク
challenge-accepted = 挑戦が成立しました
challenge-to-room = ゲームへ
challenge-declined = この挑戦は辞退されました
challenge-withdrawn = この挑戦状は取り消されました
challenge-expired = この挑戦状は期限切れです
challenge-wins = { $name }の勝ち
challenge-not-cleared = 未クリア
challenge-not-yet = プレイ途中
challenge-replay = リプレイ
challenge-again = もう一度挑戦
challenge-home = ホーム

## A contest, in lists and headings

contest-summary-round = ラウンド{ $round }
contest-summary-round-of = ラウンド{ $round }／{ $rounds }
contest-summary-after-round = ラウンド{ $round }／{ $rounds }終了
contest-summary-arena-duel = アリーナのデュエル
contest-summary-arena-on = アリーナ開催中
contest-summary-not-started = 開始前
contest-summary-starts = 開始：{ $when }
contest-summary-finished = 終了
contest-summary-players = { $count }人

## A contest's pages

contest-missing = このコードの大会はありません
contest-missing-detail = スクリーンのコードと同じか確認してください。
contest-code = 大会コード
contest-code-is = 大会コード { $code }
contest-rounds = 全{ $rounds }ラウンド
contest-arena = アリーナ
contest-minutes = { $minutes }分
contest-rounds-rule = 全員が同じ盤面で競争します。参加で1点、さらに勝った相手1人につき1点もらえます。
contest-arena-rule = 時間いっぱいデュエルをくり返します。勝ちは2点、引き分けは1点。2連勝すると、次から得点が2倍になります。1組もつながずに引き分けた場合は0点です。
contest-your-round = ラウンドが始まります！
contest-starts-in = 開始まで{ $time }
contest-time-left = 残り時間
contest-counting = 得点を集計中…
contest-finished-of = { $total }人中{ $finished }人が終了
contest-duelling = { $count }人がデュエル中
contest-standings = 順位表
contest-final-standings = 最終順位
contest-all-standings = 全{ $total }人を見る
contest-doubled = 連勝中：得点2倍
contest-up = { $places }ランクアップ
contest-down = { $places }ランクダウン
contest-big-screen = スクリーン
contest-previous = 前のページ
contest-next = 次のページ
contest-nobody = だれもいません。

## A contest: why a player is not playing

absence-on_break = 休憩中
absence-missed_duel = 離席中
absence-left = 退出済み
absence-removed = 除外済み
absence-invited = 未読

## A contest: the form that creates one

new-contest-title = 大会を作る
new-contest-pitch = スクリーンにコードを映すだけで、みんながスマホから参加できます。
new-contest-name = 名前
new-contest-default-name = 四川省カップ
new-contest-format = 形式
new-contest-format-rounds = ラウンド制
new-contest-format-arena = アリーナ
new-contest-format-homework = 宿題
new-contest-same-class = 前回の参加者は登録済みです。それぞれのホームに表示されます。
new-contest-round-count = ラウンド数
new-contest-duration = 開催時間
new-contest-scheduled = 決めた時刻に自動で開始
new-contest-starts-at = 開始日時
new-contest-listed = ホームに公開する
new-contest-create = 大会を作る
new-contest-bad-name = 名前は表示できる文字で1～60文字、開始日時は30日以内にしてください。
new-contest-too-many = 作った大会が多すぎます。不要な大会を終了するか、1分ほどお待ちください。

## A contest: the organiser's controls

organiser-controls = あなたが主催者です
organiser-start-round = ラウンド{ $round }を開始
organiser-start-arena = アリーナを開始
organiser-end-round = ラウンドを終了
organiser-end-round-detail = プレイ中の人の順位は、残りの牌の数で決まります。カウントダウン中ならラウンドは取り消され、もう一度開始できます。
organiser-end = 大会を終了
organiser-end-detail = 途中のゲームは今の状態で採点され、順位が確定します。
organiser-came = { $seated }人中{ $came }人が盤面を表示済み
organiser-lock = 新しい参加者を受け付けない
organiser-open-screen = スクリーンを開く
organiser-download = 結果をダウンロード
organiser-again = このクラスでもう一度
organiser-invite = 参加者を招待
organiser-invite-with = 参加者を招待：{ $code }
organiser-other-device = 2台目の端末を使う
organiser-screen-title = パソコンでスクリーンを表示
organiser-screen-detail = ブラウザにこのアドレスを入力してください。主催者だけが見られる1位の盤面を除いて、すべて表示されます。
organiser-key-title = 別の端末で大会を操作
organiser-key-detail = 連携コードをスマホで読み取るか、そのリンクをパソコンに送ってください。その端末はあなたとしてログインし、1位の盤面も表示できます。読み取った人はだれでも同じことができるので、プロジェクターには映さないでください。
organiser-show-key = 連携コード
organiser-players = 参加者
organiser-search = 名前か番号で検索
organiser-hidden = 非表示
organiser-suspended = 利用停止中
organiser-hide = この名前を隠す
organiser-unhide = この名前を表示
organiser-hide-detail = 名前を隠している間は、「{ $name }」と表示されます。
organiser-remove = 大会から外す
organiser-let-back = 再参加を許可
organiser-remove-detail = 再参加を許可するまで、このプレイヤーはゲームと順位表から外れます。

## A contest: a player's page

contestant-join = 参加する
contestant-join-title = 大会に参加
contestant-play-too = 自分も参加
contestant-left-title = 退出しました
contestant-name-shown = この名前はスクリーンで全員に表示されます。
contestant-organiser-plays = あなたが参加している間は、スクリーンに1位の盤面を表示できません。
contestant-cannot-join = 参加できません
contestant-over = ご参加ありがとうございました
contestant-you-are-in = エントリー完了！
contestant-hidden-as = 主催者があなたの名前を隠しました。「{ $name }」と表示されます。
contestant-stay = このページのままお待ちください。盤面は自動で表示されます。
contestant-round-is-on = ラウンド{ $round }は始まっています。次のラウンドから参加できます。
contestant-last-round-is-on = 最終ラウンドが始まっているため、参加できるラウンドはありません。
contestant-cleared = クリア！
contestant-not-cleared = あなたのラウンドは終了です
contestant-others-play = 得点はラウンド終了時に入ります。
contestant-out-of = ／{ $total }人中
contestant-in-round = ラウンド{ $round }：{ $how }
contestant-sat-out = 不参加
contestant-behind = { $name }まであと{ $points }点
contestant-leading = あなたがトップです！
contestant-next-round = 次のラウンドは、ここで自動的に始まります。
contestant-replay = リプレイ
contestant-home = ホーム
contestant-record = { $wins }勝{ $losses }敗{ $draws }分
contestant-pairing = 相手を探しています…
contestant-waiting-for-players = ほかにだれもいません。だれかが来たら対戦が始まります。
contestant-waiting-for-free_player = ほかの人は全員デュエル中です。どれかが終わると相手が決まります。
contestant-waiting-for-other_rival = 空いているのは、さっき対戦した人だけです。ほかのデュエルが終わると相手が決まります。
contestant-break-after-duel = このデュエルのあと休憩する
contestant-empty-draw = どちらもペアをつながなかったため、この引き分けは0点です。
contestant-on-break = 休憩中のため、対戦は組まれません。
contestant-missed-duel = 前のデュエルで離席していたため、休憩中になっています。
contestant-take-break = 休憩する
contestant-come-back = 対戦に戻る
contestant-leave = 大会から退出
contestant-leave-detail = 得点は残ります。大会が終わるまでは、また参加できます。

## A contest: how the player's last duel ended

duel-result-won = 前のデュエルは勝ちでした
duel-result-drawn = 前のデュエルは引き分けでした
duel-result-lost = 前のデュエルは負けでした

## A contest: the big screen

big-screen-scan = 読み取って参加
big-screen-or-go-to = または、このサイトでコードを入力
big-screen-join-at = 参加はこちら
big-screen-waiting = 参加者を待っています…
big-screen-more = ほか{ $count }人
big-screen-get-ready = スマホを見てください！
big-screen-leaders = 現在の上位
big-screen-left = 残り{ $tiles }枚
big-screen-live = ライブ
big-screen-next-board = 次の盤面を待っています…
big-screen-no-results = 得点した人はいません。
big-screen-full-screen = 全画面表示
big-screen-back = 大会に戻る

## Pages for visitors who are not members, or are suspended

door-members-only = メンバー限定のサイトです
door-ask = 管理者に招待リンクをもらってください。
door-sign-on-or-ask = ログインするか、管理者に招待リンクをもらってください。
door-have-invitation = 招待リンクを持っている
door-member-elsewhere = 別の端末ですでにメンバーの場合は、その端末のプロフィールで連携コードを発行してください。
door-enter-code = コードを入力
door-game = 四川省
door-invited = { $site }に招待されました
door-pick-name = ほかのプレイヤーに表示する名前を決めてください。
door-link = 招待リンク
door-name = あなたの名前
door-join = 参加する
door-dead = このリンクは、途中で切れているか、期限切れ、使用済み、または取り消されています。新しいリンクをもらってください。
door-dead-title = このリンクは使えません
door-already-in = { $name }として、すでにメンバーになっています。
door-become-admin = 管理者になる
door-admin-detail = このリンクは1回だけ使えます。使ったプレイヤーが管理者になります。
door-as-player = { $name }で続ける
door-signed-on = { $name }としてログインしました。
door-not-signed-on = ログインしていません
door-refused = ログインがキャンセルされたか、このサイトを利用できないアカウントです。
door-begin-again = ログインに時間がかかりすぎたか、別のブラウザで開始されました。ここからやり直してください。
door-provider-failed = ログインサービスから正しい応答がありませんでした。もう一度試すか、管理者に連絡してください。
door-provider-said = ログインサービスがリクエストを拒否しました（{ $error }）。もう一度試すか、管理者に連絡してください。
door-not-admitted = このアカウントには招待が必要です
door-not-admitted-detail = メンバー限定のサイトです。管理者に招待リンクをもらうか、学校やクラブなどの別のアカウントでログインしてください。
door-banned = このアカウントはログイン禁止です
door-banned-detail = このアカウントを使っていたプレイヤーが、管理者により利用停止されました。解除できるのは管理者だけです。ログイン禁止の番号「{ $number }」を伝えてください。
door-too-many-accounts = このプレイヤーで連携を解除したアカウントが多すぎます。以前に使ったアカウントでのみログインできます。
door-back = 戻る
door-suspended = 利用停止中です
door-suspended-detail = { $name }は管理者により利用停止されています。プレイ履歴と記録は残っています。
door-check-again = もう一度確認
door-still-suspended = まだ状況は変わっていません。

## What a suspended player can still do

suspended-download = プレイ履歴をダウンロード
suspended-erase = プレイヤーを削除
suspended-ban-stays = プレイヤーを削除しても、ログイン禁止は解除されません。

## Reporting a name or a run

moderation-console = 管理画面
moderation-manage = 管理
moderation-report = 通報
moderation-report-name = この名前を通報
moderation-report-a-name = 名前を通報
moderation-report-of = { $name }を通報
moderation-report-name-title = 「{ $name }」という名前を通報しますか？
moderation-report-run = このゲームを通報
moderation-report-set = このセットを通報
moderation-report-detail = 管理者が確認します。だれが通報したかは相手に伝わりません。
moderation-reported = 通報しました。ご協力ありがとうございます。
moderation-done = 完了
moderation-clear-run = ランキングに載せる
moderation-clear-detail = プログラムによるプレイの疑いで保留されていたゲームです。ランキングに反映されます。
moderation-remove-run = ゲームを削除
moderation-remove-detail = ゲームとリプレイが完全に削除されます。代わりに、このプレイヤーの次によい記録がランキングに載ります。

## The admins' console

console-admins-only = 管理者専用のページです
console-admins-only-detail = 管理者になるには、今の管理者に依頼してください。
console-gone = すでに対応済みです。
console-show-all = すべて表示
console-remove = 削除
console-act-on = { $name }：「{ $action }」を実行しますか？
console-here = オンライン：{ $count }人
console-nobody-here = サイトを開いている人はいません。
console-rooms = ルーム：{ $count }件
console-no-rooms = 使用中のルームはありません。
console-contests = 大会：{ $count }件
console-no-contests = 開催中の大会はありません。
console-watch = 観戦
console-close = ルームを閉じる
console-close-title = ルーム{ $code }を閉じますか？
console-close-detail = 全員がルームから退出します。途中のゲームは結果なしで終了します。
console-remove-contest-detail = 大会と順位表が完全に削除されます。終了したゲームは残ります。
console-notice = お知らせ
console-notice-detail = すべてのページの上部で、全員に表示されます
console-show-notice = お知らせを掲載
console-take-down = お知らせを取り下げる
console-bad-notice = お知らせは、表示できる文字で1～280文字にしてください。
console-health = 稼働状況
console-saving = ゲームの保存
console-well = 正常
console-failing = 異常
console-nodes = サーバー
console-database = データベース
console-free-disk = ディスクの空き容量
console-uptime = 稼働時間
console-version = バージョン
console-reports = 通報
console-no-reports = 通報はありません。
console-name-of = 名前「{ $name }」
console-run-of = { $name }のゲーム
console-set-of = { $name }のセット
console-wants-approval = 承認待ち
console-see-set = セットを見る
console-now-called = 現在は{ $name }
console-reporters = { $count }人が通報
console-dismiss = 却下
console-replay = リプレイ
console-flagged = 疑わしいゲーム
console-no-flagged = プログラムの疑いがあるゲームはありません。
console-search-label = 名前、アカウント、プロフィールのリンク
console-find = 検索
console-found = 検索結果：{ $count }件
console-of-note = 管理者と利用停止中のプレイヤー
console-nobody-found = 該当するプレイヤーはいません。
console-admin = 管理者
console-suspended = 利用停止中
console-since = { $date }に参加
console-profile = プロフィール
console-new-name = 新しい名前
console-plain-name = プレイヤー{ $mark }
console-rename = 名前を変更
console-suspend = 利用停止
console-suspend-detail = このプレイヤーはすぐにゲームから退出し、管理者が解除するまでプレイできません。記録は残ります。
console-reinstate = 利用停止を解除
console-make-admin = 管理者にする
console-make-admin-detail = このプレイヤーは、あなたと同じ操作をすべてできるようになります。あなたの管理者権限を外すこともできます。
console-dismiss-admin = 管理者権限を外す
console-dismiss-detail = このプレイヤーは管理画面を開けなくなりますが、プレイは続けられます。
console-remove-player-detail = プレイヤーは、プレイ履歴、レート、進行状況とともに完全に削除されます。
console-signs-on-as = アカウント：{ $account }
console-suspend-bans = これまでに使ったアカウントも、すべてログイン禁止になります。
console-ban-stays = アカウントはログイン禁止のままです。
console-no-ban = アカウントはログイン禁止になりません。再参加を防ぐには、先に利用停止にしてください。
console-bans = ログイン禁止のアカウント
console-ban = ログイン禁止 { $number }番
console-erased-on = { $date }にプレイヤー削除済み
console-accounts = アカウント{ $count }件
console-lift-ban = ログイン禁止を解除
console-lift-detail = プレイヤーの利用停止が解除され、アカウントで再びログインできるようになります。
console-lift-erased-detail = これらのアカウントは、新規のアカウントと同じ扱いに戻ります。削除されたプレイヤーは戻りません。
console-invitations = 招待
console-invitation = 招待
console-no-invitations = まだありません。
console-limit-uses = 使用できる回数
console-limit-days = 有効日数
console-no-limit = 制限なし
console-label = 招待する相手（任意）
console-bad-label = 表示できる文字で60文字以内にしてください。
console-invite = リンクを作成
console-made-at = 作成：{ $when }
console-used = { $uses }回使用
console-used-of = { $most }回中{ $uses }回使用
console-until = { $when }まで
console-expired = 期限切れ
console-link = リンク
console-revoke = 取り消す
console-revoke-detail = リンクは使えなくなります。参加済みのメンバーはそのままです。
console-log = 管理者の操作履歴
console-no-acts = まだありません。
console-older = 以前の履歴
console-command-line = コマンドライン

## The console: tabs

console-tab-now = 現在
console-tab-reports = 通報
console-tab-players = プレイヤー
console-tab-invitations = 招待
console-tab-log = 履歴

## The console: what a room is doing

console-phase-lobby = 待機中
console-phase-countdown = まもなく開始
console-phase-playing = プレイ中
console-phase-paused = ポーズ中
console-phase-finished = 終了

## The console: the log of what admins did. $subject is the player, room, contest or invitation.

act-rename_player = { $subject }の名前を「{ $text }」に変更
act-suspend_player = { $subject }を利用停止
act-reinstate_player = { $subject }の利用停止を解除
act-remove_player = { $subject }を削除
act-remove_run = { $subject }のゲームを削除
act-clear_run = { $subject }の疑わしいゲームをランキングに掲載
act-dismiss_report = { $subject }についての通報を却下
act-close_room = ルーム{ $subject }を閉鎖
act-remove_contest = 大会{ $subject }を削除
act-approve_set = { $subject }のセットを承認
act-remove_set = { $subject }のセットを削除
act-invite = 招待を作成 { $subject }
act-revoke_invitation = 招待を取り消し { $subject }
act-show_notice = お知らせを掲載：{ $text }
act-clear_notice = お知らせを取り下げ
act-admin_link = 新しい管理者用のリンクを作成
act-make_admin = { $subject }を管理者に設定
act-dismiss_admin = { $subject }の管理者権限を解除

## The levels' names. The number is the level's in shared/levels/campaign.toml.

level-name-1 = 最初のペア
level-name-2 = 角を曲がって
level-name-3 = 急がば回れ
level-name-4 = 準備運動
level-name-5 = 雨ふり
level-name-6 = 風船
level-name-7 = 東風
level-name-8 = 西風
level-name-9 = 天と地
level-name-10 = 幕開け
level-name-11 = サンドイッチ
level-name-12 = アコーディオン
level-name-13 = すれちがい
level-name-14 = シーソー
level-name-15 = 打ち上げ花火
level-name-16 = うずしお
level-name-17 = リング
level-name-18 = ハート
level-name-19 = ダイヤモンド
level-name-20 = ピラミッド
level-name-21 = ヨット
level-name-22 = ねこ
level-name-23 = ティーポット
level-name-24 = さかな
level-name-25 = 王冠
level-name-26 = ちょうちょ
level-name-27 = たいこ橋
level-name-28 = 柱の間
level-name-29 = 本だな
level-name-30 = 中庭
level-name-31 = 風車
level-name-32 = 砂時計
level-name-33 = 万里の長城
level-name-34 = かごの中
level-name-35 = 深い井戸
level-name-36 = 月食
level-name-37 = 潮の流れ
level-name-38 = 迷宮
level-name-39 = ぎゅうぎゅう
level-name-40 = ブラックホール
level-name-41 = 初霜
level-name-42 = 雪の結晶
level-name-43 = 氷のキューブ
level-name-44 = ひょうの嵐
level-name-45 = 雪だるま
level-name-46 = 凍った湖
level-name-47 = 氷山
level-name-48 = スケートリンク
level-name-49 = 吹雪
level-name-50 = 氷河
level-name-51 = 小石
level-name-52 = 飛び石
level-name-53 = 落石注意
level-name-54 = かめ
level-name-55 = ストーンサークル
level-name-56 = 石切り場
level-name-57 = 火山
level-name-58 = 十字路
level-name-59 = じゃり道
level-name-60 = とりで
level-name-61 = いないいないばあ
level-name-62 = プレゼント
level-name-63 = 福袋
level-name-64 = きのこ
level-name-65 = 朝もや
level-name-66 = おばけ
level-name-67 = どれに入ってる？
level-name-68 = チェス盤
level-name-69 = 深海
level-name-70 = 真夜中
level-name-71 = チクタク
level-name-72 = めざまし時計
level-name-73 = 四つのすみ
level-name-74 = 日時計
level-name-75 = ロケット
level-name-76 = ラッシュアワー
level-name-77 = ふりこ
level-name-78 = タイムカプセル
level-name-79 = カウントダウン
level-name-80 = 写真判定
level-name-81 = 冷たい石
level-name-82 = 凍った時間
level-name-83 = ちょうちん
level-name-84 = 埋もれた宝
level-name-85 = 夜の雪
level-name-86 = クリスマスツリー
level-name-87 = 秘密の洞くつ
level-name-88 = なだれ
level-name-89 = 仮面舞踏会
level-name-90 = 春夏秋冬
level-name-91 = ベースキャンプ
level-name-92 = つり橋
level-name-93 = 氷の壁
level-name-94 = 雲海
level-name-95 = 山寺
level-name-96 = 木枯らし
level-name-97 = 細い尾根
level-name-98 = オーロラ
level-name-99 = うすい空気
level-name-100 = 頂上

## What screen readers call the faces of the pets theme. The numbers follow the order in art/.

face-pets-0 = ネコ
face-pets-1 = ウサギ
face-pets-2 = カエル
face-pets-3 = パンダ
face-pets-4 = ヒヨコ
face-pets-5 = タコ
face-pets-6 = カメ
face-pets-7 = チョウ
face-pets-8 = クジラ
face-pets-9 = カニ
face-pets-10 = カタツムリ
face-pets-11 = ブタ
face-pets-12 = イヌ
face-pets-13 = ペンギン
face-pets-14 = ハチ
face-pets-15 = ゾウ
face-pets-16 = ユニコーン
face-pets-17 = シマウマ
face-pets-18 = フクロウ
face-pets-19 = キリン
face-pets-20 = フラミンゴ
face-pets-21 = テントウムシ
face-pets-22 = サル
face-pets-23 = コアラ
face-pets-24 = ライオン
face-pets-25 = イルカ
face-pets-26 = アヒル
face-pets-27 = シマリス
face-pets-28 = 恐竜
face-pets-29 = オウム
face-pets-30 = ヘビ
face-pets-31 = コウモリ
face-pets-32 = ラクダ
face-pets-33 = クジャク
face-pets-34 = ナマケモノ
face-pets-35 = アザラシ

## What screen readers call the faces of the fruit theme. The numbers follow the order in art/.

face-fruit-0 = リンゴ
face-fruit-1 = バナナ
face-fruit-2 = ブドウ
face-fruit-3 = スイカ
face-fruit-4 = ニンジン
face-fruit-5 = サクランボ
face-fruit-6 = パイナップル
face-fruit-7 = ナス
face-fruit-8 = ブロッコリー
face-fruit-9 = キノコ
face-fruit-10 = トウモロコシ
face-fruit-11 = アボカド
face-fruit-12 = イチゴ
face-fruit-13 = 洋ナシ
face-fruit-14 = レモン
face-fruit-15 = トウガラシ
face-fruit-16 = ココナッツ
face-fruit-17 = チューリップ
face-fruit-18 = モモ
face-fruit-19 = ピーナッツ
face-fruit-20 = ヤシの木
face-fruit-21 = ブルーベリー
face-fruit-22 = かご
face-fruit-23 = 葉野菜
face-fruit-24 = クリ
face-fruit-25 = サツマイモ
face-fruit-26 = サボテン
face-fruit-27 = ハチミツ
face-fruit-28 = オリーブ
face-fruit-29 = 豆
face-fruit-30 = ビーツ
face-fruit-31 = カボチャ
face-fruit-32 = ヒマワリ
face-fruit-33 = 新芽
face-fruit-34 = 稲穂
face-fruit-35 = サラダ

## What screen readers call the faces of the crystal theme. The numbers follow the order in art/.

face-crystal-0 = ダイヤモンド
face-crystal-1 = ハート
face-crystal-2 = 星
face-crystal-3 = しずく
face-crystal-4 = エメラルド
face-crystal-5 = 三日月
face-crystal-6 = 水晶
face-crystal-7 = 指輪
face-crystal-8 = 王冠
face-crystal-9 = 稲妻
face-crystal-10 = クローバー
face-crystal-11 = チョウ
face-crystal-12 = 三角
face-crystal-13 = 鍵
face-crystal-14 = 雪の結晶
face-crystal-15 = 炎
face-crystal-16 = 桜
face-crystal-17 = 真珠
face-crystal-18 = 砂時計
face-crystal-19 = 葉っぱ
face-crystal-20 = 魚
face-crystal-21 = 太陽
face-crystal-22 = 惑星
face-crystal-23 = 剣
face-crystal-24 = ベル
face-crystal-25 = 音符
face-crystal-26 = ハスの花
face-crystal-27 = キューブ
face-crystal-28 = リボン
face-crystal-29 = さかずき
face-crystal-30 = 折り鶴
face-crystal-31 = ひょうたん
face-crystal-32 = ネコ
face-crystal-33 = ひし形
face-crystal-34 = お城
face-crystal-35 = 金塊

## What screen readers call the faces of the mahjong theme. The numbers follow the order in art/.

face-mahjong-0 = チュン
face-mahjong-1 = イーソー
face-mahjong-2 = イーピン
face-mahjong-3 = イーマン
face-mahjong-4 = ハツ
face-mahjong-5 = サンピン
face-mahjong-6 = リャンソー
face-mahjong-7 = トン
face-mahjong-8 = ハク
face-mahjong-9 = ウーピン
face-mahjong-10 = パーソー
face-mahjong-11 = 梅
face-mahjong-12 = リャンピン
face-mahjong-13 = サンソー
face-mahjong-14 = パーマン
face-mahjong-15 = ペー
face-mahjong-16 = キューピン
face-mahjong-17 = ローソー
face-mahjong-18 = もみじ
face-mahjong-19 = スーマン
face-mahjong-20 = ローピン
face-mahjong-21 = ナン
face-mahjong-22 = シャー
face-mahjong-23 = スーピン
face-mahjong-24 = チーピン
face-mahjong-25 = パーピン
face-mahjong-26 = スーソー
face-mahjong-27 = ウーソー
face-mahjong-28 = チーソー
face-mahjong-29 = キューソー
face-mahjong-30 = リャンマン
face-mahjong-31 = サンマン
face-mahjong-32 = ウーマン
face-mahjong-33 = ローマン
face-mahjong-34 = チーマン
face-mahjong-35 = キューマン

## What screen readers call the faces of the numbers theme. The numbers follow the order in art/.

face-numbers-0 = 数字の1
face-numbers-1 = 数字の2
face-numbers-2 = 数字の3
face-numbers-3 = 数字の4
face-numbers-4 = 数字の5
face-numbers-5 = 数字の6
face-numbers-6 = 数字の7
face-numbers-7 = 数字の8
face-numbers-8 = 数字の9
face-numbers-9 = 数字の10
face-numbers-10 = 数字の11
face-numbers-11 = 数字の12
face-numbers-12 = 数字の13
face-numbers-13 = 数字の14
face-numbers-14 = 数字の15
face-numbers-15 = 数字の16
face-numbers-16 = 数字の17
face-numbers-17 = 数字の18
face-numbers-18 = 数字の19
face-numbers-19 = 数字の20
face-numbers-20 = 数字の21
face-numbers-21 = 数字の22
face-numbers-22 = 数字の23
face-numbers-23 = 数字の24
face-numbers-24 = 数字の25
face-numbers-25 = 数字の26
face-numbers-26 = 数字の27
face-numbers-27 = 数字の28
face-numbers-28 = 数字の29
face-numbers-29 = 数字の30
face-numbers-30 = 数字の31
face-numbers-31 = 数字の32
face-numbers-32 = 数字の33
face-numbers-33 = 数字の34
face-numbers-34 = 数字の35
face-numbers-35 = 数字の36

## Link previews in chat apps, and the names of the ready-made sets

server-site-name = { app-title }
server-site-description = 同じ牌をつないで消そう。ひとりでも、友だちとの対戦でも。
server-starter-first-words = はじめての単語：英語と中国語
server-starter-times-tables = かけ算九九
server-starter-pinyin = 漢字とピンイン入門
server-invitation-title = 四川省であそぼう！
server-invitation-description = リンクを開くだけで参加できます。登録は不要です。

## The notice in a browser that cannot run the game

server-not-started-title = ゲームを起動できていません。
server-not-started-detail = iOS 15.4以降、Chrome 99以降、Firefox 98以降のいずれかで、JavaScriptを有効にする必要があります。ブラウザを更新するか、別のブラウザでリンクを開いてください。すでに新しいバージョンの場合は、通信環境を確認して再読み込みしてください。

## The page for a request that the server turns away

server-refusal-title = 少々お待ちください
server-refusal-rate-limited = お使いのネットワークからのリクエストが多すぎます。このページは自動で再接続します。
server-refusal-busy = サーバーが混み合っています。このページは自動で再接続します。

## Made-up names for guests, such as “Brave Otter”

server-guest-name = { $mood }{ $animal }
server-guest-moods =
    ゆうかんな
    げんきな
    かしこい
    ほっこり
    わくわく
    ゆめみる
    ふわふわ
    やさしい
    しあわせな
    ごきげんな
    すやすや
    すばやい
server-guest-animals =
    アルパカ
    ツル
    イルカ
    アヒル
    キツネ
    ハムスター
    ハリネズミ
    ネコ
    コアラ
    カワウソ
    パンダ
    ペンギン
    ウサギ
    リス
    トラ
    クジラ

## Games with a set

board-own-picture = 画像{ $number }
board-side-a = { $name }、A面
board-side-b = { $name }、B面
table-wrong = その2枚はペアではありません。
table-wrong-costs = ペアではありません。ペナルティ3秒。
table-wrong-wait = ペアではありません。3秒お休み。
table-right-but-blocked = 正解ですが、つなげません。先にルートを空けましょう。
mode-set-goal = できるだけ速くクリアしよう。
curtain-words = ペアになる牌をつなぎましょう。間違えるとペナルティ3秒です。
curtain-words-at-ease = ペアになる牌をつなぎましょう。
set-kind-words = 単語のペア
set-kind-pictures = 写真
set-pairs = { $count }組
set-missed-words = 間違えた単語
set-read-aloud = 「{ $word }」を読み上げる
menu-read-aloud = 選んだ単語を読み上げる
settings-tiles-from = 牌
settings-theme-tiles = テーマの絵柄
home-sets = 単語と写真
home-sets-detail = 単語リストや自分の写真であそべます。

## Making and keeping sets

sets-pitch = 単語と意味をつないだり、自分の写真を牌にしたりできます。
sets-uploads-off = このサイトでは、プレイヤーはセットを作れません。
sets-new-words = 単語リストを作る
sets-new-photos = 写真セットを作る
sets-yours = あなたのセット
sets-starters = サンプルのセットであそぶ
set-play = あそぶ
set-photos = 写真{ $count }枚
set-missing = セットが見つかりません
set-missing-detail = 削除されたか、リンクが途中で切れている可能性があります。
set-approved = 公開ゲーム用に承認済み
set-play-contest = クラスやパーティーで
set-play-homework = 宿題として出す
set-play-friends = 友だちと2～6人で
set-play-alone = ひとりであそぶ
set-link-detail = このリンクがあれば、だれでもセットであそんだり、コピーしたりできます。
set-edit = 編集
set-copy = コピーを作る
set-download = CSVでダウンロード
set-delete = 削除
set-delete-title = 「{ $name }」を削除しますか？
set-delete-detail = リンクは使えなくなります。プレイ中のゲームはそのまま続きます。
set-approve = 公開ゲーム用に承認
set-remove = このセットを削除
set-remove-detail = セットと写真はすぐに削除されます。元には戻せません。
set-ask-approval = 公開ゲームでの使用を申請
set-approval-asked = 管理者がセットを確認します。
set-show-more = もっと見る
set-table = ペア
set-edit-title = セットを編集
set-name = セットの名前
set-usual-name-words = マイ単語帳
set-usual-name-photos = みんなの写真
set-save = 保存
set-paste = リストを貼り付け（1行に1組）
set-paste-example =
    apple りんご
    ice cream - アイスクリーム
    3 × 4 = 12
set-pick-file = ファイルを選ぶ
set-file-kinds = Excel、CSV、テキストのほか、QuizletやAnkiから書き出したファイルも使えます。
set-reading = リストを読み込み中…
set-found = ペアが{ $count }組見つかりました。
set-list-too-large = ファイルが大きすぎます。必要な行をコピーして、ここに貼り付けてください。
set-options = 列・区切り・範囲
set-from-line = 開始行
set-to-line = 終了行
set-sheet = シート
set-encoding = 文字コード
set-separator = ペアの区切り
set-separator-tab = タブ
set-separator-comma = カンマ
set-separator-semicolon = セミコロン
set-separator-space = スペース
set-separator-none = なし（1行をそのまま使う）
set-header = 1行目は見出し
set-join-lines = 意味が複数行にまたがる
set-automatic = 自動
set-yes = はい
set-no = いいえ
set-no-column = なし
set-ask-columns = どの2列をペアにしますか？
set-ask-separator = 行の区切り方が何通りかあります。下の表を確認してください。
set-ask-header = 1行目は見出しですか？それともペアですか？
set-ask-join_lines = ペアの片方しかない行があります。上の行の続きですか？
set-ask-encoding = 下の単語が文字化けしている場合は、別の文字コードを選んでください。
set-ask-sheet = シートが複数あります。リストはどのシートにありますか？
set-skipped = { $count }行をスキップしました
set-skipped-line = { $line }行目：{ $reason }
set-skipped-heading = タイトルか見出しです。
set-skipped-one_side = タイトルか、ペアの片方しかない行です。
set-skipped-no_text = 選んだ列に文字がありません。
set-skipped-too_long = 文字数が多すぎます。
set-skipped-too_wide = 列が多すぎます。
set-skipped-garbled = 読み取れない文字があります。
set-skipped-too_many = セットがいっぱいです。この行以降は含まれません。
set-is-empty = 先にペアか写真を1つ以上追加してください。
set-save-without = 写真{ $count }枚をアップロードできませんでした。その写真を除いてセットを保存します。
set-not-saved = セットを保存できませんでした：{ $detail }
set-swap = 左右を入れ替える
set-side-a = 単語
set-side-b = 答え
set-add-pair = ペアを入力
set-remove-pair = このペアを削除
set-too-long = { $count }組のペアが長すぎて、スマホでは牌に収まりません。全文を読むにはタップが必要です。
set-shorten = 短くする
set-unshorten = 元の長さに戻す
set-photos-title = 写真
set-add-photos = 写真を選ぶ
set-photos-detail = まとめて選べます。8枚あれば盤面を作れます。
set-photos-next = 写真をタップすると切り抜けます。名前をつけると、写真と名前をつなぐゲームになります。
set-uploading = アップロード中：{ $total }枚中{ $done }枚完了
set-photo-name = 名前
set-remove-photo = この写真を削除
set-photo-heic = 「{ $name }」はHEIC形式のため、このブラウザでは読み込めません。このページをSafariで開くか、写真のスクリーンショットを撮って選んでください。
set-photo-unreadable = 「{ $name }」を読み込めません。JPEG、PNG、WebPの画像を選んでください。
set-crop = 写真を切り抜く
set-crop-detail = 写真をドラッグして位置を調整します。
set-crop-zoom = ズーム
set-crop-done = 完了

## Homework

homework = 宿題
new-homework-title = 宿題を作る
new-homework-pitch = クラスにリンクを1つ送るだけ。だれが終えたか、どの単語がむずかしいかがわかります。
new-homework-create = 宿題を作る
new-homework-incomplete = 「牌」で単語リストを選び、名前は60文字以内、しめきりは90日以内にしてください。
homework-rule = 時間制限はありません。間違えず、ヒントなしでつなげたら、その単語は「おぼえた」になります。
homework-due = しめきり
homework-due-at = しめきり：{ $when }
homework-closed-at = 受付終了：{ $when }
homework-join-title = 名前を入力して始めよう
homework-name-shown = 先生にわかる名前にしてください。
homework-learnt-of = { $total }語中{ $learnt }語おぼえた
homework-start = 始める
homework-continue = 続ける
homework-next = 次の盤面
homework-practise = 練習する
homework-stop = ここで休む
homework-done = できた！
homework-done-detail = 単語を全部おぼえました。先生にも伝わっています。このあと練習しても、結果は変わりません。
homework-closed-detail = この宿題はしめきられました。練習は続けられます。
homework-coming-back = また出てくる単語
homework-coming-back-detail = 早めにつなぎましょう。盤面の最後の1組はかんたんすぎるので、「おぼえた」にはなりません。
homework-all-words = 単語を見る
homework-to-learn = これから
homework-learnt = おぼえた
homework-switch = ほかの生徒と交代
homework-switch-detail = この端末は何人かで使えます。進みぐあいは1人ずつ保存されます。
homework-new-pupil = 新しい生徒
homework-forget-pupil = この端末から{ $name }を外す
homework-forget-detail = 進みぐあいは先生のところに残ります。続きをするには、先生にコードをもらう必要があります。
homework-forget = 外す
homework-other-browser = 別のブラウザで続ける
homework-other-browser-detail = このリンクを別のブラウザで開いてください。開いた人はだれでもあなたとしてプレイできるので、ほかの人には教えないでください。
homework-started-elsewhere = 別のアプリや端末で始めた
homework-started-elsewhere-detail = 始めたアプリや端末でこの宿題を開き、「別のブラウザで続ける」をタップするか、先生にコードをもらってください。そのコードをここに入力します。
homework-get-back = 進みぐあいを引き継ぐ
homework-code = コード
homework-code-adds = この端末では{ $name }として宿題をしています。続けると、その進みぐあいがあなたの分に加わります。
homework-not-me = { $name }ではありません
homework-send = このリンクをクラスに送る
homework-controls = 宿題を管理
homework-roster = 生徒を隠す・外す
homework-move = しめきりを変更
homework-close = 宿題を今すぐしめきる
homework-close-detail = レポートは更新されなくなります。生徒は練習を続けられます。新しいしめきりを設定すると再開できます。
homework-delete = 宿題を削除
homework-delete-detail = レポートと、生徒全員の盤面が削除されます。元には戻せません。
report-status-done = 完了
report-status-started = 取り組み中
report-status-not_started = 未着手
report-status-not_opened = 未読
report-pupils = 生徒
report-hardest = むずかしかった単語
report-confusions = よくある取り違え
report-no-mistakes = 今のところミスはありません。
report-missed-of = { $dealt }回中{ $missed }回ミス
report-hinted = ヒント{ $count }回
report-mistakes = ミス{ $count }回
report-played = 学習時間：{ $time }。最終プレイ：{ $when }。
report-make-set = 間違えた単語でセットを作る
report-set-name = { $name }：間違えた単語
report-download = レポートをダウンロード
report-give-code = 再開用のコードを発行
report-code-detail = このコードやリンクは、この生徒だけに渡してください。7日以内に1回だけ使えます。引き継がれるのは、この宿題の進みぐあいだけです。
big-screen-missed = このラウンドでミスが多かった単語

## Special tiles. “Beside” means sharing a side. A tip must fit one line on a phone.

special-name-ice = 氷
special-name-stone = 石
special-name-cover = 伏せ牌
special-name-clock = 時計
special-tip-ice = となりの牌を消すと、氷がとけます。
special-tip-stone = となりの牌を消すと、石がくだけます。
special-tip-cover = 伏せ牌は、選ぶと絵柄が見えます。
special-tip-clock = 時計つきの牌を消すと、5秒増えます。
special-rule-ice = 上下左右のどれかの牌を消すまで、この牌はつなげません。
special-rule-stone = 上下左右のどれかの牌を消すまで、ルートと牌の移動をふさぎます。
special-rule-cover = この牌を選ぶか、上下左右のどれかの牌を消すまで、絵柄は見えません。
special-rule-clock = この牌をつなぐと、制限時間が5秒増えます。

## The classic run: board after board, with one score and a few lives

classic-title = クラシック・第{ $board }面
classic-board = 第{ $board }面
classic-rule = 残り時間は得点になります。つなげるペアがなくなると、ライフが1つ減ります。
classic-lives = ライフ{ $lives }
classic-jam = つなげるペアがないため、ライフを1つ使ってシャッフルしました。
classic-pause-rule = 進行状況は保存されています。ポーズは各面2回までペナルティなし、3回目からは毎回5秒減ります。
classic-pause-cost = ポーズで{ $seconds }秒減りました。
classic-pause-shuffled = ポーズに使う残り時間が足りないため、牌をシャッフルしました。
classic-board-cleared = 第{ $board }面クリア！
classic-board-points = ペア +{ $links }、残り時間 +{ $time }
classic-earned = ヒント2回とシャッフル1回をゲット
classic-next = 次の面へ
classic-end = ここで終える
classic-end-detail = ここでプレイを終了します。スコアはランキングの対象になります。
classic-over = プレイ終了
classic-no-lives = ライフがなくなりました
classic-boards-cleared = { $boards }面クリア
classic-again = はじめから
classic-all-boards = 盤面一覧

## Spreadsheets: the headings of downloaded files. Programs read the English ones, so those must not change.

server-sheet-name = 名前
server-sheet-place = 順位
server-sheet-points = 得点
server-sheet-round = ラウンド{ $round }
server-sheet-wins = 勝ち
server-sheet-draws = 引き分け
server-sheet-losses = 負け
server-sheet-id = ID
server-sheet-number = 番号
server-sheet-status = 状況
server-sheet-learnt = おぼえた単語数
server-sheet-mistakes = ミスの合計
server-sheet-boards = 盤面数
server-sheet-seconds = 学習時間（秒）
server-sheet-last-played = 最終プレイ
server-sheet-side-a = A面
server-sheet-side-b = B面
server-sheet-dealt = 出題回数
server-sheet-missed = ミス回数
server-sheet-hinted = ヒント回数
server-sheet-learnt-by = おぼえた人数
server-sheet-confused-with = 取り違えた単語
server-sheet-times = 回数
server-sheet-not-opened = 未読
server-sheet-not-started = 未着手
server-sheet-started = 取り組み中
server-sheet-done = 完了
