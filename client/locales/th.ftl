### Thai. Model-translated from en.ftl; the terms are in glossary/th.md.

## The header, the footer and notices on every page

app-name = เกมจับคู่
app-title = เกมจับคู่ Lianliankan
app-navigation = เมนูหลัก
app-play = เล่น
app-levels = ด่าน
app-leaderboard = อันดับ
app-how-to-play = วิธีเล่น
app-profile = โปรไฟล์
app-art-credit = ภาพสัตว์และผลไม้โดย { $source } ({ $licence })
app-signed-out = คุณออกจากระบบแล้ว
app-forgotten = อุปกรณ์นี้ไม่ได้ผูกกับ { $name } แล้ว เพราะผู้เล่นถูกลบ หรืออุปกรณ์นี้ถูกนำออกจากรายการอุปกรณ์ของผู้เล่น
app-lost-in-other-tab = ผู้เล่นที่ใช้ในแท็บนี้ออกจากระบบ ถูกลบ หรือถูกนำออกแล้ว
app-go-on-as-guest = เล่นต่อแบบผู้เยี่ยมชมคนใหม่
app-go-on-as = เล่นต่อในชื่อ { $name }
app-get-in-again = เข้าร่วมเว็บนี้อีกครั้ง
app-renamed = แอดมินเปลี่ยนชื่อคุณเป็น { $name } แล้ว
app-notice = ประกาศ
app-hide-notice = ซ่อนประกาศนี้
app-api = API

## Controls and states that many pages share

ui-close = ปิด
ui-cancel = ยกเลิก
ui-copied = คัดลอกแล้ว
ui-not-copied = คัดลอกไม่ได้ ลองเลือกข้อความแล้วคัดลอกเอง
ui-loading = กำลังโหลด…
ui-waiting-in-line = ตอนนี้มีคนเข้าเยอะ รอสักครู่ หน้านี้จะลองใหม่ให้เอง…
ui-error-title = ไม่สำเร็จ
ui-retry = ลองอีกครั้ง
ui-not-found-title = ไม่พบหน้านี้
ui-not-found-detail = ลิงก์อาจพิมพ์ผิดหรือเก่าไปแล้ว
ui-home = กลับหน้าแรก
ui-two-sentences = { $first } { $second }

## The settings dialog

preferences-title = ตั้งค่า
preferences-theme = ธีม
preferences-theme-pets = สัตว์
preferences-theme-fruit = ผลไม้
preferences-theme-crystal = คริสตัล
preferences-theme-mahjong = มาจอง
preferences-theme-numbers = ตัวเลข
preferences-language = ภาษา
preferences-effects = เสียงเอฟเฟกต์
preferences-music = เพลง

## The bar that shows when the connection is lost

connection-reconnecting = การเชื่อมต่อหลุด กำลังเชื่อมต่อใหม่…
connection-offline = คุณออฟไลน์อยู่ กำลังรอเครือข่าย…
connection-back = กลับมาเชื่อมต่อแล้ว

## Why a request failed

failure-offline = ติดต่อเซิร์ฟเวอร์ไม่ได้ ลองตรวจสอบอินเทอร์เน็ต
failure-bad_picture = เปิดรูปนี้ไม่ได้ โปรดใช้ไฟล์ JPEG, PNG หรือ WebP
failure-list_is_picture = ไฟล์นี้เป็นรูป ไม่ใช่รายการคำ ให้พิมพ์คำในรูปเอง หรือเพิ่มเป็นรูปภาพ
failure-list_is_document = ไฟล์นี้เป็นเอกสาร เช่น PDF หรือ Word ให้เปิดไฟล์ คัดลอกรายการคำ แล้ววางที่นี่
failure-list_is_anki_package = ไฟล์นี้เป็นแพ็กเกจ Anki ให้ส่งออกสำรับจาก Anki เป็นข้อความธรรมดา (“Notes in Plain Text”)
failure-unreadable_list = อ่านไฟล์นี้ไม่ได้ ให้บันทึกเป็น .xlsx หรือ CSV แบบไม่มีรหัสผ่าน หรือคัดลอกเซลล์มาวางที่นี่
failure-set_not_approved = ชุดการ์ดต้องให้แอดมินอนุมัติก่อนจึงจะเล่นแบบสาธารณะได้ ให้ปิดการแสดงแบบสาธารณะ แล้วแชร์ลิงก์แทน
failure-storage_full = พื้นที่เก็บชุดการ์ดและรูปเต็มแล้ว ลบชุดที่ไม่ใช้ แล้วลองใหม่พรุ่งนี้
failure-bad_request = เซิร์ฟเวอร์รับคำขอนี้ไม่ได้
failure-bad_layout = กระดานนี้เล่นไม่ได้
failure-bad_cursor = รายการหน้านี้ไม่เป็นปัจจุบันแล้ว
failure-unauthorized = เซิร์ฟเวอร์ไม่รู้จักผู้เล่นนี้
failure-forbidden = คุณไม่มีสิทธิ์เข้าถึง
failure-suspended = ผู้เล่นนี้ถูกแอดมินระงับ
failure-not_found = ไม่มีรายการนี้ หรือถูกลบไปแล้ว
failure-method_not_allowed = หน้านี้ไม่เป็นปัจจุบันแล้ว โปรดโหลดใหม่
failure-stale = หน้านี้ไม่เป็นปัจจุบัน จึงยังไม่ได้เปลี่ยนแปลงอะไร ตรวจดูแล้วลองอีกครั้ง
failure-conflict = ตอนนี้ทำแบบนั้นไม่ได้
failure-last_admin = คุณเป็นแอดมินคนเดียว ตั้งผู้เล่นอื่นเป็นแอดมินก่อน
failure-too_large = ขนาดใหญ่เกินกว่าจะส่งได้
failure-rate_limited = ส่งคำขอถี่เกินไป รอสักครู่
failure-internal = เซิร์ฟเวอร์ขัดข้อง ลองอีกครั้ง
failure-unavailable = เซิร์ฟเวอร์ไม่ว่าง ลองใหม่ในอีกสักครู่

## Why a contest refuses a request

contest-refusal-not_organiser = ทำได้เฉพาะผู้จัดเท่านั้น
contest-refusal-removed = ผู้จัดนำคุณออกแล้ว
contest-refusal-locked = ผู้จัดปิดรับผู้เล่นใหม่
contest-refusal-full = การแข่งขันนี้เต็มแล้ว
contest-refusal-finished = การแข่งขันนี้จบแล้ว
contest-refusal-not_joined = ผู้เล่นคนนั้นไม่ได้อยู่ในการแข่งขันนี้
contest-refusal-already_running = การแข่งขันเริ่มไปแล้ว
contest-refusal-no_round_running = ไม่มีรอบที่กำลังแข่งอยู่
contest-refusal-no_players = ยังไม่มีใครมาเล่น
contest-refusal-stale = การแข่งขันมีการเปลี่ยนแปลง ตรวจดูแล้วลองอีกครั้ง
contest-refusal-secret_board = กระดานนี้เป็นความลับจนกว่าจะจบรอบ
contest-refusal-people_only = การแข่งขันนี้สำหรับคนเท่านั้น ไม่รับโปรแกรม
contest-refusal-bots_only = การแข่งขันนี้สำหรับโปรแกรม
contest-refusal-not_homework = ใช้ได้กับการบ้านเท่านั้น
contest-refusal-no_words = ชุดการ์ดคำศัพท์นี้ถูกลบแล้ว
contest-refusal-wrong_code = รหัสไม่ถูกต้อง ถูกใช้แล้ว หรือหมดอายุ ขอรหัสใหม่จากครูได้เลย
contest-refusal-busy = เครือข่ายนี้มีเกมขนาดใหญ่ที่กำลังเล่นอยู่มากเกินไป รอให้บางเกมจบก่อน หรือใช้กระดานที่เล็กลง

## Why a custom board cannot be played

layout-fault-unknown_symbol = แถว { $row }: ใช้ “{ $symbol }” ไม่ได้ ให้ใช้ . # ? * % @ + 0–9 หรือ a–z
layout-fault-ragged = แถว { $row } ต้องมี { $expected } ช่อง ไม่ใช่ { $cells } ช่อง
layout-fault-too_large = แถว { $row }: กระดานมีได้ไม่เกิน 32 × 32 ช่อง
layout-fault-mixed = แถว { $row }: ใช้การ์ดสุ่ม (? * @ +) หรือการ์ดที่กำหนดหน้าได้อย่างใดอย่างหนึ่งเท่านั้น
layout-fault-odd_count = การ์ด “{ $face }” มีเป็นจำนวนคี่ ({ $count }) ให้เพิ่มหรือลบ 1 ใบ
layout-fault-odd-tiles = การ์ดมีเป็นจำนวนคี่ ({ $count }) ให้เพิ่มหรือลบ 1 ใบ
layout-fault-no_tiles = กระดานนี้ไม่มีการ์ด
layout-fault-unclearable = รูปทรงนี้เคลียร์ไม่ได้ มีการ์ดถูกกำแพง หิน หรือน้ำแข็งล้อมไว้หรือเปล่า

## Why a room refuses a move or a request

refusal-not_seated = คุณเป็นผู้ชมอยู่
refusal-not_playing = ตอนนี้ไม่ได้อยู่ระหว่างเล่น
refusal-frozen = คุณถูกแช่แข็งชั่วครู่
refusal-same_tile = เลือกการ์ด 2 ใบที่ไม่ใช่ใบเดียวกัน
refusal-gone = การ์ดใบนั้นเพิ่งถูกเก็บไป
refusal-different_faces = สองใบนี้ไม่เข้าคู่กัน
refusal-blocked = เชื่อมไม่ได้: เส้นเลี้ยวได้ไม่เกิน 2 ครั้ง
refusal-iced = ใบนี้ติดน้ำแข็งอยู่ เชื่อมคู่ข้างๆ ก่อน
refusal-needs-edge = เชื่อมไม่ได้: เกมนี้ห้ามอ้อมขอบ
refusal-no_such_set = ชุดการ์ดนี้ถูกลบแล้ว
refusal-set_not_approved = { failure-set_not_approved }
refusal-unavailable = { failure-unavailable }
refusal-not_allowed = เกมนี้ทำแบบนั้นไม่ได้
refusal-none_left = คุณใช้หมดแล้ว
refusal-nothing_to_undo = ไม่มีตาให้ย้อน
refusal-still_clearable = ไม่ต้องถอยกลับ กระดานนี้ยังเคลียร์ได้
refusal-stale = มีบางอย่างเปลี่ยนไปตอนที่คุณกดพอดี ตรวจดูแล้วลองอีกครั้ง
refusal-bad_target = ผู้เล่นคนนั้นออกจากเกมแล้ว
refusal-board_full = กระดานของผู้เล่นคนนั้นไม่มีที่ให้เพิ่มการ์ด
refusal-room_full = ที่นั่งเต็มแล้ว
refusal-game_too_long = เกมนี้เล่นมาหลายตาเกินไป จึงใช้คำใบ้ สับการ์ด และย้อนไม่ได้แล้ว
refusal-wrong_phase = ตอนนี้ทำแบบนั้นไม่ได้
refusal-not_host = ทำได้เฉพาะหัวห้องเท่านั้น
refusal-not_ready = ยังมีคนไม่พร้อม
refusal-bad_settings = การตั้งค่านี้ใช้กับห้องนี้ไม่ได้
refusal-bad_message = เกิดข้อผิดพลาด ลองโหลดหน้าใหม่
refusal-rate_limited = เร็วไป! รอสักครู่

## The modes' names

mode-name-timed = จับเวลา
mode-name-daily = กระดานรายวัน
mode-name-casual = เล่นเพลินๆ
mode-name-levels = ตะลุยด่าน
mode-name-classic = คลาสสิก
mode-name-duel = ดวล
mode-name-race = แข่งเร็ว
mode-name-coop = ร่วมมือ

## The goal of each mode

mode-goal-timed = เคลียร์กระดานให้ไว แล้วไต่อันดับ
mode-goal-daily = ทุกคนได้กระดานเดียวกัน นับผลครั้งแรกเท่านั้น
mode-goal-casual = ไม่จับเวลา ใช้คำใบ้และย้อนได้ฟรี
mode-goal-levels = 100 ด่าน มีทั้งรูปทรง น้ำแข็ง และการ์ดเลื่อนได้
mode-goal-classic = เล่นต่อไปทีละกระดาน มาดูกันว่าจะไปได้ไกลแค่ไหน
mode-goal-duel = เล่นบนกระดานเดียวกัน ใครคะแนนสูงสุดชนะ
mode-goal-race = ต่างคนต่างเล่นกระดานที่เหมือนกัน ใครเคลียร์ก่อนชนะ
mode-goal-coop = ช่วยกันเคลียร์กระดานเดียวให้ทันเวลา

## The goal of a contest's round

mode-round-goal = ทุกคนได้กระดานนี้ เคลียร์ให้ได้ก่อนใคร!

## Board sizes

size-small = เล็ก
size-medium = กลาง
size-large = ใหญ่

## How well a bot plays

strength-easy = ง่าย
strength-medium = ปานกลาง
strength-hard = ยาก

## What players and levels are called

name-level = ด่าน { $level }
name-bot-easy = บอทระดับง่าย
name-bot-medium = บอทระดับปานกลาง
name-bot-hard = บอทระดับยาก
name-declared-bot = {"["}โปรแกรม] { $name }
name-numbered = ผู้เล่น { $number }
name-erased = อดีตผู้เล่น

## Teams

team-pink = ทีมสีชมพู
team-blue = ทีมสีฟ้า
team-orange = ทีมสีส้ม

## The buttons that help a player during a game. Each is a verb.

aid-hint = คำใบ้
aid-shuffle = สับการ์ด
aid-undo = ย้อน
aid-check = ตรวจ
aid-rewind = ถอยกลับ
aid-pause = พัก

## The items' names. A player earns an item during a game, and uses it once.

item-name-compass = เข็มทิศ
item-name-shuffle = คละใหม่
item-name-bomb = ระเบิด
item-name-mirror = กลับด้าน
item-name-fog = หมอก
item-name-freeze = แช่แข็ง
item-name-obstacle = อุปสรรค

## What each item does

item-effect-compass = ชี้คู่ที่เชื่อมได้
item-effect-shuffle = สับการ์ดบนกระดานของคุณ
item-effect-bomb = เก็บการ์ดของคุณ 1 คู่
item-effect-mirror = กลับด้านกระดานของคู่แข่ง
item-effect-fog = บังหน้าการ์ดของคู่แข่ง
item-effect-freeze = หยุดคู่แข่งไว้ชั่วครู่
item-effect-obstacle = เพิ่มการ์ดให้คู่แข่ง 2 คู่

## Time penalties

penalty-seconds = โทษ { $seconds } วิ
aid-cost = เสีย { $seconds } วิ

## Stars

stars-won-of = { $won } จาก { $total } ดาว

## How a player did in a game

standing-place = อันดับ { $place }
standing-tiles-left = เหลือ { $tiles } ใบ
standing-wins = ชนะ { $wins } ครั้ง
standing-out-resigned = ยอมแพ้
standing-out-disconnected = หลุดจากเกม
standing-points = { $points } คะแนน
standing-out-idle = ช้าเกินไป

## The leaderboards' names

ranking-name-timed-small = เล็ก
ranking-name-timed-medium = กลาง
ranking-name-timed-large = ใหญ่
ranking-name-daily = รายวัน
ranking-name-classic = คลาสสิก
ranking-name-duel = ดวล
ranking-name-race = แข่งเร็ว

## The board, for screen readers

board-label = กระดาน ใช้ปุ่มลูกศรเพื่อเลื่อน และกด Enter เพื่อเลือกการ์ด
board-linked = เชื่อมแล้ว เหลือ { $tiles } ใบ
board-no-match = สองใบนี้ไม่เข้าคู่กัน ตอนนี้เลือกใบที่สองอยู่
board-taken = { $name } เชื่อมได้ 1 คู่ เหลือ { $tiles } ใบ
board-picture = กระดานที่มีการ์ด { $tiles } ใบ
board-tile = { $name } แถว { $row } คอลัมน์ { $column }
board-hidden = ถูกบัง
board-covered = การ์ดที่มีฝาปิด
board-in-ice = { $name } ติดน้ำแข็ง
board-with-clock = { $name } มีนาฬิกา

## Gravity: the direction in which tiles move to fill a gap

gravity-none = ไม่มี
gravity-down = ร่วงลง
gravity-up = ลอยขึ้น
gravity-left = ไปทางซ้าย
gravity-right = ไปทางขวา
gravity-split_vertical = แยกบนล่าง
gravity-split_horizontal = แยกซ้ายขวา
gravity-squeeze_vertical = เข้าแถวกลาง
gravity-squeeze_horizontal = เข้าคอลัมน์กลาง
gravity-shear_horizontal = บนไปซ้าย ล่างไปขวา
gravity-shear_vertical = ซ้ายลง ขวาขึ้น
gravity-shear_horizontal_reversed = บนไปขวา ล่างไปซ้าย
gravity-shear_vertical_reversed = ซ้ายขึ้น ขวาลง
gravity-outward = ออกสี่มุม
gravity-inward = เข้าตรงกลาง

## Preset phrases that players send to each other

emote-hello = สวัสดี!
emote-good_luck = โชคดีนะ!
emote-wow = ว้าว!
emote-oops = อุ๊ย!
emote-well_played = เล่นดีมาก!
emote-thanks = ขอบคุณ!
emote-say = ส่งข้อความ

## The home page

home-rivals = คู่ปรับของคุณ
home-continue = เล่นต่อ
home-keep-safe = เก็บสถิติไว้ได้ แม้อุปกรณ์นี้หาย
home-get-code = รับรหัสกู้คืน
home-no-thanks = ไม่เป็นไร
home-headline = เจอคู่ เชื่อมปุ๊บ หายปั๊บ!
home-pitch = เชื่อมการ์ดที่เหมือนกันด้วยเส้นที่เลี้ยวไม่เกิน 2 ครั้ง
home-how-to-play = วิธีเล่น
home-enter-code = ใส่รหัส
home-play = เล่นเลย
home-duel = ดวลกับเพื่อน
home-size = ขนาดกระดาน
home-playing-as = เล่นในชื่อ
home-no-sign-up = ไม่ต้องสมัครสมาชิก
home-choose-name = ตั้งชื่อ
home-more = เล่นแบบอื่น
home-start = เริ่ม
home-quick-duel = ดวลแบบสุ่มคู่
home-quick-race = แข่งเร็วแบบสุ่มคู่
home-room = ห้องกำหนดเอง
home-room-detail = ดวล แข่งเร็ว หรือร่วมมือ เล่นได้ 2–6 คน รวมบอท
home-create = สร้างห้อง
home-contest = สร้างการแข่งขัน
home-contest-detail = ทั้งชั้นเรียน ปาร์ตี้ หรือหอประชุม เข้าร่วมได้ด้วยรหัสเดียว
home-own-contests = การแข่งขันของคุณ
home-public-contests = การแข่งขันสาธารณะ
home-open = เปิด
home-editor = ออกแบบกระดาน
home-replay = ดูรีเพลย์
home-ranking = อันดับวันนี้
home-practise = เล่นอีกแบบไม่นับอันดับ
home-tomorrow = กระดานถัดไปมาเวลา { $time }
home-daily-open = วันนี้ยังไม่ได้เล่น
home-daily-begun = เล่นค้างอยู่
home-have-code = มีรหัสไหม
home-code = รหัสหรือลิงก์
home-no-such-code = ไม่มีห้องหรือการแข่งขันที่ใช้รหัสนี้
home-code-needs-member = นี่คือรหัสห้องหรือรหัสการแข่งขัน จะใช้ได้เมื่อคุณเป็นสมาชิกของเว็บนี้แล้ว
home-join = เข้าร่วม
home-watch = ชม
home-public-rooms = ห้องสาธารณะ
home-no-rooms = ตอนนี้ไม่มีห้องสาธารณะ
home-open-public = สร้างห้องสาธารณะ
home-in-play = กำลังเล่น
home-loading = กำลังหาห้อง…

## The daily board

daily-streak = ติดต่อกัน { $days } วัน
daily-title = เกมจับคู่รายวัน { $date }
daily-cleared = เคลียร์ใน { $time }
daily-cleared-unranked = เคลียร์ใน { $time } (ไม่นับอันดับ)
daily-copy = คัดลอกผล
daily-closed = ห้ามแอบดูนะ!
daily-closed-detail = นี่คือกระดานรายวันของวันนี้ จะดูได้เมื่อคุณเล่นแล้ว หรือรอดูพรุ่งนี้
daily-play = เล่นกระดานวันนี้

## Unfinished games that wait for the player

held-seats-title = เกมที่รอคุณอยู่
held-seats-all = เกมที่รออยู่ทั้งหมด ({ $count })
held-seats-resume = เล่นต่อ
held-seats-back = กลับเข้าเกม
held-seats-hold = กลับเข้าเกมภายใน { $time }
held-seats-clock = เวลากำลังเดิน: { $time }
held-seats-starting = กำลังจะเริ่ม
held-seats-elsewhere = เปิดอยู่ในแท็บอื่น
held-seats-wanted = คนอื่นรอคุณอยู่
held-seats-kept = เก็บที่นั่งไว้ให้แล้ว
held-seats-none = คุณไม่มีเกมที่เล่นค้างไว้
held-seats-dismiss = ยอมแพ้เกมนี้
held-seats-dismiss-detail = คุณจะกลับเข้าเกมนี้ไม่ได้อีก

## When a player has too many rooms open

open-room-too-many-rooms = มีเกมค้างมากเกินไป
open-room-finish-one = เล่นให้จบหรือออกจากสักเกมก่อนเริ่มเกมใหม่
open-room-oldest = ไปที่เกมที่เก่าที่สุด

## Changing one's name

rename-title = เปลี่ยนชื่อ
rename-name = ชื่อของคุณ
rename-save = บันทึก
rename-bad-name = ชื่อต้องมีตัวอักษรที่มองเห็นได้ 1–24 ตัว

## A room's settings

settings-mode = โหมด
settings-seats = ผู้เล่น
settings-teams = ทีม
settings-no-teams = ไม่แบ่ง
settings-team-count = { $count } ทีม
settings-board = กระดาน
settings-own-shape = รูปทรงกำหนดเอง
settings-tiles = { $count } ใบ
settings-gravity = แรงโน้มถ่วง
settings-time = เวลาที่กำหนด
settings-standard-time = มาตรฐาน
settings-edge-paths = เส้นอ้อมขอบได้
settings-no-edge-paths = ห้ามอ้อมขอบ
settings-items = ไอเทม
settings-specials = การ์ดพิเศษ: น้ำแข็ง หิน ฝาปิด และนาฬิกา
settings-specials-short = การ์ดพิเศษ
settings-listed = ให้ทุกคนค้นเจอและเข้าร่วมได้
settings-bots = ให้โปรแกรมที่ผู้เล่นเขียนเข้าร่วมได้
settings-bots-welcome = โปรแกรมเข้าร่วมได้
settings-public = สาธารณะ

## Sharing a link

share-link = ลิงก์
share-copy-link = คัดลอกลิงก์
share-button = แชร์
share-only-here = ที่อยู่นี้ใช้ได้เฉพาะบนคอมพิวเตอร์เครื่องนี้ หากจะชวนคนอื่น ให้เปิดเกมจากที่อยู่ที่คนอื่นเข้าถึงได้
share-qr-code = คิวอาร์โค้ดของลิงก์

## A room

room-ghost-race = แข่งกับร่างเงา
room-same-deal = กระดานเดิมอีกครั้ง
room-away = ไม่อยู่
room-left = ใบ
room-not-sent = ส่งไม่ได้: ไม่มีการเชื่อมต่อ
room-you = คุณ
room-title = { $mode } { $code }
room-said = { $name }: { $phrase }

## A room: trouble with the connection

room-notice-connecting = กำลังเข้าห้อง…
room-notice-vanished = ไม่มีห้องนี้แล้ว
room-notice-vanished-detail = ห้องจะปิดเมื่อทุกคนออกไปหมด หรือเมื่อแอดมินสั่งปิด ลองตรวจดูรหัส หรือเริ่มเกมใหม่
room-notice-taken-over = คุณกำลังเล่นอยู่ที่อื่น
room-notice-taken-over-detail = ที่นั่งของคุณย้ายไปแท็บหรืออุปกรณ์อื่นแล้ว
room-notice-take-back = เล่นที่นี่แทน

## A room: waiting for a quick match's opponent

room-waiting-found = เจอคู่แข่งแล้ว!
room-waiting-arriving = กำลังรอคู่แข่งเข้าห้อง…
room-waiting-missed = แมตช์นี้ถูกยกเลิก
room-waiting-missed-detail = เกมไม่ได้เริ่ม เรตติ้งของคุณจึงเท่าเดิม
room-waiting-search = หาแมตช์ใหม่

## A room: people who watch

watchers-watching = คุณกำลังชมอยู่
watchers-removed = หัวห้องนำคุณออก คุณจึงเป็นผู้ชม
watchers-full = ห้องเต็ม คุณจึงเป็นผู้ชม มีที่ว่างเมื่อไรจะแจ้งให้รู้
watchers-under-way = เกมนี้เริ่มแล้ว มีที่ว่างเมื่อไรจะแจ้งให้รู้
watchers-free = มีที่นั่งว่างให้คุณแล้ว
watchers-sits-out = เกมนี้เริ่มไปโดยไม่มีคุณ เราเก็บที่นั่งไว้ให้ในเกมถัดไป
watchers-take-seat = ลงเล่น
watchers-waits = { $name } กำลังรอที่นั่ง
watchers-was-removed = { $name } ถูกนำออก
watchers-someone = ผู้เล่นคนหนึ่ง
watchers-admit = ให้กลับเข้ามา

## A room: leaving the page during a game

stepping-away-title = จะออกจากหน้านี้ระหว่างเล่นไหม
stepping-away-held = เกมจะดำเนินต่อโดยไม่มีคุณ หากไม่กลับมาภายใน { $seconds } วินาที จะถือว่าออกจากเกม
stepping-away-running = เวลาจะยังเดินต่อระหว่างที่คุณไม่อยู่
stepping-away-stay = เล่นต่อ
stepping-away-go = ออกจากหน้านี้

## A room: why a game is not ranked or rated

uncounted-custom_settings = ไม่นับอันดับ: มีการเปลี่ยนกติกา
uncounted-known_deal = ไม่นับอันดับ: เป็นกระดานที่เคยเห็นแล้ว
uncounted-paused = ไม่นับอันดับ: มีการพักเกม
uncounted-interrupted = ไม่นับผล: เซิร์ฟเวอร์รีสตาร์ตหรือขัดข้อง
uncounted-too_fast = ไม่นับอันดับ: เล่นเร็วเกินกว่าที่คนจะทำได้
uncounted-rematch = ไม่นับเรตติ้ง: นับเฉพาะเกมแรกของแมตช์
uncounted-bot = ไม่นับเรตติ้ง: คู่แข่งเป็นบอทหรือโปรแกรม

## The lobby, where players gather before a game

lobby-invite = ชวนเพื่อน
lobby-invite-detail = ใครเปิดลิงก์นี้ก็เข้ามาเล่นได้
lobby-code = รหัสห้อง
lobby-pick-side = เลือกทีม
lobby-side-is-full = ต้องมีผู้เล่นอยู่ทีมอื่นอย่างน้อย 1 คน
lobby-players = ผู้เล่น
lobby-you = คุณ
lobby-host = หัวห้อง
lobby-bot = บอท
lobby-is-ready = พร้อม
lobby-not-ready = ไม่พร้อม
lobby-away = ไม่อยู่
lobby-free-seat = ที่ว่าง
lobby-remove = นำ { $name } ออก
lobby-remove-detail = ผู้เล่นคนนี้จะชมได้อย่างเดียว จนกว่าคุณจะให้กลับเข้ามา
lobby-remove-action = นำออก
lobby-cannot-remove = นำผู้เล่นคนนั้นออกไม่ได้
lobby-add-bot = เพิ่มบอท
lobby-change = เปลี่ยน
lobby-settings = ตั้งค่าห้อง
lobby-apply = ตกลง
lobby-ready = พร้อมแล้ว
lobby-unready = ยังไม่พร้อม
lobby-start = เริ่มเลย
lobby-leave = ออก
lobby-seats-free = รอผู้เล่นอีก { $free } คน…
lobby-your-turn = เกมจะเริ่มเมื่อทุกคนพร้อม
lobby-others-turn = กำลังรอคนอื่น…

## A game: the cover over the board, before the start and during a pause

curtain-go = เริ่ม!
curtain-paused = พักเกม
curtain-waits = กระดานจะซ่อนไว้จนกว่าจะเล่นต่อ
curtain-unranked = เกมที่มีการพักจะไม่นับอันดับ
curtain-halted = กำลังรอผู้เล่น
curtain-our-fault = เซิร์ฟเวอร์ขัดข้อง ทำให้มีผู้เล่นเชื่อมต่อไม่ได้ จึงหยุดเวลาไว้ก่อน
curtain-if-too-long = หากนานเกินไป เกมจะจบโดยเรตติ้งของทุกคนเท่าเดิม
curtain-resume = เล่นต่อ
curtain-level-goal = ได้เวลาเพิ่มทุกครั้งที่เชื่อม
curtain-ghost-goal = แข่งกับเกมที่บันทึกไว้บนกระดานเดียวกัน
curtain-items = ทำคอมโบเพื่อรับไอเทม
curtain-items-and-aim = { curtain-items } แตะคู่แข่งเพื่อเลือกเป้าหมาย
curtain-together = คะแนนของคนในทีมจะนับรวมกัน
curtain-for-all = ใครเคลียร์ก่อน ทีมนั้นชนะ
curtain-help = ใช้ไอเทมกับเพื่อนร่วมทีมเพื่อช่วยเก็บ 1 คู่
curtain-equals = กดการ์ดค้างไว้เพื่อดูใบที่เข้าคู่กัน

## A game: notes on the buttons that help

game-aid-check-help = กระดานนี้ยังเคลียร์ได้โดยไม่ต้องสับการ์ดไหม
game-aid-rewind-help = ถอยกลับไปจุดล่าสุดที่ยังเคลียร์กระดานได้
game-aid-unranked = ไม่นับอันดับ

## A game: links made in quick succession

game-combo = คอมโบ

## A game: the line that says what has just happened

commentary-dead = ไม่มีคู่ที่เชื่อมได้ เลยสับการ์ดให้ฟรี
commentary-shuffled = { $name } สับการ์ด
commentary-hinted = { $name } ใช้คำใบ้
commentary-undone = ย้อนไป { $steps } ตา
commentary-earned = { $item }! { $effect }
commentary-used = { $name } ใช้ “{ $item }”
commentary-you-used = คุณใช้ “{ $item }”
commentary-you-sent = คุณใช้ “{ $item }” ใส่ { $target }
commentary-you-helped = คุณช่วย { $partner } เก็บ 1 คู่
commentary-you-are-out = คุณออกจากเกมนี้แล้ว
commentary-sent = { $name } ใช้ “{ $item }” ใส่ { $target }
commentary-hit = { $name } ใช้ “{ $item }” ใส่คุณ!
commentary-helped = { $name } ช่วย { $partner } เก็บ 1 คู่
commentary-helped-you = { $name } ช่วยคุณเก็บ 1 คู่!
commentary-out-resigned = { $name } ยอมแพ้
commentary-out-disconnected = { $name } หลุดจากเกม
commentary-out-idle = { $name } ต้องออกเพราะเชื่อมไม่ทันเวลา

## A game: whether the board can still be cleared

check-verdict-clearable = กระดานนี้ยังเคลียร์ได้
check-verdict-not_clearable = กระดานนี้ถึงทางตันแล้ว ลองกด “ถอยกลับ”
check-verdict-unknown = กระดานนี้ซับซ้อนเกินกว่าจะตรวจได้

## A game: the ghost, which is a recorded game that the player races

ghost-name = ร่างเงา
ghost-ahead = คุณนำ { $tiles } ใบ
ghost-behind = คุณตาม { $tiles } ใบ

## A game: the level's card

game-level-taken = เวลาของคุณ และเวลาที่ต้องทำให้ทันเพื่อรับดาวเหล่านี้

## A game: the menu

menu-title = เมนู
game-notice-in-menu = มีประกาศใหม่ในเมนู
room-game-starting = เกมของคุณกำลังจะเริ่ม!
menu-running = เวลายังเดินอยู่
menu-challenge-after-game = { rivals-challenges-you } (ตอบหลังจบเกมนี้)
menu-rename = เปลี่ยนชื่อ
menu-invite = คัดลอกลิงก์สำหรับชม
menu-restart = เริ่มใหม่
menu-restart-detail = เกมนี้จะยุติโดยที่ยังเล่นไม่จบ
menu-resign = ยอมแพ้
menu-resign-detail = คุณจะกลับเข้าเกมนี้ไม่ได้อีก
menu-later = ไว้เล่นต่อทีหลัง
menu-later-detail = เกมจะรอคุณอยู่ แต่เกมที่มีการพักจะไม่นับอันดับ
menu-leave = ออกจากห้อง
menu-leave-detail = ออกตอนนี้ถือว่ายอมแพ้

## A game: each player's card

seat-points = คะแนน
seat-out = ออกแล้ว
seat-wins = เกมที่ชนะ
seat-aim = เล็งไอเทมไปที่ { $name }
seat-help = ใช้ไอเทมช่วย { $name }
seat-watch = ชม { $name }

## A game: the status line

status-no-edges = ห้ามอ้อมขอบ
status-idle = เชื่อมใน { $seconds } วิ ไม่งั้นต้องออก!
status-unranked = ไม่นับอันดับ
status-unrated = ไม่นับเรตติ้ง

## A game: moves and hints

table-beaten = { $name } เก็บคู่นั้นไปก่อนแล้ว
table-hint = คำใบ้: { $first } กับ { $second }

## A game: the clock

timer-time-left = เวลาที่เหลือ
timer-penalty = บวกเพิ่มในเวลาของคุณ
timer-low = เหลือ { $seconds } วินาที

## A game: the item button

tool-item = ไอเทม

## A game: the toolbar of someone who watches

toolbar-watching = กำลังชม
toolbar-watching-seat = กำลังชม { $name }

## The result of a game

result-cleared = เคลียร์แล้ว!
result-level-cleared = ผ่านด่าน { $level } แล้ว!
result-together = ช่วยกันเคลียร์สำเร็จ!
result-time-up = หมดเวลา
result-gave-up = จบเกม
result-draw = เสมอกัน
result-you-win = คุณชนะ!
result-your-team-wins = ทีมคุณชนะ!
result-you-share = คุณได้อันดับ 1 ร่วม!
result-wins = { $name } ชนะ
result-share = { $names } ได้อันดับ 1 ร่วมกัน
result-penalties = รวมเวลาโทษ { $seconds } วิ
result-place = อันดับ { $place }
result-left = ออกจากห้องแล้ว
result-wants-rematch = ขอรีแมตช์
result-name-wants-rematch = { $name }: ขอรีแมตช์
result-sat-out = ไม่ได้เล่นเกมนี้
result-joined = เพิ่งเข้ามา
result-rating = เรตติ้ง
result-flagged = เกมนี้ดูเร็วและสม่ำเสมอเกินกว่าที่คนจะทำได้ จึงยังไม่ขึ้นตารางอันดับจนกว่าแอดมินจะตรวจสอบ
result-new-best = ทำสถิติส่วนตัวใหม่!
result-best = สถิติดีที่สุดของคุณยังเป็น { $result }
result-rank = อันดับ { $rank } จาก { $total }
result-beat-ghost = คุณชนะร่างเงาไป { $seconds } วิ!
result-lost-to-ghost = ร่างเงาชนะไป { $seconds } วิ
result-against = แข่งกับ { $name }
result-only-practice = เกมนี้เป็นการฝึกซ้อม
result-first-try-counts = ผลแข่งกับ { $name } นับเฉพาะครั้งแรก
result-next-star = เคลียร์ภายใน { $time } เพื่อรับดาวเพิ่ม
result-campaign-done = ผ่านด่านสุดท้ายแล้ว สุดยอด!
result-next-chapter = บทถัดไป: { $chapter }
result-relax = ลองแบบไม่จับเวลา
result-more-stars-with-clock = เล่นแบบจับเวลาเพื่อรับดาวเพิ่ม
feat-perfect = คอมโบเพอร์เฟกต์!
feat-best = สถิติใหม่!
feat-chapter = จบบทแล้ว!
result-again = เล่นอีกครั้ง
result-retry = ลองอีกครั้ง
result-practise = ฝึกกระดานนี้
result-new-board = กระดานใหม่
result-race-ghost = แข่งกับร่างเงาของเกมนี้
result-next-level = ด่านถัดไป
result-levels = ด่านทั้งหมด
result-rematch = รีแมตช์
result-unrated-rematch = รีแมตช์ ไม่นับเรตติ้ง
result-start-without = เริ่มโดยไม่รอคนที่ไม่อยู่
result-waiting = กำลังรอคนอื่น…
result-invite = ชวนคนใหม่
result-lobby = เปลี่ยนการตั้งค่า
result-search = หาแมตช์ใหม่
result-replay = รีเพลย์
result-home = หน้าแรก

## Quick match

quick-title = สุ่มคู่แข่ง: { $mode }
quick-state-connecting = กำลังเชื่อมต่อ…
quick-state-reconnecting = การเชื่อมต่อหลุด กำลังเชื่อมต่อใหม่…
quick-state-searching = กำลังหาคู่แข่ง…
quick-held = คุณไม่ได้เข้าแมตช์ที่แล้ว จึงจะเริ่มค้นหาในอีก { $time }
quick-rating = เรตติ้ง { $rating }
quick-bot-offer = ตอนนี้ไม่มีใครหาคู่แข่งอยู่ จะรอต่อหรือเล่นกับบอทก็ได้ (ไม่นับเรตติ้ง):
quick-meet-bots = จับคู่กับโปรแกรมที่ผู้เล่นเขียนด้วย (ไม่นับเรตติ้ง)
quick-cancel = ยกเลิก
quick-stopped = หยุดค้นหาแล้ว
quick-elsewhere = คุณกำลังค้นหาอยู่ในแท็บอื่น

## The map of levels

levels-title = ตะลุยด่าน
chapter-basics = ก้าวแรก
chapter-gravity = อยู่ไม่นิ่ง
chapter-shapes = หอศิลป์
chapter-walls = อิฐทีละก้อน
chapter-fenced = ไร้ทางอ้อม
chapter-ice = แดนน้ำแข็ง
chapter-stones = เส้นทางสุดหิน
chapter-covers = ซ่อนหา
chapter-clocks = แข่งกับเวลา
chapter-mixed = รวมมิตร
chapter-summit = พิชิตยอดเขา
levels-chapter-done = ครบแล้ว
levels-relaxed = เล่นสบายๆ: ไม่จับเวลา
levels-no-clock = ไม่จับเวลา
levels-relaxed-detail = ไม่ต้องรีบ ใช้คำใบ้ได้ฟรี ชนะแล้วปลดล็อกด่านถัดไป
levels-play = เล่นด่าน { $level }
levels-resume = เล่นด่าน { $level } ต่อ
levels-locked = ล็อกอยู่
levels-opens-after = ผ่านด่าน { $level } เพื่อปลดล็อกด่านนี้
levels-any-win = แค่ผ่าน
levels-best = สถิติของคุณ: { $time }
levels-bonus = เชื่อม 1 คู่ ได้เวลาเพิ่ม 2 วินาที

## How to play

guide-title = วิธีเล่น
guide-rule = เลือกการ์ดที่เหมือนกัน 2 ใบ ถ้ามีเส้นเชื่อมผ่านช่องว่างถึงกันได้โดยเลี้ยวไม่เกิน 2 ครั้ง ทั้งคู่จะหายไป เคลียร์ให้หมดกระดานก็ชนะ
guide-straight = เส้นตรง
guide-one-corner = เลี้ยว 1 ครั้ง
guide-two-corners = เลี้ยว 2 ครั้ง
guide-round-the-edge = อ้อมขอบ
guide-dead = ทุกกระดานเคลียร์ได้ ถ้าไม่มีคู่ที่เชื่อมได้ เกมจะสับการ์ดให้ฟรี
guide-modes = โหมด
guide-equals = ในโหมดเล่นเพลินๆ กดค้างหรือคลิกขวาที่การ์ดเพื่อดูใบที่เข้าคู่กัน
guide-scoring = การคิดคะแนน
guide-points = เชื่อม 1 คู่ได้ 10 คะแนน เชื่อมอีกภายใน 3 วินาทีเพื่อต่อคอมโบ แต่ละคู่ในคอมโบจะได้มากกว่าคู่ก่อนหน้า 2 คะแนน สูงสุดคู่ละ 20 คะแนน
guide-penalties = ตารางอันดับเรียงตามเวลา ใช้คำใบ้บวก 10 วินาที สับการ์ดบวก 15 วินาที เกมที่มีการพักจะไม่นับอันดับ
guide-classic = ในโหมดคลาสสิก เมื่อเคลียร์กระดาน เวลาที่เหลือจะคิดเป็นวินาทีละ 10 คะแนน ถ้าไม่มีคู่ที่เชื่อมได้จะเสีย 1 ชีวิต
guide-items = ไอเทม
guide-earning = ในโหมดแข่งเร็วแบบมีไอเทม ต่อคอมโบครบทุก 4 คู่จะได้ไอเทม 1 ชิ้น เก็บได้สูงสุด 3 ชิ้น
guide-keys = ปุ่มคีย์บอร์ด
guide-move = เลื่อน
guide-pick = เลือก
guide-first-last = ใบแรกหรือใบสุดท้าย
guide-next-match = ใบถัดไปที่เหมือนกัน
guide-play = ลองเล่นกระดานเล็ก

## The board editor

editor-title = ออกแบบกระดาน
editor-brush = พู่กัน
editor-brush-tile = การ์ด
editor-brush-wall = กำแพง
editor-brush-empty = ว่าง
editor-mirror = สมมาตร
editor-clear = ล้าง
editor-undo = ย้อน
editor-columns = คอลัมน์
editor-rows = แถว
editor-canvas = พื้นที่วาด ใช้ปุ่มลูกศรเพื่อเลื่อน กด Enter เพื่อวาด และกด Shift ค้างเพื่อวาดขณะเลื่อน
editor-cell = { $content } แถว { $row } คอลัมน์ { $column }
editor-count = การ์ด: { $tiles } ใบ
editor-count-odd = { editor-count } (ต้องเป็นจำนวนคู่)
editor-text = ผังแบบข้อความ
editor-legend = ? คือการ์ด # คือกำแพง . คือช่องว่าง * คือน้ำแข็ง % คือหิน @ คือฝาปิด และ + คือนาฬิกา ส่วน 0–9 และ a–z คือการ์ดที่กำหนดหน้า จะวางผังเลข 0 กับ 1 หรือเซลล์จากสเปรดชีตก็ได้
editor-which = หมายถึงกระดานแบบไหน
editor-choose-first = ข้อความนี้อ่านได้หลายแบบ เลือกมา 1 แบบ
editor-read-as = อ่านได้เป็น: { $board }
editor-dealt = การ์ดสุ่มหน้า { $tiles } ใบ
editor-fixed = การ์ด { $tiles } ใบ กำหนดหน้าไว้ { $faces } แบบ
editor-turned = กระดานนี้กว้างมากกว่าสูง เมื่อเล่นบนจอแนวตั้ง กระดานจะถูกหมุนตะแคง
editor-too-small = บนมือถือ การ์ดจะกว้างแค่ { $px } px ซึ่งแตะได้ยาก
editor-start = เล่นกระดานนี้

## Leaderboards

leaderboard-title = ตารางอันดับ
leaderboard-league = ประเภทผู้เล่น
leaderboard-people = คน
leaderboard-bots = โปรแกรม
leaderboard-board = ตารางอันดับ
leaderboard-period = ช่วงเวลา
leaderboard-date = วันที่ ({ $zone })
leaderboard-earlier = ช่วงก่อนหน้า
leaderboard-later = ช่วงถัดไป
leaderboard-rank = อันดับ
leaderboard-player = ผู้เล่น
leaderboard-time = เวลา
leaderboard-rating = เรตติ้ง
leaderboard-replay = รีเพลย์
leaderboard-replay-of = { $figure } รีเพลย์
leaderboard-players = ผู้เล่น { $count } คน
leaderboard-find-me = อันดับของฉัน
leaderboard-not-listed = คุณยังไม่อยู่ในตารางอันดับนี้
leaderboard-top = บนสุด
leaderboard-previous = ก่อนหน้า
leaderboard-next = หน้าถัดไป
leaderboard-empty = ยังไม่มีใครติดอันดับ
leaderboard-empty-board = เคลียร์สักกระดานแล้วคว้าอันดับ 1 เลย
leaderboard-empty-ladder = สุ่มคู่แข่งแล้วเล่นกับคนจริงเพื่อรับเรตติ้ง
leaderboard-empty-bots = ยังไม่มีโปรแกรมติดอันดับ
leaderboard-about-bots = ที่นี่จัดอันดับโปรแกรมที่ผู้เล่นเขียน จะเล่นเร็วแค่ไหนก็ได้
leaderboard-write-bot = เขียนโปรแกรม
leaderboard-empty-past = ไม่มีใครติดอันดับในช่วงเวลานี้
leaderboard-play = เล่นเลย

## Leaderboards: periods

period-all = ตลอดกาล
period-month = เดือน
period-week = สัปดาห์
period-day = วัน

## A replay

replay-title = รีเพลย์
replay-action-play = เล่น
replay-action-pause = หยุด
replay-position = ตำแหน่ง
replay-move = ตาที่ { $move } จาก { $total }
replay-hint_used = คำใบ้
replay-mistake = จับคู่ผิด
replay-with-penalty = { $event }: { penalty-seconds }
replay-speed = ความเร็ว
replay-ghost = แข่งกับร่างเงาของเกมนี้
replay-same-deal = เล่นกระดานนี้
replay-unranked = กระดานเดียวกัน ไม่นับอันดับ
replay-score = คะแนน
replay-not-kept = ไม่มีรีเพลย์
replay-missing = ไม่พบเกมนี้

## A replay: why the board changed

replay-cause-shuffle = สับการ์ด
replay-cause-dead_board = ไม่มีคู่ให้เชื่อม จึงสับการ์ด
replay-cause-undo = ย้อนตา
replay-cause-item = ใช้ไอเทม
replay-cause-pause = สับการ์ดหลังพักเกม

## Why a game has no replay

no-replay-no-links = เกมนี้ไม่มีใครเชื่อมได้สักคู่
no-replay-expired = เว็บนี้เก็บรีเพลย์ไว้ช่วงหนึ่งเท่านั้น และรีเพลย์นี้หมดอายุแล้ว แต่ยังนับผลตามเดิม

## The link to a game's review

review-link = วิเคราะห์

## Reviews and practice. A player is “stuck” during a long wait between two links. At a “dead end”, the board cannot be cleared.

coach-seconds = { $seconds }{"\u00A0"}วิ
coach-practice = ฝึกซ้อม
coach-practise = ฝึกจุดที่ติดขัด

## A game's review

review-missing = ไม่พบเกมนี้
review-nothing = ไม่มีอะไรให้วิเคราะห์
review-result = ดูผล
review-replay = รีเพลย์
review-whose = ผู้เล่นที่จะวิเคราะห์
review-stalls = จุดที่คุณติดขัด
review-stall = ติดขัด
review-try-them = แตะกระดานเพื่อลองอีกครั้ง
review-stall-of = กระดาน { $stall } จาก { $total }
review-stuck-before = ติดขัด { $wait } ตอนหาคู่ที่{"\u00A0"}{ $link }
review-stuck-at-end = ติดขัดในช่วง { $wait } สุดท้าย
review-were-open =
    { $open ->
        [1] ตอนนั้นเชื่อมได้คู่เดียว: { $shape }
       *[other] ตอนนั้นเชื่อมได้ { $open } คู่ คู่ที่ง่ายที่สุด: { $shape }
    }
review-hinted = มีการใช้คำใบ้
review-changed = กระดานเปลี่ยนไประหว่างที่หา โดยเป็นแบบนี้อยู่ { $stood }
review-no-stall = ไม่ติดขัดเลย
review-no-stall-detail = ไม่มีคู่ไหนใช้เวลานานกว่าคู่อื่นมากนัก
review-jams = ตาที่พาไปสู่ทางตัน
review-jam = ทางตัน
review-jammed = คู่ที่ { $link } พาไปสู่ทางตัน
review-jammed-detail = หลังเชื่อมคู่นั้น กระดานเคลียร์ไม่ได้ถ้าไม่สับการ์ด มาดูกันว่าควรเชื่อมคู่ไหน
review-untraced = ไม่ทราบสาเหตุของทางตัน
review-untraced-detail =
    { $count ->
        [1] อาจเกิดจากคู่ที่ { $first }
       *[other] อาจเกิดจากคู่ใดคู่หนึ่งตั้งแต่คู่ที่ { $first } ถึง { $last }
    }
review-unknown = ซับซ้อนเกินกว่าจะตรวจหาทางตันได้
review-unknown-detail =
    { $count ->
        [1] ไม่ทราบว่าหลังคู่ที่ { $first } กระดานยังเคลียร์ได้หรือไม่
       *[other] ไม่ทราบว่าหลังคู่ที่ { $first } ถึง { $last } กระดานยังเคลียร์ได้หรือไม่
    }
review-inherited = ถึงทางตันตั้งแต่ก่อนคู่ที่{"\u00A0"}{ $link }
review-by-deal = ไม่ได้เกิดจากการเชื่อม กระดานเป็นแบบนี้ตั้งแต่เริ่ม
review-by-item-or-deal = ไม่ได้เกิดจากการเชื่อม แต่เกิดจากไอเทมหรือการวางการ์ดตอนเริ่ม
review-no-jam = ไม่มีทางตัน
review-no-jam-detail = ไม่มีคู่ไหนในนี้ที่พาไปสู่ทางตัน
review-blind-spot-in-two_corners = จุดบอด: คู่ที่เลี้ยว 2 ครั้ง
review-blind-spot-in-round_the_edge = จุดบอด: คู่ที่อ้อมขอบ
review-blind-spot-in-far_apart = จุดบอด: คู่ที่อยู่ไกลกัน
review-blind-spot-in-left = จุดบอด: ด้านซ้ายของกระดาน
review-blind-spot-in-right = จุดบอด: ด้านขวาของกระดาน
review-blind-spot-in-top = จุดบอด: ด้านบนของกระดาน
review-blind-spot-in-bottom = จุดบอด: ด้านล่างของกระดาน
review-blind-spot-in-middle = จุดบอด: กลางกระดาน
review-blind-spot-detail = ในเกมช่วงหลัง คู่แบบนี้คิดเป็น { $open } ของคู่ที่เชื่อมได้ แต่เป็นเพียง { $taken } ของคู่ที่คุณเชื่อม
review-usual-pace = ปกติใช้เวลาคู่ละ { $wait }
review-rival-pace = { $name } ใช้ { $wait }
review-stalls-cost = ติดขัด { $stalls } ครั้ง เสียเวลาไป { $lost }
review-links-in-all = เชื่อมทั้งหมด { $links } คู่
review-beat-best = เร็วกว่าเกมที่ดีรองลงมา { $gap }
review-gap = { $seconds } วิ
review-behind-best = ช้ากว่าสถิติส่วนตัว { $gap }
review-beat-ghost = เร็วกว่าร่างเงา { $gap }
review-behind-ghost = ช้ากว่าร่างเงา { $gap }
review-against = เกมนี้ใช้เวลา { $own } ส่วนอีกเกมใช้ { $other }
review-pace = จังหวะการเล่น
review-this-game = เกมนี้
review-best = เกมอื่นที่ดีที่สุด
review-ghost = ร่างเงา
review-position = ตำแหน่ง
review-earlier = คู่ก่อนหน้า
review-later = คู่ถัดไป
review-deal = ตอนเริ่ม
review-end = ตอนจบ
review-drag-graph = ลากไปตามกราฟ
review-pairs = { $pairs } คู่
review-link-of = คู่ที่ { $link } จาก { $total }
review-wait-and-open = ใช้เวลา { $wait } · คู่ที่เชื่อมได้: { $open }

## A review: the board on which the player was stuck, or reached a dead end

stage-find =
    { $open ->
        [1] หาคู่เดียวที่เชื่อมได้ให้เจอ
       *[other] มี { $open } คู่ที่เชื่อมได้ หาให้เจอสักคู่
    }
stage-blocked = สองใบนี้ไม่มีเส้นเชื่อมถึงกัน ลองหาต่อ
stage-found-in = เจอใน { $now } ตอนเล่นจริงใช้ { $before }
stage-found-late = เจอใน { $now }
stage-easiest =
    { $open ->
        [1] คู่เดียวที่เชื่อมได้: { $shape }
       *[other] ง่ายที่สุดใน { $open } คู่: { $shape }
    }
stage-show-me = ดูเฉลย
stage-again = ลองอีกครั้ง
stage-next = ถัดไป
stage-skip = ข้าม
stage-done = เสร็จ
stage-key-easiest = ง่ายที่สุด
stage-key-found = เพิ่งเจอ
stage-key-taken = ที่เล่นจริง
stage-key-open = เชื่อมได้เช่นกัน
stage-key-jammed = พาไปสู่ทางตัน
stage-key-instead = คู่ที่ดีกว่า
stage-no-order = หลังเชื่อมคู่นี้ ไม่ว่าจะเล่นลำดับไหนก็เคลียร์กระดานไม่ได้

## Practice

practice-about = นี่คือกระดานที่คุณติดขัดในช่วงนี้ หาคู่ที่เชื่อมได้กระดานละ 1 คู่
practice-start = ฝึก { $boards } กระดาน
practice-nothing = ยังไม่มีอะไรให้ฝึก
practice-why-nothing = เมื่อคุณติดขัดระหว่างเล่น กระดานนั้นจะมาอยู่ที่นี่
practice-play = เล่นสักเกม
practice-board-of = กระดาน { $board } จาก { $total }
practice-found = คุณหาเจอ { $found } จาก { $total }
practice-times = ครั้งนี้ใช้ { $now } ส่วนตอนเล่นจริง กระดานเดียวกันนี้ใช้ { $before }
practice-come-back = ครั้งหน้าจะได้ฝึกกระดานเหล่านี้ก่อน
practice-again = อีกรอบ

## Blind spots: kinds of link that a player tends to miss

blind-spots-title = จุดบอดของคุณ
blind-spots-too-early = เล่นอีกสองสามเกมเพื่อดูจุดบอดของคุณ
blind-spots-progress = คู่ที่นับได้ถึงตอนนี้
blind-spots-none = ไม่พบจุดบอด
blind-spots-basis = คิดจากการเชื่อม { $choices } คู่ใน { $games } เกมล่าสุด
blind-spots-open = สัดส่วนในคู่ที่เชื่อมได้
blind-spots-taken = สัดส่วนในคู่ที่คุณเชื่อม

## Blind spots: the kinds of link

kind-name-two_corners = คู่ที่เลี้ยว 2 ครั้ง
kind-name-round_the_edge = คู่ที่อ้อมขอบ
kind-name-far_apart = คู่ที่อยู่ไกลกัน
kind-name-left = ด้านซ้ายของกระดาน
kind-name-right = ด้านขวาของกระดาน
kind-name-top = ด้านบนของกระดาน
kind-name-bottom = ด้านล่างของกระดาน
kind-name-middle = กลางกระดาน

## Blind spots: advice for each kind of link

kind-advice-two_corners = หาแถวหรือคอลัมน์ที่ว่าง แล้วเทียบการ์ดทุกใบที่อยู่ติดกับแนวนั้น
kind-advice-round_the_edge = ไล่ดูทีละขอบ การ์ดที่เหมือนกันบนขอบเดียวกันเชื่อมได้เสมอ
kind-advice-far_apart = เมื่อแถวหรือคอลัมน์ไหนโล่ง ให้มองไปจนสุดอีกฝั่ง
kind-advice-left = เวลาหาคู่ไม่เจอ ให้มองตรงนั้นก่อน
kind-advice-right = { kind-advice-left }
kind-advice-top = { kind-advice-left }
kind-advice-bottom = { kind-advice-left }
kind-advice-middle = { kind-advice-left }

## The shape of one link, such as “two corners, round the edge”. It ends a sentence.

shape-corners =
    { $corners ->
        [0] เส้นตรง
        [1] เลี้ยว 1 ครั้ง
       *[2] เลี้ยว 2 ครั้ง
    }
shape-neighbours = อยู่ติดกัน
shape-round-the-edge = { $shape } อ้อมขอบ
shape-far-apart = { $shape } อยู่ไกลกัน

## A player's profile

profile-missing = ไม่พบผู้เล่นนี้
profile-since = เล่นตั้งแต่ { $date }
profile-bests = สถิติดีที่สุดและเรตติ้ง
profile-rank = อันดับ { $rank } จาก { $total }
profile-progress = พัฒนาการ
profile-board = ตารางอันดับ
profile-best-so-far = ดีที่สุดจนถึงตอนนี้
profile-recent-runs = เกมล่าสุด
profile-rating = เรตติ้ง
profile-times-plot = สถิติดีที่สุดเปลี่ยนจาก { $first } เป็น { $best }
profile-rating-plot = เรตติ้งเปลี่ยนจาก { $first } เป็น { $last } เคยสูงสุดที่ { $peak }
profile-no-games = ยังไม่เคยเล่น
profile-no-public-games = ไม่มีเกมสาธารณะ
profile-play = หาเกมเล่น
profile-erase = ลบผู้เล่นของฉัน

## A profile: the list of games

history-games = ประวัติการเล่น
history-only-public = คุณเห็นเฉพาะเกมสาธารณะของผู้เล่นคนนี้ และเกมที่คุณร่วมเล่นด้วย
history-mode = โหมด
history-all-modes = ทุกโหมด
history-rival = เล่นกับ
history-anyone = ใครก็ได้
history-you = คุณ
history-stranger = ผู้เล่นอื่น
history-more = ดูเพิ่มเติม
history-no-match = ไม่มีเกมที่ตรงกับตัวกรอง
history-result-won = ชนะ
history-result-drawn = เสมอ
history-flagged = รอตรวจสอบ
history-not-cleared = เคลียร์ไม่สำเร็จ
history-download = ดาวน์โหลดทั้งหมด

## A profile: devices, the recovery code and rivals

account-signed-on = เข้าสู่ระบบด้วย { $provider } เพื่อกลับมาใช้ผู้เล่นนี้ได้บนทุกอุปกรณ์
account-devices = อุปกรณ์ของคุณ
account-devices-detail = ไม่ต้องใช้รหัสผ่าน อุปกรณ์ที่ผูกไว้จะอยู่ในระบบตลอด
account-this-device = อุปกรณ์นี้
account-last-used = ใช้ล่าสุด: { $when }
account-link = ใช้บนอุปกรณ์อื่น
account-link-detail = ใช้อีกเครื่องสแกนโค้ดนี้ หรือเปิดโปรไฟล์บนเครื่องนั้นแล้วเลือก “ใส่รหัส” ใครใช้รหัสนี้ก็เล่นในชื่อคุณได้
account-linked = ผูกแล้ว: { $label }
account-disconnect = เลิกผูก
account-disconnect-title = เลิกผูกบัญชีนี้ไหม
account-disconnect-detail = คุณจะใช้บัญชีนี้เข้าสู่ระบบไม่ได้อีก อุปกรณ์ของคุณยังผูกอยู่ และผูกบัญชีใหม่ได้จากทุกเครื่อง
account-sign-out = ออกจากระบบ
account-sign-out-title = ออกจากระบบบนเครื่องนี้ไหม
account-sign-out-detail = หากจะกลับมา ต้องใช้อุปกรณ์เครื่องอื่นของคุณหรือรหัสกู้คืน
account-sign-out-last = นี่เป็นอุปกรณ์เครื่องเดียวของคุณ และคุณไม่มีรหัสกู้คืน จึงจะกู้ผู้เล่นนี้กลับมาไม่ได้อีก
account-recovery = รหัสกู้คืน
account-no-recovery = คุณยังไม่มีรหัสกู้คืน ถ้ามีรหัสนี้ จะกู้ผู้เล่นกลับมาได้แม้อุปกรณ์หายหมดทุกเครื่อง
account-has-recovery = รหัสกู้คืนของคุณสร้างเมื่อ { $date }
account-rivals = คู่ปรับ
account-show-me = ให้คู่ปรับเห็นเมื่อฉันออนไลน์
account-list-them = แสดงคู่ปรับในหน้าแรกของฉัน
account-tally = ชนะ { $won } เสมอ { $drawn } แพ้ { $lost }
account-block = บล็อก
account-block-title = บล็อก { $name } ไหม
account-block-detail = ผู้เล่นคนนี้จะท้าคุณไม่ได้ ไม่เห็นว่าคุณออนไลน์ และจะไม่เจอกันในการสุ่มคู่แข่ง
account-is-blocked = บล็อกแล้ว
account-unblock = เลิกบล็อก

## A profile: removing a device from the player

cut-off-button = นำออก
cut-off-title = นำ { $label } ออกไหม
cut-off-detail = อุปกรณ์นั้นจะออกจากระบบทันที แม้กำลังเล่นอยู่
cut-off-keep-linked = เก็บอุปกรณ์ { $count } เครื่องที่ผูกผ่านเครื่องนั้นไว้
cut-off-ends = สิ่งที่จะใช้ไม่ได้ไปด้วย
cut-off-linked-device = { $label } (ใช้ล่าสุด: { $when })
cut-off-link-codes =
    { $devices ->
        [1] รหัสผูกอุปกรณ์ทั้งหมดที่สร้างจากเครื่องนั้น
       *[other] รหัสผูกอุปกรณ์ทั้งหมดที่สร้างจากเครื่องเหล่านั้น
    }
cut-off-code-ends = รหัสกู้คืนที่สร้างเมื่อ { $date }
cut-off-account-ends = การผูกกับบัญชี { $provider } ของคุณ ซึ่งผูกใหม่ได้โดยเข้าสู่ระบบที่นี่
cut-off-stays = สิ่งที่ยังใช้ได้
cut-off-code-stays = รหัสกู้คืนที่สร้างเมื่อ { $date } ยังใช้ได้ ใครรู้รหัสก็กลับเข้ามาได้ จนกว่าคุณจะเปลี่ยนรหัส
cut-off-account-stays = บัญชี { $provider } ของคุณยังผูกอยู่ ใครเข้าสู่ระบบด้วยบัญชีนั้นได้ก็กลับเข้ามาได้ จนกว่าคุณจะเลิกผูก
cut-off-unknown-device = อุปกรณ์ที่เคยใช้
cut-off-already-gone = อุปกรณ์นั้นถูกนำออกไปแล้ว
cut-off-done = นำ { $label } ออกแล้ว
cut-off-no-code = ตอนนี้คุณไม่มีรหัสกู้คืน รหัสนี้ช่วยให้กลับเข้ามาได้แม้อุปกรณ์หายหมดทุกเครื่อง
cut-off-new-code = รับรหัสกู้คืนใหม่
cut-off-not-now = ไว้ทีหลัง

## Downloading one's games, and erasing one's player

own-data-erase-title = ลบ { $name } ไหม
own-data-erase-detail = ชื่อ สถิติ เรตติ้ง ดาว และเกมที่เล่นคนเดียวจะถูกลบถาวร ส่วนเกมที่เล่นกับคนอื่นจะยังอยู่โดยไม่มีชื่อคุณ
own-data-erase-action = ลบถาวร
own-data-erased = ลบผู้เล่นของคุณแล้ว
download-started = เริ่มดาวน์โหลดแล้ว

## Linking a device, and switching to another player

devices-switch-title = เล่นในชื่อ { $name } ไหม
devices-no-player-yet = ไปต่อเฉพาะเมื่อผู้เล่นนั้นคือคุณ เกมที่เล่นบนอุปกรณ์นี้จะนับเป็นของผู้เล่นนั้น
devices-no-records = อุปกรณ์นี้จะลืม { $name } ซึ่งยังไม่เคยเล่นจบสักเกม
devices-has-records = อุปกรณ์นี้จะลืม { $name } โดยเกมและสถิติของผู้เล่นนั้นจะไม่ย้ายตามมา หากจะกู้คืน ต้องใช้อุปกรณ์อื่นที่ผูกไว้หรือรหัสกู้คืน
devices-save-first = รับรหัสกู้คืนก่อน
devices-switch-action = สลับ
devices-yes = ใช่ ฉันเอง
devices-already = คุณเล่นในชื่อ { $name } อยู่แล้ว
devices-welcome = ยินดีต้อนรับกลับมา { $name }!
devices-dead-link = ลิงก์นี้ใช้ไม่ได้แล้ว
devices-enter-code = ใส่รหัส
devices-enter-detail = ใส่รหัสผูกอุปกรณ์จากเครื่องที่คุณเล่นอยู่ หรือใส่รหัสกู้คืน
devices-code = รหัสผูกอุปกรณ์หรือรหัสกู้คืน
devices-go = ไปต่อ
devices-malformed = รหัสผูกอุปกรณ์มีตัวอักษรและตัวเลขรวม 10 ตัว ส่วนรหัสกู้คืนมี 24 ตัว รหัสจะไม่มี A, E, I, O, U, B, L, N, S, Z, 0 หรือ 1
devices-wrong = รหัสไม่ถูกต้อง ถูกใช้แล้ว หรือหมดอายุ
devices-too-many-guesses = เครือข่ายนี้ใส่รหัสผูกอุปกรณ์ผิดหลายครั้งเกินไป ลองใหม่ในอีก 10 นาที หรือใช้รหัสกู้คืน
devices-good-for = ใช้ได้ครั้งเดียว ภายใน { $time }
devices-expired = รหัสนี้หมดอายุแล้ว
devices-new-code = ขอรหัสใหม่
devices-recovery = รหัสกู้คืนของคุณ
devices-recovery-detail = จดหรือจับภาพหน้าจอไว้ เพราะรหัสจะแสดงครั้งนี้ครั้งเดียว ใครมีรหัสนี้ก็เล่นในชื่อ { $name } ได้บนทุกอุปกรณ์
devices-recovery-use = วิธีใช้: เปิด { $site } ไปที่โปรไฟล์ แล้วเลือก “ใส่รหัส”
devices-replace-title = เปลี่ยนรหัสกู้คืนไหม
devices-replace-detail = คุณมีรหัสกู้คืนอยู่แล้ว ซึ่งอาจสร้างจากอุปกรณ์อื่น หากเปลี่ยน รหัสเดิมจะใช้ไม่ได้อีก
devices-replace = เปลี่ยนรหัส
devices-copy = คัดลอก
devices-saved = เก็บไว้แล้ว

## Signing in with an account of a school or a company

provider-sign-on = เข้าสู่ระบบด้วย { $provider }

## Rivals and challenges. A rival is someone the player has played with. A ghost is a recorded game.

rivals-lead = คุณนำ { $won }–{ $lost }
rivals-trail = คุณตาม { $won }–{ $lost }
rivals-level = เสมอ { $won }–{ $lost }
rivals-together = ร่วมทีมกัน { $games } เกม
rivals-here = ออนไลน์
rivals-challenge = ท้าแข่ง
rivals-challenge-name = ท้า { $name }
rivals-send-run = ส่งเป็นคำท้า
rivals-send-instead = ส่งเกมที่บันทึกไว้แทน
rivals-live-instead = ชวนเล่นตอนนี้แทน
rivals-run-detail = ส่งเกมจับเวลาของคุณไปสักเกม { $name } จะแข่งกับร่างเงาของเกมนั้นบนกระดานเดียวกันเมื่อไรก็ได้
rivals-new-run = เล่นเกมจับเวลาใหม่
rivals-send = ส่ง
rivals-send-to = ส่งให้ { $name }
rivals-sent = ส่งแล้ว
rivals-link-detail = คนที่เปิดลิงก์นี้จะได้แข่งกับร่างเงาของคุณบนกระดานเดียวกัน และเห็นผลทั้งสองฝ่าย
rivals-cannot = คุณท้าผู้เล่นคนนี้ไม่ได้
rivals-cannot-answer = คุณตอบคำท้านี้ไม่ได้
rivals-over = คำท้านี้ปิดแล้ว
rivals-too-many = ท้าบ่อยเกินไป รอสักสองสามนาที
rivals-challenges-you = { $name } ท้าคุณแข่ง
rivals-sent-you-run = { $name } ส่งเกมมาท้าให้คุณเอาชนะ
rivals-waiting-for = กำลังรอ { $name }…
rivals-played-your-run = { $name } เล่นเกมที่คุณท้าแล้ว
rivals-declined-by = { $name } ยังเล่นตอนนี้ไม่ได้
rivals-no-answer-from = { $name } ไม่ตอบ
rivals-to-beat = ต้องเร็วกว่า { $time }
rivals-result-won = คุณชนะ!
rivals-result-lost = คุณแพ้
rivals-result-drawn = เสมอกัน
rivals-play = เล่น
rivals-see = ดู
rivals-decline = ปฏิเสธ
rivals-withdraw = ถอนคำท้า
rivals-later = ไว้ทีหลัง
rivals-state-declined = ปฏิเสธแล้ว
rivals-state-withdrawn = ถอนแล้ว
rivals-state-expired = หมดอายุ
rivals-counts-as-loss = นับผลเฉพาะครั้งแรก จึงถือว่าคุณแพ้ { $name }
rivals-sent-runs = คำท้าที่คุณส่ง
rivals-as-link = ลิงก์สำหรับทุกคน
rivals-waiting-for-answer = ยังไม่ได้เล่น

## A challenge's page

challenge-missing = ไม่พบคำท้า
challenge-missing-detail = คำท้านี้จบแล้ว หรือเป็นของคนอื่น
challenge-open-for = เปิดรับอีก { $time }
challenge-beat-it = คุณจะชนะ { $name } ได้ไหม
challenge-run-rules = เชื่อมการ์ดที่เหมือนกันด้วยเส้นที่เลี้ยวไม่เกิน 2 ครั้ง คุณจะได้กระดานเดียวกัน และนับผลครั้งแรกเท่านั้น
challenge-sent-to = ส่งให้ { $name } แล้ว
challenge-will-hear = คุณจะเห็นผลเมื่ออีกฝ่ายเล่นแล้ว
challenge-your-link = ลิงก์คำท้าของคุณ
challenge-accepted = รับคำท้าแล้ว
challenge-to-room = ไปที่เกม
challenge-declined = คำท้านี้ถูกปฏิเสธ
challenge-withdrawn = คำท้านี้ถูกถอนแล้ว
challenge-expired = คำท้านี้หมดอายุแล้ว
challenge-wins = { $name } ชนะ
challenge-not-cleared = เคลียร์ไม่สำเร็จ
challenge-not-yet = ยังเล่นไม่จบ
challenge-replay = รีเพลย์
challenge-again = ท้าอีกครั้ง
challenge-home = หน้าแรก

## A contest, in lists and headings

contest-summary-round = รอบ { $round }
contest-summary-round-of = รอบ { $round } จาก { $rounds }
contest-summary-after-round = หลังจบรอบ { $round } จาก { $rounds }
contest-summary-arena-duel = ดวลในอารีนา
contest-summary-arena-on = กำลังแข่งในอารีนา
contest-summary-not-started = ยังไม่เริ่ม
contest-summary-starts = เริ่ม { $when }
contest-summary-finished = จบแล้ว
contest-summary-players = ผู้เล่น { $count } คน

## A contest's pages

contest-missing = ไม่มีการแข่งขันที่ใช้รหัสนี้
contest-missing-detail = ลองเทียบรหัสของคุณกับรหัสบนจอใหญ่
contest-code = รหัสการแข่งขัน
contest-code-is = รหัสการแข่งขัน { $code }
contest-rounds = { $rounds } รอบ
contest-arena = อารีนา
contest-minutes = { $minutes } นาที
contest-rounds-rule = ทุกคนแข่งบนกระดานที่เหมือนกัน คุณได้ 1 คะแนน และได้เพิ่มอีก 1 คะแนนต่อผู้เล่นแต่ละคนที่คุณชนะ
contest-arena-rule = ดวลไปเรื่อยๆ จนหมดเวลา ชนะได้ 2 คะแนน เสมอได้ 1 คะแนน หลังชนะติดกัน 2 ครั้งจะได้คะแนนคูณสอง หากเสมอโดยไม่ได้เชื่อมเลยจะไม่ได้คะแนน
contest-your-round = รอบของคุณกำลังจะเริ่ม!
contest-starts-in = เริ่มในอีก { $time }
contest-time-left = เวลาที่เหลือ
contest-counting = กำลังนับคะแนน…
contest-finished-of = เล่นจบแล้ว { $finished } จาก { $total } คน
contest-duelling = กำลังดวล { $count } คน
contest-standings = ตารางคะแนน
contest-final-standings = ผลการแข่งขัน
contest-all-standings = ดูทั้ง { $total } คน
contest-doubled = ชนะรวด: คะแนนคูณสอง
contest-up = ขึ้น { $places } อันดับ
contest-down = ลง { $places } อันดับ
contest-big-screen = จอใหญ่
contest-previous = หน้าก่อน
contest-next = หน้าถัดไป
contest-nobody = ไม่มีใครอยู่

## A contest: why a player is not playing

absence-on_break = พักอยู่
absence-missed_duel = ไม่อยู่
absence-left = ออกแล้ว
absence-removed = ถูกนำออก
absence-invited = ยังไม่เปิด

## A contest: the form that creates one

new-contest-title = สร้างการแข่งขัน
new-contest-pitch = แค่ขึ้นรหัสเดียวบนจอใหญ่ ทุกคนก็เข้าร่วมจากมือถือได้
new-contest-name = ชื่อ
new-contest-default-name = ศึกชิงแชมป์เกมจับคู่
new-contest-format = รูปแบบ
new-contest-format-rounds = เป็นรอบ
new-contest-format-arena = อารีนา
new-contest-format-homework = การบ้าน
new-contest-same-class = ผู้เล่นครั้งก่อนอยู่ในรายชื่อแล้ว และจะเห็นรายการนี้ในหน้าแรกของตัวเอง
new-contest-round-count = จำนวนรอบ
new-contest-duration = ระยะเวลา
new-contest-scheduled = เริ่มอัตโนมัติตามเวลาที่ตั้งไว้
new-contest-starts-at = เวลาเริ่ม
new-contest-listed = แสดงในหน้าแรก
new-contest-create = สร้างการแข่งขัน
new-contest-bad-name = ชื่อต้องมีตัวอักษรที่มองเห็นได้ 1–60 ตัว และต้องเริ่มภายใน 30 วัน
new-contest-too-many = คุณสร้างการแข่งขันมากเกินไป จบรายการที่ไม่ใช้แล้ว หรือรอสักครู่

## A contest: the organiser's controls

organiser-controls = คุณเป็นผู้จัด
organiser-start-round = เริ่มรอบ { $round }
organiser-start-arena = เริ่มอารีนา
organiser-end-round = จบรอบ
organiser-end-round-detail = ผู้เล่นที่ยังเล่นไม่จบจะได้อันดับตามจำนวนการ์ดที่เหลือ หากยังนับถอยหลังอยู่ รอบนี้จะถูกยกเลิก และคุณเริ่มใหม่ได้
organiser-end = จบการแข่งขัน
organiser-end-detail = เกมที่ยังไม่จบจะคิดคะแนนเท่าที่ทำได้ตอนนี้ และตารางคะแนนจะถือเป็นผลสุดท้าย
organiser-came = ได้กระดานแล้ว { $came } จาก { $seated } คน
organiser-lock = ปิดรับผู้เล่นใหม่
organiser-open-screen = เปิดจอใหญ่
organiser-download = ดาวน์โหลดผล
organiser-again = จัดอีกครั้งกับกลุ่มนี้
organiser-invite = ชวนผู้เล่น
organiser-invite-with = ชวนผู้เล่น: { $code }
organiser-other-device = ใช้อุปกรณ์อีกเครื่อง
organiser-screen-title = เปิดจอใหญ่บนโน้ตบุ๊ก
organiser-screen-detail = พิมพ์ที่อยู่นี้ในเบราว์เซอร์ใดก็ได้ จะเห็นทุกอย่าง ยกเว้นกระดานของคนที่นำอยู่ ซึ่งมีแค่คุณที่ดูได้
organiser-key-title = ควบคุมการแข่งขันจากอุปกรณ์อื่น
organiser-key-detail = ใช้มือถือสแกนรหัสผูกอุปกรณ์ของคุณ หรือส่งลิงก์ไปที่โน้ตบุ๊ก เครื่องนั้นจะเข้าสู่ระบบในชื่อคุณ และแสดงกระดานของคนที่นำอยู่ได้ ใครสแกนรหัสนี้ก็ทำได้เหมือนกัน จึงอย่าฉายขึ้นโปรเจกเตอร์
organiser-show-key = รหัสผูกอุปกรณ์
organiser-players = ผู้เล่น
organiser-search = ค้นหาชื่อหรือหมายเลข
organiser-hidden = ซ่อนอยู่
organiser-suspended = ถูกระงับ
organiser-hide = ซ่อนชื่อนี้
organiser-unhide = แสดงชื่อนี้
organiser-hide-detail = ระหว่างที่ซ่อนชื่อ ผู้เล่นคนนี้จะแสดงเป็น { $name }
organiser-remove = นำออกจากการแข่งขัน
organiser-let-back = ให้กลับเข้ามา
organiser-remove-detail = ผู้เล่นที่ถูกนำออกจะออกจากเกมและตารางคะแนน จนกว่าคุณจะให้กลับเข้ามา

## A contest: a player's page

contestant-join = เข้าร่วม
contestant-join-title = เข้าร่วมการแข่งขัน
contestant-play-too = ลงเล่นด้วย
contestant-left-title = คุณออกมาแล้ว
contestant-name-shown = ทุกคนจะเห็นชื่อนี้บนจอใหญ่
contestant-organiser-plays = ระหว่างที่คุณลงเล่น จอใหญ่จะแสดงกระดานของคนที่นำอยู่ไม่ได้
contestant-cannot-join = คุณเข้าร่วมไม่ได้
contestant-over = ขอบคุณที่มาร่วมสนุก
contestant-you-are-in = เข้าร่วมแล้ว!
contestant-hidden-as = ผู้จัดซ่อนชื่อของคุณไว้ คุณจะแสดงเป็น { $name }
contestant-stay = เปิดหน้านี้ค้างไว้ กระดานของคุณจะขึ้นมาเอง
contestant-round-is-on = รอบ { $round } เริ่มไปแล้ว คุณจะได้เล่นในรอบถัดไป
contestant-last-round-is-on = รอบสุดท้ายเริ่มไปแล้ว จึงไม่เหลือรอบให้คุณเล่น
contestant-cleared = เคลียร์แล้ว!
contestant-not-cleared = รอบของคุณจบแล้ว
contestant-others-play = คุณจะได้คะแนนเมื่อจบรอบ
contestant-out-of = จาก { $total }
contestant-in-round = รอบ { $round }: { $how }
contestant-sat-out = คุณไม่ได้เล่น
contestant-behind = ตามหลัง { $name } อยู่ { $points } คะแนน
contestant-leading = ไม่มีใครนำหน้าคุณ!
contestant-next-round = รอบถัดไปจะเปิดที่นี่โดยอัตโนมัติ
contestant-replay = รีเพลย์
contestant-home = หน้าแรก
contestant-record = ชนะ { $wins } · เสมอ { $draws } · แพ้ { $losses }
contestant-pairing = กำลังหาคู่แข่งให้คุณ…
contestant-waiting-for-players = ยังไม่มีคนอื่น คุณจะได้คู่แข่งเมื่อมีผู้เล่นเข้ามา
contestant-waiting-for-free_player = คนอื่นกำลังดวลกันหมด คุณจะได้คู่แข่งเมื่อมีคู่ที่ดวลจบ
contestant-waiting-for-other_rival = คนเดียวที่ว่างคือคนที่คุณเพิ่งดวลด้วย คุณจะได้คู่แข่งเมื่อคู่อื่นดวลจบ
contestant-break-after-duel = พักหลังจบการดวลนี้
contestant-empty-draw = ไม่มีใครเชื่อมได้เลย การเสมอครั้งนี้จึงไม่ได้คะแนน
contestant-on-break = คุณพักอยู่ จึงจะไม่ถูกจับคู่
contestant-missed-duel = คุณไม่อยู่ในการดวลครั้งล่าสุด จึงถูกให้พักก่อน
contestant-take-break = พักก่อน
contestant-come-back = กลับมาเล่น
contestant-leave = ออกจากการแข่งขัน
contestant-leave-detail = คะแนนของคุณยังอยู่ และกลับมาเข้าร่วมได้จนกว่าการแข่งขันจะจบ

## A contest: how the player's last duel ended

duel-result-won = ดวลครั้งล่าสุดคุณชนะ
duel-result-drawn = ดวลครั้งล่าสุดคุณเสมอ
duel-result-lost = ดวลครั้งล่าสุดคุณแพ้

## A contest: the big screen

big-screen-scan = สแกนเพื่อเข้าร่วม
big-screen-or-go-to = หรือใส่รหัสที่
big-screen-join-at = เข้าร่วมได้ที่
big-screen-waiting = กำลังรอผู้เล่น…
big-screen-more = และอีก { $count } คน
big-screen-get-ready = ดูที่มือถือเลย!
big-screen-leaders = กลุ่มผู้นำ
big-screen-left = เหลือ { $tiles } ใบ
big-screen-live = สด
big-screen-next-board = กำลังรอกระดานถัดไป…
big-screen-no-results = ไม่มีใครได้คะแนน
big-screen-full-screen = เต็มจอ
big-screen-back = กลับไปที่การแข่งขัน

## Pages for visitors who are not members, or are suspended

door-members-only = เว็บนี้สำหรับสมาชิกเท่านั้น
door-ask = ขอลิงก์คำเชิญได้จากแอดมิน
door-sign-on-or-ask = เข้าสู่ระบบ หรือขอลิงก์คำเชิญจากแอดมิน
door-have-invitation = ฉันมีคำเชิญ
door-member-elsewhere = ถ้าเป็นสมาชิกอยู่แล้วบนอุปกรณ์อื่น ให้รับรหัสผูกอุปกรณ์จากโปรไฟล์บนเครื่องนั้น
door-enter-code = ใส่รหัส
door-game = เกมจับคู่
door-invited = คุณได้รับเชิญเข้าร่วม { $site }
door-pick-name = ตั้งชื่อที่ผู้เล่นอื่นจะเห็น
door-link = ลิงก์คำเชิญ
door-name = ชื่อของคุณ
door-join = เข้าร่วม
door-dead = ลิงก์นี้ไม่สมบูรณ์ หมดอายุ ใช้ครบแล้ว หรือถูกยกเลิก โปรดขอลิงก์ใหม่
door-dead-title = ลิงก์นี้ใช้ไม่ได้
door-already-in = { $name } คุณเป็นสมาชิกอยู่แล้ว
door-become-admin = รับสิทธิ์แอดมิน
door-admin-detail = ลิงก์นี้ใช้ได้ครั้งเดียว ผู้เล่นที่ใช้จะได้เป็นแอดมิน
door-as-player = ไปต่อในชื่อ { $name }
door-signed-on = เข้าสู่ระบบในชื่อ { $name } แล้ว
door-not-signed-on = คุณยังไม่ได้เข้าสู่ระบบ
door-refused = การเข้าสู่ระบบถูกยกเลิก หรือบัญชีนี้ไม่มีสิทธิ์ใช้เว็บนี้
door-begin-again = การเข้าสู่ระบบใช้เวลานานเกินไป หรือเริ่มจากเบราว์เซอร์อื่น ลองอีกครั้งจากที่นี่
door-provider-failed = บริการเข้าสู่ระบบตอบกลับไม่ถูกต้อง ลองอีกครั้ง หรือแจ้งแอดมิน
door-provider-said = บริการเข้าสู่ระบบปฏิเสธคำขอ ({ $error }) ลองอีกครั้ง หรือแจ้งแอดมิน
door-not-admitted = บัญชีนี้ต้องมีคำเชิญ
door-not-admitted-detail = เว็บนี้สำหรับสมาชิกเท่านั้น ขอลิงก์คำเชิญจากแอดมิน หรือเข้าสู่ระบบด้วยบัญชีอื่น เช่น บัญชีของโรงเรียนหรือชมรม
door-banned = บัญชีนี้ถูกแบน
door-banned-detail = แอดมินระงับผู้เล่นที่เคยใช้บัญชีนี้ และมีเพียงแอดมินที่ปลดแบนได้ โปรดแจ้งหมายเลขการแบนนี้กับแอดมิน: { $number }
door-too-many-accounts = คุณเลิกผูกบัญชีจากผู้เล่นนี้หลายบัญชีเกินไป จึงเข้าสู่ระบบได้เฉพาะบัญชีที่เคยใช้
door-back = กลับ
door-suspended = คุณถูกระงับ
door-suspended-detail = แอดมินระงับ { $name } ไว้ เกมและสถิติของคุณยังอยู่
door-check-again = ตรวจสอบอีกครั้ง
door-still-suspended = ยังไม่มีอะไรเปลี่ยนแปลง

## What a suspended player can still do

suspended-download = ดาวน์โหลดประวัติการเล่น
suspended-erase = ลบผู้เล่นของฉัน
suspended-ban-stays = การลบผู้เล่นไม่ทำให้พ้นจากการแบน

## Reporting a name or a run

moderation-console = คอนโซล
moderation-manage = จัดการ
moderation-report = รายงาน
moderation-report-name = รายงานชื่อนี้
moderation-report-a-name = รายงานชื่อ
moderation-report-of = รายงาน { $name }
moderation-report-name-title = รายงานชื่อ { $name } ไหม
moderation-report-run = รายงานเกมนี้
moderation-report-set = รายงานชุดการ์ดนี้
moderation-report-detail = แอดมินจะตรวจสอบ โดยผู้เล่นคนนั้นจะไม่รู้ว่าใครรายงาน
moderation-reported = รายงานแล้ว ขอบคุณ
moderation-done = เรียบร้อย
moderation-clear-run = นำขึ้นตารางอันดับ
moderation-clear-detail = เกมนี้ถูกกันไว้เพราะดูเหมือนโปรแกรมเล่น จากนี้จะนับอันดับให้
moderation-remove-run = ลบเกม
moderation-remove-detail = เกมและรีเพลย์จะถูกลบถาวร และจะใช้ผลที่ดีรองลงมาของผู้เล่นจัดอันดับแทน

## The admins' console

console-admins-only = หน้านี้สำหรับแอดมิน
console-admins-only-detail = แอดมินคนอื่นตั้งคุณเป็นแอดมินได้
console-gone = เรื่องนี้จัดการไปแล้ว
console-show-all = ดูทั้งหมด
console-remove = ลบ
console-act-on = { $action }: { $name } ใช่ไหม
console-here = ออนไลน์อยู่: { $count }
console-nobody-here = ไม่มีใครเปิดเว็บอยู่
console-rooms = ห้อง: { $count }
console-no-rooms = ไม่มีห้องที่ใช้งานอยู่
console-contests = การแข่งขัน: { $count }
console-no-contests = ไม่มีการแข่งขันที่ดำเนินอยู่
console-watch = ชม
console-close = ปิดห้อง
console-close-title = ปิดห้อง { $code } ไหม
console-close-detail = ทุกคนจะออกจากห้อง เกมที่ยังไม่จบจะยุติโดยไม่มีผลแพ้ชนะ
console-remove-contest-detail = การแข่งขันและตารางคะแนนจะถูกลบถาวร ส่วนเกมที่จบแล้วจะยังอยู่
console-notice = ประกาศ
console-notice-detail = แสดงให้ทุกคนเห็นที่ด้านบนของทุกหน้า
console-show-notice = แสดงประกาศ
console-take-down = ลบประกาศ
console-bad-notice = ประกาศต้องมีตัวอักษรที่มองเห็นได้ 1–280 ตัว
console-health = สถานะระบบ
console-saving = การบันทึกเกม
console-well = ปกติ
console-failing = ขัดข้อง
console-nodes = เซิร์ฟเวอร์
console-database = ฐานข้อมูล
console-free-disk = พื้นที่ว่างในดิสก์
console-uptime = ทำงานมาแล้ว
console-version = เวอร์ชัน
console-reports = รายงาน
console-no-reports = ยังไม่มีรายงาน
console-name-of = ชื่อ { $name }
console-run-of = เกมของ { $name }
console-set-of = ชุดการ์ดของ { $name }
console-wants-approval = ขออนุมัติ
console-see-set = ดูชุดการ์ด
console-now-called = ตอนนี้ชื่อ { $name }
console-reporters = จากผู้เล่น { $count } คน
console-dismiss = ละเว้น
console-replay = รีเพลย์
console-flagged = เกมที่น่าสงสัย
console-no-flagged = ไม่มีเกมที่ดูเหมือนโปรแกรมเล่น
console-search-label = ชื่อ บัญชี หรือลิงก์โปรไฟล์
console-find = ค้นหา
console-found = พบ: { $count }
console-of-note = แอดมินและผู้เล่นที่ถูกระงับ
console-nobody-found = ไม่พบผู้เล่นที่ตรงกัน
console-admin = แอดมิน
console-suspended = ถูกระงับ
console-since = เข้าร่วมเมื่อ { $date }
console-profile = โปรไฟล์
console-new-name = ชื่อใหม่
console-plain-name = ผู้เล่น { $mark }
console-rename = เปลี่ยนชื่อ
console-suspend = ระงับ
console-suspend-detail = ผู้เล่นจะออกจากเกมทันที และเล่นไม่ได้จนกว่าแอดมินจะเลิกระงับ สถิติจะยังอยู่
console-reinstate = เลิกระงับ
console-make-admin = ตั้งเป็นแอดมิน
console-make-admin-detail = ผู้เล่นคนนี้จะทำได้ทุกอย่างเหมือนคุณ รวมถึงถอนสิทธิ์แอดมินของคุณ
console-dismiss-admin = ถอนสิทธิ์แอดมิน
console-dismiss-detail = ผู้เล่นคนนี้จะเปิดคอนโซลไม่ได้อีก แต่ยังเล่นได้
console-remove-player-detail = ผู้เล่นจะถูกลบถาวร พร้อมเกม เรตติ้ง และความคืบหน้า
console-signs-on-as = บัญชี: { $account }
console-suspend-bans = ทุกบัญชีที่ผู้เล่นนี้เคยใช้เข้าสู่ระบบจะถูกแบนด้วย
console-ban-stays = บัญชีเข้าสู่ระบบของผู้เล่นนี้จะยังถูกแบนอยู่
console-no-ban = การทำเช่นนี้ไม่ได้แบนบัญชีเข้าสู่ระบบ หากไม่ต้องการให้กลับมา ให้ระงับผู้เล่นก่อน
console-bans = บัญชีเข้าสู่ระบบที่ถูกแบน
console-ban = การแบนหมายเลข { $number }
console-erased-on = ผู้เล่นถูกลบเมื่อ { $date }
console-accounts = { $count } บัญชี
console-lift-ban = ปลดแบน
console-lift-detail = ผู้เล่นจะพ้นจากการระงับ และใช้บัญชีเข้าสู่ระบบได้อีกครั้ง
console-lift-erased-detail = บัญชีเหล่านี้จะกลับเป็นเหมือนบัญชีใหม่ทั่วไป ส่วนผู้เล่นที่ถูกลบจะไม่กลับมา
console-invitations = คำเชิญ
console-invitation = คำเชิญ
console-no-invitations = ยังไม่มีคำเชิญ
console-limit-uses = จำนวนครั้งที่ใช้ได้
console-limit-days = จำนวนวันก่อนหมดอายุ
console-no-limit = ไม่จำกัด
console-label = สำหรับใคร (ไม่บังคับ)
console-bad-label = ใส่ตัวอักษรที่มองเห็นได้ไม่เกิน 60 ตัว
console-invite = สร้างลิงก์
console-made-at = สร้างเมื่อ { $when }
console-used = ใช้แล้ว { $uses } ครั้ง
console-used-of = ใช้แล้ว { $uses } จาก { $most } ครั้ง
console-until = ใช้ได้ถึง { $when }
console-expired = หมดอายุแล้ว
console-link = ลิงก์
console-revoke = เพิกถอน
console-revoke-detail = ลิงก์จะใช้ไม่ได้อีก สมาชิกที่เข้าร่วมแล้วจะยังอยู่
console-log = ประวัติการทำงานของแอดมิน
console-no-acts = ยังไม่มีรายการ
console-older = เก่ากว่านี้
console-command-line = บรรทัดคำสั่ง

## The console: tabs

console-tab-now = ตอนนี้
console-tab-reports = รายงาน
console-tab-players = ผู้เล่น
console-tab-invitations = เชิญ
console-tab-log = ประวัติ

## The console: what a room is doing

console-phase-lobby = กำลังรอ
console-phase-countdown = กำลังเริ่ม
console-phase-playing = กำลังเล่น
console-phase-paused = พักอยู่
console-phase-finished = จบแล้ว

## The console: the log of what admins did. $subject is the player, room, contest or invitation.

act-rename_player = เปลี่ยนชื่อ { $subject } เป็น { $text }
act-suspend_player = ระงับ { $subject }
act-reinstate_player = เลิกระงับ { $subject }
act-remove_player = ลบ { $subject }
act-remove_run = ลบเกมของ { $subject }
act-clear_run = นับอันดับให้เกมที่น่าสงสัยของ { $subject }
act-dismiss_report = ละเว้นรายงานเกี่ยวกับ { $subject }
act-close_room = ปิดห้อง { $subject }
act-remove_contest = ลบการแข่งขัน { $subject }
act-approve_set = อนุมัติชุดการ์ดของ { $subject }
act-remove_set = ลบชุดการ์ดของ { $subject }
act-invite = สร้างคำเชิญ { $subject }
act-revoke_invitation = เพิกถอนคำเชิญ { $subject }
act-show_notice = แสดงประกาศ: { $text }
act-clear_notice = ลบประกาศ
act-admin_link = สร้างลิงก์สำหรับแอดมินคนใหม่
act-make_admin = ตั้ง { $subject } เป็นแอดมิน
act-dismiss_admin = ถอนสิทธิ์แอดมินของ { $subject }

## The levels' names. The number is the level's in shared/levels/campaign.toml.

level-name-1 = คู่แรก
level-name-2 = หัวเลี้ยว
level-name-3 = ทางอ้อม
level-name-4 = อุ่นเครื่อง
level-name-5 = สายฝน
level-name-6 = ลูกโป่ง
level-name-7 = ลมตะวันออก
level-name-8 = ลมตะวันตก
level-name-9 = ฟ้ากับดิน
level-name-10 = เปิดม่าน
level-name-11 = แซนด์วิช
level-name-12 = หีบเพลง
level-name-13 = สวนทาง
level-name-14 = กระดานหก
level-name-15 = ดอกไม้ไฟ
level-name-16 = น้ำวน
level-name-17 = วงแหวน
level-name-18 = หัวใจ
level-name-19 = เพชร
level-name-20 = พีระมิด
level-name-21 = เรือใบ
level-name-22 = เจ้าเหมียว
level-name-23 = กาน้ำชา
level-name-24 = ปลาน้อย
level-name-25 = มงกุฎ
level-name-26 = ผีเสื้อ
level-name-27 = สะพานโค้ง
level-name-28 = เสาเรียงราย
level-name-29 = ชั้นหนังสือ
level-name-30 = ลานบ้าน
level-name-31 = กังหันลม
level-name-32 = นาฬิกาทราย
level-name-33 = กำแพงเมืองจีน
level-name-34 = ล้อมรั้ว
level-name-35 = บ่อลึก
level-name-36 = ราหูอมจันทร์
level-name-37 = น้ำไหลสวน
level-name-38 = เขาวงกต
level-name-39 = เบียดเสียด
level-name-40 = หลุมดำ
level-name-41 = แม่คะนิ้ง
level-name-42 = เกล็ดหิมะ
level-name-43 = ก้อนน้ำแข็ง
level-name-44 = พายุลูกเห็บ
level-name-45 = ตุ๊กตาหิมะ
level-name-46 = ทะเลสาบน้ำแข็ง
level-name-47 = ภูเขาน้ำแข็ง
level-name-48 = ลานสเกต
level-name-49 = พายุหิมะ
level-name-50 = ธารน้ำแข็ง
level-name-51 = ก้อนกรวด
level-name-52 = หินข้ามธาร
level-name-53 = หินถล่ม
level-name-54 = เต่าน้อย
level-name-55 = วงหิน
level-name-56 = เหมืองหิน
level-name-57 = ภูเขาไฟ
level-name-58 = สี่แยก
level-name-59 = ทางลูกรัง
level-name-60 = ป้อมปราการ
level-name-61 = จ๊ะเอ๋
level-name-62 = กล่องของขวัญ
level-name-63 = สอยดาว
level-name-64 = เห็ดน้อย
level-name-65 = หมอกยามเช้า
level-name-66 = ผีน้อย
level-name-67 = ถ้วยไหนเอ่ย
level-name-68 = กระดานหมากรุก
level-name-69 = ทะเลลึก
level-name-70 = เที่ยงคืน
level-name-71 = ติ๊กต่อก
level-name-72 = นาฬิกาปลุก
level-name-73 = สี่มุม
level-name-74 = นาฬิกาแดด
level-name-75 = จรวด
level-name-76 = ชั่วโมงเร่งด่วน
level-name-77 = ลูกตุ้ม
level-name-78 = แคปซูลเวลา
level-name-79 = นับถอยหลัง
level-name-80 = เส้นยาแดงผ่าแปด
level-name-81 = หินเย็นเฉียบ
level-name-82 = แช่แข็งเวลา
level-name-83 = โคมไฟ
level-name-84 = ขุมทรัพย์ใต้ดิน
level-name-85 = คืนหิมะโปรย
level-name-86 = ต้นคริสต์มาส
level-name-87 = ถ้ำลับ
level-name-88 = หิมะถล่ม
level-name-89 = งานเต้นรำหน้ากาก
level-name-90 = สี่ฤดู
level-name-91 = แคมป์เชิงเขา
level-name-92 = สะพานเชือก
level-name-93 = ผาน้ำแข็ง
level-name-94 = ทะเลหมอก
level-name-95 = วัดบนดอย
level-name-96 = ลมหนาว
level-name-97 = สันคมมีด
level-name-98 = แสงเหนือ
level-name-99 = สูงเสียดฟ้า
level-name-100 = ยอดเขา

## What screen readers call the faces of the pets theme. The numbers follow the order in art/.

face-pets-0 = แมว
face-pets-1 = กระต่าย
face-pets-2 = กบ
face-pets-3 = แพนด้า
face-pets-4 = ลูกเจี๊ยบ
face-pets-5 = หมึกยักษ์
face-pets-6 = เต่า
face-pets-7 = ผีเสื้อ
face-pets-8 = วาฬ
face-pets-9 = ปู
face-pets-10 = หอยทาก
face-pets-11 = หมู
face-pets-12 = สุนัข
face-pets-13 = เพนกวิน
face-pets-14 = ผึ้ง
face-pets-15 = ช้าง
face-pets-16 = ยูนิคอร์น
face-pets-17 = ม้าลาย
face-pets-18 = นกฮูก
face-pets-19 = ยีราฟ
face-pets-20 = ฟลามิงโก
face-pets-21 = เต่าทอง
face-pets-22 = ลิง
face-pets-23 = โคอาลา
face-pets-24 = สิงโต
face-pets-25 = โลมา
face-pets-26 = เป็ด
face-pets-27 = ชิปมังก์
face-pets-28 = ไดโนเสาร์
face-pets-29 = นกแก้ว
face-pets-30 = งู
face-pets-31 = ค้างคาว
face-pets-32 = อูฐ
face-pets-33 = นกยูง
face-pets-34 = สลอธ
face-pets-35 = แมวน้ำ

## What screen readers call the faces of the fruit theme. The numbers follow the order in art/.

face-fruit-0 = แอปเปิล
face-fruit-1 = กล้วย
face-fruit-2 = องุ่น
face-fruit-3 = แตงโม
face-fruit-4 = แครอต
face-fruit-5 = เชอร์รี
face-fruit-6 = สับปะรด
face-fruit-7 = มะเขือม่วง
face-fruit-8 = บรอกโคลี
face-fruit-9 = เห็ด
face-fruit-10 = ข้าวโพด
face-fruit-11 = อะโวคาโด
face-fruit-12 = สตรอว์เบอร์รี
face-fruit-13 = ลูกแพร์
face-fruit-14 = เลมอน
face-fruit-15 = พริก
face-fruit-16 = มะพร้าว
face-fruit-17 = ทิวลิป
face-fruit-18 = ลูกพีช
face-fruit-19 = ถั่วลิสง
face-fruit-20 = ต้นปาล์ม
face-fruit-21 = บลูเบอร์รี
face-fruit-22 = ตะกร้า
face-fruit-23 = ผักใบเขียว
face-fruit-24 = เกาลัด
face-fruit-25 = มันเทศ
face-fruit-26 = กระบองเพชร
face-fruit-27 = น้ำผึ้ง
face-fruit-28 = มะกอก
face-fruit-29 = ถั่วแดง
face-fruit-30 = บีตรูต
face-fruit-31 = ฟักทอง
face-fruit-32 = ทานตะวัน
face-fruit-33 = ต้นกล้า
face-fruit-34 = รวงข้าว
face-fruit-35 = สลัด

## What screen readers call the faces of the crystal theme. The numbers follow the order in art/.

face-crystal-0 = เพชร
face-crystal-1 = หัวใจ
face-crystal-2 = ดาว
face-crystal-3 = หยดน้ำ
face-crystal-4 = มรกต
face-crystal-5 = พระจันทร์
face-crystal-6 = กลุ่มผลึก
face-crystal-7 = แหวน
face-crystal-8 = มงกุฎ
face-crystal-9 = สายฟ้า
face-crystal-10 = ใบโคลเวอร์
face-crystal-11 = ผีเสื้อ
face-crystal-12 = สามเหลี่ยม
face-crystal-13 = กุญแจ
face-crystal-14 = เกล็ดหิมะ
face-crystal-15 = เปลวไฟ
face-crystal-16 = ดอกไม้
face-crystal-17 = ไข่มุก
face-crystal-18 = นาฬิกาทราย
face-crystal-19 = ใบไม้
face-crystal-20 = ปลา
face-crystal-21 = พระอาทิตย์
face-crystal-22 = ดาวเคราะห์
face-crystal-23 = ดาบ
face-crystal-24 = กระดิ่ง
face-crystal-25 = โน้ตดนตรี
face-crystal-26 = ดอกบัว
face-crystal-27 = ลูกบาศก์
face-crystal-28 = โบ
face-crystal-29 = ถ้วยก้านสูง
face-crystal-30 = นกกระดาษ
face-crystal-31 = น้ำเต้า
face-crystal-32 = แมว
face-crystal-33 = ข้าวหลามตัด
face-crystal-34 = ปราสาท
face-crystal-35 = ก้อนทอง

## What screen readers call the faces of the mahjong theme. The numbers follow the order in art/.

face-mahjong-0 = มังกรแดง
face-mahjong-1 = หนึ่งไผ่
face-mahjong-2 = หนึ่งเหรียญ
face-mahjong-3 = หนึ่งหมื่น
face-mahjong-4 = มังกรเขียว
face-mahjong-5 = สามเหรียญ
face-mahjong-6 = สองไผ่
face-mahjong-7 = ลมตะวันออก
face-mahjong-8 = มังกรขาว
face-mahjong-9 = ห้าเหรียญ
face-mahjong-10 = แปดไผ่
face-mahjong-11 = ดอกเหมย
face-mahjong-12 = สองเหรียญ
face-mahjong-13 = สามไผ่
face-mahjong-14 = แปดหมื่น
face-mahjong-15 = ลมเหนือ
face-mahjong-16 = เก้าเหรียญ
face-mahjong-17 = หกไผ่
face-mahjong-18 = ใบไม้ร่วง
face-mahjong-19 = สี่หมื่น
face-mahjong-20 = หกเหรียญ
face-mahjong-21 = ลมใต้
face-mahjong-22 = ลมตะวันตก
face-mahjong-23 = สี่เหรียญ
face-mahjong-24 = เจ็ดเหรียญ
face-mahjong-25 = แปดเหรียญ
face-mahjong-26 = สี่ไผ่
face-mahjong-27 = ห้าไผ่
face-mahjong-28 = เจ็ดไผ่
face-mahjong-29 = เก้าไผ่
face-mahjong-30 = สองหมื่น
face-mahjong-31 = สามหมื่น
face-mahjong-32 = ห้าหมื่น
face-mahjong-33 = หกหมื่น
face-mahjong-34 = เจ็ดหมื่น
face-mahjong-35 = เก้าหมื่น

## What screen readers call the faces of the numbers theme. The numbers follow the order in art/.

face-numbers-0 = เลข 1
face-numbers-1 = เลข 2
face-numbers-2 = เลข 3
face-numbers-3 = เลข 4
face-numbers-4 = เลข 5
face-numbers-5 = เลข 6
face-numbers-6 = เลข 7
face-numbers-7 = เลข 8
face-numbers-8 = เลข 9
face-numbers-9 = เลข 10
face-numbers-10 = เลข 11
face-numbers-11 = เลข 12
face-numbers-12 = เลข 13
face-numbers-13 = เลข 14
face-numbers-14 = เลข 15
face-numbers-15 = เลข 16
face-numbers-16 = เลข 17
face-numbers-17 = เลข 18
face-numbers-18 = เลข 19
face-numbers-19 = เลข 20
face-numbers-20 = เลข 21
face-numbers-21 = เลข 22
face-numbers-22 = เลข 23
face-numbers-23 = เลข 24
face-numbers-24 = เลข 25
face-numbers-25 = เลข 26
face-numbers-26 = เลข 27
face-numbers-27 = เลข 28
face-numbers-28 = เลข 29
face-numbers-29 = เลข 30
face-numbers-30 = เลข 31
face-numbers-31 = เลข 32
face-numbers-32 = เลข 33
face-numbers-33 = เลข 34
face-numbers-34 = เลข 35
face-numbers-35 = เลข 36

## Link previews in chat apps, and the names of the ready-made sets

server-site-name = { app-title }
server-site-description = เชื่อมการ์ดที่เหมือนกัน เล่นคนเดียวหรือแข่งกับเพื่อนก็ได้
server-starter-first-words = คำศัพท์พื้นฐาน: อังกฤษและจีน
server-starter-times-tables = สูตรคูณ
server-starter-pinyin = อักษรจีนพื้นฐานพร้อมพินอิน
server-invitation-title = มาเล่นเกมจับคู่กัน!
server-invitation-description = เปิดลิงก์แล้วเข้ามาเล่นได้เลย ไม่ต้องสมัครสมาชิก

## The notice in a browser that cannot run the game

server-not-started-title = เกมยังไม่เริ่มทำงาน
server-not-started-detail = {" "}ต้องใช้ iOS 15.4, Chrome 99 หรือ Firefox 98 ขึ้นไป และเปิด JavaScript โปรดอัปเดตเบราว์เซอร์ หรือเปิดลิงก์ในเบราว์เซอร์อื่น หากใช้รุ่นใหม่กว่านี้อยู่แล้ว ให้ตรวจสอบเครือข่ายแล้วโหลดใหม่

## The page for a request that the server turns away

server-refusal-title = รอสักครู่
server-refusal-rate-limited = เครือข่ายของคุณส่งคำขอมากเกินไป หน้านี้จะลองใหม่โดยอัตโนมัติ
server-refusal-busy = เซิร์ฟเวอร์ไม่ว่าง หน้านี้จะลองใหม่โดยอัตโนมัติ

## Made-up names for guests, such as “Brave Otter”

server-guest-name = { $animal }{ $mood }
server-guest-moods =
    ใจกล้า
    สดใส
    หัวไว
    แสนดี
    ใฝ่รู้
    ช่างฝัน
    น่ารัก
    ใจดี
    นำโชค
    ร่าเริง
    ยิ้มแฉ่ง
    ว่องไว
server-guest-animals =
    อัลปากา
    นกกระเรียน
    โลมา
    ลูกเป็ด
    ยีราฟ
    แฮมสเตอร์
    เม่นแคระ
    ลูกแมว
    โคอาลา
    นากทะเล
    แพนด้า
    เพนกวิน
    กระต่าย
    กระรอก
    ลูกสิงโต
    แมวน้ำ

## Games with a set

board-own-picture = รูปที่ { $number }
board-side-a = { $name } ฝั่ง A
board-side-b = { $name } ฝั่ง B
table-wrong = สองใบนี้ไม่เข้าคู่กัน
table-wrong-costs = ผิดคู่ เสียเวลา 3 วิ
table-wrong-wait = ผิดคู่ รอ 3 วิ
table-right-but-blocked = ถูกคู่ แต่มีอะไรขวางอยู่ เปิดทางก่อน
mode-set-goal = เคลียร์กระดานให้เร็วที่สุด
curtain-words = เชื่อมการ์ดแต่ละใบกับคู่ของมัน จับคู่ผิดเสีย 3 วิ
curtain-words-at-ease = เชื่อมการ์ดแต่ละใบกับคู่ของมัน
set-kind-words = คู่คำศัพท์
set-kind-pictures = รูปภาพ
set-pairs = { $count } คู่
set-missed-words = คำที่คุณพลาด
set-read-aloud = อ่านออกเสียง “{ $word }”
menu-read-aloud = อ่านออกเสียงคำที่ฉันเลือก
settings-tiles-from = การ์ด
settings-theme-tiles = รูปตามธีม
home-sets = คำศัพท์และรูปภาพ
home-sets-detail = เล่นกับรายการคำหรือรูปของคุณ

## Making and keeping sets

sets-pitch = เชื่อมคำกับความหมาย หรือใส่รูปของคุณเองลงบนการ์ด
sets-uploads-off = เว็บนี้ไม่เปิดให้ผู้เล่นสร้างชุดการ์ด
sets-new-words = รายการคำใหม่
sets-new-photos = ชุดรูปภาพใหม่
sets-yours = ชุดการ์ดของคุณ
sets-starters = ลองชุดการ์ดสำเร็จรูป
set-play = เล่น
set-photos = { $count } รูป
set-missing = ไม่มีชุดการ์ดนี้แล้ว
set-missing-detail = อาจถูกลบไปแล้ว หรือลิงก์ไม่ครบ
set-approved = อนุมัติให้ใช้ในเกมสาธารณะแล้ว
set-play-contest = เล่นในชั้นเรียนหรือปาร์ตี้
set-play-homework = สั่งเป็นการบ้าน
set-play-friends = เล่นกับเพื่อน 2–6 คน
set-play-alone = เล่นคนเดียว
set-link-detail = ใครมีลิงก์นี้ก็เล่นหรือทำสำเนาชุดการ์ดได้
set-edit = แก้ไข
set-copy = ทำสำเนา
set-download = ดาวน์โหลดเป็น CSV
set-delete = ลบ
set-delete-title = ลบ { $name } ไหม
set-delete-detail = ลิงก์จะใช้ไม่ได้อีก ส่วนเกมที่กำลังเล่นอยู่จะเล่นต่อได้
set-approve = อนุมัติให้ใช้ในเกมสาธารณะ
set-remove = ลบชุดการ์ดนี้
set-remove-detail = ชุดการ์ดและรูปในชุดจะถูกลบทันที และกู้คืนไม่ได้
set-ask-approval = ขอใช้ในเกมสาธารณะ
set-approval-asked = แอดมินจะตรวจดูชุดการ์ดของคุณ
set-show-more = ดูเพิ่มเติม
set-table = คู่ทั้งหมด
set-edit-title = แก้ไขชุดการ์ด
set-name = ชื่อชุดการ์ด
set-usual-name-words = คำศัพท์ของฉัน
set-usual-name-photos = รูปของเรา
set-save = บันทึก
set-paste = วางรายการคำ บรรทัดละ 1 คู่
set-paste-example =
    apple แอปเปิล
    ice cream - ไอศกรีม
    3 × 4 = 12
set-pick-file = เลือกไฟล์
set-file-kinds = ใช้ได้ทั้งไฟล์ Excel, CSV ไฟล์ข้อความ และไฟล์ที่ส่งออกจาก Quizlet หรือ Anki
set-reading = กำลังอ่านรายการ…
set-found = พบ { $count } คู่
set-list-too-large = ไฟล์นี้ใหญ่เกินไป คัดลอกเฉพาะแถวที่ต้องการมาวางที่นี่
set-options = คอลัมน์ ตัวคั่น และช่วงบรรทัด
set-from-line = จากบรรทัด
set-to-line = ถึงบรรทัด
set-sheet = ชีต
set-encoding = การเข้ารหัสข้อความ
set-separator = ตัวคั่นระหว่างสองฝั่ง
set-separator-tab = แท็บ
set-separator-comma = จุลภาค (,)
set-separator-semicolon = อัฒภาค (;)
set-separator-space = เว้นวรรค
set-separator-none = ไม่มี: ใช้ทั้งบรรทัด
set-header = แถวแรกเป็นหัวตาราง
set-join-lines = ความหมายยาวหลายบรรทัด
set-automatic = อัตโนมัติ
set-yes = ใช่
set-no = ไม่ใช่
set-no-column = ไม่มี
set-ask-columns = จะใช้สองคอลัมน์ไหนมาจับคู่กัน
set-ask-separator = บรรทัดเหล่านี้แบ่งได้หลายแบบ ลองตรวจดูตารางด้านล่าง
set-ask-header = แถวแรกเป็นหัวตารางหรือเป็นคู่คำ
set-ask-join_lines = บางบรรทัดมีฝั่งเดียว เป็นข้อความที่ต่อจากบรรทัดบนใช่ไหม
set-ask-encoding = หากคำด้านล่างดูเพี้ยน ให้เลือกการเข้ารหัสแบบอื่น
set-ask-sheet = ไฟล์นี้มีหลายชีต รายการคำอยู่ในชีตไหน
set-skipped = ข้ามไป { $count } บรรทัด
set-skipped-line = บรรทัด { $line }: { $reason }
set-skipped-heading = เป็นชื่อเรื่องหรือหัวตาราง
set-skipped-one_side = เป็นชื่อเรื่อง หรือมีฝั่งเดียว
set-skipped-no_text = คอลัมน์ที่เลือกไม่มีข้อความ
set-skipped-too_long = ข้อความยาวเกินไป
set-skipped-too_wide = มีคอลัมน์มากเกินไป
set-skipped-garbled = มีตัวอักษรบางตัวที่อ่านไม่ได้
set-skipped-too_many = ชุดการ์ดเต็มแล้ว จึงข้ามตั้งแต่บรรทัดนี้เป็นต้นไป
set-is-empty = เพิ่มอย่างน้อย 1 คู่หรือ 1 รูปก่อน
set-save-without = มี { $count } รูปที่ไม่ได้อัปโหลด จะบันทึกชุดการ์ดโดยไม่มีรูปดังกล่าว
set-not-saved = บันทึกชุดการ์ดไม่สำเร็จ: { $detail }
set-swap = สลับฝั่ง
set-side-a = คำ
set-side-b = คำที่คู่กัน
set-add-pair = พิมพ์คู่คำ
set-remove-pair = ลบคู่นี้
set-too-long = มี { $count } คู่ที่ยาวเกินการ์ดบนมือถือ ผู้เล่นต้องแตะจึงจะอ่านได้ครบ
set-shorten = ย่อให้สั้น
set-unshorten = ยกเลิกการย่อ
set-photos-title = รูปภาพ
set-add-photos = เลือกรูป
set-photos-detail = เลือกหลายรูปพร้อมกันได้ แค่ 8 รูปก็เต็มกระดานแล้ว
set-photos-next = แตะรูปเพื่อครอบตัด หากใส่ชื่อไว้ ผู้เล่นจะต้องเชื่อมรูปกับชื่อ
set-uploading = กำลังอัปโหลด: เสร็จแล้ว { $done } จาก { $total }
set-photo-name = ชื่อ
set-remove-photo = ลบรูปนี้
set-photo-heic = เบราว์เซอร์นี้เปิด { $name } ไม่ได้ เพราะเป็นไฟล์ HEIC ให้เปิดหน้านี้ใน Safari หรือจับภาพหน้าจอของรูปแล้วเลือกภาพนั้นแทน
set-photo-unreadable = เปิด { $name } ไม่ได้ โปรดเลือกรูป JPEG, PNG หรือ WebP
set-crop = ครอบตัดรูป
set-crop-detail = ลากรูปเพื่อเลื่อน
set-crop-zoom = ซูม
set-crop-done = เสร็จ

## Homework

homework = การบ้าน
new-homework-title = สร้างการบ้าน
new-homework-pitch = ส่งลิงก์เดียวให้ทั้งชั้น แล้วดูได้เลยว่าใครทำแล้ว และคำไหนยาก
new-homework-create = สร้างการบ้าน
new-homework-incomplete = การบ้านต้องมีรายการคำในช่อง “การ์ด” ชื่อยาวไม่เกิน 60 ตัวอักษร และกำหนดส่งภายใน 90 วัน
homework-rule = ไม่จับเวลา คำไหนเชื่อมได้โดยไม่ผิดและไม่ใช้คำใบ้ ถือว่าจำได้แล้ว
homework-due = กำหนดส่ง
homework-due-at = กำหนดส่ง { $when }
homework-closed-at = ปิดรับเมื่อ { $when }
homework-join-title = พิมพ์ชื่อเพื่อเริ่ม
homework-name-shown = ใช้ชื่อที่ครูรู้จัก
homework-learnt-of = จำได้ { $learnt } จาก { $total } คำ
homework-start = เริ่ม
homework-continue = ทำต่อ
homework-next = กระดานถัดไป
homework-practise = ฝึกซ้อม
homework-stop = พอแค่นี้ก่อน
homework-done = เสร็จแล้ว!
homework-done-detail = จำได้ครบทุกคำแล้ว และครูก็เห็นผลนี้ได้ ฝึกเพิ่มได้โดยผลไม่เปลี่ยน
homework-closed-detail = การบ้านนี้ปิดรับแล้ว แต่ยังฝึกต่อได้
homework-coming-back = คำเหล่านี้จะกลับมาอีก
homework-coming-back-detail = เชื่อมคำเหล่านี้ก่อนนะ ถ้าเหลือเป็นคู่สุดท้ายของกระดานจะไม่นับ เพราะง่ายเกินไป
homework-all-words = ดูคำศัพท์
homework-to-learn = ต้องฝึกอีก
homework-learnt = จำได้แล้ว
homework-switch = เปลี่ยนให้คนอื่นทำ
homework-switch-detail = นักเรียนหลายคนใช้อุปกรณ์นี้ร่วมกันได้ ความคืบหน้าจะแยกเป็นของแต่ละคน
homework-new-pupil = นักเรียนคนใหม่
homework-forget-pupil = นำ { $name } ออกจากอุปกรณ์นี้
homework-forget-detail = ความคืบหน้าจะยังอยู่ที่ครู หากจะทำต่อ นักเรียนต้องขอรหัสจากครู
homework-forget = นำออก
homework-other-browser = ทำต่อในเบราว์เซอร์อื่น
homework-other-browser-detail = เปิดลิงก์นี้ในอีกเบราว์เซอร์ อย่าแชร์ให้ใคร เพราะใครเปิดก็เล่นในชื่อคุณได้
homework-started-elsewhere = ฉันเริ่มทำในแอปแชตหรือบนอุปกรณ์อื่น
homework-started-elsewhere-detail = เปิดการบ้านนี้จากที่ที่เริ่มทำไว้ แล้วแตะ “ทำต่อในเบราว์เซอร์อื่น” หรือขอรหัสจากครู จากนั้นพิมพ์รหัสที่นี่
homework-get-back = กู้คืนความคืบหน้า
homework-code = รหัส
homework-code-adds = อุปกรณ์นี้กำลังทำการบ้านในชื่อ { $name } หากทำต่อ ความคืบหน้านั้นจะรวมเข้ากับของคุณ
homework-not-me = ฉันไม่ใช่ { $name }
homework-send = ส่งลิงก์นี้ให้นักเรียนทั้งชั้น
homework-controls = จัดการการบ้าน
homework-roster = ซ่อนหรือนำนักเรียนออก
homework-move = เปลี่ยนกำหนดส่ง
homework-close = ปิดรับตอนนี้
homework-close-detail = รายงานผลจะไม่เปลี่ยนอีก แต่นักเรียนยังฝึกต่อได้ หากตั้งกำหนดส่งใหม่จะเปิดรับอีกครั้ง
homework-delete = ลบการบ้าน
homework-delete-detail = รายงานผลและกระดานของนักเรียนทุกคนจะถูกลบ และกู้คืนไม่ได้
report-status-done = เสร็จแล้ว
report-status-started = เริ่มแล้ว
report-status-not_started = ยังไม่เริ่ม
report-status-not_opened = ยังไม่เปิด
report-pupils = นักเรียน
report-hardest = คำที่ยากที่สุด
report-confusions = คำที่สับสนบ่อยที่สุด
report-no-mistakes = ยังไม่มีการจับคู่ผิด
report-missed-of = พลาด { $missed } จาก { $dealt } ครั้ง
report-hinted = ใช้คำใบ้ { $count } ครั้ง
report-mistakes = ผิด { $count } ครั้ง
report-played = เวลาที่ใช้: { $time } · เล่นล่าสุด: { $when }
report-make-set = สร้างชุดการ์ดจากคำที่พลาด
report-set-name = { $name }: คำที่พลาด
report-download = ดาวน์โหลดรายงานผล
report-give-code = ให้รหัสเพื่อกลับมาทำต่อ
report-code-detail = ให้รหัสหรือลิงก์นี้กับนักเรียนคนนี้เท่านั้น ใช้ได้ครั้งเดียวภายใน 7 วัน และจะย้ายเฉพาะความคืบหน้าของการบ้านนี้
big-screen-missed = คำที่พลาดมากที่สุดในรอบนี้

## Special tiles. “Beside” means sharing a side. A tip must fit one line on a phone.

special-name-ice = น้ำแข็ง
special-name-stone = หิน
special-name-cover = ฝาปิด
special-name-clock = นาฬิกา
special-tip-ice = เชื่อมคู่ข้างน้ำแข็งเพื่อให้ละลาย
special-tip-stone = เชื่อมคู่ข้างหินเพื่อให้หินแตก
special-tip-cover = เลือกใบที่มีฝาปิดเพื่อดูหน้าการ์ด
special-tip-clock = เชื่อมใบที่มีนาฬิกา ได้เพิ่ม 5 วิ
special-rule-ice = เชื่อมใบนี้ไม่ได้ จนกว่าจะเชื่อมการ์ดที่อยู่ติดกัน
special-rule-stone = ขวางเส้นและการ์ดที่เลื่อนมา จนกว่าจะเชื่อมการ์ดที่อยู่ติดกัน
special-rule-cover = หน้าการ์ดจะถูกปิดไว้ จนกว่าจะเลือกใบนี้หรือเชื่อมการ์ดที่อยู่ติดกัน
special-rule-clock = เชื่อมใบนี้แล้วได้เวลาเพิ่ม 5 วินาที

## The classic run: board after board, with one score and a few lives

classic-title = คลาสสิก · กระดาน { $board }
classic-board = กระดาน { $board }
classic-rule = เวลาที่เหลือจะกลายเป็นคะแนน ถ้าไม่มีคู่ที่เชื่อมได้จะเสีย 1 ชีวิต
classic-lives = { $lives } ชีวิต
classic-jam = ไม่มีคู่ที่เชื่อมได้ จึงต้องสับการ์ดและเสีย 1 ชีวิต
classic-pause-rule = บันทึกเกมไว้แล้ว พักฟรีได้กระดานละ 2 ครั้ง หลังจากนั้นเสียครั้งละ 5 วินาที
classic-pause-cost = การพักครั้งนั้นเสีย { $seconds } วิ
classic-pause-shuffled = เวลาเหลือไม่พอให้หักค่าพัก จึงสับการ์ดแทน
classic-board-cleared = เคลียร์กระดาน { $board } แล้ว!
classic-board-points = +{ $links } จากการเชื่อม +{ $time } จากเวลาที่เหลือ
classic-earned = ได้คำใบ้ 2 ครั้ง และสับการ์ด 1 ครั้ง
classic-next = กระดานถัดไป
classic-end = จบเกม
classic-end-detail = เกมจะจบตรงนี้ และนำคะแนนไปจัดอันดับ
classic-over = จบเกมแล้ว
classic-no-lives = ไม่เหลือชีวิตแล้ว
classic-boards-cleared = เคลียร์ได้ { $boards } กระดาน
classic-again = เริ่มเกมใหม่
classic-all-boards = รีเพลย์แต่ละกระดาน

## Spreadsheets: the headings of downloaded files. Programs read the English ones, so those must not change.

server-sheet-name = ชื่อ
server-sheet-place = อันดับ
server-sheet-points = คะแนน
server-sheet-round = รอบ { $round }
server-sheet-wins = ชนะ
server-sheet-draws = เสมอ
server-sheet-losses = แพ้
server-sheet-id = ไอดี
server-sheet-number = หมายเลข
server-sheet-status = สถานะ
server-sheet-learnt = จำนวนคำที่จำได้
server-sheet-mistakes = จำนวนครั้งที่ผิด
server-sheet-boards = จำนวนกระดาน
server-sheet-seconds = เวลาที่ใช้ (วินาที)
server-sheet-last-played = เล่นล่าสุด
server-sheet-side-a = ฝั่ง A
server-sheet-side-b = ฝั่ง B
server-sheet-dealt = จำนวนครั้งที่ออก
server-sheet-missed = จำนวนครั้งที่พลาด
server-sheet-hinted = จำนวนครั้งที่ใช้คำใบ้
server-sheet-learnt-by = จำนวนคนที่จำได้
server-sheet-confused-with = จับคู่ผิดกับ
server-sheet-times = จำนวนครั้ง
server-sheet-not-opened = ยังไม่เปิด
server-sheet-not-started = ยังไม่เริ่ม
server-sheet-started = เริ่มแล้ว
server-sheet-done = เสร็จแล้ว
