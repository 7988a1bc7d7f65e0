## Files

director-new_event = Nowy turniej
director-your_events = Twoje turnieje
director-untitled = Turniej bez nazwy
director-file_count = Pliki: { $count }
director-save_zip = Zapisz cały turniej (zip)
director-open_zip = Otwórz zapisany turniej
director-zip_empty = Nie ma w nim arkuszy ani ustawień.
director-to_results = Do wyników
director-files = Pliki
director-drop = Upuść tu pliki lub folder
director-choose_files = Dodaj pliki
director-choose_folder = Dodaj folder
director-replace = Zastąp
director-replace_named = Zastąp { $name }
director-keep_both = Zachowaj oba
director-keep_all = Zachowaj wszystkie
director-take_out = Usuń
director-clash_title = Ta sama nazwa
director-clash = Jest tu już inny plik o nazwie { $name }.
director-replace_to_correct = Zastąp go, jeśli nowy go poprawia. Zachowaj go, jeśli dotyczą różnych stołów lub rund.
director-keep_to_correct = Aby nie stracić żadnej gry, zachowaj też stary plik. Jeśli stół będzie miał dwa wyniki, pojawi się pytanie, który się liczy.
director-would_go = Jeśli zastąpisz { $name }, te gry znikną ({ $count }):
director-none_would_go = Jeśli zastąpisz { $name }, żadna gra nie zniknie.
director-would_change = Te wyniki ustąpią nowym:
director-losses_unknown = Nie udało się porównać gier w pliku { $name }, więc po zastąpieniu niektóre mogą zniknąć.
director-has_typed = Plik { $name } zawiera wyniki wpisane na tej stronie.
director-nothing_new = Nie dodano nic nowego. Jeśli plik został zmieniony, zapisz go i dodaj ponownie.
director-too_much = Pliki są za duże lub jest ich za dużo. Usuń te, w których nie ma wyników.
director-and_more = i jeszcze { $count }
director-not_read = Nie wczytano: { $files }
director-file_lost = Ta przeglądarka nie ma już pliku { $name }. Dodaj go ponownie lub usuń.
director-template = Pusty arkusz: { $game }
director-search = Szukaj
director-show_more = Pokaż więcej (zostało: { $count })

## The settings

director-event = Turniej
director-save_event = Zapisz same ustawienia
director-load_event = Wczytaj ustawienia
director-overwrite_title = Zastąpić ustawienia?
director-overwrite = Plik { $name } ma inne ustawienia. Jeśli go użyjesz, te przepadną:
director-use_file = Użyj pliku
director-cancel_keeps = Jeśli anulujesz, twoje ustawienia zostaną, podobnie jak zapisy dodane razem z tym plikiem.
director-not_loaded = Nie wczytano pliku { $name }.
director-no_settings = Nie ma w nim ustawień. Arkusze i zapisy dodaje się w części „Pliki”.
director-without_settings = Te wyniki nie uwzględniają ustawień z pliku { $name }, bo nie został wczytany. Wczytaj go ponownie lub wpisz je w części „Turniej”.
director-setting_title = Tytuł
director-setting_game = Gra
director-setting_encoding = Kodowanie plików spoza Unicode
director-setting_order = Kolejność według
director-setting_final = Runda finałowa
director-setting_best = Ile najlepszych wyników się liczy
director-setting_bye = Punkty za pauzę
director-setting_ignore = Ignorowane
director-setting_players = Lista uczestników
director-setting_out = Nierozsadzani
director-setting_points = Punkty
director-setting_aliases = Inne pisownie
director-setting_penalties = Kary
director-setting_columns = Kolumna
director-setting_settled = Dobrze tak, jak jest
director-setting_others = Inne ustawienia
director-as_files_say = Jak w plikach
director-one_a_line = Gracze, po jednym w wierszu
director-points_about = Jedna liczba na miejsce, od pierwszego do ostatniego. Jeśli cały rząd jest pusty, gracz dostaje punkt za każdą pokonaną osobę.
director-table_of = Stół { $size }-osobowy
director-place = { $place }. miejsce
director-size_and_place = Stół { $size }-osobowy, { $place }. miejsce
director-points_rise = Miejsce { $place } daje więcej punktów niż miejsce { $above }. Czy tak ma być?
director-as_first = Jak za 1. miejsce
director-all_results = Wszystkie
director-ranking = Kolejność i finał
director-then_by = potem według
director-usual_order = Przywróć zwykłą kolejność
director-next_stage = O kolejne miejsca
director-add_stage = Dodaj rundę o kolejne miejsca
director-who = Gracz
director-reason = Powód (publikowany)
director-effect = Skutek
director-take_off = Odejmij punkty
director-give_extra = Dodaj punkty
director-how_many = Ile
director-add_penalty = Dodaj karę
director-written_as = Zapisano jako
director-counts_as = Liczy się jako
director-add_alias = Dodaj pisownię
director-alias = { $name } liczy się jako { $other }
director-what_to_ignore = Gra, runda lub plik, np. runda 2, stół 1
director-add_ignored = Ignoruj
director-stands_for = `{ $title }` oznacza: { $meaning }.

## What is wrong with a field

director-mend_first = Wyniki pojawią się po poprawieniu tego:
director-no_number = Wpisz jedną liczbę, np. 3 lub { $example }.
director-no_count = Wpisz liczbę całkowitą od 1 do { $most }.
director-too_large = Wpisz liczbę od -{ $most } do { $most }.
director-gap = To pole jest puste, a dalsze miejsce ma punkty. Wpisz punkty lub 0.
director-fill_in = Wypełnij to pole.
director-negative_bonus = Dodatkowe punkty nie mogą być ujemne.
director-listed_twice = { $name } jest na liście dwa razy. Dwie osoby muszą mieć różne imiona.
director-refused = Tego nie można przyjąć. Może jest za długie lub zawiera niewidoczny znak. Zmień to lub usuń.
director-refused_players = W każdym wierszu ma być jedno krótkie imię i żadne nie może się powtarzać.
director-refused_aliases = Któreś imię jest za długie, liczy się jako dwa inne lub prowadzi z powrotem do siebie. Usuń tę pisownię.

## Seating

director-seating = Rozsadź następną rundę
director-mode = Stoły
director-mode_mixed = Wymieszane
director-mode_by_rank = Według miejsc
director-mode_final = Finał
director-largest_table = Największy stół
director-usual_size = Jak zwykle ({ $usual_size })
director-size_of_final = W miarę możliwości jeden
director-finalists = Liczba finalistów
director-stage_name = Nazwa etapu (opcjonalnie)
director-sits_out = Kto nie gra lub wyszedł
director-add_absent = Nie sadzaj
director-seat_round = Rozsadź rundę
director-seat_final = Rozsadź finał
director-seat_again = Rozsadź ponownie
director-show_unplayed = Pokaż rozsadzoną rundę
director-lacks_players = Nie ma kogo rozsadzić. Wpisz imiona na listę uczestników lub dodaj plik z nimi.
director-lacks_game = Najpierw wybierz grę turnieju.
director-seating_xlsx = Arkusz do wypełnienia (xlsx)
director-seating_csv = Arkusz do wypełnienia (CSV)
director-seating_html = Strona do druku
director-type_scores = Wpisz wyniki
director-tables_typed = Wpisane stoły: { $done } z { $count }
director-how_to_type = DNF oznacza gracza, który wyszedł w trakcie gry lub nie przyszedł.
director-change_sign = Plus lub minus: { $name }
director-score_missing = Jeszcze się nie liczy: brak wyniku.
director-no_score = Nie liczy się: wpisz liczbę całkowitą.
director-no_tie_break = Nie liczy się: sprawdź { $column }.
director-see_note = Zobacz uwagę niżej.
director-tables_would_change = Przy tych stołach zmieniliby się gracze, a wpisane wyniki by przepadły:
director-seat_anyway = Rozsadź ponownie i usuń wyniki

## Results

director-results = Wyniki
director-checking = Sprawdzanie…
director-download_csv = Pobierz CSV
director-download_xlsx = Pobierz xlsx
director-download_html = Pobierz stronę dla graczy
director-questions = Pytania ({ $count })
director-answered = Odpowiedzi ({ $count })
director-take_back = Wycofaj
director-not_asked = To pytanie już się nie pojawia.
director-standings = Klasyfikacja: { $game }

## The guide

director-guide = Jak zapisywać wyniki i co się liczy
director-how_to_begin = Rozsadź rundę i wpisz wyniki przy jej stołach. Możesz też dodać arkusz z wierszem na gracza: runda, stół, imię i wynik.
director-how_to_bye = Pauzę zapisz, wpisując `pauza` jako stół i zostawiając pusty wynik. Liczy się jak wygrana.
director-how_to_leave = Graczowi, który wyszedł w trakcie gry, wpisz `DNF` jako wynik. Zajmie ostatnie miejsce. Przed następną rundą wpisz go w polu „Kto nie gra lub wyszedł”.
director-about_valid = Ruchy lub plansze potwierdzają wynik. Liczy się.
director-about_unverified = Są tylko wyniki lub miejsca. Liczą się tak, jak je zapisano.
director-about_wrong_result = Ruchy lub plansze dają inny wynik. Gra liczy się, z prawdziwymi wynikami.
director-about_incomplete = Ruchy kończą się przed końcem gry. Liczy się tylko, gdy ktoś się poddał lub każdy ma wpisane miejsce.
director-about_illegal = Złamano zasadę. Gra liczy się dopiero po poprawieniu lub gdy każdy ma wpisane miejsce.
director-about_unreadable = Czegoś nie da się odczytać. Gra liczy się dopiero po poprawieniu lub gdy każdy ma wpisane miejsce.

## Why an event cannot be zipped or unzipped

director-zip-damaged = To nie jest plik zip albo jest on uszkodzony.
director-zip-encrypted = Ten plik zip ma hasło. Rozpakuj go i dodaj jego folder.
director-zip-method = Ten plik zip jest spakowany w nietypowy sposób. Rozpakuj go i dodaj jego folder.
director-zip-too_large = Po rozpakowaniu ten plik zip przekracza limit: { $size }.
director-zip-name = Nazwa `{ $name }` prowadzi poza folder turnieju albo występuje dwa razy.
