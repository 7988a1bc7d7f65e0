## Ids that a sentence shows: the members of a move

word-none = brak
word-bonus = premia
word-table = przy stole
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
refusal-wrong_phase = { $player } chce { $attempt }, ale teraz musi { LIST($actions, type: "or") }.
refusal-outcome_missing = W tej grze losuje się przy stole, więc podaj, co wypadło.
refusal-outcome_chosen = W tej grze losuje sędzia, więc ruch nie może podawać, co wypadnie.
refusal-outcome_not_dealt = W tej grze losuje sędzia i wypada tu coś innego, niż zapisano.
fault-player_count = { $game } to gra dla { $least }–{ $most } graczy, a nie dla { $count }.
fault-same_name = Imię { $other } podano dwa razy. Imiona dwóch graczy muszą się różnić czymś więcej niż wielkością liter lub odstępami.
fault-bad_name = Imię na miejscu { $seat } jest puste lub zawiera znak, którego nie da się wydrukować.
fault-seed_unused = Wybrany sposób rozdawania nie używa ziarna losowania. Pomiń ziarno albo ten wybór.
fault-stranger = { $name } nie bierze udziału w tej grze.
fault-nobody_to_move = Gra jeszcze trwa, więc ktoś musi mieć ruch.
fault-move_after_end = Gra się skończyła, więc { $player } nie może mieć ruchu.
refusal-impossible = { $reason }
refusal-impossible_many =
    { $count ->
        [one] { $reason } Łącznie: { $count } błąd.
        [few] { $reason } Łącznie: { $count } błędy.
       *[many] { $reason } Łącznie: { $count } błędów.
    }
refusal-secret_missing = Gra z ziarnem losowania wymaga nagłówka Referee-Secret otrzymanego z tym stanem.
refusal-secret_unused = Gra bez ziarna losowania nie używa sekretu. Pomiń Referee-Secret.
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
rule-phase = Kroki tury następują po kolei, a ruch musi pasować do bieżącego kroku.
rule-dealer = Gdy losuje się przy stole, ruch z rzutem kostkami lub odkryciem elementów podaje, co wypadło. Gdy losuje sędzia, ruch nie może tego podawać.
rule-components = Żaden element nie występuje więcej razy, niż jest go w pudełku przy opcjach tej gry.
rule-setup = Liczba graczy i opcje pasują do gry. Imiona różnią się czymś więcej niż wielkością liter, odstępami lub sposobem wpisania znaków diakrytycznych.

## Moves in a family's words, in the present tense, because the past would show a gender.
## A detail is an object in the accusative, or has its preposition.

deed-to_pass = spasować
deed-did_pass = { $player } pasuje

## A table as people see it

fault-mover_unsaid = Podaj, kto ma teraz ruch.
place-across = { $reason } Do sprawdzenia: { LIST($places) }.
place-holding = { $place } ({ $count })
