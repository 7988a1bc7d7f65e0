## Ids that a sentence shows: moves, phases, dealers and members

word-none = brak
word-pass = pas
word-draw = dobranie płytki
word-load = załadunek
word-take = wzięcie ciężarówki
word-place = umieszczenie
word-store = odłożenie do stodoły
word-take_over = przejęcie płytki
word-discard = odrzucenie płytki
word-roll = rzut kostkami
word-collect = zebranie żetonów
word-reveal = odkrycie żetonów
word-buy = zakup
word-turn = wybór akcji
word-unload = rozładunek
word-bonus = premia
word-trade = handel
word-second = drugie zwierzę
word-over = koniec gry
word-table = przy stole
word-random = losowo
word-seeded = z ziarna
word-tile = płytka
word-truck = ciężarówka
word-enclosure = wybieg
word-barn = stodoła
word-opponent = przeciwnik
word-species = gatunki
word-die = kostka
word-dice = kostki
word-animal = zwierzę
word-animals = zwierzęta
word-sets = zestawy

## Both games have this piece. Forms: accusative, genitive, plural, genitive plural.

piece-meerkat = surykatka
    .acc = surykatkę
    .gen = surykatki
    .pl = surykatki
    .genpl = surykatek

## Every game

event-passed = { $player } pasuje.
event-score_changed = { $player }: { SIGNED($points) } pkt, razem { $score }.
event-round_ended = Koniec rundy { $round }.
event-round_started = { $player } rozpoczyna rundę { $round }.
event-game_ended = Koniec gry. Zwycięstwo: { LIST($winners) }.
prompt-over = Koniec gry. Zwycięstwo: { LIST($winners) }.
choice-pass = Spasuj
refusal-game_over = Gra się skończyła, więc { $player } nie może wykonać ruchu.
refusal-out_of_turn = Teraz ruch ma { $to_move }, a nie { $player }.
refusal-wrong_phase = { $player } nie może teraz wykonać ruchu „{ WORD($type) }”. Faza „{ WORD($phase) }” pozwala tylko na to: { WORDS($allowed, type: "or") }.
refusal-outcome_missing = W tej grze losuje się przy stole, więc ruch „{ WORD($type) }” musi podawać wynik losowania ({ WORD($member) }).
refusal-outcome_chosen = W tej grze rozdaje sędzia ({ WORD($dealer) }), więc ruch „{ WORD($type) }” nie może podawać wyniku losowania ({ WORD($member) }).
refusal-outcome_not_dealt = Z ziarna losowania wypada tu { LIST($dealt) }, a nie { LIST($recorded) }.
fault-player_count = { $game } to gra dla { $least }–{ $most } graczy, a nie dla { $count }.
fault-same_name = Imiona { $name } i { $other } różnią się najwyżej wielkością liter lub odstępami.
fault-bad_name = Imię na miejscu { $seat } jest puste lub zawiera znak sterujący.
fault-seed_unused = Rozdawanie „{ WORD($dealer) }” nie używa ziarna losowania. Pomiń `seed` albo `dealer`.
fault-stranger = { $name } nie bierze udziału w tej grze.
fault-nobody_to_move = W fazie „{ WORD($phase) }” ktoś musi mieć ruch.
fault-move_after_end = Gra się skończyła, więc { $player } nie może mieć ruchu.
refusal-impossible = { $reason }
refusal-impossible_many =
    { $count ->
        [one] { $reason } Łącznie: { $count } błąd.
        [few] { $reason } Łącznie: { $count } błędy.
       *[many] { $reason } Łącznie: { $count } błędów.
    }
refusal-secret_missing = Gra z ziarnem losowania wymaga nagłówka Referee-Secret otrzymanego z tym stanem.
refusal-secret_unused = Rozdawanie „{ WORD($dealer) }” nie używa sekretu. Pomiń Referee-Secret.
refusal-secret_damaged = Sekret jest uszkodzony. Wyślij Referee-Secret dokładnie w otrzymanej postaci.
refusal-secret_stale = Ten sekret dotyczy innego stanu. Każdy ruch zwraca nowy: wyślij najnowszy.
refusal-secret_foreign = Ten sekret pochodzi z innej gry: nie daje losowań, które są w tym zapisie.
drawing-to_move = ma ruch
drawing-winner = wygrywa
drawing-title = { $game }, runda { $round }

## Rules

rule-game-over = Po zakończeniu gry nikt nie wykonuje ruchów.
ruling-turn-order = Zaczyna pierwsza osoba z listy. Instrukcja zostawia ten wybór graczom, więc przed wpisaniem ich na listę zróbcie losowanie.
rule-turn-order = Ruch wykonuje tylko ta osoba, na którą przypada kolej. Lista graczy to kolejność miejsc przy stole, zgodnie z ruchem wskazówek zegara. Kto może tylko spasować, jest pomijany; o każdy inny ruch sędzia pyta, nawet o wymuszony.
rule-phase = Ruch musi być jednym z tych, na które pozwala bieżąca faza.
rule-dealer = Gdy losuje się przy stole, ruch z rzutem kostkami lub odkryciem elementów podaje, co wypadło. Przy rozdawaniu losowym lub z ziarna nie może tego podawać, bo rozdaje sędzia.
rule-components = Żaden element nie występuje więcej razy, niż jest go w pudełku przy opcjach tej gry.
rule-setup = Liczba graczy i opcje pasują do gry. Imiona różnią się czymś więcej niż wielkością liter, odstępami lub sposobem kodowania znaków diakrytycznych.

## Moves in a family's words, in the present tense, because the past would show a gender.
## A detail is an object in the accusative, or has its preposition.

deed-to_pass = spasować
deed-did_pass = { $player } pasuje

## A table as people see it

fault-mover_unsaid = Podaj, kto ma teraz ruch.
place-across = { $reason } Do sprawdzenia: { LIST($places) }.
place-holding = { $place } ({ $count })
