# What the referee says of a request that it cannot take.

request-malformed = Der Inhalt der Anfrage ist kein JSON: { $reason } (Zeile { $line }, Spalte { $column }).
request-broken_body = Der Inhalt der Anfrage lässt sich nicht lesen: { $reason }.
request-invalid = Die Anfrage passt nicht zum Schema ({ $pointer }). { $reason }
request-unknown_game = Das Spiel { $game } gibt es nicht. Die Spiele sind { LIST($games) }.
request-not_found = Diese Route gibt es nicht. /docs listet alle auf; die Spiele sind { LIST($games) }.
request-wrong_method = Diese Route erlaubt { LIST($allowed, type: "or") }.
request-wrong_type = Diese Route erwartet einen Inhalt vom Typ { LIST($accepted, type: "or") }.
request-too_slow = Der Inhalt der Anfrage kam nicht innerhalb von { $limit } { $limit ->
        [one] Sekunde
       *[other] Sekunden
    } an.
request-too_large = Der Inhalt der Anfrage überschreitet die Grenze dieser Route von { $size } ({ $limit } Byte).
request-too_large_unzipped = Entpackt überschreitet die Arbeitsmappe die Grenze von { $size } ({ $limit } Byte).
request-size = { $number } { $unit }
request-too_many = Das sind zu viele { WORD($things) }: Die Grenze liegt bei { $limit }.
request-over_budget = Das braucht mehr, als einem Auftrag zusteht: { $budget }.
request-unavailable = { $cause } Versuche es in { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    } noch einmal.
request-busy = Es warten zu viele Aufträge dieser Art. Versuche es in { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    } noch einmal.
request-refused = { $reason }
request-failed = Der Schiedsrichter ist an dieser Anfrage gescheitert. Das ist ein Programmfehler: Bitte melde ihn.

request-job-processor_time = { $limit } { $limit ->
        [one] Sekunde
       *[other] Sekunden
    } Rechenzeit
request-job-memory = { $limit } Byte Arbeitsspeicher
request-job-no_process = Der Server kann diesen Auftrag gerade nicht ausführen: { $reason }.
request-job-no_temporary_file = Der Server kann nicht in seinen temporären Ordner schreiben: { $reason }.
request-job-killed = Der Auftrag wurde von außen beendet, mit dem Signal { $signal }.
request-job-starved = Der Server ist zu ausgelastet, um diesen Auftrag rechtzeitig zu beenden.
request-job-hung_up = Der Client hat die Verbindung getrennt, bevor die Antwort fertig war.

request-json-empty = Der Text ist leer
request-json-not_utf8 = Der Text ist nicht in UTF-8
request-json-too_deep = Der Text ist tiefer als { $most } Ebenen verschachtelt
request-json-not_a_number = { $found } ist in JSON keine Zahl
request-json-out_of_range = Eine Zahl oder Escape-Sequenz liegt außerhalb des erlaubten Bereichs
request-json-unexpected = Ein Zeichen steht an der falschen Stelle
request-json-value = Ein Wert fehlt
request-json-name = Ein Feldname in doppelten Anführungszeichen fehlt
request-json-colon = Das Trennzeichen ':' fehlt
request-json-comma = Das Trennzeichen ',' fehlt
request-json-string = Eine Zeichenkette wird nicht geschlossen
request-json-control = Ein Steuerzeichen ist ungültig
request-json-escape = Eine Escape-Sequenz mit \ ist ungültig
request-json-extra = Nach dem Ende folgen weitere Daten

request-head-line_too_long = Die Anfragezeile mit ihren Parametern überschreitet die Grenze von { $limit } Bytes.
request-head-headers_too_large = Die Header überschreiten die Grenze von { $count } Stück mit je { $limit } Bytes.

request-body-not_a_form = Er ist nicht das Multipart-Formular, das sein Typ ankündigt
request-body-broken_off = Seine Chunks sind fehlerhaft, oder er ist abgebrochen
request-body-too_short = Er ist kürzer als seine Content-Length

request-schema-top = oberste Ebene
request-schema-parameters = Die Parameter sind { LIST($names) }.
request-schema-parameter_twice = Dieser Parameter darf nur einmal vorkommen.
request-schema-member_twice = Jedes Feld eines Objekts darf nur einmal vorkommen. Gefunden: { $found }.
request-schema-missing = Das Feld { $member } fehlt.
request-schema-no_member = Es gibt kein Feld { $member }.
request-schema-version = Version { $found } ist unbekannt: Dieser Schiedsrichter liest Version { $limit }.
request-schema-choice = Erwartet: { LIST($choices, type: "or") }, nicht { $found }.
request-schema-object = Erwartet: ein Objekt, nicht { $found }.
request-schema-type = Erwartet: Typ { LIST($types, type: "or") }, nicht { $found }.
request-schema-numbers = Erwartet: Zahlen mit Kommas dazwischen, nicht { $found }.
request-schema-no_json = Erwartet: Werte, die JSON darstellen kann: { $found }.
request-schema-other = Der Wert { $found } passt nicht.
request-schema-minimum = Erwartet: mindestens { $limit }, nicht { $found }.
request-schema-maximum = Erwartet: höchstens { $limit }, nicht { $found }.
request-schema-minlength = Erwartet: mindestens { $limit } Zeichen, nicht { $found }.
request-schema-maxlength = Erwartet: höchstens { $limit } Zeichen, nicht { $found }.
request-schema-minitems = Erwartet: mindestens { $limit } { $limit ->
        [one] Eintrag
       *[other] Einträge
    }, nicht { $found }.
request-schema-maxitems = Erwartet: höchstens { $limit } { $limit ->
        [one] Eintrag
       *[other] Einträge
    }, nicht { $found }.
request-schema-maxproperties = Erwartet: höchstens { $limit } { $limit ->
        [one] Eintrag
       *[other] Einträge
    }, nicht { $found }.
