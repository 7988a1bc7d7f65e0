# What both games say. The German is model-made.

## Ids that a sentence shows

word-none = keine
word-draw = Ziehen
word-load = Aufladen
word-take = Nehmen
word-place = Einsetzen
word-store = Unterstellen
word-take_over = Übernehmen
word-discard = Abgeben
word-pass = Passen
word-roll = Würfeln
word-collect = Sammeln
word-reveal = Aufdecken
word-buy = Kaufen
word-turn = Spielzug
word-unload = Abladen
word-bonus = Bonus
word-trade = Handel
word-second = Zweites Tier
word-over = Spielende
word-table = Tisch
word-random = Zufall
word-seeded = Startwert
word-tile = Plättchen
word-truck = Wagen
word-enclosure = Gehege
word-opponent = Gegenüber
word-die = Würfel
word-dice = Würfel
word-animal = Tier
word-animals = Tiere
word-moves = Züge
word-logs = Protokolle
word-files = Dateien

## Pieces
##
## The value is the bare noun. Its forms are: a (nominative with "ein"), a-acc (accusative with
## "ein"), a-dat (dative with "ein"), the-acc (accusative with the definite article),
## no (nominative with "kein") and many (plural). Both games have the meerkat.

piece-meerkat = Erdmännchen
    .a = ein Erdmännchen
    .a-acc = ein Erdmännchen
    .a-dat = einem Erdmännchen
    .the-acc = das Erdmännchen
    .no = kein Erdmännchen
    .many = Erdmännchen

## Events and refusals

event-passed = { $player } passt.
event-score_changed = { $player } bekommt { SIGNED($points) } und hat jetzt { $score } { $score ->
        [one] Punkt
       *[other] Punkte
    }.
event-round_ended = Runde { $round } ist zu Ende.
event-round_started = { $player } beginnt Runde { $round }.
event-game_ended = Das Spiel ist aus. Der Sieg geht an { LIST($winners) }.
prompt-over = Das Spiel ist aus. Der Sieg geht an { LIST($winners) }.
choice-pass = Passen
refusal-game_over = Das Spiel ist aus, { $player } kann also keinen Zug mehr machen.
refusal-out_of_turn = { $to_move } ist am Zug, nicht { $player }.
refusal-wrong_phase = { $player } kann jetzt nicht „{ WORD($type) }“ wählen: Die Phase „{ WORD($phase) }“ erlaubt nur { WORDS($allowed, type: "or") }.
refusal-outcome_missing = In diesem Spiel wird am Tisch gezogen und gewürfelt. Der Zug „{ WORD($type) }“ muss daher sein Ergebnis ({ WORD($member) }) nennen.
refusal-outcome_chosen = Hier gibt der Schiedsrichter (Geber „{ WORD($dealer) }“). Der Zug „{ WORD($type) }“ darf daher sein Ergebnis ({ WORD($member) }) nicht nennen.
refusal-outcome_not_dealt = Der Startwert ergibt hier { PIECES($dealt) }, nicht { PIECES($recorded) }.
fault-player_count = { $game } ist für { $least } bis { $most } Personen, nicht für { $count }.
fault-same_name = Die Namen { $name } und { $other } unterscheiden sich höchstens durch Groß- und Kleinschreibung oder Leerzeichen.
fault-bad_name = Der Name auf Platz { $seat } ist leer oder enthält ein Steuerzeichen.
fault-seed_unused = Der Geber „{ WORD($dealer) }“ verwendet keinen Startwert. Lass `seed` oder `dealer` weg.
fault-stranger = { $name } spielt nicht mit.
fault-nobody_to_move = In der Phase „{ WORD($phase) }“ muss jemand am Zug sein.
fault-move_after_end = Das Spiel ist aus, { $player } kann also nicht am Zug sein.
refusal-impossible = { $reason }
refusal-impossible_many = { $reason } Insgesamt gibt es { $count } Fehler.
refusal-secret_missing = Ein Spiel mit Startwert braucht den Header Referee-Secret, der mit diesem Spielstand kam.
refusal-secret_unused = Der Geber „{ WORD($dealer) }“ verwendet kein Geheimnis. Lass Referee-Secret weg.
refusal-secret_damaged = Das Geheimnis ist beschädigt. Sende Referee-Secret genau so, wie es kam.
refusal-secret_stale = Das Geheimnis gehört zu einem anderen Spielstand. Jeder Zug liefert ein neues: Sende das neueste.
refusal-secret_foreign = Das Geheimnis stammt aus einem anderen Spiel: Es ergibt nicht das, was in diesem Protokoll steht.

## The drawing

drawing-to_move = am Zug
drawing-winner = gewinnt
drawing-title = { $game }, Runde { $round }

## Rules

rule-game-over = Ist das Spiel zu Ende, macht niemand mehr einen Zug.
ruling-turn-order = Wer zuerst in der Liste steht, beginnt. Die gedruckten Regeln überlassen die Wahl euch, lost also aus, bevor ihr die Namen eintragt.
rule-turn-order = Spielen darf nur, wer am Zug ist. Die Namensliste ist die Sitzordnung im Uhrzeigersinn. Wer nur passen könnte, wird übersprungen; jeder andere Zug wird abgefragt, auch ein erzwungener.
rule-phase = Ein Zug muss von einer Art sein, die in der aktuellen Phase erlaubt ist.
rule-dealer = Beim Geber „Tisch“ nennt ein Zug, bei dem gewürfelt oder aufgedeckt wird, was zu sehen ist. Bei den Gebern „Zufall“ und „Startwert“ darf er das nicht, denn dann gibt der Schiedsrichter.
rule-components = Kein Teil kommt öfter vor, als es bei den Optionen dieses Spiels in der Schachtel liegt.
rule-setup = Personenzahl und Optionen passen zum Spiel. Namen unterscheiden sich durch mehr als Groß- und Kleinschreibung, Leerzeichen oder die Kodierung ihrer Akzente.

## Moves in a family's words. A detail is an object in the accusative, or has its preposition.

deed-to_pass = passen
deed-did_pass = { $player } hat gepasst

## A table as people see it

fault-mover_unsaid = Gib an, wer am Zug ist.
place-across = { $reason } Zu prüfen: { LIST($places) }.
place-holding = { $place } ({ $count })
