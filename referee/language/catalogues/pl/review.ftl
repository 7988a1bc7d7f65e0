# A review. A reason is a verb phrase, whose subject is the better move.

review-moment = { $player }, pomysł na następny raz: ruch „{ $better }” { $reason }. Twoja szansa na wygraną wynosiłaby { $chance }%, a po ruchu „{ $played }” wynosiła { $left }%.
review-luck = { $event } { $player } ma szczęście: szansa na wygraną rośnie o { $points } na 100.
