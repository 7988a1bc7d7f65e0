# A repair in a family's words. A deed is a clause in the present tense, which shows no gender.

told-corrected = Wpis { $entry }: { $deed }.
told-not = { $deed }, a nie { $written }
told-other_player = We wpisie { $entry } ruch ma { $player }, a nie { $written }: { $deed }.
told-rewritten = Wpis { $entry }: { $deed }. Omyłkowo zapisano, że { $written }.
told-unreadable = Wpisu { $entry } nie da się odczytać. Powinno w nim być: { $deed }.
told-no_move = Wpisu { $entry } nie da się odczytać i nie oznacza on żadnego ruchu.
told-swapped = Wpisy { $entry } i { $next } są zamienione miejscami: najpierw { $first }, a potem { $second }.
told-missing = { $where } czegoś brakuje: { LIST($deeds, type: ";") }.
told-turn_missing = { $where } brakuje całej tury, którą rozgrywa { $player }: { LIST($deeds, type: ";") }.
told-before = Przed wpisem { $entry }
told-at_the_end = Na końcu
told-doubled = { $where }: dwa razy zapisano, że { LIST($deeds) }.
told-turn_doubled = { $where }: turę, którą rozgrywa { $player }, zapisano dwa razy.
told-stray = { $where } trzeba usunąć: omyłkowo zapisano, że { LIST($deeds) }.
told-entry = Wpis { $entry }
told-two_entries = Wpisy { $first } i { $last }
told-entries = Wpisy od { $first } do { $last }
told-only_the_result = Wpisy są poprawne, ale wynik zapisano błędnie.
told-doubt = W turze, którą rozgrywa { $player }, było zapewne tak: { $deed }. A może to { LIST($others, type: "or") }?
told-both = { $first } { $second }
told-any_move = { $player } wybiera „{ $action }”
told-any_move_with = { $player } wybiera „{ $action }” ({ LIST($values) })
told-replayed = Ruch z wpisu { $entry } rozgrywa się inaczej: { $deed }.
told-taken_back = Ruch z wpisu { $entry } zostaje cofnięty.
told-made_up = { $where } dochodzi jeszcze jeden ruch: { $deed }.
