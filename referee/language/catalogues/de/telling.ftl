# A repair in a family's words. A deed is a main clause with no full stop.

told-corrected = Eintrag { $entry }: { $deed }.
told-not = { $deed }, nicht { $written }
told-other_player = Bei Eintrag { $entry } war { $player } am Zug, nicht { $written }: { $deed }.
told-rewritten = Eintrag { $entry }: { $deed }. Irrtümlich steht dort: { $written }.
told-unreadable = Eintrag { $entry } ist nicht lesbar. Gemeint ist: { $deed }.
told-no_move = Eintrag { $entry } ist nicht lesbar und steht für keinen Zug.
told-swapped = Die Einträge { $entry } und { $next } sind vertauscht. Zuerst: { $first }. Danach: { $second }.
told-missing = { $where } fehlt etwas: { LIST($deeds, type: ";") }.
told-turn_missing = { $where } fehlt ein ganzer Spielzug von { $player }: { LIST($deeds, type: ";") }.
told-before = Vor Eintrag { $entry }
told-at_the_end = Am Ende
told-doubled = { $where }: { LIST($deeds, type: ";") }. Das wurde doppelt eingetragen.
told-turn_doubled = { $where }: Der Spielzug von { $player } wurde doppelt eingetragen.
told-stray = { $where } bitte streichen. Irrtümlich steht dort: { LIST($deeds, type: ";") }.
told-entry = Eintrag { $entry }
told-two_entries = Einträge { $first } und { $last }
told-entries = Einträge { $first } bis { $last }
told-only_the_result = Die Einträge stimmen, aber das Ergebnis wurde falsch notiert.
told-doubt = Im Zug von { $player } war es vermutlich so: { $deed }. Oder war es { LIST($others, type: "or") }?
told-both = { $first } { $second }
told-any_move = { $player } hat „{ $action }“ gewählt
told-any_move_with = { $player } hat „{ $action }“ gewählt ({ LIST($values) })
told-replayed = Eintrag { $entry } wird stattdessen so gespielt: { $deed }.
told-taken_back = Der Zug aus Eintrag { $entry } wird zurückgenommen.
told-made_up = { $where } wird ein Zug nachgeholt: { $deed }.
