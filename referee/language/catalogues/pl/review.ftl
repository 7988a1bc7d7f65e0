# A review. A reason is a whole sentence.

review-moment = { $player }, pomysł na następny raz: ruch „{ $better }”. Twoja szansa na wygraną wynosiłaby { $chance }%, a po ruchu „{ $played }” wynosiła { $left }%.
review-explained = { $moment } { $reason }
review-luck = { $event } { $player } ma szczęście: szansa na wygraną rośnie o { $points } na 100.
