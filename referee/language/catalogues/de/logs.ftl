# What the referee says about a log.

# Each log-what- message follows "Erwartet:", so it is in the nominative.

log-expected = Erwartet: { $what }. Gefunden: { $found }.
log-expected_more = Erwartet: { $what }. Dort steht aber nichts.
log-what-one_of = { LIST($choices, type: "or") }
log-what-within = { $what } von { $least } bis { $most }
log-what-shorter = { $what } mit höchstens { $most } Zeichen
log-what-list = `{ $name }` als Liste mit höchstens { $most } { $most ->
        [one] Eintrag
       *[other] Einträgen
    }
log-what-object = `{ $name }` als Objekt
log-what-map = `{ $name }` als Objekt mit höchstens { $most } kurzen Namen
log-what-string = `{ $name }` als Text mit höchstens { $most } Zeichen
log-what-choice = { WORD($name) } ({ LIST($choices, type: "or") })
log-what-the_like = Ähnliches
log-what-number = { WORD($name) } als Zahl
log-what-cell = eine Zelle
log-what-count = eine Anzahl
log-what-id = eine Kennung
log-what-log = ein Protokoll als Objekt
log-what-move = ein Zug
log-what-name = ein Name
log-what-note = eine Notiz
log-what-rank = ein Rang
log-what-score = eine Punktzahl
log-what-state = ein Spielstand als JSON in einer Zeile
log-what-seed = ein Startwert
log-what-value = ein Wert
log-what-player = jemand, der mitspielt ({ LIST($players, type: "or") })
log-what-players_name = der Name einer Person
log-what-one_line_name = ein kurzer Name in einer Zeile
log-what-member = ein Feld von `{ $name }` ({ LIST($members, type: "or") })
log-what-option = eine Option von { $game } ({ LIST($options, type: "or") })
log-what-move_type = ein Zug ({ LIST($types, type: "or") })
log-what-line = eine Kopfzeile oder ein Zug von { LIST($players, type: "or") }
log-what-board_column = { LIST($columns, type: "or") }, nur einmal und mit Doppelpunkt
log-what-winner = ein x für den Sieg oder der Name der Person, die gewonnen hat
log-what-name_and_number = ein Name und { $what }
log-what-name_and_value = ein Name, = und ein Wert
log-what-version = Version { $version }, die dieser Schiedsrichter liest
log-what-end_of_move = das Ende des Zuges
log-what-nothing_under = bei { $game } kein Eintrag unter `{ $column }`
log-no_game = Das Spiel ist nicht genannt. Erwartet: eine Zeile wie `game: { $example }`, eine Spalte `game` oder die Angabe des Spiels in der Anfrage.
log-no_players = Erwartet: eine Zeile wie `players: Ana, Ben`, in Sitzreihenfolge.
log-players_twice = Die Mitspielenden sind zweimal angegeben. Fehlt eine Zeile `game:`?
log-header_twice = Die Kopfzeile `{ $key }` kommt zweimal vor, mit verschiedenen Werten.
log-two_numbers = Für { $player } sind zwei verschiedene Zahlen angegeben.
log-too_many_players = Erwartet: die Personen eines Tisches, nicht { $count } Namen.
log-too_many_entries = Erwartet: ein Protokoll mit höchstens { $most } Einträgen.
log-too_many_items = Erwartet: höchstens { $most } { WORD($name) }.
log-too_much_meta = Erwartet: höchstens { $most } Felder in `meta`.
log-line_too_long = Erwartet: eine Zeile mit höchstens { $most } Zeichen.
log-quote_player = Das lässt sich auf zwei Arten lesen: Setze den Namen in doppelte Anführungszeichen.
log-quote_member = Das lässt sich auf zwei Arten lesen: Setze die Angabe für „{ WORD($name) }“ in doppelte Anführungszeichen.
log-needs_comma = „{ $words }“ lässt sich auf zwei Arten lesen: Setze ein Komma dazwischen.
log-with_form = { $problem } Die Schreibweise ist: { $form }.
log-title_line = Zeile { $line } gilt als Überschrift: { $title }
log-id-pair = { $first }, { $second }
log-id-part = { $form ->
        [alone] { $name }
       *[with_word] { $word ->
            [round] Runde
            [Round] Runde
            [heat] Durchgang
            [Heat] Durchgang
            [table] Tisch
            [Table] Tisch
            [match] Partie
            [Match] Partie
           *[other] { $word }
        } { $name }
    }
log-place-line = Zeile { $line }
log-place-at = { $place }: { $warning }
log-place-file = Datei
log-no_log = Die Datei enthält kein Protokoll.
log-unopened = Die Datei lässt sich nicht lesen: { $reason }.
log-several_logs = Erwartet: ein einzelnes Protokoll. Sende eine Datei mit mehreren an /v1/audit.
log-other_game = Erwartet: ein Protokoll von { $game }.
log-no_format = Erwartet: JSON, eine Zeile `game:` oder eine Zeile mit Spaltennamen, darunter `player` und `move` oder `score`. Gefunden: { $found }. Ein lesbares Blatt beginnt so: `Runde,Tisch,Name,Punkte`, und darunter `1,1,Ana,18`. `referee template` schreibt ein solches.
log-other_format = Erwartet: JSON, Text, CSV, TSV, xlsx, ods oder xls. Dies ist aber { $what }.
log-save_as_xlsx = Das Format { $format } wird nicht gelesen. Öffne die Datei in einer Tabellenkalkulation und speichere sie als xlsx.
log-no_encoding = Erwartet: eine Kodierung wie windows-1250, nicht { $found }.
log-format-office = eine andere Office-Datei, etwa ein Word-Dokument
log-format-pdf = ein PDF
log-format-picture = ein Bild
log-format-compressed = eine komprimierte Datei
log-format-rich_text = formatierter Text (RTF)
log-json-broken = Das ist kein JSON: { $reason } (Spalte { $column }).
log-json-line_cut_short = Das ist kein JSON: Die Zeile endet mitten im Protokoll.
log-json-list_cut_short = Die Liste der Protokolle wird nicht geschlossen: Vielleicht ist die Datei abgeschnitten.
log-json-out_of_range = Hier steht NaN, oder eine Zahl, Escape-Sequenz oder Verschachtelung liegt außerhalb des erlaubten Bereichs.
log-json-too_deep = Das ist für ein Protokoll zu tief verschachtelt.
log-json-too_large = Erwartet: ein Protokoll von höchstens { $most } MiB.
log-json-in_move = Zug { $move }: { $problem }
log-json-no_such_member = Ein Zug vom Typ `{ $type }` hat kein Feld { $found }.
log-sheet-in_cell = Zelle { $cell }: { $problem }
log-sheet-no_header = Erwartet: eine Zeile mit Spaltennamen, darunter `player` und `move` oder `score`. Ein lesbares Blatt beginnt so: `Runde,Tisch,Name,Punkte`, und darunter `1,1,Ana,18`. `referee template` schreibt ein solches.
log-sheet-too_many_defaults = Erwartet: höchstens { $most } Zeichen in den Kopfzeilen über einer Tabelle.
log-sheet-row_too_long = Erwartet: eine Zeile mit höchstens { $most } Zeichen.
log-sheet-column_twice = Zwei Spalten heißen `{ $column }`. Ein lesbares Blatt beginnt so: `Runde,Tisch,Name,Punkte`, und darunter `1,1,Ana,18`. `referee template` schreibt ein solches.
log-sheet-open_quote = Ein doppeltes Anführungszeichen wird nicht geschlossen.
log-sheet-too_many_cells = Erwartet: { $most } { $most ->
        [one] Zelle
       *[other] Zellen
    }, wie in der Kopfzeile. Gefunden: { $count }. Eine Zelle, die { $delimiter } enthält, braucht doppelte Anführungszeichen.
log-sheet-board_missing = Der Spielplan von { $player } fehlt, obwohl die anderen einen haben.
log-sheet-columns_missing = Es gibt keine Spalte { LIST($columns, type: "or") }: Sie gilt als leer.
log-sheet-columns_needed = Erwartet: auch eine Spalte { LIST($columns, type: "or") }. Ohne sie gehen die Punktzahlen nicht auf.
log-sheet-error_cell = Sie zeigt den Fehler { $error }. Behebe ihn oder tippe den Wert ein.
log-sheet-uncalculated = Ihre Formel wurde nie berechnet. Öffne die Datei in einer Tabellenkalkulation und speichere sie.
log-sheet-standings = Das ist eine Rangliste, keine Tabelle mit Ergebnissen.
log-sheet-roster = Das ist eine Liste von Namen, nicht von Ergebnissen.
log-sheet-too_many_listed = Erwartet: eine Liste mit höchstens { $most } Namen.
log-sheet-totals = Zeile { $row } gilt als Summenzeile.
log-sheet-not_read = Das Blatt { $sheet } enthält keine Tabelle mit Protokollen und wurde nicht gelesen.
log-xlsx-damaged = Erwartet: eine Arbeitsmappe. Diese Datei ist aber beschädigt oder eine andere Art von ZIP-Datei: { $reason }.
log-xlsx-password = Die Arbeitsmappe hat ein Passwort, oder ihre Struktur ist geschützt. Speichere eine Kopie ohne Passwort als xlsx.
log-xlsx-too_large = Das Lesen der Arbeitsmappe braucht mehr als { $most } MiB oder { $seconds } Sekunden. Lösche verirrte Zellen weit abseits der Tabelle oder speichere sie als xlsx.
log-xlsx-no_such_text = Die Arbeitsmappe ist beschädigt: In Zeile { $row } fehlt ein Text.
log-xlsx-same_title = Zwei Blätter der Arbeitsmappe haben denselben Namen. Benenne eines um.
log-xlsx-same_sheet = Zwei Blätter der Arbeitsmappe sind ein und dasselbe.
log-xlsx-too_many_parts = Die Arbeitsmappe hat zu viele Blätter, Namen oder Teile.
log-xlsx-too_many_texts = Die Arbeitsmappe hat zu viele verschiedene Texte.
log-xlsx-endless_tag = Die Arbeitsmappe enthält ein XML-Tag, das nie endet.
log-xlsx-too_deep = Die Arbeitsmappe ist zu tief verschachtelt.
log-xlsx-row_too_far = Das Blatt reicht über Zeile { $most } hinaus.
log-xlsx-out_of_order = Die Zellen in Zeile { $row } stehen in falscher Reihenfolge.
log-xlsx-doctype = Die Arbeitsmappe deklariert einen Dokumenttyp, was keine Tabellenkalkulation tut.
log-doubt-code_page = Die Datei ist nicht in Unicode, daher wurde Windows-1252 angenommen. Sieht ein Name falsch aus, speichere sie als UTF-8 oder nenne ihre Kodierung, etwa windows-1250.
log-doubt-hidden_sheet = Dieses Blatt ist ausgeblendet und zählt trotzdem. Soll es nicht zählen, lösche es oder lass es ignorieren.
log-doubt-hidden_rows = Ausgeblendete Zeilen zählen wie alle anderen: { LIST($rows) } (insgesamt { $count }). Lösche die, die nicht zählen sollen.
log-doubt-struck_rows = Durchgestrichene Zeilen zählen wie alle anderen: { LIST($rows) } (insgesamt { $count }). Lösche die, die nicht zählen sollen.
log-doubt-which_is_player = Diese Zeilen werden nicht gezählt. Welche der Spalten { LIST($titles) } enthält die Namen der Personen?
log-doubt-which_is_score = Diese Zeilen werden nicht gezählt. Welche der Spalten { LIST($titles) } enthält die Punktzahlen?
log-doubt-which_is_table = Diese Zeilen werden nicht gezählt. Welche der Spalten { LIST($titles) } enthält den Tisch jeder Runde?
log-doubt-holds-date = `{ $title }` enthält das Datum
log-doubt-holds-round = `{ $title }` enthält die Runde
log-doubt-holds-table = `{ $title }` enthält den Tisch
log-doubt-holds-player = `{ $title }` enthält die Namen
log-doubt-holds-score = `{ $title }` enthält die Punktzahlen
log-doubt-holds-rank = `{ $title }` enthält die Plätze am Tisch
log-doubt-whole_reading = { LIST($readings) }.
log-doubt-is_a_roster = Das ist eine Teilnahmeliste. Unter { LIST($titles) } stehen keine Ergebnisse.
log-doubt-means_out = Wer bei `{ $title }` den Eintrag `{ $text }` hat, bekommt keinen Platz.
log-doubt-blank_means_out = Wer bei `{ $title }` keinen Eintrag hat, bekommt keinen Platz.
log-doubt-may_be_a_pad = Diese Zeilen werden nicht gezählt. Enthält jede der Spalten { LIST($titles) } die Punktzahlen einer Person, mit einer Zeile je Partie?
log-doubt-is_a_pad = Ja, jede dieser Spalten enthält die Punktzahlen einer Person.
log-doubt-by_place = Die Namen unter { LIST($titles) } zählen als die Reihenfolge am Ende der Partie. Sind sie kein Ergebnis einer Partie, lass das Blatt ignorieren.
log-doubt-no_titles = Diese Zeilen sehen wie Ergebnisse aus, werden aber nicht gezählt. Setze eine Zeile mit `table`, `player` und `score` darüber oder lass das Blatt ignorieren.
log-doubt-above_titles = Diese Zeile steht über den Spaltennamen und wird nicht gezählt. Ist sie ein Ergebnis, verschiebe sie nach unten.
log-doubt-no_table = Es gibt keine Spalte `table`, also gelten alle diese Zeilen als eine Partie. Stimmt das nicht, füge die Spalte hinzu.
log-doubt-by_round = Es gibt keine Spalte `table`, also gilt jede Runde als eine Partie. Stimmt das nicht, füge die Spalte hinzu.
log-doubt-by_date = Es gibt keine Spalte `table`, also gilt jedes Datum als eine Partie. Stimmt das nicht, füge die Spalte hinzu.
log-doubt-blocks = Die Gruppen, die in den Zeilen { LIST($rows) } beginnen, zählen als eine Partie. Stimmt das nicht, gib jeder eine eigene Runde oder einen eigenen Tisch.
log-doubt-no_ranks = `{ $found }` ist kein Rang und wird nicht gezählt. Schreibe eine Zahl oder benenne die Spalte um.
log-doubt-bye_scored = { $player } hat ein Freilos, also wird die Punktzahl nicht gezählt. Lösche sie oder nenne den Tisch.
log-doubt-row_twice = { $player } hat in den Zeilen { LIST($rows) } dasselbe Ergebnis, es zählt also einmal. Sind es zwei Personen, gib ihnen verschiedene Namen.
log-item-column = `{ $title }` ({ $texts })
log-item-line = die Zeile `{ $text }`
log-item-title = die Anmerkung im Titel `{ $title }`
log-item-comment = der Kommentar `{ $text }` an Zelle { $cell }
log-item-more_comments = alle Kommentare nach Zelle { $cell }, die nicht gelesen wurden
log-item-tab = das Blatt `{ $name }`
log-item-block = die Liste bei { $cell } (`{ $titles }`)
log-answer-headed_uncounted = Die Zeilen unter `{ $text }` zählen nicht.
log-no_evidence = Erwartet: Züge, Spielpläne vom Spielende oder ein Ergebnis. Das Protokoll enthält nichts davon.
log-board_each = Erwartet: je ein Spielplan für { LIST($players) }.
log-also_for = Erwartet: { $what } auch für { LIST($players) }.
log-winners_lost = Der Sieg ist für { LIST($winners) } eingetragen, die meisten Punkte gab es aber für { LIST($best) }.
log-score_range = Die Punktzahl { $score } von { $player } ist in diesem Spiel nicht möglich: Es gibt { $least } bis { $most } Punkte.
log-score_gap = Die Punktzahl { $score } von { $player } ist in diesem Spiel nicht möglich.
log-impossible_result = So kann das Spiel nicht enden. { $reason }
log-tie_unbroken = { LIST($players) } haben gleich viele Punkte und teilen sich einen Platz. Um den Gleichstand nach den Regeln aufzulösen, fehlen ihre Spielpläne vom Spielende oder in der Tabelle die Spalte `{ $title }`.
log-tie_break_blank = `{ $title }` entscheidet einen Gleichstand, ist aber für { LIST($players) } leer. Eine leere Zelle zählt als 0: Trage die Zahl ein.
log-tie_break_unneeded = `{ $title }` ist für { LIST($players) } leer; dort gibt es keinen Gleichstand.
log-tie_break_overruled = { LIST($players) } haben gleich viele Punkte und unter `{ $title }` { LIST($counts) }. Der eingetragene Sieg oder die Ränge passen nicht dazu und gelten stattdessen.
log-tie_break_miscounted = { $player } hat unter `{ $title }` { $claimed }, auf dem Spielplan aber { $actual }. Es gilt der Spielplan.
log-wrong-all = { LIST($differences, type: ";") }.
log-wrong-score = { $player } hat { $actual }, nicht { $claimed }
log-wrong-board = { $player } hat { $actual }, nicht { $claimed } wie auf dem Spielplan am Ende
log-wrong-winners = Sieg für { LIST($actual) }, nicht für { LIST($claimed) }
log-wrong-nobody = niemanden
log-start-note = Das Protokoll beginnt mitten im Spiel, in Runde { $round }, nach { $move_number } { $move_number ->
        [one] Zug
       *[other] Zügen
    }. Was davor geschah, wird nicht geprüft.
log-start-misfit = Der Spielstand passt bei { $pointer } nicht zu seinem Schema.
log-start-players = Erwartet: die Namen aus `start`, in derselben Reihenfolge: { LIST($players) }.
log-start-option = Die Option `{ $option }` weicht von der in `start` ab.
log-note-seed_missing = Das Spiel hatte einen Startwert, aber weder er noch das Geheimnis ist angegeben. Ab hier entscheidet daher der Zufall.

# Each change follows "Wenn", so its verb comes last.

log-repair-entry = Zug { $move }
log-repair-replaced = { $place } `{ $entry }` hieße
log-repair-deleted = { $place } wegfiele
log-repair-added = `{ $entry }` vor { $place } stünde
log-repair-added_last = `{ $entry }` am Ende stünde
log-repair-piece_unknown = Was aufgedeckt oder gewürfelt wurde, geht aus dem Protokoll nicht hervor.
log-repair-outcome_lacking = Eintrag { $entry } muss sagen, was aufgedeckt oder gewürfelt wurde.
log-repair-gains = Das ergibt mehr Punkte als das Protokoll, wie es dasteht: { LIST($gains) }.
log-repair-gains_by_ending = So, wie es dasteht, erreicht das Protokoll das Spielende nicht. Mit dieser Korrektur gilt: { LIST($gains) }.
log-repair-gain = { $player } bekommt { $score } statt { $written }
log-repair-other_winners = Platz 1 hat dann: { LIST($winners) } statt { LIST($written) }.
log-repair-claim_plain = Vielleicht wurde das Ergebnis falsch zusammengezählt: { $differences }
log-breach-change = Sind die Einträge richtig getippt, wurde die Regel gebrochen. Der Zug wäre in Ordnung, wenn { LIST($changes) }.
log-breach-plain = Wurde alles so eingetragen, wie es geschah, dann wurde eine Regel gebrochen. Nach den Regeln geht es so. { $change }
log-breach-result = Das Spiel endet dann mit { LIST($scores) }. Platz 1: { LIST($winners) }.
log-breach-no_move = Wurde alles so eingetragen, wie es geschah, dann wurde eine Regel gebrochen. Ein einzelner Zug lässt sich aber nicht nennen.
log-repair-out_of_steps = Die Suche nach Korrekturen hat ihre Schrittgrenze erreicht und vielleicht welche übersehen.
repair-legal = Wenn { LIST($changes) }, wäre das ganze Protokoll regelgerecht.
repair-agrees = Wenn { LIST($changes) }, wäre das ganze Protokoll regelgerecht, und die Punktzahlen würden stimmen.
repair-claim = Vielleicht ist das eingetragene Ergebnis selbst vertippt: { $differences }

log-template-guide =
    So hältst du eine Partie { $game } fest

    Für die meisten Tische genügt das Blatt Results: eine Zeile pro Person.
    Bleibt Runde oder Tisch leer, gilt der Eintrag darüber.
    Trage für alle die Punkte ein. Gibst du auch die Spielpläne vom Spielende an, lassen sich die Punkte prüfen.
    Wo eine Zelle Plättchen aufzählt, schreibe ihre Anzahl dazu und trenne sie mit Kommas.
    Für ein Freilos schreibe Freilos als Tisch und lass die Punkte leer. Es zählt als Sieg.
    Wer eine Partie vorzeitig verlässt, bekommt DNF als Punkte und damit den letzten Platz.
    Lass den Rang leer. Er ist für die Entscheidung der Turnierleitung bei Aufgabe oder Protest.

    Jede Partie bekommt beim Prüfen ein Urteil:
    gültig oder ungeprüft (nur Punkte): Sie zählt wie eingetragen.
    verrechnet: Sie zählt, mit den richtigen Punkten.
    unfertig, regelwidrig oder unlesbar: Sie zählt erst, wenn sie korrigiert ist oder alle einen Rang haben.

    Auf dem Blatt Moves hältst du eine ganze Partie fest: eine Zeile pro Zug.
    Beginne jede Partie mit einer Zeile, in der „Spieler“ leer bleibt und als Zug steht: players: Ana, Ben
    So eine Zeile kann auch das Ergebnis nennen: scores: Ana 12, Ben 9
    Passen musst du nicht aufschreiben. Die Züge sind:

# The template's columns: each must be a title that the sheet reader knows.

log-title-round = Runde
log-title-table = Tisch
log-title-player = Spieler
log-title-enclosure_1 = Gehege 1
log-title-enclosure_2 = Gehege 2
log-title-enclosure_3 = Gehege 3
log-title-barn = Stall
log-title-score = Punkte
log-title-landscapes = Landschaften
log-title-rank = Rang
log-title-move = Zug
log-title-game = Spiel
log-title-fish = Fisch
log-title-meerkat = Erdmännchen
log-title-alpaca = Alpaka
log-title-orangutan = Orang-Utan
log-title-polar-bear = Eisbär
