# A review. A reason is a verb phrase, whose subject is the better move.

review-moment = Eine Idee fürs nächste Mal, { $player }: „{ $better }“ { $reason }. Deine Gewinnchance hätte bei { $chance } % gelegen, nach „{ $played }“ lag sie bei { $left } %.
review-luck = { $event } Das war Glück für { $player }: Die Gewinnchance stieg um { $points } von 100.
