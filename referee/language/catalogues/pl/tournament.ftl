## Warnings

tournament-warning-one_player = { $one } i { $other } to być może ta sama osoba. Liczą się jako dwie.
tournament-warning-two_tables = { $player } gra w jednej rundzie przy { $count } stołach: { LIST($logs, type: ";") }.
tournament-warning-twice = Ci sami gracze mają kilka wyników ({ $count }) i każdy się liczy: { LIST($places) }. Wpisz każdej grze jej rundę albo usuń kopie.
tournament-warning-results_differ = Gra { $log } ma różne wyniki ({ LIST($places) }), więc żaden się nie liczy. Usuń lub pomiń błędny.
tournament-warning-same_result = Ten sam wynik jest w kilku miejscach ({ LIST($places) }): { $result }. Liczy się raz, chyba że to różne gry.
tournament-warning-may_repeat = Zapis ({ $place }) ma tych samych graczy co gra { $log } ({ $other }) i nic ich nie odróżnia. Liczą się oba zapisy.
tournament-warning-no_result = Gra { $log } nie ma wyniku, choć późniejsza runda już go ma.
tournament-warning-several = { $first } { $second } Jedna odpowiedź rozstrzyga wszystkie takie przypadki (łącznie { $count }).
tournament-warning-lost_result = Turniej pomija `{ $entry }` i nie ma innego wyniku tej gry, więc gra się nie liczy. Jeśli ma się liczyć, dodaj właściwy wynik albo usuń ten wpis z `ignore`.
tournament-warning-not_as_seated = Według zapisu ({ $place }) w grze { $log } grają { LIST($players) }, a według rozstawienia ({ $other }) { LIST($seated) }. Wynik liczy się tak, jak go wpisano. Popraw go, jeśli ktoś jest przy złym stole.
tournament-warning-odd_round = Runda `{ $round }` liczy się jak każda inna. Czy tak ma być?
tournament-warning-odd_table = Stół `{ $table }` liczy się jak każdy inny. Czy tak ma być?
tournament-warning-final_tables = Finał ma kilka stołów: { LIST($logs, type: ";") }. Liczą się równorzędnie, więc wszyscy ich zwycięzcy są na czele.
tournament-warning-no_name = `{ $name }` liczy się jako gracz, ale może oznaczać puste miejsce przy stole.
tournament-warning-which_game = Nie podano nazwy gry, więc ten zapis się nie liczy.
tournament-warning-unknown_game = `{ $text }` nie jest żadną z naszych gier, więc się nie liczy.
tournament-warning-label_names_game = Czy wyniki pod `{ $text }` dotyczą gry { $game }? Na razie nie liczą się do tej gry.
tournament-warning-copy_wrong = { $log }: wynik ({ $other }) nie zgadza się z ruchami lub planszami ({ $place }). Liczą się rzeczywiste wyniki oraz podane miejsca. Popraw błędny zapis.
tournament-warning-faulty_copy = { $log }: liczy się jeden zapis ({ $place }), bo drugi ({ $other }) zawiera błąd. Popraw go albo usuń.
tournament-warning-summary = Ten zapis nie ma rundy ani stołu i może być podsumowaniem innych gier. Uznano go za grę: jeśli nią nie jest, usuń go lub pomiń.
tournament-warning-all_zeros = W grze { $log } wszyscy mają 0. Jeśli jej nie rozegrano, wyczyść jej wiersze.
tournament-warning-all_blank = Wyniki gry { $log } zostały skorygowane, ale kolumna `{ $column }` jest u wszystkich pusta. Jeśli ją pominięto, uzupełnij ją.
tournament-warning-rank_too_high = W grze { $log } podano miejsce { $rank }, a graczy jest { $count }. Miejsca się liczą, więc sprawdź, czy to miejsca przy tym stole.
tournament-warning-ranks_disagree = { $log }: { $one } ma wynik { $score }, a { $other } { $other_score }, i miejsca się z tym nie zgadzają. Liczą się miejsca: jeśli to nie decyzja organizatora, popraw je lub usuń.
tournament-warning-alias_clash = W grze { $log } według aliasów { LIST($players) } to jedna osoba: { $name }. Liczą się tam tak, jak ich zapisano. Popraw imiona lub aliasy.
tournament-warning-no_points = Turniej nie ma punktacji dla stołu { $size }-osobowego, więc gracz dostaje tam 1 punkt za każdą wyprzedzoną osobę. Podaj punkty dla tej wielkości stołu.
tournament-warning-idle_ignore = Turniej pomija { $entry }, ale nie znaleziono takiego pliku, arkusza, rundy ani gry. Popraw ten wpis albo go usuń.
tournament-warning-idle_ruling = Decyzja w sprawie `{ $log }` nie jest stosowana, bo ten zapis się zmienił albo go nie ma. Usuń ją i w razie potrzeby zdecyduj ponownie.
tournament-warning-idle_alias = Turniej ma alias dla imienia „{ $name }”, ale nie ma go w żadnym zapisie. Popraw alias albo go usuń.
tournament-warning-idle_penalty = { $name } ma karę w pliku turnieju, ale nie występuje w klasyfikacji. Popraw imię albo usuń karę.
tournament-warning-idle_final = Finałem turnieju jest „{ $round }”, ale żadna runda ani żaden stół nie ma takiej nazwy. Jeśli finał rozegrano, popraw nazwę albo dodaj jego wyniki.

## The answers to those warnings

tournament-answer-as_it_is = Jest dobrze tak, jak jest.
tournament-answer-no_such_column = Żadna, więc te wiersze nadal się nie liczą.
tournament-answer-one_by_one = Zapytaj mnie o każdy przypadek osobno.
tournament-answer-encoding = Pliki, które nie są w Unicode, mają kodowanie { $encoding }.
tournament-answer-ignore_source = { $source }: nic się stamtąd nie liczy.
tournament-answer-does_not_count = Gra { $log } ({ $place }) się nie liczy.
tournament-answer-game_does_not_count = Gra ({ $place }) się nie liczy.
tournament-answer-whole_game_uncounted = Cała gra z wpisem `{ $text }` się nie liczy.
tournament-answer-not_played = Gra { $log } nie została rozegrana.
tournament-answer-is_a_copy = To jedna gra, a ten zapis się nie liczy: { $place }.
tournament-answer-corrects = Zapis ({ $place }) poprawia grę { $log } i liczy się zamiast niej.
tournament-answer-only_this = Liczy się tylko ten wynik ({ $place }): { $result }.
tournament-answer-one_game = To kopie jednej gry, która liczy się raz.
tournament-answer-all_count = To różne gry i każda się liczy.
tournament-answer-none_counts = Żadna z nich się nie liczy.
tournament-answer-alias = To jedna osoba: { $name } liczy się jako { $other }.
tournament-warning-no_score = `{ $text }` nie jest wynikiem, więc ta partia się nie liczy.
tournament-warning-not_counted = Nie jest liczone: { LIST($items) }. { $question }
tournament-warning-tabs_count = Liczone, choć nienazwane rundą: { LIST($tabs) }. { $question }
tournament-item_at = { $item } w { $place }
tournament-warning-does_it_matter = Czy coś z tego zmienia wynik? Jeśli tak, a żadna odpowiedź nie pasuje, zmień arkusz: na przykład dolicz handicap do wyników albo daj każdej grupie wiekowej osobny folder.
tournament-warning-splits = Niektóre wiersze liczą się jako jedna partia, choć nie mogą nią być, a kolumna `{ $title }` dzieli je na partie. Co zawiera?
tournament-warning-has_games = W kolumnie `{ $title }` jest `{ $text }`. Czy podaje ona, w jaką grę grano?
tournament-warning-has_namesakes = { $player } ma { LIST($texts) } w kolumnie `{ $title }`. Czy to dwie osoby o tej samej nazwie?
tournament-warning-has_forfeit = W kolumnie `{ $title }` jest `{ $text }`, ale wynik liczy się tak, jak go zapisano. Co to oznacza?
tournament-answer-nothing_changes = Nie, jest dobrze tak, jak jest.
tournament-blank = (puste)
tournament-answer-first_stage = `{ $round }` rozstrzyga o miejscach przed miejscami z finału.
tournament-answer-column-date = `{ $title }` zawiera datę partii.
tournament-answer-remark-winner = `{ $text }` oznacza zwycięzcę.
tournament-answer-two_players = To dwie osoby, więc jest dobrze tak, jak jest.
tournament-answer-nobody = `{ $name }` nie oznacza żadnej osoby.
tournament-answer-all_of_game = Zapisy bez nazwy gry dotyczą gry { $game }.
tournament-answer-names_game = `{ $text }` oznacza grę { $game }.
tournament-answer-round_uncounted = Runda `{ $round }` się nie liczy, tak jak runda próbna.
tournament-answer-is_final = `{ $round }` to finał.
tournament-answer-next_stage = `{ $round }` rozstrzyga o miejscach za finalistami.
tournament-answer-to_come = Finał dopiero się odbędzie, więc jest dobrze tak, jak jest.
tournament-answer-in_order = Rozstrzygają o miejscach w tej kolejności: { LIST($logs, type: ";") }.
tournament-answer-above_others = Gra { $log } rozstrzyga o pierwszych miejscach, a pozostałe do niej prowadziły.
tournament-answer-only_final = Finałem jest tylko gra { $log }. Pozostałe to zwykłe gry.
tournament-answer-side_by_side = Liczą się równorzędnie, więc jest dobrze tak, jak jest.
tournament-answer-score_instead = `{ $title }` zawiera wyniki, zamiast tych odczytanych.
tournament-answer-tie_break = Kolumna `{ $title }` zawiera liczbę, która rozstrzyga remis.
tournament-answer-column-nothing = Kolumna `{ $title }` nie wpływa na klasyfikację, więc jest dobrze tak, jak jest.
tournament-answer-column-player = Kolumna `{ $title }` zawiera imiona graczy.
tournament-answer-column-score = Kolumna `{ $title }` zawiera wyniki.
tournament-answer-column-rank = Kolumna `{ $title }` zawiera miejsca zajęte przy stole.
tournament-answer-column-winner = Kolumna `{ $title }` oznacza lub wymienia zwycięzcę.
tournament-answer-column-game = Kolumna `{ $title }` podaje, w jaką grę grano.
tournament-answer-column-match = Kolumna `{ $title }` odróżnia jedną grę od drugiej, tak jak numer.
tournament-answer-column-round = Kolumna `{ $title }` zawiera rundę.
tournament-answer-column-table = Kolumna `{ $title }` zawiera stół.
tournament-answer-column-group = Kolumna `{ $title }` odróżnia gry, tak jak tydzień albo sala.
tournament-answer-column-surname = Kolumna `{ $title }` jest częścią imienia i nazwiska każdego gracza.
tournament-answer-column-namesake = Kolumna `{ $title }` odróżnia graczy o tym samym imieniu.
tournament-answer-special-file = Każdy plik ma własne gry, na przykład z innego wieczoru.
tournament-answer-special-tab = Każdy arkusz ma własne gry, na przykład z innego wieczoru.
tournament-answer-special-heading = Każdy nagłówek ma własne gry, na przykład z innej sali.
tournament-answer-special-headings = Żaden taki nagłówek nie wpływa na klasyfikację.
tournament-answer-special-gap = Wiersze oddzielone od siebie to różne stoły.
tournament-answer-special-hidden = Ukryte wiersze się nie liczą.
tournament-answer-special-struck = Przekreślone wiersze się nie liczą.
tournament-answer-remark-nothing = `{ $text }` niczego nie zmienia, więc jest dobrze tak, jak jest.
tournament-answer-remark-forfeit = `{ $text }` oznacza, że gracz nie ukończył gry i jest ostatni.
tournament-answer-remark-uncounted = Wiersz z wpisem `{ $text }` się nie liczy.
tournament-how_to_answer = Aby odpowiedzieć, wklej wiersze wybranej odpowiedzi na końcu pliku turnieju albo uruchom ponownie z opcją --ask.
tournament-which_answer = Twoja odpowiedź albo Enter, aby zostawić pytanie otwarte
tournament-nowhere_to_answer = Opcja --ask po każdej odpowiedzi ponownie czyta pliki i zapisuje odpowiedzi w pliku turnieju. Wskaż folder albo pliki wraz z opcją --event.

## The event file

tournament-settings-several = Jest kilka plików turnieju: { LIST($paths) }. Wybierz jeden opcją --event.
tournament-settings-not_used = Nie użyto: { $path }. Jeśli ten plik ma obowiązywać, wskaż go opcją --event.
tournament-settings-replaced = { $path } to plik turnieju. Wskaż inny plik do zapisu.
tournament-settings-twice = Oczekiwano jednego pliku turnieju.
tournament-settings-too_large =
    { $limit ->
        [one] Plik turnieju przekracza limit { $limit } bajta.
        [few] Plik turnieju przekracza limit { $limit } bajtów.
       *[many] Plik turnieju przekracza limit { $limit } bajtów.
    }
tournament-settings-too_deep = Plik turnieju jest zbyt głęboko zagnieżdżony albo ma za dużo treści w jednym wierszu.
tournament-settings-code_page = Plik turnieju nie jest w Unicode, więc nazwisko w nim może zostać źle odczytane. W jakim jest kodowaniu?
tournament-settings-not_toml = Plik turnieju nie jest w formacie TOML: { $reason }.
tournament-settings-no_setting = Nie ma ustawienia `{ $setting }`. Dostępne ustawienia: { LIST($settings) }.
tournament-settings-wrong_setting = Ustawienie { $setting } jest błędne. Wartość `{ $name }` to { $takes }.
tournament-settings-entry = { $setting } (wpis { $number })
tournament-settings-takes-title = jeden krótki wiersz tekstu w cudzysłowie
tournament-settings-takes-game = { LIST($games, type: "or") }, w cudzysłowie
tournament-settings-takes-encoding = nazwa kodowania, na przykład "windows-1250"
tournament-settings-takes-order = lista wartości { LIST($keys, type: "or") }, z których każda występuje w cudzysłowie i najwyżej raz
tournament-settings-takes-final = runda lub stół w cudzysłowie, na przykład "Finał" lub "5", albo ich lista
tournament-settings-takes-bye = liczba od -{ $most } do { $most }
tournament-settings-takes-ignore = lista plików, arkuszy, rund lub gier, na przykład ["pierwszy.csv", "wyniki.xlsx[Zeszły rok]", "runda 2, stół 1"]
tournament-settings-takes-points = lista liczb dla każdej wielkości stołu do { $seats }, na przykład 3 = [5, 3, 1]. Inne ustawienia muszą być powyżej [points]
tournament-settings-takes-aliases = pary imion, na przykład "Anna K." = "Anna Kowalska", oba w cudzysłowie. Żadne imię nie może prowadzić do dwóch innych ani tworzyć pętli
tournament-settings-takes-penalties = wpisy pod [[penalties]], każdy z polem `player`, liczbą `points` i ewentualnie polem `reason`
tournament-settings-takes-rulings = najwyżej jeden wpis pod [[rulings]] na każdy `log`, z polem `edits`, `ranks` od 1 do { $seats } albo `ignore` i ewentualnie z polami `reason` i `game`
tournament-settings-takes-columns = nazwy kolumn z ich znaczeniem, na przykład sala = "group". Nazwa kolumny może znaczyć { LIST($columns, type: "or") }. Pojedynczy tekst w kolumnie, jak w "status: DNF", może znaczyć { LIST($cells, type: "or") }
tournament-settings-takes-settled = lista identyfikatorów podanych w odpowiedziach, każdy w cudzysłowie
tournament-settings-takes-answers = bloki innych ustawień, każdy pod [[answers]]

## Files

tournament-not_read = Nie odczytano: { $path }. Jeśli to zapis gry, wskaż ten plik osobno.
tournament-not_opened = Nie można odczytać { $path }: { $reason }.
tournament-not_written = Nie można zapisać ({ $place }): { $reason }.
tournament-place-standard_output = standardowe wyjście
tournament-place-temporary_folder = folder tymczasowy
tournament-holds_logs = { $path } zawiera zapisy gier, które by przepadły. Wskaż inny plik albo najpierw usuń ten.
tournament-not_our_file = Plik { $path } nie pochodzi z Referee albo został potem zmieniony, więc jego zawartość by przepadła. Wskaż inny plik albo najpierw usuń ten.
tournament-note = uwaga: { $note }
tournament-wrote = Zapisano { $path }

## The verdicts are labels that also follow a count, so they agree with no noun.

tournament-verdict-valid = poprawne
tournament-verdict-unverified = niezbadane
tournament-verdict-incomplete = niepełne
tournament-verdict-wrong_result = rozbieżne
tournament-verdict-illegal = niedozwolone
tournament-verdict-unreadable = nieczytelne
tournament-a_bye = To wolny los.
tournament-ruled = Liczą się miejsca ustalone przez organizatora.
tournament-ruled_why = Liczą się miejsca ustalone przez organizatora: { $note }
tournament-mended = Poprawka organizatora, { $place }: `{ $now }` zamiast `{ $was }`.
tournament-mended_in = Poprawka organizatora, { $place }: dodano `{ $now }`.
tournament-mended_out = Poprawka organizatora, { $place }: usunięto `{ $was }`.
tournament-mended_result = Organizator poprawił wynik. { $differences }
tournament-no_entry_to_mend = Decyzja poprawia ruch { $move }, którego nie ma w zapisie.
tournament-at_move = { $verdict } w ruchu { $move }
tournament-ends_early = Zapis urywa się przed końcem gry.
tournament-moves = { $player }: { LIST($moves, type: "or") }
tournament-more =
    { $count ->
        [one] jeszcze { $count } inny
        [few] jeszcze { $count } inne
       *[many] jeszcze { $count } innych
    }
tournament-checked =
    { $count ->
        [one] { $count } zapis: { $verdicts }
        [few] { $count } zapisy: { $verdicts }
       *[many] { $count } zapisów: { $verdicts }
    }
tournament-label-where = gdzie
tournament-label-written = wpis
tournament-label-rule = zasada
tournament-label-why = powód
tournament-label-next = dalej
tournament-label-also = ponadto
tournament-label-breach = faul
tournament-label-advice = rada
tournament-ask_the_table = Z zapisu nie da się odróżnić pomyłki w pisaniu od złamania zasady. Zapytaj przy stole, co się stało.
tournament-label-repair = korekta
tournament-label-legal = można

## The standings

tournament-standings = Klasyfikacja, { $game }
tournament-left_out = Pominięto: { LIST($logs, type: ";") }
tournament-unplayed = Jeszcze nie rozegrano: { LIST($logs, type: ";") }
tournament-warning = Ostrzeżenie: { $warning }
tournament-key-points = punkty
tournament-key-wins = zwycięstwa (wspólne zwycięstwo się dzieli)
tournament-key-total_score = suma wyników
tournament-key-share = udział (suma udziałów w łącznym wyniku każdego stołu)
tournament-key-margin = przewaga (suma różnic między własnym wynikiem a najlepszym wynikiem przeciwników)
tournament-key-buchholz = Buchholz (suma średnich punktów przeciwników ze wszystkich własnych gier)
tournament-key-mean_place = średnie miejsce (im mniejsza liczba, tym lepiej)
tournament-key-places = miejsca (najwięcej pierwszych, potem drugich i tak dalej)
tournament-column-rank = miejsce
tournament-column-name = imię
tournament-column-played = gry
tournament-column-points = punkty
tournament-column-wins = wygrane
tournament-column-total_score = suma wyników
tournament-column-share = udział
tournament-column-margin = przewaga
tournament-column-buchholz = buchholz
tournament-column-mean_place = średnie miejsce
tournament-column-places = miejsca

## The page for the players

tournament-page-title = Wyniki
tournament-page-round = Runda { $round }
tournament-page-final = Finał
tournament-page-games = Gry
tournament-page-table = Stół { $table }
tournament-page-place = { $place }.
tournament-page-bye = wolny los
tournament-page-forfeit = NU
tournament-page-legend = Przy każdej grze podano stół, miejsce (pogrubione) i wynik. NU: nie ukończono.
tournament-page-finalists = W finale, który rozstrzyga o pierwszych miejscach
tournament-page-lower_stage = W półfinale albo w grze o dalsze miejsca
tournament-page-how_ranked = Jak liczymy punkty i rozstrzygamy remisy
tournament-page-points_at = Przy stole { $size }-osobowym kolejne miejsca dają { LIST($points) } pkt.
tournament-page-ties_share = Przy remisie gracze dostają średnią punktów za zajęte miejsca.
tournament-page-bye_gives = Wolny los liczy się jako zwycięstwo i daje { $points } pkt.
tournament-page-bye_as_first = Wolny los liczy się jako zwycięstwo i daje tyle punktów, ile pierwsze miejsce przy największym stole w tej rundzie.
tournament-page-void_gives = Gra, w której nikt nie zajął pierwszego miejsca, nie daje punktów.
tournament-page-final_decides = Finaliści zajmują czołowe miejsca, w kolejności z finału. Finał nie wlicza się do pozostałych kolumn.
tournament-page-order = O miejscu decydują kolejno: { LIST($keys, type: ";") }.
tournament-page-penalty = { $player }: do punktów wliczono { SIGNED($points) }.
tournament-page-penalty_why = { $player }: do punktów wliczono { SIGNED($points) }. Powód: { $reason }

## The HTML report

tournament-warning-not_on_roster = Na liście uczestników nie ma osoby { $name }, a mimo to jest liczona.
tournament-warning-listed_twice = { $name } jest na liście uczestników dwa razy. Dwie osoby muszą mieć różne nazwy.
tournament-answer-new_player = { $name } to nowa osoba, więc jest dobrze.
tournament-answer-games_uncounted = Partie osoby { $name } się nie liczą.
tournament-settings-takes-players = lista nazw, na przykład ["Ana", "Ben"]
tournament-settings-takes-out = lista osób, które się wycofały, na przykład ["Ana"]
tournament-seating-seat = miejsce { $seat }
tournament-seating-first_starts = Usiądźcie w tej kolejności, zgodnie z ruchem wskazówek zegara. Zaczyna numer 1.
tournament-seating-rematches = Pary, które spotykają się ponownie: { $count }
tournament-seating-results_missing = Brakuje wyników: { LIST($logs, type: ";") } (łącznie { $count }).
tournament-seating-questions_open = Są otwarte pytania (łącznie { $count }). Sprawdź turniej, aby je zobaczyć.
tournament-seating-which_game = Podaj grę w wywołaniu lub w pliku turnieju: { LIST($games, type: "or") }.
tournament-seating-size = W { $game } gra od { $least } do { $most } osób, więc wielkość stołu nie może wynosić { $size }.
tournament-seating-too_few = Najmniejsza liczba osób przy stole to { $least }, a do rozsadzenia są tylko: { LIST($players) }.
tournament-seating-nobody = Nie ma kogo rozsadzić. Dodaj arkusz z nazwami albo wpisz `players` w pliku turnieju.
tournament-seating-unread = Nie udało się odczytać, kogo rozsadzić. { $place }: { $reason }
tournament-seating-name_guessed = Plik nie jest w Unicode, więc nazwa taka jak { $name } może być źle odczytana. Najpierw podaj jego kodowanie, na przykład windows-1250 lub windows-1252.
tournament-seating-twice = { $place }: { $name } jest na liście uczestników dwa razy. Dwie osoby muszą mieć różne nazwy.
tournament-seating-not_a_player = { $name } ma nie grać w tej rundzie, ale nie bierze udziału w turnieju.
tournament-seating-name_misread = W arkuszu nazwa `{ $name }` zostałaby odczytana jako wolny los lub suma. Uzupełnij ją.
tournament-seating-one_round = Miejsca zmieniają się po każdej rundzie, więc według nich można rozsadzić tylko jedną rundę.
tournament-seating-too_few_ranked = Liczba miejsc w finale to { $count }, a liczba osób w klasyfikacji to tylko { $ranked }.
tournament-seating-tie_at_cut = Na granicy awansu (liczba miejsc: { $count }) remisują: { LIST($players) } (łącznie { $tied }). Dodaj kryterium w `order`, pomiń osobę, która przegra dogrywkę, albo rozsadź inną liczbę osób.
tournament-seating-bye_in_final = Finału (liczba osób: { $count }) nie da się rozsadzić przy stołach o wielkości { $size }.
tournament-seating-final_is_seated = Finał jest już rozsadzony.
tournament-seating-which_stage = Nie wiadomo, który etap jest następny. Podaj go jako rundę: { LIST($stages, type: "or") }.
tournament-seating-no_such_stage = `{ $name }` nie jest etapem z `final`, który czeka na rozsadzenie. Czekają: { LIST($stages) }.
tournament-seating-stage_first = Najpierw rozsadź `{ $first }`, bo `{ $stage }` jest dla osób, które tam nie grają.
tournament-seating-stage_waits = To, kto zagra w etapie `{ $stage }`, zależy od brakujących wyników: { LIST($logs, type: ";") }.
tournament-seating-one_table_qualifies = Etap `{ $stage }` jest rozgrywany najpierw i wymaga co najmniej dwóch stołów, a wszyscy (liczba osób: { $count }) mieszczą się przy jednym o wielkości { $size }. Rozsadź więcej osób lub mniejsze stoły albo podaj inny etap jako rundę.
tournament-seating-no_such_round = Runda `{ $name }` nie jest rozsadzona. Podaj numer rundy albo, dla etapu finału, ile osób w nim gra.
tournament-seating-targets_differ = Pliki docelowe zawierają różne rundy ({ LIST($rounds) }). Rozsadź każdą osobno.
tournament-seating-stays = Runda `{ $round }` zostaje tak, jak rozsadza ją { $place }. Aby wylosować ją od nowa, najpierw usuń to rozsadzenie.
tournament-seating-changed = Runda `{ $round }` się zmieniła, więc to rozsadzenie zastępuje poprzednie ({ $place }): { LIST($changes, type: ";") }.
tournament-seating-leaves = { $name } nie ma już miejsca
tournament-seating-goes_to = { $name } idzie do stołu { $table }
tournament-seating-gets_bye = { $name } ma wolny los
tournament-seating-not_mended = Runda `{ $round }` jest pokazana tak, jak ją rozsadzono, bez zmian dla: { LIST($names) }. Aby je wprowadzić, rozsadź jej arkusz ponownie.

tournament-report-title = Raport z turnieju
tournament-report-checked = Sprawdzono { $count }:
tournament-report-standings = Klasyfikacja: { $game }
tournament-report-player = gracz
tournament-report-questions = Pytania
tournament-report-verdicts = Werdykty
tournament-report-faults = Błędy
tournament-report-last_good = Ostatnia poprawna pozycja.

tournament-settings-takes-best = liczba całkowita od 1 do { $most }
tournament-key-mean_points = średnia punktów (na każdą wliczoną grę)
tournament-key-head_to_head = bezpośrednie pojedynki (wśród nadal remisujących: ile razy gracz był przed innym, minus ile razy za nim)
tournament-column-mean_points = średnia punktów
tournament-column-head_to_head = pojedynki
tournament-page-stages_decide = Czołowe miejsca zajmują uczestnicy tych gier, w tej kolejności: { LIST($stages, type: ";") }. O pozycji gracza decyduje miejsce w pierwszej z wymienionych gier z jego udziałem. Nie wliczają się one do pozostałych kolumn.
tournament-page-stage = Etap { $number }
tournament-page-stage_tables = Gdy etap ma kilka stołów, to samo miejsce przy każdym z nich liczy się tak samo.
tournament-page-series = Gry finałowe między tymi samymi graczami tworzą serię. Decyduje to, ile razy gracz był przed innym, minus ile razy za nim, a potem liczba zwycięstw.
tournament-page-final_unfinished = Część finału nie została jeszcze wliczona.
tournament-page-best_count = Liczba wliczanych wyników każdego gracza to najwyżej { $best }: te, które dały najwięcej punktów. Wolny los to wynik jak każdy inny, a kara liczy się zawsze. Pozostałe liczą się tylko jako rozegrane gry i w bezpośrednich pojedynkach.
tournament-page-dropped = { $player }: odrzucono { LIST($games, type: ";") }.
tournament-page-dropped_game = { $game } ({ $points } pkt)
tournament-page-struck_out = Przekreślony wynik został odrzucony.
tournament-page-part = Część { $number }
tournament-page-provisional = Ta klasyfikacja jest tymczasowa.
tournament-page-some_left_out = Nie wszystkie gry zostały wliczone.
tournament-page-some_unconfirmed = Organizator musi jeszcze potwierdzić niektóre dane.
tournament-page-partly_played = Jedną z rund rozegrano tylko częściowo.
