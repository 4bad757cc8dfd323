## Home

title = Wuzi
tagline = Гомоку и рэндзю
mode-computer = Против компьютера
mode-two-players = Игра вдвоём
mode-watch = Матч компьютеров
setup-for = Параметры: { $mode }
versus = { $first } — { $second }
list-separator = { ", " }
date = { $day }.{ $month }.{ $year }
place-play = Игра
place-learn = Обучение
home-unfinished = Другие начатые партии
home-all-unfinished = Все начатые партии ({ $count })
home-unstored = Пока не сохранено. Wuzi пробует снова.
action-how-to-play = Как играть
variant-renju = С фолами
variant-timed = С часами

## Actions

action-setup = Параметры
action-settings = Настройки
action-help = Справка
action-quit = Выйти
action-back = Назад
action-home = Главная
action-start = Начать
action-more = Ещё
action-undo = Отменить
action-redo = Вернуть
action-hint = Подсказка
action-pass = Пас
action-resign = Сдаться
action-resign-for = { $color } ({ $name }) сдаются
action-pause = Пауза
action-resume = Играть
action-back-to-game = Вернуться к партии
action-back-to-main-line = К главному варианту
action-step = Шаг
action-rematch = Реванш
action-swap = Поменять цвет
action-swap-short = Смена цвета
action-leave = Уйти
action-cancel = Отмена
action-ok = ОК

## Players

color-black = Чёрные
color-white = Белые
name-you = Вы
name-player = Игрок { $seat }
name-computer = Компьютер, ур. { $level }
name-watched = Компьютер { $seat }, ур. { $level }
level-1 = Ходит наугад.
level-2 = Видит только пятёрку.
level-3 = Часто зевает открытую тройку.
level-4 = Надёжен, но вперёд не считает.
level-5 = Считает на ход вперёд.
level-6 = Замечает простые вилки.
level-7 = Планирует короткие атаки.
level-8 = Считает длинные форсированные варианты.
level-9 = Почти ничего не упускает.
level-10 = Играет в полную силу.
bot-chick = Цыплёнок
bot-chick-character = Клюёт рядом с вашим последним камнем и видит только четвёрки.
bot-rabbit = Кролик
bot-rabbit-character = Мчится вдоль своего ряда, а на ваши почти не смотрит.
bot-frog = Лягушка
bot-frog-character = Любит прыгать через пункт и часто зевает тройки.
bot-turtle = Черепаха
bot-turtle-character = Ставит камни плотно, как панцирь.
bot-panda = Панда
bot-panda-character = Скорее усядется у вас на пути, чем пойдёт в атаку.
bot-monkey = Обезьяна
bot-monkey-character = Ставит любую четвёрку — нужную и ненужную.
bot-bear = Медведь
bot-bear-character = Идёт напролом по горизонталям и вертикалям.
bot-fox = Лиса
bot-fox-character = Расставляет ловушки на диагоналях.
bot-wolf = Волк
bot-wolf-character = Загоняет вас тройкой за тройкой.
bot-owl = Сова
bot-owl-character = Тихо строит позицию и нападает, досчитав до победы.
bot-tiger = Тигр
bot-tiger-character = Клубный игрок: атакует при первой возможности.
bot-dragon = Дракон
bot-dragon-character = Вся сила Wuzi. Пощады не ждите.
bot-unknown = Компьютер

## Rules

rule-freestyle = Фристайл
rule-standard = Стандарт
rule-renju = Рэндзю
rule-caro = Каро
rule-caro-exact = Строгое каро
rule-freestyle-summary = Для победы нужно { $connect } или больше в ряд.
rule-standard-summary = Для победы нужно ровно { $connect } в ряд; длинный ряд не в счёт.
rule-renju-summary = Чёрным нужно ровно 5 в ряд; вилки 3×3, 4×4 и длинный ряд им запрещены.
rule-caro-summary = Для победы нужно { $connect } в ряд, если ряд не закрыт с двух сторон; длинный ряд выигрывает всегда.
rule-caro-exact-summary = Для победы нужно ровно { $connect } в ряд; ряд, закрытый с двух сторон, не в счёт.
connect = { $connect } в ряд
preset-tic-tac-toe = Крестики-нолики
foul-overline = длинный ряд
foul-double-four = вилка 4×4
foul-double-three = вилка 3×3
rules-error-size = Доска { $width }×{ $height } не подходит: каждая сторона должна быть от 3 до 26.
rules-error-row-too-short = В победном ряду должно быть не меньше 3 камней.
rules-error-row-too-long = Ряд длиной { $connect } не помещается на доске { $size }.
rules-error-renju-five = В рэндзю играют до пяти в ряд.
rules-error-renju-black = В рэндзю первыми ходят чёрные.

## Set-up

setup-name = Ваше имя
setup-level = Уровень
setup-level-of = Компьютер { $seat }
setup-think = Время на расчёт
setup-first = Кто начинает
setup-first-color = Первый камень
setup-rule = Правила
setup-board = Доска
setup-width = Ширина
setup-height = Высота
setup-connect = Длина ряда
setup-more = Другие параметры
unit-seconds = с

## Settings

settings-language = Язык
settings-system-language = Как в системе
settings-theme = Тема
theme-starry = Звёзды
theme-wood = Дерево
settings-pieces = Фишки
pieces-stones = Камни
pieces-x-and-o = X и O (каро)
settings-volume = Громкость
settings-mute = Без звука
settings-reduce-motion = Меньше анимации
settings-confirm = Подтверждать ход вторым нажатием
settings-numbers = Показывать номера ходов
settings-pace = Темп
settings-watching-pace = Темп матча компьютеров
settings-replay-pace = Темп просмотра

## Play

board = Доска
status-your-turn = Ваш ход
status-turn = Ход: { $name }
status-thinking = { $name } думает…
status-paused = Пауза
status-last-move = Ход { $number }: { $move }
status-draws = { $count ->
    [one] { $count } ничья
    [few] { $count } ничьи
   *[many] { $count } ничьих
}
status-wins = Победы в этой серии
status-won = { $count ->
    [one] { $count } победа
    [few] { $count } победы
   *[many] { $count } побед
}
result-win = Победа: { $name }
result-you-win = Вы победили!
result-draw = Ничья
ending-row = { $connect } в ряд
ending-five = 5 в ряд
ending-full-board = Доска заполнена
ending-passes = Обе стороны спасовали
ending-resignation = { $loser } сдались
ending-foul = { $loser } допустили фол
ending-timeout = { $loser } просрочили время
ending-illegal-move = { $loser } сделали невозможный ход
ending-crash = { $loser }: сбой программы
ending-abandonment = { $loser } покинули партию
ending-adjudication = По решению судьи
ending-unstated = Согласно записи
note-hint = Попробуйте: { $move }
note-passed = { $color } пасуют
note-not-your-turn = Сейчас ход компьютера
note-no-undo = Нечего отменять
note-no-redo = Нечего возвращать
note-no-pass-now = Пасовать можно в свою очередь, после третьего хода
said-move = { $color } { $point }
said-line = На доске показано: { $moves }
said-last = последний ход
said-winning = победный ряд
said-forbidden = фол
said-barred = сейчас сюда нельзя
said-offered = предложенный ход
said-losing = форсированно проигрывает
refusal-game-over = Партия окончена
refusal-off-board = Пункт { $point } вне доски
refusal-occupied = Пункт { $point } занят
refusal-forbidden = Ход { $point } запрещён чёрным: { $foul }
refusal-no-passing = Пасовать можно только в рэндзю
refusal-pass-too-early = До четвёртого хода пасовать нельзя
question-quit = Выйти из Wuzi?
question-quit-online = Выйти посреди онлайн-партии? Часы не остановятся, а если партия идёт на вашем компьютере, отключатся все.
question-quit-unstored = Партию не удалось сохранить, и она пропадёт. Чтобы не потерять её, откройте её с главного экрана и сохраните в файл. Всё равно выйти?
question-who-resigns = Кто сдаётся?
question-resign-rated = Сдать партию? В рейтинге она зачтётся как поражение.
problem-settings-broken = Не удаётся прочитать настройки из { $path } ({ $cause }). Действуют стандартные; пока файл не исправлен или не удалён, в него ничего не сохраняется.
problem-settings-not-saved = Не удалось сохранить настройки в { $path }: { $cause }
engine-failed = Сбой движка ({ $cause }). Можно попробовать ещё раз.
engine-failed-move = Сбой движка ({ $cause }). Этот ход сделает движок попроще, а партия продолжится без рейтинга.
engine-failed-again = Снова сбой движка ({ $cause }). Партия на паузе: продолжите её, чтобы попробовать ещё раз.

## Help

help-goal = Ставьте камни по очереди. Побеждает тот, кто первым выстроит пять в ряд по горизонтали, вертикали или диагонали.
help-shapes = Основные фигуры
help-five = Пятёрка: партия выиграна.
help-open-four = Открытая четвёрка: её не остановить.
help-four = Четвёрка: закрывайте сразу.
help-open-three = Открытая тройка: закройте её, иначе она станет открытой четвёркой.
help-fouls = Фолы чёрных в рэндзю
help-rules = Правила
help-pass = В рэндзю после третьего хода любая сторона может пасовать. Два паса подряд или заполненная доска — ничья.
help-keys = Клавиши
help-key-cursor = Двигать курсор
help-key-place = Поставить камень; после партии — реванш
help-key-pause = Остановить или запустить компьютеры и часы
help-key-back = Назад или выход
help-arrows = WASD или стрелки
help-arrows-only = Стрелки
help-key-tab = Переход между кнопками
help-key-places = Игра, Обучение, Онлайн, Архив, Ещё
help-key-coach = Тренер; после партии — разбор

## Summaries

levels = Уровень { $levels }
show-forbidden = Фолы: { $points }

## Library

action-continue = Продолжить
action-library = Архив
action-slots = Сохранения
action-save = Сохранить
action-load = Загрузить
action-replace = Заменить
action-delete = Удалить
action-restore = Восстановить
action-import = Импорт…
action-import-all = Импортировать
action-open = Открыть…
action-save-as = Сохранить как…
action-copy = Копировать ходы
action-paste = Вставить ходы
action-previous = Предыдущие
action-next = Следующие
move-count = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
game-count = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[many] { $count } партий
}
verdict-black = Победа чёрных
verdict-white = Победа белых
verdict-draw = Ничья
verdict-unfinished = Не окончена
filter-player = Игрок
filter-more = Ещё фильтры
filter-any = Неважно
filter-mode = Режим
filter-result = Результат
filter-from = С даты
filter-to = По дату
filter-bad-date = Запишите дату так: 2026, 2026-12 или 2026-12-25.
library-empty = Пока пусто. Здесь будут храниться все ваши партии.
library-none-found = Таких партий нет. Уберите часть фильтров.
library-all = Все
library-books = Книги
library-no-books = Книг пока нет. Импортируйте файл RenLib или выберите «Новая книга отсюда» на вкладке «База» любой партии.
filter-words = Название или тег
filter-color = Цвет игрока
filter-color-needs-player = Фильтр по цвету работает, только если указан игрок.
library-unfinished = Начатые
library-deleted = Корзина
library-deleted-how = Удалённую партию можно восстановить отсюда в течение 30 дней.
library-is-deleted = В корзине
library-just-deleted = Удалено: { $count }
library-just-restored = Восстановлено: { $count }
library-is-open = Эта партия открыта. Сначала выйдите из неё
library-no-more = Больше партий нет
library-levels = Против компьютера
library-position = Партии с этой позицией
library-next-moves = Следующий ход и итоги сделавшей его стороны
library-tally = побед: { $wins }, поражений: { $losses }, ничьих: { $draws }
slot = Слот { $number }
slot-empty = Пусто
slot-save-in = Сохранить в слот { $number }
slot-load-from = Загрузить слот { $number }
note-slot-saved = Сохранено в слот { $number }
note-slot-empty = Слот { $number } пуст
note-no-slots = У партий между компьютерами нет слотов, но все они есть в архиве
note-added = Добавлено в архив
note-no-such-game = Эта партия уже закрыта
note-imported = Импорт завершён. Новых: { $new }, уже в архиве: { $known }
note-written = Сохранено как { $path }
note-copied = Скопировано
action-back-up = Резервная копия…
action-restore-backup = Восстановить из копии…
backup-what = Партии, сохранения, задачи и рейтинг в одном файле
backup-restoring = С любого браузера или компьютера. Ваши данные останутся
problem-backup-newer = { $path } — копия из более новой версии Wuzi. Ничего не восстановлено.
problem-backup-damaged = Файл { $path } повреждён или не является резервной копией Wuzi ({ $cause }). Ничего не восстановлено.
problem-backup-left-out = Эти партии не читаются и не попали в копию: { $ids }
question-replace-slot = Заменить партию в слоте { $number }?
question-import = { $games ->
    [one] Здесь { $games } партия, и это первая. Импортировать все в архив?
    [few] Здесь { $games } партии, и это первая. Импортировать все в архив?
   *[many] Здесь { $games } партий, и это первая. Импортировать все в архив?
}
action-charset = Кодировка…
question-charset = В какой кодировке открыть файл заново?
charset-utf-8 = Юникод (UTF-8)
charset-gbk = Китайская упрощённая (GBK)
charset-big5 = Китайская традиционная (Big5)
charset-shift_jis = Японская (Shift_JIS)
charset-euc-kr = Корейская (EUC-KR)
charset-windows-1251 = Кириллица (Windows-1251)
charset-windows-1252 = Западная (Latin-1)

## Replay

action-replay = Просмотр
action-first = В начало
action-step-back = Предыдущий ход
action-step-on = Следующий ход
action-last = В конец
action-auto-play = Автопросмотр
action-first-short = Начало
action-step-back-short = Пред.
action-step-on-short = След.
action-last-short = Конец
action-auto-play-short = Авто
action-play-on = Доиграть: { $mode }
action-main-line = Сделать главным вариантом
action-delete-branch = Удалить с этого хода
action-add = Добавить в архив
action-editor = Расставить позицию
action-edit-position = Изменить позицию
action-study = Изучение
action-clear = Очистить
replay-comment = Комментарий
replay-variation = Вариант
replay-opening = Дебют: { $name }
replay-has-alternatives = + Здесь есть варианты
replay-has-comment = * Здесь есть комментарий
replay-end = конец
replay-at-start = Это начало
replay-at-end = Это конец варианта
replay-is-main-line = Это и так главный вариант
replay-is-being-played = Ходы этой партии меняются только в самой игре
editor-tool = Что ставить
editor-turn = Чей ход
editor-erase = Ластик
question-delete-branch = Удалить этот ход и все последующие?
tab-explore = База
tab-edit = Правка
tool-export = Экспорт картинки или страницы…
tool-find = Найти текст
tool-deepen = Углубить
tool-drill = Тренировка
tool-merge = Объединить
tool-details = Сведения
action-turn = Повернуть доску
action-flip = Отразить доску
action-number-here = Номера отсюда
action-number-all = Номера с начала
action-branch-out = Новая книга отсюда
action-rename = Переименовать
review-upright = В разборе названы пункты, поэтому доска остаётся как в партии
book = Книга
book-untitled = Книга { $number }
book-count = { $count ->
    [one] { $count } книга
    [few] { $count } книги
   *[many] { $count } книг
}
book-only = Это только для книг. Сначала выберите «Новая книга отсюда»
book-elsewhere = В другом месте книги: { $comment }
edit-undo = Отменить
edit-redo = Вернуть
edit-no-undo = Нечего отменять
edit-no-redo = Нечего возвращать
action-done = Готово
result-gone = Результат относился к прежнему главному варианту и удалён. «Отменить» восстановит и то и другое.
note-transposed = Эта позиция уже есть в книге; показан её порядок ходов
note-new-in-book = Новый ход добавлен в книгу
note-renlib-rule = В файле RenLib правила не указаны. Рэндзю можно выбрать так: «Правка», «Сведения»
record-parted = Эту запись изменила другая копия Wuzi, поэтому ваша версия сохранена рядом. Свести их вместе поможет «Объединить».
drill-no-steps = Переход по ходам выдал бы ответ
analysis-engine-on = Движок вкл.
analysis-engine-off = Движок выкл.
mark-tool = Поставить на доску
mark-stone = Камень
mark-letter = Буква, от A
mark-number = Число, от 1
mark-text = Текст
mark-label = Подпись, до 4 знаков
mark-triangle = Треугольник
mark-square = Квадрат
mark-circle = Круг
mark-cross = Крестик
mark-how = Выберите пункт, чтобы поставить метку, и ещё раз — чтобы убрать.
judgement = Оценить последний ход
judgement-no-move = Здесь нет хода для оценки
judgement-brilliant = Блестящий ход
judgement-good = Хороший ход
judgement-interesting = Интересный ход
judgement-doubtful = Сомнительный ход
judgement-bad = Плохой ход
judgement-blunder = Очень плохой ход
details-title = Название
details-tags = Теги через запятую
details-black = Кто играл чёрными
details-white = Кто играл белыми
details-event = Турнир
details-date = Дата
details-book = Это книга
details-book-what = В книге позиция одна и та же при любом повороте и порядке ходов.
details-decided = Результат виден на доске.
details-played = Чтобы изменить результат или правила, закончите партию, выйдите из неё и откройте её из архива.
find-text = Комментарий или подпись
find-count = Найдено: { $count }
find-first = Найдено: { $count }, показано первых: { $shown }
merge-what = Выберите файл или книгу: их ходы и комментарии добавятся сюда. «Отменить» уберёт их снова.
merge-file = Из файла…
merge-unsuited = Пропущено записей, не подходящих для этой игры на доске { $size }: { $count }
note-merged = { $count ->
    [one] Объединено: { $count } новый ход
    [few] Объединено: { $count } новых хода
   *[many] Объединено: { $count } новых ходов
}
deepen-start = Углубить отсюда
deepen-resume = Продолжить отсюда
deepen-stop = Остановить
deepen-what = Начиная с этой позиции движок добавляет самые перспективные ходы с оценками и доказательствами, пока вы его не остановите.
deepen-running = Идёт расчёт. Результаты сразу сохраняются, а вы пока можете смотреть варианты.
deepen-proved = Исход этой позиции доказан.
deepen-searched = Просчитано позиций: { $count }
deepen-time = Время на позицию
drill-what = С этой позиции книга играет за одну сторону, а вы находите её ходы за другую. Там, где ошибётесь, вопрос повторится.
drill-as = Мой цвет: { $color }
drill-as-due = Мой цвет: { $color } (повторить: { $count })
drill-choose-first = В книге нет такого хода. Для начала выберите цвет
drill-asking = { $color } ходят. Сделайте ход по книге.
drill-missed = Хода { $move } в книге нет. Сыграйте { $right }.
drill-answer = Ход по книге: { $right }.
drill-not-asked = Сейчас нет вопроса
drill-done = Этот вариант пройден.
drill-next = Следующий вариант
drill-score = Верно: { $known } из { $asked } · Повторить: { $due }
export-format = Формат
export-png = Картинка этой доски с подписями.
export-svg = То же в векторе: чётко при любом размере.
export-gif = Этот вариант как анимация, ход за ходом.
export-html = Вся партия на одной странице для чтения или печати, с комментариями, вариантами и диаграммами.
export-crop = Обрезать по камням
export-print = Ч/б, для печати
export-review = С замечаниями из разбора
action-export-now = Экспорт
help-key-replay = В просмотре: назад, вперёд и по вариантам
help-key-quick-save = Сохранить в свободный слот

## Files

clipboard = вставленный текст
file-path = Введите путь
file-formats = Формат задаётся расширением: sgf, psq, lib, txt, png, svg, gif или html.
file-exists = Такой файл уже есть, он будет заменён.
file-missing = Такого файла нет.
status-looking-back = Просмотр ходов; партия идёт
recent-files = Недавние файлы
recent-forget = Очистить список
problem-library = Не удаётся сохранить или прочитать партии ({ $path }): { $cause }
problem-library-newer = Архив ({ $path }) записан более новой версией Wuzi и оставлен как есть, поэтому партии не сохраняются.
problem-library-recovered = Архив был повреждён. Восстановлено партий: { $games }. Повреждённый файл сохранён как { $path }.
problem-library-recovered-bare = Архив был повреждён. Восстановлено партий: { $games }, из них без комментариев и вариантов: { $bare }. Повреждённый файл сохранён как { $path }.
problem-no-such-game = Партии с номером { $id } нет
problem-game-skipped = Партия { $id } пропущена: { $cause }
problem-read = Не удаётся прочитать { $path }: { $cause }
problem-read-in-part = Предупреждение ({ $path }): { $cause }
problem-write = Не удаётся записать { $path }: { $cause }
place-line = строка { $number }: { $cause }
place-byte = байт { $number }: { $cause }
cause-not-a-move = «{ $what }» — не ход вида h8
cause-off-board = пункт { $what } вне доски { $size }
cause-occupied = ход { $what } сделан в занятый пункт
cause-after-end = ход { $what } сделан после конца партии
cause-unexpected = здесь не должно быть «{ $what }»
cause-truncated = файл обрывается
cause-no-game = нет ни одной партии
cause-unknown-format = это не запись партии, или её формат неизвестен
cause-newer = файл записан более новой программой (версия формата { $what })
cause-too-large = размер больше допустимых { $what } МиБ
cause-too-many-nodes = в партии слишком много узлов (предел — { $what })
cause-too-deep = вариант слишком длинный или глубокий (предел узлов — { $what })
cause-garbled = часть текста может быть искажена; выберите кодировку в меню партии или через --encoding
cause-skipped-title = в строке не ходы, она принята за заголовок
cause-unread = конец файла не прочитан (байтов: { $what }); возможно, файл повреждён
cause-skips-game = { $cause }, поэтому партия { $number } пропущена
cause-outside-game = ходы вне партий пропущены; возможно, не хватает скобки
cause-too-many-stones = расставлено слишком много камней для файла такого размера
cause-too-many-values = в узле слишком много значений (предел — { $what })
cause-link-without-moves = в ссылке нет ходов; скачайте запись партии с сайта и откройте её
cause-bad-compression = сжатые данные повреждены
cause-more-warnings = скрыто ещё предупреждений: { $what }
cause-extension = имя файла должно оканчиваться на .sgf, .psq, .lib, .txt, .png, .svg, .gif или .html
cause-backup-name = имя резервной копии должно оканчиваться на .json
cause-renlib-size = формат RenLib поддерживает только доску 15×15
cause-too-large-to-write = файл превысит { $what } МиБ, и его нельзя будет прочитать; записывайте меньше партий за раз
cause-would-lose = в файле есть партии или сведения, которые пропадут; выберите другое имя
omitted = В формате файла { $path } не сохраняются: { $what }
omitted-games = все партии после первой
omitted-variations = варианты
omitted-comments = комментарии
omitted-marks = подписи и метки
omitted-details = имена и другие сведения
omitted-result = результат
omitted-rule = правила
omitted-size = размер доски
omitted-times = время на ходы
omitted-setup = начальная расстановка (камни записаны как ходы)
omitted-colors = первый ход за белыми (цвета заменены на обратные)
omitted-later-moves = ходы начиная с первого неподдерживаемого (например, паса или снятия камня)
omitted-letters = знаки подписей без шрифта для картинок (в SVG они есть)
omitted-evaluations = оценки движка
cause-no-such-move = { $what ->
    [one] в партии всего { $what } ход
    [few] в партии всего { $what } хода
   *[many] в партии всего { $what } ходов
}
cause-too-long-for-page = на странице не помещается столько ходов (предел с вариантами — { $what }); сначала вынесите ветку в отдельную книгу
action-open-now = Открыть
stone-black = Чёрный
stone-white = Белый
input-text = ходы

## Terminal

no-display = Графического экрана нет, поэтому игра запущена в терминале.
tui-needs-terminal = Полноэкранной игре нужен терминал; `wuzi play` работает везде.
tui-too-small = Окно слишком маленькое.
tui-menu-advice = Стрелки или WASD — выбор, Enter — подтвердить, Esc — назад.
tui-board-advice = Стрелки, WASD или мышь — выбор; Enter или клик — ход.
plain-choice = Ваш выбор
plain-replay = Просмотр сохранённой партии
plain-game = Во что играем?
plain-gomoku-15 = Гомоку 15×15
plain-gomoku-20 = Гомоку 20×20
plain-other-game = Другой размер и длина ряда
plain-renju = Рэндзю 15×15
plain-size = Размер, например 9 или 9x7
plain-bad-size = Каждая сторона — число от 3 до 26.
plain-bad-choice = Введите число от { $least } до { $most }.
plain-bad-slot = Укажите слот от 1 до { $most }, например: save 1
plain-yes-or-no = Введите y (да) или n (нет).
plain-nonsense = «{ $text }» — не ход и не команда. Для справки введите help.
plain-nothing-to-continue = Неоконченных партий нет.
plain-no-games = Сохранённых партий пока нет.
plain-how = Введите пункт (b3) или столбец и строку (2 3). Подробнее: help.
plain-replay-how = Enter — вперёд; b — назад; число — к этому ходу; a — автопросмотр; m — меню.
plain-help =
    b3, 2 3 или 2,3  поставить камень (X — чёрные, O — белые, # — фол)
    undo, redo       отменить ход или вернуть его
    hint             попросить подсказку
    pass             пропустить ход (только в рэндзю)
    draw, pause      предложить ничью; остановить часы
    resign или 0 0   сдаться; resign black — за чёрных, resign white — за белых
    save N, load N   сохранить в слот N (от 1 до 6) или загрузить из него
    menu, quit       выйти; партия сохранится, и её можно будет продолжить

## Engines

level-rated = { $summary } Рейтинг { $rating }.
action-engine = Другой движок…
setup-engine-file = Выберите движок Gomocup
forfeit-not-started = { $name } проигрывает: движок не запускается ({ $detail }).
forfeit-refused = { $name } проигрывает: движок ответил «{ $detail }».
forfeit-illegal = { $name } проигрывает: недопустимый ход ({ $detail }).
forfeit-exited = { $name } проигрывает: движок завершил работу, не ответив.
forfeit-timed-out = { $name } проигрывает: движок не ответил вовремя.
forfeit-flooded = { $name } проигрывает: движок выводил текст, но так и не ответил.
score-win = { $moves ->
    [one] Выигрыш в { $moves } ход
    [few] Выигрыш в { $moves } хода
   *[many] Выигрыш в { $moves } ходов
}
score-loss = { $moves ->
    [one] Проигрыш в { $moves } ход
    [few] Проигрыш в { $moves } хода
   *[many] Проигрыш в { $moves } ходов
}
search-effort = глубина { $depth }, узлов: { $nodes }
search-only-pass = Все пункты запрещены, поэтому чёрные должны пасовать
network-unusable = не удаётся использовать { $path } как нейросеть: { $cause }
network-foreign = это не нейросеть Wuzi
network-other-kind = её формат или структура не подходят для этой версии Wuzi
network-cut-short = файл обрывается
network-damaged = файл повреждён
network-unsuited = Нейросеть из { $path } не рассчитана на эти правила, доску или длину ряда
solve-needs-five = Поиск выигрыша работает только для пяти в ряд
solve-win-fours = { $moves ->
    [one] { $color } выигрывают на четвёрках в { $moves } ход.
    [few] { $color } выигрывают на четвёрках в { $moves } хода.
   *[many] { $color } выигрывают на четвёрках в { $moves } ходов.
}
solve-win-threats = { $moves ->
    [one] { $color } выигрывают на угрозах в { $moves } ход.
    [few] { $color } выигрывают на угрозах в { $moves } хода.
   *[many] { $color } выигрывают на угрозах в { $moves } ходов.
}
solve-win-quiet = { $moves ->
    [one] { $color } выигрывают в { $moves } ход, используя тихий ход.
    [few] { $color } выигрывают в { $moves } хода, используя тихий ход.
   *[many] { $color } выигрывают в { $moves } ходов, используя тихий ход.
}
solve-none-fours = { $color } не могут выиграть на четвёрках.
solve-none-threats = { $color } не могут выиграть на угрозах.
solve-unknown = В заданных пределах выигрыш не найден, но и не исключён.
match-score = Очки { $score }, Эло { $elo } (интервалы 95%)
match-times = Среднее время на ход: { $first } мс и { $second } мс
match-repeats = Партий, повторяющих другую ход в ход: { $games }. Из-за них интервалы и SPRT кажутся надёжнее, чем есть; возьмите больше дебютов.
match-pairs = Пары партий с итогом 0, ½, 1, 1½ и 2 очка: { $pairs }
match-faults = { $name }: технических поражений — { $forfeits }, ходов с просрочкой — { $overruns }
match-worst = , наибольшая допущенная просрочка — { $millis } мс
tournament-player = Игрок
tournament-elo = Эло
tournament-games = Партии
tournament-score = Очки
tournament-forfeits = Тех. пор.
tournament-overruns = Просрочки
tournament-time = мс/ход
tournament-depth = Глубина
tournament-legend = Эло указан относительно среднего по игрокам, с интервалами 95%.
tournament-cross = Победы, поражения и ничьи игрока в строке против игрока в столбце:
match-passed = пройден
match-failed = не пройден
match-undecided = пока не ясно
match-interrupted = Матч прерван; если был указан --out, та же команда продолжит его
match-no-games = Не сыграно ни одной партии

## Review

tab-moves = Ходы
action-review = Разбор
action-analysis = Анализ
action-analysis-board = Доска для анализа
action-next-error = След. ошибка
action-proof = Почему?
action-try-again = Найти ход лучше
action-lesson = К уроку
review-no-lesson = Для этого хода урока нет
review-go-to = К ходу { $number }
review-chances = { $color }: шансы до хода — { $before }, после — { $after }.
review-proof-better = Камни с номерами показывают, как стоило сыграть вместо этого хода.
review-proof-punished = Камни с номерами показывают, как наказать за этот ход.
headline-lost = { $color } проиграли из-за { $number }-го хода
headline-missed = { $color } упустили выигрыш на { $number }-м ходу
headline-turned = { $color } ошиблись: перелом на { $number }-м ходу
move-already-lost = Уже проиграно
name-open-three = Откр. тройка
name-four = Четвёрка
name-open-four = Откр. четвёрка
action-find-win = Найти выигрыш
review-no-moves = Нет ходов для разбора
review-not-an-error = Этот ход — не ошибка
review-no-errors = В партии нет ошибок
review-running = Идёт разбор…
review-graph = Шансы чёрных
review-for-graph = График появится после разбора партии
balance-even = Позиция равная
balance-slight = { $color } стоят чуть лучше
balance-clear = { $color } стоят лучше
balance-winning = { $color } выигрывают
explorer = Ходы из вашего архива
explorer-empty = В архиве нет партий и книг с продолжением из этой позиции.
explorer-games = Партии
explorer-results = Чёрные, ничьи, белые
move-tree = Дерево вариантов
review-accuracy = Точность: чёрные { $black }, белые { $white }
review-turning-point = Переломный момент: { $number }. { $move }
review-no-turning-point = Решающего хода в партии не было
analysis-solving = Ищем форсированный выигрыш…
action-defences = Защиты
action-fifth-moves = Пятые ходы
action-add-line = Добавить
action-add-line-of = Добавить вариант { $point } в дерево
note-line-added = Вариант добавлен
note-line-known = Этот вариант уже есть в дереве
analysis-engine = Движок
analysis-off = Движок выключен.
analysis-settings = Настройки движка
analysis-lines = Варианты
analysis-memory = Память
analysis-threads = Потоки
analysis-all-cores = Все ядра
analysis-program = Чем анализировать
analysis-remembered = { $color }, сохранённая оценка: { $score }
analysis-not-fifth = Сейчас не пятый ход чёрных
analysis-surveying = Перебираем ходы…
analysis-fifths = Лучшие пятые ходы, без симметричных повторов.
analysis-no-threat = Угрозы нет, защищаться не от чего.
analysis-no-defence = Любая защита проигрывает.
analysis-defences = { $count ->
    [one] Против { $count } защиты выигрыш не найден. Остальные ходы проигрывают.
    [few] Против { $count } защит выигрыш не найден. Остальные ходы проигрывают.
   *[many] Против { $count } защит выигрыш не найден. Остальные ходы проигрывают.
}
search-depth = глубина { $depth }
outside-not-started = Движок { $name } не запускается ({ $detail }).
outside-refused = Движок { $name } ответил «{ $detail }».
outside-illegal = Движок { $name } предложил недопустимый ход ({ $detail }).
outside-exited = Движок { $name } завершил работу, не ответив.
outside-timed-out = Движок { $name } не ответил вовремя.
outside-flooded = Движок { $name } выводил текст, но так и не ответил.
explorer-list = Партии
explorer-list-of = Партии и книги с ходом { $point }
move-opening = Дебютный ход
choice-sound = { $color }: { $played } · { $verdict } ({ $after })
choice-error = { $color }: { $played } · { $verdict } ({ $after }). Лучше: { $best } ({ $before })
review-choices = { $count ->
    [one] Выбор цвета и пятых ходов: { $count } ошибка
    [few] Выбор цвета и пятых ходов: { $count } ошибки
   *[many] Выбор цвета и пятых ходов: { $count } ошибок
}
opening = { $name } ({ $code })
move-forced = Вынужденный ход
move-best = Лучший ход
move-good = Хороший ход
move-inaccuracy = Неточность
move-mistake = Ошибка
move-blunder = Зевок
move-missed-win = Упущен выигрыш
remark = { $verdict }: { $reason }.
remark-full = { $verdict }: { $text }
explanation = { $move } { $reason }.
explanation-better = { $move } { $reason }. Лучше: { $best }.
row-open-three = открытую тройку { $from }–{ $to }
row-four = четвёрку { $from }–{ $to }
row-open-four = открытую четвёрку { $from }–{ $to }
fork-open-four = открытую четвёрку
fork-double-four = вилку 4×4
fork-four-three = вилку 4×3
fork-double-three = вилку 3×3
win-at-once = выигрыш в один ход
win-fours = { $moves ->
    [one] выигрыш на четвёрках в { $moves } ход
    [few] выигрыш на четвёрках в { $moves } хода
   *[many] выигрыш на четвёрках в { $moves } ходов
}
win-threats = { $moves ->
    [one] выигрыш на угрозах в { $moves } ход
    [few] выигрыш на угрозах в { $moves } хода
   *[many] выигрыш на угрозах в { $moves } ходов
}
win-forced = { $moves ->
    [one] форсированный выигрыш максимум в { $moves } ход
    [few] форсированный выигрыш максимум в { $moves } хода
   *[many] форсированный выигрыш максимум в { $moves } ходов
}
reason-five = завершает победный ряд
reason-makes = создаёт { $what }
reason-blocks = закрывает { $what }
reason-blocks-five = спасает от немедленного поражения
reason-keeps-win = сохраняет форсированный выигрыш
reason-already-lost = ничего не меняет — партия уже была проиграна
reason-lost-since = ничего не меняет — партия была проиграна ещё на { $number }-м ходу
reason-leaves = не закрывает { $what }
reason-allows-fork = позволяет поставить { $what } ходом { $point }
reason-allows-win = даёт сопернику { $what }, начиная с { $point }
reason-missed-win = упускает { $what }, начиная с { $point }
reason-missed-somewhere = упускает { $what }
reason-foul = приводит к фолу ({ $what })
reason-worse = превращает { $before } позицию в { $after }
reason-slips = несколько ухудшает позицию
reason-holds = сохраняет { $after } позицию
prospects-losing = почти проигранную
prospects-worse = плохую
prospects-even = равную
prospects-better = хорошую
prospects-winning = выигранную

## Coach

action-coach = Тренер
settings-coach = Тренер: отмечает угрозы и предупреждает о зевках
settings-zoom = Масштаб
zoom-in = Крупнее
zoom-out = Мельче
zoom-reset = Обычный размер
status-coach = Совет тренера
action-take-back = Взять назад
action-insist = Оставить ход
idea-win = У вас есть { $what }.
idea-block-five = Закройтесь, иначе соперник выиграет следующим ходом.
idea-block-three = У соперника открытая тройка.
idea-defend = Соперник грозит форсированным выигрышем. Защищайтесь или опередите его.
idea-attack = Атакуйте: поставьте тройку или четвёрку.
idea-build = Срочных угроз нет. Играйте на пересечении своих линий или режьте чужие.
hint-area = Ищите между { $from } и { $to }
action-threats = Показать угрозы
threat-row = { $color } построили { $what }.
threat-none = Открытых троек и четвёрок ни у кого нет.
note-needs-five = Тройки и четвёрки есть только в игре до пяти в ряд

## Puzzles

action-rating = Рейтинг
action-rules = Правила
action-retry = Ещё раз
action-reveal = Ответ
action-next-puzzle = Следующая задача
tab-course = Курс
tab-puzzles = Задачи
tab-opponents = Соперники
set-rated = Решать задачи
set-daily = Задача дня
set-rush = Штурм
set-due = Работа над ошибками
puzzles-how = Задачи подбираются по вашему рейтингу. В зачёт идёт первая попытка, в том числе в темах.
puzzles-rating = Ваш рейтинг в задачах: { $rating }
puzzles-rating-changed = Ваш рейтинг в задачах: { $rating } ({ $change })
puzzle-rated = Сложность { $rating }
puzzles-due = Нерешённые задачи и упущенные выигрыши: { $count }
puzzles-none-due = Повторять пока нечего. Сюда попадают нерешённые задачи и упущенные выигрыши.
puzzles-solved = С первой попытки: { $solved } из { $all }
puzzles-weak = С первой попытки: лишь { $solved } из { $all }
puzzles-themes = Задачи по темам
puzzles-weak-themes = Ваши слабые темы
daily-new = Новая на сегодня
daily-done = Решена · серия: { $count }
daily-streak = Ждёт вас · серия: { $count }
rush-how = Три минуты, до третьей ошибки или пропуска.
rush-best = Ваш рекорд: { $solved }
rush-score = Решено: { $solved } · Ошибки: { $misses } из { $most }
rush-over = Штурм окончен. Решено задач: { $solved }.
rush-record = Новый рекорд! Решено задач: { $solved }.
rush-is-over = Штурм окончен
action-again = Новый штурм
theme-five = Пятёрка
theme-five-what = Завершите ряд
theme-open-four = Открытая четвёрка
theme-open-four-what = Четвёрка, которую не закрыть
theme-four-three = Вилка 4×3
theme-four-three-what = Четвёрка и тройка одним ходом
theme-double-four = Вилка 4×4
theme-double-four-what = Две четвёрки одним ходом
theme-double-three = Вилка 3×3
theme-double-three-what = Две открытые тройки одним ходом
theme-vcf = Серия четвёрок (VCF)
theme-vcf-what = Каждый ход — четвёрка
theme-vct = Серия угроз (VCT)
theme-vct-what = Тройки и четвёрки до самой пятёрки
theme-quiet-move = Тихий ход
theme-quiet-move-what = Угроза без тройки и четвёрки
theme-counter-four = Встречная четвёрка
theme-counter-four-what = У защиты тоже есть четвёрки
theme-defence = Защита
theme-defence-what = Остановите атаку
theme-renju = Рэндзю
theme-renju-what = С фолами чёрных
theme-foul-trap = Игра на фол
theme-foul-trap-what = Единственная защита чёрных запрещена
opponents-play = Сыграть: { $name }
opponents-next = Дальше: { $name }
opponents-beaten = Побеждено: { $beaten } из { $all } · ваш рейтинг: { $rating }
opponents-stars = Одна звезда — за победу, две — за победу без отмен, подсказок и тренера, три — за такую же победу белыми.
victory-1 = Победите без помощи — получите две звезды.
victory-2 = Победите белыми — получите три звезды.
victory-3 = Победа белыми, без помощи.
rating-changed = Партия учтена в вашем рейтинге: { $rating } ({ $change }).
exercise-win = { $moves ->
    [one] { $color } начинают и выигрывают в { $moves } ход.
    [few] { $color } начинают и выигрывают в { $moves } хода.
   *[many] { $color } начинают и выигрывают в { $moves } ходов.
}
exercise-defend = { $color } начинают и отражают атаку.
exercise-improve = { $color } сыграли { $move }. Найдите ход лучше.
exercise-judging = Проверяем…
exercise-go-on = Верно. Продолжайте.
exercise-solved = Решено!
exercise-forces-foul = Решено! Единственная защита чёрных, { $point }, — фол.
exercise-loses = Нет: теперь у соперника есть { $what }. Его показывают камни с номерами.
exercise-parried = Нет: после этого хода форсированного выигрыша не видно. Камни с номерами показывают защиту соперника.
rating-none = Рейтинговых партий пока нет
rating-now = Рейтинг { $rating } ({ $games })
rating-how = В рейтинг идут партии с компьютером до пяти в ряд на доске от 15×15, без отмен, подсказок, тренера, анализа и загрузок. Партия учитывается один раз, по первому исходу.
home-lessons = { $count ->
    [0] Начните здесь
   *[other] Пройдено: { $count }
}
course-loading = Загружаем курс…
course-done = Пройдено уроков: { $done } из { $all }
course-start = Начать: { $title }
course-continue = Продолжить: { $title }
course-stop = { $title }, урок { $number }, звёзд: { $stars } из 3
lesson-place = Урок { $number } · { $index } из { $all }
lesson-task = Ваш цвет: { $color }. { $task }
lesson-right = Верно!
lesson-won = Ряд построен. Вы победили!
lesson-foul = Верно: это фол ({ $what }).
lesson-trapped = Верно! Единственная защита чёрных запрещена.
lesson-wins-too = Так тоже можно выиграть. Теперь сделайте, как сказано в задании.
lesson-works-too = Так тоже можно. Теперь сделайте, как сказано в задании.
lesson-loses-five = { $color } теперь ставят пятёрку и выигрывают.
lesson-loses-fork = { $color } теперь ставят { $what }, и вам не защититься.
lesson-loses = { $color } теперь получают { $what }.
lesson-parried = { $color } защищаются, и форсированного выигрыша больше нет.
lesson-uneven = { $color } здесь явно сильнее: камни, стоящие рядом и ближе к центру, быстрее образуют ряды.
lesson-missed = Это не та фигура. { $color } занимают нужный вам пункт.
lesson-missed-five = Это не пять в ряд. { $color } закрывают ваш ряд.
lesson-missed-foul = Сюда чёрным можно: нет ни длинного ряда, ни двух настоящих троек или четвёрок.
lesson-is-marked = Нужный ход отмечен кружком
lesson-missed-build = { $color } закрываются, и ваша четвёрка потрачена зря.
lesson-missed-better = Есть ход сильнее. Посмотрите, где могут пересечься ваши ряды.
lesson-missed-offer = Как раз этот ход хорошо связан с другими чёрными камнями.
lesson-other-opening = Это { $name }.
lesson-no-opening = Третий камень ставится не дальше двух пунктов от центра.
lesson-stars-0 = Решите все упражнения, чтобы получить звёзды.
lesson-stars-1 = Урок пройден. Меньше ошибок и подсказок — больше звёзд.
lesson-stars-2 = Урок пройден. Без ошибок и подсказок будет три звезды.
lesson-stars-3 = Урок пройден без единой ошибки!
action-go-on = Дальше
action-next-lesson = Следующий урок
action-restart = Сначала
rating-graph = Рейтинг после каждой партии
rated-counted = Партия учтена в вашем рейтинге.
rated-before-loss = Партия уже учтена в рейтинге как поражение, по первому исходу. Отмена ходов этого не изменит.
rated-before-win = Партия уже учтена в рейтинге как победа, по первому исходу. Отмена ходов этого не изменит.
rated-before-draw = Партия уже учтена в рейтинге как ничья, по первому исходу. Отмена ходов этого не изменит.
unrated-help = Без рейтинга: была отмена хода, помощь или заданная позиция.
unrated-kind = Без рейтинга: учитываются партии с компьютером, начатые на пустой доске от 15×15.
mark-win = +{ $moves }
mark-loss = -{ $moves }
analysis-losing = Ходы в красные квадраты форсированно проигрывают.
analysis-whose = { $color } ходят; проценты — их шансы.
action-skip = Пропустить
action-back-to-review = Вернуться к разбору
tui-aim-advice = WASD или мышь — выбор; Enter или клик — ход.
tui-on = Вкл
tui-key = Клавиша: { $key }
tui-off = Выкл
tui-paste = Вставьте или введите партию либо ссылку.
tui-copied = Текст уже в буфере обмена, если терминал это позволяет. Иначе выделите его, удерживая Shift:
help-key-next-error = В разборе: следующая ошибка
help-key-proof = В разборе — объяснить ход; в анализе — найти выигрыш
action-choose = Выбрать
review-first-only = Разбирается только первая партия из { $games }; другую выбирает --game
review-no-such-game = Партии № { $game } нет: последняя — № { $games }
convert-not-drawn = --move, --number-from, --crop и --print действуют только для .png, .svg, .gif и .html
no-such-program = Программа { $path } не найдена
reason-blocks-one-end = закрывает { $what } лишь с одной стороны
reason-all-but-lost = мало что меняет в почти проигранной партии

## Opening rules

setup-opening = Дебют
opening-free = Свободный
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap1 = Swap1
opening-swap = Swap
opening-swap2 = Swap2
opening-rif = RIF
opening-yamaguchi = Ямагучи
opening-soosorv8 = Соосырв-8
opening-taraguchi10 = Тарагучи-10
opening-balanced = Случайный равный
opening-free-summary = С первого хода можно играть куда угодно.
opening-pro-summary = Чёрные начинают в центре, а второй свой камень ставят вне центрального квадрата 5×5.
opening-long-pro-summary = Чёрные начинают в центре, а второй свой камень ставят вне центрального квадрата 7×7.
opening-swap1-summary = После первого камня соперник может взять чёрных себе.
opening-swap-summary = Один игрок ставит три камня, другой выбирает цвет.
opening-swap2-summary = Один ставит три камня; другой выбирает цвет или добавляет ещё два и отдаёт выбор первому.
opening-rif-summary = Один из 26 дебютов, право смены цвета и два пятых хода на выбор белым.
opening-yamaguchi-summary = Как RIF, но начинающий партию объявляет число пятых ходов.
opening-soosorv8-summary = Три камня, право смены цвета, четвёртый камень с объявлением от 1 до 8 пятых ходов и снова право смены.
opening-taraguchi10-summary = Право смены цвета после каждого из первых пяти камней или десять пятых ходов на выбор.
opening-balanced-summary = Несколько случайных камней при равных шансах.
opening-named-summary = Партия начинается с трёх камней этого дебюта.
opening-unsuited = Для этого дебюта нужны игра до пяти в ряд, первый ход чёрных и доска от 9×9.
opening-none-balanced = Для этой игры не нашлось равного дебюта.
opening-finding = Ищем равный дебют…
opening-needs-empty-board = Для дебюта нужна пустая доска
zone-anywhere = в любом месте
zone-center = в центре доски
zone-within = в центральном квадрате { $side }×{ $side }
zone-beyond = вне центрального квадрата { $side }×{ $side }
demand-stone-black = чёрный
demand-stone-white = белый
demand-place = { $number }-й камень ({ $stone }) ставится { $zone }.
demand-choose = Выберите цвет.
demand-declare = Объявите, сколько пятых ходов предложат чёрные.
demand-offer = Предложите пятый ход ({ $number } из { $all }); симметричные нельзя.
demand-pick = Оставьте один из пятых ходов: { $points }.
demand-swap-ahead = Затем соперник может сменить цвет.
demand-swap-later = После { $number }-го камня соперник может сменить цвет.
demand-offers-ahead = { $count ->
    [one] Чёрные предложат { $count } пятый ход.
    [few] Чёрные предложат { $count } пятых хода.
   *[many] Чёрные предложат { $count } пятых ходов.
}
decision-take-black = Играть чёрными
decision-take-white = Играть белыми
decision-extend-swap2 = Добавить два камня
decision-extend-taraguchi10 = Предложить 10 пятых ходов
decided-keep = без смены цвета
decided-swap = смена цвета
decided-extend = передача выбора
decided-declare = { $number ->
    [one] { $number } пятый ход
    [few] { $number } пятых хода
   *[many] { $number } пятых ходов
}
decided-offer = пятый ход { $point }
note-decided = { $name }: { $what }
note-takes = { $color } теперь — { $name }
note-suggestion = Совет: { $what }
refusal-outside-zone = Этот камень нужно поставить { $zone }
refusal-offered = Ход { $point } уже предложен
refusal-symmetric = Ход { $point } симметричен уже предложенному { $offer }
refusal-not-asked = По дебютному регламенту сейчас нужно другое
reason-opening-rule = относится к дебютному регламенту и не оценивается

## Clocks and draws

setup-clock = Часы
setup-clock-of = Часы: { $name }
setup-minutes = Минуты
setup-increment = Добавка, с
setup-per-move = Секунд на ход
clock-none = Без часов
clock-sudden-death = { $minutes } мин
clock-increment = { $minutes } мин + { $seconds } с
clock-per-move = { $seconds } с на ход
action-draw = Ничья
action-offer-draw = Предложить ничью
action-accept = Принять
action-decline = Отклонить
ending-agreement = По соглашению
note-paused = Партия на паузе
note-draw-declined = Компьютер отклоняет ничью
note-no-draw-now = Ничью предлагают при своём ходе, после дебюта
plain-paused = Пауза. Нажмите Enter, чтобы продолжить

## Online

action-online = Онлайн
action-host = Создать партию у себя
action-join = Войти
action-send = Отправить
action-rejoin = Вернуться в последнюю партию
action-copy-invitation = Копировать приглашение
action-copy-watch-link = Копировать ссылку для зрителей
name-opponent = Соперник
online-invitation = Приглашение
online-new-game = Новая партия
online-paste = Ссылка, код или сервер
online-reach = Партия, созданная у вас, доступна в вашей локальной сети. Для игры через интернет, лобби и рейтинга войдите по адресу на сервер, где запущен «wuzi serve».
online-bad-invitation = Это не приглашение. Оно выглядит так: ws://192.168.1.5:7555/#…
online-seat-taken = Эта партия открыта в другой вкладке или на другом устройстве. Откройте её снова, чтобы продолжить здесь.
online-connecting = Подключение…
online-reconnecting = Восстанавливаем связь…
online-waiting = Ждём соперника
online-away = { $name } не в сети
online-spectators = Зрителей: { $number }
online-chat = Напишите что-нибудь
online-no-help = Во время онлайн-партии это недоступно
chat-line = { $name }: { $text }
proposal-waiting = Ждём ответа…
proposal-takeback = { $name } просит отменить ход.
proposal-draw = { $name } предлагает ничью.
proposal-rematch = { $name } предлагает реванш.
question-resign = Сдать партию?
question-leave-online = Уйти из партии? Вы сможете вернуться, но часы не остановятся, а через { $seconds } сек. соперник сможет объявить себя победителем.
online-nothing-to-rejoin = Нет онлайн-партии, в которую можно вернуться.
refused-no-such-room = Такой партии нет: приглашение неполное или устарело
refused-version = На сервере протокол версии { $limit }, а эта версия Wuzi его не поддерживает
refused-not-a-player = Зрители могут только смотреть
refused-other = Сервер отказал: { $detail }
online-unreachable = Не удаётся подключиться: { $detail }
online-silent = Сервер не отвечает
online-stopping = Сервер остановлен. Ваша партия сохранена, часы стоят.
online-cannot-host = Не удаётся создать партию: { $detail }
online-bad-state = Сервер прислал партию, в которую нельзя играть: { $detail }
online-old-server = Это сервер старой версии: на нём только партии по приглашению. Лобби нет, прервать партию или объявить победу нельзя.
online-keeps-trying = Wuzi пробует снова и вернёт вас в партию, как только сможет.
online-down = Нет связи. Wuzi пробует снова.
online-down-kept = Нет связи. Ваше действие отправится, когда она появится.
online-host-left = Хозяин партии ({ $name }) вышел. Ждём { $seconds } с.
online-host-silent = Хозяин партии ({ $name }) недоступен. Ждём { $seconds } с.
online-host-gone = Хозяин партии ({ $name }) ушёл. Партия сохранена как есть.
online-away-unbegun = { $name } пока не в игре. Можно подождать или прервать партию.
online-away-claim = { $name } не в сети. Объявить победу можно через { $seconds } с.
online-gone = { $name } больше не в игре.
online-too-late = Вас опередили. Теперь вы зритель.
online-called = Ваша партия начинается
online-called-away = Вас ждут в другой партии: через 90 секунд вам могут засчитать поражение
lobby-stopped-seeking = Поиск соперника остановлен
leaders-about = Вы: { $rating }
action-share-results = Поделиться итогами
action-copy-results = Копировать ссылку на итоги
online-aborted = Партия прервана
online-aborted-why = Игра так и не началась, поэтому никто не проиграл
online-clocks-wait = Часы пойдут, когда оба будут на месте
online-gain = Рейтинг { $gain }
online-left = осталось { $time }
online-open-friend = Можете выйти и отправить его: часы не пойдут, пока вы не вернётесь. Без вас приглашение действует 30 минут.
online-open-listed = Пока вы здесь, вызов виден в лобби.
online-open-week = Ждать не нужно: приглашение действует неделю. Когда будет ваш ход, вы увидите это на главном экране.
time-hours = { $number } ч
time-days = { $number } дн.
name-guest = Гость { $number }
name-hint = Его видят соперники. Имя запомнится, и его всегда можно изменить.
name-about = Ваше имя в лобби: { $name }
action-add-name = Указать имя
action-chat = Чат
action-mute = Заглушить чат
action-block = Заблокировать
action-unblock = Разблокировать
action-abort = Прервать
action-call-off = Отозвать
action-claim = Объявить победу
action-leave-game = Уйти из партии
action-new-opponent = Другой соперник
action-share-game = Поделиться ссылкой на партию
action-copy-game = Копировать ссылку на партию
question-abort = Прервать партию? Игра не началась, так что никто не проиграет.
question-block = Заблокировать игрока ({ $name })? Вы не увидите его сообщений и не встретитесь с ним ни через лобби, ни по приглашению. Отменить это можно в профиле.
question-leave-hosted = Уйти из партии? Вы её хозяин, поэтому до вашего возвращения все будут отключены.
chat-muted = { $name }: сообщения скрыты.
chat-blocked = { $name } в чёрном списке.
phrase-hello = Привет!
phrase-luck = Удачи!
phrase-nice = Отличный ход!
phrase-oops = Ой!
phrase-moment = Минутку, пожалуйста.
phrase-good-game = Хорошая партия!
phrase-thanks = Спасибо!
phrase-bye = Мне пора.
proposal-just-come = Секунду…
proposal-taken-back = Ход отменён
proposal-you-declined = Вы отказались
proposal-takeback-declined = { $name } не разрешает отменить ход
proposal-draw-declined = { $name } отклоняет ничью
proposal-rematch-declined = { $name } отказывается от реванша
proposal-takeback-lapsed = Просьба отменить ход больше не действует
proposal-draw-lapsed = Предложение ничьей больше не действует
proposal-rematch-lapsed = Предложение реванша больше не действует
home-your-turn = Ваш ход в онлайн-партии
lobby-online = { $server } · в сети: { $number }
lobby-none = Для игры онлайн нужен сервер, где запущен «wuzi serve». Войдите на него по адресу или по приглашению.
lobby-quick = Быстрая партия
lobby-seeking = Ищем соперника…
lobby-nobody = Пока никто не пришёл
lobby-bot = Сыграть с ботом: { $name }
lobby-bot-about = Это компьютер, а не человек. Ваш рейтинг на этом сервере не изменится.
lobby-your-games = Ваши партии
lobby-finished = Ваши последние партии
lobby-challenges = Открытые вызовы
lobby-no-challenges = Пока нет. Бросить свой вызов можно кнопкой «Новая партия».
lobby-watch = Сейчас играют
lobby-won = Победа
lobby-lost = Поражение
action-seek = Найти соперника
action-stop-seeking = Остановить поиск
action-try-now = Повторить
action-forget-server = Забыть этот сервер
action-invite = Новая партия
invite-about = Пригласить друга
invite-listed = Открыта для всех в лобби
invite-rated = На рейтинг
action-create = Создать партию
action-host-here = Создать на этом компьютере
pace = Темп
pace-live = В реальном времени
pace-days = { $count ->
    [one] { $count } день на ход
    [few] { $count } дня на ход
   *[many] { $count } дней на ход
}
leaders = Лидеры
leaders-none = Здесь ещё никто не играл на рейтинг. Быстрые партии — рейтинговые.
leaders-how = Рейтинг считается по Glicko-2, начинается с 1500 и действует только на этом сервере. Знак «?» значит, что партий пока мало: такие игроки стоят в конце списка.
profile = Профиль
profile-about = Имя, партии и другое устройство
profile-games = { $count ->
    [one] { $count } рейтинговая партия
    [few] { $count } рейтинговые партии
   *[many] { $count } рейтинговых партий
}
profile-blocked = Чёрный список
identity = На другом устройстве
identity-about = Пароля нет: ваши имя, рейтинг и партии привязаны к этому устройству. Код переносит их на другое, и только он вернёт доступ, если устройство потеряется или данные сотрутся.
identity-warning = С этим кодом любой сможет играть от вашего имени. Отсканируйте его на другом своём устройстве или вставьте в разделе «Онлайн».
identity-qr = Ваш код в виде QR-кода
identity-adopted = Теперь вы играете как { $name }
action-show-code = Показать мой код
action-hide-code = Скрыть мой код
action-copy-code = Копировать мой код
action-former-identity = Перейти в другой мой профиль
action-adopt = Использовать этот код
question-identity = Играть на { $server } от имени владельца этого кода? Соглашайтесь, только если код ваш. Если вы уже играли там с этого устройства, в профиле можно будет переключиться обратно.
evening = Клубный турнир
evening-about = Круговой или швейцарка
evening-how = Вы получите одну ссылку для всех. Когда все соберутся, запустите турнир: пары и таблица составятся сами.
evening-title = Название
evening-system = Система
evening-all = Круговая
evening-swiss = { $rounds ->
    [one] Швейцарская, { $rounds } тур
    [few] Швейцарская, { $rounds } тура
   *[many] Швейцарская, { $rounds } туров
}
evening-all-hint = Каждый играет с каждым. До 20 игроков.
evening-swiss-hint = Встречаются игроки с близкими очками; опоздавшие могут присоединиться. До 64 игроков.
evening-not-started = Ещё не начался
evening-round-of = Тур { $round } из { $rounds }
evening-resting = Тур { $round } окончен. Следующий начнётся в течение 20 секунд.
evening-over = Завершён
evening-called-off = Отменён
evening-round = Тур { $round }
evening-advice-organiser = Разошлите ссылку и начинайте, когда все будут в списке.
evening-advice-entered = Вы участвуете. Не закрывайте Wuzi: каждая партия откроется сама, а ждать вас будут только 90 секунд.
evening-advice-withdrawn = Вы снялись с турнира или пропустили партию. Чтобы снова попасть в жеребьёвку, запишитесь заново.
evening-winner = Первое место: { $name }
evening-players = Участники
evening-standings = Таблица
evening-points = Очки; в скобках — дополнительный показатель.
evening-withdrawn = вне турнира
evening-bye = Пропускает тур
evening-playing = Идёт игра
evening-unplayed = не сыграна
action-open-evening = Создать турнир
action-start-evening = Начать 1-й тур
action-enter = Записаться на турнир
action-withdraw = Сняться с турнира
action-to-game = К своей партии
refused-malformed = Сервер не смог прочитать сообщение: { $detail }
refused-long-message = { $limit ->
    [one] Сообщение серверу должно быть не длиннее { $limit } байта
    [few] Сообщение серверу должно быть не длиннее { $limit } байт
   *[many] Сообщение серверу должно быть не длиннее { $limit } байт
}
refused-long-chat = { $limit ->
    [one] Сообщение в чате должно быть не длиннее { $limit } знака
    [few] Сообщение в чате должно быть не длиннее { $limit } знаков
   *[many] Сообщение в чате должно быть не длиннее { $limit } знаков
}
refused-too-fast = { $limit ->
    [one] Слишком быстро: сервер принимает { $limit } сообщение в секунду
    [few] Слишком быстро: сервер принимает { $limit } сообщения в секунду
   *[many] Слишком быстро: сервер принимает { $limit } сообщений в секунду
}
refused-address-busy = Из вашей сети недавно создано слишком много партий. Попробуйте через минуту.
refused-server-connections = Сервер заполнен. Предел подключений: { $limit }
refused-server-rooms = Сервер заполнен. Предел партий: { $limit }
refused-server-tournaments = Сервер заполнен. Предел турниров: { $limit }
refused-address-connections = Достигнут предел подключений к серверу из вашей сети: { $limit }
refused-address-rooms = Достигнут предел неоконченных партий из вашей сети: { $limit }
refused-player-connections = Открыто копий Wuzi: { $limit }. Закройте вкладку или окно.
refused-player-rooms = { $limit ->
    [one] У вас { $limit } неоконченная партия. Доиграйте или отзовите одну.
    [few] У вас { $limit } неоконченные партии. Доиграйте или отзовите одну.
   *[many] У вас { $limit } неоконченных партий. Доиграйте или отзовите одну.
}
refused-player-tournaments = { $limit ->
    [one] У вас уже { $limit } незавершённый турнир
    [few] У вас уже { $limit } незавершённых турнира
   *[many] У вас уже { $limit } незавершённых турниров
}
refused-player-blocks = Чёрный список заполнен. Предел игроков: { $limit }
refused-spectators = Оба места заняты, и достигнут предел зрителей: { $limit }
refused-entrants = { $limit ->
    [one] Мест нет: уже { $limit } участник
    [few] Мест нет: уже { $limit } участника
   *[many] Мест нет: уже { $limit } участников
}
refused-no-such-tournament = Такого турнира нет: ссылка неполная или устарела
refused-one-game-only = Это личная партия игрока, а не сервер с лобби. Нужно приглашение целиком.
refused-no-such-player = На этом сервере нет игрока с таким кодом
refused-removed = Администратор удалил вас с этого сервера
refused-blocked = Один из вас заблокировал другого
refused-not-organiser = Начать турнир может только организатор
refused-not-proposed = Это предложение больше не действует
refused-not-in-play = Партия сейчас не идёт
refused-still-in-play = Партия ещё не окончена
refused-position-changed = Позиция изменилась раньше, чем дошёл ваш ход
refused-not-your-turn = Сейчас не ваш ход
refused-nothing-to-take-back = У вас нет хода, который можно отменить
refused-has-begun = Вы оба уже сделали ход, прерывать партию поздно
refused-not-away = Соперник отсутствует меньше { $limit } с
refused-in-tournament = Турнирную партию нельзя ни прервать, ни переиграть
refused-no-identity = У одного из вас старая версия Wuzi, без профиля
refused-started = Турнир уже начался
refused-too-few-entrants = Нужно хотя бы два игрока
refused-name-removed = Администратор сервера запретил это имя
refused-unrated = На рейтинг играют до пяти в ряд, с пустой доски 15×15 и с равным временем
refused-needs-clock = В турнирных партиях нужны часы с равным временем у обоих
refused-illegal = Правила этого не разрешают: { $detail }
plain-no-lobby = Эта ссылка ведёт в лобби, а оно есть только в оконной и полноэкранной игре
plain-invitation = Приглашение: { $link }
plain-watch-link = Для зрителей: { $link }
plain-online-help = Пункт, например h8, или номер варианта; undo, draw, rematch (ответ: y или n); pass, resign, abort, claim, say ТЕКСТ, name ТЕКСТ, quit
tui-invitation-below = Отправьте ссылку ниже. Выделяйте её, удерживая Shift.

## The browser
link = содержимое ссылки
action-copy-link = Копировать ссылку на позицию
online-qr = Приглашение в виде QR-кода
online-no-page = Другу нужен Wuzi в вашей локальной сети. Чтобы он мог играть из браузера, скопируйте папку «web» из дистрибутива в папку с программой wuzi.
browser-storage = хранилище браузера
browser-storage-full = нет места. Удалите часть партий из архива
browser-storage-failed = нет ответа. Wuzi пробует снова
browser-storage-blocked = оно отключено. Играть можно, но ничего не сохранится
browser-no-server = по адресу { $address } не отвечает сервер Wuzi
browser-insecure = с защищённой страницы адрес { $address } недоступен. Откройте приглашение как ссылку
browser-paste = Вставьте ходы, запись или ссылку
browser-no-clipboard = Браузер не разрешил копирование. Выделите и скопируйте текст сами: { $text }
browser-keeps = Ваши партии хранятся только в этом браузере, а он может стереть данные сайта, если не заходить неделю. Чтобы этого не случилось, добавьте Wuzi на домашний экран и иногда делайте резервную копию.
action-install = Установить Wuzi
install-why = Откроется как приложение, даже без интернета
action-share-link = Поделиться позицией
action-share-invitation = Отправить приглашение
note-offered = Файл { $path } передан браузеру. Ищите его в загрузках
problem-download = Не удалось скачать { $path } ({ $cause }). Проверьте связь и попробуйте снова.
touch-aim = Коснитесь пункта дважды, чтобы сделать ход
touch-adjust = Коснитесь камня ещё раз или передвиньте его
action-place-at = Поставить на { $point }
action-close = Закрыть
browser-places = Разделы
browser-panel = Об этой позиции
browser-actions = Действия
browser-format = В каком формате скачать?
browser-no-formats = не загрузилась часть Wuzi, которая записывает файлы
format-sgf = SGF, со всеми данными
format-psq = Piskvork (.psq)
format-lib = RenLib (.lib)
format-txt = Ходы текстом
format-png = Картинка (.png)
format-svg = Векторный рисунок (.svg)
format-gif = Анимация (.gif)
format-html = Веб-страница (.html)
