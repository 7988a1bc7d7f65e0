## Forms: accusative, genitive, plural, genitive plural. The meerkat is in common.ftl.

piece-fish = ryba
    .acc = rybę
    .gen = ryby
    .pl = ryby
    .genpl = ryb
piece-alpaca = alpaka
    .acc = alpakę
    .gen = alpaki
    .pl = alpaki
    .genpl = alpak
piece-orangutan = orangutan
    .acc = orangutana
    .gen = orangutana
    .pl = orangutany
    .genpl = orangutanów
piece-polar-bear = niedźwiedź polarny
    .acc = niedźwiedzia polarnego
    .gen = niedźwiedzia polarnego
    .pl = niedźwiedzie polarne
    .genpl = niedźwiedzi polarnych

## Events

park-event-rolled = { $player } rzuca kostkami: { LIST($dice) }.
park-event-die_chosen = { $player } bierze kostkę z wynikiem { $die }.
park-event-collected =
    { $count ->
        [one] { $player } zbiera { $count } żeton.
        [few] { $player } zbiera { $count } żetony.
       *[many] { $player } zbiera { $count } żetonów.
    }
park-event-refill = Wspólna pula jest pusta, więc wszyscy oddają połowę swoich żetonów.
park-event-returned =
    { $count ->
        [one] { $player } oddaje { $count } żeton do wspólnej puli.
        [few] { $player } oddaje { $count } żetony do wspólnej puli.
       *[many] { $player } oddaje { $count } żetonów do wspólnej puli.
    }
park-event-revealed = { $player } odkrywa { PIECES($animals, form: "acc") }.
park-event-nothing_fits = { $player } nie ma miejsca na żadne z odkrytych zwierząt, więc wszystkie idą na sprzedaż.
park-event-placed = { $player } umieszcza w parku { PIECE($animal, form: "acc") }.
park-event-bought = { $player } kupuje { PIECE($animal, form: "acc") }.
park-event-paid =
    { $count ->
        [one] { $player } płaci { $count } żeton. Zapłatę dostaje { $seller }.
        [few] { $player } płaci { $count } żetony. Zapłatę dostaje { $seller }.
       *[many] { $player } płaci { $count } żetonów. Zapłatę dostaje { $seller }.
    }
park-event-paid_general_supply =
    { $count ->
        [one] { $player } wpłaca { $count } żeton do wspólnej puli.
        [few] { $player } wpłaca { $count } żetony do wspólnej puli.
       *[many] { $player } wpłaca { $count } żetonów do wspólnej puli.
    }
park-event-leftovers = Co niesprzedane, wraca do wspólnej puli: { PIECES($animals) }.
park-event-skipped-no_room = { $player } nie kupuje, bo nie ma miejsca na nic z oferty.
park-event-skipped-too_poor =
    { $supply ->
        [one] { $player } nie kupuje: ma { $supply } żeton, a to, co pasuje, kosztuje więcej.
        [few] { $player } nie kupuje: ma { $supply } żetony, a to, co pasuje, kosztuje więcej.
       *[many] { $player } nie kupuje: ma { $supply } żetonów, a to, co pasuje, kosztuje więcej.
    }

## Prompts and choices

park-prompt-roll =
    { $count ->
        [one] { $player }: rzuć { $count } kostką.
        [few] { $player }: rzuć { $count } kostkami.
       *[many] { $player }: rzuć { $count } kostkami.
    }
park-prompt-turn = { $player }: weź kostkę, aby zebrać lub odkryć żetony.
park-prompt-place = { $player }: umieść za darmo jedno z odkrytych zwierząt.
park-prompt-trade = { $player }: kup zwierzę (sprzedaje { $seller }) albo spasuj.
park-prompt-second = { $player }: kup jedno ze swoich niesprzedanych zwierząt albo spasuj.
park-choice-roll =
    { $count ->
        [one] Rzuć { $count } kostką
        [few] Rzuć { $count } kostkami
       *[many] Rzuć { $count } kostkami
    }
park-choice-collect = Weź kostkę z wynikiem { $die } i zbierz żetony
park-choice-reveal =
    { $die ->
        [one] Odkryj { $die } żeton
        [few] Odkryj { $die } żetony
       *[many] Odkryj { $die } żetonów
    }
park-choice-place = Umieść { PIECE($animal, form: "acc") }
park-choice-buy =
    { $price ->
        [one] Kup { PIECE($animal, form: "acc") } za { $price } żeton
        [few] Kup { PIECE($animal, form: "acc") } za { $price } żetony
       *[many] Kup { PIECE($animal, form: "acc") } za { $price } żetonów
    }
park-score-zone = { $zone }, { PIECE($animal, form: "pl") }: { SIGNED($points) }

## Hints, which continue a move's label

park-hint-roll = rozpoczyna rundę
park-hint-collect = zmienia twój zapas o { SIGNED($count) } i nie zostawia innym takiej kostki
park-hint-gather = zmienia twój zapas o { SIGNED($count) }
park-hint-reveal = { $percent }% szans, że coś będzie pasować do twojego parku
park-hint-win = zapełnia twój park i daje zwycięstwo
park-hint-place =
    { $price ->
        [one] oszczędza { $price } żeton, bo tyle kosztuje zakup
        [few] oszczędza { $price } żetony, bo tyle kosztuje zakup
       *[many] oszczędza { $price } żetonów, bo tyle kosztuje zakup
    }
park-hint-buy =
    { $missing ->
        [one] do kompletu zabraknie już tylko { $missing } zwierzęcia
       *[many] do kompletu zabraknie jeszcze { $missing } zwierząt
    }
park-hint-pass =
    { $supply ->
        [one] zachowuje { $supply } żeton na później
        [few] zachowuje { $supply } żetony na później
       *[many] zachowuje { $supply } żetonów na później
    }

park-difference-missed_win = Można było zapełnić park i wygrać.
park-difference-left_to_rival = Twój ruch zostawił w ofercie { PIECE($animal, form: "acc") }, czyli ostatnie zwierzę, którego potrzebuje { $rival }.
park-difference-fewer_missing =
    { $missing ->
        [one] Brakowałoby ci { $missing } zwierzęcia zamiast { $instead }.
       *[many] Brakowałoby ci { $missing } zwierząt zamiast { $instead }.
    }
park-difference-rarer = Trudniej znaleźć { PIECE($animal, form: "acc") } niż { PIECE($other, form: "acc") }: wśród zakrytych żetonów było ich { $count } wobec { $others }.
park-difference-likelier_fit = Szansa na odkrycie pasującego zwierzęcia wynosiłaby { $percent }% zamiast { $instead }%.
park-difference-paid_rival =
    { $count ->
        [one] Zostałby ci { $count } żeton, który teraz ma { $rival }.
        [few] Zostałyby ci { $count } żetony, które teraz ma { $rival }.
       *[many] Zostałoby ci { $count } żetonów, które teraz ma { $rival }.
    }
park-difference-more_tokens = Liczba twoich żetonów wynosiłaby { $supply } zamiast { $instead }.

## Illegal moves

park-refusal-dice_count =
    { $needed ->
        [one] Przy { $players } graczach rzuca się { $needed } kostką, a nie { $count }.
        [few] Przy { $players } graczach rzuca się { $needed } kostkami, a nie { $count }.
       *[many] Przy { $players } graczach rzuca się { $needed } kostkami, a nie { $count }.
    }
park-refusal-no_such_die = Na stole nie ma kostki z wynikiem { $die }. Pozostałe kostki: { LIST($dice) }.
park-refusal-supply_short =
    { $supply ->
        [one] { $player } ma { $supply } żeton, czyli za mało, by odkryć { $die }.
        [few] { $player } ma { $supply } żetony, czyli za mało, by odkryć { $die }.
       *[many] { $player } ma { $supply } żetonów, czyli za mało, by odkryć { $die }.
    }
park-refusal-reveal_count =
    { $die ->
        [one] Kostka z wynikiem { $die } odkrywa { $die } żeton, a nie { $count }.
        [few] Kostka z wynikiem { $die } odkrywa { $die } żetony, a nie { $count }.
       *[many] Kostka z wynikiem { $die } odkrywa { $die } żetonów, a nie { $count }.
    }
park-refusal-not_offered = Wśród odkrytych zwierząt nie ma { PIECE($animal, form: "gen") }. W ofercie: { PIECES($offer) }.
park-refusal-zone_full = { $player } ma już pełną strefę „{ $zone }”, więc { PIECE($animal) } się tam nie zmieści.
park-refusal-too_dear =
    { $supply ->
        [one] { $player } ma { $supply } żeton, a { PIECE($animal) } kosztuje { $price }.
        [few] { $player } ma { $supply } żetony, a { PIECE($animal) } kosztuje { $price }.
       *[many] { $player } ma { $supply } żetonów, a { PIECE($animal) } kosztuje { $price }.
    }
park-refusal-not_face_down = Ten ruch odkrywa { PIECE($animal, form: "pl") } w liczbie { $count }, a wśród zakrytych żetonów jest ich { $left }.
park-refusal-known_elsewhere = Ten ruch odkrywa { PIECE($animal, form: "pl") } w liczbie { $count }, ale zakrytych jest { $left }, z czego { $known } na pewno we wspólnej puli.

## Impossible states and boards

park-fault-sets_range = Przy { $players } graczach używa się od { $least } do { $most } zestawów, a nie { $sets }.
park-fault-sets_unsaid = Podaj, ile zestawów jest na stole: dla { $players } graczy instrukcja przewiduje { $rulebook }, a wydanie sklepowe { $retail }.
park-fault-token_total = Przy { $sets } zestawach żetonów powinno być { $needed }, a na stole jest ich { $count }.
park-fault-too_many = Liczba widocznych { PIECE($animal, form: "genpl") } to { $count }, a w tej grze jest ich { $most }.
park-fault-overfull_zone = Strefa „{ $zone }” ({ $player }): liczba { PIECE($animal, form: "genpl") } to { $count }, a miejsc jest { $most }.
park-fault-known_beyond_supply =
    { $supply ->
        [one] Wspólna pula zawiera { $supply } żeton, więc znanych nie może być { $count }.
        [few] Wspólna pula zawiera { $supply } żetony, więc znanych nie może być { $count }.
       *[many] Wspólna pula zawiera { $supply } żetonów, więc znanych nie może być { $count }.
    }
park-fault-known_beyond_face_down = Liczba { PIECE($animal, form: "genpl") } we wspólnej puli ma wynosić { $count }, a zakrytych jest ich { $left }.
park-fault-dice_before_roll = Przed rzutem żadna kostka nie jest w grze.
park-fault-dice_total =
    { $needed ->
        [one] Przy { $players } graczach używa się { $needed } kostki, a pozostałych i wybranych jest razem { $count }.
        [few] Przy { $players } graczach używa się { $needed } kostek, a pozostałych i wybranych jest razem { $count }.
       *[many] Przy { $players } graczach używa się { $needed } kostek, a pozostałych i wybranych jest razem { $count }.
    }
park-fault-dice_order = { $player } ma kostkę, choć { $earlier } wybiera wcześniej i jej nie ma.
park-fault-round_done = Wszyscy mają kostki, więc nikomu nie została już tura.
park-fault-wrong_mover = W tej chwili ruch musi mieć { $expected }, a nie { $player }.
park-fault-own_customer = { $player } sprzedaje, więc nie może kupować.
park-fault-stray_sale = Nikt nie sprzedaje i nie ma oferty, dopóki ktoś nie weźmie kostki i nie odkryje żetonów.
park-fault-wrong_seller = Sprzedawać może tylko osoba, która jako ostatnia wzięła kostkę.
park-fault-offer_size =
    { $die ->
        [one] Kostka osoby sprzedającej pozwala na ofertę od 1 do { $die } żetonu, a nie { $count }.
        [few] Kostka osoby sprzedającej pozwala na ofertę od 1 do { $die } żetonów, a nie { $count }.
       *[many] Kostka osoby sprzedającej pozwala na ofertę od 1 do { $die } żetonów, a nie { $count }.
    }
park-fault-nothing_to_place = { $player } ma umieścić zwierzę, ale nie ma miejsca na żadne z oferty.
park-fault-undeclared_win = { $player } ma pełny park, więc gra jest skończona.
park-fault-no_winner = Gra kończy się dopiero wtedy, gdy czyjś park jest pełny.
park-no_full_park = Gra kończy się, gdy park jest pełny (liczba zwierząt: { $full }), ale najlepszy wynik w całym turnieju to { $best }. Wygrywa najwyższy wynik. Jeśli wyniki oznaczają coś innego, na przykład brakujące zwierzęta, wpisz zamiast nich liczbę zwierząt w każdym parku.
park-fault-two_winners = Pierwszy pełny park kończy grę, więc { LIST($players) } nie mogą mieć pełnych parków jednocześnie.

## Zones and setting up

park-zone-ocean = Ocean
park-zone-savannah = Sawanna
park-zone-highlands = Góry
park-zone-jungle = Dżungla
park-zone-ice = Lód
park-note-sets = Nie podano liczby zestawów: przyjęto { $sets }.
park-option-sets =
    { $sets ->
        [one] { $sets } zestaw
        [few] { $sets } zestawy
       *[many] { $sets } zestawów
    }
park-option-sets_rulebook =
    { $sets ->
        [one] { $sets } zestaw, jak w instrukcji
        [few] { $sets } zestawy, jak w instrukcji
       *[many] { $sets } zestawów, jak w instrukcji
    }
park-option-sets_retail =
    { $sets ->
        [one] { $sets } zestaw, z dodatkowym zestawem z wydania sklepowego
        [few] { $sets } zestawy, z dodatkowym zestawem z wydania sklepowego
       *[many] { $sets } zestawów, z dodatkowym zestawem z wydania sklepowego
    }

## The drawing, and its description

park-drawing-dice = Kostki
park-drawing-dice_to_roll =
    { $count ->
        [one] { $count } kostka do rzutu
        [few] { $count } kostki do rzutu
       *[many] { $count } kostek do rzutu
    }
park-drawing-general_supply = Wspólna pula
park-drawing-known = na pewno są:
park-drawing-all_face_down = same zakryte
park-drawing-offer = Oferta
park-drawing-offer_by = Sprzedaje { $seller }
park-drawing-no_offer = Nic nie odkryto.
park-drawing-costs = cena { $price }
park-drawing-zone = { $zone } · { $price }
park-drawing-seller = sprzedaje
park-drawing-placed = { $count } z { $most }
park-drawing-supply = zapas
park-drawing-die = kostka
park-drawing-first_player = zaczyna
park-description-table =
    { $count ->
        [one] Kostki na stole: { LIST($dice) }. Wspólna pula zawiera { $count } żeton. Odkryte: { PIECES($offer) }.
        [few] Kostki na stole: { LIST($dice) }. Wspólna pula zawiera { $count } żetony. Odkryte: { PIECES($offer) }.
       *[many] Kostki na stole: { LIST($dice) }. Wspólna pula zawiera { $count } żetonów. Odkryte: { PIECES($offer) }.
    }
park-description-zone = { PIECE($animal, form: "pl") } ({ $count } z { $most })
park-description-player =
    { $count ->
        [one] { $player } ma { $count } żeton. Park: { LIST($zones) }.
        [few] { $player } ma { $count } żetony. Park: { LIST($zones) }.
       *[many] { $player } ma { $count } żetonów. Park: { LIST($zones) }.
    }
park-description-player_die =
    { $count ->
        [one] { $player } ma { $count } żeton i kostkę z wynikiem { $die }. Park: { LIST($zones) }.
        [few] { $player } ma { $count } żetony i kostkę z wynikiem { $die }. Park: { LIST($zones) }.
       *[many] { $player } ma { $count } żetonów i kostkę z wynikiem { $die }. Park: { LIST($zones) }.
    }

## Rules

park-ruling-sets = Domyślnie na gracza przypada jeden zestaw, jak w tabeli z instrukcji. Wydanie sklepowe jest jednak dla 2–5 graczy i używa o jeden zestaw więcej, niż jest graczy (recenzje na gamesfanatic.pl i brettspiel-news.de; zgadza się z tym 6 kostek w pudełku). Dlatego dwie osoby grają domyślnie 3 zestawami, a sześć osób pożycza siódmą kostkę. Błędne założenie kazałoby odrzucić uczciwą grę po wielu ruchach, więc nowa gra przy stole dla 3–5 graczy musi podawać liczbę zestawów.
park-rule-sets = Zestaw to 5 ryb, 4 surykatki, 3 alpaki, 2 orangutany i niedźwiedź polarny, o wartości odpowiednio 1, 2, 3, 4 i 5 za sztukę. W parku mieści się dokładnie jeden zestaw. W grze używa się od 3 do 6 zestawów, nie mniej, niż jest graczy. Każdy dostaje 10 żetonów, a reszta tworzy wspólną pulę. Wszystkie leżą zakryte i nie ogląda się nawet własnych.
park-rule-roll = Osoba rozpoczynająca rundę rzuca kostkami. Kostek jest o jedną więcej niż graczy.
park-rule-die-choice = W swojej turze weź kostkę, która jeszcze leży na stole, a potem zbierz albo odkryj żetony.
park-rule-reveal = Odkrywając, odwróć tyle żetonów ze swojego zapasu, ile wskazuje twoja kostka. Musisz tyle mieć. Tworzą one ofertę, a ty je sprzedajesz.
park-rule-offer = Umieścić lub kupić można tylko zwierzę, które leży odkryte w ofercie.
park-rule-zone-size = Zwierzę potrzebuje wolnego miejsca we właściwej strefie twojego parku.
park-rule-price = Kto kupuje, płaci wartość zwierzęcia zakrytymi żetonami i musi je mieć.
park-ruling-place = Osoba sprzedająca musi umieścić zwierzę, jeśli któreś pasuje. Jeśli nie pasuje żadne, wszystkie idą na sprzedaż, nawet gdy jest tylko jedno. Instrukcja nakazuje umieścić zwierzę, ale nie mówi, co zrobić, gdy to niemożliwe.
park-rule-place = Osoba sprzedająca najpierw umieszcza za darmo jedno z odkrytych zwierząt.
park-ruling-trade = Oferta okrąża stół jeden raz. Instrukcję można rozumieć tak, że oferta krąży aż do wyczerpania, ale ta sama instrukcja daje każdemu tylko jeden zakup.
park-rule-trade = Pozostali gracze mogą kupić po jednym zwierzęciu, kolejno od osoby sprzedającej, zgodnie z ruchem wskazówek zegara. Osoba sprzedająca dostaje zapłatę i nie może odmówić.
park-rule-second-animal = Potem osoba sprzedająca może kupić jedno z pozostałych zwierząt, płacąc do wspólnej puli. Wolno wydać dopiero co zarobione żetony.
park-ruling-leftovers = Instrukcja zapowiada cztery kroki, a podaje trzy. To jest czwarty, według opisu w recenzji na gamesfanatic.pl.
park-rule-leftovers = Niesprzedane zwierzęta zakrywa się i wtasowuje do wspólnej puli.
park-rule-collect = Zbierając, weź ze wspólnej puli po jednym żetonie za każdą swoją niepełną strefę. Liczba oczek nie ma znaczenia.
park-ruling-refill = Dotyczy to także sytuacji, gdy wspólna pula była już pusta albo żetonów było dokładnie tyle, ile trzeba. Do dzielonego zapasu wliczają się też dopiero co wzięte żetony. Oddaje się je raz na jedno zbieranie, a potem osoba zbierająca dobiera brakujące żetony, o ile ich wystarczy. Instrukcja mówi tylko, że dzieje się to, gdy pula się wyczerpie.
park-rule-refill = Gdy po zbieraniu wspólna pula jest pusta, wszyscy oddają do niej połowę swojego zapasu, zaokrąglając w dół.
park-rule-known-tokens = Żetonu, który na oczach wszystkich trafił do wspólnej puli, nie można odkryć z zapasu gracza. Wiadomo, że leżą tam niesprzedane zwierzęta. Każdy zebrany żeton może być dowolnym z nich, więc potem pewnych jest o jedno zwierzę każdego gatunku mniej.
park-rule-round-end = Gdy wszyscy rozegrają turę, zbiera się kostki, w tym jedną niewykorzystaną, a nową rundę rozpoczyna następna osoba zgodnie z ruchem wskazówek zegara.
park-ruling-win = W tej grze nie ma punktów, a turniej wymaga ustalenia kolejności. Dlatego wynikiem jest liczba umieszczonych zwierząt i to ona decyduje o dalszych miejscach.
park-rule-win = Kto umieści piętnaste zwierzę, od razu wygrywa, nawet kupując w cudzej turze. Nadal musi zapłacić; osoba sprzedająca, oferta i kostki pozostają bez zmian.

## Fields

park-field-option-dealer = Kto losuje wyniki kostek i zakryte elementy. Domyślnie `random`, a gdy podano ziarno, `seeded`.
park-field-option-sets = Zestawy po 15 żetonów: od 3 do 6, co najmniej jeden na gracza. Domyślnie najmniejsza dozwolona liczba; wydanie sklepowe używa o jeden więcej, niż jest graczy.
park-field-roll-dice = Wynik losowania.
park-field-collect-die = Liczba oczek.
park-field-reveal-die = Liczba oczek.
park-field-reveal-animals = Wynik losowania.

park-overview-goal = Zapełnij swój park przed innymi: potrzeba 5 ryb, 4 surykatek, 3 alpak, 2 orangutanów i niedźwiedzia polarnego.
park-overview-turn = Każda runda zaczyna się od rzutu. W swojej turze bierzesz kostkę. Potem zbierasz po zakrytym żetonie za każdą niepełną strefę albo odkrywasz tyle swoich żetonów, ile wskazuje kostka, i jeden umieszczasz za darmo. Resztę mogą od ciebie kupić inni.
park-overview-scoring = Zakryte żetony to twoje pieniądze: ryba kosztuje 1, a niedźwiedź polarny 5. Twój wynik to liczba zwierząt w parku.
park-overview-end = Gra kończy się natychmiast, gdy ktoś umieści piętnaste zwierzę.
park-name-sets = zestawy
park-name-dice = kostki
park-name-die = kostka
park-name-animals = zwierzęta
park-name-animal = zwierzę

## Moves in a family's words, in the present tense, because the past would show a gender.
## A detail is an object in the accusative, or has its preposition.

park-deed-to_roll = rzucić kostkami
park-deed-to_collect = zebrać żetony
park-deed-to_reveal = odkryć żetony
park-deed-to_place = umieścić zwierzę za darmo
park-deed-to_buy = kupić zwierzę
park-deed-did_roll = { $player } wyrzuca { $dice }
park-deed-did_collect = { $player } zbiera żetony { $die }
park-deed-did_reveal = { $player } odkrywa { $animals } { $die }
park-deed-did_place = { $player } umieszcza w parku { $animal }
park-deed-did_buy = { $player } kupuje { $animal }
park-deed-an_animal = { PIECE($animal, form: "acc") }
park-deed-some_animal = jakieś zwierzę
park-deed-another_animal = inne zwierzę
park-deed-the_animals = { LIST($animals) }
park-deed-some_animals = jakieś zwierzęta
park-deed-other_animals = inne zwierzęta
park-deed-the_dice = { LIST($dice) }
park-deed-some_dice = jakieś liczby
park-deed-other_dice = inne liczby
park-deed-with_die = za kostkę z wynikiem { $die }
park-deed-with_some_die = za jedną z kostek
park-deed-with_another_die = za inną kostkę

## A table as people see it

park-awaiting-roll = { $player } zaczyna rundę. Rzuć { $count } kostkami i podaj wyniki.
park-awaiting-reveal = { $player } bierze kostkę z wynikiem { $die } i odkrywa żetony. Odkryj { $die } { $die ->
        [one] żeton
        [few] żetony
       *[many] żetonów
    } z puli tej osoby i podaj, co widzisz.
park-fault-seller_unsaid = Podaj, kto odkrył zwierzęta z oferty.
park-assumed-sets = Przy { $sets } zestawach liczba żetonów we wspólnej puli powinna wynosić { $count }. Jeśli jest inna, podaj, ile zestawów jest w grze.
park-place-park = { $player } – park
park-place-supply = { $player } – pula
park-place-die = { $player } – kostka
park-place-dice = kostki na stole
park-place-offer = oferta
park-place-general_supply = wspólna pula
park-field-table-to_move = Kto ma ruch
park-field-table-supply = Zakryte żetony we własnej puli
park-field-table-die = Kostka wzięta w tej rundzie
park-field-table-dice = Kostki, których nikt jeszcze nie wziął
park-field-table-offer = Odkryte zwierzęta w ofercie
park-field-table-seller = Kto je odkrył
