### Korean. Model-translated from en.ftl; the terms are in glossary/ko.md.

## The header, the footer and notices on every page

app-name = 사천성
app-title = 사천성
app-navigation = 주 메뉴
app-play = 플레이
app-levels = 스테이지
app-leaderboard = 랭킹
app-how-to-play = 게임 방법
app-profile = 내 프로필
app-art-credit = 동물·과일 그림: { $source } ({ $licence })
app-signed-out = 로그아웃됐어요
app-forgotten = 이 기기와 { $name }님의 연동이 끊어졌어요. 플레이어가 삭제됐거나 기기 목록에서 이 기기가 제거됐어요.
app-lost-in-other-tab = 이 탭에서 쓰던 플레이어가 로그아웃됐거나 삭제 또는 제거됐어요.
app-go-on-as-guest = 새 게스트로 계속하기
app-go-on-as = { $name }님으로 계속하기
app-get-in-again = 사이트에 다시 들어가기
app-renamed = 관리자가 이름을 바꿨어요. 새 이름: { $name }
app-notice = 공지
app-hide-notice = 이 공지 숨기기
app-api = API

## Controls and states that many pages share

ui-close = 닫기
ui-cancel = 취소
ui-copied = 복사했어요
ui-not-copied = 복사하지 못했어요. 텍스트를 직접 선택해 주세요.
ui-loading = 불러오는 중…
ui-waiting-in-line = 접속자가 많아요. 계속 시도하고 있으니 잠시만 기다려 주세요…
ui-error-title = 문제가 생겼어요
ui-retry = 다시 시도
ui-not-found-title = 페이지를 찾을 수 없어요
ui-not-found-detail = 링크가 잘못됐거나 만료됐을 수 있어요.
ui-home = 홈으로
ui-two-sentences = { $first } { $second }

## The settings dialog

preferences-title = 설정
preferences-theme = 테마
preferences-theme-pets = 동물
preferences-theme-fruit = 과일
preferences-theme-crystal = 보석
preferences-theme-mahjong = 마작
preferences-theme-numbers = 숫자
preferences-language = 언어
preferences-effects = 효과음
preferences-music = 배경음악

## The bar that shows when the connection is lost

connection-reconnecting = 접속이 끊겼어요. 다시 접속하는 중…
connection-offline = 오프라인이에요. 네트워크를 기다리는 중…
connection-back = 다시 접속했어요

## Why a request failed

failure-offline = 서버에 접속할 수 없어요. 인터넷 상태를 확인해 주세요.
failure-bad_picture = 이미지를 읽을 수 없어요. JPEG, PNG, WebP 파일을 사용해 주세요.
failure-list_is_picture = 목록이 아니라 이미지예요. 단어를 직접 입력하거나 사진으로 추가해 주세요.
failure-list_is_document = PDF나 Word 같은 문서 파일이에요. 파일을 열고 목록을 복사해서 여기에 붙여 넣어 주세요.
failure-list_is_anki_package = Anki 패키지 파일이에요. Anki에서 덱을 일반 텍스트 노트(Notes in Plain Text)로 내보내 주세요.
failure-unreadable_list = 파일을 읽을 수 없어요. 암호 없이 .xlsx나 CSV로 저장하거나 셀을 여기에 붙여 넣어 주세요.
failure-set_not_approved = 관리자가 승인한 세트만 공개 게임에 쓸 수 있어요. 공개 설정을 끄고 링크를 공유해 주세요.
failure-storage_full = 세트와 사진을 저장할 공간이 없어요. 안 쓰는 세트를 삭제하고 내일 다시 시도해 주세요.
failure-bad_request = 서버가 처리할 수 없는 요청이에요.
failure-bad_layout = 플레이할 수 없는 보드예요.
failure-bad_cursor = 목록의 이 페이지는 최신 상태가 아니에요.
failure-unauthorized = 서버에 없는 플레이어예요.
failure-forbidden = 접근 권한이 없어요.
failure-suspended = 관리자가 이용을 정지한 플레이어예요.
failure-not_found = 없거나 삭제된 항목이에요.
failure-method_not_allowed = 페이지가 최신 상태가 아니에요. 새로고침해 주세요.
failure-stale = 페이지가 최신 상태가 아니어서 아무것도 바뀌지 않았어요. 확인하고 다시 시도해 주세요.
failure-conflict = 지금은 할 수 없어요.
failure-last_admin = 다른 관리자가 없어요. 먼저 다른 플레이어를 관리자로 지정해 주세요.
failure-too_large = 너무 커서 보낼 수 없어요.
failure-rate_limited = 요청이 너무 많아요. 잠시 기다려 주세요.
failure-internal = 서버에 문제가 생겼어요. 다시 시도해 주세요.
failure-unavailable = 서버가 혼잡해요. 잠시 후 다시 시도해 주세요.

## Why a contest refuses a request

contest-refusal-not_organiser = 주최자만 할 수 있어요.
contest-refusal-removed = 주최자가 대회에서 내보냈어요.
contest-refusal-locked = 주최자가 새 참가자를 받지 않고 있어요.
contest-refusal-full = 대회 정원이 다 찼어요.
contest-refusal-finished = 끝난 대회예요.
contest-refusal-not_joined = 이 대회에 참가하지 않은 플레이어예요.
contest-refusal-already_running = 대회가 이미 시작됐어요.
contest-refusal-no_round_running = 진행 중인 라운드가 없어요.
contest-refusal-no_players = 아직 플레이할 사람이 없어요.
contest-refusal-stale = 대회 상태가 바뀌었어요. 확인하고 다시 시도해 주세요.
contest-refusal-secret_board = 이 보드는 라운드가 끝나야 공개돼요.
contest-refusal-people_only = 사람만 참가하는 대회예요. 프로그램은 참가할 수 없어요.
contest-refusal-bots_only = 프로그램 전용 대회예요.
contest-refusal-not_homework = 숙제에서만 쓸 수 있어요.
contest-refusal-no_words = 단어 세트가 삭제됐어요.
contest-refusal-wrong_code = 틀렸거나 이미 썼거나 만료된 코드예요. 선생님께 새 코드를 받아 주세요.
contest-refusal-busy = 이 네트워크에서 진행 중인 큰 게임이 너무 많아요. 일부가 끝날 때까지 기다리거나 더 작은 보드를 써 주세요.

## Why a custom board cannot be played

layout-fault-unknown_symbol = { $row }행: “{ $symbol }” 기호는 쓸 수 없어요. 쓸 수 있는 기호: . # ? * % @ + 0–9 a–z
layout-fault-ragged = { $row }행은 { $expected }칸이어야 하는데 { $cells }칸이에요.
layout-fault-too_large = { $row }행: 보드는 최대 32 × 32칸이에요.
layout-fault-mixed = { $row }행: 무작위 타일(? * @ +)과 고정 그림은 함께 쓸 수 없어요.
layout-fault-odd_count = “{ $face }” 타일이 홀수예요({ $count }개). 하나를 더하거나 빼 주세요.
layout-fault-odd-tiles = 타일이 홀수예요({ $count }개). 하나를 더하거나 빼 주세요.
layout-fault-no_tiles = 보드에 타일이 없어요.
layout-fault-unclearable = 이 모양은 클리어하지 못했어요. 벽, 돌, 얼음에 갇힌 타일이 있나요?

## Why a room refuses a move or a request

refusal-not_seated = 지금은 관전 중이에요.
refusal-not_playing = 게임이 진행 중이 아니에요.
refusal-frozen = 잠시 얼어붙었어요.
refusal-same_tile = 서로 다른 칸의 타일 두 개를 골라 주세요.
refusal-gone = 방금 사라진 타일이에요.
refusal-different_faces = 짝이 맞지 않아요.
refusal-blocked = 막혔어요. 경로는 두 번까지만 꺾을 수 있어요.
refusal-iced = 얼어 있는 타일이에요. 먼저 옆에서 한 쌍을 연결하세요.
refusal-needs-edge = 막혔어요. 이 게임에서는 바깥으로 돌아갈 수 없어요.
refusal-no_such_set = 삭제된 세트예요.
refusal-set_not_approved = { failure-set_not_approved }
refusal-unavailable = { failure-unavailable }
refusal-not_allowed = 이 게임에서는 할 수 없어요.
refusal-none_left = 남은 게 없어요.
refusal-nothing_to_undo = 더 이상 무를 수 없어요.
refusal-still_clearable = 되감지 않아도 돼요. 아직 클리어할 수 있어요.
refusal-stale = 누르는 순간 상황이 바뀌었어요. 확인하고 다시 해 보세요.
refusal-bad_target = 게임에서 빠진 플레이어예요.
refusal-board_full = 상대 보드에 타일을 더 놓을 자리가 없어요.
refusal-room_full = 빈자리가 없어요.
refusal-game_too_long = 너무 많은 수를 뒀어요. 이제 힌트, 섞기, 무르기를 쓸 수 없어요.
refusal-wrong_phase = 지금은 할 수 없어요.
refusal-not_host = 방장만 할 수 있어요.
refusal-not_ready = 아직 준비하지 않은 사람이 있어요.
refusal-bad_settings = 이 방에 맞지 않는 설정이에요.
refusal-bad_message = 문제가 생겼어요. 새로고침해 보세요.
refusal-rate_limited = 너무 빨라요! 잠시 기다려 주세요.

## The modes' names

mode-name-timed = 타임 어택
mode-name-daily = 오늘의 보드
mode-name-casual = 캐주얼
mode-name-levels = 스테이지
mode-name-classic = 클래식
mode-name-duel = 대결
mode-name-race = 레이스
mode-name-coop = 협동

## The goal of each mode

mode-goal-timed = 빠르게 클리어하고 랭킹을 올려 보세요.
mode-goal-daily = 모두가 같은 보드를 풀어요. 첫 시도만 기록돼요.
mode-goal-casual = 시간제한 없이, 힌트와 무르기도 마음껏!
mode-goal-levels = 다양한 모양, 얼음, 움직이는 타일이 가득한 100개 스테이지!
mode-goal-classic = 계속 이어지는 보드, 어디까지 갈 수 있을까요?
mode-goal-duel = 한 보드에서 겨뤄요. 점수가 가장 높으면 승리!
mode-goal-race = 똑같은 보드를 각자 풀어요. 먼저 클리어하세요!
mode-goal-coop = 힘을 모아 시간 안에 보드를 클리어하세요.

## The goal of a contest's round

mode-round-goal = 모두 같은 보드예요. 가장 먼저 클리어하세요!

## Board sizes

size-small = 소형
size-medium = 중형
size-large = 대형

## How well a bot plays

strength-easy = 초급
strength-medium = 중급
strength-hard = 고급

## What players and levels are called

name-level = 스테이지 { $level }
name-bot-easy = 초급 봇
name-bot-medium = 중급 봇
name-bot-hard = 고급 봇
name-declared-bot = {"["}프로그램] { $name }
name-numbered = 플레이어 { $number }
name-erased = 탈퇴한 플레이어

## Teams

team-pink = 분홍 팀
team-blue = 파랑 팀
team-orange = 주황 팀

## The buttons that help a player during a game. Each is a verb.

aid-hint = 힌트
aid-shuffle = 섞기
aid-undo = 무르기
aid-check = 검사
aid-rewind = 되감기
aid-pause = 일시정지

## The items' names. A player earns an item during a game, and uses it once.

item-name-compass = 나침반
item-name-shuffle = 재배치
item-name-bomb = 폭탄
item-name-mirror = 뒤집기
item-name-fog = 안개
item-name-freeze = 얼리기
item-name-obstacle = 장애물

## What each item does

item-effect-compass = 연결할 수 있는 한 쌍을 알려 줘요.
item-effect-shuffle = 내 보드를 섞어요.
item-effect-bomb = 내 타일 한 쌍을 없애요.
item-effect-mirror = 상대 보드를 뒤집어요.
item-effect-fog = 상대 타일의 그림을 가려요.
item-effect-freeze = 상대를 잠시 멈추게 해요.
item-effect-obstacle = 상대에게 타일 두 쌍을 더 줘요.

## Time penalties

penalty-seconds = 페널티 { $seconds }초
aid-cost = { $seconds }초 소모

## Stars

stars-won-of = 별 { $total }개 중 { $won }개

## How a player did in a game

standing-place = { $place }위
standing-tiles-left = { $tiles }개 남음
standing-wins = { $wins }승
standing-out-resigned = 포기
standing-out-disconnected = 접속 끊김
standing-points = { $points }점
standing-out-idle = 시간 초과

## The leaderboards' names

ranking-name-timed-small = 소형
ranking-name-timed-medium = 중형
ranking-name-timed-large = 대형
ranking-name-daily = 오늘의 보드
ranking-name-classic = 클래식
ranking-name-duel = 대결
ranking-name-race = 레이스

## The board, for screen readers

board-label = 보드. 방향키로 이동하고 Enter 키로 타일을 골라요.
board-linked = 연결했어요. 타일이 { $tiles }개 남았어요.
board-no-match = 짝이 맞지 않아요. 두 번째 타일이 선택됐어요.
board-taken = { $name }님이 한 쌍을 연결했어요. 타일이 { $tiles }개 남았어요.
board-picture = 타일이 { $tiles }개인 보드
board-tile = { $name }, { $row }행 { $column }열
board-hidden = 가려짐
board-covered = 덮인 타일
board-in-ice = { $name }, 얼어 있음
board-with-clock = { $name }, 시계 있음

## Gravity: the direction in which tiles move to fill a gap

gravity-none = 중력 없음
gravity-down = 아래로 떨어짐
gravity-up = 위로 떠오름
gravity-left = 왼쪽으로 밀림
gravity-right = 오른쪽으로 밀림
gravity-split_vertical = 위아래로 갈라짐
gravity-split_horizontal = 양옆으로 갈라짐
gravity-squeeze_vertical = 위아래에서 가운데로
gravity-squeeze_horizontal = 양옆에서 가운데로
gravity-shear_horizontal = 위는 좌로, 아래는 우로
gravity-shear_vertical = 좌측 하강, 우측 상승
gravity-shear_horizontal_reversed = 위는 우로, 아래는 좌로
gravity-shear_vertical_reversed = 좌측 상승, 우측 하강
gravity-outward = 네 구석으로 흩어짐
gravity-inward = 한가운데로 모임

## Preset phrases that players send to each other

emote-hello = 안녕하세요!
emote-good_luck = 파이팅!
emote-wow = 우와!
emote-oops = 앗!
emote-well_played = 잘하시네요!
emote-thanks = 고마워요!
emote-say = 한마디 하기

## The home page

home-rivals = 내 라이벌
home-continue = 이어 하기
home-keep-safe = 기기를 잃어버려도 기록은 지킬 수 있어요.
home-get-code = 복구 코드 받기
home-no-thanks = 괜찮아요
home-headline = 짝을 찾아 연결하면, 팡!
home-pitch = 같은 타일끼리 연결하세요. 경로는 두 번까지 꺾을 수 있어요.
home-how-to-play = 게임 방법
home-enter-code = 코드 입력
home-play = 바로 시작
home-duel = 친구와 대결
home-size = 보드 크기
home-playing-as = 내 이름
home-no-sign-up = 가입 없이 즐겨요.
home-choose-name = 이름 정하기
home-more = 더 즐기기
home-start = 시작
home-quick-duel = 빠른 대결
home-quick-race = 빠른 레이스
home-room = 나만의 방
home-room-detail = 친구나 봇과 2~6명이서 대결, 레이스, 협동을 즐겨요.
home-create = 방 만들기
home-contest = 대회 만들기
home-contest-detail = 교실, 파티, 행사장에서 코드 하나로 모두 참가해요.
home-own-contests = 내 대회
home-public-contests = 공개 대회
home-open = 열기
home-editor = 보드 편집기
home-replay = 리플레이 보기
home-ranking = 오늘의 랭킹
home-practise = 다시 하기(랭킹 제외)
home-tomorrow = 다음 보드는 { $time }에 나와요.
home-daily-open = 오늘은 아직 안 했어요
home-daily-begun = 진행 중
home-have-code = 코드가 있나요?
home-code = 코드 또는 링크
home-no-such-code = 이 코드에 맞는 방이나 대회가 없어요.
home-code-needs-member = 방이나 대회의 코드예요. 이 사이트의 회원이 되면 쓸 수 있어요.
home-join = 참가
home-watch = 관전
home-public-rooms = 공개 방
home-no-rooms = 지금은 공개 방이 없어요.
home-open-public = 공개 방 만들기
home-in-play = 게임 중
home-loading = 방을 찾는 중…

## The daily board

daily-streak = { $days }일 연속
daily-title = 사천성 오늘의 보드 { $date }
daily-cleared = { $time } 만에 클리어
daily-cleared-unranked = { $time } 만에 클리어(랭킹 제외)
daily-copy = 결과 복사
daily-closed = 미리 보기 없기!
daily-closed-detail = 오늘의 보드예요. 직접 플레이한 뒤나 내일 볼 수 있어요.
daily-play = 오늘의 보드 플레이

## Unfinished games that wait for the player

held-seats-title = 하던 게임
held-seats-all = 하던 게임 모두 보기({ $count })
held-seats-resume = 이어 하기
held-seats-back = 돌아가기
held-seats-hold = { $time } 안에 돌아오세요
held-seats-clock = 시간이 흐르는 중: { $time }
held-seats-starting = 지금 시작해요
held-seats-elsewhere = 다른 탭에 열려 있어요
held-seats-wanted = 모두 기다리고 있어요
held-seats-kept = 자리를 맡아 뒀어요
held-seats-none = 하던 게임이 없어요.
held-seats-dismiss = 이 게임 포기하기
held-seats-dismiss-detail = 이 게임에 다시 들어올 수 없어요.

## When a player has too many rooms open

open-room-too-many-rooms = 끝내지 않은 게임이 너무 많아요
open-room-finish-one = 게임 하나를 끝내거나 나간 뒤 새로 시작해 주세요.
open-room-oldest = 가장 오래된 게임으로 가기

## Changing one's name

rename-title = 이름 바꾸기
rename-name = 이름
rename-save = 저장
rename-bad-name = 이름은 보이는 글자로 1~24자여야 해요.

## A room's settings

settings-mode = 모드
settings-seats = 인원
settings-teams = 팀
settings-no-teams = 개인전
settings-team-count = { $count }개 팀
settings-board = 보드
settings-own-shape = 직접 만든 모양
settings-tiles = 타일 { $count }개
settings-gravity = 중력
settings-time = 제한 시간
settings-standard-time = 기본
settings-edge-paths = 바깥 경로 허용
settings-no-edge-paths = 바깥 경로 금지
settings-items = 아이템
settings-specials = 특수 타일: 얼음, 돌, 덮개, 시계
settings-specials-short = 특수 타일
settings-listed = 누구나 찾아서 참가할 수 있게 공개
settings-bots = 플레이어가 만든 프로그램의 참가 허용
settings-bots-welcome = 프로그램 참가 가능
settings-public = 공개

## Sharing a link

share-link = 링크
share-copy-link = 링크 복사
share-button = 공유
share-only-here = 이 주소는 이 컴퓨터에서만 열려요. 다른 사람을 초대하려면 그 사람도 접속할 수 있는 주소로 게임을 열어 주세요.
share-qr-code = 링크의 QR 코드

## A room

room-ghost-race = 고스트 레이스
room-same-deal = 같은 보드 다시 하기
room-away = 자리 비움
room-left = 개 남음
room-not-sent = 접속이 끊겨 보내지 못했어요.
room-you = 나
room-title = { $mode } { $code }
room-said = { $name }: { $phrase }

## A room: trouble with the connection

room-notice-connecting = 방에 들어가는 중…
room-notice-vanished = 사라진 방이에요
room-notice-vanished-detail = 모두 나가거나 관리자가 닫으면 방이 사라져요. 코드를 확인하거나 새 게임을 시작해 보세요.
room-notice-taken-over = 다른 곳에서 플레이 중이에요
room-notice-taken-over-detail = 자리가 다른 탭이나 기기로 옮겨졌어요.
room-notice-take-back = 여기서 플레이하기

## A room: waiting for a quick match's opponent

room-waiting-found = 상대를 찾았어요!
room-waiting-arriving = 상대가 들어오기를 기다리는 중…
room-waiting-missed = 매칭이 취소됐어요
room-waiting-missed-detail = 게임이 시작되지 않아 레이팅은 그대로예요.
room-waiting-search = 새 상대 찾기

## A room: people who watch

watchers-watching = 관전 중이에요.
watchers-removed = 방장이 자리에서 내보내서 관전 중이에요.
watchers-full = 방이 꽉 차서 관전 중이에요. 자리가 나면 알려 드릴게요.
watchers-under-way = 게임이 이미 시작됐어요. 자리가 나면 알려 드릴게요.
watchers-free = 자리가 났어요.
watchers-sits-out = 없는 사이에 게임이 시작됐어요. 다음 게임 자리는 맡아 뒀어요.
watchers-take-seat = 자리에 앉기
watchers-waits = { $name }님이 자리를 기다려요
watchers-was-removed = { $name }님을 내보냈어요
watchers-someone = 플레이어
watchers-admit = 재참가 허용

## A room: leaving the page during a game

stepping-away-title = 게임 중인데 페이지를 나갈까요?
stepping-away-held = 나가도 게임은 계속돼요. { $seconds }초 안에 돌아오지 않으면 탈락이에요.
stepping-away-running = 나가 있는 동안에도 시간은 흘러요.
stepping-away-stay = 계속하기
stepping-away-go = 페이지 나가기

## A room: why a game is not ranked or rated

uncounted-custom_settings = 랭킹 제외: 규칙을 바꿨어요.
uncounted-known_deal = 랭킹 제외: 이미 공개된 보드예요.
uncounted-paused = 랭킹 제외: 게임을 일시정지했어요.
uncounted-interrupted = 기록 제외: 서버가 재시작됐거나 문제가 있었어요.
uncounted-too_fast = 랭킹 제외: 사람이 하기에는 너무 빨랐어요.
uncounted-rematch = 레이팅 제외: 매칭 후 첫 게임만 반영돼요.
uncounted-bot = 레이팅 제외: 상대가 사람이 아니에요.

## The lobby, where players gather before a game

lobby-invite = 친구 초대
lobby-invite-detail = 링크를 열면 누구나 참가할 수 있어요.
lobby-code = 방 코드
lobby-pick-side = 팀 선택
lobby-side-is-full = 적어도 한 명은 다른 팀이어야 해요.
lobby-players = 플레이어
lobby-you = 나
lobby-host = 방장
lobby-bot = 봇
lobby-is-ready = 준비 완료
lobby-not-ready = 준비 중
lobby-away = 자리 비움
lobby-free-seat = 빈자리
lobby-remove = { $name }님 내보내기
lobby-remove-detail = 재참가를 허용할 때까지 이 플레이어는 관전만 할 수 있어요.
lobby-remove-action = 내보내기
lobby-cannot-remove = 내보낼 수 없는 플레이어예요.
lobby-add-bot = 봇 추가
lobby-change = 변경
lobby-settings = 방 설정
lobby-apply = 적용
lobby-ready = 준비
lobby-unready = 준비 취소
lobby-start = 바로 시작
lobby-leave = 나가기
lobby-seats-free = { $free }명을 더 기다리는 중…
lobby-your-turn = 모두 준비하면 게임이 시작돼요.
lobby-others-turn = 다른 플레이어를 기다리는 중…

## A game: the cover over the board, before the start and during a pause

curtain-go = 시작!
curtain-paused = 일시정지
curtain-waits = 게임을 계속할 때까지 보드가 가려져요.
curtain-unranked = 일시정지한 게임은 랭킹에서 제외돼요.
curtain-halted = 플레이어를 기다리는 중
curtain-our-fault = 서버 문제로 접속하지 못하는 플레이어가 있어요. 시간은 멈춰 뒀어요.
curtain-if-too-long = 너무 오래 걸리면 레이팅 변동 없이 게임이 끝나요.
curtain-resume = 계속하기
curtain-level-goal = 연결할 때마다 시간이 늘어나요.
curtain-ghost-goal = 같은 보드에서 녹화된 게임과 겨뤄요.
curtain-items = 콤보를 이으면 아이템을 얻어요.
curtain-items-and-aim = { curtain-items } 상대를 눌러 공격 대상을 정하세요.
curtain-together = 팀원의 점수를 합산해요.
curtain-for-all = 가장 먼저 클리어한 사람의 팀이 이겨요.
curtain-help = 팀원에게 아이템을 쓰면 한 쌍을 없애 줘요.
curtain-equals = 타일을 길게 누르면 같은 타일이 보여요.

## A game: notes on the buttons that help

game-aid-check-help = 섞지 않고도 이 보드를 클리어할 수 있을까요?
game-aid-rewind-help = 클리어할 수 있었던 마지막 지점으로 돌아가요
game-aid-unranked = 랭킹 제외

## A game: links made in quick succession

game-combo = 콤보

## A game: the line that says what has just happened

commentary-dead = 연결할 짝이 없어서 페널티 없이 섞었어요.
commentary-shuffled = { $name }님이 타일을 섞었어요.
commentary-hinted = { $name }님이 힌트를 썼어요.
commentary-undone = { $steps }수 전으로 돌아갔어요.
commentary-earned = { $item }! { $effect }
commentary-used = { $name }님이 { $item } 아이템을 썼어요.
commentary-you-used = { $item } 아이템을 썼어요.
commentary-you-sent = { $target }님에게 { $item } 공격!
commentary-you-helped = { $partner }님의 타일 한 쌍을 없애 줬어요.
commentary-you-are-out = 이번 게임에서 탈락했어요.
commentary-sent = { $name }님이 { $target }님에게 { $item } 공격!
commentary-hit = { $name }님의 { $item } 공격을 받았어요!
commentary-helped = { $name }님이 { $partner }님의 타일 한 쌍을 없애 줬어요.
commentary-helped-you = { $name }님이 한 쌍을 없애 줬어요!
commentary-out-resigned = { $name }님이 포기했어요.
commentary-out-disconnected = { $name }님의 접속이 끊겼어요.
commentary-out-idle = { $name }님이 시간 안에 연결하지 못해 탈락했어요.

## A game: whether the board can still be cleared

check-verdict-clearable = 아직 클리어할 수 있어요.
check-verdict-not_clearable = 막다른 길이에요. 되감기를 써 보세요.
check-verdict-unknown = 보드가 너무 복잡해서 검사할 수 없어요.

## A game: the ghost, which is a recorded game that the player races

ghost-name = 고스트
ghost-ahead = 내가 { $tiles }개 앞섬
ghost-behind = 내가 { $tiles }개 뒤처짐

## A game: the level's card

game-level-taken = 내 시간과 이 별을 받기 위한 제한 시간

## A game: the menu

menu-title = 메뉴
game-notice-in-menu = 메뉴에 새 공지가 있어요.
room-game-starting = 게임이 곧 시작돼요!
menu-running = 시간은 계속 흐르고 있어요.
menu-challenge-after-game = { rivals-challenges-you } (이 게임이 끝나면 답할 수 있어요)
menu-rename = 이름 바꾸기
menu-invite = 관전 링크 복사
menu-restart = 처음부터 다시
menu-restart-detail = 이 게임은 미완료로 끝나요.
menu-resign = 포기하기
menu-resign-detail = 이 게임에 다시 들어올 수 없어요.
menu-later = 나중에 이어 하기
menu-later-detail = 게임은 그대로 남지만, 일시정지한 게임은 랭킹에서 제외돼요.
menu-leave = 방 나가기
menu-leave-detail = 지금 나가면 포기로 처리돼요.

## A game: each player's card

seat-points = 점
seat-out = 탈락
seat-wins = 이긴 횟수
seat-aim = { $name }님에게 아이템 조준
seat-help = 아이템으로 { $name }님 돕기
seat-watch = { $name }님 관전하기

## A game: the status line

status-no-edges = 바깥 경로 금지
status-idle = { $seconds }초 안에 연결하지 않으면 탈락!
status-unranked = 랭킹 제외
status-unrated = 레이팅 제외

## A game: moves and hints

table-beaten = { $name }님이 먼저 연결했어요.
table-hint = 힌트: { $first }, 그리고 { $second }

## A game: the clock

timer-time-left = 남은 시간
timer-penalty = 기록에 더해지는 시간
timer-low = { $seconds }초 남았어요

## A game: the item button

tool-item = 아이템

## A game: the toolbar of someone who watches

toolbar-watching = 관전 중
toolbar-watching-seat = { $name }님 관전 중

## The result of a game

result-cleared = 클리어!
result-level-cleared = 스테이지 { $level } 클리어!
result-together = 함께 클리어!
result-time-up = 시간 종료
result-gave-up = 게임 오버
result-draw = 비겼어요
result-you-win = 이겼어요!
result-your-team-wins = 우리 팀이 이겼어요!
result-you-share = 공동 1위예요!
result-wins = { $name } 승리
result-share = { $names } 공동 1위
result-penalties = 페널티 { $seconds }초 포함
result-place = { $place }위
result-left = 방을 나감
result-wants-rematch = 한 판 더 신청
result-name-wants-rematch = { $name }: 한 판 더 신청
result-sat-out = 이번 게임 불참
result-joined = 방금 입장
result-rating = 레이팅
result-flagged = 사람이 했다고 보기에는 너무 빠르고 일정해요. 관리자가 확인할 때까지 랭킹에 오르지 않아요.
result-new-best = 내 최고 기록 경신!
result-best = 내 최고 기록은 그대로 { $result }
result-rank = { $total }명 중 { $rank }위
result-beat-ghost = 고스트를 { $seconds }초 차이로 이겼어요!
result-lost-to-ghost = 고스트에게 { $seconds }초 차이로 졌어요.
result-against = { $name }님과의 승부
result-only-practice = 이번 게임은 연습이었어요
result-first-try-counts = { $name }님과의 승부에는 첫 시도만 반영돼요.
result-next-star = { $time } 안에 클리어하면 별을 하나 더 받아요.
result-campaign-done = 마지막 스테이지까지 끝냈어요. 대단해요!
result-next-chapter = 다음 챕터: { $chapter }
result-relax = 시간제한 없이 해 보기
result-more-stars-with-clock = 시간제한을 켜고 하면 별을 더 받을 수 있어요.
feat-perfect = 퍼펙트 콤보!
feat-best = 최고 기록!
feat-chapter = 챕터 완료!
result-again = 다시 하기
result-retry = 다시 도전
result-practise = 이 보드 연습하기
result-new-board = 새 보드
result-race-ghost = 이 게임의 고스트와 겨루기
result-next-level = 다음 스테이지
result-levels = 전체 스테이지
result-rematch = 한 판 더
result-unrated-rematch = 한 판 더(레이팅 제외)
result-start-without = 자리 비운 사람 빼고 시작
result-waiting = 다른 플레이어를 기다리는 중…
result-invite = 다른 친구 초대
result-lobby = 설정 바꾸기
result-search = 새 상대 찾기
result-replay = 리플레이
result-home = 홈

## Quick match

quick-title = 빠른 매칭: { $mode }
quick-state-connecting = 접속하는 중…
quick-state-reconnecting = 접속이 끊겼어요. 다시 접속하는 중…
quick-state-searching = 상대를 찾는 중…
quick-held = 지난 매칭에 들어오지 않아서 { $time } 후에 상대를 찾기 시작해요.
quick-rating = 레이팅 { $rating }
quick-bot-offer = 지금은 상대를 찾는 사람이 없어요. 더 기다리거나 봇과 겨뤄 보세요(레이팅 제외).
quick-meet-bots = 플레이어가 만든 프로그램과도 매칭(레이팅 제외)
quick-cancel = 취소
quick-stopped = 상대 찾기가 중단됐어요
quick-elsewhere = 다른 탭에서 상대를 찾고 있어요.

## The map of levels

levels-title = 스테이지
chapter-basics = 첫걸음
chapter-gravity = 이리저리
chapter-shapes = 모양 미술관
chapter-walls = 벽돌을 차곡차곡
chapter-fenced = 돌아갈 길은 없다
chapter-ice = 살얼음판
chapter-stones = 울퉁불퉁 돌길
chapter-covers = 숨바꼭질
chapter-clocks = 시간과의 싸움
chapter-mixed = 뒤죽박죽
chapter-summit = 정상을 향해
levels-chapter-done = 완료
levels-relaxed = 느긋하게: 시간제한 없이 플레이
levels-no-clock = 시간제한 없음
levels-relaxed-detail = 천천히 즐기세요. 힌트는 마음껏 쓸 수 있고, 클리어하면 다음 스테이지가 열려요.
levels-play = 스테이지 { $level } 시작
levels-resume = 스테이지 { $level } 이어 하기
levels-locked = 잠김
levels-opens-after = 스테이지 { $level } 클리어 후에 열려요.
levels-any-win = 클리어
levels-best = 내 최고 기록: { $time }
levels-bonus = 연결할 때마다 시간이 2초 늘어나요.

## How to play

guide-title = 게임 방법
guide-rule = 같은 타일 두 개를 고르세요. 빈 곳을 지나 두 번 이하로 꺾이는 경로로 이어지면 타일이 사라져요. 타일을 모두 없애면 클리어!
guide-straight = 직선
guide-one-corner = 한 번 꺾임
guide-two-corners = 두 번 꺾임
guide-round-the-edge = 바깥 경로
guide-dead = 모든 보드는 클리어할 수 있어요. 연결할 짝이 없으면 페널티 없이 타일이 섞여요.
guide-modes = 모드
guide-equals = 캐주얼 게임에서는 타일을 길게 누르거나 오른쪽 클릭하면 같은 타일이 보여요.
guide-scoring = 점수
guide-points = 한 번 연결하면 10점이에요. 3초 안에 또 연결하면 콤보가 이어져요. 콤보 중에는 연결할 때마다 받는 점수가 2점씩 늘어 최대 20점이 돼요.
guide-penalties = 랭킹은 시간순이에요. 힌트는 10초, 섞기는 15초가 더해져요. 일시정지한 게임은 랭킹에서 제외돼요.
guide-classic = 클래식에서는 보드를 클리어하고 남은 시간 1초마다 10점을 받아요. 연결할 짝이 없으면 목숨을 하나 잃어요.
guide-items = 아이템
guide-earning = 아이템이 있는 레이스에서는 4콤보마다 아이템을 얻어요. 아이템은 세 개까지 가질 수 있어요.
guide-keys = 단축키
guide-move = 이동
guide-pick = 선택
guide-first-last = 첫 타일 또는 마지막 타일
guide-next-match = 그림이 같은 다음 타일
guide-play = 소형 보드로 해 보기

## The board editor

editor-title = 보드 편집기
editor-brush = 브러시
editor-brush-tile = 타일
editor-brush-wall = 벽
editor-brush-empty = 빈칸
editor-mirror = 대칭
editor-clear = 모두 지우기
editor-undo = 실행 취소
editor-columns = 열
editor-rows = 행
editor-canvas = 캔버스. 방향키로 이동하고 Enter 키로 칠해요. Shift 키를 누르고 있으면 이동하면서 칠해요.
editor-cell = { $content }, { $row }행 { $column }열
editor-count = 타일: { $tiles }개
editor-count-odd = { editor-count }(짝수여야 해요)
editor-text = 텍스트로 배치하기
editor-legend = 기호의 뜻: ? 타일, # 벽, . 빈칸, * 얼음, % 돌, @ 덮개, + 시계. 0–9와 a–z는 고정 그림이에요. 0과 1로 된 맵이나 스프레드시트의 셀을 붙여 넣어도 돼요.
editor-which = 어느 보드가 맞나요?
editor-choose-first = 이 텍스트는 여러 가지로 읽을 수 있어요. 하나를 골라 주세요.
editor-read-as = 이렇게 읽었어요: { $board }.
editor-dealt = 타일 { $tiles }개, 무작위 그림
editor-fixed = 타일 { $tiles }개, 고정 그림 { $faces }종
editor-turned = 가로가 더 긴 보드예요. 세로 화면에서는 게임 중에 옆으로 돌려서 보여 줘요.
editor-too-small = 휴대폰에서는 타일 너비가 { $px }px밖에 안 돼서 누르기 어려워요.
editor-start = 이 보드로 플레이

## Leaderboards

leaderboard-title = 랭킹
leaderboard-league = 랭킹 대상
leaderboard-people = 사람
leaderboard-bots = 프로그램
leaderboard-board = 랭킹
leaderboard-period = 기간
leaderboard-date = 날짜({ $zone })
leaderboard-earlier = 이전 기간
leaderboard-later = 다음 기간
leaderboard-rank = 순위
leaderboard-player = 플레이어
leaderboard-time = 시간
leaderboard-rating = 레이팅
leaderboard-replay = 리플레이
leaderboard-replay-of = { $figure }, 리플레이
leaderboard-players = { $count }명
leaderboard-find-me = 내 순위
leaderboard-not-listed = 아직 이 랭킹에 내 기록이 없어요.
leaderboard-top = 맨 앞
leaderboard-previous = 이전
leaderboard-next = 다음 페이지
leaderboard-empty = 아직 랭킹에 아무도 없어요
leaderboard-empty-board = 보드를 클리어하고 1위를 차지하세요.
leaderboard-empty-ladder = 빠른 매칭으로 다른 사람과 겨루면 레이팅이 생겨요.
leaderboard-empty-bots = 랭킹에 오른 프로그램이 없어요
leaderboard-about-bots = 플레이어가 만든 프로그램의 랭킹이에요. 속도 제한은 없어요.
leaderboard-write-bot = 프로그램 만들기
leaderboard-empty-past = 이 기간에는 랭킹 기록이 없어요
leaderboard-play = 바로 시작

## Leaderboards: periods

period-all = 전체
period-month = 월간
period-week = 주간
period-day = 일간

## A replay

replay-title = 리플레이
replay-action-play = 재생
replay-action-pause = 일시정지
replay-position = 재생 위치
replay-move = { $move } / { $total }수
replay-hint_used = 힌트
replay-mistake = 틀린 짝
replay-with-penalty = { $event }: { penalty-seconds }
replay-speed = 속도
replay-ghost = 이 게임의 고스트와 겨루기
replay-same-deal = 이 보드로 플레이
replay-unranked = 같은 보드라서 랭킹에서는 제외돼요.
replay-score = 점수
replay-not-kept = 리플레이가 없어요
replay-missing = 게임을 찾을 수 없어요

## A replay: why the board changed

replay-cause-shuffle = 섞기
replay-cause-dead_board = 연결할 짝이 없어 섞음
replay-cause-undo = 무르기
replay-cause-item = 아이템 사용
replay-cause-pause = 일시정지 후 섞음

## Why a game has no replay

no-replay-no-links = 이 게임에서는 아무도 타일을 연결하지 않았어요.
no-replay-expired = 이 사이트는 리플레이를 일정 기간만 보관해요. 이 리플레이는 기간이 지났지만 결과는 그대로 인정돼요.

## The link to a game's review

review-link = 복기

## Reviews and practice. A player is “stuck” during a long wait between two links. At a “dead end”, the board cannot be cleared.

coach-seconds = { $seconds }초
coach-practice = 연습
coach-practise = 헤맨 곳 연습하기

## A game's review

review-missing = 게임을 찾을 수 없어요
review-nothing = 복기할 내용이 없어요
review-result = 결과 보기
review-replay = 리플레이
review-whose = 복기할 플레이어
review-stalls = 헤맨 곳
review-stall = 헤맨 곳
review-try-them = 보드를 눌러 다시 풀어 보세요.
review-stall-of = 보드 { $stall } / { $total }
review-stuck-before = { $link }번째 연결에서 { $wait } 동안 헤맸어요
review-stuck-at-end = 마지막 { $wait } 동안 헤맸어요
review-were-open =
    { $open ->
        [1] 가능한 연결은 하나였어요: { $shape }.
       *[other] 가능한 연결은 { $open }개였어요. 가장 쉬운 연결: { $shape }.
    }
review-hinted = 힌트를 썼어요.
review-changed = 찾는 사이에 보드가 바뀌었어요. 이 모습이었던 건 { $stood } 동안이에요.
review-no-stall = 헤맨 곳이 없어요
review-no-stall-detail = 유난히 오래 걸린 연결이 없었어요.
review-jams = 막다른 길로 이어진 수
review-jam = 막다른 길
review-jammed = { $link }번째 연결로 막다른 길에 들어섰어요
review-jammed-detail = 그 뒤로는 섞지 않으면 클리어할 수 없었어요. 어떻게 연결하면 됐을지 살펴보세요.
review-untraced = 막다른 길의 원인을 알 수 없어요
review-untraced-detail =
    { $count ->
        [1] { $first }번째 연결이 원인일 수 있어요.
       *[other] { $first }~{ $last }번째 연결 중 하나가 원인일 수 있어요.
    }
review-unknown = 너무 복잡해서 막다른 길인지 검사할 수 없어요
review-unknown-detail =
    { $count ->
        [1] { $first }번째 연결 뒤에 클리어할 수 있었는지는 알 수 없어요.
       *[other] { $first }~{ $last }번째 연결 뒤에 클리어할 수 있었는지는 알 수 없어요.
    }
review-inherited = { $link }번째 연결 전부터 막다른 길이었어요
review-by-deal = 연결 때문이 아니에요. 보드가 처음부터 그랬어요.
review-by-item-or-deal = 연결 때문이 아니에요. 아이템이나 처음 배치가 원인이에요.
review-no-jam = 막다른 길이 없었어요
review-no-jam-detail = 이 중에 막다른 길로 이어진 연결은 없어요.
review-blind-spot-in-two_corners = 사각지대: 두 번 꺾이는 연결
review-blind-spot-in-round_the_edge = 사각지대: 바깥 경로 연결
review-blind-spot-in-far_apart = 사각지대: 멀리 떨어진 짝
review-blind-spot-in-left = 사각지대: 보드 왼쪽
review-blind-spot-in-right = 사각지대: 보드 오른쪽
review-blind-spot-in-top = 사각지대: 보드 위쪽
review-blind-spot-in-bottom = 사각지대: 보드 아래쪽
review-blind-spot-in-middle = 사각지대: 보드 가운데
review-blind-spot-detail = 최근 게임에서 가능한 연결 중 { $open }에 해당했지만, 실제로 한 연결 중에서는 { $taken }에 그쳤어요.
review-usual-pace = 연결 한 번에 보통 { $wait } 걸렸어요
review-rival-pace = { $name }님은 { $wait } 걸렸어요.
review-stalls-cost = { $stalls }번 헤매서 { $lost } 손해를 봤어요.
review-links-in-all = 모두 { $links }번 연결했어요.
review-beat-best = 두 번째로 좋은 기록보다 { $gap } 빨랐어요
review-gap = { $seconds }초
review-behind-best = 최고 기록보다 { $gap } 느렸어요
review-beat-ghost = 고스트보다 { $gap } 빨랐어요
review-behind-ghost = 고스트보다 { $gap } 느렸어요
review-against = 이번 게임은 { $own }, 비교한 게임은 { $other } 걸렸어요.
review-pace = 페이스
review-this-game = 이번 게임
review-best = 다른 게임 중 최고
review-ghost = 고스트
review-position = 위치
review-earlier = 이전 연결
review-later = 다음 연결
review-deal = 시작
review-end = 끝
review-drag-graph = 그래프를 따라 끌어 보세요
review-pairs = { $pairs }쌍
review-link-of = 연결 { $link } / { $total }
review-wait-and-open = { $wait } 걸림 · 가능한 연결 { $open }개

## A review: the board on which the player was stuck, or reached a dead end

stage-find =
    { $open ->
        [1] 단 하나뿐인 연결을 찾아보세요.
       *[other] 가능한 연결 { $open }개 중 하나를 찾아보세요.
    }
stage-blocked = 그 둘을 잇는 경로가 없어요. 더 찾아보세요.
stage-found-in = { $now } 만에 찾았어요. 게임에서는 { $before } 걸렸어요.
stage-found-late = { $now } 만에 찾았어요
stage-easiest =
    { $open ->
        [1] 하나뿐인 연결: { $shape }.
       *[other] { $open }개 중 가장 쉬운 연결: { $shape }.
    }
stage-show-me = 정답 보기
stage-again = 다시 풀기
stage-next = 다음
stage-skip = 건너뛰기
stage-done = 완료
stage-key-easiest = 가장 쉬운 연결
stage-key-found = 방금 찾은 연결
stage-key-taken = 실제로 한 연결
stage-key-open = 가능한 다른 연결
stage-key-jammed = 막다른 길의 원인
stage-key-instead = 더 좋은 연결
stage-no-order = 이 연결 뒤에는 어떤 순서로도 클리어할 수 없었어요.

## Practice

practice-about = 최근에 헤맸던 보드예요. 보드마다 연결을 하나씩 찾아보세요.
practice-start = 보드 { $boards }개 연습하기
practice-nothing = 아직 연습할 보드가 없어요
practice-why-nothing = 게임 중에 헤맨 보드가 여기에 모여요.
practice-play = 게임하러 가기
practice-board-of = 보드 { $board } / { $total }
practice-found = { $total }개 중 { $found }개를 찾았어요
practice-times = 이번에는 { $now } 걸렸어요. 게임에서는 같은 보드에 { $before } 걸렸어요.
practice-come-back = 다음에는 이 보드들이 먼저 나와요.
practice-again = 한 번 더

## Blind spots: kinds of link that a player tends to miss

blind-spots-title = 내 사각지대
blind-spots-too-early = 몇 판 더 하면 사각지대를 볼 수 있어요.
blind-spots-progress = 지금까지 집계한 연결
blind-spots-none = 사각지대가 발견되지 않았어요.
blind-spots-basis = 최근 { $games }게임의 연결 { $choices }개를 분석했어요.
blind-spots-open = 가능한 연결 중 비율
blind-spots-taken = 내가 한 연결 중 비율

## Blind spots: the kinds of link

kind-name-two_corners = 두 번 꺾이는 연결
kind-name-round_the_edge = 바깥 경로 연결
kind-name-far_apart = 멀리 떨어진 짝
kind-name-left = 보드 왼쪽
kind-name-right = 보드 오른쪽
kind-name-top = 보드 위쪽
kind-name-bottom = 보드 아래쪽
kind-name-middle = 보드 가운데

## Blind spots: advice for each kind of link

kind-advice-two_corners = 비어 있는 가로줄이나 세로줄을 찾아 그 옆의 타일을 모두 비교해 보세요.
kind-advice-round_the_edge = 가장자리를 따라 살펴보세요. 같은 변에 있는 같은 타일은 언제나 연결할 수 있어요.
kind-advice-far_apart = 가로줄이나 세로줄이 뚫리면 반대쪽 끝을 보세요.
kind-advice-left = 연결할 짝이 안 보이면 이곳부터 살펴보세요.
kind-advice-right = { kind-advice-left }
kind-advice-top = { kind-advice-left }
kind-advice-bottom = { kind-advice-left }
kind-advice-middle = { kind-advice-left }

## The shape of one link, such as “two corners, round the edge”. It ends a sentence.

shape-corners =
    { $corners ->
        [0] 직선
        [1] 한 번 꺾임
       *[2] 두 번 꺾임
    }
shape-neighbours = 바로 옆
shape-round-the-edge = { $shape }, 바깥 경로
shape-far-apart = { $shape }, 먼 거리

## A player's profile

profile-missing = 플레이어를 찾을 수 없어요
profile-since = { $date } 시작
profile-bests = 최고 기록과 레이팅
profile-rank = { $total }명 중 { $rank }위
profile-progress = 기록 변화
profile-board = 랭킹
profile-best-so-far = 최고 기록
profile-recent-runs = 최근 게임
profile-rating = 레이팅
profile-times-plot = 최고 기록이 { $first }에서 { $best }까지 바뀌었어요.
profile-rating-plot = 레이팅이 { $first }점에서 { $last }점이 됐어요. 최고는 { $peak }점이었어요.
profile-no-games = 아직 게임 기록이 없어요
profile-no-public-games = 공개된 게임이 없어요
profile-play = 게임하러 가기
profile-erase = 내 플레이어 삭제

## A profile: the list of games

history-games = 게임 기록
history-only-public = 이 플레이어의 공개 게임과 나와 함께한 게임만 보여요.
history-mode = 모드
history-all-modes = 모든 모드
history-rival = 함께한 사람
history-anyone = 전체
history-you = 나
history-stranger = 다른 플레이어
history-more = 더 보기
history-no-match = 조건에 맞는 게임이 없어요
history-result-won = 승리
history-result-drawn = 무승부
history-flagged = 확인 중
history-not-cleared = 클리어 실패
history-download = 전체 다운로드

## A profile: devices, the recovery code and rivals

account-signed-on = { $provider } 계정으로 로그인하면 어느 기기에서든 이 플레이어를 되찾을 수 있어요.
account-devices = 내 기기
account-devices-detail = 비밀번호는 없어요. 연동한 기기는 로그인이 계속 유지돼요.
account-this-device = 이 기기
account-last-used = 최근 사용: { $when }
account-link = 다른 기기에서 쓰기
account-link-detail = 다른 기기로 스캔하거나, 그 기기에서 프로필을 열고 “코드 입력”을 누르세요. 이 코드를 쓰면 누구든 내 플레이어로 게임할 수 있어요.
account-linked = 연동됨: { $label }
account-disconnect = 연동 해제
account-disconnect-title = 이 계정의 연동을 해제할까요?
account-disconnect-detail = 이 계정으로는 더 이상 로그인할 수 없어요. 기기 연동은 유지되고, 그중 어느 기기에서든 계정을 다시 연동할 수 있어요.
account-sign-out = 로그아웃
account-sign-out-title = 이 기기에서 로그아웃할까요?
account-sign-out-detail = 다시 로그인하려면 연동한 다른 기기나 복구 코드가 필요해요.
account-sign-out-last = 연동한 기기가 이것뿐이고 복구 코드도 없어요. 이 플레이어를 되찾을 수 없게 돼요.
account-recovery = 복구 코드
account-no-recovery = 복구 코드가 없어요. 코드가 있으면 기기를 모두 잃어버려도 플레이어를 되찾을 수 있어요.
account-has-recovery = { $date }에 만든 복구 코드가 있어요.
account-rivals = 라이벌
account-show-me = 라이벌에게 내 접속 상태 공개
account-list-them = 홈에 라이벌 표시
account-tally = { $won }승 { $drawn }무 { $lost }패
account-block = 차단
account-block-title = { $name }님을 차단할까요?
account-block-detail = 이 플레이어는 나에게 도전하거나 내 접속 상태를 볼 수 없어요. 빠른 매칭에서도 만나지 않아요.
account-is-blocked = 차단됨
account-unblock = 차단 해제

## A profile: removing a device from the player

cut-off-button = 제거
cut-off-title = { $label } 기기를 제거할까요?
cut-off-detail = 그 기기는 게임 중이어도 바로 로그아웃돼요.
cut-off-keep-linked = 그 기기로 연동한 기기 { $count }대는 유지
cut-off-ends = 함께 해제되는 항목
cut-off-linked-device = { $label } (최근 사용: { $when })
cut-off-link-codes =
    { $devices ->
        [1] 그 기기에서 만든 모든 연동 코드
       *[other] 그 기기들에서 만든 모든 연동 코드
    }
cut-off-code-ends = { $date }에 만든 복구 코드
cut-off-account-ends = { $provider } 계정 연동. 여기서 로그인하면 다시 연동할 수 있어요.
cut-off-stays = 계속 쓸 수 있는 항목
cut-off-code-stays = { $date }에 만든 복구 코드는 유지돼요. 코드를 바꾸기 전까지는 코드를 아는 사람이면 누구나 다시 들어올 수 있어요.
cut-off-account-stays = { $provider } 계정 연동은 유지돼요. 해제하기 전까지는 그 계정으로 로그인할 수 있는 사람이면 누구나 다시 들어올 수 있어요.
cut-off-unknown-device = 예전 기기
cut-off-already-gone = 이미 제거된 기기예요.
cut-off-done = { $label } 기기를 제거했어요
cut-off-no-code = 이제 복구 코드가 없어요. 코드가 있으면 기기를 모두 잃어버려도 다시 들어올 수 있어요.
cut-off-new-code = 새 복구 코드 받기
cut-off-not-now = 나중에

## Downloading one's games, and erasing one's player

own-data-erase-title = { $name } 플레이어를 삭제할까요?
own-data-erase-detail = 이름, 기록, 레이팅, 별, 혼자 한 게임이 영구 삭제돼요. 다른 사람과 한 게임은 이름 없이 남아요.
own-data-erase-action = 영구 삭제
own-data-erased = 플레이어를 삭제했어요.
download-started = 다운로드를 시작했어요.

## Linking a device, and switching to another player

devices-switch-title = { $name }님으로 플레이할까요?
devices-no-player-yet = 본인이 맞을 때만 계속하세요. 이 기기에서 하는 게임은 그 플레이어의 기록이 돼요.
devices-no-records = 이 기기에서 { $name }님의 연동이 해제돼요. 아직 끝낸 게임이 없는 플레이어예요.
devices-has-records = 이 기기에서 { $name }님의 연동이 해제돼요. 그 플레이어의 게임과 기록은 옮겨지지 않아요. 되찾으려면 연동한 다른 기기나 복구 코드가 필요해요.
devices-save-first = 복구 코드 먼저 받기
devices-switch-action = 전환
devices-yes = 저 맞아요
devices-already = 이미 { $name }님으로 플레이 중이에요.
devices-welcome = { $name }님, 다시 만나서 반가워요!
devices-dead-link = 더 이상 쓸 수 없는 링크예요.
devices-enter-code = 코드 입력
devices-enter-detail = 원래 플레이하던 기기에서 받은 연동 코드나 복구 코드를 입력해 주세요.
devices-code = 연동 코드 또는 복구 코드
devices-go = 계속
devices-malformed = 연동 코드는 영문과 숫자 10자리, 복구 코드는 24자리예요. 코드에 A, E, I, O, U, B, L, N, S, Z, 0, 1은 들어가지 않아요.
devices-wrong = 틀렸거나 이미 썼거나 만료된 코드예요.
devices-too-many-guesses = 이 네트워크에서 연동 코드를 너무 많이 틀렸어요. 10분 후에 다시 시도하거나 복구 코드를 써 주세요.
devices-good-for = { $time } 안에 한 번만 쓸 수 있어요
devices-expired = 만료된 코드예요.
devices-new-code = 새 코드
devices-recovery = 내 복구 코드
devices-recovery-detail = 지금만 볼 수 있으니 적어 두거나 화면을 캡처하세요. 이 코드가 있으면 누구나 어느 기기에서든 { $name }님으로 플레이할 수 있어요.
devices-recovery-use = 코드를 쓰려면 { $site }에 접속해 프로필에서 “코드 입력”을 누르세요.
devices-replace-title = 복구 코드를 바꿀까요?
devices-replace-detail = 이미 복구 코드가 있어요. 다른 기기에서 만든 코드일 수도 있어요. 바꾸면 기존 코드는 쓸 수 없어요.
devices-replace = 바꾸기
devices-copy = 복사
devices-saved = 저장했어요

## Signing in with an account of a school or a company

provider-sign-on = { $provider } 계정으로 로그인

## Rivals and challenges. A rival is someone the player has played with. A ghost is a recorded game.

rivals-lead = { $won }승 { $lost }패로 우세
rivals-trail = { $won }승 { $lost }패로 열세
rivals-level = { $won }승 { $lost }패로 동률
rivals-together = 같은 팀으로 { $games }게임
rivals-here = 접속 중
rivals-challenge = 도전
rivals-challenge-name = { $name }님에게 도전
rivals-send-run = 도전장으로 보내기
rivals-send-instead = 대신 녹화된 게임 보내기
rivals-live-instead = 대신 지금 한 판 신청하기
rivals-run-detail = 내 타임 어택 기록을 하나 보내세요. { $name }님이 언제든 같은 보드에서 그 고스트와 겨룰 수 있어요.
rivals-new-run = 타임 어택 새로 하기
rivals-send = 보내기
rivals-send-to = { $name }님에게 보내기
rivals-sent = 보냄
rivals-link-detail = 이 링크를 연 사람은 같은 보드에서 내 고스트와 겨루고, 결과는 둘 다 볼 수 있어요.
rivals-cannot = 이 플레이어에게는 도전할 수 없어요.
rivals-cannot-answer = 이 도전장에는 답할 수 없어요.
rivals-over = 이미 마감된 도전장이에요.
rivals-too-many = 도전장이 너무 많아요. 몇 분만 기다려 주세요.
rivals-challenges-you = { $name }님이 도전장을 보냈어요
rivals-sent-you-run = { $name }님이 깨 보라며 기록을 보냈어요
rivals-waiting-for = { $name }님을 기다리는 중…
rivals-played-your-run = { $name }님이 내 기록에 도전했어요
rivals-declined-by = { $name }님은 지금 플레이할 수 없어요
rivals-no-answer-from = { $name }님이 답하지 않았어요
rivals-to-beat = 목표 기록 { $time }
rivals-result-won = 이겼어요!
rivals-result-lost = 졌어요
rivals-result-drawn = 비겼어요
rivals-play = 플레이
rivals-see = 보기
rivals-decline = 거절
rivals-withdraw = 도전 취소
rivals-later = 나중에
rivals-state-declined = 거절됨
rivals-state-withdrawn = 취소됨
rivals-state-expired = 만료됨
rivals-counts-as-loss = 첫 시도만 반영되므로 { $name }님에게 진 것으로 기록돼요.
rivals-sent-runs = 보낸 도전장
rivals-as-link = 누구나 쓸 수 있는 링크
rivals-waiting-for-answer = 아직 플레이 전

## A challenge's page

challenge-missing = 도전장을 찾을 수 없어요
challenge-missing-detail = 이미 끝났거나 다른 사람에게 보낸 도전장이에요.
challenge-open-for = { $time } 동안 유효
challenge-beat-it = { $name }님을 이길 수 있을까요?
challenge-run-rules = 같은 타일끼리 연결하세요. 경로는 두 번까지 꺾을 수 있어요. 상대와 같은 보드이고, 첫 시도만 기록돼요.
challenge-sent-to = { $name }님에게 보냈어요
challenge-will-hear = 상대가 플레이하면 결과를 볼 수 있어요.
challenge-your-link = 내 도전장 링크
challenge-accepted = 도전이 수락됐어요
challenge-to-room = 게임으로 가기
challenge-declined = 거절된 도전장이에요
challenge-withdrawn = 취소된 도전장이에요
challenge-expired = 만료된 도전장이에요
challenge-wins = { $name } 승리
challenge-not-cleared = 클리어 실패
challenge-not-yet = 아직 진행 중
challenge-replay = 리플레이
challenge-again = 다시 도전
challenge-home = 홈

## A contest, in lists and headings

contest-summary-round = { $round }라운드
contest-summary-round-of = { $round } / { $rounds }라운드
contest-summary-after-round = { $round } / { $rounds }라운드 종료
contest-summary-arena-duel = 아레나 대결
contest-summary-arena-on = 아레나 진행 중
contest-summary-not-started = 시작 전
contest-summary-starts = { $when } 시작
contest-summary-finished = 종료
contest-summary-players = { $count }명 참가

## A contest's pages

contest-missing = 이 코드에 맞는 대회가 없어요
contest-missing-detail = 큰 화면에 나온 코드와 같은지 확인해 보세요.
contest-code = 대회 코드
contest-code-is = 대회 코드 { $code }
contest-rounds = 총 { $rounds }라운드
contest-arena = 아레나
contest-minutes = { $minutes }분
contest-rounds-rule = 모두 같은 보드로 레이스를 해요. 기본 1점에, 한 명을 이길 때마다 1점을 더 받아요.
contest-arena-rule = 시간이 끝날 때까지 계속 대결해요. 이기면 2점, 비기면 1점이에요. 2연승 뒤부터는 점수가 두 배예요. 연결 없이 비기면 점수가 없어요.
contest-your-round = 라운드가 곧 시작돼요!
contest-starts-in = { $time } 후 시작
contest-time-left = 남은 시간
contest-counting = 점수 집계 중…
contest-finished-of = { $total }명 중 { $finished }명 완료
contest-duelling = { $count }명 대결 중
contest-standings = 순위
contest-final-standings = 최종 순위
contest-all-standings = { $total }명 모두 보기
contest-doubled = 연승 중: 점수 두 배
contest-up = { $places }계단 상승
contest-down = { $places }계단 하락
contest-big-screen = 큰 화면
contest-previous = 이전 페이지
contest-next = 다음 페이지
contest-nobody = 아무도 없어요.

## A contest: why a player is not playing

absence-on_break = 휴식 중
absence-missed_duel = 자리 비움
absence-left = 나감
absence-removed = 내보냄
absence-invited = 열지 않음

## A contest: the form that creates one

new-contest-title = 대회 만들기
new-contest-pitch = 큰 화면에 코드 하나만 띄우면 모두 휴대폰으로 참가할 수 있어요.
new-contest-name = 이름
new-contest-default-name = 사천성 대회
new-contest-format = 방식
new-contest-format-rounds = 라운드
new-contest-format-arena = 아레나
new-contest-format-homework = 숙제
new-contest-same-class = 지난번 참가자가 이미 명단에 있어요. 참가자들은 각자 홈에서 찾을 수 있어요.
new-contest-round-count = 라운드 수
new-contest-duration = 진행 시간
new-contest-scheduled = 정한 시각에 자동으로 시작
new-contest-starts-at = 시작 시각
new-contest-listed = 홈에 공개
new-contest-create = 대회 만들기
new-contest-bad-name = 이름은 보이는 글자로 1~60자, 시작 시각은 30일 이내여야 해요.
new-contest-too-many = 대회를 너무 많이 만들었어요. 필요 없는 대회를 끝내거나 1분쯤 기다려 주세요.

## A contest: the organiser's controls

organiser-controls = 내가 주최하는 대회예요
organiser-start-round = { $round }라운드 시작
organiser-start-arena = 아레나 시작
organiser-end-round = 라운드 끝내기
organiser-end-round-detail = 끝내지 못한 참가자는 남은 타일 수로 순위를 매겨요. 아직 카운트다운 중이면 라운드가 취소되고 다시 시작할 수 있어요.
organiser-end = 대회 끝내기
organiser-end-detail = 끝나지 않은 게임은 지금 상태로 점수를 매기고, 순위가 확정돼요.
organiser-came = { $seated }명 중 { $came }명 입장
organiser-lock = 새 참가자 받지 않기
organiser-open-screen = 큰 화면 열기
organiser-download = 결과 다운로드
organiser-again = 이 반과 다시 하기
organiser-invite = 참가자 초대
organiser-invite-with = 참가자 초대: { $code }
organiser-other-device = 다른 기기 함께 쓰기
organiser-screen-title = 노트북에 큰 화면 띄우기
organiser-screen-detail = 아무 브라우저에나 이 주소를 입력하세요. 주최자만 볼 수 있는 선두의 보드를 빼고 모두 보여요.
organiser-key-title = 다른 기기에서 대회 진행하기
organiser-key-detail = 휴대폰으로 연동 코드를 스캔하거나 노트북에 링크를 보내세요. 그 기기도 내 플레이어로 로그인되어 선두의 보드를 보여 줄 수 있어요. 코드를 스캔하면 누구나 똑같이 할 수 있으니 프로젝터에는 띄우지 마세요.
organiser-show-key = 연동 코드
organiser-players = 참가자
organiser-search = 이름이나 번호로 찾기
organiser-hidden = 숨김
organiser-suspended = 이용 정지
organiser-hide = 이름 숨기기
organiser-unhide = 이름 표시하기
organiser-hide-detail = 이름을 숨기는 동안 이 참가자는 { $name }님으로 표시돼요.
organiser-remove = 대회에서 내보내기
organiser-let-back = 재참가 허용
organiser-remove-detail = 내보낸 참가자는 재참가를 허용할 때까지 게임과 순위에서 빠져요.

## A contest: a player's page

contestant-join = 참가
contestant-join-title = 대회 참가하기
contestant-play-too = 나도 참가
contestant-left-title = 대회에서 나왔어요
contestant-name-shown = 이 이름이 큰 화면에서 모두에게 보여요.
contestant-organiser-plays = 직접 플레이하는 동안에는 큰 화면에 선두의 보드를 띄울 수 없어요.
contestant-cannot-join = 참가할 수 없어요
contestant-over = 함께해 줘서 고마워요
contestant-you-are-in = 참가 완료!
contestant-hidden-as = 주최자가 이름을 숨겼어요. { $name }님으로 표시돼요.
contestant-stay = 이 페이지를 열어 두세요. 보드가 자동으로 나타나요.
contestant-round-is-on = { $round }라운드가 이미 시작됐어요. 다음 라운드부터 함께해요.
contestant-last-round-is-on = 마지막 라운드가 이미 시작돼서 참가할 라운드가 없어요.
contestant-cleared = 클리어!
contestant-not-cleared = 이번 라운드는 여기까지예요
contestant-others-play = 점수는 라운드가 끝나면 받아요.
contestant-out-of = / { $total }명
contestant-in-round = { $round }라운드: { $how }
contestant-sat-out = 불참
contestant-behind = { $name }님보다 { $points }점 뒤져 있어요
contestant-leading = 지금 선두예요!
contestant-next-round = 다음 라운드가 여기서 자동으로 열려요.
contestant-replay = 리플레이
contestant-home = 홈
contestant-record = { $wins }승 · { $draws }무 · { $losses }패
contestant-pairing = 상대를 찾는 중…
contestant-waiting-for-players = 아직 다른 참가자가 없어요. 누군가 들어오면 매칭돼요.
contestant-waiting-for-free_player = 모두 대결 중이에요. 대결 하나가 끝나면 매칭돼요.
contestant-waiting-for-other_rival = 대기 중인 사람이 방금 만난 상대뿐이에요. 다른 대결이 끝나면 매칭돼요.
contestant-break-after-duel = 이번 대결 끝나고 쉬기
contestant-empty-draw = 아무도 연결하지 않아서 이번 무승부는 점수가 없어요.
contestant-on-break = 쉬는 동안에는 매칭되지 않아요.
contestant-missed-duel = 지난 대결에 자리를 비워서 휴식 중으로 바뀌었어요.
contestant-take-break = 잠깐 쉬기
contestant-come-back = 다시 플레이
contestant-leave = 대회 나가기
contestant-leave-detail = 점수는 그대로 남고, 대회가 끝나기 전까지 다시 참가할 수 있어요.

## A contest: how the player's last duel ended

duel-result-won = 지난 대결에서 이겼어요
duel-result-drawn = 지난 대결에서 비겼어요
duel-result-lost = 지난 대결에서 졌어요

## A contest: the big screen

big-screen-scan = 스캔해서 참가하세요
big-screen-or-go-to = 또는 이 주소에서 코드 입력
big-screen-join-at = 참가 주소
big-screen-waiting = 참가자를 기다리는 중…
big-screen-more = 외 { $count }명
big-screen-get-ready = 휴대폰을 보세요!
big-screen-leaders = 선두권
big-screen-left = { $tiles }개 남음
big-screen-live = 실시간
big-screen-next-board = 다음 보드를 기다리는 중…
big-screen-no-results = 점수를 얻은 사람이 없어요.
big-screen-full-screen = 전체 화면
big-screen-back = 대회로 돌아가기

## Pages for visitors who are not members, or are suspended

door-members-only = 회원 전용 사이트예요
door-ask = 관리자에게 초대 링크를 요청해 주세요.
door-sign-on-or-ask = 로그인하거나 관리자에게 초대 링크를 요청해 주세요.
door-have-invitation = 초대를 받았어요
door-member-elsewhere = 다른 기기에서 이미 회원인가요? 그 기기의 프로필에서 연동 코드를 받으세요.
door-enter-code = 코드 입력
door-game = 사천성
door-invited = { $site }에 초대받았어요
door-pick-name = 다른 플레이어에게 보일 이름을 정해 주세요.
door-link = 초대 링크
door-name = 이름
door-join = 가입
door-dead = 일부가 빠졌거나 만료, 사용 완료 또는 취소된 링크예요. 새 링크를 요청해 주세요.
door-dead-title = 쓸 수 없는 링크예요
door-already-in = { $name }님은 이미 회원이에요.
door-become-admin = 관리자 되기
door-admin-detail = 한 번만 쓸 수 있는 링크예요. 이 링크를 쓴 플레이어가 관리자가 돼요.
door-as-player = { $name }님으로 계속하기
door-signed-on = { $name }님으로 로그인했어요.
door-not-signed-on = 로그인되지 않았어요
door-refused = 로그인이 취소됐거나 이 사이트를 이용할 수 없는 계정이에요.
door-begin-again = 로그인이 너무 오래 걸렸거나 다른 브라우저에서 시작됐어요. 여기서 다시 시도해 주세요.
door-provider-failed = 로그인 서비스가 제대로 응답하지 않았어요. 다시 시도하거나 관리자에게 알려 주세요.
door-provider-said = 로그인 서비스가 요청을 거부했어요({ $error }). 다시 시도하거나 관리자에게 알려 주세요.
door-not-admitted = 초대가 필요한 계정이에요
door-not-admitted-detail = 회원 전용 사이트예요. 관리자에게 초대 링크를 요청하거나 학교, 동아리 계정 같은 다른 계정으로 로그인해 주세요.
door-banned = 로그인이 금지된 계정이에요
door-banned-detail = 이 계정을 쓴 플레이어의 이용을 관리자가 정지했어요. 관리자만 해제할 수 있으니 이 금지 번호를 알려 주세요: { $number }
door-too-many-accounts = 이 플레이어에서 연동을 해제한 계정이 너무 많아요. 전에 쓰던 계정으로만 로그인할 수 있어요.
door-back = 뒤로
door-suspended = 이용이 정지됐어요
door-suspended-detail = 관리자가 { $name }님의 이용을 정지했어요. 게임과 기록은 그대로 보관돼요.
door-check-again = 다시 확인
door-still-suspended = 아직 달라진 게 없어요.

## What a suspended player can still do

suspended-download = 내 게임 기록 다운로드
suspended-erase = 내 플레이어 삭제
suspended-ban-stays = 플레이어를 삭제해도 로그인 금지는 풀리지 않아요.

## Reporting a name or a run

moderation-console = 관리 콘솔
moderation-manage = 관리
moderation-report = 신고
moderation-report-name = 이 이름 신고
moderation-report-a-name = 이름 신고
moderation-report-of = { $name }님 신고
moderation-report-name-title = “{ $name }” 이름을 신고할까요?
moderation-report-run = 이 게임 신고
moderation-report-set = 이 세트 신고
moderation-report-detail = 관리자가 확인해요. 누가 신고했는지는 상대에게 알리지 않아요.
moderation-reported = 신고했어요. 고마워요.
moderation-done = 완료
moderation-clear-run = 랭킹에 올리기
moderation-clear-detail = 프로그램이 한 것처럼 보여 보류된 게임이에요. 이제 랭킹에 반영돼요.
moderation-remove-run = 게임 삭제
moderation-remove-detail = 게임과 리플레이가 영구 삭제돼요. 이 플레이어의 다음으로 좋은 기록이 대신 랭킹에 올라요.

## The admins' console

console-admins-only = 관리자 전용 페이지예요
console-admins-only-detail = 다른 관리자에게 관리자 권한을 받을 수 있어요.
console-gone = 이미 처리됐어요.
console-show-all = 모두 보기
console-remove = 삭제
console-act-on = { $name }: “{ $action }” 작업을 진행할까요?
console-here = 접속 중: { $count }명
console-nobody-here = 접속 중인 사람이 없어요.
console-rooms = 방: { $count }개
console-no-rooms = 사용 중인 방이 없어요.
console-contests = 대회: { $count }개
console-no-contests = 진행 중인 대회가 없어요.
console-watch = 관전
console-close = 방 닫기
console-close-title = { $code } 방을 닫을까요?
console-close-detail = 모두 방에서 나가게 돼요. 진행 중인 게임은 결과 없이 끝나요.
console-remove-contest-detail = 대회와 순위가 영구 삭제돼요. 끝난 게임은 남아요.
console-notice = 공지
console-notice-detail = 모든 페이지 위쪽에서 모두에게 보여요
console-show-notice = 공지 올리기
console-take-down = 공지 내리기
console-bad-notice = 공지는 보이는 글자로 1~280자여야 해요.
console-health = 서버 상태
console-saving = 게임 저장
console-well = 정상
console-failing = 오류
console-nodes = 서버
console-database = 데이터베이스
console-free-disk = 남은 디스크 공간
console-uptime = 가동 시간
console-version = 버전
console-reports = 신고
console-no-reports = 들어온 신고가 없어요.
console-name-of = 이름 “{ $name }”
console-run-of = { $name }님의 게임
console-set-of = { $name }님의 세트
console-wants-approval = 승인 요청
console-see-set = 세트 보기
console-now-called = 현재 이름: { $name }
console-reporters = { $count }명이 보냄
console-dismiss = 무시
console-replay = 리플레이
console-flagged = 의심스러운 게임
console-no-flagged = 프로그램으로 의심되는 게임이 없어요.
console-search-label = 이름, 계정 또는 프로필 링크
console-find = 검색
console-found = 검색 결과: { $count }명
console-of-note = 관리자와 이용 정지된 플레이어
console-nobody-found = 일치하는 플레이어가 없어요.
console-admin = 관리자
console-suspended = 이용 정지됨
console-since = { $date } 가입
console-profile = 프로필
console-new-name = 새 이름
console-plain-name = 플레이어 { $mark }
console-rename = 이름 변경
console-suspend = 이용 정지
console-suspend-detail = 이 플레이어는 하던 게임에서 바로 나가게 되고, 관리자가 정지를 해제할 때까지 플레이할 수 없어요. 기록은 남아요.
console-reinstate = 정지 해제
console-make-admin = 관리자로 지정
console-make-admin-detail = 이 플레이어도 나와 똑같은 권한을 갖게 돼요. 내 관리자 권한을 해제할 수도 있어요.
console-dismiss-admin = 관리자 권한 해제
console-dismiss-detail = 이 플레이어는 관리 콘솔을 열 수 없게 되지만 플레이는 계속할 수 있어요.
console-remove-player-detail = 플레이어가 게임, 레이팅, 진행 상황과 함께 영구 삭제돼요.
console-signs-on-as = 계정: { $account }
console-suspend-bans = 이 플레이어가 쓴 모든 계정의 로그인도 금지돼요.
console-ban-stays = 이 플레이어가 쓴 계정의 로그인 금지는 유지돼요.
console-no-ban = 계정의 로그인은 금지되지 않아요. 다시 들어오지 못하게 하려면 먼저 이용을 정지하세요.
console-bans = 로그인이 금지된 계정
console-ban = 금지 번호 { $number }
console-erased-on = { $date }에 삭제된 플레이어
console-accounts = 계정 { $count }개
console-lift-ban = 금지 해제
console-lift-detail = 플레이어의 이용 정지가 풀리고, 계정으로 다시 로그인할 수 있어요.
console-lift-erased-detail = 이 계정들은 다시 새 계정과 똑같이 취급돼요. 삭제된 플레이어는 복구되지 않아요.
console-invitations = 초대
console-invitation = 초대
console-no-invitations = 아직 없어요.
console-limit-uses = 사용 가능 횟수
console-limit-days = 유효 기간(일)
console-no-limit = 제한 없음
console-label = 받는 사람(선택)
console-bad-label = 보이는 글자로 60자까지 쓸 수 있어요.
console-invite = 링크 만들기
console-made-at = { $when } 생성
console-used = { $uses }회 사용
console-used-of = { $most }회 중 { $uses }회 사용
console-until = { $when }까지
console-expired = 만료됨
console-link = 링크
console-revoke = 초대 취소
console-revoke-detail = 링크를 더 이상 쓸 수 없어요. 이미 가입한 회원은 그대로 남아요.
console-log = 관리자 활동 내역
console-no-acts = 아직 없어요.
console-older = 이전 내역
console-command-line = 명령줄

## The console: tabs

console-tab-now = 현황
console-tab-reports = 신고
console-tab-players = 플레이어
console-tab-invitations = 초대
console-tab-log = 내역

## The console: what a room is doing

console-phase-lobby = 대기 중
console-phase-countdown = 시작 중
console-phase-playing = 게임 중
console-phase-paused = 일시정지
console-phase-finished = 종료

## The console: the log of what admins did. $subject is the player, room, contest or invitation.

act-rename_player = 이름 변경: { $subject } → { $text }
act-suspend_player = 이용 정지: { $subject }
act-reinstate_player = 정지 해제: { $subject }
act-remove_player = 플레이어 삭제: { $subject }
act-remove_run = { $subject }님의 게임 삭제
act-clear_run = { $subject }님의 의심스러운 게임을 랭킹에 반영
act-dismiss_report = { $subject }에 대한 신고 무시
act-close_room = 방 닫기: { $subject }
act-remove_contest = 대회 삭제: { $subject }
act-approve_set = { $subject }님의 세트 승인
act-remove_set = { $subject }님의 세트 삭제
act-invite = 초대 생성 { $subject }
act-revoke_invitation = 초대 취소 { $subject }
act-show_notice = 공지 올림: { $text }
act-clear_notice = 공지 내림
act-admin_link = 새 관리자용 링크 생성
act-make_admin = 관리자로 지정: { $subject }
act-dismiss_admin = 관리자 권한 해제: { $subject }

## The levels' names. The number is the level's in shared/levels/campaign.toml.

level-name-1 = 첫 연결
level-name-2 = 모퉁이를 돌아
level-name-3 = 멀리 돌아가기
level-name-4 = 몸풀기
level-name-5 = 소나기
level-name-6 = 풍선
level-name-7 = 동풍
level-name-8 = 서풍
level-name-9 = 하늘과 땅
level-name-10 = 막이 오르면
level-name-11 = 샌드위치
level-name-12 = 아코디언
level-name-13 = 오가는 길
level-name-14 = 시소
level-name-15 = 불꽃놀이
level-name-16 = 소용돌이
level-name-17 = 고리
level-name-18 = 하트
level-name-19 = 다이아몬드
level-name-20 = 피라미드
level-name-21 = 돛단배
level-name-22 = 고양이
level-name-23 = 찻주전자
level-name-24 = 물고기
level-name-25 = 왕관
level-name-26 = 나비
level-name-27 = 아치 다리
level-name-28 = 기둥
level-name-29 = 책꽂이
level-name-30 = 안마당
level-name-31 = 풍차
level-name-32 = 모래시계
level-name-33 = 만리장성
level-name-34 = 울타리 안
level-name-35 = 깊은 우물
level-name-36 = 일식
level-name-37 = 엇갈린 물살
level-name-38 = 미궁
level-name-39 = 좁은 틈
level-name-40 = 블랙홀
level-name-41 = 첫서리
level-name-42 = 눈송이
level-name-43 = 각얼음
level-name-44 = 우박
level-name-45 = 눈사람
level-name-46 = 얼어붙은 호수
level-name-47 = 빙산
level-name-48 = 스케이트장
level-name-49 = 눈보라
level-name-50 = 빙하
level-name-51 = 조약돌
level-name-52 = 징검다리
level-name-53 = 낙석 주의
level-name-54 = 거북이
level-name-55 = 둥근 돌무리
level-name-56 = 채석장
level-name-57 = 화산
level-name-58 = 사거리
level-name-59 = 자갈길
level-name-60 = 요새
level-name-61 = 까꿍
level-name-62 = 선물 상자
level-name-63 = 행운의 뽑기
level-name-64 = 버섯
level-name-65 = 아침 안개
level-name-66 = 유령
level-name-67 = 어느 컵일까
level-name-68 = 체스판
level-name-69 = 깊은 바다
level-name-70 = 한밤중
level-name-71 = 째깍째깍
level-name-72 = 알람 시계
level-name-73 = 네 귀퉁이
level-name-74 = 해시계
level-name-75 = 로켓
level-name-76 = 출근길
level-name-77 = 시계추
level-name-78 = 타임캡슐
level-name-79 = 카운트다운
level-name-80 = 간발의 차
level-name-81 = 차가운 돌
level-name-82 = 얼어붙은 시간
level-name-83 = 등불
level-name-84 = 숨겨진 보물
level-name-85 = 눈 내리는 밤
level-name-86 = 크리스마스트리
level-name-87 = 비밀 동굴
level-name-88 = 눈사태
level-name-89 = 가면무도회
level-name-90 = 사계절
level-name-91 = 베이스캠프
level-name-92 = 출렁다리
level-name-93 = 빙벽
level-name-94 = 구름바다
level-name-95 = 산속의 절
level-name-96 = 칼바람
level-name-97 = 칼날 능선
level-name-98 = 오로라
level-name-99 = 숨 가쁜 고지
level-name-100 = 정상

## What screen readers call the faces of the pets theme. The numbers follow the order in art/.

face-pets-0 = 고양이
face-pets-1 = 토끼
face-pets-2 = 개구리
face-pets-3 = 판다
face-pets-4 = 병아리
face-pets-5 = 문어
face-pets-6 = 거북이
face-pets-7 = 나비
face-pets-8 = 고래
face-pets-9 = 게
face-pets-10 = 달팽이
face-pets-11 = 돼지
face-pets-12 = 강아지
face-pets-13 = 펭귄
face-pets-14 = 꿀벌
face-pets-15 = 코끼리
face-pets-16 = 유니콘
face-pets-17 = 얼룩말
face-pets-18 = 부엉이
face-pets-19 = 기린
face-pets-20 = 홍학
face-pets-21 = 무당벌레
face-pets-22 = 원숭이
face-pets-23 = 코알라
face-pets-24 = 사자
face-pets-25 = 돌고래
face-pets-26 = 오리
face-pets-27 = 다람쥐
face-pets-28 = 공룡
face-pets-29 = 앵무새
face-pets-30 = 뱀
face-pets-31 = 박쥐
face-pets-32 = 낙타
face-pets-33 = 공작
face-pets-34 = 나무늘보
face-pets-35 = 물범

## What screen readers call the faces of the fruit theme. The numbers follow the order in art/.

face-fruit-0 = 사과
face-fruit-1 = 바나나
face-fruit-2 = 포도
face-fruit-3 = 수박
face-fruit-4 = 당근
face-fruit-5 = 체리
face-fruit-6 = 파인애플
face-fruit-7 = 가지
face-fruit-8 = 브로콜리
face-fruit-9 = 버섯
face-fruit-10 = 옥수수
face-fruit-11 = 아보카도
face-fruit-12 = 딸기
face-fruit-13 = 배
face-fruit-14 = 레몬
face-fruit-15 = 고추
face-fruit-16 = 코코넛
face-fruit-17 = 튤립
face-fruit-18 = 복숭아
face-fruit-19 = 땅콩
face-fruit-20 = 야자나무
face-fruit-21 = 블루베리
face-fruit-22 = 바구니
face-fruit-23 = 잎채소
face-fruit-24 = 밤
face-fruit-25 = 고구마
face-fruit-26 = 선인장
face-fruit-27 = 꿀
face-fruit-28 = 올리브
face-fruit-29 = 콩
face-fruit-30 = 비트
face-fruit-31 = 호박
face-fruit-32 = 해바라기
face-fruit-33 = 새싹
face-fruit-34 = 벼
face-fruit-35 = 샐러드

## What screen readers call the faces of the crystal theme. The numbers follow the order in art/.

face-crystal-0 = 다이아몬드
face-crystal-1 = 하트
face-crystal-2 = 별
face-crystal-3 = 물방울
face-crystal-4 = 에메랄드
face-crystal-5 = 달
face-crystal-6 = 수정 원석
face-crystal-7 = 반지
face-crystal-8 = 왕관
face-crystal-9 = 번개
face-crystal-10 = 클로버
face-crystal-11 = 나비
face-crystal-12 = 삼각형
face-crystal-13 = 열쇠
face-crystal-14 = 눈송이
face-crystal-15 = 불꽃
face-crystal-16 = 꽃송이
face-crystal-17 = 진주
face-crystal-18 = 모래시계
face-crystal-19 = 나뭇잎
face-crystal-20 = 물고기
face-crystal-21 = 태양
face-crystal-22 = 행성
face-crystal-23 = 검
face-crystal-24 = 종
face-crystal-25 = 음표
face-crystal-26 = 연꽃
face-crystal-27 = 정육면체
face-crystal-28 = 리본
face-crystal-29 = 잔
face-crystal-30 = 학
face-crystal-31 = 호리병
face-crystal-32 = 고양이
face-crystal-33 = 마름모
face-crystal-34 = 성
face-crystal-35 = 금괴

## What screen readers call the faces of the mahjong theme. The numbers follow the order in art/.

face-mahjong-0 = 중
face-mahjong-1 = 일삭
face-mahjong-2 = 일통
face-mahjong-3 = 일만
face-mahjong-4 = 발
face-mahjong-5 = 삼통
face-mahjong-6 = 이삭
face-mahjong-7 = 동
face-mahjong-8 = 백
face-mahjong-9 = 오통
face-mahjong-10 = 팔삭
face-mahjong-11 = 매화
face-mahjong-12 = 이통
face-mahjong-13 = 삼삭
face-mahjong-14 = 팔만
face-mahjong-15 = 북
face-mahjong-16 = 구통
face-mahjong-17 = 육삭
face-mahjong-18 = 단풍
face-mahjong-19 = 사만
face-mahjong-20 = 육통
face-mahjong-21 = 남
face-mahjong-22 = 서
face-mahjong-23 = 사통
face-mahjong-24 = 칠통
face-mahjong-25 = 팔통
face-mahjong-26 = 사삭
face-mahjong-27 = 오삭
face-mahjong-28 = 칠삭
face-mahjong-29 = 구삭
face-mahjong-30 = 이만
face-mahjong-31 = 삼만
face-mahjong-32 = 오만
face-mahjong-33 = 육만
face-mahjong-34 = 칠만
face-mahjong-35 = 구만

## What screen readers call the faces of the numbers theme. The numbers follow the order in art/.

face-numbers-0 = 숫자 1
face-numbers-1 = 숫자 2
face-numbers-2 = 숫자 3
face-numbers-3 = 숫자 4
face-numbers-4 = 숫자 5
face-numbers-5 = 숫자 6
face-numbers-6 = 숫자 7
face-numbers-7 = 숫자 8
face-numbers-8 = 숫자 9
face-numbers-9 = 숫자 10
face-numbers-10 = 숫자 11
face-numbers-11 = 숫자 12
face-numbers-12 = 숫자 13
face-numbers-13 = 숫자 14
face-numbers-14 = 숫자 15
face-numbers-15 = 숫자 16
face-numbers-16 = 숫자 17
face-numbers-17 = 숫자 18
face-numbers-18 = 숫자 19
face-numbers-19 = 숫자 20
face-numbers-20 = 숫자 21
face-numbers-21 = 숫자 22
face-numbers-22 = 숫자 23
face-numbers-23 = 숫자 24
face-numbers-24 = 숫자 25
face-numbers-25 = 숫자 26
face-numbers-26 = 숫자 27
face-numbers-27 = 숫자 28
face-numbers-28 = 숫자 29
face-numbers-29 = 숫자 30
face-numbers-30 = 숫자 31
face-numbers-31 = 숫자 32
face-numbers-32 = 숫자 33
face-numbers-33 = 숫자 34
face-numbers-34 = 숫자 35
face-numbers-35 = 숫자 36

## Link previews in chat apps, and the names of the ready-made sets

server-site-name = { app-title }
server-site-description = 같은 타일을 연결하세요. 혼자 즐겨도, 친구와 겨뤄도 좋아요.
server-starter-first-words = 기초 단어: 영어와 중국어
server-starter-times-tables = 구구단
server-starter-pinyin = 기초 한자와 병음
server-invitation-title = 사천성 한 판 해요!
server-invitation-description = 링크를 열면 바로 참가해요. 가입은 필요 없어요.

## The notice in a browser that cannot run the game

server-not-started-title = 게임이 시작되지 않았어요.
server-not-started-detail = {" "}iOS 15.4, Chrome 99, Firefox 98 이상에서 JavaScript를 켜야 해요. 브라우저를 업데이트하거나 다른 브라우저에서 링크를 열어 주세요. 이미 더 새로운 버전이라면 네트워크를 확인하고 새로고침해 주세요.

## The page for a request that the server turns away

server-refusal-title = 잠시만요
server-refusal-rate-limited = 이 네트워크에서 보내는 요청이 너무 많아요. 자동으로 다시 시도할게요.
server-refusal-busy = 서버가 혼잡해요. 자동으로 다시 시도할게요.

## Made-up names for guests, such as “Brave Otter”

server-guest-name = { $mood } { $animal }
server-guest-moods =
    용감한
    발랄한
    똑똑한
    포근한
    씩씩한
    꿈꾸는
    귀여운
    다정한
    행운의
    즐거운
    느긋한
    날쌘
server-guest-animals =
    알파카
    두루미
    돌고래
    오리
    사막여우
    햄스터
    고슴도치
    고양이
    코알라
    수달
    판다
    펭귄
    토끼
    다람쥐
    호랑이
    고래

## Games with a set

board-own-picture = 사진 { $number }
board-side-a = { $name }, A면
board-side-b = { $name }, B면
table-wrong = 짝이 맞지 않아요.
table-wrong-costs = 짝이 아니에요. 페널티 3초!
table-wrong-wait = 짝이 아니에요. 3초 기다리세요.
table-right-but-blocked = 짝은 맞지만 막혔어요. 경로부터 열어 주세요.
mode-set-goal = 최대한 빨리 보드를 클리어하세요.
curtain-words = 짝이 맞는 타일끼리 연결하세요. 틀리면 페널티 3초예요.
curtain-words-at-ease = 짝이 맞는 타일끼리 연결하세요.
set-kind-words = 단어 짝
set-kind-pictures = 사진
set-pairs = { $count }쌍
set-missed-words = 틀린 단어
set-read-aloud = “{ $word }” 소리로 듣기
menu-read-aloud = 단어를 고를 때마다 읽어 주기
settings-tiles-from = 타일
settings-theme-tiles = 테마 그림
home-sets = 단어와 사진
home-sets-detail = 단어장이나 내 사진으로 플레이해요.

## Making and keeping sets

sets-pitch = 단어와 뜻을 연결하거나 내 사진을 타일에 넣어 보세요.
sets-uploads-off = 이 사이트에서는 플레이어가 세트를 만들 수 없어요.
sets-new-words = 새 단어장
sets-new-photos = 새 사진 세트
sets-yours = 내 세트
sets-starters = 기본 세트로 해 보기
set-play = 플레이
set-photos = 사진 { $count }장
set-missing = 세트를 찾을 수 없어요
set-missing-detail = 삭제됐거나 링크의 일부가 빠졌을 수 있어요.
set-approved = 공개 게임용으로 승인됨
set-play-contest = 교실이나 파티에서
set-play-homework = 숙제로 내기
set-play-friends = 친구와 함께(2~6명)
set-play-alone = 혼자 하기
set-link-detail = 이 링크가 있으면 누구나 세트를 플레이하거나 복사할 수 있어요.
set-edit = 편집
set-copy = 사본 만들기
set-download = CSV로 다운로드
set-delete = 삭제
set-delete-title = “{ $name }” 세트를 삭제할까요?
set-delete-detail = 링크를 더 이상 쓸 수 없어요. 진행 중인 게임은 계속돼요.
set-approve = 공개 게임용으로 승인
set-remove = 이 세트 삭제
set-remove-detail = 세트와 사진이 바로 삭제돼요. 되돌릴 수 없어요.
set-ask-approval = 공개 게임용 승인 요청
set-approval-asked = 관리자가 세트를 확인할 거예요.
set-show-more = 더 보기
set-table = 짝 목록
set-edit-title = 세트 편집
set-name = 세트 이름
set-usual-name-words = 내 단어장
set-usual-name-photos = 우리 사진
set-save = 저장
set-paste = 한 줄에 한 쌍씩 목록을 붙여 넣으세요
set-paste-example =
    apple 사과
    ice cream - 아이스크림
    3 × 4 = 12
set-pick-file = 파일 선택
set-file-kinds = Excel, CSV, 텍스트 파일을 쓸 수 있어요. Quizlet과 Anki에서 내보낸 파일도 돼요.
set-reading = 목록을 읽는 중…
set-found = { $count }쌍을 찾았어요.
set-list-too-large = 파일이 너무 커요. 필요한 행만 복사해서 여기에 붙여 넣어 주세요.
set-options = 열, 구분 기호, 범위
set-from-line = 시작 줄
set-to-line = 끝 줄
set-sheet = 시트
set-encoding = 텍스트 인코딩
set-separator = 양쪽을 나누는 기호
set-separator-tab = 탭
set-separator-comma = 쉼표
set-separator-semicolon = 세미콜론
set-separator-space = 공백
set-separator-none = 없음: 줄을 나누지 않기
set-header = 첫 행은 머리글
set-join-lines = 뜻이 여러 줄로 이어짐
set-automatic = 자동
set-yes = 예
set-no = 아니요
set-no-column = 없음
set-ask-columns = 어느 두 열이 짝인가요?
set-ask-separator = 줄을 나누는 방법이 여러 가지예요. 아래 표를 확인해 주세요.
set-ask-header = 첫 행은 머리글인가요, 짝인가요?
set-ask-join_lines = 한쪽만 있는 줄이 있어요. 윗줄에서 이어지는 내용인가요?
set-ask-encoding = 아래 글자가 깨져 보이면 다른 인코딩을 골라 주세요.
set-ask-sheet = 시트가 여러 개인 파일이에요. 목록이 어느 시트에 있나요?
set-skipped = { $count }줄을 건너뛰었어요
set-skipped-line = { $line }번째 줄: { $reason }
set-skipped-heading = 제목이나 머리글이에요.
set-skipped-one_side = 제목이거나 한쪽만 있어요.
set-skipped-no_text = 고른 열에 내용이 없어요.
set-skipped-too_long = 내용이 너무 길어요.
set-skipped-too_wide = 열이 너무 많아요.
set-skipped-garbled = 읽을 수 없는 글자가 있어요.
set-skipped-too_many = 세트가 가득 찼어요. 이 줄부터는 모두 빠져요.
set-is-empty = 먼저 짝이나 사진을 하나 이상 추가해 주세요.
set-save-without = 사진 { $count }장을 올리지 못했어요. 그 사진은 빼고 세트를 저장해요.
set-not-saved = 세트를 저장하지 못했어요: { $detail }
set-swap = 양쪽 바꾸기
set-side-a = 단어
set-side-b = 짝
set-add-pair = 짝 직접 입력
set-remove-pair = 이 짝 삭제
set-too-long = { $count }쌍은 휴대폰 타일에 담기에 너무 길어요. 눌러야 전체를 읽을 수 있어요.
set-shorten = 줄이기
set-unshorten = 줄이기 취소
set-photos-title = 사진
set-add-photos = 사진 선택
set-photos-detail = 한 번에 여러 장을 고르세요. 8장이면 보드를 채울 수 있어요.
set-photos-next = 사진을 누르면 자를 수 있어요. 이름을 넣으면 사진과 이름을 연결하는 게임이 돼요.
set-uploading = 올리는 중: { $total }장 중 { $done }장 완료
set-photo-name = 이름
set-remove-photo = 이 사진 삭제
set-photo-heic = { $name } 파일은 HEIC 사진이라 이 브라우저에서 읽을 수 없어요. Safari에서 이 페이지를 열거나, 사진을 캡처해서 그 이미지를 골라 주세요.
set-photo-unreadable = { $name } 파일을 읽을 수 없어요. JPEG, PNG, WebP 이미지를 골라 주세요.
set-crop = 사진 자르기
set-crop-detail = 사진을 끌어서 옮기세요.
set-crop-zoom = 확대
set-crop-done = 완료

## Homework

homework = 숙제
new-homework-title = 숙제 만들기
new-homework-pitch = 반 학생들에게 링크 하나만 보내세요. 누가 했는지, 어떤 단어를 어려워하는지 볼 수 있어요.
new-homework-create = 숙제 만들기
new-homework-incomplete = 숙제에는 “타일”에서 고른 단어장, 60자 이내의 이름, 90일 이내의 마감일이 필요해요.
homework-rule = 시간제한은 없어요. 틀리지 않고 힌트 없이 연결하면 익힌 단어가 돼요.
homework-due = 마감일
homework-due-at = { $when }까지
homework-closed-at = { $when } 마감됨
homework-join-title = 이름을 입력하고 시작하세요
homework-name-shown = 선생님이 알아볼 수 있는 이름을 써 주세요.
homework-learnt-of = { $total }개 중 { $learnt }개 익힘
homework-start = 시작
homework-continue = 이어 하기
homework-next = 다음 보드
homework-practise = 연습하기
homework-stop = 일단 여기까지
homework-done = 다 했어요!
homework-done-detail = 단어를 모두 익혔어요. 선생님도 볼 수 있어요. 더 연습해도 결과는 바뀌지 않아요.
homework-closed-detail = 마감된 숙제예요. 연습은 계속할 수 있어요.
homework-coming-back = 이 단어들은 다시 나와요
homework-coming-back-detail = 이 단어들부터 연결하세요. 보드의 마지막 한 쌍은 너무 쉬워서 익힌 것으로 치지 않아요.
homework-all-words = 단어 보기
homework-to-learn = 익힐 단어
homework-learnt = 익힌 단어
homework-switch = 다른 학생 차례
homework-switch-detail = 여러 학생이 이 기기를 함께 쓸 수 있어요. 진도는 각자 따로 저장돼요.
homework-new-pupil = 새 학생
homework-forget-pupil = 이 기기에서 { $name } 학생 지우기
homework-forget-detail = 진도는 선생님에게 남아 있어요. 이어서 하려면 선생님께 코드를 받아야 해요.
homework-forget = 지우기
homework-other-browser = 다른 브라우저에서 이어 하기
homework-other-browser-detail = 다른 브라우저에서 이 링크를 여세요. 링크를 열면 누구든 내 이름으로 플레이할 수 있으니 남에게 보내지 마세요.
homework-started-elsewhere = 메신저 앱이나 다른 기기에서 시작했어요
homework-started-elsewhere-detail = 처음 시작한 곳에서 이 숙제를 열고 “다른 브라우저에서 이어 하기”를 누르거나, 선생님께 코드를 받으세요. 그런 다음 여기에 코드를 입력하세요.
homework-get-back = 내 진도 불러오기
homework-code = 코드
homework-code-adds = 이 기기에서는 { $name } 학생이 숙제를 하고 있어요. 계속하면 그 진도가 내 진도에 합쳐져요.
homework-not-me = 저는 { $name } 학생이 아니에요
homework-send = 이 링크를 학생들에게 보내세요
homework-controls = 숙제 관리
homework-roster = 학생 숨기기·내보내기
homework-move = 마감일 변경
homework-close = 지금 마감하기
homework-close-detail = 보고서가 더 이상 바뀌지 않아요. 학생들은 계속 연습할 수 있어요. 마감일을 새로 정하면 다시 열려요.
homework-delete = 숙제 삭제
homework-delete-detail = 보고서와 모든 학생의 보드가 삭제돼요. 되돌릴 수 없어요.
report-status-done = 완료
report-status-started = 진행 중
report-status-not_started = 시작 전
report-status-not_opened = 열지 않음
report-pupils = 학생
report-hardest = 가장 어려운 단어
report-confusions = 자주 헷갈린 단어
report-no-mistakes = 아직 오답이 없어요.
report-missed-of = { $dealt }번 중 { $missed }번 틀림
report-hinted = 힌트 { $count }번
report-mistakes = 오답 { $count }번
report-played = 학습 시간: { $time }. 최근 학습: { $when }.
report-make-set = 틀린 단어로 세트 만들기
report-set-name = { $name }: 틀린 단어
report-download = 보고서 다운로드
report-give-code = 이어 하기 코드 주기
report-code-detail = 이 코드나 링크는 이 학생에게만 주세요. 7일 안에 한 번만 쓸 수 있고, 이 숙제의 진도만 옮겨져요.
big-screen-missed = 이번 라운드에서 많이 틀린 단어

## Special tiles. “Beside” means sharing a side. A tip must fit one line on a phone.

special-name-ice = 얼음
special-name-stone = 돌
special-name-cover = 덮개
special-name-clock = 시계
special-tip-ice = 얼음 옆에서 연결하면 녹아요.
special-tip-stone = 돌 옆에서 연결하면 부서져요.
special-tip-cover = 덮인 타일을 고르면 그림이 보여요.
special-tip-clock = 시계 타일을 연결하면 5초 늘어나요.
special-rule-ice = 바로 옆 타일을 연결하기 전에는 이 타일을 연결할 수 없어요.
special-rule-stone = 바로 옆 타일을 연결할 때까지 경로와 움직이는 타일을 가로막아요.
special-rule-cover = 이 타일을 고르거나 바로 옆 타일을 연결할 때까지 그림이 가려져요.
special-rule-clock = 이 타일을 연결하면 제한 시간이 5초 늘어나요.

## The classic run: board after board, with one score and a few lives

classic-title = 클래식 · 보드 { $board }
classic-board = 보드 { $board }
classic-rule = 남은 시간은 점수가 돼요. 연결할 짝이 없으면 목숨을 하나 잃어요.
classic-lives = 목숨 { $lives }개
classic-jam = 연결할 짝이 없어서 섞었어요. 목숨을 하나 잃었어요.
classic-pause-rule = 진행 상황이 저장됐어요. 일시정지는 보드마다 두 번까지 페널티가 없고, 그 뒤로는 할 때마다 시간이 5초씩 줄어요.
classic-pause-cost = 일시정지로 { $seconds }초가 줄었어요.
classic-pause-shuffled = 일시정지에 쓸 시간이 모자라서 타일을 섞었어요.
classic-board-cleared = 보드 { $board } 클리어!
classic-board-points = 연결 +{ $links }, 남은 시간 +{ $time }
classic-earned = 힌트 2개와 섞기 1개를 얻었어요
classic-next = 다음 보드
classic-end = 여기서 끝내기
classic-end-detail = 게임이 여기서 끝나고, 지금 점수가 랭킹에 반영돼요.
classic-over = 게임 종료
classic-no-lives = 남은 목숨이 없어요
classic-boards-cleared = 보드 { $boards }개 클리어
classic-again = 새로 시작
classic-all-boards = 보드 목록

## Spreadsheets: the headings of downloaded files. Programs read the English ones, so those must not change.

server-sheet-name = 이름
server-sheet-place = 순위
server-sheet-points = 점수
server-sheet-round = { $round }라운드
server-sheet-wins = 승
server-sheet-draws = 무
server-sheet-losses = 패
server-sheet-id = ID
server-sheet-number = 번호
server-sheet-status = 상태
server-sheet-learnt = 익힌 단어 수
server-sheet-mistakes = 오답 수
server-sheet-boards = 보드 수
server-sheet-seconds = 학습 시간(초)
server-sheet-last-played = 최근 학습
server-sheet-side-a = A면
server-sheet-side-b = B면
server-sheet-dealt = 출제 횟수
server-sheet-missed = 틀린 횟수
server-sheet-hinted = 힌트 횟수
server-sheet-learnt-by = 익힌 학생 수
server-sheet-confused-with = 잘못 연결한 짝
server-sheet-times = 횟수
server-sheet-not-opened = 열지 않음
server-sheet-not-started = 시작 전
server-sheet-started = 진행 중
server-sheet-done = 완료
