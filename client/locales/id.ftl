### Indonesian. Model-translated from en.ftl; the terms are in glossary/id.md.

## The header, the footer and notices on every page

app-name = Onet
app-title = Onet Lianliankan
app-navigation = Menu utama
app-play = Main
app-levels = Level
app-leaderboard = Peringkat
app-how-to-play = Cara main
app-profile = Profilmu
app-art-credit = Gambar hewan dan buah oleh { $source } ({ $licence })
app-signed-out = Kamu sudah keluar
app-forgotten = Perangkat ini tidak lagi tertaut ke { $name }. Pemainnya sudah dihapus, atau perangkat ini dihapus dari daftar perangkatnya.
app-lost-in-other-tab = Pemain yang dipakai di tab ini sudah keluar, dihapus, atau dikeluarkan.
app-go-on-as-guest = Lanjut sebagai tamu baru
app-go-on-as = Lanjut sebagai { $name }
app-get-in-again = Gabung lagi ke situs
app-renamed = Admin mengganti namamu menjadi { $name }.
app-notice = Pengumuman
app-hide-notice = Sembunyikan pengumuman ini
app-api = API

## Controls and states that many pages share

ui-close = Tutup
ui-cancel = Batal
ui-copied = Tersalin
ui-not-copied = Gagal menyalin. Pilih teksnya, lalu salin sendiri.
ui-loading = Memuat…
ui-waiting-in-line = Banyak yang sedang bergabung. Tunggu, ya, halaman ini terus mencoba…
ui-error-title = Belum berhasil
ui-retry = Coba lagi
ui-not-found-title = Halaman tidak ditemukan
ui-not-found-detail = Tautannya mungkin salah ketik atau kedaluwarsa.
ui-home = Kembali ke beranda
ui-two-sentences = { $first } { $second }

## The settings dialog

preferences-title = Pengaturan
preferences-theme = Tema
preferences-theme-pets = Hewan
preferences-theme-fruit = Buah
preferences-theme-crystal = Kristal
preferences-theme-mahjong = Mahjong
preferences-theme-numbers = Angka
preferences-language = Bahasa
preferences-effects = Efek suara
preferences-music = Musik

## The bar that shows when the connection is lost

connection-reconnecting = Koneksi terputus. Menghubungkan ulang…
connection-offline = Kamu sedang offline. Menunggu jaringan…
connection-back = Terhubung kembali

## Why a request failed

failure-offline = Server tidak bisa dihubungi. Internetmu aktif?
failure-bad_picture = Gambar ini tidak terbaca. Pakai file JPEG, PNG, atau WebP.
failure-list_is_picture = Ini gambar, bukan daftar. Ketik kata-katanya, atau tambahkan sebagai foto.
failure-list_is_document = Ini dokumen, seperti PDF atau file Word. Buka dokumennya, salin daftarnya, lalu tempel di sini.
failure-list_is_anki_package = Ini paket Anki. Di Anki, ekspor deknya sebagai teks biasa (“Notes in Plain Text”).
failure-unreadable_list = File ini tidak terbaca. Simpan sebagai .xlsx atau CSV tanpa kata sandi, atau tempel isi selnya di sini.
failure-set_not_approved = Set hanya bisa dimainkan secara publik setelah disetujui admin. Matikan opsi publik, lalu bagikan tautannya.
failure-storage_full = Penyimpanan set dan gambar sudah penuh. Hapus set yang tidak terpakai, lalu coba lagi besok.
failure-bad_request = Server tidak bisa menerima permintaan ini.
failure-bad_layout = Papan ini tidak bisa dimainkan.
failure-bad_cursor = Halaman daftar ini sudah kedaluwarsa.
failure-unauthorized = Server tidak mengenali pemain ini.
failure-forbidden = Kamu tidak punya akses ke sini.
failure-suspended = Pemain ini ditangguhkan oleh admin.
failure-not_found = Yang kamu cari tidak ada atau sudah dihapus.
failure-method_not_allowed = Halaman ini sudah kedaluwarsa. Muat ulang, ya.
failure-stale = Halaman ini tadi belum diperbarui, jadi tidak ada yang diubah. Periksa, lalu coba lagi.
failure-conflict = Itu tidak bisa dilakukan sekarang.
failure-last_admin = Kamu satu-satunya admin. Jadikan pemain lain admin dulu.
failure-too_large = Ukurannya terlalu besar untuk dikirim.
failure-rate_limited = Terlalu banyak permintaan. Tunggu sebentar.
failure-internal = Ada masalah di server. Coba lagi.
failure-unavailable = Server sedang sibuk. Coba sebentar lagi.

## Why a contest refuses a request

contest-refusal-not_organiser = Hanya panitia yang bisa melakukannya.
contest-refusal-removed = Kamu dikeluarkan oleh panitia.
contest-refusal-locked = Panitia sedang tidak menerima pemain baru.
contest-refusal-full = Lomba ini sudah penuh.
contest-refusal-finished = Lomba ini sudah berakhir.
contest-refusal-not_joined = Pemain itu tidak ikut lomba ini.
contest-refusal-already_running = Lomba sudah dimulai.
contest-refusal-no_round_running = Tidak ada babak yang sedang berlangsung.
contest-refusal-no_players = Belum ada pemain yang hadir.
contest-refusal-stale = Ada perubahan di lomba. Periksa, lalu coba lagi.
contest-refusal-secret_board = Papan ini dirahasiakan sampai babaknya berakhir.
contest-refusal-people_only = Lomba ini untuk manusia, bukan program.
contest-refusal-bots_only = Lomba ini khusus program.
contest-refusal-not_homework = Ini hanya berlaku untuk PR.
contest-refusal-no_words = Set katanya sudah dihapus.
contest-refusal-wrong_code = Kode itu salah, sudah dipakai, atau kedaluwarsa. Minta kode baru ke gurumu.
contest-refusal-busy = Terlalu banyak permainan besar berjalan dari jaringan ini. Tunggu sampai sebagian selesai, atau pakai papan yang lebih kecil.

## Why a custom board cannot be played

layout-fault-unknown_symbol = Baris { $row }: “{ $symbol }” tidak boleh dipakai. Pakai . # ? * % @ + 0–9 atau a–z.
layout-fault-ragged = Baris { $row } seharusnya { $expected } sel, bukan { $cells }.
layout-fault-too_large = Baris { $row }: ukuran papan maksimal 32 × 32 sel.
layout-fault-mixed = Baris { $row }: pakai ubin acak (? * @ +) atau gambar tetap, jangan keduanya.
layout-fault-odd_count = Jumlah ubin “{ $face }” ganjil ({ $count }). Tambah atau kurangi satu.
layout-fault-odd-tiles = Jumlah ubin ganjil ({ $count }). Tambah atau kurangi satu.
layout-fault-no_tiles = Tidak ada ubin di papan ini.
layout-fault-unclearable = Bentuk ini tidak bisa dituntaskan. Mungkin ada ubin yang terkurung tembok, batu, atau es?

## Why a room refuses a move or a request

refusal-not_seated = Kamu hanya menonton.
refusal-not_playing = Permainan sedang tidak berjalan.
refusal-frozen = Kamu dibekukan sebentar.
refusal-same_tile = Pilih ubin lain sebagai pasangannya.
refusal-gone = Ubin itu baru saja hilang.
refusal-different_faces = Dua ubin itu tidak cocok.
refusal-blocked = Terhalang: jalur maksimal dua belokan.
refusal-iced = Ubin ini terbungkus es. Sambungkan dulu pasangan di sebelahnya.
refusal-needs-edge = Terhalang: di permainan ini, jalur tidak boleh lewat tepi.
refusal-no_such_set = Set ini sudah dihapus.
refusal-set_not_approved = { failure-set_not_approved }
refusal-unavailable = { failure-unavailable }
refusal-not_allowed = Itu tidak diizinkan di permainan ini.
refusal-none_left = Jatahmu sudah habis.
refusal-nothing_to_undo = Tidak ada langkah yang bisa diurungkan.
refusal-still_clearable = Tidak perlu mundur: papan ini masih bisa dituntaskan.
refusal-stale = Ada yang berubah tepat saat kamu menekan. Periksa, lalu coba lagi.
refusal-bad_target = Pemain itu sudah gugur.
refusal-board_full = Papan pemain itu tidak muat ditambah ubin lagi.
refusal-room_full = Semua kursi sudah terisi.
refusal-game_too_long = Langkah di permainan ini sudah terlalu banyak. Petunjuk, Acak, dan Undo kini nonaktif.
refusal-wrong_phase = Itu tidak bisa dilakukan sekarang.
refusal-not_host = Hanya host ruang yang bisa melakukannya.
refusal-not_ready = Belum semua pemain siap.
refusal-bad_settings = Pengaturan itu tidak cocok untuk ruang ini.
refusal-bad_message = Ada masalah. Coba muat ulang.
refusal-rate_limited = Terlalu cepat! Tunggu sebentar.

## The modes' names

mode-name-timed = Adu waktu
mode-name-daily = Papan harian
mode-name-casual = Santai
mode-name-levels = Level
mode-name-classic = Klasik
mode-name-duel = Duel
mode-name-race = Balapan
mode-name-coop = Co-op

## The goal of each mode

mode-goal-timed = Tuntaskan papan secepatnya dan naikkan peringkatmu.
mode-goal-daily = Satu papan untuk semua. Percobaan pertamamu yang dihitung.
mode-goal-casual = Tanpa batas waktu. Bebas pakai petunjuk dan undo.
mode-goal-levels = 100 level dengan aneka bentuk, es, dan ubin bergeser.
mode-goal-classic = Papan demi papan. Sejauh mana kamu bertahan?
mode-goal-duel = Berebut di satu papan. Skor tertinggi menang.
mode-goal-race = Papan masing-masing, isinya sama. Tuntaskan paling dulu.
mode-goal-coop = Tuntaskan satu papan bersama sebelum waktu habis.

## The goal of a contest's round

mode-round-goal = Semua dapat papan ini. Tuntaskan paling dulu!

## Board sizes

size-small = Kecil
size-medium = Sedang
size-large = Besar

## How well a bot plays

strength-easy = Mudah
strength-medium = Sedang
strength-hard = Sulit

## What players and levels are called

name-level = Level { $level }
name-bot-easy = Bot mudah
name-bot-medium = Bot sedang
name-bot-hard = Bot sulit
name-declared-bot = {"["}Program] { $name }
name-numbered = Pemain { $number }
name-erased = Mantan pemain

## Teams

team-pink = Tim pink
team-blue = Tim biru
team-orange = Tim oranye

## The buttons that help a player during a game. Each is a verb.

aid-hint = Petunjuk
aid-shuffle = Acak
aid-undo = Undo
aid-check = Cek
aid-rewind = Mundur
aid-pause = Jeda

## The items' names. A player earns an item during a game, and uses it once.

item-name-compass = Kompas
item-name-shuffle = Kocok
item-name-bomb = Bom
item-name-mirror = Cermin
item-name-fog = Kabut
item-name-freeze = Pembeku
item-name-obstacle = Beban

## What each item does

item-effect-compass = Menunjukkan pasangan yang bisa disambungkan.
item-effect-shuffle = Mengacak papanmu.
item-effect-bomb = Menghapus sepasang ubinmu.
item-effect-mirror = Membalik papan lawan.
item-effect-fog = Menyembunyikan gambar ubin lawan.
item-effect-freeze = Menghentikan lawan sebentar.
item-effect-obstacle = Menambah dua pasang ubin di papan lawan.

## Time penalties

penalty-seconds = penalti { $seconds } dtk
aid-cost = penalti { $seconds } dtk

## Stars

stars-won-of = { $won }/{ $total } bintang

## How a player did in a game

standing-place = No. { $place }
standing-tiles-left = Sisa { $tiles } ubin
standing-wins = { $wins } kali menang
standing-out-resigned = Menyerah
standing-out-disconnected = Koneksi terputus
standing-points = { $points } poin
standing-out-idle = Terlalu lambat

## The leaderboards' names

ranking-name-timed-small = Kecil
ranking-name-timed-medium = Sedang
ranking-name-timed-large = Besar
ranking-name-daily = Harian
ranking-name-classic = Klasik
ranking-name-duel = Duel
ranking-name-race = Balapan

## The board, for screen readers

board-label = Papan. Tombol panah untuk berpindah, Enter untuk memilih ubin.
board-linked = Tersambung. Sisa { $tiles } ubin.
board-no-match = Dua ubin itu tidak cocok. Kini ubin kedua yang terpilih.
board-taken = { $name } menyambungkan sepasang ubin. Sisa { $tiles } ubin.
board-picture = Papan berisi { $tiles } ubin
board-tile = { $name }, baris { $row }, kolom { $column }
board-hidden = Tersembunyi
board-covered = Ubin tertutup
board-in-ice = { $name }, dalam es
board-with-clock = { $name }, dengan jam

## Gravity: the direction in which tiles move to fill a gap

gravity-none = Ubin diam
gravity-down = Ke bawah
gravity-up = Ke atas
gravity-left = Ke kiri
gravity-right = Ke kanan
gravity-split_vertical = Atas dan bawah
gravity-split_horizontal = Ke dua sisi
gravity-squeeze_vertical = Ke baris tengah
gravity-squeeze_horizontal = Ke kolom tengah
gravity-shear_horizontal = Atas ke kiri, bawah ke kanan
gravity-shear_vertical = Kiri turun, kanan naik
gravity-shear_horizontal_reversed = Atas ke kanan, bawah ke kiri
gravity-shear_vertical_reversed = Kiri naik, kanan turun
gravity-outward = Ke sudut
gravity-inward = Ke tengah

## Preset phrases that players send to each other

emote-hello = Halo!
emote-good_luck = Semangat!
emote-wow = Wow!
emote-oops = Ups!
emote-well_played = Mantap!
emote-thanks = Makasih!
emote-say = Kirim pesan

## The home page

home-rivals = Rivalmu
home-continue = Lanjutkan
home-keep-safe = Amankan rekormu, kalau-kalau perangkat ini hilang.
home-get-code = Buat kode pemulihan
home-no-thanks = Tidak usah
home-headline = Cari pasangannya. Sambungkan. Pop!
home-pitch = Sambungkan ubin yang sama lewat jalur dengan maksimal dua belokan.
home-how-to-play = Cara main
home-enter-code = Masukkan kode
home-play = Main sekarang
home-duel = Ajak teman duel
home-size = Ukuran papan
home-playing-as = Main sebagai
home-no-sign-up = Tidak perlu daftar.
home-choose-name = Pilih nama
home-more = Mode lainnya
home-start = Mulai
home-quick-duel = Duel cepat
home-quick-race = Balapan cepat
home-room = Ruang kustom
home-room-detail = Duel, balapan, atau co-op untuk 2–6 pemain atau bot.
home-create = Buat ruang
home-contest = Buat lomba
home-contest-detail = Satu kode untuk seisi kelas, pesta, atau aula.
home-own-contests = Lombamu
home-public-contests = Lomba publik
home-open = Buka
home-editor = Editor papan
home-replay = Tonton rekaman
home-ranking = Peringkat hari ini
home-practise = Main lagi, tanpa peringkat
home-tomorrow = Papan berikutnya hadir pukul { $time }.
home-daily-open = Belum dimainkan hari ini
home-daily-begun = Sedang dimainkan
home-have-code = Punya kode?
home-code = Kode atau tautan
home-no-such-code = Tidak ada ruang atau lomba dengan kode ini.
home-code-needs-member = Ini kode ruang atau lomba. Kamu bisa memakainya setelah menjadi anggota situs ini.
home-join = Gabung
home-watch = Tonton
home-public-rooms = Ruang publik
home-no-rooms = Belum ada ruang publik saat ini.
home-open-public = Buat ruang publik
home-in-play = Sedang main
home-loading = Mencari ruang…

## The daily board

daily-streak = { $days } hari beruntun
daily-title = Onet harian { $date }
daily-cleared = Tuntas dalam { $time }
daily-cleared-unranked = Tuntas dalam { $time } (tanpa peringkat)
daily-copy = Salin hasil
daily-closed = Jangan mengintip!
daily-closed-detail = Ini papan harian untuk hari ini. Kamu bisa menontonnya setelah memainkannya, atau besok.
daily-play = Mainkan papan hari ini

## Unfinished games that wait for the player

held-seats-title = Menunggumu
held-seats-all = Semua permainan tertunda ({ $count })
held-seats-resume = Lanjutkan
held-seats-back = Kembali
held-seats-hold = Kembalilah dalam { $time }
held-seats-clock = Waktu berjalan: { $time }
held-seats-starting = Segera dimulai
held-seats-elsewhere = Terbuka di tab lain
held-seats-wanted = Kamu sedang ditunggu
held-seats-kept = Kursimu masih disimpan
held-seats-none = Tidak ada permainan yang belum selesai.
held-seats-dismiss = Tinggalkan permainan ini
held-seats-dismiss-detail = Kamu tidak bisa kembali ke permainan ini.

## When a player has too many rooms open

open-room-too-many-rooms = Terlalu banyak permainan belum selesai
open-room-finish-one = Selesaikan atau tinggalkan salah satunya sebelum memulai yang baru.
open-room-oldest = Buka permainan terlama

## Changing one's name

rename-title = Ganti nama
rename-name = Namamu
rename-save = Simpan
rename-bad-name = Nama harus berisi 1–24 karakter yang terlihat.

## A room's settings

settings-mode = Mode
settings-seats = Pemain
settings-teams = Tim
settings-no-teams = Tanpa tim
settings-team-count = { $count } tim
settings-board = Papan
settings-own-shape = Bentuk kustom
settings-tiles = { $count } ubin
settings-gravity = Gravitasi
settings-time = Batas waktu
settings-standard-time = Standar
settings-edge-paths = Jalur boleh lewat tepi
settings-no-edge-paths = Tidak boleh lewat tepi
settings-items = Item
settings-specials = Ubin spesial: es, batu, penutup, dan jam
settings-specials-short = Ubin spesial
settings-listed = Siapa saja bisa menemukan dan bergabung
settings-bots = Izinkan program buatan pemain bergabung
settings-bots-welcome = Program boleh ikut
settings-public = Publik

## Sharing a link

share-link = Tautan
share-copy-link = Salin tautan
share-button = Bagikan
share-only-here = Alamat ini hanya bisa dibuka di komputer ini. Untuk mengundang orang lain, buka permainan lewat alamat yang bisa mereka akses.
share-qr-code = Kode QR tautan

## A room

room-ghost-race = Balapan bayangan
room-same-deal = Ulangi papan yang sama
room-away = Offline
room-left = lagi
room-not-sent = Tidak terkirim: tidak ada koneksi.
room-you = Kamu
room-title = { $mode } { $code }
room-said = { $name }: { $phrase }

## A room: trouble with the connection

room-notice-connecting = Masuk ke ruang…
room-notice-vanished = Ruang ini sudah tidak ada
room-notice-vanished-detail = Ruang ditutup saat semua pemain keluar, atau saat admin menutupnya. Periksa kodenya, atau mulai permainan baru.
room-notice-taken-over = Kamu sedang main di tempat lain
room-notice-taken-over-detail = Kursimu pindah ke tab atau perangkat lain.
room-notice-take-back = Main di sini saja

## A room: waiting for a quick match's opponent

room-waiting-found = Lawan ditemukan!
room-waiting-arriving = Menunggu lawanmu bergabung…
room-waiting-missed = Pertandingan ini dibatalkan
room-waiting-missed-detail = Permainan tidak jadi dimulai, jadi ratingmu tetap.
room-waiting-search = Cari lawan baru

## A room: people who watch

watchers-watching = Kamu sedang menonton.
watchers-removed = Host mengeluarkanmu, jadi kamu hanya menonton.
watchers-full = Ruang penuh, jadi kamu menonton dulu. Kursi kosong berikutnya akan ditawarkan kepadamu.
watchers-under-way = Permainan sudah dimulai. Kursi kosong berikutnya akan ditawarkan kepadamu.
watchers-free = Ada kursi kosong untukmu.
watchers-sits-out = Permainan ini dimulai tanpamu. Kursimu disimpan untuk permainan berikutnya.
watchers-take-seat = Ambil kursi
watchers-waits = { $name } menunggu kursi
watchers-was-removed = { $name } dikeluarkan
watchers-someone = Seorang pemain
watchers-admit = Izinkan kembali

## A room: leaving the page during a game

stepping-away-title = Tinggalkan halaman di tengah permainan?
stepping-away-held = Permainan berlanjut tanpamu. Kamu gugur jika tidak kembali dalam { $seconds } detik.
stepping-away-running = Waktu tetap berjalan selama kamu pergi.
stepping-away-stay = Lanjut main
stepping-away-go = Tinggalkan halaman

## A room: why a game is not ranked or rated

uncounted-custom_settings = Tidak masuk peringkat: aturannya diubah.
uncounted-known_deal = Tidak masuk peringkat: papan ini sudah diketahui.
uncounted-paused = Tidak masuk peringkat: permainan sempat dijeda.
uncounted-interrupted = Tidak dihitung: server dimulai ulang atau bermasalah.
uncounted-too_fast = Tidak masuk peringkat: langkahnya terlalu cepat untuk manusia.
uncounted-rematch = Tanpa rating: hanya permainan pertama dalam pertandingan yang dihitung.
uncounted-bot = Tanpa rating: lawanmu bukan manusia.

## The lobby, where players gather before a game

lobby-invite = Undang teman
lobby-invite-detail = Siapa pun yang membuka tautan ini dapat kursi.
lobby-code = Kode ruang
lobby-pick-side = Pilih timmu
lobby-side-is-full = Minimal satu pemain harus ada di tim lain.
lobby-players = Pemain
lobby-you = Kamu
lobby-host = Host
lobby-bot = Bot
lobby-is-ready = Siap
lobby-not-ready = Belum siap
lobby-away = Offline
lobby-free-seat = Kursi kosong
lobby-remove = Keluarkan { $name }
lobby-remove-detail = Pemain ini hanya bisa menonton sampai kamu mengizinkannya kembali.
lobby-remove-action = Keluarkan
lobby-cannot-remove = Pemain itu tidak bisa dikeluarkan.
lobby-add-bot = Tambah bot
lobby-change = Ubah
lobby-settings = Pengaturan ruang
lobby-apply = Terapkan
lobby-ready = Aku siap
lobby-unready = Batal siap
lobby-start = Mulai sekarang
lobby-leave = Keluar
lobby-seats-free = Menunggu { $free } pemain lagi…
lobby-your-turn = Permainan dimulai setelah semua siap.
lobby-others-turn = Menunggu yang lain…

## A game: the cover over the board, before the start and during a pause

curtain-go = Mulai!
curtain-paused = Dijeda
curtain-waits = Papan disembunyikan sampai permainan dilanjutkan.
curtain-unranked = Permainan yang sempat dijeda tidak masuk peringkat.
curtain-halted = Menunggu pemain
curtain-our-fault = Server sedang bermasalah, dan ada pemain yang tidak bisa terhubung. Waktu dihentikan.
curtain-if-too-long = Jika terlalu lama, permainan berakhir dan rating semua pemain tetap.
curtain-resume = Lanjutkan
curtain-level-goal = Setiap sambungan menambah waktu.
curtain-ghost-goal = Balapan melawan rekaman di papan yang sama.
curtain-items = Buat kombo untuk dapat item.
curtain-items-and-aim = { curtain-items } Ketuk lawan untuk memilih sasaran.
curtain-together = Poin anggota timmu dijumlahkan.
curtain-for-all = Yang tuntas paling dulu memenangkan timnya.
curtain-help = Pakai item ke rekan untuk menghapus sepasang ubinnya.
curtain-equals = Tekan lama sebuah ubin untuk melihat ubin yang sama.

## A game: notes on the buttons that help

game-aid-check-help = Masih bisakah papan ini dituntaskan tanpa diacak?
game-aid-rewind-help = Kembali ke posisi terakhir saat papan masih bisa dituntaskan
game-aid-unranked = tanpa peringkat

## A game: links made in quick succession

game-combo = Kombo

## A game: the line that says what has just happened

commentary-dead = Tidak ada yang bisa disambungkan, jadi ubin diacak gratis.
commentary-shuffled = { $name } mengacak papan.
commentary-hinted = { $name } memakai petunjuk.
commentary-undone = Mundur { $steps } langkah.
commentary-earned = { $item }! { $effect }
commentary-used = { $name } memakai { $item }.
commentary-you-used = Kamu memakai { $item }.
commentary-you-sent = Kamu mengirim { $item } ke { $target }.
commentary-you-helped = Kamu menghapus sepasang ubin untuk { $partner }.
commentary-you-are-out = Kamu gugur dari permainan ini.
commentary-sent = { $name } mengirim { $item } ke { $target }.
commentary-hit = { $name } menyerangmu dengan { $item }!
commentary-helped = { $name } menghapus sepasang ubin untuk { $partner }.
commentary-helped-you = { $name } menghapus sepasang ubin untukmu!
commentary-out-resigned = { $name } menyerah.
commentary-out-disconnected = Koneksi { $name } terputus.
commentary-out-idle = { $name } gugur karena terlalu lama tidak menyambungkan ubin.

## A game: whether the board can still be cleared

check-verdict-clearable = Papan ini masih bisa dituntaskan.
check-verdict-not_clearable = Papan ini sudah buntu. Coba tombol Mundur.
check-verdict-unknown = Papan ini terlalu rumit untuk dicek.

## A game: the ghost, which is a recorded game that the player races

ghost-name = Bayangan
ghost-ahead = kamu unggul { $tiles }
ghost-behind = kamu tertinggal { $tiles }

## A game: the level's card

game-level-taken = Waktumu, dan batas waktu untuk bintang ini

## A game: the menu

menu-title = Menu
game-notice-in-menu = Ada pengumuman baru di menu.
room-game-starting = Permainanmu segera dimulai!
menu-running = Waktu masih berjalan.
menu-challenge-after-game = { rivals-challenges-you } (jawab setelah permainan ini)
menu-rename = Ganti nama
menu-invite = Salin tautan penonton
menu-restart = Mulai ulang
menu-restart-detail = Permainan ini akan berakhir sebelum tuntas.
menu-resign = Menyerah
menu-resign-detail = Kamu tidak bisa kembali ke permainan ini.
menu-later = Lanjutkan nanti
menu-later-detail = Permainan akan menunggumu, tetapi permainan yang sempat dijeda tidak masuk peringkat.
menu-leave = Keluar dari ruang
menu-leave-detail = Keluar sekarang dianggap menyerah.

## A game: each player's card

seat-points = poin
seat-out = Gugur
seat-wins = Jumlah menang
seat-aim = Arahkan item ke { $name }
seat-help = Bantu { $name } dengan item
seat-watch = Tonton { $name }

## A game: the status line

status-no-edges = Tidak boleh lewat tepi
status-idle = Sambungkan dalam { $seconds } dtk atau gugur!
status-unranked = Tanpa peringkat
status-unrated = Tanpa rating

## A game: moves and hints

table-beaten = { $name } lebih dulu mengambil pasangan itu.
table-hint = Petunjuk: { $first }, dan { $second }

## A game: the clock

timer-time-left = Sisa waktu
timer-penalty = Ditambahkan ke catatan waktumu
timer-low = Sisa { $seconds } detik

## A game: the item button

tool-item = Item

## A game: the toolbar of someone who watches

toolbar-watching = Menonton
toolbar-watching-seat = Menonton { $name }

## The result of a game

result-cleared = Tuntas!
result-level-cleared = Level { $level } tuntas!
result-together = Tuntas bersama!
result-time-up = Waktu habis
result-gave-up = Permainan berakhir
result-draw = Seri
result-you-win = Kamu menang!
result-your-team-wins = Timmu menang!
result-you-share = Kamu juara bersama!
result-wins = { $name } menang
result-share = { $names } juara bersama
result-penalties = termasuk penalti { $seconds } dtk
result-place = Posisi { $place }
result-left = Keluar dari ruang
result-wants-rematch = Ingin tanding ulang
result-name-wants-rematch = { $name }: Ingin tanding ulang
result-sat-out = Tidak ikut permainan ini
result-joined = Baru bergabung
result-rating = Rating
result-flagged = Permainan ini tampak terlalu cepat dan teratur untuk manusia. Hasilnya belum masuk peringkat sampai diperiksa admin.
result-new-best = Rekor pribadi baru!
result-best = Rekormu masih { $result }
result-rank = No. { $rank } dari { $total }
result-beat-ghost = Kamu unggul { $seconds } dtk dari bayangan!
result-lost-to-ghost = Bayangan unggul { $seconds } dtk.
result-against = Melawan { $name }
result-only-practice = Ini hanya latihan
result-first-try-counts = Hanya percobaan pertamamu melawan { $name } yang dihitung.
result-next-star = Tuntaskan dalam { $time } untuk satu bintang lagi.
result-campaign-done = Itu tadi level terakhir. Hebat!
result-next-chapter = Bab berikutnya: { $chapter }
result-relax = Coba tanpa batas waktu
result-more-stars-with-clock = Main dengan batas waktu untuk dapat lebih banyak bintang.
feat-perfect = Kombo sempurna!
feat-best = Rekor pribadi!
feat-chapter = Bab tamat!
result-again = Main lagi
result-retry = Coba lagi
result-practise = Latihan di papan ini
result-new-board = Papan baru
result-race-ghost = Lawan bayangannya
result-next-level = Level berikutnya
result-levels = Semua level
result-rematch = Tanding ulang
result-unrated-rematch = Tanding ulang, tanpa rating
result-start-without = Mulai tanpa pemain yang offline
result-waiting = Menunggu yang lain…
result-invite = Undang orang lain
result-lobby = Ubah pengaturan
result-search = Cari lawan baru
result-replay = Rekaman
result-home = Beranda

## Quick match

quick-title = Tanding cepat: { $mode }
quick-state-connecting = Menghubungkan…
quick-state-reconnecting = Koneksi terputus. Menghubungkan ulang…
quick-state-searching = Mencari lawan…
quick-held = Kamu melewatkan pertandingan terakhir, jadi pencarian dimulai dalam { $time }.
quick-rating = Rating { $rating }
quick-bot-offer = Belum ada pemain lain yang mencari lawan. Tunggu dulu, atau lawan bot (tanpa rating):
quick-meet-bots = Pertemukan aku juga dengan program buatan pemain (tanpa rating)
quick-cancel = Batal
quick-stopped = Pencarian ini dihentikan
quick-elsewhere = Kamu sedang mencari lawan di tab lain.

## The map of levels

levels-title = Level
chapter-basics = Langkah pertama
chapter-gravity = Geser sana-sini
chapter-shapes = Galeri bentuk
chapter-walls = Bata demi bata
chapter-fenced = Tak ada jalan memutar
chapter-ice = Es tipis
chapter-stones = Jalan berbatu
chapter-covers = Petak umpet
chapter-clocks = Dikejar waktu
chapter-mixed = Gado-gado
chapter-summit = Menuju puncak
levels-chapter-done = Tamat
levels-relaxed = Rileks: main tanpa batas waktu
levels-no-clock = Tanpa batas waktu
levels-relaxed-detail = Tidak usah buru-buru. Petunjuk gratis, dan level berikutnya terbuka jika kamu menang.
levels-play = Main level { $level }
levels-resume = Lanjutkan level { $level }
levels-locked = Terkunci
levels-opens-after = Tuntaskan level { $level } untuk membuka level ini.
levels-any-win = Tuntas
levels-best = Rekormu: { $time }
levels-bonus = Setiap sambungan menambah waktu 2 detik.

## How to play

guide-title = Cara main
guide-rule = Pilih dua ubin yang sama. Keduanya hilang jika bisa disambungkan lewat jalur kosong dengan maksimal dua belokan. Habiskan semua ubin untuk menang.
guide-straight = Lurus
guide-one-corner = Satu belokan
guide-two-corners = Dua belokan
guide-round-the-edge = Lewat tepi
guide-dead = Setiap papan bisa dituntaskan. Jika tidak ada pasangan yang bisa disambungkan, ubin diacak gratis.
guide-modes = Mode
guide-equals = Di mode Santai, tekan lama atau klik kanan sebuah ubin untuk melihat ubin yang sama.
guide-scoring = Skor
guide-points = Satu sambungan bernilai 10 poin. Sambungkan lagi dalam 3 detik untuk membuat kombo. Tiap sambungan dalam kombo bernilai 2 poin lebih banyak dari sebelumnya, hingga 20 poin.
guide-penalties = Peringkat diurutkan menurut waktu. Petunjuk menambah 10 detik, dan mengacak menambah 15 detik. Permainan yang sempat dijeda tidak masuk peringkat.
guide-classic = Di mode Klasik, tiap detik yang tersisa saat papan tuntas bernilai 10 poin. Nyawamu berkurang satu jika tidak ada pasangan yang bisa disambungkan.
guide-items = Item
guide-earning = Di balapan dengan item, setiap empat sambungan dalam kombo memberimu satu item. Kamu bisa menyimpan tiga item.
guide-keys = Tombol keyboard
guide-move = Pindah
guide-pick = Pilih
guide-first-last = Ubin pertama atau terakhir
guide-next-match = Ubin sama berikutnya
guide-play = Coba papan kecil

## The board editor

editor-title = Editor papan
editor-brush = Kuas
editor-brush-tile = Ubin
editor-brush-wall = Tembok
editor-brush-empty = Kosong
editor-mirror = Simetri
editor-clear = Kosongkan
editor-undo = Undo
editor-columns = Kolom
editor-rows = Baris
editor-canvas = Kanvas. Tombol panah untuk berpindah, Enter untuk menggambar, dan Shift untuk menggambar sambil berpindah.
editor-cell = { $content }, baris { $row }, kolom { $column }
editor-count = Ubin: { $tiles }
editor-count-odd = { editor-count } (harus genap)
editor-text = Susunan dalam teks
editor-legend = ? berarti ubin, # tembok, dan . kosong. * berarti es, % batu, @ penutup, dan + jam. 0–9 dan a–z adalah gambar tetap. Kamu juga bisa menempelkan peta berisi 0 dan 1, atau sel dari spreadsheet.
editor-which = Papan mana yang kamu maksud?
editor-choose-first = Teks ini bisa dibaca dengan beberapa cara. Pilih salah satu.
editor-read-as = Dibaca sebagai { $board }.
editor-dealt = { $tiles } ubin bergambar acak
editor-fixed = { $tiles } ubin, { $faces } gambar tetap
editor-turned = Papan ini melebar ke samping. Di layar tegak, papan akan diputar saat dimainkan.
editor-too-small = Di ponsel, lebar ubin ini hanya { $px } px, jadi sulit diketuk.
editor-start = Mainkan papan ini

## Leaderboards

leaderboard-title = Peringkat
leaderboard-league = Jenis pemain
leaderboard-people = Manusia
leaderboard-bots = Program
leaderboard-board = Peringkat
leaderboard-period = Periode
leaderboard-date = Tanggal ({ $zone })
leaderboard-earlier = Sebelumnya
leaderboard-later = Sesudahnya
leaderboard-rank = Posisi
leaderboard-player = Pemain
leaderboard-time = Waktu
leaderboard-rating = Rating
leaderboard-replay = Rekaman
leaderboard-replay-of = { $figure }, Rekaman
leaderboard-players = { $count } pemain
leaderboard-find-me = Posisiku
leaderboard-not-listed = Kamu belum masuk peringkat ini.
leaderboard-top = Teratas
leaderboard-previous = Sebelumnya
leaderboard-next = Berikutnya
leaderboard-empty = Belum ada yang masuk peringkat
leaderboard-empty-board = Tuntaskan satu papan dan rebut posisi pertama.
leaderboard-empty-ladder = Ikut tanding cepat melawan orang lain untuk dapat rating.
leaderboard-empty-bots = Belum ada program di peringkat ini
leaderboard-about-bots = Ini peringkat untuk program buatan pemain. Program boleh bermain secepat apa pun.
leaderboard-write-bot = Buat program
leaderboard-empty-past = Tidak ada yang masuk peringkat pada periode ini
leaderboard-play = Main sekarang

## Leaderboards: periods

period-all = Semua
period-month = Bulan
period-week = Pekan
period-day = Hari

## A replay

replay-title = Rekaman
replay-action-play = Putar
replay-action-pause = Jeda
replay-position = Posisi
replay-move = Langkah { $move } dari { $total }
replay-hint_used = Petunjuk
replay-mistake = Salah pasangan
replay-with-penalty = { $event }: { penalty-seconds }
replay-speed = Kecepatan
replay-ghost = Lawan bayangannya
replay-same-deal = Mainkan papan ini
replay-unranked = Papan yang sama, tanpa peringkat.
replay-score = Skor
replay-not-kept = Tidak ada rekaman
replay-missing = Permainan tidak ditemukan

## A replay: why the board changed

replay-cause-shuffle = Diacak
replay-cause-dead_board = Tidak ada sambungan: diacak
replay-cause-undo = Diurungkan
replay-cause-item = Item dipakai
replay-cause-pause = Diacak setelah jeda

## Why a game has no replay

no-replay-no-links = Tidak ada pemain yang membuat sambungan di permainan ini.
no-replay-expired = Situs ini menyimpan rekaman untuk waktu terbatas, dan rekaman ini sudah kedaluwarsa. Hasilnya tetap dihitung.

## The link to a game's review

review-link = Analisis

## Reviews and practice. A player is “stuck” during a long wait between two links. At a “dead end”, the board cannot be cleared.

coach-seconds = { $seconds }{"\u00A0"}dtk
coach-practice = Latihan
coach-practise = Latih bagian yang macet

## A game's review

review-missing = Permainan tidak ditemukan
review-nothing = Tidak ada yang bisa dianalisis
review-result = Lihat hasil
review-replay = Rekaman
review-whose = Pemain yang dianalisis
review-stalls = Saat kamu macet
review-stall = Macet
review-try-them = Ketuk papan untuk mencobanya lagi.
review-stall-of = Papan { $stall } dari { $total }
review-stuck-before = Macet { $wait } di sambungan{"\u00A0"}{ $link }
review-stuck-at-end = Macet selama { $wait } terakhir
review-were-open =
    { $open ->
        [1] Hanya ada satu sambungan yang mungkin: { $shape }.
       *[other] Ada { $open } sambungan yang mungkin. Yang termudah: { $shape }.
    }
review-hinted = Dibantu petunjuk.
review-changed = Papan berubah selama macet. Susunan ini bertahan { $stood }.
review-no-stall = Tidak pernah macet
review-no-stall-detail = Tidak ada sambungan yang jauh lebih lama dari yang lain.
review-jams = Langkah yang membuat buntu
review-jam = Jalan buntu
review-jammed = Sambungan { $link } membuat buntu
review-jammed-detail = Setelah sambungan itu, papan tidak bisa dituntaskan tanpa diacak. Lihat sambungan mana yang seharusnya dipilih.
review-untraced = Penyebab jalan buntu tidak diketahui
review-untraced-detail =
    { $count ->
        [1] Penyebabnya mungkin sambungan { $first }.
       *[other] Penyebabnya mungkin salah satu dari sambungan { $first } sampai { $last }.
    }
review-unknown = Terlalu rumit untuk mengecek jalan buntu
review-unknown-detail =
    { $count ->
        [1] Tidak diketahui apakah papan masih bisa dituntaskan setelah sambungan { $first }.
       *[other] Tidak diketahui apakah papan masih bisa dituntaskan setelah sambungan { $first } sampai { $last }.
    }
review-inherited = Sudah buntu sebelum sambungan{"\u00A0"}{ $link }
review-by-deal = Bukan karena sambungan. Papannya memang begitu sejak awal.
review-by-item-or-deal = Bukan karena sambungan, melainkan karena item atau susunan awal.
review-no-jam = Tidak ada jalan buntu
review-no-jam-detail = Tak satu pun sambungan ini membuat buntu.
review-blind-spot-in-two_corners = Titik buta: sambungan dua belokan
review-blind-spot-in-round_the_edge = Titik buta: sambungan lewat tepi
review-blind-spot-in-far_apart = Titik buta: pasangan yang berjauhan
review-blind-spot-in-left = Titik buta: bagian kiri papan
review-blind-spot-in-right = Titik buta: bagian kanan papan
review-blind-spot-in-top = Titik buta: bagian atas papan
review-blind-spot-in-bottom = Titik buta: bagian bawah papan
review-blind-spot-in-middle = Titik buta: bagian tengah papan
review-blind-spot-detail = Belakangan ini, jenis ini mencakup { $open } dari sambungan yang mungkin, tetapi hanya { $taken } dari sambungan yang kamu buat.
review-usual-pace = Satu sambungan biasanya butuh { $wait }
review-rival-pace = { $name } butuh { $wait }.
review-stalls-cost = Macet { $stalls } kali membuang waktu { $lost }.
review-links-in-all = Total { $links } sambungan.
review-beat-best = { $gap } lebih cepat dari permainan terbaik kedua
review-gap = { $seconds } dtk
review-behind-best = { $gap } lebih lambat dari rekor pribadi
review-beat-ghost = Unggul { $gap } dari bayangan
review-behind-ghost = Tertinggal { $gap } dari bayangan
review-against = Permainan ini butuh { $own }, sedangkan pembandingnya { $other }.
review-pace = Tempo
review-this-game = Permainan ini
review-best = Terbaik lainnya
review-ghost = Bayangan
review-position = Posisi
review-earlier = Sambungan sebelumnya
review-later = Sambungan berikutnya
review-deal = Awal
review-end = Akhir
review-drag-graph = Geser di sepanjang grafik
review-pairs = { $pairs } pasang
review-link-of = Sambungan { $link } dari { $total }
review-wait-and-open = Butuh { $wait } · Pilihan sambungan: { $open }

## A review: the board on which the player was stuck, or reached a dead end

stage-find =
    { $open ->
        [1] Temukan satu-satunya sambungan yang mungkin.
       *[other] Temukan satu dari { $open } sambungan yang mungkin.
    }
stage-blocked = Tidak ada jalur di antara keduanya. Cari lagi.
stage-found-in = Ketemu dalam { $now }. Saat bermain, butuh { $before }.
stage-found-late = Ketemu dalam { $now }
stage-easiest =
    { $open ->
        [1] Satu-satunya sambungan: { $shape }.
       *[other] Yang termudah dari { $open } pilihan: { $shape }.
    }
stage-show-me = Tunjukkan
stage-again = Coba lagi
stage-next = Berikutnya
stage-skip = Lewati
stage-done = Selesai
stage-key-easiest = Termudah
stage-key-found = Baru ditemukan
stage-key-taken = Yang dimainkan
stage-key-open = Bisa juga
stage-key-jammed = Membuat buntu
stage-key-instead = Yang lebih baik
stage-no-order = Setelah sambungan ini, papan tidak bisa dituntaskan dengan urutan apa pun.

## Practice

practice-about = Di papan-papan ini kamu sempat macet belakangan ini. Temukan satu sambungan di tiap papan.
practice-start = Latihan { $boards } papan
practice-nothing = Belum ada bahan latihan
practice-why-nothing = Kalau kamu macet saat bermain, papannya akan muncul di sini.
practice-play = Ayo main
practice-board-of = Papan { $board } dari { $total }
practice-found = Kamu menemukan { $found } dari { $total }
practice-times = Kali ini butuh { $now }. Saat bermain, papan yang sama butuh { $before }.
practice-come-back = Papan-papan ini akan muncul lebih dulu di latihan berikutnya.
practice-again = Latihan lagi

## Blind spots: kinds of link that a player tends to miss

blind-spots-title = Titik butamu
blind-spots-too-early = Main beberapa kali lagi untuk melihat titik butamu.
blind-spots-progress = Sambungan yang sudah dihitung
blind-spots-none = Tidak ditemukan titik buta.
blind-spots-basis = Berdasarkan { $choices } sambungan dalam { $games } permainan terbaru.
blind-spots-open = Porsi dari sambungan yang mungkin
blind-spots-taken = Porsi dari sambunganmu

## Blind spots: the kinds of link

kind-name-two_corners = Sambungan dua belokan
kind-name-round_the_edge = Sambungan lewat tepi
kind-name-far_apart = Pasangan yang berjauhan
kind-name-left = Bagian kiri papan
kind-name-right = Bagian kanan papan
kind-name-top = Bagian atas papan
kind-name-bottom = Bagian bawah papan
kind-name-middle = Bagian tengah papan

## Blind spots: advice for each kind of link

kind-advice-two_corners = Cari baris atau kolom kosong, lalu bandingkan semua ubin di sebelahnya.
kind-advice-round_the_edge = Telusuri tiap tepi. Dua ubin yang sama di satu tepi selalu bisa disambungkan.
kind-advice-far_apart = Saat baris atau kolom terbuka, lihat sampai ke ujungnya.
kind-advice-left = Kalau belum menemukan sambungan, lihat ke sana dulu.
kind-advice-right = { kind-advice-left }
kind-advice-top = { kind-advice-left }
kind-advice-bottom = { kind-advice-left }
kind-advice-middle = { kind-advice-left }

## The shape of one link, such as “two corners, round the edge”. It ends a sentence.

shape-corners =
    { $corners ->
        [0] garis lurus
        [1] satu belokan
       *[2] dua belokan
    }
shape-neighbours = bersebelahan
shape-round-the-edge = { $shape }, lewat tepi
shape-far-apart = { $shape }, berjauhan

## A player's profile

profile-missing = Pemain tidak ditemukan
profile-since = Sejak { $date }
profile-bests = Rekor dan rating
profile-rank = No. { $rank } dari { $total }
profile-progress = Perkembangan
profile-board = Peringkat
profile-best-so-far = Terbaik sejauh ini
profile-recent-runs = Permainan terbaru
profile-rating = Rating
profile-times-plot = Hasil terbaik berubah dari { $first } menjadi { $best }.
profile-rating-plot = Rating berubah dari { $first } menjadi { $last }. Yang tertinggi { $peak }.
profile-no-games = Belum ada permainan
profile-no-public-games = Tidak ada permainan publik
profile-play = Cari permainan
profile-erase = Hapus data pemainku

## A profile: the list of games

history-games = Permainan
history-only-public = Kamu hanya melihat permainan publik pemain ini, dan permainan yang juga kamu ikuti.
history-mode = Mode
history-all-modes = Semua mode
history-rival = Main bersama
history-anyone = Siapa saja
history-you = Kamu
history-stranger = Pemain lain
history-more = Lihat lainnya
history-no-match = Tidak ada permainan yang sesuai filter ini
history-result-won = Menang
history-result-drawn = Seri
history-flagged = Sedang diperiksa
history-not-cleared = Tidak tuntas
history-download = Unduh semua

## A profile: devices, the recovery code and rivals

account-signed-on = Masuk dengan { $provider } untuk memulihkan pemain ini di perangkat mana pun.
account-devices = Perangkatmu
account-devices-detail = Tidak ada kata sandi. Kamu tetap masuk di setiap perangkat yang tertaut.
account-this-device = Perangkat ini
account-last-used = Terakhir dipakai: { $when }
account-link = Pakai di perangkat lain
account-link-detail = Pindai ini dengan perangkat lain. Atau buka profilmu di perangkat itu, lalu pilih “Masukkan kode”. Siapa pun yang memakai kode ini bisa bermain sebagai kamu.
account-linked = Tertaut: { $label }
account-disconnect = Putuskan
account-disconnect-title = Putuskan akun ini?
account-disconnect-detail = Akun ini tidak bisa lagi kamu pakai untuk masuk. Perangkatmu tetap tertaut, dan kamu bisa menautkan akun ini lagi dari salah satunya.
account-sign-out = Keluar
account-sign-out-title = Keluar di perangkat ini?
account-sign-out-detail = Untuk masuk lagi, kamu perlu perangkatmu yang lain atau kode pemulihanmu.
account-sign-out-last = Ini satu-satunya perangkatmu, dan kamu tidak punya kode pemulihan. Pemain ini tidak akan bisa dipulihkan.
account-recovery = Kode pemulihan
account-no-recovery = Kamu belum punya kode pemulihan. Dengan kode ini, data pemainmu bisa dipulihkan jika semua perangkatmu hilang.
account-has-recovery = Kode pemulihanmu dibuat pada { $date }.
account-rivals = Rival
account-show-me = Izinkan rival melihat saat aku online
account-list-them = Tampilkan rival di berandaku
account-tally = { $won } menang, { $drawn } seri, { $lost } kalah
account-block = Blokir
account-block-title = Blokir { $name }?
account-block-detail = Pemain ini tidak bisa menantangmu atau melihatmu online. Kalian tidak akan dipertemukan di tanding cepat.
account-is-blocked = Diblokir
account-unblock = Buka blokir

## A profile: removing a device from the player

cut-off-button = Hapus
cut-off-title = Hapus { $label }?
cut-off-detail = Perangkat itu langsung dikeluarkan, meski sedang dipakai bermain.
cut-off-keep-linked = Pertahankan { $count } perangkat yang ditautkannya
cut-off-ends = Ini juga tidak berlaku lagi
cut-off-linked-device = { $label } (terakhir dipakai: { $when })
cut-off-link-codes =
    { $devices ->
        [1] Semua kode perangkat yang dibuat di perangkat itu
       *[other] Semua kode perangkat yang dibuat di perangkat-perangkat itu
    }
cut-off-code-ends = Kode pemulihanmu yang dibuat pada { $date }
cut-off-account-ends = Penautan ke akun { $provider } milikmu. Kamu bisa menautkannya lagi dengan masuk di sini.
cut-off-stays = Ini tetap berlaku
cut-off-code-stays = Kode pemulihanmu yang dibuat pada { $date } tetap berlaku. Siapa pun yang mengetahuinya bisa masuk lagi, sampai kamu menggantinya.
cut-off-account-stays = Akun { $provider } milikmu tetap tertaut. Siapa pun yang bisa memakai akun itu bisa masuk lagi, sampai kamu memutuskannya.
cut-off-unknown-device = Perangkat lama
cut-off-already-gone = Perangkat itu sudah dihapus.
cut-off-done = { $label } sudah dihapus
cut-off-no-code = Sekarang kamu tidak punya kode pemulihan. Dengan kode itu, kamu bisa masuk lagi jika semua perangkatmu hilang.
cut-off-new-code = Buat kode pemulihan baru
cut-off-not-now = Nanti saja

## Downloading one's games, and erasing one's player

own-data-erase-title = Hapus { $name }?
own-data-erase-detail = Nama, rekor, rating, bintang, dan permainan solomu dihapus permanen. Permainan bersama orang lain tetap ada, tanpa namamu.
own-data-erase-action = Hapus permanen
own-data-erased = Data pemainmu sudah dihapus.
download-started = Unduhan dimulai.

## Linking a device, and switching to another player

devices-switch-title = Main sebagai { $name }?
devices-no-player-yet = Lanjutkan hanya jika itu kamu. Permainanmu di perangkat ini akan dihitung untuk pemain itu.
devices-no-records = Perangkat ini akan melupakan { $name }, yang belum pernah menyelesaikan permainan.
devices-has-records = Perangkat ini akan melupakan { $name }. Permainan dan rekornya tidak ikut dipindahkan. Untuk memulihkannya, kamu perlu perangkat lain yang tertaut atau kode pemulihan.
devices-save-first = Buat kode pemulihan dulu
devices-switch-action = Beralih
devices-yes = Ya, itu aku
devices-already = Kamu sudah masuk sebagai { $name }.
devices-welcome = Selamat datang kembali, { $name }!
devices-dead-link = Tautan ini tidak berlaku lagi.
devices-enter-code = Masukkan kode
devices-enter-detail = Masukkan kode perangkat dari perangkat yang sudah kamu pakai bermain, atau kode pemulihanmu.
devices-code = Kode perangkat atau kode pemulihan
devices-go = Lanjutkan
devices-malformed = Kode perangkat berisi 10 huruf dan angka, sedangkan kode pemulihan 24. Kode tidak pernah memuat A, E, I, O, U, B, L, N, S, Z, 0, atau 1.
devices-wrong = Kode itu salah, sudah dipakai, atau kedaluwarsa.
devices-too-many-guesses = Terlalu banyak kode perangkat yang salah dari jaringan ini. Coba lagi dalam sepuluh menit, atau pakai kode pemulihanmu.
devices-good-for = Sekali pakai, berlaku { $time }
devices-expired = Kode ini sudah kedaluwarsa.
devices-new-code = Kode baru
devices-recovery = Kode pemulihanmu
devices-recovery-detail = Catat atau ambil tangkapan layar, karena kode ini hanya ditampilkan sekarang. Siapa pun yang memilikinya bisa bermain sebagai { $name } di perangkat mana pun.
devices-recovery-use = Untuk memakainya, kunjungi { $site }, buka profilmu, lalu pilih “Masukkan kode”.
devices-replace-title = Ganti kode pemulihanmu?
devices-replace-detail = Kamu sudah punya kode pemulihan, yang mungkin dibuat di perangkat lain. Jika diganti, kode itu tidak berlaku lagi.
devices-replace = Ganti
devices-copy = Salin
devices-saved = Sudah kusimpan

## Signing in with an account of a school or a company

provider-sign-on = Masuk dengan { $provider }

## Rivals and challenges. A rival is someone the player has played with. A ghost is a recorded game.

rivals-lead = Kamu unggul { $won }–{ $lost }
rivals-trail = Kamu tertinggal { $won }–{ $lost }
rivals-level = Imbang { $won }–{ $lost }
rivals-together = { $games } kali jadi rekan
rivals-here = Online
rivals-challenge = Tantang
rivals-challenge-name = Tantang { $name }
rivals-send-run = Kirim sebagai tantangan
rivals-send-instead = Kirim rekaman permainan saja
rivals-live-instead = Ajak main sekarang saja
rivals-run-detail = Kirim salah satu permainan Adu waktu milikmu. { $name } bisa melawan bayangannya di papan yang sama kapan saja.
rivals-new-run = Main Adu waktu baru
rivals-send = Kirim
rivals-send-to = Kirim ke { $name }
rivals-sent = Terkirim
rivals-link-detail = Siapa pun yang membuka tautan ini akan melawan bayanganmu di papan yang sama, dan kalian berdua bisa melihat hasilnya.
rivals-cannot = Kamu tidak bisa menantang pemain ini.
rivals-cannot-answer = Kamu tidak bisa menjawab tantangan ini.
rivals-over = Tantangan ini tidak berlaku lagi.
rivals-too-many = Terlalu banyak tantangan. Tunggu beberapa menit.
rivals-challenges-you = { $name } menantangmu
rivals-sent-you-run = { $name } menantangmu mengalahkan waktunya
rivals-waiting-for = Menunggu { $name }…
rivals-played-your-run = { $name } sudah memainkan tantanganmu
rivals-declined-by = { $name } sedang tidak bisa main
rivals-no-answer-from = Tidak ada jawaban dari { $name }
rivals-to-beat = Kalahkan { $time }
rivals-result-won = Kamu menang!
rivals-result-lost = Kamu kalah
rivals-result-drawn = Seri
rivals-play = Main
rivals-see = Lihat
rivals-decline = Tolak
rivals-withdraw = Batalkan
rivals-later = Nanti
rivals-state-declined = Ditolak
rivals-state-withdrawn = Dibatalkan
rivals-state-expired = Kedaluwarsa
rivals-counts-as-loss = Hanya percobaan pertamamu yang dihitung, jadi kamu dianggap kalah dari { $name }.
rivals-sent-runs = Tantangan yang kamu kirim
rivals-as-link = Tautan untuk siapa saja
rivals-waiting-for-answer = Belum dimainkan

## A challenge's page

challenge-missing = Tantangan tidak ditemukan
challenge-missing-detail = Tantangan ini sudah berakhir, atau ditujukan untuk orang lain.
challenge-open-for = Berlaku { $time } lagi
challenge-beat-it = Bisa kalahkan { $name }?
challenge-run-rules = Sambungkan ubin yang sama lewat jalur dengan maksimal dua belokan. Kamu dapat papan yang sama, dan percobaan pertamamu yang dihitung.
challenge-sent-to = Terkirim ke { $name }
challenge-will-hear = Hasilnya bisa kamu lihat setelah dia bermain.
challenge-your-link = Tautan tantanganmu
challenge-accepted = Tantangan diterima
challenge-to-room = Buka permainan
challenge-declined = Tantangan ini ditolak
challenge-withdrawn = Tantangan ini dibatalkan
challenge-expired = Tantangan ini sudah kedaluwarsa
challenge-wins = { $name } menang
challenge-not-cleared = Tidak tuntas
challenge-not-yet = Belum selesai
challenge-replay = Rekaman
challenge-again = Tantang lagi
challenge-home = Beranda

## A contest, in lists and headings

contest-summary-round = Babak { $round }
contest-summary-round-of = Babak { $round } dari { $rounds }
contest-summary-after-round = Setelah babak { $round } dari { $rounds }
contest-summary-arena-duel = Duel arena
contest-summary-arena-on = Arena berlangsung
contest-summary-not-started = Belum dimulai
contest-summary-starts = Mulai { $when }
contest-summary-finished = Selesai
contest-summary-players = { $count } pemain

## A contest's pages

contest-missing = Tidak ada lomba dengan kode ini
contest-missing-detail = Cocokkan kodemu dengan yang ada di layar besar.
contest-code = Kode lomba
contest-code-is = Kode lomba { $code }
contest-rounds = { $rounds } babak
contest-arena = Arena
contest-minutes = { $minutes } mnt
contest-rounds-rule = Semua pemain adu cepat di papan yang sama. Kamu dapat 1 poin, ditambah 1 untuk tiap pemain yang kamu kalahkan.
contest-arena-rule = Terus berduel sampai waktu habis. Menang dapat 2 poin, seri dapat 1. Poin jadi dua kali lipat setelah dua kali menang beruntun. Seri tanpa satu pun sambungan tidak dapat poin.
contest-your-round = Babakmu segera dimulai!
contest-starts-in = Mulai dalam { $time }
contest-time-left = Sisa waktu
contest-counting = Menghitung poin…
contest-finished-of = { $finished } dari { $total } selesai
contest-duelling = { $count } sedang berduel
contest-standings = Klasemen
contest-final-standings = Klasemen akhir
contest-all-standings = Lihat semua ({ $total })
contest-doubled = Menang beruntun: poin ganda
contest-up = Naik { $places }
contest-down = Turun { $places }
contest-big-screen = Layar besar
contest-previous = Halaman sebelumnya
contest-next = Halaman berikutnya
contest-nobody = Tidak ada siapa-siapa.

## A contest: why a player is not playing

absence-on_break = Istirahat
absence-missed_duel = Tidak hadir
absence-left = Keluar
absence-removed = Dikeluarkan
absence-invited = Belum membuka

## A contest: the form that creates one

new-contest-title = Buat lomba
new-contest-pitch = Tampilkan satu kode di layar besar, dan semua bergabung dari ponsel masing-masing.
new-contest-name = Nama
new-contest-default-name = Piala Onet
new-contest-format = Format
new-contest-format-rounds = Babak
new-contest-format-arena = Arena
new-contest-format-homework = PR
new-contest-same-class = Para pemain sebelumnya sudah terdaftar. Ini akan muncul di beranda mereka.
new-contest-round-count = Jumlah babak
new-contest-duration = Durasi
new-contest-scheduled = Mulai otomatis sesuai jadwal
new-contest-starts-at = Waktu mulai
new-contest-listed = Tampilkan di beranda
new-contest-create = Buat lomba
new-contest-bad-name = Nama harus berisi 1–60 karakter yang terlihat. Waktu mulai paling lambat 30 hari lagi.
new-contest-too-many = Kamu sudah membuat terlalu banyak lomba. Akhiri yang tidak terpakai, atau tunggu semenit.

## A contest: the organiser's controls

organiser-controls = Kamu panitianya
organiser-start-round = Mulai babak { $round }
organiser-start-arena = Mulai arena
organiser-end-round = Akhiri babak
organiser-end-round-detail = Pemain yang belum selesai diurutkan menurut sisa ubinnya. Jika hitung mundur masih berjalan, babak dibatalkan dan bisa kamu mulai lagi.
organiser-end = Akhiri lomba
organiser-end-detail = Permainan yang belum selesai dinilai sesuai keadaan sekarang, dan klasemen menjadi final.
organiser-came = { $came } dari { $seated } sudah dapat papan
organiser-lock = Jangan terima pemain baru
organiser-open-screen = Buka layar besar
organiser-download = Unduh hasil
organiser-again = Adakan lagi dengan kelas ini
organiser-invite = Undang pemain
organiser-invite-with = Undang pemain: { $code }
organiser-other-device = Pakai perangkat kedua
organiser-screen-title = Layar besar di laptop
organiser-screen-detail = Ketik alamat ini di browser apa pun. Semuanya tampil kecuali papan pemain terdepan, yang hanya boleh dilihat olehmu.
organiser-key-title = Kendalikan lomba dari perangkat lain
organiser-key-detail = Pindai kode perangkatmu dengan ponsel, atau kirim tautannya ke laptop. Perangkat itu akan masuk sebagai kamu, dan bisa menampilkan papan pemain terdepan. Siapa pun yang memindai kodenya juga bisa begitu, jadi jangan tampilkan di proyektor.
organiser-show-key = Kode perangkat
organiser-players = Pemain
organiser-search = Cari nama atau nomor
organiser-hidden = Disembunyikan
organiser-suspended = Ditangguhkan
organiser-hide = Sembunyikan nama ini
organiser-unhide = Tampilkan nama ini
organiser-hide-detail = Selama namanya disembunyikan, pemain ini tampil sebagai { $name }.
organiser-remove = Keluarkan dari lomba
organiser-let-back = Izinkan kembali
organiser-remove-detail = Pemain dikeluarkan dari permainannya dan dari klasemen, sampai kamu mengizinkannya kembali.

## A contest: a player's page

contestant-join = Gabung
contestant-join-title = Ikut lomba
contestant-play-too = Ikut main
contestant-left-title = Kamu sudah keluar
contestant-name-shown = Semua orang akan melihat nama ini di layar besar.
contestant-organiser-plays = Selama kamu bermain, layar besar tidak bisa menampilkan papan pemain terdepan.
contestant-cannot-join = Kamu tidak bisa bergabung
contestant-over = Terima kasih sudah datang
contestant-you-are-in = Kamu sudah bergabung!
contestant-hidden-as = Panitia menyembunyikan namamu. Kamu tampil sebagai { $name }.
contestant-stay = Jangan tutup halaman ini. Papanmu akan muncul otomatis.
contestant-round-is-on = Babak { $round } sudah dimulai. Kamu akan main di babak berikutnya.
contestant-last-round-is-on = Babak terakhir sudah dimulai, jadi tidak ada lagi babak yang bisa kamu ikuti.
contestant-cleared = Tuntas!
contestant-not-cleared = Babakmu sudah berakhir
contestant-others-play = Poinmu diberikan saat babak berakhir.
contestant-out-of = dari { $total }
contestant-in-round = Babak { $round }: { $how }
contestant-sat-out = kamu tidak ikut
contestant-behind = Tertinggal { $points } poin dari { $name }
contestant-leading = Tidak ada yang mengunggulimu!
contestant-next-round = Babak berikutnya akan terbuka otomatis di sini.
contestant-replay = Rekaman
contestant-home = Beranda
contestant-record = { $wins } menang · { $draws } seri · { $losses } kalah
contestant-pairing = Mencarikan lawan untukmu…
contestant-waiting-for-players = Belum ada orang lain. Kamu akan dapat lawan begitu ada pemain yang datang.
contestant-waiting-for-free_player = Yang lain sedang berduel. Kamu akan dapat lawan begitu ada duel yang selesai.
contestant-waiting-for-other_rival = Yang sedang luang hanya lawanmu barusan. Kamu akan dapat lawan begitu duel lain selesai.
contestant-break-after-duel = Istirahat setelah duel ini
contestant-empty-draw = Tidak ada yang membuat sambungan, jadi hasil seri ini tidak dapat poin.
contestant-on-break = Kamu sedang istirahat dan tidak akan dicarikan lawan.
contestant-missed-duel = Kamu tidak hadir di duel terakhir, jadi kamu diistirahatkan.
contestant-take-break = Istirahat dulu
contestant-come-back = Main lagi
contestant-leave = Keluar dari lomba
contestant-leave-detail = Poinmu tetap tersimpan, dan kamu bisa bergabung lagi sebelum lomba berakhir.

## A contest: how the player's last duel ended

duel-result-won = Kamu menang di duel terakhir
duel-result-drawn = Kamu seri di duel terakhir
duel-result-lost = Kamu kalah di duel terakhir

## A contest: the big screen

big-screen-scan = Pindai untuk bergabung
big-screen-or-go-to = atau masukkan kode di
big-screen-join-at = Gabung di
big-screen-waiting = Menunggu pemain…
big-screen-more = dan { $count } lainnya
big-screen-get-ready = Lihat ponselmu!
big-screen-leaders = Terdepan
big-screen-left = Sisa { $tiles }
big-screen-live = Langsung
big-screen-next-board = Menunggu papan berikutnya…
big-screen-no-results = Tidak ada yang dapat poin.
big-screen-full-screen = Layar penuh
big-screen-back = Kembali ke lomba

## Pages for visitors who are not members, or are suspended

door-members-only = Situs ini khusus anggota
door-ask = Minta tautan undangan ke admin.
door-sign-on-or-ask = Masuk, atau minta tautan undangan ke admin.
door-have-invitation = Aku punya undangan
door-member-elsewhere = Sudah jadi anggota di perangkat lain? Ambil kode perangkat dari profilmu di sana.
door-enter-code = Masukkan kode
door-game = Onet
door-invited = Kamu diundang ke { $site }
door-pick-name = Pilih nama yang akan dilihat pemain lain.
door-link = Tautan undangan
door-name = Namamu
door-join = Gabung
door-dead = Tautan ini tidak lengkap, kedaluwarsa, habis terpakai, atau dibatalkan. Minta tautan baru.
door-dead-title = Tautan ini tidak berlaku
door-already-in = Kamu sudah jadi anggota, { $name }.
door-become-admin = Jadi admin
door-admin-detail = Tautan ini sekali pakai. Pemain yang memakainya akan menjadi admin.
door-as-player = Lanjut sebagai { $name }
door-signed-on = Sudah masuk sebagai { $name }.
door-not-signed-on = Kamu belum masuk
door-refused = Proses masuk dibatalkan, atau akun ini tidak boleh memakai situs ini.
door-begin-again = Proses masuk terlalu lama, atau dimulai di browser lain. Coba lagi dari sini.
door-provider-failed = Layanan login tidak merespons dengan benar. Coba lagi, atau beri tahu admin.
door-provider-said = Layanan login menolak permintaan ({ $error }). Coba lagi, atau beri tahu admin.
door-not-admitted = Akun ini perlu undangan
door-not-admitted-detail = Situs ini khusus anggota. Minta tautan undangan ke admin, atau masuk dengan akun lain, misalnya akun sekolah atau klubmu.
door-banned = Akun ini dicekal
door-banned-detail = Admin menangguhkan pemain yang memakai akun ini. Hanya admin yang bisa mengizinkannya kembali. Sebutkan nomor cekalnya kepada admin: { $number }.
door-too-many-accounts = Kamu sudah memutuskan terlalu banyak akun dari pemain ini. Kamu hanya bisa masuk dengan akun yang pernah kamu pakai.
door-back = Kembali
door-suspended = Kamu ditangguhkan
door-suspended-detail = Admin menangguhkan { $name }. Permainan dan rekormu tetap tersimpan.
door-check-again = Cek lagi
door-still-suspended = Belum ada perubahan.

## What a suspended player can still do

suspended-download = Unduh permainanku
suspended-erase = Hapus data pemainku
suspended-ban-stays = Menghapus data pemain tidak mencabut pencekalan.

## Reporting a name or a run

moderation-console = Konsol
moderation-manage = Kelola
moderation-report = Laporkan
moderation-report-name = Laporkan nama ini
moderation-report-a-name = Laporkan nama
moderation-report-of = Laporkan { $name }
moderation-report-name-title = Laporkan nama { $name }?
moderation-report-run = Laporkan permainan ini
moderation-report-set = Laporkan set ini
moderation-report-detail = Admin akan memeriksanya. Pemain itu tidak diberi tahu siapa pelapornya.
moderation-reported = Laporan terkirim. Terima kasih.
moderation-done = Selesai
moderation-clear-run = Masukkan ke peringkat
moderation-clear-detail = Permainan ini ditahan karena tampak dimainkan program. Sekarang hasilnya akan masuk peringkat.
moderation-remove-run = Hapus permainan
moderation-remove-detail = Permainan dan rekamannya dihapus permanen. Hasil terbaik berikutnya milik pemain ini akan menggantikannya di peringkat.

## The admins' console

console-admins-only = Halaman ini khusus admin
console-admins-only-detail = Admin lain bisa menjadikanmu admin.
console-gone = Itu sudah ditangani.
console-show-all = Lihat semua
console-remove = Hapus
console-act-on = { $action }: { $name }?
console-here = Sedang online: { $count }
console-nobody-here = Tidak ada yang sedang membuka situs.
console-rooms = Ruang: { $count }
console-no-rooms = Tidak ada ruang yang sedang dipakai.
console-contests = Lomba: { $count }
console-no-contests = Tidak ada lomba yang berlangsung.
console-watch = Tonton
console-close = Tutup ruang
console-close-title = Tutup ruang { $code }?
console-close-detail = Semua orang keluar dari ruang. Permainan yang belum selesai berakhir tanpa hasil.
console-remove-contest-detail = Lomba dan klasemennya dihapus permanen. Permainan yang sudah selesai tetap tersimpan.
console-notice = Pengumuman
console-notice-detail = Tampil untuk semua orang, di atas setiap halaman
console-show-notice = Tampilkan pengumuman
console-take-down = Hapus pengumuman
console-bad-notice = Pengumuman harus berisi 1–280 karakter yang terlihat.
console-health = Kondisi sistem
console-saving = Penyimpanan permainan
console-well = Normal
console-failing = Bermasalah
console-nodes = Server
console-database = Database
console-free-disk = Sisa ruang disk
console-uptime = Aktif selama
console-version = Versi
console-reports = Laporan
console-no-reports = Tidak ada laporan.
console-name-of = Nama { $name }
console-run-of = Permainan milik { $name }
console-set-of = Set buatan { $name }
console-wants-approval = Meminta persetujuan
console-see-set = Lihat set
console-now-called = kini { $name }
console-reporters = Dari { $count } pemain
console-dismiss = Abaikan
console-replay = Rekaman
console-flagged = Permainan mencurigakan
console-no-flagged = Tidak ada permainan yang tampak dimainkan program.
console-search-label = Nama, akun, atau tautan profil
console-find = Cari
console-found = Ditemukan: { $count }
console-of-note = Admin dan pemain yang ditangguhkan
console-nobody-found = Tidak ada pemain yang cocok.
console-admin = Admin
console-suspended = Ditangguhkan
console-since = Bergabung { $date }
console-profile = Profil
console-new-name = Nama baru
console-plain-name = Pemain { $mark }
console-rename = Ganti nama
console-suspend = Tangguhkan
console-suspend-detail = Pemain langsung keluar dari permainannya, dan tidak bisa bermain sampai diaktifkan lagi oleh admin. Rekornya tetap tersimpan.
console-reinstate = Aktifkan lagi
console-make-admin = Jadikan admin
console-make-admin-detail = Pemain ini akan bisa melakukan semua yang kamu bisa, termasuk mencabut hak adminmu.
console-dismiss-admin = Cabut hak admin
console-dismiss-detail = Pemain ini tidak bisa lagi membuka konsol, tetapi tetap bisa bermain.
console-remove-player-detail = Pemain dihapus permanen, beserta permainan, rating, dan progresnya.
console-signs-on-as = Akun: { $account }
console-suspend-bans = Semua akun login yang pernah dipakainya ikut dicekal.
console-ban-stays = Akun loginnya tetap dicekal.
console-no-ban = Ini tidak mencekal akun loginnya. Agar dia tidak bisa masuk lagi, tangguhkan dulu.
console-bans = Akun login yang dicekal
console-ban = Cekal no. { $number }
console-erased-on = Pemain dihapus { $date }
console-accounts = { $count } akun
console-lift-ban = Cabut pencekalan
console-lift-detail = Pemain diaktifkan lagi, dan akunnya bisa kembali dipakai untuk masuk.
console-lift-erased-detail = Akun-akun ini kembali diperlakukan seperti akun baru. Pemain yang sudah dihapus tidak dipulihkan.
console-invitations = Undangan
console-invitation = Undangan
console-no-invitations = Belum ada.
console-limit-uses = Batas pemakaian
console-limit-days = Masa berlaku (hari)
console-no-limit = Tanpa batas
console-label = Untuk siapa? (opsional)
console-bad-label = Maksimal 60 karakter yang terlihat.
console-invite = Buat tautan
console-made-at = Dibuat { $when }
console-used = Dipakai { $uses } kali
console-used-of = Dipakai { $uses } dari { $most } kali
console-until = sampai { $when }
console-expired = kedaluwarsa
console-link = Tautan
console-revoke = Cabut
console-revoke-detail = Tautan tidak berlaku lagi. Yang sudah bergabung tetap menjadi anggota.
console-log = Riwayat tindakan admin
console-no-acts = Belum ada.
console-older = Lebih lama
console-command-line = Baris perintah

## The console: tabs

console-tab-now = Saat ini
console-tab-reports = Laporan
console-tab-players = Pemain
console-tab-invitations = Undang
console-tab-log = Log

## The console: what a room is doing

console-phase-lobby = Menunggu
console-phase-countdown = Segera mulai
console-phase-playing = Berlangsung
console-phase-paused = Dijeda
console-phase-finished = Selesai

## The console: the log of what admins did. $subject is the player, room, contest or invitation.

act-rename_player = Mengganti nama { $subject } menjadi { $text }
act-suspend_player = Menangguhkan { $subject }
act-reinstate_player = Mengaktifkan lagi { $subject }
act-remove_player = Menghapus { $subject }
act-remove_run = Menghapus permainan milik { $subject }
act-clear_run = Memasukkan permainan mencurigakan milik { $subject } ke peringkat
act-dismiss_report = Mengabaikan laporan tentang { $subject }
act-close_room = Menutup ruang { $subject }
act-remove_contest = Menghapus lomba { $subject }
act-approve_set = Menyetujui set buatan { $subject }
act-remove_set = Menghapus set buatan { $subject }
act-invite = Membuat undangan { $subject }
act-revoke_invitation = Mencabut undangan { $subject }
act-show_notice = Menampilkan pengumuman: { $text }
act-clear_notice = Menghapus pengumuman
act-admin_link = Membuat tautan untuk admin baru
act-make_admin = Menjadikan { $subject } admin
act-dismiss_admin = Mencabut hak admin { $subject }

## The levels' names. The number is the level's in shared/levels/campaign.toml.

level-name-1 = Sambungan Pertama
level-name-2 = Di Balik Tikungan
level-name-3 = Jalan Memutar
level-name-4 = Pemanasan
level-name-5 = Hujan Turun
level-name-6 = Balon
level-name-7 = Angin Timur
level-name-8 = Angin Barat
level-name-9 = Langit dan Bumi
level-name-10 = Buka Tirai
level-name-11 = Roti Lapis
level-name-12 = Akordeon
level-name-13 = Jalan Dua Arah
level-name-14 = Jungkat-jungkit
level-name-15 = Kembang Api
level-name-16 = Pusaran Air
level-name-17 = Cincin
level-name-18 = Hati
level-name-19 = Berlian
level-name-20 = Piramida
level-name-21 = Perahu Layar
level-name-22 = Kucing
level-name-23 = Teko
level-name-24 = Ikan
level-name-25 = Mahkota
level-name-26 = Kupu-kupu
level-name-27 = Jembatan Lengkung
level-name-28 = Pilar
level-name-29 = Rak Buku
level-name-30 = Pelataran
level-name-31 = Kincir Angin
level-name-32 = Jam Pasir
level-name-33 = Tembok Besar
level-name-34 = Terkurung Pagar
level-name-35 = Sumur Dalam
level-name-36 = Gerhana
level-name-37 = Arus Silang
level-name-38 = Labirin
level-name-39 = Gang Senggol
level-name-40 = Lubang Hitam
level-name-41 = Embun Beku
level-name-42 = Keping Salju
level-name-43 = Es Batu
level-name-44 = Hujan Es
level-name-45 = Boneka Salju
level-name-46 = Danau Beku
level-name-47 = Gunung Es
level-name-48 = Seluncur Es
level-name-49 = Badai Salju
level-name-50 = Gletser
level-name-51 = Kerikil
level-name-52 = Batu Loncatan
level-name-53 = Hujan Batu
level-name-54 = Kura-kura
level-name-55 = Lingkaran Batu
level-name-56 = Tambang Batu
level-name-57 = Gunung Berapi
level-name-58 = Perempatan
level-name-59 = Jalan Berkerikil
level-name-60 = Benteng
level-name-61 = Cilukba
level-name-62 = Kotak Kado
level-name-63 = Tarik Undian
level-name-64 = Jamur
level-name-65 = Kabut Pagi
level-name-66 = Hantu
level-name-67 = Tebak-tebakan
level-name-68 = Papan Catur
level-name-69 = Laut Dalam
level-name-70 = Tengah Malam
level-name-71 = Detak Jam
level-name-72 = Jam Beker
level-name-73 = Empat Penjuru
level-name-74 = Jam Matahari
level-name-75 = Roket
level-name-76 = Jam Sibuk
level-name-77 = Bandul
level-name-78 = Kapsul Waktu
level-name-79 = Hitung Mundur
level-name-80 = Menang Tipis
level-name-81 = Batu Dingin
level-name-82 = Waktu Membeku
level-name-83 = Lampion
level-name-84 = Harta Karun
level-name-85 = Salju Malam
level-name-86 = Pohon Natal
level-name-87 = Gua Rahasia
level-name-88 = Longsor Salju
level-name-89 = Pesta Topeng
level-name-90 = Empat Musim
level-name-91 = Pos Pendakian
level-name-92 = Jembatan Gantung
level-name-93 = Dinding Es
level-name-94 = Lautan Awan
level-name-95 = Candi di Gunung
level-name-96 = Angin Dingin
level-name-97 = Punggungan Sempit
level-name-98 = Aurora
level-name-99 = Udara Tipis
level-name-100 = Puncak

## What screen readers call the faces of the pets theme. The numbers follow the order in art/.

face-pets-0 = Kucing
face-pets-1 = Kelinci
face-pets-2 = Katak
face-pets-3 = Panda
face-pets-4 = Anak ayam
face-pets-5 = Gurita
face-pets-6 = Kura-kura
face-pets-7 = Kupu-kupu
face-pets-8 = Paus
face-pets-9 = Kepiting
face-pets-10 = Siput
face-pets-11 = Babi
face-pets-12 = Anjing
face-pets-13 = Penguin
face-pets-14 = Lebah
face-pets-15 = Gajah
face-pets-16 = Unicorn
face-pets-17 = Zebra
face-pets-18 = Burung hantu
face-pets-19 = Jerapah
face-pets-20 = Flamingo
face-pets-21 = Kepik
face-pets-22 = Monyet
face-pets-23 = Koala
face-pets-24 = Singa
face-pets-25 = Lumba-lumba
face-pets-26 = Bebek
face-pets-27 = Tupai
face-pets-28 = Dinosaurus
face-pets-29 = Burung nuri
face-pets-30 = Ular
face-pets-31 = Kelelawar
face-pets-32 = Unta
face-pets-33 = Merak
face-pets-34 = Kungkang
face-pets-35 = Anjing laut

## What screen readers call the faces of the fruit theme. The numbers follow the order in art/.

face-fruit-0 = Apel
face-fruit-1 = Pisang
face-fruit-2 = Anggur
face-fruit-3 = Semangka
face-fruit-4 = Wortel
face-fruit-5 = Ceri
face-fruit-6 = Nanas
face-fruit-7 = Terong
face-fruit-8 = Brokoli
face-fruit-9 = Jamur
face-fruit-10 = Jagung
face-fruit-11 = Alpukat
face-fruit-12 = Stroberi
face-fruit-13 = Pir
face-fruit-14 = Lemon
face-fruit-15 = Cabai
face-fruit-16 = Kelapa
face-fruit-17 = Tulip
face-fruit-18 = Persik
face-fruit-19 = Kacang tanah
face-fruit-20 = Pohon palem
face-fruit-21 = Bluberi
face-fruit-22 = Keranjang
face-fruit-23 = Sawi
face-fruit-24 = Kastanya
face-fruit-25 = Ubi
face-fruit-26 = Kaktus
face-fruit-27 = Madu
face-fruit-28 = Zaitun
face-fruit-29 = Kacang merah
face-fruit-30 = Bit
face-fruit-31 = Labu
face-fruit-32 = Bunga matahari
face-fruit-33 = Tunas
face-fruit-34 = Padi
face-fruit-35 = Salad

## What screen readers call the faces of the crystal theme. The numbers follow the order in art/.

face-crystal-0 = Berlian
face-crystal-1 = Hati
face-crystal-2 = Bintang
face-crystal-3 = Tetes air
face-crystal-4 = Zamrud
face-crystal-5 = Bulan
face-crystal-6 = Gugus kristal
face-crystal-7 = Cincin
face-crystal-8 = Mahkota
face-crystal-9 = Petir
face-crystal-10 = Semanggi
face-crystal-11 = Kupu-kupu
face-crystal-12 = Segitiga
face-crystal-13 = Kunci
face-crystal-14 = Keping salju
face-crystal-15 = Api
face-crystal-16 = Bunga
face-crystal-17 = Mutiara
face-crystal-18 = Jam pasir
face-crystal-19 = Daun
face-crystal-20 = Ikan
face-crystal-21 = Matahari
face-crystal-22 = Planet
face-crystal-23 = Pedang
face-crystal-24 = Lonceng
face-crystal-25 = Not musik
face-crystal-26 = Teratai
face-crystal-27 = Kubus
face-crystal-28 = Pita
face-crystal-29 = Piala
face-crystal-30 = Bangau kertas
face-crystal-31 = Labu botol
face-crystal-32 = Kucing
face-crystal-33 = Belah ketupat
face-crystal-34 = Kastel
face-crystal-35 = Bongkah emas

## What screen readers call the faces of the mahjong theme. The numbers follow the order in art/.

face-mahjong-0 = Naga merah
face-mahjong-1 = Bambu satu
face-mahjong-2 = Lingkaran satu
face-mahjong-3 = Karakter satu
face-mahjong-4 = Naga hijau
face-mahjong-5 = Lingkaran tiga
face-mahjong-6 = Bambu dua
face-mahjong-7 = Angin timur
face-mahjong-8 = Naga putih
face-mahjong-9 = Lingkaran lima
face-mahjong-10 = Bambu delapan
face-mahjong-11 = Bunga plum
face-mahjong-12 = Lingkaran dua
face-mahjong-13 = Bambu tiga
face-mahjong-14 = Karakter delapan
face-mahjong-15 = Angin utara
face-mahjong-16 = Lingkaran sembilan
face-mahjong-17 = Bambu enam
face-mahjong-18 = Daun musim gugur
face-mahjong-19 = Karakter empat
face-mahjong-20 = Lingkaran enam
face-mahjong-21 = Angin selatan
face-mahjong-22 = Angin barat
face-mahjong-23 = Lingkaran empat
face-mahjong-24 = Lingkaran tujuh
face-mahjong-25 = Lingkaran delapan
face-mahjong-26 = Bambu empat
face-mahjong-27 = Bambu lima
face-mahjong-28 = Bambu tujuh
face-mahjong-29 = Bambu sembilan
face-mahjong-30 = Karakter dua
face-mahjong-31 = Karakter tiga
face-mahjong-32 = Karakter lima
face-mahjong-33 = Karakter enam
face-mahjong-34 = Karakter tujuh
face-mahjong-35 = Karakter sembilan

## What screen readers call the faces of the numbers theme. The numbers follow the order in art/.

face-numbers-0 = Angka 1
face-numbers-1 = Angka 2
face-numbers-2 = Angka 3
face-numbers-3 = Angka 4
face-numbers-4 = Angka 5
face-numbers-5 = Angka 6
face-numbers-6 = Angka 7
face-numbers-7 = Angka 8
face-numbers-8 = Angka 9
face-numbers-9 = Angka 10
face-numbers-10 = Angka 11
face-numbers-11 = Angka 12
face-numbers-12 = Angka 13
face-numbers-13 = Angka 14
face-numbers-14 = Angka 15
face-numbers-15 = Angka 16
face-numbers-16 = Angka 17
face-numbers-17 = Angka 18
face-numbers-18 = Angka 19
face-numbers-19 = Angka 20
face-numbers-20 = Angka 21
face-numbers-21 = Angka 22
face-numbers-22 = Angka 23
face-numbers-23 = Angka 24
face-numbers-24 = Angka 25
face-numbers-25 = Angka 26
face-numbers-26 = Angka 27
face-numbers-27 = Angka 28
face-numbers-28 = Angka 29
face-numbers-29 = Angka 30
face-numbers-30 = Angka 31
face-numbers-31 = Angka 32
face-numbers-32 = Angka 33
face-numbers-33 = Angka 34
face-numbers-34 = Angka 35
face-numbers-35 = Angka 36

## Link previews in chat apps, and the names of the ready-made sets

server-site-name = { app-title }
server-site-description = Sambungkan ubin yang sama, sendiri atau melawan teman.
server-starter-first-words = Kosakata dasar: Inggris dan Mandarin
server-starter-times-tables = Tabel perkalian
server-starter-pinyin = Aksara Mandarin dasar dan pinyinnya
server-invitation-title = Ayo main Onet!
server-invitation-description = Buka tautannya untuk ikut main. Tidak perlu daftar.

## The notice in a browser that cannot run the game

server-not-started-title = Permainan belum berjalan.
server-not-started-detail = {" "}Dibutuhkan minimal iOS 15.4, Chrome 99, atau Firefox 98, dengan JavaScript aktif. Perbarui browsermu, atau buka tautan di browser lain. Jika versimu sudah lebih baru, periksa jaringan, lalu muat ulang.

## The page for a request that the server turns away

server-refusal-title = Tunggu sebentar
server-refusal-rate-limited = Jaringanmu mengirim terlalu banyak permintaan. Halaman ini akan mencoba lagi secara otomatis.
server-refusal-busy = Server sedang sibuk. Halaman ini akan mencoba lagi secara otomatis.

## Made-up names for guests, such as “Brave Otter”

server-guest-name = { $animal } { $mood }
server-guest-moods =
    Pemberani
    Lincah
    Cerdas
    Santai
    Penasaran
    Periang
    Imut
    Ramah
    Mujur
    Ceria
    Tangguh
    Gesit
server-guest-animals =
    Alpaka
    Merak
    Lumba-lumba
    Kancil
    Rusa
    Hamster
    Landak
    Kucing
    Koala
    Elang
    Panda
    Penguin
    Kelinci
    Tupai
    Harimau
    Komodo

## Games with a set

board-own-picture = Gambar { $number }
board-side-a = { $name }, sisi A
board-side-b = { $name }, sisi B
table-wrong = Dua ubin itu tidak cocok.
table-wrong-costs = Tidak cocok. Penalti 3 dtk.
table-wrong-wait = Tidak cocok. Tunggu 3 dtk.
table-right-but-blocked = Benar, tapi terhalang. Buka jalurnya dulu.
mode-set-goal = Tuntaskan papan secepat mungkin.
curtain-words = Sambungkan tiap ubin dengan pasangannya. Salah pasangan kena penalti 3 dtk.
curtain-words-at-ease = Sambungkan tiap ubin dengan pasangannya.
set-kind-words = Pasangan kata
set-kind-pictures = Foto
set-pairs = { $count } pasang
set-missed-words = Kata yang tadi salah
set-read-aloud = Bacakan “{ $word }”
menu-read-aloud = Bacakan tiap kata yang kupilih
settings-tiles-from = Ubin
settings-theme-tiles = Gambar dari tema
home-sets = Kata dan foto
home-sets-detail = Main dengan daftar kata atau fotomu.

## Making and keeping sets

sets-pitch = Sambungkan kata dengan artinya, atau pasang fotomu sendiri di ubin.
sets-uploads-off = Situs ini tidak mengizinkan pemain membuat set.
sets-new-words = Buat daftar kata
sets-new-photos = Buat set foto
sets-yours = Set milikmu
sets-starters = Coba set siap pakai
set-play = Main
set-photos = { $count } foto
set-missing = Set ini sudah tidak ada
set-missing-detail = Mungkin sudah dihapus, atau tautannya tidak lengkap.
set-approved = Disetujui untuk permainan publik
set-play-contest = Di kelas atau pesta
set-play-homework = Jadikan PR
set-play-friends = Bersama 2–6 teman
set-play-alone = Main sendiri
set-link-detail = Siapa pun yang punya tautan ini bisa memainkan atau menyalin set ini.
set-edit = Edit
set-copy = Buat salinan
set-download = Unduh sebagai CSV
set-delete = Hapus
set-delete-title = Hapus { $name }?
set-delete-detail = Tautannya tidak berlaku lagi. Permainan yang sedang berlangsung tetap berlanjut.
set-approve = Setujui untuk permainan publik
set-remove = Hapus set ini
set-remove-detail = Set dan fotonya langsung dihapus. Ini tidak bisa diurungkan.
set-ask-approval = Ajukan untuk permainan publik
set-approval-asked = Admin akan meninjau set milikmu.
set-show-more = Lihat lainnya
set-table = Pasangan
set-edit-title = Edit set
set-name = Nama set
set-usual-name-words = Kosakataku
set-usual-name-photos = Foto kita
set-save = Simpan
set-paste = Tempel daftarmu, satu pasangan per baris
set-paste-example =
    apple apel
    ice cream - es krim
    3 × 4 = 12
set-pick-file = Pilih file
set-file-kinds = Bisa file Excel, CSV, dan teks. Hasil ekspor Quizlet dan Anki juga bisa.
set-reading = Membaca daftar…
set-found = Ditemukan { $count } pasang.
set-list-too-large = File ini terlalu besar. Salin baris yang kamu perlukan, lalu tempel di sini.
set-options = Kolom, pemisah, dan rentang
set-from-line = Dari baris
set-to-line = Sampai baris
set-sheet = Lembar
set-encoding = Enkode teks
set-separator = Pemisah kedua sisi
set-separator-tab = Tab
set-separator-comma = Koma
set-separator-semicolon = Titik koma
set-separator-space = Spasi
set-separator-none = Tidak ada: biarkan tiap baris utuh
set-header = Baris pertama adalah judul
set-join-lines = Arti berlanjut ke beberapa baris
set-automatic = Otomatis
set-yes = Ya
set-no = Tidak
set-no-column = Tidak ada
set-ask-columns = Dua kolom mana yang menjadi pasangan?
set-ask-separator = Barisnya bisa dipisah dengan beberapa cara. Periksa tabel di bawah.
set-ask-header = Baris pertama itu judul atau pasangan?
set-ask-join_lines = Beberapa baris hanya punya satu sisi. Apakah itu lanjutan baris di atasnya?
set-ask-encoding = Jika kata-kata di bawah tampak aneh, pilih enkode lain.
set-ask-sheet = File ini punya beberapa lembar. Daftarnya ada di lembar mana?
set-skipped = { $count } baris dilewati
set-skipped-line = Baris { $line }: { $reason }
set-skipped-heading = Ini judul daftar atau judul kolom.
set-skipped-one_side = Ini judul, atau hanya punya satu sisi.
set-skipped-no_text = Kolom yang dipilih tidak berisi teks.
set-skipped-too_long = Teksnya terlalu panjang.
set-skipped-too_wide = Kolomnya terlalu banyak.
set-skipped-garbled = Sebagian karakternya tidak terbaca.
set-skipped-too_many = Set sudah penuh. Baris ini dan seterusnya tidak dimasukkan.
set-is-empty = Tambahkan dulu minimal satu pasangan atau foto.
set-save-without = { $count } foto tidak terunggah. Set akan disimpan tanpa foto tersebut.
set-not-saved = Set gagal disimpan: { $detail }
set-swap = Tukar sisi
set-side-a = Kata
set-side-b = Pasangannya
set-add-pair = Ketik pasangan
set-remove-pair = Hapus pasangan ini
set-too-long = { $count } pasangan terlalu panjang untuk ubin di ponsel. Pemain harus mengetuknya untuk membaca selengkapnya.
set-shorten = Persingkat
set-unshorten = Batal persingkat
set-photos-title = Foto
set-add-photos = Pilih foto
set-photos-detail = Pilih banyak sekaligus. Delapan foto cukup untuk mengisi papan.
set-photos-next = Ketuk foto untuk memangkasnya. Jika kamu memberi nama, pemain akan menyambungkan tiap foto dengan namanya.
set-uploading = Mengunggah: { $done } dari { $total } selesai
set-photo-name = Nama
set-remove-photo = Hapus foto ini
set-photo-heic = Browser ini tidak bisa membaca { $name } karena formatnya HEIC. Buka halaman ini di Safari, atau ambil tangkapan layar fotonya, lalu pilih hasilnya.
set-photo-unreadable = { $name } tidak terbaca. Pilih gambar JPEG, PNG, atau WebP.
set-crop = Pangkas foto
set-crop-detail = Seret foto untuk menggesernya.
set-crop-zoom = Zoom
set-crop-done = Selesai

## Homework

homework = PR
new-homework-title = Buat PR
new-homework-pitch = Kirim satu tautan ke kelas. Lihat siapa yang sudah mengerjakan, dan kata mana yang sulit.
new-homework-create = Buat PR
new-homework-incomplete = PR perlu daftar kata di bagian “Ubin”, nama maksimal 60 karakter, dan tenggat paling lambat 90 hari lagi.
homework-rule = Tanpa batas waktu. Sebuah kata dianggap dikuasai jika kamu menyambungkannya tanpa salah dan tanpa petunjuk.
homework-due = Tenggat
homework-due-at = Tenggat { $when }
homework-closed-at = Ditutup { $when }
homework-join-title = Ketik namamu untuk mulai
homework-name-shown = Pakai nama yang dikenal gurumu.
homework-learnt-of = { $learnt } dari { $total } dikuasai
homework-start = Mulai
homework-continue = Lanjutkan
homework-next = Papan berikutnya
homework-practise = Latihan
homework-stop = Berhenti dulu
homework-done = Selesai!
homework-done-detail = Kamu sudah menguasai semua kata, dan gurumu bisa melihatnya. Latihan tambahan tidak mengubah hasilmu.
homework-closed-detail = PR ini sudah ditutup. Kamu masih bisa berlatih.
homework-coming-back = Kata-kata ini akan muncul lagi
homework-coming-back-detail = Sambungkan lebih awal. Pasangan terakhir di papan terlalu mudah, jadi tidak dihitung untuk kata-kata ini.
homework-all-words = Lihat daftar kata
homework-to-learn = Belum dikuasai
homework-learnt = Dikuasai
homework-switch = Giliran siswa lain
homework-switch-detail = Perangkat ini bisa dipakai bergantian. Progres tiap siswa disimpan terpisah.
homework-new-pupil = Siswa baru
homework-forget-pupil = Lupakan { $name } di perangkat ini
homework-forget-detail = Progresnya tetap tersimpan pada guru. Dia perlu kode dari guru untuk melanjutkan.
homework-forget = Lupakan
homework-other-browser = Lanjutkan di browser lain
homework-other-browser-detail = Buka tautan ini di browser lain. Jangan dibagikan, karena siapa pun yang membukanya bisa bermain sebagai kamu.
homework-started-elsewhere = Aku sudah mulai di aplikasi chat atau perangkat lain
homework-started-elsewhere-detail = Buka PR ini di tempat kamu memulainya, lalu ketuk “Lanjutkan di browser lain”. Atau minta kode ke gurumu. Lalu ketik kodenya di sini.
homework-get-back = Pulihkan progresmu
homework-code = Kode
homework-code-adds = Perangkat ini sedang mengerjakan PR sebagai { $name }. Jika kamu melanjutkan, progres itu ditambahkan ke progresmu.
homework-not-me = Aku bukan { $name }
homework-send = Kirim tautan ini ke kelas
homework-controls = Kelola PR
homework-roster = Sembunyikan atau keluarkan siswa
homework-move = Ubah tenggat
homework-close = Tutup sekarang
homework-close-detail = Laporan tidak berubah lagi. Siswa masih bisa berlatih. Tenggat baru akan membuka PR ini kembali.
homework-delete = Hapus PR
homework-delete-detail = Laporan dan papan semua siswa dihapus. Ini tidak bisa diurungkan.
report-status-done = Selesai
report-status-started = Sudah mulai
report-status-not_started = Belum mulai
report-status-not_opened = Belum membuka
report-pupils = Siswa
report-hardest = Kata tersulit
report-confusions = Paling sering tertukar
report-no-mistakes = Belum ada kesalahan.
report-missed-of = salah { $missed } dari { $dealt } kali
report-hinted = { $count } petunjuk
report-mistakes = { $count } kesalahan
report-played = Lama mengerjakan: { $time }. Terakhir main: { $when }.
report-make-set = Buat set dari kata yang salah
report-set-name = { $name }: kata yang salah
report-download = Unduh laporan
report-give-code = Beri kode untuk masuk lagi
report-code-detail = Berikan kode atau tautan ini hanya kepada siswa ini. Sekali pakai, berlaku tujuh hari. Yang dipindahkan hanya progres PR ini.
big-screen-missed = Paling sering salah di babak ini

## Special tiles. “Beside” means sharing a side. A tip must fit one line on a phone.

special-name-ice = Es
special-name-stone = Batu
special-name-cover = Penutup
special-name-clock = Jam
special-tip-ice = Sambung di sebelah es agar mencair.
special-tip-stone = Sambung di sebelah batu agar pecah.
special-tip-cover = Pilih ubin tertutup untuk mengintipnya.
special-tip-clock = Sambungkan ubin jam, dapat 5 dtk.
special-rule-ice = Ubin ini baru bisa disambungkan setelah kamu membuat sambungan di sebelahnya.
special-rule-stone = Menghalangi jalur dan pergeseran ubin sampai kamu membuat sambungan di sebelahnya.
special-rule-cover = Gambarnya tersembunyi sampai kamu memilih ubin ini atau membuat sambungan di sebelahnya.
special-rule-clock = Menyambungkan ubin ini menambah batas waktumu 5 detik.

## The classic run: board after board, with one score and a few lives

classic-title = Klasik · papan { $board }
classic-board = Papan { $board }
classic-rule = Sisa waktu menjadi poin. Jika tidak ada yang bisa disambungkan, nyawamu berkurang satu.
classic-lives = { $lives } nyawa
classic-jam = Tidak ada yang bisa disambungkan. Ubin diacak, nyawamu berkurang satu.
classic-pause-rule = Sesimu tersimpan. Dua jeda di tiap papan gratis, dan tiap jeda berikutnya memotong 5 detik.
classic-pause-cost = Jeda itu memotong { $seconds } dtk.
classic-pause-shuffled = Sisa waktu tidak cukup untuk membayar jeda itu, jadi ubin diacak.
classic-board-cleared = Papan { $board } tuntas!
classic-board-points = +{ $links } dari sambungan, +{ $time } dari sisa waktu
classic-earned = Kamu dapat 2 petunjuk dan 1 kali acak
classic-next = Papan berikutnya
classic-end = Akhiri sesi
classic-end-detail = Sesimu berakhir di sini, dan skornya masuk peringkat.
classic-over = Sesi berakhir
classic-no-lives = Nyawa habis
classic-boards-cleared = { $boards } papan tuntas
classic-again = Sesi baru
classic-all-boards = Papan

## Spreadsheets: the headings of downloaded files. Programs read the English ones, so those must not change.

server-sheet-name = nama
server-sheet-place = posisi
server-sheet-points = poin
server-sheet-round = babak { $round }
server-sheet-wins = menang
server-sheet-draws = seri
server-sheet-losses = kalah
server-sheet-id = id
server-sheet-number = nomor
server-sheet-status = status
server-sheet-learnt = kata dikuasai
server-sheet-mistakes = kesalahan
server-sheet-boards = papan
server-sheet-seconds = detik
server-sheet-last-played = terakhir main
server-sheet-side-a = sisi a
server-sheet-side-b = sisi b
server-sheet-dealt = muncul
server-sheet-missed = salah
server-sheet-hinted = pakai petunjuk
server-sheet-learnt-by = siswa yang menguasai
server-sheet-confused-with = tertukar dengan
server-sheet-times = berapa kali
server-sheet-not-opened = belum membuka
server-sheet-not-started = belum mulai
server-sheet-started = sudah mulai
server-sheet-done = selesai
