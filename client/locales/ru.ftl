### Russian. Model-translated from en.ftl; the terms are in glossary/ru.md.

## The header, the footer and notices on every page

app-name = Маджонг Коннект
app-title = Маджонг Коннект
app-navigation = Главное меню
app-play = Играть
app-levels = Уровни
app-leaderboard = Лидеры
app-how-to-play = Правила
app-profile = Профиль
app-art-credit = Зверята и фрукты: { $source } ({ $licence })
app-signed-out = Вы вышли из профиля
app-forgotten = Это устройство больше не привязано к профилю { $name }. Либо профиль удалён, либо устройство от него отвязали.
app-lost-in-other-tab = Профиль, открытый в этой вкладке, удалён, или из него вышли.
app-go-on-as-guest = Продолжить как новый гость
app-go-on-as = Продолжить как { $name }
app-get-in-again = Войти на сайт заново
app-renamed = Администратор изменил ваше имя. Теперь вы { $name }.
app-notice = Объявление
app-hide-notice = Скрыть объявление
app-api = API

## Controls and states that many pages share

ui-close = Закрыть
ui-cancel = Отмена
ui-copied = Скопировано
ui-not-copied = Не удалось скопировать. Выделите текст вручную.
ui-loading = Загрузка…
ui-waiting-in-line = Сейчас заходит много людей. Подождите, страница откроется сама…
ui-error-title = Не получилось
ui-retry = Повторить
ui-not-found-title = Страница не найдена
ui-not-found-detail = Возможно, в ссылке опечатка или она устарела.
ui-home = На главную
ui-two-sentences = { $first } { $second }

## The settings dialog

preferences-title = Настройки
preferences-theme = Тема
preferences-theme-pets = Зверята
preferences-theme-fruit = Фрукты
preferences-theme-crystal = Кристаллы
preferences-theme-mahjong = Маджонг
preferences-theme-numbers = Числа
preferences-language = Язык
preferences-effects = Звуки
preferences-music = Музыка

## The bar that shows when the connection is lost

connection-reconnecting = Связь потеряна. Подключаемся…
connection-offline = Нет интернета. Ждём сеть…
connection-back = Связь восстановлена

## Why a request failed

failure-offline = Нет связи с сервером. Проверьте интернет.
failure-bad_picture = Не удалось прочитать картинку. Нужен файл JPEG, PNG или WebP.
failure-list_is_picture = Это картинка, а не список. Введите слова вручную или добавьте её как фото.
failure-list_is_document = Это документ, например PDF или Word. Откройте его, скопируйте список и вставьте сюда.
failure-list_is_anki_package = Это пакет Anki. Экспортируйте колоду из Anki как записи в виде простого текста.
failure-unreadable_list = Не удалось прочитать файл. Сохраните его как .xlsx или CSV без пароля либо вставьте ячейки сюда.
failure-set_not_approved = Для открытых игр набор должен одобрить администратор. Уберите игру из списка открытых и поделитесь ссылкой.
failure-storage_full = Место для наборов и картинок закончилось. Удалите ненужный набор и попробуйте завтра.
failure-bad_request = Сервер не может принять этот запрос.
failure-bad_layout = На таком поле играть нельзя.
failure-bad_cursor = Эта страница списка устарела.
failure-unauthorized = Сервер не знает этого игрока.
failure-forbidden = У вас нет доступа.
failure-suspended = Этот игрок заблокирован администратором.
failure-not_found = Ничего не найдено. Возможно, это удалили.
failure-method_not_allowed = Страница устарела. Обновите её.
failure-stale = Страница устарела, поэтому ничего не изменилось. Проверьте её и попробуйте снова.
failure-conflict = Сейчас это сделать нельзя.
failure-last_admin = Вы единственный администратор. Сначала назначьте ещё одного.
failure-too_large = Слишком большой размер для отправки.
failure-rate_limited = Слишком много запросов. Подождите немного.
failure-internal = На сервере что-то пошло не так. Попробуйте ещё раз.
failure-unavailable = Сервер занят. Попробуйте чуть позже.

## Why a contest refuses a request

contest-refusal-not_organiser = Это может сделать только организатор.
contest-refusal-removed = Организатор исключил вас.
contest-refusal-locked = Организатор закрыл вход для новых игроков.
contest-refusal-full = В турнире нет свободных мест.
contest-refusal-finished = Турнир завершён.
contest-refusal-not_joined = Этот игрок не участвует в турнире.
contest-refusal-already_running = Турнир уже начался.
contest-refusal-no_round_running = Сейчас раунд не идёт.
contest-refusal-no_players = Игроков пока нет.
contest-refusal-stale = В турнире что-то изменилось. Проверьте и попробуйте снова.
contest-refusal-secret_board = Это поле скрыто до конца раунда.
contest-refusal-people_only = Этот турнир для людей, а не для программ.
contest-refusal-bots_only = Этот турнир для программ.
contest-refusal-not_homework = Это работает только в домашних заданиях.
contest-refusal-no_words = Набор слов удалён.
contest-refusal-wrong_code = Код неверный, уже использован или устарел. Попросите у учителя новый.
contest-refusal-busy = Из этой сети запущено слишком много больших игр. Дождитесь окончания некоторых из них или выберите поле поменьше.

## Why a custom board cannot be played

layout-fault-unknown_symbol = Строка { $row }: символ «{ $symbol }» недопустим. Используйте . # ? * % @ + 0–9 или a–z.
layout-fault-ragged = Строка { $row }: клеток должно быть { $expected }, а не { $cells }.
layout-fault-too_large = Строка { $row }: поле не может быть больше 32 × 32 клеток.
layout-fault-mixed = Строка { $row }: нельзя смешивать случайные плитки (? * @ +) и заданные рисунки.
layout-fault-odd_count = Плиток «{ $face }» нечётное число ({ $count }). Добавьте или уберите одну.
layout-fault-odd-tiles = Плиток нечётное число ({ $count }). Добавьте или уберите одну.
layout-fault-no_tiles = На поле нет плиток.
layout-fault-unclearable = Такое поле не удалось очистить. Может быть, часть плиток заперта стенами, камнями или льдом?

## Why a room refuses a move or a request

refusal-not_seated = Вы только зритель.
refusal-not_playing = Игра сейчас не идёт.
refusal-frozen = Вас ненадолго заморозили.
refusal-same_tile = Выберите две разные плитки.
refusal-gone = Эту плитку только что убрали.
refusal-different_faces = Это не пара.
refusal-blocked = Не пройти: максимум два поворота.
refusal-iced = Плитка во льду. Сначала соедините пару рядом.
refusal-needs-edge = Не пройти: в этой игре нельзя выходить за край.
refusal-no_such_set = Этот набор удалён.
refusal-set_not_approved = { failure-set_not_approved }
refusal-unavailable = { failure-unavailable }
refusal-not_allowed = В этой игре так нельзя.
refusal-none_left = Больше не осталось.
refusal-nothing_to_undo = Отменять нечего.
refusal-still_clearable = Откат не нужен: поле ещё можно очистить.
refusal-stale = В момент нажатия что-то изменилось. Проверьте и попробуйте снова.
refusal-bad_target = Этот игрок выбыл.
refusal-board_full = На поле этого игрока нет места для новых плиток.
refusal-room_full = Все места заняты.
refusal-game_too_long = В игре слишком много ходов. Подсказки, перемешивание и отмена отключены.
refusal-wrong_phase = Сейчас это сделать нельзя.
refusal-not_host = Это может сделать только хозяин комнаты.
refusal-not_ready = Ещё не все готовы.
refusal-bad_settings = Эти настройки не подходят для комнаты.
refusal-bad_message = Что-то пошло не так. Обновите страницу.
refusal-rate_limited = Слишком быстро! Подождите немного.

## The modes' names

mode-name-timed = На время
mode-name-daily = Поле дня
mode-name-casual = Без спешки
mode-name-levels = Уровни
mode-name-classic = Клас{"\u00AD"}сика
mode-name-duel = Дуэль
mode-name-race = Гонка
mode-name-coop = Вместе

## The goal of each mode

mode-goal-timed = Очистите поле побыстрее и выйдите в лидеры.
mode-goal-daily = Поле у всех одинаковое. В зачёт идёт первая попытка.
mode-goal-casual = Без таймера. Подсказки и отмена ходов бесплатны.
mode-goal-levels = 100 уровней: фигуры, лёд и скользящие плитки.
mode-goal-classic = Поле за полем. Как далеко вы пройдёте?
mode-goal-duel = Одно общее поле. Побеждает тот, у кого больше очков.
mode-goal-race = У каждого своя копия поля. Очистите свою раньше всех.
mode-goal-coop = Очистите поле вместе, пока не вышло время.

## The goal of a contest's round

mode-round-goal = Такое поле у всех. Очистите его раньше других!

## Board sizes

size-small = Малое
size-medium = Среднее
size-large = Большое

## How well a bot plays

strength-easy = Лёгкий
strength-medium = Средний
strength-hard = Сложный

## What players and levels are called

name-level = Уровень { $level }
name-bot-easy = Лёгкий бот
name-bot-medium = Средний бот
name-bot-hard = Сложный бот
name-declared-bot = {"["}Программа] { $name }
name-numbered = Игрок { $number }
name-erased = Бывший игрок

## Teams

team-pink = Розовая команда
team-blue = Синяя команда
team-orange = Оранжевая команда

## The buttons that help a player during a game. Each is a verb.

aid-hint = Под{"\u00AD"}сказка
aid-shuffle = Пере{"\u00AD"}мешать
aid-undo = Отмена
aid-check = Тупик?
aid-rewind = Откат
aid-pause = Пауза

## The items' names. A player earns an item during a game, and uses it once.

item-name-compass = Компас
item-name-shuffle = Миксер
item-name-bomb = Бомба
item-name-mirror = Зеркало
item-name-fog = Туман
item-name-freeze = Мороз
item-name-obstacle = Помеха

## What each item does

item-effect-compass = Показывает пару, которую можно соединить.
item-effect-shuffle = Перемешивает ваше поле.
item-effect-bomb = Убирает одну вашу пару.
item-effect-mirror = Переворачивает поле соперника.
item-effect-fog = Скрывает рисунки на плитках соперника.
item-effect-freeze = Ненадолго останавливает соперника.
item-effect-obstacle = Добавляет сопернику две пары.

## Time penalties

penalty-seconds = штраф { $seconds } с
aid-cost = штраф { $seconds } с

## Stars

stars-won-of = Звёзд: { $won } из { $total }

## How a player did in a game

standing-place = { $place }-е место
standing-tiles-left =
    { $tiles ->
        [one] Ещё { $tiles } плитка
        [few] Ещё { $tiles } плитки
       *[many] Ещё { $tiles } плиток
    }
standing-wins =
    { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[many] { $wins } побед
    }
standing-out-resigned = Отказ от игры
standing-out-disconnected = Обрыв связи
standing-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
standing-out-idle = Долго без хода

## The leaderboards' names

ranking-name-timed-small = Малое
ranking-name-timed-medium = Среднее
ranking-name-timed-large = Большое
ranking-name-daily = Поле дня
ranking-name-classic = Классика
ranking-name-duel = Дуэль
ranking-name-race = Гонка

## The board, for screen readers

board-label = Поле. Перемещайтесь стрелками, выбирайте плитку клавишей Enter.
board-linked =
    { $tiles ->
        [one] Есть пара. Осталась { $tiles } плитка.
        [few] Есть пара. Осталось { $tiles } плитки.
       *[many] Есть пара. Осталось { $tiles } плиток.
    }
board-no-match = Это не пара. Теперь выбрана вторая плитка.
board-taken =
    { $tiles ->
        [one] { $name } соединяет пару. Осталась { $tiles } плитка.
        [few] { $name } соединяет пару. Осталось { $tiles } плитки.
       *[many] { $name } соединяет пару. Осталось { $tiles } плиток.
    }
board-picture =
    { $tiles ->
        [one] Поле из { $tiles } плитки
       *[other] Поле из { $tiles } плиток
    }
board-tile = { $name }, строка { $row }, столбец { $column }
board-hidden = Скрыто
board-covered = Плитка под крышкой
board-in-ice = { $name }, во льду
board-with-clock = { $name }, с часами

## Gravity: the direction in which tiles move to fill a gap

gravity-none = Нет
gravity-down = Вниз
gravity-up = Вверх
gravity-left = Влево
gravity-right = Вправо
gravity-split_vertical = Вверх и вниз
gravity-split_horizontal = В стороны
gravity-squeeze_vertical = К средней строке
gravity-squeeze_horizontal = К среднему столбцу
gravity-shear_horizontal = Верх влево, низ вправо
gravity-shear_vertical = Слева вниз, справа вверх
gravity-shear_horizontal_reversed = Верх вправо, низ влево
gravity-shear_vertical_reversed = Слева вверх, справа вниз
gravity-outward = По углам
gravity-inward = К центру

## Preset phrases that players send to each other

emote-hello = Привет!
emote-good_luck = Удачи!
emote-wow = Ого!
emote-oops = Ой!
emote-well_played = Отличная игра!
emote-thanks = Спасибо!
emote-say = Отправить фразу

## The home page

home-rivals = Ваши соперники
home-continue = Продолжить
home-keep-safe = Сохраните рекорды на случай потери устройства.
home-get-code = Получить код восстановления
home-no-thanks = Нет, спасибо
home-headline = Нашли пару? Соедините. Хлоп!
home-pitch = Соединяйте одинаковые плитки линией, в которой не больше двух поворотов.
home-how-to-play = Как играть
home-enter-code = Ввести код
home-play = Играть
home-duel = Дуэль с другом
home-size = Размер поля
home-playing-as = Вы играете как
home-no-sign-up = Без регистрации.
home-choose-name = Выбрать имя
home-more = Другие режимы
home-start = Начать
home-quick-duel = Быстрая дуэль
home-quick-race = Быстрая гонка
home-room = Своя комната
home-room-detail = Дуэль, гонка или игра вместе для 2–6 игроков или ботов.
home-create = Создать комнату
home-contest = Создать турнир
home-contest-detail = Один код для класса, компании или целого зала.
home-own-contests = Ваши турниры
home-public-contests = Открытые турниры
home-open = Открыть
home-editor = Редактор полей
home-replay = Смотреть повтор
home-ranking = Лидеры дня
home-practise = Ещё раз, вне зачёта
home-tomorrow = Новое поле появится в { $time }.
home-daily-open = Сегодня ещё не сыграно
home-daily-begun = Игра начата
home-have-code = Есть код?
home-code = Код или ссылка
home-no-such-code = Нет комнаты или турнира с таким кодом.
home-code-needs-member = Это код комнаты или турнира. Он сработает, когда вы станете участником сайта.
home-join = Войти
home-watch = Смотреть
home-public-rooms = Открытые комнаты
home-no-rooms = Сейчас открытых комнат нет.
home-open-public = Создать открытую комнату
home-in-play = Идёт игра
home-loading = Ищем комнаты…

## The daily board

daily-streak =
    { $days ->
        [one] { $days } день подряд
        [few] { $days } дня подряд
       *[many] { $days } дней подряд
    }
daily-title = Маджонг Коннект: поле дня { $date }
daily-cleared = Очищено за { $time }
daily-cleared-unranked = Очищено за { $time } (вне зачёта)
daily-copy = Скопировать результат
daily-closed = Чур, не подглядывать!
daily-closed-detail = Это сегодняшнее поле дня. Посмотреть его можно после своей игры или завтра.
daily-play = Сыграть поле дня

## Unfinished games that wait for the player

held-seats-title = Вас ждут
held-seats-all = Все начатые игры ({ $count })
held-seats-resume = Продолжить
held-seats-back = Вернуться
held-seats-hold = Время на возвращение: { $time }
held-seats-clock = Время идёт: { $time }
held-seats-starting = Уже начинается
held-seats-elsewhere = Открыта в другой вкладке
held-seats-wanted = Игроки ждут вас
held-seats-kept = Место остаётся за вами
held-seats-none = У вас нет незаконченных игр.
held-seats-dismiss = Отказаться от игры
held-seats-dismiss-detail = Вернуться в эту игру будет нельзя.

## When a player has too many rooms open

open-room-too-many-rooms = Слишком много незаконченных игр
open-room-finish-one = Чтобы начать новую игру, закончите или покиньте одну из прежних.
open-room-oldest = К самой старой игре

## Changing one's name

rename-title = Смена имени
rename-name = Ваше имя
rename-save = Сохранить
rename-bad-name = В имени должно быть от 1 до 24 видимых символов.

## A room's settings

settings-mode = Режим
settings-seats = Игроки
settings-teams = Команды
settings-no-teams = Нет
settings-team-count =
    { $count ->
        [one] { $count } команда
        [few] { $count } команды
       *[many] { $count } команд
    }
settings-board = Поле
settings-own-shape = Своя форма
settings-tiles =
    { $count ->
        [one] { $count } плитка
        [few] { $count } плитки
       *[many] { $count } плиток
    }
settings-gravity = Гравитация
settings-time = Лимит времени
settings-standard-time = Авто
settings-edge-paths = Линия может выходить за край
settings-no-edge-paths = За край выходить нельзя
settings-items = Бонусы
settings-specials = Особые плитки: лёд, камни, крышки и часы
settings-specials-short = Особые плитки
settings-listed = Любой может найти комнату и войти
settings-bots = Пускать программы, написанные игроками
settings-bots-welcome = Открыта для программ
settings-public = Открытая

## Sharing a link

share-link = Ссылка
share-copy-link = Скопировать ссылку
share-button = Поделиться
share-only-here = Этот адрес работает только на вашем компьютере. Чтобы пригласить других, откройте игру по доступному им адресу.
share-qr-code = QR-код ссылки

## A room

room-ghost-race = Гонка с призраком
room-same-deal = Снова то же поле
room-away = Не в сети
room-left = на поле
room-not-sent = Не отправлено: нет связи.
room-you = Вы
room-title = { $mode } { $code }
room-said = { $name }: { $phrase }

## A room: trouble with the connection

room-notice-connecting = Входим в комнату…
room-notice-vanished = Этой комнаты больше нет
room-notice-vanished-detail = Комната закрывается, когда все вышли или по решению администратора. Проверьте код или начните новую игру.
room-notice-taken-over = Вы играете в другом месте
room-notice-taken-over-detail = Игра перенесена в другую вкладку или на другое устройство.
room-notice-take-back = Играть здесь

## A room: waiting for a quick match's opponent

room-waiting-found = Соперник найден!
room-waiting-arriving = Ждём, когда соперник войдёт…
room-waiting-missed = Матч отменён
room-waiting-missed-detail = Игра не началась, поэтому ваш рейтинг не изменился.
room-waiting-search = Новый матч

## A room: people who watch

watchers-watching = Вы зритель.
watchers-removed = Хозяин исключил вас, теперь вы зритель.
watchers-full = Мест нет, пока вы зритель. Как только место освободится, мы предложим его вам.
watchers-under-way = Игра уже идёт. Как только появится место, мы предложим его вам.
watchers-free = Для вас есть место.
watchers-sits-out = Игра началась без вас. Место в следующей остаётся за вами.
watchers-take-seat = Занять место
watchers-waits = { $name } ждёт места
watchers-was-removed = Игрок { $name } исключён
watchers-someone = без имени
watchers-admit = Вернуть

## A room: leaving the page during a game

stepping-away-title = Уйти со страницы во время игры?
stepping-away-held =
    { $seconds ->
        [one] Игра продолжится без вас. Вы выбудете, если не вернётесь за { $seconds } секунду.
        [few] Игра продолжится без вас. Вы выбудете, если не вернётесь за { $seconds } секунды.
       *[many] Игра продолжится без вас. Вы выбудете, если не вернётесь за { $seconds } секунд.
    }
stepping-away-running = Пока вас нет, время продолжает идти.
stepping-away-stay = Играть дальше
stepping-away-go = Уйти

## A room: why a game is not ranked or rated

uncounted-custom_settings = Вне зачёта: правила изменены.
uncounted-known_deal = Вне зачёта: это поле уже было известно.
uncounted-paused = Вне зачёта: игру ставили на паузу.
uncounted-interrupted = Не засчитано: перезапуск или сбой сервера.
uncounted-too_fast = Вне зачёта: ходы слишком быстрые для человека.
uncounted-rematch = Без рейтинга: на него влияет только первая игра матча.
uncounted-bot = Без рейтинга: ваш соперник — не человек.

## The lobby, where players gather before a game

lobby-invite = Пригласите друга
lobby-invite-detail = Кто откроет ссылку, тот получит место.
lobby-code = Код комнаты
lobby-pick-side = Выберите команду
lobby-side-is-full = Хотя бы один игрок должен быть в другой команде.
lobby-players = Игроки
lobby-you = Вы
lobby-host = Хозяин
lobby-bot = Бот
lobby-is-ready = Готов(а)
lobby-not-ready = Готовится
lobby-away = Не в сети
lobby-free-seat = Свободное место
lobby-remove = Исключить игрока { $name }
lobby-remove-detail = Этот игрок сможет только смотреть, пока вы его не вернёте.
lobby-remove-action = Исключить
lobby-cannot-remove = Этого игрока нельзя исключить.
lobby-add-bot = Добавить бота
lobby-change = Изменить
lobby-settings = Настройки комнаты
lobby-apply = Применить
lobby-ready = Я готов(а)
lobby-unready = Я не готов(а)
lobby-start = Начать
lobby-leave = Выйти
lobby-seats-free =
    { $free ->
        [one] Ждём ещё { $free } игрока…
       *[other] Ждём ещё { $free } игроков…
    }
lobby-your-turn = Игра начнётся, когда все будут готовы.
lobby-others-turn = Ждём остальных…

## A game: the cover over the board, before the start and during a pause

curtain-go = Старт!
curtain-paused = Пауза
curtain-waits = Поле скрыто, пока игра не продолжится.
curtain-unranked = Игра с паузой не идёт в зачёт.
curtain-halted = Ждём игрока
curtain-our-fault = На сервере сбой, и один из игроков не может подключиться. Таймер остановлен.
curtain-if-too-long = Если это затянется, игра завершится, а рейтинги не изменятся.
curtain-resume = Продолжить
curtain-level-goal = Каждый ход добавляет время.
curtain-ghost-goal = Обгоните запись игры на том же поле.
curtain-items = За комбо дают бонусы.
curtain-items-and-aim = { curtain-items } Нажмите на соперника, чтобы выбрать цель.
curtain-together = Очки вашей команды складываются.
curtain-for-all = Кто первым очистит поле, принесёт победу команде.
curtain-help = Примените бонус к напарнику, чтобы убрать пару с его поля.
curtain-equals = Удерживайте плитку, чтобы увидеть такие же.

## A game: notes on the buttons that help

game-aid-check-help = Можно ли ещё очистить поле без перемешивания?
game-aid-rewind-help = Вернуться к последнему моменту, когда поле можно было очистить
game-aid-unranked = вне зачёта

## A game: links made in quick succession

game-combo = Комбо

## A game: the line that says what has just happened

commentary-dead = Ходов не осталось, плитки перемешаны бесплатно.
commentary-shuffled = { $name } перемешивает плитки.
commentary-hinted = { $name } берёт подсказку.
commentary-undone =
    { $steps ->
        [one] Отменён { $steps } ход.
        [few] Отменено { $steps } хода.
       *[many] Отменено { $steps } ходов.
    }
commentary-earned = { $item }! { $effect }
commentary-used = { $name } применяет бонус «{ $item }».
commentary-you-used = Вы применили бонус «{ $item }».
commentary-you-sent = Вы атакуете игрока { $target }: { $item }.
commentary-you-helped = Вы убрали пару за игрока { $partner }.
commentary-you-are-out = Вы выбыли из игры.
commentary-sent = { $name } атакует игрока { $target }: { $item }.
commentary-hit = { $name } атакует вас: { $item }!
commentary-helped = { $name } убирает пару за игрока { $partner }.
commentary-helped-you = { $name } убирает пару за вас!
commentary-out-resigned = { $name } сдаётся.
commentary-out-disconnected = { $name } теряет связь.
commentary-out-idle = { $name } выбывает: слишком долго без хода.

## A game: whether the board can still be cleared

check-verdict-clearable = Поле ещё можно очистить.
check-verdict-not_clearable = Это тупик. Нажмите «Откат».
check-verdict-unknown = Поле слишком сложное для проверки.

## A game: the ghost, which is a recorded game that the player races

ghost-name = Призрак
ghost-ahead = вы впереди на { $tiles }
ghost-behind = вы позади на { $tiles }

## A game: the level's card

game-level-taken = Ваше время и лимит для этих звёзд

## A game: the menu

menu-title = Меню
game-notice-in-menu = В меню новое объявление.
room-game-starting = Ваша игра начинается!
menu-running = Время продолжает идти.
menu-challenge-after-game = { rivals-challenges-you } (ответьте после игры)
menu-rename = Сменить имя
menu-invite = Скопировать ссылку для зрителей
menu-restart = Начать заново
menu-restart-detail = Эта игра останется недоигранной.
menu-resign = Сдаться
menu-resign-detail = Вернуться в эту игру будет нельзя.
menu-later = Доиграть позже
menu-later-detail = Игра вас подождёт, но из-за паузы не пойдёт в зачёт.
menu-leave = Выйти из комнаты
menu-leave-detail = Выйти сейчас — значит сдаться.

## A game: each player's card

seat-points = очк.
seat-out = Вне игры
seat-wins = Победы
seat-aim = Направить бонусы на игрока { $name }
seat-help = Помогать бонусами игроку { $name }
seat-watch = Смотреть, как играет { $name }

## A game: the status line

status-no-edges = За край нельзя
status-idle = Сделайте ход за { $seconds } с, иначе вылет!
status-unranked = Вне зачёта
status-unrated = Без рейтинга

## A game: moves and hints

table-beaten = { $name } забирает эту пару раньше вас.
table-hint = Подсказка: { $first } и { $second }

## A game: the clock

timer-time-left = Осталось времени
timer-penalty = Добавлено к вашему времени
timer-low =
    { $seconds ->
        [one] Осталась { $seconds } секунда
        [few] Осталось { $seconds } секунды
       *[many] Осталось { $seconds } секунд
    }

## A game: the item button

tool-item = Бонус

## A game: the toolbar of someone who watches

toolbar-watching = Вы зритель
toolbar-watching-seat = Играет { $name }

## The result of a game

result-cleared = Поле очищено!
result-level-cleared = Уровень { $level } пройден!
result-together = Справились вместе!
result-time-up = Время вышло
result-gave-up = Игра окончена
result-draw = Ничья
result-you-win = Вы победили!
result-your-team-wins = Ваша команда победила!
result-you-share = Вы делите первое место!
result-wins = Побеждает { $name }
result-share = { $names } делят первое место
result-penalties = включая штраф { $seconds } с
result-place = { $place }-е место
result-left = Уже не в комнате
result-wants-rematch = Хочет реванш
result-name-wants-rematch = { $name } хочет реванш
result-sat-out = Пропускает эту игру
result-joined = Новый игрок
result-rating = Рейтинг
result-flagged = Ходы в этой игре слишком быстрые и ровные для человека. Она не попадёт в таблицу лидеров, пока её не проверит администратор.
result-new-best = Новый личный рекорд!
result-best = Ваш рекорд прежний: { $result }
result-rank = { $rank }-е место из { $total }
result-beat-ghost = Вы обогнали призрака на { $seconds } с!
result-lost-to-ghost = Призрак обогнал вас на { $seconds } с.
result-against = Соперник: { $name }
result-only-practice = Это была тренировка
result-first-try-counts = Против игрока { $name } засчитывается только первая попытка.
result-next-star = Уложитесь в { $time }, чтобы получить ещё звезду.
result-campaign-done = Это был последний уровень. Браво!
result-next-chapter = Следующая глава: { $chapter }
result-relax = Попробовать без таймера
result-more-stars-with-clock = Играйте с таймером, чтобы получить больше звёзд.
feat-perfect = Полное комбо!
feat-best = Личный рекорд!
feat-chapter = Глава пройдена!
result-again = Сыграть ещё
result-retry = Ещё попытка
result-practise = Отработать это поле
result-new-board = Новое поле
result-race-ghost = Гонка с призраком этой игры
result-next-level = Следующий уровень
result-levels = Все уровни
result-rematch = Реванш
result-unrated-rematch = Реванш без рейтинга
result-start-without = Начать без отсутствующих
result-waiting = Ждём остальных…
result-invite = Пригласить ещё игрока
result-lobby = Изменить настройки
result-search = Новый матч
result-replay = Повтор
result-home = Главная

## Quick match

quick-title = Быстрый матч: { $mode }
quick-state-connecting = Подключаемся…
quick-state-reconnecting = Связь потеряна. Подключаемся…
quick-state-searching = Ищем соперника…
quick-held = Вы пропустили прошлый матч, поэтому поиск начнётся через { $time }.
quick-rating = Рейтинг { $rating }
quick-bot-offer = Больше никто не ищет игру. Подождите или сыграйте с ботом (без рейтинга):
quick-meet-bots = Играть и против программ, написанных игроками (без рейтинга)
quick-cancel = Отмена
quick-stopped = Поиск остановлен
quick-elsewhere = Поиск идёт в другой вкладке.

## The map of levels

levels-title = Уровни
chapter-basics = Первые шаги
chapter-gravity = В движении
chapter-shapes = Галерея
chapter-walls = По кирпичику
chapter-fenced = Обхода нет
chapter-ice = Тонкий лёд
chapter-stones = Каменистый путь
chapter-covers = Прятки
chapter-clocks = Время не ждёт
chapter-mixed = Всё вперемешку
chapter-summit = К вершине
levels-chapter-done = Пройдена
levels-relaxed = Спокойная игра: без таймера
levels-no-clock = Без таймера
levels-relaxed-detail = Не торопитесь. Подсказки бесплатны, а победа открывает следующий уровень.
levels-play = Начать уровень { $level }
levels-resume = Продолжить уровень { $level }
levels-locked = Закрыт
levels-opens-after = Чтобы открыть, пройдите уровень { $level }.
levels-any-win = Победа
levels-best = Ваш рекорд: { $time }
levels-bonus = Каждый ход даёт ещё 2 секунды.

## How to play

guide-title = Как играть
guide-rule = Выберите две одинаковые плитки. Они исчезнут, если их можно соединить по пустым клеткам линией, в которой не больше двух поворотов. Очистите поле, чтобы победить.
guide-straight = По прямой
guide-one-corner = Один поворот
guide-two-corners = Два поворота
guide-round-the-edge = За краем поля
guide-dead = Любое поле можно очистить. Если ходов не осталось, плитки перемешиваются бесплатно.
guide-modes = Режимы
guide-equals = В режиме «Без спешки» удерживайте плитку или щёлкните её правой кнопкой, чтобы увидеть такие же.
guide-scoring = Очки
guide-points = Ход приносит 10 очков. Успейте сделать следующий за 3 секунды, чтобы начать комбо. Каждый ход в комбо приносит на 2 очка больше предыдущего, но не больше 20.
guide-penalties = Место в таблице лидеров зависит от времени. Подсказка добавляет 10 секунд, перемешивание — 15. Игра с паузой не идёт в зачёт.
guide-classic = В «Классике» каждая оставшаяся секунда приносит 10 очков, когда поле очищено. Если ходов не осталось, вы теряете жизнь.
guide-items = Бонусы
guide-earning = В гонке с бонусами каждый четвёртый ход комбо приносит бонус. В запасе можно держать три.
guide-keys = Клавиши
guide-move = Перемещение
guide-pick = Выбор
guide-first-last = Первая или последняя плитка
guide-next-match = Следующая такая же плитка
guide-play = Попробовать на малом поле

## The board editor

editor-title = Редактор полей
editor-brush = Кисть
editor-brush-tile = Плитка
editor-brush-wall = Стена
editor-brush-empty = Пусто
editor-mirror = Симметрия
editor-clear = Стереть всё
editor-undo = Отменить
editor-columns = Столбцы
editor-rows = Строки
editor-canvas = Холст. Перемещайтесь стрелками, рисуйте клавишей Enter. Удерживайте Shift, чтобы рисовать при движении.
editor-cell = { $content }, строка { $row }, столбец { $column }
editor-count = Плиток: { $tiles }
editor-count-odd = { editor-count } (нужно чётное число)
editor-text = Поле в виде текста
editor-legend = ? — плитка, # — стена, . — пусто. * — лёд, % — камень, @ — крышка, + — часы. 0–9 и a–z — заданные рисунки. Можно также вставить схему из 0 и 1 или ячейки таблицы.
editor-which = Какое поле вы имели в виду?
editor-choose-first = Этот текст можно прочитать по-разному. Выберите вариант.
editor-read-as = Прочитано так: { $board }.
editor-dealt =
    { $tiles ->
        [one] { $tiles } плитка со случайными рисунками
        [few] { $tiles } плитки со случайными рисунками
       *[many] { $tiles } плиток со случайными рисунками
    }
editor-fixed =
    { $tiles ->
        [one] { $tiles } плитка
        [few] { $tiles } плитки
       *[many] { $tiles } плиток
    }, { $faces ->
        [one] { $faces } заданный рисунок
        [few] { $faces } заданных рисунка
       *[many] { $faces } заданных рисунков
    }
editor-turned = Ширина поля больше высоты. На вертикальном экране во время игры оно повернётся набок.
editor-too-small = На телефоне ширина плиток будет всего { $px } пикс. По ним трудно попасть.
editor-start = Сыграть на этом поле

## Leaderboards

leaderboard-title = Таблица лидеров
leaderboard-league = Кто в таблице
leaderboard-people = Люди
leaderboard-bots = Программы
leaderboard-board = Таблица лидеров
leaderboard-period = Период
leaderboard-date = Дата ({ $zone })
leaderboard-earlier = Раньше
leaderboard-later = Позже
leaderboard-rank = Место
leaderboard-player = Игрок
leaderboard-time = Время
leaderboard-rating = Рейтинг
leaderboard-replay = Повтор
leaderboard-replay-of = { $figure }, повтор
leaderboard-players =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }
leaderboard-find-me = Найти меня
leaderboard-not-listed = Вас пока нет в этой таблице.
leaderboard-top = В начало
leaderboard-previous = Назад
leaderboard-next = Дальше
leaderboard-empty = В таблице пока никого
leaderboard-empty-board = Очистите поле и займите первое место.
leaderboard-empty-ladder = Сыграйте быстрый матч с человеком, чтобы получить рейтинг.
leaderboard-empty-bots = В этой таблице нет программ
leaderboard-about-bots = Здесь соревнуются программы, написанные игроками. Им можно играть с любой скоростью.
leaderboard-write-bot = Написать программу
leaderboard-empty-past = За этот период результатов нет
leaderboard-play = Играть

## Leaderboards: periods

period-all = Всё время
period-month = Месяц
period-week = Неделя
period-day = День

## A replay

replay-title = Повтор
replay-action-play = Смотреть
replay-action-pause = Пауза
replay-position = Позиция
replay-move = Ход { $move } из { $total }
replay-hint_used = Подсказка
replay-mistake = Неверная пара
replay-with-penalty = { $event }: { penalty-seconds }
replay-speed = Скорость
replay-ghost = Гонка с призраком этой игры
replay-same-deal = Сыграть на этом поле
replay-unranked = То же поле, вне зачёта.
replay-score = Счёт
replay-not-kept = Повтора нет
replay-missing = Такой игры нет

## A replay: why the board changed

replay-cause-shuffle = Перемешано
replay-cause-dead_board = Нет ходов: перемешано
replay-cause-undo = Ход отменён
replay-cause-item = Применён бонус
replay-cause-pause = Перемешано после паузы

## Why a game has no replay

no-replay-no-links = В этой игре никто не сделал ни хода.
no-replay-expired = Повторы хранятся на сайте ограниченное время, и срок этого истёк. Результат остаётся в силе.

## The link to a game's review

review-link = Разбор

## Reviews and practice. A player is “stuck” during a long wait between two links. At a “dead end”, the board cannot be cleared.

coach-seconds = { $seconds }{"\u00A0"}с
coach-practice = Тренировка
coach-practise = Отработать трудные места

## A game's review

review-missing = Такой игры нет
review-nothing = Разбирать нечего
review-result = Посмотреть результат
review-replay = Повтор
review-whose = Чью игру разобрать
review-stalls = Где были заминки
review-stall = Заминка
review-try-them = Нажмите на поле, чтобы попробовать снова.
review-stall-of = Поле { $stall } из { $total }
review-stuck-before = Заминка на { $wait } перед ходом{"\u00A0"}{ $link }
review-stuck-at-end = Заминка на { $wait } в конце игры
review-were-open =
    { $open ->
        [1] Был всего один ход: { $shape }.
        [one] Был возможен { $open } ход. Самый простой: { $shape }.
        [few] Было возможно { $open } хода. Самый простой: { $shape }.
       *[many] Было возможно { $open } ходов. Самый простой: { $shape }.
    }
review-hinted = Понадобилась подсказка.
review-changed = Во время заминки поле менялось. Так оно выглядело { $stood }.
review-no-stall = Без заминок
review-no-stall-detail = Ни один ход не занял намного больше времени, чем остальные.
review-jams = Ход, который завёл в тупик
review-jam = Тупик
review-jammed = Ход { $link } завёл в тупик
review-jammed-detail = После него поле нельзя было очистить без перемешивания. Посмотрите, какой ход сработал бы.
review-untraced = Причина тупика неизвестна
review-untraced-detail =
    { $count ->
        [1] Возможная причина — ход { $first }.
       *[other] Причиной мог стать любой ход с { $first }-го по { $last }-й.
    }
review-unknown = Слишком сложно для проверки на тупик
review-unknown-detail =
    { $count ->
        [1] Неизвестно, можно ли было очистить поле после хода { $first }.
       *[other] Неизвестно, можно ли было очистить поле после ходов с { $first }-го по { $last }-й.
    }
review-inherited = Тупик возник ещё до хода{"\u00A0"}{ $link }
review-by-deal = Ходы ни при чём. Поле было таким с самого начала.
review-by-item-or-deal = Ходы ни при чём. Дело в бонусе или начальной раскладке.
review-no-jam = Без тупиков
review-no-jam-detail = Ни один из этих ходов не завёл в тупик.
review-blind-spot-in-two_corners = Слепая зона: ходы с двумя поворотами
review-blind-spot-in-round_the_edge = Слепая зона: ходы за краем поля
review-blind-spot-in-far_apart = Слепая зона: далёкие пары
review-blind-spot-in-left = Слепая зона: левая часть поля
review-blind-spot-in-right = Слепая зона: правая часть поля
review-blind-spot-in-top = Слепая зона: верх поля
review-blind-spot-in-bottom = Слепая зона: низ поля
review-blind-spot-in-middle = Слепая зона: середина поля
review-blind-spot-detail = В недавних играх таких ходов было { $open } среди возможных, но лишь { $taken } среди сделанных вами.
review-usual-pace = Обычно ход занимал { $wait }
review-rival-pace = У игрока { $name } — { $wait }.
review-stalls-cost =
    { $stalls ->
        [1] Одна заминка отняла { $lost }.
        [one] { $stalls } заминка отняла { $lost }.
        [few] { $stalls } заминки отняли { $lost }.
       *[many] { $stalls } заминок отняли { $lost }.
    }
review-links-in-all =
    { $links ->
        [one] Всего { $links } ход.
        [few] Всего { $links } хода.
       *[many] Всего { $links } ходов.
    }
review-beat-best = На { $gap } быстрее лучшей из остальных игр
review-gap = { $seconds } с
review-behind-best = На { $gap } медленнее личного рекорда
review-beat-ghost = На { $gap } быстрее призрака
review-behind-ghost = На { $gap } медленнее призрака
review-against = Эта игра заняла { $own }, а другая — { $other }.
review-pace = Темп
review-this-game = Эта игра
review-best = Лучшая из остальных
review-ghost = Призрак
review-position = Позиция
review-earlier = Предыдущий ход
review-later = Следующий ход
review-deal = Начало
review-end = Конец
review-drag-graph = Проведите по графику
review-pairs =
    { $pairs ->
        [one] { $pairs } пара
        [few] { $pairs } пары
       *[many] { $pairs } пар
    }
review-link-of = Ход { $link } из { $total }
review-wait-and-open = Время: { $wait } · Возможных ходов: { $open }

## A review: the board on which the player was stuck, or reached a dead end

stage-find =
    { $open ->
        [1] Найдите единственный возможный ход.
        [one] Найдите один из { $open } возможного хода.
       *[other] Найдите один из { $open } возможных ходов.
    }
stage-blocked = Эти две плитки не соединить. Ищите дальше.
stage-found-in = Найдено за { $now }. В игре на это ушло { $before }.
stage-found-late = Найдено за { $now }
stage-easiest =
    { $open ->
        [1] Единственный ход: { $shape }.
       *[other] Самый простой из { $open }: { $shape }.
    }
stage-show-me = Показать
stage-again = Ещё раз
stage-next = Дальше
stage-skip = Пропустить
stage-done = Готово
stage-key-easiest = Самый простой
stage-key-found = Найден сейчас
stage-key-taken = Сделан в игре
stage-key-open = Тоже возможен
stage-key-jammed = Завёл в тупик
stage-key-instead = Ход получше
stage-no-order = После этого хода поле нельзя было очистить ни в каком порядке.

## Practice

practice-about = На этих полях у вас недавно были заминки. Найдите ход на каждом.
practice-start =
    { $boards ->
        [one] Отработать { $boards } поле
        [few] Отработать { $boards } поля
       *[many] Отработать { $boards } полей
    }
practice-nothing = Пока нечего отрабатывать
practice-why-nothing = Если в игре случится заминка, это поле появится здесь.
practice-play = Сыграть
practice-board-of = Поле { $board } из { $total }
practice-found = Вы нашли { $found } из { $total }
practice-times = Сейчас на это ушло { $now }. В играх те же поля заняли { $before }.
practice-come-back = В следующий раз эти поля будут первыми.
practice-again = Ещё подход

## Blind spots: kinds of link that a player tends to miss

blind-spots-title = Ваши слепые зоны
blind-spots-too-early = Сыграйте ещё несколько игр, чтобы узнать свои слепые зоны.
blind-spots-progress = Уже учтено ходов
blind-spots-none = Слепых зон не найдено.
blind-spots-basis =
    { $choices ->
        [one] Учтён { $choices } ход
        [few] Учтено { $choices } хода
       *[many] Учтено { $choices } ходов
    } { $games ->
        [1] из одной недавней игры.
        [one] из { $games } недавней игры.
       *[other] из { $games } недавних игр.
    }
blind-spots-open = Доля возможных ходов
blind-spots-taken = Доля ваших ходов

## Blind spots: the kinds of link

kind-name-two_corners = Ходы с двумя поворотами
kind-name-round_the_edge = Ходы за краем поля
kind-name-far_apart = Далёкие пары
kind-name-left = Левая часть поля
kind-name-right = Правая часть поля
kind-name-top = Верх поля
kind-name-bottom = Низ поля
kind-name-middle = Середина поля

## Blind spots: advice for each kind of link

kind-advice-two_corners = Найдите пустую строку или столбец и сравните все плитки по соседству.
kind-advice-round_the_edge = Осмотрите каждый край. Любые две одинаковые плитки на одном краю можно соединить.
kind-advice-far_apart = Когда освобождается строка или столбец, посмотрите в дальний конец.
kind-advice-left = Не видите хода? Сначала поищите там.
kind-advice-right = { kind-advice-left }
kind-advice-top = { kind-advice-left }
kind-advice-bottom = { kind-advice-left }
kind-advice-middle = { kind-advice-left }

## The shape of one link, such as “two corners, round the edge”. It ends a sentence.

shape-corners =
    { $corners ->
        [0] по прямой
        [1] с одним поворотом
       *[2] с двумя поворотами
    }
shape-neighbours = соседние плитки
shape-round-the-edge = { $shape }, за краем поля
shape-far-apart = { $shape }, плитки далеко друг от друга

## A player's profile

profile-missing = Такого игрока нет
profile-since = Играет с { $date }
profile-bests = Рекорды и рейтинги
profile-rank = { $rank }-е место из { $total }
profile-progress = Динамика
profile-board = Таблица лидеров
profile-best-so-far = Лучший результат
profile-recent-runs = Недавние игры
profile-rating = Рейтинг
profile-times-plot = Лучший результат изменился с { $first } до { $best }.
profile-rating-plot = Рейтинг изменился с { $first } до { $last }. Максимум — { $peak }.
profile-no-games = Игр пока нет
profile-no-public-games = Открытых игр нет
profile-play = Найти игру
profile-erase = Удалить мой профиль

## A profile: the list of games

history-games = Игры
history-only-public = Вам видны только открытые игры этого игрока и те, где вы играли вместе.
history-mode = Режим
history-all-modes = Все режимы
history-rival = С кем
history-anyone = С кем угодно
history-you = Вы
history-stranger = Другой игрок
history-more = Показать ещё
history-no-match = Подходящих игр нет
history-result-won = Победа
history-result-drawn = Ничья
history-flagged = На проверке
history-not-cleared = Не очищено
history-download = Скачать все

## A profile: devices, the recovery code and rivals

account-signed-on = Войдите через { $provider }, чтобы вернуть этот профиль на любом устройстве.
account-devices = Ваши устройства
account-devices-detail = Пароля нет. На привязанных устройствах вход сохраняется.
account-this-device = Это устройство
account-last-used = Последняя активность: { $when }
account-link = Играть на другом устройстве
account-link-detail = Отсканируйте код другим устройством. Или откройте на нём свой профиль и выберите «Ввести код». Любой, кто использует этот код, сможет играть от вашего имени.
account-linked = Привязано: { $label }
account-disconnect = Отвязать
account-disconnect-title = Отвязать этот аккаунт?
account-disconnect-detail = Входить через него будет нельзя. Устройства останутся привязанными, и с любого из них аккаунт можно привязать снова.
account-sign-out = Выйти
account-sign-out-title = Выйти на этом устройстве?
account-sign-out-detail = Чтобы вернуться, понадобится другое ваше устройство или код восстановления.
account-sign-out-last = Это ваше единственное устройство, а кода восстановления у вас нет. Вернуть профиль будет невозможно.
account-recovery = Код восстановления
account-no-recovery = У вас нет кода восстановления. С ним можно вернуть профиль, даже если потеряете все устройства.
account-has-recovery = Код восстановления создан { $date }
account-rivals = Соперники
account-show-me = Показывать соперникам, что я в сети
account-list-them = Показывать соперников на главной
account-tally = Побед: { $won }, ничьих: { $drawn }, поражений: { $lost }
account-block = В чёрный список
account-block-title = Добавить игрока { $name } в чёрный список?
account-block-detail = Этот игрок не сможет бросать вам вызов и видеть, что вы в сети. В быстром матче вы не встретитесь.
account-is-blocked = В чёрном списке
account-unblock = Убрать из списка

## A profile: removing a device from the player

cut-off-button = Отвязать
cut-off-title = Отвязать { $label }?
cut-off-detail = Устройство сразу выйдет из профиля, даже во время игры.
cut-off-keep-linked =
    { $count ->
        [1] Оставить устройство, привязанное через него
        [one] Оставить { $count } устройство, привязанное через него
        [few] Оставить { $count } устройства, привязанных через него
       *[many] Оставить { $count } устройств, привязанных через него
    }
cut-off-ends = Также перестанут работать
cut-off-linked-device = { $label } (последняя активность: { $when })
cut-off-link-codes =
    { $devices ->
        [1] Все коды привязки, созданные на этом устройстве
       *[other] Все коды привязки, созданные на этих устройствах
    }
cut-off-code-ends = Ваш код восстановления от { $date }
cut-off-account-ends = Привязка к аккаунту { $provider }. Чтобы вернуть её, войдите через него здесь.
cut-off-stays = Продолжат работать
cut-off-code-stays = Ваш код восстановления от { $date } остаётся в силе. Любой, кто его знает, сможет войти, пока вы его не замените.
cut-off-account-stays = Привязка к аккаунту { $provider } остаётся. Любой, у кого есть доступ к этому аккаунту, сможет войти, пока вы его не отвяжете.
cut-off-unknown-device = Прежнее устройство
cut-off-already-gone = Это устройство уже отвязано.
cut-off-done = Устройство { $label } отвязано
cut-off-no-code = Теперь у вас нет кода восстановления. С ним можно войти, даже если потеряете все устройства.
cut-off-new-code = Получить новый код восстановления
cut-off-not-now = Не сейчас

## Downloading one's games, and erasing one's player

own-data-erase-title = Удалить профиль { $name }?
own-data-erase-detail = Ваше имя, рекорды, рейтинги, звёзды и одиночные игры будут удалены навсегда. Игры с другими останутся, но без вашего имени.
own-data-erase-action = Удалить навсегда
own-data-erased = Ваш профиль удалён.
download-started = Скачивание началось.

## Linking a device, and switching to another player

devices-switch-title = Играть как { $name }?
devices-no-player-yet = Продолжайте, только если это вы. Игры на этом устройстве будут засчитываться этому игроку.
devices-no-records = Это устройство забудет профиль { $name }, в котором ещё нет законченных игр.
devices-has-records = Это устройство забудет профиль { $name }. Его игры и рекорды не перенесутся. Чтобы вернуть их, понадобится другое привязанное устройство или код восстановления.
devices-save-first = Сначала получить код восстановления
devices-switch-action = Переключиться
devices-yes = Это я
devices-already = Вы уже играете как { $name }.
devices-welcome = С возвращением, { $name }!
devices-dead-link = Эта ссылка больше не работает.
devices-enter-code = Ввести код
devices-enter-detail = Введите код привязки с устройства, на котором уже играете, или код восстановления.
devices-code = Код привязки или восстановления
devices-go = Продолжить
devices-malformed = В коде привязки 10 латинских букв и цифр, в коде восстановления — 24. В кодах не бывает A, E, I, O, U, B, L, N, S, Z, 0 и 1.
devices-wrong = Код неверный, уже использован или устарел.
devices-too-many-guesses = Из этой сети ввели слишком много неверных кодов привязки. Попробуйте через десять минут или введите код восстановления.
devices-good-for = Одноразовый, действует ещё { $time }
devices-expired = Срок действия кода истёк.
devices-new-code = Новый код
devices-recovery = Ваш код восстановления
devices-recovery-detail = Запишите его или сделайте скриншот: больше он показан не будет. Любой, у кого он есть, сможет играть как { $name } на любом устройстве.
devices-recovery-use = Чтобы им воспользоваться, откройте { $site }, перейдите в профиль и выберите «Ввести код».
devices-replace-title = Заменить код восстановления?
devices-replace-detail = У вас уже есть код восстановления — возможно, созданный на другом устройстве. После замены он перестанет работать.
devices-replace = Заменить
devices-copy = Скопировать
devices-saved = Код сохранён

## Signing in with an account of a school or a company

provider-sign-on = Войти через { $provider }

## Rivals and challenges. A rival is someone the player has played with. A ghost is a recorded game.

rivals-lead = Вы ведёте { $won }:{ $lost }
rivals-trail = Вы уступаете { $won }:{ $lost }
rivals-level = Счёт равный, { $won }:{ $lost }
rivals-together =
    { $games ->
        [one] { $games } игра в одной команде
        [few] { $games } игры в одной команде
       *[many] { $games } игр в одной команде
    }
rivals-here = В сети
rivals-challenge = Вызвать
rivals-challenge-name = Вызвать игрока { $name }
rivals-send-run = Отправить как вызов
rivals-send-instead = Лучше отправить запись игры
rivals-live-instead = Лучше позвать сыграть сейчас
rivals-run-detail = Отправьте одну из своих игр на время. { $name } сможет когда угодно сразиться с её призраком на том же поле.
rivals-new-run = Сыграть новую игру на время
rivals-send = Отправить
rivals-send-to = Отправить игроку { $name }
rivals-sent = Отправлено
rivals-link-detail = Кто откроет ссылку, сразится с вашим призраком на том же поле. Результат увидите вы оба.
rivals-cannot = Этому игроку нельзя бросить вызов.
rivals-cannot-answer = Вы не можете ответить на этот вызов.
rivals-over = Этот вызов больше не действует.
rivals-too-many = Слишком много вызовов. Подождите несколько минут.
rivals-challenges-you = { $name } бросает вам вызов
rivals-sent-you-run = { $name } предлагает побить свой результат
rivals-waiting-for = Ждём игрока { $name }…
rivals-played-your-run = Игрок { $name } ответил на ваш вызов
rivals-declined-by = { $name } сейчас не может играть
rivals-no-answer-from = { $name } не отвечает
rivals-to-beat = Цель: быстрее { $time }
rivals-result-won = Вы победили!
rivals-result-lost = Вы проиграли
rivals-result-drawn = Ничья
rivals-play = Играть
rivals-see = Открыть
rivals-decline = Отклонить
rivals-withdraw = Отозвать
rivals-later = Позже
rivals-state-declined = Отклонён
rivals-state-withdrawn = Отозван
rivals-state-expired = Истёк
rivals-counts-as-loss = Засчитывается только первая попытка, так что победа достаётся игроку { $name }.
rivals-sent-runs = Отправленные вызовы
rivals-as-link = Ссылка для всех
rivals-waiting-for-answer = Ещё не сыграно

## A challenge's page

challenge-missing = Вызов не найден
challenge-missing-detail = Он завершён или адресован не вам.
challenge-open-for = Действует ещё { $time }
challenge-beat-it = Сможете обогнать игрока { $name }?
challenge-run-rules = Соединяйте одинаковые плитки линией, в которой не больше двух поворотов. У вас будет то же поле, засчитывается первая попытка.
challenge-sent-to = Отправлено игроку { $name }
challenge-will-hear = Вы увидите результат, когда соперник сыграет.
challenge-your-link = Ссылка на ваш вызов
challenge-accepted = Вызов принят
challenge-to-room = Перейти к игре
challenge-declined = Вызов отклонён
challenge-withdrawn = Вызов отозван
challenge-expired = Срок вызова истёк
challenge-wins = Побеждает { $name }
challenge-not-cleared = Не очищено
challenge-not-yet = Ещё не доиграно
challenge-replay = Повтор
challenge-again = Вызвать снова
challenge-home = На главную

## A contest, in lists and headings

contest-summary-round = Раунд { $round }
contest-summary-round-of = Раунд { $round } из { $rounds }
contest-summary-after-round = После раунда { $round } из { $rounds }
contest-summary-arena-duel = Дуэль на арене
contest-summary-arena-on = Арена открыта
contest-summary-not-started = Ещё не начался
contest-summary-starts = Начало: { $when }
contest-summary-finished = Завершён
contest-summary-players =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }

## A contest's pages

contest-missing = Турнира с таким кодом нет
contest-missing-detail = Сверьте свой код с кодом на большом экране.
contest-code = Код турнира
contest-code-is = Код турнира { $code }
contest-rounds =
    { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    }
contest-arena = Арена
contest-minutes = { $minutes } мин
contest-rounds-rule = Все играют наперегонки на одинаковом поле. Вы получаете 1 очко и ещё по 1 за каждого, кого обогнали.
contest-arena-rule = Играйте дуэль за дуэлью, пока не выйдет время. Победа — 2 очка, ничья — 1. После двух побед подряд очки удваиваются. Ничья без единого хода очков не приносит.
contest-your-round = Ваш раунд начинается!
contest-starts-in = Начало через { $time }
contest-time-left = Осталось времени
contest-counting = Считаем очки…
contest-finished-of = Закончили: { $finished } из { $total }
contest-duelling = В дуэлях: { $count }
contest-standings = Результаты
contest-final-standings = Итоги турнира
contest-all-standings = Показать всех ({ $total })
contest-doubled = Серия побед: двойные очки
contest-up = Вверх на { $places }
contest-down = Вниз на { $places }
contest-big-screen = Большой экран
contest-previous = Предыдущая страница
contest-next = Следующая страница
contest-nobody = Здесь никого нет.

## A contest: why a player is not playing

absence-on_break = На перерыве
absence-missed_duel = Нет на месте
absence-left = Не участвует
absence-removed = Исключён(а)
absence-invited = Не открыто

## A contest: the form that creates one

new-contest-title = Новый турнир
new-contest-pitch = Покажите код на большом экране, и все войдут со своих телефонов.
new-contest-name = Название
new-contest-default-name = Кубок «Маджонг Коннект»
new-contest-format = Формат
new-contest-format-rounds = Раунды
new-contest-format-arena = Арена
new-contest-format-homework = Задание
new-contest-same-class = Прошлые участники уже в списке. Они увидят приглашение у себя на главной.
new-contest-round-count = Число раундов
new-contest-duration = Длительность
new-contest-scheduled = Начать автоматически в заданное время
new-contest-starts-at = Начало
new-contest-listed = Показывать на главной
new-contest-create = Создать турнир
new-contest-bad-name = В названии должно быть от 1 до 60 видимых символов. Начало — не позже чем через 30 дней.
new-contest-too-many = Вы создали слишком много турниров. Завершите ненужный или подождите минуту.

## A contest: the organiser's controls

organiser-controls = Вы организатор
organiser-start-round = Начать раунд { $round }
organiser-start-arena = Открыть арену
organiser-end-round = Завершить раунд
organiser-end-round-detail = Кто не закончил, получит место по числу оставшихся плиток. Если ещё идёт обратный отсчёт, раунд отменится, и его можно будет начать заново.
organiser-end = Завершить турнир
organiser-end-detail = Незаконченные игры будут засчитаны как есть, и результаты станут окончательными.
organiser-came = Получили поле: { $came } из { $seated }
organiser-lock = Не пускать новых игроков
organiser-open-screen = Открыть большой экран
organiser-download = Скачать результаты
organiser-again = Ещё раз с этим классом
organiser-invite = Пригласить игроков
organiser-invite-with = Пригласить игроков: { $code }
organiser-other-device = Подключить второе устройство
organiser-screen-title = Большой экран на ноутбуке
organiser-screen-detail = Введите этот адрес в любом браузере. Там будет всё, кроме поля лидера: его можете видеть только вы.
organiser-key-title = Управление турниром с другого устройства
organiser-key-detail = Отсканируйте код привязки телефоном или отправьте ссылку на ноутбук. Устройство войдёт в ваш профиль и сможет показывать поле лидера. То же сможет любой, кто отсканирует код, поэтому не выводите его на проектор.
organiser-show-key = Код привязки
organiser-players = Игроки
organiser-search = Поиск по имени или номеру
organiser-hidden = Имя скрыто
organiser-suspended = Блокировка
organiser-hide = Скрыть имя
organiser-unhide = Показать имя
organiser-hide-detail = Пока имя скрыто, все видят этого игрока как { $name }.
organiser-remove = Исключить из турнира
organiser-let-back = Вернуть
organiser-remove-detail = Исключённый игрок выбывает из игры и из результатов, пока вы его не вернёте.

## A contest: a player's page

contestant-join = Участвовать
contestant-join-title = Участие в турнире
contestant-play-too = Сыграйте и вы
contestant-left-title = Вы вышли
contestant-name-shown = Это имя все увидят на большом экране.
contestant-organiser-plays = Пока вы играете, на большом экране не будет поля лидера.
contestant-cannot-join = Вы не можете участвовать
contestant-over = Спасибо, что пришли
contestant-you-are-in = Вы в игре!
contestant-hidden-as = Организатор скрыл ваше имя. Все видят вас как { $name }.
contestant-stay = Не закрывайте страницу. Поле появится само.
contestant-round-is-on = Раунд { $round } уже начался. Вы сыграете в следующем.
contestant-last-round-is-on = Последний раунд уже начался, так что сыграть не получится.
contestant-cleared = Поле очищено!
contestant-not-cleared = Ваш раунд окончен
contestant-others-play = Вы получите очки в конце раунда.
contestant-out-of = из { $total }
contestant-in-round = Раунд { $round }: { $how }
contestant-sat-out = вы не играли
contestant-behind =
    { $points ->
        [one] { $name } впереди на { $points } очко
        [few] { $name } впереди на { $points } очка
       *[many] { $name } впереди на { $points } очков
    }
contestant-leading = Впереди вас никого!
contestant-next-round = Следующий раунд откроется здесь сам.
contestant-replay = Повтор
contestant-home = На главную
contestant-record = Побед: { $wins } · ничьих: { $draws } · поражений: { $losses }
contestant-pairing = Ищем вам соперника…
contestant-waiting-for-players = Больше никого нет. Соперник появится, когда придёт ещё один игрок.
contestant-waiting-for-free_player = Все остальные в дуэлях. Соперник появится, когда одна из них закончится.
contestant-waiting-for-other_rival = Свободен только ваш прошлый соперник. Новый появится, когда закончится другая дуэль.
contestant-break-after-duel = Взять перерыв после этой дуэли
contestant-empty-draw = Никто не сделал ни хода, поэтому ничья не приносит очков.
contestant-on-break = У вас перерыв, соперников не подбираем.
contestant-missed-duel = Вы пропустили прошлую дуэль, поэтому у вас перерыв.
contestant-take-break = Взять перерыв
contestant-come-back = Вернуться в игру
contestant-leave = Выйти из турнира
contestant-leave-detail = Очки сохранятся, и до конца турнира можно вернуться.

## A contest: how the player's last duel ended

duel-result-won = Вы выиграли прошлую дуэль
duel-result-drawn = Прошлая дуэль закончилась вничью
duel-result-lost = Вы проиграли прошлую дуэль

## A contest: the big screen

big-screen-scan = Сканируйте, чтобы войти
big-screen-or-go-to = или введите код на сайте
big-screen-join-at = Заходите на
big-screen-waiting = Ждём игроков…
big-screen-more = и ещё { $count }
big-screen-get-ready = Смотрите в телефон!
big-screen-leaders = Лидеры
big-screen-left = ещё { $tiles }
big-screen-live = В эфире
big-screen-next-board = Ждём следующее поле…
big-screen-no-results = Никто не набрал очков.
big-screen-full-screen = Во весь экран
big-screen-back = Назад к турниру

## Pages for visitors who are not members, or are suspended

door-members-only = Сайт только для участников
door-ask = Попросите у администратора ссылку-приглашение.
door-sign-on-or-ask = Войдите или попросите у администратора ссылку-приглашение.
door-have-invitation = У меня есть приглашение
door-member-elsewhere = Уже играете на другом устройстве? Получите там в профиле код привязки.
door-enter-code = Ввести код
door-game = Маджонг Коннект
door-invited = { $site } приглашает вас
door-pick-name = Выберите имя, которое увидят другие игроки.
door-link = Ссылка-приглашение
door-name = Ваше имя
door-join = Присоединиться
door-dead = Ссылка неполная, устарела, уже использована или отозвана. Попросите новую.
door-dead-title = Ссылка не работает
door-already-in = { $name }, вы уже участник.
door-become-admin = Стать администратором
door-admin-detail = Ссылка одноразовая. Кто ею воспользуется, станет администратором.
door-as-player = Продолжить как { $name }
door-signed-on = Вы вошли как { $name }.
door-not-signed-on = Вход не выполнен
door-refused = Вход отменён, или у этого аккаунта нет доступа к сайту.
door-begin-again = Вход занял слишком много времени или был начат в другом браузере. Попробуйте снова отсюда.
door-provider-failed = Сервис входа ответил с ошибкой. Попробуйте снова или сообщите администратору.
door-provider-said = Сервис входа отклонил запрос ({ $error }). Попробуйте снова или сообщите администратору.
door-not-admitted = Этому аккаунту нужно приглашение
door-not-admitted-detail = Сайт только для участников. Попросите у администратора ссылку-приглашение или войдите с другим аккаунтом, например школьным или клубным.
door-banned = Этот аккаунт забанен
door-banned-detail = Администратор заблокировал игрока, который пользовался этим аккаунтом. Снять бан может только администратор. Сообщите ему номер бана: { $number }.
door-too-many-accounts = Вы отвязали от этого профиля слишком много аккаунтов. Войти можно только с одним из прежних.
door-back = Назад
door-suspended = Вы заблокированы
door-suspended-detail = Администратор заблокировал профиль { $name }. Ваши игры и рекорды сохранены.
door-check-again = Проверить снова
door-still-suspended = Пока ничего не изменилось.

## What a suspended player can still do

suspended-download = Скачать мои игры
suspended-erase = Удалить мой профиль
suspended-ban-stays = Удаление профиля не снимает бан.

## Reporting a name or a run

moderation-console = Консоль
moderation-manage = Управление
moderation-report = Пожаловаться
moderation-report-name = Пожаловаться на это имя
moderation-report-a-name = Пожаловаться на имя
moderation-report-of = Пожаловаться на игрока { $name }
moderation-report-name-title = Пожаловаться на имя { $name }?
moderation-report-run = Пожаловаться на игру
moderation-report-set = Пожаловаться на набор
moderation-report-detail = Жалобу проверит администратор. Игрок не узнает, от кого она.
moderation-reported = Жалоба отправлена. Спасибо.
moderation-done = Готово
moderation-clear-run = Добавить в таблицу лидеров
moderation-clear-detail = Игру отложили на проверку, потому что она похожа на игру программы. Теперь она пойдёт в зачёт.
moderation-remove-run = Удалить игру
moderation-remove-detail = Игра и её повтор будут удалены навсегда. В зачёт пойдёт лучший из оставшихся результатов игрока.

## The admins' console

console-admins-only = Страница для администраторов
console-admins-only-detail = Выдать вам права может другой администратор.
console-gone = С этим уже разобрались.
console-show-all = Показать все
console-remove = Удалить
console-act-on = { $action }: { $name }?
console-here = Сейчас в сети: { $count }
console-nobody-here = На сайте никого нет.
console-rooms = Комнаты: { $count }
console-no-rooms = Активных комнат нет.
console-contests = Турниры: { $count }
console-no-contests = Активных турниров нет.
console-watch = Смотреть
console-close = Закрыть комнату
console-close-title = Закрыть комнату { $code }?
console-close-detail = Все выйдут из комнаты. Незаконченная игра завершится без результата.
console-remove-contest-detail = Турнир и его результаты будут удалены навсегда. Законченные игры сохранятся.
console-notice = Объявление
console-notice-detail = Видно всем вверху каждой страницы
console-show-notice = Показать объявление
console-take-down = Снять объявление
console-bad-notice = В объявлении должно быть от 1 до 280 видимых символов.
console-health = Состояние
console-saving = Сохранение игр
console-well = Работает
console-failing = Сбой
console-nodes = Серверы
console-database = База данных
console-free-disk = Свободно на диске
console-uptime = Время работы
console-version = Версия
console-reports = Жалобы
console-no-reports = Жалоб нет.
console-name-of = Имя { $name }
console-run-of = Игра участника { $name }
console-set-of = Набор игрока { $name }
console-wants-approval = Ждёт одобрения
console-see-set = Открыть набор
console-now-called = теперь { $name }
console-reporters =
    { $count ->
        [one] От { $count } игрока
       *[other] От { $count } игроков
    }
console-dismiss = Отклонить
console-replay = Повтор
console-flagged = Подозрительные игры
console-no-flagged = Игр, похожих на игру программы, нет.
console-search-label = Имя, аккаунт или ссылка на профиль
console-find = Найти
console-found = Найдено: { $count }
console-of-note = Администраторы и заблокированные
console-nobody-found = Таких игроков не найдено.
console-admin = Админ
console-suspended = Блокировка
console-since = На сайте с { $date }
console-profile = Профиль
console-new-name = Новое имя
console-plain-name = Игрок { $mark }
console-rename = Переименовать
console-suspend = Заблокировать
console-suspend-detail = Игрок сразу выйдет из своих игр и не сможет играть, пока администратор его не разблокирует. Рекорды сохранятся.
console-reinstate = Разблокировать
console-make-admin = Сделать админом
console-make-admin-detail = Этот игрок сможет всё то же, что и вы, в том числе лишить вас прав администратора.
console-dismiss-admin = Снять права админа
console-dismiss-detail = Этот игрок больше не сможет открыть консоль, но сможет играть.
console-remove-player-detail = Профиль будет удалён навсегда вместе с играми, рейтингами и прогрессом.
console-signs-on-as = Аккаунт: { $account }
console-suspend-bans = Все аккаунты, через которые он входил, будут забанены.
console-ban-stays = Его аккаунты останутся забаненными.
console-no-ban = Его аккаунт при этом не будет забанен. Чтобы игрок не вернулся, сначала заблокируйте его.
console-bans = Забаненные аккаунты
console-ban = Бан № { $number }
console-erased-on = Профиль удалён { $date }
console-accounts =
    { $count ->
        [one] { $count } аккаунт
        [few] { $count } аккаунта
       *[many] { $count } аккаунтов
    }
console-lift-ban = Снять бан
console-lift-detail = Игрок будет разблокирован и снова сможет входить через свои аккаунты.
console-lift-erased-detail = Эти аккаунты снова будут считаться новыми. Удалённый профиль не вернётся.
console-invitations = Приглашения
console-invitation = Приглашение
console-no-invitations = Приглашений пока нет.
console-limit-uses = Число использований
console-limit-days = Срок действия в днях
console-no-limit = Без ограничений
console-label = Для кого? (необязательно)
console-bad-label = Не больше 60 видимых символов.
console-invite = Создать ссылку
console-made-at = Создано { $when }
console-used = Использовано: { $uses }
console-used-of = Использовано: { $uses } из { $most }
console-until = до { $when }
console-expired = срок истёк
console-link = Ссылка
console-revoke = Отозвать
console-revoke-detail = Ссылка перестанет работать. Те, кто уже присоединился, останутся.
console-log = Действия администраторов
console-no-acts = Пока пусто.
console-older = Более ранние
console-command-line = Командная строка

## The console: tabs

console-tab-now = Сейчас
console-tab-reports = Жалобы
console-tab-players = Игроки
console-tab-invitations = Доступ
console-tab-log = Журнал

## The console: what a room is doing

console-phase-lobby = Ожидание
console-phase-countdown = Старт
console-phase-playing = Идёт игра
console-phase-paused = Пауза
console-phase-finished = Игра окончена

## The console: the log of what admins did. $subject is the player, room, contest or invitation.

act-rename_player = Игрок { $subject } переименован: { $text }
act-suspend_player = Заблокирован игрок { $subject }
act-reinstate_player = Разблокирован игрок { $subject }
act-remove_player = Удалён игрок { $subject }
act-remove_run = Удалена игра участника { $subject }
act-clear_run = Засчитана подозрительная игра участника { $subject }
act-dismiss_report = Отклонена жалоба на игрока { $subject }
act-close_room = Закрыта комната { $subject }
act-remove_contest = Удалён турнир { $subject }
act-approve_set = Одобрен набор игрока { $subject }
act-remove_set = Удалён набор игрока { $subject }
act-invite = Создано приглашение { $subject }
act-revoke_invitation = Отозвано приглашение { $subject }
act-show_notice = Показано объявление: { $text }
act-clear_notice = Снято объявление
act-admin_link = Создана ссылка для нового администратора
act-make_admin = Игрок { $subject } назначен администратором
act-dismiss_admin = Игрок { $subject } лишён прав администратора

## The levels' names. The number is the level's in shared/levels/campaign.toml.

level-name-1 = Первые пары
level-name-2 = За поворотом
level-name-3 = Окольный путь
level-name-4 = Разминка
level-name-5 = Дождик
level-name-6 = Воздушные шары
level-name-7 = Восточный ветер
level-name-8 = Западный ветер
level-name-9 = Небо и земля
level-name-10 = Занавес
level-name-11 = Бутерброд
level-name-12 = Гармошка
level-name-13 = Встречное движение
level-name-14 = Качели
level-name-15 = Салют
level-name-16 = Водоворот
level-name-17 = Кольцо
level-name-18 = Сердце
level-name-19 = Алмаз
level-name-20 = Пирамида
level-name-21 = Парусник
level-name-22 = Кошка
level-name-23 = Чайник
level-name-24 = Рыбка
level-name-25 = Корона
level-name-26 = Бабочка
level-name-27 = Горбатый мостик
level-name-28 = Колонны
level-name-29 = Книжные полки
level-name-30 = Дворик
level-name-31 = Мельница
level-name-32 = Песочные часы
level-name-33 = Великая стена
level-name-34 = За забором
level-name-35 = Глубокий колодец
level-name-36 = Затмение
level-name-37 = Встречные течения
level-name-38 = Лабиринт
level-name-39 = В тесноте
level-name-40 = Чёрная дыра
level-name-41 = Первый иней
level-name-42 = Снежинка
level-name-43 = Кубик льда
level-name-44 = Град
level-name-45 = Снеговик
level-name-46 = Замёрзшее озеро
level-name-47 = Айсберги
level-name-48 = Каток
level-name-49 = Метель
level-name-50 = Ледник
level-name-51 = Галька
level-name-52 = С камня на камень
level-name-53 = Камнепад
level-name-54 = Черепаха
level-name-55 = Каменный круг
level-name-56 = Каменоломня
level-name-57 = Вулкан
level-name-58 = Перекрёсток
level-name-59 = Дорога из щебня
level-name-60 = Крепость
level-name-61 = Ку-ку!
level-name-62 = Подарок
level-name-63 = Кот в мешке
level-name-64 = Гриб
level-name-65 = Утренний туман
level-name-66 = Привидение
level-name-67 = Напёрстки
level-name-68 = Шахматная доска
level-name-69 = Морские глубины
level-name-70 = Полночь
level-name-71 = Тик-так
level-name-72 = Будильник
level-name-73 = Четыре угла
level-name-74 = Солнечные часы
level-name-75 = Ракета
level-name-76 = Час пик
level-name-77 = Маятник
level-name-78 = Капсула времени
level-name-79 = Обратный отсчёт
level-name-80 = Фотофиниш
level-name-81 = Холодный камень
level-name-82 = Застывшее время
level-name-83 = Фонарик
level-name-84 = Клад
level-name-85 = Снежная ночь
level-name-86 = Ёлочка
level-name-87 = Тайная пещера
level-name-88 = Лавина
level-name-89 = Маскарад
level-name-90 = Времена года
level-name-91 = Базовый лагерь
level-name-92 = Подвесной мост
level-name-93 = Ледяная стена
level-name-94 = Море облаков
level-name-95 = Горный храм
level-name-96 = Студёный ветер
level-name-97 = Узкий гребень
level-name-98 = Северное сияние
level-name-99 = На высоте
level-name-100 = Вершина

## What screen readers call the faces of the pets theme. The numbers follow the order in art/.

face-pets-0 = Кошка
face-pets-1 = Кролик
face-pets-2 = Лягушка
face-pets-3 = Панда
face-pets-4 = Цыплёнок
face-pets-5 = Осьминог
face-pets-6 = Черепаха
face-pets-7 = Бабочка
face-pets-8 = Кит
face-pets-9 = Краб
face-pets-10 = Улитка
face-pets-11 = Поросёнок
face-pets-12 = Собака
face-pets-13 = Пингвин
face-pets-14 = Пчела
face-pets-15 = Слон
face-pets-16 = Единорог
face-pets-17 = Зебра
face-pets-18 = Сова
face-pets-19 = Жираф
face-pets-20 = Фламинго
face-pets-21 = Божья коровка
face-pets-22 = Обезьяна
face-pets-23 = Коала
face-pets-24 = Лев
face-pets-25 = Дельфин
face-pets-26 = Утка
face-pets-27 = Бурундук
face-pets-28 = Динозавр
face-pets-29 = Попугай
face-pets-30 = Змея
face-pets-31 = Летучая мышь
face-pets-32 = Верблюд
face-pets-33 = Павлин
face-pets-34 = Ленивец
face-pets-35 = Тюлень

## What screen readers call the faces of the fruit theme. The numbers follow the order in art/.

face-fruit-0 = Яблоко
face-fruit-1 = Банан
face-fruit-2 = Виноград
face-fruit-3 = Арбуз
face-fruit-4 = Морковь
face-fruit-5 = Вишня
face-fruit-6 = Ананас
face-fruit-7 = Баклажан
face-fruit-8 = Брокколи
face-fruit-9 = Гриб
face-fruit-10 = Кукуруза
face-fruit-11 = Авокадо
face-fruit-12 = Клубника
face-fruit-13 = Груша
face-fruit-14 = Лимон
face-fruit-15 = Перец чили
face-fruit-16 = Кокос
face-fruit-17 = Тюльпан
face-fruit-18 = Персик
face-fruit-19 = Арахис
face-fruit-20 = Пальма
face-fruit-21 = Черника
face-fruit-22 = Корзина
face-fruit-23 = Зелень
face-fruit-24 = Каштан
face-fruit-25 = Батат
face-fruit-26 = Кактус
face-fruit-27 = Мёд
face-fruit-28 = Оливки
face-fruit-29 = Фасоль
face-fruit-30 = Свёкла
face-fruit-31 = Тыква
face-fruit-32 = Подсолнух
face-fruit-33 = Росток
face-fruit-34 = Рис
face-fruit-35 = Салат

## What screen readers call the faces of the crystal theme. The numbers follow the order in art/.

face-crystal-0 = Алмаз
face-crystal-1 = Сердце
face-crystal-2 = Звезда
face-crystal-3 = Капля
face-crystal-4 = Изумруд
face-crystal-5 = Луна
face-crystal-6 = Кристаллы
face-crystal-7 = Кольцо
face-crystal-8 = Корона
face-crystal-9 = Молния
face-crystal-10 = Клевер
face-crystal-11 = Бабочка
face-crystal-12 = Треугольник
face-crystal-13 = Ключ
face-crystal-14 = Снежинка
face-crystal-15 = Пламя
face-crystal-16 = Цветок
face-crystal-17 = Жемчужина
face-crystal-18 = Песочные часы
face-crystal-19 = Лист
face-crystal-20 = Рыба
face-crystal-21 = Солнце
face-crystal-22 = Планета
face-crystal-23 = Меч
face-crystal-24 = Колокольчик
face-crystal-25 = Нота
face-crystal-26 = Лотос
face-crystal-27 = Куб
face-crystal-28 = Бант
face-crystal-29 = Кубок
face-crystal-30 = Журавль
face-crystal-31 = Тыква-горлянка
face-crystal-32 = Кошка
face-crystal-33 = Ромб
face-crystal-34 = Замок
face-crystal-35 = Слиток

## What screen readers call the faces of the mahjong theme. The numbers follow the order in art/.

face-mahjong-0 = Красный дракон
face-mahjong-1 = Единица бамбуков
face-mahjong-2 = Единица точек
face-mahjong-3 = Единица символов
face-mahjong-4 = Зелёный дракон
face-mahjong-5 = Тройка точек
face-mahjong-6 = Двойка бамбуков
face-mahjong-7 = Восточный ветер
face-mahjong-8 = Белый дракон
face-mahjong-9 = Пятёрка точек
face-mahjong-10 = Восьмёрка бамбуков
face-mahjong-11 = Цветок сливы
face-mahjong-12 = Двойка точек
face-mahjong-13 = Тройка бамбуков
face-mahjong-14 = Восьмёрка символов
face-mahjong-15 = Северный ветер
face-mahjong-16 = Девятка точек
face-mahjong-17 = Шестёрка бамбуков
face-mahjong-18 = Осенний лист
face-mahjong-19 = Четвёрка символов
face-mahjong-20 = Шестёрка точек
face-mahjong-21 = Южный ветер
face-mahjong-22 = Западный ветер
face-mahjong-23 = Четвёрка точек
face-mahjong-24 = Семёрка точек
face-mahjong-25 = Восьмёрка точек
face-mahjong-26 = Четвёрка бамбуков
face-mahjong-27 = Пятёрка бамбуков
face-mahjong-28 = Семёрка бамбуков
face-mahjong-29 = Девятка бамбуков
face-mahjong-30 = Двойка символов
face-mahjong-31 = Тройка символов
face-mahjong-32 = Пятёрка символов
face-mahjong-33 = Шестёрка символов
face-mahjong-34 = Семёрка символов
face-mahjong-35 = Девятка символов

## What screen readers call the faces of the numbers theme. The numbers follow the order in art/.

face-numbers-0 = Число 1
face-numbers-1 = Число 2
face-numbers-2 = Число 3
face-numbers-3 = Число 4
face-numbers-4 = Число 5
face-numbers-5 = Число 6
face-numbers-6 = Число 7
face-numbers-7 = Число 8
face-numbers-8 = Число 9
face-numbers-9 = Число 10
face-numbers-10 = Число 11
face-numbers-11 = Число 12
face-numbers-12 = Число 13
face-numbers-13 = Число 14
face-numbers-14 = Число 15
face-numbers-15 = Число 16
face-numbers-16 = Число 17
face-numbers-17 = Число 18
face-numbers-18 = Число 19
face-numbers-19 = Число 20
face-numbers-20 = Число 21
face-numbers-21 = Число 22
face-numbers-22 = Число 23
face-numbers-23 = Число 24
face-numbers-24 = Число 25
face-numbers-25 = Число 26
face-numbers-26 = Число 27
face-numbers-27 = Число 28
face-numbers-28 = Число 29
face-numbers-29 = Число 30
face-numbers-30 = Число 31
face-numbers-31 = Число 32
face-numbers-32 = Число 33
face-numbers-33 = Число 34
face-numbers-34 = Число 35
face-numbers-35 = Число 36

## Link previews in chat apps, and the names of the ready-made sets

server-site-name = { app-title }
server-site-description = Соединяйте одинаковые плитки в одиночку или соревнуясь с друзьями.
server-starter-first-words = Первые слова: английский и китайский
server-starter-times-tables = Таблица умножения
server-starter-pinyin = Первые иероглифы и их пиньинь
server-invitation-title = Давайте сыграем в «Маджонг Коннект»!
server-invitation-description = Откройте ссылку и займите место. Без регистрации.

## The notice in a browser that cannot run the game

server-not-started-title = Игра не запустилась.
server-not-started-detail = {" "}Нужны iOS 15.4, Chrome 99, Firefox 98 или новее, с включённым JavaScript. Обновите браузер или откройте ссылку в другом. Если браузер уже новый, проверьте сеть и обновите страницу.

## The page for a request that the server turns away

server-refusal-title = Минутку
server-refusal-rate-limited = Из вашей сети идёт слишком много запросов. Страница сама повторит попытку.
server-refusal-busy = Сервер занят. Страница сама повторит попытку.

## Made-up names for guests, such as “Brave Otter”

server-guest-name = { $mood } { $animal }
server-guest-moods =
    Храбрый
    Бодрый
    Умный
    Добрый
    Любопытный
    Отважный
    Дружелюбный
    Ловкий
    Везучий
    Весёлый
    Сонный
    Шустрый
server-guest-animals =
    Барсук
    Бельчонок
    Бобёр
    Дельфин
    Ёжик
    Енот
    Журавль
    Зайчонок
    Кит
    Котёнок
    Лисёнок
    Львёнок
    Медвежонок
    Пингвин
    Тигрёнок
    Утёнок

## Games with a set

board-own-picture = Картинка { $number }
board-side-a = { $name }, сторона А
board-side-b = { $name }, сторона Б
table-wrong = Это не пара.
table-wrong-costs = Не пара. Штраф 3 с.
table-wrong-wait = Не пара. Подождите 3 с.
table-right-but-blocked = Верно, но не пройти. Сначала расчистите путь.
mode-set-goal = Очистите поле как можно быстрее.
curtain-words = Соедините каждую плитку с её парой. За ошибку штраф 3 с.
curtain-words-at-ease = Соедините каждую плитку с её парой.
set-kind-words = Пары слов
set-kind-pictures = Фото
set-pairs =
    { $count ->
        [one] { $count } пара
        [few] { $count } пары
       *[many] { $count } пар
    }
set-missed-words = Слова, в которых вы ошиблись
set-read-aloud = Озвучить «{ $word }»
menu-read-aloud = Озвучивать выбранное слово
settings-tiles-from = Плитки
settings-theme-tiles = Рисунки из темы
home-sets = Слова и фото
home-sets-detail = Играйте со списком слов или своими фото.

## Making and keeping sets

sets-pitch = Соединяйте слова с их значениями или поместите на плитки свои фото.
sets-uploads-off = На этом сайте игроки не могут создавать наборы.
sets-new-words = Новый список слов
sets-new-photos = Новый набор фото
sets-yours = Ваши наборы
sets-starters = Попробуйте готовый набор
set-play = Играть
set-photos = { $count } фото
set-missing = Этого набора больше нет
set-missing-detail = Возможно, он удалён или ссылка неполная.
set-approved = Одобрен для открытых игр
set-play-contest = С классом или компанией
set-play-homework = Задать на дом
set-play-friends = С друзьями (2–6)
set-play-alone = В одиночку
set-link-detail = Любой, у кого есть ссылка, может играть с этим набором или скопировать его.
set-edit = Изменить
set-copy = Создать копию
set-download = Скачать в CSV
set-delete = Удалить
set-delete-title = Удалить набор «{ $name }»?
set-delete-detail = Ссылка на него перестанет работать. Начатые игры продолжатся.
set-approve = Одобрить для открытых игр
set-remove = Удалить этот набор
set-remove-detail = Набор и его фото будут сразу удалены. Отменить это нельзя.
set-ask-approval = Предложить для открытых игр
set-approval-asked = Администратор проверит ваш набор.
set-show-more = Показать ещё
set-table = Пары
set-edit-title = Изменение набора
set-name = Название набора
set-usual-name-words = Мои слова
set-usual-name-photos = Наши фото
set-save = Сохранить
set-paste = Вставьте список, по одной паре в строке
set-paste-example =
    apple яблоко
    ice cream - мороженое
    3 × 4 = 12
set-pick-file = Выбрать файл
set-file-kinds = Подойдут файлы Excel, CSV и текстовые, а также экспорт из Quizlet и Anki.
set-reading = Читаем список…
set-found =
    { $count ->
        [one] Найдена { $count } пара.
        [few] Найдено { $count } пары.
       *[many] Найдено { $count } пар.
    }
set-list-too-large = Файл слишком большой. Скопируйте нужные строки и вставьте их сюда.
set-options = Столбцы, разделитель и диапазон
set-from-line = Со строки
set-to-line = По строку
set-sheet = Лист
set-encoding = Кодировка
set-separator = Разделитель сторон
set-separator-tab = Табуляция
set-separator-comma = Запятая
set-separator-semicolon = Точка с запятой
set-separator-space = Пробел
set-separator-none = Нет: не делить строки
set-header = Первая строка — заголовок
set-join-lines = Значения занимают несколько строк
set-automatic = Автоматически
set-yes = Да
set-no = Нет
set-no-column = Нет
set-ask-columns = Из каких двух столбцов составить пары?
set-ask-separator = Строки можно разделить по-разному. Проверьте таблицу ниже.
set-ask-header = Первая строка — заголовок или пара?
set-ask-join_lines = В некоторых строках только одна сторона. Это продолжение строки выше?
set-ask-encoding = Если слова ниже выглядят неправильно, выберите другую кодировку.
set-ask-sheet = В книге несколько листов. На каком из них список?
set-skipped =
    { $count ->
        [one] Пропущена { $count } строка
        [few] Пропущено { $count } строки
       *[many] Пропущено { $count } строк
    }
set-skipped-line = Строка { $line }: { $reason }
set-skipped-heading = Это название или заголовок.
set-skipped-one_side = Это название, или в ней только одна сторона.
set-skipped-no_text = В выбранных столбцах нет текста.
set-skipped-too_long = Слишком длинный текст.
set-skipped-too_wide = Слишком много столбцов.
set-skipped-garbled = Часть символов не читается.
set-skipped-too_many = Набор заполнен. Эта строка и все следующие не вошли.
set-is-empty = Сначала добавьте хотя бы одну пару или фото.
set-save-without =
    { $count ->
        [1] Одно фото не загрузилось. Набор сохранится без него.
        [one] { $count } фото не загрузилось. Набор сохранится без них.
       *[other] { $count } фото не загрузились. Набор сохранится без них.
    }
set-not-saved = Набор не сохранён: { $detail }
set-swap = Поменять стороны
set-side-a = Слово
set-side-b = Пара к нему
set-add-pair = Ввести пару
set-remove-pair = Удалить эту пару
set-too-long =
    { $count ->
        [one] { $count } пара не помещается на плитках в телефоне. Чтобы прочитать всё, игрокам придётся нажать на плитку.
        [few] { $count } пары не помещаются на плитках в телефоне. Чтобы прочитать всё, игрокам придётся нажать на плитку.
       *[many] { $count } пар не помещаются на плитках в телефоне. Чтобы прочитать всё, игрокам придётся нажать на плитку.
    }
set-shorten = Сократить
set-unshorten = Отменить сокращение
set-photos-title = Фото
set-add-photos = Выбрать фото
set-photos-detail = Можно выбрать сразу много. Чтобы заполнить поле, хватит восьми.
set-photos-next = Нажмите на фото, чтобы обрезать его. Если добавить подписи, игроки будут соединять фото с подписями.
set-uploading = Загружено { $done } из { $total }
set-photo-name = Подпись
set-remove-photo = Удалить это фото
set-photo-heic = Этот браузер не может прочитать { $name }: это фото в формате HEIC. Откройте страницу в Safari или сделайте скриншот фото и выберите его.
set-photo-unreadable = Не удалось прочитать { $name }. Выберите картинку JPEG, PNG или WebP.
set-crop = Обрезать фото
set-crop-detail = Перетащите фото, чтобы сдвинуть его.
set-crop-zoom = Масштаб
set-crop-done = Готово

## Homework

homework = Домашнее задание
new-homework-title = Новое домашнее задание
new-homework-pitch = Отправьте классу одну ссылку. Вы увидите, кто выполнил задание и какие слова даются трудно.
new-homework-create = Создать задание
new-homework-incomplete = Для задания нужны список слов в разделе «Плитки», название до 60 символов и срок сдачи не позже чем через 90 дней.
homework-rule = Таймера нет. Слово выучено, если вы соединили его без ошибок и подсказок.
homework-due = Срок сдачи
homework-due-at = Срок: { $when }
homework-closed-at = Закрыто: { $when }
homework-join-title = Введите имя, чтобы начать
homework-name-shown = Назовитесь так, чтобы учитель вас узнал.
homework-learnt-of = Выучено { $learnt } из { $total }
homework-start = Начать
homework-continue = Продолжить
homework-next = Следующее поле
homework-practise = Тренироваться
homework-stop = Пока хватит
homework-done = Готово!
homework-done-detail = Вы выучили все слова, и учитель это видит. Дальнейшие тренировки на результат не повлияют.
homework-closed-detail = Задание закрыто, но тренироваться можно.
homework-coming-back = Эти слова ещё вернутся
homework-coming-back-detail = Соединяйте их пораньше. Последняя пара на поле слишком лёгкая, поэтому для этих слов она не засчитывается.
homework-all-words = Посмотреть слова
homework-to-learn = Нужно выучить
homework-learnt = Выучено
homework-switch = Очередь другого ученика
homework-switch-detail = На этом устройстве могут заниматься несколько учеников. У каждого свой прогресс.
homework-new-pupil = Новый ученик
homework-forget-pupil = Забыть ученика { $name } на этом устройстве
homework-forget-detail = Прогресс останется у учителя. Чтобы продолжить, ученику понадобится код от учителя.
homework-forget = Забыть
homework-other-browser = Продолжить в другом браузере
homework-other-browser-detail = Откройте эту ссылку в другом браузере. Никому её не давайте: любой, кто её откроет, сможет играть от вашего имени.
homework-started-elsewhere = Задание начато в мессенджере или на другом устройстве
homework-started-elsewhere-detail = Откройте задание там, где начали, и нажмите «Продолжить в другом браузере». Или попросите код у учителя. Затем введите код здесь.
homework-get-back = Вернуть свой прогресс
homework-code = Код
homework-code-adds = На этом устройстве задание выполняет { $name }. Если продолжить, этот прогресс добавится к вашему.
homework-not-me = Я не { $name }
homework-send = Отправьте эту ссылку классу
homework-controls = Управление заданием
homework-roster = Скрыть или исключить ученика
homework-move = Изменить срок сдачи
homework-close = Закрыть сейчас
homework-close-detail = Отчёт перестанет меняться, но ученики смогут тренироваться. Новый срок сдачи снова откроет задание.
homework-delete = Удалить задание
homework-delete-detail = Отчёт и поля всех учеников будут удалены. Отменить это нельзя.
report-status-done = Выполнено
report-status-started = Начато
report-status-not_started = Не начато
report-status-not_opened = Не открыто
report-pupils = Ученики
report-hardest = Самые трудные слова
report-confusions = Чаще всего путают
report-no-mistakes = Ошибок пока нет.
report-missed-of = ошибок: { $missed } из { $dealt }
report-hinted =
    { $count ->
        [one] { $count } подсказка
        [few] { $count } подсказки
       *[many] { $count } подсказок
    }
report-mistakes =
    { $count ->
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[many] { $count } ошибок
    }
report-played = Затрачено времени: { $time }. Последняя игра: { $when }
report-make-set = Создать набор из слов с ошибками
report-set-name = { $name }: работа над ошибками
report-download = Скачать отчёт
report-give-code = Выдать код для возвращения
report-code-detail = Передайте код или ссылку только этому ученику. Код одноразовый и действует семь дней. Он переносит только прогресс в этом задании.
big-screen-missed = Частые ошибки в этом раунде

## Special tiles. “Beside” means sharing a side. A tip must fit one line on a phone.

special-name-ice = Лёд
special-name-stone = Камень
special-name-cover = Крышка
special-name-clock = Часы
special-tip-ice = Ход рядом со льдом растопит его.
special-tip-stone = Ход рядом с камнем разобьёт его.
special-tip-cover = Нажмите на крышку и увидите рисунок.
special-tip-clock = Плитка с часами добавит 5 с.
special-rule-ice = Эту плитку нельзя соединить, пока вы не уберёте соседнюю.
special-rule-stone = Не пропускает линии и скользящие плитки, пока вы не уберёте плитку рядом с ним.
special-rule-cover = Рисунок скрыт, пока вы не выберете эту плитку или не уберёте соседнюю.
special-rule-clock = Соедините эту плитку, и лимит времени вырастет на 5 секунд.

## The classic run: board after board, with one score and a few lives

classic-title = Классика · поле { $board }
classic-board = Поле { $board }
classic-rule = Остаток времени превращается в очки. Если ходов нет, вы теряете жизнь.
classic-lives =
    { $lives ->
        [one] { $lives } жизнь
        [few] { $lives } жизни
       *[many] { $lives } жизней
    }
classic-jam = Ходов не осталось. Перемешивание отняло одну жизнь.
classic-pause-rule = Забег сохранён. На каждом поле две паузы бесплатны, каждая следующая стоит 5 секунд.
classic-pause-cost = Эта пауза стоила { $seconds } с.
classic-pause-shuffled = На оплату паузы не хватило времени, поэтому плитки перемешаны.
classic-board-cleared = Поле { $board } очищено!
classic-board-points = +{ $links } за ходы, +{ $time } за остаток времени
classic-earned = Вы получаете 2 подсказки и 1 перемешивание
classic-next = Следующее поле
classic-end = Завершить забег
classic-end-detail = Забег закончится, а его счёт пойдёт в таблицу лидеров.
classic-over = Забег окончен
classic-no-lives = Жизни закончились
classic-boards-cleared =
    { $boards ->
        [one] Очищено { $boards } поле
        [few] Очищено { $boards } поля
       *[many] Очищено { $boards } полей
    }
classic-again = Новый забег
classic-all-boards = Поля

## Spreadsheets: the headings of downloaded files. Programs read the English ones, so those must not change.

server-sheet-name = имя
server-sheet-place = место
server-sheet-points = очки
server-sheet-round = раунд { $round }
server-sheet-wins = победы
server-sheet-draws = ничьи
server-sheet-losses = поражения
server-sheet-id = id
server-sheet-number = номер
server-sheet-status = статус
server-sheet-learnt = выучено
server-sheet-mistakes = ошибки
server-sheet-boards = поля
server-sheet-seconds = секунды
server-sheet-last-played = последняя игра
server-sheet-side-a = сторона А
server-sheet-side-b = сторона Б
server-sheet-dealt = раз на поле
server-sheet-missed = с ошибкой
server-sheet-hinted = с подсказкой
server-sheet-learnt-by = выучили
server-sheet-confused-with = с чем путали
server-sheet-times = сколько раз
server-sheet-not-opened = не открыто
server-sheet-not-started = не начато
server-sheet-started = начато
server-sheet-done = выполнено
