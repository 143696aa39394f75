### Arabic. Model-translated from en.ftl; the terms are in glossary/ar.md.

## The header, the footer and notices on every page

app-name = توصيل الصور
app-title = توصيل الصور – Lianliankan
app-navigation = القائمة الرئيسية
app-play = العب
app-levels = المراحل
app-leaderboard = المتصدرون
app-how-to-play = كيف تلعب
app-profile = ملفك
app-art-credit = رسوم الحيوانات والفواكه من { $source } (بترخيص { $licence })
app-signed-out = تم تسجيل خروجك
app-forgotten = لم يعد هذا الجهاز مرتبطًا بملف { $name }. إما أن الملف حُذف، أو أن الجهاز أُزيل من أجهزته.
app-lost-in-other-tab = ملف اللاعب المستخدَم في علامة التبويب هذه سُجّل الخروج منه أو حُذف أو أُزيل.
app-go-on-as-guest = المتابعة كضيف جديد
app-go-on-as = المتابعة باسم { $name }
app-get-in-again = الانضمام إلى الموقع مجددًا
app-renamed = غيّر أحد المشرفين اسمك إلى { $name }.
app-notice = تنويه
app-hide-notice = إخفاء هذا التنويه
app-api = API

## Controls and states that many pages share

ui-close = إغلاق
ui-cancel = إلغاء
ui-copied = تم النسخ
ui-not-copied = تعذّر النسخ. حدّد النص وانسخه بنفسك.
ui-loading = جارٍ التحميل…
ui-waiting-in-line = ينضم كثيرون الآن. انتظر قليلًا، فالصفحة تواصل المحاولة…
ui-error-title = لم ينجح الأمر
ui-retry = إعادة المحاولة
ui-not-found-title = الصفحة غير موجودة
ui-not-found-detail = قد يكون الرابط خاطئًا أو قديمًا.
ui-home = العودة إلى الرئيسية
ui-two-sentences = { $first } { $second }

## The settings dialog

preferences-title = الإعدادات
preferences-theme = المظهر
preferences-theme-pets = حيوانات
preferences-theme-fruit = فواكه
preferences-theme-crystal = كريستال
preferences-theme-mahjong = ماهجونغ
preferences-theme-numbers = أرقام
preferences-language = اللغة
preferences-effects = المؤثرات الصوتية
preferences-music = الموسيقى

## The bar that shows when the connection is lost

connection-reconnecting = انقطع الاتصال. جارٍ إعادة الاتصال…
connection-offline = أنت غير متصل. بانتظار الشبكة…
connection-back = عاد الاتصال

## Why a request failed

failure-offline = تعذّر الوصول إلى الخادم. هل أنت متصل بالإنترنت؟
failure-bad_picture = تعذّرت قراءة هذه الصورة. استخدم ملف JPEG أو PNG أو WebP.
failure-list_is_picture = هذه صورة وليست قائمة. اكتب كلماتها، أو أضفها كصورة.
failure-list_is_document = هذا مستند، مثل ملف PDF أو Word. افتحه وانسخ القائمة ثم الصقها هنا.
failure-list_is_anki_package = هذه حزمة Anki. صدّر البطاقات من Anki بصيغة «ملحوظات بنص عادي» (Notes in Plain Text).
failure-unreadable_list = تعذّرت قراءة هذا الملف. احفظه بصيغة {"\u2066"}.xlsx{"\u2069"} أو CSV دون كلمة مرور، أو الصق خلاياه هنا.
failure-set_not_approved = لا تُستخدم المجموعة في المباريات العامة إلا بعد موافقة مشرف. أوقف الظهور للعامة وشارك الرابط.
failure-storage_full = لم تبقَ مساحة للمجموعات والصور. احذف مجموعة لم تعد تحتاج إليها، وحاول غدًا.
failure-bad_request = لا يستطيع الخادم قبول هذا الطلب.
failure-bad_layout = هذه اللوحة غير صالحة للعب.
failure-bad_cursor = هذه الصفحة من القائمة قديمة.
failure-unauthorized = لم يتعرّف الخادم على هذا اللاعب.
failure-forbidden = ليست لديك صلاحية الوصول.
failure-suspended = أوقف أحد المشرفين هذا اللاعب.
failure-not_found = هذا العنصر غير موجود أو تم حذفه.
failure-method_not_allowed = هذه الصفحة قديمة. أعد تحميلها.
failure-stale = كانت الصفحة قديمة، فلم يتغيّر شيء. راجعها وحاول مجددًا.
failure-conflict = لا يمكن فعل ذلك الآن.
failure-last_admin = أنت المشرف الوحيد. عيّن لاعبًا آخر مشرفًا أولًا.
failure-too_large = الحجم أكبر من أن يُرسَل.
failure-rate_limited = الطلبات كثيرة جدًا. انتظر لحظة.
failure-internal = حدث خطأ في الخادم. حاول مجددًا.
failure-unavailable = الخادم مشغول. حاول بعد قليل.

## Why a contest refuses a request

contest-refusal-not_organiser = هذا متاح للمنظّم فقط.
contest-refusal-removed = أخرجك المنظّم من المسابقة.
contest-refusal-locked = لا يقبل المنظّم لاعبين جددًا.
contest-refusal-full = اكتمل العدد في هذه المسابقة.
contest-refusal-finished = انتهت هذه المسابقة.
contest-refusal-not_joined = هذا اللاعب ليس في المسابقة.
contest-refusal-already_running = بدأت المسابقة بالفعل.
contest-refusal-no_round_running = لا توجد جولة جارية.
contest-refusal-no_players = لم يحضر أحد للعب بعد.
contest-refusal-stale = تغيّرت المسابقة. راجعها وحاول مجددًا.
contest-refusal-secret_board = هذه اللوحة سرية حتى تنتهي جولتها.
contest-refusal-people_only = هذه المسابقة للأشخاص، لا للبرامج.
contest-refusal-bots_only = هذه المسابقة للبرامج.
contest-refusal-not_homework = هذا متاح للواجبات فقط.
contest-refusal-no_words = حُذفت مجموعة الكلمات.
contest-refusal-wrong_code = الرمز خاطئ أو مستخدَم أو منتهي الصلاحية. اطلب من معلمك رمزًا جديدًا.
contest-refusal-busy = هناك مباريات كبيرة كثيرة جارية من هذه الشبكة. انتظر حتى ينتهي بعضها، أو استخدم لوحة أصغر.

## Why a custom board cannot be played

layout-fault-unknown_symbol = الصف { $row }: الرمز «{ $symbol }» غير مسموح به. استخدم {"\u2066"}. # ? * % @ + 0–9{"\u2069"} أو {"\u2066"}a–z{"\u2069"}.
layout-fault-ragged = الصف { $row }: يجب أن يكون عدد الخانات { $expected }، لا { $cells }.
layout-fault-too_large = الصف { $row }: أقصى حجم للوحة {"\u2066"}32 × 32{"\u2069"} خانة.
layout-fault-mixed = الصف { $row }: استخدم قطعًا عشوائية ({"\u2066"}? * @ +{"\u2069"}) أو وجوهًا ثابتة، ولا تجمع بينهما.
layout-fault-odd_count = عدد قطع «{ $face }» فردي ({ $count }). أضف قطعة أو احذف واحدة.
layout-fault-odd-tiles = عدد القطع فردي ({ $count }). أضف قطعة أو احذف واحدة.
layout-fault-no_tiles = لا توجد قطع على اللوحة.
layout-fault-unclearable = تعذّر حل هذا الشكل. هل هناك قطع تحاصرها جدران أو أحجار أو جليد؟

## Why a room refuses a move or a request

refusal-not_seated = أنت تشاهد فقط.
refusal-not_playing = المباراة ليست جارية.
refusal-frozen = أنت مجمَّد للحظات.
refusal-same_tile = اختر قطعتين، لا القطعة نفسها.
refusal-gone = أُزيلت هذه القطعة للتو.
refusal-different_faces = القطعتان غير متطابقتين.
refusal-blocked = لا مسار: الحد الأقصى منعطفان.
refusal-iced = هذه القطعة في الجليد. وصّل زوجًا بجوارها أولًا.
refusal-needs-edge = لا مسار: الالتفاف حول الحافة ممنوع في هذه المباراة.
refusal-no_such_set = حُذفت هذه المجموعة.
refusal-set_not_approved = { failure-set_not_approved }
refusal-unavailable = { failure-unavailable }
refusal-not_allowed = هذا غير مسموح به في هذه المباراة.
refusal-none_left = نفد ما لديك.
refusal-nothing_to_undo = لا توجد حركة للتراجع عنها.
refusal-still_clearable = لا حاجة إلى الإرجاع: ما زال حل اللوحة ممكنًا.
refusal-stale = تغيّر شيء لحظة ضغطك. تحقّق وحاول مجددًا.
refusal-bad_target = خرج هذا اللاعب من المباراة.
refusal-board_full = لا تتسع لوحة هذا اللاعب لمزيد من القطع.
refusal-room_full = كل المقاعد مشغولة.
refusal-game_too_long = كثرت الحركات في هذه المباراة، فتوقف التلميح والخلط والتراجع.
refusal-wrong_phase = لا يمكن فعل ذلك الآن.
refusal-not_host = هذا متاح لمضيف الغرفة فقط.
refusal-not_ready = لم يستعد الجميع بعد.
refusal-bad_settings = هذه الإعدادات لا تناسب الغرفة.
refusal-bad_message = حدث خطأ. جرّب إعادة تحميل الصفحة.
refusal-rate_limited = على مهلك! انتظر لحظة.

## The modes' names

mode-name-timed = ضد الوقت
mode-name-daily = لوحة اليوم
mode-name-casual = لعب حر
mode-name-levels = المراحل
mode-name-classic = رحلة كلاسيكية
mode-name-duel = مبارزة
mode-name-race = سباق
mode-name-coop = تعاون

## The goal of each mode

mode-goal-timed = حُلّ اللوحة بسرعة وتقدّم بين المتصدرين.
mode-goal-daily = لوحة واحدة للجميع. تُحتسب محاولتك الأولى.
mode-goal-casual = بلا مؤقّت. التلميح والتراجع مجانًا.
mode-goal-levels = 100 مرحلة من الأشكال والجليد والقطع المنزلقة.
mode-goal-classic = لوحة بعد لوحة. إلى أين ستصل؟
mode-goal-duel = لوحة واحدة مشتركة، والفوز لمن يجمع نقاطًا أكثر.
mode-goal-race = لكل لاعب نسخته من اللوحة. حُلّ نسختك أولًا.
mode-goal-coop = حُلّوا لوحة واحدة معًا قبل نفاد الوقت.

## The goal of a contest's round

mode-round-goal = هذه اللوحة لدى الجميع. كن أول من يحلّها!

## Board sizes

size-small = صغيرة
size-medium = متوسطة
size-large = كبيرة

## How well a bot plays

strength-easy = سهل
strength-medium = متوسط
strength-hard = صعب

## What players and levels are called

name-level = المرحلة { $level }
name-bot-easy = روبوت سهل
name-bot-medium = روبوت متوسط
name-bot-hard = روبوت صعب
name-declared-bot = {"["}برنامج] { $name }
name-numbered = اللاعب { $number }
name-erased = لاعب سابق

## Teams

team-pink = الفريق الوردي
team-blue = الفريق الأزرق
team-orange = الفريق البرتقالي

## The buttons that help a player during a game. Each is a verb.

aid-hint = تلميح
aid-shuffle = خلط
aid-undo = تراجع
aid-check = فحص
aid-rewind = إرجاع
aid-pause = إيقاف مؤقت

## The items' names. A player earns an item during a game, and uses it once.

item-name-compass = بوصلة
item-name-shuffle = خلّاط
item-name-bomb = قنبلة
item-name-mirror = مرآة
item-name-fog = ضباب
item-name-freeze = تجميد
item-name-obstacle = عائق

## What each item does

item-effect-compass = تكشف زوجًا يمكنك توصيله.
item-effect-shuffle = يخلط لوحتك.
item-effect-bomb = تزيل زوجًا من لوحتك.
item-effect-mirror = تعكس لوحة الخصم.
item-effect-fog = يخفي وجوه قطع الخصم.
item-effect-freeze = يوقف الخصم للحظات.
item-effect-obstacle = يضيف زوجين إلى لوحة الخصم.

## Time penalties

penalty-seconds = جزاء { $seconds } ث
aid-cost = يكلّف { $seconds } ث

## Stars

stars-won-of = النجوم: { $won } من { $total }

## How a player did in a game

standing-place = المركز { $place }
standing-tiles-left =
    { $tiles ->
        [one] بقيت قطعة واحدة
        [two] بقيت قطعتان
        [few] بقيت { $tiles } قطع
       *[other] بقيت { $tiles } قطعة
    }
standing-wins =
    { $wins ->
        [one] انتصار واحد
        [two] انتصاران
        [few] { $wins } انتصارات
        [many] { $wins } انتصارًا
       *[other] { $wins } انتصار
    }
standing-out-resigned = انسحاب
standing-out-disconnected = انقطع الاتصال
standing-points =
    { $points ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }
standing-out-idle = انتهت المهلة

## The leaderboards' names

ranking-name-timed-small = صغيرة
ranking-name-timed-medium = متوسطة
ranking-name-timed-large = كبيرة
ranking-name-daily = لوحة اليوم
ranking-name-classic = رحلة كلاسيكية
ranking-name-duel = مبارزة
ranking-name-race = سباق

## The board, for screen readers

board-label = اللوحة. تنقّل بمفاتيح الأسهم، واختر قطعة بمفتاح Enter.
board-linked =
    { $tiles ->
        [zero] تم التوصيل. لم تبقَ أي قطعة.
        [one] تم التوصيل. بقيت قطعة واحدة.
        [two] تم التوصيل. بقيت قطعتان.
        [few] تم التوصيل. بقيت { $tiles } قطع.
       *[other] تم التوصيل. بقيت { $tiles } قطعة.
    }
board-no-match = القطعتان غير متطابقتين. القطعة الثانية هي المختارة الآن.
board-taken =
    { $tiles ->
        [zero] وصلة من { $name }. لم تبقَ أي قطعة.
        [one] وصلة من { $name }. بقيت قطعة واحدة.
        [two] وصلة من { $name }. بقيت قطعتان.
        [few] وصلة من { $name }. بقيت { $tiles } قطع.
       *[other] وصلة من { $name }. بقيت { $tiles } قطعة.
    }
board-picture =
    { $tiles ->
        [one] لوحة فيها قطعة واحدة
        [two] لوحة فيها قطعتان
        [few] لوحة فيها { $tiles } قطع
       *[other] لوحة فيها { $tiles } قطعة
    }
board-tile = { $name }، الصف { $row }، العمود { $column }
board-hidden = مخفية
board-covered = قطعة مغطاة
board-in-ice = { $name }، في الجليد
board-with-clock = { $name }، مع ساعة

## Gravity: the direction in which tiles move to fill a gap

gravity-none = بلا جاذبية
gravity-down = إلى الأسفل
gravity-up = إلى الأعلى
gravity-left = إلى اليسار
gravity-right = إلى اليمين
gravity-split_vertical = للأعلى والأسفل
gravity-split_horizontal = إلى الجانبين
gravity-squeeze_vertical = للصف الأوسط
gravity-squeeze_horizontal = للعمود الأوسط
gravity-shear_horizontal = الأعلى يسارًا والأسفل يمينًا
gravity-shear_vertical = اليسار يهبط واليمين يصعد
gravity-shear_horizontal_reversed = الأعلى يمينًا والأسفل يسارًا
gravity-shear_vertical_reversed = اليسار يصعد واليمين يهبط
gravity-outward = إلى الزوايا
gravity-inward = إلى المركز

## Preset phrases that players send to each other

emote-hello = مرحبًا!
emote-good_luck = بالتوفيق!
emote-wow = مذهل!
emote-oops = أوه!
emote-well_played = لعب رائع!
emote-thanks = شكرًا!
emote-say = قل شيئًا

## The home page

home-rivals = منافسوك
home-continue = متابعة
home-keep-safe = احتفظ بنتائجك حتى لو فقدت هذا الجهاز.
home-get-code = الحصول على رمز استرداد
home-no-thanks = لا، شكرًا
home-headline = لاحِظ، وصّل، فرقِع!
home-pitch = وصّل القطع المتطابقة بمسار فيه منعطفان على الأكثر.
home-how-to-play = كيف تلعب
home-enter-code = إدخال رمز
home-play = العب الآن
home-duel = بارز صديقًا
home-size = حجم اللوحة
home-playing-as = تلعب باسم
home-no-sign-up = لا حاجة إلى التسجيل.
home-choose-name = اختر اسمًا
home-more = طرق أخرى للعب
home-start = ابدأ
home-quick-duel = مبارزة سريعة
home-quick-race = سباق سريع
home-room = غرفة مخصصة
home-room-detail = مبارزة أو سباق أو تعاون، من 2 إلى 6 لاعبين أو روبوتات.
home-create = إنشاء الغرفة
home-contest = إنشاء مسابقة
home-contest-detail = رمز واحد يجمع الفصل أو ضيوف الحفلة أو القاعة كلها.
home-own-contests = مسابقاتك
home-public-contests = المسابقات العامة
home-open = فتح
home-editor = محرر اللوحات
home-replay = مشاهدة الإعادة
home-ranking = ترتيب اليوم
home-practise = العب مجددًا خارج الترتيب
home-tomorrow = موعد اللوحة التالية: { $time }.
home-daily-open = لم تلعبها اليوم
home-daily-begun = قيد اللعب
home-have-code = هل لديك رمز؟
home-code = رمز أو رابط
home-no-such-code = لا توجد غرفة أو مسابقة بهذا الرمز.
home-code-needs-member = هذا رمز غرفة أو مسابقة، وسيعمل بعد أن تصبح عضوًا في الموقع.
home-join = انضمام
home-watch = مشاهدة
home-public-rooms = الغرف العامة
home-no-rooms = لا توجد غرف عامة الآن.
home-open-public = إنشاء غرفة عامة
home-in-play = قيد اللعب
home-loading = جارٍ البحث عن غرف…

## The daily board

daily-streak =
    { $days ->
        [one] سلسلة من يوم واحد
        [two] يومان على التوالي
        [few] { $days } أيام على التوالي
        [many] { $days } يومًا على التوالي
       *[other] { $days } يوم على التوالي
    }
daily-title = توصيل الصور: لوحة يوم { $date }
daily-cleared = تم الحل في { $time }
daily-cleared-unranked = تم الحل في { $time } (خارج الترتيب)
daily-copy = نسخ النتيجة
daily-closed = ممنوع استراق النظر!
daily-closed-detail = هذه لوحة اليوم. يمكنك مشاهدتها بعد أن تلعبها، أو غدًا.
daily-play = العب لوحة اليوم

## Unfinished games that wait for the player

held-seats-title = بانتظارك
held-seats-all = كل المباريات المعلّقة ({ $count })
held-seats-resume = متابعة
held-seats-back = عودة
held-seats-hold = عُد خلال { $time }
held-seats-clock = المؤقّت يعمل: { $time }
held-seats-starting = تبدأ الآن
held-seats-elsewhere = مفتوحة في علامة تبويب أخرى
held-seats-wanted = إنهم بانتظارك
held-seats-kept = مقعدك محجوز
held-seats-none = ليست لديك مباريات معلّقة.
held-seats-dismiss = الانسحاب من المباراة
held-seats-dismiss-detail = لن تتمكن من العودة إلى هذه المباراة.

## When a player has too many rooms open

open-room-too-many-rooms = مبارياتك المعلّقة كثيرة
open-room-finish-one = أكمل إحدى المباريات أو غادرها قبل أن تبدأ أخرى.
open-room-oldest = الانتقال إلى أقدم مباراة

## Changing one's name

rename-title = غيّر اسمك
rename-name = اسمك
rename-save = حفظ
rename-bad-name = طول الاسم من 1 إلى 24 حرفًا ظاهرًا.

## A room's settings

settings-mode = النمط
settings-seats = اللاعبون
settings-teams = الفِرق
settings-no-teams = بلا فِرق
settings-team-count =
    { $count ->
        [one] فريق واحد
        [two] فريقان
        [few] { $count } فِرق
        [many] { $count } فريقًا
       *[other] { $count } فريق
    }
settings-board = اللوحة
settings-own-shape = شكل مخصص
settings-tiles =
    { $count ->
        [one] قطعة واحدة
        [two] قطعتان
        [few] { $count } قطع
       *[other] { $count } قطعة
    }
settings-gravity = الجاذبية
settings-time = الوقت المحدد
settings-standard-time = عادي
settings-edge-paths = السماح بالمسارات حول الحافة
settings-no-edge-paths = لا مسارات حول الحافة
settings-items = الأدوات
settings-specials = قطع خاصة: جليد وأحجار وأغطية وساعات
settings-specials-short = قطع خاصة
settings-listed = إظهار الغرفة ليدخلها أي لاعب
settings-bots = السماح بانضمام برامج كتبها اللاعبون
settings-bots-welcome = متاحة للبرامج
settings-public = عامة

## Sharing a link

share-link = الرابط
share-copy-link = نسخ الرابط
share-button = مشاركة
share-only-here = يعمل هذا العنوان على هذا الحاسوب فقط. لدعوة الآخرين، افتح اللعبة من عنوان يمكنهم الوصول إليه.
share-qr-code = رمز QR للرابط

## A room

room-ghost-race = سباق الشبح
room-same-deal = اللوحة نفسها مجددًا
room-away = غائب
room-left = متبقية
room-not-sent = لم يتم الإرسال: لا يوجد اتصال.
room-you = أنت
room-title = { $mode } { $code }
room-said = { $name }: { $phrase }

## A room: trouble with the connection

room-notice-connecting = جارٍ دخول الغرفة…
room-notice-vanished = لم تعد هذه الغرفة موجودة
room-notice-vanished-detail = تُغلق الغرفة عندما يغادرها الجميع أو يغلقها مشرف. تحقّق من الرمز، أو ابدأ مباراة جديدة.
room-notice-taken-over = أنت تلعب في مكان آخر
room-notice-taken-over-detail = انتقل مقعدك إلى علامة تبويب أخرى أو جهاز آخر.
room-notice-take-back = تابع اللعب هنا

## A room: waiting for a quick match's opponent

room-waiting-found = وجدنا لك خصمًا!
room-waiting-arriving = بانتظار انضمام خصمك…
room-waiting-missed = أُلغيت هذه المواجهة
room-waiting-missed-detail = لم تبدأ المباراة، فلم يتغيّر تصنيفك.
room-waiting-search = مواجهة جديدة

## A room: people who watch

watchers-watching = أنت تشاهد الآن.
watchers-removed = أخرجك المضيف، لذا تشاهد فقط.
watchers-full = الغرفة ممتلئة، لذا تشاهد فقط. سنعرض عليك أول مقعد شاغر.
watchers-under-way = بدأت هذه المباراة. سنعرض عليك أول مقعد شاغر.
watchers-free = هناك مقعد شاغر لك.
watchers-sits-out = بدأت هذه المباراة من دونك. مقعدك محجوز للمباراة التالية.
watchers-take-seat = خذ مقعدًا
watchers-waits = { $name } بانتظار مقعد
watchers-was-removed = تم إخراج { $name }
watchers-someone = أحد اللاعبين
watchers-admit = السماح بالعودة

## A room: leaving the page during a game

stepping-away-title = هل تغادر الصفحة أثناء المباراة؟
stepping-away-held =
    { $seconds ->
        [one] ستستمر المباراة من دونك، وستخرج منها إن لم تعد خلال ثانية واحدة.
        [two] ستستمر المباراة من دونك، وستخرج منها إن لم تعد خلال ثانيتين.
        [few] ستستمر المباراة من دونك، وستخرج منها إن لم تعد خلال { $seconds } ثوانٍ.
       *[other] ستستمر المباراة من دونك، وستخرج منها إن لم تعد خلال { $seconds } ثانية.
    }
stepping-away-running = لن يتوقف المؤقّت أثناء غيابك.
stepping-away-stay = متابعة اللعب
stepping-away-go = مغادرة الصفحة

## A room: why a game is not ranked or rated

uncounted-custom_settings = خارج الترتيب: تم تغيير القواعد.
uncounted-known_deal = خارج الترتيب: هذه اللوحة معروفة من قبل.
uncounted-paused = خارج الترتيب: أُوقفت المباراة مؤقتًا.
uncounted-interrupted = لا تُحتسب: أُعيد تشغيل الخادم أو واجه مشكلة.
uncounted-too_fast = خارج الترتيب: الحركات أسرع من قدرة البشر.
uncounted-rematch = بلا تصنيف: تُحتسب المباراة الأولى فقط من كل مواجهة.
uncounted-bot = بلا تصنيف: خصمك ليس إنسانًا.

## The lobby, where players gather before a game

lobby-invite = ادعُ صديقًا
lobby-invite-detail = كل من يفتح الرابط يحصل على مقعد.
lobby-code = رمز الغرفة
lobby-pick-side = اختر فريقك
lobby-side-is-full = يجب أن يكون لاعب واحد على الأقل في فريق آخر.
lobby-players = اللاعبون
lobby-you = أنت
lobby-host = المضيف
lobby-bot = روبوت
lobby-is-ready = جاهز
lobby-not-ready = غير جاهز
lobby-away = غائب
lobby-free-seat = مقعد شاغر
lobby-remove = إخراج { $name }
lobby-remove-detail = سيكتفي هذا اللاعب بالمشاهدة حتى تسمح له بالعودة.
lobby-remove-action = إخراج
lobby-cannot-remove = لا يمكن إخراج هذا اللاعب.
lobby-add-bot = إضافة روبوت
lobby-change = تغيير
lobby-settings = إعدادات الغرفة
lobby-apply = تطبيق
lobby-ready = أنا جاهز
lobby-unready = لست جاهزًا
lobby-start = ابدأ الآن
lobby-leave = مغادرة
lobby-seats-free =
    { $free ->
        [one] بانتظار لاعب آخر…
        [two] بانتظار لاعبَين آخرَين…
        [few] بانتظار { $free } لاعبين آخرين…
        [many] بانتظار { $free } لاعبًا آخر…
       *[other] بانتظار { $free } لاعب آخر…
    }
lobby-your-turn = تبدأ المباراة عندما يستعد الجميع.
lobby-others-turn = بانتظار الآخرين…

## A game: the cover over the board, before the start and during a pause

curtain-go = انطلق!
curtain-paused = إيقاف مؤقت
curtain-waits = اللوحة مخفية حتى تُستأنف المباراة.
curtain-unranked = المباراة التي تُوقَف مؤقتًا لا تدخل الترتيب.
curtain-halted = بانتظار لاعب
curtain-our-fault = يواجه الخادم مشكلة، ويتعذّر على أحد اللاعبين الاتصال. توقف المؤقّت.
curtain-if-too-long = إن طال الأمر، تنتهي المباراة دون أن يتغيّر تصنيف أحد.
curtain-resume = استئناف
curtain-level-goal = كل وصلة تمنحك وقتًا إضافيًا.
curtain-ghost-goal = سابِق مباراة مسجّلة على اللوحة نفسها.
curtain-items = الكومبو يكسبك أدوات.
curtain-items-and-aim = { curtain-items } اضغط على خصم لتجعله هدفك.
curtain-together = تُجمع نقاط فريقك معًا.
curtain-for-all = أول من يحلّ لوحته يحقق الفوز لفريقه.
curtain-help = استخدم أداة مع زميلك لتزيل زوجًا من لوحته.
curtain-equals = اضغط مطولًا على قطعة لترى ما يطابقها.

## A game: notes on the buttons that help

game-aid-check-help = هل ما زال حل اللوحة ممكنًا دون خلط؟
game-aid-rewind-help = العودة إلى آخر وضع كان فيه حل اللوحة ممكنًا
game-aid-unranked = خارج الترتيب

## A game: links made in quick succession

game-combo = كومبو

## A game: the line that says what has just happened

commentary-dead = لم يبقَ زوج يمكن توصيله، فخُلطت القطع مجانًا.
commentary-shuffled = خُلطت القطع بطلب من { $name }.
commentary-hinted = تلميح بطلب من { $name }.
commentary-undone =
    { $steps ->
        [one] تم التراجع عن حركة واحدة.
        [two] تم التراجع عن حركتين.
        [few] تم التراجع عن { $steps } حركات.
       *[other] تم التراجع عن { $steps } حركة.
    }
commentary-earned = { $item }! { $effect }
commentary-used = { $name }: استخدام أداة «{ $item }».
commentary-you-used = استخدمت أداة «{ $item }».
commentary-you-sent = أرسلت أداة «{ $item }» إلى { $target }.
commentary-you-helped = أزلت زوجًا من لوحة { $partner }.
commentary-you-are-out = خرجت من هذه المباراة.
commentary-sent = أداة «{ $item }» من { $name } إلى { $target }.
commentary-hit = أصابتك أداة «{ $item }» من { $name }!
commentary-helped = أُزيل زوج من لوحة { $partner } بمساعدة { $name }.
commentary-helped-you = أُزيل زوج من لوحتك بمساعدة { $name }!
commentary-out-resigned = { $name } خارج المباراة بالانسحاب.
commentary-out-disconnected = انقطع اتصال { $name }.
commentary-out-idle = { $name } خارج المباراة لانتهاء المهلة دون وصلة.

## A game: whether the board can still be cleared

check-verdict-clearable = ما زال حل هذه اللوحة ممكنًا.
check-verdict-not_clearable = اللوحة في طريق مسدود. جرّب «إرجاع».
check-verdict-unknown = هذه اللوحة أعقد من أن تُفحص.

## A game: the ghost, which is a recorded game that the player races

ghost-name = الشبح
ghost-ahead = تتقدّم بفارق { $tiles }
ghost-behind = تتأخر بفارق { $tiles }

## A game: the level's card

game-level-taken = وقتك، والوقت المحدد لنيل هذه النجوم

## A game: the menu

menu-title = القائمة
game-notice-in-menu = هناك تنويه جديد في القائمة.
room-game-starting = مباراتك تبدأ الآن!
menu-running = المؤقّت ما زال يعمل.
menu-challenge-after-game = { rivals-challenges-you } (أجب بعد هذه المباراة)
menu-rename = تغيير اسمي
menu-invite = نسخ رابط المشاهدة
menu-restart = البدء من جديد
menu-restart-detail = ستنتهي هذه المباراة دون أن تكتمل.
menu-resign = انسحاب
menu-resign-detail = لن تتمكن من العودة إلى هذه المباراة.
menu-later = الإكمال لاحقًا
menu-later-detail = ستنتظرك المباراة، لكنها لن تدخل الترتيب بعد إيقافها مؤقتًا.
menu-leave = مغادرة الغرفة
menu-leave-detail = المغادرة الآن تُعدّ انسحابًا.

## A game: each player's card

seat-points = نقطة
seat-out = خارج اللعب
seat-wins = الانتصارات
seat-aim = توجيه الأدوات نحو { $name }
seat-help = مساعدة { $name } بالأدوات
seat-watch = مشاهدة { $name }

## A game: the status line

status-no-edges = لا مسارات حول الحافة
status-idle = وصّل خلال { $seconds } ث وإلا خرجت!
status-unranked = خارج الترتيب
status-unrated = بلا تصنيف

## A game: moves and hints

table-beaten = كان هذا الزوج من نصيب { $name }.
table-hint = تلميح: { $first }، مع { $second }

## A game: the clock

timer-time-left = الوقت المتبقي
timer-penalty = يُضاف إلى وقتك
timer-low =
    { $seconds ->
        [one] بقيت ثانية واحدة
        [two] بقيت ثانيتان
        [few] بقيت { $seconds } ثوانٍ
       *[other] بقيت { $seconds } ثانية
    }

## A game: the item button

tool-item = أداة

## A game: the toolbar of someone who watches

toolbar-watching = أنت تشاهد
toolbar-watching-seat = أنت تشاهد { $name }

## The result of a game

result-cleared = تم الحل!
result-level-cleared = اجتزت المرحلة { $level }!
result-together = حللتموها معًا!
result-time-up = انتهى الوقت
result-gave-up = انتهت المباراة
result-draw = تعادل
result-you-win = لقد فزت!
result-your-team-wins = فاز فريقك!
result-you-share = تقاسمت المركز الأول!
result-wins = الفوز من نصيب { $name }
result-share = المركز الأول مشترك بين { $names }
result-penalties = منها { $seconds } ث جزاءات
result-place = المركز { $place }
result-left = غادر الغرفة
result-wants-rematch = يريد مباراة أخرى
result-name-wants-rematch = لدى { $name } رغبة في مباراة أخرى
result-sat-out = لم يشارك في هذه المباراة
result-joined = انضم للتو
result-rating = التصنيف
result-flagged = تبدو هذه المباراة أسرع وأكثر انتظامًا من لعب البشر. ستبقى خارج قائمة المتصدرين حتى يراجعها مشرف.
result-new-best = رقم قياسي شخصي جديد!
result-best = ما زالت أفضل نتائجك { $result }
result-rank = المركز { $rank } من { $total }
result-beat-ghost = سبقت الشبح بفارق { $seconds } ث!
result-lost-to-ghost = فاز الشبح بفارق { $seconds } ث.
result-against = ضد { $name }
result-only-practice = كان هذا تدريبًا
result-first-try-counts = تُحتسب محاولتك الأولى فقط ضد { $name }.
result-next-star = حُلّها خلال { $time } لتنال نجمة أخرى.
result-campaign-done = كانت هذه آخر مرحلة. أحسنت!
result-next-chapter = الفصل التالي: { $chapter }
result-relax = جرّب بلا مؤقّت
result-more-stars-with-clock = العب بالمؤقّت لتنال نجومًا أكثر.
feat-perfect = كومبو كامل!
feat-best = أفضل نتائجك!
feat-chapter = اكتمل الفصل!
result-again = العب مجددًا
result-retry = حاول مجددًا
result-practise = تدرّب على هذه اللوحة
result-new-board = لوحة جديدة
result-race-ghost = سابِق شبح هذه المباراة
result-next-level = المرحلة التالية
result-levels = كل المراحل
result-rematch = مباراة أخرى
result-unrated-rematch = مباراة أخرى بلا تصنيف
result-start-without = البدء دون الغائبين
result-waiting = بانتظار الآخرين…
result-invite = ادعُ لاعبًا جديدًا
result-lobby = تغيير الإعدادات
result-search = مواجهة جديدة
result-replay = الإعادة
result-home = الرئيسية

## Quick match

quick-title = مواجهة سريعة: { $mode }
quick-state-connecting = جارٍ الاتصال…
quick-state-reconnecting = انقطع الاتصال. جارٍ إعادة الاتصال…
quick-state-searching = جارٍ البحث عن خصم…
quick-held = فاتتك مواجهتك الأخيرة، لذا يبدأ البحث بعد { $time }.
quick-rating = التصنيف { $rating }
quick-bot-offer = لا أحد غيرك يبحث الآن. واصل الانتظار، أو العب ضد روبوت (بلا تصنيف):
quick-meet-bots = أقبل أيضًا مواجهة برامج كتبها اللاعبون (بلا تصنيف)
quick-cancel = إلغاء
quick-stopped = توقف هذا البحث
quick-elsewhere = أنت تبحث في علامة تبويب أخرى.

## The map of levels

levels-title = المراحل
chapter-basics = الخطوات الأولى
chapter-gravity = في الحركة بركة
chapter-shapes = المعرض
chapter-walls = طوبة فوق طوبة
chapter-fenced = لا لفّ ولا دوران
chapter-ice = جليد رقيق
chapter-stones = طريق وعر
chapter-covers = الغمّيضة
chapter-clocks = سباق مع الزمن
chapter-mixed = من كل بستان زهرة
chapter-summit = نحو القمة
levels-chapter-done = مكتمل
levels-relaxed = على مهل: العب بلا مؤقّت
levels-no-clock = بلا مؤقّت
levels-relaxed-detail = خذ وقتك. التلميحات مجانية، والفوز يفتح المرحلة التالية.
levels-play = العب المرحلة { $level }
levels-resume = تابع المرحلة { $level }
levels-locked = مقفلة
levels-opens-after = اجتز المرحلة { $level } لتفتح هذه المرحلة.
levels-any-win = أي فوز
levels-best = أفضل وقت لك: { $time }
levels-bonus = كل وصلة تضيف ثانيتين إلى المؤقّت.

## How to play

guide-title = كيف تلعب
guide-rule = اختر قطعتين متطابقتين. تختفيان إذا وصل بينهما مسار خالٍ فيه منعطفان على الأكثر. أزل كل القطع لتحلّ اللوحة وتفوز.
guide-straight = خط مستقيم
guide-one-corner = منعطف واحد
guide-two-corners = منعطفان
guide-round-the-edge = حول الحافة
guide-dead = لكل لوحة حل. وإن لم يبقَ زوج يمكن توصيله، تُخلط القطع مجانًا.
guide-modes = الأنماط
guide-equals = في اللعب الحر، اضغط مطولًا على قطعة أو انقرها بالزر الأيمن لترى ما يطابقها.
guide-scoring = النقاط
guide-points = تمنحك الوصلة 10 نقاط. وصّل مجددًا خلال 3 ثوانٍ لتصنع كومبو. كل وصلة في الكومبو تزيد نقطتين على سابقتها، حتى 20.
guide-penalties = يُرتَّب المتصدرون حسب الوقت. يضيف التلميح 10 ثوانٍ، والخلط 15 ثانية. والمباراة التي تُوقَف مؤقتًا لا تدخل الترتيب.
guide-classic = في الرحلة الكلاسيكية، تمنحك كل ثانية متبقية بعد حل اللوحة 10 نقاط. وتخسر فرصة إن لم يبقَ زوج يمكن توصيله.
guide-items = الأدوات
guide-earning = في السباق بالأدوات، تكسب أداة مع كل أربع وصلات في الكومبو. يمكنك حمل ثلاث أدوات.
guide-keys = المفاتيح
guide-move = تنقّل
guide-pick = اختيار
guide-first-last = أول قطعة أو آخرها
guide-next-match = القطعة المطابقة التالية
guide-play = جرّب لوحة صغيرة

## The board editor

editor-title = محرر اللوحات
editor-brush = الفرشاة
editor-brush-tile = قطعة
editor-brush-wall = جدار
editor-brush-empty = فراغ
editor-mirror = تناظر
editor-clear = مسح
editor-undo = تراجع
editor-columns = الأعمدة
editor-rows = الصفوف
editor-canvas = مساحة الرسم. تنقّل بالأسهم، وارسم بمفتاح Enter، واضغط Shift لترسم أثناء التنقل.
editor-cell = { $content }، الصف { $row }، العمود { $column }
editor-count = القطع: { $tiles }
editor-count-odd = { editor-count } (يلزم عدد زوجي)
editor-text = المخطط كنص
editor-legend = الرمز «?» قطعة، و«#» جدار، و«.» فراغ، و«*» جليد، و«%» حجر، و«@» غطاء، و«+» ساعة. الأرقام {"\u2066"}0–9{"\u2069"} والحروف {"\u2066"}a–z{"\u2069"} وجوه ثابتة. يمكنك أيضًا لصق خريطة من 0 و1، أو خلايا من جدول بيانات.
editor-which = أي لوحة تقصد؟
editor-choose-first = يمكن قراءة هذا النص بأكثر من طريقة. اختر إحداها.
editor-read-as = قُرئ النص هكذا: { $board }.
editor-dealt =
    { $tiles ->
        [one] قطعة واحدة بوجه عشوائي
        [two] قطعتان بوجه عشوائي
        [few] { $tiles } قطع بوجوه عشوائية
       *[other] { $tiles } قطعة بوجوه عشوائية
    }
editor-fixed = القطع: { $tiles }، الوجوه الثابتة: { $faces }
editor-turned = عرض هذه اللوحة أكبر من ارتفاعها، لذا تُدار أثناء اللعب على الشاشات العمودية.
editor-too-small = سيكون عرض القطعة على الهاتف { $px } بكسل فقط، فيصعب الضغط عليها.
editor-start = العب هذه اللوحة

## Leaderboards

leaderboard-title = المتصدرون
leaderboard-league = الفئة
leaderboard-people = الأشخاص
leaderboard-bots = البرامج
leaderboard-board = قائمة المتصدرين
leaderboard-period = الفترة
leaderboard-date = التاريخ ({ $zone })
leaderboard-earlier = الفترة السابقة
leaderboard-later = الفترة التالية
leaderboard-rank = المركز
leaderboard-player = اللاعب
leaderboard-time = الوقت
leaderboard-rating = التصنيف
leaderboard-replay = الإعادة
leaderboard-replay-of = { $figure }، الإعادة
leaderboard-players =
    { $count ->
        [zero] لا لاعبين
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
leaderboard-find-me = أين أنا؟
leaderboard-not-listed = لست في هذه القائمة بعد.
leaderboard-top = الصدارة
leaderboard-previous = السابقة
leaderboard-next = الصفحة التالية
leaderboard-empty = لا أحد في الترتيب بعد
leaderboard-empty-board = حُلّ لوحة لتنال المركز الأول.
leaderboard-empty-ladder = العب مواجهة سريعة ضد شخص لتحصل على تصنيف.
leaderboard-empty-bots = لا برامج في هذا الترتيب
leaderboard-about-bots = هنا ترتيب البرامج التي كتبها اللاعبون، ولها أن تلعب بأي سرعة.
leaderboard-write-bot = اكتب برنامجًا
leaderboard-empty-past = لم يدخل أحد الترتيب في هذه الفترة
leaderboard-play = العب الآن

## Leaderboards: periods

period-all = الكل
period-month = شهر
period-week = أسبوع
period-day = يوم

## A replay

replay-title = الإعادة
replay-action-play = تشغيل
replay-action-pause = إيقاف مؤقت
replay-position = الموضع
replay-move = الحركة { $move } من { $total }
replay-hint_used = تلميح
replay-mistake = مطابقة خاطئة
replay-with-penalty = { $event }: { penalty-seconds }
replay-speed = السرعة
replay-ghost = سابِق شبح هذه المباراة
replay-same-deal = العب هذه اللوحة
replay-unranked = اللوحة نفسها، خارج الترتيب.
replay-score = النقاط
replay-not-kept = لا توجد إعادة
replay-missing = المباراة غير موجودة

## A replay: why the board changed

replay-cause-shuffle = خلط
replay-cause-dead_board = نفدت الوصلات: خلط
replay-cause-undo = تراجع
replay-cause-item = استخدام أداة
replay-cause-pause = خلط بعد إيقاف مؤقت

## Why a game has no replay

no-replay-no-links = لم يوصّل أحد أي زوج في هذه المباراة.
no-replay-expired = يحتفظ الموقع بالإعادات مدة محدودة، وقد انتهت مدة هذه الإعادة. ما زالت النتيجة محتسبة.

## The link to a game's review

review-link = التحليل

## Reviews and practice. A player is “stuck” during a long wait between two links. At a “dead end”, the board cannot be cleared.

coach-seconds = { $seconds }{"\u00A0"}ث
coach-practice = التدريب
coach-practise = تدرّب حيث تعثّرت

## A game's review

review-missing = المباراة غير موجودة
review-nothing = لا شيء للتحليل
review-result = عرض النتيجة
review-replay = الإعادة
review-whose = اللاعب المراد تحليل لعبه
review-stalls = أين تعثّرت
review-stall = تعثّر
review-try-them = اضغط على لوحة لتجرّبها مجددًا.
review-stall-of = اللوحة { $stall } من { $total }
review-stuck-before = تعثّر لمدة { $wait } عند الوصلة{"\u00A0"}{ $link }
review-stuck-at-end = تعثّر في آخر { $wait }
review-were-open =
    { $open ->
        [1] كانت هناك وصلة واحدة ممكنة: { $shape }.
        [two] كانت هناك وصلتان ممكنتان. أسهلهما: { $shape }.
        [few] كانت هناك { $open } وصلات ممكنة. أسهلها: { $shape }.
       *[other] كانت هناك { $open } وصلة ممكنة. أسهلها: { $shape }.
    }
review-hinted = استُخدم تلميح.
review-changed = تغيّرت اللوحة أثناء الانتظار، وبقيت بهذا الشكل مدة { $stood }.
review-no-stall = بلا تعثّر
review-no-stall-detail = لم تستغرق أي وصلة وقتًا أطول بكثير من غيرها.
review-jams = الحركة التي أدّت إلى طريق مسدود
review-jam = طريق مسدود
review-jammed = الوصلة { $link } أدّت إلى طريق مسدود
review-jammed-detail = بعد هذه الوصلة، لم يعد حل اللوحة ممكنًا دون خلط. شاهد الوصلة التي كانت ستنجح.
review-untraced = سبب الطريق المسدود غير معروف
review-untraced-detail =
    { $count ->
        [1] قد يكون السبب الوصلة { $first }.
       *[other] قد يكون السبب إحدى الوصلات من { $first } إلى { $last }.
    }
review-unknown = أعقد من أن تُفحص بحثًا عن طريق مسدود
review-unknown-detail =
    { $count ->
        [1] لا يُعرف هل كان حل اللوحة ممكنًا بعد الوصلة { $first }.
       *[other] لا يُعرف هل كان حل اللوحة ممكنًا بعد الوصلات من { $first } إلى { $last }.
    }
review-inherited = كان الطريق مسدودًا قبل الوصلة{"\u00A0"}{ $link }
review-by-deal = لم تتسبب فيه أي وصلة. هكذا بدأت اللوحة.
review-by-item-or-deal = لم تتسبب فيه أي وصلة، بل أداة أو التوزيع الأول للقطع.
review-no-jam = لا طريق مسدود
review-no-jam-detail = لم تؤدِّ أي من هذه الوصلات إلى طريق مسدود.
review-blind-spot-in-two_corners = نقطة ضعف: الوصلات ذات المنعطفين
review-blind-spot-in-round_the_edge = نقطة ضعف: الوصلات حول الحافة
review-blind-spot-in-far_apart = نقطة ضعف: القطع المتباعدة
review-blind-spot-in-left = نقطة ضعف: يسار اللوحة
review-blind-spot-in-right = نقطة ضعف: يمين اللوحة
review-blind-spot-in-top = نقطة ضعف: أعلى اللوحة
review-blind-spot-in-bottom = نقطة ضعف: أسفل اللوحة
review-blind-spot-in-middle = نقطة ضعف: وسط اللوحة
review-blind-spot-detail = في المباريات الأخيرة، شكّل هذا النوع { $open } من الوصلات الممكنة، لكنه شكّل { $taken } فقط من وصلاتك.
review-usual-pace = الوقت المعتاد للوصلة { $wait }
review-rival-pace = وقت { $name }: { $wait }.
review-stalls-cost =
    { $stalls ->
        [1] التعثّر مرة واحدة كلّف { $lost }.
        [two] التعثّر مرتين كلّف { $lost }.
        [few] التعثّر { $stalls } مرات كلّف { $lost }.
       *[other] التعثّر { $stalls } مرة كلّف { $lost }.
    }
review-links-in-all =
    { $links ->
        [one] المجموع وصلة واحدة.
        [two] المجموع وصلتان.
        [few] المجموع { $links } وصلات.
       *[other] المجموع { $links } وصلة.
    }
review-beat-best = أسرع من ثاني أفضل مباراة بفارق { $gap }
review-gap = { $seconds } ث
review-behind-best = أبطأ من الرقم القياسي الشخصي بفارق { $gap }
review-beat-ghost = أسرع من الشبح بفارق { $gap }
review-behind-ghost = أبطأ من الشبح بفارق { $gap }
review-against = استغرقت هذه المباراة { $own }، والأخرى { $other }.
review-pace = الوتيرة
review-this-game = هذه المباراة
review-best = أفضل مباراة أخرى
review-ghost = الشبح
review-position = الموضع
review-earlier = الوصلة السابقة
review-later = الوصلة التالية
review-deal = البداية
review-end = النهاية
review-drag-graph = اسحب على الرسم البياني
review-pairs =
    { $pairs ->
        [one] زوج واحد
        [two] زوجان
        [few] { $pairs } أزواج
        [many] { $pairs } زوجًا
       *[other] { $pairs } زوج
    }
review-link-of = الوصلة { $link } من { $total }
review-wait-and-open = استغرقت { $wait } · الوصلات الممكنة: { $open }

## A review: the board on which the player was stuck, or reached a dead end

stage-find =
    { $open ->
        [1] اعثر على الوصلة الوحيدة الممكنة.
        [two] اعثر على إحدى الوصلتين الممكنتين.
        [few] اعثر على واحدة من { $open } وصلات ممكنة.
       *[other] اعثر على واحدة من { $open } وصلة ممكنة.
    }
stage-blocked = لا مسار بين هاتين القطعتين. واصل البحث.
stage-found-in = وجدتها في { $now }. وفي المباراة استغرقت { $before }.
stage-found-late = وجدتها في { $now }
stage-easiest =
    { $open ->
        [1] الوصلة الوحيدة: { $shape }.
        [two] أسهل الوصلتين: { $shape }.
       *[other] الأسهل من بين { $open }: { $shape }.
    }
stage-show-me = أرِني
stage-again = حاول مجددًا
stage-next = التالي
stage-skip = تخطّي
stage-done = تم
stage-key-easiest = الأسهل
stage-key-found = ما وجدته الآن
stage-key-taken = ما لُعب
stage-key-open = ممكنة أيضًا
stage-key-jammed = أدّت إلى طريق مسدود
stage-key-instead = وصلة أفضل
stage-no-order = بعد هذه الوصلة، لم يعد حل اللوحة ممكنًا بأي تسلسل.

## Practice

practice-about = هذه هي اللوحات التي تعثّرت فيها مؤخرًا. اعثر على وصلة في كل منها.
practice-start =
    { $boards ->
        [one] تدرّب على لوحة واحدة
        [two] تدرّب على لوحتين
        [few] تدرّب على { $boards } لوحات
       *[other] تدرّب على { $boards } لوحة
    }
practice-nothing = لا توجد تدريبات بعد
practice-why-nothing = عندما تتعثّر في مباراة، تجد لوحتها هنا.
practice-play = العب مباراة
practice-board-of = اللوحة { $board } من { $total }
practice-found = وجدت { $found } من { $total }
practice-times = استغرق ذلك { $now }. وفي مبارياتك استغرقت اللوحات نفسها { $before }.
practice-come-back = ستظهر هذه اللوحات أولًا في المرة القادمة.
practice-again = جولة أخرى

## Blind spots: kinds of link that a player tends to miss

blind-spots-title = نقاط ضعفك
blind-spots-too-early = العب بضع مباريات أخرى لتعرف نقاط ضعفك.
blind-spots-progress = الوصلات المحتسبة حتى الآن
blind-spots-none = لم نجد نقاط ضعف.
blind-spots-basis =
    { $games ->
        [1] بناءً على مباراة حديثة واحدة (الوصلات: { $choices }).
        [two] بناءً على مباراتين حديثتين (الوصلات: { $choices }).
        [few] بناءً على { $games } مباريات حديثة (الوصلات: { $choices }).
       *[other] بناءً على { $games } مباراة حديثة (الوصلات: { $choices }).
    }
blind-spots-open = النسبة من الوصلات الممكنة
blind-spots-taken = النسبة من وصلاتك

## Blind spots: the kinds of link

kind-name-two_corners = الوصلات ذات المنعطفين
kind-name-round_the_edge = الوصلات حول الحافة
kind-name-far_apart = القطع المتباعدة
kind-name-left = يسار اللوحة
kind-name-right = يمين اللوحة
kind-name-top = أعلى اللوحة
kind-name-bottom = أسفل اللوحة
kind-name-middle = وسط اللوحة

## Blind spots: advice for each kind of link

kind-advice-two_corners = ابحث عن صف أو عمود فارغ، وقارن كل القطع المجاورة له.
kind-advice-round_the_edge = تفقّد كل حافة. يمكن توصيل أي قطعتين متطابقتين على الحافة نفسها.
kind-advice-far_apart = عندما ينفتح صف أو عمود، انظر إلى طرفه البعيد.
kind-advice-left = إن لم تجد وصلة، فابدأ البحث من هناك.
kind-advice-right = { kind-advice-left }
kind-advice-top = { kind-advice-left }
kind-advice-bottom = { kind-advice-left }
kind-advice-middle = { kind-advice-left }

## The shape of one link, such as “two corners, round the edge”. It ends a sentence.

shape-corners =
    { $corners ->
        [0] خط مستقيم
        [1] منعطف واحد
       *[2] منعطفان
    }
shape-neighbours = قطعتان متجاورتان
shape-round-the-edge = { $shape }، حول الحافة
shape-far-apart = { $shape }، بين قطعتين متباعدتين

## A player's profile

profile-missing = اللاعب غير موجود
profile-since = منذ { $date }
profile-bests = أفضل النتائج والتصنيفات
profile-rank = المركز { $rank } من { $total }
profile-progress = التقدّم مع الوقت
profile-board = قائمة المتصدرين
profile-best-so-far = الأفضل حتى الآن
profile-recent-runs = أحدث المباريات
profile-rating = التصنيف
profile-times-plot = تغيّرت أفضل نتيجة من { $first } إلى { $best }.
profile-rating-plot = تغيّر التصنيف من { $first } إلى { $last }، وأعلى ما بلغه { $peak }.
profile-no-games = لا مباريات بعد
profile-no-public-games = لا مباريات عامة
profile-play = ابحث عن مباراة
profile-erase = حذف ملفي

## A profile: the list of games

history-games = المباريات
history-only-public = لا تظهر لك إلا المباريات العامة لهذا اللاعب، والمباريات التي شاركته فيها.
history-mode = النمط
history-all-modes = كل الأنماط
history-rival = اللعب مع
history-anyone = أي لاعب
history-you = أنت
history-stranger = لاعب آخر
history-more = عرض المزيد
history-no-match = لا مباريات تطابق هذه الخيارات
history-result-won = فوز
history-result-drawn = تعادل
history-flagged = قيد المراجعة
history-not-cleared = لم تُحلّ
history-download = تنزيل الكل

## A profile: devices, the recovery code and rivals

account-signed-on = سجّل الدخول عبر { $provider } لتستعيد هذا الملف على أي جهاز.
account-devices = أجهزتك
account-devices-detail = لا توجد كلمة مرور. يبقى دخولك مسجّلًا على كل جهاز مرتبط.
account-this-device = هذا الجهاز
account-last-used = آخر استخدام: { $when }
account-link = الاستخدام على جهاز آخر
account-link-detail = امسح هذا الرمز بالجهاز الآخر، أو افتح ملفك عليه واختر «إدخال رمز». كل من يستخدم هذا الرمز يمكنه اللعب باسمك.
account-linked = تم الربط: { $label }
account-disconnect = فصل
account-disconnect-title = هل تريد فصل هذا الحساب؟
account-disconnect-detail = لن تتمكن من تسجيل الدخول بهذا الحساب. تبقى أجهزتك مرتبطة، ويمكنك ربط الحساب مجددًا من أي منها.
account-sign-out = تسجيل الخروج
account-sign-out-title = هل تريد تسجيل الخروج هنا؟
account-sign-out-detail = للعودة، ستحتاج إلى جهاز آخر من أجهزتك أو إلى رمز الاسترداد.
account-sign-out-last = هذا جهازك الوحيد، وليس لديك رمز استرداد. لن تتمكن من استعادة هذا الملف.
account-recovery = رمز الاسترداد
account-no-recovery = ليس لديك رمز استرداد. به تستعيد ملفك إن فقدت كل أجهزتك.
account-has-recovery = أُنشئ رمز استردادك بتاريخ { $date }.
account-rivals = المنافسون
account-show-me = إظهار حالة اتصالي للمنافسين
account-list-them = عرض المنافسين في صفحتي الرئيسية
account-tally = فوز: { $won }، تعادل: { $drawn }، خسارة: { $lost }
account-block = حجب
account-block-title = هل تريد حجب { $name }؟
account-block-detail = لن يستطيع هذا اللاعب تحدّيك أو رؤية حالة اتصالك، ولن تجمعكما مواجهة سريعة.
account-is-blocked = محجوب
account-unblock = إلغاء الحجب

## A profile: removing a device from the player

cut-off-button = إزالة
cut-off-title = هل تريد إزالة { $label }؟
cut-off-detail = سيُسجَّل الخروج من ذلك الجهاز فورًا، حتى أثناء المباراة.
cut-off-keep-linked =
    { $count ->
        [1] إبقاء الجهاز الذي رُبط من خلاله
        [two] إبقاء الجهازين اللذين رُبطا من خلاله
       *[other] إبقاء الأجهزة التي رُبطت من خلاله ({ $count })
    }
cut-off-ends = ما سيتوقف أيضًا
cut-off-linked-device = { $label } (آخر استخدام: { $when })
cut-off-link-codes =
    { $devices ->
        [1] كل رموز الربط المُنشأة على ذلك الجهاز
        [two] كل رموز الربط المُنشأة على الجهازين
       *[other] كل رموز الربط المُنشأة على تلك الأجهزة
    }
cut-off-code-ends = رمز استردادك المُنشأ بتاريخ { $date }
cut-off-account-ends = الربط بحسابك في { $provider }. يمكنك ربطه مجددًا بتسجيل الدخول هنا.
cut-off-stays = ما سيبقى يعمل
cut-off-code-stays = يبقى رمز استردادك المُنشأ بتاريخ { $date }. كل من يعرفه يمكنه الدخول مجددًا إلى أن تستبدله.
cut-off-account-stays = يبقى الربط بحسابك في { $provider }. كل من يستطيع استخدام ذلك الحساب يمكنه الدخول مجددًا إلى أن تفصله.
cut-off-unknown-device = جهاز سابق
cut-off-already-gone = أُزيل ذلك الجهاز من قبل.
cut-off-done = تمت إزالة { $label }
cut-off-no-code = ليس لديك الآن رمز استرداد. الرمز يعيدك إلى ملفك إن فقدت كل أجهزتك.
cut-off-new-code = الحصول على رمز استرداد جديد
cut-off-not-now = ليس الآن

## Downloading one's games, and erasing one's player

own-data-erase-title = هل تريد حذف ملف { $name }؟
own-data-erase-detail = سيُحذف نهائيًا اسمك ونتائجك وتصنيفاتك ونجومك ومبارياتك الفردية. وتبقى مبارياتك مع الآخرين دون اسمك.
own-data-erase-action = حذف نهائي
own-data-erased = تم حذف ملفك.
download-started = بدأ التنزيل.

## Linking a device, and switching to another player

devices-switch-title = هل تريد اللعب باسم { $name }؟
devices-no-player-yet = لا تتابع إلا إن كان هذا أنت. ستُحتسب مبارياتك على هذا الجهاز لذلك اللاعب.
devices-no-records = سينسى هذا الجهاز ملف { $name }، وليست فيه أي مباراة مكتملة بعد.
devices-has-records = سينسى هذا الجهاز ملف { $name }، ولن تُنقل مباريات الملف ونتائجه. لاستعادتها ستحتاج إلى جهاز آخر مرتبط أو رمز استرداد.
devices-save-first = احصل على رمز استرداد أولًا
devices-switch-action = تبديل
devices-yes = نعم، أنا
devices-already = أنت تلعب باسم { $name } بالفعل.
devices-welcome = أهلًا بعودتك يا { $name }!
devices-dead-link = لم يعد هذا الرابط يعمل.
devices-enter-code = إدخال رمز
devices-enter-detail = أدخل رمز ربط من جهاز تلعب عليه، أو رمز استردادك.
devices-code = رمز الربط أو رمز الاسترداد
devices-go = متابعة
devices-malformed = يتكوّن رمز الربط من 10 حروف وأرقام، ورمز الاسترداد من 24. لا تحتوي الرموز أبدًا على {"\u2066"}A, E, I, O, U, B, L, N, S, Z, 0, 1{"\u2069"}.
devices-wrong = الرمز خاطئ أو مستخدَم أو منتهي الصلاحية.
devices-too-many-guesses = وردت رموز ربط خاطئة كثيرة من هذه الشبكة. حاول بعد عشر دقائق، أو استخدم رمز الاسترداد.
devices-good-for = صالح لمرة واحدة خلال { $time }
devices-expired = انتهت صلاحية هذا الرمز.
devices-new-code = رمز جديد
devices-recovery = رمز استردادك
devices-recovery-detail = دوّنه أو التقط صورة للشاشة، فلن يظهر مرة أخرى. كل من يملكه يمكنه اللعب باسم { $name } على أي جهاز.
devices-recovery-use = لاستخدامه، افتح { $site } وانتقل إلى ملفك واختر «إدخال رمز».
devices-replace-title = هل تريد استبدال رمز الاسترداد؟
devices-replace-detail = لديك رمز استرداد بالفعل، وربما أُنشئ على جهاز آخر. إن استبدلته فسيتوقف عن العمل.
devices-replace = استبدال
devices-copy = نسخ
devices-saved = حفظته

## Signing in with an account of a school or a company

provider-sign-on = تسجيل الدخول عبر { $provider }

## Rivals and challenges. A rival is someone the player has played with. A ghost is a recorded game.

rivals-lead = أنت متقدّم: { $won } مقابل { $lost }
rivals-trail = أنت متأخر: { $won } مقابل { $lost }
rivals-level = تعادل: { $won } مقابل { $lost }
rivals-together =
    { $games ->
        [one] مباراة واحدة كزميلين
        [two] مباراتان كزميلين
        [few] { $games } مباريات كزميلين
       *[other] { $games } مباراة كزميلين
    }
rivals-here = متصل
rivals-challenge = تحدَّ
rivals-challenge-name = تحدَّ { $name }
rivals-send-run = إرسال كتحدٍّ
rivals-send-instead = أو أرسل مباراة مسجّلة
rivals-live-instead = أو اطلب مباراة الآن
rivals-run-detail = أرسل إحدى مبارياتك ضد الوقت. بإمكان { $name } التسابق مع شبحها على اللوحة نفسها في أي وقت.
rivals-new-run = العب مباراة جديدة ضد الوقت
rivals-send = إرسال
rivals-send-to = إرسال إلى { $name }
rivals-sent = تم الإرسال
rivals-link-detail = من يفتح هذا الرابط يسابق شبحك على اللوحة نفسها، وتظهر النتيجة لكليكما.
rivals-cannot = لا يمكنك تحدّي هذا اللاعب.
rivals-cannot-answer = لا يمكنك الرد على هذا التحدي.
rivals-over = لم يعد هذا التحدي متاحًا.
rivals-too-many = التحديات كثيرة جدًا. انتظر بضع دقائق.
rivals-challenges-you = وصلك تحدٍّ من { $name }
rivals-sent-you-run = وصلتك مباراة من { $name } لتتفوّق عليها
rivals-waiting-for = بانتظار { $name }…
rivals-played-your-run = وصلت نتيجة { $name } في تحدّيك
rivals-declined-by = ليس بإمكان { $name } اللعب الآن
rivals-no-answer-from = لا رد من { $name }
rivals-to-beat = تفوّق على { $time }
rivals-result-won = لقد فزت!
rivals-result-lost = لقد خسرت
rivals-result-drawn = تعادل
rivals-play = العب
rivals-see = عرض
rivals-decline = رفض
rivals-withdraw = سحب التحدي
rivals-later = لاحقًا
rivals-state-declined = مرفوض
rivals-state-withdrawn = مسحوب
rivals-state-expired = انتهت مدته
rivals-counts-as-loss = تُحتسب محاولتك الأولى فقط، لذا فهذه خسارة أمام { $name }.
rivals-sent-runs = التحديات التي أرسلتها
rivals-as-link = رابط للجميع
rivals-waiting-for-answer = لم يُلعب بعد

## A challenge's page

challenge-missing = التحدي غير موجود
challenge-missing-detail = إما أنه انتهى، أو أنه موجّه إلى شخص آخر.
challenge-open-for = متاح لمدة { $time }
challenge-beat-it = هل تتفوّق على { $name }؟
challenge-run-rules = وصّل القطع المتطابقة بمسار فيه منعطفان على الأكثر. ستلعب اللوحة نفسها، وتُحتسب محاولتك الأولى.
challenge-sent-to = أُرسل إلى { $name }
challenge-will-hear = سترى النتيجة بعد أن يلعب الطرف الآخر.
challenge-your-link = رابط التحدي
challenge-accepted = قُبل التحدي
challenge-to-room = الانتقال إلى المباراة
challenge-declined = رُفض هذا التحدي
challenge-withdrawn = سُحب هذا التحدي
challenge-expired = انتهت مدة هذا التحدي
challenge-wins = الفوز من نصيب { $name }
challenge-not-cleared = لم تُحلّ
challenge-not-yet = لم تنتهِ بعد
challenge-replay = الإعادة
challenge-again = تحدَّ مجددًا
challenge-home = الرئيسية

## A contest, in lists and headings

contest-summary-round = الجولة { $round }
contest-summary-round-of = الجولة { $round } من { $rounds }
contest-summary-after-round = بعد الجولة { $round } من { $rounds }
contest-summary-arena-duel = مبارزة في الحلبة
contest-summary-arena-on = الحلبة جارية
contest-summary-not-started = لم تبدأ بعد
contest-summary-starts = البداية: { $when }
contest-summary-finished = انتهت
contest-summary-players =
    { $count ->
        [zero] لا لاعبين
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }

## A contest's pages

contest-missing = لا توجد مسابقة بهذا الرمز
contest-missing-detail = قارن رمزك بالرمز الظاهر على الشاشة الكبيرة.
contest-code = رمز المسابقة
contest-code-is = رمز المسابقة { $code }
contest-rounds =
    { $rounds ->
        [one] جولة واحدة
        [two] جولتان
        [few] { $rounds } جولات
       *[other] { $rounds } جولة
    }
contest-arena = الحلبة
contest-minutes =
    { $minutes ->
        [one] دقيقة
        [two] دقيقتان
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }
contest-rounds-rule = يتسابق الجميع على اللوحة نفسها. تنال نقطة، ونقطة أخرى عن كل لاعب تسبقه.
contest-arena-rule = العب مبارزة بعد أخرى حتى ينتهي الوقت. للفوز نقطتان وللتعادل نقطة. تتضاعف النقاط بعد فوزين متتاليين. ولا نقاط لتعادل بلا أي وصلة.
contest-your-round = جولتك تبدأ الآن!
contest-starts-in = تبدأ بعد { $time }
contest-time-left = الوقت المتبقي
contest-counting = جارٍ حساب النقاط…
contest-finished-of = انتهى { $finished } من { $total }
contest-duelling = { $count } في المبارزات
contest-standings = الترتيب
contest-final-standings = الترتيب النهائي
contest-all-standings = عرض الكل ({ $total })
contest-doubled = انتصارات متتالية: نقاط مضاعفة
contest-up =
    { $places ->
        [one] صعود مركز واحد
        [two] صعود مركزين
        [few] صعود { $places } مراكز
        [many] صعود { $places } مركزًا
       *[other] صعود { $places } مركز
    }
contest-down =
    { $places ->
        [one] هبوط مركز واحد
        [two] هبوط مركزين
        [few] هبوط { $places } مراكز
        [many] هبوط { $places } مركزًا
       *[other] هبوط { $places } مركز
    }
contest-big-screen = الشاشة الكبيرة
contest-previous = الصفحة السابقة
contest-next = الصفحة التالية
contest-nobody = لا أحد هنا.

## A contest: why a player is not playing

absence-on_break = في استراحة
absence-missed_duel = غائب
absence-left = غادر
absence-removed = تم الإخراج
absence-invited = لم يفتح الرابط

## A contest: the form that creates one

new-contest-title = إنشاء مسابقة
new-contest-pitch = اعرض رمزًا واحدًا على شاشة كبيرة، لينضم الجميع من هواتفهم.
new-contest-name = الاسم
new-contest-default-name = كأس توصيل الصور
new-contest-format = النظام
new-contest-format-rounds = جولات
new-contest-format-arena = حلبة
new-contest-format-homework = واجب
new-contest-same-class = لاعبو المرة السابقة في القائمة بالفعل، وسيجدون هذا في صفحتهم الرئيسية.
new-contest-round-count = عدد الجولات
new-contest-duration = المدة
new-contest-scheduled = البدء تلقائيًا في موعد محدد
new-contest-starts-at = موعد البدء
new-contest-listed = عرضها في الصفحة الرئيسية
new-contest-create = إنشاء المسابقة
new-contest-bad-name = يجب أن يكون طول الاسم من 1 إلى 60 حرفًا ظاهرًا، وأن يكون البدء خلال 30 يومًا.
new-contest-too-many = أنشأت مسابقات كثيرة. أنهِ واحدة لم تعد تحتاج إليها، أو انتظر دقيقة.

## A contest: the organiser's controls

organiser-controls = أنت المنظّم
organiser-start-round = بدء الجولة { $round }
organiser-start-arena = بدء الحلبة
organiser-end-round = إنهاء الجولة
organiser-end-round-detail = يُرتَّب من لم ينتهوا حسب القطع المتبقية لديهم. وإن كان العد التنازلي جاريًا، تُلغى الجولة ويمكنك بدؤها من جديد.
organiser-end = إنهاء المسابقة
organiser-end-detail = تُحتسب المباريات غير المكتملة بوضعها الحالي، ويصبح الترتيب نهائيًا.
organiser-came = وصلت اللوحة إلى { $came } من { $seated }
organiser-lock = منع انضمام لاعبين جدد
organiser-open-screen = فتح الشاشة الكبيرة
organiser-download = تنزيل النتائج
organiser-again = مرة أخرى مع هذا الفصل
organiser-invite = دعوة لاعبين
organiser-invite-with = دعوة لاعبين: { $code }
organiser-other-device = استخدام جهاز ثانٍ
organiser-screen-title = الشاشة الكبيرة على حاسوب محمول
organiser-screen-detail = اكتب هذا العنوان في أي متصفح. سيعرض كل شيء إلا لوحة المتصدر، فهي تظهر لك وحدك.
organiser-key-title = إدارة المسابقة من جهاز آخر
organiser-key-detail = امسح رمز الربط بهاتف، أو أرسل رابطه إلى حاسوب محمول. عندها يُسجَّل دخول ذلك الجهاز باسمك ويمكنه عرض لوحة المتصدر. كل من يمسح الرمز يمكنه فعل ذلك، فلا تُظهره على جهاز العرض.
organiser-show-key = رمز الربط
organiser-players = اللاعبون
organiser-search = ابحث باسم أو رقم
organiser-hidden = مخفي
organiser-suspended = موقوف
organiser-hide = إخفاء هذا الاسم
organiser-unhide = إظهار هذا الاسم
organiser-hide-detail = ما دام الاسم مخفيًا، يظهر هذا اللاعب باسم { $name }.
organiser-remove = إخراج من المسابقة
organiser-let-back = السماح بالعودة
organiser-remove-detail = من تُخرجه يغادر مباراته والترتيب حتى تسمح له بالعودة.

## A contest: a player's page

contestant-join = انضمام
contestant-join-title = انضم إلى المسابقة
contestant-play-too = العب معهم
contestant-left-title = لقد غادرت
contestant-name-shown = سيرى الجميع هذا الاسم على الشاشة الكبيرة.
contestant-organiser-plays = أثناء لعبك، لا تعرض الشاشة الكبيرة لوحة المتصدر.
contestant-cannot-join = لا يمكنك الانضمام
contestant-over = شكرًا لحضورك
contestant-you-are-in = تم انضمامك!
contestant-hidden-as = أخفى المنظّم اسمك، وتظهر الآن باسم { $name }.
contestant-stay = أبقِ هذه الصفحة مفتوحة. ستظهر لوحتك تلقائيًا.
contestant-round-is-on = بدأت الجولة { $round }. ستلعب في الجولة التالية.
contestant-last-round-is-on = بدأت الجولة الأخيرة، فلم تبقَ جولة تلعبها.
contestant-cleared = تم الحل!
contestant-not-cleared = انتهت جولتك
contestant-others-play = تنال نقاطك عند انتهاء الجولة.
contestant-out-of = من { $total }
contestant-in-round = الجولة { $round }: { $how }
contestant-sat-out = لم تلعب
contestant-behind =
    { $points ->
        [one] تفصلك نقطة واحدة عن { $name }
        [two] تفصلك نقطتان عن { $name }
        [few] تفصلك { $points } نقاط عن { $name }
       *[other] تفصلك { $points } نقطة عن { $name }
    }
contestant-leading = لا أحد يسبقك!
contestant-next-round = ستُفتح الجولة التالية هنا تلقائيًا.
contestant-replay = الإعادة
contestant-home = الرئيسية
contestant-record = فوز: { $wins } · تعادل: { $draws } · خسارة: { $losses }
contestant-pairing = نبحث لك عن خصم…
contestant-waiting-for-players = لا أحد هنا غيرك. سنجد لك خصمًا عندما يأتي لاعب آخر.
contestant-waiting-for-free_player = الجميع في مبارزات. سنجد لك خصمًا عندما تنتهي إحداها.
contestant-waiting-for-other_rival = اللاعب الوحيد المتاح هو من واجهته للتو. سنجد لك خصمًا عندما تنتهي مبارزة أخرى.
contestant-break-after-duel = استراحة بعد هذه المبارزة
contestant-empty-draw = لم يوصّل أحد أي زوج، فلا نقاط لهذا التعادل.
contestant-on-break = أنت في استراحة، ولن نبحث لك عن خصم.
contestant-missed-duel = غبت عن مبارزتك الأخيرة، لذا أنت في استراحة.
contestant-take-break = خذ استراحة
contestant-come-back = عُد إلى اللعب
contestant-leave = مغادرة المسابقة
contestant-leave-detail = تحتفظ بنقاطك، ويمكنك الانضمام مجددًا قبل انتهاء المسابقة.

## A contest: how the player's last duel ended

duel-result-won = فزت في مبارزتك الأخيرة
duel-result-drawn = تعادلت في مبارزتك الأخيرة
duel-result-lost = خسرت مبارزتك الأخيرة

## A contest: the big screen

big-screen-scan = امسح الرمز للانضمام
big-screen-or-go-to = أو أدخل الرمز في
big-screen-join-at = انضم عبر
big-screen-waiting = بانتظار اللاعبين…
big-screen-more =
    { $count ->
        [one] ولاعب آخر
        [two] ولاعبان آخران
       *[other] و{ $count } آخرون
    }
big-screen-get-ready = انظروا إلى هواتفكم!
big-screen-leaders = في الصدارة
big-screen-left = المتبقي { $tiles }
big-screen-live = مباشر
big-screen-next-board = بانتظار اللوحة التالية…
big-screen-no-results = لم يسجّل أحد نقاطًا.
big-screen-full-screen = ملء الشاشة
big-screen-back = العودة إلى المسابقة

## Pages for visitors who are not members, or are suspended

door-members-only = هذا الموقع للأعضاء
door-ask = اطلب رابط دعوة من أحد المشرفين.
door-sign-on-or-ask = سجّل الدخول، أو اطلب رابط دعوة من أحد المشرفين.
door-have-invitation = لديّ دعوة
door-member-elsewhere = هل أنت عضو على جهاز آخر؟ احصل على رمز ربط من ملفك هناك.
door-enter-code = إدخال رمز
door-game = توصيل الصور
door-invited = أنت مدعو إلى { $site }
door-pick-name = اختر الاسم الذي سيراه اللاعبون.
door-link = رابط الدعوة
door-name = اسمك
door-join = انضمام
door-dead = هذا الرابط ناقص أو منتهي الصلاحية أو مستنفد أو ملغى. اطلب رابطًا جديدًا.
door-dead-title = هذا الرابط لا يعمل
door-already-in = أنت من الأعضاء بالفعل يا { $name }.
door-become-admin = كن مشرفًا
door-admin-detail = يعمل هذا الرابط مرة واحدة، ومن يستخدمه يصبح مشرفًا.
door-as-player = المتابعة باسم { $name }
door-signed-on = تم تسجيل الدخول باسم { $name }.
door-not-signed-on = لم يتم تسجيل دخولك
door-refused = أُلغي تسجيل الدخول، أو لا يُسمح لهذا الحساب باستخدام الموقع.
door-begin-again = استغرق تسجيل الدخول وقتًا طويلًا، أو بدأ في متصفح آخر. حاول مجددًا من هنا.
door-provider-failed = لم تستجب خدمة تسجيل الدخول كما ينبغي. حاول مجددًا، أو أخبر أحد المشرفين.
door-provider-said = رفضت خدمة تسجيل الدخول الطلب ({ $error }). حاول مجددًا، أو أخبر أحد المشرفين.
door-not-admitted = يحتاج هذا الحساب إلى دعوة
door-not-admitted-detail = هذا الموقع للأعضاء. اطلب رابط دعوة من أحد المشرفين، أو سجّل الدخول بحساب آخر، مثل حساب مدرستك أو ناديك.
door-banned = هذا الحساب محظور
door-banned-detail = أوقف أحد المشرفين لاعبًا استخدم هذا الحساب، ولا يرفع الحظر إلا مشرف. أخبره برقم الحظر: { $number }.
door-too-many-accounts = فصلت حسابات كثيرة عن هذا الملف. لا يمكنك تسجيل الدخول إلا بحساب استخدمته من قبل.
door-back = رجوع
door-suspended = تم إيقافك
door-suspended-detail = أوقف أحد المشرفين ملف { $name }. مبارياتك ونتائجك محفوظة.
door-check-again = تحقّق مجددًا
door-still-suspended = لم يتغيّر شيء بعد.

## What a suspended player can still do

suspended-download = تنزيل مبارياتي
suspended-erase = حذف ملفي
suspended-ban-stays = حذف ملفك لا يرفع الحظر.

## Reporting a name or a run

moderation-console = الإشراف
moderation-manage = إدارة
moderation-report = إبلاغ
moderation-report-name = الإبلاغ عن هذا الاسم
moderation-report-a-name = الإبلاغ عن اسم
moderation-report-of = الإبلاغ عن { $name }
moderation-report-name-title = هل تريد الإبلاغ عن الاسم { $name }؟
moderation-report-run = الإبلاغ عن هذه المباراة
moderation-report-set = الإبلاغ عن هذه المجموعة
moderation-report-detail = سيراجع أحد المشرفين البلاغ، ولن يعرف اللاعب من أرسله.
moderation-reported = تم الإبلاغ. شكرًا لك.
moderation-done = تم
moderation-clear-run = إضافة إلى قائمة المتصدرين
moderation-clear-detail = استُبعدت هذه المباراة لأنها بدت من لعب برنامج. ستدخل الترتيب الآن.
moderation-remove-run = حذف المباراة
moderation-remove-detail = تُحذف المباراة وإعادتها نهائيًا، وتحلّ محلها في الترتيب ثاني أفضل نتيجة للاعب.

## The admins' console

console-admins-only = هذه الصفحة للمشرفين
console-admins-only-detail = يمكن لأحد المشرفين أن يعيّنك مشرفًا.
console-gone = تمت معالجة ذلك من قبل.
console-show-all = عرض الكل
console-remove = إزالة
console-act-on = { $action }: { $name }؟
console-here = المتصلون الآن: { $count }
console-nobody-here = لا أحد على الموقع الآن.
console-rooms = الغرف: { $count }
console-no-rooms = لا توجد غرف قيد الاستخدام.
console-contests = المسابقات: { $count }
console-no-contests = لا توجد مسابقات جارية.
console-watch = مشاهدة
console-close = إغلاق الغرفة
console-close-title = هل تريد إغلاق الغرفة { $code }؟
console-close-detail = يغادر الجميع الغرفة، وتنتهي المباراة غير المكتملة بلا نتيجة.
console-remove-contest-detail = تُحذف المسابقة وترتيبها نهائيًا، وتبقى المباريات المكتملة.
console-notice = تنويه
console-notice-detail = يظهر للجميع أعلى كل صفحة
console-show-notice = عرض التنويه
console-take-down = إزالة التنويه
console-bad-notice = طول التنويه من 1 إلى 280 حرفًا ظاهرًا.
console-health = حالة النظام
console-saving = حفظ المباريات
console-well = يعمل
console-failing = متعطل
console-nodes = الخوادم
console-database = قاعدة البيانات
console-free-disk = المساحة الخالية على القرص
console-uptime = مدة التشغيل
console-version = الإصدار
console-reports = البلاغات
console-no-reports = لا توجد بلاغات.
console-name-of = الاسم { $name }
console-run-of = مباراة من لعب { $name }
console-set-of = مجموعة من إعداد { $name }
console-wants-approval = طلب موافقة
console-see-set = عرض المجموعة
console-now-called = الاسم الآن { $name }
console-reporters =
    { $count ->
        [one] من لاعب واحد
        [two] من لاعبَين
        [few] من { $count } لاعبين
        [many] من { $count } لاعبًا
       *[other] من { $count } لاعب
    }
console-dismiss = تجاهل
console-replay = الإعادة
console-flagged = المباريات المشبوهة
console-no-flagged = لا توجد مباراة تبدو من لعب برنامج.
console-search-label = اسم أو حساب أو رابط ملف لاعب
console-find = بحث
console-found = النتائج: { $count }
console-of-note = المشرفون واللاعبون الموقوفون
console-nobody-found = لا يوجد لاعب مطابق.
console-admin = مشرف
console-suspended = موقوف
console-since = تاريخ الانضمام: { $date }
console-profile = ملف اللاعب
console-new-name = الاسم الجديد
console-plain-name = اللاعب { $mark }
console-rename = تغيير الاسم
console-suspend = إيقاف
console-suspend-detail = يغادر اللاعب مبارياته فورًا، ولا يمكنه اللعب حتى يرفع مشرف الإيقاف عنه. تبقى نتائجه محفوظة.
console-reinstate = رفع الإيقاف
console-make-admin = منح الإشراف
console-make-admin-detail = سيملك هذا اللاعب كل صلاحياتك، ومنها سحب الإشراف منك.
console-dismiss-admin = سحب الإشراف
console-dismiss-detail = لن يستطيع هذا اللاعب فتح صفحة الإشراف، لكن يمكنه مواصلة اللعب.
console-remove-player-detail = يُحذف ملف اللاعب نهائيًا مع مبارياته وتصنيفاته وتقدّمه.
console-signs-on-as = الحساب: { $account }
console-suspend-bans = وتُحظر أيضًا كل حسابات الدخول التي استخدمها.
console-ban-stays = تبقى حسابات دخوله محظورة.
console-no-ban = هذا لا يحظر حساب دخوله. لمنعه من العودة، أوقفه أولًا.
console-bans = حسابات الدخول المحظورة
console-ban = الحظر رقم { $number }
console-erased-on = حُذف ملف اللاعب بتاريخ { $date }
console-accounts =
    { $count ->
        [one] حساب واحد
        [two] حسابان
        [few] { $count } حسابات
        [many] { $count } حسابًا
       *[other] { $count } حساب
    }
console-lift-ban = رفع الحظر
console-lift-detail = يُرفع الإيقاف عن اللاعب، ويمكن الدخول بحساباته مجددًا.
console-lift-erased-detail = تُعامَل هذه الحسابات كأي حساب جديد. ولا يعود ملف اللاعب المحذوف.
console-invitations = الدعوات
console-invitation = دعوة
console-no-invitations = لا توجد دعوات بعد.
console-limit-uses = عدد مرات الاستخدام
console-limit-days = مدة الصلاحية بالأيام
console-no-limit = بلا حد
console-label = لمن الدعوة؟ (اختياري)
console-bad-label = الحد الأقصى 60 حرفًا ظاهرًا.
console-invite = إنشاء رابط
console-made-at = أُنشئت: { $when }
console-used = مرات الاستخدام: { $uses }
console-used-of = مرات الاستخدام: { $uses } من { $most }
console-until = حتى { $when }
console-expired = انتهت صلاحيتها
console-link = الرابط
console-revoke = إبطال
console-revoke-detail = يتوقف الرابط عن العمل، ويبقى الأعضاء الذين انضموا من قبل.
console-log = إجراءات المشرفين
console-no-acts = لا شيء بعد.
console-older = الأقدم
console-command-line = سطر الأوامر

## The console: tabs

console-tab-now = الآن
console-tab-reports = البلاغات
console-tab-players = اللاعبون
console-tab-invitations = دعوة
console-tab-log = السجل

## The console: what a room is doing

console-phase-lobby = في الانتظار
console-phase-countdown = تبدأ الآن
console-phase-playing = قيد اللعب
console-phase-paused = متوقفة مؤقتًا
console-phase-finished = انتهت

## The console: the log of what admins did. $subject is the player, room, contest or invitation.

act-rename_player = تغيير اسم { $subject } إلى { $text }
act-suspend_player = إيقاف { $subject }
act-reinstate_player = رفع الإيقاف عن { $subject }
act-remove_player = إزالة { $subject }
act-remove_run = حذف مباراة من لعب { $subject }
act-clear_run = إدخال مباراة مشبوهة من لعب { $subject } في الترتيب
act-dismiss_report = تجاهل بلاغ عن { $subject }
act-close_room = إغلاق الغرفة { $subject }
act-remove_contest = إزالة المسابقة { $subject }
act-approve_set = الموافقة على مجموعة من إعداد { $subject }
act-remove_set = إزالة مجموعة من إعداد { $subject }
act-invite = إنشاء دعوة { $subject }
act-revoke_invitation = إبطال دعوة { $subject }
act-show_notice = عرض تنويه: { $text }
act-clear_notice = إزالة التنويه
act-admin_link = إنشاء رابط لمشرف جديد
act-make_admin = منح { $subject } الإشراف
act-dismiss_admin = سحب الإشراف من { $subject }

## The levels' names. The number is the level's in shared/levels/campaign.toml.

level-name-1 = أولى الوصلات
level-name-2 = عند المنعطف
level-name-3 = الطريق الطويل
level-name-4 = إحماء
level-name-5 = زخّات مطر
level-name-6 = بالونات
level-name-7 = ريح الشرق
level-name-8 = ريح الغرب
level-name-9 = السماء والأرض
level-name-10 = رفع الستار
level-name-11 = شطيرة
level-name-12 = أكورديون
level-name-13 = ذهابًا وإيابًا
level-name-14 = أرجوحة
level-name-15 = ألعاب نارية
level-name-16 = دوّامة
level-name-17 = حلقة
level-name-18 = قلب
level-name-19 = ماسة
level-name-20 = هرم
level-name-21 = قارب شراعي
level-name-22 = قطة
level-name-23 = إبريق الشاي
level-name-24 = سمكة
level-name-25 = تاج
level-name-26 = فراشة
level-name-27 = قنطرة
level-name-28 = أعمدة
level-name-29 = رفوف الكتب
level-name-30 = فناء الدار
level-name-31 = طاحونة الهواء
level-name-32 = ساعة رملية
level-name-33 = السور العظيم
level-name-34 = داخل السياج
level-name-35 = بئر عميقة
level-name-36 = كسوف
level-name-37 = تيارات متعاكسة
level-name-38 = متاهة
level-name-39 = عنق الزجاجة
level-name-40 = ثقب أسود
level-name-41 = أول الصقيع
level-name-42 = ندفة ثلج
level-name-43 = مكعب ثلج
level-name-44 = وابل البَرَد
level-name-45 = رجل الثلج
level-name-46 = بحيرة متجمدة
level-name-47 = جبال الجليد
level-name-48 = ساحة التزلج
level-name-49 = عاصفة ثلجية
level-name-50 = نهر جليدي
level-name-51 = حصى
level-name-52 = أحجار العبور
level-name-53 = انهيار صخري
level-name-54 = سلحفاة
level-name-55 = دائرة الحجارة
level-name-56 = المحجر
level-name-57 = بركان
level-name-58 = مفترق طرق
level-name-59 = درب الحصى
level-name-60 = الحصن
level-name-61 = أين أنا؟
level-name-62 = علبة الهدايا
level-name-63 = أنت وحظك
level-name-64 = فطر
level-name-65 = ضباب الصباح
level-name-66 = شبح
level-name-67 = لعبة الأكواب
level-name-68 = رقعة الشطرنج
level-name-69 = أعماق البحر
level-name-70 = منتصف الليل
level-name-71 = تيك تاك
level-name-72 = المنبّه
level-name-73 = الزوايا الأربع
level-name-74 = ساعة شمسية
level-name-75 = صاروخ
level-name-76 = ساعة الذروة
level-name-77 = بندول
level-name-78 = كبسولة الزمن
level-name-79 = العد التنازلي
level-name-80 = بفارق شعرة
level-name-81 = حجر بارد
level-name-82 = زمن متجمد
level-name-83 = فانوس
level-name-84 = الكنز المدفون
level-name-85 = ثلج الليل
level-name-86 = شجرة الميلاد
level-name-87 = المغارة السرية
level-name-88 = انهيار ثلجي
level-name-89 = حفلة تنكرية
level-name-90 = الفصول الأربعة
level-name-91 = مخيم السفح
level-name-92 = جسر الحبال
level-name-93 = جدار الجليد
level-name-94 = بحر الغيوم
level-name-95 = معبد الجبل
level-name-96 = ريح باردة
level-name-97 = حافة ضيقة
level-name-98 = الشفق القطبي
level-name-99 = أنفاس الأعالي
level-name-100 = القمة

## What screen readers call the faces of the pets theme. The numbers follow the order in art/.

face-pets-0 = قطة
face-pets-1 = أرنب
face-pets-2 = ضفدع
face-pets-3 = باندا
face-pets-4 = كتكوت
face-pets-5 = أخطبوط
face-pets-6 = سلحفاة
face-pets-7 = فراشة
face-pets-8 = حوت
face-pets-9 = سلطعون
face-pets-10 = حلزون
face-pets-11 = خنزير
face-pets-12 = كلب
face-pets-13 = بطريق
face-pets-14 = نحلة
face-pets-15 = فيل
face-pets-16 = يونيكورن
face-pets-17 = حمار وحشي
face-pets-18 = بومة
face-pets-19 = زرافة
face-pets-20 = فلامنغو
face-pets-21 = دعسوقة
face-pets-22 = قرد
face-pets-23 = كوالا
face-pets-24 = أسد
face-pets-25 = دلفين
face-pets-26 = بطة
face-pets-27 = سنجاب
face-pets-28 = ديناصور
face-pets-29 = ببغاء
face-pets-30 = ثعبان
face-pets-31 = خفاش
face-pets-32 = جمل
face-pets-33 = طاووس
face-pets-34 = حيوان الكسلان
face-pets-35 = فقمة

## What screen readers call the faces of the fruit theme. The numbers follow the order in art/.

face-fruit-0 = تفاحة
face-fruit-1 = موزة
face-fruit-2 = عنب
face-fruit-3 = بطيخ
face-fruit-4 = جزرة
face-fruit-5 = كرز
face-fruit-6 = أناناس
face-fruit-7 = باذنجان
face-fruit-8 = بروكلي
face-fruit-9 = فطر
face-fruit-10 = ذرة
face-fruit-11 = أفوكادو
face-fruit-12 = فراولة
face-fruit-13 = كمثرى
face-fruit-14 = ليمونة
face-fruit-15 = فلفل حار
face-fruit-16 = جوز الهند
face-fruit-17 = توليب
face-fruit-18 = خوخ
face-fruit-19 = فول سوداني
face-fruit-20 = نخلة
face-fruit-21 = توت أزرق
face-fruit-22 = سلّة
face-fruit-23 = خضار ورقية
face-fruit-24 = كستناء
face-fruit-25 = بطاطا حلوة
face-fruit-26 = صبّار
face-fruit-27 = عسل
face-fruit-28 = زيتون
face-fruit-29 = فاصولياء
face-fruit-30 = شمندر
face-fruit-31 = يقطين
face-fruit-32 = دوّار الشمس
face-fruit-33 = نبتة
face-fruit-34 = أرز
face-fruit-35 = سَلَطة

## What screen readers call the faces of the crystal theme. The numbers follow the order in art/.

face-crystal-0 = ماسة
face-crystal-1 = قلب
face-crystal-2 = نجمة
face-crystal-3 = قطرة
face-crystal-4 = زمردة
face-crystal-5 = قمر
face-crystal-6 = عنقود بلّورات
face-crystal-7 = خاتم
face-crystal-8 = تاج
face-crystal-9 = برق
face-crystal-10 = ورقة برسيم
face-crystal-11 = فراشة
face-crystal-12 = مثلث
face-crystal-13 = مفتاح
face-crystal-14 = ندفة ثلج
face-crystal-15 = شعلة
face-crystal-16 = زهرة
face-crystal-17 = لؤلؤة
face-crystal-18 = ساعة رملية
face-crystal-19 = ورقة شجر
face-crystal-20 = سمكة
face-crystal-21 = شمس
face-crystal-22 = كوكب
face-crystal-23 = سيف
face-crystal-24 = جرس
face-crystal-25 = نوتة موسيقية
face-crystal-26 = لوتس
face-crystal-27 = مكعب
face-crystal-28 = فيونكة
face-crystal-29 = كأس
face-crystal-30 = طائر الكركي
face-crystal-31 = قرعة
face-crystal-32 = قطة
face-crystal-33 = مُعيَّن
face-crystal-34 = قلعة
face-crystal-35 = سبيكة

## What screen readers call the faces of the mahjong theme. The numbers follow the order in art/.

face-mahjong-0 = التنين الأحمر
face-mahjong-1 = 1 من فئة الخيزران
face-mahjong-2 = 1 من فئة الدوائر
face-mahjong-3 = 1 من فئة الرموز
face-mahjong-4 = التنين الأخضر
face-mahjong-5 = 3 من فئة الدوائر
face-mahjong-6 = 2 من فئة الخيزران
face-mahjong-7 = ريح الشرق
face-mahjong-8 = التنين الأبيض
face-mahjong-9 = 5 من فئة الدوائر
face-mahjong-10 = 8 من فئة الخيزران
face-mahjong-11 = زهرة البرقوق
face-mahjong-12 = 2 من فئة الدوائر
face-mahjong-13 = 3 من فئة الخيزران
face-mahjong-14 = 8 من فئة الرموز
face-mahjong-15 = ريح الشمال
face-mahjong-16 = 9 من فئة الدوائر
face-mahjong-17 = 6 من فئة الخيزران
face-mahjong-18 = ورقة الخريف
face-mahjong-19 = 4 من فئة الرموز
face-mahjong-20 = 6 من فئة الدوائر
face-mahjong-21 = ريح الجنوب
face-mahjong-22 = ريح الغرب
face-mahjong-23 = 4 من فئة الدوائر
face-mahjong-24 = 7 من فئة الدوائر
face-mahjong-25 = 8 من فئة الدوائر
face-mahjong-26 = 4 من فئة الخيزران
face-mahjong-27 = 5 من فئة الخيزران
face-mahjong-28 = 7 من فئة الخيزران
face-mahjong-29 = 9 من فئة الخيزران
face-mahjong-30 = 2 من فئة الرموز
face-mahjong-31 = 3 من فئة الرموز
face-mahjong-32 = 5 من فئة الرموز
face-mahjong-33 = 6 من فئة الرموز
face-mahjong-34 = 7 من فئة الرموز
face-mahjong-35 = 9 من فئة الرموز

## What screen readers call the faces of the numbers theme. The numbers follow the order in art/.

face-numbers-0 = الرقم 1
face-numbers-1 = الرقم 2
face-numbers-2 = الرقم 3
face-numbers-3 = الرقم 4
face-numbers-4 = الرقم 5
face-numbers-5 = الرقم 6
face-numbers-6 = الرقم 7
face-numbers-7 = الرقم 8
face-numbers-8 = الرقم 9
face-numbers-9 = الرقم 10
face-numbers-10 = الرقم 11
face-numbers-11 = الرقم 12
face-numbers-12 = الرقم 13
face-numbers-13 = الرقم 14
face-numbers-14 = الرقم 15
face-numbers-15 = الرقم 16
face-numbers-16 = الرقم 17
face-numbers-17 = الرقم 18
face-numbers-18 = الرقم 19
face-numbers-19 = الرقم 20
face-numbers-20 = الرقم 21
face-numbers-21 = الرقم 22
face-numbers-22 = الرقم 23
face-numbers-23 = الرقم 24
face-numbers-24 = الرقم 25
face-numbers-25 = الرقم 26
face-numbers-26 = الرقم 27
face-numbers-27 = الرقم 28
face-numbers-28 = الرقم 29
face-numbers-29 = الرقم 30
face-numbers-30 = الرقم 31
face-numbers-31 = الرقم 32
face-numbers-32 = الرقم 33
face-numbers-33 = الرقم 34
face-numbers-34 = الرقم 35
face-numbers-35 = الرقم 36

## Link previews in chat apps, and the names of the ready-made sets

server-site-name = { app-title }
server-site-description = وصّل القطع المتطابقة، وحدك أو ضد أصدقائك.
server-starter-first-words = الكلمات الأولى: الإنجليزية والصينية
server-starter-times-tables = جداول الضرب
server-starter-pinyin = الرموز الصينية الأولى ونطقها (بينيين)
server-invitation-title = هيا نلعب توصيل الصور!
server-invitation-description = افتح الرابط لتأخذ مقعدك. بلا تسجيل.

## The notice in a browser that cannot run the game

server-not-started-title = لم تبدأ اللعبة.
server-not-started-detail = {" "}تحتاج اللعبة إلى iOS 15.4 أو Chrome 99 أو Firefox 98 أو أحدث، مع تفعيل JavaScript. حدّث متصفحك، أو افتح الرابط في متصفح آخر. وإن كان متصفحك أحدث، فتحقّق من الشبكة وأعد تحميل الصفحة.

## The page for a request that the server turns away

server-refusal-title = لحظة من فضلك
server-refusal-rate-limited = ترسل شبكتك طلبات كثيرة جدًا. ستعيد الصفحة المحاولة تلقائيًا.
server-refusal-busy = الخادم مشغول. ستعيد الصفحة المحاولة تلقائيًا.

## Made-up names for guests, such as “Brave Otter”

server-guest-name = { $animal } { $mood }
server-guest-moods =
    شجاع
    نشيط
    ذكي
    لطيف
    مرح
    سريع
    محظوظ
    حالم
    هادئ
    ودود
    بارع
    مغامر
server-guest-animals =
    أسد
    نمر
    فهد
    صقر
    نسر
    غزال
    سنجاب
    دلفين
    بطريق
    بلبل
    مهر
    هدهد
    شبل
    نورس
    كروان
    كنغر

## Games with a set

board-own-picture = الصورة { $number }
board-side-a = { $name }، الطرف الأول
board-side-b = { $name }، الطرف الثاني
table-wrong = القطعتان غير متطابقتين.
table-wrong-costs = لا تطابق. كلّفك ذلك 3 ث.
table-wrong-wait = لا تطابق. انتظر 3 ث.
table-right-but-blocked = صحيح، لكن لا مسار. افتح مسارًا أولًا.
mode-set-goal = حُلّ اللوحة بأسرع ما يمكنك.
curtain-words = وصّل كل قطعة بما يقابلها. الخطأ يكلّف 3 ث.
curtain-words-at-ease = وصّل كل قطعة بما يقابلها.
set-kind-words = أزواج كلمات
set-kind-pictures = صور
set-pairs =
    { $count ->
        [one] زوج واحد
        [two] زوجان
        [few] { $count } أزواج
        [many] { $count } زوجًا
       *[other] { $count } زوج
    }
set-missed-words = كلمات أخطأت فيها
set-read-aloud = نطق «{ $word }»
menu-read-aloud = نطق كل كلمة عند اختيارها
settings-tiles-from = القطع
settings-theme-tiles = صور المظهر
home-sets = كلمات وصور
home-sets-detail = العب بقائمة كلمات أو بصورك.

## Making and keeping sets

sets-pitch = وصّل الكلمات بمعانيها، أو ضع صورك على القطع.
sets-uploads-off = لا يتيح هذا الموقع للاعبين إنشاء مجموعات.
sets-new-words = قائمة كلمات جديدة
sets-new-photos = مجموعة صور جديدة
sets-yours = مجموعاتك
sets-starters = جرّب مجموعة جاهزة
set-play = العب
set-photos =
    { $count ->
        [one] صورة واحدة
        [two] صورتان
        [few] { $count } صور
       *[other] { $count } صورة
    }
set-missing = لم تعد هذه المجموعة موجودة
set-missing-detail = ربما حُذفت، أو أن الرابط ناقص.
set-approved = تمت الموافقة عليها للمباريات العامة
set-play-contest = مع فصل أو في حفلة
set-play-homework = إرسالها كواجب
set-play-friends = مع الأصدقاء (من 2 إلى 6)
set-play-alone = العب وحدك
set-link-detail = كل من لديه هذا الرابط يمكنه اللعب بالمجموعة أو نسخها.
set-edit = تعديل
set-copy = إنشاء نسخة
set-download = تنزيل بصيغة CSV
set-delete = حذف
set-delete-title = هل تريد حذف { $name }؟
set-delete-detail = سيتوقف رابطها عن العمل، وتستمر المباريات الجارية.
set-approve = اعتمادها للمباريات العامة
set-remove = إزالة هذه المجموعة
set-remove-detail = تُحذف المجموعة وصورها فورًا، ولا يمكن التراجع عن ذلك.
set-ask-approval = طلب استخدامها في المباريات العامة
set-approval-asked = سيراجع أحد المشرفين مجموعتك.
set-show-more = عرض المزيد
set-table = الأزواج
set-edit-title = تعديل المجموعة
set-name = اسم المجموعة
set-usual-name-words = كلماتي
set-usual-name-photos = صورنا
set-save = حفظ
set-paste = الصق قائمتك، كل زوج في سطر
set-paste-example =
    apple تفاحة
    ice cream - مثلجات
    {"\u2066"}3 × 4 = 12{"\u2069"}
set-pick-file = اختيار ملف
set-file-kinds = تُقبل ملفات Excel وCSV والملفات النصية، وما يُصدَّر من Quizlet وAnki.
set-reading = جارٍ قراءة القائمة…
set-found =
    { $count ->
        [zero] لم نجد أي زوج.
        [one] وجدنا زوجًا واحدًا.
        [two] وجدنا زوجين.
        [few] وجدنا { $count } أزواج.
        [many] وجدنا { $count } زوجًا.
       *[other] وجدنا { $count } زوج.
    }
set-list-too-large = هذا الملف كبير جدًا. انسخ الصفوف التي تحتاج إليها والصقها هنا.
set-options = الأعمدة والفاصل والنطاق
set-from-line = من السطر
set-to-line = إلى السطر
set-sheet = الورقة
set-encoding = ترميز النص
set-separator = الفاصل بين الطرفين
set-separator-tab = علامة جدولة
set-separator-comma = فاصلة
set-separator-semicolon = فاصلة منقوطة
set-separator-space = مسافة
set-separator-none = بلا فاصل: يبقى السطر كاملًا
set-header = الصف الأول عناوين
set-join-lines = تمتد المعاني على عدة أسطر
set-automatic = تلقائي
set-yes = نعم
set-no = لا
set-no-column = لا شيء
set-ask-columns = أي عمودين يكوّنان الأزواج؟
set-ask-separator = يمكن تقسيم الأسطر بأكثر من طريقة. راجع الجدول أدناه.
set-ask-header = هل الصف الأول عناوين أم زوج؟
set-ask-join_lines = في بعض الأسطر طرف واحد فقط. هل هي تكملة للسطر السابق؟
set-ask-encoding = إن بدت الكلمات أدناه مشوّهة، فاختر ترميزًا آخر.
set-ask-sheet = في هذا المصنف عدة أوراق. في أيها القائمة؟
set-skipped =
    { $count ->
        [one] تم تخطي سطر واحد
        [two] تم تخطي سطرين
        [few] تم تخطي { $count } أسطر
        [many] تم تخطي { $count } سطرًا
       *[other] تم تخطي { $count } سطر
    }
set-skipped-line = السطر { $line }: { $reason }
set-skipped-heading = عنوان رئيسي أو فرعي.
set-skipped-one_side = عنوان، أو فيه طرف واحد فقط.
set-skipped-no_text = لا نص في الأعمدة المختارة.
set-skipped-too_long = نصه طويل جدًا.
set-skipped-too_wide = أعمدته كثيرة جدًا.
set-skipped-garbled = تعذّرت قراءة بعض حروفه.
set-skipped-too_many = امتلأت المجموعة. استُبعد هذا السطر وكل ما بعده.
set-is-empty = أضف أولًا زوجًا أو صورة على الأقل.
set-save-without =
    { $count ->
        [one] لم تُرفع إحدى الصور. ستُحفظ المجموعة من دونها.
        [two] لم تُرفع صورتان. ستُحفظ المجموعة من دونهما.
        [few] لم تُرفع { $count } صور. ستُحفظ المجموعة من دونها.
       *[other] لم تُرفع { $count } صورة. ستُحفظ المجموعة من دونها.
    }
set-not-saved = لم تُحفظ المجموعة: {"\u2066"}{ $detail }{"\u2069"}
set-swap = تبديل الطرفين
set-side-a = الكلمة
set-side-b = ما يقابلها
set-add-pair = كتابة زوج
set-remove-pair = إزالة هذا الزوج
set-too-long =
    { $count ->
        [one] هناك زوج لا تتسع له القطعة على الهاتف. سيضغط اللاعبون عليه لقراءته كاملًا.
        [two] هناك زوجان لا تتسع لهما القطعة على الهاتف. سيضغط اللاعبون عليهما لقراءتهما كاملين.
        [few] هناك { $count } أزواج لا تتسع لها القطعة على الهاتف. سيضغط اللاعبون عليها لقراءتها كاملة.
        [many] هناك { $count } زوجًا لا تتسع لها القطعة على الهاتف. سيضغط اللاعبون عليها لقراءتها كاملة.
       *[other] هناك { $count } زوج لا تتسع لها القطعة على الهاتف. سيضغط اللاعبون عليها لقراءتها كاملة.
    }
set-shorten = اختصار
set-unshorten = التراجع عن الاختصار
set-photos-title = الصور
set-add-photos = اختيار صور
set-photos-detail = اختر عدة صور دفعة واحدة. تكفي ثماني صور لملء لوحة.
set-photos-next = اضغط على صورة لقصّها. وإن أضفت أسماء، يوصّل اللاعبون كل صورة باسمها.
set-uploading = جارٍ الرفع: اكتمل { $done } من { $total }
set-photo-name = الاسم
set-remove-photo = إزالة هذه الصورة
set-photo-heic = لا يستطيع هذا المتصفح قراءة { $name } لأنها صورة بصيغة HEIC. افتح الصفحة في Safari، أو خذ لقطة شاشة للصورة واخترها.
set-photo-unreadable = تعذّرت قراءة { $name }. اختر صورة JPEG أو PNG أو WebP.
set-crop = قصّ الصورة
set-crop-detail = اسحب الصورة لتحريكها.
set-crop-zoom = تكبير
set-crop-done = تم

## Homework

homework = واجب
new-homework-title = إنشاء واجب
new-homework-pitch = أرسل رابطًا واحدًا إلى الفصل، لتعرف من أنجز الواجب وأي الكلمات صعبة.
new-homework-create = إنشاء الواجب
new-homework-incomplete = يحتاج الواجب إلى قائمة كلمات في «القطع»، واسم لا يزيد على 60 حرفًا، وموعد تسليم خلال 90 يومًا.
homework-rule = لا يوجد مؤقّت. تكون قد تعلّمت الكلمة عندما توصّلها بلا خطأ ولا تلميح.
homework-due = موعد التسليم
homework-due-at = موعد التسليم: { $when }
homework-closed-at = أُغلق: { $when }
homework-join-title = اكتب اسمك لتبدأ
homework-name-shown = استخدم الاسم الذي يعرفك به معلمك.
homework-learnt-of = تم تعلّم { $learnt } من { $total }
homework-start = ابدأ
homework-continue = متابعة
homework-next = اللوحة التالية
homework-practise = تدرّب
homework-stop = يكفي الآن
homework-done = أنجزت الواجب!
homework-done-detail = تعلّمت كل الكلمات، ويمكن لمعلمك رؤية ذلك. مواصلة التدريب لن تغيّر النتيجة.
homework-closed-detail = أُغلق هذا الواجب. ما زال بإمكانك التدرّب.
homework-coming-back = ستعود هذه الكلمات
homework-coming-back-detail = وصّلها مبكرًا. آخر زوج على اللوحة سهل جدًا، لذا لا يُحتسب لهذه الكلمات.
homework-all-words = عرض الكلمات
homework-to-learn = للتعلّم
homework-learnt = تم تعلّمها
homework-switch = دور تلميذ آخر
homework-switch-detail = يمكن لعدة تلاميذ مشاركة هذا الجهاز، ويحتفظ كل منهم بتقدّمه.
homework-new-pupil = تلميذ جديد
homework-forget-pupil = إزالة { $name } من هذا الجهاز
homework-forget-detail = يبقى التقدّم محفوظًا لدى المعلم. وللمتابعة يلزم رمز منه.
homework-forget = إزالة
homework-other-browser = المتابعة في متصفح آخر
homework-other-browser-detail = افتح هذا الرابط في المتصفح الآخر. لا تشاركه، فكل من يفتحه يمكنه اللعب باسمك.
homework-started-elsewhere = بدأت في WeChat أو على جهاز آخر
homework-started-elsewhere-detail = افتح هذا الواجب حيث بدأته، واضغط «المتابعة في متصفح آخر»، أو اطلب رمزًا من معلمك. ثم اكتب الرمز هنا.
homework-get-back = استعادة تقدّمك
homework-code = الرمز
homework-code-adds = يُحلّ الواجب على هذا الجهاز باسم { $name }. إن تابعت، فسيُضاف ذلك التقدّم إلى تقدّمك.
homework-not-me = لست { $name }
homework-send = أرسل هذا الرابط إلى الفصل
homework-controls = إدارة الواجب
homework-roster = إخفاء تلميذ أو إخراجه
homework-move = تغيير موعد التسليم
homework-close = إغلاق الواجب الآن
homework-close-detail = يتوقف تحديث التقرير، ويبقى التدريب متاحًا للتلاميذ. تحديد موعد تسليم جديد يعيد فتح الواجب.
homework-delete = حذف الواجب
homework-delete-detail = يُحذف التقرير ولوحات كل التلاميذ، ولا يمكن التراجع عن ذلك.
report-status-done = مكتمل
report-status-started = قيد الحل
report-status-not_started = لم يبدأ
report-status-not_opened = لم يفتح الرابط
report-pupils = التلاميذ
report-hardest = أصعب الكلمات
report-confusions = الأكثر التباسًا
report-no-mistakes = لا أخطاء حتى الآن.
report-missed-of = الأخطاء: { $missed } من { $dealt }
report-hinted =
    { $count ->
        [zero] بلا تلميحات
        [one] تلميح واحد
        [two] تلميحان
        [few] { $count } تلميحات
        [many] { $count } تلميحًا
       *[other] { $count } تلميح
    }
report-mistakes =
    { $count ->
        [zero] بلا أخطاء
        [one] خطأ واحد
        [two] خطآن
        [few] { $count } أخطاء
       *[other] { $count } خطأ
    }
report-played = الوقت المستغرق: { $time }. آخر لعب: { $when }.
report-make-set = إنشاء مجموعة من كلمات الأخطاء
report-set-name = { $name }: كلمات الأخطاء
report-download = تنزيل التقرير
report-give-code = إعطاء رمز للعودة
report-code-detail = أعطِ هذا الرمز أو الرابط لهذا التلميذ وحده. يعمل مرة واحدة خلال سبعة أيام، وينقل التقدّم في هذا الواجب فقط.
big-screen-missed = أكثر الأخطاء في هذه الجولة

## Special tiles. “Beside” means sharing a side. A tip must fit one line on a phone.

special-name-ice = جليد
special-name-stone = حجر
special-name-cover = غطاء
special-name-clock = ساعة
special-tip-ice = وصلة بجوار الجليد تذيبه.
special-tip-stone = وصلة بجوار الحجر تكسره.
special-tip-cover = اختر قطعة مغطاة لترى وجهها.
special-tip-clock = وصّل قطعة عليها ساعة لتكسب 5 ث.
special-rule-ice = لا يمكنك توصيل هذه القطعة حتى توصّل زوجًا بجوارها.
special-rule-stone = يعترض المسارات والقطع المنزلقة حتى توصّل زوجًا بجواره.
special-rule-cover = يبقى الوجه مخفيًا حتى تختار القطعة أو توصّل زوجًا بجوارها.
special-rule-clock = توصيل هذه القطعة يضيف 5 ثوانٍ إلى وقتك المحدد.

## The classic run: board after board, with one score and a few lives

classic-title = رحلة كلاسيكية · اللوحة { $board }
classic-board = اللوحة { $board }
classic-rule = يتحوّل الوقت المتبقي إلى نقاط. وإن لم يبقَ زوج يمكن توصيله، تخسر فرصة.
classic-lives =
    { $lives ->
        [zero] لا فرص
        [one] فرصة واحدة
        [two] فرصتان
        [few] { $lives } فرص
       *[other] { $lives } فرصة
    }
classic-jam = لم يبقَ زوج يمكن توصيله. كلّفك الخلط فرصة.
classic-pause-rule = رحلتك محفوظة. لك إيقافان مؤقتان مجانًا في كل لوحة، وكل إيقاف بعدهما يكلّف 5 ثوانٍ.
classic-pause-cost = كلّفك هذا الإيقاف { $seconds } ث.
classic-pause-shuffled = لم يكفِ الوقت المتبقي لتغطية هذا الإيقاف، فخُلطت القطع.
classic-board-cleared = تم حل اللوحة { $board }!
classic-board-points = {"\u2066"}+{ $links }{"\u2069"} للوصلات، {"\u2066"}+{ $time }{"\u2069"} للوقت المتبقي
classic-earned = كسبت تلميحين وخلطًا واحدًا
classic-next = اللوحة التالية
classic-end = إنهاء الرحلة
classic-end-detail = تنتهي رحلتك هنا، وتُحتسب نقاطها في قائمة المتصدرين.
classic-over = انتهت الرحلة
classic-no-lives = نفدت الفرص
classic-boards-cleared =
    { $boards ->
        [zero] لم تُحلّ أي لوحة
        [one] تم حل لوحة واحدة
        [two] تم حل لوحتين
        [few] تم حل { $boards } لوحات
       *[other] تم حل { $boards } لوحة
    }
classic-again = رحلة جديدة
classic-all-boards = اللوحات

## Spreadsheets: the headings of downloaded files. Programs read the English ones, so those must not change.

server-sheet-name = الاسم
server-sheet-place = المركز
server-sheet-points = النقاط
server-sheet-round = الجولة { $round }
server-sheet-wins = الانتصارات
server-sheet-draws = التعادلات
server-sheet-losses = الخسائر
server-sheet-id = المعرّف
server-sheet-number = الرقم
server-sheet-status = الحالة
server-sheet-learnt = الكلمات المتعلَّمة
server-sheet-mistakes = الأخطاء
server-sheet-boards = اللوحات
server-sheet-seconds = الثواني
server-sheet-last-played = آخر لعب
server-sheet-side-a = الطرف الأول
server-sheet-side-b = الطرف الثاني
server-sheet-dealt = مرات الظهور
server-sheet-missed = مرات الخطأ
server-sheet-hinted = مرات التلميح
server-sheet-learnt-by = عدد من تعلّموه
server-sheet-confused-with = وُصّل خطأً مع
server-sheet-times = المرات
server-sheet-not-opened = لم يفتح الرابط
server-sheet-not-started = لم يبدأ
server-sheet-started = قيد الحل
server-sheet-done = مكتمل
