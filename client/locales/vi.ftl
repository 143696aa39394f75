### Vietnamese. Model-translated from en.ftl; the terms are in glossary/vi.md.

## The header, the footer and notices on every page

app-name = Nối thú
app-title = Nối thú Onet
app-navigation = Menu chính
app-play = Chơi
app-levels = Vượt màn
app-leaderboard = Xếp hạng
app-how-to-play = Cách chơi
app-profile = Hồ sơ
app-art-credit = Hình thú cưng và trái cây của { $source } ({ $licence })
app-signed-out = Bạn đã đăng xuất
app-forgotten = Thiết bị này không còn kết nối với { $name }. Hồ sơ đã bị xóa, hoặc thiết bị đã bị gỡ khỏi hồ sơ.
app-lost-in-other-tab = Hồ sơ dùng ở thẻ này đã đăng xuất, bị xóa hoặc bị gỡ.
app-go-on-as-guest = Chơi tiếp như khách mới
app-go-on-as = Tiếp tục với tên { $name }
app-get-in-again = Tham gia lại trang web
app-renamed = Quản trị viên đã đổi tên bạn thành { $name }.
app-notice = Thông báo
app-hide-notice = Ẩn thông báo này
app-api = API

## Controls and states that many pages share

ui-close = Đóng
ui-cancel = Hủy
ui-copied = Đã sao chép
ui-not-copied = Không sao chép được. Hãy bôi đen để tự sao chép.
ui-loading = Đang tải…
ui-waiting-in-line = Đang có nhiều người vào. Bạn chờ chút nhé, trang sẽ tự thử lại…
ui-error-title = Đã có lỗi
ui-retry = Thử lại
ui-not-found-title = Không tìm thấy trang
ui-not-found-detail = Có thể liên kết bị gõ sai hoặc đã cũ.
ui-home = Về trang chủ
ui-two-sentences = { $first } { $second }

## The settings dialog

preferences-title = Cài đặt
preferences-theme = Chủ đề
preferences-theme-pets = Thú cưng
preferences-theme-fruit = Trái cây
preferences-theme-crystal = Pha lê
preferences-theme-mahjong = Mạt chược
preferences-theme-numbers = Số
preferences-language = Ngôn ngữ
preferences-effects = Âm thanh
preferences-music = Nhạc nền

## The bar that shows when the connection is lost

connection-reconnecting = Mất kết nối. Đang kết nối lại…
connection-offline = Bạn đang ngoại tuyến. Đang chờ mạng…
connection-back = Đã kết nối lại

## Why a request failed

failure-offline = Không kết nối được với máy chủ. Hãy kiểm tra mạng.
failure-bad_picture = Không đọc được ảnh này. Hãy dùng tệp JPEG, PNG hoặc WebP.
failure-list_is_picture = Đây là ảnh, không phải danh sách. Hãy gõ lại các từ, hoặc thêm tệp này vào phần ảnh.
failure-list_is_document = Đây là tài liệu, chẳng hạn PDF hoặc Word. Hãy mở tệp, sao chép danh sách rồi dán vào đây.
failure-list_is_anki_package = Đây là gói Anki. Trong Anki, hãy xuất bộ thẻ ở dạng văn bản thuần (“Notes in Plain Text”).
failure-unreadable_list = Không đọc được tệp này. Hãy lưu thành .xlsx hoặc CSV không có mật khẩu, hoặc dán các ô vào đây.
failure-set_not_approved = Bộ quân phải được quản trị viên duyệt mới có thể chơi công khai. Hãy tắt chế độ công khai rồi chia sẻ liên kết.
failure-storage_full = Đã hết chỗ lưu bộ quân và ảnh. Hãy xóa một bộ không dùng nữa rồi thử lại vào ngày mai.
failure-bad_request = Máy chủ không chấp nhận yêu cầu này.
failure-bad_layout = Bàn này không chơi được.
failure-bad_cursor = Trang này của danh sách đã cũ.
failure-unauthorized = Máy chủ không nhận ra người chơi này.
failure-forbidden = Bạn không có quyền truy cập.
failure-suspended = Quản trị viên đã đình chỉ người chơi này.
failure-not_found = Nội dung này không tồn tại hoặc đã bị xóa.
failure-method_not_allowed = Trang này đã cũ. Hãy tải lại.
failure-stale = Trang này đã cũ nên thay đổi chưa được áp dụng. Hãy kiểm tra rồi thử lại.
failure-conflict = Hiện chưa thể làm việc này.
failure-last_admin = Bạn là quản trị viên duy nhất. Hãy cấp quyền quản trị cho người khác trước.
failure-too_large = Nội dung quá lớn, không gửi được.
failure-rate_limited = Quá nhiều yêu cầu. Hãy chờ một lát.
failure-internal = Máy chủ gặp lỗi. Hãy thử lại.
failure-unavailable = Máy chủ đang bận. Hãy thử lại sau ít phút.

## Why a contest refuses a request

contest-refusal-not_organiser = Chỉ người tổ chức mới làm được việc này.
contest-refusal-removed = Người tổ chức đã mời bạn ra khỏi giải.
contest-refusal-locked = Người tổ chức hiện không nhận thêm người chơi.
contest-refusal-full = Giải đấu đã đủ người.
contest-refusal-finished = Giải đấu đã kết thúc.
contest-refusal-not_joined = Người chơi đó không tham gia giải này.
contest-refusal-already_running = Giải đấu đã bắt đầu rồi.
contest-refusal-no_round_running = Không có vòng nào đang diễn ra.
contest-refusal-no_players = Chưa có ai vào chơi.
contest-refusal-stale = Giải đấu vừa có thay đổi. Hãy kiểm tra rồi thử lại.
contest-refusal-secret_board = Bàn này được giữ kín đến hết vòng.
contest-refusal-people_only = Giải này dành cho người, không dành cho chương trình.
contest-refusal-bots_only = Giải này dành cho chương trình.
contest-refusal-not_homework = Chức năng này chỉ dùng cho bài tập.
contest-refusal-no_words = Bộ từ đã bị xóa.
contest-refusal-wrong_code = Mã sai, đã dùng hoặc hết hạn. Hãy xin thầy cô mã mới.
contest-refusal-busy = Mạng này đang có quá nhiều ván lớn. Hãy chờ một số ván kết thúc hoặc dùng bàn nhỏ hơn.

## Why a custom board cannot be played

layout-fault-unknown_symbol = Hàng { $row }: không dùng được “{ $symbol }”. Hãy dùng . # ? * % @ + 0–9 hoặc a–z.
layout-fault-ragged = Hàng { $row } cần có { $expected } ô, nhưng đang có { $cells } ô.
layout-fault-too_large = Hàng { $row }: bàn chỉ được có tối đa 32 × 32 ô.
layout-fault-mixed = Hàng { $row }: chỉ dùng quân ngẫu nhiên (? * @ +) hoặc hình cố định, không dùng cả hai.
layout-fault-odd_count = Số quân “{ $face }” đang lẻ ({ $count }). Hãy thêm hoặc bớt một quân.
layout-fault-odd-tiles = Số quân đang lẻ ({ $count }). Hãy thêm hoặc bớt một quân.
layout-fault-no_tiles = Bàn chưa có quân nào.
layout-fault-unclearable = Không nối hết được bàn này. Có quân nào bị tường, đá hay băng vây kín không?

## Why a room refuses a move or a request

refusal-not_seated = Bạn chỉ đang xem thôi.
refusal-not_playing = Ván chơi hiện không diễn ra.
refusal-frozen = Bạn bị đóng băng trong giây lát.
refusal-same_tile = Hãy chọn hai quân ở hai ô khác nhau.
refusal-gone = Quân đó vừa biến mất rồi.
refusal-different_faces = Hai quân này không giống nhau.
refusal-blocked = Bị chặn: đường nối chỉ được rẽ tối đa hai lần.
refusal-iced = Quân này nằm trong băng. Hãy nối một cặp sát bên trước.
refusal-needs-edge = Bị chặn: ván này không cho nối vòng ngoài rìa.
refusal-no_such_set = Bộ quân này đã bị xóa.
refusal-set_not_approved = { failure-set_not_approved }
refusal-unavailable = { failure-unavailable }
refusal-not_allowed = Ván này không cho phép làm vậy.
refusal-none_left = Bạn đã dùng hết rồi.
refusal-nothing_to_undo = Không có nước nào để hoàn tác.
refusal-still_clearable = Không cần tua lại: bàn này vẫn nối hết được.
refusal-stale = Có thay đổi đúng lúc bạn bấm. Hãy kiểm tra rồi thử lại.
refusal-bad_target = Người chơi đó đã bị loại.
refusal-board_full = Bàn của người chơi đó không còn chỗ thêm quân.
refusal-room_full = Phòng đã hết chỗ.
refusal-game_too_long = Ván này đã có quá nhiều nước. Gợi ý, xáo và hoàn tác đã bị tắt.
refusal-wrong_phase = Hiện chưa thể làm việc này.
refusal-not_host = Chỉ chủ phòng mới làm được việc này.
refusal-not_ready = Vẫn còn người chưa sẵn sàng.
refusal-bad_settings = Cài đặt này không phù hợp với phòng.
refusal-bad_message = Đã có lỗi. Hãy thử tải lại trang.
refusal-rate_limited = Nhanh quá! Chờ một chút nhé.

## The modes' names

mode-name-timed = Tính giờ
mode-name-daily = Bàn hằng ngày
mode-name-casual = Tự do
mode-name-levels = Vượt màn
mode-name-classic = Cổ điển
mode-name-duel = Đối kháng
mode-name-race = Đua
mode-name-coop = Hợp tác

## The goal of each mode

mode-goal-timed = Nối hết bàn thật nhanh để leo bảng xếp hạng.
mode-goal-daily = Mọi người nhận bàn giống nhau. Chỉ tính lần chơi đầu.
mode-goal-casual = Không tính giờ. Thoải mái dùng gợi ý và hoàn tác.
mode-goal-levels = 100 màn với đủ hình dáng, băng giá và quân trượt.
mode-goal-classic = Hết bàn này đến bàn khác. Bạn đi được bao xa?
mode-goal-duel = Chơi chung một bàn. Ai cao điểm nhất sẽ thắng.
mode-goal-race = Mỗi người một bàn giống hệt nhau. Ai nối hết trước sẽ thắng.
mode-goal-coop = Cùng nhau nối hết một bàn trước khi hết giờ.

## The goal of a contest's round

mode-round-goal = Ai cũng chơi bàn này. Hãy nối hết nhanh nhất!

## Board sizes

size-small = Nhỏ
size-medium = Vừa
size-large = Lớn

## How well a bot plays

strength-easy = Dễ
strength-medium = Vừa
strength-hard = Khó

## What players and levels are called

name-level = Màn { $level }
name-bot-easy = Máy (dễ)
name-bot-medium = Máy (vừa)
name-bot-hard = Máy (khó)
name-declared-bot = {"["}Chương trình] { $name }
name-numbered = Người chơi { $number }
name-erased = Người chơi cũ

## Teams

team-pink = Đội hồng
team-blue = Đội xanh
team-orange = Đội cam

## The buttons that help a player during a game. Each is a verb.

aid-hint = Gợi ý
aid-shuffle = Xáo
aid-undo = Hoàn tác
aid-check = Kiểm tra
aid-rewind = Tua lại
aid-pause = Tạm dừng

## The items' names. A player earns an item during a game, and uses it once.

item-name-compass = La bàn
item-name-shuffle = Đảo quân
item-name-bomb = Bom
item-name-mirror = Gương lật
item-name-fog = Sương mù
item-name-freeze = Đóng băng
item-name-obstacle = Vật cản

## What each item does

item-effect-compass = Chỉ ra một cặp nối được.
item-effect-shuffle = Xáo bàn của bạn.
item-effect-bomb = Phá một cặp trên bàn của bạn.
item-effect-mirror = Lật ngược bàn của đối thủ.
item-effect-fog = Che hình trên các quân của đối thủ.
item-effect-freeze = Khiến đối thủ đứng yên giây lát.
item-effect-obstacle = Thêm hai cặp vào bàn của đối thủ.

## Time penalties

penalty-seconds = phạt { $seconds } giây
aid-cost = tốn { $seconds } giây

## Stars

stars-won-of = { $won } trên { $total } sao

## How a player did in a game

standing-place = Hạng { $place }
standing-tiles-left = Còn { $tiles } quân
standing-wins = { $wins } ván thắng
standing-out-resigned = Bỏ cuộc
standing-out-disconnected = Mất kết nối
standing-points = { $points } điểm
standing-out-idle = Quá chậm

## The leaderboards' names

ranking-name-timed-small = Nhỏ
ranking-name-timed-medium = Vừa
ranking-name-timed-large = Lớn
ranking-name-daily = Hằng ngày
ranking-name-classic = Cổ điển
ranking-name-duel = Đối kháng
ranking-name-race = Đua

## The board, for screen readers

board-label = Bàn chơi. Dùng phím mũi tên để di chuyển, Enter để chọn quân.
board-linked = Đã nối. Còn { $tiles } quân.
board-no-match = Hai quân này không giống nhau. Đang chọn quân thứ hai.
board-taken = { $name } đã nối một cặp. Còn { $tiles } quân.
board-picture = Bàn có { $tiles } quân
board-tile = { $name }, hàng { $row }, cột { $column }
board-hidden = Bị che
board-covered = Quân có nắp đậy
board-in-ice = { $name }, trong băng
board-with-clock = { $name }, có đồng hồ

## Gravity: the direction in which tiles move to fill a gap

gravity-none = Không dồn
gravity-down = Rơi xuống
gravity-up = Bay lên
gravity-left = Dồn trái
gravity-right = Dồn phải
gravity-split_vertical = Tách trên dưới
gravity-split_horizontal = Tách hai bên
gravity-squeeze_vertical = Vào hàng giữa
gravity-squeeze_horizontal = Vào cột giữa
gravity-shear_horizontal = Trên dồn trái, dưới dồn phải
gravity-shear_vertical = Trái xuống, phải lên
gravity-shear_horizontal_reversed = Trên dồn phải, dưới dồn trái
gravity-shear_vertical_reversed = Trái lên, phải xuống
gravity-outward = Ra bốn góc
gravity-inward = Vào tâm

## Preset phrases that players send to each other

emote-hello = Xin chào!
emote-good_luck = Chúc may mắn!
emote-wow = Quá đỉnh!
emote-oops = Ối!
emote-well_played = Chơi hay lắm!
emote-thanks = Cảm ơn nhé!
emote-say = Nói gì đó

## The home page

home-rivals = Các bạn đấu
home-continue = Chơi tiếp
home-keep-safe = Giữ thành tích của bạn, kể cả khi mất thiết bị này.
home-get-code = Lấy mã khôi phục
home-no-thanks = Không, cảm ơn
home-headline = Thấy cặp. Nối{"\u00A0"}ngay.{"\u00A0"}Bụp!
home-pitch = Nối hai quân giống nhau. Đường nối được rẽ tối đa hai lần.
home-how-to-play = Cách chơi
home-enter-code = Nhập mã
home-play = Chơi ngay
home-duel = Đấu với bạn bè
home-size = Cỡ bàn
home-playing-as = Đang chơi với tên
home-no-sign-up = Không cần đăng ký.
home-choose-name = Đặt tên
home-more = Chế độ chơi khác
home-start = Bắt đầu
home-quick-duel = Đối kháng nhanh
home-quick-race = Đua nhanh
home-room = Phòng tùy chỉnh
home-room-detail = Đối kháng, đua hoặc hợp tác cho 2–6 người hoặc máy.
home-create = Tạo phòng
home-contest = Tạo giải đấu
home-contest-detail = Cả lớp, cả bữa tiệc hay cả hội trường cùng vào bằng một mã.
home-own-contests = Giải đấu của bạn
home-public-contests = Giải đấu công khai
home-open = Mở
home-editor = Thiết kế bàn
home-replay = Xem lại ván
home-ranking = Xếp hạng hôm nay
home-practise = Chơi lại, không xếp hạng
home-tomorrow = Bàn tiếp theo sẽ có lúc { $time }.
home-daily-open = Hôm nay chưa chơi
home-daily-begun = Đang chơi dở
home-have-code = Bạn có mã?
home-code = Mã hoặc liên kết
home-no-such-code = Không có phòng hay giải đấu nào mang mã này.
home-code-needs-member = Đây là mã của một phòng hoặc giải đấu. Bạn cần là thành viên của trang này mới dùng được.
home-join = Tham gia
home-watch = Xem
home-public-rooms = Phòng công khai
home-no-rooms = Hiện chưa có phòng công khai nào.
home-open-public = Tạo phòng công khai
home-in-play = Đang chơi
home-loading = Đang tìm phòng…

## The daily board

daily-streak = Chuỗi { $days } ngày
daily-title = Nối thú hằng ngày { $date }
daily-cleared = Nối hết trong { $time }
daily-cleared-unranked = Nối hết trong { $time } (không xếp hạng)
daily-copy = Sao chép kết quả
daily-closed = Đừng xem trước nhé!
daily-closed-detail = Đây là bàn hằng ngày của hôm nay. Bạn có thể xem sau khi chơi xong, hoặc vào ngày mai.
daily-play = Chơi bàn hôm nay

## Unfinished games that wait for the player

held-seats-title = Đang chờ bạn
held-seats-all = Tất cả ván đang chờ ({ $count })
held-seats-resume = Chơi tiếp
held-seats-back = Quay lại
held-seats-hold = Hãy quay lại trong { $time }
held-seats-clock = Đồng hồ đang chạy: { $time }
held-seats-starting = Đang bắt đầu
held-seats-elsewhere = Đang mở ở thẻ khác
held-seats-wanted = Mọi người đang chờ bạn
held-seats-kept = Chỗ của bạn vẫn được giữ
held-seats-none = Bạn không có ván nào chơi dở.
held-seats-dismiss = Bỏ ván này
held-seats-dismiss-detail = Bạn sẽ không thể quay lại ván này.

## When a player has too many rooms open

open-room-too-many-rooms = Quá nhiều ván chơi dở
open-room-finish-one = Hãy chơi xong hoặc rời một ván trước khi mở ván mới.
open-room-oldest = Đến ván cũ nhất

## Changing one's name

rename-title = Đổi tên
rename-name = Tên của bạn
rename-save = Lưu
rename-bad-name = Tên cần có từ 1 đến 24 ký tự nhìn thấy được.

## A room's settings

settings-mode = Chế độ
settings-seats = Số người
settings-teams = Chia đội
settings-no-teams = Không
settings-team-count = { $count } đội
settings-board = Bàn chơi
settings-own-shape = Tự thiết kế
settings-tiles = { $count } quân
settings-gravity = Trọng lực
settings-time = Thời gian
settings-standard-time = Chuẩn
settings-edge-paths = Cho nối vòng ngoài rìa
settings-no-edge-paths = Không nối vòng ngoài rìa
settings-items = Vật phẩm
settings-specials = Quân đặc biệt: băng, đá, nắp đậy và đồng hồ
settings-specials-short = Quân đặc biệt
settings-listed = Ai cũng có thể tìm và tham gia
settings-bots = Cho chương trình do người chơi viết tham gia
settings-bots-welcome = Chương trình được tham gia
settings-public = Công khai

## Sharing a link

share-link = Liên kết
share-copy-link = Sao chép liên kết
share-button = Chia sẻ
share-only-here = Địa chỉ này chỉ dùng được trên máy tính này. Để mời người khác, hãy mở trò chơi bằng địa chỉ mà họ truy cập được.
share-qr-code = Mã QR của liên kết

## A room

room-ghost-race = Đua với bóng ma
room-same-deal = Chơi lại bàn cũ
room-away = Vắng mặt
room-left = quân
room-not-sent = Chưa gửi được: không có kết nối.
room-you = Bạn
room-title = { $mode } { $code }
room-said = { $name }: { $phrase }

## A room: trouble with the connection

room-notice-connecting = Đang vào phòng…
room-notice-vanished = Phòng này không còn nữa
room-notice-vanished-detail = Phòng sẽ đóng khi mọi người rời đi hết, hoặc khi quản trị viên đóng phòng. Hãy kiểm tra mã hoặc chơi ván mới.
room-notice-taken-over = Bạn đang chơi ở nơi khác
room-notice-taken-over-detail = Chỗ của bạn đã chuyển sang thẻ hoặc thiết bị khác.
room-notice-take-back = Chơi tại đây

## A room: waiting for a quick match's opponent

room-waiting-found = Đã tìm thấy đối thủ!
room-waiting-arriving = Đang chờ đối thủ vào phòng…
room-waiting-missed = Trận này đã bị hủy
room-waiting-missed-detail = Ván chưa bắt đầu nên điểm trình độ của bạn không đổi.
room-waiting-search = Tìm trận mới

## A room: people who watch

watchers-watching = Bạn đang xem.
watchers-removed = Chủ phòng đã mời bạn ra, nên bạn chỉ có thể xem.
watchers-full = Phòng đã đầy nên bạn đang xem. Bạn sẽ được mời khi có chỗ trống.
watchers-under-way = Ván này đã bắt đầu. Bạn sẽ được mời khi có chỗ trống.
watchers-free = Đã có chỗ trống cho bạn.
watchers-sits-out = Ván này đã bắt đầu khi bạn vắng mặt. Chỗ của bạn được giữ cho ván sau.
watchers-take-seat = Vào chơi
watchers-waits = { $name } đang chờ chỗ
watchers-was-removed = { $name } đã bị mời ra
watchers-someone = Một người chơi
watchers-admit = Cho vào lại

## A room: leaving the page during a game

stepping-away-title = Rời trang khi đang chơi?
stepping-away-held = Ván vẫn tiếp tục khi bạn vắng mặt. Bạn sẽ bị loại nếu không quay lại trong { $seconds } giây.
stepping-away-running = Đồng hồ vẫn chạy khi bạn vắng mặt.
stepping-away-stay = Chơi tiếp
stepping-away-go = Rời trang

## A room: why a game is not ranked or rated

uncounted-custom_settings = Không xếp hạng: luật chơi đã thay đổi.
uncounted-known_deal = Không xếp hạng: bàn này đã được biết trước.
uncounted-paused = Không xếp hạng: ván đã bị tạm dừng.
uncounted-interrupted = Không tính: máy chủ khởi động lại hoặc gặp sự cố.
uncounted-too_fast = Không xếp hạng: tốc độ nối nhanh quá sức người.
uncounted-rematch = Không tính điểm trình độ: mỗi trận chỉ tính ván đầu.
uncounted-bot = Không tính điểm trình độ: đối thủ không phải người thật.

## The lobby, where players gather before a game

lobby-invite = Mời bạn bè
lobby-invite-detail = Ai mở liên kết cũng được vào chơi.
lobby-code = Mã phòng
lobby-pick-side = Chọn đội
lobby-side-is-full = Phải có ít nhất một người ở đội khác.
lobby-players = Người chơi
lobby-you = Bạn
lobby-host = Chủ phòng
lobby-bot = Máy
lobby-is-ready = Sẵn sàng
lobby-not-ready = Chưa sẵn sàng
lobby-away = Vắng mặt
lobby-free-seat = Chỗ trống
lobby-remove = Mời { $name } ra
lobby-remove-detail = Người này sẽ chỉ được xem cho đến khi bạn cho vào lại.
lobby-remove-action = Mời ra
lobby-cannot-remove = Không thể mời người chơi đó ra.
lobby-add-bot = Thêm máy
lobby-change = Thay đổi
lobby-settings = Cài đặt phòng
lobby-apply = Áp dụng
lobby-ready = Sẵn sàng
lobby-unready = Hủy sẵn sàng
lobby-start = Bắt đầu ngay
lobby-leave = Rời phòng
lobby-seats-free = Đang chờ thêm { $free } người…
lobby-your-turn = Ván sẽ bắt đầu khi mọi người sẵn sàng.
lobby-others-turn = Đang chờ người khác…

## A game: the cover over the board, before the start and during a pause

curtain-go = Bắt đầu!
curtain-paused = Đã tạm dừng
curtain-waits = Bàn được che lại cho đến khi chơi tiếp.
curtain-unranked = Ván đã tạm dừng sẽ không được xếp hạng.
curtain-halted = Đang chờ một người chơi
curtain-our-fault = Máy chủ gặp sự cố nên có người chơi không kết nối được. Đồng hồ đã dừng.
curtain-if-too-long = Nếu chờ quá lâu, ván sẽ kết thúc và điểm trình độ của mọi người giữ nguyên.
curtain-resume = Chơi tiếp
curtain-level-goal = Mỗi nước nối đều được cộng thêm giờ.
curtain-ghost-goal = Đua với một ván đã ghi lại trên cùng bàn.
curtain-items = Tạo combo để nhận vật phẩm.
curtain-items-and-aim = { curtain-items } Chạm vào đối thủ để chọn mục tiêu.
curtain-together = Điểm của cả đội được cộng chung.
curtain-for-all = Ai nối hết trước sẽ giúp đội mình thắng.
curtain-help = Dùng vật phẩm lên đồng đội để phá giúp một cặp.
curtain-equals = Nhấn giữ một quân để xem các quân giống nó.

## A game: notes on the buttons that help

game-aid-check-help = Bàn này còn nối hết được mà không cần xáo không?
game-aid-rewind-help = Quay về lúc gần nhất mà bàn còn nối hết được
game-aid-unranked = không xếp hạng

## A game: links made in quick succession

game-combo = Combo

## A game: the line that says what has just happened

commentary-dead = Không còn cặp nào nối được nên bàn được xáo miễn phí.
commentary-shuffled = { $name } đã xáo bàn.
commentary-hinted = { $name } đã dùng gợi ý.
commentary-undone = Đã lùi { $steps } nước.
commentary-earned = { $item }! { $effect }
commentary-used = { $name } đã dùng { $item }.
commentary-you-used = Bạn đã dùng { $item }.
commentary-you-sent = Bạn đã dùng { $item } lên { $target }.
commentary-you-helped = Bạn đã phá giúp { $partner } một cặp.
commentary-you-are-out = Bạn đã bị loại khỏi ván này.
commentary-sent = { $name } đã dùng { $item } lên { $target }.
commentary-hit = Bạn trúng { $item } của { $name }!
commentary-helped = { $name } đã phá giúp { $partner } một cặp.
commentary-helped-you = { $name } đã phá giúp bạn một cặp!
commentary-out-resigned = { $name } đã bỏ cuộc.
commentary-out-disconnected = { $name } bị mất kết nối.
commentary-out-idle = { $name } bị loại vì không kịp nối cặp nào.

## A game: whether the board can still be cleared

check-verdict-clearable = Bàn này vẫn nối hết được.
check-verdict-not_clearable = Bàn này đã vào ngõ cụt. Hãy thử Tua lại.
check-verdict-unknown = Bàn này quá phức tạp, không kiểm tra được.

## A game: the ghost, which is a recorded game that the player races

ghost-name = Bóng ma
ghost-ahead = bạn dẫn { $tiles }
ghost-behind = bạn kém { $tiles }

## A game: the level's card

game-level-taken = Thời gian của bạn và giới hạn để đạt số sao này

## A game: the menu

menu-title = Menu
game-notice-in-menu = Có thông báo mới trong menu.
room-game-starting = Ván của bạn đang bắt đầu!
menu-running = Đồng hồ vẫn đang chạy.
menu-challenge-after-game = { rivals-challenges-you } (trả lời sau ván này)
menu-rename = Đổi tên
menu-invite = Sao chép liên kết để xem
menu-restart = Chơi lại từ đầu
menu-restart-detail = Ván này sẽ bị bỏ dở.
menu-resign = Bỏ cuộc
menu-resign-detail = Bạn sẽ không thể quay lại ván này.
menu-later = Để sau chơi tiếp
menu-later-detail = Ván sẽ chờ bạn quay lại, nhưng đã tạm dừng thì không được xếp hạng.
menu-leave = Rời phòng
menu-leave-detail = Rời đi lúc này bị tính là bỏ cuộc.

## A game: each player's card

seat-points = điểm
seat-out = Bị loại
seat-wins = Số ván thắng
seat-aim = Nhắm vật phẩm vào { $name }
seat-help = Dùng vật phẩm giúp { $name }
seat-watch = Xem { $name }

## A game: the status line

status-no-edges = Không nối vòng ngoài rìa
status-idle = Nối trong { $seconds } giây kẻo bị loại!
status-unranked = Không xếp hạng
status-unrated = Không tính trình độ

## A game: moves and hints

table-beaten = { $name } đã nối cặp đó trước.
table-hint = Gợi ý: { $first }, và { $second }

## A game: the clock

timer-time-left = Thời gian còn lại
timer-penalty = Cộng vào thời gian của bạn
timer-low = Còn { $seconds } giây

## A game: the item button

tool-item = Vật phẩm

## A game: the toolbar of someone who watches

toolbar-watching = Đang xem
toolbar-watching-seat = Đang xem { $name }

## The result of a game

result-cleared = Nối hết rồi!
result-level-cleared = Đã qua màn { $level }!
result-together = Cùng nhau nối hết rồi!
result-time-up = Hết giờ
result-gave-up = Ván đã kết thúc
result-draw = Hòa rồi
result-you-win = Bạn thắng!
result-your-team-wins = Đội của bạn thắng!
result-you-share = Bạn đồng hạng nhất!
result-wins = { $name } thắng
result-share = { $names } đồng hạng nhất
result-penalties = gồm { $seconds } giây phạt
result-place = Hạng { $place }
result-left = Đã rời phòng
result-wants-rematch = Muốn đấu lại
result-name-wants-rematch = { $name } muốn đấu lại
result-sat-out = Không chơi ván này
result-joined = Vừa vào
result-rating = Điểm trình độ
result-flagged = Ván này có vẻ nhanh và đều quá sức người, nên chưa lên bảng xếp hạng cho đến khi quản trị viên kiểm tra xong.
result-new-best = Kỷ lục cá nhân mới!
result-best = Kỷ lục của bạn vẫn là { $result }
result-rank = Hạng { $rank }/{ $total }
result-beat-ghost = Bạn nhanh hơn bóng ma { $seconds } giây!
result-lost-to-ghost = Bóng ma nhanh hơn bạn { $seconds } giây.
result-against = Đấu với { $name }
result-only-practice = Đây là ván luyện tập
result-first-try-counts = Khi đấu với { $name }, chỉ lần chơi đầu được tính.
result-next-star = Nối hết trong { $time } để nhận thêm một sao.
result-campaign-done = Đó là màn cuối rồi. Bạn giỏi quá!
result-next-chapter = Chương tiếp theo: { $chapter }
result-relax = Thử chơi không tính giờ
result-more-stars-with-clock = Chơi có tính giờ để nhận thêm sao.
feat-perfect = Combo hoàn hảo!
feat-best = Kỷ lục mới!
feat-chapter = Xong chương!
result-again = Chơi lại
result-retry = Thử lại
result-practise = Luyện bàn này
result-new-board = Bàn mới
result-race-ghost = Đua với bóng ma ván này
result-next-level = Màn tiếp theo
result-levels = Tất cả các màn
result-rematch = Đấu lại
result-unrated-rematch = Đấu lại, không tính trình độ
result-start-without = Bắt đầu, không chờ người vắng
result-waiting = Đang chờ người khác…
result-invite = Mời thêm người
result-lobby = Đổi cài đặt
result-search = Tìm trận mới
result-replay = Xem lại
result-home = Trang chủ

## Quick match

quick-title = Ghép trận nhanh: { $mode }
quick-state-connecting = Đang kết nối…
quick-state-reconnecting = Mất kết nối. Đang kết nối lại…
quick-state-searching = Đang tìm đối thủ…
quick-held = Bạn đã bỏ lỡ trận trước, nên sau { $time } nữa mới bắt đầu tìm.
quick-rating = Trình độ { $rating }
quick-bot-offer = Chưa có ai khác đang tìm trận. Hãy chờ thêm, hoặc đấu với máy (không tính điểm trình độ):
quick-meet-bots = Ghép cả với chương trình do người chơi viết (không tính điểm trình độ)
quick-cancel = Hủy
quick-stopped = Đã dừng tìm trận
quick-elsewhere = Bạn đang tìm trận ở thẻ khác.

## The map of levels

levels-title = Vượt màn
chapter-basics = Những bước đầu
chapter-gravity = Chuyển động
chapter-shapes = Phòng tranh
chapter-walls = Từng viên gạch
chapter-fenced = Hết đường vòng
chapter-ice = Băng mỏng
chapter-stones = Đường sỏi đá
chapter-covers = Trốn tìm
chapter-clocks = Đua với thời gian
chapter-mixed = Thập cẩm
chapter-summit = Chinh phục đỉnh cao
levels-chapter-done = Hoàn thành
levels-relaxed = Thư giãn: chơi không tính giờ
levels-no-clock = Không tính giờ
levels-relaxed-detail = Cứ thong thả. Gợi ý miễn phí, và thắng là mở được màn tiếp theo.
levels-play = Chơi màn { $level }
levels-resume = Chơi tiếp màn { $level }
levels-locked = Chưa mở
levels-opens-after = Thắng màn { $level } để mở màn này.
levels-any-win = Qua màn
levels-best = Kỷ lục của bạn: { $time }
levels-bonus = Mỗi nước nối được cộng thêm 2 giây.

## How to play

guide-title = Cách chơi
guide-rule = Chọn hai quân giống nhau. Chúng sẽ biến mất nếu nối được bằng một đường đi qua chỗ trống và rẽ tối đa hai lần. Nối hết bàn là thắng.
guide-straight = Đường thẳng
guide-one-corner = Một lần rẽ
guide-two-corners = Hai lần rẽ
guide-round-the-edge = Vòng ngoài rìa
guide-dead = Bàn nào cũng nối hết được. Khi không còn cặp nào nối được, bàn sẽ được xáo miễn phí.
guide-modes = Chế độ chơi
guide-equals = Ở chế độ Tự do, nhấn giữ hoặc nhấp chuột phải vào một quân để xem các quân giống nó.
guide-scoring = Cách tính điểm
guide-points = Mỗi nước nối được 10 điểm. Nối tiếp trong vòng 3 giây để tạo combo. Trong combo, nước sau được hơn nước trước 2 điểm, tối đa 20 điểm mỗi nước.
guide-penalties = Bảng xếp hạng tính theo thời gian. Mỗi lần gợi ý bị cộng 10 giây, mỗi lần xáo bị cộng 15 giây. Ván đã tạm dừng không được xếp hạng.
guide-classic = Ở chế độ Cổ điển, mỗi giây còn dư khi nối hết bàn được 10 điểm. Bạn mất một mạng khi không còn cặp nào nối được.
guide-items = Vật phẩm
guide-earning = Trong ván đua có vật phẩm, cứ bốn nước nối trong một combo là được một vật phẩm. Bạn giữ được tối đa ba vật phẩm.
guide-keys = Phím tắt
guide-move = Di chuyển
guide-pick = Chọn
guide-first-last = Quân đầu hoặc quân cuối
guide-next-match = Quân cùng hình tiếp theo
guide-play = Thử một bàn nhỏ

## The board editor

editor-title = Thiết kế bàn
editor-brush = Cọ vẽ
editor-brush-tile = Quân
editor-brush-wall = Tường
editor-brush-empty = Trống
editor-mirror = Đối xứng
editor-clear = Xóa hết
editor-undo = Hoàn tác
editor-columns = Số cột
editor-rows = Số hàng
editor-canvas = Khung vẽ. Dùng phím mũi tên để di chuyển, Enter để vẽ, giữ Shift để vừa di chuyển vừa vẽ.
editor-cell = { $content }, hàng { $row }, cột { $column }
editor-count = Số quân: { $tiles }
editor-count-odd = { editor-count } (phải là số chẵn)
editor-text = Bố cục dạng văn bản
editor-legend = ? là quân, # là tường và . là ô trống. * là băng, % là đá, @ là nắp đậy và + là đồng hồ. 0–9 và a–z là hình cố định. Bạn cũng có thể dán sơ đồ gồm 0 và 1, hoặc các ô từ bảng tính.
editor-which = Ý bạn là bàn nào?
editor-choose-first = Văn bản này có thể hiểu theo nhiều cách. Hãy chọn một.
editor-read-as = Được hiểu là { $board }.
editor-dealt = { $tiles } quân với hình ngẫu nhiên
editor-fixed = { $tiles } quân, { $faces } hình cố định
editor-turned = Bàn này có chiều rộng lớn hơn chiều cao. Trên màn hình dọc, bàn sẽ được xoay lại khi chơi.
editor-too-small = Trên điện thoại, mỗi quân chỉ rộng { $px } px nên sẽ khó chạm.
editor-start = Chơi bàn này

## Leaderboards

leaderboard-title = Bảng xếp hạng
leaderboard-league = Đối tượng xếp hạng
leaderboard-people = Người thật
leaderboard-bots = Chương trình
leaderboard-board = Bảng xếp hạng
leaderboard-period = Khoảng thời gian
leaderboard-date = Ngày ({ $zone })
leaderboard-earlier = Trước đó
leaderboard-later = Sau đó
leaderboard-rank = Hạng
leaderboard-player = Người chơi
leaderboard-time = Thời gian
leaderboard-rating = Trình độ
leaderboard-replay = Xem lại
leaderboard-replay-of = { $figure }, Xem lại
leaderboard-players = { $count } người chơi
leaderboard-find-me = Hạng của tôi
leaderboard-not-listed = Bạn chưa có tên trên bảng xếp hạng này.
leaderboard-top = Đầu bảng
leaderboard-previous = Trang trước
leaderboard-next = Trang sau
leaderboard-empty = Chưa có ai được xếp hạng
leaderboard-empty-board = Nối hết một bàn để giành hạng nhất.
leaderboard-empty-ladder = Ghép trận nhanh với người thật để có điểm trình độ.
leaderboard-empty-bots = Chưa có chương trình nào được xếp hạng ở đây
leaderboard-about-bots = Đây là bảng xếp hạng các chương trình do người chơi viết. Chúng không bị giới hạn tốc độ.
leaderboard-write-bot = Viết chương trình
leaderboard-empty-past = Không có ai được xếp hạng trong thời gian này
leaderboard-play = Chơi ngay

## Leaderboards: periods

period-all = Tất cả
period-month = Tháng
period-week = Tuần
period-day = Ngày

## A replay

replay-title = Xem lại
replay-action-play = Phát
replay-action-pause = Tạm dừng
replay-position = Vị trí
replay-move = Nước { $move }/{ $total }
replay-hint_used = Gợi ý
replay-mistake = Nối sai
replay-with-penalty = { $event }: { penalty-seconds }
replay-speed = Tốc độ
replay-ghost = Đua với bóng ma ván này
replay-same-deal = Chơi bàn này
replay-unranked = Vẫn bàn này, không xếp hạng.
replay-score = Điểm
replay-not-kept = Không có gì để xem lại
replay-missing = Không tìm thấy ván này

## A replay: why the board changed

replay-cause-shuffle = Đã xáo
replay-cause-dead_board = Hết nước nối: đã xáo
replay-cause-undo = Đã hoàn tác
replay-cause-item = Đã dùng vật phẩm
replay-cause-pause = Đã xáo sau khi tạm dừng

## Why a game has no replay

no-replay-no-links = Không ai nối được cặp nào trong ván này.
no-replay-expired = Trang này chỉ lưu bản xem lại một thời gian, và bản này đã hết hạn. Kết quả vẫn được tính.

## The link to a game's review

review-link = Phân tích

## Reviews and practice. A player is “stuck” during a long wait between two links. At a “dead end”, the board cannot be cleared.

coach-seconds = { $seconds }{"\u00A0"}giây
coach-practice = Luyện tập
coach-practise = Luyện những chỗ bị bí

## A game's review

review-missing = Không tìm thấy ván này
review-nothing = Không có gì để phân tích
review-result = Xem kết quả
review-replay = Xem lại
review-whose = Người chơi cần phân tích
review-stalls = Những chỗ bạn bị bí
review-stall = Bị bí
review-try-them = Chạm vào một bàn để thử lại.
review-stall-of = Bàn { $stall }/{ $total }
review-stuck-before = Bí { $wait } ở nước{"\u00A0"}{ $link }
review-stuck-at-end = Bí suốt { $wait } cuối
review-were-open =
    { $open ->
        [1] Lúc đó chỉ có một nước nối: { $shape }.
       *[other] Lúc đó có { $open } nước nối. Dễ nhất: { $shape }.
    }
review-hinted = Đã dùng gợi ý.
review-changed = Bàn đã thay đổi trong lúc tìm. Thế bàn này kéo dài { $stood }.
review-no-stall = Không bí lần nào
review-no-stall-detail = Không nước nối nào lâu hơn hẳn các nước khác.
review-jams = Nước dẫn vào ngõ cụt
review-jam = Ngõ cụt
review-jammed = Nước { $link } dẫn vào ngõ cụt
review-jammed-detail = Sau nước đó, phải xáo mới nối hết được bàn. Hãy xem lẽ ra nên nối cặp nào.
review-untraced = Chưa rõ vì sao vào ngõ cụt
review-untraced-detail =
    { $count ->
        [1] Có thể là do nước { $first }.
       *[other] Có thể là do một trong các nước từ { $first } đến { $last }.
    }
review-unknown = Quá phức tạp để kiểm tra ngõ cụt
review-unknown-detail =
    { $count ->
        [1] Chưa rõ bàn có còn nối hết được sau nước { $first } hay không.
       *[other] Chưa rõ bàn có còn nối hết được sau các nước từ { $first } đến { $last } hay không.
    }
review-inherited = Đã vào ngõ cụt từ trước nước{"\u00A0"}{ $link }
review-by-deal = Không phải do nước nối nào. Bàn đã như vậy từ đầu.
review-by-item-or-deal = Không phải do nước nối nào, mà do vật phẩm hoặc cách xếp quân ban đầu.
review-no-jam = Không có ngõ cụt
review-no-jam-detail = Không nước nào trong số này dẫn vào ngõ cụt.
review-blind-spot-in-two_corners = Điểm mù: nước nối có hai lần rẽ
review-blind-spot-in-round_the_edge = Điểm mù: nước nối vòng ngoài rìa
review-blind-spot-in-far_apart = Điểm mù: cặp ở xa nhau
review-blind-spot-in-left = Điểm mù: bên trái bàn
review-blind-spot-in-right = Điểm mù: bên phải bàn
review-blind-spot-in-top = Điểm mù: phần trên của bàn
review-blind-spot-in-bottom = Điểm mù: phần dưới của bàn
review-blind-spot-in-middle = Điểm mù: giữa bàn
review-blind-spot-detail = Trong các ván gần đây, loại này chiếm { $open } số nước có thể nối, nhưng chỉ chiếm { $taken } số nước bạn đã nối.
review-usual-pace = Mỗi nước nối thường mất { $wait }
review-rival-pace = { $name } mất { $wait }.
review-stalls-cost = { $stalls } lần bí làm mất { $lost }.
review-links-in-all = Tổng cộng { $links } nước nối.
review-beat-best = Nhanh hơn { $gap } so với ván tốt thứ nhì
review-gap = { $seconds } giây
review-behind-best = Chậm hơn kỷ lục cá nhân { $gap }
review-beat-ghost = Nhanh hơn bóng ma { $gap }
review-behind-ghost = Chậm hơn bóng ma { $gap }
review-against = Ván này mất { $own }, ván kia mất { $other }.
review-pace = Nhịp độ
review-this-game = Ván này
review-best = Ván khác tốt nhất
review-ghost = Bóng ma
review-position = Vị trí
review-earlier = Nước trước
review-later = Nước sau
review-deal = Đầu ván
review-end = Cuối ván
review-drag-graph = Kéo dọc theo biểu đồ
review-pairs = { $pairs } cặp
review-link-of = Nước { $link }/{ $total }
review-wait-and-open = Mất { $wait } · Số nước có thể nối: { $open }

## A review: the board on which the player was stuck, or reached a dead end

stage-find =
    { $open ->
        [1] Hãy tìm nước nối duy nhất.
       *[other] Hãy tìm một trong { $open } nước có thể nối.
    }
stage-blocked = Không có đường nối hai quân này. Tìm tiếp nhé.
stage-found-in = Tìm ra sau { $now }. Trong ván thì mất { $before }.
stage-found-late = Tìm ra sau { $now }
stage-easiest =
    { $open ->
        [1] Nước nối duy nhất: { $shape }.
       *[other] Dễ nhất trong { $open } nước: { $shape }.
    }
stage-show-me = Xem đáp án
stage-again = Thử lại
stage-next = Tiếp
stage-skip = Bỏ qua
stage-done = Xong
stage-key-easiest = Dễ nhất
stage-key-found = Vừa tìm ra
stage-key-taken = Đã nối
stage-key-open = Cũng nối được
stage-key-jammed = Dẫn vào ngõ cụt
stage-key-instead = Nước tốt hơn
stage-no-order = Sau nước này, nối theo thứ tự nào cũng không hết được bàn.

## Practice

practice-about = Đây là những bàn gần đây khiến bạn bị bí. Hãy tìm một nước nối ở mỗi bàn.
practice-start = Luyện { $boards } bàn
practice-nothing = Chưa có gì để luyện
practice-why-nothing = Khi bạn bị bí trong một ván, bàn đó sẽ xuất hiện ở đây.
practice-play = Chơi một ván
practice-board-of = Bàn { $board }/{ $total }
practice-found = Bạn tìm được { $found }/{ $total }
practice-times = Lần này mất { $now }. Lúc chơi thật, các bàn này mất { $before }.
practice-come-back = Lần sau bạn sẽ luyện những bàn này trước.
practice-again = Luyện tiếp

## Blind spots: kinds of link that a player tends to miss

blind-spots-title = Điểm mù của bạn
blind-spots-too-early = Chơi thêm vài ván để biết điểm mù của bạn.
blind-spots-progress = Số nước nối đã ghi nhận
blind-spots-none = Không phát hiện điểm mù nào.
blind-spots-basis = Dựa trên { $choices } nước nối trong { $games } ván gần đây.
blind-spots-open = Tỉ lệ trong các nước có thể nối
blind-spots-taken = Tỉ lệ trong các nước bạn đã nối

## Blind spots: the kinds of link

kind-name-two_corners = Nước nối có hai lần rẽ
kind-name-round_the_edge = Nước nối vòng ngoài rìa
kind-name-far_apart = Cặp ở xa nhau
kind-name-left = Bên trái bàn
kind-name-right = Bên phải bàn
kind-name-top = Phần trên của bàn
kind-name-bottom = Phần dưới của bàn
kind-name-middle = Giữa bàn

## Blind spots: advice for each kind of link

kind-advice-two_corners = Tìm một hàng hoặc cột trống, rồi so các quân nằm dọc hai bên.
kind-advice-round_the_edge = Nhìn dọc từng rìa bàn. Hai quân giống nhau trên cùng một rìa luôn nối được.
kind-advice-far_apart = Khi một hàng hoặc cột vừa thông, hãy nhìn sang đầu bên kia.
kind-advice-left = Khi chưa tìm ra nước nối, hãy nhìn vào đó trước.
kind-advice-right = { kind-advice-left }
kind-advice-top = { kind-advice-left }
kind-advice-bottom = { kind-advice-left }
kind-advice-middle = { kind-advice-left }

## The shape of one link, such as “two corners, round the edge”. It ends a sentence.

shape-corners =
    { $corners ->
        [0] đường thẳng
        [1] một lần rẽ
       *[2] hai lần rẽ
    }
shape-neighbours = sát cạnh nhau
shape-round-the-edge = { $shape }, vòng ngoài rìa
shape-far-apart = { $shape }, ở xa nhau

## A player's profile

profile-missing = Không tìm thấy người chơi này
profile-since = Tham gia từ { $date }
profile-bests = Kỷ lục và điểm trình độ
profile-rank = Hạng { $rank }/{ $total }
profile-progress = Theo thời gian
profile-board = Bảng xếp hạng
profile-best-so-far = Kỷ lục đến nay
profile-recent-runs = Các ván gần đây
profile-rating = Điểm trình độ
profile-times-plot = Kỷ lục thay đổi từ { $first } thành { $best }.
profile-rating-plot = Điểm trình độ thay đổi từ { $first } thành { $last }. Cao nhất là { $peak }.
profile-no-games = Chưa có ván nào
profile-no-public-games = Không có ván công khai
profile-play = Tìm ván chơi
profile-erase = Xóa hồ sơ của tôi

## A profile: the list of games

history-games = Các ván đã chơi
history-only-public = Bạn chỉ thấy các ván công khai của người này và các ván có bạn cùng chơi.
history-mode = Chế độ
history-all-modes = Mọi chế độ
history-rival = Chơi cùng
history-anyone = Bất kỳ ai
history-you = Bạn
history-stranger = Người chơi khác
history-more = Xem thêm
history-no-match = Không có ván nào khớp với bộ lọc
history-result-won = Thắng
history-result-drawn = Hòa
history-flagged = Đang kiểm tra
history-not-cleared = Chưa nối hết
history-download = Tải xuống tất cả

## A profile: devices, the recovery code and rivals

account-signed-on = Đăng nhập bằng { $provider } để lấy lại hồ sơ này trên mọi thiết bị.
account-devices = Thiết bị của bạn
account-devices-detail = Không cần mật khẩu. Thiết bị đã kết nối sẽ luôn được đăng nhập.
account-this-device = Thiết bị này
account-last-used = Dùng lần cuối: { $when }
account-link = Dùng trên thiết bị khác
account-link-detail = Dùng thiết bị kia quét mã này, hoặc mở trang hồ sơ trên thiết bị đó rồi chọn “Nhập mã”. Ai dùng mã này cũng có thể chơi bằng hồ sơ của bạn.
account-linked = Đã kết nối: { $label }
account-disconnect = Ngắt kết nối
account-disconnect-title = Ngắt kết nối tài khoản này?
account-disconnect-detail = Bạn sẽ không đăng nhập bằng tài khoản này được nữa. Các thiết bị vẫn giữ kết nối, và bạn có thể kết nối lại tài khoản từ bất kỳ thiết bị nào trong số đó.
account-sign-out = Đăng xuất
account-sign-out-title = Đăng xuất ở đây?
account-sign-out-detail = Để vào lại, bạn sẽ cần một thiết bị khác đã kết nối hoặc mã khôi phục.
account-sign-out-last = Đây là thiết bị duy nhất của bạn, và bạn chưa có mã khôi phục. Bạn sẽ không thể lấy lại hồ sơ này.
account-recovery = Mã khôi phục
account-no-recovery = Bạn chưa có mã khôi phục. Có mã này, bạn lấy lại được hồ sơ dù mất hết thiết bị.
account-has-recovery = Mã khôi phục của bạn được tạo vào { $date }.
account-rivals = Bạn đấu
account-show-me = Cho bạn đấu thấy khi tôi trực tuyến
account-list-them = Hiện bạn đấu trên trang chủ của tôi
account-tally = { $won } thắng, { $drawn } hòa, { $lost } thua
account-block = Chặn
account-block-title = Chặn { $name }?
account-block-detail = Người này sẽ không thể thách đấu bạn hay thấy bạn trực tuyến. Hai người cũng không gặp nhau khi ghép trận nhanh.
account-is-blocked = Đã chặn
account-unblock = Bỏ chặn

## A profile: removing a device from the player

cut-off-button = Gỡ
cut-off-title = Gỡ { $label }?
cut-off-detail = Thiết bị đó sẽ bị đăng xuất ngay, kể cả khi đang chơi.
cut-off-keep-linked = Giữ lại { $count } thiết bị đã kết nối qua thiết bị đó
cut-off-ends = Các mục sau cũng mất hiệu lực
cut-off-linked-device = { $label } (dùng lần cuối: { $when })
cut-off-link-codes =
    { $devices ->
        [1] Mọi mã kết nối được tạo trên thiết bị đó
       *[other] Mọi mã kết nối được tạo trên các thiết bị đó
    }
cut-off-code-ends = Mã khôi phục tạo vào { $date }
cut-off-account-ends = Kết nối với tài khoản { $provider } của bạn. Bạn có thể kết nối lại bằng cách đăng nhập tại đây.
cut-off-stays = Các mục sau vẫn còn hiệu lực
cut-off-code-stays = Mã khôi phục tạo vào { $date } vẫn được giữ. Ai biết mã đều có thể vào lại, cho đến khi bạn đổi mã.
cut-off-account-stays = Kết nối với tài khoản { $provider } vẫn được giữ. Ai đăng nhập được tài khoản đó đều có thể vào lại, cho đến khi bạn ngắt kết nối.
cut-off-unknown-device = Một thiết bị cũ
cut-off-already-gone = Thiết bị đó đã được gỡ rồi.
cut-off-done = Đã gỡ { $label }
cut-off-no-code = Hiện bạn không có mã khôi phục. Mã này giúp bạn vào lại nếu mất hết thiết bị.
cut-off-new-code = Lấy mã khôi phục mới
cut-off-not-now = Để sau

## Downloading one's games, and erasing one's player

own-data-erase-title = Xóa hồ sơ { $name }?
own-data-erase-detail = Tên, thành tích, điểm trình độ, sao và các ván chơi một mình của bạn sẽ bị xóa vĩnh viễn. Các ván chơi với người khác vẫn còn, nhưng không có tên bạn.
own-data-erase-action = Xóa vĩnh viễn
own-data-erased = Hồ sơ của bạn đã được xóa.
download-started = Đã bắt đầu tải xuống.

## Linking a device, and switching to another player

devices-switch-title = Chơi bằng hồ sơ { $name }?
devices-no-player-yet = Chỉ tiếp tục nếu đó đúng là bạn. Các ván bạn chơi trên thiết bị này sẽ được tính cho hồ sơ đó.
devices-no-records = Thiết bị này sẽ quên hồ sơ { $name }. Hồ sơ đó chưa chơi xong ván nào.
devices-has-records = Thiết bị này sẽ quên hồ sơ { $name }. Các ván và thành tích của hồ sơ đó không được chuyển sang. Để lấy lại, bạn sẽ cần một thiết bị khác đã kết nối hoặc mã khôi phục.
devices-save-first = Lấy mã khôi phục trước
devices-switch-action = Chuyển
devices-yes = Đúng là tôi
devices-already = Bạn đang dùng hồ sơ { $name } rồi.
devices-welcome = Chào mừng { $name } trở lại!
devices-dead-link = Liên kết này không còn dùng được.
devices-enter-code = Nhập mã
devices-enter-detail = Nhập mã kết nối lấy từ thiết bị bạn vẫn chơi, hoặc mã khôi phục của bạn.
devices-code = Mã kết nối hoặc mã khôi phục
devices-go = Tiếp tục
devices-malformed = Mã kết nối gồm 10 ký tự chữ và số, mã khôi phục gồm 24 ký tự. Mã không bao giờ có A, E, I, O, U, B, L, N, S, Z, 0 hay 1.
devices-wrong = Mã sai, đã dùng hoặc hết hạn.
devices-too-many-guesses = Có quá nhiều lần nhập sai mã kết nối từ mạng này. Hãy thử lại sau mười phút, hoặc dùng mã khôi phục.
devices-good-for = Dùng một lần, trong vòng { $time }
devices-expired = Mã này đã hết hạn.
devices-new-code = Mã mới
devices-recovery = Mã khôi phục của bạn
devices-recovery-detail = Hãy ghi lại hoặc chụp màn hình, vì mã chỉ hiện lần này. Ai có mã cũng có thể chơi bằng hồ sơ { $name } trên mọi thiết bị.
devices-recovery-use = Để dùng mã, hãy mở { $site }, vào trang hồ sơ rồi chọn “Nhập mã”.
devices-replace-title = Đổi mã khôi phục?
devices-replace-detail = Bạn đã có mã khôi phục, có thể được tạo trên thiết bị khác. Nếu đổi, mã cũ sẽ mất hiệu lực.
devices-replace = Đổi mã
devices-copy = Sao chép
devices-saved = Tôi đã lưu

## Signing in with an account of a school or a company

provider-sign-on = Đăng nhập bằng { $provider }

## Rivals and challenges. A rival is someone the player has played with. A ghost is a recorded game.

rivals-lead = Bạn dẫn { $won }–{ $lost }
rivals-trail = Bạn bị dẫn { $won }–{ $lost }
rivals-level = Hòa { $won }–{ $lost }
rivals-together = { $games } ván làm đồng đội
rivals-here = Trực tuyến
rivals-challenge = Thách đấu
rivals-challenge-name = Thách đấu { $name }
rivals-send-run = Gửi để thách đấu
rivals-send-instead = Chuyển sang gửi ván đã chơi
rivals-live-instead = Chuyển sang mời đấu ngay
rivals-run-detail = Gửi một ván tính giờ của bạn. { $name } có thể đua với bóng ma của ván đó trên cùng bàn bất cứ lúc nào.
rivals-new-run = Chơi ván tính giờ mới
rivals-send = Gửi
rivals-send-to = Gửi cho { $name }
rivals-sent = Đã gửi
rivals-link-detail = Ai mở liên kết này sẽ đua với bóng ma của bạn trên cùng bàn, và cả hai đều thấy kết quả.
rivals-cannot = Bạn không thể thách đấu người chơi này.
rivals-cannot-answer = Bạn không thể đáp lại lời thách đấu này.
rivals-over = Lời thách đấu này không còn hiệu lực.
rivals-too-many = Quá nhiều lời thách đấu. Hãy chờ vài phút.
rivals-challenges-you = { $name } thách đấu bạn
rivals-sent-you-run = { $name } gửi một ván thách bạn vượt qua
rivals-waiting-for = Đang chờ { $name }…
rivals-played-your-run = { $name } đã chơi ván bạn thách đấu
rivals-declined-by = { $name } chưa chơi được lúc này
rivals-no-answer-from = { $name } không trả lời
rivals-to-beat = Mốc cần vượt: { $time }
rivals-result-won = Bạn thắng!
rivals-result-lost = Bạn thua
rivals-result-drawn = Hòa rồi
rivals-play = Chơi
rivals-see = Xem
rivals-decline = Từ chối
rivals-withdraw = Rút lại
rivals-later = Để sau
rivals-state-declined = Đã từ chối
rivals-state-withdrawn = Đã rút lại
rivals-state-expired = Đã hết hạn
rivals-counts-as-loss = Chỉ lần chơi đầu được tính, nên ván này tính là bạn thua { $name }.
rivals-sent-runs = Lời thách đấu đã gửi
rivals-as-link = Liên kết cho mọi người
rivals-waiting-for-answer = Chưa chơi

## A challenge's page

challenge-missing = Không tìm thấy lời thách đấu
challenge-missing-detail = Lời thách đấu đã kết thúc hoặc dành cho người khác.
challenge-open-for = Hết hạn sau { $time }
challenge-beat-it = Bạn có thắng được { $name } không?
challenge-run-rules = Nối hai quân giống nhau. Đường nối được rẽ tối đa hai lần. Bạn chơi đúng bàn đó, và chỉ lần chơi đầu được tính.
challenge-sent-to = Đã gửi cho { $name }
challenge-will-hear = Bạn sẽ thấy kết quả khi đối thủ chơi xong.
challenge-your-link = Liên kết thách đấu của bạn
challenge-accepted = Lời thách đấu đã được nhận
challenge-to-room = Vào ván
challenge-declined = Lời thách đấu đã bị từ chối
challenge-withdrawn = Lời thách đấu đã được rút lại
challenge-expired = Lời thách đấu đã hết hạn
challenge-wins = { $name } thắng
challenge-not-cleared = Chưa nối hết
challenge-not-yet = Chưa chơi xong
challenge-replay = Xem lại
challenge-again = Thách đấu lại
challenge-home = Trang chủ

## A contest, in lists and headings

contest-summary-round = Vòng { $round }
contest-summary-round-of = Vòng { $round }/{ $rounds }
contest-summary-after-round = Sau vòng { $round }/{ $rounds }
contest-summary-arena-duel = Trận đấu trường
contest-summary-arena-on = Đấu trường đang diễn ra
contest-summary-not-started = Chưa bắt đầu
contest-summary-starts = Bắt đầu: { $when }
contest-summary-finished = Đã kết thúc
contest-summary-players = { $count } người chơi

## A contest's pages

contest-missing = Không có giải đấu nào mang mã này
contest-missing-detail = Hãy so mã của bạn với mã trên màn hình lớn.
contest-code = Mã giải đấu
contest-code-is = Mã giải đấu { $code }
contest-rounds = { $rounds } vòng
contest-arena = Đấu trường
contest-minutes = { $minutes } phút
contest-rounds-rule = Mọi người đua trên bàn giống nhau. Bạn được 1 điểm, và thêm 1 điểm cho mỗi người xếp sau bạn.
contest-arena-rule = Đối kháng liên tục đến khi hết giờ. Thắng được 2 điểm, hòa được 1 điểm. Sau hai trận thắng liên tiếp, điểm được nhân đôi. Hòa mà không nối cặp nào thì không có điểm.
contest-your-round = Vòng của bạn đang bắt đầu!
contest-starts-in = Bắt đầu sau { $time }
contest-time-left = Thời gian còn lại
contest-counting = Đang tính điểm…
contest-finished-of = { $finished }/{ $total } người đã xong
contest-duelling = { $count } người đang đấu
contest-standings = Thứ hạng
contest-final-standings = Thứ hạng chung cuộc
contest-all-standings = Xem cả { $total } người
contest-doubled = Chuỗi thắng: điểm nhân đôi
contest-up = Tăng { $places } hạng
contest-down = Giảm { $places } hạng
contest-big-screen = Màn hình lớn
contest-previous = Trang trước
contest-next = Trang sau
contest-nobody = Chưa có ai.

## A contest: why a player is not playing

absence-on_break = Đang nghỉ
absence-missed_duel = Vắng mặt
absence-left = Đã rời giải
absence-removed = Bị mời ra
absence-invited = Chưa mở

## A contest: the form that creates one

new-contest-title = Tạo giải đấu
new-contest-pitch = Chiếu một mã lên màn hình lớn, mọi người cùng vào bằng điện thoại.
new-contest-name = Tên
new-contest-default-name = Cúp Nối thú
new-contest-format = Thể thức
new-contest-format-rounds = Theo vòng
new-contest-format-arena = Đấu trường
new-contest-format-homework = Bài tập
new-contest-same-class = Những người chơi lần trước đã có trong danh sách. Họ sẽ thấy mục này trên trang chủ của mình.
new-contest-round-count = Số vòng
new-contest-duration = Thời lượng
new-contest-scheduled = Hẹn giờ tự động bắt đầu
new-contest-starts-at = Bắt đầu lúc
new-contest-listed = Hiện trên trang chủ
new-contest-create = Tạo giải đấu
new-contest-bad-name = Tên cần có từ 1 đến 60 ký tự nhìn thấy được. Giờ bắt đầu phải nằm trong 30 ngày tới.
new-contest-too-many = Bạn đã tạo quá nhiều giải đấu. Hãy kết thúc một giải không cần nữa, hoặc chờ một phút.

## A contest: the organiser's controls

organiser-controls = Bạn là người tổ chức
organiser-start-round = Bắt đầu vòng { $round }
organiser-start-arena = Mở đấu trường
organiser-end-round = Kết thúc vòng
organiser-end-round-detail = Ai chưa xong sẽ được xếp hạng theo số quân còn lại. Nếu vẫn đang đếm ngược, vòng sẽ bị hủy và bạn có thể bắt đầu lại.
organiser-end = Kết thúc giải đấu
organiser-end-detail = Các ván chưa xong được tính điểm theo tình hình hiện tại, và thứ hạng sẽ được chốt.
organiser-came = { $came }/{ $seated } người đã nhận bàn
organiser-lock = Không nhận thêm người chơi
organiser-open-screen = Mở màn hình lớn
organiser-download = Tải kết quả xuống
organiser-again = Tổ chức lại cho lớp này
organiser-invite = Mời người chơi
organiser-invite-with = Mời người chơi: { $code }
organiser-other-device = Dùng thiết bị thứ hai
organiser-screen-title = Màn hình lớn trên máy tính
organiser-screen-detail = Gõ địa chỉ này vào trình duyệt bất kỳ. Trang sẽ hiện mọi thứ, trừ bàn của người dẫn đầu vì chỉ bạn mới được xem.
organiser-key-title = Điều khiển giải đấu từ thiết bị khác
organiser-key-detail = Quét mã kết nối của bạn bằng điện thoại, hoặc gửi liên kết của mã sang máy tính. Thiết bị đó sẽ đăng nhập vào hồ sơ của bạn và hiện được bàn của người dẫn đầu. Ai quét mã cũng làm được như vậy, nên đừng đưa mã lên máy chiếu.
organiser-show-key = Mã kết nối
organiser-players = Người chơi
organiser-search = Tìm theo tên hoặc số
organiser-hidden = Đã ẩn
organiser-suspended = Bị đình chỉ
organiser-hide = Ẩn tên này
organiser-unhide = Hiện tên này
organiser-hide-detail = Khi bị ẩn tên, người chơi này sẽ hiện là { $name }.
organiser-remove = Mời ra khỏi giải
organiser-let-back = Cho vào lại
organiser-remove-detail = Người bị mời ra sẽ rời ván đang chơi và không có thứ hạng, cho đến khi bạn cho vào lại.

## A contest: a player's page

contestant-join = Tham gia
contestant-join-title = Tham gia giải đấu
contestant-play-too = Cùng chơi
contestant-left-title = Bạn đã rời giải
contestant-name-shown = Mọi người sẽ thấy tên này trên màn hình lớn.
contestant-organiser-plays = Khi bạn cùng chơi, màn hình lớn không hiện được bàn của người dẫn đầu.
contestant-cannot-join = Bạn không thể tham gia
contestant-over = Cảm ơn bạn đã đến
contestant-you-are-in = Bạn đã vào giải!
contestant-hidden-as = Người tổ chức đã ẩn tên bạn. Mọi người thấy bạn là { $name }.
contestant-stay = Cứ để trang này mở. Bàn của bạn sẽ tự hiện ra.
contestant-round-is-on = Vòng { $round } đã bắt đầu. Bạn sẽ chơi ở vòng sau.
contestant-last-round-is-on = Vòng cuối đã bắt đầu nên không còn vòng nào cho bạn chơi.
contestant-cleared = Nối hết rồi!
contestant-not-cleared = Vòng của bạn đã kết thúc
contestant-others-play = Bạn sẽ nhận điểm khi hết vòng.
contestant-out-of = trên { $total }
contestant-in-round = Vòng { $round }: { $how }
contestant-sat-out = bạn không chơi
contestant-behind = Kém { $points } điểm so với { $name }
contestant-leading = Không ai xếp trên bạn!
contestant-next-round = Vòng sau sẽ tự mở tại đây.
contestant-replay = Xem lại
contestant-home = Trang chủ
contestant-record = { $wins } thắng · { $draws } hòa · { $losses } thua
contestant-pairing = Đang tìm đối thủ cho bạn…
contestant-waiting-for-players = Chưa có ai khác ở đây. Bạn sẽ được ghép trận khi có người vào.
contestant-waiting-for-free_player = Mọi người đều đang đấu. Bạn sẽ được ghép khi có trận kết thúc.
contestant-waiting-for-other_rival = Chỉ có người vừa đấu với bạn đang rảnh. Bạn sẽ được ghép khi một trận khác kết thúc.
contestant-break-after-duel = Nghỉ sau trận này
contestant-empty-draw = Không ai nối cặp nào nên trận hòa này không có điểm.
contestant-on-break = Bạn đang nghỉ nên sẽ không được ghép trận.
contestant-missed-duel = Bạn vắng mặt ở trận trước nên được chuyển sang nghỉ.
contestant-take-break = Nghỉ một lát
contestant-come-back = Chơi tiếp
contestant-leave = Rời giải đấu
contestant-leave-detail = Điểm của bạn vẫn được giữ, và bạn có thể vào lại trước khi giải kết thúc.

## A contest: how the player's last duel ended

duel-result-won = Bạn thắng trận vừa rồi
duel-result-drawn = Bạn hòa trận vừa rồi
duel-result-lost = Bạn thua trận vừa rồi

## A contest: the big screen

big-screen-scan = Quét mã để tham gia
big-screen-or-go-to = hoặc nhập mã tại
big-screen-join-at = Tham gia tại
big-screen-waiting = Đang chờ người chơi…
big-screen-more = và { $count } người khác
big-screen-get-ready = Hãy nhìn vào điện thoại!
big-screen-leaders = Đang dẫn đầu
big-screen-left = Còn { $tiles }
big-screen-live = Trực tiếp
big-screen-next-board = Đang chờ bàn tiếp theo…
big-screen-no-results = Không ai ghi được điểm.
big-screen-full-screen = Toàn màn hình
big-screen-back = Về giải đấu

## Pages for visitors who are not members, or are suspended

door-members-only = Trang này chỉ dành cho thành viên
door-ask = Hãy xin quản trị viên liên kết mời.
door-sign-on-or-ask = Hãy đăng nhập, hoặc xin quản trị viên liên kết mời.
door-have-invitation = Tôi có lời mời
door-member-elsewhere = Bạn đã là thành viên trên thiết bị khác? Hãy lấy mã kết nối trong trang hồ sơ ở đó.
door-enter-code = Nhập mã
door-game = Nối thú
door-invited = Bạn được mời vào { $site }
door-pick-name = Chọn tên mà người chơi khác sẽ thấy.
door-link = Liên kết mời
door-name = Tên của bạn
door-join = Tham gia
door-dead = Liên kết này bị thiếu ký tự, hết hạn, hết lượt dùng hoặc đã bị thu hồi. Hãy xin liên kết mới.
door-dead-title = Liên kết này không dùng được
door-already-in = { $name }, bạn đã là thành viên rồi.
door-become-admin = Trở thành quản trị viên
door-admin-detail = Liên kết này chỉ dùng được một lần. Ai dùng sẽ trở thành quản trị viên.
door-as-player = Tiếp tục với tên { $name }
door-signed-on = Đã đăng nhập với tên { $name }.
door-not-signed-on = Bạn chưa đăng nhập
door-refused = Việc đăng nhập đã bị hủy, hoặc tài khoản này không được phép dùng trang web.
door-begin-again = Việc đăng nhập mất quá lâu, hoặc được bắt đầu ở trình duyệt khác. Hãy thử lại từ đây.
door-provider-failed = Dịch vụ đăng nhập phản hồi không đúng. Hãy thử lại hoặc báo cho quản trị viên.
door-provider-said = Dịch vụ đăng nhập đã từ chối yêu cầu ({ $error }). Hãy thử lại hoặc báo cho quản trị viên.
door-not-admitted = Tài khoản này cần có lời mời
door-not-admitted-detail = Trang này chỉ dành cho thành viên. Hãy xin quản trị viên liên kết mời, hoặc đăng nhập bằng tài khoản khác, chẳng hạn tài khoản của trường hay câu lạc bộ.
door-banned = Tài khoản này đã bị cấm
door-banned-detail = Quản trị viên đã đình chỉ một người chơi từng dùng tài khoản này. Chỉ quản trị viên mới gỡ được lệnh cấm. Hãy báo cho họ số lệnh cấm: { $number }.
door-too-many-accounts = Bạn đã ngắt kết nối quá nhiều tài khoản khỏi hồ sơ này. Bạn chỉ có thể đăng nhập bằng tài khoản đã từng dùng.
door-back = Quay lại
door-suspended = Bạn đang bị đình chỉ
door-suspended-detail = Quản trị viên đã đình chỉ { $name }. Các ván và thành tích của bạn vẫn được giữ.
door-check-again = Kiểm tra lại
door-still-suspended = Chưa có gì thay đổi.

## What a suspended player can still do

suspended-download = Tải các ván của tôi xuống
suspended-erase = Xóa hồ sơ của tôi
suspended-ban-stays = Xóa hồ sơ không giúp gỡ lệnh cấm.

## Reporting a name or a run

moderation-console = Quản trị
moderation-manage = Quản lý
moderation-report = Báo cáo
moderation-report-name = Báo cáo tên này
moderation-report-a-name = Báo cáo tên
moderation-report-of = Báo cáo { $name }
moderation-report-name-title = Báo cáo tên { $name }?
moderation-report-run = Báo cáo ván này
moderation-report-set = Báo cáo bộ quân này
moderation-report-detail = Quản trị viên sẽ kiểm tra. Người chơi đó không biết ai đã báo cáo.
moderation-reported = Đã báo cáo. Cảm ơn bạn.
moderation-done = Xong
moderation-clear-run = Đưa lên bảng xếp hạng
moderation-clear-detail = Ván này bị giữ lại vì có vẻ do chương trình chơi. Giờ ván sẽ được xếp hạng.
moderation-remove-run = Xóa ván
moderation-remove-detail = Ván này và bản xem lại sẽ bị xóa vĩnh viễn. Kết quả tốt kế tiếp của người chơi sẽ được xếp hạng thay thế.

## The admins' console

console-admins-only = Trang này dành cho quản trị viên
console-admins-only-detail = Một quản trị viên có thể cấp quyền quản trị cho bạn.
console-gone = Mục này đã được xử lý rồi.
console-show-all = Hiện tất cả
console-remove = Xóa
console-act-on = { $action }: { $name }?
console-here = Đang trực tuyến: { $count }
console-nobody-here = Không có ai đang mở trang web.
console-rooms = Phòng: { $count }
console-no-rooms = Không có phòng nào đang hoạt động.
console-contests = Giải đấu: { $count }
console-no-contests = Không có giải đấu nào đang diễn ra.
console-watch = Xem
console-close = Đóng phòng
console-close-title = Đóng phòng { $code }?
console-close-detail = Mọi người sẽ rời phòng. Ván chưa xong sẽ kết thúc mà không có kết quả.
console-remove-contest-detail = Giải đấu và thứ hạng của giải sẽ bị xóa vĩnh viễn. Các ván đã xong vẫn được giữ.
console-notice = Thông báo
console-notice-detail = Hiện cho mọi người, ở đầu mỗi trang
console-show-notice = Đăng thông báo
console-take-down = Gỡ thông báo
console-bad-notice = Thông báo cần có từ 1 đến 280 ký tự nhìn thấy được.
console-health = Tình trạng
console-saving = Lưu ván chơi
console-well = Bình thường
console-failing = Đang lỗi
console-nodes = Máy chủ
console-database = Cơ sở dữ liệu
console-free-disk = Dung lượng trống
console-uptime = Đã chạy được
console-version = Phiên bản
console-reports = Báo cáo
console-no-reports = Chưa có báo cáo nào.
console-name-of = Tên { $name }
console-run-of = Ván của { $name }
console-set-of = Bộ quân của { $name }
console-wants-approval = Đang xin duyệt
console-see-set = Xem bộ quân
console-now-called = nay là { $name }
console-reporters = Từ { $count } người chơi
console-dismiss = Bỏ qua
console-replay = Xem lại
console-flagged = Ván đáng ngờ
console-no-flagged = Không có ván nào có vẻ do chương trình chơi.
console-search-label = Tên, tài khoản hoặc liên kết hồ sơ
console-find = Tìm
console-found = Tìm thấy: { $count }
console-of-note = Quản trị viên và người chơi bị đình chỉ
console-nobody-found = Không có người chơi nào khớp.
console-admin = Quản trị viên
console-suspended = Bị đình chỉ
console-since = Tham gia từ { $date }
console-profile = Hồ sơ
console-new-name = Tên mới
console-plain-name = Người chơi { $mark }
console-rename = Đổi tên
console-suspend = Đình chỉ
console-suspend-detail = Người chơi sẽ rời mọi ván ngay lập tức và không thể chơi cho đến khi quản trị viên gỡ đình chỉ. Thành tích vẫn được giữ.
console-reinstate = Gỡ đình chỉ
console-make-admin = Cấp quyền quản trị
console-make-admin-detail = Người này sẽ làm được mọi việc như bạn, kể cả thu hồi quyền quản trị của bạn.
console-dismiss-admin = Thu hồi quyền quản trị
console-dismiss-detail = Người này sẽ không mở được trang quản trị nữa, nhưng vẫn chơi được.
console-remove-player-detail = Hồ sơ này sẽ bị xóa vĩnh viễn, cùng các ván, điểm trình độ và tiến độ chơi.
console-signs-on-as = Tài khoản: { $account }
console-suspend-bans = Mọi tài khoản đăng nhập người này từng dùng cũng sẽ bị cấm.
console-ban-stays = Các tài khoản đăng nhập của người này vẫn bị cấm.
console-no-ban = Việc này không cấm tài khoản đăng nhập của họ. Để họ không vào lại được, hãy đình chỉ trước.
console-bans = Tài khoản đăng nhập bị cấm
console-ban = Lệnh cấm số { $number }
console-erased-on = Hồ sơ bị xóa vào { $date }
console-accounts = { $count } tài khoản
console-lift-ban = Gỡ lệnh cấm
console-lift-detail = Người chơi được gỡ đình chỉ, và các tài khoản của họ có thể đăng nhập lại.
console-lift-erased-detail = Các tài khoản này sẽ lại được coi như tài khoản mới. Hồ sơ đã xóa không được khôi phục.
console-invitations = Lời mời
console-invitation = Lời mời
console-no-invitations = Chưa có lời mời nào.
console-limit-uses = Số lượt dùng
console-limit-days = Số ngày hiệu lực
console-no-limit = Không giới hạn
console-label = Dành cho ai? (không bắt buộc)
console-bad-label = Chỉ được tối đa 60 ký tự nhìn thấy được.
console-invite = Tạo liên kết
console-made-at = Đã tạo: { $when }
console-used = Đã dùng { $uses } lượt
console-used-of = Đã dùng { $uses }/{ $most } lượt
console-until = hạn đến { $when }
console-expired = đã hết hạn
console-link = Liên kết
console-revoke = Thu hồi
console-revoke-detail = Liên kết sẽ mất hiệu lực. Thành viên đã tham gia không bị ảnh hưởng.
console-log = Hoạt động của quản trị viên
console-no-acts = Chưa có gì.
console-older = Cũ hơn
console-command-line = Dòng lệnh

## The console: tabs

console-tab-now = Hiện tại
console-tab-reports = Báo cáo
console-tab-players = Người chơi
console-tab-invitations = Mời
console-tab-log = Nhật ký

## The console: what a room is doing

console-phase-lobby = Đang chờ
console-phase-countdown = Sắp bắt đầu
console-phase-playing = Đang chơi
console-phase-paused = Tạm dừng
console-phase-finished = Đã kết thúc

## The console: the log of what admins did. $subject is the player, room, contest or invitation.

act-rename_player = Đã đổi tên { $subject } thành { $text }
act-suspend_player = Đã đình chỉ { $subject }
act-reinstate_player = Đã gỡ đình chỉ cho { $subject }
act-remove_player = Đã xóa { $subject }
act-remove_run = Đã xóa một ván của { $subject }
act-clear_run = Đã cho xếp hạng một ván đáng ngờ của { $subject }
act-dismiss_report = Đã bỏ qua báo cáo về { $subject }
act-close_room = Đã đóng phòng { $subject }
act-remove_contest = Đã xóa giải đấu { $subject }
act-approve_set = Đã duyệt một bộ quân của { $subject }
act-remove_set = Đã xóa một bộ quân của { $subject }
act-invite = Đã tạo lời mời { $subject }
act-revoke_invitation = Đã thu hồi lời mời { $subject }
act-show_notice = Đã đăng thông báo: { $text }
act-clear_notice = Đã gỡ thông báo
act-admin_link = Đã tạo liên kết cho quản trị viên mới
act-make_admin = Đã cấp quyền quản trị cho { $subject }
act-dismiss_admin = Đã thu hồi quyền quản trị của { $subject }

## The levels' names. The number is the level's in shared/levels/campaign.toml.

level-name-1 = Cặp đầu tiên
level-name-2 = Khúc quanh
level-name-3 = Đi đường vòng
level-name-4 = Khởi động
level-name-5 = Mưa rơi
level-name-6 = Bóng bay
level-name-7 = Gió đông
level-name-8 = Gió tây
level-name-9 = Trời và đất
level-name-10 = Mở màn
level-name-11 = Bánh mì kẹp
level-name-12 = Đàn phong cầm
level-name-13 = Đường hai chiều
level-name-14 = Bập bênh
level-name-15 = Pháo hoa
level-name-16 = Xoáy nước
level-name-17 = Chiếc nhẫn
level-name-18 = Trái tim
level-name-19 = Kim cương
level-name-20 = Kim tự tháp
level-name-21 = Thuyền buồm
level-name-22 = Chú mèo
level-name-23 = Ấm trà
level-name-24 = Chú cá
level-name-25 = Vương miện
level-name-26 = Cánh bướm
level-name-27 = Cầu vòm
level-name-28 = Hàng cột
level-name-29 = Kệ sách
level-name-30 = Sân nhà
level-name-31 = Cối xay gió
level-name-32 = Đồng hồ cát
level-name-33 = Vạn Lý Trường Thành
level-name-34 = Kín cổng cao tường
level-name-35 = Giếng sâu
level-name-36 = Nhật thực
level-name-37 = Dòng xuôi dòng ngược
level-name-38 = Mê cung
level-name-39 = Khe hẹp
level-name-40 = Hố đen
level-name-41 = Sương giá đầu mùa
level-name-42 = Bông tuyết
level-name-43 = Viên đá lạnh
level-name-44 = Mưa đá
level-name-45 = Người tuyết
level-name-46 = Hồ băng
level-name-47 = Băng trôi
level-name-48 = Sân trượt băng
level-name-49 = Bão tuyết
level-name-50 = Sông băng
level-name-51 = Đá cuội
level-name-52 = Bước đá qua suối
level-name-53 = Đá lở
level-name-54 = Chú rùa
level-name-55 = Vòng tròn đá
level-name-56 = Mỏ đá
level-name-57 = Núi lửa
level-name-58 = Ngã tư
level-name-59 = Đường rải sỏi
level-name-60 = Pháo đài
level-name-61 = Ú òa
level-name-62 = Hộp quà
level-name-63 = Bốc thăm may mắn
level-name-64 = Cây nấm
level-name-65 = Sương sớm
level-name-66 = Bóng ma
level-name-67 = Tập tầm vông
level-name-68 = Bàn cờ
level-name-69 = Biển sâu
level-name-70 = Nửa đêm
level-name-71 = Tích tắc
level-name-72 = Đồng hồ báo thức
level-name-73 = Bốn góc
level-name-74 = Đồng hồ mặt trời
level-name-75 = Tên lửa
level-name-76 = Giờ cao điểm
level-name-77 = Con lắc
level-name-78 = Hộp thời gian
level-name-79 = Đếm ngược
level-name-80 = Về đích sát nút
level-name-81 = Phiến đá lạnh
level-name-82 = Thời gian đóng băng
level-name-83 = Đèn lồng
level-name-84 = Kho báu chôn giấu
level-name-85 = Tuyết đêm
level-name-86 = Cây thông Noel
level-name-87 = Hang bí mật
level-name-88 = Tuyết lở
level-name-89 = Dạ hội hóa trang
level-name-90 = Bốn mùa
level-name-91 = Trại chân núi
level-name-92 = Cầu treo
level-name-93 = Vách băng
level-name-94 = Biển mây
level-name-95 = Chùa trên núi
level-name-96 = Gió buốt
level-name-97 = Sống núi cheo leo
level-name-98 = Bắc cực quang
level-name-99 = Không khí loãng
level-name-100 = Đỉnh núi

## What screen readers call the faces of the pets theme. The numbers follow the order in art/.

face-pets-0 = Mèo
face-pets-1 = Thỏ
face-pets-2 = Ếch
face-pets-3 = Gấu trúc
face-pets-4 = Gà con
face-pets-5 = Bạch tuộc
face-pets-6 = Rùa
face-pets-7 = Bươm bướm
face-pets-8 = Cá voi
face-pets-9 = Cua
face-pets-10 = Ốc sên
face-pets-11 = Heo
face-pets-12 = Chó
face-pets-13 = Chim cánh cụt
face-pets-14 = Ong
face-pets-15 = Voi
face-pets-16 = Kỳ lân
face-pets-17 = Ngựa vằn
face-pets-18 = Cú mèo
face-pets-19 = Hươu cao cổ
face-pets-20 = Hồng hạc
face-pets-21 = Bọ rùa
face-pets-22 = Khỉ
face-pets-23 = Gấu koala
face-pets-24 = Sư tử
face-pets-25 = Cá heo
face-pets-26 = Vịt
face-pets-27 = Sóc chuột
face-pets-28 = Khủng long
face-pets-29 = Vẹt
face-pets-30 = Rắn
face-pets-31 = Dơi
face-pets-32 = Lạc đà
face-pets-33 = Chim công
face-pets-34 = Con lười
face-pets-35 = Hải cẩu

## What screen readers call the faces of the fruit theme. The numbers follow the order in art/.

face-fruit-0 = Táo
face-fruit-1 = Chuối
face-fruit-2 = Nho
face-fruit-3 = Dưa hấu
face-fruit-4 = Cà rốt
face-fruit-5 = Anh đào
face-fruit-6 = Dứa
face-fruit-7 = Cà tím
face-fruit-8 = Súp lơ xanh
face-fruit-9 = Nấm
face-fruit-10 = Bắp ngô
face-fruit-11 = Quả bơ
face-fruit-12 = Dâu tây
face-fruit-13 = Lê
face-fruit-14 = Chanh vàng
face-fruit-15 = Ớt
face-fruit-16 = Quả dừa
face-fruit-17 = Hoa tulip
face-fruit-18 = Quả đào
face-fruit-19 = Đậu phộng
face-fruit-20 = Cây cọ
face-fruit-21 = Việt quất
face-fruit-22 = Cái giỏ
face-fruit-23 = Rau cải
face-fruit-24 = Hạt dẻ
face-fruit-25 = Khoai lang
face-fruit-26 = Xương rồng
face-fruit-27 = Mật ong
face-fruit-28 = Ô liu
face-fruit-29 = Hạt đậu
face-fruit-30 = Củ dền
face-fruit-31 = Bí ngô
face-fruit-32 = Hoa hướng dương
face-fruit-33 = Mầm cây
face-fruit-34 = Bông lúa
face-fruit-35 = Rau trộn

## What screen readers call the faces of the crystal theme. The numbers follow the order in art/.

face-crystal-0 = Kim cương
face-crystal-1 = Trái tim
face-crystal-2 = Ngôi sao
face-crystal-3 = Giọt nước
face-crystal-4 = Ngọc lục bảo
face-crystal-5 = Mặt trăng
face-crystal-6 = Cụm pha lê
face-crystal-7 = Nhẫn
face-crystal-8 = Vương miện
face-crystal-9 = Tia chớp
face-crystal-10 = Cỏ may mắn
face-crystal-11 = Bươm bướm
face-crystal-12 = Tam giác
face-crystal-13 = Chìa khóa
face-crystal-14 = Bông tuyết
face-crystal-15 = Ngọn lửa
face-crystal-16 = Bông hoa
face-crystal-17 = Ngọc trai
face-crystal-18 = Đồng hồ cát
face-crystal-19 = Chiếc lá
face-crystal-20 = Cá
face-crystal-21 = Mặt trời
face-crystal-22 = Hành tinh
face-crystal-23 = Thanh kiếm
face-crystal-24 = Chuông
face-crystal-25 = Nốt nhạc
face-crystal-26 = Hoa sen
face-crystal-27 = Khối lập phương
face-crystal-28 = Chiếc nơ
face-crystal-29 = Chiếc ly
face-crystal-30 = Hạc giấy
face-crystal-31 = Hồ lô
face-crystal-32 = Mèo
face-crystal-33 = Hình thoi
face-crystal-34 = Lâu đài
face-crystal-35 = Thỏi vàng

## What screen readers call the faces of the mahjong theme. The numbers follow the order in art/.

face-mahjong-0 = Hồng trung
face-mahjong-1 = Nhất sách
face-mahjong-2 = Nhất văn
face-mahjong-3 = Nhất vạn
face-mahjong-4 = Phát tài
face-mahjong-5 = Tam văn
face-mahjong-6 = Nhị sách
face-mahjong-7 = Gió Đông
face-mahjong-8 = Bạch bản
face-mahjong-9 = Ngũ văn
face-mahjong-10 = Bát sách
face-mahjong-11 = Hoa mai
face-mahjong-12 = Nhị văn
face-mahjong-13 = Tam sách
face-mahjong-14 = Bát vạn
face-mahjong-15 = Gió Bắc
face-mahjong-16 = Cửu văn
face-mahjong-17 = Lục sách
face-mahjong-18 = Lá thu
face-mahjong-19 = Tứ vạn
face-mahjong-20 = Lục văn
face-mahjong-21 = Gió Nam
face-mahjong-22 = Gió Tây
face-mahjong-23 = Tứ văn
face-mahjong-24 = Thất văn
face-mahjong-25 = Bát văn
face-mahjong-26 = Tứ sách
face-mahjong-27 = Ngũ sách
face-mahjong-28 = Thất sách
face-mahjong-29 = Cửu sách
face-mahjong-30 = Nhị vạn
face-mahjong-31 = Tam vạn
face-mahjong-32 = Ngũ vạn
face-mahjong-33 = Lục vạn
face-mahjong-34 = Thất vạn
face-mahjong-35 = Cửu vạn

## What screen readers call the faces of the numbers theme. The numbers follow the order in art/.

face-numbers-0 = Số 1
face-numbers-1 = Số 2
face-numbers-2 = Số 3
face-numbers-3 = Số 4
face-numbers-4 = Số 5
face-numbers-5 = Số 6
face-numbers-6 = Số 7
face-numbers-7 = Số 8
face-numbers-8 = Số 9
face-numbers-9 = Số 10
face-numbers-10 = Số 11
face-numbers-11 = Số 12
face-numbers-12 = Số 13
face-numbers-13 = Số 14
face-numbers-14 = Số 15
face-numbers-15 = Số 16
face-numbers-16 = Số 17
face-numbers-17 = Số 18
face-numbers-18 = Số 19
face-numbers-19 = Số 20
face-numbers-20 = Số 21
face-numbers-21 = Số 22
face-numbers-22 = Số 23
face-numbers-23 = Số 24
face-numbers-24 = Số 25
face-numbers-25 = Số 26
face-numbers-26 = Số 27
face-numbers-27 = Số 28
face-numbers-28 = Số 29
face-numbers-29 = Số 30
face-numbers-30 = Số 31
face-numbers-31 = Số 32
face-numbers-32 = Số 33
face-numbers-33 = Số 34
face-numbers-34 = Số 35
face-numbers-35 = Số 36

## Link previews in chat apps, and the names of the ready-made sets

server-site-name = { app-title }
server-site-description = Nối các quân giống nhau, chơi một mình hoặc đấu với bạn bè.
server-starter-first-words = Từ vựng nhập môn: tiếng Anh và tiếng Trung
server-starter-times-tables = Bảng cửu chương
server-starter-pinyin = Chữ Hán nhập môn và phiên âm pinyin
server-invitation-title = Vào chơi Nối thú nào!
server-invitation-description = Mở liên kết là vào chơi. Không cần đăng ký.

## The notice in a browser that cannot run the game

server-not-started-title = Trò chơi chưa khởi động được.
server-not-started-detail = {" "}Cần iOS 15.4, Chrome 99 hoặc Firefox 98 trở lên và có bật JavaScript. Hãy cập nhật trình duyệt, hoặc mở liên kết bằng trình duyệt khác. Nếu trình duyệt của bạn mới hơn, hãy kiểm tra mạng rồi tải lại trang.

## The page for a request that the server turns away

server-refusal-title = Chờ một chút
server-refusal-rate-limited = Mạng của bạn đang gửi quá nhiều yêu cầu. Trang này sẽ tự thử lại.
server-refusal-busy = Máy chủ đang bận. Trang này sẽ tự thử lại.

## Made-up names for guests, such as “Brave Otter”

server-guest-name = { $animal } { $mood }
server-guest-moods =
    Dũng Cảm
    Tung Tăng
    Thông Minh
    Đáng Yêu
    Ham Học
    Mộng Mơ
    Chăm Chỉ
    Hiền Lành
    May Mắn
    Vui Vẻ
    Tinh Nghịch
    Nhanh Nhẹn
server-guest-animals =
    Nai Con
    Hồng Hạc
    Cá Heo
    Vịt Con
    Họa Mi
    Hamster
    Nhím
    Mèo Con
    Koala
    Rái Cá
    Gấu Trúc
    Cánh Cụt
    Thỏ
    Sóc
    Hổ
    Cá Voi

## Games with a set

board-own-picture = Ảnh { $number }
board-side-a = { $name }, vế A
board-side-b = { $name }, vế B
table-wrong = Hai quân này không phải một cặp.
table-wrong-costs = Sai cặp rồi. Bị phạt 3 giây.
table-wrong-wait = Sai cặp rồi. Chờ 3 giây.
table-right-but-blocked = Đúng cặp nhưng bị chặn. Hãy mở đường trước.
mode-set-goal = Nối hết bàn càng nhanh càng tốt.
curtain-words = Nối mỗi quân với quân tương ứng. Nối sai bị phạt 3 giây.
curtain-words-at-ease = Nối mỗi quân với quân tương ứng.
set-kind-words = Cặp từ
set-kind-pictures = Ảnh
set-pairs = { $count } cặp
set-missed-words = Những từ bạn nối sai
set-read-aloud = Nghe đọc “{ $word }”
menu-read-aloud = Đọc to từ khi tôi chọn
settings-tiles-from = Bộ quân
settings-theme-tiles = Hình của chủ đề
home-sets = Từ vựng và ảnh
home-sets-detail = Chơi với danh sách từ hoặc ảnh của bạn.

## Making and keeping sets

sets-pitch = Nối từ với nghĩa, hoặc đưa ảnh của chính bạn lên các quân.
sets-uploads-off = Trang này không cho người chơi tạo bộ quân.
sets-new-words = Tạo danh sách từ
sets-new-photos = Tạo bộ ảnh
sets-yours = Bộ quân của bạn
sets-starters = Thử một bộ có sẵn
set-play = Chơi
set-photos = { $count } ảnh
set-missing = Bộ quân này không còn nữa
set-missing-detail = Có thể bộ quân đã bị xóa, hoặc liên kết bị thiếu một phần.
set-approved = Đã được duyệt để chơi công khai
set-play-contest = Cả lớp hoặc cả hội
set-play-homework = Giao làm bài tập
set-play-friends = Chơi nhóm 2–6 người
set-play-alone = Chơi một mình
set-link-detail = Ai có liên kết này đều có thể chơi hoặc sao chép bộ quân.
set-edit = Sửa
set-copy = Tạo bản sao
set-download = Tải xuống dạng CSV
set-delete = Xóa
set-delete-title = Xóa { $name }?
set-delete-detail = Liên kết của bộ quân sẽ mất hiệu lực. Các ván đang chơi vẫn tiếp tục.
set-approve = Duyệt cho chơi công khai
set-remove = Xóa bộ quân này
set-remove-detail = Bộ quân và các ảnh trong đó sẽ bị xóa ngay. Không thể hoàn tác.
set-ask-approval = Xin duyệt để chơi công khai
set-approval-asked = Quản trị viên sẽ xem xét bộ quân của bạn.
set-show-more = Xem thêm
set-table = Các cặp
set-edit-title = Sửa bộ quân
set-name = Tên bộ quân
set-usual-name-words = Từ vựng của tôi
set-usual-name-photos = Ảnh của chúng mình
set-save = Lưu
set-paste = Dán danh sách của bạn, mỗi dòng một cặp
set-paste-example =
    apple táo
    ice cream - kem
    3 × 4 = 12
set-pick-file = Chọn tệp
set-file-kinds = Dùng được tệp Excel, CSV, tệp văn bản và cả tệp xuất từ Quizlet hay Anki.
set-reading = Đang đọc danh sách…
set-found = Tìm thấy { $count } cặp.
set-list-too-large = Tệp này quá lớn. Hãy sao chép các hàng bạn cần rồi dán vào đây.
set-options = Cột, dấu phân cách và phạm vi
set-from-line = Từ dòng
set-to-line = Đến dòng
set-sheet = Trang tính
set-encoding = Bảng mã
set-separator = Giữa hai vế
set-separator-tab = Tab
set-separator-comma = Dấu phẩy
set-separator-semicolon = Dấu chấm phẩy
set-separator-space = Dấu cách
set-separator-none = Không có: giữ nguyên cả dòng
set-header = Hàng đầu là tiêu đề
set-join-lines = Nghĩa dài nhiều dòng
set-automatic = Tự động
set-yes = Có
set-no = Không
set-no-column = Không có
set-ask-columns = Hai cột nào tạo thành các cặp?
set-ask-separator = Các dòng có thể tách theo nhiều cách. Hãy kiểm tra bảng bên dưới.
set-ask-header = Hàng đầu là tiêu đề hay là một cặp?
set-ask-join_lines = Một số dòng chỉ có một vế. Đó có phải phần tiếp của dòng trên không?
set-ask-encoding = Nếu chữ bên dưới bị lỗi, hãy chọn bảng mã khác.
set-ask-sheet = Tệp này có nhiều trang tính. Danh sách nằm ở trang nào?
set-skipped = Đã bỏ qua { $count } dòng
set-skipped-line = Dòng { $line }: { $reason }
set-skipped-heading = Đây là tiêu đề hoặc đề mục.
set-skipped-one_side = Đây là tiêu đề, hoặc chỉ có một vế.
set-skipped-no_text = Các cột đã chọn không có chữ.
set-skipped-too_long = Nội dung quá dài.
set-skipped-too_wide = Có quá nhiều cột.
set-skipped-garbled = Có ký tự không đọc được.
set-skipped-too_many = Bộ quân đã đầy. Dòng này và mọi dòng sau đều bị bỏ qua.
set-is-empty = Hãy thêm ít nhất một cặp hoặc một ảnh trước.
set-save-without = Có { $count } ảnh chưa tải lên được. Bộ quân sẽ được lưu mà không có số ảnh này.
set-not-saved = Chưa lưu được bộ quân: { $detail }
set-swap = Đổi hai vế
set-side-a = Từ
set-side-b = Vế tương ứng
set-add-pair = Nhập một cặp
set-remove-pair = Xóa cặp này
set-too-long = Có { $count } cặp quá dài, không vừa quân trên điện thoại. Người chơi phải chạm vào mới đọc được hết.
set-shorten = Rút gọn
set-unshorten = Bỏ rút gọn
set-photos-title = Ảnh
set-add-photos = Chọn ảnh
set-photos-detail = Có thể chọn nhiều ảnh cùng lúc. Tám ảnh là đủ cho một bàn.
set-photos-next = Chạm vào ảnh để cắt. Nếu bạn thêm tên, người chơi sẽ nối mỗi ảnh với tên của ảnh đó.
set-uploading = Đang tải lên: xong { $done }/{ $total }
set-photo-name = Tên
set-remove-photo = Xóa ảnh này
set-photo-heic = Trình duyệt này không đọc được { $name } vì đó là ảnh HEIC. Hãy mở trang này bằng Safari, hoặc chụp màn hình ảnh đó rồi chọn ảnh vừa chụp.
set-photo-unreadable = Không đọc được { $name }. Hãy chọn ảnh JPEG, PNG hoặc WebP.
set-crop = Cắt ảnh
set-crop-detail = Kéo để di chuyển ảnh.
set-crop-zoom = Thu phóng
set-crop-done = Xong

## Homework

homework = Bài tập
new-homework-title = Tạo bài tập
new-homework-pitch = Gửi một liên kết cho cả lớp. Bạn sẽ biết ai đã làm và từ nào khó.
new-homework-create = Tạo bài tập
new-homework-incomplete = Bài tập cần có danh sách từ ở mục “Bộ quân”, tên tối đa 60 ký tự và hạn nộp trong vòng 90 ngày.
homework-rule = Không tính giờ. Một từ được tính là đã thuộc khi bạn nối được mà không sai và không dùng gợi ý.
homework-due = Hạn nộp
homework-due-at = Hạn nộp: { $when }
homework-closed-at = Đã đóng: { $when }
homework-join-title = Nhập tên để bắt đầu
homework-name-shown = Hãy dùng tên mà thầy cô vẫn gọi bạn.
homework-learnt-of = Đã thuộc { $learnt }/{ $total }
homework-start = Bắt đầu
homework-continue = Làm tiếp
homework-next = Bàn tiếp theo
homework-practise = Luyện tập
homework-stop = Tạm nghỉ
homework-done = Xong rồi!
homework-done-detail = Bạn đã thuộc hết các từ, và thầy cô xem được kết quả này. Luyện thêm không làm thay đổi kết quả.
homework-closed-detail = Bài tập này đã đóng. Bạn vẫn có thể luyện tập.
homework-coming-back = Bạn sẽ gặp lại những từ này
homework-coming-back-detail = Hãy nối chúng sớm nhé. Cặp cuối cùng trên bàn quá dễ, nên để đến cuối sẽ không được tính là thuộc.
homework-all-words = Xem các từ
homework-to-learn = Cần học
homework-learnt = Đã thuộc
homework-switch = Đến lượt học sinh khác
homework-switch-detail = Nhiều học sinh có thể dùng chung thiết bị này. Mỗi bạn có tiến độ riêng.
homework-new-pupil = Học sinh mới
homework-forget-pupil = Gỡ { $name } khỏi thiết bị này
homework-forget-detail = Thầy cô vẫn giữ tiến độ của học sinh này. Muốn làm tiếp, bạn ấy cần xin thầy cô một mã.
homework-forget = Gỡ
homework-other-browser = Làm tiếp ở trình duyệt khác
homework-other-browser-detail = Mở liên kết này ở trình duyệt kia. Đừng chia sẻ, vì ai mở cũng có thể chơi dưới tên bạn.
homework-started-elsewhere = Tôi đã bắt đầu trong Zalo hoặc trên thiết bị khác
homework-started-elsewhere-detail = Mở bài tập này ở nơi bạn đã bắt đầu và chạm “Làm tiếp ở trình duyệt khác”, hoặc xin thầy cô một mã. Sau đó nhập mã vào đây.
homework-get-back = Lấy lại tiến độ
homework-code = Mã
homework-code-adds = Thiết bị này đang làm bài với tên { $name }. Nếu bạn tiếp tục, tiến độ đó sẽ được gộp vào tiến độ của bạn.
homework-not-me = Tôi không phải { $name }
homework-send = Gửi liên kết này cho cả lớp
homework-controls = Quản lý bài tập
homework-roster = Ẩn tên hoặc mời học sinh ra
homework-move = Đổi hạn nộp
homework-close = Đóng ngay
homework-close-detail = Báo cáo sẽ ngừng cập nhật. Học sinh vẫn có thể luyện tập. Đặt hạn nộp mới để mở lại bài tập.
homework-delete = Xóa bài tập
homework-delete-detail = Báo cáo và các bàn của mọi học sinh sẽ bị xóa. Không thể hoàn tác.
report-status-done = Đã xong
report-status-started = Đang làm
report-status-not_started = Chưa làm
report-status-not_opened = Chưa mở
report-pupils = Học sinh
report-hardest = Những từ khó nhất
report-confusions = Hay nhầm nhất
report-no-mistakes = Chưa có lỗi nào.
report-missed-of = sai { $missed }/{ $dealt } lần
report-hinted = { $count } lần gợi ý
report-mistakes = { $count } lỗi
report-played = Thời gian làm: { $time }. Chơi lần cuối: { $when }.
report-make-set = Tạo bộ quân gồm các từ nối sai
report-set-name = { $name }: các từ nối sai
report-download = Tải báo cáo xuống
report-give-code = Cấp mã để vào lại
report-code-detail = Chỉ đưa mã hoặc liên kết này cho đúng học sinh này. Mã dùng được một lần, trong vòng bảy ngày. Mã chỉ chuyển tiến độ của bài tập này, không chuyển gì khác.
big-screen-missed = Sai nhiều nhất vòng này

## Special tiles. “Beside” means sharing a side. A tip must fit one line on a phone.

special-name-ice = Băng
special-name-stone = Đá
special-name-cover = Nắp đậy
special-name-clock = Đồng hồ
special-tip-ice = Nối quân sát bên để làm tan băng.
special-tip-stone = Nối quân sát bên để phá đá.
special-tip-cover = Chọn quân có nắp đậy để xem hình.
special-tip-clock = Nối quân có đồng hồ để thêm 5 giây.
special-rule-ice = Phải nối một quân sát bên trước thì mới nối được quân này.
special-rule-stone = Đá chặn đường nối và quân trượt cho đến khi bạn nối một quân sát bên.
special-rule-cover = Hình bị che cho đến khi bạn chọn quân này hoặc nối một quân sát bên.
special-rule-clock = Nối quân này để có thêm 5 giây chơi.

## The classic run: board after board, with one score and a few lives

classic-title = Cổ điển · bàn { $board }
classic-board = Bàn { $board }
classic-rule = Thời gian còn dư được đổi thành điểm. Nếu không còn cặp nào nối được, bạn mất một mạng.
classic-lives = { $lives } mạng
classic-jam = Không còn cặp nào nối được. Bạn mất một mạng để xáo bàn.
classic-pause-rule = Lượt chơi của bạn đã được lưu. Mỗi bàn được tạm dừng miễn phí hai lần, sau đó mỗi lần tốn 5 giây.
classic-pause-cost = Lần tạm dừng đó tốn { $seconds } giây.
classic-pause-shuffled = Không còn đủ thời gian để trừ cho lần tạm dừng đó, nên bàn đã bị xáo.
classic-board-cleared = Đã qua bàn { $board }!
classic-board-points = +{ $links } điểm nối, +{ $time } điểm thời gian dư
classic-earned = Bạn nhận 2 lần gợi ý và 1 lần xáo
classic-next = Bàn tiếp theo
classic-end = Kết thúc lượt chơi
classic-end-detail = Lượt chơi dừng tại đây, và điểm của bạn được tính vào bảng xếp hạng.
classic-over = Hết lượt chơi
classic-no-lives = Đã hết mạng
classic-boards-cleared = Đã qua { $boards } bàn
classic-again = Lượt mới
classic-all-boards = Các bàn

## Spreadsheets: the headings of downloaded files. Programs read the English ones, so those must not change.

server-sheet-name = tên
server-sheet-place = hạng
server-sheet-points = điểm
server-sheet-round = vòng { $round }
server-sheet-wins = thắng
server-sheet-draws = hòa
server-sheet-losses = thua
server-sheet-id = id
server-sheet-number = số thứ tự
server-sheet-status = trạng thái
server-sheet-learnt = số từ đã thuộc
server-sheet-mistakes = số lỗi
server-sheet-boards = số bàn
server-sheet-seconds = số giây
server-sheet-last-played = chơi lần cuối
server-sheet-side-a = vế a
server-sheet-side-b = vế b
server-sheet-dealt = số lần xuất hiện
server-sheet-missed = số lần sai
server-sheet-hinted = số lần gợi ý
server-sheet-learnt-by = số học sinh đã thuộc
server-sheet-confused-with = nối nhầm với
server-sheet-times = số lần
server-sheet-not-opened = chưa mở
server-sheet-not-started = chưa làm
server-sheet-started = đang làm
server-sheet-done = đã xong
