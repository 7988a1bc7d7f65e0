## What `things` can be, in the genitive after a limit

word-moves = ruchy
    .gen = ruchów
word-logs = zapisy
    .gen = zapisów
word-files = pliki
    .gen = plików

## Refusals

request-malformed = Treść żądania nie jest w formacie JSON: { $reason } (wiersz { $line }, kolumna { $column }).
request-broken_body = Nie można odczytać treści żądania: { $reason }.
request-invalid = Żądanie nie pasuje do schematu ({ $pointer }): { $reason }
request-unknown_game = Nie ma gry { $game }. Dostępne gry: { LIST($games) }.
request-not_found = Nie ma takiej ścieżki. Ich lista jest w /docs, a dostępne gry to { LIST($games) }.
request-wrong_method = Ta ścieżka przyjmuje { LIST($allowed, type: "or") }.
request-wrong_type = Ta ścieżka przyjmuje treść typu { LIST($accepted, type: "or") }.
request-too_slow =
    { $limit ->
        [one] Treść żądania nie dotarła w ciągu { $limit } sekundy.
        [few] Treść żądania nie dotarła w ciągu { $limit } sekund.
       *[many] Treść żądania nie dotarła w ciągu { $limit } sekund.
    }
request-too_large =
    { $limit ->
        [one] Treść żądania przekracza limit tej ścieżki: { $size } ({ $limit } bajt).
        [few] Treść żądania przekracza limit tej ścieżki: { $size } ({ $limit } bajty).
       *[many] Treść żądania przekracza limit tej ścieżki: { $size } ({ $limit } bajtów).
    }
request-too_large_unzipped =
    { $limit ->
        [one] Po rozpakowaniu skoroszyt przekracza limit: { $size } ({ $limit } bajt).
        [few] Po rozpakowaniu skoroszyt przekracza limit: { $size } ({ $limit } bajty).
       *[many] Po rozpakowaniu skoroszyt przekracza limit: { $size } ({ $limit } bajtów).
    }
request-size = { $number } { $unit }
request-too_many = Przekroczono limit { WORD($things, form: "gen") }: { $limit }.
request-over_budget = To przekracza limit jednego zadania: { $budget }.
request-unavailable = { $cause } Spróbuj ponownie za { $seconds } { $seconds ->
        [one] sekundę
        [few] sekundy
       *[many] sekund
    }.
request-busy =
    { $seconds ->
        [one] Czeka zbyt wiele zadań tego rodzaju. Spróbuj ponownie za { $seconds } sekundę.
        [few] Czeka zbyt wiele zadań tego rodzaju. Spróbuj ponownie za { $seconds } sekundy.
       *[many] Czeka zbyt wiele zadań tego rodzaju. Spróbuj ponownie za { $seconds } sekund.
    }
request-refused = { $reason }
request-failed = Sędzia nie zdołał obsłużyć tego żądania. To błąd programu: prosimy go zgłosić.

## Why a job was ended

request-job-processor_time =
    { $limit ->
        [one] { $limit } sekunda czasu procesora
        [few] { $limit } sekundy czasu procesora
       *[many] { $limit } sekund czasu procesora
    }
request-job-memory =
    { $limit ->
        [one] { $limit } bajt pamięci
        [few] { $limit } bajty pamięci
       *[many] { $limit } bajtów pamięci
    }
request-job-no_process = Serwer nie może teraz wykonać tego zadania: { $reason }.
request-job-no_temporary_file = Serwer nie może zapisywać w swoim folderze tymczasowym: { $reason }.
request-job-killed = Zadanie zostało przerwane z zewnątrz sygnałem { $signal }.
request-job-starved = Serwer jest zbyt obciążony, by ukończyć to zadanie na czas.
request-job-hung_up = Klient rozłączył się, zanim odpowiedź była gotowa.

## Why a body is not JSON, or cannot be read

request-json-empty = brak treści
request-json-not_utf8 = kodowanie inne niż UTF-8
request-json-too_deep = zagnieżdżenie głębsze niż { $most }
request-json-not_a_number = { $found } nie jest liczbą w formacie JSON
request-json-out_of_range = liczba lub sekwencja ucieczki spoza zakresu
request-json-unexpected = znak w niewłaściwym miejscu
request-json-value = oczekiwano wartości
request-json-name = oczekiwano nazwy pola w podwójnym cudzysłowie
request-json-colon = oczekiwano znaku ':'
request-json-comma = oczekiwano znaku ','
request-json-string = początek niezamkniętego tekstu
request-json-control = niedozwolony znak sterujący
request-json-escape = błędna sekwencja ucieczki po znaku \
request-json-extra = nadmiarowe dane
request-head-line_too_long = Wiersz żądania wraz z parametrami przekracza limit { $limit } bajtów.
request-head-headers_too_large = Nagłówki przekraczają limit: najwyżej { $count }, każdy do { $limit } bajtów.

request-body-not_a_form = nie jest formularzem multipart, choć wskazuje na to jej typ
request-body-broken_off = jej fragmenty są błędne albo została urwana
request-body-too_short = jest krótsza, niż podaje Content-Length

## How a request breaks its schema

request-schema-top = najwyższy poziom
request-schema-parameters = Dostępne parametry: { LIST($names) }.
request-schema-parameter_twice = Ten parametr można podać tylko raz.
request-schema-member_twice = Każde pole obiektu może wystąpić tylko raz, a powtarza się { $found }.
request-schema-missing = Brakuje pola { $member }.
request-schema-no_member = Nie ma pola { $member }.
request-schema-version = Wersja { $found } jest nieznana: ten sędzia czyta wersję { $limit }.
request-schema-choice = Oczekiwano { LIST($choices, type: "or") }, a nie { $found }.
request-schema-object = Oczekiwano obiektu, a nie { $found }.
request-schema-type = Oczekiwano typu { LIST($types, type: "or") }, a nie { $found }.
request-schema-numbers = Oczekiwano liczb rozdzielonych przecinkami, a nie { $found }.
request-schema-no_json = Oczekiwano wartości, które da się zapisać w formacie JSON: { $found }.
request-schema-other = Wartość { $found } nie pasuje.
request-schema-minimum = Oczekiwano co najmniej { $limit }, a nie { $found }.
request-schema-maximum = Oczekiwano najwyżej { $limit }, a nie { $found }.
request-schema-minlength =
    { $limit ->
        [one] Oczekiwano co najmniej { $limit } znaku, a nie { $found }.
        [few] Oczekiwano co najmniej { $limit } znaków, a nie { $found }.
       *[many] Oczekiwano co najmniej { $limit } znaków, a nie { $found }.
    }
request-schema-maxlength =
    { $limit ->
        [one] Oczekiwano najwyżej { $limit } znaku, a nie { $found }.
        [few] Oczekiwano najwyżej { $limit } znaków, a nie { $found }.
       *[many] Oczekiwano najwyżej { $limit } znaków, a nie { $found }.
    }
request-schema-minitems =
    { $limit ->
        [one] Oczekiwano co najmniej { $limit } elementu, a nie { $found }.
        [few] Oczekiwano co najmniej { $limit } elementów, a nie { $found }.
       *[many] Oczekiwano co najmniej { $limit } elementów, a nie { $found }.
    }
request-schema-maxitems =
    { $limit ->
        [one] Oczekiwano najwyżej { $limit } elementu, a nie { $found }.
        [few] Oczekiwano najwyżej { $limit } elementów, a nie { $found }.
       *[many] Oczekiwano najwyżej { $limit } elementów, a nie { $found }.
    }
request-schema-maxproperties =
    { $limit ->
        [one] Oczekiwano najwyżej { $limit } elementu, a nie { $found }.
        [few] Oczekiwano najwyżej { $limit } elementów, a nie { $found }.
       *[many] Oczekiwano najwyżej { $limit } elementów, a nie { $found }.
    }
