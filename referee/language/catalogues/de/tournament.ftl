# What the referee says to a tournament's director.

tournament-warning-one_player = { $one } und { $other } sind vielleicht dieselbe Person. Sie zählen als zwei.
tournament-warning-two_tables = { $player } sitzt in einer Runde an { $count } Tischen: { LIST($logs, type: ";") }.
tournament-warning-twice = Dieselben Personen haben { $count } Ergebnisse, und jedes zählt: { LIST($places) }. Gib jeder Partie ihre Runde oder entferne die Kopien.
tournament-warning-results_differ = { $log } hat in { LIST($places) } verschiedene Ergebnisse, also zählt keines. Entferne das falsche oder lass es ignorieren.
tournament-warning-same_result = Dasselbe Ergebnis steht in { LIST($places) }: { $result }. Es zählt einmal, außer es sind verschiedene Partien.
tournament-warning-may_repeat = In { $place } stehen dieselben Personen wie in { $log } ({ $other }), und nichts unterscheidet die beiden Partien. Beide zählen.
tournament-warning-no_result = { $log } hat kein Ergebnis, obwohl eine spätere Runde schon eines hat.
tournament-warning-several = { $first } { $second } Eine Antwort gilt für alle solchen Fälle (insgesamt { $count }).
tournament-warning-lost_result = Das Turnier ignoriert `{ $entry }` und hat kein anderes Ergebnis für diese Partie, also zählt sie nicht. Soll sie zählen, ergänze das richtige Ergebnis oder entferne den Eintrag aus `ignore`.
tournament-warning-not_as_seated = In { $place } spielen { LIST($players) } in { $log }, aber { $other } setzt dorthin { LIST($seated) }. Das Ergebnis zählt wie eingetragen. Korrigiere es, wenn jemand am falschen Tisch steht.
tournament-warning-odd_round = Die Runde `{ $round }` zählt wie jede andere Runde. Soll sie das?
tournament-warning-odd_table = Der Tisch `{ $table }` zählt wie jeder andere Tisch. Soll er das?
tournament-warning-final_tables = Das Finale hat mehrere Tische: { LIST($logs, type: ";") }. Sie zählen gleichrangig, also stehen alle vorn, die dort gewonnen haben.
tournament-warning-no_name = `{ $name }` zählt als Person, steht aber vielleicht für einen leeren Platz.
tournament-warning-which_game = Das Spiel ist nicht genannt, also wird dies nicht gezählt.
tournament-warning-unknown_game = `{ $text }` ist keines unserer Spiele und wird daher nicht gezählt.
tournament-warning-label_names_game = Gehören die Ergebnisse unter `{ $text }` zu { $game }? Bisher zählen sie nicht für dieses Spiel.
tournament-warning-copy_wrong = { $log }: Das Ergebnis in { $other } weicht von den Zügen oder Spielplänen in { $place } ab. Es zählen die tatsächlichen Punktzahlen und etwaige eingetragene Ränge. Korrigiere die falsche Fassung.
tournament-warning-faulty_copy = { $log } zählt wie in { $place }, weil { $other } einen Fehler enthält. Korrigiere oder entferne die fehlerhafte Fassung.
tournament-warning-summary = Hier fehlen Runde und Tisch; vielleicht ist es eine Zusammenfassung der anderen Partien. Es gilt als Partie: Ist es keine, lösche es oder lass es ignorieren.
tournament-warning-all_zeros = In { $log } haben alle 0 Punkte. Wurde die Partie nicht gespielt, leere ihre Zeilen.
tournament-warning-all_blank = Die Punktzahlen von { $log } wurden berichtigt, aber `{ $column }` ist bei allen leer. Wurde die Spalte vergessen, fülle sie aus.
tournament-warning-rank_too_high = In { $log } steht Rang { $rank }, bei { $count } { $count ->
        [one] Person
       *[other] Personen
    }. Die Ränge zählen, prüfe also, ob es die Plätze an diesem Tisch sind.
tournament-warning-ranks_disagree = In { $log } hat { $one } die Punktzahl { $score } und { $other } { $other_score }, doch die Ränge passen nicht dazu. Die Ränge zählen: Korrigiere oder lösche sie, wenn sie keine Entscheidung der Turnierleitung sind.
tournament-warning-alias_clash = In { $log } würden die Aliasse aus { LIST($players) } eine Person machen: { $name }. Die Namen zählen dort so, wie sie geschrieben sind. Korrigiere die Namen oder die Aliasse.
tournament-warning-no_points = Das Turnier legt für einen Tisch mit { $size } { $size ->
        [one] Person
       *[other] Personen
    } keine Punkte fest, also gibt es dort 1 Punkt für jede schlechter platzierte Person. Lege die Punkte für diese Tischgröße fest.
tournament-warning-idle_ignore = Das Turnier ignoriert { $entry }, aber es wurde keine Datei, kein Blatt, keine Runde und keine Partie dieses Namens gefunden. Korrigiere oder entferne den Eintrag.
tournament-warning-idle_ruling = Die Entscheidung zu `{ $log }` wird nicht angewendet, weil dieses Protokoll geändert wurde oder fehlt. Entferne sie, und entscheide bei Bedarf neu.
tournament-warning-idle_alias = Das Turnier hat einen Alias für { $name }, aber der Name steht in keinem Protokoll. Korrigiere oder entferne den Alias.
tournament-warning-idle_penalty = Das Turnier hat eine Strafe für { $name }, aber der Name steht nicht in der Rangliste. Korrigiere den Namen oder entferne die Strafe.
tournament-warning-idle_final = Als Finale ist { $round } festgelegt, aber keine Runde und kein Tisch heißt so. Wurde es schon gespielt, korrigiere den Namen oder ergänze die Ergebnisse.

## The answers to those warnings

tournament-answer-as_it_is = Es stimmt so.
tournament-answer-no_such_column = Keine, also zählen diese Zeilen weiterhin nicht.
tournament-answer-one_by_one = Frag mich zu jedem Fall einzeln.
tournament-answer-encoding = Dateien, die nicht in Unicode sind, sind in { $encoding } kodiert.
tournament-answer-ignore_source = Nichts aus { $source } zählt.
tournament-answer-does_not_count = { $log } in { $place } zählt nicht.
tournament-answer-game_does_not_count = Die Partie in { $place } zählt nicht.
tournament-answer-whole_game_uncounted = Die ganze Partie mit `{ $text }` zählt nicht.
tournament-answer-not_played = { $log } wurde nie gespielt.
tournament-answer-is_a_copy = Es ist eine einzige Partie, und { $place } zählt nicht.
tournament-answer-corrects = { $place } korrigiert { $log } und zählt stattdessen.
tournament-answer-only_this = Nur das Ergebnis in { $place } zählt: { $result }.
tournament-answer-one_game = Es sind Kopien einer Partie, die einmal zählt.
tournament-answer-all_count = Es sind verschiedene Partien, und jede zählt.
tournament-answer-none_counts = Keine davon zählt.
tournament-answer-alias = Es ist dieselbe Person: { $name } zählt als { $other }.
tournament-warning-no_score = `{ $text }` ist keine Punktzahl, also zählt die Partie nicht.
tournament-warning-not_counted = Nicht gewertet: { LIST($items) }. { $question }
tournament-warning-tabs_count = Gewertet, aber nicht als Runde benannt: { LIST($tabs) }. { $question }
tournament-item_at = { $item } in { $place }
tournament-warning-does_it_matter = Ändert etwas davon ein Ergebnis? Wenn ja und keine Antwort passt, ändere das Blatt: Rechne zum Beispiel eine Vorgabe in die Punkte ein oder gib jeder Altersgruppe einen eigenen Ordner.
tournament-warning-splits = Einige Zeilen zählen als eine Partie und können keine sein, aber die Spalte `{ $title }` teilt sie in Partien. Was steht darin?
tournament-warning-has_games = In der Spalte `{ $title }` steht `{ $text }`. Nennt sie das gespielte Spiel?
tournament-warning-has_namesakes = { $player } hat { LIST($texts) } in der Spalte `{ $title }`. Gibt es zwei Personen dieses Namens?
tournament-warning-has_forfeit = In der Spalte `{ $title }` steht `{ $text }`, aber das Ergebnis zählt wie geschrieben. Was bedeutet das?
tournament-answer-nothing_changes = Nein, es stimmt so.
tournament-blank = (leer)
tournament-answer-first_stage = `{ $round }` entscheidet über die Plätze vor denen des Finales.
tournament-answer-column-date = `{ $title }` enthält das Datum der Partie.
tournament-answer-remark-winner = `{ $text }` zeigt an, wer gewonnen hat.
tournament-answer-two_players = Es sind zwei Personen, also stimmt es so.
tournament-answer-nobody = `{ $name }` ist niemand.
tournament-answer-all_of_game = Protokolle, die kein Spiel nennen, gehören zu { $game }.
tournament-answer-names_game = `{ $text }` steht für { $game }.
tournament-answer-round_uncounted = `{ $round }` zählt nicht, wie eine Proberunde.
tournament-answer-is_final = `{ $round }` ist das Finale.
tournament-answer-next_stage = `{ $round }` entscheidet über die Plätze nach denen des Finales.
tournament-answer-to_come = Das Finale steht noch aus, also stimmt es so.
tournament-answer-in_order = Sie entscheiden in dieser Reihenfolge über die Plätze: { LIST($logs, type: ";") }.
tournament-answer-above_others = { $log } entscheidet über die ersten Plätze, und die anderen Partien führten dorthin.
tournament-answer-only_final = Nur { $log } ist das Finale. Die anderen sind gewöhnliche Partien.
tournament-answer-side_by_side = Sie zählen gleichrangig, also stimmt es so.
tournament-answer-score_instead = `{ $title }` enthält die Punkte, anstelle der gelesenen.
tournament-answer-tie_break = `{ $title }` enthält die Zahl, die einen Gleichstand entscheidet.
tournament-answer-column-nothing = `{ $title }` hat keinen Einfluss auf die Rangliste, also stimmt es so.
tournament-answer-column-player = `{ $title }` enthält die Namen der Personen.
tournament-answer-column-score = `{ $title }` enthält die Punktzahlen.
tournament-answer-column-rank = `{ $title }` enthält die Plätze am Tisch.
tournament-answer-column-winner = `{ $title }` markiert oder nennt, wer gewonnen hat.
tournament-answer-column-game = `{ $title }` nennt das Spiel, das gespielt wurde.
tournament-answer-column-match = `{ $title }` unterscheidet die Partien, wie es eine Nummer täte.
tournament-answer-column-round = `{ $title }` enthält die Runde.
tournament-answer-column-table = `{ $title }` enthält den Tisch.
tournament-answer-column-group = `{ $title }` unterscheidet Partien, wie eine Woche oder ein Raum.
tournament-answer-column-surname = `{ $title }` ist Teil jedes Namens.
tournament-answer-column-namesake = `{ $title }` unterscheidet Personen mit gleichem Namen.
tournament-answer-special-file = Jede Datei hat eigene Partien, etwa die eines anderen Abends.
tournament-answer-special-tab = Jedes Blatt hat eigene Partien, etwa die eines anderen Abends.
tournament-answer-special-heading = Jede Überschrift hat eigene Partien, etwa die eines anderen Raums.
tournament-answer-special-headings = Keine solche Überschrift hat Einfluss auf die Rangliste.
tournament-answer-special-gap = Zeilen, die voneinander abgesetzt sind, sind verschiedene Tische.
tournament-answer-special-hidden = Ausgeblendete Zeilen zählen nicht.
tournament-answer-special-struck = Durchgestrichene Zeilen zählen nicht.
tournament-answer-remark-nothing = `{ $text }` ändert nichts, also stimmt es so.
tournament-answer-remark-forfeit = `{ $text }` bedeutet, dass die Person die Partie nicht beendet hat und den letzten Platz belegt.
tournament-answer-remark-uncounted = Eine Zeile mit `{ $text }` zählt nicht.
tournament-how_to_answer = Füge zum Antworten die Zeilen einer Antwort am Ende der Turnierdatei ein oder starte noch einmal mit --ask.
tournament-which_answer = Deine Antwort, oder Enter, um die Frage offenzulassen
tournament-nowhere_to_answer = --ask liest deine Dateien nach jeder Antwort neu und speichert die Antworten in der Turnierdatei. Nenne einen Ordner, oder Dateien und --event.

## The event file, and all else

tournament-settings-several = Es gibt mehrere Turnierdateien: { LIST($paths) }. Wähle eine mit --event.
tournament-settings-not_used = Nicht verwendet: { $path }. Gib die Datei mit --event an, wenn sie gelten soll.
tournament-settings-replaced = { $path } ist die Turnierdatei. Nenne zum Schreiben eine andere Datei.
tournament-settings-twice = Erwartet: nur eine Turnierdatei.
tournament-settings-too_large = Die Turnierdatei überschreitet die Grenze von { $limit } Byte.
tournament-settings-too_deep = Die Turnierdatei ist zu tief verschachtelt oder hat zu viel in einer Zeile.
tournament-settings-code_page = Die Turnierdatei ist nicht in Unicode, ein Name darin kann also falsch gelesen werden. Welche Kodierung hat sie?
tournament-settings-not_toml = Die Turnierdatei ist kein TOML: { $reason }.
tournament-settings-no_setting = Es gibt keine Einstellung `{ $setting }`. Die Einstellungen sind { LIST($settings) }.
tournament-settings-wrong_setting = Die Einstellung { $setting } ist falsch. Erwartet für `{ $name }`: { $takes }.
tournament-settings-entry = { $setting } (Eintrag { $number })
tournament-settings-takes-title = eine kurze Textzeile in Anführungszeichen
tournament-settings-takes-game = { LIST($games, type: "or") }, in Anführungszeichen
tournament-settings-takes-encoding = der Name einer Kodierung, etwa "windows-1250"
tournament-settings-takes-order = eine Liste aus { LIST($keys, type: "or") }, jeweils in Anführungszeichen und höchstens einmal
tournament-settings-takes-final = eine Runde oder ein Tisch in Anführungszeichen, etwa "Finale" oder "5", oder eine Liste davon
tournament-settings-takes-bye = eine Zahl von -{ $most } bis { $most }
tournament-settings-takes-ignore = eine Liste von Dateien, Blättern, Runden oder Partien, etwa ["erste.csv", "ergebnisse.xlsx[Vorjahr]", "Runde 2, Tisch 1"]
tournament-settings-takes-points = eine Liste von Zahlen für jede Tischgröße bis { $seats }, etwa 3 = [5, 3, 1]. Andere Einstellungen müssen über [points] stehen
tournament-settings-takes-aliases = Namen wie "Anna S." = "Anna Schmidt", beide in Anführungszeichen. Kein Name darf zu zwei anderen oder im Kreis führen
tournament-settings-takes-penalties = Einträge unter [[penalties]], jeweils mit `player`, einer Zahl für `points` und bei Bedarf `reason`
tournament-settings-takes-rulings = höchstens einen Eintrag unter [[rulings]] je `log`, mit `edits`, `ranks` von 1 bis { $seats } oder `ignore` und bei Bedarf `reason` und `game`
tournament-settings-takes-columns = Spaltennamen mit ihrer Bedeutung, etwa Woche = "group". Ein Spaltenname bedeutet { LIST($columns, type: "or") }. Ein einzelner Text darunter, wie in "Status: DNF", bedeutet { LIST($cells, type: "or") }
tournament-settings-takes-settled = eine Liste der Kennungen aus den Antworten, jeweils in Anführungszeichen
tournament-settings-takes-answers = Blöcke anderer Einstellungen, jeweils unter [[answers]]
tournament-not_read = Nicht gelesen: { $path }. Gib die Datei einzeln an, wenn sie ein Protokoll ist.
tournament-not_opened = { $path } lässt sich nicht lesen: { $reason }.
tournament-not_written = Schreiben nicht möglich ({ $place }): { $reason }.

tournament-place-standard_output = Standardausgabe
tournament-place-temporary_folder = temporärer Ordner
tournament-holds_logs = { $path } enthält Protokolle, die verloren gingen. Nenne eine andere Datei oder lösche diese zuerst.
tournament-not_our_file = { $path } stammt nicht von Referee oder wurde seitdem geändert, der Inhalt ginge also verloren. Nenne eine andere Datei oder lösche diese zuerst.
tournament-note = Hinweis: { $note }
tournament-wrote = Geschrieben: { $path }

tournament-verdict-valid = gültig
tournament-verdict-unverified = ungeprüft
tournament-verdict-incomplete = unfertig
tournament-verdict-wrong_result = verrechnet
tournament-verdict-illegal = regelwidrig
tournament-verdict-unreadable = unlesbar
tournament-a_bye = Das ist ein Freilos.
tournament-ruled = Es zählen die Ränge der Turnierleitung.
tournament-ruled_why = Es zählen die Ränge der Turnierleitung: { $note }
tournament-mended = Von der Turnierleitung korrigiert, { $place }: `{ $now }` statt `{ $was }`.
tournament-mended_in = Von der Turnierleitung korrigiert, { $place }: `{ $now }` ist eingefügt.
tournament-mended_out = Von der Turnierleitung korrigiert, { $place }: `{ $was }` ist gestrichen.
tournament-mended_result = Die Turnierleitung hat das Ergebnis korrigiert. { $differences }
tournament-no_entry_to_mend = Eine Entscheidung korrigiert Zug { $move }, den es im Protokoll nicht gibt.
tournament-at_move = { $verdict } bei Zug { $move }
tournament-ends_early = Das Protokoll endet vor dem Spielende.
tournament-moves = { $player }: { LIST($moves, type: "or") }
tournament-more = { $count ->
        [one] ein weiterer
       *[other] { $count } weitere
    }
tournament-checked = { $count } { $count ->
        [one] Protokoll
       *[other] Protokolle
    }: { $verdicts }

tournament-label-where = Stelle
tournament-label-written = notiert
tournament-label-rule = Regel
tournament-label-why = Grund
tournament-label-next = weiter
tournament-label-also = auch
tournament-label-breach = Verstoß
tournament-label-advice = Rat
tournament-ask_the_table = Ein Protokoll kann einen Schreibfehler nicht von einem Regelverstoß unterscheiden. Frag am Tisch nach, was geschehen ist.
tournament-label-repair = Lösung
tournament-label-legal = erlaubt
tournament-standings = Rangliste, { $game }
tournament-left_out = Nicht gewertet: { LIST($logs, type: ";") }
tournament-unplayed = Noch nicht gespielt: { LIST($logs, type: ";") }
tournament-warning = Warnung: { $warning }

tournament-key-points = Punkte
tournament-key-wins = Siege (ein gemeinsamer Sieg wird aufgeteilt)
tournament-key-total_score = Spielpunkte (Summe aus allen Partien)
tournament-key-share = Anteil (Summe der eigenen Anteile an den Spielpunkten jedes Tisches)
tournament-key-margin = Vorsprung (Summe der eigenen Spielpunkte abzüglich der jeweils besten gegnerischen)
tournament-key-buchholz = Buchholz (durchschnittliche Punkte der anderen am Tisch, summiert über die eigenen Partien)
tournament-key-mean_place = mittlerer Platz (je niedriger, desto besser)
tournament-key-places = Plätze (die meisten ersten, dann die meisten zweiten und so weiter)

tournament-column-rank = Rang
tournament-column-name = Name
tournament-column-played = Partien
tournament-column-points = Punkte
tournament-column-wins = Siege
tournament-column-total_score = Spielpunkte
tournament-column-share = Anteil
tournament-column-margin = Vorsprung
tournament-column-buchholz = Buchholz
tournament-column-mean_place = mittlerer Platz
tournament-column-places = Plätze

tournament-page-title = Ergebnisse
tournament-page-round = Runde { $round }
tournament-page-final = Finale
tournament-page-games = Partien
tournament-page-table = Tisch { $table }
tournament-page-place = { $place }.
tournament-page-bye = Freilos
tournament-page-forfeit = n. b.
tournament-page-legend = Jede Partie zeigt den Tisch, den Platz (fett) und die Spielpunkte. n. b.: nicht beendet.
tournament-page-finalists = Im Finale, das über die ersten Plätze entscheidet
tournament-page-lower_stage = In einem Halbfinale oder Platzierungsspiel
tournament-page-how_ranked = So werden Punkte vergeben und Gleichstände entschieden
tournament-page-points_at = An einem Tisch mit { $size } { $size ->
        [one] Person
       *[other] Personen
    } bringen die Plätze { LIST($points) } Punkte.
tournament-page-ties_share = Bei Gleichstand bekommen die Beteiligten den Durchschnitt der Punkte ihrer Plätze.
tournament-page-bye_gives = Ein Freilos zählt als Sieg. Punkte dafür: { $points }.
tournament-page-bye_as_first = Ein Freilos zählt als Sieg und bringt so viele Punkte wie der erste Platz am größten Tisch der Runde.
tournament-page-void_gives = Eine Partie ohne ersten Platz bringt keine Punkte.
tournament-page-final_decides = Wer im Finale war, steht vorn, in der Reihenfolge des Finales. Für die anderen Spalten zählt es nicht.
tournament-page-order = Über den Rang entscheiden der Reihe nach: { LIST($keys, type: ";") }.
tournament-page-penalty = In den Punkten von { $player } sind { SIGNED($points) } enthalten.
tournament-page-penalty_why = In den Punkten von { $player } sind { SIGNED($points) } enthalten: { $reason }

tournament-warning-not_on_roster = { $name } steht nicht auf der Teilnehmerliste und zählt trotzdem mit.
tournament-warning-listed_twice = { $name } steht zweimal auf der Teilnehmerliste. Zwei Personen brauchen verschiedene Namen.
tournament-answer-new_player = { $name } ist neu dabei, also stimmt es so.
tournament-answer-games_uncounted = Die Partien von { $name } zählen nicht.
tournament-settings-takes-players = eine Liste von Namen, etwa ["Ana", "Ben"]
tournament-settings-takes-out = eine Liste der Ausgeschiedenen, etwa ["Ana"]
tournament-seating-seat = Platz { $seat }
tournament-seating-first_starts = Setzt euch im Uhrzeigersinn in dieser Reihenfolge. Nummer 1 beginnt.
tournament-seating-rematches = Paare, die sich wieder begegnen: { $count }
tournament-seating-results_missing = Es fehlen Ergebnisse: { LIST($logs, type: ";") } (insgesamt { $count }).
tournament-seating-questions_open = Es sind Fragen offen (insgesamt { $count }). Prüfe das Turnier, um sie zu sehen.
tournament-seating-which_game = Nenne das Spiel, im Aufruf oder in der Turnierdatei: { LIST($games, type: "or") }.
tournament-seating-size = { $game } ist für { $least } bis { $most } Personen, also kann die Tischgröße nicht { $size } sein.
tournament-seating-too_few = Ein Tisch braucht mindestens { $least } Personen, aber zu setzen sind nur: { LIST($players) }.
tournament-seating-nobody = Es ist niemand zu setzen. Lege ein Blatt mit den Namen dazu oder trage `players` in die Turnierdatei ein.
tournament-seating-unread = Wer zu setzen ist, ließ sich nicht lesen. { $place }: { $reason }
tournament-seating-name_guessed = Eine Datei ist nicht in Unicode, ein Name wie { $name } kann also falsch gelesen sein. Nenne zuerst ihre Kodierung, etwa windows-1252 oder windows-1250.
tournament-seating-twice = { $place }: { $name } steht zweimal auf der Teilnehmerliste. Zwei Personen brauchen verschiedene Namen.
tournament-seating-not_a_player = { $name } soll aussetzen, spielt hier aber nicht mit.
tournament-seating-name_misread = In einem Blatt würde `{ $name }` als Freilos oder Summe gelesen. Ergänze diesen Namen.
tournament-seating-one_round = Die Ränge ändern sich mit jeder Runde, daher lässt sich nur eine Runde nach ihnen setzen.
tournament-seating-too_few_ranked = Das Finale ist für { $count }, aber in der Rangliste stehen nur { $ranked }.
tournament-seating-tie_at_cut = { LIST($players) } liegen an der Grenze der besten { $count } gleichauf (insgesamt { $tied }). Ergänze ein Kriterium unter `order`, lass aus, wer ein Stechen verliert, oder setze eine andere Anzahl.
tournament-seating-bye_in_final = Ein Finale zu { $count } lässt sich nicht an Tische zu { $size } setzen.
tournament-seating-final_is_seated = Das Finale ist schon gesetzt.
tournament-seating-which_stage = Es ist unklar, welche Stufe als Nächstes gespielt wird. Nenne sie als Runde: { LIST($stages, type: "or") }.
tournament-seating-no_such_stage = `{ $name }` ist unter `final` keine Stufe, die noch zu setzen ist. Das sind: { LIST($stages) }.
tournament-seating-stage_first = Setze zuerst `{ $first }`, denn `{ $stage }` ist für alle, die dort nicht spielen.
tournament-seating-stage_waits = Wer in `{ $stage }` spielt, hängt von Ergebnissen ab, die noch fehlen: { LIST($logs, type: ";") }.
tournament-seating-one_table_qualifies = `{ $stage }` wird zuerst gespielt und braucht mindestens zwei Tische, aber { $count } Personen passen an einen Tisch zu { $size }. Setze mehr Personen oder kleinere Tische, oder nenne eine andere Stufe als Runde.
tournament-seating-no_such_round = Eine Runde `{ $name }` ist nicht gesetzt. Nenne die Nummer einer Runde oder, für eine Stufe des Finales, wie viele darin spielen.
tournament-seating-targets_differ = Die Zieldateien enthalten verschiedene Runden ({ LIST($rounds) }). Setze jede für sich.
tournament-seating-stays = Die Runde `{ $round }` bleibt so, wie { $place } sie setzt. Um sie neu auszulosen, entferne zuerst diese Sitzordnung.
tournament-seating-changed = Die Runde `{ $round }` hat sich geändert, daher ersetzt diese Sitzordnung die in { $place }: { LIST($changes, type: ";") }.
tournament-seating-leaves = { $name } hat keinen Platz mehr
tournament-seating-goes_to = { $name } geht an Tisch { $table }
tournament-seating-gets_bye = { $name } hat ein Freilos
tournament-seating-not_mended = Die Runde `{ $round }` wird gezeigt, wie sie gesetzt wurde, ohne Änderung für { LIST($names) }. Setze dafür ihr Blatt noch einmal.

tournament-report-title = Turnierbericht
tournament-report-checked = { $count } geprüft:
tournament-report-standings = Rangliste: { $game }
tournament-report-player = Name
tournament-report-questions = Fragen
tournament-report-verdicts = Befunde
tournament-report-faults = Fehler
tournament-report-last_good = Der letzte fehlerfreie Spielstand.

tournament-settings-takes-best = eine ganze Zahl von 1 bis { $most }
tournament-key-mean_points = Punkteschnitt (je gewertete Partie)
tournament-key-head_to_head = direkter Vergleich (unter den noch Gleichstehenden: wie oft man vor den anderen lag, abzüglich wie oft dahinter)
tournament-column-mean_points = Punkteschnitt
tournament-column-head_to_head = direkter Vergleich
tournament-page-stages_decide = Wer in diesen Partien war, steht vorn, in dieser Reihenfolge: { LIST($stages, type: ";") }. Es gilt jeweils der Platz in der erstgenannten eigenen Partie. Für die anderen Spalten zählen sie nicht.
tournament-page-stage = Stufe { $number }
tournament-page-stage_tables = Hat eine Stufe mehrere Tische, zählt derselbe Platz an jedem gleich viel.
tournament-page-series = Finalpartien zwischen denselben Personen sind eine Serie. Es entscheidet, wie oft man vor den anderen lag, abzüglich wie oft dahinter, und danach die Zahl der Siege.
tournament-page-final_unfinished = Ein Teil des Finales ist noch nicht gewertet.
tournament-page-best_count = Die Zahl der gewerteten Ergebnisse je Person ist höchstens { $best }: die mit den meisten Punkten. Ein Freilos ist ein Ergebnis wie jedes andere, und eine Strafe zählt immer. Die übrigen zählen nur als gespielte Partien und im direkten Vergleich.
tournament-page-dropped = Streichergebnisse von { $player }: { LIST($games, type: ";") }.
tournament-page-dropped_game = { $game } (Punkte: { $points })
tournament-page-struck_out = Ein durchgestrichenes Ergebnis ist ein Streichergebnis.
tournament-page-part = Teil { $number }
tournament-page-provisional = Diese Rangliste ist vorläufig.
tournament-page-some_left_out = Nicht jede Partie ist gewertet.
tournament-page-some_unconfirmed = Die Turnierleitung muss noch einige Angaben bestätigen.
tournament-page-partly_played = Eine Runde ist erst zum Teil gespielt.
