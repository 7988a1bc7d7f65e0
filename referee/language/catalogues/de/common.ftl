# What both games say. The German is model-made.

## Ids that a sentence shows

word-none = keine
word-bonus = Bonus
word-table = Tisch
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
refusal-wrong_phase = { $player } kann jetzt nicht { $attempt }, sondern muss { LIST($actions, type: "or") }.
refusal-outcome_missing = In diesem Spiel wird am Tisch gezogen und gewürfelt. Gib daher an, was dabei herausgekommen ist.
refusal-outcome_chosen = In diesem Spiel zieht und würfelt der Schiedsrichter. Ein Zug darf daher nicht angeben, was dabei herauskommt.
refusal-outcome_not_dealt = In diesem Spiel zieht und würfelt der Schiedsrichter, und bei ihm kommt hier etwas anderes heraus, als notiert ist.
fault-player_count = { $game } ist für { $least } bis { $most } Personen, nicht für { $count }.
fault-same_name = Der Name { $other } kommt zweimal vor. Zwei Namen müssen sich durch mehr als Groß- und Kleinschreibung oder Leerzeichen unterscheiden.
fault-bad_name = Der Name auf Platz { $seat } ist leer oder enthält ein nicht druckbares Zeichen.
fault-seed_unused = Die gewählte Art zu geben verwendet keinen Startwert. Lass den Startwert oder diese Wahl weg.
fault-stranger = { $name } spielt nicht mit.
fault-nobody_to_move = Das Spiel ist noch nicht aus, also muss jemand am Zug sein.
fault-move_after_end = Das Spiel ist aus, { $player } kann also nicht am Zug sein.
refusal-impossible = { $reason }
refusal-impossible_many = { $reason } Insgesamt gibt es { $count } Fehler.
refusal-secret_missing = Ein Spiel mit Startwert braucht den Header Referee-Secret, der mit diesem Spielstand kam.
refusal-secret_unused = Ein Spiel ohne Startwert verwendet kein Geheimnis. Lass Referee-Secret weg.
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
rule-phase = Die Schritte eines Spielzugs haben eine feste Reihenfolge, und jeder Zug muss zum Schritt passen.
rule-dealer = Wird am Tisch gezogen und gewürfelt, nennt ein Zug, bei dem gewürfelt oder aufgedeckt wird, was zu sehen ist. Zieht und würfelt der Schiedsrichter, darf der Zug das nicht nennen.
rule-components = Kein Teil kommt öfter vor, als es bei den Optionen dieses Spiels in der Schachtel liegt.
rule-setup = Personenzahl und Optionen passen zum Spiel. Namen unterscheiden sich durch mehr als Groß- und Kleinschreibung, Leerzeichen oder die Art, wie ihre Akzente getippt wurden.

## Moves in a family's words. A detail is an object in the accusative, or has its preposition.

deed-to_pass = passen
deed-did_pass = { $player } hat gepasst

## A table as people see it

fault-mover_unsaid = Gib an, wer am Zug ist.
place-across = { $reason } Zu prüfen: { LIST($places) }.
place-holding = { $place } ({ $count })
