## Warnings

tournament-warning-one_player = { $one } i { $other } to być może ta sama osoba. Jeśli tak, popraw imię albo dodaj alias.
tournament-warning-two_tables = { $player } gra w rundzie { $round } przy { $count } stołach: { LIST($logs) }.
tournament-warning-twice = Gra { $log } liczy się { $count } razy, z tymi samymi graczami: { LIST($places) }. Wpisz każdej jej rundę albo usuń kopie.
tournament-warning-results_differ = Gra { $log } ma różne wyniki ({ LIST($places) }), więc żaden się nie liczy. Usuń lub pomiń błędny.
tournament-warning-copy_wrong = { $log }: wynik ({ $other }) nie zgadza się z ruchami lub planszami ({ $place }). Liczą się rzeczywiste wyniki oraz podane miejsca. Popraw błędny zapis.
tournament-warning-faulty_copy = { $log }: liczy się jeden zapis ({ $place }), bo drugi ({ $other }) zawiera błąd. Popraw go albo usuń.
tournament-warning-summary = Ten zapis nie ma rundy ani stołu i może być podsumowaniem innych gier. Uznano go za grę: jeśli nią nie jest, usuń go lub pomiń.
tournament-warning-all_zeros = W grze { $log } wszyscy mają 0. Jeśli jej nie rozegrano, wyczyść jej wiersze.
tournament-warning-all_blank = Wyniki gry { $log } zostały skorygowane, ale kolumna `{ $column }` jest u wszystkich pusta. Jeśli ją pominięto, uzupełnij ją.
tournament-warning-rank_too_high = W grze { $log } podano miejsce { $rank }, a graczy jest { $count }. Miejsca się liczą, więc sprawdź, czy to miejsca przy tym stole.
tournament-warning-ranks_disagree = { $log }: { $one } ma wynik { $score }, a { $other } { $other_score }, i miejsca się z tym nie zgadzają. Liczą się miejsca: jeśli to nie decyzja organizatora, popraw je lub usuń.
tournament-warning-alias_clash = W grze { $log } według aliasów { LIST($players) } to jedna osoba: { $name }. Liczą się tam tak, jak ich zapisano. Popraw imiona lub aliasy.
tournament-warning-no_points = Turniej nie ma punktacji dla stołu { $size }-osobowego, więc gracz dostaje tam 1 punkt za każdą wyprzedzoną osobę. Dodaj tę wielkość stołu w sekcji [points].
tournament-warning-idle_ignore = Turniej pomija { $entry }, ale nie znaleziono takiego pliku ani arkusza z wynikami. Popraw ten wpis albo go usuń.
tournament-warning-idle_alias = Turniej ma alias dla imienia „{ $name }”, ale nie ma go w żadnym zapisie. Popraw alias albo go usuń.
tournament-warning-idle_penalty = { $name } ma karę w pliku turnieju, ale nie występuje w klasyfikacji. Popraw imię albo usuń karę.
tournament-warning-idle_final = Finałem turnieju jest „{ $round }”, ale żadna runda nie ma takiej nazwy. Jeśli finał rozegrano, popraw nazwę albo dodaj jego wyniki.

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
tournament-settings-not_toml = Plik turnieju nie jest w formacie TOML: { $reason }.
tournament-settings-no_setting = Nie ma ustawienia `{ $setting }`. Dostępne ustawienia: { LIST($settings) }.
tournament-settings-wrong_setting = Ustawienie { $setting } jest błędne. Wartość `{ $name }` to { $takes }.
tournament-settings-entry = { $setting } (wpis { $number })
tournament-settings-takes-title = jeden krótki wiersz tekstu w cudzysłowie
tournament-settings-takes-game = { LIST($games, type: "or") }, w cudzysłowie
tournament-settings-takes-encoding = nazwa kodowania, na przykład "windows-1250"
tournament-settings-takes-order = lista wartości { LIST($keys, type: "or") }, z których każda występuje w cudzysłowie i najwyżej raz
tournament-settings-takes-final = nazwa rundy w cudzysłowie, na przykład "Finał" lub "5"
tournament-settings-takes-bye = liczba od -{ $most } do { $most }
tournament-settings-takes-ignore = lista plików lub arkuszy, na przykład ["pierwszy.csv", "wyniki.xlsx[Zeszły rok]"]
tournament-settings-takes-points = lista liczb dla każdej wielkości stołu do { $seats }, na przykład 3 = [5, 3, 1]. Inne ustawienia muszą być powyżej [points]
tournament-settings-takes-aliases = pary imion, na przykład "Anna K." = "Anna Kowalska", oba w cudzysłowie. Żadne imię nie może prowadzić do dwóch innych ani tworzyć pętli
tournament-settings-takes-penalties = wpisy pod [[penalties]], każdy z polem `player`, liczbą `points` i ewentualnie polem `reason`

## Files

tournament-not_read = Nie odczytano: { $path }. Jeśli to zapis gry, wskaż ten plik osobno.
tournament-not_opened = Nie można odczytać { $path }: { $reason }.
tournament-not_written = Nie można zapisać ({ $place }): { $reason }.
tournament-place-standard_output = standardowe wyjście
tournament-place-temporary_folder = folder tymczasowy
tournament-holds_logs = { $path } zawiera zapisy gier, które by przepadły. Wskaż inny plik albo najpierw usuń ten.
tournament-may_hold_logs = { $path } może zawierać zapisy gier, które by przepadły. Wskaż inny plik albo najpierw usuń ten.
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
tournament-label-repair = korekta
tournament-label-legal = można

## The standings

tournament-standings = Klasyfikacja, { $game }
tournament-left_out = Pominięto: { LIST($logs, type: ";") }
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

tournament-report-title = Raport z turnieju
tournament-report-checked = Sprawdzono { $count }:
tournament-report-standings = Klasyfikacja: { $game }
tournament-report-player = gracz
tournament-report-verdicts = Werdykty
tournament-report-faults = Błędy
tournament-report-last_good = Ostatnia poprawna pozycja.
