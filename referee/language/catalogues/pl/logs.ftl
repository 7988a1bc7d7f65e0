## What could not be read. Each `what` stands in the nominative.

log-expected = Oczekiwana wartość: { $what }. Znaleziono: { $found }.
log-expected_more = Oczekiwana wartość: { $what }. Niczego nie znaleziono.
log-what-one_of = { LIST($choices, type: "or") }
log-what-within = { $what } od { $least } do { $most }
log-what-shorter = { $what } o długości do { $most } znaków
log-what-list = `{ $name }` jako lista o długości do { $most }
log-what-object = `{ $name }` jako obiekt
log-what-map = `{ $name }` jako obiekt zawierający do { $most } krótkich nazw
log-what-string = `{ $name }` jako tekst o długości do { $most } znaków
log-what-choice = { WORD($name) } ({ LIST($choices, type: "or") })
log-what-the_like = podobne
log-what-number = { WORD($name) } jako liczba
log-what-cell = komórka
log-what-count = liczba sztuk
log-what-id = identyfikator
log-what-log = zapis gry w postaci obiektu
log-what-move = ruch
log-what-name = imię lub nazwa
log-what-note = uwaga
log-what-rank = miejsce
log-what-score = wynik
log-what-state = stan w formacie JSON, w jednym wierszu
log-what-seed = ziarno losowania
log-what-value = treść
log-what-player = ktoś z graczy ({ LIST($players, type: "or") })
log-what-players_name = imię gracza
log-what-one_line_name = krótkie imię w jednym wierszu
log-what-member = pole obiektu `{ $name }` ({ LIST($members, type: "or") })
log-what-option = opcja gry { $game } ({ LIST($options, type: "or") })
log-what-move_type = ruch ({ LIST($types, type: "or") })
log-what-line = nagłówek albo ruch, który wykonuje { LIST($players, type: "or") }
log-what-board_column = { LIST($columns, type: "or") }, jeden raz, z dwukropkiem
log-what-winner = x przy zwycięzcy albo imię zwycięzcy
log-what-name_and_number = imię i { $what }
log-what-name_and_value = nazwa, znak = i wartość
log-what-version = wersja { $version }, którą czyta ten sędzia
log-what-end_of_move = koniec ruchu
log-what-nothing_under = w grze { $game } pusta komórka w kolumnie `{ $column }`

## Words and lines

log-no_game = Nie podano nazwy gry. Potrzebny jest wiersz taki jak `game: { $example }`, kolumna `game` albo gra podana w żądaniu.
log-no_players = Oczekiwano wiersza takiego jak `players: Ana, Ben`, w kolejności miejsc przy stole.
log-players_twice = Graczy podano dwa razy. Czy nie brakuje wiersza `game:`?
log-header_twice = Nagłówek `{ $key }` podano dwa razy, z różnymi wartościami.
log-two_numbers = { $player } ma wpisane dwie różne liczby.
log-too_many_players = Oczekiwano graczy z jednego stołu, a nie { $count } imion.
log-too_many_entries =
    { $most ->
        [one] Zapis może mieć najwyżej { $most } wpis.
        [few] Zapis może mieć najwyżej { $most } wpisy.
       *[many] Zapis może mieć najwyżej { $most } wpisów.
    }
log-too_many_items =
    { $most ->
        [one] Lista „{ WORD($name) }” może mieć najwyżej { $most } element.
        [few] Lista „{ WORD($name) }” może mieć najwyżej { $most } elementy.
       *[many] Lista „{ WORD($name) }” może mieć najwyżej { $most } elementów.
    }
log-too_much_meta =
    { $most ->
        [one] Obiekt `meta` może mieć najwyżej { $most } pole.
        [few] Obiekt `meta` może mieć najwyżej { $most } pola.
       *[many] Obiekt `meta` może mieć najwyżej { $most } pól.
    }
log-line_too_long =
    { $most ->
        [one] Wiersz może mieć najwyżej { $most } znak.
        [few] Wiersz może mieć najwyżej { $most } znaki.
       *[many] Wiersz może mieć najwyżej { $most } znaków.
    }
log-quote_player = Można to odczytać na dwa sposoby: ujmij imię gracza w podwójny cudzysłów.
log-quote_member = Można to odczytać na dwa sposoby: ujmij wartość pola „{ WORD($name) }” w podwójny cudzysłów.
log-needs_comma = „{ $words }” można odczytać na dwa sposoby: wstaw przecinek.
log-with_form = { $problem } Wzór: { $form }.
log-title_line = Wiersz { $line } uznano za tytuł: { $title }

## Files

log-id-pair = { $first }, { $second }
log-id-part = { $form ->
        [alone] { $name }
       *[with_word] { $word ->
            [round] runda
            [Round] Runda
            [heat] kolejka
            [Heat] Kolejka
            [table] stół
            [Table] Stół
            [match] gra
            [Match] Gra
           *[other] { $word }
        } { $name }
    }
log-place-line = wiersz { $line }
log-place-at = { $place }: { $warning }
log-place-file = plik
log-no_log = Plik nie zawiera zapisu gry.
log-unopened = Nie można odczytać pliku: { $reason }.
log-several_logs = Oczekiwano jednego zapisu. Plik z kilkoma wyślij do /v1/audit.
log-other_game = Oczekiwano zapisu gry { $game }.
log-no_format = Oczekiwano formatu JSON, wiersza `game:` albo wiersza nazw kolumn z `player` oraz `move` lub `score`. Znaleziono: { $found }. Arkusz, który da się odczytać, zaczyna się tak: `runda,stół,gracz,wynik`, a pod tym `1,1,Ana,18`. Tworzy go polecenie `referee template`.
log-other_format = Oczekiwano formatu JSON, tekstu, CSV, TSV, xlsx, ods lub xls, a to jest { $what }.
log-save_as_xlsx = Format { $format } nie jest odczytywany. Otwórz plik w arkuszu kalkulacyjnym i zapisz go jako xlsx.
log-no_encoding = Oczekiwano kodowania takiego jak windows-1250, a nie { $found }.
log-format-office = inny rodzaj pliku Office, na przykład dokument Worda
log-format-pdf = PDF
log-format-picture = obraz
log-format-compressed = plik skompresowany
log-format-rich_text = tekst sformatowany (RTF)

## JSON

log-json-broken = To nie jest JSON: { $reason } (kolumna { $column }).
log-json-line_cut_short = To nie jest JSON: wiersz kończy się przed końcem zapisu.
log-json-list_cut_short = Lista zapisów nie jest zamknięta: plik może być ucięty.
log-json-out_of_range = Jest tu NaN albo liczba, sekwencja ucieczki lub zagnieżdżenie spoza zakresu.
log-json-too_deep = Zagnieżdżenie jest za głębokie jak na zapis gry.
log-json-too_large = Zapis może mieć najwyżej { $most } MiB.
log-json-in_move = Ruch { $move }: { $problem }
log-json-no_such_member = Ruch `{ $type }` nie ma pola { $found }.

## Spreadsheets

log-sheet-in_cell = Komórka { $cell }: { $problem }
log-sheet-no_header = Oczekiwano wiersza nazw kolumn z `player` oraz `move` lub `score`. Arkusz, który da się odczytać, zaczyna się tak: `runda,stół,gracz,wynik`, a pod tym `1,1,Ana,18`. Tworzy go polecenie `referee template`.
log-sheet-too_many_defaults =
    { $most ->
        [one] Nagłówki nad tabelą mogą mieć najwyżej { $most } znak.
        [few] Nagłówki nad tabelą mogą mieć najwyżej { $most } znaki.
       *[many] Nagłówki nad tabelą mogą mieć najwyżej { $most } znaków.
    }
log-sheet-row_too_long =
    { $most ->
        [one] Wiersz może mieć najwyżej { $most } znak.
        [few] Wiersz może mieć najwyżej { $most } znaki.
       *[many] Wiersz może mieć najwyżej { $most } znaków.
    }
log-sheet-column_twice = Dwie kolumny mają nazwę `{ $column }`. Arkusz, który da się odczytać, zaczyna się tak: `runda,stół,gracz,wynik`, a pod tym `1,1,Ana,18`. Tworzy go polecenie `referee template`.
log-sheet-open_quote = Cudzysłów nie został zamknięty.
log-sheet-too_many_cells =
    { $most ->
        [one] Oczekiwano { $most } komórki, jak w nagłówku, a znaleziono { $count }. Komórkę zawierającą { $delimiter } trzeba ująć w podwójny cudzysłów.
        [few] Oczekiwano { $most } komórek, jak w nagłówku, a znaleziono { $count }. Komórkę zawierającą { $delimiter } trzeba ująć w podwójny cudzysłów.
       *[many] Oczekiwano { $most } komórek, jak w nagłówku, a znaleziono { $count }. Komórkę zawierającą { $delimiter } trzeba ująć w podwójny cudzysłów.
    }
log-sheet-board_missing = { $player } nie ma wpisanej planszy, choć pozostali ją mają.
log-sheet-columns_missing = Brak kolumny { LIST($columns, type: "or") }: uznano ją za pustą.
log-sheet-columns_needed = Potrzebna jest też kolumna { LIST($columns, type: "or") }: bez niej wyniki się nie zgadzają.
log-sheet-error_cell = Pokazuje błąd { $error }. Popraw go albo wpisz wartość.
log-sheet-uncalculated = Jej formuła nie została obliczona. Otwórz plik w arkuszu kalkulacyjnym i zapisz go.
log-sheet-standings = To tabela klasyfikacji, a nie wyników gier.
log-sheet-roster = To jest lista nazw, a nie wyników.
log-sheet-too_many_listed = Lista jest za długa: największa liczba nazw to { $most }.
log-sheet-totals = Wiersz { $row } uznano za wiersz sum.
log-sheet-not_read = Arkusz { $sheet } nie zawiera tabeli z zapisami gier, więc go pominięto.
log-xlsx-damaged = Oczekiwano skoroszytu, ale plik jest uszkodzony lub jest archiwum zip innego rodzaju: { $reason }.
log-xlsx-password = Skoroszyt ma hasło albo chronioną strukturę. Zapisz kopię jako xlsx, bez hasła.
log-xlsx-too_large = Odczyt skoroszytu wymaga ponad { $most } MiB lub ponad { $seconds } s. Usuń zbędne komórki leżące daleko od tabeli albo zapisz go jako xlsx.
log-xlsx-no_such_text = Skoroszyt jest uszkodzony: brakuje tekstu w wierszu { $row }.
log-xlsx-same_title = Dwa arkusze skoroszytu mają tę samą nazwę. Zmień jedną z nich.
log-xlsx-same_sheet = Dwa arkusze skoroszytu to jeden i ten sam arkusz.
log-xlsx-too_many_parts = Skoroszyt ma za dużo arkuszy, nazw lub części.
log-xlsx-too_many_texts = Skoroszyt ma za dużo różnych tekstów.
log-xlsx-endless_tag = Skoroszyt zawiera znacznik, który się nie kończy.
log-xlsx-too_deep = Skoroszyt jest zbyt głęboko zagnieżdżony.
log-xlsx-row_too_far = Arkusz ma wiersz o numerze większym niż { $most }.
log-xlsx-out_of_order = Komórki w wierszu { $row } są w złej kolejności.
log-xlsx-doctype = Skoroszyt deklaruje typ dokumentu, czego nie robi żaden arkusz kalkulacyjny.

## Doubts

log-doubt-code_page = Plik nie jest w Unicode, więc przyjęto Windows-1252. Jeśli jakieś imię wygląda źle, zapisz plik jako UTF-8 albo podaj jego kodowanie, na przykład windows-1250.
log-doubt-hidden_sheet = Ten arkusz jest ukryty, ale się liczy. Jeśli nie powinien, usuń go lub pomiń.
log-doubt-hidden_rows = Ukryte wiersze liczą się jak każde inne: { LIST($rows) } (łącznie { $count }). Usuń te, które nie powinny się liczyć.
log-doubt-struck_rows = Przekreślone wiersze liczą się jak każde inne: { LIST($rows) } (łącznie { $count }). Usuń te, które nie powinny się liczyć.
log-doubt-which_is_player = Te wiersze się nie liczą. Która z kolumn { LIST($titles) } zawiera imiona graczy?
log-doubt-which_is_score = Te wiersze się nie liczą. Która z kolumn { LIST($titles) } zawiera wyniki?
log-doubt-which_is_table = Te wiersze nie są liczone. Która z kolumn { LIST($titles) } zawiera stół w każdej rundzie?
log-doubt-holds-date = `{ $title }` zawiera datę
log-doubt-holds-round = `{ $title }` zawiera rundę
log-doubt-holds-table = `{ $title }` zawiera stół
log-doubt-holds-player = `{ $title }` zawiera imiona graczy
log-doubt-holds-score = `{ $title }` zawiera wyniki
log-doubt-holds-rank = `{ $title }` zawiera miejsca zajęte przy stole
log-doubt-whole_reading = { LIST($readings) }.
log-doubt-is_a_roster = To jest lista graczy. Pod { LIST($titles) } nie ma wyników.
log-doubt-means_out = Gracz, który w kolumnie `{ $title }` ma `{ $text }`, nie dostaje miejsca.
log-doubt-blank_means_out = Gracz, który w kolumnie `{ $title }` nic nie ma, nie dostaje miejsca.
log-doubt-may_be_a_pad = Te wiersze się nie liczą. Czy każda z kolumn { LIST($titles) } zawiera wyniki jednego gracza, a każdy wiersz to jedna gra?
log-doubt-is_a_pad = Tak, każda z tych kolumn zawiera wyniki jednego gracza.
log-doubt-by_place = Imiona pod { LIST($titles) } liczą się jako kolejność na koniec gry. Jeśli to nie jest wynik gry, pomiń arkusz.
log-doubt-no_titles = Te wiersze wyglądają na wyniki, ale się nie liczą. Dodaj nad nimi wiersz z `table`, `player` i `score` albo pomiń arkusz.
log-doubt-above_titles = Ten wiersz jest nad nazwami kolumn i się nie liczy. Jeśli to wynik, przenieś go niżej.
log-doubt-no_table = Brak kolumny `table`, więc wszystkie te wiersze to jedna gra. Jeśli tak nie jest, dodaj tę kolumnę.
log-doubt-by_round = Brak kolumny `table`, więc każda runda to jedna gra. Jeśli tak nie jest, dodaj tę kolumnę.
log-doubt-by_date = Brak kolumny `table`, więc każda data to jedna gra. Jeśli tak nie jest, dodaj tę kolumnę.
log-doubt-blocks = Grupy zaczynające się w wierszach { LIST($rows) } liczą się jako jedna gra. Jeśli to różne gry, wpisz każdej osobną rundę lub stół.
log-doubt-no_ranks = `{ $found }` nie oznacza miejsca i się nie liczy. Wpisz liczbę albo zmień nazwę kolumny.
log-doubt-bye_scored = { $player } ma wolny los, więc wynik się nie liczy. Usuń go albo podaj stół.
log-doubt-row_twice = { $player } ma ten sam wynik w wierszach { LIST($rows) }, więc liczy się on raz. Jeśli to dwie osoby, nadaj im różne nazwy.
log-item-column = `{ $title }` ({ $texts })
log-item-line = wiersz `{ $text }`
log-item-title = uwaga w nagłówku `{ $title }`
log-item-comment = komentarz `{ $text }` w komórce { $cell }
log-item-more_comments = wszelkie komentarze po komórce { $cell }, których nie odczytano
log-item-tab = arkusz `{ $name }`
log-item-block = lista w komórce { $cell } (`{ $titles }`)
log-answer-headed_uncounted = Wiersze pod nagłówkiem `{ $text }` się nie liczą.

## Verdicts

log-no_evidence = Oczekiwano ruchów, końcowych plansz lub wyniku, ale zapis nie zawiera żadnej z tych rzeczy.
log-board_each = Oczekiwano po jednej planszy dla każdej z tych osób: { LIST($players) }.
log-also_for = Trzeba jeszcze podać { $what } dla tych osób: { LIST($players) }.
log-winners_lost = Jako zwycięzców podano: { LIST($winners) }. Najwyższy wynik: { LIST($best) }.
log-score_range = { $player } ma wynik { $score }, a w tej grze możliwe są wyniki od { $least } do { $most }.
log-score_gap = { $player } ma wynik { $score }, który w tej grze nie jest możliwy.
log-impossible_result = Gra nie może się tak skończyć. { $reason }
log-tie_unbroken = { LIST($players) } mają ten sam wynik i dzielą miejsce. Do rozstrzygnięcia remisu według zasad potrzebne są ich końcowe plansze albo kolumna `{ $title }` w arkuszu.
log-tie_break_blank = Kolumna `{ $title }` rozstrzyga remis, ale jest pusta dla tych osób: { LIST($players) }. Pusta komórka liczy się jako 0: wpisz liczbę.
log-tie_break_unneeded = Kolumna `{ $title }` jest pusta dla tych osób: { LIST($players) }. Nie ma tam remisu do rozstrzygnięcia.
log-tie_break_overruled = { LIST($players) } mają ten sam wynik, a w kolumnie `{ $title }` { LIST($counts) }. Podany zwycięzca lub miejsca do tego nie pasują, ale to one się liczą.
log-tie_break_miscounted = { $player } ma w kolumnie `{ $title }` { $claimed }, a na końcowej planszy { $actual }. Liczy się plansza.
log-wrong-all = { LIST($differences, type: ";") }.
log-wrong-score = { $player } ma { $actual }, a nie { $claimed }
log-wrong-board = { $player } ma { $actual }, a nie { $claimed }, jak na końcowej planszy
log-wrong-winners = Zwycięstwo: { LIST($actual) } (podano: { LIST($claimed) })
log-wrong-nobody = nikt

## A log that begins midway

log-start-note =
    { $move_number ->
        [one] Zapis zaczyna się w trakcie gry: w rundzie { $round }, po { $move_number } ruchu. Wcześniejszej części nie sprawdzono.
        [few] Zapis zaczyna się w trakcie gry: w rundzie { $round }, po { $move_number } ruchach. Wcześniejszej części nie sprawdzono.
       *[many] Zapis zaczyna się w trakcie gry: w rundzie { $round }, po { $move_number } ruchach. Wcześniejszej części nie sprawdzono.
    }
log-start-misfit = Stan nie pasuje do schematu w miejscu { $pointer }.
log-start-players = Oczekiwano graczy ze `start`, w tej samej kolejności: { LIST($players) }.
log-start-option = Opcja `{ $option }` jest inna niż w `start`.
log-note-seed_missing = Gra używała ziarna losowania, ale nie podano ani ziarna, ani sekretu, więc dalsze rozdawanie będzie losowe.

## Repairs. A `place` is "wiersz 5" or "ruch 5": both are masculine.

repair-legal = Jeśli { LIST($changes) }, cały zapis będzie zgodny z zasadami.
repair-agrees = Jeśli { LIST($changes) }, cały zapis będzie zgodny z zasadami, a wyniki będą się zgadzać.
repair-claim = Pomyłka może być w samym podanym wyniku: { $differences }
log-repair-entry = ruch { $move }
log-repair-replaced = { $place } zostanie zmieniony na `{ $entry }`
log-repair-deleted = { $place } zostanie usunięty
log-repair-added = { $place } zostanie poprzedzony wpisem `{ $entry }`
log-repair-added_last = na końcu pojawi się wpis `{ $entry }`
log-repair-piece_unknown = Z zapisu nie wynika, co zostało odkryte lub wyrzucone.
log-repair-outcome_lacking = Wpis { $entry } musi podawać, co odkryto lub wyrzucono.
log-repair-gains = To daje więcej punktów niż zapis w obecnej postaci: { LIST($gains) }.
log-repair-gains_by_ending = W obecnej postaci zapis nie dochodzi do końca gry. Po tej poprawce { LIST($gains) }.
log-repair-gain = { $player } ma { $score } zamiast { $written }
log-repair-other_winners = Pierwsze miejsce wtedy: { LIST($winners) }, a nie { LIST($written) }.
log-repair-claim_plain = Być może wynik został źle podliczony: { $differences }
log-breach-change = Jeśli wpisy są poprawne, złamano zasadę. Ten ruch będzie zgodny z zasadami, jeśli { LIST($changes) }.
log-breach-plain = Jeśli wszystko wpisano tak, jak było, złamano zasadę. Według zasad wygląda to tak. { $change }
log-breach-result = Gra kończy się wtedy wynikiem { LIST($scores) }. Pierwsze miejsce: { LIST($winners) }.
log-breach-no_move = Jeśli wszystko wpisano tak, jak było, złamano zasadę, ale nie da się wskazać jednego ruchu.
log-repair-out_of_steps = Wyszukiwanie poprawek wyczerpało limit kroków, więc mogło niektóre pominąć.

## The template. A sheet's reader must know each title.

log-template-guide =
    Jak zapisać grę { $game }

    Dla większości stołów użyj arkusza Results: jeden wiersz na gracza.
    Pusta runda lub pusty stół oznacza to samo co w wierszu powyżej.
    Podaj wynik każdego gracza. Jeśli podasz też końcowe plansze, wyniki będzie można sprawdzić.
    Gdy komórka wymienia elementy, podaj ich liczby i rozdziel je przecinkami.
    Pauzę zapisz, wpisując pauza jako stół i zostawiając pusty wynik. Liczy się jak wygrana.
    Graczowi, który wyszedł w trakcie gry, wpisz DNF jako wynik. Zajmie ostatnie miejsce.
    Kolumnę Miejsce zostaw pustą. Służy do decyzji organizatora w razie walkowera lub protestu.

    Przy sprawdzaniu każda gra dostaje werdykt:
    poprawne lub niezbadane (same wyniki): liczy się tak, jak ją zapisano.
    rozbieżne: liczy się, z prawdziwymi wynikami.
    niepełne, niedozwolone lub nieczytelne: liczy się dopiero po poprawieniu lub gdy każdy ma wpisane miejsce.

    Aby zapisać całą grę, użyj arkusza Moves: jeden wiersz na ruch.
    Każdą grę zacznij od wiersza bez gracza, z takim wpisem jako ruchem: players: Ana, Ben
    W takim wierszu można też podać wynik: scores: Ana 12, Ben 9
    Pasów nie trzeba zapisywać. Możliwe ruchy:
log-title-game = Gra
log-title-round = Runda
log-title-table = Stół
log-title-player = Gracz
log-title-move = Ruch
log-title-score = Wynik
log-title-landscapes = Krajobrazy
log-title-rank = Miejsce
log-title-enclosure_1 = Wybieg 1
log-title-enclosure_2 = Wybieg 2
log-title-enclosure_3 = Wybieg 3
log-title-barn = Stodoła
log-title-fish = Ryba
log-title-meerkat = Surykatka
log-title-alpaca = Alpaka
log-title-orangutan = Orangutan
log-title-polar-bear = Niedźwiedź polarny
