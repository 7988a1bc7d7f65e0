# Wildtastic Five. The forms of a piece, and the meerkat, are in common.ftl.

piece-fish = Fisch
    .a = ein Fisch
    .a-acc = einen Fisch
    .a-dat = einem Fisch
    .the-acc = den Fisch
    .no = kein Fisch
    .many = Fische
piece-alpaca = Alpaka
    .a = ein Alpaka
    .a-acc = ein Alpaka
    .a-dat = einem Alpaka
    .the-acc = das Alpaka
    .no = kein Alpaka
    .many = Alpakas
piece-orangutan = Orang-Utan
    .a = ein Orang-Utan
    .a-acc = einen Orang-Utan
    .a-dat = einem Orang-Utan
    .the-acc = den Orang-Utan
    .no = kein Orang-Utan
    .many = Orang-Utans
piece-polar-bear = Eisbär
    .a = ein Eisbär
    .a-acc = einen Eisbären
    .a-dat = einem Eisbären
    .the-acc = den Eisbären
    .no = kein Eisbär
    .many = Eisbären

park-event-rolled = { $player } würfelt { LIST($dice) }.
park-event-die_chosen = { $player } nimmt die { $die }.
park-event-collected = { $player } sammelt { $count } Plättchen.
park-event-refill = Der allgemeine Vorrat ist leer, also geben alle die Hälfte ihrer Plättchen zurück.
park-event-returned = { $player } legt { $count } Plättchen in den allgemeinen Vorrat zurück.
park-event-revealed = { $player } deckt { PIECES($animals, form: "a-acc") } auf.
park-event-nothing_fits = { $player } hat für keines der Tiere Platz, also werden alle angeboten.
park-event-placed = { $player } setzt { PIECE($animal, form: "a-acc") } in den Park.
park-event-bought = { $player } kauft { PIECE($animal, form: "a-acc") }.
park-event-paid = { $player } zahlt { $count } Plättchen an { $seller }.
park-event-paid_general_supply = { $player } zahlt { $count } Plättchen in den allgemeinen Vorrat.
park-event-leftovers = Nicht verkauft und zurück im allgemeinen Vorrat: { PIECES($animals) }.
park-event-skipped-no_room = { $player } hat für die angebotenen Tiere keinen Platz und wird übersprungen.
park-event-skipped-too_poor = { $player } wird übersprungen: Was passt, ist mit { $supply } Plättchen nicht zu bezahlen.

park-prompt-roll = { $player }: Wirf { $count } Würfel.
park-prompt-turn = { $player }: Nimm einen Würfel, um zu sammeln oder aufzudecken.
park-prompt-place = { $player }: Setze eines der aufgedeckten Tiere kostenlos in deinen Park.
park-prompt-trade = { $player }: Kaufe ein Tier von { $seller } oder passe.
park-prompt-second = { $player }: Kaufe eines deiner nicht verkauften Tiere oder passe.

park-choice-roll = { $count } Würfel werfen
park-choice-collect = Die { $die } nehmen und sammeln
park-choice-reveal = { $die } Plättchen aufdecken
park-choice-place = { PIECE($animal) } in den Park setzen
park-choice-buy = { PIECE($animal) } für { $price } Plättchen kaufen

park-score-zone = { $zone }, { PIECE($animal, form: "many") }: { SIGNED($points) }

park-hint-roll = eröffnet die Runde
park-hint-collect = ändert deinen Vorrat um { SIGNED($count) } und lässt den anderen keinen solchen Würfel
park-hint-gather = ändert deinen Vorrat um { SIGNED($count) }
park-hint-reveal = zu { $percent } % passt mindestens eines in deinen Park
park-hint-win = macht deinen Park voll und gewinnt
park-hint-place = spart den Preis von { $price } Plättchen
park-hint-buy = danach { $missing ->
        [one] fehlt noch { $missing } Tier
       *[other] fehlen noch { $missing } Tiere
    }
park-hint-pass = spart dir { $supply } Plättchen für später

park-difference-missed_win = Du hättest deinen Park füllen und gewinnen können.
park-difference-left_to_rival = Dein Zug ließ { PIECE($animal, form: "a-acc") } im Angebot, das letzte Tier, das { $rival } noch brauchte.
park-difference-fewer_missing = Dir { $missing ->
        [one] hätte noch { $missing } Tier
       *[other] hätten noch { $missing } Tiere
    } gefehlt statt { $instead }.
park-difference-rarer = { PIECE($animal, form: "many") } sind schwerer zu finden als { PIECE($other, form: "many") }: Unter den verdeckten Plättchen stand es { $count } zu { $others }.
park-difference-likelier_fit = Die Chance, ein passendes Tier aufzudecken, hätte bei { $percent } % gelegen statt bei { $instead } %.
park-difference-paid_rival = Du hättest { $count } Plättchen behalten, { $count ->
        [one] das an { $rival } ging
       *[other] die an { $rival } gingen
    }.
park-difference-more_tokens = Du hättest { $supply } Plättchen gehabt statt { $instead }.

park-refusal-dice_count = { $players } Personen werfen { $needed } Würfel, nicht { $count }.
park-refusal-no_such_die = Auf dem Tisch liegt keine { $die }. Übrig: { LIST($dice) }.
park-refusal-supply_short = { $player } hat nur { $supply } Plättchen und kann daher nicht { $die } aufdecken.
park-refusal-reveal_count = Eine { $die } deckt { $die } Plättchen auf, nicht { $count }.
park-refusal-not_offered = Es liegt { PIECE($animal, form: "no") } offen. Im Angebot: { PIECES($offer) }.
park-refusal-zone_full = Der Bereich { $zone } von { $player } ist voll, dort passt { PIECE($animal, form: "no") } mehr hinein.
park-refusal-too_dear = { $player } hat { $supply } Plättchen, und { PIECE($animal, form: "a") } kostet { $price }.
park-refusal-not_face_down = Dieser Zug deckt { $count } der { PIECE($animal, form: "many") } auf, unter den verdeckten Plättchen gibt es aber { $left }.
park-refusal-known_elsewhere = Dieser Zug deckt { $count } der { PIECE($animal, form: "many") } auf, aber von { $left } verdeckten { $known ->
        [one] liegt
       *[other] liegen
    } bekanntlich { $known } im allgemeinen Vorrat.

park-fault-sets_range = { $players } Personen spielen mit mindestens { $least } und höchstens { $most } Sätzen, nicht mit { $sets }.
park-fault-sets_unsaid = Gib an, wie viele Sätze auf dem Tisch liegen: Für { $players } Personen sind es laut Anleitung { $rulebook }, bei der Schachtel aus dem Handel { $retail }.
park-fault-token_total = { $sets } Sätze sind { $needed } Plättchen, auf dem Tisch gibt es aber { $count }.
park-fault-too_many = Es sind { $count } { PIECE($animal, form: "many") } zu sehen, dieses Spiel hat aber nur { $most }.
park-fault-overfull_zone = Im Bereich { $zone } von { $player } sind { $count } { PIECE($animal, form: "many") }, Platz ist aber nur für { $most }.
park-fault-known_beyond_supply = Der allgemeine Vorrat hat { $supply } Plättchen, davon können nicht { $count } bekannt sein.
park-fault-known_beyond_face_down = Der allgemeine Vorrat soll { $count } der { PIECE($animal, form: "many") } enthalten, verdeckt gibt es aber { $left }.
park-fault-dice_before_roll = Vor dem Wurf ist kein Würfel im Spiel.
park-fault-dice_total = { $players } Personen spielen mit { $needed } { $needed ->
        [one] Würfel
       *[other] Würfeln
    }; übrige und genommene ergeben zusammen { $count }.
park-fault-dice_order = { $player } hat einen Würfel, obwohl { $earlier } vorher wählt und keinen hat.
park-fault-round_done = Alle haben einen Würfel, also ist niemand mehr an der Reihe.
park-fault-wrong_mover = An dieser Stelle muss { $expected } am Zug sein, nicht { $player }.
park-fault-own_customer = { $player } verkauft gerade und kann daher nicht kaufen.
park-fault-stray_sale = Verkauft und angeboten wird erst, wenn jemand einen Würfel nimmt und aufdeckt.
park-fault-wrong_seller = Verkaufen kann nur, wer zuletzt einen Würfel genommen hat.
park-fault-offer_size = Der Würfel der verkaufenden Person erlaubt ein Angebot von 1 bis { $die } Plättchen, nicht { $count }.
park-fault-nothing_to_place = { $player } soll ein Tier einsetzen, hat aber für keines aus dem Angebot Platz.
park-fault-undeclared_win = Der Park von { $player } ist voll, also ist das Spiel aus.
park-fault-no_winner = Das Spiel ist erst aus, wenn ein Park voll ist.
park-no_full_park = Eine Partie endet, wenn ein Park mit { $full } Tieren voll ist, aber die beste Punktzahl des ganzen Turniers ist { $best }. Die höchste Punktzahl gewinnt. Zählen die Punkte etwas anderes, etwa die fehlenden Tiere, trage stattdessen die Tiere in jedem Park ein.
park-fault-two_winners = Der erste volle Park beendet das Spiel, also können { LIST($players) } nicht je einen haben.

park-zone-ocean = Ozean
park-zone-savannah = Savanne
park-zone-highlands = Hochland
park-zone-jungle = Dschungel
park-zone-ice = Eis

park-note-sets = Die Zahl der Sätze ist nicht angegeben. Angenommen: { $sets }.

park-option-sets = { $sets } Sätze
park-option-sets_rulebook = { $sets } Sätze, wie in der Anleitung
park-option-sets_retail = { $sets } Sätze, mit dem Zusatzsatz der Schachtel aus dem Handel

park-drawing-dice = Würfel
park-drawing-dice_to_roll = { $count } Würfel werfen
park-drawing-general_supply = Allg. Vorrat
park-drawing-known = sicher darin:
park-drawing-all_face_down = alle verdeckt
park-drawing-offer = Angebot
park-drawing-offer_by = Angebot von { $seller }
park-drawing-no_offer = Nichts liegt offen.
park-drawing-costs = kostet { $price }
park-drawing-zone = { $zone } · { $price }
park-drawing-seller = verkauft
park-drawing-placed = { $count } von { $most }
park-drawing-supply = Vorrat
park-drawing-die = Würfel
park-drawing-first_player = beginnt

park-description-table = Würfel auf dem Tisch: { LIST($dice) }. Der allgemeine Vorrat hat { $count } Plättchen. Offene Tiere: { PIECES($offer) }.
park-description-zone = { PIECE($animal) } { $count } von { $most }
park-description-player = { $player } hat { $count } Plättchen. Park: { LIST($zones) }.
park-description-player_die = { $player } hat { $count } Plättchen und die { $die }. Park: { LIST($zones) }.

park-ruling-sets = Voreingestellt ist ein Satz pro Person, wie in der gedruckten Tabelle. Die Schachtel aus dem Handel ist aber für 2 bis 5 Personen, mit einem Satz mehr als Personen (Rezensionen auf gamesfanatic.pl und brettspiel-news.de; ihre 6 Würfel passen dazu). Zu zweit sind daher 3 Sätze voreingestellt, und zu sechst leiht ihr euch einen siebten Würfel. Eine falsche Annahme würde ein ehrliches Spiel erst nach vielen Zügen ablehnen. Deshalb muss ein neues Spiel am Tisch mit 3 bis 5 Personen angeben, wie viele Sätze es verwendet.
park-rule-sets = Ein Satz besteht aus 5 Fischen, 4 Erdmännchen, 3 Alpakas, 2 Orang-Utans und einem Eisbären, die je 1, 2, 3, 4 und 5 wert sind. Ein Park hat Platz für genau einen Satz. Gespielt wird mit 3 bis 6 Sätzen, mindestens aber mit einem pro Person. Alle bekommen je 10 Plättchen, der Rest ist der allgemeine Vorrat. Alle Plättchen liegen verdeckt, und auch die eigenen darf niemand ansehen.
park-rule-roll = Wer die Runde beginnt, wirft einen Würfel mehr, als Personen mitspielen.
park-rule-die-choice = Bist du am Zug, nimmst du einen Würfel, der noch auf dem Tisch liegt. Dann sammelst du, oder du deckst auf.
park-rule-reveal = Beim Aufdecken drehst du so viele Plättchen aus deinem Vorrat um, wie dein Würfel zeigt. So viele musst du haben. Sie sind das Angebot, und du verkaufst sie.
park-rule-offer = Nur ein Tier, das offen im Angebot liegt, kann eingesetzt oder gekauft werden.
park-rule-zone-size = Ein Tier braucht ein freies Feld in seinem Bereich deines Parks.
park-rule-price = Wer kauft, zahlt den Wert des Tieres in verdeckten Plättchen und muss genug davon haben.
park-ruling-place = Wer verkauft, muss ein Tier einsetzen, wenn eines passt. Passt keines, werden alle angeboten, auch ein einzelnes. Die gedruckten Regeln schreiben das Einsetzen vor, sagen aber nicht, was geschieht, wenn es nicht geht.
park-rule-place = Wer verkauft, setzt zuerst ein aufgedecktes Tier kostenlos in den eigenen Park.
park-ruling-trade = Das Angebot geht einmal reihum. Man kann die gedruckten Regeln so lesen, dass es herumgeht, bis alles weg ist, aber sie erlauben auch nur einen Kauf pro Person.
park-rule-trade = Im Uhrzeigersinn dürfen alle anderen je ein Tier kaufen. Wer verkauft, bekommt die Bezahlung und darf nicht ablehnen.
park-rule-second-animal = Wer verkauft, darf danach eines der übrigen Tiere kaufen und zahlt dafür in den allgemeinen Vorrat. Gerade verdiente Plättchen dürfen ausgegeben werden.
park-ruling-leftovers = Die gedruckten Regeln kündigen vier Schritte an und nennen drei. Dies ist der vierte, wie ihn die Rezension auf gamesfanatic.pl beschreibt.
park-rule-leftovers = Nicht verkaufte Tiere werden verdeckt in den allgemeinen Vorrat gemischt.
park-rule-collect = Beim Sammeln nimmst du für jeden deiner Bereiche, der nicht voll ist, ein Plättchen aus dem allgemeinen Vorrat. Die Augenzahl spielt keine Rolle.
park-ruling-refill = Das gilt auch, wenn der allgemeine Vorrat schon leer war oder genau gereicht hat. Gerade genommene Plättchen zählen beim Halbieren mit, und es geschieht einmal pro Sammeln. Wer sammelt, nimmt danach, was noch fehlt, soweit es reicht. Die gedruckten Regeln sagen nur, dass es geschieht, sobald der Vorrat ausgeht.
park-rule-refill = Ist der allgemeine Vorrat nach dem Sammeln leer, legen alle die Hälfte ihres Vorrats zurück, abgerundet.
park-rule-known-tokens = Ein Plättchen, das vor aller Augen in den allgemeinen Vorrat kam, kann niemand aus dem eigenen Vorrat aufdecken. Von nicht verkauften Tieren weiß man, dass sie dort liegen. Jedes gesammelte Plättchen könnte eines davon sein, also liegt danach von jeder Tierart eines weniger sicher dort.
park-rule-round-end = Waren alle an der Reihe, werden die Würfel eingesammelt, auch der eine unbenutzte. Die nächste Person im Uhrzeigersinn beginnt die neue Runde.
park-ruling-win = Das Spiel kennt keine Punkte, ein Turnier braucht aber eine Reihenfolge. Als Punktzahl gilt daher die Zahl der eingesetzten Tiere; sie ordnet die übrigen Plätze.
park-rule-win = Wer das fünfzehnte Tier einsetzt, gewinnt sofort, auch durch einen Kauf in einem fremden Zug. Bezahlt wird trotzdem; Verkaufsrolle, Angebot und Würfel bleiben, wie sie sind.

park-field-option-dealer = Wer Würfel und verdeckte Teile bestimmt. Voreingestellt ist `random`, mit einem Startwert `seeded`.
park-field-option-sets = Sätze zu 15 Plättchen: 3 bis 6, und mindestens einer pro Person. Voreingestellt ist die kleinste erlaubte Zahl; bei der Schachtel aus dem Handel ist es ein Satz mehr als Personen.
park-field-roll-dice = Das Ergebnis.
park-field-collect-die = Seine Augenzahl.
park-field-reveal-die = Seine Augenzahl.
park-field-reveal-animals = Das Ergebnis.

park-overview-goal = Fülle deinen Park vor allen anderen mit 5 Fischen, 4 Erdmännchen, 3 Alpakas, 2 Orang-Utans und einem Eisbären.
park-overview-turn = Jede Runde beginnt mit einem Wurf. Bist du am Zug, nimmst du einen Würfel. Dann sammelst du je Bereich, der nicht voll ist, ein verdecktes Plättchen, oder du deckst so viele deiner Plättchen auf, wie der Würfel zeigt, und setzt eines kostenlos in deinen Park. Den Rest dürfen dir die anderen abkaufen.
park-overview-scoring = Verdeckte Plättchen sind dein Geld: Ein Fisch kostet 1, ein Eisbär 5. Deine Punktzahl ist die Zahl der Tiere in deinem Park.
park-overview-end = Die Partie endet sofort, wenn jemand das fünfzehnte Tier legt.
park-name-sets = Sätze
park-name-dice = Würfel
park-name-die = Würfel
park-name-animals = Tiere
park-name-animal = Tier

## Moves in a family's words. A detail is an object in the accusative, or has its preposition.

park-deed-to_roll = würfeln
park-deed-to_collect = Plättchen sammeln
park-deed-to_reveal = Plättchen aufdecken
park-deed-to_place = ein Tier kostenlos in den Park setzen
park-deed-to_buy = ein Tier kaufen
park-deed-did_roll = { $player } hat { $dice } gewürfelt
park-deed-did_collect = { $player } hat { $die } Plättchen gesammelt
park-deed-did_reveal = { $player } hat { $die } { $animals } aufgedeckt
park-deed-did_place = { $player } hat { $animal } in den Park gesetzt
park-deed-did_buy = { $player } hat { $animal } gekauft
park-deed-an_animal = { PIECE($animal, form: "a-acc") }
park-deed-some_animal = ein Tier
park-deed-another_animal = ein anderes Tier
park-deed-the_animals = { LIST($animals) }
park-deed-some_animals = Tiere
park-deed-other_animals = andere Tiere
park-deed-the_dice = { LIST($dice) }
park-deed-some_dice = etwas
park-deed-other_dice = andere Zahlen
park-deed-with_die = mit der { $die }
park-deed-with_some_die = mit einem der Würfel
park-deed-with_another_die = mit einem anderen Würfel

## A table as people see it

park-awaiting-roll = { $player } eröffnet die Runde. Wirf { $count } Würfel und gib ein, was sie zeigen.
park-awaiting-reveal = { $player } nimmt die { $die } zum Aufdecken. Decke { $die } Plättchen aus dem Vorrat von { $player } auf und gib ein, was du siehst.
park-fault-seller_unsaid = Gib an, wer die angebotenen Tiere aufgedeckt hat.
park-assumed-sets = Bei { $sets } Sätzen müsste der allgemeine Vorrat { $count } Plättchen haben. Wenn nicht, gib an, wie viele Sätze im Spiel sind.
park-place-park = der Park von { $player }
park-place-supply = der Vorrat von { $player }
park-place-die = der Würfel von { $player }
park-place-dice = die Würfel auf dem Tisch
park-place-offer = das Angebot
park-place-general_supply = der allgemeine Vorrat
park-field-table-to_move = Wer am Zug ist
park-field-table-supply = Verdeckte Plättchen im eigenen Vorrat
park-field-table-die = In dieser Runde genommener Würfel
park-field-table-dice = Würfel, die noch niemand genommen hat
park-field-table-offer = Aufgedeckte Tiere im Angebot
park-field-table-seller = Wer sie aufgedeckt hat
