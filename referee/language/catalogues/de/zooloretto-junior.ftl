# Zooloretto Junior. The forms of a piece, and the plain meerkat, are in common.ftl.

piece-giraffe = Giraffe
    .a = eine Giraffe
    .a-acc = eine Giraffe
    .a-dat = einer Giraffe
    .the-acc = die Giraffe
    .no = keine Giraffe
    .many = Giraffen
piece-giraffe-male = Giraffenmännchen
    .a = ein Giraffenmännchen
    .a-acc = ein Giraffenmännchen
    .a-dat = einem Giraffenmännchen
    .the-acc = das Giraffenmännchen
    .no = kein Giraffenmännchen
    .many = Giraffenmännchen
piece-giraffe-female = Giraffenweibchen
    .a = ein Giraffenweibchen
    .a-acc = ein Giraffenweibchen
    .a-dat = einem Giraffenweibchen
    .the-acc = das Giraffenweibchen
    .no = kein Giraffenweibchen
    .many = Giraffenweibchen
piece-giraffe-offspring = Giraffenbaby
    .a = ein Giraffenbaby
    .a-acc = ein Giraffenbaby
    .a-dat = einem Giraffenbaby
    .the-acc = das Giraffenbaby
    .no = kein Giraffenbaby
    .many = Giraffenbabys
piece-impala = Impala
    .a = ein Impala
    .a-acc = ein Impala
    .a-dat = einem Impala
    .the-acc = das Impala
    .no = kein Impala
    .many = Impalas
piece-impala-male = Impalamännchen
    .a = ein Impalamännchen
    .a-acc = ein Impalamännchen
    .a-dat = einem Impalamännchen
    .the-acc = das Impalamännchen
    .no = kein Impalamännchen
    .many = Impalamännchen
piece-impala-female = Impalaweibchen
    .a = ein Impalaweibchen
    .a-acc = ein Impalaweibchen
    .a-dat = einem Impalaweibchen
    .the-acc = das Impalaweibchen
    .no = kein Impalaweibchen
    .many = Impalaweibchen
piece-impala-offspring = Impalababy
    .a = ein Impalababy
    .a-acc = ein Impalababy
    .a-dat = einem Impalababy
    .the-acc = das Impalababy
    .no = kein Impalababy
    .many = Impalababys
piece-llama = Lama
    .a = ein Lama
    .a-acc = ein Lama
    .a-dat = einem Lama
    .the-acc = das Lama
    .no = kein Lama
    .many = Lamas
piece-llama-male = Lamamännchen
    .a = ein Lamamännchen
    .a-acc = ein Lamamännchen
    .a-dat = einem Lamamännchen
    .the-acc = das Lamamännchen
    .no = kein Lamamännchen
    .many = Lamamännchen
piece-llama-female = Lamaweibchen
    .a = ein Lamaweibchen
    .a-acc = ein Lamaweibchen
    .a-dat = einem Lamaweibchen
    .the-acc = das Lamaweibchen
    .no = kein Lamaweibchen
    .many = Lamaweibchen
piece-llama-offspring = Lamababy
    .a = ein Lamababy
    .a-acc = ein Lamababy
    .a-dat = einem Lamababy
    .the-acc = das Lamababy
    .no = kein Lamababy
    .many = Lamababys
piece-meerkat-male = Erdmännchen-Männchen
    .a = ein Erdmännchen-Männchen
    .a-acc = ein Erdmännchen-Männchen
    .a-dat = einem Erdmännchen-Männchen
    .the-acc = das Erdmännchen-Männchen
    .no = kein Erdmännchen-Männchen
    .many = Erdmännchen-Männchen
piece-meerkat-female = Erdmännchen-Weibchen
    .a = ein Erdmännchen-Weibchen
    .a-acc = ein Erdmännchen-Weibchen
    .a-dat = einem Erdmännchen-Weibchen
    .the-acc = das Erdmännchen-Weibchen
    .no = kein Erdmännchen-Weibchen
    .many = Erdmännchen-Weibchen
piece-meerkat-offspring = Erdmännchen-Baby
    .a = ein Erdmännchen-Baby
    .a-acc = ein Erdmännchen-Baby
    .a-dat = einem Erdmännchen-Baby
    .the-acc = das Erdmännchen-Baby
    .no = kein Erdmännchen-Baby
    .many = Erdmännchen-Babys
piece-ostrich = Strauß
    .a = ein Strauß
    .a-acc = einen Strauß
    .a-dat = einem Strauß
    .the-acc = den Strauß
    .no = kein Strauß
    .many = Strauße
piece-ostrich-male = Straußenmännchen
    .a = ein Straußenmännchen
    .a-acc = ein Straußenmännchen
    .a-dat = einem Straußenmännchen
    .the-acc = das Straußenmännchen
    .no = kein Straußenmännchen
    .many = Straußenmännchen
piece-ostrich-female = Straußenweibchen
    .a = ein Straußenweibchen
    .a-acc = ein Straußenweibchen
    .a-dat = einem Straußenweibchen
    .the-acc = das Straußenweibchen
    .no = kein Straußenweibchen
    .many = Straußenweibchen
piece-ostrich-offspring = Straußenbaby
    .a = ein Straußenbaby
    .a-acc = ein Straußenbaby
    .a-dat = einem Straußenbaby
    .the-acc = das Straußenbaby
    .no = kein Straußenbaby
    .many = Straußenbabys
piece-rhinoceros = Nashorn
    .a = ein Nashorn
    .a-acc = ein Nashorn
    .a-dat = einem Nashorn
    .the-acc = das Nashorn
    .no = kein Nashorn
    .many = Nashörner
piece-rhinoceros-male = Nashornmännchen
    .a = ein Nashornmännchen
    .a-acc = ein Nashornmännchen
    .a-dat = einem Nashornmännchen
    .the-acc = das Nashornmännchen
    .no = kein Nashornmännchen
    .many = Nashornmännchen
piece-rhinoceros-female = Nashornweibchen
    .a = ein Nashornweibchen
    .a-acc = ein Nashornweibchen
    .a-dat = einem Nashornweibchen
    .the-acc = das Nashornweibchen
    .no = kein Nashornweibchen
    .many = Nashornweibchen
piece-rhinoceros-offspring = Nashornbaby
    .a = ein Nashornbaby
    .a-acc = ein Nashornbaby
    .a-dat = einem Nashornbaby
    .the-acc = das Nashornbaby
    .no = kein Nashornbaby
    .many = Nashornbabys
piece-wolf = Wolf
    .a = ein Wolf
    .a-acc = einen Wolf
    .a-dat = einem Wolf
    .the-acc = den Wolf
    .no = kein Wolf
    .many = Wölfe
piece-wolf-male = Wolfsmännchen
    .a = ein Wolfsmännchen
    .a-acc = ein Wolfsmännchen
    .a-dat = einem Wolfsmännchen
    .the-acc = das Wolfsmännchen
    .no = kein Wolfsmännchen
    .many = Wolfsmännchen
piece-wolf-female = Wolfsweibchen
    .a = ein Wolfsweibchen
    .a-acc = ein Wolfsweibchen
    .a-dat = einem Wolfsweibchen
    .the-acc = das Wolfsweibchen
    .no = kein Wolfsweibchen
    .many = Wolfsweibchen
piece-wolf-offspring = Wolfsbaby
    .a = ein Wolfsbaby
    .a-acc = ein Wolfsbaby
    .a-dat = einem Wolfsbaby
    .the-acc = das Wolfsbaby
    .no = kein Wolfsbaby
    .many = Wolfsbabys
piece-bush = Busch
    .a = ein Busch
    .a-acc = einen Busch
    .a-dat = einem Busch
    .the-acc = den Busch
    .no = kein Busch
    .many = Büsche
piece-pond = Teich
    .a = ein Teich
    .a-acc = einen Teich
    .a-dat = einem Teich
    .the-acc = den Teich
    .no = kein Teich
    .many = Teiche
piece-rock = Felsen
    .a = ein Felsen
    .a-acc = einen Felsen
    .a-dat = einem Felsen
    .the-acc = den Felsen
    .no = kein Felsen
    .many = Felsen

zoo-event-drawn = { $player } zieht { PIECE($tile, form: "a-acc") }.
zoo-event-last_round_started = Der Endstapel ist angebrochen: Runde { $round } ist die letzte.
zoo-event-loaded = { $player } legt { PIECE($tile, form: "the-acc") } auf Wagen { $truck }.
zoo-event-taken = { $player } nimmt Wagen { $truck }: { PIECES($tiles) }.
zoo-event-placed = { $player } setzt { PIECE($tile, form: "the-acc") } in Gehege { $enclosure }.
zoo-event-stored = { $player } bringt { PIECE($tile, form: "the-acc") } in den Stall.
zoo-event-born = In Gehege { $enclosure } von { $player } kommt { PIECE($tile, form: "a") } zur Welt.
zoo-event-born_to_barn = In Gehege { $enclosure } von { $player } kommt { PIECE($tile, form: "a") } zur Welt. Das Gehege ist voll, also muss das Baby in den Stall.
zoo-event-enclosure_filled = Gehege { $enclosure } von { $player } ist voll.
zoo-event-bonus_earned = { $player } bekommt eine Bonusaktion.
zoo-event-taken_over = { $player } holt { PIECE($tile, form: "a-acc") } aus dem Stall von { $opponent } ins eigene Gehege { $enclosure }.
zoo-event-discarded = { $player } gibt { PIECE($tile, form: "a-acc") } aus dem Stall ab.
zoo-event-skipped-no_use = { $player } verliert { $count } { $count ->
        [one] Bonusaktion
       *[other] Bonusaktionen
    }: Es gibt nichts zu übernehmen oder abzugeben.
zoo-event-truck_cleared = Wagen { $truck } bleibt übrig, und seine Ladung kommt aus dem Spiel: { PIECES($tiles) }.

zoo-prompt-draw_or_take = { $player }: Zieh ein Plättchen oder nimm einen Wagen.
zoo-prompt-draw = { $player }: Zieh ein Plättchen.
zoo-prompt-take = { $player }: Die Wagen sind voll, also nimm einen.
zoo-prompt-load = { $player }: Leg { PIECE($tile, form: "the-acc") } auf einen Wagen.
zoo-prompt-unload = { $player }: Verteile die Ladung von Wagen { $truck } auf deine Gehege oder den Stall.
zoo-prompt-bonus = { $player } hat { $count } { $count ->
        [one] Bonusaktion
       *[other] Bonusaktionen
    }: Übernimm ein Plättchen, gib eines ab oder passe.

zoo-choice-draw = Ein Plättchen ziehen
zoo-choice-load = { PIECE($tile) } auf Wagen { $truck } legen
zoo-choice-take = Wagen { $truck } nehmen: { PIECES($tiles) }
zoo-choice-place = { PIECE($tile) } in Gehege { $enclosure } setzen
zoo-choice-store = { PIECE($tile) } in den Stall bringen
zoo-choice-take_over = { PIECE($tile) } von { $opponent } in Gehege { $enclosure } holen
zoo-choice-discard = { PIECE($tile) } abgeben

zoo-result-too_many_landscapes = In den Zoos liegen { $count } Landschaftsplättchen, es gibt aber nur { $most }.
zoo-result-score_and_landscapes = Kein Zoo hat wie bei { $player } die Punktzahl { $score } und dabei { $count } Landschaftsplättchen in den Gehegen.
zoo-result-guide = Trage bei gleicher Punktzahl unter „Landschaften“ ein, wie viele Landschaftsplättchen in den Gehegen jedes Zoos liegen.
zoo-score-tie_break = An der Spitze herrscht Gleichstand, also entscheiden die meisten Landschaftsplättchen für { LIST($winners) }.
zoo-score-enclosure = Gehege { $enclosure }, { PIECE($species, form: "many") }, { $count } { $count ->
        [one] Tier
       *[other] Tiere
    }: { SIGNED($points) }
zoo-score-landscape = Landschaft, { PIECE($kind, form: "many") }: { SIGNED($points) }
zoo-score-barn = Stall, { PIECE($kind, form: "many") }: { SIGNED($points) }

zoo-hint-draw = { $count } von { $left } übrigen Plättchen { $count ->
        [one] würde
       *[other] würden
    } in deinen Zoo passen
zoo-hint-take = bringt dir { SIGNED($points) }
zoo-hint-load = bringt den Wagen für dich auf { SIGNED($points) }, für andere auf höchstens { SIGNED($theirs) }
zoo-hint-load_alone = bringt den Wagen auf { SIGNED($points) }, und niemand sonst kann ihn nehmen
zoo-hint-bonus = macht das Gehege voll: { SIGNED($points) } und eine Bonusaktion
zoo-hint-fill = macht das Gehege voll: { SIGNED($points) }
zoo-hint-breed = ergibt ein Paar und ein Baby: { SIGNED($points) }
zoo-hint-grow = bringt { SIGNED($points) }
zoo-hint-landscape = ist eine neue Landschaftsart für deinen Zoo: { SIGNED($points) }
zoo-hint-scenery = schont den Stall, belegt aber ein Feld: { SIGNED($points) }
zoo-hint-repeat = wiederholt eine Landschaftsart und belegt ein Feld: { SIGNED($points) }
zoo-hint-store = belegt kein Feld, ist dort aber eine neue Art: { SIGNED($points) }
zoo-hint-store_free = kostet nichts: Im Stall gibt es schon { PIECE($kind, form: "many") }
zoo-hint-discard = lässt keine { PIECE($kind, form: "many") } im Stall zurück: { SIGNED($points) }
zoo-hint-thin = bringt noch nichts: Im Stall gibt es weiterhin { PIECE($kind, form: "many") }
zoo-hint-pass = verzichtet auf den Bonus und lässt den Zoo, wie er ist

zoo-gap-one = Dein Zug { $gap }.
zoo-gap-two = Dein Zug { $theirs }, und er { $yours }.
zoo-difference-left_to_rival = ließ für { $rival } Wagen { $truck } ({ PIECES($tiles) }) stehen, der { SIGNED($points) } wert war statt sonst höchstens { SIGNED($otherwise) }
zoo-difference-helped_rival = brachte { $rival } { SIGNED($points) } für eine Art weniger im Stall
zoo-difference-worse_truck = brachte den besten Wagen für dich auf { SIGNED($points) } statt auf { SIGNED($otherwise) }
zoo-difference-lower_score = brachte deinen Punktestand bestenfalls auf { $score } statt auf { $otherwise }
zoo-difference-missed_bonus = Du hättest ein Gehege füllen und eine Bonusaktion bekommen können.
zoo-difference-sure_points = Du hättest dir { SIGNED($points) } sichern können, bevor { $rival } diesen Wagen nehmen konnte.
zoo-difference-room_for_more = Auf deinem Wagen war noch Platz, und { $count } von { $left } übrigen Plättchen { $count ->
        [one] hätte
       *[other] hätten
    } in deinen Zoo gepasst.

zoo-refusal-trucks_full = Alle übrigen Wagen sind voll, also muss { $player } einen nehmen und darf nicht ziehen.
zoo-refusal-load_no_truck = Es gibt keinen Wagen { $truck } zum Beladen: Dieses Spiel hat { $count } Wagen.
zoo-refusal-load_taken = { $owner } hat Wagen { $truck } genommen, also kommt nichts mehr darauf.
zoo-refusal-load_full = Wagen { $truck } ist mit { $count } Plättchen voll.
zoo-refusal-take_no_truck = Es gibt keinen Wagen { $truck } zum Nehmen: Dieses Spiel hat { $count } Wagen.
zoo-refusal-take_taken = { $owner } hat Wagen { $truck } schon genommen.
zoo-refusal-take_empty = Wagen { $truck } ist leer. Nehmen darf man nur einen Wagen mit mindestens einem Plättchen.
zoo-refusal-not_on_truck = Auf dem Wagen von { $player } ist { PIECE($tile, form: "no") }. Geladen: { PIECES($tiles) }.
zoo-refusal-no_opponent = { $player } kann von { $opponent } kein Plättchen übernehmen: Das geht nur bei anderen, die mitspielen.
zoo-refusal-not_in_their_barn = Im Stall von { $opponent } ist { PIECE($tile, form: "no") } zum Übernehmen.
zoo-refusal-not_in_own_barn = Im Stall von { $player } ist { PIECE($tile, form: "no") } zum Abgeben.
zoo-refusal-enclosure_full = Gehege { $enclosure } ist voll, dort passt { PIECE($tile, form: "no") } mehr hinein.
zoo-refusal-other_species = In Gehege { $enclosure } leben { PIECE($species, form: "many") }, also darf dort { PIECE($tile, form: "no") } hinein.
zoo-refusal-never_drawn = Nachwuchs wird geboren, nicht gezogen, also kann das { PIECE($tile, form: "no") } sein.
zoo-refusal-not_in_pile = In diesem Spiel gibt es keine { PIECE($species, form: "many") }, also werden auch keine gezogen.
zoo-refusal-none_left = Alle { $count } { PIECE($tile, form: "many") } sind schon gezogen, also kann das { PIECE($tile, form: "no") } sein.

zoo-fault-species_count = { $players } Personen brauchen { $needed } verschiedene Tierarten. Angegeben: { PIECES($given) }.
zoo-fault-truck_setup = { $players } Personen spielen mit Wagen zu { LIST($needed) } Feldern, nicht { LIST($given) }.
zoo-fault-too_many = Hier gibt es { $count } { PIECE($tile, form: "many") }, die Schachtel enthält aber nur { $most }.
zoo-fault-not_in_play = Dieses Spiel wird ohne { PIECE($species, form: "many") } gespielt.
zoo-fault-too_many_species = { $players } Personen spielen mit { $most } Tierarten, in diesen Zoos sind aber { $count }: { PIECES($given) }.
zoo-fault-offspring_drawn = Nachwuchs wird nie gezogen, also kann hier { PIECE($tile, form: "no") } sein.
zoo-fault-pile_short = Die Wagen haben { $spaces } { $spaces ->
        [one] freies Feld
       *[other] freie Felder
    }, es { $count ->
        [one] kommt
       *[other] kommen
    } aber nur noch { $count } Plättchen.
zoo-fault-overfull_enclosure = In Gehege { $enclosure } von { $player } liegen { $count } Plättchen, Platz ist aber nur für { $most }.
zoo-fault-mixed_enclosure = In Gehege { $enclosure } von { $player } sind Tierarten gemischt: { PIECES($kinds) }.
zoo-fault-offspring_count = In den Gehegen gibt es { $pairs } { $pairs ->
        [one] Paar
       *[other] Paare
    } { PIECE($species, form: "many") }, dazu aber { $count } { $count ->
        [one] Baby
       *[other] Babys
    }.
zoo-fault-overfull_truck = Auf Wagen { $truck } liegen { $count } Plättchen, Platz ist aber nur für { $most }.
zoo-fault-no_room_for_drawn = Ein Plättchen soll aufgeladen werden, aber kein Wagen hat Platz dafür.
zoo-fault-two_trucks = { $player } hat mehr als einen Wagen genommen.
zoo-fault-sitting_out = { $player } hat einen Wagen genommen und setzt daher den Rest der Runde aus.
zoo-fault-no_truck = { $player } hat keinen Wagen genommen und kann daher weder abladen noch eine Bonusaktion nutzen.
zoo-fault-not_unloaded = { $player } hat Wagen { $truck } genommen, lädt dessen Plättchen aber nicht ab.
zoo-fault-nothing_to_unload = { $player } lädt einen leeren Wagen ab.
zoo-fault-truck_after_end = Das Spiel ist aus, also muss Wagen { $truck } zurückgestellt und leer sein.
zoo-fault-drawn_missing = Ein Plättchen soll auf einen Wagen, aber es wurde keines gezogen.
zoo-fault-drawn_stray = Ein gezogenes Plättchen muss auf einen Wagen, bevor etwas anderes geschieht.
zoo-fault-bonus_missing = Eine Bonusaktion soll genutzt werden, aber es wurde keine verdient.
zoo-fault-bonus_stray = Eine Bonusaktion wird gleich nach dem Abladen genutzt, also kann jetzt niemand eine haben.
zoo-fault-bonus_unearned = { $player } hat { $count } { $count ->
        [one] Bonusaktion
       *[other] Bonusaktionen
    }, kann aber höchstens { $most } verdient haben.

zoo-note-species = Es sind keine Tierarten angegeben. Angenommen: { PIECES($species) }.

zoo-drawing-title = { $game }, Runde { $round }, die letzte
zoo-drawing-tiles = Plättchen
zoo-drawing-pile = Stapel
zoo-drawing-end_pile = Endstapel
zoo-drawing-drawn = gezogen
zoo-drawing-removed = aussortiert
zoo-drawing-face_down = Noch verdeckt
zoo-drawing-trucks = Wagen
zoo-drawing-taken_by = bei { $player }
zoo-drawing-sits_out = setzt aus
zoo-drawing-points = { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
zoo-drawing-barn = Stall
zoo-drawing-baby = Baby
zoo-drawing-rhino = Nashorn

zoo-description-nothing = nichts
zoo-description-tiles = { PIECES($tiles) }
zoo-description-piles = Der Stapel hat { $pile } Plättchen, der Endstapel { $end_pile }.
zoo-description-truck = Wagen { $truck } mit { $size } { $size ->
        [one] Feld
       *[other] Feldern
    }: { $load }.
zoo-description-taken_truck = Wagen { $truck } mit { $size } { $size ->
        [one] Feld
       *[other] Feldern
    }, genommen von { $player }: { $load }.
zoo-description-player = { $player } hat { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }.
zoo-description-enclosure = Gehege { $enclosure }: { $tiles }.
zoo-description-barn = Stall: { $tiles }.

zoo-ruling-tiles = Die Schachtel enthält 77 Tiere und 14 Babys. Unser Exemplar der Regeln vertauscht die beiden Zahlen, obwohl 14 Tiere nicht einmal für den Endstapel reichen würden. Die Zahlen, die drei Gehege und die drei Landschaftsarten folgen der Rezension von geekdad.com aus dem Jahr 2012 zu Zooloretto Mini, das dasselbe Spiel ist; die Namen der Landschaften folgen brettspielbox.de.
zoo-rule-tiles = Jede der sieben Tierarten hat 11 Plättchen zum Ziehen (7 einfache, 2 Männchen, 2 Weibchen) und 2 Babys. Es gibt 3 Büsche, 3 Teiche und 3 Felsen. Gespielt wird mit allen Landschaften und mit zwei Tierarten mehr, als Personen mitspielen. Ein Zoo besteht aus drei Gehegen und einem Stall. Pro Person gibt es einen Wagen mit 3 Feldern; nur zu zweit wird mit Wagen zu 1, 2 und 3 Feldern gespielt.
zoo-rule-truck-room = Du darfst nur ziehen, solange ein Wagen, den niemand genommen hat, ein freies Feld hat. Auf einen solchen Wagen musst du das Plättchen legen. Damit endet dein Zug.
zoo-rule-truck-choice = Statt zu ziehen, darfst du einen Wagen nehmen, der noch dasteht und mindestens ein Plättchen trägt. Danach setzt du den Rest der Runde aus.
zoo-ruling-unload = Du wählst die Reihenfolge, und ein Baby kommt vor deinem nächsten Plättchen zur Welt. Die gedruckten Regeln nennen keine Reihenfolge, doch von ihr hängt ab, ob ein Baby Platz findet.
zoo-rule-unload = Jedes Plättchen von deinem Wagen kommt in eines deiner Gehege oder in deinen Stall. Der Stall ist immer erlaubt und nie voll.
zoo-rule-take-over = Als Bonusaktion darfst du ein Plättchen aus einem fremden Stall in eines deiner Gehege holen. In deinen Stall darf es nicht.
zoo-rule-discard = Als Bonusaktion darfst du ein Plättchen aus deinem eigenen Stall abgeben. Es kommt aus dem Spiel.
zoo-rule-enclosure-size = Ein Gehege hat 6 Felder, die sich Tiere und Landschaften teilen.
zoo-rule-one-species = Alle Tiere in einem Gehege sind von derselben Art. Landschaften dürfen überallhin, und eine Tierart darf in mehreren Gehegen leben.
zoo-ruling-offspring = Auch Landschaften nehmen einem Baby den Platz weg, und ein übernommenes Tier bekommt Nachwuchs wie jedes andere. Die gedruckten Regeln sprechen nur von sechs Tieren, aber überall sonst sind sechs Plättchen die Grenze, und für Bonusaktionen gelten dort die üblichen Legeregeln.
zoo-rule-offspring = Treffen in einem Gehege ein Männchen und ein Weibchen zusammen, die noch keinen Nachwuchs hatten, bekommen sie sofort ein Baby. Es kommt zu ihnen oder, wenn das Gehege voll ist, in den Stall, und zählt wie jedes andere Tier. Auf einem Wagen und im Stall gibt es keinen Nachwuchs.
zoo-ruling-bonus = Jedes gefüllte Gehege bringt eine eigene Bonusaktion. Die gedruckten Regeln sagen nichts dazu, dass zwei in einem Zug voll werden; ihr könnt daher vor dem Spiel höchstens eine Bonusaktion pro Zug vereinbaren.
zoo-rule-bonus = Wird beim Abladen ein Gehege voll, durch irgendein Plättchen oder ein Baby, bekommst du eine Bonusaktion, sobald der Wagen leer ist. Wird es durch eine Bonusaktion voll, gibt es nichts. Wenn du passt, verzichtest du auf alle deine Bonusaktionen, und eine, die du nicht nutzen kannst, verfällt.
zoo-rule-round-end = Im Uhrzeigersinn sind alle an der Reihe, die noch keinen Wagen haben; wer übrig bleibt, spielt allein weiter. Haben alle einen Wagen abgeladen, kommen die Wagen zurück, und wer zuletzt einen genommen hat, beginnt die nächste Runde. Zu zweit kommen die Plättchen auf dem dritten Wagen aus dem Spiel.
zoo-rule-last-round = Die letzten 15 verdeckten Plättchen sind der Endstapel. Die Runde, in der eines davon gezogen wird, ist die letzte; ein leerer Hauptstapel genügt nicht.
zoo-rule-enclosure-points = Ein Gehege mit 1, 2, 3, 4, 5 oder 6 Tieren bringt 1, 2, 3, 4, 8 oder 12 Punkte. Landschaften zählen nicht als Tiere.
zoo-rule-landscape-points = Jede Landschaftsart in deinen Gehegen bringt einmalig 2 Punkte.
zoo-rule-barn-penalty = Jede Tierart und jede Landschaftsart in deinem Stall kostet 2 Punkte. Anzahl, Geschlecht und Alter spielen keine Rolle.
zoo-rule-tie-break = Wer die meisten Punkte hat, gewinnt. Bei Gleichstand entscheiden die meisten Landschaftsplättchen in den Gehegen; steht es auch dann gleich, wird der Sieg geteilt.

zoo-field-option-dealer = Wer Würfel und verdeckte Teile bestimmt. Voreingestellt ist `random`, mit einem Startwert `seeded`.
zoo-field-option-species = Die Tierarten im Spiel: zwei mehr, als Personen mitspielen. Voreingestellt sind die ersten der Liste, am echten Tisch die, die aufgedeckt werden.
zoo-field-option-bonus = Eine Bonusaktion für jedes gefüllte Gehege (voreingestellt) oder höchstens eine pro Zug.
zoo-field-draw-tile = Das Ergebnis.
zoo-field-load-truck = Gezählt wird ab 1.
zoo-field-take-truck = Gezählt wird ab 1.
zoo-field-place-enclosure = Gezählt wird ab 1.
zoo-field-take_over-enclosure = Gezählt wird ab 1.

zoo-overview-goal = Fülle die drei Gehege deines Zoos mit Tieren, in jedes nur eine Art. Wer die meisten Punkte hat, gewinnt.
zoo-overview-turn = Bist du am Zug, ziehst du ein Plättchen und legst es auf einen Wagen, oder du nimmst einen Wagen, lädst ihn ab und setzt den Rest der Runde aus. Was nicht passt, kommt in deinen Stall. Männchen und Weibchen bekommen ein Junges.
zoo-overview-scoring = Ein Gehege bringt 1 Punkt je Tier, aber 8 für fünf und 12 für sechs Tiere. Jede Landschaftsart bringt 2 Punkte, und jede Art im Stall kostet 2.
zoo-overview-end = Die Runde, in der ein Plättchen vom Endstapel gezogen wird, ist die letzte.
zoo-name-species = Tierarten
zoo-name-bonus = Bonus
zoo-name-per_enclosure = je Gehege
zoo-name-per_turn = je Zug
zoo-name-enclosure_1 = Gehege 1
zoo-name-enclosure_2 = Gehege 2
zoo-name-enclosure_3 = Gehege 3
zoo-name-barn = Stall
zoo-name-tile = Plättchen
zoo-name-truck = Wagen
zoo-name-enclosure = Gehege
zoo-name-opponent = Gegenüber

## Moves in a family's words. A detail is an object in the accusative, or has its preposition.

zoo-deed-to_draw = ein Plättchen ziehen
zoo-deed-to_load = das gezogene Plättchen auf einen Wagen legen
zoo-deed-to_take = einen Wagen nehmen
zoo-deed-to_place = ein Plättchen in ein Gehege setzen
zoo-deed-to_store = ein Plättchen in den Stall bringen
zoo-deed-to_take_over = ein Plättchen aus einem fremden Stall holen
zoo-deed-to_discard = ein Plättchen abgeben
zoo-deed-did_draw = { $player } hat { $tile } gezogen
zoo-deed-did_load = { $player } hat das Plättchen { $truck } gelegt
zoo-deed-did_take = { $player } hat { $truck } genommen
zoo-deed-did_place = { $player } hat { $tile } { $enclosure } gesetzt
zoo-deed-did_store = { $player } hat { $tile } in den Stall gebracht
zoo-deed-did_take_over = { $player } hat { $tile } { $opponent } { $enclosure } gesetzt
zoo-deed-did_discard = { $player } hat { $tile } abgegeben
zoo-deed-a_tile = { PIECE($tile, form: "a-acc") }
zoo-deed-some_tile = ein Plättchen
zoo-deed-another_tile = ein anderes Plättchen
zoo-deed-the_truck = Wagen { $truck }
zoo-deed-on_truck = auf Wagen { $truck }
zoo-deed-in_enclosure = in Gehege { $enclosure }
zoo-deed-from_barn = aus dem Stall von { $opponent }

## A table as people see it

zoo-awaiting-draw = { $player } zieht ein Plättchen. Decke eines auf und gib ein, was es zeigt.
zoo-fault-marks_unsaid = Nur { $most } { PIECE($species, form: "many") } haben kein Zeichen. Gib an, welche der { $count } Männchen, Weibchen oder Babys sind.
zoo-assumed-species = Noch sind nicht alle Tierarten zu sehen. Angenommen wird, dass auch diese mitspielen: { PIECES($species) }. Stimmt das?
zoo-assumed-removed = Nach dieser Zählung müsste es noch { $count } Plättchen verdeckt geben. Sind es weniger, gib an, welche aus dem Spiel sind.
zoo-assumed-bonuses = Angenommen wird, dass { $player } in diesem Zug noch { $count } { $count ->
        [one] Bonusaktion
       *[other] Bonusaktionen
    } hat. Stimmt das?
zoo-place-enclosure = Gehege { $enclosure } von { $player }
zoo-place-barn = Stall von { $player }
zoo-place-with_species = { $place } ({ PIECES($species) })
zoo-place-truck = Wagen { $truck }
zoo-place-drawn = das gezogene Plättchen
zoo-place-removed = die Plättchen, die aus dem Spiel sind
zoo-field-table-to_move = Wer am Zug ist
zoo-field-table-tiles = Plättchen auf dem Wagen
zoo-field-table-taken_by = Wer den Wagen genommen hat
zoo-field-table-drawn = Gezogenes Plättchen, noch auf keinem Wagen
zoo-field-table-bonuses = Übrige Bonusaktionen in diesem Zug
zoo-field-table-removed = Plättchen, die aus dem Spiel sind
