## Forms: accusative, genitive, plural, genitive plural. The plain meerkat is in common.ftl.

piece-giraffe = żyrafa
    .acc = żyrafę
    .gen = żyrafy
    .pl = żyrafy
    .genpl = żyraf
piece-giraffe-male = samiec żyrafy
    .acc = samca żyrafy
    .gen = samca żyrafy
    .pl = samce żyrafy
    .genpl = samców żyrafy
piece-giraffe-female = samica żyrafy
    .acc = samicę żyrafy
    .gen = samicy żyrafy
    .pl = samice żyrafy
    .genpl = samic żyrafy
piece-giraffe-offspring = młoda żyrafa
    .acc = młodą żyrafę
    .gen = młodej żyrafy
    .pl = młode żyrafy
    .genpl = młodych żyraf
piece-impala = impala
    .acc = impalę
    .gen = impali
    .pl = impale
    .genpl = impali
piece-impala-male = samiec impali
    .acc = samca impali
    .gen = samca impali
    .pl = samce impali
    .genpl = samców impali
piece-impala-female = samica impali
    .acc = samicę impali
    .gen = samicy impali
    .pl = samice impali
    .genpl = samic impali
piece-impala-offspring = młoda impala
    .acc = młodą impalę
    .gen = młodej impali
    .pl = młode impale
    .genpl = młodych impali
piece-llama = lama
    .acc = lamę
    .gen = lamy
    .pl = lamy
    .genpl = lam
piece-llama-male = samiec lamy
    .acc = samca lamy
    .gen = samca lamy
    .pl = samce lamy
    .genpl = samców lamy
piece-llama-female = samica lamy
    .acc = samicę lamy
    .gen = samicy lamy
    .pl = samice lamy
    .genpl = samic lamy
piece-llama-offspring = młoda lama
    .acc = młodą lamę
    .gen = młodej lamy
    .pl = młode lamy
    .genpl = młodych lam
piece-meerkat-male = samiec surykatki
    .acc = samca surykatki
    .gen = samca surykatki
    .pl = samce surykatki
    .genpl = samców surykatki
piece-meerkat-female = samica surykatki
    .acc = samicę surykatki
    .gen = samicy surykatki
    .pl = samice surykatki
    .genpl = samic surykatki
piece-meerkat-offspring = młoda surykatka
    .acc = młodą surykatkę
    .gen = młodej surykatki
    .pl = młode surykatki
    .genpl = młodych surykatek
piece-ostrich = struś
    .acc = strusia
    .gen = strusia
    .pl = strusie
    .genpl = strusi
piece-ostrich-male = samiec strusia
    .acc = samca strusia
    .gen = samca strusia
    .pl = samce strusia
    .genpl = samców strusia
piece-ostrich-female = samica strusia
    .acc = samicę strusia
    .gen = samicy strusia
    .pl = samice strusia
    .genpl = samic strusia
piece-ostrich-offspring = młody struś
    .acc = młodego strusia
    .gen = młodego strusia
    .pl = młode strusie
    .genpl = młodych strusi
piece-rhinoceros = nosorożec
    .acc = nosorożca
    .gen = nosorożca
    .pl = nosorożce
    .genpl = nosorożców
piece-rhinoceros-male = samiec nosorożca
    .acc = samca nosorożca
    .gen = samca nosorożca
    .pl = samce nosorożca
    .genpl = samców nosorożca
piece-rhinoceros-female = samica nosorożca
    .acc = samicę nosorożca
    .gen = samicy nosorożca
    .pl = samice nosorożca
    .genpl = samic nosorożca
piece-rhinoceros-offspring = młody nosorożec
    .acc = młodego nosorożca
    .gen = młodego nosorożca
    .pl = młode nosorożce
    .genpl = młodych nosorożców
piece-wolf = wilk
    .acc = wilka
    .gen = wilka
    .pl = wilki
    .genpl = wilków
piece-wolf-male = samiec wilka
    .acc = samca wilka
    .gen = samca wilka
    .pl = samce wilka
    .genpl = samców wilka
piece-wolf-female = samica wilka
    .acc = samicę wilka
    .gen = samicy wilka
    .pl = samice wilka
    .genpl = samic wilka
piece-wolf-offspring = młody wilk
    .acc = młodego wilka
    .gen = młodego wilka
    .pl = młode wilki
    .genpl = młodych wilków
piece-bush = krzew
    .acc = krzew
    .gen = krzewu
    .pl = krzewy
    .genpl = krzewów
piece-pond = staw
    .acc = staw
    .gen = stawu
    .pl = stawy
    .genpl = stawów
piece-rock = skała
    .acc = skałę
    .gen = skały
    .pl = skały
    .genpl = skał

## Events

zoo-event-drawn = { $player } dobiera { PIECE($tile, form: "acc") }.
zoo-event-last_round_started = Napoczęto stos końcowy: runda { $round } jest ostatnia.
zoo-event-loaded = { $player } ładuje { PIECE($tile, form: "acc") } na ciężarówkę { $truck }.
zoo-event-taken = { $player } bierze ciężarówkę { $truck }: { PIECES($tiles) }.
zoo-event-placed = { $player } umieszcza { PIECE($tile, form: "acc") } na wybiegu { $enclosure }.
zoo-event-stored = { $player } umieszcza { PIECE($tile, form: "acc") } w stodole.
zoo-event-born = Na wybiegu { $enclosure } ({ $player }) przychodzi na świat { PIECE($tile) }.
zoo-event-born_to_barn = Na wybiegu { $enclosure } ({ $player }) przychodzi na świat { PIECE($tile) }. Wybieg jest pełny, więc młode trafia do stodoły.
zoo-event-enclosure_filled = Wybieg { $enclosure } ({ $player }) jest pełny.
zoo-event-bonus_earned = { $player } zdobywa premię: dodatkową akcję.
zoo-event-taken_over = { $player } przenosi { PIECE($tile, form: "acc") } z cudzej stodoły ({ $opponent }) na swój wybieg { $enclosure }.
zoo-event-discarded = { $player } odrzuca { PIECE($tile, form: "acc") } ze stodoły.
zoo-event-skipped-no_use =
    { $count ->
        [one] { $player } traci { $count } premię: nie ma czego przejąć ani odrzucić.
        [few] { $player } traci { $count } premie: nie ma czego przejąć ani odrzucić.
       *[many] { $player } traci { $count } premii: nie ma czego przejąć ani odrzucić.
    }
zoo-event-truck_cleared = Ciężarówka { $truck } zostaje na stole, a jej ładunek wypada z gry: { PIECES($tiles) }.

## Prompts and choices

zoo-prompt-draw_or_take = { $player }: dobierz płytkę albo weź ciężarówkę.
zoo-prompt-draw = { $player }: dobierz płytkę.
zoo-prompt-take = { $player }: ciężarówki są pełne, więc weź jedną z nich.
zoo-prompt-load = { $player }: załaduj { PIECE($tile, form: "acc") } na ciężarówkę.
zoo-prompt-unload = { $player }: rozładuj ciężarówkę { $truck } na wybiegi lub do stodoły.
zoo-prompt-bonus =
    { $count ->
        [one] { $player }: masz { $count } premię. Przejmij płytkę, odrzuć płytkę albo spasuj.
        [few] { $player }: masz { $count } premie. Przejmij płytkę, odrzuć płytkę albo spasuj.
       *[many] { $player }: masz { $count } premii. Przejmij płytkę, odrzuć płytkę albo spasuj.
    }
zoo-choice-draw = Dobierz płytkę
zoo-choice-load = Załaduj { PIECE($tile, form: "acc") } na ciężarówkę { $truck }
zoo-choice-take = Weź ciężarówkę { $truck }: { PIECES($tiles) }
zoo-choice-place = Umieść { PIECE($tile, form: "acc") } na wybiegu { $enclosure }
zoo-choice-store = Umieść { PIECE($tile, form: "acc") } w stodole
zoo-choice-take_over = Przenieś { PIECE($tile, form: "acc") } z cudzej stodoły ({ $opponent }) na wybieg { $enclosure }
zoo-choice-discard = Odrzuć { PIECE($tile, form: "acc") }

## Score lines

zoo-result-too_many_landscapes = Liczba płytek krajobrazu we wszystkich zoo to { $count }, a w pudełku jest ich { $most }.
zoo-result-score_and_landscapes = { $player }: żadne zoo nie ma wyniku { $score }, gdy liczba płytek krajobrazu na wybiegach to { $count }.
zoo-result-guide = Przy równych wynikach wpisz w kolumnie Krajobrazy, ile płytek krajobrazu leży na wybiegach każdego zoo.
zoo-score-tie_break = Najlepsze wyniki są równe, więc decyduje liczba płytek krajobrazu. Zwycięstwo: { LIST($winners) }.
zoo-score-enclosure =
    { $count ->
        [one] Wybieg { $enclosure }, { PIECE($species, form: "pl") }, { $count } zwierzę: { SIGNED($points) }
        [few] Wybieg { $enclosure }, { PIECE($species, form: "pl") }, { $count } zwierzęta: { SIGNED($points) }
       *[many] Wybieg { $enclosure }, { PIECE($species, form: "pl") }, { $count } zwierząt: { SIGNED($points) }
    }
zoo-score-landscape = Krajobraz, { PIECE($kind, form: "pl") }: { SIGNED($points) }
zoo-score-barn = Stodoła, { PIECE($kind, form: "pl") }: { SIGNED($points) }

## Hints, which continue a move's label

zoo-hint-draw = wśród pozostałych płytek ({ $left }) do twojego zoo pasuje { $count }
zoo-hint-take = daje ci { SIGNED($points) }
zoo-hint-load = sprawia, że ciężarówka jest warta { SIGNED($points) } dla ciebie, a dla innych najwyżej { SIGNED($theirs) }
zoo-hint-load_alone = sprawia, że ciężarówka jest warta { SIGNED($points) }, a nikt inny nie może jej wziąć
zoo-hint-bonus = zapełnia wybieg: { SIGNED($points) } i premia
zoo-hint-fill = zapełnia wybieg: { SIGNED($points) }
zoo-hint-breed = tworzy parę, której rodzi się młode: { SIGNED($points) }
zoo-hint-grow = daje { SIGNED($points) }
zoo-hint-landscape = to nowy rodzaj krajobrazu w twoim zoo: { SIGNED($points) }
zoo-hint-scenery = omija stodołę, ale zajmuje miejsce: { SIGNED($points) }
zoo-hint-repeat = powtarza rodzaj krajobrazu i zajmuje miejsce: { SIGNED($points) }
zoo-hint-store = nie zajmuje miejsca, ale to tam nowy rodzaj płytki: { SIGNED($points) }
zoo-hint-store_free = nic nie kosztuje: w stodole są już { PIECE($kind, form: "pl") }
zoo-hint-discard = w stodole nie będzie już { PIECE($kind, form: "genpl") }: { SIGNED($points) }
zoo-hint-thin = na razie nic nie daje: w stodole nadal są { PIECE($kind, form: "pl") }
zoo-hint-pass = oznacza rezygnację z premii i zostawia zoo bez zmian

zoo-gap-one = Twój ruch { $gap }.
zoo-gap-two = Twój ruch { $theirs }, a do tego { $yours }.
zoo-difference-left_to_rival = zostawił ciężarówkę { $truck } ({ PIECES($tiles) }), z której { $rival } może mieć { SIGNED($points) } zamiast najwyżej { SIGNED($otherwise) }
zoo-difference-helped_rival = sprawił, że { $rival } ma w stodole o jeden rodzaj mniej i zyskuje { SIGNED($points) }
zoo-difference-worse_truck = dał najlepszej dla ciebie ciężarówce wartość { SIGNED($points) } zamiast { SIGNED($otherwise) }
zoo-difference-lower_score = dał ci wynik najwyżej { $score } zamiast { $otherwise }
zoo-difference-missed_bonus = Można było zapełnić wybieg i zdobyć premię.
zoo-difference-sure_points = Można było zapewnić sobie { SIGNED($points) }, zanim { $rival } dostanie szansę na tę ciężarówkę.
zoo-difference-room_for_more = Na twojej ciężarówce było jeszcze miejsce, a wśród pozostałych płytek ({ $left }) pasujących do twojego zoo było { $count }.

## Illegal moves

zoo-refusal-trucks_full = Wszystkie pozostałe ciężarówki są pełne, więc { $player } musi wziąć jedną z nich, zamiast dobierać.
zoo-refusal-load_no_truck =
    { $count ->
        [one] Nie można załadować ciężarówki { $truck }: w tej grze jest tylko { $count }.
        [few] Nie można załadować ciężarówki { $truck }: w tej grze są tylko { $count }.
       *[many] Nie można załadować ciężarówki { $truck }: w tej grze jest tylko { $count }.
    }
zoo-refusal-load_taken = Ciężarówkę { $truck } ma już { $owner }, więc nie można nic na nią dołożyć.
zoo-refusal-load_full =
    { $count ->
        [one] Ciężarówka { $truck } jest pełna: wiezie { $count } płytkę.
        [few] Ciężarówka { $truck } jest pełna: wiezie { $count } płytki.
       *[many] Ciężarówka { $truck } jest pełna: wiezie { $count } płytek.
    }
zoo-refusal-take_no_truck =
    { $count ->
        [one] Nie można wziąć ciężarówki { $truck }: w tej grze jest tylko { $count }.
        [few] Nie można wziąć ciężarówki { $truck }: w tej grze są tylko { $count }.
       *[many] Nie można wziąć ciężarówki { $truck }: w tej grze jest tylko { $count }.
    }
zoo-refusal-take_taken = Ciężarówkę { $truck } ma już { $owner }.
zoo-refusal-take_empty = Ciężarówka { $truck } jest pusta, a wziąć można tylko taką, na której jest płytka.
zoo-refusal-not_on_truck = { $player } nie ma na ciężarówce { PIECE($tile, form: "gen") }. Ładunek: { PIECES($tiles) }.
zoo-refusal-no_opponent = { $player } może przejąć płytkę tylko od kogoś z przeciwników, a { $opponent } do nich nie należy.
zoo-refusal-not_in_their_barn = { $opponent } nie ma w stodole { PIECE($tile, form: "gen") } do przejęcia.
zoo-refusal-not_in_own_barn = { $player } nie ma w stodole { PIECE($tile, form: "gen") } do odrzucenia.
zoo-refusal-enclosure_full = Wybieg { $enclosure } jest pełny, więc { PIECE($tile) } się tam nie zmieści.
zoo-refusal-other_species = Na wybiegu { $enclosure } mieszkają { PIECE($species, form: "pl") }, więc nie można tam umieścić { PIECE($tile, form: "gen") }.
zoo-refusal-never_drawn = Młode się rodzą i nie można ich dobrać, więc to nie może być { PIECE($tile) }.
zoo-refusal-not_in_pile = W tej grze nie ma { PIECE($species, form: "genpl") }, więc nie można ich dobrać.
zoo-refusal-none_left = Dobrano już wszystkie { PIECE($tile, form: "pl") } ({ $count }), więc to musi być inna płytka.

## Impossible states and boards

zoo-fault-species_count = Przy { $players } graczach potrzeba { $needed } różnych gatunków, a podano: { PIECES($given) }.
zoo-fault-truck_setup = Przy { $players } graczach ciężarówki mają pojemność { LIST($needed) }, a nie { LIST($given) }.
zoo-fault-too_many = Liczba { PIECE($tile, form: "genpl") } wynosi tu { $count }, a w pudełku jest ich { $most }.
zoo-fault-not_in_play = W tej grze nie ma { PIECE($species, form: "genpl") }.
zoo-fault-too_many_species = Przy { $players } graczach używa się { $most } gatunków, a w tych zoo jest ich { $count }: { PIECES($given) }.
zoo-fault-offspring_drawn = Młodych nigdy się nie dobiera, więc nie może tu być { PIECE($tile, form: "gen") }.
zoo-fault-pile_short =
    { $spaces ->
        [one] Ciężarówki mają { $spaces } wolne miejsce, a płytek do dobrania jest tylko { $count }.
        [few] Ciężarówki mają { $spaces } wolne miejsca, a płytek do dobrania jest tylko { $count }.
       *[many] Ciężarówki mają { $spaces } wolnych miejsc, a płytek do dobrania jest tylko { $count }.
    }
zoo-fault-overfull_enclosure =
    { $count ->
        [one] Wybieg { $enclosure } ({ $player }) zawiera { $count } płytkę, a mieści tylko { $most }.
        [few] Wybieg { $enclosure } ({ $player }) zawiera { $count } płytki, a mieści tylko { $most }.
       *[many] Wybieg { $enclosure } ({ $player }) zawiera { $count } płytek, a mieści tylko { $most }.
    }
zoo-fault-mixed_enclosure = Na wybiegu { $enclosure } ({ $player }) są różne gatunki: { PIECES($kinds) }.
zoo-fault-offspring_count =
    { $pairs ->
        [one] Na wybiegach jest { $pairs } para { PIECE($species, form: "genpl") }, a liczba ich młodych to { $count }.
        [few] Na wybiegach są { $pairs } pary { PIECE($species, form: "genpl") }, a liczba ich młodych to { $count }.
       *[many] Na wybiegach jest { $pairs } par { PIECE($species, form: "genpl") }, a liczba ich młodych to { $count }.
    }
zoo-fault-overfull_truck =
    { $count ->
        [one] Ciężarówka { $truck } wiezie { $count } płytkę, a mieści tylko { $most }.
        [few] Ciężarówka { $truck } wiezie { $count } płytki, a mieści tylko { $most }.
       *[many] Ciężarówka { $truck } wiezie { $count } płytek, a mieści tylko { $most }.
    }
zoo-fault-no_room_for_drawn = Trwa załadunek płytki, ale na żadnej ciężarówce nie ma miejsca.
zoo-fault-two_trucks = { $player } ma więcej niż jedną ciężarówkę.
zoo-fault-sitting_out = { $player } ma już ciężarówkę, więc czeka do końca rundy.
zoo-fault-no_truck = { $player } nie ma ciężarówki, więc nie może ani rozładowywać, ani użyć premii.
zoo-fault-not_unloaded = { $player } ma ciężarówkę { $truck }, ale jej nie rozładowuje.
zoo-fault-nothing_to_unload = { $player } rozładowuje pustą ciężarówkę.
zoo-fault-truck_after_end = Gra się skończyła, więc ciężarówka { $truck } musi być odstawiona i pusta.
zoo-fault-drawn_missing = Płytka ma trafić na ciężarówkę, ale żadnej nie dobrano.
zoo-fault-drawn_stray = Dobrana płytka musi trafić na ciężarówkę, zanim wydarzy się cokolwiek innego.
zoo-fault-bonus_missing = Ma zostać użyta premia, ale żadnej nie zdobyto.
zoo-fault-bonus_stray = Premii używa się zaraz po rozładunku, więc teraz nikt nie może jej mieć.
zoo-fault-bonus_unearned =
    { $count ->
        [one] { $player } ma { $count } premię, a do zdobycia było najwyżej { $most }.
        [few] { $player } ma { $count } premie, a do zdobycia było najwyżej { $most }.
       *[many] { $player } ma { $count } premii, a do zdobycia było najwyżej { $most }.
    }
zoo-note-species = Nie podano gatunków, więc przyjęto następujące: { PIECES($species) }.

## The drawing, and its description

zoo-drawing-title = { $game }, runda { $round }, ostatnia
zoo-drawing-tiles = Płytki
zoo-drawing-pile = stos
zoo-drawing-end_pile = końcowy
zoo-drawing-drawn = dobrana
zoo-drawing-removed = poza grą
zoo-drawing-face_down = Jeszcze zakryte
zoo-drawing-trucks = Ciężarówki
zoo-drawing-taken_by = bierze { $player }
zoo-drawing-sits_out = czeka
zoo-drawing-points = { $points } pkt
zoo-drawing-barn = stodoła
zoo-drawing-baby = młode
zoo-drawing-rhino = nosorożec
zoo-description-nothing = pusto
zoo-description-tiles = { PIECES($tiles) }
zoo-description-piles =
    { $pile ->
        [one] Stos zawiera { $pile } płytkę, a stos końcowy { $end_pile }.
        [few] Stos zawiera { $pile } płytki, a stos końcowy { $end_pile }.
       *[many] Stos zawiera { $pile } płytek, a stos końcowy { $end_pile }.
    }
zoo-description-truck =
    { $size ->
        [one] Ciężarówka { $truck } ({ $size } miejsce): { $load }.
        [few] Ciężarówka { $truck } ({ $size } miejsca): { $load }.
       *[many] Ciężarówka { $truck } ({ $size } miejsc): { $load }.
    }
zoo-description-taken_truck =
    { $size ->
        [one] Ciężarówka { $truck } ({ $size } miejsce), którą ma { $player }: { $load }.
        [few] Ciężarówka { $truck } ({ $size } miejsca), którą ma { $player }: { $load }.
       *[many] Ciężarówka { $truck } ({ $size } miejsc), którą ma { $player }: { $load }.
    }
zoo-description-player =
    { $points ->
        [one] { $player } ma { $points } punkt.
        [few] { $player } ma { $points } punkty.
       *[many] { $player } ma { $points } punktów.
    }
zoo-description-enclosure = Wybieg { $enclosure }: { $tiles }.
zoo-description-barn = Stodoła: { $tiles }.

## Rules

zoo-ruling-tiles = W pudełku jest 77 zwierząt i 14 młodych. Nasz egzemplarz instrukcji zamienia te liczby miejscami, choć 14 zwierząt nie wystarczyłoby nawet na stos końcowy. Liczby, trzy wybiegi i trzy rodzaje krajobrazu podajemy za recenzją Zooloretto Mini (to ta sama gra) na geekdad.com z 2012 roku, a nazwy krajobrazów za brettspielbox.de.
zoo-rule-tiles = Każdy z siedmiu gatunków ma 11 płytek do dobierania (7 zwykłych, 2 samce, 2 samice) oraz 2 młode. Są też 3 krzewy, 3 stawy i 3 skały. W grze używa się wszystkich krajobrazów i o dwa gatunki więcej, niż jest graczy. Zoo to trzy wybiegi i stodoła. Na każdego gracza przypada ciężarówka z 3 miejscami, ale w grze dwuosobowej ciężarówki mają 1, 2 i 3 miejsca.
zoo-rule-truck-room = Możesz dobrać płytkę tylko wtedy, gdy jest wolne miejsce na ciężarówce, której nikt nie wziął. Płytka musi trafić na taką ciężarówkę. To kończy twoją turę.
zoo-rule-truck-choice = Zamiast dobierać, możesz wziąć ciężarówkę, która jeszcze stoi na stole i wiezie co najmniej jedną płytkę. Potem czekasz do końca rundy.
zoo-ruling-unload = Kolejność wybierasz ty, a młode rodzi się, zanim położysz następną płytkę. Instrukcja nie podaje kolejności, a od niej zależy, czy dla młodego starczy miejsca.
zoo-rule-unload = Każda płytka z twojej ciężarówki trafia na jeden z twoich wybiegów albo do stodoły, która jest zawsze dostępna i nigdy się nie zapełnia.
zoo-rule-take-over = W ramach premii możesz przenieść płytkę z cudzej stodoły na jeden ze swoich wybiegów. Nie może ona trafić do twojej stodoły.
zoo-rule-discard = W ramach premii możesz usunąć z gry płytkę z własnej stodoły.
zoo-rule-enclosure-size = Wybieg ma 6 miejsc, wspólnych dla zwierząt i krajobrazów.
zoo-rule-one-species = Wszystkie zwierzęta na wybiegu są jednego gatunku. Krajobrazy można kłaść wszędzie, a jeden gatunek może mieszkać na kilku wybiegach.
zoo-ruling-offspring = Krajobrazy też zajmują miejsce potrzebne młodemu, a przejęte zwierzę rozmnaża się jak każde inne. Instrukcja wspomina tylko o sześciu zwierzętach, ale wszędzie indziej limitem jest sześć płytek, a dodatkowe akcje podlegają w niej zwykłym zasadom umieszczania.
zoo-rule-offspring = Gdy na wybiegu spotkają się samiec i samica, które nie miały jeszcze potomstwa, od razu rodzi się im jedno młode. Dołącza do nich, a jeśli wybieg jest pełny, trafia do stodoły. Liczy się jak każde inne zwierzę. Na ciężarówce i w stodole zwierzęta się nie rozmnażają.
zoo-ruling-bonus = Każdy zapełniony wybieg daje osobną premię. Instrukcja nie opisuje zapełnienia dwóch w jednej turze, dlatego przed grą możecie się umówić na najwyżej jedną premię na turę.
zoo-rule-bonus = Zapełnienie wybiegu podczas rozładunku, dowolną płytką lub młodym, daje premię: dodatkową akcję po opróżnieniu ciężarówki. Zapełnienie wybiegu dodatkową akcją nic nie daje. Pasując, rezygnujesz ze wszystkich swoich premii, a premia, której nie możesz użyć, przepada.
zoo-rule-round-end = Gracze bez ciężarówki grają po kolei, zgodnie z ruchem wskazówek zegara, a ostatnia taka osoba gra dalej sama. Gdy wszyscy rozładują ciężarówki, wracają one na miejsce, a następną rundę zaczyna osoba, która wzięła ciężarówkę jako ostatnia. W grze dwuosobowej płytki z trzeciej ciężarówki wypadają z gry.
zoo-rule-last-round = Ostatnie 15 zakrytych płytek to stos końcowy. Runda, w której ktoś dobierze jedną z nich, jest ostatnia; samo wyczerpanie głównego stosu nie wystarcza.
zoo-rule-enclosure-points = Wybieg z 1, 2, 3, 4, 5 lub 6 zwierzętami daje odpowiednio 1, 2, 3, 4, 8 lub 12 punktów. Krajobrazy nie liczą się jako zwierzęta.
zoo-rule-landscape-points = Każdy rodzaj krajobrazu na twoich wybiegach daje 2 punkty, tylko raz.
zoo-rule-barn-penalty = Każdy gatunek i każdy rodzaj krajobrazu w twojej stodole kosztuje 2 punkty, bez względu na liczbę płytek oraz płeć i wiek zwierząt.
zoo-rule-tie-break = Wygrywa najwyższy wynik. Remis rozstrzyga większa liczba płytek krajobrazu na wybiegach; jeśli i ona jest równa, zwycięstwo jest wspólne.

## Fields

zoo-field-option-dealer = Kto losuje wyniki kostek i zakryte elementy. Domyślnie `random`, a gdy podano ziarno, `seeded`.
zoo-field-option-species = Gatunki w grze: o dwa więcej, niż jest graczy. Domyślnie pierwsze z listy, a przy prawdziwym stole te, które zostaną odkryte.
zoo-field-option-bonus = Premia za każdy zapełniony wybieg (domyślnie) albo najwyżej jedna na turę.
zoo-field-draw-tile = Wynik losowania.
zoo-field-load-truck = Numeracja od 1.
zoo-field-take-truck = Numeracja od 1.
zoo-field-place-enclosure = Numeracja od 1.
zoo-field-take_over-enclosure = Numeracja od 1.

zoo-overview-goal = Zapełnij trzy wybiegi swojego zoo zwierzętami, po jednym gatunku na wybieg. Wygrywa najwięcej punktów.
zoo-overview-turn = W swojej turze dobierasz płytkę i kładziesz ją na ciężarówce albo bierzesz ciężarówkę, rozładowujesz ją i czekasz do końca rundy. To, co nie pasuje, trafia do stodoły. Samiec i samica mają młode.
zoo-overview-scoring = Wybieg daje 1 punkt za zwierzę, ale 8 za pięć i 12 za sześć zwierząt. Każdy rodzaj krajobrazu daje 2 punkty, a każdy rodzaj płytki w stodole kosztuje 2.
zoo-overview-end = Ostatnia jest ta runda, w której ktoś dobierze płytkę ze stosu końcowego.
zoo-name-species = gatunki
zoo-name-bonus = bonus
zoo-name-per_enclosure = za wybieg
zoo-name-per_turn = na turę
zoo-name-enclosure_1 = wybieg 1
zoo-name-enclosure_2 = wybieg 2
zoo-name-enclosure_3 = wybieg 3
zoo-name-barn = stodoła
zoo-name-tile = płytka
zoo-name-truck = ciężarówka
zoo-name-enclosure = wybieg
zoo-name-opponent = przeciwnik

## Moves in a family's words, in the present tense, because the past would show a gender.
## A detail is an object in the accusative, or has its preposition.

zoo-deed-to_draw = dobrać płytkę
zoo-deed-to_load = załadować dobraną płytkę na ciężarówkę
zoo-deed-to_take = wziąć ciężarówkę
zoo-deed-to_place = umieścić płytkę na wybiegu
zoo-deed-to_store = umieścić płytkę w stodole
zoo-deed-to_take_over = przejąć płytkę z cudzej stodoły
zoo-deed-to_discard = odrzucić płytkę
zoo-deed-did_draw = { $player } dobiera { $tile }
zoo-deed-did_load = { $player } ładuje płytkę { $truck }
zoo-deed-did_take = { $player } bierze { $truck }
zoo-deed-did_place = { $player } umieszcza { $tile } { $enclosure }
zoo-deed-did_store = { $player } umieszcza w stodole { $tile }
zoo-deed-did_take_over = { $player } przejmuje { $tile } { $opponent } i umieszcza { $enclosure }
zoo-deed-did_discard = { $player } odrzuca { $tile }
zoo-deed-a_tile = { PIECE($tile, form: "acc") }
zoo-deed-some_tile = jakąś płytkę
zoo-deed-another_tile = inną płytkę
zoo-deed-the_truck = ciężarówkę { $truck }
zoo-deed-on_truck = na ciężarówkę { $truck }
zoo-deed-in_enclosure = na wybiegu { $enclosure }
zoo-deed-from_barn = z cudzej stodoły ({ $opponent })

## A table as people see it

zoo-awaiting-draw = { $player } dobiera płytkę. Odkryj jedną i podaj, co na niej jest.
zoo-fault-marks_unsaid = Liczba { PIECE($species, form: "genpl") } bez oznaczenia to najwyżej { $most }, a tu jest ich { $count }. Podaj, które to samce, samice lub młode.
zoo-assumed-species = Nie widać jeszcze wszystkich gatunków. Przyjęto, że w grze są też: { PIECES($species) }. Czy to się zgadza?
zoo-assumed-removed = Według tego rachunku liczba zakrytych płytek to { $count }. Jeśli jest ich mniej, podaj, które są poza grą.
zoo-assumed-bonuses = { $player }: przyjęto, że liczba akcji bonusowych pozostałych w tej turze to { $count }. Czy to się zgadza?
zoo-place-enclosure = { $player } – wybieg { $enclosure }
zoo-place-barn = { $player } – stodoła
zoo-place-with_species = { $place } ({ PIECES($species) })
zoo-place-truck = ciężarówka { $truck }
zoo-place-drawn = dobrana płytka
zoo-place-removed = płytki poza grą
zoo-field-table-to_move = Kto ma ruch
zoo-field-table-tiles = Płytki na ciężarówce
zoo-field-table-taken_by = Kto wziął ciężarówkę
zoo-field-table-drawn = Dobrana płytka, jeszcze nie na ciężarówce
zoo-field-table-bonuses = Akcje bonusowe pozostałe w tej turze
zoo-field-table-removed = Płytki poza grą
