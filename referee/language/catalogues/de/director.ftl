## Files

director-new_event = Neues Turnier
director-your_events = Alle Turniere
director-untitled = Turnier ohne Titel
director-file_count = Dateien: { $count }
director-save_zip = Ganzes Turnier speichern (zip)
director-open_zip = Gespeichertes Turnier öffnen
director-zip_empty = Die Datei enthält keine Bögen und keine Einstellungen.
director-to_results = Zu den Ergebnissen
director-files = Dateien
director-drop = Dateien oder einen Ordner hier ablegen
director-choose_files = Dateien hinzufügen
director-choose_folder = Ordner hinzufügen
director-replace = Ersetzen
director-replace_named = { $name } ersetzen
director-keep_both = Beide behalten
director-keep_all = Alle behalten
director-take_out = Entfernen
director-clash_title = Gleicher Name
director-clash = Eine andere Datei namens { $name } ist schon da.
director-replace_to_correct = Ersetze sie, wenn die neue sie korrigiert. Behalte sie, wenn beide zu verschiedenen Tischen oder Runden gehören.
director-keep_to_correct = Behalte auch die alte Datei, damit keine Partie verloren geht. Hat ein Tisch dann zwei Ergebnisse, wirst du gefragt, welches zählt.
director-would_go = Wenn du { $name } ersetzt, fallen diese Partien weg ({ $count }):
director-none_would_go = Wenn du { $name } ersetzt, fällt keine Partie weg.
director-would_change = Diese Ergebnisse weichen neuen:
director-losses_unknown = Die Partien in { $name } ließen sich nicht vergleichen. Beim Ersetzen können also welche wegfallen.
director-has_typed = { $name } enthält die Punkte, die auf dieser Seite eingetragen wurden.
director-nothing_new = Es ist nichts Neues hinzugekommen. Wenn du eine Datei geändert hast, speichere sie und füge sie erneut hinzu.
director-too_much = Die Dateien sind zu groß oder zu viele. Entferne alle, die keine Ergebnisse enthalten.
director-and_more = und { $count } weitere
director-not_read = Nicht gelesen: { $files }
director-file_lost = Dieser Browser hat { $name } nicht mehr. Füge die Datei erneut hinzu oder entferne sie.
director-template = Leerer Bogen für { $game }
director-search = Suchen
director-show_more = Mehr zeigen (noch { $count })

## The settings

director-event = Das Turnier
director-save_event = Nur die Einstellungen speichern
director-load_event = Einstellungen laden
director-overwrite_title = Einstellungen ersetzen?
director-overwrite = { $name } hat andere Einstellungen. Wenn du die Datei übernimmst, geht das hier verloren:
director-use_file = Datei übernehmen
director-cancel_keeps = Wenn du abbrichst, bleiben deine Einstellungen und auch die Protokolle, die mit der Datei kamen.
director-not_loaded = { $name } wurde nicht geladen.
director-no_settings = Die Datei enthält keine Einstellungen. Bögen und Protokolle fügst du unter „Dateien“ hinzu.
director-without_settings = Diesen Ergebnissen fehlen die Einstellungen aus { $name }, denn die Datei wurde nicht geladen. Lade sie erneut oder trage die Einstellungen unter „Das Turnier“ ein.
director-setting_title = Titel
director-setting_game = Spiel
director-setting_encoding = Kodierung von Dateien ohne Unicode
director-setting_order = Rangfolge nach
director-setting_final = Finalrunde
director-setting_best = Beste Ergebnisse, die zählen
director-setting_bye = Punkte für ein Freilos
director-setting_ignore = Ignoriert
director-setting_players = Teilnehmerliste
director-setting_out = Nicht gesetzt
director-setting_points = Punkte
director-setting_aliases = Andere Schreibweisen
director-setting_penalties = Strafen
director-setting_columns = Spalte
director-setting_settled = Richtig, wie es ist
director-setting_others = Weitere Einstellungen
director-as_files_say = Wie in den Dateien
director-one_a_line = Alle Namen, einer pro Zeile
director-points_about = Eine Zahl pro Platz, vom ersten bis zum letzten. Bleibt eine ganze Reihe leer, gibt es einen Punkt je geschlagener Person.
director-table_of = { $size } am Tisch
director-place = Platz { $place }
director-size_and_place = { $size } am Tisch, Platz { $place }
director-points_rise = Platz { $place } bekommt mehr Punkte als Platz { $above }. Ist das gewollt?
director-as_first = Wie für Platz 1
director-all_results = Alle
director-ranking = Rangfolge und Finale
director-then_by = dann nach
director-usual_order = Zurück zur üblichen Rangfolge
director-next_stage = Für die nächsten Plätze
director-add_stage = Runde für die nächsten Plätze hinzufügen
director-who = Name
director-reason = Grund (wird ausgehängt)
director-effect = Wirkung
director-take_off = Punkte abziehen
director-give_extra = Punkte dazugeben
director-how_many = Wie viele
director-add_penalty = Strafe hinzufügen
director-written_as = Geschrieben als
director-counts_as = Zählt als
director-add_alias = Schreibweise hinzufügen
director-alias = { $name } zählt als { $other }
director-what_to_ignore = Eine Partie, Runde oder Datei, etwa Runde 2, Tisch 1
director-add_ignored = Ignorieren
director-stands_for = `{ $title }` steht für { $meaning }.

## What is wrong with a field

director-mend_first = Ergebnisse gibt es erst, wenn das korrigiert ist:
director-no_number = Gib eine einzelne Zahl ein, etwa 3 oder { $example }.
director-no_count = Gib eine ganze Zahl von 1 bis { $most } ein.
director-too_large = Gib eine Zahl von -{ $most } bis { $most } ein.
director-gap = Das Feld ist leer, aber ein späterer Platz hat Punkte. Gib die Punkte ein, oder 0.
director-fill_in = Fülle dieses Feld aus.
director-negative_bonus = Zusätzliche Punkte können nicht unter 0 liegen.
director-listed_twice = { $name } steht zweimal auf der Liste. Zwei Personen brauchen verschiedene Namen.
director-refused = Das wird nicht angenommen. Vielleicht ist es zu lang oder enthält ein unsichtbares Zeichen. Ändere oder entferne es.
director-refused_players = In jede Zeile gehört ein kurzer Name, und keiner darf zweimal vorkommen.
director-refused_aliases = Ein Name ist zu lang, zählt als zwei andere oder führt zu sich selbst zurück. Entferne diese Schreibweise.

## Seating

director-seating = Nächste Runde setzen
director-mode = Tische
director-mode_mixed = Gemischt
director-mode_by_rank = Nach Rang
director-mode_final = Finale
director-largest_table = Größter Tisch
director-usual_size = Wie üblich ({ $usual_size })
director-size_of_final = Möglichst ein Tisch
director-finalists = Personen im Finale
director-stage_name = Name der Finalrunde (optional)
director-sits_out = Wer aussetzt oder gegangen ist
director-add_absent = Nicht setzen
director-seat_round = Runde setzen
director-seat_final = Finale setzen
director-seat_again = Erneut setzen
director-show_unplayed = Gesetzte Runde anzeigen
director-lacks_players = Es gibt niemanden zu setzen. Trage die Namen in die Teilnehmerliste ein oder füge eine Datei mit ihnen hinzu.
director-lacks_game = Wähle zuerst das Spiel des Turniers.
director-seating_xlsx = Bogen zum Ausfüllen (xlsx)
director-seating_csv = Bogen zum Ausfüllen (CSV)
director-seating_html = Seite zum Drucken
director-type_scores = Punkte eintragen
director-tables_typed = Eingetragene Tische: { $done } von { $count }
director-how_to_type = DNF steht für alle, die vorzeitig gegangen oder nicht gekommen sind.
director-change_sign = Plus oder minus: { $name }
director-score_missing = Zählt noch nicht: Es fehlen Punkte.
director-no_score = Zählt nicht: Gib eine ganze Zahl ein.
director-no_tie_break = Zählt nicht: Prüfe { $column }.
director-see_note = Siehe Hinweis unten.
director-tables_would_change = Diese Tische bekämen andere Personen und verlören die eingetragenen Punkte:
director-seat_anyway = Erneut setzen und Punkte verwerfen

## Results

director-results = Ergebnisse
director-checking = Wird geprüft …
director-download_csv = CSV herunterladen
director-download_xlsx = xlsx herunterladen
director-download_html = Aushang herunterladen
director-questions = Fragen ({ $count })
director-answered = Beantwortet ({ $count })
director-take_back = Zurücknehmen
director-not_asked = Diese Frage stellt sich nicht mehr.
director-standings = Tabelle: { $game }

## The guide

director-guide = Ergebnisse eintragen, und was zählt
director-how_to_begin = Setze eine Runde und trage die Punkte an ihren Tischen ein. Oder füge einen Bogen mit einer Zeile pro Person hinzu, mit Runde, Tisch, Name und Punkten.
director-how_to_bye = Für ein Freilos schreibe `Freilos` als Tisch und lass die Punkte leer. Es zählt als Sieg.
director-how_to_leave = Wer eine Partie vorzeitig verlässt, bekommt `DNF` als Punkte und damit den letzten Platz. Trage den Namen vor der nächsten Runde unter „Wer aussetzt oder gegangen ist“ ein.
director-about_valid = Züge oder Spielpläne bestätigen das Ergebnis. Es zählt.
director-about_unverified = Es gibt nur Punkte oder Ränge. Sie zählen wie eingetragen.
director-about_wrong_result = Züge oder Spielpläne ergeben etwas anderes. Die Partie zählt, mit den richtigen Punkten.
director-about_incomplete = Die Züge enden vor der Partie. Sie zählt nur, wenn jemand aufgegeben hat oder alle einen Rang haben.
director-about_illegal = Eine Regel ist verletzt. Die Partie zählt erst, wenn sie korrigiert ist oder alle einen Rang haben.
director-about_unreadable = Etwas lässt sich nicht lesen. Die Partie zählt erst, wenn sie korrigiert ist oder alle einen Rang haben.

## Why an event cannot be zipped or unzipped

director-zip-damaged = Das ist keine zip-Datei, oder sie ist beschädigt.
director-zip-encrypted = Diese zip-Datei hat ein Passwort. Entpacke sie und füge ihren Ordner hinzu.
director-zip-method = Diese zip-Datei ist auf ungewöhnliche Art gepackt. Entpacke sie und füge ihren Ordner hinzu.
director-zip-too_large = Entpackt überschreitet diese zip-Datei die Grenze von { $size }.
director-zip-name = Der Name `{ $name }` führt aus dem Ordner des Turniers hinaus oder kommt zweimal vor.
